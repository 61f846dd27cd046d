game-title = Souvenirs de demain
board-turn = À { $name } de jouer
board-over = Partie finie. On rejoue ?
board-score = cartes { $cards }, chaîne { $longest }
board-has-left = A quitté la table
board-microphone-off = Micro coupé
board-microphone-on = À l'écoute
board-microphone-tap = Espace pour parler
board-microphone-deaf = N'écoute pas
board-heard = Entendu : { $text }
board-more = Page { $page } sur { $pages }. Page suivante affiche la suite.
board-key-escape = Échap
board-key-enter = Entrée
board-is-on = Une table occupe l'écran. Pour de simples lignes, { say } : mode lignes, ou activer le lecteur d'écran.
window-too-small = La table demande une fenêtre de { $columns } sur { $rows }, donc le jeu continue en lignes.

scan-stop = { $stop }.
scan-menu = menu
scan-back = retour
scan-resting = Appuyez pour continuer.

picture-green = Les perles dessinent une fleur verte : un cœur crème, et huit feuilles ouvertes dans un losange.
    .brief = { "" }
picture-birds = Les perles dessinent une fleur verte à huit feuilles. En haut sont perchés un cardinal rouge et un corbeau noir ; en bas, un colibri jaune butine et un cygne blanc glisse sur l'eau bleue.
    .brief = { "" }
deck-guide = Rangées selon leurs chiffres, les cartes forment cette image.
deck-written = { $file } contient les cartes : { $count }. Imprimez-le en taille réelle, recto verso sur le bord long.
