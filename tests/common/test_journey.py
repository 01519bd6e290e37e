"""Stage select, further playthroughs, and released saves in a Story that has grown."""

import json
import math
from itertools import combinations
from pathlib import Path

import pytest

from common.campaign import Campaign
from common.campaign_table import CampaignTable, StageRow
from common.errors import InputError
from common.journey import Access, places_of, stops_of
from common.platformer.events import CheckpointReached
from common.results import Result, Tally
from common.saves import Slot
from tests.support.maps import shipped_balance

BALANCE = shipped_balance()
FIXTURES = Path(__file__).parents[1] / "fixtures"
LONG_STORY = "cemetery crypt marsh ferry gate castle catacombs bridge clockworks throne spire"


def table(stages=LONG_STORY, more=""):
    rows = "".join(f'stages.{it}.map = "{it}.tmx"\n' for it in (*stages.split(), "cellar"))
    mode = f'[modes.story]\nstages = {stages.split()}\njourney = true\nsecond_difficulty = "second"\n'
    return CampaignTable.parse(f"version = 2\n{rows}{more}\n{mode}scenes.crypt.before = 'meeting'")


def resumed(slot, edited=None):
    return Campaign.resume(edited or table(), BALANCE.progression, slot.read().save, slot)


def with_access(campaign, *kinds):
    return [it.stage for it in stops_of(campaign) if it.access in kinds]


def defeat(campaign, enemy):
    campaign.party.award("hero", "hero", enemy, 1, BALANCE.progression)
    return campaign.party.sheet("hero").xp


@pytest.fixture
def slot(tmp_path):
    return Slot(tmp_path / "slot1.json")


@pytest.fixture
def campaign(slot):
    """At a checkpoint of the marsh, with one enemy defeated in the cemetery."""
    campaign = Campaign.begin(table(), "story", slot)
    defeat(campaign, 7)
    campaign.win_stage()
    campaign.win_stage()
    campaign.tally = Tally(ticks=600)
    campaign.observe([CheckpointReached(5, "")])
    return campaign


def released(slot, **changes):
    save = json.loads((FIXTURES / "version-1" / "save.json").read_text()) | changes
    slot.file.write_text(json.dumps(save))
    return slot.read().save


def test_a_released_save_goes_on_at_its_stage_with_all_that_it_had(slot):
    save = released(slot)
    resumed(slot).save()
    game = resumed(slot)
    assert (game.stage_id, game.index, game.checkpoint, game.party.claimed) == ("castle", 5, 17, {21})
    for name, old in save.party.items():
        new = game.party.sheet(name)
        assert (new.level, new.xp, new.unspent, new.allocation) == (
            old.level,
            old.xp,
            old.unspent,
            old.allocation,
        )
    assert with_access(game, Access.WON, Access.OPEN) == ["cemetery", "crypt", "marsh", "ferry", "gate"]
    assert with_access(game, Access.LOCKED) == LONG_STORY.split()[6:]
    game.start_stage()
    assert game.tally is None  # Its time so far is not known, so it can set no record.
    game.win_stage()
    assert (game.stage_id, game.finished) == ("catacombs", False)


def test_a_finished_released_save_goes_on_into_the_new_stages(slot):
    claimed = {it: [3] for it in ("cemetery", "crypt", "gate", "castle")}
    first = {"stage": "cemetery", "map": "cemetery.tmx", "stage_number": 1, "checkpoint": None}
    released(slot, **first, finished=True, claimed=claimed)
    assert resumed(slot, table("cemetery crypt gate castle")).finished
    resumed(slot).save()
    game = resumed(slot)
    assert (game.stage_id, game.finished, game.party.sheet("hero").level) == ("catacombs", False, 4)
    assert (with_access(game, Access.WON), with_access(game, Access.OPEN)) == (
        list(claimed),
        ["marsh", "ferry"],
    )
    game.revisit("marsh")
    assert defeat(game, 3) == 1000
    game.win_stage()
    assert (game.stage_id, with_access(game, Access.OPEN)) == ("catacombs", ["ferry"])


