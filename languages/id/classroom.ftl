## The report.

report-title = { $exercise }: { $passed } dari { $steps } tahap lulus
report-step = tahap
report-right = benar
report-passed = lulus
report-failed = belum benar
report-to-do = belum dikerjakan
report-case = Tahap { $step }: kasus paling sederhana yang gagal
report-steps = Tahap: { $steps }
report-request = permintaan
report-given = awal
report-expected = seharusnya
report-got = didapat
report-no-answer = (tidak ada jawaban)
report-seat = kursi { $seat }
report-hint = Petunjuk: { $hint }
report-stderr = Bagian akhir standard error-nya:
report-unchecked = Pengisian, tampilan, penanda, pengocokan, dan pembagian kartu tidak diperiksa.

## What went wrong with a program as a whole.

trouble-missing = Program tidak dapat dijalankan ({ $cause }). Pastikan program sudah dikompilasi dan perintahnya benar.
trouble-crashed = Program berhenti karena galat ({ $cause }).
trouble-status = status keluar { $status }
trouble-timeout = Program dihentikan pada batas waktu { $seconds } detik: mungkin ada perulangan tanpa akhir.
trouble-never-read = Program tidak pernah membaca masukan. Bacalah satu permintaan per baris dari standard input.
trouble-flood = Program membanjiri keluarannya dengan teks dan dihentikan. Mungkin ia mencetak dalam perulangan tanpa akhir.
trouble-few = Program selesai terlalu cepat, dan hanya menjawab { $answers } dari { $requests } permintaan. Jawab semuanya sampai masukan habis.
trouble-many = Program menulis { $answers } baris untuk { $requests } permintaan.
trouble-unanswered = Ini permintaan pertama yang tidak dijawab. Jika program tidak melakukan flush, kesalahannya mungkin ada pada permintaan sesudahnya.
trouble-at-the-end = Semua permintaan sudah dijawab. Program harus selesai secara normal saat masukan habis.
trouble-encoding = Keluaran program memakai encoding selain UTF-8. Tulislah dalam UTF-8, atau dengan huruf tanpa aksen.
trouble-children = Program meninggalkan proses anak yang masih berjalan, dan proses itu sudah dihentikan.

## The commands starter and grade.

starter-written = Ditulis di { $folder }: { $files }
starter-next = Lengkapi bagian yang belum ditulis. Untuk memeriksanya, jalankan ini di folder tersebut:
starter-protocol = Bagian ini menjawab permintaan pokercrush check dan tidak perlu diubah. Tahap yang belum ditulis menjawab skip. Cetak pesanmu sendiri ke standard error.
starter-unchecked = Bagian ini tidak diperiksa.
starter-french = Untuk melihat peringkat latihan ini dalam permainan, jalankan pokercrush draw --rules french --lang id.
starter-grid = Sel kosong, yaitu 0 dalam permintaan, adalah KImpossible. Dalam sebuah posisi, ord adalah baris dan abs adalah kolom, keduanya mulai dari 0.
starter-compare = Hasilnya positif jika tangan ini menang, negatif jika tangan lain menang, dan 0 jika seri.
starter-optional = Latihan berakhir sebelum bagian ini. Untuk memeriksanya, tambahkan --steps duel.
grade-no-build = Gagal dikompilasi: { $cause }
grade-build-timeout = kompilasi dihentikan pada batas waktu { $seconds } detik

## The form of each step's answer.

