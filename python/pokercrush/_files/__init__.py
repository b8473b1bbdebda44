"""Reading deals, grids and levels from files, as people save them."""

from .deals import Deal, read_deals
from .grids import read_grid, read_level

__all__ = ["Deal", "read_deals", "read_grid", "read_level"]
