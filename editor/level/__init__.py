"""The canvas, and everything that a designer edits a map with."""
