### English: the source of every other catalogue. docs/languages.md says how to write one.
###
### Glossary
### marble: a playing piece. hole: a place on the board. point: one of the star’s six triangles.
### target: the point to fill. tip: its farthest hole. A marble is “in” when it is in its target.
### step: to the next hole. jump: over one marble. chain: several jumps in one move. hop: one jump of a chain.
### move: one player’s step or chain. turn: their time to move, and also the number of the round.
### landing: a hole where the picked marble can end. ladder: marbles with a gap after each, to jump along.
### seat: a player’s place in a game. place: first, second and so on. sealed: walled in by others’ marbles.
### home: where a player’s marbles start. side: the seats that win together, as partners or as one player’s colours.
### wall: marbles kept at home so that nobody gets in. head start: marbles that begin further on.
### code: six characters that lead to a room. live: played in one sitting. slow: played over days.
### record: a game written as text. room: a game played by link. relay: the server that rooms use.

## The language

language = Language
model-made = The translations were made by an AI model, and no native speaker has reviewed them.
how-to-correct = Found a mistake? Send the sentence and your wording to the game’s project, or to whoever runs this site.
send-correction = Send a correction
language-not-loaded = That language could not be downloaded. Check your connection.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
# Two sides, as in "Ann and Bob against Red and Green". With three, the first is such a pair itself.
against-pair = { $first } against { $second }
# Two whole sentences, one after the other.
sentence-pair = { $first } { $second }
# Quoted in place of an empty text.
nothing = (nothing)

## Players

# A colour is also the name of a player who has given none.
red = Red
blue = Blue
yellow = Yellow
green = Green
purple = Purple
white = White
# In a list of players, as in "You and Blue share the win".
you = You
# A name that a player gave.
named = { $name }
# For one of several players with the same name.
namesake = { $name } ({ $colour })
# Who plays a seat: a person at this device, a friend by link, or a computer of one of three levels.
person = Person
friend = Friend
easy = Easy
medium = Medium
hard = Hard
# A narrow panel shows only the marked part, here and in "away-and-lent".
easy-computer = { MARK("Easy") } computer
medium-computer = { MARK("Medium") } computer
hard-computer = { MARK("Hard") } computer
easy-computers = { $count } Easy computers
medium-computers = { $count } Medium computers
hard-computers = { $count } Hard computers
named-computer = { $player } ({ $level })
versus = Against { $opponents }
# The players on the reader’s own side.
with-partners = With { $partners }
# Read out after a player’s name.
partner-of = partner of { $players }
open-seat = Open seat
on-this-device = On this device
online = Online
away = Away
away-and-lent = { MARK("Away") }, a computer plays
resigned = Resigned
players = Players
score-meaning = Marbles in the target, or the place taken
marbles-in = { $count }/{ $total }
distance-covered = { $percent }% of the way
next-to-move = next
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

## The first screen

title = Chinese Checkers
title-with-notice = ● { $notice } · { title }
board-for-new-game = The board, set for a new game
play = Play
get-link = Get the link
play-the-computer = Play the computer
play-the-computer-purpose = Easy, medium or hard
play-on-this-device = Play on this device
play-on-this-device-purpose = Two to six, taking turns
invite-friends = Invite friends
invite-friends-purpose = Send them a link to join
# The button that leads to the first screen.
home = Home
under-way = Games under way
level = Level
your-colour = Your colour
colour-of-player = Colour of player { $number }
the-computer = The computer
your-friend = Your friend
continue = Continue
lesson-offer = New to the game? Learn it in three minutes
decline-lesson = No lesson, thanks
player-count = { $count } players
name-of-colour = { $colour }’s name
who-plays = Who plays { $colour }
who-starts = Who starts
at-random = At random
# Somebody’s marbles begin further on. It labels a list of the players.
head-start = Head start
nobody = Nobody
head-start-size = How far
# Always 2, 4 or 6.
head-start-rows = { $rows } rows
head-start-for =
    { $player-is ->
        [you] Head start: you
       *[other] Head start: { $player }
    }
unfinished-count = { $count } unfinished
something-unreadable = Something that was saved here cannot be read. It is kept, in My games.
lesson = Lesson
tips = Tips
puzzles = Puzzles
# From a puzzle to the list of puzzles.
back = Back
# A narrow screen shows only the marked part.
back-to-game = { MARK("Back") } to the game

## Ways to play

ways-to-play = Ways to play
# Each way has a short name and a line under its picture, in a column a third of a phone wide.
way-standard = Standard
way-standard-line = 10 marbles each
way-quick = Quick
way-quick-line = 6 marbles each
way-big = Big
way-big-line = 15 marbles, for two or three
way-long-jumps-line = Jump from far away
partners = Partners
way-partners-line = Win as a pair
way-colours = Two or three colours each
way-colours-line = Bring them all in
mix-your-own = Or mix your own
marbles-each = Marbles
# Always 6, 10 or 15.
marble-count = { $count } marbles
teams = Teams
no-teams = No teams
teams-of-three = Teams of three
two-colours-each = Two colours each
three-colours-each = Three colours each

## House rules

house-rules = House rules
house-rules-named = House rules: { $rules }
standard-rules = Standard rules
long-jumps = Long jumps
no-resting = No resting
stay-in-target = Stay in target
sealed-holes = Sealed holes
leave-home = Leave home
long-jumps-effect = Jump one marble from any distance along a clear line, and land as far beyond it.
no-resting-effect = A move may pass through the four points at your sides, but not end in one.
stay-in-target-effect = A marble in your target may move about in it, but not end a move outside it.
sealed-holes-effect = A hole in your target that other players’ marbles wall in counts as filled.
leave-home-effect = After three turns for each marble (30 turns for ten), marbles still at home must move forward first, and none may go back home.
rule-as-heading = { $rule }.
any-mix-works = Any mix works. With none on, the standard rules hold.
rules-hold-throughout = They hold for the whole of this game. Everything else is as in the standard rules.

## Options and sharing

options = Options
close = Close
speed = Speed
slow = Slow
normal = Normal
fast = Fast
instant = Instant
sound = Sound
theme = Theme
light-theme = Light
dark-theme = Dark
system-theme = System
coordinates = Coordinates
coordinates-effect = Each hole shows its name
sound-effect = A soft note for each hop
confirm-moves = Confirm each move
confirm-moves-effect = And build a chain hop by hop
table-mode = Table mode
table-mode-effect = For people round a flat tablet
turn-board = Turn the board
turn-board-effect = To face each person on their turn
letter-keys = Letter keys
letter-keys-effect = Single letters work as commands
version = Version { $version }
share = Share
link-to-game = Link to this game
link-to-position = Link to this position
# A game written as text.
record = Record
send = Send
download = Download
copy = Copy
copied = Copied
copy-by-hand = Selected: copy it
shared-game-title = Chinese checkers
shared-are-copies = Each is a copy to look at or play on from. My games imports a record.

## Keys

