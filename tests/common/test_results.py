"""What a stage is marked on, and the ghost of its fastest run."""

import pytest

from common.balance.ranks import Ranks
from common.errors import InputError
from common.ghosts import GhostFile
from common.level import Level
from common.platformer.buttons import Buttons
from common.platformer.script import Recorder
from common.platformer.world import World
from common.results import Count, Result, Tally
from common.saves import Slot
from common.scorer import scorer_of
from tests.support.maps import platform_map, shipped_balance, tuned

BALANCE = shipped_balance()
RANKS = Ranks()
ROAD = """
    ....................
    ....................
    ....................
    ....S.....C.......P.
    ####################
"""


RICH_ROAD = """
    ....................
    ::.....::...........
    ::.....::...........
    ::c.Sc.::cC.......P.
    ####################
"""


def road(picture=ROAD):
    return Level.of(platform_map(picture))


def run(world, waiting=0, each_tick=lambda: None):
    recorder = Recorder(world)
    while world.outcome == "running":
        buttons = Buttons(right=world.tick >= waiting)
        recorder.add(buttons)
        world.step(buttons)
        each_tick()
    return world, recorder.text("road.tmx")


@pytest.mark.parametrize(
    ("seconds", "coins", "secrets", "rank"),
    [(60, 10, 1, "S"), (30, 5, 1, "A"), (60, 10, 0, "B"), (120, 5, 0, "C")],
)
def test_the_rank_weighs_pace_coins_and_secrets(seconds, coins, secrets, rank):
    result = Result(length=60 * seconds, coins=Count(got=coins, of=10), secrets=Count(got=secrets, of=1))
    assert RANKS.letter(result.scored(60, RANKS).score) == rank


def test_only_what_a_stage_has_is_marked():
    assert Result(length=7200).scored(60, RANKS).score == 0.5
    assert Result(length=7200).scored(0, RANKS).score is None
    assert Result(battle=True, length=8, standing=Count(got=3, of=3)).scored(4, RANKS).score == 0.75


def test_the_best_of_each_part_is_kept():
    quick, thorough = (
        Result(length=t, coins=Count(got=c, of=9), score=s) for t, c, s in ((50, 1, 0.6), (90, 9, 0.8))
    )
    assert (
        quick.best_with(thorough) == thorough.best_with(quick) == thorough.model_copy(update={"length": 50})
    )


def test_ranks_out_of_order_are_refused():
    with pytest.raises(InputError, match=r"ranks\.a: must not be more than s"):
        tuned(ranks__s=0.5)


def test_coins_and_secret_places_are_counted_and_a_checkpoint_takes_no_time_off():
    level = road(RICH_ROAD)
    first = World(level, BALANCE)
    scorer = scorer_of(first, Tally())
    run(first, each_tick=scorer.tally)
    assert scorer.result() == Result(length=first.tick, coins=Count(got=2, of=3), secrets=Count(got=1, of=2))
    second = World(level, BALANCE, checkpoint=first.checkpoint, kept=first.state.progress.at_checkpoint)
    again = scorer_of(second, scorer.tally())
    run(second, each_tick=again.tally)
    assert again.result() == scorer.result().model_copy(update={"length": first.tick + second.tick})


@pytest.fixture
def file(tmp_path):
    return GhostFile(Slot(tmp_path / "slot1.json"), "../the road")


def test_the_ghost_is_the_fastest_win_from_the_start(file, tmp_path):
    level, lengths = road(), []
    assert file.load(level, BALANCE) is None
    for waiting in (30, 10, 20):
        world, script = run(World(level, BALANCE), waiting)
        file.offer(world, script)
        lengths.append(world.tick)
    file.offer(*run(World(level, BALANCE, checkpoint=world.checkpoint)))
    assert file.load(level, BALANCE).ticks == lengths[1]
    assert file.path.parent == tmp_path / "ghosts"


@pytest.mark.parametrize(
    ("level", "balance"),
    [(road(RICH_ROAD), BALANCE), (road(), tuned(movement__jump_height=60))],
    ids=["map", "table"],
)
def test_a_ghost_of_another_version_is_not_played_and_any_win_replaces_it(file, level, balance):
    file.offer(*run(World(road(), BALANCE)))
    with pytest.raises(InputError, match="The stage has changed"):
        file.load(level, balance)
    slower, script = run(World(level, balance), waiting=50)
    file.offer(slower, script)
    assert file.load(level, balance).ticks == slower.tick


def test_a_ghost_outlives_a_change_of_difficulty_or_of_the_ranks(file):
    file.offer(*run(World(road(), BALANCE.on("easy"))))
    assert file.load(road(), tuned(ranks__b=0.1).on("hard"))


@pytest.mark.parametrize("spoil", [lambda text: text.replace(" right", " left"), lambda text: text[:20]])
def test_a_ghost_that_does_not_replay_is_refused_and_replaced(file, spoil):
    file.offer(*run(World(road(), BALANCE)))
    file.path.write_text(spoil(file.path.read_text()))
    with pytest.raises(InputError):
        file.load(road(), BALANCE)
    file.offer(*run(World(road(), BALANCE), waiting=50))
    assert file.load(road(), BALANCE)
