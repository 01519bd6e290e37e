"""The Campaign page's other face: a mode's map, with its picture and its music."""

from functools import partial

from pygame import Surface
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from common.campaign import Campaign
from common.campaign_table import MAP_SIZE, JourneyRow
from common.errors import InputError
from common.journey import Place, stops_of
from editor.assets.kinds import AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.picker import AssetPicker
from editor.dialogs import plain_label
from editor.forms.fields import fields_of
from editor.stages.graph import Graph, Kind, Node, Way
from editor.stages.journey_view import JourneyView
from game.language import _, say
from game.screens.background import fitted_picture
from game.wording import name_of


class JourneyPane(QWidget):
    picked = Signal(object)
    """With the node of a stage."""

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._workspace = library.workspace
        self._nodes: dict[str, Node] = {}
        self.view = JourneyView()
        self.hint = plain_label(muted=True, wrap=True)
        self.pickers = {
            "picture": AssetPicker(library, AssetKind.PICTURE),
            "music": AssetPicker(library, AssetKind.MUSIC, blank=_("Silence")),
        }
        row = QHBoxLayout()
        for key, picker in self.pickers.items():
            row.addWidget(plain_label(fields_of(JourneyRow)[key].title))
            row.addWidget(picker, 1)
            picker.chosen.connect(partial(self._set, key))
        column = QVBoxLayout(self)
        column.addLayout(row)
        column.addWidget(self.view, 1)
        column.addWidget(self.hint)
        self.view.picked.connect(lambda stage: self.picked.emit(self._nodes[stage]))
        self.view.moved.connect(self._move)

    def show_graph(self, graph: Graph, chosen: Node | None) -> None:
        """The chosen node's mode, or else the first that has a journey."""
        table = self._workspace.campaign.table
        usual = min(table.modes, key=lambda it: not table.modes[it].journey, default="")
        mode = chosen.mode if chosen and chosen.mode in table.modes else usual
        for key, picker in self.pickers.items():
            picker.set_value(getattr(table.journey, key))
        self._nodes = {it.stage: it for it in graph.cards if it.mode == mode and it.stage and it.path}
        hint = _("Drag a stage to its place, or nudge it with the arrows. Delete lets the game choose one.")
        if mode and not table.modes[mode].journey:
            hint = _("{mode} shows no map until its Journey is ticked.").format(
                mode=name_of(table.modes[mode], mode)
            )
        try:
            land = fitted_picture(self._workspace.project.asset(table.journey.picture))
        except InputError as error:
            land, hint = Surface(MAP_SIZE), say(error)
        self.hint.setText(hint)
        stops = stops_of(self._won_game(graph, mode)) if mode else []
        self.view.show_map(land, stops, chosen.stage if chosen else "")

    def _won_game(self, graph: Graph, mode: str) -> Campaign:
        """One that has found every side stage."""
        game = Campaign.begin(self._workspace.campaign.table, mode)
        exits = [
            (start.stage, end.stage)
            for start, end, way in graph.arrows
            if way is Way.EXIT and start.mode == mode and self._nodes[end.stage].kind is Kind.SIDE_STAGE
        ]
        won: dict[str, None] = {}
        for name, _row in game.order:
            found = [name]
            for stage in found:
                found += (end for start, end in exits if start == stage and end not in found)
            won |= dict.fromkeys(found)
        game.won, game.finished = tuple(won), True
        return game

    def _set(self, key: str, value: str) -> None:
        self._workspace.campaign.set(("journey", key), value, _("Change the journey's map"))

    def _move(self, stage: str, place: Place | None) -> None:
        self._workspace.campaign.set(("stages", stage, "place"), place, _("Place a stage on the map"))
