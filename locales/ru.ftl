### Russian. Model-made, with no native review. docs/languages.md says how to correct it.
### The reader is «вы», and ё is always written. A colour is a plural side, as in chess: «красные ходят».
### A named player gets the present tense or a noun, never the past, which would show a gender. Names do not decline,
### so «игрока» before one carries the case. .genitive is also the accusative; .lower is for the middle of a sentence.
### .own is for a sentence whose subject is «вы», and .with follows «играть». In a count, [other] is for decimals.
###
### Glossary
### Chinese checkers: китайские шашки
### marble: фишка
### hole: лунка
### point: луч
### home (the start point): стартовый луч, старт (never «дом»)
### target: дом (only ever the point to fill)
### tip: вершина
### in: в доме
### step: шаг
### jump: прыжок
### chain: цепочка (прыжков)
### hop: прыжок
### move: ход
### turn: ход
### pass: пропуск хода
### landing: лунка, куда можно пойти
### ladder (of marbles): лесенка
### ladder (of opponents): лига
### rating: рейтинг
### rated, unrated: на рейтинг, без рейтинга
### analysis board: доска анализа; «Анализ» on the button
### line (of moves): вариант
### seat: место; a numbered seat is «игрок 2»
### place: место (1-е, 2-е)
### sealed: запертая
### side: сторона; of partners, also команда
### wall: стена
### head start: фора
### partners: напарники; the way to play is «Парами»
### record: запись (партии)
### room: комната
### relay: сервер
### code: код
### pace: темп
### live: живой
### slow: неспешный
### clock: часы; its setting is «время на ход»
### hint: совет
### strategy tip: приём
### undo: «Назад» on the button, отмена (хода) in a sentence
### house rules: особые правила
### long jumps: Длинные прыжки
### no resting: Без стоянок
### stay in target: Дом не покидать
### sealed holes: Запертые лунки
### leave home: Уход со старта

## The language

language = Язык
model-made = Переводы сделаны нейросетью, носители языка их не проверяли.
how-to-correct = Нашли ошибку? Пришлите фразу и свой вариант авторам игры или владельцу этого сайта.
send-correction = Отправить исправление
language-not-loaded = Не удалось загрузить этот язык. Проверьте соединение.

## Ways to join words

comma-pair = { $first }, { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } против { FORM($second, "genitive") }
sentence-pair = { $first } { $second }
nothing = (пусто)

## Players

red = Красные
    .genitive = красных
    .lower = красные
blue = Синие
    .genitive = синих
    .lower = синие
yellow = Жёлтые
    .genitive = жёлтых
    .lower = жёлтые
green = Зелёные
    .genitive = зелёных
    .lower = зелёные
# «Фиолетовые» is too long for a player's panel.
purple = Лиловые
    .genitive = лиловых
    .lower = лиловые
white = Белые
    .genitive = белых
    .lower = белые
you = Вы
    .genitive = вас
    .lower = вы
named = { $name }
    .genitive = игрока { $name }
namesake = { $name } ({ FORM($colour, "lower") })
    .genitive = игрока { $name } ({ FORM($colour, "lower") })
person = Человек
friend = Друг
# Weak and strong, because «лёгкий компьютер» is one that weighs little.
easy = Слабый
medium = Средний
hard = Сильный
easy-computer = { MARK("Слабый") } компьютер
    .genitive = слабого компьютера
    .lower = слабый компьютер
medium-computer = { MARK("Средний") } компьютер
    .genitive = среднего компьютера
    .lower = средний компьютер
hard-computer = { MARK("Сильный") } компьютер
    .genitive = сильного компьютера
    .lower = сильный компьютер
easy-computers =
    { $count ->
        [one] { $count } слабый компьютер
        [few] { $count } слабых компьютера
        [many] { $count } слабых компьютеров
       *[other] { $count } слабого компьютера
    }
    .genitive =
        { $count ->
            [one] { $count } слабого компьютера
            [few] { $count } слабых компьютеров
            [many] { $count } слабых компьютеров
           *[other] { $count } слабого компьютера
        }
medium-computers =
    { $count ->
        [one] { $count } средний компьютер
        [few] { $count } средних компьютера
        [many] { $count } средних компьютеров
       *[other] { $count } среднего компьютера
    }
    .genitive =
        { $count ->
            [one] { $count } среднего компьютера
            [few] { $count } средних компьютеров
            [many] { $count } средних компьютеров
           *[other] { $count } среднего компьютера
        }
hard-computers =
    { $count ->
        [one] { $count } сильный компьютер
        [few] { $count } сильных компьютера
        [many] { $count } сильных компьютеров
       *[other] { $count } сильного компьютера
    }
    .genitive =
        { $count ->
            [one] { $count } сильного компьютера
            [few] { $count } сильных компьютеров
            [many] { $count } сильных компьютеров
           *[other] { $count } сильного компьютера
        }
named-computer = { $player } ({ FORM($level, "lower") })
    .genitive = { FORM($player, "genitive") } ({ FORM($level, "lower") })
versus = Против { FORM($opponents, "genitive") }
with-partners = С вами: { FORM($partners, "lower") }
partner-of = в команде { FORM($players, "genitive") }
open-seat = Свободно
on-this-device = Здесь
online = В сети
away = Не в сети
away-and-lent = { MARK("Не в сети") }, ходит компьютер
resigned = Вне игры
players = Игроки
score-meaning = Фишки в доме или занятое место
marbles-in = { $count }/{ $total }
distance-covered = { $percent }% пути
next-to-move = далее
place = { $place }-е

## The first screen

title = Китайские шашки
title-with-notice = ● { $notice } · { title }
board-for-new-game = Доска с фишками для новой игры
play = Играть
get-link = Создать ссылку
play-the-computer = Играть с компьютером
play-the-computer-purpose = Три уровня сложности
play-on-this-device = На одном устройстве
play-on-this-device-purpose = От 2 до 6 игроков, по очереди
invite-friends = Пригласить друзей
invite-friends-purpose = Отправьте им ссылку на игру
home = Главная
under-way = Начатые партии
level = Уровень
your-colour = Ваш цвет
colour-of-player = Цвет игрока { $number }
the-computer = Компьютер
your-friend = Ваш друг
continue = Продолжить
lesson-offer = Играете впервые? Научитесь за три минуты
decline-lesson = Спасибо, без урока
player-count =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
name-of-colour = Имя игрока за { FORM($colour, "genitive") }
who-plays = Кто играет за { FORM($colour, "genitive") }
who-starts = Кто начинает
at-random = По жребию
head-start = Фора
nobody = Без форы
head-start-size = Размер форы
head-start-rows =
    { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }
head-start-for = Фора: { FORM($player, "lower") }
unfinished-count = Не окончено: { $count }
something-unreadable = Часть сохранённых данных не читается. Они остались в разделе «Мои партии».
lesson = Урок
tips = Приёмы
puzzles = Задачи
# «Назад» is the undo button, which a puzzle shows on the same screen.
back = Выйти
back-to-game = { MARK("Назад") } к игре

## Ways to play

ways-to-play = Варианты игры
way-standard = Обычная
way-standard-line = По 10 фишек
way-quick = Быстрая
way-quick-line = По 6 фишек
way-big = Большая
way-big-line = По 15 фишек, вдвоём или втроём
way-long-jumps-line = Прыгайте издалека
partners = Парами
way-partners-line = Побеждайте вдвоём
way-colours = По два или три цвета
way-colours-line = Все цвета — по домам
mix-your-own = Или составьте свой вариант
marbles-each = Фишки
marble-count =
    { $count ->
        [one] { $count } фишка
        [few] { $count } фишки
        [many] { $count } фишек
       *[other] { $count } фишки
    }
teams = Команды
no-teams = Без команд
teams-of-three = Трое на трое
two-colours-each = По два цвета
three-colours-each = По три цвета

## House rules

house-rules = Особые правила
house-rules-named = Особые правила: { $rules }
standard-rules = Обычные правила
long-jumps = Длинные прыжки
no-resting = Без стоянок
stay-in-target = Дом не покидать
sealed-holes = Запертые лунки
leave-home = Уход со старта
long-jumps-effect = Прыгайте через одну фишку с любого расстояния по свободной прямой: сколько лунок до неё, столько и после.
no-resting-effect = Через четыре боковых луча можно проходить, но заканчивать в них ход нельзя.
stay-in-target-effect = Фишка в вашем доме может ходить внутри него, но не может закончить ход снаружи.
sealed-holes-effect = Лунка в вашем доме, запертая чужими фишками, считается заполненной.
leave-home-effect = Когда пройдёт по три хода на фишку (30 ходов при десяти фишках), нужно первым делом уводить фишки со старта, а возвращаться туда нельзя.
rule-as-heading = { $rule }.
any-mix-works = Сочетайте как угодно. Если всё выключено, правила обычные.
rules-hold-throughout = Они действуют до конца этой партии. В остальном правила обычные.

## Options and sharing

options = Опции
close = Закрыть
speed = Скорость
slow = Низкая
normal = Обычная
fast = Высокая
instant = Сразу
sound = Звук
theme = Тема
light-theme = Светлая
dark-theme = Тёмная
system-theme = Авто
coordinates = Координаты
coordinates-effect = На лунках видны их названия
sound-effect = Тихая нота на каждый прыжок
confirm-moves = Подтверждать ходы
confirm-moves-effect = И делать прыжки по одному
table-mode = Режим стола
table-mode-effect = Все сидят вокруг планшета
turn-board = Вращать доску
turn-board-effect = Поворачивать к тому, кто ходит
letter-keys = Клавиши-буквы
letter-keys-effect = Отдельные буквы служат командами
version = Версия { $version }
share = Ссылка
link-to-game = Ссылка на эту партию
link-to-position = Ссылка на эту позицию
record = Запись
send = Отправить
download = Скачать
copy = Копировать
copied = Скопировано
copy-by-hand = Выделено: скопируйте
shared-game-title = Китайские шашки
shared-are-copies = Всё это копии: их можно посмотреть или доиграть. Запись импортируется в разделе «Мои партии».

