"""This machine's folders and config files, as any runtime finds them."""

import json
import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import partial, reduce
from typing import Any

import pyjson5

from skilllint.errors import NotInstalled, UsageError
from skilllint.runtimes.settings import merged
from skilllint.skills.discovery import scan_source
from skilllint.skills.model import Skill
from skilllint.skills.paths import absolute, resolved, upwards
from skilllint.skills.reading import read_skills


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def home(path: str = "") -> str:
    return absolute(os.path.expanduser(f"~/{path}"))


def require_installed(title: str, program: str, folder: str) -> None:
    if not shutil.which(program) and not os.path.isdir(folder):
        raise NotInstalled(f"{title} is not installed here: `{program}` is not on PATH, and {folder} does not exist.")


def project_folders() -> list[str]:
    """From the working folder up to the top of its git repository, or of the disk."""
    return list(upwards(absolute(".")))


def skills_in(folder: str) -> list[Skill]:
    return [skill.without_body() for skill in read_skills(scan_source(folder))] if os.path.isdir(folder) else []


def once_per_file(skills: Iterable[Skill]) -> list[Skill]:
    """The first of the ways that links make to each file."""
    first: dict[str, Skill] = {}
    for skill in skills:
        first.setdefault(resolved(skill.place.path), skill)
    return list(first.values())


def read_configs(*paths: str, join_lists: bool = False) -> dict[str, Any]:
    """The JSON files that exist, each over the one before."""
    configs = [read_json5(path) for path in paths if os.path.isfile(path)]
    return dict(
        reduce(partial(merged, join_lists=join_lists), (config for config in configs if isinstance(config, dict)), {})
    )


def read_json5(path: str) -> Any:
    """The error gives a line and none of the text, which may hold keys."""
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            text = file.read()
        with suppress(ValueError, RecursionError):  # unlike pyjson5, it takes the half emoji that JavaScript may write
            return json.loads(text.strip() or "{}")
        return pyjson5.loads(text)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except pyjson5.Json5Exception as error:
        near = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, int(near[1]) if near else len(text)) + 1
        raise UsageError(f"{path} is not valid JSON5, near line {line}.") from None
