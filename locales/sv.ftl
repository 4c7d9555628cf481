### Swedish. Model-made, with no native review. docs/languages.md says how to correct it.
### Standard Swedish; the reader is "du". A colour's .genitive is its possessive. A given name never takes -s, as it may
### end in one already: [named] variants use a preposition instead. .object is the form that follows a preposition.
###
### Glossary
### Chinese checkers: kinaschack
### marble: kula
### hole: hål
### point: udd
### home (the start point): bo
### target: mål
### tip: spets
### in: i mål
### step: steg
### jump: hopp
### chain: hoppserie (serie for short)
### hop: hopp
### move: drag
### turn: tur (a player's time to move), omgång (the round)
### pass: stå över
### landing: landningshål
### ladder: stege
### seat: plats
### place: placering (but "på 2:a plats")
### sealed: instängd
### side: lag (also one player's colours)
### partners: lagkamrater (Parspel as a way to play)
### wall: mur
### head start: försprång
### code: kod
### pace: takt
### live: live
### slow: långsam
### clock: klocka
### record: protokoll
### room: rum
### relay: spelserver (server for short)
### a game that is played: parti (but spel in the short labels "Nytt spel" and "Mina spel")
### hint: ledtråd
### puzzle: kluring
### house rules: husregler
### Long jumps: Långa hopp
### No resting: Stoppförbud
### Stay in target: Stanna i mål
### Sealed holes: Instängda hål
### Leave home: Lämna boet
### ladder (the ten opponents): ranking
### rating: rating
### rated, unrated: rankat, orankat
### review: genomgång
### analysis board: analysbräde (Utforska on the button that opens it)
### line: variant (den bättre vägen in a review)

## The language

language = Språk
model-made = Översättningarna är gjorda av en AI-modell och har inte granskats av någon som har språket som modersmål.
how-to-correct = Har du hittat ett fel? Skicka meningen och ditt förslag till spelets projekt eller till den som driver webbplatsen.
send-correction = Skicka en rättelse
language-not-loaded = Språket kunde inte hämtas. Kontrollera anslutningen.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } mot { $second }
sentence-pair = { $first } { $second }
nothing = (ingenting)

## Players

red = Röd
    .genitive = Röds
blue = Blå
    .genitive = Blås
yellow = Gul
    .genitive = Guls
green = Grön
    .genitive = Gröns
purple = Lila
    .genitive = Lilas
white = Vit
    .genitive = Vits
you = Du
    .object = dig
named = { $name }
namesake = { $name } ({ $colour })
person = Person
friend = Vän
easy = Lätt
medium = Medel
hard = Svår
easy-computer = { MARK("Lätt") } dator
    .object = lätt dator
medium-computer = { MARK("Medelsvår") } dator
    .object = medelsvår dator
hard-computer = { MARK("Svår") } dator
    .object = svår dator
easy-computers = { $count } lätta datorer
medium-computers = { $count } medelsvåra datorer
hard-computers = { $count } svåra datorer
named-computer = { $player } ({ FORM($level, "object") })
versus = Mot { FORM($opponents, "object") }
with-partners = Med { FORM($partners, "object") }
partner-of = i lag med { FORM($players, "object") }
open-seat = Ledig plats
on-this-device = På denna enhet
online = Online
away = Borta
away-and-lent = { MARK("Borta") }, en dator spelar
resigned = Gav upp
players = Spelare
score-meaning = Kulor i mål, eller placering
marbles-in = { $count }/{ $total }
distance-covered = { $percent }{"\u00A0"}% av vägen
next-to-move = nästa
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }:a
       *[other] { $place }:e
    }

## The first screen

title = Kinaschack
title-with-notice = ● { $notice } · { title }
board-for-new-game = Brädet, uppställt för ett nytt parti
play = Spela
get-link = Hämta länken
play-the-computer = Spela mot datorn
play-the-computer-purpose = Lätt, medel eller svår
play-on-this-device = Spela på denna enhet
play-on-this-device-purpose = Två till sex som turas om
invite-friends = Bjud in vänner
invite-friends-purpose = Skicka en länk till dem
home = Hem
under-way = Pågående partier
level = Nivå
your-colour = Din färg
colour-of-player = Färg för spelare { $number }
the-computer = Datorn
your-friend = Din vän
continue = Fortsätt
lesson-offer = Nybörjare? Lär dig spelet på tre minuter
decline-lesson = Ingen lektion, tack
player-count = { $count } spelare
name-of-colour = Namn för { $colour }
who-plays = Vem spelar { $colour }
who-starts = Vem börjar
at-random = Lotta
head-start = Försprång
nobody = Ingen
head-start-size = Hur långt
head-start-rows = { $rows } rader
head-start-for =
    { $player-is ->
        [you] Försprång: du
       *[other] Försprång: { $player }
    }
unfinished-count = { $count } pågående
something-unreadable = Något som har sparats här går inte att läsa. Det finns kvar i Mina spel.
lesson = Lektion
tips = Tips
puzzles = Kluringar
back = Tillbaka
back-to-game = { MARK("Tillbaka") } till partiet

## Ways to play

ways-to-play = Spelvarianter
way-standard = Vanligt
way-standard-line = 10 kulor var
way-quick = Snabbt
way-quick-line = 6 kulor var
way-big = Stort
way-big-line = 15 kulor, för två eller tre
way-long-jumps-line = Hoppa på långt håll
partners = Parspel
way-partners-line = Vinn som par
way-colours = Två eller tre färger var
way-colours-line = Få alla i mål
mix-your-own = Eller blanda själv
marbles-each = Kulor
marble-count = { $count } kulor
teams = Lag
no-teams = Inga lag
teams-of-three = Lag om tre
two-colours-each = Två färger var
three-colours-each = Tre färger var

## House rules

house-rules = Husregler
house-rules-named = Husregler: { $rules }
standard-rules = Vanliga regler
long-jumps = Långa hopp
no-resting = Stoppförbud
stay-in-target = Stanna i mål
sealed-holes = Instängda hål
leave-home = Lämna boet
long-jumps-effect = Hoppa över en kula på valfritt avstånd längs en fri linje, och landa lika långt bakom den.
no-resting-effect = Ett drag får gå genom de fyra uddarna på sidorna, men inte sluta i någon av dem.
stay-in-target-effect = En kula i ditt mål får flyttas inom det, men inte avsluta ett drag utanför.
sealed-holes-effect = Ett hål i ditt mål som andra spelares kulor stänger in räknas som fyllt.
leave-home-effect = Efter tre omgångar per kula (30 med tio kulor) måste kulor som är kvar i boet gå framåt först, och ingen får gå in i boet.
rule-as-heading = { $rule }.
any-mix-works = Blanda som du vill. Är ingen vald gäller de vanliga reglerna.
rules-hold-throughout = De gäller under hela partiet. I övrigt gäller de vanliga reglerna.

## Options and sharing

options = Alternativ
close = Stäng
speed = Tempo
slow = Lugnt
normal = Normalt
fast = Snabbt
instant = Direkt
sound = Ljud
theme = Tema
light-theme = Ljust
dark-theme = Mörkt
system-theme = System
coordinates = Koordinater
coordinates-effect = Varje hål visar sitt namn
sound-effect = En mjuk ton för varje hopp
confirm-moves = Bekräfta varje drag
confirm-moves-effect = Och bygg serier ett hopp i taget
table-mode = Bordsläge
table-mode-effect = När ni sitter runt en surfplatta
turn-board = Vrid brädet
turn-board-effect = Mot den vars tur det är
letter-keys = Kortkommandon
letter-keys-effect = Enstaka bokstäver ger kommandon
version = Version { $version }
share = Dela
link-to-game = Länk till partiet
link-to-position = Länk till ställningen
record = Protokoll
send = Skicka
download = Ladda ner
copy = Kopiera
copied = Kopierat
copy-by-hand = Markerat: kopiera det
shared-game-title = Kinaschack
shared-are-copies = Alla är kopior att titta på eller spela vidare från. Protokoll importeras i Mina spel.

## Keys