## Keys

keys = Клавиши
keys-on-board = На доске
keys-in-game = Во время партии
keys-anywhere = Везде
keys-for-screen-reader = С экранным диктором
keys-in-review = В разборе
arrows = Стрелки
arrows-effect = Переход по лункам
full-stop = Точка
full-stop-effect = Следующая моя фишка или лунка, куда может пойти выбранная. Сначала — самый дальний ход вперёд
comma = Запятая
comma-effect = Предыдущая
enter-or-space = Enter или пробел
enter-or-space-effect = Выбрать фишку, поставить её или подтвердить ход
backspace = Backspace
backspace-effect = Отменить неподтверждённый прыжок
escape = Escape
escape-effect = Отпустить фишку или закрыть окно
row-letters = A–Q или T
row-letters-effect = Введите ход, например o1‑m5, и нажмите Enter. На лунках появятся их названия
go-to-question = Перейти к вопросу, местам или результату
switch-sound = Включить или выключить звук
this-list = Этот список
repeat-last-moves = Повторить последние ходы
ask-my-marbles = Где мои фишки?
ask-all-marbles = Где все фишки?
ask-score = Счёт: кто впереди?
left-and-right = Влево, вправо
left-and-right-effect = На ход назад или вперёд, если фокус не на доске
home-and-end = Home, End
home-and-end-effect = В начало или в конец
page-up-and-down = Page Up, Page Down
page-up-and-down-effect = Просмотр на ход назад или вперёд. Escape возвращает к игре
how-holes-are-named = Название лунки — это её ряд, от a до q, и номер в ряду. Кто ходит первым, начинает в рядах от n до q.

## The game's controls

game = Партия
moves = Ходы
no-moves-yet = Ходов пока нет
menu = Меню
undo = Назад
redo = Вперёд
pause = Пауза
resume = Продолжить
hint = Совет
rules = Правила
new-game = Новая
try-again = Ещё раз
confirm = Готово
back-a-hop = Убрать прыжок
type-move = Введите ход
type-move-example = Введите ход, например o1-m5
leave-question = Выйти из партии?
leave-unsaved = На этом устройстве её не сохранить. Чтобы вернуться к ней, сначала скопируйте адрес.
keep-playing = Играть дальше
leave = Выйти
lose-unsaved-question = Текущую партию не удалось сохранить. Выйти из неё?
storage-blocked = Не сохранить: браузер блокирует хранилище.
storage-full = Не сохранить: нет места. Освободите его в разделе «Мои партии».
storage-newer = Не сохранить поверх данных новой версии. Обновите игру.

## The status

your-turn = Ваш ход
your-turn-with = Ваш ход: { FORM($colour, "lower") }
players-turn =
    { $player-is ->
        [you] Ваш ход
        [named] Ходит { MARK($player) }
       *[other] Ходят { MARK(FORM($player, "lower")) }
    }
is-thinking =
    { $player-is ->
        [you] Вы думаете
        [named] { MARK($player) } думает
       *[other] { MARK($player) } думают
    }
is-away = { MARK($player) } не в сети
waiting-for-a-player = Ждём игрока
paused = Пауза
computer-stopped = Сбой компьютера
shared-win = Общая победа
wins =
    { $player-is ->
        [you] Вы победили!
        [named] Побеждает { MARK($player) }
       *[other] Победили { MARK(FORM($player, "lower")) }
    }
win-together = Победили { MARK(FORM($players, "lower")) }
turn = Ход { $number }
turn-of-limit = Ход { $number } из { $limit }
pick-a-marble = Выберите фишку для хода.
bring-your-marbles-in = Заведите фишки в дом. Результат не изменится.
looking-back = Просмотр ходов
choose-landing = Выберите, куда ей пойти.
confirm-or-hop-on = Нажмите «Готово» или прыгайте дальше.
hop-on-or-back = Прыгайте дальше или вернитесь.
limit-decides-win = Кончатся ходы — победу определят фишки в доме.
limit-decides-places = Кончатся ходы — места определят фишки в доме.
passed = У { FORM($players, "genitive") } нет хода: он пропущен.
all-in-and-passes =
    { $player-is ->
        [you] Все ваши фишки в доме, и теперь вы пропускаете ходы.
        [named] { $player } уже в доме и теперь пропускает ходы.
       *[other] { $player } уже в доме и теперь пропускают ходы.
    }
leave-home-soon =
    Уход со старта станет обязательным { $turns ->
        [1] со следующего хода
        [one] через { $turns } ход
        [few] через { $turns } хода
        [many] через { $turns } ходов
       *[other] через { $turns } хода
    }.
leave-home-now = Уход со старта: пойдите вперёд обведённой фишкой.
finished-in =
    { $players-is ->
        [named] { $players } занимает { $place } место.
       *[other] { $players } заняли { $place } место.
    }
rest-play-for-places = Остальные играют за места.
rest-play-on = Остальные играют дальше.
plate-winner = Победа!
plate-thinking = Думает…
plate-your-turn = Ваш ход. Выберите фишку.
your-answer = Ваш ответ
friend-has-joined = Друг уже в комнате
sealing-owner =
    { $owner-is ->
        [you] ваших фишек
       *[other] фишек { FORM($owner, "genitive") }
    }
sealed-out =
    { $player-is ->
        [you] Ваш дом
       *[other] Дом { FORM($player, "genitive") }
    } не заполнен: в нём { $holes ->
        [one] { $holes } пустая лунка
        [few] { $holes } пустые лунки
        [many] { $holes } пустых лунок
       *[other] { $holes } пустой лунки
    }, куда не попасть из-за { $owners }.
walled-out =
    В { $player-is ->
        [you] ваш дом
       *[other] дом { FORM($player, "genitive") }
    } не попасть: мешает стена из { $owners }.
sealed-limit-wins =
    Если каждый сделает { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
        [many] { $limit } ходов
       *[other] { $limit } хода
    } и никто не заполнит дом, победит тот, у кого в доме больше фишек.
sealed-limit-places =
    Если каждый сделает { $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
        [many] { $limit } ходов
       *[other] { $limit } хода
    } и никто не заполнит дом, следующее место займёт тот, у кого в доме больше фишек.
sealed-reminder = Лунка заперта: игра может идти до хода { $limit }.
wall-reminder = Дом закрыт стеной: игра может идти до хода { $limit }.
partner-in-the-way = Фишка на { $hole } должна уйти из этого дома: она мешает своим.
understood = Понятно
end-the-game = Завершить
play-again-with = Новая игра: «{ $rule }»

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] Это ваша фишка.
       *[other] Это фишка { FORM($owner, "genitive") }.
    }
computers-turn = Сейчас ходит компьютер.
watchers-cannot-move = Вы зритель и не можете ходить.
last-move-on-its-way = Последний ход ещё отправляется.
not-your-turn = Сейчас не ваш ход.
other-colour-waits = Эта фишка тоже ваша, но сейчас ходит другой цвет.
hemmed-in = Этой фишке пока некуда пойти.
hole-taken = Лунка занята. Фишки здесь не бьют.
step-too-far = Шагнуть можно только в соседнюю лунку.
jump-needs-marble = Прыгать можно только через фишку.
jump-over-two = Прыгают через одну фишку, а не через две.
no-way-there = Туда не попасть ни шагом, ни прыжками.
long-jumps-refusal = Длинные прыжки: через одну фишку ровно посередине пути.
no-resting-refusal = Без стоянок: в этом луче нельзя закончить ход.
stay-in-target-refusal = Дом не покидать: эта фишка должна остаться в доме.
must-leave-home = Уход со старта: ходите оттуда вперёд, например с { $hole }.
returns-home = Уход со старта: возвращаться на старт уже нельзя.

## Hints

looking-for-hint = Ищем хороший ход…
try-move = Попробуйте { $play }.
no-hint = Совета нет: { CONTINUED($cause) }
move-wins = Приносит победу.
move-takes-place = Приводит вас к финишу.
move-stops-finish =
    { $rival-is ->
        [you] Срывает ваш финишный ход.
       *[other] Срывает финишный ход { FORM($rival, "genitive") }.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] Ломает вашу лесенку.
       *[other] Ломает лесенку { FORM($rival, "genitive") }.
    }
move-helps-partner = Строит лесенку для { FORM($partner, "genitive") }.
move-brings-up-last = Подтягивает вашу последнюю фишку.
move-brings-in = Заводит фишку в дом.
move-sets-up =
    Готовит ход на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
move-gains =
    Продвигает на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
move-opens-target = Освобождает лунку в вашем доме.
move-goes-across = Сдвигает фишку вбок.
move-gives-up =
    Отводит фишку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } назад.

## The engine's failures

engine-not-started = Браузер не запустил компьютерного игрока.
engine-slow-to-load = Компьютер загружался слишком долго.
engine-unreachable = С компьютером нет связи.
engine-silent = Компьютер не ответил.
engine-crashed = Компьютер не загрузился или дал сбой.
engine-site-changed = Сайт изменился: обновите страницу.
engine-refused = Компьютер отклонил запрос.
engine-unreadable = Ответ компьютера — не ход: { CONTINUED($cause) }
engine-illegal = Компьютер ответил { $play }, но { CONTINUED($cause) }
engine-no-legal-move = Компьютер предложил ход не по правилам.
engine-senseless = Ответ компьютера лишён смысла.

