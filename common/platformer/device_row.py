"""The rows of `[devices]` and `[pickups]`. A row's id is the class of its objects on a map."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar

from common.balance.named import NamedRow
from common.measures import Box, box_at, subpixels
from common.platformer.device import Device, Look, Site
from common.platformer.state import StageState
from common.tables import PIXELS, Id, Table, column, columns
from common.text import N_, plain_name
from common.vocabulary import SWITCHED_OFF


class Placing(Enum):
    """How the editor puts a thing down."""

    ON_GROUND = auto()
    NEAR_GROUND = auto()
    IN_AIR = auto()
    RECTANGLE = auto()


class DeviceRow(NamedRow):
    """A kind adds `kind`, which is its name, and its own columns."""

    DESCRIPTION: ClassVar[str]
    PLACING: ClassVar[Placing] = Placing.ON_GROUND
    ICON: ClassVar[str] = "help-box-outline"
    """Material Design's name of what stands for it in the palette if it has no sprite."""
    USUAL_SIZE: ClassVar[tuple[int, int]] = (16, 16)
    """Of a rectangle that is placed with a click, in pixels."""
    ON_GRID: ClassVar[bool] = False
    """Its rectangle is grown to whole cells."""
    PER_OBJECT: ClassVar[tuple[str, ...]] = ()
    """The columns that make sense on a map, and not in the table."""
    ALWAYS_READ: ClassVar[tuple[str, ...]] = ()
    """Those that an object sets even if it may not override its row."""
    PATH: ClassVar[str] = ""
    """The column that refers to a polyline for its `travel`. Any other object column is for its own kind."""

    sprite: str = column(
        N_("Sprite"), N_("Its animations, from assets/sprites"), refers_to="sprite", default=""
    )
    sound: str = column(N_("Sound"), N_("What it plays, from assets/sounds"), refers_to="sound", default="")
    overrides: bool = column(
        N_("Overrides"), N_("Whether an object's own properties replace these values"), default=True
    )

    @property
    def object_keys(self) -> tuple[str, ...]:
        """The properties that its objects read."""
        own = (key for key in columns(type(self)) if key not in ("name", "name_es", "overrides"))
        return tuple(own) if self.overrides else self.ALWAYS_READ

    @classmethod
    def is_switched_off(cls, key: str, value: object) -> bool:
        """Whether an object's property clears its column. A blank one cannot, as it counts as absent."""
        return bool(columns(cls)[key][0].refers_to) and plain_name(str(value)) == SWITCHED_OFF

    def create(self, site: Site) -> Device:
        raise NotImplementedError

    def box(self, site: Site) -> Box:
        return site.drawn


class PointRow(DeviceRow):
    """A kind that is placed by its feet."""

    box_width: int = column(N_("Box width"), N_("The box that sets it off"), 2, 512, PIXELS, default=16)
    box_height: int = column(N_("Box height"), N_("The box that sets it off"), 2, 512, PIXELS, default=16)

    def box(self, site: Site) -> Box:
        return box_at(site.x, site.y, subpixels(self.box_width), subpixels(self.box_height))


class Dispensable(Table):
    """For a kind that no route depends on, so that one search holds for every difficulty."""

    only_on: Id = column(
        N_("Only on"),
        N_("It is there only on this difficulty, such as a mode's own. Empty: always"),
        refers_to="difficulty",
        default="",
    )


Row_co = TypeVar("Row_co", bound=DeviceRow, covariant=True)


class Placed(Device, Generic[Row_co]):
    """A device that is an object on the map. `row` has the object's own properties in it."""

    def __init__(self, site: Site, row: Row_co) -> None:
        super().__init__(site, row.box(site))
        self.row = row
        if isinstance(row, Dispensable):
            self.only_on = row.only_on

    def looks(self, state: StageState) -> Iterable[Look]:
        return self._look("idle")

    def _look(self, pose: str, since: int = 0) -> tuple[Look, ...]:
        return (Look(self.row.sprite, pose, self.x, self.y, since),) if self.row.sprite else ()
