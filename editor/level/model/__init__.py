"""One open map as the tools see it: its session, what can be placed and painted, and where things are."""
