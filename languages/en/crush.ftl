## Number Crush.

game-crush = Number Crush
mode-classic = classic
mode-arcade = arcade
direction-left = left
direction-up = up
direction-right = right
direction-down = down
move = { $cell } { $direction }
score = score
points =
    { $count ->
        [one] { $n } point
       *[other] { $n } points
    }
moves =
    { $count ->
        [one] { $n } move
       *[other] { $n } moves
    }
moves-left =
    { $count ->
        [one] move left
       *[other] moves left
    }
runs =
    { $count ->
        [one] { $n } run
       *[other] { $n } runs
    }
final-score = Final score: { $score }

## Why a game ends, or its grid is redrawn.

game-over = the game is over: { $reason }
ending-emptied = the grid is empty
ending-no-moves = the moves are used up
ending-no-swap = no swap is legal
ending-no-three = no number has three cells left
redrawn-no-swap = no swap was legal, so the grid was redrawn
redrawn-endless = after { $n } waves, the grid was redrawn

## Why a move is refused.

cell-off-any-grid = the cell { $cell } is off the grid: rows and columns count from 0
cell-off-the-grid = the cell { $cell } is off the { $shape } grid
move-off-the-grid = the move { $move } goes off the { $shape } grid
move-of-empty-cell = cannot move { $move }: the cell { $cell } is empty
move-makes-no-run = the move { $move } makes no run, which arcade mode requires
not-neighbours = the cells { $from } and { $to } are not neighbours
nothing-to-undo = there is no move to undo
unreadable-move = cannot read '{ $typed }': type a row, a column and a key, as in '1 2 E'
unreadable-key = '{ $typed }' is not a key: A is left, Z up, E right and S down
solver-is-classic-only = the solver plays classic mode only

## Playing.

action-hint = hint
keys-hint = h hint
action-accept = play the hint
action-undo = undo
keys-undo = u undo
action-solve = solution
keys-solve = solution
action-step = next move
keys-step = n next
action-hide = hide the solution
action-cancel = cancel
keys-cancel = c cancel
action-help = help
keys-help = ? help
ask-move = Row, column and key (as in 1 2 E)
ask-column = Row { $row }, column
ask-key = Key for ({ $row }, { $col })
cancelled = The move is cancelled.
hint = Hint: { $move }.
took-back = Took back { $move }.
turn-gain =
    { $count ->
        [0] no run
       *[other] { runs }, +{ $points }
    }
solver-would-score = The solver would have scored { $line }.
help-aim = Swap a cell with its neighbour to line up three or more equal numbers.
help-scoring = They go, you score their sum, and the cells below move up.
help-classic = Any swap costs a move. 'solution' shows the best line from here.
help-arcade = A swap must make a run. New numbers come in from the bottom.
help-typing = A move may come on several lines, and a word of the menu serves for its key.

## Results and pictures.

run-in-a-row = { $length } cells of { $value } in a row from { $cell }
run-in-a-column = { $length } cells of { $value } in a column from { $cell }
run-brief = { $length } × { $value } from { $cell }
turn-title =
    { $count ->
        [0] { $move } makes no run
       *[other] { $move } removes { runs } for { $points }
    }
solution-title =
    { $ending ->
        [emptied] { $points } in { $moves }, grid emptied ({ $proof })
       *[left] { $points } in { $moves } ({ $proof })
    }
proven-best = proven best
best-found = best found
swap = swap { $move }
after-the-move = after the move
what-is-left = what is left
more-steps = { $n } more
empty = empty
grid-told = { $rows } by { $cols } grid, { $cells }
grid-row = row { $row }: { $cells }