def test_a_save_of_version_2_keeps_its_journey():
    game = resumed(Slot(FIXTURES / "version-2" / "save.json"))
    assert (game.playthrough, game.tally.ticks, game.best["cemetery"].coins.got) == (2, 1800, 3)
    assert with_access(game, Access.OPEN) == ["marsh", "ferry"]


def test_a_won_stage_gives_no_xp_twice(campaign, slot):
    campaign.revisit("cemetery")
    assert (defeat(campaign, 7), defeat(campaign, 8)) == (50, 100)
    campaign.win_stage()
    again = resumed(slot)
    again.revisit("cemetery")
    assert (defeat(again, 7), defeat(again, 8)) == (100, 100)


@pytest.mark.parametrize("ending", [Campaign.win_stage, Campaign.end_revisit, lambda _game: None])
def test_a_revisit_keeps_the_journeys_place_however_it_ends(campaign, slot, ending):
    campaign.revisit("crypt")
    campaign.start_stage()
    assert (campaign.checkpoint, campaign.scenes.before) == (None, "")
    campaign.observe([CheckpointReached(9, "")])
    ending(campaign)
    game = resumed(slot)
    assert (game.stage_id, game.checkpoint, game.tally.ticks) == ("marsh", 5, 600)


def test_a_side_stage_found_on_a_revisit_joins_the_map(campaign):
    assert "cellar" not in with_access(campaign, *Access)
    campaign.revisit("crypt")
    campaign.win_stage("cellar")
    assert campaign.stage_id == "cellar"
    campaign.win_stage()
    assert (campaign.stage_id, campaign.checkpoint) == ("marsh", 5)
    assert with_access(campaign, Access.WON) == ["cemetery", "crypt", "cellar"]


def test_a_second_playthrough_keeps_the_party_and_has_stronger_enemies_that_give_xp(campaign, slot):
    campaign.note_win(Result(length=900))
    while not campaign.finished:
        campaign.win_stage()
    campaign.revisit("gate")
    campaign.start_stage()
    campaign.win_stage()
    assert (resumed(slot).finished, campaign.rules(BALANCE)) == (True, BALANCE)
    campaign.begin_again()
    game = resumed(slot)
    assert (with_access(game, Access.NEXT, Access.WON), game.best["marsh"].length) == (["cemetery"], 900)
    assert defeat(game, 7) == 100
    first, second = BALANCE.units["wolf"], game.rules(BALANCE).units["wolf"]
    assert all(getattr(second, it) > getattr(first, it) for it in ("hp", "battle_hp", "atk", "level"))


def test_wins_and_best_results_follow_a_renamed_stage(campaign, slot):
    campaign.note_win(Result(length=900))
    campaign.win_stage()
    game = resumed(slot, table(LONG_STORY.replace("marsh", "fen"), 'stages.fen.former_ids = ["marsh"]'))
    assert (game.won[-1], list(game.best)) == ("fen", ["fen"])


@pytest.mark.parametrize("count", [1, 2, 11, 12, 13, 40, 60])
def test_automatic_places_are_in_view_and_apart(count):
    places = places_of([StageRow(map="a.tmx")] * count)
    assert all(16 <= x <= 464 and 50 <= y <= 200 for x, y in places)
    assert all(math.dist(*pair) >= 16 for pair in combinations(places, 2))


def test_a_stage_with_no_place_lies_between_its_neighbours():
    rows = [StageRow(map="a.tmx", place=it) for it in ((10, 100), None, None, (100, 40))]
    assert places_of(rows) == [(10, 100), (40, 80), (70, 60), (100, 40)]


@pytest.mark.parametrize("typed", ["[480, 3]", "[3]", "[-1, 3]", "[1.5, 2]", '"here"'])
def test_a_place_off_the_map_is_refused(typed):
    with pytest.raises(
        InputError, match=r"stages.gate.place: must be two whole numbers, from \[0, 0\] to \[479, 269\]"
    ):
        table(more=f"stages.gate.place = {typed}")
