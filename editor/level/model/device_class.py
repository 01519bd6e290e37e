"""What the editor can do with a class of device or pickup, learnt from its row and from a sample of it."""

from dataclasses import dataclass
from typing import Self

from common.balance import Balance
from common.measures import subpixels
from common.platformer.device import Device, Site
from common.platformer.device_row import DeviceRow
from common.platformer.movement import Physics
from common.platformer.progress import Progress
from common.platformer.sword import Sword
from common.tables import Reference, keys_referring_to

_PROBE = "probe"


@dataclass(frozen=True, slots=True)
class DeviceClass:
    """A key is that of a property which its objects read, or empty if they have no such one."""

    row: DeviceRow
    sample: Device
    """One of the usual size, with its feet at 0, 0."""
    sends_key: str
    obeys_key: str
    needs_key: str
    partner_key: str
    """Refers to another object of its kind."""
    path_key: str

    @classmethod
    def of(cls, kind: str, row: DeviceRow, balance: Balance) -> Self:
        physics, (width, height) = Physics.of(balance.movement), map(subpixels, row.USUAL_SIZE)
        drawn = -width // 2, -height, width // 2, 0
        site = Site(0, kind, "", 0, 0, drawn, physics, Sword.of(balance.combat, physics))

        def keys(reference: Reference) -> list[str]:
            return [key for key in keys_referring_to(type(row), reference) if key in row.object_keys]

        def key_behind(attribute: str, reference: Reference) -> str:
            probes = {key: row.model_copy(update={key: _PROBE}).create(site) for key in keys(reference)}
            return next((key for key, it in probes.items() if getattr(it, attribute) == _PROBE), "")

        return cls(
            row,
            row.create(site),
            key_behind("sends", "signal"),
            key_behind("signal", "signal"),
            key_behind("needs", "pickup"),
            next((key for key in keys("object") if key != row.PATH), ""),
            row.PATH if row.PATH in row.object_keys else "",
        )

    @property
    def is_floor(self) -> bool:
        """Only its top counts, so it has no height to set and needs no ground."""
        return self.sample.platform(Progress(), 0) is not None

    @property
    def is_barrier(self) -> bool:
        return bool(self.sample.pieces)

    @property
    def handle_keys(self) -> list[str]:
        return [key for handle in self.sample.handles() for key in handle.values(0, 0)]
