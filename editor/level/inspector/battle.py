"""What the inspector shows of a battle map: its objective, the part that this needs, and its reward."""

from dataclasses import replace
from functools import partial

from common.tables import Column
from common.tactics.briefing import BattleMapProperties
from common.text import N_
from common.tmx import MapObject, ObjectLayer
from common.vocabulary import GOAL
from editor.forms.choices import Choices, option_name
from editor.forms.fields import Field, Kind, fields_of
from editor.level.inspector.rows import Row, Section, property_row
from editor.level.model.layer_targets import LayerTarget, refusal
from editor.level.model.objective import candidates, make_vital, objective_of, vital_units
from editor.level.model.session import MapSession
from game.language import _, say

_FIRST_ROUNDS = 5


def battle_section(session: MapSession) -> Section:
    tmx, fields, choices = session.tmx, fields_of(BattleMapProperties), Choices(session.balance)
    objective = objective_of(tmx)
    kind = property_row(fields["objective"], [tmx], [BattleMapProperties().objective])
    rows = [
        replace(
            kind,
            write=partial(_set_objective, session, kind),
            choices=choices.of(kind.field),
            makes_step=True,
        )
    ]
    if objective.NEEDS == "rounds":
        rows.append(property_row(fields["rounds"], [tmx], [None]))
    if objective.VITAL:
        rows.append(_vital_row(session, option_name(objective.VITAL[1])))
    rows.append(replace(property_row(fields["reward"], [tmx], [()]), choices=choices.of(fields["reward"])))
    lack = _lack(session)
    return Section(_("Battle"), rows, lack or say(objective.describe()), is_warning=bool(lack))


def _lack(session: MapSession) -> str:
    """How to give the objective what it lacks, or nothing."""
    objective = objective_of(session.tmx)
    if objective.NEEDS == "rounds" and not objective.rounds:
        return _("Say how many rounds the allies must survive")
    if objective.NEEDS == "goal" and not any(it.kind == GOAL for it in session.tmx.objects):
        return _("The map needs a goal: place one from the palette")
    if objective.VITAL and not vital_units(session):
        if candidates(session):
            return _("Choose the unit that the objective turns on")
        return _("Place the unit that the objective turns on, and choose it here")
    return ""


def _set_objective(session: MapSession, row: Row, value: object) -> None:
    """The last one's role goes with it, and what the new one lacks is put in the designer's hand."""
    with session.document.edit(_("Set {property}").format(property=row.field.title)) as tmx:
        before = vital_units(session)
        row.write(value)
        for unit in set(before) - set(vital_units(session)):
            if not refusal([unit.layer]):
                unit.remove_property("role")
        if objective_of(tmx).NEEDS == "rounds" and _lack(session):
            tmx.set_property("rounds", _FIRST_ROUNDS)
    if _lack(session):
        session.part_wanted.emit()


def _vital_row(session: MapSession, title: str) -> Row:
    units, vital = candidates(session), vital_units(session)
    names = {str(at): _unit_title(session, it) for at, it in enumerate(units)}
    about = Column(title, N_("The foe to defeat or the ally to protect, where that is the objective"))

    def write(at: object) -> None:
        chosen = units[int(str(at))] if at else None
        if not session.refuses(refusal(it.layer for it in (*vital, chosen) if it)):
            make_vital(session, chosen)

    return Row(
        Field("vital unit", about, Kind.ONE_OF, translated=False),
        [str(units.index(it)) for it in vital] or [""],
        write,
        choices={"": _("None"), **names},
    )


def _unit_title(session: MapSession, unit: MapObject) -> str:
    """With its column and row, since many have no name."""
    x, y = LayerTarget(ObjectLayer, None).cell_at(session.tmx, unit.centre)
    return f"{unit.name.strip() or session.catalogue[unit.kind].name} ({x}, {y})"
