### Chinese (Simplified). Model-made, with no native review. docs/languages.md says how to correct it.
### Mainland vocabulary and “” quotation marks. The reader is 你. No attributes or plural forms are needed.
### Digits, holes and Latin words have a space on each side; players, who are mostly colours, have none.
###
### Glossary
### the game: 跳棋 (中国跳棋 where it is searched for)
### marble: 棋子 (counted with 颗)
### hole: 棋位; an empty one: 空位; as a distance: 格
### row: 排 (行 is a line of text)
### point: 角
### home, the point where a player’s marbles start: 起点
### target: 目标区
### tip: 顶点
### in: 到达
### step: 走一格 (never 一步, which is a move)
### jump: 跳
### chain: 连跳
### hop: 一跳
### move: 步, 一步棋; as a choice or as written: 走法
### turn: 回合; someone’s turn: 轮到
### pass: 轮空 (跳过 would read as “jump over”)
### landing: 落点
### ladder: 桥; to build one: 搭桥
### seat: 座位
### place: 名次
### sealed: 封死
### side: 队; the winning one: 获胜方; one’s own: 己方
### partners: 队友; as a way to play: 两人一队
### wall: 棋子墙
### head start: 领先起步 (让子 would remove marbles, and 让先 is moving first)
### record: 棋谱; games won and lost: 战绩
### room: 房间
### code: 邀请码 (房间号 is the long id in a link)
### live: 实时
### slow: 慢棋
### clock: 计时
### reaction: 快捷消息
### relay: 中继服务器, or 服务器 for short
### the solo crossing: 单人挑战 (穿越 suggests time travel)
### the ladder of opponents: 天梯 (never 桥)
### rating: 等级分
### rated, unrated: 计分, 不计分
### analysis board: 分析棋盘
### house rules: 自选规则
### long jumps: 空跳 (also known as 等距跳, which its effect mentions)
### no resting: 侧角禁停
### stay in target: 只进不出
### sealed holes: 封死算满
### leave home: 限期出发

## The language

language = 语言
model-made = 译文由 AI 模型生成，未经母语人士审校。
how-to-correct = 发现错误？请把原句和你建议的说法发给本游戏的项目组或本站站长。
send-correction = 提交更正
language-not-loaded = 无法下载该语言，请检查网络连接。

## Ways to join words

# The enumeration comma, because it mostly joins players and house rules.
comma-pair = { $first }、{ $second }
dot-pair = { $first } · { $second }
against-pair = { $first }对阵{ $second }
sentence-pair = { $first }{ $second }
nothing = （空）

## Players

red = 红方
blue = 蓝方
yellow = 黄方
green = 绿方
purple = 紫方
white = 白方
you = 你
named = { $name }
namesake = { $name }（{ $colour }）
person = 真人
friend = 好友
easy = 简单
medium = 中等
hard = 困难
easy-computer = { MARK("简单") }电脑
medium-computer = { MARK("中等") }电脑
hard-computer = { MARK("困难") }电脑
easy-computers = { $count } 个简单电脑
medium-computers = { $count } 个中等电脑
hard-computers = { $count } 个困难电脑
named-computer = { $player }（{ $level }）
versus = 对手：{ $opponents }
with-partners = 队友：{ $partners }
partner-of = { $players }的队友
open-seat = 空座位
on-this-device = 在本机
online = 在线
away = 离线
away-and-lent = { MARK("离线") }，电脑托管
resigned = 已认输
players = 玩家
score-meaning = 已到达目标区的棋子数，或所得名次
marbles-in = { $count }/{ $total }
distance-covered = 已走完全程的 { $percent }%
next-to-move = 下一位
place = 第 { $place } 名

## The first screen

title = 跳棋
title-with-notice = ● { $notice } · { title }
board-for-new-game = 已摆好棋子、等待开局的棋盘
play = 开始
get-link = 获取链接
play-the-computer = 人机对战
play-the-computer-purpose = 简单、中等或困难
play-on-this-device = 同屏对战
play-on-this-device-purpose = 二至六人，轮流走棋
invite-friends = 邀请好友
invite-friends-purpose = 发个链接就能加入
home = 首页
under-way = 进行中的对局
level = 难度
your-colour = 你的颜色
colour-of-player = 玩家 { $number } 的颜色
the-computer = 电脑
your-friend = 你的好友
continue = 继续
lesson-offer = 第一次玩？三分钟就能学会
decline-lesson = 不用教程，谢谢
player-count = { $count } 人
name-of-colour = { $colour }的名字
who-plays = 谁执{ $colour }
who-starts = 谁先走
at-random = 随机
head-start = 领先起步
nobody = 无
head-start-size = 领先多少
head-start-rows = { $rows } 排
head-start-for =
    领先起步：{ $player-is ->
        [you] 你
       *[other] { $player }
    }
unfinished-count = { $count } 局未下完
something-unreadable = 有一项已保存的内容无法读取，仍保留在“我的对局”中。
lesson = 教程
tips = 技巧
puzzles = 谜题
back = 返回
back-to-game = { MARK("返回") }对局

## Ways to play

ways-to-play = 多种玩法
way-standard = 标准
way-standard-line = 每人 10 颗
way-quick = 快速
way-quick-line = 每人 6 颗
way-big = 加大
way-big-line = 每人 15 颗，两人或三人玩
way-long-jumps-line = 隔得远也能跳
partners = 两人一队
way-partners-line = 和队友一起赢
way-colours = 每人两三色
way-colours-line = 各色都要到达
mix-your-own = 或者自己搭配
marbles-each = 棋子数
marble-count = { $count } 颗棋子
teams = 组队方式
no-teams = 不组队
teams-of-three = 三人一队
two-colours-each = 每人两色
three-colours-each = 每人三色

## House rules

house-rules = 自选规则
house-rules-named = 自选规则：{ $rules }
standard-rules = 标准规则
long-jumps = 空跳
no-resting = 侧角禁停
stay-in-target = 只进不出
sealed-holes = 封死算满
leave-home = 限期出发
long-jumps-effect = 也叫等距跳：直线上没有阻挡，隔多远都能跳过一颗棋子，前后距离要相等。
no-resting-effect = 可以路过你两侧的四个角，但不能停在里面。
stay-in-target-effect = 已进入你目标区的棋子可以在区内移动，但一步走完时不能停在区外。
sealed-holes-effect = 在你的目标区里，空位要是被别人的棋子封死，也算填上了。
leave-home-effect = 期限是每颗棋子 3 回合（十颗共 30 回合）。期限一过，还在起点的棋子必须先往外走，任何棋子都不能再回起点。
rule-as-heading = { $rule }。
any-mix-works = 可以任意搭配。全部关闭就是标准规则。
rules-hold-throughout = 这些规则整局有效，其余按标准规则。

## Options and sharing

options = 设置
close = 关闭
speed = 速度
slow = 慢
normal = 正常
fast = 快
instant = 瞬间
sound = 音效
theme = 主题
light-theme = 浅色
dark-theme = 深色
system-theme = 跟随系统
coordinates = 坐标
coordinates-effect = 在每个棋位上显示坐标
sound-effect = 每跳一下，轻响一声
confirm-moves = 每步都要确认
confirm-moves-effect = 连跳也可以一跳一跳地选
table-mode = 围坐模式
table-mode-effect = 平板放平，大家围着下
turn-board = 旋转棋盘
turn-board-effect = 轮到谁就朝向谁
letter-keys = 字母快捷键
letter-keys-effect = 按单个字母即可操作
version = 版本 { $version }
share = 分享
link-to-game = 本局的链接
link-to-position = 当前局面的链接
record = 棋谱
send = 发送
download = 下载
copy = 复制
copied = 已复制
copy-by-hand = 已选中，请复制
shared-game-title = 跳棋
shared-are-copies = 分享的都是副本，可以查看，也可以接着下。棋谱可在“我的对局”中导入。

## Keys

