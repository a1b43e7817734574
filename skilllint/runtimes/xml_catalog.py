"""The catalog of OpenCode and Gemini CLI: every skill in full, unescaped, with no budget."""

from collections.abc import Sequence

from skilllint.errors import UsageError
from skilllint.runtimes.catalog import Catalog, Entry, Request, Scene, Settings, Status

UNIT = "characters"
measure = len


def full_form(entry: Entry) -> str:
    fields = {"name": entry.name, "description": entry.description, "location": entry.location}
    return "  <skill>\n" + "".join(f"    <{tag}>{text}</{tag}>\n" for tag, text in fields.items()) + "  </skill>\n"


def list_all(entries: Sequence[Entry], intro: int) -> Catalog:
    listed = [entry._replace(shown=entry.description) for entry in entries if entry.status is Status.FULL]
    text = f"<available_skills>\n{''.join(map(full_form, listed))}</available_skills>" if listed else ""
    used = intro + len(text) if listed else 0
    return Catalog(
        [*listed, *(e for e in entries if e.status is not Status.FULL)], None, used, used, None, lambda: text
    )


def window_note(title: str, request: Request) -> tuple[str, ...]:
    return (f"The context window plays no part in {title}'s catalog.",) if request.context_window else ()


def without_caps(scene: Scene) -> Settings:
    return {}


def budget_setting(scene: Scene, budget: int) -> Settings:
    raise UsageError(
        "OpenCode and Gemini CLI have no budget to set: they list every skill in full. "
        "Leave out --budget, or the config's `budget`, which is for the first of its `runtimes`."
    )
