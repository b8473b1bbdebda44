## Numbers and punctuation. A message that is given $count also has $n, with its digits grouped.

thousands-mark = { " " }
decimal-mark = ,
percent = { $number } %
labelled = { $label } : { $value }
seed = graine { $seed }
first-rows = les { $shown } premières lignes sur { $n }
