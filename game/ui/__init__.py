"""The text, frames, bars and menus that every screen is made of."""
