"""Where a map leads: to the stages, battles and scenes that its objects and rounds name."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.level import Level, Thing
from common.project import Project
from common.story import round_key, round_scenes
from common.tables import Reference, keys_referring_to
from common.text import Message, msg, plain_name
from common.tmx import TmxMap

_KINDS: tuple[Reference, ...] = ("stage", "map", "scene")


@dataclass(frozen=True, slots=True)
class MapLink:
    kind: Reference
    target: str
    """A stage's or a scene's id, or a map's name. Empty for an exit to the next stage."""
    key: str
    """The property that holds it: the thing's, or else the map's own."""
    thing: Thing | None = None
    round: int = 0
    """Of a battle, for the scene that it begins with."""

    @property
    def label(self) -> Message:
        return self.thing.label if self.thing else msg("Round {number}", number=self.round)

    def change(self, tmx: TmxMap, target: str) -> None:
        if found := tmx.find_object(self.thing.id) if self.thing else tmx:
            found.set_property(self.key, target) if target else found.remove_property(self.key)

    def leads_to(self, project: Project, table: CampaignTable) -> Path | None:
        stage = table.stages.get(self.target) if self.kind == "stage" else None
        name = stage.map if stage else self.target if self.kind == "map" else ""
        return (project.levels / name).resolve() if name else None


def links_of(level: Level, balance: Balance) -> Iterator[MapLink]:
    rows = balance.device_rows
    for number, scene in round_scenes(level.properties).items() if level.mode == "battle" else ():
        yield MapLink("scene", scene, round_key(number), round=number)
    for thing in level.things if level.mode == "platform" else ():
        if not (row := rows.get(thing.kind)):
            continue
        for kind in _KINDS:
            for key in (it for it in keys_referring_to(type(row), kind) if it in row.object_keys):
                typed = str(thing.properties.get(key, "")).strip() or getattr(row, key)
                typed = "" if row.is_switched_off(key, typed) else typed
                if typed or kind == "stage":
                    target = PureWindowsPath(typed).as_posix() if kind == "map" else plain_name(typed)
                    yield MapLink(kind, target, key, thing)


def maps_in_play(
    project: Project, table: CampaignTable, links: Callable[[Path], Iterable[MapLink]]
) -> list[Path]:
    """The modes' stages, and whatever their exits and triggers lead to."""
    stages = (table.stages[it] for mode in table.modes.values() for it in mode.stages)
    found = list(dict.fromkeys((project.levels / it.map).resolve() for it in stages))
    for path in found:
        for link in links(path):
            if (target := link.leads_to(project, table)) and target not in found:
                found.append(target)
    return found
