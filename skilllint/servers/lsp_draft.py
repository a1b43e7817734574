"""What the engine says of one version of a buffer. Each answer is worked out when it is first asked for."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from skilllint import api
from skilllint.engine.budgeting import Budget, account
from skilllint.engine.cache import SkillCache
from skilllint.engine.checking import Checker
from skilllint.engine.config import StrPath
from skilllint.engine.findings import Finding, locate
from skilllint.engine.fixing import attempt, fixed, title_of
from skilllint.engine.project import Project
from skilllint.engine.view import View
from skilllint.rules.model import Fix
from skilllint.rules.table import CATALOG_RULES
from skilllint.servers.lsp_text import Buffer
from skilllint.skills.ignores import ignore_comments
from skilllint.skills.model import SKILL_FILE, Skill

_COMPARING = {rule.id for rule in CATALOG_RULES}


class Draft:
    """Raises `UsageError` for a wrong config, task or baseline file."""

    def __init__(self, path: str, buffer: Buffer, version: int | None, earlier: "Draft | None" = None) -> None:
        self.path, self.buffer, self.version = path, buffer, version
        self.data = buffer.text.encode(errors="replace")
        self._project = Project([path], None, {path: self.data})
        self.config = self._project.config
        self.skill = self._read()
        # Until the next comparison with its siblings, those findings stand whose lines have not been touched.
        self.collisions: Sequence[Finding] = earlier._collisions_in(buffer) if earlier else []

    def _read(self) -> Skill | None:
        """None for any other file, such as a README or a skill's references, and for an excluded skill."""
        is_candidate = os.path.lexists(self.path) or self.path.endswith(f"/{SKILL_FILE}")
        places = [place for place in self._project.places if place.path == self.path] if is_candidate else []
        return next(map(self._project.with_phrases, self._project.read(places)), None)

    def _collisions_in(self, buffer: Buffer) -> list[Finding]:
        lines = ((found, slice(found.line - 1, found.end_line)) for found in self.collisions)
        return [found for found, span in lines if self.buffer.lines[span] == buffer.lines[span]]

    @property
    def header(self) -> str:
        """All that a comparison with siblings reads, which includes the body's ignore comments."""
        if not (skill := self.skill):
            return ""
        return skill.text[: skill.body_start] + "".join(comment[0] for comment in ignore_comments(skill))

    @property
    def findings(self) -> list[Finding]:
        return [*self._own_findings, *self.collisions] if self.skill else []

    @cached_property
    def _own_findings(self) -> Sequence[Finding]:
        return api.check(self.path, config=self.config, ignore=_COMPARING, drafts={self.path: self.data}).findings

    def compared(self, buffers: Mapping[StrPath, bytes], cache: SkillCache) -> list[Finding]:
        """The collisions with its siblings: the only work that grows with their number."""
        report = api.check(self.path, config=self.config, drafts=buffers, cache=cache, allow_empty=True)
        return [finding for finding in report.findings if finding.rule in _COMPARING]

    def fixes(self, findings: Sequence[Finding]) -> Iterator[tuple[Finding, Fix, str]]:
        """The proven fix of each finding that has one, with the text after it."""
        wanted = [finding for finding in findings if finding.fix]
        if not self.skill or not wanted:
            return
        for rule, problem in Checker(self.config).problems(self.skill):
            here = locate(self.skill, problem, rule.id, rule.severity)
            finding = next((one for one in wanted if one[:6] == here[:6] and one.message == here.message), None)
            if finding and problem.fix and (result := attempt(self.skill, self.data, problem.fix)):
                yield (
                    finding,
                    problem.fix._replace(title=title_of(problem.fix, self.skill, result[0])),
                    result[1].decode(),
                )

    def safely_fixed(self) -> str | None:
        """The text after `check --fix`, if that changes it."""
        if not self.skill:
            return None
        data, _ = fixed(self.skill, self.data, Checker(self.config), unsafe=False)
        return data.decode() if data != self.data else None

    @cached_property
    def budget(self) -> Budget:
        """The catalog of this skill alone."""
        view = View([self.path], self.config)
        view.skills = [self.skill] if self.skill else []
        return account(view)
