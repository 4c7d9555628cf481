### Chinese (Traditional). Model-made, with no native review. docs/languages.md says how to correct it.
### For Taiwan and Hong Kong, with Taiwan’s vocabulary and 「」. The reader is 你. No attributes or plurals are needed.
### Digits, holes and Latin words have a space on each side; players, who are mostly colours, have none.
###
### Glossary
### the game: 跳棋 (中國跳棋, and Hong Kong’s 波子棋, where it is searched for)
### marble: 棋子 (counted with 顆)
### hole: 棋位; an empty one: 空位; as a distance: 格
### row: 排 (行 and 列 mean opposite things in different regions)
### point: 角
### home, the point where a player’s marbles start: 起點
### target: 目標區
### tip: 頂點
### in: 到達
### step: 走一格 (never 一步, which is a move)
### jump: 跳
### chain: 連跳
### hop: 一跳
### move: 步, 一步棋; as a choice or as written: 走法
### turn: 回合; someone’s turn: 輪到
### pass: 停一回合; for good: 不用走 (跳過 would read as “jump over”)
### landing: 落點
### ladder: 橋; to build one: 搭橋
### seat: 座位
### place: 名次
### sealed: 封死
### side: 隊; the winning one: 獲勝方; one’s own: 己方
### partners: 隊友; as a way to play: 兩人一隊
### wall: 棋子牆
### head start: 領先起步 (讓子 would remove marbles, and 讓先 is moving first)
### record: 棋譜; games won and lost: 戰績
### room: 房間
### code: 邀請碼 (房間代碼 is the long id in a link)
### live: 即時
### slow: 慢棋
### clock: 計時
### reaction: 快速訊息
### relay: 中繼伺服器, or 伺服器 for short
### the solo crossing: 單人挑戰 (穿越 suggests time travel)
### the ladder of opponents: 天梯 (never 橋)
### rating: 等級分
### rated, unrated: 計分, 不計分
### analysis board: 分析棋盤
### house rules: 自訂規則
### long jumps: 空跳 (also known as 等距跳, which its effect mentions)
### no resting: 側角禁停
### stay in target: 只進不出
### sealed holes: 封死算滿
### leave home: 限期出發

## The language

language = 語言
model-made = 翻譯由 AI 模型產生，未經母語人士校閱。
how-to-correct = 發現錯誤了嗎？請把原句和你建議的寫法，傳給本遊戲的專案團隊或本站管理員。
send-correction = 回報翻譯錯誤
language-not-loaded = 無法下載這個語言，請檢查網路連線。

## Ways to join words

# The enumeration comma, because it mostly joins players and house rules.
comma-pair = { $first }、{ $second }
dot-pair = { $first } · { $second }
against-pair = { $first }對上{ $second }
sentence-pair = { $first }{ $second }
nothing = （空）

## Players

red = 紅方
blue = 藍方
yellow = 黃方
green = 綠方
purple = 紫方
white = 白方
you = 你
named = { $name }
namesake = { $name }（{ $colour }）
person = 真人
friend = 朋友
easy = 簡單
medium = 中等
hard = 困難
easy-computer = { MARK("簡單") }電腦
medium-computer = { MARK("中等") }電腦
hard-computer = { MARK("困難") }電腦
easy-computers = { $count } 個簡單電腦
medium-computers = { $count } 個中等電腦
hard-computers = { $count } 個困難電腦
named-computer = { $player }（{ $level }）
versus = 對手：{ $opponents }
with-partners = 隊友：{ $partners }
partner-of = { $players }的隊友
open-seat = 空座位
on-this-device = 在本裝置
online = 線上
away = 離線
away-and-lent = { MARK("離線") }，電腦代下
resigned = 已認輸
players = 玩家
score-meaning = 已到達目標區的棋子數，或所得名次
marbles-in = { $count }/{ $total }
distance-covered = 已走完全程的 { $percent }%
next-to-move = 下一位
place = 第 { $place } 名

## The first screen

title = 跳棋
title-with-notice = ● { $notice } · { title }
board-for-new-game = 已擺好棋子、等待開局的棋盤
play = 開始
get-link = 取得連結
play-the-computer = 與電腦對戰
play-the-computer-purpose = 簡單、中等或困難
play-on-this-device = 同機對戰
play-on-this-device-purpose = 二至六人，輪流下棋
invite-friends = 邀請朋友
invite-friends-purpose = 傳個連結就能加入
home = 首頁
under-way = 進行中的對局
level = 難度
your-colour = 你的顏色
colour-of-player = 玩家 { $number } 的顏色
the-computer = 電腦
your-friend = 你的朋友
continue = 繼續
lesson-offer = 第一次玩？三分鐘就能學會
decline-lesson = 不用教學，謝謝
player-count = { $count } 人
name-of-colour = { $colour }的名字
who-plays = { $colour }由誰來下
who-starts = 誰先走
at-random = 隨機
head-start = 領先起步
nobody = 無
head-start-size = 領先多少
head-start-rows = { $rows } 排
head-start-for =
    領先起步：{ $player-is ->
        [you] 你
       *[other] { $player }
    }
unfinished-count = { $count } 局未下完
something-unreadable = 有一筆儲存的資料無法讀取，仍保留在「我的對局」中。
lesson = 教學
tips = 技巧
puzzles = 謎題
back = 返回
back-to-game = { MARK("返回") }對局

## Ways to play

ways-to-play = 多種玩法
way-standard = 標準
way-standard-line = 每人 10 顆
way-quick = 快速
way-quick-line = 每人 6 顆
way-big = 加大
way-big-line = 每人 15 顆，兩人或三人玩
way-long-jumps-line = 隔得遠也能跳
partners = 兩人一隊
way-partners-line = 和隊友一起贏
way-colours = 每人兩三色
way-colours-line = 各色都要到達
mix-your-own = 或是自己搭配
marbles-each = 棋子數
marble-count = { $count } 顆棋子
teams = 組隊方式
no-teams = 不組隊
teams-of-three = 三人一隊
two-colours-each = 每人兩色
three-colours-each = 每人三色

## House rules

house-rules = 自訂規則
house-rules-named = 自訂規則：{ $rules }
standard-rules = 標準規則
long-jumps = 空跳
no-resting = 側角禁停
stay-in-target = 只進不出
sealed-holes = 封死算滿
leave-home = 限期出發
long-jumps-effect = 也叫等距跳：直線上沒有阻擋，隔多遠都能跳過一顆棋子，前後距離要相等。
no-resting-effect = 可以經過你兩側的四個角，但不能停在裡面。
stay-in-target-effect = 已進入你目標區的棋子可以在區內移動，但一步走完時不能停在區外。
sealed-holes-effect = 在你的目標區裡，空位如果被別人的棋子封死，也算填上了。
leave-home-effect = 期限是每顆棋子 3 回合（十顆共 30 回合）。期限一過，還在起點的棋子必須先往外走，任何棋子都不能再回起點。
rule-as-heading = { $rule }。
any-mix-works = 可以自由搭配。全部關閉就是標準規則。
rules-hold-throughout = 這些規則整局適用，其餘都依照標準規則。

## Options and sharing

options = 選項
close = 關閉
speed = 速度
slow = 慢
normal = 標準
fast = 快
instant = 立即
sound = 音效
theme = 主題
light-theme = 淺色
dark-theme = 深色
system-theme = 系統
coordinates = 座標
coordinates-effect = 在每個棋位上顯示座標
sound-effect = 每跳一次，輕響一聲
confirm-moves = 每步都要確認
confirm-moves-effect = 連跳也能一跳一跳慢慢選
table-mode = 圍桌模式
table-mode-effect = 平板放桌上，大家圍著玩
turn-board = 旋轉棋盤
turn-board-effect = 輪到誰就朝向誰
letter-keys = 字母快速鍵
letter-keys-effect = 按一個字母就能操作
version = 版本 { $version }
share = 分享
link-to-game = 本局的連結
link-to-position = 目前局面的連結
record = 棋譜
send = 傳送
download = 下載
copy = 複製
copied = 已複製
copy-by-hand = 已選取，請複製
shared-game-title = 跳棋
shared-are-copies = 分享出去的都是副本，可以查看，也可以接著下。棋譜可從「我的對局」匯入。

## Keys

