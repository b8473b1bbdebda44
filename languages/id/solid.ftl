## Why `solid` acts as it does. Equity is the share of the pot that a hand wins on average.

solid-open = Kartu ini termasuk { $place } kartu awal terbaik, dan { $width } yang terbaik layak di-raise dari posisi ini.
solid-free-start = Kartu ini tidak termasuk { $width } kartu awal terbaik yang layak di-raise dari posisi ini, dan check tidak perlu biaya.
solid-weak-start = Kartu ini tidak termasuk { $width } kartu awal terbaik yang layak dimainkan dari posisi ini.
solid-ahead = Melawan kartu yang terbuka, ekuitas kartu ini sekitar { $equity } sedangkan bagian ratanya { $even }, cukup untuk menyerang pot.
solid-behind = Melawan kartu yang terbuka, ekuitas kartu ini hanya sekitar { $equity } sedangkan bagian ratanya { $even }.
solid-bring-in = Bring-in wajib dibayar, dan ekuitas sekitar { $equity } terlalu kecil untuk bertaruh lebih.
solid-value = Dengan ekuitas sekitar { $equity }, dan { $called } melawan kartu yang akan call, kartu ini diuntungkan oleh pot yang lebih besar.
solid-trap = Kartu ini kuat, dengan ekuitas sekitar { $equity }, tetapi sesekali check membuat check tidak selalu berarti lemah.
solid-bluff = Dengan ekuitas sekitar { $equity }, kartu ini jarang menang saat adu kartu, jadi cocok untuk sesekali menggertak.
solid-semi-bluff = Ini setengah gertakan: pot bisa dimenangkan sekarang, dan ekuitasnya sekitar { $equity } dengan kartu yang masih akan datang.
solid-check = Dengan ekuitas sekitar { $equity }, bertaruh kurang menguntungkan, dan check tidak perlu biaya.
solid-call = Ekuitas kartu ini sekitar { $equity } melawan kartu yang tersirat dari taruhan, dan harga call adalah { $price } dari pot.
solid-defend = Ekuitas sekitar { $equity } memang tipis untuk harga { $price }, tetapi fold dengan kartu sebagus ini membuat gertakan apa pun berhasil.
solid-fold = Ekuitas kartu ini sekitar { $equity } melawan kartu yang tersirat dari taruhan, lebih kecil daripada harga { $price }.
solid-fold-close = Ekuitas sekitar { $equity } terlalu dekat dengan harga { $price } untuk menghadapi taruhan yang mungkin menyusul.
solid-stand-pat = Semua kartu sebaiknya ditahan, dengan ekuitas sekitar { $equity }.
solid-draw-all = Tidak ada kartu yang layak ditahan, dan kartu baru memberi ekuitas sekitar { $equity }.
solid-draw = Menahan { $kept } dan menukar { $count } kartu memberi ekuitas sekitar { $equity }.
