"""The language server as a subprocess, driven by pygls's client."""

import asyncio
import functools
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from skilllint import api
from skilllint.servers.lsp_text import Buffer
from tests.support import DESCRIPTION, SKILLLINT, skill_text, write, write_skill

SKILL = "skills/merge-pdf/SKILL.md"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
COLON = "Merge PDF files: reports, scans and forms"
EVERYTHING = types.Range(types.Position(0, 0), types.Position(99, 0))


def offset(text, position, encoding):
    """As the specification counts, written apart from the server's own index."""
    codec, size = CODECS[encoding]
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
    before = lines[position.line].rstrip("\r\n").encode(codec)[: position.character * size].decode(codec)
    return len("".join(lines[: position.line]) + before)


def applied(text, edits, encoding="utf-16"):
    spans = [(offset(text, e.range.start, encoding), offset(text, e.range.end, encoding), e.new_text) for e in edits]
    for start, end, new in reversed(spans):
        text = text[:start] + new + text[end:]
    return text


def uri(path):
    return Path(path).absolute().as_uri()


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


class Editor:
    def __init__(self):
        self.client, self.version = LanguageClient("editor", "1"), 0
        self.published, self.messages, self.registered = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()
        for method, queue in {
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: self.published,
            types.WINDOW_SHOW_MESSAGE: self.messages,
            types.CLIENT_REGISTER_CAPABILITY: self.registered,
        }.items():
            self.client.feature(method)(self._into(queue))

    def _into(self, queue):
        return lambda params: queue.put_nowait(params)

    async def start(self, encoding):
        await self.client.start_io(*SKILLLINT, "lsp", "--stdio")
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=[encoding]),
            workspace=types.WorkspaceClientCapabilities(
                did_change_watched_files=types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
            ),
        )
        result = await self.client.initialize_async(types.InitializeParams(capabilities, root_uri=uri(".")))
        assert result.capabilities.position_encoding == encoding
        self.client.initialized(types.InitializedParams())

    async def stop(self):
        await self.client.shutdown_async(None)
        self.client.exit(None)
        await self.client.stop()

    def open(self, text, path=SKILL):
        item = types.TextDocumentItem(uri(path), "markdown", self.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, text, path=SKILL):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, uri(path))
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, path=SKILL):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri(path))))

    def notice(self, path):
        event = types.FileEvent(uri(path), types.FileChangeType.Changed)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    async def findings(self, path=SKILL):
        published = await self.published.get()
        assert published.uri == uri(path)
        return published.diagnostics

    async def actions(self, only=None, where=EVERYTHING):
        context = types.CodeActionContext([], only)
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri(SKILL)), where, context)
        return await self.client.text_document_code_action_async(params)

    async def hover(self, position):
        params = types.HoverParams(types.TextDocumentIdentifier(uri(SKILL)), position)
        return await self.client.text_document_hover_async(params)

    async def hints(self):
        params = types.InlayHintParams(types.TextDocumentIdentifier(uri(SKILL)), EVERYTHING)
        return await self.client.text_document_inlay_hint_async(params)


def in_editor(test):
    """Runs a coroutine with a started `editor`. A message that the test did not await is a failure."""

    async def session(**arguments):
        editor = Editor()
        await editor.start(arguments.get("encoding", "utf-16"))
        try:
            await asyncio.wait_for(test(editor, **arguments), 20)
        finally:
            await editor.stop()
        assert editor.messages.empty(), editor.messages.get_nowait()

    @functools.wraps(test)
    def run(**arguments):
        asyncio.run(session(**arguments))

    run.__signature__ = inspect.Signature([*inspect.signature(test).parameters.values()][1:])
    return run


@in_editor
async def test_findings_follow_the_buffer_and_go_on_close(editor):
    write_skill()
    editor.open(skill_text("other"))
    [found] = await editor.findings()
    assert (found.code, found.severity) == ("name-folder-mismatch", types.DiagnosticSeverity.Error)
    editor.type(skill_text())
    assert not await editor.findings()
    editor.type("")
    assert await editor.findings()
    editor.close()
    assert not await editor.findings()


@in_editor
async def test_only_skill_files_are_checked(editor):
    write("skilllint.toml", 'exclude = ["old"]')
    write_skill("skills/old", name="Old")
    write_skill()
    for path in ("README.md", "skills/merge-pdf/notes.md", "skills/old/SKILL.md"):
        editor.open(write(path, skill_text("Bad")).read_text(), path)
    editor.open(skill_text("Bad"), "unsaved.md")
    for path in ("skills/new one/SKILL.md", write("skills/lower/skill.md", "")):
        editor.open(skill_text(f"bad-{len(str(path))}", f"Convert {path} scans to text"), path)
        assert await editor.findings(path)


@in_editor
async def test_config_ignores_and_baseline_are_honoured(editor):
    text = write_skill(name="other").read_text()
    editor.open(text)
    assert codes(await editor.findings()) == ["name-folder-mismatch"]
    editor.type(text.replace("other", "other  # skilllint: ignore[name-folder-mismatch]"))
    assert not await editor.findings()
    write("skilllint.toml", '[rules]\nname-folder-mismatch = "warning"')
    editor.type(text)
    assert (await editor.findings())[0].severity == types.DiagnosticSeverity.Warning
    assert "skilllint.baseline.json" in str(await editor.registered.get())
    editor.notice(api.baseline().path)
    assert not await editor.findings()
    assert not await editor.actions()


