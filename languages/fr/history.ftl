## One hand of a history. A deed follows the player's name.

deed-dead = pose { $chips } en blinde morte
deed-show = montre { $cards }
deed-had = avait { $cards }
deed-muck = jette sa main
board-again = autre tableau
history-cashes = { $name } reçoit { $chips } après un cash-out
history-rake = prélèvement { $chips }
history-partial = Le relevé s'arrête avant la fin de la main.
history-average-luck = Avec une chance moyenne

## The replayer.

action-replay-start = début
keys-replay-start = d début
action-replay-back = retour
keys-replay-back = r retour
action-replay-next = suite
keys-replay-next = s suite
action-replay-street = tour suivant
keys-replay-street = t tour
action-replay-end = fin
keys-replay-end = f fin
replay-step = étape { $step } sur { $last }
replay-slider = l'étape de la main
replay-at-start = c'est le début de la main
replay-at-end = c'est la fin de la main
replay-still = Ceci est une image d'une étape de la main. Relancez les cellules pour la rejouer.

## Many hands.

ledger-title = Bilan : { ledger-count }
ledger-summary = Résultats par joueur
ledger-count =
    { $count ->
        [one] { $n } main
       *[other] { $n } mains
    }
ledger-rows =
    { $count ->
        [one] { $n } ligne
       *[other] { $n } lignes
    }
ledger-repeats =
    { $count ->
        [one] { $n } doublon non compté
       *[other] { $n } doublons non comptés
    }
ledger-chart = Totaux cumulés sur { ledger-count }. Le gain net finit à { $net }, et le gain espéré à { $expected }.
ledger-chips = jetons
ledger-player = joueur
ledger-currency = en
ledger-hands = mains
ledger-net = gain net
ledger-all-in-net = gain espéré
ledger-bb-per-100 = bb/100
ledger-vpip = VPIP
ledger-pfr = PFR
ledger-three_bet = 3-bet
ledger-showdown = abattage

## What the command has done.

history-faulty =
    { $count ->
        [0] aucune n'enfreint les règles
        [one] { $n } enfreint les règles
       *[other] { $n } enfreignent les règles
    }
history-written =
    { $count ->
        [one] { $n } écrite
       *[other] { $n } écrites
    }
history-left-out =
    { $count ->
        [one] { $n } passage écarté, comme le dit l'avertissement
       *[other] { $n } passages écartés, comme le disent les avertissements
    }