keys = Keys
keys-on-board = On the board
keys-in-game = Anywhere in a game
keys-anywhere = Anywhere
keys-for-screen-reader = With a screen reader
keys-in-review = In a review
arrows = Arrows
arrows-effect = Move among the holes
full-stop = Full stop
full-stop-effect = Next of my marbles, or of the picked one’s landings. The longest advance comes first
comma = Comma
comma-effect = The one before
enter-or-space = Enter or Space
enter-or-space-effect = Pick the marble, land it, or confirm the move
backspace = Backspace
backspace-effect = Take back a hop that is not confirmed
escape = Escape
escape-effect = Put the marble down, or a card away
row-letters = A to Q, or T
row-letters-effect = Type a move, like o1‑m5, and press Enter. The holes show their names
go-to-question = Go to the question, the seats or the result
switch-sound = Sound on or off
this-list = This list
repeat-last-moves = Repeat the last moves
ask-my-marbles = Where are my marbles?
ask-all-marbles = Where are the marbles?
ask-score = Score: who is ahead?
left-and-right = Left, Right
left-and-right-effect = A move back or on, unless the board has the focus
home-and-end = Home, End
home-and-end-effect = The start or the end
page-up-and-down = Page Up, Page Down
page-up-and-down-effect = Look a move back or on. Escape returns to the game
how-holes-are-named = A hole is its row, from a to q, and its place in that row. Whoever starts begins in rows n to q.

## The game's controls

game = Game
moves = Moves
no-moves-yet = No moves yet
menu = Menu
# These label small buttons in one row on a phone: one short word each.
undo = Undo
redo = Redo
pause = Pause
resume = Resume
hint = Hint
rules = Rules
new-game = New game
try-again = Try again
confirm = Confirm
back-a-hop = Back a hop
type-move = Type a move
type-move-example = Type a move, like o1-m5
leave-question = Leave this game?
leave-unsaved = This device cannot save it. To come back to it, copy the address first.
keep-playing = Keep playing
leave = Leave
lose-unsaved-question = The game in play could not be saved. Leave it?
storage-blocked = Cannot save: this browser blocks storage.
storage-full = Cannot save: storage is full. Make room in My games.
storage-newer = Cannot save over a newer version’s copy. Update the game.

## The status

# A headline has one line on a phone, and the sentence under it two.
your-turn = Your turn
# For a player with several colours.
your-turn-with = Your turn: { $colour }
# In a headline the name is marked, so that it can be shortened alone.
players-turn = { MARK($player) }’s turn
is-thinking = { MARK($player) } is thinking
is-away = { MARK($player) } is away
waiting-for-a-player = Waiting for a player
paused = Paused
computer-stopped = Computer stopped
shared-win = A shared win
wins =
    { $player-is ->
        [you] You win!
       *[other] { MARK($player) } wins
    }
# Two or three partners. The reader may be the first of them.
win-together = { MARK($players) } win
turn = Turn { $number }
turn-of-limit = Turn { $number } of { $limit }
pick-a-marble = Pick a marble to move.
bring-your-marbles-in = Bring your marbles in. The result stands.
looking-back = Looking back
choose-landing = Choose where it lands.
confirm-or-hop-on = Confirm it, or hop on.
hop-on-or-back = Hop on or back.
limit-decides-win = At the limit, the most marbles in wins.
limit-decides-places = At the limit, marbles in decide the places.
passed = { $players } had no move and passed.
all-in-and-passes =
    { $player-is ->
        [you] Your marbles are all in, so you pass from now on.
       *[other] { $player } is all in, and passes from now on.
    }
# The house rule’s name comes first. There are 1, 2 or 3 turns.
leave-home-soon =
    { $turns ->
        [one] Leave home: next turn, marbles at home must move.
       *[other] Leave home: in { $turns } turns, marbles at home must move.
    }
leave-home-now = Leave home: move a ringed marble forward.
finished-in = { $players } finished { $place }.
rest-play-for-places = The rest play for places.
rest-play-on = The rest play on.
plate-winner = Winner!
plate-thinking = Thinking…
plate-your-turn = Your turn. Pick a marble.
your-answer = Your answer
friend-has-joined = A friend has joined
# An item of a list, as in "past your and Blue’s marbles".
sealing-owner =
    { $owner-is ->
        [you] your
       *[other] { $owner }’s
    }
sealed-out =
    { $player-is ->
        [you] Your
       *[other] { $player }’s
    } target has { $holes ->
        [one] { $holes } empty hole
       *[other] { $holes } empty holes
    } that nothing can reach past { $owners } marbles, so it is not full.
walled-out =
    Nothing can get into { $player-is ->
        [you] your
       *[other] { $player }’s
    } target past the wall of { $owners } marbles.
sealed-limit-wins = If nobody fills a target in { $limit } turns each, whoever has most marbles in wins.
sealed-limit-places = If nobody fills a target in { $limit } turns each, whoever has most marbles in takes the next place.
sealed-reminder = A hole is sealed, so play may run to turn { $limit }.
wall-reminder = A wall shuts a target, so play may run to turn { $limit }.
# It stands in the target of a partner, or of its player’s other colour.
partner-in-the-way = The marble on { $hole } must leave that target before its side can win.
understood = Understood
end-the-game = End the game
play-again-with = Play again with “{ $rule }”

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] That is your marble.
       *[other] That is { $owner }’s marble.
    }
computers-turn = It is the computer’s turn.
watchers-cannot-move = You are watching, and cannot move.
last-move-on-its-way = The last move is still on its way.
not-your-turn = It is not your turn.
other-colour-waits = That marble is yours too, but it is not that colour’s turn.
hemmed-in = That marble has nowhere to go yet.
hole-taken = That hole is taken. Nothing is captured.
step-too-far = A step goes only to the next hole.
jump-needs-marble = A jump needs a marble to jump over.
jump-over-two = A jump crosses one marble, not two.
no-way-there = No step or chain of jumps leads there.
long-jumps-refusal = Long jumps: cross one marble, and land as far beyond it.
no-resting-refusal = No resting: a move may not end in that point.
stay-in-target-refusal = Stay in target: that marble must end in its target.
must-leave-home = Leave home: a marble at home, like { $hole }, must go forward.
returns-home = Leave home: no marble may go back home now.

## Hints

looking-for-hint = Looking for a good move…
try-move = Try { $play }.
no-hint = No hint: { CONTINUED($cause) }
move-wins = Wins the game.
move-takes-place = Finishes your race.
move-stops-finish =
    { $rival-is ->
        [you] Stops your finishing move.
       *[other] Stops { $rival }’s finishing move.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Breaks your ladder.
       *[other] Breaks { $rival }’s ladder.
    }
# The partner may be one of the mover’s own other colours.
move-helps-partner = Builds a ladder for { $partner }.
move-brings-up-last = Brings up your last marble.
move-brings-in = Brings a marble in.
move-sets-up =
    Sets up a move of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
