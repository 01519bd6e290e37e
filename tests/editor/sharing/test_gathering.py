import json
import shutil

import pytest

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.project import Project
from common.saves import slots_of
from common.tmx import TmxMap
from editor.sharing.standalone_copy import gather

PICTURE = Project.bundled().assets / "ui" / "icon.png"


def use_tileset(project, file):
    tmx = TmxMap.load(project.levels / "yard.tmx")
    tmx.add_tileset(file)
    tmx.save()


def put(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def tileset(image):
    return f'<tileset name="own" tilewidth="16" tileheight="16"><image source="{image}"/></tileset>'


def test_the_copy_has_the_projects_own_files_and_the_art_that_it_falls_back_on(small_project, tmp_path):
    put(small_project.assets / "pictures" / "title.png", PICTURE.read_bytes())
    put(small_project.assets / "locale" / "es" / "LC_MESSAGES" / "moonspire.mo", "out of date")
    copy = gather(small_project, tmp_path / "copy")
    assert [path.name for path in copy.maps()] == ["duel.tmx", "yard.tmx"]
    assert (copy.levels / "yard.tmx").read_bytes() == (small_project.levels / "yard.tmx").read_bytes()
    assert (copy.assets / "pictures" / "title.png").read_bytes() == PICTURE.read_bytes()
    for name in ("sprites/hero.png", "music/title.ogg", "locale/es/LC_MESSAGES/moonspire.mo"):
        assert (copy.assets / name).read_bytes() == (Project.bundled().assets / name).read_bytes()
    assert not (copy.assets / "source").exists()


@pytest.mark.parametrize("home", ["elsewhere", "project/assets/tiles"])
@pytest.mark.parametrize("absolute", [False, True])
def test_files_that_a_map_uses_come_along_from_outside_the_project(small_project, tmp_path, home, absolute):
    picture = put(tmp_path / "art" / "mi dibujo ñ.png", PICTURE.read_bytes())
    relative = "../" * len(home.split("/")) + "art/" + picture.name
    use_tileset(small_project, put(tmp_path / home / "own.tsx", tileset(picture if absolute else relative)))
    gather(small_project, tmp_path / "copy")
    shutil.rmtree(picture.parent)
    moved = (tmp_path / "copy").rename(tmp_path / "a friend's")
    tmx = TmxMap.load(moved / "levels" / "yard.tmx")
    assert not tmx.problems()
    assert all(file.is_relative_to(moved) for file in tmx.dependencies())
    assert picture.name in [file.name for file in tmx.dependencies()]


def test_a_json_tileset_whose_image_would_be_lost_is_refused(small_project, tmp_path):
    put(tmp_path / "far.png", PICTURE.read_bytes())
    fields = {"type": "tileset", "name": "own", "tilewidth": 16, "tileheight": 16, "image": "../../far.png"}
    use_tileset(small_project, put(small_project.assets / "own.tsj", json.dumps(fields)))
    with pytest.raises(InputError, match=r"yard\.tmx: .*far\.png cannot be carried"):
        gather(small_project, tmp_path / "copy")


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        (
            "levels/campaign.toml",
            '[stages.a]\nmap = "../../far.tmx"\n[modes.a]\nstages = ["a"]',
            "stages.a.map",
        ),
        ("levels/scenes.toml", '[[scenes.a.lines]]\ntext = ""\npicture = "../far.png"', "scenes.a"),
        ("levels/campaign.toml", '[credits]\npicture = "/far.png"', "credits.picture"),
        (
            "assets/sprites/a.toml",
            '[animations.idle]\nimage = "../../far.png"\nsize = [1, 1]\nanchor = [0, 0]',
            "a.toml",
        ),
    ],
)
def test_a_table_that_names_a_file_outside_is_refused(small_project, tmp_path, file, text, place):
    put(small_project.root / file, f"version = 1\n{text}\n")
    with pytest.raises(InputError, match=rf"{place}: \S*far\.\w+ cannot be carried"):
        gather(small_project, tmp_path / "copy")


def test_each_game_keeps_its_saves_apart_and_finds_them_after_another_export(small_project, tmp_path):
    def saves_of(project, folder):
        return slots_of(
            Project.bundled(), CampaignTable.load(gather(project, tmp_path / folder).campaign_file).id
        )

    written = small_project.campaign_file.read_bytes()
    other = Project.open(shutil.copytree(small_project.root, tmp_path / "other"))
    first = saves_of(small_project, "first")
    assert first == saves_of(small_project, "second")
    assert first not in (slots_of(Project.bundled()), saves_of(other, "third"))
    assert small_project.campaign_file.read_bytes() == written
    other.campaign_file.write_bytes(b'id = "chosen"\n' + written)
    assert saves_of(other, "fourth") == slots_of(other, "chosen")


def test_a_triggers_battle_and_scene_are_carried_unless_they_are_outside(small_project, tmp_path):
    put(small_project.scenes_file, 'version = 1\n[[scenes.a.lines]]\ntext = ""\npicture = "own/a.png"')
    put(small_project.assets / "own" / "a.png", PICTURE.read_bytes())
    shutil.copy(small_project.levels / "duel.tmx", small_project.levels / "ambush.tmx")
    tmx = TmxMap.load(small_project.levels / "yard.tmx")
    trigger = tmx.objects[0].layer.add_object("trigger", (8, 8), properties={"battle": "ambush.tmx"})
    tmx.save()
    copy = gather(small_project, tmp_path / "copy")
    assert all(
        it.is_file() for it in (copy.scenes_file, copy.levels / "ambush.tmx", copy.assets / "own/a.png")
    )
    trigger.set_property("battle", "..\\..\\far.tmx")
    tmx.save()
    with pytest.raises(InputError, match=r"yard\.tmx: \.\./\.\./far\.tmx cannot be carried"):
        gather(small_project, tmp_path / "again")
