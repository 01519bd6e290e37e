import tomllib

import pygame
import pytest

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from game.render.sprites import Animation, Sprites

BUNDLED = Project.bundled()
SHIPPED = Sprites(BUNDLED)
FILL_THEIR_FRAMES = {"portrait", "gate", "column", "door", "locked_door", "lift"}

MANIFEST = """
version = 1
[animations.idle]
image = "blob.png"
size = [4, 2]
frames = 2
fps = 10
anchor = [1, 2]
"""
RED, BLUE, WHITE = (255, 0, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)


@pytest.fixture
def blob(tmp_path):
    """A project with a sprite of two frames, red then blue, each one pixel just in front of its feet."""

    def make(manifest=MANIFEST, name="blob"):
        folder = tmp_path / "assets" / "sprites"
        folder.mkdir(parents=True, exist_ok=True)
        sheet = pygame.Surface((8, 2), pygame.SRCALPHA)
        sheet.set_at((1, 1), RED)
        sheet.set_at((5, 1), BLUE)
        pygame.image.save(sheet, folder / "blob.png")
        (folder / f"{name}.toml").write_text(manifest, encoding="utf-8")
        return Sprites(Project(tmp_path))

    return make


def drawn(animation, ticks=0, **how):
    """The visible pixels, by their place relative to the feet."""
    surface = pygame.Surface((10, 10), pygame.SRCALPHA)
    animation.draw(surface, (5, 5), ticks, **how)
    pixels = {(x - 5, y - 5): tuple(surface.get_at((x, y))) for x in range(10) for y in range(10)}
    return {place: colour for place, colour in pixels.items() if colour[3]}


def solid_box(animation, ticks):
    """The box of a frame's opaque pixels, relative to the feet."""
    image, (x, y) = animation.frame(ticks)
    return image.get_bounding_rect(255).move(-x, -y)


def row_of(unit):
    return Balance.load(BUNDLED.balance_file).units[unit].platform


def test_a_loop_starts_again_and_any_other_animation_holds_its_last_frame(blob):
    looping = blob().animation("blob", "idle")
    once = blob(MANIFEST + "loop = false").animation("blob", "idle")
    assert looping.duration == 12
    assert [drawn(looping, ticks)[0, -1] for ticks in (0, 5, 6, 11, 12)] == [RED, RED, BLUE, BLUE, RED]
    assert drawn(once, 12) == {(0, -1): BLUE}


def test_facing_left_mirrors_a_sprite_about_its_feet(blob):
    assert drawn(blob().animation("blob", "idle"), facing=-1) == {(-1, -1): RED}


def test_a_flash_or_a_fade_lasts_only_for_its_own_drawing(blob):
    idle = blob().animation("blob", "idle")
    assert drawn(idle, flash=True) == {(0, -1): WHITE}
    assert drawn(idle, alpha=100)[0, -1][3] == pytest.approx(100, abs=1)
    assert drawn(idle) == {(0, -1): RED}


def test_a_missing_animation_falls_back_to_idle(blob):
    sprites = blob()
    assert not sprites.has("blob", "dance")
    assert sprites.animation("blob", "dance") is sprites.animation("blob", "idle")


def test_a_projects_own_sprite_replaces_the_shipped_one_and_the_rest_remain(blob):
    sprites = blob(name="hero")
    assert drawn(sprites.animation("hero", "idle")) == {(0, -1): RED}
    assert sprites.has("ghost", "vanish")


def test_a_missing_sprite_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match=r'no sprite "helhound"\. Did you mean "hellhound"'):
        SHIPPED.animation("helhound", "idle")


