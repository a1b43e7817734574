"""What each skill costs in a runtime's catalog, and what becomes of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from skilllint.engine.changes import Change, compare
from skilllint.engine.config import Config, Level, StrPath
from skilllint.engine.remedies import SMALL_WINDOW, Remedy, Search, meets
from skilllint.engine.view import Conditions, View
from skilllint.errors import NotInstalled, UsageError
from skilllint.language.quoting import counted
from skilllint.language.secrets import redact
from skilllint.language.tokens import estimate_tokens, token_counter
from skilllint.runtimes.catalog import VISIBLE, Catalog, Entry, Scene, Simulator, Status
from skilllint.skills.model import SKILL_FILE
from skilllint.skills.paths import shown


class SkillCost(NamedTuple):
    """One skill's row. `cost` and `tokens` are of its full form, whatever its status."""

    name: str
    description: str | None
    path: str | None
    source: str
    status: Status
    reason: str | None
    cost: int
    tokens: int
    share: float | None
    location: str
    shown: str | None


class Budget(NamedTuple):
    """The fields are those of `schemas/budget.schema.json`."""

    runtime: str
    runtime_version: str
    unit: str
    budget: int | None
    used: int
    needed: int
    fit_in_full: int
    capacity: int | None
    room_for: int | None
    counts: Mapping[Status, int]
    tokenizer: str | None
    level: Level
    meets_level: bool
    skills: Sequence[SkillCost]
    remedies: Sequence[Remedy]
    beside_stock: Mapping[Status, int] | None
    notes: Sequence[str]
    rendered: str
    change: Change | None = None


def account(view: View, tokenizer: str | None = None, against: str | None = None, *, advice: bool = True) -> Budget:
    if against is not None:
        return _account_change(view, tokenizer, against, advice)
    runtime, scene, config = view.runtime, view.scene, view.config
    simulator, level = runtime.simulator, Level(config.budget_level)
    is_alone = advice and not view.installed and not view.bundled and view.skills
    count_tokens = token_counter(tokenizer) if tokenizer else estimate_tokens
    catalog = simulator.simulate(scene)
    all_in_full = meets(catalog, Level.FULL)
    goal = Level.FULL if meets(catalog, level) else level
    search = None if all_in_full else Search(simulator, scene, catalog, goal)
    is_sent = not scene.denials.catalog
    remedies = [*search.remedies(config.max_description)] if search and advice and is_sent else []
    rows = [row_for(entry, simulator, catalog.budget, count_tokens) for entry in catalog.entries]
    spare = None if catalog.capacity is None else max(0, catalog.capacity - catalog.number(*VISIBLE)) * all_in_full
    return Budget(
        runtime=runtime.id,
        runtime_version=runtime.version,
        unit=simulator.UNIT,
        budget=catalog.budget,
        used=catalog.used,
        needed=(search.whole if search else catalog).needed,
        fit_in_full=catalog.number(Status.FULL),
        capacity=catalog.capacity,
        room_for=spare,
        counts=_counts(catalog),
        tokenizer=tokenizer,
        level=level,
        meets_level=meets(catalog, level) and (is_sent or level is Level.REPORT),
        skills=rows,
        remedies=remedies,
        beside_stock=_counts(simulator.simulate(view.scene_of(view.skills, stock=True))) if is_alone else None,
        notes=[*scene.notes, *_caveats(view, catalog)],
        rendered=_rendered(simulator, scene, catalog, rows),
    )


def _rendered(simulator: Simulator, scene: Scene, catalog: Catalog, rows: Sequence[SkillCost]) -> str:
    """A secret that is cut short no longer looks like one, so it is starred out before the cut."""
    pairs = zip(catalog.entries, rows, strict=True)
    if any(entry.skill and entry.status is Status.SHORTENED and row.shown != entry.shown for entry, row in pairs):
        entries = [entry._replace(description=without_secrets(entry)[0]) for entry in scene.entries]
        catalog = simulator.simulate(scene._replace(entries=entries))
    return redact(catalog.render())


