"""The text of the rooms."""

import pickle
from collections import defaultdict
from datetime import datetime
from decimal import Decimal

import pytest
from histories.clerk import Clerk
from histories.rooms import one, random_hand, read, scripted
from table.playing import BOARD, LIMITS, STUD, VARIANTS

import pokercrush as pc

GAMES = [
    (room, variant, limit)
    for room, variants in {"stars": VARIANTS, "gg": BOARD, "winamax": BOARD}.items()
    for variant in variants
    # A record does not state the bring-in that a pot limit would count.
    for limit in (["fixed"] if variant in STUD else LIMITS)
]
NAMES = [
    ["a: folds", "a", "a: calls $0.05"],
    ["x (1 in chips)", "[As Ks]", "x"],
    ["folds", "Dealt to folds", "folds folds"],
    ["Seat 1: Hero", "*** FLOP ***", "Total pot"],
    ["Uncalled bet", "b collected $1", "b"],
    ["Poker Hand #1", "variant = 1", "[1]"],
    ["Zoë", "=cmd", "#1"],
]


def cents(amounts):
    return tuple(100 * it for it in amounts)


def test_every_recorded_net_to_the_cent_and_no_departure(reference_data, reference_rows):
    expected = defaultdict(dict)
    for row in reference_rows("histories/nets.csv"):
        expected[row["file"]].setdefault(row["id"], {})[row["player"]] = Decimal(row["net"])
    for file, hands in expected.items():
        histories = {it.id: it for it in pc.read_histories(reference_data / "histories" / file)}
        assert histories.keys() == hands.keys()
        for number, nets in hands.items():
            history = histories[number]
            found = dict(zip(history.names, history.net, strict=True))
            # A player who was not dealt in has no seat.
            assert dict.fromkeys(nets, 0) | found == nets, (file, number)
            assert history.check() == [], (file, number)
            assert pickle.loads(pickle.dumps(history)) == history


@pytest.mark.parametrize(("room", "variant", "limit"), GAMES)
def test_what_the_table_played_is_read_back(room, variant, limit):
    for seed in range(40):
        text, table = random_hand(seed, room, variant, limit)
        history = one(text)
        assert (history.variant, history.limit, history.hero) == (variant, limit, 0), text
        assert (history.names, cents(history.net)) == (table.names, table.payoffs), text
        assert history.boards == ((table.board,) if table.board else ())
        assert history.check() == [], text
        for seat in {0, *(table.live if table.showdown else ())}:
            assert set(history.hands[seat]) == set(table.hands[seat]), text
        assert [(it.seat, it.street, it.kind) for it in history.actions] == [
            (it.seat, it.street, it.kind) for it in table.actions
        ], text


@pytest.mark.parametrize("room", ["stars", "gg", "winamax"])
@pytest.mark.parametrize("names", NAMES, ids=" | ".join)
def test_no_name_passes_for_the_format(room, names):
    for seed in range(12):
        text, table = random_hand(seed, room, names=names)
        history = one(text)
        assert (history.names, cents(history.net)) == (tuple(names), table.payoffs), text


@pytest.mark.parametrize(
    "chat",
    [
        'Left said, "Hero: folds"',
        'Left said, "x: raises $1 to $2"',
        'Rail [observer] said, "Left collected $9 from pot"',
        'Left said, "*** SUMMARY ***"',
        'Left said, "PokerStars Hand #2:  Razz Limit ($1/$2 USD) - 2024/01/01 10:00:00 ET"',
        'Left: calls $5 said, "hello"',
        "Newcomer joins the table at seat #7",
        "Left has timed out",
        "Left is disconnected",
        "Left: doesn't show hand",
        "Left wins the $5 bounty for eliminating Right",
        "Right finished the tournament in 3rd place and received $12.50.",
    ],
)
def test_chat_and_news_change_nothing(chat):
    text = scripted(["raise 30"])
    lines = text.splitlines()
    for place in range(5, lines.index("*** SUMMARY ***") + 1):
        assert one("\n".join([*lines[:place], chat, *lines[place:]])) == one(text)


