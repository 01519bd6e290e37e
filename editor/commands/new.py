"""`moonspire-editor new DIR`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.project import Project
from common.text import N_
from game.language import _

ABOUT = N_("make a project to start from: a copy of the bundled one")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help=_("a new or empty folder"))


def run(options: Namespace) -> int:
    from editor.files.project_copy import copy_project

    project = copy_project(Project.bundled(), options.folder)
    print(_("Made a project in {folder}").format(folder=project.root))
    return 0
