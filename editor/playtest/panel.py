"""The Playtest panel: whether the map can be finished, and how bots fare on it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QToolBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from common.analysis.bots.runs import SKILL_NAMES, Figures, Run
from common.analysis.predictions.confidence import rate_of
from common.measures import TICKS_A_SECOND
from editor import theme
from editor.balance.wording import decimal, harm_name, interval, percent
from editor.dialogs import plain_label
from editor.playtest.bot_jobs import BotBatch
from editor.playtest.playtest import Playtest
from editor.playtest.wording import clock, ending
from game.language import _, ngettext

_USUAL_RUNS, _MOST_RUNS = 20, 1000
_SEED = Qt.ItemDataRole.UserRole


class PlaytestPanel(QWidget):
    def __init__(self, playtest: Playtest) -> None:
        super().__init__()
        self._playtest = playtest
        self._listed: tuple[list[Run], bool] | None = None
        self.verdict = plain_label(wrap=True)
        self.skill = QComboBox()
        for skill, name in SKILL_NAMES.items():
            self.skill.addItem(_(name), skill)
        self.skill.setCurrentIndex(self.skill.findData("average"))
        self.runs = QSpinBox(minimum=1, maximum=_MOST_RUNS, prefix="× ")
        self.runs.setValue(_USUAL_RUNS)
        self.button = QPushButton()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumHeight(4)
        self.caption = plain_label(muted=True, wrap=True)
        self.figures = QTreeWidget(columnCount=2)
        self.figures.setHeaderHidden(True)
        self.figures.setIndentation(10)
        self.figures.setRootIsDecorated(False)
        self.figures.setAccessibleName(_("Bots' play"))
        for field, name in (self.skill, _("The bots' skill")), (self.runs, _("Runs")):
            field.setAccessibleName(name)
            field.setToolTip(name)
        self._lay_out()
        self.button.clicked.connect(self._start_or_cancel)
        self.figures.itemClicked.connect(self._reveal)
        self.figures.itemActivated.connect(self._replay)
        playtest.changed.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        bar = QToolBar(iconSize=QSize(18, 18))
        bar.addActions(self._playtest.switches)
        bar.addSeparator()
        bar.addAction(self._playtest.watch)
        row = QHBoxLayout()
        row.addWidget(self.skill, 1)
        row.addWidget(self.runs)
        row.addWidget(self.button)
        controls = QVBoxLayout()
        controls.setContentsMargins(6, 0, 6, 0)
        controls.addWidget(self.verdict)
        controls.addLayout(row)
        controls.addWidget(self.progress)
        controls.addWidget(self.caption)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(bar)
        layout.addLayout(controls)
        layout.addWidget(self.figures, 1)
        header = self.figures.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)

    def _start_or_cancel(self) -> None:
        if self._playtest.bot_jobs.under_way:
            self._playtest.bot_jobs.cancel()
        else:
            self._playtest.run_bots(self.skill.currentData(), self.runs.value())

    def _show(self) -> None:
        playtest, document = self._playtest, self._playtest.workspace.current
        under_way, bot_batch = playtest.bot_jobs.under_way, playtest.bot_batch(document)
        self.verdict.setText(self._verdict())
        self.button.setText(_("Cancel") if under_way else _("Run bots"))
        self.button.setEnabled(bool(under_way or (document and document.mode == "platform")))
        self.progress.setVisible(under_way is not None)
        if under_way:
            self.progress.setRange(0, under_way.wanted if under_way.runs else 0)
            self.progress.setValue(len(under_way.runs))
        self.caption.setText(_caption(bot_batch))
        self._list(bot_batch)

    def _verdict(self) -> str:
        document = self._playtest.workspace.current
        if not document or document.mode != "platform":
            return _("Routes and bots are for platform maps.")
        route_result = self._playtest.route_result(document)
        if not (route_result and route_result.is_current):
            return _("Searching…")
        if not (reach := route_result.reach):
            return _("The hero has nowhere to start: see Problems.")
        if reach.route:
            return _("A route reaches the goal in {time}.").format(
                time=clock(len(reach.route.inputs) / TICKS_A_SECOND)
            )
        if not reach.goals:
            return _("This map has no goal.")
        if not set(reach.missed).issuperset(reach.goals):
            return _("This map cannot be played yet")
        return _("The search gave up: the map is too large.") if reach.gave_up else _("No route was found.")

    def _list(self, bot_batch: BotBatch | None) -> None:
        listed = (bot_batch.runs, bot_batch.is_current) if bot_batch else None
        if listed == self._listed:
            return
        self._listed = listed
        self.figures.clear()
        if not (bot_batch and bot_batch.runs):
            return
        self.figures.setEnabled(bot_batch.is_current)
        figures, balance = Figures.of(bot_batch.runs), bot_batch.revision.balance
        rate = rate_of(figures.wins, figures.runs)
        for row in (
            (_("Finished"), f"{percent(rate.value)} ({interval(rate)})"),
            (_("Median time"), "–" if figures.seconds is None else clock(figures.seconds)),
            (_("Potions taken"), decimal(figures.potions)),
            (_("Level reached"), decimal(figures.level)),
        ):
            _add(self.figures, *row)
        damage = _add(self.figures, _("HP lost in a run"), decimal(sum(figures.damage.values())))
        for (source, by), amount in figures.damage.items():
            _add(damage, harm_name(source, by, balance), decimal(amount))
        failures = _add(self.figures, _("Died or stuck"), str(figures.deaths + figures.stuck))
        for run in (run for run in bot_batch.runs if run.outcome != "won"):
            item = _add(failures, ending(run, balance), "")
            item.setFirstColumnSpanned(True)
            item.setData(0, _SEED, run.seed)
            item.setForeground(0, theme.ACCENT if bot_batch.is_current else theme.MUTED)
            item.setToolTip(0, _("Click to go there, and double-click to watch it"))
        self.figures.expandAll()

    def _run_of(self, item: QTreeWidgetItem) -> Run | None:
        runs = self._listed[0] if self._listed else []
        return next((run for run in runs if run.seed == item.data(0, _SEED)), None)

    def _reveal(self, item: QTreeWidgetItem) -> None:
        workspace = self._playtest.workspace
        if (run := self._run_of(item)) and workspace.current:
            workspace.reveal(workspace.current.path, position=run.end)

    def _replay(self, item: QTreeWidgetItem) -> None:
        if (run := self._run_of(item)) and (document := self._playtest.workspace.current):
            self._playtest.replay(document, run)


def _caption(bot_batch: BotBatch | None) -> str:
    if bot_batch is None:
        return _("Bots play one life each, as the hero chosen in the toolbar.")
    if not bot_batch.is_current:
        return _("Out of date: the map or the table has changed.")
    count = len(bot_batch.runs)
    return ngettext(
        "Bots' play, not a person's. {skill}, from level {level}, {count} run.",
        "Bots' play, not a person's. {skill}, from level {level}, {count} runs.",
        count,
    ).format(skill=_(SKILL_NAMES[bot_batch.skill]), level=bot_batch.hero_level, count=count)


def _add(parent: QTreeWidget | QTreeWidgetItem, name: str, value: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([name, value])
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    (parent.invisibleRootItem() if isinstance(parent, QTreeWidget) else parent).addChild(item)
    return item
