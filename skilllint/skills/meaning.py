"""The name and description that the author meant, and where valid YAML says something else."""

import re
from collections.abc import Mapping

from skilllint.errors import nearest
from skilllint.skills.lines import line_end
from skilllint.skills.model import CONTROL, Field, Irregularity, Kind, Span, Style, Text

_MISSING = {"name": Kind.NO_NAME, "description": Kind.NO_DESCRIPTION}
_TYPES = {type(None): "null", bool: "a boolean", float: "a number", list: "a list", dict: "a mapping"}
# Two spaces before `# `, or a tool's directive, mark a comment that is meant as one.
_MEANT_COMMENT = r"\s{2,}#\s|\s+#\s*(skilllint|yamllint|noqa|nosec|prettier|markdownlint|cspell|codespell)\b"


def read_text(text: str, fields: Mapping[str, Field], key: str, found: list[Irregularity]) -> Text | None:
    """The value of `name` or `description`. What stands between it and a runtime is added to `found`."""
    field = fields.get(key) or _misspelt(fields, key, found)
    if field is None:
        found.append(Irregularity(_MISSING[key], key=key))
        return None
    value, span = field.value, field.span
    if field.style is Style.BROKEN:
        value = unquoted(value)
    elif key == "description" and field.style is Style.PLAIN and (comment := comment_after(text, span)):
        found.append(Irregularity(Kind.COMMENT_CUT, comment, key))
        head = value if isinstance(value, str) else text[span[0] : span[1]]
        value, span = head + text[span[1] : comment[1]], (span[0] if head else comment[0], comment[1])
    elif not isinstance(value, str):
        if span[0] < span[1]:
            found.append(Irregularity(Kind.NOT_TEXT, span, key, _TYPES[type(value)]))
        value = text[span[0] : span[1]]
    elif value[:1].isdigit() and field.style is Style.PLAIN and re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        found.append(Irregularity(Kind.NOT_TEXT, span, key, "a date"))  # to YAML 1.1
    if value := value.strip():
        is_garbled = "\ufffd" in value or (not value.isprintable() and bool(re.search(CONTROL, value)))
        return Text(value, span, field.key_span, is_garbled)
    found.append(Irregularity(_MISSING[key], field.key_span, key))
    return None


def unquoted(value: str) -> str:
    """The value less one pair of enclosing quotes."""
    return value[1:-1] if value[:1] in ("'", '"') and value[0] == value[-1] else value


def is_meant_comment(rest_of_line: str) -> bool:
    return bool(re.match(_MEANT_COMMENT, rest_of_line))


def comment_after(text: str, value: Span) -> Span | None:
    rest = text[value[1] : line_end(text, value[1])].rstrip()
    if not rest.lstrip().startswith("#") or (value[0] < value[1] and is_meant_comment(rest)):
        return None
    return value[1] + rest.index("#"), value[1] + len(rest)


def _misspelt(fields: Mapping[str, Field], key: str, found: list[Irregularity]) -> Field | None:
    spellings = {re.split("[:：]", written)[0].lower(): written for written in fields}
    match = "desc" if key == "description" and "desc" in spellings else nearest(key, spellings, cutoff=0.85)
    if match is None:
        return None
    field = fields[spellings[match]]
    found.append(Irregularity(Kind.MISSPELT_KEY, field.key_span, key, spellings[match]))
    return field
