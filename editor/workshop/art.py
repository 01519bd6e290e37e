"""Which sprites suit an enemy and which a shot, and how big each is."""

from PySide6.QtGui import QIcon

from common.balance import Balance
from editor.assets.sprites.units import body_of, drawable, unit_sprites
from editor.balance.tables.schema import shipped_table
from editor.level.graphics.pictures import pixel_icon, sprite_picture
from game.render.sprites import Sprites

ICON_SIDE = 32


class SpriteChoices:
    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self._icons: dict[str, QIcon] = {}
        self._drawable = drawable(sprites)

    def for_units(self, balance: Balance) -> list[str]:
        return unit_sprites(self._drawable, balance)

    def for_shots(self, balance: Balance) -> list[str]:
        """Those of shots come first, but anything that is not a creature can be thrown."""
        used = {it.sprite for table in (balance, shipped_table()) for it in table.shots.values()}
        things = [name for name, has_poses in self._drawable.items() if not has_poses or name in used]
        return sorted(things, key=lambda name: name not in used)

    def icon(self, name: str) -> QIcon:
        if name not in self._icons:
            picture = sprite_picture(self.sprites, name)
            self._icons[name] = pixel_icon(picture.image, ICON_SIDE) if picture else QIcon()
        return self._icons[name]

    def body_of(self, name: str) -> tuple[int, int]:
        return body_of(self.sprites, name)
