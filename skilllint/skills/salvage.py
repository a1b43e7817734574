"""Front matter that is not valid YAML, read entry by entry so that one fault hides no other."""

import re
from collections.abc import Iterator
from contextlib import suppress

from skilllint.skills.lines import line_around, with_lf
from skilllint.skills.model import (
    MERGE_CONFLICT,
    UNCLOSED_BRACKET,
    UNCLOSED_QUOTE,
    Field,
    Irregularity,
    Kind,
    Span,
    Style,
)
from skilllint.skills.yaml_tree import InvalidYaml, Parser

_KEY = r"""(?P<key>"[^"\n]*"|'[^'\n]*'|[^\s#:"'\[\]{}-][^\n:]*?)[ \t]*:(?=\s|$)"""
_MISTYPED_KEY = r"(?P<key>[A-Za-z][\w-]*)[ \t]*(?P<colon>：|:[\xa0\u3000]+|:(?!//|\s|$))"
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_INDICATORS = ("[", "{", "]", "}", ",", "*", "&", "!", "|", ">", "%", "@", "`", "- ", "? ")
_COLON = r":(?=\s|$)"
_COMMENT = r"[ \t]#.*"
_CONFLICT = r"(?m)^(?:<{7} .*|={7} *$|>{7} .*)"
_FIRST_SIDE = r"(?ms)^<{7} .*?^={7} *$"
_MAY_BE_YAML_1_2 = (Kind.INVALID_YAML, Kind.BAD_ESCAPE, Kind.LEADING_INDICATOR)


def salvage(parser: Parser, header: Span) -> dict[str, Field]:
    """Every field that can be made out. Faults are added to the parser's irregularities."""
    fields: dict[str, Field] = {}
    source = with_lf(parser.text[header[0] : header[1]])
    # A merge conflict is one fault. The rest is judged as if its second side had been kept.
    for entry in _entries(re.sub(_CONFLICT, _blanked, re.sub(_FIRST_SIDE, _blanked, source)), header[0]):
        for key, field in _read_entry(parser, entry).items():
            if key in fields:
                parser.irregularities.append(Irregularity(Kind.DUPLICATE_KEY, field.key_span, key, key))
            fields[key] = field
    if (marker := re.search(_CONFLICT, source)) and all(f.detail != MERGE_CONFLICT for f in parser.irregularities):
        span = header[0] + marker.start(), header[0] + marker.end()
        parser.irregularities.append(Irregularity(Kind.INVALID_YAML, span, detail=MERGE_CONFLICT))
    return fields


def starts_entry(line: str) -> bool:
    return bool(re.match(_KEY, line) or re.match(_MISTYPED_KEY, line))


def _blanked(lines: re.Match[str]) -> str:
    return " " * len(lines[0])


def _entries(source: str, offset: int) -> Iterator[Span]:
    """Each top-level key with the lines below it, less the blank lines and comments at its end."""
    entry: Span | None = None
    margin = 0
    for line in re.finditer(r"(?m)^( *)(?=[ \t]*[^\s#])(?!\.\.\. *$)(.*\S)", source):
        start, end = offset + line.start(), offset + line.end()
        if entry and not (len(line[1]) <= margin and starts_entry(line[2])):
            entry = entry[0], end
            continue
        if entry:
            yield entry
        entry, margin = (start, end), len(line[1])
    if entry:
        yield entry


def _read_entry(parser: Parser, entry: Span) -> dict[str, Field]:
    source = with_lf(parser.text[entry[0] : entry[1]])
    margin = len(source) - len(source.lstrip(" \t"))
    mistyped = re.compile(_MISTYPED_KEY).match(source, margin)
    head = mistyped or re.compile(_KEY).match(source, margin)
    key = head["key"].strip("\"'") if head else ""
    try:
        root = parser.parse(entry)
        fault = Irregularity(Kind.NOT_MAPPING, line_around(source, 0))
    except InvalidYaml as error:
        root, fault = None, _diagnose(source, error, error.offset - entry[0])
        if fault.kind in _MAY_BE_YAML_1_2:
            with suppress(InvalidYaml):
                root = parser.parse(entry, thorough=True)
    if root and isinstance(root.value, dict):
        return dict(root.members or {})
    if mistyped:
        fault = Irregularity(Kind.KEY_COLON, mistyped.span("colon"))

    def located(span: Span) -> Span:
        return entry[0] + span[0], entry[0] + span[1]

    parser.irregularities.append(fault._replace(span=located(fault.span or (0, 0)), key=key))
    if not head:
        return {}
    typed = source[head.end() :].strip()
    span = located((len(source) - len(typed), len(source)))
    return {key: Field(typed, span, located(head.span("key")), Style.BROKEN)}


