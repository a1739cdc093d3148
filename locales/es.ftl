### Everything that Nonet says in Spanish, model-translated from en.ftl.

language-name = Español

## Plurals and lists

plural = { $number ->
    [1] one
   *[other] other
  }
list-all-two = { $first } y { $second }
# “O” becomes “u” before the sound of “ocho”.
list-any-two = { $second ->
    [8] { $first } u { $second }
   *[other] { $first } o { $second }
  }
list-more = { $first }, { $second }
sentence-joint = { $first } { $second }

## The page

board = Tablero de sudoku
timer = Tiempo
menu = Menú
pause = Pausar
resume = Reanudar
new-game = Nueva partida
undo = Deshacer
redo = Rehacer
notes = Notas
corner = Esquina
colour = Color
pick = Elegir
hint = Pista
check = Revisar
erase = Borrar
key = { $count ->
    [0] { $digit }, no falta ninguno
   *[other] { $digit }, { $count } por poner
  }
level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-extreme = Extremo
level-unknown = Sudoku

## Cells, as a screen reader says them

cell-given = Fila { $row }, columna { $column }: { $digit }, inicial
cell-digit = Fila { $row }, columna { $column }: { $digit }
cell-wrong = Fila { $row }, columna { $column }: { $digit }, incorrecto
cell-notes = { $digits ->
    [0] Fila { $row }, columna { $column }: vacía
    [one] Fila { $row }, columna { $column }: nota { $digits }
   *[other] Fila { $row }, columna { $column }: notas { $digits }
  }
cell-answer = Fila { $row }, columna { $column }: aquí va el { $digit }
cell-cross = Fila { $row }, columna { $column }: vacía, descartada
cell-hidden = Fila { $row }, columna { $column }: oculta
cell-state = { $cell }; { $state }
cell-clashes = en conflicto
cell-corners = { $digits ->
    [one] marca de esquina { $digits }
   *[other] marcas de esquina { $digits }
  }
cell-hinted = parte de la pista
cell-marked = la pista marca { $digits }
cell-removed = la pista quita { $digits }
colour-name = { $number ->
    [1] rojo
    [2] naranja
    [3] amarillo
    [4] verde
    [5] turquesa
    [6] azul
    [7] morado
    [8] rosa
   *[other] gris
  }

## Notices that cannot wait for a second download

notice-close = Cerrar
notice-unsaved = Este navegador no deja que Nonet guarde. Puedes seguir jugando, pero si cierras la página perderás tus jugadas.
notice-backup = Descargar una copia
notice-not-loaded = Una parte de Nonet no se cargó. Revisa tu conexión y vuelve a intentarlo.

## When the app cannot run. The loader reads these itself, so each is one plain line.

failure-unsupported = Nonet no puede iniciarse aquí. Necesita un servidor web, JavaScript, WebAssembly y, como mínimo, Safari 16.4, Chrome 105 o Firefox 114.
failure-load = Nonet no se cargó. Revisa tu conexión y recarga la página.
failure-crash = Lo sentimos, algo falló en Nonet. Recarga la página para seguir desde tu última jugada guardada.

## Later: everything from here on loads after the board

paused = En pausa
paused-resume = Seguir
step-up = Número siguiente
step-down = Número anterior

## Checking

remark-full = El tablero está lleno, pero tiene algún error.
remark-checked = { $count ->
    [0] Hasta ahora, todos los números son correctos.
    [one] Hay un número incorrecto.
   *[other] Hay { $count } números incorrectos.
  }
remark-rewind = Volver

## The menu

sheet-close = Cerrar
menu-game = Esta partida
fill-notes = Poner todas las notas
rewind = Volver a mi primer error
restart = Reiniciar
reveal-cell = Revelar la casilla elegida
show-solution = Ver la solución
needs = Técnicas necesarias
needs-working = Analizando el sudoku…
needs-rating = Dificultad { $rating } en la escala de Sudoku Explainer. Desde el principio, las pistas usarían:
needs-steps = { $count ->
    [one] una vez
   *[other] { $count } veces
  }
share = Compartir
print = Imprimir
embed = Insertar

## Bookmarks

bookmarks = Marcadores
bookmarks-about = Un marcador guarda el tablero tal como está, para que pruebes una idea y puedas volver.
bookmark-add = Marcar este tablero
bookmark-return = Volver a { $time }
bookmark-remove = Quitar el marcador de { $time }
cells-left = { $count ->
    [one] falta { $count } casilla
   *[other] faltan { $count } casillas
  }

## New games

level-beginner-about = Muchos números; caja por caja
level-easy-about = Solo únicos; no requiere notas
level-medium-about = Pares y apuntadores; usa notas
level-hard-about = Tríos, X-Wings y otros patrones
level-expert-about = Aletas, rectángulos y coloreado
level-master-about = Cadenas, bucles y conjuntos ALS
level-extreme-about = Cadenas y redes forzadas
new-game-keeps = Tu partida actual se guarda en el menú, en Mis partidas.

## The list of games, and backups

games = Mis partidas
games-playing = En curso
games-finished = Terminadas
games-none-playing = No hay partidas en curso. Cuando empieces otra, la que dejes te esperará aquí.
games-none-finished = Aquí se guardan las partidas que resuelvas.
games-progress = { $count ->
    [one] { $time } de juego, falta { $count } casilla
   *[other] { $time } de juego, faltan { $count } casillas
  }
games-won = Resuelto en { $time }
games-shown = Solución vista
games-on-screen = En juego
games-more = Ver más
games-unreadable = { $count ->
    [one] Una partida guardada está dañada o es de una versión más reciente. Se conserva y se incluye en las copias.
   *[other] { $count } partidas guardadas están dañadas o son de una versión más reciente. Se conservan y se incluyen en las copias.
  }
backup-export = Exportar una copia
backup-import = Importar una copia
backup-working = Leyendo la copia…
backup-added = { $count ->
    [0] No hay partidas nuevas.
    [one] Se añadió una partida.
   *[other] Se añadieron { $count } partidas.
  }
backup-updated = { $count ->
    [one] Se añadieron jugadas a una partida.
   *[other] Se añadieron jugadas a { $count } partidas.
  }
backup-unchanged = { $count ->
    [one] Una partida ya estaba aquí.
   *[other] { $count } partidas ya estaban aquí.
  }
backup-unreadable = { $count ->
    [one] Una partida del archivo está dañada o es de una versión más reciente, y se omitió.
   *[other] { $count } partidas del archivo están dañadas o son de una versión más reciente, y se omitieron.
  }
backup-too-large = El archivo ocupa más de { $limit } MB, así que no se leyó.
backup-foreign = El archivo no es una copia de seguridad de Nonet. No se cambió nada.
backup-damaged = La copia está dañada o cortada en la línea { $line }. No se cambió nada.
backup-newer = La copia es de una versión más reciente de Nonet. Recarga para obtener esa versión. No se cambió nada.
backup-partial = Ahora no se pudieron leer las partidas guardadas, así que la copia solo tiene las que has jugado desde que se cargó la página.

## Settings

settings = Ajustes
setting-input = Entrada
setting-input-cell = Casilla
setting-input-cell-about = Elige una casilla y luego su número.
setting-input-digit = Número
setting-input-digit-about = Elige un número y luego cada casilla donde va.
setting-input-stepper = Rueda
setting-input-stepper-about = Elige una casilla y sube o baja su número.
setting-checking = Mostrar errores
setting-checking-solution = Todos
setting-checking-clashes = Conflictos
setting-checking-off = Ninguno
setting-notes = Notas
setting-notes-manual = A mano
setting-notes-automatic = Automáticas
setting-tools = Marcas de esquina y colores
setting-tools-basic = No
setting-tools-all = Sí
setting-timer = Reloj
setting-timer-shown = Visible
setting-timer-hidden = Oculto
setting-theme = Tema
setting-theme-system = Sistema
setting-theme-light = Claro
setting-theme-dark = Oscuro
setting-theme-contrast = Contraste
verbatim = { $text }
setting-language = Idioma
setting-language-browser = Navegador

