"""Where pushed and pulled units end, and what they run into."""

from collections.abc import Iterable, Sequence

from common.tactics.changes import Change, Fall, Harm, Push
from common.tactics.forecast import hp_after
from common.tactics.grid import Cell, Grid, distance
from common.tactics.shapes import heading
from common.tactics.unit import Unit


class Pushing:
    """Works out one ability's pushes on a board of its own, as the `earlier` changes leave it."""

    def __init__(
        self, grid: Grid, standing: Iterable[Unit], caster: Unit, origin: Cell, earlier: Sequence[Change]
    ) -> None:
        self._grid, self._caster, self._origin = grid, caster, origin
        self._hp = {unit: hp_after(unit, earlier) for unit in standing}
        self._at = {origin if unit is caster else unit.cell: unit for unit, hp in self._hp.items() if hp}
        self._changes: list[Change] = []

    def push(self, targets: Iterable[Unit], cells: int, impact: int) -> list[Change]:
        """Those in front go first, so that a row of units slides together. Below 0, `cells` pulls."""
        for target in sorted(targets, key=lambda unit: -cells * distance(self._origin, unit.cell)):
            if target is not self._caster and self._hp[target]:
                self._slide(target, cells, impact)
        return self._changes

    def _slide(self, target: Unit, cells: int, impact: int) -> None:
        path, obstacle = self._path(target, cells)
        stays_up = target.stats.flies or target.stats.boss
        stops_at_pit = stays_up and len(path) > 1 and self._grid.ground(path[-1]).pit
        if stops_at_pit:
            path.pop()
        if len(path) > 1 or stops_at_pit:
            self._at[path[-1]] = self._at.pop(target.cell)
            self._changes.append(Push(target, tuple(path), cells < 0, stops_at_pit))
        if len(path) > 1:
            ground = self._grid.ground(path[-1])
            if ground.pit:
                self._hurt(Fall, target, self._hp[target], ground.id)
            else:
                self._hurt(Harm, target, ground.damage, ground.id)
        if obstacle:
            self._hurt(Harm, target, impact)
            if obstacle in self._at and obstacle in self._grid.neighbours(path[-1]):
                self._hurt(Harm, self._at[obstacle], impact)

    def _path(self, target: Unit, cells: int) -> tuple[list[Cell], Cell | None]:
        """The cells that it passes, and the one that it is thrown against, if any."""
        grid, path = self._grid, [target.cell]
        dx, dy = heading(self._origin, target.cell)
        for _ in range(abs(cells)):
            x, y = path[-1]
            if cells < 0:
                dx, dy = heading((x, y), self._origin)
            step = x + dx, y + dy
            if step == self._origin:
                break
            if step in self._at or any(map(grid.is_wall, (step, (x + dx, y), (x, y + dy)))):
                return path, step
            path.append(step)
            if grid.ground(step).pit:
                break
        return path, None

    def _hurt(self, kind: type[Harm], unit: Unit, damage: int, terrain: str = "") -> None:
        if damage and (left := self._hp[unit]):
            self._changes.append(kind(unit, damage, left, terrain))
            self._hp[unit] = max(left - damage, 0)
            if damage >= left:
                self._at = {cell: other for cell, other in self._at.items() if other is not unit}