def _diagnose(source: str, error: InvalidYaml, offset: int) -> Irregularity:
    """The cause of an error at `offset` in one entry, in the author's terms rather than the parser's."""
    if error.kind is Kind.TAB_INDENT:
        return Irregularity(Kind.TAB_INDENT, (offset, offset + 1))
    if marker := re.search(_CONFLICT, source):
        return Irregularity(Kind.INVALID_YAML, marker.span(), detail=MERGE_CONFLICT)
    offset = min(offset, len(source) - 1)
    line = line_around(source, offset)
    if tab := re.compile(r" *(\t+)").match(source, line[0]):
        return Irregularity(Kind.TAB_INDENT, tab.span(1))
    if error.kind:
        return Irregularity(error.kind, line, detail=error.problem)
    start = _value_start(source, offset)
    value = source[start : max(start, line[1])].rstrip()
    if value.startswith(("'", '"')):
        if "escape" in error.problem or "hexdecimal" in error.problem:
            backslash = source.rfind("\\", 0, offset + 1)
            return Irregularity(Kind.BAD_ESCAPE, (backslash, backslash + 2))
        quoted = re.match(_QUOTED, value, re.DOTALL)
        if not quoted or quoted.end() + start > line[0]:
            return Irregularity(Kind.BROKEN_QUOTE, (start, start + len(value)), detail="" if quoted else UNCLOSED_QUOTE)
    elif _is_prose_after_indicator(value):
        return Irregularity(Kind.LEADING_INDICATOR, (start, start + 1))
    elif value.startswith(("[", "{")) and _open_brackets(source[start:]) > 0:
        return Irregularity(Kind.INVALID_YAML, (start, start + 1), detail=UNCLOSED_BRACKET)
    elif value and value[0] not in "[{|>":
        colon = re.search(_COLON, re.sub(_COMMENT, lambda comment: " " * len(comment[0]), value))
        if colon and not _looks_like_key(source, line, start):
            return Irregularity(Kind.UNQUOTED_COLON, (start + colon.start(), start + colon.end()))
    if line[0] > start and not value.startswith(("[", "{")):
        return Irregularity(Kind.BAD_INDENT, line)
    return Irregularity(Kind.INVALID_YAML, line, detail=error.problem)


def _value_start(source: str, offset: int) -> int:
    """Where the value that holds `offset` begins: after the nearest key or dash whose line it is on or below."""
    start, margin = 0, -1
    for line in re.finditer(rf"(?m)^( *(?:- +)*)(?:{_KEY})?[ \t]*(?=(.?))", source):
        if line.start() > offset:
            break
        indent = len(line[0]) - len(line[0].lstrip(" "))
        continues = margin >= 0 and indent > margin
        if (line["key"] or line[1].strip()) and not continues:
            start = line.end()
            margin = (len(line[1]) if line["key"] else indent) if line.groups()[-1] not in ("", "#") else -1
        elif margin < 0 and line.groups()[-1] not in ("", "#"):
            start, margin = line.end(1), indent - 1
    return start


def _is_prose_after_indicator(value: str) -> bool:
    """Text that only starts like YAML syntax, unlike a list, mapping or block that was meant and went wrong."""
    if value.startswith(("[", "{")):
        return not _open_brackets(value) and "\n" not in value and not re.match(r'[\[{] *"', value)
    return value.startswith(_INDICATORS) and not re.match(r"[|>][-+\d]* *(\n|$| #)", value)


def _open_brackets(value: str) -> int:
    return sum(map(value.count, "[{")) - sum(map(value.count, "]}"))


def _looks_like_key(source: str, line: Span, value_start: int) -> bool:
    """Whether the faulty line is a one-word key that was indented by mistake, not a sentence with a colon."""
    return line[0] > value_start and bool(re.compile(r" *[a-z][\w-]*:(\s|$)").match(source, line[0]))
