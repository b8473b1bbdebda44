## The report.

report-title = { $exercise } : étapes réussies, { $passed } sur { $steps }
report-step = étape
report-right = justes
report-passed = réussie
report-failed = à corriger
report-to-do = reste à faire
report-case = Étape { $step } : le cas le plus simple qui échoue
report-steps = Étapes : { $steps }
report-request = requête
report-given = au départ
report-expected = attendu
report-got = obtenu
report-no-answer = (pas de réponse)
report-seat = place { $seat }
report-hint = Indice : { $hint }
report-stderr = La fin de sa sortie d'erreur :
report-unchecked = Le remplissage, l'affichage, les marques, le mélange et la distribution ne sont pas vérifiés.

## What went wrong with a program as a whole.

trouble-missing = Le programme n'a pas pu être lancé ({ $cause }). Vérifiez qu'il est compilé et que la commande le désigne.
trouble-crashed = Le programme a planté ({ $cause }).
trouble-status = code de sortie { $status }
trouble-timeout = Le programme a été arrêté à la limite de { $seconds } s : il boucle peut-être sans fin.
trouble-never-read = Il n'a jamais lu son entrée. Lisez une requête par ligne sur l'entrée standard.
trouble-flood = Le programme a inondé sa sortie de texte et a été arrêté. Il écrit peut-être dans une boucle sans fin.
trouble-few = Le programme s'est terminé trop tôt, en répondant à { $answers } sur { $requests } requêtes. Répondez à chacune, jusqu'à la fin de l'entrée.
trouble-many = Le programme a écrit { $answers } lignes pour { $requests } requêtes.
trouble-unanswered = Voici la première requête sans réponse. Si le programme ne vide pas son tampon de sortie, la faute peut venir d'une suivante.
trouble-at-the-end = Il avait répondu à toutes les requêtes. Il doit se terminer normalement à la fin de son entrée.
trouble-encoding = La sortie du programme est dans un autre encodage qu'UTF-8. Écrivez en UTF-8, ou sans accents.
trouble-children = Le programme a laissé tourner des processus enfants, qui ont été arrêtés.

## The commands starter and grade.

starter-written = Écrit dans { $folder } : { $files }
starter-next = Complétez les parties non écrites. Pour les vérifier, lancez ceci dans ce dossier :
starter-protocol = Ceci répond aux requêtes de pokercrush check : il n'y a rien à y changer. Une étape non écrite répond skip. Écrivez vos propres messages sur la sortie d'erreur.
starter-unchecked = Cette partie n'est pas vérifiée.
starter-french = Pour voir le classement de cet exercice en jeu, lancez pokercrush draw --rules french --lang fr.
starter-grid = Une case vide, 0 dans une requête, vaut KImpossible. Dans une position, ord est la ligne et abs la colonne, à partir de 0.
starter-compare = Le résultat est positif si cette main gagne, négatif si c'est l'autre, et 0 en cas d'égalité.
starter-optional = L'exercice s'arrête avant ceci. Pour le vérifier, ajoutez --steps duel.
grade-no-build = Ne compile pas : { $cause }
grade-build-timeout = la compilation a été arrêtée à la limite de { $seconds } s

## The form of each step's answer.

answer-card = Écrivez le nom de la carte seul, comme « as de pique » ou « 10 de coeur ».
answer-lower = Écrivez true ou false, et rien d'autre.
answer-hand = Écrivez Main, puis les noms des cinq cartes entre parenthèses, séparés par des virgules. Une marque ne s'affiche jamais.
answer-extract = Écrivez le nom de la combinaison (Paire, Deux paires, Brelan, Quinte, Flush, Full, Poker ou Quinte flush), puis ses cartes. Sans combinaison, écrivez la plus haute carte seule.
answer-duel = Écrivez 0 si la première main gagne, 1 si c'est la seconde, ou tie.
answer-category = Écrivez l'un de ces mots : { category-names }.
category-names = high_card, pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind, straight_flush
answer-winners = Écrivez la place de chaque gagnant, à partir de 0, avec des espaces. Il y en a toujours au moins un.
answer-swap = Écrivez toute la grille sur une ligne : ses lignes séparées par /, avec 0 pour une case vide.
answer-column = Écrivez la ligne et la colonne de la première case de l'alignement, à partir de 0, puis sa longueur. S'il n'y en a pas, écrivez none.
answer-row = { answer-column }
answer-remove_column = { answer-swap }
answer-remove_row = { answer-swap }
answer-turn = { answer-swap } Écrivez ensuite une espace et les points.

## Each step's whole rule. The starters quote these.