keys = 快捷键
keys-on-board = 在棋盘上
keys-in-game = 对局中随时可用
keys-anywhere = 随时可用
keys-for-screen-reader = 使用屏幕阅读器时
keys-in-review = 复盘时
arrows = 方向键
arrows-effect = 在棋位之间移动
full-stop = 句号
full-stop-effect = 我的下一颗棋子，或所选棋子的下一个落点。前进最远的排在最前
comma = 逗号
comma-effect = 上一个
enter-or-space = 回车或空格
enter-or-space-effect = 选子、落子或确认走法
backspace = 退格
backspace-effect = 退回尚未确认的一跳
escape = Esc
escape-effect = 放回棋子，或收起卡片
row-letters = A 至 Q，或 T
row-letters-effect = 输入走法（如 o1‑m5）后按回车。棋位上会显示坐标
go-to-question = 转到询问、座位或结果
switch-sound = 开关音效
this-list = 显示本列表
repeat-last-moves = 重读最近几步
ask-my-marbles = 我的棋子在哪里？
ask-all-marbles = 各方棋子在哪里？
ask-score = 战况：谁领先？
left-and-right = 左、右方向键
left-and-right-effect = 上一步或下一步（焦点在棋盘上时除外）
home-and-end = Home、End
home-and-end-effect = 转到开头或结尾
page-up-and-down = Page Up、Page Down
page-up-and-down-effect = 查看上一步或下一步。按 Esc 返回对局
how-holes-are-named = 棋位的坐标由所在的排（a 至 q）和它在该排的序号组成。先走的一方从 n 至 q 排出发。

## The game's controls

game = 对局
moves = 走棋记录
no-moves-yet = 还没有走棋
menu = 菜单
undo = 悔棋
redo = 恢复
pause = 暂停
resume = 继续
hint = 提示
rules = 规则
new-game = 新对局
try-again = 重试
confirm = 确认
back-a-hop = 退回一跳
type-move = 输入走法
type-move-example = 输入走法，如 o1-m5
leave-question = 要离开本局吗？
leave-unsaved = 本机无法保存这局棋。如果还想回来，请先复制网址。
keep-playing = 继续下棋
leave = 离开
lose-unsaved-question = 当前对局未能保存。要离开吗？
storage-blocked = 无法保存：浏览器禁用了存储。
storage-full = 无法保存：存储已满。请到“我的对局”腾出空间。
storage-newer = 无法覆盖新版本保存的内容。请更新游戏。

## The status

your-turn = 轮到你了
your-turn-with = 轮到你了：{ $colour }
players-turn = 轮到{ MARK($player) }
is-thinking = { MARK($player) }正在思考
is-away = { MARK($player) }已离线
waiting-for-a-player = 等待玩家加入
paused = 已暂停
computer-stopped = 电脑已停止
shared-win = 并列获胜
wins =
    { $player-is ->
        [you] 你赢了！
       *[other] { MARK($player) }获胜
    }
win-together = { MARK($players) }获胜
turn = 第 { $number } 回合
turn-of-limit = 第 { $number }/{ $limit } 回合
pick-a-marble = 请选一颗棋子。
bring-your-marbles-in = 把棋子都走进目标区吧。胜负不变。
looking-back = 回看中
choose-landing = 请选择落点。
confirm-or-hop-on = 请确认，或接着跳。
hop-on-or-back = 请接着跳，或退回。
limit-decides-win = 到回合上限时，谁到达的棋子最多谁赢。
limit-decides-places = 到回合上限时，按到达的棋子数排名。
passed = { $players }无棋可走，本回合轮空。
all-in-and-passes =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的棋子已全部到达，之后都轮空。
leave-home-soon =
    限期出发：{ $turns ->
        [1] 下回合
       *[other] { $turns } 回合后
    }必须走起点里的棋子。
leave-home-now = 限期出发：把一颗圈出的棋子往前走。
finished-in = { $players }获得{ $place }。
rest-play-for-places = 其余玩家继续争夺名次。
rest-play-on = 其余玩家继续下。
plate-winner = 获胜！
plate-thinking = 思考中…
plate-your-turn = 轮到你了，请选棋子。
your-answer = 请你答复
friend-has-joined = 有好友加入了
sealing-owner =
    { $owner-is ->
        [you] 你
       *[other] { $owner }
    }
sealed-out =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目标区有 { $holes } 个空位被{ $owners }的棋子挡住，谁也进不去，所以还没填满。
walled-out =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目标区被{ $owners }的棋子墙挡住，谁也进不去。
sealed-limit-wins = 如果每人下满 { $limit } 回合还没人填满目标区，谁到达的棋子最多谁赢。
sealed-limit-places = 如果每人下满 { $limit } 回合还没人填满目标区，谁到达的棋子最多，谁得下一个名次。
sealed-reminder = 有空位被封死，可能要下到第 { $limit } 回合。
wall-reminder = 有目标区被棋子墙挡住，可能要下到第 { $limit } 回合。
partner-in-the-way = { $hole } 的棋子必须离开那个目标区，己方才能获胜。
understood = 知道了
end-the-game = 结束对局
play-again-with = 用“{ $rule }”再来一局

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] 这是你的棋子。
       *[other] 这是{ $owner }的棋子。
    }
computers-turn = 现在轮到电脑。
watchers-cannot-move = 你正在观战，不能走棋。
last-move-on-its-way = 上一步还在发送中。
not-your-turn = 还没轮到你。
other-colour-waits = 这也是你的棋子，但现在还没轮到这种颜色。
hemmed-in = 这颗棋子暂时无路可走。
hole-taken = 那里已有棋子。跳棋不吃子。
step-too-far = 不跳的话，只能走到相邻的棋位。
jump-needs-marble = 中间要有一颗棋子才能跳。
jump-over-two = 一跳只能越过一颗棋子，不能越过两颗。
no-way-there = 走一格或连跳都到不了那里。
long-jumps-refusal = 空跳：只越过一颗棋子，前后距离要相等。
no-resting-refusal = 侧角禁停：不能停在那个角里。
stay-in-target-refusal = 只进不出：这颗棋子必须停在目标区内。
must-leave-home = 限期出发：必须把起点里的棋子往前走，如 { $hole }。
returns-home = 限期出发：现在棋子不能再回起点。

## Hints

looking-for-hint = 正在想一步好棋…
try-move = 试试 { $play }。
no-hint = 无法提示：{ $cause }
move-wins = 这一步就能获胜。
move-takes-place = 这一步就能走完全程。
move-stops-finish =
    { $rival-is ->
        [you] 挡住你的最后一步。
       *[other] 挡住{ $rival }的最后一步。
    }
move-breaks-ladder =
    { $rival-is ->
        [you] 破坏你搭的桥。
       *[other] 破坏{ $rival }搭的桥。
    }
move-helps-partner = 给{ $partner }搭桥。
move-brings-up-last = 让你最后面的棋子跟上。
move-brings-in = 把一颗棋子送进目标区。
move-sets-up = 为下一步前进 { $rows } 排铺路。
move-gains = 前进 { $rows } 排。
move-opens-target = 在你的目标区腾出一个空位。
move-goes-across = 横向移动一颗棋子。
move-gives-up = 后退 { $rows } 排。

## The engine's failures

engine-not-started = 浏览器无法启动电脑玩家。
engine-slow-to-load = 电脑玩家加载超时。
engine-unreachable = 无法连接到电脑玩家。
engine-silent = 电脑玩家没有响应。
engine-crashed = 电脑玩家加载失败或已崩溃。
engine-site-changed = 网站已更新，请刷新页面。
engine-refused = 电脑玩家拒绝了请求。
engine-unreadable = 电脑玩家给出的不是走法：{ $cause }
engine-illegal = 电脑玩家要走 { $play }，但是{ $cause }
engine-no-legal-move = 电脑玩家的走法不合规则。
engine-senseless = 无法理解电脑玩家的回答。

## The result

result = 结果
see-the-board = 查看棋盘
play-again = 再来一局
try-level = 挑战“{ $level }”
let-finish =
    { $player-is ->
        [you] 让我走完
       *[other] 让{ $player }走完
    }
