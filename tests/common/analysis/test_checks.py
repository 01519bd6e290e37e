import pytest

from common.analysis.checks import check_project, map_problems
from common.level import Level
from common.problems import Severity
from common.project import Project
from common.tmx import FLIP_X, TileLayer, TmxMap
from editor.problems.art import ArtCheck
from tests.support.battles import battle_map
from tests.support.maps import platform_map, shipped_balance
from tests.support.small_project import furnish_levels
from tests.support.tiled import SHEET, csv_layer, open_text

SOUND = """
    ..........
    ..........
    ..........
    .S..W...P.
    ##########
"""
ART = ArtCheck(Project.bundled())


def problems_of(tmx):
    return [(it.severity, str(it.cause)) for it in map_problems(tmx, Level.of(tmx), shipped_balance(), ART)]


def test_the_shipped_project_has_no_problems():
    assert check_project(Project.bundled(), ART) == []


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        (lambda tmx: tmx.objects[1].set_class("wlof"), '"wolf"'),
        (lambda tmx: tmx.objects[1].set_class("Check point"), '"checkpoint"'),
        (lambda tmx: tmx.objects[1].set_property("patrol-left", 8), '"patrol_left"'),
        (lambda tmx: tmx.object_layers[0].add_object("", (40, 64), name="Potion"), 'the class "potion"'),
        (lambda tmx: tmx.add_layer(TileLayer, "Terain"), '"terrain"'),
        (lambda tmx: tmx.tile_layers[0].set_property("foregound", True), '"foreground"'),
        (lambda tmx: tmx.set_property("modo", "battle"), '"mode"'),
    ],
)
def test_a_name_that_is_nearly_a_known_one_is_a_warning(slip, meant):
    tmx = platform_map(SOUND)
    slip(tmx)
    [(severity, cause)] = problems_of(tmx)
    assert severity is Severity.WARNING
    assert cause.endswith(f"Did you mean {meant}?")


def test_an_unknown_ability_is_an_error_and_comes_before_a_warning():
    tmx = battle_map("H.W", hero={"habilidades": "firebal"}, wolf={"abilities": "melee"})
    error, warning = problems_of(tmx)
    assert error == (Severity.FATAL, 'habilidades: no ability "firebal". Did you mean "fireball"?')
    assert warning[1].endswith('Did you mean "habilidades"?')


@pytest.fixture
def project(tmp_path):
    for folder in ("levels", "assets/tiles"):
        (tmp_path / folder).mkdir(parents=True)
    project, shipped = Project.open(tmp_path), Project.bundled()
    for file in (shipped.balance_file, *shipped.assets.glob("tiles/*")):
        (tmp_path / file.relative_to(shipped.root)).write_bytes(file.read_bytes())
    furnish_levels(project)
    return project


@pytest.mark.parametrize(
    ("file", "spoil", "expected"),
    [
        ("levels/duel.tmx", None, "campaign.toml: stages.duel.map: no such file"),
        ("assets/tiles/cemetery.tsx", None, "cemetery.tsx is missing"),
        ("assets/tiles/cemetery.png", (b"PNG", b"XXX"), "cemetery.png: not an image"),
        ("levels/balance.toml", (b'"hellhound"', b'"hellhund"'), 'units.wolf.sprite: no sprite "hellhund"'),
        ("levels/balance.toml", (b"base = 100", b"base = -1"), "balance.toml: progression.base: must be"),
        ("levels/campaign.toml", (b'"duel"]', b'"dual"]'), 'modes.story.stages: no stage "dual"'),
    ],
)
def test_a_missing_or_broken_file_is_an_error_that_names_it(project, file, spoil, expected):
    path = project.root / file
    if spoil:
        path.write_bytes(path.read_bytes().replace(*spoil))
    else:
        path.unlink()
    problems = check_project(project, ArtCheck(project))
    assert {it.severity for it in problems} == {Severity.FATAL}
    assert expected in str(problems[0].as_error())


@pytest.mark.parametrize(
    ("line", "code", "place"),
    [
        ('text = "Hi"\nspeaker = "狼"', "missing_glyph", "scenes.intro.lines.0.speaker"),
        ('text = "Hi"\nportrait = "nobody"', "bad_file", "scenes.intro.lines.portrait"),
        ('txt = "Hi"', "bad_file", "scenes.intro.lines.0.txt"),
    ],
)
def test_the_scenes_are_checked_too(project, line, code, place):
    project.scenes_file.write_text(f"version = 1\n[[scenes.intro.lines]]\n{line}", "utf-8")
    [problem] = check_project(project, ArtCheck(project))
    assert (problem.code, problem.file, str(problem.place)) == (code, project.scenes_file, place)


def test_an_id_that_a_merge_gave_to_two_objects_is_a_warning():
    tmx = platform_map(SOUND)
    wolf, portal = tmx.objects[1:]
    merged = tmx.to_bytes().replace(b'<object id="%d"' % portal.id, b'<object id="%d"' % wolf.id)
    [(severity, cause)] = problems_of(TmxMap.parse(merged, tmx.path))
    assert (severity, cause.startswith("another object has this id")) == (Severity.WARNING, True)


def test_a_tile_past_the_end_of_its_image_is_a_warning_whatever_size_the_tileset_declares(tmp_path):
    stale = SHEET.format("").replace('width="16"', 'width="8"')
    tmx = open_text(tmp_path, stale, csv_layer([[1, 4], [0, FLIP_X | 5]]))
    problem, resized = map_problems(tmx, Level.of(tmx), None, ART)
    assert resized.code == "sheet_size"
    assert (problem.severity, problem.position) == (Severity.WARNING, (4, 4))
    assert "tile 5 is in no tileset" in str(problem.cause)
