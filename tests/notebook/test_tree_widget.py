"""The tree browser's Python side, with the messages that its script sends."""

import json

import pytest

import pokercrush as pc
from pokercrush._core import LANGUAGES

from .gallery import Read, widget_for
from .test_widgets import send


@pytest.fixture(scope="module")
def solved():
    spot = pc.Spot("Ks 9h 4d 2c", ["AA,65s", "QQ,K9s"], pot=100, stack=300, bets=[1])
    return spot.solve(lock={(): {"bet 100": "AA,65s:0.25", "check": "65s:0.75"}})


def walked(solved, *path, **options):
    widget = widget_for(solved, **options)
    for step in path:
        assert not send(widget, "step", step)["refused"]
    return widget


def weights(scene):
    return {name: it["rows"][0][1] for name, it in scene["classes"].items() if it["rows"]}


def test_a_class_has_the_numbers_of_the_strategy(solved):
    scene, node = walked(solved, "bet 100")._scene, solved.node("bet 100")
    assert [it["step"] for it in scene["choices"]] == ["fold", "call", "raise 300"]
    row = node.strategy["cards"].tolist().index("Kc 9c")
    shown = next(it for it in scene["classes"]["K9s"]["rows"] if it[0] == "K♣ 9♣")
    assert shown[2:4] == [f"{node.strategy['equity'][row]:.1%}", f"{node.strategy['ev'][row]:.1f}"]
    chances = [node.strategy[str(action)][row] for action in node.actions]
    assert shown[-1] == pytest.approx(chances, abs=0.001)


def test_the_other_range_is_what_got_here(solved):
    widget = walked(solved, "bet 100")
    assert weights(send(widget, "other")) == {"AA": "100%", "65s": "25%"}
    assert widget._scene["captions"] == ["Player 1: range", "Player 2: strategy"]
    assert weights(send(widget, "other")).keys() == {"QQ", "K9s"}


def test_the_picker_has_the_cards_that_can_come(solved):
    scene = walked(solved, "bet 100", "call")._scene
    assert set(Read(scene["picker"]).cards()) == set(pc.Cards(pc.Deck(without="Ks 9h 4d 2c")))
    assert (scene["choices"], scene["chips"]) == ([], "Pot 300, stacks 200 and 200")


@pytest.mark.parametrize(
    ("path", "title", "chips"),
    [
        (["bet 100", "fold"], "Player 1 wins, after a fold", "stacks 200 and 300"),
        (["bet 100", "raise 300", "call"], "Showdown", "Pot 700, stacks 0 and 0"),
        (["check", "check", "7h", "check", "check"], "Showdown", "Pot 100, stacks 300 and 300"),
    ],
)
def test_the_end_of_a_hand_offers_only_the_way_back(solved, path, title, chips):
    widget = walked(solved, *path)
    assert widget._scene["title"] == title and chips in widget._scene["chips"]
    assert not widget._scene["choices"] and not widget._scene["picker"]
    assert title in Read(widget._saved.picture).text
    assert send(widget, "back")["choices"]


def test_the_line_names_who_did_what_and_leads_back(solved):
    widget = walked(solved, "check", "bet 100", "call", "7h", "check")
    line = [f"{it['who'][-1:]} {it['label']}".strip() for it in widget._scene["line"]]
    assert line == ["Start", "1 check", "2 bet 100", "1 call", "7♥", "1 check"]
    assert send(widget, "return", "3")["title"] == "Choose the river"


@pytest.mark.parametrize(
    ("action", "value"),
    [
        *[("step", it) for it in ("bet 7", "7h", "", None, 3, ["check"])],
        *[("return", it) for it in ("1", "-1", 0.5, None, {})],
        ("back", None),
        ("inspect", "AA"),
    ],
)
def test_what_is_not_offered_is_refused(solved, action, value):
    scene = send(widget_for(solved), action, value)
    assert scene["refused"] and scene["message"] and len(scene["line"]) == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_scene_is_json_in_every_language(solved, lang):
    widget = widget_for(solved, lang=lang)
    for step in "bet 100", "call", "As", "check", "bet 200", "fold":
        for scene in send(widget, "step", step), send(widget, "other"):
            assert not scene["refused"] and json.dumps(scene, allow_nan=False)


def test_an_equilibrium_is_no_game(solved):
    with pytest.raises(pc.PokerCrushError, match="leave out seat"):
        widget_for(solved, seat=1)
    with pytest.raises(TypeError, match="a solved Equilibrium or one History, not Spot"):
        pc.play(solved.spot)
    with pytest.raises(pc.PokerCrushError, match=r"use crush, draw, holdem or table$"):
        pc.simulate("equilibrium")