## Shortcuts. Each has the keys or gesture, and what it does. A bar parts keys that are drawn apart.

shortcuts = Atajos
shortcuts-keys = Teclas
shortcuts-gestures = Pantalla táctil y ratón
shortcut-move-keys = Flechas|Inicio|Fin
shortcut-move = Moverse
shortcut-reach-keys = Mayús+Flechas|Ctrl+A
shortcut-reach = Elegir varias casillas, o todas
shortcut-pick-keys = S
shortcut-pick = Elegir casillas una a una con Espacio
shortcut-digit-keys = 1–9
shortcut-digit = Poner un número
shortcut-note-keys = Mayús+1–9|Alt+1–9
shortcut-note = Poner una nota
shortcut-step-keys = +|−
shortcut-step = Subir o bajar el número
shortcut-erase-keys = Retroceso|0
shortcut-erase = Borrar
shortcut-pens-keys = N|M|K
shortcut-pens = Notas, marcas de esquina, colores
shortcut-fill-keys = F
shortcut-fill = Poner todas las notas
shortcut-undo-keys = Ctrl+Z|Ctrl+Y
shortcut-undo = Deshacer, rehacer
shortcut-hint-keys = H
shortcut-hint = Pedir una pista, ampliarla y aplicarla
shortcut-inference-keys = ,|.
shortcut-inference = Ver una pista paso a paso
shortcut-check-keys = V|Mayús+V
shortcut-check = Revisar; volver a mi primer error
shortcut-bookmark-keys = G|Mayús+G
shortcut-bookmark = Poner un marcador; volver a él
shortcut-read-keys = R|C|B
shortcut-read = Oír la fila, la columna o la caja con el lector de pantalla
shortcut-pause-keys = P
shortcut-pause = Pausar
shortcut-close-keys = Esc
shortcut-close = Cerrar o soltar la selección
shortcut-drag-keys = Arrastrar|Mayús+clic
shortcut-drag = Elegir varias casillas
shortcut-double-keys = Doble toque
shortcut-double = Poner el último candidato de una casilla
shortcut-hold-keys = Mantener una tecla
shortcut-hold = Poner una nota

## What a screen reader hears after an action

said-sentence = { $words }.
said-entered = Puesto.
said-marked-up = Marcas cambiadas.
said-erased = Borrado.
said-hint-applied = Pista aplicada.
said-went-back = Has vuelto atrás.
said-undone = Deshecho.
said-redone = Rehecho.
said-unchanged = Sin cambios.
said-resumed = La partida sigue.
said-bookmark = Marcador puesto.
said-other-tab = Otra pestaña cambió el tablero.
said-cells = { $count ->
    [0] No hay ninguna casilla elegida
    [one] Una casilla
   *[other] { $count } casillas
  }
said-selected = { $count ->
    [0] Ninguna casilla elegida.
    [one] Una casilla elegida.
   *[other] { $count } casillas elegidas.
  }
said-picking-on = Modo Elegir activado. Cada casilla que elijas entra o sale de la selección.
said-picking-off = Modo Elegir desactivado.
said-pen-digit = Escribiendo números.
said-pen-note = Escribiendo notas.
said-pen-corner = Escribiendo marcas de esquina.
said-pen-colour = Coloreando.
said-holding = Cada casilla que elijas recibe la tecla { $digit }.
said-holding-eraser = Cada casilla que elijas se borra.
said-blank = vacía
said-row = Fila { $number }: { $digits }.
said-column = Columna { $number }: { $digits }.
said-box = Caja { $number }: { $digits }.
said-missing = { $digits ->
    [0] No falta nada.
    [one] Falta: { $digits }.
   *[other] Faltan: { $digits }.
  }
said-cell = fila { $row } columna { $column }
said-candidate = el { $digit } en { $place }
said-marked = Marcado: { $places }.
said-place = Pon { $places }.
said-remove = Quita { $places }.

## The end of a game

won = ¡Resuelto!
won-after-solution = tras ver la solución
won-mistakes = { $count ->
    [one] Error
   *[other] Errores
  }
won-hints = { $count ->
    [one] Pista
   *[other] Pistas
  }
won-another = Jugar otro
won-choose = Cambiar nivel
shown = La solución
shown-about = No cuenta como victoria. Con Deshacer vuelves a donde estabas.

## Notices

notice-damaged = No se pudo leer una partida guardada. Se ha dejado como estaba.
notice-newer = Una partida se guardó con una versión más reciente de Nonet y se ha dejado como estaba. Recarga para obtener esa versión.
notice-engine-dead = No se cargaron las pistas ni las partidas nuevas. Revisa tu conexión y vuelve a intentarlo.
notice-no-puzzle = No se encontró ningún sudoku de ese nivel. Vuelve a intentarlo.
link-length = { $found ->
    [one] El sudoku no es válido: tiene { $found } carácter en vez de { $expected }.
   *[other] El sudoku no es válido: tiene { $found } caracteres en vez de { $expected }.
  }
link-symbol = El sudoku no es válido: su carácter { $place } es «{ $symbol }», no un número ni un punto.
link-full = El sudoku no tiene casillas vacías, así que no hay nada que jugar.
link-clash = El sudoku no tiene solución: repite un número en una fila, columna o caja.
link-unsolvable = El sudoku no tiene solución. Puede que algún número esté mal copiado.
link-ambiguous = El sudoku tiene más de una solución. Puede que le falte algún número.
notice-attribute = «{ $value }» no es un valor de { $attribute }. Usa { $choices }.
link-progress = Los números o las notas del enlace están dañados o incompletos.
link-newer = El enlace es de una versión más reciente de Nonet. Recarga para obtenerla.

## Around a hint

hint-look = Dónde mirar
hint-more = Más
hint-why = ¿Por qué?
hint-stage = { $stage } de 3
hint-searching = Buscando un paso
hint-trying = Probando: { $technique }
hint-cancel = Cancelar
hint-step-through = Paso a paso
hint-previous = Deducción anterior
hint-next = Deducción siguiente
hint-inference = Paso { $number } de { $count }
hint-close = Cerrar la pista
hint-place-action = { $count ->
    [one] Poner el { $digit }
   *[other] Ponerlos
  }
hint-remove-action = { $count ->
    [one] Quitar el { $digit }
   *[other] Quitarlos
  }
hint-wrong = { $count ->
    [one] Número incorrecto
   *[other] Números incorrectos
  }
hint-wrong-why = { $count ->
    [one] El <remove>{ $digit } rodeado</remove> es incorrecto: con él ahí no se puede terminar el sudoku. Bórralo antes de seguir.
   *[other] Los <remove>{ $count } números rodeados</remove> son incorrectos: cualquiera de ellos impide terminar el sudoku. Bórralos antes de seguir.
  }
hint-wrong-action = { $count ->
    [one] Borrar el { $digit }
   *[other] Borrarlos
  }
hint-struck = Falta una nota
hint-struck-why = Quitaste el <cause>{ $digit }</cause> de las notas de la <area>casilla sombreada</area>, pero nada lo descarta ahí.
hint-struck-action = Reponer el { $digit }

## Hints: places and names

# These phrases stand inside sentences, never at the start. All are feminine, so “de” and “a” never contract.
cell-in-words = fila { $row }, columna { $column }
cell-in-short = f{ $row }c{ $column }
cell-in-list = (fila { $row }, columna { $column })
candidate-in-cell = { $digit } en { $cell }
house-row = la fila { $number }
house-column = la columna { $number }
house-box-top-left = la caja superior izquierda
house-box-top = la caja superior central
house-box-top-right = la caja superior derecha
house-box-left = la caja central izquierda
house-box-centre = la caja del centro
house-box-right = la caja central derecha
house-box-bottom-left = la caja inferior izquierda
house-box-bottom = la caja inferior central
house-box-bottom-right = la caja inferior derecha
house-region = la región { $number }
house-falling-diagonal = la diagonal descendente
house-rising-diagonal = la diagonal ascendente
house-extra = la región extra { $number }
houses-rows = las filas { $numbers }
houses-columns = las columnas { $numbers }
houses-number = { $number }

