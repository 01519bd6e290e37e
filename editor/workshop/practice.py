"""One bout on the workshop's stage, played by the game's own rules and scene."""

import random
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Literal, NamedTuple

from common.analysis.bots.bot import Bot
from common.analysis.bots.runs import SKILLS, Skill
from common.analysis.rehearsal import Rehearsal, as_dummy, practice_world, practising
from common.balance import HERO, Balance
from common.events import Damage
from common.measures import TICKS_A_SECOND, in_hp, subpixels
from common.platformer.assembly import AssembledEnemy
from common.platformer.movement import Inputs
from common.replay import Start
from common.tmx import TmxMap
from game.controls import Controls
from game.scene import Context
from game.scenes.platform import PlatformScene

Opponent = Literal["dummy", "designer"] | Skill
SHOWN_TICKS = 12 * TICKS_A_SECOND
"""What the timeline holds. Against the dummy, the bout then starts again."""
_AFTER_THE_END = 3 * TICKS_A_SECOND


@dataclass(frozen=True, slots=True)
class Setup:
    unit: str = ""
    phase: int = 0
    opponent: Opponent = "dummy"
    hero_x: int | None = None
    """Where he starts, in pixels."""


class Result(NamedTuple):
    tick: int
    hp: float
    """What the hero had left, which is 0 if he lost."""


class Practice:
    """Making one raises `InputError` if a sprite is missing, or the enemy does not fit on the stage."""

    def __init__(
        self, context: Context, backdrop: TmxMap, balance: Balance, setup: Setup, start: Start, tick: int = 0
    ) -> None:
        """Against the dummy it is the same every time, so it can begin at any `tick`."""
        self.setup, self._context = setup, context
        self.is_dummy = setup.opponent == "dummy"
        seed = 0 if self.is_dummy else start.seed
        self.world = world = practice_world(balance, setup.unit, setup.phase, seed, start.party())
        if setup.hero_x is not None:
            world.place_hero(subpixels(setup.hero_x), world.hero.motion.y)
        self.seen = Rehearsal.ahead(world, SHOWN_TICKS) if self.is_dummy else Rehearsal()
        self.blows: list[tuple[int, bool]] = []
        """The tick of each, and whether it was the hero who took it."""
        self.result: Result | None = None
        self._since_result = 0
        for _ in range(tick if self.is_dummy else 0):
            with as_dummy(world.hero):
                world.step(Inputs())
        self.scene = PlatformScene(context, backdrop, world, self._buttons(seed))

    @property
    def is_over(self) -> bool:
        return self.world.tick >= SHOWN_TICKS if self.is_dummy else self._since_result >= _AFTER_THE_END

    @property
    def phase(self) -> int | None:
        enemy = practising(self.world)
        return enemy.phase if isinstance(enemy, AssembledEnemy) else None

    def tick(self) -> None:
        world, before = self.world, self.world.tick
        controls = self._context.input.tick() if self.setup.opponent == "designer" else Controls()
        with as_dummy(world.hero) if self.is_dummy else nullcontext():
            events = self.scene.update(controls)
        if self.result:
            self._since_result += 1
        elif world.tick != before and not self.is_dummy:
            self.seen.watch(world)
            self.seen.forget_before(world.tick - SHOWN_TICKS)
            self.blows += [(world.tick, it.target == HERO) for it in events if isinstance(it, Damage)]
            if world.outcome == "lost" or practising(world) is None:
                self.result = Result(world.tick, in_hp(world.hp))

    def _buttons(self, seed: int) -> Iterator[Inputs] | None:
        opponent = self.setup.opponent
        if opponent == "dummy" or opponent == "designer":
            return None
        return iter(Bot(self.world, SKILLS[opponent], random.Random(seed), {}).buttons, None)