won-by = 赢了约 { $moves } 步
lost-by = 输了约 { $moves } 步
finished-later =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }晚 { $moves } 步走完
play-on-for-places = 继续争夺名次
resigned-in-standings = 已认输
share-the-win = { $players }并列获胜
have-resigned = { $players }认输了。
most-of-the-rest-wins = 其余玩家中，谁到达的棋子最多谁赢。
all-targets-full = 他们的目标区都已填满。
sides-targets-full = 获胜方的每个目标区都已填满。
won-at-limit =
    对局已到每人 { $limit } 回合的上限，{ $winner-is ->
        [you] 你
       *[other] { $winner }
    }到达目标区的棋子最多，有 { $count } 颗。
level-at-limit = 对局已到每人 { $limit } 回合的上限，领先者到达的棋子一样多，各有 { $count } 颗。
side-won-at-limit = 对局已到每人 { $limit } 回合的上限，获胜方到达的棋子最多，共 { $count } 颗。
ended-early = 对局提前结束，所以谁到达的棋子最多谁赢。
stopped-by-wall =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目标区被棋子墙挡住了。自选规则“限期出发”可以避免这种情况。
stopped-by-seal =
    { $player-is ->
        [you] 你
       *[other] { $player }
    }的目标区有一个空位被封死了。自选规则“封死算满”会把它算作已填上。
played-for-places = 其余玩家接着下，决出了名次。
last-were-walled-in = 剩下的玩家被已走完的棋子堵住，按到达的棋子数排名。
ranked-at-limit = 到回合上限仍未走完的玩家，按到达的棋子数排名。
ranked-unfinished = 未走完的玩家按到达的棋子数排名。
all-marbles-in =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }的 { $count } 颗棋子全部到达了目标区。
filled-or-sealed =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }的目标区里，每个棋位都已填上或被封死。按自选规则，封死的也算填上。
filled-by-another =
    { $winner-is ->
        [you] 你
       *[other] { $winner }
    }目标区的最后一个空位，被{ $mover-is ->
        [you] 你
       *[other] { $mover }
    }的一步棋填上了。
every-hole-filled =
    { $winner-is ->
        [you] 你的目标区已全部填满。
       *[other] { $winner }的目标区已全部填满。
    }
any-marbles-count = 谁的棋子都算数：里面有{ $shares }。
share-of-target =
    { $owner-is ->
        [you] 你的 { $count } 颗
       *[other] { $owner }的 { $count } 颗
    }

## For screen readers

board-instructions = 棋盘。用方向键在棋位之间移动，按问号键可列出快捷键。
hole-empty = 空位
hole-marble =
    { $owner-is ->
        [you] 你的棋子
       *[other] { $owner }的棋子
    }
hole-in-target =
    { $owner-is ->
        [you] 在你的目标区内
       *[other] 在{ $owner }的目标区内
    }
hole-sealed = 已封死
hole-must-move = 必须离开起点
hole-picked = 已拿起
hole-chosen = 已选定
hole-landing = 落点
hole-sideways = 横移
hole-forward = 前进 { $steps } 格
hole-backward = 后退 { $steps } 格
stepped = { $players }从 { $from } 走到 { $to }。
jumped = { $players }从 { $from } 跳到 { $to }。
jumped-by = { $players }从 { $from } 跳到 { $to }，途经 { $stops }。
picked = 已拿起 { $hole }，有 { $landings } 个落点。
chain-so-far = 从 { $from } 到 { $stops }。
confirm-or-go-on = 请确认这一步，或接着跳。
put-down = 已放回。
new-game-begun = 新对局开始。
moves-taken-back = 已悔棋 { $moves } 步。
moves-untold = 已走 { $moves } 步，接着：
spoken-headline = { $headline }。
spoken-own-win = 你赢了。
places-settled = 名次已定。
spoken-place = { $place }：{ $player }。
are-seated = 本局玩家是{ $players }。
open-seats = 有 { $seats } 个空座位。按 { $key } 转到座位。
you-are-asked = 有一个询问等你答复。按 { $key } 作答。
sound-on = 音效已开启。
sound-off = 音效已关闭。
repeat = 再读一遍
where-are-my-marbles = 我的棋子在哪里
who-is-ahead = 谁领先
marbles-are-on =
    从前往后，{ $owner-is ->
        [you] 你
       *[other] { $owner }
    }的棋子位于 { $holes }。有 { $count } 颗在目标区内，目标区的顶点是 { $tip }。
game-is-over = 对局已结束。
race-is-level = 目前不分上下。
is-ahead = { $player }领先。
are-ahead = { $players }领先。
steps-to-go = { $players }：还差 { $steps } 格，已到达 { $count } 颗。

## A room's lobby

room = 房间
this-room = 本房间
watching = 你正在观战
waiting-for-players = 还差 { $players } 位玩家
take-a-seat = 请入座
lobby-standard-rules = 标准规则
lobby-house-rules = 自选规则
lobby-house-rules-named = 自选规则：{ $rules }
starts = { $player }先走
from-set-position = 从指定局面开始
moves-played = 已走 { $moves } 步
connected = 已连接
not-connected = 未连接
connected-with-watchers = 已连接 · { $watchers } 人观战
reconnecting = 正在重连…
your-name = 你的名字
name = 名字
join = 加入
which-seat = 哪个座位是你的？请点它旁边的“坐这里”。
sit-here = 坐这里
watch = 观战
seats-taken = 座位已满。如果其中有你的座位，请在另一台设备的“房间”里把它转过来，或让一位玩家把它腾出来。
seats-taken-and-deserted = 座位已满，也没有在线的玩家能腾出座位。如果这是你的对局，可以用副本接着下。
room-unsaved = 浏览器无法保存这个房间，刷新后可能会失去座位。
seats = 座位
games-won-by-chair = { $wins } 胜
change = 更改
change-seat-of = 更改{ $colour }的座位
lend-until-back = 由电脑托管，直到对方回来
give-up-seat = 让出这个座位
free-seat-for-device = 腾出座位给其他设备
open-seat-to-friend = 把座位开放给好友
someone-here = 本机上的玩家
free-seat-question = 要腾出这个座位吗？
free-seat-consequence = { $player }将只能观战，任何有链接的人都可以入座。
keep-it = 保留
free-the-seat = 腾出座位
allow-hints = 允许所有人使用提示
link-to-room = 本房间的链接
copy-link = 复制链接
share-link = 分享
qr-code = 链接的二维码
invitation-title = 来和我下跳棋吧
address-is-private = 这个网址只能在这台电脑上打开。
anyone-can-come-in = 任何有链接或邀请码的人都可以进来。

## A room's questions

resign = 认输
resign-question = 要认输吗？
yes-resign = 确定认输
gives-up-game =
    { $player-is ->
        [you] 你将放弃这一局。
       *[other] { $player }将放弃这一局。
    }
gives-up-place =
    { $player-is ->
        [you] 你将放弃名次。
       *[other] { $player }将放弃名次。
    }
