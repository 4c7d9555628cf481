### Korean. Model-made, with no native review. docs/languages.md says how to correct it.
### 해요체. The reader is 나, as in most Korean apps, and a given name takes 님 in a sentence, but not in a list.
### A particle depends on the sound before it, so players have forms: .subject (이/가), .topic (은/는) and .of (의).
### A list of several players takes only what never changes (의, 모두, 쪽에서).
### A hole, move, number or quoted text takes a fixed noun first, or a particle that never changes.
###
### Glossary
### the game: 다이아몬드 게임 (also 차이니즈 체커)
### marble: 말
### hole: 칸
### row: 줄
### point: 진영
### home (start point): 출발 진영 (never 홈, which is the button)
### target: 목표 진영
### tip: 꼭짓점
### in: 도착한
### finish: 완주
### step: 한 칸 이동
### jump: 점프 (to jump over: 뛰어넘다)
### chain: 연속 점프
### hop: 점프 한 번
### move: 수
### turn: 차례 (time to move), 턴 (number of the round)
### pass: 패스
### undo, take back: 무르기
### landing: 갈 수 있는 칸
### ladder: 사다리
### seat: 자리
### place: 순위
### sealed: 막힌
### side: 팀
### partners: 2인 팀전 (a partner: 팀원)
### wall: 벽
### head start: 앞서 출발
### record: 기보 (games won and lost: 전적)
### room: 방
### code: 코드
### live: 실시간
### slow: 느긋하게 (never 느리게, which is a speed)
### clock: 제한 시간 (the limit), 타이머 (what runs)
### reaction: 한마디
### relay: 중계 서버
### the ladder of opponents: 랭킹전 (never 사다리)
### rating: 레이팅
### rated, unrated: 레이팅 반영, 레이팅 미반영
### analysis board: 분석판
### house rules: 하우스 룰
### long jumps: 멀리 점프
### no resting: 멈춤 금지
### stay in target: 나오기 금지
### sealed holes: 막힌 칸 인정
### leave home: 버티기 금지

## The language

language = 언어
model-made = 번역은 AI 모델이 했고, 원어민의 검토는 받지 않았어요.
how-to-correct = 틀린 곳을 찾았나요? 그 문장과 고친 표현을 게임 프로젝트나 이 사이트 운영자에게 보내 주세요.
send-correction = 수정 제안 보내기
language-not-loaded = 그 언어를 내려받지 못했어요. 연결을 확인해 주세요.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } 대 { $second }
sentence-pair = { $first } { $second }
nothing = (없음)

## Players

red = 빨강
    .subject = 빨강이
    .topic = 빨강은
    .of = 빨강의
blue = 파랑
    .subject = 파랑이
    .topic = 파랑은
    .of = 파랑의
yellow = 노랑
    .subject = 노랑이
    .topic = 노랑은
    .of = 노랑의
green = 초록
    .subject = 초록이
    .topic = 초록은
    .of = 초록의
purple = 보라
    .subject = 보라가
    .topic = 보라는
    .of = 보라의
white = 하양
    .subject = 하양이
    .topic = 하양은
    .of = 하양의
you = 나
    .subject = 내가
    .topic = 나는
    .of = 내
named = { $name }
    .subject = { $name } 님이
    .topic = { $name } 님은
    .of = { $name } 님의
namesake = { $name }({ $colour })
    .subject = { $name }({ $colour }) 님이
    .topic = { $name }({ $colour }) 님은
    .of = { $name }({ $colour }) 님의
person = 사람
friend = 친구
easy = 쉬움
medium = 보통
hard = 어려움
easy-computer = 컴퓨터({ MARK("쉬움") })
medium-computer = 컴퓨터({ MARK("보통") })
hard-computer = 컴퓨터({ MARK("어려움") })
easy-computers = 컴퓨터(쉬움) { $count }명
medium-computers = 컴퓨터(보통) { $count }명
hard-computers = 컴퓨터(어려움) { $count }명
named-computer = { $player }({ $level })
versus = 상대: { $opponents }
with-partners = 같은 팀: { $partners }
partner-of =
    { $players-is ->
        [several] { $players }의
       *[other] { FORM($players, "of") }
    } 팀원
open-seat = 빈자리
on-this-device = 이 기기
online = 접속 중
away = 부재중
away-and-lent = { MARK("부재중") }, 컴퓨터가 대신
resigned = 기권
players = 플레이어
score-meaning = 목표 진영에 도착한 말의 개수 또는 순위
marbles-in = { $count }/{ $total }
distance-covered = { $percent }% 진행
next-to-move = 다음
place = { $place }등

## The first screen

title = 다이아몬드 게임
title-with-notice = ● { $notice } · { title }
board-for-new-game = 새 게임을 준비한 게임판
play = 시작
get-link = 링크 만들기
play-the-computer = 컴퓨터와 대결
play-the-computer-purpose = 쉬움, 보통, 어려움
play-on-this-device = 한 기기로 함께
play-on-this-device-purpose = 2~6명이 번갈아 둬요
invite-friends = 친구 초대
invite-friends-purpose = 참가 링크를 보내요
home = 홈
under-way = 진행 중인 게임
level = 난이도
your-colour = 내 색깔
colour-of-player = { $number }번 플레이어의 색깔
the-computer = 컴퓨터
your-friend = 친구
continue = 이어 하기
lesson-offer = 처음인가요? 3분이면 배워요
decline-lesson = 안 배워도 돼요
player-count = { $count }명
name-of-colour = { FORM($colour, "of") } 이름
who-plays = { $colour } 말을 맡을 플레이어
who-starts = 첫 차례
at-random = 무작위
head-start = 앞서 출발
nobody = 없음
head-start-size = 앞서는 거리
head-start-rows = { $rows }줄 앞
head-start-for =
    { $player-is ->
        [you] 앞서 출발: 나
       *[other] 앞서 출발: { $player }
    }
unfinished-count = { $count }판 진행 중
something-unreadable = 저장된 것 중에 읽을 수 없는 것이 있어요. ‘내 게임’에 보관해 두었어요.
lesson = 배우기
tips = 팁
puzzles = 퍼즐
back = 뒤로
back-to-game = 게임으로 { MARK("돌아가기") }

## Ways to play

ways-to-play = 게임 방식
way-standard = 기본
way-standard-line = 각자 말 10개
way-quick = 짧은 게임
way-quick-line = 각자 말 6개
way-big = 큰 게임
way-big-line = 말 15개, 2~3인용
way-long-jumps-line = 멀리서 넘어요
partners = 2인 팀전
way-partners-line = 둘이 함께 이겨요
way-colours = 각자 2~3색
way-colours-line = 모두 넣으면 승리
mix-your-own = 또는 직접 조합하기
marbles-each = 말 개수
marble-count = 말 { $count }개
teams = 팀 구성
no-teams = 개인전
teams-of-three = 3인 팀전
two-colours-each = 각자 2색
three-colours-each = 각자 3색

## House rules

house-rules = 하우스 룰
house-rules-named = 하우스 룰: { $rules }
standard-rules = 기본 규칙
long-jumps = 멀리 점프
no-resting = 멈춤 금지
stay-in-target = 나오기 금지
sealed-holes = 막힌 칸 인정
leave-home = 버티기 금지
long-jumps-effect = 가는 길이 비어 있으면, 직선 위 멀리 있는 말 하나를 넘어 같은 거리만큼 더 갈 수 있어요.
no-resting-effect = 양옆의 네 진영은 지나갈 수는 있지만 그 안에 멈출 수는 없어요.
stay-in-target-effect = 목표 진영에 도착한 말은 그 안에서 움직일 수 있지만 밖에 멈출 수는 없어요.
sealed-holes-effect = 내 목표 진영에서 다른 플레이어의 말에 둘러싸여 막힌 칸은 채운 것으로 쳐요.
leave-home-effect = 말 개수의 3배만큼 턴이 지나면(10개면 30턴) 출발 진영에 남은 말부터 내보내야 하고, 어떤 말도 다시 들어갈 수 없어요.
rule-as-heading = { $rule }:
any-mix-works = 마음대로 섞어도 돼요. 모두 끄면 기본 규칙으로 해요.
rules-hold-throughout = 이 게임이 끝날 때까지 적용돼요. 나머지는 기본 규칙과 같아요.

## Options and sharing

options = 설정
close = 닫기
speed = 속도
slow = 느리게
normal = 보통
fast = 빠르게
instant = 즉시
sound = 소리
theme = 테마
light-theme = 밝게
dark-theme = 어둡게
system-theme = 시스템
coordinates = 좌표
coordinates-effect = 칸마다 이름을 보여 줘요
sound-effect = 점프할 때마다 작은 소리가 나요
confirm-moves = 한 수마다 확인
confirm-moves-effect = 연속 점프도 한 번씩 골라요
table-mode = 테이블 모드
table-mode-effect = 태블릿을 눕혀 놓고 둘러앉을 때
turn-board = 게임판 돌리기
turn-board-effect = 차례인 사람 쪽으로 돌려요
letter-keys = 문자 단축키
letter-keys-effect = 글자 키 하나로 조작해요
version = 버전 { $version }
share = 공유
link-to-game = 이 게임의 링크
link-to-position = 이 배치의 링크
record = 기보
send = 보내기
download = 내려받기
copy = 복사
copied = 복사됨
copy-by-hand = 선택됨: 복사하세요
shared-game-title = 다이아몬드 게임
shared-are-copies = 모두 사본이라 살펴보거나 이어서 둘 수 있어요. 기보는 ‘내 게임’에서 가져와요.

## Keys

