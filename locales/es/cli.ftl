cli-about = Recuerdos del Mañana, un juego de memoria con cartas que se juega con la voz. Sin orden, empieza a jugar.
cli-usage = Uso:
cli-heading = Argumentos
cli-commands = Órdenes
cli-help = Mostrar esta ayuda.
cli-command-play = Jugar una partida.
cli-command-hear = Mostrar las órdenes que el juego oye en archivos de sonido.
cli-command-replay = Imprimir partidas guardadas tal como se anunciaron.
cli-command-doctor = Comprobar el altavoz, la voz, el micrófono y el reconocedor.
cli-command-models = Listar, instalar o quitar modelos de voz.
cli-command-deck = Crear una baraja para imprimir: las 65 cartas, salvo que se pida una baraja menor.
cli-command-records = Mostrar las victorias, marcas y rachas de cada persona.
cli-daily = Jugar a solas el reparto de ese día, o el de hoy.

cli-lang = El idioma, como en, es o fr.
cli-players = Las personas, por orden de asiento y separadas por comas.
cli-bots = Cuántos robots se sientan tras las personas.
cli-level = Lo bien que juegan los robots.
cli-deck = El tamaño de la baraja: 13, 25 o 41 cartas.
cli-corners = Añadir las cuatro aves a la baraja estándar.
cli-min-chain = La cadena más corta que se puede tomar.
cli-seed = El mismo número da el mismo sorteo, reparto y juego de los robots.
cli-no-ceremony = Anunciar los títulos sin cantar, barajar ni tararear.
cli-save = Dónde se guarda esta partida.
cli-resume = Continuar este archivo o, si no, la última partida sin terminar.
cli-keyboard = No abrir nunca el micrófono.
cli-no-speech = No abrir nunca el altavoz.
cli-screen-reader = Líneas simples para tu lector de pantalla, en lugar de la voz del juego.
cli-plain = Líneas y un indicador, en lugar de la mesa a pantalla completa.
cli-scan = Jugar con un solo pulsador: Intro o la barra espaciadora.
cli-file = El archivo que se escribe.
cli-paper = El tamaño del papel.
cli-events = Añadir a este archivo una línea de JSON por cada suceso.
cli-recognizer = Usar solo este reconocedor.
cli-model = La carpeta de un modelo de Vosk.
cli-files = Los archivos que se leen.
cli-json = Imprimir una línea de JSON por archivo.
cli-devices = Listar los micrófonos y altavoces.
cli-microphone = Usar desde ahora este micrófono: su número, parte de su nombre o «default».
cli-speaker = Usar desde ahora este altavoz: su número, parte de su nombre o «default».
cli-listen = Pedir un lugar en voz alta y contar qué se ha oído.
cli-action = Qué hacer.
cli-name = El modelo. Sin él, install descarga lo que mejora la escucha en tu idioma.
cli-from = Instalar desde este zip o esta carpeta, sin red.
cli-yes = Descargar sin preguntar.

hear-commands = { $file }: { $commands }.
hear-nothing = { $file }: ninguna orden.
hear-unsure = Preguntaría por { $commands }.

model-entry = { $name }: { $use }, para { $languages }; { $megabytes } megas; licencia { $licence }; { $installed ->
    [on] instalado
   *[off] sin instalar
}.
model-use-vosk = escucha
model-use-whisper = escucha
model-use-piper = una voz natural
model-any-language = cualquier idioma
models-ask = ¿Descargar { $names }, { $megabytes } megas? Escribe sí o no.
models-fetching = Descargando { $names }, { $megabytes } megas.
models-declined = No se ha descargado nada.
models-already-there = Ya está instalado.
model-installed = Se ha instalado { $name }.
model-removed = Se ha quitado { $name }.
model-absent = { $name } no estaba instalado.
which-model = Indica un modelo; los modelos son { $known }.
piper-missing = Esta voz también necesita Piper, con licencia GPL; consíguelo con: pip install piper-tts
