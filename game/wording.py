"""Names and phrases that several screens share, in the player's language."""

from collections.abc import Mapping

from common.balance.items import ItemRow
from common.balance.named import NamedRow
from common.balance.units import UnitRow
from common.measures import HUNDREDTHS, TICKS_A_SECOND
from game.language import _, ngettext, pick


def name_of(row: NamedRow, row_id: str = "") -> str:
    """What its designer calls a row, or else its id."""
    return pick(row.name, row.name_es) or row_id


def given_name_of(row: UnitRow) -> str:
    """Empty if it goes by its row's name."""
    return pick(row.given_name, row.given_name_es)


def whole_hp(hundredths: int) -> int:
    """HP as a player reads it. It is rounded up, so that nobody alive reads 0."""
    return -(-hundredths // HUNDREDTHS)


def clock(ticks: int) -> str:
    """`1:02.35`"""
    seconds, hundredths = divmod(ticks * 100 // TICKS_A_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}{pick('.', ',')}{hundredths:02}"


def pierces(weapon: ItemRow) -> str:
    if len(set(weapon.ignores)) > 1:
        return _("(ignores DEF and armour)")
    return (
        "" if not weapon.ignores else _("(ignores DEF)") if "def" in weapon.ignores else _("(ignores armour)")
    )


def learnt(row: UnitRow, level: int, since: int, abilities: Mapping[str, NamedRow]) -> str:
    """What a character has learnt by rising from one level to another, if anything."""
    names = ", ".join(name_of(abilities[it], it) for it in row.learnt(level, since))
    return names and _("Learns {abilities}").format(abilities=names)


def level_label(level: int) -> str:
    return _("Level {level}").format(level=level)


def points_left(points: int) -> str:
    return ngettext("{points} point to spend", "{points} points to spend", points).format(points=points)
