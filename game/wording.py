"""Names and phrases that several screens share, in the player's language."""

from common.balance.named import NamedRow
from game.language import _, ngettext, pick


def name_of(row: NamedRow, row_id: str = "") -> str:
    """What its designer calls a row, or else its id."""
    return pick(row.name, row.name_es) or row_id


def number(amount: float) -> str:
    """With the language's own decimal mark, and none where it is whole."""
    return pick(f"{amount:g}", f"{amount:g}".replace(".", ","))


def level_label(level: int) -> str:
    return _("Level {level}").format(level=level)


def points_left(points: int) -> str:
    return ngettext("{points} point to spend", "{points} points to spend", points).format(points=points)
