### Pourquoi un coup a tourné ainsi, et où en est la partie.

why-unlike = { $first } et { $face } n'ont ni le même premier chiffre, ni le même second. Deux voisines ont un chiffre identique, et l'autre à un cran d'écart.
    .pictures = { $first } et { $face } n'ont ni le même nombre, ni le même animal. Deux voisines ont l'un des deux en commun.
why-too-far = { $first } et { $face } sont à { $steps } crans d'écart. Deux voisines sont à un seul cran.
why-not-at-end = Avec { $faces }, il fallait { $wanted }, à un bout de la ligne. La carte était { $face }.
why-bird = { $first } et { $face } ne vont pas ensemble : une carte du { $bird } ne va qu'avec le reste de cet oiseau.
why-dead-end = Rien ne peut prolonger { $faces } : les cartes qui conviendraient sont prises, ou absentes de ce paquet.
why-only = Il n'y a que { $count ->
    [one] cette carte visible
   *[other] ces cartes visibles
} : { $faces }.
why-short = Il faut { $needed } cartes pour une chaîne.
why-chain = { $faces } forment une chaîne.
no-miss = Il n'y a eu aucun raté dans ce tour de table.

risk-cards = Sur { $left ->
    [one] une carte cachée
    [21] vingt et une cartes cachées
    [31] trente et une cartes cachées
    [41] quarante et une cartes cachées
    [51] cinquante et une cartes cachées
    [61] soixante et une cartes cachées
   *[other] { $left } cartes cachées
}, { $count ->
    [one] une seule convient
   *[other] { $count } conviennent
} : { $faces }.
risk-odds = { $odds ->
    [one] Même au hasard, vous avez donc de bonnes chances.
   *[other] Au hasard, c'est donc une chance sur { $odds }.
}
risk-stake = Un raté vous coûte ces { $count } cartes : prenez-les, sauf si vous savez où chercher.
risk-free = Vous ne pouvez pas encore prendre, donc il n'y a rien à perdre.
risk-none = Aucun risque pour l'instant : toute carte peut commencer une chaîne.

ahead-by = { $name } a { $cards ->
    [one] une carte
    [21] vingt et une cartes
    [31] trente et une cartes
   *[other] { $cards } cartes
} d'avance.
level = C'est l'égalité.
order-next = Après { $name }, c'est à { $next }.
order-then = Puis { $names }.
plays-alone = C'est toujours à { $name }.
playing = En jeu : { $names }.
have-left = { $names } { $count ->
    [one] a
   *[other] ont
} quitté la partie.
are-a-team = { $names } font équipe.
no-teams = Il n'y a pas d'équipes dans cette partie.
no-team-of = { $name } n'a pas d'équipe.
no-takes-yet = Personne n'a encore de chaîne.
time-left = Cartes restantes : { $left } sur { $every }. Encore { $minutes ->
    [one] une minute
    [21] vingt et une minutes
    [31] trente et une minutes
   *[other] { $minutes } minutes
} environ.
turns-left = { $count ->
    [one] C'est le dernier tour.
   *[other] Il reste { $count } tours.
}
not-yet-seen = Pas encore retournées :
none-seen = Aucune carte n'a encore été retournée.
all-seen = Chaque carte a été retournée au moins une fois.

## Comment j'ai joué ?

best-take = { $name } { $cards ->
    [0] n'a aucune carte
    [21] a vingt et une cartes
    [31] a trente et une cartes
    [41] a quarante et une cartes
   *[other] a { $cards } cartes
}. Son plus beau coup, { $steal ->
    [on] un vol
   *[off] une chaîne
} : { $span }.
no-take-yet = { $name } { $over ->
    [on] n'a pris aucune chaîne cette fois.
   *[off] n'a pas encore pris de chaîne.
}
missed-chance = Une occasion manquée : { $face } aurait prolongé { $faces }, et on avait vu cette carte en { $place }.
no-missed-chance = Et aucune occasion n'a été manquée.
look-back-tip = Vous pouvez me demander : comment j'ai joué ?
beads-tip = Ensemble, les cartes forment une image. Vous pouvez me demander : c'est quoi les perles ?
