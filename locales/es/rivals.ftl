### Lo que dicen los rivales de la escalera. No se burlan de nadie ni delatan ninguna carta.

quip = { $name } dice: { $line }
    .brief = { "" }

quip-beginner = { $moment ->
    [takes] ¡Anda! ¿Eso lo he hecho yo?
    [misses] ¿Y yo a qué venía?
    [watches] ¿Cómo te cabe todo eso en la cabeza?
    [wins] ¿He ganado? ¿Y a qué jugábamos?
   *[loses] Una partida inolvidable. ¿Qué partida?
}
quip-gambler = { $moment ->
    [takes] ¡La suerte y yo nos tuteamos!
    [misses] ¡Por un pelo! ¿Doble o nada?
    [watches] ¿Y ahí te plantas? ¡Que la vida son dos días!
    [wins] La banca siempre gana, y hoy la banca soy yo.
   *[loses] Mala suerte en el juego... ¡Que se prepare el amor!
}
quip-cautious = { $moment ->
    [takes] Más vale cadena en mano que ciento volando.
    [misses] Por esto no me gustan las sorpresas.
    [watches] Madre mía, qué velocidad. Me mareo.
    [wins] Despacito y buena letra, como decía mi abuela.
   *[loses] Bien jugado. Lo meditaré un añito o dos.
}
quip-thief = { $moment ->
    [takes] ¿Brilla? Al nido.
    [misses] Yo no he sido. Ya estaba así.
    [watches] Qué cadena tan bonita. No la pierdas de vista.
    [wins] Y eso que solo venía a mirar.
   *[loses] ¡Me han desplumado! Y encima, sin trampas.
}
quip-builder = { $moment ->
    [takes] Yo no doy puntada sin hilo.
    [misses] Se me ha escapado un punto. No pasa nada.
    [watches] Buena labor. Yo le habría sacado el dobladillo.
    [wins] Esto ha sido coser y cantar.
   *[loses] Lo has bordado.
}
quip-champion = { $moment ->
    [takes] Tal como predije.
    [misses] Hoy tengo la bola empañada.
    [watches] Sabía que harías eso.
    [wins] Estaba escrito. Pero me has hecho leer la letra pequeña.
   *[loses] Pues esto no lo vi venir.
}
