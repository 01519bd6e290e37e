"""Targets and their figures in words, for the panels and for `simulate`. It needs no Qt."""

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.builds import BUILDS
from common.analysis.predictions.confidence import Mean, Rate
from common.analysis.predictions.outlook import main_mode
from common.analysis.predictions.targets.readings import Reading
from common.analysis.predictions.targets.subjects import as_named_today
from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.campaign_table import CampaignTable
from common.target_table import TargetRow
from editor.balance.played_wording import mean_text, spread_text
from editor.balance.wording import decimal, name_in, percent, rate_text
from game.language import _, ngettext, say
from game.wording import name_of


def target_name(target: TargetRow, campaign: CampaignTable, balance: Balance) -> str:
    """`The Gate: Won at the first try (Novice, Hard)`"""
    target = as_named_today(target, campaign)
    stages = [name_in(campaign.stages, it) for it in (target.stage, *target.stages) if it]
    mode = name_in(campaign.modes, target.mode)
    details = [
        target.unit and name_in(balance.units, target.unit),
        _(SKILL_NAMES[target.skill]) if "skill" in target.kind.keys else "",
        mode if stages and target.mode != main_mode(campaign) else "",
        "" if target.difficulty in ("", NORMAL) else name_in(balance.difficulties, target.difficulty),
    ]
    place = ", ".join(stages) if len(stages) < 3 else _("{count} stages").format(count=len(stages))
    name = f"{place or mode}: {_(target.kind.title)}"
    return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


def wanted_text(target: TargetRow) -> str:
    scale, unit = (100, "%") if target.kind.is_share else (1, "")
    least, most = (
        "" if it is None else decimal(scale * it, 3).rstrip("0").rstrip(".,")
        for it in (target.at_least, target.at_most)
    )
    if least and most:
        return f"{least}{unit}" if least == most else f"{least}–{most}{unit}"
    return f"≥ {least}{unit}" if least else f"≤ {most}{unit}" if most else _("None")


def value_text(target: TargetRow, reading: Reading) -> str:
    """Without its interval."""
    if reading.value is None:
        return "–" if reading.is_final else "…"
    if not target.has_range:
        found = _(BUILDS[reading.best_build]) if reading.best_build else str(int(reading.value))
        return found if reading.value else _("None")
    if target.kind.is_share:
        return percent(reading.value)
    return f"{reading.value:g}" if reading.spread else decimal(reading.value)


def reading_text(target: TargetRow, reading: Reading) -> str:
    """As the other tabs show that figure."""
    if reading.spread:
        return spread_text(reading.spread)
    if reading.value is None or not (reading.runs and target.has_range):
        return value_text(target, reading)
    bounds = reading.value, reading.low, reading.high
    return rate_text(Rate(*bounds)) if target.kind.is_share else mean_text(Mean(*bounds))


def verdict_text(target: TargetRow, reading: Reading) -> str:
    match reading.verdict(target):
        case "met":
            return _("Met")
        case "missed":
            return _("Missed")
        case "uncertain":
            return (
                _("Missed, not yet certain") if target.miss(reading.value or 0) else _("Met, not yet certain")
            )
    return _("No figure") if reading.is_final else "…"


def reasons(target: TargetRow, reading: Reading) -> list[str]:
    """What keeps it from being measured or met, where the figure alone does not say."""
    if reading.fault:
        return [say(reading.fault)]
    if reading.value is None and reading.is_final:
        is_of_builds = target.figure == "best_build"
        return [
            _("No party brings points to a battle.") if is_of_builds else _("No playthrough got that far.")
        ]
    return [f"{name_of(it.probe.stage.row)}: {say(it.finding.what)}" for it in reading.exploits]


def certainty(target: TargetRow, reading: Reading) -> str:
    if not reading.runs:
        return ""
    runs = ngettext("From {count} playthrough.", "From {count} playthroughs.", reading.runs)
    is_open = reading.is_final and reading.verdict(target) == "uncertain"
    advice = _("Its interval crosses an end of the range. More playthroughs narrow it.")
    return runs.format(count=reading.runs) + f" {advice}" * is_open
