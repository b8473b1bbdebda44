"""One object for every kind of picture, and what the tests read from a picture."""

from html.parser import HTMLParser

import pokercrush as pc

HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "[bold]",
    '"></div><script>alert(2)</script>',
    r"$x^2$ &amp; \(y\)",
]
HOLE_CARDS = ["AsKd", "AhQc", "Tc9c", "5s5d"]
BOARD = "Ad 7s 7c 2h 3d"


def finished_draw(players=4):
    game = pc.FiveCardDraw(players, seed=3)
    while not game.is_over:
        game.discard(game.hands[game.turn].cards[5 - game.turn % 4 :])
    return game


def hinted_turn(**options):
    game = pc.Crush(seed=1, **options)
    return game.play(game.hint())


def all_in(names):
    table = pc.Table(players=names, seed=1)
    while not table.is_over:
        table.all_in()
    return table.history()


def solved_river(**options):
    """Every kind of action is on offer somewhere in its tree."""
    sizes = {"bets": [0.25, 0.5, 1, "all-in"], "raises": [1, "all-in"]}
    spot = pc.Spot("Ks 9h 6d 7c 7h", ["AA,KQ,T8s,QJs", "99+,AK"], pot=100, stack=400, **sizes)
    return spot.solve(**options)


def with_names(names):
    """Every picture that shows the players' names."""
    players = dict(zip(names, HOLE_CARDS, strict=False))
    return {
        "named showdown": pc.showdown(players, BOARD),
        "named holdem": pc.Holdem(names, seed=1),
        "named draw": pc.FiveCardDraw(names, seed=1),
        "named finished draw": finished_draw(names),
        "named equity": pc.equity(players, BOARD[:8]),
        "named history": all_in(names),
        "named prizes": pc.icm(dict.fromkeys(names, 1500), [70, 30]),
        "named streets": pc.equity_by_street(players, BOARD),
    }


def everything():
    run = pc.simulate("draw", games=200, seed=1)
    solved = solved_river(max_iterations=3)
    return {
        "spot": solved.spot,
        "equilibrium": solved,
        "node": solved.node("bet 25"),
        "strategy": solved.node().strategy,
        "card": pc.Card("Th"),
        "cards": pc.Cards(pc.Deck(shuffled=False)),
        "no cards": pc.Cards(),
        "deck": pc.Deck(seed=1),
        "empty deck": pc.Deck.from_cards(pc.Cards()),
        "hand": pc.Hand("As Kd", BOARD),
        "french hand": pc.Hand("As Ah 9c 8s 7h", rules="french_32"),
        "omaha": pc.Holdem(3, seed=1, rules="omaha").showdown(),
        "combination": pc.Hand("As Ah Ac Js Jh").extract(),
        "range": pc.Range("QQ+,AKs,AQs:0.5,AsKd"),
        "empty range": pc.Range("AA") - "AA",
        "sampled equity": pc.equity(["AsKs", "QQ+,AKo", "random"], dead="2c", samples=999, seed=1),
        "omaha equity": pc.equity(["AsKsQdJd", "random"], BOARD, rules="omaha"),
        "one street": pc.equity_by_street(["AsKs", "QdQh"], None),
        "by holding": pc.equity_by_holding(["random", "AsKs"], "Qs 7s 2d"),
        "outs": pc.outs("AsKs", "Qs 7s 2d", against="QdJd"),
        "no outs": pc.outs("QdJd", "Qs 7s 2d", against="AsKs"),
        "frequencies": pc.frequencies(known="AsAd"),
        "advice": pc.advise_draw("As Ks Qs Js 2d"),
        "advice for pay": pc.advise_draw("As Ks Qs Js 2d", payout={pc.Category.FLUSH: 6}),
        "push or fold": pc.push_fold(10, ante=0.125),
        "grid": pc.Grid("123\n456\n78."),
        "crush": pc.Crush(seed=1),
        "turn": hinted_turn(),
        "arcade turn": hinted_turn(mode="arcade"),
        "solution": pc.solve(pc.Crush(5, 4, 5, seed=1), width=20),
        "solution of no moves": pc.solve(pc.Grid("123\n456\n789")),
        "crush results": pc.simulate("crush", games=200, seed=1),
        "one game": pc.simulate("crush", games=1, seed=1),
        "no games": pc.simulate("holdem", games=0, seed=1),
        "draw results": run,
        "summary": run.summary(),
        "ledger": pc.ledger(all_in(HOSTILE)),
        "summary of a ledger": pc.ledger(all_in(HOSTILE)).summary(),
        **with_names(HOSTILE),
    }


class Read(HTMLParser):
    """A picture's `text`, its `tags` with their attributes, and its images' `alts`."""

    def __init__(self, shown):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(shown if isinstance(shown, str) else shown._repr_html_())
        self.images = [attributes for tag, attributes in self.tags if tag == "img"]
        self.alts = [image["alt"] for image in self.images]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        if tag in ("div", "td", "th") and not self.text.endswith("|"):
            self.text += "|"

    def cards(self):
        """The cards that are face up, in order."""
        names = (alt.split(",")[0] for alt in self.alts)
        return [pc.Card(name) for name in names if " of " in name and len(name.split()) == 3]


def widget_for(game, **options):
    return pc.play(game, ui="widget", **options)
