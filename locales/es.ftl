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
variant-classic = Clásico
variant-4x4 = 4×4
variant-6x6 = 6×6
variant-diagonal = Diagonal
variant-jigsaw = Irregular
variant-killer = Killer
kind = { $variant } · { $level }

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
cell-region = región { $number }
cell-diagonal = en una diagonal
cell-cage = jaula de { $count }, suma { $sum }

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
solver = Resolutor
daily = Sudoku del día
learn = Aprender
stats = Estadísticas
intro = Cómo jugar
learn-this = Aprender
review = Repaso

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
variant = Variante
variant-4x4-about = Los números del 1 al 4, para un primer sudoku.
variant-6x6-about = Los números del 1 al 6, en cajas de tres por dos.
variant-diagonal-about = Cada una de las dos diagonales principales también contiene cada número una vez.
variant-jigsaw-about = Unas regiones irregulares sustituyen a las cajas.
variant-killer-about = Los números de una jaula punteada son distintos y suman su cifra.
killer-beginner-about = Muchos números iniciales
killer-easy-about = Algunos números y sumas pequeñas
killer-medium-about = Sin números; combinaciones y regla del 45
killer-hard-about = Sumas en varias filas, columnas o cajas
killer-expert-about = Sumas más largas, y además patrones
killer-master-about = Cadenas además de las sumas
killer-extreme-about = Cadenas forzadas además de las sumas
cage-combinations = Las combinaciones de la jaula
cage-ways = { $sum } =
cage-impossible = Estos números no pueden sumar { $sum }.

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
shortcut-cage-keys = X
shortcut-cage = Que lea la jaula y sus combinaciones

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
said-region = Región { $number }: { $digits }.
said-cage = Jaula de suma { $sum }: { $places }.
said-combination = ({ $digits })
said-combinations = { $ways ->
    [0] Sus números no pueden dar esa suma.
   *[other] Puede contener { $ways }.
  }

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
link-rules = Las reglas del enlace están dañadas o incompletas.
link-newer = El enlace es de una versión más reciente de Nonet. Recarga para obtenerla.
link-too-hard = Nonet ha desistido de comprobar que este sudoku tiene una sola solución, así que no se puede jugar aquí.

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
any-cage = una jaula
any-diagonal = una diagonal
any-extra = una región extra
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
technique-cage-last-cell = Última casilla de la jaula
technique-cage-combinations = Combinaciones de jaula
technique-innie = Casilla interior
technique-outie = Casilla saliente
technique-cage-fit = Encaje en la jaula
technique-cage-digit = Número obligado
technique-wide-innie-outie = Interior o saliente amplia
technique-cage-claim = Número enjaulado
technique-innie-outie-sum = Suma interior o saliente
technique-large-innie-outie-sum = Gran suma interior o saliente
technique-leftovers = Ley de los sobrantes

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

hint-single-further-rule = Nada se repite en <extra>{ $kinds }</extra>.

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
hint-direct-confined-single = Eso lo quita del resto de { $cover } y deja al <place>{ $digit }</place> un sitio en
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

## Hints: cages

hint-look-cage = Fíjate en la <area>jaula enmarcada</area>.
hint-cage-last-cell = A la <area>jaula</area> le queda una casilla vacía. ¿Qué completa su suma?
hint-cage-last-cell-why = { $circled ->
    [0] La <area>jaula enmarcada</area> suma { $sum } y tiene una sola casilla, así que el <place>{ $digit }</place>
      va ahí: { $cell }.
   *[other] La <area>jaula enmarcada</area> suma { $sum }. Al restar <cause>lo rodeado</cause>, su última casilla
      vale <place>{ $working }</place>: { $cell }.
  }
hint-cage-needs = { $circled ->
    [0] La <area>jaula enmarcada</area> suma { $sum }.
   *[other] Las casillas vacías de la <area>jaula enmarcada</area> suman { $working }.
  }
hint-cage-combinations = ¿Qué números distintos pueden dar la suma de la <area>jaula</area>?
hint-cage-combinations-are = { $combinations ->
    [0] Repasa las formas de lograrlo sin repetir número en la jaula.
   *[other] Sin repetir número en la jaula, solo puede ser { $combinations }.
  }
hint-cage-combinations-why = { $removed ->
    [one] Eso <remove>descarta el { $removed }</remove> ahí.
   *[other] Eso <remove>descarta { $removed }</remove> ahí.
  }
hint-cage-fit = ¿Qué combinaciones de la <area>jaula</area> encajan con sus candidatos?
hint-sum-fitting = { $combinations ->
    [0] Prueba cada forma de lograrlo.
   *[other] Solo cabe { $combinations }.
  }
hint-sum-unused = Ningún reparto usa <remove>lo tachado</remove>.
hint-cage-digit = Busca un número que no pueda faltar en la <area>jaula</area>.
hint-cage-digit-why = Siempre hace falta el { $digit }: va en una <cause>casilla marcada</cause>, y no en
  <remove>las que las ven todas</remove>.
hint-cage-claim = Busca un número que la <partner>zona</partner> solo pueda tener en la <area>jaula</area>.
hint-cage-claim-places = En <partner>{ $house }</partner>, el { $digit } solo cabe en la <area>jaula enmarcada</area>.
hint-cage-claim-fitting = { $combinations ->
    [0] Prueba cada forma de sumar { $sum } con el { $digit } ahí.
   *[other] Con el { $digit } ahí, sus casillas vacías solo pueden ser { $combinations }.
  }

## Hints: innies and outies

hint-look-area = Fíjate en el <area>área sombreada</area> en conjunto.
hint-innie = Suma <partner>lo sombreado</partner>. ¿Cuánto falta para completar el <area>marco</area>?
hint-outie = Suma <partner>lo sombreado</partner>. ¿Cuánto sobresale del <area>marco</area>?
hint-overhang-houses = La suma de <area>{ $houses }</area> es { $whole }.
hint-overhang-area = El <area>área enmarcada</area> suma { $whole }.
hint-overhang-cages = { $cages ->
    [one] La <partner>jaula sombreada</partner> suma { $sum }.
   *[other] Las <partner>jaulas sombreadas</partner> suman { $sum }.
  }
hint-innie-why = { $circled ->
    [0] Así, la casilla que queda vale <place>{ $working }</place>: { $cell }.
   *[other] Contando <cause>lo rodeado</cause>, la casilla que queda vale <place>{ $working }</place>: { $cell }.
  }
hint-outie-why = { $circled ->
    [0] Así, la casilla que sobresale vale <place>{ $working }</place>: { $cell }.
   *[other] Contando <cause>lo rodeado</cause>, la casilla que sobresale vale <place>{ $working }</place>: { $cell }.
  }
hint-innies-why = { $circled ->
    [0] Así, las casillas que quedan suman { $working }.
   *[other] Contando <cause>lo rodeado</cause>, el resto suma { $working }.
  }
hint-outies-why = { $circled ->
    [0] Así, las casillas que sobresalen suman { $working }.
   *[other] Contando <cause>lo rodeado</cause>, lo que sobresale suma { $working }.
  }

## Hints: leftovers

hint-look-lines = Fíjate en <area>{ $lines }</area>.
hint-leftovers = Compara las casillas solo <area>sombreadas</area> con las solo <partner>enmarcadas</partner>.
hint-leftovers-match = { $count ->
    [one] La <partner>región enmarcada</partner> lleva los mismos números que <area>{ $lines }</area>: lo que no
      comparten coincide.
   *[other] Las <partner>regiones enmarcadas</partner> llevan los mismos números que <area>{ $lines }</area>: lo que no
      comparten coincide.
  }
hint-leftovers-lines = En <cause>lo solo enmarcado</cause> no cabe { $removed }, así que
  <remove>en lo solo sombreado tampoco</remove>.
hint-leftovers-regions = En <cause>lo solo sombreado</cause> no cabe { $removed }, así que
  <remove>en lo solo enmarcado tampoco</remove>.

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
hint-two-links-grouped = { $jigsaw ->
    [1] En la <area>región sombreada</area>, el { $digit } se limita a una fila y una columna.
   *[other] En la <area>caja sombreada</area>, el { $digit } se limita a una fila y una columna.
  }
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
hint-fish-cover-but-fins = Salvo las <extra>aletas</extra>, están en <partner>{ $cover }</partner>.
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

