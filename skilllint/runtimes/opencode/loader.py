"""What each irregularity does in OpenCode."""

import re

from skilllint.runtimes.reactions import (
    LOADS,
    OVERLOOKS,
    PASSES_ON,
    SKIPS,
    STRICT,
    TOLERATES,
    Reaction,
    Reactions,
    emptiness,
    in_folders,
    misreading,
)
from skilllint.runtimes.repairing import Dialect
from skilllint.skills.model import INVALID_YAML, Irregularity, Kind, Skill
from skilllint.skills.paths import owner


def text_of(skill: Skill, key: str) -> str | None:
    """Not trimmed. None for anything but a string."""
    field = (_DIALECT.fields(skill) or {}).get(key)
    is_date = any(found.key == key and found.detail == "a date" for found in skill.irregularities)
    return field.value if field and isinstance(field.value, str) and not is_date else None


def _repair(header: str) -> str:
    """Makes a literal block of each top-level value that holds a colon, if its key has no hyphen."""
    header = re.sub(r"(?m)^\t", "  ", header)
    return re.sub(r"""(?m)^([a-zA-Z_]\w*) *:[ \t]*(?![ \t"']|[>|][ \t]*$)(.*:.*?)[ \t]*$""", r"\1: |-\n  \2", header)


def _unclosed(skill: Skill, found: Irregularity) -> Reaction:
    """The front matter runs to a line that starts with `---`, or else to the end of the file."""
    return SKIPS if _DIALECT.parse(skill.text[skill.header[0] :].partition("\n---")[0]) is None else TOLERATES


def _swallowed(skill: Skill, found: Irregularity) -> Reaction:
    return SKIPS if _DIALECT.fields(skill) is None else _read_as(skill, found)


_DIALECT = Dialect(_repair, knows_any_tag=False)
_read_as, _is_empty = misreading(text_of), emptiness(text_of)
_repairs = _DIALECT.repairs_or(SKIPS)

REACTIONS: Reactions = {
    **STRICT,
    Kind.NESTED: LOADS,
    Kind.DOT_FOLDER: in_folders(".agents", ".claude", ".opencode")(
        lambda skill, _: LOADS if owner(skill.place.root) in (".agents", ".claude") else OVERLOOKS
    ),
    Kind.CONTROL_CHARACTER: lambda skill, found: (
        SKIPS if skill.source(found.span) == found.detail != "\x85" else PASSES_ON
    ),
    Kind.UNCLOSED: _unclosed,
    **dict.fromkeys(INVALID_YAML, lambda skill, found: SKIPS if skill.has(Kind.BOM) else _repairs(skill, found)),
    **dict.fromkeys((Kind.COMMENT_CUT, Kind.NOT_TEXT, Kind.MISSPELT_KEY), _read_as),
    Kind.SWALLOWED_WORD: _swallowed,
    Kind.NO_NAME: _is_empty,
    Kind.NO_DESCRIPTION: _is_empty,
}
