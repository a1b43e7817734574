"""What OpenClaw's tool policy takes from an agent. Policies by provider, sender and sandbox are not read."""

from fnmatch import fnmatchcase
from typing import Any

from skilllint.language.quoting import series
from skilllint.runtimes.catalog import Denials
from skilllint.runtimes.openclaw.fields import string_list
from skilllint.runtimes.settings import typed

_SKILL_GROUPS = ("group:agents", "group:openclaw")
_GROUPS = {"read": ("group:fs",), "skills_read": _SKILL_GROUPS, "skills_search": _SKILL_GROUPS}
_PROFILES_WITHOUT_THEM = ("minimal", "messaging")


def denials(config: dict[str, Any], agent: str) -> Denials:
    read, skills_read, search = (_denied_by(config, agent, tool) for tool in _GROUPS)
    keys = " and ".join(dict.fromkeys([read, skills_read]))
    needed = {"read": read if skills_read else "", "skills_search": search}
    mends = [_mend(tool, key) for tool, key in needed.items() if key]
    return Denials(
        catalog=f"both `read` and `skills_read` are denied by {keys}" if read and skills_read else "",
        search=f"`skills_search` is denied by {search}" if search else "",
        mend=f"In openclaw.json, {series(mends)}." if mends else "",
    )


def _mend(tool: str, key: str) -> str:
    """`alsoAllow` widens a profile or an `allow`, but `deny` wins over it."""
    scope, _, kind = key.rpartition(".")
    return f"take what covers `{tool}` out of {key}" if kind == "deny" else f"add `{tool}` to {scope}.alsoAllow"


def _denied_by(config: dict[str, Any], agent: str, tool: str) -> str:
    """The config key that takes the tool away, if any. Each level can only narrow the one before."""
    scopes = ("tools", f"agents.entries.{agent}.tools")

    def names(key: str) -> list[str]:
        return [name.lower() for name in string_list(typed(config, key, list[str]()))]

    def covers(key: str) -> bool:
        return any(name in _GROUPS[tool] or fnmatchcase(tool, name) for name in names(key))

    profile = next((f"{scope}.profile" for scope in reversed(scopes) if typed(config, f"{scope}.profile", "")), "")
    granted = next((f"{scope}.alsoAllow" for scope in reversed(scopes) if names(f"{scope}.alsoAllow")), "")
    if profile and typed(config, profile, "") in _PROFILES_WITHOUT_THEM and not (granted and covers(granted)):
        return profile
    for scope in scopes:
        if covers(f"{scope}.deny"):
            return f"{scope}.deny"
        if names(f"{scope}.allow") and not (covers(f"{scope}.allow") or covers(f"{scope}.alsoAllow")):
            return f"{scope}.allow"
    return ""
