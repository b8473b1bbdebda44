## The report.

report-title = { $exercise }: steps passed, { $passed } of { $steps }
report-step = step
report-right = right
report-passed = passed
report-failed = not right yet
report-to-do = still to do
report-case = Step { $step }: the simplest case that fails
report-steps = Steps: { $steps }
report-request = request
report-given = given
report-expected = expected
report-got = got
report-no-answer = (no answer)
report-seat = seat { $seat }
report-hint = Hint: { $hint }
report-stderr = The end of its standard error:
report-unchecked = Filling, display, marks, shuffling and dealing are not checked.

## What went wrong with a program as a whole.

trouble-missing = The program could not be started ({ $cause }). Check that it is built, and that the command names it.
trouble-crashed = The program crashed ({ $cause }).
trouble-status = exit status { $status }
trouble-timeout = The program was stopped at the time limit of { $seconds } s: it may loop forever.
trouble-never-read = It never read its input. Read one request a line from standard input.
trouble-flood = The program flooded its output with too much text, and was stopped. It may print in an endless loop.
trouble-few = The program ended too early, with answers to { $answers } of { $requests } requests. Answer each one, until the input ends.
trouble-many = The program wrote { $answers } lines for { $requests } requests.
trouble-unanswered = This is the first request with no answer. If the program does not flush its output, the fault may lie in a later one.
trouble-at-the-end = It had answered every request. It must end normally when its input ends.
trouble-encoding = The program's output is in another encoding than UTF-8. Write UTF-8, or letters without accents.
trouble-children = The program left child processes running, and they were ended.

## The commands starter and grade.

starter-written = Written in { $folder }: { $files }
starter-next = Fill in the parts that are not written. To check them, run this in that folder:
starter-protocol = This answers the requests of pokercrush check, and needs no change. A step that is not written answers skip. Print your own messages to standard error.
starter-unchecked = This part is not checked.
starter-french = To see this exercise's ranking at work, run pokercrush draw --rules french --lang fr.
starter-grid = An empty cell, 0 in a request, is KImpossible. In a position, ord is the row and abs is the column, both from 0.
starter-compare = The result is above 0 if this hand wins, below 0 if the other does, and 0 for a tie.
starter-optional = The exercise stops before this. To check it, add --steps duel.
grade-no-build = It does not build: { $cause }
grade-build-timeout = the build was stopped at the time limit of { $seconds } s

## The form of each step's answer.

answer-card = Write the card's French name alone, as in "as de pique" or "10 de coeur".
answer-lower = Write true or false, and nothing else.
answer-hand = Write Main, then the five cards' French names in brackets, with commas between them. A mark is never shown.
answer-extract = Write the combination's name (Paire, Deux paires, Brelan, Quinte, Flush, Full, Poker or Quinte flush), then its cards. With no combination, write the highest card alone.
answer-duel = Write 0 if the first hand wins, 1 if the second does, or tie.
answer-category = Write one of { category-names }.
category-names = high_card, pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind, straight_flush
answer-winners = Write the seat of every winner, counted from 0, with spaces between. There is always at least one.
answer-swap = Write the whole grid on one line: its rows joined by /, with 0 for an empty cell.
answer-column = Write the row and the column of the run's first cell, from 0, then its length. With no run, write none.
answer-row = { answer-column }
answer-remove_column = { answer-swap }
answer-remove_row = { answer-swap }
answer-turn = { answer-swap } Then write a space and the points.

## Each step's whole rule. The starters quote these.

rule-card = A card's name is its rank, "de", then its suit. { hint-ranks } { hint-suits }
rule-lower = A card is lower than another only when its rank is lower, from 2 up to 10, jack, queen, king and ace. Suits do not count.
rule-hand = A hand keeps its five cards in descending rank, the ace first.
rule-extract = Give the strongest combination of the hand, with its own cards only, the highest first. The ace is also low in the straight 5-4-3-2-A.
rule-duel = The stronger combination wins. In one category, the top card decides, then the lower of two pairs. There are no kickers. { hint-hearts }
rule-category = { hint-five-of-seven } The ace is high, and also low in the straight 5-4-3-2-A.
rule-winners = Compare each player's best five cards of seven: the category, then the combination's ranks, then the kickers. Players whose five ranks are equal split the pot.
rule-swap = A move swaps a cell with its neighbour, and changes nothing else. { hint-keys }
rule-column = Find three or more equal numbers one under another. Give the run's top cell and its full length. Empty cells make no run.
rule-row = Find three or more equal numbers side by side in a row. Give the run's left cell and its full length. Empty cells make no run.
rule-remove_column = The run's cells go, all the cells below them move up, and as many at the bottom of the column become empty.
rule-remove_row = Removing a run in a row removes one cell in each of its columns. The cells below move up, and the bottom cell becomes empty.
rule-turn = Swap, then remove runs at their full length, in columns and in rows, until none is left: cells that move up may cascade into new runs. The points are the sum of the removed numbers.

## Hints. Each states one rule.

