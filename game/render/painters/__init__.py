"""Painting part of one layer on a chunk. Areas are in zoomed pixels, and the zoom is never above 1."""

from game.render.painters.image_layer import ImagePainter
from game.render.painters.object_layer import ObjectPainter
from game.render.painters.tile_layer import TilePainter

__all__ = ["ImagePainter", "ObjectPainter", "TilePainter"]
