## The games and their terms.

felt-game-holdem = Texas Hold'em
felt-game-short_deck = Short-deck Hold'em
felt-game-omaha = Omaha
felt-game-omaha_5 = Five-card Omaha
felt-game-omaha_6 = Six-card Omaha
felt-game-omaha_hi_lo = Omaha hi-lo
felt-game-omaha_5_hi_lo = Five-card Omaha hi-lo
felt-game-stud = Seven-card stud
felt-game-stud_hi_lo = Stud hi-lo
felt-game-razz = Razz
felt-game-draw = { game-draw }
felt-game-single_draw = 2-7 single draw
felt-game-triple_draw = 2-7 triple draw
felt-game-badugi = Badugi
felt-limit-no = no limit
felt-limit-pot = pot limit
felt-limit-fixed = fixed limit
felt-big-blind = big blind { $chips }
felt-small-bet = small bet { $chips }

## The felt.

felt-hand = hand { $number }
felt-hand-over = the hand is over
felt-button = the dealer's button
felt-to-act = to act
felt-face-up = face up
felt-your-cards = your cards
felt-broke = out of chips
felt-antes = Antes: { $chips }
felt-pot = Pot { $chips }
felt-main-pot = Main pot { $chips }
felt-side-pot = Side pot { $chips }
felt-takes = { $name } takes { $chips }
felt-after =
    { $count ->
        [0] Running total
        [one] After { $n } hand
       *[other] After { $n } hands
    }
column-table-seat = seat
column-table-stack = stack
column-table-bet = bet
column-table-gain = gain
column-table-total = total
column-table-paid = paid
column-table-expected = expected gain

## What a player has done. It follows the player's name, or stands alone at the seat.

deed-blind = posts { $chips }
deed-fold = folds
deed-check = checks
deed-call = calls { $chips }
deed-bring-in = brings in for { $chips }
deed-bet = bets { $chips }
deed-complete = completes to { $chips }
deed-raise = raises to { $chips }
deed-discard =
    { $count ->
        [0] stands pat
       *[other] draws { $n }
    }
deed-all-in = { $deed } (all in)
deed-returned = takes back { $chips }

## What a player may do.

do-fold = fold
do-check = check
do-call = call
do-call-for = call { $chips }
do-bring-in = bring in for { $chips }
do-bet = bet { $chips }
do-complete = complete to { $chips }
do-raise = raise to { $chips }
do-no-raise = raise
do-all-in = all in
do-discard =
    { $count ->
        [0] stand pat
        [one] discard { $n } card
       *[other] discard { $n } cards
    }
do-discard-these = discard { $cards }
action-next = next hand
action-watch = watch the next hand
keys-fold = f
keys-call = c
keys-raise = r b
keys-all_in = a
felt-size-least = Min
felt-size-half = ½ pot
felt-size-three-quarters = ¾ pot
felt-size-pot = Pot
felt-size-most = max
felt-amount = your total bet in this round

## What the table tells a player.

felt-price = A call costs { $call } to win { $pot }, so it needs to win { $share } of the time.
felt-advice = Advice: { $action }.
felt-leaves = { $name } is out of chips, and leaves the table.
felt-you-leave = You are out of chips.
felt-has-all = { $name } has won all the chips.
felt-left-early = Left in the middle of a hand.
felt-skip = Click to skip ahead.

## Typing in a terminal. Each `typed-…` lists words that are understood, beside the English ones.

felt-how-to-raise = Or type a total from { $least } to { $most }, or a size: half, pot, 3/4, 3bb.
felt-how-to-discard =
    { $count ->
        [0] { how-to-discard }
        [one] Throw up to one card, as in '4'.
       *[other] Throw up to { $n } cards, as in '3 4' or '{ $cards }'.
    }
felt-choose = { $allowed }
felt-unreadable = cannot read '{ $typed }': { $allowed }
felt-unreadable-discard = cannot read '{ $typed }': name different cards by their places from 1 to { $most }, as in '3 4', or as in '{ $cards }'
typed-fold = fold
typed-check = check k x
typed-call = call c bring-in
typed-raise = raise bet complete r b
typed-all-in = all-in allin all shove
typed-discard = discard d
typed-to = to
typed-pot = pot
typed-half = half ½

## The table's small results.

felt-seat = seat { $seat }
felt-thrown = thrown
options-title = Options
option-none = nothing: the hand is over
option-raise = bet or raise to { $least }
option-raise-between = bet or raise to between { $least } and { $most }
option-discard =
    { $count ->
        [0] stand pat
        [one] stand pat, or discard { $n } card
       *[other] stand pat, or discard up to { $n } cards
    }
pot-between = Seats that can win it: { $seats }
expected-title = Expected payoffs
expected-if = if all call what is bet, and draw no more
expected-exact = exact
expected-sampled = sampled, with standard errors