keys = 快速鍵
keys-on-board = 在棋盤上
keys-in-game = 對局中隨時可用
keys-anywhere = 隨時可用
keys-for-screen-reader = 使用螢幕閱讀器時
keys-in-review = 覆盤時
arrows = 方向鍵
arrows-effect = 在棋位之間移動
full-stop = 句點
full-stop-effect = 我的下一顆棋子，或所選棋子的下一個落點。前進最遠的排在最前
comma = 逗號
comma-effect = 上一個
enter-or-space = Enter 或空白鍵
enter-or-space-effect = 選子、落子或確認走法
backspace = Backspace
backspace-effect = 退回尚未確認的一跳
escape = Esc
escape-effect = 放回棋子，或收起卡片
row-letters = A 至 Q，或 T
row-letters-effect = 輸入走法（例如 o1‑m5）後按 Enter。棋位上會顯示座標
go-to-question = 移到詢問、座位或結果
switch-sound = 開啟或關閉音效
this-list = 顯示這份清單
repeat-last-moves = 再唸一次最近幾步
ask-my-marbles = 我的棋子在哪裡？
ask-all-marbles = 各方棋子在哪裡？
ask-score = 戰況：誰領先？
left-and-right = 左、右方向鍵
left-and-right-effect = 上一步或下一步（焦點在棋盤上時除外）
home-and-end = Home、End
home-and-end-effect = 移到開頭或結尾
page-up-and-down = Page Up、Page Down
page-up-and-down-effect = 查看上一步或下一步。按 Esc 返回對局
how-holes-are-named = 棋位的座標由所在的排（a 至 q）和它在該排的序號組成。先走的一方從 n 至 q 排出發。

## The game's controls

game = 對局
moves = 棋步紀錄
no-moves-yet = 還沒有棋步
menu = 選單
undo = 悔棋
redo = 重做
pause = 暫停
resume = 繼續
hint = 提示
rules = 規則
new-game = 新對局
try-again = 再試一次
confirm = 確認
back-a-hop = 退回一跳
type-move = 輸入走法
type-move-example = 輸入走法，例如 o1-m5
leave-question = 要離開這一局嗎？
leave-unsaved = 本裝置無法儲存這一局。如果還想回來，請先複製網址。
keep-playing = 繼續下棋
leave = 離開
lose-unsaved-question = 目前的對局無法儲存。要離開嗎？
storage-blocked = 無法儲存：瀏覽器封鎖了儲存空間。
storage-full = 無法儲存：空間已滿。請到「我的對局」清出空間。
storage-newer = 無法覆寫新版本儲存的資料。請更新遊戲。

## The status

your-turn = 輪到你了
your-turn-with = 輪到你了：{ $colour }
players-turn = 輪到{ MARK($player) }
is-thinking = { MARK($player) }正在思考
is-away = { MARK($player) }已離線
waiting-for-a-player = 等待玩家加入
paused = 已暫停
computer-stopped = 電腦已停止
shared-win = 並列獲勝
wins =
    { $player-is ->
        [you] 你贏了！
       *[other] { MARK($player) }獲勝
    }
win-together = { MARK($players) }獲勝
turn = 第 { $number } 回合
turn-of-limit = 第 { $number }/{ $limit } 回合
pick-a-marble = 請選一顆棋子。
bring-your-marbles-in = 把棋子都走進目標區吧。勝負不變。
looking-back = 回顧中
choose-landing = 請選擇落點。
confirm-or-hop-on = 請確認，或接著跳。
hop-on-or-back = 請接著跳，或退回。
limit-decides-win = 到回合上限時，誰到達的棋子最多誰贏。
limit-decides-places = 到回合上限時，依到達的棋子數排名。
passed = { $players }無棋可走，停一回合。
all-in-and-passes =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的棋子已全部到達，之後輪到時都不用走。
leave-home-soon =
    限期出發：{ $turns ->
        [1] 下回合
       *[other] { $turns } 回合後
    }必須走起點裡的棋子。
leave-home-now = 限期出發：把一顆圈起來的棋子往前走。
finished-in = { $players }獲得{ $place }。
rest-play-for-places = 其餘玩家繼續爭奪名次。
rest-play-on = 其餘玩家繼續下。
plate-winner = 獲勝！
plate-thinking = 思考中…
plate-your-turn = 輪到你了，請選棋子。
your-answer = 請你回覆
friend-has-joined = 有朋友加入了
sealing-owner =
    { $owner-is ->
        [you] 你
       *[other] { $owner }
    }
sealed-out =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目標區有 { $holes } 個空位被{ $owners }的棋子擋住，誰也進不去，所以還沒填滿。
walled-out =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目標區被{ $owners }的棋子牆擋住，誰也進不去。
sealed-limit-wins = 如果每人下滿 { $limit } 回合還沒人填滿目標區，誰到達的棋子最多誰贏。
sealed-limit-places = 如果每人下滿 { $limit } 回合還沒人填滿目標區，誰到達的棋子最多，誰得下一個名次。
sealed-reminder = 有空位被封死，可能要下到第 { $limit } 回合。
wall-reminder = 有目標區被棋子牆擋住，可能要下到第 { $limit } 回合。
partner-in-the-way = { $hole } 的棋子必須離開那個目標區，己方才能獲勝。
understood = 我知道了
end-the-game = 結束對局
play-again-with = 用「{ $rule }」再玩一局

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] 這是你的棋子。
       *[other] 這是{ $owner }的棋子。
    }
computers-turn = 現在輪到電腦。
watchers-cannot-move = 你正在觀戰，不能走棋。
last-move-on-its-way = 上一步還在傳送中。
not-your-turn = 還沒輪到你。
other-colour-waits = 這也是你的棋子，但現在還沒輪到這種顏色。
hemmed-in = 這顆棋子暫時無路可走。
hole-taken = 那裡已經有棋子了。跳棋不能吃子。
step-too-far = 不跳的話，只能走到相鄰的棋位。
jump-needs-marble = 中間要有一顆棋子才能跳。
jump-over-two = 一跳只能越過一顆棋子，不能越過兩顆。
no-way-there = 走一格或連跳都到不了那裡。
long-jumps-refusal = 空跳：只越過一顆棋子，前後距離要相等。
no-resting-refusal = 側角禁停：不能停在那個角裡。
stay-in-target-refusal = 只進不出：這顆棋子必須停在目標區內。
must-leave-home = 限期出發：必須把起點裡的棋子往前走，例如 { $hole }。
returns-home = 限期出發：現在棋子不能再回起點。

## Hints

looking-for-hint = 正在想一步好棋…
try-move = 試試 { $play }。
no-hint = 無法提示：{ $cause }
move-wins = 這一步就能獲勝。
move-takes-place = 這一步就能走完全程。
move-stops-finish =
    { $rival-is ->
        [you] 擋住你的最後一步。
       *[other] 擋住{ $rival }的最後一步。
    }
move-breaks-ladder =
    { $rival-is ->
        [you] 破壞你搭的橋。
       *[other] 破壞{ $rival }搭的橋。
    }
move-helps-partner = 替{ $partner }搭橋。
move-brings-up-last = 讓你最後面的棋子跟上。
move-brings-in = 把一顆棋子送進目標區。
move-sets-up = 替下一步前進 { $rows } 排鋪路。
move-gains = 前進 { $rows } 排。
move-opens-target = 在你的目標區空出一個棋位。
move-goes-across = 橫向移動一顆棋子。
move-gives-up = 後退 { $rows } 排。

## The engine's failures

engine-not-started = 瀏覽器無法啟動電腦玩家。
engine-slow-to-load = 電腦玩家載入逾時。
engine-unreachable = 無法連線到電腦玩家。
engine-silent = 電腦玩家沒有回應。
engine-crashed = 電腦玩家無法載入，或是當掉了。
engine-site-changed = 網站已更新，請重新整理頁面。
engine-refused = 電腦玩家拒絕了要求。
engine-unreadable = 電腦玩家的回答不是走法：{ $cause }
engine-illegal = 電腦玩家要走 { $play }，但是{ $cause }
engine-no-legal-move = 電腦玩家的走法不合規則。
engine-senseless = 無法理解電腦玩家的回答。

## The result

result = 結果
see-the-board = 查看棋盤
play-again = 再玩一局
try-level = 挑戰「{ $level }」
let-finish =
    { $player-is ->
        [you] 讓我走完
       *[other] 讓{ $player }走完
    }
