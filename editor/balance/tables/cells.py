"""One value of the table: where it is, how it is shown, and what can be typed for it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from common.balance import Balance
from common.errors import InputError
from common.tables import CHANCE
from common.text import Message, msg, name_list, plain_name, unknown_name
from editor.balance.tables.schema import (
    NO_BEHAVIOUR,
    ROW_SECTIONS,
    as_written,
    cell_fields,
    is_tag,
    row_at,
    variants_at,
)
from editor.documents import Key
from editor.documents.references import rows_named_by
from editor.forms.choices import Choices, row_names
from editor.forms.fields import Field, Kind, fields_of
from editor.forms.numbers import read_number
from game.language import _

Values = Mapping[Key, object]
THRESHOLDS = ("progression", "thresholds")

_PLAIN = {int, str, bool, type(None)}
_NUMBERED = {
    (section, key)
    for section, rows in ROW_SECTIONS.items()
    for row in rows
    for key, field in fields_of(row).items()
    if field.kind is Kind.NUMBERED
}
_YES = ("true", "yes", "y", "1", "x", "✓", "verdadero", "sí", "si")
_NO = ("false", "no", "n", "0", "", "falso")


class Cell(NamedTuple):
    key: Key
    field: Field
    member: str | None = None
    """For a checkbox, the name that it puts in or takes out of the list at `key`."""

    @property
    def is_checkbox(self) -> bool:
        return self.member is not None or self.field.kind is Kind.FLAG

    @property
    def is_number(self) -> bool:
        return self.field.kind in (Kind.WHOLE, Kind.NUMBER)

    @property
    def title(self) -> str:
        """`wolf: Drop chance`"""
        return f"{self.key[1]}: {self.field.title}" if len(self.key) > 2 else self.field.title

    def value(self, values: Values) -> object:
        value = values.get(self.key)
        return value if self.member is None else isinstance(value, tuple) and self.member in value

    def stored(self, value: object, values: Values) -> object:
        """What goes at `key` for this cell to have `value`."""
        if self.member is None:
            return value
        listed = values[self.key]
        assert isinstance(listed, tuple)
        return name_list([*listed, self.member] if value else (it for it in listed if it != self.member))

    def options(self, choices: Choices) -> dict[str, str]:
        if is_tag(self.key):
            return {name: "" if name == NO_BEHAVIOUR else name for name in self.field.options}
        rows = rows_named_by(choices.balance, self.field.column.refers_to)
        options = choices.of(self.field) or row_names(rows or {})
        return {"": "", **options} if self.field.optional and self.field.kind is Kind.ONE_OF else options

    def why_unused(self, values: Values) -> Message | None:
        """Why the game takes no notice of it, as the rest of its row stands."""
        if self.key[::2] == ("units", "level") and values.get((*self.key[:2], "party")):
            return msg("a party member starts at level 1, and gains levels by XP")
        return None

    def from_spreadsheet(self, text: str) -> str:
        """A spreadsheet's text as it would be typed here. There, a chance with no % is a share of 1."""
        share = read_number(text) if self.field.column.unit == CHANCE else None
        if share is not None and share > 1:
            cause = msg(
                "a chance is from 0 to 1. For {value} in a hundred, write {value}%", value=text.strip()
            )
            raise InputError(None, cause)
        return text if share is None else self.show(share)

    def show(self, value: object) -> str:
        """In a form that `read` takes back."""
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | float) and self.is_number:
            return self.field.show(value) + "%" * (self.field.column.unit == CHANCE)
        if isinstance(value, Mapping):
            return ", ".join(f"{name}: {number}" for name, number in value.items())
        if isinstance(value, tuple | list):
            return ", ".join(map(str, value))
        return "" if value is None else str(value)

    def read(self, text: str, choices: Choices) -> object:
        """Raises `InputError`, with the cause alone."""
        if self.is_checkbox:
            if plain_name(text) not in (*_YES, *_NO):
                raise InputError(None, msg('must be TRUE or FALSE, not "{value}"', value=text.strip()))
            return plain_name(text) in _YES
        if self.field.column.unit == CHANCE and (number := read_number(text)) and 0 < number < 1:
            cause = msg(
                "this could be {small}% or {large}. Write the %", small=text.strip(), large=self.show(number)
            )
            raise InputError(None, cause)
        if self.is_number:
            return self.field.read(text)
        if self.key == THRESHOLDS:
            return _whole_numbers(text)
        if self.field.kind is Kind.NUMBERED:
            return self._numbered(text, choices)
        if self.field.kind is Kind.SOME_OF:
            return tuple(self._option(name, choices) for name in name_list(text))
        return self._option(text, choices) if self.field.kind is Kind.ONE_OF else text.strip()

    def _numbered(self, text: str, choices: Choices) -> dict[str, int]:
        """`heal: 2, fireball: 4`, or as the file has it."""
        numbers: dict[str, int] = {}
        for part in filter(None, map(str.strip, re.split(r"[,;\n]", text.strip("{} ")))):
            if not (found := re.fullmatch(r"([^:=]+?)[\s:=]+([0-9]{1,9})", part)):
                cause = msg(
                    'write a name and then a whole number, as in "heal: 3", not "{value}"', value=part
                )
                raise InputError(None, cause)
            name = self._option(found[1].strip('"'), choices)
            if numbers.setdefault(name, int(found[2])) != int(found[2]):
                raise InputError(None, msg('"{name}" is given two numbers', name=name))
        return numbers

    def _option(self, text: str, choices: Choices) -> str:
        """An id, or else the name that it is shown by."""
        options, typed = self.options(choices), plain_name(text)
        found = [it for it in options if plain_name(it) == typed]
        found = found or [it for it, label in options.items() if plain_name(label) == typed]
        found = found or [it for it in options if it == "none" and not typed]
        if len(found) == 1:
            return found[0]
        if not typed:
            raise InputError(None, msg("{what} cannot be empty", what=self.title))
        reference = self.field.column.refers_to
        if reference and rows_named_by(choices.balance, reference) is None:
            return text.strip()  # A file, which may be yet to be made.
        raise InputError(None, unknown_name(msg("choice"), text.strip(), filter(None, options)))


