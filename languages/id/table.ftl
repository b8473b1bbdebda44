## The streets of stud and of the draw games.

street-third = babak kartu ketiga
street-fourth = babak kartu keempat
street-fifth = babak kartu kelima
street-sixth = babak kartu keenam
street-seventh = babak kartu ketujuh
street-predraw = sebelum tukar kartu
street-first_draw = tukar kartu pertama
street-second_draw = tukar kartu kedua
street-third_draw = tukar kartu ketiga

## What the seat to act may do. Each amount of a bet or a raise is the total for the round.

table-may-deal = kamu boleh membatalkan satu aksi, atau membagikan kartu berikutnya
table-may-discard = kamu boleh menahan semua kartu atau membuang paling banyak { $most } kartu
table-may-not-raise =
    { $fold ->
        [yes] kamu boleh fold atau { $call }
       *[no] kamu hanya boleh { $call }
    }
table-may-raise =
    { $fold ->
        [yes] kamu boleh fold, { $call }, atau { $raise }
       *[no] kamu boleh { $call } atau { $raise }
    }
table-may-check = check
table-may-call = call { $chips }
table-may-bring-in = membayar bring-in { $chips }
table-raise-of =
    { $kind ->
        [bet] bertaruh { $total }
       *[raise] raise menjadi { $total }
    }
table-raise-between =
    { $kind ->
        [bet] bertaruh antara { $least } dan { $most }
       *[raise] raise menjadi antara { $least } dan { $most }
    }

## Why an action is refused.

table-refusal = { $why }: { $allowed }
table-is-over = permainan ini sudah selesai
table-is-not-over = permainan ini belum selesai
table-is-drawing = sekarang giliran tukar kartu, bukan putaran taruhan
table-is-betting = sekarang putaran taruhan, bukan giliran tukar kartu
table-must-bring-in = pembayar bring-in tidak boleh fold
table-cannot-check = ada taruhan yang harus dibayar
table-too-little = total { $total } terlalu kecil
table-too-much = total { $total } terlalu besar
table-too-few-chips = chip tidak cukup untuk raise
table-capped = putaran ini sudah mencapai batas { $cap } taruhan
table-not-reopened = all-in yang kurang dari raise penuh tidak membuka kembali taruhan
table-nobody-to-answer = tidak ada lawan yang bisa menjawab raise
table-name-the-cards = sebutkan kartu yang dibuang
table-too-many-cards = membuang { $count } kartu terlalu banyak
table-nothing-to-undo = tidak ada aksi untuk dibatalkan
table-has-a-winner = tidak ada permainan berikutnya, karena { $player } memegang semua chip

## Many hands.

game-table = poker
