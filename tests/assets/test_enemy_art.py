import pytest

from assets.source.sound.effects import EFFECTS
from common.project import Project
from game.render.sprites import Sprites

SPRITES = Sprites(Project.bundled())
EXTRAS = {
    "bat": (),
    "leaper": ("jump",),
    "bone_thrower": ("cast",),
    "shield_bearer": ("guard", "cast"),
    "charger": ("stunned",),
    "warden": ("entrance", "guard", "stunned"),
    "wraith": ("entrance", "guard", "vanish", "appear", "cast"),
}


@pytest.mark.parametrize("enemy", EXTRAS)
def test_an_enemy_has_every_pose_and_a_warning_sound(enemy):
    poses = ("idle", "move", "windup", "attack", "hurt", "death", "portrait", *EXTRAS[enemy])
    assert [pose for pose in poses if not SPRITES.has(enemy, pose)] == []
    assert f"{enemy}_windup" in EFFECTS


@pytest.mark.parametrize("shot", ["bone", "feather", "wisp", "blade", "ground_flame", "shockwave"])
def test_a_shot_is_animated_and_has_a_sound(shot):
    assert len(SPRITES.animation(shot, "idle").frames) > 1
    assert shot in EFFECTS
