"""The Enemies page, driven through its own widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from common.platformer.guards import GUARDS
from common.platformer.movers import MOVERS
from common.platformer.shots import SHOTS
from common.platformer.triggers import TRIGGERS
from editor.balance.tables.row_dialogs import IdDialog
from editor.preview.party_form import PartyForm
from editor.workshop.edits import Phases
from editor.workshop.page import WorkshopPage

FOE = "units", "ogre", "platform"


class Designer:
    def __init__(self, workspace, qtbot):
        self.document, self._qtbot = workspace.balance, qtbot
        self.party = PartyForm(workspace)
        self.page = WorkshopPage(workspace, self.party)
        qtbot.addWidget(self.page)
        self.page.show()
        self.forms, self.stage = self.page.forms, self.page.stage
        self.stage.pause.setChecked(True)

    @property
    def row(self):
        return self.document.table.units[self.forms.unit].platform

    def name(self, text, boss=False):
        dialog = next(it for it in self.page.findChildren(IdDialog) if it.isVisible())
        dialog.name.setText(text)
        if boss:
            dialog.boss.setChecked(True)
        dialog.accept()

    def new(self, boss=False):
        self.page.roster.new.trigger()
        self.name("Ogre", boss)
        self.forms.tabs.setCurrentIndex(1)

    def press(self, text, number=0):
        buttons = [it for card in self.forms.cards for it in card.buttons if it.toolTip() == text]
        buttons[number].click()

    def editor(self, key):
        return next(filter(None, (it.editor_of(key) for it in self.forms.cards)))

    def options(self, key):
        menu = self.editor(key).findChild(QComboBox)
        return [menu.itemData(at) for at in range(menu.count())]

    def pick(self, key, value):
        self.editor(key).findChild(QComboBox).activated.emit(self.options(key).index(value))

    def type(self, key, text):
        line = self.editor(key).findChild(QLineEdit)
        line.setText(text)
        self._qtbot.keyClick(line, Qt.Key.Key_Return)

    def bout(self, ticks=0):
        self.stage.advance(ticks)
        return self.stage.practice

    def texts(self, label):
        return [getattr(it, label).text() for it in self.forms.cards if getattr(it, label).text()]


@pytest.fixture
def designer(workspace, qtbot):
    return Designer(workspace, qtbot)


def test_a_two_phase_boss_is_made_from_nothing_and_each_change_is_undone(designer):
    document, before = designer.document, designer.document.text
    designer.new(boss=True)
    designer.pick((*FOE, "mover", "kind"), "chase")
    designer.press("Add an attack")
    designer.press("New shot…")
    designer.name("Rock")
    designer.pick(("shots", "rock", "kind"), "arc")
    designer.forms.add_phase.trigger()
    designer.press("Change in this phase", 1)
    designer.type((*FOE, "phases", "0", "attacks", "0", "count"), "3")
    first, second = designer.row.parts
    assert (first.mover.kind, second.mover.kind, second.below) == ("chase", "chase", 0.5)
    assert [(it.shot.kind, it.row.count) for it in (*first.attacks, *second.attacks)] == [
        ("arc", 1),
        ("arc", 3),
    ]
    bout = designer.bout(120)
    assert bout.phase == 1
    assert [it.shot for it in bout.seen.paths if it.born == bout.seen.paths[0].born] == ["rock"] * 3
    assert document.undo_stack.count() == 8
    for _ in range(8):
        document.undo()
    assert document.text == before
    assert designer.bout().setup.unit == designer.forms.unit != "ogre"


@pytest.mark.parametrize(
    ("key", "kinds"),
    [
        ((*FOE, "mover", "kind"), MOVERS),
        ((*FOE, "guard", "kind"), GUARDS),
        ((*FOE, "attacks", "0", "trigger"), TRIGGERS),
        (("shots", "rock", "kind"), SHOTS),
    ],
)
def test_every_registered_kind_can_be_picked_and_acts_on_the_stage(designer, key, kinds):
    designer.new()
    designer.press("Add an attack")
    designer.press("New shot…")
    designer.name("rock")
    assert designer.options(key) == list(kinds)
    for kind in reversed(kinds):
        designer.pick(key, kind)
        assert designer.document.get(key) == kind
        assert designer.bout(2).world.balance.units["ogre"].platform == designer.row


def test_a_new_kind_of_mover_starts_from_its_own_numbers(designer):
    designer.page.reveal(("units", "warden", "platform", "mover"))
    designer.pick(("units", "warden", "platform", "mover", "kind"), "charge")
    assert designer.row.mover == MOVERS["charge"]()


def test_a_mover_that_is_only_a_name_in_the_file_is_tuned(designer):
    designer.new()
    designer.document.set((*FOE, "mover"), "chase", "By hand")
    designer.type((*FOE, "mover", "speed"), "77")
    assert designer.document.get((*FOE, "mover")) == {"kind": "chase", "speed": 77}


def test_phases_play_as_they_did_when_others_are_moved_or_removed(designer):
    designer.new()
    later = [{"below": 0.25, "guard": {"kind": "front"}}, {"below": 0.5, "mover": {"kind": "hop"}}]
    designer.document.set((*FOE, "phases"), later, "By hand")
    phases = Phases(designer.document, "ogre")

    def played():
        return [(it.below, it.mover.kind, it.guard.kind) for it in designer.row.parts]

    phases.swap(0, 1)
    assert played() == [(1, "hop", "none"), (0.5, "still", "none"), (0.25, "hop", "front")]
    phases.remove(0)
    assert played() == [(1, "still", "none"), (0.25, "hop", "front")]
    phases.remove(1)
    assert designer.document.get((*FOE, "phases")) is None


def test_warnings_and_refusals_are_shown_on_their_cards(designer):
    designer.new()
    designer.press("Add an attack")
    designer.type((*FOE, "attacks", "0", "windup"), "0.1")
    (warned,) = (it for it in designer.forms.cards if it.warning.text())
    assert warned.card.key == (*FOE, "attacks", "0")
    assert "no time to react" in warned.warning.text()
    designer.pick((*FOE, "attacks", "0", "shot"), "")
    assert "needs a shot" in warned.refusal.text()
    assert designer.row.attack_rows[0].shot


def test_only_creatures_are_offered_as_an_enemys_sprite(designer):
    offered = {*designer.options(("units", "wolf", "sprite"))}
    assert {"hellhound", "skeleton"} <= offered
    assert not offered & {"potion", "effects", "door", "hero_mace"}


def test_loot_lines_are_added_and_removed(designer):
    for _ in range(2):
        designer.press("Add a line of loot")
    lines = len(designer.row.loot)
    designer.pick(("units", "wolf", "platform", "loot", str(lines - 1), "item"), "coin")
    designer.press("Remove the line", lines - 2)
    assert (len(designer.row.loot), designer.row.loot[-1].item) == (lines - 1, "coin")


def test_a_released_behaviour_is_tuned_and_the_stage_keeps_its_moment(designer):
    key = "units", "wolf", "platform", "speed"
    designer.page.reveal(key)
    before = designer.bout(30).world
    (slow,) = before.enemies
    designer.type(key, str(designer.row.speed * 2))
    world = designer.bout().world
    assert world.tick == before.tick >= 30
    assert world.enemies[0].x - slow.placement.x == pytest.approx(2 * (slow.x - slow.placement.x), rel=0.02)


def test_a_bot_goes_and_fights_an_enemy_that_stands_still(designer):
    designer.new()
    designer.stage.opponents.setCurrentIndex(designer.stage.opponents.findData("expert"))
    bout = designer.bout(400)
    assert bout.result
    assert bout.result.hp
    assert "The hero wins" in designer.stage.status.text()


def test_a_hidden_workshop_does_nothing(designer):
    bout = designer.bout()
    designer.page.hide()
    designer.document.set(("units", "wolf", "hp"), 9, "HP")
    assert not designer.stage.timer.isActive()
    assert designer.stage.practice is bout
    assert designer.editor(("units", "wolf", "hp")).findChild(QLineEdit).text() == "2"
    designer.page.show()
    assert designer.bout().world.enemies[0].placement.hp == 9


def test_undo_in_a_field_takes_back_the_edit_that_it_has_just_made(ui, qtbot):
    key = "units", "wolf", "hp"
    ui.go.to_enemy(key)
    field = ui.window.focusWidget()
    field.selectAll()
    qtbot.keyClicks(field, "7\r")
    assert ui.workspace.balance.get(key) == 7
    qtbot.keyClick(field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (ui.workspace.balance.get(key), field.text()) == (2, "2")


def test_the_window_leads_to_the_workshop_and_back_to_the_map(ui):
    ui.pages.turn_to("balance")
    ui.pages.balance.reveal(("units", "ghost", "hp"))
    ui.pages.balance.tables.workshop_action.trigger()
    assert (ui.pages.name, ui.pages.enemies.forms.unit) == ("enemies", "ghost")
    ui.pages.enemies.roster.place.trigger()
    assert (ui.pages.name, ui.level_editor.canvas.session.kind) == ("maps", "ghost")
    document = ui.workspace.current
    with document.edit("Place"):
        imp = document.tmx.objects[0].layer.add_object("imp", (64, 64))
    document.select([imp])
    ui.level_editor.inspector.workshop_button.click()
    assert (ui.pages.name, ui.pages.enemies.forms.unit) == ("enemies", "imp")


def test_a_shot_says_that_the_imp_takes_its_look_and_not_its_numbers(designer):
    designer.new()
    designer.press("Add an attack")
    notes = " ".join(it._note.text() for it in designer.forms.cards)
    assert "but not its numbers, are also used by Imp." in notes
    assert "Copy it to change it here alone" not in notes