game-will-end = 对局将就此结束。
others-play-on = 其他人继续下，这些棋子由电脑接管。
rematch = 再来一局
games-won = 获胜局数：{ $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback = { $players }请求悔棋，撤回{ $moves }。
asks-rematch = { $players }请求再来一局。
asks-to-play-on = { $players }请求继续争夺名次。
askers-move = 自己的 { $play }
players-move =
    { $player-is ->
        [you] 你的 { $play }
       *[other] { $player }的 { $play }
    }
later-moves = 之后的 { $moves } 步
waiting-for = 正在等待{ $players }。
accept = 同意
decline = 拒绝
withdraw = 取消请求
wait = 等待
away-can-lend = { $player }已离线。可以由电脑托管，直到对方回来。
lend-the-seat = 电脑托管
away-must-agree = { $player }已离线。要撤回对方走的棋，得本人同意才行。
play-on-without-it = 不悔棋，继续下

## A room's news

declined = { $players }拒绝了。
took-back = { $players }悔了一步棋。
freed-your-seat = { $players }腾出了你的座位。
resigned-and-replaced = { $players }认输了，棋子由电脑接管。
computer-stood-in =
    电脑替{ $player-is ->
        [you] 你
       *[other] { $player }
    }走了 { $moves } 步。
hints-allowed = 房主已允许使用提示。
hints-stopped = 房主已关闭提示。
move-dropped = 你这一步没有走成：对局先有了变化。
seat-just-taken = 这个座位刚被人坐了。
last-seat-just-taken = 最后一个座位刚被人坐了。你可以观战。
only-watching = 你正在观战。
room-deserted = 没有玩家在线，对局无法进行。打开“房间”可在本机接着下。
may-move-early = 不必等人到齐，你可以先走。
connecting = 正在连接…
move-will-be-sent = 正在重连，连上后会发送这一步。
no-connection = 连接已断开。正在重连…
proxy-blocks-socket = 有代理阻止了与服务器的 WebSocket 连接。
relay-retrying = 服务器暂时无法保存。正在重试…

## A room that cannot be played

online-unavailable = 无法联机对战
page-outdated = 本页面需要更新
room-is-full = 房间已满
room-not-opened = 无法创建房间
opening-room = 正在打开房间
no-such-room = 房间不存在
room-gone = 服务器上已没有这个房间
room-partly-lost = 服务器丢失了本房间的部分内容
cannot-read-room = 本页面无法读取这个房间：{ $cause }
no-relay-answers = 没有中继服务器响应。可能是本站没有中继服务器，也可能是你没有联网。在本机下棋不需要服务器。
proxy-drops-upgrade = 中继服务器有响应，但途中的代理丢弃了 WebSocket 升级请求。如果这是你的网站，请让代理转发 Upgrade 和 Connection 请求头；如果不是，请换个网络试试。
relay-address-unreadable = 无法读取本站的 relay.json。它的格式应类似 {"{"}"relay": "https://example.org"{"}"}。
relay-address-insecure = 浏览器拒绝连接本站的中继服务器：安全页面需要使用 https 的服务器。
only-a-moment = 应该很快就好。
check-the-link = 请检查链接。长时间没人下棋的房间会被删除。
copy-remains = 房间已过期或丢失，但本机存有一份副本，共 { $moves } 步。
copies-differ = 服务器上的对局有 { $relays } 步，本机的副本有 { $own } 步。
how-to-reopen = 如需新房间，由你们中的一位创建，再把链接发给其他人。
reload = 刷新
new-room-from-copy = 用我的副本新建房间
use-relays-game = 使用服务器上的对局
play-here = 在本机下棋

## What the relay says

refused-stale = 房间里先发生了别的变动。
refused-no-room = 房间不存在。
refused-already-open = 房间已存在。
refused-no-such-seat = 没有这个座位：每个房间有二至六个座位。
refused-seat-taken = 这个座位有人了。
refused-not-seated = 只有已入座的玩家才能这样做。
refused-not-allowed = 你无权更改这一项。
refused-too-long = 名字、走法或对局太长，超出了房间的限制。
refused-log-full = 本房间的步数已达上限。
refused-too-many-rooms = 服务器暂时无法容纳更多房间。
refused-storage = 服务器暂时无法保存任何内容。
refused = 服务器拒绝了请求。
closed-restarting = 服务器正在重启。
closed-silent = 服务器太久没有收到消息。
closed-storage = 服务器暂时无法读取数据库。
closed-crowded = 服务器的访问人数已达上限。
closed-too-many-messages = 本页面发给服务器的消息过多。
closed-malformed = 服务器收到一条无法读取的消息。
closed-too-long = 服务器收到一条过长的消息。
closed-no-hello = 发给服务器的第一条消息必须是 hello。
closed-client-outdated = 本页面的版本比服务器或房间旧，需要更新。
closed-relay-outdated = 服务器的版本比本页面旧，需要更新。
closed-origin = 服务器不接受来自本站的玩家。
closed-replaced = 你在太多标签页中打开了这个房间。

## Joining a room

join-a-game = 加入对局
code-or-link = 邀请码或链接
how-to-join = 输入好友看到的邀请码，或粘贴对方发来的链接或整条消息。
looking-for-room = 正在查找房间…
no-code-or-link = 没有找到邀请码或链接。邀请码由 6 位英文字母和数字组成，不含 0、1、I、L、O。
two-codes = 可能是 { $first }，也可能是 { $second }。请只输入邀请码。
invitation-too-long = 内容超过了 { $kilobytes } KB。请只粘贴邀请码或链接。
no-such-code = 没有邀请码为 { $code } 的房间。可能是输错了，也可能已失效：座位坐满或一天没人使用，邀请码就会失效。房间的链接仍然有效。
too-many-codes = 最近输错邀请码的次数过多。请使用房间的链接，或一小时后再试。
room-code = 邀请码
invitation-with-code = 来和我下跳棋吧。邀请码是 { $code }。

## Pace and clocks

pace = 节奏
pace-live = 实时
pace-slow = 慢棋
clock = 计时
no-clock = 不限时
seconds-a-move = 每步 { $seconds } 秒
days-a-move = 每步 { $days } 天
clock-seconds = { $seconds } 秒
clock-minutes = { $minutes } 分钟
clock-hours = { $hours } 小时
clock-days = { $days } 天
time-left-for = { $player }的剩余时间
clock-waits = 当前没有在计时。
clock-paused = 计时已暂停。
pause-clock = 请求暂停计时
resume-clock = 继续计时
asks-to-pause = { $players }请求暂停计时。
clock-resumed = { $players }恢复了计时。
seconds-run-out = 你这一步还剩不到 { $seconds } 秒。
hours-run-out = 你这一步还剩不到 { $hours } 小时。
time-is-up = 时间到
timed-out = 时间到了，电脑替{ $player }走了一步。
lent-by-clock = 你已超时三次，现由电脑托管。点一下棋盘即可回来。
made-by-computer = 由电脑代走
moved-when = { $player }{ $when }走了一步。
# The next four are worded to stand before the verb of "moved-when".
just-now = 刚刚
minutes-ago = 在 { $minutes } 分钟前
hours-ago = 在 { $hours } 小时前
days-ago = 在 { $days } 天前
keep-page-open = 请先别关闭本页面，稍等片刻。
page-can-be-closed = 你可以关闭本页面了。
link-pace = “{ $text }”不是计时或节奏：计时请选 15、30、60（秒）或 1d、3d、7d（天），节奏请选 live 或 slow。
link-clock-against-pace = 链接中的计时与节奏不符：实时（live）房间按秒计时，慢棋（slow）房间按天计时。

## Notices and reactions

games-wait-for-you = 有 { $games } 局棋在等你
game-has-ended = 对局已结束
notify-me = 通知我
notify-effect = 好友加入房间、轮到我或有请求要我答复时通知。
notify-while-open = 仅限本页面打开时，在后台也可以。
notify-when-closed = 关闭本页面后也会通知。
notify-blocked = 浏览器禁用了通知。请在浏览器设置中允许本站发送通知。
notify-unavailable = 这个浏览器在这里无法使用通知。通知需要 HTTPS，在 iPhone 或 iPad 上还需把游戏添加到主屏幕。
react = 说句话
show-reactions = 显示快捷消息
show-reactions-effect = 其他人在房间里说的话，如“好棋！”
reactions-used-up = 下一步走完后才能再说。
says = { $player }：{ $words }
react-good-luck = 祝你好运！
react-good-move = 好棋！
react-oops = 哎呀！
react-thanks = 谢谢！
react-good-game = 这局真精彩！

## Moving to another device

move-my-seat = 把我的座位转到其他设备
link-to-seat = 我的座位的私密链接
seat-link-advice = 在你的另一台设备上扫码或打开链接，或把它粘贴到那台设备的“加入对局”中。本机也会保留这个座位。
seat-link-warning = 任何有这个链接的人都能在本房间以你的身份下棋。
seat-link-holds-no-seat = 该链接的座位已被腾出，或链接有误。
seat-link-unused = 本机在这里已有座位，将保留原座位。
link-seat-key = 座位的链接被截断或有误。
take-it-along = 转移到其他设备
take-it-along-advice = 你的设置、对局、等级分、谜题和座位都存在一个文件里。导入后会与这里已有的内容合并。
backup-warning = 文件中有你在各房间的座位密钥：任何拿到它的人都能以你的身份下棋。
export-all = 全部导出
import-all = 全部导入
backup-merged = 已导入。新增或更新的对局：{ $games } 局。房间：{ $rooms } 个。
backup-held-nothing-new = 该文件中的内容本机都已经有了。
backup-other-seats = 有 { $rooms } 个房间保留了本机原有的另一个座位。
backup-too-long = 该文件超过了 { $megabytes } MB，导出的文件不会这么大。
backup-foreign = 该文件不是通过“全部导出”生成的。
backup-damaged = 该文件已损坏或不完整。
backup-newer = 该文件来自新版本的游戏。请先更新游戏。
backup-does-not-fit = 存储空间不足，无法导入该文件。请先删除一些对局。
nothing-was-changed = 没有做任何更改。

## My games

my-games = 我的对局
no-games-yet = 还没有对局。你走的每一步都会保存在这里。
games-are-local = 对局只保存在这个浏览器里。想存到别处，请选择“全部导出”。
unfinished = 未下完
rooms = 房间
finished = 已结束
show-more = 显示更多（还有 { $older } 局）
open = 打开
row-label = { $action }：{ $players }。{ $facts }
review-of = 复盘：{ $players }
download-record-of = 下载棋谱：{ $players }
download-record = 下载棋谱
share-game = 分享本局棋谱
discard-of = 删除：{ $what }
with-hints = 用过提示
with-undo = 悔过棋
with-hints-and-undo = 用过提示和悔棋
discard = 删除
last-seen = 上次查看时：{ $state }
discard-question = 要删除吗？
discard-which = { $players }，上次下棋：{ $date }。
discard-for-good = 删除后无法恢复。
discard-result = 删除后无法恢复，也不再计入你的战绩。
discard-room = 房间仍会保留，通过链接仍可回到你的座位。
cannot-be-read = 无法读取
leftover-game = 一局棋
leftover-room = 一个房间
leftover-settings = 设置
leftover-identity = 房间密钥
leftover-progress = 解题进度
leftover-damaged = 已损坏，按原样保留
leftover-newer = 来自新版本，更新后才能打开
my-record = 我的战绩
against = 对手
won = 胜
lost = 负
won-with-help = （{ $count } 局用过辅助）
how-record-counts = 只统计由一位真人在这里从头下起的对局。有多个电脑时，按最强的算。用过提示或悔棋的胜局会另外标明。
import-game = 导入对局
record-or-link = 棋谱或链接
paste-record-or-link = 粘贴棋谱或链接
choose-file = 选择文件
import = 导入

## Faults in a link

link-does-not-work = 链接无效
other-games-untouched = 你的其他对局不受影响。
open-what-arrived = 打开已收到的部分
link-unknown-page = 没有名为“{ $name }”的页面。
link-version = 链接的格式是第 { $version } 版，而本页面读取的是第 { $known } 版。
link-repeated = 链接中的“{ $field }”出现了不止一次。
link-no-seats = 链接没有说明由谁来下：请加上 seats，如 seats=human,hard。
link-control = “{ $text }”不是座位类型：请选 human、easy、medium、hard 或 1 至 10 的等级，房间里还可以选 friend。
link-friend-without-room = 好友的座位需要房间：链接请以 #/room/new 开头。
link-nobody-in-room = 房间需要有真人的座位：请把一个座位设为 human 或 friend。
link-room-id = “{ $text }”不是房间号：房间号由 32 位数字和字母组成，链接可能被截断了。
link-room-version = 这个房间是用新版本的游戏创建的。
link-no-randomness = 房间需要随机数，但这个浏览器无法提供。
link-colour = “{ $text }”不是颜色：请选 red、blue、yellow、green、purple 或 white。
link-colours = 链接必须给 { $seats } 个座位各指定一种不同的颜色。
link-long-name = 名字“{ $name }”超过了 { $most } 个字符。
yes-or-no = “{ $field }”只能是 yes 或 no，不能是“{ $text }”。
mixed-side = 每人下多种颜色时，同一队的所有座位必须是同一位玩家。
no-blockade = 只有出现棋子墙或被封死的空位，才能提前结束对局，但这些走法走完后，两种情况都没有出现。
link-position = 无法读取局面：{ $cause }
link-seats-differ = 链接有 { $seats } 个座位，但其中的局面有 { $players } 位玩家。
link-cut-before-moves = 链接在传送中被截断，一步棋也没收到：请让对方重发。
link-cut = 链接在传送中被截断，只收到 { $moves } 步：请让对方重发，或打开已收到的部分。
no-such-chapter = 教程中没有名为“{ $name }”的章节。
no-such-tip = 没有名为“{ $name }”的技巧。
no-such-puzzle = 没有名为“{ $name }”的谜题。
the-lesson = 教程
all-tips = 全部技巧
all-puzzles = 全部谜题

## Faults in a record

import-link = 链接无效：{ $cause }
import-same-colour = { $seat } 号座位的颜色与前面的座位重复。
import-file = 浏览器无法读取该文件。
record-too-long = 内容太长：棋谱最大为 { $mebibytes } MiB。
record-no-game = 这里没有对局：棋谱中应有 o1-m5 这样的走法。
record-line = 第 { $line } 行：{ $cause }
record-encoding = 含有无法读取的字符：请将棋谱保存为 UTF-8 编码。
record-version = 这份棋谱的格式是第 { $version } 版，这里只能读取第 1 版和第 2 版。
record-unknown-field = “{ $field }”不是棋谱的字段：可用的字段有 Seat、Marbles、Sides、Rules、Position、For places、Ended early 和 Result。
record-second-game = 这里似乎是第二局的开头，但一份棋谱只能记一局。
record-run-together = 几行内容连在了一起：标题、每个座位和走法都要另起一行。
record-seat-order = 接下来应该是 { $seat } 号座位。
record-seats-differ = 局面中有 { $players } 位玩家，却列出了 { $seats } 个座位。
record-numbering = 这里应是第 { $due } 回合，却写着第 { $found } 回合：是不是漏了一行或重复了一行？

## Faults in notation

cannot-be-read-here = 无法读取这项内容。
five-players = 五个人在六角星上怎么坐都不公平：请选 2、3、4 或 6 人。
players-out-of-range = 本游戏供 2、3、4 或 6 人玩，不能是 { $count } 人。
players-not-a-number = 人数应写作 2、3、4 或 6。
unknown-house-rule = 没有“{ $text }”这条自选规则：请选 long-jumps、no-resting、stay-in-target、sealed-holes 或 leave-home。
no-such-marble-count = 每人的棋子数只能是 6、10 或 15，不能是“{ $text }”。
no-such-side-count = 队数只能是 2 或 3，不能是“{ $text }”。
homes-overlap = 每人 15 颗棋子只能 2 或 3 人玩：{ $count } 人玩时，相邻的起点会重叠。
uneven-sides = { $seats } 个座位不能分成 { $sides } 队：4 个座位可分 2 队，6 个座位可分 2 或 3 队。
marbles-differ = 指定的是每人 { $asked } 颗棋子，局面中却是每人 { $found } 颗。
position-row-count = 局面应有 17 排，用“/”连接，这里却有 { $rows } 排。
position-row-length = { $row } 排应有 { $expected } 个字符，实际有 { $found } 个。
position-symbol = { $hole } 上写的是“{ $found }”：空位请写“.”，棋子请写座位号 1 至 6。
position-marble-count = { $seat } 号座位应有 { $expected } 颗棋子，实际有 { $found } 颗。
position-missing-turns = 各排之后必须加一个空格，再写上已下的回合数。
position-turns = 已下的回合数必须是 0 至 { $limit } 的数字，不能是“{ $found }”。
numbered-move = 第 { $number } 步，{ $text }：{ $cause }
move-malformed = 走法应写成用连字符相连的两个棋位，如 o1-m5，或写作“pass”。
move-too-long = 一步棋最多只能列出 { $most } 个棋位。
hole-malformed = “{ $text }”不是棋位：请写表示排的字母再加数字，如 e5。
no-such-row = 没有 { $row } 排：只有 a 至 q 排。
outside-row =
    { $length ->
        [1] 没有 { $text } 这个棋位：{ $row } 排只有 { $row }1。
       *[other] 没有 { $text } 这个棋位：{ $row } 排只有 { $row }1 至 { $row }{ $length }。
    }

## Illegal moves that were written

needless-pass = 只有无棋可走时才能轮空。
no-marble-on = { $hole } 上没有棋子。
marble-of-other-seat = { $hole } 上的棋子属于 { $owner } 号座位，而现在轮到 { $mover } 号座位。
ends-at-start = 一步棋不能停在出发的棋位上。
occupied = { $hole } 上已有棋子。
step-and-jump = 一个回合要么走一格，要么跳，不能又走又跳。
several-steps = 不跳的话，一个回合只能走一格。
nothing-to-jump = { $hole } 上没有可以跳过的棋子。
two-in-a-row = 一跳只能越过一颗棋子，不能越过相连的两颗。
not-a-jump = 从 { $from } 只跳一下，到不了 { $to }。
unreachable = 走一格或连跳都无法从 { $from } 到达 { $to }。
uneven-jump = 按自选规则“空跳”，一跳只越过一颗棋子，起跳处和落点到它的距离必须相等。
rests-in-other-point = 按自选规则“侧角禁停”，不能停在 { $hole }，那个角不属于走棋的一方。
leaves-target = 按自选规则“只进不出”，{ $hole } 上的棋子必须留在目标区内。
seat-has-finished = { $seat } 号座位已经走完，只能轮空。

## How to play

how-to-play = 玩法
the-aim = 游戏目标
aim-heading = 看谁先到对角
aim-target = 你有十颗棋子，摆在六角星的一个角里。正对面的角就是你的目标区，上面有你的颜色和图案。谁先填满自己的目标区，谁就获胜。
aim-players = 可以两人、三人、四人或六人玩，按顺时针方向轮流走棋。五人不能玩，因为在六角星上怎么坐都不公平。
aim-tapping = 轮到你时，点一下自己的棋子，就能看到它所有的落点，再点你想去的位置。也可以直接把它拖过去。
aim-picture = 三人对局的开局。每一方的目标区，就是棋子正对面涂了颜色的角。
where-each-starts = 各方从哪里出发
points-for-two = 相对的两个角。一方的起点就是另一方的目标区。
points-for-three = 每隔一个角坐一方。目标区都是空的。
points-for-four = 两组相对的角。
points-for-six = 每个角各坐一方。
start-picture = 摆好 { $count } 人对局的棋盘
step-heading = 走一格
step-rule = 把一颗棋子移到相邻的空位，六个方向都可以。
step-picture = 一颗红棋，周围的六个棋位都有标记。
jump-heading = 或者跳
jump-rule = 跳过紧挨着的一颗棋子，沿直线落到它后面紧邻的空位。跳棋不吃子。
jump-picture = 一颗红棋沿直线跳过了一颗蓝棋，蓝棋留在原位。
chain-heading = 还能连跳
chain-rule = 只要还能跳，就可以接着跳，中途可以随意转弯。每跳完一下，都可以停下。
chain-picture = 一颗红棋在一个回合里连跳三下，每跳一下就换一个方向。
common-questions = 常见问题
own-marbles-question = 可以跳过自己的棋子吗？
own-marbles-answer = 可以，什么颜色的都行。用自己的棋子搭桥，是到达对面最快的办法。
own-marbles-picture = 一颗红棋先跳过另一颗红棋，又跳过一颗蓝棋。
mixing-question = 可以先走一格再跳吗？
mixing-answer = 不可以。一个回合要么走一格，要么跳，不能又走又跳。红方可以先走近一格，下回合再跳。
mixing-picture = 一颗红棋距离一颗蓝棋两格。与红棋相邻的棋位有标记，蓝棋后面的棋位打了叉。
left-behind-question = 别人把棋子留在我的目标区怎么办？
left-behind-answer = 它也算帮你填了一格。只要你的目标区填满，而且其中至少有一颗是你的棋子，你就获胜，哪怕最后是别人走棋填满的。
left-behind-picture = 红方的目标区里有九颗红棋和一颗蓝棋。目标区已满，所以红方获胜。
long-jumps-picture = 一颗红棋跳过了距离两格的蓝棋，落在蓝棋后面两格的位置。
no-resting-picture = 一颗红棋在蓝方的目标区旁边。相邻的棋位有标记，但那个角里的一个棋位打了叉。
stay-in-target-picture = 一颗红棋在自己的目标区里。区内相邻的棋位有标记，区外的一个打了叉。
sealed-holes-picture = 四颗蓝棋封死了红方目标区的顶点，顶点上显示一把锁。其余棋位已满，所以红方获胜。
leave-home-picture = 两颗红棋还在起点里。它们都被圈出，因为必须走其中一颗。
read-on = 先在{ MARK("教程") }里试试每种走法，再看看{ MARK("进阶技巧") }。
house-rules-are-off = 这些规则起初都是关闭的。开局前可在“自选规则”中任意搭配开启。
small-print = 规则细节
detail-any-direction = 棋子可以后退，可以停在任何一个角里，进了目标区也可以再出来。
detail-no-circle = 连跳不能绕一圈又停在出发的棋位上。
detail-passing = 如果你的棋子都不能动，本回合就轮空。除此之外，不能不走。
detail-limit = 每人下满 300 回合后，谁的目标区里自己的棋子最多，谁就获胜。一样多则并列获胜。
detail-sealed = 留在你目标区里的棋子可能会封死一个空位，使目标区永远填不满。这时对局照常继续，必要时一直下到回合上限。如果开启了自选规则“封死算满”，对局就会立即结束。
detail-wall = 如果有人一直不移开自己起点前几排的棋子，别人就进不去，到回合上限时反而是这个人领先。自选规则“限期出发”可以避免这种情况。
detail-sides = 组队或一人下多种颜色时，己方每种颜色的目标区都填满，而且没有混入己方其他颜色的棋子，才算获胜。已全部到达的颜色轮空。
detail-places = 三人或更多人玩时，有人获胜后，其余玩家可以继续争夺名次。已走完的棋子仍留在棋盘上。
detail-notation = 在走棋记录中，棋位用所在的排（a 至 q）和它在该排的序号表示。先走的一方从 n 至 q 排出发。

## Exercises

number-of = { $number }/{ $total }
next = 继续
restart = 重来
solution = 答案
your-move = 该你走了。
moves-left = 还剩 { $moves } 步。
moves-so-far = 已走 { $moves } 步。
watch-the-answer = 请看…
move-of-line = 第 { $number } 步，共 { $total } 步：{ $told }
ringed-marble = 圈出的棋子在 { $hole }。
hop-on-or-confirm = 请接着跳，或确认。
confirm-or-go-back = 请确认，或退回。
keep-jumping = 开头不错，再接着跳。
not-that-one = 不是这一步。
that-gains = 这一步前进了 { $rows } 排。
that-gains-nothing = 这一步没有前进。
no-move-gains-more = 没有比这更远的走法了。
longer-move-exists = 有一种走法能前进 { $rows } 排。
example-gains-more = { $play } 能多前进 { $rows } 排。
opens-chain = 这样就搭出了前进 { $rows } 排的连跳。
brings-up-last = 这一步让你最后面的棋子前进了 { $rows } 排。
blues-move-falls = 蓝方最远的一步从 { $before } 排减到了 { $after } 排。
finishes-soonest = 现在再走 { $moves } 步就能走完，这是最少的步数。
reached-tip = 你到达了顶点。
that-is-no-move = 不能这样走。
off-middle = 还有一个落点更靠近中路。
not-sideways = 这一步不是横移。
short-chain = 这样走之后，你最远的一步能前进 { $rows } 排。
not-last-marble = 这不是你最后面的棋子。
right-marble-no-gain = 棋子选对了，但这一步没有前进。
blue-can-gain = 这样走之后，蓝方能前进 { $rows } 排。
finishes-later = 这样走，就没法再用 { $moves } 步走完了。换成最佳走法才来得及。
misses-tip = 这一步到不了顶点。
solved-with-rows = 解开了！最多就是 { $rows } 排。
solved-in = 用 { $moves } 步解开了！
out-of-moves =
    还有 { $holes } 个空位要填，{ $moves ->
        [0] 步数却用完了
       *[other] 却只剩 { $moves } 步
    }。请悔棋或重来。
out-of-turns = 这已是最后一个回合，请重来。
across-in = 用 { $moves } 步到达对角！
across-in-fewest = 用 { $moves } 步到达对角。没有人能比这更快！

## Puzzles

longest-advance = 一步最远
longest-advance-task = 哪一步能朝红方目标区前进最多排？走错之后才会显示落点。
finish-in = { $moves } 步走完
finish-task = 在规定步数内填满红方目标区。其他棋子留在原位不动。
set-up-ladder = 搭桥
ladder-task = 用两步前进 { $rows } 排：先搭桥，再顺着桥跳过去。其他棋子留在原位不动。
now-climb = 桥搭好了，顺着它跳过去吧！
two-moves-gain-only = 这样走，两步最多只能前进 { $rows } 排。
solved-in-two = 解开了！两步前进 { $rows } 排！
stop-ladder = 堵桥
block-task = 蓝方正准备一长串连跳。找出一步棋，让蓝方最多只能前进 { $rows } 排。
ladder-stopped = 堵住了！
streak = 连续 { $days } 天
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
puzzle-number = 第 { $number } 题
puzzle-tile = { $number }：{ $about }
puzzle-of-the-day = 每日一题
next-puzzle = 下一题
puzzle-picture = 第 { $number } 题的棋盘
all-solved = 所有谜题你都解开了。
solved = 已解开
solved-count = 已解开 { $solved }/{ $total } 题
progress-damaged = 你保存的解题进度已损坏，无法读取，仍按原样保留在“我的对局”中。
progress-newer = 你的解题进度是由新版本保存的。更新游戏后才能查看和继续保存。
crossing = 单人挑战
crossing-task = 用尽量少的步数，把十颗棋子全部送到对角。
crossing-best = 你的最好成绩是 { $moves } 步。
crossing-fewest = 最少需要 { $moves } 步。
crossing-proof = George Bell 在 2009 年证明，步数不可能更少。
back-to-crossing = 返回我的挑战
restart-crossing-question = 要重新挑战吗？
restart-crossing-consequence = 已经走过的棋将无法恢复。
keep-going = 接着走
start-again = 重新开始

## The review

review = 复盘
step-through = 逐步查看对局
first-move = 第一步
previous-move = 上一步
next-move = 下一步
last-move = 最后一步
try-another = 换一步试试
play-on-from-here = 从这里接着下
forecast-caveat = 预测没有考虑这些自选规则：{ $rules }。
analysing = 正在分析：{ $done }/{ $total } 步
analysis-done = 分析完成。
analysis-stopped = 分析已停止。
analysis-failed = 分析失败：{ $cause }
cancel = 取消
the-start = 开局。
in-turn = 第 { $number } 回合：{ $told }
find-better = 找出比 { $played } 更好的走法。
try-not-weighed = 这个回合还没下，所以不评估 { $play }。
weighing = 正在评估 { $play }…
try-is-best = { $play } 是最佳走法之一。
try-is-nearly-best = { $play } 接近最佳走法。
try-costs = { $play } 会亏 { $cost } 步。
try-is-better = 有进步！
was-games-move = 这正是实战的走法。
games-move-cost = 实战的走法亏了 { $cost } 步。
costliest-moves = 最亏的几步
whose-moves = 看哪一方
mistake-cost = 第 { $number } 回合：{ $played } 亏了 { $cost } 步
mistake-better = 更好的走法：{ $better }
try-again-from = 从第 { $number } 回合重试
no-move-made = 还没有走棋。
no-costly-move = 每一步的损失都不到四分之一步。
none-so-far = 暂时没有。
the-race = 局势走向
graph-scale = 顶端：领先 { $moves } 步
led-so-far = { $players }从第 { $number } 回合起一直领先，目前领先 { $margin } 步。
led-to-the-end = { $players }从第 { $number } 回合起一直领先，最终领先 { $margin } 步。
accuracy = 准确率
percent = { $percent }%
slip = 小失误
mistake = 失误
blunder = 大失误
fault-missed-win = 实战这步错过了制胜的一步。
fault-retreated = 实战这步往后退了。
fault-missed-chain = 实战这步错过了 { $rows } 排的连跳。
fault-built-ladder =
    实战这步给{ $rival-is ->
        [you] 你
       *[other] { $rival }
    }搭了一座能跳 { $rows } 排的桥。
fault-left-ladder =
    实战这步没堵住{ $rival-is ->
        [you] 你
       *[other] { $rival }
    }那座能跳 { $rows } 排的桥。
fault-broke-ladder = 实战这步破坏了下一步本可前进 { $rows } 排的连跳。
fault-missed-set-up = 实战这步错过了为连跳 { $rows } 排铺路的机会。
fault-left-straggler = 实战这步让一颗棋子掉了队。
fault-wrong-order = 实战这步填目标区的顺序不对。
fault-gained-less = 实战这步少前进了 { $rows } 排。
fault-strayed = 实战这步偏离了连跳机会多的中路。
fault-deep = 损失要到几步之后才显现。
watch-better-line = 更好的下法
better-line = 更好的下法。
mistake-number = 第 { $number } 处失误，共 { $total } 处。
well-done = 好棋！
next-mistake = 下一处失误
show-answer = 看答案

## The ladder

ladder = 天梯
snail = 蜗牛
turtle = 乌龟
duck = 小鸭
frog = 青蛙
rabbit = 兔子
cat = 小猫
fox = 狐狸
owl = 猫头鹰
lion = 狮子
dragon = 神龙
rung-computer = 等级 { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = 或选天梯对手
opponents = 对手
no-rating-yet = 还没有等级分
your-rating = 等级分 { $rating }
provisional-rating = 等级分 { $rating }?
rating-rose = 上升 { $points } 分
rating-fell = 下降 { $points } 分
games-to-place = 再下 { $games } 局就能测出水平
finding-your-level = 再下 { $games } 局，就能测出你的水平。
even-opponent = 你大约有一半的胜算。
gentlest-opponent = 这是最容易的对手。看看“技巧”，能帮你赢棋。
you-start = 你先走。
opponent-starts = 对手先走。
next-opponent = 你的下一位对手
play-against = 挑战{ $name }
rated-game-waits = 你有一局计分对局还没下完。下完或认输后，才能开始下一局。
won-and-lost = { $won } 胜 { $lost } 负
rating-graph = 你的等级分
rating-summary = 你最近的 { $games } 局：从 { $first } 分到 { $last } 分，最高 { $best } 分。
own-scale = 等级分是本游戏自己的标准，根据这些对手之间的对局算出，不能与国际象棋或其他网站的等级分相比。
ladder-rules = 天梯是两人对局，采用自选规则“限期出发”。用了提示或悔棋，该局就不计分；认输算负。你的等级分保存在本机。
rated = 计分
not-rated = 用过辅助，本局不计分
unrated-question = 要把本局改为不计分吗？
unrated-consequence = 用了提示或悔棋，本局就不计入你的等级分。
keep-it-rated = 保持计分
make-it-unrated = 改为不计分
give-up = 认输
give-up-question = 本局要认输吗？
give-up-consequence = 本局会按输棋计入你的等级分。
discard-rated = 这是计分对局，删除等于认输，算输一局。
leftover-ladder = 你的等级分
ladder-damaged = 你保存的等级分已损坏，无法读取，仍按原样保留在“我的对局”中。
ladder-newer = 你的等级分是由新版本保存的。更新游戏后才能查看和继续保存。

## The analysis board

analysis-board = 分析棋盘
analyse = 分析
best-moves = 最佳走法
best-moves-are = 最佳走法有 { $moves }。
leads-by = { $players }领先 { $margin } 步。
lead-figure = +{ $margin }
search-depth = 搜索深度
lines = 各种变化
main-line = 主线
branch = 第 { $number } 回合：{ $play }
play-from-here = 从这里开始下
edit-position = 摆棋
done = 完成
marble-to-place = 放置
to-move = 轮到
all-at-home = 全部回起点
clear-board = 清空
side-count = { $count } 队
how-to-edit = 点棋子可以移动它，点空位可以放一颗。
put-it-or-remove-it = 点一个空位把它放过去，或再点一下 { $hole } 把它拿走。
wrong-marble-count = { $player }应有 { $expected } 颗棋子，现在有 { $found } 颗。
already-over = 有一个目标区已填满，这局棋已经结束了。
marbles-stand-on = { $player }：{ $holes }。

## The lesson

learn-to-play = 学下跳棋
the-move-is = 应该走 { $play }。
play-against-easy = 和简单电脑下一局
chapter-step-heading = 走一格
chapter-step-ask = 你是红方，要抢先走到最上面。棋子可以走到相邻的棋位。先点圈出的棋子，再点圈出的棋位。
chapter-step-help = 先点圆圈里的棋子，再点圆圈里的棋位。
chapter-step-praise = 这就是走一格！
chapter-jump-heading = 跳一下
chapter-jump-ask = 棋子可以跳过紧挨着的棋子，落到它后面的空位。跳过那颗蓝棋吧。
chapter-jump-help = 顺着线，笔直地跳过蓝棋。
chapter-jump-praise = 跳过去了！跳一下的距离是走一格的两倍，蓝棋还留在原位。
chapter-chain-heading = 连跳
chapter-chain-ask = 跳完还可以接着跳，跳过什么颜色都行。先点圈出的棋子，再点远处的圆圈，看它一路跳过去。
chapter-chain-help = 顺着线一直跳到尽头的圆圈。
chapter-chain-praise = 一个回合连跳三下！想赢棋，就要靠长长的连跳。
chapter-step-or-jump-heading = 不能又走又跳
chapter-step-or-jump-ask = 这颗蓝棋太远，跳不过去。同一个回合不能又走又跳，所以先走到它旁边吧。
chapter-step-or-jump-help = 走到紧挨着蓝棋的圆圈里。
chapter-step-or-jump-praise = 对了。走完一格，你的回合就结束了。
chapter-jump-after-step-heading = 现在可以跳了
chapter-jump-after-step-ask = 又轮到你了，蓝棋还在那里。现在你可以跳过它了。
chapter-jump-after-step-help = 顺着线，跳过蓝棋。
chapter-jump-after-step-praise = 很好。一个回合走，一个回合跳。
chapter-win-heading = 获胜
chapter-win-ask = 最上面红色的角就是你的目标区。谁先填满自己的目标区，谁就获胜。把最后一颗棋子送进去吧！
chapter-win-help = 跳过蓝棋，落进最后一个空位。
chapter-win-praise = 你赢了！规则就这么多。准备好正式下一局了吗？

## Strategy tips

strategy-tips = 进阶技巧
watch-tip = 看演示
try-it = 试一试
next-tip = 下一个技巧
tip-opening-heading = 从两边开局
tip-opening-advice = 把最前排边上的一颗棋子朝中间走一格，第三排的棋子就能连跳两下。每出来一颗，又能给下一颗搭桥。
tip-opening-ask = 这一格已经走好了。在你的第三排，找出能连跳两下的棋子。
tip-opening-help = 从前往后数到第三排，从那里跳进刚才空出来的棋位。
tip-opening-praise = 一步前进四排，还给后面的棋子搭了桥。
tip-ladders-heading = 会搭桥，会过桥
tip-ladders-advice = 棋子排成一串，每颗后面留一个空位，就是桥。一步棋就算没有前进，只要能把桥搭好，也值得走。
tip-ladders-ask = 横着走一步，搭出一座能连跳至少八排的桥。
tip-ladders-help = 给你后方的棋子找一块跳板。
tip-ladders-praise = 这样，你后方的棋子就能前进八排。
tip-middle-heading = 尽量走中路
tip-middle-advice = 中路能借来跳的棋子最多，到目标区的路也最短。跑到边上的棋子，还得再走回来。
tip-middle-ask = 你最远的连跳有两个落点，选出更好的那个。
tip-middle-help = 两个落点都能前进六排，选中路的那个。
tip-middle-praise = 同样是六排，这个落点正对着目标区。
tip-stragglers-heading = 别让棋子掉队
tip-stragglers-advice = 什么时候走完，要看最后一颗棋子。等别的棋子都走远了，它就没有子可跳，一个回合只能走一排。
tip-stragglers-ask = 让最要紧的那颗棋子跟上来。
tip-stragglers-help = 前面的不用急。趁还能跳，先跳后面的。
tip-stragglers-praise = 这一步虽然短，但再不跳就没机会了。
tip-blocking-heading = 堵住对手的桥
tip-blocking-advice = 桥的两头都能走，双方也都能用。只要用一颗棋子占住其中一个空位，整条连跳就断了。
tip-blocking-ask = 蓝方正准备连跳八排。让你的连跳停在能挡路的位置。
tip-blocking-help = 停在蓝方连跳必经的棋位上。
tip-blocking-praise = 你前进了六排，蓝方那一长串连跳也没了。
tip-finishing-heading = 从里往外填目标区
tip-finishing-advice = 停在入口的棋子会挡路。把它们往里挪，其余的棋子就能借着它们跳进去。
tip-finishing-ask = 想最快走完，先腾出位置。
tip-finishing-help = 把一颗已在目标区里的棋子跳到顶点。
tip-finishing-praise = 这就给连跳腾出了空位，省下整整一步。
tip-crowds-heading = 人多时，能跳就跳
tip-crowds-advice = 棋盘上棋子多，连跳也长得多；但要等别人走好几步才再轮到你，桥留不住。少搭桥，多找路，先往回跳的走法也别放过。
tip-crowds-ask = 找出一条直达目标区顶点的连跳。
tip-crowds-help = 通往那里的最长连跳，第一下是往回跳的。
tip-crowds-praise = 一步前进十二排！这样的连跳很少能留到下一回合。

## Outside the game: assets/plain.html, notices.html and manifest.json

description = 可供 2、3、4 或 6 人玩的跳棋，能和好友对战，也能和电脑对战。
slogan = 和好友下，或和电脑下。免费，无需注册。
short-title = 跳棋
preview-picture = 木制的六角星棋盘，摆着六种颜色的棋子
empty-board = 空棋盘
loading = 正在摆棋盘…
needs-javascript = 游戏需要 JavaScript，但浏览器已将它禁用。请允许本站使用 JavaScript 后再玩。
too-old = 这个浏览器无法运行游戏：版本太旧，或者 WebAssembly 已被禁用（例如在锁定模式下）。游戏至少需要 Chrome 或 Edge 111、Firefox 121 或 Safari 16.4。
not-loaded = 无法下载游戏，请检查网络连接。你保存的对局不受影响。
brief-rules = 游戏规则
brief-start = 可以两人、三人、四人或六人玩。每人有十颗棋子，摆在六角星的一个角里，正对面的角是目标区。
brief-turn = 轮到你时，移动一颗棋子：要么走一格到相邻的空位，要么跳（可以连跳），不能又走又跳。
brief-jump = 跳的时候，越过一颗任意颜色的棋子，沿直线落到它后面紧邻的空位。连跳可以转弯，每跳完一下都可以停下。跳棋不吃子。
brief-win = 你的目标区填满，而且其中至少有一颗是你的棋子，你就获胜。
brief-limit = 无棋可走就轮空。每人下满 300 回合后，谁到达目标区的棋子最多，谁就获胜。
crashed = 出错了
crash-advice = 游戏已停止运行，这不是你的错。已经走过的棋都还保留着。
first-screen = 首页
announcements = 播报
update-ready = 新版本已就绪。
update-later = 稍后
update-now = 更新

## The page of rules that search engines find: assets/rules.html

rules-title = 跳棋规则与玩法：跳棋怎么玩
rules-description = 通俗易懂的跳棋（中国跳棋）规则：怎么摆棋、走棋、连跳，怎样算赢，还有空跳等自选规则。看完就能免费和好友或电脑下一局。
play-now = 马上开玩
