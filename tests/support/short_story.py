"""The shipped project cut down to four stages, so that no test grows with the Story."""

import shutil

from common.project import Project

_MAPS = "cemetery", "crypt", "gate", "castle"
CAMPAIGN = """\
version = 2

[journey]
picture = "pictures/journey.png"

[stages.cemetery]
map = "cemetery.tmx"
name = "The Cemetery"
name_es = "El cementerio"

[stages.crypt]
map = "crypt.tmx"
name = "The Crypt"
name_es = "La cripta"

[stages.gate]
map = "gate.tmx"
name = "The Castle Gate"
name_es = "La puerta del castillo"

[stages.castle]
map = "castle.tmx"
name = "Moonspire Castle"
name_es = "El castillo de Moonspire"

[modes.story]
name = "Story"
name_es = "Historia"
stages = ["cemetery", "crypt", "gate", "castle"]
xp_share = 0.75
journey = true
second_difficulty = "second"

[modes.classic]
name = "Classic"
name_es = "Clásico"
stages = ["cemetery", "castle"]
levelling = false
saved = false
"""


def short_story(root):
    """With the shipped table, tiles and backdrops. The rest of the art falls back to the shipped files."""
    shipped, project = Project.bundled(), Project(root)
    for folder in ("assets/tiles", "assets/backgrounds"):
        shutil.copytree(shipped.root / folder, root / folder)
    project.levels.mkdir()
    for name in ("balance.toml", "moonspire.tiled-project", *(f"{it}.tmx" for it in _MAPS)):
        shutil.copy(shipped.levels / name, project.levels)
    project.campaign_file.write_text(CAMPAIGN, "utf-8")
    return Project.open(root)
