import json
import random
import types
from itertools import combinations
from math import comb

import pandas
import pandas as pd
import pytest
from pytest import approx

import pokercrush as pc
from odds import brute_force
from poker import plain

pytestmark = pytest.mark.once

RULES = plain.BOARD_RULES


def test_published_and_computed_range_equities(reference_rows):
    for row in reference_rows("range-equity.csv"):
        result = pc.equity(
            row["ranges"].split(" | "), row["board"], dead=row["dead"], method="exact"
        )
        for ours, given in zip(result.equity, row["equities"].split(" | "), strict=True):
            assert ours == approx(float(given), abs=0.5001 * 10.0 ** -len(given[2:])), row


def test_every_starting_hand_against_a_random_one(reference_rows):
    rows = reference_rows("preflop-vs-random.csv")
    assert len(rows) == 169
    for row in rows:
        result = pc.equity([next(iter(pc.Range(row["hand"]))), "random"])
        assert (result.exact, result.deals) == (True, 2_097_572_400)
        counts = [round(chance * result.deals) for chance in (result.win[0], result.tie[0])]
        assert counts == [int(row["wins"]), int(row["ties"])], row
        assert result.equity[0] == approx(float(row["equity"]), abs=5.001e-10)


def test_equities_that_other_libraries_got_wrong(known_faults):
    for case in known_faults("equity"):
        result = pc.equity(case["players"], case["board"], dead=case["dead"])
        assert result.equity == approx(case["equity"], abs=5.001e-10), case["fault"]


