"""PHH, read and written."""

import random
import re
import tomllib
import warnings
from datetime import datetime
from decimal import Decimal

import pytest
from histories.rooms import one, random_hand, read, scripted
from table.playing import called_down, played, random_action, random_terms
from table.test_recorded_hands import PHH_GAMES

import pokercrush as pc

HEAD = "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n"
STACKS = "starting_stacks = [100, 100, 100]\n"
DEAL = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????"]
STOLEN = f"actions = {[*DEAL, 'p3 cbr 6', 'p1 f', 'p2 f']}\n"


def pokerkit_payoffs(text):
    pokerkit = pytest.importorskip("pokerkit")
    with warnings.catch_warnings():
        # It remarks on a fold where a check is free, and on our own fields.
        warnings.simplefilter("ignore")
        *_, state = pokerkit.HandHistory.loads(text)
    assert not state.status, text
    return state.payoffs


@pytest.mark.parametrize(("name", "count"), [("pluribus", 1000), ("wsop", 41)])
def test_recorded_hands_settle_to_their_stacks_without_them(reference_data, name, count):
    text = (reference_data / "histories" / "phh" / f"{name}.phhs").read_text()
    blind = read(re.sub(r"finishing_stacks = .*\n", "", text))
    assert len(blind) == count
    for hand, told, settled in zip(tomllib.loads(text).values(), read(text), blind, strict=True):
        gains = [
            b - a for a, b in zip(hand["starting_stacks"], hand["finishing_stacks"], strict=True)
        ]
        assert list(told.net) == gains
        # Pluribus's records halve an odd chip.
        is_whole = all(gain % 1 == 0 for gain in gains)
        assert [*map(float, settled.net)] == pytest.approx(gains, abs=0 if is_whole else 0.5, rel=0)
        assert told.check() == settled.check() == []
        assert one(told.to_phh()).net == told.net


@pytest.mark.parametrize(("variant", "limit"), PHH_GAMES.values())
def test_a_hand_of_the_table_reads_back(variant, limit):
    rng, written = random.Random(variant + limit), 0
    for _ in range(150):
        table = pc.Table(**random_terms(rng, variant, limit))
        while not table.is_over:
            table.act(random_action(rng, table))
        history = table.history()
        try:
            text = history.to_phh()
        except pc.PokerCrushError:
            continue
        written += 1
        settled = one(re.sub(r"finishing_stacks = .*\n", "", text))
        for back in one(text), settled:
            assert (back.names, back.stacks, back.net) == (
                history.names,
                history.stacks,
                history.net,
            ), text
            assert (back.hands, back.boards) == (history.hands, history.boards), text
    assert written > 135


@pytest.mark.parametrize(("variant", "limit"), PHH_GAMES.values())
def test_pokerkit_replays_what_is_written(variant, limit):
    rng = random.Random(variant)
    for seed in range(25):
        count = rng.randint(2, 5)
        # In fixed limit it has other rules for an all-in of less than a bet.
        stacks = [rng.randint(20, 120) + 100 * (limit == "fixed") for _ in range(count)]
        table = pc.Table(variant, count, limit=limit, stacks=stacks, antes=seed % 2, seed=seed)
        while not table.is_over:
            table.act(random_action(rng, table))
        text = table.history().to_phh()
        # It gives all odd chips to one player.
        assert pokerkit_payoffs(text) == pytest.approx(table.payoffs, abs=count - 1), text


@pytest.mark.parametrize("short", [1, 3, 7])
@pytest.mark.parametrize(
    "actions", [["call"] * 3, ["fold", "call", "call"], ["raise 20", "call", "fold"]]
)
def test_a_short_big_blind_is_called_in_full_for_pokerkit_too(short, actions):
    table = pc.Table(players=4, stacks=[300, short, 100, 200], blinds=(5, 10), antes=1, seed=1)
    history = called_down(played(table, *actions)).history()
    assert one(history.to_phh()) == history
    assert pokerkit_payoffs(history.to_phh()) == list(table.payoffs)


@pytest.mark.once
def test_pokerkit_replays_the_rooms_hands(reference_data):
    replayed = 0
    for room in ("stars", "ggpoker", "winamax"):
        for history in pc.read_histories(reference_data / "histories" / room):
            try:
                text = history.to_phh()
            except pc.PokerCrushError:
                continue
            replayed += 1
            # It takes no rake.
            margin = float(history.rake) + 2 * (0.01 if history.currency else 1)
            payoffs = [*map(float, pokerkit_payoffs(text))]
            assert payoffs == pytest.approx([*map(float, history.net)], abs=margin), text
    assert replayed > 550


