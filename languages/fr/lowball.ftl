## Low hands with no pair. $rank is the key of the top rank, $one is its word, $next is the word of
## the rank below it, and $size is the number of cards that count.

low-ranks =
    { $size ->
        [1] { $one }
       *[other] { $one }-{ $next }
    }
name-low = main basse { low-ranks }
name-badugi =
    { $size ->
        [1] main d'une carte, { low-ranks }
        [2] main de deux cartes, { low-ranks }
        [3] main de trois cartes, { low-ranks }
       *[other] badugi { low-ranks }
    }
phrase-low = une { name-low }
phrase-badugi =
    { $size ->
        [1] une main d'une carte ({ low-ranks })
        [2] une main de deux cartes ({ low-ranks })
        [3] une main de trois cartes ({ low-ranks })
       *[other] un { name-badugi }
    }

## A pot that a high hand and a low hand may split. $part is the part of it that is won.

high-and-low = { $high } ; { $low }
half-who =
    { $outcome ->
        [alone] { $winners } gagne
       *[shared] { $winners } partagent
    } { $part ->
        [high] la moitié haute
        [low] la moitié basse
       *[whole] tout le pot
    } avec { $ours }
half-unopposed = { half-who }
half-beats = { half-who } contre { $theirs }
half-kicker = { half-who } (en kicker, { $higher } bat { $lower })
half-next-card = { half-who } (ensuite { $higher } bat { $lower })
reason-halves = { $high } ; { $low }.
reason-no-low = { $high } ; personne n'a de main basse.
scoops = rafle tout
wins-high = haut
wins-low = bas
wins-high-and-low = haut et bas
in-the-low = dans la main basse
in-both-hands = dans la main haute et la main basse
no-low = pas de main basse
