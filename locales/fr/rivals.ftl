### Ce que disent les rivaux de l'échelle. Ils ne se moquent de personne, et ne trahissent aucune carte.

quip = { $name } dit : { $line }
    .brief = { "" }

quip-beginner = { $moment ->
    [takes] Oh ! C'est moi qui ai fait ça ?
    [misses] Qu'est-ce que je cherchais, déjà ?
    [watches] Vous retenez tout ça ? Sans nœud au mouchoir ?
    [wins] J'ai gagné ? On jouait à quoi ?
   *[loses] Une partie inoubliable. Jusqu'au goûter, au moins.
}
quip-gambler = { $moment ->
    [takes] Par ici la monnaie !
    [misses] À un cheveu ! Quitte ou double ?
    [watches] Vous vous arrêtez là ? On ne vit qu'une fois !
    [wins] Rien ne va plus, et ça me va très bien.
   *[loses] J'y ai laissé ma chemise. Je mise les chaussettes ?
}
quip-cautious = { $moment ->
    [takes] Une petite chaîne, bien au chaud.
    [misses] Voilà pourquoi je n'aime pas les surprises.
    [watches] Doucement ! Ça fait des courants d'air.
    [wins] Rien ne sert de courir. Demandez au lièvre.
   *[loses] Bien joué. Je vais y réfléchir un an ou deux.
}
quip-thief = { $moment ->
    [takes] Ça brille ? C'est à moi.
    [misses] Je n'y ai pas touché. J'ai un alibi.
    [watches] Jolie chaîne. Elle est assurée ?
    [wins] Tout ça ? C'est tombé du camion.
   *[loses] Au voleur ! Ah non, c'était honnête.
}
quip-builder = { $moment ->
    [takes] Et voilà, de fil en aiguille.
    [misses] Tiens, j'ai perdu le fil.
    [watches] Du cousu main. Je l'aurais faite plus longue.
    [wins] J'avoue, je connais les ficelles.
   *[loses] Vous m'avez battu à plate couture.
}
quip-champion = { $moment ->
    [takes] Comme je l'avais prédit.
    [misses] Il y a de la buée sur ma boule de cristal.
    [watches] Je savais que vous feriez ça.
    [wins] C'était écrit. Mais vous m'avez fait relire deux fois.
   *[loses] Alors ça, je ne l'avais pas vu venir.
}
