## Levels of Number Crush.

mode-level = niveau
level-number = niveau { $number }
level-numbered = niveau { $number } sur { $total }
level-candies = nombres de 1 à { $highest }
level-for-points = aucun objectif : jouez pour les points
ending-won = tous les objectifs sont atteints
level-won =
    { $count ->
        [0] Niveau gagné, au dernier coup !
        [one] Niveau gagné, avec { $n } coup d'avance !
       *[other] Niveau gagné, avec { $n } coups d'avance !
    }
level-lost = Niveau perdu : { $reason }.
level-last-won = C'était le dernier niveau.

## Goals, and what is left of them.

goals = à faire
goal-score = points
goal-collect = tuiles de { $number }
goal-jelly = gelée
goal-crates = caisses
goal-met = fait

## Why a move is refused.

move-does-nothing = le coup { $move } n'aligne rien, et n'échange ni un joker ni deux tuiles spéciales
move-of-crate = le coup { $move } est impossible : la case { $cell } porte une caisse
move-of-wall = le coup { $move } est impossible : la case { $cell } est un mur

## Cells.

cell-row-stripe = rayure de ligne
cell-column-stripe = rayure de colonne
cell-bomb = bombe
cell-wild = joker
cell-crate = caisse
cell-wall = mur
cell-random = nombre au hasard
cell-on-jelly = { $cell } sur de la gelée
tip-row-stripe = vide sa ligne
tip-column-stripe = vide sa colonne
tip-bomb = vide le carré 3×3 autour d'elle
tip-wild = échangez-le pour ôter tout un nombre
tip-crate = alignez des tuiles à côté
tip-wall = reste en place
tip-jelly = ôtez la tuile qui est dessus

## Playing.

action-next-level = niveau suivant
keys-next-level = n suivant
action-retry = rejouer
keys-retry = j rejouer
help-level = Un échange doit aligner, bouger un joker ou unir deux tuiles spéciales. Atteignez chaque objectif.
help-specials = Quatre en ligne laissent une rayure (3- ou 3|), un croisement une bombe (3+), cinq un joker (*).
help-obstacles = Un alignement brise les caisses (X) voisines. La gelée (~) part avec sa tuile. Les murs (#) restent.
cells-removed =
    { $count ->
        [one] { $n } case
       *[other] { $n } cases
    }
level-turn-gain = { cells-removed }, +{ $points }
level-turn-title = { $move } ôte { cells-removed } pour { $points }

## A level's difficulty.

difficulty-title = Difficulté
difficulty-moves = coups
difficulty-games =
    { $count ->
        [one] { $n } partie par joueur
       *[other] { $n } parties par joueur
    }
difficulty-within = Parties gagnées en { $moves }, comme le niveau le demande :
difficulty-chart = La part des parties gagnées par chaque joueur, selon le nombre de coups
player-random = hasard
player-greedy = glouton
player-search = recherche
