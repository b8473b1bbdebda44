## What stacks are worth in prizes.

icm-title = Expected prizes
icm-of-chips = of the chips
icm-prize = prize
icm-of-prizes = of the prizes
icm-payouts = Payouts: { $payouts }
icm-already-paid =
    { $count ->
        [one] { $n } further payout is taken as already paid.
       *[other] { $n } further payouts are taken as already paid.
    }
icm-method = exact, by the Malmuth-Harville model

## Push or fold.

push-fold-title = Push or fold
push-fold-push = the small blind pushes
push-fold-call = the big blind calls
push-fold-mixed = * is played only part of the time.
push-fold-ev = EV of the small blind: { $ev } BB a hand
push-fold-stack = stacks of { $stack } BB
push-fold-ante = antes of { $ante } BB
push-fold-exploitability = exploitability { $gain } BB
