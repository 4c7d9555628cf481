### Japanese. Model-made, with no native review. docs/languages.md says how to correct it.
### Friendly です・ます, with easy kanji. The reader is あなた, and names take no honorific. No forms are needed.
###
### Glossary
### the game: ダイヤモンドゲーム (also チャイニーズチェッカー)
### marble: コマ
### hole: マス
### row: 段
### point: 陣地
### home (start point): スタート (never ホーム, which is the button)
### target: ゴール
### tip: いちばん奥
### in: ゴールに入った
### finish: ゴールする
### step: 1マス移動
### jump: ジャンプ (to jump over: 飛びこえる)
### chain: 連続ジャンプ
### hop: ジャンプ1回
### move: 手
### turn: 番 (time to move), ターン (number of the round)
### pass: パス
### undo, take back: もどす
### landing: 行き先
### ladder: はしご
### seat: 席
### place: 順位
### sealed: 囲まれた
### side: チーム
### partners: ペア戦 (a partner: 味方)
### wall: かべ
### head start: ハンデ
### record: 記録 (games won and lost: 成績)
### room: ルーム
### code: コード
### live: リアルタイム
### slow: のんびり (never おそい, which is a speed)
### clock: 制限時間 (the limit), タイマー (what runs)
### reaction: ひとこと
### relay: 中継サーバー
### computer: コンピューター (CPU in short labels)
### the ladder of opponents: ランク戦 (never はしご)
### rating: レート
### rated, unrated: レート対象, レート対象外
### analysis board: 解析ボード
### house rules: ローカルルール
### long jumps: ロングジャンプ
### no resting: 途中下車なし
### stay in target: ゴールから出ない
### sealed holes: 囲まれたマス
### leave home: 居残りなし

## The language

language = 言語
model-made = 翻訳はAIモデルによるもので、その言語を母語とする人の確認は受けていません。
how-to-correct = まちがいを見つけたら、その文と直し方を、このゲームのプロジェクトかサイトの運営者に送ってください。
send-correction = 修正案を送る
language-not-loaded = その言語をダウンロードできませんでした。接続を確認してください。

## Ways to join words

comma-pair = { $first }、{ $second }
dot-pair = { $first }・{ $second }
against-pair = { $first } 対 { $second }
sentence-pair = { $first }{ $second }
nothing = （なし）

## Players

red = 赤
blue = 青
yellow = 黄
green = 緑
purple = 紫
white = 白
you = あなた
named = { $name }
namesake = { $name }（{ $colour }）
person = 人
friend = 友だち
easy = よわい
medium = ふつう
hard = つよい
easy-computer = CPU（{ MARK("よわい") }）
medium-computer = CPU（{ MARK("ふつう") }）
hard-computer = CPU（{ MARK("つよい") }）
easy-computers = CPU（よわい）{ $count }人
medium-computers = CPU（ふつう）{ $count }人
hard-computers = CPU（つよい）{ $count }人
named-computer = { $player }（{ $level }）
versus = 相手：{ $opponents }
with-partners = 味方：{ $partners }
partner-of = { $players }の味方
open-seat = 空席
on-this-device = この端末
online = 参加中
away = 不在
away-and-lent = { MARK("不在") }（CPUが代理）
resigned = 降参
players = プレイヤー
score-meaning = ゴールに入ったコマの数、または順位
marbles-in = { $count }/{ $total }
distance-covered = 道のりの{ $percent }%
next-to-move = 次
place = { $place }位

## The first screen

title = ダイヤモンドゲーム
title-with-notice = ● { $notice }・{ title }
board-for-new-game = 新しいゲームのコマを並べたボード
play = はじめる
get-link = リンクを作る
play-the-computer = コンピューターと対戦
play-the-computer-purpose = よわい・ふつう・つよい
play-on-this-device = この1台で対戦
play-on-this-device-purpose = 2〜6人で交代しながら
invite-friends = 友だちをさそう
invite-friends-purpose = 参加用のリンクを送ります
home = ホーム
under-way = 途中のゲーム
level = 強さ
your-colour = あなたの色
colour-of-player = プレイヤー{ $number }の色
the-computer = コンピューター
your-friend = 友だち
continue = つづける
lesson-offer = はじめてですか？3分で覚えられます
decline-lesson = レッスンは受けない
player-count = { $count }人
name-of-colour = { $colour }の名前
who-plays = { $colour }を動かす人
who-starts = 先手
at-random = ランダム
head-start = ハンデ
nobody = なし
head-start-size = ハンデの量
head-start-rows = { $rows }段前から
head-start-for =
    { $player-is ->
        [you] ハンデをもらう人：あなた
       *[other] ハンデをもらう人：{ $player }
    }
unfinished-count = 途中が{ $count }件
something-unreadable = 保存データに読めないものがあります。「マイゲーム」に残してあります。
lesson = レッスン
tips = コツ
puzzles = パズル
back = もどる
back-to-game = ゲームに{ MARK("もどる") }

## Ways to play

ways-to-play = いろいろな遊び方
way-standard = 基本
way-standard-line = 1人10個
way-quick = お手軽
way-quick-line = 1人6個
way-big = たっぷり
way-big-line = 1人15個、2〜3人用
way-long-jumps-line = 遠くから飛べる
partners = ペア戦
way-partners-line = 2人で勝とう
way-colours = 1人2〜3色
way-colours-line = 全色をゴールへ
mix-your-own = または自由に組み合わせる
marbles-each = コマの数
marble-count = コマ{ $count }個
teams = チーム分け
no-teams = 個人戦
teams-of-three = 3人チーム戦
two-colours-each = 1人2色
three-colours-each = 1人3色

## House rules

house-rules = ローカルルール
house-rules-named = ローカルルール：{ $rules }
standard-rules = 基本ルール
long-jumps = ロングジャンプ
no-resting = 途中下車なし
stay-in-target = ゴールから出ない
sealed-holes = 囲まれたマス
leave-home = 居残りなし
long-jumps-effect = 途中が空いていれば、一直線上のはなれたコマ1個を飛びこえて、同じきょりだけ先に着地できます。
no-resting-effect = 左右にある4つの陣地は、通りぬけられますが、止まることはできません。
stay-in-target-effect = 自分のゴールに入ったコマは、中では動けますが、外で止まることはできません。
sealed-holes-effect = 自分のゴールのマスがほかの人のコマに囲まれて入れないときは、うまったものとして数えます。
leave-home-effect = コマの数の3倍のターン（10個なら30ターン）が過ぎたら、まずスタートに残ったコマを進めなければなりません。どのコマもスタートにはもどれなくなります。
rule-as-heading = { $rule }：
any-mix-works = 組み合わせは自由です。すべてオフなら基本ルールになります。
rules-hold-throughout = このゲームが終わるまで使います。そのほかは基本ルールと同じです。

## Options and sharing

options = 設定
close = 閉じる
speed = 速さ
slow = おそい
normal = ふつう
fast = はやい
instant = すぐ
sound = 音
theme = テーマ
light-theme = ライト
dark-theme = ダーク
system-theme = 自動
coordinates = マスの名前
coordinates-effect = 各マスに名前を表示します
sound-effect = ジャンプのたびに小さく鳴ります
confirm-moves = 1手ごとに確認
confirm-moves-effect = 連続ジャンプも1回ずつ選べます
table-mode = テーブルモード
table-mode-effect = タブレットを囲んで遊ぶときに
turn-board = ボードを回す
turn-board-effect = 番が来た人のほうに向けます
letter-keys = 文字キー
letter-keys-effect = 1文字のキーで操作できます
version = バージョン{ $version }
share = 共有
link-to-game = このゲームのリンク
link-to-position = この局面のリンク
record = 記録
send = 送る
download = ダウンロード
copy = コピー
copied = コピー済み
copy-by-hand = 選択中：コピーしてください
shared-game-title = ダイヤモンドゲーム
shared-are-copies = どれもコピーで、見たり続きを遊んだりできます。記録は「マイゲーム」で読みこめます。

## Keys

