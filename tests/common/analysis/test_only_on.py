"""A thing may be on one difficulty only if no route depends on it, so what is proved holds on them all."""

import pytest

from common.analysis.checks import check_map
from common.analysis.repair.flaws import flaws_of
from common.analysis.repair.proof import route_by_way_of
from common.analysis.routes.survey import survey
from common.fingerprints import used_values
from common.level import Level
from common.platformer.layout import Layout
from common.project import Project
from editor.problems.art import ArtCheck
from tests.support.maps import platform_map, shipped_balance

PROJECT = Project.bundled()
ART = ArtCheck(PROJECT)
STORY = {"only_on": "story"}
YARD = """
    ..........|....
    ..........|....
    ..........|....
    S.c.k.s.W.|.K.P
    ###############
"""


@pytest.fixture
def checked(tmp_path):
    def check(picture, **properties):
        tmx = platform_map(picture, tmp_path / "yard.tmx", **properties)
        tmx.path.write_bytes(tmx.to_bytes())
        return Level.of(tmx), check_map(tmx.path, PROJECT, ART)

    return check


def kinds_on(level, difficulty):
    layout = Layout.of(level, shipped_balance().on(difficulty))
    return {it.kind for it in layout.fixtures} | {it.unit for it in layout.enemies}


@pytest.mark.parametrize("kind", ["door", "spring", "wolf", "portal", "key", "iron_key"])
def test_what_can_change_a_route_is_always_there_and_the_check_says_so(checked, kind):
    properties = {"door": {"needs": "iron_key"}}
    level, [problem] = checked(YARD, **properties | {kind: properties.get(kind, {}) | STORY})
    assert (problem.code, problem.object_id) == ("ignored", level.of_kind(kind)[0].id)
    assert str(problem.cause).startswith("only_on: ")
    assert kind in kinds_on(level, "") == kinds_on(level, "story")


@pytest.mark.parametrize(("kind", "mark"), [("coin", "c"), ("candle", "i")])
def test_a_coin_or_its_candle_can_be_left_out_until_a_door_needs_coins(checked, kind, mark):
    picture = YARD.replace("c", mark)
    level, problems = checked(picture, door={"needs": "iron_key"}, **{kind: STORY})
    assert (kinds_on(level, "story") - kinds_on(level, ""), problems) == ({kind}, [])

    level, problems = checked(picture.replace("k", "."), door={"needs": "coin"}, **{kind: STORY})
    assert kind in kinds_on(level, "")
    assert [it.code for it in problems] == ["ignored"]


def test_a_misspelt_difficulty_is_an_error_with_a_fix(checked):
    _level, [problem] = checked("....\n....\nSc.P\n####", coin={"only_on": "stroy"})
    assert (problem.code, str(problem.fix.title)) == ("missing_difficulty", 'Use "story"')


def test_one_that_is_out_of_reach_is_reported_and_a_repair_of_it_can_be_proved(checked):
    picture = "......###\n......#c#\n......###\n.........\n.........\n.........\nS.......P\n#########"
    level, problems = checked(picture, coin=STORY)
    assert [(it.code, it.object_id) for it in problems] == [("out_of_reach", level.of_kind("coin")[0].id)]

    [flaw] = flaws_of(survey(level, shipped_balance()))
    opened = Level.of(platform_map(picture.replace("#c#\n......###", ".c.\n........."), coin=STORY))
    assert route_by_way_of(opened, shipped_balance(), flaw)


def test_predictions_tell_apart_difficulties_that_differ_only_in_their_things():
    balance = shipped_balance().with_values({("difficulties", it): {"offered": False} for it in ("a", "b")})
    level = Level.of(platform_map("....\n....\nS+.P\n####", potion={"only_on": "a"}))
    assert used_values(level, balance.on("a")) != used_values(level, balance.on("b"))
