### Spanish. Model-made, with no native review. docs/languages.md says how to correct it.
### The reader is "tú". Words are understood both in Spain and in Latin America: the computer is "la máquina".
### A list that includes the reader takes the third person plural. Colours are used as names, with no article.
### The attribute .inline is the form for the middle of a sentence.
###
### Glossary
### Chinese checkers: damas chinas
### marble: ficha
### hole: casilla
### point: punta
### home (start point): punta de salida (short: salida)
### target: meta
### tip: vértice
### in: en la meta
### step: paso
### jump: salto
### chain: cadena (de saltos)
### hop: salto
### move: jugada
### turn: turno (time to move), ronda (its number)
### pass: pasar
### landing: destino
### ladder: escalera
### row: fila
### seat: asiento
### place: puesto
### sealed: cerrada
### side: bando
### wall: muro
### head start: ventaja
### partners: parejas (the way to play), en equipo con (partner of)
### record: registro
### room: sala
### relay: servidor
### code: código
### pace: ritmo
### live: en vivo
### slow: por días
### clock: reloj
### hint: pista
### strategy tip: consejo
### puzzle: reto
### ladder (of opponents): escalafón
### rating: puntuación
### rated, unrated: puntuable, no puntuable (verb: puntuar)
### review: revisión
### analysis board: tablero de análisis (short: análisis)
### line (of moves): línea
### house rule: variante
### Long jumps: Saltos largos
### No resting: Sin paradas
### Stay in target: Quedarse en meta
### Sealed holes: Casillas cerradas
### Leave home: Dejar la salida

## The language

language = Idioma
model-made = Las traducciones son de un modelo de IA y ningún hablante nativo las ha revisado.
how-to-correct = ¿Ves un error? Envía la frase y tu propuesta al proyecto del juego o a quien administre este sitio.
send-correction = Enviar una corrección
language-not-loaded = No se pudo descargar ese idioma. Revisa tu conexión.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } contra { $second }
sentence-pair = { $first } { $second }
nothing = (nada)

## Players

red = Rojo
blue = Azul
yellow = Amarillo
green = Verde
purple = Morado
white = Blanco
you = Tú
    .inline = tú
named = { $name }
namesake = { $name } ({ $colour })
person = Persona
friend = Amigo
easy = Fácil
# "Normal" has no gender, so it agrees with "máquina" and still stands alone.
medium = Normal
hard = Difícil
easy-computer = Máquina { MARK("Fácil") }
    .inline = la máquina Fácil
medium-computer = Máquina { MARK("Normal") }
    .inline = la máquina Normal
hard-computer = Máquina { MARK("Difícil") }
    .inline = la máquina Difícil
easy-computers = { $count } máquinas en Fácil
medium-computers = { $count } máquinas en Normal
hard-computers = { $count } máquinas en Difícil
named-computer = { $player } ({ $level })
versus = Contra { FORM($opponents, "inline") }
with-partners = Con { FORM($partners, "inline") }
partner-of = en equipo con { $players }
open-seat = Asiento libre
on-this-device = Aquí
online = En línea
away = Ausente
away-and-lent = { MARK("Ausente") }, juega la máquina
resigned = Se rindió
players = Jugadores
score-meaning = Fichas en la meta, o puesto logrado
marbles-in = { $count }/{ $total }
distance-covered = { $percent }{"\u00A0"}% del camino
next-to-move = luego
place = { $place }.º

## The first screen

title = Damas chinas
title-with-notice = ● { $notice } · { title }
board-for-new-game = El tablero, listo para una partida nueva
play = Jugar
get-link = Crear enlace
play-the-computer = Contra la máquina
play-the-computer-purpose = Fácil, normal o difícil
play-on-this-device = En este dispositivo
play-on-this-device-purpose = De dos a seis, por turnos
invite-friends = Invitar a amigos
invite-friends-purpose = Envíales un enlace para jugar
home = Inicio
under-way = Partidas en curso
level = Nivel
your-colour = Tu color
colour-of-player = Color del jugador { $number }
the-computer = La máquina
your-friend = Tu rival
continue = Continuar
lesson-offer = ¿Primera vez? Aprende en tres minutos
decline-lesson = Sin lección, gracias
player-count = { $count } jugadores
name-of-colour = Nombre de { $colour }
who-plays = Quién juega como { $colour }
who-starts = Quién empieza
at-random = Al azar
head-start = Ventaja
nobody = Nadie
head-start-size = Distancia
head-start-rows = { $rows } filas
head-start-for =
    { $player-is ->
        [you] Ventaja para ti
       *[other] Ventaja para { $player }
    }
unfinished-count = { $count } sin terminar
something-unreadable = Algo que se guardó aquí no se puede leer. Se conserva en Mis partidas.
lesson = Lección
tips = Consejos
puzzles = Retos
back = Atrás
back-to-game = { MARK("Volver") } a la partida

## Ways to play

ways-to-play = Formas de jugar
way-standard = Clásica
way-standard-line = 10 fichas cada uno
way-quick = Rápida
way-quick-line = 6 fichas cada uno
way-big = Grande
way-big-line = 15 fichas, para dos o tres
way-long-jumps-line = Salta desde lejos
partners = Por parejas
way-partners-line = Se gana entre dos
way-colours = 2 o 3 colores cada uno
way-colours-line = Todos a su meta
mix-your-own = O combina a tu gusto
marbles-each = Fichas
marble-count = { $count } fichas
teams = Equipos
no-teams = Sin equipos
teams-of-three = Equipos de tres
two-colours-each = 2 colores cada uno
three-colours-each = 3 colores cada uno

## House rules

house-rules = Variantes
house-rules-named = Variantes: { $rules }
standard-rules = Reglas clásicas
long-jumps = Saltos largos
no-resting = Sin paradas
stay-in-target = Quedarse en meta
sealed-holes = Casillas cerradas
leave-home = Dejar la salida
long-jumps-effect = Salta una sola ficha desde cualquier distancia, por una línea libre, y cae igual de lejos al otro lado.
no-resting-effect = Una jugada puede pasar por las cuatro puntas de los lados, pero no terminar en ellas.
stay-in-target-effect = Una ficha que está en tu meta puede moverse por ella, pero no terminar una jugada fuera.
sealed-holes-effect = Una casilla de tu meta cerrada por fichas de otros jugadores cuenta como ocupada.
leave-home-effect = Tras tres turnos por ficha (30 con diez fichas), hay que avanzar primero las que sigan en la salida, y ninguna puede volver a ella.
rule-as-heading = { $rule }.
any-mix-works = Combínalas como quieras. Sin ninguna, valen las reglas clásicas.
rules-hold-throughout = Valen para toda esta partida. En lo demás se siguen las reglas clásicas.

## Options and sharing

options = Opciones
close = Cerrar
speed = Ritmo
slow = Lento
normal = Normal
fast = Rápido
instant = Inmediato
sound = Sonido
theme = Tema
light-theme = Claro
dark-theme = Oscuro
system-theme = Sistema
coordinates = Coordenadas
coordinates-effect = Cada casilla muestra su nombre
sound-effect = Una nota suave en cada salto
confirm-moves = Confirmar cada jugada
confirm-moves-effect = Y formar cadenas salto a salto
table-mode = Modo mesa
table-mode-effect = Para jugar en torno a una tableta
turn-board = Girar el tablero
turn-board-effect = Hacia cada persona en su turno
letter-keys = Atajos de letra
letter-keys-effect = Basta con pulsar una letra
version = Versión { $version }
share = Compartir
link-to-game = Enlace a esta partida
link-to-position = Enlace a esta posición
record = Registro
send = Enviar
download = Descargar
copy = Copiar
copied = Copiado
copy-by-hand = Seleccionado: cópialo
shared-game-title = Damas chinas
shared-are-copies = Son copias, para mirarlas o seguir jugando. Los registros se importan en Mis partidas.

## Keys

keys = Teclas
keys-on-board = En el tablero
keys-in-game = Durante una partida
keys-anywhere = En todas partes
keys-for-screen-reader = Con lector de pantalla
keys-in-review = En una revisión
arrows = Flechas
arrows-effect = Moverse por las casillas
full-stop = Punto
full-stop-effect = Mi siguiente ficha, o el siguiente destino de la elegida. Primero va el mayor avance
comma = Coma
comma-effect = La opción anterior
enter-or-space = Enter o Espacio
enter-or-space-effect = Elegir la ficha, colocarla o confirmar la jugada
backspace = Retroceso
backspace-effect = Deshacer un salto sin confirmar
escape = Escape
escape-effect = Soltar la ficha o cerrar un panel
row-letters = De A a Q, o T
row-letters-effect = Escribir una jugada, como o1‑m5, y pulsar Enter. Las casillas muestran su nombre
go-to-question = Ir a la pregunta, a los asientos o al resultado
switch-sound = Poner o quitar el sonido
this-list = Esta lista
repeat-last-moves = Repetir las últimas jugadas
ask-my-marbles = ¿Dónde están mis fichas?
ask-all-marbles = ¿Dónde están las fichas?
ask-score = Marcador: ¿quién va ganando?
left-and-right = Izquierda, Derecha
left-and-right-effect = Jugada anterior o siguiente, salvo si el foco está en el tablero
home-and-end = Inicio, Fin
home-and-end-effect = El principio o el final
page-up-and-down = Re Pág, Av Pág
page-up-and-down-effect = Ver la jugada anterior o la siguiente. Escape vuelve a la partida
how-holes-are-named = Cada casilla se nombra por su fila, de la «a» a la «q», y su lugar en ella. Quien empieza sale de las filas «n» a «q».

