import pytest
from PySide6.QtCore import QLocale, Qt

from common.balance.abilities import AbilityRow
from common.balance.named import NamedRow
from common.balance.units import UnitRow
from common.errors import InputError
from common.platformer.behaviours.wolf import WolfRow
from common.vocabulary import BattleProperties
from editor.forms.choices import Choices
from editor.forms.editors import editor_for
from editor.forms.fields import Field, Kind
from editor.forms.numbers import read_number, show_number
from tests.support.maps import shipped_balance


def field(table, key):
    return next(it for it in Field.all(table) if it.key == key)


@pytest.fixture
def locale():
    before = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("name", "typed", "number"),
    [
        ("es_ES", "1,5", 1.5),
        ("es_ES", "1.5", 1.5),
        ("es_ES", "0.125", 0.125),
        ("es_ES", "1.500", 1500),
        ("fr_FR", "1 500,5", 1500.5),
        ("es_ES", "1.500,25", 1500.25),
        ("en_GB", "1,500", 1500),
        ("en_GB", "1,5", 1.5),
        ("en_GB", "0,125", 0.125),
        ("en_GB", " −2 ", -2),
        ("en_GB", "1,2,3", None),
        ("en_GB", "inf", None),
        ("en_GB", "", None),
    ],
)
def test_numbers_are_read_in_the_users_locale(locale, name, typed, number):
    locale(name)
    assert read_number(typed) == number


@pytest.mark.parametrize("name", ["es_ES", "en_GB", "fr_FR", "de_CH"])
def test_a_number_reads_back_as_it_was_shown(locale, name):
    locale(name)
    numbers = [0, 0.1, 0.125, 1.125, -3.5, 1500, 1_000_000]
    assert [read_number(show_number(it)) for it in numbers] == numbers


@pytest.mark.parametrize("typed", ["10%", "10 %", "10"])
def test_a_chance_is_typed_as_a_percentage(typed):
    assert field(WolfRow, "drop_chance").read(typed) == 0.1


@pytest.mark.parametrize(
    ("key", "typed", "cause"),
    [
        ("drop_chance", "150%", "must be from 0 to 100 %, not 150%"),
        ("width", "2.5", 'must be a whole number, not "2.5"'),
        ("width", "10%", 'must be a number, not "10%"'),
        ("speed", "", 'must be a number, not ""'),
    ],
)
def test_a_refusal_says_what_is_allowed(key, typed, cause):
    with pytest.raises(InputError) as refusal:
        field(WolfRow, key).read(typed)
    assert str(refusal.value) == cause


def test_a_unit_may_be_typed_after_its_number():
    assert field(WolfRow, "speed").read("90 px/s") == 90


def test_each_column_gets_the_editor_and_choices_of_its_type():
    choices = Choices(shipped_balance())
    assert field(UnitRow, "party").kind is Kind.FLAG
    assert field(UnitRow, "battle_hp").optional
    assert choices.of(field(BattleProperties, "team")) == {"ally": "Ally", "enemy": "Enemy"}
    assert (field(AbilityRow, "ignores").kind, field(AbilityRow, "summons").kind) == (
        Kind.SOME_OF,
        Kind.ONE_OF,
    )
    assert list(choices.of(field(UnitRow, "abilities"))) == list(shipped_balance().abilities)


def test_the_arrows_step_within_the_range(qtbot):
    editor, edits = editor_for(field(WolfRow, "drop_chance"), {}), []
    qtbot.addWidget(editor)
    editor.edited.connect(edits.append)
    editor.show_values([0.98])
    for _ in range(4):
        qtbot.keyClick(editor.focusProxy(), Qt.Key.Key_Up)
    assert edits == [0.99, 1]


def test_text_keeps_its_line_breaks_through_an_edit(qtbot):
    editor, edits = editor_for(field(NamedRow, "name"), {}), []
    qtbot.addWidget(editor)
    editor.edited.connect(edits.append)
    editor.show_values(["Turn\nback"])
    for key in (Qt.Key.Key_End, "!", Qt.Key.Key_Return):
        qtbot.keyClick(editor.line, key)
    assert edits == ["Turn\nback!"]
