"""skilllint's hooks, spliced into a `.pre-commit-config.yaml` so that every other byte stays."""

import json
import os
import shlex
import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from importlib.metadata import distribution
from typing import Any

import yaml

from skilllint.errors import UsageError
from skilllint.schema import shipped
from skilllint.skills.limits import OverLimit
from skilllint.skills.lines import line_end, line_start
from skilllint.skills.model import Field
from skilllint.skills.paths import shown
from skilllint.skills.yaml_tree import InvalidYaml, Parser

HOOK_CONFIG = ".pre-commit-config.yaml"


def with_hooks(path: str, arguments: Mapping[str, Sequence[str]]) -> bytes | None:
    """The file with these hooks added, by id. None if it already has one of skilllint's."""
    repository = _repository(arguments)
    try:
        text = _read(path)
        root = _root(text)
        repos = root.at(["repos"]) if root and "repos" in root.value else None
        known = [hook.get("id", "") for repo in (repos and repos.value) or () for hook in repo["hooks"]]
        if any(hook_id.startswith("skilllint") for hook_id in known):
            return None
        result = _spliced(text, repos, repository)
        before, after = root.value if root else {}, _root(result)
        if after and after.value == before | {"repos": [*(before.get("repos") or ()), repository]}:
            return result.encode()
    except (OSError, ValueError, InvalidYaml, OverLimit, TypeError, KeyError, AttributeError):
        pass
    raise UsageError(f"Cannot add the hooks to {shown(path)}. Check it with `pre-commit validate-config`.")


def _read(path: str) -> str:
    if not os.path.exists(path):
        return ""
    with open(path, encoding="utf-8", newline="") as file:
        return file.read()


def _root(text: str) -> Field | None:
    root = Parser(text, lenient=True).parse((int(text.startswith("\ufeff")), len(text)))
    return root if root and root.value is not None else None


def _spliced(text: str, repos: Field | None, repository: dict[str, Any]) -> str:
    line_break = "\r\n" if "\r\n" in text else "\n"

    def block(indent: int) -> str:
        dumped = yaml.safe_dump([repository], sort_keys=False, default_flow_style=None, width=200)
        return ("\n" + textwrap.indent(dumped, " " * indent).rstrip()).replace("\n", line_break)

    if repos is None:
        return text + line_break * (not text.endswith("\n") and bool(text)) + "repos:" + block(2) + line_break
    start, end = repos.span
    if repos.value and text[start] == "[":
        last = repos.at([len(repos.value) - 1]).span[1]
        return f"{text[:last]}, {json.dumps(repository)}{text[last:]}"
    after = line_end(text, end)
    if not repos.value:
        return text[:start].rstrip(" ") + text[end:after] + block(2) + text[after:]
    return text[:after] + block(start - line_start(text, start)) + text[after:]


def local_command() -> str | None:
    """What the hooks run, unless pre-commit can install skilllint itself from the git URL that it came from."""
    if "vcs_info" in _origin():
        return None
    return "skilllint" if shutil.which("skilllint") else f"{shlex.quote(sys.executable)} -m skilllint"


def _origin() -> Any:
    return json.loads(distribution("skilllint-toolkit").read_text("direct_url.json") or "{}")


def _repository(arguments: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    hooks = [{"id": hook_id} | ({"args": [*map(str, args)]} if args else {}) for hook_id, args in arguments.items()]
    if (command := local_command()) is None:
        origin = _origin()
        return {"repo": origin["url"], "rev": origin["vcs_info"]["commit_id"], "hooks": hooks}
    with open(shipped(".pre-commit-hooks.yaml"), encoding="utf-8") as file:
        manifest = {hook["id"]: hook for hook in yaml.safe_load(file)}
    local = [
        {key: value for key, value in manifest[hook["id"]].items() if key != "description"}
        | {"entry": manifest[hook["id"]]["entry"].replace("skilllint", command, 1), "language": "system"}
        | hook
        for hook in hooks
    ]
    return {"repo": "local", "hooks": local}