hint-dual-kite = { $jigsaw ->
    [1] Dos cometas parten de las mismas <partner>dos casillas</partner> de una región.
   *[other] Dos cometas parten de las mismas <partner>dos casillas</partner> de una caja.
  }
hint-dual-rectangle = { $jigsaw ->
    [1] Dos rectángulos vacíos comparten la <area>región sombreada</area>.
   *[other] Dos rectángulos vacíos comparten la <area>caja sombreada</area>.
  }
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
hint-net-sum = Con un { $digit } en { $cell }, lo que queda en la <area>jaula sombreada</area> no permite sumar { $sum },
  así que <partner>{ $cell } no es { $digit }</partner>.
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
hint-colours-premise-houses = Cada línea continua une los dos únicos { $digit } de una zona: son ciertos todos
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
read-doubtful = el sudoku tiene { $cells } casillas, no 81, y como sudoku de { $size }×{ $size } no tiene una solución única
read-not-small = un sudoku de { $size }×{ $size } necesita { $size } filas de { $size } casillas o una línea de { $cells }, con números hasta el { $size }
read-only-solution = la fila tiene una cuadrícula completa, pero ningún sudoku a su lado
read-several = hay varios sudokus; pon cada uno en su línea
read-not-a-puzzle = esto no es un sudoku; empieza los comentarios con #
read-unsupported = no se admite este tipo de datos de { $form }
read-unknown-link = no se admiten enlaces cortos ni de sitios desconocidos
read-progress = el progreso guardado no encaja con el sudoku anterior
read-damaged = los datos del sudoku están dañados o incompletos
read-unpacks-too-large = el enlace descomprimido es demasiado grande
read-line-too-long = la línea es demasiado larga
read-too-many-rows = hay demasiadas filas seguidas; separa las cuadrículas con una línea vacía
read-rule = el sudoku tiene { $rule }, algo que Nonet no puede importar de este formato
read-rule-size = un tamaño de { $size }×{ $size }
read-rule-regions = regiones irregulares o adicionales
read-rule-diagonals = diagonales
read-rule-cages = jaulas killer
read-rule-uneven-regions = regiones de tamaño incorrecto
read-rule-cage-without-sum = una jaula sin suma
read-rule-cage-sum = una jaula cuya suma no se logra con números distintos
read-rule-overlapping-cages = jaulas que se solapan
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
place-back = Atrás
page-previous = Página anterior
page-next = Página siguiente
copy-text = Copiar el texto

## The solver

solver-blank = En blanco
solver-empty = Trae un sudoku
solver-empty-about = Escribe sus números fila por fila, pégalo, o abre o arrastra un archivo.
solver-text = Pega un sudoku o un enlace
solver-file = Abrir un archivo
solver-file-failed = El navegador no ha podido leer ese archivo.
solver-clear = Vaciar
solver-none = Sin solución
solver-culprits = Los <remove>{ $count } números rodeados</remove> no pueden ser todos correctos.
solver-corrections = Con un solo cambio quedaría un sudoku válido:
solver-no-correction = Ningún cambio en una sola casilla da un sudoku válido, así que compáralos con el original.
solver-change = Fila { $row }, columna { $column }: poner { $digit }
solver-erase = Fila { $row }, columna { $column }: borrar
solver-several = { $number } soluciones
solver-countless = Más de { $number } soluciones
solver-open = Difieren en las <area>{ $count } casillas sombreadas</area>. Puede que falte algún número.
solver-all-open = Dejan abiertas todas las casillas vacías.
solver-first = Ver la primera solución
solver-complete = Añadir números para que sea única
solver-added = { $count ->
    [one] Se ha añadido el <cause>número rodeado</cause>.
   *[other] Se han añadido los <cause>{ $count } números rodeados</cause>.
  }
solver-one = Una solución
solver-grade = { $level }, dificultad { $rating }
solver-play = Jugar
solver-solution = Ver solución
solver-list = { $number } sudokus
solver-entry = Sudoku { $number }
solver-givens = { $count ->
    [one] Un número inicial
   *[other] { $count } números iniciales
  }
solver-jump = Ir al sudoku número
solver-more-faults = { $count ->
    [one] Hay otro sudoku que no se puede leer.
   *[other] Hay otros { $count } sudokus que no se pueden leer.
  }
walk = Paso a paso
walk-back = Paso anterior
walk-next = Paso siguiente
walk-from-givens = La partida que venía con este sudoku tiene un error, así que el camino parte de los números iniciales.
walk-all = Todos los pasos posibles
walk-all-done = Esos son todos los pasos que Nonet conoce.
walk-is = { $cell } = { $digit }
walk-is-not = { $cell } ≠ { $digit }
export = Como texto
export-text = El sudoku como texto
export-save = Guardar en un archivo
format-line = Línea
format-grid = Cuadrícula
format-candidates = Candidatos
format-sdk = .sdk
format-hodoku = HoDoKu
format-link = Enlace

## The course

learn-progress = { $done } de { $count } lecciones
learn-next = Siguiente: { $lesson }
learn-done = Hecho
learn-read = Leída
learn-practised = Practicada
learn-why = Por qué funciona
learn-spot = Cómo encontrarlo
title-hidden-single-box = Único oculto en una caja
title-hidden-single-line = Único oculto en una línea
intro-row = Cada <area>fila</area> contiene los números del 1 al 9 una sola vez. ¿Cuál falta en esta?
intro-column = Lo mismo pasa en cada <area>columna</area>. ¿Qué número falta aquí?
intro-box = Y en cada <area>caja</area> de nueve casillas. ¿Qué número falta?
intro-together = Una casilla está a la vez en una fila, una columna y una caja. ¿Qué número no está en ninguna de <area>las tres de esta casilla</area>?
intro-wrong = Ahí <remove>ya hay un { $digit }</remove>. Prueba con otro.
intro-right = Sí, el <place>{ $digit }</place>.
intro-done = Sí, el <place>{ $digit }</place>. Esas son todas las reglas: rellena así el tablero. Nunca hace falta adivinar, y Pista siempre muestra un paso más.
intro-next = Siguiente
intro-play = Jugar como principiante
intro-lesson = Primera lección
practise = Practicar
practice = Práctica: { $technique }
practice-place = Busca un número que coloque esta técnica: { $technique }. Elige la casilla y luego el número.
practice-remove = Busca un candidato que elimine esta técnica: { $technique }. Elige la casilla y luego el número.
practice-right = Correcto.
practice-show = Muéstramelo
practice-another = Otro
practice-stand-in = Aquí también se podría avanzar con una técnica más fácil.
order = Sudoku a medida
order-kind = Una partida entera que
order-needing = Necesite una técnica
order-only = Solo use las que marque
order-make = Crear el sudoku
order-needing-it = Jugar un sudoku que la necesite
order-unchosen = Elige primero una técnica.
order-none = No se ha encontrado ningún sudoku así. Inténtalo de nuevo o elige otras técnicas.

## Daily puzzles, statistics and the review

daily-streak = { $count ->
    [0] Aún sin racha
    [one] Racha de { $count } día
   *[other] Racha de { $count } días
  }
daily-day-solved = { $date }, resuelto
daily-earlier = Mes anterior
daily-later = Mes siguiente
stats-none = Juega una partida y aquí aparecerán tus cifras.
stats-about = Con ayuda significa una pista, una casilla revelada, un reinicio o un sudoku ya empezado o resuelto antes. Una partida cuya solución se mostró no cuenta como victoria.
stats-games = { $count ->
    [one] Una partida
   *[other] { $count } partidas
  }
stats-wins = Victorias
stats-best = Mejor
stats-median = Mediana
stats-unassisted = Sin ayuda
stats-assisted = Con ayuda
stats-trend = Tus últimas { $count } victorias, de { $first } a { $last }
review-missing = En este navegador no hay ninguna partida terminada con esta dirección.
review-replay = Reproducir
review-at = { $time }, jugada { $number } de { $count }
review-at-mistake = { $time }, jugada { $number } de { $count }: un error
review-at-hint = { $time }, jugada { $number } de { $count }: una pista
review-mistakes = { $count ->
    [0] sin errores
    [one] 1 error
   *[other] { $count } errores
  }
review-hints = { $count ->
    [0] sin pistas
    [one] 1 pista
   *[other] { $count } pistas
  }
