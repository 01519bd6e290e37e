"""The project's files in memory, so that it can be saved whole if its folder is deleted or unplugged."""

from contextlib import suppress
from pathlib import Path

from common.project import Project
from editor.files.project_copy import project_files

_MOST_BYTES = 128 << 20


class Snapshot:
    def __init__(self) -> None:
        self.files: dict[Path, bytes] = {}
        """By their paths within the project, as last seen."""
        self.left_out: list[Path] = []
        """Those that there was no room for, or that could not be read."""
        self._stamps: dict[Path, tuple[int, int]] = {}

    def refresh(self, project: Project) -> None:
        """Read what has changed, `levels` and then the smallest first, unless the folder has gone."""
        paths, stamps, files, room = project_files(project), {}, {}, _MOST_BYTES
        for name, path in paths.items():
            with suppress(OSError):
                stamps[name] = (status := path.stat()).st_size, status.st_mtime_ns
        for name in sorted(stamps, key=lambda it: (it.parts[0] != "levels", stamps[it])):
            if stamps[name][0] <= room and paths[name].is_file():
                is_known = name in self.files and stamps[name] == self._stamps[name]
                with suppress(OSError):
                    files[name] = self.files[name] if is_known else paths[name].read_bytes()
                    room -= len(files[name])
        if not is_gone(project):
            self.files, self._stamps = files, stamps
            self.left_out = [name for name in paths if name not in files]


def is_gone(project: Project) -> bool:
    return not project.levels.is_dir()
