"""A bot at the buttons. Every few ticks it imagines its choices, and takes the first that does not hurt."""

import random
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from common.analysis.bots.calling import best_call
from common.analysis.bots.errands import Errands, Guides
from common.analysis.bots.foresight import LOOK_AHEAD, SWING_LEAD, Outlook, imagine, should_swing
from common.analysis.bots.fumbling import fumbled
from common.analysis.bots.hands import NO_FLAWS, Flaws, Hands
from common.analysis.bots.plans import Flight, Leap, Manoeuvre, Plan, slipped
from common.analysis.bots.sight import Sight, Threat
from common.measures import SUBPIXELS, TICKS_A_SECOND, Box, overlap, subpixels
from common.platformer.assists import companions
from common.platformer.buttons import Buttons
from common.platformer.movement import Inputs, Motion
from common.platformer.state import StageState, Stance
from common.platformer.world import World
from common.terrain import Terrain

_THINK_EVERY = 5  # ticks
_PATIENCE = 5 * TICKS_A_SECOND
_RECKLESS_FOR = TICKS_A_SECOND
_WELL_WITHIN = 7 * SUBPIXELS
# What a bot minds, against one HP.
_PASSING_BY, _DODGING, _LOSING_GROUND, _FALLING = 0.1, 0.2, 0.6, 100


class Reflexes(NamedTuple):
    delay: int
    """Ticks before it acts on what it sees."""
    error: float
    """The standard deviation of a press's timing, in ticks."""