def test_what_a_history_offers():
    history = one(scripted(["raise 35", "fold", "call", "check", "bet 40", "fold"], rake=3))
    assert (history.site, history.id, history.currency) == ("PokerStars", "1", "USD")
    assert history.time == datetime(2024, 2, 28, 0, 1)
    assert (history.big_blind, history.rake) == (Decimal("0.10"), Decimal("0.03"))
    assert history.stacks == (2, 2, 2)
    assert history.net == history.all_in_net == tuple(map(Decimal, ["-0.05", "-0.35", "0.37"]))
    assert [len(cards) for cards in history.hands] == [2, 0, 0]
    assert ", ".join(map(str, history.actions)) == "raise 0.35, fold, call, check, bet 0.40, fold"
    assert history.actions[0].amount == Decimal("0.35")
    assert history.to_dict()["net"] == [-0.05, -0.35, 0.37]


HEAD = """\
PokerStars Hand #7:  Hold'em No Limit ($1/$2{cap} USD) - 2024/03/01 20:00:00 CET \
[2024/03/01 14:00:00 ET]
Table 'Test' 6-max Seat #4 is the button
Seat 1: Small ($100 in chips)
Seat 2: Big ($100 in chips)
Seat 3: Late ($100 in chips)
Seat 4: Hero ($100 in chips)
Seat 6: Away ($100 in chips) is sitting out
Small: posts small blind $1
Big: posts big blind $2
"""
ALL_IN = """\
*** HOLE CARDS ***
Dealt to Hero [As Ah]
Late: folds
Hero: raises $98 to $100 and is all-in
Small: folds
Big: calls $98 and is all-in
"""
SHOWN = "Big: shows [Ks Kh] (a pair)\nHero: shows [As Ah] (a pair)\n"
BOARD_LINES = """\
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [Jc]
*** RIVER *** [2c 7d 9h Jc] [3s]
"""


@pytest.mark.parametrize(
    ("body", "total", "nets"),
    [
        pytest.param(
            "Late: posts small & big blinds $3\n*** HOLE CARDS ***\nLate: checks\n"
            "Hero: raises $6 to $8\nSmall: folds\nBig: folds\nLate: folds\n"
            "Uncalled bet ($6) returned to Hero\nHero collected $8 from pot\n",
            "$8 | Rake $0",
            (-1, -2, -3, 6),
            id="dead blind",
        ),
        pytest.param(
            "Late: posts straddle $4\n*** HOLE CARDS ***\nHero: folds\nSmall: folds\nBig: folds\n"
            "Uncalled bet ($2) returned to Late\nLate collected $5 from pot\n",
            "$5 | Rake $0",
            (-1, -2, 3, 0),
            id="straddle",
        ),
        pytest.param(
            f"{ALL_IN}{BOARD_LINES}{SHOWN}Hero cashed out the hand for $160 | Cash Out Fee $1.62\n",
            "$201 | Rake $3\nSeat 4: Hero (button) showed [As Ah] and won ($198) with a pair "
            "(pot not awarded as player cashed out)",
            (-1, -100, 0, 60),
            id="cash-out",
        ),
        pytest.param(
            ALL_IN
            + BOARD_LINES.replace("*** F", "*** FIRST F")
            .replace("*** T", "*** FIRST T")
            .replace("*** R", "*** FIRST R")
            + "*** SECOND FLOP *** [Kd 4c 5d]\n*** SECOND TURN *** [Kd 4c 5d] [8h]\n"
            f"*** SECOND RIVER *** [Kd 4c 5d 8h] [Th]\n*** FIRST SHOW DOWN ***\n{SHOWN}"
            f"Hero collected $99 from pot\n*** SECOND SHOW DOWN ***\n{SHOWN}"
            "Big collected $99 from pot\n",
            "$201 | Rake $3\nHand was run twice",
            (-1, -1, 0, -1),
            id="run twice",
        ),
    ],
)
def test_a_rooms_own_ways(body, total, nets):
    history = one(f"{HEAD.format(cap='')}{body}*** SUMMARY ***\nTotal pot {total}\n")
    assert (history.names, history.net) == (("Small", "Big", "Late", "Hero"), nets)
    assert history.check() == []


