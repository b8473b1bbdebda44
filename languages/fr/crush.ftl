## Number Crush.

game-crush = Number Crush
mode-classic = classique
mode-arcade = arcade
direction-left = gauche
direction-up = haut
direction-right = droite
direction-down = bas
move = { $cell } { $direction }
score = score
points =
    { $count ->
        [one] { $n } point
       *[other] { $n } points
    }
moves =
    { $count ->
        [one] { $n } coup
       *[other] { $n } coups
    }
moves-left =
    { $count ->
        [one] coup restant
       *[other] coups restants
    }
runs =
    { $count ->
        [one] { $n } alignement
       *[other] { $n } alignements
    }
final-score = Score final : { $score }

## Why a game ends, or its grid is redrawn.

game-over = la partie est finie : { $reason }
ending-emptied = la grille est vide
ending-no-moves = tous les coups sont joués
ending-no-swap = aucun échange n'est permis
ending-no-three = aucun nombre n'occupe plus trois cases
redrawn-no-swap = aucun échange n'était permis, donc la grille a été retirée au sort
redrawn-endless = après { $n } vagues, la grille a été retirée au sort

## Why a move is refused.

cell-off-any-grid = la case { $cell } est hors de la grille : lignes et colonnes comptent depuis 0
cell-off-the-grid = la case { $cell } est hors de la grille { $shape }
move-off-the-grid = le coup { $move } va hors de la grille { $shape }
move-of-empty-cell = le coup { $move } est impossible : la case { $cell } est vide
move-makes-no-run = en mode arcade, un échange doit aligner trois nombres, ce que { $move } ne fait pas
not-neighbours = les cases { $from } et { $to } ne sont pas voisines
nothing-to-undo = il n'y a aucun coup à annuler
unreadable-move = '{ $typed }' est illisible : tapez ligne, colonne et touche, comme '1 2 E'
unreadable-key = '{ $typed }' n'est pas une touche : A gauche, Z haut, E droite, S bas
solver-is-classic-only = le solveur ne joue qu'en mode classique

## Playing.

action-hint = indice
keys-hint = i indice
action-accept = jouer l'indice
action-undo = retour
keys-undo = r retour
action-solve = solution
keys-solve = solution
action-step = coup suivant
keys-step = n suivant
action-hide = cacher la solution
action-cancel = annuler
keys-cancel = c annuler
action-help = aide
keys-help = ? aide
ask-move = Ligne, colonne et touche (comme 1 2 E)
ask-column = Ligne { $row }, colonne
ask-key = Touche pour ({ $row }, { $col })
cancelled = Le coup est abandonné.
hint = Indice : { $move }.
took-back = Coup repris : { $move }.
turn-gain =
    { $count ->
        [0] aucun alignement
       *[other] { runs }, +{ $points }
    }
solver-would-score = Le solveur aurait marqué { $line }.
help-aim = Échangez une case avec sa voisine pour aligner au moins trois nombres égaux.
help-scoring = Ils disparaissent, vous marquez leur somme, et les cases du dessous remontent.
help-classic = Tout échange coûte un coup. 'solution' montre la meilleure suite.
help-arcade = Un échange doit faire un alignement. De nouveaux nombres arrivent par le bas.
help-typing = Un coup peut tenir sur plusieurs lignes, et un mot du menu vaut sa touche.

## Results and pictures.

run-in-a-row = { $length } cases de { $value } en ligne depuis { $cell }
run-in-a-column = { $length } cases de { $value } en colonne depuis { $cell }
run-brief = { $length } × { $value } depuis { $cell }
turn-title =
    { $count ->
        [0] { $move } ne fait aucun alignement
       *[other] { $move } retire { runs } pour { $points }
    }
solution-title =
    { $ending ->
        [emptied] { $points } en { $moves }, grille vidée ({ $proof })
       *[left] { $points } en { $moves } ({ $proof })
    }
proven-best = optimum prouvé
best-found = meilleur trouvé
swap = échange { $move }
after-the-move = après le coup
what-is-left = ce qui reste
more-steps = { $n } de plus
empty = vide
grid-told = grille de { $rows } sur { $cols }, { $cells }
grid-row = ligne { $row } : { $cells }
