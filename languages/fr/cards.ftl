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
rank-jack = valet
rank-queen = dame
rank-king = roi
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
ranks-jack = valets
ranks-queen = dames
ranks-king = rois
ranks-ace = as

suit-spades = pique
suit-clubs = trefle
suit-diamonds = carreau
suit-hearts = coeur
card-name = { $rank } de { $suit }

category-high_card = carte haute
category-pair = paire
category-two_pair = deux paires
category-three_of_a_kind = brelan
category-straight = quinte
category-flush = flush
category-full_house = full
category-four_of_a_kind = poker
category-straight_flush = quinte flush

## A combination's name, and the phrase for it in a sentence. $rank is its top rank's key, $one and
## $many are that rank's words, and $second is the plural of its second part's rank.

the-rank =
    { $rank ->
        [ace] l'{ $one }
        [queen] la { $one }
       *[other] le { $one }
    }
a-rank-high =
    { $rank ->
        [ace] à l'{ $one }
        [queen] à la { $one }
       *[other] au { $one }
    }
of-ranks =
    { $rank ->
        [ace] d'{ $many }
       *[other] de { $many }
    }

name-high_card = hauteur { $one }
name-pair = paire { of-ranks }
name-two_pair = deux paires, { $many } et { $second }
name-three_of_a_kind = brelan { of-ranks }
name-straight = quinte { a-rank-high }
name-flush = flush { a-rank-high }
name-full_house = full aux { $many } par les { $second }
name-four_of_a_kind = poker { of-ranks }
name-straight_flush = quinte flush { a-rank-high }

phrase-high_card = une hauteur { $one }
phrase-pair = une paire { of-ranks }
phrase-two_pair = deux paires ({ $many } et { $second })
phrase-three_of_a_kind = un brelan { of-ranks }
phrase-straight = une quinte { a-rank-high }
phrase-flush = un flush { a-rank-high }
phrase-full_house = un full aux { $many } par les { $second }
phrase-four_of_a_kind = un poker { of-ranks }
phrase-straight_flush = une quinte flush { a-rank-high }

## What format(x, "fr") and its like give. $inside is a combination's parts, or else its cards.

form-card = { $name }
form-between-cards = ,
form-hand = Main    ({ $cards })
form-high_card = { $inside }
form-pair = Paire ({ $inside })
form-two_pair = Deux paires ({ $inside })
form-three_of_a_kind = Brelan ({ $inside })
form-straight = Quinte ({ $inside })
form-flush = Flush ({ $inside })
form-full_house = Full ({ $inside })
form-four_of_a_kind = Poker ({ $inside })
form-straight_flush = Quinte flush ({ $inside })
form-board = Tableau ({ $cards })
form-seat = { $player } : { $hand }{ "\u000A" }{ $combination }

## Who wins, and why.

player = Joueur { $number }
and = { $others } et { $last }
reason-who =
    { $outcome ->
        [alone] { $winners } gagne avec { $ours }
       *[shared] { $winners } sont à égalité et partagent avec { $ours }
    }
reason-unopposed = { reason-who }.
reason-beats = { reason-who } contre { $theirs }.
reason-kicker = { reason-who } : en kicker, { $higher } bat { $lower }.
reason-next-card = { reason-who } : ensuite { $higher } bat { $lower }.
reason-heart = { reason-who } : à quintes égales, le coeur en tête l'emporte.
wins = gagne
shares = partage
showdown = abattage

## A file of deals.

deal-title = La donne de la ligne { $line }
verdict = Ligne { $line } : { $reason }
tally-deals =
    { $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    }
tally-wins = victoires
tally-ties = égalités
tally-losses = défaites

## Pictures.

rules = règles { $name }
board = tableau
hand = main
hole-cards = cartes privées
cards =
    { $count ->
        [one] { $n } carte
       *[other] { $n } cartes
    }
no-cards = Aucune carte
deck-title = Paquet
face-down-card = carte cachée
face-down-deck = un paquet, faces cachées
in-the-combination = dans la combinaison
kicker = kicker
not-used = inutilisée
kickers =
    { $count ->
        [one] kicker : { $ranks }
       *[other] kickers : { $ranks }
    }
