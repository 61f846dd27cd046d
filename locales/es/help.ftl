help-start = Para voltear una carta, { say } su lugar, como { $place }, o { say } voltea cualquiera.
help-going = Voltea otra carta: necesitas { $faces }.
help-take = { say } tomar para quedarte la cadena, o voltea otra carta y arriésgala.
help-bot = Está jugando { $name }. { say } siguiente para meter prisa, o robots más despacio.
help-over = { say } otra partida, un cambio como baraja pequeña, recuento, deshacer o salir.
help-always = Otras órdenes: repetir, puntos, reglas o más ayuda.

help-page-1 = Preguntas: a quién le toca; qué hay boca arriba; qué necesito; último turno; desde mi turno; mis cadenas; todas las cadenas; qué puedo robar.
help-page-2 = Sobre la mesa: qué queda; qué queda en bravo; sigue ahí bravo tres; cuántas cartas; quién tiene el dos cinco.
help-page-3 = La partida: pasar; deshacer; pausa; juega por mí; he vuelto; activar ayudas; tutorial; terminar la partida; salir.
help-page-4 = El sonido: más rápido; más despacio; más alto; más bajo; subir efectos; bajar música; otra voz; anuncios breves; anuncios completos; usar letras; activar tonos; desactivar recordatorios.
help-page-5 = Robots y escucha: robots más despacio; robots esperan; silencio; deja de escuchar; modo fiesta; espera más; pulsar para hablar; descargar.
help-page-6 = El teclado: escribe cualquier orden. Las flechas recorren la mesa y Escape abre un menú. También: lista de teclas; cambiar una tecla; activar lector de pantalla; activar braille.
help-page-7 = La pantalla: modo de líneas; mostrar la mesa; tema claro; números grandes; caracteres simples; activar barrido.
help-page-8 = La velada: nueva partida; añadir un jugador; echar una mano; dos equipos; todos juntos; recuento; récords; reparto del día; escalera; aprender los sonidos; describe la mesa; voz natural; ajustes.
help-has-more = { say } más para seguir.

rules = Voltea cartas de una en una para formar una cadena: caras en las que un número sube o baja, como dos cinco, tres cinco. Una carta que no encaja termina tu turno. Toma la cadena para quedártela. Gana quien tiene más cartas. Para saber más, { say } explica y un tema: lugares, cadenas, tomar, unir, robar, esquinas o títulos.
rules-places = Un lugar es donde está una carta: una letra y un número, como bravo tres. La cara es lo que muestra: dos números, como dos cinco. El lugar no dice nada de la cara. Hay que recordar dónde está cada cara.
rules-chains = En una cadena, un número de la cara no cambia y el otro sube o baja de uno en uno. Tras dos cinco necesitas uno cinco, tres cinco, dos cuatro o dos seis. Después, cada carta debe ir en un extremo de esa línea.
rules-taking = Con { $needed } cartas o más en cadena puedes tomarlas, y tu turno termina. O voltea otra para alargarla. Si no encaja, las pierdes todas.
rules-joining = Si tomas una cadena que continúa una tuya en la misma línea, se unen. Cuando ya tienes una cadena boca arriba, su línea atraviesa las cadenas tomadas, así que también encaja la carta que va justo detrás.
rules-stealing = Toma una cadena que continúe la de otra persona en la misma línea. Si has volteado más cartas de las que tiene la suya, es tuya.
rules-corners = Las esquinas añaden cuatro aves de seis cartas: cardenal, cuervo, colibrí y cisne. Tras la carta de un ave solo encajan las demás de esa ave, en cualquier orden. Necesitas las seis. Un ave no se puede robar.
rules-titles = La partida acaba cuando no quedan cadenas. La victoria es de quien tiene más cartas, y el asombro, de quien tiene la cadena más larga. El resto hace un bailecito.
