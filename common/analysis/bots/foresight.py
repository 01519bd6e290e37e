"""A bot imagines a plan: its own body by the real movement, and its enemies as `sight` expects them."""

from copy import copy
from typing import NamedTuple

from common.analysis.bots.plans import Flight, Plan
from common.analysis.bots.sight import Threat
from common.damage import damage_dealt
from common.measures import SUBPIXELS, Box, overlap
from common.platformer.buttons import Buttons
from common.platformer.events import Acted
from common.platformer.hero import Hero
from common.platformer.step import advance
from common.platformer.world import World

LOOK_AHEAD = 36  # ticks
SWING_LEAD = 4  # ticks
_LONGEST_FALL = 150  # ticks
_BERTH = 2 * SUBPIXELS


class Outlook(NamedTuple):
    harm: float
    """In HP. A distant hit counts for less, since there is time to think again."""
    blows: int
    floor: int | None
    """The y of the ground that he ends on. `None` if he is still falling."""
    on_course: bool
    """Whether a flight gets where it is going, or has only to walk there."""


def should_swing(hero: Hero, threats: list[Threat], tick: int, lead: int) -> bool:
    """Whether an enemy will be under the blade `lead` ticks after `tick`."""
    if not hero.can_swing:
        return False
    left, top, right, bottom = hero.blade
    across, down = hero.motion.vx * lead, hero.motion.vy * lead
    blade = left + across, top + down, right + across, bottom + down
    return any(
        it.is_open_to(hero.motion.x) and it.first <= tick + lead and overlap(it.box_at(tick + lead), blade)
        for it in threats
    )


def imagine(world: World, plan: Plan, threats: list[Threat]) -> Outlook:
    """It stops at the first hit, or once he is on the ground and has looked far enough."""
    hero, plan, threats = copy(world.hero), copy(plan), list(threats)
    blow, blows, harm = damage_dealt(world.sheet.allocation, world.balance), 0, 0.0
    stage, state, void = world.stage, hero.state, world.terrain.bounds[3] + hero.physics.height
    motion, zones = state.motion, _zones(hero, threats)
    for tick in range(1, _LONGEST_FALL):
        buttons = Buttons.of(plan.buttons(motion, state.facing))
        # Most of a bot's time goes here, and on most ticks nothing is near enough to look at closely.
        is_close, x, y = False, motion[0], motion[1]
        for left, top, right, bottom, vx, vy in zones if threats else ():
            if left < x - vx * tick < right and top < y - vy * tick < bottom:
                is_close = True
                break
        if is_close and should_swing(hero, threats, tick - 1, SWING_LEAD):
            buttons = buttons._replace(attack=True)
        hero.state = state = advance(state, buttons, stage)
        hero.since_hurt += 1
        if not state.since_swing:
            hero.struck = frozenset()
        plan.observe(motion := state[0])
        if is_close and hero.attacking:
            blows += _strike(hero, threats, tick, blow)
        if is_close and not hero.invulnerable and (damage := _hit(hero, threats, tick)):
            harm, threats = damage * (1 - tick / (2 * _LONGEST_FALL)), []
        if state.events and not harm:
            harm = max((it.harm for it in state.events if isinstance(it, Acted)), default=0)
        if motion.grounded and (tick >= LOOK_AHEAD or (not threats and plan.over)):
            on_course = isinstance(plan, Flight) and (plan.arrived or not plan.over)
            return Outlook(harm, blows, motion.y, on_course)
        if motion.y > void:
            break
    return Outlook(harm, blows, None, isinstance(plan, Flight) and plan.arrived)


def _zones(hero: Hero, threats: list[Threat]) -> list[tuple[int, int, int, int, int, int]]:
    """Round each threat, with its speed: where his feet must be for it to matter within a tick."""
    physics, sword, zones = hero.physics, hero.sword, []
    run, fall = max(physics.run_speed, abs(hero.motion.vx)), max(physics.fall_speed, physics.jump_speed)
    for it in threats:
        ahead = SWING_LEAD if it.enemy else 1
        across = max(sword.reach if it.enemy else 0, physics.half_width) + (run + abs(it.vx)) * ahead + _BERTH
        down = (fall + abs(it.vy)) * ahead + _BERTH
        left, top, right, bottom = it.box
        zones.append(
            (left - across, top - down, right + across, bottom + sword.above_feet + down, it.vx, it.vy)
        )
    return zones


def _strike(hero: Hero, threats: list[Threat], tick: int, blow: int) -> int:
    blade, blows = hero.blade, 0
    for threat in list(threats):
        enemy = threat.enemy
        if (
            enemy
            and enemy.id not in hero.struck
            and threat.is_open_to(hero.motion.x)
            and threat.first <= tick
            and overlap(threat.box_at(tick), blade)
        ):
            hero.struck |= {enemy.id}
            blows += 1
            threats.remove(threat)
            if threat.hp > blow:
                threats.append(threat._replace(hp=threat.hp - blow))
    return blows


def _hit(hero: Hero, threats: list[Threat], tick: int) -> float:
    left, top, right, bottom = hero.hurt_box
    wary: Box = left - _BERTH, top - _BERTH, right + _BERTH, bottom + _BERTH
    for threat in threats:
        live = threat.first <= tick <= threat.last and not (
            threat.is_open_to(hero.motion.x) and hero.attacking
        )
        if live and overlap(threat.box_at(tick), wary):
            return threat.damage
    return 0
