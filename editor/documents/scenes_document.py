"""`scenes.toml`, open. A project that has none gains the file with the first scene that is saved."""

from collections.abc import Mapping
from typing import Any

from common.errors import InputError
from common.limits import MAX_ROWS, MAX_SCENE_LINES
from common.story import SceneLine, SceneTable
from common.text import msg, plain_name
from common.vocabulary import SWITCHED_OFF
from editor.documents.table_document import TableDocument
from editor.documents.toml_edits import insert_table, remove_table, spelt_in
from game.language import _

_LONGEST_NAME = 60


class ScenesDocument(TableDocument[SceneTable]):
    """Each edit is one undo step, or raises `InputError` and changes nothing."""

    _schema = SceneTable
    _when_absent = b"version = 1\n"

    @property
    def table(self) -> SceneTable:
        """The last valid snapshot, which is empty if the file has been broken all along."""
        return self._valid or SceneTable(version=1)

    def free_name(self, typed: str) -> str:
        """The id for a name that no scene has."""
        name = plain_name(typed)
        if not name:
            raise InputError(None, msg("Give the scene a name."))
        if len(name) > _LONGEST_NAME or not name.isprintable():
            raise InputError(None, msg("A name is one line of at most {most} letters.", most=_LONGEST_NAME))
        if name == SWITCHED_OFF:
            raise InputError(None, msg('"{name}" means no scene. Choose another name.', name=name))
        if name in self.table.scenes:
            raise InputError(None, msg('Another scene is called "{name}". Choose another name.', name=name))
        return name

    def add_scene(self, typed: str) -> str:
        """With one blank line. Returns its id."""
        name = self.free_name(typed)
        if len(self.table.scenes) >= MAX_ROWS:
            raise InputError(None, msg("A project has at most {most} scenes.", most=MAX_ROWS))
        try:
            self.rewrite(_("New scene"), f"{self.text.rstrip()}\n\n{_blank_scene(name)}")
        except InputError:  # The file has its scenes in an inline table, which no header can add to.
            self.set_all({("scenes", name): {"lines": [{"text": ""}]}}, _("New scene"))
        return name

    def delete_scene(self, name: str) -> None:
        self.set_all({("scenes", name): None}, _("Delete {name}").format(name=name))

    def set_line(self, scene: str, at: int, line: SceneLine, *, typing: bool = False) -> None:
        """While `typing`, changes to one line merge until `finish_gesture`."""
        text = _("Change a line of {scene}").format(scene=scene)
        self.set(("scenes", scene, "lines", str(at)), _values(line), text, dragging=typing)

    def add_line(self, scene: str, after: int, line: SceneLine) -> None:
        if len(self.table.scenes[scene].lines) >= MAX_SCENE_LINES:
            raise InputError(None, msg("A scene has at most {most} lines.", most=MAX_SCENE_LINES))
        with self.edit(_("Add a line")) as toml:
            insert_table(_lines(toml, scene), after, _values(line))

    def delete_line(self, scene: str, at: int) -> None:
        with self.edit(_("Delete a line")) as toml:
            remove_table(_lines(toml, scene), at)

    def swap_lines(self, scene: str, one: int, other: int) -> None:
        lines, places = self.table.scenes[scene].lines, {one: other, other: one}
        self.set_all(
            {("scenes", scene, "lines", str(at)): _values(lines[it]) for at, it in places.items()},
            _("Move a line"),
        )


def _blank_scene(name: str) -> str:
    import tomlkit

    return f'[[scenes.{tomlkit.key(name).as_string()}.lines]]\ntext = ""\n'


def _values(line: SceneLine) -> Mapping[str, object]:
    return line.model_dump(exclude_defaults=True)


def _lines(toml: Any, scene: str) -> Any:
    return toml["scenes"][spelt_in(toml["scenes"], scene)]["lines"]
