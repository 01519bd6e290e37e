"""Opening the game: at the title, on one map, or on a script to watch."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from common.errors import InputError
from common.project import Project
from common.text import msg
from game.audio import Audio
from game.hosting import fresh_seed
from game.language import _, say
from game.scene import Context
from game.screen_stack import ScreenStack
from game.screens.title import Title
from game.settings import Settings
from game.window import Window

if TYPE_CHECKING:
    from common.replay import Script
    from game.flow import Flow
    from game.render.skin import Skin


@dataclass(frozen=True, slots=True)
class Launch:
    """The command line's options."""

    project: Path | None = None
    level: Path | None = None
    seed: int | None = None
    record: Path | None = None
    watch: Path | None = None
    skin: Path | None = None
    difficulty: str | None = None


def play(launch: Launch, settings: Settings, settings_fault: InputError | None = None) -> None:
    with open_game(launch, settings) as window:
        if settings_fault:
            print(say(settings_fault), file=sys.stderr)
            window.screens.warn(_("Some options are back to their defaults"), say(settings_fault.cause))
        window.run()


@contextmanager
def open_game(launch: Launch, settings: Settings) -> Iterator[Window]:
    """The game in its window, ready to run. However it ends, the stage in play is saved and recorded."""
    if launch.record and (launch.record.is_dir() or not launch.record.parent.is_dir()):
        raise InputError(launch.record, msg("cannot be written: it must be a file in a folder that exists"))
    script = _load_script(launch.watch) if launch.watch else None
    map_file = _find_map(launch, script)
    project = Project.choose(launch.project, map_file)
    context = Context(project, Audio(project), settings, _open_skin(launch.skin) if launch.skin else None)
    screens = ScreenStack(context)
    with ExitStack() as closing:
        closing.callback(context.audio.close)
        title = None
        if map_file:
            flow = _flow(screens, launch, script)
            flow.open_map(map_file, script)
        else:
            screens.cut_to(title := Title(screens))
        window = Window(screens)
        closing.callback(window.close)
        closing.callback(screens.quit)
        window.show()
        if title:  # The rules take longer to load than the window does, so its picture goes up first.
            flow = _flow(screens, launch, None)
            for missing in flow.table.missing_files(project):
                raise missing
            flow.add_menu(title)
        flow.offer_to_record()
        yield window


def _find_map(launch: Launch, script: Script | None) -> Path | None:
    """`--level`, from here or else from the project's levels; or the map that the script names."""
    levels = Project.choose(launch.project).levels
    if launch.level:
        in_project = not launch.level.exists() and (levels / launch.level).exists()
        return levels / launch.level if in_project else launch.level
    if script is None:
        return None
    if not script.start.map:
        raise InputError(script.file, msg("this script names no map. Give one with --level"))
    return levels / script.start.map


# These three import what the title's first frame does not wait for.


def _flow(screens: ScreenStack, launch: Launch, script: Script | None) -> Flow:
    from game.flow import Flow

    seed = script.start.seed if script else fresh_seed()
    return Flow(screens, seed if launch.seed is None else launch.seed, launch.record, launch.difficulty)


def _load_script(file: Path) -> Script:
    from common.replay import Script

    return Script.load(file)


def _open_skin(folder: Path) -> Skin:
    from game.render.skin import Skin

    return Skin.announced(folder)
