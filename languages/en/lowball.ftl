## Low hands with no pair. $rank is the key of the top rank, $one is its word, $next is the word of
## the rank below it, and $size is the number of cards that count.

low-ranks =
    { $size ->
        [1] { $one }
       *[other] { $one }-{ $next }
    }
name-low = { low-ranks } low
name-badugi =
    { $size ->
        [1] one-card { low-ranks }
        [2] two-card { low-ranks }
        [3] three-card { low-ranks }
       *[other] { low-ranks } badugi
    }
phrase-low =
    { $rank ->
        [ace] an { name-low }
        [eight] an { name-low }
       *[other] a { name-low }
    }
phrase-badugi =
    { $size ->
        [4]
            { $rank ->
                [eight] an { name-badugi }
               *[other] a { name-badugi }
            }
       *[other] a { name-badugi }
    }

## A pot that a high hand and a low hand may split. $part is the part of it that is won.

high-and-low = { $high }; { $low }
half-who =
    { $outcome ->
        [alone] { $winners } wins
       *[shared] { $winners } share
    } { $part ->
        [high] the high half
        [low] the low half
       *[whole] the whole pot
    } with { $ours }
half-unopposed = { half-who }
half-beats = { half-who }, which beats { $theirs }
half-kicker = { half-who } ({ $higher } kicker beats { $lower })
half-next-card = { half-who } ({ $higher } in it beats { $lower })
reason-halves = { $high }; { $low }.
reason-no-low = { $high }; nobody has a low.
scoops = scoops
wins-high = high
wins-low = low
wins-high-and-low = high and low
in-the-low = in the low
in-both-hands = in the high hand and the low
no-low = no low
