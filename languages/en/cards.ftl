## Cards, hands and showdowns.

rank-two = two
rank-three = three
rank-four = four
rank-five = five
rank-six = six
rank-seven = seven
rank-eight = eight
rank-nine = nine
rank-ten = ten
rank-jack = jack
rank-queen = queen
rank-king = king
rank-ace = ace

ranks-two = twos
ranks-three = threes
ranks-four = fours
ranks-five = fives
ranks-six = sixes
ranks-seven = sevens
ranks-eight = eights
ranks-nine = nines
ranks-ten = tens
ranks-jack = jacks
ranks-queen = queens
ranks-king = kings
ranks-ace = aces

suit-spades = spades
suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
card-name = { $rank } of { $suit }

category-high_card = high card
category-pair = pair
category-two_pair = two pair
category-three_of_a_kind = three of a kind
category-straight = straight
category-flush = flush
category-full_house = full house
category-four_of_a_kind = four of a kind
category-straight_flush = straight flush

## A combination's name, and the phrase for it in a sentence. $rank is its top rank's key, $one and
## $many are that rank's words, and $second is the plural of its second part's rank.

the-rank = the { $one }
a-rank-high =
    { $rank ->
        [ace] an { $one }-high
        [eight] an { $one }-high
       *[other] a { $one }-high
    }
of-ranks = of { $many }

name-high_card = high card, { $one }
name-pair = pair { of-ranks }
name-two_pair = two pair, { $many } and { $second }
name-three_of_a_kind = three of a kind, { $many }
name-straight = straight, { $one } high
name-flush = flush, { $one } high
name-full_house = full house, { $many } full of { $second }
name-four_of_a_kind = four of a kind, { $many }
name-straight_flush = straight flush, { $one } high

phrase-high_card = { $one } high
phrase-pair = a pair { of-ranks }
phrase-two_pair = two pair ({ $many } and { $second })
phrase-three_of_a_kind = three { $many }
phrase-straight = { a-rank-high } straight
phrase-flush = { a-rank-high } flush
phrase-full_house = a full house ({ $many } full of { $second })
phrase-four_of_a_kind = four { $many }
phrase-straight_flush =
    { $rank ->
        [ace] a royal flush
       *[other] { a-rank-high } straight flush
    }

## What format(x, "fr") and its like give. $inside is a combination's parts, or else its cards.

form-card = { $code }
form-between-cards = { " " }
form-hand = { $cards }
form-high_card = { $name }
form-pair = { $name }
form-two_pair = { $name }
form-three_of_a_kind = { $name }
form-straight = { $name }
form-flush = { $name }
form-full_house = { $name }
form-four_of_a_kind = { $name }
form-straight_flush = { $name }
form-board = Board: { $cards }
form-seat = { $player }: { $cards } ({ $combination })

## Who wins, and why.

player = Player { $number }
and = { $others } and { $last }
reason-who =
    { $outcome ->
        [alone] { $winners } wins with { $ours }
       *[shared] { $winners } tie and share the pot with { $ours }
    }
reason-unopposed = { reason-who }.
reason-beats = { reason-who }, which beats { $theirs }.
reason-kicker = { reason-who }: { $higher } kicker beats { $lower }.
reason-next-card = { reason-who }: { $higher } in it beats { $lower }.
reason-heart = { reason-who }: a heart on top wins between equal straights.
wins = wins
shares = shares
showdown = showdown

## A file of deals.

deal-title = The deal on line { $line }
verdict = Line { $line }: { $reason }
tally-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
tally-wins = wins
tally-ties = ties
tally-losses = losses

## Pictures.

rules = { $name } rules
board = board
hand = hand
hole-cards = hole cards
cards =
    { $count ->
        [one] { $n } card
       *[other] { $n } cards
    }
no-cards = No cards
deck-title = Deck
face-down-card = face-down card
face-down-deck = a deck, face down
in-the-combination = in the combination
kicker = kicker
not-used = not used
kickers =
    { $count ->
        [one] kicker: { $ranks }
       *[other] kickers: { $ranks }
    }