move-gains =
    Gains { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
move-opens-target = Opens a hole in your target.
move-goes-across = Moves a marble across.
move-gives-up =
    Gives up { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.

## The engine's failures

# "It" is the computer player.
engine-not-started = This browser would not start it.
engine-slow-to-load = It took too long to load.
engine-unreachable = It could not be reached.
engine-silent = It did not answer.
engine-crashed = It could not load, or it crashed.
engine-site-changed = The site has changed: reload the page.
engine-refused = It turned the question down.
engine-unreadable = Its answer is no move: { CONTINUED($cause) }
engine-illegal = It answered { $play }, but { CONTINUED($cause) }
engine-no-legal-move = Its answer is no legal move.
engine-senseless = Its answer makes no sense.

## The result

result = Result
see-the-board = See the board
play-again = Play again
try-level = Try { $level }
let-finish =
    { $player-is ->
        [you] Finish my game
       *[other] Let { $player } finish
    }
won-by =
    { $moves ->
        [one] Won by about { $moves } move
       *[other] Won by about { $moves } moves
    }
lost-by =
    { $moves ->
        [one] Lost by about { $moves } move
       *[other] Lost by about { $moves } moves
    }
finished-later =
    { $player-is ->
        [you] You
       *[other] { $player }
    } finished { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } later
play-on-for-places = Play on for places
resigned-in-standings = resigned
share-the-win = { $players } share the win
have-resigned = { $players } resigned.
most-of-the-rest-wins = Of the rest, the most marbles in wins.
all-targets-full = Their targets are all full.
sides-targets-full = Every target of the winning side is full.
won-at-limit =
    The game reached its limit of { $limit } turns each, and { $winner-is ->
        [you] your
       *[other] { $winner }’s
    } target has the most marbles in: { $count }.
level-at-limit = The game reached its limit of { $limit } turns each, and the leaders are level on marbles in, with { $count } each.
side-won-at-limit = The game reached its limit of { $limit } turns each, and the winning side has the most marbles in: { $count }.
ended-early = The game was ended early, so the most marbles in wins.
stopped-by-wall =
    A wall of marbles shut { $player-is ->
        [you] your
       *[other] { $player }’s
    } target. The house rule “Leave home” prevents that.
stopped-by-seal =
    A hole in { $player-is ->
        [you] your
       *[other] { $player }’s
    } target was sealed. The house rule “Sealed holes” counts it as filled.
played-for-places = The rest played on for places.
last-were-walled-in = The last were walled in by finished marbles, and are ranked by marbles in.
ranked-at-limit = Those who had not finished by the turn limit are ranked by marbles in.
ranked-unfinished = Those who had not finished are ranked by marbles in.
# Always 6, 10 or 15.
all-marbles-in =
    { $winner-is ->
        [you] All { $count } of your marbles are in the target.
       *[other] All { $count } of { $winner }’s marbles are in the target.
    }
filled-or-sealed =
    Every hole in { $winner-is ->
        [you] your
       *[other] { $winner }’s
    } target is filled or sealed. By the house rule, a sealed one counts as filled.
filled-by-another =
    The last hole in { $winner-is ->
        [you] your
       *[other] { $winner }’s
    } target was filled by { $mover-is ->
        [you] your
       *[other] { $mover }’s
    } move.
every-hole-filled =
    { $winner-is ->
        [you] Every hole in your target is filled.
       *[other] Every hole in { $winner }’s target is filled.
    }
any-marbles-count = Anyone’s marbles count: it holds { $shares }.
share-of-target =
    { $owner-is ->
        [you] { $count } of yours
       *[other] { $count } of { $owner }’s
    }

## For screen readers

board-instructions = The board. The arrows move among its holes, and a question mark lists the keys.
hole-empty = empty
hole-marble =
    { $owner-is ->
        [you] your marble
       *[other] { $owner }’s marble
    }
hole-in-target =
    { $owner-is ->
        [you] in your target
       *[other] in { $owner }’s target
    }
hole-sealed = sealed
hole-must-move = must leave home
hole-picked = picked
hole-chosen = chosen
hole-landing = landing
hole-sideways = sideways
hole-forward =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } forward
hole-backward =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } back
stepped = { $players } stepped from { $from } to { $to }.
jumped = { $players } jumped from { $from } to { $to }.
jumped-by = { $players } jumped from { $from } to { $to }, by { $stops }.
picked =
    Picked { $hole }: { $landings ->
        [one] { $landings } landing
       *[other] { $landings } landings
    }.
chain-so-far = From { $from } to { $stops }.
confirm-or-go-on = Confirm the move, or go on.
put-down = Put down.
new-game-begun = A new game.
moves-taken-back =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } taken back.
moves-untold =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } played, and then:
spoken-headline = { $headline }.
spoken-own-win = You win.
places-settled = The places are settled.
spoken-place = { $place }: { $player }.
are-seated = { $players } are playing.
open-seats =
    { $seats ->
        [one] { $seats } open seat
       *[other] { $seats } open seats
    }. Press { $key } to go to the seats.
you-are-asked = You are asked a question. Press { $key } to answer.
sound-on = Sound on.
sound-off = Sound off.
repeat = Repeat
where-are-my-marbles = Where are my marbles
who-is-ahead = Who is ahead
marbles-are-on =
    From the front, { $owner-is ->
        [you] your
       *[other] { $owner }’s
    } marbles are on { $holes }. { $count } in the target, whose tip is { $tip }.
game-is-over = The game is over.
race-is-level = The race is level.
is-ahead = { $player } is ahead.
are-ahead = { $players } are ahead.
steps-to-go =
    { $players }: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } to go, { $count } in.

## A room's lobby

room = Room
this-room = This room
watching = You are watching
waiting-for-players =
    Waiting for { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
take-a-seat = Take a seat
lobby-standard-rules = standard rules
lobby-house-rules = house rules
lobby-house-rules-named = house rules: { $rules }
starts = { $player } starts
from-set-position = from a set position
moves-played =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } played
connected = Connected
not-connected = Not connected
connected-with-watchers = Connected · { $watchers } watching
reconnecting = Reconnecting…
your-name = Your name
name = Name
join = Join
which-seat = Which seat is yours? Choose “Sit here” beside it.
sit-here = Sit here
# To be a spectator.
watch = Watch
seats-taken = Every seat is taken. If one is yours, move it here from your other device under Room, or ask a player to free it.
seats-taken-and-deserted = Every seat is taken, and no player is connected to free one. If this is your game, you can play on from a copy.
room-unsaved = This browser cannot save the room. A reload may cost you your seat.
seats = Seats
games-won-by-chair = { $wins } won
change = Change
change-seat-of = Change { $colour }’s seat
lend-until-back = Let a computer play until they are back
give-up-seat = Give up this seat
free-seat-for-device = Free the seat for another device
open-seat-to-friend = Open the seat to a friend
someone-here = Someone on this device
free-seat-question = Free this seat?
free-seat-consequence = { $player } will only watch, and anyone with the link can take the seat.
keep-it = Keep it
free-the-seat = Free the seat
allow-hints = Allow hints for everyone
link-to-room = Link to this room
copy-link = Copy link
share-link = Share
qr-code = QR code of the link
invitation-title = Play Chinese checkers with me
address-is-private = This address works only on this computer.
anyone-can-come-in = Anyone with the link or the code can come in.

## A room's questions

resign = Resign
resign-question = Resign?
yes-resign = Yes, resign
gives-up-game =
    { $player-is ->
        [you] This gives up your game.
       *[other] This gives up { $player }’s game.
    }
gives-up-place =
    { $player-is ->
        [you] This gives up your place.
       *[other] This gives up { $player }’s place.
    }
game-will-end = The game will end.
others-play-on = The others play on, and a computer moves those marbles.
rematch = Rematch
games-won = Games won: { $scores }
# With a space that does not break.
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] You ask to take back { $moves }.
        [several] { $players } ask to take back { $moves }.
       *[other] { $players } asks to take back { $moves }.
    }
asks-rematch =
    { $players-is ->
        [you] You ask for a rematch.
        [several] { $players } ask for a rematch.
       *[other] { $players } asks for a rematch.
    }
asks-to-play-on =
    { $players-is ->
        [you] You ask to play on for places.
        [several] { $players } ask to play on for places.
       *[other] { $players } asks to play on for places.
    }
askers-move = their { $play }
players-move =
    { $player-is ->
        [you] your { $play }
       *[other] { $player }’s { $play }
    }