## The game's controls

game = Partida
moves = Jugadas
no-moves-yet = Aún sin jugadas
menu = Menú
undo = Deshacer
redo = Rehacer
pause = Pausa
resume = Seguir
hint = Pista
rules = Reglas
# "Nueva partida" does not fit the button.
new-game = Nueva
try-again = Reintentar
confirm = Confirmar
back-a-hop = Salto atrás
type-move = Escribir jugada
type-move-example = Escribe una jugada: o1-m5
leave-question = ¿Salir de la partida?
leave-unsaved = Este dispositivo no puede guardarla. Para volver a ella, copia antes la dirección.
keep-playing = Seguir jugando
leave = Salir
lose-unsaved-question = No se pudo guardar la partida en curso. ¿Quieres salir?
storage-blocked = No se puede guardar: el navegador lo impide.
storage-full = No hay espacio para guardar. Libéralo en Mis partidas.
storage-newer = No se puede guardar sobre la copia de una versión más nueva. Actualiza el juego.

## The status

your-turn = Tu turno
your-turn-with = Tu turno: { $colour }
players-turn = Turno de { MARK($player) }
is-thinking = { MARK($player) } piensa…
is-away = { MARK($player) } está ausente
waiting-for-a-player = Falta un jugador
paused = En pausa
computer-stopped = La máquina se detuvo
shared-win = Victoria compartida
wins =
    { $player-is ->
        [you] ¡Ganaste!
       *[other] Gana { MARK($player) }
    }
win-together = { MARK($players) } ganan
turn = Ronda { $number }
turn-of-limit = Ronda { $number } de { $limit }
pick-a-marble = Elige una ficha para mover.
bring-your-marbles-in = Lleva tus fichas a la meta. El resultado no cambia.
looking-back = Jugadas anteriores
choose-landing = Elige su destino.
confirm-or-hop-on = Confirma o sigue saltando.
hop-on-or-back = Sigue saltando o retrocede.
limit-decides-win = En el límite, gana quien tenga más fichas en la meta.
limit-decides-places = En el límite, las fichas en meta deciden los puestos.
passed =
    { $players-is ->
        [you] No podías mover y pasaste.
        [several] { $players } no podían mover y pasaron.
       *[other] { $players } no podía mover y pasó.
    }
all-in-and-passes =
    { $player-is ->
        [you] Ya tienes todas en la meta: desde ahora pasas.
       *[other] { $player } ya tiene todas en la meta: desde ahora pasa.
    }
leave-home-soon =
    { $turns ->
        [one] Dejar la salida: será obligatorio desde el próximo turno.
       *[other] Dejar la salida: será obligatorio dentro de { $turns } turnos.
    }
leave-home-now = Dejar la salida: avanza una ficha con círculo.
finished-in =
    { $players-is ->
        [you] Terminaste
        [several] { $players } terminaron
       *[other] { $players } terminó
    } en el puesto { $place }.
rest-play-for-places = El resto juega por los puestos.
rest-play-on = El resto sigue jugando.
plate-winner = ¡Victoria!
plate-thinking = Pensando…
plate-your-turn = Tu turno. Elige una ficha.
your-answer = Tu respuesta
friend-has-joined = Alguien se ha unido
sealing-owner =
    { $owner-is ->
        [you] tuyas
       *[other] de { $owner }
    }
sealed-out =
    { $player-is ->
        [you] Tu meta
       *[other] La meta de { $player }
    } tiene { $holes ->
        [one] { $holes } casilla vacía a la que
       *[other] { $holes } casillas vacías a las que
    } nada puede llegar, porque lo impiden fichas { $owners }. Por eso no está llena.
walled-out =
    Nada puede entrar en { $player-is ->
        [you] tu meta
       *[other] la meta de { $player }
    }, porque lo impide un muro de fichas { $owners }.
sealed-limit-wins = Si nadie llena su meta en { $limit } turnos por jugador, gana quien tenga más fichas en la suya.
sealed-limit-places = Si nadie llena su meta en { $limit } turnos por jugador, el siguiente puesto es para quien tenga más fichas en la suya.
sealed-reminder = Casilla cerrada: el juego puede llegar a la ronda { $limit }.
wall-reminder = Un muro tapa una meta: se puede llegar a la ronda { $limit }.
partner-in-the-way = La ficha de { $hole } debe dejar esa meta para que su bando gane.
understood = Entendido
end-the-game = Terminar
play-again-with = Repetir con «{ $rule }»

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Esa ficha es tuya.
       *[other] Esa ficha es de { $owner }.
    }
computers-turn = Es el turno de la máquina.
watchers-cannot-move = Estás mirando y no puedes mover.
last-move-on-its-way = La última jugada aún está en camino.
not-your-turn = No es tu turno.
other-colour-waits = Esa ficha también es tuya, pero no le toca a ese color.
hemmed-in = Esa ficha aún no tiene adónde ir.
hole-taken = Esa casilla está ocupada. Las fichas no se capturan.
step-too-far = Un paso solo llega a la casilla de al lado.
jump-needs-marble = Para saltar hace falta una ficha en medio.
jump-over-two = Se salta una sola ficha, no dos.
no-way-there = Ningún paso ni cadena de saltos llega ahí.
long-jumps-refusal = Saltos largos: una sola ficha, justo a mitad del salto.
no-resting-refusal = Sin paradas: no puedes terminar la jugada en esa punta.
stay-in-target-refusal = Quedarse en meta: esa ficha debe terminar en su meta.
must-leave-home = Dejar la salida: avanza una ficha de allí, como { $hole }.
returns-home = Dejar la salida: ya no se puede volver a ella.

## Hints

looking-for-hint = Buscando una buena jugada…
try-move = Prueba { $play }.
no-hint = No hay pista: { CONTINUED($cause) }
move-wins = Gana la partida.
move-takes-place = Así terminas la carrera.
move-stops-finish =
    { $rival-is ->
        [you] Impide tu jugada final.
       *[other] Impide la jugada final de { $rival }.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Rompe tu escalera.
       *[other] Rompe la escalera de { $rival }.
    }
move-helps-partner =
    { $partner-is ->
        [you] Construye una escalera para ti.
       *[other] Construye una escalera para { $partner }.
    }
move-brings-up-last = Adelanta tu última ficha.
move-brings-in = Lleva una ficha a la meta.
move-sets-up =
    Prepara una jugada de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
