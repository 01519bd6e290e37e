from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pygame
import pytest

from common.events import Damage
from common.level import Level
from common.measures import box_at
from common.platformer.events import CueKind, ShotKind
from common.platformer.script import Playback, begin
from common.platformer.shot import Hazard
from common.platformer.world import World
from common.project import Project
from common.replay import Script
from game.controls import Action, Controls
from game.render.sprites import Sprites
from game.scene import SCREEN, Context
from game.scenes.platform import PlatformScene
from game.scenes.platform.camera import Camera
from game.settings import Settings
from tests.support.maps import platform_map, shipped_balance
from tests.support.stage import Stage

STILL = {"patrol_left": 0, "patrol_right": 0}
WIDE = "\n".join(["." * 90] * 25 + ["." * 45 + "S" + "." * 44] + ["#" * 90] * 10)
DUEL = "........\n........\n........\n..S..W..\n########"


def scene_of(picture, settings=None, script=None, **properties):
    tmx = platform_map(picture, **properties)
    world = World(Level.of(tmx), shipped_balance())
    return PlatformScene(Context(Project.bundled(), settings=settings), tmx, world, script)


def tick(scene, *pressed, held=(), times=1):
    controls = Controls(held=frozenset((*pressed, *held)), pressed=frozenset(pressed))
    return [event for _ in range(times) for event in scene.update(controls)]


def picture(scene):
    surface = pygame.Surface(SCREEN, 0, 32)
    scene.draw(surface, 1)
    return surface


def wolfs_tail(scene):
    """The mean brightness of the part of the wolf that no sword, spark or number covers."""
    return sum(pygame.transform.average_color(picture(scene), (272, 238, 10, 12))[:3])


@pytest.mark.parametrize(("flashing", "changes"), [(True, range(4, 9)), (False, range(3))])
def test_an_enemy_blinks_when_hit_and_never_strobes_with_flashing_off(flashing, changes):
    scene = scene_of(DUEL, replace(Settings(), flashing=flashing, shake=False), wolf=STILL)
    tick(scene, Action.ATTACK)
    lit = [tick(scene) or wolfs_tail(scene) > 400 for _ in range(30)]
    assert sum(before != after for before, after in pairwise(lit)) in changes


def test_an_enemy_fades_out_when_it_dies():
    scene = scene_of(DUEL, replace(Settings(), flashing=False, shake=False), wolf={**STILL, "hp": 1})
    empty = wolfs_tail(scene_of(DUEL.replace("W", ".")))
    tick(scene, Action.ATTACK)
    seen = [tick(scene, times=times) or wolfs_tail(scene) for times in (1, 24, 60)]
    assert seen[0] > seen[1] > seen[2] == empty


def test_hit_stop_halts_the_world_and_loses_no_press():
    scene = scene_of(DUEL, wolf=STILL)
    assert [event for event in tick(scene, Action.ATTACK) if isinstance(event, Damage)]
    tick(scene, Action.JUMP)
    tick(scene, times=2)
    assert scene.world.tick == 1
    tick(scene)
    assert scene.world.hero.motion.jumped == 1


def test_a_recording_of_the_scene_replays_to_the_same_end():
    scene = scene_of(DUEL)
    for _ in range(12):
        tick(scene, Action.ATTACK, held=[Action.RIGHT])
        tick(scene, Action.JUMP, held=[Action.LEFT])
        tick(scene, held=[Action.RIGHT], times=9)
    script = Script.parse(scene.recording())
    world = begin(scene.world.level, shipped_balance(), script.start)
    assert any(isinstance(event, Damage) for event in list(Playback(script).play(world)))
    assert (world.tick, world.summary()) == (scene.world.tick, scene.world.summary())


def test_a_watched_script_plays_instead_of_the_player():
    scene = scene_of("S.......P\n#########", script=Script.parse("200 right"))
    tick(scene, held=[Action.LEFT], times=70)
    assert (scene.world.outcome, scene.outcome) == ("won", "running")
    tick(scene, times=60)
    assert scene.outcome == "won"


def follow(play, camera, *lines):
    for line in lines:
        count, *buttons = line.split()
        for _ in range(int(count)):
            camera.follow(play.play(" ".join(["1", *buttons])).world)
            yield camera.at(1)


def test_the_camera_does_not_bob_with_jumps():
    play = Stage(WIDE)
    assert len(set(follow(play, Camera(play.world), "20 jump", "1", "30 jump", "60"))) == 1


@pytest.mark.parametrize(("height", "shows_floor"), [(144, True), (320, False)])
def test_a_spring_keeps_him_in_view_and_the_floor_too_if_both_fit(height, shows_floor):
    play = Stage(WIDE.replace("S.", "Ss"), spring={"height": height})
    floor = play.y
    views = [(play.y - top, floor - top) for _, top in follow(play, Camera(play.world), "10 right", "90")]
    assert 60 < min(feet for feet, _ in views) < 120
    assert all(floor < SCREEN[1] - 16 for _, floor in views) == shows_floor


@pytest.mark.parametrize(("button", "ahead"), [("right", 32), ("left", -32)])
def test_the_camera_looks_ahead(button, ahead):
    play = Stage(WIDE)
    *_, (left, _) = follow(play, Camera(play.world), f"160 {button}")
    assert left + SCREEN[0] / 2 - play.x == pytest.approx(ahead, abs=1)


def test_every_animation_that_a_platform_stage_asks_for_exists():
    sprites = Sprites(Project.bundled())
    wanted = {
        "hero": "idle run jump double_jump fall attack air_attack hurt death",
        "hellhound": "idle move hurt",
        "ghost": "idle move windup attack hurt appear vanish",
        "hellbeast": "idle windup attack hurt column_windup column",
        "demon": "idle move windup attack hurt entrance death",
        "checkpoint": "idle lit",
        "column": "idle windup",
        "effects": "spark dust air_ring soul level_up heal",
        **dict.fromkeys(["skull", "fireball", "breath", "potion", "key", "portal", "sign", "gate"], "idle"),
    }
    assert [
        (it, name) for it, names in wanted.items() for name in names.split() if not sprites.has(it, name)
    ] == []


def test_every_cue_and_shot_has_a_sound():
    sounds = {path.stem for path in (Project.bundled().assets / "sounds").iterdir()}
    assert {*get_args(CueKind), *get_args(ShotKind)} - sounds == {"fireball_break"}  # It shares the skull's.


def test_the_fire_columns_box_is_its_sprite():
    imp = shipped_balance().units["imp"].platform
    column = Sprites(Project.bundled()).animation("column", "idle")
    first, *rest = (frame.get_bounding_rect() for frame in column.frames)
    painted = first.unionall(rest).move(-column.anchor[0], -column.anchor[1])
    assert tuple(edge * 256 for edge in (*painted.topleft, *painted.bottomright)) == imp.column_at(0, 0)


@pytest.mark.parametrize(("kind", "turns"), [("raven_feather", True), ("fireball", True), ("skull", False)])
def test_a_pointed_shot_is_drawn_along_its_flight(kind, turns):
    def drawn(vx, vy):
        scene = scene_of(DUEL)
        x, y = scene.world.hero.motion.x, scene.world.hero.body[1]
        scene.world.add_hazard(Hazard(box_at(x, y, 2048, 2048), kind, "wolf", 1, 1, 1, 0, vx, vy, 0))
        return pygame.image.tobytes(picture(scene), "RGB")

    assert (drawn(256, 0) != drawn(0, 256)) == turns
