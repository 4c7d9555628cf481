### Portuguese. Model-made, with no native review. docs/languages.md says how to correct it.
### Brazilian, with "você", and with words understood in Portugal where there is a choice.
### The attribute .de is the form after "de" (do Azul, de Ana), and .inline the form for the middle of a sentence.
### The plural category "one" includes 0, so counts have a [0] variant.
###
### Glossary
### Chinese checkers: damas chinesas
### marble: peça
### hole: casa
### point: ponta
### home (start point): ponta de saída (short: saída)
### target: meta
### tip: vértice
### in: na meta
### step: passo
### jump: salto
### chain: sequência (de saltos)
### hop: salto
### move: jogada
### turn: vez (time to move), rodada (its number)
### pass: passar a vez
### landing: destino
### ladder: escada
### row: fileira
### seat: lugar
### place: colocação
### sealed: fechada
### side: equipe
### wall: muro
### head start: vantagem
### partners: duplas (the way to play), em equipe com (partner of)
### record: registro
### share: enviar
### room: sala
### relay: servidor
### code: código
### pace: ritmo
### live: ao vivo
### slow: por dias
### clock: relógio
### hint: dica
### strategy tip: tática
### puzzle: desafio
### ladder (of opponents): ranking
### rating: pontuação
### rated, unrated: valendo pontos, sem valer pontos
### review: revisão
### analysis board: tabuleiro de análise (short: análise)
### line (of moves): linha
### house rule: variante
### Long jumps: Saltos longos
### No resting: Proibido parar
### Stay in target: Ficar na meta
### Sealed holes: Casas fechadas
### Leave home: Deixar a saída

## The language

language = Idioma
model-made = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
how-to-correct = Encontrou um erro? Envie a frase e a sua sugestão ao projeto do jogo ou a quem cuida deste site.
send-correction = Enviar uma correção
language-not-loaded = Não foi possível baixar esse idioma. Verifique a sua conexão.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } contra { $second }
sentence-pair = { $first } { $second }
nothing = (nada)

## Players

red = Vermelho
    .de = do Vermelho
    .inline = o Vermelho
blue = Azul
    .de = do Azul
    .inline = o Azul
yellow = Amarelo
    .de = do Amarelo
    .inline = o Amarelo
green = Verde
    .de = do Verde
    .inline = o Verde
purple = Roxo
    .de = do Roxo
    .inline = o Roxo
white = Branco
    .de = do Branco
    .inline = o Branco
you = Você
    .inline = você
named = { $name }
    .de = de { $name }
namesake = { $name } ({ $colour })
    .de = de { $name } ({ $colour })
person = Pessoa
friend = Amigo
easy = Fácil
medium = Médio
hard = Difícil
easy-computer = Computador { MARK("Fácil") }
    .inline = o computador Fácil
medium-computer = Computador { MARK("Médio") }
    .inline = o computador Médio
hard-computer = Computador { MARK("Difícil") }
    .inline = o computador Difícil
easy-computers = { $count } computadores no Fácil
medium-computers = { $count } computadores no Médio
hard-computers = { $count } computadores no Difícil
named-computer = { $player } ({ $level })
versus = Contra { FORM($opponents, "inline") }
with-partners = Com { FORM($partners, "inline") }
partner-of = em equipe com { FORM($players, "inline") }
open-seat = Lugar livre
on-this-device = Aqui
online = Online
away = Ausente
away-and-lent = { MARK("Ausente") }, o computador joga
resigned = Desistiu
players = Jogadores
score-meaning = Peças na meta, ou a colocação obtida
marbles-in = { $count }/{ $total }
distance-covered = { $percent }% do caminho
next-to-move = depois
place = { $place }º

## The first screen

title = Damas chinesas
title-with-notice = ● { $notice } · { title }
board-for-new-game = O tabuleiro, pronto para uma nova partida
play = Jogar
get-link = Criar o link
play-the-computer = Contra o computador
play-the-computer-purpose = Fácil, médio ou difícil
play-on-this-device = Jogar neste aparelho
play-on-this-device-purpose = De dois a seis, um por vez
invite-friends = Convidar amigos
invite-friends-purpose = Envie um link para entrarem
home = Início
under-way = Partidas em curso
level = Nível
your-colour = Sua cor
colour-of-player = Cor do jogador { $number }
the-computer = O computador
your-friend = Seu rival
continue = Continuar
lesson-offer = Nunca jogou? Aprenda em três minutos
decline-lesson = Dispensar a lição
player-count = { $count } jogadores
name-of-colour = Nome { FORM($colour, "de") }
who-plays = Quem joga com { FORM($colour, "inline") }
who-starts = Quem começa
at-random = Sortear
head-start = Vantagem
nobody = Ninguém
head-start-size = Distância
head-start-rows = { $rows } fileiras
head-start-for =
    { $player-is ->
        [you] Vantagem: você
       *[other] Vantagem: { $player }
    }
unfinished-count = { $count } em aberto
something-unreadable = Algo que foi salvo aqui não pode ser lido. Continua guardado em Meus jogos.
lesson = Lição
tips = Táticas
puzzles = Desafios
back = Voltar
back-to-game = { MARK("Voltar") } à partida

## Ways to play

ways-to-play = Modos de jogo
way-standard = Padrão
way-standard-line = 10 peças cada
way-quick = Rápido
way-quick-line = 6 peças cada
way-big = Grande
way-big-line = 15 peças, para dois ou três
way-long-jumps-line = Salte de longe
partners = Em duplas
way-partners-line = Vençam juntos
way-colours = Duas ou três cores cada
way-colours-line = Leve todas à meta
mix-your-own = Ou monte o seu
marbles-each = Peças
marble-count = { $count } peças
teams = Equipes
no-teams = Sem equipes
teams-of-three = Em trios
two-colours-each = Duas cores cada
three-colours-each = Três cores cada

## House rules

house-rules = Variantes
house-rules-named = Variantes: { $rules }
standard-rules = Regras padrão
long-jumps = Saltos longos
no-resting = Proibido parar
stay-in-target = Ficar na meta
sealed-holes = Casas fechadas
leave-home = Deixar a saída
long-jumps-effect = Salte uma só peça a qualquer distância, por uma linha livre, e caia à mesma distância do outro lado.
no-resting-effect = Uma jogada pode passar pelas quatro pontas dos lados, mas não terminar nelas.
stay-in-target-effect = Uma peça que está na sua meta pode andar por ela, mas não terminar a jogada fora dela.
sealed-holes-effect = Uma casa da sua meta fechada por peças de outros jogadores conta como ocupada.
leave-home-effect = Depois de três rodadas por peça (30 com dez peças), as que ainda estão na saída devem avançar primeiro, e nenhuma pode voltar para lá.
rule-as-heading = { $rule }.
any-mix-works = Combine como quiser. Sem nenhuma, valem as regras padrão.
rules-hold-throughout = Valem para toda esta partida. O resto segue as regras padrão.

## Options and sharing

options = Opções
close = Fechar
speed = Ritmo
slow = Lento
normal = Normal
fast = Rápido
instant = Imediato
sound = Som
theme = Tema
light-theme = Claro
dark-theme = Escuro
system-theme = Sistema
coordinates = Coordenadas
coordinates-effect = Cada casa mostra o seu nome
sound-effect = Uma nota suave a cada salto
confirm-moves = Confirmar cada jogada
confirm-moves-effect = E montar sequências salto a salto
table-mode = Modo mesa
table-mode-effect = Para jogar em volta de um tablet
turn-board = Girar o tabuleiro
turn-board-effect = De frente para quem vai jogar
letter-keys = Atalhos de letra
letter-keys-effect = Basta apertar uma letra
version = Versão { $version }
# "Compartilhar" does not fit the button, and "Partilhar" sounds European in Brazil.
share = Enviar
link-to-game = Link desta partida
link-to-position = Link desta posição
record = Registro
send = Mandar
download = Baixar
copy = Copiar
copied = Copiado
copy-by-hand = Selecionado: copie
shared-game-title = Damas chinesas
shared-are-copies = São cópias, para ver ou continuar a jogar. Importe um registro em Meus jogos.

## Keys

keys = Teclas
keys-on-board = No tabuleiro
keys-in-game = Durante uma partida
keys-anywhere = Em toda parte
keys-for-screen-reader = Com leitor de tela
keys-in-review = Na revisão
arrows = Setas
arrows-effect = Percorrer as casas
full-stop = Ponto
full-stop-effect = Minha próxima peça, ou o próximo destino da escolhida. O maior avanço vem primeiro
comma = Vírgula
comma-effect = A opção anterior
enter-or-space = Enter ou Espaço
enter-or-space-effect = Escolher a peça, colocá-la ou confirmar a jogada
backspace = Backspace
backspace-effect = Desfazer um salto não confirmado
escape = Esc
escape-effect = Largar a peça ou fechar um painel
row-letters = De A a Q, ou T
row-letters-effect = Digitar uma jogada, como o1‑m5, e apertar Enter. As casas mostram os nomes
go-to-question = Ir para a pergunta, os lugares ou o resultado
switch-sound = Ligar ou desligar o som
this-list = Esta lista
repeat-last-moves = Repetir as últimas jogadas
ask-my-marbles = Onde estão as minhas peças?
ask-all-marbles = Onde estão as peças?
ask-score = Placar: quem está na frente?
left-and-right = Esquerda, Direita
left-and-right-effect = Jogada anterior ou seguinte, exceto com o foco no tabuleiro
home-and-end = Home, End
home-and-end-effect = O início ou o fim
page-up-and-down = Page Up, Page Down
page-up-and-down-effect = Ver a jogada anterior ou a seguinte. Esc volta à partida
how-holes-are-named = O nome de uma casa é a sua fileira, de “a” a “q”, e a sua posição nela. Quem começa sai das fileiras “n” a “q”.

