"""Race skilllint against the peers on PATH: agnix, skillsaw, and openclaw with node."""

import argparse
import json
import os
import shutil
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.workload import QUERY, SKILLLINT, lay_out, seconds
from skilllint.runtimes.catalog import SEARCHED_BYTES

_DRIVER = str(Path(__file__).parent.parent / "tests/conformance/openclaw.mjs")


def _ranker(node: str, workspace: Path) -> list[str]:
    """OpenClaw's own tokenizer and scorer. They are spared finding and parsing the files."""
    texts = [
        file.read_bytes()[:SEARCHED_BYTES].decode(errors="replace") for file in workspace.glob("skills/*/SKILL.md")
    ]
    (workspace / "query.json").write_text(json.dumps({"texts": [texts], "queries": [QUERY]}))
    return [node, _DRIVER, "score", "query.json"]


def _agnix(program: str, workspace: Path) -> list[str]:
    return [program, "--max-files", "100000", "."]


# Our arguments, the number of skills, the peer's name, its program, and its command.
RACES: list[tuple[list[str], int, str, str, Callable[[str, Path], list[str]]]] = [
    (["check", "."], 1, "skillsaw", "skillsaw", lambda program, _: [program, "lint", "."]),
    *((["check", "."], count, "agnix", "agnix", _agnix) for count in (1, 100, 1000, 10_000)),
    (["budget", "skills"], 150, "openclaw skills check", "openclaw", lambda program, _: [program, "skills", "check"]),
    (["search", QUERY, "skills"], 1000, "OpenClaw's ranker", "node", _ranker),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="a folder of skill folders; without it they are generated")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    openclaw, node = shutil.which("openclaw"), shutil.which("node")
    variables = {"OPENCLAW_PACKAGE": os.path.dirname(os.path.realpath(openclaw))} if openclaw else {}
    variables["PATH"] = f"{os.path.dirname(node or '/bin/')}:/usr/bin:/bin"
    print("| Work | Skills | Peer | Peer, ms | skilllint, ms | Times faster |\n|---|--:|---|--:|--:|--:|")
    for arguments, count, peer, name, command in RACES:
        if not (program := shutil.which(name)) or (name == "node" and not openclaw):
            print(f"| `{arguments[0]}` | {count:,} | {peer} is not installed | | | |")
            continue
        with tempfile.TemporaryDirectory() as home:
            workspace = lay_out(Path(home), count, options.folder)
            rivals = command(program, workspace), [SKILLLINT, *arguments]
            pairs = [[seconds(rival, workspace, **variables) for rival in rivals] for _ in range(options.runs)]
            count = len(os.listdir(workspace / "skills"))
        theirs, ours = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
        ratio = statistics.median(their / our for their, our in pairs)
        print(f"| `{arguments[0]}` | {count:,} | {peer} | {theirs:,.0f} | {ours:,.0f} | {ratio:.1f} |", flush=True)


if __name__ == "__main__":
    main()
