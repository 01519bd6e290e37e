"""Each device and pickup of a map as the rules make it, and the wires between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from common.balance import Balance
from common.level import Level
from common.measures import SUBPIXELS
from common.platformer.device import Device
from common.platformer.layout import Layout
from common.text import plain_name
from common.tmx import Area, MapObject, Point, TmxMap
from editor.level.graphics.looks import Emblem, LookImage, LookImages
from editor.level.model.catalogue import Placeable
from editor.level.model.device_class import DeviceClass
from game.render.looks import emblem_pose

_NO_TERRAIN = Area(-(1 << 20), 0, 1, 1)  # Devices are shown where they are put, so none is read.
_MOST_WIRES = 2000
_OVERHANG = 64  # Pixels by which a sprite or a wire may reach out of a box.


class Carries(Enum):
    SIGNAL = auto()
    PICKUP = auto()
    HERO = auto()


class Wire(NamedTuple):
    carries: Carries
    source: MapObject
    target: MapObject


@dataclass(frozen=True, slots=True)
class MapDevice:
    device: Device
    of_class: DeviceClass
    images: list[LookImage]
    travel: list[Point]
    """In map pixels. Empty if it only leads to its partner, which a wire shows."""
    partner: MapObject | None
    path: MapObject | None
    unlocks: bool
    """It gives a pickup that is of no use but to open something."""
    left: float
    right: float
    """With `left`: how far across its marks can reach. A paint skips it if that is out of view."""


class MapDevices:
    """An edit costs only the things that it touched, and those that refer to them."""

    def __init__(
        self, tmx: TmxMap, balance: Balance, catalogue: Mapping[str, Placeable], images: LookImages
    ) -> None:
        self._tmx, self._balance, self._catalogue, self._images = tmx, balance, catalogue, images
        self._devices: dict[MapObject, MapDevice] = {}
        self._wired: dict[MapObject, MapDevice] = {}
        self._travelling: dict[MapObject, MapDevice] = {}
        self._names: dict[MapObject, set[str]] = {}
        self._named: defaultdict[str, list[MapObject]] = defaultdict(list)
        self._references: dict[MapObject, dict[str, str]] = {}
        self._lines: dict[MapObject, None] = {}
        self._stale = dict.fromkeys(tmx.objects)
        self._wires: list[Wire] | None = None
        self._sent: list[str] | None = None

    def of(self, thing: MapObject) -> MapDevice | None:
        """`None` for what is no device, or one that the rules leave out."""
        self._refresh()
        return self._devices.get(thing)

    def only_on(self, thing: MapObject) -> str:
        """The one difficulty on which it is there, or nothing. A door's key is on every one."""
        device = (it := self.of(thing)) and it.device
        if not (device and device.only_on):
            return ""
        is_needed = device.gives and any(it.device.needs == device.gives for it in self._wired.values())
        return "" if is_needed else device.only_on

    @property
    def wired(self) -> Mapping[MapObject, MapDevice]:
        """Those that have a wire, or could have one."""
        self._refresh()
        return self._wired

    @property
    def travelling(self) -> Mapping[MapObject, MapDevice]:
        self._refresh()
        return self._travelling

    @property
    def lines(self) -> list[MapObject]:
        """The map's polylines, any of which could be a path."""
        self._refresh()
        return sorted(self._lines, key=lambda it: it.id)

    @property
    def signals(self) -> set[str]:
        return {name for it in self.wired.values() for name in (it.device.sends, it.device.signal) if name}

    @property
    def wires(self) -> list[Wire]:
        self._refresh()
        if self._wires is None:
            self._wires = list(islice(self._find_wires(), _MOST_WIRES))
        return self._wires

    def emblem(self, signal: str) -> Emblem | None:
        """The one that the game shows for a signal that is sent. `None` if the project lacks its art."""
        wired = self.wired
        if self._sent is None:
            sent = (wired[it].device.sends for it in self._tmx.objects if it in wired)
            self._sent = list(dict.fromkeys(filter(None, sent)))
        return self._images.emblem(emblem_pose(self._sent, signal))

    def wires_across(self, left: float, right: float) -> list[Wire]:
        """Those that may pass between two x."""
        wires, wired = self.wires, self._wired
        return [
            it
            for it in wires
            if (wired[it.source].left <= right or wired[it.target].left <= right)
            and (left <= wired[it.source].right or left <= wired[it.target].right)
        ]

    def followers(self, line: MapObject) -> list[MapObject]:
        """The devices whose path it is."""
        return [thing for thing, it in self.travelling.items() if it.path is line]

    def own_path(self, thing: MapObject) -> MapObject | None:
        """Its path, unless another follows that too."""
        path = (it := self.of(thing)) and it.path
        return path if path and len(self.followers(path)) == 1 else None

    def forget(self, things: Iterable[MapObject]) -> None:
        self._stale.update(dict.fromkeys(things))

    def _refresh(self) -> None:
        if not self._stale:
            return
        stale, self._stale = self._stale, {}
        names = {name for thing in stale for name in self._rename(thing)}
        stale.update((it, None) for it, keys in self._references.items() if names.intersection(keys.values()))
        classes, before = {}, [self._ends(it) for it in stale]
        for thing in stale:
            for known in self._devices, self._wired, self._travelling, self._references, self._lines:
                known.pop(thing, None)
            if thing.layer and thing.shape == "polyline":
                self._lines[thing] = None
            if thing.layer and (placeable := self._catalogue.get(thing.kind)) and placeable.device:
                classes[thing] = of_class = placeable.device
                for key in filter(None, (of_class.partner_key, of_class.path_key)):
                    name = plain_name(str(thing.properties.get(key, ""))) or getattr(of_class.row, key)
                    self._references.setdefault(thing, {})[key] = name
        if classes:
            self._make(classes)
        if before != [self._ends(it) for it in stale]:  # A move alone changes no wire.
            self._wires = self._sent = None

    def _ends(self, thing: MapObject) -> object:
        it = self._wired.get(thing)
        return it and (it.device.sends, it.device.signal, it.device.gives, it.device.needs, it.partner)

    def _rename(self, thing: MapObject) -> set[str]:
        """Returns all that it was called, and is now."""
        old = self._names.pop(thing, set())
        for name in old:
            self._named[name].remove(thing)
        if thing.layer:
            self._names[thing] = {plain_name(thing.name), str(thing.id)} - {"", "0"}
            for name in self._names[thing]:
                self._named[name].append(thing)
        return old | self._names.get(thing, set())

    def _referred(self, thing: MapObject, key: str) -> MapObject | None:
        found = self._named.get(self._references.get(thing, {}).get(key, ""), ())
        return min(found, key=lambda it: it.id, default=None)

    def _make(self, classes: Mapping[MapObject, DeviceClass]) -> None:
        referred = (self._referred(it, key) for it in classes for key in self._references.get(it, ()))
        level = Level.of(self._tmx, _NO_TERRAIN, list(dict.fromkeys([*classes, *filter(None, referred)])))
        devices = {it.id: it for it in Layout.of(level, self._balance, every_device=True).devices}
        for (thing, of_class), read in zip(classes.items(), level.things, strict=False):
            if not (device := devices.get(read.id)):
                continue
            partner, path = (self._referred(thing, it) for it in (of_class.partner_key, of_class.path_key))
            travel = [] if partner else [(x / SUBPIXELS, y / SUBPIXELS) for x, y in device.travel()]
            box = thing.box
            across, margin = [box.x, box.right, *(x for x, _y in travel)], box.width + _OVERHANG
            self._devices[thing] = made = MapDevice(
                device,
                of_class,
                self._images.of(device),
                travel,
                partner if partner is not thing else None,
                path if path and path.shape == "polyline" else None,
                bool(device.gives) and self._balance.pickup(device.gives).is_only_a_key,
                min(across) - margin,
                max(across) + margin,
            )
            if made.travel:
                self._travelling[thing] = made
            keys = of_class.sends_key, of_class.obeys_key, of_class.needs_key, of_class.partner_key
            if any((*keys, device.sends, device.signal, device.needs, made.unlocks)):
                self._wired[thing] = made

    def _find_wires(self) -> Iterator[Wire]:
        senders, givers = defaultdict(list), defaultdict(list)
        for thing, it in self._wired.items():
            senders[it.device.sends].append(thing)
            givers[it.device.gives].append(thing)
        for thing, it in self._wired.items():
            if it.device.signal:
                yield from (Wire(Carries.SIGNAL, source, thing) for source in senders[it.device.signal])
            if it.device.needs:
                yield from (Wire(Carries.PICKUP, source, thing) for source in givers[it.device.needs])
            if it.partner and it.partner in self._wired:
                yield Wire(Carries.HERO, thing, it.partner)
