"""Times and endings in words."""

from common.analysis.bots.runs import Run
from common.balance import Balance
from common.measures import TICKS_A_SECOND
from editor.balance.wording import harm_name
from editor.playtest.player_tries import PlayerTry, Standing
from game.language import _


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def ending(run: Run, balance: Balance) -> str:
    """How and when a run that was not won came to an end."""
    cause = harm_name(run.hits[-1].source, run.hits[-1].by, balance) if run.outcome == "lost" else _("Stuck")
    return f"{cause} ({clock(run.ticks / TICKS_A_SECOND)})"


def try_ending(player_try: PlayerTry, balance: Balance) -> str:
    """How and when a player's try came to an end."""
    (outcome, length, place), trace = player_try.recording.ending, player_try.trace
    how = {
        "won": _("Won the stage"),
        "lost": _("Died") if place else _("Defeat"),
        "running": _("Left the stage"),
    }[outcome]
    if outcome == "lost" and trace and trace.last_hit:
        how = harm_name(trace.last_hit.source, trace.last_hit.by, balance)
    when = clock(length / TICKS_A_SECOND) if place else _("round {number}").format(number=length)
    return f"{how} ({when})"


def fault_of(player_try: PlayerTry) -> str:
    """Why it cannot be watched, if that is known."""
    return {
        Standing.OTHER_MAP: _("Another version of the map"),
        Standing.OTHER_TABLE: _("Another version of the table"),
        Standing.DIVERGES: _("Does not replay as recorded"),
    }.get(player_try.standing, "")
