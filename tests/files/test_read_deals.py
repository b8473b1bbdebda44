import copy
import csv
import io
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc

FIRST = (["As Kd", "Qh Qd"], "2c 7d 9h Js 3c")
ROW = "AsKd QhQd,2c7d9hJs3c"


def read(text):
    deals = pc.read_deals(io.StringIO(text, newline=""))
    return [([str(hand) for hand in deal.hands], str(deal.board)) for deal in deals]


@pytest.mark.parametrize(
    "text",
    [
        f"hands,board\n{ROW}",
        "board;hands\n2c7d9hJs3c;AsKd QhQd",
        "Hands\t BOARD \nas kd | qh qd\t2C 7D 9H JS 3C\n",
        f"sep=,\nhands,board,,\n,,,\n{ROW},,\n\n",
        '"sep=;"\n"hands";"board"\n"As, Kd | Qh, Qd" ; "2c; 7d; 9h; Js; 3c"',
        'hands,board\n"As Kd, Qh Qd",2c7d9hJs3c',
        "hands,board\nA♠K♦  Q♥Q♦,2♣7♦9♥J♠3♣",
        "hands,board\nAsKd vs QhQd,2c7d9hJs3c",
        "hands|board\nAsKd QhQd|2c7d9hJs3c",
        "| hands | board |\n|:---|---|\n| AsKd QhQd | 2c7d9hJs3c |",
        f"Deals as of 3 March,,\n# AsKd QhQd was a cooler\n\nhands,board\n# none yet\n{ROW}",
        f"Hands\nFriday night\nhands,board\n{ROW}",
        f"Hand 1, final table\nhands,board\n{ROW}",
        f"Datasets\nmatch_stats,hands,board\nx,{ROW}",
        f"#,hands,board\n#1,{ROW}",
        f",hands,board,players,hand\n0,{ROW},2,17",
        f'hands,board,note\n{ROW},"two\nlines, ""quoted"""',
        f'hands,board,note\n{ROW},a 5" stack',
        f"hands,board,note\n{ROW}",
        f"```csv\nhands,board\n{ROW}\n```",
        "Player 1,Player 2,Player 3,Board\nAs Kd,Qh Qd,,2c7d9hJs3c",
        "hand_b,board,hand_a,winner\nQhQd,2c7d9hJs3c,AsKd,Player 2",
        "HAND0;Hand #1;board\nace of spades, king of diamonds;Qh Qd;2c7d9hJs3c",
        'player1,player2,board\n"As\nKd",QhQd,2c7d9hJs3c',
        "hands,flop,turn,river\nAsKd QhQd,2c 7d 9h,Js,3c",
        "River,hands,board,Turn\n3c,AsKd QhQd,2c7d9h,Js",
        "hands,flop,turn,river\nAsKd QhQd,2c7d9h,2c7d9hJs,2c7d9hJs3c",
        f"hands,board,flop,turn,river\n{ROW},9h7d2c,Js,3c",
        f"turn,hands,board,flop\n12,{ROW},yes",
        f"hands,board,best,dead cards,Burnt,discarded,cut\n{ROW},AsKd,4h5h,6h7h,4d5d,8d",
        f'id,hands,board\n"# 1",{ROW}',
        "“#”,“hands”,“board”\n“#1”,“AsKd QhQd”,“2c7d9hJs3c”",
        f"#id,hands,board\n#1,{ROW}",
        f"id,hands,board\n# 1,{ROW}\n2,{ROW}\n# 3,{ROW}",
        f"id,hands,board\n##1,{ROW}\n# #2,{ROW}\n#3,{ROW}",
        f"hands,board\n#{ROW}\n{ROW}\n# {ROW}",
        f'note,hands,board\n"a “bad, beat” \u2028 they said",{ROW}',
        f"note,hands,board\n“so,{ROW}",
        "hands,board\n“As, Kd | Qh, Qd”,“2c7d9hJs3c”",
        f"hands,board\u2028{ROW}\u2028",
        "#8C TS KC 9H 4S 7D 2S 5D 3S AC\n#12 AsKd | QhQd board: 2c7d9hJs3c",
        "AsKd was the best hand of the night\nAsKd | QhQd board: 2c7d9hJs3c",
        "SA DK | HQ DQ board: C2 D7 H9 SJ C3",
        "As Kd | Qh Qd board: 2c 7d 9h Js 3c",
        "North vs South\nAsKd VS. QhQd | Board : 2c7d9hJs3c  # a cooler",
        '"AsKd | QhQd, board: 2c7d9hJs3c",,',
        "AsKd QhQd board: 2c7d9hJs3c",
        "Hands\nAsKd | QhQd board: 2c7d9hJs3c",
        "as de pique, roi de carreau vs dame de cœur, dame de carreau board: 2c7d9hJs3c",
    ],
)
def test_each_way_of_writing_a_deal_reads_alike(text):
    assert read(text) == [FIRST]


