"""Text for a terminal or a CI log, where skill text must stay text."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache

Paint = Callable[[str, str], str]

_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "1;33", "cyan": "36"}
_JOINERS = "\u200c\u200d"


def coloured(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def plain(text: str, style: str) -> str:
    return text


def inert(text: str) -> str:
    """One line in which nothing moves the cursor, reorders the text or is a command to a CI runner."""
    if not text.isprintable():
        text = "".join(map(_visible, text))
    if "##[" in text:
        text = text.replace("##[", "##\\[")
    return text.replace("::", "\\::", 1) if "::" in text and text.lstrip().startswith("::") else text


def inert_lines(text: str, prefix: str = "") -> str:
    """The same for each line of a text."""
    return "\n".join(prefix + inert(line) for line in text.split("\n"))


def _visible(character: str) -> str:
    if character.isprintable() or character in _JOINERS or unicodedata.category(character) == "Zs":
        return character
    return " " if character == "\t" else ascii(character)[1:-1]


def width(text: str) -> int:
    """Terminal columns."""
    return len(text) if text.isascii() else sum(map(_columns, text))


@cache
def _columns(character: str) -> int:
    if unicodedata.east_asian_width(character) in "WF":
        return 2
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")


def clipped(text: str, columns: int) -> str:
    if width(text) <= columns:
        return text
    text = text[:columns]
    while width(text) >= columns:
        text = text[:-1]
    return text + "…"


def table(rows: Sequence[Sequence[str]], align: str, paint: Paint) -> list[str]:
    """The first row is the heading. `align` has `<` or `>` for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def cell(text: str, columns: int, side: str) -> str:
        padding = " " * (columns - width(text))
        return text + padding if side == "<" else padding + text

    heading, *body = ("  ".join(map(cell, row, widths, align)).rstrip() for row in rows)
    return [paint(heading, "bold"), *body]