keys = 단축키
keys-on-board = 게임판에서
keys-in-game = 게임 중 어디서나
keys-anywhere = 어디서나
keys-for-screen-reader = 스크린 리더로
keys-in-review = 복기할 때
arrows = 방향키
arrows-effect = 칸 사이를 이동
full-stop = 마침표
full-stop-effect = 내 다음 말, 또는 고른 말이 갈 수 있는 다음 칸. 가장 멀리 가는 것부터 나와요
comma = 쉼표
comma-effect = 바로 이전 것
enter-or-space = Enter 또는 스페이스
enter-or-space-effect = 말 고르기, 놓기, 수 확정하기
backspace = Backspace
backspace-effect = 확정하지 않은 점프 한 번 무르기
escape = Esc
escape-effect = 말 내려놓기, 카드 닫기
row-letters = A~Q 또는 T
row-letters-effect = o1‑m5처럼 수를 입력하고 Enter 키를 눌러요. 칸에 이름이 나타나요
go-to-question = 질문, 자리, 결과로 이동
switch-sound = 소리 켜기/끄기
this-list = 이 목록
repeat-last-moves = 최근 수 다시 듣기
ask-my-marbles = 내 말은 어디 있나요?
ask-all-marbles = 말들은 어디 있나요?
ask-score = 점수: 누가 앞서나요?
left-and-right = 왼쪽, 오른쪽
left-and-right-effect = 이전 수나 다음 수로(게임판에 초점이 없을 때)
home-and-end = Home, End
home-and-end-effect = 처음이나 끝으로
page-up-and-down = Page Up, Page Down
page-up-and-down-effect = 이전 수나 다음 수 보기. Esc 키로 게임에 돌아가요
how-holes-are-named = 칸 이름은 줄(a~q)과 그 줄에서 몇 번째인지로 나타내요. 먼저 두는 사람은 n~q 줄에서 출발해요.

## The game's controls

game = 게임
moves = 수순
no-moves-yet = 아직 둔 수가 없어요
menu = 메뉴
undo = 무르기
redo = 되살리기
pause = 일시정지
resume = 계속
hint = 힌트
rules = 규칙
new-game = 새 게임
try-again = 다시 시도
confirm = 확정
back-a-hop = 점프 무르기
type-move = 수 입력
type-move-example = 수 입력(예: o1-m5)
leave-question = 이 게임에서 나갈까요?
leave-unsaved = 이 기기에는 저장할 수 없어요. 다시 돌아오려면 먼저 주소를 복사해 두세요.
keep-playing = 계속하기
leave = 나가기
lose-unsaved-question = 하던 게임을 저장하지 못했어요. 나갈까요?
storage-blocked = 저장 불가: 브라우저가 저장을 막고 있어요.
storage-full = 저장 불가: 공간이 없어요. ‘내 게임’을 정리해 주세요.
storage-newer = 새 버전의 사본은 덮어쓸 수 없어요. 게임을 업데이트해 주세요.

## The status

your-turn = 내 차례
your-turn-with = 내 차례: { $colour }
# In a headline 님 stands outside the mark, so that it stays when a long name is shortened.
players-turn =
    { $player-is ->
        [named] { MARK($player) } 님 차례
       *[other] { MARK($player) } 차례
    }
is-thinking =
    { $player-is ->
        [named] { MARK($player) } 님 생각 중
       *[other] { MARK($player) } 생각 중
    }
is-away =
    { $player-is ->
        [named] { MARK($player) } 님 부재중
       *[other] { MARK($player) } 부재중
    }
waiting-for-a-player = 플레이어 기다리는 중
paused = 일시정지
computer-stopped = 컴퓨터가 멈췄어요
shared-win = 공동 우승
wins =
    { $player-is ->
        [you] 내가 이겼어요!
        [named] { MARK($player) } 님 승리
       *[other] { MARK($player) } 승리
    }
win-together = { MARK($players) } 승리
turn = { $number }턴
turn-of-limit = { $number }/{ $limit }턴
pick-a-marble = 움직일 말을 고르세요.
bring-your-marbles-in = 말을 마저 넣으세요. 결과는 그대로예요.
looking-back = 지난 수 보는 중
choose-landing = 놓을 칸을 고르세요.
confirm-or-hop-on = 확정하거나 더 점프하세요.
hop-on-or-back = 더 점프하거나 무르세요.
limit-decides-win = 턴이 다하면 도착한 말이 가장 많은 쪽이 이겨요.
limit-decides-places = 턴이 다하면 도착한 말의 개수로 순위를 정해요.
passed =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "topic") }
    } 둘 수가 없어 패스했어요.
all-in-and-passes =
    { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 말이 모두 도착해서 이제부터 패스해요.
leave-home-soon =
    { $turns ->
        [1] 다음 차례부터 출발 진영의 말을 먼저 움직여야 해요.
       *[other] { $turns }턴 뒤부터 출발 진영의 말을 먼저 움직여야 해요.
    }
leave-home-now = 버티기 금지: 동그라미 친 말을 앞으로 옮기세요.
finished-in =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } { $place }으로 들어왔어요.
rest-play-for-places = 나머지는 순위를 겨뤄요.
rest-play-on = 나머지는 계속해요.
plate-winner = 승리!
plate-thinking = 생각 중…
plate-your-turn = 내 차례. 말을 고르세요.
your-answer = 답해 주세요
friend-has-joined = 친구가 들어왔어요
sealing-owner =
    { $owner-is ->
        [you] 내
       *[other] { FORM($owner, "of") }
    } 말
sealed-out =
    { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 목표 진영은 { $owners }에 막혀 들어갈 수 없는 빈칸이 { $holes }개 있어서 다 차지 않았어요.
walled-out =
    { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 목표 진영은 { $owners }이 만든 벽에 막혀 어떤 말도 들어갈 수 없어요.
sealed-limit-wins = 각자 { $limit }턴을 둘 때까지 아무도 목표 진영을 채우지 못하면, 도착한 말이 가장 많은 사람이 이겨요.
sealed-limit-places = 각자 { $limit }턴을 둘 때까지 아무도 목표 진영을 채우지 못하면, 도착한 말이 가장 많은 사람이 다음 순위가 돼요.
sealed-reminder = 막힌 칸이 있어 { $limit }턴까지 갈 수도 있어요.
wall-reminder = 목표 진영이 벽에 막혀 { $limit }턴까지 갈 수도 있어요.
partner-in-the-way = { $hole }의 말이 그 목표 진영에서 나와야 팀이 이길 수 있어요.
understood = 알겠어요
end-the-game = 끝내기
play-again-with = ‘{ $rule }’ 켜고 한 판 더

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] 그건 내 말이에요.
       *[other] 그건 { FORM($owner, "of") } 말이에요.
    }
computers-turn = 컴퓨터 차례예요.
watchers-cannot-move = 관전 중에는 말을 움직일 수 없어요.
last-move-on-its-way = 방금 둔 수를 아직 보내는 중이에요.
not-your-turn = 내 차례가 아니에요.
other-colour-waits = 그것도 내 말이지만, 지금은 그 색깔의 차례가 아니에요.
hemmed-in = 그 말은 아직 갈 곳이 없어요.
hole-taken = 그 칸에는 말이 있어요. 말은 잡을 수 없어요.
step-too-far = 한 칸 이동은 바로 옆 칸까지만 가요.
jump-needs-marble = 점프하려면 뛰어넘을 말이 있어야 해요.
jump-over-two = 한 번에 말 하나만 넘어요. 둘은 안 돼요.
no-way-there = 한 칸 이동으로도 점프로도 갈 수 없어요.
long-jumps-refusal = 멀리 점프: 말 하나를 넘어 같은 거리만큼 가요.
no-resting-refusal = 멈춤 금지: 그 진영에는 멈출 수 없어요.
stay-in-target-refusal = 나오기 금지: 그 말은 목표 진영 안에 멈춰야 해요.
must-leave-home = 출발 진영에 남은 말(예: { $hole })을 앞으로 옮겨야 해요.
returns-home = 버티기 금지: 이제 출발 진영에 돌아갈 수 없어요.

## Hints

looking-for-hint = 좋은 수를 찾는 중…
try-move = { $play } 수를 둬 보세요.
no-hint = 힌트 없음: { $cause }
move-wins = 이기는 수예요.
move-takes-place = 완주하는 수예요.
move-stops-finish =
    { $rival-is ->
        [you] 내
       *[other] { FORM($rival, "of") }
    } 완주를 막아요.
move-breaks-ladder =
    { $rival-is ->
        [you] 내
       *[other] { FORM($rival, "of") }
    } 사다리를 끊어요.
move-helps-partner = { FORM($partner, "subject") } 쓸 사다리를 놓아요.
move-brings-up-last = 맨 뒤의 말을 데려와요.
move-brings-in = 말 하나가 도착해요.
move-sets-up = { $rows }줄 갈 길을 여는 수예요.
move-gains = { $rows }줄 나아가요.
move-opens-target = 목표 진영의 칸 하나를 비워요.
move-goes-across = 말을 옆으로 옮겨요.
move-gives-up = { $rows }줄 물러나요.

## The engine's failures

engine-not-started = 이 브라우저에서 실행되지 않았어요.
engine-slow-to-load = 불러오는 데 너무 오래 걸렸어요.
engine-unreachable = 연결하지 못했어요.
engine-silent = 응답이 없었어요.
engine-crashed = 불러오지 못했거나 오류로 멈췄어요.
engine-site-changed = 사이트가 바뀌었어요. 새로고침해 주세요.
engine-refused = 요청을 거절했어요.
engine-unreadable = 응답을 수로 읽을 수 없어요: { $cause }
engine-illegal = { $play } 수로 응답했지만, { $cause }
engine-no-legal-move = 규칙에 맞지 않는 수로 응답했어요.
engine-senseless = 응답을 이해할 수 없어요.

## The result

result = 결과
see-the-board = 게임판 보기
play-again = 한 판 더
try-level = ‘{ $level }’ 도전
let-finish =
    { $player-is ->
        [you] 끝까지 두기
        [named] { $player } 님도 끝까지 두기
       *[other] { $player }도 끝까지 두기
    }
won-by = 약 { $moves }수 차이로 승리
lost-by = 약 { $moves }수 차이로 패배
finished-later =
    { $player-is ->
        [you] 나는
       *[other] { FORM($player, "topic") }
    } { $moves }수 뒤에 완주했어요
play-on-for-places = 계속해서 순위 정하기
resigned-in-standings = 기권
share-the-win = { $players } 공동 우승
have-resigned =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } 기권했어요.
most-of-the-rest-wins = 나머지 중 도착한 말이 가장 많은 사람이 이겨요.
all-targets-full = 각자의 목표 진영이 모두 찼어요.
sides-targets-full = 이긴 팀의 목표 진영이 모두 찼어요.
won-at-limit =
    각자 정해진 { $limit }턴을 다 뒀어요. { $winner-is ->
        [you] 내
       *[other] { FORM($winner, "of") }
    } 목표 진영에 도착한 말이 { $count }개로 가장 많아요.