keys = キー操作
keys-on-board = ボードの上で
keys-in-game = ゲーム中どこでも
keys-anywhere = どこでも
keys-for-screen-reader = スクリーンリーダーで
keys-in-review = ふり返りで
arrows = 矢印キー
arrows-effect = マスからマスへ移動
full-stop = ピリオド
full-stop-effect = 自分の次のコマ、または選んだコマの次の行き先へ。遠くまで進める順です
comma = カンマ
comma-effect = 1つ前へ
enter-or-space = Enter、スペース
enter-or-space-effect = コマを選ぶ、置く、手を決定する
backspace = Backspace
backspace-effect = 決定前のジャンプを1回もどす
escape = Esc
escape-effect = コマをはなす、カードを閉じる
row-letters = A〜Q、またはT
row-letters-effect = o1‑m5のように手を入力してEnterを押します。マスに名前が表示されます
go-to-question = 質問、席、結果へ移動
switch-sound = 音のオン・オフ
this-list = この一覧
repeat-last-moves = 直前の手をもう一度読む
ask-my-marbles = 自分のコマはどこ？
ask-all-marbles = みんなのコマはどこ？
ask-score = スコア：だれがリード？
left-and-right = 左、右
left-and-right-effect = 1手前・1手先へ（ボードにフォーカスがないとき）
home-and-end = Home、End
home-and-end-effect = 最初・最後へ
page-up-and-down = Page Up、Page Down
page-up-and-down-effect = 1手前・1手先を見ます。Escでゲームにもどります
how-holes-are-named = マスの名前は、段（a〜q）と、その段で何番目かで表します。先手はn〜qの段から始めます。

## The game's controls

game = ゲーム
moves = 手順
no-moves-yet = まだ動かしていません
menu = メニュー
undo = もどす
redo = すすめる
pause = 一時停止
resume = 再開
hint = ヒント
rules = ルール
new-game = 新ゲーム
try-again = もう一度
confirm = 決定
back-a-hop = 1回もどす
type-move = 手を入力
type-move-example = 手を入力（例：o1-m5）
leave-question = このゲームをやめますか？
leave-unsaved = この端末には保存できません。あとで続けるには、先にアドレスをコピーしてください。
keep-playing = つづける
leave = やめる
lose-unsaved-question = 今のゲームを保存できませんでした。やめますか？
storage-blocked = 保存できません：ブラウザーが保存を禁止しています。
storage-full = 保存できません：空きがありません。「マイゲーム」を整理してください。
storage-newer = 新しい版のデータには上書きできません。ゲームを更新してください。

## The status

your-turn = あなたの番
your-turn-with = あなたの番：{ $colour }
players-turn = { MARK($player) }の番です
is-thinking = { MARK($player) }が考え中
is-away = { MARK($player) }は不在です
waiting-for-a-player = 参加を待っています
paused = 一時停止中
computer-stopped = CPUが止まりました
shared-win = 同点優勝です
wins =
    { $player-is ->
        [you] あなたの勝ち！
       *[other] { MARK($player) }の勝ち
    }
win-together = { MARK($players) }の勝ち
turn = ターン{ $number }
turn-of-limit = ターン{ $number }/{ $limit }
pick-a-marble = 動かすコマを選んでください。
bring-your-marbles-in = コマをゴールへ入れましょう。結果は変わりません。
looking-back = 前の手を表示中
choose-landing = 行き先を選んでください。
confirm-or-hop-on = 決定するか、続けてジャンプしましょう。
hop-on-or-back = 続けるか、もどしましょう。
limit-decides-win = 上限が来たら、ゴールのコマが最多の人の勝ちです。
limit-decides-places = 上限が来たら、ゴールのコマの数で順位を決めます。
passed = { $players }は動けないのでパスしました。
all-in-and-passes =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }は全部ゴールしたので、あとはパスします。
leave-home-soon =
    { $turns ->
        [1] 次の番から、スタートのコマを先に動かす決まりです。
       *[other] { $turns }ターン後から、スタートのコマを先に動かす決まりです。
    }
leave-home-now = 居残りなし：丸のついたコマを前に進めてください。
finished-in = { $players }が{ $place }でゴールしました。
rest-play-for-places = 残りの人で順位を決めます。
rest-play-on = 残りの人で続けます。
plate-winner = 勝ち！
plate-thinking = 考え中…
plate-your-turn = あなたの番。コマを選んで。
your-answer = 返事をどうぞ
friend-has-joined = 友だちが参加しました
sealing-owner =
    { $owner-is ->
        [you] あなた
       *[other] { $owner }
    }
sealed-out =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }のゴールには、{ $owners }のコマに囲まれて入れない空きマスが{ $holes }個あるので、全部はうまっていません。
walled-out =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }のゴールは、{ $owners }のコマのかべにふさがれて、1個も入れません。
sealed-limit-wins = 1人{ $limit }ターンまでにだれもゴールをうめられなければ、ゴールに入ったコマがいちばん多い人の勝ちです。
sealed-limit-places = 1人{ $limit }ターンまでにだれもゴールをうめられなければ、ゴールに入ったコマがいちばん多い人が次の順位になります。
sealed-reminder = 囲まれたマスがあり、ターン{ $limit }まで続くことがあります。
wall-reminder = ゴールにかべがあり、ターン{ $limit }まで続くことがあります。
partner-in-the-way = { $hole }のコマがそのゴールから出ないと、チームは勝てません。
understood = わかりました
end-the-game = 終了する
play-again-with = 「{ $rule }」でもう一度

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] それはあなたのコマです。
       *[other] それは{ $owner }のコマです。
    }
computers-turn = コンピューターの番です。
watchers-cannot-move = 観戦中はコマを動かせません。
last-move-on-its-way = 前の手をまだ送っているところです。
not-your-turn = あなたの番ではありません。
other-colour-waits = それもあなたのコマですが、今はその色の番ではありません。
hemmed-in = そのコマはまだ動ける場所がありません。
hole-taken = そのマスにはコマがあります。コマは取れません。
step-too-far = 1マス移動で行けるのは、となりだけです。
jump-needs-marble = ジャンプには、飛びこえるコマが必要です。
jump-over-two = 1回のジャンプでこえられるのは1個だけです。
no-way-there = 1マス移動でもジャンプでも行けません。
long-jumps-refusal = ロングジャンプ：1個こえて同じきょりだけ先へ進みます。
no-resting-refusal = 途中下車なし：その陣地には止まれません。
stay-in-target-refusal = ゴールから出ない：そのコマは外に止まれません。
must-leave-home = { $hole }など、スタートに残ったコマを前に進めてください。
returns-home = 居残りなし：もうスタートにはもどれません。

## Hints

looking-for-hint = よい手を探しています…
try-move = { $play }はどうでしょう。
no-hint = ヒントを出せません：{ $cause }
move-wins = これで勝ちです。
move-takes-place = これでゴールがうまります。
move-stops-finish =
    { $rival-is ->
        [you] あなたがゴールするのを防ぎます。
       *[other] { $rival }がゴールするのを防ぎます。
    }
move-breaks-ladder =
    { $rival-is ->
        [you] あなたのはしごをくずします。
       *[other] { $rival }のはしごをくずします。
    }
move-helps-partner = { $partner }のためにはしごを作ります。
move-brings-up-last = いちばん後ろのコマを進めます。
move-brings-in = コマが1個ゴールに入ります。
move-sets-up = { $rows }段進む手の準備になります。
move-gains = { $rows }段進みます。
move-opens-target = ゴールのマスを1つ空けます。
move-goes-across = コマを横に動かします。
move-gives-up = { $rows }段下がります。

## The engine's failures

engine-not-started = このブラウザーでは起動できませんでした。
engine-slow-to-load = 読みこみに時間がかかりすぎました。
engine-unreachable = 接続できませんでした。
engine-silent = 応答がありませんでした。
engine-crashed = 読みこめなかったか、異常終了しました。
engine-site-changed = サイトが更新されました。再読みこみしてください。
engine-refused = 問い合わせを断られました。
engine-unreadable = 答えを手として読めません：{ $cause }
engine-illegal = 答えは{ $play }でしたが、{ $cause }
engine-no-legal-move = 答えがルールに合わない手です。
engine-senseless = 答えの意味がわかりません。

## The result

result = 結果
see-the-board = ボードを見る
play-again = もう一度遊ぶ
try-level = 「{ $level }」に挑戦
let-finish =
    { $player-is ->
        [you] 最後まで進める
       *[other] { $player }を最後まで進める
    }
won-by = 約{ $moves }手差で勝ち
lost-by = 約{ $moves }手差で負け
finished-later =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }は{ $moves }手あとにゴールしました
play-on-for-places = 続けて順位を決める
resigned-in-standings = 降参
share-the-win = { $players }が同点優勝
have-resigned = { $players }が降参しました。
most-of-the-rest-wins = 残りのうち、ゴールに入ったコマがいちばん多い人の勝ちです。
all-targets-full = それぞれのゴールが全部うまりました。
sides-targets-full = 勝ったチームのゴールが全部うまりました。
won-at-limit =
    1人{ $limit }ターンの上限まで来ました。ゴールに入ったコマは、{ $winner-is ->
        [you] あなた
       *[other] { $winner }
    }の{ $count }個が最多です。
