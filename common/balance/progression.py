"""`[progression]`: the XP curve, and what a point is worth."""

from itertools import pairwise

from pydantic import field_validator

from common.limits import MAX_LEVEL
from common.tables import TIMES, XP, RuleError, Table, column
from common.text import N_, msg


class Progression(Table):
    xp_per_enemy_level: int = column(
        N_("XP per enemy level"), N_("A defeated enemy gives its level times this"), 0, 10_000, XP
    )
    base: float = column(
        N_("Base"), N_("The next level needs base × level^exponent XP in all"), 1, 100_000, XP
    )
    exponent: float = column(N_("Exponent"), N_("How steeply the XP needed grows with the level"), 0.1, 5)
    thresholds: tuple[int, ...] = column(
        N_("Thresholds"),
        N_("The XP in all for level 2, level 3 and so on, in place of the formula. Its end is the top level"),
        default=(),
    )
    max_level: int = column(N_("Top level"), N_("No character rises past it"), 1, MAX_LEVEL)
    points_per_level: int = column(
        N_("Points per level"), N_("Attribute points that each level gives"), 0, 100
    )
    attack_per_point: float = column(
        N_("Attack per point"), N_("On platform stages, the share of damage that a point adds"), 0, 5, TIMES
    )
    defence_to_halve: float = column(
        N_("Defence to halve"), N_("On platform stages, the points that halve the damage taken"), 1, 100
    )
    speed_per_point: float = column(
        N_("Speed per point"),
        N_("On platform stages, the share that a point adds to the rate of swings or assists"),
        0,
        5,
        TIMES,
        default=0,
    )
    top_speed: float = column(
        N_("Most speed"),
        N_("Points in Speed multiply that rate by no more than this"),
        1,
        10,
        TIMES,
        default=2,
    )

    @field_validator("thresholds")
    @classmethod
    def _rise(cls, thresholds: tuple[int, ...]) -> tuple[int, ...]:
        for before, after in pairwise((0, *thresholds)):
            if after <= before:
                raise RuleError(msg("must rise, but {after} follows {before}", after=after, before=before))
        return thresholds