@pytest.mark.parametrize(
    "line",
    [
        "8C TS KC 9H 4S 7D 2S 5D 3S AC",
        "8c,10s,Kc,9h,4s,7d,2s,5d,3s,Ac",
        '"8c","10s","Kc","9h","4s","7d","2s","5d","3s","Ac",,',
        "8♣ 10♠ K♣ 9♥ 4♠  7♦ 2♠ 5♦ 3♠ A♣",
        "hands\n8C 10S KC 9H 4S, 7D 2S 5D 3S AC",
        "8cTsKc9h4s\t7d2s5d3sAc",
        "8c Ts Kc 9h 4s; 7d 2s 5d 3s Ac",
        "hands\n8cTsKc9h4s 7d2s5d3sAc",
    ],
)
def test_ten_cards_are_two_hands(line):
    assert read(line) == [(["8c Ts Kc 9h 4s", "7d 2s 5d 3s Ac"], "")]


@pytest.mark.parametrize("text", ["hands\n8c Ts Kc 9h 4s", "hands,board\n8cTsKc9h4s,"])
def test_five_cards_under_a_header_are_one_hand(text):
    assert read(text) == [(["8c Ts Kc 9h 4s"], "")]


def test_player_columns_go_by_number_not_by_spelling():
    cards = [str(card) for card in pc.Deck(shuffled=False)]
    hands = {seat: f"{cards[2 * seat]} {cards[2 * seat + 1]}" for seat in range(1, 12)}
    order = sorted(hands, key=str)
    text = ",".join(f"player {seat}" for seat in order) + "\n" + ",".join(map(hands.get, order))
    assert read(text) == [(list(hands.values()), "")]


def test_streets_that_were_not_dealt_leave_a_shorter_board():
    text = "hands,flop,turn,river\nAsKd QhQd,2c7d9h,Js,-\nAsKd QhQd,2c7d9h,NA,\nAsKd QhQd,,,"
    assert [board for _, board in read(text)] == ["2c 7d 9h Js", "2c 7d 9h", ""]


def test_a_line_separator_in_a_quoted_cell_starts_no_line():
    text = f'hands,board,note\n{ROW},"a\u2028{ROW},b"\n{ROW},'
    assert [deal.line for deal in pc.read_deals(io.StringIO(text))] == [2, 3]


def test_lines_count_everything_above():
    text = f'Title\n\nhands,board,note\n{ROW},"a\nb"\n# c\n{ROW},\nhands,board,note\n{ROW},\n'
    assert [deal.line for deal in pc.read_deals(io.StringIO(text))] == [4, 7, 9]


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "hands,board\n"])
def test_a_file_without_deals_yields_none(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"hands,board\n{ROW}\nAsKx QhQd,2c7d9hJs3c", 3, "'Kx'"),
        (f"hands,board\n{ROW}\nTotal,1", 3, "'Total'"),
        (f"hands,board\nsoon,\n{ROW}", 2, "'soon'"),
        ("hands\nsoon\nAsKd QhQd", 2, "'soon'"),
        ("hands,board\n#N/A,2c7d9hJs3c", 2, "'#N/A'"),
        ("hands,board\n,2c7d9hJs3c", 2, "no hands"),
        ("hands,board\nAs Kd Qh Qd,2c7d9hJs3c", 2, "cannot tell the hands apart"),
        ("hands,board\nAsKd QhQd,2c,7d,9h", 2, "past the header's 2 columns"),
        ("hands,board\nAsKd QhQd,2c7d9hJs3c4c", 2, "at most five"),
        (f'hands,board,note\n{ROW},"open\n{ROW},x\n{ROW},shut"', 2, "not closed"),
        (f'hands,board,note\n{ROW},"open\n{ROW},"again', 2, "not closed"),
        (f'hands,board,note\n{ROW},"open', 2, "not closed"),
        (f"hands,board,board\n{ROW},", 1, "two columns"),
        ("hands,player 1,player 2\nAsKd QhQd,North,South", 1, "rename"),
        ("player 1,hand 1,player 2,hand 2\nNorth,AsKd,South,QhQd", 1, "rename"),
        ("player 1,plyer 2,player 3\nAsKd,QhQd,JcJd", 1, "player after 'player 1'"),
        ("player 1,player 2,player 3\nAsKd,,JcJd", 2, "seats would shift"),
        ("hero,villain,board\nAsKd,QhQd,2c7d9hJs3c", 1, "needs a column 'hands'"),
        ("Hero,Player 2,Player 3,board\n7h7d,AsKd,AhQc,Ad7s7c", 2, "'hero' holds 7h 7d"),
        (f"hands,board,villain\n{ROW},\n{ROW},4h4d", 3, "a further player"),
        ("hands,flop_1\nAsKd QhQd,2c", 2, "part of the board"),
        ("hands,flop,turn,river\nAsKd QhQd,2c7d9h,,3c", 2, "the river takes a board from 4"),
        ("hands,flop,turn\nAsKd QhQd,2c7d9h,4x", 2, "'4x'"),
        (f"hands,board,turn\n{ROW},4h", 2, "the turn takes"),
        (f"id,hands,board\n# 1,{ROW}\n# 2,{ROW}", 2, "could be a comment, or a row"),
        ("a,b,c,d\nAs Kd,Qh Qd,Jc Jd,2c 7d 9h Js", 2, "groups them otherwise"),
        ("As Kd, Qh Qd, Jc Jd, Tc Td, 9c 9d", 1, "groups them otherwise"),
        ("8c Ts Kc 9h 4s 7d 2s 5d 3s Ax", 1, "'Ax'"),
        ("AsKd QhQd JcJd TcTd 9c9d", 1, "groups them otherwise"),
        ("AsKd | QhQd | 2c7d9hJs3c", 1, "as many cards"),
        ("player 1,player 2,board\nAsKd,,2c7d9hJs3c", 2, "only one hand"),
        ("hands,board\n8cTsKc9h4s,7d2s5d3sAc", 2, "cannot tell the hands apart"),
        ("AsKd | QhQd\n2c 7d 9h Js 3c", 2, "cannot tell the hands apart"),
        ("AsKd | QhQd\nboard: 2c 7d 9h Js 3c", 2, "has no hands"),
        ("AsKd | | QhQd", 1, "empty"),
        ("AsKd | QhQd board: 2c7d9h board: Js", 1, "two boards"),
        ("Just some words\nand more", 1, "neither a deal nor a header"),
        ("AsKd | QhQd\nJust some words", 2, "'Just'"),
    ],
)
def test_a_wrong_file_names_itself_the_line_and_the_cause(tmp_path, text, line, cause):
    path = tmp_path / "deals.csv"
    path.write_text(text)
    with pytest.raises(pc.ParseError) as caught:
        list(pc.read_deals(path))
    assert str(caught.value).startswith(f"{path}, line {line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "first",
    ["AsKx | QhQx", "As Kd Qh", "AK vs QQ", "Ap Rc | Dt Vt", "8C TS KC 9H 4S 7D 2S 5D 3S", "AsKd"],
)
def test_a_damaged_first_deal_is_not_taken_for_a_title(first):
    with pytest.raises(pc.ParseError, match="line 1"):
        read(f"{first}\nAsKd | QhQd")


