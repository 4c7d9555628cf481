### German. Model-made, with no native review. docs/languages.md says how to correct it.
### Standard German as written in Germany, with “du”. Possession is “von Rot”, so that no name is ever inflected.
### “you” has .accusative and .dative, for lists after a preposition. A computer has .bracketed, for use in brackets.
### A list of several players may or may not include “du”, so it is never the subject of a verb.
###
### Glossary
### the game: Sternhalma (Halma for short)
### marble: Kugel
### hole: Feld
### point: Zacke
### home (the start point): Start
### target: Ziel
### tip: Spitze
### in: im Ziel
### step: Schritt
### jump: Sprung
### chain: Kette (Sprungkette)
### hop: Sprung (Einzelsprung where it must be told from a chain)
### move: Zug
### turn: dran sein (time to move), Runde (its number)
### pass: aussetzen
### landing: Landefeld
### ladder: Leiter
### seat: Platz
### place: Rang (Platz is taken by seat)
### sealed: gesperrt
### side: Team (also one player’s colours)
### partners: Partner (Zweierteams as a way to play)
### wall: Mauer
### head start: Vorsprung
### code: Code
### pace: Modus
### live: Live
### slow: Fernspiel
### clock: Uhr
### record: Protokoll (Bilanz for games won and lost)
### room: Raum
### relay: Server
### Long jumps: Weitsprünge
### No resting: Halteverbot
### Stay in target: Im Ziel bleiben
### Sealed holes: Gesperrte Felder
### Leave home: Start räumen
### hint: Hinweis
### strategy tip: Tipp
### lesson: Kurs
### friend (a seat played by link): Gast
### ladder (the ten opponents): Rangliste
### rating: Wertung
### rated, unrated: gewertet, ungewertet (mit Wertung, ohne Wertung on buttons)
### review: Rückblick
### analysis board: Analysebrett (Erkunden on the button that opens it)
### line: Variante (der bessere Weg in a review)

## The language

language = Sprache
model-made = Die Übersetzungen stammen von einer KI und wurden nicht muttersprachlich geprüft.
how-to-correct = Fehler gefunden? Schick den Satz und deinen Vorschlag an das Projekt des Spiels oder an die Betreiber dieser Website.
send-correction = Korrektur senden
language-not-loaded = Die Sprache ließ sich nicht laden. Prüfe deine Verbindung.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } gegen { $second }
sentence-pair = { $first } { $second }
nothing = (nichts)

## Players

red = Rot
blue = Blau
yellow = Gelb
green = Grün
purple = Lila
white = Weiß
you = Du
    .accusative = dich
    .dative = dir
named = { $name }
namesake = { $name } ({ $colour })
person = Person
# “Gast” needs no gender, as “Freund” would.
friend = Gast
easy = Leicht
medium = Mittel
hard = Schwer
# “Leichter Computer” and “schwerer Computer” would speak of its weight.
easy-computer = Computer ({ MARK("Leicht") })
    .bracketed = Computer, Leicht
medium-computer = Computer ({ MARK("Mittel") })
    .bracketed = Computer, Mittel
hard-computer = Computer ({ MARK("Schwer") })
    .bracketed = Computer, Schwer
easy-computers = { $count } Computer (Leicht)
medium-computers = { $count } Computer (Mittel)
hard-computers = { $count } Computer (Schwer)
named-computer = { $player } ({ FORM($level, "bracketed") })
versus = Gegen { $opponents }
# “Mit” would need the dative of “2 Computer”.
with-partners = Partner: { $partners }
partner-of = im Team mit { FORM($players, "dative") }
open-seat = Freier Platz
on-this-device = An diesem Gerät
online = Online
away = Abwesend
away-and-lent = { MARK("Abwesend") }, Computer spielt
resigned = Aufgegeben
players = Spieler
score-meaning = Kugeln im Ziel oder erreichter Rang
marbles-in = { $count }/{ $total }
distance-covered = { $percent }{"\u00A0"}% des Wegs
next-to-move = folgt
place = { $place }.

## The first screen

title = Sternhalma
title-with-notice = ● { $notice } · { title }
board-for-new-game = Das Brett, bereit für ein neues Spiel
play = Spielen
get-link = Link holen
play-the-computer = Gegen den Computer
play-the-computer-purpose = Leicht, mittel oder schwer
play-on-this-device = An einem Gerät
play-on-this-device-purpose = 2 bis 6 Spieler, reihum
invite-friends = Freunde einladen
invite-friends-purpose = Schick ihnen einen Link
# “Start” would read as “begin”, and is the start point.
home = Startseite
under-way = Laufende Spiele
level = Stufe
your-colour = Deine Farbe
colour-of-player = Farbe von Spieler { $number }
the-computer = Der Computer
your-friend = Dein Gast
continue = Weiter
lesson-offer = Neu dabei? Lerne Halma in drei Minuten
decline-lesson = Kein Kurs, danke
player-count = { $count } Spieler
name-of-colour = Name für { $colour }
who-plays = Wer spielt { $colour }?
who-starts = Wer beginnt?
at-random = Zufall
head-start = Vorsprung
nobody = Niemand
head-start-size = Wie weit?
head-start-rows = { $rows } Reihen
head-start-for =
    { $player-is ->
        [you] Vorsprung für dich
       *[other] Vorsprung für { $player }
    }
unfinished-count = { $count } offen
something-unreadable = Etwas hier Gespeichertes ist nicht lesbar. Es bleibt unter „Meine Spiele“ erhalten.
lesson = Kurs
tips = Tipps
puzzles = Rätsel
# Leads from a puzzle to the list of puzzles. “Zurück” is undo, on the same screen.
back = Liste
back-to-game = { MARK("Zurück") } zum Spiel

## Ways to play

ways-to-play = Spielvarianten
way-standard = Klassisch
way-standard-line = Je 10 Kugeln
way-quick = Schnell
way-quick-line = Je 6 Kugeln
way-big = Groß
way-big-line = 15 Kugeln, zu zweit oder dritt
way-long-jumps-line = Spring von weit weg
partners = Zweierteams
way-partners-line = Zu zweit gewinnen
way-colours = Je zwei oder drei Farben
way-colours-line = Bring alle ins Ziel
mix-your-own = Oder selbst kombinieren
marbles-each = Kugeln
marble-count = { $count } Kugeln
teams = Teams
no-teams = Keine Teams
teams-of-three = Dreierteams
two-colours-each = Je zwei Farben
three-colours-each = Je drei Farben

## House rules

house-rules = Hausregeln
house-rules-named = Hausregeln: { $rules }
standard-rules = Grundregeln
long-jumps = Weitsprünge
no-resting = Halteverbot
stay-in-target = Im Ziel bleiben
sealed-holes = Gesperrte Felder
leave-home = Start räumen
long-jumps-effect = Überspringe auf freier Linie eine beliebig weit entfernte Kugel und lande ebenso weit dahinter.
no-resting-effect = Ein Zug darf durch die vier seitlichen Zacken führen, aber nicht dort enden.
stay-in-target-effect = Eine Kugel in deinem Ziel darf darin ziehen, aber keinen Zug außerhalb beenden.
sealed-holes-effect = Mauern fremde Kugeln ein Feld in deinem Ziel ein, gilt es als besetzt.
leave-home-effect = Nach drei Runden pro Kugel (30 bei zehn Kugeln) müssen zuerst die Kugeln im Start vorrücken, und keine darf dorthin zurück.
rule-as-heading = { $rule }.
any-mix-works = Frei kombinierbar. Ist keine an, gelten die Grundregeln.
rules-hold-throughout = Sie gelten für dieses ganze Spiel. Für alles andere gelten die Grundregeln.

## Options and sharing

options = Optionen
close = Schließen
speed = Tempo
slow = Ruhig
normal = Normal
fast = Flott
instant = Sofort
sound = Ton
theme = Design
light-theme = Hell
dark-theme = Dunkel
system-theme = System
coordinates = Koordinaten
coordinates-effect = Jedes Feld zeigt seinen Namen
sound-effect = Ein leiser Ton je Sprung
confirm-moves = Züge bestätigen
confirm-moves-effect = Und Ketten Sprung für Sprung bauen
table-mode = Tischmodus
table-mode-effect = Für alle rund um ein liegendes Tablet
turn-board = Brett drehen
turn-board-effect = Immer zu der Person, die dran ist
letter-keys = Tastenkürzel
letter-keys-effect = Einzelne Buchstaben als Befehle
version = Version { $version }
share = Teilen
link-to-game = Link zu diesem Spiel
link-to-position = Link zu dieser Stellung
record = Protokoll
send = Senden
download = Speichern
copy = Kopieren
copied = Kopiert
copy-by-hand = Markiert: kopiere es
shared-game-title = Sternhalma
shared-are-copies = Das sind Kopien zum Ansehen oder Weiterspielen. Protokolle importierst du unter „Meine Spiele“.

## Keys

keys = Tasten
keys-on-board = Auf dem Brett
keys-in-game = Überall im Spiel
keys-anywhere = Überall
keys-for-screen-reader = Mit Screenreader
keys-in-review = Im Rückblick
arrows = Pfeile
arrows-effect = Von Feld zu Feld gehen
full-stop = Punkt
full-stop-effect = Meine nächste Kugel oder das nächste Landefeld der gewählten. Der weiteste Zug nach vorn kommt zuerst
comma = Komma
comma-effect = Eins zurück
enter-or-space = Enter, Leertaste
enter-or-space-effect = Kugel wählen, absetzen oder Zug bestätigen
backspace = Rücktaste
backspace-effect = Unbestätigten Sprung zurücknehmen
escape = Esc
escape-effect = Kugel zurücklegen oder Fenster schließen
row-letters = A bis Q oder T
row-letters-effect = Zug eintippen, z. B. o1‑m5, und Enter drücken. Die Felder zeigen ihre Namen
go-to-question = Zur Frage, zu den Plätzen oder zum Ergebnis
switch-sound = Ton an oder aus
this-list = Diese Liste
repeat-last-moves = Letzte Züge erneut ansagen
ask-my-marbles = Wo sind meine Kugeln?
ask-all-marbles = Wo sind die Kugeln?
ask-score = Spielstand: Wer führt?
left-and-right = Links, Rechts
left-and-right-effect = Einen Zug zurück oder vor, außer das Brett hat den Fokus
home-and-end = Pos1, Ende
home-and-end-effect = Zum Anfang oder Ende
page-up-and-down = Bild auf, Bild ab
page-up-and-down-effect = Einen Zug zurück- oder vorblättern. Esc führt zurück zum Spiel
how-holes-are-named = Ein Feld heißt nach seiner Reihe (a bis q) und seiner Nummer darin. Wer beginnt, startet in den Reihen n bis q.