def without_secrets(entry: Entry) -> tuple[str | None, str | None]:
    """The description, and what the model sees of it, less any secret or part of one."""
    safe = entry.description and redact(entry.description)
    if safe and entry.shown and safe != entry.description:
        return safe, " ".join(safe.split())[: len(entry.shown)]
    return safe, entry.shown


def _caveats(view: View, catalog: Catalog) -> Iterator[str]:
    if why := view.scene.denials.catalog:
        yield f"The model gets no catalog at all: {why}. {view.scene.denials.mend}"
    if catalog.is_cut_by_window and catalog.number(Status.SHORTENED):
        tokens = view.scene.context_window
        yield f"Whatever the budget, descriptions are cut to fit the context window of {tokens:,} tokens."
    if not view.installed and view.project.is_walked:
        if siblings := sum(place.path.endswith(f"/{SKILL_FILE}") for place in view.project.siblings):
            yield f"Judged without {counted(siblings, 'sibling skill')}. Give the whole folder to count them all."
    elif view.installed and (window := catalog.least_window or 0) > SMALL_WINDOW:
        yield (
            f"No context window was assumed, not even one in the config. Below {window:,} tokens descriptions are cut "
            "further: give the model's with --context-window."
        )


def _account_change(view: View, tokenizer: str | None, ref: str, advice: bool) -> Budget:
    from skilllint.engine.history import past

    if view.installed:
        raise UsageError("--against compares paths in a git repository, so it cannot go with --installed.")
    with past(view.project, ref) as then:
        before = account(view.of(then.project), advice=False)
    skills = [skill._replace(path=skill.path and then.in_work_tree(skill.path)) for skill in before.skills]
    had_skills = any(skill.path for skill in skills)
    now = view.of(view.project) if had_skills else view  # a change may remove the last one
    after = account(now, tokenizer, advice=advice)
    return after._replace(change=compare(before._replace(skills=skills), after, ref))


def account_all(
    paths: Sequence[StrPath], config: Config, tokenizer: str | None, conditions: Conditions
) -> list[Budget]:
    if conditions.get("budget") is not None or conditions.get("settings") or conditions.get("agent"):
        raise UsageError("--budget, --set and --agent are one runtime's own, so they need that --runtime.")
    views = [View(paths, config, **conditions | {"runtime": one}) for one in config.runtimes]
    budgets, absences = [], []
    for view in views:
        if not view.installed:
            view.project, view.skills = views[0].project, views[0].skills  # read once
        try:
            budgets.append(account(view, tokenizer))
        except NotInstalled as absence:
            absences.append(str(absence))
    if not budgets:
        raise NotInstalled("\n".join(absences))
    return budgets


def reason_for(entry: Entry) -> str | None:
    if entry.fault and entry.skill:
        from skilllint.rules.loading_table import LOADING_RULES

        return LOADING_RULES[entry.fault.kind].check(entry.skill, entry.fault).message
    return entry.reason


def _counts(catalog: Catalog) -> dict[Status, int]:
    counts = Counter(entry.status for entry in catalog.entries)
    return {status: counts[status] for status in Status}


def row_for(
    entry: Entry, simulator: Simulator, budget: int | None, count_tokens: Callable[[str], int] = estimate_tokens
) -> SkillCost:
    text = "" if entry.status is Status.NOT_LOADED else simulator.full_form(entry)
    cost = simulator.measure(text)
    description, seen = without_secrets(entry) if entry.skill else (None, None)
    return SkillCost(
        name=redact(entry.name),
        description=description,
        path=entry.skill and shown(entry.skill.place.path),
        source=entry.source,
        status=entry.status,
        reason=reason_for(entry),
        cost=cost,
        tokens=count_tokens(text) if entry.skill else estimate_tokens(text),
        share=round(cost / budget, 4) if budget else None,
        location=entry.location,
        shown=seen,
    )
