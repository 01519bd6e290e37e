"""A drag takes a short cut past the file's text, and must end where typing the same numbers would."""

import pytest

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from editor.balance.tables.cells import values_of
from editor.balance.tables.model import GridModel
from editor.documents.table_document import BalanceDocument
from editor.workspace import Workspace

TABLE = Project.bundled().balance_file


@pytest.mark.parametrize(
    ("key", "numbers"),
    [
        ("units.wolf.platform.drop_chance", [0.5, 1, 1e-05]),
        ("units.mage.battle_hp", [5, 123, 7]),
        ("difficulties.hard.changes.1.times", [2, 3.5, 1.25, 4, 5]),
    ],
)
def test_each_step_of_a_drag_gives_the_text_and_table_that_typing_gives(qapp, key, numbers):
    dragged, typed, key = BalanceDocument(TABLE), BalanceDocument(TABLE), tuple(key.split("."))
    first = dragged.text
    for number in numbers:
        dragged.set(key, number, "Drag", dragging=True)
        typed.set(key, number, "Type")
        assert (dragged.text, dragged.table, dragged.get(key)) == (typed.text, typed.table, number)
    with pytest.raises(InputError):
        dragged.set(key, -1, "Drag", dragging=True)
    assert dragged.table == Balance.parse(dragged.text) == typed.table
    dragged.finish_gesture()
    dragged.undo()
    assert dragged.text == first


def test_the_tables_follow_each_step_of_a_drag(qapp, small_project):
    model, key = GridModel(Workspace(small_project)), ("units", "wolf", "hp")
    repainted = []
    model.dataChanged.connect(lambda index: repainted.append(model.cell(index).key))
    for hp in (5, 6.0, 2, 7, 8):
        model.document.set(key, hp, "Drag", dragging=True)
        assert model.values == values_of(model.document.table)
        assert model.has_changes(model.grid) == (hp != 2)
    assert repainted == [key] * 5