later-moves =
    { $moves ->
        [one] { $moves } later move
       *[other] { $moves } later moves
    }
waiting-for = Waiting for { $players }.
accept = Accept
decline = Decline
withdraw = Withdraw
wait = Wait
away-can-lend = { $player } is away. A computer can play the seat until they are back.
lend-the-seat = Lend the seat
away-must-agree = { $player } is away, and only they can agree to undo their move.
play-on-without-it = Play on without it

## A room's news

declined = { $players } declined.
took-back = { $players } took back a move.
freed-your-seat = { $players } freed your seat.
resigned-and-replaced = { $players } resigned. A computer moves those marbles.
computer-stood-in =
    A computer played { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in { $player-is ->
        [you] your
       *[other] { $player }’s
    } seat.
hints-allowed = The host has allowed hints.
hints-stopped = The host has switched hints off.
move-dropped = Your move was not played: the game changed first.
seat-just-taken = That seat was just taken.
last-seat-just-taken = The last seat was just taken. You can watch.
only-watching = You are watching.
room-deserted = No player is connected, so nothing moves. Open Room to play on here.
may-move-early = You may move before the rest arrive.
connecting = Connecting…
move-will-be-sent = Reconnecting. The move will be sent then.
no-connection = No connection. Reconnecting…
proxy-blocks-socket = A proxy is keeping the relay’s WebSocket from opening.
relay-retrying = The relay cannot save just now. Trying again…

## A room that cannot be played

online-unavailable = Online play is not available
page-outdated = This page must be updated
room-is-full = This room is full
room-not-opened = The room could not be opened
opening-room = Opening the room
no-such-room = There is no such room
room-gone = The relay no longer has this room
room-partly-lost = The relay has lost part of this room
cannot-read-room = It cannot read this room: { CONTINUED($cause) }
no-relay-answers = No relay answers. This site may have none, or you may be offline. Games on this device need no relay.
proxy-drops-upgrade = The relay answers, but a proxy on the way drops the WebSocket upgrade. If the site is yours, have it pass on the Upgrade and Connection headers. If not, try another network.
relay-address-unreadable = This site’s relay.json cannot be read. It should be like {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = The browser will not reach this site’s relay: a secure page needs an https relay.
only-a-moment = This should take only a moment.
check-the-link = Check the link. Rooms that nobody has played in for a long time are removed.
copy-remains =
    It has expired or been lost, but this device has a copy with { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
copies-differ =
    Its game has { $relays ->
        [one] { $relays } move
       *[other] { $relays } moves
    }, and the copy on this device has { $own ->
        [one] { $own } move
       *[other] { $own } moves
    }.
how-to-reopen = For a new room, one of you opens it and sends the others its link.
reload = Reload
new-room-from-copy = New room from my copy
use-relays-game = Use the relay’s game
play-here = Play on this device

## What the relay says

refused-stale = Something else happened in the room first.
refused-no-room = There is no such room.
refused-already-open = The room exists already.
refused-no-such-seat = There is no such seat: a room has from two to six.
refused-seat-taken = That seat is taken.
refused-not-seated = Only a seated player can do that.
refused-not-allowed = That is not yours to change.
refused-too-long = A name, move or game is too long for a room.
refused-log-full = This room has reached its limit of moves.
refused-too-many-rooms = The relay can take no more rooms just now.
refused-storage = The relay cannot save anything just now.
refused = The relay refused.
closed-restarting = The relay is restarting.
closed-silent = The relay heard nothing for too long.
closed-storage = The relay cannot read its database just now.
closed-crowded = The relay has as many visitors as it allows.
closed-too-many-messages = The relay got too many messages from this page.
closed-malformed = The relay got a message that it cannot read.
closed-too-long = The relay got a message that is too long.
closed-no-hello = The first message to the relay must be a hello.
closed-client-outdated = This page is older than the relay or the room, and must be updated.
closed-relay-outdated = The relay is older than this page, and must be updated.
closed-origin = The relay does not take players from this site.
closed-replaced = This room is open in too many of your tabs.

## Joining a room

join-a-game = Join a game
code-or-link = Code or link
how-to-join = Type the code that your friend sees, or paste their link or their whole message.
looking-for-room = Looking for the room…
no-code-or-link = There is no code or link in that. A code has six Latin letters and digits, and never 0, 1, I, L or O.
two-codes = That could be { $first } or { $second }. Type just the code.
invitation-too-long = That is over { $kilobytes } KB. Paste just the code or the link.
no-such-code = No room has the code { $code }. It may be mistyped, or it has lapsed: a code ends when every seat is taken, or after a day unused. The room’s link still works.
too-many-codes = Too many wrong codes have been tried lately. Use the room’s link, or try again in an hour.
# Stands before a room’s code.
room-code = Code
# Sent to a friend together with the link.
invitation-with-code = Play Chinese checkers with me. The code is { $code }.

## Pace and clocks

# Whether a room is live or slow. It labels a choice, and must be short.
pace = Pace
# Played in one sitting.
pace-live = Live
# Played over days, each moving when they get to it.
pace-slow = Slow
clock = Clock
no-clock = No clock
seconds-a-move = { $seconds } seconds a move
days-a-move =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
# These four are the countdown in a corner of the board, with the shortest units there are.
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } d
time-left-for =
    { $player-is ->
        [you] Your time
       *[other] { $player }’s time
    }
clock-waits = The clock is not running.
clock-paused = The clock is paused.
pause-clock = Ask to pause the clock
resume-clock = Start the clock again
asks-to-pause =
    { $players-is ->
        [you] You ask to pause the clock.
        [several] { $players } ask to pause the clock.
       *[other] { $players } asks to pause the clock.
    }
clock-resumed = { $players } started the clock again.
# 5 or 10.
seconds-run-out = Less than { $seconds } seconds left for your move.
# Always 3.
hours-run-out = Less than { $hours } hours left for your move.
time-is-up = Time is up
timed-out =
    Time ran out, so a computer moved for { $player-is ->
        [you] you
       *[other] { $player }
    }.
lent-by-clock = Your time ran out three times, so a computer plays. Touch the board to come back.
# Marks a move in the list.
made-by-computer = Made by a computer
# As in "Anna moved 6 hours ago." $when is one of the next four.
moved-when = { $player } moved { $when }.
just-now = just now
minutes-ago =
    { $minutes ->
        [one] { $minutes } minute ago
       *[other] { $minutes } minutes ago
    }
hours-ago =
    { $hours ->
        [one] { $hours } hour ago
       *[other] { $hours } hours ago
    }
days-ago =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }
keep-page-open = Keep this page open for a moment.
page-can-be-closed = You can close this page.
link-pace = "{ $text }" is no clock or pace. A clock is 15, 30 or 60 for seconds, or 1d, 3d or 7d for days. A pace is live or slow.
link-clock-against-pace = Its clock does not fit its pace: seconds are for live rooms, and days for slow ones.

## Notices and reactions

# In the tab’s title. There are always two or more.
games-wait-for-you = { $games } games wait for you
game-has-ended = The game has ended
notify-me = Notify me
notify-effect = When a friend joins a room, it is my turn, or I am asked something.
notify-while-open = Only while this page is open, in the background too.
notify-when-closed = Also when this page is closed.
notify-blocked = This browser blocks notifications. Allow them in its settings for this site.
notify-unavailable = This browser has no notifications here. They need HTTPS, and on an iPhone or iPad the installed game.
# A button, and the heading over the reactions.
react = Say something
show-reactions = Show reactions
show-reactions-effect = What others say in a room, such as “Good move”.
reactions-used-up = You can say more after the next move.
says = { $player }: { $words }
react-good-luck = Good luck!
react-good-move = Good move!
react-oops = Oops!
react-thanks = Thanks!
react-good-game = Good game!

## Moving to another device

move-my-seat = Move my seat to another device
link-to-seat = Private link to my seat
seat-link-advice = Scan or open this on your other device, or paste it into “Join a game” there. This device keeps the seat too.
seat-link-warning = Whoever has this link can play as you in this room.
seat-link-holds-no-seat = That link’s seat has been freed, or the link is mistyped.
seat-link-unused = This device already has a seat here, and keeps it.
link-seat-key = The link to a seat is cut short or mistyped.
take-it-along = Move to another device
take-it-along-advice = One file holds your settings, games, rating, puzzles and seats. Importing it adds to what is here.
backup-warning = The file holds the keys to your seats in rooms: whoever has it can play as you.
export-all = Export everything
# A button that opens a file.
import-all = Import everything
backup-merged = Imported. New or updated games: { $games }. Rooms: { $rooms }.
backup-held-nothing-new = This device already has everything in that file.
backup-other-seats = Rooms in which this device kept a different seat of its own: { $rooms }.
backup-too-long = That file is over { $megabytes } MB, which no export is.
backup-foreign = That file was not made by “Export everything”.
backup-damaged = That file is damaged or cut short.
backup-newer = That file is from a newer version of the game. Update this one first.
backup-does-not-fit = There is not enough storage for that file. Discard some games first.
nothing-was-changed = Nothing was changed.

## My games

my-games = My games
no-games-yet = No games yet. Every move that you play is saved here.
games-are-local = Games are kept in this browser alone. To keep them elsewhere, choose “Export everything”.
unfinished = Unfinished
rooms = Rooms
finished = Finished
show-more = Show more ({ $older } older)
open = Open
row-label = { $action }: { $players }. { $facts }
review-of = Review: { $players }
download-record-of = Download the record: { $players }
download-record = Download the record
share-game = Share the game’s record
discard-of = Discard: { $what }
with-hints = with hints
with-undo = with undo
with-hints-and-undo = with hints and undo
discard = Discard
last-seen = Last seen: { $state }
discard-question = Discard this?
discard-which = { $players }, last played { $date }.
discard-for-good = It cannot be brought back.
discard-result = It cannot be brought back, and it will no longer count in your record.
discard-room = The room stays open, and its link still leads to your seat.
cannot-be-read = Cannot be read
leftover-game = A game
leftover-room = A room
leftover-settings = Settings
leftover-identity = A key to rooms
leftover-progress = Solved puzzles
leftover-damaged = Damaged, and kept as it was found
leftover-newer = From a newer version: update to open it
# Games won and lost.
my-record = My record
against = Against
won = Won
lost = Lost
won-with-help = ({ $count } with help)
how-record-counts = Games that one person played here from the start. Among several computers, the strongest counts. A win with a hint or an undo is marked.
import-game = Import a game
record-or-link = Record or link
paste-record-or-link = Paste a record or a link
choose-file = Choose a file
import = Import

## Faults in a link

link-does-not-work = This link does not work
other-games-untouched = Your other games are untouched.
open-what-arrived = Open the moves that arrived
link-unknown-page = There is no page called "{ $name }".
link-version = It is in version { $version } of the link format, and this page reads version { $known }.
link-repeated = It gives "{ $field }" more than once.
# What a link or a record itself says, such as "seats=human,hard", "red" or "For places", stays in English.
link-no-seats = It does not say who plays: add seats, like seats=human,hard.
link-control = "{ $text }" is not a kind of seat: choose human, easy, medium, hard or a level from 1 to 10, or in a room friend.
link-friend-without-room = A friend’s seat needs a room: begin the link with #/room/new.
link-nobody-in-room = A room needs a seat for a person: make one human or friend.
link-room-id = "{ $text }" is not a room: its id is 32 digits and letters, so the link may have been cut short.
link-room-version = This room was opened by a newer version of the game.
link-no-randomness = This browser gives no random numbers, which a room needs.
link-colour = "{ $text }" is not a colour: choose red, blue, yellow, green, purple or white.
link-colours = It must give each of the { $seats } seats a colour of its own.
link-long-name = The name "{ $name }" is longer than { $most } characters.
yes-or-no = "{ $field }" takes yes or no, not "{ $text }".
mixed-side = If each player has several colours, all the seats of a side must have the same player.
no-blockade = A game can be ended early only at a wall or a sealed hole, and these moves lead to neither.
link-position = The position cannot be read: { CONTINUED($cause) }
link-seats-differ = It has { $seats } seats, but its position has { $players } players.
link-cut-before-moves = It was cut short on its way, and no move arrived: ask for it again.
link-cut =
    It was cut short on its way, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }: ask for it again, or open what arrived.
