"""Stored samples of hand histories."""

import io

import pokercrush as pc

TEXT = """\
PokerStars Hand #7:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/01 20:00:00 ET
Table 'Test' 6-max Seat #3 is the button
Seat 1: Small ($10 in chips)
Seat 2: Big ($2.50 in chips)
Seat 3: Hero ($10 in chips)
Small: posts small blind $0.05
Big: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Hero [As Ah]
Hero: raises $0.15 to $0.25
Small: folds
Big: calls $0.15
*** FLOP *** [2c 7h 9h]
Big: bets $2.25 and is all-in
Hero: calls $2.25
*** TURN *** [2c 7h 9h] [Jc]
*** RIVER *** [2c 7h 9h Jc] [3h]
*** SHOW DOWN ***
Big: shows [Kh Qh] (a flush, King high)
Hero: shows [As Ah] (a pair of Aces)
Big collected $4.80 from pot
*** SUMMARY ***
Total pot $5.05 | Rake $0.25
"""


def samples():
    (history,) = pc.read_histories(io.StringIO(TEXT))
    table = pc.Table("triple_draw", 2, antes=1, seed=1)
    while not table.is_over:
        table.act(
            "call"
            if table.options.max_discard is None
            else f"discard {table.hands[table.turn][:2]}"
        )
    rows = pc.ledger(history)
    return {
        "History": history,
        "History of a table": table.history(),
        "action of a History": history.actions[0],
        "ledger": rows,
        "summary of a ledger": rows.summary(),
    }