level-at-limit = 각자 정해진 { $limit }턴을 다 뒀어요. 선두끼리 도착한 말이 { $count }개씩으로 같아요.
side-won-at-limit = 각자 정해진 { $limit }턴을 다 뒀어요. 이긴 팀의 도착한 말이 { $count }개로 가장 많아요.
ended-early = 게임을 일찍 끝내서, 도착한 말이 가장 많은 쪽이 이겨요.
stopped-by-wall =
    말로 만든 벽이 { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 목표 진영을 막았어요. ‘버티기 금지’ 하우스 룰을 쓰면 이런 일이 없어요.
stopped-by-seal =
    { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 목표 진영에 막힌 칸이 생겼어요. ‘막힌 칸 인정’ 하우스 룰을 쓰면 그 칸을 채운 것으로 쳐요.
played-for-places = 나머지는 계속해서 순위를 정했어요.
last-were-walled-in = 마지막에 남은 사람들은 완주한 말에 길이 막혀서, 도착한 말의 개수로 순위를 정했어요.
ranked-at-limit = 제한 턴까지 완주하지 못한 사람은 도착한 말의 개수로 순위를 정했어요.
ranked-unfinished = 완주하지 못한 사람은 도착한 말의 개수로 순위를 정했어요.
all-marbles-in =
    { $winner-is ->
        [you] 내
       *[other] { FORM($winner, "of") }
    } 말 { $count }개가 모두 목표 진영에 도착했어요.
filled-or-sealed =
    { $winner-is ->
        [you] 내
       *[other] { FORM($winner, "of") }
    } 목표 진영의 칸이 모두 찼거나 막혔어요. 하우스 룰에 따라 막힌 칸은 채운 것으로 쳐요.
filled-by-another =
    { $winner-is ->
        [you] 내
       *[other] { FORM($winner, "of") }
    } 목표 진영의 마지막 칸은 { $mover-is ->
        [you] 내가
       *[other] { FORM($mover, "subject") }
    } 둔 수로 채워졌어요.
every-hole-filled =
    { $winner-is ->
        [you] 내
       *[other] { FORM($winner, "of") }
    } 목표 진영의 칸이 모두 찼어요.
any-marbles-count = 누구의 말이든 인정돼요. { $shares }가 들어 있어요.
share-of-target =
    { $owner-is ->
        [you] 내
       *[other] { FORM($owner, "of") }
    } 말 { $count }개

## For screen readers

board-instructions = 게임판이에요. 방향키로 칸 사이를 이동하고, 물음표를 누르면 단축키 목록이 나와요.
hole-empty = 빈칸
hole-marble =
    { $owner-is ->
        [you] 내
       *[other] { FORM($owner, "of") }
    } 말
hole-in-target =
    { $owner-is ->
        [you] 내
       *[other] { FORM($owner, "of") }
    } 목표 진영 안
hole-sealed = 막힘
hole-must-move = 출발 진영에서 나가야 함
hole-picked = 고른 말
hole-chosen = 고른 칸
hole-landing = 갈 수 있는 칸
hole-sideways = 옆으로
hole-forward = 앞으로 { $steps }칸
hole-backward = 뒤로 { $steps }칸
stepped =
    { $players-is ->
        [several] { $players }:
       *[other] { FORM($players, "subject") }
    } { $from } 칸에서 { $to } 칸으로 한 칸 이동했어요.
jumped =
    { $players-is ->
        [several] { $players }:
       *[other] { FORM($players, "subject") }
    } { $from } 칸에서 { $to } 칸으로 점프했어요.
jumped-by =
    { $players-is ->
        [several] { $players }:
       *[other] { FORM($players, "subject") }
    } { $from } 칸에서 { $stops } 칸을 거쳐 { $to } 칸으로 점프했어요.
picked = { $hole } 칸의 말을 골랐어요. 갈 수 있는 칸은 { $landings }개예요.
chain-so-far = { $from } 칸에서 { $stops } 칸으로.
confirm-or-go-on = 수를 확정하거나 계속하세요.
put-down = 내려놓았어요.
new-game-begun = 새 게임이에요.
moves-taken-back = { $moves }수를 물렀어요.
moves-untold = { $moves }수가 진행되었고, 그다음:
spoken-headline = { $headline }.
spoken-own-win = 내가 이겼어요.
places-settled = 순위가 정해졌어요.
spoken-place = { $place }등: { $player }.
are-seated =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } 참가 중이에요.
open-seats = 빈자리가 { $seats }개 있어요. { $key } 키를 누르면 자리로 이동해요.
you-are-asked = 질문이 왔어요. { $key } 키를 눌러 답하세요.
sound-on = 소리를 켰어요.
sound-off = 소리를 껐어요.
repeat = 다시 듣기
where-are-my-marbles = 내 말의 위치
who-is-ahead = 누가 앞서나요
marbles-are-on =
    { $owner-is ->
        [you] 내
       *[other] { FORM($owner, "of") }
    } 말은 앞에서부터 { $holes } 칸에 있어요. 목표 진영에는 { $count }개가 있고, 꼭짓점은 { $tip } 칸이에요.
game-is-over = 게임이 끝났어요.
race-is-level = 차이가 없어요.
is-ahead = { FORM($player, "subject") } 앞서고 있어요.
are-ahead =
    { $players-is ->
        [several] { $players } 공동 선두예요.
       *[other] { FORM($players, "subject") } 앞서고 있어요.
    }
steps-to-go = { $players }: { $steps }칸 남음, { $count }개 도착.

## A room's lobby

room = 방
this-room = 이 방
watching = 관전 중이에요
waiting-for-players = { $players }명 더 필요해요
take-a-seat = 자리에 앉기
lobby-standard-rules = 기본 규칙
lobby-house-rules = 하우스 룰
lobby-house-rules-named = 하우스 룰: { $rules }
starts = { FORM($player, "subject") } 먼저 시작
from-set-position = 정해진 배치에서 시작
moves-played = { $moves }수 진행
connected = 연결됨
not-connected = 연결 안 됨
connected-with-watchers = 연결됨 · { $watchers }명 관전 중
reconnecting = 다시 연결하는 중…
your-name = 내 이름
name = 이름
join = 참가
which-seat = 어느 자리인가요? 그 옆의 ‘여기 앉기’를 고르세요.
sit-here = 여기 앉기
watch = 관전
seats-taken = 자리가 다 찼어요. 내 자리가 있다면 다른 기기의 ‘방’에서 여기로 옮기거나, 플레이어에게 비워 달라고 하세요.
seats-taken-and-deserted = 자리가 다 찼고, 자리를 비워 줄 플레이어도 접속해 있지 않아요. 내 게임이라면 사본으로 이어서 할 수 있어요.
room-unsaved = 이 브라우저는 방을 저장할 수 없어요. 새로고침하면 자리를 잃을 수도 있어요.
seats = 자리
games-won-by-chair = { $wins }승
change = 변경
change-seat-of = { FORM($colour, "of") } 자리 변경
lend-until-back = 돌아올 때까지 컴퓨터에게 맡기기
give-up-seat = 이 자리 내놓기
free-seat-for-device = 다른 기기에서 앉도록 자리 비우기
open-seat-to-friend = 친구에게 자리 열기
someone-here = 이 기기에서 할 사람
free-seat-question = 이 자리를 비울까요?
free-seat-consequence = { FORM($player, "topic") } 관전만 하게 되고, 링크가 있는 누구나 이 자리에 앉을 수 있어요.
keep-it = 그대로 두기
free-the-seat = 자리 비우기
allow-hints = 모두에게 힌트 허용
link-to-room = 이 방의 링크
copy-link = 링크 복사
share-link = 공유
qr-code = 링크의 QR 코드
invitation-title = 다이아몬드 게임 같이 해요
address-is-private = 이 주소는 이 컴퓨터에서만 열려요.
anyone-can-come-in = 링크나 코드가 있으면 누구나 들어올 수 있어요.

## A room's questions

resign = 기권
resign-question = 기권할까요?
yes-resign = 기권하기
gives-up-game =
    { $player-is ->
        [you] 이 게임을 포기하게 돼요.
       *[other] { FORM($player, "subject") } 이 게임을 포기하게 돼요.
    }
gives-up-place =
    { $player-is ->
        [you] 내 순위를 포기하게 돼요.
       *[other] { FORM($player, "of") } 순위를 포기하게 돼요.
    }
game-will-end = 게임이 끝나요.
others-play-on = 다른 사람들은 계속하고, 기권한 사람의 말은 컴퓨터가 움직여요.
rematch = 재대결
games-won = 이긴 판: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }승
# Every item of $moves ends in 수, so the particle after the list is fixed.
asks-takeback =
    { $players-is ->
        [you] { $moves }를
        [several] { $players } 쪽에서 { $moves }를
       *[other] { FORM($players, "subject") } { $moves }를
    } 무르자고 요청했어요.
asks-rematch =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 재대결을 요청했어요.
asks-to-play-on =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 계속해서 순위를 정하자고 요청했어요.
askers-move = 자신의 { $play } 수
players-move =
    { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } { $play } 수
later-moves = 그 뒤의 { $moves }수
waiting-for =
    { $players-is ->
        [several] { $players }의
       *[other] { FORM($players, "of") }
    } 답을 기다리고 있어요.
accept = 수락
decline = 거절
withdraw = 요청 취소
wait = 기다리기
away-can-lend = { FORM($player, "subject") } 자리에 없어요. 돌아올 때까지 컴퓨터가 대신 둘 수 있어요.
lend-the-seat = 자리 맡기기
away-must-agree = { FORM($player, "subject") } 자리에 없어요. 그 수를 무르는 데는 본인만 동의할 수 있어요.
play-on-without-it = 무르지 않고 계속

## A room's news

declined =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 거절했어요.
took-back =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 수를 물렀어요.
freed-your-seat =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 내 자리를 빈자리로 바꿨어요.
resigned-and-replaced =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } 기권했어요. 그 말은 컴퓨터가 움직여요.
computer-stood-in =
    컴퓨터가 { $player-is ->
        [you] 내
       *[other] { FORM($player, "of") }
    } 자리에서 { $moves }수를 뒀어요.