review-pauses = Las pausas más largas
review-pause = { $length } de pausa, en el { $time }
review-easiest = Paso más fácil: { $technique }
result-share = Comparte tu resultado
result-game = Sudoku de Nonet
result-daily = Sudoku del día de Nonet, { $date }
result = { $name } · { $level } · { $time }, { $mistakes }, { $hints }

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

## Practice answers

practice-filled = Esa casilla ya está llena. Elige una vacía.
practice-clash = El <cause>{ $digit } rodeado</cause> está en <area>{ $house }</area>, así que el { $digit } no puede ir en
  { $cell }.
practice-clash-seen = El <cause>{ $digit } rodeado</cause> descarta el { $digit } en { $cell }.
practice-gone = El { $digit } ya está descartado en { $cell }.
practice-not-a-candidate = Ahí no hay nada que quitar.
practice-not-the-answer = Aún no choca con ningún número, pero el { $digit } no es la solución en { $cell }.
practice-is-the-answer = El <cause>{ $digit }</cause> es la solución en { $cell }, así que ningún paso válido puede quitarlo.
practice-true = Es cierto.
practice-unshown = La técnica que estás practicando no lo demuestra aquí.
practice-shown-by = La más fácil que lo demuestra es: { $technique }.
practice-shown-in-line = Es el único sitio en una línea. Busca un número con un solo sitio en una caja.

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

## Lessons

lesson-full-house-idea = El sudoku tiene una sola regla: cada fila, columna y caja debe llevar cada número exactamente
  una vez. Filas, columnas y cajas se llaman zonas, y cuando a una zona le queda una sola casilla vacía, ahí va el
  número que le falta.
lesson-full-house-why = La zona necesita ese número en algún sitio, y todas las demás casillas están ocupadas. No hay
  nada que adivinar.
lesson-full-house-spot = Busca una zona casi llena y repasa los números en orden hasta dar con el que falta. Vuelve a
  mirar cada vez que pongas un número.

lesson-hidden-single-box-idea = Cuando un número tiene un solo sitio posible en una caja, va ahí, aunque en esa casilla
  también quepan otros.
lesson-hidden-single-box-why = Un número no puede repetirse en una fila ni en una columna, así que, allí donde está,
  bloquea toda su fila y toda su columna. La caja aún lo necesita, y solo una de sus casillas vacías queda sin bloquear.
lesson-hidden-single-box-spot = Elige un número que aparezca mucho. Recorre con la vista las filas y columnas que lo
  tienen, hasta cada caja a la que le falte.

lesson-hidden-single-line-idea = La misma idea sirve en una línea, es decir, una fila o una columna. Cuando un número
  tiene un solo sitio posible en una línea, va ahí.
lesson-hidden-single-line-why = La línea debe llevar el número en algún sitio. Sus demás casillas vacías ya lo tienen en
  su caja o en la línea que las cruza, así que solo cabe en una.
lesson-hidden-single-line-spot = Elige una línea con pocas casillas vacías y mira qué números le faltan. Prueba cada uno
  en cada hueco.

lesson-naked-single-idea = Los números que aún podrían ir en una casilla son sus candidatos. Cuando una casilla tiene un
  solo candidato, ese es su número.
lesson-naked-single-why = Dos casillas se ven cuando comparten zona, y entonces no pueden llevar el mismo número. Si una
  casilla ve todos los números menos uno, solo ese puede llenarla.
lesson-naked-single-spot = Prueba donde coincidan una fila, una columna y una caja muy llenas. Repasa los números y
  descarta cada uno que la casilla vea.

lesson-direct-pointing-idea = Cuando los sitios de un número en una caja están todos en una línea, apuntan a lo largo de
  ella y bloquean el resto, igual que un número ya puesto. Aquí eso deja un único oculto en otra caja.
lesson-direct-pointing-why = No sabes cuál de esas casillas lleva el número, pero una tiene que llevarlo. Sea cual sea,
  la línea ya tiene el suyo y no admite otro en la caja vecina.
lesson-direct-pointing-spot = Si al rastrear un número te quedan dos o tres sitios en una fila o columna de una caja,
  sigue rastreando por esa línea.

lesson-direct-claiming-idea = Cuando los sitios de un número en una línea están todos en una caja, la línea se queda con
  ese número de la caja. Aquí eso deja un único oculto en una línea paralela.
lesson-direct-claiming-why = La línea tiene que poner su número dentro de esa caja, y en la caja solo cabe uno. Así que
  las demás líneas que la atraviesan deben poner el suyo fuera.
lesson-direct-claiming-spot = Cuando los sitios de un número en una línea caigan en una sola caja, mira las otras dos
  líneas que la atraviesan en la misma dirección.

lesson-direct-hidden-pair-idea = Cuando dos números solo caben en las mismas dos casillas de una zona, se las reservan.
  Aquí eso deja a un tercer número con un solo sitio en la zona.
lesson-direct-hidden-pair-why = Los dos números necesitan una casilla cada uno, así que llenan ambas, en un orden o en
  el otro. Cualquier otro número tiene que ir en otra parte.
lesson-direct-hidden-pair-spot = Fíjate en dos números que bloqueen las mismas casillas de una caja. Da por llenas las
  dos que les quedan y rastrea los demás números de la caja.

lesson-pointing-idea = Cuando los sitios de un número en una caja están todos en una línea, quítalo del resto de esa
  línea. Puede que aún no pongas nada, así que lleva la cuenta con notas: números pequeños que indican los candidatos de
  cada casilla.
lesson-pointing-why = La caja debe llevar el número y, vaya donde vaya, cae en esa línea. Ponerlo también más allá sería
  repetirlo.
lesson-pointing-spot = Pon las notas y repasa los números de uno en uno. Busca una caja donde sus notas estén todas en
  una fila o columna.

lesson-claiming-idea = Cuando los sitios de un número en una línea están todos en una caja, quítalo del resto de esa
  caja. Son los apuntadores, pero al revés.
lesson-claiming-why = La línea debe llevar el número, y solo puede ponerlo dentro de esa caja. Con eso la caja ya tiene
  el suyo, y no queda otro para sus demás casillas.
lesson-claiming-spot = Sigue un número por cada fila y columna. Si ahí sus notas no salen de una caja, busca en esa caja
  otras que quitar.

lesson-locked-pair-idea = Dos casillas que comparten caja y línea tienen solo los mismos dos candidatos. Quita esos dos
  números del resto de la caja y del resto de la línea.
lesson-locked-pair-why = Las casillas se ven, así que cada una lleva uno de los dos. Sea cual sea el orden, tanto la
  caja como la línea ya los tienen.
lesson-locked-pair-spot = Busca dos casillas iguales, de dos notas, en una fila o columna de una caja. Acuérdate de
  limpiar las dos zonas.

lesson-naked-pair-idea = Dos casillas de una zona tienen solo los mismos dos candidatos. Quita esos números de las demás
  casillas de la zona. A diferencia del par bloqueado, este limpia una sola zona.
lesson-naked-pair-why = Si otra casilla de la zona llevara uno de los dos, a ambas casillas del par les quedaría solo el
  otro, y no pueden llevarlo las dos.
lesson-naked-pair-spot = Siempre que una casilla tenga solo dos notas, busca su gemela en su fila, su columna y su caja.

lesson-hidden-pair-idea = Dos números solo caben en las mismas dos casillas de una zona. Quita todos los demás
  candidatos de esas dos casillas.
lesson-hidden-pair-why = La zona necesita ambos números y solo tiene dos casillas para ellos. Si otro ocupara una, uno
  de los dos se quedaría sin sitio.
lesson-hidden-pair-spot = Las otras notas ocultan el par, así que cuenta sitios en vez de leer casillas. Busca los
  números que aparecen solo dos veces en una zona y mira si dos de ellos comparten casillas.

lesson-direct-hidden-triple-idea = Tres números solo caben en las mismas tres casillas de una zona, y se las reservan.
  Aquí eso deja a un cuarto número con un solo sitio, y no necesitas notas para verlo.
lesson-direct-hidden-triple-why = Tres números necesitan tres casillas, así que las llenan todas, sea cual sea el orden.
  El cuarto se ve empujado al único sitio que le queda.
lesson-direct-hidden-triple-spot = Busca tres números ya puestos en una línea y síguela hasta una caja a la que le
  falten. Ahí bloquean las mismas casillas: cuenta las que quedan.

