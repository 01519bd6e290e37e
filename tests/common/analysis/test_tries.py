from common.analysis.bots.runs import play_runs
from common.analysis.bots.tries import Effort, campaign_at, play_stage, play_tries
from common.platformer.script import Playback, begin
from common.replay import Script, Start
from tests.support.maps import platform_level, shipped_balance

LONG_JUMP = "...\n" * 8 + ".S......................P\n######...........########"
AMBUSH = """
    ########################
    ..........|.....T.......
    ..........|.....T.......
    .S.k...W..|..C..T.....P.
    ########################
"""


def ambush():
    return platform_level(
        AMBUSH, door={"needs": "iron_key"}, trigger={"battle": "gate.tmx"}, portal={"to": "crypt"}
    )


def test_after_a_lost_battle_a_bot_restarts_from_its_checkpoint_with_what_it_kept():
    level, campaign, results = ambush(), campaign_at(Start()), [False, True]

    def fight(trigger):
        party = campaign.party_for_battle(trigger.id)
        party.award("hero", "hero", 1, 3, shipped_balance().progression)
        party.check_level("hero", "hero", shipped_balance().progression)
        return results.pop(0)

    tries = play_stage(campaign, level, shipped_balance(), "expert", 1, fight=fight)
    assert (tries.won, tries.deaths, tries.exit) == (True, 1, "crypt")
    assert tries.party.sheet("hero").xp == 50 + 150
    assert round(tries.minutes * 3600) == sum(run.ticks for run in tries.runs)
    script = Script.parse(tries.runs[1].script)
    assert script.start.checkpoint == level.of_kind("checkpoint")[0].id
    assert script.start.kept.done
    assert script.start.claimed
    world = begin(level, shipped_balance(), script.start)
    list(Playback(script).play(world))
    assert (world.outcome, world.tick) == ("won", tries.runs[1].ticks)
    assert world.sheet == tries.party.sheet("hero")


def test_a_bot_gives_up_at_the_limit_of_tries_and_its_first_is_the_seeds_run():
    level = ambush()
    lost = play_stage(
        campaign_at(Start()), level, shipped_balance(), "expert", 1, most_tries=3, fight=lambda _: False
    )
    assert (lost.won, lost.deaths) == (False, 3)
    won = play_stage(campaign_at(Start()), level, shipped_balance(), "novice", 1)
    assert list(won.runs) == play_runs(level, shipped_balance(), "novice", [1])


def test_a_bot_that_is_stuck_twice_gives_up():
    level = platform_level("...P\n" + "....\n" * 12 + "S...\n####")
    tries = play_stage(campaign_at(Start()), level, shipped_balance(), "expert", 0)
    assert ([run.outcome for run in tries.runs], tries.deaths) == (["running", "running"], 0)


def test_restarts_cost_a_novice_deaths_and_minutes_that_an_expert_is_spared():
    level = platform_level(LONG_JUMP)
    novice, expert = (
        Effort.of(play_tries(level, shipped_balance(), skill, range(12), Start()))
        for skill in ("novice", "expert")
    )
    assert novice.first.completion < novice.finished == expert.finished == 1
    assert novice.deaths > expert.deaths
    assert novice.minutes > expert.minutes


def test_every_try_is_on_the_starts_difficulty():
    start = Start(difficulties=("hard",))
    (bot,) = play_tries(platform_level("S.P\n###"), shipped_balance(), "expert", [0], start)
    assert Script.parse(bot.runs[0].script).start.difficulties == ("hard",)
