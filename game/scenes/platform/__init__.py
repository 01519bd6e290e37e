"""The view of a platform stage."""

from game.scenes.platform.scene import PlatformScene

__all__ = ["PlatformScene"]
