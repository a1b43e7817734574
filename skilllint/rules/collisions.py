"""Skills that get in each other's way."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import attrgetter

from skilllint.language.quoting import quoted, series
from skilllint.language.similarity import near_twins
from skilllint.rules.body import is_template
from skilllint.rules.model import Clash, Context, Summary
from skilllint.runtimes.openclaw.fields import is_off, is_on
from skilllint.runtimes.openclaw.loader import precedence
from skilllint.skills.model import Kind, Skill
from skilllint.skills.paths import shown

_NEVER_FOUND = (Kind.MISNAMED, Kind.LOOSE, Kind.NESTED)
_COMMAND_LENGTH = 32
_OUTCOMES = {
    "openclaw": "keeps only {kept}",
    "claude-code": "goes by their folders",
    "codex": "lists each",
    "opencode": "keeps one by chance",
    "gemini": "keeps one",
}


def name_duplicate(skills: Sequence[Summary], context: Context) -> Iterator[Clash]:
    """Two skills have the same name in one root, or in a project's `skills` and `.agents/skills`.

    A runtime keeps one of them, and says nothing of the other.

    Bad:
    ```sh
    mkdir ../old && cp -r ../merge-pdf ../old
    ```
    Good:
    ```sh
    rm -r ../old
    ```
    """
    consequence = "; ".join(f"{runtime.title} {_OUTCOMES[runtime.id]}" for runtime in context.runtimes)
    for name, group in (shared for members in _by_root(skills) for shared in _sharing(members, attrgetter("name"))):
        winner = max(group, key=lambda skill: precedence(skill.place))
        for skill in group:
            others = [f"`{shown(other.path)}`" for other in group[:4] if other is not skill][:3]
            kept = "this one" if skill is winner else f"`{shown(winner.path)}`"
            users = f"{series(others)}{' and more' * (len(group) > 4)}"
            message = f"The same name {quoted(name)} is also used by {users}. {consequence.format(kept=kept)}."
            yield Clash(skill, "name", message, "Rename or remove all but one.")


def command_duplicate(skills: Sequence[Summary], context: Context) -> Iterator[Clash]:
    """Two different names give the same slash command in OpenClaw.

    The command is the name in lower case, with `_` for all but letters and digits, cut to 32 characters. OpenClaw
    numbers the later skill's command, so the one that users type may run the wrong skill.

    Bad:
    ```sh
    mkdir ../merge_pdf && sed s/merge-pdf/merge_pdf/ SKILL.md > ../merge_pdf/SKILL.md
    ```
    Good:
    ```sh
    rm -r ../merge_pdf
    ```
    """
    if not context.has_runtime("openclaw"):
        return
    for members in _by_root([skill for skill in skills if skill.command]):
        for command, group in _sharing(members, attrgetter("command")):
            for skill, other in _with_rivals(group):
                message = (
                    f"OpenClaw makes the command `/{command}` of this name and of {quoted(other.name, 70)}. "
                    "It numbers one of them, so the command may run the wrong skill."
                )
                mend = f"Make the names differ in a letter or digit within their first {_COMMAND_LENGTH} characters."
                yield Clash(skill, "name", message, mend)


def description_duplicate(skills: Sequence[Summary], context: Context) -> Iterator[Clash]:
    """Two skills in one root have the same description, or nearly.

    A task that matches one matches both, so the agent picks by chance. Descriptions that follow one pattern are fine
    where each has a word of its own, such as a product's name.

    Bad:
    ```sh
    mkdir ../join-pdf && sed 's/merge-pdf/join-pdf/; s/Merge/Join/' SKILL.md > ../join-pdf/SKILL.md
    ```
    Good:
    ```sh
    rm -r ../join-pdf
    ```
    """
    for members in _by_root([skill for skill in skills if skill.description]):
        sharers = _grouped(members, attrgetter("description"))
        twins = near_twins(sharers)
        for text, group in sharers.items():
            if (len(group) == 1 and text not in twins) or is_template(text):
                continue
            for skill, other in _with_rivals(group, sharers[twins[text]] if text in twins else ()):
                message = (
                    f"{quoted(other.name, 70)} has {'' if other.description == text else 'nearly '}the same "
                    f"description, in `{shown(other.path)}`. The agent has nothing to choose between them by."
                )
                yield Clash(skill, "description", message, "Say first what sets each apart, or merge the skills.")


def summary_of(skill: Skill) -> Summary | None:
    """None for a skill that can get in no other's way."""
    place, fields = skill.place, skill.fields
    if not skill.name or (place.irregularities and any(found.kind in _NEVER_FOUND for found in place.irregularities)):
        return None
    is_hidden = "disable-model-invocation" in fields and is_on(skill, "disable-model-invocation")
    description = skill.description.value if skill.description and not is_hidden else ""
    command = "" if "user-invocable" in fields and is_off(skill, "user-invocable") else _command(skill.name.value)
    return Summary(place.path, place.root, skill.name.value, description, command)


def _by_root(skills: Sequence[Summary]) -> list[list[Summary]]:
    """The skills of each root that has several. Runtimes list a project's `skills` and `.agents/skills` together."""
    return [group for _, group in _sharing(skills, lambda skill: skill.root.replace("/.agents/skills", "/skills"))]


def _grouped(skills: Sequence[Summary], key: Callable[[Summary], str]) -> dict[str, list[Summary]]:
    groups = defaultdict(list)
    for skill in skills:
        groups[key(skill)].append(skill)
    return groups


def _sharing(skills: Sequence[Summary], key: Callable[[Summary], str]) -> list[tuple[str, list[Summary]]]:
    return [(shared, group) for shared, group in _grouped(skills, key).items() if len(group) > 1]


def _with_rivals(group: Sequence[Summary], outsiders: Sequence[Summary] = ()) -> Iterator[tuple[Summary, Summary]]:
    """Each member with another of a different name. Equal names are left to `name-duplicate`."""
    rivals = [*islice({skill.name: skill for skill in group}.values(), 2), *outsiders[:2]]
    for skill in group:
        if rival := next((other for other in rivals if other.name != skill.name), None):
            yield skill, rival


def _command(name: str) -> str:
    name = name.lower()
    plain = name.replace("-", "_")
    if not (plain.isascii() and plain.isidentifier()) or "__" in plain:
        plain = re.sub("[^a-z0-9]+", "_", name)
    return plain.strip("_")[:_COMMAND_LENGTH] or "skill"
