saved-in = Permainan disimpan di { $file }. Jalankan perintah yang sama untuk melanjutkannya.