def test_a_big_blind_that_the_ante_puts_all_in_is_called_in_full():
    clerk = Clerk("stars", "holdem", "no", [*"ABCD"], [90, 2, 90, 90], seed=1, ante=2)
    history = one(clerk.play(lambda _: "call"))
    assert (cents(history.net), history.check()) == (clerk.table.payoffs, [])


def test_a_bomb_pot_with_money_from_the_house():
    head = (
        HEAD.format(cap="")
        .replace("small blind $1", "the ante $2")
        .replace("big blind", "the ante")
    )
    history = one(
        f"{head}Cash Drop to Pot : total $10\n*** HOLE CARDS ***\n*** FLOP *** [2c 7d 9h]\n"
        "Small: bets $4\nBig: folds\nUncalled bet ($4) returned to Small\n"
        "Small collected $14 from pot\n*** SUMMARY ***\nTotal pot $14 | Rake $0\n"
    )
    assert (history.net, history.check()) == ((12, -2), [])


@pytest.mark.parametrize(
    ("title", "currency"),
    [
        ("PokerStars Zoom Hand #1:  Hold'em No Limit ($0.05/$0.10) - 2024/02/28 0:01:00 ET", "USD"),
        ("PokerStars Game #1:  Hold'em No Limit (€0.05/€0.10) - 2024/02/28 - 00:01:00 (ET)", "EUR"),
        ("PokerStars Home Game Hand #1: {Razz (A)}  Hold'em No Limit (0.05/0.10) - {time}", None),
        ("PokerStars Hand #1:  8-Game (Hold'em No Limit, £0.05/£0.10 GBP) - {time} WET", "GBP"),
        ("PokerStars Hand #1: Tournament #2, $1+$1 USD Hold'em No Limit - {level} - {time}", None),
        ("Poker Hand #1: Omaholic $5 Hold'em No Limit - Level1(0.05/0.1(1)) - {time}", None),
    ],
)
def test_first_lines(title, currency):
    first, rest = scripted([]).split("\n", 1)
    title = title.replace("{time}", "2024/02/28 00:01:00")
    history = one(title.replace("{level}", "Match Round I, Level I (0.05/0.10)") + "\n" + rest)
    assert history.currency == currency
    for name in "id", "time", "variant", "limit", "big_blind", "net":
        assert getattr(history, name) == getattr(one(f"{first}\n{rest}"), name)


def test_a_cap_ends_the_betting():
    capped = ALL_IN.replace("$98", "$38").replace("$100", "$40")
    capped = capped.replace("is all-in", "has reached the cap")
    end = "Hero collected $81 from pot\n*** SUMMARY ***\nTotal pot $81 | Rake $0\n"
    history = one(HEAD.format(cap=" - $40 Cap - ") + capped + BOARD_LINES + SHOWN + end)
    assert (history.net, history.check()) == ((-1, -40, 0, 41), [])
    assert 20 < history.all_in_net[3] < 30


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Left: calls $0.20", "Left: calls $0.19", "does not add up"),
        ("Rake $0", "Rake $1", "does not add up"),
        ("Left: calls $0.20", "Left: borrows $0.20", "cannot read the line 'Left: borrows"),
        ("Hold'em No", "Courchevel Pot", "another game"),
        ("2024/02/28", "2024/02/30", "no time"),
        ("*** SUMMARY ***", "", "cut off"),
        ("Seat 2: Left", "Seat 2: Hero", "twice"),
    ],
)
def test_one_bad_hand_is_named_and_loses_no_other(old, new, cause):
    good = [scripted(["raise 30"], seed=seed) for seed in range(3)]
    assert old in good[1]
    text, line = good[0] + good[1].replace(old, new) + good[2], good[0].count("\n") + 1
    with pytest.warns(UserWarning, match=f"<file>, line {line}: .*{cause}") as caught:
        assert [it.id for it in read(text, errors="warn")] == ["0", "2"]
    assert len(caught) == 1
    with pytest.raises(pc.ParseError, match=cause):
        read(text)
