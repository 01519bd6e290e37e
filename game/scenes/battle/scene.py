"""Drives a `Battle` by the player's controls or by a script, and shows it."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Surface

from common.balance import Balance
from common.events import Event, LevelUp, Outcome
from common.level import Level
from common.replay import Script
from common.story import round_scenes
from common.tactics.ai import Thinking
from common.tactics.battle import Battle, Order
from common.tactics.events import Looted, Rewarded
from common.tactics.script import Playback, Recorder
from common.tactics.unit import Unit
from common.tmx import TmxMap
from common.vocabulary import GOAL
from game.controls import Action, Controls, Pointer
from game.language import _
from game.scene import BATTLE_SCREEN, Context, Cue, StageScene
from game.scenes.battle import icons, panels
from game.scenes.battle.animator import BattleAnimator
from game.scenes.battle.battle_input import MENU_PADDING, BattleInput
from game.scenes.battle.battlefield import Battlefield
from game.scenes.battle.board import Board
from game.scenes.battle.floor import FloorMarks
from game.scenes.battle.hud import Hud
from game.scenes.battle.layout import BOARD
from game.scenes.battle.panels import PanelButton
from game.scenes.battle.ranges import Ranges
from game.scenes.battle.victory import COUNT_TIME, draw_victory
from game.scenes.map_assets import music_of, renderer_of
from game.ui import palette

_FAST = 3
_THINKING_A_TICK = 32
"""Steps, times the units on the board, since a step costs more in a crowd."""
_DEFEAT_TIME = 110
_WATCHED_VICTORY_TIME = 180
_TREMOR = ((0, 0), (1, -1), (-1, 0), (0, 1), (1, 1), (-1, -1))


class BattleScene(StageScene):
    """With a `script`, that plays first, and the player takes over where it ends."""

    size = BATTLE_SCREEN

    def __init__(self, context: Context, tmx: TmxMap, battle: Battle, script: Script | None = None) -> None:
        self.battle = battle
        self.board = Board(battle.grid, battle.level.terrain.tile_size)
        self.battle_input = BattleInput(battle, self.board, context.audio, self.give, self._drawn_at)
        self._context, self._tmx = context, tmx
        self._load_sprites(battle.level, battle.balance)
        self._map_renderer = renderer_of(context, tmx, battle.balance)
        self._animator = BattleAnimator(context, battle)
        self._hud = Hud(context, battle, self._animator, self.battle_input)
        self._floor = FloorMarks(battle, self.battle_input)
        self._playback = Playback(script) if script else None
        self._watched = script is not None
        self._recorder = Recorder(battle)
        self._sheets_before = dict(battle.party.sheets)
        self._ranges = Ranges(battle)
        self._events: list[Event] = []
        self._rewards: list[str] = []
        self._orders: list[Order] = []
        """The rest of a turn that is under way."""
        self._thinking: Thinking | None = None
        self._planning = False
        self._fast = False
        self._all_threats = False
        self._levelled = False
        self._dismissed = False
        self._last_cued = battle.round if battle.history else 0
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
        self.cue = None
        controls = self._update_panels(self.with_buttons(controls))
        self._animator.update(_FAST if self._fast else 1)
        self._think()
        if self._planning:
            self._plan(controls)
        elif self._animator.busy:
            self.battle_input.look(controls)
        elif self.battle.outcome == "running":
            self.cue = self._take_cue()
            if not self.cue:
                self._go_on()
        else:
            self._close(controls)
        self._move_view()
        self._context.audio.music(None if self._since_end else music_of(self._tmx, "crypt"))
        events, self._events = self._events, []
        return events

    def with_buttons(self, controls: Controls) -> Controls:
        if controls.pointer.pressed and not self._since_end:
            buttons = self._buttons()
            for button, box in zip(buttons, panels.button_boxes(self._context, buttons), strict=True):
                if box.collidepoint(controls.pointer.position):
                    return Controls(pressed=frozenset({button.action}))
        return controls

    def draw(self, surface: Surface, blend: float) -> None:
        context, battle, battle_input = self._context, self.battle, self.battle_input
        Battlefield(
            context,
            battle,
            self._map_renderer,
            self.board,
            self._animator,
            battle_input,
            self._floor,
            self._ranges if self._planning else None,
            self._all_threats,
            self._clock,
        ).draw(surface, blend)
        self._hud.draw(surface, self._planning, self._buttons())
        text, strength = self._animator.narrator.banner
        if strength and not battle_input.selected:
            panels.draw_banner(surface, text, palette.GOLD, strength, BOARD.top + 36)
        if battle_input.menu:
            context.border.draw(surface, battle_input.menu.box.inflate(2 * MENU_PADDING, 2 * MENU_PADDING))
            battle_input.menu.draw(surface)
        if self._since_end and battle.outcome == "lost":
            panels.draw_banner(surface, _("Defeat"), palette.BAD, min(self._since_end / 14, 1))
        elif self._since_end and not self._dismissed:  # A story scene may follow, over the board.
            draw_victory(surface, context, battle, self._sheets_before, self._rewards, self._since_end)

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
        self._orders, self._thinking = [], None
        self._animator.cut()
        self._stop_planning()

    def recording(self) -> str:
        return self._recorder.text(self._context.project.name_of(self._tmx.path))

    def _think(self) -> None:
        """A little in each tick. The rules are ahead of the picture, so foes think during animations."""
        battle = self.battle
        if battle.foes_turn and not self._orders:
            self._thinking = self._thinking or Thinking(battle)
            if orders := self._thinking.advance(max(_THINKING_A_TICK // len(battle.standing), 1)):
                self._orders, self._thinking = orders, None

    def _take_cue(self) -> Cue | None:
        """A round's scene comes once its reinforcements have been shown, and before anyone acts."""
        if self._last_cued == self.battle.round:
            return None
        scenes = round_scenes(self.battle.level.properties)
        due = next((it for it in scenes if self._last_cued < it <= self.battle.round), None)
        self._last_cued = due or self.battle.round
        return Cue(scenes[due], f"{self._tmx.path.name}/{due}") if due else None

    def _go_on(self) -> None:
        """Nothing is being shown, so whoever is next acts."""
        battle = self.battle
        if self._orders:
            self._show(battle.play(self._orders.pop(0)))
        elif battle.foes_turn:
            return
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
        if changed:
            self.battle_input.rethink()
        self.battle_input.update(controls)
        if self._planning and (changed or battle.mover is not mover):
            self._animator.catch_up()
            self._ranges = Ranges(battle)

    def give(self, orders: Sequence[Order]) -> None:
        """Carry out the player's choice."""
        self._stop_planning()
        self._orders = list(orders)
        self._go_on()

    def _drawn_at(self, position: tuple[int, int]) -> Unit | None:
        """The one in front. Only in its own column, so that wings and blades steal no clicks."""
        for unit_view in sorted(self._animator.unit_views.values(), key=lambda it: -it.spot.y):
            box, (x, y) = self.board.box(unit_view.spot), self.board.feet(unit_view.spot)
            if box.left <= position[0] < box.right and unit_view.covers(
                self._context.sprites, position[0] - x, position[1] - y
            ):
                return unit_view.unit
        return None

    def _stop_planning(self) -> None:
        self._planning = False
        self.battle_input.deselect()

    def _show(self, events: list[Event]) -> None:
        self._events += events
        self._rewards += (event.item for event in events if isinstance(event, Looted | Rewarded))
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
        if self._rewards and self._since_end == COUNT_TIME // 2:
            audio.play("item")
        if not won or self._watched:
            self._dismissed |= self._since_end >= (_WATCHED_VICTORY_TIME if won else _DEFEAT_TIME)

    def _update_panels(self, controls: Controls) -> Controls:
        """A click on a portrait goes to that unit."""
        if controls.pointer.pressed and not self._since_end:
            position = controls.pointer.position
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
            PanelButton(Action.PAUSE, _("Pause")),
        ]

    def _move_view(self) -> None:
        animator = self._animator
        if animator.focus is not None:
            self.board.follow(animator.focus)
        x, y = _TREMOR[animator.tremor % len(_TREMOR)]
        strength = -(-animator.tremor // 4) if self._context.settings.shake else 0
        self.board.shake = x * strength, y * strength
        self.board.update()

    def _load_sprites(self, level: Level, balance: Balance) -> None:
        """Now, so that a missing one is reported at the start and not in the middle of a turn."""
        kinds = {thing.kind for thing in level.of_kind(*balance.units)}
        kinds |= {row.summons for row in balance.abilities.values()} & balance.units.keys()
        missiles = filter(None, (row.missile for row in balance.abilities.values()))
        for sprite in (
            *(balance.units[kind].sprite for kind in kinds),
            *missiles,
            "skull",
            GOAL,
            icons.SPRITE,
        ):
            self._context.sprites.animation(sprite, "idle")


def screenshot(context: Context, tmx: TmxMap, battle: Battle) -> Surface:
    """The battle as it stands."""
    surface = Surface(BATTLE_SCREEN, 0, 32)
    BattleScene(context, tmx, battle).draw(surface, 1)
    return surface