lesson-locked-triple-idea = Tres casillas que comparten caja y línea tienen solo tres candidatos en total. Quita esos
  números del resto de la caja y del resto de la línea.
lesson-locked-triple-why = Las tres casillas necesitan tres números distintos y solo tienen tres para elegir. Así que
  los tres se usan ahí, para las dos zonas a la vez.
lesson-locked-triple-spot = Mira dónde una línea cruza una caja en tres casillas vacías y cuenta las notas distintas. No
  hace falta que cada casilla tenga las tres.

lesson-naked-triple-idea = Tres casillas de una zona tienen solo tres candidatos en total. Quita esos números de las
  demás casillas de la zona.
lesson-naked-triple-why = Si otra casilla llevara uno de esos números, a las tres les quedarían solo dos para
  repartirse, y una se quedaría vacía.
lesson-naked-triple-spot = Fíjate en las casillas de una zona con dos o tres notas. No tienen que ser iguales: tres
  casillas de dos notas pueden formar un trío, siempre que en total aparezcan solo tres números.

lesson-hidden-triple-idea = Tres números solo caben en las mismas tres casillas de una zona. Quita todos los demás
  candidatos de esas casillas.
lesson-hidden-triple-why = Cada uno de los tres necesita su propia casilla. Si le das una a otro número, quedan tres
  números para dos casillas.
lesson-hidden-triple-spot = Anota los números con dos o tres sitios en una zona y busca tres que se limiten a las mismas
  tres casillas. No hace falta que cada uno aparezca en todas.

lesson-x-wing-idea = En dos filas, un número solo cabe en las mismas dos columnas. Quítalo del resto de esas columnas.
  Es el pez más pequeño y, como todos los peces, también funciona intercambiando filas y columnas.
lesson-x-wing-why = Cada fila necesita el número, y no pueden usar las dos la misma columna. Así que ocupan esquinas
  opuestas del rectángulo, y ambas columnas reciben el suyo.
lesson-x-wing-spot = Elige un número y busca las filas donde tenga exactamente dos sitios. Mira si dos están alineadas y
  prueba luego con las columnas.

lesson-skyscraper-idea = Los dos únicos sitios de un número en una zona forman un enlace fuerte: si uno es falso (no
  lleva el número), el otro es cierto. Toma dos enlaces en líneas paralelas, con un extremo de cada uno alineado como
  base. Las casillas que ven los otros dos extremos, las cimas, pierden el número.
lesson-skyscraper-why = Las casillas de la base se ven, así que no pueden ser ciertas las dos: eso es un enlace débil.
  Una es falsa, y su cima es cierta.
lesson-skyscraper-spot = Busca un X-Wing con una esquina desplazada.

lesson-two-string-kite-idea = Un número tiene un enlace fuerte en una fila y otro en una columna, con un extremo de cada
  uno en la misma caja. Quita el número de la casilla que ve los dos extremos lejanos.
lesson-two-string-kite-why = Los dos extremos de la caja no pueden llevar ambos el número. El que no lo lleva lo manda a
  la otra punta de su hilo, así que al menos un extremo lejano es cierto.
lesson-two-string-kite-spot = Busca una caja de la que salgan una fila y una columna así. Síguelas y mira dónde se
  cruzan las líneas de sus extremos lejanos.

lesson-turbot-fish-idea = Dos enlaces fuertes de un número están unidos por un enlace débil. Quita el número de las
  casillas que ven los dos extremos libres. Los rascacielos y las cometas son casos particulares, y este nombre abarca
  las demás formas.
lesson-turbot-fish-why = Los extremos unidos se ven, así que al menos uno es falso. Su enlace fuerte hace entonces
  cierto un extremo libre.
lesson-turbot-fish-spot = Recuerda que las cajas también tienen enlaces fuertes. Parte de una caja con dos sitios para
  un número y mira si alguno ve un extremo de otro enlace fuerte.

lesson-empty-rectangle-idea = En una caja, un número se limita a una fila y una columna. Un enlace fuerte de otra parte
  tiene su extremo cercano en una de esas líneas. Fuera de la caja, la casilla de la otra línea que ve el extremo lejano
  pierde el número.
lesson-empty-rectangle-why = Si el extremo lejano es cierto, descarta esa casilla. Si no, es cierto el cercano, que
  empuja el número de la caja a la otra línea, y eso también la descarta.
lesson-empty-rectangle-spot = Busca una caja donde las notas de un número formen una L, una T o una cruz.

lesson-xy-wing-idea = Llama X, Y y Z a tres números. Una casilla con solo X e Y, el pivote, ve dos pinzas: una con solo
  X y Z, y otra con solo Y y Z. Quita Z de las casillas que ven ambas pinzas.
lesson-xy-wing-why = Si el pivote es X, la primera pinza tiene que ser Z. Si es Y, tiene que serlo la segunda. En ambos
  casos, una pinza lleva Z.
lesson-xy-wing-spot = Mira solo las casillas de dos notas. Prueba cada una como pivote y busca en sus zonas otras dos
  que completen un juego de tres números.

lesson-xyz-wing-idea = Es un XY-Wing cuyo pivote también tiene Z, de modo que sus candidatos son X, Y y Z. Quita Z de
  las casillas que ven el pivote y ambas pinzas.
lesson-xyz-wing-why = Si el pivote es X o Y, obliga a una pinza a ser Z. Si no, el propio pivote es Z. Así que una de
  las tres casillas lleva Z.
lesson-xyz-wing-spot = Parte de una casilla de tres notas, con una pinza en su caja y otra en su línea. Los descartes
  están donde se cruzan esa caja y esa línea.

lesson-swordfish-idea = En tres filas, un número solo cabe en las mismas tres columnas. Quítalo del resto de esas
  columnas. Es un X-Wing una talla más grande.
lesson-swordfish-why = Las tres filas necesitan el número, y cada una debe usar una columna distinta. Eso agota las tres
  columnas, y en ellas no queda ninguno para otra fila.
lesson-swordfish-spot = Para un número, anota las filas con dos o tres sitios y busca tres que usen solo tres columnas
  en total. No hace falta que cada fila las use todas. Luego intercambia filas y columnas.

lesson-unique-rectangle-1-idea = Cuatro casillas en dos filas, dos columnas y dos cajas comparten un par de candidatos,
  y solo una esquina tiene candidatos extra. Quita el par de esa esquina.
lesson-unique-rectangle-1-why = Si las cuatro esquinas llevaran solo esos dos números, podrías permutarlos y habría una
  segunda solución. Suponiendo que la solución es única, este patrón mortal no puede darse, así que esa esquina lleva un
  extra.
lesson-unique-rectangle-1-spot = Busca tres casillas con las mismas dos notas en las esquinas de un rectángulo.
  Comprueba que ocupa exactamente dos cajas.

lesson-bug-plus-1-idea = Todas las casillas vacías tienen dos candidatos, salvo una que tiene tres. Su extra es el
  número que aparece tres veces en cada una de sus zonas, y ese número va ahí.
lesson-bug-plus-1-why = Sin el extra, todo candidato iría en pareja en su casilla y sus zonas: un BUG, o tumba bivalor
  universal. Toda solución tendría una gemela con el otro candidato de cada casilla. Suponiendo que la solución es
  única, el extra es cierto.
lesson-bug-plus-1-spot = Compruébalo hacia el final, cuando casi todas las casillas tengan dos notas. Cuenta cada número
  en la fila de la que tiene tres.

lesson-finned-x-wing-idea = Habría un X-Wing si no fuera por unos candidatos sobrantes en sus líneas, llamados aletas,
  todos en la caja de una esquina. De los candidatos que descartaría, quita solo los que ven todas las aletas.
lesson-finned-x-wing-why = O una aleta es cierta, o ninguna lo es y el X-Wing se cumple. Un candidato descartado en
  ambos casos tiene que ser falso.
lesson-finned-x-wing-spot = Cuando una línea tenga demasiados sitios para un X-Wing, mira si los que sobran comparten
  caja con una esquina. Los descartes están dentro de esa caja.

lesson-sashimi-x-wing-idea = Es un X-Wing con aleta al que le falta la esquina junto a las aletas. De los candidatos que
  descartaría el X-Wing, aún puedes quitar los que ven todas las aletas.
