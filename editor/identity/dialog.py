"""File → Title and Credits."""

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QTabWidget, QWidget

from common.campaign_table import CampaignTable, Credits, GameRow
from common.identity import ENGINE, one_line
from common.limits import MAX_TITLE
from common.tables import Table
from editor import theme
from editor.assets.kinds import AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.picker import AssetPicker
from editor.dialogs import FormDialog, plain_label
from editor.forms.fields import fields_of
from editor.identity.screen_picture import ScreenPicture
from game.language import _
from game.ui.emblems import title_of, unlettered

_SECTIONS: dict[str, type[Table]] = {"game": GameRow, "credits": Credits}
_FORM_WIDTH = 400
_LINES_HEIGHT = 76
_Editor = QLineEdit | QPlainTextEdit | AssetPicker


class IdentityDialog(FormDialog):
    """Nothing in the campaign changes until Apply, which is one undo step."""

    def __init__(self, parent: QWidget, library: AssetLibrary, *, at_credits: bool = False) -> None:
        super().__init__(parent, _("Title and credits"), _("Apply"))
        self._workspace = library.workspace
        game, credits = self._workspace.campaign.table.game, self._workspace.campaign.table.credits
        picture, music = AssetKind.PICTURE, AssetKind.MUSIC
        self.editors: dict[tuple[str, str], _Editor] = {
            ("game", "title"): QLineEdit(game.title, maxLength=MAX_TITLE, placeholderText=ENGINE),
            ("game", "title_es"): QLineEdit(
                game.title_es, maxLength=MAX_TITLE, placeholderText=_("The same")
            ),
            ("game", "logo"): AssetPicker(library, picture, game.logo, _("Lettered from the title")),
            ("game", "picture"): AssetPicker(library, picture, game.picture),
            ("game", "icon"): AssetPicker(library, picture, game.icon, _("The title's initial")),
            ("game", "music"): AssetPicker(library, music, game.music, _("Silence")),
            ("credits", "lines"): _lines_editor(credits.lines),
            ("credits", "lines_es"): _lines_editor(credits.lines_es),
            ("credits", "picture"): AssetPicker(library, picture, credits.picture),
            ("credits", "music"): AssetPicker(library, music, credits.music, _("Silence")),
        }
        self._before = self._values()
        self.tabs = QTabWidget()
        self.tabs.setMinimumWidth(_FORM_WIDTH)
        self.tabs.addTab(self._page("game"), _("Title screen"))
        self.tabs.addTab(self._page("credits"), _("Credits"))
        self.picture = ScreenPicture()
        self.warning = plain_label(wrap=True)
        self.warning.setStyleSheet(f"color: {theme.WARNING.name()}")
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(self.tabs, 1)
        row.addWidget(self.picture)
        self.form.addRow(row)
        self.form.addRow(self.warning)
        self.tabs.setCurrentIndex(at_credits)
        self.tabs.currentChanged.connect(self._show)
        self._show()
        self.editors[("credits", "lines") if at_credits else ("game", "title")].setFocus()

    def apply(self) -> None:
        if changed := {key: it for key, it in self._values().items() if it != self._before[key]}:
            self._workspace.campaign.set_all(changed, _("Change the title and credits"))

    def _page(self, section: str) -> QWidget:
        page, fields = QWidget(), fields_of(_SECTIONS[section])
        form = QFormLayout(page, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setContentsMargins(0, 12, 0, 0)
        for (home, key), editor in self.editors.items():
            if home == section:
                form.addRow(fields[key].title, editor)
                editor.setToolTip(fields[key].tooltip)
                (editor.chosen if isinstance(editor, AssetPicker) else editor.textChanged).connect(self._show)
        return page

    def _values(self) -> dict[tuple[str, ...], object]:
        return {key: _value_of(editor) for key, editor in self.editors.items()}

    def _draft(self) -> CampaignTable:
        values = self._values().items()
        rows = {
            section: row.model_validate({key: it for (home, key), it in values if home == section})
            for section, row in _SECTIONS.items()
        }
        return self._workspace.campaign.table.model_copy(update=rows)

    def _show(self) -> None:
        draft = self._draft()
        show = self.picture.show_ending if self.tabs.currentIndex() else self.picture.show_title
        show(self._workspace.project, draft)
        lacking = "" if draft.game.logo else " ".join(unlettered(title_of(draft.identity)))
        words = _("The font lacks these letters, so the logo leaves them out. Import a logo: {letters}")
        self.warning.setText(words.format(letters=lacking))
        self.form.setRowVisible(self.warning, bool(lacking))


def _lines_editor(lines: tuple[str, ...]) -> QPlainTextEdit:
    editor = QPlainTextEdit("\n".join(lines), tabChangesFocus=True)
    editor.setFixedHeight(_LINES_HEIGHT)
    return editor


def _value_of(editor: _Editor) -> object:
    if isinstance(editor, QLineEdit):
        return one_line(editor.text())[:MAX_TITLE]
    return editor.value if isinstance(editor, AssetPicker) else editor.toPlainText().strip().splitlines()
