## A spot and its equilibrium.

spot-title = Situation
spot-pot = pot
spot-behind-each = de tapis chacun
spot-column-range = éventail
spot-column-street = tour
spot-column-bets = mises
spot-column-raises = relances
spot-no-size = aucune
spot-sizes-note = Les tailles sont des parts du pot. { $name } parle en premier à chaque tour.
spot-decisions =
    { $count ->
        [one] { $n } décision
       *[other] { $n } décisions
    }
spot-megabytes = { $size } Mo pour la résoudre
spot-equilibrium = Équilibre
spot-column-ev = EV
spot-column-of-pot = du pot
spot-iterations =
    { $count ->
        [one] { $n } itération
       *[other] { $n } itérations
    }
spot-converged = Convergé : exploitable à { $share } du pot, pour un objectif de { $target }.
spot-not-converged = Non convergé : exploitable à { $share } du pot, au-dessus de l'objectif de { $target }.
spot-locks =
    { $count ->
        [one] { $n } décision verrouillée
       *[other] { $n } décisions verrouillées
    }

## One decision.

spot-to-act = { $name } doit parler
spot-locked = verrouillée
spot-path = Après
spot-chips = Pot { $pot }, tapis de { $first } et { $second }
spot-column-action = action
spot-column-weight = poids
spot-unreached = Le jeu n'arrive jamais ou presque jamais ici : rien n'y est un conseil.
spot-chart-note = Une case est remplie selon la part de sa classe qui arrive ici. Pleine : { $share }.
spot-suited-above = Les mains assorties sont au-dessus de la diagonale.
spot-gets-here = { $share } arrive ici
spot-strategy = Stratégie

## The tree browser.

action-tree-back = retour
keys-tree-back = r retour
action-tree-start = début
keys-tree-start = d début debut
action-tree-other = autre joueur
keys-tree-other = a autre
tree-line = La ligne jusqu'ici
tree-strategy-of = { $name } : stratégie
tree-range-of = { $name } : éventail
tree-choose-turn = Choisissez la turn
tree-choose-river = Choisissez la river
tree-folded = { $name } gagne, l'autre ayant passé
tree-showdown = Abattage
tree-at-start = c'est la première décision
tree-not-next = { $card } ne peut pas tomber maintenant
tree-none-here = Aucun { $name } n'arrive ici.
tree-type-class = Tapez une classe, comme 'AKs', pour voir ses mains.
tree-type-card = Tapez une carte, comme '{ $card }', ou une classe, comme 'AKs'.
tree-point = Pointez une classe pour voir ses mains. Un clic la retient, et les flèches déplacent.
tree-still = Ceci est l'image d'un point de l'arbre. Relancez les cellules pour le parcourir.