## The game's controls

game = Spiel
moves = Züge
no-moves-yet = Noch keine Züge
menu = Menü
# “Rückgängig”, “Wiederholen” and “Neues Spiel” are too long for these buttons.
undo = Zurück
redo = Vor
pause = Pause
resume = Weiter
hint = Hinweis
rules = Regeln
new-game = Neu
try-again = Noch mal
confirm = Bestätigen
back-a-hop = Sprung zurück
type-move = Zug eingeben
type-move-example = Zug eingeben, z. B. o1-m5
leave-question = Spiel verlassen?
leave-unsaved = Dieses Gerät kann es nicht speichern. Kopiere erst die Adresse, wenn du zurückkommen willst.
keep-playing = Weiterspielen
leave = Verlassen
lose-unsaved-question = Das laufende Spiel ließ sich nicht speichern. Trotzdem verlassen?
storage-blocked = Nicht gespeichert: Der Browser sperrt den Speicher.
storage-full = Nicht gespeichert: Speicher voll. Räume „Meine Spiele“ auf.
storage-newer = Der Stand einer neueren Version ist nicht überschreibbar. Aktualisiere das Spiel.

## The status

your-turn = Du bist dran
your-turn-with = Du bist dran: { $colour }
players-turn = { MARK($player) } ist dran
is-thinking = { MARK($player) } überlegt
is-away = { MARK($player) } ist abwesend
waiting-for-a-player = Jemand fehlt noch
paused = Pause
computer-stopped = Computer gestoppt
shared-win = Geteilter Sieg
wins =
    { $player-is ->
        [you] Du gewinnst!
       *[other] { MARK($player) } gewinnt
    }
win-together = Sieg für { MARK(FORM($players, "accusative")) }
turn = Runde { $number }
turn-of-limit = Runde { $number } von { $limit }
pick-a-marble = Wähle eine Kugel.
bring-your-marbles-in = Bring deine Kugeln ins Ziel. Das Ergebnis bleibt.
looking-back = Rückblick
choose-landing = Wähle, wo sie landet.
confirm-or-hop-on = Bestätige oder spring weiter.
hop-on-or-back = Spring weiter oder zurück.
limit-decides-win = Beim Limit gewinnt, wer die meisten Kugeln im Ziel hat.
limit-decides-places = Beim Limit bestimmen die Kugeln im Ziel den Rang.
passed =
    { $players-is ->
        [you] Du konntest nicht ziehen und hast ausgesetzt.
        [several] Kein Zug für { FORM($players, "accusative") }: ausgesetzt.
       *[other] { $players } konnte nicht ziehen und hat ausgesetzt.
    }
all-in-and-passes =
    { $player-is ->
        [you] Du hast alle Kugeln im Ziel und setzt ab jetzt aus.
       *[other] { $player } hat alle Kugeln im Ziel und setzt ab jetzt aus.
    }
leave-home-soon =
    { $turns ->
        [one] Start räumen: Nächste Runde müssen Kugeln im Start ziehen.
       *[other] Start räumen: In { $turns } Runden müssen Kugeln im Start ziehen.
    }
leave-home-now = Start räumen: Zieh eine Kugel mit Ring vorwärts.
finished-in =
    { $players-is ->
        [you] Du belegst den { $place } Rang.
       *[other] { $players } belegt den { $place } Rang.
    }
rest-play-for-places = Der Rest spielt um die Ränge.
rest-play-on = Der Rest spielt weiter.
plate-winner = Sieg!
plate-thinking = Überlegt …
plate-your-turn = Dein Zug. Wähle eine Kugel.
your-answer = Deine Antwort
friend-has-joined = Ein Gast ist da
# Follows the “von” of sealed-out.
sealing-owner =
    { $owner-is ->
        [you] dir
       *[other] { $owner }
    }
sealed-out =
    { $player-is ->
        [you] In deinem Ziel
       *[other] Im Ziel von { $player }
    } { $holes ->
        [one] ist { $holes } leeres Feld
       *[other] sind { $holes } leere Felder
    } hinter den Kugeln von { $owners } unerreichbar. Das Ziel ist also nicht voll.
walled-out =
    Eine Mauer aus Kugeln von { $owners } versperrt jeden Weg { $player-is ->
        [you] in dein Ziel
       *[other] ins Ziel von { $player }
    }.
sealed-limit-wins = Füllt in { $limit } Runden niemand sein Ziel, gewinnt, wer die meisten Kugeln im Ziel hat.
sealed-limit-places = Füllt in { $limit } Runden niemand sein Ziel, belegt den nächsten Rang, wer die meisten Kugeln im Ziel hat.
sealed-reminder = Feld gesperrt: Das Spiel kann bis Runde { $limit } dauern.
wall-reminder = Ziel zugemauert: Das Spiel kann bis Runde { $limit } dauern.
partner-in-the-way = Die Kugel auf { $hole } muss dort weg, sonst gewinnt ihr Team nicht.
understood = Verstanden
end-the-game = Beenden
play-again-with = Noch mal mit „{ $rule }“

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Das ist deine Kugel.
       *[other] Diese Kugel gehört { $owner }.
    }
computers-turn = Der Computer ist dran.
watchers-cannot-move = Du schaust zu und kannst nicht ziehen.
last-move-on-its-way = Der letzte Zug ist noch unterwegs.
not-your-turn = Du bist nicht dran.
other-colour-waits = Die Kugel gehört dir auch, aber diese Farbe ist nicht dran.
hemmed-in = Diese Kugel kann noch nirgends hin.
hole-taken = Das Feld ist besetzt. Geschlagen wird nicht.
step-too-far = Ein Schritt geht nur aufs Nachbarfeld.
jump-needs-marble = Ein Sprung muss über eine Kugel gehen.
jump-over-two = Ein Sprung geht über eine Kugel, nicht über zwei.
no-way-there = Dorthin führt kein Schritt und keine Sprungkette.
long-jumps-refusal = Weitsprünge: über eine Kugel, gleich weit dahinter landen.
no-resting-refusal = Halteverbot: In dieser Zacke darf kein Zug enden.
stay-in-target-refusal = Im Ziel bleiben: Diese Kugel muss im Ziel landen.
must-leave-home = Start räumen: Rücke dort eine Kugel vor, z. B. { $hole }.
returns-home = Start räumen: Jetzt darf keine Kugel zurück in den Start.

## Hints

looking-for-hint = Suche einen guten Zug …
try-move = Probier { $play }.
no-hint = Kein Hinweis: { $cause }
move-wins = Gewinnt das Spiel.
move-takes-place = Beendet dein Rennen.
move-stops-finish =
    { $rival-is ->
        [you] Verhindert deinen Schlusszug.
       *[other] Verhindert den Schlusszug von { $rival }.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Unterbricht deine Leiter.
       *[other] Unterbricht die Leiter von { $rival }.
    }
move-helps-partner = Baut eine Leiter für { FORM($partner, "accusative") }.
move-brings-up-last = Holt deine letzte Kugel nach.
move-brings-in = Bringt eine Kugel ins Ziel.
move-sets-up =
    Bereitet einen Zug über { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } vor.