technique-full-house = Última casilla
technique-hidden-single-box = Único oculto
technique-hidden-single-line = Único oculto
technique-naked-single = Único desnudo
technique-pointing = Apuntadores
technique-claiming = Reducción caja-línea
technique-locked-pair = Par bloqueado
technique-naked-pair = Par desnudo
technique-hidden-pair = Par oculto
technique-locked-triple = Trío bloqueado
technique-naked-triple = Trío desnudo
technique-hidden-triple = Trío oculto
technique-naked-quad = Cuarteto desnudo
technique-hidden-quad = Cuarteto oculto
technique-x-wing = X-Wing
technique-swordfish = Pez espada
technique-jellyfish = Medusa
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos hilos
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Rectángulo vacío
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-direct-pointing = Apuntadores directos
technique-direct-claiming = Caja-línea directa
technique-direct-hidden-pair = Par oculto directo
technique-direct-hidden-triple = Trío oculto directo
technique-unique-rectangle-1 = Rectángulo único 1
technique-bug-plus-1 = BUG+1
technique-finned-x-wing = X-Wing con aleta
technique-sashimi-x-wing = X-Wing sashimi
technique-w-wing = W-Wing
technique-unique-rectangle-2 = Rectángulo único 2
technique-unique-rectangle-4 = Rectángulo único 4
technique-hidden-rectangle = Rectángulo oculto
technique-unique-rectangle-3 = Rectángulo único 3
technique-unique-rectangle-5 = Rectángulo único 5
technique-unique-rectangle-6 = Rectángulo único 6
technique-avoidable-rectangle-1 = Rectángulo evitable 1
technique-avoidable-rectangle-2 = Rectángulo evitable 2
technique-colour-trap = Trampa de color
technique-colour-wrap = Choque de color
technique-finned-swordfish = Pez espada con aleta
technique-sashimi-swordfish = Pez espada sashimi
technique-wxyz-wing = WXYZ-Wing
technique-unique-loop = Bucle único
technique-finned-jellyfish = Medusa con aleta
technique-sashimi-jellyfish = Medusa sashimi
technique-multi-colours-1 = Multicolor 1
technique-multi-colours-2 = Multicolor 2
technique-medusa = Coloreado 3D Medusa
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-remote-pair = Par remoto
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-sue-de-coq = Sue de Coq
technique-continuous-loop = Bucle continuo
technique-aic = Cadena alternante
technique-discontinuous-loop = Bucle discontinuo
technique-als-xz = ALS-XZ
technique-grouped-continuous-loop = Bucle agrupado
technique-grouped-aic = Cadena agrupada
technique-grouped-discontinuous-loop = Bucle discontinuo agrupado
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadena ALS
technique-death-blossom = Flor de la muerte
technique-digit-forcing-chain = Cadena forzada por número
technique-nishio = Nishio
technique-cell-forcing-chain = Cadena forzada por casilla
technique-house-forcing-chain = Cadena forzada por zona
technique-dynamic-net = Red forzada
technique-dynamic-net-plus = Red forzada con patrones
technique-nested-net = Red forzada anidada
technique-case-analysis = Análisis de casos
technique-dual-two-string-kite = Cometa doble
technique-dual-empty-rectangle = Rectángulo vacío doble
technique-franken-swordfish = Pez espada Franken
technique-franken-jellyfish = Medusa Franken
technique-finned-franken-x-wing = X-Wing Franken con aleta
technique-finned-franken-swordfish = Pez espada Franken con aleta
technique-finned-franken-jellyfish = Medusa Franken con aleta
technique-finned-mutant-x-wing = X-Wing mutante con aleta
technique-finned-mutant-jellyfish = Medusa mutante con aleta
technique-finned-mutant-squirmbag = Squirmbag mutante con aleta
technique-finned-mutant-whale = Ballena mutante con aleta
technique-template-set = Colocación por plantillas
technique-template-delete = Descarte por plantillas
technique-three-strong-links = Tres enlaces fuertes
technique-four-strong-links = Cuatro enlaces fuertes
technique-bug = BUG
technique-aligned-pair-exclusion = Exclusión de par alineado

## Hints: sentences that several techniques share

hint-look-house = Fíjate en <area>{ $house }</area>.
hint-look-digit = Fíjate en las <area>casillas donde aún puede ir el { $digit }</area>.
hint-one-of-outlined = { $removed ->
    [one] Así, una <cause>casilla enmarcada</cause> es { $digit } y descarta el <remove>{ $digit } tachado</remove>.
   *[other] Así, una <cause>casilla enmarcada</cause> es { $digit } y descarta los <remove>{ $digit } tachados</remove>.
  }

## Hints: singles

hint-full-house = Ahí solo queda una casilla vacía. ¿Qué número falta?
hint-full-house-why = En <area>{ $house }</area> ya están todos los números menos el { $digit }, así que el
  <place>{ $digit }</place> va en su última casilla vacía: { $cell }.

hint-hidden-single = Busca el único sitio para el { $digit } en <area>{ $house }</area>.
hint-hidden-single-missing = Aún falta el { $digit } en <area>{ $house }</area>.
hint-hidden-single-last = Solo le queda una casilla vacía, así que el <place>{ $digit }</place> va ahí: { $cell }.
hint-hidden-single-seen = { $circled ->
    [one] El <cause>{ $digit } rodeado</cause> descarta todas sus casillas vacías menos una, así que el
      <place>{ $digit }</place> va ahí: { $cell }.
   *[other] Los <cause>{ $digit } rodeados</cause> descartan todas sus casillas vacías menos una, así que el
      <place>{ $digit }</place> va ahí: { $cell }.
  }
hint-hidden-single-earlier = Los pasos anteriores descartaron todas sus casillas vacías menos una, así que el
  <place>{ $digit }</place> va ahí: { $cell }.
hint-hidden-single-seen-and-earlier = { $circled ->
    [one] El <cause>{ $digit } rodeado</cause> y los pasos anteriores descartan todas sus casillas vacías menos una,
      así que el <place>{ $digit }</place> va ahí: { $cell }.
   *[other] Los <cause>{ $digit } rodeados</cause> y los pasos anteriores descartan todas sus casillas vacías menos
      una, así que el <place>{ $digit }</place> va ahí: { $cell }.
  }

hint-naked-single = En la <partner>casilla enmarcada</partner> solo cabe un número. ¿Cuál?
hint-naked-single-seen = { $seen ->
    [one] El <cause>número rodeado</cause> descarta el { $seen } en la <partner>casilla enmarcada</partner>.
   *[other] Los <cause>números rodeados</cause> descartan { $seen } en la <partner>casilla enmarcada</partner>.
  }
hint-naked-single-earlier = { $earlier ->
    [one] Los pasos anteriores descartaron ahí el { $earlier }.
   *[other] Los pasos anteriores descartaron ahí { $earlier }.
  }
hint-naked-single-left = Solo queda el <place>{ $digit }</place> para la { $cell }.

## Hints: pointing and claiming

hint-confined = Mira cómo se alinean los sitios del { $digit } en <area>{ $base }</area>.
hint-confined-places = En <area>{ $base }</area>, el { $digit } solo cabe en las <cause>casillas marcadas</cause>,
  y todas están en <partner>{ $cover }</partner>.
hint-confined-why = Una de ellas será el { $digit }, así que <remove>ninguna otra casilla</remove> de
  <partner>{ $cover }</partner> puede serlo.

## Hints: pairs, triples and quads

hint-naked-subset = { $size ->
    [2] Busca ahí dos casillas que solo admitan los mismos dos números.
    [3] Busca ahí tres casillas que solo admitan tres números en total.
   *[other] Busca ahí cuatro casillas que solo admitan cuatro números en total.
  }