class Bot:
    """It reads no enemy's timers or dice: see `sight`."""

    def __init__(
        self,
        world: World,
        reflexes: Reflexes,
        dice: random.Random,
        guides: Guides,
        flaws: Flaws = NO_FLAWS,
        *,
        armed: bool = True,
    ) -> None:
        self._world, self._reflexes, self._hands = world, reflexes, Hands(reflexes.error, flaws, dice)
        self._sight, self._errands = Sight(reflexes.delay), Errands(world, guides)
        self._armed = armed
        self._plan: Plan | None = None
        self._threats: list[Threat] = []
        self._thought_at = self._footing_at = self._progress_at = world.tick
        self._floor = world.hero.motion.y
        self._rescued_at = world.tick - reflexes.delay
        self._lead = SWING_LEAD
        self._feat: deque[StageState] = deque()
        self._expected: Motion | None = None
        self._feat_is_spoilt = False
        self._looked_at: Leap | None = None
        self._waits_until = 0
        self._trusted: Plan | None = None
        """The plan in the air that he has seen to be safe, until something disturbs it."""

    @property
    def misses(self) -> int:
        """How many jumps and uses of a device its flaws have spoilt."""
        return self._hands.misses

    def buttons(self) -> Inputs:
        """What it holds for the world's next tick."""
        world, hero = self._world, self._world.hero
        self._sight.look(world)
        if self._plan:
            self._observe(self._plan)
        if hero.motion.grounded:
            self._floor, self._footing_at = hero.motion.y, world.tick
        if hero.motion != self._expected or world.shut_room if self._feat else self._feat_is_spoilt:
            self._feat.clear()
            self._feat_is_spoilt = False
            self._errands.lose_track()
        if hero.motion.stunned:
            self._plan = None
            self._hands.let_go()
            return Inputs()
        ended = self._plan is None or (self._plan.over and hero.motion.grounded)
        if (ended and not self._feat) or world.tick - self._thought_at >= _THINK_EVERY:
            self._think()
        meant = self._plan.buttons(hero.motion, hero.facing) if self._plan else Inputs()
        inputs = self._hands.steer(meant)
        if inputs is not meant or hero.motion.grounded:
            self._trusted = None
        if self._feat:
            step = self._feat.popleft()
            inputs, self._expected, self._progress_at = step.buttons, step.motion, world.tick
        if not self._armed:
            return inputs._replace(attack=False)
        if self._threats and should_swing(hero, self._threats, world.tick - self._thought_at, self._lead):
            self._lead = SWING_LEAD - self._hands.slip()
            return inputs._replace(attack=True)
        may_call = self._threats and self._thought_at == world.tick and not self._feat
        if may_call and companions(world) and (call := best_call(world, self._threats)):
            return Buttons.of(inputs)._replace(assist=True, up=call.up, down=call.down)
        return inputs

    def _observe(self, plan: Plan) -> None:
        was_over = plan.over
        plan.observe(self._world.hero.motion)
        if plan.over and not was_over and isinstance(plan, Flight) and plan.has_flown and not plan.arrived:
            self._hands.miss()
            self._errands.miss(plan.leap.corridor.target)

    def _think(self) -> None:
        world = self._world
        seen = self._sight.threats(world)
        if not self._armed:  # An enemy is then only something to avoid.
            seen = [it._replace(enemy=None) for it in seen]
        self._thought_at, self._threats = world.tick, [it for it in seen if self._is_near(it)]
        is_held_up = world.hero.motion.grounded or world.state.stance is Stance.CLIMBING
        if is_held_up and self._plan and world.tick < self._waits_until and not self._threats:
            return
        self._waits_until = 0
        if is_held_up and not self._feat and not self._is_pressed():
            self._begin_feat()
        if self._feat:
            self._plan = None
        elif world.hero.motion.grounded:
            self._think_on_foot(seen)
        elif world.tick - self._footing_at > self._reflexes.delay or not self._plan:
            self._think_in_the_air()

    def _begin_feat(self) -> None:
        world, hands = self._world, self._hands
        if proof := self._errands.next_feat():
            hands.attempt((world.state.progress.done, proof[-1].motion.y))
            ticks, is_sound = fumbled(proof, world.state, world.stage, hands, self._reflexes.delay)
            self._feat.extend(ticks)
            self._feat_is_spoilt = not is_sound
            hands.let_go()
            if not is_sound:
                hands.miss()

    def _is_pressed(self) -> bool:
        """Whether an enemy is to be dealt with before he commits himself to a device."""
        world = self._world
        is_free = world.state.stance is Stance.FREE and world.tick - self._progress_at <= _PATIENCE
        return is_free and any(
            it.enemy and it.box[1] < world.hero.motion.y <= it.box[3] for it in self._threats
        )

    def _is_near(self, threat: Threat) -> bool:
        hero, physics = self._world.hero.motion, self._world.hero.physics
        left, top, right, bottom = threat.box
        across = (physics.run_speed + abs(threat.vx)) * LOOK_AHEAD * 3 // 2
        down = self._errands.guide.arcs.both.peak + abs(threat.vy) * LOOK_AHEAD
        return (
            left - across < hero.x < right + across and top - down < hero.y < bottom + physics.height + down
        )

    def _think_on_foot(self, seen: list[Threat]) -> None:
        world, plan = self._world, self._plan
        if (
            plan
            and not plan.over
            and plan.count is not None
            and plan.switches
            and plan.count <= plan.switches[0]
        ):
            return  # His thumb is already on its way down.
        if isinstance(plan, Flight) and plan.arrived:
            self._progress_at = world.tick
        onward = self._onward(seen)
        waited = world.tick - self._progress_at
        if not self._threats or (waited > _PATIENCE and isinstance(onward, Flight) and not world.shut_room):
            self._plan = onward
            if not self._threats or waited > _PATIENCE + _RECKLESS_FOR:
                self._progress_at = world.tick
        else:
            self._choose(self._options(onward))

    def _onward(self, seen: list[Threat]) -> Plan:
        hero, plan = self._world.hero, self._plan
        leap = self._errands.next_leap(seen)
        if leap is None:
            return Manoeuvre(hero.motion.x, 0, hero.physics, rests=True)
        if isinstance(plan, Flight) and plan.leap == leap and not plan.over:
            return plan
        if leap.switches and leap != self._looked_at:
            self._looked_at = leap
            if not (self._threats or self._is_hurried()) and (pause := self._hands.hesitation()):
                self._waits_until = self._world.tick + pause
                return Manoeuvre(hero.motion.x, 0, hero.physics, rests=True)
        self._hands.attempt(leap.corridor.target)
        return self._flight(leap)

    def _is_hurried(self) -> bool:
        """Whether what he stands on has begun to give way."""
        return any(it.id in self._world.state.progress.timers for it in self._world.touched)

    def _flight(self, leap: Leap) -> Flight:
        hero = self._world.hero
        flight = Flight.begin(leap, hero.motion, hero.physics, self._hands.slip)
        flight.off_mark = self._hands.misjudgement()
        return flight

    def _think_in_the_air(self) -> None:
        world, hero = self._world, self._world.hero
        plan = self._plan = self._plan or Manoeuvre(hero.motion.x, 0, hero.physics)
        if plan is self._trusted and not self._threats:
            return
        outlook = imagine(world, plan, self._threats)
        self._trusted = None
        if self._goes_astray(plan, outlook):
            if min(world.tick - self._rescued_at, hero.since_hurt) >= self._reflexes.delay:
                self._rescue(plan)
        elif outlook.harm:
            self._choose(iter([(plan, 0.0), *((dodge, _DODGING) for dodge in self._dodges())]))
        elif not self._threats:
            self._trusted = plan

    def _goes_astray(self, plan: Plan, outlook: Outlook) -> bool:
        if isinstance(plan, Flight) and plan.leap.corridor.target.columns:
            return not outlook.on_course
        return outlook.floor is None or outlook.floor > self._floor

    def _rescue(self, plan: Plan) -> None:
        world, hero = self._world, self._world.hero
        self._rescued_at = world.tick
        wanted = plan.leap.corridor.target if isinstance(plan, Flight) else None
        for leap in self._errands.guide.rescues(hero.motion, wanted):
            if leap.corridor.target == wanted or self._errands.leads_on(leap.corridor.target):
                if wanted and leap.corridor.target != wanted:
                    self._errands.miss(wanted)
                self._plan = self._flight(leap)
                return

    def _choose(self, options: Iterator[tuple[Plan, float]]) -> None:
        """`options` come with how little he likes them, in that order."""
        world, best, least = self._world, None, float("inf")
        for plan, dislike in options:
            if dislike >= least:
                break
            outlook = imagine(world, plan, self._threats)
            cost = dislike + outlook.harm
            if isinstance(plan, Manoeuvre):
                cost += _DODGING * 2 * (bool(plan.face) and not outlook.blows)
                cost += _FALLING if outlook.floor is None else _LOSING_GROUND * (outlook.floor > self._floor)
            if cost < least:
                best, least = plan, cost
        if isinstance(best, Manoeuvre) and best is not self._plan:
            best = replace(best, switches=slipped(best.switches, lambda: abs(self._hands.slip())))
        self._plan = best

    def _options(self, onward: Plan) -> Iterator[tuple[Plan, float]]:
        yield from ((attack, 0) for attack in self._attacks())
        # With an enemy at the end of his sword he does not press on: it may turn before he can react.
        hero = self._world.hero
        is_engaged = not hero.can_swing and any(
            it.enemy and overlap(it.box, hero.blade) for it in self._threats
        )
        if not is_engaged:
            yield onward, _PASSING_BY
        yield from ((dodge, _DODGING) for dodge in self._dodges())

    def _attacks(self) -> Iterator[Manoeuvre]:
        """Ways to bring the nearest enemy under the blade."""
        hero, arcs = self._world.hero, self._errands.guide.arcs
        x, y, physics = hero.motion.x, hero.motion.y, hero.physics
        enemies = [it for it in self._threats if it.enemy and it.box[1] < y]
        if not enemies:
            return
        quarry = min(enemies, key=lambda it: abs(it.box[0] + it.box[2] - 2 * x) + abs(it.box[3] - y))
        left, _, right, bottom = quarry.box_at(LOOK_AHEAD // 3)
        face = 1 if quarry.box[0] + quarry.box[2] > 2 * x else -1
        place = (left if face > 0 else right) - face * (
            subpixels(self._world.balance.combat.reach) - _WELL_WITHIN
        )
        climb = y - physics.height - bottom
        beneath = physics.body((quarry.box[0] + quarry.box[2]) // 2, y)
        if climb > 0 and not self._world.shut_room and _is_roofed(beneath, climb, self._world.terrain):
            return
        if climb < 0:
            yield Manoeuvre(place if (place - x) * face > 0 else x, face, physics)
        elif climb < arcs.first.peak:
            yield Manoeuvre(place if (place - x) * face > 0 else x, face, physics, (0,))
        elif climb < arcs.both.peak and quarry.enemy and quarry.enemy.is_boss:
            yield Manoeuvre(place, face, physics, (0, arcs.first.rise_time, arcs.first.rise_time + 1))

    def _dodges(self) -> Iterator[Manoeuvre]:
        motion, physics = self._world.hero.motion, self._world.hero.physics
        stride, back = physics.run_speed * LOOK_AHEAD, -self._world.hero.facing
        jump = (1,) if motion.jump_held else (0,)
        for across, switches in (
            (0, ()),
            (0, jump),
            (back * stride // 3, ()),
            (back * stride, ()),
            (-back * stride, ()),
            (-back * stride, jump),
            (back * stride, jump),
        ):
            yield Manoeuvre(motion.x + across, 0, physics, switches)


def _is_roofed(body: Box, climb: int, terrain: Terrain) -> bool:
    """An enemy on a platform overhead is not in his way, and he might jump at it for ever."""
    return not terrain.blocks(body) and terrain.slide_y(body, -climb) > -climb