## The result

result = Результат
see-the-board = Показать доску
play-again = Сыграть ещё
try-level = Уровень «{ $level }»
let-finish =
    { $player-is ->
        [you] Доиграть партию
        [named] Пусть { $player } доиграет
       *[other] Пусть { FORM($player, "lower") } доиграют
    }
won-by =
    Отрыв — около { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
lost-by =
    Отставание — около { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
finished-later =
    { $player-is ->
        [you] Вы финишировали
        [named] { $player } финиширует
       *[other] { $player } финишировали
    } на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } позже
play-on-for-places = Доиграть за места
resigned-in-standings = партия сдана
share-the-win = Общая победа: { FORM($players, "lower") }
have-resigned =
    { $players-is ->
        [named] { $players } сдаётся.
       *[other] { $players } сдались.
    }
most-of-the-rest-wins = Из остальных побеждает тот, у кого больше фишек в доме.
all-targets-full = Все их дома заполнены.
sides-targets-full = Все дома победившей стороны заполнены.
won-at-limit =
    Партия дошла до лимита ({ $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
        [many] { $limit } ходов
       *[other] { $limit } хода
    } на игрока), и больше всего фишек в доме { $winner-is ->
        [you] у вас
       *[other] у { FORM($winner, "genitive") }
    }: { $count }.
level-at-limit =
    Партия дошла до лимита ({ $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
        [many] { $limit } ходов
       *[other] { $limit } хода
    } на игрока), и фишек в доме у лидеров поровну: по { $count }.
side-won-at-limit =
    Партия дошла до лимита ({ $limit ->
        [one] { $limit } ход
        [few] { $limit } хода
        [many] { $limit } ходов
       *[other] { $limit } хода
    } на игрока), и больше всего фишек в домах у победившей стороны: { $count }.
ended-early = Партия завершена досрочно: побеждает тот, у кого больше фишек в доме.
stopped-by-wall =
    Стена из фишек закрыла { $player-is ->
        [you] ваш дом
       *[other] дом { FORM($player, "genitive") }
    }. Особое правило «Уход со старта» этого не допускает.
stopped-by-seal =
    Лунка в { $player-is ->
        [you] вашем доме
       *[other] доме { FORM($player, "genitive") }
    } оказалась заперта. По особому правилу «Запертые лунки» она считается заполненной.
played-for-places = Остальные доиграли за места.
last-were-walled-in = Последних заперли фишки тех, кто уже финишировал, и их места определены по числу фишек в доме.
ranked-at-limit = Места тех, кто не финишировал до лимита ходов, определены по числу фишек в доме.
ranked-unfinished = Места тех, кто не финишировал, определены по числу фишек в доме.
# Always 6, 10 or 15, which all take «фишек».
all-marbles-in =
    { $winner-is ->
        [you] Все { $count } ваших фишек в доме.
       *[other] Все { $count } фишек { FORM($winner, "genitive") } в доме.
    }
filled-or-sealed =
    Все лунки в { $winner-is ->
        [you] вашем доме
       *[other] доме { FORM($winner, "genitive") }
    } заполнены или заперты. По особому правилу запертая лунка считается заполненной.
filled-by-another =
    Последняя лунка в { $winner-is ->
        [you] вашем доме
       *[other] доме { FORM($winner, "genitive") }
    } заполнена { $mover-is ->
        [you] вашим ходом
       *[other] ходом { FORM($mover, "genitive") }
    }.
every-hole-filled =
    { $winner-is ->
        [you] Все лунки в вашем доме заполнены.
       *[other] Все лунки в доме { FORM($winner, "genitive") } заполнены.
    }
any-marbles-count = Считаются фишки любого цвета: в доме { $shares }.
share-of-target =
    { $owner-is ->
        [you]
            { $count ->
                [one] { $count } ваша фишка
                [few] { $count } ваши фишки
                [many] { $count } ваших фишек
               *[other] { $count } вашей фишки
            }
       *[other]
            { $count ->
                [one] { $count } фишка
                [few] { $count } фишки
                [many] { $count } фишек
               *[other] { $count } фишки
            } { FORM($owner, "genitive") }
    }

## For screen readers

board-instructions = Доска. Стрелки — переход по лункам, вопросительный знак — список клавиш.
hole-empty = пусто
hole-marble =
    { $owner-is ->
        [you] ваша фишка
       *[other] фишка { FORM($owner, "genitive") }
    }
hole-in-target =
    { $owner-is ->
        [you] в вашем доме
       *[other] в доме { FORM($owner, "genitive") }
    }
hole-sealed = заперта
hole-must-move = должна уйти со старта
hole-picked = выбрана
hole-chosen = намечена
hole-landing = можно пойти
hole-sideways = вбок
hole-forward =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шага
    } вперёд
hole-backward =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шага
    } назад
stepped = { $players }: шаг с { $from } на { $to }.
jumped = { $players }: прыжок с { $from } на { $to }.
jumped-by = { $players }: прыжки с { $from } на { $to }, по пути { $stops }.
picked =
    Выбрана фишка { $hole }: { $landings ->
        [one] { $landings } вариант
        [few] { $landings } варианта
        [many] { $landings } вариантов
       *[other] { $landings } варианта
    } хода.
chain-so-far = С { $from } на { $stops }.
confirm-or-go-on = Нажмите «Готово» или продолжайте ход.
put-down = Выбор снят.
new-game-begun = Новая игра.
moves-taken-back = Отменено ходов: { $moves }.
moves-untold = Сделано ходов: { $moves }, а затем:
spoken-headline = { $headline }.
spoken-own-win = Вы победили.
places-settled = Места распределены.
spoken-place = { $place }-е место: { FORM($player, "lower") }.
are-seated = В игре: { FORM($players, "lower") }.
open-seats =
    { $seats ->
        [one] { $seats } свободное место
        [few] { $seats } свободных места
        [many] { $seats } свободных мест
       *[other] { $seats } свободного места
    }. Нажмите { $key }, чтобы перейти к местам.
you-are-asked = Вам задан вопрос. Нажмите { $key }, чтобы ответить.
sound-on = Звук включён.
sound-off = Звук выключен.
repeat = Повторить
where-are-my-marbles = Где мои фишки
who-is-ahead = Кто впереди
marbles-are-on =
    { $owner-is ->
        [you] Ваши фишки
       *[other] Фишки { FORM($owner, "genitive") }
    }, начиная с передней: { $holes }. В доме: { $count }. Вершина дома — { $tip }.
game-is-over = Партия окончена.
race-is-level = Все идут вровень.
is-ahead = Впереди { FORM($player, "lower") }.
are-ahead = Впереди { FORM($players, "lower") }.
steps-to-go =
    { $players }: ещё { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шага
    }, фишек в доме — { $count }.

## A room's lobby

room = Комната
this-room = Эта комната
watching = Вы зритель
waiting-for-players =
    Ждём ещё { $players ->
        [one] { $players } игрока
        [few] { $players } игроков
        [many] { $players } игроков
       *[other] { $players } игрока
    }
take-a-seat = Займите место
lobby-standard-rules = обычные правила
lobby-house-rules = особые правила
lobby-house-rules-named = особые правила: { $rules }
starts =
    { $player-is ->
        [you] начинаете вы
        [named] начинает { $player }
       *[other] начинают { FORM($player, "lower") }
    }
from-set-position = с заданной позиции
moves-played = сделано ходов: { $moves }
connected = Связь есть
not-connected = Нет связи
connected-with-watchers =
    Связь есть · { $watchers ->
        [one] { $watchers } зритель
        [few] { $watchers } зрителя
        [many] { $watchers } зрителей
       *[other] { $watchers } зрителя
    }
reconnecting = Переподключение…
your-name = Ваше имя
name = Имя
join = Войти
which-seat = Какое место ваше? Нажмите рядом с ним «Сесть сюда».
sit-here = Сесть сюда
watch = Смотреть
seats-taken = Все места заняты. Если одно из них ваше, перенесите его сюда через меню «Комната» на другом устройстве или попросите игрока освободить его.
seats-taken-and-deserted = Все места заняты, и освободить их некому: игроков нет в сети. Если это ваша партия, можно продолжить её копию.
room-unsaved = Браузер не может сохранить комнату. Обновив страницу, вы можете потерять место.
seats = Места
games-won-by-chair =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }
change = Изменить
change-seat-of = Изменить место { FORM($colour, "genitive") }
lend-until-back = Пусть играет компьютер, пока игрока нет
give-up-seat = Уступить это место
free-seat-for-device = Освободить место для другого устройства
open-seat-to-friend = Открыть место для друга
someone-here = Игрок на этом устройстве
free-seat-question = Освободить место?
free-seat-consequence =
    { $player-is ->
        [you] Вы сможете
        [named] { $player } сможет
       *[other] { $player } смогут
    } только смотреть, а занять место сможет любой, у кого есть ссылка.
keep-it = Оставить
free-the-seat = Освободить
allow-hints = Разрешить советы всем
link-to-room = Ссылка на эту комнату
copy-link = Копировать
share-link = Отправить
qr-code = QR-код ссылки
invitation-title = Сыграем в китайские шашки?
address-is-private = Этот адрес работает только на этом компьютере.
anyone-can-come-in = Войти может любой, у кого есть ссылка или код.

