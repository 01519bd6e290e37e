"""Bots that play platform stages with a player's buttons, eyes and slowness. `runs` is the way in."""
