"""Gemini CLI's catalog: every skill in full, root by root."""

import os
from collections.abc import Sequence
from glob import escape, glob
from typing import Any

from skilllint.runtimes import xml_catalog
from skilllint.runtimes.catalog import Catalog, Entry, Request, Scene, Settings, Status, with_one_per_name
from skilllint.runtimes.gemini import RUNTIME
from skilllint.runtimes.gemini.loader import text_of
from skilllint.runtimes.machine import home, read_configs, require_installed, skills_in
from skilllint.runtimes.settings import json_line, merged, nested, require_known, typed
from skilllint.runtimes.stock import stock_entries
from skilllint.skills.model import Skill
from skilllint.skills.paths import absolute

UNIT, measure, full_form = xml_catalog.UNIT, xml_catalog.measure, xml_catalog.full_form
without_caps, budget_setting = xml_catalog.without_caps, xml_catalog.budget_setting
LAST_RESORTS = (
    "`/skills reload` finds a skill that is newer than the session.",
    "A project's skills load only in a trusted folder.",
)
_SETTINGS = ("skills.disabled", "skills.enabled")
_INTRO = 193
_UNSORTED = "Gemini CLI does not sort a folder's skills, so their order, and the winner of equal names, may differ."
_UNKNOWN = "The folder is taken as trusted, and extensions as active. Stock skills' paths are those of a usual install."


def assume(skills: Sequence[Skill], request: Request, *, stock: bool) -> Scene:
    require_known("Gemini CLI", request.settings, _SETTINGS)
    entries = [_entry(skill, f"/home/user/project/.gemini/skills/{skill.place.location}") for skill in reversed(skills)]
    return _scene(stock_entries("gemini") * stock + entries, nested(request.settings), request)


def inspect(request: Request) -> Scene:
    require_known("Gemini CLI", request.settings, _SETTINGS)
    state = home(".gemini")
    require_installed("Gemini CLI", "gemini", state)
    saved = read_configs(f"{state}/settings.json", ".gemini/settings.json", join_lists=True)
    config = merged(saved, nested(request.settings))
    extensions = sorted(glob(f"{escape(state)}/extensions/*/gemini-extension.json"))
    folders = [*map(os.path.dirname, extensions), state, home(".agents"), ".gemini", ".agents"]
    roots = dict.fromkeys(absolute(f"{folder}/skills") for folder in folders)
    entries = [_entry(skill, skill.place.path) for root in roots for skill in reversed(skills_in(root))]
    scene = _scene(stock_entries("gemini") + entries, config, request)
    return scene._replace(notes=(*scene.notes, _UNKNOWN))


def loaded(scene: Scene) -> Sequence[Entry]:
    """A later skill of a name takes the earlier one's place in the list."""
    places: dict[str, int] = {}
    for entry in scene.entries:
        places.setdefault(entry.name, len(places))
    return sorted(with_one_per_name(scene.entries), key=lambda entry: places[entry.name])


def simulate(scene: Scene) -> Catalog:
    return xml_catalog.list_all(loaded(scene), _INTRO)


def command(entry: Entry) -> str | None:
    return None


def config_line(settings: Settings) -> str:
    return json_line(".gemini/settings.json", nested(settings))


def _entry(skill: Skill, location: str) -> Entry:
    name = text_of(skill, "name")
    entry = Entry(skill.label if name is None else name, text_of(skill, "description"), location, "file", skill)
    if (fault := RUNTIME.fatal(skill)) or name is None:
        return entry.not_loaded(fault, "Gemini CLI finds no name or no description.")
    return entry


def _scene(entries: list[Entry], config: dict[str, Any], request: Request) -> Scene:
    disabled = {str(name).lower() for name in typed(config, "skills.disabled", list[Any]())}
    is_on = typed(config, "skills.enabled", True)

    def configured(entry: Entry) -> Entry:
        if entry.status is not Status.FULL or (is_on and entry.name.lower() not in disabled):
            return entry
        reason = "skills.disabled names it" if is_on else "skills.enabled is false"
        return entry.left_out(
            Status.INELIGIBLE, reason, "Delete that from .gemini/settings.json, in the project or at home."
        )

    return Scene([*map(configured, entries)], {}, notes=(_UNSORTED, *xml_catalog.window_note("Gemini CLI", request)))