## A room's questions

resign = Сдаться
resign-question = Сдаться?
yes-resign = Да, сдаться
gives-up-game =
    { $player-is ->
        [you] Вы сдадите партию.
       *[other] Вы сдадите партию за { FORM($player, "genitive") }.
    }
gives-up-place =
    { $player-is ->
        [you] Вы откажетесь от борьбы за место.
       *[other] Вы откажетесь от борьбы за место для { FORM($player, "genitive") }.
    }
game-will-end = Партия закончится.
others-play-on = Остальные продолжат, а этими фишками будет ходить компьютер.
rematch = Реванш
games-won = Победы: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] Вы просите отменить { FORM($moves, "own") }.
        [named] { $players } просит отменить { $moves }.
       *[other] { $players } просят отменить { $moves }.
    }
asks-rematch =
    { $players-is ->
        [you] Вы предлагаете
        [named] { $players } предлагает
       *[other] { $players } предлагают
    } реванш.
asks-to-play-on =
    { $players-is ->
        [you] Вы предлагаете
        [named] { $players } предлагает
       *[other] { $players } предлагают
    } доиграть за места.
askers-move = свой ход { $play }
players-move =
    { $player-is ->
        [you] ваш ход { $play }
       *[other] ход { FORM($player, "genitive") } { $play }
    }
    .own =
        { $player-is ->
            [you] свой ход { $play }
           *[other] ход { FORM($player, "genitive") } { $play }
        }
later-moves =
    ещё { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } после этого
waiting-for = Ждём { FORM($players, "genitive") }.
accept = Принять
decline = Отказать
withdraw = Отозвать
wait = Ждать
away-can-lend = { $player } не в сети. Пока игрока нет, за него может ходить компьютер.
lend-the-seat = Пусть ходит
away-must-agree = { $player } не в сети, а отменить ход игрока можно только с его согласия.
play-on-without-it = Играть без отмены

## A room's news

declined =
    { $players-is ->
        [named] { $players } отказывается.
       *[other] { $players } отказались.
    }
took-back =
    { $players-is ->
        [named] { $players } отменяет ход.
       *[other] { $players } отменили ход.
    }
freed-your-seat =
    { $players-is ->
        [named] { $players } освобождает ваше место.
       *[other] { $players } освободили ваше место.
    }
resigned-and-replaced =
    { $players-is ->
        [named] { $players } сдаётся.
       *[other] { $players } сдались.
    } Этими фишками ходит компьютер.
computer-stood-in =
    Компьютер сделал { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } за { $player-is ->
        [you] вас
       *[other] { FORM($player, "genitive") }
    }.
hints-allowed = Организатор разрешает советы.
hints-stopped = Организатор отключает советы.
move-dropped = Ваш ход не сделан: партия успела измениться.
seat-just-taken = Это место только что заняли.
last-seat-just-taken = Последнее место только что заняли. Можно смотреть.
only-watching = Вы зритель.
room-deserted = Игроков нет в сети, игра стоит. Доиграть здесь: меню «Комната».
may-move-early = Можно ходить, не дожидаясь остальных.
connecting = Подключение…
move-will-be-sent = Ход отправится, когда восстановится связь.
no-connection = Нет связи. Переподключение…
proxy-blocks-socket = Прокси не даёт открыть WebSocket сервера.
relay-retrying = Сервер пока не может сохранить данные. Пробуем снова…

## A room that cannot be played

online-unavailable = Игра по сети недоступна
page-outdated = Страницу нужно обновить
room-is-full = Комната заполнена
room-not-opened = Не удалось открыть комнату
opening-room = Открываем комнату
no-such-room = Такой комнаты нет
room-gone = Этой комнаты больше нет на сервере
room-partly-lost = Сервер потерял часть данных комнаты
cannot-read-room = Не удаётся прочитать комнату: { CONTINUED($cause) }
no-relay-answers = Сервер не отвечает. Возможно, у этого сайта его нет или вы не в сети. Для игры на одном устройстве сервер не нужен.
proxy-drops-upgrade = Сервер отвечает, но прокси по пути сбрасывает переход на WebSocket. Если это ваш сайт, настройте передачу заголовков Upgrade и Connection. Если нет, попробуйте другую сеть.
relay-address-unreadable = Не удаётся прочитать relay.json этого сайта. Он должен выглядеть так: {"{"}"relay": "https://example.org"{"}"}.
relay-address-insecure = Браузер не подключится к серверу этого сайта: защищённой странице нужен сервер с https.
only-a-moment = Это должно быть недолго.
check-the-link = Проверьте ссылку. Комнаты, в которых давно не играли, удаляются.
copy-remains =
    Её срок истёк или она потеряна, но на этом устройстве есть копия, в которой { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }.
copies-differ =
    В партии на сервере { $relays ->
        [one] { $relays } ход
        [few] { $relays } хода
        [many] { $relays } ходов
       *[other] { $relays } хода
    }, а в копии на этом устройстве — { $own ->
        [one] { $own } ход
        [few] { $own } хода
        [many] { $own } ходов
       *[other] { $own } хода
    }.
how-to-reopen = Чтобы играть в новой комнате, один из вас открывает её и отправляет остальным ссылку.
reload = Обновить
new-room-from-copy = Новая комната из моей копии
use-relays-game = Взять партию с сервера
play-here = Играть на этом устройстве

## What the relay says

refused-stale = В комнате успело произойти что-то другое.
refused-no-room = Такой комнаты нет.
refused-already-open = Такая комната уже есть.
refused-no-such-seat = Такого места нет: в комнате их от двух до шести.
refused-seat-taken = Это место занято.
refused-not-seated = Это может только игрок, занявший место.
refused-not-allowed = Вы не можете это менять.
refused-too-long = Имя, ход или партия слишком длинные для комнаты.
refused-log-full = В этой комнате исчерпан лимит ходов.
refused-too-many-rooms = Сервер пока не может открывать новые комнаты.
refused-storage = Сервер пока не может ничего сохранить.
refused = Сервер отклонил запрос.
closed-restarting = Сервер перезапускается.
closed-silent = Сервер слишком долго не получал сообщений.
closed-storage = Сервер пока не может прочитать свою базу данных.
closed-crowded = На сервере уже предельное число посетителей.
closed-too-many-messages = Сервер получил слишком много сообщений с этой страницы.
closed-malformed = Сервер получил сообщение, которое не может прочитать.
closed-too-long = Сервер получил слишком длинное сообщение.
closed-no-hello = Первым сообщением серверу должно быть приветствие.
closed-client-outdated = Версия страницы старее, чем у сервера или комнаты. Её нужно обновить.
closed-relay-outdated = Версия сервера старее, чем у страницы. Его нужно обновить.
closed-origin = Сервер не принимает игроков с этого сайта.
closed-replaced = Эта комната открыта у вас в слишком многих вкладках.

## Joining a room

join-a-game = Войти в комнату
code-or-link = Код или ссылка
how-to-join = Введите код, который видит ваш друг, или вставьте его ссылку либо всё сообщение.
looking-for-room = Ищем комнату…
no-code-or-link = Здесь нет ни кода, ни ссылки. В коде шесть латинских букв и цифр, и не бывает 0, 1, I, L и O.
two-codes = Это может быть { $first } или { $second }. Введите только код.
invitation-too-long = Здесь больше { $kilobytes } КБ. Вставьте только код или ссылку.
no-such-code = Комнаты с кодом { $code } нет. Возможно, в нём опечатка или он истёк: код перестаёт действовать, когда все места заняты или им сутки не пользовались. Ссылка на комнату по-прежнему работает.
too-many-codes = За последнее время введено слишком много неверных кодов. Откройте ссылку на комнату или попробуйте через час.
room-code = Код
invitation-with-code = Сыграем в китайские шашки? Код: { $code }.

## Pace and clocks

pace = Темп
pace-live = Живой
pace-slow = Неспешный
clock = Часы
no-clock = Без часов
seconds-a-move =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    } на ход
days-a-move =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } на ход
clock-seconds = { $seconds } с
clock-minutes = { $minutes } мин
clock-hours = { $hours } ч
clock-days = { $days } д
time-left-for =
    { $player-is ->
        [you] Ваше время
       *[other] Время { FORM($player, "genitive") }
    }
clock-waits = Часы не идут.
clock-paused = Часы на паузе.
pause-clock = Попросить остановить часы
resume-clock = Снова запустить часы
asks-to-pause =
    { $players-is ->
        [you] Вы просите
        [named] { $players } просит
       *[other] { $players } просят
    } остановить часы.
clock-resumed =
    { $players-is ->
        [named] { $players } снова запускает часы.
       *[other] { $players } снова запустили часы.
    }
seconds-run-out =
    На ваш ход осталось меньше { $seconds ->
        [one] { $seconds } секунды
        [few] { $seconds } секунд
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }.
hours-run-out =
    На ваш ход осталось меньше { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
        [many] { $hours } часов
       *[other] { $hours } часа
    }.
time-is-up = Время вышло
timed-out =
    Время вышло, и компьютер сделал ход за { $player-is ->
        [you] вас
       *[other] { FORM($player, "genitive") }
    }.
lent-by-clock = Ваше время вышло трижды, ходит компьютер. Коснитесь доски, чтобы вернуться.
made-by-computer = Ход сделан компьютером
moved-when =
    { $player-is ->
        [you] Вы сделали ход
       *[other] Ход { FORM($player, "genitive") } сделан
    } { $when }.
