say = { $by ->
    [keys] tapez
   *[voice] dites
}
capital-words = { "" }
place = { $row } { $column }
    .compact = { $row }{ $column }
face = { $v } { $h }
    .compact = { $v }/{ $h }

animal-1 = { $count ->
    [one] un escargot
   *[other] { $count } escargots
}
animal-2 = { $count ->
    [one] une souris
   *[other] { $count } souris
}
animal-3 = { $count ->
    [one] un chat
   *[other] { $count } chats
}
animal-4 = { $count ->
    [one] un chien
   *[other] { $count } chiens
}
animal-5 = { $count ->
    [one] un cochon
   *[other] { $count } cochons
}
animal-6 = { $count ->
    [one] un cheval
   *[other] { $count } chevaux
}
animal-7 = { $count ->
    [one] une girafe
   *[other] { $count } girafes
}
animal-8 = { $count ->
    [one] un éléphant
   *[other] { $count } éléphants
}
animal-9 = { $count ->
    [one] une baleine
   *[other] { $count } baleines
}
animal-signs = 🐌 🐁 🐈 🐕 🐖 🐎 🦒 🐘 🐋
animal-initials = Es So Ct Cn Co Cv Gi El Ba

row-A = alpha
row-B = bravo
row-C = charlie
row-D = delta
row-E = écho
row-F = foxtrot
row-G = golf
row-H = hôtel

letter-A = A
letter-B = B
letter-C = C
letter-D = D
letter-E = E
letter-F = F
letter-G = G
letter-H = H

number-0 = zéro
number-1 = un
number-2 = deux
number-3 = trois
number-4 = quatre
number-5 = cinq
number-6 = six
number-7 = sept
number-8 = huit
number-9 = neuf
number-10 = dix
number-11 = onze
number-12 = douze

bird-cardinal = cardinal
bird-raven = corbeau
bird-hummingbird = colibri
bird-swan = cygne

deck-mini = mini
deck-small = réduit
deck-standard = standard

possessive = { $name }
item-as-is = { $item }
music = { "" }
