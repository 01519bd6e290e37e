"""From a sheet to a tileset that tiles itself, and its dialog."""
