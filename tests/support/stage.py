"""A platform stage played by script, for tests that state a rule."""

import pytest

from common.measures import SUBPIXELS, in_hp
from common.platformer.script import Playback
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.replay import Script
from tests.support.maps import platform_level, shipped_balance


class Stage:
    """A world, played by script, with a log of `(tick, event)`."""

    def __init__(
        self,
        picture,
        *,
        balance=None,
        points=None,
        party=None,
        seed=0,
        checkpoint=None,
        kept=None,
        **properties,
    ):
        party = party or Party({"hero": Sheet(allocation=Allocation.of(points or {}))})
        level = platform_level(picture, **properties)
        self.world = World(
            level, balance or shipped_balance(), party, seed=seed, checkpoint=checkpoint, kept=kept
        )
        self.log = []
        self.highest = self.y

    def play(self, *lines):
        for inputs in Playback(Script.parse("\n".join(map(str, lines)))).inputs(self.world):
            self.log += [(self.world.tick, event) for event in self.world.step(inputs)]
            self.highest = min(self.highest, self.y)
        return self

    def until(self, condition, buttons="", limit=3000):
        for _ in range(limit):
            if condition():
                return self
            self.play(f"1 {buttons}")
        pytest.fail("it never happened")

    def put_hero(self, x, y):
        self.world.place_hero(round(x * SUBPIXELS), round(y * SUBPIXELS))
        return self

    def events(self, kind, /, **fields):
        return [event for _, event in self._matching(kind, fields)]

    def ticks(self, kind, /, **fields):
        return [tick for tick, _ in self._matching(kind, fields)]

    def _matching(self, kind, /, fields):
        return [
            (tick, event)
            for tick, event in self.log
            if isinstance(event, kind)
            and all(getattr(event, name) == value for name, value in fields.items())
        ]

    @property
    def x(self):
        return self.world.hero.motion.x / SUBPIXELS

    @property
    def y(self):
        return self.world.hero.motion.y / SUBPIXELS

    @property
    def hp(self):
        return in_hp(self.world.hp)

    @property
    def enemy(self):
        return self.world.enemies[0]

    @property
    def enemy_at(self):
        return self.enemy.x / SUBPIXELS, self.enemy.y / SUBPIXELS
