"""A project: a folder that holds `levels/` and `assets/`."""

from dataclasses import dataclass
from pathlib import Path

from common.errors import InputError
from common.text import msg


@dataclass(frozen=True, slots=True)
class Project:
    root: Path

    @classmethod
    def open(cls, folder: Path) -> "Project":
        if not _is_project(folder):
            raise InputError(folder, msg('not a project: it needs the folders "levels" and "assets"'))
        return cls(folder.resolve())

    @classmethod
    def bundled(cls) -> "Project":
        """The shipped game: inside the package when installed from a wheel, else the checkout."""
        package = Path(__file__).resolve().parent
        packed = package / "_bundled"
        return cls(packed if packed.is_dir() else package.parent)

    @classmethod
    def of_map(cls, path: Path) -> "Project":
        """The nearest project above a map, else the bundled one."""
        root = next(filter(_is_project, path.resolve().parents), None)
        return cls(root) if root else cls.bundled()

    @classmethod
    def choose(cls, folder: Path | None, map_path: Path | None = None) -> "Project":
        """The project that a command means: `--project`, else the map's, else the bundled one."""
        if folder:
            return cls.open(folder)
        return cls.of_map(map_path) if map_path else cls.bundled()

    @property
    def is_bundled(self) -> bool:
        return self == self.bundled()

    @property
    def levels(self) -> Path:
        return self.root / "levels"

    @property
    def assets(self) -> Path:
        return self.root / "assets"

    @property
    def balance_file(self) -> Path:
        return self.levels / "balance.toml"

    @property
    def campaign_file(self) -> Path:
        return self.levels / "campaign.toml"

    @property
    def scenes_file(self) -> Path:
        return self.levels / "scenes.toml"

    @property
    def targets_file(self) -> Path:
        return self.levels / "targets.toml"

    @property
    def play_test_file(self) -> Path:
        """Only a game that was exported for play-testing has it."""
        return self.root / "play-test"

    def asset(self, name: str) -> Path:
        """A file under `assets/`: the project's own if it has one, else the shipped one."""
        own = self.assets / name
        return own if own.exists() else self.bundled().assets / name

    def tilesets(self) -> list[Path]:
        return sorted(it for it in self.asset("tiles").glob("*") if it.suffix.lower() in (".tsx", ".tsj"))

    def name_of(self, map_path: Path) -> str:
        """How files refer to a map: `levels / name` finds it, inside the project or not."""
        path = map_path.resolve()
        return (path.relative_to(self.levels) if path.is_relative_to(self.levels) else path).as_posix()

    def maps(self) -> list[Path]:
        # Not hidden files: macOS leaves a `._name.tmx` beside each map that it copies to a stick or a share.
        return sorted(path for path in self.levels.rglob("[!.]*") if path.suffix.lower() == ".tmx")


def _is_project(folder: Path) -> bool:
    return (folder / "levels").is_dir() and (folder / "assets").is_dir()
