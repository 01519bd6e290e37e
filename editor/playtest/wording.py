"""Bots' play in words. It needs no Qt."""

from common.analysis.bots.runs import Run
from common.balance import Balance
from common.events import VOID
from common.measures import TICKS_A_SECOND
from common.text import N_
from editor.balance.wording import name_in
from game.language import _

_HARMS = {
    "touch": N_("touch"),
    "skull": N_("skull"),
    "fireball": N_("fireball"),
    "column": N_("column"),
    "breath": N_("breath"),
}


def harm_name(source: str, by: str, balance: Balance) -> str:
    return _("The void") if source == VOID else f"{name_in(balance.units, source)}: {_(_HARMS[by])}"


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def ending(run: Run, balance: Balance) -> str:
    """How and when a run that was not won came to an end."""
    cause = harm_name(run.hits[-1].source, run.hits[-1].by, balance) if run.outcome == "lost" else _("Stuck")
    return f"{cause} ({clock(run.ticks / TICKS_A_SECOND)})"
