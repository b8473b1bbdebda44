"""Reading deals and grids from files, as people save them."""

from .deals import Deal, read_deals
from .grids import read_grid

__all__ = ["Deal", "read_deals", "read_grid"]
