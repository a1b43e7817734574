"""The vocabulary of the runtimes' tables: what an irregularity does to a skill."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import NamedTuple

from skilllint.language.quoting import quoted
from skilllint.skills.model import Irregularity, Kind, Skill
from skilllint.skills.paths import owner


class Effect(IntEnum):
    """What an irregularity costs the skill, mildest first."""

    NONE = 0
    TOLERATED = 1
    ALTERED = 2
    SKIPPED = 3


class Reaction(NamedTuple):
    """An effect, and the words for it that follow the runtime's name."""

    effect: Effect
    words: str


Judge = Callable[[Skill, Irregularity], Reaction]
Reactions = Mapping[Kind, Reaction | Judge]

LOADS = Reaction(Effect.NONE, "loads it")
ELSEWHERE = Reaction(Effect.NONE, "does not read this folder")
TOLERATES = Reaction(Effect.TOLERATED, "loads it all the same")
REPAIRS = Reaction(Effect.TOLERATED, "repairs it")
PASSES_ON = Reaction(Effect.TOLERATED, "passes it on as it is")
USES_FOLDER = Reaction(Effect.TOLERATED, "uses the folder's name")
SKIPS = Reaction(Effect.SKIPPED, "skips this file")
OVERLOOKS = Reaction(Effect.SKIPPED, "does not find this skill")
NOT_SIMULATED = Reaction(Effect.SKIPPED, "is not simulated for such a file")

_HARMLESS = (Kind.GROUPED, Kind.DOT_FOLDER, Kind.FOLDER_LINK, Kind.FILE_LINK, Kind.HARD_LINK, Kind.LARGE, Kind.BOM)
_VALID_YAML = (Kind.INNER_DASHES, Kind.SURROGATE_ESCAPE, Kind.METADATA_NOT_MAPPING)

STRICT: Reactions = {
    **dict.fromkeys(Kind, SKIPS),
    **dict.fromkeys((*_HARMLESS, *_VALID_YAML), LOADS),
    **dict.fromkeys((Kind.MISNAMED, Kind.LOOSE, Kind.NESTED), OVERLOOKS),
    Kind.OVER_LIMIT: NOT_SIMULATED,
    Kind.LEGACY_ENCODING: Reaction(Effect.ALTERED, "reads invalid UTF-8 as U+FFFD"),
}
"""A loader that forgives nothing. Each runtime's table says where it differs."""


def in_folders(*owners: str) -> Callable[[Reaction | Judge], Judge]:
    """Where a skill lies matters only in a plain `skills` folder and in the runtime's own."""

    def limited(reaction: Reaction | Judge) -> Judge:
        def judge(skill: Skill, found: Irregularity) -> Reaction:
            if owner(skill.place.root) not in ("", *owners):
                return ELSEWHERE
            return reaction(skill, found) if callable(reaction) else reaction

        return judge

    return limited


def emptiness(read: Callable[[Skill, str], str | None]) -> Judge:
    """For a runtime that skips a file without the key, and lists one whose value is empty."""
    listed = Reaction(Effect.ALTERED, "lists it with that empty")
    return lambda skill, found: SKIPS if read(skill, found.key) is None else listed


def misreading(read: Callable[[Skill, str], str | None]) -> Judge:
    """Compares the name or description that a runtime reads, None if it skips the file, with the one meant."""

    def judge(skill: Skill, found: Irregularity) -> Reaction:
        meant = {"name": skill.name, "description": skill.description}.get(found.key)
        if meant is None:
            return TOLERATES
        if (text := read(skill, found.key)) is None:
            return SKIPS
        swallowed = [found.detail] if found.kind is Kind.SWALLOWED_WORD else []
        if text.split() == swallowed + meant.value.split():
            return TOLERATES
        return Reaction(Effect.ALTERED, f"reads the {found.key} as {quoted(text) if text else 'empty'}")

    return judge
