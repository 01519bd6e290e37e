"""How the hero moves: a pure function of a small state, the buttons and the terrain."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from common.measures import SUBPIXELS, Box, per_tick, shifted, subpixels, ticks
from common.slopes import is_uneven, slip, stride
from common.terrain import Terrain

if TYPE_CHECKING:
    from common.balance.platform import Movement

new_tuple = tuple.__new__
"""Makes a named tuple in half the time, where a search makes millions."""


class Inputs(NamedTuple):
    """The buttons held during one tick."""

    left: bool = False
    right: bool = False
    jump: bool = False
    attack: bool = False


class Motion(NamedTuple):
    """The feet in sub-pixels, and speeds in sub-pixels a tick. y grows downwards."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    grounded: bool = False
    coyote: int = 0
    """Ticks in which a jump still counts as one from the ground."""
    double_jump_ready: bool = True
    buffered: int = 0
    """Ticks for which a press of jump is still remembered."""
    jump_held: bool = False
    stunned: int = 0
    """Ticks of knock-back left."""
    jumped: int = 0
    """1 on the tick of a jump, 2 on the tick of a double jump."""


@dataclass(frozen=True, slots=True)
class Physics:
    """The designer's heights and times as whole speeds and accelerations."""

    half_width: int
    height: int
    run_speed: int
    acceleration: int
    gravity: int
    apex_gravity: int
    apex_speed: int
    fall_gravity: int
    fall_speed: int
    jump_speed: int
    double_jump_speed: int
    cut_speed: int
    coyote_time: int
    press_buffer: int
    corner_correction: int

    @classmethod
    def of(cls, table: "Movement") -> Self:
        rise_time = ticks(table.time_to_apex)
        gravity = max(1, round(2 * subpixels(table.jump_height) / (rise_time * (rise_time + 1))))
        jump_speed = launch_speed(subpixels(table.jump_height), gravity)
        run_speed = per_tick(table.run_speed)
        return cls(
            half_width=subpixels(table.width) // 2,
            height=subpixels(table.height),
            run_speed=run_speed,
            acceleration=-(-run_speed // table.run_up),
            gravity=gravity,
            apex_gravity=max(1, round(gravity * table.apex_gravity)),
            apex_speed=per_tick(table.apex_speed),
            fall_gravity=max(1, round(gravity * table.fall_gravity)),
            fall_speed=per_tick(table.fall_speed),
            jump_speed=jump_speed,
            double_jump_speed=launch_speed(subpixels(table.double_jump_height), gravity),
            # The first tick of even the shortest tap rises at full speed.
            cut_speed=launch_speed(subpixels(table.tap_height) - jump_speed, gravity),
            coyote_time=table.coyote_time,
            press_buffer=table.press_buffer,
            corner_correction=table.corner_correction,
        )

    def body(self, x: int, y: int) -> Box:
        return x - self.half_width, y - self.height, x + self.half_width, y

    def feet_touching(self, box: Box) -> Box:
        """Where the feet can be, edges included, for the body to overlap a box."""
        left, top, right, bottom = box
        return left - self.half_width + 1, top + 1, right + self.half_width - 1, bottom + self.height - 1

    def feet_inside(self, box: Box) -> Box:
        left, top, right, bottom = box
        return left + self.half_width, top + self.height, right - self.half_width, bottom


def launch_speed(height: int, gravity: int) -> int:
    """The least speed that rises `height`. Summing the ticks, not the parabola, makes the height exact."""
    return bisect_left(range(max(height, 0)), height, key=lambda speed: _rise(speed, gravity))


def _rise(speed: int, gravity: int) -> int:
    steps = speed // gravity + 1
    return steps * speed - gravity * steps * (steps - 1) // 2


def standing(x: int, y: int, terrain: Terrain, physics: Physics) -> Motion:
    """At rest at a position, on the ground if there is any under it."""
    grounded = terrain.slide_y(physics.body(x, y), 1) == 0
    return Motion(x, y, grounded=grounded, coyote=physics.coyote_time * grounded)


def move(
    motion: Motion, inputs: Inputs, terrain: Terrain, physics: Physics, launched: bool = False
) -> Motion:
    """One tick of running, jumping and falling. If he was `launched`, the rise is no jump for him to cut."""
    x, y, vx, vy, grounded, coyote, double_jump_ready, buffered, jump_held, stunned, _ = motion
    left, right, jump, _ = inputs
    half_width, height = physics.half_width, physics.height

    if not stunned:
        wanted = (right - left) * physics.run_speed
        if vx < wanted:
            vx = min(vx + physics.acceleration, wanted)
        elif vx > wanted:
            vx = max(vx - physics.acceleration, wanted)

    if vy < 0:
        vy += physics.gravity
        if not jump and not stunned and vy < -physics.cut_speed and not launched:
            vy = -physics.cut_speed
    elif jump and not grounded and vy < physics.apex_speed:
        vy += physics.apex_gravity
    else:
        vy += physics.fall_gravity
        if vy > physics.fall_speed:
            vy = physics.fall_speed

    jumped = 0
    if jump and not jump_held:
        buffered = physics.press_buffer
    if buffered and not stunned:
        if grounded or coyote:
            vy, jumped, buffered, coyote = -physics.jump_speed, 1, 0, 0
        elif (
            double_jump_ready
            and physics.double_jump_speed
            and (vy > -physics.double_jump_speed or not launched)
        ):
            vy, jumped, buffered, double_jump_ready = -physics.double_jump_speed, 2, 0, False

    if vx:
        body = (x - half_width, y - height, x + half_width, y)
        if not terrain.is_even and is_uneven(terrain, body, vx):
            step, down = stride(terrain, body, vx, grounded=grounded and not jumped)
            y += down
        else:
            step = terrain.slide_x(body, vx)
        x += step
        if step != vx:
            vx = 0

    body = (x - half_width, y - height, x + half_width, y)
    step = terrain.slide_y(body, vy)
    if vy < 0 and step != vy and (nudge := _round_corner(body, vx, vy, terrain, physics)):
        x, step = x + nudge, vy
    y += step
    grounded = vy > 0 and step != vy
    if grounded and not terrain.is_even and any(slid := slip(terrain, shifted(body, 0, step), vy - step)):
        x, y, grounded = x + slid[0], y + slid[1], False
    elif step != vy:
        vy = 0

    if grounded:
        coyote, double_jump_ready = physics.coyote_time, True
    elif coyote:
        coyote -= 1
    buffered, stunned = buffered and buffered - 1, stunned and stunned - 1
    return new_tuple(
        Motion, (x, y, vx, vy, grounded, coyote, double_jump_ready, buffered, jump, stunned, jumped)
    )


def _round_corner(body: Box, vx: int, vy: int, terrain: Terrain, physics: Physics) -> int:
    """The sideways nudge that lets a rising head clear a ceiling's corner, or 0. Never against the run."""
    left, top, right, bottom = body
    for nudge in sorted((-left % terrain.cell_width, -(right % terrain.cell_width)), key=abs):
        if (
            0 < abs(nudge) <= physics.corner_correction * SUBPIXELS
            and nudge * vx >= 0
            and terrain.slide_x(body, nudge) == nudge
            and terrain.slide_y((left + nudge, top, right + nudge, bottom), vy) == vy
        ):
            return nudge
    return 0
