## Low hands with no pair. $rank is the key of the top rank, $one is its word, $next is the word of
## the rank below it, and $size is the number of cards that count.

low-ranks =
    { $size ->
        [1] { $one }
       *[other] { $one }-{ $next }
    }
name-low = kartu rendah { low-ranks }
name-badugi =
    { $size ->
        [1] satu kartu, { low-ranks }
        [2] dua kartu, { low-ranks }
        [3] tiga kartu, { low-ranks }
       *[other] badugi { low-ranks }
    }
phrase-low = { name-low }
phrase-badugi =
    { $size ->
        [1] satu kartu ({ low-ranks })
        [2] dua kartu ({ low-ranks })
        [3] tiga kartu ({ low-ranks })
       *[other] { name-badugi }
    }

## A pot that a high hand and a low hand may split. $part is the part of it that is won.

high-and-low = { $high }; { $low }
half-who =
    { $outcome ->
        [alone] { $winners } memenangkan
       *[shared] { $winners } berbagi
    } { $part ->
        [high] separuh pot tinggi
        [low] separuh pot rendah
       *[whole] seluruh pot
    } dengan { $ours }
half-unopposed = { half-who }
half-beats = { half-who }, mengalahkan { $theirs }
half-kicker = { half-who } (kicker { $higher } mengalahkan { $lower })
half-next-card = { half-who } ({ $higher } di dalamnya mengalahkan { $lower })
reason-halves = { $high }; { $low }.
reason-no-low = { $high }; tidak ada yang punya kartu rendah.
scoops = sapu bersih
wins-high = tinggi
wins-low = rendah
wins-high-and-low = tinggi dan rendah
in-the-low = bagian dari kartu rendah
in-both-hands = bagian dari kartu tinggi dan kartu rendah
no-low = tanpa kartu rendah