just-now = только что
minutes-ago =
    { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    } назад
hours-ago =
    { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часа
    } назад
days-ago =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } назад
keep-page-open = Пока не закрывайте эту страницу.
page-can-be-closed = Эту страницу можно закрыть.
link-pace = «{ $text }» — не время на ход и не темп. Время — это 15, 30 или 60 в секундах либо 1d, 3d или 7d в днях. Темп — live или slow.
link-clock-against-pace = Время на ход в ней не подходит к темпу: секунды — для живого (live), а дни — для неспешного (slow).

## Notices and reactions

games-wait-for-you =
    Вас { $games ->
        [one] ждёт { $games } партия
        [few] ждут { $games } партии
        [many] ждут { $games } партий
       *[other] ждут { $games } партии
    }
game-has-ended = Партия окончена
notify-me = Уведомлять меня
notify-effect = Когда друг входит в комнату, наступает мой ход или меня о чём-то просят.
notify-while-open = Только пока эта страница открыта, в том числе в фоне.
notify-when-closed = Даже когда эта страница закрыта.
notify-blocked = Браузер блокирует уведомления. Разрешите их в его настройках для этого сайта.
notify-unavailable = В этом браузере уведомления здесь недоступны. Для них нужен HTTPS, а на iPhone и iPad — установленная игра.
react = Сказать что-нибудь
show-reactions = Показывать реакции
show-reactions-effect = Что говорят другие в комнате, например «Хороший ход!».
reactions-used-up = Сказать ещё можно после следующего хода.
says = { $player }: { $words }
react-good-luck = Удачи!
react-good-move = Хороший ход!
react-oops = Ой!
react-thanks = Спасибо!
react-good-game = Хорошая игра!

## Moving to another device

move-my-seat = Перенести моё место на другое устройство
link-to-seat = Личная ссылка на моё место
seat-link-advice = Отсканируйте или откройте ссылку на другом устройстве либо нажмите там «Войти в комнату» и вставьте её. На этом устройстве место тоже останется.
seat-link-warning = Любой, у кого есть эта ссылка, может играть за вас в этой комнате.
seat-link-holds-no-seat = Место по этой ссылке освобождено, или в ссылке опечатка.
seat-link-unused = У этого устройства уже есть место здесь, и оно сохранится.
link-seat-key = Ссылка на место обрезана, или в ней опечатка.
take-it-along = Перенос на другое устройство
take-it-along-advice = В одном файле — ваши настройки, партии, рейтинг, задачи и места. При импорте они добавятся к тому, что здесь уже есть.
backup-warning = В файле ключи от ваших мест в комнатах: любой, у кого он есть, может играть за вас.
export-all = Экспорт всего
import-all = Импорт всего
backup-merged = Импорт завершён. Новых или обновлённых партий: { $games }. Комнат: { $rooms }.
backup-held-nothing-new = Всё из этого файла уже есть на устройстве.
backup-other-seats = Комнат, где за этим устройством осталось его прежнее место: { $rooms }.
backup-too-long = Этот файл больше { $megabytes } МБ, а экспорт таким не бывает.
backup-foreign = Этот файл создан не кнопкой «Экспорт всего».
backup-damaged = Этот файл повреждён или обрезан.
backup-newer = Этот файл из более новой версии игры. Сначала обновите игру.
backup-does-not-fit = Для этого файла не хватает места в хранилище. Сначала удалите несколько партий.
nothing-was-changed = Ничего не изменилось.

## My games

my-games = Мои партии
no-games-yet = Партий пока нет. Здесь сохраняется каждый ваш ход.
games-are-local = Партии хранятся только в этом браузере. Чтобы сохранить их в другом месте, нажмите «Экспорт всего».
unfinished = Неоконченные
rooms = Комнаты
finished = Оконченные
show-more = Показать ещё ({ $older })
open = Открыть
row-label = { $action }: { $players }. { $facts }
review-of = Разбор: { $players }
download-record-of = Скачать запись: { $players }
download-record = Скачать запись
share-game = Поделиться записью партии
discard-of = Удалить: { $what }
with-hints = с советами
with-undo = с отменой
with-hints-and-undo = с советами и отменой
discard = Удалить
last-seen = В прошлый раз: { $state }
discard-question = Удалить?
discard-which = { $players }. В последний раз играли { $date }.
discard-for-good = Восстановить будет нельзя.
discard-result = Восстановить партию будет нельзя, и она пропадёт из ваших итогов.
discard-room = Комната останется открытой, и ссылка по-прежнему приведёт на ваше место.
cannot-be-read = Не читается
leftover-game = Партия
leftover-room = Комната
leftover-settings = Настройки
leftover-identity = Ключ от комнат
leftover-progress = Решённые задачи
leftover-damaged = Данные повреждены и оставлены как есть
leftover-newer = Из новой версии: обновите игру, чтобы открыть
my-record = Мои итоги
against = Соперник
won = Побед
lost = Поражений
won-with-help = ({ $count } с помощью)
how-record-counts = Партии, которые один человек играл здесь с самого начала. Из нескольких компьютеров учитывается сильнейший. Если вы нажимали «Совет» или «Назад», победа будет с пометкой.
import-game = Импорт партии
record-or-link = Запись или ссылка
paste-record-or-link = Вставьте запись или ссылку
choose-file = Выбрать файл
import = Импорт

## Faults in a link

link-does-not-work = Ссылка не работает
other-games-untouched = Другие ваши партии не пострадали.
open-what-arrived = Открыть дошедшие ходы
link-unknown-page = Страницы «{ $name }» нет.
link-version = У неё формат версии { $version }, а эта страница читает версию { $known }.
link-repeated = Поле «{ $field }» указано в ней больше одного раза.
link-no-seats = В ней не сказано, кто играет: добавьте места, например seats=human,hard.
link-control = «{ $text }» — не тип места: выберите human, easy, medium, hard или уровень от 1 до 10, а в комнате ещё и friend.
link-friend-without-room = Для места друга нужна комната: начните ссылку с #/room/new.
link-nobody-in-room = В комнате нужно место для человека: укажите для одного human или friend.
link-room-id = «{ $text }» — не комната: её идентификатор состоит из 32 цифр и букв. Возможно, ссылка обрезана.
link-room-version = Эта комната открыта в более новой версии игры.
link-no-randomness = Этот браузер не выдаёт случайных чисел, а комнате они нужны.
link-colour = «{ $text }» — не цвет: выберите red, blue, yellow, green, purple или white.
link-colours =
    У каждого из { $seats ->
        [one] { $seats } места
        [few] { $seats } мест
        [many] { $seats } мест
       *[other] { $seats } места
    } в ней должен быть свой цвет.
link-long-name =
    Имя «{ $name }» длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символа
    }.
yes-or-no = В поле «{ $field }» нужно yes или no, а не «{ $text }».
mixed-side = Если у каждого игрока несколько цветов, все места одной стороны должен занимать один игрок.
no-blockade = Завершить партию досрочно можно только из-за стены или запертой лунки, а после этих ходов нет ни того, ни другого.
link-position = Позиция не читается: { CONTINUED($cause) }
link-seats-differ =
    В ней { $seats ->
        [one] { $seats } место
        [few] { $seats } места
        [many] { $seats } мест
       *[other] { $seats } места
    }, а в её позиции — { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игрока
    }.
link-cut-before-moves = Она обрезалась по пути, и ни один ход не дошёл: попросите прислать её снова.
link-cut =
    Она обрезалась по пути после { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } хода
    }: попросите прислать её снова или откройте то, что дошло.
no-such-chapter = В уроке нет части «{ $name }».
no-such-tip = Приёма «{ $name }» нет.
no-such-puzzle = Задачи «{ $name }» нет.
the-lesson = К уроку
all-tips = Все приёмы
all-puzzles = Все задачи

## Faults in a record

import-link = Ссылка не работает: { CONTINUED($cause) }
import-same-colour = У игрока { $seat } тот же цвет, что у одного из предыдущих.
import-file = Браузер не смог прочитать этот файл.
record-too-long = Слишком длинно для записи партии: она занимает не больше { $mebibytes } МиБ.
record-no-game = Здесь нет партии: в записи должны быть ходы вида o1-m5.
record-line = Строка { $line }: { CONTINUED($cause) }
record-encoding = Один из символов не читается: сохраните запись в UTF-8.
record-version = У этой записи формат версии { $version }, а здесь читаются только версии 1 и 2.
record-unknown-field = Поля «{ $field }» в записи не бывает: есть поля Seat, Marbles, Sides, Rules, Position, For places, Ended early и Result.
record-second-game = Похоже, здесь начинается вторая партия, а в записи может быть только одна.
record-run-together = Строки слились: заголовку, каждому игроку и ходам нужны отдельные строки.
record-seat-order = Следующим должен идти игрок { $seat }.
record-seats-differ =
    В позиции { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игрока
    }, а в списке — { $seats }.
record-numbering = Вместо хода { $due } идёт ход { $found }: может быть, строка пропущена или повторяется?

## Faults in notation

