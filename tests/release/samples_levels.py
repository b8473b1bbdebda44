"""A sample of each class that levels store."""

import pokercrush as pc


def samples():
    layout = "# 1 2 1 # / 2 ~1 ~3- ~4 5 / 3 X * X 2 / ? ? 2+ ? ?"
    level = pc.Level(layout, moves=4, score=300, collect={3: 20, 5: 10}, name="Crates")
    game = pc.Crush(level=level, seed=1)
    turn = game.play((1, 2), "down")
    return {
        "level": level,
        "level_grid": game.grid,
        "level_game": game,
        "level_turn": turn,
        "wave": turn.waves[0],
        "difficulty": pc.difficulty(pc.Level("~1 1 2 1", moves=2), games=3, seed=1),
    }
