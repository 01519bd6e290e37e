"""The campaign's graph, as a designer uses it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from common.campaign import Campaign
from common.campaign_table import CampaignTable
from common.tmx import Box
from editor.campaign_edits import move_mode
from editor.stages.graph import Kind, Way
from tests.support.editor_user import fill_in

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def page(small_project, open_editor):
    (small_project.levels / "secret.tmx").write_bytes((small_project.levels / "yard.tmx").read_bytes())
    small_project.scenes_file.write_text('version = 1\n[[scenes.arrival.lines]]\ntext = "At last"')
    ui = open_editor(small_project.root).ui
    ui.pages.turn_to("campaign")
    ui.pages.campaign.ui = ui
    return ui.pages.campaign


def settle(page):
    page.summaries.finish()
    page.refresh()
    return page.view.graph


def centre(page, title):
    return next(it.box.center() for it in settle(page).cards.values() if it.title == title)


def click(page, title):
    QTest.mouseClick(page.view, LEFT, pos=centre(page, title))


def drag(page, title, below):
    start, end = centre(page, title), centre(page, below) + QPoint(0, 15)
    QTest.mousePress(page.view, LEFT, pos=start)
    QTest.mouseMove(page.view, end)
    QTest.mouseRelease(page.view, LEFT, pos=end)


def choose(page, key, value):
    menu = page.details.form.editors[key].menu
    assert menu.findData(value) >= 0
    menu.activated.emit(menu.findData(value))


def type_in(page, key, text):
    line = page.details.form.editors[key].line
    line.setText(text)
    QTest.keyClick(line, Qt.Key.Key_Return)


def table(page):
    return page.ui.workspace.campaign.table


def arrows(page, way):
    graph = settle(page)
    return [(graph.cards[a].title, graph.cards[b].title) for a, b, it in graph.arrows if it is way]


def undo_all(page):
    while page.ui.history.undo.isEnabled():
        page.ui.history.undo.trigger()
    return not page.ui.workspace.unsaved() and table(page) == page.ui.workspace.campaign.saved_table


def test_dragging_adds_reorders_and_removes_stages(page):
    drag(page, "secret", below="The Yard")
    assert table(page).modes["story"].stages == ("yard", "secret", "duel")
    drag(page, "The Yard", below="duel")
    assert table(page).modes["story"].stages == ("secret", "duel", "yard")
    drag(page, "duel", below="Other maps")
    assert arrows(page, Way.NEXT) == [("Story", "secret"), ("secret", "The Yard"), ("The Yard", "The End")]
    assert undo_all(page)


def test_a_mode_is_added_renamed_moved_and_deleted(page, dialogs):
    dialogs.expect(fill_in(name="Boss Rush"))
    page.commands.new_mode.trigger()
    type_in(page, "name", "story")
    assert 'Another mode is called "story"' in page.details.form.refusal.text()
    type_in(page, "name", "<i>Rush</i>")
    page.commands.earlier.trigger()
    assert [(key, it.name) for key, it in table(page).modes.items()] == [
        ("boss_rush", "<i>Rush</i>"),
        ("story", "Story"),
    ]
    dialogs.expect("Delete")
    page.commands.delete_mode.trigger()
    assert (list(table(page).modes), settle(page) and page.view.chosen) == (["story"], None)
    assert undo_all(page)


def test_a_moved_mode_keeps_its_comments_and_scenes(workspace):
    campaign = workspace.campaign
    campaign.set(("modes", "story", "scenes", "crypt", "before"), "arrival", "")
    before = campaign.table, sorted(campaign.text.split())
    move_mode(workspace, "story", 1)
    assert list(campaign.table.modes) == ["classic", "story"]
    assert (campaign.table, sorted(campaign.text.split())) == before


def test_a_mode_whose_sections_are_scattered_still_moves(workspace):
    campaign = workspace.campaign
    campaign.load(campaign.to_bytes() + b'[modes.story.scenes.crypt]\nbefore = "arrival"\n')
    before = campaign.table
    move_mode(workspace, "story", 1)
    assert (list(campaign.table.modes), campaign.table) == (["classic", "story"], before)


def test_a_scene_is_attached_opened_and_taken_off(page, qtbot):
    click(page, "duel")
    choose(page, "before", "arrival")
    assert {("The Yard", "arrival"), ("arrival", "duel")} < set(arrows(page, Way.NEXT))
    assert (
        CampaignTable.parse(page.ui.workspace.campaign.text).modes["story"].scenes_of("duel").before
        == "arrival"
    )
    with qtbot.waitSignal(page.scene_opened) as opened:
        QTest.mouseDClick(page.view, LEFT, pos=centre(page, "arrival"))
    assert opened.args == ["arrival"]
    click(page, "arrival")
    page.commands.remove.trigger()
    assert "scenes" not in page.ui.workspace.campaign.text


def test_a_second_exit_is_drawn_as_the_game_follows_it(page):
    click(page, "secret")
    type_in(page, "name", "The Cellar")
    click(page, "The Yard")
    choose(page, "exit 1", "secret")
    campaign, played = Campaign.begin(table(page), "story"), []
    for way_out in ("secret", ""):
        start = campaign.stage.name
        campaign.win_stage(way_out)
        played.append((start, campaign.stage.name))
    assert arrows(page, Way.EXIT) + arrows(page, Way.RETURN) == played
    assert Kind.SPARE_MAP not in {it.kind for it in page.view.graph.cards}
    assert undo_all(page)
    assert arrows(page, Way.EXIT) == []


def test_the_keys_choose_a_stage_and_open_its_map(page):
    settle(page)
    for key in (*[Qt.Key.Key_Down] * 3, Qt.Key.Key_Return):
        QTest.keyClick(page.view, key)
    assert (page.ui.pages.name, page.ui.workspace.current.path.name) == ("maps", "duel.tmx")


def test_a_map_that_is_missing_or_broken_is_marked(page, small_project):
    (small_project.levels / "duel.tmx").unlink()
    (small_project.levels / "secret.tmx").write_text("<map")
    page.ui.workspace.forget_files()
    page.ui.checker.finish()
    settle(page)
    assert {"duel.tmx", "secret.tmx"} <= {it.path.name for it in page.view.faults}


def test_deleting_a_map_lists_its_uses_first(page, dialogs):
    click(page, "The Yard")
    choose(page, "exit 1", "duel")
    click(page, "duel")
    dialogs.expect("Cancel", "Delete")
    page.commands.delete_map.trigger()
    assert "Story: stage 2" in dialogs.said[0]
    assert "yard.tmx: object" in dialogs.said[0]
    assert "duel" in table(page).stages
    page.commands.delete_map.trigger()
    assert "duel" not in [it.title for it in settle(page).cards.values()]


def test_a_stage_is_dragged_on_the_journeys_map_as_one_undo_step(page):
    settle(page)
    page.show_journey.trigger()
    view, campaign = page.journey.view, page.ui.workspace.campaign
    view.resize(960, 540)
    stage, _row, automatic, *_rest = view.stops[0]
    QTest.mousePress(view, LEFT, pos=view.point_of(automatic).toPoint())
    for place in ((150, 90), (200, 260)):
        QTest.mouseMove(view, end := view.point_of(place).toPoint())
    QTest.mouseRelease(view, LEFT, pos=end)
    assert (table(page).stages[stage].place, page.view.chosen.stage) == ((200, 200), stage)
    QTest.keyClick(view, Qt.Key.Key_Up)
    assert CampaignTable.parse(campaign.text).stages[stage].place == (200, 199)
    QTest.keyClick(view, Qt.Key.Key_Delete)
    settle(page)
    assert view.stops[0].place == automatic
    for place in ((200, 199), (200, 200), None):
        page.ui.history.undo.trigger()
        assert table(page).stages[stage].place == place


def test_a_rounds_scene_hangs_from_its_battle_even_if_a_trigger_starts_that(page):
    workspace = page.ui.workspace
    with workspace.open_map(workspace.project.levels / "duel.tmx").edit("Add") as tmx:
        tmx.set_property("scene_2", "Arrival")
    duel = next(card.title for it, card in settle(page).cards.items() if it.stage == "duel")
    assert arrows(page, Way.TRIGGER) == [(duel, "arrival")]
    workspace.campaign.set(("modes", "story", "stages"), ["yard"], "Remove")
    with workspace.open_map(workspace.project.levels / "yard.tmx").edit("Add") as tmx:
        tmx.object_layers[0].add_object("trigger", Box(0, 0, 16, 16), properties={"battle": "duel.tmx"})
    assert [end for _start, end in arrows(page, Way.TRIGGER)] == [duel, "arrival"]
    assert not arrows(page, Way.RETURN)


def test_a_battle_in_no_mode_is_given_the_partys_level_for_skirmish(page, small_project):
    (small_project.levels / "spare.tmx").write_bytes((small_project.levels / "duel.tmx").read_bytes())
    page.summaries.start()
    click(page, "spare")
    type_in(page, "party_level", "4")
    assert (table(page).stages["spare"].map, table(page).stages["spare"].party_level) == ("spare.tmx", 4)
    page.ui.history.undo.trigger()
    assert "spare" not in table(page).stages
