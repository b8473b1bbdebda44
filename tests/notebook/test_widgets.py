"""The widgets' Python side, with the messages that their scripts send."""

import copy
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from notebook.gallery import widget_for

from .gallery import HOSTILE, Read

GAMES = [pc.Crush, pc.FiveCardDraw, pc.Holdem]
ACTIONS = [
    "swap",
    "hint",
    "undo",
    "solve",
    "hide",
    "step",
    "toggle",
    "advise",
    "discard",
    "showdown",
    "deal",
]


def send(widget, action, value=None, **more):
    message = {"action": action, "value": value, "position": widget._scene["position"], **more}
    widget._receive(widget, message, [])
    return widget._scene


def swap(move):
    return [move.row, move.col, str(move.direction)]


def test_a_missing_extra_gives_the_line_that_installs_it():
    code = "import sys; sys.modules['anywidget'] = None; import pokercrush._play.widgets"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "pokercrush[notebook]"' in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("kind", GAMES)
def test_a_saved_widget_falls_back_to_a_picture(kind):
    game = kind(seed=1)
    widget = widget_for(game)
    data, _ = widget._repr_mimebundle_()
    assert Read(data["text/html"]).alts == Read(game).alts
    assert widget.game is game


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize(
    "message",
    [None, [], "undo", {}, {"action": 3}, {"action": "close"}, {"action": "deal", "position": "1"}],
)
def test_malformed_messages_are_ignored(kind, message):
    widget = widget_for(kind(seed=1))
    before = widget._scene
    widget._receive(widget, message, [])
    assert widget._scene is before


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["up", "Qd", "", "é"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
SWAPS = st.tuples(st.integers(), st.integers(-1, 4), st.just("up")).map(list)


@given(st.sampled_from(GAMES), st.lists(st.tuples(st.sampled_from(ACTIONS), JSON | SWAPS)))
def test_no_message_raises(kind, messages):
    widget = widget_for(pc.Crush(4, 3, 2, seed=1) if kind is pc.Crush else kind(seed=1))
    for action, value in messages:
        json.dumps(send(widget, action, value), allow_nan=False)
    widget.close()


def test_a_swap_is_played_on_the_users_game():
    game = pc.Crush(seed=1)
    twin, widget = game.copy(), widget_for(game)
    turn = twin.play(twin.hint())
    scene = send(widget, "swap", swap(turn.move))
    assert (game.score, game.history) == (turn.points, (turn.move,))
    assert pc.Grid(scene["grid"]) == twin.grid
    assert sum(wave["points"] for wave in scene["turn"]["waves"]) == turn.points


def test_a_refused_swap_is_explained_and_costs_nothing():
    game = pc.Crush(seed=1)
    scene = send(widget_for(game), "swap", [0, 0, "left"])
    assert scene["refused"]
    assert "(0, 0)" in scene["message"]
    assert game.moves_left == 20


def test_the_solution_plays_to_its_score_and_goes_when_it_is_left():
    game = pc.Crush(5, 4, 4, seed=1)
    best, widget = pc.solve(game), widget_for(game)
    assert f"{best.score} points" in send(widget, "solve")["solution"]["goal"]
    assert game.history == ()
    while widget._scene["solution"]:
        send(widget, "step")
    assert game.score == best.score
    send(widget, "undo")
    send(widget, "solve")
    assert send(widget, "undo")["solution"] is None


def test_a_click_on_an_old_picture_is_not_played():
    game = pc.Crush(seed=1)
    widget = widget_for(game)
    game.play((0, 0), "E")
    scene = send(widget, "swap", [1, 1, "down"])
    assert len(game.history) == 1
    assert pc.Grid(scene["grid"]) == game.grid
    assert "had changed" in scene["message"]
    for _ in range(2):
        send(widget, "swap", [1, 1, "down"], position=scene["position"])
    assert len(game.history) == 2
    assert "not played" in widget._scene["message"]


def test_a_repeatable_action_may_run_ahead_of_the_picture_but_not_past_another():
    game = pc.Crush(seed=1)
    widget = widget_for(game)
    for col in range(4):
        seen = send(widget, "swap", [0, col, "down"])["position"]
    for _ in range(2):
        send(widget, "undo", position=seen)
    assert len(game.history) == 2
    send(widget, "swap", [5, 5, "up"])
    assert send(widget, "undo", position=seen)["refused"]
    assert len(game.history) == 3


def test_a_game_says_why_it_ended_and_why_its_grid_was_redrawn():
    scene = send(widget_for(pc.Crush(moves=1, seed=1)), "swap", [0, 0, "down"])
    assert scene["ending"][1] == "The game is over: the moves are used up."
    games = (pc.Crush(4, 5, seed=seed, mode="arcade") for seed in range(200))
    game = next(it for it in games if it.copy().play(it.legal_moves()[0])._redraw("en"))
    scene = send(widget_for(game), "swap", swap(game.legal_moves()[0]))
    assert "No swap was legal, so the grid was redrawn." in scene["message"]


def test_a_long_cascade_makes_a_small_scene():
    game = pc.Crush(64, 3, seed=1, mode="arcade")
    scene = send(widget_for(game), "swap", swap(game.legal_moves()[0]))
    assert pc.Grid(scene["grid"]) == game.grid
    assert len(json.dumps(scene)) < 200_000


def test_the_draw_widget_holds_no_hidden_card():
    cards = list(pc.Deck(seed=1))
    states = []
    for deck in (cards, cards[:5] + cards[5:][::-1]):
        game = pc.FiveCardDraw(deck=pc.Deck.from_cards(deck), seed=1)
        widget = widget_for(game)
        advised = send(widget, "advise")
        game.discard()
        widget._catch_up()
        states.append([{**it, "still": widget._saved.picture} for it in (advised, widget._scene)])
        assert set(Read(widget._scene["table"]).cards()) == set(cards[:5])
        assert send(widget, "resume")["announce"] == game.showdown().reason
    assert states[0] == states[1]


def test_people_who_share_a_widget_see_and_save_no_hidden_card():
    """Whatever is sent or saved is the same if the cards that may not show are others."""
    cards = list(pc.Deck(seed=1))

    def sent(moved, actions):
        order = [cards[n + 30 if n in moved else n] for n in range(20)]
        game = pc.FiveCardDraw(deck=pc.Deck.from_cards(order + cards[20:30]), seed=1)
        widget = widget_for(game, seat=[0, 1])
        for action in actions:
            assert not send(widget, action)["refused"]
        return {**widget._scene, "still": None}, widget._saved.picture

    first, second, others = {*range(5)}, {*range(5, 10)}, {*range(10, 20)}
    steps = ["ready", "advise", "discard", "pass", "ready"]
    for done, holder in enumerate([set(), first, first, first, set(), second]):
        actions = [it for it in steps[:done] if it != "advise" or done == 2]
        scene, saved = sent(set(), actions)
        assert sent((first | second | others) - holder, actions) == (scene, saved)
        assert set(Read(scene["table"]).cards()) == {cards[n] for n in holder}
        assert Read(saved).cards() == []


@pytest.mark.parametrize("spare", range(4))
def test_a_draw_game_with_a_short_deck_ends(spare):
    game = pc.FiveCardDraw(deck=pc.Deck.from_cards(list(pc.Deck(seed=1))[: 20 + spare]))
    widget = widget_for(game)
    send(widget, "advise")
    assert send(widget, "discard")["announce"] == game.showdown().reason


def test_a_fourth_discard_is_refused_by_the_games_own_rule():
    game = pc.FiveCardDraw(seed=1)
    widget, hand = widget_for(game), game.hands[0].cards
    with pytest.raises(pc.IllegalMoveError) as refusal:
        copy.copy(game).discard(hand[:4])
    for card in hand[:4]:
        scene = send(widget, "toggle", str(card))
    assert str(refusal.value)[1:] in scene["message"]
    send(widget, "toggle", str(hand[0]))
    send(widget, "discard")
    assert game.discards[0] == hand[1:3]


def test_a_table_too_large_for_equity_still_plays():
    game = pc.Holdem(23, seed=1)
    widget = widget_for(game)
    assert "too many players" in widget._scene["message"]
    assert send(widget, "showdown")["announce"] == game.showdown().reason


@pytest.mark.parametrize("kind", [pc.FiveCardDraw, pc.Holdem])
def test_names_stay_text(kind):
    scene = widget_for(kind(HOSTILE, seed=1))._scene
    read = Read(scene["table"] + scene["below"])
    assert all(name in read.text for name in HOSTILE)
    assert all(image["src"].startswith("data:") for image in read.images)