level-at-limit = 1人{ $limit }ターンの上限まで来ました。ゴールに入ったコマは、トップが{ $count }個ずつで同点です。
side-won-at-limit = 1人{ $limit }ターンの上限まで来ました。ゴールに入ったコマは、勝ったチームの{ $count }個が最多です。
ended-early = ゲームを途中で終えたので、ゴールに入ったコマがいちばん多い側の勝ちです。
stopped-by-wall =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }のゴールが、コマのかべにふさがれました。ローカルルール「居残りなし」なら、これを防げます。
stopped-by-seal =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }のゴールに、囲まれて入れないマスができました。ローカルルール「囲まれたマス」なら、うまったものとして数えます。
played-for-places = 残りの人で続けて、順位を決めました。
last-were-walled-in = 最後に残った人は、ゴールした人のコマに道をふさがれたので、ゴールに入ったコマの数で順位を決めました。
ranked-at-limit = ターンの上限までに終わらなかった人の順位は、ゴールに入ったコマの数で決めました。
ranked-unfinished = 終わらなかった人の順位は、ゴールに入ったコマの数で決めました。
all-marbles-in =
    { $winner-is ->
        [you] あなた
       *[other] { $winner }
    }のコマが{ $count }個すべてゴールに入りました。
filled-or-sealed =
    { $winner-is ->
        [you] あなた
       *[other] { $winner }
    }のゴールは、どのマスもうまっているか囲まれています。ローカルルールにより、囲まれたマスはうまったものとして数えます。
filled-by-another =
    { $winner-is ->
        [you] あなた
       *[other] { $winner }
    }のゴールの最後のマスは、{ $mover-is ->
        [you] あなた
       *[other] { $mover }
    }の手でうまりました。
every-hole-filled =
    { $winner-is ->
        [you] あなた
       *[other] { $winner }
    }のゴールのマスが全部うまりました。
any-marbles-count = だれのコマでも数えます。入っているのは、{ $shares }です。
share-of-target =
    { $owner-is ->
        [you] あなた
       *[other] { $owner }
    }のコマ{ $count }個

## For screen readers

board-instructions = ボードです。矢印キーでマスを移動します。疑問符のキーで、キー操作の一覧が出ます。
hole-empty = 空き
hole-marble =
    { $owner-is ->
        [you] あなたのコマ
       *[other] { $owner }のコマ
    }
hole-in-target =
    { $owner-is ->
        [you] あなたのゴールの中
       *[other] { $owner }のゴールの中
    }
hole-sealed = 囲まれたマス
hole-must-move = スタートから出す必要があるコマ
hole-picked = 選択中のコマ
hole-chosen = 選んだ行き先
hole-landing = 行き先
hole-sideways = 横へ
hole-forward = { $steps }マス前へ
hole-backward = { $steps }マス後ろへ
stepped = { $players }が{ $from }から{ $to }へ1マス移動しました。
jumped = { $players }が{ $from }から{ $to }へジャンプしました。
jumped-by = { $players }が{ $from }から、{ $stops }を通って{ $to }へジャンプしました。
picked = { $hole }を選びました。行き先は{ $landings }か所です。
chain-so-far = { $from }から{ $stops }へ。
confirm-or-go-on = この手に決定するか、続けてください。
put-down = コマをはなしました。
new-game-begun = 新しいゲームです。
moves-taken-back = { $moves }手もどしました。
moves-untold = { $moves }手進んで、そのあと：
spoken-headline = { $headline }。
spoken-own-win = あなたの勝ちです。
places-settled = 順位が決まりました。
spoken-place = { $place }位：{ $player }。
are-seated = { $players }が参加しています。
open-seats = 空席は{ $seats }席です。{ $key }を押すと席へ移動します。
you-are-asked = 質問が来ています。{ $key }を押して答えてください。
sound-on = 音をオンにしました。
sound-off = 音をオフにしました。
repeat = もう一度読む
where-are-my-marbles = 自分のコマはどこ
who-is-ahead = だれがリード
marbles-are-on =
    { $owner-is ->
        [you] あなた
       *[other] { $owner }
    }のコマは、前から順に{ $holes }にあります。ゴールには{ $count }個入っていて、いちばん奥は{ $tip }です。
game-is-over = ゲームは終わりました。
race-is-level = 差はありません。
is-ahead = { $player }がリードしています。
are-ahead = { $players }がリードしています。
steps-to-go = { $players }：残り{ $steps }マス、ゴールに{ $count }個。

## A room's lobby

room = ルーム
this-room = このルーム
watching = 観戦中です
waiting-for-players = あと{ $players }人を待っています
take-a-seat = 席につく
lobby-standard-rules = 基本ルール
lobby-house-rules = ローカルルール
lobby-house-rules-named = ローカルルール：{ $rules }
starts = 先手は{ $player }
from-set-position = 指定の局面から
moves-played = { $moves }手まで進行
connected = 接続済み
not-connected = 未接続
connected-with-watchers = 接続済み・{ $watchers }人が観戦中
reconnecting = 再接続しています…
your-name = お名前
name = 名前
join = 参加
which-seat = どの席にしますか？席の横の「ここに座る」を選んでください。
sit-here = ここに座る
watch = 観戦
seats-taken = 満席です。自分の席があれば、別の端末の「ルーム」からここへ移すか、プレイヤーにたのんで空けてもらってください。
seats-taken-and-deserted = 満席で、席を空けられるプレイヤーも接続していません。あなたのゲームなら、コピーから続きを遊べます。
room-unsaved = このブラウザーはルームを保存できません。再読みこみすると席を失うことがあります。
seats = 席
games-won-by-chair = { $wins }勝
change = 変更
change-seat-of = { $colour }の席を変更
lend-until-back = もどるまでコンピューターにまかせる
give-up-seat = この席を立つ
free-seat-for-device = 別の端末のために席を空ける
open-seat-to-friend = 友だち用に席を空ける
someone-here = この端末で遊ぶ人
free-seat-question = この席を空けますか？
free-seat-consequence = { $player }は観戦だけになり、リンクを知っている人ならだれでもこの席に座れます。
keep-it = そのまま
free-the-seat = 席を空ける
allow-hints = 全員にヒントを許可
link-to-room = このルームのリンク
copy-link = リンクをコピー
share-link = 共有
qr-code = リンクのQRコード
invitation-title = ダイヤモンドゲームで遊びましょう
address-is-private = このアドレスは、このコンピューターでしか使えません。
anyone-can-come-in = リンクかコードを知っている人はだれでも入れます。

## A room's questions

resign = 降参
resign-question = 降参しますか？
yes-resign = 降参する
gives-up-game =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }はこの勝負をあきらめることになります。
gives-up-place =
    { $player-is ->
        [you] あなた
       *[other] { $player }
    }は順位をあきらめることになります。
game-will-end = ゲームは終わります。
others-play-on = ほかの人はゲームを続けます。降参した人のコマはコンピューターが動かします。
rematch = もう一勝負
games-won = 勝ち数：{ $scores }
score-of = { $player }{"\u00A0"}{ $wins }勝
asks-takeback =
    { $players-is ->
        [you] { $moves }をもどしたいとお願いしました。
       *[other] { $players }が、{ $moves }をもどしたいと言っています。
    }
asks-rematch =
    { $players-is ->
        [you] もう一勝負をお願いしました。
       *[other] { $players }が、もう一勝負したいと言っています。
    }
asks-to-play-on =
    { $players-is ->
        [you] 続けて順位を決めたいとお願いしました。
       *[other] { $players }が、続けて順位を決めたいと言っています。
    }
askers-move = 自分の{ $play }
players-move =
    { $player-is ->
        [you] あなたの{ $play }
       *[other] { $player }の{ $play }
    }
later-moves = そのあとの{ $moves }手
waiting-for = { $players }の返事を待っています。
accept = 受ける
decline = 断る
withdraw = 取り下げる
wait = 待つ
away-can-lend = { $player }は不在です。もどるまでコンピューターにまかせられます。
lend-the-seat = 席をまかせる
away-must-agree = { $player }は不在です。その手をもどしてよいかは、本人にしか決められません。
play-on-without-it = もどさずに続ける

## A room's news

declined = { $players }が断りました。
took-back = { $players }が手をもどしました。
freed-your-seat = { $players }があなたの席を空けました。
resigned-and-replaced = { $players }が降参しました。そのコマはコンピューターが動かします。
computer-stood-in =
    コンピューターが{ $player-is ->
        [you] あなた
       *[other] { $player }
    }の代わりに{ $moves }手動かしました。