@pytest.mark.parametrize(
    ("old", "new", "file", "named"),
    [
        ("frames = 2", "frames = 3", "blob.toml", "animations.idle.*12×2.*8×2"),
        ("fps = 10", "fps = 0", "blob.toml", "animations.idle.fps"),
        ("fps = 10", "fsp = 10", "blob.toml", "fsp"),
        ("anchor = [1, 2]", "", "blob.toml", "anchor"),
        ("size = [4, 2]", "size = [4, 2", "blob.toml", "line"),
        ("version = 1", "version = 2", "blob.toml", "version"),
        ("blob.png", "lost.png", "lost.png", "no such file"),
        ("blob.png", "blob.toml", "blob.toml", "image"),
    ],
)
def test_a_bad_manifest_is_refused_by_file_and_cause(blob, old, new, file, named):
    with pytest.raises(InputError, match=named) as refusal:
        blob(MANIFEST.replace(old, new)).animation("blob", "idle")
    assert refusal.value.file.name == file


@pytest.mark.parametrize("sprite", SHIPPED.names())
def test_no_shipped_frame_is_empty_or_clipped(sprite):
    manifest = tomllib.loads(BUNDLED.asset(f"sprites/{sprite}.toml").read_text(encoding="utf-8"))
    for name in manifest["animations"]:
        for frame in SHIPPED.animation(sprite, name).frames:
            assert frame.get_bounding_rect(255).width, name
            if not FILL_THEIR_FRAMES & {sprite, name}:
                assert frame.get_rect().inflate(-2, -2).contains(frame.get_bounding_rect()), name


def test_every_unit_can_fight_and_has_a_portrait():
    for unit in Balance.load(BUNDLED.balance_file).units.values():
        assert all(SHIPPED.has(unit.sprite, name) for name in ("idle", "attack", "hurt", "portrait"))
        portrait = SHIPPED.animation(unit.sprite, "portrait")
        assert (portrait.frames[0].size, portrait.anchor) == ((48, 48), (0, 0))


def test_the_column_of_fire_is_the_size_of_its_hit_box_in_every_frame():
    imp, column = row_of("imp"), SHIPPED.animation("column", "idle")
    assert (imp.column_width, imp.column_height) == (48, 156)
    assert {tuple(solid_box(column, ticks)) for ticks in range(column.duration)} == {(-24, -156, 48, 156)}


def test_the_blade_is_seen_to_reach_as_far_as_it_hits_while_the_swing_is_live():
    combat = Balance.load(BUNDLED.balance_file).combat
    for name in ("attack", "air_attack"):
        swing = SHIPPED.animation("hero", name)
        for ticks in range(combat.swing_time):
            assert solid_box(swing, ticks).right == pytest.approx(combat.reach, abs=3)


@pytest.mark.parametrize("way", [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])
def test_a_turned_shot_has_its_tip_ahead_of_its_middle(way):
    dart = pygame.Surface((30, 9), pygame.SRCALPHA)
    dart.fill(RED, (19, 3, 3, 3))  # 10 px ahead of the pivot, which is 4 above the anchor.
    image, (x, y) = Animation([dart], (10, 8), 1, loop=True).heading(0, *way, pivot=4)
    tip = pygame.Vector2(image.get_bounding_rect().center) - (x, y - 4)
    assert tip.distance_to(pygame.Vector2(way).normalize() * 10) < 2


@pytest.mark.parametrize(
    ("lacking", "shown"), [("move", "run"), ("air_attack", "attack"), ("death", "hurt"), ("fall", "run")]
)
def test_a_missing_animation_is_played_as_the_nearest(blob, lacking, shown):
    strip = MANIFEST[MANIFEST.index("[animations") :]
    sprites = blob(MANIFEST + "".join(strip.replace("idle", it) for it in ("run", "attack", "hurt")))
    assert sprites.animation("blob", lacking) is sprites.animations("blob")[shown]


def test_a_missing_portrait_is_made_from_the_idle_picture(blob):
    (portrait,) = blob().animation("blob", "portrait").frames
    assert (portrait.size, tuple(portrait.get_at((24, 24)))[:3]) == ((48, 48), RED[:3])
