"""Playthroughs' figures in words, for the panels and for `simulate`. It needs no Qt."""

from math import isfinite
from typing import Literal

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.confidence import Mean, Rate
from common.analysis.predictions.playthroughs.figures import CampaignFigures, Spread, StageFigures
from common.balance import Balance
from editor.balance.wording import decimal, name_in, rate_text
from game.language import _, ngettext

Measure = Literal["first_try", "deaths", "minutes", "hp_lost"]
ESTIMATE = "≈ "
"""Before a quick estimate."""


def caveat() -> str:
    return _(
        "Bots and the AI played, not people. Ranges are 95% intervals; those of levels are least to most."
    )


def measure_names() -> dict[Measure, str]:
    return {
        "first_try": _("Won at the first try"),
        "deaths": _("Defeats"),
        "minutes": _("Minutes"),
        "hp_lost": _("HP lost in the first try"),
    }


def measure_text(figures: StageFigures, measure: Measure) -> str:
    figure = getattr(figures, measure)
    return rate_text(figure) if isinstance(figure, Rate) else mean_text(figure)


def mean_text(mean: Mean) -> str:
    value, low, high = map(decimal, mean)
    return f"{value} ({low}–{high})" if isfinite(mean.high) and low != high else value


def spread_text(spread: Spread) -> str:
    median, least, most = (f"{it:g}" if isfinite(it) else "∞" for it in spread)
    return median if least == most else f"{median} ({least}–{most})"


def arrival_levels(figures: StageFigures, balance: Balance) -> str:
    return ", ".join(
        f"{name_in(balance.units, it)} {spread_text(figures.level(it))}" for it in balance.characters
    )


def who_played(figures: StageFigures) -> str:
    is_battle = figures.stage.level.mode == "battle"
    text = (
        _("Played by the AI ({skill}). Runs: {count}")
        if is_battle
        else _("Played by bots ({skill}). Runs: {count}")
    )
    return text.format(skill=_(SKILL_NAMES[figures.skill]).lower(), count=figures.runs)


def summary(figures: CampaignFigures) -> str:
    text = ngettext(
        "{skill}, {count} playthrough: {rate} finished",
        "{skill}, {count} playthroughs: {rate} finished",
        figures.runs,
    ).format(skill=_(SKILL_NAMES[figures.skill]), count=figures.runs, rate=rate_text(figures.finished))
    if not figures.minutes:
        return f"{text}."
    return _("{finished}, in {minutes} minutes.").format(finished=text, minutes=mean_text(figures.minutes))