lesson-sashimi-x-wing-why = Si una aleta es cierta, los descarta. Si ninguna lo es, a esa línea le queda una sola
  esquina, lo que manda el número de la otra línea a la esquina opuesta. Eso también los descarta.
lesson-sashimi-x-wing-spot = Parte de una línea con dos sitios. Busca una paralela que coincida en uno y tenga todos los
  demás en la caja de la cuarta esquina.

lesson-w-wing-idea = Dos casillas tienen solo los candidatos X e Y, y cada una ve un extremo distinto de un enlace
  fuerte de X. Quita Y de las casillas que ven ambas.
lesson-w-wing-why = Si las dos fueran X, descartarían los dos extremos del enlace, y X se quedaría sin sitio en esa
  zona. Así que al menos una es Y.
lesson-w-wing-spot = Busca dos casillas iguales, de dos notas, que no se vean. Para cada uno de sus números, busca una
  zona cuyos dos sitios hagan de puente entre ellas.

lesson-unique-rectangle-2-idea = Dos esquinas de un rectángulo único tienen solo el par, y las otras dos, en un mismo
  lado, tienen un solo extra, el mismo. Quita ese número de las casillas que ven esas dos esquinas.
lesson-unique-rectangle-2-why = Si ninguna llevara el extra, las cuatro esquinas formarían el patrón mortal. Suponiendo
  que la solución es única, una de las dos lo lleva.
lesson-unique-rectangle-2-spot = Busca en una línea dos casillas iguales de dos notas. Mira enfrente si hay dos casillas
  con esas mismas notas y una más.

lesson-unique-rectangle-4-idea = Dos esquinas de un mismo lado de un rectángulo único tienen extras y, en una zona que
  comparten, un número del par solo cabe en ellas. Quita de ambas el otro número del par.
lesson-unique-rectangle-4-why = Una de las dos esquinas lleva el primer número. Si su vecina llevara el segundo, se
  completaría el patrón mortal. Suponiendo que la solución es única, la vecina lleva un extra.
lesson-unique-rectangle-4-spot = Da igual cuáles sean los extras. Busca un enlace fuerte de un número del par entre las
  dos esquinas que los tienen.

lesson-naked-quad-idea = Cuatro casillas de una zona tienen solo cuatro candidatos en total. Quita esos números de las
  demás casillas de la zona.
lesson-naked-quad-why = Cuatro casillas necesitan cuatro números distintos, así que gastan todos los que tienen. Si
  alguno fuera a otro sitio de la zona, una de ellas se quedaría sin nada.
lesson-naked-quad-spot = Prueba en zonas con muchas casillas vacías. Aparta las de cinco notas o más y junta las demás
  una a una, vigilando que el total no pase de cuatro números.

lesson-hidden-rectangle-idea = Una esquina de un rectángulo único tiene solo el par. En la fila y la columna de la
  esquina opuesta, un número del par solo cabe dentro del rectángulo. Esa esquina opuesta pierde el otro número del par.
lesson-hidden-rectangle-why = Si llevara ese otro número, sus dos vecinas llevarían el primero, y la esquina restante
  completaría el patrón mortal. Suponiendo que la solución es única, eso no puede pasar.
lesson-hidden-rectangle-spot = Parte de una casilla de dos notas, por cargadas que estén las otras esquinas. Busca dos
  enlaces fuertes de un número que se junten en la esquina opuesta.

lesson-unique-rectangle-3-idea = Solo dos esquinas de un rectángulo único tienen extras, y comparten zona. Trata sus
  extras como una sola casilla, que puede formar un par, trío o cuarteto desnudo con otras de esa zona.
lesson-unique-rectangle-3-why = Suponiendo que la solución es única, una de las dos esquinas lleva un extra. Junto con
  las otras casillas, eso gasta todos los números del conjunto. La misma cuenta puede dar un conjunto oculto, pues en
  esas esquinas solo cabe un número del par.
lesson-unique-rectangle-3-spot = Junta los extras y busca en la zona casillas formadas por esos números.

lesson-unique-rectangle-5-idea = En un rectángulo único, dos esquinas opuestas, o tres cualesquiera, tienen un mismo
  extra, y no hay más extras. Quita ese número de las casillas que ven todas esas esquinas.
lesson-unique-rectangle-5-why = Ese número es la única salida del patrón mortal. Suponiendo que la solución es única, al
  menos una de esas esquinas lo lleva, así que una casilla que las vea todas no puede llevarlo.
lesson-unique-rectangle-5-spot = Busca un rectángulo único 2 con los extras en diagonal. Los descartes están en las dos
  cajas del rectángulo, a lo largo de sus lados.

lesson-unique-rectangle-6-idea = Solo dos esquinas opuestas de un rectángulo único tienen extras, y un número del par
  forma un X-Wing sobre el rectángulo. Quita ese número de las dos esquinas con extras.
lesson-unique-rectangle-6-why = El X-Wing pone el número en una diagonal o en la otra. En la de los extras, dejaría las
  otras dos esquinas con el otro número del par: el patrón mortal. Suponiendo que la solución es única, va en la otra
  diagonal.
lesson-unique-rectangle-6-spot = Cuando dos casillas iguales de dos notas estén en diagonal, mira si alguno de sus
  números forma un X-Wing.

lesson-avoidable-rectangle-1-idea = Has llenado tres esquinas de un rectángulo en dos cajas, y dos opuestas son iguales.
  La esquina vacía no puede ser igual a su opuesta. Ninguna esquina puede ser inicial, es decir, venir ya puesta en el
  sudoku.
lesson-avoidable-rectangle-1-why = Sin un número inicial que los fije, los dos números podrían permutarse en el
  rectángulo y dar una segunda solución. Suponiendo que la solución es única, el rectángulo no puede completarse así.
lesson-avoidable-rectangle-1-spot = Busca entre los números que has puesto tú tres esquinas de un rectángulo con solo
  dos números distintos.

lesson-avoidable-rectangle-2-idea = Has llenado dos esquinas de un rectángulo en dos cajas, sin números iniciales. Cada
  esquina vacía tiene dos candidatos: uno que completaría un patrón mortal y un mismo extra. Las casillas que ven ambas
  pierden ese extra.
lesson-avoidable-rectangle-2-why = Si ninguna llevara el extra, los dos números del rectángulo podrían permutarse.
  Suponiendo que la solución es única, una de esas esquinas lo lleva.
lesson-avoidable-rectangle-2-spot = Busca en una línea dos números que hayas puesto tú. Mira enfrente si hay casillas
  que los admitan en orden inverso, con una nota común más.

lesson-colour-trap-idea = Sigue los enlaces fuertes de un número y pinta sus extremos alternando dos colores. Puedes
  quitar cualquier otro candidato de ese número que vea ambos colores.
lesson-colour-trap-why = Cada enlace tiene un solo extremo cierto, y los enlaces conectados cambian a la vez. Así que un
  color es todo cierto y el otro, todo falso. Un candidato que ve ambos se descarta gane el que gane.
lesson-colour-trap-spot = Elige un número con solo dos sitios en muchas zonas. Pinta hasta donde lleguen los enlaces y
  revisa luego sus notas sin pintar.

lesson-colour-wrap-idea = Pinta los enlaces fuertes de un número, como en la trampa de color. Si dos candidatos del
  mismo color se ven, quita todos los candidatos de ese color.
lesson-colour-wrap-why = Un color es todo cierto o todo falso. Si este fuera cierto, una zona llevaría el número dos
  veces. Así que es falso, y el otro color es cierto en todas partes.
lesson-colour-wrap-spot = Al pintar cada casilla, mira si su color ya está en su fila, su columna o su caja. Un solo
  choque resuelve todo el grupo.

lesson-hidden-quad-idea = Cuatro números solo caben en las mismas cuatro casillas de una zona. Quita todos los demás
  candidatos de esas casillas.
lesson-hidden-quad-why = La zona necesita los cuatro números, y cada uno ocupa una casilla. Eso llena las cuatro y no
  deja en ellas sitio para nada más.
lesson-hidden-quad-spot = Son raros, así que busca antes conjuntos más pequeños. En una zona casi vacía, aparta los
  números con cinco sitios o más y mira si cuatro de los restantes se limitan a cuatro casillas.

lesson-jellyfish-idea = En cuatro filas, un número solo cabe en las mismas cuatro columnas. Quítalo del resto de esas
  columnas. Es un pez espada una talla más grande.
