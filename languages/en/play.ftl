## Every game. In a terminal, `keys-…` lists what may be typed for an action: the menu shows the first.

key-enter = Enter
action-quit = quit
keys-quit = q quit
not-offered = that cannot be done now
not-in-the-menu = '{ $typed }' is not in the menu
game-had-changed = The game had changed, so nothing was played. Here it is now.
left-early = Left before the showdown.

## Several people at one keyboard.

you = { $name } (you)
seating = At the keyboard: { $people }. The computer plays: { $computer }.
seating-all = At the keyboard: { $people }.
wait-ready = It is { $name }'s turn. Everyone else, look away.
wait-pass = Hide your cards, and pass to { $name }.
action-ready = show my cards
action-pass = hide my cards
action-resume = let the computer play

## Five-card draw.

game-draw = Five-card draw
action-discard =
    { $count ->
        [0] keep all five
        [one] discard { $n } card
       *[other] discard { $n } cards
    }
action-advise = advice
keys-advise = h advice
ask-discard = Discard
how-to-discard =
    { $count ->
        [0] The deck has no card left to draw.
        [one] Throw up to one card, as in '5'.
       *[other] Throw up to { $n } cards, as in '4 5' or '{ $cards }'.
    }
click-to-discard = Click the cards to throw away.
discard-this = discard the { $card }
your-hand = Hand:
you-hold = { $name } holds: { $combination }.
you-keep-all = You keep all five.
you-throw = You throw { $thrown } and draw { $drawn }
best-throw = The best play is to throw { $cards }
best-stand = The best play is to keep all five.
drew =
    { $count ->
        [0] stood pat
        [one] drew { $n } card
       *[other] drew { $n } cards
    }
to-draw = to draw
waiting = waiting
unreadable-discard = cannot read '{ $typed }': name different cards by their places from 1 to 5, as in '4 5', or as in '{ $cards }'
all-have-drawn = everyone has drawn: only the showdown is left
card-not-held = { $player } holds { $hand }, and cannot discard { $card }
too-many-discards = a player may discard at most { $most } cards, not { $count }
deck-runs-out =
    { $count ->
        [one] cannot draw { $count } card: this deck has only { $left } left
       *[other] cannot draw { $count } cards: this deck has only { $left } left
    }

## Texas Hold'em.

game-holdem = Texas Hold'em
action-deal-flop = deal the flop
action-deal-turn = deal the turn
action-deal-river = deal the river
action-showdown = all the rest
keys-showdown = a all
dealt-flop = The flop is { $cards }
dealt-turn = The turn is { $cards }
dealt-river = The river is { $cards }
on-preflop = before the flop
on-flop = the flop
on-turn = the turn
not-dealt = not dealt
too-many-for-equity = There are too many players to show equity.
river-is-dealt = the river is dealt: only the showdown is left

## The tour.

demo-odds = Odds
demo-hand-against-range = a hand against a range
demo-solver = the solver's line
demo-your-turn = Your turn: { $commands }
