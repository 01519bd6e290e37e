"""Which sprites suit an enemy and which a shot, and how big each is."""

from contextlib import suppress

from PySide6.QtGui import QIcon

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from editor.balance.tables.schema import shipped_table
from editor.documents.references import ids_in
from editor.level.graphics.pictures import pixel_icon, sprite_picture
from game.render.manifest import FALLBACK, PORTRAIT, sprite_names
from game.render.sprites import Sprites

ICON_SIDE = 32
_UNIT_POSES = "move", "hurt", PORTRAIT
_BODY_SHARE = 0.7, 0.9  # Of its picture, since wings and weapons should not hurt at a touch.
_SIDES = 2, 512
_USUAL_SIZE = 24, 24


class SpriteChoices:
    """A sprite of the designer's own that no row uses yet is offered for both."""

    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self._icons: dict[str, QIcon] = {}
        self._drawable: dict[str, bool] = {}
        """Whether each has a unit's poses."""
        self._shipped = sprite_names(Project.bundled())
        for name in sprites.names():
            with suppress(InputError):  # Problems lists it.
                if sprites.has(name, FALLBACK):
                    self._drawable[name] = any(sprites.has(name, it) for it in _UNIT_POSES)

    def for_units(self, balance: Balance) -> list[str]:
        used = {it.sprite for it in balance.units.values()}
        armed = {
            f"{name}_{item}" for name in self._drawable for item in (*balance.items, *shipped_table().items)
        }
        posed = {name for name, has_poses in self._drawable.items() if has_poses} - armed
        return sorted(used | posed | self._unused(balance))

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
        """A hit box for it."""
        picture = sprite_picture(self.sprites, name)
        if picture is None:
            return _USUAL_SIZE
        sides = zip((picture.box.width, picture.box.height), _BODY_SHARE, strict=True)
        width, height = (min(max(round(side * share), _SIDES[0]), _SIDES[1]) for side, share in sides)
        return width, height

    def _unused(self, balance: Balance) -> set[str]:
        own = self._drawable.keys() - self._shipped
        return own and own - {name for reference, name in ids_in(balance) if reference == "sprite"}
