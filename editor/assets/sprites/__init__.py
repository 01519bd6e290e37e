"""Making a sprite from sheets, frames, GIFs and Aseprite's exports, and giving it to a unit."""
