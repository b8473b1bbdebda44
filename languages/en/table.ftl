## The streets of stud and of the draw games.

street-third = third street
street-fourth = fourth street
street-fifth = fifth street
street-sixth = sixth street
street-seventh = seventh street
street-predraw = before the draw
street-first_draw = first draw
street-second_draw = second draw
street-third_draw = third draw

## What the seat to act may do. Each amount of a bet or a raise is the total for the round.

table-may-deal = you may take back an action, or deal the next hand
table-may-discard =
    { $most ->
        [one] you may stand pat or discard { $most } card
       *[other] you may stand pat or discard up to { $most } cards
    }
table-may-not-raise =
    { $fold ->
        [yes] you may fold or { $call }
       *[no] you may only { $call }
    }
table-may-raise =
    { $fold ->
        [yes] you may fold, { $call } or { $raise }
       *[no] you may { $call } or { $raise }
    }
table-may-check = check
table-may-call = call { $chips }
table-may-bring-in = bring in for { $chips }
table-raise-of =
    { $kind ->
        [bet] bet { $total }
       *[raise] raise to { $total }
    }
table-raise-between =
    { $kind ->
        [bet] bet between { $least } and { $most }
       *[raise] raise to between { $least } and { $most }
    }

## Why an action is refused.

table-refusal = { $why }: { $allowed }
table-is-over = the hand is over
table-is-not-over = the hand is not over
table-is-drawing = this is a draw, not a round of betting
table-is-betting = this is a round of betting, not a draw
table-must-bring-in = the bring-in cannot fold
table-cannot-check = a check is not free
table-too-little = a total of { $total } is too little
table-too-much = a total of { $total } is too much
table-too-few-chips = the stack is too short for a raise
table-capped = the round has reached its cap of { $cap }
table-not-reopened = an all-in for less than a full raise does not reopen the betting
table-nobody-to-answer = no opponent could answer a raise
table-name-the-cards = a discard names its cards
table-too-many-cards = a discard of { $count } is too many
table-nothing-to-undo = there is no action to take back
table-has-a-winner = there is no next hand, because { $player } has all the chips

## Many hands.

game-table = poker
