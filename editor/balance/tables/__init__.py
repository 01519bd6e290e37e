"""`balance.toml` as grids of cells, made from its schemas."""