move-gains =
    Bringt { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
move-opens-target = Macht ein Feld in deinem Ziel frei.
move-goes-across = Zieht eine Kugel seitwärts.
move-gives-up =
    Opfert { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.

## The engine's failures

engine-not-started = Der Browser hat den Computer nicht gestartet.
engine-slow-to-load = Das Laden dauerte zu lange.
engine-unreachable = Der Computer war nicht erreichbar.
engine-silent = Es kam keine Antwort.
engine-crashed = Der Computer lud nicht oder stürzte ab.
engine-site-changed = Die Website wurde geändert: Lade sie neu.
engine-refused = Die Anfrage wurde abgelehnt.
engine-unreadable = Die Antwort ist kein Zug: { $cause }
engine-illegal = Die Antwort war { $play }, aber: { $cause }
engine-no-legal-move = Die Antwort ist kein erlaubter Zug.
engine-senseless = Die Antwort ergibt keinen Sinn.

## The result

result = Ergebnis
see-the-board = Brett ansehen
play-again = Noch mal
try-level = Auf { $level }
let-finish =
    { $player-is ->
        [you] Zu Ende spielen
       *[other] { $player } spielt zu Ende
    }
won-by =
    { $moves ->
        [one] Etwa { $moves } Zug Vorsprung
       *[other] Etwa { $moves } Züge Vorsprung
    }
lost-by =
    { $moves ->
        [one] Etwa { $moves } Zug Rückstand
       *[other] Etwa { $moves } Züge Rückstand
    }
finished-later =
    { $player-is ->
        [you] Du warst
       *[other] { $player } war
    } { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } später fertig
play-on-for-places = Ränge ausspielen
resigned-in-standings = aufgegeben
share-the-win = Geteilter Sieg für { FORM($players, "accusative") }
have-resigned =
    { $players-is ->
        [you] Du hast aufgegeben.
        [several] Aufgegeben: { $players }.
       *[other] { $players } hat aufgegeben.
    }
most-of-the-rest-wins = Von den Übrigen gewinnt, wer die meisten Kugeln im Ziel hat.
all-targets-full = Ihre Ziele sind alle voll.
sides-targets-full = Alle Ziele des Siegerteams sind voll.
won-at-limit =
    Das Limit von { $limit } Runden ist erreicht, und { $winner-is ->
        [you] du hast
       *[other] { $winner } hat
    } die meisten Kugeln im Ziel: { $count }.
level-at-limit = Das Limit von { $limit } Runden ist erreicht, und die Führenden haben gleich viele Kugeln im Ziel: je { $count }.
side-won-at-limit = Das Limit von { $limit } Runden ist erreicht, und das Siegerteam hat die meisten Kugeln im Ziel: { $count }.
ended-early = Das Spiel wurde vorzeitig beendet, also gewinnt, wer die meisten Kugeln im Ziel hat.
stopped-by-wall =
    Eine Mauer aus Kugeln hat { $player-is ->
        [you] dein Ziel
       *[other] das Ziel von { $player }
    } verschlossen. Die Hausregel „Start räumen“ verhindert das.
stopped-by-seal =
    Ein Feld { $player-is ->
        [you] in deinem Ziel
       *[other] im Ziel von { $player }
    } war gesperrt. Mit der Hausregel „Gesperrte Felder“ gilt es als besetzt.
played-for-places = Der Rest hat die Ränge ausgespielt.
last-were-walled-in = Die Letzten waren von fertigen Kugeln eingemauert. Für ihren Rang zählen die Kugeln im Ziel.
ranked-at-limit = Wer beim Rundenlimit nicht fertig war, wird nach Kugeln im Ziel gewertet.
ranked-unfinished = Wer nicht fertig war, wird nach Kugeln im Ziel gewertet.
all-marbles-in =
    { $winner-is ->
        [you] Alle deine { $count } Kugeln sind im Ziel.
       *[other] Alle { $count } Kugeln von { $winner } sind im Ziel.
    }
filled-or-sealed =
    Jedes Feld { $winner-is ->
        [you] in deinem Ziel
       *[other] im Ziel von { $winner }
    } ist besetzt oder gesperrt. Nach der Hausregel gilt ein gesperrtes als besetzt.
filled-by-another =
    { $mover-is ->
        [you] Dein Zug
       *[other] Ein Zug von { $mover }
    } hat das letzte Feld { $winner-is ->
        [you] in deinem Ziel
       *[other] im Ziel von { $winner }
    } besetzt.
every-hole-filled =
    { $winner-is ->
        [you] Jedes Feld in deinem Ziel ist besetzt.
       *[other] Jedes Feld im Ziel von { $winner } ist besetzt.
    }
any-marbles-count = Alle Kugeln darin zählen: { $shares }.
share-of-target =
    { $owner-is ->
        [you] { $count } von dir
       *[other] { $count } von { $owner }
    }

## For screen readers

board-instructions = Das Brett. Die Pfeiltasten führen von Feld zu Feld, das Fragezeichen listet die Tasten auf.
hole-empty = leer
hole-marble =
    { $owner-is ->
        [you] deine Kugel
       *[other] Kugel von { $owner }
    }
hole-in-target =
    { $owner-is ->
        [you] in deinem Ziel
       *[other] im Ziel von { $owner }
    }
hole-sealed = gesperrt
hole-must-move = muss den Start verlassen
hole-picked = gewählt
hole-chosen = vorgemerkt
hole-landing = Landefeld
hole-sideways = seitwärts
hole-forward =
    { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    } vor
hole-backward =
    { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    } zurück
stepped =
    { $players-is ->
        [you] Du ziehst
       *[other] { $players } zieht
    } von { $from } nach { $to }.
jumped =
    { $players-is ->
        [you] Du springst
       *[other] { $players } springt
    } von { $from } nach { $to }.
# “Über” would name the marbles jumped, not the stops.
jumped-by =
    { $players-is ->
        [you] Du springst
       *[other] { $players } springt
    } von { $from } nach { $to }, via { $stops }.
picked =
    { $hole } gewählt: { $landings ->
        [one] ein Landefeld
       *[other] { $landings } Landefelder
    }.
chain-so-far = Von { $from } nach { $stops }.
confirm-or-go-on = Bestätige den Zug oder spring weiter.
put-down = Zurückgelegt.
new-game-begun = Ein neues Spiel.
moves-taken-back =
    { $moves ->
        [one] Ein Zug
       *[other] { $moves } Züge
    } zurückgenommen.
moves-untold =
    { $moves ->
        [one] Ein Zug
       *[other] { $moves } Züge
    } gespielt, und dann:
spoken-headline = { $headline }.
spoken-own-win = Du gewinnst.
places-settled = Die Ränge stehen fest.
spoken-place = Rang { $place }: { $player }.
are-seated = Im Spiel: { $players }.
open-seats =
    { $seats ->
        [one] Ein freier Platz
       *[other] { $seats } freie Plätze
    }. Mit { $key } kommst du zu den Plätzen.
you-are-asked = Eine Frage an dich. Drücke { $key }, um zu antworten.
sound-on = Ton an.
sound-off = Ton aus.
repeat = Wiederholen
where-are-my-marbles = Wo sind meine Kugeln
who-is-ahead = Wer führt
marbles-are-on =
    Von vorn gesehen liegen { $owner-is ->
        [you] deine Kugeln
       *[other] die Kugeln von { $owner }
    } auf { $holes }. Davon { $count } im Ziel, dessen Spitze { $tip } ist.
game-is-over = Das Spiel ist aus.
race-is-level = Es herrscht Gleichstand.
is-ahead = { $player } führt.
are-ahead =
    { $players-is ->
        [you] Du führst.
       *[other] In Führung: { $players }.
    }
steps-to-go =
    { $players }: noch { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    }, { $count } im Ziel.

## A room's lobby

room = Raum
this-room = Dieser Raum
watching = Du schaust zu
waiting-for-players =
    { $players ->
        [one] { $players } Person fehlt noch
       *[other] { $players } Personen fehlen noch
    }
take-a-seat = Nimm Platz
lobby-standard-rules = Grundregeln
lobby-house-rules = Hausregeln
lobby-house-rules-named = Hausregeln: { $rules }
starts = { $player } beginnt
from-set-position = ab vorgegebener Stellung
moves-played =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } gespielt
connected = Verbunden
not-connected = Nicht verbunden
connected-with-watchers =
    Verbunden · { $watchers ->
        [one] { $watchers } schaut zu
       *[other] { $watchers } schauen zu
    }
reconnecting = Verbinde neu …
your-name = Dein Name
name = Name
join = Beitreten
which-seat = Welcher Platz ist deiner? Wähle daneben „Hinsetzen“.
sit-here = Hinsetzen
watch = Zusehen
seats-taken = Alle Plätze sind besetzt. Gehört einer dir? Dann nimm ihn auf deinem anderen Gerät unter „Raum“ hierher mit, oder bitte jemanden im Spiel, ihn freizugeben.
seats-taken-and-deserted = Alle Plätze sind besetzt, und niemand ist verbunden, um einen freizugeben. Ist es dein Spiel, kannst du mit einer Kopie weiterspielen.
room-unsaved = Dieser Browser kann den Raum nicht speichern. Neuladen kann dich deinen Platz kosten.
seats = Plätze
games-won-by-chair =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
change = Ändern
change-seat-of = Platz von { $colour } ändern
lend-until-back = Computer bis zur Rückkehr spielen lassen
give-up-seat = Diesen Platz abgeben
free-seat-for-device = Platz für ein anderes Gerät freigeben
open-seat-to-friend = Platz für einen Gast öffnen
someone-here = Jemand an diesem Gerät
free-seat-question = Platz freigeben?
free-seat-consequence = { $player } schaut dann nur zu, und wer den Link hat, kann den Platz nehmen.
keep-it = Behalten
free-the-seat = Freigeben
allow-hints = Hinweise für alle erlauben
link-to-room = Link zu diesem Raum
copy-link = Link kopieren
share-link = Teilen
qr-code = QR-Code des Links
invitation-title = Spiel Sternhalma mit mir
address-is-private = Diese Adresse funktioniert nur auf diesem Computer.
anyone-can-come-in = Wer den Link oder den Code hat, kommt herein.

## A room's questions

resign = Aufgeben
resign-question = Aufgeben?
yes-resign = Ja, aufgeben
gives-up-game =
    { $player-is ->
        [you] Damit gibst du dein Spiel auf.
       *[other] Damit gibt { $player } das Spiel auf.
    }
gives-up-place =
    { $player-is ->
        [you] Damit verzichtest du auf deinen Rang.
       *[other] Damit verzichtet { $player } auf den Rang.
    }
game-will-end = Das Spiel endet dann.
others-play-on = Die anderen spielen weiter, und ein Computer zieht diese Kugeln.
rematch = Revanche
games-won = Siege: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] Du möchtest { $moves } zurücknehmen.
        [several] Anfrage von { FORM($players, "dative") }: { $moves } zurücknehmen.
       *[other] { $players } möchte { $moves } zurücknehmen.
    }
asks-rematch =
    { $players-is ->
        [you] Du möchtest eine Revanche.
        [several] Anfrage von { FORM($players, "dative") }: eine Revanche.
       *[other] { $players } möchte eine Revanche.
    }
asks-to-play-on =
    { $players-is ->
        [you] Du möchtest die Ränge ausspielen.
        [several] Anfrage von { FORM($players, "dative") }: die Ränge ausspielen.
       *[other] { $players } möchte die Ränge ausspielen.
    }
# These three are objects of asks-takeback, so they are accusative.
askers-move = den eigenen Zug { $play }
players-move =
    { $player-is ->
        [you] deinen Zug { $play }
       *[other] den Zug { $play } von { $player }
    }
later-moves =
    { $moves ->
        [one] { $moves } späteren Zug
       *[other] { $moves } spätere Züge
    }
waiting-for = Warten auf { FORM($players, "accusative") }.
accept = Annehmen
decline = Ablehnen
withdraw = Widerrufen
wait = Warten
away-can-lend = { $player } ist abwesend. Ein Computer kann bis zur Rückkehr einspringen.
lend-the-seat = Vertreten lassen
away-must-agree = { $player } ist abwesend und muss der Rücknahme des eigenen Zugs selbst zustimmen.
play-on-without-it = So weiterspielen

## A room's news

