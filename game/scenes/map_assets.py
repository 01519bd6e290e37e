"""What both kinds of stage take from their map besides its rules: its picture and its music."""

from common.balance import Balance
from common.tmx import TmxMap
from game.audio import music_named_by
from game.render.tilemap import MapRenderer
from game.scene import Context


def renderer_of(context: Context, tmx: TmxMap, balance: Balance) -> MapRenderer:
    """The map in the player's skin, without the objects that a scene draws as sprites."""
    acted = set(balance.classes)
    return MapRenderer(
        tmx, lambda thing: thing.kind in acted, context.skin.backdrop if context.skin else None
    )


def music_of(tmx: TmxMap, usual: str) -> str:
    return music_named_by(tmx) or usual
