"""The states that a player can get into and not finish from, each with the buttons that lead there.

The explorer plays well. Here `moves` lets the hero play badly too, `searches` finds the states that he can be
in and whether each leads on, and `soft_locks` says what he did wrong. `fights` shuts each room round him and
looks for a blow on every enemy, wherever `haunts` has seen it go. All report a `dead_end`.
"""
