"""What every device, pickup and special terrain shares. A kind overrides only what it does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Protocol

from common.balance.loot import Roll
from common.measures import Box, pixels
from common.pieces import Piece, Point
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.events import Acted
from common.platformer.movement import Physics
from common.platformer.progress import Progress
from common.platformer.room import Room
from common.platformer.state import StageState
from common.platformer.sword import Sword
from common.problems import Severity
from common.progression import Party
from common.terrain import Terrain
from common.text import Message
from common.vocabulary import SignProperties


class Aim(Enum):
    """What a thing is to a player who is making his way through a stage."""

    NOTHING = auto()
    EXIT = auto()
    HEALING = auto()
    WORTH_REACHING = auto()


class Link(NamedTuple):
    """A hint for searches, never a proof: get the feet into a box, and there make for its middle."""

    feet: Box
    """Edges included."""
    buttons: Buttons = NO_BUTTONS
    """To tap there, until the device `has_worked`."""
    rides: tuple[Buttons, ...] = ()
    """Each is worth holding afterwards, for `duration` ticks. He may leave anywhere on the way."""
    duration: int = 0
    """With no `rides`: how long the device may take to work."""
    phase: int | None = None
    """For a link that comes and goes: how far into each `duration` it is there. See `Device.delay`."""
    is_separate: bool = False
    """It is worth trying even after another link of its device has worked."""
    room: Box | None = None
    """It cannot work if terrain that never opens is in here, so it is not tried."""
    is_underfoot: bool = False
    """It is part of a ledge, so a search gets on to that ledge first and then walks to it."""


class Look(NamedTuple):
    """One sprite to draw, with its anchor at a position."""

    sprite: str
    pose: str
    x: int
    y: int
    since: int = 0
    """The tick at which its animation began."""
    fill: Box | None = None
    """It is repeated over this box, and cut off at its edges. A box with no height takes one row of it."""
    bobs: bool = False


class Handle(NamedTuple):
    """A point to drag in the editor. Its distance from `origin` sets properties, in pixels."""

    point: Point
    origin: Point
    across: str = ""
    down: str = ""
    up: str = ""

    def values(self, x: int, y: int) -> dict[str, int]:
        """The properties that put it at a position."""
        dx, dy = pixels(x - self.origin[0]), pixels(y - self.origin[1])
        return {key: value for key, value in ((self.across, dx), (self.down, dy), (self.up, -dy)) if key}


class Fault(NamedTuple):
    severity: Severity
    code: str
    cause: Message


class Named(NamedTuple):
    """Another object of the map, as a property can refer to it."""

    kind: str
    """Its row's, if it has one."""
    feet: Point
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Site:
    """Where a device is, and what it may know of its stage. Lengths are in sub-pixels."""

    id: int
    row_id: str
    name: str
    x: int
    y: int
    drawn: Box
    physics: Physics
    sword: Sword
    objects: Mapping[str, Named] = field(default_factory=dict)
    """By plain name, and by id."""
    carried: frozenset[str] = frozenset()
    """The pickups that the hero carries about once he has taken them."""
    is_referred_to: bool = False
    needed: frozenset[str] = frozenset()
    """The pickups that some device here spends."""


class Surroundings(Protocol):
    """What a device may ask of its stage."""

    peaceful: bool

    def terrain_in(self, progress: Progress) -> Terrain: ...


class Host(Protocol):
    """What a device may do to the rest of a world: its enemies, its drops, the hero's HP and his party."""

    party: Party

    @property
    def state(self) -> StageState: ...
    def change(self, state: StageState) -> None: ...
    def heal(self, hp: float) -> None: ...
    def restore_mp(self, mp: int, x: int, y: int) -> None: ...
    def hurt(self, hp: float, source: str, from_x: int) -> bool: ...
    def roll_loot(self, owner: int, rolls: Iterable[Roll], x: int, y: int) -> None: ...
    def spawn(self, device: "Device", number: int) -> bool: ...
    def is_guarded(self, room: Room) -> bool: ...
    def room_round(self, device: "Device") -> Room | None: ...
    def shut(self, room: Room | None) -> None: ...


