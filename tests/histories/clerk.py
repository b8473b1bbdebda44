"""Plays a table, and writes the hand as a room would. A chip is a cent."""

from datetime import datetime, timedelta

import pokercrush as pc

GAMES = {
    "holdem": "Hold'em",
    "short_deck": "6+ Hold'em",
    "omaha": "Omaha",
    "omaha_5": "5 Card Omaha",
    "omaha_6": "6 Card Omaha",
    "omaha_hi_lo": "Omaha Hi/Lo",
    "omaha_5_hi_lo": "5 Card Omaha Hi/Lo",
    "stud": "7 Card Stud",
    "stud_hi_lo": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "draw": "5 Card Draw",
    "single_draw": "Single Draw 2-7 Lowball",
    "triple_draw": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
STREETS = {
    **{name: name for name in ("FLOP", "TURN", "RIVER")},
    "FOURTH": "4th STREET",
    "FIFTH": "5th STREET",
    "SIXTH": "6th STREET",
    "SEVENTH": "RIVER",
    **{f"{nth}_DRAW": f"{nth} DRAW" for nth in ("FIRST", "SECOND", "THIRD")},
}
BLINDS = 5, 10
FIRST_STREETS = pc.Street.PREFLOP, pc.Street.THIRD


class Clerk:
    """Seat 0 is the hero, and the button is on the last seat."""

    def __init__(self, room, variant, limit, names, stacks, seed, ante=0):
        self.room, self.names, self.stacks, self.ante = room, names, stacks, ante
        self.table = pc.Table(
            variant, names, limit=limit, stacks=stacks, blinds=BLINDS, antes=ante, seed=seed
        )
        self.number, self.lines, self.put_in = seed, [], [0] * len(names)
        self.street, self.live = pc.Table(variant, seed=0).street, set(range(len(names)))
        self.has_board, self.is_stud = (self.street == it for it in FIRST_STREETS)

    def money(self, chips):
        text = f"{chips // 100:,}.{chips % 100:02}" if self.room == "gg" else f"{chips / 100:.2f}"
        text = text.removesuffix(".00")
        return f"{text}€" if self.room == "winamax" else f"${text}"

    def does(self, seat, words, chips=0):
        self.put_in[seat] += chips
        all_in = " and is all-in" * (chips > 0 and self.put_in[seat] == self.stacks[seat])
        self.lines.append(
            f"{self.names[seat]}{'' if self.room == 'winamax' else ':'} {words}{all_in}"
        )

    def head(self):
        table, count = self.table, len(self.names)
        time = f"{datetime(2024, 2, 28) + timedelta(minutes=self.number):%Y/%m/%d %H:%M:%S}"
        stakes = "/".join(map(self.money, (10, 20) if table.limit == "fixed" else BLINDS))
        game = f"{GAMES[table.variant]} {LIMITS[table.limit]}"
        first = {
            "stars": f"PokerStars Hand #{self.number}:  {game} ({stakes} USD) - {time} ET",
            "gg": f"Poker Hand #HD{self.number}: {game} ({stakes}) - {time}",
            "winamax": f"Winamax Poker - CashGame - HandId: #1-{self.number}-2 - "
            f"{game.replace(chr(39), '').capitalize()} ({stakes}) - {time} UTC",
        }
        button = "" if self.is_stud else f" Seat #{count} is the button"
        self.lines += [first[self.room], f"Table 'Test' 9-max{button}"]
        for seat, name in enumerate(self.names):
            unit = "" if self.room == "winamax" else " in chips"
            self.lines.append(f"Seat {seat + 1}: {name} ({self.money(self.stacks[seat])}{unit})")

    def post(self, seat, what, chips):
        if chips := min(chips, self.stacks[seat] - self.put_in[seat]):
            self.does(seat, f"posts {what} {self.money(chips)}", chips)

    def deal(self):
        table, count = self.table, len(self.names)
        for seat in range(count):
            self.post(seat, "ante" if self.room == "winamax" else "the ante", self.ante)
        if self.is_stud:
            self.lines.append("*** 3rd STREET ***")
            for seat, cards in enumerate(table.hands):
                self.lines.append(f"Dealt to {self.names[seat]} [{cards[2 * (seat > 0) : 3]}]")
            return
        small, big = (1, 0) if count == 2 else (0, 1)
        self.post(small, "small blind", BLINDS[0])
        self.post(big, "big blind", BLINDS[1])
        dealt = [f"Dealt to {self.names[0]} [{table.hands[0]}]"]
        if self.room == "winamax":
            self.lines += [*dealt, "*** PRE-FLOP ***"]
        else:
            others = [f"Dealt to {name} " for name in self.names[1:] if self.room == "gg"]
            title = "HOLE CARDS" if self.has_board else "DEALING HANDS"
            self.lines += [f"*** {title} ***", *dealt, *others]

    def next_streets(self):
        table = self.table
        for street in (it for it in pc.Street if self.street < it <= table.street):
            title, step = STREETS[street.name], list(pc.Street).index(street)
            if self.has_board:
                old, new = table.board[: step + 1], table.board[step + 1 : step + 2]
                cards = f"[{table.board[:3]}]" if step == 1 else f"[{old}] [{new}]"
                self.lines.append(f"*** {title} *** {cards}")
                continue
            self.lines.append(f"*** {title} ***")
            for seat in sorted(self.live) if self.is_stud else ():
                cards, held = table.hands[seat], step - 2
                if seat == 0 or street != pc.Street.SEVENTH:
                    old, new = cards[2 * (seat > 0) : held], cards[held : held + 1]
                    self.lines.append(f"Dealt to {self.names[seat]} [{old}] [{new}]")
        self.street = table.street

    def act(self, action):
        table, seat, options = self.table, self.table.turn, self.table.options
        level, own, held = max(table.bets), table.bets[seat], table.hands[seat]
        table.act(action)
        action = table.actions[-1]
        if action.kind == "discard":
            thrown = action.cards or ()
            words = f"discards {len(thrown)} card{'s' * (len(thrown) > 1)}"
            self.does(seat, words + f" [{thrown}]" * (seat == 0) if thrown else "stands pat")
            if thrown and seat == 0:
                kept = pc.Cards([card for card in held if card not in thrown])
                drawn = table.hands[0][len(kept) :]
                self.lines.append(f"Dealt to {self.names[0]} {f'[{kept}] ' * bool(kept)}[{drawn}]")
        elif action.kind == "fold":
            self.live.remove(seat)
            self.does(seat, "folds")
        elif action.amount:
            total = action.amount
            raised = f"raises {self.money(total - level)} to {self.money(total)}"
            self.does(seat, raised if level else f"bets {self.money(total)}", total - own)
        elif options.call:
            verb = "calls" if options.can_fold else "brings in for"
            self.does(seat, f"{verb} {self.money(options.call)}", options.call)
        else:
            self.does(seat, "checks")

    def close(self, last_bet, rake):
        table = self.table
        won = [sum(pot.paid[seat] for pot in table.pots) for seat in range(len(self.names))]
        back = [
            gain + put - got for gain, put, got in zip(table.payoffs, self.put_in, won, strict=True)
        ]
        pot = sum(won)
        won[won.index(max(won))] -= rake
        if self.room == "winamax":
            won, pot = [sum(it) for it in zip(won, back, strict=True)], pot + sum(back) - rake
        for seat, chips in enumerate(back if self.room != "winamax" else ()):
            if chips:
                returned = f"Uncalled bet ({self.money(chips)}) returned to {self.names[seat]}"
                self.lines.insert(last_bet, returned)
        if len(self.live) > 1:
            self.lines.append("*** SHOWDOWN ***" if self.room == "gg" else "*** SHOW DOWN ***")
            for seat in sorted(self.live):
                self.does(seat, f"shows [{table.hands[seat]}] (a hand)")
        for name, chips in zip(self.names, won, strict=True):
            self.lines += [f"{name} collected {self.money(chips)} from pot"] * bool(chips)
        self.lines += ["*** SUMMARY ***", f"Total pot {self.money(pot)} | Rake {self.money(rake)}"]
        self.lines += [f"Board [{table.board}]"] * bool(table.board)
        for seat, name in enumerate(self.names):
            end = f"won ({self.money(won[seat])})" if won[seat] else "lost"
            if len(self.live) > 1 and seat in self.live:
                end = f"showed [{table.hands[seat]}] and {end} with a hand"
            elif seat not in self.live:
                end = "folded before Flop (didn't bet)"
            self.lines.append(f"Seat {seat + 1}: {name} {end}")

    def play(self, choose, rake=0):
        """The text of the hand, in which `choose` gives each action of the table."""
        self.head()
        self.deal()
        last_bet = len(self.lines)
        while self.next_streets() or not self.table.is_over:
            self.act(action := pc.Action(choose(self.table)))
            last_bet = last_bet if action.kind == "discard" else len(self.lines)
        self.close(last_bet, rake)
        return "\n".join(self.lines) + "\n\n\n"
