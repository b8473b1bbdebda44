## Numbers and punctuation. A message that is given $count also has $n, with its digits grouped.

thousands-mark = .
decimal-mark = ,
percent = { $number }%
labelled = { $label }: { $value }
seed = seed { $seed }
first-rows = { $shown } baris pertama dari { $n }
