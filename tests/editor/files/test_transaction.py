import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from common.errors import InputError
from editor.files.transaction import finish_interrupted_save, write_file, write_together
from tests.support.sharing_violations import hold_open

NOBODY = 65534
OLD = {"a.tmx": b"old a", "b.toml": b"old b"}
NEW = {"a.tmx": b"new a", "b.toml": b"new b", "c.tmx": b"new c"}
# Dies, with no chance to tidy up, just before its Nth step on the disk.
DYING_SAVE = f"""
import os, sys
from pathlib import Path
from editor.files.transaction import write_together
folder, left = Path(sys.argv[1]), int(sys.argv[2])
def count_down(event, arguments):
    global left
    if event in ("open", "os.rename", "os.remove") and str(folder) in str(arguments[0]):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(count_down)
write_together({{folder / name: data for name, data in {NEW}.items()}}, folder)
"""


def write_old_files(folder):
    folder.mkdir(exist_ok=True)
    for name, data in OLD.items():
        (folder / name).write_bytes(data)
    return folder


def save(folder):
    write_together({folder / name: data for name, data in NEW.items()}, folder)


def contents(folder, pattern="*"):
    return {it.name: it.read_bytes() for it in folder.glob(pattern)}


def die_saving(folder, step):
    return subprocess.run(
        [sys.executable, "-S", "-c", DYING_SAVE, write_old_files(folder), str(step)],
        cwd=Path(__file__).parents[3],
    ).returncode


@pytest.mark.parametrize(("call", "number"), [("fsync", errno.ENOSPC), ("replace", errno.EIO)])
def test_a_full_disk_or_a_fault_at_any_step_leaves_every_file_as_it_was(tmp_path, monkeypatch, call, number):
    real = getattr(os, call)
    for step in count():
        calls = count()

        def failing(*arguments, calls=calls, step=step):
            if next(calls) == step:
                raise OSError(number, os.strerror(number))
            return real(*arguments)

        monkeypatch.setattr(os, call, failing)
        try:
            save(write_old_files(tmp_path))
        except InputError as error:
            said = str(error)
        else:
            break
        assert os.strerror(number) in said
        assert contents(tmp_path) == OLD
    assert step > len(NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("lets_read", [True, False])
def test_a_save_waits_for_another_program_to_let_go_of_a_file(tmp_path, monkeypatch, lets_read):
    file = write_old_files(tmp_path) / "b.toml"
    hold_open(monkeypatch, file, 2, lets_read=lets_read)
    save(tmp_path)
    assert contents(tmp_path) == NEW
    hold_open(monkeypatch, file, 2, lets_read=lets_read)
    write_file(file, b"alone")
    assert file.read_bytes() == b"alone"


def test_a_file_that_is_never_let_go_fails_the_save_briefly_and_changes_nothing(tmp_path, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    hold_open(monkeypatch, write_old_files(tmp_path) / "b.toml", 1000)
    with pytest.raises(InputError, match=r"b\.toml: cannot be written"):
        save(tmp_path)
    assert contents(tmp_path) == OLD
    assert 0.5 < sum(pauses) < 2


def test_a_save_killed_at_any_step_is_all_or_nothing_by_the_next_start(tmp_path):
    outcomes = []
    for step in count():
        folder = tmp_path / str(step)
        if die_saving(folder, step) == 0:
            break
        left = contents(folder, "[!.]*")
        assert all(data in (OLD.get(name), NEW[name]) for name, data in left.items())
        for draft in folder.glob(".*.tmp"):
            os.utime(draft, (0, 0))
        finish_interrupted_save(folder)
        assert contents(folder) in (OLD, NEW)
        outcomes.append("old" if left == OLD else "new" if left == NEW else "mixed")
    assert set(outcomes) == {"old", "mixed", "new"}


def test_finishing_a_save_spares_a_file_that_was_edited_after_the_crash(tmp_path, monkeypatch):
    def crash(draft, target, real=os.replace):
        if target.name == "b.toml":
            raise SystemExit
        real(draft, target)

    with monkeypatch.context() as patched:
        patched.setattr(os, "replace", crash)
        with pytest.raises(SystemExit):
            save(write_old_files(tmp_path))
    (tmp_path / "b.toml").write_bytes(b"edited by hand")
    finish_interrupted_save(tmp_path)
    assert contents(tmp_path, "[!.]*") == NEW | {"b.toml": b"edited by hand"}


@contextmanager
def ordinary_user(folder):
    """Root may write anything, so it lends the folder, and its place, to nobody."""
    if os.geteuid():
        yield
        return
    for path in (folder, *folder.rglob("*")):
        os.chown(path, NOBODY, -1)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="it needs Unix's users and permissions")
@pytest.mark.parametrize("locked", ["more", "more/b.toml"])
def test_a_read_only_folder_or_file_in_the_middle_of_a_save_loses_no_level(locked):
    with TemporaryDirectory() as name:  # Only its owner may reach `tmp_path`.
        folder = write_old_files(Path(name))
        more = write_old_files(folder / "more")
        (folder / locked).chmod(0o555)
        with (
            ordinary_user(folder),
            pytest.raises(InputError, match=r"b\.toml: cannot be written: Permission"),
        ):
            write_together({folder / "a.tmx": b"new", more / "b.toml": b"new"}, folder)
        assert contents(folder, "*.*") == contents(more) == OLD
