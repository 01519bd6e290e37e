"""`moonspire-editor repair MAP --out OUT.tmx`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.errors import InputError
from common.project import Project
from common.text import N_, Message, msg
from game.language import _, say

ABOUT = N_("mend what the hero cannot reach or leave, with the smallest fix found")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("map", type=Path, metavar="MAP", help=_("a platform map"))
    add("--out", type=Path, metavar="OUT.tmx", required=True, help=_("the file to write"))
    add("--project", type=Path, metavar="DIR", help=_("the folder that holds levels/ and assets/"))


def run(options: Namespace) -> int:
    from common.analysis.repair.mending import mend
    from common.balance import Balance
    from common.level import open_map
    from editor.files.export import export_map

    tmx, project = open_map(options.map), Project.choose(options.project, options.map)
    if options.out.suffix.lower() != ".tmx":
        raise InputError(options.out, msg("the name of a map must end in .tmx"))
    if options.out.resolve() == options.map.resolve():
        raise InputError(options.out, msg("this is the map itself. Choose another file for the repaired map"))
    outcome = mend(tmx, Balance.load(project.balance_file), project.tilesets())
    if isinstance(outcome, Message):
        print(f"{options.map}: {say(outcome)}", file=sys.stderr)
        return 1
    if outcome.made or not outcome.left:
        export_map(tmx, options.out)
    for flaw, repair in outcome.made:
        print(f"{options.map}: {say(flaw)}: {say(repair.summary)}")
    for flaw in outcome.left:
        print(f"{options.map}: {say(flaw)}:", _("no fix was found"), file=sys.stderr)
    if outcome.made:
        print(_("{map}: repaired and written to {file}").format(map=options.map, file=options.out))
    elif not outcome.left:
        print(_("{map}: nothing to repair, so {file} is a copy").format(map=options.map, file=options.out))
    return 1 if outcome.left and not outcome.made else 0
