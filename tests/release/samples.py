"""An object of every class that can be stored, and all that can be seen of one.

Further samples lie beside this file, by topic. Run it to add the samples that the fixture of the
current format lacks. It never rewrites one: stored bytes stand for what users already have on
their disks.
"""

import base64
import copy
import enum
import io
import json
import pickle
import runpy
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import numpy as np

import pokercrush as pc
from pokercrush._stored import FORMAT_VERSION

FIXTURES = Path(__file__).with_name("stored")


def after(game, *actions):
    for action in actions:
        action(game)
    return game


def first_legal_move(game):
    return game.play(game.legal_moves()[0])


def throw_three(game):
    return game.discard(game.hands[game.turn].cards[2:])


def samples():
    hands = ["AsKd9c7h2s", "AsAd9c7h2s", "AsAd9c9h2s", "AsAdAc7h2s", "5s4d3c2hAs", "AsKs9s7s2s"]
    hands += ["AsAdAc7h7s", "AsAdAcAh2s", "9h8h7h6h5h"]
    combinations = [pc.Hand(cards, rules="french").extract() for cards in hands]
    advice, run = pc.advise_draw("AsAh7c4h2s", max_discard=1), pc.simulate("draw", games=2, seed=1)
    named = {
        **{type(it).__name__: it for it in combinations},
        "Card": pc.Card("Th"),
        "Cards": pc.Cards("2c As Th"),
        "Deck": after(pc.Deck(32, seed=1), pc.Deck.deal, pc.Deck.shuffle),
        "Deck from cards": pc.Deck.from_cards("2c As Th 9d 5s"),
        "Hand": pc.Hand("7h As", "7s Ad Kc 2d", rules="french"),
        "Omaha Hand": pc.Hand("As Ks 7h 7d", "Qs Js Ts 7c", rules="omaha"),
        "Showdown": pc.showdown({"Nord": "AsKd", "Côté": "AhQc"}, "Ad 7s 7c 2h 3d"),
        "Holdem on the flop": after(pc.Holdem(["North", "South"], seed=1), pc.Holdem.deal_street),
        "Omaha from a deck": pc.Holdem(3, rules="omaha", deck=pc.Deck(seed=2)),
        "FiveCardDraw before its reshuffle": after(pc.FiveCardDraw(7, seed=1), *[throw_three] * 5),
        "FiveCardDraw after its reshuffle": after(
            pc.FiveCardDraw(5, seed=2, rules="french_32"), *[throw_three] * 3
        ),
        "Range": pc.Range("QQ+, AKs:0.3, 7h2c"),
        "exact Equity": pc.equity(["AsKs", "QQ+", "random"], "Qs 7s 2d 3c", dead="4d"),
        "sampled Equity": pc.equity({"Button": "AsKs", "Blind": "random"}, samples=100, seed=1),
        "equity by street": pc.equity_by_street(["AsKs", "QhQd"], "Qs 7s 2d"),
        "equity by holding": pc.equity_by_holding(["AKs", "QhQd"], "Qs 7s 2d"),
        "Outs": pc.outs("AsKs", "Qs 7s 2d", against="QhQd", dead="3s"),
        "frequencies": pc.frequencies(rules="short_deck"),
        "draw advice": advice,
        "draw option": advice[0],
        "Grid": pc.Grid("123/45."),
        "Move": pc.Move(1, 2, "up"),
        "Run": pc.Grid("1222").at_least_three(),
        "Solution": pc.solve("1121"),
        "Results": run,
        "Results of crush": pc.simulate("crush", games=2, seed=1),
        "Results of holdem": pc.simulate("holdem", games=2, seed=1),
        "summary": run.summary(),
        "strategy": pc.strategy("draw", "keep"),
        "deal": next(pc.read_deals(io.StringIO("AsKd vs AhQc board: Ad 7s 7c 2h 3d"))),
        **{kind.__name__: list(kind)[1] for kind in (pc.Rank, pc.Suit, pc.Category, pc.Rules)},
        "Direction": pc.Direction.UP,
    }
    for mode in ("classic", "arcade"):
        game = pc.Crush((4, 5), 4, 6, seed=1, mode=mode)
        named[f"{mode} Turn"] = first_legal_move(game)
        named[f"{mode} Crush"] = after(game, first_legal_move)
    for path in sorted(Path(__file__).parent.glob("samples_*.py")):
        named |= runpy.run_path(str(path))["samples"]()
    return named


def future(thing):
    """How a game or a tree goes on. The object itself is left alone."""
    thing, events = copy.copy(thing), []
    match thing:
        case pc.Deck():
            thing.shuffle()
            events += thing
        case pc.Holdem():
            events.append(thing.showdown())
        case pc.FiveCardDraw():
            while not thing.is_over:
                events.append(throw_three(thing))
            events.append(thing.showdown())
        case pc.Table():
            while not thing.is_over:
                (thing.call if thing.options.max_discard is None else thing.discard)()
            events += [thing.payoffs, thing.hands, thing.next_hand().hands]
        case pc.Equilibrium():
            events += [thing.node(), thing.node("check")]
        case pc.Crush():
            while not thing.is_over:
                events.append(first_legal_move(thing).grids[-1])
            while thing.history:
                events.append((thing.undo(), thing.score, thing.grid))
    return events


def seen(thing):
    """An object as JSON values: its class, contents, public properties and future."""
    match thing:
        case enum.Enum():
            return f"{type(thing).__name__}.{thing.name}"
        case pc.Card() | pc.Cards() | pc.Range() | pc.Grid() | pc.LevelGrid() | pc.Move():
            return f"{type(thing).__name__} {thing}"
        case Decimal() | datetime():
            return str(thing)
        case np.ndarray() if thing.dtype.kind == "M" or (thing != thing).any():
            return [thing.dtype.kind, thing.astype(str).tolist()]
        case np.ndarray():
            return [thing.dtype.kind, thing.tolist()]
        case Mapping():
            return {str(seen(key)): seen(value) for key, value in thing.items()}
        case list() | tuple():
            return [seen(item) for item in thing]
        case None | int() | float() | str():
            return thing
    if callable(thing):
        return repr(thing)
    # The words of a reason are no part of the promise.
    names = [name for name in dir(thing) if not name.startswith("_") and name != "reason"]
    values = {}
    for name in names:
        # A table has no payoffs while it is in play.
        with suppress(pc.IllegalMoveError):
            values[name] = getattr(thing, name)
    return {
        "class": type(thing).__name__,
        **{name: seen(value) for name, value in values.items() if not callable(value)},
        **({"cards": seen(list(thing))} if isinstance(thing, pc.Deck) else {}),
        **({"future": seen(events)} if (events := future(thing)) else {}),
    }


if __name__ == "__main__":
    path = FIXTURES / f"format-{FORMAT_VERSION}.jsonl"
    known = {json.loads(line)["name"] for line in path.open()} if path.exists() else set()
    with path.open("a") as file:
        for name, sample in samples().items():
            if name not in known:
                stored = base64.b64encode(pickle.dumps(sample, protocol=4)).decode()
                print(json.dumps({"name": name, "pickle": stored, "seen": seen(sample)}), file=file)