hint-naked-subset-cells = { $size ->
    [2] Las <cause>dos casillas enmarcadas</cause> solo pueden ser { $options }, así que se reparten ambos números.
    [3] Las <cause>tres casillas enmarcadas</cause> solo pueden ser { $options }, así que se reparten los tres números.
   *[other] Las <cause>cuatro casillas enmarcadas</cause> solo pueden ser { $options }, así que se reparten los cuatro
      números.
  }
hint-naked-subset-why = { $removed ->
    [one] Eso <remove>descarta el { $removed }</remove> en el resto de <area>{ $houses }</area>.
   *[other] Eso <remove>descarta { $removed }</remove> en el resto de <area>{ $houses }</area>.
  }

hint-hidden-subset = { $size ->
    [2] Busca ahí dos números que solo quepan en las mismas dos casillas.
    [3] Busca ahí tres números que solo quepan en las mismas tres casillas.
   *[other] Busca ahí cuatro números limitados a las mismas cuatro casillas.
  }
hint-hidden-subset-places = { $size ->
    [2] En <area>{ $house }</area>, los números { $digits } solo caben en las <cause>dos casillas enmarcadas</cause>.
    [3] En <area>{ $house }</area>, los números { $digits } solo caben en las <cause>tres casillas enmarcadas</cause>.
   *[other] En <area>{ $house }</area>, los números { $digits } solo caben en las
      <cause>cuatro casillas enmarcadas</cause>.
  }
hint-hidden-subset-why = { $removed ->
    [one] Cada uno necesita la suya, lo que <remove>descarta el { $removed }</remove> en esas casillas.
   *[other] Cada uno necesita la suya, lo que <remove>descarta { $removed }</remove> en esas casillas.
  }

## Hints: patterns that lead straight to a single

hint-direct-confined = En <area>{ $base }</area>, el { $digit } solo cabe en las <partner>casillas enmarcadas</partner>,
  todas en { $cover }.
hint-direct-confined-single = Eso lo excluye del resto de { $cover } y deja al <place>{ $digit }</place> un solo sitio en
  <area>{ $house }</area>: { $cell }.
hint-direct-subset = En <area>{ $house }</area>, los números { $digits } solo caben en las
  <partner>casillas enmarcadas</partner>.
hint-direct-subset-single = Como las ocupan, al <place>{ $digit }</place> le queda un solo sitio: { $cell }.
hint-direct-seen = Los <cause>números rodeados</cause> descartan las demás.
hint-direct-earlier = Las demás están llenas, o las descartan números ya puestos o pasos anteriores.

## Hints: a step written out with no picture

transcript-name = { $name }.
transcript-place = Pon { $items }.
transcript-remove = Quita { $items }.
transcript-circled = Rodeados: { $items }.
transcript-outlined = Enmarcadas: { $items }.
transcript-marked = Marcados: { $items }.

## Hints: fish

hint-fish = Compara los sitios del { $digit } en <area>{ $base }</area>.
hint-fish-places = En <area>{ $base }</area>, el { $digit } solo cabe en las <cause>casillas marcadas</cause>,
  todas en <partner>{ $cover }</partner>.
hint-fish-why = { $size ->
    [2] Cada línea sombreada necesita un { $digit }, así que en las dos enmarcadas no cabe
      <remove>ningún otro { $digit }</remove>.
    [3] Cada línea sombreada necesita un { $digit }, así que en las tres enmarcadas no cabe
      <remove>ningún otro { $digit }</remove>.
   *[other] Cada línea sombreada necesita un { $digit }, así que en las cuatro enmarcadas no cabe
      <remove>ningún otro { $digit }</remove>.
  }

## Hints: two links on one digit

hint-two-links = Cada <area>zona sombreada</area> tiene dos sitios para el { $digit }. ¿Cómo se enlazan?
hint-two-links-places = En <area>{ $first }</area> y en <area>{ $second }</area>, el { $digit } va en un extremo de
  la línea continua.
hint-two-links-grouped = En la <area>caja sombreada</area>, el { $digit } se limita a una fila y una columna.
hint-two-links-grouped-places = En <area>{ $first }</area> y en <area>{ $second }</area>, el { $digit } va en alguna
  casilla de un extremo de la línea continua.
hint-two-links-why = No puede ir en ambos extremos de la <partner>discontinua</partner>.

## Hints: wings

hint-wing = Prueba cada número de la <area>casilla sombreada</area>. ¿Qué fuerza alrededor?
hint-wing-pivot = La <area>casilla sombreada</area> es { $options }.
hint-wing-branch = Si es <partner>{ $shared }</partner>, solo queda el { $digit } en la { $cell }.

## Hints: finned, Franken and mutant fish

hint-fish-mixed = Compara los sitios del { $digit } en las <area>zonas sombreadas</area>.
hint-fish-finned-places = { $fins ->
    [one] En <area>{ $base }</area>, el { $digit } solo cabe en <partner>{ $cover }</partner> o en la
      <extra>aleta, { $fins }</extra>.
   *[other] En <area>{ $base }</area>, el { $digit } solo cabe en <partner>{ $cover }</partner> o en las
      <extra>aletas</extra>.
  }
hint-fish-finned-why = O una aleta es { $digit }, o las zonas sombreadas dan su { $digit } a cada enmarcada. Ambos casos
  descartan <remove>lo tachado</remove>.
hint-fish-mixed-places = En las <area>zonas sombreadas</area>, todos los <cause>sitios del { $digit }</cause> caen
  en otras tantas <partner>zonas enmarcadas</partner>.
hint-fish-mixed-why = Cada sombreada necesita un { $digit }, lo que agota las enmarcadas y descarta
  <remove>lo tachado</remove>.
hint-fish-mixed-finned-places = { $fins ->
    [one] En las <area>zonas sombreadas</area>, el { $digit } solo cabe en otras tantas
      <partner>zonas enmarcadas</partner> o en la <extra>aleta, { $fins }</extra>.
   *[other] En las <area>zonas sombreadas</area>, el { $digit } solo cabe en otras tantas
      <partner>zonas enmarcadas</partner> o en las <extra>aletas</extra>.
  }
hint-fish-siamese = Las <area>zonas sombreadas</area> forman dos peces del { $digit }, cada uno con sus
  <extra>aletas</extra>. Comparten todas las <partner>zonas enmarcadas</partner> menos una, y cada uno descarta parte
  de los <remove>{ $digit } tachados</remove>.
hint-fish-base = El { $digit } debe ir una vez en cada una de estas zonas: <area>{ $base }</area>. Ahí solo cabe en las
  <cause>casillas marcadas</cause>.
hint-fish-cover = Todos esos sitios están en <partner>{ $cover }</partner>.
hint-fish-cover-but-fins = Salvo las <extra>aletas</extra>, esos sitios están en <partner>{ $cover }</partner>.
hint-fish-endo-fin = Un sitio común a dos sombreadas es aleta.
hint-fish-count = Así, las <area>zonas sombreadas</area> dan su { $digit } a cada <partner>zona enmarcada</partner>.
hint-fish-no-fin = { $fins ->
    [one] Si la <extra>aleta</extra> no es { $digit }, las <area>zonas sombreadas</area> dan su { $digit } a cada
      <partner>zona enmarcada</partner>.
   *[other] Si ninguna <extra>aleta</extra> es { $digit }, las <area>zonas sombreadas</area> dan su { $digit } a cada
      <partner>zona enmarcada</partner>.
  }
hint-fish-cannibal = Un { $digit } común a dos enmarcadas ocuparía ambas, y faltarían para el resto.
hint-fish-ruled-out = { $removed ->
    [one] No queda sitio para el <remove>{ $digit } tachado</remove>.
   *[other] No queda sitio para los <remove>{ $digit } tachados</remove>.
  }
hint-fish-fin = { $fins ->
    [one] Si la <extra>aleta, { $fins },</extra> es { $digit }, no puede serlo ninguna casilla a la que apunten sus
      flechas.
   *[other] Si una de las <extra>aletas, { $fins },</extra> es { $digit }, no puede serlo ninguna casilla a la que
      apunten las flechas.
  }
