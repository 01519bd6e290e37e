"""What each event of a platform stage sounds and looks like."""

from collections.abc import Mapping

from pygame import Color

from common.balance import HERO
from common.events import VOID, Damage, Defeated, Event, Heal, LevelUp, Xp
from common.measures import SUBPIXELS, ticks
from common.platformer.device import Aim
from common.platformer.enemy import AnyEnemy
from common.platformer.events import (
    Assisted,
    AssistRefused,
    CheckpointReached,
    Cue,
    Drop,
    MpRestored,
    Pickup,
    Shot,
    ShotBroke,
)
from common.platformer.world import World
from game.language import _
from game.scene import SCREEN, Context
from game.scenes.platform.actor_renderer import ActorRenderer
from game.scenes.platform.effects import Effects
from game.ui import palette
from game.wording import whole_hp

# Ticks of hit-stop.
_BLOW, _KILL, _WOUND, _BOSS_KILL = 3, 5, 6, 24
_EARSHOT = 1.25  # Times an enemy's sight.
_KEY_SHOWN = 30
_EMBER = (255, 150, 50)
_CUE_EFFECTS = {"guard": "spark", "summon": "soul", "jump": "dust", "land": "dust", "double_jump": "air_ring"}
_CUE_TREMORS = {"gate_shut": 3, "boss_roar": 5}


class Feedback:
    def __init__(self, context: Context, world: World, actors: ActorRenderer, effects: Effects) -> None:
        self._context, self._world, self._actors, self._effects = context, world, actors, effects
        self._wounds = world.hero.wounds

    def react(self, event: Event, enemies: Mapping[int, AnyEnemy]) -> int:
        """Returns the ticks of hit-stop that the event deserves. `enemies` includes this tick's dead."""
        play, effects = self._context.audio.play, self._effects
        x, y = self._actors.hero_at(1)
        head = y - self._world.hero.physics.height / SUBPIXELS
        match event:
            case Cue():
                self._cue(event)
            case Shot(what=what):
                shot = self._world.balance.shots[what]
                play(shot.sound)
                effects.start_shake(shot.shake)
            case Assisted(companion=companion):
                self._sprite_effect(
                    "air_ring", *self._actors.companions.appear(companion, (x, y), self._actors.tick)
                )
            case AssistRefused():
                play("menu_deny")
                effects.label(_("Not enough MP"), x, head, palette.MP)
            case MpRestored(amount=amount):
                play("spell")
                effects.burst(event.x, event.y, palette.MP, 10, speed=1.2)
                effects.label("+" + _("{amount} MP").format(amount=amount), event.x, event.y, palette.MP)
            case Damage(is_blow=True, enemy_id=int(enemy_id)):
                return self._blow(enemies[enemy_id], (y + head) / 2)
            case Damage(by=by) if by == VOID:
                play("fall")
            case Damage():
                play("hurt")
                effects.burst(x, (y + head) / 2, palette.HP, 10)
                self._label_hp(x, head)
                effects.start_shake(3)
                return _WOUND
            case Defeated(enemy_id=int(enemy_id)):
                return self._kill(enemies[enemy_id])
            case Defeated(target=target) if target == HERO:
                play("death")
            case Xp(amount=amount, enemy_id=enemy_id):
                enemy = enemies[enemy_id]
                play("xp")
                above = enemy.x / SUBPIXELS, enemy.box[1] / SUBPIXELS
                effects.label(_("+{amount} XP").format(amount=amount), *above, palette.GOLD)
            case LevelUp(target=target) if target == HERO:
                play("level_up")
                self._sprite_effect("level_up", x, y)
            case Drop(item=item):
                play("drop")
                if self._world.balance.pickup(item).AIM is Aim.EXIT:
                    effects.burst(event.x, event.y - 8, palette.GOLD, 24, speed=2)
                    return _KEY_SHOWN
            case Pickup(item=item):
                row = self._world.balance.pickup(item)
                play(row.sound)
                if row.AIM is Aim.EXIT or row.LASTING:
                    effects.burst(x, (y + head) / 2, palette.GOLD, 40, speed=3)
                elif row.CARRIED:
                    effects.burst(x, (y + head) / 2, palette.GOLD, 5, speed=1.2)
            case Heal(amount=amount):
                self._sprite_effect("heal", x, (y + head) / 2)
                if amount:
                    self._label_hp(x, head)
                else:
                    effects.label(_("Full"), x, head, palette.GOOD)
            case CheckpointReached():
                effects.label(_("Checkpoint"), x, head - 4, palette.GOLD)
        return 0

    def _label_hp(self, x: float, y: float) -> None:
        """By how much the HUD's whole number has changed. A scratch that leaves it as it was has no label."""
        world = self._world
        before, self._wounds = whole_hp(world.max_hp - self._wounds), world.hero.wounds
        if change := whole_hp(world.hp) - before:
            self._effects.label(f"{change:+}", x, y, palette.GOOD if change > 0 else palette.BAD)

    def _cue(self, cue: Cue) -> None:
        world, (x, y) = self._world, self._actors.hero_at(1)
        if abs(cue.x - x) > world.balance.senses.sight_across * _EARSHOT or abs(cue.y - y) > SCREEN[1]:
            return  # What happens out of sight is not heard either.
        if isinstance(cue, ShotBroke) and (ending := world.balance.shots[cue.what].ending):
            sound, colour = ending[0], Color(ending[1])
            self._context.audio.play(sound)
            self._effects.burst(cue.x, cue.y - 3, (colour.r, colour.g, colour.b), 7, speed=1.2)
            return
        self._context.audio.play(cue.kind)
        self._effects.start_shake(_CUE_TREMORS.get(cue.kind, 0))
        if cue.kind in _CUE_EFFECTS:
            self._sprite_effect(_CUE_EFFECTS[cue.kind], cue.x, cue.y + y - world.hero.motion.y / SUBPIXELS)

    def _blow(self, enemy: AnyEnemy, blade_height: float) -> int:
        left, top, right, bottom = (edge / SUBPIXELS for edge in enemy.box)
        x, y = (
            left + 4 if self._world.hero.facing > 0 else right - 4,
            min(max(blade_height, top + 4), bottom - 4),
        )
        self._context.audio.play("hit")
        self._actors.blink(enemy.id)
        self._sprite_effect("spark", x, y)
        self._effects.burst(x, y, palette.GOLD, 6)
        self._effects.start_shake(1.2)
        return _BLOW

    def _kill(self, enemy: AnyEnemy) -> int:
        sprites, sprite, boss = (
            self._context.sprites,
            enemy.placement.sprite,
            enemy.placement.is_boss,
        )
        x, y = (it / SUBPIXELS for it in self._actors.feet_of(enemy))
        middle = y - enemy.height / 2 / SUBPIXELS
        self._context.audio.play("boss_death" if boss else "enemy_death")
        body = sprites.animation(sprite, "death")
        self._effects.play(body, x, y, enemy.facing, fades=True)
        self._sprite_effect("soul", x, middle)
        self._effects.burst(x, middle, _EMBER, 60 if boss else 8, speed=4 if boss else 1.6)
        self._effects.start_shake(7 if boss else 2)
        # Whatever of a boss's death its row does not wait for is played with the world held still.
        return max(_BOSS_KILL, body.duration - ticks(enemy.row.drop_delay)) if boss else _KILL

    def _sprite_effect(self, name: str, x: float, y: float) -> None:
        self._effects.play(self._context.sprites.animation("effects", name), x, y)
