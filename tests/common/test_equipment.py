"""A party that grows in kind: learnt abilities, shared XP, the bag and equipment."""

import pytest

from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.pacing import pacing
from common.campaign import Campaign
from common.campaign_table import CampaignTable
from common.equipment import choices, equip, equipped, stats_of, stats_with
from common.errors import InputError
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.replay import Script, Start, script_text
from common.saves import Slot
from tests.support.battles import battle_of, use
from tests.support.maps import platform_level, shipped_balance, tuned

BALANCE = shipped_balance()
CAMPAIGN = CampaignTable.parse(
    'version = 1\n[stages.a]\nmap = "a.tmx"\n[modes.m]\nstages = ["a"]\nxp_share = 0.5'
)


def with_bag(*items):
    party = Party()
    party.bag.update(items)
    return party


def test_equipping_swaps_with_the_bag_and_gives_what_was_previewed():
    party = with_bag("plate", "mace")
    assert (choices(party, "weapon", BALANCE), choices(party, "armor", BALANCE)) == (["mace"], ["plate"])
    preview = stats_with(party, "hero", "armor", "plate", BALANCE)
    assert (stats_of(party, "hero", BALANCE).armor.def_, preview.armor.def_) == (1, 3)
    equip(party, "hero", "armor", "plate", BALANCE)
    assert (stats_of(party, "hero", BALANCE), party.bag) == (preview, {"leather": 1, "mace": 1})
    equip(party, "hero", "armor", "none", BALANCE)
    assert (equipped(party, "hero", "armor", BALANCE), party.bag["plate"]) == ("none", 1)


@pytest.mark.parametrize(("slot", "item"), [("weapon", "staff"), ("weapon", "plate"), ("armor", "mace")])
def test_only_an_item_of_the_bag_that_fits_can_be_equipped(slot, item):
    party = with_bag("plate", "mace")
    with pytest.raises(ValueError, match="the bag holds no"):
        equip(party, "hero", slot, item, BALANCE)
    assert (party.bag, party.sheet("hero")) == ({"plate": 1, "mace": 1}, Sheet())


@pytest.mark.parametrize(("chosen", "held"), [(None, "staff"), ("mace", "mace"), ("deleted", "staff")])
def test_what_the_player_chose_comes_before_the_map_s_weapon(chosen, held):
    battle = battle_of("HW", party=Party({"hero": Sheet(weapon=chosen)}), hero={"weapon": "staff"})
    assert battle.units[0].stats.weapon_id == held


def test_equipment_does_not_change_during_a_battle():
    party = with_bag("mace")
    party.sheets["hero"] = Sheet(unspent=1)
    battle = battle_of("HW", party=party)
    equip(party, "hero", "weapon", "mace", BALANCE)
    party.spend("hero", Allocation(atk=1))
    battle.apply_points()
    assert (battle.units[0].stats.atk, battle.units[0].stats.weapon_id) == (4, "sword")


@pytest.mark.parametrize(("level", "learnt"), [(1, ()), (2, ("bow",)), (5, ("bow", "heal"))])
def test_a_unit_adds_what_its_level_has_taught_it_to_the_map_s_list(level, learnt):
    learns = {"heal": 4, "Bow": 2}
    balance, own = tuned(units__hero__learns=learns, units__wolf__learns=learns), {"habilidades": "melee"}
    battle = battle_of(
        "HW", balance, Party({"hero": Sheet(level=level)}), hero=own, wolf={**own, "level": level}
    )
    assert [unit.stats.abilities for unit in battle.units] == [("melee", *learnt)] * 2


def test_an_unknown_ability_cannot_be_learnt():
    with pytest.raises(InputError, match=r'units.hero.learns: no ability "bwo"'):
        tuned(units__hero__learns={"bwo": 2})


def test_a_mode_gives_the_rest_of_the_party_a_share_on_top():
    party = Campaign.begin(CAMPAIGN, "m").party
    battle = battle_of("HW.A", party=party, hero={"spd": 50, "atk": 99}, wolf={"level": 4})
    use(battle, "hero", "melee", (1, 0))
    assert {name: (it.xp, it.level) for name, it in party.sheets.items()} == {
        "hero": (200, 2),
        "archer": (100, 2),
        "mage": (100, 2),
    }


def test_the_bag_and_equipment_are_saved(tmp_path):
    campaign = Campaign.begin(CAMPAIGN, "m", Slot(tmp_path / "slot.json"))
    campaign.party.claim_reward(["mace", "plate"])
    equip(campaign.party, "hero", "weapon", "mace", BALANCE)
    campaign.save()
    party = Campaign.resume(CAMPAIGN, BALANCE.progression, campaign.slot.read().save).party
    assert (party.sheet("hero").weapon, party.bag, party.xp_share) == ("mace", {"plate": 1, "sword": 1}, 0.5)
    assert party.claim_reward(["mace"]) == ()


def test_a_script_keeps_equipment_and_the_share():
    start = Start.of(Party({"hero": Sheet(weapon="old sword", armor="none")}, xp_share=0.25), seed=1)
    assert Script.parse(script_text(start, [])).start == start


def test_the_share_of_a_platform_stage_s_xp_is_as_predicted():
    level = platform_level(".....\n.....\n.....\n.S.W.\n#####", wolf={"level": 4, "hp": 1})
    world = World(level, BALANCE, Party(xp_share=0.5))
    for tick in range(60):
        world.step(Inputs(attack=tick % 2 == 0))
    assert world.party.sheet("mage") == Sheet(level=2, xp=100, unspent=3)
    outlook = Outlook(BALANCE, (Stage("a", CAMPAIGN.stages["a"], level),), xp_share=0.5)
    assert pacing(outlook)[-1].party == world.party.sheets