answer-card = Tulis nama kartu dalam bahasa Prancis saja, misalnya "as de pique" atau "10 de coeur".
answer-lower = Tulis true atau false saja.
answer-hand = Tulis Main, lalu nama Prancis kelima kartu di dalam kurung, dipisahkan koma. Penanda tidak pernah ditampilkan.
answer-extract = Tulis nama kombinasi (Paire, Deux paires, Brelan, Quinte, Flush, Full, Poker, atau Quinte flush), lalu kartunya. Jika tidak ada kombinasi, tulis kartu tertinggi saja.
answer-duel = Tulis 0 jika tangan pertama menang, 1 jika tangan kedua menang, atau tie.
answer-category = Tulis salah satu dari { category-names }.
category-names = high_card, pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind, straight_flush
answer-winners = Tulis nomor kursi setiap pemenang, mulai dari 0, dipisahkan spasi. Selalu ada paling sedikit satu pemenang.
answer-swap = Tulis seluruh papan dalam satu baris: baris-barisnya dipisahkan /, dengan 0 untuk sel kosong.
answer-column = Tulis baris dan kolom sel pertama deret, mulai dari 0, lalu panjangnya. Jika tidak ada deret, tulis none.
answer-row = { answer-column }
answer-remove_column = { answer-swap }
answer-remove_row = { answer-swap }
answer-turn = { answer-swap } Lalu tulis spasi dan poinnya.

## Each step's whole rule. The starters quote these.

rule-card = Nama kartu terdiri atas nilainya, "de", lalu jenisnya. { hint-ranks } { hint-suits }
rule-lower = Sebuah kartu lebih rendah hanya jika nilainya lebih rendah, dari 2 sampai 10, lalu jack, ratu, raja, dan as. Jenis kartu tidak dihitung.
rule-hand = Kelima kartu diurutkan dari nilai tertinggi ke terendah, dengan as paling depan.
rule-extract = Berikan kombinasi terkuat, hanya dengan kartu pembentuknya, mulai dari yang tertinggi. As juga menjadi kartu terendah dalam straight 5-4-3-2-A.
rule-duel = Kombinasi yang lebih kuat menang. Jika sejenis, kartu teratas menentukan, lalu pasangan kedua pada dua pasang. Tidak ada kicker. { hint-hearts }
rule-category = { hint-five-of-seven } As adalah kartu tertinggi, dan juga terendah dalam straight 5-4-3-2-A.
rule-winners = Bandingkan lima kartu terbaik dari tujuh kartu tiap pemain: kategori, lalu nilai kombinasi, lalu kicker. Pemain yang kelima nilainya sama berbagi pot.
rule-swap = Satu langkah menukar sebuah sel dengan tetangganya, tanpa mengubah yang lain. { hint-keys }
rule-column = Cari tiga angka sama atau lebih yang berurutan ke bawah. Berikan sel teratas dan panjang penuh deret itu. Sel kosong bukan deret.
rule-row = Cari tiga angka sama atau lebih yang berdampingan dalam satu baris. Berikan sel paling kiri dan panjang penuh deret itu. Sel kosong bukan deret.
rule-remove_column = Sel-sel deret hilang, semua sel di bawahnya naik, dan sel sebanyak itu di dasar kolom menjadi kosong.
rule-remove_row = Menghapus deret mendatar berarti menghapus satu sel di tiap kolomnya. Sel di bawahnya naik, dan sel paling bawah menjadi kosong.
rule-turn = Tukar, lalu hapus deret secara utuh, di kolom dan di baris, sampai tidak ada lagi: sel yang naik bisa membentuk deret baru secara beruntun. Poinnya adalah jumlah angka yang dihapus.

## Hints. Each states one rule.

