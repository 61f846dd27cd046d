say = { $by ->
    [keys] escribe
   *[voice] di
}
capital-words = { "" }
place = { $row } { $column }
    .compact = { $row }{ $column }
face = { $v } { $h }
    .compact = { $v }/{ $h }

animal-1 = { $count ->
    [one] un caracol
   *[other] { $count } caracoles
}
animal-2 = { $count ->
    [one] un ratón
   *[other] { $count } ratones
}
animal-3 = { $count ->
    [one] un gato
   *[other] { $count } gatos
}
animal-4 = { $count ->
    [one] un perro
   *[other] { $count } perros
}
animal-5 = { $count ->
    [one] un cerdo
   *[other] { $count } cerdos
}
animal-6 = { $count ->
    [one] un caballo
   *[other] { $count } caballos
}
animal-7 = { $count ->
    [one] una jirafa
   *[other] { $count } jirafas
}
animal-8 = { $count ->
    [one] un elefante
   *[other] { $count } elefantes
}
animal-9 = { $count ->
    [one] una ballena
   *[other] { $count } ballenas
}
animal-signs = 🐌 🐁 🐈 🐕 🐖 🐎 🦒 🐘 🐋
animal-initials = Cr Ra Ga Pe Ce Cb Ji El Ba

row-A = alfa
row-B = bravo
row-C = charlie
    .spoken = charli
row-D = delta
row-E = eco
row-F = foxtrot
row-G = golf
row-H = hotel

letter-A = A
letter-B = B
letter-C = C
letter-D = D
letter-E = E
letter-F = F
letter-G = G
letter-H = H

number-0 = cero
number-1 = uno
number-2 = dos
number-3 = tres
number-4 = cuatro
number-5 = cinco
number-6 = seis
number-7 = siete
number-8 = ocho
number-9 = nueve
number-10 = diez
number-11 = once
number-12 = doce

bird-cardinal = cardenal
bird-raven = cuervo
bird-hummingbird = colibrí
bird-swan = cisne

deck-mini = mini
deck-small = pequeña
deck-standard = estándar

possessive = { $name }
item-as-is = { $item }
music = { "" }
