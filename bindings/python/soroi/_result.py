"""What all results share: records for pandas, and a table for notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import Any, ClassVar, Generic, TypeVar
from unicodedata import east_asian_width

_SHOWN_ROWS = 100
# Text that is a whole file, which no cell could show.
_FILES = {"csv", "toml"}


class Result:
    """An answer, or a part of one."""

    def records(self) -> list[dict[str, Any]]:
        """Flat rows for `pandas.DataFrame`: chances are floats, and lists of cards are text."""
        return [_record(self)]

    def _repr_html_(self) -> str:
        return _html_table(self.records())


R = TypeVar("R", bound=Result)


class Table(Result, Generic[R]):
    """An answer with rows. Iterate over it, or pick a row by its place or its kind's id."""

    _rows_field: ClassVar[str]

    def records(self) -> list[dict[str, Any]]:
        """A flat record of each row for `pandas.DataFrame`: chances are floats, and lists of cards are text."""
        return [_record(row) for row in self]

    def __iter__(self) -> Iterator[R]:
        return iter(self._rows())

    def __len__(self) -> int:
        return len(self._rows())

    def __contains__(self, key: object) -> bool:
        return any(key in (row, getattr(row, "id", row)) for row in self)

    def __getitem__(self, key: int | str) -> R:
        if not isinstance(key, str):
            return self._rows()[key]
        by_id = {vars(row)["id"]: row for row in self if "id" in vars(row)}
        if key not in by_id:
            raise KeyError(f"no row has the id {key!r}; the ids are {list(by_id)}")
        return by_id[key]

    def _rows(self) -> tuple[R, ...]:
        rows: tuple[R, ...] = getattr(self, self._rows_field)
        return rows

    def _shown(self) -> tuple[list[dict[str, Any]], list[str]]:
        """The rows to show, and the lines below them."""
        summary = {name: value for name, value in _record(self).items() if name != "notes" and "." not in name}
        lines = [", ".join(f"{name}: {_cell(value)}" for name, value in summary.items()), *getattr(self, "notes", ())]
        if len(self) > _SHOWN_ROWS:
            lines.append(f"The first {_SHOWN_ROWS} of {len(self):,} rows are shown.")
        return [_record(row) for row in self._rows()[:_SHOWN_ROWS]], lines

    def _repr_html_(self) -> str:
        records, lines = self._shown()
        return _html_table(records) + "".join(_element("p", line) for line in lines)

    def __str__(self) -> str:
        records, lines = self._shown()
        return "\n".join([*_text_table(records), *lines])


def _record(result: Result) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in vars(result).items():
        if isinstance(value, Result):
            record.update({f"{name}.{inner}": item for inner, item in _record(value).items()})
        elif isinstance(value, tuple):
            if name != getattr(result, "_rows_field", None) and not any(isinstance(item, Result) for item in value):
                record[name] = " ".join(map(str, value))
        elif value is not None and not isinstance(value, dict) and name not in _FILES:
            record[name] = float(value) if isinstance(value, Fraction) else value
    return record


def _cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def _element(tag: str, text: str) -> str:
    # Notebooks typeset what lies between dollar signs, unless it is in an element of these classes.
    return f'<{tag} class="tex2jax_ignore mathjax_ignore">{escape(text)}</{tag}>'


def _columns(records: list[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(name for record in records for name in record))


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _text_table(records: list[dict[str, Any]]) -> list[str]:
    columns = []
    for name in _columns(records):
        cells = [name, *(_cell(record.get(name, "")) for record in records)]
        widest, is_text = max(map(_width, cells)), isinstance(records[0].get(name), str)
        gaps = ((cell, " " * (widest - _width(cell))) for cell in cells)
        columns.append([cell + gap if is_text else gap + cell for cell, gap in gaps])
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def _html_table(records: list[dict[str, Any]]) -> str:
    columns = _columns(records)
    head = "".join(f"<th>{name}</th>" for name in columns)
    rows = ("".join(_element("td", _cell(record.get(name, ""))) for name in columns) for record in records)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(f'<tr>{row}</tr>' for row in rows)}</tbody></table>"