won-by = 贏了約 { $moves } 步
lost-by = 輸了約 { $moves } 步
finished-later =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }晚 { $moves } 步走完
play-on-for-places = 繼續爭奪名次
resigned-in-standings = 已認輸
share-the-win = { $players }並列獲勝
have-resigned = { $players }認輸了。
most-of-the-rest-wins = 其餘玩家中，誰到達的棋子最多誰贏。
all-targets-full = 他們的目標區都已填滿。
sides-targets-full = 獲勝方的每個目標區都已填滿。
won-at-limit =
    對局已到每人 { $limit } 回合的上限，{ $winner-is ->
        [you] 你
       *[other] { $winner }
    }到達目標區的棋子最多，有 { $count } 顆。
level-at-limit = 對局已到每人 { $limit } 回合的上限，領先者到達的棋子一樣多，各有 { $count } 顆。
side-won-at-limit = 對局已到每人 { $limit } 回合的上限，獲勝方到達的棋子最多，共 { $count } 顆。
ended-early = 對局提前結束，所以誰到達的棋子最多誰贏。
stopped-by-wall =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目標區被棋子牆擋住了。自訂規則「限期出發」可以避免這種情況。
stopped-by-seal =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目標區有一個空位被封死了。自訂規則「封死算滿」會把它當作已填上。
played-for-places = 其餘玩家接著下，決出了名次。
last-were-walled-in = 剩下的玩家被已走完的棋子堵住，依到達的棋子數排名。
ranked-at-limit = 到回合上限仍未走完的玩家，依到達的棋子數排名。
ranked-unfinished = 未走完的玩家依到達的棋子數排名。
all-marbles-in =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }的 { $count } 顆棋子全部到達了目標區。
filled-or-sealed =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }的目標區裡，每個棋位都已填上或被封死。依照自訂規則，封死的也算填上。
filled-by-another =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }目標區的最後一個空位，被{ $mover-is ->
        [you] 你
       *[other] { $mover }
    }的一步棋填上了。
every-hole-filled =
    { $winner-is ->
        [you] 你的目標區已全部填滿。
       *[other] { $winner }的目標區已全部填滿。
    }
any-marbles-count = 誰的棋子都算數：裡面有{ $shares }。
share-of-target =
    { $owner-is ->
        [you] 你的 { $count } 顆
       *[other] { $owner }的 { $count } 顆
    }

## For screen readers

board-instructions = 棋盤。用方向鍵在棋位之間移動，按問號鍵可列出快速鍵。
hole-empty = 空位
hole-marble =
    { $owner-is ->
        [you] 你的棋子
       *[other] { $owner }的棋子
    }
hole-in-target =
    { $owner-is ->
        [you] 在你的目標區內
       *[other] 在{ $owner }的目標區內
    }
hole-sealed = 已封死
hole-must-move = 必須離開起點
hole-picked = 已拿起
hole-chosen = 已選定
hole-landing = 落點
hole-sideways = 橫移
hole-forward = 前進 { $steps } 格
hole-backward = 後退 { $steps } 格
stepped = { $players }從 { $from } 走到 { $to }。
jumped = { $players }從 { $from } 跳到 { $to }。
jumped-by = { $players }從 { $from } 跳到 { $to }，途經 { $stops }。
picked = 已拿起 { $hole }，有 { $landings } 個落點。
chain-so-far = 從 { $from } 到 { $stops }。
confirm-or-go-on = 請確認這一步，或接著跳。
put-down = 已放回。
new-game-begun = 新對局開始。
moves-taken-back = 已悔棋 { $moves } 步。
moves-untold = 已走 { $moves } 步，接著：
spoken-headline = { $headline }。
spoken-own-win = 你贏了。
places-settled = 名次已定。
spoken-place = { $place }：{ $player }。
are-seated = 本局玩家是{ $players }。
open-seats = 有 { $seats } 個空座位。按 { $key } 移到座位。
you-are-asked = 有一個詢問等你回覆。按 { $key } 回答。
sound-on = 音效已開啟。
sound-off = 音效已關閉。
repeat = 再唸一次
where-are-my-marbles = 我的棋子在哪裡
who-is-ahead = 誰領先
marbles-are-on =
    從前往後，{ $owner-is ->
        [you] 你
       *[other] { $owner }
    }的棋子位於 { $holes }。有 { $count } 顆在目標區內，目標區的頂點是 { $tip }。
game-is-over = 對局已結束。
race-is-level = 目前不分上下。
is-ahead = { $player }領先。
are-ahead = { $players }領先。
steps-to-go = { $players }：還差 { $steps } 格，已到達 { $count } 顆。

## A room's lobby

room = 房間
this-room = 本房間
watching = 你正在觀戰
waiting-for-players = 還差 { $players } 位玩家
take-a-seat = 請入座
lobby-standard-rules = 標準規則
lobby-house-rules = 自訂規則
lobby-house-rules-named = 自訂規則：{ $rules }
starts = { $player }先走
from-set-position = 從指定局面開始
moves-played = 已走 { $moves } 步
connected = 已連線
not-connected = 未連線
connected-with-watchers = 已連線 · { $watchers } 人觀戰
reconnecting = 正在重新連線…
your-name = 你的名字
name = 名字
join = 加入
which-seat = 哪個座位是你的？請按旁邊的「坐這裡」。
sit-here = 坐這裡
watch = 觀戰
seats-taken = 座位都滿了。如果其中有你的座位，請從另一台裝置的「房間」把它移過來，或找一位玩家釋出。
seats-taken-and-deserted = 座位都滿了，線上也沒有玩家能釋出座位。如果這是你的對局，可以用副本接著下。
room-unsaved = 瀏覽器無法儲存這個房間，重新整理後可能會失去座位。
seats = 座位
games-won-by-chair = { $wins } 勝
change = 變更
change-seat-of = 變更{ $colour }的座位
lend-until-back = 由電腦代下，直到對方回來
give-up-seat = 讓出這個座位
free-seat-for-device = 釋出座位給其他裝置
open-seat-to-friend = 把座位開放給朋友
someone-here = 本裝置上的玩家
free-seat-question = 要釋出這個座位嗎？
free-seat-consequence = { $player }將只能觀戰，任何有連結的人都可以入座。
keep-it = 保留
free-the-seat = 釋出座位
allow-hints = 允許所有人使用提示
link-to-room = 本房間的連結
copy-link = 複製連結
share-link = 分享
qr-code = 連結的 QR Code
invitation-title = 一起來玩跳棋吧
address-is-private = 這個網址只能在這台電腦上開啟。
anyone-can-come-in = 任何有連結或邀請碼的人都可以進來。

## A room's questions

resign = 認輸
resign-question = 要認輸嗎？
yes-resign = 確定認輸
gives-up-game =
    { $player-is ->
        [you] 你將放棄這一局。
       *[other] { $player }將放棄這一局。
    }
gives-up-place =
    { $player-is ->
        [you] 你將放棄名次。
       *[other] { $player }將放棄名次。
    }
