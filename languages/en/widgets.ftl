## Every notebook widget.

widget-waiting = Waiting for Python…
widget-kernel-gone = Python has stopped or restarted. Run the cells again to play.
widget-still = This is a picture of the game. Run the cells again to play.
widget-too-soon = Your last action came before the answer to the one before, so it was not played.
widget-double-click = A double click counts once.

## Number Crush.

widget-solve = show the solution
widget-play-all = Play all
widget-stop = Stop
widget-tiles-moving = The tiles were still moving, so that was not played.
widget-crush-help = Drag a tile, or click two neighbours. Or choose one with the arrows, and swap it:
widget-crush-grid = Number Crush. Arrows move; A, Z, E and S swap.
widget-crush-cell = { $tile }, row { $row }, column { $col }

## Five-card draw. The word lies across a card, so it must be short.

widget-discarded = discard
