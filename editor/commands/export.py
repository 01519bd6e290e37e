"""`moonspire-editor export MAP OUT.tmx|OUT.png`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.text import N_
from game.language import _

ABOUT = N_("save a map under another name, or as a picture")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help=_("a platform or battle map"))
    parser.add_argument("out", type=Path, metavar="OUT.tmx|OUT.png", help=_("the file to write"))


def run(options: Namespace) -> int:
    from common.tmx import TmxMap
    from editor.files.export import export_map

    export_map(TmxMap.load(options.map), options.out)
    return 0