hints-allowed = 방장이 힌트를 허용했어요.
hints-stopped = 방장이 힌트를 껐어요.
move-dropped = 게임이 먼저 바뀌어서 내 수가 반영되지 않았어요.
seat-just-taken = 그 자리는 방금 찼어요.
last-seat-just-taken = 마지막 자리가 방금 찼어요. 관전은 할 수 있어요.
only-watching = 관전 중이에요.
room-deserted = 접속한 플레이어가 없어 멈췄어요. 여기서 이어 하려면 ‘방’을 여세요.
may-move-early = 모두 모이기 전에 먼저 둬도 돼요.
connecting = 연결하는 중…
move-will-be-sent = 다시 연결하는 중이에요. 연결되면 수를 보내요.
no-connection = 연결이 끊겼어요. 다시 연결하는 중…
proxy-blocks-socket = 프록시가 중계 서버의 WebSocket 연결을 막고 있어요.
relay-retrying = 중계 서버가 지금 저장하지 못해요. 다시 시도 중…

## A room that cannot be played

online-unavailable = 온라인 게임을 할 수 없어요
page-outdated = 이 페이지를 업데이트해야 해요
room-is-full = 이 방은 꽉 찼어요
room-not-opened = 방을 열지 못했어요
opening-room = 방을 여는 중
no-such-room = 그런 방은 없어요
room-gone = 중계 서버에 이 방이 더 이상 없어요
room-partly-lost = 중계 서버에서 이 방의 일부가 사라졌어요
cannot-read-room = 이 방을 읽을 수 없어요: { $cause }
no-relay-answers = 중계 서버가 응답하지 않아요. 이 사이트에 중계 서버가 없거나 오프라인 상태일 수 있어요. 이 기기에서 하는 게임에는 중계 서버가 필요 없어요.
proxy-drops-upgrade = 중계 서버는 응답하지만 중간의 프록시가 WebSocket 업그레이드를 막고 있어요. 사이트 운영자라면 Upgrade 헤더와 Connection 헤더를 전달하도록 설정하세요. 아니라면 다른 네트워크를 써 보세요.
relay-address-unreadable = 이 사이트의 relay.json 파일을 읽을 수 없어요. {"{"}"relay": "https://example.org"{"}"} 형식이어야 해요.
relay-address-insecure = 브라우저가 이 사이트의 중계 서버에 연결하지 않아요. 보안 페이지에는 https 중계 서버가 필요해요.
only-a-moment = 잠깐이면 돼요.
check-the-link = 링크를 확인해 주세요. 오랫동안 아무도 게임하지 않은 방은 삭제돼요.
copy-remains = 만료되었거나 사라졌지만, 이 기기에 { $moves }수까지 담긴 사본이 있어요.
copies-differ = 중계 서버의 게임은 { $relays }수까지, 이 기기의 사본은 { $own }수까지 있어요.
how-to-reopen = 새 방에서 하려면 한 사람이 방을 열고 나머지에게 링크를 보내세요.
reload = 새로고침
new-room-from-copy = 내 사본으로 새 방 열기
use-relays-game = 중계 서버의 게임 쓰기
play-here = 이 기기에서 하기

## What the relay says

refused-stale = 방에서 다른 일이 먼저 일어났어요.
refused-no-room = 그런 방은 없어요.
refused-already-open = 이미 있는 방이에요.
refused-no-such-seat = 그런 자리는 없어요. 방의 자리는 2~6개예요.
refused-seat-taken = 그 자리는 이미 찼어요.
refused-not-seated = 자리에 앉은 플레이어만 할 수 있어요.
refused-not-allowed = 바꿀 권한이 없어요.
refused-too-long = 이름이나 수, 게임이 방에서 쓰기에는 너무 길어요.
refused-log-full = 이 방에서 둘 수 있는 수의 한도에 이르렀어요.
refused-too-many-rooms = 중계 서버가 지금은 방을 더 열 수 없어요.
refused-storage = 중계 서버가 지금은 아무것도 저장할 수 없어요.
refused = 중계 서버가 거절했어요.
closed-restarting = 중계 서버가 다시 시작하는 중이에요.
closed-silent = 중계 서버가 너무 오래 신호를 받지 못했어요.
closed-storage = 중계 서버가 지금은 데이터베이스를 읽을 수 없어요.
closed-crowded = 중계 서버의 접속 인원이 꽉 찼어요.
closed-too-many-messages = 중계 서버가 이 페이지에서 메시지를 너무 많이 받았어요.
closed-malformed = 중계 서버가 읽을 수 없는 메시지를 받았어요.
closed-too-long = 중계 서버가 너무 긴 메시지를 받았어요.
closed-no-hello = 중계 서버에는 hello 메시지를 가장 먼저 보내야 해요.
closed-client-outdated = 이 페이지가 중계 서버나 방보다 오래된 버전이라 업데이트해야 해요.
closed-relay-outdated = 중계 서버가 이 페이지보다 오래된 버전이라 서버를 업데이트해야 해요.
closed-origin = 중계 서버가 이 사이트의 플레이어를 받지 않아요.
closed-replaced = 이 방이 너무 많은 탭에 열려 있어요.

## Joining a room

join-a-game = 게임 참가
code-or-link = 코드 또는 링크
how-to-join = 친구 화면에 보이는 코드를 입력하거나, 받은 링크나 메시지를 그대로 붙여넣으세요.
looking-for-room = 방을 찾는 중…
no-code-or-link = 코드나 링크가 들어 있지 않아요. 코드는 영문과 숫자 6자이고, 0, 1, I, L, O는 쓰지 않아요.
two-codes = { $first }인지 { $second }인지 알 수 없어요. 코드만 입력해 주세요.
invitation-too-long = { $kilobytes }KB가 넘어요. 코드나 링크만 붙여넣으세요.
no-such-code = { $code } 코드를 쓰는 방이 없어요. 잘못 입력했거나 만료됐을 수 있어요. 코드는 자리가 다 차거나 하루 동안 쓰지 않으면 만료돼요. 방의 링크는 계속 쓸 수 있어요.
too-many-codes = 최근에 틀린 코드가 너무 많이 입력됐어요. 방의 링크를 쓰거나 1시간 뒤에 다시 해 보세요.
room-code = 코드
invitation-with-code = 다이아몬드 게임 같이 해요. 코드: { $code }

## Pace and clocks

pace = 방식
pace-live = 실시간
pace-slow = 느긋하게
clock = 제한 시간
no-clock = 제한 시간 없음
seconds-a-move = 한 수에 { $seconds }초
days-a-move = 한 수에 { $days }일
clock-seconds = { $seconds }초
clock-minutes = { $minutes }분
clock-hours = { $hours }시간
clock-days = { $days }일
time-left-for = { FORM($player, "of") } 남은 시간
clock-waits = 타이머가 작동하고 있지 않아요.
clock-paused = 타이머가 일시정지됐어요.
pause-clock = 타이머 일시정지 요청
resume-clock = 타이머 다시 시작
asks-to-pause =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 타이머 일시정지를 요청했어요.
clock-resumed =
    { $players-is ->
        [several] { $players } 쪽에서
       *[other] { FORM($players, "subject") }
    } 타이머를 다시 시작했어요.
seconds-run-out = 둘 시간이 { $seconds }초도 안 남았어요.
hours-run-out = 둘 시간이 { $hours }시간도 안 남았어요.
time-is-up = 시간 초과
timed-out = 시간이 다 돼서 컴퓨터가 { FORM($player, "of") } 수를 대신 뒀어요.
lent-by-clock = 시간을 세 번 넘겨 컴퓨터가 대신 둬요. 돌아오려면 게임판을 누르세요.
made-by-computer = 컴퓨터가 둔 수
moved-when = { FORM($player, "subject") } { $when } 뒀어요.
# The next four are worded to stand before the verb of "moved-when".
just-now = 방금
minutes-ago = { $minutes }분 전에
hours-ago = { $hours }시간 전에
days-ago = { $days }일 전에
keep-page-open = 이 페이지를 잠시만 열어 두세요.
page-can-be-closed = 이 페이지를 닫아도 돼요.
link-pace = “{ $text }” 값은 제한 시간도 진행 방식도 아니에요. 제한 시간은 초 단위 15, 30, 60 또는 일 단위 1d, 3d, 7d 중에서, 방식은 live, slow 중에서 고르세요.
link-clock-against-pace = 제한 시간이 진행 방식과 맞지 않아요. 초 단위는 실시간(live) 방에서, 일 단위는 느긋하게(slow) 두는 방에서 써요.

## Notices and reactions

games-wait-for-you = 게임 { $games }판이 나를 기다려요
game-has-ended = 게임이 끝났어요
notify-me = 알림 받기
notify-effect = 친구가 방에 들어오거나, 내 차례가 되거나, 요청이 오면 알려 줘요.
notify-while-open = 이 페이지가 열려 있을 때만 와요. 백그라운드여도 괜찮아요.
notify-when-closed = 이 페이지를 닫아도 와요.
notify-blocked = 브라우저가 알림을 막고 있어요. 브라우저 설정에서 이 사이트의 알림을 허용해 주세요.
notify-unavailable = 이 브라우저에서는 여기서 알림을 쓸 수 없어요. HTTPS가 필요하고, iPhone이나 iPad에서는 게임을 홈 화면에 추가해야 해요.
react = 한마디 하기
show-reactions = 한마디 표시
show-reactions-effect = ‘좋은 수!’처럼 방에서 다른 사람이 하는 말이에요
reactions-used-up = 다음 수가 끝나면 또 말할 수 있어요.
says = { $player }: { $words }
react-good-luck = 행운을 빌어요!
react-good-move = 좋은 수!
react-oops = 앗!
react-thanks = 고마워요!
react-good-game = 잘 뒀어요!

## Moving to another device

