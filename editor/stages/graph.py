"""The campaign laid out as a graph: a column for each mode, with its side stages beside it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QRect

from common.campaign_table import CampaignTable
from common.project import Project
from editor.map_links import MapLink
from game.language import _, pick
from game.wording import name_of

WIDTH = 236
GAP = 24
"""Between one node and the next, for an arrow."""
_MARGIN = 20
_LOOP_ROOM = 44
"""Beside a column, for arrows that skip along it."""
_BRANCH_ROOM = 72


class Kind(Enum):
    MODE = auto()
    STAGE = auto()
    SIDE_STAGE = auto()
    BATTLE = auto()
    """One that a trigger starts."""
    SCENE = auto()
    END = auto()
    HEADING = auto()
    SPARE_MAP = auto()


class Way(Enum):
    NEXT = auto()
    EXIT = auto()
    RETURN = auto()
    TRIGGER = auto()


_SIZES = {Kind.MODE: (WIDTH, 44), Kind.HEADING: (WIDTH, 44), Kind.SCENE: (176, 26), Kind.END: (120, 30)}
_CARD = WIDTH, 62


@dataclass(frozen=True, slots=True)
class Node:
    kind: Kind
    mode: str = ""
    index: int = -1
    """Among the mode's stages."""
    stage: str = ""
    path: Path | None = None
    scene: str = ""
    when: str = ""
    """`before` or `after` the stage. Empty for the scene of a trigger or a round."""


@dataclass(frozen=True, slots=True)
class Card:
    box: QRect
    title: str
    note: str = ""


@dataclass(slots=True)
class Graph:
    cards: dict[Node, Card] = field(default_factory=dict)
    arrows: dict[tuple[Node, Node, Way], None] = field(default_factory=dict)
    columns: dict[str, range] = field(default_factory=dict)
    """The pixels across that belong to each mode. The other maps' are under the empty name."""

    @classmethod
    def of(
        cls,
        project: Project,
        table: CampaignTable,
        maps: Sequence[Path],
        links: Callable[[Path], Iterable[MapLink]],
    ) -> "Graph":
        graph, left = cls(), _MARGIN
        for mode in table.modes:
            right = _Column(graph, project, table, links, mode, left).lay_out()
            graph.columns[mode], left = range(left, right), right
        top, played = _MARGIN, {it.path for it in graph.cards}
        top = graph.put(Node(Kind.HEADING), left + _LOOP_ROOM, top, _("Other maps"), _("No mode plays these"))
        for path in (it for it in maps if it not in played):
            title = name_of(table.stage_of(project, path))
            top = graph.put(
                Node(Kind.SPARE_MAP, path=path),
                left + _LOOP_ROOM,
                top - GAP // 2,
                title,
                project.name_of(path),
            )
        graph.columns[""] = range(left, left + _LOOP_ROOM + WIDTH + _MARGIN)
        return graph

    @property
    def size(self) -> tuple[int, int]:
        return self.columns[""].stop, max(it.box.bottom() for it in self.cards.values()) + 2 * GAP

    def put(self, node: Node, left: int, top: int, title: str, note: str = "") -> int:
        """Returns the top of whatever goes under it."""
        width, height = _SIZES.get(node.kind, _CARD)
        self.cards[node] = Card(QRect(left + (WIDTH - width) // 2, top, width, height), title, note)
        return top + height + GAP

    def join(self, start: Node, end: Node, way: Way = Way.NEXT) -> None:
        self.arrows[start, end, way] = None


@dataclass(slots=True)
class _Column:
    graph: Graph
    project: Project
    table: CampaignTable
    links: Callable[[Path], Iterable[MapLink]]
    mode: str
    left: int
    runs: list[list[Node]] = field(default_factory=list)
    """Each stage of the mode between its scenes, and last the end."""
    sides: dict[object, list[Node]] = field(default_factory=dict)
    side_top: int = 0

    def lay_out(self) -> int:
        """Returns its right edge."""
        graph, row, left = self.graph, self.table.modes[self.mode], self.left + _LOOP_ROOM
        self.runs = [self._run(Kind.STAGE, stage, index) for index, stage in enumerate(row.stages)]
        self.runs.append([Node(Kind.END, self.mode)])
        last = Node(Kind.MODE, self.mode)
        top = graph.put(last, left, _MARGIN, name_of(row, self.mode), pick(row.text, row.text_es))
        for run in self.runs:
            top = self._stack(run, left, top)
            graph.join(last, run[0])
            last = run[-1]
        for index, run in enumerate(self.runs[:-1]):
            self._branch(run, index + 1)
        return left + WIDTH + (_BRANCH_ROOM + WIDTH + _LOOP_ROOM // 2 if self.sides else 0)

    def _run(self, kind: Kind, stage: str, index: int = -1) -> list[Node]:
        path = (self.project.levels / self.table.stages[stage].map).resolve()
        scenes = self.table.modes[self.mode].scenes_of(stage)
        before, after = (
            [Node(Kind.SCENE, self.mode, index, stage, scene=scene, when=when)] if scene else []
            for when, scene in (("before", scenes.before), ("after", scenes.after))
        )
        return [*before, Node(kind, self.mode, index, stage, path), *after]

    def _stack(self, run: list[Node], left: int, top: int) -> int:
        for at, node in enumerate(run):
            top = self.graph.put(node, left, top, *self._words(node))
            if at:
                self.graph.join(run[at - 1], node)
        return top

    def _words(self, node: Node) -> tuple[str, str]:
        if node.path:
            row = self.table.stages.get(node.stage) or self.table.stage_of(self.project, node.path)
            return name_of(row), self.project.name_of(node.path)
        return node.scene or _("The End"), ""

    def _branch(self, first: list[Node], following: int) -> None:
        """As `Campaign.win_stage` goes on: from a side stage, to the stage at `following`."""
        graph, order, waiting = self.graph, self.table.modes[self.mode].stages, [first]
        for run in waiting:
            stage, path = next((it, it.path) for it in run if it.path)
            links = list(self.links(path))
            for link in (it for it in links if it.target):
                places = [at for at, it in enumerate(order) if link.kind == "stage" and it == link.target]
                if places:
                    place = min(places, key=lambda at: (at - following) % len(order))
                    graph.join(stage, self.runs[place][0], Way.EXIT)
                elif side := self._side(link, graph.cards[stage].box.top()):
                    graph.join(stage, side[0], Way.EXIT if link.kind == "stage" else Way.TRIGGER)
                    waiting += [side] if link.kind != "scene" and side not in waiting else []
            exits = [it.target for it in links if it.kind == "stage"]
            if stage.kind is Kind.SIDE_STAGE and not (exits and all(exits)):
                graph.join(run[-1], self.runs[following][0], Way.RETURN)

    def _side(self, link: MapLink, top: int) -> list[Node]:
        """Empty for a stage that does not exist, which Problems reports."""
        key, path = (link.kind, link.target), link.leads_to(self.project, self.table)
        if key not in self.sides and (path or link.kind == "scene"):
            if link.kind == "stage":
                run = self._run(Kind.SIDE_STAGE, link.target)
            else:
                run = [
                    Node(Kind.BATTLE, self.mode, path=path)
                    if path
                    else Node(Kind.SCENE, self.mode, scene=link.target)
                ]
            left = self.left + _LOOP_ROOM + WIDTH + _BRANCH_ROOM
            self.sides[key], self.side_top = run, self._stack(run, left, max(top, self.side_top))
        return self.sides.get(key, [])
