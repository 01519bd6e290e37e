"""What the panels of targets, the ranking and the goal seek share."""

from PySide6.QtWidgets import QProgressBar

from common.analysis.predictions.targets.numbers import Number
from common.analysis.predictions.targets.readings import Reading
from common.tables import CHANCE
from common.target_table import TargetRow
from editor import theme
from editor.balance.panels.figure_table import Figure
from editor.balance.tables.cells import Cell
from editor.balance.tables.model import GridModel
from editor.balance.tables.slider import fine_step
from editor.balance.target_wording import reading_text, verdict_text
from editor.documents import Key
from game.language import _

_COLOURS = {"met": theme.GOOD, "missed": theme.ERROR, "uncertain": theme.WARNING, "unknown": theme.MUTED}
_LEAST_REACH = 4
"""Steps to either side that a goal seek tries."""
_PROGRESS_WIDTH = 90


def number_cells(model: GridModel) -> dict[Key, Cell]:
    """Those of every table that hold a number which the game uses."""
    cells = (it for grid in model.grids for row in grid.cells for it in row if it and it.is_number)
    return {
        it.key: it for it in cells if model.values[it.key] is not None and not it.why_unused(model.values)
    }


def number_in(cell: Cell, model: GridModel) -> Number:
    """From half its value to double, or for a chance from 0 to 100%."""
    value, field = model.values[cell.key], cell.field
    assert isinstance(value, int | float)
    step = fine_step(field, value)
    down, up = (step * max(round(abs(value) * it / step), _LEAST_REACH) for it in (0.5, 1))
    low, high = (0, 1) if field.column.unit == CHANCE else (round(value - down, 9), round(value + up, 9))
    return Number(cell.key, value, field.clamp(low), field.clamp(high), step)


def hidden_by(cell: Cell, model: GridModel) -> str:
    """Which placed objects keep their own value, whatever the table says. Empty if none does."""
    own = [it.label for it in model.overrides.of(cell.key)]
    text = _("{what} does not reach these, which keep a value of their own: {objects}")
    return text.format(what=cell.title, objects="; ".join(own[:3]) + "…" * (len(own) > 3)) if own else ""


def verdict_figure(target: TargetRow, reading: Reading) -> Figure:
    return Figure(verdict_text(target, reading), _COLOURS[reading.verdict(target)])


def reading_figure(target: TargetRow, reading: Reading) -> Figure:
    """In the colour of its verdict."""
    verdict = verdict_figure(target, reading)
    return Figure(reading_text(target, reading), verdict.colour, tip=verdict.text)


class Progress(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.setFixedWidth(_PROGRESS_WIDTH)

    def show_share(self, done: int, total: int, *, running: bool) -> None:
        self.setRange(0, max(total, 1))
        self.setValue(done)
        self.setVisible(running)
