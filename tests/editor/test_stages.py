import shutil
import subprocess

import pytest
import pytmx
from PySide6.QtCore import Qt

from common.analysis.checks import map_problems
from common.campaign_table import CampaignTable
from common.level import Level
from common.platformer.script import Playback
from common.platformer.world import World
from common.project import Project
from common.replay import Script
from common.tmx import TmxMap
from editor.campaign_edits import spare_id
from editor.problems.art import ArtCheck
from editor.stages.dialogs import ModeXpDialog
from editor.stages.starter_maps import LEAST_SIZE, LOOKS, starter_map
from tests.support.editor_user import fill_in
from tests.support.maps import shipped_balance


@pytest.fixture(params=LOOKS)
def starter(project, request):
    look = request.param
    tmx = starter_map(
        project, shipped_balance(), project.levels / "new.tmx", look, LEAST_SIZE[LOOKS[look].mode]
    )
    tmx.save()
    return tmx


def test_a_new_map_is_playable_and_plain_pytmx_reads_it(project, starter):
    level = Level.of(starter)
    assert map_problems(starter, level, shipped_balance(), ArtCheck(project)) == []
    if level.mode == "platform":
        world = World(level, shipped_balance())
        list(Playback(Script.parse("600 right")).play(world))
        assert world.outcome == "won"
    theirs = pytmx.TiledMap(str(starter.path))
    assert [(it.type, it.x, it.y) for it in theirs.objects] == [(it.kind, *it.feet) for it in starter.objects]
    for layer in starter.tile_layers:
        rows = theirs.get_layer_by_name(layer.name).data
        assert [[theirs.tiledgidmap.get(gid, 0) for gid in row] for row in rows] == layer.gids.tolist()


def test_every_shipped_map_has_its_look_on_offer():
    for path in Project.bundled().maps():
        tmx = TmxMap.load(path)
        looks = [LOOKS[it.path.stem].mode for it in tmx.tilesets if it.path.stem in LOOKS]
        assert Level.of(tmx).mode in looks, path.name


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_a_new_map_opens_in_tiled(starter):
    out = starter.path.with_name("out.tmx")
    subprocess.run(["tiled", "--export-map", "tmx", starter.path, out], check=True, capture_output=True)
    theirs, ours = Level.load(out), Level.of(starter)
    assert theirs.things == ours.things
    assert [it.gids.tolist() for it in TmxMap.load(out).tile_layers] == [
        it.gids.tolist() for it in starter.tile_layers
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("El Paso Añil", "el_paso_anil"), ("../..", "stage"), ("Yard", "yard_2"), ("NUL", "nul_2")],
)
def test_any_name_gives_a_safe_and_unused_file_name(name, expected):
    assert spare_id(name, {"yard"}) == expected


def story(ui):
    return list(ui.workspace.campaign.table.modes["story"].stages)


def click_stage(qtbot, ui, title):
    ui.stages.refresh()
    tree = ui.stages.tree
    item = tree.findItems(title, Qt.MatchFlag.MatchRecursive)[0]
    qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.visualItemRect(item).center())
    return item


def test_a_new_level_joins_the_story_and_plays_before_it_is_saved(ui, dialogs):
    dialogs.expect(fill_in(name="<b>El Paso</b>"))
    ui.makers[0].trigger()
    workspace = ui.workspace
    ui.checker.finish()
    ui.play()
    assert (ui.checker.problems, ui.preview.run.document) == ([], workspace.current)
    assert not workspace.current.path.exists()
    ui.saver.save()
    table = CampaignTable.load(workspace.campaign.path)
    last = table.stages[table.modes["story"].stages[-1]]
    assert (last.name, workspace.project.levels / last.map) == ("<b>El Paso</b>", workspace.current.path)
    assert table.missing_files(workspace.project) == []


def test_discarding_a_new_map_takes_its_stage_away(ui, dialogs):
    dialogs.expect(fill_in(name="Arena"), "Discard")
    ui.makers[1].trigger()
    assert story(ui) == ["yard", "duel", "arena"]
    ui.tabs.close_map(ui.workspace.current)
    assert ui.workspace.campaign.table == ui.workspace.campaign.saved_table


def test_stages_are_ordered_renamed_removed_and_added_and_it_all_undoes(ui, dialogs, qtbot):
    campaign = ui.workspace.campaign
    click_stage(qtbot, ui, "duel")
    assert ui.workspace.current.path.name == "duel.tmx"
    ui.stages.up.trigger()
    assert story(ui) == ["duel", "yard"]
    ui.stages.refresh()
    dialogs.expect(fill_in(name="The Duel", name_es="El duelo"))
    ui.stages.rename.trigger()
    assert campaign.table.stages["duel"].name_es == "El duelo"
    ui.stages.remove.trigger()
    assert story(ui) == ["yard"]
    assert click_stage(qtbot, ui, "The Duel").parent().text(0) == "Other maps"
    ui.stages.tree.dropped.emit(ui.stages.tree.topLevelItem(0).child(0), True)
    assert story(ui) == ["yard", "duel"]
    assert "# Where it all begins." in campaign.text
    for _step in range(4):
        ui.history.undo.trigger()
    assert campaign.to_bytes() == campaign.stored


def test_a_modes_xp_share_is_set_as_a_percentage(workspace):
    dialog = ModeXpDialog(None, workspace, "story")
    dialog.share.setValue(35)
    dialog.accept()
    assert workspace.campaign.table.modes["story"].xp_share == 0.35
