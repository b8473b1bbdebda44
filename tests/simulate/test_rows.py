"""A row's seed replays its game through the public classes."""

import numpy as np
import pytest

import pokercrush as pc

FIVE_CARD_RULES = ["standard", "french", "french_32", "short_deck"]


def rows_of(results):
    return [dict(zip(results, row, strict=True)) for row in zip(*results.values(), strict=True)]


def seats_of(game, **own):
    """The rows of a poker game that is ready for its showdown."""
    showdown = game.showdown()
    return [
        {
            "seed": game.seed,
            "seat": seat,
            **{name: column[seat] for name, column in own.items()},
            "category": hand.category.name.lower(),
            "strength": hand.strength,
            "share": showdown.shares[seat],
        }
        for seat, hand in enumerate(showdown.hands)
    ]


@pytest.mark.parametrize(
    ("rules", "players"),
    [("standard", n) for n in (*range(2, 12), 23)]
    + [("french", 6), ("french_32", 13), ("short_deck", 15), ("omaha", 2), ("omaha", 11)]
    + [("omaha_5", 9), ("omaha_6", 7), ("ace_to_five", 3), ("deuce_to_seven", 23)]
    + [("hi_lo", 23), ("omaha_hi_lo", 6), ("omaha_5_hi_lo", 2)],
)
def test_holdem_rows_replay(rules, players):
    results = pc.simulate("holdem", games=801, seed=5, players=players, rules=rules)
    assert list(results) == ["seed", "seat", "holding", "category", "strength", "share"]
    expected = []
    for seed in results["seed"][::players]:
        game = pc.Holdem(players, seed=seed, rules=rules)
        holdings = [str(hole) if "omaha" in rules else hole.holding for hole in game.hands]
        expected += seats_of(game, holding=holdings)
    assert len(expected) == 801 * players
    assert rows_of(results) == expected


def keep(hand):
    """The `keep` strategy, from its description."""
    return [card for card in hand.cards if card not in hand.extract().cards][-3:]


@pytest.mark.parametrize(
    ("rules", "players"),
    [("standard", 4), ("standard", 7), ("french", 2), ("french_32", 5), ("short_deck", 6)],
)
def test_draw_rows_replay(rules, players):
    # The full tables run out of stock, and draw from the shuffled discards.
    seats = [("keep", keep)] * (players - 1) + [(keep, keep)]
    seats[0] = ("stand", lambda hand: None) if players == 4 else seats[0]
    results = pc.simulate("draw", [given for given, _ in seats], 400, seed=6, rules=rules)
    assert list(results) == ["seed", "seat", "drawn", "category", "strength", "share"]
    expected = []
    for seed in results["seed"][::players]:
        game = pc.FiveCardDraw(players, seed=seed, rules=rules)
        drawn = [len(game.discard(play(game.hands[game.turn]))) for _, play in seats]
        expected += seats_of(game, drawn=drawn)
    assert len(expected) == 400 * players
    assert rows_of(results) == expected


@pytest.mark.parametrize("rules", [*FIVE_CARD_RULES, "ace_to_five", "deuce_to_seven", "hi_lo"])
@pytest.mark.parametrize(
    "names",
    [["keep"] * 4, ["keep", "stand", "keep", "keep", "keep"], ["keep"] * 7, ["advised", "keep"]],
    ids=["four", "five", "full", "advised"],
)
def test_built_in_draw_rows_replay(rules, names):
    names = names[: {"french_32": 5, "short_deck": 6}.get(rules, 7)]
    games = 20 if "advised" in names else 600
    results = pc.simulate("draw", names, games, seed=7, rules=rules)
    plays, expected = [pc.strategy("draw", name) for name in names], []
    for seed in results["seed"][:: len(names)]:
        game = pc.FiveCardDraw(len(names), seed=seed, rules=rules)
        drawn = [len(game.discard(play(game.hands[game.turn]))) for play in plays]
        expected += seats_of(game, drawn=drawn)
    assert len(expected) == games * len(names)
    assert rows_of(results) == expected


