"""Tiled maps, read and edited without losing a byte.

with tmx.edit() as change:
    tmx.find_layer("terrain", TileLayer).write(4, 7, gid)
    tmx.find_object(12).move_by(16, 0)
change.undo()
"""

from common.tmx.autotile import Autotiler
from common.tmx.clipboard import copy_objects, copy_tiles, duplicate_objects, paste_objects, paste_tiles
from common.tmx.document import TmxMap, Touched
from common.tmx.geometry import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, Area, Box, Gids, Point
from common.tmx.history import Change
from common.tmx.layers import GroupLayer, ImageLayer, Layer, ObjectLayer, TileLayer
from common.tmx.objects import MapObject
from common.tmx.properties import Properties, PropertyValue
from common.tmx.relinking import relinked
from common.tmx.tilesets import Colour, Image, TerrainSet, Tile, Tileset

__all__ = [
    "FLIP_DIAGONAL",
    "FLIP_X",
    "FLIP_Y",
    "GID_MASK",
    "Area",
    "Autotiler",
    "Box",
    "Change",
    "Colour",
    "Gids",
    "GroupLayer",
    "Image",
    "ImageLayer",
    "Layer",
    "MapObject",
    "ObjectLayer",
    "Point",
    "Properties",
    "PropertyValue",
    "TerrainSet",
    "Tile",
    "TileLayer",
    "Tileset",
    "TmxMap",
    "Touched",
    "copy_objects",
    "copy_tiles",
    "duplicate_objects",
    "paste_objects",
    "paste_tiles",
    "relinked",
]
