"""Easing things that were placed by hand out of terrain, and noting what is wrong with them."""

from common.level import Level, Thing
from common.measures import SUBPIXELS, Box, box_at, subpixels
from common.problems import Problem, Severity
from common.terrain import Terrain
from common.text import Message, msg

# Things placed by hand are a little off. In cells: how deep feet may sink, and how far a body is eased out.
_SINK_ALLOWED = 0.4
_EASE_ALLOWED = 1.25


class Settler:
    def __init__(self, level: Level, terrain: Terrain, problems: list[Problem]) -> None:
        self.level, self.terrain, self.problems = level, terrain, problems

    def box(self, thing: Thing, *, on_grid: bool) -> Box:
        width, height = self.terrain.tile_size if on_grid else (1, 1)
        left, top, right, bottom = thing.box
        left, top, right, bottom = (
            left - left % width,
            top - top % height,
            right + -right % width,
            bottom + -bottom % height,
        )
        return left * SUBPIXELS, top * SUBPIXELS, right * SUBPIXELS, bottom * SUBPIXELS

    def settle(
        self, thing: Thing, severity: Severity, size: tuple[int, int] | None = None
    ) -> tuple[int, int]:
        """A thing's position, eased out of any terrain that it grazes. One that is buried is a problem."""
        x, y = thing.x * SUBPIXELS, thing.y * SUBPIXELS
        left, top, right, bottom = self.terrain.bounds
        if not (left <= x <= right and top <= y <= bottom):
            # The top is open, so a hero can drop in from above it.
            self.note(
                Severity.ERROR if left <= x <= right and y < top else severity,
                thing,
                msg("off the map"),
                "off_map",
            )
            return x, y
        shift = self.terrain.way_out(box_at(x, y, 2, 1), _SINK_ALLOWED)
        if shift and size:
            shift = self.terrain.way_out(box_at(x, y, subpixels(size[0]), subpixels(size[1])), _EASE_ALLOWED)
        if shift is None:
            self.note(severity, thing, msg("inside a wall"), "inside_wall")
            return x, y
        return x + shift[0], y + shift[1]

    def warn_if_over_void(self, thing: Thing, x: int, y: int, size: tuple[int, int]) -> int:
        """Returns how far below the ground is."""
        fall = self.terrain.drop(box_at(x, y, subpixels(size[0]), subpixels(size[1])))
        if fall is None and not (self.problems and self.problems[-1].object_id == thing.id):
            self.note(Severity.WARNING, thing, msg("there is no ground under it"), "no_ground")
        return fall or 0

    def note(self, severity: Severity, thing: Thing, cause: Message, code: str = "") -> None:
        self.problems.append(self.level.problem(severity, thing, cause, code))


def holds(box: Box, thing: Thing) -> bool:
    return box[0] <= thing.x * SUBPIXELS <= box[2] and box[1] <= thing.y * SUBPIXELS <= box[3]
