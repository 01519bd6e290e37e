"""Recordings of tries, made without a window."""

from common.platformer.script import Playback, begin
from common.recordings import Recording
from common.replay import Script


def record(level, balance, lines, map_name="yard.tmx"):
    text = f"map {map_name}\n{lines}\n"
    script = Script.parse(text)
    world = begin(level, balance, script.start)
    list(Playback(script).play(world))
    return Recording.of(world, text)
