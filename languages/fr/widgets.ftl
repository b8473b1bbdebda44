## Every notebook widget.

widget-waiting = En attente de Python…
widget-kernel-gone = Python s'est arrêté ou a redémarré. Relancez les cellules pour jouer.
widget-still = Ceci est une image de la partie. Relancez les cellules pour jouer.
widget-too-soon = Votre dernière action est arrivée avant la réponse à la précédente, donc elle n'a pas été jouée.
widget-double-click = Un double clic ne compte qu'une fois.

## Number Crush.

widget-solve = voir la solution
widget-play-all = Tout jouer
widget-stop = Arrêter
widget-tiles-moving = Les cases bougeaient encore, donc ce coup n'a pas été joué.
widget-crush-help = Faites glisser une case, ou cliquez sur deux voisines. Ou choisissez-en une avec les flèches, puis échangez-la :
widget-crush-grid = Number Crush. Les flèches déplacent ; A, Z, E et S échangent.
widget-crush-cell = { $tile }, ligne { $row }, colonne { $col }

## Five-card draw. The word lies across a card, so it must be short.

widget-discarded = à jeter
