"""Times and endings in words."""

from common.analysis.bots.runs import Run
from common.balance import Balance
from common.measures import TICKS_A_SECOND
from editor.balance.wording import harm_name
from game.language import _


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def ending(run: Run, balance: Balance) -> str:
    """How and when a run that was not won came to an end."""
    cause = harm_name(run.hits[-1].source, run.hits[-1].by, balance) if run.outcome == "lost" else _("Stuck")
    return f"{cause} ({clock(run.ticks / TICKS_A_SECOND)})"