lesson-jellyfish-why = Las cuatro filas necesitan el número, cada una en una columna distinta. Como solo hay cuatro
  columnas disponibles, las agotan todas.
lesson-jellyfish-spot = Elige un número que apenas esté puesto. Anota en qué columnas cabe en cada fila y busca cuatro
  filas que usen solo cuatro en total. Luego intercambia filas y columnas.

lesson-finned-swordfish-idea = Habría un pez espada si no fuera por las aletas: candidatos sobrantes en sus tres líneas,
  todos en una caja. De los candidatos que descartaría, quita solo los que ven todas las aletas.
lesson-finned-swordfish-why = Si una aleta es cierta, descarta el número en todas las casillas que ve. Si ninguna lo es,
  se cumple el pez espada normal. Esos candidatos pierden en ambos casos.
lesson-finned-swordfish-spot = Cuando tres filas casi se limiten a tres columnas, comprueba que los sitios sobrantes
  comparten caja. Busca descartes donde las columnas del pez atraviesan esa caja.

lesson-sashimi-swordfish-idea = Es un pez espada con aleta en el que a una línea, sin sus aletas, le quedaría un solo
  sitio. Descarta lo mismo que un pez espada con aleta.
lesson-sashimi-swordfish-why = La cuenta no necesita los sitios que faltan. Si ninguna aleta es cierta, tres filas
  siguen agotando tres columnas. Así que otro candidato de esas columnas que vea todas las aletas pierde en ambos casos.
lesson-sashimi-swordfish-spot = Busca dos filas limitadas a tres columnas. Luego busca una tercera con un sitio en esas
  columnas y los demás juntos en una caja que una de ellas atraviese.

lesson-wxyz-wing-idea = Un conjunto casi bloqueado son casillas de una zona que tienen en total un número más que
  casillas. Toma uno de tres casillas y una casilla exterior con solo dos de sus números, X y Z. Si esa casilla ve todos
  los X del conjunto, quita cualquier Z que vea todos los Z de ambos.
lesson-wxyz-wing-why = La casilla exterior es Z o es X. Si es X, el conjunto pierde X y necesita todos sus demás
  números, entre ellos Z.
lesson-wxyz-wing-spot = Parte de una casilla de dos notas y busca en las zonas cercanas.

lesson-unique-loop-idea = Un bucle de seis casillas o más comparte un par de candidatos, con exactamente dos casillas en
  cada zona por la que pasa. Usa sus extras igual que en los rectángulos únicos 1 a 4.
lesson-unique-loop-why = Si el bucle llevara solo el par, podrías permutar los dos números en toda la vuelta, y todas
  las zonas seguirían bien. Suponiendo que la solución es única, algún extra es cierto.
lesson-unique-loop-spot = Cuando muchas casillas compartan las mismas dos notas, salta entre ellas por filas y columnas
  e intenta volver al principio.

lesson-finned-jellyfish-idea = Habría una medusa si no fuera por unas aletas en sus cuatro líneas, todas en una caja. De
  los candidatos que descartaría, quita solo los que ven todas las aletas.
lesson-finned-jellyfish-why = Si ninguna aleta es cierta, las cuatro filas agotan las cuatro columnas, y de ahí salen
  los descartes. Si alguna lo es, las casillas que la ven pierden el número igualmente.
lesson-finned-jellyfish-spot = Trabaja con un número al que le queden muchos sitios. Cuando cuatro filas casi encajen en
  cuatro columnas, mira si los sitios sobrantes comparten una caja que alguna de ellas atraviese.

lesson-sashimi-jellyfish-idea = Es una medusa con aleta en la que a una línea, sin sus aletas, le quedaría un solo
  sitio. Descarta lo mismo que una medusa con aleta.
lesson-sashimi-jellyfish-why = O una aleta es cierta y descarta lo que ve, o las cuatro filas agotan las cuatro
  columnas. Una fila con un solo sitio cuenta igual que cualquier otra.
lesson-sashimi-jellyfish-spot = Busca tres filas limitadas a cuatro columnas. Luego busca una cuarta con un sitio en
  esas columnas y todos los demás en una caja.

lesson-multi-colours-1-idea = Pinta dos grupos separados de enlaces fuertes de un número, cada uno con sus dos colores.
  Si un color de un grupo ve un color del otro, quita los candidatos que vean los dos colores opuestos.
lesson-multi-colours-1-why = Los dos colores que se ven no pueden ser ciertos a la vez. Al menos uno es falso, así que
  al menos uno de sus opuestos es cierto.
lesson-multi-colours-1-spot = Cuando un grupo no dé nada, déjalo pintado y empieza otro. Busca una zona donde se
  encuentren los dos.

lesson-multi-colours-2-idea = Pinta dos grupos separados de enlaces fuertes de un número. Si un color ve los dos colores
  del otro grupo, quita todos los candidatos de ese color.
lesson-multi-colours-2-why = Uno de los colores del otro grupo es cierto, y cualquiera de los dos descartaría un
  candidato de este. Los candidatos de un color corren la misma suerte, así que todos son falsos.
lesson-multi-colours-2-spot = Con dos grupos pintados, repasa cada color y anota qué colores ve. Los dos choques pueden
  venir de casillas distintas.

lesson-medusa-idea = Una casilla con solo dos candidatos también es un enlace fuerte, así que el color puede pasar de un
  número a otro. Quita cualquier candidato que choque con ambos colores, o un color entero si lleva a algo imposible.
lesson-medusa-why = Exactamente un color es cierto. No puede serlo el que ponga dos números en una casilla, repita uno
  en una zona, deje una casilla sin candidatos o deje un número sin sitio.
lesson-medusa-spot = Empieza entre casillas de dos notas. Pinta candidatos, no casillas, y busca choques tanto en las
  casillas como en las zonas.

lesson-vwxyz-wing-idea = Es un WXYZ-Wing una talla más grande: un conjunto casi bloqueado de cuatro casillas y una
  casilla exterior, con solo X y Z, que ve todos los X del conjunto. Quita cualquier Z que vea todos los Z de ambos.
lesson-vwxyz-wing-why = Si la casilla exterior no es Z, es X. Al conjunto le quedan entonces cuatro números para cuatro
  casillas, así que una es Z.
lesson-vwxyz-wing-spot = Busca en una zona cuatro casillas con cinco números en total, y luego una casilla cercana con
  solo dos de ellos.

lesson-uvwxyz-wing-idea = El mayor de esta familia tiene un conjunto casi bloqueado de cinco casillas y una casilla
  exterior, con solo X y Z, que ve todos los X del conjunto. Quita cualquier Z que vea todos los Z de ambos.
lesson-uvwxyz-wing-why = El conjunto tiene seis números y solo le sobra uno. Si la casilla exterior le quita X, tiene
  que llevar Z. Si no, la casilla exterior es Z.
lesson-uvwxyz-wing-spot = Parte de la casilla de dos notas. En una zona cercana con muchos huecos, ve apartando casillas
  hasta que queden seis números.

lesson-remote-pair-idea = Cuatro casillas o más con los mismos dos candidatos forman una cadena en la que cada una ve la
  siguiente. Las casillas que ven dos de ellas separadas por una cantidad impar de pasos pierden ambos números.
lesson-remote-pair-why = Las vecinas de la cadena deben ser distintas, así que los dos números se alternan. Dos casillas
  a una distancia impar llevan uno cada una, empiece por el que empiece.
lesson-remote-pair-spot = Cuando un par de notas se repita mucho, ve de casilla en casilla contando impar, par, impar,
  par. Busca casillas que vean una de cada tipo.

lesson-x-chain-idea = Con un solo número, se alternan enlaces fuertes y débiles, y la cadena empieza y acaba con uno
  fuerte. Quita el número de las casillas que ven ambos extremos.
lesson-x-chain-why = Si el primer extremo es falso, su enlace fuerte hace cierto el candidato siguiente. El débil hace
  falso el que le sigue, y así hasta que el último es cierto. Por tanto, al menos un extremo es cierto.
lesson-x-chain-spot = Marca los enlaces fuertes de un número y une aquellos cuyos extremos se vean. Aquí un enlace
  fuerte también puede hacer de débil.

lesson-xy-chain-idea = Varias casillas de dos candidatos forman una cadena: cada una ve la siguiente y le pasa un número
  común. Si a ambos extremos les sobra el mismo número, quítalo de las casillas que ven los dos.
