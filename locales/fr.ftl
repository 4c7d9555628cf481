### French. Model-made, with no native review. docs/languages.md says how to correct it.
### The reader is "vous". No word agrees with a player's gender. No-break spaces stand before : ; ? ! % and inside « ».
### A name may begin with a vowel, so it never follows "de" or "que". Several players may include "vous", so no verb
### agrees with them. Forms: .de says whose a marble, target or seat is; .suite is the form inside a sentence;
### .contre follows "Contre".
###
### Glossary
### Chinese checkers: dames chinoises
### marble: bille
### hole: trou
### point: branche
### home (start point): zone de départ (short: le départ)
### target: zone d’arrivée (short: l’arrivée)
### tip: pointe
### in: arrivée (billes arrivées)
### step: pas
### jump: saut
### chain: série de sauts (short: série)
### hop: saut
### move: coup
### turn: tour
### pass: passer son tour
### row: rangée
### landing: destination
### ladder: échelle
### seat: siège
### place: place
### sealed: muré
### side: camp
### wall: barrage
### head start: avance
### partners: équipes de 2 (the way to play), en équipe avec (partner of)
### code: code
### pace: rythme
### live: en direct
### slow: en différé
### clock: chrono
### record: relevé
### room: salon
### relay: relais
### house rule: variante
### long jumps: Sauts longs
### no resting: Arrêt interdit
### stay in target: Sortie interdite
### sealed holes: Trous murés
### leave home: Départ forcé
### ladder (the ten opponents): classement
### rating: cote
### rated, unrated: classée, non classée
### review: bilan
### analysis board: plateau d’analyse (Explorer on the button that opens it)
### line: suite (variante is taken by house rule)

## The language

language = Langue
model-made = Les traductions ont été faites par une IA, et aucun locuteur natif ne les a relues.
how-to-correct = Une erreur ? Envoyez la phrase et votre correction au projet du jeu, ou à la personne qui gère ce site.
send-correction = Envoyer une correction
language-not-loaded = Impossible de télécharger cette langue. Vérifiez votre connexion.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } contre { $second }
sentence-pair = { $first } { $second }
nothing = (rien)

## Players

red = Rouge
    .de = de Rouge
blue = Bleu
    .de = de Bleu
yellow = Jaune
    .de = de Jaune
green = Vert
    .de = de Vert
purple = Violet
    .de = de Violet
white = Blanc
    .de = de Blanc
you = Vous
    .suite = vous
named = { $name }
    .de = appartenant à { $name }
namesake = { $name } ({ $colour })
    .de = appartenant à { $name } ({ $colour })
# "Personne" alone would read as "nobody".
person = Humain
friend = Ami
easy = Facile
medium = Moyen
hard = Difficile
easy-computer = Ordinateur { MARK("Facile") }
    .suite = ordinateur facile
    .contre = un ordinateur facile
medium-computer = Ordinateur { MARK("Moyen") }
    .suite = ordinateur moyen
    .contre = un ordinateur moyen
hard-computer = Ordinateur { MARK("Difficile") }
    .suite = ordinateur difficile
    .contre = un ordinateur difficile
easy-computers =
    { $count ->
        [one] { $count } ordinateur facile
       *[other] { $count } ordinateurs faciles
    }
medium-computers =
    { $count ->
        [one] { $count } ordinateur moyen
       *[other] { $count } ordinateurs moyens
    }
hard-computers =
    { $count ->
        [one] { $count } ordinateur difficile
       *[other] { $count } ordinateurs difficiles
    }
named-computer = { $player } ({ FORM($level, "suite") })
versus = Contre { FORM($opponents, "contre") }
with-partners = Avec { FORM($partners, "contre") }
partner-of = en équipe avec { FORM($players, "suite") }
open-seat = Siège libre
on-this-device = Sur cet appareil
online = En ligne
# "Absent" would need a gender.
away = Pas là
away-and-lent = { MARK("Pas là") }, un ordinateur joue
resigned = Abandon
players = Joueurs
score-meaning = Billes arrivées, ou place obtenue
marbles-in = { $count }/{ $total }
distance-covered = { $percent } % du chemin
next-to-move = ensuite
# Feminine, to agree with "place" and not with the player.
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    }

## The first screen

title = Dames chinoises
title-with-notice = ● { $notice } · { title }
board-for-new-game = Le plateau, prêt pour une nouvelle partie
play = Jouer
get-link = Obtenir le lien
play-the-computer = Contre l’ordinateur
play-the-computer-purpose = Facile, moyen ou difficile
play-on-this-device = Jouer sur cet appareil
play-on-this-device-purpose = De deux à six, à tour de rôle
invite-friends = Inviter des amis
invite-friends-purpose = Envoyez-leur un lien
home = Accueil
under-way = Parties en cours
level = Niveau
your-colour = Votre couleur
colour-of-player = Couleur du joueur { $number }
the-computer = L’ordinateur
your-friend = Votre ami
continue = Continuer
lesson-offer = Vous débutez ? Apprenez en trois minutes
decline-lesson = Pas de leçon, merci
player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
name-of-colour = Nom de { $colour }
who-plays = Qui joue { $colour }
who-starts = Qui commence
at-random = Au hasard
head-start = Avance
nobody = Personne
head-start-size = Distance
head-start-rows = { $rows } rangées
head-start-for =
    { $player-is ->
        [you] Avance pour vous
       *[other] Avance pour { $player }
    }
unfinished-count = { $count } en cours
something-unreadable = Un élément enregistré ici est illisible. Il est conservé dans Mes parties.
lesson = Leçon
tips = Astuces
puzzles = Défis
back = Retour
back-to-game = { MARK("Retour") } à la partie

## Ways to play

ways-to-play = Façons de jouer
way-standard = Classique
way-standard-line = 10 billes chacun
way-quick = Rapide
way-quick-line = 6 billes chacun
way-big = Grand jeu
way-big-line = 15 billes, à deux ou trois
way-long-jumps-line = Sautez de loin
partners = Équipes de 2
way-partners-line = Gagnez ensemble
way-colours = 2 ou 3 couleurs chacun
way-colours-line = Toutes à l’arrivée
mix-your-own = Ou à votre façon
marbles-each = Billes
marble-count = { $count } billes
teams = Équipes
no-teams = Sans équipes
teams-of-three = Équipes de 3
two-colours-each = 2 couleurs chacun
three-colours-each = 3 couleurs chacun

## House rules

house-rules = Variantes
house-rules-named = Variantes : { $rules }
standard-rules = Règles classiques
long-jumps = Sauts longs
no-resting = Arrêt interdit
stay-in-target = Sortie interdite
sealed-holes = Trous murés
leave-home = Départ forcé
long-jumps-effect = Sautez une bille, même de loin, si la ligne est libre, et retombez à égale distance derrière.
no-resting-effect = Un coup peut traverser les quatre branches situées sur vos côtés, mais pas s’y terminer.
stay-in-target-effect = Une bille dans votre zone d’arrivée peut s’y déplacer, mais pas finir un coup en dehors.
sealed-holes-effect = Un trou de votre zone d’arrivée muré par des billes adverses compte comme rempli.
leave-home-effect = Après trois tours par bille (30 pour dix billes), celles qui restent au départ doivent avancer en premier, et aucune ne peut y revenir.
rule-as-heading = { $rule }.
any-mix-works = Toutes se combinent. Sans variante, les règles classiques s’appliquent.
rules-hold-throughout = Elles valent pour toute cette partie. Le reste suit les règles classiques.

## Options and sharing

options = Options
close = Fermer
speed = Vitesse
slow = Lente
normal = Normale
fast = Rapide
instant = Immédiate
sound = Son
theme = Thème
light-theme = Clair
dark-theme = Sombre
system-theme = Système
coordinates = Coordonnées
coordinates-effect = Chaque trou affiche son nom
sound-effect = Une note douce à chaque saut
confirm-moves = Valider chaque coup
confirm-moves-effect = Et faire les séries saut par saut
table-mode = Mode table
table-mode-effect = Autour d’une tablette posée à plat
turn-board = Tourner le plateau
turn-board-effect = Face à la personne qui doit jouer
letter-keys = Raccourcis
letter-keys-effect = Une seule lettre sert de commande
version = Version { $version }
share = Partager
link-to-game = Lien vers cette partie
link-to-position = Lien vers cette position
record = Relevé
send = Envoyer
download = Télécharger
copy = Copier
copied = Copié
copy-by-hand = Sélectionné : à copier
shared-game-title = Dames chinoises
shared-are-copies = Ce sont des copies, à regarder ou à poursuivre. Un relevé s’importe dans Mes parties.

## Keys

keys = Touches
keys-on-board = Sur le plateau
keys-in-game = Pendant une partie
keys-anywhere = Partout
keys-for-screen-reader = Avec un lecteur d’écran
keys-in-review = Dans un bilan
arrows = Flèches
arrows-effect = Aller de trou en trou
full-stop = Point
full-stop-effect = Ma bille suivante, ou la destination suivante de la bille choisie. La plus longue avancée vient en premier
comma = Virgule
comma-effect = La précédente
enter-or-space = Entrée ou Espace
enter-or-space-effect = Choisir la bille, la poser ou valider le coup
backspace = Retour arrière
backspace-effect = Annuler un saut non validé
escape = Échap
escape-effect = Reposer la bille ou fermer un panneau
row-letters = A à Q, ou T
row-letters-effect = Saisir un coup, comme o1‑m5, puis Entrée. Les trous affichent leur nom
go-to-question = Aller à la question, aux sièges ou au résultat
switch-sound = Son activé ou coupé
this-list = Cette liste
repeat-last-moves = Répéter les derniers coups
ask-my-marbles = Où sont mes billes ?
ask-all-marbles = Où sont les billes ?
ask-score = Score : qui mène ?
left-and-right = Gauche, Droite
left-and-right-effect = Coup précédent ou suivant, sauf si le plateau a le focus
home-and-end = Début, Fin
home-and-end-effect = Le début ou la fin
page-up-and-down = Page préc., Page suiv.
page-up-and-down-effect = Voir le coup précédent ou suivant. Échap ramène à la partie
how-holes-are-named = Un trou se désigne par sa rangée, de a à q, et son numéro dans la rangée. Le joueur qui commence part des rangées n à q.

