"""What each irregularity does in Gemini CLI. Where YAML fails it, it reads the two fields by line."""

import re

from skilllint.language.patterns import compiled
from skilllint.runtimes.reactions import (
    OVERLOOKS,
    PASSES_ON,
    REPAIRS,
    SKIPS,
    STRICT,
    TOLERATES,
    Effect,
    Reaction,
    Reactions,
    emptiness,
    in_folders,
    misreading,
)
from skilllint.runtimes.repairing import Dialect
from skilllint.skills.lines import LINE_END
from skilllint.skills.meaning import unquoted
from skilllint.skills.model import INVALID_YAML, Irregularity, Kind, Skill

_KEYS = ("name", "description")
_NAME_LINE = r"(?im)^[ \t]*name[ \t]*:(.*)"
# It runs on to a blank line, a comment, either key, or another key that is indented no deeper.
_DESCRIPTION_LINES = (
    r"(?im)^([ \t]*)description[ \t]*:(.*(?:\n(?![ \t]*(?:$|#|(?:name|description)[ \t]*:))"
    r"(?:\1[ \t].*|(?![ \t]*[a-z0-9_-]+[ \t]*:).*))*)"
)


def text_of(skill: Skill, key: str) -> str | None:
    """Not trimmed. None if either field is missing."""
    header = skill.header
    if skill.has(Kind.UNCLOSED):  # a rule in the body closes it
        closing = compiled(r"\n---[ \t]*(\r?\n|\Z)").search(skill.text, header[0])
        header = header[0], closing.start() if closing else header[0]
    fields = {} if skill.has(Kind.DUPLICATE_KEY, Kind.UNCLOSED) else _DIALECT.fields(skill) or {}
    values = {name: fields[name].value for name in _KEYS if name in fields and isinstance(fields[name].value, str)}
    values = values if len(values) == len(_KEYS) else _by_line(LINE_END.sub("\n", skill.source(header)))
    return re.sub(r'[:\\/<>*?"|]', "-", values[key]) if values and key == "name" else values.get(key)


def _by_line(header: str) -> dict[str, str]:
    names, descriptions = re.findall(_NAME_LINE, header), re.findall(_DESCRIPTION_LINES, header)
    if not names or not descriptions:
        return {}
    lines = [line.strip() for line in descriptions[-1][1].split("\n")]
    description = " ".join(filter(None, lines[1:] if re.fullmatch(r"[>|][-+]?", lines[0]) else lines))
    return {"name": unquoted(names[-1].strip()), "description": unquoted(description)}


_DIALECT = Dialect(knows_any_tag=False)
_read_as, _is_empty = misreading(text_of), emptiness(text_of)


def _invalid(skill: Skill, found: Irregularity) -> Reaction:
    if text_of(skill, "name") is None:
        return SKIPS if found.key in (*_KEYS, "") else REPAIRS
    reaction = _read_as(skill, found)
    return REPAIRS if reaction is TOLERATES else reaction


_own = in_folders(".agents", ".gemini")

REACTIONS: Reactions = {
    **STRICT,
    Kind.GROUPED: _own(OVERLOOKS),
    Kind.DOT_FOLDER: _own(OVERLOOKS),
    Kind.WIDE_ENCODING: lambda skill, _: TOLERATES if skill.fields else SKIPS,
    Kind.CONTROL_CHARACTER: PASSES_ON,
    Kind.UNCLOSED: lambda skill, found: _read_as(skill, found._replace(key="description")),
    Kind.DUPLICATE_KEY: Reaction(Effect.TOLERATED, "takes the last"),
    **dict.fromkeys(INVALID_YAML, _invalid),
    **dict.fromkeys((Kind.COMMENT_CUT, Kind.SWALLOWED_WORD, Kind.NOT_TEXT, Kind.MISSPELT_KEY), _read_as),
    Kind.NO_NAME: _is_empty,
    Kind.NO_DESCRIPTION: _is_empty,
}
