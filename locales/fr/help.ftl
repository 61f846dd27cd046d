help-start = Pour retourner une carte, { say } sa place, comme { $place }, ou { say } retourne au hasard.
help-going = Retournez une autre carte : il vous faut { $faces }.
help-take = { say } prendre pour garder la chaîne, ou retournez une autre carte et risquez-la.
help-bot = { $name } joue. { say } suivant pour accélérer, ou robots plus lents.
help-over = { say } rejouer, un changement comme ajouter un robot, bilan, annuler ou quitter.
help-always = Autres commandes : répéter, score, règles, ou plus d'aide.

help-page-1 = Questions : à qui le tour ; cartes visibles ; que me faut-il ; dernier tour ; depuis mon tour ; mes chaînes ; toutes les chaînes ; que puis-je voler.
help-page-2 = Sur la table : que reste-t-il ; que reste-t-il en bravo ; bravo trois est encore là ; combien de cartes ; qui a le deux cinq.
    .pictures = Sur la table : que reste-t-il ; que reste-t-il en bravo ; bravo trois est encore là ; combien de cartes ; qui a le deux chats.
help-page-3 = La partie : passer ; annuler ; pause ; joue pour moi ; je suis de retour ; activer l'aide-mémoire ; tutoriel ; terminer la partie ; quitter.
help-page-4 = Le son : plus vite ; moins vite ; plus fort ; moins fort ; effets plus forts ; musique moins forte ; autre voix ; annonces brèves ; annonces complètes ; utiliser les lettres ; activer les notes ; désactiver les rappels.
help-page-5 = Robots et écoute : robots plus lents ; les robots attendent ; silence ; arrête d'écouter ; mode fête ; attends plus ; appuyer pour parler ; télécharger.
help-page-6 = Le clavier : tapez toute commande. Les flèches parcourent la table, et Échap ouvre un menu. Aussi : liste des touches ; changer une touche ; activer le lecteur d'écran ; activer le braille.
help-page-7 = L'écran : mode lignes ; afficher la table ; thème clair ; grands chiffres ; caractères simples ; activer le défilement.
help-page-8 = La soirée : nouvelle partie ; ajouter un joueur ; coup de main ; deux équipes ; tous ensemble ; bilan ; records ; donne du jour ; échelle ; apprendre les sons ; décris la table ; voix naturelle ; réglages.
help-page-9 = Demandez-moi : que veux-tu dire ; pourquoi c'est raté ; quelles sont mes chances ; qui joue ensuite ; encore combien de temps ; où en étions-nous ; comment j'ai joué ; quoi de neuf ; mode animaux.
help-has-more = { say } encore pour la suite.
