## Nilai chip dalam hadiah.

icm-title = Nilai harapan hadiah
icm-of-chips = porsi chip
icm-prize = hadiah
icm-of-prizes = porsi hadiah
icm-payouts = Hadiah: { $payouts }
icm-already-paid = { $n } hadiah lainnya dianggap sudah dibayarkan.
icm-method = eksak, menurut model Malmuth-Harville

## All-in atau fold.

push-fold-title = All-in atau fold
push-fold-push = small blind all-in
push-fold-call = big blind call
push-fold-mixed = * hanya dimainkan sebagian waktu.
push-fold-ev = Nilai harapan small blind: { $ev } BB per tangan
push-fold-stack = chip masing-masing { $stack } BB
push-fold-ante = ante { $ante } BB
push-fold-exploitability = eksploitabilitas { $gain } BB