declined = Abgelehnt von { FORM($players, "dative") }.
took-back =
    { $players-is ->
        [you] Du hast einen Zug zurückgenommen.
        [several] Ein Zug wurde von { FORM($players, "dative") } zurückgenommen.
       *[other] { $players } hat einen Zug zurückgenommen.
    }
freed-your-seat = Dein Platz wurde von { FORM($players, "dative") } freigegeben.
resigned-and-replaced =
    { $players-is ->
        [you] Du hast aufgegeben.
        [several] Aufgegeben: { $players }.
       *[other] { $players } hat aufgegeben.
    } Ein Computer zieht diese Kugeln.
computer-stood-in =
    Ein Computer hat { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } für { $player-is ->
        [you] dich
       *[other] { $player }
    } gespielt.
hints-allowed = Der Host hat Hinweise erlaubt.
hints-stopped = Der Host hat Hinweise abgeschaltet.
move-dropped = Dein Zug zählt nicht: Das Spiel hatte sich geändert.
seat-just-taken = Der Platz wurde gerade besetzt.
last-seat-just-taken = Der letzte Platz wurde gerade besetzt. Du kannst zusehen.
only-watching = Du schaust zu.
room-deserted = Niemand da, das Spiel ruht. Spiel unter „Raum“ hier weiter.
may-move-early = Du darfst ziehen, bevor alle da sind.
connecting = Verbinde …
move-will-be-sent = Verbinde neu. Danach wird der Zug gesendet.
no-connection = Keine Verbindung. Verbinde neu …
proxy-blocks-socket = Ein Proxy blockiert den WebSocket zum Server.
relay-retrying = Der Server kann gerade nicht speichern. Neuer Versuch …

## A room that cannot be played

online-unavailable = Online-Spiel nicht verfügbar
page-outdated = Diese Seite braucht ein Update
room-is-full = Der Raum ist voll
room-not-opened = Der Raum ließ sich nicht öffnen
opening-room = Raum wird geöffnet
no-such-room = Diesen Raum gibt es nicht
room-gone = Der Server hat diesen Raum nicht mehr
room-partly-lost = Der Server hat Teile des Raums verloren
cannot-read-room = Die Seite kann diesen Raum nicht lesen: { $cause }
no-relay-answers = Kein Server antwortet. Vielleicht hat diese Website keinen, oder du bist offline. Spiele an diesem Gerät brauchen keinen Server.
proxy-drops-upgrade = Der Server antwortet, aber ein Proxy dazwischen verwirft das WebSocket-Upgrade. Ist es deine Website, lass ihn die Header Upgrade und Connection weiterreichen. Sonst probier ein anderes Netz.
relay-address-unreadable = Die relay.json dieser Website ist nicht lesbar. Sie sollte so aussehen: {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = Der Browser verweigert die Verbindung zum Server dieser Website: Eine sichere Seite braucht einen https-Server.
only-a-moment = Das sollte nur kurz dauern.
check-the-link = Prüfe den Link. Räume, in denen lange niemand gespielt hat, werden gelöscht.
copy-remains =
    Er ist abgelaufen oder verloren, aber dieses Gerät hat eine Kopie mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
copies-differ =
    Sein Spiel hat { $relays ->
        [one] { $relays } Zug
       *[other] { $relays } Züge
    }, die Kopie auf diesem Gerät hat { $own ->
        [one] { $own } Zug
       *[other] { $own } Züge
    }.
how-to-reopen = Jemand von euch kann einen neuen Raum öffnen und den anderen den Link schicken.
reload = Neu laden
new-room-from-copy = Neuer Raum aus meiner Kopie
use-relays-game = Spiel vom Server nehmen
play-here = An diesem Gerät spielen

## What the relay says

refused-stale = Im Raum ist vorher etwas anderes passiert.
refused-no-room = Diesen Raum gibt es nicht.
refused-already-open = Den Raum gibt es schon.
refused-no-such-seat = Diesen Platz gibt es nicht: Ein Raum hat zwei bis sechs.
refused-seat-taken = Der Platz ist besetzt.
refused-not-seated = Das kann nur, wer einen Platz hat.
refused-not-allowed = Das darfst du nicht ändern.
refused-too-long = Ein Name, Zug oder Spiel ist zu lang für einen Raum.
refused-log-full = Dieser Raum hat sein Zuglimit erreicht.
refused-too-many-rooms = Der Server nimmt gerade keine Räume mehr an.
refused-storage = Der Server kann gerade nichts speichern.
refused = Der Server hat abgelehnt.
closed-restarting = Der Server startet neu.
closed-silent = Der Server hat zu lange nichts gehört.
closed-storage = Der Server kann seine Datenbank gerade nicht lesen.
closed-crowded = Der Server hat sein Besucherlimit erreicht.
closed-too-many-messages = Der Server bekam zu viele Nachrichten von dieser Seite.
closed-malformed = Der Server bekam eine unlesbare Nachricht.
closed-too-long = Der Server bekam eine zu lange Nachricht.
closed-no-hello = Die erste Nachricht an den Server muss ein „hello“ sein.
closed-client-outdated = Diese Seite ist älter als der Server oder der Raum und braucht ein Update.
closed-relay-outdated = Der Server ist älter als diese Seite und braucht ein Update.
closed-origin = Der Server lässt niemanden von dieser Website zu.
closed-replaced = Du hast diesen Raum in zu vielen Tabs offen.

## Joining a room

join-a-game = Spiel beitreten
code-or-link = Code oder Link
how-to-join = Gib den Code ein, den du bekommen hast, oder füge den Link oder die ganze Nachricht ein.
looking-for-room = Suche den Raum …
no-code-or-link = Darin steht kein Code und kein Link. Ein Code hat sechs Zeichen: lateinische Buchstaben und Ziffern, aber nie 0, 1, I, L oder O.
two-codes = Das könnte { $first } oder { $second } sein. Gib nur den Code ein.
invitation-too-long = Das sind mehr als { $kilobytes } KB. Füge nur den Code oder den Link ein.
no-such-code = Kein Raum hat den Code { $code }. Er ist vielleicht vertippt oder abgelaufen: Ein Code verfällt, wenn alle Plätze besetzt sind oder er einen Tag lang nicht benutzt wird. Der Link zum Raum funktioniert weiterhin.
too-many-codes = Zuletzt wurden zu viele falsche Codes probiert. Nimm den Link zum Raum oder versuch es in einer Stunde noch mal.
room-code = Code
invitation-with-code = Spiel Sternhalma mit mir. Der Code ist { $code }.

## Pace and clocks

# “Tempo” is the speed of the animation.
pace = Modus
pace-live = Live
pace-slow = Fernspiel
clock = Uhr
no-clock = Ohne Uhr
seconds-a-move = { $seconds } Sekunden pro Zug
days-a-move =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } T
time-left-for =
    { $player-is ->
        [you] Deine Zeit
       *[other] Zeit von { $player }
    }
clock-waits = Die Uhr läuft nicht.
clock-paused = Die Uhr ist angehalten.
pause-clock = Um eine Pause bitten
resume-clock = Uhr wieder starten
asks-to-pause =
    { $players-is ->
        [you] Du möchtest die Uhr anhalten.
        [several] Anfrage von { FORM($players, "dative") }: die Uhr anhalten.
       *[other] { $players } möchte die Uhr anhalten.
    }
clock-resumed =
    { $players-is ->
        [you] Du hast die Uhr wieder gestartet.
        [several] Die Uhr wurde von { FORM($players, "dative") } wieder gestartet.
       *[other] { $players } hat die Uhr wieder gestartet.
    }
seconds-run-out = Weniger als { $seconds } Sekunden für deinen Zug.
hours-run-out = Weniger als { $hours } Stunden für deinen Zug.
time-is-up = Die Zeit ist um
timed-out =
    Die Zeit war um: Ein Computer zog für { $player-is ->
        [you] dich
       *[other] { $player }
    }.
lent-by-clock = Deine Zeit lief dreimal ab, nun spielt ein Computer. Tippe aufs Brett, um weiterzuspielen.
made-by-computer = Von einem Computer gezogen
moved-when =
    { $player-is ->
        [you] Du hast
       *[other] { $player } hat
    } { $when } gezogen.
just-now = gerade eben
minutes-ago =
    { $minutes ->
        [one] vor { $minutes } Minute
       *[other] vor { $minutes } Minuten
    }
hours-ago =
    { $hours ->
        [one] vor { $hours } Stunde
       *[other] vor { $hours } Stunden
    }
days-ago =
    { $days ->
        [one] vor { $days } Tag
       *[other] vor { $days } Tagen
    }
keep-page-open = Lass diese Seite noch kurz offen.
page-can-be-closed = Du kannst diese Seite schließen.
link-pace = „{ $text }“ ist weder Uhr noch Modus. Als Uhr gehen 15, 30 oder 60 für Sekunden und 1d, 3d oder 7d für Tage. Der Modus ist live oder slow.
link-clock-against-pace = Die Uhr passt nicht zum Modus: Sekunden sind für Live-Spiele, Tage für Fernspiele.

## Notices and reactions

games-wait-for-you = { $games } Spiele warten auf dich
game-has-ended = Das Spiel ist aus
notify-me = Benachrichtigen
notify-effect = Wenn ein Gast einem Raum beitritt, ich dran bin oder etwas gefragt werde.
notify-while-open = Nur solange diese Seite offen ist, auch im Hintergrund.
notify-when-closed = Auch wenn diese Seite geschlossen ist.
notify-blocked = Dieser Browser blockiert Benachrichtigungen. Erlaube sie in seinen Einstellungen für diese Website.
notify-unavailable = Dieser Browser bietet hier keine Benachrichtigungen. Sie brauchen HTTPS, und auf iPhone oder iPad muss das Spiel installiert sein.
react = Etwas sagen
show-reactions = Reaktionen zeigen
show-reactions-effect = Was andere in einem Raum sagen, z. B. „Guter Zug“.
reactions-used-up = Nach dem nächsten Zug kannst du wieder etwas sagen.
says = { $player }: { $words }
react-good-luck = Viel Glück!
react-good-move = Guter Zug!
react-oops = Hoppla!
react-thanks = Danke!
react-good-game = Gut gespielt!