hints-allowed = ホストがヒントを許可しました。
hints-stopped = ホストがヒントをオフにしました。
move-dropped = 先にゲームが変わったため、あなたの手は反映されませんでした。
seat-just-taken = その席はたった今うまりました。
last-seat-just-taken = 最後の席がたった今うまりました。観戦はできます。
only-watching = 観戦中です。
room-deserted = プレイヤーがいないので進みません。ここで続けるには「ルーム」へ。
may-move-early = 全員がそろう前に動かしてもかまいません。
connecting = 接続しています…
move-will-be-sent = 再接続しています。つながったら手を送ります。
no-connection = 接続がありません。再接続しています…
proxy-blocks-socket = プロキシのため、中継サーバーのWebSocketを開けません。
relay-retrying = 中継サーバーが今は保存できません。再試行中…

## A room that cannot be played

online-unavailable = オンライン対戦は使えません
page-outdated = このページは更新が必要です
room-is-full = このルームは満員です
room-not-opened = ルームを開けませんでした
opening-room = ルームを開いています
no-such-room = ルームがありません
room-gone = このルームはもう中継サーバーにありません
room-partly-lost = 中継サーバーでこのルームの一部が失われました
cannot-read-room = このルームを読めません：{ $cause }
no-relay-answers = 中継サーバーの応答がありません。このサイトには中継サーバーがないか、オフラインなのかもしれません。この端末だけのゲームは、中継サーバーなしで遊べます。
proxy-drops-upgrade = 中継サーバーは応答していますが、途中のプロキシがWebSocketへの切りかえを止めています。サイトの運営者は、UpgradeヘッダーとConnectionヘッダーを通すように設定してください。そうでない方は、別のネットワークを試してください。
relay-address-unreadable = このサイトのrelay.jsonを読めません。{"{"}"relay": "https://example.org"{"}"} のように書く必要があります。
relay-address-insecure = ブラウザーがこのサイトの中継サーバーに接続しません。保護されたページには、httpsの中継サーバーが必要です。
only-a-moment = 少しだけお待ちください。
check-the-link = リンクを確認してください。長いあいだ遊ばれていないルームは削除されます。
copy-remains = 期限が切れたか失われましたが、この端末に{ $moves }手までのコピーがあります。
copies-differ = 中継サーバーのゲームは{ $relays }手まで、この端末のコピーは{ $own }手まであります。
how-to-reopen = 新しいルームにするには、だれか1人がルームを作り、ほかの人にリンクを送ってください。
reload = 再読みこみ
new-room-from-copy = コピーからルームを作る
use-relays-game = 中継サーバーのゲームを使う
play-here = この端末で遊ぶ

## What the relay says

refused-stale = ルームで先に別の操作がありました。
refused-no-room = そのルームはありません。
refused-already-open = そのルームはすでにあります。
refused-no-such-seat = その席はありません。ルームの席は2〜6席です。
refused-seat-taken = その席はうまっています。
refused-not-seated = 席についているプレイヤーだけができます。
refused-not-allowed = あなたには変更できません。
refused-too-long = 名前、手、ゲームのどれかが、ルームで使うには長すぎます。
refused-log-full = このルームは手数の上限に達しました。
refused-too-many-rooms = 中継サーバーは今、これ以上ルームを作れません。
refused-storage = 中継サーバーは今、何も保存できません。
refused = 中継サーバーに断られました。
closed-restarting = 中継サーバーを再起動しています。
closed-silent = 中継サーバーへの通信が長くとぎれました。
closed-storage = 中継サーバーは今、データベースを読めません。
closed-crowded = 中継サーバーの利用者数が上限に達しています。
closed-too-many-messages = このページから中継サーバーへのメッセージが多すぎます。
closed-malformed = 中継サーバーに読めないメッセージが届きました。
closed-too-long = 中継サーバーに長すぎるメッセージが届きました。
closed-no-hello = 中継サーバーへの最初のメッセージは、helloにする必要があります。
closed-client-outdated = このページは中継サーバーかルームより古いため、更新が必要です。
closed-relay-outdated = 中継サーバーがこのページより古いため、サーバーの更新が必要です。
closed-origin = 中継サーバーは、このサイトからの参加を受け付けていません。
closed-replaced = このルームを開いているタブが多すぎます。

## Joining a room

join-a-game = ゲームに参加
code-or-link = コードまたはリンク
how-to-join = 友だちの画面に出ているコードを入力するか、届いたリンクやメッセージをそのままはり付けてください。
looking-for-room = ルームをさがしています…
no-code-or-link = コードもリンクも見つかりません。コードは英数字6文字で、0、1、I、L、Oは使いません。
two-codes = { $first }と{ $second }のどちらかわかりません。コードだけを入力してください。
invitation-too-long = { $kilobytes }KBをこえています。コードかリンクだけをはり付けてください。
no-such-code = コード{ $code }のルームはありません。入力まちがいか、期限切れかもしれません。コードは、満席になるか、1日使われないと無効になります。ルームのリンクはそのまま使えます。
too-many-codes = まちがったコードが続けて入力されました。ルームのリンクを使うか、1時間後にもう一度試してください。
room-code = コード
invitation-with-code = ダイヤモンドゲームで遊びましょう。コードは { $code } です。

## Pace and clocks

pace = ペース
pace-live = リアルタイム
pace-slow = のんびり
clock = 制限時間
no-clock = 制限時間なし
seconds-a-move = 1手{ $seconds }秒
days-a-move = 1手{ $days }日
clock-seconds = { $seconds }秒
clock-minutes = { $minutes }分
clock-hours = { $hours }時間
clock-days = { $days }日
time-left-for = { $player }の残り時間
clock-waits = タイマーは動いていません。
clock-paused = タイマーは一時停止中です。
pause-clock = タイマーの一時停止をたのむ
resume-clock = タイマーを再開
asks-to-pause =
    { $players-is ->
        [you] タイマーの一時停止をお願いしました。
       *[other] { $players }が、タイマーを一時停止したいと言っています。
    }
clock-resumed = { $players }がタイマーを再開しました。
seconds-run-out = あなたの残り時間が{ $seconds }秒を切りました。
hours-run-out = あなたの残り時間が{ $hours }時間を切りました。
time-is-up = 時間切れ
timed-out = 時間切れのため、コンピューターが{ $player }の代わりに動かしました。
lent-by-clock = 3回時間切れになり、CPUが代理中です。ボードにふれるともどれます。
made-by-computer = コンピューターの手
moved-when = { $player }が{ $when }動かしました。
# The next four are worded to stand before the verb of "moved-when".
just-now = たった今
minutes-ago = { $minutes }分前に
hours-ago = { $hours }時間前に
days-ago = { $days }日前に
keep-page-open = このページをもう少し開いたままにしてください。
page-can-be-closed = このページは閉じてもかまいません。
link-pace = 「{ $text }」は制限時間でもペースでもありません。制限時間は、秒なら15、30、60、日数なら1d、3d、7dです。ペースはliveかslowです。
link-clock-against-pace = 制限時間がペースに合っていません。秒はリアルタイム（live）、日数はのんびり（slow）のルームで使います。

## Notices and reactions

games-wait-for-you = { $games }件のゲームがあなたを待っています
game-has-ended = ゲームが終わりました
notify-me = 通知を受け取る
notify-effect = 友だちがルームに参加したとき、自分の番になったとき、返事を求められたときに知らせます。
notify-while-open = このページを開いているあいだだけ届きます（バックグラウンドでも可）。
notify-when-closed = このページを閉じていても届きます。
notify-blocked = ブラウザーが通知をブロックしています。ブラウザーの設定で、このサイトの通知を許可してください。
notify-unavailable = このブラウザーでは、ここで通知を使えません。通知にはHTTPSが必要で、iPhoneやiPadではゲームをホーム画面に追加する必要もあります。
react = ひとこと送る
show-reactions = ひとことを表示
show-reactions-effect = 「いい手！」など、ルームでほかの人が送る言葉です
reactions-used-up = 次の手のあとで、また送れます。
says = { $player }：{ $words }
react-good-luck = よろしく！
react-good-move = いい手！
react-oops = しまった！
react-thanks = ありがとう！
react-good-game = いい勝負でした！

## Moving to another device

move-my-seat = 自分の席を別の端末に移す
link-to-seat = 自分の席の専用リンク
seat-link-advice = 別の端末でこれを読み取るか開くか、その端末の「ゲームに参加」にはり付けてください。この端末でも同じ席を使えます。
seat-link-warning = このリンクを知っている人はだれでも、このルームであなたとして遊べます。
seat-link-holds-no-seat = そのリンクの席はもう空けられたか、リンクがまちがっています。
seat-link-unused = この端末にはすでに席があるので、その席のままです。
link-seat-key = 席のリンクが途中で切れているか、まちがっています。
take-it-along = 別の端末に引きつぐ
take-it-along-advice = 設定、ゲーム、レート、パズル、席を1つのファイルにまとめます。読みこむと、今あるデータに追加されます。
backup-warning = ファイルにはルームの席のカギが入っていて、持っている人はだれでもあなたとして遊べます。
export-all = すべて書き出す
import-all = すべて読みこむ
backup-merged = 読みこみました。追加・更新したゲーム：{ $games }件。ルーム：{ $rooms }件。
backup-held-nothing-new = そのファイルの内容は、すべてこの端末にあります。
backup-other-seats = この端末にあった別の席をそのまま残したルーム：{ $rooms }件。
backup-too-long = そのファイルは{ $megabytes }MBをこえています。書き出したファイルがこの大きさになることはありません。
backup-foreign = そのファイルは「すべて書き出す」で作られたものではありません。
backup-damaged = そのファイルはこわれているか、途中で切れています。
backup-newer = そのファイルは新しい版のゲームで作られました。先にこのゲームを更新してください。
backup-does-not-fit = そのファイルを読みこむ空きがありません。先にゲームをいくつか削除してください。
nothing-was-changed = 何も変更されていません。

