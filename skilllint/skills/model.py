"""What reading a skill yields: its text, its fields, and whatever was irregular about it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

import stringzilla

SKILL_FILE = "SKILL.md"
CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]"

Span = tuple[int, int]
"""Start and end offsets in `Skill.text`, in code points."""


class Kind(StrEnum):
    """A way in which a file departs from the form that every runtime reads alike."""

    # Where the file lies
    MISNAMED = auto()
    LOOSE = auto()
    NESTED = auto()
    GROUPED = auto()
    DOT_FOLDER = auto()
    FOLDER_LINK = auto()
    FILE_LINK = auto()
    HARD_LINK = auto()
    # Its bytes
    UNREADABLE = auto()
    OVER_LIMIT = auto()
    LARGE = auto()
    EMPTY = auto()
    BINARY = auto()
    WIDE_ENCODING = auto()
    LEGACY_ENCODING = auto()
    BOM = auto()
    CR_LINE_ENDS = auto()
    CONTROL_CHARACTER = auto()
    # The fences
    NO_HEADER = auto()
    HEADER_NOT_FIRST = auto()
    BAD_OPENING = auto()
    UNCLOSED = auto()
    INNER_DASHES = auto()
    # Invalid YAML
    DUPLICATE_KEY = auto()
    TAB_INDENT = auto()
    BAD_INDENT = auto()
    KEY_COLON = auto()
    UNQUOTED_COLON = auto()
    LEADING_INDICATOR = auto()
    BROKEN_QUOTE = auto()
    BAD_ESCAPE = auto()
    NOT_MAPPING = auto()
    INVALID_YAML = auto()
    # Valid YAML that does not say what was meant
    COMMENT_CUT = auto()
    SURROGATE_ESCAPE = auto()
    SWALLOWED_WORD = auto()
    NOT_TEXT = auto()
    MISSPELT_KEY = auto()
    NO_NAME = auto()
    NO_DESCRIPTION = auto()
    METADATA_NOT_MAPPING = auto()


INVALID_YAML = (
    *(Kind.TAB_INDENT, Kind.BAD_INDENT, Kind.KEY_COLON, Kind.UNQUOTED_COLON, Kind.LEADING_INDICATOR),
    *(Kind.BROKEN_QUOTE, Kind.BAD_ESCAPE, Kind.NOT_MAPPING, Kind.INVALID_YAML),
)


UNCLOSED_QUOTE, UNCLOSED_BRACKET = "a quote is not closed", "a bracket is not closed"
MERGE_CONFLICT = "a merge conflict is not resolved"


class Irregularity(NamedTuple):
    """One departure. `key` is the top-level key that it lies under; without a span it is about the whole file."""

    kind: Kind
    span: Span | None = None
    key: str = ""
    detail: str = ""


class Style(StrEnum):
    """How a value is written."""

    PLAIN = auto()
    QUOTED = auto()
    BLOCK = auto()
    COLLECTION = auto()
    BROKEN = auto()  # not YAML: the value is the text as typed


class Field(NamedTuple):
    """A front matter value as plain data, with its position and those of its members."""

    value: Any
    span: Span
    key_span: Span
    style: Style
    members: Mapping[Any, "Field"] | None = None

    def at(self, path: Iterable[str | int]) -> "Field":
        """The member at the path, or the nearest one around it where the rest lies inside a string."""
        field = self
        for step in path:
            if not field.members or step not in field.members:
                break
            field = field.members[step]
        return field


class Text(NamedTuple):
    """The name or description that the author meant, even where a fault keeps runtimes from reading it."""

    value: str
    span: Span
    key_span: Span
    is_garbled: bool  # bad bytes or control characters make its words not worth judging

    def span_of(self, text: str, start: int, end: int) -> Span:
        """Where a part of the value lies in the text: the whole value, if escapes or folding hide the part."""
        at = text.find(self.value[:end], *self.span)
        return (at + start, at + end) if at >= 0 else self.span


class Place(NamedTuple):
    """Where a skill was found. Paths are absolute, with forward slashes."""

    path: str
    root: str
    irregularities: tuple[Irregularity, ...] = ()
    companions: tuple[str, ...] = ()  # the names in its folder

    @property
    def location(self) -> str:
        """The file's path below its root."""
        return self.path[len(self.root) :].lstrip("/")

    @property
    def folder(self) -> str:
        return self.path.rsplit("/", 2)[-2]


class Phrase(NamedTuple):
    """What a user types, and whether it should find the skill."""

    text: str
    wanted: bool
    path: str
    line: int

    @property
    def is_evaluation(self) -> bool:
        """Whether it comes from a file beside the skill, not from the task file."""
        return self.path.endswith(".json")


class BrokenFile(NamedTuple):
    """A file beside the skill that should hold phrases, and cannot be read."""

    path: str
    line: int
    column: int
    problem: str


class Skill(NamedTuple):
    """One file, read once. `text` keeps its BOM and line ends, so that spans can be spliced."""

    place: Place
    size: int
    text: str
    encoded: bytes  # the text in UTF-8, for quick scans of the whole file
    memo: dict[object, Any]  # see `once_per_skill`
    header: Span
    body_start: int
    fields: Mapping[str, Field]
    name: Text | None
    description: Text | None
    irregularities: tuple[Irregularity, ...]
    phrases: tuple[Phrase, ...] = ()
    broken_files: tuple[BrokenFile, ...] = ()

    @property
    def label(self) -> str:
        """What to call the skill, also when it has no name."""
        return self.name.value if self.name else self.place.folder

    @property
    def body(self) -> str:
        return self.text[self.body_start :]

    def has(self, *kinds: Kind) -> bool:
        return any(found.kind in kinds for found in self.irregularities)

    def holds(self, *clues: str | bytes) -> bool:
        """Whether any occurs in the file. StringZilla's vector instructions search ten times as fast as `str`."""
        for clue in clues:  # noqa: SIM110 - a generator costs more than the search
            if stringzilla.contains(self.encoded, clue):
                return True
        return False

    def count_in_body(self, mark: str) -> int:
        return int(stringzilla.count(self.encoded, mark)) - self.text.count(mark, 0, self.body_start)

    def source(self, span: Span | None) -> str:
        return self.text[span[0] : span[1]] if span else ""

    def without_body(self, keep: int = 0) -> "Skill":
        """All that a comparison with other skills needs, in far less memory. At least `keep` characters stay."""
        if len(self.irregularities) > len(self.place.irregularities):  # a runtime may read on into the body
            return self
        return Skill(self.place, self.size, self.text[: max(keep, self.body_start)], b"", {}, *self[5:])
