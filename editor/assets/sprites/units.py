"""Which sprites suit a unit, and dressing a unit in one."""

from contextlib import suppress

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from editor.documents import Key
from editor.documents.references import ids_in
from editor.level.graphics.pictures import sprite_picture
from editor.workspace import Workspace
from game.language import _
from game.render.manifest import FALLBACK, PORTRAIT, sprite_names
from game.render.sprites import Sprites

_UNIT_POSES = "move", "run", "hurt", PORTRAIT
_BODY_SHARE = 0.7, 0.9  # Of its picture, since wings and weapons should not hurt at a touch.
_SIDES = 2, 512
_USUAL_SIZE = 24, 24


def drawable(sprites: Sprites) -> dict[str, bool]:
    """The sprites that can be drawn, and whether each has a unit's poses."""
    found = {}
    for name in sprites.names():
        with suppress(InputError):  # Problems lists it.
            if sprites.has(name, FALLBACK):
                found[name] = any(sprites.has(name, it) for it in _UNIT_POSES)
    return found


def unit_sprites(posed: dict[str, bool], balance: Balance) -> list[str]:
    """Of those that are `drawable`: no object, shot or change of weapon. A new sprite may be anything."""
    shipped, creatures = sprite_names(Project.bundled()), {name for name, it in posed.items() if it}
    armed = {f"{name}_{item}" for name in posed for item in balance.items}
    armed |= {it for it in shipped if it.rpartition("_")[0] in creatures}
    named = {name for reference, name in ids_in(balance) if reference == "sprite"}
    worn = {it.sprite for it in balance.units.values()}
    return sorted(worn | ((creatures | (posed.keys() - shipped - named)) - armed))


def body_of(sprites: Sprites, name: str) -> tuple[int, int]:
    """A hit box for it."""
    picture = sprite_picture(sprites, name)
    if picture is None:
        return _USUAL_SIZE
    sides = zip((picture.box.width, -picture.box.y), _BODY_SHARE, strict=True)
    width, height = (min(max(round(side * share), _SIDES[0]), _SIDES[1]) for side, share in sides)
    return width, height


def give_sprite(workspace: Workspace, unit: str, sprite: str) -> None:
    """An enemy's hit box follows. The hero's does not, since every level is built round it."""
    values: dict[Key, object] = {("units", unit, "sprite"): sprite}
    told = _("{unit} now looks like {sprite}.")
    width, height = body_of(workspace.sprites, sprite)
    if workspace.balance.table.units[unit].platform:
        values |= {("units", unit, "platform", "width"): width, ("units", unit, "platform", "height"): height}
        told = _("{unit} now looks like {sprite}, with a hit box of {width}×{height}.")
    workspace.balance.set_all(values, _("Give {sprite} to {unit}").format(sprite=sprite, unit=unit))
    workspace.told.emit(told.format(unit=unit, sprite=sprite, width=width, height=height))
