"""Reach, routes and bots in the editor: the background work, the canvas's overlays and the Playtest panel."""