keys = Tangenter
keys-on-board = På brädet
keys-in-game = Överallt i ett parti
keys-anywhere = Överallt
keys-for-screen-reader = Med skärmläsare
keys-in-review = I en genomgång
arrows = Pilar
arrows-effect = Gå mellan hålen
full-stop = Punkt
full-stop-effect = Min nästa kula, eller den valda kulans nästa landningshål. Det som leder längst fram kommer först
comma = Komma
comma-effect = Föregående
enter-or-space = Enter eller mellanslag
enter-or-space-effect = Välj kulan, låt den landa eller bekräfta draget
backspace = Backsteg
backspace-effect = Ta tillbaka ett hopp som inte är bekräftat
escape = Esc
escape-effect = Släpp kulan eller stäng en ruta
row-letters = A till Q, eller T
row-letters-effect = Skriv ett drag, som o1‑m5, och tryck på Enter. Hålen visar sina namn
go-to-question = Gå till frågan, platserna eller resultatet
switch-sound = Ljud på eller av
this-list = Den här listan
repeat-last-moves = Upprepa de senaste dragen
ask-my-marbles = Var är mina kulor?
ask-all-marbles = Var är kulorna?
ask-score = Läget: vem leder?
left-and-right = Vänster, höger
left-and-right-effect = Ett drag bakåt eller framåt, om inte brädet har fokus
home-and-end = Home, End
home-and-end-effect = Början eller slutet
page-up-and-down = Page Up, Page Down
page-up-and-down-effect = Titta ett drag bakåt eller framåt. Esc går tillbaka till partiet
how-holes-are-named = Ett hål anges med sin rad, från a till q, och sitt nummer i raden. Den som börjar står på raderna n till q.

## The game's controls

game = Parti
moves = Drag
no-moves-yet = Inga drag än
menu = Meny
undo = Ångra
redo = Gör om
pause = Pausa
resume = Fortsätt
hint = Ledtråd
rules = Regler
new-game = Nytt spel
try-again = Försök igen
confirm = Bekräfta
back-a-hop = Backa ett hopp
type-move = Skriv ett drag
type-move-example = Skriv ett drag, som o1-m5
leave-question = Lämna partiet?
leave-unsaved = Den här enheten kan inte spara det. Kopiera adressen först om du vill komma tillbaka.
keep-playing = Spela vidare
leave = Lämna
lose-unsaved-question = Det pågående partiet kunde inte sparas. Vill du lämna det?
storage-blocked = Kan inte spara: webbläsaren blockerar lagring.
storage-full = Kan inte spara: lagringen är full. Rensa i Mina spel.
storage-newer = Kan inte spara över en nyare versions kopia. Uppdatera spelet.

## The status

your-turn = Din tur
your-turn-with = Din tur: { $colour }
players-turn =
    { $player-is ->
        [you] Din tur
        [named] { MARK($player) } ska flytta
       *[other] { MARK(FORM($player, "genitive")) } tur
    }
is-thinking = { MARK($player) } tänker
is-away = { MARK($player) } är borta
waiting-for-a-player = Väntar på en spelare
paused = Pausat
computer-stopped = Datorn har stannat
shared-win = Delad seger
wins =
    { $player-is ->
        [you] Du vann!
       *[other] { MARK($player) } vann
    }
win-together = { MARK($players) } vann
turn = Omgång { $number }
turn-of-limit = Omgång { $number } av { $limit }
pick-a-marble = Välj en kula att flytta.
bring-your-marbles-in = Få dina kulor i mål. Resultatet står fast.
looking-back = Återblick
choose-landing = Välj var den ska landa.
confirm-or-hop-on = Bekräfta eller hoppa vidare.
hop-on-or-back = Hoppa vidare eller tillbaka.
limit-decides-win = Efter sista omgången vinner den med flest kulor i mål.
limit-decides-places = Efter sista omgången avgör kulorna i mål placeringen.
passed = { $players } kunde inte flytta och stod över.
all-in-and-passes =
    { $player-is ->
        [you] Du har alla kulor i mål och står över från och med nu.
       *[other] { $player } har alla kulor i mål och står över från och med nu.
    }
leave-home-soon =
    { $turns ->
        [one] Lämna boet: nästa omgång måste kulor i boet flyttas.
       *[other] Lämna boet: om { $turns } omgångar måste kulor i boet flyttas.
    }
leave-home-now = Lämna boet: flytta en inringad kula framåt.
finished-in = { $players } kom på { $place } plats.
rest-play-for-places = Övriga gör upp om placeringarna.
rest-play-on = Övriga spelar vidare.
plate-winner = Vinnare!
plate-thinking = Tänker…
plate-your-turn = Din tur. Välj en kula.
your-answer = Ditt svar
friend-has-joined = En vän har gått med
# Follows "kulor som tillhör" in sealed-out, so it is no possessive.
sealing-owner =
    { $owner-is ->
        [you] dig
       *[other] { $owner }
    }
sealed-out =
    { $player-is ->
        [you] Ditt mål
        [named] Målet för { $player }
       *[other] { FORM($player, "genitive") } mål
    } är inte fullt: det har { $holes ->
        [one] { $holes } tomt hål
       *[other] { $holes } tomma hål
    } som inte går att nå, eftersom kulor som tillhör { $owners } står i vägen.
walled-out =
    Inget kommer in i { $player-is ->
        [you] ditt mål
        [named] målet för { $player }
       *[other] { FORM($player, "genitive") } mål
    }, eftersom en mur av kulor som tillhör { $owners } står i vägen.
sealed-limit-wins = Om ingen fyller sitt mål på { $limit } omgångar vinner den som har flest kulor i mål.
sealed-limit-places = Om ingen fyller sitt mål på { $limit } omgångar går nästa placering till den som har flest kulor i mål.
sealed-reminder = Ett hål är instängt, så det kan bli { $limit } omgångar.
wall-reminder = En mur spärrar ett mål, så det kan bli { $limit } omgångar.
partner-in-the-way = Kulan på { $hole } måste lämna det målet innan laget kan vinna.
understood = Jag förstår
end-the-game = Avsluta
play-again-with = Spela igen med ”{ $rule }”

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Det är din kula.
        [named] Den kulan tillhör { $owner }.
       *[other] Det är { FORM($owner, "genitive") } kula.
    }
computers-turn = Det är datorns tur.
watchers-cannot-move = Du tittar på och kan inte flytta.
last-move-on-its-way = Det senaste draget är fortfarande på väg.
not-your-turn = Det är inte din tur.
other-colour-waits = Den kulan är också din, men det är inte den färgens tur.
hemmed-in = Den kulan kommer ingenstans än.
hole-taken = Hålet är upptaget. Inga kulor slås ut.
step-too-far = Ett steg går bara till hålet intill.
jump-needs-marble = Ett hopp kräver en kula att hoppa över.
jump-over-two = Ett hopp går över en kula, inte två.
no-way-there = Inget steg och ingen hoppserie leder dit.
long-jumps-refusal = Långa hopp: över en kula, och landa lika långt bakom.
no-resting-refusal = Stoppförbud: ett drag får inte sluta i den udden.
stay-in-target-refusal = Stanna i mål: den kulan måste sluta i sitt mål.
must-leave-home = Lämna boet: flytta fram en kula i boet, som { $hole }.
returns-home = Lämna boet: nu får ingen kula gå tillbaka in i boet.

## Hints

looking-for-hint = Letar efter ett bra drag…
try-move = Prova { $play }.
no-hint = Ingen ledtråd: { CONTINUED($cause) }
move-wins = Vinner partiet.
move-takes-place = Tar dig ända i mål.
move-stops-finish =
    { $rival-is ->
        [you] Hindrar dig från att gå i mål.
       *[other] Hindrar { $rival } från att gå i mål.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Bryter din stege.
        [named] Bryter stegen för { $rival }.
       *[other] Bryter { FORM($rival, "genitive") } stege.
    }
