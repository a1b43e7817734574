"""The instructions below the front matter."""

from collections.abc import Iterator

from skilllint.language.patterns import compiled
from skilllint.language.quoting import quoted
from skilllint.language.vagueness import is_vague
from skilllint.rules.model import Context, Problem
from skilllint.rules.occurrences import all_of, and_more, matches
from skilllint.runtimes.openclaw.fields import text_of
from skilllint.skills.markdown import code_span_at, fences, is_prose
from skilllint.skills.model import Kind, Skill

MAX_LINES = 500
_TEMPLATE_DESCRIPTION = (
    r"(?i)\W{0,3}(?:(?:todo|tbd|fixme)(?:\W*$|(?<!(?-i:Todo))(?::| -))"
    r"|replace (?:this |me )?with (?:a |the |your )?description"
    r"|(?:an? )?(?:brief|short|clear|one-line) description(?: of (?:what )?(?:this|the|your) skill|\W*$)"
    r"|(?:describe )?what (?:this|the|your) skill does\b|(?:your |skill )*description(?: goes)? here"
    r"|(?:description|placeholder)\W*$|lorem ipsum dolor)"
)
_BANG = r"!(?<!\S!)`(?=[^`]++`)"
_TEMPLATE_SLOT = r"\[TODO: [^\]\n]{10,400}+\]?(?![(\[])"


def body_empty(skill: Skill, context: Context) -> Iterator[Problem]:
    """Nothing follows the front matter.

    The agent picks the skill by its description, and then finds no instructions. A skill that only sends its command
    to a tool, or only sets hooks, needs none.

    Bad:
    ```markdown
    ---
    name: merge-pdf
    description: Merge PDF files into one document
    ---
    ```
    Good:
    ```markdown
    ---
    name: merge-pdf
    description: Merge PDF files into one document
    ---
    Ask which files, and in which order.
    ```
    """
    if not skill.body_start or compiled(r"\S").search(skill.text, skill.body_start):
        return
    if skill.description and not skill.has(Kind.UNCLOSED) and not _acts_without_body(skill):
        yield Problem(
            None,
            "The skill has no body, so the agent that picks it gets no instructions.",
            "Write the steps below the closing `---`.",
        )


def body_too_long(skill: Skill, context: Context) -> Iterator[Problem]:
    """The body has more than 500 lines.

    The agent reads all of it on every use. The Agent Skills specification advises moving detail to other files.

    Bad:
    ```sh
    seq 500 >> SKILL.md
    ```
    Good:
    ```sh
    tail -n 500 SKILL.md > pages.md && head -n 5 SKILL.md > short && mv short SKILL.md
    ```
    """
    lines = skill.text.count("\n", skill.body_start, -1) + 1
    if skill.body_start and lines > MAX_LINES:
        yield Problem(
            None,
            f"The body has {lines:,} lines, over the advised {MAX_LINES}. The agent reads them all on every use.",
            "Move detail to files beside the skill, and link to them.",
        )


def template_leftover(skill: Skill, context: Context) -> Iterator[Problem]:
    """Text from a skill template was never replaced.

    That is a description such as `TODO: ...` or `What this skill does`, or a line of the body that begins `[TODO: `.
    A description that `description-vague` reports is left to it. The word TODO elsewhere is fine.

    Bad:
    ```yaml
    description: "TODO: explain the task, its inputs and its limits, and list typical phrases"
    ```
    Good:
    ```yaml
    description: Merge PDF files into one document
    ```
    """
    spans = [
        slot.span()
        for slot in matches(_TEMPLATE_SLOT, skill, "[TODO: ")
        if skill.text[slot.start() - 1] == "\n" and is_prose(skill, slot.start())
    ]
    description = skill.description
    if description and is_template(description.value) and not is_vague(skill.label, description.value):
        spans.insert(0, description.span)
    if spans:
        yield Problem(
            spans[0],
            f"{quoted(skill.source(spans[0]))} is left from a template, and the agent reads it as part of the skill."
            + and_more(spans),
            "Replace it with the skill's own words, or remove it.",
            evidence=all_of(skill, spans),
        )


def code_fence_unclosed(skill: Skill, context: Context) -> Iterator[Problem]:
    """A code fence is opened and never closed.

    All that follows reads as sample code, not as instructions. Only a body with an odd number of fences is judged, so
    a sample that nests one block in another is left alone.

    Bad:
    ```sh
    printf '~~~\\nqpdf --empty --pages a.pdf b.pdf -- out.pdf\\n' >> SKILL.md
    ```
    Good:
    ```sh
    echo '~~~' >> SKILL.md
    ```
    """
    if not skill.body_start or not (skill.count_in_body("```") % 2 or skill.count_in_body("~~~") % 2):
        return
    if (blocks := fences(skill)) and not (last := blocks[-1]).closed:
        end = last.start + len(last.mark)
        if compiled(r"\n\s*+\S").search(skill.text, end, end + 1000):  # a stray fence at the very end hides nothing
            yield Problem(
                (last.start, end),
                "This code fence is never closed, so the agent may take the rest of the file for sample code.",
                "Close the block. If this line is meant to close one, look for a missing or nested fence above it.",
            )


def command_unintended(skill: Skill, context: Context) -> Iterator[Problem]:
    """A `!` before a backtick makes Claude Code run text that is no command.

    Where `!` begins a line or follows white space, Claude Code runs all from the backtick after it to the next one
    in a shell, before the agent sees the skill. It does so inside code spans too, and only those are reported.

    Bad:
    ```sh
    echo 'Mark a sound file `ok !` and a broken one `bad ?`.' >> SKILL.md
    ```
    Good:
    ```sh
    sed -i.bak 's/ok !/ok!/' SKILL.md && rm SKILL.md.bak
    ```
    """
    bangs = [bang for bang in matches(_BANG, skill, "!`") if code_span_at(skill.text, bang.start())]
    if bangs and context.has_runtime("claude-code"):
        yield Problem(
            bangs[0].span(),
            "Claude Code takes this `!` and backtick for the start of a shell command, and tries to run the text up to "
            f"the next backtick when the skill is invoked.{and_more(bangs)}",
            "Reword it so that no backtick follows the `!`, or no space comes before it.",
            evidence=all_of(skill, (match.span() for match in bangs)),
        )


def is_template(description: str) -> bool:
    return bool(compiled(_TEMPLATE_DESCRIPTION).match(description))


def _acts_without_body(skill: Skill) -> bool:
    return "hooks" in skill.fields or text_of(skill, "command-dispatch").lower() == "tool"
