## A spot and its equilibrium.

spot-title = Situasi
spot-pot = pot
spot-behind-each = sisa chip tiap pemain
spot-column-range = range
spot-column-street = babak
spot-column-bets = bet
spot-column-raises = raise
spot-no-size = tidak ada
spot-sizes-note = Ukuran adalah bagian dari pot. { $name } bertindak lebih dulu di setiap babak.
spot-decisions = { $n } keputusan
spot-megabytes = { $size } MB untuk menyelesaikannya
spot-equilibrium = Ekuilibrium
spot-column-ev = EV
spot-column-of-pot = dari pot
spot-iterations = { $n } iterasi
spot-converged = Konvergen: dapat dieksploitasi { $share } dari pot, dalam target { $target }.
spot-not-converged = Belum konvergen: dapat dieksploitasi { $share } dari pot, di atas target { $target }.
spot-locks = { $n } keputusan terkunci

## One decision.

spot-to-act = Giliran { $name }
spot-locked = terkunci
spot-path = Setelah
spot-chips = Pot { $pot }, sisa chip { $first } dan { $second }
spot-column-action = aksi
spot-column-weight = bobot
spot-unreached = Permainan tidak pernah atau hampir tidak pernah sampai di sini, jadi ini bukan saran.
spot-chart-note = Sel terisi sebanyak bagian kelasnya yang sampai di sini. Penuh berarti { $share }.
spot-suited-above = Pegangan sejenis ada di atas diagonal.
spot-gets-here = { $share } sampai di sini
spot-strategy = Strategi

## The tree browser.

action-tree-back = kembali
keys-tree-back = u kembali
action-tree-start = awal
keys-tree-start = a awal
action-tree-other = pemain lain
keys-tree-other = l lain
tree-line = Alur sejauh ini
tree-strategy-of = { $name }: strategi
tree-range-of = { $name }: range
tree-choose-turn = Pilih kartu turn
tree-choose-river = Pilih kartu river
tree-folded = { $name } menang, karena lawan fold
tree-showdown = Showdown
tree-at-start = ini keputusan pertama
tree-not-next = { $card } tidak bisa keluar sekarang
tree-none-here = Tidak ada { $name } yang sampai di sini.
tree-type-class = Ketik kelas, misalnya 'AKs', untuk melihat pegangannya.
tree-type-card = Ketik kartu, misalnya '{ $card }', atau kelas, misalnya 'AKs'.
tree-point = Arahkan ke sebuah kelas untuk melihat pegangannya. Klik untuk menahannya, dan tombol panah untuk berpindah.
tree-still = Ini gambar satu titik pada pohon. Jalankan lagi selnya untuk menjelajahinya.
