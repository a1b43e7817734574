"""Front matter that is not valid YAML."""

import json
import re

from skilllint.language.quoting import quoted
from skilllint.rules.mending import DELETE_COMMA, indenting, quoting, replacing, untabbing
from skilllint.rules.model import Problem
from skilllint.skills.model import MERGE_CONFLICT, Irregularity, Skill

QUOTE_HELP = "Put the whole value in double quotes."
_SURROGATE_PAIR = r"(?i)(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"


def duplicate_key(skill: Skill, found: Irregularity) -> Problem:
    """A key appears twice in one mapping.

    Bad:
    ```yaml
    license: MIT
    license: Apache-2.0
    ```
    Good:
    ```yaml
    license: MIT
    ```
    """
    return Problem(found.span, f"The key {quoted(found.detail)} appears twice.", "Keep one of the two.")


def tab_indent(skill: Skill, found: Irregularity) -> Problem:
    """A line is indented with a tab, which YAML forbids.

    Bad:
    ```sh
    printf -- '---\\nname: merge-pdf\\ndescription: Merge PDF files\\ntags:\\n\\t- pdf\\n---\\n' > SKILL.md
    ```
    Good:
    ```sh
    expand -t 2 SKILL.md > new && mv new SKILL.md
    ```
    """
    return Problem(found.span, "The line is indented with a tab.", "Indent with spaces.", untabbing(skill))


def bad_indent(skill: Skill, found: Irregularity) -> Problem:
    """A line's indentation fits nothing above it.

    Bad:
    ```yaml
    compatibility: "Needs qpdf
    and Python"
    ```
    Good:
    ```yaml
    compatibility: "Needs qpdf
      and Python"
    ```
    """
    return Problem(
        found.span,
        f"The indentation of this line does not fit {quoted(found.key)}.",
        "Line a key up with its siblings, and indent the further lines of a value deeper than its key.",
        indenting(skill, found),
    )


def key_colon(skill: Skill, found: Irregularity) -> Problem:
    """A key's colon is full-width, or has no space after it.

    Bad:
    ```yaml
    license:MIT
    ```
    Good:
    ```yaml
    license: MIT
    ```
    """
    faults = {"：": "is full-width", ":": "has no space after it"}
    fault = faults.get(skill.source(found.span), "has a no-break or full-width space after it")
    has_space = found.span and skill.text.startswith((" ", "\r", "\n"), found.span[1])
    fix = replacing("Mend the colon", found.span, ":" if has_space else ": ")
    return Problem(
        found.span, f"The colon after {quoted(found.key)} {fault}.", "Write an ASCII colon and a space.", fix
    )


def unquoted_colon(skill: Skill, found: Irregularity) -> Problem:
    """An unquoted value holds a colon and a space, or ends with a colon.

    YAML takes that for a second key. Where every configured runtime repairs it, this is a warning: a strict
    loader still drops the skill.

    Bad:
    ```yaml
    description: Merge PDF files: invoices, scans and slides
    ```
    Good:
    ```yaml
    description: "Merge PDF files: invoices, scans and slides"
    ```
    """
    return Problem(
        found.span, f"The unquoted colon in {quoted(found.key)} is not valid YAML.", QUOTE_HELP, quoting(skill, found)
    )


def unquoted_indicator(skill: Skill, found: Irregularity) -> Problem:
    """An unquoted value starts with a character that YAML reserves, such as `[`, `*`, `@` or a backtick.

    Bad:
    ```yaml
    argument-hint: [first] [second]
    ```
    Good:
    ```yaml
    argument-hint: "[first] [second]"
    ```
    """
    character = skill.source(found.span)
    named = "a backtick" if character == "`" else quoted(character)
    message = f"A value in {quoted(found.key)} starts with {named} and has no quotes, which is not valid YAML."
    fix = quoting(skill, found)
    is_list = not fix and character in ("[", "{")
    return Problem(found.span, message, "Put each of its items in double quotes." if is_list else QUOTE_HELP, fix)


def broken_quote(skill: Skill, found: Irregularity) -> Problem:
    """A quoted value is not closed, or goes on after its closing quote.

    Bad:
    ```yaml
    compatibility: "qpdf" 11 or later
    ```
    Good:
    ```yaml
    compatibility: '"qpdf" 11 or later'
    ```
    """
    fix = quoting(skill, found)
    if found.detail:
        return Problem(found.span, f"A quote in {quoted(found.key)} is not closed.", "Add the closing quote.", fix)
    return Problem(
        found.span,
        f"A value in {quoted(found.key)} goes on after its closing quote, which is not valid YAML.",
        f"{fix.title}." if fix and fix.title == DELETE_COMMA else "Enclose the whole value in the other kind of quote.",
        fix,
    )


def bad_escape(skill: Skill, found: Irregularity) -> Problem:
    r"""A backslash in double quotes starts no escape that YAML knows.

    Bad:
    ```yaml
    compatibility: "Reads C:\Users"
    ```
    Good:
    ```yaml
    compatibility: 'Reads C:\Users'
    ```
    """
    message = f"{quoted(skill.source(found.span))} in {quoted(found.key)} is not a valid escape."
    return Problem(found.span, message, "Use single quotes, or double the backslash.", quoting(skill, found))


def surrogate_escape(skill: Skill, found: Irregularity) -> Problem:
    r"""An emoji is escaped as a UTF-16 surrogate pair, as JSON writers do. Not every YAML library takes that.

    Bad:
    ```yaml
    description: "Merge PDF files \ud83d\udcc4"
    ```
    Good:
    ```yaml
    description: "Merge PDF files 📄"
    ```
    """
    source = re.sub(_SURROGATE_PAIR, lambda pair: json.loads(f'"{pair[0]}"'), skill.source(found.span))
    fix = replacing("Write the character itself", found.span, source)
    return Problem(found.span, f"{quoted(found.key)} has a surrogate escape.", "Write the character itself.", fix)


def header_not_mapping(skill: Skill, found: Irregularity) -> Problem:
    """The front matter holds a list or bare text where keys belong.

    Bad:
    ```markdown
    ---
    - name: merge-pdf
    - description: Merge PDF files into one document
    ---
    ```
    Good:
    ```markdown
    ---
    name: merge-pdf
    description: Merge PDF files into one document
    ---
    ```
    """
    return Problem(found.span, "This line of the front matter has no key.", "Write each line as `key: value`.")


def yaml_invalid(skill: Skill, found: Irregularity) -> Problem:
    """The front matter is not valid YAML, for a reason that no other rule names.

    Bad:
    ```yaml
    metadata: {"openclaw": {"emoji": "📄"}
    ```
    Good:
    ```yaml
    metadata: {"openclaw": {"emoji": "📄"}}
    ```
    """
    if found.detail == MERGE_CONFLICT:
        return Problem(found.span, "This line marks a merge conflict.", "Keep one side, and delete the marks.")
    where = quoted(found.key) if found.key else "The front matter"
    message = f"{where} is not valid YAML: {found.detail}."
    return Problem(found.span, message, "Check its brackets, commas and quotes. If it is plain text, quote all of it.")