def test_a_room_s_hand_keeps_what_it_says():
    history = one(scripted(["raise 35"], names=["Zoë", "it's", '"\\'], rake=3))
    back = one(history.to_phh())
    assert history.to_phh().isascii() and tomllib.loads(history.to_phh())["players"][0] == "Zoë"
    assert back.to_dict() == history.to_dict()
    assert len(pc.ledger([history, back])["id"]) == 3


def test_what_phh_cannot_express_is_refused():
    with pytest.raises(pc.PokerCrushError, match="cannot express the variant pot-limit omaha_5"):
        called_down(pc.Table("omaha_5", 2, seed=1)).history().to_phh()


def test_the_optional_fields():
    history = one(
        f"{HEAD}{STACKS}{STOLEN}hand = 12\nplayers = ['a', '', 'c']\ncurrency = 'EUR'\n"
        "year = 2020\n"
        "month = 2\nday = 29\ntime = 23:59:01\nvenue = 'Home'\n_mine = {a = 1}\n[_more]\nhand = 3\n"
    )
    assert (history.id, history.site, history.currency) == ("12", "Home", "EUR")
    assert (history.names, history.time) == (
        ("a", "Player 2", "c"),
        datetime(2020, 2, 29, 23, 59, 1),
    )
    bare = one(HEAD + STACKS + STOLEN)
    assert (bare.id, bare.time, bare.currency, bare.hero, bare.boards) == (
        None,
        None,
        None,
        None,
        (),
    )


def test_comments_and_any_layout_of_toml():
    actions = """actions = [ # variant = 'FT'
      "d dh p1 ???? # [1]", "", "# a remark",
      'd dh p2 ????', '''d dh p3 ????''',
      "p3  cbr  6 # p3 f", "p1 f", "p2 f",
    ]
    """
    assert one(f"# a hand\n{actions}{STACKS}{HEAD}") == one(HEAD + STACKS + STOLEN)


def test_unknown_stacks_and_cards():
    history = one(f"{HEAD}starting_stacks = [inf, 100, inf]\n{STOLEN}")
    assert history.stacks == (Decimal("inf"), 100, Decimal("inf"))
    assert (history.net, history.hands) == ((-1, -2, 3), (pc.Cards(),) * 3)
    assert one(history.to_phh()) == history
    assert one(HEAD + STACKS + STOLEN.replace("????", "As??", 1)).hands[0] == pc.Cards("As")


def test_fractions_are_exact():
    text = (HEAD + STACKS + STOLEN).replace("1, 2, 0", "0.1, 0.2, 0").replace("= 2\n", "= 0.2\n")
    history = one(text.replace("cbr 6", "cbr 0.625"))
    assert history.net == (Decimal("-0.1"), Decimal("-0.2"), Decimal("0.3"))
    assert history.actions[0].amount == Decimal("0.625")


def test_between_two_players_the_blinds_are_reversed():
    history = one(
        "variant = 'NT'\nantes = [0, 3]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n"
        f"starting_stacks = [50, 50]\nactions = {[*DEAL[:2], 'p2 f']}"
    )
    assert (history.net, history.check()) == ((1, -1), [])


def test_a_partial_hand_has_paid_nobody():
    history = one(f"{HEAD}{STACKS}actions = {[*DEAL, 'p3 cbr 6', 'p1 cc']}")
    assert (history.net, history.rake, history.check()) == ((-6, -2, -6), 0, [])
    assert one(history.to_phh()) == history
    assert "ends before" in str(history)


def test_hands_are_told_apart_with_headings_or_without():
    texts = [one(random_hand(seed)[0]).to_phh() for seed in range(4)]
    headed = "".join(f"[{number}]\n{text}\n" for number, text in enumerate(texts))
    assert read(headed) == read("".join(texts)) == read(headed)[:2] + read("".join(texts[2:]))
    assert [it.id for it in read(headed + headed)] == [*"01230123"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("'NT'", "'XX'", "another game"),
        ("p1 f", "p9 f", "none of its 3 players"),
        ("p1 f", "p1 x", "cannot read the action"),
        ("p2 f']", "p2", "cut off"),
        ("min_bet = 2", "", "no min_bet"),
        ("[0, 0, 0]", "[0, 0]", "2 numbers, for 3 players"),
        ("[0, 0, 0]", "[0, -1, 0]", "negative"),
        ("[100, 100, 100]", "[100, 100, nan]", "list of numbers"),
        ("min_bet = 2", "min_bet = 2\nfinishing_stacks = [100, 100, 101]", "does not add up"),
    ],
)
def test_one_bad_hand_is_named_and_loses_no_other(old, new, cause):
    good = HEAD + STACKS + STOLEN
    with pytest.warns(UserWarning, match=f"line 8: .*{cause}") as caught:
        hands = read(f"[1]\n{good}[2]\n{good.replace(old, new)}[3]\n{good}", errors="warn")
    assert (len(hands), len(caught)) == (2, 1)