cannot-be-read-here = Это не удаётся прочитать.
five-players = Пятерых на звезде не рассадить на равных: выберите 2, 3, 4 или 6.
players-out-of-range = Игроков может быть 2, 3, 4 или 6, но не { $count }.
players-not-a-number = Число игроков пишется так: 2, 3, 4 или 6.
unknown-house-rule = Неизвестное особое правило «{ $text }»: выберите long-jumps, no-resting, stay-in-target, sealed-holes или leave-home.
no-such-marble-count = Фишек у игрока может быть 6, 10 или 15, но не «{ $text }».
no-such-side-count = Сторон может быть 2 или 3, но не «{ $text }».
homes-overlap = По 15 фишек бывает у 2 или 3 игроков: если игроков { $count }, соседние стартовые лучи перекроются.
uneven-sides = Мест — { $seats }, а сторон — { $sides }, и так играть нельзя: 4 места делятся на 2 стороны, а 6 мест — на 2 или 3.
marbles-differ = Фишек у каждого должно быть по { $asked }, а в позиции их по { $found }.
position-row-count = В позиции должно быть 17 рядов через «/», а здесь их { $rows }.
position-row-length = В ряду { $row } символов должно быть { $expected }, а их { $found }.
position-symbol = В лунке { $hole } стоит «{ $found }»: пишите «.» для пустой лунки или номер игрока от 1 до 6.
position-marble-count = У игрока { $seat } фишек должно быть { $expected }, а их { $found }.
position-missing-turns = После рядов нужны пробел и число сделанных ходов.
position-turns = Число сделанных ходов должно быть от 0 до { $limit }, а не «{ $found }».
numbered-move = Ход { $number }, { $text }: { CONTINUED($cause) }
move-malformed = Ход записывается как две лунки через дефис, например o1-m5, или словом «pass».
move-too-long =
    В ходе можно указать не больше { $most ->
        [one] { $most } лунки
        [few] { $most } лунок
        [many] { $most } лунок
       *[other] { $most } лунки
    }.
hole-malformed = «{ $text }» — не лунка: напишите букву ряда и номер, например e5.
no-such-row = Ряда { $row } нет: ряды идут от a до q.
outside-row =
    { $length ->
        [1] Лунки { $text } нет: в ряду { $row } есть только { $row }1.
       *[other] Лунки { $text } нет: ряд { $row } идёт от { $row }1 до { $row }{ $length }.
    }

## Illegal moves that were written

needless-pass = Пропустить ход может только тот, кому некуда ходить.
no-marble-on = На { $hole } нет фишки.
marble-of-other-seat = На { $hole } стоит фишка игрока { $owner }, а ходит игрок { $mover }.
ends-at-start = Ход не может закончиться там, где начался.
occupied = На { $hole } уже стоит фишка.
step-and-jump = Ход — это либо шаг, либо прыжки, но не то и другое сразу.
several-steps = За ход можно сделать только один шаг.
nothing-to-jump = На { $hole } нет фишки, чтобы через неё прыгнуть.
two-in-a-row = Прыгают через одну фишку, а не через две подряд.
not-a-jump = С { $from } на { $to } не попасть одним прыжком.
unreachable = С { $from } на { $to } не попасть ни шагом, ни цепочкой прыжков.
uneven-jump = По особому правилу «Длинные прыжки» прыгают через одну фишку и встают за ней на том же расстоянии, какое было до неё.
rests-in-other-point = По особому правилу «Без стоянок» нельзя закончить ход на { $hole }: это чужой луч.
leaves-target = По особому правилу «Дом не покидать» фишка на { $hole } должна остаться в своём доме.
seat-has-finished = Игрок { $seat } уже на финише и может только пропускать ход.

## How to play

how-to-play = Как играть
the-aim = Цель игры
aim-heading = Наперегонки через звезду
aim-target = Десять ваших фишек стоят в одном из лучей звезды. Ваш дом — луч напротив: он окрашен в ваш цвет и отмечен вашим значком. Побеждает тот, кто первым заполнит свой дом.
aim-players = Играют вдвоём, втроём, вчетвером или вшестером, ходят по часовой стрелке. Впятером нельзя: пятерых на звезде не рассадить на равных.
aim-tapping = В свой ход нажмите на свою фишку — станет видно, куда она может пойти. Затем нажмите на нужную лунку. Фишку можно и перетащить.
aim-picture = Три игрока на старте. Дом каждого — окрашенный луч напротив его фишек.
where-each-starts = Кто где начинает
points-for-two = Противо­положные лучи. Старт одного — дом другого.
points-for-three = Через один луч. Дома пусты.
points-for-four = Две пары противо­положных лучей.
points-for-six = Все лучи.
start-picture =
    Доска с фишками для { $count ->
        [one] { $count } игрока
        [few] { $count } игроков
        [many] { $count } игроков
       *[other] { $count } игрока
    }
step-heading = Шагайте
step-rule = Передвиньте одну фишку в соседнюю пустую лунку в любом из шести направлений.
step-picture = Красная фишка. Отмечены шесть лунок вокруг неё.
jump-heading = Или прыгайте
jump-rule = Перепрыгните через одну соседнюю фишку в пустую лунку прямо за ней. Фишки не бьют и с доски не снимают.
jump-picture = Красная фишка перепрыгнула по прямой через синюю, а та осталась на месте.
chain-heading = И прыгайте дальше
chain-rule = Прыгайте снова, пока есть куда, и поворачивайте как хотите. Остановиться можно после любого прыжка.
chain-picture = Красная фишка сделала три прыжка за один ход, каждый раз меняя направление.
common-questions = Частые вопросы
own-marbles-question = Можно прыгать через свои фишки?
own-marbles-answer = Да, цвет не важен. Выстроить свои фишки лесенкой — самый быстрый способ пересечь доску.
own-marbles-picture = Красная фишка перепрыгнула через другую красную, а затем через синюю.
mixing-question = Можно шагнуть, а потом прыгнуть?
mixing-answer = Нет. Ход — это либо один шаг, либо прыжки. Красные могут сейчас шагнуть ближе, а прыгнуть следующим ходом.
mixing-picture = Красная фишка стоит через лунку от синей. Соседние лунки отмечены, а лунка за синей фишкой перечёркнута.
left-behind-question = Что, если в моём доме оставят чужую фишку?
left-behind-answer = Она засчитывается вам. Вы побеждаете, как только ваш дом заполнен и хотя бы одна фишка в нём ваша, даже если он заполнился после чужого хода.
left-behind-picture = В доме красных девять красных фишек и одна синяя. Дом заполнен, значит, красные победили.
long-jumps-picture = Красная фишка стояла через лунку от синей, перепрыгнула её и встала через лунку за ней.
no-resting-picture = Красная фишка рядом с домом синих. Соседние лунки отмечены, но одна, внутри этого луча, перечёркнута.
stay-in-target-picture = Красная фишка в своём доме. Соседние лунки внутри дома отмечены, а одна снаружи перечёркнута.
sealed-holes-picture = Четыре синие фишки заперли вершину дома красных, на ней нарисован замок. Остальные лунки заполнены, значит, красные победили.
leave-home-picture = Две красные фишки ещё на старте. Обе обведены: одной из них нужно пойти.
read-on = Попробуйте каждый ход в { MARK("уроке") }, а затем изучите { MARK("приёмы игры") }.
house-rules-are-off = Сначала все они выключены. Включите любые перед партией в разделе «Особые правила».
small-print = Тонкости
detail-any-direction = Можно ходить назад, останавливаться в любом луче звезды и снова выходить из своего дома.
detail-no-circle = Цепочка прыжков не может закончиться в той лунке, где началась.
detail-passing = Если ни одной вашей фишке некуда пойти, ход пропускается. В других случаях пропускать ход нельзя.
detail-limit = Когда каждый сделает по 300 ходов, побеждает тот, у кого в доме больше своих фишек. Если поровну, победа общая.
detail-sealed = Фишки, оставленные в вашем доме, могут запереть пустую лунку, и тогда его не заполнить. Игра продолжается — если нужно, до лимита ходов. С особым правилом «Запертые лунки» она заканчивается сразу.
detail-wall = Игрок, который не уводит передние ряды со старта, никого туда не пускает и к лимиту ходов оказывается впереди. Особое правило «Уход со старта» этого не допускает.
detail-sides = Сторона побеждает, когда каждый её дом заполнен и в нём нет фишек других её цветов. Цвет, у которого все фишки в доме, пропускает ходы.
detail-places = Если игроков трое или больше, после первой победы остальные могут доиграть за места. Фишки тех, кто финишировал, остаются на доске.
detail-notation = В списке ходов название лунки — это её ряд, от a до q, и номер в ряду. Кто ходит первым, начинает в рядах от n до q.

## Exercises

number-of = { $number } из { $total }
next = Далее
restart = Заново
solution = Решение
your-move = Ваш ход.
moves-left = Осталось ходов: { $moves }.
moves-so-far = Сделано ходов: { $moves }.
watch-the-answer = Смотрите…
move-of-line = { $number } из { $total }. { $told }
ringed-marble = Обведённая фишка стоит на { $hole }.
hop-on-or-confirm = Прыгайте дальше или нажмите «Готово».
confirm-or-go-back = Нажмите «Готово» или вернитесь.
keep-jumping = Хорошее начало, но прыгайте дальше.
not-that-one = Не тот ход.
that-gains =
    Это ход на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } вперёд.
that-gains-nothing = Этот ход не ведёт вперёд.
no-move-gains-more = Дальше не ведёт ни один ход.
longer-move-exists =
    Есть ход на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
example-gains-more =
    { $play } ведёт на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } дальше.
opens-chain =
    Это открывает цепочку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
brings-up-last =
    Это подтягивает вашу последнюю фишку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
blues-move-falls =
    Самый длинный ход синих сокращается с { $before ->
        [one] { $before } ряда
        [few] { $before } рядов
        [many] { $before } рядов
       *[other] { $before } ряда
    } до { $after }.
finishes-soonest =
    Теперь можно закончить за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } — быстрее нельзя.
