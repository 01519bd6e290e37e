"""What a map's objects can be, and the properties that each reads."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from common.limits import MAX_LEVEL, MAX_ROUND
from common.tables import CELLS, HP, PIXELS, Id, Ids, Table, column
from common.text import N_, plain_name

Mode = Literal["platform", "battle"]
MODES: tuple[Mode, ...] = ("platform", "battle")
Team = Literal["ally", "enemy"]
Role = Literal["leader", "ward"]
Stance = Literal["charge", "hold", "guard"]

HERO = "hero"
SPAWN = "spawn"
CHECKPOINT = "checkpoint"
PORTAL = "portal"
POTION = "potion"
KEY = "key"
SIGN = "sign"
BOSS_ROOM = "boss_room"
WAYPOINT = "waypoint"
FIXED_CLASSES = (SPAWN, CHECKPOINT, PORTAL, POTION, KEY, SIGN, BOSS_ROOM, WAYPOINT)
"""The classes that every project knows. `Balance.classes` has them all."""
MARKERS = (SPAWN, BOSS_ROOM, WAYPOINT)
"""The classes that are no row of the balance table."""

GOAL = "goal"
"""On battle maps, unless the table has a row of that name."""

WAYPOINTS_IN_A_ROOM = 5
TERRAIN_LAYER = "terrain"
CLIMBING_LAYER = "climbing"
TERRAIN = "terrain"
"""The property that names a row of `[terrain]`, or `NO_TERRAIN`."""
SOLID = "solid"
NO_TERRAIN = "none"
SWITCHED_OFF = "none"
"""On a device's object, in place of a name that its row gives: a drop, a signal, a sound."""


ANY_CASE = BeforeValidator(lambda typed: plain_name(str(typed)))


class SignProperties(Table):
    text: str = column(
        N_("Text"),
        N_("{left}, {right}, {up}, {down}, {jump}, {attack} and {pause} become the player's keys"),
        default="",
        multiline=True,
    )
    text_es: str = column(
        N_("Spanish text"), N_("What it says in Spanish. Empty: the text"), default="", multiline=True
    )


class _UnitProperties(Table):
    """`None` leaves the value to the unit's row."""

    level: int | None = column(
        N_("Level"), N_("An enemy's level sets its XP and its growth"), 1, MAX_LEVEL, default=None
    )
    hp: int | None = column(N_("HP"), N_("Hit points"), 1, 9999, HP, default=None)


class EnemyProperties(_UnitProperties):
    """A unit on a platform map."""

    patrol_left: float | None = column(
        N_("Patrol left"), N_("How far left of its position it goes"), 0, 1_000_000, PIXELS, default=None
    )
    patrol_right: float | None = column(
        N_("Patrol right"), N_("How far right of its position it goes"), 0, 1_000_000, PIXELS, default=None
    )


class BattleProperties(_UnitProperties):
    """A unit on a battle map."""

    team: Annotated[Team, ANY_CASE] | None = column(
        N_("Team"),
        N_("Whose side it is on. The party's units are allies unless this says otherwise"),
        default=None,
    )
    habilidades: Ids | None = column(N_("Abilities"), N_("What it can do"), refers_to="ability", default=None)
    atk: int | None = column(N_("ATK"), N_("Attack in battles"), 0, 999, default=None)
    def_: int | None = column(N_("DEF"), N_("Defence in battles"), 0, 999, default=None, key="def")
    mp: int | None = column(
        N_("MP"), N_("What it can spend on abilities in one battle"), 0, 999, default=None
    )
    spd: int | None = column(N_("SPD"), N_("The fastest unit acts first"), 0, 999, default=None)
    move: int | None = column(N_("Move"), N_("How far it walks in a turn"), 0, 99, CELLS, default=None)
    weapon: Id | None = column(N_("Weapon"), N_("The item that it holds"), refers_to="weapon", default=None)
    armor: Id | None = column(N_("Armour"), N_("The item that it wears"), refers_to="armor", default=None)
    role: Annotated[Role, ANY_CASE] | None = column(
        N_("Role"), N_("The foe to defeat or the ally to protect, where that is the objective"), default=None
    )
    round: int | None = column(N_("Arrives"), N_("The round in which it arrives"), 1, MAX_ROUND, default=None)
    stance: Annotated[Stance, ANY_CASE] | None = column(
        N_("Stance"),
        N_("It charges, holds its cell, or stands guard until it can strike or is struck"),
        default=None,
    )
