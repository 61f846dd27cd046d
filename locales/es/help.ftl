help-start = Para voltear una carta, { say } su lugar, como { $place }, o { say } voltea cualquiera.
help-going = Voltea otra carta: necesitas { $faces }.
help-take = { say } tomar para quedarte la cadena, o voltea otra carta y arriésgala.
help-bot = Está jugando { $name }. { say } siguiente para meter prisa, o robots más despacio.
help-over = { say } otra partida, un cambio como baraja pequeña, recuento, deshacer o salir.
help-always = Otras órdenes: repetir, puntos, reglas o más ayuda.

help-page-1 = Preguntas: a quién le toca; qué hay boca arriba; qué necesito; último turno; desde mi turno; mis cadenas; todas las cadenas; qué puedo robar.
help-page-2 = Sobre la mesa: qué queda; qué queda en bravo; sigue ahí bravo tres; cuántas cartas; quién tiene el dos cinco.
    .pictures = Sobre la mesa: qué queda; qué queda en bravo; sigue ahí bravo tres; cuántas cartas; quién tiene dos gatos.
help-page-3 = La partida: pasar; deshacer; pausa; juega por mí; he vuelto; activar ayudas; tutorial; terminar la partida; salir.
help-page-4 = El sonido: más rápido; más despacio; más alto; más bajo; subir efectos; bajar música; otra voz; anuncios breves; anuncios completos; usar letras; activar tonos; desactivar recordatorios.
help-page-5 = Robots y escucha: robots más despacio; robots esperan; silencio; deja de escuchar; modo fiesta; espera más; pulsar para hablar; descargar.
help-page-6 = El teclado: escribe cualquier orden. Las flechas recorren la mesa y Escape abre un menú. También: lista de teclas; cambiar una tecla; activar lector de pantalla; activar braille.
help-page-7 = La pantalla: modo de líneas; mostrar la mesa; tema claro; números grandes; caracteres simples; activar barrido.
help-page-8 = La velada: nueva partida; añadir un jugador; echar una mano; dos equipos; todos juntos; recuento; récords; reparto del día; escalera; aprender los sonidos; describe la mesa; voz natural; ajustes.
help-page-9 = Pregúntame: qué quieres decir; por qué no encaja; qué probabilidad hay; quién va después; cuánto falta; por dónde íbamos; qué tal lo he hecho; qué hay de nuevo; usar animales.
help-has-more = { say } más para seguir.
