"""What a rule is, what it is given and what it yields."""

import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from skilllint.runtimes.protocol import Runtime
from skilllint.skills.model import Irregularity, Place, Skill, Span


class Severity(StrEnum):
    ERROR = auto()
    WARNING = auto()
    OFF = auto()


class Edit(NamedTuple):
    span: Span
    text: str


class Fix(NamedTuple):
    """A safe fix changes how a value is written, and never what it says. Costly edits may come from a generator."""

    title: str
    safe: bool
    edits: Iterable[Edit]
    encoding: str | None = None  # to decode the file with, where the fix is to save it as UTF-8


class Problem(NamedTuple):
    """`mild` makes a warning of what the rule otherwise reports as an error, unless the config sets its severity."""

    span: Span | None
    message: str
    help: str
    fix: Fix | None = None
    mild: bool = False
    elsewhere: tuple[str, int, int] | None = None  # path, line and column, if it lies in a file beside the skill
    evidence: str = ""  # what else it stands for than the marked lines, so that a baseline notices a change


class Context(NamedTuple):
    """What the project has said about its users."""

    runtimes: Sequence[Runtime]
    languages: Sequence[str]
    max_description: int
    rule_ids: Collection[str]
    list_folder: Callable[[str], frozenset[str]]  # the names in a folder; none if it is no folder

    def has_runtime(self, runtime_id: str) -> bool:
        return any(runtime.id == runtime_id for runtime in self.runtimes)


class Summary(NamedTuple):
    """All that a rule across skills knows of each. It is small, as thousands pass between processes."""

    path: str
    root: str
    name: str
    description: str  # empty if the model is not to see it
    command: str  # in OpenClaw; empty if users cannot invoke it

    @property
    def place(self) -> Place:
        return Place(self.path, self.root)


class Clash(NamedTuple):
    """A problem with one skill's `name` or `description`, among the others."""

    skill: Summary
    key: str
    message: str
    help: str


Explainer = Callable[[Skill, Irregularity], Problem]
SkillCheck = Callable[[Skill, Context], Iterable[Problem]]
CatalogCheck = Callable[[Sequence[Summary], Context], Iterable[Clash]]
Check = TypeVar("Check", Explainer, SkillCheck, CatalogCheck)


class Rule(NamedTuple, Generic[Check]):
    """The check's docstring is the rule's manual."""

    id: str
    severity: Severity
    check: Check

    @property
    def manual(self) -> str:
        return inspect.getdoc(self.check) or ""

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]
