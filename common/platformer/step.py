"""One tick of all but the enemies. The world, the route finder and the bots share it."""

from collections.abc import Sequence
from dataclasses import replace

from common.measures import SUBPIXELS, Box, overlap
from common.platformer.buttons import Buttons
from common.platformer.device import Device
from common.platformer.events import SignalChanged
from common.platformer.movement import Motion, Physics, move, new_tuple
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.terrain import Terrain

_FREE, _LAUNCHED = Stance.FREE, Stance.LAUNCHED


def advance(state: StageState, buttons: Buttons, stage: Stage) -> StageState:
    """The hero moves and swings, sets off what he touches and strikes, and then timers run."""
    before = state
    motion, progress, stance, facing, since_swing, buffered, held, tick, _ = state
    physics, sword = stage.physics, stage.sword
    terrain = stage.terrain_in(progress) if progress.open or progress.shut else stage.terrain

    steering = stage.steering.near(motion[0], motion[1]) if stage.steering else ()
    if steering:
        steering = tuple(it for it in steering if it.may_steer(state, buttons))
    if steering or buttons.down or stance is not _FREE:
        moved = _move(
            state._replace(events=()) if state.events else state, buttons, terrain, physics, steering
        )
        motion, stance, events = moved.motion, moved.stance, moved.events
    else:
        motion, events = move(motion, buttons, terrain, physics), ()

    left, right, _, attack = buttons
    since_swing += 1
    if left != right and since_swing >= sword.swing_time and not motion.stunned:
        facing = 1 if right else -1
    if attack and not held.attack:
        buffered = physics.press_buffer
    if buffered:
        since_swing, buffered = (0, 0) if sword.can_swing(before) else (since_swing, buffered - 1)

    tick += 1
    state = new_tuple(
        StageState, (motion, progress, stance, facing, since_swing, buffered, buttons, tick, events)
    )
    if near := stage.nearby.near(motion[0], motion[1]):
        state = _set_off(state, before, stage, near)
    if state.progress is not progress or tick >= progress.due:
        state = settle(state, progress.on, stage)
    return state


def settle(state: StageState, were_on: frozenset[str], stage: Stage) -> StageState:
    """Ends the signals and timers that have run out, and tells the devices of each change."""
    progress, tick, woken = state.progress, state.tick, []
    if tick >= progress.due:
        woken = [
            stage.devices[key] for key, due in progress.timers.items() if due <= tick and key in stage.devices
        ]
        progress = replace(
            progress,
            on=frozenset(name for name in progress.on if progress.signals[name].until > tick),
            timers={key: due for key, due in progress.timers.items() if due > tick},
        )
    changed = sorted(progress.on ^ were_on)
    if changed or progress is not state.progress:
        state = state.having(progress, *(SignalChanged(name, name in progress.on) for name in changed))
    for device in woken + [it for name in changed for it in stage.listeners.get(name, ())]:
        state = device.wake(state)
    return state


def _set_off(state: StageState, before: StageState, stage: Stage, near: Sequence[Device]) -> StageState:
    left, top, right, bottom = stage.physics.body(state.motion[0], state.motion[1])
    blade = stage.sword.blade(state) if state.since_swing < stage.sword.swing_time else None
    for device in near:
        box = device.box
        if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]:
            motion, state = state.motion, device.touch(state, before, stage)
            if state.motion.x != motion.x or state.motion.y != motion.y:
                # It has taken him elsewhere. What is there feels him, and sees no new press.
                return _set_off(state, state, stage, stage.nearby.near(*state.motion[:2]))
        if blade and overlap(box, blade):
            state = device.strike(state)
    return state


def _move(
    state: StageState, buttons: Buttons, terrain: Terrain, physics: Physics, near: Sequence[Device]
) -> StageState:
    """Movement where more than his own legs may have a say."""
    ground, platforms = terrain, []
    for device in near:
        if was := device.platform(state.progress, state.tick):
            platforms.append(now := device.platform(state.progress, state.tick + 1) or was)
            state = _carried(state, was, now, ground, physics)
    if platforms:
        terrain = ground.with_platforms(platforms)
    for device in near:
        if steered := device.steer(state, buttons, terrain):
            return steered

    motion = state.motion
    if buttons.down and buttons.jump and not motion.jump_held and motion.grounded and not motion.stunned:
        state = _drop_through(state, terrain, physics)
    motion = move(state.motion, buttons, terrain, physics, state.stance is _LAUNCHED)
    stance = _LAUNCHED if state.stance is _LAUNCHED and motion.vy < 0 and not motion.jumped else _FREE
    if platforms and motion.grounded and ground.slide_y(physics.body(motion.x, motion.y), 1):
        stance = Stance.RIDING
    return new_tuple(StageState, (motion, state.progress, stance, *state[3:]))


def _carried(state: StageState, was: Box, now: Box, terrain: Terrain, physics: Physics) -> StageState:
    """A moving floor takes its rider along, and lifts whoever it rises into, as far as walls allow."""
    motion = state.motion
    x, y = motion.x, motion.y
    is_riding = state.stance is Stance.RIDING and y == was[1]
    if not (
        was[0] - physics.half_width < x < was[2] + physics.half_width and (is_riding or now[1] < y <= was[1])
    ):
        return state
    y += terrain.slide_y(physics.body(x, y), now[1] - y, through_one_way=is_riding)
    x += terrain.slide_x(physics.body(x, y), now[0] - was[0]) if is_riding else 0
    # No longer riding, so that a second floor at the same height does not carry him again.
    stance = _FREE if is_riding else state.stance
    return new_tuple(StageState, (new_tuple(Motion, (x, y, *motion[2:])), state.progress, stance, *state[3:]))


def _drop_through(state: StageState, terrain: Terrain, physics: Physics) -> StageState:
    """Down and jump, where only a one-way floor holds him."""
    x, y = state.motion.x, state.motion.y
    depth = terrain.slide_y(physics.body(x, y), SUBPIXELS, through_one_way=True)
    if not depth:
        return state
    falling: Motion = state.motion._replace(y=y + depth, grounded=False, coyote=0, buffered=0, jump_held=True)
    return state._replace(motion=falling).cued("drop_through", x, y)
