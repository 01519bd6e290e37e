"""The `moonspire-editor` command. Only the window imports Qt."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from editor.commands import Command, check, export, new, package, repair, simulate, solve
from game.command import VersionAction, exit_status
from game.language import LANGUAGES, _, set_language, system_language
from game.settings import load_settings

_PROGRAM = "moonspire-editor"
_COMMANDS: dict[str, Command] = {
    "new": new,
    "check": check,
    "export": export,
    "solve": solve,
    "repair": repair,
    "simulate": simulate,
    "package": package,
}


def main(arguments: Sequence[str] | None = None) -> int:
    return exit_status(lambda: _main(list(sys.argv[1:] if arguments is None else arguments)))


def _main(words: list[str]) -> int:
    set_language(load_settings()[0].language or system_language())
    chosen, words = _shared_parser().parse_known_args(words)
    if chosen.lang:
        set_language(chosen.lang)
    if words and (command := _COMMANDS.get(words[0])):
        parser = argparse.ArgumentParser(
            f"{_PROGRAM} {words[0]}", description=_(command.ABOUT), parents=[_shared_parser()]
        )
        command.add_arguments(parser)
        options = parser.parse_args(words[1:])
        return command.run(options)
    options = _window_parser().parse_args(words)
    return _open_window(options.location, options.project, options.skin)


def _shared_parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(_PROGRAM, add_help=False)
    shared.add_argument("--lang", choices=list(LANGUAGES), help=_("the language, for this run only"))
    shared.add_argument("--version", action=VersionAction, nargs=0, help=_("show the version and exit"))
    return shared


def _window_parser() -> argparse.ArgumentParser:
    commands = "".join(f"\n  {name:10}{_(command.ABOUT)}" for name, command in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        _PROGRAM,
        description=_("The level and balance editor of Moonspire."),
        epilog=_("commands, each with its own --help:") + commands,
        parents=[_shared_parser()],
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "location",
        nargs="?",
        type=Path,
        metavar="PROJECT|MAP",
        help=_("what to open. Default: the bundled project, as a template"),
    )
    add("--project", type=Path, metavar="DIR", help=_("the folder that holds levels/ and assets/"))
    add(
        "--skin", type=Path, metavar="DIR", help=_("a folder of other sprites, such as the Gothicvania packs")
    )
    return parser


def _open_window(path: Path | None, project: Path | None, skin: Path | None) -> int:
    from editor.location import Location

    location = Location.of(path, project) if path or project else None
    from editor.application import run

    return run(location, skin)
