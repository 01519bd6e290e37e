"""The player's controls as the hero's buttons."""

from common.platformer.movement import Inputs
from game.controls import Action, Controls


class Buttons:
    """Hit-stop halts the world and not the player, so a press made during it is kept for the next tick."""

    def __init__(self) -> None:
        self._held: frozenset[Action] = frozenset()
        self._given: frozenset[Action] = frozenset()
        self._owed: frozenset[Action] = frozenset()

    def feed(self, controls: Controls) -> None:
        self._held = controls.held
        self._owed |= controls.pressed & {Action.JUMP, Action.ATTACK}

    def take(self) -> Inputs:
        # The rules see a press only after a release, so one that is still down is let go for a tick first.
        waiting = self._owed & self._given
        down = self._given = (self._held | self._owed) - waiting
        self._owed = waiting
        return Inputs(Action.LEFT in down, Action.RIGHT in down, Action.JUMP in down, Action.ATTACK in down)
