help-start = Pour retourner une carte, { say } sa place, comme { $place }, ou { say } retourne au hasard.
help-going = Retournez une autre carte : il vous faut { $faces }.
help-take = { say } prendre pour garder la chaîne, ou retournez une autre carte et risquez-la.
help-bot = { $name } joue. { say } suivant pour accélérer, ou robots plus lents.
help-over = { say } rejouer, un changement comme ajouter un robot, bilan, annuler ou quitter.
help-always = Autres commandes : répéter, score, règles, ou plus d'aide.

help-page-1 = Questions : à qui le tour ; cartes visibles ; que me faut-il ; dernier tour ; depuis mon tour ; mes chaînes ; toutes les chaînes ; que puis-je voler.
help-page-2 = Sur la table : que reste-t-il ; que reste-t-il en bravo ; bravo trois est encore là ; combien de cartes ; qui a le deux cinq.
help-page-3 = La partie : passer ; annuler ; pause ; joue pour moi ; je suis de retour ; activer l'aide-mémoire ; tutoriel ; terminer la partie ; quitter.
help-page-4 = Le son : plus vite ; moins vite ; plus fort ; moins fort ; effets plus forts ; musique moins forte ; autre voix ; annonces brèves ; annonces complètes ; utiliser les lettres ; activer les notes ; désactiver les rappels.
help-page-5 = Robots et écoute : robots plus lents ; les robots attendent ; silence ; arrête d'écouter ; mode fête ; attends plus ; appuyer pour parler ; télécharger.
help-page-6 = Le clavier : tapez toute commande. Les flèches parcourent la table, et Échap ouvre un menu. Aussi : liste des touches ; changer une touche ; activer le lecteur d'écran ; activer le braille.
help-page-7 = L'écran : mode lignes ; afficher la table ; thème clair ; grands chiffres ; caractères simples ; activer le défilement.
help-page-8 = La soirée : nouvelle partie ; ajouter un joueur ; coup de main ; deux équipes ; tous ensemble ; bilan ; records ; donne du jour ; échelle ; apprendre les sons ; décris la table ; voix naturelle ; réglages.
help-has-more = { say } encore pour la suite.

rules = Retournez les cartes une à une pour former une chaîne : des faces dont un chiffre monte ou descend, comme deux cinq, trois cinq. Une carte qui ne convient pas termine votre tour. Prenez la chaîne pour la garder. Qui a le plus de cartes gagne. Pour en savoir plus, { say } explique, et un sujet : les places, les chaînes, la prise, la liaison, le vol, les coins ou les titres.
rules-places = Une place, c'est l'endroit où est une carte : une lettre et un chiffre, comme bravo trois. Une face, c'est ce qu'elle montre : deux chiffres, comme deux cinq. La place ne dit rien de la face. Il faut retenir où est chaque face.
rules-chains = Dans une chaîne, un chiffre de la face ne change pas, et l'autre monte ou descend d'un cran. Après deux cinq, il faut un cinq, trois cinq, deux quatre ou deux six. Ensuite, chaque carte doit prolonger un bout de cette ligne.
rules-taking = Avec une chaîne d'au moins { $needed } cartes, vous pouvez prendre, et votre tour s'achève. Ou retournez encore pour l'allonger. Si la carte ne convient pas, vous perdez tout.
rules-joining = Prenez une chaîne bout à bout avec l'une des vôtres, sur la même ligne, et elles n'en font qu'une. Dès que vous avez une chaîne visible, sa ligne traverse les chaînes prises : la carte juste au-delà convient aussi.
rules-stealing = Prenez une chaîne bout à bout avec celle d'une autre personne, sur la même ligne. Si vous avez retourné plus de cartes que la sienne n'en compte, elle est à vous.
rules-corners = Les coins ajoutent quatre oiseaux de six cartes : cardinal, corbeau, colibri et cygne. Après la carte d'un oiseau, seules ses autres cartes conviennent, dans n'importe quel ordre. Il faut les six. Un oiseau ne se vole pas.
rules-titles = La partie finit quand il ne reste aucune chaîne. La victoire va à qui a le plus de cartes, et la merveille à qui a la plus longue chaîne. Les autres font une petite danse.
