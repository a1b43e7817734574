"""Where the code is in a body. It scans for backticks, and parses nothing else."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.skills.memo import once_per_skill
from skilllint.skills.model import Skill, Span

_REACH = 1000  # how far from a position its code span or comment may begin or end
_FENCE = r"(?m)^[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?(`{3,}+(?=[^`\n]*+$)|~{3,}+)(.*)"


class Fence(NamedTuple):
    """A fenced block, from its opening mark to the end of its closing one, or of the text."""

    start: int
    end: int
    mark: str
    closed: bool


@once_per_skill
def fences(skill: Skill) -> list[Fence]:
    found, start, opening = [], 0, ""
    for line in re.compile(_FENCE).finditer(skill.text, skill.body_start):
        mark, info = line.groups()
        if not opening:
            start, opening = line.start(1), mark
        elif mark.startswith(opening) and not info.strip():
            found.append(Fence(start, line.end(), opening, True))
            opening = ""
    return [*found, Fence(start, len(skill.text), opening, False)] if opening else found


def is_prose(skill: Skill, at: int) -> bool:
    """Whether the position lies outside code spans, fenced blocks and comments."""
    near = max(0, at - _REACH)
    return skill.text.rfind("<!--", near, at) <= skill.text.rfind("-->", near, at) and not is_code(skill, at)


def is_code(skill: Skill, at: int) -> bool:
    if code_span_at(skill.text, at):
        return True
    blocks = fences(skill)
    before = bisect_right(blocks, at, key=lambda fence: fence.start)
    return bool(before) and at < blocks[before - 1].end


def code_span_at(text: str, at: int) -> Span | None:
    """The code span around a position, backticks included, if it lies on one line."""
    near = max(0, at - _REACH)
    start = max(near, text.rfind("\n", near, at) + 1)
    if text.find("`", start, at) < 0:
        return None
    line = text[start : at + _REACH].partition("\n")[0]
    return next(((start + a, start + b) for a, b in _code_spans(line) if a <= at - start < b), None)


def _code_spans(line: str) -> Iterator[Span]:
    return (span.span() for span in re.finditer(r"(?<![`\\])(`++).+?(?<!`)\1(?!`)", line))
