## Equity.

equity-title = Ekuitas
by-street-title = Ekuitas per babak
by-holding-title = Ekuitas per pegangan
column-player = pemain
holds = pegangan
equity = ekuitas
win = menang
tie = seri
error = galat
dead = kartu mati
against = melawan
street-preflop = preflop
street-flop = flop
street-turn = turn
street-river = river
deals = { $n } pembagian
holdings = { $n } pegangan
exact = eksak
exact-over = eksak, dari { $deals }
sampled-from = sampel dari { $deals }, dengan seed { $seed }
sampled-with = sampel, dengan seed { $seed }
street-sampled = { $street } { $method }, galat baku hingga { $error }
holding-error = galat baku tiap pegangan hingga { $error }
overall = { $equity } secara keseluruhan, dari { $holdings }
by-holding-seat = ekuitas
holds-now = kombinasi saat ini
frequency = frekuensi
class-mean = Setiap sel adalah rata-rata pegangannya, dengan bobot menurut frekuensinya.

## Ranges.

range-title = Range
of-all-by-weight = { $share } dari semua, menurut bobot
range-in = termasuk
range-partly-in = sebagian
range-out = tidak termasuk

## Outs and frequencies.

outs-title =
    { $count ->
        [0] Tidak ada out
       *[other] { $n } out
    }
outs-win = kartu yang membuat menang atau seri
outs-improve = kartu yang memperkuat tangan
outs-ahead = tangan ini sudah menang atau seri
outs-none-win = tidak ada kartu yang membuat tangan ini unggul
outs-none-improve = tidak ada kartu yang memperkuat tangan ini
makes = membentuk
column-outs = out
column-cards = kartu
on-the-next-card = pada kartu berikutnya
by-the-river = sampai river
frequencies-title = Frekuensi
known = diketahui
hands = { $n } tangan
hands-of = { $hands } berisi { $size } kartu
column-category = kategori
column-hands = tangan
share = porsi
one-in = satu dari
never = tidak pernah

## Draw advice.

advice-title = Saran tukar kartu
option-title = Penukaran yang bernilai { $value }
share-against = porsi pot melawan { $n } lawan
advice-sampled = sampel, dengan galat baku sekitar 0,1%
advice-own-decks = ditaksir dengan satu dek untuk tiap lawan, karena tidak ada permainan dengan pemain sebanyak itu
discard = buang
keep = simpan
value = nilai
pay = bayaran
nothing = tidak ada
best = terbaik
chance = peluang
likeliest = hasil yang paling mungkin

## Many games.

games-of = { $game }: { $n } permainan
means-of = rata-rata dari { $n } permainan { $game }
rows-of = { $n } baris { $game }
mean-and-error = Setiap rata-rata ± galat bakunya
games-by-score = Permainan menurut skor
histogram-told = Histogram skor dari { $low } sampai { $high }. Jumlah permainan di tiap selang { $step }, mulai dari { $counts }
final-hand = tangan akhir
of-all-hands = dari semua tangan
