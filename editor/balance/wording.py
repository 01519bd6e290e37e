"""Predictions in words, for the panels and for `simulate`. It needs no Qt."""

from collections.abc import Iterable, Mapping

from common.analysis.predictions.battles import Tally, dominant_build, unused_abilities
from common.analysis.predictions.blows import Duel
from common.analysis.predictions.builds import BUILDS, Build
from common.analysis.predictions.confidence import Rate
from common.balance import Balance
from common.balance.named import NamedRow
from game.language import _, language, pick


def decimal(number: float, places: int = 1) -> str:
    text = f"{number:.{places}f}"
    return text.replace(".", ",") if language() == "es" else text


def percent(share: float) -> str:
    """Only what is certain is 0% or 100%."""
    if 1e-12 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def interval(rate: Rate) -> str:
    return f"{100 * rate.low:.0f}–{rate.high:.0%}"


def name_in(rows: Mapping[str, NamedRow], name: str) -> str:
    row = rows.get(name)
    return (row and pick(row.name, row.name_es)) or name


def blow_counts(duel: Duel) -> str:
    return " / ".join("∞" if it.blows is None else str(it.blows) for it in duel)


def build_name(build: Build, tallies: Mapping[Build, Tally]) -> str:
    return _(BUILDS[build]) if len(tallies) > 1 else _("No points")


def tally_columns() -> list[str]:
    return [_("Won"), _("95% interval"), _("Drawn"), _("Rounds"), _("Survivors")]


def tally_texts(tally: Tally) -> list[str]:
    means = (decimal(tally.mean(total)) for total in (tally.rounds, tally.survivors))
    return [percent(tally.win_rate.value), interval(tally.win_rate), percent(tally.mean(tally.draws)), *means]


def battle_flags(tallies: Mapping[Build, Tally], balance: Balance) -> list[str]:
    build = dominant_build(tallies)
    dominates = [_("{build} dominates.").format(build=_(BUILDS[build]))] if build else []
    return dominates + never_used(unused_abilities(tallies.values(), balance), balance)


def never_used(abilities: Iterable[str], balance: Balance) -> list[str]:
    names = ", ".join(name_in(balance.abilities, name) for name in abilities)
    return [_("Never used: {abilities}.").format(abilities=names)] if names else []
