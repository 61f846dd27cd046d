### Por qué una jugada salió como salió, y cómo va la partida.

why-unlike = { $first } y { $face } no coinciden en ningún número. Las vecinas tienen un número igual, y el otro, a un paso.
    .pictures = { $first } y { $face } no coinciden ni en cantidad ni en animal. Las vecinas coinciden en una de las dos cosas.
why-too-far = De { $first } a { $face } hay { $steps } pasos. Las vecinas están a un solo paso.
why-not-at-end = Con { $faces } hacía falta { $wanted }, en un extremo de la línea. La carta era { $face }.
why-bird = { $first } y { $face } no encajan: una carta del { $bird } solo va con las demás de esa ave.
why-dead-end = Ya nada encaja con { $faces }: las cartas que servirían están tomadas, o no son de esta baraja.
why-only = Boca arriba solo { $count ->
    [one] está
   *[other] están
} { $faces }.
    .pictures = Boca arriba solo hay { $count ->
        [one] una carta
       *[other] { $count } cartas
    }: { $faces }.
why-short = Una cadena necesita { $needed } cartas.
why-chain = { $faces } forman una cadena.
no-miss = En esta ronda no ha habido ningún fallo.

risk-cards = De las { $left } que hay boca abajo, { $count ->
    [one] encaja una
   *[other] encajan { $count }
}: { $faces }.
risk-odds = { $odds ->
    [one] Así que hasta al azar es fácil acertar.
   *[other] Al azar, aciertas una de cada { $odds } veces.
}
risk-stake = Si fallas pierdes estas { $count }, así que tómalas, salvo que recuerdes el lugar.
risk-free = Aún no puedes tomar, así que no tienes nada que perder.
risk-none = Aún no arriesgas nada: cualquier carta puede empezar una cadena.

ahead-by = { $name } lleva { $cards ->
    [one] una carta
   *[other] { $cards } cartas
} de ventaja.
level = Es un empate.
order-next = Después de { $name } va { $next }.
order-then = Luego, { $names }.
plays-alone = Todos los turnos son de { $name }.
playing = En la partida: { $names }.
have-left = { $names } se { $count ->
    [one] ha
   *[other] han
} ido.
are-a-team = { $names } son un equipo.
no-teams = En esta partida no hay equipos.
no-team-of = { $name } no está en ningún equipo.
no-takes-yet = Aún nadie tiene una cadena.
time-left = { $left ->
    [one] Queda una carta
    [21] Quedan veintiuna cartas
    [31] Quedan treinta y una cartas
    [41] Quedan cuarenta y una cartas
   *[other] Quedan { $left } cartas
} de { $every }: { $minutes ->
    [one] cosa de un minuto
   *[other] unos { $minutes } minutos
} más.
turns-left = { $count ->
    [one] Este es el último turno.
   *[other] Quedan { $count } turnos.
}
not-yet-seen = Aún sin voltear:
none-seen = Aún no se ha volteado ninguna carta.
all-seen = Todas las cartas han salido al menos una vez.

## ¿Qué tal lo he hecho?

best-take = { $name } { $cards ->
    [0] no tiene cartas
    [21] tiene veintiuna cartas
    [31] tiene treinta y una cartas
    [41] tiene cuarenta y una cartas
   *[other] tiene { $cards } cartas
}, y su mejor jugada fue { $steal ->
    [on] un robo
   *[off] una cadena
}: { $span }.
no-take-yet = { $name } { $over ->
    [on] no ha tomado ninguna cadena esta vez.
   *[off] aún no ha tomado ninguna cadena.
}
missed-chance = Una que se escapó: { $face } encajaba con { $faces }, y ya había salido en { $place }.
no-missed-chance = Y no dejó pasar ninguna ocasión.
look-back-tip = Puedes preguntarme: ¿qué tal lo he hecho?
beads-tip = Juntas, las cartas forman una imagen. Puedes preguntarme: ¿qué son las cuentas?
