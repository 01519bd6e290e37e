"""The cells that a line or a cone covers. Both start at the caster and open towards the cell aimed at."""

from common.tactics.grid import Cell, Grid, distance


def heading(start: Cell, end: Cell) -> Cell:
    """The one of the eight steps that points most nearly from one cell to the other."""
    far = distance(start, end)
    across, down = end[0] - start[0], end[1] - start[1]
    return (2 * across > far) - (2 * across < -far), (2 * down > far) - (2 * down < -far)


def is_straight(start: Cell, end: Cell) -> bool:
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    return across == down or not (across and down)


def line(grid: Grid, origin: Cell, aim: Cell, nearest: int, furthest: int) -> list[Cell]:
    (x, y), (dx, dy) = origin, heading(origin, aim)
    cells = ((x + dx * far, y + dy * far) for far in range(max(nearest, 1), furthest + 1))
    return [cell for cell in cells if cell != origin and grid.is_floor(cell) and grid.sees(origin, cell)]


def cone(grid: Grid, origin: Cell, aim: Cell, nearest: int, furthest: int) -> list[Cell]:
    """A quarter of a circle: up to 45° on either side."""
    (x, y), (dx, dy) = origin, heading(origin, aim)

    def covers(cell: Cell) -> bool:
        ahead, aside = (cell[0] - x) * dx + (cell[1] - y) * dy, (cell[0] - x) * dy - (cell[1] - y) * dx
        return ahead > 0 and ahead >= abs(aside) and grid.sees(origin, cell)

    return list(filter(covers, grid.around(origin, furthest, nearest)))


SHAPES = {"line": line, "cone": cone}
