"""`[units.<id>.growth]`: what each level above its row's adds to an enemy."""

from common.measures import HUNDREDTHS, hundredths
from common.tables import HP, TIMES, Table, column
from common.text import N_


class Growth(Table):
    hp: float = column(N_("HP a level"), N_("Added for each level above its row's"), 0, 999, HP, default=0)
    battle_hp: float | None = column(
        N_("Battle HP a level"), N_("Added in battles, where that differs"), 0, 999, HP, default=None
    )
    damage: float = column(
        N_("Damage a level"),
        N_("On platform stages, the share of damage that each level adds"),
        0,
        5,
        TIMES,
        default=0,
    )
    atk: float = column(N_("ATK a level"), N_("Added for each level above its row's"), 0, 99, default=0)
    def_: float = column(
        N_("DEF a level"), N_("Added for each level above its row's"), 0, 99, default=0, key="def"
    )
    mp: float = column(N_("MP a level"), N_("Added for each level above its row's"), 0, 99, default=0)
    spd: float = column(N_("SPD a level"), N_("Added for each level above its row's"), 0, 99, default=0)


def grown(base: int, per_level: float, levels: int) -> int:
    """Rounded down, so 0.5 is one more for every two levels."""
    return base + hundredths(per_level * levels) // HUNDREDTHS