## Moving to another device

move-my-seat = Platz auf anderes Gerät mitnehmen
link-to-seat = Privater Link zu meinem Platz
seat-link-advice = Scanne oder öffne den Link auf deinem anderen Gerät oder füge ihn dort unter „Spiel beitreten“ ein. Auch dieses Gerät behält den Platz.
seat-link-warning = Wer diesen Link hat, kann in diesem Raum an deiner Stelle spielen.
seat-link-holds-no-seat = Der Platz zu diesem Link wurde freigegeben, oder der Link ist vertippt.
seat-link-unused = Dieses Gerät hat hier schon einen Platz und behält ihn.
link-seat-key = Der Link zum Platz ist abgeschnitten oder vertippt.
take-it-along = Gerät wechseln
take-it-along-advice = Eine Datei enthält deine Optionen, Spiele, Wertung, Rätsel und Plätze. Ihr Import ergänzt, was schon hier ist.
backup-warning = Die Datei enthält die Schlüssel zu deinen Plätzen in Räumen: Wer sie hat, kann an deiner Stelle spielen.
export-all = Alles exportieren
import-all = Alles importieren
backup-merged = Importiert. Neue oder aktualisierte Spiele: { $games }. Räume: { $rooms }.
backup-held-nothing-new = Dieses Gerät hat schon alles aus der Datei.
backup-other-seats = Räume, in denen dieses Gerät seinen eigenen, anderen Platz behalten hat: { $rooms }.
backup-too-long = Die Datei hat mehr als { $megabytes } MB. So groß ist kein Export.
backup-foreign = Die Datei wurde nicht mit „Alles exportieren“ erstellt.
backup-damaged = Die Datei ist beschädigt oder unvollständig.
backup-newer = Die Datei stammt aus einer neueren Version des Spiels. Aktualisiere es hier zuerst.
backup-does-not-fit = Der Speicher reicht nicht für die Datei. Lösche erst einige Spiele.
nothing-was-changed = Es wurde nichts geändert.

## My games

my-games = Meine Spiele
no-games-yet = Noch keine Spiele. Jeder deiner Züge wird hier gespeichert.
games-are-local = Spiele bleiben nur in diesem Browser. Um sie woanders aufzuheben, wähle „Alles exportieren“.
unfinished = Offen
rooms = Räume
finished = Beendet
show-more =
    Mehr zeigen ({ $older ->
        [one] { $older } älteres
       *[other] { $older } ältere
    })
open = Öffnen
row-label = { $action }: { $players }. { $facts }
review-of = Rückblick: { $players }
download-record-of = Protokoll speichern: { $players }
download-record = Protokoll speichern
share-game = Spielprotokoll teilen
discard-of = Löschen: { $what }
with-hints = mit Hinweisen
with-undo = mit Rücknahme
with-hints-and-undo = mit Hinweisen und Rücknahme
discard = Löschen
last-seen = Zuletzt: { $state }
discard-question = Wirklich löschen?
discard-which = { $players }, zuletzt gespielt: { $date }.
discard-for-good = Das lässt sich nicht zurückholen.
discard-result = Es lässt sich nicht zurückholen und zählt nicht mehr für deine Bilanz.
discard-room = Der Raum bleibt offen, und sein Link führt weiter zu deinem Platz.
cannot-be-read = Nicht lesbar
leftover-game = Ein Spiel
leftover-room = Ein Raum
leftover-settings = Optionen
leftover-identity = Ein Raumschlüssel
leftover-progress = Gelöste Rätsel
leftover-damaged = Beschädigt und unverändert aufbewahrt
leftover-newer = Aus einer neueren Version: zum Öffnen aktualisieren
my-record = Meine Bilanz
against = Gegen
won = Gewonnen
lost = Verloren
won-with-help = ({ $count } mit Hilfe)
how-record-counts = Spiele, die eine einzelne Person hier von Anfang an gespielt hat. Bei mehreren Computern zählt der stärkste. Ein Sieg mit Hinweis oder Rücknahme ist markiert.
import-game = Spiel importieren
record-or-link = Protokoll oder Link
paste-record-or-link = Protokoll oder Link einfügen
choose-file = Datei wählen
import = Import

## Faults in a link

link-does-not-work = Dieser Link funktioniert nicht
other-games-untouched = Deine anderen Spiele bleiben unberührt.
open-what-arrived = Angekommene Züge öffnen
link-unknown-page = Es gibt keine Seite namens „{ $name }“.
link-version = Er nutzt Version { $version } des Linkformats, diese Seite liest aber Version { $known }.
link-repeated = Er nennt „{ $field }“ mehr als einmal.
link-no-seats = Er sagt nicht, wer spielt: Ergänze Plätze, z. B. seats=human,hard.
link-control = „{ $text }“ ist keine Art von Platz: Wähle human, easy, medium, hard oder eine Stufe von 1 bis 10, in einem Raum auch friend.
link-friend-without-room = Ein Gastplatz braucht einen Raum: Beginne den Link mit #/room/new.
link-nobody-in-room = Ein Raum braucht einen Platz für eine Person: Setze einen auf human oder friend.
link-room-id = „{ $text }“ ist kein Raum: Eine Raum-ID hat 32 Ziffern und Buchstaben. Der Link wurde vielleicht abgeschnitten.
link-room-version = Dieser Raum wurde mit einer neueren Version des Spiels geöffnet.
link-no-randomness = Dieser Browser liefert keine Zufallszahlen, aber ein Raum braucht sie.
link-colour = „{ $text }“ ist keine Farbe: Wähle red, blue, yellow, green, purple oder white.
link-colours = Er muss jedem der { $seats } Plätze eine eigene Farbe geben.
link-long-name = Der Name „{ $name }“ ist länger als { $most } Zeichen.
yes-or-no = „{ $field }“ erwartet yes oder no, nicht „{ $text }“.
mixed-side = Wenn alle mehrere Farben spielen, müssen die Plätze eines Teams alle demselben Spieler gehören.
no-blockade = Ein Spiel lässt sich nur bei einer Mauer oder einem gesperrten Feld vorzeitig beenden, und diese Züge führen zu keinem von beiden.
link-position = Die Stellung ist nicht lesbar: { $cause }
link-seats-differ =
    Er hat { $seats ->
        [one] { $seats } Platz
       *[other] { $seats } Plätze
    }, aber seine Stellung hat { $players } Spieler.
link-cut-before-moves = Er wurde unterwegs abgeschnitten, und kein Zug kam an: Lass ihn dir noch mal schicken.
link-cut =
    Er wurde unterwegs nach { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } abgeschnitten: Lass ihn dir noch mal schicken oder öffne, was ankam.
no-such-chapter = Der Kurs hat keinen Teil namens „{ $name }“.
no-such-tip = Es gibt keinen Tipp namens „{ $name }“.
no-such-puzzle = Es gibt kein Rätsel namens „{ $name }“.
the-lesson = Zum Kurs
all-tips = Alle Tipps
all-puzzles = Alle Rätsel

## Faults in a record

import-link = Dieser Link funktioniert nicht: { $cause }
import-same-colour = Platz { $seat } hat die Farbe eines früheren Platzes.
import-file = Der Browser konnte die Datei nicht lesen.
record-too-long = Das ist zu lang: Ein Protokoll hat höchstens { $mebibytes } MiB.
record-no-game = Hier steht kein Spiel: Ein Protokoll enthält Züge wie o1-m5.
record-line = Zeile { $line }: { $cause }
record-encoding = Ein Zeichen ist nicht lesbar: Speichere das Protokoll als UTF-8.
record-version = Dieses Protokoll nutzt Version { $version } des Formats, hier sind aber nur die Versionen 1 und 2 lesbar.
record-unknown-field = „{ $field }“ ist keine Angabe eines Protokolls: Es gibt Seat, Marbles, Sides, Rules, Position, For places, Ended early und Result.
record-second-game = Hier scheint ein zweites Spiel zu beginnen, aber ein Protokoll enthält nur eines.
record-run-together = Die Zeilenumbrüche fehlen: Die Überschrift, jeder Platz und die Züge brauchen eigene Zeilen.
record-seat-order = Als Nächstes müsste Platz { $seat } kommen.
record-seats-differ =
    Die Stellung hat { $players } Spieler, aber { $seats ->
        [one] { $seats } Platz ist
       *[other] { $seats } Plätze sind
    } genannt.
record-numbering = Runde { $found } steht, wo Runde { $due } kommen müsste: Fehlt eine Zeile, oder ist eine doppelt?

## Faults in notation