@pytest.mark.parametrize("file", ["skilllint.toml", "skilllint.tasks.yaml", "skilllint.baseline.json"])
@in_editor
async def test_a_wrong_config_is_one_message(editor, file):
    write_skill()
    write(file, "[")
    editor.open(skill_text("other"))
    editor.type(skill_text("another"))
    assert file in (await editor.messages.get()).message
    assert not await editor.hints()
    Path(file).unlink()
    editor.notice(file)
    assert codes(await editor.findings()) == ["name-folder-mismatch"]


@in_editor
async def test_siblings_are_compared_as_saved_or_as_open(editor):
    write_skill()
    other = write_skill("skills/join-pdf")
    editor.open(skill_text())
    assert not await editor.findings()
    assert codes(await editor.findings()) == ["description-duplicate"]
    editor.type(skill_text(body="Ask which files to merge first.\n"))
    assert codes(await editor.findings()) == ["description-duplicate"]
    editor.type(skill_text(body="<!-- skilllint: ignore-file[description-duplicate] -->\n"))
    await editor.findings()
    assert not await editor.findings()
    editor.type(skill_text())
    await editor.findings()
    assert codes(await editor.findings()) == ["description-duplicate"]
    editor.open(skill_text("join-pdf", "Rotate scanned PDF pages upright"), other)
    assert not await editor.findings(other)
    assert not await editor.findings()


@pytest.mark.parametrize("encoding", CODECS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@in_editor
async def test_positions(editor, encoding, newline):
    write("skilllint.toml", "max-description = 40")
    description = "Merge PDF files 😀 é 合并 into one document for printing"
    text = f"---\n# a\u2028# b\nname: merge-pdf\ndescription: {description}\n---\nAsk\f which.\n".replace("\n", newline)
    editor.open(text.replace("\u2028", "\f"))
    editor.type(text)
    for _ in range(2):
        [found] = [one for one in await editor.findings() if one.code == "description-too-long"]
        start, end = (offset(text, position, encoding) for position in (found.range.start, found.range.end))
        assert text[start:end] == description[40:]
    assert "description-too-long" in (await editor.hover(found.range.end)).contents.value
    assert (await editor.hints())[0].position == found.range.end

    text = skill_text(description="Merge PDF 😀 files: 合并 é", more="# \u2028").replace("\n", newline)
    editor.type(text)
    [action] = await editor.actions(["source.fixAll"])
    write(SKILL, text)
    assert applied(text, action.edit.changes[uri(SKILL)], encoding).encode() == api.fix().changes[0].after


@in_editor
async def test_quick_fixes(editor):
    text = skill_text("other", COLON)
    editor.open(text)
    safe, unsafe, everything = await editor.actions()
    assert (safe.is_preferred, unsafe.is_preferred) == (True, False)
    assert re.fullmatch(r"Change the name from `other` to `merge-pdf`.* \(unsafe\)", unsafe.title)
    assert codes(unsafe.diagnostics) == ["name-folder-mismatch"]
    [edit] = unsafe.edit.changes[uri(SKILL)]
    assert (edit.new_text, edit.range.start, edit.range.end) == ("merge-pdf", *(types.Position(1, n) for n in (6, 11)))
    assert everything.kind == "source.fixAll.skilllint"
    assert everything.edit == safe.edit
    assert applied(text, safe.edit.changes[uri(SKILL)]) == skill_text("other", f'"{COLON}"')
    assert await editor.actions(["quickfix"], edit.range) == (unsafe,)
    assert await editor.actions(["source"]) == (everything,)


@in_editor
async def test_hover_is_the_manual_and_no_skill_text(editor):
    editor.open(skill_text("x![a](b)"))
    assert await editor.findings()
    text = (await editor.hover(types.Position(1, 8))).contents.value
    assert api.rules("name-format")[0].manual in text
    assert "![a]" not in text
    assert await editor.hover(types.Position(4, 2)) is None


@in_editor
async def test_no_secret_or_escape_reaches_a_message(editor):
    secret = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"
    editor.open(skill_text(f'"{secret} \\e[2J"', body=f"Use {secret}\n"))
    shown = str([found.message for found in await editor.findings()])
    assert secret[:20] not in shown
    editor.type(skill_text("a\x1b[2J"))
    assert all("\x1b" not in found.message for found in await editor.findings())


@in_editor
async def test_the_hint_has_the_cost_that_budget_gives(editor):
    write_skill(description="Saved text")
    editor.open(skill_text())
    [hint] = await editor.hints()
    write_skill()
    assert hint.label.startswith(f"{len(DESCRIPTION)}/160 characters; costs {api.budget().skills[0].cost} ")
    editor.type(skill_text(description=f">\n  {DESCRIPTION}\n", more="disable-model-invocation: true"))
    [hint] = await editor.hints()
    assert "hidden in OpenClaw" in hint.label
    assert hint.position == types.Position(3, 2 + len(DESCRIPTION))


TEXTS = st.text("ab😀é\r\n\f\u2028", max_size=14)


@given(TEXTS, TEXTS, st.sampled_from([*CODECS]))
def test_edits_turn_any_text_into_any_other(old, new, encoding):
    assert applied(old, Buffer(old, encoding).edits_to(new), encoding) == new


def test_a_missing_extra_is_answered_with_its_install_command():
    code = "import sys; sys.modules['pygls'] = None; from skilllint.__main__ import main; main()"
    result = subprocess.run([sys.executable, "-c", code, "lsp"], capture_output=True, text=True)
    assert result.returncode == 2
    assert 'pip install ".[lsp]"' in result.stderr
