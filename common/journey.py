"""The map of a journey: where its stages are, and which of them a game may play."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from common.campaign import Campaign
from common.campaign_table import MAP_SIZE, StageRow

Place = tuple[int, int]

_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 440, 64, 184
"""Clear of the heading and the panel that the game draws over the picture."""
_IN_A_ROW = 12
_BEND = 22
_ASIDE = 12, 22


class Access(Enum):
    LOCKED = auto()
    NEXT = auto()
    OPEN = auto()
    """Passed by, and not won."""
    WON = auto()


class Stop(NamedTuple):
    stage: str
    row: StageRow
    place: Place
    access: Access
    after: int | None
    """The stop from which its road comes."""


def stops_of(campaign: Campaign) -> list[Stop]:
    """The mode's stages, each followed by the side stages that have been found from it."""
    rows = dict(campaign.order)
    places = dict(zip(rows, places_of(list(rows.values())), strict=True))
    position = len(campaign.order) if campaign.finished else campaign.index
    passed = {name for name, _row in campaign.order[:position]}
    following = "" if campaign.finished else campaign.stage_id

    def access(stage: str) -> Access:
        if stage == following:
            return Access.NEXT
        return Access.WON if stage in campaign.won else Access.OPEN if stage in passed else Access.LOCKED

    sides: dict[str, list[str]] = {name: [] for name in rows}
    parent = next(iter(rows))
    for name in dict.fromkeys((*campaign.won, following)):
        if name in rows:
            parent = name
        elif name in campaign.all_stages:
            sides[parent].append(name)
    stops: list[Stop] = []
    last = None
    for name, row in rows.items():
        stops.append(Stop(name, row, places[name], access(name), last))
        last = len(stops) - 1
        for number, side in enumerate(sides[name]):
            own = campaign.all_stages[side]
            stops.append(Stop(side, own, own.place or beside(places[name], number), access(side), last))
    return stops


def places_of(rows: Sequence[StageRow]) -> list[Place]:
    """A stage with no place of its own lies between its neighbours that have one, or on a winding road."""
    winding = [_winding(index, len(rows)) for index in range(len(rows))]
    known = {index: row.place for index, row in enumerate(rows) if row.place}
    if not known:
        return winding
    known = {0: winding[0], len(rows) - 1: winding[-1]} | known
    places = []
    for index in range(len(rows)):
        before, after = max(it for it in known if it <= index), min(it for it in known if it >= index)
        share, (x, y), (to_x, to_y) = (index - before) / (after - before or 1), known[before], known[after]
        places.append((round(x + (to_x - x) * share), round(y + (to_y - y) * share)))
    return places


def beside(place: Place, number: int) -> Place:
    """For a side stage with no place of its own."""
    across, down = _ASIDE
    x, y = place[0] + across * (1 + 2 * number), place[1] + (down if place[1] + down <= _BOTTOM else -down)
    return min(x, MAP_SIZE[0] - across), y


def _winding(index: int, count: int) -> Place:
    """Rising from left to right. A long journey doubles back, in rows."""
    rows = -(-count // _IN_A_ROW)
    each = -(-count // rows)
    row, column = divmod(index, each)
    along = column / (each - 1) if each > 1 else 0.5
    x = _LEFT + (_RIGHT - _LEFT) * (1 - along if row % 2 else along)
    bend = _BEND / rows
    climbed = row / (rows - 1) if rows > 1 else along / 2
    y = _BOTTOM - bend - (_BOTTOM - _TOP - bend) * climbed + bend * (-1 if column % 2 else 1) / 2
    return round(x), round(y)
