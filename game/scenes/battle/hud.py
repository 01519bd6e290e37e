"""Chooses what the panels round the board show. Each is painted again only when that has changed."""

from collections.abc import Callable, Hashable, Sequence

from pygame import Rect, Surface

from common.tactics.battle import Battle
from common.tactics.unit import Unit
from game.language import _, say
from game.scene import BATTLE_SCREEN, Context
from game.scenes.battle import hints, panels
from game.scenes.battle.animator import BattleAnimator
from game.scenes.battle.battle_input import BattleInput
from game.scenes.battle.cards import draw_card
from game.scenes.battle.forecast_view import draw_lines, forecast_lines, rows_in
from game.scenes.battle.layout import ACTOR_CARD, FOOTER, LOG, OBJECTIVE, TARGET_CARD, TURN_BAR
from game.scenes.battle.offers import Offer
from game.scenes.battle.panels import PanelButton
from game.scenes.battle.unit_views import UnitView
from game.ui import palette

_PADDING = -24, -20
_TARGET_AND_LOG = TARGET_CARD.union(LOG)


class Hud:
    def __init__(
        self, context: Context, battle: Battle, animator: BattleAnimator, battle_input: BattleInput
    ) -> None:
        self._context, self._battle, self._animator, self._input = context, battle, animator, battle_input
        self._canvas = Surface(BATTLE_SCREEN, 0, 32)
        self._shown: dict[tuple[int, int], Hashable] = {}

    def draw(self, surface: Surface, planning: bool, buttons: Sequence[PanelButton]) -> None:
        context, battle, animator, battle_input = self._context, self._battle, self._animator, self._input
        canvas, offer = self._canvas, battle_input.considered
        pointed, acting = animator.unit_view_at(battle_input.cursor), self._acting(planning)
        leading = (it for it in animator.unit_views.values() if it.unit in acting[:1])
        actor = pointed if pointed and pointed.unit in acting else next(leading, None)
        caught = (animator.unit_views.get(it.name) for it in (offer.affected if offer else ()))
        target = animator.target if animator.actor else pointed or next(caught, None)
        target = None if target is actor else target
        healths, pointed_unit = (
            tuple(it.hp for it in animator.unit_views.values()),
            pointed.unit if pointed else None,
        )

        def panel(box: Rect, state: Hashable, paint: Callable[[], None]) -> None:
            state = state, animator.revision, context.settings, _("Round")  # The last is for the language.
            if self._shown.get(box.topleft) != state:
                self._shown[box.topleft] = state
                paint()
            surface.blit(canvas, box, box)

        def turn_bar() -> None:
            self._frame(TURN_BAR)
            panels.draw_turn_bar(canvas, context, battle, animator, acting, pointed_unit)

        def objective() -> None:
            self._frame(OBJECTIVE)
            panels.draw_objective(canvas, say(battle.objective.describe()), say(animator.progress))

        def footer() -> None:
            self._frame(FOOTER)
            advice = _("The foes' turn") if actor and actor.unit.team == "enemy" else ""
            advice = hints.advice(context, battle, battle_input) if planning else advice
            panels.draw_footer(canvas, context, advice, hints.omissions(battle, battle_input), buttons)

        prompts = tuple(context.prompt(button.action) for button in buttons)
        panel(TURN_BAR, (healths, animator.round, tuple(acting), pointed_unit), turn_bar)
        panel(OBJECTIVE, None, objective)
        panel(FOOTER, (planning and battle_input.state, actor, tuple(buttons), prompts), footer)
        panel(ACTOR_CARD, (actor and actor.shown, offer), lambda: self._draw_actor(actor, offer))
        told = target and target.shown, offer, animator.narrator.lines_told
        panel(_TARGET_AND_LOG, told, lambda: self._draw_target_and_log(target, offer))

    def _acting(self, planning: bool) -> list[Unit]:
        one = self._animator.actor.unit if self._animator.actor else self._input.selected
        return [one] if one else self._battle.ready if planning else self._animator.waiting[:1]

    def _frame(self, box: Rect) -> None:
        self._canvas.fill(palette.INK, box)
        self._context.border.draw(self._canvas, box)

    def _draw_actor(self, actor: UnitView | None, offer: Offer | None) -> None:
        self._frame(ACTOR_CARD)
        if actor:
            draw_card(self._canvas, self._context, self._battle, actor, ACTOR_CARD, offer)

    def _draw_target_and_log(self, target: UnitView | None, offer: Offer | None) -> None:
        """A forecast takes the log's place, and a long one the card's too."""
        canvas, context, inside = self._canvas, self._context, LOG.inflate(_PADDING)
        lines = forecast_lines(self._battle, offer, inside.width) if offer else []
        if len(lines) > rows_in(inside):
            self._frame(_TARGET_AND_LOG)
            draw_lines(canvas, _TARGET_AND_LOG.inflate(_PADDING), lines)
            return
        self._frame(TARGET_CARD)
        self._frame(LOG)
        if target:
            draw_card(canvas, context, self._battle, target, TARGET_CARD, offer)
        else:
            panels.draw_key(canvas, context)
        if lines:
            draw_lines(canvas, inside, lines)
        elif self._animator.has_begun:
            panels.draw_log(canvas, inside, self._animator.narrator.log)
        else:
            panels.draw_how_to(canvas, inside)
