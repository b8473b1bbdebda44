## One hand of a history. A deed follows the player's name.

deed-dead = memasang { $chips } sebagai blind mati
deed-show = membuka { $cards }
deed-had = memegang { $cards }
deed-muck = membuang kartunya
board-again = kartu meja ulangan
history-cashes = { $name } mendapat { $chips } setelah cash-out
history-rake = rake { $chips }
history-partial = Catatan ini berakhir sebelum permainannya selesai.
history-average-luck = Dengan keberuntungan rata-rata

## The replayer.

action-replay-start = awal
keys-replay-start = a awal
action-replay-back = mundur
keys-replay-back = m mundur
action-replay-next = lanjut
keys-replay-next = l lanjut
action-replay-street = babak berikutnya
keys-replay-street = b babak
action-replay-end = akhir
keys-replay-end = z akhir
replay-step = langkah { $step } dari { $last }
replay-slider = langkah permainan
replay-at-start = ini awal permainan
replay-at-end = ini akhir permainan
replay-still = Ini gambar satu langkah permainan. Jalankan lagi sel-selnya untuk memutarnya ulang.

## Many hands.

ledger-title = Pembukuan: { ledger-count }
ledger-summary = Hasil per pemain
ledger-count = { $n } permainan
ledger-rows = { $n } baris
ledger-repeats = { $n } salinan tidak dihitung
ledger-chart = Jumlah berjalan selama { ledger-count }. Hasil bersih berakhir di { $net }, dan garis all-in di { $expected }.
ledger-chips = chip
ledger-player = pemain
ledger-currency = dalam
ledger-hands = permainan
ledger-net = bersih
ledger-all-in-net = bersih all-in
ledger-bb-per-100 = bb/100
ledger-vpip = VPIP
ledger-pfr = PFR
ledger-three_bet = 3-bet
ledger-showdown = buka kartu

## What the command has done.

history-faulty =
    { $count ->
        [0] tidak ada yang melanggar aturan
       *[other] { $n } melanggar aturan
    }
history-written = { $n } ditulis
history-left-out = { $n } bagian dilewati, seperti disebut dalam peringatan
