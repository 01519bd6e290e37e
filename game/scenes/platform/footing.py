"""A body rests on a slope by its corner. Its picture is lowered, so that its feet meet the ground."""

from common.measures import SUBPIXELS, Box
from common.terrain import Terrain

_SETTLING, _LEAVING = 3 * SUBPIXELS, SUBPIXELS  # A tick.


def gap_under(box: Box, terrain: Terrain) -> int:
    """From the middle of a standing body's foot down to the slope that it is on. 0 on level ground."""
    if terrain.is_even:
        return 0
    left, _, right, bottom = box
    x, most = (left + right) // 2, (right - left) * 9 // 16
    slopes = [
        piece
        for piece in terrain.pieces_near(box)
        if piece.top_left != piece.top_right
        and left < piece.right
        and piece.left < right
        and 0 <= piece.top_over(left, right) - bottom <= most
    ]
    if not slopes:
        return 0
    gap = terrain.slide_y((x, bottom - 1, x + 1, bottom), most + 1)
    if gap <= most:
        return gap
    # Its middle is past the slope's end, over a drop.
    piece = min(slopes, key=lambda it: max(it.left - x, x - it.right))
    end = min(max(x, piece.left), piece.right)
    return min(piece.top_over(end, end) - bottom, most)


def eased_gap(gap: int, box: Box, terrain: Terrain) -> int:
    """`gap` a tick later. It changes gradually, so that nothing pops on take-off or landing."""
    if terrain.is_even or terrain.slide_y(box, 1):
        return max(gap - _LEAVING, 0)
    return gap + max(-_SETTLING, min(gap_under(box, terrain) - gap, _SETTLING))
