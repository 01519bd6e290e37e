"""Drives a `Battle` by the player's controls or by a script, and shows it."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Surface

from common.balance import Balance
from common.events import Event, LevelUp, Outcome
from common.level import Level
from common.replay import Script
from common.tactics.ability import Forecast
from common.tactics.ai import Thinking
from common.tactics.battle import Battle, Order
from common.tactics.script import Playback, Recorder
from common.tactics.unit import Unit
from common.tmx import TmxMap
from game.controls import Action, Controls, Pointer
from game.language import _
from game.scene import BATTLE_SCREEN, Context, StageScene
from game.scenes.battle import hints, panels
from game.scenes.battle.animator import BANNER_TIME, BattleAnimator
from game.scenes.battle.battle_input import MENU_PADDING, BattleInput
from game.scenes.battle.battlefield import Battlefield
from game.scenes.battle.board import Board
from game.scenes.battle.cards import draw_card
from game.scenes.battle.layout import ACTOR_CARD, BOARD, TARGET_CARD
from game.scenes.battle.panels import PanelButton
from game.scenes.battle.ranges import Ranges
from game.scenes.battle.victory import COUNT_TIME, draw_victory
from game.scenes.map_assets import music_of, renderer_of
from game.ui import palette

_FAST = 3
_THINKING_A_TICK = 8
_DEFEAT_TIME = 110
_WATCHED_VICTORY_TIME = 180
_TREMOR = ((0, 0), (1, -1), (-1, 0), (0, 1), (1, 1), (-1, -1))


class BattleScene(StageScene):
    """With a `script`, that plays first, and the player takes over where it ends."""

    size = BATTLE_SCREEN

    def __init__(self, context: Context, tmx: TmxMap, battle: Battle, script: Script | None = None) -> None:
        self.battle = battle
        self.board = Board(battle.grid, battle.level.terrain.tile_size)
        self.battle_input = BattleInput(battle, self.board, context.audio, self._carry_out)
        self._context, self._tmx = context, tmx
        self._load_sprites(battle.level, battle.balance)
        self._map_renderer = renderer_of(context, tmx, battle.balance)
        self._animator = BattleAnimator(context, battle)
        self._playback = Playback(script) if script else None
        self._watched = script is not None
        self._recorder = Recorder(battle)
        self._sheets_before = dict(battle.party.sheets)
        self._ranges = Ranges(battle)
        self._events: list[Event] = []
        self._foes_orders: list[Order] = []
        self._thinking: Thinking | None = None
        self._planning = False
        self._fast = False
        self._all_threats = False
        self._levelled = False
        self._dismissed = False
        self._clock = 0
        self._since_end = 0
        self.board.centre_on(self.battle_input.cursor)

    @property
    def outcome(self) -> Outcome:
        return self.battle.outcome if self._dismissed else "running"

    @property
    def awaits_orders(self) -> bool:
        """Whether it is the player's turn, and nothing is still being shown."""
        return self._planning

    @property
    def uses_back(self) -> bool:
        return self._planning and self.battle_input.can_go_back

    @property
    def script_ended(self) -> bool:
        return self._watched and self._planning

    def update(self, controls: Controls) -> Sequence[Event]:
        self._clock += 1
        controls = self._update_panels(controls)
        self._animator.update(_FAST if self._fast else 1)
        if self._planning:
            self._plan(controls)
        elif self._animator.busy:
            self.battle_input.look(controls)
        elif self.battle.outcome == "running":
            self._go_on()
        else:
            self._close(controls)
        self._move_view()
        self._context.audio.music(None if self._since_end else music_of(self._tmx, "crypt"))
        events, self._events = self._events, []
        return events

    def draw(self, surface: Surface, blend: float) -> None:
        context, battle, animator, battle_input = (
            self._context,
            self.battle,
            self._animator,
            self.battle_input,
        )
        forecast = battle_input.forecast
        surface.fill(palette.INK)
        Battlefield(
            context,
            battle,
            self._map_renderer,
            self.board,
            animator,
            battle_input,
            self._ranges,
            forecast,
            self._planning,
            self._all_threats,
            self._clock,
        ).draw(surface, blend)
        self._draw_panels(surface, forecast)
        if animator.banner and not battle_input.selected:
            strength = min(animator.banner, BANNER_TIME - animator.banner, 7) / 7
            text = _("Round {number}").format(number=animator.round)
            panels.draw_banner(surface, text, palette.GOLD, strength, BOARD.top + 36)
        if battle_input.menu:
            context.border.draw(surface, battle_input.menu.box.inflate(2 * MENU_PADDING, 2 * MENU_PADDING))
            battle_input.menu.draw(surface)
        if self._since_end and battle.outcome == "won":
            draw_victory(surface, context, battle, self._sheets_before, self._since_end)
        elif self._since_end:
            panels.draw_banner(surface, _("Defeat"), palette.BAD, min(self._since_end / 14, 1))

    def swap(self, tmx: TmxMap, balance: Balance) -> None:
        level = Level.of(tmx)
        self._load_sprites(level, balance)
        same_scenery = tmx is self._tmx and balance.classes == self.battle.balance.classes
        map_renderer = self._map_renderer if same_scenery else renderer_of(self._context, tmx, balance)
        self.battle.adopt(level, balance)
        self._tmx, self._map_renderer = tmx, map_renderer
        board = Board(self.battle.grid, level.terrain.tile_size)
        board.look_like(self.board)
        self.board = self.battle_input.board = board
        self._foes_orders, self._thinking = [], None
        self._animator.cut()
        self._stop_planning()

    def recording(self) -> str:
        return self._recorder.text(self._context.project.name_of(self._tmx.path))

    def _go_on(self) -> None:
        """Nothing is being shown, so whoever is next acts."""
        battle = self.battle
        if battle.foes_turn:
            if not self._foes_orders:
                self._thinking = self._thinking or Thinking(battle)
                self._foes_orders = self._thinking.advance(_THINKING_A_TICK) or []
            if self._foes_orders:
                self._thinking = None
                self._carry_out(self._foes_orders.pop(0))
        elif self._playback and (events := self._playback.step(battle)) is not None:
            self._show(events)
        else:
            self._playback, self._planning, self._ranges = None, True, Ranges(battle)
            self.battle_input.begin()

    def _plan(self, controls: Controls) -> None:
        battle, steps = self.battle, len(self.battle.history)
        # Only here, between orders, so that a recording can say exactly when the points were spent.
        battle.apply_points()
        changed, mover = len(battle.history) != steps, battle.mover
        self.battle_input.update(controls)
        if self._planning and (changed or battle.mover is not mover):
            self._animator.catch_up()
            self._ranges = Ranges(battle)

    def _carry_out(self, order: Order) -> None:
        self._stop_planning()
        self._show(self.battle.play(order))

    def _stop_planning(self) -> None:
        self._planning = False
        self.battle_input.deselect()

    def _show(self, events: list[Event]) -> None:
        self._events += events
        self._levelled |= any(isinstance(event, LevelUp) for event in events)
        self._animator.show(events)

    def _close(self, controls: Controls) -> None:
        won, audio = self.battle.outcome == "won", self._context.audio
        if not self._since_end:
            audio.play("victory" if won else "defeat")
        self._since_end += 1
        if won and (Action.CONFIRM in controls.pressed or controls.pointer.pressed):
            self._dismissed |= self._since_end > COUNT_TIME
            self._since_end = max(self._since_end, COUNT_TIME)
        if won and self._levelled and self._since_end == COUNT_TIME:
            audio.play("level_up")
        if not won or self._watched:
            self._dismissed |= self._since_end >= (_WATCHED_VICTORY_TIME if won else _DEFEAT_TIME)

    def _update_panels(self, controls: Controls) -> Controls:
        """A click on a button is a press of its key, and one on a portrait goes to that unit."""
        if controls.pointer.pressed and not self._since_end:
            position, buttons = controls.pointer.position, self._buttons()
            for button, box in zip(buttons, panels.button_boxes(self._context, buttons), strict=True):
                if box.collidepoint(position):
                    controls = Controls(pressed=frozenset({button.action}))
            for unit, box, _now in panels.turn_slots(self._animator) if self._planning else ():
                if box.collidepoint(position):
                    self.battle_input.select(unit)
                    controls = replace(controls, pointer=Pointer(position))
        self._fast ^= Action.FASTER in controls.pressed
        self._all_threats ^= Action.THREATS in controls.pressed
        return controls

    def _buttons(self) -> list[PanelButton]:
        return [
            PanelButton(Action.NEXT_UNIT, _("Next ally"), self._planning),
            PanelButton(Action.UNDO, _("Undo move"), self._planning and self.battle.mover is not None),
            PanelButton(Action.THREATS, _("Threats"), lit=self._all_threats),
            PanelButton(
                Action.FASTER, _("Speed ×{times}").format(times=_FAST if self._fast else 1), lit=self._fast
            ),
        ]

    def _move_view(self) -> None:
        animator = self._animator
        if animator.focus is not None:
            self.board.follow(animator.focus)
        x, y = _TREMOR[animator.tremor % len(_TREMOR)]
        strength = -(-animator.tremor // 4) if self._context.settings.shake else 0
        self.board.shake = x * strength, y * strength
        self.board.update()

    def _acting(self) -> list[Unit]:
        one = self._animator.actor.unit if self._animator.actor else self.battle_input.selected
        return [one] if one else self.battle.ready if self._planning else self._animator.waiting[:1]

    def _draw_panels(self, surface: Surface, forecast: Forecast) -> None:
        context, battle, animator, battle_input = (
            self._context,
            self.battle,
            self._animator,
            self.battle_input,
        )
        pointed, acting = animator.unit_view_at(battle_input.cursor), self._acting()
        leading = (it for it in animator.unit_views.values() if it.unit in acting[:1])
        actor = pointed if pointed and pointed.unit in acting else next(leading, None)
        caught = animator.unit_view_at(forecast.hits[0].target.cell) if forecast.hits else None
        target = animator.target if animator.actor else pointed or caught
        panels.draw_turn_bar(surface, context, battle, animator, acting, pointed.unit if pointed else None)
        context.border.draw(surface, ACTOR_CARD)
        context.border.draw(surface, TARGET_CARD)
        if actor:
            cost = ability.cost if (ability := battle_input.considered) else 0
            draw_card(surface, context, battle, actor, ACTOR_CARD, forecast, cost)
        if target and target is not actor:
            draw_card(surface, context, battle, target, TARGET_CARD, forecast)
        else:
            panels.draw_key(surface, context)
        panels.draw_log(surface, context, animator, battle.objective.describe())
        if self._planning:
            advice = hints.advice(context, battle, battle_input, forecast)
        else:
            advice = _("The foes' turn") if actor and actor.unit.team == "enemy" else ""
        panels.draw_footer(surface, context, advice, hints.omissions(battle, battle_input), self._buttons())

    def _load_sprites(self, level: Level, balance: Balance) -> None:
        """Now, so that a missing one is reported at the start and not in the middle of a turn."""
        kinds = {thing.kind for thing in level.of_kind(*balance.units)}
        kinds |= {row.summons for row in balance.abilities.values()} & balance.units.keys()
        missiles = filter(None, (row.missile for row in balance.abilities.values()))
        for sprite in (*(balance.units[kind].sprite for kind in kinds), *missiles, "skull"):
            self._context.sprites.animation(sprite, "idle")


def screenshot(context: Context, tmx: TmxMap, battle: Battle) -> Surface:
    """The battle as it stands."""
    surface = Surface(BATTLE_SCREEN, 0, 32)
    BattleScene(context, tmx, battle).draw(surface, 1)
    return surface
