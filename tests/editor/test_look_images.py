from common.platformer.layout import Layout
from common.project import Project
from editor.level.graphics.looks import LookImages, composed
from editor.level.model.device_class import DeviceClass
from game.render.sprites import Sprites
from tests.support.maps import platform_level, shipped_balance


def test_a_lift_is_one_row_of_its_sprite_on_the_canvas(qapp):
    sprites = Sprites(Project.bundled())
    (lift,) = Layout.of(platform_level("S.LLL\n#####"), shipped_balance()).devices
    image = composed(LookImages(sprites).of(lift)).image
    assert (image.width(), image.height()) == (48, sprites.animation("lift", "idle").frames[0].height)


def test_every_device_with_a_sprite_has_a_picture_to_paint_on(qapp):
    images, balance = LookImages(Sprites(Project.bundled())), shipped_balance()
    for kind, row in balance.device_rows.items():
        picture = composed(images.of(DeviceClass.of(kind, row, balance).sample))
        assert picture is None or not picture.image.isNull(), kind
