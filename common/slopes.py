"""Going over ground that is not level: along floors of up to 45°, and sliding off anything steeper."""

from common.measures import SUBPIXELS, Box, grown, shifted
from common.terrain import Terrain

# Also the highest lip that he walks over, so that boxes drawn by hand need not meet exactly.
_STEP = 2 * SUBPIXELS
_PACE = 8 * SUBPIXELS


def is_uneven(terrain: Terrain, box: Box, distance: int) -> bool:
    """Whether a box that goes `distance` sideways might meet a slope, or a floor that is off the grid."""
    return not all(map(terrain.is_level, terrain.pieces_near(grown(box, abs(distance) + _STEP))))


def stride(terrain: Terrain, box: Box, distance: int, *, grounded: bool) -> tuple[int, int]:
    """How far across and down a box goes. A slope takes it up, and down too if it is `grounded`."""
    across = down = 0
    while across != distance:
        wanted = max(-_STEP, min(distance - across, _STEP))
        step, drop = _step(terrain, shifted(box, across, down), wanted, grounded)
        across, down = across + step, down + drop
        if step != wanted:
            break
    return across, down


def walk_end(terrain: Terrain, box: Box, distance: int) -> tuple[int, bool]:
    """The x at which a walk stops, at a wall or a ledge, and whether it was level all the way."""
    way, gone, is_level, pace = 1 if distance > 0 else -1, 0, True, _PACE
    while pace and gone < abs(distance):
        step = way * min(pace, abs(distance) - gone)
        across, down = terrain.slide_x(box, step), 0
        if is_uneven(terrain, box, step):
            across, down = stride(terrain, box, step, grounded=True)
        moved = shifted(box, across, down)
        if across == step and not terrain.slide_y(moved, 1) and slip(terrain, moved, _STEP) == (0, 0):
            box, gone, is_level = moved, gone + abs(step), is_level and not down
        else:
            pace //= 2
    return (box[0] + box[2]) // 2, is_level


def slip(terrain: Terrain, box: Box, fall: int) -> tuple[int, int]:
    """How far across and down a box slides, if all that holds it is too steep to stand on."""
    left, _, right, bottom = box
    for piece in terrain.pieces_near(box):
        is_under = left < piece.right and piece.left < right and piece.top_over(left, right) == bottom
        # On its very peak, he stands.
        if is_under and piece.is_steep and bottom > piece.box[1]:
            run, rise = piece.right - piece.left, piece.top_right - piece.top_left
            way = 1 if rise > 0 else -1
            across = terrain.slide_x(box, way * (fall * run // abs(rise) + 1))
            if down := terrain.slide_y(shifted(box, across, 0), fall):
                return across, down
    return 0, 0


def _step(terrain: Terrain, box: Box, distance: int, grounded: bool) -> tuple[int, int]:
    most = _STEP + _STEP // 8
    rise = -terrain.slide_y(box, -most)
    if terrain.slide_y(shifted(box, 0, -rise), rise) < rise:
        rise = 0  # His feet are just under a one-way floor, and stay there.
    across = terrain.slide_x(shifted(box, 0, -rise), distance)
    reach = rise + most * grounded
    fall = terrain.slide_y(shifted(box, across, -rise), reach + 1)
    down = fall - rise if fall <= reach else 0
    if down < 0 and slip(terrain, shifted(box, across, down), _STEP) != (0, 0):
        return terrain.slide_x(box, distance), 0
    return across, down
