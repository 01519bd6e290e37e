"""What the workshop does to an enemy besides setting a value. Each is one undo step of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from common.platformer.behaviours.composed import ComposedRow
from editor.balance.tables.edits import append_row, free_id, usual_abilities
from editor.balance.tables.schema import (
    KINDS,
    PART_TITLES,
    PLATFORM,
    as_written,
    nests_of,
    part_of,
    phase_keys,
    row_at,
)
from editor.documents import BalanceDocument, Key
from game.language import _

_NEW_HP = {False: 3, True: 20}
_BOSS_DROP_DELAY = 1.5  # seconds

_Phase = dict[str, Any]


def new_enemy(
    document: BalanceDocument, name: str, sprite: str, size: tuple[int, int], boss: bool, walks: bool = False
) -> None:
    """It stands still or patrols, and has what it needs to fight in a battle too."""
    platform: dict[str, object] = {"behaviour": "composed", "width": size[0], "height": size[1]}
    row: dict[str, object] = {"sprite": sprite, "hp": _NEW_HP[boss], "atk": 3, "spd": 4, "move": 4}
    row["abilities"] = usual_abilities(document.table)
    if walks:
        platform["mover"] = {"kind": "patrol"}
    if boss:
        row["boss"], platform["drop_delay"] = True, _BOSS_DROP_DELAY
    append_row(document, "units", name, {**row, PLATFORM: platform}, _("Add {name}").format(name=name))


def new_shot(document: BalanceDocument, attack: Key, name: str, *, copying: str = "") -> None:
    """A row of `[shots]`, which the attack then uses."""
    shot, copied = free_id(document.table, "shots", name), document.get(("shots", copying))
    row = copied if isinstance(copied, dict) else {"kind": next(iter(KINDS["shots"].rows))}
    own = {key: value for key, value in row.items() if key not in ("name", "name_es")}
    values = {("shots", shot): {"name": name, **own}, (*attack, "shot"): shot}
    document.set_all(values, _("Add {name}").format(name=name))


def add_line(document: BalanceDocument, key: Key, line: object, text: str) -> None:
    """To the end of a list, such as of attacks or of loot."""
    document.set_all({key: [*_lines(document, key), line]}, text)


def copy_line(document: BalanceDocument, key: Key, text: str) -> None:
    add_line(document, key[:-1], document.get(key), text)


def remove_line(document: BalanceDocument, key: Key, text: str) -> None:
    document.set_all({key: None}, text)


def _lines(document: BalanceDocument, key: Key) -> list[object]:
    lines = document.get(key)
    return lines if isinstance(lines, list) else []


@dataclass(frozen=True, slots=True)
class Phases:
    """A composed enemy's phases, numbered from 0 in the order in which they come."""

    document: BalanceDocument
    unit: str

    @property
    def keys(self) -> list[Key]:
        return phase_keys(self.document.table, self.unit)

    def add(self) -> None:
        """It goes on as the last one does, from half of that one's share."""
        last = part_of(row_at(self.document.table, self.keys[-1]), "below")
        below = round((last if isinstance(last, float) else 1) / 2, 4)
        add_line(self.document, (*self.keys[0], "phases"), {"below": below}, _("Add a phase"))

    def remove(self, number: int) -> None:
        """The others play as they did."""
        parts, shares = self._in_full()
        del parts[number], shares[number or 1]
        self._write(parts, shares, _("Remove a phase"))

    def swap(self, one: int, other: int) -> None:
        """Each takes the other's share of the HP."""
        parts, shares = self._in_full()
        parts[one], parts[other] = parts[other], parts[one]
        self._write(parts, shares, _("Reorder phases"))

    def replace(self, number: int, part: str) -> None:
        """Give a phase a part of its own, to start with a copy of the one that it had."""
        own = self._in_full()[0][number][part]
        self.document.set_all({(*self.keys[number], part): own}, _("Change a part in a phase"))

    def inherit(self, number: int, part: str) -> None:
        self.document.set_all({(*self.keys[number], part): None}, _("Keep a part from the phase before"))

    def _in_full(self) -> tuple[list[_Phase], list[object]]:
        """Each with all of its parts, whichever phase named them, and their shares."""
        parts, shares = [self._defaults()], []
        for key in self.keys:
            named = {it: value for it in PART_TITLES if (value := self.document.get((*key, it))) is not None}
            parts.append(parts[-1] | named)
            shares.append(as_written(self.document.get((*key, "below"))))
        return parts[1:], shares

    def _write(self, parts: Sequence[_Phase], shares: Sequence[object], text: str) -> None:
        first, *later = (
            {it: value for it, value in phase.items() if value != before[it]}
            for before, phase in zip((self._defaults(), *parts), parts, strict=False)
        )
        phases = [{"below": share, **phase} for share, phase in zip(shares[1:], later, strict=True)]
        values = {it: first.get(it) for it in PART_TITLES} | {"phases": phases or None}
        self.document.set_all({(*self.keys[0], it): value for it, value in values.items()}, text)

    @staticmethod
    def _defaults() -> _Phase:
        nests = {it: nests_of(ComposedRow)[it] for it in PART_TITLES}
        return {
            part: {it.variants.tag.key: next(iter(it.variants.rows))}
            if it.variants and not it.is_list
            else []
            for part, it in nests.items()
        }
