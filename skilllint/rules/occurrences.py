"""One finding for all the places that share a cause."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from skilllint.language.patterns import compiled
from skilllint.skills.model import Skill, Span

MAX_CANDIDATES = 1000  # of one pattern in one file; it bounds the work on hostile input


def matches(pattern: str, skill: Skill, *clues: str | bytes, header: bool = False) -> list[re.Match[str]]:
    """The pattern's first matches in the body, or in the whole file. A file with no readable header has none.

    Every match holds one of the clues, so a file with none is not searched.
    """
    if not skill.body_start or not skill.holds(*clues):
        return []
    found = compiled(pattern).finditer(skill.text, 0 if header else skill.body_start)
    return [*islice(found, MAX_CANDIDATES)]


def all_of(skill: Skill, spans: Iterable[Span]) -> str:
    """The evidence of a finding that stands for several places, so that a baseline notices one more."""
    return " ".join(map(skill.source, spans))


def and_more(found: Sequence[object]) -> str:
    """The sentence that counts all but the first."""
    more = len(found) - 1
    return f" The file has {'at least ' * (len(found) >= MAX_CANDIDATES)}{more:,} more." if more else ""
