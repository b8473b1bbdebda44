## Every game. In a terminal, `keys-…` lists what may be typed for an action: the menu shows the first.

key-enter = Enter
action-quit = keluar
keys-quit = k keluar
not-offered = itu tidak bisa dilakukan sekarang
not-in-the-menu = '{ $typed }' tidak ada di menu
game-had-changed = Permainan sudah berubah, jadi tidak ada yang dimainkan. Inilah keadaannya sekarang.
left-early = Keluar sebelum buka kartu.

## Several people at one keyboard.

you = { $name } (kamu)
seating = Di depan papan ketik: { $people }. Dimainkan komputer: { $computer }.
seating-all = Di depan papan ketik: { $people }.
wait-ready = Giliran { $name }. Yang lain jangan mengintip.
wait-pass = Tutup kartumu, lalu serahkan giliran kepada { $name }.
action-ready = lihat kartuku
action-pass = tutup kartuku
action-resume = biarkan komputer bermain

## Five-card draw.

game-draw = Poker lima kartu
action-discard =
    { $count ->
        [0] simpan kelimanya
       *[other] buang { $n } kartu
    }
action-advise = saran
keys-advise = p saran
ask-discard = Buang
how-to-discard =
    { $count ->
        [0] Tidak ada kartu lagi di dek untuk diambil.
        [1] Buang paling banyak satu kartu, misalnya '5'.
       *[other] Buang paling banyak { $n } kartu, misalnya '4 5' atau '{ $cards }'.
    }
click-to-discard = Klik kartu yang ingin dibuang.
discard-this = buang { $card }
your-hand = Tangan:
you-hold = { $name } memegang: { $combination }.
you-keep-all = Kamu menyimpan kelima kartu.
you-throw = Kamu membuang { $thrown } dan mengambil { $drawn }
best-throw = Pilihan terbaik adalah membuang { $cards }
best-stand = Pilihan terbaik adalah menyimpan kelima kartu.
drew =
    { $count ->
        [0] tidak menukar
       *[other] menukar { $n } kartu
    }
to-draw = giliran menukar
waiting = menunggu
unreadable-discard = '{ $typed }' tidak terbaca: sebutkan kartu yang berbeda menurut urutannya dari 1 sampai 5, misalnya '4 5', atau seperti '{ $cards }'
all-have-drawn = semua sudah menukar kartu: tinggal buka kartu
card-not-held = { $player } memegang { $hand }, dan tidak bisa membuang { $card }
too-many-discards = seorang pemain boleh membuang paling banyak { $most } kartu, bukan { $count }
deck-runs-out = tidak bisa mengambil { $count } kartu: dek ini hanya tersisa { $left }

## Texas Hold'em.

game-holdem = Texas Hold'em
action-deal-flop = buka flop
action-deal-turn = buka turn
action-deal-river = buka river
action-showdown = tuntaskan
keys-showdown = t tuntaskan
dealt-flop = Kartu flop: { $cards }
dealt-turn = Kartu turn: { $cards }
dealt-river = Kartu river: { $cards }
on-preflop = sebelum flop
on-flop = flop
on-turn = turn
not-dealt = belum dibagikan
too-many-for-equity = Pemain terlalu banyak untuk menampilkan ekuitas.
river-is-dealt = river sudah dibuka: tinggal buka kartu

## The tour.

demo-odds = Peluang
demo-hand-against-range = satu tangan melawan sebuah range
demo-solver = urutan dari pencari solusi
demo-your-turn = Giliranmu: { $commands }
