"""Apply fixes one at a time, keeping each only if parsing the result proves it harmless."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from skilllint.engine.checking import Checker, Problems
from skilllint.engine.project import Project
from skilllint.engine.workers import divided, in_parallel, worker_count
from skilllint.language.quoting import series
from skilllint.rules.model import Edit, Fix
from skilllint.runtimes import RUNTIME_IDS, get_runtime
from skilllint.skills.lines import line_around
from skilllint.skills.model import MERGE_CONFLICT, Kind, Place, Skill, Style
from skilllint.skills.paths import shown
from skilllint.skills.reading import is_meant_as_skill, parse_skill
from skilllint.skills.writing import replace_file

if TYPE_CHECKING:
    from skilllint.engine.testing import PhraseResult

_MOST_FIXES = 40


class Change(NamedTuple):
    """`error` says why the file could not be written, and is then left as it was."""

    path: str
    before: bytes
    after: bytes
    fixes: Sequence[str]
    error: str | None = None


class Fall(NamedTuple):
    """A task phrase that ranks its skill lower after the fixes. None is no rank at all."""

    skill: str
    phrase: str
    before: int
    after: int | None


class Fixes(NamedTuple):
    changes: Sequence[Change]
    falls: Sequence[Fall]


def fix_project(project: Project, checker: Checker, *, unsafe: bool, write: bool, allow_empty: bool) -> Fixes:
    """Workers only work the changes out. This process writes them."""

    def work(places: Iterator[Place]) -> list[tuple[str, bool, Change | None]]:
        skills = map(project.with_phrases, filter(is_meant_as_skill, map(project.read_one, places)))
        return [(skill.place.path, bool(skill.phrases), _change(project, skill, checker, unsafe)) for skill in skills]

    parts = divided(project.places)
    done = sorted(chain.from_iterable(in_parallel(work, parts, worker_count(len(parts)))), key=itemgetter(0))
    if not done and not allow_empty:
        raise project.nothing_found()
    changes = {path: change for path, _, change in done if change}
    has_phrases = any(has_some for _, has_some, _ in done)
    drafts = {path: change.after for path, change in changes.items()}
    falls = _falls(project, project.with_drafts(drafts)) if unsafe and changes and has_phrases else []
    return Fixes([_written(project, path, change) if write else change for path, change in changes.items()], falls)


def _change(project: Project, skill: Skill, checker: Checker, unsafe: bool) -> Change | None:
    if not _fixes(checker.problems(skill), unsafe):
        return None
    before = project.content(skill.place)
    after, titles = fixed(skill, before, checker, unsafe=unsafe)
    return Change(shown(skill.place.path), before, after, titles) if after != before else None


def fixed(skill: Skill, data: bytes, checker: Checker, *, unsafe: bool) -> tuple[bytes, list[str]]:
    """The bytes with every fix that holds, and the fixes' titles. If they do not settle, none is made."""
    original, titles = data, list[str]()
    skill = _parsed(skill, data)
    problems = checker.problems(skill)
    for _ in range(_MOST_FIXES):
        if not (step := _next_step(skill, data, problems, checker, unsafe)):
            return data, titles
        skill, data, problems, title = step
        titles.append(title)
    return original, []


def _next_step(
    skill: Skill, data: bytes, problems: Problems, checker: Checker, unsafe: bool
) -> tuple[Skill, bytes, Problems, str] | None:
    """Mending an irregularity may uncover a problem. Any other unsafe fix would be its cause, and is passed over."""
    for fix in _fixes(problems, unsafe):
        if result := attempt(skill, data, fix):
            left = checker.problems(result[0])
            if fix.safe or skill.irregularities or _rules(left) <= _rules(problems):
                return *result, left, title_of(fix, skill, result[0])
    return None


def _fixes(problems: Problems, unsafe: bool) -> list[Fix]:
    """The safe ones first."""
    fixes = (problem.fix for _, problem in problems if problem.fix and (unsafe or problem.fix.safe))
    return sorted(fixes, key=lambda fix: not fix.safe)