rule-card = Le nom d'une carte est sa valeur, « de », puis sa couleur. { hint-ranks } { hint-suits }
rule-lower = Une carte est inférieure à une autre seulement si sa valeur l'est, de 2 à 10, puis valet, dame, roi et as. La couleur ne compte pas.
rule-hand = Une main garde ses cinq cartes par valeur décroissante, l'as en premier.
rule-extract = Donnez la plus forte combinaison de la main, avec ses seules cartes, la plus haute en premier. L'as est aussi la plus basse carte de la quinte 5-4-3-2-as.
rule-duel = La plus forte combinaison gagne. Entre deux du même type, la plus haute carte décide, puis la seconde de deux paires. Il n'y a pas de kicker. { hint-hearts }
rule-category = { hint-five-of-seven } L'as est la plus haute carte, et aussi la plus basse de la quinte 5-4-3-2-as.
rule-winners = Comparez les cinq meilleures cartes sur sept de chaque joueur : la catégorie, puis les valeurs de la combinaison, puis les kickers. À cinq valeurs égales, les joueurs partagent le pot.
rule-swap = Un coup échange une case avec sa voisine, et ne change rien d'autre. { hint-keys }
rule-column = Cherchez au moins trois nombres égaux l'un sous l'autre. Donnez la case du haut et toute la longueur de l'alignement. Les cases vides ne comptent pas.
rule-row = Cherchez au moins trois nombres égaux côte à côte sur une ligne. Donnez la case de gauche et toute la longueur de l'alignement. Les cases vides ne comptent pas.
rule-remove_column = Les cases de l'alignement disparaissent, toutes celles du dessous remontent, et autant de cases se vident en bas de la colonne.
rule-remove_row = Supprimer un alignement en ligne, c'est supprimer une case dans chacune de ses colonnes. Les cases du dessous remontent, et celle du bas se vide.
rule-turn = Échangez, puis supprimez les alignements en entier, en colonne et en ligne, jusqu'à ce qu'il n'en reste plus : les cases qui remontent peuvent en former en cascade. Les points sont la somme des nombres supprimés.

## Hints. Each states one rule.

