"""`moonspire-editor new DIR`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.text import N_
from game.language import _

ABOUT = N_("make a project to start from: a copy of the bundled one, or a blank game")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help=_("a new or empty folder"))
    parser.add_argument("--blank", action="store_true", help=_("start with one small level and one battle"))
    parser.add_argument("--title", default="", metavar="TEXT", help=_("the game's title"))


def run(options: Namespace) -> int:
    from editor.identity.new_project import new_project

    project = new_project(options.folder, blank=options.blank, title=options.title)
    print(_("Made a project in {folder}").format(folder=project.root))
    return 0