move-my-seat = 내 자리를 다른 기기로 옮기기
link-to-seat = 내 자리의 비공개 링크
seat-link-advice = 다른 기기에서 스캔하거나 열거나, 그 기기의 ‘게임 참가’에 붙여넣으세요. 이 기기에서도 자리는 그대로예요.
seat-link-warning = 이 링크가 있으면 누구나 이 방에서 내 이름으로 둘 수 있어요.
seat-link-holds-no-seat = 그 링크의 자리가 비워졌거나 링크가 잘못 입력됐어요.
seat-link-unused = 이 기기는 이미 여기에 자리가 있어서 그 자리를 그대로 써요.
link-seat-key = 자리 링크가 잘렸거나 잘못 입력됐어요.
take-it-along = 다른 기기로 옮기기
take-it-along-advice = 설정, 게임, 레이팅, 퍼즐, 자리가 파일 하나에 담겨요. 가져오면 여기 있는 내용에 더해져요.
backup-warning = 파일에는 방의 내 자리 열쇠가 들어 있어서, 파일이 있으면 누구나 내 이름으로 둘 수 있어요.
export-all = 모두 내보내기
import-all = 모두 가져오기
backup-merged = 가져왔어요. 새로 생기거나 바뀐 게임: { $games }판. 방: { $rooms }개.
backup-held-nothing-new = 그 파일의 내용은 이미 이 기기에 다 있어요.
backup-other-seats = 이 기기에 있던 다른 자리를 그대로 둔 방: { $rooms }개.
backup-too-long = 그 파일은 { $megabytes }MB가 넘어요. 내보낸 파일은 그렇게 크지 않아요.
backup-foreign = 그 파일은 ‘모두 내보내기’로 만든 파일이 아니에요.
backup-damaged = 그 파일은 손상됐거나 중간에 잘렸어요.
backup-newer = 그 파일은 더 새로운 버전의 게임에서 만들었어요. 먼저 이 게임을 업데이트해 주세요.
backup-does-not-fit = 그 파일을 가져올 저장 공간이 부족해요. 먼저 게임을 몇 판 삭제해 주세요.
nothing-was-changed = 바뀐 것은 없어요.

## My games

my-games = 내 게임
no-games-yet = 아직 게임이 없어요. 두는 수는 모두 여기에 저장돼요.
games-are-local = 게임은 이 브라우저에만 저장돼요. 다른 곳에 보관하려면 ‘모두 내보내기’를 고르세요.
unfinished = 진행 중
rooms = 방
finished = 끝난 게임
show-more = 더 보기(이전 { $older }판)
open = 열기
row-label = { $action }: { $players }. { $facts }
review-of = 복기: { $players }
download-record-of = 기보 내려받기: { $players }
download-record = 기보 내려받기
share-game = 게임 기보 공유
discard-of = 삭제: { $what }
with-hints = 힌트 사용
with-undo = 무르기 사용
with-hints-and-undo = 힌트와 무르기 사용
discard = 삭제
last-seen = 마지막 상태: { $state }
discard-question = 삭제할까요?
discard-which = { $players }의 게임이고, { $date }에 마지막으로 했어요.
discard-for-good = 되돌릴 수 없어요.
discard-result = 되돌릴 수 없고, 전적에서도 빠져요.
discard-room = 방은 계속 열려 있고, 링크로 내 자리에 돌아갈 수 있어요.
cannot-be-read = 읽을 수 없음
leftover-game = 게임
leftover-room = 방
leftover-settings = 설정
leftover-identity = 방 열쇠
leftover-progress = 푼 퍼즐
leftover-damaged = 손상되어 그대로 보관 중
leftover-newer = 새 버전에서 저장됨: 업데이트하면 열려요
my-record = 내 전적
against = 상대
won = 승
lost = 패
won-with-help = (도움 { $count }판)
how-record-counts = 여기서 한 사람이 처음부터 한 게임만 집계해요. 컴퓨터가 여럿이면 가장 강한 쪽이 기준이에요. 힌트나 무르기를 쓴 승리는 따로 표시돼요.
import-game = 게임 가져오기
record-or-link = 기보 또는 링크
paste-record-or-link = 기보나 링크 붙여넣기
choose-file = 파일 선택
import = 가져오기

## Faults in a link

link-does-not-work = 이 링크는 열 수 없어요
other-games-untouched = 다른 게임은 그대로 있어요.
open-what-arrived = 받은 수까지 열기
link-unknown-page = “{ $name }” 페이지는 없어요.
link-version = 링크 형식이 버전 { $version }인데, 이 페이지는 버전 { $known }만 읽어요.
link-repeated = “{ $field }” 항목이 두 번 이상 나와요.
link-no-seats = 누가 하는지 적혀 있지 않아요. seats=human,hard처럼 자리를 추가하세요.
link-control = “{ $text }” 값은 자리 종류가 아니에요. human, easy, medium, hard 또는 레벨 1~10 중에서 고르세요. 방에서는 friend도 돼요.
link-friend-without-room = 친구 자리에는 방이 필요해요. 링크를 #/room/new 경로로 시작하세요.
link-nobody-in-room = 방에는 사람 자리가 필요해요. 하나를 human 또는 friend 자리로 바꾸세요.
link-room-id = “{ $text }” 값은 방이 아니에요. 방 ID는 숫자와 영문 32자이니, 링크가 잘렸을 수도 있어요.
link-room-version = 이 방은 더 새로운 버전의 게임에서 열었어요.
link-no-randomness = 이 브라우저는 방에 필요한 난수를 만들지 못해요.
link-colour = “{ $text }” 값은 색깔이 아니에요. red, blue, yellow, green, purple, white 중에서 고르세요.
link-colours = 자리 { $seats }개에 서로 다른 색깔을 하나씩 정해야 해요.
link-long-name = “{ $name }” 이름이 { $most }자를 넘어요.
yes-or-no = “{ $field }” 항목에는 yes 또는 no만 쓸 수 있어요. “{ $text }” 값은 안 돼요.
mixed-side = 각자 여러 색깔을 맡을 때는 한 팀의 자리가 모두 같은 플레이어여야 해요.
no-blockade = 게임은 벽이나 막힌 칸이 있을 때만 일찍 끝낼 수 있는데, 이 수순으로는 둘 다 생기지 않아요.
link-position = 배치를 읽을 수 없어요: { $cause }
link-seats-differ = 자리는 { $seats }개인데 배치의 플레이어는 { $players }명이에요.
link-cut-before-moves = 링크가 중간에 잘려서 수가 하나도 오지 않았어요. 다시 보내 달라고 하세요.
link-cut = 링크가 { $moves }수 뒤에서 잘렸어요. 다시 보내 달라고 하거나 받은 데까지 여세요.
no-such-chapter = 배우기에 “{ $name }” 단원은 없어요.
no-such-tip = “{ $name }” 팁은 없어요.
no-such-puzzle = “{ $name }” 퍼즐은 없어요.
the-lesson = 배우기
all-tips = 모든 팁
all-puzzles = 모든 퍼즐

## Faults in a record

import-link = 이 링크는 열 수 없어요: { $cause }
import-same-colour = { $seat }번 자리의 색깔이 앞선 자리와 같아요.
import-file = 브라우저가 그 파일을 읽지 못했어요.
record-too-long = 기보로는 너무 길어요. 최대 { $mebibytes } MiB까지예요.
record-no-game = 게임이 들어 있지 않아요. 기보에는 o1-m5 같은 수가 있어야 해요.
record-line = { $line }행: { $cause }
record-encoding = 읽을 수 없는 글자가 있어요. 기보를 UTF-8 형식으로 저장하세요.
record-version = 이 기보의 형식은 버전 { $version }인데, 여기서는 버전 1과 2만 읽을 수 있어요.
record-unknown-field = “{ $field }” 항목은 기보에 없어요. Seat, Marbles, Sides, Rules, Position, For places, Ended early, Result 항목만 있어요.
record-second-game = 여기서 두 번째 게임이 시작되는 것 같아요. 기보 하나에는 한 게임만 담아요.
record-run-together = 행이 서로 붙어 있어요. 머리말, 각 자리, 수순은 행을 나눠 써야 해요.
record-seat-order = 다음에는 { $seat }번 자리가 와야 해요.
record-seats-differ = 배치의 플레이어는 { $players }명인데 자리는 { $seats }개 적혀 있어요.
record-numbering = { $due }턴이 올 곳에 { $found }턴이 있어요. 행이 빠졌거나 겹치지 않았나요?

## Faults in notation

cannot-be-read-here = 읽을 수 없어요.
five-players = 5명은 별 모양 판에 공평하게 앉을 수 없어요. 2, 3, 4, 6명 중에서 고르세요.
players-out-of-range = 2, 3, 4, 6명이 하는 게임이라 { $count }명은 안 돼요.
players-not-a-number = 인원은 2, 3, 4, 6 중 하나로 적어요.
unknown-house-rule = “{ $text }” 하우스 룰은 없어요. long-jumps, no-resting, stay-in-target, sealed-holes, leave-home 중에서 고르세요.
no-such-marble-count = 말은 각자 6개, 10개 또는 15개예요. “{ $text }” 값은 안 돼요.
no-such-side-count = 팀은 2개 또는 3개예요. “{ $text }” 값은 안 돼요.
homes-overlap = 말 15개는 2명이나 3명이 할 때만 써요. { $count }명이면 이웃한 출발 진영이 겹쳐요.
uneven-sides = 자리 { $seats }개는 { $sides }팀으로 나눌 수 없어요. 자리가 4개면 2팀, 6개면 2팀이나 3팀이에요.
marbles-differ = 말이 각자 { $asked }개라고 적혀 있는데 배치에는 { $found }개씩 있어요.
position-row-count = 배치는 17줄을 “/” 기호로 이어 쓰는데, 이건 { $rows }줄이에요.
position-row-length = { $row } 줄은 { $expected }자여야 하는데 { $found }자예요.
position-symbol = { $hole } 칸에 “{ $found }” 문자가 있어요. 빈칸은 “.” 기호로, 말은 1~6의 자리 번호로 적으세요.
position-marble-count = { $seat }번 자리의 말은 { $expected }개여야 하는데 { $found }개예요.
position-missing-turns = 줄들 뒤에는 공백 하나와 진행한 턴 수가 와야 해요.
position-turns = 진행한 턴 수는 0~{ $limit } 사이의 숫자여야 해요. “{ $found }” 값은 안 돼요.
numbered-move = { $number }번째 수 { $text }: { $cause }
move-malformed = 수는 o1-m5처럼 두 칸을 하이픈으로 이어 쓰거나 “pass”라고 적으세요.
move-too-long = 한 수에는 칸을 { $most }개까지만 적을 수 있어요.
hole-malformed = “{ $text }” 값은 칸이 아니에요. e5처럼 줄의 글자와 숫자를 적으세요.
no-such-row = { $row } 줄은 없어요. a 줄부터 q 줄까지 있어요.
outside-row =
    { $length ->
        [1] { $text } 칸은 없어요. { $row } 줄에는 { $row }1 칸만 있어요.
       *[other] { $text } 칸은 없어요. { $row } 줄에는 { $row }1 칸부터 { $row }{ $length } 칸까지 있어요.
    }

