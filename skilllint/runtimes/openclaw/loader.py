"""What each irregularity does in OpenClaw."""

from skilllint.runtimes.collation import SortKey, sort_key
from skilllint.runtimes.openclaw.fields import name_of, text_of
from skilllint.runtimes.reactions import (
    LOADS,
    NOT_SIMULATED,
    OVERLOOKS,
    PASSES_ON,
    REPAIRS,
    SKIPS,
    STRICT,
    TOLERATES,
    USES_FOLDER,
    Effect,
    Reaction,
    Reactions,
    in_folders,
    misreading,
)
from skilllint.skills.lines import LINE_END, is_multiline, line_start
from skilllint.skills.meaning import unquoted
from skilllint.skills.model import UNCLOSED_BRACKET, UNCLOSED_QUOTE, Irregularity, Kind, Place, Skill, Style
from skilllint.skills.paths import owner

MAX_FILE_BYTES = 256_000
MAX_DEPTH = 6


def depth(location: str) -> int:
    """How far down the search has to go. A `skills` folder at the top is free."""
    return location.removeprefix("skills/").count("/")


def precedence(place: Place) -> tuple[bool, SortKey]:
    """Of equal names in a project the last wins, and `skills` is read after `.agents/skills`."""
    return not owner(place.root), sort_key(place.location.rpartition("/")[0])


def _invalid_value(skill: Skill, found: Irregularity) -> Reaction:
    """Free text on its key's own line is quoted and parsed again, if the parser's error falls on that line."""
    field = skill.fields.get(found.key)
    if not field or field.style is not Style.BROKEN:
        return SKIPS
    (key_start, key_end), (_, end) = field.key_span, field.span
    before_key = skill.text[line_start(skill.text, key_start) : key_start]
    if is_multiline(skill.text[key_start:end]) or before_key.strip("\"'") or skill.text[key_end] in " \t":
        return SKIPS
    if found.key != "description":
        has_colon = found.kind is Kind.UNQUOTED_COLON and ": " in field.value and skill.text[key_end + 1] != "\t"
        return REPAIRS if has_colon and found.key in ("read_when", "summary") else SKIPS
    runs_on = found.detail in (UNCLOSED_QUOTE, UNCLOSED_BRACKET)
    if runs_on and len(LINE_END.findall(skill.text, end, skill.header[1])) > 1:
        return SKIPS
    return REPAIRS if unquoted(field.value).strip() else SKIPS


_own = in_folders(".agents", ".openclaw")
_read_as = misreading(lambda skill, key: name_of(skill) if key == "name" else text_of(skill, key) or None)

REACTIONS: Reactions = {
    **STRICT,
    Kind.GROUPED: _own(lambda skill, _: OVERLOOKS if depth(skill.place.location) > MAX_DEPTH else LOADS),
    Kind.DOT_FOLDER: _own(OVERLOOKS),
    Kind.FOLDER_LINK: _own(OVERLOOKS),
    Kind.FILE_LINK: _own(lambda _, found: SKIPS if found.detail == "outside" else LOADS),
    Kind.HARD_LINK: _own(SKIPS),
    Kind.OVER_LIMIT: lambda skill, _: SKIPS if skill.size > MAX_FILE_BYTES else NOT_SIMULATED,
    Kind.LARGE: Reaction(Effect.SKIPPED, f"skips a file over {MAX_FILE_BYTES:,} bytes"),
    Kind.CR_LINE_ENDS: LOADS,
    Kind.CONTROL_CHARACTER: PASSES_ON,
    Kind.UNQUOTED_COLON: _invalid_value,
    Kind.LEADING_INDICATOR: _invalid_value,
    Kind.BROKEN_QUOTE: _invalid_value,
    Kind.BAD_ESCAPE: _invalid_value,
    Kind.INVALID_YAML: _invalid_value,
    Kind.COMMENT_CUT: _read_as,
    Kind.SWALLOWED_WORD: _read_as,
    Kind.NOT_TEXT: _read_as,
    Kind.MISSPELT_KEY: _read_as,
    Kind.NO_NAME: USES_FOLDER,
    Kind.NO_DESCRIPTION: lambda skill, _: TOLERATES if text_of(skill, "description") else SKIPS,
}
