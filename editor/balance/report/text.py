"""Predictions as a report to read."""

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.predictions.blows import (
    Duel,
    battle_matrix,
    placed_matrix,
    platform_duels,
    without_repeats,
)
from common.analysis.predictions.builds import built, built_party, sheet_at
from common.analysis.predictions.jump_arc import JUMPS, jump_arc
from common.analysis.predictions.outlook import tile_size_of
from common.analysis.predictions.pacing import APPETITES, pacing
from common.analysis.predictions.potions import Potions
from common.analysis.predictions.stalemates import stalemates
from common.analysis.predictions.xp_curve import xp_curve
from common.balance import Balance
from editor.balance import wording
from editor.balance.report.exploits import exploit_lines
from editor.balance.report.playthroughs import playthrough_lines
from editor.balance.report.predictions import CURVE_LEVELS, Predictions, StagePredictions
from editor.balance.report.targets import target_lines
from editor.balance.report.text_table import Lines, table
from editor.balance.wording import name_in
from game.language import _, ngettext, say
from game.wording import name_of


def as_text(predictions: Predictions) -> str:
    parts = [target_lines(predictions), _difficulties(predictions), playthrough_lines(predictions)]
    parts += [_curve(predictions), _pacing(predictions), _blows(predictions), _jumps(predictions)]
    parts += [_stage(predictions, it) for it in predictions.stages]
    parts += [_remarks(predictions), exploit_lines(predictions)]
    return "\n\n".join(filter(None, map("\n".join, parts)))


def _difficulties(predictions: Predictions) -> Lines:
    balance = predictions.balance
    if names := [name_in(balance.difficulties, it) for it in balance.in_force]:
        yield _("Difficulty: {names}").format(names=", ".join(names))


def _curve(predictions: Predictions) -> Lines:
    rungs = xp_curve(predictions.balance.progression, CURVE_LEVELS)
    rows = [
        (_("XP in all"), [str(it.xp) for it in rungs]),
        (_("Level 1 kills"), ["∞" if it.kills is None else str(it.kills) for it in rungs]),
    ]
    yield _("XP curve")
    yield from table([str(it.level) for it in rungs], rows)


def _pacing(predictions: Predictions) -> Lines:
    rows = []
    for each in zip(*(pacing(predictions.outlook, it) for it in APPETITES), strict=True):
        when = _("{stage}, at the boss") if each[0].at_boss else _("{stage}, at the end")
        name = when.format(stage=name_of(predictions.outlook.stages[each[0].place].row))
        rows.append((name, [wording.party_levels(it.party, predictions.balance) for it in each]))
    if rows:
        yield _("Pacing: the party's levels")
        yield from table(list(map(_, APPETITES.values())), rows)


def _blows(predictions: Predictions) -> Lines:
    balance = predictions.balance
    sheet = built(sheet_at(predictions.level or 1, balance.progression), "even")
    matrix = [
        (name_in(balance.units, ally), it) for ally, it in battle_matrix(balance, sheet.allocation).items()
    ]
    matrix.append((_("Hero on platforms"), platform_duels(balance, sheet.allocation)))
    foes = list(dict.fromkeys(foe for _ally, duels in matrix for foe in duels))
    yield _("Blows to kill / blows to die, at level {level} with an even build").format(level=sheet.level)
    rows = [(ally, [_duel(duels.get(foe)) for foe in foes]) for ally, duels in matrix]
    yield from table([name_in(balance.units, foe) for foe in foes], rows)


def _duel(duel: Duel | None) -> str:
    return "" if duel is None else _("Stalemate") if duel.stalemate else wording.blow_counts(duel)


def _jumps(predictions: Predictions) -> Lines:
    tile = tile_size_of(it.stage for it in predictions.stages)
    rows = [
        (_(name), wording.arc_texts(jump_arc(predictions.balance.movement, it, tile)))
        for it, name in JUMPS.items()
    ]
    yield _("Jumps")
    yield from table(wording.arc_columns(), rows)


