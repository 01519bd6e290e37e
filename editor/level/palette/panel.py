"""What there is to paint and place: terrains and things, whole props, and single tiles."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from common.tmx import Area, Gids, Tileset, TmxMap
from editor import theme
from editor.documents.upgrade import is_migrated
from editor.forms.form import icon_button
from editor.level.edits.dressing import dress_map
from editor.level.graphics.pictures import pixel_icon, to_image
from editor.level.model.materials import Stamp, named_blocks
from editor.level.model.session import MapSession, ToolName
from editor.level.palette.page import ICON_SIDE, SCROLL_BAR_ROOM, PaletteItem, PalettePage
from editor.level.palette.terrains import PlaceMenu, terrain_items, title_of
from editor.level.palette.tileset_view import TilesetView, gid_grid
from editor.level.panels.panel import Connections, LevelPanel
from game.language import _
from game.render.images import clear_surface
from game.render.tilesets import TileImages


class Palette(LevelPanel):
    taken = Signal()
    """Something was chosen, so the keyboard belongs to the canvas again."""
    tileset_wanted = Signal()
    standard_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.things, self.props, self.tileset_view = PalettePage(), PalettePage(), TilesetView()
        self.tilesets = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.tabs = QTabWidget(documentMode=True)
        self.places = PlaceMenu()
        self.dress = icon_button("format-paint", _("Dress the whole map in this art"))
        self.dress.clicked.connect(self._dress)
        self._header = self._places_row()
        self.things.set_header(self._header)
        self.tabs.addTab(self.things, _("Basics"))
        self.tabs.addTab(self.props, _("Props"))
        self.tabs.addTab(self._tiles_page(), _("Tiles"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sources: list[tuple[TmxMap, Tileset, TileImages]] = []
        self._prop: tuple[object, Stamp] | None = None
        self._stale: set[int] = set()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tabs)
        self.more = QPushButton(_("More terrain and devices…"), self, flat=True)
        self.more.hide()
        self.more.clicked.connect(self.standard_wanted)
        layout.addWidget(self.more)
        self.tabs.currentChanged.connect(self._fill_page)
        self.tilesets.currentIndexChanged.connect(self._show_tileset)
        self.places.activated.connect(self.taken)
        self.tileset_view.picked.connect(self._take_tiles)
        for palette_page in (self.things, self.props):
            palette_page.taken.connect(self.taken)

    def sizeHint(self) -> QSize:
        return QSize(240, 400)

    def show_terrains(self) -> None:
        self.tabs.setCurrentWidget(self.things)

    def show_tileset(self, tileset: Tileset) -> None:
        self.tabs.setCurrentIndex(self.tabs.count() - 1)
        self.tilesets.setCurrentIndex(
            next((row for row, it in enumerate(self._sources) if it[1] is tileset), 0)
        )

    def _show_session(self) -> None:
        self._stale = set(range(self.tabs.count()))
        self._fill_page()

    def _signals_to_follow(self, session: MapSession) -> Connections:
        return [(session.palette_changed, self.refresh), (session.tool_changed, self._follow_tool)]

    def _places_row(self) -> QWidget:
        row = QHBoxLayout(header := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(self.places, 1)
        row.addWidget(self.dress)
        return header

    def _dress(self) -> None:
        if self.session and (ground := self.session.ground):
            dress_map(self.session, ground)
            self.taken.emit()

    def _tiles_page(self) -> QWidget:
        page, scroll = QWidget(), QScrollArea()
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(self.tileset_view)
        add = icon_button("plus", _("Add a tileset from a TSX file or an image"))
        add.clicked.connect(self.tileset_wanted)
        top = QHBoxLayout()
        top.addWidget(self.tilesets, 1)
        top.addWidget(add)
        layout = QVBoxLayout(page)
        layout.setContentsMargins(4, 4, 4, 0)
        layout.addLayout(top)
        layout.addWidget(scroll)
        return page

    def _fill_page(self) -> None:
        """Only the page in front, so that a map opens without cutting up every tileset."""
        session, page = self.session, self.tabs.currentIndex()
        if page not in self._stale:
            return
        self._stale.discard(page)
        self.more.setVisible(bool(session and is_migrated(session.workspace.balance.table)))
        if self.tabs.currentWidget() is self.things:
            self.places.show_session(session)
            self._header.setHidden(self.places.isHidden())
            self.things.set_items(terrain_items(session) + _things(session) if session else [])
        elif self.tabs.currentWidget() is self.props:
            self.props.set_items(
                [it for source in _sources(session) for it in self._props(*source)] if session else []
            )
        else:
            shown, self._sources = self.tilesets.currentText(), []
            self.tilesets.clear()
            self._sources = _sources(session) if session else []
            self.tilesets.addItems([tileset.name for _tmx, tileset, _images in self._sources])
            self.tilesets.setCurrentText(shown)
        self._mark()

    def _props(self, tmx: TmxMap, tileset: Tileset, images: TileImages) -> list[PaletteItem]:
        palette_items, gids = [], gid_grid(tileset)
        for name, area in named_blocks(tileset).items():
            block = gids[area.within(Area(0, 0, 0, 0))]
            if block.size:
                key, tip = (tileset.name, name), f"{tileset.name}, {area.width} × {area.height}"
                icon = _block_icon(images, tileset, block)
                title = title_of(name, tileset, block.ravel().tolist())
                palette_items.append(
                    PaletteItem(key, title, tip, icon, partial(self._take_prop, key, tmx, block))
                )
        return palette_items

    def _take_prop(self, key: object, tmx: TmxMap, gids: Gids) -> None:
        if self.session:
            self._prop = key, Stamp(tmx, gids)
            self.session.choose_stamp(self._prop[1])

    def _take_tiles(self, gids: Gids) -> None:
        if self.session:
            self.session.choose_stamp(Stamp(self._sources[self.tilesets.currentIndex()][0], gids))
            self.taken.emit()

    def _show_tileset(self, index: int) -> None:
        self.tileset_view.show_tileset(
            self._sources[index][1:] if 0 <= index < len(self._sources) else None,
            self.width() - 2 * SCROLL_BAR_ROOM,
        )

    def _mark(self) -> None:
        session = self.session
        if session is None:
            return
        stamps = session.paints_stamp
        self.things.mark(
            session.kind
            if session.tool is ToolName.PLACE
            else session.slope_material
            if session.tool is ToolName.SLOPE
            else session.terrain_material
            if session.paints_terrain
            else None
        )
        self.props.mark(self._prop[0] if stamps and self._prop and self._prop[1] is session.stamp else None)
        self.tileset_view.unmark()

    def _follow_tool(self) -> None:
        """Turn to the page that the tool needs."""
        session = self.session
        if (
            session
            and session.tool is ToolName.STAMP
            and not session.stamp
            and self.tabs.currentWidget() is self.things
        ):
            self.tabs.setCurrentWidget(self.props)
            if not self.props.palette_items:
                self.tabs.setCurrentIndex(self.tabs.count() - 1)
        elif session and session.tool is ToolName.PLACE:
            self.tabs.setCurrentWidget(self.things)
        self._mark()


def _sources(session: MapSession) -> list[tuple[TmxMap, Tileset, TileImages]]:
    images = {session.tmx: session.renderer.images, session.offered: TileImages(session.offered)}
    return [(tmx, tileset, images[tmx]) for tmx, tileset in session.tilesets]


def _things(session: MapSession) -> list[PaletteItem]:
    return [
        PaletteItem(
            kind,
            placeable.name,
            placeable.description,
            pixel_icon(picture.image, ICON_SIDE)
            if (picture := placeable.picture or placeable.sample)
            else theme.icon(placeable.icon_name, theme.WARNING),
            partial(session.choose_thing, kind),
            _(placeable.group.value),
        )
        for kind, placeable in session.catalogue.items()
    ]


def _block_icon(images: TileImages, tileset: Tileset, gids: Gids) -> QIcon:
    width, height = tileset.tile_width, tileset.tile_height
    picture = clear_surface((gids.shape[1] * width, gids.shape[0] * height))
    for cell in Area(0, 0, *gids.shape[::-1]).blocks(1, 1):
        if tile := images.tile(tileset, int(gids[cell.y, cell.x]) - tileset.first_gid):
            picture.blit(tile, (cell.x * width, cell.y * height))
    return pixel_icon(to_image(picture), ICON_SIDE, theme.DISABLED)  # Most props are as dark as the panel.
