## The streets of stud and of the draw games.

street-third = troisième rue
street-fourth = quatrième rue
street-fifth = cinquième rue
street-sixth = sixième rue
street-seventh = septième rue
street-predraw = avant le tirage
street-first_draw = premier tirage
street-second_draw = deuxième tirage
street-third_draw = troisième tirage

## What the seat to act may do. Each amount of a bet or a raise is the total for the round.

table-may-deal = vous pouvez annuler une action ou donner la main suivante
table-may-discard =
    { $most ->
        [one] vous pouvez rester servi ou défausser { $most } carte
       *[other] vous pouvez rester servi ou défausser jusqu'à { $most } cartes
    }
table-may-not-raise =
    { $fold ->
        [yes] vous pouvez passer ou { $call }
       *[no] vous pouvez seulement { $call }
    }
table-may-raise =
    { $fold ->
        [yes] vous pouvez passer, { $call } ou { $raise }
       *[no] vous pouvez { $call } ou { $raise }
    }
table-may-check = checker
table-may-call = suivre pour { $chips }
table-may-bring-in = payer le bring-in de { $chips }
table-raise-of =
    { $kind ->
        [bet] miser { $total }
       *[raise] relancer à { $total }
    }
table-raise-between =
    { $kind ->
        [bet] miser entre { $least } et { $most }
       *[raise] relancer à un total entre { $least } et { $most }
    }

## Why an action is refused.

table-refusal = { $why } : { $allowed }
table-is-over = la main est finie
table-is-not-over = la main n'est pas finie
table-is-drawing = c'est un tirage, pas un tour d'enchères
table-is-betting = c'est un tour d'enchères, pas un tirage
table-must-bring-in = le bring-in ne peut pas passer
table-cannot-check = il y a une mise à payer
table-too-little = un total de { $total } est trop petit
table-too-much = un total de { $total } est trop grand
table-too-few-chips = le tapis est trop court pour relancer
table-capped = le tour a atteint son plafond de { $cap }
table-not-reopened = un tapis inférieur à une relance complète ne rouvre pas les enchères
table-nobody-to-answer = aucun adversaire ne pourrait répondre à une relance
table-name-the-cards = une défausse nomme ses cartes
table-too-many-cards = une défausse de { $count } est trop grande
table-nothing-to-undo = il n'y a aucune action à annuler
table-has-a-winner = il n'y a pas de main suivante, car { $player } a tous les jetons

## Many hands.

game-table = poker