## My games

my-games = マイゲーム
no-games-yet = まだゲームがありません。動かした手はすべてここに保存されます。
games-are-local = ゲームはこのブラウザーだけに保存されます。ほかの場所に残すには、「すべて書き出す」を選んでください。
unfinished = 途中
rooms = ルーム
finished = 終了
show-more = もっと見る（あと{ $older }件）
open = 開く
row-label = { $action }：{ $players }。{ $facts }
review-of = ふり返り：{ $players }
download-record-of = 記録をダウンロード：{ $players }
download-record = 記録をダウンロード
share-game = ゲームの記録を共有
discard-of = 削除：{ $what }
with-hints = ヒントあり
with-undo = 「もどす」あり
with-hints-and-undo = ヒントと「もどす」あり
discard = 削除
last-seen = 前回の状態：{ $state }
discard-question = 削除しますか？
discard-which = { $players }。最後に遊んだ日：{ $date }。
discard-for-good = 元にはもどせません。
discard-result = 元にはもどせず、成績にも数えられなくなります。
discard-room = ルームは残り、リンクから自分の席にもどれます。
cannot-be-read = 読めないデータ
leftover-game = ゲーム
leftover-room = ルーム
leftover-settings = 設定
leftover-identity = ルーム用のカギ
leftover-progress = 解いたパズル
leftover-damaged = こわれていますが、そのまま残してあります
leftover-newer = 新しい版のデータです。更新すると開けます
my-record = 成績
against = 相手
won = 勝ち
lost = 負け
won-with-help = （助けあり{ $count }）
how-record-counts = ここで、1人で最初から遊んだゲームの成績です。コンピューターが複数いるときは、いちばん強い相手で数えます。ヒントや「もどす」を使った勝ちには印がつきます。
import-game = ゲームを読みこむ
record-or-link = 記録またはリンク
paste-record-or-link = 記録かリンクをはり付け
choose-file = ファイルを選ぶ
import = 読みこむ

## Faults in a link

link-does-not-work = 使えないリンクです
other-games-untouched = ほかのゲームはそのまま残っています。
open-what-arrived = 届いた手までを開く
link-unknown-page = 「{ $name }」というページはありません。
link-version = リンクの形式がバージョン{ $version }ですが、このページで読めるのはバージョン{ $known }です。
link-repeated = 「{ $field }」が2回以上指定されています。
link-no-seats = だれが遊ぶかの指定がありません。seats=human,hardのように席を追加してください。
link-control = 「{ $text }」は席の種類ではありません。human、easy、medium、hardか、1〜10のレベルから選んでください。ルームではfriendも使えます。
link-friend-without-room = 友だちの席にはルームが必要です。リンクを#/room/newで始めてください。
link-nobody-in-room = ルームには人の席が必要です。どれか1席をhumanかfriendにしてください。
link-room-id = 「{ $text }」はルームではありません。IDは英数字32文字なので、リンクが途中で切れたのかもしれません。
link-room-version = このルームは、新しいバージョンのゲームで作られました。
link-no-randomness = このブラウザーでは、ルームに必要な乱数を作れません。
link-colour = 「{ $text }」は色ではありません。red、blue、yellow、green、purple、whiteから選んでください。
link-colours = { $seats }席すべてに、別々の色を指定する必要があります。
link-long-name = 名前「{ $name }」が{ $most }文字をこえています。
yes-or-no = 「{ $field }」に使えるのはyesかnoで、「{ $text }」は使えません。
mixed-side = 1人で複数の色を使うときは、同じチームの席をすべて同じプレイヤーにする必要があります。
no-blockade = ゲームを途中で終えられるのは、かべか囲まれたマスがあるときだけです。この手順では、どちらも生じません。
link-position = 局面を読めません：{ $cause }
link-seats-differ = 席は{ $seats }席ですが、局面のプレイヤーは{ $players }人です。
link-cut-before-moves = リンクが途中で切れて、1手も届いていません。もう一度送ってもらってください。
link-cut = リンクが{ $moves }手のところで切れています。もう一度送ってもらうか、届いた分を開いてください。
no-such-chapter = レッスンに「{ $name }」という項目はありません。
no-such-tip = 「{ $name }」というコツはありません。
no-such-puzzle = 「{ $name }」というパズルはありません。
the-lesson = レッスン
all-tips = コツの一覧
all-puzzles = パズルの一覧

## Faults in a record

import-link = このリンクは使えません：{ $cause }
import-same-colour = 席{ $seat }の色が、それより前の席と同じです。
import-file = ブラウザーがそのファイルを読めませんでした。
record-too-long = ゲームの記録には長すぎます。上限は{ $mebibytes } MiBです。
record-no-game = ゲームが見つかりません。記録にはo1-m5のような手が書かれています。
record-line = { $line }行目：{ $cause }
record-encoding = 読めない文字があります。記録をUTF-8で保存してください。
record-version = この記録の形式はバージョン{ $version }ですが、ここで読めるのはバージョン1と2だけです。
record-unknown-field = 「{ $field }」は記録の項目ではありません。項目はSeat、Marbles、Sides、Rules、Position、For places、Ended early、Resultです。
record-second-game = ここから2つ目のゲームが始まるようです。1つの記録に入るのは1ゲームだけです。
record-run-together = 行がつながっています。見出し、それぞれの席、手順は、別々の行に書いてください。
record-seat-order = 次は席{ $seat }のはずです。
record-seats-differ = 局面のプレイヤーは{ $players }人ですが、席は{ $seats }席書かれています。
record-numbering = ターン{ $due }のはずの場所にターン{ $found }があります。行がぬけたり、重なったりしていませんか？

## Faults in notation

cannot-be-read-here = 読み取れません。
five-players = 5人ではコマを公平に並べられません。2、3、4、6人から選んでください。
players-out-of-range = 遊べるのは2、3、4、6人で、{ $count }人では遊べません。
players-not-a-number = 人数は2、3、4、6のどれかで書きます。
unknown-house-rule = 「{ $text }」というローカルルールはありません。long-jumps、no-resting、stay-in-target、sealed-holes、leave-homeから選んでください。
no-such-marble-count = 1人のコマは6個、10個、15個のどれかで、「{ $text }」は使えません。
no-such-side-count = チームの数は2か3で、「{ $text }」は使えません。
homes-overlap = コマ15個で遊べるのは2人か3人です。{ $count }人では、となりどうしのスタートが重なってしまいます。
uneven-sides = { $seats }席を{ $sides }チームに分けることはできません。4席なら2チーム、6席なら2チームか3チームです。
marbles-differ = コマは1人{ $asked }個と指定されていますが、局面では{ $found }個です。
position-row-count = 局面は17段を「/」でつないで書きますが、これは{ $rows }段です。
position-row-length = { $row }の段には{ $expected }文字必要ですが、{ $found }文字あります。
position-symbol = { $hole }に「{ $found }」とあります。空きマスは「.」、コマは席の番号1〜6で書いてください。
position-marble-count = 席{ $seat }のコマは{ $expected }個必要ですが、{ $found }個あります。
position-missing-turns = 段のあとに、スペースと、進んだターン数を書いてください。
position-turns = 進んだターン数は0〜{ $limit }の数で書きます。「{ $found }」は使えません。
numbered-move = { $number }手目の{ $text }：{ $cause }
move-malformed = 手は、o1-m5のように2つのマスをハイフンでつなぐか、「pass」と書いてください。
move-too-long = 1手に書けるマスは{ $most }個までです。
hole-malformed = 「{ $text }」はマスではありません。e5のように、段の文字と数字で書いてください。
no-such-row = { $row }という段はありません。段はaからqまでです。
outside-row =
    { $length ->
        [1] { $text }というマスはありません。{ $row }の段は{ $row }1だけです。
       *[other] { $text }というマスはありません。{ $row }の段は{ $row }1から{ $row }{ $length }までです。
    }