reached-tip = Вы дошли до вершины.
that-is-no-move = Так ходить нельзя.
off-middle = Можно закончить ближе к середине.
not-sideways = Это не ход вбок.
short-chain =
    После этого ваш самый длинный ход — на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
not-last-marble = Это не последняя ваша фишка.
right-marble-no-gain = Фишка та, но этот ход не ведёт вперёд.
blue-can-gain =
    После этого синие могут продвинуться на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
finishes-later =
    После этого не закончить за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }. А после лучшего хода — можно.
misses-tip = Так до вершины не дойти.
solved-with-rows =
    Решено! { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } — это максимум.
solved-in =
    Решено за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }!
out-of-moves =
    Осталось заполнить { $holes ->
        [one] { $holes } лунку
        [few] { $holes } лунки
        [many] { $holes } лунок
       *[other] { $holes } лунки
    }, а в запасе { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }. Нажмите «Назад» или «Заново».
out-of-turns = Это был последний ход. Начните заново.
across-in =
    Переход за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }!
across-in-fewest =
    Переход за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }. Быстрее не сможет никто!

## Puzzles

longest-advance = Самый дальний ход
longest-advance-task = Найдите ход, который продвинет фишку к красному дому на наибольшее число рядов. Лунки подсветятся только после ошибки.
finish-in =
    Финиш за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
finish-task = Заполните красный дом за указанное число ходов. Остальные фишки стоят на месте.
set-up-ladder = Постройте лесенку
ladder-task =
    Продвиньтесь на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } за два хода: сначала постройте лесенку, затем прыгайте по ней. Остальные фишки стоят на месте.
now-climb = Лесенка готова. Теперь прыгайте по ней!
two-moves-gain-only =
    Так за два хода можно пройти самое большее { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
solved-in-two =
    Решено: { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } за два хода!
stop-ladder = Сломайте лесенку
block-task =
    У синих готова длинная цепочка. Найдите ход, после которого они пройдут самое большее { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
ladder-stopped = Лесенка сломана!
streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } подряд
grade-easy = Легко
grade-medium = Средне
grade-hard = Трудно
puzzle-number = №{"\u00A0"}{ $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = Задача дня
next-puzzle = Следующая
puzzle-picture = Доска задачи { $number }
all-solved = Вы решили все задачи.
solved = решена
solved-count = Решено { $solved } из { $total }
progress-damaged = Данные о решённых задачах повреждены и не читаются. Они оставлены как есть в разделе «Мои партии».
progress-newer = Ваши задачи сохранены более новой версией. Обновите игру, чтобы увидеть их и сохранять новые.
crossing = Переход в одиночку
crossing-task = Переведите все десять фишек в дом. Чем меньше ходов, тем лучше.
crossing-best = Ваш рекорд — { $moves }.
crossing-fewest =
    Возможный минимум — { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }.
crossing-proof = В 2009 году Джордж Белл доказал, что короче перехода не бывает.
back-to-crossing = К моему переходу
restart-crossing-question = Начать переход заново?
restart-crossing-consequence = Сделанные ходы нельзя будет вернуть.
keep-going = Продолжить
start-again = Начать заново

## The review

review = Разбор
step-through = Просмотр партии по ходам
first-move = Первый ход
previous-move = Предыдущий ход
next-move = Следующий ход
last-move = Последний ход
try-another = Другой ход
play-on-from-here = Играть отсюда
forecast-caveat = Прогнозы не учитывают эти особые правила: { $rules }.
analysing =
    Анализ: { $done } из { $total ->
        [one] { $total } хода
        [few] { $total } ходов
        [many] { $total } ходов
       *[other] { $total } хода
    }
analysis-done = Анализ завершён.
analysis-stopped = Анализ остановлен.
analysis-failed = Анализ не удался: { CONTINUED($cause) }
cancel = Отмена
the-start = Начало.
in-turn = Ход { $number }. { $told }
find-better = Найдите ход лучше, чем { $played }.
try-not-weighed = { $play } не оценивается: этот ход в партии ещё не сделан.
weighing = Оцениваем { $play }…
try-is-best = { $play } — лучше хода нет.
try-is-nearly-best = { $play } — почти лучший ход.
try-costs =
    { $play } теряет { $cost ->
        [one] { $cost } ход
        [few] { $cost } хода
        [many] { $cost } ходов
       *[other] { $cost } хода
    }.
try-is-better = Лучше!
was-games-move = Так и было сыграно в партии.
games-move-cost =
    Ход из партии теряет { $cost ->
        [one] { $cost } ход
        [few] { $cost } хода
        [many] { $cost } ходов
       *[other] { $cost } хода
    }.
costliest-moves = Главные ошибки
whose-moves = Чьи ходы
mistake-cost =
    Ход { $number }: { $played } теряет { $cost ->
        [one] { $cost } ход
        [few] { $cost } хода
        [many] { $cost } ходов
       *[other] { $cost } хода
    }
mistake-better = Лучше: { $better }
try-again-from = Переиграть с хода { $number }
no-move-made = Ходов ещё не было.
no-costly-move = Потерь в четверть хода или больше не было.
none-so-far = Пока нет.
the-race = Гонка
graph-scale =
    Верх: отрыв в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
led-so-far =
    С хода { $number } впереди { FORM($players, "lower") }, отрыв пока — { $margin ->
        [one] { $margin } ход
        [few] { $margin } хода
        [many] { $margin } ходов
       *[other] { $margin } хода
    }.
led-to-the-end =
    С хода { $number } впереди { FORM($players, "lower") }, отрыв в конце — { $margin ->
        [one] { $margin } ход
        [few] { $margin } хода
        [many] { $margin } ходов
       *[other] { $margin } хода
    }.
accuracy = Точность
percent = { $percent }%
slip = Неточность
mistake = Ошибка
blunder = Зевок
# These may follow a sentence about the better move, so «этот ход» would point at the wrong one.
fault-missed-win = Упущен победный ход.
fault-retreated = Сыгранный ход ведёт назад.
fault-missed-chain =
    Упущена цепочка на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
fault-built-ladder =
    Сыгранный ход строит для { $rival-is ->
        [you] вас
       *[other] { FORM($rival, "genitive") }
    } лесенку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
fault-left-ladder =
    { $rival-is ->
        [you] Ваша лесенка
       *[other] Лесенка { FORM($rival, "genitive") }
    } на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } осталась открытой.
fault-broke-ladder =
    Сыгранный ход ломает уже готовую цепочку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
fault-missed-set-up =
    Упущен ход, который готовит цепочку на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }.
fault-left-straggler = Отстающая фишка брошена позади.
fault-wrong-order = Дом заполняется не в том порядке.
fault-gained-less =
    Можно было пройти на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    } дальше.
fault-strayed = Фишка ушла от середины, а прыжки именно там.
fault-deep = Потеря станет видна лишь через несколько ходов.
watch-better-line = Как лучше
better-line = Лучший вариант.
mistake-number = Ошибка { $number } из { $total }.
well-done = Отлично!
next-mistake = Следующая
show-answer = Ответ

## The ladder

ladder = Лига
snail = Улитка
    .with = с Улиткой
turtle = Черепаха
    .with = с Черепахой
duck = Утка
    .with = с Уткой
frog = Лягушка
    .with = с Лягушкой
rabbit = Кролик
    .with = с Кроликом
cat = Кот
    .with = с Котом
fox = Лиса
    .with = с Лисой
owl = Сова
    .with = с Совой
lion = Лев
    .with = со Львом
dragon = Дракон
    .with = с Драконом
rung-computer = Уровень { $number }
    .genitive = уровня { $number }
    .lower = уровень { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = Или из лиги
opponents = Соперники
no-rating-yet = Рейтинга пока нет
your-rating = Рейтинг { $rating }
provisional-rating = Рейтинг { $rating }?
rating-rose = вырос на { $points }
rating-fell = снизился на { $points }
games-to-place =
    ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }, чтобы узнать ваш уровень
finding-your-level =
    Ваш уровень определится через { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }.
even-opponent = Шансы на победу примерно равны.
gentlest-opponent = Самый лёгкий соперник. Победить помогут приёмы игры.
you-start = Начинаете вы.
opponent-starts = Начинает соперник.
next-opponent = Ваш следующий соперник
play-against = Играть { FORM($name, "with") }
rated-game-waits = Вас ждёт партия на рейтинг. Прежде чем начать новую, доиграйте её или сдайтесь.
won-and-lost = Побед: { $won }, поражений: { $lost }
rating-graph = Ваш рейтинг
rating-summary =
    За { $games ->
        [one] { $games } последнюю партию
        [few] { $games } последние партии
        [many] { $games } последних партий
       *[other] { $games } последней партии
    }: с { $first } до { $last }, максимум — { $best }.
own-scale = У этой игры своя шкала рейтинга, по итогам матчей между этими соперниками. С рейтингами в шахматах или на других сайтах её сравнивать нельзя.
ladder-rules = В лиге играют вдвоём, с особым правилом «Уход со старта». Партия с советом или отменой хода не идёт в рейтинг, а сданная считается поражением. Ваш рейтинг хранится на этом устройстве.
rated = на рейтинг
not-rated = Без рейтинга: вы пользовались помощью
unrated-question = Продолжить без рейтинга?
unrated-consequence = С советом или отменой хода эта партия не повлияет на ваш рейтинг.
keep-it-rated = На рейтинг
make-it-unrated = Без рейтинга
give-up = Сдаться
give-up-question = Сдать эту партию?
give-up-consequence = В рейтинге она будет считаться поражением.
discard-rated = Вы сдадите партию на рейтинг, а это считается поражением.
leftover-ladder = Ваш рейтинг
ladder-damaged = Данные о вашем рейтинге повреждены и не читаются. Они оставлены как есть в разделе «Мои партии».
ladder-newer = Ваш рейтинг сохранён более новой версией. Обновите игру, чтобы увидеть его и сохранять дальше.

