"""What happens to a unit as its turn begins and ends: statuses, cooldowns and the ground under it."""

from collections.abc import Mapping

from common.events import Event
from common.tactics.changes import Changeable, Cure, Harm
from common.tactics.events import STATUS, Recovered, Skipped, StatusActed
from common.tactics.grid import Cell, Grid
from common.tactics.unit import Unit


def begin_turn(battle: Changeable, unit: Unit, units: Mapping[str, Unit]) -> list[Event]:
    """Each status adds its HP. The last event is `Skipped` if the unit loses the turn."""
    unit.statuses = tuple(status._replace(turns=status.turns - 1) for status in unit.statuses)
    events: list[Event] = []
    for status in unit.statuses:
        change = min(status.row.hp, unit.stats.hp - unit.hp)
        if change and unit.standing:
            events.append(StatusActed(unit.name, status.id))
            if change > 0:
                events += Cure(unit, change).apply(battle, unit)
            else:
                events += battle.wound(
                    units.get(status.source, unit), unit, -change, source=status.id, by=STATUS
                )
    skipping = [Skipped(unit.name, status.id) for status in unit.statuses if status.row.skips]
    return [*events, *skipping[:1]] if unit.standing else events


def end_turn(battle: Changeable, unit: Unit, grid: Grid) -> list[Event]:
    events = [
        event for harm in ground_harm(grid, unit, unit.cell, unit.hp) for event in harm.apply(battle, unit)
    ]
    if unit.cooldowns:
        unit.cooldowns = {name: turns - 1 for name, turns in unit.cooldowns.items() if turns > 1}
    if unit.standing and (over := [status for status in unit.statuses if not status.turns]):
        unit.set_statuses(status for status in unit.statuses if status.turns)
        events += [Recovered(unit.name, status.id) for status in over]
    return events


def ground_harm(grid: Grid, unit: Unit, cell: Cell, hp: int) -> list[Harm]:
    """What it costs a unit with that much HP to end its turn on a cell."""
    ground = grid.ground(cell)
    return [Harm(unit, ground.damage, hp, ground.id)] if ground.damage and hp else []
