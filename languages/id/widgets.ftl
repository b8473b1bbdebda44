## Every notebook widget.

widget-waiting = Menunggu Python…
widget-kernel-gone = Python berhenti atau dimulai ulang. Jalankan lagi sel-selnya untuk bermain.
widget-still = Ini gambar permainannya. Jalankan lagi sel-selnya untuk bermain.
widget-too-soon = Tindakan terakhir kamu datang sebelum tindakan sebelumnya dijawab, jadi tidak dimainkan.
widget-double-click = Klik ganda dihitung sekali.

## Number Crush.

widget-solve = tampilkan solusi
widget-play-all = Mainkan semua
widget-stop = Berhenti
widget-tiles-moving = Petak masih bergerak, jadi langkah itu tidak dimainkan.
widget-crush-help = Seret sebuah petak, atau klik dua petak yang bersebelahan. Atau pilih satu dengan tombol panah, lalu tukar:
widget-crush-grid = Number Crush. Tombol panah untuk berpindah; A, Z, E, dan S untuk menukar.
widget-crush-cell = { $tile }, baris { $row }, kolom { $col }

## Five-card draw. The word lies across a card, so it must be short.

widget-discarded = buang