## Illegal moves that were written

needless-pass = パスできるのは、動かせるコマがないときだけです。
no-marble-on = { $hole }にはコマがありません。
marble-of-other-seat = { $hole }にあるのは席{ $owner }のコマで、今は席{ $mover }の番です。
ends-at-start = 動き始めたマスで止まることはできません。
occupied = { $hole }にはもうコマがあります。
step-and-jump = 1回の番でできるのは、1マス移動かジャンプのどちらかだけです。
several-steps = 1マス移動は、1回の番で1度だけです。
nothing-to-jump = { $hole }には飛びこえるコマがありません。
two-in-a-row = 1回のジャンプでこえられるのは1個だけで、2個並んだコマはこえられません。
not-a-jump = { $from }から{ $to }へは、1回のジャンプでは行けません。
unreachable = { $from }から{ $to }へは、1マス移動でもジャンプでも行けません。
uneven-jump = ローカルルール「ロングジャンプ」では、コマ1個を飛びこえ、そのコマまでと同じきょりだけ先に着地します。
rests-in-other-point = ローカルルール「途中下車なし」では、左右の陣地にある{ $hole }には止まれません。
leaves-target = ローカルルール「ゴールから出ない」では、{ $hole }のコマはゴールの外に止まれません。
seat-has-finished = 席{ $seat }はもうゴールしているので、パスしかできません。

## How to play

how-to-play = 遊び方
the-aim = ゲームの目的
aim-heading = 星の向こう側まで競走
aim-target = 星の角にある陣地の1つに、自分のコマが10個あります。ゴールは真向かいの陣地で、自分の色と印がついています。最初にゴールをうめた人の勝ちです。
aim-players = 2人、3人、4人、6人で遊べます。順番は時計回りです。5人では星形のボードにコマを公平に並べられないので、遊べません。
aim-tapping = 自分の番にコマをタップすると、行き先がすべて表示されます。行きたいマスをタップしてください。ドラッグでも動かせます。
aim-picture = 3人で始めるところです。それぞれのゴールは、コマの真向かいにある色のついた陣地です。
where-each-starts = スタートの位置
points-for-two = 向かい合う陣地。自分のスタートが相手のゴールです。
points-for-three = 1つおきの陣地。ゴールは空いています。
points-for-four = 向かい合う陣地を2組。
points-for-six = すべての陣地。
start-picture = { $count }人用にコマを並べたボード
step-heading = 1マス移動
step-rule = コマを1個、となりの空いているマスへ動かします。6方向のどちらへも動けます。
step-picture = 赤いコマと、そのまわりの印がついた6つのマス。
jump-heading = またはジャンプ
jump-rule = となりのコマを1個飛びこえて、その真後ろの空きマスへ進みます。コマは取りません。
jump-picture = 赤いコマが青いコマをまっすぐ飛びこえたところです。青いコマはそのまま残ります。
chain-heading = 続けてジャンプ
chain-rule = 飛べるかぎり何回でも続けてジャンプでき、向きも変えられます。どのジャンプのあとで止まってもかまいません。
chain-picture = 赤いコマが1回の番で、毎回向きを変えながら3回ジャンプしたところです。
common-questions = よくある質問
own-marbles-question = 自分のコマも飛びこえられますか？
own-marbles-answer = はい、何色でも飛びこえられます。自分のコマをはしごのように並べるのが、いちばん速く進む方法です。
own-marbles-picture = 赤いコマが、別の赤いコマと青いコマを続けて飛びこえたところです。
mixing-question = 1マス移動してからジャンプできますか？
mixing-answer = いいえ。1回の番でできるのは、1マス移動かジャンプのどちらかだけです。赤は今1マス近づけば、次の番でジャンプできます。
mixing-picture = 青いコマから2マスはなれた赤いコマ。となりのマスには印が、青いコマの後ろのマスにはバツがついています。
left-behind-question = 自分のゴールにほかの人のコマが残っていたら？
left-behind-answer = そのマスもうまったものとして数えます。ゴールが全部うまり、その中に自分のコマが1個でもあれば勝ちです。ほかの人の手でうまったときも同じです。
left-behind-picture = 赤のゴールに、赤いコマが9個と青いコマが1個あります。全部うまっているので、赤の勝ちです。
long-jumps-picture = 赤いコマが2マス先の青いコマを飛びこえ、その2マス先に着地したところです。
no-resting-picture = 青のゴールのそばにある赤いコマ。となりのマスには印がついていますが、その陣地の中の1マスにはバツがついています。
stay-in-target-picture = ゴールの中の赤いコマ。ゴールの中のとなりのマスには印が、外の1マスにはバツがついています。
sealed-holes-picture = 青いコマ4個が赤のゴールのいちばん奥を囲み、そこにカギの印がついています。残りはうまっているので、赤の勝ちです。
leave-home-picture = 赤いコマが2個、まだスタートに残っています。どちらかを動かさなければならないので、両方に丸がついています。
read-on = { MARK("レッスン") }で動かし方を試したら、{ MARK("勝つためのコツ") }も読んでみましょう。
house-rules-are-off = はじめはすべてオフです。ゲームの前に「ローカルルール」で、好きなものをオンにできます。
small-print = 細かいルール
detail-any-direction = 後ろへ動いても、どの陣地に止まっても、一度入ったゴールから出てもかまいません。
detail-no-circle = 連続ジャンプを、動き始めたマスで終えることはできません。
detail-passing = 動かせるコマが1個もないときは、パスになります。それ以外ではパスできません。
detail-limit = 1人300ターンが終わったら、自分のゴールに自分のコマがいちばん多く入っている人の勝ちです。同じ数なら同点優勝です。
detail-sealed = 自分のゴールの空きマスが、そこに残ったほかの人のコマに囲まれて、いつまでもうまらないことがあります。そのときもゲームは続き、決着がつかなければ上限まで進みます。ローカルルール「囲まれたマス」なら、すぐに決着します。
detail-wall = スタートの前のほうの段をずっと空けない人がいると、だれもそこに入れず、上限が来たときにはその人がリードしています。ローカルルール「居残りなし」なら、これを防げます。
detail-sides = チームのゴールがすべてうまり、どのゴールにも同じチームの別の色のコマがまざっていなければ、そのチームの勝ちです。コマが全部ゴールに入った色はパスします。
detail-places = 3人以上のときは、1人目が勝ったあとも、残りの人で続けて順位を決められます。ゴールした人のコマはボードに残ります。
detail-notation = 手順の一覧では、マスを段（a〜q）と、その段で何番目かで表します。先手はn〜qの段から始めます。

## Exercises

number-of = { $number }/{ $total }
next = 次へ
restart = 最初から
solution = 答え
your-move = あなたの番です。
moves-left = 残り{ $moves }手です。
moves-so-far = ここまで{ $moves }手です。
watch-the-answer = 見てみましょう…
move-of-line = { $number }/{ $total }：{ $told }
ringed-marble = 丸のついたコマは{ $hole }にあります。
hop-on-or-confirm = 続けてジャンプするか、決定しましょう。
confirm-or-go-back = 決定するか、もどしましょう。
keep-jumping = いい調子です。もっとジャンプしましょう。
not-that-one = それではありません。
that-gains = その手は{ $rows }段進みます。
that-gains-nothing = その手では前に進みません。
no-move-gains-more = これより進める手はありません。
longer-move-exists = { $rows }段進める手があります。
example-gains-more = { $play }なら、さらに{ $rows }段進めます。
opens-chain = これで{ $rows }段の連続ジャンプができるようになります。
brings-up-last = いちばん後ろのコマが{ $rows }段進みます。
blues-move-falls = 青がいちばん進める手が、{ $before }段から{ $after }段に減ります。
finishes-soonest = あと{ $moves }手でゴールできます。これが最短です。
reached-tip = いちばん奥に着きました。
that-is-no-move = そうは動かせません。
off-middle = もっと真ん中に近い行き先があります。
not-sideways = それは横に動く手ではありません。
short-chain = その手のあとに進めるのは、最大で{ $rows }段です。
not-last-marble = それはいちばん後ろのコマではありません。
right-marble-no-gain = コマは合っていますが、その手では前に進みません。
blue-can-gain = その手のあと、青は{ $rows }段進めます。
finishes-later = その手では、あと{ $moves }手でゴールできません。いちばんよい手ならできます。
misses-tip = それではいちばん奥に届きません。
solved-with-rows = 正解！{ $rows }段が最高です。
solved-in = { $moves }手で解けました！
out-of-moves = うめるマスがあと{ $holes }個で、残りは{ $moves }手です。もどすか、最初からやり直しましょう。
out-of-turns = 今のが最後のターンでした。最初からやり直しましょう。
across-in = { $moves }手でわたりきりました！
across-in-fewest = { $moves }手でわたりきりました。だれにも破れない記録です！

