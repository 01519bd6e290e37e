"""Composed enemies on small maps. `E` stands for the unit under test."""

from dataclasses import replace

from common.balance import Balance
from common.platformer.world import World
from common.tables import validate
from tests.support.maps import platform_level, shipped_balance
from tests.support.stage import Stage

FLOOR = """
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ....S.......E.................
    ##############################
"""


def composing(shots=None, unit=None, **platform):
    """The shipped table with a unit `foe`, and with a plain shot `dart` unless `shots` has one."""
    data = shipped_balance().model_dump(by_alias=True)
    data["shots"] |= {"dart": {"damage": 1, "speed": 120}, **(shots or {})}
    platform = {"behaviour": "composed", **platform}
    data["units"]["foe"] = {"sprite": "ghost", "hp": 10, **(unit or {}), "platform": platform}
    return validate(Balance, data)


def level_with(unit, picture=FLOOR, own=None, **properties):
    level = platform_level(picture.replace("E", "I"), imp=own or {}, **properties)
    return replace(
        level, things=tuple(replace(it, kind=unit) if it.kind == "imp" else it for it in level.things)
    )


def facing_foe(balance, picture=FLOOR, *, unit="foe", own=None, seed=0, hp=90, **properties):
    stage = Stage("S\n#", points={"hp": hp})
    stage.world = World(level_with(unit, picture, own, **properties), balance, stage.world.party, seed=seed)
    return stage
