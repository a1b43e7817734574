"""Why OpenClaw would leave out a skill that it has loaded."""

import json
import sys
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from skilllint.runtimes.openclaw.fields import manifest_of, string_list
from skilllint.runtimes.settings import json_line, lookup, typed
from skilllint.skills.model import Skill

_ON_BY_DEFAULT = ("browser.enabled", "browser.evaluateEnabled")


class Gate(NamedTuple):
    """The config for one agent. Without an environment, a skill's requirements are taken as met."""

    config: dict[str, Any]
    agent: str
    environment: Mapping[str, str] | None = None

    def objections(self, name: str, skill: Skill | None, *, bundled: bool) -> Iterator[tuple[str, str]]:
        """Each reason, with its mend."""
        manifest = manifest_of(skill) if skill and (self.config or self.environment is not None) else {}
        key = manifest.get("skillKey")
        if not (key and isinstance(key, str)):
            key = (_installed_as(skill) if skill and self.environment is not None else None) or name
        entry = lookup(self.config, "skills", "entries", key)
        if lookup(entry, "enabled") is False:
            yield f"skills.entries.{key}.enabled is false", _set({"skills": {"entries": {key: {"enabled": True}}}})
        allowed = string_list(typed(self.config, "skills.allowBundled", list[str]()))
        if bundled and allowed and key not in allowed and name not in allowed:
            yield "not in skills.allowBundled", f'Add "{key}" to skills.allowBundled in openclaw.json.'
        if self.environment is not None:
            yield from self._missing(manifest, key, self.environment)
        for allowlist in (f"agents.entries.{self.agent}.skills", "agents.defaults.skills"):
            if lookup(self.config, *allowlist.split(".")) is not None:
                if name not in string_list(typed(self.config, allowlist, list[str]())):
                    if allowlist.startswith("agents.entries") and lookup(self.config, "agents", "list"):
                        allowlist = f"the skills of {self.agent} in agents.list"
                    yield f"not in {allowlist}", f'Add "{name}" to {allowlist} in openclaw.json.'
                break

    def _missing(self, manifest: dict[str, Any], key: str, environment: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        entry = lookup(self.config, "skills", "entries", key)
        if (platforms := string_list(manifest.get("os"))) and sys.platform not in platforms:
            yield f"needs the OS {' or '.join(platforms)}", f"If it works here, add `{sys.platform}` to its `os`."
        if manifest.get("always") is True:
            return

        def required(kind: str) -> list[str]:
            return string_list(lookup(manifest, "requires", kind))

        for program in required("bins"):
            if not _on_path(program):
                yield f"needs {program} on PATH", f"Install `{program}`, on the PATH that OpenClaw runs with."
        if (programs := required("anyBins")) and not any(map(_on_path, programs)):
            yield f"needs one of {', '.join(programs)} on PATH", "Install one, on the PATH that OpenClaw runs with."
        for variable in required("env"):
            api_key = lookup(entry, "apiKey") if variable == manifest.get("primaryEnv") else None
            if not any(map(_is_truthy, (environment.get(variable), lookup(entry, "env", variable), api_key))):
                yield f"needs the variable {variable}", _set({"skills": {"entries": {key: {"env": {variable: "..."}}}}})
        for path in required("config"):
            value = lookup(self.config, *filter(None, path.split(".")))
            if not (_is_truthy(value) or (value is None and path in _ON_BY_DEFAULT)):
                yield f"needs the setting {path}", f"Set {path} in openclaw.json."


def _set(config: Mapping[str, Any]) -> str:
    return json_line("openclaw.json", config)


def _on_path(program: str) -> bool:
    import shutil  # 3 ms, and only --installed comes here

    return not {"/", "\0"} & set(program) and shutil.which(program) is not None


def _is_truthy(value: Any) -> bool:
    return isinstance(value, dict | list) or bool(value.strip() if isinstance(value, str) else value)


def _installed_as(skill: Skill) -> str | None:
    """`openclaw skills install` records the key that the skill has in the config."""
    try:
        with open(f"{skill.place.path.rpartition('/')[0]}/.openclaw/source-origin.json", "rb") as origin:
            slug = lookup(json.loads(origin.read(16_384)), "slug")
    except (OSError, ValueError, RecursionError):
        return None
    return slug.strip() if isinstance(slug, str) else None