## Illegal moves that were written

needless-pass = 둘 수가 없을 때만 패스할 수 있어요.
no-marble-on = { $hole } 칸에는 말이 없어요.
marble-of-other-seat = { $hole } 칸의 말은 { $owner }번 자리의 것이고, 지금은 { $mover }번 자리의 차례예요.
ends-at-start = 출발한 칸에 다시 멈출 수는 없어요.
occupied = { $hole } 칸에는 이미 말이 있어요.
step-and-jump = 한 차례에는 한 칸 이동과 점프 중 하나만 해요.
several-steps = 한 칸 이동은 한 차례에 한 번만 해요.
nothing-to-jump = { $hole } 칸에는 뛰어넘을 말이 없어요.
two-in-a-row = 한 번에 말 하나만 넘을 수 있어요. 나란한 두 개는 안 돼요.
not-a-jump = { $from } 칸에서 { $to } 칸까지는 점프 한 번으로 갈 수 없어요.
unreachable = { $from } 칸에서 { $to } 칸까지는 한 칸 이동으로도 점프로도 갈 수 없어요.
uneven-jump = ‘멀리 점프’ 하우스 룰에서는 말 하나를 넘어, 그 말까지의 거리만큼 더 가서 놓아요.
rests-in-other-point = ‘멈춤 금지’ 하우스 룰에서는 양옆 진영에 있는 { $hole } 칸에 멈출 수 없어요.
leaves-target = ‘나오기 금지’ 하우스 룰에서는 { $hole } 칸의 말이 목표 진영 안에 멈춰야 해요.
seat-has-finished = { $seat }번 자리는 완주해서 패스만 할 수 있어요.

## How to play

how-to-play = 게임 방법
the-aim = 게임 목표
aim-heading = 별 건너편까지 경주해요
aim-target = 별의 뾰족한 진영 하나에 내 말 10개가 있어요. 목표 진영은 바로 맞은편이고, 내 색깔과 모양으로 표시돼 있어요. 목표 진영을 먼저 채우는 사람이 이겨요.
aim-players = 2명, 3명, 4명 또는 6명이 시계 방향으로 돌아가며 해요. 5명은 별 모양 판에 공평하게 앉을 방법이 없어서 할 수 없어요.
aim-tapping = 내 차례에 내 말을 누르면 갈 수 있는 칸이 모두 보여요. 그중 가고 싶은 칸을 누르세요. 끌어다 놓아도 돼요.
aim-picture = 세 명이 시작하는 모습. 각자의 목표 진영은 말 맞은편의 색칠된 진영이에요.
where-each-starts = 출발 진영
points-for-two = 마주 보는 진영. 내 출발 진영이 상대의 목표 진영이에요.
points-for-three = 하나씩 건너뛴 진영. 목표 진영은 비어 있어요.
points-for-four = 마주 보는 진영 두 쌍.
points-for-six = 모든 진영.
start-picture = { $count }명이 하도록 준비한 게임판
step-heading = 한 칸 이동
step-rule = 말 하나를 바로 옆 빈칸으로 옮겨요. 여섯 방향 어디든 돼요.
step-picture = 빨간 말과, 그 둘레에 표시된 여섯 칸.
jump-heading = 또는 점프
jump-rule = 바로 옆의 말 하나를 똑바로 뛰어넘어 그 뒤의 빈칸으로 가요. 말은 잡지 않아요.
jump-picture = 빨간 말이 파란 말을 똑바로 뛰어넘었어요. 파란 말은 제자리에 있어요.
chain-heading = 이어서 점프
chain-rule = 뛸 수 있으면 몇 번이든 이어서 점프하고, 방향도 바꿀 수 있어요. 점프한 뒤에는 언제든 멈춰도 돼요.
chain-picture = 빨간 말이 한 차례에 매번 방향을 바꾸며 세 번 점프했어요.
common-questions = 자주 묻는 질문
own-marbles-question = 내 말도 뛰어넘을 수 있나요?
own-marbles-answer = 네, 어떤 색깔이든 돼요. 내 말을 사다리처럼 늘어놓는 것이 가장 빨리 건너는 방법이에요.
own-marbles-picture = 빨간 말이 다른 빨간 말을 넘고, 이어서 파란 말을 넘었어요.
mixing-question = 한 칸 이동한 다음 점프해도 되나요?
mixing-answer = 아니요. 한 차례에는 한 칸 이동과 점프 중 하나만 해요. 빨강은 지금 한 칸 다가가고, 다음 차례에 점프하면 돼요.
mixing-picture = 파란 말에서 두 칸 떨어진 빨간 말. 바로 옆 칸들은 표시돼 있고, 파란 말 뒤의 칸에는 가위표가 있어요.
left-behind-question = 누가 내 목표 진영에 말을 남겨 두면요?
left-behind-answer = 그 칸도 채운 것으로 쳐요. 목표 진영이 다 차고 그중 내 말이 하나라도 있으면 이겨요. 다른 사람이 둔 수로 채워져도 마찬가지예요.
left-behind-picture = 빨강의 목표 진영에 빨간 말 아홉 개와 파란 말 한 개가 있어요. 다 찼으니 빨강이 이겼어요.
long-jumps-picture = 빨간 말이 두 칸 떨어진 파란 말을 뛰어넘어 그보다 두 칸 뒤에 놓였어요.
no-resting-picture = 파랑의 목표 진영 옆에 있는 빨간 말. 바로 옆 칸들은 표시돼 있지만, 그 진영 안의 한 칸에는 가위표가 있어요.
stay-in-target-picture = 목표 진영 안의 빨간 말. 진영 안의 옆 칸들은 표시돼 있고, 밖의 한 칸에는 가위표가 있어요.
sealed-holes-picture = 파란 말 네 개가 빨강의 목표 진영 꼭짓점을 막아 자물쇠가 표시돼 있어요. 나머지는 다 찼으니 빨강이 이겼어요.
leave-home-picture = 빨간 말 두 개가 아직 출발 진영에 있어요. 둘 중 하나를 움직여야 해서 둘 다 동그라미가 쳐져 있어요.
read-on = { MARK("배우기") }에서 하나씩 움직여 보고, { MARK("전략 팁") }도 읽어 보세요.
house-rules-are-off = 처음에는 모두 꺼져 있어요. 게임 전에 ‘하우스 룰’에서 원하는 대로 켜세요.
small-print = 세부 규칙
detail-any-direction = 뒤로 가도 되고, 어느 진영에 멈춰도 되고, 목표 진영에서 다시 나와도 돼요.
detail-no-circle = 연속 점프는 출발한 칸에서 끝낼 수 없어요.
detail-passing = 움직일 수 있는 말이 하나도 없으면 차례를 패스해요. 그 밖에는 패스할 수 없어요.
detail-limit = 각자 300턴을 두고 나면, 자기 목표 진영에 자기 말이 가장 많은 사람이 이겨요. 같으면 공동 우승이에요.
detail-sealed = 내 목표 진영에 남은 다른 사람의 말이 빈칸을 막아서 끝내 다 채우지 못할 수도 있어요. 그러면 게임은 계속되고, 필요하면 제한 턴까지 가요. ‘막힌 칸 인정’ 하우스 룰을 쓰면 바로 끝나요.
detail-wall = 출발 진영의 앞줄들을 끝까지 비우지 않으면 아무도 들어오지 못해서, 턴이 다하면 버틴 사람이 앞서 있게 돼요. ‘버티기 금지’ 하우스 룰을 쓰면 이런 일이 없어요.
detail-sides = 팀의 목표 진영이 모두 차고, 어느 곳에도 같은 팀의 다른 색깔 말이 섞여 있지 않으면 그 팀이 이겨요. 말이 모두 도착한 색깔은 패스해요.
detail-places = 세 명 이상이면 첫 승자가 나온 뒤에도 나머지가 계속해서 순위를 정할 수 있어요. 완주한 말은 판에 그대로 남아요.
detail-notation = 수순에서 칸은 줄(a~q)과 그 줄에서 몇 번째인지로 나타내요. 먼저 두는 사람은 n~q 줄에서 출발해요.

## Exercises

number-of = { $number }/{ $total }
next = 다음
restart = 처음부터
solution = 정답
your-move = 내 차례예요.
moves-left = { $moves }수 남았어요.
moves-so-far = 지금까지 { $moves }수 뒀어요.
watch-the-answer = 잘 보세요…
move-of-line = { $number }/{ $total }: { $told }
ringed-marble = 동그라미 친 말은 { $hole } 칸에 있어요.
hop-on-or-confirm = 더 점프하거나 확정하세요.
confirm-or-go-back = 확정하거나 무르세요.
keep-jumping = 시작은 좋아요. 계속 점프하세요.
not-that-one = 그게 아니에요.
that-gains = 그 수는 { $rows }줄 나아가요.
that-gains-nothing = 그 수로는 나아가지 못해요.
no-move-gains-more = 더 멀리 가는 수는 없어요.
longer-move-exists = { $rows }줄 가는 수가 있어요.
example-gains-more = { $play } 수는 { $rows }줄 더 나아가요.
opens-chain = { $rows }줄 가는 연속 점프 길이 열려요.
brings-up-last = 맨 뒤의 말이 { $rows }줄 나아가요.
blues-move-falls = 파랑의 가장 긴 수가 { $before }줄에서 { $after }줄로 줄어요.
finishes-soonest = 이제 { $moves }수만 더 두면 완주해요. 가장 빠른 길이에요.
reached-tip = 꼭짓점에 닿았어요.
that-is-no-move = 그렇게는 둘 수 없어요.
off-middle = 가운데에 더 가까이 멈출 수 있어요.
not-sideways = 옆으로 가는 수가 아니에요.
short-chain = 그렇게 두면 다음에 가장 멀리 가도 { $rows }줄이에요.
not-last-marble = 맨 뒤의 말이 아니에요.
right-marble-no-gain = 말은 맞지만, 그 수로는 나아가지 못해요.
blue-can-gain = 그렇게 두면 파랑이 { $rows }줄 나아갈 수 있어요.
finishes-later = 그렇게 두면 앞으로 { $moves }수 안에 완주할 수 없어요. 가장 좋은 수를 두면 할 수 있어요.
misses-tip = 꼭짓점까지 닿지 않아요.
solved-with-rows = 정답! { $rows }줄이 최대예요.
solved-in = { $moves }수 만에 풀었어요!
out-of-moves = 채울 칸은 { $holes }개, 남은 수는 { $moves }수예요. 무르거나 처음부터 다시 하세요.
out-of-turns = 마지막 턴이었어요. 처음부터 다시 하세요.
across-in = { $moves }수 만에 건넜어요!
across-in-fewest = { $moves }수 만에 건넜어요. 누구도 더 잘할 수 없어요!

