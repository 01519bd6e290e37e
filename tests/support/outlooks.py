"""Playthroughs made of small maps, for tests of predictions."""

from pathlib import Path

from common.analysis.predictions.outlook import Outlook, Stage
from common.campaign_table import StageRow
from common.level import Level
from tests.support.battles import battle_map
from tests.support.maps import platform_map, shipped_balance


def platform_stage(picture, name="yard", **properties):
    return _stage(platform_map(picture, Path(f"{name}.tmx"), **properties))


def battle_stage(picture, name="duel", **properties):
    return _stage(battle_map(picture, Path(f"{name}.tmx"), **properties))


def corridor(things, name="yard", **properties):
    """Level ground from a spawn, past `things`, to a portal."""
    row = f".S....{'.....'.join(things)}.....P."
    return platform_stage("\n".join([*["." * len(row)] * 3, row, "#" * len(row)]), name, **properties)


def outlook_of(*stages, balance=None, levelling=True):
    return Outlook(balance or shipped_balance(), stages, levelling)


def _stage(tmx):
    return Stage(tmx.path.stem, StageRow(map=tmx.path.name, name=tmx.path.stem), Level.of(tmx))
