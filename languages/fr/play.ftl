## Every game. In a terminal, `keys-…` lists what may be typed for an action: the menu shows the first.

key-enter = Entrée
action-quit = quitter
keys-quit = q quitter
not-offered = ce n'est pas possible maintenant
not-in-the-menu = '{ $typed }' n'est pas au menu
game-had-changed = La partie avait changé, donc rien n'a été joué. La voici.
left-early = Partie quittée avant l'abattage.

## Several people at one keyboard.

you = { $name } (vous)
seating = Au clavier : { $people }. L'ordinateur joue : { $computer }.
seating-all = Au clavier : { $people }.
wait-ready = Au tour de { $name }. Les autres, ne regardez pas.
wait-pass = Cachez vos cartes, et passez la main à { $name }.
action-ready = montrer mes cartes
action-pass = cacher mes cartes
action-resume = laisser jouer l'ordinateur

## Five-card draw.

game-draw = Poker fermé
action-discard =
    { $count ->
        [0] tout garder
        [one] défausser { $n } carte
       *[other] défausser { $n } cartes
    }
action-advise = conseil
keys-advise = c conseil
ask-discard = Défausse
how-to-discard =
    { $count ->
        [0] Il ne reste aucune carte à tirer.
        [one] Défaussez au plus une carte, comme '5'.
       *[other] Défaussez jusqu'à { $n } cartes, comme '4 5' ou '{ $cards }'.
    }
click-to-discard = Cliquez sur les cartes à défausser.
discard-this = défausser : { $card }
your-hand = Main :
you-hold = { $name } a : { $combination }.
you-keep-all = Vous gardez tout.
you-throw = Vous défaussez { $thrown } et tirez { $drawn }
best-throw = Le mieux est de défausser { $cards }
best-stand = Le mieux est de tout garder.
drew =
    { $count ->
        [0] servi
        [one] a tiré { $n } carte
       *[other] a tiré { $n } cartes
    }
to-draw = à jouer
waiting = attend
unreadable-discard = '{ $typed }' est illisible : désignez des cartes différentes par leur place de 1 à 5, comme '4 5', ou comme '{ $cards }'
all-have-drawn = tout le monde a tiré : il ne reste que l'abattage
card-not-held = { $player } a { $hand }, et ne peut pas défausser { $card }
too-many-discards = on peut défausser au plus { $most } cartes, pas { $count }
deck-runs-out =
    { $count ->
        [one] impossible de tirer { $count } carte : il en reste { $left }
       *[other] impossible de tirer { $count } cartes : il en reste { $left }
    }

## Texas Hold'em.

game-holdem = Texas Hold'em
action-deal-flop = donner le flop
action-deal-turn = donner la turn
action-deal-river = donner la river
action-showdown = tout le reste
keys-showdown = t tout
dealt-flop = Le flop : { $cards }
dealt-turn = La turn : { $cards }
dealt-river = La river : { $cards }
on-preflop = avant le flop
on-flop = le flop
on-turn = la turn
not-dealt = pas encore donné
too-many-for-equity = Il y a trop de joueurs pour montrer l'équité.
river-is-dealt = la river est donnée : il ne reste que l'abattage

## The tour.

demo-odds = Chances
demo-hand-against-range = une main contre un éventail
demo-solver = la suite du solveur
demo-your-turn = À vous : { $commands }
