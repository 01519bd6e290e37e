"""The route finder. Geometry proposes corridors, and the hero's real movement proves each or fails to.

`ground` finds where his body fits, `corridors` which ways are not plainly too high or far, `leaps` tries
the buttons along one, `legs` adds the use of devices, `explorer` spreads over place and state, and
`survey` sums up. Where no hint leads to the goal, `button_search` tries the buttons themselves.
`traps` and `locks` then look for the states that lead to no goal.
"""
