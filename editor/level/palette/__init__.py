"""The panel that offers what there is to paint and place."""
