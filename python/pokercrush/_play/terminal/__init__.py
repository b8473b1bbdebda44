"""The games in a terminal: one loop, and a drawing for each game."""
