"""Redraws the art and sound in assets/: `python -m assets.source [NAME...]`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from assets.source import actors, places, sound

MAKERS = actors.MAKERS | places.MAKERS | sound.MAKERS
"""What writes each asset into a folder laid out like `assets/`, by the asset's `folder/name`."""

_ASSETS = Path(__file__).resolve().parent.parent


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source", description="Redraw the art and sound.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="sprites/key, key or sprites; default: all")
    parser.add_argument("--out", type=Path, default=_ASSETS, help="write here instead of in assets/")
    options = parser.parse_args(arguments)
    for name in options.names:
        if not _called(name):
            parser.error(f'no asset "{name}". The names are:\n{_listing()}')
    for asset in dict.fromkeys(asset for name in options.names for asset in _called(name)) or MAKERS:
        print(asset)
        MAKERS[asset](options.out)


def _called(name: str) -> list[str]:
    return [asset for asset in MAKERS if name in (asset, *asset.split("/"))]


def _listing() -> str:
    folders: dict[str, list[str]] = {}
    for folder, name in sorted(asset.split("/") for asset in MAKERS):
        folders.setdefault(folder, []).append(name)
    return "\n".join(f"  {folder}/  {' '.join(names)}" for folder, names in folders.items())


if __name__ == "__main__":
    main()