hint-fish-either-way = { $removed ->
    [one] En ambos casos, el <remove>{ $digit } tachado</remove> es imposible.
   *[other] En ambos casos, los <remove>{ $digit } tachados</remove> son imposibles.
  }

## Hints: dual kites and empty rectangles

hint-dual-kite = Dos cometas parten de las mismas <partner>dos casillas</partner> de una caja.
hint-dual-rectangle = Dos rectángulos vacíos comparten la <area>caja sombreada</area>.
hint-dual-why = { $digits ->
    [one] Cada figura pone el { $digits } en uno de sus <cause>extremos enmarcados</cause>, y así descarta un
      <remove>{ $digits } tachado</remove>.
   *[other] Sus números son { $digits }. Cada figura pone el suyo en uno de sus <cause>extremos enmarcados</cause>, y
      así descarta un <remove>candidato tachado</remove>.
  }

## Hints: templates

hint-template = ¿Cómo pueden repartirse los { $digit } que faltan por las <area>casillas sombreadas</area>?
hint-template-ways = Busca cada reparto válido de los { $digit } que faltan entre las <area>casillas sombreadas</area>.
hint-template-taken = { $taken ->
    [one] Omite la <partner>enmarcada</partner>: la necesita otro número.
   *[other] Omite las <partner>enmarcadas</partner>: las necesitan otros números.
  }
hint-template-claim = Todo reparto usa <cause>{ $cells }</cause>; ahí no cabe otro número.
hint-template-set = { $placed ->
    [one] Todo reparto usa la misma casilla, así que <place>ahí va el { $digit }</place>.
   *[other] Todo reparto usa las mismas { $placed } casillas, así que <place>ahí va el { $digit }</place>.
  }
hint-template-delete = { $removed ->
    [one] Ningún reparto usa el <remove>{ $digit } tachado</remove>.
   *[other] Ningún reparto usa los <remove>{ $digit } tachados</remove>.
  }

## Hints: almost locked sets

hint-sets-look = { $size ->
    [1] Fíjate en los candidatos de la <area>casilla sombreada</area>.
   *[other] Fíjate en los candidatos de las <area>casillas sombreadas</area>.
  }
hint-sets = A cada conjunto enmarcado le sobra un número. ¿Cuáles los enlazan?
hint-sets-almost-locked = Cada conjunto enmarcado tiene un número más que casillas: solo puede perder uno.
hint-sets-linked = { $sets ->
    [2] No pueden llevar ambos el { $link } (línea discontinua).
   *[other] Si los une una discontinua, no llevan ambos su número.
  }
hint-sets-ends-clash = { $removed ->
    [one] Así, un <area>conjunto sombreado</area> lleva { $digits }, lo que descarta el <remove>candidato tachado</remove>.
   *[other] Así, un <area>conjunto sombreado</area> lleva { $digits }, lo que descarta los <remove>candidatos tachados</remove>.
  }
hint-sets-start = { $size ->
    [1] La <area>casilla sombreada</area>, { $cells }, es { $options }. Si <partner>no es { $link }</partner>, es
      <cause>{ $kept }</cause>.
   *[other] Las <area>casillas sombreadas</area> solo pueden ser { $options }: sobra un número. Si
      <partner>no llevan el { $link }</partner>, llevan todos los demás, entre ellos <cause>{ $kept }</cause>.
  }
hint-sets-suppose = Supón ahora que el primer conjunto <cause>sí lleva el { $link }</cause>.
hint-sets-loses = { $size ->
    [1] Entonces la <area>casilla sombreada</area>, { $cells }, <partner>no puede ser { $lost }</partner>, así que es
      <cause>{ $kept }</cause>.
   *[other] Entonces las <area>casillas sombreadas</area> <partner>no pueden llevar el { $lost }</partner>. Solo quedan
      { $rest }, uno por casilla, así que llevan <cause>{ $kept }</cause>.
  }
hint-sets-in-an-end = En ambos casos, uno de los dos <area>conjuntos sombreados</area> lleva <cause>{ $digits }</cause>.
hint-sets-sees-both = { $removed ->
    [one] El <remove>candidato tachado</remove> ve todos los sitios de su número en los dos, así que se descarta.
   *[other] Cada <remove>candidato tachado</remove> ve todos los sitios de su número en los dos, así que se descarta.
  }

hint-sets-doubly-linked = Ni el { $first } ni el { $second } pueden ir en ambos, así que cada uno lleva uno de los dos
  y todos sus demás números. Eso descarta <remove>lo tachado</remove>.
hint-sets-needs-a-link = { $size ->
    [1] La <area>casilla sombreada</area>, { $cells }, tiene que ser <cause>{ $links }</cause>.
   *[other] Las <area>casillas sombreadas</area> solo pueden ser { $options }. Como solo sobra un número, tienen que
      llevar <cause>{ $links }</cause>.
  }
hint-sets-one-link-each = Cada { $first } de un conjunto ve todos los { $first } del otro, y lo mismo pasa con el
  { $second }. Así que uno lleva el { $first } y no el { $second }, y el otro, el { $second } y no el { $first }.
hint-sets-all-locked = Sin el número que le sobraba, cada conjunto lleva todos los demás. Da igual cuál tenga el
  { $first } y cuál el { $second }: <remove>lo tachado</remove> chocaría con ellos.

hint-blossom = Prueba cada número de la <area>sombreada</area>. ¿Qué pierde cada conjunto?
hint-blossom-why = Valga { $options }, <area>{ $stem }</area> le quita ese número a un conjunto, que entonces lleva
  { $digits }. Eso descarta <remove>lo tachado</remove>.
hint-blossom-suppose = Supón que { $stem } <cause>es { $digit }</cause>.
hint-blossom-some-set = Valga lo que valga <area>{ $stem }</area>, algún conjunto enmarcado lleva <cause>{ $digits }</cause>.
hint-blossom-sees-all = { $removed ->
    [one] El <remove>candidato tachado</remove> ve todos los sitios de su número en esos conjuntos, así que se descarta.
   *[other] Cada <remove>candidato tachado</remove> ve todos los sitios de su número en esos conjuntos, así que se
      descarta.
  }

## Hints: Sue de Coq

hint-sue-de-coq = Cuenta las casillas enmarcadas y los números que podrían llenarlas.
hint-sue-de-coq-why = Las { $size } casillas enmarcadas tienen los números justos:
  <cause>{ $first-count } en { $first }</cause> y <partner>{ $second-count } en { $second }</partner>. Todos hacen falta
  ahí, lo que descarta <remove>lo tachado</remove>.
hint-sue-de-coq-house = Los candidatos marcados, { $digits }, están todos en <area>{ $house }</area>. Ahí cada número va
  una sola vez, así que llenan como mucho { $count } de las casillas enmarcadas.
hint-sue-de-coq-all-used = Hay { $size } casillas enmarcadas, así que cada número marcado se usa y
  <remove>no puede ir en otro sitio</remove> de su zona.
hint-sue-de-coq-free = { $digits ->
    [one] El { $digits } va <extra>en el cruce de las zonas</extra>, y se descarta en el resto de ambas.
   *[other] Los números { $digits } van <extra>en el cruce de las zonas</extra>, y se descartan en el resto de ambas.
  }

## Hints: aligned pair exclusion

hint-aligned-pair = ¿Qué pares de números admiten a la vez las <area>casillas sombreadas</area>?
hint-aligned-pair-why = { $removed ->
    [one] Las <area>casillas sombreadas</area> no pueden llevar los dos números de una <cause>enmarcada</cause>, pues
      ambas la ven. Así, el <remove>candidato tachado</remove> se queda sin pareja en la otra sombreada.
   *[other] Las <area>casillas sombreadas</area> no pueden llevar los dos números de una <cause>enmarcada</cause>, pues
      ambas la ven. Así, cada <remove>candidato tachado</remove> se queda sin pareja en la otra sombreada.
  }
hint-aligned-pair-suppose = Si { $cell } fuera <remove>{ $digit }</remove>, las casillas enmarcadas que lo pierden
  llevarían su <cause>otro número</cause>. Entonces { $other } <partner>no podría ser { $options }</partner>, y no
  tiene más candidatos.

