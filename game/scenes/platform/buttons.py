"""The player's controls as the hero's buttons."""

from common.platformer.buttons import Buttons
from game.controls import Action, Controls


class ButtonBuffer:
    """Hit-stop halts the world and not the player, so a press made during it is kept for the next tick."""

    def __init__(self) -> None:
        self._held: frozenset[Action] = frozenset()
        self._given: frozenset[Action] = frozenset()
        self._owed: frozenset[Action] = frozenset()

    def feed(self, controls: Controls) -> None:
        self._held = controls.held
        self._owed |= controls.pressed & {Action.JUMP, Action.ATTACK, Action.ASSIST, Action.UP, Action.DOWN}

    def take(self) -> Buttons:
        # The rules see a press only after a release, so one that is still down is let go for a tick first.
        waiting = self._owed & self._given
        down = self._given = (self._held | self._owed) - waiting
        self._owed = waiting
        return Buttons.named(down)