move-gains =
    Avanza { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
move-opens-target = Libera una casilla de tu meta.
move-goes-across = Mueve una ficha de lado.
move-gives-up =
    Retrocede { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.

## The engine's failures

engine-not-started = Este navegador no dejó arrancar la máquina.
engine-slow-to-load = Tardó demasiado en cargar.
engine-unreachable = No se pudo contactar con la máquina.
engine-silent = No respondió.
engine-crashed = No pudo cargar, o falló.
engine-site-changed = El sitio ha cambiado: recarga la página.
engine-refused = Rechazó la consulta.
engine-unreadable = Su respuesta no es una jugada: { CONTINUED($cause) }
engine-illegal = Respondió { $play }, pero { CONTINUED($cause) }
engine-no-legal-move = Su respuesta no es una jugada válida.
engine-senseless = Su respuesta no tiene sentido.

## The result

result = Resultado
see-the-board = Ver el tablero
play-again = Otra partida
try-level = Probar { $level }
let-finish =
    { $player-is ->
        [you] Acabar mi partida
       *[other] Dejar acabar a { $player }
    }
won-by =
    Victoria por { $moves ->
        [one] { $moves } jugada, más o menos
       *[other] unas { $moves } jugadas
    }
lost-by =
    Derrota por { $moves ->
        [one] { $moves } jugada, más o menos
       *[other] unas { $moves } jugadas
    }
finished-later =
    { $player-is ->
        [you] Terminaste
       *[other] { $player } terminó
    } { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } después
play-on-for-places = Seguir por los puestos
resigned-in-standings = se rindió
share-the-win = { $players } comparten la victoria
have-resigned =
    { $players-is ->
        [you] Te rendiste.
        [several] { $players } se rindieron.
       *[other] { $players } se rindió.
    }
most-of-the-rest-wins = Del resto, gana quien tiene más fichas en la meta.
all-targets-full = Todas sus metas están llenas.
sides-targets-full = Todas las metas del bando ganador están llenas.
won-at-limit =
    La partida llegó al límite de { $limit } turnos por jugador, y { $winner-is ->
        [you] tú tienes
       *[other] { $winner } tiene
    } más fichas en la meta que nadie: { $count }.
level-at-limit =
    La partida llegó al límite de { $limit } turnos por jugador, y quienes van delante empatan con { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    } en cada meta.
side-won-at-limit = La partida llegó al límite de { $limit } turnos por jugador, y el bando ganador es el que tiene más fichas en la meta: { $count }.
ended-early = La partida se terminó antes de tiempo, así que gana quien tiene más fichas en la meta.
stopped-by-wall =
    Un muro de fichas tapó { $player-is ->
        [you] tu meta
       *[other] la meta de { $player }
    }. La variante «Dejar la salida» lo evita.
stopped-by-seal =
    Una casilla de { $player-is ->
        [you] tu meta
       *[other] la meta de { $player }
    } quedó cerrada. Con la variante «Casillas cerradas» cuenta como ocupada.
played-for-places = El resto siguió jugando por los puestos.
last-were-walled-in = Las fichas de quienes ya habían terminado cerraron el paso a los últimos, que se clasifican por sus fichas en la meta.
ranked-at-limit = Quienes no terminaron dentro del límite de turnos se clasifican por sus fichas en la meta.
ranked-unfinished = Quienes no terminaron se clasifican por sus fichas en la meta.
all-marbles-in =
    { $winner-is ->
        [you] Tus { $count } fichas están en la meta.
       *[other] Las { $count } fichas de { $winner } están en la meta.
    }
filled-or-sealed =
    Todas las casillas de { $winner-is ->
        [you] tu meta
       *[other] la meta de { $winner }
    } están ocupadas o cerradas. Con esta variante, una cerrada cuenta como ocupada.
filled-by-another =
    La última casilla de { $winner-is ->
        [you] tu meta
       *[other] la meta de { $winner }
    } se ocupó con una jugada { $mover-is ->
        [you] tuya
       *[other] de { $mover }
    }.
every-hole-filled =
    { $winner-is ->
        [you] Todas las casillas de tu meta están ocupadas.
       *[other] Todas las casillas de la meta de { $winner } están ocupadas.
    }
any-marbles-count = Cuentan las fichas de cualquiera: hay { $shares }.
share-of-target =
    { $owner-is ->
        [you]
            { $count ->
                [one] { $count } tuya
               *[other] { $count } tuyas
            }
       *[other] { $count } de { $owner }
    }

## For screen readers

board-instructions = El tablero. Las flechas recorren las casillas, y el signo de interrogación muestra la lista de teclas.
hole-empty = vacía
hole-marble =
    { $owner-is ->
        [you] tu ficha
       *[other] ficha de { $owner }
    }
hole-in-target =
    { $owner-is ->
        [you] en tu meta
       *[other] en la meta de { $owner }
    }
hole-sealed = cerrada
hole-must-move = debe dejar la salida
hole-picked = elegida
hole-chosen = marcada
hole-landing = destino
hole-sideways = de lado
hole-forward =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } adelante
hole-backward =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } atrás
stepped =
    { $players-is ->
        [you] Diste
        [several] { $players } dieron
       *[other] { $players } dio
    } un paso de { $from } a { $to }.
jumped =
    { $players-is ->
        [you] Saltaste
        [several] { $players } saltaron
       *[other] { $players } saltó
    } de { $from } a { $to }.
jumped-by =
    { $players-is ->
        [you] Saltaste
        [several] { $players } saltaron
       *[other] { $players } saltó
    } de { $from } a { $to }, pasando por { $stops }.
picked =
    Elegiste { $hole }: { $landings ->
        [one] { $landings } destino
       *[other] { $landings } destinos
    }.
chain-so-far = De { $from } a { $stops }.
confirm-or-go-on = Confirma la jugada o sigue.
put-down = Soltaste la ficha.
new-game-begun = Partida nueva.
moves-taken-back =
    { $moves ->
        [one] { $moves } jugada deshecha
       *[other] { $moves } jugadas deshechas
    }.
moves-untold =
    { $moves ->
        [one] Se hizo { $moves } jugada
       *[other] Se hicieron { $moves } jugadas
    }, y después:
spoken-headline = { $headline }.
spoken-own-win = Ganaste.
places-settled = Los puestos están decididos.
spoken-place = Puesto { $place }: { $player }.
are-seated = Juegan { FORM($players, "inline") }.
open-seats =
    { $seats ->
        [one] { $seats } asiento libre
       *[other] { $seats } asientos libres
    }. Pulsa { $key } para ir a los asientos.
you-are-asked = Tienes una pregunta. Pulsa { $key } para responder.
sound-on = Sonido activado.
sound-off = Sonido desactivado.
repeat = Repetir
where-are-my-marbles = Dónde están mis fichas
who-is-ahead = Quién va ganando
marbles-are-on =
    De delante hacia atrás, { $owner-is ->
        [you] tus fichas
       *[other] las fichas de { $owner }
    } están en { $holes }. Hay { $count } en la meta, cuyo vértice es { $tip }.
game-is-over = La partida ha terminado.
race-is-level = La carrera va empatada.
is-ahead = { $player } va ganando.
are-ahead =
    { $players-is ->
        [you] Vas ganando.
        [several] { $players } van ganando.
       *[other] { $players } va ganando.
    }
steps-to-go =
    { $players }: { $steps ->
        [one] falta { $steps } paso
       *[other] faltan { $steps } pasos
    }, { $count } en la meta.

## A room's lobby

room = Sala
this-room = Esta sala
watching = Estás mirando
waiting-for-players =
    { $players ->
        [one] Falta { $players } jugador
       *[other] Faltan { $players } jugadores
    }
take-a-seat = Toma asiento
lobby-standard-rules = reglas clásicas
lobby-house-rules = variantes
lobby-house-rules-named = variantes: { $rules }
starts = empieza { $player }
from-set-position = desde una posición dada
moves-played =
    { $moves ->
        [one] { $moves } jugada hecha
       *[other] { $moves } jugadas hechas
    }
connected = Conectado
not-connected = Sin conexión
connected-with-watchers = Conectado · { $watchers } mirando
reconnecting = Reconectando…
your-name = Tu nombre
name = Nombre
join = Entrar
which-seat = ¿Cuál es tu asiento? Elige «Sentarme» a su lado.
sit-here = Sentarme
watch = Mirar
seats-taken = Todos los asientos están ocupados. Si uno es tuyo, pásalo aquí desde Sala en tu otro dispositivo, o pide a alguien que lo libere.
seats-taken-and-deserted = Todos los asientos están ocupados y no hay ningún jugador conectado que libere uno. Si la partida es tuya, puedes seguirla en una copia.
room-unsaved = Este navegador no puede guardar la sala. Si recargas, podrías perder tu asiento.
seats = Asientos
games-won-by-chair =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
change = Cambiar
change-seat-of = Cambiar el asiento de { $colour }
lend-until-back = Que juegue la máquina hasta que vuelva
give-up-seat = Dejar este asiento
free-seat-for-device = Liberar el asiento para otro dispositivo
open-seat-to-friend = Ofrecer el asiento a un amigo
someone-here = Alguien en este dispositivo
free-seat-question = ¿Liberar el asiento?
free-seat-consequence = { $player } solo podrá mirar, y cualquiera que tenga el enlace podrá ocupar el asiento.
keep-it = Dejarlo así
free-the-seat = Liberar asiento
allow-hints = Permitir pistas a todos
link-to-room = Enlace a esta sala
copy-link = Copiar enlace
share-link = Compartir
qr-code = Código QR del enlace
invitation-title = Juega a las damas chinas conmigo
address-is-private = Esta dirección solo funciona en este equipo.
anyone-can-come-in = Cualquiera que tenga el enlace o el código puede entrar.

## A room's questions

resign = Rendirse
resign-question = ¿Te rindes?
yes-resign = Sí, me rindo
gives-up-game =
    { $player-is ->
        [you] Así das tu partida por perdida.
       *[other] Así das por perdida la partida de { $player }.
    }
gives-up-place =
    { $player-is ->
        [you] Así renuncias a tu puesto.
       *[other] Así renuncias al puesto de { $player }.
    }
game-will-end = La partida terminará.
others-play-on = El resto sigue jugando y la máquina mueve esas fichas.
rematch = Revancha
games-won = Victorias: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] Pides deshacer { $moves }.
        [several] { $players } piden deshacer { $moves }.
       *[other] { $players } pide deshacer { $moves }.
    }
asks-rematch =
    { $players-is ->
        [you] Pides la revancha.
        [several] { $players } piden la revancha.
       *[other] { $players } pide la revancha.
    }
asks-to-play-on =
    { $players-is ->
        [you] Pides seguir jugando por los puestos.
        [several] { $players } piden seguir jugando por los puestos.
       *[other] { $players } pide seguir jugando por los puestos.
    }
askers-move = su jugada { $play }
players-move =
    { $player-is ->
        [you] tu jugada { $play }
       *[other] la jugada { $play } de { $player }
    }
later-moves =
    { $moves ->
        [one] { $moves } jugada posterior
       *[other] { $moves } jugadas posteriores
    }
