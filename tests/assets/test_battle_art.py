import tomllib

import numpy as np
import pytest
from lxml import etree
from PIL import Image

from common.project import Project

ASSETS = Project.bundled().assets
BALANCE = tomllib.loads((ASSETS.parent / "levels/balance.toml").read_text(encoding="utf-8"))
TERRAIN = etree.parse(ASSETS / "tiles/battle_terrain.tsx")
PARTY = ("hero", "archer", "mage")


def animations(sprite):
    return tomllib.loads((ASSETS / "sprites" / f"{sprite}.toml").read_text())["animations"]


def tiles_of(row):
    return TERRAIN.xpath(f"//wangset[@name='{row}']/wangtile/@tileid")


@pytest.mark.parametrize(("row", "shapes"), [("rough", 16), ("cover", 16), ("fire", 16), ("pit", 47)])
def test_a_battle_terrain_has_every_shape_and_its_tiles_name_it(row, shapes):
    assert len(set(TERRAIN.xpath(f"//wangset[@name='{row}']/wangtile/@wangid"))) == shapes
    named = TERRAIN.xpath(f"//tile[properties/property[@name='terrain'][@value='{row}']]/@id")
    assert set(tiles_of(row)) <= set(named)


@pytest.mark.parametrize("row", ["rough", "cover", "fire", "pit"])
def test_the_floor_shows_at_the_corners_of_a_lone_tile(row):
    down, across = divmod(int(tiles_of(row)[0]), 16)
    alpha = np.asarray(Image.open(ASSETS / "tiles/battle_terrain.png"))[down * 32 :, across * 32 :, 3]
    assert alpha[:32:31, :32:31].max() < 128 < alpha[16, 16]


def test_every_fire_tile_is_animated():
    assert TERRAIN.xpath("//tile[animation]/@id") == tiles_of("fire")


def test_every_status_has_an_icon():
    assert {*BALANCE["statuses"], "idle", "leader", "ward", "arrival"} <= set(animations("status"))


@pytest.mark.parametrize("unit", PARTY)
def test_each_of_the_party_does_everything_with_every_weapon(unit):
    for weapon in {"sword", "longbow", "mace", "staff"} - {BALANCE["units"][unit]["weapon"]}:
        assert list(animations(f"{unit}_{weapon}")) == list(animations(unit))
