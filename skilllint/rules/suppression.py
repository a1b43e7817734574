"""Comments that accept a finding."""

from collections.abc import Iterator

from skilllint.errors import nearest
from skilllint.language.quoting import quoted
from skilllint.rules.model import Context, Problem
from skilllint.skills.ignores import ignore_comments, rule_ids
from skilllint.skills.markdown import is_code
from skilllint.skills.model import Skill


def ignore_invalid(skill: Skill, context: Context) -> Iterator[Problem]:
    """An ignore comment names no rule or an unknown one, or is read as part of the description.

    Bad:
    ```yaml
    # skilllint: ignore-file[keyword-frist]
    ```
    Good:
    ```yaml
    # skilllint: ignore-file[keyword-first]
    ```
    """
    for comment in ignore_comments(skill):
        ids = rule_ids(comment)
        if not comment["scope"].startswith(("ignore", "disable")) or is_code(skill, comment.start()):
            continue
        if (text := skill.description) and text.span[0] < comment.start() < text.span[1] and comment[0] in text.value:
            message = "Runtimes read this as part of the description."
            yield Problem(comment.span(), message, "Move it to the line above.")
            return
        if comment["scope"] not in ("ignore", "ignore-file") or not ids:
            yield Problem(
                comment.span(), "This comment accepts nothing.", "Write `ignore[rule-id]` or `ignore-file[rule-id]`."
            )
            return
        if wrong := [rule_id for rule_id in ids if rule_id not in context.rule_ids]:
            meant = nearest(wrong[0], context.rule_ids)
            mend = f"Did you mean `{meant}`?" if meant else "`skilllint rule` lists the rules."
            yield Problem(comment.span(), f"No rule is named {quoted(wrong[0])}.", mend)
            return