class Device:
    """It never changes: what happens to it is in `StageState.progress`, by its id."""

    FELT: ClassVar[bool] = True
    """It has a `touch` or a `strike`, or a `sign`."""
    MOVES_HERO: ClassVar[bool] = False
    """Using it takes him somewhere, so its links are always worth a try."""
    OPENS_WAY: ClassVar[bool] = False
    """It is in the way until it is open, which may be for good."""
    STEERS: ClassVar[bool] = False
    """It has a `platform`, or can `steer`."""
    UPDATES: ClassVar[bool] = False
    RESTARTS: ClassVar[bool] = False
    """The hero can restart from it."""

    aim = Aim.NOTHING
    lasting = False
    """It is used up for the whole playthrough."""
    only_on = ""
    """The one difficulty on which it is there, unless it `gives` what another `needs`."""
    prompt = ""
    """The button to show to a hero who is at it."""
    sends = ""
    signal = ""
    """The one that it obeys."""
    needs = ""
    """The pickup that it spends."""
    gives = ""
    """The pickup that it surely adds to what he carries."""
    may_drop = ""
    """The pickup that it may leave."""
    rolls: tuple[Roll, ...] = ()
    """All that it may leave, but for what it `gives`."""
    spawns: tuple[str, int] | None = None
    """A unit, and how many."""
    sign: SignProperties | None = None
    room: Room | None = None
    """The room that it shuts."""
    pieces: tuple[Piece, ...] = ()
    """What it adds to the terrain."""
    harms: tuple[Piece, ...] = ()

    def __init__(self, site: Site, box: Box) -> None:
        self.id, self.row_id, self.name, self.x, self.y = site.id, site.row_id, site.name, site.x, site.y
        self.physics, self.sword = site.physics, site.sword
        self.box = box
        """Where the hero's body or blade sets it off."""
        self.area = box
        """Everywhere that it ever is."""

    # The rules. `advance` calls these, so the world, the finder and the bots all obey them.

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        """On each tick on which the hero's body is in its box."""
        return state

    def strike(self, state: StageState) -> StageState:
        """On each tick on which his blade is."""
        return state

    def wake(self, state: StageState) -> StageState:
        """At the start, when its `signal` changes, and when its timer runs out."""
        return state

    def may_steer(self, state: StageState, buttons: Buttons) -> bool:
        """False spares asking for its `platform` and its `steer` in the next tick."""
        return True

    def platform(self, progress: Progress, tick: int) -> Box | None:
        """The one-way floor that it is at a tick."""
        return None

    def steer(self, state: StageState, buttons: Buttons, terrain: Terrain) -> StageState | None:
        """The hero after this tick's movement, if it moves him in place of his own legs."""
        return None

    # What needs a whole world.

    def act(self, host: Host) -> None:
        """At the end of a tick in which it `acting` asked for this."""

    def update(self, host: Host) -> None:
        """On each tick, if it `UPDATES` and the hero is near."""

    def enemies_to_come(self, state: StageState) -> int:
        return 0

    # What a search should know.

    def links(self) -> Iterable[Link]:
        return ()

    def delay(self, link: Link, state: StageState) -> int | None:
        """Ticks until a link can next be used. `None` if it cannot, or would change nothing."""
        return None if state.progress.is_used(self.id) else 0

    def has_worked(self, before: StageState, state: StageState) -> bool:
        return state.progress.acted.get(self.id, -1) > before.tick

    # What the game and the editor show.

    def looks(self, state: StageState) -> Iterable[Look]:
        return ()

    def travel(self) -> tuple[Point, ...]:
        """The line along which it goes, or sends the hero."""
        return ()

    def handles(self) -> Iterable[Handle]:
        return ()

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        return ()

    def acting(self, state: StageState, progress: Progress, sound: str = "") -> StageState:
        """`state` after it has done something, with its sound played and a call to `act` asked for."""
        return state.having(progress.noting(self.id, state.tick), Acted(self.id)).cued(sound, self.x, self.y)