waiting-for =
    { $players-is ->
        [you] Falta tu respuesta.
        [several] Faltan por responder { FORM($players, "inline") }.
       *[other] Esperando a { $players }.
    }
accept = Aceptar
decline = Rechazar
withdraw = Retirar
wait = Esperar
away-can-lend = { $player } está ausente. La máquina puede jugar en su asiento hasta que vuelva.
lend-the-seat = Prestar asiento
away-must-agree = { $player } está ausente, y nadie más puede aceptar que se deshaga su jugada.
play-on-without-it = Seguir sin deshacer

## A room's news

declined =
    { $players-is ->
        [you] Dijiste que no.
        [several] { $players } dijeron que no.
       *[other] { $players } dijo que no.
    }
took-back =
    { $players-is ->
        [you] Deshiciste
        [several] { $players } deshicieron
       *[other] { $players } deshizo
    } una jugada.
freed-your-seat =
    { $players-is ->
        [you] Liberaste
        [several] { $players } liberaron
       *[other] { $players } liberó
    } tu asiento.
resigned-and-replaced =
    { $players-is ->
        [you] Te rendiste.
        [several] { $players } se rindieron.
       *[other] { $players } se rindió.
    } La máquina mueve esas fichas.
computer-stood-in =
    La máquina hizo { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } en { $player-is ->
        [you] tu asiento
       *[other] el asiento de { $player }
    }.
hints-allowed = Quien dirige la sala permitió las pistas.
hints-stopped = Quien dirige la sala desactivó las pistas.
move-dropped = Tu jugada no se hizo: la partida cambió antes.
seat-just-taken = Acaban de ocupar ese asiento.
last-seat-just-taken = Acaban de ocupar el último asiento. Puedes mirar.
only-watching = Estás mirando.
room-deserted = No hay jugadores conectados y nada se mueve. Abre Sala para seguir aquí.
may-move-early = Puedes mover antes de que llegue el resto.
connecting = Conectando…
move-will-be-sent = Reconectando. La jugada se enviará después.
no-connection = Sin conexión. Reconectando…
proxy-blocks-socket = Un proxy impide abrir el WebSocket del servidor.
relay-retrying = El servidor no puede guardar ahora. Reintentando…

## A room that cannot be played

online-unavailable = No se puede jugar en línea
page-outdated = Hay que actualizar la página
room-is-full = La sala está llena
room-not-opened = No se pudo abrir la sala
opening-room = Abriendo la sala
no-such-room = Esa sala no existe
room-gone = El servidor ya no tiene esta sala
room-partly-lost = El servidor perdió parte de esta sala
cannot-read-room = No puede leer esta sala: { CONTINUED($cause) }
no-relay-answers = Ningún servidor responde. Puede que este sitio no tenga uno o que estés sin conexión. Las partidas en este dispositivo no lo necesitan.
proxy-drops-upgrade = El servidor responde, pero un proxy intermedio descarta el cambio a WebSocket. Si el sitio es tuyo, haz que reenvíe las cabeceras Upgrade y Connection. Si no, prueba con otra red.
relay-address-unreadable = No se puede leer el relay.json de este sitio. Debe ser como {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = El navegador no se conecta al servidor de este sitio: una página segura necesita un servidor https.
only-a-moment = Solo debería tardar un momento.
check-the-link = Revisa el enlace. Las salas en las que nadie juega desde hace mucho se eliminan.
copy-remains =
    Ha caducado o se ha perdido, pero este dispositivo tiene una copia con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
copies-differ =
    La partida del servidor tiene { $relays ->
        [one] { $relays } jugada
       *[other] { $relays } jugadas
    }, y la copia de este dispositivo tiene { $own ->
        [one] { $own } jugada
       *[other] { $own } jugadas
    }.
how-to-reopen = Para tener una sala nueva, alguien la abre y envía el enlace al resto.
reload = Recargar
new-room-from-copy = Sala nueva con mi copia
use-relays-game = Usar la del servidor
play-here = Jugar en este dispositivo

## What the relay says

refused-stale = Antes pasó otra cosa en la sala.
refused-no-room = Esa sala no existe.
refused-already-open = La sala ya existe.
refused-no-such-seat = Ese asiento no existe: una sala tiene de dos a seis.
refused-seat-taken = Ese asiento está ocupado.
refused-not-seated = Solo puede hacerlo quien tiene asiento.
refused-not-allowed = No te corresponde cambiar eso.
refused-too-long = Un nombre, una jugada o una partida supera la longitud que admite una sala.
refused-log-full = Esta sala llegó a su límite de jugadas.
refused-too-many-rooms = El servidor no admite más salas por ahora.
refused-storage = El servidor no puede guardar nada por ahora.
refused = El servidor lo rechazó.
closed-restarting = El servidor se está reiniciando.
closed-silent = El servidor pasó demasiado tiempo sin recibir nada.
closed-storage = El servidor no puede leer su base de datos por ahora.
closed-crowded = El servidor no admite más visitantes.
closed-too-many-messages = El servidor recibió demasiados mensajes de esta página.
closed-malformed = El servidor recibió un mensaje que no puede leer.
closed-too-long = El servidor recibió un mensaje demasiado largo.
closed-no-hello = El primer mensaje al servidor debe ser un saludo.
closed-client-outdated = Esta página es más antigua que el servidor o la sala, y hay que actualizarla.
closed-relay-outdated = El servidor es más antiguo que esta página, y hay que actualizarlo.
closed-origin = El servidor no acepta jugadores de este sitio.
closed-replaced = Tienes esta sala abierta en demasiadas pestañas.

## Joining a room

join-a-game = Unirse a una partida
code-or-link = Código o enlace
how-to-join = Escribe el código que ve tu amigo, o pega su enlace o su mensaje entero.
looking-for-room = Buscando la sala…
no-code-or-link = Ahí no hay ningún código ni enlace. Un código tiene seis letras latinas y cifras, y nunca lleva 0, 1, I, L ni O.
two-codes = Podría ser { $first } o { $second }. Escribe solo el código.
invitation-too-long = Eso ocupa más de { $kilobytes } KB. Pega solo el código o el enlace.
no-such-code = Ninguna sala tiene el código { $code }. Puede estar mal escrito o haber caducado: un código caduca al ocuparse todos los asientos o tras un día sin usarse. El enlace de la sala sigue funcionando.
too-many-codes = Se han probado demasiados códigos incorrectos últimamente. Usa el enlace de la sala o vuelve a intentarlo en una hora.
room-code = Código
invitation-with-code = Juega a las damas chinas conmigo. El código es { $code }.

## Pace and clocks

pace = Ritmo
pace-live = En vivo
pace-slow = Por días
clock = Reloj
no-clock = Sin reloj
seconds-a-move = { $seconds } s por jugada
days-a-move =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por jugada
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } d
time-left-for =
    { $player-is ->
        [you] Tu tiempo
       *[other] Tiempo de { $player }
    }
clock-waits = El reloj no está en marcha.
clock-paused = El reloj está en pausa.
pause-clock = Pedir pausar el reloj
resume-clock = Reanudar el reloj
asks-to-pause =
    { $players-is ->
        [you] Pides
        [several] { $players } piden
       *[other] { $players } pide
    } pausar el reloj.
clock-resumed =
    { $players-is ->
        [you] Reanudaste
        [several] { $players } reanudaron
       *[other] { $players } reanudó
    } el reloj.
seconds-run-out = Te quedan menos de { $seconds } segundos para mover.
hours-run-out = Te quedan menos de { $hours } horas para mover.
time-is-up = Se acabó el tiempo
timed-out =
    Se acabó el tiempo y la máquina movió por { $player-is ->
        [you] ti
       *[other] { $player }
    }.
lent-by-clock = Agotaste el tiempo tres veces y juega la máquina. Toca el tablero para volver.
made-by-computer = Jugada de la máquina
moved-when =
    { $player-is ->
        [you] Moviste
       *[other] { $player } movió
    } { $when }.
