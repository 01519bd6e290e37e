"""Terrain that up and down climb. Its top can be stood on."""

from collections.abc import Iterable

from common.balance.terrain import TerrainRow
from common.measures import SUBPIXELS, per_tick, shifted
from common.pieces import Piece
from common.platformer.buttons import Buttons
from common.platformer.device import Link, Site
from common.platformer.movement import Motion, standing
from common.platformer.state import StageState, Stance
from common.platformer.surface import Patch, Surface
from common.terrain import Terrain

_UP, _DOWN = Buttons(up=True), Buttons(down=True)
_RUNG = 16 * SUBPIXELS


class Ladder(Surface):
    MOVES_HERO = STEERS = True
    FELT = False
    JOINS = "down"

    def __init__(self, site: Site, patch: Patch, barrier: int) -> None:
        super().__init__(site, patch, barrier)
        left, top, right, bottom = self.box
        self.pieces = (Piece.of((left, top, right, top), one_way=True),)
        self._speed = max(per_tick(self.row.climb_speed), 1)
        half_width = self.physics.half_width
        # He catches it with any of his width, and hangs from its end by his hands.
        self._grip = left - half_width + 1, top, right + half_width - 1, bottom + self.physics.height * 3 // 4
        self._lane = min(left + half_width, self.x), max(right - half_width, self.x)

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.climb_speed > 0

    def may_steer(self, state: StageState, buttons: Buttons) -> bool:
        return buttons.up or buttons.down or state.stance is Stance.CLIMBING

    def steer(self, state: StageState, buttons: Buttons, terrain: Terrain) -> StageState | None:
        motion, (left, top, right, bottom) = state.motion, self._grip
        if not (left <= motion.x <= right and top <= motion.y <= bottom) or motion.stunned:
            return None
        way = buttons.down - buttons.up
        is_jumping = buttons.jump and not motion.jump_held
        if state.stance is not Stance.CLIMBING and (is_jumping or not self._is_caught(motion, way, terrain)):
            return None
        if is_jumping and way <= 0:
            return None  # The coyote time that climbing keeps makes this a jump from the ground.
        if is_jumping:
            return state._replace(motion=motion._replace(coyote=0, jump_held=True), stance=Stance.FREE)
        return self._climb(state, way, buttons, terrain)

    def links(self) -> Iterable[Link]:
        _, top, _, bottom = self._grip
        duration = (bottom - top) // self._speed + self.physics.half_width // self._speed + 2
        yield Link(
            (self._lane[0] - SUBPIXELS, top, self._lane[1] + SUBPIXELS, bottom), _UP, (_UP, _DOWN), duration
        )
        yield Link(
            (self._lane[0] - SUBPIXELS, top, self._lane[1] + SUBPIXELS, top), _DOWN, (_DOWN,), duration
        )

    def has_worked(self, before: StageState, state: StageState) -> bool:
        left, top, right, bottom = self._grip
        return (
            state.stance is Stance.CLIMBING
            and left <= state.motion.x <= right
            and top <= state.motion.y <= bottom
        )

    def _is_caught(self, motion: Motion, way: int, terrain: Terrain) -> bool:
        """Not while he rises, or holding up would undo every jump off it."""
        if way < 0:
            return motion.vy >= 0 and motion.y > self.box[1]
        body = self._lined_up(motion, terrain, self.physics.half_width * 4)
        return way > 0 and motion.grounded and terrain.slide_y(body, 1, through_one_way=True) > 0

    def _lined_up(self, motion: Motion, terrain: Terrain, most: int) -> tuple[int, int, int, int]:
        body = self.physics.body(motion.x, motion.y)
        gap = max(self._lane[0], min(motion.x, self._lane[1])) - motion.x
        return shifted(body, terrain.slide_x(body, max(-most, min(gap, most))), 0)

    def _climb(self, state: StageState, way: int, buttons: Buttons, terrain: Terrain) -> StageState:
        motion, physics, top = state.motion, self.physics, self.box[1]
        body = physics.body(motion.x, motion.y)
        if way:
            body = self._lined_up(motion, terrain, physics.run_speed)
        else:
            body = shifted(body, terrain.slide_x(body, (buttons.right - buttons.left) * self._speed), 0)
        # A one-way floor at its foot holds him. Those that it passes do not.
        is_above_foot = motion.y < self.box[3]
        wanted = max(way * self._speed, top - motion.y)
        wanted = min(wanted, self.box[3] - motion.y) if is_above_foot else wanted
        x = body[0] + physics.half_width
        y = motion.y + terrain.slide_y(body, wanted, through_one_way=is_above_foot)
        is_lined_up = self._lane[0] <= x <= self._lane[1] or x == motion.x
        if (way < 0 and y == top) or (way > 0 and y == motion.y and is_lined_up):
            return state._replace(
                motion=standing(x, y, terrain, physics)._replace(jump_held=buttons.jump), stance=Stance.FREE
            )
        hanging = Motion(x, y, coyote=max(physics.coyote_time, 1), jump_held=buttons.jump)
        state = state._replace(motion=hanging, stance=Stance.CLIMBING)
        return state.cued("climb", x, y) if y // _RUNG != motion.y // _RUNG else state
