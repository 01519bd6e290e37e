"""What every enemy behaviour shares: its numbers in the table, its place on the map, and its state."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, Protocol, Self, TypeVar

from pydantic import PrivateAttr

from common.balance.loot import Loot, Roll, dice, rolls
from common.events import Event
from common.measures import Box, box_at, hundredths, subpixels
from common.platformer.bearings import Vector
from common.platformer.movement import Motion, Physics
from common.platformer.room import Room
from common.platformer.shot import Hazard, ShotRow
from common.platformer.threats import Sighting, Threat
from common.tables import CHANCE, HP, PIXELS, SECONDS, Reference, Table, column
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
    enemies: list["AnyEnemy"]

    @property
    def hero(self) -> _Hero: ...
    def in_sight(self, enemy: "AnyEnemy") -> bool: ...
    def report(self, *events: Event) -> None: ...
    def cue(self, kind: str, x: int, y: int) -> None: ...
    def add_hazard(self, hazard: Hazard) -> None: ...
    def put_out_flames(self, enemy: "AnyEnemy") -> None: ...
    def summon(self, summoner: "AnyEnemy", unit: str, x: int, y: int) -> None: ...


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
    drop: Literal["potion", "key", "none"] = column(
        N_("Drop"), N_("What it may leave when defeated"), default="none"
    )
    drop_chance: float = column(
        N_("Drop chance"), N_("Chance that it leaves its drop"), 0, 1, CHANCE, default=1
    )
    drop_delay: float = column(
        N_("Drop delay"), N_("What it leaves appears this long after its death"), 0, 10, SECONDS, default=0
    )
    music: str = column(
        N_("Music"), N_("What plays while it is fought as a boss"), refers_to="music", default="boss"
    )
    loot: Loot = ()
    """What it may leave besides its `drop`."""

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return tuple(rolls(self.loot, "" if self.drop == "none" else self.drop, self.drop_chance))

    @property
    def holds_key(self) -> bool:
        """Whether it surely drops what wins the stage, which makes defeating it a goal."""
        return any(it.item in self._winning and it.chance == 1 for it in self.rolls)

    @property
    def starts_on_floor(self) -> bool:
        """Whether one that is placed in the air is put down on the ground under it."""
        return self.PATROLS and not self.FLIES

    @property
    def summons(self) -> tuple[str, ...]:
        """The units that it may call."""
        return ()

    @property
    def uses_waypoints(self) -> bool:
        return False

    @property
    def needs_waypoints(self) -> bool:
        return False

    def names(self) -> Iterator[tuple[tuple[str, ...], Reference, str]]:
        """Each row of the table that it names: the key, what kind of row, and the name."""
        for at, line in enumerate(self.loot):
            yield ("loot", str(at), "item"), "pickup", line.item

    def bound(self, shots: Mapping[str, ShotRow], winning: frozenset[str]) -> Self:
        """A copy that knows the table's shots, and which of its pickups win. `Balance` holds these."""
        twin = self.model_copy()
        twin._shots = {name: shots[name] for _, kind, name in self.names() if kind == "shot"}
        twin._winning = winning
        return twin

    _shots: Mapping[str, ShotRow] = PrivateAttr(default_factory=dict)
    _winning: frozenset[str] = frozenset({"key"})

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
            yield self.body_threat(seen)

    def body_threat(self, seen: Sighting, wait: int = 0) -> Threat:
        body = box_at(seen.x, seen.y, subpixels(self.width), subpixels(self.height))
        return Threat(
            body, seen.vx, seen.vy, self.touch, wait, enemy=seen.foe, hp=seen.hp, guarded=seen.guarded
        )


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
    """Its boss room."""
    arena: Room | None = None
    """The one that stays shut while it lives."""
    boss: bool = False
    """Its unit is one, wherever it is."""
    waypoints: tuple[Vector, ...] = ()
    power: float = 1
    """What its level multiplies its damage by."""
    summoner: int | None = None

    @property
    def lair(self) -> Room | None:
        return self.room or self.arena

    @property
    def never_sleeps(self) -> bool:
        return self.boss or self.room is not None or self.summoner is not None

    @property
    def is_boss(self) -> bool:
        return self.boss or self.room is not None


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
        self.guarded: tuple[int, ...] = ()
        """The sides, -1 and 1, from which the sword does nothing now."""
        self.target: Vector = self.x, self.y
        """The middle of the hero, where he was when it last took aim."""
        self.is_attacking = False
        self.was_struck = False
        """The blade has hit it or its guard since it was last free to answer."""
        self.is_unseen = False
        """A boss is, until its lair shuts."""

    @property
    def box(self) -> Box:
        return box_at(self.x, self.y, self.width, self.height)

    @property
    def tell(self) -> tuple[str, str] | None:
        """The shot whose sprite is drawn at its feet as a warning, and the animation."""
        return None

    @property
    def omens(self) -> tuple[Hazard, ...]:
        """The shots that are about to appear away from its body, which must be marked where they will."""
        return ()

    @property
    def ends(self) -> tuple[int, int] | None:
        """The furthest that its feet go to the left and the right, if it keeps to one stretch."""
        return None

    def sighting(self, tick: int) -> Sighting:
        posing_for = tick - self.pose_since
        seen = self.placement, self.x, self.y, self.facing, self.pose, posing_for, self.tangible, self.hp
        return Sighting(*seen, target=self.target, guarded=self.guarded)

    def update(self, world: EnemyWorld) -> None:
        raise NotImplementedError

    def on_struck(self) -> None:
        """The hero's blade has hit it, and it lives."""

    def warn(self, world: EnemyWorld) -> None:
        """It begins a wind-up."""

    def take_aim(self, world: EnemyWorld) -> None:
        self.target = middle_of_hero(world)

    def take_pose(self, pose: str, world: EnemyWorld) -> None:
        if pose != self.pose:
            self.pose, self.pose_since = pose, world.tick

    def face_hero(self, world: EnemyWorld) -> None:
        self.facing = 1 if world.hero.motion.x > self.x else -1

    def dice(self, seed: int, purpose: str) -> random.Random:
        return dice(seed, self.id, purpose)


def middle_of_hero(world: EnemyWorld) -> Vector:
    hero = world.hero
    motion = hero.motion
    return motion.x, motion.y - hero.physics.height // 2


AnyEnemy = Enemy[BehaviourRow]
