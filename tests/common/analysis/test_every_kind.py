"""The finder and the bots understand every kind. A new one fails here until it has a map."""

from typing import get_args

import pytest

from common.analysis.bots.runs import play_runs
from common.analysis.routes import explorer
from common.analysis.routes.survey import survey
from common.platformer.device import Aim, Device, Site
from common.platformer.devices import AnyDeviceRow
from common.platformer.layout import Layout
from common.platformer.pickups import AnyPickupRow
from common.platformer.surfaces import SURFACES
from common.platformer.world import World
from tests.support.kinds import CASES
from tests.support.maps import platform_level, shipped_balance

KINDS = [*(it for union in (AnyDeviceRow, AnyPickupRow) for it in get_args(get_args(union)[0])), *SURFACES]
# These have no say in where the hero can go.
BESIDE_THE_WAY = ["CheckpointRow", "SignRow", "SpawnerRow", "HealRow", "MaxHpRow", "BagRow"]


def test_every_kind_has_a_map_or_is_beside_the_way():
    assert sorted(kind.__name__ for kind in KINDS) == sorted([*CASES, *BESIDE_THE_WAY])


@pytest.mark.parametrize("name", BESIDE_THE_WAY)
def test_a_kind_that_is_excused_neither_helps_nor_bars(name):
    balance = shipped_balance()
    row = next(row for row in balance.device_rows.values() if type(row).__name__ == name)
    site_of = Layout.of(platform_level(".S..C\n#####"), balance).devices[0]
    device = row.create(_site(site_of))
    assert not any([device.pieces, device.harms, device.sends, device.gives, device.aim is Aim.EXIT])
    assert not any([device.MOVES_HERO, device.STEERS, device.OPENS_WAY])
    assert (type(device).steer, type(device).platform) == (Device.steer, Device.platform)


@pytest.mark.parametrize("name", CASES)
def test_the_verdict_changes_without_it(name, monkeypatch):
    """By its own hints, since the search over buttons would hide a kind that gives none on so small a map."""
    monkeypatch.setattr(explorer.Explorer, "_search_buttons", lambda *_: iter(()))
    picture, mark, properties, instead, helps = CASES[name]
    level = platform_level(picture, **properties)
    assert name in {type(getattr(it, "row", it)).__name__ for it in _devices(level)} | {
        type(it).__name__ for it in _devices(level)
    }
    reaches = [
        survey(it, shipped_balance())
        for it in (level, platform_level(picture.replace(mark, instead), **properties))
    ]
    assert [bool(it.route) for it in reaches] == [helps, not helps]
    assert not any(it.replay_failed or it.gave_up for it in reaches)
    if helps:
        world = World(level, shipped_balance(), peaceful=True)
        for buttons in reaches[0].route.inputs:
            world.step(buttons)
        assert (world.outcome, world.hero.wounds, reaches[0].traps) == ("won", 0, ())


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.helps])
def test_bots_use_it(name):
    case = CASES[name]
    runs = play_runs(platform_level(case.picture, **case.properties), shipped_balance(), "average", range(2))
    assert [run.outcome for run in runs] == ["won", "won"]


def _devices(level):
    return Layout.of(level, shipped_balance()).stage.devices.values()


def _site(like):
    return Site(like.id, "thing", "", like.x, like.y, like.box, like.physics, like.sword)