game-will-end = 對局將就此結束。
others-play-on = 其他人繼續下，這些棋子由電腦接手。
rematch = 再戰一局
games-won = 獲勝局數：{ $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback = { $players }請求悔棋，撤回{ $moves }。
asks-rematch = { $players }請求再戰一局。
asks-to-play-on = { $players }請求繼續爭奪名次。
askers-move = 自己的 { $play }
players-move =
    { $player-is ->
        [you] 你的 { $play }
       *[other] { $player }的 { $play }
    }
later-moves = 之後的 { $moves } 步
waiting-for = 正在等待{ $players }。
accept = 同意
decline = 拒絕
withdraw = 取消請求
wait = 等待
away-can-lend = { $player }已離線。可以由電腦代下，直到對方回來。
lend-the-seat = 電腦代下
away-must-agree = { $player }已離線。要撤回對方走的棋，得本人同意才行。
play-on-without-it = 不悔棋，繼續下

## A room's news

declined = { $players }拒絕了。
took-back = { $players }悔了一步棋。
freed-your-seat = { $players }釋出了你的座位。
resigned-and-replaced = { $players }認輸了，棋子由電腦接手。
computer-stood-in =
    電腦替{ $player-is ->
        [you] 你
       *[other] { $player }
    }走了 { $moves } 步。
hints-allowed = 房主已允許使用提示。
hints-stopped = 房主已關閉提示。
move-dropped = 你這一步沒有生效：對局先有了變動。
seat-just-taken = 這個座位剛被坐走了。
last-seat-just-taken = 最後一個座位剛被坐走了。你可以觀戰。
only-watching = 你正在觀戰。
room-deserted = 沒有玩家在線上，對局無法進行。開啟「房間」可在本裝置接著下。
may-move-early = 不必等人到齊，你可以先走。
connecting = 正在連線…
move-will-be-sent = 正在重新連線，連上後會送出這一步。
no-connection = 連線中斷。正在重新連線…
proxy-blocks-socket = 代理伺服器擋住了中繼伺服器的 WebSocket 連線。
relay-retrying = 伺服器暫時無法儲存。正在重試…

## A room that cannot be played

online-unavailable = 無法進行線上對戰
page-outdated = 本頁需要更新
room-is-full = 房間已滿
room-not-opened = 無法建立房間
opening-room = 正在開啟房間
no-such-room = 房間不存在
room-gone = 伺服器上已沒有這個房間
room-partly-lost = 伺服器遺失了本房間的部分內容
cannot-read-room = 本頁無法讀取這個房間：{ $cause }
no-relay-answers = 沒有中繼伺服器回應。可能是本站沒有中繼伺服器，也可能是你沒連上網路。在本裝置下棋不需要伺服器。
proxy-drops-upgrade = 中繼伺服器有回應，但途中的代理伺服器丟棄了 WebSocket 升級要求。如果這是你的網站，請讓它轉送 Upgrade 和 Connection 標頭；如果不是，請換個網路試試。
relay-address-unreadable = 無法讀取本站的 relay.json。它的格式應類似 {"{"}"relay": "https://example.org"{"}"}。
relay-address-insecure = 瀏覽器拒絕連上本站的中繼伺服器：安全網頁必須搭配 https 的伺服器。
only-a-moment = 應該很快就好。
check-the-link = 請檢查連結。長時間沒人下棋的房間會被刪除。
copy-remains = 房間已過期或遺失，但本裝置存有一份副本，共 { $moves } 步。
copies-differ = 伺服器上的對局有 { $relays } 步，本裝置的副本有 { $own } 步。
how-to-reopen = 如果需要新房間，請由其中一人建立，再把連結傳給其他人。
reload = 重新整理
new-room-from-copy = 用我的副本開新房間
use-relays-game = 使用伺服器上的對局
play-here = 在本裝置下棋

## What the relay says

refused-stale = 房間裡先發生了別的變動。
refused-no-room = 房間不存在。
refused-already-open = 房間已存在。
refused-no-such-seat = 沒有這個座位：每個房間有二至六個座位。
refused-seat-taken = 這個座位有人了。
refused-not-seated = 只有已入座的玩家才能這樣做。
refused-not-allowed = 你沒有權限變更這一項。
refused-too-long = 名字、走法或對局太長，超出了房間的限制。
refused-log-full = 本房間的步數已達上限。
refused-too-many-rooms = 伺服器暫時無法容納更多房間。
refused-storage = 伺服器暫時無法儲存任何內容。
refused = 伺服器拒絕了要求。
closed-restarting = 伺服器正在重新啟動。
closed-silent = 伺服器太久沒有收到訊息。
closed-storage = 伺服器暫時無法讀取資料庫。
closed-crowded = 伺服器的連線人數已達上限。
closed-too-many-messages = 本頁傳給伺服器的訊息太多。
closed-malformed = 伺服器收到一則無法讀取的訊息。
closed-too-long = 伺服器收到一則過長的訊息。
closed-no-hello = 傳給伺服器的第一則訊息必須是 hello。
closed-client-outdated = 本頁的版本比伺服器或房間舊，需要更新。
closed-relay-outdated = 伺服器的版本比本頁舊，需要更新。
closed-origin = 伺服器不接受來自本站的玩家。
closed-replaced = 你在太多分頁中開啟了這個房間。

## Joining a room

join-a-game = 加入對局
code-or-link = 邀請碼或連結
how-to-join = 輸入朋友看到的邀請碼，或貼上對方傳來的連結或整則訊息。
looking-for-room = 正在尋找房間…
no-code-or-link = 找不到邀請碼或連結。邀請碼由 6 個英文字母和數字組成，不含 0、1、I、L、O。
two-codes = 可能是 { $first }，也可能是 { $second }。請只輸入邀請碼。
invitation-too-long = 內容超過了 { $kilobytes } KB。請只貼上邀請碼或連結。
no-such-code = 沒有邀請碼為 { $code } 的房間。可能是打錯了，也可能已失效：座位坐滿或一天沒人使用，邀請碼就會失效。房間的連結仍然有效。
too-many-codes = 最近輸入錯誤邀請碼的次數太多。請使用房間的連結，或一小時後再試。
room-code = 邀請碼
invitation-with-code = 一起來玩跳棋吧。邀請碼是 { $code }。

## Pace and clocks

pace = 節奏
pace-live = 即時
pace-slow = 慢棋
clock = 計時
no-clock = 不限時
seconds-a-move = 每步 { $seconds } 秒
days-a-move = 每步 { $days } 天
clock-seconds = { $seconds } 秒
clock-minutes = { $minutes } 分鐘
clock-hours = { $hours } 小時
clock-days = { $days } 天
time-left-for = { $player }的剩餘時間
clock-waits = 目前沒有在計時。
clock-paused = 計時已暫停。
pause-clock = 請求暫停計時
resume-clock = 繼續計時
asks-to-pause = { $players }請求暫停計時。
clock-resumed = { $players }恢復了計時。
seconds-run-out = 你這一步只剩不到 { $seconds } 秒。
hours-run-out = 你這一步只剩不到 { $hours } 小時。
time-is-up = 時間到
timed-out = 時間到了，電腦替{ $player }走了一步。
lent-by-clock = 你已超時三次，現由電腦代下。點一下棋盤就能回來。
made-by-computer = 由電腦代下
moved-when = { $player }{ $when }走了一步。
# The next four are worded to stand before the verb of "moved-when".
just-now = 剛剛
minutes-ago = 在 { $minutes } 分鐘前
hours-ago = 在 { $hours } 小時前
days-ago = 在 { $days } 天前
keep-page-open = 請先別關閉本頁，稍等一下。
page-can-be-closed = 你可以關閉本頁了。
link-pace = 「{ $text }」不是計時或節奏：計時請選 15、30、60（秒）或 1d、3d、7d（天），節奏請選 live 或 slow。
link-clock-against-pace = 連結中的計時與節奏不符：即時（live）房間以秒計時，慢棋（slow）房間以天計時。

## Notices and reactions

games-wait-for-you = 有 { $games } 局棋在等你
game-has-ended = 對局已結束
notify-me = 通知我
notify-effect = 朋友加入房間、輪到我或有請求要我回覆時通知。
notify-while-open = 僅限本頁開啟時，在背景也可以。
notify-when-closed = 關閉本頁後也會通知。
notify-blocked = 瀏覽器封鎖了通知。請在瀏覽器設定中允許本站傳送通知。
notify-unavailable = 這個瀏覽器在這裡無法使用通知。通知需要 HTTPS，在 iPhone 或 iPad 上還要把遊戲加入主畫面。
react = 說句話
show-reactions = 顯示快速訊息
show-reactions-effect = 其他人在房間裡說的話，例如「好棋！」
reactions-used-up = 下一步走完後才能再說。
says = { $player }：{ $words }
react-good-luck = 祝你好運！
react-good-move = 好棋！
react-oops = 哎呀！
react-thanks = 謝謝！
react-good-game = 這局真精彩！

## Moving to another device

move-my-seat = 把我的座位移到其他裝置
link-to-seat = 我的座位的私人連結
seat-link-advice = 用你的另一台裝置掃描或開啟連結，或把它貼到那台裝置的「加入對局」中。本裝置也會保留這個座位。
seat-link-warning = 任何有這個連結的人都能在本房間以你的身分下棋。
seat-link-holds-no-seat = 這個連結的座位已被釋出，或連結有誤。
seat-link-unused = 本裝置在這裡已有座位，會保留原座位。
link-seat-key = 座位的連結被截斷或有誤。
take-it-along = 轉移到其他裝置
take-it-along-advice = 你的設定、對局、等級分、謎題和座位都存在一個檔案裡。匯入後會與這裡現有的內容合併。
backup-warning = 檔案中有你在各房間的座位金鑰：任何拿到它的人都能以你的身分下棋。
export-all = 全部匯出
import-all = 全部匯入
backup-merged = 已匯入。新增或更新的對局：{ $games } 局。房間：{ $rooms } 個。
backup-held-nothing-new = 這個檔案中的內容，本裝置都已經有了。
backup-other-seats = 有 { $rooms } 個房間保留了本裝置原有的另一個座位。
backup-too-long = 這個檔案超過了 { $megabytes } MB，匯出的檔案不會這麼大。
backup-foreign = 這個檔案不是用「全部匯出」產生的。
backup-damaged = 這個檔案已損毀或不完整。
backup-newer = 這個檔案來自新版本的遊戲。請先更新遊戲。
backup-does-not-fit = 儲存空間不足，無法匯入這個檔案。請先刪除一些對局。
nothing-was-changed = 沒有做任何變更。

## My games

my-games = 我的對局
no-games-yet = 還沒有對局。你走的每一步都會儲存在這裡。
games-are-local = 對局只儲存在這個瀏覽器裡。想存到別的地方，請選擇「全部匯出」。
unfinished = 未下完
rooms = 房間
finished = 已結束
show-more = 顯示更多（還有 { $older } 局）
open = 開啟
row-label = { $action }：{ $players }。{ $facts }
review-of = 覆盤：{ $players }
download-record-of = 下載棋譜：{ $players }
download-record = 下載棋譜
share-game = 分享本局棋譜
discard-of = 刪除：{ $what }
with-hints = 用過提示
with-undo = 用過悔棋
with-hints-and-undo = 用過提示和悔棋
discard = 刪除
last-seen = 上次查看時：{ $state }
discard-question = 要刪除嗎？
discard-which = { $players }，上次下棋：{ $date }。
discard-for-good = 刪除後無法復原。
discard-result = 刪除後無法復原，也不再計入你的戰績。
discard-room = 房間仍會保留，透過連結仍可回到你的座位。
cannot-be-read = 無法讀取
leftover-game = 一局棋
leftover-room = 一個房間
leftover-settings = 設定
leftover-identity = 房間金鑰
leftover-progress = 解題進度
leftover-damaged = 已損毀，照原樣保留
leftover-newer = 來自新版本，更新後才能開啟
my-record = 我的戰績
against = 對手
won = 勝
lost = 敗
won-with-help = （{ $count } 局用過輔助）
how-record-counts = 只計算由一位真人在這裡從頭下起的對局。有多個電腦時，以最強的為準。用過提示或悔棋的勝局會另外註明。
import-game = 匯入對局
record-or-link = 棋譜或連結
paste-record-or-link = 貼上棋譜或連結
choose-file = 選擇檔案
import = 匯入

## Faults in a link

link-does-not-work = 連結無效
other-games-untouched = 你的其他對局不受影響。
open-what-arrived = 開啟已收到的部分
link-unknown-page = 沒有名為「{ $name }」的頁面。
link-version = 連結的格式是第 { $version } 版，而本頁讀取的是第 { $known } 版。
link-repeated = 連結中的「{ $field }」出現了不止一次。
link-no-seats = 連結沒有說明由誰來下：請加上 seats，例如 seats=human,hard。
link-control = 「{ $text }」不是座位類型：請選 human、easy、medium、hard 或 1 至 10 的等級，房間裡還可以選 friend。
link-friend-without-room = 朋友的座位需要房間：連結請以 #/room/new 開頭。
link-nobody-in-room = 房間需要有真人的座位：請把一個座位設為 human 或 friend。
link-room-id = 「{ $text }」不是房間代碼：代碼由 32 個數字和字母組成，連結可能被截斷了。
link-room-version = 這個房間是用新版本的遊戲建立的。
link-no-randomness = 房間需要亂數，但這個瀏覽器無法提供。
link-colour = 「{ $text }」不是顏色：請選 red、blue、yellow、green、purple 或 white。
link-colours = 連結必須給 { $seats } 個座位各指定一種不同的顏色。
link-long-name = 名字「{ $name }」超過了 { $most } 個字元。
yes-or-no = 「{ $field }」只能是 yes 或 no，不能是「{ $text }」。
mixed-side = 每人下多種顏色時，同一隊的所有座位必須是同一位玩家。
no-blockade = 只有出現棋子牆或被封死的空位，才能提前結束對局，但這些棋步走完後，兩種情況都沒有出現。
link-position = 無法讀取局面：{ $cause }
link-seats-differ = 連結有 { $seats } 個座位，但其中的局面有 { $players } 位玩家。
link-cut-before-moves = 連結在傳送中被截斷，一步棋也沒收到：請對方重傳。
link-cut = 連結在傳送中被截斷，只收到 { $moves } 步：請對方重傳，或開啟已收到的部分。
no-such-chapter = 教學中沒有名為「{ $name }」的章節。
no-such-tip = 沒有名為「{ $name }」的技巧。
no-such-puzzle = 沒有名為「{ $name }」的謎題。
the-lesson = 教學
all-tips = 所有技巧
all-puzzles = 所有謎題

## Faults in a record

import-link = 連結無效：{ $cause }
import-same-colour = { $seat } 號座位的顏色與前面的座位重複。
import-file = 瀏覽器無法讀取這個檔案。
record-too-long = 內容太長：棋譜的上限是 { $mebibytes } MiB。
record-no-game = 這裡沒有對局：棋譜中應有 o1-m5 這樣的走法。
record-line = 第 { $line } 行：{ $cause }
record-encoding = 含有無法讀取的字元：請以 UTF-8 編碼儲存棋譜。
record-version = 這份棋譜的格式是第 { $version } 版，這裡只能讀取第 1 版和第 2 版。
record-unknown-field = 「{ $field }」不是棋譜的欄位：可用的欄位有 Seat、Marbles、Sides、Rules、Position、For places、Ended early 和 Result。
record-second-game = 這裡似乎是第二局的開頭，但一份棋譜只能記一局。
record-run-together = 好幾行黏在一起了：標題、每個座位和走法都要另起一行。
record-seat-order = 接下來應該是 { $seat } 號座位。
record-seats-differ = 局面中有 { $players } 位玩家，卻列出了 { $seats } 個座位。
record-numbering = 這裡應是第 { $due } 回合，卻寫著第 { $found } 回合：是不是漏了一行或重複了一行？

## Faults in notation

cannot-be-read-here = 無法讀取這項內容。
five-players = 五個人在六角星上怎麼坐都不公平：請選 2、3、4 或 6 人。
players-out-of-range = 本遊戲供 2、3、4 或 6 人玩，不能是 { $count } 人。
players-not-a-number = 人數要寫成 2、3、4 或 6。
unknown-house-rule = 沒有「{ $text }」這條自訂規則：請選 long-jumps、no-resting、stay-in-target、sealed-holes 或 leave-home。
no-such-marble-count = 每人的棋子數只能是 6、10 或 15，不能是「{ $text }」。
no-such-side-count = 隊數只能是 2 或 3，不能是「{ $text }」。
homes-overlap = 每人 15 顆棋子只能 2 或 3 人玩：{ $count } 人玩時，相鄰的起點會重疊。
uneven-sides = { $seats } 個座位不能分成 { $sides } 隊：4 個座位可分 2 隊，6 個座位可分 2 或 3 隊。
marbles-differ = 指定的是每人 { $asked } 顆棋子，局面中卻是每人 { $found } 顆。
position-row-count = 局面應有 17 排，用「/」連接，這裡卻有 { $rows } 排。
position-row-length = { $row } 排應有 { $expected } 個字元，實際有 { $found } 個。
position-symbol = { $hole } 上寫的是「{ $found }」：空位請寫「.」，棋子請寫座位編號 1 至 6。
position-marble-count = { $seat } 號座位應有 { $expected } 顆棋子，實際有 { $found } 顆。
position-missing-turns = 各排之後必須加一個空格，再寫上已下的回合數。
position-turns = 已下的回合數必須是 0 至 { $limit } 的數字，不能是「{ $found }」。
numbered-move = 第 { $number } 步，{ $text }：{ $cause }
move-malformed = 走法要寫成以連字號相連的兩個棋位，例如 o1-m5，或寫成「pass」。
move-too-long = 一步棋最多只能列出 { $most } 個棋位。
hole-malformed = 「{ $text }」不是棋位：請寫代表排的字母再加上數字，例如 e5。
no-such-row = 沒有 { $row } 排：只有 a 至 q 排。
outside-row =
    { $length ->
        [1] 沒有 { $text } 這個棋位：{ $row } 排只有 { $row }1。
       *[other] 沒有 { $text } 這個棋位：{ $row } 排只有 { $row }1 至 { $row }{ $length }。
    }

## Illegal moves that were written

needless-pass = 只有無棋可走時才能停一回合。
no-marble-on = { $hole } 上沒有棋子。
marble-of-other-seat = { $hole } 上的棋子屬於 { $owner } 號座位，而現在輪到 { $mover } 號座位。
ends-at-start = 一步棋不能停在出發的棋位上。
occupied = { $hole } 上已有棋子。
step-and-jump = 一個回合只能走一格或是跳，不能又走又跳。
several-steps = 不跳的話，一個回合只能走一格。
nothing-to-jump = { $hole } 上沒有可以跳過的棋子。
two-in-a-row = 一跳只能越過一顆棋子，不能越過相連的兩顆。
not-a-jump = 從 { $from } 只跳一次，到不了 { $to }。
unreachable = 走一格或連跳都無法從 { $from } 到達 { $to }。
uneven-jump = 依照自訂規則「空跳」，一跳只越過一顆棋子，起跳處和落點到它的距離必須相等。
rests-in-other-point = 依照自訂規則「側角禁停」，不能停在 { $hole }，那個角不屬於走棋的一方。
leaves-target = 依照自訂規則「只進不出」，{ $hole } 上的棋子必須留在目標區內。
seat-has-finished = { $seat } 號座位已經走完，輪到時只能停一回合。

## How to play

how-to-play = 玩法
the-aim = 遊戲目標
aim-heading = 看誰先到對角
aim-target = 你有十顆棋子，放在六角星的一個角裡。正對面的角就是你的目標區，上面有你的顏色和圖案。最先填滿自己目標區的人獲勝。
aim-players = 可以兩人、三人、四人或六人一起玩，依順時針方向輪流下棋。五個人不能玩，因為在六角星上怎麼坐都不公平。
aim-tapping = 輪到你時，點一下自己的棋子，就會看到它所有的落點，再點你想去的位置。也可以直接把它拖曳過去。
aim-picture = 三人對局的開局。每一方的目標區，就是棋子正對面塗了顏色的角。
where-each-starts = 各方從哪裡出發
points-for-two = 相對的兩個角。一方的起點就是另一方的目標區。
points-for-three = 每隔一個角坐一方。目標區都是空的。
points-for-four = 兩組相對的角。
points-for-six = 每個角各坐一方。
start-picture = 擺好 { $count } 人對局的棋盤
step-heading = 走一格
step-rule = 把一顆棋子移到相鄰的空位，六個方向都可以。
step-picture = 一顆紅棋，周圍的六個棋位都有標記。
jump-heading = 或者跳
jump-rule = 跳過緊鄰的一顆棋子，沿直線落在它正後方的空位。跳棋不能吃子。
jump-picture = 一顆紅棋沿直線跳過了一顆藍棋，藍棋留在原位。
chain-heading = 還能連跳
chain-rule = 只要還能跳，就可以繼續跳，中途可以隨意轉彎。每跳完一次，都可以停下來。
chain-picture = 一顆紅棋在一個回合裡連跳三次，每跳一次就換一個方向。
common-questions = 常見問題
own-marbles-question = 可以跳過自己的棋子嗎？
own-marbles-answer = 可以，什麼顏色都可以。用自己的棋子搭橋，是到達對面最快的方法。
own-marbles-picture = 一顆紅棋先跳過另一顆紅棋，又跳過一顆藍棋。
mixing-question = 可以先走一格再跳嗎？
mixing-answer = 不可以。一個回合只能走一格或是跳，不能又走又跳。紅方可以先走近一格，下回合再跳。
mixing-picture = 一顆紅棋距離一顆藍棋兩格。與紅棋相鄰的棋位有標記，藍棋後面的棋位打了叉叉。
left-behind-question = 別人把棋子留在我的目標區，怎麼辦？
left-behind-answer = 那顆棋子也算幫你填了一格。只要你的目標區填滿，而且其中至少有一顆是你的棋子，你就獲勝，就算最後是別人那一步填滿的也一樣。
left-behind-picture = 紅方的目標區裡有九顆紅棋和一顆藍棋。目標區已滿，所以紅方獲勝。
long-jumps-picture = 一顆紅棋跳過了距離兩格的藍棋，落在藍棋後面兩格的位置。
no-resting-picture = 一顆紅棋在藍方的目標區旁邊。相鄰的棋位有標記，但那個角裡的一個棋位打了叉叉。
stay-in-target-picture = 一顆紅棋在自己的目標區裡。區內相鄰的棋位有標記，區外的一個打了叉叉。
sealed-holes-picture = 四顆藍棋封死了紅方目標區的頂點，頂點上顯示一把鎖。其餘棋位已滿，所以紅方獲勝。
leave-home-picture = 兩顆紅棋還在起點裡。它們都被圈起來，因為必須走其中一顆。
read-on = 先在{ MARK("教學") }裡試試每種走法，再看看{ MARK("進階技巧") }。
house-rules-are-off = 這些規則預設都是關閉的。開局前可以在「自訂規則」中自由搭配開啟。
small-print = 規則細節
detail-any-direction = 棋子可以後退，可以停在任何一個角裡，進了目標區也可以再出來。
detail-no-circle = 連跳不能繞一圈又停在出發的棋位上。
detail-passing = 如果你的棋子都不能動，就停一回合。除此之外，輪到你就一定要走。
detail-limit = 每人下滿 300 回合後，誰的目標區裡自己的棋子最多，誰就獲勝。一樣多則並列獲勝。
detail-sealed = 留在你目標區裡的棋子可能會封死一個空位，使目標區永遠填不滿。這時對局照常繼續，必要時一直下到回合上限。如果開啟了自訂規則「封死算滿」，對局就會立即結束。
detail-wall = 如果有人一直不移開自己起點前幾排的棋子，別人就進不去，到回合上限時反而是這個人領先。自訂規則「限期出發」可以避免這種情況。
detail-sides = 組隊或一人下多種顏色時，己方每種顏色的目標區都填滿，而且沒有混入己方其他顏色的棋子，才算獲勝。已全部到達的顏色，輪到時不用走。
detail-places = 三人以上一起玩時，有人獲勝後，其餘玩家可以繼續爭奪名次。已走完的棋子仍留在棋盤上。
detail-notation = 在棋步紀錄中，棋位用所在的排（a 至 q）和它在該排的序號表示。先走的一方從 n 至 q 排出發。

## Exercises

number-of = { $number }/{ $total }
next = 繼續
restart = 重來
solution = 解答
your-move = 換你了。
moves-left = 還剩 { $moves } 步。
moves-so-far = 已走 { $moves } 步。
watch-the-answer = 請看…
move-of-line = 第 { $number } 步，共 { $total } 步：{ $told }
ringed-marble = 圈起來的棋子在 { $hole }。
hop-on-or-confirm = 請接著跳，或確認。
confirm-or-go-back = 請確認，或退回。
keep-jumping = 開頭不錯，再繼續跳。
not-that-one = 不是這一步。
that-gains = 這一步前進了 { $rows } 排。
that-gains-nothing = 這一步沒有前進。
no-move-gains-more = 沒有比這更遠的走法了。
longer-move-exists = 有一種走法能前進 { $rows } 排。
example-gains-more = { $play } 能多前進 { $rows } 排。
opens-chain = 這樣就搭出了前進 { $rows } 排的連跳。
brings-up-last = 這一步讓你最後面的棋子前進了 { $rows } 排。
blues-move-falls = 藍方最遠的一步從 { $before } 排減到了 { $after } 排。
finishes-soonest = 現在再走 { $moves } 步就能走完，這是最少的步數。
reached-tip = 你到達了頂點。
that-is-no-move = 不能這樣走。
off-middle = 還有一個落點更靠近中路。
not-sideways = 這一步不是橫移。
short-chain = 這樣走之後，你最遠的一步能前進 { $rows } 排。
not-last-marble = 這不是你最後面的棋子。
right-marble-no-gain = 棋子選對了，但這一步沒有前進。
blue-can-gain = 這樣走之後，藍方能前進 { $rows } 排。
finishes-later = 這樣走，就沒辦法再用 { $moves } 步走完了。換成最佳走法才來得及。
misses-tip = 這一步到不了頂點。
solved-with-rows = 解開了！最多就是 { $rows } 排。
solved-in = 用 { $moves } 步解開了！
out-of-moves =
    還有 { $holes } 個空位要填，{ $moves ->
        [0] 步數卻用完了
       *[other] 卻只剩 { $moves } 步
    }。請悔棋或重來。
out-of-turns = 這已是最後一個回合，請重來。
across-in = 用 { $moves } 步到達對角！
across-in-fewest = 用 { $moves } 步到達對角。沒有人能比這更快！

## Puzzles

longest-advance = 一步最遠
longest-advance-task = 哪一步能朝紅方目標區前進最多排？走錯之後才會顯示落點。
finish-in = { $moves } 步走完
finish-task = 在規定步數內填滿紅方目標區。其他棋子留在原位不動。
set-up-ladder = 搭橋
ladder-task = 用兩步前進 { $rows } 排：先搭橋，再沿著橋跳過去。其他棋子留在原位不動。
now-climb = 橋搭好了，沿著它跳過去吧！
two-moves-gain-only = 這樣走，兩步最多只能前進 { $rows } 排。
solved-in-two = 解開了！兩步前進 { $rows } 排！
stop-ladder = 堵橋
block-task = 藍方正準備一長串連跳。找出一步棋，讓藍方最多只能前進 { $rows } 排。
ladder-stopped = 堵住了！
streak = 連續 { $days } 天
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
puzzle-number = 第 { $number } 題
puzzle-tile = { $number }：{ $about }
puzzle-of-the-day = 每日一題
next-puzzle = 下一題
puzzle-picture = 第 { $number } 題的棋盤
all-solved = 所有謎題你都解開了。
solved = 已解開
solved-count = 已解開 { $solved }/{ $total } 題
progress-damaged = 你儲存的解題進度已損毀，無法讀取，仍照原樣保留在「我的對局」中。
progress-newer = 你的解題進度是由新版本儲存的。更新遊戲後才能查看和繼續儲存。
crossing = 單人挑戰
crossing-task = 用盡量少的步數，把十顆棋子全部送到對角。
crossing-best = 你的最佳紀錄是 { $moves } 步。
crossing-fewest = 最少需要 { $moves } 步。
crossing-proof = George Bell 在 2009 年證明，步數不可能更少。
back-to-crossing = 返回我的挑戰
restart-crossing-question = 要重新挑戰嗎？
restart-crossing-consequence = 目前走過的棋步將無法復原。
keep-going = 繼續走
start-again = 重新開始

## The review

review = 覆盤
step-through = 逐步查看對局
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最後一步
try-another = 試試別的走法
play-on-from-here = 從這裡接著下
forecast-caveat = 預測沒有考慮這些自訂規則：{ $rules }。
analysing = 正在分析：{ $done }/{ $total } 步
analysis-done = 分析完成。
analysis-stopped = 分析已停止。
analysis-failed = 分析失敗：{ $cause }
cancel = 取消
the-start = 開局。
in-turn = 第 { $number } 回合：{ $told }
find-better = 找出比 { $played } 更好的走法。
try-not-weighed = 這個回合還沒下，所以不評估 { $play }。
weighing = 正在評估 { $play }…
try-is-best = { $play } 是最佳走法之一。
try-is-nearly-best = { $play } 接近最佳走法。
try-costs = { $play } 會損失 { $cost } 步。
try-is-better = 有進步！
was-games-move = 這正是實戰的走法。
games-move-cost = 實戰的走法損失了 { $cost } 步。
costliest-moves = 損失最大的幾步
whose-moves = 看哪一方
mistake-cost = 第 { $number } 回合：{ $played } 損失了 { $cost } 步
mistake-better = 更好的走法：{ $better }
try-again-from = 從第 { $number } 回合再試一次
no-move-made = 還沒有走過任何一步。
no-costly-move = 每一步的損失都不到四分之一步。
none-so-far = 目前沒有。
the-race = 戰況走勢
graph-scale = 頂端：領先 { $moves } 步
led-so-far = { $players }從第 { $number } 回合起一直領先，目前領先 { $margin } 步。
led-to-the-end = { $players }從第 { $number } 回合起一直領先，最終領先 { $margin } 步。
accuracy = 準確率
percent = { $percent }%
slip = 小失誤
mistake = 失誤
blunder = 大失誤
fault-missed-win = 實戰這步錯過了致勝的一步。
fault-retreated = 實戰這步往後退了。
fault-missed-chain = 實戰這步錯過了 { $rows } 排的連跳。
fault-built-ladder =
    實戰這步替{ $rival-is ->
        [you] 你
       *[other] { $rival }
    }搭了一座能跳 { $rows } 排的橋。
fault-left-ladder =
    實戰這步沒堵住{ $rival-is ->
        [you] 你
       *[other] { $rival }
    }那座能跳 { $rows } 排的橋。
fault-broke-ladder = 實戰這步破壞了下一步原本能前進 { $rows } 排的連跳。
fault-missed-set-up = 實戰這步錯過了替連跳 { $rows } 排鋪路的機會。
fault-left-straggler = 實戰這步讓一顆棋子落單了。
fault-wrong-order = 實戰這步填目標區的順序不對。
fault-gained-less = 實戰這步少前進了 { $rows } 排。
fault-strayed = 實戰這步偏離了連跳機會多的中路。
fault-deep = 損失要到幾步之後才顯現。
watch-better-line = 更好的下法
better-line = 更好的下法。
mistake-number = 第 { $number } 個失誤，共 { $total } 個。
well-done = 好棋！
next-mistake = 下一個失誤
show-answer = 看解答

## The ladder

ladder = 天梯
snail = 蝸牛
turtle = 烏龜
duck = 小鴨
frog = 青蛙
rabbit = 兔子
cat = 小貓
fox = 狐狸
owl = 貓頭鷹
lion = 獅子
dragon = 神龍
rung-computer = 等級 { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = 或選天梯對手
opponents = 對手
no-rating-yet = 還沒有等級分
your-rating = 等級分 { $rating }
provisional-rating = 等級分 { $rating }?
rating-rose = 上升 { $points } 分
rating-fell = 下降 { $points } 分
games-to-place = 再下 { $games } 局就能測出實力
finding-your-level = 再下 { $games } 局，就能測出你的實力。
even-opponent = 你大約有一半的勝算。
gentlest-opponent = 這是最容易的對手。看看「技巧」，能幫你贏棋。
you-start = 你先走。
opponent-starts = 對手先走。
next-opponent = 你的下一位對手
play-against = 挑戰{ $name }
rated-game-waits = 你有一局計分對局還沒下完。下完或認輸後，才能開始下一局。
won-and-lost = { $won } 勝 { $lost } 敗
rating-graph = 你的等級分
rating-summary = 你最近的 { $games } 局：從 { $first } 分到 { $last } 分，最高 { $best } 分。
own-scale = 等級分是本遊戲自己的標準，依這些對手之間的對局算出，不能和西洋棋或其他網站的等級分相比。
ladder-rules = 天梯是兩人對局，採用自訂規則「限期出發」。用了提示或悔棋，該局就不計分；認輸算一敗。你的等級分儲存在本裝置。
rated = 計分
not-rated = 用過輔助，本局不計分
unrated-question = 要把這一局改為不計分嗎？
unrated-consequence = 用了提示或悔棋，這一局就不計入你的等級分。
keep-it-rated = 維持計分
make-it-unrated = 改為不計分
give-up = 認輸
give-up-question = 這一局要認輸嗎？
give-up-consequence = 這一局會以落敗計入你的等級分。
discard-rated = 這是計分對局，刪除等於認輸，會算一敗。
leftover-ladder = 你的等級分
ladder-damaged = 你儲存的等級分已損毀，無法讀取，仍照原樣保留在「我的對局」中。
ladder-newer = 你的等級分是由新版本儲存的。更新遊戲後才能查看和繼續儲存。

## The analysis board

analysis-board = 分析棋盤
analyse = 分析
best-moves = 最佳走法
best-moves-are = 最佳走法有 { $moves }。
leads-by = { $players }領先 { $margin } 步。
lead-figure = +{ $margin }
search-depth = 搜尋深度
lines = 各種變化
main-line = 主線
branch = 第 { $number } 回合：{ $play }
play-from-here = 從這裡開始下
edit-position = 擺棋
done = 完成
marble-to-place = 放置
to-move = 輪到
all-at-home = 全部回起點
clear-board = 清空
side-count = { $count } 隊
how-to-edit = 點棋子可以移動它，點空位可以放一顆。
put-it-or-remove-it = 點一個空位把它放過去，或再點一下 { $hole } 把它拿走。
wrong-marble-count = { $player }應有 { $expected } 顆棋子，現在有 { $found } 顆。
already-over = 有一個目標區已填滿，這一局已經結束了。
marbles-stand-on = { $player }：{ $holes }。

## The lesson

learn-to-play = 跳棋入門
the-move-is = 應該走 { $play }。
play-against-easy = 和簡單電腦下一局
chapter-step-heading = 走一格
chapter-step-ask = 你是紅方，要搶先走到最上面。棋子可以走到相鄰的棋位。先點圈起來的棋子，再點圈起來的棋位。
chapter-step-help = 先點圓圈裡的棋子，再點圓圈裡的棋位。
chapter-step-praise = 這就是走一格！
chapter-jump-heading = 跳過去
chapter-jump-ask = 棋子可以跳過緊鄰的棋子，落在它後面的空位。跳過那顆藍棋看看。
chapter-jump-help = 沿著線，直直跳過藍棋。
chapter-jump-praise = 跳過去了！跳一次的距離是走一格的兩倍，藍棋還留在原位。
chapter-chain-heading = 連跳
chapter-chain-ask = 跳完還可以繼續跳，跳過什麼顏色都可以。先點圈起來的棋子，再點遠處的圓圈，看它一路跳過去。
chapter-chain-help = 沿著線，一路跳到盡頭的圓圈。
chapter-chain-praise = 一個回合連跳三次！想贏棋，就要靠長長的連跳。
chapter-step-or-jump-heading = 不能又走又跳
chapter-step-or-jump-ask = 這顆藍棋太遠，跳不過去。同一個回合不能又走又跳，所以先走到它旁邊吧。
chapter-step-or-jump-help = 走到藍棋旁邊的圓圈裡。
chapter-step-or-jump-praise = 沒錯。走完一格，你的回合就結束了。
chapter-jump-after-step-heading = 現在可以跳了
chapter-jump-after-step-ask = 又輪到你了，藍棋還在那裡。現在你可以跳過它了。
chapter-jump-after-step-help = 沿著線，跳過藍棋。
chapter-jump-after-step-praise = 很好。一個回合走，一個回合跳。
chapter-win-heading = 獲勝
chapter-win-ask = 最上面紅色的角就是你的目標區。最先填滿自己目標區的人獲勝。把最後一顆棋子送進去吧！
chapter-win-help = 跳過藍棋，落進最後一個空位。
chapter-win-praise = 你贏了！規則就是這些。準備好正式下一局了嗎？

## Strategy tips

strategy-tips = 進階技巧
watch-tip = 看示範
try-it = 試試看
next-tip = 下一個技巧
tip-opening-heading = 從兩邊開局
tip-opening-advice = 把最前排角落的一顆棋子往中間走一格，第三排的棋子就能連跳兩次。每出來一顆，又能替下一顆搭橋。
tip-opening-ask = 這一格已經走好了。在你的第三排，找出能連跳兩次的棋子。
tip-opening-help = 從前往後數到第三排，從那裡跳進剛才空出來的棋位。
tip-opening-praise = 一步前進四排，還替後面的棋子搭了橋。
tip-ladders-heading = 會搭橋，會過橋
tip-ladders-advice = 棋子排成一串，每顆後面留一個空位，就是橋。一步棋就算沒有前進，只要能把橋搭好，也值得走。
tip-ladders-ask = 橫著走一步，搭出一座能連跳至少八排的橋。
tip-ladders-help = 替你後方的棋子找一塊跳板。
tip-ladders-praise = 這樣，你後方的棋子就能前進八排。
tip-middle-heading = 盡量走中路
tip-middle-advice = 中路能當跳板的棋子最多，到目標區的路也最短。跑到兩側的棋子，還得再走回來。
tip-middle-ask = 你最遠的連跳有兩個落點，選出更好的那個。
tip-middle-help = 兩個落點都能前進六排，選中路的那個。
tip-middle-praise = 同樣是六排，這個落點正對著目標區。
tip-stragglers-heading = 別讓棋子落單
tip-stragglers-advice = 什麼時候走完，要看最後一顆棋子。等其他棋子都走遠了，它就沒有跳板，一個回合只能走一排。
tip-stragglers-ask = 讓最關鍵的那顆棋子跟上來。
tip-stragglers-help = 前面的不用急。趁還能跳，先跳後面的。
tip-stragglers-praise = 這一步雖然短，但再不跳就沒機會了。
tip-blocking-heading = 堵住對手的橋
tip-blocking-advice = 橋的兩端都能走，雙方也都能用。只要用一顆棋子佔住其中一個空位，整條連跳就斷了。
tip-blocking-ask = 藍方正準備連跳八排。讓你的連跳停在能擋路的位置。
tip-blocking-help = 停在藍方連跳必經的棋位上。
tip-blocking-praise = 你前進了六排，藍方那一長串連跳也沒了。
tip-finishing-heading = 由內往外填目標區
tip-finishing-advice = 停在入口的棋子會擋路。把它們往裡面移，其餘的棋子就能越過它們跳進去。
tip-finishing-ask = 想最快走完，先空出位置。
tip-finishing-help = 把一顆已在目標區裡的棋子跳到頂點。
tip-finishing-praise = 這樣就替連跳空出了位置，省下整整一步。
tip-crowds-heading = 人多時，能跳就跳
tip-crowds-advice = 棋盤上棋子多，連跳也長得多；但要等別人走好幾步才再輪到你，橋留不住。少搭橋，多找路，先往回跳的走法也別放過。
tip-crowds-ask = 找出一條直達目標區頂點的連跳。
tip-crowds-help = 通往那裡的最長連跳，第一跳是往回跳的。
tip-crowds-praise = 一步前進十二排！這樣的連跳很少能留到下一回合。

## Outside the game: assets/plain.html, notices.html and manifest.json

description = 可供 2、3、4 或 6 人玩的跳棋，能和朋友對戰，也能和電腦對戰。
slogan = 和朋友玩，或和電腦對戰。免費，不用註冊。
short-title = 跳棋
preview-picture = 木製的六角星棋盤，擺著六種顏色的棋子
empty-board = 空棋盤
loading = 正在擺棋盤…
needs-javascript = 遊戲需要 JavaScript，但這個瀏覽器已將它停用。請允許本站使用 JavaScript 後再玩。
too-old = 這個瀏覽器無法執行遊戲：版本太舊，或是 WebAssembly 已停用（例如在封閉模式下）。遊戲至少需要 Chrome 或 Edge 111、Firefox 121 或 Safari 16.4。
not-loaded = 無法下載遊戲，請檢查網路連線。你儲存的對局不受影響。
brief-rules = 遊戲規則
brief-start = 可以兩人、三人、四人或六人玩。每人有十顆棋子，擺在六角星的一個角裡，正對面的角是目標區。
brief-turn = 輪到你時，移動一顆棋子：走一格到相鄰的空位，或是跳（可以連跳），不能又走又跳。
brief-jump = 跳的時候，越過一顆任何顏色的棋子，沿直線落在它正後方的空位。連跳可以轉彎，每跳完一次都可以停下來。跳棋不能吃子。
brief-win = 你的目標區填滿，而且其中至少有一顆是你的棋子，你就獲勝。
brief-limit = 無棋可走就停一回合。每人下滿 300 回合後，誰到達目標區的棋子最多，誰就獲勝。
crashed = 發生錯誤
crash-advice = 遊戲停止了，這不是你的錯。目前走過的棋步都還保留著。
first-screen = 首頁
announcements = 通知
update-ready = 新版本已經準備好了。
update-later = 稍後
update-now = 更新

## The page of rules that search engines find: assets/rules.html

rules-title = 跳棋規則與玩法：中國跳棋怎麼玩
rules-description = 淺顯易懂的跳棋（又稱中國跳棋，香港稱波子棋）規則：怎麼擺、怎麼走、怎麼連跳、怎樣算贏，還有空跳等自訂規則。看完就能免費和朋友或電腦對戰。
play-now = 立即開始