def small_case(rules, number):
    """Two to four ranges that overlap, on a small deck, so that every deal can be visited."""
    rng = random.Random(f"{rules} {number}")
    players, hole = 2 + number % 3, plain.hole_size(rules)
    board_size = [0, 3, 4, 5][number % 4]
    deck = plain.deck(rules)
    # Neighbouring ranks make straights, flushes and ties common.
    live = sorted(deck, key=lambda card: "23456789TJQKA".index(card[0]) + rng.gauss(0, 2))
    if rules.endswith("hi_lo"):
        live.sort(key=lambda card: card[0] in "A23456789")
    live = live[-(players * hole + 5 + (2 if board_size == 0 else 5)) :]
    rng.shuffle(live)
    board, rest = live[:board_size], live[board_size:]
    if "omaha" in rules:
        ranges = [{tuple(sorted(rest[hole * n :][:hole])): 1} for n in range(players)]
    else:
        sizes = [rng.choice([1, 3, 24 // players]) for _ in range(players)]
        ranges = [
            {tuple(sorted(rng.sample(rest, 2))): rng.choice([1, 1, 0.5, 0.1]) for _ in range(size)}
            for size in sizes
        ]
    return ranges, tuple(board), [card for card in deck if card not in live]


@pytest.mark.parametrize("rules", RULES)
def test_small_random_cases_agree_with_a_brute_force_count(rules):
    answered, count = 0, 24 if rules in plain.RULES else 12
    for number in range(count):
        ranges, board, dead = small_case(rules, number)
        expected = brute_force.equity(ranges, board, dead, rules)
        players = [next(iter(r)) if "omaha" in rules else pc.Range(r) for r in ranges]
        question = {"players": players, "board": board, "dead": dead, "rules": rules}
        if expected is None:
            with pytest.raises(pc.PokerCrushError, match="cannot all be dealt"):
                pc.equity(**question)
            continue
        answered += 1
        result = pc.equity(**question)
        assert (result.exact, result.deals, max(result.error)) == (True, expected.deals, 0)
        for column in ("equity", "win", "tie"):
            assert getattr(result, column) == approx(getattr(expected, column), abs=1e-12)
        if "omaha" not in rules:
            seat = number % len(ranges)
            table = pc.equity_by_holding(**question, seat=seat)
            rows = zip(table["cards"], table["frequency"], table["equity"], strict=True)
            assert {brute_force.texts(pc.Cards(row[0])): row[1:] for row in rows} == {
                hole: approx(row, abs=1e-12)
                for (owner, hole), row in expected.by_holding.items()
                if owner == seat
            }
    assert answered > count * 0.6


def test_a_random_omaha_player_is_every_four_cards():
    board, hand, live = "Ks Qs 7d 2c", "As Js Ah 7c", "Ts 9s Kd Kh Qd 7h 2s 3s"
    dead = list(map(str, pc.Deck(without=f"{board} {hand} {live}")))
    fours = {tuple(sorted(four)): 1 for four in combinations(live.split(), 4)}
    ranges = [{tuple(hand.split()): 1}, fours]
    expected = brute_force.equity(ranges, tuple(board.split()), dead, "omaha")
    result = pc.equity([hand, "random"], board, dead=dead, rules="omaha")
    assert (result.equity, result.deals) == (approx(expected.equity), expected.deals)


def test_no_part_of_a_mixed_range_is_dropped():
    board = "Kd 9c 4c"
    whole = pc.equity(["KcQc", "6c5c,AQo+"], board)
    parts = [pc.equity(["KcQc", part], board) for part in ("6c5c", "AQo+")]
    assert whole.deals == sum(part.deals for part in parts)
    assert whole.equity[0] * whole.deals == approx(sum(p.equity[0] * p.deals for p in parts))


def test_weights_count_and_blocked_holdings_do_not():
    # On this river six combinations of aces win, and the three of queens that are left lose.
    result = pc.equity(["KsKd", "AA:0.25,QQ"], "2c 7d 9h Jc 3s", dead="Qh")
    assert result.equity == approx((3 / 4.5, 1.5 / 4.5))
    assert result.deals == 9
    assert pc.equity(["KsKd", {"AA": 0.25, "QQ": 1}], result.board, dead="Qh") == result


def test_a_heart_on_top_breaks_the_symmetry_of_suits_under_french_rules():
    players, board = ["Ah2c", "As2d"], "Kc Qd Js Tc 4d"
    assert pc.equity(players, board).equity == (0.5, 0.5)
    assert pc.equity(players, board, rules="french").equity == (1, 0)
    hearts, spades = pc.equity(["AhKh", "AsKs"], rules="french").equity
    assert hearts > spades


def test_a_smaller_deck_drops_the_holdings_outside_it():
    short = {"board": "As Td 9c", "rules": "short_deck"}
    assert pc.equity(["KK", "22+"], **short).equity == pc.equity(["KK", "66+"], **short).equity
    assert pc.equity(["random"] * 2, **short).deals == comb(33, 2) * comb(31, 2) * comb(29, 2)


def test_each_street_knows_only_its_cards():
    players, board = ["AsKs", "QQ+"], pc.Cards("Qs 7s 2d 3c")
    streets = pc.equity_by_street(players, board)
    assert list(streets) == ["preflop", "flop", "turn"]
    assert list(streets.values()) == [pc.equity(players, board[:size]) for size in (0, 3, 4)]


def test_holdings_make_a_table_that_sums_to_the_equity():
    players, board = ["AsKs", "TT+,AQ:0.5", "random"], "Qs 7s 2d"
    table = pd.DataFrame(pc.equity_by_holding(players, board, seat=1))
    assert list(table) == ["cards", "holding", "frequency", "equity", "error", "category"]
    assert table.frequency.sum() == approx(1)
    assert table.frequency @ table.equity == approx(pc.equity(players, board).equity[1])
    assert set(table.category[table.holding == "QQ"]) == {"three_of_a_kind"}
    assert "category" not in pc.equity_by_holding(["JJ+", "AK"])


def test_a_game_tells_its_equity():
    game = pc.Holdem(3, seed=4)
    for _ in range(3):
        assert game.equity().equity == pc.equity(game.hands, game.board).equity
        game.deal_street()
    assert game.equity().equity == game.showdown().shares


def test_results_are_fit_for_json_and_name_their_players():
    result = pc.equity({"Button": "AsKs", "Blind": "QQ+"}, "Qs 7s 2d")
    plain_values = json.loads(json.dumps(result.to_dict()))
    assert plain_values["equity"] == list(result.equity)
    assert (plain_values["names"], plain_values["board"]) == (["Button", "Blind"], "Qs 7s 2d")
    assert "Button" in str(result)


def test_auto_counts_small_questions_and_samples_large_ones():
    assert pc.equity(["QQ+,AKs", "22+,A2s+,KTs+,ATo+"]).exact
    large = pc.equity(["random"] * 4)
    assert (large.exact, large.deals) == (False, 1_000_000)
    assert pc.equity(["AsKs", "QhQd"], samples=77).deals == 77


@pytest.mark.parametrize(
    ("players", "options", "error", "cause"),
    [
        (["AsKs"], {}, pc.PokerCrushError, "2 to 10 players"),
        (["random"] * 11, {}, pc.PokerCrushError, "2 to 10 players"),
        ("AsKs QhQd", {}, TypeError, "list"),
        (["AsKs", "AsQd"], {}, pc.DuplicateCardError, "As"),
        (["AsKs", "QQ"], {"board": "As 2d 3c"}, pc.DuplicateCardError, "As"),
        (["AsKs", "QQ"], {"dead": "Ks"}, pc.DuplicateCardError, "Ks"),
        (["AsKs", "QQ"], {"board": "2d 3c"}, pc.PokerCrushError, "0, 3, 4 or 5"),
        (["AsKs", "QQ,AKz"], {}, pc.ParseError, "Player 2.*AKz"),
        (["As", "QQ"], {}, pc.PokerCrushError, "Player 1"),
        (["AsAh", "AA"], {"dead": "Ad"}, pc.PokerCrushError, "Player 2 cannot be dealt"),
        (["AA"] * 3, {}, pc.PokerCrushError, "cannot all be dealt"),
        (["AA,KK,AK"] * 5, {"samples": 10}, pc.PokerCrushError, "cannot all be dealt"),
        (["Ax"] * 5, {"samples": 10}, pc.PokerCrushError, "cannot all be dealt"),
        (["AsKs", "15%"], {"rules": "short_deck"}, pc.PokerCrushError, "15%"),
        (["As2s", "QQ"], {"rules": "short_deck"}, pc.PokerCrushError, "2s"),
        (["AsKsQsJs", "QQ+"], {"rules": "omaha"}, pc.ParseError, "four cards or 'random'"),
        (["AsKs", "QQ"], {"method": "guess"}, pc.ParseError, "guess"),
        (["AsKs", "QQ"], {"method": "exact", "samples": 5}, pc.PokerCrushError, "samples"),
        (["AsKs", "QQ"], {"samples": 0}, pc.PokerCrushError, "samples"),
        (["AsKs", "QQ"], {"threads": 0}, pc.PokerCrushError, "threads"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(players, options, error, cause):
    with pytest.raises(error, match=cause):
        pc.equity(players, **options)


def test_any_mapping_or_series_of_weights_is_a_range():
    weights = {"QhQd": 1, "7h7d": 0.25}
    expected = pc.equity(["AsKs", pc.Range(weights)], "Qs 7s 2d")
    for player in (types.MappingProxyType(weights), pandas.Series(weights)):
        assert pc.equity(["AsKs", player], "Qs 7s 2d") == expected
