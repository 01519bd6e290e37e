"""Edits to tiles, things and the selection, which the tools and the menus share."""