def _stage(predictions: Predictions, own: StagePredictions) -> Lines:
    level = own.stage.level
    title = f"{name_of(own.stage.row)} ({predictions.location.project.name_of(level.path)})"
    yield from (title, "=" * len(title))
    yield from _battle(predictions, own) if level.mode == "battle" else _platform(predictions, own)
    yield from _placed_blows(own, predictions.balance)
    for problem in stalemates(level, predictions.balance):
        yield f"! {say(problem.place or problem.cause)}: {say(problem.cause)}"


def _placed_blows(own: StagePredictions, balance: Balance) -> Lines:
    matrix = without_repeats(placed_matrix(own.stage.level, balance, built_party(own.party, "even")))
    if foes := next(iter(matrix.values()), None):
        yield _("Blows to kill / blows to die, as placed, with an even build")
        rows = ([_duel(it) for it in duels.values()] for duels in matrix.values())
        allies = wording.fighter_names(matrix, balance)
        yield from table(wording.fighter_names(foes, balance), zip(allies, rows, strict=True))


def _battle(predictions: Predictions, own: StagePredictions) -> Lines:
    tallies, balance = own.tallies, predictions.balance
    names, runs = [wording.build_name(it, tallies) for it in tallies], tallies["even"].runs
    yield f"{_count_of(runs)} {wording.ai_caveat()} {wording.party_levels(own.party, balance)}."
    yield wording.ranges_caveat()
    yield from table(
        wording.tally_columns(), zip(names, map(wording.tally_texts, tallies.values()), strict=True)
    )
    deeds = [
        {(team, name): it for team, name, it in wording.deed_rows(each, balance)} for each in tallies.values()
    ]
    every = sorted(dict.fromkeys(deed for each in deeds for deed in each), key=lambda deed: deed[0])
    cells = {
        deed: ["{1} ({0})".format(*each[deed]) if deed in each else "" for each in deeds] for deed in every
    }
    yield _("Damage (and uses) in an average battle")
    yield from table(names, ((name, it) for (_team, name), it in cells.items()))
    yield from (f"! {flag}" for flag in wording.battle_flags(tallies, balance))


def _platform(predictions: Predictions, own: StagePredictions) -> Lines:
    potions, bots = Potions.of(predictions.outlook, own.stage), own.bots
    yield from table(
        [it.replace("\n", " ") for it in wording.potion_columns()], [("", wording.potion_texts(potions))]
    )
    likely = {str(at): wording.percent(it) for at, it in enumerate(potions.chances) if round(it, 2)}
    yield from table(list(likely), [(_("Chance of so many drops"), list(likely.values()))])
    if bots:
        names = [_(SKILL_NAMES[skill]) for skill in bots]
        yield f"{_count_of(next(iter(bots.values())).first.runs)} {wording.bots_caveat()}"
        yield wording.ranges_caveat()
        yield from table(
            wording.bot_columns(), zip(names, map(wording.bot_texts, bots.values()), strict=True)
        )
        harms = dict.fromkeys(by for it in bots.values() for by in it.first.damage)
        lost = {by: [wording.decimal(it.first.damage.get(by, 0)) for it in bots.values()] for by in harms}
        if lost:
            yield _("HP lost in an average first try")
            yield from table(
                names, ((wording.harm_name(*by, predictions.balance), it) for by, it in lost.items())
            )


def _remarks(predictions: Predictions) -> Lines:
    if not predictions.location.map:
        yield from (
            f"! {flag}" for flag in wording.never_used(predictions.unused_abilities, predictions.balance)
        )
    yield from ("! " + _("Left out: {reason}").format(reason=say(error)) for error in predictions.left_out)


def _count_of(runs: int) -> str:
    return ngettext("{count} run each.", "{count} runs each.", runs).format(count=runs)
