"""What every enemy behaviour shares: its numbers in the table, its place on the map, and its state."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

from common.events import Event
from common.measures import Box, box_at, hundredths, subpixels
from common.platformer.movement import Motion, Physics
from common.platformer.room import Room
from common.platformer.shot import Hazard
from common.platformer.threats import Sighting, Threat
from common.tables import CHANCE, HP, PIXELS, Table, column
from common.terrain import Terrain
from common.text import N_


class _Hero(Protocol):
    @property
    def motion(self) -> Motion: ...
    @property
    def physics(self) -> Physics: ...


class EnemyWorld(Protocol):
    """What an enemy may ask of its world."""

    tick: int
    seed: int
    terrain: Terrain
    shut_room: Room | None

    @property
    def hero(self) -> _Hero: ...
    def in_sight(self, enemy: "AnyEnemy") -> bool: ...
    def report(self, *events: Event) -> None: ...
    def cue(self, kind: str, x: int, y: int) -> None: ...
    def add_hazard(self, hazard: Hazard) -> None: ...
    def put_out_flames(self, enemy: "AnyEnemy") -> None: ...


class BehaviourRow(Table):
    """`[units.<id>.platform]`. A behaviour adds its name and its own numbers."""

    FLIES: ClassVar[bool] = False
    PATROLS: ClassVar[bool] = False
    NEEDS_ROOM: ClassVar[bool] = False
    SHOTS: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The rows of `[shots]` that it needs, each with the kind that it must be."""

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

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        """Its body, and whatever its pose promises to a player who has met its kind before."""
        if seen.tangible:
            yield self._body_threat(seen)

    def _body_threat(self, seen: Sighting, wait: int = 0) -> Threat:
        body = box_at(seen.x, seen.y, subpixels(self.width), subpixels(self.height))
        return Threat(body, seen.vx, seen.vy, self.touch, wait, enemy=seen.foe, hp=seen.hp)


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
    room: Room | None = None
    """A boss's."""
    arena: Room | None = None
    """The one that stays shut while it lives."""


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

    @property
    def tell(self) -> tuple[str, str] | None:
        """The shot whose sprite is drawn at its feet as a warning, and the animation."""
        return None

    def update(self, world: EnemyWorld) -> None:
        raise NotImplementedError

    def on_struck(self) -> None:
        """The hero's blade has hit it, and it lives."""

    def take_pose(self, pose: str, world: EnemyWorld) -> None:
        if pose != self.pose:
            self.pose, self.pose_since = pose, world.tick

    def face_hero(self, world: EnemyWorld) -> None:
        self.facing = 1 if world.hero.motion.x > self.x else -1

    def dice(self, seed: int, purpose: str) -> random.Random:
        return dice(seed, self.id, purpose)


def dice(seed: int, owner: int, purpose: str) -> random.Random:
    # One stream per thing and purpose: tuning a drop rate must not reshuffle every other roll.
    return random.Random(f"{seed}:{owner}:{purpose}")


AnyEnemy = Enemy[BehaviourRow]
