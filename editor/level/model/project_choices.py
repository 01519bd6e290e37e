"""The project's files and rows that a thing's property can name."""

from contextlib import suppress

from common.errors import InputError
from common.tables import Reference
from editor.forms.choices import row_names
from editor.workspace import Workspace
from game.audio import sound_names


class ProjectChoices:
    """Each list is read when it is first wanted, since a drag refreshes the inspector at every step."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._known: dict[Reference | None, dict[str, str]] = {}

    def of(self, reference: Reference | None) -> dict[str, str]:
        if reference not in self._known:
            self._known[reference] = {}
            with suppress(InputError):  # Problems lists it.
                self._known[reference] = self._read(reference)
        return self._known[reference]

    def forget(self) -> None:
        self._known.clear()

    def _read(self, reference: Reference | None) -> dict[str, str]:
        workspace, names = self._workspace, []
        match reference:
            case "stage":
                return row_names(workspace.campaign.table.stages)
            case "sprite":
                names = workspace.sprites.names()
            case "sound":
                names = sound_names(workspace.project)
            case "scene":
                names = list(workspace.scenes.table.scenes)
            case "map":
                for path in workspace.map_paths():
                    with suppress(InputError):
                        if workspace.map_document(path).mode == "battle":
                            names.append(workspace.project.name_of(path))
        return {name: name for name in names}
