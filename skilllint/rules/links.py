"""Markdown links to the files beside a skill."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skilllint.language.patterns import compiled
from skilllint.language.quoting import quoted
from skilllint.rules.model import Context, Problem
from skilllint.rules.occurrences import and_more, matches
from skilllint.skills.markdown import is_prose
from skilllint.skills.memo import once_per_skill
from skilllint.skills.model import Skill, Span

_LINK = (
    r"\]\((?!https?:|#) ?(?:<([^<>\n]{1,300}+)>|((?:[^\s()<>\[\]]|\([^\s()]{0,30}+\)){1,300}+))"
    r"""(?: ["'][^\n]{0,200}?["'])? ?\)"""
)
_OWN_FOLDER = r"^(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})/"
# A URL, an absolute path, a host name, or a placeholder.
_NOT_OURS = (
    r"^[/~@]|[:{}$*|\\…`\"]|\.\.\.|%s|^www\.|^[\w.-]+\.(?:com|org|net|io|ai|dev|app|cn)(?:/|$)"
    r"|(?i:\bpath/to\b|\bxxx|\byyyy)"
)
_FILE_OR_FOLDER = r"\.[A-Za-z]\w{0,7}$|/$|^\.\.?/|^(?:assets|references?|scripts)/"


class _Link(NamedTuple):
    span: Span
    path: str


def link_missing(skill: Skill, context: Context) -> Iterator[Problem]:
    """A Markdown link leads to a file that does not exist.

    The agent tries to read it, fails, and goes on without it. A path is taken from the skill's folder, which
    `{baseDir}` and `${CLAUDE_SKILL_DIR}` also name. URLs, absolute paths, other placeholders, code spans and fenced
    blocks are passed over.

    Bad:
    ```sh
    echo 'See [the page sizes](sizes.md).' >> SKILL.md
    ```
    Good:
    ```sh
    echo 'A4 is 210 by 297 mm.' > sizes.md
    ```
    """
    missing = [link for link in _links(skill) if _on_disk(link.path, skill, context) is None]
    if missing and (missing := _in_prose(missing, skill)):
        yield Problem(
            missing[0].span,
            f"The link leads to {quoted(missing[0].path)}, which does not exist, so the agent cannot read it."
            + and_more(missing),
            "Add the file, or correct the path. It is taken from the skill's folder.",
            evidence=" ".join(link.path for link in missing),
        )


def link_wrong_case(skill: Skill, context: Context) -> Iterator[Problem]:
    """A Markdown link differs from its file's name in case.

    It works on macOS and Windows, and fails on Linux, where agents often run.

    Bad:
    ```sh
    echo 'See [the page sizes](SIZES.md).' >> SKILL.md && echo 'A4 is 210 by 297 mm.' > sizes.md
    ```
    Good:
    ```sh
    sed -i.bak s/SIZES/sizes/ SKILL.md && rm SKILL.md.bak
    ```
    """
    wrong = [link for link in _links(skill) if _on_disk(link.path, skill, context) not in (None, link.path)]
    if wrong and (wrong := _in_prose(wrong, skill)):
        real = quoted(_on_disk(wrong[0].path, skill, context) or "")
        yield Problem(
            wrong[0].span,
            f"The link leads to {quoted(wrong[0].path)}, but the file is {real}, so on Linux the agent cannot read it."
            + and_more(wrong),
            f"Write {real}.",
            evidence=" ".join(link.path for link in wrong),
        )


@once_per_skill
def _links(skill: Skill) -> list[_Link]:
    """The links that name a file by a relative path."""
    links = []
    for match in matches(_LINK, skill, "]("):
        group = match.lastindex or 0
        path = match[group].partition("#")[0].partition("?")[0]
        if "{" in path:
            path = re.sub(_OWN_FOLDER, "", path)
        if _is_relative_path(path):
            links.append(_Link(match.span(group), _unescaped(path)))
    return links


def _is_relative_path(path: str) -> bool:
    return bool(compiled(_FILE_OR_FOLDER).search(path)) and not compiled(_NOT_OURS).search(path)


def _unescaped(path: str) -> str:
    if "%" not in path:
        return path
    from urllib.parse import unquote

    return unquote(path)


def _in_prose(links: list[_Link], skill: Skill) -> list[_Link]:
    return [link for link in links if is_prose(skill, link.span[0])]


def _on_disk(path: str, skill: Skill, context: Context) -> str | None:
    """The path in the case that the disk has, or None if nothing is there."""
    folder = skill.place.path.rpartition("/")[0]
    first, _, rest = path.partition("/")
    if first in skill.place.companions and (not rest or rest in context.list_folder(f"{folder}/{first}")):
        return path
    steps = path.split("/")
    for index, step in enumerate(steps):
        if step not in ("", ".", "..") and step not in (names := context.list_folder(folder)):
            wanted = _composed(step)
            if (real := _by_folded_name(names).get(wanted.lower())) is None:
                return None
            if _composed(real) != wanted:
                steps[index] = real
            step = real
        folder = posixpath.normpath(f"{folder}/{step}")
    return "/".join(steps)


@lru_cache(maxsize=64)
def _by_folded_name(names: frozenset[str]) -> dict[str, str]:
    return {_composed(name).lower(): name for name in sorted(names, reverse=True)}


def _composed(name: str) -> str:
    """macOS may list an accented letter as two code points."""
    return unicodedata.normalize("NFC", name)
