"""`moonspire-editor solve MAP --out FILE [--fight] [--level N]`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.errors import InputError
from common.limits import MAX_LEVEL
from common.project import Project
from common.text import N_, msg
from editor.commands import whole_number
from game.language import _, say

ABOUT = N_("find a route to a map's goal and write it as an input script")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("map", type=Path, metavar="MAP", help=_("a platform or battle map"))
    add("--out", type=Path, metavar="FILE", required=True, help=_("the file to write"))
    add("--fight", action="store_true", help=_("keep the enemies in: survive them, and beat the boss"))
    about = _("the party's level, with its points spent evenly. Default: 1")
    add("--level", type=whole_number(1, MAX_LEVEL), default=1, metavar="N", help=about)
    add("--difficulty", default="", metavar="ID", help=_("a row of [difficulties]. Default: normal"))
    add("--project", type=Path, metavar="DIR", help=_("the folder that holds levels/ and assets/"))


def run(options: Namespace) -> int:
    from common.analysis.predictions.builds import built_party, party_at
    from common.analysis.solving import solve
    from common.balance import Balance
    from common.level import Level
    from common.replay import Start
    from editor.files.transaction import write_file

    level, project = Level.load(options.map), Project.choose(options.project, options.map)
    if options.out.resolve() == options.map.resolve():
        raise InputError(options.out, msg("this is the map itself. Choose another file for the script"))
    balance = Balance.load(project.balance_file).on(options.difficulty)
    sheets = built_party(party_at(options.level, balance), "even") if options.level > 1 else {}
    start = Start(map=project.name_of(options.map), sheets=sheets, difficulties=balance.in_force)
    answer = solve(level, balance, start, fight=options.fight)
    if not isinstance(answer, str):
        print(f"{options.map}: {say(answer)}", file=sys.stderr)
        return 1
    write_file(options.out, answer.encode())
    print(_("{map}: a route was found and written to {file}").format(map=options.map, file=options.out))
    return 0
