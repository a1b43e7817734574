"""The JSON Schemas, and validation against them."""

import json
import os
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jsonschema_rs import ValidationError, Validator

_PACKAGE = os.path.dirname(__file__)


def shipped(path: str) -> str:
    """A file from the top of the repository. A wheel has it inside the package, and a checkout beside it."""
    return f"{_PACKAGE}/{path}" if os.path.exists(f"{_PACKAGE}/{path}") else f"{os.path.dirname(_PACKAGE)}/{path}"


@cache
def load_schema(name: str) -> dict[str, Any]:
    with open(shipped(f"schemas/{name}.schema.json"), encoding="utf-8") as file:
        schema: dict[str, Any] = json.load(file)
    return schema


def violations(name: str, instance: Any) -> list["ValidationError"]:
    return list(_validator(name).iter_errors(encodable(instance)))


def encodable(data: Any) -> Any:
    """Only what JSON in UTF-8 can hold: no TOML date, and no half of a surrogate pair, as in a file's odd name."""
    return json.loads(json.dumps(data, default=str, ensure_ascii=False).encode(errors="replace"))


def subschema(name: str, path: list[str | int]) -> dict[str, Any]:
    schema: Any = load_schema(name)
    for step in path:
        schema = schema[int(step) if isinstance(schema, list) else step]
    return dict(schema)


@cache
def _validator(name: str) -> "Validator":
    from jsonschema_rs import validator_for

    return validator_for(load_schema(name))
