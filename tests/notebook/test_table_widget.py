"""The betting table's pictures, and its widget with the messages that its script sends."""

import json
import random

import pytest

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._core.table import _VARIANTS

from .gallery import HOSTILE, Read, widget_for
from .test_widgets import send


def offered(widget):
    return {it["name"]: it["label"] for it in widget._scene["actions"] if it["isOpen"]}


def stacked(hands, board="2c 7d 9h Js 3s", **terms):
    """Hold'em with these hands, by seat."""
    top = pc.Cards(" ".join([*hands, board]))
    deck = [*top, *(card for card in pc.Deck(shuffled=False) if card not in top)]
    return pc.Table("holdem", len(hands), deck=deck, **terms)


def passive(view):
    return "call" if view.options.max_discard is None else pc.Action("discard", view.cards[:1])


def test_a_table_in_play_shows_only_the_cards_that_are_face_up():
    assert Read(pc.Table(seed=987654321)).cards() == []
    assert "987654321" not in pc.Table(seed=987654321)._repr_html_()
    stud = pc.Table("stud", 3, seed=1)
    up = {hand[2] for hand in stud.hands}
    assert set(Read(stud).cards()) == up
    assert set(Read(stud.view(1)).cards()) == up | set(stud.hands[1])
    assert Read(stud).alts.count("face-down card") == 6


def test_the_last_picture_has_the_showdown_and_each_pot():
    table = stacked(["As Ah", "Ks Kh", "Qs Qh", "5d 4d"], stacks=[20, 50, 100, 100])
    for action in "all-in", "fold", "call", "call":
        table.act(action)
    seen = Read(table)
    assert set(seen.cards()) == set(pc.Cards("As Ah Ks Kh Qs Qh") + table.board)
    for words in "Main pot 60: Player 1 takes 60", "Side pot 60: Player 2 takes 60", "+40", "-50":
        assert words in seen.text


def test_a_hand_that_nobody_calls_is_not_shown():
    table = pc.Table(players=2, seed=1)
    table.fold()
    assert Read(table).cards() == []


@pytest.mark.parametrize("seats", [0, [0, 1]])
@pytest.mark.parametrize("variant", ["holdem", "omaha_hi_lo", "stud", "triple_draw"])
def test_hidden_cards_change_no_message_and_no_saved_picture(variant, seats):
    table, compared = pc.Table(variant, 4, seed=3), 0
    while not table.is_over:
        if table.turn == 0:
            twin = table.view(0).sample(seed=compared)
            assert twin.hands[2] != table.hands[2]
            sent = []
            for game in table.copy(), twin:
                widget = widget_for(game, seat=seats, opponents=passive)
                scenes = [widget._scene, send(widget, "ready"), send(widget, "advise")]
                sent.append([[{**it, "still": None} for it in scenes], widget._saved.picture])
                widget.close()
            assert sent[0] == sent[1]
            compared += 1
        table.act(passive(table.view(table.turn)))
    assert compared >= 4


def test_hidden_cards_change_no_frame_of_the_computers_turns():
    scenes = []
    for others in ["Ks Kh", "Qs Qh"], ["4s 5h", "8s 8h"]:
        widget = widget_for(stacked(["As Ah", *others]), opponents="call")
        scenes.append([{**send(widget, "call"), "still": None} for _ in range(3)])
        assert all(scene["frames"] for scene in scenes[-1])
    assert scenes[0] == scenes[1]


@pytest.mark.parametrize(("number", "variant"), list(enumerate(_VARIANTS)))
def test_every_variant_plays_hand_after_hand(number, variant):
    chance, lang = random.Random(number), LANGUAGES[number % len(LANGUAGES)]
    table = pc.Table(variant, 4, stacks=[60, 9, 25, 40], antes=1, seed=number)
    widget = widget_for(table, seat=[0, [0, 2]][number % 2], opponents="random", lang=lang)
    for _ in range(25):
        if not offered(widget):
            break
        scene = send(widget, chance.choice(list(offered(widget))))
        assert not scene["refused"], scene["message"]
        assert "felt-" not in json.dumps({**scene, "words": None})
    assert table.is_over and widget.game._hands_played


def test_the_users_table_stays_the_first_hand():
    table = pc.Table(players=3, seed=1)
    widget = widget_for(table, opponents="call")
    assert widget.game is table
    send(widget, "fold")
    ended = table.to_dict()
    scene = send(widget, "next")
    assert table.to_dict() == ended and widget.game.hands == table.next_hand().hands
    assert "After 1 hand" in Read(scene["totals"]).text and scene["title"] == "Hand 2"


