"""One attempt at a map, played by the game's own scene."""

from dataclasses import replace

from common.balance import HERO, Balance
from common.errors import InputError
from common.events import Defeated, Outcome
from common.measures import SUBPIXELS, subpixels
from common.platformer import script as platform_script
from common.platformer.events import Triggered
from common.platformer.world import World
from common.progression import Sheet
from common.replay import Script, Start
from common.tactics import script as battle_script
from common.tactics.battle import Battle
from common.tmx import Point
from editor.documents import MapDocument, ScenesDocument
from editor.preview.trail import PreviewTrail
from game.language import _, say
from game.scene import Context, StageScene
from game.screens.story import StoryOverStage

_TRAIL_HEIGHT = 2  # Pixels above the feet, so that the line does not hide in the ground's edge.


class PreviewRun:
    """Making one raises `InputError` if the map cannot be played."""

    def __init__(
        self,
        context: Context,
        document: MapDocument,
        balance: Balance,
        start: Start,
        at: Point | None,
        script: Script | None,
        scenes: ScenesDocument | None = None,
    ) -> None:
        self._scenes = scenes
        self.document, self.at, self.script = document, at, script
        self.ticks = 0
        self.passed: tuple[int, str] | None = None
        """The tick of the last scene or battle that was not played, and what the bar says of it."""
        self.story: StoryOverStage | None = None
        """The scene that is being told, while the stage waits."""
        self._due: list[str] = []
        self._context = context
        level = document.level
        self.simulation: World | Battle = (
            battle_script.begin(level, balance, start)
            if level.mode == "battle"
            else platform_script.begin(level, balance, start)
        )
        if at and isinstance(self.simulation, World):
            self.simulation.place_hero(subpixels(at[0]), subpixels(at[1]))
        self.scene = self._make_scene(script)

    @property
    def outcome(self) -> Outcome:
        return "running" if self.story else self.scene.outcome

    @property
    def is_battle(self) -> bool:
        return isinstance(self.simulation, Battle)

    @property
    def hero_position(self) -> Point | None:
        if isinstance(self.simulation, Battle):
            return None
        motion = self.simulation.hero.motion
        return motion.x / SUBPIXELS, motion.y / SUBPIXELS

    def onward(self, start: Start, *, from_checkpoint: bool) -> Start:
        """`start` with what the hero has opened and carries: now, or as he lit his last checkpoint."""
        if not isinstance(self.simulation, World):
            return start
        world, progress = self.simulation, self.simulation.state.progress
        kept = (from_checkpoint and progress.at_checkpoint) or progress.kept
        hero = start.sheets.get(HERO, Sheet()).model_copy(update={"extra_hp": world.sheet.extra_hp})
        hearts = frozenset(world.party.claimed - world.defeated)
        sheets = {**start.sheets, HERO: hero}
        return replace(start, checkpoint=progress.checkpoint, kept=kept, sheets=sheets, claimed=hearts)

    @property
    def has_checkpoint(self) -> bool:
        return isinstance(self.simulation, World) and self.simulation.checkpoint is not None

    def tick(self, trail: PreviewTrail) -> None:
        if self.story:
            self.story.update(self._context.input.tick())
        else:
            self._play(trail)
        if self.story and self.story.is_over:
            self.story = None
            self._context.input.interrupt()  # The press that ended it must not also jump.
        if self._due and not self.story:
            self._tell(self._due.pop(0))

    def _tell(self, name: str) -> None:
        try:
            if self._scenes and not self.script:
                if self._scenes.error:
                    raise self._scenes.error
                lines = self._scenes.table.scene(name, self._context.project)
                self.story = StoryOverStage(self._context, self.scene, lines, self.simulation.balance)
        except InputError as error:
            self.passed = (
                self.ticks,
                _("The scene cannot be played: {reason}").format(reason=say(error.cause)),
            )

    def _play(self, trail: PreviewTrail) -> None:
        simulation = self.simulation
        was_running = simulation.outcome == "running"
        events = self.scene.update(self._context.input.tick())
        self.ticks += was_running
        for event in events:
            if isinstance(event, Triggered) and simulation.outcome != "lost":
                self._due += filter(None, [event.scene])
                if event.battle:
                    words = _("Here the game plays {names}. The preview goes on.")
                    self.passed = self.ticks, words.format(names=event.battle)
        if self.scene.cue:
            self._due.append(self.scene.cue.scene)
        if isinstance(simulation, Battle):
            for unit in simulation.standing:
                if unit.team == "ally":
                    trail.extend(unit.name, self._centre(unit.cell))
            for event in events:
                if (
                    isinstance(event, Defeated)
                    and (fallen := simulation.unit_named(event.target))
                    and fallen.team == "ally"
                ):
                    trail.add_death(self._centre(fallen.cell))
        elif was_running and (feet := self.hero_position):
            place = feet[0], min(feet[1], simulation.terrain.bounds[3] / SUBPIXELS) - _TRAIL_HEIGHT
            trail.extend("", place)
            if simulation.outcome == "lost":
                trail.add_death(place)

    def skip_to(self, tick: int, trail: PreviewTrail) -> None:
        """Run a platform stage unseen up to one of its own ticks, which leave out the scene's hit-stop."""
        world = self.simulation
        while isinstance(world, World) and world.tick < tick and world.outcome == "running":
            self.tick(trail)

    def adopt(self, context: Context, balance: Balance) -> None:
        """Carry on in the map as it now is. Another `context` means that the art has changed too."""
        in_force = (it for it in self.simulation.balance.in_force if it in balance.difficulties)
        self.scene.swap(self.document.tmx, balance.on(*in_force))
        if context is not self._context:
            self._context, self.story = context, None
            self.scene = self._make_scene(None)

    def _make_scene(self, script: Script | None) -> StageScene:
        if isinstance(self.simulation, Battle):
            from game.scenes.battle import BattleScene

            return BattleScene(self._context, self.document.tmx, self.simulation, script)
        from game.scenes.platform import PlatformScene

        return PlatformScene(self._context, self.document.tmx, self.simulation, script)

    def _centre(self, cell: tuple[int, int]) -> Point:
        tmx = self.document.tmx
        return (cell[0] + 0.5) * tmx.tile_width, (cell[1] + 0.5) * tmx.tile_height
