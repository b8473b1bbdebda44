## A range on a board.

breakdown-title = Rincian
breakdown-made = kombinasi jadi
breakdown-draws = Draw, dihitung lagi
breakdown-combos = kombo
breakdown-unblocked = kombo yang tidak terblokir: { $combos }
holding-kind-set = set
holding-kind-trips = trips
holding-kind-overpair = overpair
holding-kind-top_pair = pasangan teratas
holding-kind-second_pair = pasangan kedua
holding-kind-weak_pair = pasangan lemah
holding-kind-underpair = underpair
holding-kind-ace_high = as tinggi
holding-kind-nothing = tidak ada
holding-kind-flush_draw = flush draw
holding-kind-backdoor_flush_draw = backdoor flush draw
holding-kind-open_ended = straight draw dua sisi
holding-kind-gutshot = gutshot

## Equity by the next card.

by-card-title = Ekuitas per kartu berikutnya
by-card-now = { $equity } saat ini
by-card-worse = lebih buruk dari saat ini
by-card-same = sama
by-card-better = lebih baik dari saat ini
by-card-cannot-come = tidak bisa keluar
by-card-error = galat baku tiap kartu hingga { $error }

## Omaha ranges.

omaha-range-title = Range Omaha
omaha-range-pattern = pola
omaha-range-weight = bobot
omaha-range-matches = pegangan yang cocok
omaha-range-order = Jika pola bertumpang tindih, pola yang terakhir menentukan bobot.
omaha-range-more = Pola lainnya: { $count }.
