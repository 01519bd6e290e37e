"""What devices and changing terrain look and sound like."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from common.balance.loot import Roll
from common.level import Level
from common.platformer.world import World
from common.project import Project
from game.audio import Audio
from game.controls import Action
from game.scene import SCREEN, Context
from game.scenes.platform import PlatformScene
from game.settings import Settings
from tests.game.scenes.test_platform import picture, tick
from tests.support.maps import platform_map, shipped_balance

SKY = "\n".join(["." * 30] * 12)


class Ears(Audio):
    def __init__(self):
        super().__init__(Project.bundled())
        self.heard, self.track = [], None

    def play(self, name):
        self.heard.append(name)

    def music(self, name):
        self.track = name


def show(tmx, kept=None):
    context = Context(Project.bundled(), Ears(), replace(Settings(), shake=False))
    scene = PlatformScene(context, tmx, World(Level.of(tmx), shipped_balance(), kept=kept))
    scene.ears = context.audio
    return scene


def screen_map(*rows, **properties):
    """One screen, so that the camera keeps still. `rows` are its lowest five."""
    rows = ["."] * (5 - len(rows)) + list(rows)
    return platform_map("\n".join([SKY, *(row.ljust(30, ".") for row in rows)]), **properties)


def cell(scene, column, row_from_foot):
    box = column * 16, SCREEN[1] - 16 * (row_from_foot + 1), 16, 16
    return pygame.image.tobytes(picture(scene).subsurface(box), "RGB")


def cell_after(scene, ticks, column, row_from_foot):
    tick(scene, times=ticks)
    return cell(scene, column, row_from_foot)


def as_object(tmx, column, row):
    """Turn a cell into a tile object."""
    layer = tmx.tile_layers[0]
    gid = layer.gid_at(column, row)
    layer.write(column, row, 0)
    tile = f'<object id="99" gid="{gid}" x="{column * 16}" y="{row * 16 + 16}" width="16" height="16"/>'
    return type(tmx).parse(
        tmx.to_bytes().replace(b"</objectgroup>", f"{tile}</objectgroup>".encode()), tmx.path
    )


@pytest.mark.parametrize("is_object", [False, True])
def test_a_broken_block_leaves_rubble_and_is_still_gone_after_a_restart(is_object):
    tmx = screen_map(".S.%", "######")
    tmx = as_object(tmx, 3, 15) if is_object else tmx
    scene, empty = show(tmx), cell(show(screen_map(".S", "######")), 3, 1)
    whole = cell(scene, 3, 1)
    tick(scene, Action.ATTACK)
    tick(scene, times=3)
    assert empty != cell(scene, 3, 1) != whole != empty
    tick(scene, times=60)
    assert cell(scene, 3, 1) == cell(show(tmx, scene.world.state.progress.kept), 3, 1) == empty


def test_a_crumbling_cell_shakes_goes_and_comes_back():
    scene = show(screen_map("..S", "..~", ".", ".", "###"))
    whole = cell(scene, 2, 3)[-16 * 3 * 12 :]
    assert len({cell_after(scene, 2, 2, 3) for _ in range(8)}) > 2
    tick(scene, times=30)
    tick(scene, held=[Action.LEFT], times=120)
    assert cell(scene, 2, 3) == cell(scene, 9, 3)
    tick(scene, times=90)
    assert cell(scene, 2, 3)[-16 * 3 * 12 :] == whole


def test_a_secret_hides_what_is_behind_it_and_its_whole_region_fades_smoothly():
    rows = "....::::.::", "....:::...:", "....:::....", ".S..:::....", "###########"
    scene, bare = show(screen_map(*rows)), show(screen_map(*rows))
    bare.world.roll_loot(1, [Roll("coin", 1, 0)], 104 * 256, 256 * 256)
    assert cell(scene, 6, 1) == cell(bare, 6, 1)
    apart, far_corner = cell(scene, 9, 4), []
    for _ in range(50):
        tick(scene, held=[Action.RIGHT] * (scene.world.hero.motion.x < 70 * 256))
        far_corner.append(sum(cell(scene, 7, 4)))
    assert len(set(far_corner)) > 10
    assert (cell(scene, 9, 4), scene.ears.heard.count("secret")) == (apart, 1)
    tick(scene, held=[Action.LEFT], times=70)
    assert sum(cell(scene, 7, 4)) == far_corner[0]


def test_a_secret_place_is_outlined_only_while_the_hero_is_in_it():
    scene = show(screen_map("....::::###", "....::::###", "....::::###", ".S..::::###", "###########"))
    wall = cell(scene, 8, 3)
    tick(scene, held=[Action.RIGHT], times=30)
    tick(scene, times=40)
    assert cell(scene, 8, 3) != wall
    tick(scene, held=[Action.LEFT], times=70)
    assert cell(scene, 8, 3) == wall


def test_a_rider_never_trembles_against_his_lift_or_the_screen():
    sky = ["." * 90] * 30
    rows = [*sky, "." * 31 + "S", "." * 30 + "LLL", *sky]
    scene = show(platform_map("\n".join(rows), lift={"dx": 173, "dy": -131, "period": 3}))
    tick(scene, times=5)
    lift, offsets = scene.world.layout.devices[0], set()
    for _ in range(170):
        tick(scene)
        for blend in (0.3, 0.7, 1):
            look, hero = scene._devices._looks(lift, blend)[1], scene._actors.hero_pixel(blend)
            offsets.add((hero[0] - (look.x + 128) // 256, hero[1] - (look.y + 128) // 256))
    assert len(offsets) == 1


def test_feet_are_drawn_on_a_slope_and_do_not_pop_at_take_off():
    scene = show(screen_map("...../####", "..../#####", ".S./######", "##########"))
    while scene.world.hero.motion.x < 68 * 256:
        tick(scene, held=[Action.RIGHT])
    tick(scene, times=10)
    x, y = scene._actors.hero_at(1)
    assert y == pytest.approx(256 - (x - 48), abs=0.1)
    gaps = []
    for _ in range(12):
        gaps.append(scene._actors.hero_at(1)[1] - scene.world.hero.motion.y / 256)
        tick(scene, held=[Action.JUMP])
    assert (gaps[0], gaps[-1], max(a - b for a, b in pairwise(gaps))) == (pytest.approx(8, abs=0.1), 0, 1)


def test_up_climbs_and_the_picture_keeps_still_when_he_does():
    scene = show(screen_map(".H", ".H", ".H", "SH", "###"))
    tick(scene, held=[Action.RIGHT], times=6)
    tick(scene, held=[Action.UP], times=20)
    assert scene.world.hero.motion.y < 240 * 256
    assert len({cell_after(scene, 7, 1, 3) for _ in range(4)}) == 1


def test_the_camera_cuts_to_the_far_end_of_a_passage():
    rows = ["." * 90] * 3 + [".Sp" + "." * 80 + "p", "#" * 90]
    scene = show(platform_map("\n".join(rows), passage=[{"to": "out"}, {"name": "out"}]))
    tick(scene, held=[Action.RIGHT], times=8)
    tick(scene, Action.UP)
    assert scene.view(0) == scene.view(1) == (90 * 16 - SCREEN[0], scene.view(1)[1])


def test_an_arena_has_gates_and_no_boss_music():
    scene = show(
        screen_map("..A", ".", ".", "....S...W..A", "#" * 14, wolf={"patrol_left": 0, "patrol_right": 0})
    )
    open_way = cell(scene, 1, 1)
    tick(scene, times=20)
    assert (cell(scene, 1, 1) != open_way, scene.ears.track) == (True, "cemetery")


def test_a_timed_signal_ticks_faster_as_it_runs_out():
    scene = show(
        screen_map("........|", "........|", ".S.x....|", "#" * 10, switch={"sends": "a", "time": 4})
    )
    tick(scene, Action.ATTACK)
    beats = []
    for now in range(300):
        scene.ears.heard.clear()
        tick(scene)
        beats += [now] * scene.ears.heard.count("timer_tick")
    assert [b - a for a, b in pairwise(beats)] == [30] * 4 + [15] * 5


def test_spikes_sound_once_for_each_wound():
    scene = show(screen_map(".S^^^^", "######"))
    tick(scene, held=[Action.RIGHT], times=50)
    assert scene.ears.heard.count("spikes") == scene.ears.heard.count("hurt") == 1


def test_a_long_sign_turns_its_pages_and_loses_no_word():
    words = [f"word{number}" for number in range(70)]
    scene = show(screen_map(".S?", "###", sign={"text": " ".join([*words, "{up}{down}"])}))
    pages = [scene.sign_reader.lines]
    for _ in range(2):
        tick(scene, Action.UP)
        pages.append(scene.sign_reader.lines)
    assert " ".join(line for page in pages for line in page).split() == [*words, "[↑][↓]"]
    tick(scene, times=800)
    assert scene.sign_reader.lines == pages[0]