## Hints: forcing chains and nets

hint-net-look = Fíjate en la <area>casilla sombreada</area>.
hint-net-try-is = Supón que <area>{ $cell }</area> es { $digit }. ¿Qué falla?
hint-net-try-is-not = Supón que <area>{ $cell }</area> no es { $digit }. ¿Qué falla?
hint-net-try-digit-is = Supón que <area>{ $cell }</area> es { $digit }. ¿Dónde pueden ir los demás { $digit }?
hint-net-try-digit-is-not = Supón que <area>{ $cell }</area> no es { $digit }. ¿Dónde pueden ir los { $digit }?
hint-net-try-cases-is = Hay que analizar casos. Supón primero que <area>{ $cell }</area> es { $digit }.
hint-net-try-cases-is-not = Hay que analizar casos. Supón primero que <area>{ $cell }</area> no es { $digit }.
hint-net-try-both = Prueba <area>{ $cell }</area> con el { $digit } y sin él. ¿Qué se cumple en ambos casos?
hint-net-try-cell = Prueba cada número de <area>{ $cell }</area>. ¿Qué se cumple siempre?
hint-net-try-house = Prueba cada sitio del { $digit } en la <area>zona sombreada</area>. ¿Qué pasa siempre?

hint-net-last-resort = Esto es un análisis de casos, el último recurso.
hint-net-suppose-is = Supón que la <extra>casilla enmarcada</extra>, { $cell }, es { $digit }.
hint-net-suppose-is-not = Supón que la <extra>casilla enmarcada</extra>, { $cell }, no es { $digit }.
hint-net-empties-cell = { $count ->
    [one] Tras una deducción, <area>{ $cell }</area> se queda sin candidatos.
   *[other] Tras { $count } deducciones, <area>{ $cell }</area> se queda sin candidatos.
  }
hint-net-empties-house = { $count ->
    [one] Tras una deducción, el { $digit } no cabe en <area>{ $house }</area>.
   *[other] Tras { $count } deducciones, el { $digit } no cabe en <area>{ $house }</area>.
  }
hint-net-nested = { $count ->
    [one] Por el camino se refuta otra suposición.
   *[other] Por el camino se refutan otras { $count } suposiciones.
  }
hint-net-so-is = Es imposible, así que <place>{ $cell } es { $digit }</place>.
hint-net-so-is-not = Es imposible, así que <remove>{ $cell } no es { $digit }</remove>.

hint-net-options-both = O <area>{ $cell }</area> es { $digit }, o no lo es.
hint-net-options-cell = La <area>casilla sombreada</area>, { $cell }, lleva uno de sus { $count } candidatos.
hint-net-options-house = El { $digit } va en uno de sus { $count } sitios de <area>{ $house }</area>.
hint-net-all-place = Todos los casos llevan a lo mismo: <place>{ $cell } es { $digit }</place>.
hint-net-all-remove = Todos los casos llevan a lo mismo: <remove>{ $cell } no es { $digit }</remove>.
hint-net-candidate = un { $digit } en { $cell }
hint-net-all-clash = { $count ->
    [one] Cada caso da <cause>{ $ends }</cause>. El <remove>candidato tachado</remove> choca con todos.
   *[other] Cada caso da <cause>{ $ends }</cause>. Los <remove>candidatos tachados</remove> chocan con todos.
  }

hint-net-case-is = Caso { $number } de { $count }: supón que <cause>{ $cell } es { $digit }</cause>.
hint-net-case-is-not = Caso { $number } de { $count }: supón que <partner>{ $cell } no es { $digit }</partner>.
hint-net-suppose-too-is = Con todo lo anterior, supón además que <cause>{ $cell } es { $digit }</cause>.
hint-net-suppose-too-is-not = Con todo lo anterior, supón además que <partner>{ $cell } no es { $digit }</partner>.
hint-net-clash = Como { $cause } es { $digit }, <partner>{ $cell } no es { $digit }</partner>.
hint-net-clash-cell = Como { $cell } es { $other }, <partner>no es { $digit }</partner>.
hint-net-last-digit = A la <area>casilla sombreada</area> no le queda otro candidato, así que
  <cause>{ $cell } es { $digit }</cause>.
hint-net-last-place = Al { $digit } no le queda otro sitio en <area>{ $house }</area>, así que
  <cause>{ $cell } es { $digit }</cause>.
hint-net-confined = Los sitios que le quedan al { $digit } en <area>{ $base }</area> están todos en { $cover }, así que
  <partner>{ $cell } no es { $digit }</partner>.
hint-net-naked-pair = En <area>{ $base }</area> solo quedan { $digits }. Ese par desnudo se lleva ambos números de
  { $cover }, así que <partner>{ $cell } no es { $digit }</partner>.
hint-net-hidden-pair = En <area>{ $base }</area>, los números { $digits } ya solo caben en { $cover }. Ese par oculto
  llena ambas casillas, así que <partner>{ $cell } no es { $digit }</partner>.
hint-net-x-wing = Los sitios que le quedan al { $digit } en <area>{ $base }</area> están todos en { $cover }. Es un
  X-Wing, así que <partner>{ $cell } no es { $digit }</partner>.
hint-net-emptied-cell = Ahora <area>{ $cell }</area> se queda sin candidatos, lo cual es imposible.
hint-net-emptied-house = Ahora el { $digit } se queda sin sitio en <area>{ $house }</area>, lo cual es imposible.
hint-net-end-is = Así que la primera suposición es falsa: <place>{ $cell } es { $digit }</place>.
hint-net-end-is-not = Así que la primera suposición es falsa: <remove>{ $cell } no es { $digit }</remove>.
hint-net-back-is = Así que la última suposición falla. Volvemos a justo antes de hacerla, y ahora
  <cause>{ $cell } es { $digit }</cause>.
hint-net-back-is-not = Así que la última suposición falla. Volvemos a justo antes de hacerla, y ahora
  <partner>{ $cell } no es { $digit }</partner>.

## Hints: chains

hint-chain-look = Mira cómo se enlazan los candidatos de las <area>casillas sombreadas</area>.
hint-chain-try = Si la <cause>casilla enmarcada</cause> es { $digit }, ¿qué pasa en las <area>sombreadas</area>?
hint-chain-try-without = { $count ->
    [one] Si la <cause>casilla enmarcada</cause> no es { $digit }, ¿qué pasa en las <area>sombreadas</area>?
   *[other] Si ninguna <cause>casilla enmarcada</cause> es { $digit }, ¿qué pasa en las <area>sombreadas</area>?
  }

hint-chain-open = Si <partner>no hay un { $digit } en { $first }</partner>, las flechas fuerzan
  <cause>un { $last_digit } en { $last }</cause>.
hint-chain-open-end = Por tanto, o hay un { $digit } en <partner>{ $first }</partner> o hay un { $last_digit } en
  <cause>{ $last }</cause>.
hint-chain-clash = { $removed ->
    [one] Uno de los dos extremos enmarcados es cierto, y el <remove>candidato tachado</remove> choca con ambos.
   *[other] Uno de los dos extremos enmarcados es cierto, y cada <remove>candidato tachado</remove> choca con ambos.
  }
hint-chain-unlike = El extremo cierto llena su casilla y descarta su número en la otra.
hint-chain-ring = Las flechas forman un bucle: o son ciertos todos los candidatos
  <cause>donde acaban las flechas continuas</cause>, o lo son aquellos <partner>donde empiezan</partner>.
hint-chain-ring-end = Eso cierra el bucle. Si en cambio hay un { $digit } en { $first }, el bucle va al revés: lo
  <cause>cierto</cause> y lo <partner>falso</partner> se intercambian.
hint-chain-ring-links = Vaya como vaya el bucle, cada flecha discontinua tiene un extremo cierto.
hint-chain-ring-sets = Cada <extra>conjunto sombreado</extra> pierde uno de sus dos números enlazados y conserva los demás.
hint-chain-either-way = { $removed ->
    [one] En ambos casos se descarta el <remove>candidato tachado</remove>.
   *[other] En ambos casos se descartan los <remove>candidatos tachados</remove>.
  }
