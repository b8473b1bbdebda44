## A range on a board.

breakdown-title = Breakdown
breakdown-made = made hand
breakdown-draws = Draws, counted again
breakdown-combos = combos
breakdown-unblocked = unblocked combos: { $combos }
holding-kind-set = set
holding-kind-trips = trips
holding-kind-overpair = overpair
holding-kind-top_pair = top pair
holding-kind-second_pair = second pair
holding-kind-weak_pair = weak pair
holding-kind-underpair = underpair
holding-kind-ace_high = ace high
holding-kind-nothing = nothing
holding-kind-flush_draw = flush draw
holding-kind-backdoor_flush_draw = backdoor flush draw
holding-kind-open_ended = open-ended
holding-kind-gutshot = gutshot

## Equity by the next card.

by-card-title = Equity by next card
by-card-now = { $equity } now
by-card-worse = worse than now
by-card-same = as now
by-card-better = better than now
by-card-cannot-come = cannot come
by-card-error = standard error of a card up to { $error }

## Omaha ranges.

omaha-range-title = Omaha range
omaha-range-pattern = pattern
omaha-range-weight = weight
omaha-range-matches = holdings that match
omaha-range-order = Where patterns overlap, the later one sets the weight.
omaha-range-more = Further patterns: { $count }.