## The game's controls

game = Partida
moves = Jogadas
no-moves-yet = Ainda sem jogadas
menu = Menu
undo = Desfazer
redo = Refazer
pause = Pausar
resume = Retomar
hint = Dica
rules = Regras
new-game = Novo jogo
try-again = Tentar de novo
confirm = Confirmar
back-a-hop = Voltar salto
type-move = Digitar jogada
type-move-example = Digite a jogada, como o1-m5
leave-question = Sair desta partida?
leave-unsaved = Este aparelho não consegue salvá-la. Para voltar a ela, copie antes o endereço.
# Under "Desistir?", "Continuar" would be read as going on with resigning.
keep-playing = Ficar
leave = Sair
lose-unsaved-question = Não foi possível salvar a partida em curso. Sair dela?
storage-blocked = Não é possível salvar: o navegador não permite.
storage-full = Sem espaço para salvar. Libere espaço em Meus jogos.
storage-newer = Não é possível salvar sobre a cópia de uma versão mais nova. Atualize o jogo.

## The status

your-turn = Sua vez
your-turn-with = Sua vez: { $colour }
players-turn = Vez { MARK(FORM($player, "de")) }
is-thinking = { MARK($player) } está pensando
is-away = { MARK($player) } está ausente
waiting-for-a-player = Falta um jogador
paused = Em pausa
computer-stopped = O computador parou
shared-win = Vitória dividida
wins =
    { $player-is ->
        [you] Você venceu!
       *[other] { MARK($player) } venceu
    }
win-together = { MARK($players) } venceram
turn = Rodada { $number }
turn-of-limit = Rodada { $number } de { $limit }
pick-a-marble = Escolha uma peça para mover.
bring-your-marbles-in = Leve as suas peças à meta. O resultado não muda.
looking-back = Revendo jogadas
choose-landing = Escolha o destino.
confirm-or-hop-on = Confirme ou salte de novo.
hop-on-or-back = Salte de novo ou volte.
limit-decides-win = No limite, vence quem tiver mais peças na meta.
limit-decides-places = No limite, as peças na meta decidem as colocações.
passed =
    { $players-is ->
        [you] Você não tinha jogada e passou
        [several] { $players } não tinham jogada e passaram
       *[other] { $players } não tinha jogada e passou
    } a vez.
all-in-and-passes =
    { $player-is ->
        [you] Você já tem todas na meta e agora só passa a vez.
       *[other] { $player } já tem todas na meta e agora só passa a vez.
    }
leave-home-soon =
    { $turns ->
        [0] Deixar a saída: será obrigatório daqui a { $turns } rodadas.
        [one] Deixar a saída: será obrigatório na próxima rodada.
       *[other] Deixar a saída: será obrigatório daqui a { $turns } rodadas.
    }
leave-home-now = Deixar a saída: avance uma peça com círculo.
finished-in =
    { $players-is ->
        [you] Você terminou
        [several] { $players } terminaram
       *[other] { $players } terminou
    } em { $place }.
rest-play-for-places = Os outros disputam as colocações.
rest-play-on = Os outros continuam.
plate-winner = Venceu!
plate-thinking = Pensando…
plate-your-turn = Sua vez. Escolha uma peça.
your-answer = Sua resposta
friend-has-joined = Alguém entrou
sealing-owner =
    { $owner-is ->
        [you] suas
       *[other] { FORM($owner, "de") }
    }
sealed-out =
    { $player-is ->
        [you] A sua meta
       *[other] A meta { FORM($player, "de") }
    } tem { $holes ->
        [0] { $holes } casas vazias
        [one] { $holes } casa vazia
       *[other] { $holes } casas vazias
    } aonde nada consegue chegar, porque há peças { $owners } no caminho. Por isso, não está cheia.
walled-out =
    Nada consegue entrar na { $player-is ->
        [you] sua meta
       *[other] meta { FORM($player, "de") }
    }, porque há um muro de peças { $owners } no caminho.
sealed-limit-wins = Se ninguém encher a meta em { $limit } rodadas, vence quem tiver mais peças nela.
sealed-limit-places = Se ninguém encher a meta em { $limit } rodadas, a próxima colocação é de quem tiver mais peças nela.
sealed-reminder = Há uma casa fechada: o jogo pode ir até a rodada { $limit }.
wall-reminder = Um muro tapa uma meta: o jogo pode ir até a rodada { $limit }.
partner-in-the-way = A peça em { $hole } deve sair dessa meta para a equipe dela vencer.
understood = Entendi
end-the-game = Encerrar
play-again-with = Recomeçar com “{ $rule }”

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Essa peça é sua.
       *[other] Essa peça é { FORM($owner, "de") }.
    }
computers-turn = É a vez do computador.
watchers-cannot-move = Você está assistindo e não pode jogar.
last-move-on-its-way = A última jogada ainda está a caminho.
not-your-turn = Não é a sua vez.
other-colour-waits = Essa peça também é sua, mas não é a vez dessa cor.
hemmed-in = Essa peça ainda não tem para onde ir.
hole-taken = Essa casa está ocupada. Não há capturas.
step-too-far = Um passo só vai até a casa vizinha.
jump-needs-marble = Para saltar, é preciso ter uma peça no meio.
jump-over-two = Um salto passa sobre uma peça, não duas.
no-way-there = Nenhum passo ou sequência de saltos chega lá.
long-jumps-refusal = Saltos longos: uma só peça, bem no meio do salto.
no-resting-refusal = Proibido parar: a jogada não pode acabar nessa ponta.
stay-in-target-refusal = Ficar na meta: essa peça deve terminar na meta dela.
must-leave-home = Deixar a saída: avance uma peça de lá, como { $hole }.
returns-home = Deixar a saída: não se pode mais voltar a ela.

## Hints

looking-for-hint = Procurando uma boa jogada…
try-move = Tente { $play }.
no-hint = Sem dica: { CONTINUED($cause) }
move-wins = Vence a partida.
move-takes-place = Termina a sua corrida.
move-stops-finish =
    { $rival-is ->
        [you] Impede a sua jogada final.
       *[other] Impede a jogada final { FORM($rival, "de") }.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Quebra a sua escada.
       *[other] Quebra a escada { FORM($rival, "de") }.
    }