## Puzzles

longest-advance = 가장 멀리 가기
longest-advance-task = 빨간 목표 진영 쪽으로 가장 많은 줄을 나아가는 수를 찾으세요. 갈 수 있는 칸은 틀린 뒤에만 표시돼요.
finish-in = { $moves }수에 완주
finish-task = 정해진 수 안에 빨간 목표 진영을 채우세요. 다른 말은 움직이지 않아요.
set-up-ladder = 사다리 놓기
ladder-task = 두 수로 { $rows }줄을 나아가세요. 먼저 사다리를 놓고, 그 사다리를 따라 점프하세요. 다른 말은 움직이지 않아요.
now-climb = 사다리 완성! 이제 사다리를 따라 점프하세요!
two-moves-gain-only = 그렇게 두면 두 수로 가장 멀리 가도 { $rows }줄이에요.
solved-in-two = 정답! 두 수로 { $rows }줄을 갔어요!
stop-ladder = 사다리 끊기
block-task = 파랑이 긴 연속 점프를 노리고 있어요. 파랑이 { $rows }줄까지만 갈 수 있게 막는 수를 찾으세요.
ladder-stopped = 막았어요!
streak = 연속 { $days }일
grade-easy = 쉬움
grade-medium = 보통
grade-hard = 어려움
puzzle-number = { $number }번
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = 오늘의 퍼즐
next-puzzle = 다음 퍼즐
puzzle-picture = { $number }번 퍼즐의 게임판
all-solved = 모두 풀었어요.
solved = 완료
solved-count = { $total }개 중 { $solved }개 완료
progress-damaged = 저장된 퍼즐이 손상되어 읽을 수 없어요. ‘내 게임’에 그대로 보관해 두었어요.
progress-newer = 퍼즐이 더 새로운 버전에서 저장됐어요. 보거나 더 저장하려면 게임을 업데이트하세요.
crossing = 혼자 건너기
crossing-task = 되도록 적은 수로 말 10개를 모두 건너편으로 옮기세요.
crossing-best = 내 최고 기록은 { $moves }수예요.
crossing-fewest = 가능한 최소 기록은 { $moves }수예요.
crossing-proof = 이보다 빨리 건널 수 없다는 것을 2009년에 조지 벨이 증명했어요.
back-to-crossing = 내 건너기로 돌아가기
restart-crossing-question = 처음부터 다시 건널까요?
restart-crossing-consequence = 지금까지 둔 수는 되살릴 수 없어요.
keep-going = 계속하기
start-again = 다시 시작

## The review

review = 복기
step-through = 한 수씩 살펴보기
first-move = 첫 수
previous-move = 이전 수
next-move = 다음 수
last-move = 마지막 수
try-another = 다른 수 둬 보기
play-on-from-here = 여기서 이어 하기
forecast-caveat = 예측은 다음 하우스 룰을 반영하지 않아요: { $rules }.
analysing = 분석 중: { $total }수 중 { $done }수
analysis-done = 분석이 끝났어요.
analysis-stopped = 분석을 멈췄어요.
analysis-failed = 분석하지 못했어요: { $cause }
cancel = 취소
the-start = 시작 배치예요.
in-turn = { $number }턴: { $told }
find-better = { $played } 수보다 좋은 수를 찾아보세요.
try-not-weighed = 아직 두지 않은 차례라서 { $play } 수는 평가하지 않아요.
weighing = { $play } 수 평가 중…
try-is-best = { $play } 수는 어느 수 못지않게 좋아요.
try-is-nearly-best = { $play } 수는 최선에 가까워요.
try-costs = { $play } 수는 { $cost }수 손해예요.
try-is-better = 더 좋아요!
was-games-move = 실제 게임에서 둔 수예요.
games-move-cost = 실제로 둔 수는 { $cost }수 손해였어요.
costliest-moves = 손해가 가장 컸던 수
whose-moves = 누구의 수
mistake-cost = { $number }턴: { $played }, { $cost }수 손해
mistake-better = 더 좋은 수: { $better }
try-again-from = { $number }턴부터 다시 하기
no-move-made = 아직 둔 수가 없어요.
no-costly-move = 4분의 1수 이상 손해 본 수는 없어요.
none-so-far = 아직은 없어요.
the-race = 경주 흐름
graph-scale = 맨 위: { $moves }수 앞섬
led-so-far =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } { $number }턴부터 앞섰고, 지금은 { $margin }수 차이예요.
led-to-the-end =
    { $players-is ->
        [several] { $players } 모두
       *[other] { FORM($players, "subject") }
    } { $number }턴부터 앞섰고, 마지막에는 { $margin }수 차이였어요.
accuracy = 정확도
percent = { $percent }%
slip = 작은 실수
mistake = 실수
blunder = 큰 실수
fault-missed-win = 실제로 둔 수는 이기는 수를 놓쳤어요.
fault-retreated = 실제로 둔 수는 뒤로 물러났어요.
fault-missed-chain = 실제로 둔 수는 { $rows }줄 가는 연속 점프를 놓쳤어요.
fault-built-ladder =
    실제로 둔 수는 { $rival-is ->
        [you] 내가
       *[other] { FORM($rival, "subject") }
    } 쓸 { $rows }줄짜리 사다리를 놓아 줬어요.
fault-left-ladder =
    실제로 둔 수는 { $rival-is ->
        [you] 내
       *[other] { FORM($rival, "of") }
    } { $rows }줄짜리 사다리를 막지 않았어요.
fault-broke-ladder = 실제로 둔 수는 다음에 { $rows }줄 갈 연속 점프 길을 끊었어요.
fault-missed-set-up = 실제로 둔 수는 { $rows }줄 가는 연속 점프 길을 열 기회를 놓쳤어요.
fault-left-straggler = 실제로 둔 수는 뒤처진 말을 남겨 뒀어요.
fault-wrong-order = 실제로 둔 수는 목표 진영을 채우는 순서가 틀렸어요.
fault-gained-less = 실제로 둔 수보다 { $rows }줄 더 나아갈 수 있었어요.
fault-strayed = 실제로 둔 수는 점프 기회가 많은 가운데에서 벗어났어요.
fault-deep = 손해는 몇 수 뒤에야 드러나요.
watch-better-line = 더 좋은 수순
better-line = 더 좋은 수순이에요.
mistake-number = 실수 { $total }개 중 { $number }번째예요.
well-done = 잘했어요!
next-mistake = 다음 실수
show-answer = 정답 보기

## The ladder

