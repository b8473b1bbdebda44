## A spot and its equilibrium.

spot-title = Spot
spot-pot = pot
spot-behind-each = behind each
spot-column-range = range
spot-column-street = street
spot-column-bets = bets
spot-column-raises = raises
spot-no-size = none
spot-sizes-note = Sizes are shares of the pot. { $name } acts first on each street.
spot-decisions =
    { $count ->
        [one] { $n } decision
       *[other] { $n } decisions
    }
spot-megabytes = { $size } MB to solve
spot-equilibrium = Equilibrium
spot-column-ev = EV
spot-column-of-pot = of the pot
spot-iterations =
    { $count ->
        [one] { $n } iteration
       *[other] { $n } iterations
    }
spot-converged = Converged: exploitable for { $share } of the pot, within the target of { $target }.
spot-not-converged = Not converged: exploitable for { $share } of the pot, above the target of { $target }.
spot-locks =
    { $count ->
        [one] { $n } locked decision
       *[other] { $n } locked decisions
    }

## One decision.

spot-to-act = { $name } to act
spot-locked = locked
spot-path = After
spot-chips = Pot { $pot }, stacks { $first } and { $second }
spot-column-action = action
spot-column-weight = weight
spot-unreached = Play hardly ever gets here, if at all, so nothing here is advice.
spot-chart-note = A cell is filled by how much of its class gets here. Full is { $share }.
spot-suited-above = Suited hands are above the diagonal.
spot-gets-here = { $share } gets here
spot-strategy = Strategy

## The tree browser.

action-tree-back = back
keys-tree-back = u back
action-tree-start = start
keys-tree-start = s start
action-tree-other = other player
keys-tree-other = o other
tree-line = The line so far
tree-strategy-of = { $name }: strategy
tree-range-of = { $name }: range
tree-choose-turn = Choose the turn
tree-choose-river = Choose the river
tree-folded = { $name } wins, after a fold
tree-showdown = Showdown
tree-at-start = this is the first decision
tree-not-next = { $card } cannot come now
tree-none-here = No { $name } gets here.
tree-type-class = Type a class, as in 'AKs', to see its holdings.
tree-type-card = Type a card, as in '{ $card }', or a class, as in 'AKs'.
tree-point = Point at a class to see its holdings. A click keeps it, and the arrow keys move.
tree-still = This is a picture of one point of the tree. Run the cells again to browse it.
