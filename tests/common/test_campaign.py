import pytest

from common.campaign import Campaign
from common.campaign_table import CampaignTable, StageRow
from common.errors import InputError
from common.platformer.events import CheckpointReached
from common.progression import Allocation
from common.project import Project
from common.saves import Slot, SlotChangedError
from tests.support.maps import shipped_balance, tuned

RULES = shipped_balance().progression


def table(mode="story", **stages):
    stages = stages or {"one": "1.tmx", "two": "2.tmx", "three": "3.tmx"}
    rows = "".join(f'[stages.{name}]\nmap = "{file}"\n' for name, file in stages.items())
    return CampaignTable.parse(f"version = 1\n{rows}[modes.{mode}]\nstages = {list(stages)}")


def defeat(campaign, enemy_id, level=2):
    party = campaign.party
    events = party.award("hero", "hero", enemy_id, level, RULES) + party.check_level("hero", "hero", RULES)
    campaign.observe(events)


@pytest.fixture
def campaign(tmp_path):
    """At a checkpoint of the second stage, on level 2, with one point spent."""
    campaign = Campaign.begin(table(), "story", Slot(tmp_path / "slot.json"))
    campaign.win_stage()
    defeat(campaign, 7)
    campaign.spend({"hero": Allocation(atk=1)})
    campaign.observe([CheckpointReached(5, "")])
    return campaign


def resumed(campaign, edited=None, rules=RULES):
    return Campaign.resume(edited or table(), rules, campaign.slot.read().save, campaign.slot)


@pytest.mark.parametrize("has_played", [False, True])
def test_a_second_game_never_saves_over_progress_that_it_has_not_seen(campaign, has_played):
    second, errors = resumed(campaign), []
    second.on_save_error = errors.append
    for checkpoint in (6, 7):
        campaign.observe([CheckpointReached(checkpoint, "")])
    if has_played:
        defeat(second, 8, level=1)
    second.save()
    assert (campaign.slot.read().save, list(map(type, errors))) == (campaign.snapshot(), [SlotChangedError])
    aside = Slot(campaign.slot.file.with_name("slot.conflict.json"))
    assert aside.read().save == (second.snapshot() if has_played else None)


def test_an_idle_game_that_closes_first_does_not_lock_out_the_one_in_play(campaign):
    idle = resumed(campaign)
    idle.seconds_played += 30
    idle.save()
    campaign.observe([CheckpointReached(6, "")])
    assert campaign.slot.read().save.checkpoint == 6


def test_the_shipped_modes_are_those_of_the_rules():
    shipped = CampaignTable.load(Project.bundled().campaign_file)
    story, classic = shipped.modes["story"], shipped.modes["classic"]
    assert story.levelling
    assert tuple(it for it in story.stages if it in classic.stages) == classic.stages
    assert (classic.stages, classic.levelling) == (("cemetery", "castle"), False)
    assert shipped.credits.lines[0] == "The Moonspire team"


@pytest.mark.parametrize(
    "happen",
    [
        lambda campaign: defeat(campaign, 8, level=9),
        lambda campaign: campaign.spend({"hero": Allocation(hp=2)}),
        lambda campaign: campaign.observe([CheckpointReached(6, "")]),
        lambda campaign: campaign.win_stage(),
    ],
    ids=["level-up", "allocation", "checkpoint", "stage end"],
)
def test_the_game_saves_at(campaign, happen):
    before = campaign.snapshot()
    happen(campaign)
    assert resumed(campaign).snapshot() == campaign.snapshot() != before


def test_a_placed_enemy_gives_its_xp_once_through_restarts_and_reloads(campaign):
    campaign.start_stage(from_checkpoint=False)
    defeat(campaign, 7)
    campaign = resumed(campaign)
    defeat(campaign, 7)
    assert campaign.party.sheet("hero").xp == 100
    campaign.win_stage()
    defeat(campaign, 7)
    assert campaign.party.sheet("hero").xp == 200


def test_a_checkpoint_lasts_until_the_stage_is_restarted_or_won(campaign):
    campaign.start_stage()
    assert campaign.checkpoint == 5
    other = resumed(campaign)
    other.win_stage()
    campaign.start_stage(from_checkpoint=False)
    assert (campaign.checkpoint, other.checkpoint) == (None, None)


def test_winning_the_last_stage_finishes_the_game_and_keeps_the_party(campaign):
    campaign.win_stage()
    assert not campaign.finished
    campaign.win_stage()
    again = resumed(campaign)
    assert (again.finished, again.index, again.party.sheet("hero").level) == (True, 0, 2)