move-helps-partner = Monta uma escada para { FORM($partner, "inline") }.
move-brings-up-last = Adianta a sua última peça.
move-brings-in = Leva uma peça à meta.
move-sets-up =
    Prepara uma jogada de { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
move-gains =
    Avança { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
move-opens-target = Abre uma casa na sua meta.
move-goes-across = Move uma peça para o lado.
move-gives-up =
    Recua { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.

## The engine's failures

engine-not-started = Este navegador não deixou o computador jogar.
engine-slow-to-load = Ele demorou demais para carregar.
engine-unreachable = Não foi possível contatar o computador.
engine-silent = Ele não respondeu.
engine-crashed = Ele não carregou, ou falhou.
engine-site-changed = O site mudou: recarregue a página.
engine-refused = Ele recusou o pedido.
engine-unreadable = A resposta dele não é uma jogada: { CONTINUED($cause) }
engine-illegal = Ele respondeu { $play }, mas { CONTINUED($cause) }
engine-no-legal-move = A resposta dele não é uma jogada válida.
engine-senseless = A resposta dele não faz sentido.

## The result

result = Resultado
see-the-board = Ver o tabuleiro
play-again = Jogar de novo
try-level = Tentar o { $level }
let-finish =
    { $player-is ->
        [you] Acabar o meu jogo
       *[other] Deixar { FORM($player, "inline") } acabar
    }
won-by =
    Vitória por cerca de { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
lost-by =
    Derrota por cerca de { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
finished-later =
    { $player-is ->
        [you] Você
       *[other] { $player }
    } terminou { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } depois
play-on-for-places = Disputar as colocações
resigned-in-standings = desistiu
share-the-win = { $players } dividem a vitória
have-resigned =
    { $players-is ->
        [you] Você desistiu.
        [several] { $players } desistiram.
       *[other] { $players } desistiu.
    }
most-of-the-rest-wins = Entre os outros, vence quem tem mais peças na meta.
all-targets-full = As metas deles estão todas cheias.
sides-targets-full = Todas as metas da equipe vencedora estão cheias.
won-at-limit =
    A partida chegou ao limite de { $limit } rodadas, e { $winner-is ->
        [you] você
       *[other] { FORM($winner, "inline") }
    } tem mais peças na meta do que os outros: { $count }.
level-at-limit =
    A partida chegou ao limite de { $limit } rodadas, e os líderes empataram, cada um com { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    } na meta.
side-won-at-limit = A partida chegou ao limite de { $limit } rodadas, e a equipe vencedora é a que tem mais peças na meta: { $count }.
ended-early = A partida foi encerrada antes da hora, então vence quem tem mais peças na meta.
stopped-by-wall =
    Um muro de peças tapou a { $player-is ->
        [you] sua meta
       *[other] meta { FORM($player, "de") }
    }. A variante “Deixar a saída” evita isso.
stopped-by-seal =
    Uma casa da { $player-is ->
        [you] sua meta
       *[other] meta { FORM($player, "de") }
    } ficou fechada. Na variante “Casas fechadas”, ela conta como ocupada.
played-for-places = Os outros continuaram, disputando as colocações.
last-were-walled-in = Os últimos ficaram presos pelas peças de quem já tinha terminado, e são classificados pelas peças na meta.
ranked-at-limit = Para quem não terminou até o limite de rodadas, as peças na meta decidem a colocação.
ranked-unfinished = Para quem não terminou, as peças na meta decidem a colocação.
all-marbles-in =
    { $winner-is ->
        [you] As suas { $count } peças estão na meta.
       *[other] As { $count } peças { FORM($winner, "de") } estão na meta.
    }
filled-or-sealed =
    Todas as casas da { $winner-is ->
        [you] sua meta
       *[other] meta { FORM($winner, "de") }
    } estão ocupadas ou fechadas. Nesta variante, uma casa fechada conta como ocupada.
filled-by-another =
    A última casa da { $winner-is ->
        [you] sua meta
       *[other] meta { FORM($winner, "de") }
    } foi ocupada por uma jogada { $mover-is ->
        [you] sua
       *[other] { FORM($mover, "de") }
    }.
every-hole-filled =
    { $winner-is ->
        [you] Todas as casas da sua meta estão ocupadas.
       *[other] Todas as casas da meta { FORM($winner, "de") } estão ocupadas.
    }
any-marbles-count = Valem as peças de qualquer um: há { $shares }.
share-of-target =
    { $owner-is ->
        [you] { $count } das suas
       *[other] { $count } { FORM($owner, "de") }
    }

## For screen readers

board-instructions = O tabuleiro. As setas percorrem as casas, e o ponto de interrogação mostra a lista de teclas.
hole-empty = vazia
hole-marble =
    { $owner-is ->
        [you] sua peça
       *[other] peça { FORM($owner, "de") }
    }
hole-in-target =
    { $owner-is ->
        [you] na sua meta
       *[other] na meta { FORM($owner, "de") }
    }
hole-sealed = fechada
hole-must-move = deve deixar a saída
hole-picked = escolhida
hole-chosen = marcada
hole-landing = destino
hole-sideways = para o lado
hole-forward =
    { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    } para a frente
hole-backward =
    { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    } para trás
stepped =
    { $players-is ->
        [you] Você deu
        [several] { $players } deram
       *[other] { $players } deu
    } um passo de { $from } para { $to }.
jumped =
    { $players-is ->
        [you] Você saltou
        [several] { $players } saltaram
       *[other] { $players } saltou
    } de { $from } para { $to }.
jumped-by =
    { $players-is ->
        [you] Você saltou
        [several] { $players } saltaram
       *[other] { $players } saltou
    } de { $from } para { $to }, passando por { $stops }.
picked =
    Peça de { $hole } escolhida: { $landings ->
        [0] { $landings } destinos
        [one] { $landings } destino
       *[other] { $landings } destinos
    }.
chain-so-far = De { $from } para { $stops }.
confirm-or-go-on = Confirme a jogada ou continue.
put-down = Peça largada.
new-game-begun = Nova partida.
moves-taken-back =
    { $moves ->
        [0] { $moves } jogadas desfeitas
        [one] { $moves } jogada desfeita
       *[other] { $moves } jogadas desfeitas
    }.
moves-untold =
    { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }, e depois:
spoken-headline = { $headline }.
spoken-own-win = Você venceu.
places-settled = As colocações estão definidas.
spoken-place = { $place }º: { $player }.
are-seated = { $players } estão jogando.
open-seats =
    { $seats ->
        [0] { $seats } lugares livres
        [one] { $seats } lugar livre
       *[other] { $seats } lugares livres
    }. Aperte { $key } para ir aos lugares.
you-are-asked = Há uma pergunta para você. Aperte { $key } para responder.
sound-on = Som ligado.
sound-off = Som desligado.
repeat = Repetir
where-are-my-marbles = Onde estão as minhas peças
who-is-ahead = Quem está na frente
marbles-are-on =
    Da frente para trás, { $owner-is ->
        [you] as suas peças
       *[other] as peças { FORM($owner, "de") }
    } estão em { $holes }. Há { $count } na meta, cujo vértice é { $tip }.
game-is-over = A partida terminou.
race-is-level = A corrida está empatada.
is-ahead = { $player } está na frente.
are-ahead =
    { $players-is ->
        [you] Você está
        [several] { $players } estão
       *[other] { $players } está
    } na frente.
steps-to-go =
    { $players }: { $steps ->
        [0] faltam { $steps } passos
        [one] falta { $steps } passo
       *[other] faltam { $steps } passos
    }, { $count } na meta.

## A room's lobby

room = Sala
this-room = Esta sala
watching = Você está assistindo
waiting-for-players =
    { $players ->
        [0] Faltam { $players } jogadores
        [one] Falta { $players } jogador
       *[other] Faltam { $players } jogadores
    }
take-a-seat = Ocupe um lugar
lobby-standard-rules = regras padrão
lobby-house-rules = variantes
lobby-house-rules-named = variantes: { $rules }
starts = { $player } começa
from-set-position = a partir de uma posição dada
moves-played =
    { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }
connected = Conectado
not-connected = Sem conexão
connected-with-watchers = Conectado · { $watchers } assistindo
reconnecting = Reconectando…
your-name = Seu nome
name = Nome
join = Entrar
which-seat = Qual é o seu lugar? Escolha “Sentar” ao lado dele.
sit-here = Sentar
watch = Assistir
seats-taken = Todos os lugares estão ocupados. Se um é seu, abra Sala no outro aparelho e traga-o para cá, ou peça a um jogador que o libere.
seats-taken-and-deserted = Todos os lugares estão ocupados, e não há jogador conectado para liberar um. Se a partida é sua, você pode continuar numa cópia.
room-unsaved = Este navegador não consegue salvar a sala. Se recarregar, você pode perder o lugar.
seats = Lugares
games-won-by-chair =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
change = Mudar
change-seat-of = Mudar o lugar { FORM($colour, "de") }
lend-until-back = Deixar o computador jogar até a pessoa voltar
give-up-seat = Deixar este lugar
free-seat-for-device = Liberar o lugar para outro aparelho
open-seat-to-friend = Abrir o lugar para um amigo
someone-here = Alguém neste aparelho
free-seat-question = Liberar este lugar?
free-seat-consequence = { $player } só vai assistir, e quem tiver o link poderá ocupar o lugar.
keep-it = Manter
free-the-seat = Liberar o lugar
allow-hints = Permitir dicas para todos
link-to-room = Link desta sala
copy-link = Copiar link
share-link = Enviar
qr-code = Código QR do link
invitation-title = Jogue damas chinesas comigo
address-is-private = Este endereço só funciona neste computador.
anyone-can-come-in = Quem tiver o link ou o código pode entrar.

## A room's questions

resign = Desistir
resign-question = Desistir?
yes-resign = Sim, desistir
gives-up-game =
    { $player-is ->
        [you] Assim você desiste da sua partida.
       *[other] Assim você desiste da partida { FORM($player, "de") }.
    }
gives-up-place =
    { $player-is ->
        [you] Assim você desiste da sua colocação.
       *[other] Assim você desiste da colocação { FORM($player, "de") }.
    }
game-will-end = A partida vai terminar.
others-play-on = Os outros continuam, e o computador move essas peças.
rematch = Revanche
games-won = Vitórias: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] Você pede
        [several] { $players } pedem
       *[other] { $players } pede
    } para desfazer { $moves }.
asks-rematch =
    { $players-is ->
        [you] Você pede
        [several] { $players } pedem
       *[other] { $players } pede
    } revanche.
asks-to-play-on =
    { $players-is ->
        [you] Você pede
        [several] { $players } pedem
       *[other] { $players } pede
    } para continuar e disputar as colocações.
# "Sua jogada" would be read as the reader's move.
askers-move = a própria jogada { $play }
players-move =
    { $player-is ->
        [you] a sua jogada { $play }
       *[other] a jogada { $play } { FORM($player, "de") }
    }
later-moves =
    { $moves ->
        [0] { $moves } jogadas posteriores
        [one] { $moves } jogada posterior
       *[other] { $moves } jogadas posteriores
    }
waiting-for = Aguardando { FORM($players, "inline") }.
accept = Aceitar
decline = Recusar
withdraw = Retirar
wait = Esperar
away-can-lend = { $player } está ausente. O computador pode jogar nesse lugar até que volte.
lend-the-seat = Emprestar o lugar
away-must-agree = { $player } está ausente, e só quem fez a jogada pode aceitar desfazê-la.
play-on-without-it = Seguir sem desfazer

## A room's news

declined =
    { $players-is ->
        [you] Você recusou.
        [several] { $players } recusaram.
       *[other] { $players } recusou.
    }
took-back =
    { $players-is ->
        [you] Você desfez
        [several] { $players } desfizeram
       *[other] { $players } desfez
    } uma jogada.
freed-your-seat =
    { $players-is ->
        [you] Você liberou o seu lugar.
        [several] { $players } liberaram o lugar em que você estava.
       *[other] { $players } liberou o lugar em que você estava.
    }
resigned-and-replaced =
    { $players-is ->
        [you] Você desistiu.
        [several] { $players } desistiram.
       *[other] { $players } desistiu.
    } O computador move essas peças.
computer-stood-in =
    O computador fez { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } no { $player-is ->
        [you] seu lugar
       *[other] lugar { FORM($player, "de") }
    }.
hints-allowed = Quem comanda a sala permitiu as dicas.
hints-stopped = Quem comanda a sala desativou as dicas.
move-dropped = A sua jogada não foi feita: a partida mudou antes.
seat-just-taken = Esse lugar acabou de ser ocupado.
last-seat-just-taken = O último lugar acabou de ser ocupado. Você pode assistir.
only-watching = Você está assistindo.
room-deserted = Sem jogadores conectados, nada se move. Abra Sala para continuar aqui.
may-move-early = Você pode jogar antes de os outros chegarem.
connecting = Conectando…
move-will-be-sent = Reconectando. A jogada será enviada depois.
no-connection = Sem conexão. Reconectando…
proxy-blocks-socket = Um proxy impede a abertura do WebSocket do servidor.
relay-retrying = O servidor não consegue salvar agora. Tentando de novo…

## A room that cannot be played

online-unavailable = O jogo online não está disponível
page-outdated = É preciso atualizar a página
room-is-full = Esta sala está cheia
room-not-opened = Não foi possível abrir a sala
opening-room = Abrindo a sala
no-such-room = Essa sala não existe
room-gone = O servidor não tem mais esta sala
room-partly-lost = O servidor perdeu parte desta sala
cannot-read-room = Ela não consegue ler esta sala: { CONTINUED($cause) }
no-relay-answers = Nenhum servidor responde. Talvez este site não tenha um, ou você esteja sem internet. As partidas neste aparelho não precisam de servidor.
proxy-drops-upgrade = O servidor responde, mas um proxy no caminho descarta a mudança para WebSocket. Se o site é seu, faça o proxy encaminhar os cabeçalhos Upgrade e Connection. Se não, tente outra rede.
relay-address-unreadable = Não é possível ler o relay.json deste site. Ele deve ser como {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = O navegador não se conecta ao servidor deste site: uma página segura precisa de um servidor https.
only-a-moment = Deve levar só um instante.
check-the-link = Verifique o link. As salas em que ninguém joga há muito tempo são removidas.
copy-remains =
    Ela expirou ou se perdeu, mas este aparelho tem uma cópia com { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
copies-differ =
    A partida do servidor tem { $relays ->
        [0] { $relays } jogadas
        [one] { $relays } jogada
       *[other] { $relays } jogadas
    }, e a cópia deste aparelho tem { $own ->
        [0] { $own } jogadas
        [one] { $own } jogada
       *[other] { $own } jogadas
    }.
how-to-reopen = Para ter uma sala nova, um de vocês abre a sala e envia o link aos outros.
reload = Recarregar
new-room-from-copy = Nova sala com minha cópia
use-relays-game = Usar a partida do servidor
play-here = Jogar neste aparelho

## What the relay says

refused-stale = Outra coisa aconteceu antes na sala.
refused-no-room = Essa sala não existe.
refused-already-open = A sala já existe.
refused-no-such-seat = Esse lugar não existe: uma sala tem de dois a seis.
refused-seat-taken = Esse lugar está ocupado.
refused-not-seated = Só quem tem um lugar pode fazer isso.
refused-not-allowed = Não cabe a você mudar isso.
refused-too-long = Um nome, uma jogada ou uma partida passa do tamanho que a sala aceita.
refused-log-full = Esta sala chegou ao limite de jogadas.
refused-too-many-rooms = O servidor não aceita mais salas no momento.
refused-storage = O servidor não consegue salvar nada no momento.
refused = O servidor recusou.
closed-restarting = O servidor está reiniciando.
closed-silent = O servidor ficou tempo demais sem receber nada.
closed-storage = O servidor não consegue ler a base de dados no momento.
closed-crowded = O servidor chegou ao limite de visitantes.
closed-too-many-messages = O servidor recebeu mensagens demais desta página.
closed-malformed = O servidor recebeu uma mensagem que não consegue ler.
closed-too-long = O servidor recebeu uma mensagem longa demais.
closed-no-hello = A primeira mensagem ao servidor deve ser uma saudação.
closed-client-outdated = Esta página é mais antiga que o servidor ou a sala, e precisa ser atualizada.
closed-relay-outdated = O servidor é mais antigo que esta página, e precisa ser atualizado.
closed-origin = O servidor não aceita jogadores deste site.
closed-replaced = Você tem esta sala aberta em abas demais.

## Joining a room

join-a-game = Entrar num jogo
code-or-link = Código ou link
how-to-join = Digite o código que o seu amigo vê, ou cole o link ou a mensagem inteira.
looking-for-room = Procurando a sala…
no-code-or-link = Não há código nem link aí. Um código tem seis letras latinas e algarismos, e nunca 0, 1, I, L ou O.
two-codes = Pode ser { $first } ou { $second }. Digite só o código.
invitation-too-long = Isso tem mais de { $kilobytes } KB. Cole só o código ou o link.
no-such-code = Nenhuma sala tem o código { $code }. Ele pode estar errado ou ter expirado: um código expira quando todos os lugares são ocupados, ou após um dia sem uso. O link da sala continua funcionando.
too-many-codes = Houve tentativas demais com códigos errados. Use o link da sala ou tente de novo daqui a uma hora.
room-code = Código
invitation-with-code = Jogue damas chinesas comigo. O código é { $code }.

## Pace and clocks

pace = Ritmo
pace-live = Ao vivo
pace-slow = Por dias
clock = Relógio
no-clock = Sem relógio
seconds-a-move = { $seconds } s por jogada
days-a-move =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } por jogada
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
clock-hours = { $hours } h
clock-days = { $days } d
time-left-for =
    { $player-is ->
        [you] Seu tempo
       *[other] Tempo { FORM($player, "de") }
    }
clock-waits = O relógio está parado.
clock-paused = O relógio está em pausa.
pause-clock = Pedir para pausar o relógio
resume-clock = Retomar o relógio
asks-to-pause =
    { $players-is ->
        [you] Você pede
        [several] { $players } pedem
       *[other] { $players } pede
    } para pausar o relógio.
clock-resumed =
    { $players-is ->
        [you] Você retomou
        [several] { $players } retomaram
       *[other] { $players } retomou
    } o relógio.
seconds-run-out = Você tem menos de { $seconds } segundos para jogar.
hours-run-out = Você tem menos de { $hours } horas para jogar.
time-is-up = Tempo esgotado
timed-out =
    O tempo acabou, e o computador jogou { $player-is ->
        [you] por você
       *[other] no lugar { FORM($player, "de") }
    }.
lent-by-clock = O seu tempo acabou três vezes, e o computador joga. Toque no tabuleiro para voltar.
made-by-computer = Jogada do computador
moved-when =
    { $player-is ->
        [you] Você
       *[other] { $player }
    } jogou { $when }.
just-now = agora mesmo
minutes-ago =
    há { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
hours-ago =
    há { $hours ->
        [0] { $hours } horas
        [one] { $hours } hora
       *[other] { $hours } horas
    }
days-ago =
    há { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
keep-page-open = Deixe esta página aberta por um instante.
page-can-be-closed = Você pode fechar esta página.
link-pace = “{ $text }” não é um relógio nem um ritmo. O relógio é 15, 30 ou 60 para segundos, ou 1d, 3d ou 7d para dias. O ritmo é live ou slow.
link-clock-against-pace = O relógio dele não combina com o ritmo: segundos são para salas ao vivo (live), e dias, para salas por dias (slow).

## Notices and reactions

games-wait-for-you = { $games } partidas esperam por você
game-has-ended = A partida terminou
notify-me = Receber avisos
notify-effect = Quando um amigo entrar numa sala, for a minha vez ou me pedirem algo.
notify-while-open = Só com esta página aberta, mesmo em segundo plano.
notify-when-closed = Também com esta página fechada.
notify-blocked = Este navegador bloqueia as notificações. Permita-as nas configurações dele para este site.
notify-unavailable = Este navegador não oferece notificações aqui. Elas precisam de HTTPS e, no iPhone ou iPad, do jogo instalado.
react = Dizer algo
show-reactions = Mostrar reações
show-reactions-effect = O que os outros dizem numa sala, como “Boa jogada!”.
reactions-used-up = Você poderá dizer mais após a próxima jogada.
says = { $player }: { $words }
react-good-luck = Boa sorte!
react-good-move = Boa jogada!
react-oops = Ops!
# "Obrigado" would show the speaker's gender.
react-thanks = Valeu!
react-good-game = Boa partida!

## Moving to another device

move-my-seat = Levar meu lugar para outro aparelho
link-to-seat = Link privado do meu lugar
seat-link-advice = Escaneie ou abra isto no seu outro aparelho, ou cole lá em “Entrar num jogo”. Este aparelho também fica com o lugar.
seat-link-warning = Quem tiver este link pode jogar como você nesta sala.
seat-link-holds-no-seat = O lugar desse link foi liberado, ou o link está errado.
seat-link-unused = Este aparelho já tem um lugar aqui e continua com ele.
link-seat-key = O link do lugar está cortado ou errado.
take-it-along = Levar para outro aparelho
take-it-along-advice = Um só arquivo guarda as suas opções, partidas, pontuação, desafios e lugares. Ao ser importado, ele se soma ao que já está aqui.
backup-warning = O arquivo contém as chaves dos seus lugares nas salas: quem o tiver pode jogar como você.
export-all = Exportar tudo
import-all = Importar tudo
backup-merged = Importado. Partidas novas ou atualizadas: { $games }. Salas: { $rooms }.
backup-held-nothing-new = Este aparelho já tem tudo o que há nesse arquivo.
backup-other-seats = Salas em que este aparelho já tinha outro lugar e ficou com ele: { $rooms }.
backup-too-long = Esse arquivo tem mais de { $megabytes } MB, e nenhuma exportação é tão grande.
backup-foreign = Esse arquivo não foi criado com “Exportar tudo”.
backup-damaged = Esse arquivo está danificado ou incompleto.
backup-newer = Esse arquivo é de uma versão mais nova do jogo. Atualize esta primeiro.
backup-does-not-fit = Não há espaço para esse arquivo. Apague algumas partidas primeiro.
nothing-was-changed = Nada foi alterado.

## My games

my-games = Meus jogos
no-games-yet = Ainda não há partidas. Cada jogada que você faz fica salva aqui.
games-are-local = As partidas ficam só neste navegador. Para guardá-las fora dele, escolha “Exportar tudo”.
unfinished = Em aberto
rooms = Salas
finished = Terminadas
show-more =
    Ver mais ({ $older ->
        [0] { $older } anteriores
        [one] { $older } anterior
       *[other] { $older } anteriores
    })
open = Abrir
row-label = { $action }: { $players }. { $facts }
review-of = Revisão: { $players }
download-record-of = Baixar o registro: { $players }
download-record = Baixar o registro
share-game = Enviar o registro da partida
discard-of = Apagar: { $what }
with-hints = com dicas
with-undo = com jogadas desfeitas
with-hints-and-undo = com dicas e jogadas desfeitas
discard = Apagar
last-seen = Na última visita: { $state }
discard-question = Apagar isto?
discard-which = { $players }. Última jogada: { $date }.
discard-for-good = Não será possível recuperar.
discard-result = Não será possível recuperar a partida, e ela deixará de contar no seu placar.
discard-room = A sala continua aberta, e o link ainda leva ao seu lugar.
cannot-be-read = Ilegível
leftover-game = Uma partida
leftover-room = Uma sala
leftover-settings = Ajustes
leftover-identity = Uma chave de salas
leftover-progress = Desafios resolvidos
leftover-damaged = Item danificado, mantido como estava
leftover-newer = De uma versão mais nova: atualize para abrir
my-record = Meu placar
against = Contra
won = Vitórias
lost = Derrotas
won-with-help = ({ $count } com ajuda)
how-record-counts = Partidas que uma só pessoa jogou aqui desde o início. Entre vários computadores, conta o mais forte. As vitórias com dica ou jogada desfeita ficam marcadas.
import-game = Importar partida
record-or-link = Registro ou link
paste-record-or-link = Cole um registro ou um link
choose-file = Escolher arquivo
import = Importar

## Faults in a link

link-does-not-work = Este link não funciona
other-games-untouched = As suas outras partidas estão intactas.
open-what-arrived = Abrir as jogadas que chegaram
link-unknown-page = Não existe uma página chamada “{ $name }”.
link-version = Ele usa a versão { $version } do formato de link, e esta página lê a versão { $known }.
link-repeated = Ele traz “{ $field }” mais de uma vez.
link-no-seats = Ele não diz quem joga: acrescente seats, como em seats=human,hard.
link-control = “{ $text }” não é um tipo de lugar: escolha human, easy, medium, hard ou um nível de 1 a 10, ou ainda friend numa sala.
link-friend-without-room = O lugar de um amigo precisa de uma sala: comece o link com #/room/new.
link-nobody-in-room = Uma sala precisa de um lugar para uma pessoa: ponha human ou friend em um deles.
link-room-id = “{ $text }” não é uma sala: o identificador tem 32 algarismos e letras, então o link pode ter sido cortado.
link-room-version = Esta sala foi aberta por uma versão mais nova do jogo.
link-no-randomness = Este navegador não gera números aleatórios, e uma sala precisa deles.
link-colour = “{ $text }” não é uma cor: escolha red, blue, yellow, green, purple ou white.
link-colours = Ele deve dar uma cor diferente a cada um dos { $seats } lugares.
link-long-name = O nome “{ $name }” tem mais de { $most } caracteres.
yes-or-no = “{ $field }” aceita yes ou no, e não “{ $text }”.
mixed-side = Se cada jogador tem várias cores, todos os lugares de uma equipe devem ser do mesmo jogador.
no-blockade = Uma partida só pode ser encerrada antes da hora se houver um muro ou uma casa fechada, e estas jogadas não levam a nenhum dos dois.
link-position = Não é possível ler a posição: { CONTINUED($cause) }
link-seats-differ =
    Ele tem { $seats ->
        [0] { $seats } lugares
        [one] { $seats } lugar
       *[other] { $seats } lugares
    }, mas a posição tem { $players } jogadores.
link-cut-before-moves = Ele foi cortado no caminho, e nenhuma jogada chegou: peça o link de novo.
link-cut =
    Ele foi cortado no caminho, depois de { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }: peça o link de novo ou abra o que chegou.
no-such-chapter = A lição não tem uma parte chamada “{ $name }”.
no-such-tip = Não existe uma tática chamada “{ $name }”.
no-such-puzzle = Não existe um desafio chamado “{ $name }”.
the-lesson = A lição
all-tips = Ver táticas
all-puzzles = Ver desafios

## Faults in a record

import-link = Este link não funciona: { CONTINUED($cause) }
import-same-colour = O lugar { $seat } tem a cor de um lugar anterior.
import-file = O navegador não conseguiu ler esse arquivo.
record-too-long = Isto é longo demais para um registro de partida, que tem no máximo { $mebibytes } MiB.
record-no-game = Não há partida aqui: um registro tem jogadas como o1-m5.
record-line = Linha { $line }: { CONTINUED($cause) }
record-encoding = Há um caractere ilegível: salve o registro como UTF-8.
record-version = Este registro usa a versão { $version } do formato, e aqui só é possível ler as versões 1 e 2.
record-unknown-field = “{ $field }” não é um campo de registro: os campos são Seat, Marbles, Sides, Rules, Position, For places, Ended early e Result.
record-second-game = Parece que uma segunda partida começa aqui, e um registro só guarda uma.
record-run-together = As linhas ficaram juntas: o cabeçalho, cada lugar e as jogadas precisam de linhas próprias.
record-seat-order = O próximo deveria ser o lugar { $seat }.
record-seats-differ =
    A posição tem { $players } jogadores, mas o registro indica { $seats ->
        [0] { $seats } lugares
        [one] { $seats } lugar
       *[other] { $seats } lugares
    }.
record-numbering = A rodada { $found } está onde deveria estar a rodada { $due }: há uma linha faltando ou repetida?

## Faults in notation

cannot-be-read-here = Não é possível ler isso.
five-players = Não há maneira justa de pôr cinco jogadores na estrela: escolha 2, 3, 4 ou 6.
players-out-of-range = O jogo é para 2, 3, 4 ou 6 jogadores, e não { $count }.
players-not-a-number = O número de jogadores é escrito como 2, 3, 4 ou 6.
unknown-house-rule = Variante desconhecida “{ $text }”: escolha long-jumps, no-resting, stay-in-target, sealed-holes ou leave-home.
no-such-marble-count = Cada jogador tem 6, 10 ou 15 peças, e não “{ $text }”.
no-such-side-count = São 2 ou 3 equipes, e não “{ $text }”.
homes-overlap = O jogo com 15 peças é para 2 ou 3 jogadores: com { $count }, as pontas de saída vizinhas ficariam sobrepostas.
uneven-sides = Não é possível dividir { $seats } lugares em { $sides } equipes: 4 lugares formam 2 equipes, e 6 lugares formam 2 ou 3.
marbles-differ = São pedidas { $asked } peças por jogador, mas a posição tem { $found }.
position-row-count = Uma posição tem 17 fileiras unidas por “/”, e esta tem { $rows }.
position-row-length =
    A fileira { $row } precisa de { $expected ->
        [0] { $expected } caracteres
        [one] { $expected } caractere
       *[other] { $expected } caracteres
    } e tem { $found }.
position-symbol = Em { $hole } há “{ $found }”: escreva “.” para uma casa vazia, ou um lugar de 1 a 6.
position-marble-count = O lugar { $seat } precisa de { $expected } peças e tem { $found }.
position-missing-turns = Depois das fileiras devem vir um espaço e o número de jogadas feitas.
position-turns = O número de jogadas feitas deve ser de 0 a { $limit }, e não “{ $found }”.
numbered-move = Jogada { $number }, { $text }: { CONTINUED($cause) }
move-malformed = Escreva a jogada com duas casas unidas por um hífen, como o1-m5, ou escreva “pass”.
move-too-long = Uma jogada pode indicar no máximo { $most } casas.
hole-malformed = “{ $text }” não é uma casa: escreva a letra da fileira e um número, como e5.
no-such-row = Não existe a fileira { $row }: as fileiras vão de “a” a “q”.
outside-row =
    { $length ->
        [1] Não existe a casa { $text }: a fileira { $row } só tem { $row }1.
       *[other] Não existe a casa { $text }: a fileira { $row } vai de { $row }1 a { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Só pode passar a vez quem não tem jogada.
no-marble-on = Não há peça em { $hole }.
marble-of-other-seat = A peça em { $hole } é do lugar { $owner }, e a vez é do lugar { $mover }.
ends-at-start = Uma jogada não pode terminar onde começou.
occupied = Já há uma peça em { $hole }.
step-and-jump = Numa jogada, ou se dá um passo ou se salta, nunca os dois.
several-steps = Só se pode dar um passo por jogada.
nothing-to-jump = Não há peça em { $hole } para saltar.
two-in-a-row = Um salto passa sobre uma peça, não sobre duas seguidas.
not-a-jump = De { $from } a { $to } não é um salto só.
unreachable = Nenhum passo ou sequência de saltos leva de { $from } a { $to }.
uneven-jump = Na variante “Saltos longos”, o salto passa sobre uma só peça, que deve estar bem no meio dele.
rests-in-other-point = A variante “Proibido parar” não deixa a jogada terminar em { $hole }, numa ponta que não é de quem joga.
leaves-target = A variante “Ficar na meta” não deixa a peça em { $hole } terminar a jogada fora da meta.
seat-has-finished = O lugar { $seat } já terminou e só pode passar a vez.

## How to play

how-to-play = Como jogar
the-aim = O objetivo
aim-heading = Uma corrida pela estrela
aim-target = Você tem dez peças numa ponta da estrela. A sua meta é a ponta oposta, pintada com a sua cor e marcada com o seu símbolo. Vence quem encher a própria meta primeiro.
aim-players = Podem jogar dois, três, quatro ou seis, um de cada vez, no sentido horário. Cinco não podem, porque não há maneira justa de distribuí-los na estrela.
aim-tapping = Na sua vez, toque numa das suas peças para ver aonde ela pode ir, e depois toque no destino. Você também pode arrastá-la até lá.
aim-picture = Três jogadores no início. Cada meta é a ponta colorida do lado oposto às peças.
where-each-starts = Onde cada jogador começa
points-for-two = Pontas opostas. A saída de um é a meta do outro.
points-for-three = Ponta sim, ponta não. As metas estão vazias.
points-for-four = Dois pares de pontas opostas.
points-for-six = Todas as pontas.
start-picture = O tabuleiro, pronto para { $count } jogadores
step-heading = Dê um passo
step-rule = Mova uma peça para uma casa vizinha vazia, em qualquer das seis direções.
step-picture = Uma peça vermelha, com as seis casas em volta marcadas.
jump-heading = Ou salte
jump-rule = Salte em linha reta sobre uma peça vizinha da sua e caia na casa vazia logo atrás dela. Não há capturas.
jump-picture = Uma peça vermelha saltou em linha reta sobre uma azul, que fica onde está.
chain-heading = E continue saltando
chain-rule = Salte de novo quantas vezes puder, mudando de direção como quiser. Você pode parar depois de qualquer salto.
chain-picture = Uma peça vermelha deu três saltos na mesma jogada, mudando de direção depois de cada um.
common-questions = Perguntas frequentes
own-marbles-question = Posso saltar as minhas próprias peças?
own-marbles-answer = Sim. Qualquer cor serve. Formar uma escada com as suas peças é a maneira mais rápida de atravessar.
own-marbles-picture = Uma peça vermelha saltou sobre outra vermelha e depois sobre uma azul.
mixing-question = Posso dar um passo e depois saltar?
mixing-answer = Não. Na sua vez, você dá um passo ou salta, nunca as duas coisas. O Vermelho pode chegar mais perto com um passo agora e saltar na próxima vez.
mixing-picture = Uma peça vermelha a duas casas de uma azul. As casas vizinhas estão marcadas, e a que fica atrás da peça azul está riscada.
left-behind-question = E se alguém deixar uma peça na minha meta?
left-behind-answer = Ela conta a seu favor. Você vence assim que a sua meta fica cheia e pelo menos uma peça nela é sua, mesmo que a última casa seja ocupada na jogada de outra pessoa.
left-behind-picture = A meta do Vermelho tem nove peças vermelhas e uma azul. Está cheia, então o Vermelho venceu.
long-jumps-picture = Uma peça vermelha saltou uma azul que estava a duas casas e caiu duas casas depois dela.
no-resting-picture = Uma peça vermelha ao lado da meta do Azul. As casas vizinhas estão marcadas, mas uma que fica dentro dessa ponta está riscada.
stay-in-target-picture = Uma peça vermelha na própria meta. As casas vizinhas de dentro estão marcadas, e uma de fora está riscada.
sealed-holes-picture = Quatro peças azuis fecham o vértice da meta do Vermelho, que mostra um cadeado. O resto está cheio, então o Vermelho venceu.
leave-home-picture = Duas peças vermelhas ainda estão na ponta de saída. Cada uma tem um círculo, porque é preciso mover uma delas.
read-on = Experimente cada jogada { MARK("na lição") } e depois leia { MARK("as táticas de jogo") }.
house-rules-are-off = No início, estão todas desligadas. Ligue as que quiser antes da partida, em “Variantes”.
small-print = Os detalhes
detail-any-direction = Você pode andar para trás, parar em qualquer ponta da estrela e até sair da sua meta depois de entrar.
detail-no-circle = Uma sequência de saltos não pode terminar na casa onde começou.
detail-passing = Se nenhuma das suas peças puder se mover, você passa a vez. Fora isso, não é permitido passar.
detail-limit = Depois de 300 rodadas, vence quem tiver mais peças da própria cor na própria meta. Se houver empate, a vitória é dividida.
detail-sealed = Peças deixadas na sua meta podem fechar uma casa vazia, e assim a meta nunca fica cheia. A partida então continua, até o limite se for preciso. Com a variante “Casas fechadas”, ela termina na hora.
detail-wall = Quem nunca abre as fileiras da frente da própria ponta de saída não deixa ninguém entrar, e chega ao limite na liderança. A variante “Deixar a saída” evita isso.
detail-sides = Uma equipe vence quando todas as suas metas estão cheias e nenhuma tem peça de outra cor da mesma equipe. A cor que já tem todas as peças na meta passa a vez.
detail-places = Com três ou mais jogadores, os outros podem disputar as colocações depois da primeira vitória. As peças de quem terminou ficam no tabuleiro.
detail-notation = Na lista de jogadas, o nome de uma casa é a sua fileira, de “a” a “q”, e a sua posição nela. Quem começa sai das fileiras “n” a “q”.

## Exercises

number-of = { $number } de { $total }
next = Seguir
restart = Recomeçar
solution = Solução
your-move = Sua vez.
moves-left =
    { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }.
moves-so-far =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } até agora.
watch-the-answer = Veja…
move-of-line = { $number } de { $total }: { $told }
ringed-marble = A peça com o círculo está em { $hole }.
hop-on-or-confirm = Salte de novo ou confirme.
confirm-or-go-back = Confirme ou volte.
keep-jumping = Bom começo, mas continue saltando.
not-that-one = Essa não.
that-gains =
    Isso avança { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
that-gains-nothing = Isso não avança nada.
no-move-gains-more = Nenhuma jogada avança mais.
longer-move-exists =
    Há uma jogada de { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
example-gains-more =
    { $play } avança { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    } a mais.
opens-chain =
    Isso abre uma sequência de { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
brings-up-last =
    Isso adianta a sua última peça em { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
blues-move-falls =
    A jogada mais longa do Azul cai de { $before ->
        [0] { $before } fileiras
        [one] { $before } fileira
       *[other] { $before } fileiras
    } para { $after }.
finishes-soonest =
    Agora você pode terminar com mais { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, que é o mínimo.
reached-tip = Você chegou ao vértice.
that-is-no-move = Isso não é uma jogada.
off-middle = A sequência pode acabar mais perto do meio.
not-sideways = Essa jogada não é para o lado.
short-chain =
    Depois disso, a sua jogada mais longa avança { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
not-last-marble = Essa não é a sua última peça.
right-marble-no-gain = É a peça certa, mas assim ela não avança.
blue-can-gain =
    Depois disso, o Azul pode avançar { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
finishes-later =
    Assim não dá para terminar com mais { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Com a melhor jogada, dá.
misses-tip = Isso não chega ao vértice.
solved-with-rows =
    Resolvido! O máximo é de { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
solved-in =
    Resolvido em { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }!
out-of-moves =
    Assim ainda { $holes ->
        [0] faltam { $holes } casas
        [one] falta { $holes } casa
       *[other] faltam { $holes } casas
    }, e você tem { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Desfaça ou recomece.
out-of-turns = Essa foi a última rodada. Recomece.
across-in =
    Travessia em { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }!
across-in-fewest =
    Travessia em { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }. Ninguém faz melhor!

## Puzzles

longest-advance = O maior avanço
longest-advance-task = Encontre a jogada que avança mais fileiras rumo à meta vermelha. Os destinos só acendem depois de um erro.
finish-in = Termine em { $moves }
finish-task = Encha a meta vermelha com esse número de jogadas. As outras peças ficam onde estão.
set-up-ladder = Monte uma escada
ladder-task = Avance { $rows } fileiras em duas jogadas: primeiro monte uma escada, depois salte por ela. As outras peças ficam onde estão.
now-climb = Essa é a escada. Agora salte por ela!
two-moves-gain-only =
    Assim, duas jogadas avançam no máximo { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
solved-in-two = Resolvido: { $rows } fileiras em duas jogadas!
stop-ladder = Bloqueie a escada
block-task =
    O Azul tem uma sequência longa pronta. Encontre a jogada que não o deixe avançar mais de { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }.
ladder-stopped = Bloqueou!
streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
puzzle-number = Nº { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Desafio do dia
next-puzzle = Próximo desafio
puzzle-picture = O tabuleiro do desafio { $number }
all-solved = Você resolveu todos.
solved = resolvido
solved-count = Resolvidos: { $solved } de { $total }
progress-damaged = Os seus desafios salvos estão danificados e não podem ser lidos. Ficam em Meus jogos, tal como estavam.
progress-newer = Os seus desafios foram salvos por uma versão mais nova. Atualize o jogo para vê-los e salvar outros.
crossing = A travessia solo
crossing-task = Leve as dez peças ao outro lado com o menor número de jogadas que conseguir.
crossing-best = O seu recorde é { $moves }.
crossing-fewest = O mínimo possível é de { $moves } jogadas.
crossing-proof = George Bell provou em 2009 que não há travessia mais curta.
back-to-crossing = Voltar à minha travessia
restart-crossing-question = Recomeçar a travessia?
restart-crossing-consequence = Não será possível recuperar as jogadas já feitas.
keep-going = Continuar
start-again = Recomeçar

## The review

review = Revisão
step-through = Percorrer a partida
first-move = Primeira jogada
previous-move = Jogada anterior
next-move = Próxima jogada
last-move = Última jogada
try-another = Tentar outra
play-on-from-here = Continuar daqui
forecast-caveat = As previsões não levam em conta estas variantes: { $rules }.
analysing =
    Analisando: { $done } de { $total ->
        [0] { $total } jogadas
        [one] { $total } jogada
       *[other] { $total } jogadas
    }
analysis-done = Análise concluída.
analysis-stopped = Análise interrompida.
analysis-failed = A análise falhou: { CONTINUED($cause) }
cancel = Cancelar
the-start = O início.
in-turn = Rodada { $number }: { $told }
find-better = Encontre uma jogada melhor que { $played }.
try-not-weighed = { $play } não é avaliada, porque a partida ainda não passou daqui.
weighing = Avaliando { $play }…
try-is-best = { $play } é tão boa quanto a melhor.
try-is-nearly-best = { $play } é quase a melhor.
try-costs =
    { $play } custa { $cost ->
        [0] { $cost } jogadas
        [one] { $cost } jogada
       *[other] { $cost } jogadas
    }.
try-is-better = Melhor!
was-games-move = Foi a jogada da partida.
games-move-cost =
    A da partida custou { $cost ->
        [0] { $cost } jogadas
        [one] { $cost } jogada
       *[other] { $cost } jogadas
    }.
costliest-moves = Piores jogadas
whose-moves = Jogadas de quem
mistake-cost =
    Rodada { $number }: { $played } custou { $cost ->
        [0] { $cost } jogadas
        [one] { $cost } jogada
       *[other] { $cost } jogadas
    }
mistake-better = Melhor: { $better }
try-again-from = Tentar de novo da rodada { $number }
no-move-made = Nenhuma jogada foi feita.
no-costly-move = Nenhuma custou um quarto de jogada ou mais.
none-so-far = Nenhuma até agora.
the-race = A corrida
graph-scale =
    Topo: { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } à frente
led-so-far =
    { $players-is ->
        [you] Você lidera
        [several] { $players } lideram
       *[other] { $players } lidera
    } desde a rodada { $number }, até agora por { $margin ->
        [0] { $margin } jogadas
        [one] { $margin } jogada
       *[other] { $margin } jogadas
    }.
led-to-the-end =
    { $players-is ->
        [you] Você liderou
        [several] { $players } lideraram
       *[other] { $players } liderou
    } desde a rodada { $number }, no fim por { $margin ->
        [0] { $margin } jogadas
        [one] { $margin } jogada
       *[other] { $margin } jogadas
    }.
accuracy = Precisão
percent = { $percent }%
slip = Deslize
mistake = Erro
blunder = Erro grave
fault-missed-win = Deixou escapar a jogada da vitória.
fault-retreated = Foi uma jogada para trás.
fault-missed-chain = Deixou escapar uma sequência de { $rows } fileiras.
fault-built-ladder =
    { $rival-is ->
        [you] Montou uma escada de { $rows } fileiras para você.
       *[other] Montou uma escada de { $rows } fileiras para { FORM($rival, "inline") }.
    }
fault-left-ladder =
    { $rival-is ->
        [you] Deixou aberta para você uma escada de { $rows } fileiras.
       *[other] Deixou aberta para { FORM($rival, "inline") } uma escada de { $rows } fileiras.
    }
fault-broke-ladder = Estragou uma sequência de { $rows } fileiras que poderia vir a seguir.
fault-missed-set-up = Deixou escapar uma jogada que prepara uma sequência de { $rows } fileiras.
fault-left-straggler = Deixou uma peça para trás.
fault-wrong-order = Encheu a meta na ordem errada.
fault-gained-less =
    Avançou { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    } a menos do que podia.
fault-strayed = Afastou-se do meio, onde estão os saltos.
fault-deep = A desvantagem só aparece algumas jogadas depois.
watch-better-line = Melhor linha
better-line = A melhor linha.
mistake-number = Erro { $number } de { $total }.
well-done = Muito bem!
next-mistake = Próximo erro
show-answer = Ver solução

## The ladder

ladder = Ranking
snail = Caracol
turtle = Tartaruga
duck = Pato
frog = Sapo
rabbit = Coelho
cat = Gato
fox = Raposa
owl = Coruja
lion = Leão
dragon = Dragão
rung-computer = Nível { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = Ou do ranking
opponents = Rivais
no-rating-yet = Ainda sem pontuação
your-rating = Pontuação { $rating }
provisional-rating = Pontuação { $rating }?
rating-rose = subiu { $points }
rating-fell = caiu { $points }
games-to-place =
    Mais { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } para saber o seu nível
finding-your-level =
    { $games ->
        [0] Em { $games } partidas, você descobre o seu nível.
        [one] Com mais uma partida, você descobre o seu nível.
       *[other] Em { $games } partidas, você descobre o seu nível.
    }
even-opponent = Você deve vencer cerca de metade das vezes.
gentlest-opponent = O rival mais fácil. As táticas vão ajudar você a vencer.
you-start = Você começa.
opponent-starts = O seu rival começa.
next-opponent = Seu próximo rival
play-against = Enfrentar { $name }
rated-game-waits = Você tem uma partida em aberto valendo pontos. Termine-a ou desista antes de começar outra.
won-and-lost = Venceu { $won }, perdeu { $lost }
rating-graph = Sua pontuação
rating-summary = As suas últimas { $games } partidas: de { $first } para { $last }, com máxima de { $best }.
own-scale = As pontuações usam uma escala própria deste jogo, baseada em partidas entre estes rivais. Não são comparáveis às do xadrez nem às de outros sites.
ladder-rules = As partidas do ranking são para dois, com a variante “Deixar a saída”. Com uma dica ou uma jogada desfeita, a partida não vale pontos, e desistir é uma derrota. A sua pontuação fica salva neste aparelho.
rated = valendo pontos
not-rated = Não valeu pontos, porque houve ajuda
unrated-question = Jogar sem valer pontos?
unrated-consequence = Com uma dica ou uma jogada desfeita, esta partida não vai contar para a sua pontuação.
keep-it-rated = Valer pontos
make-it-unrated = Não valer pontos
give-up = Desistir
give-up-question = Desistir desta partida?
give-up-consequence = Conta como derrota na sua pontuação.
discard-rated = Assim você desiste de uma partida que vale pontos, e isso conta como derrota.
leftover-ladder = Sua pontuação
ladder-damaged = A sua pontuação salva está danificada e não pode ser lida. Fica em Meus jogos, tal como estava.
ladder-newer = A sua pontuação foi salva por uma versão mais nova. Atualize o jogo para vê-la e continuar a salvá-la.

## The analysis board

analysis-board = Análise
analyse = Analisar
best-moves = Melhores jogadas
best-moves-are = As melhores jogadas são { $moves }.
leads-by =
    { $players-is ->
        [you] Você lidera
        [several] { $players } lideram
       *[other] { $players } lidera
    } por { $margin ->
        [0] { $margin } jogadas
        [one] { $margin } jogada
       *[other] { $margin } jogadas
    }.
lead-figure = +{ $margin }
search-depth = Profundidade da busca
lines = Linhas
main-line = Linha principal
branch = Rodada { $number }: { $play }
play-from-here = Jogar daqui
edit-position = Editar
done = Pronto
marble-to-place = Colocar
to-move = Quem joga
all-at-home = Todas na saída
clear-board = Limpar
side-count = { $count } equipes
how-to-edit = Toque numa peça para movê-la, ou numa casa vazia para colocar uma.
put-it-or-remove-it = Toque numa casa vazia para colocá-la ali, ou de novo em { $hole } para tirá-la.
wrong-marble-count = { $player } precisa de { $expected } peças e tem { $found }.
already-over = Há uma meta cheia, então esta partida já terminou.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Aprenda a jogar
the-move-is = A jogada é { $play }.
play-against-easy = Jogar no nível Fácil
chapter-step-heading = Dê um passo
chapter-step-ask = Você é o Vermelho e corre para cima. Uma peça pode dar um passo até uma casa vizinha. Toque na peça com o círculo e depois na casa com o círculo.
chapter-step-help = Toque na peça dentro do círculo e depois na casa dentro do outro.
chapter-step-praise = Isso é um passo!
chapter-jump-heading = Salte
chapter-jump-ask = Uma peça pode saltar sobre a vizinha e cair na casa vazia atrás dela. Salte sobre a peça azul.
chapter-jump-help = Siga a linha, bem por cima da peça azul.
chapter-jump-praise = Um salto! Ele avança o dobro de um passo, e a peça azul fica onde está.
chapter-chain-heading = Continue saltando
chapter-chain-ask = Depois de um salto, você pode saltar de novo, sobre qualquer cor. Toque na peça com o círculo, depois no círculo mais distante, e veja como ela vai.
chapter-chain-help = Siga a linha toda, até o círculo no fim dela.
chapter-chain-praise = Três saltos de uma vez! Sequências longas vencem partidas.
chapter-step-or-jump-heading = Ou um passo, ou saltos
chapter-step-or-jump-ask = Esta peça azul está longe demais para um salto. Você não pode dar um passo e saltar na mesma jogada, então só dê um passo para perto dela.
chapter-step-or-jump-help = Dê um passo até o círculo, bem ao lado da peça azul.
chapter-step-or-jump-praise = Isso. Depois de um passo, a sua vez termina.
chapter-jump-after-step-heading = Agora salte
chapter-jump-after-step-ask = É a sua vez de novo, e a peça azul continua lá. Agora você pode saltar sobre ela.
chapter-jump-after-step-help = Siga a linha, por cima da peça azul.
chapter-jump-after-step-praise = Muito bem. Uma jogada para o passo, outra para o salto.
chapter-win-heading = Vença
chapter-win-ask = A ponta vermelha lá no alto é a sua meta. Vence quem encher a própria meta primeiro. Leve a sua última peça para lá!
chapter-win-help = Salte a peça azul e caia na última casa vazia.
chapter-win-praise = Você venceu! Não é preciso saber mais nada. Vamos a uma partida de verdade?

## Strategy tips

strategy-tips = Táticas de jogo
watch-tip = Ver
try-it = Tentar
next-tip = Outra tática
tip-opening-heading = Abra pelos cantos
tip-opening-advice = Dê um passo para dentro com uma peça do canto da sua fileira da frente. A peça que está duas fileiras atrás pode então saltar duas vezes, e cada uma que sai vira um degrau para a seguinte.
tip-opening-ask = Você já deu esse passo. Encontre o salto duplo que sai de duas fileiras atrás.
tip-opening-help = Comece duas fileiras atrás e salte para a casa que o seu passo deixou livre.
tip-opening-praise = Quatro fileiras numa jogada, e um degrau para a peça de trás.
tip-ladders-heading = Monte escadas e use-as
tip-ladders-advice = Uma escada é uma linha de peças com um espaço depois de cada uma. Uma jogada que não avança nada vale a pena se completar uma escada.
tip-ladders-ask = Encontre uma jogada para o lado que abra uma sequência de oito fileiras ou mais.
tip-ladders-help = Dê à sua peça de trás algo para saltar.
tip-ladders-praise = Assim a sua peça de trás pode avançar oito fileiras.
tip-middle-heading = Vá pelo meio
tip-middle-advice = O meio tem mais peças para saltar e o caminho mais curto até a meta. Uma peça que vai para o lado precisa voltar passo a passo.
tip-middle-ask = A sua sequência mais longa tem dois finais. Escolha o melhor.
tip-middle-help = Os dois finais avançam seis fileiras. Fique com o do meio.
tip-middle-praise = As mesmas seis fileiras, e a peça fica alinhada com a meta.
tip-stragglers-heading = Não deixe peças para trás
tip-stragglers-advice = A sua última peça decide quando você termina. Depois que as outras se vão, ela não tem o que saltar e anda uma fileira por vez.
tip-stragglers-ask = Adiante a peça que importa.
tip-stragglers-help = As da frente podem esperar. Salte lá de trás enquanto pode.
tip-stragglers-praise = Uma jogada mais curta, mas esse salto logo deixaria de existir.
tip-blocking-heading = Quebre a escada rival
tip-blocking-advice = As escadas servem nos dois sentidos, e para os dois jogadores. Uma peça num dos espaços impede a sequência inteira.
tip-blocking-ask = O Azul está prestes a saltar oito fileiras. Termine a sua sequência onde ela atrapalhe.
tip-blocking-help = Termine a jogada numa casa de que a sequência do Azul precisa.
tip-blocking-praise = Seis fileiras para você, e o Azul ficou sem o grande salto.
tip-finishing-heading = Encha a meta a partir do fundo
tip-finishing-advice = As peças que param na frente bloqueiam a entrada. Leve-as para o fundo, e as outras poderão entrar saltando sobre elas.
tip-finishing-ask = Termine o quanto antes: abra espaço primeiro.
tip-finishing-help = Salte até o vértice com uma peça que já está na meta.
tip-finishing-praise = Isso abre uma casa para uma sequência e poupa uma jogada inteira.
tip-crowds-heading = Com mais jogadores, salte já
tip-crowds-advice = Um tabuleiro cheio tem sequências bem mais longas, mas há muitas jogadas entre duas das suas, e as escadas não duram. Construa menos e observe mais, inclusive os saltos que começam para trás.
tip-crowds-ask = Encontre uma sequência até o vértice da sua meta.
tip-crowds-help = A sequência mais longa até lá começa com um salto para trás.
tip-crowds-praise = Doze fileiras numa jogada. Uma sequência assim raramente dura mais uma rodada.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Damas chinesas para 2, 3, 4 ou 6 jogadores, com amigos ou contra o computador.
slogan = Jogue com amigos ou contra o computador. Grátis e sem criar conta.
short-title = Damas
preview-picture = Um tabuleiro de madeira em forma de estrela, com peças de seis cores
empty-board = Um tabuleiro vazio
loading = Preparando o tabuleiro…
needs-javascript = O jogo precisa de JavaScript, que está desativado neste navegador. Ative-o neste site para jogar.
too-old = Este navegador não consegue executar o jogo: é antigo demais ou está com o WebAssembly desativado, como no Modo de Bloqueio. O jogo precisa, no mínimo, do Chrome ou Edge 111, do Firefox 121 ou do Safari 16.4.
not-loaded = Não foi possível baixar o jogo. Verifique a sua conexão. As suas partidas salvas estão intactas.
brief-rules = As regras
brief-start = Jogam dois, três, quatro ou seis. Cada um tem dez peças numa ponta da estrela, e a meta na ponta oposta.
brief-turn = Na sua vez, mova uma peça: um passo até uma casa vizinha vazia, ou uma sequência de saltos. Nunca as duas coisas.
brief-jump = O salto passa em linha reta sobre uma peça de qualquer cor e cai na casa vazia logo atrás dela. A sequência pode mudar de direção, e parar depois de qualquer salto. Não há capturas.
brief-win = Você vence quando a sua meta está cheia e pelo menos uma peça nela é sua.
brief-limit = Se não tiver jogada, você passa a vez. Depois de 300 rodadas, vence quem tiver mais peças na meta.
crashed = Algo deu errado
crash-advice = O jogo parou, e a culpa não é sua. As jogadas já feitas estão guardadas.
first-screen = Página inicial
announcements = Avisos
update-ready = Há uma nova versão.
update-later = Depois
update-now = Atualizar

## The page of rules that search engines find: assets/rules.html

rules-title = Regras das damas chinesas: como jogar
rules-description = As regras das damas chinesas (xadrez chinês) em palavras simples: preparação, passos, saltos, vitória e variantes. Depois jogue grátis, com amigos ou contra o computador.
play-now = Jogar agora
