"""A battle map's objective and its units' parts in it, read as the rules read them."""

from functools import lru_cache
from typing import TypeVar

from common.level import read_leniently
from common.tables import Table
from common.tactics.briefing import BattleMapProperties
from common.tactics.objectives import OBJECTIVES, Objective
from common.tactics.roster import default_team
from common.tmx import MapObject, Properties, TmxMap
from common.vocabulary import BattleProperties, Team
from editor.level.model.session import MapSession

PART_KEYS = ("team", "role", "round", "stance")

_T = TypeVar("_T", bound=Table)


def objective_of(tmx: TmxMap) -> Objective:
    """Without its goals."""
    own = _read(BattleMapProperties, _texts(tmx.properties, ("objective", "rounds")))
    kind = OBJECTIVES[own.objective]
    return kind((own.rounds or 0) if kind.NEEDS == "rounds" else 0)


def part_of(unit: MapObject) -> BattleProperties:
    """Only `PART_KEYS` are read."""
    return _read(BattleProperties, _texts(unit.properties, PART_KEYS))


def team_of(session: MapSession, unit: MapObject) -> Team:
    return part_of(unit).team or default_team(unit.kind, session.balance)


def candidates(session: MapSession) -> list[MapObject]:
    """The units that could have the role on which the objective turns."""
    vital, units = objective_of(session.tmx).VITAL, session.balance.units
    return [
        it for it in session.tmx.objects if vital and it.kind in units and team_of(session, it) == vital[0]
    ]


def vital_units(session: MapSession) -> list[MapObject]:
    vital = objective_of(session.tmx).VITAL
    return [it for it in candidates(session) if vital and part_of(it).role == vital[1]]


def make_vital(session: MapSession, chosen: MapObject | None) -> None:
    """It takes the role from any other that has it. This belongs inside an edit."""
    for unit in vital_units(session):
        if unit is not chosen:
            unit.remove_property("role")
    if chosen and (vital := objective_of(session.tmx).VITAL):
        chosen.set_property("role", vital[1])


def _texts(properties: Properties, keys: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((key, text) for key in keys if (text := str(properties.get(key, "")).strip()))


def _read(table: type[_T], texts: tuple[tuple[str, str], ...]) -> _T:
    read = _remembered(table, texts)
    assert isinstance(read, table)
    return read


@lru_cache(maxsize=256)
def _remembered(table: type[Table], texts: tuple[tuple[str, str], ...]) -> Table:
    """Every unit in view is read at each repaint."""
    return read_leniently(dict(texts), table)[0]