def test_a_deal_above_the_header_is_not_dropped():
    with pytest.raises(pc.ParseError, match="line 1"):
        read(f"{ROW}\nhands,board\n{ROW}")


@pytest.mark.parametrize("line", ["AsAs | QhQd", "AsKd | AsQd", "AsKd | QhQd board: As2c3c"])
def test_a_card_used_twice_is_refused(line):
    with pytest.raises(pc.DuplicateCardError, match=r"line 1: .*As"):
        read(line)


def test_deals_come_one_by_one_from_an_endless_file():
    class Endless:
        def read(self, size):
            return "AsKd | QhQd\n"

    deals = pc.read_deals(Endless())
    assert [next(deals).line for _ in range(3)] == [1, 2, 3]


def test_a_deal_is_a_value():
    deal = next(pc.read_deals(io.StringIO("\nAsKd | QhQd board: 2c7d9h")))
    plain = {"hands": ["As Kd", "Qh Qd"], "board": "2c 7d 9h", "line": 2}
    assert json.loads(json.dumps(deal.to_dict())) == plain
    assert len({deal, pickle.loads(pickle.dumps(deal)), copy.deepcopy(deal)}) == 1
    assert eval(repr(deal), {"Deal": type(deal), "Cards": pc.Cards}) == deal
    assert read(str(deal)) == [(plain["hands"], plain["board"])]
    with pytest.raises(pc.PokerCrushError, match="damaged"):
        pickle.loads(pickle.dumps(deal).replace(b"Qh Qd", b"As Qd"))


@given(
    st.integers(0, 2**32), st.sampled_from(",;\t"), st.sampled_from([0, 1]), st.text("a\",;\n'“")
)
def test_what_the_csv_module_writes_reads_back(seed, separator, quoting, note):
    games = [pc.Holdem(2 + n, seed=seed + n) for n in range(3)]
    deals = [([str(hand) for hand in game.hands], str(game.deal_community())) for game in games]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting)
    writer.writerows([["note", "hands", "board"], *([note, "|".join(h), b] for h, b in deals)])
    assert read(file.getvalue()) == deals


PIECES = ["hands", "board", "board:", "player 1", "hand_b", "As", "KdQh", "vs", *'|,;"\t\n# 0é']


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        deals = read(text)
    except pc.PokerCrushError as error:
        assert str(error).startswith("<file>") and "\n" not in str(error)
    else:
        assert all(hands and all(hands) for hands, _ in deals)
