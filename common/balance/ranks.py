"""`[ranks]`: what a won stage is marked on, and the score that each rank needs."""

from itertools import pairwise
from typing import Self

from pydantic import model_validator

from common.tables import CHANCE, RuleError, Table, column
from common.text import N_, msg

_LETTERS = ("s", "a", "b")
_LOWEST = "C"


class Ranks(Table):
    pace: float = column(
        N_("Weight of pace"),
        N_("How much the time, or a battle's rounds, counts against the par"),
        0,
        100,
        default=2,
    )
    coins: float = column(N_("Weight of coins"), N_("How much the coins found count"), 0, 100, default=1)
    secrets: float = column(
        N_("Weight of secrets"), N_("How much the secrets found count"), 0, 100, default=1
    )
    standing: float = column(
        N_("Weight of survivors"),
        N_("How much the party left standing after a battle counts"),
        0,
        100,
        default=2,
    )
    s: float = column(N_("Rank S"), N_("The least score for this rank"), 0, 1, CHANCE, default=0.95)
    a: float = column(N_("Rank A"), N_("The least score for this rank"), 0, 1, CHANCE, default=0.8)
    b: float = column(N_("Rank B"), N_("The least score for this rank"), 0, 1, CHANCE, default=0.55)

    def letter(self, score: float) -> str:
        return next((it.upper() for it in _LETTERS if score >= getattr(self, it)), _LOWEST)

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        for higher, lower in pairwise(_LETTERS):
            if getattr(self, lower) > getattr(self, higher):
                raise RuleError(msg("must not be more than {key}", key=higher), lower)
        return self
