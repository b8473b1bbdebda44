## A range on a board.

breakdown-title = Répartition
breakdown-made = main faite
breakdown-draws = Tirages, comptés à part
breakdown-combos = combos
breakdown-unblocked = combos non bloqués : { $combos }
holding-kind-set = brelan avec paire en main
holding-kind-trips = brelan avec paire au tableau
holding-kind-overpair = overpaire
holding-kind-top_pair = top paire
holding-kind-second_pair = deuxième paire
holding-kind-weak_pair = petite paire
holding-kind-underpair = sous-paire
holding-kind-ace_high = hauteur as
holding-kind-nothing = rien
holding-kind-flush_draw = tirage couleur
holding-kind-backdoor_flush_draw = tirage couleur backdoor
holding-kind-open_ended = tirage par les deux bouts
holding-kind-gutshot = tirage ventral

## Equity by the next card.

by-card-title = Équité selon la carte suivante
by-card-now = { $equity } à présent
by-card-worse = moins qu'à présent
by-card-same = autant
by-card-better = plus qu'à présent
by-card-cannot-come = ne peut pas sortir
by-card-error = erreur type d'une carte : au plus { $error }

## Omaha ranges.

omaha-range-title = Éventail d'Omaha
omaha-range-pattern = motif
omaha-range-weight = poids
omaha-range-matches = mains du motif
omaha-range-order = Quand des motifs se recoupent, le dernier fixe le poids.
omaha-range-more = Autres motifs : { $count }.