cannot-be-read-here = Das ist nicht lesbar.
five-players = Fünf Spieler lassen sich nicht fair auf dem Stern verteilen: Wähle 2, 3, 4 oder 6.
players-out-of-range = Das Spiel ist für 2, 3, 4 oder 6 Spieler, nicht für { $count }.
players-not-a-number = Die Spielerzahl wird als 2, 3, 4 oder 6 geschrieben.
unknown-house-rule = Unbekannte Hausregel „{ $text }“: Wähle long-jumps, no-resting, stay-in-target, sealed-holes oder leave-home.
no-such-marble-count = Gespielt wird mit je 6, 10 oder 15 Kugeln, nicht mit „{ $text }“.
no-such-side-count = Es gibt 2 oder 3 Teams, nicht „{ $text }“.
homes-overlap = 15 Kugeln sind für 2 oder 3 Spieler: Bei { $count } Spielern würden sich benachbarte Startzacken überschneiden.
uneven-sides = { $seats } Plätze lassen sich nicht in { $sides } Teams aufteilen: 4 Plätze ergeben 2 Teams, 6 Plätze ergeben 2 oder 3.
marbles-differ = Verlangt sind je { $asked } Kugeln, aber die Stellung hat je { $found }.
position-row-count = Eine Stellung hat 17 Reihen, durch „/“ verbunden. Diese hat { $rows }.
position-row-length = Reihe { $row } braucht { $expected } Zeichen, hat aber { $found }.
position-symbol = Auf { $hole } steht „{ $found }“: Schreib „.“ für ein leeres Feld oder einen Platz von 1 bis 6.
position-marble-count = Platz { $seat } braucht { $expected } Kugeln, hat aber { $found }.
position-missing-turns = Auf die Reihen müssen ein Leerzeichen und die Zahl der gespielten Züge folgen.
position-turns = Die gespielten Züge müssen eine Zahl von 0 bis { $limit } sein, nicht „{ $found }“.
numbered-move = Zug { $number }, { $text }: { $cause }
move-malformed = Schreib einen Zug als zwei Felder mit Bindestrich, z. B. o1-m5, oder als „pass“.
move-too-long = Ein Zug darf höchstens { $most } Felder nennen.
hole-malformed = „{ $text }“ ist kein Feld: Schreib den Buchstaben der Reihe und eine Zahl, z. B. e5.
no-such-row = Es gibt keine Reihe { $row }: Die Reihen gehen von a bis q.
outside-row =
    { $length ->
        [1] Es gibt kein Feld { $text }: Reihe { $row } hat nur { $row }1.
       *[other] Es gibt kein Feld { $text }: Reihe { $row } geht von { $row }1 bis { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Aussetzen darf nur, wer nicht ziehen kann.
no-marble-on = Auf { $hole } liegt keine Kugel.
marble-of-other-seat = Die Kugel auf { $hole } gehört zu Platz { $owner }, dran ist aber Platz { $mover }.
ends-at-start = Ein Zug darf nicht enden, wo er begann.
occupied = Auf { $hole } liegt schon eine Kugel.
step-and-jump = Entweder ein Schritt oder Sprünge, nie beides.
several-steps = Ein Zug hat nur einen Schritt.
nothing-to-jump = Auf { $hole } liegt keine Kugel zum Überspringen.
two-in-a-row = Ein Sprung geht über eine Kugel, nicht über zwei hintereinander.
not-a-jump = Von { $from } nach { $to } ist kein Einzelsprung.
unreachable = Von { $from } nach { $to } führt kein Schritt und keine Sprungkette.
uneven-jump = Nach der Hausregel „Weitsprünge“ geht ein Sprung über eine Kugel und endet so weit hinter ihr, wie er vor ihr begann.
rests-in-other-point = Nach der Hausregel „Halteverbot“ darf der Zug nicht auf { $hole } enden, in einer fremden Zacke.
leaves-target = Die Hausregel „Im Ziel bleiben“ hält die Kugel auf { $hole } in ihrem Ziel.
seat-has-finished = Platz { $seat } ist fertig und kann nur aussetzen.

## How to play

how-to-play = Anleitung
the-aim = Spielziel
aim-heading = Wettlauf über den Stern
aim-target = Du hast zehn Kugeln in einer Zacke des Sterns. Dein Ziel ist die Zacke genau gegenüber: Sie trägt deine Farbe und dein Zeichen. Wer das eigene Ziel zuerst füllt, gewinnt.
aim-players = Ihr spielt zu zweit, zu dritt, zu viert oder zu sechst, reihum im Uhrzeigersinn. Zu fünft geht es nicht, denn dafür gibt es auf dem Stern keine faire Aufstellung.
aim-tapping = Wenn du dran bist, tippe auf eine deiner Kugeln. Du siehst dann, wo sie landen kann. Tippe auf das Feld, auf das sie soll, oder zieh sie dorthin.
aim-picture = Drei Spieler am Start. Das Ziel ist jeweils die gefärbte Zacke genau gegenüber den eigenen Kugeln.
where-each-starts = Wer wo startet
points-for-two = Zwei Zacken, die sich gegenüberliegen. Jeder Start ist das Ziel der anderen Seite.
points-for-three = Jede zweite Zacke. Die Ziele sind leer.
points-for-four = Zweimal zwei Zacken, die sich gegenüberliegen.
points-for-six = Alle Zacken.
start-picture = Das Brett, aufgebaut für { $count } Spieler
step-heading = Ein Schritt
step-rule = Zieh eine Kugel auf ein leeres Nachbarfeld, in eine beliebige der sechs Richtungen.
step-picture = Eine rote Kugel. Die sechs Felder ringsum sind markiert.
jump-heading = Oder springen
jump-rule = Spring über eine benachbarte Kugel auf das leere Feld direkt dahinter. Geschlagen wird nicht.
jump-picture = Eine rote Kugel ist geradeaus über eine blaue gesprungen. Die blaue bleibt liegen.
chain-heading = Und weiterspringen
chain-rule = Spring weiter, sooft es geht, und wechsle die Richtung, wie du magst. Nach jedem Sprung darfst du aufhören.
chain-picture = Eine rote Kugel ist in einem Zug dreimal gesprungen und hat jedes Mal die Richtung gewechselt.
common-questions = Häufige Fragen
own-marbles-question = Darf ich eigene Kugeln überspringen?
own-marbles-answer = Ja, die Farbe ist egal. Mit einer Leiter aus eigenen Kugeln kommst du am schnellsten hinüber.
own-marbles-picture = Eine rote Kugel ist über eine andere rote und dann über eine blaue gesprungen.
mixing-question = Darf ich nach einem Schritt springen?
mixing-answer = Nein. Ein Zug besteht aus einem Schritt oder aus Sprüngen, nie aus beidem. Rot kann jetzt heranrücken und im nächsten Zug springen.
mixing-picture = Eine rote Kugel, zwei Felder von einer blauen entfernt. Ihre Nachbarfelder sind markiert, das Feld hinter der blauen ist durchgestrichen.
left-behind-question = Und wenn jemand eine Kugel in meinem Ziel lässt?
left-behind-answer = Sie zählt für dich. Du gewinnst, sobald dein Ziel voll ist und mindestens eine Kugel darin dir gehört, auch wenn ein fremder Zug es füllt.
left-behind-picture = Im Ziel von Rot liegen neun rote Kugeln und eine blaue. Es ist voll, also hat Rot gewonnen.
long-jumps-picture = Eine rote Kugel hat eine zwei Felder entfernte blaue übersprungen und ist zwei Felder dahinter gelandet.
no-resting-picture = Eine rote Kugel neben dem Ziel von Blau. Ihre Nachbarfelder sind markiert, aber eines in dieser Zacke ist durchgestrichen.
stay-in-target-picture = Eine rote Kugel in ihrem Ziel. Ihre Nachbarfelder im Ziel sind markiert, eines außerhalb ist durchgestrichen.
sealed-holes-picture = Vier blaue Kugeln mauern die Spitze des Ziels von Rot ein, die ein Schloss zeigt. Der Rest ist voll, also hat Rot gewonnen.
leave-home-picture = Zwei rote Kugeln liegen noch im Start. Beide haben einen Ring, denn eine von ihnen muss ziehen.
read-on = Probier jeden Zug { MARK("im Kurs") } aus und lies dann { MARK("die Strategietipps") }.
house-rules-are-off = Anfangs sind alle aus. Vor dem Spiel kannst du unter „Hausregeln“ beliebige einschalten.
small-print = Das Kleingedruckte
detail-any-direction = Du darfst rückwärts ziehen, in jeder Zacke des Sterns halten und dein Ziel wieder verlassen.
detail-no-circle = Eine Sprungkette darf nicht auf dem Feld enden, auf dem sie begann.
detail-passing = Kann keine deiner Kugeln ziehen, setzt du aus. Sonst darfst du nicht aussetzen.
detail-limit = Nach 300 Runden gewinnt, wer die meisten eigenen Kugeln im Ziel hat. Bei Gleichstand wird der Sieg geteilt.
detail-sealed = Kugeln, die in deinem Ziel zurückbleiben, können ein leeres Feld sperren, sodass das Ziel nie voll wird. Das Spiel geht dann weiter, notfalls bis zum Limit. Die Hausregel „Gesperrte Felder“ beendet es sofort.
detail-wall = Wer die vorderen Reihen des eigenen Starts nie öffnet, lässt niemanden hinein und liegt beim Limit vorn. Die Hausregel „Start räumen“ verhindert das.
detail-sides = Ein Team gewinnt, wenn jedes seiner Ziele voll ist und in keinem eine andere Farbe des Teams liegt. Eine Farbe, die alle Kugeln im Ziel hat, setzt aus.
detail-places = Ab drei Spielern können die Übrigen nach dem ersten Sieg die Ränge ausspielen. Fertige Kugeln bleiben auf dem Brett.
detail-notation = In der Zugliste heißt ein Feld nach seiner Reihe (a bis q) und seiner Nummer darin. Wer beginnt, startet in den Reihen n bis q.

## Exercises

number-of = { $number } von { $total }
next = Weiter
restart = Von vorn
solution = Lösung
your-move = Dein Zug.
moves-left =
    Noch { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
moves-so-far =
    Bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
watch-the-answer = Sieh zu …
move-of-line = { $number } von { $total }: { $told }
ringed-marble = Die Kugel im Ring liegt auf { $hole }.
hop-on-or-confirm = Spring weiter oder bestätige.
confirm-or-go-back = Bestätige oder geh zurück.
keep-jumping = Guter Anfang, aber spring weiter.
not-that-one = Das war es nicht.
that-gains =
    Das bringt { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
that-gains-nothing = Das bringt nichts.
no-move-gains-more = Kein Zug bringt mehr.
longer-move-exists =
    Es gibt einen Zug über { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
example-gains-more =
    { $play } bringt { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } mehr.
opens-chain =
    Das öffnet eine Kette über { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
brings-up-last =
    Das bringt deine letzte Kugel { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } voran.
blues-move-falls =
    Der weiteste Zug von Blau schrumpft von { $before } auf { $after ->
        [one] { $after } Reihe
       *[other] { $after } Reihen
    }.
finishes-soonest =
    Jetzt kannst du in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } fertig sein. Schneller geht es nicht.
reached-tip = Du hast die Spitze erreicht.
that-is-no-move = Das ist kein Zug.
off-middle = Ein anderes Ende liegt näher an der Mitte.
not-sideways = Dieser Zug geht nicht seitwärts.
short-chain =
    Danach bringt dein weitester Zug { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
not-last-marble = Das ist nicht deine letzte Kugel.
right-marble-no-gain = Die richtige Kugel, aber das bringt nichts.
blue-can-gain =
    Danach kann Blau { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } vorrücken.
finishes-later =
    Danach wirst du nicht in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } fertig. Nach dem besten Zug schon.
misses-tip = Das reicht nicht bis zur Spitze.
solved-with-rows =
    Gelöst! Mehr als { $rows ->
        [one] { $rows } Reihe geht
       *[other] { $rows } Reihen gehen
    } nicht.
solved-in =
    Gelöst in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }!
out-of-moves =
    Noch { $holes ->
        [one] { $holes } Feld
       *[other] { $holes } Felder
    } zu füllen und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } übrig. Nimm den Zug zurück oder fang von vorn an.
out-of-turns = Das war die letzte Runde. Fang von vorn an.
across-in =
    Drüben in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }!
across-in-fewest =
    Drüben in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }. Besser geht es nicht!

## Puzzles

longest-advance = Weitester Zug
longest-advance-task = Finde den Zug, der dich die meisten Reihen näher ans rote Ziel bringt. Landefelder leuchten erst nach einem Fehlversuch.
finish-in = Fertig in { $moves }
finish-task = So viele Züge hast du, um das rote Ziel zu füllen. Die anderen Kugeln bleiben liegen.
set-up-ladder = Bau eine Leiter
ladder-task = Schaffe { $rows } Reihen in zwei Zügen: Bau erst eine Leiter und spring dann an ihr entlang. Die anderen Kugeln bleiben liegen.
now-climb = Die Leiter steht. Jetzt spring an ihr entlang!
two-moves-gain-only =
    So bringen zwei Züge höchstens { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
solved-in-two = Gelöst: { $rows } Reihen in zwei Zügen!
stop-ladder = Stopp die Leiter
block-task =
    Blau hat eine lange Kette vor sich. Finde den Zug, nach dem Blau höchstens { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } weit kommt.
ladder-stopped = Gestoppt!
streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
puzzle-number = Nr. { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Rätsel des Tages
next-puzzle = Nächstes Rätsel
puzzle-picture = Das Brett von Rätsel { $number }
all-solved = Du hast alle gelöst.
solved = gelöst
solved-count = { $solved } von { $total } gelöst
progress-damaged = Deine gespeicherten Rätsel sind beschädigt und nicht lesbar. Sie bleiben unter „Meine Spiele“ unverändert erhalten.
progress-newer = Eine neuere Version hat deine Rätsel gespeichert. Aktualisiere das Spiel, um sie zu sehen und weitere zu speichern.
crossing = Der Sololauf
crossing-task = Bring alle zehn Kugeln in möglichst wenigen Zügen hinüber.
crossing-best = Dein Rekord: { $moves }.
crossing-fewest = Das Minimum sind { $moves } Züge.
crossing-proof = George Bell bewies 2009, dass es nicht kürzer geht.
back-to-crossing = Zu meinem Sololauf
restart-crossing-question = Sololauf neu beginnen?
restart-crossing-consequence = Deine bisherigen Züge gehen dabei verloren.
keep-going = Weitermachen
start-again = Neu beginnen

## The review

review = Rückblick
step-through = Spiel Zug für Zug ansehen
first-move = Erster Zug
previous-move = Voriger Zug
next-move = Nächster Zug
last-move = Letzter Zug
try-another = Neuer Versuch
play-on-from-here = Ab hier weiterspielen
forecast-caveat = Die Prognosen berücksichtigen diese Hausregeln nicht: { $rules }.
analysing =
    Analyse: { $done } von { $total ->
        [one] { $total } Zug
       *[other] { $total } Zügen
    }
analysis-done = Die Analyse ist fertig.
analysis-stopped = Analyse angehalten.
analysis-failed = Die Analyse schlug fehl: { $cause }
cancel = Abbrechen
the-start = Der Anfang.
in-turn = Runde { $number }: { $told }
find-better = Finde einen besseren Zug als { $played }.
try-not-weighed = { $play } wird nicht bewertet, denn dieser Zug steht noch aus.
weighing = Bewerte { $play } …
try-is-best = Kein Zug ist besser als { $play }.
try-is-nearly-best = { $play } ist fast der beste Zug.
try-costs = { $play } kostet { $cost } Züge.
try-is-better = Besser!
was-games-move = Das war der Zug im Spiel.
games-move-cost = Der Zug im Spiel kostete { $cost } Züge.
costliest-moves = Teuerste Züge
whose-moves = Wessen Züge
mistake-cost = Runde { $number }: { $played } kostete { $cost } Züge
mistake-better = Besser: { $better }
try-again-from = Noch mal ab Runde { $number }
no-move-made = Es wurde noch nicht gezogen.
no-costly-move = Kein Zug kostete einen Viertelzug oder mehr.
none-so-far = Bisher keine.
the-race = Das Rennen
graph-scale =
    Oben: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } Vorsprung
led-so-far = Ab Runde { $number } lag die Führung bei { FORM($players, "dative") }, bisher mit { $margin } Zügen Vorsprung.
led-to-the-end = Ab Runde { $number } lag die Führung bei { FORM($players, "dative") }, am Ende mit { $margin } Zügen Vorsprung.
accuracy = Genauigkeit
percent = { $percent }{"\u00A0"}%
slip = Ungenau
mistake = Fehler
blunder = Patzer
# These follow a sentence about the better move, so “er” or “der Zug” alone would mean that one.
fault-missed-win = Der Siegzug wurde verpasst.
fault-retreated = Der gespielte Zug ging rückwärts.
fault-missed-chain = Eine Kette über { $rows } Reihen wurde verpasst.
fault-built-ladder =
    { $rival-is ->
        [you] Der gespielte Zug baute dir eine Leiter über { $rows } Reihen.
       *[other] Der gespielte Zug baute für { $rival } eine Leiter über { $rows } Reihen.
    }
fault-left-ladder =
    { $rival-is ->
        [you] Deine Leiter über { $rows } Reihen blieb offen.
       *[other] Die Leiter von { $rival } über { $rows } Reihen blieb offen.
    }
fault-broke-ladder = Eine Kette über { $rows } Reihen für den nächsten Zug ging verloren.
fault-missed-set-up = Ein anderer Zug hätte eine Kette über { $rows } Reihen vorbereitet.
fault-left-straggler = Ein Nachzügler blieb zurück.
fault-wrong-order = Das Ziel wurde in der falschen Reihenfolge gefüllt.
fault-gained-less =
    Der gespielte Zug verschenkte { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }.
fault-strayed = Der gespielte Zug führte weg von der Mitte, wo die Sprünge sind.
fault-deep = Der Nachteil zeigt sich erst einige Züge später.
watch-better-line = Besserer Weg
better-line = Der bessere Weg.
mistake-number = Fehler { $number } von { $total }.
well-done = Gut gemacht!
# “Nächster Fehler” is too long for this button.
next-mistake = Weiter
show-answer = Lösung

## The ladder

ladder = Rangliste
snail = Schnecke
turtle = Schildkröte
duck = Ente
frog = Frosch
rabbit = Hase
cat = Katze
fox = Fuchs
owl = Eule
lion = Löwe
dragon = Drache
rung-computer = Stufe { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = Oder aus der Rangliste
opponents = Gegner
no-rating-yet = Noch keine Wertung
your-rating = Wertung { $rating }
provisional-rating = Wertung { $rating }?
rating-rose = um { $points } gestiegen
rating-fell = um { $points } gesunken
games-to-place =
    noch { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } bis zur Einstufung
finding-your-level =
    { $games ->
        [one] Noch ein Spiel, dann bist du eingestuft.
       *[other] Nach { $games } Spielen bist du eingestuft.
    }
even-opponent = Du dürftest etwa jedes zweite Spiel gewinnen.
gentlest-opponent = Der leichteste Gegner. Die Tipps helfen dir zu gewinnen.
you-start = Du beginnst.
opponent-starts = Dein Gegner beginnt.
next-opponent = Dein nächster Gegner
play-against = Gegen { $name }
rated-game-waits = Dein gewertetes Spiel wartet. Spiel es zu Ende oder gib auf, bevor du das nächste beginnst.
won-and-lost = { $won } gewonnen, { $lost } verloren
rating-graph = Deine Wertung
rating-summary = Deine letzten { $games } Spiele: von { $first } auf { $last }, Bestwert { $best }.
own-scale = Die Wertungen haben eine eigene Skala, ermittelt aus Spielen dieser Gegner untereinander. Mit denen im Schach oder auf anderen Websites sind sie nicht vergleichbar.
ladder-rules = Ranglistenspiele sind zu zweit, mit der Hausregel „Start räumen“. Mit Hinweis oder Rücknahme bleibt ein Spiel ungewertet, und Aufgeben zählt als Niederlage. Deine Wertung wird auf diesem Gerät gespeichert.
rated = gewertet
not-rated = Ungewertet, da mit Hilfe gespielt
unrated-question = Ohne Wertung weiterspielen?
unrated-consequence = Mit Hinweis oder Rücknahme zählt dieses Spiel nicht für deine Wertung.
keep-it-rated = Mit Wertung
make-it-unrated = Ohne Wertung
give-up = Aufgeben
give-up-question = Dieses Spiel aufgeben?
give-up-consequence = Das zählt für deine Wertung als Niederlage.
discard-rated = Damit gibst du ein gewertetes Spiel auf. Das zählt als Niederlage.
leftover-ladder = Deine Wertung
ladder-damaged = Deine gespeicherte Wertung ist beschädigt und nicht lesbar. Sie bleibt unter „Meine Spiele“ unverändert erhalten.
ladder-newer = Eine neuere Version hat deine Wertung gespeichert. Aktualisiere das Spiel, um sie zu sehen und weiter zu speichern.

## The analysis board

analysis-board = Analyse­brett
# Stands beside “Analyse”, which is the review.
analyse = Erkunden
best-moves = Beste Züge
best-moves-are = Die besten Züge sind { $moves }.
leads-by =
    { $players-is ->
        [several] { $players }: { $margin } Züge Vorsprung.
       *[other] { $players } führt mit { $margin } Zügen.
    }
lead-figure = +{ $margin }
search-depth = Suchtiefe
lines = Varianten
main-line = Hauptvariante
branch = Runde { $number }: { $play }
play-from-here = Ab hier spielen
edit-position = Ändern
done = Fertig
marble-to-place = Setzen
to-move = Am Zug
all-at-home = Alle im Start
clear-board = Leeren
side-count = { $count } Teams
how-to-edit = Tippe auf eine Kugel, um sie zu versetzen, oder auf ein leeres Feld, um eine zu setzen.
put-it-or-remove-it = Tippe zum Absetzen auf ein leeres Feld oder zum Entfernen noch mal auf { $hole }.
wrong-marble-count = { $player } braucht { $expected } Kugeln, hat aber { $found }.
already-over = Ein Ziel ist voll, also ist dieses Spiel schon aus.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Halma lernen
the-move-is = Der Zug ist { $play }.
play-against-easy = Auf Leicht spielen
chapter-step-heading = Ein Schritt
chapter-step-ask = Du bist Rot und willst nach oben. Eine Kugel darf auf ein Nachbarfeld ziehen. Tippe auf die Kugel im Ring, dann auf das Feld im Ring.
chapter-step-help = Tippe auf die Kugel im Ring, dann auf das Feld im Ring.
chapter-step-praise = Das ist ein Schritt!
chapter-jump-heading = Spring
chapter-jump-ask = Eine Kugel darf über ihre Nachbarin auf das leere Feld dahinter springen. Spring über die blaue Kugel.
chapter-jump-help = Folge der Linie, geradeaus über die blaue Kugel.
chapter-jump-praise = Ein Sprung! Er geht doppelt so weit wie ein Schritt, und die blaue Kugel bleibt liegen.
chapter-chain-heading = Spring weiter
chapter-chain-ask = Nach einem Sprung darfst du weiterspringen, über jede Farbe. Tippe auf die Kugel im Ring, dann auf den anderen Ring, und sieh zu.
chapter-chain-help = Folge der Linie bis zum Ring an ihrem Ende.
chapter-chain-praise = Drei Sprünge in einem Zug! Mit langen Ketten gewinnst du.
chapter-step-or-jump-heading = Entweder Schritt oder Sprünge
chapter-step-or-jump-ask = Diese blaue Kugel ist zu weit weg für einen Sprung. Schritt und Sprung gehen nicht im selben Zug, also rück nur heran.
chapter-step-or-jump-help = Zieh in den Ring, direkt neben die blaue Kugel.
chapter-step-or-jump-praise = Genau. Nach einem Schritt ist dein Zug vorbei.
chapter-jump-after-step-heading = Nun spring
chapter-jump-after-step-ask = Du bist wieder dran, und die blaue Kugel ist noch da. Jetzt darfst du sie überspringen.
chapter-jump-after-step-help = Folge der Linie über die blaue Kugel.
chapter-jump-after-step-praise = Gut. Ein Zug für den Schritt, einer für den Sprung.
chapter-win-heading = Sieg
chapter-win-ask = Die rote Zacke oben ist dein Ziel. Wer das eigene Ziel zuerst füllt, gewinnt. Bring deine letzte Kugel hinein!
chapter-win-help = Spring über die blaue Kugel auf das letzte leere Feld.
chapter-win-praise = Gewonnen! Mehr musst du nicht wissen. Bereit für ein echtes Spiel?

## Strategy tips

strategy-tips = Strategietipps
watch-tip = Ansehen
try-it = Üben
next-tip = Nächster Tipp
tip-opening-heading = Eröffne vom Rand
tip-opening-advice = Zieh eine Eckkugel deiner vordersten Reihe einen Schritt nach innen. Die Kugel zwei Reihen dahinter kann dann zweimal springen, und jede, die herauskommt, ist eine Sprosse für die nächste.
tip-opening-ask = Diesen Schritt hast du gemacht. Finde den Doppelsprung, der zwei Reihen dahinter beginnt.
tip-opening-help = Beginne zwei Reihen weiter hinten und spring auf das Feld, das dein Schritt frei gemacht hat.
tip-opening-praise = Vier Reihen in einem Zug, und eine Sprosse für die Kugel dahinter.
tip-ladders-heading = Baue und nutze Leitern
tip-ladders-advice = Eine Leiter ist eine Linie, auf der sich Kugeln und Lücken abwechseln. Macht ein Zug sie fertig, lohnt er sich, auch wenn er keine Reihe bringt.
tip-ladders-ask = Finde einen Zug zur Seite, der eine Kette über mindestens acht Reihen öffnet.
tip-ladders-help = Gib deiner hinteren Kugel etwas zum Überspringen.
tip-ladders-praise = So kommt deine hintere Kugel acht Reihen weit.
tip-middle-heading = Bleib in der Mitte
tip-middle-advice = In der Mitte gibt es die meisten Kugeln zum Überspringen und den kürzesten Weg ins Ziel. Eine Kugel am Rand muss erst zurücklaufen.
tip-middle-ask = Deine längste Kette hat zwei Enden. Wähle das bessere.
tip-middle-help = Beide Enden bringen sechs Reihen. Nimm das in der Mitte.
tip-middle-praise = Auch sechs Reihen, aber auf einer Linie mit dem Ziel.
tip-stragglers-heading = Keine Nachzügler
tip-stragglers-advice = Deine letzte Kugel entscheidet, wann du fertig bist. Sind die anderen fort, hat sie nichts zum Überspringen und schafft nur eine Reihe pro Zug.
tip-stragglers-ask = Hol die Kugel nach, auf die es ankommt.
tip-stragglers-help = Die vorderen können warten. Spring von hinten, solange es geht.
tip-stragglers-praise = Ein kürzerer Zug, aber dieser Sprung wäre bald weg gewesen.
tip-blocking-heading = Störe fremde Leitern
tip-blocking-advice = Leitern taugen für beide Richtungen und beide Seiten. Eine Kugel in einer der Lücken stoppt die ganze Kette.
tip-blocking-ask = Blau kann gleich acht Reihen weit springen. Beende deine Kette dort, wo sie im Weg ist.
tip-blocking-help = Beende deinen Zug auf einem Feld, das die Kette von Blau braucht.
tip-blocking-praise = Sechs Reihen für dich, und die lange Kette von Blau ist dahin.
tip-finishing-heading = Fülle das Ziel von hinten
tip-finishing-advice = Kugeln, die vorn liegen bleiben, blockieren den Eingang. Zieh sie tief hinein, dann können die übrigen über sie ins Ziel springen.
tip-finishing-ask = Werde möglichst schnell fertig: Schaff zuerst Platz.
tip-finishing-help = Spring mit einer Kugel, die schon im Ziel ist, bis in die Spitze.
tip-finishing-praise = Das macht ein Feld für eine Kette frei und spart einen ganzen Zug.
tip-crowds-heading = Bei vielen Spielern: Spring sofort
tip-crowds-advice = Ein volles Brett bietet viel längere Ketten. Aber bis du wieder dran bist, folgen viele Züge, und Leitern halten nicht. Baue weniger und schau genauer hin, auch auf Sprünge, die rückwärts beginnen.
tip-crowds-ask = Finde eine Kette bis in die Spitze deines Ziels.
tip-crowds-help = Die längste Kette dorthin beginnt mit einem Sprung rückwärts.
tip-crowds-praise = Zwölf Reihen in einem Zug. So eine Kette hält selten eine Runde.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Halma (Sternhalma) für 2, 3, 4 oder 6 Personen, mit Freunden oder gegen den Computer.
slogan = Spiel mit Freunden oder gegen den Computer. Kostenlos, ohne Anmeldung.
short-title = Halma
preview-picture = Ein Sternbrett aus Holz mit Kugeln in sechs Farben
empty-board = Ein leeres Brett
loading = Das Brett wird aufgebaut …
needs-javascript = Das Spiel braucht JavaScript, das in diesem Browser abgeschaltet ist. Erlaube es für diese Website, um zu spielen.
too-old = In diesem Browser läuft das Spiel nicht: Er ist zu alt, oder WebAssembly ist abgeschaltet, etwa im Blockierungsmodus. Das Spiel braucht mindestens Chrome oder Edge 111, Firefox 121 oder Safari 16.4.
not-loaded = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung. Deine gespeicherten Spiele bleiben unberührt.
brief-rules = Die Regeln
brief-start = Ihr spielt zu zweit, zu dritt, zu viert oder zu sechst. Alle haben je zehn Kugeln in einer Zacke des Sterns und ihr Ziel genau gegenüber.
brief-turn = Wenn du dran bist, ziehst du eine Kugel: einen Schritt auf ein leeres Nachbarfeld oder eine Kette von Sprüngen. Nie beides.
brief-jump = Ein Sprung geht über eine Kugel beliebiger Farbe auf das leere Feld direkt dahinter. Eine Kette darf die Richtung wechseln und nach jedem Sprung enden. Geschlagen wird nicht.
brief-win = Du gewinnst, wenn dein Ziel voll ist und mindestens eine Kugel darin dir gehört.
brief-limit = Kannst du nicht ziehen, setzt du aus. Nach 300 Runden gewinnt, wer die meisten Kugeln im Ziel hat.
crashed = Etwas ist schiefgegangen
crash-advice = Das Spiel ist stehen geblieben. Das liegt nicht an dir. Die bisherigen Züge bleiben erhalten.
first-screen = Startseite
announcements = Ansagen
update-ready = Eine neue Version ist da.
update-later = Später
update-now = Update

## The page of rules that search engines find: assets/rules.html

rules-title = Halma-Regeln: Spielanleitung für Sternhalma
rules-description = Die Spielregeln von Halma (Sternhalma) einfach erklärt: Aufstellung, Ziehen, Springen, Sieg und Hausregeln. Danach kostenlos spielen, mit Freunden oder gegen den Computer.
play-now = Jetzt spielen
