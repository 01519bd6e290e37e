"""The things that can be placed on a map: the markers, and the rows of the balance table."""

from dataclasses import dataclass
from enum import Enum, auto

from common import vocabulary as classes
from common.balance import Balance
from common.balance.table import HERO
from common.platformer.device import Aim
from common.platformer.device_row import DeviceRow, Placing
from common.platformer.pickup import PickupRow
from common.tables import Table
from common.text import N_
from common.vocabulary import BattleProperties, EnemyProperties, Mode
from editor.forms.choices import row_names
from editor.level.graphics.looks import LookImages, composed
from editor.level.graphics.pictures import Picture, sprite_picture
from editor.level.model.device_class import DeviceClass
from game.language import _
from game.render.sprites import Sprites
from game.wording import name_of

THING_MIME_TYPE = "application/x-moonspire-thing"
"""Of a thing's class, while it is dragged from the palette to the canvas."""


class Rest(Enum):
    """Where a thing settles when it is put down."""

    GROUND = auto()
    NEAR_GROUND = auto()
    AIR = auto()
    CELL = auto()


class Group(Enum):
    """The palette's headings, in its order."""

    WAY = N_("Start and goal")
    ALLIES = N_("Allies")
    OBJECTIVE = N_("Objective")
    ENEMIES = N_("Enemies")
    DEVICES = N_("Devices")
    PICKUPS = N_("Pickups")
    ITEMS = N_("Items")


@dataclass(frozen=True, slots=True)
class Placeable:
    kind: str
    name: str
    description: str
    rest: Rest
    picture: Picture | None
    """What stands at its feet. A rectangle has none."""
    icon_name: str = "help-box-outline"
    """What stands for it in the palette if it has no picture."""
    properties: type[Table] | None = None
    patrols: bool = False
    needs_room: bool = False
    needs_waypoints: bool = False
    group: Group = Group.ENEMIES
    device: DeviceClass | None = None
    is_rectangle: bool = False
    sample: Picture | None = None
    """A rectangle's look at its usual size."""


_RESTS = {Placing.NEAR_GROUND: Rest.NEAR_GROUND, Placing.IN_AIR: Rest.AIR}
_ROOM_PARTS = (
    (classes.BOSS_ROOM, N_("Boss room"), N_("Shuts round the hero until its boss dies"), "vector-square"),
    (
        classes.WAYPOINT,
        N_("Waypoint"),
        N_("A place that a boss goes to. A boss room has five, and an arena any number"),
        "rhombus-outline",
    ),
)


def catalogue(balance: Balance, mode: Mode, sprites: Sprites) -> dict[str, Placeable]:
    placeables = (_battle_things if mode == "battle" else _platform_things)(balance, sprites)
    return {it.kind: it for group in Group for it in placeables if it.group is group}


def _platform_things(balance: Balance, sprites: Sprites) -> list[Placeable]:
    hero, images = sprite_picture(sprites, balance.units[HERO].sprite), LookImages(sprites)
    rows: dict[str, DeviceRow] = {**balance.devices, **balance.device_rows}
    placeables = [
        Placeable(classes.SPAWN, _("Spawn"), _("Where the hero starts"), Rest.GROUND, hero, group=Group.WAY),
        *(_device(kind, row, balance, images) for kind, row in rows.items()),
    ]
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
                    needs_waypoints=row.needs_waypoints,
                )
            )
    return placeables + [
        Placeable(kind, _(name), _(text), Rest.AIR, None, icon, is_rectangle=kind == classes.BOSS_ROOM)
        for kind, name, text, icon in _ROOM_PARTS
    ]


def _device(kind: str, row: DeviceRow, balance: Balance, images: LookImages) -> Placeable:
    device = DeviceClass.of(kind, row, balance)
    group = Group.DEVICES
    if device.sample.aim is Aim.EXIT or device.sample.RESTARTS:
        group = Group.WAY
    elif isinstance(row, PickupRow):
        group = Group.ITEMS if row.FOR_ITEMS else Group.PICKUPS
    picture, is_rectangle = composed(images.of(device.sample)), row.PLACING is Placing.RECTANGLE
    return Placeable(
        kind,
        name_of(balance.items[kind] if group is Group.ITEMS else row, kind),
        _(row.DESCRIPTION),
        _RESTS.get(row.PLACING, Rest.GROUND),
        None if is_rectangle else picture,
        row.ICON,
        type(row),
        group=group,
        device=device,
        is_rectangle=is_rectangle,
        sample=picture if is_rectangle else None,
    )


def _battle_things(balance: Balance, sprites: Sprites) -> list[Placeable]:
    goal = Placeable(
        classes.GOAL,
        _("Goal"),
        _('Where an ally must get to, if the objective is "Reach a goal"'),
        Rest.AIR,
        None,
        "flag-checkered",
        group=Group.OBJECTIVE,
        is_rectangle=True,
        sample=sprite_picture(sprites, classes.GOAL),
    )
    return _battle_units(balance, sprites) + [goal] * (classes.GOAL not in balance.classes)


def _battle_units(balance: Balance, sprites: Sprites) -> list[Placeable]:
    names = row_names(balance.units)
    return [
        Placeable(
            kind,
            names[kind],
            _("Ally") if unit.party else _("Enemy"),
            Rest.CELL,
            sprite_picture(sprites, unit.sprite, facing=1 if unit.party else -1, in_battle=True),
            properties=BattleProperties,
            group=Group.ALLIES if unit.party else Group.ENEMIES,
        )
        for kind, unit in balance.units.items()
    ]
