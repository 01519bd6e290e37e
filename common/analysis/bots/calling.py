"""When a bot calls a companion."""

from itertools import islice

from common.analysis.bots.sight import Threat
from common.measures import overlap
from common.platformer import assists
from common.platformer.buttons import Buttons
from common.platformer.world import World

_LONGEST_SHOT = 30  # ticks


def best_call(world: World, threats: list[Threat]) -> Buttons | None:
    """The buttons for the assist that would do the most damage for its MP, if any would do some."""
    x, y = world.hero.motion[:2]
    enemies = [it for it in threats if it.is_open_to(x) and it.first <= 0]
    if not enemies:
        return None
    # There, up or down might also take him through a passage or on to a ladder.
    is_at_device = bool(world.touched or (world.stage.steering and world.stage.steering.near(x, y)))
    best, most = None, 0.0
    for companion, call in zip(assists.companions(world), assists.CALLS, strict=False):
        is_ready = assists.can_afford(world, companion) and not assists.ticks_to_wait(world, companion)
        if is_ready and not (is_at_device and (call.up or call.down)):
            worth = _damage(world, companion, enemies) / (world.balance.units[companion].assist_mp + 1)
            if worth > most:
                best, most = call, worth
    return best


def _damage(world: World, companion: str, enemies: list[Threat]) -> float:
    shot = assists.shot_of(world, companion)
    row = world.balance.shots[shot.kind]
    path = row.path(shot, world.tick, world.terrain, shot.middle)
    for tick, box in enumerate(islice(path, _LONGEST_SHOT)):
        if hit := [min(it.hp, shot.damage) for it in enemies if overlap(it.box_at(tick), box)]:
            return sum(hit) if row.after_hit(shot) else hit[0]
    return 0
