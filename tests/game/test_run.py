import json

import pygame
import pytest

from game.cli import main
from tests.support.maps import platform_map
from tests.support.tiled import GREEN, RED, SHEET, csv_layer, object_layer, open_text

STILL = {"patrol_left": 0, "patrol_right": 0}


@pytest.fixture
def run(tmp_path, capsys):
    def call(script, *options, picture="S..W....P.\n##########", **properties):
        platform_map(picture, tmp_path / "mi nivel.tmx", **{"wolf": STILL, **properties}).save()
        (tmp_path / "moves.txt").write_text(script)
        status = main(
            [
                "run",
                str(tmp_path / "mi nivel.tmx"),
                "--inputs",
                str(tmp_path / "moves.txt"),
                *map(str, options),
            ]
        )
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return call


def test_run_prints_each_event_and_ends_with_the_hero(run):
    status, lines, _ = run("1 attack\n29\n1 attack\n500 right\n", wolf={**STILL, "level": 2})
    hero = {"x": 118, "y": 16, "hp": 10, "level": 2, "xp": 100, "points": 3}
    assert status == 0
    assert lines == [
        {"event": "damage", "tick": 1, "source": "hero", "target": "wolf", "amount": 1},
        {"event": "damage", "tick": 31, "source": "hero", "target": "wolf", "amount": 1},
        {"event": "defeated", "tick": 31, "target": "wolf"},
        {"event": "xp", "tick": 31, "target": "hero", "amount": 100},
        {"event": "level_up", "tick": 31, "target": "hero", "level": 2},
        {"event": "end", "tick": 91, "outcome": "won", "units": {"hero": hero}},
    ]


def test_points_apply_earned_or_not(run):
    _, [blow, end], _ = run("1 attack", "--points", "ATK=2, hp=1")
    assert (blow["amount"], end["outcome"], end["units"]["hero"]["hp"]) == (1.5, "running", 11)


def test_peaceful_leaves_the_enemies_out(run):
    _, [end], _ = run("500 right", "--peaceful")
    assert (end["outcome"], end["units"]["hero"]["hp"]) == ("won", 10)


def test_the_seed_option_wins_over_the_scripts(run):
    def drops(script_seed, *options):
        lines = run(f"seed {script_seed}\n1 attack", *options, picture="S..I.\n#####", imp={"hp": 1})[1]
        return any(line["event"] == "drop" for line in lines)

    by_script = [drops(seed) for seed in range(6)]
    assert set(by_script) == {True, False}
    assert [drops(0, "--seed", seed) for seed in range(6)] == by_script


@pytest.mark.parametrize(
    ("script", "options", "picture", "message"),
    [
        ("5 dash", [], "S\n#", 'moves.txt: line 1: no button "dash"'),
        ("5", [], ".\n#", "mi nivel.tmx: no spawn"),
        ("5", ["--points", "atk=-1"], "S\n#", "--points: atk: must be 0 or more"),
        ("5", ["--project", "nowhere"], "S\n#", "nowhere: not a project"),
        ("5", ["--skin", "nowhere"], "S\n#", "nowhere: "),
    ],
)
def test_unusable_input_gets_one_line_and_status_2(run, script, options, picture, message):
    status, lines, complaint = run(script, *options, picture=picture)
    assert (status, lines, complaint.count("\n")) == (2, [], 1)
    assert message in complaint


@pytest.mark.parametrize(("ticks", "colour"), [(3, RED), (9, GREEN), (15, RED)])
def test_a_screenshot_shows_animated_tiles_at_its_tick(tmp_path, ticks, colour):
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    tmx = open_text(
        tmp_path,
        SHEET.format(f'<tile id="0"><animation>{frames}</animation></tile>'),
        csv_layer([[1] * 120] * 68),
        object_layer('<object type="spawn" x="20" y="100"><point/></object>'),
        size=(120, 68),
    )
    (tmp_path / "wait.txt").write_text(str(ticks))
    main(["run", str(tmx.path), f"--inputs={tmp_path / 'wait.txt'}", f"--screenshot={tmp_path / 'a.png'}"])
    assert pygame.image.load(tmp_path / "a.png").get_at((300, 150)) == colour


def test_a_skin_changes_the_picture_and_no_event(run, tmp_path, public_files):
    script, picture = (
        "40 right\n1 attack\n30 jump\n100",
        "..G.......\n..........\n..........\nS...W...I.\n##########",
    )
    plain = run(script, "--screenshot", tmp_path / "a.png", picture=picture)
    skinned = run(
        script,
        "--screenshot",
        tmp_path / "b.png",
        "--skin",
        public_files / "art" / "gothicvania",
        picture=picture,
    )
    ours, theirs = (pygame.image.load(tmp_path / name) for name in ("a.png", "b.png"))
    assert plain[:2] == skinned[:2]
    assert len(plain[1]) > 3
    assert ours.size == theirs.size == (480, 270)
    assert pygame.image.tobytes(ours, "RGB") != pygame.image.tobytes(theirs, "RGB")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("checkpoint 99\n1", "checkpoint 99: the map has no checkpoint with this object id"),
        ("sheet hreo level=3\n1", 'sheet hreo: no unit "hreo". Did you mean "hero"?'),
    ],
)
def test_a_start_that_would_be_ignored_is_refused(run, script, message):
    status, lines, error = run(script)
    assert (status, lines) == (2, [])
    assert error.endswith(f"moves.txt: {message}\n")