@pytest.mark.parametrize(
    ("edited", "file", "same_stage"),
    [
        (table(one="1.tmx", new="0.tmx", renamed="2.tmx"), "2.tmx", True),
        (table(two="moved.tmx", one="1.tmx"), "moved.tmx", True),
        (table("tale"), "2.tmx", True),
        (table(one="1.tmx", three="3.tmx"), "3.tmx", False),
        (table(one="1.tmx"), "1.tmx", False),
    ],
    ids=["stage renamed", "map renamed", "mode renamed", "stage removed", "campaign shortened"],
)
def test_a_save_outlives_an_edited_campaign(campaign, edited, file, same_stage):
    after = resumed(campaign, edited)
    assert (after.stage.map, after.party.sheets) == (file, campaign.party.sheets)
    assert (after.checkpoint, after.party.claimed) == ((5, {7}) if same_stage else (None, set()))


def test_a_steeper_curve_takes_nothing_away_and_a_gentler_one_gives(campaign):
    steeper = resumed(
        campaign, rules=tuned(progression__base=5000, progression__points_per_level=1).progression
    )
    assert steeper.party.sheets == campaign.party.sheets
    gentler = resumed(campaign, rules=tuned(progression__base=25).progression).party.sheet("hero")
    assert (gentler.level, gentler.unspent, gentler.allocation.atk) == (3, 5, 1)


def test_a_failed_save_is_reported_and_the_game_goes_on(tmp_path):
    (tmp_path / "file").touch()
    campaign, errors = Campaign.begin(table(), "story", Slot(tmp_path / "file" / "slot.json")), []
    campaign.on_save_error = errors.append
    campaign.win_stage()
    assert (campaign.index, len(errors)) == (1, 1)


def test_a_table_as_people_type_it_reads_as_a_clean_one():
    typed = CampaignTable.parse("""
        version = 1
        stages.Crypt.map = ' battles\\crypt.tmx'
        modes.story.stages = [" CRYPT"]
        credits.lines = "One\\nTwo"
    """)
    stage = typed.stages[typed.modes["story"].stages[0]]
    assert (stage.map, stage.name, typed.credits.lines) == ("battles/crypt.tmx", "Crypt", ("One", "Two"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('modes.a.stages = ["cript"]', 'modes.a.stages: no stage "cript". Did you mean "crypt"?'),
        ("modes.a.stages = []", "modes.a.stages: a mode needs at least one stage"),
        ('stages.gate.name = "Gate"', "stages.gate.map: this key is missing"),
        ('stages.CRYPT.map = "b.tmx"', "stages.CRYPT: another row has this id"),
    ],
)
def test_a_broken_table_names_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as caught:
        CampaignTable.parse(f'version = 1\nstages.crypt.map = "crypt.tmx"\n{text}')
    assert str(caught.value) == message


def test_claimed_xp_is_remembered_after_its_stage_is_won(campaign):
    defeat(campaign, 8, level=1)  # Too little for a level, so only winning the stage saves it.
    campaign.win_stage()
    again = resumed(campaign)
    for game in campaign, again:
        game.win_stage()
        game.win_stage()
        assert (game.stage.map, game.party.claimed) == ("2.tmx", {7, 8})


@pytest.mark.parametrize("to", ["", "elsewhere"])
def test_a_map_played_alone_is_finished_by_any_exit(to):
    game = Campaign([("", StageRow(map="a.tmx"))])
    game.win_stage(to)
    assert game.finished


@pytest.mark.parametrize(("to", "index"), [("c", 2), ("a", 0), ("gone", 1)])
def test_an_exit_leads_to_the_stage_that_it_names(to, index):
    game = Campaign([(name, StageRow(map=f"{name}.tmx")) for name in "abc"])
    game.win_stage(to)
    assert (game.index, game.finished) == (index, False)


def test_a_scene_belongs_to_a_stage_that_exists():
    text = 'version = 2\nstages.crypt.map = "crypt.tmx"\n[modes.story]\nstages = ["crypt"]\n'
    table = CampaignTable.parse(text + 'scenes.Crypt.after = "Dawn"')
    assert table.modes["story"].scenes_of("crypt").after == "dawn"
    with pytest.raises(InputError, match=r'modes.story.scenes: no stage "cript"'):
        CampaignTable.parse(text + 'scenes.cript.after = "dawn"')
