"""Find the front matter in a text and read its fields."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from skilllint.skills.limits import MAX_HEADER_CHARS, MAX_HEADER_LINES, OverLimit
from skilllint.skills.lines import LINE_END, line_around, line_start, with_lf
from skilllint.skills.model import Field, Irregularity, Kind, Span
from skilllint.skills.yaml_tree import InvalidYaml, Parser

_FENCE_END = r"[^\S\r\n]*(?:\r\n?|\n|\Z)"
_OPENING = re.compile(rf"\ufeff?---{_FENCE_END}")
_CLOSING = re.compile(rf"---(?<=[\r\n]---){_FENCE_END}")
# A fence within the first lines, however typed, with a name or description among the lines that follow.
_STRAY_OPENING = r"(?m)^\ufeff?[ \t]*([-–—]{2,}|—)[ \t]*\n(?=(?:.+\n){0,20}? *(?i:name|description) *[:：])"
_STRAY_CLOSING = r"(?m)^(\.\.\.(?= *$)| *[-–—]{2,}(?= *$)|---\S*)"
# Blank lines and headings, then an unindented line that is no fence, closing bracket or mark of a merge conflict.
_PARAGRAPH = r"(?m)^(?:(?:#.*| *)\n)+(?=((?![<=>|]{7})(?:[^\s#\]}.–—-]|- ).*)?)"
_LATEST_OPENING = 2000


class Header(NamedTuple):
    span: Span
    body_start: int
    fields: Mapping[str, Field]
    irregularities: list[Irregularity]


def read_header(text: str) -> Header | None:
    """The front matter that the author meant, with what is wrong about it. None if there is none."""
    faults = []
    if opening := _OPENING.match(text):
        start = opening.end()
    elif opening := re.search(_STRAY_OPENING, with_lf(text[:_LATEST_OPENING].partition("```")[0])):
        start = opening.end()
        fence = opening.span(1)
        if before := text[: fence[0]].lstrip("\ufeff"):
            faults.append(Irregularity(Kind.HEADER_NOT_FIRST, fence, detail="text" if before.strip() else "space"))
        if opening[1] != "---":
            faults.append(Irregularity(Kind.BAD_OPENING, fence))
    else:
        return None

    if closing := _CLOSING.search(text, start):
        span, body_start = (start, closing.start()), closing.end()
        if header := _read_valid(text, span, body_start):
            return header._replace(irregularities=faults + header.irregularities) if faults else header
    if unclosed := _unclosed(text, start, closing.start() if closing else None):
        span, body_start, fault = unclosed
        faults.append(fault)
    header = _read_valid(text, span, body_start) or _read_invalid(text, span, body_start)
    return header._replace(irregularities=faults + header.irregularities)


def _read_valid(text: str, span: Span, body_start: int) -> Header | None:
    if _is_oversized(text, span):
        return None
    parser = Parser(text)
    try:
        root = parser.parse(span)
    except InvalidYaml:
        return None
    if root and not isinstance(root.value, dict):
        return None
    return Header(span, body_start, (root and root.members) or {}, parser.irregularities)


def _read_invalid(text: str, span: Span, body_start: int) -> Header:
    from skilllint.skills.salvage import salvage

    if _is_oversized(text, span):
        raise OverLimit(f"The front matter is over {MAX_HEADER_CHARS:,} characters or {MAX_HEADER_LINES:,} lines")
    parser = Parser(text)
    fields = salvage(parser, span)
    # Entries that parse one by one still have to line up.
    lines = [(line_start(text, field.key_span[0]), field.key_span, key) for key, field in fields.items()]
    if len({key_span[0] - start for start, key_span, _ in lines if text[start] != "\t"}) > 1:
        start, key_span, key = max(lines, key=lambda line: line[1][0] - line[0])
        parser.irregularities.append(Irregularity(Kind.BAD_INDENT, (start, key_span[1]), key))
    return Header(span, body_start, fields, parser.irregularities)


def _is_oversized(text: str, span: Span) -> bool:
    size = span[1] - span[0]
    return size > MAX_HEADER_LINES and (
        size > MAX_HEADER_CHARS or with_lf(text[span[0] : span[1]]).count("\n") > MAX_HEADER_LINES
    )


def _ends_document(rest: str) -> bool:
    """YAML's own end mark is fine where only comments follow it."""
    return bool(re.fullmatch(r"\.\.\.(\s|#.*\n)*", rest))


def _is_prose(paragraph: re.Match[str]) -> bool:
    """A list is no part of the front matter below a heading, where the key above has its value already."""
    from skilllint.skills.salvage import starts_entry

    if paragraph[1].startswith("- "):
        above = paragraph.string[slice(*line_around(paragraph.string, max(0, paragraph.start() - 1)))]
        return bool(re.match(r"[\w-]+: +[^\s#]", above) and re.search(r"(?m)^ *\n#", paragraph[0]))
    return not starts_entry(paragraph[1])


def _unclosed(text: str, start: int, closing: int | None) -> tuple[Span, int, Irregularity] | None:
    """Where the front matter was meant to end, if not at a proper fence: that may be a rule in the body."""
    block = with_lf(text[start : min(closing or len(text), start + MAX_HEADER_CHARS + 1)])
    paragraphs = (paragraph for paragraph in re.finditer(_PARAGRAPH, block) if paragraph[1])
    prose = next((paragraph.start() for paragraph in paragraphs if _is_prose(paragraph)), None)
    stray = re.search(_STRAY_CLOSING, block[:prose])
    if stray and (closing is None or not (stray[0].startswith(" ") or _ends_document(block[stray.start() :]))):
        fence = line_around(text, start + stray.start())
        line_break = LINE_END.match(text, fence[1])
        return (
            (start, fence[0]),
            line_break.end() if line_break else fence[1],
            Irregularity(Kind.UNCLOSED, fence, detail=stray[0].strip()),
        )
    if prose is None and closing is not None:
        return None
    end = start + (len(block) if prose is None else prose)
    opening = line_around(text, len(text[:start].rstrip()))
    return (start, end), end, Irregularity(Kind.UNCLOSED, opening)
