"""One step of a route, and how it is proved from the very state in which the hero comes to it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from common.analysis.routes.corridors import Corridor, towards
from common.analysis.routes.leaps import Leaper, is_harmed
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.device import Device, Link
from common.platformer.state import StageState, Stance

_TICKS_TO_USE = 60
_LEAPS_TRIED = 3
_ROUNDS_RIDDEN = 4
_STOPS_APART = 2  # cells

Ticks = list[StageState]
"""The state after each tick. Each holds the buttons that led to it."""


class Leg(NamedTuple):
    """A corridor, with the use of a device at its end. Or else buttons to hold, as on a ladder."""

    corridor: Corridor | None
    device: Device | None = None
    link: Link | None = None
    holds: tuple[Buttons, ...] = ()


def prove(
    leg: Leg, state: StageState, leaper: Leaper, *, thorough: bool, round_time: int = 0
) -> Ticks | None:
    """`round_time` is how long the lift that he is on takes to be here again."""
    corridor, device, link, holds = leg
    if corridor is None:
        ticks = list(_holding(holds, state, leaper))
        return ticks if len(ticks) == len(holds) else None
    if device is None or link is None:
        trail = next(leaper.leaps(state, corridor, thorough=thorough), None)
        return trail.ticks() if trail else None
    for waited in _waits(corridor, device, link, state, leaper, thorough, round_time):
        start = waited[-1] if waited else state
        for trail in islice(leaper.leaps(start, corridor, thorough=thorough), _LEAPS_TRIED):
            if (used := _use(device, link, start, trail.states[-1], leaper)) is not None:
                return waited + trail.ticks() + used
    return None


def rides(link: Link, state: StageState, leaper: Leaper) -> Iterator[list[Ticks]]:
    """For each button that is worth holding: the way to each place where he might get off."""
    apart = _STOPS_APART * leaper.stage.terrain.cell_width
    for buttons in link.rides:
        stops: list[Ticks] = [[]]
        last = marked = state
        for now in _holding((buttons,) * link.duration, state, leaper):
            stops[-1].append(now)
            motion = now.motion
            if now.stance is Stance.FREE and motion.grounded and motion.y != state.motion.y:
                break
            is_turning = now.stance is Stance.RIDING and _has_turned(marked, last, now)
            if is_turning or abs(motion.x - marked.motion.x) + abs(motion.y - marked.motion.y) >= apart:
                stops.append([])
                marked = now
            last = now
        yield [ticks for ticks in stops if ticks]


def _has_turned(marked: StageState, last: StageState, now: StageState) -> bool:
    (x0, y0), (x1, y1), (x2, y2) = marked.motion[:2], last.motion[:2], now.motion[:2]
    return (x1 - x0) * (x2 - x1) + (y1 - y0) * (y2 - y1) < 0


def _holding(holds: tuple[Buttons, ...], state: StageState, leaper: Leaper) -> Iterator[StageState]:
    """It stops short if he is hurt or lost."""
    void = leaper.airways.ground.void.top
    for buttons in holds:
        state = leaper.step(state, buttons)
        if is_harmed(state) or state.motion.y >= void:
            return
        yield state


def _waits(
    corridor: Corridor,
    device: Device,
    link: Link,
    state: StageState,
    leaper: Leaper,
    thorough: bool,
    round_time: int,
) -> Iterator[Ticks]:
    """The waits after which the leap meets a link that comes and goes."""
    delay = device.delay(link, state)
    if delay is None:
        return
    if link.phase is None or delay == device.delay(link, state._replace(tick=state.tick + 1)):
        yield []
        return
    # He comes to rest first, so that the leap takes as long after the wait as it does now.
    is_carried = state.stance is not Stance.CLIMBING and not (
        state.stance is Stance.FREE and state.motion.grounded
    )
    resting = [] if is_carried else _coming_to_rest(state, leaper)
    start = resting[-1] if resting else state
    trail = next(leaper.leaps(start, corridor, thorough=thorough), None)
    if trail is None:
        return
    wait = device.delay(link, trail.states[-1]) or 0
    waits = [wait]
    if is_carried:
        rounds = (count * round_time for count in range(_ROUNDS_RIDDEN if round_time else 1))
        waits = sorted(rounds, key=lambda it: min((wait - it) % link.duration, (it - wait) % link.duration))[
            :1
        ]
    for ticks in waits:
        waited = list(_holding((NO_BUTTONS,) * ticks, start, leaper))
        if len(waited) == ticks:
            yield resting + waited


def _coming_to_rest(state: StageState, leaper: Leaper) -> Ticks:
    x = state.motion.x
    ticks: Ticks = []
    while (
        len(ticks) < _TICKS_TO_USE
        and (way := towards(state.motion, x, leaper.stage.physics)) | state.motion.vx
    ):
        ticks.append(state := leaper.step(state, NO_BUTTONS._replace(left=way < 0, right=way > 0)))
    return [] if any(map(is_harmed, ticks)) else ticks


def _use(device: Device, link: Link, before: StageState, state: StageState, leaper: Leaper) -> Ticks | None:
    """He makes for the link's middle and taps its buttons, until the device has worked."""
    ticks: Ticks = []
    middle, physics = (link.feet[0] + link.feet[2]) // 2, leaper.stage.physics
    while not device.has_worked(before, state):
        if len(ticks) == _TICKS_TO_USE + link.duration * (not link.rides) or is_harmed(state):
            return None
        way, held = towards(state.motion, middle, physics), state.buttons
        is_due = not (link.buttons.jump and not state.motion.grounded)
        is_up = not any(held.flags[button] and link.buttons.flags[button] for button in range(2, 5))
        tap = link.buttons if is_due and is_up else NO_BUTTONS._replace(down=link.buttons.down)
        ticks.append(state := leaper.step(state, tap._replace(left=way < 0, right=way > 0)))
    return None if is_harmed(state) else ticks
