"""The folder in which a game exported for play-testing keeps a recording of each try."""

import re
import time
from pathlib import Path
from weakref import WeakKeyDictionary

from platformdirs import user_documents_path

from common.errors import InputError
from common.files import unwritable, write_atomic
from common.identity import ENGINE, Identity
from common.limits import MAX_RECORDINGS
from common.project import Project
from common.recordings import SUFFIX, Recording
from common.replay import Script
from common.text import msg
from common.user import portable_folder
from game.scene import StageScene
from game.stages import OpenStage

_LONGEST_NAME = 40


class TryFolder:
    def __init__(self, project: Project) -> None:
        # Among the player's documents, since he has to find it to send it.
        home = portable_folder() or user_documents_path()
        self.path = home.absolute() / f"{_file_name(Identity.of(project).title) or ENGINE} play-test"
        self._files: WeakKeyDictionary[StageScene, Path] = WeakKeyDictionary()
        """A stage is left for a trigger's battle and then goes on, as the same try."""

    def keep(self, stage: OpenStage) -> None:
        """Raises `InputError` if it cannot."""
        script = stage.scene.recording()
        recording = Recording.of(stage.simulation, script)
        # The path of a map outside the game would tell of the player's own folders.
        if not Script.parse(script).lines or Path(recording.map).is_absolute():
            return
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if stage.scene not in self._files:
                self._files[stage.scene] = self._new_file(Path(recording.map).stem)
            write_atomic(self._files[stage.scene], recording.text().encode(), time.sleep)
        except OSError as error:
            raise unwritable(self.path, error) from None

    def _new_file(self, stage: str) -> Path:
        names = [it.name for it in self.path.glob(f"*{SUFFIX}")]
        if len(names) >= MAX_RECORDINGS:
            raise InputError(self.path, msg("its folder is full, with {count} recordings", count=len(names)))
        numbers = (int(found[0]) for name in names if (found := re.match("[0-9]{1,9}", name)))
        return self.path / f"{max(numbers, default=0) + 1:04} {_file_name(stage)}{SUFFIX}"


def _file_name(text: str) -> str:
    return " ".join(re.findall(r"[\w-]+", text[:_LONGEST_NAME]))
