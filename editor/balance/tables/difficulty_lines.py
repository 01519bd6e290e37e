"""The lines of a difficulty: what each does, in words, and adding and deleting them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import cast

from common.balance import Balance
from common.balance.difficulties import NORMAL, ChangeLine
from common.balance.scaling import EVERY_ROW, FOES, PARTY, applied, numbers_of
from common.errors import InputError
from common.tables import RuleError, validate
from common.text import msg
from editor.balance.tables.arithmetic import read_sum
from editor.balance.tables.cells import Cell, values_of
from editor.balance.tables.grids import CHANGES
from editor.balance.tables.schema import ROW_SECTIONS, as_written, part_of, value_at
from editor.documents import BalanceDocument, Key
from editor.forms.numbers import read_number, show_number
from game.language import _
from game.wording import name_of

SECTION = "difficulties"


def line_of(cell: Cell | None) -> Key | None:
    return cell.key[:4] if cell and cell.key[:3:2] == (SECTION, CHANGES) else None


def changeable(balance: Balance) -> dict[str, str]:
    """The difficulties that can have lines, with their names."""
    return {name: name_of(row, name) for name, row in balance.difficulties.items() if name != NORMAL}


def number_keys(balance: Balance) -> list[str]:
    """What a line can name: those for many rows first."""
    numbers = [
        key
        for key, value in values_of(balance).items()
        if type(value) in (int, float) and key[0] not in ("version", SECTION)
    ]
    many = [(FOES, *key[2:]) for key in numbers if key[0] == "units" and not balance.units[key[1]].party]
    many += [(PARTY, *key[2:]) for key in numbers if key[0] == "units" and balance.units[key[1]].party]
    many += [(key[0], EVERY_ROW, *key[2:]) for key in numbers if key[0] in ROW_SECTIONS]
    return list(dict.fromkeys(map(".".join, (*many, *numbers))))


def typed_line(key: str, change: str) -> dict[str, object]:
    """From `*1.2`, `+1`, `-1`, `+20%`, or a value to set, which is written `=-1` if it is negative."""
    if found := read_sum(change):
        times, add = (1 + found.add / 100, 0) if found.is_percent else (found.times, found.add)
        name, value = ("add", add) if add else ("times", round(times, 6))
    elif (number := read_number(change.strip().removeprefix("="))) is not None:
        name, value = "to", number
    else:
        raise InputError(None, msg("write a change such as *1.2 or +1, or a value to set"))
    return {"key": key.strip(), name: as_written(value)}


def effects_of(line: ChangeLine | dict[str, object], balance: Balance) -> list[str]:
    """`wolf.hp 2 → 3`, for each number that this line alone would move. Raises `InputError`."""
    try:
        checked = line if isinstance(line, ChangeLine) else validate(ChangeLine, line)
        data, scales = applied([checked], balance)
        keys = dict.fromkeys((*numbers_of(checked, balance), *scales))
    except RuleError as error:
        raise InputError(None, error.cause) from None
    effects = []
    for key in keys:
        old, new = value_at(balance, key), reduce(part_of, key, cast(object, data))
        if isinstance(old, int | float) and isinstance(new, int | float) and old != new:
            name = ".".join(key[key[0] in ROW_SECTIONS :])
            effects.append(f"{name} {show_number(old)} → {show_number(new)}")
    return effects or [_("It moves no number of the table, once rounded.")]


def on_difficulties(cell: Cell, balance: Balance) -> Iterator[str]:
    """`Hard: 3`, for each difficulty that moves a number."""
    for name, title in changeable(balance).items() if cell.is_number else ():
        with suppress(InputError):  # Problems lists it.
            if (value := value_at(balance.on(name), cell.key)) != value_at(balance, cell.key):
                yield f"{title}: {cell.show(value)}"


def add_line(document: BalanceDocument, difficulty: str, line: dict[str, object]) -> Key:
    key, lines = _lines(document, difficulty)
    document.set_all({key: [*lines, line]}, _("Add a change to {name}").format(name=difficulty))
    return *key, str(len(lines))


def delete_line(document: BalanceDocument, line: Key) -> None:
    document.set_all({line: None}, _("Delete a change of {name}").format(name=line[1]))


def _lines(document: BalanceDocument, difficulty: str) -> tuple[Key, list[object]]:
    lines = document.get(key := (SECTION, difficulty, CHANGES))
    return key, lines if isinstance(lines, list) else []