## The analysis board

analysis-board = Анализ
analyse = Анализ
best-moves = Лучшие ходы
best-moves-are = Лучшие ходы: { $moves }.
leads-by =
    Впереди { FORM($players, "lower") }, отрыв — { $margin ->
        [one] { $margin } ход
        [few] { $margin } хода
        [many] { $margin } ходов
       *[other] { $margin } хода
    }.
lead-figure = +{ $margin }
search-depth = Глубина поиска
lines = Варианты
main-line = Главный вариант
branch = Ход { $number }: { $play }
play-from-here = Играть отсюда
edit-position = Изменить
done = Готово
marble-to-place = Ставить
to-move = Чей ход
all-at-home = Все на старт
clear-board = Очистить
# Always 2 or 3, which both take «команды».
side-count = { $count } коман­ды
how-to-edit = Нажмите на фишку, чтобы передвинуть её, или на пустую лунку, чтобы поставить новую.
put-it-or-remove-it = Нажмите на пустую лунку, чтобы поставить фишку туда, или снова на { $hole }, чтобы убрать.
wrong-marble-count = У { FORM($player, "genitive") } фишек должно быть { $expected }, а их { $found }.
already-over = Один из домов заполнен, так что партия уже окончена.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = Учимся играть
the-move-is = Нужный ход — { $play }.
play-against-easy = Сыграть со «Слабым»
chapter-step-heading = Сделайте шаг
chapter-step-ask = Вы играете красными и идёте наверх. Фишка может шагнуть в соседнюю лунку. Нажмите на обведённую фишку, затем на обведённую лунку.
chapter-step-help = Нажмите на фишку в кольце, затем на лунку в кольце.
chapter-step-praise = Это и есть шаг!
chapter-jump-heading = Прыгните
chapter-jump-ask = Фишка может прыгнуть через соседнюю в пустую лунку за ней. Перепрыгните через синюю фишку.
chapter-jump-help = Идите по линии, прямо через синюю фишку.
chapter-jump-praise = Прыжок! Он вдвое длиннее шага, а синяя фишка остаётся на месте.
chapter-chain-heading = Прыгайте дальше
chapter-chain-ask = После прыжка можно прыгнуть снова, через фишку любого цвета. Нажмите на обведённую фишку, затем на дальнее кольцо — и смотрите.
chapter-chain-help = Идите по линии до самого кольца в её конце.
chapter-chain-praise = Три прыжка за один ход! Длинные цепочки приносят победу.
chapter-step-or-jump-heading = Либо шаг, либо прыжки
chapter-step-or-jump-ask = Эта синяя фишка слишком далеко для прыжка. Шагнуть и прыгнуть за один ход нельзя, так что просто шагните к ней.
chapter-step-or-jump-help = Шагните в кольцо рядом с синей фишкой.
chapter-step-or-jump-praise = Верно. После шага ваш ход окончен.
chapter-jump-after-step-heading = А теперь прыжок
chapter-jump-after-step-ask = Снова ваш ход, а синяя фишка всё ещё рядом. Теперь через неё можно прыгнуть.
chapter-jump-after-step-help = Идите по линии через синюю фишку.
chapter-jump-after-step-praise = Хорошо. Один ход на шаг, другой — на прыжок.
chapter-win-heading = Победите
chapter-win-ask = Красный луч наверху — ваш дом. Побеждает тот, кто первым заполнит свой дом. Заведите туда последнюю фишку!
chapter-win-help = Прыгните через синюю фишку в последнюю пустую лунку.
chapter-win-praise = Вы победили! Вот и вся наука. Готовы к настоящей партии?

## Strategy tips

strategy-tips = Приёмы игры
watch-tip = Смотреть
try-it = Решить
next-tip = Ещё приём
tip-opening-heading = Начинайте с краёв
tip-opening-advice = Шагните крайней фишкой переднего ряда к середине. Тогда фишка на два ряда позади сможет прыгнуть дважды, и каждая вышедшая фишка станет ступенькой для следующей.
tip-opening-ask = Этот шаг уже сделан. Найдите двойной прыжок для фишки на два ряда позади.
tip-opening-help = Начните на два ряда позади и прыгните в лунку, которую освободил ваш шаг.
tip-opening-praise = Четыре ряда за ход — и готова ступенька для фишки позади.
tip-ladders-heading = Стройте лесенки и ходите по ним
tip-ladders-advice = Лесенка — это вереница фишек с пустой лункой за каждой. Чтобы её достроить, не жалко и хода, который не ведёт вперёд.
tip-ladders-ask = Найдите ход вбок, который откроет цепочку на восемь рядов или больше.
tip-ladders-help = Задней фишке нужно через что-то прыгнуть.
tip-ladders-praise = Теперь задняя фишка может пройти восемь рядов.
tip-middle-heading = Держитесь середины
tip-middle-advice = В середине больше всего фишек для прыжков и самый короткий путь к дому. Фишке с края придётся возвращаться шагами.
tip-middle-ask = У вашей самой длинной цепочки два конца. Выберите лучший.
tip-middle-help = Оба дают шесть рядов. Выберите тот, что в середине.
tip-middle-praise = Те же шесть рядов, зато прямо напротив дома.
tip-stragglers-heading = Не бросайте отстающих
tip-stragglers-advice = Вы не закончите, пока не дойдёт последняя фишка. Если остальные ушли, ей не через что прыгать, и за ход она проходит лишь один ряд.
tip-stragglers-ask = Подтяните самую важную фишку.
tip-stragglers-help = Передние подождут. Прыгайте задней, пока можно.
tip-stragglers-praise = Ход короче, но скоро этого прыжка уже не было бы.
tip-blocking-heading = Ломайте чужие лесенки
tip-blocking-advice = Лесенка работает в обе стороны и на обоих игроков. Одна фишка в промежутке обрывает всю цепочку.
tip-blocking-ask = Синие готовы прыгнуть на восемь рядов. Закончите свою цепочку у них на пути.
tip-blocking-help = Закончите ход в лунке, которая нужна синим для цепочки.
tip-blocking-praise = Вы прошли шесть рядов, а синие остались без длинной цепочки.
tip-finishing-heading = Заполняйте дом с вершины
tip-finishing-advice = Фишки, вставшие у входа, загораживают путь. Продвиньте их вглубь, и остальные запрыгнут через них.
tip-finishing-ask = Закончите как можно быстрее: сначала освободите место.
tip-finishing-help = Фишкой, которая уже в доме, прыгните в самую вершину.
tip-finishing-praise = Это освобождает лунку для цепочки и экономит целый ход.
tip-crowds-heading = Игроков много? Прыгайте сразу
tip-crowds-advice = На полной доске цепочки гораздо длиннее, но между вашими ходами много чужих, и лесенки долго не стоят. Меньше стройте и внимательнее ищите — даже цепочки, которые начинаются с прыжка назад.
tip-crowds-ask = Найдите цепочку до вершины вашего дома.
tip-crowds-help = Самая длинная цепочка туда начинается с прыжка назад.
tip-crowds-praise = Двенадцать рядов за ход. Такая цепочка редко доживает до следующего хода.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = Китайские шашки для 2, 3, 4 или 6 игроков: с друзьями или против компьютера.
slogan = Играйте с друзьями или против компьютера. Бесплатно и без регистрации.
short-title = Кит. шашки
preview-picture = Деревянная доска-звезда с фишками шести цветов
empty-board = Пустая доска
loading = Расставляем фишки…
needs-javascript = Игре нужен JavaScript, а в этом браузере он выключен. Чтобы играть, разрешите его для этого сайта.
too-old = В этом браузере игра не запустится: он устарел или в нём выключен WebAssembly, как в режиме блокировки. Нужен Chrome или Edge 111, Firefox 121, Safari 16.4 или новее.
not-loaded = Не удалось загрузить игру. Проверьте соединение. Ваши сохранённые партии не пострадали.
brief-rules = Правила
brief-start = Играют вдвоём, втроём, вчетвером или вшестером. У каждого десять фишек в одном из лучей звезды и дом в луче напротив.
brief-turn = В свой ход передвиньте одну фишку: либо шагом в соседнюю пустую лунку, либо цепочкой прыжков. Совмещать нельзя.
brief-jump = Прыгают через одну фишку любого цвета в пустую лунку прямо за ней. В цепочке можно поворачивать и останавливаться после любого прыжка. Фишки не бьют.
brief-win = Вы побеждаете, когда ваш дом заполнен и хотя бы одна фишка в нём ваша.
brief-limit = Если ходить некуда, ход пропускается. Когда каждый сделает по 300 ходов, побеждает тот, у кого больше фишек в доме.
crashed = Что-то пошло не так
crash-advice = Игра остановилась не по вашей вине. Сделанные ходы сохранены.
first-screen = На главную
announcements = Объявления
update-ready = Готова новая версия.
update-later = Позже
update-now = Обновить

## The page of rules that search engines find: assets/rules.html

rules-title = Китайские шашки: правила игры, как играть
rules-description = Правила игры в китайские шашки простыми словами: расстановка, шаги, прыжки, победа и особые правила. Играйте бесплатно с друзьями или против компьютера.
play-now = Играть
