"""The two views of a catalog: skills at some paths taken as installed, or this machine's own."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict, Unpack

from skilllint.engine.cache import SkillCache
from skilllint.engine.config import Config, StrPath
from skilllint.engine.project import Project
from skilllint.errors import UsageError
from skilllint.runtimes import get_runtime
from skilllint.runtimes.catalog import SEARCHED_BYTES, Request, Scene, Settings
from skilllint.skills.model import Skill

INSTALLED_HINT = "To ask about the agent on this machine, give --installed and no PATH."


class Conditions(TypedDict, total=False):
    """The keywords mirror the options of `skilllint budget`. A server adds its cache."""

    runtime: str | None
    budget: int | None
    context_window: int | None
    settings: Settings | None
    bundled: bool
    installed: bool
    agent: str | None
    allow_empty: bool
    cache: SkillCache | None


class View:
    def __init__(
        self,
        paths: Sequence[StrPath],
        config: Config | None,
        *,
        with_bodies: bool = False,
        **conditions: Unpack[Conditions],
    ) -> None:
        if unknown := conditions.keys() - Conditions.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self.installed, self.bundled = conditions.get("installed", False), conditions.get("bundled", False)
        if self.installed and (paths or self.bundled):
            raise UsageError("--installed reads this machine's own skills, so it takes no PATH and no --bundled.")
        if conditions.get("agent") and not self.installed:
            raise UsageError("--agent needs --installed.")
        window = conditions.get("context_window")
        if (conditions.get("budget") or 0) < 0 or (window is not None and window < 1):
            raise UsageError("A budget must be 0 or more, and a context window 1 or more.")
        self.project = Project(paths, config, cache=conditions.get("cache"))
        self.config = self.project.config
        self.runtime = get_runtime(conditions.get("runtime") or self.config.runtimes[0])
        self._request = Request(
            conditions.get("settings") or {}, conditions.get("context_window"), conditions.get("agent")
        )
        self._conditions = conditions
        self._budget, self._allow_empty, self._with_bodies = (
            conditions.get("budget"),
            conditions.get("allow_empty", False),
            with_bodies,
        )

    @cached_property
    def skills(self) -> list[Skill]:
        skills = list(self.project.skills(self.keep, allow_empty=True))
        if not skills and not self._allow_empty:
            raise UsageError(f"{self.project.nothing_found()} {INSTALLED_HINT}")
        return skills

    def of(self, project: Project) -> "View":
        """Other skills, or none, under the same conditions."""
        conditions = self._conditions | {"allow_empty": True}
        return View(project.paths, project.config, with_bodies=self._with_bodies, **conditions)

    @property
    def keep(self) -> int:
        """How much of each file this view needs."""
        return SEARCHED_BYTES * self._with_bodies

    @cached_property
    def scene(self) -> Scene:
        if self.installed:
            return self._budgeted(self.runtime.simulator.inspect(self._request), None)
        return self.scene_of(self.skills, stock=self.bundled)

    def scene_with_siblings(self) -> Scene:
        """Skills that the paths leave out share the catalog all the same."""
        if self.installed:
            return self.scene
        return self.scene_of([*self.skills, *self.project.read(self.project.siblings, self.keep)], stock=self.bundled)

    def scene_of(self, skills: Sequence[Skill], *, stock: bool = False) -> Scene:
        """The config's budget is for its first runtime, and gives way to a setting."""
        simulator = self.runtime.simulator
        scene = simulator.assume(skills, self._request, stock=stock)
        usual = self.config.budget if self.runtime.id == self.config.runtimes[0] else None
        overridden = usual is not None and self._request.settings.keys() & simulator.budget_setting(scene, 0).keys()
        return self._budgeted(scene, None if overridden else usual)

    @property
    def has_default_budget(self) -> bool:
        """Whether neither the call, the config nor the machine has a say in the budget."""
        configured = self.config.budget is not None and self.runtime.id == self.config.runtimes[0]
        given = self._budget is not None or self._request.settings or self._request.context_window
        return not (self.installed or configured or given)

    def budget_note(self) -> str:
        """Whose budget a catalog at some paths is held to, and how to use the agent's own."""
        is_first = self.runtime.id == self.config.runtimes[0]
        option = "" if is_first else f" --runtime {self.runtime.id}"
        whose = f"{self.runtime.title}'s default budget" if self.has_default_budget else "the config's `budget`"
        note = f"Fit is judged by {whose}. `skilllint budget --installed{option}` shows this machine's own"
        return note + ", and `budget` in skilllint.toml sets it here" * is_first + "."

    def uncapped(self, scene: Scene) -> Scene:
        """Given paths, only `budget` and `why` apply the caps on the number of skills."""
        return scene if self.installed else scene.with_settings(self.runtime.simulator.without_caps(scene))

    def _budgeted(self, scene: Scene, usual: int | None) -> Scene:
        budget = usual if self._budget is None else self._budget
        return scene if budget is None else scene.with_settings(self.runtime.simulator.budget_setting(scene, budget))