hint-chain-refutes = Si { $first } fuera { $digit }, las flechas acabarían demostrando que no lo es. Así que el
  <remove>{ $digit } tachado</remove> es falso.
hint-chain-refutes-end = Pero supusimos que { $first } es { $digit }. Es una contradicción, así que el
  <remove>{ $digit } tachado</remove> es falso.
hint-chain-proves = Si { $first } no fuera { $digit }, las flechas acabarían demostrando que sí lo es. Así que el
  <place>{ $digit }</place> va ahí.
hint-chain-proves-end = Pero supusimos que { $first } no es { $digit }. Es una contradicción, así que el
  <place>{ $digit }</place> va ahí.

hint-chain-suppose = Supón que <cause>{ $first } es { $digit }</cause>.
hint-chain-suppose-not = Supón que <partner>no hay un { $digit } en { $first }</partner>.
hint-chain-strong-cell = Sin el <partner>{ $known }</partner>, en { $cells } solo queda el <cause>{ $digit }</cause>.
hint-chain-strong-house = Entonces el { $digit } de <area>{ $house }</area> solo puede ir en <cause>{ $cells }</cause>.
hint-chain-strong-set = Sin el <partner>{ $known }</partner>, a un conjunto de <extra>{ $size } casillas sombreadas</extra>
  solo le quedan { $rest }, y los necesita todos. Así que <cause>hay un { $digit } en { $cells }</cause>.
hint-chain-weak-cell = Entonces el <cause>{ $known }</cause> ocupa { $cells }, que ya no puede ser
  <partner>{ $digit }</partner>.
hint-chain-weak-house = Con <cause>un { $digit } en { $source }</cause>, <area>{ $house }</area> ya tiene el suyo, así que
  <partner>no hay otro en { $cells }</partner>.
hint-chain-weak-seen = Con <cause>un { $digit } en { $source }</cause>, <partner>no puede haber otro en { $cells }</partner>.

hint-w-wing = Las dos <cause>casillas enmarcadas</cause> tienen { $pair }. ¿Pueden ambas evitar el { $digit }?
hint-w-wing-bridge = Si las dos <cause>casillas enmarcadas</cause> fueran { $other }, el { $other } se quedaría sin sitio
  en <area>{ $house }</area>.

hint-remote-pair = Las <area>casillas sombreadas</area> tienen { $pair }. Síguelas desde <cause>la enmarcada</cause>.
hint-remote-pair-turns = Por las flechas, cada casilla ve la siguiente, así que alternan { $pair }: las
  <area>sombreadas</area> llevan un número y las <cause>enmarcadas</cause>, el otro.
hint-remote-pair-swapped = Si en cambio { $first } es { $digit }, las <area>casillas sombreadas</area> y las
  <cause>enmarcadas</cause> solo intercambian sus números.
hint-remote-pair-why = Una casilla que vea una de cada tipo no puede ser <remove>ninguno de los dos</remove>.

## Hints: unique rectangles, loops and BUGs

hint-deadly-look = Fíjate en las <area>casillas sombreadas</area> en conjunto.
hint-deadly = ¿Y si las <area>casillas sombreadas</area> solo tuvieran { $digits }?
hint-deadly-danger = Si las <area>casillas sombreadas</area> solo tuvieran { $digits }, podrían permutarse y habría
  dos soluciones.
hint-deadly-danger-placed = Ninguna <area>casilla sombreada</area> es inicial. Si solo tuvieran { $digits }, podrían
  permutarse y habría dos soluciones.
hint-grave-look = Cuenta los candidatos de cada casilla vacía.
hint-grave = Solo <area>lo sombreado</area> tiene más de dos candidatos. ¿Y si tuviera dos?
hint-grave-danger = Sin los <extra>extras marcados</extra>, todo candidato va en pareja en su casilla y zona: habría dos
  soluciones o ninguna.
hint-deadly-one-solution = La solución es única, así que algún <extra>candidato extra</extra> es cierto.

hint-deadly-one-cell = Solo <extra>{ $roof }</extra>, enmarcada, puede evitarlo, así que
  <remove>no puede ser { $removed }</remove>.
hint-deadly-one-candidate = La solución es única, así que { $roof } tiene que ser <place>{ $extras }</place>.
hint-deadly-one-digit = { $count ->
    [one] Así, una <extra>casilla enmarcada</extra> es { $extras } y descarta el <remove>{ $extras } tachado</remove>.
   *[other] Así, una <extra>casilla enmarcada</extra> es { $extras } y descarta los <remove>{ $extras } tachados</remove>.
  }

hint-deadly-naked = Así, una <extra>casilla enmarcada</extra> se reparte <remove>{ $digits }</remove> con <partner>{ $cells }</partner>.
hint-deadly-naked-cells = { $size ->
    [one] Una de las <extra>casillas enmarcadas</extra> tiene que ser { $extras }. En { $house },
      <partner>{ $cells }</partner> también admite solo { $digits }.
   *[other] Una de las <extra>casillas enmarcadas</extra> tiene que ser { $extras }. En { $house },
      <partner>{ $cells }</partner> solo admiten { $digits }.
  }
hint-deadly-naked-why = Son tantas casillas como números, así que se reparten { $digits }. Eso
  <remove>descarta los candidatos tachados</remove> en el resto de { $houses }.

hint-deadly-hidden = Así, de { $digits }, las <extra>enmarcadas</extra> solo admiten uno, y { $house } necesita
  <partner>{ $cells }</partner> para el resto.
hint-deadly-hidden-places = En { $house }, los números { $digits } solo caben en las <extra>casillas enmarcadas</extra> y
  en <partner>{ $cells }</partner>. Una enmarcada tiene que ser { $extras }, así que en ellas solo cabe uno de esos números.
hint-deadly-hidden-why = { $size ->
    [one] El otro va en <partner>{ $cells }</partner>, que <remove>no puede ser { $removed }</remove>.
   *[other] Los demás llenan <partner>{ $cells }</partner>, así que <remove>ninguna puede ser { $removed }</remove>.
  }

hint-deadly-locked = Una <extra>casilla enmarcada</extra> es el { $digit } de { $house }, así que la otra lleva un extra,
  <remove>no { $removed }</remove>.
hint-deadly-locked-places = En { $house }, el { $digit } solo cabe en las <extra>casillas enmarcadas</extra>, { $roof },
  así que una de ellas es { $digit }.
hint-deadly-locked-why = La otra tiene que llevar un <extra>candidato extra</extra>. Sea cual sea el orden, los
  <remove>candidatos tachados</remove> son falsos.

hint-deadly-lines = En { $lines }, el { $digit } solo cabe en las <area>casillas sombreadas</area>.
hint-deadly-diagonal = En { $lines }, el { $digit } solo cabe en ellas, y un <remove>{ $digit }</remove> en cualquier
  <extra>enmarcada</extra> forzaría justo eso.
hint-deadly-diagonal-why = Si una <extra>casilla enmarcada</extra> fuera { $digit }, las dos esquinas vecinas no podrían
  serlo, y la opuesta también sería { $digit }. No quedaría ningún candidato extra, así que
  <remove>ninguna es { $digit }</remove>.
hint-deadly-corner = En { $lines }, el { $digit } solo cabe en ellas, y un <remove>{ $removed }</remove> en la
  <extra>enmarcada</extra> forzaría justo eso.
hint-deadly-corner-why = Si <extra>{ $corner }</extra> fuera { $removed }, las dos esquinas vecinas serían { $digit }, y
  la opuesta, { $removed }. No quedaría ningún candidato extra, así que <remove>no puede ser { $removed }</remove>.

## Hints: colouring

# A colour has no article. A candidate has “el”, so no sentence puts “de” or “a” before one.
colour-cause = <cause>verde</cause>
colour-partner = <partner>violeta</partner>
colour-extra = <extra>naranja</extra>
colour-area = <area>amarillo</area>
colour-candidate = el { $digit } de { $cell }