def test_hi_lo_rows_have_halves_and_quarters():
    shares = pc.simulate("holdem", games=2000, seed=1, players=6, rules="plo8")["share"]
    assert {0, 0.25, 0.5, 0.75, 1} <= set(shares)
    assert shares.reshape(-1, 6).sum(axis=1) == pytest.approx(1)


CRUSH_OPTIONS = [
    {},
    {"mode": "arcade", "moves": 8},
    {"size": (3, 5), "candies": 3, "moves": 30},
    {"size": 20, "moves": 3},
    {"grid": "1 2 1\n2 1 2\n3 3 1"},
    {"grid": [[1, 2, 3], [2, 3, 1], [3, 1, 2]], "mode": "arcade", "candies": 3, "moves": 4},
]


@pytest.mark.parametrize("options", CRUSH_OPTIONS)
@pytest.mark.parametrize(
    ("strategy", "choose"),
    [("search", pc.Crush.hint), (lambda game: game.legal_moves()[0],) * 2],
    ids=["search", "function"],
)
def test_crush_rows_replay(options, strategy, choose):
    results = pc.simulate("crush", strategy, 6, seed=8, **options)
    assert list(results) == ["seed", "score", "moves", "cleared"]
    expected = []
    for seed in results["seed"]:
        game = pc.Crush(seed=seed, **options)
        while not game.is_over:
            game.play(choose(game))
        cleared = not np.asarray(game.grid).any()
        expected.append(
            {"seed": seed, "score": game.score, "moves": len(game.history), "cleared": cleared}
        )
    assert len(expected) == 6
    assert rows_of(results) == expected


def test_a_cleared_grid_shows():
    results = pc.simulate("crush", games=2, grid="1 1 2 1 2 2")
    assert rows_of(results)[1] == {"seed": results["seed"][1], "score": 9, "moves": 1, "cleared": 1}


@pytest.mark.parametrize("game", ["crush", "draw", "holdem"])
def test_a_longer_run_starts_with_the_shorter(game):
    short, long = (pc.simulate(game, games=games, seed=9) for games in (1000, 23_456))
    assert short == {name: column[: len(short["seed"])] for name, column in long.items()}


@pytest.mark.parametrize("game", ["crush", "draw", "holdem"])
def test_threads_change_nothing(game):
    one, *more = (pc.simulate(game, games=20_011, seed=10, threads=n) for n in (1, 2, 7, None))
    assert more == [one] * 3


def test_a_games_seed_depends_only_on_the_run_and_its_number():
    seeds = pc.simulate("crush", "random", 500, seed=11)["seed"]
    assert seeds.dtype == np.int64
    assert len(set(seeds)) == 500
    assert 0 <= seeds.min() < seeds.max() < 2**53
    assert (pc.simulate("crush", "greedy", 500, seed=11)["seed"] == seeds).all()
    assert (pc.simulate("holdem", games=500, seed=11, players=3)["seed"][::3] == seeds).all()
    assert not set(pc.simulate("crush", "random", 500, seed=12)["seed"]) & set(seeds)


def test_seeds_are_pinned():
    results = pc.simulate("holdem", games=2, seed=1)
    assert results["seed"][::2].tolist() == [2385488252117546, 312901797682159]
    assert results["holding"][:2].tolist() == ["AA", "A5o"]


def test_a_fresh_seed_is_told_and_repeats_the_run():
    first, second = pc.simulate("draw"), pc.simulate("draw")
    assert first != second
    assert len(first["seed"]) == 4000
    assert pc.simulate("draw", "keep", 1000, seed=first.seed, players=4) == first


def test_holdem_categories_come_as_often_as_they_should():
    categories = pc.simulate("holdem", games=200_000, seed=13)["category"][::2]
    # The published counts of seven-card hands.
    for name, hands in [("high_card", 23_294_460), ("pair", 58_627_800), ("flush", 4_047_644)]:
        chance = hands / 133_784_560
        error = (chance * (1 - chance) / len(categories)) ** 0.5
        assert abs((categories == name).mean() - chance) < 4 * error
