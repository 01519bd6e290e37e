"""A line of the inspector: what it shows, and how its value is written back."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from common.tables import Column
from common.text import N_, plain_name
from common.tmx import Layer, MapObject, Properties, TmxMap
from editor.forms.editors import CheckboxChange
from editor.forms.fields import Field, Kind

Owner = MapObject | Layer | TmxMap


@dataclass(frozen=True, slots=True)
class Row:
    field: Field
    values: Sequence[object]
    """One for each thing shown."""
    write: Callable[[object], None]
    """Called inside an edit. `None` resets it."""
    overridden: bool | None = None
    choices: Mapping[str, str] = dataclasses.field(default_factory=dict)
    makes_step: bool = False
    """`write` is then not called inside an edit of the map, since it may edit another file."""


class Adder(NamedTuple):
    """A button in a section's heading."""

    tip: str
    ask: Callable[[QWidget], object]
    """Opens a dialog over that widget, which makes the undo step."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    rows: list[Row]
    note: str = ""
    layers: Sequence[Layer | None] = ()
    """While any of these is locked or hidden, it cannot be edited."""
    refusal: str = ""
    """Any other reason why it cannot be."""
    is_warning: bool = False
    """Whether `note` says what is yet to be done."""
    adder: Adder | None = None


def property_row(of: Field, owners: Sequence[Owner], fallbacks: Sequence[object]) -> Row:
    values = []
    for owner, fallback in zip(owners, fallbacks, strict=True):
        value = owner.properties.get(of.key)
        is_blank = value is None or (not str(value).strip() and of.kind is not Kind.SOME_OF)
        values.append(fallback if is_blank else value)

    def write(value: object) -> None:
        for owner, old in zip(owners, values, strict=True):
            new = ",".join(value.applied_to(old)) if isinstance(value, CheckboxChange) else value
            if isinstance(new, bool | int | float | str) and (new != "" or isinstance(value, CheckboxChange)):
                owner.set_property(of.key, new)
            else:
                owner.remove_property(of.key)

    return Row(of, values, write, any(of.key in _own(owner) for owner in owners))


def other_rows(owners: Sequence[Owner], taken: Sequence[str]) -> list[Row]:
    """Properties that the game does not read. Each keeps its type, and one with parts is only shown."""
    found = {plain_name(name): (name, value) for owner in owners for name, value in owner.properties.items()}
    rows = []
    for key, (name, value) in found.items():
        if key not in taken:
            kind = {bool: Kind.FLAG, int: Kind.WHOLE, float: Kind.NUMBER, str: Kind.TEXT}.get(
                type(value), Kind.FIXED
            )
            holders = [owner for owner in owners if name in owner.properties]
            about = Column(name, N_("The game does not read this property, and the map keeps it"))
            other = Field(f"other {key}", about, kind, translated=False, removable=True)
            write = partial(_write_other, holders, name, kind)
            values = [_summary(owner.properties[name]) for owner in holders]
            rows.append(Row(other, values, write, any(name in _own(owner) for owner in holders)))
    return rows


def _write_other(owners: Sequence[Owner], name: str, kind: Kind, value: object) -> None:
    for owner in owners:
        if isinstance(value, bool | int | float | str):
            owner.set_property(name, float(value) if kind is Kind.NUMBER else value)
        else:
            owner.remove_property(name)


def _summary(value: object) -> object:
    if isinstance(value, Properties):
        return "{" + ", ".join(f"{name}: {_summary(part)}" for name, part in value.items()) + "}"
    return "[" + ", ".join(str(_summary(part)) for part in value) + "]" if isinstance(value, list) else value


def _own(owner: Owner) -> Properties:
    return owner.own_properties if isinstance(owner, MapObject) else owner.properties
