## Levels of Number Crush.

mode-level = level
level-number = level { $number }
level-numbered = level { $number } of { $total }
level-candies = numbers 1 to { $highest }
level-for-points = no goal: play for points
ending-won = every goal is met
level-won =
    { $count ->
        [0] Level won, on the last move!
        [one] Level won, with { $n } move to spare!
       *[other] Level won, with { $n } moves to spare!
    }
level-lost = Level lost: { $reason }.
level-last-won = That was the last level.

## Goals, and what is left of them.

goals = to do
goal-score = points
goal-collect = tiles of { $number }
goal-jelly = jelly
goal-crates = crates
goal-met = done

## Why a move is refused.

move-does-nothing = the move { $move } makes no run, and swaps neither a wild nor two special tiles
move-of-crate = cannot move { $move }: the cell { $cell } holds a crate
move-of-wall = cannot move { $move }: the cell { $cell } is a wall

## Cells.

cell-row-stripe = row stripe
cell-column-stripe = column stripe
cell-bomb = bomb
cell-wild = wild
cell-crate = crate
cell-wall = wall
cell-random = random number
cell-on-jelly = { $cell } on jelly
tip-row-stripe = clears its row
tip-column-stripe = clears its column
tip-bomb = clears the 3×3 around it
tip-wild = swap it to clear a whole number
tip-crate = make a run beside it
tip-wall = stays
tip-jelly = remove the tile on it

## Playing.

action-next-level = next level
keys-next-level = n next
action-retry = try again
keys-retry = r retry
help-level = A swap must make a run, move a wild, or join two special tiles. Meet every goal to win.
help-specials = Four in a line leave a stripe (3- or 3|), crossing runs a bomb (3+), and five a wild (*).
help-obstacles = A run beside a crate (X) breaks it. Jelly (~) goes with the tile on it. Walls (#) stay.
cells-removed =
    { $count ->
        [one] { $n } cell
       *[other] { $n } cells
    }
level-turn-gain = { cells-removed }, +{ $points }
level-turn-title = { $move } removes { cells-removed } for { $points }

## A level's difficulty.

difficulty-title = Difficulty
difficulty-moves = moves
difficulty-games =
    { $count ->
        [one] { $n } game for each player
       *[other] { $n } games for each player
    }
difficulty-within = Games won within the level's { $moves }:
difficulty-chart = The share of games that each player has won, by the number of moves
player-random = random
player-greedy = greedy
player-search = search
