"""OpenClaw's way from the skills that it finds to the catalog that the model sees."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skilllint.runtimes.catalog import Catalog, Entry, Request, Scene, Settings, Status, with_one_per_name
from skilllint.runtimes.collation import sort_key
from skilllint.runtimes.javascript import collapse_space, length
from skilllint.runtimes.openclaw import RUNTIME
from skilllint.runtimes.openclaw.eligibility import Gate
from skilllint.runtimes.openclaw.entries import entry_for, folder_ranks, gated, in_load_order
from skilllint.runtimes.openclaw.fields import is_off
from skilllint.runtimes.openclaw.limits import (
    DEFAULTS,
    FILE_BYTES,
    IN_PROMPT,
    PER_FOLDER,
    PER_SOURCE,
    budget_key,
    limits_of,
)
from skilllint.runtimes.openclaw.listing import (
    TOKENS_PER_UNIT,
    Block,
    Listing,
    element,
    for_window,
    frame_size,
    least_window,
    render,
)
from skilllint.runtimes.settings import json_line, nested, require_known
from skilllint.runtimes.stock import stock_entries
from skilllint.skills.model import Irregularity, Kind, Skill

UNIT = "characters"
LAST_RESORTS = (
    "A chat keeps the skills that it began with. If it is older than the skill, start another with `/new`.",
    "`/context list` in the chat shows the skills that the model was given.",
    "A small context window cuts descriptions further, and counts here only if `--context-window` gives it.",
)
measure = length

_WORKSPACE = "~/.openclaw/workspace/skills"
_SETTINGS = (
    *DEFAULTS,
    "skills.allowBundled",
    "skills.entries.*",
    "skills.load.extraDirs",
    "skills.load.allowSymlinkTargets",
    "agents.defaults.skills",
    "agents.entries.*",
)


def assume(skills: Sequence[Skill], request: Request, *, stock: bool) -> Scene:
    require_known("OpenClaw", request.settings, _SETTINGS)
    gate = Gate(nested(request.settings), "main")
    limits = limits_of(gate.config, gate.agent)
    skills = in_load_order(skills)
    entries = [gated(entry, gate) for entry in stock_entries("openclaw")] if stock else []
    for skill in skills:
        others = tuple(found for found in skill.irregularities if found.kind is not Kind.LARGE)
        fault = RUNTIME.fatal(skill._replace(irregularities=others)) if others else None
        fault = fault or (Irregularity(Kind.LARGE) if skill.size > limits[FILE_BYTES] else None)
        entries.append(entry_for(skill, f"{_WORKSPACE}/{skill.place.location}", "workspace", fault, gate))
    return Scene(entries, limits, request.context_window)


def inspect(request: Request) -> Scene:
    from skilllint.runtimes.openclaw.sources import installed_scene

    require_known("OpenClaw", [key for key in request.settings if key.startswith("skills.")], _SETTINGS)
    return installed_scene(request)


def simulate(scene: Scene) -> Catalog:
    limits = scene.settings
    budget, cap = limits[budget_key(limits)], limits[IN_PROMPT]
    entries = loaded(scene)
    visible = sorted((e for e in entries if e.status is Status.FULL), key=lambda entry: sort_key(entry.name))
    block = Block(visible[:cap], len(visible))
    in_budget = block.within(budget)
    listing = for_window(in_budget, scene.context_window) if scene.context_window else in_budget
    by_window = listing != in_budget
    cause = f"the budget of {budget:,} {UNIT}"
    if by_window:
        cause = f"the context window of {scene.context_window:,} tokens"
    listed = list(_listed(visible, listing, cause))
    over_budget = f"no room even for its name in the budget of {budget:,} {UNIT}"
    dropped = [
        entry.left_out(Status.DROPPED, over_budget if at < cap else _past(cap, "in the prompt", IN_PROMPT))
        for at, entry in enumerate(visible[len(listed) :], len(listed))
    ]
    rest = [entry for entry in entries if entry.status is not Status.FULL]
    needed = Block(visible, len(visible)).in_full().size
    room = min(budget, scene.context_window // TOKENS_PER_UNIT) if scene.context_window else budget
    capacity = min(cap, max(0, (room - frame_size()) * len(visible) // (needed - frame_size()))) if visible else None
    window = None if scene.context_window else least_window(listing)
    return Catalog(
        [*listed, *dropped, *rest], budget, listing.sent, needed, capacity, lambda: render(listed), window, by_window
    )


def command(entry: Entry) -> str | None:
    """What follows a space would be taken for the command's arguments."""
    is_off_limits = " " in entry.name or (entry.skill and is_off(entry.skill, "user-invocable"))
    return None if is_off_limits else f"/skill {entry.name}"


def full_form(entry: Entry) -> str:
    return element(entry, entry.description)


def without_caps(scene: Scene) -> Settings:
    loadable = [entry for entry in scene.entries if entry.status is not Status.NOT_LOADED]
    least = {
        PER_FOLDER: max(_ranks(scene).values(), default=0) + 1,
        PER_SOURCE: max(Counter(entry.source for entry in loadable).values(), default=0),
    }
    least[IN_PROMPT] = sum(entry.status is Status.FULL for entry in loaded(scene.with_settings(least)))
    return {key: value for key, value in least.items() if value > scene.settings[key]}


def budget_setting(scene: Scene, budget: int) -> Settings:
    return {budget_key(scene.settings): budget}


def config_line(settings: Settings) -> str:
    return json_line("openclaw.json", nested(settings))


def loaded(scene: Scene) -> list[Entry]:
    """The entries after the caps on loading, and after later skills have replaced earlier ones of their name."""
    per_folder, per_source = scene.settings[PER_FOLDER], scene.settings[PER_SOURCE]
    entries = list(scene.entries)
    crowded = len(entries) + sum(map(len, scene.other_folders.values())) > per_folder
    ranks = _ranks(scene) if crowded else {}
    counts: Counter[str] = Counter()
    for at, entry in enumerate(entries):
        if entry.status is Status.NOT_LOADED:
            continue
        if ranks.get(at, -1) >= per_folder:
            entries[at] = entry.left_out(Status.DROPPED, _past(per_folder, "in one folder", PER_FOLDER))
        elif counts[entry.source] >= per_source:
            entries[at] = entry.left_out(Status.DROPPED, _past(per_source, "from one source", PER_SOURCE))
        else:
            counts[entry.source] += 1
    return with_one_per_name(entries)


def _ranks(scene: Scene) -> dict[int, int]:
    """By the entry's index, how late it comes in its folder."""
    sources: dict[str, dict[int, str]] = {}
    for at, entry in enumerate(scene.entries):
        if entry.skill and "/." not in f"/{entry.skill.place.location}":
            sources.setdefault(entry.source, {})[at] = entry.skill.place.location.rpartition("/")[0]
    return {
        at: rank
        for source, folders in sources.items()
        for at, rank in zip(
            folders, folder_ranks([*folders.values(), *scene.other_folders.get(source, ())]), strict=False
        )
    }


def _past(cap: int, where: str, key: str) -> str:
    return f"past the cap of {cap} skills {where} ({key})"


def _listed(entries: Sequence[Entry], listing: Listing, cause: str) -> Iterator[Entry]:
    for entry, shown in zip(entries, listing.shown, strict=False):
        if shown is None:
            yield entry.left_out(Status.NAME_ONLY, f"no room for descriptions in {cause}")
        elif shown == entry.description or shown == collapse_space(entry.description or ""):
            yield entry._replace(shown=shown)
        else:
            yield entry._replace(shown=shown, status=Status.SHORTENED, reason=f"cut to fit {cause}")
