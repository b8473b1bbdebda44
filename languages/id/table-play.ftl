## The games and their terms.

felt-game-holdem = Texas Hold'em
felt-game-short_deck = Hold'em short deck
felt-game-omaha = Omaha
felt-game-omaha_5 = Omaha lima kartu
felt-game-omaha_6 = Omaha enam kartu
felt-game-omaha_hi_lo = Omaha hi-lo
felt-game-omaha_5_hi_lo = Omaha hi-lo lima kartu
felt-game-stud = Stud tujuh kartu
felt-game-stud_hi_lo = Stud hi-lo
felt-game-razz = Razz
felt-game-draw = { game-draw }
felt-game-single_draw = 2-7 sekali tukar
felt-game-triple_draw = 2-7 tiga kali tukar
felt-game-badugi = Badugi
felt-limit-no = tanpa batas
felt-limit-pot = batas pot
felt-limit-fixed = batas tetap
felt-big-blind = big blind { $chips }
felt-small-bet = taruhan kecil { $chips }

## The felt.

felt-hand = ronde { $number }
felt-hand-over = ronde selesai
felt-button = tombol bandar
felt-to-act = giliran
felt-face-up = terbuka
felt-your-cards = kartumu
felt-broke = chip habis
felt-antes = Ante: { $chips }
felt-pot = Pot { $chips }
felt-main-pot = Pot utama { $chips }
felt-side-pot = Pot samping { $chips }
felt-takes = { $name } mendapat { $chips }
felt-after =
    { $count ->
        [0] Total berjalan
       *[other] Setelah { $n } ronde
    }
column-table-seat = kursi
column-table-stack = chip
column-table-bet = taruhan
column-table-gain = hasil
column-table-total = total
column-table-paid = dibayar
column-table-expected = hasil harapan

## What a player has done. It follows the player's name, or stands alone at the seat.

deed-blind = memasang { $chips }
deed-fold = fold
deed-check = check
deed-call = call { $chips }
deed-bring-in = bring-in { $chips }
deed-bet = bet { $chips }
deed-complete = menggenapi jadi { $chips }
deed-raise = raise jadi { $chips }
deed-discard =
    { $count ->
        [0] tidak menukar
       *[other] menukar { $n }
    }
deed-all-in = { $deed } (all-in)
deed-returned = mengambil kembali { $chips }

## What a player may do.

do-fold = fold
do-check = check
do-call = call
do-call-for = call { $chips }
do-bring-in = bring-in { $chips }
do-bet = bet { $chips }
do-complete = genapi jadi { $chips }
do-raise = raise jadi { $chips }
do-no-raise = raise
do-all-in = all-in
do-discard =
    { $count ->
        [0] simpan semua
       *[other] buang { $n } kartu
    }
do-discard-these = buang { $cards }
action-next = ronde berikutnya
action-watch = tonton ronde berikutnya
keys-fold = f
keys-call = c
keys-raise = r b
keys-all_in = a
felt-size-least = Min
felt-size-half = ½ pot
felt-size-three-quarters = ¾ pot
felt-size-pot = Pot
felt-size-most = maks
felt-amount = total taruhanmu di babak ini

## What the table tells a player.

felt-price = Call seharga { $call } untuk memenangi { $pot }, jadi perlu peluang menang { $share }.
felt-advice = Saran: { $action }.
felt-leaves = { $name } kehabisan chip, dan meninggalkan meja.
felt-you-leave = Chipmu habis.
felt-has-all = { $name } memenangi semua chip.
felt-left-early = Keluar di tengah ronde.
felt-skip = Klik untuk melewati.

## Typing in a terminal. Each `typed-…` lists words that are understood, beside the English ones.

felt-how-to-raise = Atau ketik total dari { $least } sampai { $most }, atau: setengah, pot, 3/4, 3bb.
felt-how-to-discard =
    { $count ->
        [0] { how-to-discard }
       *[other] Buang paling banyak { $n } kartu, misalnya '3 4' atau '{ $cards }'.
    }
felt-choose = { $allowed }
felt-unreadable = '{ $typed }' tidak terbaca: { $allowed }
felt-unreadable-discard = '{ $typed }' tidak terbaca: sebutkan kartu yang berbeda menurut urutannya dari 1 sampai { $most }, misalnya '3 4', atau seperti '{ $cards }'
typed-fold = menyerah
typed-check = cek
typed-call = ikut
typed-raise = naik naikkan genapi
typed-all-in = semua
typed-discard = buang
typed-to = jadi menjadi ke
typed-pot = pot
typed-half = setengah

## The table's small results.

felt-seat = kursi { $seat }
felt-thrown = dibuang
options-title = Pilihan
option-none = tidak ada: ronde sudah selesai
option-raise = bet atau raise jadi { $least }
option-raise-between = bet atau raise jadi antara { $least } dan { $most }
option-discard =
    { $count ->
        [0] simpan semua
       *[other] simpan semua, atau buang paling banyak { $n } kartu
    }
pot-between = Kursi yang bisa memenanginya: { $seats }
expected-title = Hasil harapan
expected-if = jika semua call dan tidak menukar lagi
expected-exact = eksak
expected-sampled = dari sampel, dengan galat baku