hint-prompt = Write only the answers, one a line. Print no prompt or other text: send your own messages to standard error.
hint-some-skipped = The program skips this case, so a part of the step is still to write.
hint-ranks = The ranks are 2 to 10, valet (J), dame (Q), roi (K) and as (A).
hint-suits = The suits are pique (s), trefle (c), carreau (d) and coeur (h).
hint-equal-ranks = Of two cards of equal rank, neither is lower. Suits do not count.
hint-ace-high = The ace is the highest rank, above the king.
hint-same-cards = Sorting only changes the order: each of the five cards is still there, once, with its own rank and suit.
hint-ace-first = In a sorted hand the ace always comes first, even with 5, 4, 3 and 2.
hint-descending = The cards are sorted in descending rank: the highest comes first.
hint-own-cards = A combination holds exactly the cards that make it, and no other card of the hand.
hint-card-once = A card serves only once. A pair cannot use the cards of another pair, or of three or four of a kind.
hint-ace-last = In the straight 5-4-3-2-A the ace is low, so the five comes first and the ace last.
hint-three-first = A full house gives its three of a kind first, then its pair.
hint-royal = A royal flush is the highest straight flush, and has no category of its own.
hint-ace-low = The ace is also low: 5-4-3-2-A is a straight. It is the lowest one, and its top card is the five.
hint-no-wrap = A straight does not wrap around the ace: Q-K-A-2-3 is none.
hint-two-threes = Two sets of three make a full house: the higher three, and a pair from the other.
hint-best-pair = Three of a kind with two pairs is a full house, with the higher pair.
hint-three-pairs = Three pairs make two pair: the two highest. The kicker is the highest card left, which may be of the third pair.
hint-pair-in-straight = { hint-straight } It counts even when one of its ranks comes twice.
hint-same-five = In a straight flush the same five cards are in sequence and of one suit. A straight beside a flush is only a flush.
hint-order = The strongest category counts. From the lowest: high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind, straight flush.
hint-five-of-seven = A hand is the best five of seven cards, with both hole cards, one or none.
hint-high_card = With no combination, the hand's highest card counts, alone.
hint-pair = A pair is two cards of one rank, anywhere in the hand.
hint-two_pair = Two pair is two pairs of different ranks, anywhere in the hand.
hint-three_of_a_kind = Three of a kind is three cards of one rank, anywhere in the hand.
hint-straight = A straight is five different ranks in sequence, with no gap, from 5-4-3-2-A up to A-K-Q-J-10.
hint-flush = A flush needs at least five cards of one suit, whichever suit it is.
hint-full_house = A full house is three cards of one rank and two of another. The pair may be the higher.
hint-four_of_a_kind = Four of a kind is four cards of one rank, whatever the other cards are.
hint-straight_flush = A straight flush is any five cards of one suit in sequence. It beats every straight and every flush.
hint-hearts = Between equal straights, the one in hearts wins.
hint-no-kickers = This exercise has no kickers: only the combination's top card counts, also in a flush.
hint-tie = Equal combinations tie, whatever their suits, unless one is a straight in hearts.
hint-board-plays = The board can play: when it is the best five cards of several players, they split the pot.
hint-split = Players whose best five cards have equal ranks tie, and split the pot. Suits, and a sixth or seventh card, never count.
hint-compare-two-pair = Between two hands of two pair, the higher pair decides, then the lower pair.
hint-compare-full-house = Between full houses, the three of a kind decides, then the pair.
hint-compare-flush = Between flushes, compare the five highest cards of the suit, one by one from the top.
hint-compare-straight = Between straights, the top card of each player's highest straight decides.
hint-compare-ranks = In one category, the rank of the combination decides before any other card. The ace is the highest.
hint-kickers = Between equal combinations the kickers decide: the highest other cards, up to five cards in all, one by one from the top.
hint-all-players = Every player counts. The winners are all those, and only those, whom nobody beats.
hint-seats = Seats count from 0, and each winner is named once.
hint-bounds = A cell on an edge has no neighbour beyond it: rows and columns go from 0 to the size less one.
hint-empty = Empty cells never make a run.
hint-only-swap = This step only swaps. Runs stay on the grid.
hint-both-cells = A swap changes both cells: each gets the number that the other had.
hint-swap-stays = Any two neighbours may be swapped, also at an edge, and the swap stays even if it makes no run.
hint-keys = A is left, Z is up, E is right and S is down. Row 0 is at the top.
hint-row-first = A position is the row (ord), then the column (abs).
hint-from-zero = Rows and columns count from 0.
hint-last-line = A run may lie on the last row or column, or end there.
hint-first-line = A run may lie on the first row or column, or start there.
hint-full-length = A run counts at its full length, which may be four, five or more, and ends where the number changes.
hint-three = Three equal numbers are enough for a run, and two are not.
hint-direction = A column goes down and a row goes across. This step looks in only one of the two directions.
hint-start = A run's position is its first cell: the top one in a column, the left one in a row.
hint-side-by-side = A run's numbers are equal and side by side, in one row or column. Another number, or the edge, ends it.
hint-rise = All the cells below a removed one move up, in their order. Nothing falls: the empty cells end at the bottom.
hint-only-this-run = This step removes only the run that it is given. Other runs stay.
hint-bottom-empties = When cells move up, those at the bottom become empty. Nothing is refilled.
hint-how-many = Exactly as many cells go as the run's length, and as many become empty at the bottom.
hint-own-columns = Only the run's own columns change. Its position is the row, then the column.
hint-points = The points are the sum of all the removed numbers: three 2s give 6.
hint-points-add-up = The points of all the runs of a turn add up, those of a cascade too.
hint-rows-and-columns = After the swap, every run goes, whether it lies in a column or in a row.
hint-cascade = Cells that move up may make new runs: a cascade. Search the columns and the rows again after each removal, until no run is left.
