"""A new project, and its title and credits."""

import pytest
from PIL import Image
from PySide6.QtTest import QTest

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.identity import Identity
from common.project import Project
from common.saves import slots_of
from editor.cli import main
from editor.identity.dialog import IdentityDialog
from game.ui.emblems import LOGO_ROOM, lettered_logo

ODD_TITLES = [
    '<b>"Tom" & {Jerry}</b> %s',
    "../../etc",
    "El Faro: 灯台",
    "W" * 80,
    "a " * 40,
    "\u200b",
]


def new(folder, *options):
    assert main(["new", str(folder), *options]) == 0
    return Project.open(folder)


def test_a_blank_game_has_a_level_and_a_battle_with_no_problems(tmp_path, capsys):
    project = new(tmp_path / "The Lighthouse", "--blank")
    assert [it.name for it in project.maps()] == ["first_battle.tmx", "first_level.tmx"]
    assert Identity.of(project).title == "The Lighthouse"
    own, shipped = (Balance.load(it.balance_file) for it in (project, Project.bundled()))
    assert own.units.keys() == shipped.units.keys()
    assert own.model_copy(update={"units": shipped.units}) == shipped
    capsys.readouterr()
    assert main(["check", str(project.root)]) == 0
    assert "warning:" not in capsys.readouterr().out


def test_a_blank_game_has_none_of_moonspires_story(tmp_path):
    project, stages = (
        new(tmp_path / "mine", "--blank"),
        CampaignTable.load(Project.bundled().campaign_file).stages,
    )
    tables = sorted(project.levels.glob("*.toml"))
    assert [it.name for it in tables] == ["balance.toml", "campaign.toml"]
    text = "".join(it.read_text("utf-8") for it in (*tables, *project.maps()))
    assert not [
        it for it in ("Moonspire", "Puigdemoni", *(row.name for row in stages.values())) if it in text
    ]


def test_the_picture_of_a_dialog_has_its_room_on_a_small_screen(ui):
    dialog = IdentityDialog(ui.window, ui.assets)
    dialog.show()
    assert (
        dialog.width() >= dialog.layout().totalMinimumSize().width() > dialog.screen().size().width() * 2 / 3
    )
    dialog.reject()


def test_two_projects_of_one_title_keep_their_saves_apart(tmp_path):
    projects = [new(tmp_path / it, "--title", "Twins") for it in "ab"]
    assert len({slots_of(it, Identity.of(it).id)[0].file for it in projects}) == 2
    assert len(projects[0].maps()) == len(Project.bundled().maps())


def test_a_copy_with_no_title_is_still_moonspire(tmp_path):
    table = CampaignTable.load(new(tmp_path / "copy").campaign_file)
    assert table.id
    assert table.model_copy(update={"id": ""}) == CampaignTable.load(Project.bundled().campaign_file)


def test_too_long_a_title_is_refused_and_nothing_is_made(tmp_path, capsys):
    assert main(["new", str(tmp_path / "game"), "--blank", "--title", "x" * 81]) == 2
    assert "at most 80 letters" in capsys.readouterr().err
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("title", ODD_TITLES)
def test_any_title_is_lettered_within_the_logos_room(title):
    logo = lettered_logo(title)
    assert logo.width <= LOGO_ROOM[0]
    assert logo.height <= LOGO_ROOM[1]


def test_new_project_names_the_folder_after_the_title_and_opens_it(
    open_editor, small_project, dialogs, tmp_path
):
    def answer(dialog):
        QTest.keyClicks(dialog.title, '../<b>"Tom" & {Jerry}')
        assert dialog.picture.caption == '../<b>"Tom" & {Jerry}'
        dialog.location.setText(str(tmp_path))
        dialog.accept()

    session = open_editor(small_project.root)
    dialogs.expect(answer)
    session.new_project()
    workspace = session.ui.workspace
    assert workspace.project.root == tmp_path.resolve() / "b Tom & {Jerry}"
    assert workspace.campaign.table.game.title == '../<b>"Tom" & {Jerry}'
    assert workspace.current.path.name == "first_level.tmx"


def test_the_title_and_credits_show_as_they_are_typed_and_are_one_undo_step(ui, dialogs):
    def answer(dialog):
        editors, before = dialog.editors, dialog.picture.grab().toImage()
        editors["game", "title"].setText("The Lighthouse")
        assert dialog.picture.grab().toImage() != before
        assert campaign.table.game.title == ""
        pictures = editors["game", "picture"].list
        pictures.setCurrentIndex(pictures.findData("pictures/red.png"))
        pictures.activated.emit(pictures.currentIndex())
        assert dialog.picture.grab().toImage().pixelColor(4, 34).name() == "#ff0000"
        editors["credits", "lines"].setPlainText("Made by us\nThanks")
        dialog.accept()

    campaign, pictures = ui.workspace.campaign, ui.workspace.project.assets / "pictures"
    pictures.mkdir()
    Image.new("RGB", (48, 27), "red").save(pictures / "red.png")
    dialogs.expect(answer)
    ui.credits.trigger()
    game = campaign.table.game
    assert (game.title, game.picture, campaign.table.version) == ("The Lighthouse", "pictures/red.png", 2)
    assert campaign.table.credits.lines == ("Made by us", "Thanks")
    ui.history.undo.trigger()
    assert campaign.to_bytes() == campaign.stored


def test_a_missing_picture_and_a_letter_that_the_font_lacks_are_named(ui):
    ui.workspace.campaign.set_all({("game", "picture"): "pictures/gone.png", ("game", "title"): "Go 灯"}, "")
    dialog = IdentityDialog(ui.window, ui.assets)
    assert "gone.png" in dialog.picture.fault
    assert dialog.warning.text().endswith("灯")
