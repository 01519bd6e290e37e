"""The editor's one dark look: its colours, icons and style sheet."""

from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle, QStyleOption, QWidget

CANVAS = QColor("#121118")
BASE = QColor("#1a1922")
PANEL = QColor("#23222d")
RAISED = QColor("#302f3d")
BORDER = QColor("#3c3a4c")
TEXT = QColor("#e2e0ec")
MUTED = QColor("#9c99b0")
DISABLED = QColor("#605e72")
ACCENT = QColor("#a08cff")
SELECTED = QColor("#4a3f8c")
GOOD = QColor("#6fd08c")
WARNING = QColor("#f0b955")
ERROR = QColor("#ff7480")

_BOXES = QStyle.PrimitiveElement.PE_IndicatorCheckBox, QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck
_STYLE = """
QMainWindow::separator, QSplitter::handle {{ background: {canvas}; width: 3px; height: 3px; }}
QMainWindow::separator:hover, QSplitter::handle:hover {{ background: {accent}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QMenuBar {{ background: {base}; }}
QMenuBar::item {{ padding: 4px 9px; background: transparent; }}
QMenuBar::item:selected {{ background: {raised}; }}
QMenu {{ background: {panel}; border: 1px solid {border}; padding: 4px; }}
QMenu::item {{ padding: 4px 24px 4px 10px; border-radius: 3px; }}
QMenu::item:selected {{ background: {selected}; }}
QMenu::item:disabled {{ color: {disabled}; }}
QMenu::icon, QMenu::indicator {{ left: 5px; }}
QMenu::separator {{ height: 1px; background: {border}; margin: 4px 6px; }}
QToolBar {{ background: {panel}; border: none; padding: 2px 4px; spacing: 2px; }}
QToolBar::separator {{ background: {border}; width: 1px; height: 1px; margin: 5px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 3px; }}
QToolButton:hover {{ background: {raised}; }}
QToolButton:pressed, QToolButton:checked {{ background: {selected}; }}
QToolButton::menu-indicator {{ image: none; }}
QDockWidget::title {{ background: {base}; padding: 5px 8px; }}
QTabWidget::pane {{ border: none; }}
QTabBar {{ qproperty-drawBase: 0; }}
QTabBar::tab {{ background: none; color: {muted}; padding: 5px 10px; border-bottom: 2px solid {panel}; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTreeView, QListView, QTableView {{ border: none; }}
QTreeWidget::item, QUndoView::item {{ padding: 2px 0; }}
QHeaderView::section {{ background: {panel}; color: {muted}; border: none; padding: 3px 6px; }}
QStatusBar {{ background: {base}; color: {muted}; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {raised}; color: {text}; border: 1px solid {border}; padding: 4px; }}
QScrollBar {{ background: {base}; border: none; }}
QScrollBar:vertical {{ width: 11px; }}
QScrollBar:horizontal {{ height: 11px; }}
QScrollBar::handle {{ background: {border}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::handle:horizontal {{ min-width: 24px; }}
QScrollBar::handle:hover {{ background: {disabled}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QLabel[muted="true"] {{ color: {muted}; }}
"""


class _Style(QProxyStyle):
    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if element in _BOXES:  # Fusion's own outline is darker than the panel, and is lost on it.
            painter.save()
            painter.setPen(DISABLED)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()
        elif element is QStyle.PrimitiveElement.PE_IndicatorRadioButton:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(MUTED)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(option.rect.toRectF().adjusted(1, 1, -1, -1))
            painter.restore()


def apply_theme(application: QApplication) -> None:
    application.setStyle(_Style("Fusion"))
    role = QPalette.ColorRole
    palette = QPalette(RAISED, PANEL)
    colours = {
        TEXT.name(): (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText),
        BASE.name(): (role.Base,),
        PANEL.name(): (role.AlternateBase,),
        RAISED.name(): (role.ToolTipBase,),
        MUTED.name(): (role.PlaceholderText,),
        SELECTED.name(): (role.Highlight,),
        ACCENT.name(): (role.Link, role.Accent),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, DISABLED)
    application.setPalette(palette)
    names = {name.lower(): it.name() for name, it in globals().items() if isinstance(it, QColor)}
    application.setStyleSheet(_STYLE.format_map(names))


def icon(name: str, colour: QColor = TEXT) -> QIcon:
    """One of the Material Design Icons, such as `brush`."""
    found: QIcon = _icon_font().icon(f"mdi6.{name}", color=colour, color_disabled=DISABLED)
    return found


@cache
def _icon_font() -> Any:
    """One font, read in place. Left to itself, QtAwesome installs twelve in a Windows user's profile."""
    import qtawesome  # It can wait until the window is up.

    folder = Path(qtawesome.__file__).with_name("fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{kind}")).name for kind in ("ttf", "json"))
    return qtawesome.IconicFont(("mdi6", font, names, str(folder)))


def plain_tip(text: str) -> str:
    """A tooltip that shows `text` as it is, even where it looks like HTML."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
