"""Which value is in which row and column of each table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from common.balance import Balance, UnitRow
from common.balance.growth import Growth
from common.balance.loot import BattleLootLine, LootLine
from common.platformer.behaviours.composed import ComposedRow
from common.tables import CHANCE, Table
from common.text import N_
from editor.balance.tables.cells import Cell, cells_of
from editor.balance.tables.schema import (
    BEHAVIOUR,
    BEHAVIOURS,
    KINDS,
    PART_TITLES,
    PLATFORM,
    ROW_SECTIONS,
    VALUE_SECTIONS,
    cell_fields,
    is_tag,
    nested_rows,
    phase_keys,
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
    "ranks": N_("Ranks"),
}
CHANGES = "changes"
_WORLD = ["things", "senses"]
# What is set once goes to the right of what is tuned all day.
_LAST = (
    "party",
    "sprite",
    "sound",
    "only_on",
    "overrides",
    "name",
    "name_es",
    "given_name",
    "given_name_es",
    "about",
    "about_es",
)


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

    def place_of(self, key: Key, member: str | None = None) -> tuple[int, int] | None:
        """The first cell at or under `key`, or the checkbox of `member` there."""
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                if cell and cell.key[: len(key)] == key and member in (None, cell.member):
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
    enemies = _of_enemies(balance), _of_phases(balance), _of_attacks(balance), _of_drops(balance)
    return [units, *enemies, *others, _of_changes(balance), *values, world]


def shape_of(balance: Balance) -> object:
    """Two tables of one shape have the same grids."""
    rows = [(it, name, type(row)) for it in ROW_SECTIONS for name, row in getattr(balance, it).items()]
    nested = [(key, type(row)) for key, row in _nested(balance)]
    return (
        rows,
        nested,
        list(_phases(balance)),
        [(row.name, row.name_es) for row in balance.abilities.values()],
    )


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
        own = dict.fromkeys(rows, shown)
    fields = sorted(shown.values(), key=_lateness)
    columns: list[tuple[Heading, Cell]] = []
    for field in fields:
        if (section, field.key) == ("units", "party"):
            columns.append((_heading(BEHAVIOUR), Cell((PLATFORM, BEHAVIOUR.key), BEHAVIOUR)))
            columns += [(_heading(it), Cell(("growth", key), it)) for key, it in cell_fields(Growth).items()]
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
            Cell((section, name, *it.key), mine.get(it.key[0], it.field), it.member)
            if it.key[0] in mine or it.key[1:]
            else None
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
    headings = list(map(Heading, rows))
    for key, line in _nested(balance):
        if isinstance(line, LootLine):
            in_battles = isinstance(line, BattleLootLine)
            text = _("{name} · battle loot {number}") if in_battles else _("{name} · loot {number}")
            headings.append(Heading(text.format(name=key[1], number=int(key[-1]) + 1)))
            cells.append([Cell((*key, name), it) for name, it in cell_fields(type(line)).items()])
    columns = [_heading(cell.field) for row in cells[:1] for cell in row if cell]
    return TableGrid("drops", N_("Drops"), headings, columns, cells, [])


def _of_phases(balance: Balance) -> TableGrid:
    """A phase has no cells for a part that it keeps from the one before."""
    rows = {}
    for heading, key in _phases(balance):
        parts = [key] * (key[-1] != PLATFORM) + [(*key, "mover"), (*key, "guard")]
        rows[heading] = [cell for part in parts for cell in cells_of(balance, part)]
    return _of_parts("phases", N_("Phases"), rows)


def _of_attacks(balance: Balance) -> TableGrid:
    rows = {
        f"{heading} · {int(key[-1]) + 1}": cells_of(balance, key)
        for heading, phase in _phases(balance)
        for key, _row in nested_rows(balance.units[phase[1]], phase[:2])
        if key[:-1] == (*phase, "attacks")
    }
    return _of_parts("attacks", N_("Attacks"), rows)


def _of_changes(balance: Balance) -> TableGrid:
    rows = {
        f"{key[1]} · {int(key[-1]) + 1}": cells_of(balance, key)
        for name, difficulty in balance.difficulties.items()
        for key, _line in nested_rows(difficulty, ("difficulties", name))
    }
    return _of_parts(CHANGES, N_("Difficulty changes"), rows)


def _of_parts(name: str, title: str, rows: dict[str, list[Cell]]) -> TableGrid:
    """Parts of different kinds share a column where their keys are the same."""

    def column_of(cell: Cell) -> tuple[str, str]:
        return cell.key[-2] if cell.key[-2] in PART_TITLES else "", cell.key[-1]

    found = {column_of(cell): cell for cells in rows.values() for cell in cells}
    order = ["", *PART_TITLES]
    columns = sorted(found, key=lambda it: order.index(it[0]))
    headings = [
        Heading(_(PART_TITLES[part]))
        if part and is_tag(found[part, key].key)
        else _heading(found[part, key].field)
        for part, key in columns
    ]
    cells = [list(map({column_of(it): it for it in own}.get, columns)) for own in rows.values()]
    return TableGrid(name, title, list(map(Heading, rows)), headings, cells, [])


def _phases(balance: Balance) -> Iterator[tuple[str, Key]]:
    for name, unit in balance.units.items():
        keys = phase_keys(balance, name) if isinstance(unit.platform, ComposedRow) else []
        for number, key in enumerate(keys, 1):
            yield _("{name} · phase {number}").format(name=name, number=number) if keys[1:] else name, key


def _nested(balance: Balance) -> Iterator[tuple[Key, Table]]:
    for section in ROW_SECTIONS:
        for name, row in getattr(balance, section).items():
            yield from nested_rows(row, (section, name))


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
