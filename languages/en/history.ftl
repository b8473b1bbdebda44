## One hand of a history. A deed follows the player's name.

deed-dead = posts { $chips } dead
deed-show = shows { $cards }
deed-had = had { $cards }
deed-muck = mucks
board-again = run again
history-cashes = { $name } gets { $chips } after cashing out
history-rake = rake { $chips }
history-partial = The record ends before the hand does.
history-average-luck = With average luck

## The replayer.

action-replay-start = start
keys-replay-start = s start
action-replay-back = back
keys-replay-back = u back
action-replay-next = next
keys-replay-next = n next
action-replay-street = next street
keys-replay-street = t street
action-replay-end = end
keys-replay-end = e end
replay-step = step { $step } of { $last }
replay-slider = the step of the hand
replay-at-start = this is the start of the hand
replay-at-end = this is the end of the hand
replay-still = This is a picture of one step of the hand. Run the cells again to replay it.

## Many hands.

ledger-title = Ledger: { ledger-count }
ledger-summary = Results by player
ledger-count =
    { $count ->
        [one] { $n } hand
       *[other] { $n } hands
    }
ledger-rows =
    { $count ->
        [one] { $n } row
       *[other] { $n } rows
    }
ledger-repeats =
    { $count ->
        [one] { $n } repeat not counted
       *[other] { $n } repeats not counted
    }
ledger-chart = Running totals over { ledger-count }. Net winnings end at { $net }, and the all-in line at { $expected }.
ledger-chips = chips
ledger-player = player
ledger-currency = in
ledger-hands = hands
ledger-net = net
ledger-all-in-net = all-in net
ledger-bb-per-100 = bb/100
ledger-vpip = VPIP
ledger-pfr = PFR
ledger-three_bet = 3-bet
ledger-showdown = showdown

## What the command has done.

history-faulty =
    { $count ->
        [0] none departs from the rules
        [one] { $n } departs from the rules
       *[other] { $n } depart from the rules
    }
history-written = { $n } written
history-left-out =
    { $count ->
        [one] { $n } passage left out, as the warning says
       *[other] { $n } passages left out, as the warnings say
    }
