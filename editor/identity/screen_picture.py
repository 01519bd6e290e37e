"""The title screen and the ending, drawn by the game itself from a table that need not be saved."""

from collections.abc import Callable

from pygame import Surface
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.measures import TICKS_A_SECOND
from common.project import Project
from editor import theme
from editor.level.graphics.pictures import to_image
from game.controls import Controls
from game.language import _, pick, say
from game.render.images import clear_surface
from game.scene import SCREEN, Context
from game.screen_stack import Screen, ScreenStack
from game.screens.between_stages import Ending
from game.screens.title import Title
from game.ui.emblems import icon_of, title_of
from game.ui.menu import Item
from game.wording import name_of

_BAR = 28
_ICON = 20
_TICKS_A_FRAME = 3


class ScreenPicture(QWidget):
    """Under a bar with the window's icon and title."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(SCREEN[0], SCREEN[1] + _BAR)
        self.setAccessibleName(_("Picture of the game's window"))
        self.caption = self.fault = ""
        self._icon = QIcon()
        self._screen: Screen | None = None
        self._surface: Surface = clear_surface(SCREEN)
        timer = QTimer(self, interval=1000 * _TICKS_A_FRAME // TICKS_A_SECOND)
        timer.timeout.connect(self._advance)
        timer.start()

    def show_title(self, project: Project, table: CampaignTable) -> None:
        def title(screens: ScreenStack) -> Screen:
            modes = [Item(name_of(it), hint=pick(it.text, it.text_es)) for it in table.modes.values()]
            screen = Title(screens)
            screen.offer(lambda: [*modes, *map(Item, (_("Skirmish"), _("Options"), _("Quit")))])
            return screen

        self._show(project, table, title)

    def show_ending(self, project: Project, table: CampaignTable) -> None:
        self._show(project, table, lambda screens: Ending(screens, table.credits, lambda: None))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CANVAS)
            painter.fillRect(0, 0, self.width(), _BAR, theme.RAISED)
            self._icon.paint(painter, 6, (_BAR - _ICON) // 2, _ICON, _ICON)
            room = self.width() - _ICON - 20
            caption = self.fontMetrics().elidedText(self.caption, Qt.TextElideMode.ElideRight, room)
            painter.drawText(_ICON + 14, 0, room, _BAR, Qt.AlignmentFlag.AlignVCenter, caption)
            if self._screen:
                self._screen.draw(self._surface, 0)
                painter.drawImage(0, _BAR, to_image(self._surface))
            else:
                painter.setPen(theme.ERROR)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(16, _BAR, -16, 0), flags, self.fault)

    def _show(self, project: Project, table: CampaignTable, make: Callable[[ScreenStack], Screen]) -> None:
        self.caption, self.fault = title_of(table.identity), ""
        try:
            context = Context(project)
            context.identity = table.identity
            self._icon = QIcon(QPixmap.fromImage(to_image(icon_of(project, table.identity))))
            self._screen = make(ScreenStack(context))
        except InputError as error:
            self._screen, self.fault = None, say(error)
        self.update()

    def _advance(self) -> None:
        if self._screen:
            for _tick in range(_TICKS_A_FRAME):
                self._screen.update(Controls())
            self.update()
