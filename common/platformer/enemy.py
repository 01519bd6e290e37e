"""What every enemy behaviour shares: its numbers in the table, its place on the map, and its state."""

import random
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from common.measures import Box, box_at, hundredths, subpixels
from common.tables import CHANCE, HP, PIXELS, Table, column
from common.terrain import Terrain
from common.text import N_

if TYPE_CHECKING:
    from common.platformer.room import Room
    from common.platformer.world import World


class BehaviourRow(Table):
    """`[units.<id>.platform]`. A behaviour adds its name and its own numbers."""

    FLIES: ClassVar[bool] = False
    PATROLS: ClassVar[bool] = False
    NEEDS_ROOM: ClassVar[bool] = False

    touch: float = column(N_("Touch"), N_("Damage to a hero who touches it"), 0, 999, HP)
    width: int = column(N_("Width"), N_("The width of its hit box"), 2, 512, PIXELS)
    height: int = column(N_("Height"), N_("The height of its hit box"), 2, 512, PIXELS)
    drop: Literal["potion", "key", "none"] = column(N_("Drop"), N_("What it may leave when defeated"))
    drop_chance: float = column(N_("Drop chance"), N_("Chance that it leaves its drop"), 0, 1, CHANCE)

    @property
    def holds_key(self) -> bool:
        """Whether it surely drops the key, which makes defeating it a goal."""
        return self.drop == "key" and self.drop_chance == 1

    def create(self, placement: "Placement", terrain: Terrain) -> "AnyEnemy":
        raise NotImplementedError

    def attacks(self) -> dict[str, float]:
        """The damage of each way it hurts the hero, in HP."""
        return {"touch": self.touch}

    def danger_zones(self, x: int, y: int, terrain: Terrain) -> dict[str, Box]:
        """Where each of its shots can hit while it is at a position, for the editor to show."""
        return {}


@dataclass(frozen=True, slots=True)
class Placement:
    """An enemy as the map and the table describe it. Lengths are in sub-pixels."""

    id: int
    name: str
    unit: str
    sprite: str
    row: BehaviourRow
    x: int
    y: int
    level: int
    hp: int
    patrol_left: int | None
    patrol_right: int | None
    room: "Room | None" = None


Row_co = TypeVar("Row_co", bound=BehaviourRow, covariant=True)


class Enemy(Generic[Row_co]):
    """State is held in plain values only, so that a shallow copy is a separate enemy."""

    def __init__(self, placement: Placement, row: Row_co) -> None:
        self.placement = placement
        self.row = row
        self.id = placement.id
        self.x, self.y = placement.x, placement.y
        self.width, self.height = subpixels(row.width), subpixels(row.height)
        self.facing = -1
        self.hp = hundredths(placement.hp)
        self.tangible = True
        """While false it neither hurts nor can be hurt."""
        self.pose = "idle"
        self.pose_since = 0

    @property
    def box(self) -> Box:
        return box_at(self.x, self.y, self.width, self.height)

    def update(self, world: "World") -> None:
        raise NotImplementedError

    def on_struck(self) -> None:
        """The hero's blade has hit it, and it lives."""

    def take_pose(self, pose: str, world: "World") -> None:
        if pose != self.pose:
            self.pose, self.pose_since = pose, world.tick

    def face_hero(self, world: "World") -> None:
        self.facing = 1 if world.hero.motion.x > self.x else -1

    def dice(self, seed: int, purpose: str) -> random.Random:
        # One stream per enemy and purpose: tuning a drop rate must not reshuffle every other roll.
        return random.Random(f"{seed}:{self.id}:{purpose}")


AnyEnemy = Enemy[BehaviourRow]
