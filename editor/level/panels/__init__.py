"""The base of the level editor's panels, and the small ones: layers, minimap and status bar."""
