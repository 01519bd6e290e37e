"""What may hurt the hero in the next moments, as a player who watches could tell."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, Protocol

from common.measures import Box, around, shifted
from common.platformer.room import Room

FOR_EVER = 1 << 20
HORIZON = 90
"""For how many ticks a flight is followed."""
_STRETCH = 10  # Ticks of a curve that one threat stands for.


class Foe(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def room(self) -> Room | None: ...
    @property
    def is_boss(self) -> bool: ...


class Threat(NamedTuple):
    """`box` is where it would be now. It hurts from tick `first` to tick `last`, counted from now."""

    box: Box
    vx: int
    vy: int
    damage: float
    first: int = 0
    last: int = FOR_EVER
    enemy: Foe | None = None
    """Set if it is a body, which the sword can strike."""
    hp: int = 0
    guarded: tuple[int, ...] = ()
    """The sides of a body, -1 and 1, from which the sword does nothing."""

    def is_open_to(self, hero_x: int) -> bool:
        """Whether it is a body that a hero there can hurt."""
        return self.enemy is not None and not (
            self.guarded and (1 if 2 * hero_x > self.box[0] + self.box[2] else -1) in self.guarded
        )

    def box_at(self, tick: int) -> Box:
        left, top, right, bottom = self.box
        across, down = self.vx * tick, self.vy * tick
        return left + across, top + down, right + across, bottom + down


class Sighting(NamedTuple):
    """An enemy as it was on the screen. It holds none of its timers or dice."""

    foe: Foe
    x: int
    y: int
    facing: int
    pose: str
    posing_for: int
    tangible: bool
    hp: int
    vx: int = 0
    vy: int = 0
    age: int = 0
    """How long ago this was."""
    since: Mapping[str, int] = {}
    """How long before that each pose was last seen to begin."""
    phase: int = 0
    attack: int | None = None
    """Which of the phase's attacks it is winding up."""
    target: tuple[int, int] = (0, 0)
    """The middle of the hero, where he was when it took aim."""
    guarded: tuple[int, ...] = ()
    horizon: int = HORIZON


def along(path: Iterable[Box], damage: float, first: int = 0) -> Iterator[Threat]:
    """Straight stretches that cover a path, which has a box for each tick from `first` on."""
    boxes = iter(path)
    while stretch := list(islice(boxes, _STRETCH)):
        steps = len(stretch) - 1
        vx, vy = ((stretch[-1][axis] - stretch[0][axis]) // max(steps, 1) for axis in (0, 1))
        now = around(shifted(box, -vx * tick, -vy * tick) for tick, box in enumerate(stretch, first))
        yield Threat(now, vx, vy, damage, first, first + steps)
        first += len(stretch)
