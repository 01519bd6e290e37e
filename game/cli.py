"""The `moonspire` command. It imports pygame and the rules only once it knows that it needs them."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from common.errors import InputError
from common.identity import exported_game
from game.command import VersionAction, exit_status
from game.language import LANGUAGES, _, pick, set_language, system_language
from game.settings import Settings, load_settings


def main(arguments: Sequence[str] | None = None) -> int:
    return exit_status(lambda: _main(arguments))


def _main(arguments: Sequence[str] | None) -> None:
    settings, settings_fault = load_settings()
    set_language(settings.language or system_language())
    options = _parser().parse_args(arguments)
    if options.lang:
        set_language(options.lang)
    if options.command:
        _run(options)
    else:
        _play(options, settings, settings_fault)


def _run(options: argparse.Namespace) -> None:
    from game.run import run

    run(options)


def _play(options: argparse.Namespace, settings: Settings, settings_fault: InputError | None) -> None:
    from game.launch import Launch, play

    launch = Launch(
        options.project,
        options.level,
        options.seed,
        options.record,
        options.watch,
        options.skin,
        options.difficulty,
    )
    play(launch, settings, settings_fault)


def _parser() -> argparse.ArgumentParser:
    program, about = "moonspire", _("A gothic platformer with turn-based battles.")
    if game := exported_game():
        program, about = Path(sys.argv[0]).stem, pick(game.title, game.title_es).replace("%(", "% (")
    parser = argparse.ArgumentParser(program, description=about)
    parser.add_argument("--level", type=Path, metavar="MAP", help=_("play this one map, without saving"))
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help=_("write the last stage played as an input script")
    )
    parser.add_argument("--watch", type=Path, metavar="FILE", help=_("watch an input script play"))
    _add_shared(parser, None)

    about = _("play an input script with no window, and print its events as JSON")
    run = parser.add_subparsers(dest="command", metavar="[run]").add_parser(
        "run", prog=f"{program} run", help=about, description=about
    )
    run.add_argument("map", type=Path, metavar="MAP", help=_("a platform or battle map"))
    run.add_argument("--inputs", type=Path, metavar="FILE", required=True, help=_("the input script"))
    run.add_argument("--points", metavar="hp=1,atk=2,def=0,spd=0", help=_("attribute points, earned or not"))
    run.add_argument("--peaceful", action="store_true", help=_("leave the enemies out"))
    run.add_argument("--screenshot", type=Path, metavar="PNG", help=_("save a picture of the last moment"))
    _add_shared(run, argparse.SUPPRESS)  # So that these may also come before `run`.
    return parser


def _add_shared(parser: argparse.ArgumentParser, default: str | None) -> None:
    add = partial(parser.add_argument, default=default)
    add("--version", action=VersionAction, nargs=0, help=_("show the version and exit"))
    add("--project", type=Path, metavar="DIR", help=_("the folder that holds levels/ and assets/"))
    add("--seed", type=int, metavar="N", help=_("fix the random rolls"))
    add("--difficulty", metavar="ID", help=_("a row of the table's difficulties, such as easy or hard"))
    add("--lang", choices=list(LANGUAGES), help=_("the language, for this run only"))
    add(
        "--skin", type=Path, metavar="DIR", help=_("a folder of other sprites, such as the Gothicvania packs")
    )
