"""The party's levels along a playthrough."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from common.analysis.predictions.builds import Sheets
from common.analysis.predictions.outlook import Outlook, Stage
from common.balance import HERO
from common.progression import Sheet, xp_for_defeating
from common.text import N_

Appetite = Literal["all", "half", "few"]
APPETITES: dict[Appetite, str] = {"all": N_("Kills all"), "half": N_("Kills half"), "few": N_("Kills few")}
_SHARES: dict[Appetite, float] = {"all": 1, "half": 0.5, "few": 0.2}


class Milestone(NamedTuple):
    place: int
    """The stage's place in the outlook."""
    at_boss: bool
    """At the door of its boss room, with the rest of the stage behind. Otherwise at its end."""
    party: Sheets


def pacing(outlook: Outlook, appetite: Appetite = "all", hero_share: float | None = None) -> list[Milestone]:
    """`appetite` counts on platform stages only, since a battle is won when no foe stands.

    There the allies share the last blows evenly, unless the hero is to strike `hero_share` of them.
    """
    return list(_milestones(outlook, appetite, hero_share, len(outlook.stages)))


def _milestones(
    outlook: Outlook, appetite: Appetite, hero_share: float | None, count: int
) -> list[Milestone]:
    """Of the first `count` stages at least. It goes on from those that the outlook already has."""
    rules = outlook.balance.progression
    milestones: list[Milestone] = outlook.paced.setdefault((appetite, hero_share), [])
    party = dict(milestones[-1].party) if milestones else {HERO: Sheet()}

    def gain(character: str, xp: float) -> None:
        shares = dict.fromkeys(outlook.balance.characters if outlook.xp_share else (), outlook.xp_share)
        for name, share in {**shares, character: 1}.items():
            party[name] = (party.get(name) or Sheet()).with_xp(round(xp * share)).levelled(rules)

    def worth(levels: Iterable[int], place: int) -> int:
        replayed = any(stage.id == outlook.stages[place].id for stage in outlook.stages[:place])
        return sum(xp_for_defeating(it, rules) for it in levels) if outlook.levelling and not replayed else 0

    for place in range(milestones[-1].place + 1 if milestones else 0, count):
        stage = outlook.stages[place]
        cast = outlook.cast_of(stage)
        xp = worth(cast.foe_levels, place)
        if stage.level.mode == "platform":
            gain(HERO, xp * _SHARES[appetite])
        else:
            for character in filter(None, cast.earners):
                gain(character, xp * _share_of(character, cast.earners, hero_share))
                if character != HERO:
                    party[character] = party[character].having_joined()
        if cast.boss_levels:
            milestones.append(Milestone(place, True, dict(party)))
            gain(HERO, worth(cast.boss_levels, place))
        milestones.append(Milestone(place, False, dict(party)))
    return milestones


def level_at_boss(outlook: Outlook, appetite: Appetite = "all") -> int | None:
    """The hero's, at the last boss. `None` if there is no boss."""
    levels = [it.party[HERO].level for it in pacing(outlook, appetite) if it.at_boss]
    return levels[-1] if levels else None


def party_before(outlook: Outlook, stage: Stage, appetite: Appetite = "all") -> Sheets:
    """With its points unspent. A map outside the playthrough is played by a new party, as in Skirmish."""
    place = outlook.place_of(stage) or 0
    earlier = [it.party for it in _milestones(outlook, appetite, None, place) if it.place < place]
    return earlier[-1] if earlier else {HERO: Sheet()}


def _share_of(character: str, earners: tuple[str | None, ...], hero_share: float | None) -> float:
    if hero_share is None or HERO not in earners or len(earners) == 1:
        return 1 / len(earners)
    return hero_share if character == HERO else (1 - hero_share) / (len(earners) - 1)
