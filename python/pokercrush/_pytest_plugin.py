"""The pytest plugin, which explains failed comparisons of hands and of grids."""