lesson-xy-chain-why = Si la primera casilla no es ese número, lleva el otro. Eso fuerza la segunda, que fuerza la
  tercera, hasta que la última lleva el número sobrante. Así que un extremo lo lleva.
lesson-xy-chain-spot = Elige una casilla de dos notas, supón falsa una y sigue las casillas forzadas hasta que ese
  número vuelva a salir.

lesson-sue-de-coq-idea = Toma dos o tres casillas del cruce de una caja y una línea. Añade algunas de la línea y otras
  de la caja, estas con números distintos, hasta tener tantas casillas como números. Quita cada número del resto de la
  zona a la que se limita.
lesson-sue-de-coq-why = Dentro del patrón, cada número se limita a la línea o a la caja, así que llena como mucho una
  casilla. Para llenarlas todas hacen falta todos.
lesson-sue-de-coq-spot = Busca en un cruce dos casillas con cuatro números: dos que coincidan con una casilla de la
  línea y dos con una de la caja.

lesson-continuous-loop-idea = Enlaces fuertes y débiles se alternan en un bucle cerrado, con números cualesquiera. En
  cada enlace débil, quita los candidatos que choquen con sus dos extremos. Dos candidatos de una misma casilla también
  forman un enlace débil.
lesson-continuous-loop-why = Corta cualquier enlace débil y queda una cadena con al menos un extremo cierto. Así que
  cada enlace débil tiene exactamente un extremo cierto, lo que no deja sitio a ningún rival.
lesson-continuous-loop-spot = Siempre que acabes una cadena, mira si sus extremos chocan. Si es así, da la vuelta
  recogiendo descartes en cada enlace débil.

lesson-aic-idea = Enlaces fuertes y débiles se turnan, por las zonas y dentro de las casillas, con uno fuerte en cada
  extremo. Quita cualquier candidato que choque con ambos extremos.
lesson-aic-why = Si un extremo es falso, los enlaces fuerzan cierto, falso, cierto, hasta que el otro extremo es cierto.
  Los extremos pueden ser incluso números distintos: si sus casillas se ven, cada una pierde el número de la otra.
lesson-aic-spot = Empieza en un enlace fuerte y supón falso un extremo. En cada candidato cierto, busca algo que choque
  con él y con el de partida.

lesson-als-xz-idea = Dos conjuntos casi bloqueados (ALS, por sus siglas en inglés) comparten X y Z. Cada X de uno ve
  todos los X del otro, y eso los enlaza. Quita cualquier Z que vea todos los Z de ambos.
lesson-als-xz-why = No pueden llevar X los dos. Uno pierde el número que le sobraba y necesita todos los demás, entre
  ellos Z. Si los enlazan dos números, cada conjunto pierde uno y conserva el resto.
lesson-als-xz-spot = Empieza con conjuntos pequeños, donde se crucen una línea y una caja. Una sola casilla de dos notas
  también es un conjunto.

lesson-grouped-continuous-loop-idea = Es un bucle continuo que pasa además por un grupo o por un conjunto casi
  bloqueado. Un grupo son los sitios de un número en el cruce de una caja y una línea, y es cierto si alguno lo es.
lesson-grouped-continuous-loop-why = Como antes, cada enlace débil tiene exactamente un extremo cierto, y se descarta lo
  que choque con ambos. Un conjunto del bucle pierde solo uno de sus números enlazados, así que conserva todos los
  demás.
lesson-grouped-continuous-loop-spot = Cuando un bucle casi se cierre, prueba a tratar como uno solo los sitios vecinos
  de un número en una caja.

lesson-grouped-aic-idea = Es una cadena alternante que pasa por grupos o por conjuntos casi bloqueados. Quita cualquier
  candidato que choque con ambos extremos, contando todas las casillas de cada grupo.
lesson-grouped-aic-why = Si en una zona un número solo cabe en dos grupos, uno es cierto. Si un conjunto casi bloqueado
  pierde un número, lleva todos los demás. Ambos son enlaces fuertes, así que la cadena funciona como siempre.
lesson-grouped-aic-spot = Cuando una cadena se atasque en una zona con tres o cuatro sitios, mira si se reparten en dos
  grupos.

lesson-als-xy-wing-idea = Es un XY-Wing hecho de conjuntos casi bloqueados. Un conjunto pivote se enlaza con un conjunto
  pinza por X y con otro por Y. Quita cualquier Z que vea todos los Z de ambas pinzas.
lesson-als-xy-wing-why = Si la primera pinza no lleva Z, necesita X, así que el pivote pierde X y necesita Y. Entonces
  la segunda pinza pierde Y y necesita Z. Por tanto, una pinza lleva Z.
lesson-als-xy-wing-spot = Cuando dos conjuntos enlazados no descarten nada, busca un tercero enlazado con uno de ellos
  por otro número.

lesson-als-chain-idea = Cuatro conjuntos casi bloqueados o más forman una cadena, cada uno enlazado con el siguiente,
  sin que ninguno use el mismo número en sus dos enlaces. Si los dos de los extremos tienen otro número Z, quita
  cualquier Z que vea todos los Z de ambos.
lesson-als-chain-why = Si el primer conjunto no lleva Z, necesita su número de enlace. El siguiente lo pierde y necesita
  el de su otro enlace, y así hasta que el último necesita Z.
lesson-als-chain-spot = Constrúyela como una cadena XY, y usa un conjunto mayor allí donde ninguna casilla de dos notas
  permita seguir.

lesson-death-blossom-idea = Cada candidato de una casilla, el tallo, ve todos los sitios de su número en un conjunto
  casi bloqueado, su pétalo. Si todos los pétalos tienen otro número Z, quita cualquier Z que vea todos los Z que hay en
  ellos.
lesson-death-blossom-why = El tallo lleva uno de sus candidatos. Eso le quita a un pétalo el número que le sobraba, así
  que necesita todos los demás, entre ellos Z.
lesson-death-blossom-spot = Elige un tallo de dos o tres notas. Busca un conjunto pequeño para cada una, y un número
  común a todos.

lesson-digit-forcing-chain-idea = Toma un candidato y sigue dos cadenas: una en la que es cierto y otra en la que es
  falso. Puedes poner o quitar lo que ambas demuestren.
lesson-digit-forcing-chain-why = El candidato es cierto o es falso, y no hay un tercer caso. No necesitas saber cuál se
  da, pues los dos llevan a lo mismo.
lesson-digit-forcing-chain-spot = Elige un candidato de un enlace fuerte, para que ambos casos fuercen algo. Marca las
  consecuencias de cada caso con su propio color y busca dónde coinciden.

lesson-nishio-idea = Supón que un candidato es cierto, o falso, y sigue el efecto solo sobre su número. Si el número se
  queda sin sitio en alguna zona, lo correcto es lo contrario.
lesson-nishio-why = Cada zona necesita el número una vez. Todos los pasos eran forzados, así que, si una zona se queda
  sin él, la culpa solo puede ser de la suposición.
lesson-nishio-spot = Elige un número puesto ya varias veces y con una maraña de notas. Prueba un sitio, tacha lo que ve
  y sigue los únicos ocultos.

lesson-cell-forcing-chain-idea = Prueba uno a uno los candidatos de una casilla y sigue una cadena desde cada uno.
  Puedes poner o quitar lo que todas las cadenas demuestren.
lesson-cell-forcing-chain-why = La casilla lleva uno de sus candidatos, así que una de las cadenas parte de la verdad.
  Si todas coinciden, da igual cuál sea.
lesson-cell-forcing-chain-spot = Elige una casilla de tres notas cerca de muchas de dos. Sigue el primer caso unos pasos
  y mira luego si los demás llegan a alguno de los mismos resultados.

lesson-house-forcing-chain-idea = Prueba cada sitio de un número en una zona y sigue una cadena desde cada uno. Puedes
  poner o quitar lo que todas las cadenas demuestren.
lesson-house-forcing-chain-why = El número tiene que ir en algún sitio de la zona, así que los casos cubren todas las
  posibilidades. Lo que se cumple en todos se cumple en la solución.
lesson-house-forcing-chain-spot = Busca un número con tres sitios en una zona, y que cada uno fuerce algo enseguida.
  Revísalos todos: un solo caso olvidado invalida la prueba.