def _rules(problems: Problems) -> set[str]:
    return {rule.id for rule, _ in problems}


def title_of(fix: Fix, before: Skill, after: Skill) -> str:
    """The fix's title, with a warning if it moved a trigger or an exclusion out of the description."""
    if fix.safe or fix.encoding or before.body == after.body or not (before.description and after.description):
        return fix.title
    from skilllint.language.shortening import departures

    moved = departures(before.description.value, after.description.value)
    return f"{fix.title}, moving {series(moved)} to the body" if moved else fix.title


def attempt(skill: Skill, data: bytes, fix: Fix) -> tuple[Skill, bytes] | None:
    """The skill after one fix, unless that changes nothing or does harm. A merge is for its author to finish."""
    if any(found.detail == MERGE_CONFLICT for found in skill.irregularities):
        return None
    edits = sorted(fix.edits)
    try:
        text = data.decode(fix.encoding or "utf-8")  # strictly, so that no byte is lost
    except (UnicodeError, LookupError):
        return None
    result = _spliced(text, edits).encode()
    if result == data:
        return None
    after = _parsed(skill, result)
    holds = bool(after.fields) if fix.encoding else _is_harmless(skill, after, edits, safe=fix.safe)
    return (after, result) if holds else None


def _parsed(skill: Skill, data: bytes) -> Skill:
    return parse_skill(skill.place, data)._replace(phrases=skill.phrases)


def _spliced(text: str, edits: Iterable[Edit]) -> str:
    pieces, at = [], 0
    for (start, end), replacement in edits:
        pieces += [text[at:start], replacement]
        at = end
    return "".join(pieces) + text[at:]


def _is_harmless(before: Skill, after: Skill, edits: Sequence[Edit], *, safe: bool) -> bool:
    """Other fields are equal, a safe fix keeps the body, no new fault appears, and no runtime loses the skill."""
    touched = {
        key
        for key, field in before.fields.items()
        for (start, end), _ in edits
        if start <= line_around(before.text, field.span[1])[1] and field.key_span[0] <= end
    }
    if any(
        key not in after.fields or after.fields[key].value != field.value
        for key, field in before.fields.items()
        if key not in touched
    ):
        return False
    if len(after.fields) < len(before.fields) or (safe and after.body != before.body):
        return False
    # Mending one fault of an entry may bring its next to light.
    uncovered = {key for key in touched if before.fields[key].style is Style.BROKEN}
    faults_before, faults_after = (
        Counter(found.kind for found in skill.irregularities if found.key not in uncovered) for skill in (before, after)
    )
    if faults_after - faults_before or after.has(Kind.DUPLICATE_KEY) > before.has(Kind.DUPLICATE_KEY):
        return False
    return all(runtime.fatal(before) or not runtime.fatal(after) for runtime in map(get_runtime, RUNTIME_IDS))


def _falls(before: Project, after: Project) -> list[Fall]:
    from skilllint.engine.searching import SEARCHING_RUNTIME
    from skilllint.engine.testing import run_phrases

    if SEARCHING_RUNTIME not in before.config.runtimes:
        return []

    def ranks(project: Project) -> "dict[tuple[str, int, str], PhraseResult]":
        results = run_phrases(project, None, allow_empty=True).results
        return {(result.path, result.line, result.phrase): result for result in results if result.wanted}

    old = ranks(before)
    new = ranks(after) if old else {}
    pairs = ((result, new[key].rank if key in new else None) for key, result in old.items())
    return [
        Fall(was.skill, was.phrase, was.rank, now) for was, now in pairs if was.rank and (now is None or now > was.rank)
    ]


def _written(project: Project, path: str, change: Change) -> Change:
    try:
        with open(path, "rb") as file:
            if file.read() != change.before:
                return change._replace(error="it changed in the meantime")
        replace_file(path, change.after)
    except OSError as error:
        return change._replace(error=error.strerror)
    return change
