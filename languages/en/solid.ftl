## Why `solid` acts as it does. Equity is the share of the pot that a hand wins on average.

solid-open = This is among the best { $place } of starting hands, and the best { $width } are worth a raise from here.
solid-free-start = This is not among the best { $width } of starting hands, which are worth a raise from here, and a check is free.
solid-weak-start = This is not among the best { $width } of starting hands, which are worth playing from here.
solid-ahead = Against the cards that show, this hand has about { $equity } equity where an even share is { $even }, which is enough to attack the pot.
solid-behind = Against the cards that show, this hand has only about { $equity } equity where an even share is { $even }.
solid-bring-in = The bring-in must be paid, and about { $equity } equity is too little to put in more.
solid-value = With about { $equity } equity, and { $called } against the hands that would call, this hand gains from a bigger pot.
solid-trap = This hand is strong, with about { $equity } equity, but checking it now and then keeps a check from showing weakness.
solid-bluff = With about { $equity } equity this hand seldom wins a showdown, so it is one to bluff with now and then.
solid-semi-bluff = This is a semi-bluff: it may win the pot now, and the hand has about { $equity } equity with cards to come.
solid-check = With about { $equity } equity, this hand gains too little from a bet, and a check is free.
solid-call = This hand has about { $equity } equity against what the betting suggests, and the price of a call is { $price } of the pot.
solid-defend = About { $equity } equity is thin at a price of { $price }, but folding hands as good as this would let any bluff succeed.
solid-fold = This hand has about { $equity } equity against what the betting suggests, which is less than the price of { $price }.
solid-fold-close = About { $equity } equity leaves too little margin over the price of { $price } for the betting that may follow.
solid-stand-pat = This hand is best kept whole, with about { $equity } equity.
solid-draw-all = No card is worth keeping, and a new hand has about { $equity } equity.
solid-draw =
    { $count ->
        [one] Keeping { $kept } and drawing one card gives about { $equity } equity.
       *[other] Keeping { $kept } and drawing { $count } cards gives about { $equity } equity.
    }
