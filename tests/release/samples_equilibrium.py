"""Stored samples of the solver."""

import pokercrush as pc


def samples():
    ranges = ["AA,65s:0.5", "KQs"]
    spot = pc.Spot("Ks 9s 4s 2s", ranges, pot=10, stack=10, bets={"turn": ["all-in"], "river": []})
    solved = spot.solve(max_iterations=5, lock={("bet 10",): {"call": "KQs:0.5"}})
    return {
        "Spot": pc.Spot("Ks 9h 6d 7c 7h", ranges, pot=10, stack=20, bets=[0.5, 1], rules="6+"),
        "Equilibrium": solved,
        "Node": solved.node("bet 10"),
        "strategy of a Node": solved.node().strategy,
    }
