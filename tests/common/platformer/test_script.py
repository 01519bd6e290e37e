from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.errors import InputError
from common.platformer.movement import Inputs
from common.platformer.script import Playback, Recorder, begin
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.replay import Script, Start, script_text
from tests.support.maps import platform_level, shipped_balance

LEVEL = platform_level("..........\n..........\nS.C..W..G.\n##########")


def inputs_of(text):
    return list(Playback(Script.parse(text, Path("moves.txt"))).inputs(World(LEVEL, shipped_balance())))


@pytest.mark.parametrize(
    "text",
    [
        "2 right jump\n1\n",
        "# a comment\r\n\r\n  2\tRight   JUMP # hop\r\n1",
        "Seed 4\r2 jump, right,\r0 left\r1\r",
    ],
)
def test_a_script_reads_the_same_however_it_is_typed(text):
    assert inputs_of(text) == [Inputs(right=True, jump=True)] * 2 + [Inputs()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n5 rigth", 'line 2: no button "rigth". Did you mean "right"?'),
        ("right 5", 'line 1: a line starts with a count of ticks, as in "30 right", not with "right"'),
        ("-3 left", 'line 1: a line starts with a count of ticks, as in "30 right", not with "-3"'),
        ("1,000 left", 'line 1: a line starts with a count of ticks, as in "30 right", not with "1,000"'),
        ("1 000 left", "line 1: a line has one count of ticks, written without spaces"),
        ("seed four", 'line 1: must be a whole number, not "four"'),
        ("1\nseed 4", 'line 2: "seed" takes one number, and comes before the first buttons'),
        ("sheet hero level=0", "line 1: level: must be 1 or more, not 0"),
        ("spend atk=1", "line 1: the hero has only 0 to spend"),
        ("spend attk=1", 'line 1: no attribute "attk". Did you mean "atk"?'),
        ("version 3", "line 1: format 3 is from a newer release. Update to open it"),
        ("2000000\n2000000", "line 2: longer than the limit of 10 hours of play"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(text, message):
    with pytest.raises(InputError) as refusal:
        inputs_of(text)
    assert str(refusal.value) == f"moves.txt: {message}"


def test_a_start_survives_being_written_and_read():
    sheets = {"dire wolf": Sheet(level=3, xp=450, unspent=1, allocation=Allocation.of({"def": 5}))}
    start = Start(-7, 'my "maps"/#1 ñ.tmx', 12, True, False, frozenset({3, 9}), sheets)
    assert Script.parse(script_text(start, [])).start == start


@given(
    st.lists(
        st.tuples(st.integers(1, 30), st.builds(Inputs, *[st.booleans()] * 4), st.booleans()), max_size=20
    )
)
def test_a_recording_replays_to_the_same_events_with_points_spent_on_the_way(holds):
    world = World(LEVEL, shipped_balance(), Party({"hero": Sheet(level=9, unspent=24)}), seed=5, checkpoint=2)
    recorder, events = Recorder(world), []
    for count, inputs, spends in holds:
        if world.outcome == "running":
            world.party.spend("hero", Allocation(atk=spends))
            for _ in range(count):
                recorder.add(inputs)
                events += world.step(inputs)
    script = Script.parse(recorder.text())
    again = begin(LEVEL, shipped_balance(), script.start)
    assert list(Playback(script).play(again)) == events
    assert again.summary() == world.summary()
