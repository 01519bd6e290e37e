"""A project with one small map of each kind."""

from common.project import Project
from tests.support.battles import battle_map
from tests.support.maps import platform_map

YARD = """
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    .....S......P..............W..
    ..############........########
"""
DUEL = """
    #######
    #.....#
    #.H.W.#
    #######
"""
CAMPAIGN = """\
version = 1

[stages.yard]
map = "yard.tmx"  # Where it all begins.
name = "The Yard"

[stages.duel]
map = "duel.tmx"

[modes.story]
name = "Story"
stages = ["yard", "duel"]
"""


def furnish_levels(project):
    unused = (it for it in project.assets.glob("tiles/*") if it.stem not in ("cemetery", "crypt"))
    for path in (*project.maps(), *unused):
        path.unlink()
    for draw, picture, name in ((platform_map, YARD, "yard.tmx"), (battle_map, DUEL, "duel.tmx")):
        # As if drawn in the shipped project and copied, so that it uses the copy's tiles.
        (project.levels / name).write_bytes(draw(picture, Project.bundled().levels / name).to_bytes())
    project.campaign_file.write_text(CAMPAIGN, "utf-8")
