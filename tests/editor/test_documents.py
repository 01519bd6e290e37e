import pytest

from common.tables import TableError
from common.tmx import ObjectLayer, TileLayer, TmxMap
from editor.workspace import Workspace

WOLF_HP = ("units", "wolf", "hp")


def new_map(workspace, name="a.tmx"):
    tmx = TmxMap.create(workspace.project.levels / name, 8, 4, 16)
    tmx.add_layer(TileLayer, "terrain")
    tmx.add_layer(ObjectLayer, "things").add_object("wolf", (16, 32))
    tmx.save()
    return workspace.open_map(tmx.path)


@pytest.fixture
def document(workspace):
    return new_map(workspace)


def paint(gesture, document, *columns):
    for x in columns:
        with gesture.edit():
            document.layer.write(x, 0, 1)


def test_a_drag_is_one_undo_step(document):
    gesture = document.begin("Paint")
    paint(gesture, document, 0, 1, 2)
    gesture.finish()
    assert document.undo_stack.count() == 1
    assert document.modified
    document.undo()
    assert document.to_bytes() == document.stored
    assert not document.modified


def test_a_drag_that_ends_where_it_began_is_no_step(document):
    gesture = document.begin("Move")
    for distance in (16, 32, 0):
        with gesture.edit(replace=True):
            document.tmx.objects[0].move_by(distance, 0)
    gesture.finish()
    assert document.undo_stack.count() == 0


def test_undo_in_the_middle_of_a_drag_takes_back_the_drag_and_ignores_the_rest_of_it(document):
    with document.edit("Paint"):
        document.layer.write(7, 3, 1)
    before = document.to_bytes()
    gesture = document.begin("Paint")
    paint(gesture, document, 0)
    document.undo()
    paint(gesture, document, 1)
    gesture.finish()
    assert document.to_bytes() == before
    assert document.undo_stack.index() == 1


def test_the_history_panel_is_safe_in_the_middle_of_a_drag(document):
    with document.edit("Paint"):
        document.layer.write(0, 0, 2)
    paint(document.begin("Paint"), document, 0)
    document.undo_stack.setIndex(0)
    assert document.to_bytes() == document.stored


def test_an_edit_that_fails_leaves_no_trace(document):
    def fail():
        with document.edit("Paint"):
            document.layer.write(0, 0, 1)
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert document.to_bytes() == document.stored
    assert not document.modified


def test_a_deleted_thing_leaves_the_selection(document):
    document.select(document.tmx.objects)
    with document.edit("Delete") as tmx:
        tmx.objects[0].remove()
    assert document.selection == ()


def test_a_slider_drag_is_one_step_and_changes_one_line(workspace):
    balance = workspace.balance
    for hp in (3, 4, 5):
        balance.set(WOLF_HP, hp, "HP", dragging=True)
        assert balance.table.units["wolf"].hp == hp
    balance.finish_gesture()
    assert balance.undo_stack.count() == 1
    assert balance.saved_table.units["wolf"].hp == 2
    lines = zip(balance.stored.splitlines(), balance.to_bytes().splitlines(), strict=True)
    assert sum(old != new for old, new in lines) == 1
    balance.undo()
    assert balance.to_bytes() == balance.stored


def test_a_value_out_of_range_is_refused_with_its_key(workspace):
    with pytest.raises(TableError) as refusal:
        workspace.balance.set(WOLF_HP, -1, "HP")
    assert refusal.value.key == WOLF_HP
    assert workspace.balance.get(WOLF_HP) == 2
    assert not workspace.balance.modified


def test_a_table_keeps_its_byte_order_mark_and_line_ends(qapp, project):
    file = project.balance_file
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    balance = Workspace(project).balance
    balance.set(("items", "club"), balance.get(("items", "mace")), "Copy")
    data = balance.to_bytes()
    assert data.startswith(file.read_bytes().partition(b"[items.")[0])
    assert data.count(b"\n") == data.count(b"\r\n")


def test_a_broken_table_opens_names_its_key_and_can_be_mended(qapp, project):
    file = project.balance_file
    file.write_text(file.read_text("utf-8").replace("base = 100", "base = -5"), "utf-8")
    balance = Workspace(project).balance
    assert balance.error.key == ("progression", "base")
    assert balance.table.progression.base == 100
    balance.set(("progression", "base"), 80, "Base")
    assert balance.error is None
    assert balance.table.progression.base == 80
