"""`to_dict` and `from_dict`: a restored game goes on as the original, and damage is refused."""

import json
from pathlib import Path

import pytest

import pokercrush as pc

KINDS = {"deck": pc.Deck, "holdem": pc.Holdem, "draw": pc.FiveCardDraw, "crush": pc.Crush}
STARTS = {
    "deck": lambda seed: pc.Deck(36, seed=seed, without="As"),
    "holdem": lambda seed: pc.Holdem(["Zoé", "北"], seed=seed, rules="omaha"),
    # Seven players who each throw three cards use up the stock.
    "draw": lambda seed: pc.FiveCardDraw(7, seed=seed, rules="french"),
    "stacked": lambda seed: pc.FiveCardDraw(2, seed=seed, deck=pc.Deck(seed=1).deal(14)),
    "classic": lambda seed: pc.Crush((4, 5), 3, 6, seed=seed),
    "arcade": lambda seed: pc.Crush(4, 4, 20, seed=seed, mode="arcade"),
}
FIXTURES = Path(__file__).with_name("format-1.jsonl")


def step(game):
    """Make one move, and return what it shows, or None at the end."""
    if isinstance(game, pc.Deck):
        game.shuffle()
        return str(game.deal(7)) if game else None
    if game.is_over:
        return None
    if isinstance(game, pc.Holdem):
        return str(game.deal_street())
    if isinstance(game, pc.FiveCardDraw):
        return str(game.discard(game.hands[game.turn].cards[:3]))
    game.play(game.legal_moves()[-1])
    return f"{game.score} {game.grid!r}"


def rest(game):
    return list(iter(lambda: step(game), None))


def begun(name, steps=1, seed=5):
    game = STARTS[name](seed)
    for _ in range(steps):
        step(game)
    return game


@pytest.mark.parametrize("seed", [0, 2**53 + 1, 2**64 - 1])
@pytest.mark.parametrize("name", STARTS)
def test_a_restored_game_goes_on_as_the_original(name, seed):
    for steps in range(len(rest(begun(name, 0, seed))) + 1):
        game = begun(name, steps, seed)
        restored = type(game).from_dict(json.loads(json.dumps(game.to_dict())))
        assert (restored.seed, repr(restored)) == (seed, repr(game))
        assert rest(restored) == rest(game)
        assert restored.to_dict() == game.to_dict()


def test_a_restored_game_undoes_to_its_start():
    game = pc.Crush.from_dict(begun("arcade", 18).to_dict())
    while game.history:
        game.undo()
    assert game.to_dict() == begun("arcade", 0).to_dict()


def test_the_copy_that_a_strategy_gets_keeps_its_score():
    scores = []

    def strategy(game):
        restored = pc.Crush.from_dict(game.to_dict())
        scores.append((game.score, restored.score))
        assert rest(restored) == rest(game.copy())
        return game.legal_moves()[0]

    pc.simulate("crush", strategy, 1, seed=1, mode="arcade", moves=3)
    assert scores[-1][0] > 0 and all(ours == theirs for ours, theirs in scores)


@pytest.mark.parametrize("name", STARTS)
def test_a_large_seed_survives_a_reader_that_rounds_it(name):
    game = begun(name, seed=2**63 + 12345)
    state = game.to_dict()
    for rounded in float(game.seed), int(float(game.seed)):
        assert type(game).from_dict({**state, "seed": rounded}).to_dict() == state
    with pytest.raises(pc.PokerCrushError, match="'seed_text' does not agree"):
        type(game).from_dict({**state, "seed": 1})


@pytest.mark.parametrize("line", FIXTURES.read_text("utf-8").splitlines(), ids=lambda it: it[20:26])
def test_what_a_release_saved_goes_on_as_it_did(line):
    fixture = json.loads(line)
    game = KINDS[fixture["saved"]["kind"]].from_dict(fixture["saved"])
    assert rest(game) == fixture["then"]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("classic", {"format": 99}, "format 99.*upgrade pokercrush"),
        ("classic", {"format": "1"}, "no format number"),
        ("classic", {"kind": "draw"}, "a saved 'draw', not a saved 'crush'"),
        ("classic", {"score": 999}, "'score' does not agree"),
        ("classic", {"moves_left": 999}, "'moves_left' does not agree"),
        ("classic", {"history": [{"row": 9, "col": 0, "direction": "up"}]}, r"history\[0\]"),
        ("classic", {"score": float("nan")}, "damaged.*float"),
        ("classic", {"bonus": 1}, "unknown field `bonus`"),
        ("arcade", {"seed": 6}, "does not agree"),
        ("holdem", {"board": "As Ks"}, "'board' does not agree"),
        ("holdem", {"players": 2**62}, "takes 2 to"),
        ("holdem", {"rules": "snap"}, "rules: .*snap"),
        ("draw", {"discards": []}, "'hands' does not agree"),
        ("deck", {"cards": "As As"}, "cards: .*As"),
    ],
)
def test_damage_is_named(name, change, cause):
    game = begun(name)
    with pytest.raises(pc.PokerCrushError, match=cause):
        type(game).from_dict({**game.to_dict(), **change})


@pytest.mark.parametrize("name", STARTS)
def test_a_missing_key_is_refused_and_no_odd_value_is_misread(name):
    game = begun(name)
    kind, state = type(game), game.to_dict()
    loop = []
    loop.append(loop)
    odd = [None, True, -1, 0, 2**64, 1.5, "", "\ud800", [], [[]], [[0]], {}, loop, object()]
    for key in state:
        with pytest.raises(pc.PokerCrushError, match=key):
            kind.from_dict({other: state[other] for other in state if other != key})
        for value in odd:
            try:
                restored = kind.from_dict({**state, key: value})
            except pc.PokerCrushError:
                continue
            assert restored.to_dict() == {**state, key: value}


@pytest.mark.parametrize("wrong", [None, "{}", [], pc.Deck()])
def test_from_dict_takes_only_a_dict(wrong):
    with pytest.raises(TypeError, match="takes a dict"):
        pc.Deck.from_dict(wrong)
