"""One column of a schema, as a form sees it: what kind of editor it needs, and what it accepts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Annotated, Literal, Self, get_args, get_origin

from common.errors import InputError
from common.tables import CHANCE, TIMES, Column, Table, columns
from common.text import msg
from editor.forms.numbers import read_number, show_number
from game.language import _

_PERCENT = 100


class Kind(Enum):
    WHOLE = auto()
    NUMBER = auto()
    FLAG = auto()
    TEXT = auto()
    ONE_OF = auto()
    SOME_OF = auto()
    NUMBERED = auto()
    """Ids, each with a whole number."""
    FIXED = auto()


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    column: Column
    kind: Kind
    options: tuple[str, ...] = ()
    """The choices that the schema itself lists. Those of a reference come from `Choices`."""
    optional: bool = False
    """Whether it can be left empty, which is `None`."""
    blank: str = ""
    """What it means when it is empty."""
    translated: bool = True
    """False where the title is a designer's own word."""
    removable: bool = False
    """Whether resetting it takes the field itself away."""

    @classmethod
    def all(cls, table: type[Table]) -> list[Self]:
        fields = []
        for key, (column, info) in columns(table).items():
            parts = list(_parts(info.annotation))
            options = tuple(part for part in parts if isinstance(part, str))
            fields.append(cls(key, column, _kind(parts, column), options, type(None) in parts))
        return fields

    @property
    def title(self) -> str:
        return _(self.column.title) if self.translated else self.column.title

    @property
    def unit(self) -> str:
        return _(self.column.unit)

    @property
    def range(self) -> str:
        """`1 to 9999 HP`, or nothing for a field that has no range."""
        low, high = self.column.low, self.column.high
        if low is None or high is None:
            return ""
        text = _("{low} to {high} {unit}").format(low=self.show(low), high=self.show(high), unit=self.unit)
        return text.strip()

    @property
    def tooltip(self) -> str:
        return "\n".join(filter(None, (_(self.column.description), self.range)))

    @property
    def step(self) -> float:
        """What one press of an arrow adds."""
        high = self.column.high
        if self.kind is Kind.WHOLE or high is None or high > 100:
            return 1
        return 0.01 if self.column.unit == CHANCE else 0.05 if high <= 10 else 0.1

    def show(self, number: float) -> str:
        """A number without its unit. A chance is shown from 0 to 100."""
        return show_number(number * _PERCENT if self.column.unit == CHANCE else number)

    def read(self, text: str) -> float | None:
        """A typed number, with or without its unit, or an `InputError` that says what is allowed."""
        typed = text.strip()
        if not typed and self.optional:
            return None
        is_share = self.column.unit == CHANCE or (self.column.unit == TIMES and typed.endswith("%"))
        unit = "%" if is_share else self.unit
        number = read_number(typed.casefold().removesuffix(unit.casefold()))
        if number is None:
            raise InputError(None, msg('must be a number, not "{value}"', value=typed))
        number = round(number / _PERCENT, 12) if is_share else number
        if number != self.clamp(number):
            raise InputError(None, msg("must be from {range}, not {value}", range=self.range, value=typed))
        if self.kind is Kind.WHOLE and not number.is_integer():
            raise InputError(None, msg('must be a whole number, not "{value}"', value=typed))
        return int(number) if number.is_integer() else number

    def clamp(self, number: float) -> float:
        low, high = self.column.low, self.column.high
        number = number if low is None else max(number, low)
        return number if high is None else min(number, high)


def _parts(annotation: object) -> Iterator[object]:
    """Every type and literal value in an annotation, however it nests."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    yield origin or annotation
    for argument in arguments[:1] if origin is Annotated else arguments:
        yield from _parts(argument)


def _kind(parts: list[object], column: Column) -> Kind:
    if column.refers_to and Mapping in parts:
        return Kind.NUMBERED
    if column.refers_to or Literal in parts:
        return Kind.SOME_OF if tuple in parts else Kind.ONE_OF
    scalars = {bool: Kind.FLAG, float: Kind.NUMBER, int: Kind.WHOLE}
    is_single = tuple not in parts
    return next((kind for scalar, kind in scalars.items() if is_single and scalar in parts), Kind.TEXT)


@cache
def fields_of(table: type[Table]) -> Mapping[str, Field]:
    return {field.key: field for field in Field.all(table)}
