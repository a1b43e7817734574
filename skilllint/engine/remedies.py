"""Ways to make a catalog fit. Each is simulated before it is offered."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple

from skilllint.engine.config import Level
from skilllint.language.quoting import counted, quoted, series
from skilllint.language.secrets import redact
from skilllint.runtimes.catalog import LISTED, VISIBLE, Catalog, Entry, Scene, Settings, Simulator, Status

_ACCEPTED = {Level.FULL: LISTED[:1], Level.DESCRIBED: LISTED[:2], Level.LISTED: LISTED, Level.REPORT: VISIBLE}
GOALS = {Level.FULL: "listed in full", Level.DESCRIBED: "described", Level.LISTED: "listed"}
SMALL_WINDOW = 16_000  # tokens; hardly an agent runs with fewer
MOST_NAMED = 5  # of the skills to switch off


class Remedy(NamedTuple):
    """`sufficient` says whether this alone reaches the goal."""

    kind: str
    message: str
    sufficient: bool
    settings: Mapping[str, Any] = {}
    skills: Sequence[str] = ()


def meets(catalog: Catalog, level: Level, name: str | None = None) -> bool:
    """Whether every visible skill reaches the level, or with a name, that skill."""
    if name:
        return any(entry.name == name and entry.status in _ACCEPTED[level] for entry in catalog.entries)
    return catalog.number(*_ACCEPTED[level]) == catalog.number(*VISIBLE)


class Search:
    """Looks for the changes to a scene that bring its catalog to a level: all of it, or just the named skill."""

    def __init__(
        self, simulator: Simulator, scene: Scene, catalog: Catalog, goal: Level, name: str | None = None
    ) -> None:
        self._simulator, self._scene, self._catalog, self._goal, self._name = simulator, scene, catalog, goal, name
        self._lifted, self.whole = self._uncapped(scene, catalog)

    def remedies(self, max_description: int) -> Iterator[Remedy]:
        if overrides := self._without_overrides():
            yield overrides
            return
        yield from self._more_room()
        yield from self._shorter_descriptions(max_description)
        yield from self._fewer_skills()

    def _uncapped(self, scene: Scene, catalog: Catalog) -> tuple[Settings, Catalog]:
        """The settings that lift the caps on the number of skills, and the catalog whose `needed` counts every one."""
        settings = self._simulator.without_caps(scene)
        return settings, self._simulator.simulate(scene.with_settings(settings)) if settings else catalog

    def _works(self, scene: Scene) -> bool:
        return meets(self._simulator.simulate(scene), self._goal, self._name)

    def _without_overrides(self) -> Remedy | None:
        """Where the runtime's settings list skills by name alone, no room is enough until those are gone."""
        entries = self._scene.entries
        mends = [mend for entry in entries if entry.status is Status.NAME_ONLY for mend in entry.mends]
        if not mends or self._name or Status.NAME_ONLY in _ACCEPTED[self._goal]:
            return None
        freed = [entry._replace(status=Status.FULL) if entry.status is Status.NAME_ONLY else entry for entry in entries]
        return Remedy("settings", " ".join(mends), self._works(self._scene._replace(entries=freed)))

    def _more_room(self) -> Iterator[Remedy]:
        simulator, settings, whole = self._simulator, self._lifted, self.whole
        changes = ["lift the limits that hide skills or descriptions"] if settings else []
        outcome, sufficient = "", True
        if not meets(whole, self._goal, self._name):
            scene = self._scene.with_settings(settings)

            @lru_cache(maxsize=2)
            def at(budget: int) -> Catalog:
                return simulator.simulate(scene.with_settings(simulator.budget_setting(scene, budget)))

            def works(budget: int) -> bool:
                return meets(at(budget), self._goal, self._name)

            least = _least(works, self._catalog.budget or 0, whole.needed, whole.needed)
            budget, sufficient = least or whole.needed, bool(least)
            if not sufficient and at(budget).number(Status.FULL) <= self._catalog.number(Status.FULL):
                return
            settings = {**settings, **simulator.budget_setting(scene, budget)}
            changes.insert(0, f"raise the budget to {budget:,} {simulator.UNIT}")
            outcome = " " + (self._margin(at(budget)) if sufficient else self._shortfall(at(budget)))
        message = f"{', and '.join(changes).capitalize()}.{outcome} {simulator.config_line(settings)}"
        yield Remedy("settings", message, sufficient, settings)

    def _margin(self, after: Catalog) -> str:
        goal, window = GOALS[self._goal], after.least_window or 0
        if self._name:  # it may also get in by luck at less, where a runtime fills gaps with short descriptions
            return f"That is just enough for {quoted(self._name)} itself to be {goal}."
        margin = f"That is the least at which every visible skill is {goal}, with no room for another skill."
        needs_window = self._goal is Level.FULL and window > SMALL_WINDOW
        return margin + f" It takes a context window of {window:,} tokens or more." * needs_window

    def _shortfall(self, after: Catalog) -> str:
        was, now = self._catalog.number(Status.FULL), after.number(Status.FULL)
        if now > was:
            return f"That alone is not enough: {now:,} would be listed in full, up from {was:,}."
        return "That alone lists no more skills in full."

    def _shorter_descriptions(self, limit: int) -> Iterator[Remedy]:
        def is_long(entry: Entry) -> bool:
            return bool(entry.skill) and entry.status in VISIBLE and len(entry.description or "") > limit

        if not (names := [entry.name for entry in self._catalog.entries if is_long(entry)]):
            return
        entries = [
            e._replace(description=(e.description or "")[:limit]) if is_long(e) else e for e in self._scene.entries
        ]
        shorter = self._scene._replace(entries=entries)
        after = self._simulator.simulate(shorter)
        sufficient = meets(after, self._goal, self._name)
        outcome = "That is enough." if sufficient else self._shortfall(after)
        saved = self.whole.needed - self._uncapped(shorter, after)[1].needed
        saving = f"{saved:,} {self._simulator.UNIT}"
        message = f"Bring {counted(len(names), 'description')} down to {limit} characters, to save {saving}. {outcome}"
        yield Remedy("shorten", message, sufficient, skills=names)

    def _fewer_skills(self) -> Iterator[Remedy]:
        """A skill that is switched off may still count against a cap on loading. Then it has to go."""
        simulator, catalog = self._simulator, self._catalog
        others = [entry for entry in catalog.entries if entry.status in VISIBLE and entry.name != self._name]
        costs = [(simulator.measure(simulator.full_form(entry)), entry.name) for entry in others]
        costs.sort(key=itemgetter(0), reverse=True)
        names = list(dict.fromkeys(name for _, name in costs))
        guess = bisect_left([*accumulate(cost for cost, _ in costs)], catalog.needed - (catalog.budget or 0)) + 1
        most = len(names) - (self._name is None)
        for verb in ("Switch off", "Remove"):

            def works(count: int, remove: bool = verb == "Remove") -> bool:
                gone = set(names[:count])
                entries = (
                    entry._replace(status=Status.INELIGIBLE)
                    if entry.name in gone and entry.status is Status.FULL
                    else entry
                    for entry in self._scene.entries
                    if not (remove and entry.name in gone)
                )
                return self._works(self._scene._replace(entries=list(entries)))

            if chosen := names[: _least(works, 1, most, min(guess, most)) if most > 0 else 0]:
                which = f"{len(chosen):,} costliest skills" if len(chosen) > 1 else "costliest skill"
                message = f"{verb} the {which}: {redact(series(chosen, most=MOST_NAMED))}."
                yield Remedy("switch-off", message + self._rest(len(chosen), len(names)), True, skills=chosen)
                return

    def _rest(self, gone: int, total: int) -> str:
        """What follows the names of the skills to switch off."""
        if self._name:
            return " `budget --all`, with the same options, shows each skill's cost." * (gone > MOST_NAMED)
        left, capacity = total - gone, self._catalog.capacity
        if self._goal is Level.FULL and capacity is not None and left > capacity:
            return f" That leaves {left:,}, not {capacity:,}, as they cost less than the average."
        return f" That leaves {left:,}."


def _least(works: Callable[[int], bool], low: int, high: int, guess: int) -> int:
    """The least number in the range that works, or 0. A right guess takes two trials."""
    if works(guess):
        is_least = guess <= low or not works(guess - 1)
        return guess if is_least else bisect_left(range(guess - 1), True, low, key=works)
    return bisect_left(range(high), True, guess + 1, key=works) if guess < high and works(high) else 0
