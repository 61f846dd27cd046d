lobby = { say } ce qu'il faut changer, commencer, ou quitter.
confirm-new-game = Laisser cette partie pour une nouvelle ?
confirm-new-lineup = Il faut une nouvelle partie pour cela. Laisser celle-ci, pour : { $commands } ?
joins-table = { $name } nous rejoint.
leaves-table = { $name } s'en va. Au revoir, { $name } !
offer-seat = J'ajoute { $name } à la partie ?
who-is-meant = Il me faut le prénom.
lineup-team = { $first } en équipe avec { $others }
confirm-hand = { $command }. Tout le monde est d'accord ?
hand = { $on ->
    [on] Coup de main pour { $name }.
   *[off] Pas de coup de main pour { $name }.
}
hand-rests = { $name } s'en sort bien : je ne donnerai un conseil que sur demande.
no-takes-lately = Aucune chaîne prise depuis un moment. { say } : indice, ou terminer la partie.
rule-too-few-for-teams = il y a trop peu de monde pour { $count ->
    [one] une équipe
   *[other] { $count } équipes
}.
rule-last-player = Il ne reste personne d'autre. { say } terminer la partie, ou quitter.
rule-seat-in-use = Ce siège est occupé.
rule-seat-not-in-use = Ce siège est vide.

tally = Après { $games ->
    [one] une partie
   *[other] { $games } parties
} :
tally-of = { $name }, { $wins ->
    [one] une victoire
   *[other] { $wins } victoires
}.
tally-no-wins = Pas encore de victoire.
tally-empty = Aucune partie n'est encore finie.
greeting-again = Rebonjour, { $names } : déjà { $games ->
    [one] une partie
   *[other] { $games } parties
}.
greeting-one = Rebonjour, { $name } : { $wins ->
    [one] une victoire
   *[other] { $wins } victoires
}.
greeting-leader = Rebonjour. { $names } { $count ->
    [one] mène
   *[other] mènent
}, avec { $wins ->
    [one] une victoire
   *[other] { $wins } victoires
}.
records-empty = Il n'y a pas encore de records.
record-none = { $name } n'a pas encore de record.
record-practice = { $name } : { $games ->
    [one] une partie
   *[other] { $games } parties
}, sans adversaire.
record-of = { $name } : { $wins ->
    [0] aucune victoire
    [one] une victoire
   *[other] { $wins } victoires
} en { $games ->
    [0] zéro partie
    [one] une partie
   *[other] { $games } parties
}.
record-longest = Plus longue chaîne, { $length }.
record-steals = { $count ->
    [one] Un vol
   *[other] { $count } vols
}.
record-streak = { $count } victoires de suite.
record-best-streak = Meilleure série, { $count } victoires.
record-ladder = Échelle, { $rung } sur { $rungs }.
record-daily-streak = Série quotidienne, { $count ->
    [one] un jour
   *[other] { $count } jours
}.
record-best-daily-streak = Meilleure série quotidienne, { $count ->
    [one] un jour
   *[other] { $count } jours
}.
record-best = Record avec le paquet { $deck }{ $corners ->
    [on] , les coins
   *[off] { "" }
}{ $chain ->
    [3] , chaînes de trois
   *[other] { "" }
} : { $turns } tours.
no-best-yet = Pas encore de record. Il viendra avec votre première partie finie.
no-streak-yet = Pas encore de série. La donne du jour en lance une.
news-pictures = Pour des animaux à la place des chiffres, { say } : mode animaux.
same-person = { $old } et { $name } sont la même personne, avec un seul palmarès ?
record-follows = Le palmarès de { $old } passe au nom de { $name }.
records-stay-apart = Faute de réponse, { $old } et { $name } gardent chacun leur historique.
record-apart-how = Si c'est une erreur, { say } : { $command }.
record-apart = { $name } a maintenant un palmarès à part.
record-needs-two-names = Deux personnes qui s'appellent { $name } ont besoin de deux noms. Changez-en un d'abord.
records-damaged = Les records dans { $file } sont illisibles, et restent tels quels.
records-newer = Les records dans { $file } viennent d'une version plus récente du jeu, et restent tels quels.
cannot-save-records = Impossible d'enregistrer les records : { $reason }

daily-begins = { $name }, voici la donne du { $day }. Le par est de { $par } tours.
daily-again = Vous l'avez déjà tentée, alors cette fois c'est pour le plaisir.
daily-other-day = Ce n'est pas celle d'aujourd'hui : c'est un entraînement, qui ne compte pas.
daily-goes-on = { $name }, retour à votre donne du { $day }.
daily-today-waits = Il y a une nouvelle donne aujourd'hui. Pour la jouer, { say } : donne du jour.
daily-waits = La donne du jour vous attend. Pour la jouer, { say } : donne du jour.
daily-keeps-streak = { $name } prolongerait ainsi sa série { $count ->
    [one] d'un jour
   *[other] de { $count } jours
}.
daily-begun = { $name } a commencé la donne du jour. Pour la reprendre, { say } : donne du jour.
daily-done = { $name } a fini la donne du jour.
daily-done-in = { $name } a fini la donne du jour, en { $turns } tours. Le par est de { $par }.
daily-other-name = Pour jouer sous un autre nom, { say } : appelle-moi, puis le nom.
under-par = Sous le par !
share = Souvenirs de demain, { $day } : { $turns } tours, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } jours de suite
}.
share-played = Souvenirs de demain, { $day } : terminé avec de l'aide, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } jours de suite
}.
nothing-to-share = Finissez d'abord une donne du jour. Pour jouer celle d'aujourd'hui, { say } : donne du jour.
not-a-day = « { $text } » n'est pas une date comme 2027-01-31.
daily-with-flags = La donne du jour est la même pour tout le monde, et ne va donc pas avec { $flag }.
daily-is-alone = La donne du jour se joue à une personne : donnez un seul nom.

lineup-rival = { $name }, { $manner }
offer-rival = Sur l'échelle vient { $name }, { $manner }. On joue ?
ladder-beaten = { $name } a battu { $rung ->
    [one] un rival
   *[other] { $rung } rivaux
} sur { $rungs }.
ladder-next = { $rung ->
    [0] L'échelle commence par
   *[other] Sur l'échelle vient ensuite
} { $name }, { $manner }.
ladder-done = C'était le haut de l'échelle. Vous les avez tous battus !
rival-beginner = qui oublie beaucoup
rival-gambler = qui adore le risque
rival-cautious = qui ne risque jamais rien
rival-thief = qui vit pour voler
rival-builder = qui bâtit de longues chaînes
rival-champion = qui n'oublie presque rien
