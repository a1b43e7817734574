"""A rule's problem as users get it: with a severity, a position and the line that it is on."""

from collections.abc import Mapping, Sequence
from operator import attrgetter, countOf
from typing import NamedTuple

from skilllint.language.quoting import counted
from skilllint.language.secrets import redact
from skilllint.rules.model import Problem, Severity
from skilllint.skills.lines import line_around, line_end, line_start, position
from skilllint.skills.model import Skill, Span
from skilllint.skills.paths import shown

_EXCERPT_WIDTH = 100
_LEAD = 30
_LABEL_REACH = 40  # the label of a secret may stand on a line above it
_MARGIN = 200  # a secret that the excerpt only touches is still seen whole


class Excerpt(NamedTuple):
    """Part of one source line, split around the marked text."""

    before: str
    marked: str
    after: str


class Finding(NamedTuple):
    """Lines and columns count from 1, in code points. The end column is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    rule: str
    severity: Severity
    message: str
    help: str
    fix: str | None  # `safe` or `unsafe`, if there is one
    excerpt: Excerpt | None
    fingerprint: str = ""  # only where a baseline needs it


class Report(NamedTuple):
    """Findings in the order of path and position, and the number of skills checked."""

    findings: Sequence[Finding]
    skills: int
    runtimes: Mapping[str, str]  # the version of each that is simulated
    accepted: int = 0  # findings that the baseline took out

    @property
    def errors(self) -> int:
        return countOf(map(attrgetter("severity"), self.findings), Severity.ERROR)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def tally(self) -> str:
        return f"{counted(self.errors, 'error')}, {counted(self.warnings, 'warning')}"


def locate(skill: Skill, problem: Problem, rule: str, severity: Severity) -> Finding:
    start, end = problem.span or (0, 0)
    excerpt = problem.span and _excerpt(skill.text, problem.span)
    where = *position(skill.text, start), *position(skill.text, end)
    path = skill.place.path
    if problem.elsewhere:
        path, where = problem.elsewhere[0], problem.elsewhere[1:] * 2
    fix = problem.fix and ("safe" if problem.fix.safe else "unsafe")
    return Finding(shown(path), *where, rule, severity, problem.message, problem.help, fix, excerpt)


def fingerprint(skill: Skill, problem: Problem) -> str:
    """A hash of the lines that the problem is about, wherever they are and however they are spaced."""
    from hashlib import sha256

    start, end = problem.span or (0, 0)
    lines = skill.text[line_start(skill.text, start) : line_end(skill.text, end)] if problem.span else ""
    return sha256(" ".join(f"{lines} {problem.evidence}".split()).encode(errors="replace")).hexdigest()[:16]


def _excerpt(text: str, span: Span) -> Excerpt:
    start = span[0]
    left, right = line_around(text, start)
    first = left if start - left < _EXCERPT_WIDTH - _LEAD else start - _LEAD
    last = min(right, first + _EXCERPT_WIDTH)
    end = min(span[1], last)
    has_key = text.startswith(("description:", "name:"), left)  # as most lines that are shown have
    base = max(0, left - _LABEL_REACH * (not has_key), first - _MARGIN)
    safe = redact(text[base : min(right, last + _MARGIN)])
    return Excerpt(
        "..." * (first > left) + safe[first - base : start - base],
        safe[start - base : end - base],
        safe[end - base : last - base] + "..." * (last < right),
    )