## Puzzles

longest-advance = いちばん遠くへ
longest-advance-task = 赤のゴールに向かって、いちばん多くの段を進む手を見つけましょう。行き先は、まちがえたあとにだけ光ります。
finish-in = { $moves }手でゴール
finish-task = この手数で赤のゴールをうめましょう。ほかのコマは動きません。
set-up-ladder = はしごを作る
ladder-task = 2手で{ $rows }段進みましょう。まずはしごを作り、次にそれを使ってジャンプします。ほかのコマは動きません。
now-climb = はしごができました。さあ、ジャンプしましょう！
two-moves-gain-only = それでは、2手で最大{ $rows }段しか進めません。
solved-in-two = 正解！2手で{ $rows }段進みました！
stop-ladder = はしごをくずす
block-task = 青が長い連続ジャンプをねらっています。青が{ $rows }段までしか進めなくなる手を見つけましょう。
ladder-stopped = 止めました！
streak = 連続{ $days }日
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
puzzle-number = 第{ $number }問
puzzle-tile = { $number }：{ $about }
puzzle-of-the-day = 今日の1問
next-puzzle = 次のパズル
puzzle-picture = 第{ $number }問のボード
all-solved = すべて解きました。
solved = クリア
solved-count = { $total }問中{ $solved }問クリア
progress-damaged = パズルの保存データがこわれていて読めません。「マイゲーム」にそのまま残してあります。
progress-newer = パズルのデータは新しいバージョンで保存されています。見たり保存したりするには、ゲームを更新してください。
crossing = ひとりで横断
crossing-task = できるだけ少ない手数で、10個のコマをすべて向こう側へ運びましょう。
crossing-best = 自己ベストは{ $moves }手です。
crossing-fewest = 最短は{ $moves }手です。
crossing-proof = これより短い横断はないことを、ジョージ・ベルが2009年に証明しました。
back-to-crossing = 自分の横断にもどる
restart-crossing-question = 横断を最初からやり直しますか？
restart-crossing-consequence = ここまでの手は元にもどせません。
keep-going = つづける
start-again = やり直す

## The review

review = ふり返り
step-through = ゲームを1手ずつ見る
first-move = 最初の手
previous-move = 前の手
next-move = 次の手
last-move = 最後の手
try-another = 別の手を試す
play-on-from-here = ここから続ける
forecast-caveat = 予測では、次のローカルルールを考えに入れていません：{ $rules }。
analysing = 解析中：{ $done }/{ $total }手
analysis-done = 解析が終わりました。
analysis-stopped = 解析を止めました。
analysis-failed = 解析できませんでした：{ $cause }
cancel = 中止
the-start = はじめの局面です。
in-turn = ターン{ $number }：{ $told }
find-better = { $played }よりよい手を見つけましょう。
try-not-weighed = この番はまだこれからなので、{ $play }は評価しません。
weighing = { $play }を評価しています…
try-is-best = { $play }は、いちばんよい手の1つです。
try-is-nearly-best = { $play }は、いちばんよい手とほぼ同じです。
try-costs = { $play }は{ $cost }手分の損です。
try-is-better = よくなりました！
was-games-move = 実際のゲームと同じ手です。
games-move-cost = 実際の手は{ $cost }手分の損でした。
costliest-moves = 損が大きかった手
whose-moves = だれの手
mistake-cost = ターン{ $number }：{ $played }は{ $cost }手分の損
mistake-better = よりよい手：{ $better }
try-again-from = ターン{ $number }からやり直す
no-move-made = まだ1手も動かしていません。
no-costly-move = 4分の1手以上の損をした手はありません。
none-so-far = 今のところありません。
the-race = レースの流れ
graph-scale = 上のはし：{ $moves }手リード
led-so-far = { $players }がターン{ $number }からリードし、今のところ{ $margin }手差です。
led-to-the-end = { $players }がターン{ $number }からリードし、最後は{ $margin }手差でした。
accuracy = 正確さ
percent = { $percent }%
slip = 小さなミス
mistake = ミス
blunder = 大きなミス
fault-missed-win = 実際の手は、勝てる手を見のがしました。
fault-retreated = 実際の手は、後ろへ下がりました。
fault-missed-chain = 実際の手は、{ $rows }段の連続ジャンプを見のがしました。
fault-built-ladder =
    実際の手は、{ $rival-is ->
        [you] あなた
       *[other] { $rival }
    }に{ $rows }段のはしごを作ってしまいました。
fault-left-ladder =
    実際の手は、{ $rival-is ->
        [you] あなた
       *[other] { $rival }
    }の{ $rows }段のはしごをふさぎませんでした。
fault-broke-ladder = 実際の手は、次にできるはずの{ $rows }段の連続ジャンプをくずしました。
fault-missed-set-up = 実際の手は、{ $rows }段の連続ジャンプの準備をのがしました。
fault-left-straggler = 実際の手は、後ろのコマを置き去りにしました。
fault-wrong-order = 実際の手は、ゴールをうめる順番をまちがえました。
fault-gained-less = 実際の手より、あと{ $rows }段多く進めたはずです。
fault-strayed = 実際の手は、ジャンプしやすい真ん中からそれました。
fault-deep = 損は数手あとになって表れます。
watch-better-line = よい手順
better-line = よりよい手順です。
mistake-number = { $total }個中{ $number }個目のミスです。
well-done = おみごと！
next-mistake = 次のミス
show-answer = 答えを見る

## The ladder

ladder = ランク戦
snail = カタツムリ
turtle = カメ
duck = アヒル
frog = カエル
rabbit = ウサギ
cat = ネコ
fox = キツネ
owl = フクロウ
lion = ライオン
dragon = ドラゴン
rung-computer = レベル{ $number }
numbered-rung = { $number }. { $name }
from-the-ladder = またはランク戦の相手
opponents = 対戦相手
no-rating-yet = レートはまだありません
your-rating = レート{ $rating }
provisional-rating = レート{ $rating }?
rating-rose = { $points }アップ
rating-fell = { $points }ダウン
games-to-place = 実力判定まであと{ $games }戦
finding-your-level = あと{ $games }戦で、あなたの実力がわかります。
even-opponent = 2回に1回くらい勝てそうな相手です。
gentlest-opponent = いちばんやさしい相手です。「コツ」を読むと勝ちやすくなります。
you-start = あなたが先手です。
opponent-starts = 相手が先手です。
next-opponent = 次の相手
play-against = { $name }と対戦
rated-game-waits = レート対象のゲームが途中です。最後まで遊ぶか降参してから、次へ進みましょう。
won-and-lost = { $won }勝{ $lost }敗
rating-graph = あなたのレート
rating-summary = 最近の{ $games }戦：{ $first }から{ $last }になり、最高は{ $best }でした。
own-scale = レートは、この相手どうしの対戦をもとにした、このゲーム独自のものです。チェスやほかのサイトのレートとは比べられません。
ladder-rules = ランク戦は2人対戦で、ローカルルール「居残りなし」を使います。ヒントや「もどす」を使うとレート対象外になり、降参すると負けになります。レートはこの端末に保存されます。
rated = レート対象
not-rated = 助けを使ったのでレート対象外
unrated-question = このゲームをレート対象外にしますか？
unrated-consequence = ヒントや「もどす」を使うと、このゲームはレートに数えられません。
keep-it-rated = 対象のまま
make-it-unrated = 対象外にする
give-up = 降参
give-up-question = このゲームで降参しますか？
give-up-consequence = 負けとしてレートに数えられます。
discard-rated = レート対象のゲームなので降参になり、負けとして数えられます。
leftover-ladder = あなたのレート
ladder-damaged = レートの保存データがこわれていて読めません。「マイゲーム」にそのまま残してあります。
ladder-newer = レートは新しいバージョンで保存されています。見たり保存したりするには、ゲームを更新してください。

## The analysis board

analysis-board = 解析ボード
analyse = 解析する
best-moves = おすすめの手
best-moves-are = おすすめの手は{ $moves }です。
leads-by = { $players }が{ $margin }手リードしています。
lead-figure = +{ $margin }
search-depth = 読みの深さ
lines = いろいろな手順
main-line = メインの手順
branch = ターン{ $number }：{ $play }
play-from-here = ここから対戦
edit-position = 編集
done = 完了
marble-to-place = 置くコマ
to-move = 動かす番
all-at-home = 全部スタートへ
clear-board = 全部消す
side-count = { $count }チーム
how-to-edit = コマをタップして動かすか、空きマスをタップしてコマを置きます。
put-it-or-remove-it = 空きマスをタップするとそこへ移り、もう一度{ $hole }をタップすると消えます。
wrong-marble-count = { $player }のコマは{ $expected }個必要ですが、{ $found }個あります。
already-over = うまったゴールがあるので、このゲームはもう終わっています。
marbles-stand-on = { $player }：{ $holes }。