no-such-chapter = There is no part of the lesson called "{ $name }".
no-such-tip = There is no tip called "{ $name }".
no-such-puzzle = There is no puzzle called "{ $name }".
the-lesson = The lesson
all-tips = All tips
all-puzzles = All puzzles

## Faults in a record

import-link = This link does not work: { CONTINUED($cause) }
import-same-colour = Seat { $seat } has the colour of an earlier seat.
import-file = The browser could not read that file.
record-too-long = This is too long for a game record, which is at most { $mebibytes } MiB.
record-no-game = There is no game here: a record has moves like o1-m5.
record-line = Line { $line }: { CONTINUED($cause) }
record-encoding = It has a character that cannot be read: save the record as UTF-8.
record-version = This record is in version { $version } of the format, and only versions 1 and 2 can be read here.
record-unknown-field = "{ $field }" is not a field of a record: the fields are Seat, Marbles, Sides, Rules, Position, For places, Ended early and Result.
record-second-game = A second game seems to begin here, and a record holds one.
record-run-together = The lines have run together: the heading, each seat and the moves need lines of their own.
record-seat-order = Seat { $seat } should come next.
record-seats-differ = The position has { $players } players, but { $seats } seats are named.
record-numbering = Turn { $found } comes where turn { $due } should: is a line missing or doubled?

## Faults in notation

