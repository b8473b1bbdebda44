"""The descriptions of a spot and its equilibrium, and the chart in each of its forms."""

import re
from itertools import pairwise

import pytest
from notebook.gallery import Read, solved_river

import pokercrush as pc
from pokercrush._display import looks
from pokercrush._show import describe, to_text
from pokercrush._show.as_rich import AsRich
from pokercrush._show.as_text import plain
from pokercrush._words import ENGLISH, Words

RANKS = "AKQJT98765432"


@pytest.fixture(scope="module")
def locked():
    """Its first decision is known: aces bet, half of the queens bet, and six-five checks."""
    spot = pc.Spot("Ks 9h 4d 2c 7h", ["AA,QQ,65s:0.4", "JJ"], pot=100, stack=300, bets=[1])
    return spot.solve(lock={(): {"bet 100": "AA,QQ:0.5", "check": "QQ:0.5,65s"}})


def tiles(shown):
    """Each filled class's height, and the width of each of its parts, in pixels."""
    cells = re.findall(r"<td title=.*?flex;height:(\d+)px(.*?)<b>(\w+)</b>", shown._repr_html_())
    return {
        name: (int(high), [int(it) for it in re.findall(r"width:(\d+)px", parts)])
        for high, parts, name in cells
    }


def marks(text, down, right):
    row = next(line for line in text.splitlines() if re.match(f"{down}( [^a-z]*)?$", line))
    return row[2 + 6 * RANKS.index(right) :][:5].rstrip()


def test_a_class_is_split_by_its_actions_and_filled_by_its_weight(locked):
    assert tiles(locked.node()) == {"AA": (22, [36]), "QQ": (22, [18, 18]), "65s": (9, [36])}
    told = [it["title"] for _, it in Read(locked.node()).tags if "title" in it]
    assert told[0] == "AA: 100% gets here; 100% bet 100"
    assert "Player 1 to act (locked)" in Read(locked.node()).text


def test_the_fullest_class_sets_the_scale(locked):
    after = locked.node("check", "bet 100")
    assert {name: high for name, (high, _) in tiles(after).items()} == {"QQ": 22, "65s": 18}
    assert "Full is 50%" in str(after)


def test_a_class_that_the_board_blocks_is_still_full():
    solved = pc.Spot("Ks Kh 4d 2c 7h", ["KK,AKs,QQ", "JJ"], pot=10, stack=10).solve()
    assert {high for high, _ in tiles(solved.node()).values()} == {22}


def test_plain_text_has_the_chart_and_its_legend(locked):
    text = str(locked.node())
    assert (marks(text, "A", "A"), marks(text, "6", "5"), marks(text, "5", "6")) == (
        "+++++",
        "--",
        "",
    )
    assert marks(text, "Q", "Q") in ("---++", "--+++")
    # Nine of 13.6 holdings bet.
    assert re.search(r"^\+\+ +bet 100 +66\.2%$", text, re.M)
    assert text.isascii() and max(map(len, text.splitlines())) < 80


@pytest.mark.parametrize("width", [54, 80, 200])
@pytest.mark.parametrize("has_colour", [True, False])
def test_the_terminals_chart_fits(locked, width, has_colour):
    lines = list(AsRich(ENGLISH, has_colour, width).description(describe(locked.node())))
    assert max(len(plain(line)) for line in lines) <= width
    text = "\n".join(map(plain, lines))
    if has_colour:
        aces = next(line for line in lines if plain(line).startswith("AA "))
        key = next(line for line in lines if "bet 100" in plain(line))
        assert aces[0][1] in [style for _, style in key if " on " in style]
    else:
        assert re.search("^A ▒{3,8}$", text, re.M) and "▒▒  bet 100" in text


def test_only_an_action_for_the_whole_stack_is_called_all_in():
    solved = solved_river(max_iterations=1)
    for path in [(), ("check",), ("bet 25",), ("bet 25", "raise 175")]:
        assert re.findall(r"(\d+) \(all in\) ", str(solved.node(*path))) == ["400"]
    assert "call 150 " in str(solved.node("bet 25", "raise 175"))
    turn = pc.Spot("Ks 9h 4d 2c", ["AA", "JJ"], pot=100, stack=300, bets=[1]).solve()
    assert "bet 200 (all in)" in str(turn.node("bet 100", "call", "7h"))


@pytest.mark.parametrize("count", range(1, 5))
def test_actions_differ_without_colour(count):
    def lightness(look):
        channels = bytes.fromhex(re.findall(r"#(\w{6})", look.fill)[-1])
        linear = [((it / 255 + 0.055) / 1.055) ** 2.4 for it in channels]
        return 116 * (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]) ** (1 / 3) - 16

    ordered = [looks.CHECK_OR_CALL, *(looks.sized(it, count) for it in range(count)), looks.ALL_IN]
    for lighter, darker in pairwise(ordered):
        has_pattern = "gradient" in lighter.fill + darker.fill
        assert lightness(lighter) - lightness(darker) > (5 if has_pattern else 12)
    for forms in zip(*(vars(it).values() for it in [looks.FOLD, *ordered]), strict=True):
        assert len(set(forms)) == count + 3


def test_a_short_deck_has_nine_ranks():
    spot = pc.Spot("Ks 9h 6d 7c 7h", ["AA,T8s", "QQ"], pot=10, stack=10, rules="short_deck")
    node = spot.solve().node()
    assert "|66|" in Read(node).text and "A5s" not in Read(node).text
    assert re.search(r"^  A +K +Q +J +T +9 +8 +7 +6$", str(node), re.M)


def test_an_equilibrium_says_whether_it_converged():
    early, late = solved_river(max_iterations=1), solved_river()
    assert f"Not converged: exploitable for {early.exploitability:.2%}" in str(early)
    assert "Converged" in str(late) and "Converged" in Read(late).text
    assert f"{late.ev[1]:.1f}" in str(late) and str(late.node()) in str(late)
    assert "Joueur 1 doit parler" in to_text(late, Words("fr"))


@pytest.mark.parametrize(("chance", "is_warned"), [(0, True), (0.0001, True), (0.01, False)])
def test_a_decision_that_either_player_hardly_reaches_says_so(chance, is_warned):
    spot = pc.Spot("Ks 9h 4d 2c 7h", ["AA", "JJ"], pot=100, stack=300, bets=[1])
    bet = {"bet 100": {"AA": chance}, "check": {"AA": 1 - chance}}
    solved = spot.solve(lock={(): bet, ("bet 100",): {"raise 300": "JJ"}})
    for node in solved.node("bet 100"), solved.node("bet 100", "raise 300"):
        for text in str(node), Read(node).text:
            assert ("hardly ever gets here" in text) == is_warned
        assert "nan" not in str(node.strategy).lower()


def test_a_spot_lists_the_sizes_of_each_street():
    bets = {"turn": [0.335, "all-in"], "river": [1.5]}
    text = str(pc.Spot("Ks 9h 4d 2c", ["AA", "JJ"], pot=1200, stack=9000, bets=bets, raises=[]))
    assert re.search(r"turn +33\.5%, all in +none\nriver +150% +none", text)
    assert "1,200 pot, 9,000 behind each" in text


def test_the_busiest_chart_is_under_200_kb():
    bets = [0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, "all-in"]
    spot = pc.Spot("Ks 9h 4d 2c 7h", ["random", "random"], pot=100, stack=900, bets=bets)
    solved = spot.solve(max_iterations=1)
    for shown in solved, solved.node().strategy:
        assert len(shown._repr_html_().encode()) < 200_000
