"""How well a stage was played: what is counted on the way, the result, and its score."""

from typing import Self

from pydantic import Field, NonNegativeInt

from common.balance.ranks import Ranks
from common.limits import MAX_PIECES
from common.measures import TICKS_A_SECOND
from common.tables import Table


class Tally(Table):
    """Since the hero left the start of a platform stage. Going back to a checkpoint takes nothing off."""

    ticks: NonNegativeInt = 0
    secrets: tuple[int, ...] = Field(default=(), max_length=MAX_PIECES)


class Count(Table):
    got: NonNegativeInt = 0
    of: NonNegativeInt = 0
    """0 where the stage has none."""

    @property
    def share(self) -> float:
        return min(self.got / self.of, 1) if self.of else 0


class Result(Table):
    battle: bool = False
    length: NonNegativeInt
    """In ticks, or a battle's rounds."""
    coins: Count = Field(default_factory=Count)
    secrets: Count = Field(default_factory=Count)
    standing: Count = Field(default_factory=Count)
    score: float | None = Field(default=None, ge=0, le=1)
    """`None` for a stage that has nothing to be marked on."""

    def par_length(self, par: float) -> int:
        """A stage's `par` in the unit of `length`."""
        return round(par * (1 if self.battle else TICKS_A_SECOND))

    def scored(self, par: float, ranks: Ranks) -> Self:
        """The weighted mean of its parts, leaving out those that the stage lacks."""
        counts = (self.coins, ranks.coins), (self.secrets, ranks.secrets), (self.standing, ranks.standing)
        parts = [(count.share, weight) for count, weight in counts if count.of]
        if par:
            parts.append((min(self.par_length(par) / max(self.length, 1), 1), ranks.pace))
        whole = sum(weight for _share, weight in parts)
        score = round(sum(share * weight for share, weight in parts) / whole, 4) if whole else None
        return self.model_copy(update={"score": score})

    def best_with(self, other: "Result | None") -> "Result":
        """The best of each part, whichever play it came from."""
        if other is None or other.battle != self.battle:
            return self

        def better(new: Count, old: Count) -> Count:
            return old if new.of and old.share > new.share else new

        return Result(
            battle=self.battle,
            length=min(self.length, other.length),
            coins=better(self.coins, other.coins),
            secrets=better(self.secrets, other.secrets),
            standing=better(self.standing, other.standing),
            score=max((it.score for it in (self, other) if it.score is not None), default=None),
        )
