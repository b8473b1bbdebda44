## Equity.

equity-title = Équité
by-street-title = Équité à chaque étape
by-holding-title = Équité de chaque main
column-player = joueur
holds = main
equity = équité
win = gain
tie = égalité
error = erreur
dead = mortes
against = contre
street-preflop = préflop
street-flop = flop
street-turn = turn
street-river = river
deals =
    { $count ->
        [one] { $n } donne
       *[other] { $n } donnes
    }
holdings =
    { $count ->
        [one] { $n } main
       *[other] { $n } mains
    }
exact = exact
exact-over = exact, sur { $deals }
sampled-from = tirage de { $deals }, de graine { $seed }
sampled-with = tirage de graine { $seed }
street-sampled = { $street } : { $method }, erreur type d'au plus { $error }
holding-error = erreur type d'une main : au plus { $error }
overall = { $equity } en tout, pour { $holdings }
by-holding-seat = équité de
holds-now = a déjà
frequency = fréquence
class-mean = Chaque case est la moyenne de ses mains, pondérée par leur fréquence.

## Ranges.

range-title = Éventail
of-all-by-weight = { $share } du total, en poids
range-in = dedans
range-partly-in = en partie
range-out = dehors

## Outs and frequencies.

outs-title =
    { $count ->
        [0] Aucun out
        [one] { $n } out
       *[other] { $n } outs
    }
outs-win = cartes qui font gagner ou partager
outs-improve = cartes qui améliorent la main
outs-ahead = la main gagne ou partage déjà
outs-none-win = aucune carte ne met la main en tête
outs-none-improve = aucune carte n'améliore la main
makes = donne
column-outs = outs
column-cards = cartes
on-the-next-card = à la prochaine carte
by-the-river = d'ici la river
frequencies-title = Fréquences
known = connues
hands =
    { $count ->
        [one] { $n } main
       *[other] { $n } mains
    }
hands-of = { $hands } de { $size } cartes
column-category = catégorie
column-hands = mains
share = part
one-in = une sur
never = jamais

## Draw advice.

advice-title = Conseil de défausse
option-title = Une défausse qui vaut { $value }
share-against =
    { $count ->
        [one] part du pot contre { $n } adversaire
       *[other] part du pot contre { $n } adversaires
    }
advice-sampled = tirage, d'erreur type proche de 0,1 %
advice-own-decks = estimée avec un paquet par adversaire, car aucune table n'en reçoit autant
discard = défausser
keep = garder
value = valeur
pay = gain
nothing = rien
best = meilleur
chance = probabilité
likeliest = résultats probables

## Many games.

games-of =
    { $count ->
        [one] { $game } : { $n } partie
       *[other] { $game } : { $n } parties
    }
means-of =
    { $count ->
        [one] moyennes de { $n } partie de { $game }
       *[other] moyennes de { $n } parties de { $game }
    }
rows-of =
    { $count ->
        [one] { $n } ligne de { $game }
       *[other] { $n } lignes de { $game }
    }
mean-and-error = Chaque moyenne ± son erreur type
games-by-score = Parties par score
histogram-told = Histogramme des scores de { $low } à { $high }. Parties par pas de { $step }, depuis { $counts }
final-hand = main finale
of-all-hands = de toutes les mains
