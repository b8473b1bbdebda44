## Cards, hands and showdowns.

rank-two = 2
rank-three = 3
rank-four = 4
rank-five = 5
rank-six = 6
rank-seven = 7
rank-eight = 8
rank-nine = 9
rank-ten = 10
rank-jack = jack
rank-queen = ratu
rank-king = raja
rank-ace = as

ranks-two = 2
ranks-three = 3
ranks-four = 4
ranks-five = 5
ranks-six = 6
ranks-seven = 7
ranks-eight = 8
ranks-nine = 9
ranks-ten = 10
ranks-jack = jack
ranks-queen = ratu
ranks-king = raja
ranks-ace = as

suit-spades = sekop
suit-clubs = keriting
suit-diamonds = wajik
suit-hearts = hati
card-name = { $rank } { $suit }

category-high_card = kartu tinggi
category-pair = satu pasang
category-two_pair = dua pasang
category-three_of_a_kind = tris
category-straight = straight
category-flush = flush
category-full_house = full house
category-four_of_a_kind = empat kembar
category-straight_flush = straight flush

## A combination's name, and the phrase for it in a sentence. $rank is its top rank's key, $one and
## $many are that rank's words, and $second is the plural of its second part's rank.

the-rank = { $one }
a-rank-high = tertinggi { $one }
of-ranks = { $many }

name-high_card = kartu tinggi { $one }
name-pair = sepasang { of-ranks }
name-two_pair = dua pasang, { $many } dan { $second }
name-three_of_a_kind = tris { of-ranks }
name-straight = straight, { a-rank-high }
name-flush = flush, { a-rank-high }
name-full_house = full house, tris { $many } dan sepasang { $second }
name-four_of_a_kind = empat kembar { of-ranks }
name-straight_flush = straight flush, { a-rank-high }

phrase-high_card = kartu tinggi { $one }
phrase-pair = sepasang { of-ranks }
phrase-two_pair = dua pasang ({ $many } dan { $second })
phrase-three_of_a_kind = tris { of-ranks }
phrase-straight = straight ({ a-rank-high })
phrase-flush = flush ({ a-rank-high })
phrase-full_house = full house (tris { $many } dan sepasang { $second })
phrase-four_of_a_kind = empat kembar { of-ranks }
phrase-straight_flush =
    { $rank ->
        [ace] royal flush
       *[other] straight flush ({ a-rank-high })
    }

## What format(x, "fr") and its like give. $inside is a combination's parts, or else its cards.

form-card = { $name }
form-between-cards = ,{ " " }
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
form-board = Kartu meja: { $cards }
form-seat = { $player }: { $cards } ({ $combination })

## Who wins, and why.

player = Pemain { $number }
and = { $others } dan { $last }
reason-who =
    { $outcome ->
        [alone] { $winners } menang dengan { $ours }
       *[shared] { $winners } seri dan berbagi pot dengan { $ours }
    }
reason-unopposed = { reason-who }.
reason-beats = { reason-who }, mengalahkan { $theirs }.
reason-kicker = { reason-who }: kicker { $higher } mengalahkan { $lower }.
reason-next-card = { reason-who }: kartu berikutnya, { $higher }, mengalahkan { $lower }.
reason-heart = { reason-who }: di antara straight yang setara, kartu teratas hati yang menang.
wins = menang
shares = berbagi
showdown = buka kartu

## A file of deals.

deal-title = Pembagian kartu di baris { $line }
verdict = Baris { $line }: { $reason }
tally-deals = { $count } pembagian
tally-wins = menang
tally-ties = seri
tally-losses = kalah

## Pictures.

rules = aturan { $name }
board = kartu meja
hand = tangan
hole-cards = kartu tangan
cards = { $n } kartu
no-cards = Tidak ada kartu
deck-title = Dek
face-down-card = kartu tertutup
face-down-deck = dek dalam keadaan tertutup
in-the-combination = bagian dari kombinasi
kicker = kicker
not-used = tidak dipakai
kickers = kicker: { $ranks }
