"""The `<available_skills>` block, and how OpenClaw fits it into a budget. Lengths are in UTF-16 units."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

import stringzilla

from skilllint.runtimes.catalog import Entry
from skilllint.runtimes.javascript import SPACE, collapse_space, first_units, length

_OPEN, _CLOSE = "<available_skills>\n", "</available_skills>"
_ELEMENT = "  <skill>\n    <name>{}</name>\n{}    <location>{}</location>\n  </skill>\n"
_DESCRIPTION_LINE = "    <description>{}</description>\n"
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}
_BARE = len(_ELEMENT.format("", "", ""))
_LEADING_NEWLINES = 2
_LONGEST_CAP, _SHORTEST_CAP, _SHORTEST_WINDOW_CAP = 220, 4, 64
TOKENS_PER_UNIT = 5  # a small context window gives the block one unit for this many tokens


class Form(Enum):
    """The length of the opening prose, then of the notice with no skill dropped and with some, less its digits."""

    FULL = (332, 0, 74)
    SHORTENED = (340, 103, 115)
    NAMES = (325, 101, 113)


class Listing(NamedTuple):
    """The descriptions shown for the first entries; the others are left out."""

    shown: Sequence[str | None]
    size: int
    has_notice: bool

    @property
    def sent(self) -> int:
        """The block is trimmed before it is sent."""
        return self.size - _LEADING_NEWLINES if self.shown and not self.has_notice else self.size


def escape(text: str) -> str:
    for mark, entity in _ENTITIES.items():
        text = text.replace(mark, entity)
    return text


def element(entry: Entry, description: str | None) -> str:
    described = _DESCRIPTION_LINE.format(escape(description)) if description else ""
    return _ELEMENT.format(escape(entry.name), described, escape(entry.location))


def frame_size() -> int:
    """What a catalog in full form takes besides its entries."""
    return Form.FULL.value[0] + len(_OPEN + _CLOSE)


def render(entries: Sequence[Entry]) -> str:
    return _OPEN + "".join(element(entry, entry.shown) for entry in entries) + _CLOSE if entries else ""


class Block:
    """The ways to list some entries, out of a `total` that the notice reports."""

    def __init__(self, entries: Sequence[Entry], total: int) -> None:
        self._total = total
        self._descriptions = [entry.description or "" for entry in entries]
        identities = [entry.name + entry.location for entry in entries]
        self._bare_size = cache(lambda count: count * _BARE + _escaped_length(identities[:count]))

    def in_full(self, *, notice: bool = True) -> Listing:
        return self._listing(self._descriptions, Form.FULL, notice)

    def within(self, budget: int) -> Listing:
        if (full := self.in_full()).size <= budget:
            return full
        count = self._most_names(budget, notice=True)
        if not count and self._descriptions:
            if (full := self.in_full(notice=False)).size <= budget:
                return full
            count = self._most_names(budget, notice=False)
        notice = self._names(count, True).size <= budget
        descriptions = [collapse_space(description) for description in self._descriptions[:count]]

        @cache
        def capped(cap: int) -> Listing:
            return self._listing([_cut(description, cap) for description in descriptions], Form.SHORTENED, notice)

        cap = _largest(_SHORTEST_CAP, _LONGEST_CAP, lambda cap: capped(cap).size <= budget) if count else None
        listing = capped(cap) if cap else self._names(count, notice)
        return listing if listing.size <= budget else Listing([], 0, False)

    def _most_names(self, budget: int, *, notice: bool) -> int:
        count = len(self._descriptions)
        if self._names(count, notice).size <= budget:  # tried apart, as it may have the shorter notice
            return count
        return _largest(1, count - 1, lambda count: self._names(count, notice).size <= budget) or 0

    def _names(self, count: int, notice: bool) -> Listing:
        return self._listing([None] * count, Form.NAMES, notice)

    def _listing(self, shown: Sequence[str | None], form: Form, notice: bool) -> Listing:
        prose, complete, truncated = form.value
        count = len(shown)
        notice_size = notice * (complete if count == self._total else truncated + len(f"{count}{self._total}"))
        if not count:
            return Listing(shown, max(0, notice_size - 1), notice_size > 0)
        size = notice_size + prose + len(_OPEN + _CLOSE) + self._bare_size(count) + _described_size(shown)
        return Listing(shown, size, notice_size > 0)


def for_window(listing: Listing, tokens: int) -> Listing:
    """A small context window caps the descriptions once more."""
    room = tokens // TOKENS_PER_UNIT
    if listing.sent <= room:
        return listing
    fixed = listing.size - _described_size(listing.shown)

    def capped(cap: int) -> Listing:
        shown = [text and _cut(collapse_space(text), cap) for text in listing.shown]
        return listing._replace(shown=shown, size=fixed + _described_size(shown))

    cap = _largest(_SHORTEST_WINDOW_CAP, _LONGEST_CAP, lambda cap: capped(cap).sent <= room)
    return min(listing, capped(cap or _SHORTEST_WINDOW_CAP), key=lambda candidate: candidate.size)


def least_window(listing: Listing) -> int | None:
    """The smallest context window that leaves the listing as it is, unless none would cut it."""
    can_be_cut = any(length(text) > _SHORTEST_WINDOW_CAP for text in listing.shown if text)
    return listing.sent * TOKENS_PER_UNIT if can_be_cut else None


def _described_size(shown: Sequence[str | None]) -> int:
    texts = [text for text in shown if text]
    return _escaped_length(texts) + len(texts) * len(_DESCRIPTION_LINE.format(""))


def _escaped_length(texts: Sequence[str]) -> int:
    """Counted without escaping, as one catalog is measured some hundred times."""
    text = "".join(texts)
    encoded = text.encode(errors="replace")
    return length(text) + sum(
        int(stringzilla.count(encoded, mark)) * len(entity[1:]) for mark, entity in _ENTITIES.items()
    )


def _cut(description: str, cap: int) -> str:
    fits = len(description) <= cap and length(description) <= cap
    return description if fits else first_units(description, cap - 3).rstrip(SPACE) + "..."


def _largest(low: int, high: int, fits: Callable[[int], bool]) -> int | None:
    fitting = bisect_left(range(low, high + 1), True, key=lambda value: not fits(value))
    return low + fitting - 1 if fitting else None
