lobby = { say } qué cambiar, empezar o salir.
confirm-new-game = ¿Dejar esta partida por una nueva?
confirm-new-lineup = Para eso hace falta una partida nueva. ¿Dejamos esta y empezamos así: { $commands }?
joins-table = Se une { $name }.
leaves-table = { $name } se va. ¡Adiós, { $name }!
offer-seat = ¿Añado a { $name } a la partida?
who-is-meant = Hace falta el nombre.
lineup-team = { $first } en equipo con { $others }
confirm-hand = { $command }. ¿Todo el mundo de acuerdo?
hand = { $on ->
    [on] Le echaré una mano a { $name }.
   *[off] No le echaré una mano a { $name }.
}
hand-rests = { $name } va bien, así que solo daré consejos si me los pide.
no-takes-lately = Hace rato que nadie toma una cadena. { say }: pista, o terminar la partida.
rule-too-few-for-teams = hay poca gente para { $count ->
    [one] un equipo
   *[other] { $count } equipos
}.
rule-last-player = No queda nadie más. { say } terminar la partida, o salir.
rule-seat-in-use = Ese asiento está ocupado.
rule-seat-not-in-use = Ese asiento está vacío.

tally = Tras { $games ->
    [one] una partida
   *[other] { $games } partidas
}:
tally-of = { $name }, { $wins ->
    [one] una victoria
   *[other] { $wins } victorias
}.
tally-no-wins = Aún no hay victorias.
tally-empty = Aún no ha acabado ninguna partida.
greeting-again = Hola de nuevo, { $names }: { $games ->
    [one] una partida
   *[other] { $games } partidas
} hasta hoy.
greeting-one = Hola de nuevo, { $name }: { $wins ->
    [one] una victoria
   *[other] { $wins } victorias
}.
greeting-leader = Hola de nuevo. { $count ->
    [one] Va
   *[other] Van
} en cabeza { $names }, con { $wins ->
    [one] una victoria
   *[other] { $wins } victorias
}.
records-empty = Aún no hay récords.
record-none = { $name } aún no tiene récords.
record-practice = { $name }: { $games ->
    [one] una partida
   *[other] { $games } partidas
}, sin rival.
record-of = { $name }: { $wins ->
    [0] ninguna victoria
    [one] una victoria
   *[other] { $wins } victorias
} en { $games ->
    [one] una partida
   *[other] { $games } partidas
}.
record-longest = Cadena más larga, { $length }.
record-steals = { $count ->
    [one] Un robo
   *[other] { $count } robos
}.
record-streak = { $count } victorias seguidas.
record-best-streak = Mejor racha, { $count } victorias.
record-ladder = Escalera, { $rung } de { $rungs }.
record-daily-streak = Racha diaria, { $count ->
    [one] un día
   *[other] { $count } días
}.
record-best-daily-streak = Mejor racha diaria, { $count ->
    [one] un día
   *[other] { $count } días
}.
record-best = Mejor marca con la baraja { $deck }{ $corners ->
    [on] , esquinas
   *[off] { "" }
}{ $chain ->
    [3] , cadenas de tres
   *[other] { "" }
}: { $turns } turnos.
no-best-yet = Aún no hay mejor marca. Llegará con la primera partida que termines.
no-streak-yet = Aún no hay racha. Con el reparto del día se empieza una.
news-pictures = Para jugar con animales en vez de números, { say }: usar animales.
same-person = ¿{ $old } y { $name } son la misma persona, con un solo historial?
record-follows = El historial de { $old } pasa a nombre de { $name }.
records-stay-apart = Sin respuesta, { $old } y { $name } siguen con historiales separados.
record-apart-how = Si no es así, { say }: { $command }.
record-apart = { $name } tiene ahora un historial aparte.
record-needs-two-names = Dos personas que se llaman { $name } necesitan dos nombres. Cambia uno primero.
records-damaged = No se pueden leer los récords de { $file }, así que se quedan como están.
records-newer = Los récords de { $file } son de una versión más nueva del juego, así que se quedan como están.
cannot-save-records = No se pueden guardar los récords: { $reason }

daily-begins = { $name }, este es el reparto del { $day }. El par son { $par } turnos.
daily-again = Ya lo has intentado, así que esta vez es por gusto.
daily-other-day = No es el de hoy, así que es de práctica y no cuenta.
daily-goes-on = { $name }, vuelves a tu reparto del { $day }.
daily-today-waits = Hoy hay un reparto nuevo. Para jugarlo, { say }: reparto del día.
daily-waits = El reparto de hoy te espera. Para jugarlo, { say }: reparto del día.
daily-keeps-streak = Así { $name } mantendría su racha de { $count ->
    [one] un día
   *[other] { $count } días
}.
daily-begun = { $name } tiene a medias el reparto de hoy. Para seguir, { say }: reparto del día.
daily-done = { $name } ya ha hecho el reparto de hoy.
daily-done-in = { $name } ya ha hecho el reparto de hoy, en { $turns } turnos. El par es { $par }.
daily-other-name = Para jugar con otro nombre, { say }: llámame, y el nombre.
under-par = ¡Bajo par!
share = Recuerdos del Mañana, { $day }: { $turns } turnos, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } días seguidos
}.
share-played = Recuerdos del Mañana, { $day }: terminado con ayuda, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } días seguidos
}.
nothing-to-share = Antes termina un reparto del día. Para jugar el de hoy, { say }: reparto del día.
not-a-day = «{ $text }» no es una fecha como 2027-01-31.
daily-with-flags = El reparto del día es igual para todo el mundo, así que no se puede usar con { $flag }.
daily-is-alone = El reparto del día es para una persona, así que da un solo nombre.

lineup-rival = { $name }, { $manner }
offer-rival = En la escalera sigue { $name }, { $manner }. ¿Jugamos?
ladder-beaten = { $name } { $rung ->
    [0] aún no ha vencido a ninguno
   *[other] ha vencido a { $rung }
} de los { $rungs } rivales.
ladder-next = { $rung ->
    [0] La escalera empieza con
   *[other] En la escalera sigue
} { $name }, { $manner }.
ladder-done = Era lo más alto de la escalera. ¡No te queda rival!
rival-beginner = que olvida mucho
rival-gambler = que adora el riesgo
rival-cautious = que nunca se arriesga
rival-thief = que vive para robar
rival-builder = que hace cadenas largas
rival-champion = que casi no olvida
