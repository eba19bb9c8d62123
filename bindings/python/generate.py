"""Writes soroi/reports.py, _commands.py and _methods.py from the JSON schema on standard input."""

import json
import keyword
import sys
import textwrap
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

HEADER = '"""{} Generated from the JSON schema by bindings/generate; do not edit."""\n\n'
HEADER += "from __future__ import annotations\n"
FUNCTION_NAMES = {"eval": "evaluate", "rules": "describe", "round": "play_round"}
POSITIONAL = {"cards", "hands", "ranges"}
REQUIRED = {("tune", "aim"), ("tune", "chance")}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
# The field that holds each table's rows.
ROWS = {
    "Comparison": "hands",
    "DealReport": "deals",
    "EquityReport": "players",
    "EquityRow": "hands",
    "HoldReport": "holds",
    "HoldRow": "hands",
    "OddsReport": "hands",
    "PaybackReport": "hands",
    "ReachReport": "reaches",
    "RoundReport": "seats",
    "RulesReport": "hands",
    "ShowdownReport": "players",
    "SimulateReport": "hands",
}
# The types whose chances soroi/_chances.py makes exact.
EXACT = {"OddsRow", "VsRow", "HoldOutcome", "ReachRow"}
# Errors become exceptions, and these others belong to requests.
NOT_REPORTS = {"ApiError", "ApiErrorKind", "ApiFault", "Settings", "RulesSource", "RoundAction", "Digits"}
REFERENCES = {"Digits": "int", "RulesSource": "RulesLike", "RoundAction": "Mapping[str, Any]"}


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def docstring(paragraphs: list[str], depth: int) -> str:
    indent = "    " * depth
    wrapped = [textwrap.fill(" ".join(text.split()), 110 - len(indent)) for text in paragraphs]
    body = "\n\n".join(wrapped) + ("\n" if len(wrapped) > 1 else "")
    return textwrap.indent(f'"""{body}"""', indent) + "\n"


def annotation(schema: Schema | bool, is_request: bool) -> str:
    if isinstance(schema, bool):
        return "Any"
    if "$ref" in schema:
        name: str = schema["$ref"].rsplit("/", 1)[1]
        return REFERENCES.get(name, name)
    if "anyOf" in schema:
        return " | ".join(annotation(choice, is_request) for choice in schema["anyOf"])
    if "enum" in schema or "oneOf" in schema:
        values = schema.get("enum") or [choice["const"] for choice in schema["oneOf"]]
        return f"Literal{[value for value in values if value is not None]}" + (" | None" if None in values else "")

    def of_type(name: str) -> str:
        if name == "array":
            item = annotation(schema["items"], is_request)
            return f"Iterable[{item}]" if is_request else f"tuple[{item}, ...]"
        if name == "object":
            value = annotation(schema.get("additionalProperties", True), is_request)
            return f"{'Mapping' if is_request else 'dict'}[str, {value}]"
        return SCALARS[name]

    return " | ".join(map(of_type, [schema["type"]] if isinstance(schema["type"], str) else schema["type"]))


def report_class(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"{name} = {annotation(schema, False)}\n"
    types = {field: annotation(value, False) for field, value in schema["properties"].items()}
    base = f"Table[{types[ROWS[name]].removeprefix('tuple[').removesuffix(', ...]')!r}]" if name in ROWS else "Result"
    text = f"@dataclass(frozen=True, kw_only=True)\nclass {name}({base}):\n{docstring([schema['description']], 1)}\n"
    if name in ROWS:
        text += f"    _rows_field = {ROWS[name]!r}\n\n"
    for field, value in schema["properties"].items():
        if name in EXACT and field.endswith("probability"):
            types[field] = "Fraction" if field == "fair_probability" else "Fraction | float"
        default = "" if field in schema["required"] else " = None"
        text += f"    {identifier(field)}: {types[field]}{default}\n{docstring([value['description']], 1)}"
    return text


def command(name: str, schema: Schema, shared: Schema, is_method: bool) -> str:
    fields = {field: value for field, value in schema["request"]["properties"].items() if field not in shared}
    first, named = ["self"] if is_method else [], []
    for field, value in fields.items():
        kind = annotation(value, True).removesuffix(" | None")
        if field in POSITIONAL or (name, field) in REQUIRED:
            first.append(f"{field}: {kind}")
        else:
            named.append(f"{field}: bool = False" if kind == "bool" else f"{field}: {kind} | None = None")
    parameters = ", ".join([*first, *(["*", *named] if named else []), "**settings: Unpack[Settings]"])
    report = schema["report"]["$ref"].rsplit("/", 1)[1]
    notes = [f"{field}: {value['description']}" for field, value in fields.items()]
    notes.append("settings: Changes to the rules, and how to answer; see `Settings`.")
    request = "{" + "".join(f"{field!r}: {field}, " for field in fields) + "**settings}"
    text = f"def {FUNCTION_NAMES.get(name, name)}({parameters}) -> reports.{report}:\n"
    text += docstring([schema["request"]["description"], *notes], 1)
    text += f"    return {'self._ask' if is_method else 'ask'}({name!r}, {request}, reports.{report})\n"
    return textwrap.indent(text, "    ") if is_method else text


def settings_class(schema: Schema) -> str:
    text = f"class Settings(TypedDict, total=False):\n{docstring([schema['description']], 1)}\n"
    for field, value in schema["properties"].items():
        text += f"    {identifier(field)}: {annotation(value, True)}\n{docstring([value['description']], 1)}"
    return text


REPORT_IMPORTS = """
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ._result import Result, Table
"""
COMMAND_IMPORTS = """
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import reports
from ._rules import ask

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._methods import Settings
    from ._rules import RulesLike
"""
METHOD_IMPORTS = """
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from . import reports

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._result import R
    from ._rules import RulesLike
"""
METHODS = """class Commands(ABC):
    @abstractmethod
    def _ask(self, command: str, request: dict[str, Any], report: type[R]) -> R: ...
"""


def main() -> None:
    schema = json.load(sys.stdin)
    types, commands = schema["$defs"], schema["commands"].items()
    shared = types["Settings"]["properties"]
    files = {
        "reports.py": [
            HEADER.format("The types of results.") + REPORT_IMPORTS,
            *(report_class(name, value) for name, value in types.items() if name not in NOT_REPORTS),
        ],
        "_commands.py": [
            HEADER.format("Each command as a function.") + COMMAND_IMPORTS,
            *(command(name, value, shared, False) for name, value in commands),
        ],
        "_methods.py": [
            HEADER.format("Each command as a method of rules.") + METHOD_IMPORTS,
            settings_class(types["Settings"]),
            METHODS,
            *(command(name, value, shared, True) for name, value in commands),
        ],
    }
    for name, parts in files.items():
        (Path(__file__).parent / "soroi" / name).write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
