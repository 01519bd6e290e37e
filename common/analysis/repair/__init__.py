"""Where a platform map fails the hero, and the small edits that mend it.

`flaws` lists what is wrong. `crossings` finds, on the coarse `cell_map`, the place that stops him, and
`shortfall` measures it. `proposals` suggests `edits` there, and `search` offers those that pass `proof`.
`mending` does so for a whole map.
"""
