"""The part of the Playtest panel that lists real players' tries at the map on show, by folder."""

from itertools import groupby
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from common.measures import TICKS_A_SECOND
from editor import theme
from editor.balance.wording import decimal
from editor.dialogs import plain_label
from editor.playtest.player_tries import PlayerTry, Standing
from editor.playtest.playtest import Playtest
from editor.playtest.wording import fault_of, try_ending
from game.language import _

_PLACE = Qt.ItemDataRole.UserRole


class PlayersList(QWidget):
    def __init__(self, playtest: Playtest) -> None:
        super().__init__()
        self._playtest = playtest
        self._listed: list[tuple[PlayerTry, Standing]] = []
        self.caption = plain_label(muted=True, wrap=True)
        self.tree = QTreeWidget()
        self.tree.setIndentation(10)
        self.tree.setUniformRowHeights(True)
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName(_("Players' tries"))
        close = QToolButton()
        close.setDefaultAction(playtest.close_recordings)
        row = QHBoxLayout()
        row.setContentsMargins(6, 0, 6, 0)
        row.addWidget(self.caption, 1)
        row.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(row)
        layout.addWidget(self.tree, 1)
        self.tree.itemClicked.connect(self._reveal)
        self.tree.itemActivated.connect(self._watch)
        playtest.changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        players = self._playtest.players
        tries = sorted(players.of(self._playtest.workspace.current), key=lambda it: it.file.parent)
        self.setVisible(bool(players.count))
        self.caption.setText(_caption(tries, players.count - len(tries)))
        if (listed := [(it, it.standing) for it in tries]) != self._listed:
            self._listed = listed
            self._list(tries)

    def _list(self, tries: list[PlayerTry]) -> None:
        self.tree.clear()
        names = _short_names({it.file.parent for it in tries})
        for folder, own in groupby(enumerate(tries), lambda it: it[1].file.parent):
            heading = QTreeWidgetItem(self.tree, [names[folder]])
            heading.setToolTip(0, theme.plain_tip(str(folder)))
            heading.addChildren([self._item(*it) for it in own])
        self.tree.expandAll()

    def _item(self, place: int, player_try: PlayerTry) -> QTreeWidgetItem:
        ending, fault = try_ending(player_try, self._playtest.workspace.balance.table), fault_of(player_try)
        item = QTreeWidgetItem([f"{fault} · {ending}" if fault else ending])
        item.setData(0, _PLACE, place)
        item.setForeground(0, theme.ACCENT if player_try.standing is Standing.CURRENT else theme.MUTED)
        about = item.text(0) if fault else _("Click to go there, and double-click to watch it")
        lines = player_try.file.name, ", ".join(player_try.recording.difficulties), about
        item.setToolTip(0, theme.plain_tip("\n".join(filter(None, lines))))
        return item

    def _try_of(self, item: QTreeWidgetItem) -> PlayerTry | None:
        place: int | None = item.data(0, _PLACE)
        return None if place is None else self._listed[place][0]

    def _reveal(self, item: QTreeWidgetItem) -> None:
        workspace = self._playtest.workspace
        if (player_try := self._try_of(item)) and workspace.current:
            workspace.reveal(workspace.current.path, position=player_try.recording.ending.place)

    def _watch(self, item: QTreeWidgetItem) -> None:
        if (player_try := self._try_of(item)) and (document := self._playtest.workspace.current):
            self._playtest.watch_try(document, player_try, whole=True)


def _caption(tries: list[PlayerTry], elsewhere: int) -> str:
    current = [it.recording.ending for it in tries if it.standing is Standing.CURRENT]
    outcomes, ticks = [it.outcome for it in current], sum(it.length for it in current if it.place)
    faulty = sum(bool(fault_of(it)) for it in tries)
    parts = [_("Players' tries: {count}.").format(count=len(tries))]
    if len(current) + faulty < len(tries):
        parts.append(_("Checking…"))
    elif current:
        parts.append(
            _("Won: {won}. Lost: {lost}.").format(won=outcomes.count("won"), lost=outcomes.count("lost"))
        )
        if ticks:
            parts.append(_("Minutes: {count}.").format(count=decimal(ticks / TICKS_A_SECOND / 60)))
    if faulty:
        parts.append(_("Not counted: {count}.").format(count=faulty))
    if elsewhere:
        parts.append(_("On other maps: {count}.").format(count=elsewhere))
    return " ".join(parts)


def _short_names(folders: set[Path]) -> dict[Path, str]:
    """Each by as much of its path's end as tells them all apart: players' folders have the same name."""
    depth = 1
    while len({it.parts[-depth:] for it in folders}) < len(folders):
        depth += 1
    return {it: str(Path(*it.parts[-depth:])) for it in folders}
