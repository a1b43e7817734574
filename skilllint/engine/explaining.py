"""Why an agent does not use a skill: its way through each stage, and the first that stops it."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from skilllint.engine.budgeting import reason_for, without_secrets
from skilllint.engine.chance import chance_words
from skilllint.engine.config import Level
from skilllint.engine.remedies import Search
from skilllint.engine.searching import SEARCHING_RUNTIME, index_of
from skilllint.engine.standing import as_query, cut_words, is_unreadable, language_mend, standing
from skilllint.engine.view import INSTALLED_HINT, View
from skilllint.errors import nearest
from skilllint.language.quoting import quoted, series
from skilllint.language.secrets import redact
from skilllint.rules.loading_table import LOADING_RULES
from skilllint.rules.model import Problem
from skilllint.runtimes.catalog import VISIBLE, Entry, Scene, Status
from skilllint.runtimes.reactions import Effect
from skilllint.skills.bounds import is_file
from skilllint.skills.model import SKILL_FILE, Kind, Skill
from skilllint.skills.paths import absolute, shown

STAGES = (
    "found",
    "loaded",
    "precedence",
    "eligible",
    "visible",
    "tool policy",
    "listed",
    "described",
    "found by search",
)
_GATES = [
    (Status.NOT_LOADED, "the file is read"),
    (Status.SHADOWED, "no other skill takes its name"),
    (Status.INELIGIBLE, "it is switched on, and its requirements are met or taken as met"),
    (Status.HIDDEN, "the model may choose it"),
]


class Stage(NamedTuple):
    stage: str
    verdict: str
    detail: str


class Explanation(NamedTuple):
    """The fields are those of `schemas/why.schema.json`."""

    runtime: str
    runtime_version: str
    name: str
    path: str | None
    cause: str
    message: str
    remedies: Sequence[str]
    stages: Sequence[Stage]
    doubts: Sequence[str]


class _Verdict(NamedTuple):
    """A stage passes without a cause, if perhaps in `doubt`, and is skipped with the cause `skipped`."""

    detail: str
    cause: str = ""
    remedies: Sequence[str] = ()
    doubt: bool = False


def explain(view: View, name: str, task: str | None) -> Explanation:
    runtime, scene = view.runtime, view.scene_with_siblings()
    inquiry = _Inquiry(view, scene)
    given = set() if view.installed else {skill.place.path for skill in view.skills}
    entry = _named(inquiry.catalog.entries, name, given)
    verdicts = inquiry.verdicts(entry, task) if entry else [_not_found(scene, name, view.installed)]
    verdicts += [_Verdict("not reached", "skipped")] * (len(STAGES) - len(verdicts))
    stages = [
        Stage(stage, {"": "ok", "skipped": "skipped"}.get(verdict.cause, "failed"), verdict.detail)
        for stage, verdict in zip(STAGES, verdicts, strict=True)
    ]
    failures = [verdict for verdict in verdicts if verdict.cause not in ("", "skipped")]
    cause = failures[0].cause if failures else "none"
    message = failures[0].detail if failures else "nothing keeps the skill from the model"
    remedies = [remedy for verdict in verdicts if verdict.cause != "skipped" for remedy in verdict.remedies]
    if not failures:
        remedies += runtime.simulator.LAST_RESORTS
    elif entry and (command := inquiry.command(entry)):
        remedies.append(f"Meanwhile, start it by hand: `{command}`.")
    path = entry.skill and shown(entry.skill.place.path) if entry else None
    about = runtime.id, runtime.version, redact(entry.name if entry else name), path
    doubts = [verdict.detail for verdict in verdicts if verdict.doubt]
    return Explanation(*about, cause, _sentence(message), [*map(redact, remedies)], stages, doubts)


def _sentence(text: str) -> str:
    """A path, a config key or a name that opens it keeps its case."""
    first = text.split()[0]
    return (text[0].upper() + text[1:] if first.isalpha() and first.islower() else text).rstrip(".") + "."


def _named(entries: Sequence[Entry], name: str, given: set[str]) -> Entry | None:
    """By path, by name or by folder. Of namesakes, one at the given paths, and then the one that the runtime keeps."""
    path = absolute(name)

    def closeness(entry: Entry) -> tuple[bool, bool, int, bool]:
        place = entry.skill and entry.skill.place
        by_path = bool(place and "/" in name.replace(os.sep, "/") and path in (place.path, os.path.dirname(place.path)))
        is_alias = bool(entry.skill and name in (entry.skill.place.folder, entry.skill.label))
        by_name = 2 * (entry.name.lower() == name.lower()) + is_alias
        is_given = bool(by_name and place and place.path in given)
        return by_path, is_given, by_name, entry.status not in (Status.SHADOWED, Status.NOT_LOADED)

    return max((entry for entry in entries if any(closeness(entry)[:3])), key=closeness, default=None)


def _not_found(scene: Scene, name: str, installed: bool) -> _Verdict:
    listing = f"`skilllint budget{' --installed' * installed}` lists the skills that were found."
    if installed and is_file(os.path.join(name.removesuffix(SKILL_FILE), SKILL_FILE)):
        mend = f"Move it beside the other skills. {listing}"
        return _Verdict(f"the runtime does not look for skills at {quoted(name, 200)}", "not-found", [mend])
    names = {entry.name for entry in scene.entries} | {e.skill.place.folder for e in scene.entries if e.skill}
    match = nearest(name, names)
    remedies = [f"Did you mean {quoted(match)}?"] if match else []
    remedies.append(f"A skill is a folder that holds a `SKILL.md`. {listing}")
    return _Verdict(
        f"no skill or folder is named {quoted(name)}", "not-found", remedies + [INSTALLED_HINT] * (not installed)
    )


def _mend(skill: Skill, problem: Problem) -> list[str]:
    path = shown(skill.place.path)
    if problem.fix:
        command = f"skilllint check --fix{'' if problem.fix.safe else ' --unsafe-fixes'} {path}"
        return [f"`{command}` mends it. By hand: {problem.help}"]
    return [problem.help, *[f"`skilllint check {path}` shows the line."] * bool(problem.span)]


class _Inquiry:
    def __init__(self, view: View, scene: Scene) -> None:
        self._view, self._scene = view, scene
        self._runtime, self._simulator, self._config = view.runtime, view.runtime.simulator, view.config
        self.catalog = self._simulator.simulate(scene)

    def verdicts(self, entry: Entry, task: str | None) -> list[_Verdict]:
        verdicts = [_Verdict(shown(entry.skill.place.path) if entry.skill else entry.location)]
        caveats = {Status.NOT_LOADED: self._misreading(entry), Status.SHADOWED: self._namesakes(entry)}
        for status, passed in _GATES:
            if entry.status is status:
                return [*verdicts, _Verdict(reason_for(entry) or "", status, self._mends(entry))]
            verdicts.append(caveats.get(status) or _Verdict(passed))
            if verdicts[-1].cause:
                return verdicts
        denials = self._scene.denials
        if denials.catalog:
            return [*verdicts, _Verdict(f"there is no catalog: {denials.catalog}", "denied", [denials.mend])]
        verdicts.append(_Verdict("the agent may read skills"))
        return [*verdicts, *self._listing(entry, task), self._search(entry, task)]

    def command(self, entry: Entry) -> str | None:
        startable = (Status.FULL, Status.HIDDEN)
        is_loaded = any(e.skill is entry.skill and e.status in startable for e in self._simulator.loaded(self._scene))
        return self._simulator.command(entry) if is_loaded and not self._scene.denials.catalog else None

    def _mends(self, entry: Entry) -> Sequence[str]:
        if entry.fault and entry.skill:
            return _mend(entry.skill, LOADING_RULES[entry.fault.kind].check(entry.skill, entry.fault))
        return entry.mends

    def _misreading(self, entry: Entry) -> _Verdict | None:
        """The file loads, but not as its author meant. No words match a description that is garbled."""
        for found in entry.skill.irregularities if entry.skill else ():
            if entry.skill and (reaction := self._runtime.reaction(entry.skill, found)).effect is Effect.ALTERED:
                problem = LOADING_RULES[found.kind].check(entry.skill, found)
                detail = f"{problem.message} {self._runtime.title} {reaction.words}"
                mends = _mend(entry.skill, problem)
                if found.kind is Kind.LEGACY_ENCODING and is_unreadable(entry):
                    return _Verdict(f"{detail}, so the description is garbled.", "not-matched", mends)
                return _Verdict(f"{detail}.", remedies=mends, doubt=True)
        return None

    def _namesakes(self, entry: Entry) -> _Verdict | None:
        losers = [e for e in self.catalog.entries if e.name == entry.name and e.status is Status.SHADOWED]
        paths = [shown(loser.skill.place.path) if loser.skill else loser.location for loser in losers]
        return _Verdict(f"it wins over {series(paths, most=3)}, where edits have no effect") if losers else None

    def _listing(self, entry: Entry, task: str | None) -> list[_Verdict]:
        if entry.status is Status.FULL:
            return [_Verdict("it is in the catalog"), _Verdict("the model sees its whole description")]
        remedies = [*entry.mends] or self._more_room(entry)  # it has mends where a setting keeps it short
        if entry.status is Status.DROPPED:
            dropped = _Verdict(f"it is left out of the catalog: {entry.reason}", entry.status, remedies)
            return [dropped, _Verdict("not reached", "skipped")]
        _, seen = without_secrets(entry)
        detail = f"the model sees only {quoted(seen, 220) if seen else 'its name'}: {entry.reason}"
        if task and entry.shown and (cut := cut_words(entry, task)):
            remedies.insert(0, f"Move {series([*map(quoted, cut)])} to the start of the description.")
        return [_Verdict("it is in the catalog"), _Verdict(detail, entry.status, remedies)]

    def _more_room(self, entry: Entry) -> list[str]:
        search = Search(self._simulator, self._scene, self.catalog, Level.FULL, entry.name)
        remedies = [remedy.message for remedy in search.remedies(self._config.max_description) if remedy.sufficient]
        return [*remedies, self._view.budget_note()] if self._view.has_default_budget else remedies

    def _search(self, entry: Entry, task: str | None) -> _Verdict:
        if self._runtime.id != SEARCHING_RUNTIME:
            return _Verdict(f"{self._runtime.title} has no skill search", "skipped")
        denials = self._scene.denials
        if denials.search:  # it matters only to a task, or to a skill that the catalog does not describe
            return _Verdict(
                denials.search, "denied" if task or entry.status is not Status.FULL else "skipped", [denials.mend]
            )
        if not task:
            return _Verdict("give --task to try a user's words", "skipped")
        index = index_of(self._runtime, self._scene)
        if entry.name not in index or entry.status not in VISIBLE:
            return _Verdict("it is past a cap on loading, so it is not searched", "skipped")
        rank, _, message, remedies, foreign = standing(index, entry.name, task, self._config.top)
        if foreign:
            return _Verdict(message, remedies=[language_mend(foreign)], doubt=True)
        is_outranked = rank and not chance_words(index, as_query(task), entry.name)
        return _Verdict(message, "" if not remedies else "outranked" if is_outranked else "not-matched", remedies)
