"""Whether each task phrase still finds its skill."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skilllint.engine.budgeting import reason_for
from skilllint.engine.project import Project
from skilllint.engine.searching import index_of, search_view
from skilllint.engine.standing import as_query, cut_words, standing
from skilllint.errors import UsageError, nearest
from skilllint.language.quoting import quoted, series
from skilllint.language.secrets import redact
from skilllint.runtimes.catalog import VISIBLE, Entry, Status
from skilllint.runtimes.openclaw.search import MAX_RESULTS, Index
from skilllint.skills.discovery import discover
from skilllint.skills.model import Phrase, Skill
from skilllint.skills.paths import shared_folder, shown
from skilllint.skills.tasks import TASKS_FILE

_MOST_SPELLINGS = 10  # each is a search of all names


class PhraseResult(NamedTuple):
    skill: str
    phrase: str
    wanted: bool
    path: str
    line: int
    passed: bool
    message: str
    remedies: Sequence[str] = ()
    rank: int | None = None
    winners: Sequence[str] = ()
    cut: Sequence[str] = ()


class PhraseReport(NamedTuple):
    """The fields are those of `schemas/test.schema.json`."""

    top: int
    results: Sequence[PhraseResult]
    warnings: Sequence[str]
    notes: Sequence[str] = ()

    @property
    def failed(self) -> int:
        return sum(not result.passed for result in self.results)


def run_phrases(project: Project, top: int | None, *, allow_empty: bool = False) -> PhraseReport:
    """Ranks the phrases of the project's skills among them and their siblings."""
    if top is not None and not 1 <= top <= MAX_RESULTS:
        raise UsageError(f"`top` must be from 1 to {MAX_RESULTS}.")
    view, top = search_view((), project.config), top or project.config.top
    skills = [*map(project.with_phrases, project.skills(view.keep, allow_empty=allow_empty))]
    tasks = _all_tasks(project)
    if not tasks and not any(skill.phrases or skill.broken_files for skill in skills):
        if allow_empty:
            return PhraseReport(top, [], [])
        raise UsageError(f"No task phrases found. List them in {TASKS_FILE}, as `skill-name: [first phrase, second]`.")
    scene = view.scene_of([*skills, *project.read(project.siblings, view.keep)])
    simulator, uncapped = view.runtime.simulator, view.uncapped(scene)
    index = index_of(view.runtime, uncapped)
    index.prepare(as_query(phrase.text) for skill in skills for phrase in skill.phrases)
    loaded, listed = (
        {entry.skill.place.path: entry for entry in entries if entry.skill}
        for entries in (simulator.loaded(uncapped), simulator.simulate(scene).entries)
    )
    results = [
        _result(index, loaded[skill.place.path], listed[skill.place.path], phrase, top)
        for skill in skills
        for phrase in skill.phrases
        if not _is_spare_copy(loaded[skill.place.path], phrase)
    ]
    shadowed = [skill for skill in skills if loaded[skill.place.path].status is Status.SHADOWED]
    results += _in_own_roots(project, shadowed, results, top)
    results += _for_unknown_skills(project, tasks, {entry.skill.label for entry in scene.entries if entry.skill})
    warnings = [
        f"{shown(path)}:{line}: not valid JSON ({problem}), so its phrases are passed over."
        for skill in skills
        for path, line, _, problem in skill.broken_files
    ]
    return PhraseReport(top, results, warnings, [view.budget_note()] if any(result.cut for result in results) else [])


def _is_spare_copy(entry: Entry, phrase: Phrase) -> bool:
    """A task file goes by name, so its phrases are tested on the skill that wins that name."""
    return entry.status is Status.SHADOWED and not phrase.is_evaluation


def _in_own_roots(project: Project, shadowed: list[Skill], done: list[PhraseResult], top: int) -> list[PhraseResult]:
    """A namesake from another project does not answer for a skill's phrases, so its own root is asked."""
    tested = {(result.path, result.line) for result in done}
    left = {(s.place.root, shown(p.path), p.line) for s in shadowed for p in s.phrases}
    left = {(root, path, line) for root, path, line in left if (path, line) not in tested}
    return [
        result
        for root in sorted({root for root, _, _ in left if [root] != project.paths})
        for result in run_phrases(Project([root], project.config, project.drafts), top, allow_empty=True).results
        if (root, result.path, result.line) in left
    ]


def _result(index: Index, entry: Entry, listed: Entry, phrase: Phrase, top: int) -> PhraseResult:
    about = entry.name, redact(phrase.text), phrase.wanted, shown(phrase.path), phrase.line
    if entry.status not in VISIBLE:
        # Evaluations are also kept for skills that only a user starts.
        passed = not phrase.wanted or (entry.status is Status.HIDDEN and phrase.is_evaluation)
        message = f"The skill is {entry.status}, so it is not searched: {(reason_for(entry) or '').rstrip('.')}."
        return PhraseResult(*about, passed, message, [f"`skilllint why {entry.name}` has the mend."] * (not passed))
    rank, winners, message, remedies, _ = standing(index, entry.name, phrase.text, top)
    found = not remedies
    if phrase.wanted:
        return PhraseResult(*about, found, message, remedies, rank, winners, cut_words(listed, phrase.text))
    words = series([quoted(match.word) for match in index.matches(as_query(phrase.text), entry.name)[:3]])
    remedies = [f"It scores on {words}. Take those words out of the skill, or make them more specific."] * found
    return PhraseResult(*about, not found, message, remedies, rank, winners)


def _all_tasks(project: Project) -> dict[str, list[Phrase]]:
    roots = sorted({shared_folder(project.paths), *(place.root for place in project.places)})
    return {name: phrases for root in roots for name, phrases in project.tasks_at(root).items()}


def _for_unknown_skills(project: Project, tasks: dict[str, list[Phrase]], known: set[str]) -> Iterator[PhraseResult]:
    """An excluded skill is not tested, but its name is known."""
    if tasks.keys() <= known:
        return
    everywhere = discover({os.path.dirname(phrases[0].path) for phrases in tasks.values()})
    known |= {skill.label for skill in project.read(sorted({*everywhere} - {*project.places}), 0)}
    for count, name in enumerate(sorted(tasks.keys() - known)):
        match = nearest(name, known) if count < _MOST_SPELLINGS else None
        remedy = f"Did you mean {quoted(match)}?" if match else "Remove its phrases, or give the skill's `name`."
        for text, wanted, path, line in tasks[name]:
            yield PhraseResult(
                name, redact(text), wanted, shown(path), line, False, "No skill has this name.", [remedy]
            )
