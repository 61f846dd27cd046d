game-title = Recuerdos del Mañana
board-turn = Turno de { $name }
board-over = Fin. ¿Otra partida?
board-score = cartas { $cards }, cadena { $longest }
board-has-left = Se ha ido
board-microphone-off = Micrófono apagado
board-microphone-on = Escuchando
board-microphone-tap = Espacio para hablar
board-microphone-deaf = Sin escuchar
board-heard = Oído: { $text }
board-more = Página { $page } de { $pages }. Av Pág muestra más.
board-key-escape = Esc
board-key-enter = Intro
board-is-on = Una mesa ocupa la pantalla. Si prefieres líneas simples, { say }: modo de líneas, o activar lector de pantalla.
window-too-small = La mesa necesita una ventana de { $columns } por { $rows }, así que el juego sigue en líneas.

scan-stop = { $stop }.
scan-menu = menú
scan-back = atrás
scan-resting = Pulsa para seguir.

picture-green = Las cuentas forman una flor verde: un corazón crema y ocho hojas que se abren en un rombo.
    .brief = { "" }
picture-birds = Las cuentas forman una flor verde de ocho hojas. Arriba se posan un cardenal rojo y un cuervo negro; abajo liba un colibrí amarillo y un cisne blanco se desliza por el agua azul.
    .brief = { "" }
deck-guide = Colocadas según sus números, las cartas forman esta imagen.
deck-written = { $file } tiene las cartas: { $count }. Imprímelo a tamaño real y a doble cara, girando por el borde largo.
