"""The server as a subprocess, driven by the SDK's own client."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import mcp
import pytest

from tests.support import DESCRIPTION, SKILLLINT, skill_text, write, write_skill

TOOLS = {"check_skill", "new_skill", "catalog_budget", "skills_search", "skills_read", "why_skill"}
TOOLS |= {"record_pitfall", "query_pitfalls"}


def session(conversation, *roots, **options):
    """Runs `conversation(call)` against a new server process. A tool's error comes back as its text."""
    variables = {"SKILLLINT_PITFALLS": str(Path.cwd().parent / "pitfalls.db"), "SKILLLINT_PITFALLS_MODEL": "none"}
    server = mcp.StdioServerParameters(
        command=SKILLLINT[0], args=[*SKILLLINT[1:], "mcp", *roots], env=variables, cwd=os.getcwd()
    )

    async def main():
        async with mcp.Client(server, **options) as client:
            assert {tool.name for tool in (await client.list_tools()).tools} == TOOLS

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return result.content[0].text if result.is_error else result.structured_content

            await conversation(call)

    asyncio.run(main())


def test_the_whole_loop():
    long = "Tide times for a harbour. " + "It also does much more. " * 8

    async def writing(call):
        assert (await call("skills_search", query="tide"))["results"] == []
        draft = await call("check_skill", text=skill_text("tides", long), tasks=["when is high tide"])
        assert (draft["ok"], draft["path"], draft["tasks"][0]["rank"]) == (False, "skills/tides/SKILL.md", 1)
        refused = await call("new_skill", name="tides", description=long)
        assert (refused["written"], Path("skills").exists()) == ([], False)
        assert "Move detail into the body" in refused["findings"][0]["help"]

        saved = await call(
            "new_skill", name="tides", description=long[:25], body="List them.", tasks=["when is high tide"]
        )
        assert (saved["written"], saved["fits"]) == (["skills/tides/SKILL.md", "skilllint.tasks.yaml"], True)
        assert saved["skill"]["cost"] == draft["skill"]["cost"] - len(long.strip()) + 25
        assert [hit["name"] for hit in (await call("skills_search", query="high tide"))["results"]] == ["tides"]
        assert (await call("skills_read", name="tides"))["content"] == Path("skills/tides/SKILL.md").read_text()
        assert (await call("why_skill", name="tides", task="high tide"))["cause"] == "none"
        await call("record_pitfall", context="writing a skill", pattern="description too long", fix="use the body")

    async def remembering(call):
        [pitfall] = (await call("query_pitfalls", context="write a new skill"))["pitfalls"]
        assert pitfall["fix"] == "use the body"

    session(writing)
    session(remembering, mode="legacy")


def test_it_sees_edits_made_while_it_runs():
    async def conversation(call):
        for description in ("Tide tables", "Moon tables"):
            write_skill(description=description)
            assert (await call("catalog_budget"))["skills"][0]["shown"] == description
        tried = await call("check_skill", path="skills/merge-pdf", text=skill_text())
        assert (tried["skill"]["shown"], "Moon" in Path("skills/merge-pdf/SKILL.md").read_text()) == (DESCRIPTION, True)
        assert "Did you mean `merge-pdf`?" in await call("skills_read", name="merge-pfd")

    session(conversation)


def test_it_stays_inside_its_roots():
    outside = write_skill("outside/secret", "Zebra crossings")
    write("outside/evals.json", '[{"query": "zebra"}]')
    write("skilllint.tasks.yaml", "a: [zebra]")
    write_skill("root/skills/a")
    Path("root/skills/a/evals.json").symlink_to("../../../outside/evals.json")
    Path("root/skills/folder").symlink_to(outside.parent.resolve())
    Path("root/skills/file").mkdir()
    Path("root/skills/file/SKILL.md").symlink_to(outside.resolve())
    Path("root/exit").symlink_to("../outside")

    async def conversation(call):
        for path in ("../outside/secret", "skills/folder", "skills/file/SKILL.md", str(outside.resolve())):
            assert "outside the folders" in await call("check_skill", path=path)
        assert "outside the folders" in await call("check_skill", path="../outside/new", text=skill_text())
        for folder in ("../outside", "exit"):
            assert "outside the folder" in await call("new_skill", name="b", description="Tide tables", folder=folder)
        assert "no name for a skill" in await call("new_skill", name="../b", description="Tide tables")
        assert "No skill" in await call("skills_read", name="secret")
        answers = [await call("catalog_budget"), await call("skills_search", query="crossings")]
        assert "zebra" not in str([*answers, await call("check_skill", path="skills/a")]).lower()

    session(conversation, "root")
    assert sorted(os.listdir("outside")) == ["evals.json", "secret"]


@pytest.mark.parametrize("arguments", [{}, {"path": "."}])
def test_a_wrong_call_says_what_to_give(arguments):
    write_skill("skills/a")
    write_skill("skills/b")

    async def conversation(call):
        assert ("Name one" if arguments else "Give `path`") in await call("check_skill", **arguments)

    session(conversation)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_folder_name_that_is_not_utf8_stops_no_tool():
    write_skill(os.fsdecode(b"skills/caf\xe9"), name="cafe")

    async def searching(call):
        assert [result["name"] for result in (await call("skills_search", query="merge"))["results"]] == ["cafe"]

    session(searching)


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_an_interrupt_ends_it():
    with subprocess.Popen([*SKILLLINT, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        os.write(server.stdin.fileno(), b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdout.readline()
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == -signal.SIGINT
