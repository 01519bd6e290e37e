"""How a bot errs: what it means to do goes through here, and comes out early, late or off the mark."""

import random
from collections import Counter
from typing import NamedTuple

from common.analysis.routes.leaps import BUTTONS
from common.measures import SUBPIXELS
from common.platformer.movement import Inputs

SETTLED = 8
"""Ticks for which a direction is held before letting go of it can be late."""
_BLUNDER = 4  # Times the usual error.
_CARE = 0.6  # What is left of his errors at a move, after each miss of it.


class Flaws(NamedTuple):
    """Besides `Reflexes`. With none, the dice are rolled for timing alone."""

    aim: float = 0
    """The standard deviation of where he means to land, in pixels."""
    turn: float = 0
    """That of how late he turns or stops, in ticks."""
    blunders: float = 0
    """The chance that an error is several times the usual."""
    hesitancy: float = 0
    """The chance that he stops to look before a jump, or in the middle of using a device."""
    pause: int = 0
    """For how many ticks, on average."""


NO_FLAWS = Flaws()


class Hands:
    def __init__(self, error: float, flaws: Flaws, dice: random.Random) -> None:
        self._error, self.flaws, self._dice = error, flaws, dice
        self._misses: Counter[object] = Counter()
        self.misses = 0
        self._move: object = None
        self._direction = self._held_for = self._late = 0
        self._has_overshot = self._is_correcting = False

    def attempt(self, move: object) -> None:
        """Name what he is about to do. He takes more care over what he has missed before."""
        self._move = move

    def miss(self) -> None:
        if self.flaws != NO_FLAWS:
            self._misses[self._move] += 1
            self.misses += 1

    def slip(self) -> int:
        """How many ticks late a press is. Early if negative."""
        return round(self._roll(self._error))

    def misjudgement(self) -> int:
        """How far to the right of the mark he aims, in sub-pixels."""
        return round(self._roll(self.flaws.aim) * SUBPIXELS) if self.flaws.aim else 0

    def lateness(self) -> int:
        """Of a turn, in ticks."""
        return round(abs(self._roll(self.flaws.turn))) if self.flaws.turn else 0

    def hesitation(self) -> int:
        """For how many ticks he stands and looks. Mostly none."""
        hesitancy, pause = self.flaws.hesitancy, self.flaws.pause
        return (
            round(pause * (0.5 + self._dice.random())) if hesitancy and self._dice.random() < hesitancy else 0
        )

    def one_of(self, places: list[int]) -> int:
        return places[int(self._dice.random() * len(places))]

    def steer(self, inputs: Inputs) -> Inputs:
        """The buttons as he holds them. Asked on every tick of a plan."""
        wanted = inputs.right - inputs.left
        if wanted == self._direction:
            self._held_for, self._late = self._held_for + 1, 0
            return inputs
        # He watches the step back from an overshoot. Late again, he would sway until he fell off.
        if self._direction and self._held_for >= SETTLED and not self._is_correcting:
            self._late = self.lateness()
            self._has_overshot = self._late > 0
        self._held_for = 0
        if self._late:
            self._late -= 1
            return BUTTONS[self._direction, inputs.jump]
        self._is_correcting = self._has_overshot and wanted == -self._direction
        self._direction, self._has_overshot = wanted, False
        return inputs

    def let_go(self) -> None:
        self._direction = self._held_for = self._late = 0
        self._has_overshot = self._is_correcting = False

    def _roll(self, deviation: float) -> float:
        # A sum of uniform rolls is near enough a bell curve, and the same on every platform.
        roll = self._dice.random
        error = (roll() + roll() + roll() - 1.5) * 2 * deviation * _CARE ** self._misses[self._move]
        return error * _BLUNDER if self.flaws.blunders and roll() < self.flaws.blunders else error
