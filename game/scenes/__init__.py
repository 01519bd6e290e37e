"""The two kinds of stage, each a view of its simulation."""
