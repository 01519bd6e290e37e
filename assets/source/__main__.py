"""Redraws all the art and sound in assets/: `python -m assets.source`."""

from pathlib import Path

from assets.source import actors, places, sound

_ASSETS = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    for make in (actors.draw_all, places.draw_all, sound.compose_all):
        print(f"Running {make.__module__}")
        make(_ASSETS)
