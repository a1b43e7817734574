"""Large runs: shared among processes, and with progress on a terminal."""

import os
import subprocess
import time
from itertools import chain

import pytest

from skilllint import api
from skilllint.engine import fixing, reporting
from skilllint.engine.workers import in_parallel
from tests.support import SKILLLINT, write_skill

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def test_workers_find_what_one_process_finds(monkeypatch):
    for number in range(330):
        write_skill(f"skills/s{number}", f"Merge PDF files for client {number % 300}", name=f"Name_{number % 320}")
    os.symlink("s1", "skills/linked")
    monkeypatch.setattr(reporting, "worker_count", lambda parts: 1)
    alone = api.check()
    monkeypatch.setattr(reporting, "worker_count", lambda parts: 3)
    assert api.check() == alone
    assert alone.skills == 330
    assert {"name-format", "name-duplicate", "description-duplicate"} <= {found.rule for found in alone.findings}


def test_workers_fix_what_one_process_fixes(monkeypatch):
    for number in range(100):
        write_skill(f"skills/s{number}", "Merge PDF files" + ": two or more" * (number % 2))
    monkeypatch.setattr(fixing, "worker_count", lambda parts: 1)
    alone = api.fix(write=False)
    monkeypatch.setattr(fixing, "worker_count", lambda parts: 3)
    assert api.fix() == alone
    assert len(alone.changes) == 50
    assert not api.check(select=["unquoted-colon"]).findings


def test_each_part_is_drawn_once():
    results = in_parallel(list, [iter(part) for part in ("ab", "c", "de", "f")], 3)
    assert (len(results), sorted(chain(*results))) == (3, list("abcdef"))


def test_the_parts_of_a_worker_that_dies_are_done_again():
    here = os.getpid()

    def work(items):
        if os.getpid() != here:
            next(items, None)
            os._exit(1)
        time.sleep(0.05)  # lets the fork draw first
        return list(items)

    assert sorted(chain(*in_parallel(work, [iter("ab"), iter("c")], 2))) == list("abc")


def test_the_work_is_done_where_no_process_can_be_started(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert in_parallel(list, [iter("ab"), iter("c")], 2) == [list("abc")]


def test_progress_is_shown_on_a_terminal_alone():
    for number in range(250):
        write_skill(f"skills/s{number}", f"Merge PDF files for client {number}")
    at_once = "import skilllint.cli.progress as p; p._PATIENCE = 0; from skilllint.__main__ import main; main()"
    command = [SKILLLINT[0], "-c", at_once, "check"]
    screen, terminal = os.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"skills" in shown.read(1000)
    assert not subprocess.run(command, capture_output=True).stderr
