"""What `--playthroughs` adds to the report and to its JSON."""

from math import isfinite

from common.analysis.predictions.confidence import Mean, Rate
from common.analysis.predictions.playthroughs.figures import StageFigures
from editor.balance import played_wording
from editor.balance.report.predictions import Predictions
from editor.balance.report.text_table import Lines, table
from game.language import _
from game.wording import name_of

_MEASURES = "first_try", "won", "deaths", "minutes", "hp_lost", "potions"


def playthrough_data(predictions: Predictions) -> dict[str, object]:
    figures, characters = predictions.figures, predictions.balance.characters
    return {
        "skill": figures.skill,
        "runs": figures.runs,
        **_measures({"finished": figures.finished, "minutes": figures.minutes}),
        "stages": [_stage(it, figures.stages.get(it), characters) for it in _listed(predictions)],
    }


def playthrough_lines(predictions: Predictions) -> Lines:
    if not predictions.playthroughs:
        return
    figures = predictions.figures
    names = {it.id: name_of(it.row) for it in predictions.played.every_stage}
    yield played_wording.summary(figures)
    rows = [(names[it], figures.stages.get(it)) for it in _listed(predictions)]
    columns = [_("Reached by"), *played_wording.measure_names().values(), _("Levels on arrival")]
    yield from table(
        columns, ((name, _texts(it, predictions) if it else ["0", *"–" * 5]) for name, it in rows)
    )
    yield played_wording.caveat()
    yield ""
    yield _("The rest are quick estimates, which take the party's levels from the XP on the maps.")


def _texts(figures: StageFigures, predictions: Predictions) -> list[str]:
    measures = (played_wording.measure_text(figures, it) for it in played_wording.measure_names())
    return [str(figures.runs), *measures, played_wording.arrival_levels(figures, predictions.balance)]


def _listed(predictions: Predictions) -> list[str]:
    """The mode's stages, and any side stage that was played."""
    return list(dict.fromkeys([*(it.id for it in predictions.played.stages), *predictions.figures.stages]))


def _stage(name: str, figures: StageFigures | None, characters: list[str]) -> dict[str, object]:
    at_boss = figures.level_at_boss if figures else None
    return {
        "stage": name,
        "runs": figures.runs if figures else 0,
        **_measures({it: getattr(figures, it) if figures else None for it in _MEASURES}),
        "levels": {it: figures.level(it).median for it in characters} if figures else {},
        "level_at_boss": at_boss.median if at_boss else None,
    }


def _measures(measures: dict[str, Rate | Mean | None]) -> dict[str, object]:
    """JSON has no infinity, which is the top of one run's interval."""
    intervals = {name: it[1:] if it and isfinite(it.high) else None for name, it in measures.items()}
    return {name: it.value if it else None for name, it in measures.items()} | {"intervals": intervals}
