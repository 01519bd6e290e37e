"""The kinds of asset, and those that a project has."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from common.project import Project
from common.text import N_
from game.audio import SOUND_SUFFIXES
from game.render.images import IMAGE_SUFFIXES

TILESET_SUFFIXES = (".tsx", ".tsj")


class AssetKind(Enum):
    SPRITE = N_("Sprites"), "run", ("sprites",), (".toml",)
    TILESET = N_("Tilesets"), "grid", ("tiles",), TILESET_SUFFIXES
    BACKDROP = N_("Backdrops"), "image-filter-hdr", ("backgrounds",), IMAGE_SUFFIXES
    PICTURE = N_("Pictures"), "image-outline", ("pictures", "ui"), IMAGE_SUFFIXES
    MUSIC = N_("Music"), "music", ("music",), SOUND_SUFFIXES
    SOUND = N_("Sounds"), "volume-high", ("sounds",), SOUND_SUFFIXES

    def __init__(self, title: str, icon: str, folders: tuple[str, ...], suffixes: tuple[str, ...]) -> None:
        self.title, self.icon, self.suffixes = title, icon, suffixes
        self.folders = folders
        """Under `assets/`. New files go in the first."""

    @property
    def is_audio(self) -> bool:
        return self.suffixes == SOUND_SUFFIXES

    @property
    def goes_by_path(self) -> bool:
        """Whether files name it by its path, and not by a bare name."""
        return not self.is_audio and self is not AssetKind.SPRITE


@dataclass(frozen=True, slots=True)
class Asset:
    kind: AssetKind
    file: str
    """Under `assets/`. A sprite's is its manifest."""
    path: Path
    own: bool = True
    """False for a shipped file that the project has no copy of."""

    @property
    def title(self) -> str:
        """`castle/sky` for `backgrounds/castle/sky.png`."""
        return self.file.partition("/")[2].removesuffix(self.path.suffix)

    @property
    def name(self) -> str:
        """As tables store it: `hero` or `jump` for a sprite or a sound, and else `pictures/title.png`."""
        return self.file if self.kind.goes_by_path else self.title


def assets_of(project: Project, kind: AssetKind) -> list[Asset]:
    """By name. A project's own file hides the shipped one of its name."""
    found: dict[str, Asset] = {}
    for root in dict.fromkeys((project.assets, Project.bundled().assets)):
        for folder in kind.folders:
            pattern = "[!.]*" if kind is AssetKind.SPRITE else "**/[!.]*"
            paths = (it for it in (root / folder).glob(pattern) if it.suffix.lower() in kind.suffixes)
            for path in sorted(
                filter(Path.is_file, paths), key=lambda it: kind.suffixes.index(it.suffix.lower())
            ):
                asset = Asset(kind, path.relative_to(root).as_posix(), path, root == project.assets)
                found.setdefault(asset.name.casefold() if kind.is_audio else asset.name, asset)
    return sorted(found.values(), key=lambda it: it.title.casefold())