## The game's controls

game = Partie
moves = Coups
no-moves-yet = Aucun coup joué
menu = Menu
undo = Annuler
redo = Rétablir
pause = Pause
resume = Reprendre
hint = Indice
rules = Règles
# "Nouvelle partie" does not fit the button.
new-game = Nouveau
try-again = Réessayer
confirm = Valider
back-a-hop = Revenir
type-move = Saisir un coup
type-move-example = Saisir un coup, ex. o1-m5
leave-question = Quitter cette partie ?
leave-unsaved = Cet appareil ne peut pas l’enregistrer. Pour y revenir, copiez d’abord l’adresse.
# Under "Abandonner ?", "Continuer" would read as "go ahead".
keep-playing = Rester
leave = Quitter
lose-unsaved-question = La partie en cours n’a pas pu être enregistrée. La quitter ?
storage-blocked = Non enregistré : ce navigateur bloque le stockage.
storage-full = Non enregistré : stockage plein. Faites le tri dans Mes parties.
storage-newer = Non enregistré : une version plus récente a sa copie ici. Mettez le jeu à jour.

## The status

your-turn = À vous de jouer
your-turn-with = À vous : { $colour }
players-turn = À { MARK($player) } de jouer
is-thinking = { MARK($player) } réfléchit
is-away = { MARK($player) } n’est pas là
waiting-for-a-player = On attend un joueur
paused = En pause
computer-stopped = Ordinateur arrêté
shared-win = Victoire partagée
wins =
    { $player-is ->
        [you] Vous avez gagné !
       *[other] { MARK($player) } a gagné
    }
win-together = Victoire : { MARK(FORM($players, "suite")) }
turn = Tour { $number }
turn-of-limit = Tour { $number } sur { $limit }
pick-a-marble = Choisissez une bille.
bring-your-marbles-in = Amenez vos billes à l’arrivée. Le résultat ne change pas.
looking-back = Coups précédents
choose-landing = Choisissez sa destination.
confirm-or-hop-on = Validez, ou sautez encore.
hop-on-or-back = Sautez encore, ou revenez.
limit-decides-win = Au dernier tour, on gagne avec le plus de billes arrivées.
limit-decides-places = Au dernier tour, les billes arrivées décident des places.
passed =
    { $players-is ->
        [you] Aucun coup possible : vous passez votre tour.
        [several] { $players } : aucun coup possible, tour passé.
       *[other] { $players } ne peut pas jouer et passe son tour.
    }
all-in-and-passes =
    { $player-is ->
        [you] Vous avez fini, et passez désormais votre tour.
       *[other] { $player } a fini, et passe désormais son tour.
    }
leave-home-soon =
    { $turns ->
        [one] Au prochain tour, il faudra quitter la zone de départ.
       *[other] Dans { $turns } tours, il faudra quitter la zone de départ.
    }
leave-home-now = Départ forcé : avancez une bille entourée.
finished-in =
    { $players-is ->
        [you] Vous prenez la { $place } place.
        [several] { $players } : { $place } place.
       *[other] { $players } prend la { $place } place.
    }
rest-play-for-places = Les autres jouent pour les places.
rest-play-on = Les autres continuent.
plate-winner = Victoire !
plate-thinking = Réfléchit…
plate-your-turn = À vous. Choisissez une bille.
your-answer = Votre réponse
friend-has-joined = Un ami est là
sealing-owner =
    { $owner-is ->
        [you] vos billes
       *[other] les billes { FORM($owner, "de") }
    }
sealed-out =
    { $player-is ->
        [you] Votre zone d’arrivée
       *[other] La zone d’arrivée { FORM($player, "de") }
    } n’est pas pleine : { $owners } y rendent { $holes ->
        [one] { $holes } trou vide inaccessible
       *[other] { $holes } trous vides inaccessibles
    }.
walled-out =
    Rien ne peut entrer dans { $player-is ->
        [you] votre zone d’arrivée
       *[other] la zone d’arrivée { FORM($player, "de") }
    } : { $owners } font barrage.
sealed-limit-wins = Si personne ne remplit sa zone d’arrivée en { $limit } tours chacun, celui qui a le plus de billes arrivées gagne.
sealed-limit-places = Si personne ne remplit sa zone d’arrivée en { $limit } tours chacun, celui qui a le plus de billes arrivées prend la place suivante.
sealed-reminder = Un trou est muré : le jeu peut aller jusqu’au tour { $limit }.
wall-reminder = Il y a un barrage : le jeu peut aller jusqu’au tour { $limit }.
partner-in-the-way = La bille en { $hole } doit sortir de là pour que son camp gagne.
understood = Compris
end-the-game = Terminer
play-again-with = Rejouer avec « { $rule } »

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Cette bille est à vous.
       *[other] Cette bille est à { $owner }.
    }
computers-turn = C’est à l’ordinateur de jouer.
watchers-cannot-move = Vous regardez la partie : vous ne pouvez pas jouer.
last-move-on-its-way = Le dernier coup est encore en route.
not-your-turn = Ce n’est pas votre tour.
other-colour-waits = Cette bille est aussi à vous, mais ce n’est pas le tour de cette couleur.
hemmed-in = Cette bille est bloquée pour l’instant.
hole-taken = Ce trou est occupé. On ne capture aucune bille.
step-too-far = Un pas ne mène qu’à un trou voisin.
jump-needs-marble = Pour sauter, il faut une bille à franchir.
jump-over-two = Un saut franchit une bille, pas deux.
no-way-there = Aucun pas ni aucune série de sauts n’y mène.
long-jumps-refusal = Sauts longs : une bille, même distance avant et après.
no-resting-refusal = Arrêt interdit : on ne finit pas dans cette branche.
stay-in-target-refusal = Sortie interdite : cette bille doit rester à l’arrivée.
must-leave-home = Départ forcé : avancez une bille du départ, comme { $hole }.
returns-home = Départ forcé : interdit de revenir au départ.

## Hints

looking-for-hint = Recherche d’un bon coup…
try-move = Essayez { $play }.
no-hint = Pas d’indice : { CONTINUED($cause) }
move-wins = C’est le coup gagnant.
# These need a subject: a bare verb would read as an order.
move-takes-place = Cela termine votre course.
move-stops-finish =
    { $rival-is ->
        [you] Cela bloque votre coup final.
       *[other] Cela bloque le coup final préparé par { $rival }.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Cela casse votre échelle.
       *[other] Cela casse l’échelle qu’utilise { $rival }.
    }
move-helps-partner = Cela bâtit une échelle pour { FORM($partner, "suite") }.
move-brings-up-last = Cela fait avancer votre dernière bille.
move-brings-in = Cela amène une bille à l’arrivée.
move-sets-up =
    Cela prépare un coup de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
