## Number Crush.

game-crush = Number Crush
mode-classic = klasik
mode-arcade = arkade
direction-left = ke kiri
direction-up = ke atas
direction-right = ke kanan
direction-down = ke bawah
move = { $cell } { $direction }
score = skor
points = { $n } poin
moves = { $n } langkah
moves-left = langkah tersisa
runs = { $n } deret
final-score = Skor akhir: { $score }

## Why a game ends, or its grid is redrawn.

game-over = permainan selesai: { $reason }
ending-emptied = papan sudah kosong
ending-no-moves = langkah sudah habis
ending-no-swap = tidak ada pertukaran yang sah
ending-no-three = tidak ada angka yang masih tersisa tiga sel
redrawn-no-swap = tidak ada pertukaran yang sah, jadi papan diacak ulang
redrawn-endless = setelah { $n } gelombang, papan diacak ulang

## Why a move is refused.

cell-off-any-grid = sel { $cell } berada di luar papan: baris dan kolom dihitung dari 0
cell-off-the-grid = sel { $cell } berada di luar papan { $shape }
move-off-the-grid = langkah { $move } keluar dari papan { $shape }
move-of-empty-cell = tidak bisa menggeser { $move }: sel { $cell } kosong
move-makes-no-run = langkah { $move } tidak membentuk deret, padahal mode arkade mewajibkannya
not-neighbours = sel { $from } dan { $to } tidak bersebelahan
nothing-to-undo = tidak ada langkah yang bisa diurungkan
unreadable-move = '{ $typed }' tidak terbaca: ketik baris, kolom, dan tombol, misalnya '1 2 E'
unreadable-key = '{ $typed }' bukan tombol arah: A ke kiri, Z ke atas, E ke kanan, dan S ke bawah
solver-is-classic-only = pencari solusi hanya memainkan mode klasik

## Playing.

action-hint = petunjuk
keys-hint = p petunjuk
action-accept = mainkan petunjuk
action-undo = urungkan
keys-undo = u urungkan
action-solve = solusi
keys-solve = solusi
action-step = langkah berikutnya
keys-step = l lanjut
action-hide = sembunyikan solusi
action-cancel = batal
keys-cancel = b batal
action-help = bantuan
keys-help = ? bantuan
ask-move = Baris, kolom, dan tombol (misalnya 1 2 E)
ask-column = Baris { $row }, kolom
ask-key = Tombol untuk ({ $row }, { $col })
cancelled = Langkah dibatalkan.
hint = Petunjuk: { $move }.
took-back = Langkah { $move } diurungkan.
turn-gain =
    { $count ->
        [0] tidak ada deret
       *[other] { runs }, +{ $points }
    }
solver-would-score = Pencari solusi akan meraih { $line }.
help-aim = Tukar sebuah sel dengan tetangganya agar tiga angka yang sama atau lebih berjajar.
help-scoring = Angka-angka itu hilang, jumlahnya menjadi skormu, dan sel di bawahnya naik.
help-classic = Setiap pertukaran memakai satu langkah. 'solusi' menunjukkan urutan terbaik dari sini.
help-arcade = Pertukaran harus membentuk deret. Angka baru masuk dari bawah.
help-typing = Satu langkah boleh diketik dalam beberapa baris, dan kata di menu bisa menggantikan tombolnya.

## Results and pictures.

run-in-a-row = { $length } sel berangka { $value } mendatar dari { $cell }
run-in-a-column = { $length } sel berangka { $value } menurun dari { $cell }
run-brief = { $length } × { $value } dari { $cell }
turn-title =
    { $count ->
        [0] { $move } tidak membentuk deret
       *[other] { $move } menghapus { runs } senilai { $points }
    }
solution-title =
    { $ending ->
        [emptied] { $points } dalam { $moves }, papan kosong ({ $proof })
       *[left] { $points } dalam { $moves } ({ $proof })
    }
proven-best = terbukti terbaik
best-found = terbaik yang ditemukan
swap = tukar { $move }
after-the-move = setelah langkah
what-is-left = yang tersisa
more-steps = { $n } lagi
empty = kosong
grid-told = papan { $rows } kali { $cols }, { $cells }
grid-row = baris { $row }: { $cells }
