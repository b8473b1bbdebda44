## Why `solid` acts as it does. Equity is the share of the pot that a hand wins on average.

solid-open = Cette main est dans les { $place } des meilleures mains de départ, et les { $width } les meilleures valent une relance à cette place.
solid-free-start = Cette main n'est pas dans les { $width } des meilleures mains de départ, qui valent une relance à cette place, et checker ne coûte rien.
solid-weak-start = Cette main n'est pas dans les { $width } des meilleures mains de départ, qui valent d'être jouées à cette place.
solid-ahead = Face aux cartes visibles, cette main a environ { $equity } d'équité pour une part égale de { $even }, ce qui suffit pour attaquer le pot.
solid-behind = Face aux cartes visibles, cette main n'a qu'environ { $equity } d'équité pour une part égale de { $even }.
solid-bring-in = Le bring-in est obligatoire, et environ { $equity } d'équité ne suffit pas pour miser davantage.
solid-value = Avec environ { $equity } d'équité, et { $called } contre les mains qui suivraient, cette main gagne à grossir le pot.
solid-trap = Cette main est forte, avec environ { $equity } d'équité, mais la checker de temps en temps évite qu'un check trahisse une faiblesse.
solid-bluff = Avec environ { $equity } d'équité, cette main gagne rarement à l'abattage, et se prête donc à un bluff de temps en temps.
solid-semi-bluff = C'est un semi-bluff : il peut gagner le pot tout de suite, et la main a environ { $equity } d'équité avec les cartes à venir.
solid-check = Avec environ { $equity } d'équité, cette main gagne trop peu à miser, et checker ne coûte rien.
solid-call = Cette main a environ { $equity } d'équité contre ce que les enchères suggèrent, et suivre coûte { $price } du pot.
solid-defend = Environ { $equity } d'équité, c'est juste pour un prix de { $price }, mais passer d'aussi bonnes mains laisserait réussir n'importe quel bluff.
solid-fold = Cette main a environ { $equity } d'équité contre ce que les enchères suggèrent, soit moins que le prix de { $price }.
solid-fold-close = Environ { $equity } d'équité laisse trop peu de marge sur le prix de { $price } pour les enchères qui peuvent suivre.
solid-stand-pat = Mieux vaut rester servi, avec environ { $equity } d'équité.
solid-draw-all = Aucune carte ne vaut d'être gardée, et une nouvelle main a environ { $equity } d'équité.
solid-draw =
    { $count ->
        [one] Garder { $kept } et tirer une carte donne environ { $equity } d'équité.
       *[other] Garder { $kept } et tirer { $count } cartes donne environ { $equity } d'équité.
    }
