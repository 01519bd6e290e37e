"""All of the hero's buttons."""

from collections.abc import Iterable
from itertools import compress, product
from typing import Self

from common.platformer.movement import Inputs

NAMES = (*Inputs._fields, "up", "down", "assist")


class Buttons(Inputs):
    """`Inputs` with `up`, `down` and `assist` beside it, since programs unpack that tuple into four."""

    up: bool
    down: bool
    assist: bool

    def __new__(
        cls,
        left: bool = False,
        right: bool = False,
        jump: bool = False,
        attack: bool = False,
        up: bool = False,
        down: bool = False,
        assist: bool = False,
    ) -> Self:
        buttons = tuple.__new__(cls, (left, right, jump, attack))
        buttons.up, buttons.down, buttons.assist = up, down, assist
        return buttons

    @staticmethod
    def of(inputs: Inputs) -> "Buttons":
        return inputs if isinstance(inputs, Buttons) else _BY_FLAGS[*inputs, False, False, False]

    @staticmethod
    def named(names: Iterable[str]) -> "Buttons":
        held = set(names)
        return _BY_FLAGS[tuple(name in held for name in NAMES)]

    @property
    def flags(self) -> tuple[bool, ...]:
        return *self, self.up, self.down, self.assist

    @property
    def names(self) -> list[str]:
        return list(compress(NAMES, self.flags))

    def _replace(self, **changes: bool) -> "Buttons":
        return _BY_FLAGS[tuple(changes.get(*it) for it in zip(NAMES, self.flags, strict=True))]

    def __eq__(self, other: object) -> bool:
        beside = (other.up, other.down, other.assist) if isinstance(other, Buttons) else (False, False, False)
        return (self.up, self.down, self.assist) == beside and tuple.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        return f"Buttons({', '.join(f'{name}=True' for name in self.names)})"


_BY_FLAGS = {flags: Buttons(*flags) for flags in product((False, True), repeat=len(NAMES))}
EVERY_BUTTONS = tuple(_BY_FLAGS.values())
NO_BUTTONS = EVERY_BUTTONS[0]
