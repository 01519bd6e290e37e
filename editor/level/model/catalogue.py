"""The things that can be placed on a map: the fixed classes, and the units of the balance table."""

from dataclasses import dataclass
from enum import Enum, auto

from common import vocabulary as classes
from common.balance import Balance
from common.balance.table import HERO
from common.tables import Table
from common.text import N_
from common.vocabulary import BattleProperties, EnemyProperties, Mode, SignProperties
from editor.forms.choices import row_names
from editor.level.graphics.pictures import Picture, sprite_picture
from game.language import _
from game.render.sprites import Sprites

THING_MIME_TYPE = "application/x-moonspire-thing"
"""Of a thing's class, while it is dragged from the palette to the canvas."""


class Rest(Enum):
    """Where a thing settles when it is put down."""

    GROUND = auto()
    NEAR_GROUND = auto()
    AIR = auto()
    CELL = auto()


@dataclass(frozen=True, slots=True)
class Placeable:
    kind: str
    name: str
    description: str
    rest: Rest
    picture: Picture | None
    icon_name: str = "help-box-outline"
    """What stands for it in the palette if it has no picture."""
    properties: type[Table] | None = None
    patrols: bool = False
    needs_room: bool = False


_FIXTURES = (
    (classes.SPAWN, N_("Spawn"), N_("Where the hero starts"), Rest.GROUND),
    (classes.PORTAL, N_("Portal"), N_("Reaching it wins the level"), Rest.GROUND),
    (classes.CHECKPOINT, N_("Checkpoint"), N_("The hero can restart here once it is lit"), Rest.GROUND),
    (classes.POTION, N_("Potion"), N_("Heals the hero"), Rest.NEAR_GROUND),
    (classes.KEY, N_("Key"), N_("Taking it wins the level"), Rest.NEAR_GROUND),
    (classes.SIGN, N_("Sign"), N_("Shows its text to a hero who is near"), Rest.GROUND),
)
_ROOM_PARTS = (
    (classes.BOSS_ROOM, N_("Boss room"), N_("Shuts round the hero until its boss dies"), "vector-square"),
    (
        classes.WAYPOINT,
        N_("Waypoint"),
        N_("One of the five points that the boss flies among"),
        "rhombus-outline",
    ),
)


def catalogue(balance: Balance, mode: Mode, sprites: Sprites) -> dict[str, Placeable]:
    placeables = _battle_units(balance, sprites) if mode == "battle" else _platform_things(balance, sprites)
    return {placeable.kind: placeable for placeable in placeables}


def _platform_things(balance: Balance, sprites: Sprites) -> list[Placeable]:
    placeables = []
    for kind, name, description, rest in _FIXTURES:
        picture = sprite_picture(sprites, balance.units[HERO].sprite if kind == classes.SPAWN else kind)
        properties = SignProperties if kind == classes.SIGN else None
        placeables.append(Placeable(kind, _(name), _(description), rest, picture, properties=properties))
    for kind, name in row_names(balance.units).items():
        unit = balance.units[kind]
        if row := unit.platform:
            placeables.append(
                Placeable(
                    kind,
                    name,
                    _("Level {level}, {hp} HP").format(level=unit.level, hp=unit.hp),
                    Rest.AIR if row.FLIES else Rest.GROUND,
                    sprite_picture(sprites, unit.sprite, facing=-1),
                    properties=EnemyProperties,
                    patrols=row.PATROLS,
                    needs_room=row.NEEDS_ROOM,
                )
            )
    return placeables + [
        Placeable(kind, _(name), _(text), Rest.AIR, None, icon) for kind, name, text, icon in _ROOM_PARTS
    ]


def _battle_units(balance: Balance, sprites: Sprites) -> list[Placeable]:
    names = row_names(balance.units)
    return [
        Placeable(
            kind,
            names[kind],
            _("Ally") if unit.party else _("Enemy"),
            Rest.CELL,
            sprite_picture(sprites, unit.sprite, facing=1 if unit.party else -1),
            properties=BattleProperties,
        )
        for kind, unit in sorted(balance.units.items(), key=lambda item: not item[1].party)
    ]