move-gains =
    Vous gagnez { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
move-opens-target = Cela libère un trou à l’arrivée.
move-goes-across = C’est un coup de côté.
move-gives-up =
    Vous reculez de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.

## The engine's failures

engine-not-started = Ce navigateur a refusé de le lancer.
engine-slow-to-load = Il a mis trop de temps à se charger.
engine-unreachable = Il est injoignable.
engine-silent = Il n’a pas répondu.
engine-crashed = Il n’a pas pu se charger, ou il a planté.
engine-site-changed = Le site a changé : rechargez la page.
engine-refused = Il a refusé la question.
engine-unreadable = Sa réponse n’est pas un coup : { CONTINUED($cause) }
engine-illegal = Il a répondu { $play }, mais { CONTINUED($cause) }
engine-no-legal-move = Sa réponse n’est pas un coup permis.
engine-senseless = Sa réponse n’a pas de sens.

## The result

result = Résultat
see-the-board = Voir le plateau
play-again = Rejouer
try-level = Essayer { $level }
let-finish =
    { $player-is ->
        [you] Finir ma partie
       *[other] Laisser { $player } finir
    }
won-by =
    Environ { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } d’avance
lost-by =
    Environ { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } de retard
finished-later =
    { $player-is ->
        [you] Vous avez
       *[other] { $player } a
    } fini { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } plus tard
play-on-for-places = Jouer pour les places
resigned-in-standings = abandon
share-the-win = Victoire pour { FORM($players, "suite") }
have-resigned =
    { $players-is ->
        [you] Vous avez abandonné.
        [several] Abandon : { FORM($players, "suite") }.
       *[other] { $players } a abandonné.
    }
most-of-the-rest-wins = Parmi les autres, celui qui a le plus de billes arrivées gagne.
all-targets-full = Leurs zones d’arrivée sont toutes pleines.
sides-targets-full = Toutes les zones d’arrivée du camp gagnant sont pleines.
won-at-limit =
    La partie a atteint sa limite de { $limit } tours chacun, et { $winner-is ->
        [you] vous avez
       *[other] { $winner } a
    } le plus de billes arrivées : { $count }.
level-at-limit =
    La partie a atteint sa limite de { $limit } tours chacun, et les premiers sont à égalité, avec { $count ->
        [one] { $count } bille arrivée
       *[other] { $count } billes arrivées
    } chacun.
side-won-at-limit = La partie a atteint sa limite de { $limit } tours chacun, et le camp gagnant a le plus de billes arrivées : { $count }.
ended-early = La partie a été arrêtée avant la fin : on gagne donc avec le plus de billes arrivées.
stopped-by-wall =
    Un barrage de billes a fermé { $player-is ->
        [you] votre zone d’arrivée
       *[other] la zone d’arrivée { FORM($player, "de") }
    }. La variante « Départ forcé » empêche cela.
stopped-by-seal =
    Un trou de { $player-is ->
        [you] votre zone d’arrivée
       *[other] la zone d’arrivée { FORM($player, "de") }
    } a été muré. Avec la variante « Trous murés », il compte comme rempli.
played-for-places = Les autres ont continué pour les places.
last-were-walled-in = Les derniers, bloqués par les billes de ceux qui avaient fini, sont classés selon leurs billes arrivées.
ranked-at-limit = Ceux qui n’avaient pas fini à la limite de tours sont classés selon leurs billes arrivées.
ranked-unfinished = Ceux qui n’avaient pas fini sont classés selon leurs billes arrivées.
all-marbles-in =
    { $winner-is ->
        [you] Vos { $count } billes sont dans la zone d’arrivée.
       *[other] { $winner } a ses { $count } billes dans la zone d’arrivée.
    }
filled-or-sealed =
    Chaque trou de { $winner-is ->
        [you] votre zone d’arrivée
       *[other] la zone d’arrivée { FORM($winner, "de") }
    } est rempli ou muré. Avec cette variante, un trou muré compte comme rempli.
filled-by-another =
    { $mover-is ->
        [you] Vous avez
       *[other] { $mover } a
    } rempli le dernier trou de { $winner-is ->
        [you] votre zone d’arrivée
       *[other] la zone d’arrivée { FORM($winner, "de") }
    }.
every-hole-filled =
    { $winner-is ->
        [you] Tous les trous de votre zone d’arrivée sont remplis.
       *[other] Tous les trous de la zone d’arrivée { FORM($winner, "de") } sont remplis.
    }
any-marbles-count = Toutes les billes comptent : la zone contient { $shares }.
share-of-target =
    { $count ->
        [one] { $count } bille
       *[other] { $count } billes
    } { $owner-is ->
        [you] à vous
       *[other] à { $owner }
    }

## For screen readers

board-instructions = Le plateau. Les flèches mènent de trou en trou, et le point d’interrogation donne la liste des touches.
hole-empty = vide
hole-marble =
    { $owner-is ->
        [you] votre bille
       *[other] bille { FORM($owner, "de") }
    }
hole-in-target =
    { $owner-is ->
        [you] dans votre zone d’arrivée
       *[other] dans la zone d’arrivée { FORM($owner, "de") }
    }
hole-sealed = muré
hole-must-move = doit quitter la zone de départ
hole-picked = bille choisie
hole-chosen = choisi
hole-landing = destination
hole-sideways = de côté
hole-forward = { $steps } pas en avant
hole-backward = { $steps } pas en arrière
stepped =
    { $players-is ->
        [you] Vous avez fait
        [several] { $players } :
       *[other] { $players } a fait
    } un pas de { $from } à { $to }.
jumped =
    { $players-is ->
        [you] Vous avez sauté
        [several] { $players } : saut
       *[other] { $players } a sauté
    } de { $from } à { $to }.
jumped-by =
    { $players-is ->
        [you] Vous avez sauté
        [several] { $players } : sauts
       *[other] { $players } a sauté
    } de { $from } à { $to }, en passant par { $stops }.
picked =
    Bille { $hole } choisie : { $landings ->
        [one] { $landings } destination
       *[other] { $landings } destinations
    }.
chain-so-far = De { $from } à { $stops }.
confirm-or-go-on = Validez le coup, ou continuez.
put-down = Bille reposée.
new-game-begun = Nouvelle partie.
moves-taken-back =
    { $moves ->
        [one] { $moves } coup annulé
       *[other] { $moves } coups annulés
    }.
moves-untold =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }, puis :
spoken-headline = { $headline }.
spoken-own-win = Vous avez gagné.
places-settled = Les places sont attribuées.
spoken-place = Place { $place } : { $player }.
are-seated = Dans la partie : { FORM($players, "suite") }.
open-seats =
    { $seats ->
        [one] { $seats } siège libre
       *[other] { $seats } sièges libres
    }. Appuyez sur { $key } pour aller aux sièges.
you-are-asked = On vous pose une question. Appuyez sur { $key } pour répondre.
sound-on = Son activé.
sound-off = Son coupé.
repeat = Répéter
where-are-my-marbles = Où sont mes billes
who-is-ahead = Qui mène
marbles-are-on =
    En partant de l’avant, { $owner-is ->
        [you] vos billes
       *[other] les billes { FORM($owner, "de") }
    } sont en { $holes }. { $count } dans la zone d’arrivée, dont la pointe est { $tip }.
game-is-over = La partie est terminée.
race-is-level = La course est à égalité.
is-ahead = { $player } est en tête.
are-ahead = En tête : { FORM($players, "suite") }.
steps-to-go =
    { $players } : encore { $steps } pas, { $count ->
        [one] { $count } bille arrivée
       *[other] { $count } billes arrivées
    }.

## A room's lobby

room = Salon
this-room = Ce salon
watching = Vous regardez
waiting-for-players =
    On attend { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
take-a-seat = Prenez un siège
lobby-standard-rules = règles classiques
lobby-house-rules = variantes
lobby-house-rules-named = variantes : { $rules }
starts = { $player } commence
from-set-position = depuis une position donnée
moves-played =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
connected = En ligne
not-connected = Hors ligne
connected-with-watchers =
    En ligne · { $watchers ->
        [one] { $watchers } spectateur
       *[other] { $watchers } spectateurs
    }
reconnecting = Reconnexion…
your-name = Votre nom
name = Nom
join = Entrer
which-seat = Quel est votre siège ? Choisissez « S’asseoir » sur sa ligne.
sit-here = S’asseoir
watch = Regarder
seats-taken = Tous les sièges sont pris. Si l’un est le vôtre, transférez-le ici depuis « Salon » sur votre autre appareil, ou demandez à un joueur de le libérer.
seats-taken-and-deserted = Tous les sièges sont pris, et aucun joueur n’est connecté pour en libérer un. Si c’est votre partie, vous pouvez en poursuivre une copie.
room-unsaved = Ce navigateur ne peut pas enregistrer le salon. Recharger la page peut vous coûter votre siège.
seats = Sièges
games-won-by-chair =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
change = Changer
change-seat-of = Changer le siège de { $colour }
lend-until-back = Faire jouer un ordinateur jusqu’à son retour
give-up-seat = Céder ce siège
free-seat-for-device = Libérer le siège pour un autre appareil
open-seat-to-friend = Ouvrir le siège à un ami
someone-here = Quelqu’un sur cet appareil
free-seat-question = Libérer ce siège ?
free-seat-consequence = { $player } ne fera plus que regarder, et toute personne ayant le lien pourra prendre le siège.
keep-it = Garder
free-the-seat = Libérer le siège
allow-hints = Permettre les indices à tous
link-to-room = Lien vers ce salon
copy-link = Copier le lien
share-link = Partager
qr-code = Code QR du lien
invitation-title = On joue aux dames chinoises ?
address-is-private = Cette adresse ne fonctionne que sur cet ordinateur.
anyone-can-come-in = Toute personne ayant le lien ou le code peut entrer.

## A room's questions

resign = Abandon
resign-question = Abandonner ?
yes-resign = Oui, abandonner
gives-up-game =
    { $player-is ->
        [you] Vous renoncez ainsi à votre partie.
       *[other] { $player } renonce ainsi à sa partie.
    }
gives-up-place =
    { $player-is ->
        [you] Vous renoncez ainsi à votre place au classement.
       *[other] { $player } renonce ainsi à sa place au classement.
    }
game-will-end = La partie prendra fin.
others-play-on = Les autres continuent, et un ordinateur joue les billes abandonnées.
rematch = Revanche
games-won = Parties gagnées : { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] Vous demandez à annuler { $moves }.
        [several] { $players } : demande d’annuler { $moves }.
       *[other] { $players } demande à annuler { $moves }.
    }
asks-rematch =
    { $players-is ->
        [you] Vous demandez une revanche.
        [several] Revanche demandée par { FORM($players, "suite") }.
       *[other] { $players } demande une revanche.
    }
asks-to-play-on =
    { $players-is ->
        [you] Vous demandez à continuer pour les places.
        [several] { $players } : demande de continuer pour les places.
       *[other] { $players } demande à continuer pour les places.
    }
askers-move = son coup { $play }
players-move =
    { $player-is ->
        [you] votre coup { $play }
       *[other] le coup { $play } joué par { $player }
    }
later-moves =
    { $moves ->
        [one] le coup suivant
       *[other] les { $moves } coups suivants
    }
waiting-for =
    { $players-is ->
        [you] On vous attend.
        [several] Réponses attendues : { FORM($players, "suite") }.
       *[other] On attend { $players }.
    }
accept = Accepter
decline = Refuser
withdraw = Retirer
wait = Attendre
away-can-lend = { $player } n’est pas là. Un ordinateur peut tenir son siège jusqu’à son retour.
lend-the-seat = Prêter le siège
away-must-agree = { $player } n’est pas là, et son coup ne peut être annulé qu’avec son accord.
play-on-without-it = Continuer sans annuler

