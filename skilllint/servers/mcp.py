"""The MCP server. Its tools' docstrings are what the agent reads."""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from threading import Lock
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from skilllint import __version__, api
from skilllint.engine.searching import read_whole, search_view
from skilllint.errors import UsageError
from skilllint.pitfalls.registry import Registry
from skilllint.reports.as_json import as_data, assessment_data, budget_data, scaffold_data
from skilllint.schema import encodable
from skilllint.skills.bounds import confined
from skilllint.skills.paths import absolute

Answer = dict[str, Any]
_MOST_SKILLS = 30


class Tools:
    def __init__(self, roots: Sequence[str], config_file: str | None) -> None:
        self._roots, self._config_file, self._cache = [*map(absolute, roots)], config_file, api.SkillCache()

    def check_skill(self, path: str | None = None, text: str | None = None, tasks: list[str] | None = None) -> Answer:
        """Will this skill load, fit in the catalog and be found? Each finding has its mend in `help`.

        Give the `path` of a saved SKILL.md or its folder, or the whole `text` of a draft, which is not saved. Give both
        to try a new text for a saved skill. `tasks` are phrases that a user would type, to rank the skill on.
        """
        return assessment_data(api.assess(path, text=text, tasks=tasks or (), **self._shared(path)))

    def new_skill(
        self,
        name: str,
        description: str,
        body: str | None = None,
        tasks: list[str] | None = None,
        folder: str | None = None,
    ) -> Answer:
        """Save a new skill, unless it has errors: then `written` is empty and `findings` has the mends.

        `name` is lower-case words joined by hyphens. `description` is one line of at most 160 characters, in the users'
        language, with the task's words first. `body` is the Markdown instructions. `tasks` are phrases that a user
        would type. `folder` is the skills folder, if not the usual one. Nothing is overwritten.
        """
        return scaffold_data(
            api.new(name, description, tasks=tasks or (), folder=folder, body=body, **self._shared(folder))
        )

    def catalog_budget(
        self, runtime: str | None = None, budget: int | None = None, limit: int = _MOST_SKILLS
    ) -> Answer:
        """What do the skills cost in the catalog, how many fit, and what would make room?

        `runtime` is openclaw, claude-code, codex, opencode or gemini. `skills` has the `limit` costliest.
        """
        answer = budget_data(
            api.budget(*self._roots, runtime=runtime, budget=budget, allow_empty=True, **self._shared())
        )
        costliest = sorted(answer["skills"], key=lambda skill: -skill["cost"])[: max(0, limit)]
        remedies = [remedy["message"] for remedy in answer["remedies"]]
        skills = [
            {key: skill[key] for key in ("name", "path", "status", "reason", "cost", "shown")} for skill in costliest
        ]
        return answer | {"skills": skills, "remedies": remedies}

    def skills_search(self, query: str, limit: int = 5) -> Answer:
        """Find skills by their words, as OpenClaw's search ranks them. `near_misses` says why others were not found."""
        return dict(as_data(api.search(query, *self._roots, limit=limit, allow_empty=True, **self._shared())))

    def skills_read(self, name: str) -> Answer:
        """The whole SKILL.md of the skill with exactly this name."""
        path, content = read_whole(search_view(self._roots, allow_empty=True, **self._shared()), name)
        return {"name": name, "path": path, "content": content}

    def why_skill(self, name: str, task: str | None = None, runtime: str | None = None) -> Answer:
        """Why would an agent not use this skill? Gives the first cause and remedies. `task` is the user's words."""
        return dict(
            as_data(api.why(name, *self._roots, task=task, runtime=runtime, allow_empty=True, **self._shared()))
        )

    def record_pitfall(self, context: str, pattern: str, fix: str) -> Answer:
        """Remember a mistake for later conversations, on any subject: the task, what went wrong, and what mended it."""
        return dict(as_data(Registry().add(context, pattern, fix)))

    def query_pitfalls(self, context: str, limit: int = 5) -> Answer:
        """What went wrong before in a task like this? Ask before you start."""
        return dict(as_data(Registry().search(context, limit)))

    def _shared(self, path: str | None = None) -> dict[str, Any]:
        """The config is read for each call, so that edits to it count."""
        config = api.load_config(self._config_file) if self._config_file else api.find_config([path or self._roots[0]])
        return {"config": config, "cache": self._cache}


def build_server(roots: Sequence[str], config_file: str | None = None) -> MCPServer:
    server, tools, lock = MCPServer("skilllint", version=__version__), Tools(roots, config_file), Lock()

    def guarded(tool: Callable[..., Answer]) -> Callable[..., Answer]:
        @wraps(tool)
        def call(**arguments: Any) -> Answer:
            try:
                with lock, confined(roots):
                    return dict(encodable(tool(**arguments)))
            except UsageError as error:
                raise ToolError(encodable(str(error))) from None

        return call

    for name, tool in inspect.getmembers(tools, inspect.ismethod):
        if not name.startswith("_"):
            hints = ToolAnnotations(read_only_hint=name not in ("new_skill", "record_pitfall"), destructive_hint=False)
            server.tool(description=inspect.getdoc(tool), annotations=hints)(guarded(tool))
    return server