hint-prompt = Tulis jawabannya saja, satu per baris. Jangan cetak prompt atau teks lain: kirim pesanmu ke standard error.
hint-some-skipped = Program melewati kasus ini, jadi sebagian tahap ini masih perlu ditulis.
hint-ranks = Nilainya adalah 2 sampai 10, valet (J), dame (Q), roi (K), dan as (A).
hint-suits = Jenisnya adalah pique (s), trefle (c), carreau (d), dan coeur (h).
hint-equal-ranks = Dua kartu yang nilainya sama tidak ada yang lebih rendah. Jenis kartu tidak dihitung.
hint-ace-high = As adalah nilai tertinggi, di atas raja.
hint-same-cards = Mengurutkan hanya mengubah urutan: kelima kartu tetap ada, masing-masing sekali, dengan nilai dan jenisnya sendiri.
hint-ace-first = Dalam tangan yang terurut, as selalu paling depan, juga bersama 5, 4, 3, dan 2.
hint-descending = Kartu diurutkan menurun menurut nilai: yang tertinggi paling depan.
hint-own-cards = Kombinasi hanya berisi kartu-kartu pembentuknya, tanpa kartu lain.
hint-card-once = Satu kartu hanya dipakai sekali. Sebuah pasangan tidak boleh memakai kartu dari pasangan lain, tris, atau empat kembar.
hint-ace-last = Dalam straight 5-4-3-2-A, as bernilai rendah, jadi 5 paling depan dan as paling belakang.
hint-three-first = Full house menyebut trisnya dulu, lalu pasangannya.
hint-royal = Royal flush adalah straight flush tertinggi, bukan kategori tersendiri.
hint-ace-low = As juga bisa rendah: 5-4-3-2-A adalah straight. Itu straight terendah, dan kartu teratasnya 5.
hint-no-wrap = Straight tidak boleh memutar melewati as: Q-K-A-2-3 bukan straight.
hint-two-threes = Dua tris membentuk full house: tris yang lebih tinggi, dan sepasang dari tris lainnya.
hint-best-pair = Tris dengan dua pasang membentuk full house, dengan pasangan yang lebih tinggi.
hint-three-pairs = Tiga pasang dihitung dua pasang: dua yang tertinggi. Kicker-nya kartu sisa tertinggi, yang boleh berasal dari pasangan ketiga.
hint-pair-in-straight = { hint-straight } Straight tetap sah meskipun salah satu nilainya muncul dua kali.
hint-same-five = Dalam straight flush, lima kartu yang sama harus berurutan dan sejenis. Straight dan flush yang terpisah hanyalah flush.
hint-order = Kategori terkuat yang dihitung. Dari terendah: kartu tinggi, satu pasang, dua pasang, tris, straight, flush, full house, empat kembar, straight flush.
hint-five-of-seven = Yang dihitung adalah lima kartu terbaik dari tujuh, dengan dua, satu, atau tanpa kartu tangan.
hint-high_card = Tanpa kombinasi, hanya kartu tertinggi yang dihitung.
hint-pair = Satu pasang adalah dua kartu bernilai sama, di posisi mana pun.
hint-two_pair = Dua pasang adalah dua pasangan yang nilainya berbeda, di posisi mana pun.
hint-three_of_a_kind = Tris adalah tiga kartu bernilai sama, di posisi mana pun.
hint-straight = Straight adalah lima nilai berbeda yang berurutan tanpa celah, dari 5-4-3-2-A sampai A-K-Q-J-10.
hint-flush = Flush memerlukan paling sedikit lima kartu sejenis, jenis apa pun.
hint-full_house = Full house adalah tiga kartu bernilai sama dan dua kartu bernilai lain. Pasangannya boleh lebih tinggi.
hint-four_of_a_kind = Empat kembar adalah empat kartu bernilai sama, apa pun kartu lainnya.
hint-straight_flush = Straight flush adalah lima kartu sejenis yang berurutan. Ia mengalahkan semua straight dan flush.
hint-hearts = Di antara straight yang setara, yang berjenis hati menang.
hint-no-kickers = Latihan ini tidak memakai kicker: hanya kartu teratas kombinasi yang dihitung, juga pada flush.
hint-tie = Kombinasi yang setara berakhir seri, apa pun jenisnya, kecuali straight hati.
hint-board-plays = Kartu meja bisa dipakai seluruhnya: jika itu lima kartu terbaik beberapa pemain, mereka berbagi pot.
hint-split = Pemain yang lima kartu terbaiknya bernilai sama berbagi pot. Jenis kartu serta kartu keenam dan ketujuh tidak dihitung.
hint-compare-two-pair = Di antara dua pasang, pasangan yang lebih tinggi menentukan, lalu pasangan yang lebih rendah.
hint-compare-full-house = Di antara full house, tris menentukan, lalu pasangannya.
hint-compare-flush = Di antara flush, bandingkan lima kartu tertinggi dari jenis itu satu per satu, dari yang teratas.
hint-compare-straight = Di antara straight, kartu teratas dari straight tertinggi tiap pemain yang menentukan.
hint-compare-ranks = Dalam satu kategori, nilai kombinasi menentukan lebih dulu daripada kartu lain. As adalah yang tertinggi.
hint-kickers = Jika kombinasinya setara, kicker menentukan: kartu lain yang tertinggi, hingga genap lima kartu, satu per satu dari yang teratas.
hint-all-players = Semua pemain dihitung. Pemenangnya adalah semua pemain yang tidak dikalahkan siapa pun, dan hanya mereka.
hint-seats = Kursi dihitung dari 0, dan setiap pemenang disebut sekali.
hint-bounds = Sel di tepi tidak punya tetangga di luarnya: baris dan kolom berkisar dari 0 sampai ukuran dikurangi satu.
hint-empty = Sel kosong tidak pernah membentuk deret.
hint-only-swap = Tahap ini hanya menukar. Deret tetap ada di papan.
hint-both-cells = Pertukaran mengubah kedua sel: masing-masing mendapat angka milik yang lain.
hint-swap-stays = Dua sel bertetangga selalu boleh ditukar, juga di tepi, dan pertukaran tetap berlaku meski tidak membentuk deret.
hint-keys = A ke kiri, Z ke atas, E ke kanan, dan S ke bawah. Baris 0 berada paling atas.
hint-row-first = Posisi ditulis baris (ord) dulu, lalu kolom (abs).
hint-from-zero = Baris dan kolom dihitung dari 0.
hint-last-line = Deret bisa terletak di baris atau kolom terakhir, atau berakhir di sana.
hint-first-line = Deret bisa terletak di baris atau kolom pertama, atau dimulai di sana.
hint-full-length = Deret dihitung sepanjang-panjangnya, bisa empat, lima, atau lebih, dan berakhir saat angkanya berubah.
hint-three = Tiga angka sama sudah cukup untuk satu deret, sedangkan dua belum.
hint-direction = Kolom menurun dan baris mendatar. Tahap ini hanya mencari dalam salah satu arah.
hint-start = Posisi deret adalah sel pertamanya: yang teratas dalam kolom, yang paling kiri dalam baris.
hint-side-by-side = Angka dalam deret harus sama dan berdampingan, dalam satu baris atau kolom. Angka lain atau tepi papan mengakhirinya.
hint-rise = Semua sel di bawah sel yang dihapus naik, sesuai urutannya. Tidak ada yang jatuh: sel kosong berakhir di dasar.
hint-only-this-run = Tahap ini hanya menghapus deret yang diberikan. Deret lain tetap ada.
hint-bottom-empties = Saat sel naik, sel di dasar menjadi kosong. Tidak ada yang diisi ulang.
hint-how-many = Sel yang hilang tepat sebanyak panjang deret, dan sebanyak itu pula yang kosong di dasar.
hint-own-columns = Hanya kolom milik deret itu yang berubah. Posisinya adalah baris, lalu kolom.
hint-points = Poin adalah jumlah semua angka yang dihapus: tiga angka 2 bernilai 6.
hint-points-add-up = Poin semua deret dalam satu giliran dijumlahkan, termasuk deret beruntun.
hint-rows-and-columns = Setelah pertukaran, setiap deret dihapus, baik di kolom maupun di baris.
hint-cascade = Sel yang naik bisa membentuk deret baru secara beruntun. Periksa lagi kolom dan baris setelah setiap penghapusan, sampai tidak ada deret tersisa.
