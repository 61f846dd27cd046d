say = { $by ->
    [keys] escribe
   *[voice] di
}
capital-words = { "" }
place = { $row } { $column }
    .compact = { $row }{ $column }
face = { $v } { $h }
    .compact = { $v }/{ $h }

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
