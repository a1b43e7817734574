"""The file's format, and what it survives."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from skilllint.errors import UsageError
from skilllint.pitfalls.registry import Pitfall, Registry
from tests.pitfalls.samples import MESH
from tests.support import run, write

# Files like this one are in users' hands: a new format adds a sample, and leaves this one as it is.
VERSION_1 = """
PRAGMA application_id = 1399541862;
PRAGMA user_version = 1;
CREATE TABLE pitfalls (
    id INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE,
    context TEXT NOT NULL, pattern TEXT NOT NULL, fix TEXT NOT NULL, count INTEGER NOT NULL);
CREATE VIRTUAL TABLE terms USING fts5(context, pattern, fix, tokenize = 'ascii');
CREATE TABLE vectors (
    pitfall INTEGER NOT NULL REFERENCES pitfalls ON DELETE CASCADE, model TEXT NOT NULL, vector BLOB NOT NULL,
    PRIMARY KEY (pitfall, model));
INSERT INTO pitfalls VALUES (7,
    x'a0195c8681bcbb27386ef8313e34cf2a22ea1bc25ee898316a92bf6053c1820a',
    'Meshes', 'Ошибки', '连接池', 3);
INSERT INTO terms (rowid, context, pattern, fix) VALUES (7, 'mesh', 'ошибк', '连 接 池 连接 接池');
"""

WRITER = """
import sys
from skilllint.pitfalls.registry import Registry
print("ready", flush=True)
input()
for number in range(int(sys.argv[2])):
    print(Registry().add(f"writer {sys.argv[1]}", f"step {number}", "retry").id, flush=True)
    Registry().add("shared", "by all", "retry")
"""

# Stops inside an import that is large enough to have reached the file.
STALLED = """
from skilllint.pitfalls.record import Entry
from skilllint.pitfalls.registry import Registry
def entries():
    yield from ((Entry(f"bulk {number}", "p", "." * 4000), 1) for number in range(1500))
    print("stalled", flush=True)
    input()
Registry().merge(entries())
"""


@pytest.fixture
def start():
    """Starts a program, and waits for its first line."""
    with ExitStack() as stack:

        def started(program, *arguments):
            command = [sys.executable, "-c", program, *map(str, arguments)]
            process = stack.enter_context(
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
            )
            stack.callback(process.kill)
            assert process.stdout.readline()
            return process

        yield started


def execute(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_version_1_opens_whole(path):
    execute(path, VERSION_1)
    registry, pitfall = Registry(), Pitfall(7, "Meshes", "Ошибки", "连接池", 3)
    assert [registry.all(), *(registry.search(word).pitfalls for word in ("mesh", "ошибок", "连接"))] == [[pitfall]] * 4
    assert registry.add("Meshes", "Ошибки", "连接池") == pitfall._replace(count=4)
    assert registry.add(*MESH).id == 8


@pytest.mark.parametrize("exists", [False, True])
def test_eight_processes_lose_nothing(start, exists):
    if exists:
        Registry().add("shared", "by all", "retry")
    writers = [start(WRITER, name, 10) for name in range(8)]
    for writer in writers:
        writer.stdin.write("\n")
    acknowledged = {
        (int(id), f"writer {name}", f"step {number}", "retry", 1)
        for name, writer in enumerate(writers)
        for number, id in enumerate(writer.stdout)
    }
    assert [writer.wait() for writer in writers] == [0] * 8
    (shared,) = Registry().search("shared").pitfalls
    assert (len(acknowledged), shared.count) == (80, 80 + exists)
    assert set(Registry().all()) == {shared, *acknowledged}


def test_threads_share_a_registry():
    registry = Registry()
    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(lambda _: registry.add(*MESH).count, range(24))) == list(range(1, 25))


def test_a_killed_writer_loses_nothing_acknowledged(start):
    writer = start(WRITER, "killed", 100_000)
    writer.stdin.write("\n")
    acknowledged = [writer.stdout.readline() for _ in range(20)]
    writer.kill()
    acknowledged += writer.stdout
    assert {pitfall.id for pitfall in Registry().all()} >= set(map(int, acknowledged))
    assert Registry().add(*MESH).count == 1


@pytest.mark.parametrize("exists", [False, True])
def test_a_kill_in_mid_write_is_rolled_back(start, path, exists):
    before = [Registry().add(*MESH)] if exists else []
    importer = start(STALLED)
    importer.kill()
    importer.wait()
    assert path.stat().st_size > 1_000_000 and Path(f"{path}-journal").exists()
    assert Registry().all() == Registry().search("mesh bulk").pitfalls == before
    assert Registry().add("after", "the", "kill").id == len(before) + 1


def foreign(path):
    path.unlink()
    execute(path, "PRAGMA user_version = 1; CREATE TABLE notes (text)")


def foreign_with_a_pending_log(path):
    with closing(sqlite3.connect("other.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
        for suffix in "", "-wal":
            write(f"{path}{suffix}", Path(f"other.db{suffix}").read_bytes())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: write(path, "my notes"), "is not a pitfall registry"),
        (foreign, "is not a pitfall registry"),
        (foreign_with_a_pending_log, "is not a pitfall registry"),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "has format 2, and this skilllint reads format 1"),
        (lambda path: write(path, path.read_bytes()[:10_000]), "is damaged"),
        (lambda path: write(path, path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")), "is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone(registry, path, spoil, message):
    spoil(path)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    lines = write("in.jsonl", '{"context": "a", "pattern": "b", "fix": "c"}')
    for arguments in (
        "add --context a --pattern b --fix c",
        "find mesh",
        "list",
        "remove 1",
        "export",
        f"import {lines}",
    ):
        result = run("pitfall", *arguments.split())
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith(f"error: {path} {message}")
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_damage_on_any_page_refuses_a_write(registry, path):
    whole = path.read_bytes()
    for start in range(0, len(whole), 4096):
        write(path, damaged := whole[:start] + b"\xff" * 4096 + whole[start + 4096 :])
        with pytest.raises(UsageError, match="damaged"):
            registry.add("a", "b", "c")
        assert path.read_bytes() == damaged


@pytest.mark.parametrize(("place", "message"), [(".", "is not a file"), ("notes/pitfalls.db", "Cannot use")])
def test_a_wrong_path_is_explained(place, message):
    write("notes", "text")
    with pytest.raises(UsageError, match=message):
        Registry(place).add(*MESH)