move-helps-partner = Bygger en stege åt { FORM($partner, "object") }.
move-brings-up-last = Flyttar fram din bakersta kula.
move-brings-in = Flyttar en kula i mål.
move-sets-up =
    Förbereder ett drag på { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
move-gains =
    Går { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } framåt.
move-opens-target = Frigör ett hål i ditt mål.
move-goes-across = Flyttar en kula i sidled.
move-gives-up =
    Backar { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.

## The engine's failures

engine-not-started = Webbläsaren ville inte starta datorspelaren.
engine-slow-to-load = Datorspelaren tog för lång tid att läsa in.
engine-unreachable = Datorspelaren gick inte att nå.
engine-silent = Datorspelaren svarade inte.
engine-crashed = Datorspelaren kraschade eller kunde inte läsas in.
engine-site-changed = Webbplatsen har ändrats: ladda om sidan.
engine-refused = Datorspelaren avvisade frågan.
engine-unreadable = Datorns svar är inget drag: { CONTINUED($cause) }
engine-illegal = Datorn svarade { $play }, men { CONTINUED($cause) }
engine-no-legal-move = Datorns svar är inget tillåtet drag.
engine-senseless = Datorns svar är obegripligt.

## The result

result = Resultat
see-the-board = Visa brädet
play-again = Spela igen
try-level = Prova { $level }
let-finish =
    { $player-is ->
        [you] Låt mig spela klart
       *[other] Låt { $player } spela klart
    }
won-by = Ungefär { $moves } drags försprång
lost-by = Förlorade med ungefär { $moves } drag
finished-later =
    { $player-is ->
        [you] Du
       *[other] { $player }
    } gick i mål { $moves } drag senare
# "Spela om" would read as "play again".
play-on-for-places = Avgör placeringarna
resigned-in-standings = gav upp
share-the-win = { $players } delar segern
have-resigned = { $players } gav upp.
most-of-the-rest-wins = Av de övriga vinner den med flest kulor i mål.
all-targets-full = Alla deras mål är fulla.
sides-targets-full = Det vinnande lagets alla mål är fulla.
won-at-limit =
    Partiet nådde gränsen på { $limit } omgångar, och { $winner-is ->
        [you] du
       *[other] { $winner }
    } har flest kulor i mål: { $count }.
level-at-limit = Partiet nådde gränsen på { $limit } omgångar, och de som leder har lika många kulor i mål: { $count } var.
side-won-at-limit = Partiet nådde gränsen på { $limit } omgångar, och det vinnande laget har flest kulor i mål: { $count }.
ended-early = Partiet avslutades i förtid, så den med flest kulor i mål vinner.
stopped-by-wall =
    En mur av kulor spärrade { $player-is ->
        [you] ditt mål
        [named] målet för { $player }
       *[other] { FORM($player, "genitive") } mål
    }. Husregeln ”Lämna boet” förhindrar det.
stopped-by-seal =
    Ett hål i { $player-is ->
        [you] ditt mål
        [named] målet för { $player }
       *[other] { FORM($player, "genitive") } mål
    } var instängt. Med husregeln ”Instängda hål” räknas det som fyllt.
played-for-places = Övriga spelade vidare om placeringarna.
last-were-walled-in = De sista stängdes in av färdiga spelares kulor och rangordnas efter antal kulor i mål.
ranked-at-limit = De som inte var klara efter sista omgången rangordnas efter antal kulor i mål.
ranked-unfinished = De som inte var klara rangordnas efter antal kulor i mål.
all-marbles-in =
    { $winner-is ->
        [you] Du har alla dina { $count } kulor i mål.
       *[other] { $winner } har alla sina { $count } kulor i mål.
    }
filled-or-sealed =
    Varje hål i { $winner-is ->
        [you] ditt mål
        [named] målet för { $winner }
       *[other] { FORM($winner, "genitive") } mål
    } är fyllt eller instängt. Enligt husregeln räknas ett instängt hål som fyllt.
filled-by-another =
    { $winner-is ->
        [you] Du fick det sista hålet i ditt mål
       *[other] { $winner } fick det sista hålet i sitt mål
    } fyllt när { $mover-is ->
        [you] du
       *[other] { $mover }
    } flyttade.
every-hole-filled =
    { $winner-is ->
        [you] Alla hål i ditt mål är fyllda.
        [named] { $winner } har fått alla hål i sitt mål fyllda.
       *[other] Alla hål i { FORM($winner, "genitive") } mål är fyllda.
    }
any-marbles-count = Allas kulor räknas: där finns { $shares }.
share-of-target =
    { $owner-is ->
        [you] { $count } av dina
        [named] { $count } som tillhör { $owner }
       *[other] { $count } av { FORM($owner, "genitive") }
    }

## For screen readers

board-instructions = Brädet. Gå mellan hålen med piltangenterna. Frågetecken visar en lista över tangenterna.
hole-empty = tomt
hole-marble =
    { $owner-is ->
        [you] din kula
        [named] kula som tillhör { $owner }
       *[other] { FORM($owner, "genitive") } kula
    }
hole-in-target =
    { $owner-is ->
        [you] i ditt mål
        [named] i målet för { $owner }
       *[other] i { FORM($owner, "genitive") } mål
    }
hole-sealed = instängt
hole-must-move = måste lämna boet
hole-picked = vald
hole-chosen = valt hål
hole-landing = landningshål
hole-sideways = i sidled
hole-forward = { $steps } steg framåt
hole-backward = { $steps } steg bakåt
stepped = { $players } tog ett steg från { $from } till { $to }.
jumped = { $players } hoppade från { $from } till { $to }.
jumped-by = { $players } hoppade från { $from } till { $to }, via { $stops }.
picked = Valde { $hole }: { $landings } landningshål.
chain-so-far = Från { $from } till { $stops }.
confirm-or-go-on = Bekräfta draget eller fortsätt.
put-down = Kulan är släppt.
new-game-begun = Ett nytt parti.
moves-taken-back = { $moves } drag har tagits tillbaka.
moves-untold = { $moves } drag har spelats, och sedan:
spoken-headline = { $headline }.
spoken-own-win = Du vann.
places-settled = Placeringarna är avgjorda.
spoken-place = Placering { $place }: { $player }.
are-seated = { $players } spelar.
open-seats =
    { $seats ->
        [one] { $seats } ledig plats
       *[other] { $seats } lediga platser
    }. Tryck på { $key } för att gå till platserna.
you-are-asked = Du har fått en fråga. Tryck på { $key } för att svara.
sound-on = Ljud på.
sound-off = Ljud av.
repeat = Upprepa
where-are-my-marbles = Var är mina kulor
who-is-ahead = Vem leder
marbles-are-on =
    Framifrån räknat har { $owner-is ->
        [you] du dina
       *[other] { $owner } sina
    } kulor på { $holes }. { $count } är i målet, vars spets är { $tip }.
game-is-over = Partiet är slut.
race-is-level = Det står lika.
is-ahead = { $player } leder.
are-ahead = { $players } leder.
steps-to-go = { $players }: { $steps } steg kvar, { $count } i mål.

## A room's lobby

room = Rum
this-room = Detta rum
watching = Du tittar på
waiting-for-players = Väntar på { $players } spelare
take-a-seat = Ta en plats
lobby-standard-rules = vanliga regler
lobby-house-rules = husregler
lobby-house-rules-named = husregler: { $rules }
starts = { $player } börjar
from-set-position = från en given ställning
moves-played =
    { $moves ->
        [one] { $moves } drag spelat
       *[other] { $moves } drag spelade
    }
connected = Ansluten
not-connected = Inte ansluten
connected-with-watchers = Ansluten · { $watchers } tittar på
reconnecting = Återansluter…
your-name = Ditt namn
name = Namn
join = Delta
which-seat = Vilken plats är din? Välj ”Sitt här” bredvid den.
sit-here = Sitt här
watch = Titta på
seats-taken = Alla platser är upptagna. Om en är din kan du flytta hit den under Rum på din andra enhet, eller be en spelare frigöra den.
seats-taken-and-deserted = Alla platser är upptagna, och det finns ingen ansluten spelare som kan frigöra någon. Om partiet är ditt kan du spela vidare från en kopia.
room-unsaved = Webbläsaren kan inte spara rummet. Om du laddar om sidan kan du förlora din plats.
seats = Platser
games-won-by-chair =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }
change = Ändra
change-seat-of = Ändra { FORM($colour, "genitive") } plats
lend-until-back = Låt en dator spela tills spelaren är tillbaka
give-up-seat = Lämna platsen
free-seat-for-device = Frigör platsen för en annan enhet
open-seat-to-friend = Öppna platsen för en vän
someone-here = Någon på denna enhet
free-seat-question = Frigöra platsen?
free-seat-consequence = { $player } får bara titta på, och vem som helst med länken kan ta platsen.
keep-it = Behåll
free-the-seat = Frigör platsen
allow-hints = Tillåt ledtrådar för alla
link-to-room = Länk till rummet
copy-link = Kopiera länk
share-link = Dela
qr-code = Länken som QR-kod
invitation-title = Spela kinaschack med mig
address-is-private = Adressen fungerar bara på den här datorn.
anyone-can-come-in = Alla som har länken eller koden kan komma in.

## A room's questions

resign = Ge upp
resign-question = Ge upp?
yes-resign = Ja, ge upp
gives-up-game =
    { $player-is ->
        [you] Då ger du upp partiet.
       *[other] Då ger { $player } upp partiet.
    }
gives-up-place =
    { $player-is ->
        [you] Då ger du upp din placering.
       *[other] Då ger { $player } upp sin placering.
    }
game-will-end = Partiet tar slut.
others-play-on = De andra spelar vidare, och en dator tar över kulorna.
rematch = Returmatch
games-won = Vunna partier: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback = { $players } ber att få ta tillbaka { $moves }.
asks-rematch = { $players } ber om en returmatch.
asks-to-play-on = { $players } vill spela vidare om placeringarna.
askers-move = sitt drag { $play }
players-move =
    { $player-is ->
        [you] ditt drag { $play }
        [named] draget { $play } av { $player }
       *[other] { FORM($player, "genitive") } drag { $play }
    }
later-moves = { $moves } senare drag
waiting-for = Väntar på { FORM($players, "object") }.
accept = Godkänn
decline = Neka
withdraw = Avbryt
wait = Vänta
away-can-lend = { $player } är borta. En dator kan spela på platsen så länge.
lend-the-seat = Låna ut platsen
away-must-agree = { $player } är borta och måste själv gå med på att draget tas tillbaka.
play-on-without-it = Spela vidare ändå

## A room's news

declined = { $players } sa nej.
took-back = { $players } tog tillbaka ett drag.
freed-your-seat = { $players } frigjorde din plats.
resigned-and-replaced = { $players } gav upp. En dator tar över kulorna.
computer-stood-in =
    En dator gjorde { $moves } drag åt { $player-is ->
        [you] dig
       *[other] { $player }
    }.
hints-allowed = Värden har tillåtit ledtrådar.
hints-stopped = Värden har stängt av ledtrådar.
move-dropped = Ditt drag spelades inte: partiet hann ändras.
seat-just-taken = Någon tog nyss den platsen.
last-seat-just-taken = Någon tog nyss den sista platsen. Du kan titta på.
only-watching = Du tittar på.
room-deserted = Ingen spelare är inne. Öppna Rum och spela vidare här.
may-move-early = Du får flytta innan de andra har kommit.
connecting = Ansluter…
move-will-be-sent = Återansluter. Draget skickas sedan.
no-connection = Ingen anslutning. Återansluter…
proxy-blocks-socket = En proxy hindrar serverns WebSocket från att öppnas.
relay-retrying = Servern kan inte spara just nu. Försöker igen…

## A room that cannot be played

online-unavailable = Det går inte att spela online
page-outdated = Sidan måste uppdateras
room-is-full = Rummet är fullt
room-not-opened = Rummet kunde inte öppnas
opening-room = Öppnar rummet
no-such-room = Rummet finns inte
room-gone = Rummet finns inte kvar på servern
room-partly-lost = Servern har förlorat en del av rummet
cannot-read-room = Den kan inte läsa rummet: { CONTINUED($cause) }
no-relay-answers = Ingen spelserver svarar. Webbplatsen kanske inte har någon, eller så är du offline. Partier på den här enheten behöver ingen server.
proxy-drops-upgrade = Spelservern svarar, men en proxy på vägen stoppar uppgraderingen till WebSocket. Om webbplatsen är din, låt proxyn skicka vidare HTTP-huvudena Upgrade och Connection. Prova annars ett annat nätverk.
relay-address-unreadable = Webbplatsens relay.json går inte att läsa. Den ska se ut ungefär så här: {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = Webbläsaren ansluter inte till webbplatsens spelserver: en säker sida kräver en server med https.
only-a-moment = Det bör bara ta ett ögonblick.
check-the-link = Kontrollera länken. Rum där ingen har spelat på länge tas bort.
copy-remains = Det har gått ut eller försvunnit, men den här enheten har en kopia med { $moves } drag.
copies-differ = Serverns parti har { $relays } drag, och kopian på den här enheten har { $own } drag.
how-to-reopen = Vill ni ha ett nytt rum får en av er öppna det och skicka länken till de andra.
reload = Ladda om
new-room-from-copy = Nytt rum från min kopia
use-relays-game = Använd serverns parti
play-here = Spela på denna enhet

## What the relay says

refused-stale = Något annat hann hända i rummet först.
refused-no-room = Rummet finns inte.
refused-already-open = Rummet finns redan.
refused-no-such-seat = Platsen finns inte: ett rum har två till sex platser.
refused-seat-taken = Platsen är upptagen.
refused-not-seated = Det kan bara en spelare med en plats göra.
refused-not-allowed = Det får du inte ändra.
refused-too-long = Ett namn, drag eller parti är för långt för ett rum.
refused-log-full = Rummet har nått sin gräns för antal drag.
refused-too-many-rooms = Servern har inte plats för fler rum just nu.
refused-storage = Servern kan inte spara något just nu.
refused = Servern sa nej.
closed-restarting = Servern startar om.
closed-silent = Servern väntade för länge utan att höra något.
closed-storage = Servern kan inte läsa sin databas just nu.
closed-crowded = Servern har redan så många besökare som den tillåter.
closed-too-many-messages = Servern fick för många meddelanden från den här sidan.
closed-malformed = Servern fick ett meddelande som den inte kan läsa.
closed-too-long = Servern fick ett för långt meddelande.
closed-no-hello = Det första meddelandet till servern måste vara en hälsning.
closed-client-outdated = Sidan är äldre än servern eller rummet och måste uppdateras.
closed-relay-outdated = Servern är äldre än sidan och måste uppdateras.
closed-origin = Servern tar inte emot spelare från den här webbplatsen.
closed-replaced = Du har rummet öppet i för många flikar.

## Joining a room

join-a-game = Gå med i spel
code-or-link = Kod eller länk
how-to-join = Skriv koden som din vän ser, eller klistra in länken eller hela meddelandet.
looking-for-room = Letar efter rummet…
no-code-or-link = Texten har ingen kod eller länk. En kod har sex tecken: bokstäver (A–Z) och siffror, men aldrig 0, 1, I, L eller O.
two-codes = Det kan vara { $first } eller { $second }. Skriv bara koden.
invitation-too-long = Det är mer än { $kilobytes } kB. Klistra bara in koden eller länken.
no-such-code = Inget rum har koden { $code }. Den kan vara felskriven eller ha gått ut: en kod slutar gälla när alla platser är upptagna, eller när den inte har använts på ett dygn. Länken till rummet fungerar fortfarande.
too-many-codes = För många felaktiga koder har provats den senaste tiden. Använd länken till rummet, eller försök igen om en timme.
room-code = Kod
invitation-with-code = Spela kinaschack med mig. Koden är { $code }.

## Pace and clocks

# "Tempo" is the speed of the animation.
pace = Takt
pace-live = Live
pace-slow = Långsam
clock = Klocka
no-clock = Ingen klocka
seconds-a-move = { $seconds } sekunder per drag
days-a-move =
    { $days ->
        [one] { $days } dag per drag
       *[other] { $days } dagar per drag
    }
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } d
time-left-for =
    { $player-is ->
        [you] Din tid
        [named] Tid för { $player }
       *[other] { FORM($player, "genitive") } tid
    }
clock-waits = Klockan går inte.
clock-paused = Klockan är pausad.
pause-clock = Be att få pausa klockan
resume-clock = Starta klockan igen
asks-to-pause = { $players } ber att få pausa klockan.
clock-resumed = { $players } startade klockan igen.
seconds-run-out = Mindre än { $seconds } sekunder kvar för ditt drag.
hours-run-out = Mindre än { $hours } timmar kvar för ditt drag.
time-is-up = Tiden är ute
timed-out =
    Tiden tog slut, så en dator flyttade åt { $player-is ->
        [you] dig
       *[other] { $player }
    }.
lent-by-clock = Din tid tog slut tre gånger, så en dator spelar. Tryck på brädet för att ta över igen.
made-by-computer = Gjort av en dator
moved-when = { $player } gjorde ett drag { $when }.
just-now = nyss
minutes-ago =
    { $minutes ->
        [one] för { $minutes } minut sedan
       *[other] för { $minutes } minuter sedan
    }
hours-ago =
    { $hours ->
        [one] för { $hours } timme sedan
       *[other] för { $hours } timmar sedan
    }
days-ago =
    { $days ->
        [one] för { $days } dag sedan
       *[other] för { $days } dagar sedan
    }
keep-page-open = Håll sidan öppen en liten stund.
page-can-be-closed = Du kan stänga sidan.
link-pace = ”{ $text }” är ingen klocka eller takt. En klocka är 15, 30 eller 60 för sekunder, eller 1d, 3d eller 7d för dagar. En takt är live eller slow.
link-clock-against-pace = Klockan passar inte takten: sekunder är för liverum, och dagar för långsamma rum.

## Notices and reactions

games-wait-for-you = { $games } partier väntar på dig
game-has-ended = Partiet är slut
notify-me = Avisera mig
notify-effect = När en vän går med i ett rum, det är min tur eller jag får en fråga.
notify-while-open = Bara medan sidan är öppen, även i bakgrunden.
notify-when-closed = Även när sidan är stängd.
notify-blocked = Webbläsaren blockerar aviseringar. Tillåt dem i dess inställningar för den här webbplatsen.
notify-unavailable = Webbläsaren kan inte visa aviseringar här. De kräver HTTPS, och på iPhone eller iPad måste spelet vara installerat.
react = Säg något
show-reactions = Visa reaktioner
show-reactions-effect = Det andra säger i ett rum, som ”Bra drag”.
reactions-used-up = Du kan säga mer efter nästa drag.
says = { $player }: { $words }
react-good-luck = Lycka till!
react-good-move = Bra drag!
react-oops = Hoppsan!
react-thanks = Tack!
react-good-game = Bra spelat!

## Moving to another device

move-my-seat = Flytta min plats till en annan enhet
link-to-seat = Privat länk till min plats
seat-link-advice = Skanna eller öppna länken på din andra enhet, eller klistra in den under ”Gå med i spel” där. Den här enheten behåller också platsen.
seat-link-warning = Den som har länken kan spela i ditt namn i det här rummet.
seat-link-holds-no-seat = Länkens plats har frigjorts, eller så är länken felskriven.
seat-link-unused = Den här enheten har redan en plats här och behåller den.
link-seat-key = Länken till platsen är avklippt eller felskriven.
take-it-along = Flytta till en annan enhet
take-it-along-advice = En enda fil rymmer dina inställningar, partier, kluringar och platser samt din rating. När den importeras läggs allt till det som redan finns här.
backup-warning = Filen innehåller nycklarna till dina platser i rum: den som har den kan spela i ditt namn.
export-all = Exportera allt
import-all = Importera allt
backup-merged = Importerat. Nya eller uppdaterade partier: { $games }. Rum: { $rooms }.
backup-held-nothing-new = Den här enheten har redan allt som finns i filen.
backup-other-seats = Rum där den här enheten hade en annan plats och behöll den: { $rooms }.
backup-too-long = Filen är större än { $megabytes } MB, och så stor är ingen export.
backup-foreign = Filen har inte skapats med ”Exportera allt”.
backup-damaged = Filen är skadad eller ofullständig.
backup-newer = Filen kommer från en nyare version av spelet. Uppdatera spelet här först.
backup-does-not-fit = Lagringen räcker inte för filen. Ta bort några partier först.
nothing-was-changed = Inget har ändrats.

## My games

my-games = Mina spel
no-games-yet = Inga partier än. Varje drag du gör sparas här.
games-are-local = Partierna sparas bara i den här webbläsaren. Välj ”Exportera allt” för att spara dem någon annanstans.
unfinished = Pågående
rooms = Rum
finished = Avslutade
show-more = Visa fler ({ $older } äldre)
open = Öppna
row-label = { $action }: { $players }. { $facts }
review-of = Genomgång: { $players }
download-record-of = Ladda ner protokollet: { $players }
download-record = Ladda ner protokollet
share-game = Dela partiets protokoll
discard-of = Ta bort: { $what }
with-hints = med ledtrådar
with-undo = med ångrade drag
with-hints-and-undo = med ledtrådar och ångrade drag
discard = Ta bort
last-seen = Senaste läge: { $state }
discard-question = Ta bort detta?
discard-which = { $players }, senast spelat { $date }.
discard-for-good = Det går inte att få tillbaka.
discard-result = Det går inte att få tillbaka och räknas inte längre i din statistik.
discard-room = Rummet förblir öppet, och länken leder fortfarande till din plats.
cannot-be-read = Går inte att läsa
leftover-game = Ett parti
leftover-room = Ett rum
leftover-settings = Inställningar
leftover-identity = En nyckel till rum
leftover-progress = Lösta kluringar
leftover-damaged = Skadat, och bevarat som det hittades
leftover-newer = Från en nyare version: uppdatera för att öppna
my-record = Min statistik
against = Mot
won = Vunna
lost = Förlorade
won-with-help = ({ $count } med hjälp)
how-record-counts = Partier som en ensam person har spelat här från början. Av flera datorer räknas den starkaste. En vinst med ledtråd eller ångrat drag markeras.
import-game = Importera parti
record-or-link = Protokoll eller länk
paste-record-or-link = Klistra in protokoll eller länk
choose-file = Välj en fil
import = Importera

## Faults in a link

link-does-not-work = Länken fungerar inte
other-games-untouched = Dina andra partier är orörda.
open-what-arrived = Öppna dragen som kom fram
link-unknown-page = Det finns ingen sida som heter ”{ $name }”.
link-version = Den har version { $version } av länkformatet, och den här sidan läser version { $known }.
link-repeated = Den anger ”{ $field }” mer än en gång.
link-no-seats = Den anger inte vilka som spelar: lägg till platser, som seats=human,hard.
link-control = ”{ $text }” är ingen typ av plats: välj human, easy, medium, hard eller en nivå från 1 till 10, eller friend i ett rum.
link-friend-without-room = En plats för en vän kräver ett rum: börja länken med #/room/new.
link-nobody-in-room = Ett rum behöver en plats för en person: ändra en till human eller friend.
link-room-id = ”{ $text }” är inget rum: ett rums id har 32 siffror och bokstäver, så länken kan ha klippts av.
link-room-version = Rummet öppnades med en nyare version av spelet.
link-no-randomness = Webbläsaren ger inga slumptal, och det behövs för ett rum.
link-colour = ”{ $text }” är ingen färg: välj red, blue, yellow, green, purple eller white.
link-colours = Den måste ge var och en av de { $seats } platserna en egen färg.
link-long-name = Namnet ”{ $name }” är längre än { $most } tecken.
yes-or-no = ”{ $field }” ska vara yes eller no, inte ”{ $text }”.
mixed-side = Om varje spelare har flera färger måste alla platser i ett lag ha samma spelare.
no-blockade = Ett parti kan bara avslutas i förtid vid en mur eller ett instängt hål, och de här dragen leder inte till något av det.
link-position = Ställningen går inte att läsa: { CONTINUED($cause) }
link-seats-differ =
    Den har { $seats ->
        [one] { $seats } plats
       *[other] { $seats } platser
    }, men ställningen har { $players } spelare.
link-cut-before-moves = Den klipptes av på vägen, och inga drag kom fram: be att få den igen.
link-cut = Den klipptes av på vägen, efter { $moves } drag: be att få den igen, eller öppna det som kom fram.
no-such-chapter = Lektionen har ingen del som heter ”{ $name }”.
no-such-tip = Det finns inget tips som heter ”{ $name }”.
no-such-puzzle = Det finns ingen kluring som heter ”{ $name }”.
the-lesson = Lektionen
all-tips = Alla tips
all-puzzles = Alla kluringar

## Faults in a record

import-link = Länken fungerar inte: { CONTINUED($cause) }
import-same-colour = Plats { $seat } har samma färg som en tidigare plats.
import-file = Webbläsaren kunde inte läsa filen.
record-too-long = Det här är för långt för ett protokoll, som får vara högst { $mebibytes } MiB.
record-no-game = Här finns inget parti: ett protokoll har drag som o1-m5.
record-line = Rad { $line }: { CONTINUED($cause) }
record-encoding = Ett tecken går inte att läsa: spara protokollet som UTF-8.
record-version = Protokollet har version { $version } av formatet, och här går bara version 1 och 2 att läsa.
record-unknown-field = ”{ $field }” är inget fält i ett protokoll: fälten är Seat, Marbles, Sides, Rules, Position, For places, Ended early och Result.
record-second-game = Här verkar ett andra parti börja, och ett protokoll rymmer bara ett.
record-run-together = Raderna har flutit ihop: rubriken, varje plats och dragen behöver egna rader.
record-seat-order = Här borde plats { $seat } komma.
record-seats-differ =
    Ställningen har { $players } spelare, men { $seats ->
        [one] { $seats } plats
       *[other] { $seats } platser
    } anges.
record-numbering = Omgång { $found } står där omgång { $due } borde stå: saknas en rad, eller står en två gånger?

## Faults in notation

cannot-be-read-here = Det går inte att läsa.
five-players = Fem spelare kan inte placeras rättvist på stjärnan: välj 2, 3, 4 eller 6.
players-out-of-range = Spelet är för 2, 3, 4 eller 6 spelare, inte { $count }.
players-not-a-number = Antalet spelare skrivs som 2, 3, 4 eller 6.
unknown-house-rule = Husregeln ”{ $text }” är okänd: välj long-jumps, no-resting, stay-in-target, sealed-holes eller leave-home.
no-such-marble-count = Varje spelare har 6, 10 eller 15 kulor, inte ”{ $text }”.
no-such-side-count = Det ska vara 2 eller 3 lag, inte ”{ $text }”.
homes-overlap = 15 kulor är för 2 eller 3 spelare: med { $count } skulle grannarnas bon överlappa varandra.
uneven-sides = { $seats } platser kan inte delas in i { $sides } lag: 4 platser blir 2 lag, och 6 platser blir 2 eller 3.
marbles-differ = Det ska vara { $asked } kulor var, men ställningen har { $found }.
position-row-count = En ställning har 17 rader med ”/” emellan, och den här har { $rows }.
position-row-length = Rad { $row } ska ha { $expected } tecken men har { $found }.
position-symbol = På { $hole } står ”{ $found }”: skriv ”.” för ett tomt hål, eller en plats från 1 till 6.
position-marble-count = Plats { $seat } ska ha { $expected } kulor men har { $found }.
position-missing-turns = Efter raderna ska det stå ett mellanslag och antalet spelade turer.
position-turns = Antalet spelade turer ska vara ett tal från 0 till { $limit }, inte ”{ $found }”.
numbered-move = Drag { $number }, { $text }: { CONTINUED($cause) }
move-malformed = Skriv ett drag som två hål med bindestreck emellan, till exempel o1-m5, eller som ”pass”.
move-too-long = Ett drag får ange högst { $most } hål.
hole-malformed = ”{ $text }” är inget hål: skriv en radbokstav och ett tal, som e5.
no-such-row = Det finns ingen rad { $row }: raderna går från a till q.
outside-row =
    { $length ->
        [1] Det finns inget hål { $text }: rad { $row } har bara { $row }1.
       *[other] Det finns inget hål { $text }: rad { $row } går från { $row }1 till { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Bara den som inte kan flytta får stå över.
no-marble-on = Det finns ingen kula på { $hole }.
marble-of-other-seat = Kulan på { $hole } tillhör plats { $owner }, och det är plats { $mover } som ska flytta.
ends-at-start = Ett drag får inte sluta där det började.
occupied = Det finns redan en kula på { $hole }.
step-and-jump = Du får ta ett steg eller hoppa, inte både och.
several-steps = Ett drag har bara ett steg.
nothing-to-jump = Det finns ingen kula på { $hole } att hoppa över.
two-in-a-row = Ett hopp går över en kula, inte två i rad.
not-a-jump = Det går inte att ta sig från { $from } till { $to } med ett enda hopp.
unreachable = Inget steg och ingen hoppserie leder från { $from } till { $to }.
uneven-jump = Husregeln ”Långa hopp” kräver att ett hopp går över en kula och slutar lika långt bakom den som det började framför.
rests-in-other-point = Med husregeln ”Stoppförbud” får inget drag sluta på { $hole }, i en udd som inte är spelarens egen.
leaves-target = Med husregeln ”Stanna i mål” måste kulan på { $hole } stanna i sitt mål.
seat-has-finished = Plats { $seat } har gått i mål och kan bara stå över.

## How to play

how-to-play = Så spelar du
the-aim = Spelidé
aim-heading = Först över stjärnan
aim-target = Du har tio kulor i en av stjärnans uddar, ditt bo. Ditt mål är udden mitt emot, som har din färg och din symbol. Den som först fyller sitt mål vinner.
aim-players = Ni kan vara två, tre, fyra eller sex, och turen går medsols. Fem går inte, för då kan ni inte placeras rättvist på stjärnan.
aim-tapping = När det är din tur trycker du på en av dina kulor för att se var den kan landa. Tryck sedan där du vill ha den. Du kan också dra den dit.
aim-picture = Tre spelare vid start. Varje spelares mål är den färgade udden mitt emot de egna kulorna.
where-each-starts = Var spelarna börjar
points-for-two = Motsatta uddar. Den enas bo är den andras mål.
points-for-three = Varannan udd. Målen är tomma.
points-for-four = Två par motsatta uddar.
points-for-six = Alla uddar.
start-picture = Brädet, uppställt för { $count } spelare
step-heading = Ta ett steg
step-rule = Flytta en kula till ett tomt hål intill, åt vilket som helst av de sex hållen.
step-picture = En röd kula med de sex hålen runt den markerade.
jump-heading = Eller hoppa
jump-rule = Hoppa över en kula intill din, till det tomma hålet rakt bakom den. Inga kulor slås ut.
jump-picture = En röd kula har hoppat rakt över en blå, som står kvar.
chain-heading = Och hoppa vidare
chain-rule = Hoppa igen så länge det går, och sväng som du vill. Du får stanna efter vilket hopp som helst.
chain-picture = En röd kula har gjort tre hopp i ett drag och bytt riktning efter varje.
common-questions = Vanliga frågor
own-marbles-question = Får jag hoppa över mina egna kulor?
own-marbles-answer = Ja. Färgen spelar ingen roll. Snabbast kommer du över om du bygger en stege av dina egna kulor.
own-marbles-picture = En röd kula har hoppat över en annan röd och sedan över en blå.
mixing-question = Får jag ta ett steg och sedan hoppa?
mixing-answer = Nej. I ett drag får du antingen ta ett steg eller hoppa, aldrig både och. Röd kan ta ett steg närmare nu och hoppa nästa gång.
mixing-picture = En röd kula två hål från en blå. Hålen intill den är markerade, och hålet bakom den blå kulan är överkryssat.
left-behind-question = Vad händer om någon lämnar kvar en kula i mitt mål?
left-behind-answer = Den räknas till din fördel. Du vinner så fort ditt mål är fullt och minst en kula i det är din, även om det är någon annans drag som fyller det.
left-behind-picture = I Röds mål finns nio röda kulor och en blå. Det är fullt, så Röd har vunnit.
long-jumps-picture = En röd kula har hoppat över en blå två hål bort och landat två hål bakom den.
no-resting-picture = En röd kula bredvid Blås mål. Hålen intill den är markerade, men ett inne i den udden är överkryssat.
stay-in-target-picture = En röd kula i sitt mål. Hålen intill den inne i målet är markerade, och ett utanför är överkryssat.
sealed-holes-picture = Fyra blå kulor stänger in spetsen i Röds mål, där ett lås visas. Resten är fullt, så Röd har vunnit.
leave-home-picture = Två röda kulor står kvar i boet. Båda är inringade, eftersom en av dem måste flyttas.
read-on = Prova varje drag i { MARK("lektionen") } och läs sedan { MARK("strategitipsen") }.
house-rules-are-off = Alla är avstängda från början. Slå på dem du vill före ett parti, under ”Husregler”.
small-print = Det finstilta
detail-any-direction = Du får flytta bakåt, stanna i vilken udd som helst och lämna ditt mål igen.
detail-no-circle = En hoppserie får inte sluta i hålet där den började.
detail-passing = Om ingen av dina kulor kan flyttas står du över din tur. Annars får du inte stå över.
detail-limit = Efter 300 omgångar vinner den som har flest egna kulor i sitt mål. Står det lika delas segern.
detail-sealed = Kulor som lämnas kvar i ditt mål kan stänga in ett tomt hål, så att målet aldrig blir fullt. Då fortsätter partiet, om det behövs ända till sista omgången. Med husregeln ”Instängda hål” tar det slut direkt.
detail-wall = Den som aldrig öppnar de främre raderna i sitt bo släpper inte in någon, och leder efter sista omgången. Husregeln ”Lämna boet” förhindrar det.
detail-sides = Ett lag vinner när vart och ett av lagets mål är fullt, utan kulor i någon av lagets andra färger. En färg som har alla kulor i mål står över.
detail-places = Är ni tre eller fler kan de övriga spela vidare om placeringarna när någon har vunnit. Färdiga spelares kulor står kvar på brädet.
detail-notation = I draglistan anges ett hål med sin rad, från a till q, och sitt nummer i raden. Den som börjar står på raderna n till q.

## Exercises

number-of = { $number } av { $total }
next = Nästa
restart = Börja om
solution = Lösning
your-move = Ditt drag.
moves-left = { $moves } drag kvar.
moves-so-far = { $moves } drag hittills.
watch-the-answer = Titta…
move-of-line = { $number } av { $total }: { $told }
ringed-marble = Den inringade kulan står på { $hole }.
hop-on-or-confirm = Hoppa vidare eller bekräfta.
confirm-or-go-back = Bekräfta eller gå tillbaka.
keep-jumping = En bra början, men hoppa vidare.
not-that-one = Inte den.
that-gains =
    Det ger { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
that-gains-nothing = Det ger ingenting.
no-move-gains-more = Inget drag ger mer.
longer-move-exists =
    Det finns ett drag på { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
example-gains-more =
    { $play } ger { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } mer.
opens-chain =
    Det öppnar en hoppserie på { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
brings-up-last =
    Det för fram din bakersta kula { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
blues-move-falls = Blås längsta drag krymper från { $before } rader till { $after }.
finishes-soonest = Nu kan du gå i mål på { $moves } drag till, och snabbare går det inte.
reached-tip = Du har nått spetsen.
that-is-no-move = Det är inget drag.
off-middle = Hoppserien kan sluta närmare mitten.
not-sideways = Det draget går inte i sidled.
short-chain =
    Efter det ger ditt längsta drag { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
not-last-marble = Det är inte din bakersta kula.
right-marble-no-gain = Rätt kula, men det ger ingenting.
blue-can-gain =
    Efter det kan Blå gå { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } framåt.
finishes-later = Efter det kan du inte gå i mål på { $moves } drag till. Det kan du efter det bästa draget.
misses-tip = Det når inte spetsen.
solved-with-rows = Löst! Mer än { $rows } rader går inte.
solved-in = Löst på { $moves } drag!
out-of-moves = Då har du { $holes } hål kvar att fylla, och { $moves } drag. Ångra eller börja om.
out-of-turns = Det var sista omgången. Börja om.
across-in = Framme på { $moves } drag!
across-in-fewest = Framme på { $moves } drag. Ingen kan göra det bättre!

## Puzzles

longest-advance = Längst framåt
longest-advance-task = Hitta draget som går flest rader mot det röda målet. Landningshålen tänds först efter en miss.
finish-in = I mål på { $moves } drag
finish-task = Så många drag har du på dig att fylla det röda målet. De andra kulorna står kvar.
set-up-ladder = Bygg en stege
ladder-task = Gå { $rows } rader framåt på två drag: bygg först en stege och hoppa sedan längs den. De andra kulorna står kvar.
now-climb = Där är stegen. Hoppa nu längs den!
two-moves-gain-only =
    På det sättet ger två drag högst { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    }.
solved-in-two = Löst: { $rows } rader på två drag!
stop-ladder = Bryt stegen
block-task =
    Blå har en lång hoppserie på gång. Hitta draget som gör att Blå kommer högst { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } framåt.
ladder-stopped = Stoppad!
streak =
    { $days ->
        [one] { $days } dag i rad
       *[other] { $days } dagar i rad
    }
grade-easy = Lätt
grade-medium = Medel
grade-hard = Svår
puzzle-number = Nr { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Dagens kluring
next-puzzle = Nästa kluring
puzzle-picture = Brädet i kluring { $number }
all-solved = Du har löst allihop.
solved = löst
solved-count = { $solved } av { $total } lösta
progress-damaged = Dina sparade kluringar är skadade och går inte att läsa. De finns kvar i Mina spel som de hittades.
progress-newer = Dina kluringar sparades av en nyare version. Uppdatera spelet för att se dem och spara fler.
crossing = Ensam över brädet
crossing-task = Få alla tio kulorna till andra sidan på så få drag som du kan.
crossing-best = Ditt rekord är { $moves }.
crossing-fewest = Det minsta möjliga är { $moves } drag.
crossing-proof = George Bell bevisade 2009 att det inte går på färre.
back-to-crossing = Tillbaka till mitt försök
restart-crossing-question = Börja om från början?
restart-crossing-consequence = Dragen du har gjort går inte att få tillbaka.
keep-going = Fortsätt
start-again = Börja om

## The review

review = Genomgång
step-through = Gå igenom partiet
first-move = Första draget
previous-move = Föregående drag
next-move = Nästa drag
last-move = Sista draget
try-another = Prova ett annat
play-on-from-here = Spela vidare härifrån
forecast-caveat = Prognoserna tar inte hänsyn till de här husreglerna: { $rules }.
analysing = Analyserar: { $done } av { $total } drag
analysis-done = Analysen är klar.
analysis-stopped = Analysen avbröts.
analysis-failed = Analysen misslyckades: { CONTINUED($cause) }
cancel = Avbryt
the-start = Utgångsläget.
in-turn = Omgång { $number }: { $told }
find-better = Hitta ett bättre drag än { $played }.
try-not-weighed = { $play } bedöms inte, eftersom den här turen inte är spelad än.
weighing = Bedömer { $play }…
try-is-best = { $play } är så bra det kan bli.
try-is-nearly-best = { $play } är nästan bäst.
try-costs = { $play } kostar { $cost } drag.
try-is-better = Bättre!
was-games-move = Det var draget som spelades.
games-move-cost = Draget som spelades kostade { $cost } drag.
costliest-moves = Dyraste dragen
whose-moves = Vems drag
mistake-cost = Omgång { $number }: { $played } kostade { $cost } drag
mistake-better = Bättre: { $better }
try-again-from = Försök igen från omgång { $number }
no-move-made = Inget drag har gjorts.
no-costly-move = Inget drag kostade en fjärdedels drag eller mer.
none-so-far = Inga hittills.
the-race = Loppet
graph-scale = Överst: ledning med { $moves } drag
led-so-far = { $players } ledde från omgång { $number }, hittills med { $margin } drag.
led-to-the-end = { $players } ledde från omgång { $number }, till slut med { $margin } drag.
accuracy = Precision
percent = { $percent }{"\u00A0"}%
slip = Småfel
mistake = Misstag
blunder = Tabbe
# These follow a sentence about the better move, so "det" or "draget" alone would mean that one.
fault-missed-win = Det vinnande draget missades.
fault-retreated = Det spelade draget gick bakåt.
fault-missed-chain = En hoppserie på { $rows } rader missades.
fault-built-ladder =
    { $rival-is ->
        [you] Det spelade draget byggde en stege på { $rows } rader åt dig.
       *[other] Det spelade draget byggde en stege på { $rows } rader åt { $rival }.
    }
fault-left-ladder =
    { $rival-is ->
        [you] Din stege på { $rows } rader lämnades öppen.
        [named] En stege på { $rows } rader lämnades öppen för { $rival }.
       *[other] { FORM($rival, "genitive") } stege på { $rows } rader lämnades öppen.
    }
fault-broke-ladder = En hoppserie på { $rows } rader i nästa drag gick förlorad.
fault-missed-set-up = Ett annat drag hade förberett en hoppserie på { $rows } rader.
fault-left-straggler = En kula lämnades på efterkälken.
fault-wrong-order = Målet fylldes i fel ordning.
fault-gained-less =
    Det gick att komma { $rows ->
        [one] { $rows } rad
       *[other] { $rows } rader
    } längre.
fault-strayed = Det spelade draget gick bort från mitten, där hoppen finns.
fault-deep = Nackdelen märks först några drag senare.
watch-better-line = Bättre väg
better-line = Den bättre vägen.
mistake-number = Misstag { $number } av { $total }.
well-done = Bra gjort!
next-mistake = Nästa misstag
show-answer = Visa svaret

## The ladder

ladder = Ranking
snail = Snigel
turtle = Sköldpadda
duck = Anka
frog = Groda
rabbit = Kanin
cat = Katt
fox = Räv
owl = Uggla
lion = Lejon
dragon = Drake
rung-computer = Nivå { $number }
    .object = nivå { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = Eller från rankingen
opponents = Motståndare
no-rating-yet = Ingen rating än
your-rating = Rating { $rating }
provisional-rating = Rating { $rating }?
rating-rose = upp { $points }
rating-fell = ner { $points }
games-to-place =
    { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    } till för att hitta din nivå
finding-your-level =
    { $games ->
        [one] Efter ett parti till vet du din nivå.
       *[other] Efter { $games } partier vet du din nivå.
    }
even-opponent = Du bör vinna ungefär varannan gång.
gentlest-opponent = Den snällaste motståndaren. Tipsen hjälper dig att vinna.
you-start = Du börjar.
opponent-starts = Motståndaren börjar.
next-opponent = Din nästa motståndare
play-against = Möt { $name }
rated-game-waits = Ditt rankade parti väntar. Spela klart eller ge upp innan du börjar nästa.
won-and-lost = Vunnit { $won }, förlorat { $lost }
rating-graph = Din rating
rating-summary = Dina senaste { $games } partier: från { $first } till { $last }, och som bäst { $best }.
own-scale = Ratingen följer spelets egen skala, som bygger på matcher mellan de här motståndarna. Den går inte att jämföra med rating i schack eller på andra webbplatser.
ladder-rules = Rankingpartier är för två, med husregeln ”Lämna boet”. En ledtråd eller ett ångrat drag gör partiet orankat, och att ge upp räknas som en förlust. Din rating sparas på den här enheten.
rated = rankat
not-rated = Orankat, eftersom du tog hjälp
unrated-question = Göra partiet orankat?
unrated-consequence = Med en ledtråd eller ett ångrat drag räknas partiet inte in i din rating.
keep-it-rated = Behåll rankat
make-it-unrated = Gör orankat
give-up = Ge upp
give-up-question = Ge upp partiet?
give-up-consequence = Det räknas som en förlust i din rating.
discard-rated = Då ger du upp ett rankat parti, och det räknas som en förlust.
leftover-ladder = Din rating
ladder-damaged = Din sparade rating är skadad och går inte att läsa. Den finns kvar i Mina spel som den hittades.
ladder-newer = Din rating sparades av en nyare version. Uppdatera spelet för att se den och fortsätta spara.

## The analysis board

analysis-board = Analys­bräde
# Stands beside "Analys", which is the review.
analyse = Utforska
best-moves = Bästa dragen
best-moves-are = De bästa dragen är { $moves }.
leads-by = { $players } leder med { $margin } drag.
lead-figure = +{ $margin }
search-depth = Sökdjup
lines = Varianter
main-line = Huvudvariant
branch = Omgång { $number }: { $play }
play-from-here = Spela härifrån
edit-position = Ändra
done = Klar
marble-to-place = Sätt ut
to-move = Vems tur
all-at-home = Alla i boet
clear-board = Töm
side-count = { $count } lag
how-to-edit = Tryck på en kula för att flytta den, eller på ett tomt hål för att sätta ut en.
put-it-or-remove-it = Tryck på ett tomt hål för att sätta den där, eller på { $hole } igen för att ta bort den.
wrong-marble-count = { $player } ska ha { $expected } kulor men har { $found }.
already-over = Ett mål är fullt, så partiet är redan slut.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Lär dig spela
the-move-is = Draget är { $play }.
play-against-easy = Spela mot lätt dator
chapter-step-heading = Ta ett steg
chapter-step-ask = Du är Röd och ska ta dig högst upp. En kula kan ta ett steg till ett hål intill. Tryck på den inringade kulan och sedan på det inringade hålet.
chapter-step-help = Tryck på kulan i ringen och sedan på hålet i ringen.
chapter-step-praise = Det där var ett steg!
chapter-jump-heading = Hoppa
chapter-jump-ask = En kula kan hoppa över kulan intill, till det tomma hålet bakom. Hoppa över den blå kulan.
chapter-jump-help = Följ linjen, rakt över den blå kulan.
chapter-jump-praise = Ett hopp! Det når dubbelt så långt som ett steg, och den blå kulan står kvar.
chapter-chain-heading = Hoppa vidare
chapter-chain-ask = Efter ett hopp får du hoppa igen, över vilken färg som helst. Tryck på den inringade kulan, sedan på ringen längst bort, och se vad som händer.
chapter-chain-help = Följ linjen hela vägen, till ringen där den slutar.
chapter-chain-praise = Tre hopp i ett drag! Med långa hoppserier vinner man.
chapter-step-or-jump-heading = Steg eller hopp, inte både och
chapter-step-or-jump-ask = Den blå kulan står för långt bort för ett hopp. Du får inte ta ett steg och hoppa i samma drag, så ta bara ett steg fram till den.
chapter-step-or-jump-help = Ta ett steg till ringen, alldeles intill den blå kulan.
chapter-step-or-jump-praise = Just det. Efter ett steg är din tur slut.
chapter-jump-after-step-heading = Hoppa nu
chapter-jump-after-step-ask = Det är din tur igen, och den blå kulan står kvar. Nu får du hoppa över den.
chapter-jump-after-step-help = Följ linjen, över den blå kulan.
chapter-jump-after-step-praise = Bra. Ett drag för steget och ett för hoppet.
chapter-win-heading = Vinn
chapter-win-ask = Den röda udden högst upp är ditt mål. Den som först fyller sitt mål vinner. Få in din sista kula!
chapter-win-help = Hoppa över den blå kulan, till det sista tomma hålet.
chapter-win-praise = Du vann! Mer än så behöver du inte kunna. Redo för ett riktigt parti?

## Strategy tips

strategy-tips = Strategitips
watch-tip = Visa
try-it = Prova
next-tip = Nästa tips
tip-opening-heading = Öppna från kanterna
tip-opening-advice = Ta ett steg inåt med en hörnkula i din främsta rad. Då kan kulan två rader bakom hoppa två gånger, och varje kula som kommer ut blir en stegpinne åt nästa.
tip-opening-ask = Du har tagit det steget. Hitta dubbelhoppet som börjar två rader bakom.
tip-opening-help = Börja två rader bak och hoppa till hålet som blev tomt efter ditt steg.
tip-opening-praise = Fyra rader i ett drag, och kulan blir en stegpinne åt den bakom.
tip-ladders-heading = Bygg stegar och använd dem
tip-ladders-advice = En stege är en följd av kulor med en lucka efter varje. Ett drag som inte leder framåt lönar sig om det gör en stege färdig.
tip-ladders-ask = Hitta ett drag i sidled som öppnar en hoppserie på minst åtta rader.
tip-ladders-help = Ge din bakersta kula något att hoppa över.
tip-ladders-praise = Nu kan din bakersta kula komma åtta rader framåt.
tip-middle-heading = Håll dig i mitten
tip-middle-advice = I mitten finns flest kulor att hoppa över och den kortaste vägen till målet. En kula ute på kanten måste gå in igen.
tip-middle-ask = Din längsta hoppserie kan sluta på två ställen. Välj det bästa.
tip-middle-help = Båda ger sex rader. Välj det i mitten.
tip-middle-praise = Samma sex rader, och kulan står i linje med målet.
tip-stragglers-heading = Lämna ingen på efterkälken
tip-stragglers-advice = Din bakersta kula avgör när du går i mål. När de andra har gett sig av har den inget att hoppa över och får gå en rad per drag.
tip-stragglers-ask = För fram den kula som är viktigast.
tip-stragglers-help = De främre kan vänta. Hoppa längst bakifrån medan du kan.
tip-stragglers-praise = Ett kortare drag, men snart hade det hoppet varit borta.
tip-blocking-heading = Bryt motståndarens stege
tip-blocking-advice = Stegar fungerar åt båda hållen och för båda spelarna. En kula i en av luckorna stoppar hela hoppserien.
tip-blocking-ask = Blå är på väg att hoppa åtta rader. Avsluta din egen hoppserie så att du står i vägen.
tip-blocking-help = Avsluta draget i ett hål som Blås hoppserie behöver.
tip-blocking-praise = Sex rader för dig, och Blås långa hoppserie är borta.
tip-finishing-heading = Fyll målet inifrån
tip-finishing-advice = Kulor som stannar vid ingången står i vägen. Flytta dem längre in, så kan resten hoppa in över dem.
tip-finishing-ask = Gå i mål så fort det går: gör plats först.
tip-finishing-help = Hoppa ända till spetsen med en kula som redan är i mål.
tip-finishing-praise = Det frigör ett hål för en hoppserie och sparar ett helt drag.
tip-crowds-heading = Är ni fler? Hoppa direkt
tip-crowds-advice = På ett fullt bräde finns mycket längre hoppserier, men det går många drag mellan dina, och stegar står inte kvar länge. Bygg mindre och leta noggrannare, även efter hopp som börjar bakåt.
tip-crowds-ask = Hitta en hoppserie till spetsen i ditt mål.
tip-crowds-help = Den längsta hoppserien dit börjar med ett hopp bakåt.
tip-crowds-praise = Tolv rader i ett drag. En sådan hoppserie finns sällan kvar nästa omgång.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Kinaschack för 2, 3, 4 eller 6 spelare, med vänner eller mot datorn.
slogan = Spela med vänner eller mot datorn. Gratis och utan konto.
short-title = Kinaschack
preview-picture = Ett stjärnformat träbräde med kulor i sex färger
empty-board = Ett tomt bräde
loading = Ställer upp brädet…
needs-javascript = Spelet behöver JavaScript, som är avstängt i den här webbläsaren. Tillåt det på webbplatsen för att spela.
too-old = Webbläsaren kan inte köra spelet: den är för gammal, eller så är WebAssembly avstängt, som i Låst läge. Spelet kräver minst Chrome eller Edge 111, Firefox 121 eller Safari 16.4.
not-loaded = Spelet kunde inte hämtas. Kontrollera anslutningen. Dina sparade partier är orörda.
brief-rules = Reglerna
brief-start = Två, tre, fyra eller sex spelar. Var och en har tio kulor i en av stjärnans uddar och ett mål mitt emot.
brief-turn = När det är din tur flyttar du en kula: ett steg till ett tomt hål intill, eller en serie hopp. Aldrig både och.
brief-jump = Ett hopp går över en kula av vilken färg som helst, till det tomma hålet rakt bakom den. En hoppserie får svänga och får sluta efter vilket hopp som helst. Inga kulor slås ut.
brief-win = Du vinner när ditt mål är fullt och minst en kula i det är din.
brief-limit = Kan du inte flytta står du över. Efter 300 omgångar vinner den som har flest kulor i mål.
crashed = Något gick fel
crash-advice = Spelet har stannat, och det är inte ditt fel. Dragen hittills är sparade.
first-screen = Startsidan
announcements = Meddelanden
update-ready = En ny version är klar.
update-later = Senare
update-now = Uppdatera

## The page of rules that search engines find: assets/rules.html

rules-title = Kinaschack – regler: så spelar du
rules-description = Reglerna för kinaschack, enkelt förklarade: uppställning, steg, hopp, hur man vinner och husregler. Spela sedan gratis, med vänner eller mot datorn.
play-now = Spela nu
