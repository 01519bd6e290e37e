import shutil

import pygame
import pytest

from common.errors import InputError
from common.project import Project
from game.render.skin import Skin
from game.render.sprites import Sprites

GAME = Project.bundled()
SKY = GAME.assets / "backgrounds/cemetery/sky.png"
RED = pygame.Color("red")
MANIFEST = """version = 1
[animations.idle]
image = "block.png"
size = [8, 8]
anchor = [4, 8]
"""


def paint(path, size):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(RED)
    pygame.image.save(picture, path)


def block_skin(folder, manifest=MANIFEST):
    paint(folder / "block.png", (8, 8))
    (folder / "hero.toml").write_text(manifest)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.fixture(scope="module")
def packs(public_files):
    return public_files / "art/gothicvania"


@pytest.fixture(scope="module")
def gothicvania(packs):
    return Skin.open(packs)


@pytest.mark.parametrize("inside", ["sprites", "."])
def test_a_skin_replaces_its_sprites_and_one_line_names_the_rest(tmp_path, inside):
    block_skin(tmp_path / inside)
    skin = Skin.open(tmp_path)
    sprites = Sprites(GAME, skin)
    assert sprites.animation("hero", "idle").frames[0].get_at((0, 0)) == RED
    ghosts = [each.animation("ghost", "idle").frames[0] for each in (sprites, Sprites(GAME))]
    assert pixels(ghosts[0]) == pixels(ghosts[1])
    (line,) = str(skin.notice).splitlines()
    assert "ghost" in line
    assert "hero" not in line


def test_a_skinned_creature_never_changes_its_look_in_play_but_keeps_a_portrait(tmp_path):
    block_skin(tmp_path)
    sprites = Sprites(GAME, Skin.open(tmp_path))
    assert sprites.animation("hero", "run") is sprites.animation("hero", "idle")
    assert sprites.animation("hero", "portrait").frames[0].size == (48, 48)


def test_effects_are_replaced_one_by_one(tmp_path):
    paint(tmp_path / "block.png", (8, 8))
    (tmp_path / "effects.toml").write_text(MANIFEST.replace("idle", "spark"))
    sprites = Sprites(GAME, Skin.open(tmp_path))
    assert sprites.animation("effects", "spark").frames[0].get_at((0, 0)) == RED
    assert sprites.has("effects", "dust")


def test_a_skins_backdrop_takes_the_size_of_the_layer_it_replaces(tmp_path):
    paint(tmp_path / "backgrounds/cemetery/sky.png", (4, 4))
    skin = Skin.open(tmp_path)
    assert skin.backdrop(SKY, (40, 30)).size == (40, 30)
    assert skin.backdrop(GAME.assets / "backgrounds/castle/sky.png", (40, 30)) is None


@pytest.mark.parametrize(
    ("name", "cause"), [("nowhere", "no such folder"), (".", "not a skin"), ("packs.zip", "Unzip this file")]
)
def test_what_is_no_skin_is_refused(tmp_path, name, cause):
    (tmp_path / "packs.zip").touch()
    (tmp_path / "notes.toml").write_text("unrelated = true")
    with pytest.raises(InputError, match=cause):
        Skin.open(tmp_path / name)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("block.png", "lost.png", "lost.png: no such file"),
        ("[8, 8]", "[9, 8]", "hero.toml: animations.idle: its frames reach 9×8"),
        ("idle", "run", 'hero.toml: no animation "idle"'),
        ("anchor", "ancor", 'animations.idle.ancor: no key "ancor". Did you mean "anchor"'),
        ("version = 1", "version = 2", "newer release"),
    ],
)
def test_a_fault_in_a_skin_is_named_before_play(tmp_path, old, new, cause):
    block_skin(tmp_path, MANIFEST.replace(old, new))
    with pytest.raises(InputError, match=cause):
        Skin.open(tmp_path)


def test_a_folder_of_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("game.render.recipe.MAX_SKIN_FILES", 2)
    for name in "abc":
        (tmp_path / name).touch()
    with pytest.raises(InputError, match="more than 2 files"):
        Skin.open(tmp_path)


def test_a_packs_files_are_found_by_name_and_size_at_any_depth(tmp_path):
    paint(tmp_path / "another pack/fire-ball.png", (10, 10))
    (tmp_path / "fire-ball.png").write_text("a broken download")
    paint(tmp_path / "the packs (1)/ collection/PNG/Fire-Ball.PNG", (57, 16))
    skin = Skin.open(tmp_path)
    assert list(skin.sprites) == ["fireball"]
    assert len(skin.sprites["fireball"]["idle"].frames) == 3
    assert "backgrounds/cemetery" in str(skin.notice)
    assert skin.backdrop(SKY, (720, 270)) is None


def test_both_packs_dress_everything_that_the_requirements_name(gothicvania):
    creatures = {"hero", "hellhound", "ghost", "hellbeast", "demon"}
    assert set(gothicvania.sprites) == creatures | {"skull", "fireball", "column", "breath"}
    assert gothicvania.notice is None


def test_the_packs_have_every_animation_that_our_sprites_have(packs, gothicvania):
    cemetery_alone = Skin.open(packs / "gothicvania-cemetery-files")
    assert list(cemetery_alone.sprites) == ["hero"]
    for name, ours in Skin.open(GAME.assets).sprites.items():
        for skin in (gothicvania, cemetery_alone):
            assert set(skin.sprites.get(name, ours)) >= set(ours), name


def test_a_creature_with_one_file_missing_is_wholly_ours(packs, tmp_path):
    shutil.copytree(packs, tmp_path / "packs", ignore=shutil.ignore_patterns("ghost-vanish.png"))
    skin = Skin.open(tmp_path)
    assert "ghost" not in skin.sprites
    assert str(skin.notice).endswith(": ghost")


@pytest.mark.parametrize("name", ["hero", "hellhound", "ghost", "hellbeast", "demon"])
def test_a_skinned_creature_stays_on_its_anchor(gothicvania, name):
    for title, animation in gothicvania.sprites[name].items():
        if title not in ("portrait", "appear", "vanish"):
            for frame in animation.frames:
                body = frame.get_bounding_rect()
                assert body.left < animation.anchor[0] < body.right, title
                assert -10 <= body.bottom - animation.anchor[1] <= 5, title


def test_the_skinned_column_is_the_size_of_ours(gothicvania):
    def box(sprites):
        column = sprites.animation("column", "idle")
        first, *rest = (frame.get_bounding_rect() for frame in column.frames)
        return first.unionall(rest).move(-column.anchor[0], -column.anchor[1])

    assert box(Sprites(GAME, gothicvania)) == box(Sprites(GAME))


@pytest.mark.parametrize("size", [(720, 320), (481, 270), (100, 40)])
@pytest.mark.parametrize("layer", ["sky", "far", "middle"])
def test_the_packs_backdrops_fill_a_layer_of_any_size_to_its_foot(gothicvania, layer, size):
    backdrop = gothicvania.backdrop(SKY.with_stem(layer), size)
    assert backdrop.size == size
    if size[1] > 200:
        assert pygame.surfarray.array_alpha(backdrop)[:, -1].min() == 255
