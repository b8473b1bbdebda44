"""The drawings that have code of their own: cards, the felt, grids and charts, as static HTML."""
