"""Seeded sessions across the table, the maps, saves and reloads, held to a plain model of the work."""

import random
from itertools import count
from typing import NamedTuple

import pytest

from common.balance import Balance
from common.tmx import TmxMap
from editor.balance.tables.uses import Uses
from editor.files.saving import Saver
from editor.files.watcher import Watcher
from editor.workspace import Workspace

# Rows go by their display names here, which a rename leaves alone.
ROWS = {"units": ["Wolf", "Ghost", "Imp"], "items": ["Sword", "Mace"]}


class Placed(NamedTuple):
    unit: str | None
    weapon: str | None
    x: int


def id_of(balance, section, name):
    return next((key for key, row in getattr(balance, section).items() if row.name == name), None)


def expected(placed, balance):
    """Signs are always there. A unit is there while its row is, under the row's id of the moment."""
    return {
        name: (kind, it.weapon and (id_of(balance, "items", it.weapon) or "none"), it.x)
        for name, it in placed.items()
        if (kind := id_of(balance, "units", it.unit) if it.unit else "sign")
    }


def found(tmx):
    return {it.name: (it.kind, it.properties.get("weapon"), it.feet[0]) for it in tmx.objects if it.name}


class MapModel:
    def __init__(self, path):
        self.path, self.saved = path, {}
        self.start_again()

    def start_again(self):
        self.done, self.undone = [self.saved], []

    def step(self, placed):
        self.done, self.undone = [*self.done, placed], []


class Session:
    def __init__(self, project, seed):
        self.dice, self.numbers = random.Random(seed), count(100)
        self.workspace = Workspace(project)
        self.table, self.saver = self.workspace.balance, Saver(self.workspace, None)
        self.watcher = Watcher(self.workspace, None)
        self.watcher.stop()
        self.maps = [MapModel(path) for path in project.maps()]

    def act(self):
        on_maps = [self.place] * 4 + [self.move, self.remove, self.undo, self.undo, self.redo]
        on_table = (
            [self.rename, self.rename, self.delete, self.tune] + [self.undo_table] * 3 + [self.redo_table]
        )
        on_files = [self.save, self.save, self.close, self.edit_in_tiled, self.edit_table_by_hand]
        action = self.dice.choice(on_maps + on_table + on_files)
        action(self.dice.choice(self.maps))
        return action.__name__

    def any_row(self, section):
        names = [it for it in ROWS[section] if id_of(self.table.table, section, it)]
        name = self.dice.choice(names or [None])
        return name, id_of(self.table.table, section, name)

    def place(self, model):
        (unit, kind), (weapon, item), x = self.any_row("units"), self.any_row("items"), next(self.numbers)
        if not unit or self.dice.random() < 0.3:
            unit, kind, weapon = None, "sign", None
        with self.workspace.open_map(model.path).edit("Place") as tmx:
            properties = {"weapon": item} if weapon else {}
            tmx.object_layers[0].add_object(kind, (x, 32), name=f"n{x}", properties=properties)
        model.step(model.done[-1] | {f"n{x}": Placed(unit, weapon, x)})

    def move(self, model):
        document, x = self.workspace.open_map(model.path), next(self.numbers)
        for it in [it for it in document.tmx.objects if it.name][:1]:
            with document.edit("Move"):
                it.move_to((x, 32))
            model.step(model.done[-1] | {it.name: model.done[-1][it.name]._replace(x=x)})

    def remove(self, model):
        document = self.workspace.open_map(model.path)
        for it in [it for it in document.tmx.objects if it.name][-1:]:
            with document.edit("Delete"):
                it.remove()
            model.step({name: placed for name, placed in model.done[-1].items() if name != it.name})

    def undo(self, model):
        if len(model.done) > 1:
            self.workspace.open_map(model.path).undo()
            model.undone.append(model.done.pop())

    def redo(self, model):
        if model.undone:
            self.workspace.open_map(model.path).redo()
            model.done.append(model.undone.pop())

    def rename(self, _model):
        section = self.dice.choice(list(ROWS))
        # Few ids, so that rows come to take each other's.
        taken = {*getattr(self.table.table, section), *self.table.table.classes}
        free = [it for it in ("a", "b", "wolf", "imp", "mace") if it not in taken]
        if (old := self.any_row(section)[1]) and free:
            Uses.of(self.workspace, section, old).rename(self.dice.choice(free))

    def delete(self, _model):
        section = self.dice.choice(list(ROWS))
        if old := self.any_row(section)[1]:
            Uses.of(self.workspace, section, old).delete()

    def tune(self, _model):
        self.table.set(("units", "hero", "hp"), next(self.numbers), "HP")

    def undo_table(self, _model):
        self.table.undo()

    def redo_table(self, _model):
        self.table.redo()

    def save(self, _model):
        assert self.saver.save()
        self.look_at_the_disk()
        balance = Balance.load(self.table.path)
        assert balance == self.table.table
        for model in self.maps:
            model.saved = model.done[-1]
            assert found(TmxMap.load(model.path)) == expected(model.saved, balance)

    def close(self, model):
        if document := self.workspace.find_map(model.path):
            self.workspace.close_map(document)
            model.start_again()

    def edit_in_tiled(self, model):
        tmx, x = TmxMap.load(model.path), next(self.numbers)
        tmx.object_layers[0].add_object("sign", (x, 32), name=f"n{x}")
        tmx.save()
        self.look_at_the_disk()
        model.saved = model.saved | {f"n{x}": Placed(None, None, x)}
        model.start_again()

    def edit_table_by_hand(self, _model):
        self.table.path.write_bytes(self.table.path.read_bytes() + b"# A note.\n")
        self.look_at_the_disk()

    def look_at_the_disk(self):
        self.watcher.poll()
        self.watcher.poll()


@pytest.mark.parametrize("seed", range(5))
def test_no_edit_undo_save_or_reload_loses_work_or_parts_a_map_from_the_table(
    qapp, small_project, monkeypatch, seed
):
    monkeypatch.setattr("editor.dialogs.ask", lambda *_: True)  # Reload.
    session, actions = Session(small_project, seed), []
    for _ in range(80):
        actions.append(session.act())
        for model in session.dice.sample(session.maps, 1):  # Not all, or none would ever go unread.
            tmx = session.workspace.read_map(model.path)[0]
            assert found(tmx) == expected(model.done[-1], session.table.table), actions[::-1]
    session.save(None)