just-now = hace un momento
minutes-ago =
    hace { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
hours-ago =
    hace { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
days-ago =
    hace { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
keep-page-open = Deja esta página abierta un momento.
page-can-be-closed = Puedes cerrar esta página.
link-pace = «{ $text }» no es un reloj ni un ritmo. El reloj es 15, 30 o 60 para segundos, o 1d, 3d o 7d para días. El ritmo es live o slow.
link-clock-against-pace = Su reloj no encaja con su ritmo: los segundos son para salas en vivo (live), y los días, para salas por días (slow).

## Notices and reactions

games-wait-for-you = Te esperan { $games } partidas
game-has-ended = La partida terminó
notify-me = Avisarme
notify-effect = Cuando un amigo entre en una sala, sea mi turno o me pidan algo.
notify-while-open = Solo con esta página abierta, aunque esté en segundo plano.
notify-when-closed = También con esta página cerrada.
notify-blocked = Este navegador bloquea las notificaciones. Permítelas en sus ajustes para este sitio.
notify-unavailable = Este navegador no ofrece notificaciones aquí. Necesitan HTTPS y, en un iPhone o iPad, el juego instalado.
react = Decir algo
show-reactions = Mostrar reacciones
show-reactions-effect = Lo que dicen los demás en una sala, como «¡Buena jugada!».
reactions-used-up = Podrás decir más tras la próxima jugada.
says = { $player }: { $words }
react-good-luck = ¡Suerte!
react-good-move = ¡Buena jugada!
react-oops = ¡Uy!
react-thanks = ¡Gracias!
react-good-game = ¡Buena partida!

## Moving to another device

move-my-seat = Pasar mi asiento a otro dispositivo
link-to-seat = Enlace privado a mi asiento
seat-link-advice = Escanéalo o ábrelo en tu otro dispositivo, o pégalo allí en «Unirse a una partida». Este dispositivo también conserva el asiento.
seat-link-warning = Quien tenga este enlace puede jugar en tu nombre en esta sala.
seat-link-holds-no-seat = El asiento de ese enlace se liberó, o el enlace está mal escrito.
seat-link-unused = Este dispositivo ya tiene un asiento aquí y lo conserva.
link-seat-key = El enlace al asiento está cortado o mal escrito.
take-it-along = Pasar a otro dispositivo
take-it-along-advice = Un solo archivo guarda tus opciones, partidas, puntuación, retos y asientos. Al importarlo, se suma a lo que ya hay aquí.
backup-warning = El archivo contiene las claves de tus asientos en las salas: quien lo tenga puede jugar en tu nombre.
export-all = Exportar todo
import-all = Importar todo
backup-merged = Importado. Partidas nuevas o actualizadas: { $games }. Salas: { $rooms }.
backup-held-nothing-new = Este dispositivo ya tiene todo lo que hay en ese archivo.
backup-other-seats = Salas en las que este dispositivo ya tenía otro asiento y lo conservó: { $rooms }.
backup-too-long = Ese archivo ocupa más de { $megabytes } MB, y ninguna exportación ocupa tanto.
backup-foreign = Ese archivo no se creó con «Exportar todo».
backup-damaged = Ese archivo está dañado o incompleto.
backup-newer = Ese archivo es de una versión más nueva del juego. Actualiza esta primero.
backup-does-not-fit = No hay espacio para ese archivo. Borra antes algunas partidas.
nothing-was-changed = No se cambió nada.

## My games

my-games = Mis partidas
no-games-yet = Aún no hay partidas. Cada jugada que hagas se guardará aquí.
games-are-local = Las partidas solo se guardan en este navegador. Para tenerlas en otro lugar, elige «Exportar todo».
unfinished = Sin terminar
rooms = Salas
finished = Terminadas
show-more =
    Ver más ({ $older ->
        [one] { $older } anterior
       *[other] { $older } anteriores
    })
open = Abrir
row-label = { $action }: { $players }. { $facts }
review-of = Revisión: { $players }
download-record-of = Descargar el registro: { $players }
download-record = Descargar el registro
share-game = Compartir el registro
discard-of = Borrar: { $what }
with-hints = con pistas
with-undo = con jugadas deshechas
with-hints-and-undo = con pistas y jugadas deshechas
discard = Borrar
last-seen = La última vez: { $state }
discard-question = ¿Borrar esto?
discard-which = { $players }. Última jugada: { $date }.
discard-for-good = No se podrá recuperar.
discard-result = No se podrá recuperar y dejará de contar en tu balance.
discard-room = La sala sigue abierta y su enlace aún lleva a tu asiento.
cannot-be-read = No se puede leer
leftover-game = Una partida
leftover-room = Una sala
leftover-settings = Ajustes
leftover-identity = Una llave de salas
leftover-progress = Retos resueltos
leftover-damaged = Tiene daños y se conserva tal cual
leftover-newer = De una versión más nueva: actualiza para abrir
my-record = Mi balance
against = Contra
won = Ganadas
lost = Perdidas
won-with-help = ({ $count } con ayuda)
how-record-counts = Partidas que una sola persona jugó aquí desde el principio. Si hay varias máquinas, cuenta la más fuerte. Se señalan las victorias con pistas o jugadas deshechas.
import-game = Importar partida
record-or-link = Registro o enlace
paste-record-or-link = Pega un registro o un enlace
choose-file = Elegir archivo
import = Importar

## Faults in a link

link-does-not-work = Este enlace no funciona
other-games-untouched = Tus otras partidas siguen intactas.
open-what-arrived = Abrir las jugadas que llegaron
link-unknown-page = No hay ninguna página llamada «{ $name }».
link-version = Usa la versión { $version } del formato de enlace, y esta página lee la versión { $known }.
link-repeated = Incluye «{ $field }» más de una vez.
link-no-seats = No dice quién juega: añade seats, por ejemplo seats=human,hard.
link-control = «{ $text }» no es un tipo de asiento: elige human, easy, medium, hard o un nivel del 1 al 10, o bien friend en una sala.
link-friend-without-room = El asiento de un amigo necesita una sala: empieza el enlace con #/room/new.
link-nobody-in-room = Una sala necesita un asiento para una persona: pon human o friend en uno.
link-room-id = «{ $text }» no es una sala: su identificador tiene 32 cifras y letras, así que quizá el enlace se cortó.
link-room-version = Esta sala se abrió con una versión más nueva del juego.
link-no-randomness = Este navegador no genera números aleatorios, y una sala los necesita.
link-colour = «{ $text }» no es un color: elige red, blue, yellow, green, purple o white.
link-colours = Debe dar un color distinto a cada uno de los { $seats } asientos.
link-long-name = El nombre «{ $name }» tiene más de { $most } caracteres.
yes-or-no = «{ $field }» admite yes o no, pero no «{ $text }».
mixed-side = Si cada jugador tiene varios colores, todos los asientos de un bando deben ser del mismo jugador.
no-blockade = Una partida solo se puede terminar antes de tiempo si hay un muro o una casilla cerrada, y estas jugadas no llevan a ninguna de las dos cosas.
link-position = No se puede leer la posición: { CONTINUED($cause) }
link-seats-differ =
    Tiene { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }, pero su posición es de { $players } jugadores.
link-cut-before-moves = Se cortó por el camino y no llegó ninguna jugada: pídelo otra vez.
link-cut =
    Se cortó por el camino, después de { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }: pídelo otra vez o abre lo que llegó.
no-such-chapter = La lección no tiene ninguna parte llamada «{ $name }».
no-such-tip = No hay ningún consejo llamado «{ $name }».
no-such-puzzle = No hay ningún reto llamado «{ $name }».
the-lesson = La lección
all-tips = Ver consejos
all-puzzles = Todos los retos

## Faults in a record

import-link = Este enlace no funciona: { CONTINUED($cause) }
import-same-colour = El asiento { $seat } tiene el color de un asiento anterior.
import-file = El navegador no pudo leer ese archivo.
record-too-long = Es demasiado largo para un registro de partida, que ocupa como máximo { $mebibytes } MiB.
record-no-game = Aquí no hay ninguna partida: un registro tiene jugadas como o1-m5.
record-line = Línea { $line }: { CONTINUED($cause) }
record-encoding = Tiene un carácter que no se puede leer: guarda el registro como UTF-8.
record-version = Este registro usa la versión { $version } del formato, y aquí solo se pueden leer las versiones 1 y 2.
record-unknown-field = «{ $field }» no es un campo de un registro: los campos son Seat, Marbles, Sides, Rules, Position, For places, Ended early y Result.
record-second-game = Aquí parece empezar una segunda partida, y en un registro solo cabe una.
record-run-together = Las líneas se han juntado: el encabezado, cada asiento y las jugadas deben ir en líneas aparte.
record-seat-order = Ahora debería venir el asiento { $seat }.
record-seats-differ =
    La posición es de { $players } jugadores, pero se { $seats ->
        [one] nombra { $seats } asiento
       *[other] nombran { $seats } asientos
    }.
record-numbering = La ronda { $found } está donde debería ir la ronda { $due }: ¿falta una línea o hay una repetida?

## Faults in notation

cannot-be-read-here = Eso no se puede leer.
five-players = No hay forma justa de colocar a cinco jugadores en la estrella: elige 2, 3, 4 o 6.
players-out-of-range = El juego es para 2, 3, 4 o 6 jugadores, no para { $count }.
players-not-a-number = El número de jugadores se escribe 2, 3, 4 o 6.
unknown-house-rule = No existe la variante «{ $text }»: elige long-jumps, no-resting, stay-in-target, sealed-holes o leave-home.
no-such-marble-count = Cada jugador tiene 6, 10 o 15 fichas, no «{ $text }».
no-such-side-count = Hay 2 o 3 bandos, no «{ $text }».
homes-overlap = El juego con 15 fichas es para 2 o 3 jugadores: con { $count }, las puntas de salida vecinas se solaparían.
uneven-sides = No se pueden repartir { $seats } asientos en { $sides } bandos: 4 asientos forman 2 bandos, y 6 asientos forman 2 o 3.
marbles-differ = Pide { $asked } fichas por jugador, pero su posición tiene { $found }.
position-row-count = Una posición tiene 17 filas unidas por «/», y esta tiene { $rows }.
position-row-length =
    La fila { $row } necesita { $expected ->
        [one] { $expected } carácter
       *[other] { $expected } caracteres
    } y tiene { $found }.
position-symbol = En { $hole } hay «{ $found }»: escribe «.» para una casilla vacía, o un asiento del 1 al 6.
position-marble-count = El asiento { $seat } necesita { $expected } fichas y tiene { $found }.
position-missing-turns = Después de las filas deben ir un espacio y el número de turnos jugados.
position-turns = Los turnos jugados deben ser un número de 0 a { $limit }, no «{ $found }».
numbered-move = Jugada { $number }, { $text }: { CONTINUED($cause) }
move-malformed = Escribe la jugada como dos casillas unidas por un guion, por ejemplo o1-m5, o como «pass».
move-too-long = Una jugada puede indicar como máximo { $most } casillas.
hole-malformed = «{ $text }» no es una casilla: escribe la letra de una fila y un número, como e5.
no-such-row = No existe la fila { $row }: las filas van de la «a» a la «q».
outside-row =
    { $length ->
        [1] No existe la casilla { $text }: la fila { $row } solo tiene { $row }1.
       *[other] No existe la casilla { $text }: la fila { $row } va de { $row }1 a { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Solo puede pasar quien no tiene ninguna jugada.
no-marble-on = No hay ninguna ficha en { $hole }.
marble-of-other-seat = La ficha de { $hole } es del asiento { $owner }, y le toca al asiento { $mover }.
ends-at-start = Una jugada no puede terminar donde empezó.
occupied = Ya hay una ficha en { $hole }.
step-and-jump = En un turno se da un paso o se salta, no las dos cosas.
several-steps = En un turno solo se da un paso.
nothing-to-jump = No hay ninguna ficha que saltar en { $hole }.
two-in-a-row = Se salta una sola ficha, no dos seguidas.
not-a-jump = De { $from } a { $to } no se llega de un solo salto.
unreachable = Ningún paso ni cadena de saltos lleva de { $from } a { $to }.
uneven-jump = Con la variante «Saltos largos», se salta una sola ficha, que debe estar justo a mitad del salto.
rests-in-other-point = La variante «Sin paradas» no deja terminar una jugada en { $hole }, en una punta que no es de quien mueve.
leaves-target = La variante «Quedarse en meta» obliga a la ficha de { $hole } a seguir en su meta.
seat-has-finished = El asiento { $seat } ya terminó y solo puede pasar.

## How to play

how-to-play = Cómo jugar
the-aim = El objetivo
aim-heading = Una carrera por la estrella
aim-target = Tienes diez fichas en una punta de la estrella. Tu meta es la punta opuesta, pintada de tu color y marcada con tu figura. Gana quien llene primero su meta.
aim-players = Pueden jugar dos, tres, cuatro o seis, por turnos y en el sentido de las agujas del reloj. Cinco no, porque no hay forma justa de colocarlos en la estrella.
aim-tapping = En tu turno, toca una de tus fichas para ver adónde puede ir, y luego toca su destino. También puedes arrastrarla hasta allí.
aim-picture = Tres jugadores al empezar. Cada meta es la punta coloreada que está enfrente de sus fichas.
where-each-starts = De dónde sale cada jugador
points-for-two = Puntas opuestas. La salida de uno es la meta del otro.
points-for-three = Una punta sí y otra no. Las metas están vacías.
points-for-four = Dos pares de puntas opuestas.
points-for-six = Todas las puntas.
start-picture = El tablero, listo para { $count } jugadores
step-heading = Da un paso
step-rule = Mueve una ficha a una casilla vacía de al lado, en cualquiera de las seis direcciones.
step-picture = Una ficha roja, con las seis casillas que la rodean marcadas.
jump-heading = O salta
jump-rule = Salta por encima de una ficha que esté junto a la tuya y cae en la casilla vacía de detrás, en línea recta. Las fichas no se capturan.
jump-picture = Una ficha roja ha saltado en línea recta sobre una azul, que se queda donde está.
chain-heading = Y sigue saltando
chain-rule = Vuelve a saltar todas las veces que puedas, cambiando de dirección si quieres. Puedes parar después de cualquier salto.
chain-picture = Una ficha roja ha dado tres saltos en un turno, cambiando de dirección después de cada uno.
common-questions = Preguntas frecuentes
own-marbles-question = ¿Puedo saltar mis propias fichas?
own-marbles-answer = Sí. Vale cualquier color. Formar una escalera con tus fichas es la manera más rápida de cruzar.
own-marbles-picture = Una ficha roja ha saltado sobre otra roja y después sobre una azul.
mixing-question = ¿Puedo dar un paso y luego saltar?
mixing-answer = No. En un turno se da un paso o se salta, nunca las dos cosas. Rojo puede acercarse ahora con un paso y saltar en el turno siguiente.
mixing-picture = Una ficha roja a dos casillas de una azul. Las casillas de al lado están marcadas, y la que hay detrás de la azul está tachada.
left-behind-question = ¿Y si alguien deja una ficha en mi meta?
left-behind-answer = Cuenta a tu favor. Ganas en cuanto tu meta está llena y al menos una de las fichas que hay en ella es tuya, aunque la llene la jugada de otro.
left-behind-picture = La meta de Rojo tiene nueve fichas rojas y una azul. Está llena, así que Rojo ha ganado.
long-jumps-picture = Una ficha roja ha saltado una azul que estaba a dos casillas y ha caído dos casillas más allá.
no-resting-picture = Una ficha roja junto a la meta de Azul. Las casillas de al lado están marcadas, pero una que queda dentro de esa punta está tachada.
stay-in-target-picture = Una ficha roja en su meta. Las casillas de al lado que quedan dentro están marcadas, y una de fuera está tachada.
sealed-holes-picture = Cuatro fichas azules cierran el vértice de la meta de Rojo, que muestra un candado. El resto está lleno, así que Rojo ha ganado.
leave-home-picture = Dos fichas rojas siguen en la punta de salida. Cada una lleva un círculo, porque hay que mover una de ellas.
read-on = Prueba cada jugada en { MARK("la lección") } y luego lee { MARK("los consejos de estrategia") }.
house-rules-are-off = Al principio están todas desactivadas. Activa las que quieras antes de la partida, en «Variantes».
small-print = Los detalles
detail-any-direction = Puedes retroceder, parar en cualquier punta de la estrella y volver a salir de tu meta.
detail-no-circle = Una cadena de saltos no puede terminar en la casilla donde empezó.
detail-passing = Si ninguna de tus fichas puede moverse, pasas el turno. En ningún otro caso puedes pasar.
detail-limit = Después de 300 turnos por jugador, gana quien tenga más fichas propias en su meta. Si hay empate, la victoria se comparte.
detail-sealed = Las fichas que otros dejan en tu meta pueden cerrar una casilla vacía, y así la meta nunca se llena. Entonces la partida sigue, hasta el límite si hace falta. Con la variante «Casillas cerradas» termina en el acto.
detail-wall = Quien nunca abre las primeras filas de su punta de salida no deja entrar a nadie, y va ganando al llegar al límite. La variante «Dejar la salida» lo evita.
detail-sides = Un bando gana cuando todas sus metas están llenas y en ninguna hay fichas de otro color del mismo bando. El color que ya tiene todas sus fichas en la meta pasa el turno.
detail-places = Con tres o más jugadores, el resto puede seguir jugando por los puestos tras la primera victoria. Las fichas de quien termina se quedan en el tablero.
detail-notation = En la lista de jugadas, cada casilla se nombra por su fila, de la «a» a la «q», y su lugar en ella. Quien empieza sale de las filas «n» a «q».

## Exercises

number-of = { $number } de { $total }
next = Seguir
restart = Reiniciar
solution = Solución
your-move = Te toca.
moves-left =
    { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }.
moves-so-far =
    Llevas { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
watch-the-answer = Mira…
move-of-line = { $number } de { $total }: { $told }
ringed-marble = La ficha del círculo está en { $hole }.
hop-on-or-confirm = Sigue saltando o confirma.
confirm-or-go-back = Confirma o retrocede.
keep-jumping = Buen comienzo, pero sigue saltando.
not-that-one = Esa no.
that-gains =
    Así avanzas { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
that-gains-nothing = Así no avanzas nada.
no-move-gains-more = Ninguna jugada avanza más.
longer-move-exists =
    Hay una jugada de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
example-gains-more =
    { $play } avanza { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } más.
opens-chain =
    Así abres una cadena de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
brings-up-last =
    Así tu última ficha avanza { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
blues-move-falls =
    La jugada más larga de Azul baja de { $before ->
        [one] { $before } fila
       *[other] { $before } filas
    } a { $after }.
finishes-soonest =
    Ahora puedes terminar en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } más, que es el mínimo.
reached-tip = Llegaste al vértice.
that-is-no-move = Eso no es una jugada.
off-middle = La cadena puede acabar más cerca del centro.
not-sideways = Esa jugada no es de lado.
short-chain =
    Después de eso, tu jugada más larga avanza { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
not-last-marble = Esa no es tu última ficha.
right-marble-no-gain = Es la ficha correcta, pero así no avanza.
blue-can-gain =
    Después de eso, Azul puede avanzar { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
finishes-later =
    Así no puedes terminar en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } más. Con la mejor jugada, sí.
misses-tip = Así no llegas al vértice.
solved-with-rows =
    ¡Resuelto! El máximo es de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
solved-in =
    ¡Resuelto en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }!
out-of-moves =
    Así { $holes ->
        [one] queda { $holes } casilla
       *[other] quedan { $holes } casillas
    } por llenar, y tienes { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. Deshaz o empieza de nuevo.
out-of-turns = Ese era el último turno. Empieza de nuevo.
across-in =
    ¡Cruzaste en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }!
across-in-fewest =
    Cruzaste en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }. ¡Nadie puede hacerlo mejor!

## Puzzles

longest-advance = El mayor avance
longest-advance-task = Busca la jugada que avanza más filas hacia la meta roja. Los destinos solo se iluminan después de un fallo.
finish-in = Termina en { $moves }
finish-task = Llena la meta roja en ese número de jugadas. Las demás fichas se quedan donde están.
set-up-ladder = Crea una escalera
ladder-task = Avanza { $rows } filas en dos jugadas: primero construye una escalera y luego salta por ella. Las demás fichas se quedan donde están.
now-climb = Esa es la escalera. ¡Ahora salta por ella!
two-moves-gain-only =
    Así, en dos jugadas avanzas como máximo { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
solved-in-two = ¡Resuelto! { $rows } filas en dos jugadas.
stop-ladder = Corta la escalera
block-task =
    Azul tiene lista una cadena larga. Busca la jugada que no le deje avanzar más de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
ladder-stopped = ¡La cortaste!
streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días de racha
    }
grade-easy = Fácil
grade-medium = Normal
grade-hard = Difícil
puzzle-number = N.º { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Reto del día
next-puzzle = Siguiente reto
puzzle-picture = El tablero del reto { $number }
all-solved = Los has resuelto todos.
solved = resuelto
solved-count = Resueltos: { $solved } de { $total }
progress-damaged = Tus retos guardados están dañados y no se pueden leer. Se conservan tal cual en Mis partidas.
progress-newer = Tus retos se guardaron con una versión más nueva. Actualiza el juego para verlos y guardar más.
crossing = Travesía en solitario
crossing-task = Lleva las diez fichas al otro lado en el menor número de jugadas que puedas.
crossing-best = Tu récord es { $moves }.
crossing-fewest = El mínimo posible es de { $moves } jugadas.
crossing-proof = George Bell demostró en 2009 que no hay travesía más corta.
back-to-crossing = Volver a mi travesía
restart-crossing-question = ¿Reiniciar la travesía?
restart-crossing-consequence = Las jugadas que llevas no se podrán recuperar.
keep-going = Continuar
start-again = Reiniciar

## The review

review = Revisión
step-through = Recorrer la partida
first-move = Primera jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
last-move = Última jugada
try-another = Probar otra
play-on-from-here = Jugar desde aquí
forecast-caveat = Los pronósticos no tienen en cuenta estas variantes: { $rules }.
analysing =
    Analizando: { $done } de { $total ->
        [one] { $total } jugada
       *[other] { $total } jugadas
    }
analysis-done = Análisis terminado.
analysis-stopped = Análisis detenido.
analysis-failed = El análisis falló: { CONTINUED($cause) }
cancel = Cancelar
the-start = El inicio.
in-turn = Ronda { $number }: { $told }
find-better = Busca una jugada mejor que { $played }.
try-not-weighed = { $play } no se evalúa, porque este turno aún no se ha jugado.
weighing = Evaluando { $play }…
try-is-best = { $play } es tan buena como la mejor.
try-is-nearly-best = { $play } es casi la mejor.
try-costs = { $play } cuesta { $cost } jugadas.
try-is-better = ¡Mejor!
was-games-move = Fue la jugada de la partida.
games-move-cost = La de la partida costó { $cost } jugadas.
costliest-moves = Peores jugadas
whose-moves = Jugadas de
mistake-cost = Ronda { $number }: { $played } costó { $cost } jugadas
mistake-better = Mejor: { $better }
try-again-from = Reintentar desde la ronda { $number }
no-move-made = No se ha hecho ninguna jugada.
no-costly-move = Ninguna costó un cuarto de jugada o más.
none-so-far = Ninguna por ahora.
the-race = La carrera
graph-scale =
    Arriba: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } de ventaja
led-so-far =
    { $players-is ->
        [you] Vas
        [several] { $players } van
       *[other] { $players } va
    } delante desde la ronda { $number }, por ahora con { $margin } jugadas de ventaja.
led-to-the-end =
    { $players-is ->
        [you] Estuviste
        [several] { $players } estuvieron
       *[other] { $players } estuvo
    } delante desde la ronda { $number }, al final con { $margin } jugadas de ventaja.
accuracy = Precisión
percent = { $percent }{"\u00A0"}%
slip = Desliz
mistake = Error
blunder = Error grave
fault-missed-win = Dejó escapar la jugada ganadora.
fault-retreated = Fue una jugada hacia atrás.
fault-missed-chain = Dejó escapar una cadena de { $rows } filas.
fault-built-ladder =
    { $rival-is ->
        [you] Construyó una escalera de { $rows } filas para ti.
       *[other] Construyó una escalera de { $rows } filas para { $rival }.
    }
fault-left-ladder =
    { $rival-is ->
        [you] Dejó abierta tu escalera de { $rows } filas.
       *[other] Le dejó abierta a { $rival } una escalera de { $rows } filas.
    }
fault-broke-ladder = Estropeó una cadena de { $rows } filas que podía venir después.
fault-missed-set-up = Dejó escapar una jugada que prepara una cadena de { $rows } filas.
fault-left-straggler = Dejó una ficha atrás.
fault-wrong-order = Llenó la meta en el orden equivocado.
fault-gained-less =
    Avanzó { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } menos de lo que podía.
fault-strayed = Se alejó del centro, donde están los saltos.
fault-deep = La desventaja solo se nota unas jugadas después.
watch-better-line = Mejor línea
better-line = La mejor línea.
mistake-number = Error { $number } de { $total }.
well-done = ¡Muy bien!
next-mistake = Otro error
show-answer = Ver solución

## The ladder

ladder = Escalafón
snail = Caracol
turtle = Tortuga
duck = Pato
frog = Rana
rabbit = Conejo
cat = Gato
fox = Zorro
owl = Búho
lion = León
dragon = Dragón
rung-computer = Nivel { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = O del escalafón
opponents = Rivales
no-rating-yet = Aún sin puntuación
your-rating = Puntuación { $rating }
provisional-rating = Puntuación ¿{ $rating }?
rating-rose = sube { $points }
rating-fell = baja { $points }
games-to-place =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } más para saber tu nivel
finding-your-level =
    { $games ->
        [one] Con una partida más sabrás tu nivel.
       *[other] En { $games } partidas sabrás tu nivel.
    }
even-opponent = Deberías ganar más o menos la mitad de las veces.
gentlest-opponent = El rival más fácil. Los consejos te ayudarán a ganar.
you-start = Empiezas tú.
opponent-starts = Empieza tu rival.
next-opponent = Tu próximo rival
play-against = Retar a { $name }
rated-game-waits = Tienes una partida puntuable pendiente. Termínala o ríndete antes de empezar otra.
won-and-lost = Ganadas: { $won }, perdidas: { $lost }
rating-graph = Tu puntuación
rating-summary = Tus últimas { $games } partidas: de { $first } a { $last }, con un máximo de { $best }.
own-scale = Las puntuaciones usan la escala propia de este juego, basada en partidas entre estos rivales. No se pueden comparar con las del ajedrez ni con las de otros sitios.
ladder-rules = Las partidas del escalafón son para dos, con la variante «Dejar la salida». Si pides una pista o deshaces una jugada, la partida no puntúa, y rendirse es una derrota. Tu puntuación se guarda en este dispositivo.
rated = puntuable
not-rated = No puntúa, porque hubo ayuda
unrated-question = ¿Jugar sin puntuar?
unrated-consequence = Si pides una pista o deshaces una jugada, esta partida no contará para tu puntuación.
keep-it-rated = Que puntúe
make-it-unrated = Que no puntúe
give-up = Rendirse
give-up-question = ¿Te rindes en esta partida?
give-up-consequence = Cuenta como derrota para tu puntuación.
discard-rated = Así te rindes en una partida puntuable, y cuenta como derrota.
leftover-ladder = Tu puntuación
ladder-damaged = Tu puntuación guardada está dañada y no se puede leer. Se conserva tal cual en Mis partidas.
ladder-newer = Tu puntuación se guardó con una versión más nueva. Actualiza el juego para verla y seguir guardándola.

## The analysis board

analysis-board = Análisis
analyse = Analizar
best-moves = Mejores jugadas
best-moves-are = Las mejores jugadas son { $moves }.
leads-by =
    { $players-is ->
        [you] Llevas
        [several] { $players } llevan
       *[other] { $players } lleva
    } { $margin } jugadas de ventaja.
lead-figure = +{ $margin }
search-depth = Profundidad de búsqueda
lines = Líneas
main-line = Línea principal
branch = Ronda { $number }: { $play }
play-from-here = Jugar desde aquí
edit-position = Editar
done = Listo
marble-to-place = Colocar
to-move = Turno de
all-at-home = Todas en salida
clear-board = Vaciar
side-count = { $count } bandos
how-to-edit = Toca una ficha para moverla, o una casilla vacía para colocar una.
put-it-or-remove-it = Toca una casilla vacía para ponerla ahí, o { $hole } otra vez para quitarla.
wrong-marble-count = { $player } necesita { $expected } fichas y tiene { $found }.
already-over = Hay una meta llena, así que esta partida ya terminó.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Aprende a jugar
the-move-is = La jugada es { $play }.
play-against-easy = Jugar en nivel Fácil
chapter-step-heading = Da un paso
chapter-step-ask = Juegas con las rojas y corres hacia arriba. Una ficha puede dar un paso a una casilla de al lado. Toca la ficha del círculo y luego la casilla del círculo.
chapter-step-help = Toca la ficha del círculo y luego la casilla del otro círculo.
chapter-step-praise = ¡Eso es un paso!
chapter-jump-heading = Salta
chapter-jump-ask = Una ficha puede saltar por encima de la de al lado y caer en la casilla vacía de detrás. Salta la ficha azul.
chapter-jump-help = Sigue la línea, por encima de la ficha azul.
chapter-jump-praise = ¡Un salto! Avanza el doble que un paso, y la ficha azul se queda donde está.
chapter-chain-heading = Sigue saltando
chapter-chain-ask = Después de un salto puedes dar otro, sobre cualquier color. Toca la ficha del círculo, luego el círculo lejano, y mira cómo va.
chapter-chain-help = Sigue toda la línea, hasta el círculo del final.
chapter-chain-praise = ¡Tres saltos en un turno! Las cadenas largas ganan partidas.
chapter-step-or-jump-heading = O un paso o saltos
chapter-step-or-jump-ask = Esta ficha azul está demasiado lejos para saltarla. No puedes dar un paso y saltar en el mismo turno, así que solo acércate con un paso.
chapter-step-or-jump-help = Da un paso hasta el círculo, junto a la ficha azul.
chapter-step-or-jump-praise = Eso es. Después de un paso, tu turno termina.
chapter-jump-after-step-heading = Ahora salta
chapter-jump-after-step-ask = Te toca otra vez, y la ficha azul sigue ahí. Ahora sí puedes saltarla.
chapter-jump-after-step-help = Sigue la línea, sobre la ficha azul.
chapter-jump-after-step-praise = Bien. Un turno para el paso y otro para el salto.
chapter-win-heading = Gana
chapter-win-ask = La punta roja de arriba es tu meta. Gana quien llene primero la suya. ¡Lleva allí tu última ficha!
chapter-win-help = Salta la ficha azul y cae en la última casilla vacía.
chapter-win-praise = ¡Ganaste! Ya lo sabes todo. ¿Jugamos una partida de verdad?

## Strategy tips

strategy-tips = Consejos de estrategia
watch-tip = Ver
try-it = Probar
next-tip = Otro consejo
tip-opening-heading = Abre por los lados
tip-opening-advice = Da un paso hacia dentro con una ficha de un extremo de tu primera fila. Así, la que está dos filas detrás puede saltar dos veces, y cada una que sale es un escalón para la siguiente.
tip-opening-ask = Ya diste ese paso. Busca el salto doble desde dos filas detrás.
tip-opening-help = Empieza dos filas detrás y salta a la casilla que dejó libre tu paso.
tip-opening-praise = Cuatro filas en una jugada, y un escalón para la ficha de detrás.
tip-ladders-heading = Construye escaleras y úsalas
tip-ladders-advice = Una escalera es una línea de fichas con un hueco después de cada una. Una jugada que no avanza vale la pena si completa la escalera.
tip-ladders-ask = Busca una jugada de lado que abra una cadena de ocho filas o más.
tip-ladders-help = Dale a tu ficha de atrás algo que saltar.
tip-ladders-praise = Así tu ficha de atrás puede avanzar ocho filas.
tip-middle-heading = Ve por el centro
tip-middle-advice = En el centro hay más fichas que saltar y está el camino más corto a la meta. Una ficha que se va a un lado tiene que volver paso a paso.
tip-middle-ask = Tu cadena más larga tiene dos finales. Elige el mejor.
tip-middle-help = Los dos finales avanzan seis filas. Elige el del centro.
tip-middle-praise = Las mismas seis filas, y en línea con la meta.
tip-stragglers-heading = No dejes fichas atrás
tip-stragglers-advice = Tu última ficha decide cuándo terminas. Si las demás se van, no tiene nada que saltar y avanza una fila por turno.
tip-stragglers-ask = Adelanta la ficha que importa.
tip-stragglers-help = Las de delante pueden esperar. Salta desde atrás mientras puedas.
tip-stragglers-praise = Es una jugada más corta, pero ese salto iba a desaparecer pronto.
tip-blocking-heading = Rompe su escalera
tip-blocking-advice = Las escaleras sirven en los dos sentidos y para los dos jugadores. Una ficha en uno de los huecos corta toda la cadena.
tip-blocking-ask = Azul está a punto de saltar ocho filas. Termina tu cadena donde le estorbe.
tip-blocking-help = Termina tu jugada en una casilla que necesite la cadena de Azul.
tip-blocking-praise = Seis filas para ti, y Azul se queda sin su gran salto.
tip-finishing-heading = Llena la meta desde el fondo
tip-finishing-advice = Las fichas que se quedan en la entrada tapan el paso. Llévalas al fondo, y las demás podrán entrar saltándolas.
tip-finishing-ask = Termina cuanto antes: primero haz espacio.
tip-finishing-help = Salta hasta el vértice con una ficha que ya esté en la meta.
tip-finishing-praise = Así liberas una casilla para una cadena y ahorras una jugada entera.
tip-crowds-heading = Con más jugadores, salta ya
tip-crowds-advice = En un tablero lleno hay cadenas mucho más largas, pero entre dos jugadas tuyas hay muchas otras y las escaleras no duran. Construye menos y fíjate más, incluso en los saltos que empiezan hacia atrás.
tip-crowds-ask = Busca una cadena hasta el vértice de tu meta.
tip-crowds-help = La cadena más larga hasta allí empieza con un salto hacia atrás.
tip-crowds-praise = Doce filas en una jugada. Una cadena así rara vez dura otro turno.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Damas chinas para 2, 3, 4 o 6 jugadores, con amigos o contra la máquina.
slogan = Juega con amigos o contra la máquina. Gratis y sin registrarte.
short-title = Damas chinas
preview-picture = Un tablero de madera en forma de estrella, con fichas de seis colores
empty-board = Un tablero vacío
loading = Preparando el tablero…
needs-javascript = El juego necesita JavaScript, que está desactivado en este navegador. Permítelo en este sitio para jugar.
too-old = Este navegador no puede ejecutar el juego: es demasiado antiguo o tiene WebAssembly desactivado, como en el modo de aislamiento. El juego necesita al menos Chrome o Edge 111, Firefox 121 o Safari 16.4.
not-loaded = No se pudo descargar el juego. Revisa tu conexión. Tus partidas guardadas siguen intactas.
brief-rules = Las reglas
brief-start = Juegan dos, tres, cuatro o seis. Cada jugador tiene diez fichas en una punta de la estrella, y su meta en la punta opuesta.
brief-turn = En tu turno, mueve una ficha: un paso a una casilla vacía de al lado o una cadena de saltos. Nunca las dos cosas.
brief-jump = Se salta en línea recta por encima de una ficha de cualquier color, hasta la casilla vacía que hay justo detrás. Una cadena puede cambiar de dirección y parar después de cualquier salto. Las fichas no se capturan.
brief-win = Ganas cuando tu meta está llena y al menos una de las fichas que hay en ella es tuya.
brief-limit = Si no puedes mover, pasas. Después de 300 turnos por jugador, gana quien tenga más fichas en su meta.
crashed = Algo salió mal
crash-advice = El juego se detuvo, y no es culpa tuya. Las jugadas hechas se conservan.
first-screen = Pantalla inicial
announcements = Avisos
update-ready = Hay una versión nueva.
update-later = Luego
update-now = Actualizar

## The page of rules that search engines find: assets/rules.html

rules-title = Reglas de las damas chinas: cómo se juega
rules-description = Las reglas de las damas chinas, bien explicadas: preparación, pasos, saltos, cómo ganar y variantes. Luego juega gratis, con amigos o contra la máquina.
play-now = Jugar ahora