def cells_of(balance: Balance, row: Key) -> list[Cell]:
    """Those of the row at any key, as its kind has them. None if there is no such row."""
    held, variants = row_at(balance, row), variants_at(row)
    if held is None:
        return []
    fields = variants.fields([getattr(held, variants.tag.key)]) if variants else cell_fields(type(held))
    return [Cell((*row, key), it) for key, it in fields.items()]


def values_of(balance: Balance) -> dict[Key, object]:
    """Every value by its key, defaults included."""
    values = _flattened(balance.model_dump(by_alias=True), ())
    for name, row in balance.units.items():
        if row.platform is None:
            del values["units", name, "platform"]
            values["units", name, "platform", "behaviour"] = NO_BEHAVIOUR
    return values


def changing(cell: Cell) -> str:
    """The name of the undo step."""
    return _("Change {what}").format(what=cell.title)


def _flattened(section: dict[str, object], above: Key) -> dict[Key, object]:
    values: dict[Key, object] = {}
    for name, value in section.items():
        if type(value) in _PLAIN:  # Most are, and a slider waits for this.
            values[*above, name] = value
        elif isinstance(value, tuple) and value and isinstance(value[0], dict):
            values |= _flattened({str(at): it for at, it in enumerate(value)}, (*above, name))
        elif isinstance(value, dict) and (*above[:1], name) not in _NUMBERED:
            values |= _flattened(value, (*above, name))
        else:
            values[*above, name] = as_written(value)
    return values


def _whole_numbers(text: str) -> tuple[int, ...]:
    """Where spaces or semicolons part the numbers, a comma inside one belongs to it."""
    text = text.strip("[] ")
    words = re.split(r"\s*;\s*|,?\s+" if re.search(r"[;\s]", text) else ",", text)
    numbers = []
    for word in filter(None, words):
        number = read_number(word.rstrip(","))
        if number is None or not number.is_integer():
            raise InputError(None, msg('must be a whole number, not "{value}"', value=word))
        numbers.append(int(number))
    return tuple(numbers)
