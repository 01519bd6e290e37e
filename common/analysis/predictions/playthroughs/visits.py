"""The record of one party's time on one stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from common.analysis.bots.runs import Run
from common.analysis.predictions.battles import Tally
from common.analysis.predictions.builds import Sheets
from common.balance import HERO
from common.progression import Sheet


@dataclass(frozen=True, slots=True)
class Arrival:
    """What a party carries into a stage, or out of it."""

    sheets: Sheets = field(default_factory=lambda: {HERO: Sheet()})
    bag: Mapping[str, int] = field(default_factory=dict)
    claimed: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """As in a save, but only what earlier visits took from this stage and its triggers' battles."""

    def sheet(self, character: str) -> Sheet:
        return self.sheets.get(character) or Sheet()


@dataclass(frozen=True, slots=True)
class Visit:
    """It ends with a win, or when the player gives up."""

    seed: int
    arrival: Arrival
    departure: Arrival
    won: bool
    first: Run | Tally
    """The first try: a bot's run, or the tally of one battle."""
    tries: int
    deaths: int
    """The tries that were lost. Any others ended with a stuck bot or a drawn battle."""
    minutes: float
    """Of every try, with triggers' battles."""
    hp_lost: float
    """In the first try: by the hero on a platform stage, and by all the allies in a battle."""
    at_boss: Sheet | None = None
    """The hero's, when he first met a boss."""
    exit: str = ""
    """The stage that it was left for, if that is not simply the next."""
    at_battles: Mapping[str, Arrival] = field(default_factory=dict)
    """What the party first brought to each battle that a trigger started, by the map's name."""

    @property
    def first_try(self) -> bool:
        return self.won and self.tries == 1

    @property
    def potions(self) -> int:
        """Drunk in the first try."""
        return self.first.potions if isinstance(self.first, Run) else 0
