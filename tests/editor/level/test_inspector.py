from PySide6.QtCore import Qt

from common.level import is_solid
from editor.level.model.session import ToolName
from tests.support.designer import SHIFT
from tests.support.maps import shipped_balance
from tests.support.tiled import object_layer, open_text


def test_an_ability_is_one_tick_and_its_reset_gives_back_the_tables_list(arena):
    arena.click((2, 2))
    (hero,) = arena.document.selection
    hero.remove_property("habilidades")
    usual = shipped_balance().units["hero"].abilities
    assert {name for name, box in arena.field("habilidades").boxes.items() if box.isChecked()} == {*usual}
    arena.tick(arena.field("habilidades").boxes["fireball"])
    assert hero.properties["habilidades"] == ",".join([*usual, "fireball"])
    arena.form_with("habilidades").reset_buttons["habilidades"].click()
    assert "habilidades" not in hero.properties
    assert not arena.field("habilidades").boxes["fireball"].isChecked()


def test_a_unit_keeps_an_override_only_while_it_differs_from_the_table(arena):
    arena.click((2, 2))
    (hero,) = arena.document.selection
    for has_its_own in (True, False):
        arena.tick(arena.field("habilidades").boxes["fireball"])
        assert ("habilidades" in hero.properties) == has_its_own


def test_clearing_every_ability_is_not_the_same_as_inheriting(arena):
    arena.click((6, 2))
    for box in arena.field("habilidades").boxes.values():
        if box.isChecked():
            arena.tick(box)
    assert arena.document.selection[0].properties["habilidades"] == ""


def test_units_edited_together_keep_the_rest_of_their_own_values(arena):
    hero, wolf = arena.tmx.objects
    with arena.document.edit("Set up"):
        hero.set_property("habilidades", "Move, bow")
        wolf.set_property("habilidades", "firebal")
    arena.click((2, 2))
    arena.click((6, 2), SHIFT)
    boxes = arena.field("habilidades").boxes
    assert boxes["bow"].checkState() == Qt.CheckState.PartiallyChecked
    assert arena.field("hp").line.placeholderText() == "various"
    arena.tick(boxes["bow"])
    assert [it.properties["habilidades"] for it in (hero, wolf)] == ["move,bow", "firebal,bow"]
    arena.type_in("hp", "12")
    assert [it.properties["hp"] for it in (hero, wolf)] == [12, 12]
    assert arena.steps[1:] == ["Set Abilities", "Set HP"]


def test_an_inherited_value_follows_the_table_and_has_nothing_to_reset(window, meadow):
    meadow.choose("Imp")
    meadow.click((10, 15))
    window.workspace.balance.set(("units", "imp", "hp"), 8, "Tune")
    assert meadow.field("hp").line.text() == "8"
    assert meadow.form_with("hp").reset_buttons["hp"].isHidden()
    meadow.type_in("hp", "5")
    assert not meadow.form_with("hp").reset_buttons["hp"].isHidden()
    meadow.type_in("hp", "")
    assert meadow.field("hp").line.text() == "8"


def test_a_value_out_of_range_is_refused_with_its_range(meadow):
    meadow.choose("Wolf")
    meadow.click((10, 15))
    meadow.type_in("hp", "0")
    assert meadow.form_with("hp").refusal.text() == "HP: must be from 1 to 9999 HP, not 0"
    assert meadow.steps == ["Place Wolf"]


def test_letters_are_text_in_a_field_and_tools_again_after_enter(meadow):
    meadow.choose("Sign")
    meadow.click((10, 15))
    meadow.type_in("text", "Beware the pit")
    assert meadow.things("sign")[0].properties["text"] == "Beware the pit"
    assert meadow.editor.tools[ToolName.PLACE].isChecked()
    meadow.key("P")
    assert meadow.editor.tools[ToolName.PLATFORM].isChecked()


def test_the_map_and_its_layer_are_shown_when_nothing_is_selected(meadow):
    meadow.panel("layers").add_actions[0].trigger()
    menu = meadow.field("terrain").menu
    menu.activated.emit(menu.findData("solid"))
    meadow.type_in("opacity", "40%")
    meadow.type_in("parallax_x", "0.5")
    layer = meadow.document.layer
    assert (is_solid(layer), layer.opacity, layer.parallax) == (True, 0.4, (0.5, 1))
    for key, value in (("music", "crypt"), ("mode", "battle")):
        menu = meadow.field(key).menu
        menu.activated.emit(menu.findData(value))
    assert dict(meadow.tmx.properties) == {"mode": "battle", "music": "crypt"}
    assert meadow.panel("palette").things.findItems("Archer", Qt.MatchFlag.MatchExactly)


def test_other_peoples_objects_are_selected_and_moved_and_keep_their_properties(window, tmp_path):
    objects = object_layer(
        """<object id="1" name="&lt;b&gt;pond" x="8" y="8" width="16" height="8"><properties>
            <property name="depth" type="float" value="2.5"/>
            <property name="fish" type="class">
             <properties><property name="kind" value="carp"/></properties>
            </property>
           </properties><ellipse/></object>""",
        '<object id="2" x="40" y="8"><polyline points="0,0 16,16"/></object>',
        '<object id="3" x="8" y="40" width="24" height="12"><text>Hello</text></object>',
        '<object id="4" gid="1" x="48" y="48" width="8" height="8"/>',
    )
    designer = window.edit(open_text(tmp_path, objects, size=(20, 20)))
    for thing in designer.tmx.objects:
        x, y = thing.centre
        designer.drag(designer.cell_of((x, y)), designer.cell_of((x + 8, y + 4)))
        assert thing.centre == (x + 8, y + 4)
    pond = designer.tmx.objects[0]
    designer.click(designer.cell_of(pond.centre))
    assert designer.field("other fish").line.text() == "{kind: carp}"
    designer.type_in("other depth", "3")
    assert (pond.properties["depth"], pond.properties["fish"]["kind"]) == (3.0, "carp")
    assert b'name="depth" type="float"' in designer.tmx.to_bytes()
