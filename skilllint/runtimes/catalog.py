"""The values that a catalog simulation takes and gives, whatever the runtime."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from skilllint.skills.model import Irregularity, Skill
from skilllint.skills.paths import shown

Settings = Mapping[str, Any]
"""A runtime's own config, by dotted key."""

SEARCHED_BYTES = 16 * 1024
"""The most of a file that any runtime's search reads."""


class Status(StrEnum):
    FULL = "full"
    SHORTENED = "shortened"
    NAME_ONLY = "name-only"
    DROPPED = "dropped"
    HIDDEN = "hidden"
    INELIGIBLE = "ineligible"
    SHADOWED = "shadowed"
    NOT_LOADED = "not-loaded"


LISTED = (Status.FULL, Status.SHORTENED, Status.NAME_ONLY)
VISIBLE = (*LISTED, Status.DROPPED)


class Entry(NamedTuple):
    """One skill as a runtime sees it. A stock skill has no `skill`, and a stand-in of the same shape as description."""

    name: str
    description: str | None
    location: str
    source: str
    skill: Skill | None
    status: Status = Status.FULL
    reason: str | None = None
    mends: tuple[str, ...] = ()
    fault: Irregularity | None = None  # what keeps it from loading
    shown: str | None = None
    label: str = ""  # what the listing calls it, where that is not its name
    priority: float = 0  # who gets a description first, where the runtime has a preference

    def left_out(self, status: Status, reason: str, *mends: str) -> "Entry":
        return self._replace(status=status, reason=reason, mends=mends)

    def not_loaded(self, fault: Irregularity | None, reason: str | None = None) -> "Entry":
        return self._replace(description=None, status=Status.NOT_LOADED, fault=fault, reason=reason)

    def hidden_by_flag(self) -> "Entry":
        reason = "disable-model-invocation is set, so only a user can start it"
        return self.left_out(Status.HIDDEN, reason, "Delete `disable-model-invocation` from the front matter.")

    def shadowed_by(self, winner: "Entry") -> "Entry":
        where = shown(winner.skill.place.path) if winner.skill else winner.location
        return self.left_out(
            Status.SHADOWED, f"{where} has the same name, and wins", f"Rename one of the two, or remove {where}."
        )


def with_one_per_name(entries: Sequence[Entry], *, first_wins: bool = False) -> list[Entry]:
    """Of the loaded entries that share a name, all but the last, or the first, are shadowed."""
    contenders = [entry for entry in entries if entry.status not in (Status.NOT_LOADED, Status.DROPPED)]
    winners = {entry.name: entry for entry in (reversed(contenders) if first_wins else contenders)}
    losers = {id(entry) for entry in contenders if winners[entry.name] is not entry}
    return [entry.shadowed_by(winners[entry.name]) if id(entry) in losers else entry for entry in entries]


class Request(NamedTuple):
    """The conditions to simulate."""

    settings: Settings
    context_window: int | None = None
    agent: str | None = None


class Denials(NamedTuple):
    """Why the agent has no catalog, or no search, whatever its skills. Empty where it has."""

    catalog: str = ""
    search: str = ""
    mend: str = ""


class Scene(NamedTuple):
    """All that a catalog depends on. Entries are in the order of loading, and `FULL` while still in the running."""

    entries: Sequence[Entry]
    settings: Settings
    context_window: int | None = None
    notes: tuple[str, ...] = ()
    other_folders: Mapping[str, Sequence[str]] = {}  # by source: folders without a skill, which a cap counts too
    denials: Denials = Denials()

    def with_settings(self, settings: Settings) -> "Scene":
        return self._replace(settings={**self.settings, **settings})


class Catalog(NamedTuple):
    """Listed entries come first, in prompt order. `render` gives the listing without the runtime's fixed prose."""

    entries: Sequence[Entry]
    budget: int | None
    used: int
    needed: int  # the budget at which every skill that competes for it is listed in full
    capacity: int | None  # how many skills of this average cost fit in full
    render: Callable[[], str]
    least_window: int | None = None  # with no context window given: the one below which descriptions are cut further
    is_cut_by_window: bool = False  # with one given: it cuts further than the budget

    def number(self, *statuses: Status) -> int:
        return sum(entry.status in statuses for entry in self.entries)


class Simulator(Protocol):
    UNIT: str
    LAST_RESORTS: tuple[str, ...]  # what to try when nothing is wrong with a skill

    def assume(self, skills: Sequence[Skill], request: Request, *, stock: bool) -> Scene:
        """The skills as if installed in the usual project folder, with their requirements met."""

    def inspect(self, request: Request) -> Scene:
        """What is installed on this machine."""

    def simulate(self, scene: Scene) -> Catalog: ...

    def loaded(self, scene: Scene) -> Sequence[Entry]:
        """The entries before any is cut or dropped for room in the prompt."""

    def command(self, entry: Entry) -> str | None:
        """What a user types to start a loaded skill without the model's choosing it, if anything."""

    def full_form(self, entry: Entry) -> str:
        """The text that lists the entry with its whole description."""

    def measure(self, text: str) -> int:
        """The text's length in `UNIT`."""

    def without_caps(self, scene: Scene) -> Settings:
        """The least settings under which only the budget keeps a skill or its description from the model."""

    def budget_setting(self, scene: Scene, budget: int) -> Settings: ...

    def config_line(self, settings: Settings) -> str:
        """A sentence on how to merge the settings into the runtime's config."""
