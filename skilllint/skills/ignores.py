"""Findings that a comment in the skill accepts."""

import re
from collections.abc import Sequence

from skilllint.skills.lines import line_around
from skilllint.skills.markdown import is_code
from skilllint.skills.memo import once_per_skill
from skilllint.skills.model import Skill, Span

IGNORE_COMMENT = r"skilllint:(?:(?<=# skilllint:)|(?<=<!-- skilllint:)) *(?P<scope>[\w-]*)(?:\[(?P<ids>[\w ,-]*)\])?"
_NEXT_TEXT = r"(?:\s*+(?:#|<!--) skilllint:[^\r\n]*){0,20}\s*+(?=\S)"  # past blank lines and further ignores


@once_per_skill
def ignore_comments(skill: Skill) -> Sequence[re.Match[str]]:
    return [*re.finditer(IGNORE_COMMENT, skill.text)] if skill.holds("skilllint:") else ()


def rule_ids(comment: re.Match[str]) -> list[str]:
    return re.findall(r"[\w-]+", comment["ids"] or "")


class Ignores:
    """`ignore[ids]` covers its own line or, alone on a line, the next that is not blank.

    The line of a key stands for all of its value. `ignore-file` covers all, unless it is only shown in code.
    """

    def __init__(self, skill: Skill) -> None:
        self._spans: dict[str, list[Span]] = {}
        self._whole: set[str] = set()
        text, comments = skill.text, ignore_comments(skill)
        value_ends = {field.key_span[0]: field.span[1] for field in skill.fields.values()} if comments else {}
        for comment in comments:
            start, end = line_around(text, comment.start())
            is_alone = text[start : comment.start()].strip() in ("#", "<!--")
            if is_alone and (following := re.compile(_NEXT_TEXT).match(text, end)):
                start, end = line_around(text, following.end())
            if comment["scope"] == "ignore-file" and not is_code(skill, comment.start()):
                self._whole.update(rule_ids(comment))
            elif comment["scope"] == "ignore":
                for rule_id in rule_ids(comment):
                    self._spans.setdefault(rule_id, []).append((start, max(end, value_ends.get(start, 0))))

    def cover(self, rule_id: str, span: Span | None) -> bool:
        if rule_id in self._whole:
            return True
        first, last = span or (-1, -1)
        return any(start <= last and first <= end for start, end in self._spans.get(rule_id, ()))