## The lesson

learn-to-play = 遊び方レッスン
the-move-is = 正解は{ $play }です。
play-against-easy = 「よわい」と対戦
chapter-step-heading = 1マス移動
chapter-step-ask = あなたは赤で、上をめざします。コマは、となりのマスへ動けます。丸のついたコマ、丸のついたマスの順にタップしましょう。
chapter-step-help = 丸の中のコマをタップしてから、丸の中のマスをタップします。
chapter-step-praise = これが1マス移動です！
chapter-jump-heading = ジャンプ
chapter-jump-ask = コマは、となりのコマを飛びこえて、その後ろの空きマスへ進めます。青いコマを飛びこえましょう。
chapter-jump-help = 線にそって、青いコマをまっすぐ飛びこえます。
chapter-jump-praise = ジャンプできました！1マス移動の2倍進めて、青いコマはそのまま残ります。
chapter-chain-heading = 続けてジャンプ
chapter-chain-ask = ジャンプのあとは、何色のコマでも続けて飛びこえられます。丸のついたコマ、遠くの丸の順にタップして、動きを見てみましょう。
chapter-chain-help = 線をたどって、終わりの丸まで進みます。
chapter-chain-praise = 1回の番で3回もジャンプ！長い連続ジャンプが勝ちにつながります。
chapter-step-or-jump-heading = 1マス移動かジャンプの片方だけ
chapter-step-or-jump-ask = この青いコマは遠くて飛びこえられません。同じ番に1マス移動とジャンプの両方はできないので、まずは1マス近づきましょう。
chapter-step-or-jump-help = 青いコマのすぐとなりの丸へ、1マス移動します。
chapter-step-or-jump-praise = そうです。1マス移動をしたら、自分の番は終わりです。
chapter-jump-after-step-heading = 今度はジャンプ
chapter-jump-after-step-ask = またあなたの番です。青いコマはまだそこにあるので、今度は飛びこえられます。
chapter-jump-after-step-help = 線にそって、青いコマを飛びこえます。
chapter-jump-after-step-praise = いいですね。1マス移動して、次の番でジャンプです。
chapter-win-heading = 勝ち方
chapter-win-ask = 上の赤い陣地があなたのゴールです。最初にゴールをうめた人の勝ちです。最後のコマを入れましょう！
chapter-win-help = 青いコマを飛びこえて、最後の空きマスに入ります。
chapter-win-praise = あなたの勝ちです！覚えることはこれで全部です。本番をやってみますか？

## Strategy tips

strategy-tips = 勝つためのコツ
watch-tip = 見る
try-it = やってみる
next-tip = 次のコツ
tip-opening-heading = はしのコマから始める
tip-opening-advice = いちばん前の段のはしのコマを、内側へ1マス動かします。すると2段後ろのコマが2回ジャンプできます。前に出たコマは、次のコマの足場になります。
tip-opening-ask = その1マス移動をしたところです。2段後ろからの2回連続ジャンプを見つけましょう。
tip-opening-help = 2段後ろから、1マス移動で空いたマスへジャンプします。
tip-opening-praise = 1手で4段進み、後ろのコマの足場にもなりました。
tip-ladders-heading = はしごを作って使う
tip-ladders-advice = はしごとは、1マスおきに並んだコマのことです。前に進まない手でも、はしごが完成するなら価値があります。
tip-ladders-ask = 8段以上の連続ジャンプができるようになる、横への手を見つけましょう。
tip-ladders-help = 後ろのコマに、飛びこえるコマを用意してあげましょう。
tip-ladders-praise = これで後ろのコマが8段進めます。
tip-middle-heading = 真ん中を通る
tip-middle-advice = 真ん中は飛びこえられるコマがいちばん多く、ゴールへもいちばんの近道です。横にそれたコマは、歩いてもどることになります。
tip-middle-ask = いちばん長い連続ジャンプには、行き先が2つあります。よいほうを選びましょう。
tip-middle-help = どちらも6段進めます。真ん中のほうを選びましょう。
tip-middle-praise = 同じ6段でも、こちらはゴールの正面です。
tip-stragglers-heading = コマを置き去りにしない
tip-stragglers-advice = いつゴールできるかは、いちばん後ろのコマで決まります。ほかのコマが行ってしまうと飛びこえるものがなくなり、1ターンに1段しか進めません。
tip-stragglers-ask = 大事なコマを進めましょう。
tip-stragglers-help = 前のコマはあとでも平気です。飛べるうちに後ろからジャンプしましょう。
tip-stragglers-praise = 短い手ですが、このジャンプはもうすぐできなくなるところでした。
tip-blocking-heading = 相手のはしごをくずす
tip-blocking-advice = はしごはどちら向きにも、どちらのプレイヤーにも使えます。すき間にコマを1個置けば、連続ジャンプをまるごと止められます。
tip-blocking-ask = 青は8段ジャンプできる形です。自分の連続ジャンプを、じゃまになる場所で止めましょう。
tip-blocking-help = 青の連続ジャンプに必要なマスで止まります。
tip-blocking-praise = あなたは6段進み、青の大ジャンプはなくなりました。
tip-finishing-heading = ゴールは奥からうめる
tip-finishing-advice = 手前で止まったコマは、入り口をふさぎます。奥へ進めれば、残りのコマがそれを飛びこえて入れます。
tip-finishing-ask = 最短でゴールしましょう。まずは場所を空けます。
tip-finishing-help = もうゴールに入っているコマを、いちばん奥へジャンプさせます。
tip-finishing-praise = 連続ジャンプで入れるマスが空いて、まるまる1手の得です。
tip-crowds-heading = 大人数なら、すぐジャンプ
tip-crowds-advice = コマが多いボードでは、ずっと長い連続ジャンプができます。ただ、次の番までに何手も進むので、はしごは長持ちしません。作るよりも、よく探しましょう。後ろ向きに始まるジャンプも見のがさずに。
tip-crowds-ask = ゴールのいちばん奥まで行く連続ジャンプを見つけましょう。
tip-crowds-help = そこへのいちばん長い連続ジャンプは、後ろへのジャンプから始まります。
tip-crowds-praise = 1手で12段です。こんな連続ジャンプは、次の番まではめったに残りません。

## Outside the game: assets/plain.html, notices.html and manifest.json

description = 2人、3人、4人、6人で遊べるダイヤモンドゲーム。友だちともコンピューターとも対戦できます。
slogan = 友だちやコンピューターと対戦できます。無料で、登録もいりません。
short-title = ダイヤモンド
preview-picture = 6色のコマが並んだ、木の星形ボード
empty-board = コマのないボード
loading = ボードを準備しています…
needs-javascript = このゲームにはJavaScriptが必要ですが、このブラウザーではオフになっています。遊ぶには、このサイトで許可してください。
too-old = このブラウザーではゲームを動かせません。古すぎるか、ロックダウンモードなどでWebAssemblyがオフになっています。ChromeまたはEdge 111、Firefox 121、Safari 16.4以降が必要です。
not-loaded = ゲームをダウンロードできませんでした。接続を確認してください。保存したゲームはそのまま残っています。
brief-rules = ルール
brief-start = 2人、3人、4人、6人で遊びます。それぞれ星の陣地の1つにコマを10個置き、真向かいの陣地がゴールになります。
brief-turn = 自分の番にコマを1個動かします。となりの空きマスへの1マス移動か、ジャンプ（続けて何回でも）のどちらかで、両方はできません。
brief-jump = ジャンプでは、何色でもコマ1個をまっすぐ飛びこえ、すぐ後ろの空きマスへ進みます。連続ジャンプは向きを変えられ、どのジャンプのあとでも止まれます。コマは取りません。
brief-win = 自分のゴールが全部うまり、その中に自分のコマが1個でもあれば勝ちです。
brief-limit = 動けないときはパスです。1人300ターンが終わったら、ゴールに入ったコマがいちばん多い人の勝ちです。
crashed = 問題が起きました
crash-advice = ゲームが止まりましたが、あなたのせいではありません。ここまでの手は残っています。
first-screen = 最初の画面
announcements = お知らせ
update-ready = 新しいバージョンがあります。
update-later = あとで
update-now = 更新

## The page of rules that search engines find: assets/rules.html

rules-title = ダイヤモンドゲームのルールと遊び方
rules-description = ダイヤモンドゲーム（チャイニーズチェッカー）のルールをやさしく説明します。1人10個のコマの並べ方、動かし方、ジャンプ、勝ち方、ローカルルールまで。友だちやコンピューターと無料で遊べます。
play-now = 今すぐ遊ぶ
