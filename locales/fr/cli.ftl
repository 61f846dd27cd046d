cli-about = Souvenirs de demain, un jeu de cartes et de mémoire qui se joue à la voix. Sans commande, il lance une partie.
cli-usage = Utilisation :
cli-heading = Arguments
cli-commands = Commandes
cli-help = Afficher cette aide.
cli-command-play = Jouer une partie.
cli-command-hear = Montrer les commandes que le jeu entend dans des fichiers son.
cli-command-replay = Afficher des parties enregistrées telles qu'elles ont été annoncées.
cli-command-doctor = Vérifier le haut-parleur, la voix, le micro et la reconnaissance.
cli-command-models = Lister, installer ou retirer des modèles vocaux.
cli-command-deck = Créer un paquet à imprimer : les 65 cartes, sauf si un paquet plus petit est nommé.
cli-command-records = Afficher les victoires, records et séries de chaque personne.
cli-daily = Jouer en solo la donne de ce jour-là, ou celle d'aujourd'hui.

cli-lang = La langue, comme en, es ou fr.
cli-players = Les personnes, dans l'ordre des sièges, séparées par des virgules.
cli-bots = Le nombre de robots assis après les personnes.
cli-level = Le niveau des robots.
cli-deck = La taille du paquet : 13, 25 ou 41 cartes.
cli-corners = Ajouter les quatre oiseaux au paquet standard.
cli-min-chain = La plus courte chaîne que l'on peut prendre.
cli-seed = Le même nombre donne le même tirage, la même donne et le même jeu des robots.
cli-no-ceremony = Annoncer les titres, sans chanter, mélanger ni fredonner.
cli-save = Où cette partie est enregistrée.
cli-resume = Reprendre ce fichier, ou sinon la dernière partie en cours.
cli-keyboard = Ne jamais ouvrir le micro.
cli-no-speech = Ne jamais ouvrir le haut-parleur.
cli-screen-reader = De simples lignes pour votre lecteur d'écran, à la place de la voix du jeu.
cli-plain = Des lignes et une invite, à la place de la table en plein écran.
cli-scan = Jouer avec un seul contacteur : Entrée ou la barre d'espace.
cli-file = Le fichier à écrire.
cli-paper = Le format du papier.
cli-events = Ajouter à ce fichier une ligne de JSON par événement.
cli-recognizer = N'utiliser que ce moteur de reconnaissance.
cli-model = Le dossier d'un modèle Vosk.
cli-files = Les fichiers à lire.
cli-json = Afficher une ligne de JSON par fichier.
cli-devices = Lister les micros et les haut-parleurs.
cli-microphone = Utiliser désormais ce micro : son numéro, une partie de son nom, ou « default ».
cli-speaker = Utiliser désormais ce haut-parleur : son numéro, une partie de son nom, ou « default ».
cli-listen = Demander une place à voix haute, et dire ce qui a été entendu.
cli-action = Que faire.
cli-name = Le modèle. Sans lui, install télécharge ce qui améliore l'écoute dans votre langue.
cli-from = Installer depuis ce zip ou ce dossier, sans réseau.
cli-yes = Télécharger sans demander.

hear-commands = { $file } : { $commands }.
hear-nothing = { $file } : aucune commande.
hear-unsure = Il demanderait confirmation pour { $commands }.

model-entry = { $name } : { $use }, pour { $languages } ; { $megabytes } mégaoctets ; licence { $licence } ; { $installed ->
    [on] installé
   *[off] non installé
}.
model-use-vosk = écoute
model-use-whisper = écoute
model-use-piper = une voix naturelle
model-any-language = toute langue
models-ask = Télécharger { $names }, { $megabytes } mégaoctets ? Tapez oui ou non.
models-fetching = Téléchargement de { $names }, { $megabytes } mégaoctets.
models-declined = Rien n'a été téléchargé.
models-already-there = C'est déjà installé.
model-installed = { $name } est installé.
model-removed = { $name } est retiré.
model-absent = { $name } n'était pas installé.
which-model = Nommez un modèle ; les modèles sont { $known }.
piper-missing = Cette voix demande aussi Piper, sous licence GPL ; obtenez-le avec : pip install piper-tts