lesson-dynamic-net-idea = En una cadena, cada paso sale del anterior. En una red, un paso puede combinar varios
  anteriores. Supón algo y sigue todos los únicos que resulten.
lesson-dynamic-net-why = Cada paso es forzado, así que una suposición que deja una casilla sin candidatos, o un número
  sin sitio, es falsa. Y si pruebas todos los casos y coinciden, su resultado común es cierto.
lesson-dynamic-net-spot = Empieza donde una suposición quite muchas notas. Mantén sus consecuencias aparte de lo que ya
  sabes, para poder deshacerlas.

lesson-dynamic-net-plus-idea = Es una red forzada que usa algo más que únicos. Bajo la suposición, sigue también
  apuntadores, reducciones caja-línea, pares desnudos y ocultos, y X-Wings.
lesson-dynamic-net-plus-why = Esos patrones valen en cualquier tablero, incluido el que crea tu suposición. Sus
  descartes son tan forzados como un único, así que una contradicción, o un resultado común a todos los casos, sigue
  valiendo.
lesson-dynamic-net-plus-spot = Cuando una red se quede sin únicos, no la abandones aún. Busca en las zonas que acaban de
  perder notas un par, o un número que haya quedado alineado.

lesson-nested-net-idea = Cuando una red forzada se atasque, haz una segunda suposición dentro de la primera. Refútala y
  usa su contraria para seguir con la red exterior.
lesson-nested-net-why = Si las dos suposiciones juntas son imposibles, siempre que se cumpla la primera, la segunda es
  falsa. Es un paso forzado más, aunque solo dentro de la primera suposición.
lesson-nested-net-spot = Apunta con cuidado qué depende de cada suposición. Para la interior, elige una casilla a la que
  le queden dos notas, y deshaz sus consecuencias en cuanto falle.

lesson-case-analysis-idea = Es el último recurso, para cuando nada más funciona. Supón algo y divide en más casos, tan a
  fondo como haga falta, hasta que todos acaben en contradicción.
lesson-case-analysis-why = Los casos cubren todas las formas en que podría cumplirse la suposición. Si todos fallan, es
  falsa, y queda demostrada su contraria. No es adivinar, pues solo te quedas con lo que has demostrado.
lesson-case-analysis-spot = Divide donde haya solo dos opciones y ambas fuercen mucho. Pon un marcador antes de cada
  división para poder volver.

lesson-cage-last-cell-idea = Un sudoku killer tiene jaulas, dibujadas con línea discontinua. Los números de una jaula
  suman la cifra pequeña de su esquina, y ninguno se repite. Cuando a una jaula le queda una casilla vacía, la suma da
  su número.
lesson-cage-last-cell-why = La suma es fija y los demás números se conocen, así que solo uno puede completar la
  diferencia.
lesson-cage-last-cell-spot = Cada vez que pongas un número, mira su jaula. Si queda una casilla, resta de la suma los
  números que ya tiene.

lesson-cage-combinations-idea = Un grupo de números distintos que da la suma de una jaula es una combinación. Un número
  que no está en ninguna no puede ir en la jaula.
lesson-cage-combinations-why = Dos casillas que suman 4 son 1 y 3, porque 2 y 2 se repetirían. Sea cual sea la
  combinación verdadera, no deja sitio a otros números.
lesson-cage-combinations-spot = Empieza por las sumas muy bajas o muy altas para su cantidad de casillas. En dos
  casillas, 3, 4, 16 y 17 tienen una sola combinación, igual que 6, 7, 23 y 24 en tres.

lesson-innie-idea = Cada zona suma 45. Cuando las jaulas que hay dentro de una zona la cubren entera salvo una casilla,
  esa casilla interior pone lo que falta.
lesson-innie-why = Una zona lleva del 1 al 9 una vez, y eso suma 45. Si las jaulas de dentro suman 38, la casilla que
  queda vale 45 − 38 = 7.
lesson-innie-spot = Busca una fila, columna o caja cuyo borde corte una sola jaula. Los números puestos cuentan como
  conocidos, así que vuelve a mirar según avances.

lesson-outie-idea = Cuando unas jaulas cubren una zona y sobresalen de ella por una casilla, esa casilla saliente vale
  lo que pasan de 45.
lesson-outie-why = Las jaulas contienen toda la zona, que suma 45, y una casilla más. Si suman 49, esa casilla vale 49 −
  45 = 4.
lesson-outie-spot = Sigue el borde de una zona y cuenta las casillas vacías que sus jaulas tienen fuera. Debe haber solo
  una.

lesson-cage-fit-idea = Una combinación solo vale si sus números pueden repartirse por la jaula, un candidato en cada
  casilla. Un candidato que no aparece en ningún reparto se descarta.
lesson-cage-fit-why = Supón que dos casillas suman 10 y una solo puede ser 1 o 2. Entonces la otra es 9 u 8, porque nada
  más completaría la suma.
lesson-cage-fit-spot = Vuelve a una jaula cada vez que una de sus casillas pierda un candidato. Empieza por la que tenga
  menos, y mira qué deja cada uno a las demás.

lesson-cage-digit-idea = Cuando todas las combinaciones que le quedan a una jaula tienen un mismo número, la jaula lo
  lleva seguro. Una casilla que vea todos sus sitios en la jaula no puede llevarlo.
lesson-cage-digit-why = Tres casillas que suman 8 son 1+2+5 o 1+3+4. En ambos casos una es el 1, así que, si comparten
  fila, el resto de esa fila no tiene 1.
lesson-cage-digit-spot = Busca jaulas con solo dos o tres combinaciones y compáralas. Rinde más cuando la jaula cabe en
  una sola zona.

lesson-wide-innie-outie-idea = Las casillas interiores y salientes también funcionan con varias zonas a la vez. Dos
  suman 90, tres 135 y cuatro 180.
lesson-wide-innie-outie-why = Las zonas que no se solapan suman 45 cada una. Una jaula que pasa de una a otra queda
  entera dentro del grupo, así que su suma sirve.
lesson-wide-innie-outie-spot = Recorre cada línea entre dos filas o columnas y busca una que crucen pocas jaulas. Luego
  prueba con dos o tres cajas vecinas.

lesson-cage-claim-idea = Cuando los sitios de un número en una zona están todos en una jaula, la jaula lleva ese número
  ahí. Las combinaciones que no lo tienen se descartan.
lesson-cage-claim-why = La zona necesita el número y solo puede tenerlo en esas casillas. El resto de la jaula no puede
  repetirlo, y debe completar la suma.
lesson-cage-claim-spot = Cuando a un número le queden dos o tres sitios en una zona, mira si comparten jaula.

lesson-innie-outie-sum-idea = Cuando una zona tiene dos o tres casillas interiores, o salientes, aún conoces su suma.
  Trátalas como una jaula y conserva solo los candidatos que puedan darla.
lesson-innie-outie-sum-why = La cuenta es la misma que con una casilla. Pero no forman una jaula de verdad, así que dos
  que no se vean pueden llevar el mismo número.
lesson-innie-outie-sum-spot = Calcula la suma allí donde sobren pocas casillas. Las muy bajas o muy altas son las que
  más descartan.

lesson-large-innie-outie-sum-idea = Una suma de casillas interiores o salientes puede abarcar varias zonas y tener hasta
  cuatro casillas. Solo quedan los candidatos que puedan darla.
lesson-large-innie-outie-sum-why = Cada zona aporta 45, y las jaulas dan cuenta de todo menos de esas casillas. Por
  lejos que estén entre sí, deben completar la diferencia.
lesson-large-innie-outie-sum-spot = Prueba con franjas de filas o columnas y con grupos de cajas. Compara la suma con lo
  mínimo y lo máximo que darían los candidatos.

lesson-leftovers-idea = En un sudoku irregular, las regiones sustituyen a las cajas. Donde unas filas o columnas casi
  coinciden con otras tantas regiones, las casillas que sobran de un lado llevan los mismos números que las del otro.
lesson-leftovers-why = Tres filas llevan cada número tres veces, y tres regiones también. Si quitas las casillas que
  comparten, lo que queda sigue siendo igual. Así, un número que no cabe en un lado se descarta en el otro.
lesson-leftovers-spot = Pon una regla entre dos filas o columnas. Busca un punto donde las regiones la crucen solo por
  unas pocas casillas hacia cada lado.