hint-prompt = N'écrivez que les réponses, une par ligne. Pas d'invite ni d'autre texte : envoyez vos messages sur la sortie d'erreur.
hint-some-skipped = Le programme saute ce cas : une partie de l'étape reste à écrire.
hint-ranks = Les valeurs sont 2 à 10, valet (J), dame (Q), roi (K) et as (A).
hint-suits = Les couleurs sont pique (s), trefle (c), carreau (d) et coeur (h).
hint-equal-ranks = De deux cartes de même valeur, aucune n'est inférieure. La couleur ne compte pas.
hint-ace-high = L'as est la plus haute valeur, au-dessus du roi.
hint-same-cards = Trier ne change que l'ordre : chacune des cinq cartes reste là, une fois, avec sa valeur et sa couleur.
hint-ace-first = Dans une main triée, l'as vient toujours en premier, même avec 5, 4, 3 et 2.
hint-descending = Les cartes sont triées par valeur décroissante : la plus haute vient en premier.
hint-own-cards = Une combinaison contient exactement les cartes qui la forment, et aucune autre de la main.
hint-card-once = Une carte ne sert qu'une fois. Une paire ne peut pas reprendre les cartes d'une autre paire, d'un brelan ou d'un poker.
hint-ace-last = Dans la quinte 5-4-3-2-as, l'as est bas : le 5 vient en premier et l'as en dernier.
hint-three-first = Un full donne d'abord son brelan, puis sa paire.
hint-royal = La quinte flush royale est la plus haute quinte flush, pas une catégorie à part.
hint-ace-low = L'as peut aussi être bas : 5-4-3-2-as est une quinte. C'est la plus faible, et sa plus haute carte est le 5.
hint-no-wrap = Une quinte ne fait pas le tour par l'as : dame-roi-as-2-3 n'en est pas une.
hint-two-threes = Deux brelans font un full : le plus haut brelan, et une paire prise dans l'autre.
hint-best-pair = Un brelan avec deux paires fait un full, avec la plus haute paire.
hint-three-pairs = Trois paires font deux paires : les deux plus hautes. Le kicker est la plus haute carte restante, qui peut venir de la troisième paire.
hint-pair-in-straight = { hint-straight } Elle compte même si l'une de ses valeurs est en double.
hint-same-five = Dans une quinte flush, les cinq mêmes cartes se suivent et sont d'une couleur. Une quinte à côté d'un flush ne fait qu'un flush.
hint-order = La plus forte catégorie compte. Depuis la plus faible : carte haute, paire, deux paires, brelan, quinte, flush, full, poker, quinte flush.
hint-five-of-seven = Une main est faite des cinq meilleures cartes sur sept, avec deux, une ou aucune des cartes privées.
hint-high_card = Sans combinaison, c'est la plus haute carte de la main qui compte, seule.
hint-pair = Une paire, ce sont deux cartes de même valeur, n'importe où dans la main.
hint-two_pair = Deux paires, ce sont deux paires de valeurs différentes, n'importe où dans la main.
hint-three_of_a_kind = Un brelan, ce sont trois cartes de même valeur, n'importe où dans la main.
hint-straight = Une quinte, ce sont cinq valeurs différentes qui se suivent sans trou, de 5-4-3-2-as à as-roi-dame-valet-10.
hint-flush = Un flush demande au moins cinq cartes d'une même couleur, quelle qu'elle soit.
hint-full_house = Un full, ce sont trois cartes d'une valeur et deux d'une autre. La paire peut être la plus haute.
hint-four_of_a_kind = Un poker, ce sont quatre cartes de même valeur, quelles que soient les autres.
hint-straight_flush = Une quinte flush, ce sont cinq cartes d'une couleur qui se suivent. Elle bat toute quinte et tout flush.
hint-hearts = Entre quintes égales, celle à coeur l'emporte.
hint-no-kickers = Cet exercice n'a pas de kicker : seule compte la plus haute carte de la combinaison, même pour un flush.
hint-tie = Des combinaisons égales font égalité, quelles que soient leurs couleurs, sauf pour une quinte à coeur.
hint-board-plays = Le tableau peut jouer : s'il forme les cinq meilleures cartes de plusieurs joueurs, ils partagent le pot.
hint-split = Les joueurs dont les cinq meilleures cartes ont les mêmes valeurs partagent le pot. Ni la couleur ni une sixième ou septième carte ne comptent.
hint-compare-two-pair = Entre deux mains à deux paires, la plus haute paire décide, puis la plus basse.
hint-compare-full-house = Entre deux fulls, le brelan décide, puis la paire.
hint-compare-flush = Entre deux flushs, comparez une à une les cinq plus hautes cartes de la couleur, depuis la plus haute.
hint-compare-straight = Entre deux quintes, c'est la plus haute carte de la meilleure quinte de chacun qui décide.
hint-compare-ranks = Dans une même catégorie, la valeur de la combinaison décide avant toute autre carte. L'as est la plus haute.
hint-kickers = Entre combinaisons égales, les kickers décident : les plus hautes autres cartes, jusqu'à cinq cartes en tout, une à une depuis la plus haute.
hint-all-players = Chaque joueur compte. Les gagnants sont tous ceux que personne ne bat, et eux seuls.
hint-seats = Les places se comptent à partir de 0, et chaque gagnant est cité une fois.
hint-bounds = Une case du bord n'a pas de voisine au-delà : lignes et colonnes vont de 0 à la taille moins un.
hint-empty = Des cases vides ne forment jamais un alignement.
hint-only-swap = Cette étape ne fait qu'échanger. Les alignements restent dans la grille.
hint-both-cells = Un échange change les deux cases : chacune reçoit le nombre qu'avait l'autre.
hint-swap-stays = Deux voisines peuvent toujours s'échanger, même au bord, et l'échange reste même s'il n'aligne rien.
hint-keys = A va à gauche, Z en haut, E à droite et S en bas. La ligne 0 est en haut.
hint-row-first = Une position, c'est la ligne (ord), puis la colonne (abs).
hint-from-zero = Les lignes et les colonnes se comptent à partir de 0.
hint-last-line = Un alignement peut se trouver sur la dernière ligne ou colonne, ou s'y terminer.
hint-first-line = Un alignement peut se trouver sur la première ligne ou colonne, ou y commencer.
hint-full-length = Un alignement compte sur toute sa longueur, qui peut être de quatre, cinq ou plus, et s'arrête où le nombre change.
hint-three = Trois nombres égaux suffisent pour un alignement, mais pas deux.
hint-direction = Une colonne est verticale et une ligne horizontale. Cette étape ne cherche que dans l'un des deux sens.
hint-start = La position d'un alignement est sa première case : celle du haut en colonne, celle de gauche en ligne.
hint-side-by-side = Les nombres d'un alignement sont égaux et côte à côte, sur une seule ligne ou colonne. Un autre nombre, ou le bord, l'arrête.
hint-rise = Toutes les cases sous une case supprimée remontent, dans leur ordre. Rien ne tombe : les cases vides finissent en bas.
hint-only-this-run = Cette étape ne supprime que l'alignement donné. Les autres restent.
hint-bottom-empties = Quand des cases remontent, celles du bas se vident. Rien n'est rempli à nouveau.
hint-how-many = Il disparaît exactement autant de cases que la longueur de l'alignement, et autant se vident en bas.
hint-own-columns = Seules les colonnes de l'alignement changent. Sa position est la ligne, puis la colonne.
hint-points = Les points sont la somme de tous les nombres supprimés : trois 2 donnent 6.
hint-points-add-up = Les points de tous les alignements d'un tour s'additionnent, ceux d'une cascade aussi.
hint-rows-and-columns = Après l'échange, tout alignement disparaît, qu'il soit en colonne ou en ligne.
hint-cascade = Les cases qui remontent peuvent former de nouveaux alignements : c'est une cascade. Cherchez de nouveau en colonne et en ligne après chaque suppression, jusqu'à ce qu'il n'en reste plus.
