## Equity.

equity-title = Equity
by-street-title = Equity by street
by-holding-title = Equity by holding
column-player = player
holds = holds
equity = equity
win = win
tie = tie
error = error
dead = dead
against = against
street-preflop = preflop
street-flop = flop
street-turn = turn
street-river = river
deals =
    { $count ->
        [one] { $n } deal
       *[other] { $n } deals
    }
holdings =
    { $count ->
        [one] { $n } holding
       *[other] { $n } holdings
    }
exact = exact
exact-over = exact, over { $deals }
sampled-from = sampled from { $deals }, with seed { $seed }
sampled-with = sampled, with seed { $seed }
street-sampled = { $street } { $method }, standard error up to { $error }
holding-error = standard error of a holding up to { $error }
overall = { $equity } overall, from { $holdings }
by-holding-seat = equity of
holds-now = holds now
frequency = frequency
class-mean = Each cell is the mean of its holdings, weighted by their frequency.

## Ranges.

range-title = Range
of-all-by-weight = { $share } of all, by weight
range-in = in
range-partly-in = partly in
range-out = out

## Outs and frequencies.

outs-title =
    { $count ->
        [0] No outs
        [one] { $n } out
       *[other] { $n } outs
    }
outs-win = cards that win or share
outs-improve = cards that improve the hand
outs-ahead = the hand already wins or shares
outs-none-win = no card puts the hand ahead
outs-none-improve = no card improves the hand
makes = makes
column-outs = outs
column-cards = cards
on-the-next-card = on the next card
by-the-river = by the river
frequencies-title = Frequencies
known = known
hands =
    { $count ->
        [one] { $n } hand
       *[other] { $n } hands
    }
hands-of = { $hands } of { $size } cards
column-category = category
column-hands = hands
share = share
one-in = one in
never = never

## Draw advice.

advice-title = Draw advice
option-title = A draw that is worth { $value }
share-against =
    { $count ->
        [one] share of the pot against { $n } opponent
       *[other] share of the pot against { $n } opponents
    }
advice-sampled = sampled, with a standard error of about 0.1%
advice-own-decks = estimated with a deck for each opponent, since no game seats so many
discard = discard
keep = keep
value = value
pay = pay
nothing = nothing
best = best
chance = chance
likeliest = likeliest results

## Many games.

games-of =
    { $count ->
        [one] { $game }: { $n } game
       *[other] { $game }: { $n } games
    }
means-of =
    { $count ->
        [one] means of { $n } game of { $game }
       *[other] means of { $n } games of { $game }
    }
rows-of =
    { $count ->
        [one] { $n } row of { $game }
       *[other] { $n } rows of { $game }
    }
mean-and-error = Each mean ± its standard error
games-by-score = Games by score
histogram-told = Histogram of scores from { $low } to { $high }. Games in each step of { $step }, from { $counts }
final-hand = final hand
of-all-hands = of all hands
