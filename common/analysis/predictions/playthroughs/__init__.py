"""Whole playthroughs: bots and the battle AI play a mode from its first stage. Start at `study.py`."""