cannot-be-read-here = That cannot be read.
five-players = Five players cannot be seated fairly on the star: choose 2, 3, 4 or 6.
players-out-of-range = The game is for 2, 3, 4 or 6 players, not { $count }.
players-not-a-number = The number of players is written as 2, 3, 4 or 6.
unknown-house-rule = Unknown house rule "{ $text }": choose long-jumps, no-resting, stay-in-target, sealed-holes or leave-home.
no-such-marble-count = Each player has 6, 10 or 15 marbles, not "{ $text }".
no-such-side-count = There are 2 or 3 sides, not "{ $text }".
homes-overlap = 15 marbles are for 2 or 3 players: with { $count }, neighbouring homes would overlap.
uneven-sides = { $seats } seats cannot play in { $sides } sides: 4 seats make 2 sides, and 6 seats make 2 or 3.
marbles-differ = It asks for { $asked } marbles each, but its position has { $found }.
position-row-count = A position has 17 rows joined by "/", and this has { $rows }.
position-row-length = Row { $row } needs { $expected } characters, and has { $found }.
position-symbol = { $hole } holds "{ $found }": write "." for an empty hole, or a seat from 1 to 6.
position-marble-count = Seat { $seat } needs { $expected } marbles, and has { $found }.
position-missing-turns = The rows must be followed by a space and the number of turns played.
position-turns = The turns played must be a number from 0 to { $limit }, not "{ $found }".
numbered-move = Move { $number }, { $text }: { CONTINUED($cause) }
move-malformed = Write a move as two holes joined by a dash, like o1-m5, or as "pass".
move-too-long = A move may list at most { $most } holes.
hole-malformed = "{ $text }" is not a hole: write a row letter and a number, like e5.
no-such-row = There is no row { $row }: rows run from a to q.
outside-row =
    { $length ->
        [1] There is no hole { $text }: row { $row } has only { $row }1.
       *[other] There is no hole { $text }: row { $row } runs from { $row }1 to { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Only a player with no move may pass.
no-marble-on = There is no marble on { $hole }.
marble-of-other-seat = The marble on { $hole } belongs to seat { $owner }, and seat { $mover } is to move.
ends-at-start = A move cannot end where it began.
occupied = There is already a marble on { $hole }.
step-and-jump = A turn is a step or jumps, not both.
several-steps = A turn has only one step.
nothing-to-jump = There is no marble on { $hole } to jump over.
two-in-a-row = A jump crosses one marble, not two in a row.
not-a-jump = { $from } to { $to } is not a single jump.
unreachable = No step or chain of jumps leads from { $from } to { $to }.
uneven-jump = Under the house rule long-jumps, a jump crosses one marble and lands as far beyond it as it began.
rests-in-other-point = The house rule no-resting lets no move end on { $hole }, in a point that is not the mover's.
leaves-target = The house rule stay-in-target keeps the marble on { $hole } in its target.
seat-has-finished = Seat { $seat } has finished, and can only pass.

## How to play

how-to-play = How to play
the-aim = The aim
aim-heading = Race across the star
aim-target = You have ten marbles in one point of the star. Your target is the point straight across, tinted in your colour and marked with your shape. The first to fill their target wins.
aim-players = Two, three, four or six can play, taking turns clockwise. Five cannot, because the star has no fair way to seat them.
aim-tapping = On your turn, tap one of your marbles to see everywhere it can land, then tap where it should go. You can drag it there too.
aim-picture = Three players at the start. Each target is the tinted point straight across from its marbles.
where-each-starts = Where each player starts
points-for-two = Opposite points. Each one’s start is the other’s target.
points-for-three = Every second point. The targets are empty.
points-for-four = Two pairs of opposite points.
points-for-six = Every point.
start-picture = The board, set for { $count } players
step-heading = Step
step-rule = Move one marble to an empty hole next to it, in any of the six directions.
step-picture = A red marble with the six holes around it marked.
jump-heading = Or jump
jump-rule = Hop over one marble next to yours, into the empty hole straight behind it. Nothing is captured.
jump-picture = A red marble has jumped straight over a blue one, which stays where it is.
chain-heading = And keep jumping
chain-rule = Jump again as often as you can, turning as you like. You may stop after any jump.
chain-picture = A red marble has made three jumps in one turn, changing direction after each.
common-questions = Common questions
own-marbles-question = Can I jump my own marbles?
own-marbles-answer = Yes. Any colour will do. Lining up your own marbles as a ladder is the fastest way across.
own-marbles-picture = A red marble has jumped over another red one and then over a blue one.
mixing-question = Can I step and then jump?
mixing-answer = No. A turn is one step, or jumps, never both. Red can step closer now, and jump next turn.
mixing-picture = A red marble two holes from a blue one. The holes next to it are marked, and the one behind the blue marble is crossed out.
left-behind-question = What if someone leaves a marble in my target?
left-behind-answer = It counts for you. You win once your target is full and at least one marble in it is yours, even if someone else’s move fills it.
left-behind-picture = Red’s target holds nine red marbles and one blue marble. It is full, so Red has won.
long-jumps-picture = A red marble has jumped a blue one two holes away, and landed two holes beyond it.
no-resting-picture = A red marble beside Blue’s target. The holes next to it are marked, but one inside that point is crossed out.
stay-in-target-picture = A red marble in its target. The holes next to it inside are marked, and one outside is crossed out.
sealed-holes-picture = Four blue marbles wall in the tip of Red’s target, which shows a lock. The rest is full, so Red has won.
leave-home-picture = Two red marbles are still at home. Each has a ring, as one of them must move.
# The marked parts are links: first to the lesson, then to the tips.
read-on = Try each move in { MARK("the lesson") }, and then read { MARK("the strategy tips") }.
house-rules-are-off = All are off at first. Switch on any mix before a game, under “House rules”.
small-print = The small print
detail-any-direction = You may move backwards, rest in any point of the star, and leave your target again.
detail-no-circle = A chain of jumps may not end on the hole where it began.
detail-passing = If none of your marbles can move, your turn is passed. You cannot pass otherwise.
detail-limit = After 300 turns each, whoever has the most of their own marbles in their target wins. A tie is a shared win.
detail-sealed = Marbles left in your target can seal an empty hole off, so that it is never full. The game then goes on, to the limit if need be. The house rule “Sealed holes” ends it at once.
detail-wall = A player who never opens the front rows of their home lets nobody in, and can lead at the limit. The house rule “Leave home” prevents that.
detail-sides = A side wins together, once each of its targets is full. A target does not count while another of the side’s colours is still in it. A colour whose marbles are all in passes.
detail-places = With three or more players, the rest can play on for places after the first win. Finished marbles stay on the board.
detail-notation = In the move list, a hole is its row, from a to q, and its place in that row. Whoever starts begins in rows n to q.

## Exercises

number-of = { $number } of { $total }
next = Next
restart = Restart
solution = Solution
your-move = Your move.
moves-left =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } left.
moves-so-far =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } so far.
watch-the-answer = Watch…
# $told is a sentence such as "Red jumped from o1 to m5."
move-of-line = { $number } of { $total }: { $told }
ringed-marble = The ringed marble is on { $hole }.
hop-on-or-confirm = Hop on, or confirm.
confirm-or-go-back = Confirm, or go back.
keep-jumping = A good start, but keep jumping.
not-that-one = Not that one.
that-gains =
    That gains { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
that-gains-nothing = That gains nothing.
no-move-gains-more = No move gains more.
longer-move-exists =
    There is a move of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
example-gains-more =
    { $play } gains { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } more.
opens-chain =
    That opens a chain of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
brings-up-last =
    That brings up your last marble by { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
blues-move-falls = Blue’s longest move falls from { $before } rows to { $after }.
finishes-soonest =
    You can now finish in { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }, which is the fewest.
reached-tip = You have reached the tip.
that-is-no-move = That is no move.
off-middle = There is an end nearer to the middle.
not-sideways = That move is not sideways.
short-chain =
    After that, your longest move gains { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
not-last-marble = That is not your last marble.
right-marble-no-gain = The right marble, but that gains nothing.
blue-can-gain =
    After that, Blue can gain { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
finishes-later =
    After that you cannot finish in { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }. After the best move you can.
misses-tip = That does not reach the tip.
solved-with-rows = Solved! { $rows } rows is the most.
solved-in =
    Solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }!
out-of-moves =
    That leaves { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    } to fill, and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Undo, or start again.
out-of-turns = That was the last turn. Start again.
across-in =
    Across in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }!
across-in-fewest =
    Across in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Nobody can do better!

## Puzzles

longest-advance = Longest advance
longest-advance-task = Find the move that gains most rows towards the red target. Landings light up only after a miss.
finish-in = Finish in { $moves }
finish-task = Fill the red target in that many moves. The other marbles stay where they are.
set-up-ladder = Set up a ladder
# Always 8 rows or more.
ladder-task = Gain { $rows } rows in two moves: first build a ladder, then jump along it. The other marbles stay where they are.
now-climb = That is the ladder. Now jump along it!
two-moves-gain-only =
    That way, two moves gain at most { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
solved-in-two = Solved: { $rows } rows in two moves!
stop-ladder = Stop the ladder
block-task =
    Blue is set for a long chain. Find the move that leaves Blue no more than { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
ladder-stopped = Stopped!
# Under "Puzzle of the day", in a third of a phone’s width: the days in a row on which a puzzle was solved.
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-number = No. { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Puzzle of the day
next-puzzle = Next puzzle
puzzle-picture = The board of puzzle { $number }
all-solved = You have solved them all.
solved = solved
solved-count = { $solved } of { $total } solved
progress-damaged = Your saved puzzles are damaged, and cannot be read. My games keeps them as they were found.
progress-newer = A newer version saved your puzzles. Update the game to see them, and to save more.
crossing = The solo crossing
crossing-task = Take all ten marbles across, in as few moves as you can.
crossing-best = Your best is { $moves }.
crossing-fewest = The fewest possible is { $moves } moves.
crossing-proof = George Bell proved in 2009 that no crossing is shorter.
back-to-crossing = Back to my crossing
restart-crossing-question = Start the crossing again?
restart-crossing-consequence = Your moves so far cannot be brought back.
keep-going = Keep going
start-again = Start again

## The review

review = Review
step-through = Step through the game
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
try-another = Try another
play-on-from-here = Play on from here
forecast-caveat = The forecasts do not allow for these house rules: { $rules }.
analysing = Analysing: { $done } of { $total } moves
analysis-done = The analysis is done.
analysis-stopped = Analysis stopped.
analysis-failed = The analysis failed: { CONTINUED($cause) }
cancel = Cancel
the-start = The start.
in-turn = Turn { $number }: { $told }
find-better = Find a better move than { $played }.
try-not-weighed = { $play } is not weighed, as this turn is still to be played.
weighing = Weighing { $play }…
try-is-best = { $play } is as good as any.
try-is-nearly-best = { $play } is nearly the best.
# A cost is in moves, with one decimal place, as in 1.5.
try-costs = { $play } costs { $cost } moves.
try-is-better = Better!
was-games-move = It was the game’s move.
games-move-cost = The game’s move cost { $cost } moves.
costliest-moves = Costliest moves
whose-moves = Whose moves
mistake-cost = Turn { $number }: { $played } cost { $cost } moves
mistake-better = Better: { $better }
try-again-from = Try again from turn { $number }
no-move-made = No move has been made.
no-costly-move = No move cost a quarter of a move or more.
none-so-far = None so far.
the-race = The race
graph-scale = Top: { $moves } moves ahead
led-so-far = { $players } led from turn { $number } on, so far by { $margin } moves.
led-to-the-end = { $players } led from turn { $number } on, in the end by { $margin } moves.
accuracy = Accuracy
percent = { $percent }%
# From the least costly move to the most.
slip = Slip
mistake = Mistake
blunder = Blunder
# What a costly move did. "It" is the move, and it may be anybody’s, so none of these says "you".
fault-missed-win = It missed the winning move.
fault-retreated = It went backwards.
# Here and in the next four, always 4 rows or more.
fault-missed-chain = It missed a chain of { $rows } rows.
fault-built-ladder =
    { $rival-is ->
        [you] It built a ladder of { $rows } rows for you.
       *[other] It built a ladder of { $rows } rows for { $rival }.
    }
fault-left-ladder =
    { $rival-is ->
        [you] It left your ladder of { $rows } rows open.
       *[other] It left { $rival }’s ladder of { $rows } rows open.
    }
fault-broke-ladder = It spoiled a chain of { $rows } rows that could have come next.
fault-missed-set-up = It missed a move that sets up a chain of { $rows } rows.
fault-left-straggler = It left a straggler behind.
fault-wrong-order = It filled the target in the wrong order.
fault-gained-less =
    It gained { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } less than it could.
fault-strayed = It strayed from the middle, where the jumps are.
fault-deep = Its cost shows only some moves later.
# A button that plays the better move, and a few moves after it.
watch-better-line = Better line
better-line = The better line.
mistake-number = Mistake { $number } of { $total }.
well-done = Well done!
next-mistake = Next mistake
show-answer = Show answer

## The ladder

# A list of ten computer opponents, from weak to strong, for a rating. It is not the glossary’s ladder of marbles, and most
# languages need another word for it.
ladder = Ladder
# The opponents’ names, from the weakest. Each is used as a name, with no article: "Fox is thinking".
snail = Snail
turtle = Turtle
duck = Duck
frog = Frog
rabbit = Rabbit
cat = Cat
fox = Fox
owl = Owl
lion = Lion
dragon = Dragon
# Who plays a seat, as in "Easy computer". The number is from 1 to 10.
rung-computer = Level { $number }
# In a list to choose from.
numbered-rung = { $number }. { $name }
# Labels the list of those ten, below Easy, Medium and Hard.
from-the-ladder = Or from the ladder
opponents = Opponents
no-rating-yet = No rating yet
your-rating = Rating { $rating }
# The question mark says that it is still a guess.
provisional-rating = Rating { $rating }?
rating-rose = up { $points }
rating-fell = down { $points }
games-to-place =
    { $games ->
        [one] { $games } more game to find your level
       *[other] { $games } more games to find your level
    }
finding-your-level =
    { $games ->
        [one] One more game will find your level.
       *[other] { $games } more games will find your level.
    }
even-opponent = You should win about half the time.
gentlest-opponent = The gentlest opponent. The tips will help you to win.
you-start = You start.
opponent-starts = Your opponent starts.
next-opponent = Your next opponent
play-against = Play { $name }
rated-game-waits = Your rated game waits. Finish it, or give it up, before the next.
won-and-lost = Won { $won }, lost { $lost }
rating-graph = Your rating
# There are at least two games.
rating-summary = Your last { $games } games: from { $first } to { $last }, and at best { $best }.
own-scale = The ratings are on this game’s own scale, from matches between these opponents. They do not compare with those of chess or of other sites.
ladder-rules = Ladder games are for two, with the house rule “Leave home”. A hint or an undo makes a game unrated, and giving up is a loss. Your rating is kept on this device.
rated = rated
not-rated = Not rated, as help was taken
unrated-question = Make this game unrated?
unrated-consequence = With a hint or an undo, this game will not count for your rating.
keep-it-rated = Keep it rated
make-it-unrated = Make it unrated
give-up = Give up
give-up-question = Give up this game?
give-up-consequence = It counts as a loss for your rating.
discard-rated = This gives up a rated game, which counts as a loss.
leftover-ladder = Your rating
ladder-damaged = Your saved rating is damaged, and cannot be read. My games keeps it as it was found.
ladder-newer = A newer version saved your rating. Update the game to see it, and to save more.

## The analysis board

# A board on which to try moves and see the computer’s opinion.
analysis-board = Analysis
# A button that opens a game or a puzzle on that board.
analyse = Analyse
best-moves = Best moves
best-moves-are = The best moves are { $moves }.
# A lead is in moves, with one decimal place, as in 1.5.
leads-by =
    { $players-is ->
        [several] { $players } lead by { $margin } moves.
       *[other] { $players } leads by { $margin } moves.
    }
lead-figure = +{ $margin }
search-depth = Depth of the search
# Different ways in which the game might go on.
lines = Lines
main-line = Main line
branch = Turn { $number }: { $play }
play-from-here = Play from here
edit-position = Edit
done = Done
# Labels the colour of the marble that a tap places.
marble-to-place = Place
# Labels whose turn it is.
to-move = To move
all-at-home = All at home
clear-board = Clear
# Always 2 or 3.
side-count = { $count } sides
how-to-edit = Tap a marble to move it, or an empty hole to place one.
put-it-or-remove-it = Tap an empty hole to put it there, or { $hole } again to take it off.
# It needs 6, 10 or 15.
wrong-marble-count = { $player } needs { $expected } marbles, and has { $found }.
already-over = A target is full, so this game is over already.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Learn to play
the-move-is = The move is { $play }.
play-against-easy = Play against Easy
chapter-step-heading = Take a step
chapter-step-ask = You are Red, and you race to the top. A marble can step to a hole next to it. Tap the ringed marble, then the ringed hole.
chapter-step-help = Tap the marble in the ring, then the hole in the ring.
chapter-step-praise = That is a step!
chapter-jump-heading = Jump
chapter-jump-ask = A marble can jump over the one next to it, into the empty hole behind. Jump over the blue marble.
chapter-jump-help = Follow the line, straight over the blue marble.
chapter-jump-praise = A jump! It goes twice as far as a step, and the blue marble stays where it is.
chapter-chain-heading = Keep jumping
chapter-chain-ask = After a jump you may jump again, over any colour. Tap the ringed marble, then the far ring, and watch it go.
chapter-chain-help = Follow the line all the way, to the ring at its end.
chapter-chain-praise = Three jumps in one turn! Long chains win games.
chapter-step-or-jump-heading = A step or jumps, not both
chapter-step-or-jump-ask = This blue marble is too far away to jump. You cannot step and jump in the same turn, so just step up to it.
chapter-step-or-jump-help = Step to the ring, right beside the blue marble.
chapter-step-or-jump-praise = Yes. After a step, your turn is over.
chapter-jump-after-step-heading = Now jump
chapter-jump-after-step-ask = It is your turn again, and the blue marble is still there. Now you may jump it.
chapter-jump-after-step-help = Follow the line, over the blue marble.
chapter-jump-after-step-praise = Good. One turn to step, and one to jump.
chapter-win-heading = Win
chapter-win-ask = The red point at the top is your target. The first to fill their target wins. Bring your last marble in!
chapter-win-help = Jump the blue marble, into the last empty hole.
chapter-win-praise = You win! That is all there is to know. Ready for a real game?

## Strategy tips

strategy-tips = Strategy tips
# Plays the tip’s example on the board.
watch-tip = Watch
try-it = Try it
next-tip = Next tip
tip-opening-heading = Open from the edges
tip-opening-advice = Step a corner marble of your front row inwards. The marble two rows behind can then jump twice, and each one that comes out is a rung for the next.
tip-opening-ask = You have made that step. Find the double jump from two rows behind.
tip-opening-help = Start two rows back, and jump into the hole that your step left.
tip-opening-praise = Four rows in one move, and it is a rung for the marble behind.
tip-ladders-heading = Build ladders, and use them
tip-ladders-advice = A ladder is a line of marbles with a gap after each. A move that gains nothing is worth it if it completes one.
tip-ladders-ask = Find a sideways move that opens a chain of eight rows or more.
tip-ladders-help = Give your marble at the back something to jump.
tip-ladders-praise = That lets your marble at the back go eight rows.
tip-middle-heading = Keep to the middle
tip-middle-advice = The middle has the most marbles to jump, and the shortest way to the target. A marble at the side has to walk back.
tip-middle-ask = Your longest chain has two ends. Choose the better one.
tip-middle-help = Both ends gain six rows. Take the one in the middle.
tip-middle-praise = The same six rows, and it is in line with the target.
tip-stragglers-heading = Leave no straggler
tip-stragglers-advice = Your last marble decides when you finish. Once the others have gone it has nothing to jump, and walks a row a turn.
tip-stragglers-ask = Bring up the marble that matters.
tip-stragglers-help = The front can wait. Jump from the back while you can.
tip-stragglers-praise = A shorter move, but that jump would soon have been gone.
tip-blocking-heading = Break their ladder
tip-blocking-advice = Ladders work in both directions, and for both players. A marble in one of the gaps stops the whole chain.
tip-blocking-ask = Blue is set to jump eight rows. End your own chain where it is in the way.
tip-blocking-help = End your move on a hole that Blue’s chain needs.
tip-blocking-praise = Six rows for you, and Blue’s long jump is gone.
tip-finishing-heading = Fill the target from the back
tip-finishing-advice = Marbles that stop at the front block the way in. Move them deep, and the rest can jump in over them.
tip-finishing-ask = Finish soonest: make room first.
tip-finishing-help = Jump a marble that is in already to the very tip.
tip-finishing-praise = That frees a hole for a chain, and saves a whole move.
tip-crowds-heading = With more players, jump now
tip-crowds-advice = A full board has far longer chains, but many moves come between two of yours, and ladders do not last. Build less, and look harder, even at jumps that start backwards.
tip-crowds-ask = Find a chain to the tip of your target.
tip-crowds-help = The longest chain there begins with a jump backwards.
tip-crowds-praise = Twelve rows in one move. A chain like that seldom waits a turn.

## Outside the game: assets/plain.html, notices.html and manifest.json.jinja
## From here on, messages are for templates alone.

description = Chinese checkers for 2, 3, 4 or 6 players, with friends or against the computer.
slogan = Play with friends or against the computer. Free, with no sign-up.
# Under the icon on a phone’s home screen: at most twelve letters.
short-title = Checkers
preview-picture = A wooden star board with marbles of six colours
empty-board = An empty board
loading = Setting up the board…
needs-javascript = The game needs JavaScript, which is switched off in this browser. Allow it for this site to play.
too-old = This browser cannot run the game: it is too old, or its WebAssembly is switched off, as in Lockdown Mode. The game needs at least Chrome or Edge 111, Firefox 121 or Safari 16.4.
not-loaded = The game could not be downloaded. Check your connection. Your saved games are untouched.
brief-rules = The rules
brief-start = Two, three, four or six play. Each has ten marbles in one point of the star, and a target straight across.
brief-turn = On your turn, move one marble: one step to an empty hole next to it, or a chain of jumps. Never both.
brief-jump = A jump goes over one marble of any colour, into the empty hole straight behind it. A chain may turn, and may stop after any jump. Nothing is captured.
brief-win = You win when your target is full and at least one marble in it is yours.
brief-limit = If you cannot move, you pass. After 300 turns each, the most marbles in the target wins.
crashed = Something went wrong
crash-advice = The game has stopped, through no fault of yours. The moves so far are kept.
first-screen = First screen
announcements = Announcements
update-ready = A new version is ready.
update-later = Later
update-now = Update

## The page of rules that search engines find: assets/rules.html

# Use the words that people would search for.
rules-title = Chinese Checkers rules: how to play
rules-description = The rules of Chinese checkers in plain words: setting up, steps, jumps, winning and house rules. Then play for free, with friends or against the computer.
play-now = Play now
