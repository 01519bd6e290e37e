"""The route finder. Geometry proposes corridors, and the hero's real movement proves each or fails to.

`ground` finds where his body fits, `corridors` which ways are not plainly too high or far, `leaps` tries
the buttons along one, and `survey` spreads from the spawn.
"""
