## Ce que les tapis valent en gains.

icm-title = Gains espérés
icm-of-chips = des jetons
icm-prize = gain
icm-of-prizes = des gains
icm-payouts = Prix : { $payouts }
icm-already-paid =
    { $count ->
        [one] { $n } autre prix est considéré comme déjà versé.
       *[other] { $n } autres prix sont considérés comme déjà versés.
    }
icm-method = exact, selon le modèle de Malmuth-Harville

## Faire tapis ou passer.

push-fold-title = Faire tapis ou passer
push-fold-push = la petite blinde fait tapis
push-fold-call = la grosse blinde suit
push-fold-mixed = * ne se joue qu'une partie du temps.
push-fold-ev = Espérance de la petite blinde : { $ev } BB par main
push-fold-stack = tapis de { $stack } BB
push-fold-ante = antes de { $ante } BB
push-fold-exploitability = exploitabilité { $gain } BB
