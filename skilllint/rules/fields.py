"""The other keys of the front matter, judged by `schemas/frontmatter.schema.json`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from skilllint.errors import nearest
from skilllint.language.quoting import quoted
from skilllint.rules.consequences import clause
from skilllint.rules.mending import respelling
from skilllint.rules.model import Context, Problem
from skilllint.runtimes.javascript import stringify
from skilllint.runtimes.openclaw.fields import MANIFEST_KEYS, metadata_of
from skilllint.schema import load_schema, subschema, violations
from skilllint.skills.model import Field, Skill, Style

_SCHEMA = "frontmatter"
_CLOSE = 0.88
_OWN_RULES = frozenset({"name", "description"})
Path = Sequence[str | int]


def field_invalid(skill: Skill, context: Context) -> Iterator[Problem]:
    """A key that a runtime reads has a value that it does not understand, and passes over without a word.

    An installer of a kind that has no counterpart in OpenClaw is only a warning.

    Bad:
    ```yaml
    metadata:
      openclaw:
        os: [macos]
    ```
    Good:
    ```yaml
    metadata:
      openclaw:
        os: [darwin]
    ```
    """
    if skill.fields.keys() <= _OWN_RULES:
        return
    data = {key: value for key, value in _as_read(skill, context).items() if not _is_surely_valid(key, value)}
    reported = set()
    for error in violations(_SCHEMA, data) if data else ():
        path = error.instance_path
        if not path or tuple(path) in reported:
            continue
        reported.add(tuple(path))
        schema = subschema(_SCHEMA, error.schema_path[:-1])
        effect = clause(_readers(str(path[0]), context), schema.get("x-effect", "ignores it"))
        if error.kind.name == "required":
            key = error.kind.as_dict()["property"]
            yield Problem(_field_at(skill, path).span, f"{_dotted(path)} has no `{key}`. {effect}.", f"Add `{key}`.")
            continue
        written = error.instance if isinstance(error.instance, str) else stringify(error.instance)
        meant = schema.get("x-meant", {}).get(written.lower()) or nearest(written, schema.get("enum", ()), 0.8)
        otherwise = f", or {schema['x-otherwise']}" if "x-otherwise" in schema else ""
        yield Problem(
            _field_at(skill, path).span,
            f"{_dotted(path)} is {quoted(written)}, not {schema.get('x-expected', 'text')}. {effect}.",
            f"Write `{meant}`."
            if meant
            else f"Write {schema.get('x-expected', 'it as text, in double quotes')}{otherwise}.",
            respelling(skill, _field_at(skill, path).span, written, meant, safe=False) if meant else None,
            mild=not meant and schema.get("x-optional", False),
        )


def key_ignored(skill: Skill, context: Context) -> Iterator[Problem]:
    """A key is nearly one that a runtime reads, and so has no effect.

    Other unknown keys are never reported.

    Bad:
    ```yaml
    disable_model_invocation: true
    ```
    Good:
    ```yaml
    disable-model-invocation: true
    ```
    """
    if skill.fields.keys() <= _OWN_RULES:
        return
    data = {key: field.value for key, field in skill.fields.items()} | _as_read(skill, context)
    for path, meant in _near_misses(data, (), ()):
        if readers := _readers(str(path[0]) if path[1:] else meant, context):
            message = f"{_dotted(path)} is not `{meant}`. {clause(readers, 'ignores it')}."
            span, written = _field_at(skill, path).key_span, str(path[-1])
            fix = respelling(skill, span, written, meant, safe=bool(nearest(written, [meant], _CLOSE)))
            is_idle = meant in MANIFEST_KEYS and not _has_effect(data["metadata"][path[-1]])
            yield Problem(span, message, f"Rename the key to `{meant}`.", fix, mild=is_idle)


def metadata_unreadable(skill: Skill, context: Context) -> Iterator[Problem]:
    """`metadata` has settings for OpenClaw in a form that it cannot parse.

    When the line of `metadata:` has a second colon, OpenClaw reads that line alone, as JSON5, where every string
    needs quotes. If that fails, the skill's requirements are gone and it is offered where it cannot run.

    Bad:
    ```yaml
    metadata: {openclaw: {os: [darwin]}}
    ```
    Good:
    ```yaml
    metadata: {"openclaw": {"os": ["darwin"]}}
    ```
    """
    field = skill.fields.get("metadata")
    if not field or field.style is Style.BROKEN or not context.has_runtime("openclaw"):
        return
    is_json = isinstance(field.value, str) and field.value.lstrip().startswith("{")
    has_settings = (is_json or isinstance(field.value, dict)) and any(key in field.value for key in MANIFEST_KEYS)
    if has_settings and metadata_of(skill) is None:
        yield Problem(
            field.span,
            "`metadata` is not valid JSON5 as OpenClaw reads it. OpenClaw ignores all of it, requirements included.",
            "Write it as indented YAML below the key, or as JSON on one line.",
        )


def _as_read(skill: Skill, context: Context) -> dict[str, Any]:
    """The values of the keys that a configured runtime reads."""
    return {
        key: metadata_of(skill) if key == "metadata" else field.value
        for key, field in skill.fields.items()
        if field.style is not Style.BROKEN and field.value is not None and _readers(key, context)
    }


def _readers(key: str, context: Context) -> list[str]:
    ids = load_schema(_SCHEMA)["properties"].get(key, {}).get("x-runtimes", ())
    return [runtime.title for runtime in context.runtimes if runtime.id in ids] if ids else []


def _is_surely_valid(key: str, value: Any) -> bool:
    """Values that the schema plainly has nothing against. It spares most checks the validator's start-up."""
    schema = load_schema(_SCHEMA)["properties"][key]
    if "$ref" in schema:
        return isinstance(value, bool) and "boolean" in subschema(_SCHEMA, schema["$ref"].split("/")[1:])["type"]
    if "type" not in schema:
        return not isinstance(value, dict) or value.keys().isdisjoint(schema.get("properties", ()))
    return isinstance(value, str) and "string" in schema["type"] and not schema.keys() & {"pattern", "enum"}


def _near_misses(data: Mapping[str, Any], path: Path, at: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    """Unknown keys that resemble a known one which is absent. `at` is the way to the mapping's schema."""
    known = subschema(_SCHEMA, [*at]).get("properties", {})
    for key, value in data.items():
        if key not in known:
            meant = _meant(key, at)
            if meant and meant not in data and not (meant in MANIFEST_KEYS and data.keys() & MANIFEST_KEYS):
                yield (*path, key), meant
        elif isinstance(value, dict):
            below = tuple(known[key]["$ref"].split("/")[1:]) if "$ref" in known[key] else (*at, "properties", key)
            yield from _near_misses(value, (*path, key), below)


@lru_cache(maxsize=4096)
def _meant(key: str, at: tuple[str, ...]) -> str | None:
    schema = subschema(_SCHEMA, [*at])
    known = [name for name, member in schema.get("properties", {}).items() if not member.get("x-exact")]
    return schema.get("x-meant", {}).get(key.lower()) or nearest(key, known, _CLOSE)


def _has_effect(setting: Any) -> bool:
    """Whether anything is set besides how the skill is displayed."""
    if not isinstance(setting, dict):
        return bool(setting)
    return any(_has_effect(value) for key, value in setting.items() if key not in ("emoji", "homepage"))


def _field_at(skill: Skill, path: Path) -> Field:
    return skill.fields[str(path[0])].at(path[1:])


def _dotted(path: Path) -> str:
    return quoted("".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:], 80)
