"""The public names of `common` beyond those of version 1.0.0, which all stay where they were.

A name that is neither here nor from that version may change in any release.
"""

from common.kept import Kept
from common.platformer.buttons import Buttons
from common.platformer.events import SignalChanged, Triggered
from common.platformer.progress import Progress
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.platformer.step import advance

__all__ = [
    "Buttons",
    "Kept",
    "Progress",
    "SignalChanged",
    "Stage",
    "StageState",
    "Stance",
    "Triggered",
    "advance",
]
