"""Run the rules over skills."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from skilllint.engine.config import Config
from skilllint.engine.findings import Finding, fingerprint, locate
from skilllint.rules.consequences import with_consequences
from skilllint.rules.loading_table import LOADING_RULES
from skilllint.rules.model import Context, Problem, Rule, Severity, Summary
from skilllint.rules.table import CATALOG_RULES, RULES, SKILL_RULES, get_rule
from skilllint.runtimes import get_runtime
from skilllint.skills.ignores import Ignores
from skilllint.skills.model import Place, Skill
from skilllint.skills.paths import list_folder

Problems = list[tuple[Rule[Any], Problem]]


class Checker:
    """The rules that a config and a selection leave on."""

    def __init__(
        self, config: Config, select: Iterable[str] = (), ignore: Iterable[str] = (), *, fingerprints: bool = False
    ) -> None:
        self._fingerprints = fingerprints
        self._context = Context(
            [*map(get_runtime, config.runtimes)], config.languages, config.max_description, RULES, cache(list_folder)
        )
        self._selected = selected = {get_rule(rule_id).id for rule_id in select}
        # Selecting a rule turns it on, even where the config has turned it off.
        self._severities = {key: value for key, value in config.rules.items() if key not in selected or value != "off"}
        self._by_path = [(config.patterns([pattern]), rules) for pattern, rules in reversed([*config.paths.items()])]
        raised = {rule_id for rules in config.paths.values() for rule_id in rules}
        enabled = {
            rule.id
            for rule in RULES.values()
            if self._severities.get(rule.id, rule.severity) != "off" or rule.id in raised
        }
        self._active = (selected or enabled) - {get_rule(rule_id).id for rule_id in ignore}
        self._skill_rules = [rule for rule in SKILL_RULES if rule.id in self._active]

    @property
    def compares_skills(self) -> bool:
        return any(rule.id in self._active for rule in CATALOG_RULES)

    @property
    def versions(self) -> dict[str, str]:
        return {runtime.id: runtime.version for runtime in self._context.runtimes}

    def alone(self, skills: Sequence[Skill]) -> list[list[Finding]]:
        """The findings of each skill by itself."""
        return [
            [self._finding(skill, rule, problem) for rule, problem in self._wanted(skill, problems)] if problems else []
            for skill, problems in zip(skills, self._all_problems(skills), strict=True)
        ]

    def together(
        self, own: list[Summary], siblings: list[Summary], read: Callable[[Place], Skill]
    ) -> Iterator[Finding]:
        """Siblings are only compared with. The few skills that clash are read again, to mark the line."""
        everyone, paths = sorted(own + siblings, key=attrgetter("path")), {summary.path for summary in own}
        for rule in CATALOG_RULES:
            for summary, key, message, mend in rule.check(everyone, self._context) if rule.id in self._active else ():
                if summary.path in paths:
                    skill = read(summary.place)
                    text = skill.name if key == "name" else skill.description
                    problem = Problem(text and text.span, message, mend)
                    if self._is_wanted(skill, rule, problem, Ignores(skill)):
                        yield self._finding(skill, rule, problem)

    def problems(self, skill: Skill) -> Problems:
        """What is wrong with one skill by itself, less what is switched off or ignored."""
        return self._wanted(skill, self._all_problems([skill])[0])

    def _all_problems(self, skills: Sequence[Skill]) -> list[Problems]:
        context, pairs = self._context, [(skill, self._in_loading(skill)) for skill in skills]
        for rule in self._skill_rules:
            check = rule.check
            for skill, problems in pairs:
                for problem in check(skill, context):
                    problems.append((rule, problem))
        return [problems for _, problems in pairs]

    def _in_loading(self, skill: Skill) -> Problems:
        problems: Problems = []
        for found in skill.irregularities:
            explainer = LOADING_RULES[found.kind]
            if explainer.id in self._active:
                cause = explainer.check(skill, found)
                if fault := with_consequences(cause, skill, found, self._context.runtimes):
                    problems.append((explainer, fault))
        return problems

    def _wanted(self, skill: Skill, problems: Problems) -> Problems:
        ignores = Ignores(skill)
        return [(rule, problem) for rule, problem in problems if self._is_wanted(skill, rule, problem, ignores)]

    def _is_wanted(self, skill: Skill, rule: Rule[Any], problem: Problem, ignores: Ignores) -> bool:
        return self._severity(rule, skill, problem) is not Severity.OFF and not ignores.cover(rule.id, problem.span)

    def _finding(self, skill: Skill, rule: Rule[Any], problem: Problem) -> Finding:
        finding = locate(skill, problem, rule.id, self._severity(rule, skill, problem))
        return finding._replace(fingerprint=fingerprint(skill, problem)) if self._fingerprints else finding

    def _severity(self, rule: Rule[Any], skill: Skill, problem: Problem) -> Severity:
        for patterns, rules in self._by_path:
            if rule.id in rules and patterns and patterns.verdict(skill.place.path):
                return Severity(rules[rule.id])
        if rule.id in self._severities:
            return Severity(self._severities[rule.id])
        is_opted_in = rule.severity is Severity.OFF and rule.id in self._selected
        return Severity.WARNING if is_opted_in or (problem.mild and rule.severity is Severity.ERROR) else rule.severity