hint-colours = Desde la <area>sombreada</area>, alterna dos colores por los enlaces fuertes del { $digit }.
hint-multi-colours = Desde cada <area>sombreada</area>, alterna colores por los enlaces fuertes del { $digit }.
hint-medusa-look = Mira la <area>casilla sombreada</area> y los candidatos que dependen de ella.
hint-medusa = Desde la <area>casilla sombreada</area>, alterna dos colores por enlaces fuertes.

hint-colours-premise = Cada línea continua une los dos únicos { $digit } de una fila, columna o caja: son ciertos todos
  los <cause>verdes</cause> o todos los <partner>violetas</partner>.
hint-multi-colours-premise = Cada línea continua tiene el { $digit } en un extremo: es cierto el <cause>verde</cause> o el
  <partner>violeta</partner>, y el <extra>naranja</extra> o el <area>amarillo</area>.
hint-medusa-premise = Cada línea continua tiene un solo extremo cierto: son ciertos todos los candidatos
  <cause>verdes</cause> o todos los <partner>violetas</partner>.

hint-colours-start = Empieza pintando de { $colour } { $first }. Puede ser cierto o falso; todo lo que reciba su color
  correrá la misma suerte.
hint-colours-start-again = Empieza otro grupo, con dos colores nuevos: pinta de { $colour } { $first }.
hint-colours-house = En { $house }, el { $digit } solo cabe en { $from } y { $to }, así que va en una sola de las dos. En
  { $from } es { $colour }: píntalo de { $opposite } en { $to }.
hint-colours-cell = La casilla { $from } solo admite el { $digit } o el { $other }. Su { $digit } es { $colour }, así que
  pinta su { $other } de { $opposite }.

hint-colours-trap = { $count ->
    [one] El <remove>candidato tachado</remove> choca con ambos colores.
   *[other] Cada <remove>candidato tachado</remove> choca con ambos colores.
  }
hint-colours-trap-why = Si el { $colour } es cierto, { $first } descarta <remove>{ $removed }</remove>. Si lo es el
  { $other }, lo descarta { $second }. En ambos casos es falso.
hint-colours-wrap = El { $colour } choca consigo mismo (línea discontinua), así que <remove>todo él es falso</remove>.
hint-colours-wrap-why = Tanto { $first } como { $second } son de color { $colour }, pero no pueden ser ciertos a la vez.
hint-colours-rules-out = Si el { $colour } es cierto, { $first } descarta { $second }.
hint-colours-empty-cell = Si el { $colour } fuera cierto, { $cell } se quedaría sin candidatos.
hint-colours-empty-house = Si el { $colour } fuera cierto, el { $digit } no cabría en { $house }.
hint-colours-false = Así que el { $colour } es el color falso, y <remove>se tachan todos sus candidatos</remove>.

hint-colours-bridge = { $count ->
    [one] La discontinua marca un choque: un color, { $either }, es cierto. El <remove>candidato tachado</remove>
      choca con ambos.
   *[other] La discontinua marca un choque: un color, { $either }, es cierto. Cada <remove>candidato tachado</remove>
      choca con ambos.
  }
hint-colours-bridges = Los extremos de cada discontinua chocan: uno de sus colores opuestos es cierto y descarta
  <remove>lo tachado</remove>.
hint-colours-bridge-why = Como { $first } y { $second } no pueden ser ciertos a la vez, el { $colour } o el { $other } es
  falso. Así que uno de sus opuestos, { $either }, es cierto.
hint-colours-blocked = El { $colour } choca con el naranja y con el amarillo (líneas discontinuas), así que
  <remove>todo él es falso</remove>.
hint-colours-blocked-why = Si el { $other } es cierto, { $second } descarta { $first }, que es { $colour }.

## Reading puzzles

read-at = Línea { $line }: { $fault }.
read-no-puzzle = Aquí no hay ningún sudoku. Escribe una línea de 81 casillas o 9 filas de 9.
read-too-large = El archivo es demasiado grande: el límite es de { $limit } MB.
read-too-many = El archivo tiene demasiados sudokus: el límite es de 100 000.
read-row-length = { $found ->
    [one] la fila { $row } tiene { $found } casilla, no 9
   *[other] la fila { $row } tiene { $found } casillas, no 9
  }
read-row-symbol = la fila { $row } tiene «{ $symbol }», que no es un número ni un hueco
read-row-count = { $found ->
    [one] la cuadrícula tiene { $found } fila, no 9
   *[other] la cuadrícula tiene { $found } filas, no 9
  }
read-line-length = { $found ->
    [one] el sudoku tiene { $found } casilla, no 81
   *[other] el sudoku tiene { $found } casillas, no 81
  }
read-line-symbol = la casilla { $cell } es «{ $symbol }», que no es un número ni un hueco
read-several = hay varios sudokus; pon cada uno en su línea
read-not-a-puzzle = esto no es un sudoku; empieza los comentarios con #
read-unsupported = no se admite este tipo de datos de { $form }
read-unknown-link = no se admiten enlaces cortos ni de sitios desconocidos
read-progress = el progreso guardado no encaja con el sudoku anterior
read-damaged = los datos del sudoku están dañados o incompletos
read-unpacks-too-large = el enlace descomprimido es demasiado grande
read-line-too-long = la línea es demasiado larga
read-too-many-rows = hay demasiadas filas seguidas; separa las cuadrículas con una línea vacía
read-rule = el sudoku tiene { $rule }, y solo se admite el clásico
read-rule-size = un tamaño distinto de 9×9
read-rule-regions = regiones irregulares o adicionales
read-rule-diagonals = diagonales
read-rule-cages = jaulas killer
read-rule-thermometers = termómetros
read-rule-anti-knight = la regla anticaballo
read-rule-anti-king = la regla antirrey
read-rule-drawings = dibujos o sombreados
read-rule-written = reglas escritas propias
read-rule-other = la regla «{ $name }»

## Studio

place-close = Volver a la partida
place-unknown = Esta página no existe
place-unknown-about = Esta dirección no corresponde a ninguna pantalla de Nonet. Tu partida sigue aquí.
level = Nivel
copy = Copiar
copy-done = Copiado.
copy-failed = El navegador no lo ha copiado. Selecciona el texto y cópialo tú.

## Sharing

share-subject = Enlace a
share-puzzle = El sudoku
share-position = Mi posición
share-puzzle-about = El enlace abre este sudoku desde el principio.
share-position-about = El enlace abre este sudoku con tus números y notas.
share-link = Enlace
share-code = Código QR del enlace
share-invitation = Prueba este sudoku.
share-failed = El navegador no lo ha compartido. Prueba a copiarlo.

## Printing

print-source = Qué imprimir
print-current = Este sudoku
print-booklet = Un cuadernillo
print-count = Sudokus, hasta { $most }
print-bad-count = Escribe un número de sudokus entre 1 y { $most }.
print-levels = Niveles
print-per-page = Por página
print-paper = Papel
print-a4 = A4
print-letter = Carta
print-extras = Incluir
print-solutions = Soluciones
print-codes = Códigos QR
print-again = Otros sudokus
print-making = Creando sudokus…
print-ready = { $pages ->
    [one] Hay una página lista.
   *[other] Hay { $pages } páginas listas.
  }
print-unfinished = Los sudokus aún no están listos. Vuelve a imprimir cuando lo estén.
print-preview = La primera página
print-puzzle-number = Sudoku { $number }
print-solution = Solución
print-solution-number = Solución { $number }
print-footer = Nonet · Página { $page } de { $pages }

## Embedding

embed-puzzle = Sudoku
embed-fresh = Nuevo para cada visitante
embed-this = El que estoy jugando
embed-page-language = El de la página
embed-controls = Controles
embed-controls-full = Completos
embed-controls-minimal = Mínimos
embed-about = Pega esto en tu página. Carga Nonet desde este sitio, que debe permitirlo (CORS). O copia la carpeta de Nonet a tu propio sitio y cambia la dirección.
embed-snippet = HTML para tu página
