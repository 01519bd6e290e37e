import os
import subprocess
import sys
from dataclasses import replace

import pytest

from common.analysis.retracing import retrace
from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.project import Project
from common.recordings import Recording, Version
from tests.support.maps import platform_level, shipped_balance
from tests.support.recordings import record

LEDGE = "........\n........\n..S...P.\n.#######"


@pytest.fixture
def fall():
    return record(platform_level(LEDGE), shipped_balance(), "200 left")


def tuned(path, value):
    table = place = shipped_balance().model_dump(by_alias=True)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return Balance.model_validate(table)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_recording_is_read_as_it_was_written(fall, tmp_path, encoding, newline):
    (tmp_path / "a.try").write_text(fall.text(), encoding, newline=newline)
    assert Recording.load(tmp_path / "a.try") == fall


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("recorded_try 1", "Dear Ana,", "line 1: not a recording of a try"),
        ("recorded_try 1", "recorded_try 2", "format 2 is from a newer release"),
        ("played_on ", "played_on x", 'line 2: .* "played_on MAP TABLE"'),
        ("ended lost", "ended badly", "line 3: "),
        ("ended lost ", "ended lost 999999", "limit of 120 minutes"),
        ("map yard.tmx", "seed many", "line 4: must be a whole number"),
        ("map yard.tmx", "", "names no map"),
        pytest.param("200 left", "1 left\n" * 200_000, "limit of 1 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(fall, tmp_path, old, new, complaint):
    (tmp_path / "a.try").write_text(fall.text().replace(old, new), "utf-8")
    with pytest.raises(InputError, match=complaint):
        Recording.load(tmp_path / "a.try")


def test_a_version_changes_with_what_the_stage_uses_and_with_nothing_else(fall):
    level, wider = platform_level(LEDGE), platform_level(LEDGE.replace(".#", "##"))
    assert Version.of(wider, shipped_balance(), ()).map != fall.version.map
    assert Version.of(level, tuned(("movement", "jump_height"), 60), ()).table != fall.version.table
    assert Version.of(level, tuned(("units", "imp", "hp"), 9), ()) == fall.version
    harder = tuned(("difficulties", "hard", "changes"), [{"key": "foes.hp", "times": 9}])
    assert Version.of(level, harder, ()) == fall.version
    assert Version.of(level, harder, ["hard"]) != Version.of(level, shipped_balance(), ["hard"])


def test_a_version_is_the_same_in_another_process():
    castle = Project.bundled().levels / "castle.tmx"
    code = (
        "import sys; from pathlib import Path; from common.recordings import *; file = Path(sys.argv[1]);"
        "print(*Version.of(Level.load(file), Balance.load(file.with_name('balance.toml')), ['hard']))"
    )
    told = subprocess.check_output(
        [sys.executable, "-c", code, castle], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    assert tuple(told.split()) == Version.of(Level.load(castle), shipped_balance(), ["hard"])


@pytest.mark.parametrize("lines", ["20 left", "200 right", "200 lef", "spend atk=1\n200 left"])
def test_a_recording_that_was_cut_short_or_altered_leaves_no_trace(fall, lines):
    level = platform_level(LEDGE)
    assert retrace(level, shipped_balance(), fall).deaths == (fall.ending.place,)
    assert retrace(level, shipped_balance(), replace(fall, script=f"{lines}\n")) is None
