"""The part of the map that is in view, and where its cells are on the screen."""

from math import ceil, floor

from pygame import Rect, Vector2

from common.tactics.grid import Cell, Grid
from game.scenes.battle.layout import BOARD

# Sprites are drawn at one size, so tiles far from theirs are scaled to suit.
_SMALLEST_CELL = 24
_LARGEST_CELL = 64
_MARGIN = 72
_EASE = 0.2
_EDGE = 20
_EDGE_SPEED = 7
_FEET = 0.78
_BLOCK = 3


class Board:
    """A *spot* is a position in cells, which may be between them."""

    def __init__(self, grid: Grid, tile_size: tuple[int, int]) -> None:
        self._grid = grid
        enlarged = ceil(_SMALLEST_CELL / min(tile_size))
        self.zoom = min(enlarged, _LARGEST_CELL // max(tile_size) or _LARGEST_CELL / max(tile_size))
        self._width, self._height = tile_size[0] * self.zoom, tile_size[1] * self.zoom
        left, top = grid.columns.start * self._width, grid.rows.start * self._height
        self._map = Rect(left, top, len(grid.columns) * self._width, len(grid.rows) * self._height)
        self._view = Vector2(self._map.topleft)
        self._goal = self._view = self._clamped(self._view)
        self.shake = (0, 0)

    @property
    def top_left(self) -> tuple[float, float]:
        """The map pixel at the view's corner."""
        left, top = self._corner
        return left / self.zoom, top / self.zoom

    @property
    def hidden_sides(self) -> list[tuple[int, int]]:
        """The directions in which there is more of the map."""
        return [
            side
            for side in ((-1, 0), (1, 0), (0, -1), (0, 1))
            if self._clamped(self._view + side).distance_to(self._view) > 0.9
        ]

    def box(self, spot: Vector2 | Cell) -> Rect:
        left, top = self.origin
        x, y = round(spot[0] * self._width), round(spot[1] * self._height)
        right, bottom = round((spot[0] + 1) * self._width), round((spot[1] + 1) * self._height)
        return Rect(left + x, top + y, right - x, bottom - y)

    def feet(self, spot: Vector2 | Cell) -> tuple[int, int]:
        box = self.box(spot)
        return box.centerx, box.top + round(box.height * _FEET)

    def shows(self, spot: Vector2 | Cell) -> bool:
        return BOARD.inflate(2 * _MARGIN, 2 * _MARGIN).colliderect(self.box(spot))

    @property
    def origin(self) -> tuple[int, int]:
        """Where on the screen the corner of cell (0, 0) is."""
        left, top = self._corner
        return BOARD.left - left, BOARD.top - top

    @property
    def view(self) -> tuple[range, range]:
        """The columns and rows in view, and a few more, so that it seldom changes during a scroll."""
        (left, top), (right, bottom) = self._cell(BOARD.topleft), self._cell(BOARD.bottomright)
        columns, rows = self._grid.columns, self._grid.rows
        return _widened(left, right, columns), _widened(top, bottom, rows)

    def cell_at(self, position: tuple[int, int]) -> Cell | None:
        cell = self._cell(position)
        return cell if BOARD.collidepoint(position) and self._grid.holds(cell) else None

    def follow(self, spot: Vector2 | Cell) -> None:
        """Scroll no further than it takes to have the spot well in view."""
        middle = Vector2((spot[0] + 0.5) * self._width, (spot[1] + 0.5) * self._height)
        x = min(max(self._goal.x, middle.x + _MARGIN - BOARD.width), middle.x - _MARGIN)
        y = min(max(self._goal.y, middle.y + _MARGIN - BOARD.height), middle.y - _MARGIN)
        self._goal = self._clamped(Vector2(x, y))

    def centre_on(self, spot: Cell) -> None:
        middle = Vector2((spot[0] + 0.5) * self._width, (spot[1] + 0.5) * self._height)
        self._goal = self._view = self._clamped(middle - Vector2(BOARD.size) / 2)

    def scroll(self, pointer: tuple[int, int], wheel: int) -> None:
        """By the wheel, and by a pointer that rests at an edge of the view."""
        if BOARD.collidepoint(pointer):
            inner, (x, y) = BOARD.inflate(-2 * _EDGE, -2 * _EDGE), pointer
            push = Vector2((x >= inner.right) - (x < inner.left), (y >= inner.bottom) - (y < inner.top))
            self._goal = self._clamped(self._goal + push * _EDGE_SPEED - (0, wheel * self._height))

    def update(self) -> None:
        near = self._view.distance_to(self._goal) < 1
        self._view = self._goal if near else self._view.lerp(self._goal, _EASE)

    def look_like(self, other: "Board") -> None:
        self._goal = self._view = self._clamped(other._view)

    @property
    def _corner(self) -> tuple[int, int]:
        return round(self._view.x) + self.shake[0], round(self._view.y) + self.shake[1]

    def _cell(self, position: tuple[int, int]) -> Cell:
        x, y = self._view + position - BOARD.topleft
        return floor(x / self._width), floor(y / self._height)

    def _clamped(self, corner: Vector2) -> Vector2:
        """A map smaller than the view sits in its middle."""

        def along(value: float, start: int, length: int, seen: int) -> float:
            spare = length - seen
            return start + spare // 2 if spare <= 0 else min(max(value, start), start + spare)

        whole = self._map
        return Vector2(
            along(corner.x, whole.left, whole.width, BOARD.width),
            along(corner.y, whole.top, whole.height, BOARD.height),
        )


def _widened(first: int, last: int, whole: range) -> range:
    start, stop = (first - 1) // _BLOCK * _BLOCK, (last // _BLOCK + 1) * _BLOCK + 1
    return range(max(start, whole.start), min(stop, whole.stop))
