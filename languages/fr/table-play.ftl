## The games and their terms.

felt-game-holdem = Texas Hold'em
felt-game-short_deck = Hold'em short deck
felt-game-omaha = Omaha
felt-game-omaha_5 = Omaha à cinq cartes
felt-game-omaha_6 = Omaha à six cartes
felt-game-omaha_hi_lo = Omaha hi-lo
felt-game-omaha_5_hi_lo = Omaha hi-lo à cinq cartes
felt-game-stud = Stud à sept cartes
felt-game-stud_hi_lo = Stud hi-lo
felt-game-razz = Razz
felt-game-draw = { game-draw }
felt-game-single_draw = 2-7 simple tirage
felt-game-triple_draw = 2-7 triple tirage
felt-game-badugi = Badugi
felt-limit-no = sans limite
felt-limit-pot = limite du pot
felt-limit-fixed = limite fixe
felt-big-blind = grosse blinde { $chips }
felt-small-bet = petite mise { $chips }

## The felt.

felt-hand = main { $number }
felt-hand-over = la main est finie
felt-button = le bouton du donneur
felt-to-act = à parler
felt-face-up = visible
felt-your-cards = vos cartes
felt-broke = sans jetons
felt-antes = Antes : { $chips }
felt-pot = Pot { $chips }
felt-main-pot = Pot principal { $chips }
felt-side-pot = Pot annexe { $chips }
felt-takes = { $name } remporte { $chips }
felt-after =
    { $count ->
        [0] Total
        [one] Après { $n } main
       *[other] Après { $n } mains
    }
column-table-seat = siège
column-table-stack = tapis
column-table-bet = mise
column-table-gain = gain
column-table-total = total
column-table-paid = reçu
column-table-expected = gain espéré

## What a player has done. It follows the player's name, or stands alone at the seat.

deed-blind = pose { $chips }
deed-fold = passe
deed-check = checke
deed-call = suit pour { $chips }
deed-bring-in = paie le bring-in de { $chips }
deed-bet = mise { $chips }
deed-complete = complète à { $chips }
deed-raise = relance à { $chips }
deed-discard =
    { $count ->
        [0] reste servi
       *[other] tire { $n }
    }
deed-all-in = { $deed } (tapis)
deed-returned = reprend { $chips }

## What a player may do.

do-fold = passer
do-check = checker
do-call = suivre
do-call-for = suivre pour { $chips }
do-bring-in = bring-in de { $chips }
do-bet = miser { $chips }
do-complete = compléter à { $chips }
do-raise = relancer à { $chips }
do-no-raise = relancer
do-all-in = tapis
do-discard =
    { $count ->
        [0] rester servi
        [one] défausser { $n } carte
       *[other] défausser { $n } cartes
    }
do-discard-these = défausser { $cards }
action-next = main suivante
action-watch = regarder la main suivante
keys-fold = p
keys-call = s
keys-raise = r m
keys-all_in = t
felt-size-least = Min
felt-size-half = ½ pot
felt-size-three-quarters = ¾ pot
felt-size-pot = Pot
felt-size-most = max
felt-amount = votre mise totale pour ce tour

## What the table tells a player.

felt-price = Suivre coûte { $call } pour gagner { $pot } : il faut gagner { $share } du temps.
felt-advice = Conseil : { $action }.
felt-leaves = { $name } n'a plus de jetons, et quitte la table.
felt-you-leave = Vous n'avez plus de jetons.
felt-has-all = { $name } a gagné tous les jetons.
felt-left-early = Partie quittée au milieu d'une main.
felt-skip = Cliquez pour avancer.

## Typing in a terminal. Each `typed-…` lists words that are understood, beside the English ones.

felt-how-to-raise = Ou tapez un total de { $least } à { $most }, ou une taille : demi, pot, 3/4, 3bb.
felt-how-to-discard =
    { $count ->
        [0] { how-to-discard }
        [one] Défaussez au plus une carte, comme '4'.
       *[other] Défaussez jusqu'à { $n } cartes, comme '3 4' ou '{ $cards }'.
    }
felt-choose = { $allowed }
felt-unreadable = '{ $typed }' est illisible : { $allowed }
felt-unreadable-discard = '{ $typed }' est illisible : désignez des cartes différentes par leur place de 1 à { $most }, comme '3 4', ou comme '{ $cards }'
typed-fold = passer passe
typed-check = checker parole
typed-call = suivre s
typed-raise = relancer relance miser mise compléter m
typed-all-in = tapis
typed-discard = défausser
typed-to = à a
typed-pot = pot
typed-half = demi moitié

## The table's small results.

felt-seat = siège { $seat }
felt-thrown = défausse
options-title = Choix possibles
option-none = rien : la main est finie
option-raise = miser ou relancer à { $least }
option-raise-between = miser ou relancer à un total entre { $least } et { $most }
option-discard =
    { $count ->
        [0] rester servi
        [one] rester servi, ou défausser { $n } carte
       *[other] rester servi, ou défausser jusqu'à { $n } cartes
    }
pot-between = Sièges qui peuvent le gagner : { $seats }
expected-title = Gains espérés
expected-if = si tous suivent, et ne tirent plus
expected-exact = exact
expected-sampled = par échantillon, avec les erreurs types
