"""What all the classes share: `repr`, `format`, `hash`, pickling, copying and `help`."""

import copy
import inspect
import pickle

import pytest

import pokercrush as pc
from poker import plain, samples

VALUES = [
    pc.Rank.TWO,
    pc.Suit.HEARTS,
    pc.Category.TWO_PAIR,
    pc.Rules.FRENCH_32,
    pc.Card("Th"),
    pc.Cards(),
    pc.Cards("2s As"),
    pc.Hand("2s Ah As 9d Kc"),
    pc.Hand("As Kd Qc Jh", "9s 7s 2d", rules="omaha"),
    pc.Straight("As Ks Qs Js Ts"),
    pc.FullHouse("7s 7d 7c", "As Ah", rules="short_deck"),
    pc.showdown(["AsKd", "AhQc"], "Ad 7s 7c", rules="french"),
    pc.showdown({'it\'s "North"\n\\': "AsKdQdJd9d", "<b>": "AhQcJc9c8c"}),
]
CLASSES = [
    kind
    for kind in vars(pc).values()
    if isinstance(kind, type) and issubclass(kind, pc.Combination)
] + [pc.Card, pc.Cards, pc.Deck, pc.Hand, pc.Showdown, pc.Holdem, pc.FiveCardDraw]

every_copy = pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        lambda value: pickle.loads(pickle.dumps(value)),
        lambda value: pickle.loads(pickle.dumps(value, protocol=0)),
    ],
)


def rebuilt(value):
    return eval(repr(value), dict(vars(pc)))


def assert_same(value, other):
    assert (type(other), repr(other), str(other)) == (type(value), repr(value), str(value))
    assert other == value
    assert hash(other) == hash(value)


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_repr_is_the_call_that_rebuilds_a_value(value):
    assert_same(value, rebuilt(value))


@every_copy
def test_values_pickle_and_copy(duplicate):
    for value in VALUES:
        assert_same(value, duplicate(value))


@pytest.mark.parametrize("rules", plain.RULES)
def test_hands_and_combinations_come_back_with_the_same_cards(rules):
    for own, board in samples.hands(rules, 300):
        hand = pc.Hand(own, board, rules=rules)
        for value in (hand, hand.extract()):
            for other in (rebuilt(value), copy.copy(value)):
                assert_same(value, other)
                assert other.cards == value.cards


@pytest.mark.parametrize("value", VALUES[4:], ids=repr)
def test_values_are_immutable(value):
    for name in ("rank", "cards", "winners", "note"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)


def test_showdowns_are_equal_when_the_whole_deal_is():
    results = [
        pc.showdown(["AsKd", "AhQc"], "Ad 7s 7c"),
        pc.showdown(["AsKh", "AhQc"], "Ad 7s 7c"),
        pc.showdown(["AsKd", "AhQc"], "Ad 7s 7h"),
        pc.showdown(["AsKd", "AhQc"], "Ad 7s 7c", rules="short_deck"),
        pc.showdown({"North": "AsKd", "South": "AhQc"}, "Ad 7s 7c"),
    ]
    assert [results.count(result) for result in results] == [1] * 5


@pytest.mark.parametrize(
    ("value", "english", "french"),
    [
        (pc.Card("Qc"), "Qc", "dame de trefle"),
        (pc.Cards("Th Kd"), "Th Kd", "10 de coeur,roi de carreau"),
        (pc.HighCard("Jh"), "high card, jack", "valet de coeur"),
        (
            pc.Hand("2s 3s", "4s 5s As"),
            "As 5s 4s 3s 2s",
            "Main    (as de pique,5 de pique,4 de pique,3 de pique,2 de pique)",
        ),
    ],
)
def test_format(value, english, french):
    assert str(value) == f"{value}" == f"{value:en}" == english
    assert f"{value:fr}" == french
    assert f"{value:>20}" == english.rjust(20)
    with pytest.raises(pc.PokerCrushError, match=r"'de'.*'fr'"):
        format(value, "de")


@every_copy
def test_a_copied_deck_goes_on_alike_and_apart(duplicate):
    deck = pc.Deck(seed=1)
    deck.deal(5)
    deck.shuffle()
    other = duplicate(deck)
    deck.shuffle()
    dealt = deck.deal(47)
    other.shuffle()
    assert other.deal(47) == dealt


@every_copy
@pytest.mark.parametrize("streets", range(4))
def test_a_copied_holdem_goes_on_alike_and_apart(duplicate, streets):
    game = pc.Holdem(["North", "South"], rules="omaha")
    for _ in range(streets):
        game.deal_street()
    board, other = game.board, duplicate(game)
    result = game.showdown()
    assert (other.board, other.seed) == (board, game.seed)
    assert other.showdown() == result


@every_copy
@pytest.mark.parametrize("turns", range(6))
def test_a_copied_draw_goes_on_alike_and_apart_through_a_reshuffle(duplicate, turns):
    def play(game, turns):
        return [game.discard(game.hands[game.turn].cards[2:]) for _ in range(turns)]

    game = pc.FiveCardDraw(5, rules="french_32", seed=turns)
    play(game, turns)
    other = duplicate(game)
    assert play(game, 5 - turns) == play(other, 5 - turns)
    assert (other.showdown(), other.discards) == (game.showdown(), game.discards)


@pytest.mark.parametrize(
    "value", [*VALUES, pc.Deck(seed=1), pc.Holdem(seed=1), pc.FiveCardDraw(seed=1)], ids=repr
)
def test_a_damaged_state_is_refused(value):
    restore, state = value.__reduce_ex__(2)
    # The range claims a length that no memory could hold.
    for damage in (None, "Zz", -1, 2**70, range(10**15), ["As As"]):
        for place in range(2, len(state)):
            with pytest.raises(pc.PokerCrushError, match="damaged"):
                restore(*state[:place], damage, *state[place + 1 :])


@pytest.mark.parametrize("kind", CLASSES)
def test_help_describes_each_class_and_member(kind):
    assert kind.__module__ == "pokercrush"
    members = [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert all(member.__doc__ for member in (kind, *members))
    if kind not in (pc.Combination, pc.FiveCards, pc.Showdown):
        assert "Ellipsis" not in str(inspect.signature(kind))
