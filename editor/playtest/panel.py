"""The Playtest panel: whether the map can be finished, and how bots or the battle AI fare on it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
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

from common.analysis.bots.runs import SKILL_NAMES, Run
from common.analysis.bots.tries import Effort
from common.analysis.predictions.confidence import rate_of
from common.analysis.routes.locks.dead_end import Cause
from common.measures import TICKS_A_SECOND
from common.vocabulary import Team
from editor import theme
from editor.balance.wording import (
    decimal,
    deed_rows,
    finished_rate,
    harm_name,
    rate_text,
    tally_columns,
    tally_texts,
)
from editor.dialogs import plain_label
from editor.level.model.objective import objective_of
from editor.playtest.bot_jobs import Batch, BattleBatch, BotBatch
from editor.playtest.players_list import PlayersList
from editor.playtest.playtest import Playtest
from editor.playtest.repair_list import RepairList
from editor.playtest.wording import clock, ending
from game.language import _, ngettext, say

_USUAL_RUNS, _MOST_RUNS = 20, 1000
_PLACE = Qt.ItemDataRole.UserRole


class PlaytestPanel(QWidget):
    def __init__(self, playtest: Playtest) -> None:
        super().__init__()
        self._playtest = playtest
        self._listed: Batch | None = None
        self._listed_state: tuple[int, bool] | None = None
        self.verdict = plain_label(wrap=True)
        self.skill, self.ally_skill, self.foe_skill = (_skill_menu() for _menu in range(3))
        self._sides = QWidget()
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
        self.players = PlayersList(playtest)
        self.repairs = RepairList(playtest)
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
        sides = QFormLayout(self._sides)
        sides.setContentsMargins(0, 0, 0, 0)
        sides.addRow(_("Allies"), self.ally_skill)
        sides.addRow(_("Foes"), self.foe_skill)
        row = QHBoxLayout()
        row.addWidget(self.skill, 1)
        row.addWidget(self.runs)
        row.addWidget(self.button)
        controls = QVBoxLayout()
        controls.setContentsMargins(6, 0, 6, 0)
        controls.addWidget(self.verdict)
        controls.addWidget(self.repairs)
        controls.addWidget(self._sides)
        controls.addLayout(row)
        controls.addWidget(self.progress)
        controls.addWidget(self.caption)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(bar)
        layout.addLayout(controls)
        layout.addWidget(self.figures, 1)
        layout.addWidget(self.players, 1)
        header = self.figures.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)

    def _start_or_cancel(self) -> None:
        if self._playtest.bot_jobs.under_way:
            self._playtest.bot_jobs.cancel()
        else:
            skill = self.ally_skill if self.skill.isHidden() else self.skill
            self._playtest.run_bots(skill.currentData(), self.foe_skill.currentData(), self.runs.value())

    def _show(self) -> None:
        playtest, document = self._playtest, self._playtest.workspace.current
        under_way, bot_batch = playtest.bot_jobs.under_way, playtest.batch(document)
        self.verdict.setText(self._verdict())
        is_battle = bool(document and document.mode == "battle")
        self.skill.setHidden(is_battle)
        self._sides.setVisible(is_battle)
        self.button.setText(_("Cancel") if under_way else _("Run battles") if is_battle else _("Run bots"))
        self.button.setEnabled(bool(under_way or document))
        self.progress.setVisible(under_way is not None)
        if under_way:
            self.progress.setRange(0, under_way.wanted if under_way.done else 0)
            self.progress.setValue(under_way.done)
        self.caption.setText(_caption(bot_batch, is_battle))
        self.figures.setVisible(bool(bot_batch) or not playtest.players.count)
        self._list(bot_batch)

    def _verdict(self) -> str:
        document = self._playtest.workspace.current
        if not document:
            return _("Open a map to test it.")
        if document.mode == "battle":
            objective = objective_of(document.tmx)
            has_no_end = objective.NEEDS == "rounds" and not objective.rounds
            return _("This map cannot be played yet") if has_no_end else say(objective.describe())
        route_result = self._playtest.route_result(document)
        if route_result and route_result.still_has_route:
            return _("A route reaches the goal.")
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
        if any(it.cause is Cause.FOE for it in reach.dead_ends):
            return _("A room shuts on an enemy who cannot be struck: see Problems.")
        if not set(reach.missed).issuperset(reach.goals):
            return _("This map cannot be played yet")
        return _("The search gave up: the map is too large.") if reach.gave_up else _("No route was found.")

    def _list(self, batch: Batch | None) -> None:
        state = (batch.done, batch.is_current) if batch else None
        if batch is self._listed and state == self._listed_state:
            return
        self._listed, self._listed_state = batch, state
        self.figures.clear()
        if not (batch and batch.done):
            return
        self.figures.setEnabled(batch.is_current)
        if isinstance(batch, BattleBatch):
            self._list_battles(batch)
        else:
            self._list_runs(batch)
        self.figures.expandAll()

    def _list_battles(self, batch: BattleBatch) -> None:
        tally = batch.tally
        for row in zip(tally_columns(), tally_texts(tally), strict=True):
            _add(self.figures, *row)
        sides: dict[Team, tuple[str, str]] = {
            "ally": (_("Allies fallen"), _("Damage by allies")),
            "enemy": (_("Foes fallen"), _("Damage by foes")),
        }
        for team, (fallen, _dealt) in sides.items():
            _add(self.figures, fallen, decimal(sum(tally.falls_of(team).values())))
        for team, (_fallen, dealt) in sides.items():
            total = sum(amount for deed, amount in tally.damage.items() if deed[0] == team)
            heading = _add(self.figures, dealt, decimal(tally.mean(total)))
            for side, name, (uses, damage) in deed_rows(tally, batch.revision.balance):
                if side == team and damage != decimal(0):
                    _add(heading, name, damage).setToolTip(0, f"{_('Uses')}: {uses}")

    def _list_runs(self, bot_batch: BotBatch) -> None:
        effort, balance = Effort.of(bot_batch.bots), bot_batch.revision.balance
        figures, rate = effort.first, rate_of(effort.first.wins, effort.first.runs)
        for row in (
            (_("Finished"), rate_text(finished_rate(effort))),
            (_("Defeats"), decimal(effort.deaths)),
            (_("Minutes"), decimal(effort.minutes)),
        ):
            _add(self.figures, *row)
        first = _add(self.figures, _("First try"), rate_text(rate))
        for row in (
            (_("Median time"), "–" if figures.seconds is None else clock(figures.seconds)),
            (_("Potions drunk"), decimal(figures.potions)),
            (_("Level reached"), decimal(figures.level)),
        ):
            _add(first, *row)
        damage = _add(first, _("HP lost"), decimal(sum(figures.damage.values())))
        for (source, by), amount in figures.damage.items():
            _add(damage, harm_name(source, by, balance), decimal(amount))
        failed = {place: run for place, run in enumerate(bot_batch.runs) if run.outcome != "won"}
        failures = _add(self.figures, _("Died or stuck"), str(len(failed)))
        for place, run in failed.items():
            item = _add(failures, ending(run, balance), "")
            item.setFirstColumnSpanned(True)
            item.setData(0, _PLACE, place)
            item.setForeground(0, theme.ACCENT if bot_batch.is_current else theme.MUTED)
            item.setToolTip(0, _("Click to go there, and double-click to watch it"))

    def _run_of(self, item: QTreeWidgetItem) -> Run | None:
        place: int | None = item.data(0, _PLACE)
        return self._listed.runs[place] if isinstance(self._listed, BotBatch) and place is not None else None

    def _reveal(self, item: QTreeWidgetItem) -> None:
        workspace = self._playtest.workspace
        if (run := self._run_of(item)) and workspace.current:
            workspace.reveal(workspace.current.path, position=run.end)

    def _replay(self, item: QTreeWidgetItem) -> None:
        if (run := self._run_of(item)) and (document := self._playtest.workspace.current):
            self._playtest.replay(document, run)


def _skill_menu() -> QComboBox:
    menu = QComboBox()
    for skill, name in SKILL_NAMES.items():
        menu.addItem(_(name), skill)
    menu.setCurrentIndex(menu.findData("average"))
    return menu


def _caption(bot_batch: Batch | None, is_battle: bool) -> str:
    if bot_batch is None and is_battle:
        return _("The AI plays both sides, with the party chosen in the toolbar.")
    if bot_batch is None:
        return _("Bots play as the hero chosen in the toolbar, and restart until they win.")
    if not bot_batch.is_current:
        return _("Out of date: the map or the table has changed.")
    count = bot_batch.done
    if isinstance(bot_batch, BattleBatch):
        return _(
            "The AI's play, not a person's. {skill} against {foes}, at level {level}. Battles: {count}."
        ).format(
            skill=_(SKILL_NAMES[bot_batch.skill]),
            foes=_(SKILL_NAMES[bot_batch.foe_skill]),
            level=bot_batch.hero_level,
            count=count,
        )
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