def test_a_person_keeps_their_place_when_a_seat_before_it_empties():
    table = stacked(["4s 5h", "As Ah", "Ks Kh"], stacks=[10, 100, 100])
    widget = widget_for(table, seat=1, opponents="call")
    send(widget, "raise", "10")
    while not table.is_over:
        scene = send(widget, "call")
    assert scene["message"] == "Player 1 is out of chips, and leaves the table."
    scene = send(widget, "next")
    assert widget.game.names == ("Player 2", "Player 3")
    assert Read(widget._saved.picture).cards() == list(widget.game.hands[0])
    assert "Player 2 (you)||+20|Player 1|out of chips|-10|" in Read(scene["totals"]).text.replace(
        ")|+", ")||+"
    )


def test_a_person_who_is_broke_may_watch():
    table = stacked(["4s 5h", "As Ah", "Ks Kh"], stacks=[10, 100, 100])
    widget = widget_for(table, opponents="call")
    assert send(widget, "raise", "10")["message"] == "You are out of chips."
    assert offered(widget) == {"next": "Watch the next hand"}
    assert send(widget, "next")["frames"] and widget.game.is_over


def test_the_game_ends_when_one_player_has_all_the_chips():
    widget = widget_for(stacked(["As Ah", "Ks Kh"]), opponents="call")
    assert "Player 1 has won all the chips." in send(widget, "raise", "200")["message"]
    assert offered(widget) == {} and send(widget, "next")["refused"]


def test_the_price_leaves_out_what_a_short_stack_cannot_win():
    table = pc.Table(players=3, stacks=[21, 200, 200], seed=1)
    table.raise_to(100)
    # The raiser's 21, the two blinds, and the call.
    price = f"A call costs 20 to win 24, so it needs to win {20 / 44:.0%} of the time."
    assert widget_for(table)._scene["message"] == price


def test_the_pot_sizes():
    scene = widget_for(pc.Table("omaha", 3, blinds=(5, 10), seed=1), seat=2)._scene
    assert [total for _, total in scene["raise"]["sizes"]] == [20, 23, 29, 35, 35]


@pytest.mark.parametrize("amount", ["3", "201", "-4", "4.5", "0", "9" * 99, [4], {}, True])
def test_a_bad_amount_is_refused_with_what_is_allowed(amount):
    table = pc.Table(players=3, seed=1)
    scene = send(widget_for(table, seat=2), "raise", amount)
    assert scene["refused"] and "between 4 and 200" in scene["message"] and not table.actions


def test_people_who_share_the_widget_see_only_their_own_cards():
    table = pc.Table(players=3, seed=1)
    widget = widget_for(table, seat=[0, 2], opponents="call")
    for action, shown in ("ready", table.hands[2]), ("call", []), ("ready", table.hands[0]):
        scene = send(widget, action)
        assert Read(scene["table"]).cards() == list(shown)
        assert Read(widget._saved.picture).cards() == []


def test_names_stay_text():
    widget = widget_for(pc.Table(players=HOSTILE, seed=1), opponents="call")
    scene = send(widget, "fold")
    for html in scene["table"], scene["story"], scene["totals"], widget.game._repr_html_():
        seen = Read(html)
        assert all(name in seen.text for name in HOSTILE)
        assert not any(tag == "script" or "onerror" in it for tag, it in seen.tags)


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: None, lambda: "raise 1"])
def test_a_failing_opponent_is_named_with_the_seed(answer):
    def faulty(view):
        return answer()

    with pytest.raises(pc.PokerCrushError, match=r"faulty failed in seat 2 .* seed 77"):
        widget_for(pc.Table(seed=77), opponents=faulty)
    widget = widget_for(pc.Table(seed=77), seat=2, opponents=faulty)
    assert "faulty failed in seat 3" in send(widget, "call")["message"]
    assert list(offered(widget)) == ["resume"]


def test_bad_opponents_are_refused_before_anything_is_played():
    table = pc.Table(seed=1)
    with pytest.raises(pc.PokerCrushError, match="solid"):
        widget_for(table, opponents="sloid")
    with pytest.raises(TypeError, match="a strategy's name, or a function"):
        widget_for(table, opponents=3)
    with pytest.raises(pc.PokerCrushError, match="only a Table takes opponents"):
        widget_for(pc.Holdem(), opponents="solid")
    assert not table.actions


def test_the_small_results_say_what_they_hold():
    table = stacked(["As Ah", "Ks Kh"], stacks=50)
    assert str(table.options) == "Fold\nCall 1\nBet or raise to between 4 and 50"
    table.all_in()
    assert "Raise to 50" in Read(table.actions[0]).text
    assert f"{table.expected_payoffs().payoffs[0]:+.2f}" in str(table.expected_payoffs())
    table.call()
    assert str(table.pots[0]).split() == ["Pot", "100", "seat", "paid", "0", "100", "1", "0"]


def test_the_verdict_translates_a_name_whose_seat_has_moved():
    widget = widget_for(stacked(["4s 5h", "7s 2h", "As Ah"]), seat=1, opponents="call", lang="fr")
    scene = send(widget, "fold")
    assert "Joueur 3 gagne" in Read(scene["table"]).text
