"""What each picture says. The browser tests check that JupyterLab shows it whole."""

import base64
import copy
import json
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import pokercrush as pc
from pokercrush._display.charts import _apart
from pokercrush._show import to_html
from pokercrush._words import ENGLISH

from .gallery import BOARD, HOSTILE, Read, everything, finished_draw, hinted_turn, with_names

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"b", "bdi", "div", "img", "span", "table", "tbody", "td", "th", "thead", "tr"}


def drawing(image):
    kind, data = image["src"].split(",")
    assert kind == "data:image/svg+xml;base64"
    return ElementTree.fromstring(base64.b64decode(data))


def drawn_grid(image, shape):
    """The numbers that a grid's drawing stamps on its cells."""
    svg, numbers = drawing(image), np.full(shape, -1)
    for marker, line in zip(svg.iter(f"{SVG}marker"), svg.iter(f"{SVG}polyline"), strict=True):
        if marker.get("id") != "r":
            for point in line.get("points").split()[1:-1]:
                col, row = map(int, point.split(","))
                numbers[row, col] = int("".join(marker.itertext()) or 0)
    return numbers.tolist()


def test_every_picture_is_plain_html_with_its_drawings_inside():
    for name, shown in everything().items():
        read = Read(shown)
        assert {tag for tag, _ in read.tags} <= TAGS, name
        assert not [key for _, given in read.tags for key in given if key.startswith("on")], name
        assert all(drawing(image).tag == f"{SVG}svg" for image in read.images), name
        assert "nan" not in read.text.lower().split("|"), name


def test_only_the_packages_objects_have_pictures():
    with pytest.raises(TypeError, match="no picture of a Card"):
        to_html(type("Card", (), {})())


