"""The fixes that several rules share. The engine parses each result again before it keeps it."""

import re
from collections.abc import Iterator
from itertools import accumulate

from skilllint.language.patterns import compiled
from skilllint.rules.model import Edit, Fix
from skilllint.skills.lines import LINE_END, is_multiline, line_around
from skilllint.skills.meaning import is_meant_comment, unquoted
from skilllint.skills.model import Irregularity, Skill, Span, Style, Text
from skilllint.skills.writing import one_line, scalar

DELETE_COMMA = "Delete the comma"
_TEXT_KEYS = ("name", "description", "argument-hint")


def replacing(title: str, span: Span | None, text: str, *, safe: bool = True) -> Fix | None:
    return Fix(title, safe, [Edit(span, text)]) if span else None


def respelling(skill: Skill, span: Span, written: str, meant: str, *, safe: bool) -> Fix | None:
    """One word for another, inside any quotes."""
    source = skill.source(span)
    fix = replacing(f"Write `{meant}`", span, source.replace(written, meant), safe=safe)
    return fix if unquoted(source) == written else None


def value_edit(skill: Skill, text: Text, value: str) -> Iterator[Edit]:
    """Puts the value on its key's line. Nothing, if that would lose a comment or an anchor."""
    colon = skill.text.index(":", text.key_span[1]) + 1 if ":" in skill.source((text.key_span[1], text.span[0])) else 0
    source = skill.source(text.span)
    if colon and not skill.text[colon : text.span[0]].strip() and not re.match(r"[|>].*#|&", source):
        gap = skill.text[colon : text.span[0]]
        written = scalar(value, quote=source.startswith(('"', "'")))
        yield Edit((colon, text.span[1]), (" " if is_multiline(gap) or not gap else gap) + written)


def rewriting(title: str, skill: Skill, text: Text, value: str) -> Fix | None:
    """An unsafe fix that gives a field another value, if it can be written."""
    edits = list(value_edit(skill, text, value))
    return Fix(title, False, edits) if edits else None


def quoting(skill: Skill, found: Irregularity) -> Fix | None:
    """Quotes the text of a value that is not valid YAML. It is unsafe where the text can be read in two ways."""
    field, at = skill.fields.get(found.key), (found.span or (0, 0))[0]
    if not field or field.style is not Style.BROKEN:
        return None
    start, end = field.span
    if is_multiline(skill.text[field.key_span[0] : start]) and (line := _nested_value(skill, at)):
        start, end = line
    typed = skill.text[start:end]
    if re.search(r"[\r\n]\s*#", typed):
        return None
    if (comment := re.search(r"\s+#", typed)) and is_meant_comment(typed[comment.start() :]):
        typed, end = typed[: comment.start()], start + comment.start()
    if _is_collection(typed) and found.key not in _TEXT_KEYS:
        return None
    if re.fullmatch(r"""("([^"\\]|\\.)*"|'([^']|'')*'),""", typed):
        return replacing(DELETE_COMMA, (end - 1, end), "")
    inner = unquoted(typed)
    is_enclosed = inner != typed and not re.search(rf'\\"|^[^{typed[0]}]*[^\s\\]{typed[0]}(?!\w)', inner)
    inner = re.sub(r"(?<=\w)\\'(?=\w)", "'", inner) if is_enclosed else inner
    is_plain = inner == typed and not found.detail
    text = scalar(one_line(inner if is_enclosed else typed[bool(found.detail) :]), quote=True)
    # In a description that they repair, runtimes read a comment as text. Elsewhere it stays a comment.
    is_whole = not comment or (found.key == "description") != is_meant_comment(
        skill.text[start + comment.start() : field.span[1]]
    )
    return replacing("Quote the value", (start, end), text, safe=(is_enclosed or is_plain) and is_whole)


def _is_collection(typed: str) -> bool:
    """Whether one pair of brackets holds all of it, as around a list or mapping that went wrong."""
    depths = accumulate((mark in "[{") - (mark in "]}") for mark in typed[:-1])
    return typed[:1] + typed[-1:] in ("[]", "{}") and all(depths)


def indenting(skill: Skill, found: Irregularity) -> Fix | None:
    """Indents the further lines of a quoted or bracketed value, or takes one stray space from before a key."""
    field = skill.fields.get(found.key)
    if not field or not found.span or field.style is not Style.BROKEN:
        return None
    if field.value.startswith(("'", '"', "[", "{")) and field.value.endswith(("'", '"', "]", "}")):
        starts = (line.end() for line in LINE_END.finditer(skill.text, *field.span))
        return Fix("Indent the lines", True, [Edit((at, at), "  ") for at in starts if skill.text[at] not in "\r\n"])
    start = found.span[0]
    is_stray = re.match(r" [\w-]+:\s|[ \t]+(name|description):\s", skill.text[start : start + 80])
    is_below_scalar = not is_multiline(skill.text[field.key_span[0] : field.span[0]]) and field.value[:1] not in "|>"
    indent = start, start + len(skill.source(found.span)) - len(skill.source(found.span).lstrip())
    return replacing("Line the key up", indent, "") if is_stray and is_below_scalar else None


def untabbing(skill: Skill) -> Fix | None:
    """None where an entry mixes tabs with spaces, as there is no telling how deep a tab was meant to be."""
    entries = (skill.source((field.key_span[0], field.span[1])) for field in skill.fields.values())
    if any(re.search(r"[\r\n] *\t", entry) and re.search(r"[\r\n]\t* +\S", entry) for entry in entries):
        return None
    tabs = compiled(r"(?<=[\r\n]) *\t[ \t]*").finditer(skill.text, *skill.header)
    kept = [field.span for field in skill.fields.values() if field.style is not Style.BROKEN]
    broken = (tab for tab in tabs if not any(start < tab.start() < end for start, end in kept))
    return Fix("Indent with spaces", True, (Edit(tab.span(), tab[0].replace("\t", "  ")) for tab in broken))


def is_read_whole(skill: Skill) -> bool:
    """Any other fault in the description has a fix of its own, which comes first."""
    return all(found.key != "description" for found in skill.irregularities)


def line_break_of(skill: Skill) -> str:
    found = LINE_END.search(skill.text)
    return found[0] if found else "\n"


def _nested_value(skill: Skill, at: int) -> Span | None:
    """The value on a line that is an entry or an item of its own, further down."""
    start, end = line_around(skill.text, at)
    head = compiled(r" *(?:(?:- +)*[\w-]+: +|(?:- +)+)").match(skill.text, start, at + 1)
    return (head.end(), start + len(skill.text[start:end].rstrip())) if head else None
