invitation = El código es: { $first }, { $second }. La invitación es { $url }
    .spoken = El código es: { $first }, { $second }.
same-room = { $on ->
    [on] Lo que es para todo el mundo lo dirá el equipo anfitrión.
   *[off] Lo diré todo aquí.
}

confirm-invite = ¿Abro esta mesa a otros aparatos de tu red?
asks-to-join = { $name } pide entrar. ¿Le dejo pasar?
somebody-asks-to-join = Alguien pide entrar. ¿Le dejo pasar?
guest-welcome = Hola, { $name }.
guest-is-here = { $name } está aquí.
guest-watches = { $name } está mirando.
guest-dropped = { $name } ha perdido la conexión. Su asiento sigue ahí.
guest-gone = { $name } se ha ido.
guest-removed = El equipo anfitrión te ha sacado de la mesa.
host-is-setting-up = El equipo anfitrión está preparando la partida.
table-closed = El equipo anfitrión ha cerrado la mesa. Adiós.
the-host = el equipo anfitrión
chat = { $name } dice: { $text }
chat-how = { say } mensaje, y luego tu frase.
nobody-to-chat-with = No hay otro aparato en la mesa.
host-only = Eso solo se puede desde el equipo anfitrión.
only-watching = Solo estás mirando.
asks-consent = { $name } pide: { $commands }. ¿De acuerdo?
asking-the-others = Pregunto a los demás.
not-agreed = No hay acuerdo.
poll-is-open = Aún hay otra pregunta pendiente.

looking-for-tables = Busco una mesa.
no-table-found = No encuentro ninguna mesa en esta red; pide la invitación.
ask-code = { say } el código de la mesa. Son dos lugares.
code-half = { $places }, ¿y luego?
code-whole = { $places }.
link-lost = Se ha cortado la conexión con la mesa. Sigo intentándolo.
join-waiting = Pregunto al equipo anfitrión.
join-other-version = El equipo anfitrión tiene otra versión del juego.
join-not-invited = Esa invitación no es de esta mesa, o ya no vale.
join-too-many-tries = Se han probado demasiados códigos; espera un minuto.
join-wrong-code = Ese no es el código de esta mesa.
join-host-busy = El equipo anfitrión atiende otra pregunta; prueba en un momento.
join-declined = No te han dejado entrar.
join-crowded = En la mesa ya no cabe nadie más.
join-moved = Tu asiento se ha abierto en otra ventana.
table-unreachable = Ninguna mesa responde en { $address }.
table-untrusted = Este equipo no confía en el certificado de { $address }.
table-garbled = Lo que responde en { $address } no es una mesa de este juego.
not-an-invitation = «{ $text }» no es una invitación ni un código.
not-an-address = «{ $text }» no es una dirección como 192.168.1.5.
not-a-port = «{ $text }» no es un puerto del 0 al 65535.
cannot-listen = No puedo abrir la mesa en { $address }: { $reason }.
