"""A full disk or a closed stream loses nothing, and leaves nothing in the way."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support import DESCRIPTION, SKILLLINT, run, write_skill

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux")


def in_shell(script, *arguments):
    command = ["sh", "-c", script, "sh", *SKILLLINT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})


def with_room(blocks, *arguments):
    return in_shell(f'ulimit -f {blocks}; "$@"', *arguments)


def test_a_hard_linked_file_is_put_back():
    skill = write_skill(more="usage: a: b", body=" ".join(map(str, range(1000))))
    Path("twin").hardlink_to(skill)
    before = skill.read_bytes()
    assert "Could not fix" in with_room(2, "check", "--fix").stdout
    assert skill.read_bytes() == before


def test_new_can_be_tried_again():
    arguments = ["new", "merge-pdf", "--description", DESCRIPTION]
    assert with_room(0, *arguments).returncode == 2
    assert run(*arguments).exit_code == 0


def test_an_export_can_be_tried_again(monkeypatch):
    monkeypatch.setenv("SKILLLINT_PITFALLS", "pitfalls.db")
    run("pitfall", "add", "--context", "deploy", "--pattern", "wrong key", "--fix", "rotate it")
    assert "Cannot export" in with_room(0, "pitfall", "export", "out.jsonl").stderr
    assert run("pitfall", "export", "out.jsonl").exit_code == 0


@pytest.mark.parametrize(("redirection", "code"), [(">&-", 0), ("2>&-", 0), (">/dev/full", 2)])
def test_an_unusable_stream(redirection, code):
    write_skill()
    done = in_shell(f'"$@" {redirection}', "check")
    assert (done.returncode, "Traceback" in done.stderr) == (code, False)
