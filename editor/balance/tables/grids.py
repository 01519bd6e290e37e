"""Which value is in which row and column of each table."""

from dataclasses import dataclass
from typing import NamedTuple

from common.balance import Balance, UnitRow
from common.tables import CHANCE
from common.text import N_
from editor.balance.tables.cells import Cell
from editor.balance.tables.schema import (
    BEHAVIOUR,
    BEHAVIOURS,
    KINDS,
    PLATFORM,
    ROW_SECTIONS,
    VALUE_SECTIONS,
    cell_fields,
)
from editor.documents import Key
from editor.forms.choices import Choices
from editor.forms.fields import Field, Kind, fields_of
from game.language import _

_TITLES = {
    "units": N_("Units"),
    "abilities": N_("Abilities"),
    "statuses": N_("Statuses"),
    "items": N_("Items"),
    "terrain": N_("Terrain"),
    "devices": N_("Devices"),
    "pickups": N_("Pickups"),
    "shots": N_("Shots"),
    "difficulties": N_("Difficulties"),
    "progression": N_("Progression"),
    "movement": N_("Movement"),
    "combat": N_("Combat"),
}
_WORLD = ["things", "senses"]
# What is set once goes to the right of what is tuned all day.
_LAST = ("party", "sprite", "sound", "overrides", "name", "name_es")


class Heading(NamedTuple):
    text: str
    tip: str = ""


@dataclass(frozen=True, slots=True)
class TableGrid:
    name: str
    title: str
    """Untranslated."""
    rows: list[Heading]
    columns: list[Heading]
    cells: list[list[Cell | None]]
    notes: list[str]
    """Where each row is one field, what it means."""
    section: str | None = None
    """The section whose rows can be added, renamed and deleted here."""

    def place_of(self, key: Key) -> tuple[int, int] | None:
        """The first cell at or under `key`."""
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                if cell and cell.key[: len(key)] == key:
                    return row, column
        return None


def grids_of(balance: Balance) -> list[TableGrid]:
    sections = [
        *(it for it in _TITLES if it in ROW_SECTIONS),
        *(it for it in ROW_SECTIONS if it not in _TITLES),
    ]
    units, *others = (_of_rows(it, balance) for it in sections)
    values = (_of_values(it, _title(it), [it]) for it in VALUE_SECTIONS if it not in _WORLD)
    world = _of_values("world", N_("World"), _WORLD)
    return [units, _of_enemies(balance), _of_drops(balance), *others, *values, world]


def shape_of(balance: Balance) -> object:
    """Two tables of one shape have the same grids."""
    rows = [(it, name, type(row)) for it in ROW_SECTIONS for name, row in getattr(balance, it).items()]
    behaviours = [type(row.platform) for row in balance.units.values()]
    return rows, behaviours, [(row.name, row.name_es) for row in balance.abilities.values()]


def _title(section: str) -> str:
    return _TITLES.get(section, section.capitalize())


def _of_rows(section: str, balance: Balance) -> TableGrid:
    """A row has no cell in the columns of other kinds."""
    rows, kinds = getattr(balance, section), KINDS.get(section)
    if kinds:
        own = {name: kinds.fields([row.kind]) for name, row in rows.items()}
        shown = kinds.fields(row.kind for row in rows.values())
    else:
        shown = dict(cell_fields(ROW_SECTIONS[section][0]))
        own = dict.fromkeys(rows, shown | {PLATFORM: BEHAVIOUR})
    fields = sorted(shown.values(), key=_lateness)
    columns: list[tuple[Heading, Cell]] = []
    for field in fields:
        if (section, field.key) == ("units", "party"):
            columns.append((_heading(BEHAVIOUR), Cell((PLATFORM, BEHAVIOUR.key), BEHAVIOUR)))
        if field.kind is Kind.SOME_OF:
            for name, label in Choices(balance).of(field).items():
                text = label if field.column.refers_to else f"{field.title} {label}"
                columns.append(
                    (
                        Heading(text, f"{field.title}: {name}\n{field.tooltip}"),
                        Cell((field.key,), field, name),
                    )
                )
        else:
            columns.append((_heading(field), Cell((field.key,), field)))
    cells = [
        [
            Cell((section, name, *it.key), mine[it.key[0]], it.member) if it.key[0] in mine else None
            for _column, it in columns
        ]
        for name, mine in own.items()
    ]
    headings = [Heading(name, _(getattr(row, "DESCRIPTION", ""))) for name, row in rows.items()]
    return TableGrid(section, _title(section), headings, [it for it, _cell in columns], cells, [], section)


def _lateness(field: Field) -> int:
    name = field.key if field.key in _LAST else field.column.refers_to
    return _LAST.index(name) if name in _LAST else -1


def _of_enemies(balance: Balance) -> TableGrid:
    """On its side: there are few enemies, and each behaviour has many numbers of its own."""
    rows = {name: getattr(row.platform, BEHAVIOUR.key) for name, row in balance.units.items() if row.platform}
    own = {name: BEHAVIOURS.fields([row]) for name, row in rows.items()}
    shared = [fields_of(UnitRow)[key] for key in ("level", "hp")]
    fields = list(BEHAVIOURS.fields(rows.values()).values())
    cells: list[list[Cell | None]] = [[Cell(("units", name, it.key), it) for name in rows] for it in shared]
    for field in fields:
        key = field.key
        cells.append(
            [Cell(("units", it, "platform", key), own[it][key]) if key in own[it] else None for it in rows]
        )
    headings = [_heading(field, with_unit=True) for field in (*shared, *fields)]
    notes = [_(field.column.description) for field in (*shared, *fields)]
    return TableGrid("enemies", N_("Platform enemies"), headings, list(map(Heading, rows)), cells, notes)


def _of_drops(balance: Balance) -> TableGrid:
    rows = {name: cell_fields(type(row.platform)) for name, row in balance.units.items() if row.platform}
    keys = ("drop", "drop_chance")
    rows = {name: fields for name, fields in rows.items() if fields.keys() >= {*keys}}
    cells: list[list[Cell | None]] = [
        [Cell(("units", name, "platform", key), fields[key]) for key in keys] for name, fields in rows.items()
    ]
    columns = [_heading(cell.field) for row in cells[:1] for cell in row if cell]
    return TableGrid("drops", N_("Drops"), list(map(Heading, rows)), columns, cells, [])


def _of_values(name: str, title: str, sections: list[str]) -> TableGrid:
    cells = [
        Cell((it, key), field) for it in sections for key, field in fields_of(VALUE_SECTIONS[it]).items()
    ]
    rows = [_heading(cell.field, with_unit=True) for cell in cells]
    notes = [_(cell.field.column.description) for cell in cells]
    return TableGrid(name, title, rows, [Heading(_("Value"))], [[cell] for cell in cells], notes)


def _heading(field: Field, *, with_unit: bool = False) -> Heading:
    has_unit = with_unit and field.unit not in ("", CHANCE, field.title)
    return Heading(f"{field.title} ({field.unit})" if has_unit else field.title, field.tooltip)
