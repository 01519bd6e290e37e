"""`[units.<id>]`: the party and the enemies, for both kinds of stage."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from common.balance.growth import Growth
from common.balance.items import NO_ITEM
from common.balance.loot import BattleLoot
from common.balance.named import NamedRow
from common.limits import MAX_LEVEL
from common.platformer.behaviours import Behaviour
from common.tables import CELLS, HP, SECONDS, Id, Ids, column
from common.text import N_


class UnitRow(NamedRow):
    sprite: str = column(N_("Sprite"), N_("Its animations, from assets/sprites"), refers_to="sprite")
    party: bool = column(
        N_("Party"), N_("A character of the player's: an ally that keeps its level and points"), default=False
    )
    level: int = column(
        N_("Level"), N_("An enemy's level sets its XP and its growth"), 1, MAX_LEVEL, default=1
    )
    hp: int = column(N_("HP"), N_("Hit points"), 1, 9999, HP)
    battle_hp: int | None = column(
        N_("Battle HP"), N_("Hit points in battles, where they differ"), 1, 9999, HP, default=None
    )
    atk: int = column(N_("ATK"), N_("Attack in battles"), 0, 999, default=0)
    def_: int = column(N_("DEF"), N_("Defence in battles"), 0, 999, default=0, key="def")
    mp: int = column(N_("MP"), N_("What it can spend on abilities in one battle"), 0, 999, default=0)
    spd: int = column(N_("SPD"), N_("The fastest unit acts first"), 0, 999, default=0)
    move: int = column(N_("Move"), N_("How far it walks in a turn"), 0, 99, CELLS, default=0)
    weapon: Id = column(N_("Weapon"), N_("The item that it holds"), refers_to="weapon", default=NO_ITEM)
    armor: Id = column(N_("Armour"), N_("The item that it wears"), refers_to="armor", default=NO_ITEM)
    abilities: Ids = column(
        N_("Abilities"), N_("What it can do, unless a map says otherwise"), refers_to="ability", default=()
    )
    flies: bool = column(
        N_("Flies"),
        N_("It cannot be pushed into a pit. Nor can one that flies on platform stages"),
        default=False,
    )
    boss: bool = column(
        N_("Boss"), N_("It has a bar and music of its own, and cannot be pushed into a pit"), default=False
    )
    learns: Mapping[Id, Annotated[int, Field(ge=1, le=MAX_LEVEL)]] = column(
        N_("Learns"),
        N_("Abilities that it gains besides, each at a level, as in heal: 2, fireball: 4"),
        refers_to="ability",
        default={},
    )
    assist: Id = column(
        N_("Assist"),
        N_("What it shoots at the hero's call on platform stages, once it has joined in a battle"),
        refers_to="shot",
        default="",
    )
    assist_mp: int = column(N_("Assist MP"), N_("What each assist costs the hero"), 0, 999, default=0)
    assist_cooldown: float = column(
        N_("Assist cooldown"), N_("Time from one assist to the next"), 0.1, 60, SECONDS, default=1
    )
    growth: Growth = Field(default_factory=Growth)
    loot: BattleLoot = ()
    """The items that it may leave as a foe in a battle."""
    given_name: str = column(
        N_("Given name"),
        N_("What scenes and battles call it, beside its name. Empty: its name alone"),
        default="",
    )
    given_name_es: str = column(
        N_("Spanish given name"), N_("That name in Spanish. Empty: the same"), default=""
    )
    platform: Behaviour | None = None
    """How it acts as an enemy on platform stages. A unit without one appears in battles only."""

    def learnt(self, level: int, since: int = 0) -> list[str]:
        """The abilities that it gains above the level `since` and up to `level`, earliest first."""
        return sorted(
            (name for name, at in self.learns.items() if since < at <= level), key=self.learns.__getitem__
        )