## A room's news

declined =
    { $players-is ->
        [you] Vous avez refusé.
        [several] Demande refusée par { FORM($players, "suite") }.
       *[other] { $players } a refusé.
    }
took-back =
    { $players-is ->
        [you] Vous avez annulé un coup.
        [several] Coup annulé par { FORM($players, "suite") }.
       *[other] { $players } a annulé un coup.
    }
freed-your-seat =
    { $players-is ->
        [you] Vous avez libéré votre siège.
        [several] Votre siège a été libéré par { FORM($players, "suite") }.
       *[other] { $players } a libéré votre siège.
    }
resigned-and-replaced =
    { $players-is ->
        [you] Vous avez abandonné. Un ordinateur joue vos billes.
        [several] Abandon : { FORM($players, "suite") }. Un ordinateur joue ces billes.
       *[other] { $players } a abandonné. Un ordinateur joue ses billes.
    }
computer-stood-in =
    Un ordinateur a joué { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour { $player-is ->
        [you] vous
       *[other] { $player }
    }.
hints-allowed = L’hôte a permis les indices.
hints-stopped = L’hôte a désactivé les indices.
move-dropped = Coup non joué : la partie a changé entre-temps.
seat-just-taken = Ce siège vient d’être pris.
last-seat-just-taken = Le dernier siège vient d’être pris. Vous pouvez regarder.
only-watching = Vous regardez la partie.
room-deserted = Aucun joueur connecté, rien ne bouge. Pour jouer ici, ouvrez « Salon ».
may-move-early = Vous pouvez jouer sans attendre les autres.
connecting = Connexion…
move-will-be-sent = Reconnexion. Le coup sera envoyé ensuite.
no-connection = Hors ligne. Reconnexion…
proxy-blocks-socket = Un proxy empêche l’ouverture du WebSocket du relais.
relay-retrying = Le relais n’arrive pas à enregistrer. Nouvel essai…

## A room that cannot be played

online-unavailable = Le jeu en ligne est indisponible
page-outdated = Cette page doit être mise à jour
room-is-full = Ce salon est complet
room-not-opened = Impossible d’ouvrir le salon
opening-room = Ouverture du salon
no-such-room = Ce salon n’existe pas
room-gone = Le relais n’a plus ce salon
room-partly-lost = Le relais a perdu une partie de ce salon
cannot-read-room = Elle ne peut pas lire ce salon : { CONTINUED($cause) }
no-relay-answers = Aucun relais ne répond. Ce site n’en a peut-être pas, ou vous êtes hors ligne. Les parties sur cet appareil se passent de relais.
proxy-drops-upgrade = Le relais répond, mais un proxy bloque en chemin le passage en WebSocket. Si ce site est le vôtre, faites-lui transmettre les en-têtes Upgrade et Connection. Sinon, essayez un autre réseau.
relay-address-unreadable = Le fichier relay.json de ce site est illisible. Il doit ressembler à {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = Le navigateur refuse de joindre le relais de ce site : une page sécurisée exige un relais en https.
only-a-moment = Cela ne devrait prendre qu’un instant.
check-the-link = Vérifiez le lien. Les salons où personne n’a joué depuis longtemps sont supprimés.
copy-remains =
    Il a expiré ou a été perdu, mais cet appareil en garde une copie de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
copies-differ =
    Sa partie compte { $relays ->
        [one] { $relays } coup
       *[other] { $relays } coups
    }, et la copie de cet appareil { $own ->
        [one] { $own } coup
       *[other] { $own } coups
    }.
how-to-reopen = Pour un nouveau salon, l’un de vous l’ouvre et envoie le lien aux autres.
reload = Recharger
new-room-from-copy = Nouveau salon avec ma copie
use-relays-game = Prendre la partie du relais
play-here = Jouer sur cet appareil

## What the relay says

refused-stale = Autre chose s’est passé dans le salon entre-temps.
refused-no-room = Ce salon n’existe pas.
refused-already-open = Ce salon existe déjà.
refused-no-such-seat = Ce siège n’existe pas : un salon en a de deux à six.
refused-seat-taken = Ce siège est pris.
refused-not-seated = Il faut avoir un siège pour faire cela.
refused-not-allowed = Ce n’est pas à vous de changer cela.
refused-too-long = Un nom, un coup ou une partie dépasse la longueur permise dans un salon.
refused-log-full = Ce salon a atteint sa limite de coups.
refused-too-many-rooms = Le relais ne peut pas accueillir d’autre salon pour le moment.
refused-storage = Le relais ne peut rien enregistrer pour le moment.
refused = Le relais a refusé.
closed-restarting = Le relais redémarre.
closed-silent = Le relais n’a rien reçu depuis trop longtemps.
closed-storage = Le relais ne peut pas lire sa base de données pour le moment.
closed-crowded = Le relais a atteint son maximum de visiteurs.
closed-too-many-messages = Le relais a reçu trop de messages de cette page.
closed-malformed = Le relais a reçu un message illisible.
closed-too-long = Le relais a reçu un message trop long.
closed-no-hello = Le premier message au relais doit être un « hello ».
closed-client-outdated = Cette page est plus ancienne que le relais ou le salon, et doit être mise à jour.
closed-relay-outdated = Le relais est plus ancien que cette page, et doit être mis à jour.
closed-origin = Le relais n’accepte pas les joueurs de ce site.
closed-replaced = Ce salon est ouvert dans trop de vos onglets.

## Joining a room

join-a-game = Rejoindre une partie
code-or-link = Code ou lien
how-to-join = Saisissez le code que voit votre ami, ou collez son lien ou tout son message.
looking-for-room = Recherche du salon…
no-code-or-link = Ce texte ne contient ni code ni lien. Un code compte six caractères, lettres latines ou chiffres, et jamais 0, 1, I, L ni O.
two-codes = Ce peut être { $first } ou { $second }. Saisissez seulement le code.
invitation-too-long = Ce texte dépasse { $kilobytes } Ko. Collez seulement le code ou le lien.
no-such-code = Aucun salon n’a le code { $code }. Il est peut-être mal saisi ou périmé : un code expire quand tous les sièges sont pris, ou après un jour sans servir. Le lien du salon fonctionne toujours.
too-many-codes = Trop de codes erronés ont été essayés récemment. Utilisez le lien du salon, ou réessayez dans une heure.
room-code = Code
invitation-with-code = On joue aux dames chinoises ? Le code est { $code }.

## Pace and clocks

pace = Rythme
pace-live = En direct
pace-slow = En différé
clock = Chrono
no-clock = Sans chrono
seconds-a-move = { $seconds } secondes par coup
days-a-move =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } j
time-left-for =
    { $player-is ->
        [you] Votre temps
       *[other] Temps restant pour { $player }
    }
clock-waits = Le chrono ne tourne pas.
clock-paused = Le chrono est en pause.
pause-clock = Demander une pause
resume-clock = Relancer le chrono
asks-to-pause =
    { $players-is ->
        [you] Vous demandez à mettre le chrono en pause.
        [several] Pause du chrono demandée par { FORM($players, "suite") }.
       *[other] { $players } demande à mettre le chrono en pause.
    }
clock-resumed =
    { $players-is ->
        [you] Vous avez relancé le chrono.
        [several] Chrono relancé par { FORM($players, "suite") }.
       *[other] { $players } a relancé le chrono.
    }
seconds-run-out = Il vous reste moins de { $seconds } secondes pour jouer.
hours-run-out = Il vous reste moins de { $hours } heures pour jouer.
time-is-up = Temps écoulé
timed-out =
    Temps écoulé : un ordinateur a joué pour { $player-is ->
        [you] vous
       *[other] { $player }
    }.
lent-by-clock = Temps écoulé trois fois : un ordinateur joue pour vous. Touchez le plateau pour revenir.
made-by-computer = Joué par un ordinateur
moved-when =
    { $player-is ->
        [you] Vous avez
       *[other] { $player } a
    } joué { $when }.
just-now = à l’instant
minutes-ago =
    { $minutes ->
        [one] il y a { $minutes } minute
       *[other] il y a { $minutes } minutes
    }
hours-ago =
    { $hours ->
        [one] il y a { $hours } heure
       *[other] il y a { $hours } heures
    }
days-ago =
    { $days ->
        [one] il y a { $days } jour
       *[other] il y a { $days } jours
    }
keep-page-open = Gardez cette page ouverte un instant.
page-can-be-closed = Vous pouvez fermer cette page.
link-pace = « { $text } » n’est ni un chrono ni un rythme. Un chrono vaut 15, 30 ou 60 pour les secondes, ou 1d, 3d ou 7d pour les jours. Un rythme vaut live ou slow.
link-clock-against-pace = Le chrono ne correspond pas au rythme : les secondes sont pour les salons en direct, les jours pour ceux en différé.

## Notices and reactions

games-wait-for-you = { $games } parties vous attendent
game-has-ended = La partie est terminée
notify-me = Me prévenir
notify-effect = Quand un ami rejoint un salon, que c’est mon tour ou qu’on me pose une question.
notify-while-open = Seulement tant que cette page est ouverte, même en arrière-plan.
notify-when-closed = Même quand cette page est fermée.
notify-blocked = Ce navigateur bloque les notifications. Autorisez-les dans ses réglages pour ce site.
notify-unavailable = Ce navigateur n’offre pas de notifications ici. Il faut HTTPS et, sur iPhone ou iPad, avoir installé le jeu.
react = Dire un mot
show-reactions = Afficher les réactions
show-reactions-effect = Ce que disent les autres dans un salon, comme « Joli coup ».
reactions-used-up = Vous pourrez en dire plus après le prochain coup.
says = { $player } : { $words }
react-good-luck = Bonne chance !
react-good-move = Joli coup !
react-oops = Oups !
react-thanks = Merci !
react-good-game = Belle partie !

## Moving to another device

move-my-seat = Jouer sur un autre appareil
link-to-seat = Lien privé vers mon siège
seat-link-advice = Scannez ou ouvrez ce lien sur votre autre appareil, ou collez-le dans « Rejoindre une partie » sur celui-là. Cet appareil-ci garde aussi le siège.
seat-link-warning = Toute personne ayant ce lien peut jouer en votre nom dans ce salon.
seat-link-holds-no-seat = Le siège de ce lien a été libéré, ou le lien est mal saisi.
seat-link-unused = Cet appareil a déjà un siège ici, et le garde.
link-seat-key = Le lien vers le siège est coupé ou mal saisi.
take-it-along = Changer d’appareil
take-it-along-advice = Un seul fichier contient vos réglages, vos parties, votre cote, vos défis et vos sièges. L’importer complète ce qui est déjà ici.
backup-warning = Le fichier contient les clés de vos sièges dans les salons : toute personne qui l’a peut jouer en votre nom.
export-all = Tout exporter
import-all = Tout importer
backup-merged = Import terminé. Parties nouvelles ou mises à jour : { $games }. Salons : { $rooms }.
backup-held-nothing-new = Cet appareil a déjà tout le contenu de ce fichier.
backup-other-seats = Salons où cet appareil avait un autre siège et l’a gardé : { $rooms }.
backup-too-long = Ce fichier dépasse { $megabytes } Mo, ce qui est trop pour un export.
backup-foreign = Ce fichier n’a pas été créé avec « Tout exporter ».
backup-damaged = Ce fichier est abîmé ou incomplet.
backup-newer = Ce fichier vient d’une version plus récente du jeu. Mettez d’abord le jeu à jour ici.
backup-does-not-fit = Le stockage ne suffit pas pour ce fichier. Effacez d’abord quelques parties.
nothing-was-changed = Rien n’a été modifié.

## My games

my-games = Mes parties
no-games-yet = Pas encore de partie. Chaque coup que vous jouez est enregistré ici.
games-are-local = Les parties ne sont conservées que dans ce navigateur. Pour les garder ailleurs, choisissez « Tout exporter ».
unfinished = En cours
rooms = Salons
finished = Terminées
show-more =
    Voir plus ({ $older ->
        [one] { $older } plus ancienne
       *[other] { $older } plus anciennes
    })
open = Ouvrir
row-label = { $action } : { $players }. { $facts }
review-of = Bilan : { $players }
download-record-of = Télécharger le relevé : { $players }
download-record = Télécharger le relevé
share-game = Partager le relevé de la partie
discard-of = Effacer : { $what }
with-hints = avec indices
with-undo = avec annulation
with-hints-and-undo = avec indices et annulation
discard = Effacer
last-seen = Dernier état : { $state }
discard-question = Effacer ceci ?
discard-which = { $players }, dernier coup : { $date }.
discard-for-good = C’est définitif.
discard-result = C’est définitif, et la partie ne comptera plus dans votre bilan.
discard-room = Le salon reste ouvert, et son lien mène toujours à votre siège.
cannot-be-read = Illisible
leftover-game = Une partie
leftover-room = Un salon
leftover-settings = Réglages
leftover-identity = Une clé d’accès aux salons
leftover-progress = Défis résolus
leftover-damaged = Données abîmées, conservées telles quelles
leftover-newer = D’une version plus récente : mettez à jour pour ouvrir
my-record = Mon bilan
against = Contre
won = Gagnées
lost = Perdues
won-with-help = ({ $count } avec aide)
how-record-counts = Parties jouées ici depuis le début par une seule personne. Entre plusieurs ordinateurs, c’est le plus fort qui compte. Une victoire avec indice ou annulation est signalée.
import-game = Importer une partie
record-or-link = Relevé ou lien
paste-record-or-link = Collez un relevé ou un lien
choose-file = Choisir un fichier
import = Importer

## Faults in a link

link-does-not-work = Ce lien ne fonctionne pas
other-games-untouched = Vos autres parties sont intactes.
open-what-arrived = Ouvrir les coups reçus
link-unknown-page = Aucune page ne s’appelle « { $name } ».
link-version = Il suit la version { $version } du format de lien, et cette page lit la version { $known }.
link-repeated = Il donne « { $field } » plusieurs fois.
link-no-seats = Il ne dit pas qui joue : ajoutez les sièges, par exemple seats=human,hard.
link-control = « { $text } » n’est pas un type de siège : choisissez human, easy, medium, hard ou un niveau de 1 à 10, ou friend dans un salon.
link-friend-without-room = Le siège d’un ami exige un salon : commencez le lien par #/room/new.
link-nobody-in-room = Un salon exige un siège pour une personne : mettez-en un à human ou friend.
link-room-id = « { $text } » n’est pas un salon : un identifiant compte 32 chiffres et lettres, le lien a donc peut-être été coupé.
link-room-version = Ce salon a été ouvert par une version plus récente du jeu.
link-no-randomness = Ce navigateur ne fournit pas les nombres aléatoires dont un salon a besoin.
link-colour = « { $text } » n’est pas une couleur : choisissez red, blue, yellow, green, purple ou white.
link-colours = Il doit donner une couleur différente à chacun des { $seats } sièges.
link-long-name = Le nom « { $name } » dépasse { $most } caractères.
yes-or-no = « { $field } » accepte yes ou no, pas « { $text } ».
mixed-side = Si chaque joueur a plusieurs couleurs, tous les sièges d’un camp doivent avoir le même joueur.
no-blockade = Une partie ne peut être arrêtée avant la fin qu’en cas de barrage ou de trou muré, et ces coups ne mènent ni à l’un ni à l’autre.
link-position = La position est illisible : { CONTINUED($cause) }
link-seats-differ =
    Il a { $seats ->
        [one] { $seats } siège
       *[other] { $seats } sièges
    }, mais sa position compte { $players } joueurs.
link-cut-before-moves = Il a été coupé en route, et aucun coup n’a été reçu : redemandez-le.
link-cut =
    Il a été coupé en route, après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : redemandez-le, ou ouvrez ce qui a été reçu.
no-such-chapter = Aucune étape de la leçon ne s’appelle « { $name } ».
no-such-tip = Aucune astuce ne s’appelle « { $name } ».
no-such-puzzle = Aucun défi ne s’appelle « { $name } ».
the-lesson = La leçon
all-tips = Les astuces
all-puzzles = Tous les défis

## Faults in a record

import-link = Ce lien ne fonctionne pas : { CONTINUED($cause) }
import-same-colour = Le siège { $seat } a la couleur d’un siège précédent.
import-file = Le navigateur n’a pas pu lire ce fichier.
record-too-long = C’est trop long pour un relevé de partie, limité à { $mebibytes } Mio.
record-no-game = Il n’y a pas de partie ici : un relevé contient des coups comme o1-m5.
record-line = Ligne { $line } : { CONTINUED($cause) }
record-encoding = Un caractère est illisible : enregistrez le relevé en UTF-8.
record-version = Ce relevé suit la version { $version } du format, et seules les versions 1 et 2 peuvent être lues ici.
record-unknown-field = « { $field } » n’est pas un champ de relevé : les champs sont Seat, Marbles, Sides, Rules, Position, For places, Ended early et Result.
record-second-game = Une deuxième partie semble commencer ici, or un relevé n’en contient qu’une.
record-run-together = Les lignes sont collées : l’en-tête, chaque siège et les coups doivent avoir leurs propres lignes.
record-seat-order = Le siège { $seat } devrait venir ensuite.
record-seats-differ =
    La position compte { $players } joueurs, mais { $seats ->
        [one] { $seats } siège est indiqué
       *[other] { $seats } sièges sont indiqués
    }.
record-numbering = Le tour { $found } vient au lieu du tour { $due } : une ligne est-elle absente ou en double ?

## Faults in notation

cannot-be-read-here = C’est illisible.
five-players = On ne peut pas placer équitablement cinq joueurs sur l’étoile : choisissez 2, 3, 4 ou 6.
players-out-of-range = Le jeu se joue à 2, 3, 4 ou 6, pas à { $count }.
players-not-a-number = Le nombre de joueurs s’écrit 2, 3, 4 ou 6.
unknown-house-rule = Variante « { $text } » inconnue : choisissez long-jumps, no-resting, stay-in-target, sealed-holes ou leave-home.
no-such-marble-count = Chaque joueur a 6, 10 ou 15 billes, pas « { $text } ».
no-such-side-count = Il y a 2 ou 3 camps, pas « { $text } ».
homes-overlap = Avec 15 billes, on joue à 2 ou 3 : à { $count }, les zones de départ voisines se chevaucheraient.
uneven-sides = On ne peut pas répartir { $seats } sièges en { $sides } camps : 4 sièges forment 2 camps, et 6 sièges en forment 2 ou 3.
marbles-differ = Il demande { $asked } billes par joueur, mais sa position en compte { $found }.
position-row-count = Une position a 17 rangées séparées par « / », et celle-ci en a { $rows }.
position-row-length =
    La rangée { $row } doit avoir { $expected ->
        [one] { $expected } caractère
       *[other] { $expected } caractères
    }, et en a { $found }.
position-symbol = Le trou { $hole } contient « { $found } » : écrivez « . » pour un trou vide, ou un siège de 1 à 6.
position-marble-count = Le siège { $seat } doit avoir { $expected } billes, et en a { $found }.
position-missing-turns = Les rangées doivent être suivies d’une espace et du nombre de tours joués.
position-turns = Le nombre de tours joués doit aller de 0 à { $limit }, ce qui exclut « { $found } ».
numbered-move = Coup { $number }, { $text } : { CONTINUED($cause) }
move-malformed = Un coup s’écrit avec deux trous reliés par un tiret, comme o1-m5, ou « pass ».
move-too-long = Un coup peut citer { $most } trous au plus.
hole-malformed = « { $text } » n’est pas un trou : écrivez une lettre de rangée et un nombre, comme e5.
no-such-row = La rangée { $row } n’existe pas : les rangées vont de a à q.
outside-row =
    { $length ->
        [1] Le trou { $text } n’existe pas : la rangée { $row } n’a que le trou { $row }1.
       *[other] Le trou { $text } n’existe pas : la rangée { $row } va de { $row }1 à { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = On ne passe son tour que si aucun coup n’est possible.
no-marble-on = Il n’y a pas de bille en { $hole }.
marble-of-other-seat = La bille en { $hole } appartient au siège { $owner }, et c’est au siège { $mover } de jouer.
ends-at-start = Un coup ne peut pas finir là où il a commencé.
occupied = Il y a déjà une bille en { $hole }.
step-and-jump = Un tour, c’est un pas ou des sauts, jamais les deux.
several-steps = On ne fait qu’un seul pas par tour.
nothing-to-jump = Il n’y a pas de bille à sauter en { $hole }.
two-in-a-row = Un saut franchit une bille, pas deux à la suite.
not-a-jump = On ne va pas de { $from } à { $to } en un seul saut.
unreachable = Aucun pas ni aucune série de sauts ne mène de { $from } à { $to }.
uneven-jump = Avec la variante « Sauts longs », un saut franchit une seule bille, avec la même distance avant et après elle.
rests-in-other-point = La variante « Arrêt interdit » empêche de finir un coup en { $hole }, dans une branche qui n’est ni le départ ni l’arrivée du joueur.
leaves-target = La variante « Sortie interdite » retient la bille en { $hole } dans sa zone d’arrivée.
seat-has-finished = Le siège { $seat } a fini, et ne peut que passer son tour.

## How to play

how-to-play = Règles du jeu
the-aim = But du jeu
aim-heading = Traversez l’étoile
aim-target = Vous avez dix billes dans une branche de l’étoile. Votre zone d’arrivée est la branche opposée, teintée de votre couleur et marquée de votre symbole. Le premier à remplir sa zone d’arrivée gagne.
aim-players = On joue à deux, trois, quatre ou six, à tour de rôle, dans le sens des aiguilles d’une montre. Pas à cinq : l’étoile ne permet pas de placer cinq joueurs équitablement.
aim-tapping = À votre tour, touchez une de vos billes pour voir toutes ses destinations, puis touchez celle que vous voulez. Vous pouvez aussi faire glisser la bille jusque-là.
aim-picture = Trois joueurs au départ. Chacun a pour zone d’arrivée la branche teintée en face de ses billes.
where-each-starts = Les zones de départ
points-for-two = Deux branches opposées. Le départ de l’un est l’arrivée de l’autre.
points-for-three = Une branche sur deux. Les zones d’arrivée sont vides.
points-for-four = Deux paires de branches opposées.
points-for-six = Toutes les branches.
start-picture = Le plateau, prêt pour { $count } joueurs
step-heading = Faites un pas
step-rule = Déplacez une bille vers un trou voisin vide, dans l’une des six directions.
step-picture = Une bille rouge, avec les six trous voisins marqués.
jump-heading = Ou sautez
jump-rule = Sautez par-dessus une bille voisine de la vôtre, jusqu’au trou vide juste derrière, en ligne droite. On ne capture aucune bille.
jump-picture = Une bille rouge a sauté tout droit par-dessus une bleue, qui reste en place.
chain-heading = Et sautez encore
chain-rule = Enchaînez autant de sauts que vous pouvez, en changeant de direction à votre gré. Vous pouvez vous arrêter après n’importe quel saut.
chain-picture = Une bille rouge a fait trois sauts en un tour, en changeant de direction après chacun.
common-questions = Questions fréquentes
own-marbles-question = Puis-je sauter mes propres billes ?
own-marbles-answer = Oui. Peu importe la couleur. Aligner vos billes en échelle est le moyen le plus rapide de traverser.
own-marbles-picture = Une bille rouge a sauté par-dessus une autre rouge, puis par-dessus une bleue.
mixing-question = Puis-je faire un pas, puis sauter ?
mixing-answer = Non. Un tour, c’est un pas ou des sauts, jamais les deux. Rouge peut s’approcher d’un pas maintenant, et sauter au tour suivant.
mixing-picture = Une bille rouge à deux trous d’une bleue. Ses trous voisins sont marqués, et celui qui est derrière la bille bleue est barré.
left-behind-question = Et si quelqu’un laisse une bille dans ma zone d’arrivée ?
left-behind-answer = Elle compte pour vous. Vous gagnez dès que votre zone d’arrivée est pleine et contient au moins une de vos billes, même si c’est le coup d’un autre qui la remplit.
left-behind-picture = La zone d’arrivée de Rouge contient neuf billes rouges et une bleue. Elle est pleine : Rouge a gagné.
long-jumps-picture = Une bille rouge a sauté une bleue située à deux trous, et est retombée deux trous derrière elle.
no-resting-picture = Une bille rouge à côté de la zone d’arrivée de Bleu. Ses trous voisins sont marqués, mais l’un, dans cette branche, est barré.
stay-in-target-picture = Une bille rouge dans sa zone d’arrivée. Ses trous voisins dans la zone sont marqués, et un autre, en dehors, est barré.
sealed-holes-picture = Quatre billes bleues murent la pointe de la zone d’arrivée de Rouge, où figure un cadenas. Le reste est plein : Rouge a gagné.
leave-home-picture = Deux billes rouges sont encore dans la zone de départ. Chacune est entourée, car l’une d’elles doit bouger.
read-on = Essayez chaque coup dans { MARK("la leçon") }, puis lisez { MARK("les astuces de stratégie") }.
house-rules-are-off = Au départ, aucune n’est active. Activez celles que vous voulez avant la partie, dans « Variantes ».
small-print = Précisions
detail-any-direction = Vous pouvez reculer, vous arrêter dans n’importe quelle branche de l’étoile et ressortir de votre zone d’arrivée.
detail-no-circle = Une série de sauts ne peut pas finir sur son trou de départ.
detail-passing = Si aucune de vos billes ne peut bouger, vous passez votre tour. Sinon, il est interdit de passer.
detail-limit = Après 300 tours chacun, celui qui a le plus de ses propres billes dans sa zone d’arrivée gagne. En cas d’égalité, la victoire est partagée.
detail-sealed = Des billes laissées dans votre zone d’arrivée peuvent murer un trou vide, et la zone ne sera alors jamais pleine. La partie continue, jusqu’à la limite s’il le faut. Avec la variante « Trous murés », elle se termine aussitôt.
detail-wall = Un joueur qui n’ouvre jamais les premières rangées de sa zone de départ ne laisse entrer personne, et se trouve en tête à la limite de tours. La variante « Départ forcé » empêche cela.
detail-sides = Un camp gagne quand chacune de ses zones d’arrivée est pleine, sans aucune bille d’une autre couleur du même camp. Une couleur dont toutes les billes sont arrivées passe son tour.
detail-places = À trois joueurs ou plus, les autres peuvent continuer pour les places après la première victoire. Les billes de ceux qui ont fini restent sur le plateau.
detail-notation = Dans la liste des coups, un trou se désigne par sa rangée, de a à q, et son numéro dans la rangée. Le joueur qui commence part des rangées n à q.

## Exercises

number-of = { $number } sur { $total }
next = Suivant
# Beside "Annuler", "Refaire" would read as "redo".
restart = Rejouer
solution = Solution
your-move = À vous.
moves-left =
    Encore { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
moves-so-far =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }.
watch-the-answer = Regardez…
move-of-line = { $number } sur { $total } : { $told }
ringed-marble = La bille entourée est en { $hole }.
hop-on-or-confirm = Sautez encore, ou validez.
confirm-or-go-back = Validez, ou revenez.
keep-jumping = Bon début, mais sautez encore.
not-that-one = Non, pas ça.
that-gains =
    Ce coup gagne { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
that-gains-nothing = Ce coup ne gagne rien.
no-move-gains-more = Aucun coup ne gagne plus.
longer-move-exists =
    Il existe un coup de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
example-gains-more =
    { $play } gagne { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } de plus.
opens-chain =
    Cela ouvre une série de sauts de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
brings-up-last =
    Votre dernière bille avance ainsi de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
blues-move-falls =
    Le plus long coup de Bleu passe de { $before ->
        [one] { $before } rangée
       *[other] { $before } rangées
    } à { $after }.
finishes-soonest =
    Vous pouvez maintenant finir en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : c’est le minimum.
reached-tip = Vous avez atteint la pointe.
that-is-no-move = Ce n’est pas un coup.
off-middle = Il y a une destination plus proche du centre.
not-sideways = Ce n’est pas un coup de côté.
short-chain =
    Après cela, votre plus long coup gagne { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
not-last-marble = Ce n’est pas votre dernière bille.
right-marble-no-gain = C’est la bonne bille, mais ce coup ne gagne rien.
blue-can-gain =
    Après cela, Bleu peut gagner { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
finishes-later =
    Après cela, impossible de finir en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Le meilleur coup, lui, le permet.
misses-tip = Ce coup n’atteint pas la pointe.
solved-with-rows =
    Résolu ! { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }, c’est le maximum.
solved-in =
    Résolu en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } !
out-of-moves =
    Il reste { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    } à remplir, et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Annulez, ou rejouez depuis le début.
out-of-turns = C’était le dernier tour. Rejouez depuis le début.
across-in =
    Traversée en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } !
across-in-fewest =
    Traversée en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Impossible de faire mieux !

## Puzzles

longest-advance = Plus longue avancée
longest-advance-task = Trouvez le coup qui gagne le plus de rangées vers la zone d’arrivée rouge. Les destinations ne s’allument qu’après une erreur.
finish-in =
    Finir en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
finish-task = Remplissez la zone d’arrivée rouge sans dépasser ce nombre de coups. Les autres billes ne bougent pas.
set-up-ladder = Bâtir une échelle
ladder-task = Gagnez { $rows } rangées en deux coups : bâtissez une échelle, puis grimpez-y en sautant. Les autres billes ne bougent pas.
now-climb = Voilà l’échelle. Maintenant, grimpez !
two-moves-gain-only =
    Ainsi, deux coups gagnent au plus { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
solved-in-two = Résolu : { $rows } rangées en deux coups !
stop-ladder = Casser l’échelle
block-task =
    Bleu prépare une longue série. Trouvez le coup qui ne lui laisse pas gagner plus de { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }.
ladder-stopped = Échelle cassée !
streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
puzzle-number = Nº { $number }
puzzle-tile = { $number } : { $about }
puzzle-of-the-day = Défi du jour
next-puzzle = Défi suivant
puzzle-picture = Le plateau du défi { $number }
all-solved = Vous les avez tous résolus.
solved = résolu
solved-count =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    } sur { $total }
progress-damaged = Vos défis enregistrés sont abîmés et illisibles. Ils sont conservés tels quels dans Mes parties.
progress-newer = Une version plus récente a enregistré vos défis. Mettez le jeu à jour pour les voir et en enregistrer d’autres.
crossing = La traversée en solo
crossing-task = Faites traverser les dix billes en aussi peu de coups que possible.
crossing-best = Votre record : { $moves }.
crossing-fewest =
    Le minimum est de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
crossing-proof = George Bell a prouvé en 2009 qu’aucune traversée n’est plus courte.
back-to-crossing = Retour à ma traversée
restart-crossing-question = Recommencer la traversée ?
restart-crossing-consequence = Les coups déjà joués seront perdus pour de bon.
keep-going = Continuer
start-again = Recommencer

## The review

review = Bilan
step-through = Parcourir la partie
first-move = Premier coup
previous-move = Coup précédent
next-move = Coup suivant
last-move = Dernier coup
try-another = Autre essai
play-on-from-here = Jouer d’ici
forecast-caveat = Les prévisions ne tiennent pas compte de ces variantes : { $rules }.
analysing =
    Analyse : { $done ->
        [one] { $done } coup
       *[other] { $done } coups
    } sur { $total }
analysis-done = L’analyse est terminée.
analysis-stopped = Analyse arrêtée.
analysis-failed = L’analyse a échoué : { CONTINUED($cause) }
cancel = Annuler
the-start = Le début.
in-turn = Tour { $number } : { $told }
find-better = Trouvez mieux que le coup { $played }.
try-not-weighed = { $play } n’est pas évalué, car ce tour reste à jouer.
weighing = Évaluation du coup { $play }…
try-is-best = Rien n’est meilleur que le coup { $play }.
try-is-nearly-best = { $play } est presque le meilleur.
try-costs =
    { $play } coûte { $cost ->
        [one] { $cost } coup
       *[other] { $cost } coups
    }.
try-is-better = C’est mieux !
was-games-move = C’était le coup de la partie.
games-move-cost =
    Le coup de la partie a coûté { $cost ->
        [one] { $cost } coup
       *[other] { $cost } coups
    }.
costliest-moves = Coups les plus coûteux
whose-moves = Coups du joueur
mistake-cost =
    Tour { $number } : { $played } a coûté { $cost ->
        [one] { $cost } coup
       *[other] { $cost } coups
    }
mistake-better = Mieux : { $better }
try-again-from = Réessayer depuis le tour { $number }
no-move-made = Aucun coup n’a été joué.
no-costly-move = Aucun coup n’a coûté un quart de coup ou plus.
none-so-far = Aucun pour l’instant.
the-race = La course
graph-scale =
    En haut : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } d’avance
led-so-far =
    { $players-is ->
        [you] Vous menez
        [several] { $players } : en tête
       *[other] { $players } mène
    } depuis le tour { $number }, pour l’instant avec { $margin ->
        [one] { $margin } coup
       *[other] { $margin } coups
    } d’avance.
led-to-the-end =
    { $players-is ->
        [you] Vous avez mené
        [several] { $players } : en tête
       *[other] { $players } a mené
    } à partir du tour { $number }, avec à la fin { $margin ->
        [one] { $margin } coup
       *[other] { $margin } coups
    } d’avance.
accuracy = Précision
percent = { $percent } %
slip = Imprécision
mistake = Erreur
blunder = Gaffe
# These follow a sentence about the better move, so "il" or "ce coup" would mean that one.
fault-missed-win = Le coup gagnant a été manqué.
fault-retreated = Le coup joué allait en arrière.
fault-missed-chain = Une série de { $rows } rangées a été manquée.
fault-built-ladder =
    { $rival-is ->
        [you] Le coup joué vous a bâti une échelle de { $rows } rangées.
       *[other] Le coup joué a bâti une échelle de { $rows } rangées pour { $rival }.
    }
fault-left-ladder =
    { $rival-is ->
        [you] Votre échelle de { $rows } rangées est restée ouverte.
       *[other] Une échelle de { $rows } rangées est restée ouverte pour { $rival }.
    }
fault-broke-ladder = Le coup joué a gâché une série de { $rows } rangées qui pouvait suivre.
fault-missed-set-up = Un autre coup préparait une série de { $rows } rangées.
fault-left-straggler = Une bille est restée à la traîne.
fault-wrong-order = L’arrivée a été remplie dans le mauvais ordre.
fault-gained-less =
    On pouvait gagner { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } de plus.
fault-strayed = Le coup joué s’écartait du centre, où sont les sauts.
fault-deep = Le désavantage n’apparaît que quelques coups plus tard.
watch-better-line = Meilleure suite
better-line = La meilleure suite.
mistake-number = Erreur { $number } sur { $total }.
well-done = Bravo !
# "Erreur suivante" is too long for this button.
next-mistake = Suivante
show-answer = Solution

## The ladder

ladder = Classe­ment
snail = Escargot
turtle = Tortue
duck = Canard
frog = Grenouille
rabbit = Lapin
cat = Chat
fox = Renard
owl = Hibou
lion = Lion
dragon = Dragon
rung-computer = Niveau { $number }
    .suite = niveau { $number }
    .contre = le niveau { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = Ou dans le classement
opponents = Adversaires
no-rating-yet = Pas encore de cote
your-rating = Cote { $rating }
provisional-rating = Cote { $rating } ?
rating-rose = en hausse de { $points }
rating-fell = en baisse de { $points }
games-to-place =
    encore { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } pour trouver votre niveau
finding-your-level =
    { $games ->
        [one] Encore une partie pour trouver votre niveau.
       *[other] Il faut { $games } parties pour trouver votre niveau.
    }
even-opponent = Vous devriez gagner environ une fois sur deux.
gentlest-opponent = L’adversaire le plus facile. Les astuces vous aideront à gagner.
you-start = Vous commencez.
opponent-starts = Votre adversaire commence.
next-opponent = Votre prochain adversaire
play-against = Contre { $name }
rated-game-waits = Votre partie classée vous attend. Terminez-la, ou abandonnez, avant la suivante.
won-and-lost =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
rating-graph = Votre cote
rating-summary = Vos { $games } dernières parties : de { $first } à { $last }, et au mieux { $best }.
own-scale = Les cotes sont propres à ce jeu, et viennent de matchs entre ces adversaires. Elles ne se comparent pas à celles des échecs ou d’autres sites.
ladder-rules = Les parties du classement se jouent à deux, avec la variante « Départ forcé ». Avec un indice ou une annulation, la partie n’est plus classée, et un abandon compte comme une défaite. Votre cote est conservée sur cet appareil.
rated = classée
not-rated = Partie non classée, car jouée avec aide
unrated-question = Passer en partie non classée ?
unrated-consequence = Avec un indice ou une annulation, cette partie ne comptera pas pour votre cote.
keep-it-rated = Garder classée
make-it-unrated = Non classée
give-up = Abandon
give-up-question = Abandonner cette partie ?
give-up-consequence = Cela compte comme une défaite pour votre cote.
discard-rated = Vous abandonnez ainsi une partie classée, ce qui compte comme une défaite.
leftover-ladder = Votre cote
ladder-damaged = Votre cote enregistrée est abîmée et illisible. Elle est conservée telle quelle dans Mes parties.
ladder-newer = Une version plus récente a enregistré votre cote. Mettez le jeu à jour pour la voir et continuer à l’enregistrer.

## The analysis board

analysis-board = Plateau d’analyse
# Stands beside "Analyse", which is the review.
analyse = Explorer
best-moves = Meilleurs coups
best-moves-are = Les meilleurs coups sont { $moves }.
leads-by =
    { $players-is ->
        [several] { $players } : en tête
       *[other] { $players } mène
    } de { $margin ->
        [one] { $margin } coup
       *[other] { $margin } coups
    }.
lead-figure = +{ $margin }
search-depth = Profondeur de recherche
lines = Suites
main-line = Suite principale
branch = Tour { $number } : { $play }
play-from-here = Jouer d’ici
edit-position = Modifier
done = Terminé
marble-to-place = Poser
to-move = À qui le tour
all-at-home = Tout au départ
clear-board = Vider
side-count = { $count } camps
how-to-edit = Touchez une bille pour la déplacer, ou un trou vide pour en poser une.
put-it-or-remove-it = Touchez un trou vide pour l’y poser, ou de nouveau { $hole } pour la retirer.
wrong-marble-count = { $player } doit avoir { $expected } billes, et en a { $found }.
already-over = Une zone d’arrivée est pleine : cette partie est déjà terminée.
marbles-stand-on = { $player } : { $holes }.

## The lesson

learn-to-play = Apprendre à jouer
the-move-is = Il faut jouer { $play }.
play-against-easy = Jouer au niveau Facile
chapter-step-heading = Faites un pas
chapter-step-ask = Vous jouez Rouge, et vous filez vers le haut. Une bille peut faire un pas vers un trou voisin. Touchez la bille entourée, puis le trou entouré.
chapter-step-help = Touchez la bille dans le cercle, puis le trou dans le cercle.
chapter-step-praise = Voilà un pas !
chapter-jump-heading = Sautez
chapter-jump-ask = Une bille peut sauter par-dessus sa voisine, jusqu’au trou vide derrière elle. Sautez par-dessus la bille bleue.
chapter-jump-help = Suivez le trait, tout droit par-dessus la bille bleue.
chapter-jump-praise = Un saut ! Il va deux fois plus loin qu’un pas, et la bille bleue reste en place.
chapter-chain-heading = Sautez encore
chapter-chain-ask = Après un saut, vous pouvez sauter encore, quelle que soit la couleur. Touchez la bille entourée, puis le cercle au loin, et regardez-la filer.
chapter-chain-help = Suivez le trait jusqu’au bout, là où est le cercle.
chapter-chain-praise = Trois sauts en un tour ! Les longues séries font gagner.
chapter-step-or-jump-heading = Un pas ou des sauts, il faut choisir
chapter-step-or-jump-ask = Cette bille bleue est trop loin pour être sautée. On ne peut pas faire un pas et sauter dans le même tour : approchez-vous d’un pas.
chapter-step-or-jump-help = Faites un pas vers le cercle, juste à côté de la bille bleue.
chapter-step-or-jump-praise = Oui. Après un pas, votre tour est fini.
chapter-jump-after-step-heading = Et là, sautez
chapter-jump-after-step-ask = C’est de nouveau à vous, et la bille bleue est toujours là. Cette fois, vous pouvez la sauter.
chapter-jump-after-step-help = Suivez le trait, par-dessus la bille bleue.
chapter-jump-after-step-praise = Bien. Un tour pour le pas, un autre pour le saut.
chapter-win-heading = Gagnez
chapter-win-ask = La branche rouge, en haut, est votre zone d’arrivée. Le premier à remplir la sienne gagne. Amenez-y votre dernière bille !
chapter-win-help = Sautez la bille bleue, jusqu’au dernier trou vide.
chapter-win-praise = Vous avez gagné ! Vous savez tout. On fait une vraie partie ?

## Strategy tips

strategy-tips = Astuces de stratégie
watch-tip = Voir
try-it = Essayer
next-tip = Suivante
tip-opening-heading = Ouvrez par les bords
tip-opening-advice = Prenez une bille au bout de votre première rangée, et avancez-la d’un pas vers le centre. Celle qui est deux rangées derrière peut alors sauter deux fois, et chaque bille qui sort sert d’échelon à la suivante.
tip-opening-ask = Vous avez fait ce pas. Trouvez le double saut qui part deux rangées derrière.
tip-opening-help = Partez deux rangées en arrière, et sautez dans le trou libéré par votre pas.
tip-opening-praise = Quatre rangées en un coup, et un échelon pour la bille de derrière.
tip-ladders-heading = Bâtissez des échelles, et grimpez
tip-ladders-advice = Une échelle est une file de billes, chacune suivie d’un trou vide. Un coup qui ne gagne rien vaut la peine s’il en complète une.
tip-ladders-ask = Trouvez un coup de côté qui ouvre une série de sauts de huit rangées ou plus.
tip-ladders-help = Donnez à votre bille de l’arrière de quoi sauter.
tip-ladders-praise = Votre bille de l’arrière peut ainsi gagner huit rangées.
tip-middle-heading = Restez au centre
tip-middle-advice = C’est au centre qu’il y a le plus de billes à sauter, et que le chemin vers l’arrivée est le plus court. Une bille sur le côté doit revenir pas à pas.
tip-middle-ask = Votre plus longue série a deux destinations. Choisissez la meilleure.
tip-middle-help = Les deux gagnent six rangées. Prenez celle du centre.
tip-middle-praise = Toujours six rangées, mais dans l’axe de la zone d’arrivée.
tip-stragglers-heading = Pas de bille à la traîne
tip-stragglers-advice = Votre dernière bille décide du moment où vous finissez. Quand les autres sont loin, elle n’a plus rien à sauter, et avance d’une rangée par tour.
tip-stragglers-ask = Faites avancer la bille qui compte.
tip-stragglers-help = L’avant peut attendre. Sautez depuis l’arrière tant que c’est possible.
tip-stragglers-praise = Un coup plus court, mais ce saut aurait vite disparu.
tip-blocking-heading = Cassez leur échelle
tip-blocking-advice = Une échelle sert dans les deux sens, et aux deux joueurs. Une bille dans l’un de ses trous vides arrête toute la série.
tip-blocking-ask = Bleu s’apprête à sauter huit rangées. Finissez votre série en travers de son chemin.
tip-blocking-help = Finissez votre coup sur un trou dont la série de Bleu a besoin.
tip-blocking-praise = Six rangées pour vous, et Bleu perd sa longue série.
tip-finishing-heading = Remplissez l’arrivée par le fond
tip-finishing-advice = Les billes qui s’arrêtent à l’entrée bouchent le passage. Menez-les au fond, et les autres pourront entrer en les sautant.
tip-finishing-ask = Finissez au plus vite : faites d’abord de la place.
tip-finishing-help = Prenez une bille déjà arrivée, et sautez jusqu’à la pointe.
tip-finishing-praise = Cela libère un trou pour une série, et fait gagner un coup entier.
tip-crowds-heading = À trois ou plus, n’attendez pas
tip-crowds-advice = Un plateau plein offre des séries bien plus longues, mais les autres jouent beaucoup avant votre tour, et les échelles ne durent pas. Bâtissez moins et cherchez mieux, même les sauts qui partent en arrière.
tip-crowds-ask = Trouvez une série qui mène à la pointe de votre zone d’arrivée.
tip-crowds-help = La plus longue série qui y mène commence par un saut en arrière.
tip-crowds-praise = Douze rangées en un coup. Une telle série attend rarement un tour.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Les dames chinoises à 2, 3, 4 ou 6 joueurs, entre amis ou contre l’ordinateur.
slogan = Jouez entre amis ou contre l’ordinateur. Gratuit, sans inscription.
# "Dames" alone is draughts.
short-title = Dames chin.
preview-picture = Un plateau de bois en étoile, avec des billes de six couleurs
empty-board = Un plateau vide
loading = Mise en place du plateau…
needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé dans ce navigateur. Autorisez-le sur ce site pour jouer.
too-old = Ce navigateur ne peut pas faire tourner le jeu : il est trop ancien, ou WebAssembly y est désactivé, comme en mode Isolement. Il faut au moins Chrome ou Edge 111, Firefox 121 ou Safari 16.4.
not-loaded = Impossible de télécharger le jeu. Vérifiez votre connexion. Vos parties enregistrées sont intactes.
brief-rules = Les règles
brief-start = On joue à deux, trois, quatre ou six. Chacun a dix billes dans une branche de l’étoile, et sa zone d’arrivée juste en face.
brief-turn = À votre tour, déplacez une bille : un pas vers un trou voisin vide, ou une série de sauts. Jamais les deux.
brief-jump = Un saut franchit une bille de n’importe quelle couleur, jusqu’au trou vide juste derrière, en ligne droite. Une série peut changer de direction, et s’arrêter après n’importe quel saut. On ne capture aucune bille.
brief-win = Vous gagnez quand votre zone d’arrivée est pleine et contient au moins une de vos billes.
brief-limit = Si vous ne pouvez pas jouer, vous passez votre tour. Après 300 tours chacun, celui qui a le plus de billes dans sa zone d’arrivée gagne.
crashed = Un problème est survenu
crash-advice = Le jeu s’est arrêté, et vous n’y êtes pour rien. Les coups déjà joués sont conservés.
first-screen = Accueil
announcements = Annonces
update-ready = Une nouvelle version est prête.
update-later = Plus tard
update-now = Actualiser

## The page of rules that search engines find: assets/rules.html

rules-title = Règles des dames chinoises : comment jouer
rules-description = Les règles des dames chinoises expliquées simplement : mise en place, pas, sauts, victoire et variantes. Puis jouez gratuitement, entre amis ou contre l’ordinateur.
play-now = Jouer
