import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.progression import Allocation, Sheet
from common.project import Project
from common.saves import NewerSaveError, Save, Slot, slots_of
from tests.support.sharing_violations import hold_open

FIXTURE = Path(__file__).parents[1] / "fixtures" / "version-1" / "save.json"


def saved(seconds):
    return Slot(FIXTURE).read().save.model_copy(update={"seconds_played": seconds})


@pytest.fixture
def slot(tmp_path):
    return Slot(tmp_path / "saves" / "slot1.json")


def test_a_save_of_the_first_format_opens():
    save = Slot(FIXTURE).read().save
    points = Allocation.of({"hp": 3, "atk": 2, "def": 1, "spd": 1})
    assert save.party["hero"] == Sheet(level=4, xp=950, unspent=2, allocation=points)
    assert (save.stage, save.checkpoint, save.claimed["cemetery"]) == ("castle", 17, (3, 4, 9))


numbers = st.integers(0, 10_000)
names = st.text('añ "\\\n月', max_size=6)
points = st.builds(Allocation, hp=numbers, atk=numbers, def_=numbers, spd=numbers)
sheets = st.builds(Sheet, level=st.integers(1, 99), xp=numbers, unspent=numbers, allocation=points)
saves = st.builds(
    Save,
    version=st.just(1),
    mode=names,
    stage=names,
    map=names,
    stage_number=st.integers(1, 9),
    checkpoint=st.none() | numbers,
    finished=st.booleans(),
    seconds_played=st.floats(0, 1e9),
    party=st.dictionaries(names, sheets, max_size=3),
    claimed=st.dictionaries(names, st.lists(numbers, max_size=4).map(tuple), max_size=3),
)


@given(saves)
def test_saving_and_loading_changes_nothing(tmp_path_factory, save):
    slot = Slot(tmp_path_factory.getbasetemp() / "round-trip.json")
    slot.write(save)
    assert (slot.read().save, slot.read().fault) == (save, None)


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "mo', b"{}", b"[]", b"\0\xff"])
def test_a_damaged_save_falls_back_to_the_last_good_copy_and_is_kept(slot, damage):
    slot.write(saved(1))
    slot.write(saved(2))
    slot.file.write_bytes(damage)
    contents = slot.read()
    assert (contents.save, contents.fault.file) == (saved(1), slot.file)

    slot.write(saved(3))
    assert (slot.read().save, slot.read().fault) == (saved(3), None)
    assert slot.file.with_name("slot1.damaged-1.json").read_bytes() == damage
    slot.file.write_bytes(damage)
    assert slot.read().save == saved(1)


def test_a_save_from_a_newer_version_is_refused_and_left_untouched(slot):
    slot.write(saved(1))
    slot.write(saved(2))
    slot.file.write_text('{"version": 3, "heroes": []}')
    before = {file: file.read_bytes() for file in slot.file.parent.iterdir()}
    assert slot.read().save is None
    assert isinstance(slot.read().fault, NewerSaveError)
    with pytest.raises(NewerSaveError):
        slot.write(saved(3))
    assert {file: file.read_bytes() for file in slot.file.parent.iterdir()} == before


def test_a_full_disk_leaves_the_slot_as_it_was(slot, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    slot.write(saved(1))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        slot.write(saved(2))
    assert slot.read().save == saved(1)
    assert list(slot.file.parent.iterdir()) == [slot.file]


@pytest.mark.parametrize("lets_read", [True, False])
@pytest.mark.parametrize("held", ["slot1.json", "slot1.previous.json"])
def test_a_file_that_another_program_holds_is_waited_for_and_never_taken_for_damaged(
    slot, monkeypatch, held, lets_read
):
    pauses = []
    slot = Slot(slot.file, pauses.append)
    slot.write(saved(1))
    slot.write(saved(2))
    hold_open(monkeypatch, slot.file.with_name(held), 2, lets_read=lets_read)
    slot.write(saved(3))
    assert (slot.read().save, len(pauses)) == (saved(3), 2)

    with monkeypatch.context() as for_long:
        hold_open(for_long, slot.file.with_name(held), 8, lets_read=lets_read)
        with pytest.raises(PermissionError):
            slot.write(saved(4))
    assert (slot.read().save, slot.read().fault) == (saved(3), None)
    assert not list(slot.file.parent.glob("*damaged*"))


def test_projects_of_the_same_name_keep_their_saves_apart_unless_they_share_an_id(tmp_path):
    one, other = Project(tmp_path / "a" / "game"), Project(tmp_path / "b" / "game")
    assert len({*slots_of(one), *slots_of(other), *slots_of(Project.bundled())}) == 9
    assert slots_of(one, "mine") == slots_of(other, "mine")


SAVE_FOR_EVER = """
import sys
from pathlib import Path
from common.saves import Slot

save = Slot(Path(sys.argv[1])).read().save
slot = Slot(Path(sys.argv[2]))
slot.write(save)
print("saving", flush=True)
while True:
    slot.write(save)
"""


def test_a_whole_save_loads_whenever_the_saving_process_is_killed(slot):
    for moment in range(12):
        command = [sys.executable, "-c", SAVE_FOR_EVER, FIXTURE, slot.file]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            started = saver.stdout.readline()
            time.sleep(moment * 0.0007)
            saver.kill()
        assert started
        assert slot.read().save == Slot(FIXTURE).read().save


@pytest.mark.parametrize("renames", [0, 1])
def test_a_crash_before_either_rename_leaves_the_previous_save(slot, monkeypatch, renames):
    steps = iter([Path.replace] * renames + [lambda *_paths: sys.exit()])
    slot.write(saved(1))
    monkeypatch.setattr(Path, "replace", lambda source, target: next(steps)(source, target))
    with pytest.raises(SystemExit):
        slot.write(saved(2))
    assert slot.read().save == saved(1)
