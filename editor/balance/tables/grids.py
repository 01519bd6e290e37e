"""Which value is in which row and column of each table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from common.balance import (
    AbilityRow,
    Balance,
    Combat,
    ItemRow,
    Movement,
    Progression,
    Senses,
    Things,
    UnitRow,
)
from common.tables import CHANCE, Table
from common.text import N_
from editor.balance.tables.cells import BEHAVIOUR, Cell
from editor.documents import Key
from editor.forms.choices import Choices
from editor.forms.fields import Field, Kind, fields_of
from game.language import _

ROW_SECTIONS: dict[str, type[Table]] = {"units": UnitRow, "abilities": AbilityRow, "items": ItemRow}
VALUE_SECTIONS: dict[str, type[Table]] = {
    "progression": Progression,
    "movement": Movement,
    "combat": Combat,
    "senses": Senses,
    "things": Things,
}
# What is set once goes to the right of what is tuned all day.
_LAST = ("party", "sprite", "name", "name_es")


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
    return [
        _of_rows("units", N_("Units"), balance),
        _of_enemies(balance),
        _of_drops(balance),
        _of_rows("abilities", N_("Abilities"), balance),
        _of_rows("items", N_("Items"), balance),
        _of_values("progression", N_("Progression"), ["progression"]),
        _of_values("movement", N_("Movement"), ["movement"]),
        _of_values("combat", N_("Combat"), ["combat"]),
        _of_values("world", N_("World"), ["things", "senses"]),
    ]


def shape_of(balance: Balance) -> object:
    """Two tables of one shape have the same grids."""
    behaviours = [type(row.platform) for row in balance.units.values()]
    names = [(name, row.name, row.name_es) for name, row in balance.abilities.items()]
    return list(balance.units), behaviours, names, list(balance.items)


def platform_fields(rows: Iterable[type[Table]]) -> dict[str, Field]:
    """Those of any of the behaviours, each once."""
    fields = {BEHAVIOUR.key: BEHAVIOUR}
    for row in rows:
        fields |= {key: field for key, field in fields_of(row).items() if key not in fields}
    return fields


def _of_rows(section: str, title: str, balance: Balance) -> TableGrid:
    fields = sorted(
        fields_of(ROW_SECTIONS[section]).values(),
        key=lambda it: _LAST.index(it.key) if it.key in _LAST else -1,
    )
    columns: list[tuple[Heading, Cell]] = []
    for field in fields:
        if field.key == "party":
            columns.append((_heading(BEHAVIOUR), Cell(("platform", BEHAVIOUR.key), BEHAVIOUR)))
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
    names = list(getattr(balance, section))
    cells: list[list[Cell | None]] = [
        [cell._replace(key=(section, name, *cell.key)) for _heading, cell in columns] for name in names
    ]
    return TableGrid(
        section, title, list(map(Heading, names)), [it for it, _cell in columns], cells, [], section
    )


def _of_enemies(balance: Balance) -> TableGrid:
    """On its side: there are few enemies, and each behaviour has many numbers of its own."""
    rows = {name: type(row.platform) for name, row in balance.units.items() if row.platform}
    own = {name: platform_fields([row]) for name, row in rows.items()}
    shared = [fields_of(UnitRow)[key] for key in ("level", "hp")]
    fields = list(platform_fields(rows.values()).values())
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
    rows = {name: fields_of(type(row.platform)) for name, row in balance.units.items() if row.platform}
    keys = ("drop", "drop_chance")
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
