"""The pages in the middle of the window. Each but Maps is made when it is first wanted."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from editor.assets.library import AssetLibrary
from editor.assets.page import AssetsPage
from editor.documents import Document
from editor.preview.preview import Preview
from editor.problems.checker import ProblemChecker
from editor.stages.page import CampaignPage
from editor.window.docks import Docks
from editor.window.map_tabs import MapTabs

if TYPE_CHECKING:
    from editor.balance.page import BalancePage
    from editor.story.page import StoryPage
    from editor.workshop.page import WorkshopPage

PageName = Literal["maps", "balance", "enemies", "assets", "campaign", "story"]


class PageDocuments(NamedTuple):
    own: Document | None
    """The window's title names it."""
    edited: Document | None
    """Undo covers it, besides those that it covers on every page."""


class Pages(QStackedWidget):
    """It has an attribute for each `PageName`."""

    made = Signal(str)
    changed = Signal(str)
    closing = Signal()

    def __init__(
        self,
        maps: MapTabs,
        docks: Docks,
        preview: Preview,
        library: AssetLibrary,
        checker: ProblemChecker,
        makers: Sequence[QAction],
        credits: QAction,
    ) -> None:
        super().__init__()
        self.maps, self._docks, self._preview = maps, docks, preview
        self._workspace, self._library, self._checker = library.workspace, library, checker
        self._makers, self._credits = makers, credits
        self.name: PageName = "maps"
        self.addWidget(maps)

    @cached_property
    def balance(self) -> "BalancePage":
        from editor.balance.page import BalancePage  # With its plots, which are slow to import.

        page = BalancePage(self._workspace, self.window())
        self.closing.connect(page.shut_down)
        return page

    @cached_property
    def enemies(self) -> "WorkshopPage":
        from editor.workshop.page import WorkshopPage

        page = WorkshopPage(self._workspace, self._preview.party)
        self.closing.connect(page.stage.shut_down)
        return page

    @cached_property
    def assets(self) -> AssetsPage:
        return AssetsPage(self._library)

    @cached_property
    def campaign(self) -> CampaignPage:
        return CampaignPage(self._library, self._checker, self._makers, self._credits)

    @cached_property
    def story(self) -> "StoryPage":
        from editor.story.page import StoryPage

        return StoryPage(self._library)

    @property
    def documents(self) -> PageDocuments:
        workspace = self._workspace
        match self.name:
            case "maps":
                return PageDocuments(workspace.current, workspace.current)
            case "balance" | "enemies":
                return PageDocuments(workspace.balance, workspace.balance)
            case "assets":  # It gives sprites to units.
                return PageDocuments(self._library, workspace.balance)
            case "campaign":  # It changes a map's exits.
                return PageDocuments(workspace.campaign, workspace.current)
            case "story":
                return PageDocuments(workspace.scenes, workspace.scenes)

    def turn_to(self, name: PageName) -> None:
        for document in self._workspace.documents:
            document.finish_gesture()
        shown: QWidget = getattr(self, name)
        if self.indexOf(shown) < 0:
            self.addWidget(shown)
            self.made.emit(name)
        self.name = name
        for each in filter(None, map(self.widget, range(self.count()))):
            # Or the widest page would squeeze the docks of every other.
            policy = QSizePolicy.Policy.Preferred if each is shown else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        if shown is not self.maps:  # A canvas that is shown with no docks round it loses its place.
            self.setCurrentWidget(shown)
        self._docks.turn_to(name)
        self.setCurrentWidget(shown)
        if name == "maps":
            self.maps.host_preview(self._preview)
        elif name == "balance":
            self.balance.host_preview(self._preview)
        else:
            self._preview.stop()
        self.changed.emit(name)