ladder = 랭킹전
snail = 달팽이
turtle = 거북이
duck = 오리
frog = 개구리
rabbit = 토끼
cat = 고양이
fox = 여우
owl = 부엉이
lion = 사자
dragon = 드래곤
rung-computer = 레벨 { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = 또는 랭킹전 상대
opponents = 상대
no-rating-yet = 아직 레이팅 없음
your-rating = 레이팅 { $rating }
provisional-rating = 레이팅 { $rating }?
rating-rose = { $points }점 상승
rating-fell = { $points }점 하락
games-to-place = 실력 측정까지 { $games }판 남음
finding-your-level = 앞으로 { $games }판이면 내 실력을 알 수 있어요.
even-opponent = 두 판에 한 판쯤 이길 만한 상대예요.
gentlest-opponent = 가장 쉬운 상대예요. ‘팁’을 보면 이기는 데 도움이 돼요.
you-start = 내가 먼저 시작해요.
opponent-starts = 상대가 먼저 시작해요.
next-opponent = 다음 상대
play-against = { $name }에게 도전
rated-game-waits = 레이팅이 반영되는 게임이 진행 중이에요. 끝내거나 기권해야 다음 판을 할 수 있어요.
won-and-lost = { $won }승 { $lost }패
rating-graph = 내 레이팅
rating-summary = 최근 { $games }판: { $first }점에서 { $last }점이 됐고, 최고는 { $best }점이었어요.
own-scale = 레이팅은 이 상대들끼리 겨룬 결과로 정한 이 게임만의 기준이에요. 체스나 다른 사이트의 레이팅과는 비교할 수 없어요.
ladder-rules = 랭킹전은 둘이서 ‘버티기 금지’ 하우스 룰로 해요. 힌트나 무르기를 쓰면 레이팅에 반영되지 않고, 기권하면 패배예요. 레이팅은 이 기기에 저장돼요.
rated = 레이팅 반영
not-rated = 도움을 받아 레이팅 미반영
unrated-question = 이 게임을 레이팅에서 뺄까요?
unrated-consequence = 힌트나 무르기를 쓰면 이 게임은 레이팅에 반영되지 않아요.
keep-it-rated = 계속 반영
make-it-unrated = 반영 안 함
give-up = 기권
give-up-question = 이 게임에서 기권할까요?
give-up-consequence = 레이팅에 패배로 반영돼요.
discard-rated = 레이팅이 반영되는 게임이라, 기권으로 처리되어 패배로 남아요.
leftover-ladder = 내 레이팅
ladder-damaged = 저장된 레이팅이 손상되어 읽을 수 없어요. ‘내 게임’에 그대로 보관해 두었어요.
ladder-newer = 레이팅이 더 새로운 버전에서 저장됐어요. 보거나 더 저장하려면 게임을 업데이트하세요.

## The analysis board

analysis-board = 분석판
analyse = 분석
best-moves = 추천 수
best-moves-are = 추천 수: { $moves }.
leads-by =
    { $players-is ->
        [several] { $players } 쪽이
       *[other] { FORM($players, "subject") }
    } { $margin }수 앞서고 있어요.
lead-figure = +{ $margin }
search-depth = 탐색 깊이
lines = 여러 수순
main-line = 기본 수순
branch = { $number }턴: { $play }
play-from-here = 여기서 시작
edit-position = 편집
done = 완료
marble-to-place = 놓을 말
to-move = 둘 차례
all-at-home = 시작 배치
clear-board = 비우기
side-count = { $count }팀
how-to-edit = 말을 눌러 옮기거나, 빈칸을 눌러 말을 놓으세요.
put-it-or-remove-it = 빈칸을 누르면 그리로 옮기고, { $hole } 칸을 다시 누르면 말을 빼요.
wrong-marble-count = { FORM($player, "of") } 말은 { $expected }개여야 하는데 { $found }개예요.
already-over = 다 찬 목표 진영이 있어서 이미 끝난 게임이에요.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = 게임 배우기
the-move-is = 정답은 { $play } 수예요.
play-against-easy = 쉬움 단계와 대결
chapter-step-heading = 한 칸 이동
chapter-step-ask = 내 말은 빨강이고, 맨 위를 향해 가요. 말은 바로 옆 칸으로 갈 수 있어요. 동그라미 친 말을 누른 다음, 동그라미 친 칸을 누르세요.
chapter-step-help = 동그라미 안의 말을 누르고, 동그라미 안의 칸을 누르세요.
chapter-step-praise = 이게 한 칸 이동이에요!
chapter-jump-heading = 점프
chapter-jump-ask = 말은 바로 옆의 말을 뛰어넘어 그 뒤의 빈칸으로 갈 수 있어요. 파란 말을 뛰어넘어 보세요.
chapter-jump-help = 선을 따라 파란 말을 똑바로 넘으세요.
chapter-jump-praise = 점프 성공! 한 칸 이동의 두 배를 가고, 파란 말은 제자리에 남아요.
chapter-chain-heading = 이어서 점프
chapter-chain-ask = 점프한 뒤에는 어떤 색깔의 말이든 또 넘을 수 있어요. 동그라미 친 말과 멀리 있는 동그라미를 차례로 누르고 지켜보세요.
chapter-chain-help = 선을 따라 끝에 있는 동그라미까지 가세요.
chapter-chain-praise = 한 차례에 점프 세 번! 긴 연속 점프가 승리의 비결이에요.
chapter-step-or-jump-heading = 한 칸 이동과 점프 중 하나만
chapter-step-or-jump-ask = 이 파란 말은 너무 멀어서 넘을 수 없어요. 한 차례에 한 칸 이동과 점프를 같이 할 수는 없으니, 한 칸만 다가가세요.
chapter-step-or-jump-help = 파란 말 바로 옆의 동그라미로 한 칸 이동하세요.
chapter-step-or-jump-praise = 맞아요. 한 칸 이동을 하면 차례가 끝나요.
chapter-jump-after-step-heading = 이제 점프
chapter-jump-after-step-ask = 다시 내 차례이고, 파란 말은 그대로 있어요. 이제 뛰어넘을 수 있어요.
chapter-jump-after-step-help = 선을 따라 파란 말을 넘으세요.
chapter-jump-after-step-praise = 좋아요. 한 차례는 한 칸 이동, 다음 차례는 점프예요.
chapter-win-heading = 이기기
chapter-win-ask = 맨 위의 빨간 진영이 내 목표 진영이에요. 목표 진영을 먼저 채우는 사람이 이겨요. 마지막 말을 넣으세요!
chapter-win-help = 파란 말을 넘어 마지막 빈칸으로 들어가세요.
chapter-win-praise = 이겼어요! 알아야 할 건 이게 전부예요. 진짜 게임을 해 볼까요?

## Strategy tips

strategy-tips = 전략 팁
watch-tip = 보기
try-it = 해 보기
next-tip = 다음 팁
tip-opening-heading = 가장자리부터 시작하세요
tip-opening-advice = 맨 앞줄 끝의 말을 안쪽으로 한 칸 옮기세요. 그러면 두 줄 뒤의 말이 두 번 점프할 수 있고, 나온 말은 저마다 다음 말의 발판이 돼요.
tip-opening-ask = 그 한 칸 이동은 이미 했어요. 두 줄 뒤에서 두 번 점프하는 수를 찾으세요.
tip-opening-help = 두 줄 뒤에서 출발해, 한 칸 이동으로 비운 칸으로 점프하세요.
tip-opening-praise = 한 수에 네 줄을 갔고, 뒤에 오는 말의 발판도 됐어요.
tip-ladders-heading = 사다리를 만들어 쓰세요
tip-ladders-advice = 사다리는 한 칸씩 띄워 늘어선 말들이에요. 앞으로 가지 못하는 수라도 사다리를 완성한다면 둘 만해요.
tip-ladders-ask = 말을 옆으로 옮겨서, 여덟 줄 이상 가는 연속 점프 길을 열어 보세요.
tip-ladders-help = 뒤에 있는 말이 뛰어넘을 발판을 놓아 주세요.
tip-ladders-praise = 이제 뒤에 있는 말이 여덟 줄을 갈 수 있어요.
tip-middle-heading = 가운데로 가세요
tip-middle-advice = 가운데는 넘을 말이 가장 많고, 목표 진영까지 가는 길도 가장 짧아요. 옆으로 빠진 말은 걸어서 돌아와야 해요.
tip-middle-ask = 가장 긴 연속 점프는 끝나는 곳이 두 군데예요. 더 좋은 쪽을 고르세요.
tip-middle-help = 둘 다 여섯 줄을 가요. 가운데 쪽을 고르세요.
tip-middle-praise = 같은 여섯 줄이지만, 목표 진영과 일직선이에요.
tip-stragglers-heading = 뒤처진 말을 남기지 마세요
tip-stragglers-advice = 언제 완주할지는 맨 뒤의 말에 달렸어요. 다른 말이 다 떠나면 넘을 말이 없어서 한 차례에 한 줄씩 걸어야 해요.
tip-stragglers-ask = 중요한 말을 앞으로 데려오세요.
tip-stragglers-help = 앞쪽은 나중에 해도 돼요. 뛸 수 있을 때 뒤에서 점프하세요.
tip-stragglers-praise = 더 짧은 수지만, 그 점프 기회는 곧 사라질 뻔했어요.
tip-blocking-heading = 상대의 사다리를 끊으세요
tip-blocking-advice = 사다리는 어느 방향으로든, 나도 상대도 쓸 수 있어요. 빈틈 하나에 말을 놓으면 연속 점프 전체가 막혀요.
tip-blocking-ask = 파랑이 여덟 줄을 점프하려고 해요. 그 길목에서 내 연속 점프를 멈추세요.
tip-blocking-help = 파랑의 연속 점프에 필요한 칸에 멈추세요.
tip-blocking-praise = 나는 여섯 줄을 갔고, 파랑의 긴 점프는 사라졌어요.
tip-finishing-heading = 목표 진영은 안쪽부터 채우세요
tip-finishing-advice = 입구에 멈춘 말은 들어가는 길을 막아요. 깊숙이 옮기면 나머지 말이 그 말을 넘어 들어올 수 있어요.
tip-finishing-ask = 가장 빨리 완주하세요. 먼저 칸을 비워야 해요.
tip-finishing-help = 이미 도착한 말을 꼭짓점까지 점프시키세요.
tip-finishing-praise = 연속 점프로 들어올 칸이 생겨서 한 수를 통째로 아꼈어요.
tip-crowds-heading = 여럿이 할 때는 바로 점프하세요
tip-crowds-advice = 말이 많은 판에서는 연속 점프가 훨씬 길어지지만, 내 차례 사이에 여러 수가 지나가서 사다리가 오래가지 않아요. 만들기보다는 잘 찾아보세요. 뒤로 시작하는 점프도요.
tip-crowds-ask = 목표 진영의 꼭짓점까지 가는 연속 점프를 찾으세요.
tip-crowds-help = 거기까지 가는 가장 긴 연속 점프는 뒤로 뛰면서 시작해요.
tip-crowds-praise = 한 수에 열두 줄! 이런 연속 점프는 다음 차례까지 남는 일이 드물어요.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = 2, 3, 4, 6명이 친구나 컴퓨터와 함께 즐기는 다이아몬드 게임.
slogan = 친구나 컴퓨터와 겨뤄 보세요. 무료이고 가입도 필요 없어요.
short-title = 다이아몬드
preview-picture = 여섯 색깔 말이 놓인 별 모양 나무 게임판
empty-board = 빈 게임판
loading = 게임판을 준비하는 중…
needs-javascript = 이 게임에는 JavaScript가 필요한데 이 브라우저에서는 꺼져 있어요. 게임을 하려면 이 사이트에서 허용해 주세요.
too-old = 이 브라우저에서는 게임을 실행할 수 없어요. 너무 오래됐거나, 차단 모드 등으로 WebAssembly가 꺼져 있어요. Chrome 또는 Edge 111, Firefox 121, Safari 16.4 이상이 필요해요.
not-loaded = 게임을 내려받지 못했어요. 연결을 확인해 주세요. 저장된 게임은 그대로 있어요.
brief-rules = 규칙
brief-start = 2명, 3명, 4명 또는 6명이 해요. 각자 별의 한 진영에 말 10개를 놓고, 바로 맞은편이 목표 진영이에요.
brief-turn = 내 차례에 말 하나를 움직여요. 바로 옆 빈칸으로 한 칸 이동하거나, 점프를 한 번 또는 여러 번 해요. 둘을 섞을 수는 없어요.
brief-jump = 점프는 색깔에 상관없이 말 하나를 똑바로 넘어 바로 뒤의 빈칸으로 가는 거예요. 연속 점프는 방향을 바꿔도 되고, 점프한 뒤에는 언제든 멈춰도 돼요. 말은 잡지 않아요.
brief-win = 내 목표 진영이 다 차고 그중 내 말이 하나라도 있으면 이겨요.
brief-limit = 움직일 수 없으면 패스해요. 각자 300턴을 두고 나면 목표 진영에 도착한 말이 가장 많은 사람이 이겨요.
crashed = 문제가 생겼어요
crash-advice = 게임이 멈췄지만 잘못 눌러서 그런 건 아니에요. 지금까지 둔 수는 남아 있어요.
first-screen = 첫 화면
announcements = 알림
update-ready = 새 버전이 준비됐어요.
update-later = 나중에
update-now = 업데이트

## The page of rules that search engines find: assets/rules.html

rules-title = 다이아몬드 게임 규칙과 하는 법
rules-description = 다이아몬드 게임(차이니즈 체커) 규칙을 쉽게 설명해요. 각자 말 10개를 놓는 법부터 한 칸 이동, 점프, 승리 조건, 하우스 룰까지 알아보고 친구나 컴퓨터와 무료로 즐겨 보세요.
play-now = 바로 시작
