import pytest

from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.model import GridModel
from editor.balance.tables.uses import Uses


@pytest.mark.parametrize(
    ("section", "name"),
    [("units", "wolf"), ("units", "familiar"), ("abilities", "melee"), ("items", "sword")],
)
def test_a_rename_and_its_undoing_change_nothing_from_the_saved_figures(workspace, section, name):
    inputs, model = PredictionInputs(workspace, workspace), GridModel(workspace)
    for step in (lambda: Uses.of(workspace, section, name).rename("other"), workspace.balance.undo):
        step()
        assert inputs.saved == inputs.now
        assert not any(map(model.has_changes, model.grids))


def test_a_renamed_row_keeps_its_saved_values_even_under_a_deleted_rows_id(workspace):
    document, saved = workspace.balance, workspace.balance.saved_table
    document.set(("units", "wolf", "hp"), 9, "Tougher")
    Uses.of(workspace, "units", "knight").delete()
    Uses.of(workspace, "units", "wolf").rename("knight")
    assert document.baseline.table.units["knight"] == saved.units["wolf"]
    document.undo()
    assert document.baseline.table == saved


def test_saving_makes_the_new_table_the_one_to_compare_with(workspace):
    document = workspace.balance
    document.set(("units", "wolf", "hp"), 9, "Tougher")
    Uses.of(workspace, "units", "wolf").rename("hound")
    document.mark_saved(document.to_bytes())
    document.undo()
    assert document.baseline.table == document.table
