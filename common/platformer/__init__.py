"""The 60 Hz simulation of platform stages. Start at `world.World`."""
