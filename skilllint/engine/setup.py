"""Set a repository up so that its next commit passes. Nothing that exists is overwritten."""

import os
import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skilllint.engine.budgeting import Budget, account
from skilllint.engine.config import CONFIG_FILE, Config, Level, find_config
from skilllint.engine.findings import Report
from skilllint.engine.hook_config import HOOK_CONFIG, local_command, with_hooks
from skilllint.engine.project import Project
from skilllint.engine.remedies import GOALS
from skilllint.engine.reporting import record_baseline, report_on
from skilllint.engine.repository import repository_top
from skilllint.engine.searching import SEARCHING_RUNTIME
from skilllint.engine.testing import run_phrases
from skilllint.engine.view import View
from skilllint.errors import UsageError
from skilllint.language.quoting import counted, series
from skilllint.runtimes import get_runtime
from skilllint.runtimes.catalog import Status
from skilllint.skills.paths import absolute, shown
from skilllint.skills.writing import replace_file

_MOST_NAMED = 10
_CONFIG = """\
# Every key is optional. `skilllint rule` lists the rules.

# runtimes = ["openclaw", "claude-code", "codex", "opencode", "gemini"]
# languages = ["en"]  # what your users write in
# max-description = 160

# What the budget hook asks for every visible skill: full, described, listed, or report to never fail.
budget-level = "{level}"
"""


class Setup(NamedTuple):
    """The fields are those of `schemas/init.schema.json`."""

    written: Sequence[str]
    level: Level
    messages: Sequence[str]


def set_up() -> Setup:
    top = repository_top(".") or absolute(".")
    config = find_config([top])
    has_config = config != Config()
    project = Project([top], config)
    view = View([top], config, allow_empty=True)
    budget = account(view, advice=False)
    level = _level_met(budget)
    hooks = {"skilllint": [], "skilllint-budget": ["--level", level] * (has_config and level != config.budget_level)}
    failing = run_phrases(project, None, allow_empty=True).failed if SEARCHING_RUNTIME in config.runtimes else None
    if failing == 0:
        hooks["skilllint-test"] = []

    files = {} if has_config else {f"{top}/{CONFIG_FILE}": _CONFIG.format(level=level).encode()}
    if (hooked := with_hooks(f"{top}/{HOOK_CONFIG}", hooks)) is not None:
        files[f"{top}/{HOOK_CONFIG}"] = hooked
    for path, data in files.items():
        try:
            replace_file(path, data)
        except OSError as error:
            raise UsageError(f"Cannot write {shown(path)}: {error.strerror}.") from None

    written = [shown(path) for path in files]
    messages = [f"Wrote {path}." for path in written]
    if hooked is None:
        messages.append(f"{HOOK_CONFIG} already has skilllint's hooks, and is left as it is.")
    elif level is Level.REPORT:
        cause = "Today the catalog drops skills" if budget.counts[Status.DROPPED] else "The config's level is `report`"
        messages.append(f"{cause}, so the budget hook only reports. See `skilllint budget`.")
    else:
        messages.append(
            f"Today every visible skill is {GOALS[level]}, so the budget hook is set to the level `{level}`."
        )
    if failing and hooked:
        messages.append(
            f"The hook skilllint-test is left out, as `skilllint test` fails on {counted(failing, 'phrase')}."
        )
    report = report_on(project, allow_empty=True, use_baseline=False)
    if report.errors and not os.path.exists(project.baseline_file):
        recorded = record_baseline(project)
        written.append(recorded.path)
        messages.append(
            f"Wrote {recorded.path}, which accepts today's {counted(recorded.accepted, 'finding')}, so that only new "
            "ones fail. `skilllint check --no-baseline` shows them."
        )
    elif report.errors and (errors := report_on(project).errors):
        messages.append(
            f"`skilllint check` has {counted(errors, 'error')} that the baseline lacks, and the hook may refuse the "
            "commit. `skilllint baseline` accepts today's findings."
        )
    messages += [*_leaks(report), *_not_loaded(view, budget), *_next_steps(has_new_hooks=hooked is not None)]
    return Setup(written, level, messages)


def _leaks(report: Report) -> Iterator[str]:
    """A baseline would silence these for good, so each is named."""
    if places := [f"{found.path}:{found.line}" for found in report.findings if found.rule == "secret-exposed"]:
        yield (f"Revoke and remove what looks like a real credential, whatever the baseline accepts: {series(places)}.")


def _not_loaded(view: View, budget: Budget) -> Iterator[str]:
    """The skills that the budget's runtime does not load, then those that only other runtimes skip."""
    first = [skill.path for skill in budget.skills if skill.path and skill.status is Status.NOT_LOADED]
    others: dict[str, None] = {}
    titles = []
    for runtime in map(get_runtime, view.config.runtimes[1:]):
        skipped = (shown(skill.place.path) for skill in view.skills if runtime.fatal(skill))
        if paths := [path for path in skipped if path not in first]:
            others |= dict.fromkeys(paths)
            titles.append(runtime.title)
    for where, paths in ((view.runtime.title, first), (series(titles, "or"), sorted(others))):
        if paths:
            yield f"Not loaded by {where}: {series(paths, most=_MOST_NAMED)}. `skilllint check --no-baseline` says why."


def _next_steps(*, has_new_hooks: bool) -> Iterator[str]:
    if has_new_hooks and (command := local_command()):
        yield (
            "The hooks need `skilllint` on the PATH of everyone who commits."
            if command == "skilllint"
            else f"The hooks run `{command}`, as `skilllint` is not on PATH. On another machine, change their `entry`."
        )
    install = "" if shutil.which("pre-commit") else "install pre-commit, a separate tool (`pip install pre-commit`), "
    yield f"Next, {install}run `pre-commit install` and commit these files."


def _level_met(budget: Budget) -> Level:
    """The strictest level that the catalog meets, and no stricter than the config's."""
    shortfalls = {Status.DROPPED: Level.REPORT, Status.NAME_ONLY: Level.LISTED, Status.SHORTENED: Level.DESCRIBED}
    met = next((level for status, level in shortfalls.items() if budget.counts[status]), Level.FULL)
    return max(met, budget.level, key=list(Level).index)
