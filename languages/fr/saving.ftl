saved-in = La partie est enregistrée dans { $file }. La même commande la reprend.
