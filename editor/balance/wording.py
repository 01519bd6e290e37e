"""Predictions in words, for the panels and for `simulate`. It needs no Qt."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from common.analysis.bots.tries import Effort
from common.analysis.predictions.battles import Tally, dominant_build, unused_abilities
from common.analysis.predictions.blows import Duel, Fighter
from common.analysis.predictions.builds import BUILDS, Build, Sheets, party_at
from common.analysis.predictions.confidence import Rate, rate_of
from common.analysis.predictions.jump_arc import Arc
from common.analysis.predictions.potions import Potions
from common.balance import Balance
from common.balance.named import NamedRow
from common.events import VOID
from common.text import N_
from common.vocabulary import Team
from game.language import _, language
from game.wording import name_of

_ATTACKS = {
    "sword": N_("Sword"),
    "touch": N_("Touch"),
    "skull": N_("Skull"),
    "fireball": N_("Fireball"),
    "column": N_("Column of fire"),
    "breath": N_("Breath"),
}


def ai_caveat() -> str:
    return _("These figures describe the AI's play, not a person's.")


def bots_caveat() -> str:
    return _("These figures describe bots' play, not a person's.")


def ranges_caveat() -> str:
    return _("Ranges are 95% intervals.")


def decimal(number: float, places: int = 1) -> str:
    text = f"{number:.{places}f}"
    return text.replace(".", ",") if language() == "es" else text


def percent(share: float) -> str:
    """Only what is certain is 0% or 100%."""
    if 1e-12 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def rate_text(rate: Rate) -> str:
    """With its 95% interval."""
    return f"{percent(rate.value)} ({100 * rate.low:.0f}–{rate.high:.0%})"


def name_in(rows: Mapping[str, NamedRow], name: str) -> str:
    return name_of(rows[name], name) if name in rows else name


def fighter_names(fighters: Iterable[Fighter], balance: Balance) -> list[str]:
    """By their rows' names, and by their own too where two share a row."""
    listed = list(fighters)
    kinds = Counter(it.kind for it in listed)
    own = {it: f"#{it.id}" if it.id and it.name == it.kind else it.name for it in listed}
    return [name_in(balance.units, it.kind) + f" ({own[it]})" * (kinds[it.kind] > 1) for it in listed]


def blow_counts(duel: Duel) -> str:
    return " / ".join("∞" if it.blows is None else str(it.blows) for it in duel)


def build_name(build: Build, tallies: Mapping[Build, Tally]) -> str:
    return _(BUILDS[build]) if len(tallies) > 1 else _("No points")


def tally_columns() -> list[str]:
    return [_("Won"), _("Drawn"), _("Rounds"), _("Survivors")]


def tally_texts(tally: Tally) -> list[str]:
    means = (decimal(tally.mean(total)) for total in (tally.rounds, tally.survivors))
    return [rate_text(tally.win_rate), rate_text(rate_of(tally.draws, tally.runs)), *means]


def battle_flags(tallies: Mapping[Build, Tally], balance: Balance) -> list[str]:
    build = dominant_build(tallies)
    dominates = [_("{build} dominates.").format(build=_(BUILDS[build]))] if build else []
    return dominates + never_used(unused_abilities(tallies.values(), balance), balance)


def never_used(abilities: Iterable[str], balance: Balance) -> list[str]:
    names = ", ".join(name_in(balance.abilities, name) for name in abilities)
    return [_("Never used: {abilities}.").format(abilities=names)] if names else []


def deed_rows(tally: Tally, balance: Balance) -> Iterator[tuple[Team, str, list[str]]]:
    """The uses and the damage in an average battle, by unit and ability. Walking and waiting are left out."""
    for deed in tally.deeds():
        team, kind, ability = deed
        if ability in balance.abilities and balance.abilities[ability].effect not in ("move", "wait"):
            name = f"{name_in(balance.units, kind)}: {name_in(balance.abilities, ability)}"
            yield team, name, [decimal(tally.mean(it[deed])) for it in (tally.uses, tally.damage)]


def party_levels(party: Sheets, balance: Balance) -> str:
    everyone = party_at(1, balance) | dict(party)
    return ", ".join(f"{name_in(balance.units, name)} {sheet.level}" for name, sheet in everyone.items())


def bot_columns() -> list[str]:
    return [
        _("Finished"),
        _("Defeats"),
        _("Minutes"),
        _("First try"),
        _("Stuck"),
        _("Time (s)"),
        _("HP lost"),
        _("Potions"),
        _("Level"),
    ]


def finished_rate(effort: Effort) -> Rate:
    return rate_of(round(effort.finished * effort.first.runs), effort.first.runs)


def bot_texts(effort: Effort) -> list[str]:
    figures = effort.first
    return [
        rate_text(finished_rate(effort)),
        decimal(effort.deaths),
        decimal(effort.minutes),
        rate_text(rate_of(figures.wins, figures.runs)),
        rate_text(rate_of(figures.stuck, figures.runs)),
        "–" if figures.seconds is None else decimal(figures.seconds, 0),
        *map(decimal, (sum(figures.damage.values()), figures.potions, figures.level)),
    ]


def harm_name(source: str, by: str, balance: Balance) -> str:
    if source == by and source in balance.terrain:
        return name_in(balance.terrain, source)
    return _("The void") if source == VOID else f"{name_in(balance.units, source)}: {attack_name(by)}"


def attack_name(by: str) -> str:
    """Of platform stages."""
    return _(_ATTACKS.get(by, by))


def potion_columns() -> list[str]:
    return [
        _("Placed\npotions"),
        _("Expected\ndrops"),
        _("Chance\nof none"),
        _("Healing\nneeded (HP)"),
        _("Potions\nneeded"),
        _("Chance\nof enough"),
    ]


def potion_texts(potions: Potions) -> list[str]:
    return [
        str(potions.placed),
        decimal(potions.expected),
        percent(potions.chance_of_none),
        decimal(potions.healing_needed),
        "∞" if potions.needed is None else str(potions.needed),
        percent(potions.chance_of_enough),
    ]


def arc_columns() -> list[str]:
    return [_("Height (tiles)"), _("Length (tiles)"), _("Time in the air (s)")]


def arc_texts(arc: Arc) -> list[str]:
    return [decimal(arc.height), decimal(arc.length), decimal(arc.seconds, 2)]
