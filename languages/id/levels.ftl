## Levels of Number Crush.

mode-level = level
level-number = level { $number }
level-numbered = level { $number } dari { $total }
level-candies = angka 1 sampai { $highest }
level-for-points = tanpa sasaran: kumpulkan poin
ending-won = semua sasaran tercapai
level-won =
    { $count ->
        [0] Level dimenangkan, pada langkah terakhir!
       *[other] Level dimenangkan, dengan sisa { $n } langkah!
    }
level-lost = Level gagal: { $reason }.
level-last-won = Itu level terakhir.

## Goals, and what is left of them.

goals = sasaran
goal-score = poin
goal-collect = ubin { $number }
goal-jelly = jeli
goal-crates = peti
goal-met = selesai

## Why a move is refused.

move-does-nothing = langkah { $move } tidak membentuk deret, dan tidak menukar joker atau dua ubin khusus
move-of-crate = tidak bisa menggeser { $move }: sel { $cell } berisi peti
move-of-wall = tidak bisa menggeser { $move }: sel { $cell } adalah dinding

## Cells.

cell-row-stripe = garis baris
cell-column-stripe = garis kolom
cell-bomb = bom
cell-wild = joker
cell-crate = peti
cell-wall = dinding
cell-random = angka acak
cell-on-jelly = { $cell } di atas jeli
tip-row-stripe = menghapus barisnya
tip-column-stripe = menghapus kolomnya
tip-bomb = menghapus 3×3 di sekitarnya
tip-wild = tukar untuk menghapus satu angka seluruhnya
tip-crate = buat deret di sebelahnya
tip-wall = tetap di tempat
tip-jelly = hapus ubin di atasnya

## Playing.

action-next-level = level berikutnya
keys-next-level = l lanjut
action-retry = coba lagi
keys-retry = c coba
help-level = Pertukaran harus membentuk deret, menggeser joker, atau menyatukan dua ubin khusus. Capai semua sasaran.
help-specials = Empat sejajar meninggalkan garis (3- atau 3|), deret bersilang bom (3+), dan lima joker (*).
help-obstacles = Deret di sebelah peti (X) memecahkannya. Jeli (~) hilang bersama ubinnya. Dinding (#) tetap.
cells-removed = { $n } sel
level-turn-gain = { cells-removed }, +{ $points }
level-turn-title = { $move } menghapus { cells-removed } untuk { $points }

## A level's difficulty.

difficulty-title = Tingkat kesulitan
difficulty-moves = langkah
difficulty-games = { $n } permainan untuk tiap pemain
difficulty-within = Permainan yang dimenangkan dalam { $moves } level ini:
difficulty-chart = Bagian permainan yang dimenangkan tiap pemain, menurut jumlah langkah
player-random = acak
player-greedy = rakus
player-search = pencarian
