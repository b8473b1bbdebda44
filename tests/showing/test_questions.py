"""A result states its whole question: in text, in its picture, and in its dict or attributes."""

import math
import pickle

import numpy as np
import pytest
from notebook.gallery import Read

import pokercrush as pc

PLAYERS = {"North": "QQ+,AKs", "South": "JdTd"}
QUESTION = {"board": "Qs 7s 6d", "dead": "8c", "rules": "short_deck"}
SAMPLE = {"samples": 4000, "seed": 77}
EQUITIES = [pc.equity, pc.equity_by_street, pc.equity_by_holding]


def both_forms(result):
    """Its text, and its picture with each card in its usual spelling."""
    read = Read(result)
    return str(result), f"{read.text} {' '.join(map(str, read.cards()))}"


@pytest.mark.parametrize("function", EQUITIES)
def test_equity_names_players_board_dead_cards_rules_and_sample(function):
    result = function(PLAYERS, **QUESTION, **SAMPLE)
    for form in both_forms(result):
        for part in ("North", "QQ+,AKs", "South", "Jd Td", "Qs 7s 6d", "8c", "short_deck"):
            assert part in form
        assert "4,000 deals" in form and "seed 77" in form and "error" in form
    for kept in (result, pickle.loads(pickle.dumps(result))):
        assert (kept.names, kept.players[1]) == (("North", "South"), pc.Cards("JdTd"))
        assert (kept.board, kept.dead) == (pc.Cards("Qs 7s 6d"), pc.Cards("8c"))
        assert (kept.rules, kept.exact) == (pc.Rules.SHORT_DECK, False)


@pytest.mark.parametrize("function", EQUITIES)
def test_a_usual_exact_question_says_so_and_no_more(function):
    for form in both_forms(function(["AsKs", "QhQd"], "Qs 7s 2d")):
        assert "exact" in form.lower()
        assert not any(word in form.lower() for word in ("rules", "dead", "seed", "error"))


def test_a_long_range_is_given_in_full():
    result = pc.equity(["15%", "AsKs"], "Qs 7s 2d")
    assert all(str(pc.Range("15%")) in form for form in both_forms(result))


def test_dicts_of_columns_streets_and_categories_have_no_other_keys():
    columns = ["cards", "holding", "frequency", "equity", "error", "category"]
    assert list(pc.equity_by_holding(PLAYERS, **QUESTION).to_dict()) == columns
    assert list(pc.equity_by_street(PLAYERS, **QUESTION).to_dict()) == ["preflop", "flop"]
    assert set(pc.frequencies(dead="As").to_dict()) == {it.name.lower() for it in pc.Category}


def test_equity_by_holding_names_its_seat_first():
    result = pc.equity_by_holding(PLAYERS, seat=1)
    assert result.seat == 1
    assert all(form.index("South") < form.index("North") for form in both_forms(result))


@pytest.mark.parametrize("hero", ["QQ,AKs", "QQ:0.2,AKs"])
def test_a_holdings_error_is_the_spread_of_its_samples(hero):
    players, board = [hero, "AA,KK,AQs,JTs"], "Js 7s 2d"
    exact = pc.equity_by_holding(players, board)
    assert not exact["error"].any()
    samples = [pc.equity_by_holding(players, board, samples=5000, seed=n) for n in range(60)]
    assert all(list(it["cards"]) == list(exact["cards"]) for it in samples)
    misses = np.array([(it["equity"] - exact["equity"]) / it["error"] for it in samples])
    # 600 misses of one standard error each: their root mean square is 1, give or take 0.03.
    assert math.sqrt(np.mean(misses**2)) == pytest.approx(1, abs=0.12)


def test_outs_name_opponents_dead_cards_and_rules():
    outs = pc.outs("AsKs", "Qs 7s 6d", against=["QhQd", "7c7d"], dead="8s", rules="short_deck")
    for form in both_forms(outs):
        assert all(it in form for it in ("As Ks", "Qs 7s 6d", "Qh Qd", "7c 7d", "8s", "short_deck"))
    assert (outs.to_dict()["dead"], outs.to_dict()["rules"]) == ("8s", "short_deck")
    assert (outs.dead, outs.rules) == (pc.Cards("8s"), pc.Rules.SHORT_DECK)


def test_frequencies_and_advice_name_what_was_asked():
    counts = pc.frequencies(6, known="AsAd", dead="Kc", rules="french_32")
    for form in both_forms(counts):
        assert all(part in form for part in ("6 cards", "As Ad", "Kc", "french_32"))
    assert (counts.size, counts.known, counts.dead) == (6, pc.Cards("AsAd"), pc.Cards("Kc"))
    advice = pc.advise_draw("As Ks Qs 7s 7d", opponents=2, rules="french")
    assert all("2 opponents" in form and "french rules" in form for form in both_forms(advice))


def test_a_run_names_its_strategies_and_options():
    run = pc.simulate("draw", ["keep", "stand"], 20, seed=5, rules="short_deck")
    for result in (run, run.summary(), pickle.loads(pickle.dumps(run))):
        for form in both_forms(result):
            assert all(part in form for part in ("[keep, stand]", "short_deck", "seed 5"))


@pytest.mark.parametrize(("rules", "is_flush_higher"), [("standard", False), ("short_deck", True)])
def test_categories_come_in_the_order_of_the_rules(rules, is_flush_higher):
    def flush_comes_later(result):
        cells = Read(result).text.split("|")
        return cells.index("flush") > cells.index("full house")

    assert flush_comes_later(pc.simulate("holdem", seed=1, rules=rules)) == is_flush_higher
    assert flush_comes_later(pc.frequencies(rules=rules)) == is_flush_higher
    # Here the strongest comes first.
    by_holding = pc.equity_by_holding(["random", "AdKc"], "Qs Qh 7s 8s", rules=rules)
    assert flush_comes_later(by_holding) != is_flush_higher


def test_near_certainty_never_reads_as_certainty():
    result = pc.equity([{"AsAh": 1, "3c3d": 1e-6}, "KcKd"], "Ac Ad 2s 7h 9d")
    assert 0.99999 < result.equity[0] < 1
    for form in both_forms(result):
        assert ">99.99%" in form and "<0.01%" in form and "100.00%" not in form


def test_a_picture_shows_only_a_seed_that_replays_the_game():
    assert "seed 5" in Read(pc.Crush(seed=5)).text
    assert "seed" not in Read(pc.Crush(seed=5, grid="123/231/312")).text


def test_columns_line_up_with_wide_characters():
    lines = str(pc.equity({"玩家一": "AsKs", "South": "QhQd"}, "Qs 7s 2d")).splitlines()
    # Each of the three characters takes two columns of a screen.
    assert lines[2].index("As Ks") + 3 == lines[3].index("Qh Qd") == lines[1].index("holds")