def test_drawing_a_hand_loads_nothing_heavy():
    code = (
        "import sys, pokercrush as pc; pc.Hand('As Ah Ac Js Jh')._repr_html_();"
        "pc.Crush()._repr_html_(); print({'numpy', 'anywidget', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_each_card_has_its_own_face_with_its_count_of_pips():
    images = {card: Read(card).images[0] for card in pc.Deck(shuffled=False)}
    assert len({image["src"] for image in images.values()}) == 52
    for card, image in images.items():
        assert image["alt"] == card.name
        if card.rank <= pc.Rank.TEN:
            svg = drawing(image)
            everywhere = len(svg.findall(".//*[@href='#s']"))
            mirrored = len(svg.findall(".//*[@id='h']/*[@href='#s']"))
            assert everywhere + mirrored - 2 == card.rank.pips  # Less the two in the corners.


def test_a_hand_tells_the_part_of_each_card():
    read = Read(pc.Hand("As Kd", BOARD))
    assert "Two pair, aces and sevens" in read.text
    assert read.alts == [
        "ace of spades, in the combination",
        "king of diamonds, kicker",
        "ace of diamonds, in the combination",
        "seven of spades, in the combination",
        "seven of clubs, in the combination",
        "two of hearts, not used",
        "three of diamonds, not used",
    ]


def test_a_showdown_marks_its_winners_in_words():
    won = pc.showdown({"North": "AhQc", "South": "AsKd"}, BOARD)
    assert Read(won).cards() == list(pc.Cards(f"{BOARD} Ah Qc As Kd"))
    assert "South|★ wins" in Read(won).text
    assert won.reason in Read(won).text
    assert Read(pc.showdown(["AhKc", "AsKd", "4c9c"], BOARD)).text.count("★ shares") == 2


def test_face_down_cards_leave_no_trace():
    """Games that differ only in their hidden cards have the very same picture."""
    cards = list(pc.Deck(seed=1))

    def pictures(make, seen):
        decks = [cards, cards[:seen] + cards[seen:][::-1]]
        return {make(pc.Deck.from_cards(deck))._repr_html_() for deck in decks}

    def after_the_flop(deck):
        game = pc.Holdem(3, deck=deck)
        game.deal_street()
        return game

    assert len(pictures(lambda deck: deck, 0)) == 1
    assert len(pictures(lambda deck: pc.FiveCardDraw(4, deck=deck), 5)) == 1
    assert len(pictures(lambda deck: pc.Holdem(3, deck=deck), 6)) == 1
    assert len(pictures(after_the_flop, 9)) == 1
    assert len(pictures(after_the_flop, 8)) == 2


def test_draw_shows_the_seat_to_draw_and_at_the_end_everyone():
    game = pc.FiveCardDraw(3, seed=1)
    game.discard(game.hands[0].cards[:2])
    assert Read(game).cards() == list(game.hands[1].cards)
    assert "drew 2 cards" in Read(game).text
    over = finished_draw()
    assert Read(over).cards() == [card for hand in over.hands for card in hand.cards]


def test_drawing_a_game_does_not_play_it():
    game = pc.Holdem(3, seed=5)
    twin = copy.copy(game)
    for dealt in (0, 3, 4, 5):
        assert Read(game).alts.count("face-down card") == 5 - dealt
        assert len(game.board) == dealt
        if dealt < 5:
            game.deal_street()
    assert twin.showdown().reason in Read(game).text


def test_names_stay_text():
    for kind, shown in with_names(HOSTILE).items():
        read = Read(shown)
        assert all(name in read.text for name in HOSTILE), kind
        assert not any(b"alert" in ElementTree.tostring(drawing(i)) for i in read.images), kind


def test_a_name_cannot_reverse_the_text_around_it():
    for shown in with_names(["North\u202e", "South"]).values():
        assert "\u202e" not in shown._repr_html_()
        assert r"North\u202e" in Read(shown).text


def test_equity_bars_are_as_long_as_the_chances():
    result = pc.equity(["AsKs", "AdKd"], "Qs 7s 2d")
    read = Read(result)
    fills = [given["style"] for _, given in read.tags if "data-fill" in given]
    widths = [float(re.search(r"width:([\d.]+)%", style)[1]) / 100 for style in fills]
    chances = [chance for pair in zip(result.win, result.tie, strict=True) for chance in pair]
    assert widths == pytest.approx(chances, abs=1e-4)
    assert "exact, over 990 deals" in read.text
    assert "±" in Read(pc.equity(["AsKs", "AdKd"], samples=1000, seed=1)).text


def test_the_street_chart_is_told_in_words():
    streets = pc.equity_by_street({"North": "AsKs", "South": "QdQh"}, "Qs 7s 2d 3s 9h")
    (told,) = (alt for alt in Read(streets).alts if alt.startswith("Equity by street"))
    # On the turn ten of 44 cards pair the board or bring the last queen.
    assert re.search(r"North: 46%, \d+%, 77%, 100%; South: 54%, \d+%, 23%, 0%", told)


def test_chart_labels_never_cover_each_other():
    placed = sorted(_apart([172, 8, 172, 170, 172, 10], lowest=172))
    assert min(np.diff(placed)) >= 16
    assert (placed[0], placed[-1]) == (8, 172)


@pytest.mark.parametrize(
    ("fraction", "shown"),
    [(0, "0.0%"), (1e-6, "<0.1%"), (0.25, "25.0%"), (0.99999, ">99.9%"), (1, "100.0%")],
)
def test_only_certainty_is_shown_as_certain(fraction, shown):
    assert ENGLISH.percent(fraction) == shown


def test_a_range_has_suited_hands_above_its_pairs():
    text = Read(pc.Range("AA,AKs:0.5,AsKd,32o")).text
    assert "|AA 100%|AKs50%|AQs|" in text
    assert "|A2s|AKo8%|KK|" in text
    assert "|32o 100%|22|" in text


def test_equity_by_holding_sums_to_the_seats_equity():
    players, board = ["QQ+,AKs,76s:0.5", "JdTd"], "Qs 7s 2d"
    text = Read(pc.equity_by_holding(players, board)).text
    assert f"{pc.equity(players, board).equity[0]:.1%} overall" in text
    assert f"|QQ{pc.equity(['QQ', 'JdTd'], board).equity[0]:.0%}|" in text


def test_outs_are_shown_by_category():
    outs = pc.outs("AsKs", "Qs 7s 2d", against="QdJd")
    read = Read(outs)
    assert sorted(read.cards()[7:]) == sorted(outs.cards)
    assert all(words in read.text for words in ("15 outs", "flush|9|", "pair|6|", "33.33%"))


def test_advice_is_ranked():
    advice = pc.advise_draw("As Ks Qs Js 2d")
    read = Read(advice)
    assert read.cards() == [card for option in advice[:10] for card in option.discard + option.keep]
    assert "the first 10 of 26" in read.text


def test_a_grid_is_drawn_and_told_cell_by_cell():
    grid = pc.Grid("1234\n5679\n8...")
    (image,) = Read(grid).images
    assert drawn_grid(image, grid.shape) == grid.to_list()
    assert image["alt"] == "3 by 4 grid, row 0: 1 2 3 4; row 1: 5 6 7 9; row 2: 8 empty empty empty"


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_a_turn_shows_each_grid_and_all_its_points(mode):
    turn = hinted_turn(mode=mode)
    read = Read(turn)
    grids = [pc.Crush(seed=1, mode=mode).grid, *turn.grids]
    assert [drawn_grid(image, (8, 8)) for image in read.images] == [g.to_list() for g in grids]
    assert sum(map(int, re.findall(r"\+(\d+)", read.text))) == turn.points > 0


def test_a_solution_shows_each_move_on_its_grid():
    game = pc.Crush(6, 4, 8, seed=2)
    game.play((0, 0), "E")
    solution = pc.solve(game, width=20)
    *frames, last = Read(solution).images
    for image, move in zip(frames, solution.moves, strict=True):
        assert drawn_grid(image, (6, 6)) == game.grid.to_list()
        angle = {"right": 0, "down": 90, "left": 180, "up": 270}[move.direction]
        place = f"translate({move.col * 10 + 5} {move.row * 10 + 5})rotate({angle})"
        assert drawing(image).find(f".//*[@transform='{place}']") is not None
        game.play(move)
    assert drawn_grid(last, (6, 6)) == game.grid.to_list()


def test_results_show_their_means_and_count_every_game():
    results = pc.simulate("crush", games=500, seed=1)
    read = Read(results)
    error = results["score"].std(ddof=1) / 500**0.5
    assert f"{results['score'].mean():.2f} ± {error:.2f}|" in read.text
    step = int(re.search(r"step of (\d+)", read.alts[0])[1])
    bars = {int(start): int(n) for start, n in re.findall(r"(\d+): (\d+)", read.alts[0])}
    starts, counts = np.unique(results["score"] // step * step, return_counts=True)
    assert bars == dict(zip(starts.tolist(), counts.tolist(), strict=True))
    hands = pc.simulate("holdem", games=500, seed=1)
    assert f"|two pair|{np.mean(hands['category'] == 'two_pair'):.2%}|" in Read(hands).text


def test_a_small_error_keeps_two_digits():
    results = pc.simulate("draw", games=50_000, players=2, seed=1)
    drawn = results["drawn"][::2]
    error = drawn.std(ddof=1) / len(drawn) ** 0.5
    assert 0.001 < error < 0.005
    assert f"|0|{drawn.mean():.4f} ± {error:.4f}|" in Read(results.summary()).text


def test_a_single_score_is_a_narrow_bar():
    (chart,) = Read(pc.simulate("crush", games=1, seed=1)).images
    (bar,) = drawing(chart).iter(f"{SVG}rect")
    assert float(bar.get("width")) < int(chart["width"]) / 8


@pytest.mark.parametrize("rules", [rules for rules in pc.Rules if rules is not pc.Rules.BADUGI])
def test_every_seat_is_at_the_table(rules):
    for players in range(2, 7):
        result = pc.Holdem(players, seed=1, rules=rules).showdown()
        assert re.findall(r"(Player \d)\|", Read(result).text) == list(result.names)


def largest():
    rng = random.Random(1)
    weighted = pc.Range({cards: rng.random() for cards in pc.Range("random")})
    names = [f"{seat}" + "<&\U0001f0a1$" * 5000 for seat in range(23)]
    ten = dict.fromkeys(names[:10], weighted)
    wild = pc.Crush(grid=pc.Grid.random(64, 3, seed=1, allow_runs=True))
    return {
        "grid": pc.Crush(64, 9, seed=1),
        "cascade": wild.play((0, 0), "E"),
        "arcade cascade": hinted_turn(size=64, candies=3, mode="arcade"),
        "solution": pc.solve(pc.Crush(64, 5, 10_000, seed=1), time_limit=0.01),
        "solution on a small grid": pc.solve(pc.Crush(16, 9, 10_000, seed=1), width=1),
        "holdem": pc.Holdem(names, seed=1),
        "showdown": pc.Holdem(names, seed=1).showdown(),
        "range": weighted,
        "equity": pc.equity(ten, samples=100, seed=1),
        "streets": pc.equity_by_street(ten, BOARD, samples=100, seed=1),
        "holdings": pc.equity_by_holding(["random", "AsKs"], "Qs 7s 2d"),
        "advice": pc.advise_draw("As Ks Qs Js 2d", max_discard=5),
        "results": pc.simulate("holdem", games=1000, players=23, seed=1),
    }


@pytest.mark.once
def test_no_output_passes_200_kb():
    from IPython.core.formatters import DisplayFormatter

    for name, shown in largest().items():
        data, _ = DisplayFormatter().format(shown)
        assert "text/html" in data, name
        assert len(json.dumps(data, ensure_ascii=False).encode()) < 200_000, name


def test_a_strip_that_is_cut_short_says_so():
    solution = pc.solve(pc.Crush(32, 5, 200, seed=1), width=1)
    read = Read(solution)
    assert f"{len(solution.moves) - (len(read.images) - 1)} more" in read.text
    assert drawn_grid(read.images[-1], (32, 32)) == solution.grid.to_list()
