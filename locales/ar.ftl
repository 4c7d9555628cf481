### Arabic. Model-made, with no native review. docs/languages.md says how to correct it.
### Simple Modern Standard Arabic, with Western digits. Buttons are verbal nouns, and what is said of a player has no
### verb that must agree. Instructions use the customary unmarked second person; labels such as متصل agree with لاعب.
### Forms: .for is "to or for X" (للأحمر), .from is "from X" (من الأحمر), .definite is a level with its article, and
### .genitive is for a dual after a preposition.
###
### Glossary
### Chinese checkers: الداما الصينية
### marble: كرة
### hole: خانة
### point: مثلث
### home (start point): مثلث البداية
### target: الهدف
### tip: رأس الهدف
### in: في الهدف
### step: خطوة
### jump: قفزة
### chain: سلسلة قفزات
### hop: قفزة
### move: نقلة
### turn: دور
### pass: تمرير الدور
### landing: خانة وصول
### ladder (of marbles): سلّم
### ladder (of opponents): الدوري
### rating: تصنيف
### rated, unrated: مصنَّفة، غير مصنَّفة
### analysis board: لوحة التحليل; the button is التحليل
### line (of moves): مسار
### seat: مقعد
### place: مركز
### sealed: محاصَرة
### side: فريق
### wall: جدار
### head start: أسبقية
### partners: شركاء; the way to play is فرق ثنائية
### record: سجل
### room: غرفة
### relay: الخادم
### code: رمز
### pace: الوتيرة
### live: مباشرة
### slow: على مهل
### clock: المؤقّت
### house rules: قواعد إضافية
### long jumps: القفز البعيد
### no resting: ممنوع التوقف
### stay in target: البقاء في الهدف
### sealed holes: الخانات المحاصَرة
### leave home: مغادرة البداية

## The language

language = اللغة
model-made = أعدّ الترجمات نموذج ذكاء اصطناعي، ولم يراجعها متحدث أصلي.
how-to-correct = هل وجدت خطأ؟ أرسل الجملة وصياغتك لها إلى مشروع اللعبة، أو إلى من يدير هذا الموقع.
send-correction = إرسال تصحيح
language-not-loaded = تعذّر تنزيل هذه اللغة. تحقق من اتصالك.

## Ways to join words

comma-pair = { $first }، { $second }
dot-pair = { $first } · { $second }
against-pair = { $first } ضد { FORM($second, "genitive") }
sentence-pair = { $first } { $second }
nothing = (لا شيء)

## Players

red = الأحمر
    .for = للأحمر
    .from = من الأحمر
blue = الأزرق
    .for = للأزرق
    .from = من الأزرق
yellow = الأصفر
    .for = للأصفر
    .from = من الأصفر
green = الأخضر
    .for = للأخضر
    .from = من الأخضر
purple = البنفسجي
    .for = للبنفسجي
    .from = من البنفسجي
white = الأبيض
    .for = للأبيض
    .from = من الأبيض
you = أنت
    .for = لك
    .from = منك
named = { $name }
    .for = لـ{ $name }
    .from = من { $name }
namesake = { $name } ({ $colour })
    .for = لـ{ $name } ({ $colour })
    .from = من { $name } ({ $colour })
person = شخص
friend = صديق
easy = سهل
    .definite = السهل
medium = متوسط
    .definite = المتوسط
hard = صعب
    .definite = الصعب
easy-computer = حاسوب { MARK("سهل") }
medium-computer = حاسوب { MARK("متوسط") }
hard-computer = حاسوب { MARK("صعب") }
easy-computers =
    { $count ->
        [zero] { $count } حاسوب سهل
        [one] حاسوب سهل واحد
        [two] حاسوبان سهلان
        [few] { $count } حواسيب سهلة
        [many] { $count } حاسوبًا سهلًا
       *[other] { $count } حاسوب سهل
    }
    .genitive =
        { $count ->
            [zero] { $count } حاسوب سهل
            [one] حاسوب سهل واحد
            [two] حاسوبين سهلين
            [few] { $count } حواسيب سهلة
            [many] { $count } حاسوبًا سهلًا
           *[other] { $count } حاسوب سهل
        }
medium-computers =
    { $count ->
        [zero] { $count } حاسوب متوسط
        [one] حاسوب متوسط واحد
        [two] حاسوبان متوسطان
        [few] { $count } حواسيب متوسطة
        [many] { $count } حاسوبًا متوسطًا
       *[other] { $count } حاسوب متوسط
    }
    .genitive =
        { $count ->
            [zero] { $count } حاسوب متوسط
            [one] حاسوب متوسط واحد
            [two] حاسوبين متوسطين
            [few] { $count } حواسيب متوسطة
            [many] { $count } حاسوبًا متوسطًا
           *[other] { $count } حاسوب متوسط
        }
hard-computers =
    { $count ->
        [zero] { $count } حاسوب صعب
        [one] حاسوب صعب واحد
        [two] حاسوبان صعبان
        [few] { $count } حواسيب صعبة
        [many] { $count } حاسوبًا صعبًا
       *[other] { $count } حاسوب صعب
    }
    .genitive =
        { $count ->
            [zero] { $count } حاسوب صعب
            [one] حاسوب صعب واحد
            [two] حاسوبين صعبين
            [few] { $count } حواسيب صعبة
            [many] { $count } حاسوبًا صعبًا
           *[other] { $count } حاسوب صعب
        }
named-computer = { $player } ({ $level })
versus = ضد { FORM($opponents, "genitive") }
with-partners = مع { FORM($partners, "genitive") }
partner-of = في فريق { $players }
open-seat = مقعد شاغر
on-this-device = هذا الجهاز
online = متصل
away = غائب
away-and-lent = { MARK("غائب") }، والحاسوب يلعب
resigned = استسلام
players = اللاعبون
score-meaning = عدد الكرات في الهدف، أو المركز
marbles-in = { $count }/{ $total }
distance-covered = { $percent }% من الطريق
next-to-move = التالي
# These agree with المركز, not with the player.
place =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
       *[other] { $place }
    }

## The first screen

title = الداما الصينية
title-with-notice = ● { $notice } · { title }
board-for-new-game = اللوحة جاهزة للعبة جديدة
play = بدء اللعب
get-link = إنشاء الرابط
play-the-computer = اللعب ضد الحاسوب
play-the-computer-purpose = سهل أو متوسط أو صعب
play-on-this-device = اللعب على هذا الجهاز
play-on-this-device-purpose = من اثنين إلى ستة، بالتناوب
invite-friends = دعوة الأصدقاء
invite-friends-purpose = أرسل إليهم رابط الانضمام
home = الرئيسية
under-way = ألعاب جارية
level = المستوى
your-colour = لونك
colour-of-player = لون اللاعب { $number }
the-computer = الحاسوب
your-friend = صديقك
continue = متابعة
lesson-offer = أول مرة؟ تعلّم اللعبة في ثلاث دقائق
decline-lesson = بلا درس، شكرًا
player-count =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
name-of-colour = اسم { $colour }
who-plays = من يلعب باللون { $colour }
who-starts = من يبدأ
at-random = بالقرعة
head-start = أسبقية
nobody = لا أحد
head-start-size = مقدار الأسبقية
head-start-rows =
    { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
head-start-for = الأسبقية { FORM($player, "for") }
unfinished-count = لم تكتمل: { $count }
something-unreadable = تعذّرت قراءة شيء حُفظ هنا. ما زال موجودًا في «ألعابي».
lesson = الدرس
tips = نصائح
puzzles = ألغاز
back = رجوع
back-to-game = { MARK("رجوع") } إلى اللعبة

## Ways to play

ways-to-play = أنواع اللعب
way-standard = أساسية
way-standard-line = 10 كرات لكل لاعب
way-quick = سريعة
way-quick-line = 6 كرات لكل لاعب
way-big = كبيرة
way-big-line = 15 كرة، لاثنين أو ثلاثة
way-long-jumps-line = اقفز من بعيد
partners = فرق ثنائية
way-partners-line = الشريكان يفوزان معًا
way-colours = لونان أو ثلاثة لكل لاعب
way-colours-line = أدخلها كلها إلى أهدافها
mix-your-own = أو اجمع بينها كما تشاء
marbles-each = الكرات
marble-count =
    { $count ->
        [zero] { $count } كرة
        [one] كرة واحدة
        [two] كرتان
        [few] { $count } كرات
        [many] { $count } كرة
       *[other] { $count } كرة
    }
teams = الفرق
no-teams = بلا فرق
teams-of-three = فرق ثلاثية
two-colours-each = لونان لكل لاعب
three-colours-each = 3 ألوان لكل لاعب

## House rules

house-rules = قواعد إضافية
house-rules-named = قواعد إضافية: { $rules }
standard-rules = القواعد الأساسية
long-jumps = القفز البعيد
no-resting = ممنوع التوقف
stay-in-target = البقاء في الهدف
sealed-holes = الخانات المحاصَرة
leave-home = مغادرة البداية
long-jumps-effect = يمكنك القفز فوق كرة واحدة من أي مسافة على خط خالٍ، والهبوط خلفها بالمسافة نفسها.
no-resting-effect = يجوز أن تمر النقلة بالمثلثات الأربعة التي على جانبيك، لكن لا يجوز أن تنتهي في أحدها.
stay-in-target-effect = يجوز للكرة التي في هدفك أن تتحرك داخله، لكن لا يجوز أن تنتهي نقلتها خارجه.
sealed-holes-effect = إذا حاصرت كرات الآخرين خانة في هدفك، فإنها تُحسب ممتلئة.
leave-home-effect = بعد ثلاثة أدوار لكل كرة (30 دورًا لعشر كرات)، يجب إخراج الكرات الباقية في مثلث البداية أولًا، ولا يجوز لأي كرة أن تعود إليه.
rule-as-heading = { $rule }.
any-mix-works = اجمع بينها كما تشاء. وإن لم تفعّل أيًا منها، تسري القواعد الأساسية.
rules-hold-throughout = تسري طوال هذه اللعبة. وكل ما عداها يتبع القواعد الأساسية.

## Options and sharing

options = خيارات
close = إغلاق
speed = السرعة
slow = بطيئة
normal = عادية
fast = سريعة
instant = فورية
sound = الصوت
theme = المظهر
light-theme = فاتح
dark-theme = داكن
system-theme = النظام
coordinates = الإحداثيات
coordinates-effect = يظهر على كل خانة اسمها
sound-effect = نغمة هادئة مع كل قفزة
confirm-moves = تأكيد كل نقلة
confirm-moves-effect = وبناء السلسلة قفزة قفزة
table-mode = وضع الطاولة
table-mode-effect = للعب حول جهاز لوحي على طاولة
turn-board = تدوير اللوحة
turn-board-effect = لتواجه كل شخص في دوره
letter-keys = مفاتيح الحروف
letter-keys-effect = الحروف المفردة تعمل كأوامر
version = الإصدار { $version }
share = مشاركة
link-to-game = رابط هذه اللعبة
link-to-position = رابط هذه الوضعية
record = السجل
send = إرسال
download = تنزيل
copy = نسخ
copied = تم النسخ
copy-by-hand = النص محدد: انسخه
shared-game-title = الداما الصينية
shared-are-copies = كل منها نسخة للمشاهدة أو لمتابعة اللعب. ويُستورد السجل من «ألعابي».

## Keys

keys = المفاتيح
keys-on-board = على اللوحة
keys-in-game = في أي مكان أثناء اللعب
keys-anywhere = في أي مكان
keys-for-screen-reader = مع قارئ الشاشة
keys-in-review = في المراجعة
arrows = الأسهم
arrows-effect = التنقل بين الخانات
full-stop = النقطة
full-stop-effect = كرتي التالية، أو خانة الوصول التالية للكرة المختارة. الأطول تقدمًا أولًا
comma = الفاصلة
comma-effect = السابقة
enter-or-space = Enter أو المسافة
enter-or-space-effect = اختيار الكرة، أو إنزالها، أو تأكيد النقلة
backspace = Backspace
backspace-effect = التراجع عن قفزة لم تُؤكَّد
escape = Escape
escape-effect = ترك الكرة، أو إغلاق بطاقة
row-letters = A–Q أو T
row-letters-effect = اكتب نقلة، مثل o1‑m5، ثم اضغط Enter. تظهر أسماء الخانات عليها
go-to-question = الانتقال إلى السؤال أو المقاعد أو النتيجة
switch-sound = تشغيل الصوت أو كتمه
this-list = هذه القائمة
repeat-last-moves = تكرار آخر النقلات
ask-my-marbles = أين كراتي؟
ask-all-marbles = أين الكرات؟
ask-score = النتيجة: من في الصدارة؟
left-and-right = اليسار، اليمين
left-and-right-effect = نقلة إلى الخلف أو إلى الأمام، ما لم يكن التركيز على اللوحة
home-and-end = Home وEnd
home-and-end-effect = البداية أو النهاية
page-up-and-down = Page Up وPage Down
page-up-and-down-effect = عرض النقلة السابقة أو التالية. ويعيدك Escape إلى اللعبة
how-holes-are-named = اسم الخانة هو صفها، من a إلى q، ثم ترتيبها فيه. ومن يلعب أولًا يبدأ في الصفوف من n إلى q.

## The game's controls

game = اللعبة
moves = النقلات
no-moves-yet = لا نقلات بعد
menu = القائمة
undo = تراجع
redo = إعادة
pause = إيقاف
resume = استئناف
hint = تلميح
rules = القواعد
new-game = لعبة جديدة
try-again = محاولة أخرى
confirm = تأكيد
back-a-hop = رجوع قفزة
type-move = كتابة نقلة
type-move-example = اكتب نقلة، مثل o1-m5
leave-question = مغادرة هذه اللعبة؟
leave-unsaved = لا يستطيع هذا الجهاز حفظها. للعودة إليها، انسخ العنوان أولًا.
keep-playing = متابعة اللعب
leave = مغادرة
lose-unsaved-question = تعذّر حفظ اللعبة الجارية. هل تريد مغادرتها؟
storage-blocked = تعذّر الحفظ: هذا المتصفح يمنع التخزين.
storage-full = تعذّر الحفظ: التخزين ممتلئ. أفرغ مساحة في «ألعابي».
storage-newer = لا يمكن الحفظ فوق نسخة من إصدار أحدث. حدّث اللعبة.

## The status

your-turn = دورك
your-turn-with = دورك: { $colour }
players-turn = دور { MARK($player) }
# Only a computer thinks, so the verb agrees with حاسوب. A name may be feminine, like بومة, and so gets no verb.
is-thinking =
    { $player-is ->
        [named] بانتظار { MARK($player) }
       *[other] { MARK($player) } يفكر
    }
is-away = { MARK($player) } خارج الغرفة
waiting-for-a-player = بانتظار لاعب
paused = توقف مؤقت
computer-stopped = توقف الحاسوب
shared-win = فوز مشترك
wins =
    { $player-is ->
        [you] لقد فزت!
       *[other] الفوز { MARK(FORM($player, "for")) }
    }
win-together = الفوز { MARK(FORM($players, "for")) }
turn = الدور { $number }
turn-of-limit = الدور { $number } من { $limit }
pick-a-marble = اختر كرة لتحريكها.
bring-your-marbles-in = أدخل كراتك إلى الهدف. لن تتغير النتيجة.
looking-back = عرض ما سبق
choose-landing = اختر خانة الوصول.
confirm-or-hop-on = أكّد النقلة، أو واصل القفز.
hop-on-or-back = واصل القفز أو ارجع.
limit-decides-win = عند حد الأدوار، يفوز من له كرات أكثر في هدفه.
limit-decides-places = عند حد الأدوار، تُحسم المراكز بعدد الكرات في الهدف.
passed = لا نقلة متاحة { FORM($players, "for") }، فتم تمرير الدور.
all-in-and-passes =
    { $player-is ->
        [you] كراتك كلها في الهدف، فيُمرَّر دورك من الآن.
       *[other] كرات { $player } كلها في الهدف، فيُمرَّر الدور من الآن.
    }
leave-home-soon =
    { $turns ->
        [zero] بعد { $turns } دور
        [one] في الدور التالي
        [two] بعد دورين
        [few] بعد { $turns } أدوار
        [many] بعد { $turns } دورًا
       *[other] بعد { $turns } دور
    }، يجب تحريك كرات مثلث البداية.
leave-home-now = مغادرة البداية: حرّك إلى الأمام كرة حولها حلقة.
finished-in = المركز { $place } { FORM($players, "for") }.
rest-play-for-places = يتنافس الباقون على المراكز.
rest-play-on = يواصل الباقون اللعب.
plate-winner = فوز!
plate-thinking = يفكر…
plate-your-turn = دورك. اختر كرة.
your-answer = بانتظار ردك
friend-has-joined = انضم صديق
sealing-owner =
    { $owner-is ->
        [you] كراتك
       *[other] كرات { $owner }
    }
sealed-out =
    تسدّ { $owners } كل طريق إلى { $holes ->
        [zero] { $holes } خانة فارغة
        [one] خانة فارغة واحدة
        [two] خانتين فارغتين
        [few] { $holes } خانات فارغة
        [many] { $holes } خانة فارغة
       *[other] { $holes } خانة فارغة
    } في { $player-is ->
        [you] هدفك
       *[other] هدف { $player }
    }، ولذلك لم يمتلئ.
walled-out =
    يسدّ جدار من { $owners } كل طريق إلى { $player-is ->
        [you] هدفك
       *[other] هدف { $player }
    }.
sealed-limit-wins =
    إن لم يملأ أحد هدفه خلال { $limit ->
        [zero] { $limit } دور
        [one] دور واحد
        [two] دورين
        [few] { $limit } أدوار
        [many] { $limit } دورًا
       *[other] { $limit } دور
    } لكل لاعب، يفوز من له أكثر الكرات في هدفه.
sealed-limit-places =
    إن لم يملأ أحد هدفه خلال { $limit ->
        [zero] { $limit } دور
        [one] دور واحد
        [two] دورين
        [few] { $limit } أدوار
        [many] { $limit } دورًا
       *[other] { $limit } دور
    } لكل لاعب، ينال المركز التالي من له أكثر الكرات في هدفه.
sealed-reminder = هناك خانة محاصَرة، فقد يستمر اللعب حتى الدور { $limit }.
wall-reminder = جدار يسدّ هدفًا، فقد يستمر اللعب حتى الدور { $limit }.
partner-in-the-way = لن يفوز الفريق حتى تغادر كرته في { $hole } ذلك الهدف.
understood = فهمت
end-the-game = إنهاء
play-again-with = لعبة جديدة مع «{ $rule }»

## Refused taps

not-your-marble =
    { $owner-is ->
        [you] هذه كرتك.
       *[other] هذه كرة { $owner }.
    }
computers-turn = الدور الآن للحاسوب.
watchers-cannot-move = أنت في وضع المشاهدة، ولا يمكنك التحريك.
last-move-on-its-way = النقلة الأخيرة ما زالت في الطريق.
not-your-turn = ليس هذا دورك.
other-colour-waits = هذه كرتك أيضًا، لكن الدور الآن ليس لهذا اللون.
hemmed-in = لا مكان تذهب إليه هذه الكرة بعد.
hole-taken = هذه الخانة مشغولة. الكرات لا تُؤكل.
step-too-far = الخطوة تكون إلى خانة مجاورة فقط.
jump-needs-marble = لا قفز إلا فوق كرة.
jump-over-two = القفزة تكون فوق كرة واحدة، لا اثنتين.
no-way-there = لا طريق إلى هناك بخطوة ولا بسلسلة قفزات.
long-jumps-refusal = القفز البعيد: اقفز فوق كرة واحدة واهبط خلفها بالمسافة نفسها.
no-resting-refusal = ممنوع التوقف: لا يجوز إنهاء النقلة في هذا المثلث.
stay-in-target-refusal = البقاء في الهدف: يجب أن تستقر هذه الكرة في هدفها.
must-leave-home = مغادرة البداية: قدّم كرة من مثلث البداية، مثل { $hole }.
returns-home = مغادرة البداية: لا عودة إلى مثلث البداية الآن.

## Hints

looking-for-hint = جارٍ البحث عن نقلة جيدة…
try-move = جرّب النقلة { $play }.
no-hint = لا تلميح: { $cause }
move-wins = تحقق الفوز باللعبة.
move-takes-place = تنهي سباقك.
move-stops-finish =
    { $rival-is ->
        [you] تمنع نقلتك الختامية.
       *[other] تمنع نقلة { $rival } الختامية.
    }
move-breaks-ladder =
    { $rival-is ->
        [you] تقطع سلّمك.
       *[other] تقطع سلّم { $rival }.
    }
move-helps-partner = تبني سلّمًا { FORM($partner, "for") }.
move-brings-up-last = تُقدِّم كرتك الأخيرة.
move-brings-in = تُدخل كرة إلى الهدف.
move-sets-up =
    تمهّد لنقلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
move-gains =
    تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
move-opens-target = تُخلي خانة في هدفك.
move-goes-across = تنقل كرة جانبيًا.
move-gives-up =
    تتراجع { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.

## The engine's failures

engine-not-started = رفض هذا المتصفح تشغيله.
engine-slow-to-load = طال تحميله كثيرًا.
engine-unreachable = تعذّر الوصول إليه.
engine-silent = لم يُجب.
engine-crashed = تعذّر تحميله، أو تعطّل.
engine-site-changed = تغيّر الموقع: أعد تحميل الصفحة.
engine-refused = رفض السؤال.
engine-unreadable = جوابه ليس نقلة: { $cause }
engine-illegal = أجاب بالنقلة { $play }، لكن { $cause }
engine-no-legal-move = جوابه ليس نقلة مسموحًا بها.
engine-senseless = جوابه غير مفهوم.

## The result

result = النتيجة
see-the-board = عرض اللوحة
play-again = اللعب مجددًا
try-level = تجربة { FORM($level, "definite") }
let-finish =
    { $player-is ->
        [you] إكمال لعبتي
       *[other] إكمال لعبة { $player }
    }
won-by =
    فوز بفارق { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } تقريبًا
lost-by =
    خسارة بفارق { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } تقريبًا
finished-later =
    { $player-is ->
        [you] انتهى سباقك
       *[other] انتهى سباق { $player }
    } بعد ذلك بفارق { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
play-on-for-places = التنافس على المراكز
resigned-in-standings = استسلام
share-the-win = فوز مشترك { FORM($players, "for") }
have-resigned = استسلام { FORM($players, "from") }.
most-of-the-rest-wins = يفوز من الباقين من له أكثر الكرات في هدفه.
all-targets-full = أهدافهم كلها ممتلئة.
sides-targets-full = أهداف الفريق الفائز كلها ممتلئة.
won-at-limit =
    بلغت اللعبة حدها، وهو { $limit ->
        [zero] { $limit } دور
        [one] دور واحد
        [two] دوران
        [few] { $limit } أدوار
        [many] { $limit } دورًا
       *[other] { $limit } دور
    } لكل لاعب، وفي { $winner-is ->
        [you] هدفك
       *[other] هدف { $winner }
    } أكبر عدد من الكرات: { $count }.
level-at-limit =
    بلغت اللعبة حدها، وهو { $limit ->
        [zero] { $limit } دور
        [one] دور واحد
        [two] دوران
        [few] { $limit } أدوار
        [many] { $limit } دورًا
       *[other] { $limit } دور
    } لكل لاعب، وتعادل المتصدرون في عدد الكرات في الهدف: { $count } لكل منهم.
side-won-at-limit =
    بلغت اللعبة حدها، وهو { $limit ->
        [zero] { $limit } دور
        [one] دور واحد
        [two] دوران
        [few] { $limit } أدوار
        [many] { $limit } دورًا
       *[other] { $limit } دور
    } لكل لاعب، وفي أهداف الفريق الفائز أكبر عدد من الكرات: { $count }.
ended-early = أُنهيت اللعبة مبكرًا، فيفوز من له أكثر الكرات في هدفه.
stopped-by-wall =
    سدّ جدار من الكرات { $player-is ->
        [you] هدفك
       *[other] هدف { $player }
    }. القاعدة الإضافية «مغادرة البداية» تمنع ذلك.
stopped-by-seal =
    حوصرت خانة في { $player-is ->
        [you] هدفك
       *[other] هدف { $player }
    }. القاعدة الإضافية «الخانات المحاصَرة» تحسبها ممتلئة.
played-for-places = واصل الباقون التنافس على المراكز.
last-were-walled-in = حوصر الباقون بكرات من أنهوا السباق، فرُتِّبوا بعدد كراتهم في الهدف.
ranked-at-limit = من لم ينهوا السباق عند حد الأدوار رُتِّبوا بعدد كراتهم في الهدف.
ranked-unfinished = من لم ينهوا السباق رُتِّبوا بعدد كراتهم في الهدف.
all-marbles-in =
    { $winner-is ->
        [you] كراتك الـ{ $count } كلها في الهدف.
       *[other] كرات { $winner } الـ{ $count } كلها في الهدف.
    }
filled-or-sealed =
    كل خانة في { $winner-is ->
        [you] هدفك
       *[other] هدف { $winner }
    } ممتلئة أو محاصَرة. وبحسب القاعدة الإضافية، تُحسب المحاصَرة ممتلئة.
filled-by-another =
    امتلأت آخر خانة في { $winner-is ->
        [you] هدفك
       *[other] هدف { $winner }
    } { $mover-is ->
        [you] بنقلتك
       *[other] بنقلة { $mover }
    }.
every-hole-filled =
    { $winner-is ->
        [you] كل خانات هدفك ممتلئة.
       *[other] كل خانات هدف { $winner } ممتلئة.
    }
any-marbles-count = تُحسب كرات الجميع: في الهدف { $shares }.
share-of-target =
    { $count ->
        [zero] { $count } كرة
        [one] كرة واحدة
        [two] كرتان
        [few] { $count } كرات
        [many] { $count } كرة
       *[other] { $count } كرة
    } { FORM($owner, "for") }

## For screen readers

board-instructions = اللوحة. الأسهم للتنقل بين خاناتها، وعلامة الاستفهام لعرض المفاتيح.
hole-empty = فارغة
hole-marble =
    { $owner-is ->
        [you] كرتك
       *[other] كرة { $owner }
    }
hole-in-target =
    { $owner-is ->
        [you] في هدفك
       *[other] في هدف { $owner }
    }
hole-sealed = محاصَرة
hole-must-move = يجب أن تغادر مثلث البداية
hole-picked = مختارة
hole-chosen = محددة
hole-landing = خانة وصول
hole-sideways = إلى الجانب
hole-forward =
    { $steps ->
        [zero] { $steps } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    } إلى الأمام
hole-backward =
    { $steps ->
        [zero] { $steps } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    } إلى الخلف
stepped = { $players }: خطوة من { $from } إلى { $to }.
jumped = { $players }: قفز من { $from } إلى { $to }.
jumped-by = { $players }: قفز من { $from } إلى { $to }، عبر { $stops }.
picked =
    تم اختيار { $hole }: { $landings ->
        [zero] لا خانات وصول
        [one] خانة وصول واحدة
        [two] خانتا وصول
        [few] { $landings } خانات وصول
        [many] { $landings } خانة وصول
       *[other] { $landings } خانة وصول
    }.
chain-so-far = من { $from } إلى { $stops }.
confirm-or-go-on = أكّد النقلة، أو واصل.
put-down = تُركت الكرة.
new-game-begun = لعبة جديدة.
moves-taken-back =
    تم التراجع عن { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
moves-untold =
    لُعبت { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، ثم:
spoken-headline = { $headline }.
spoken-own-win = لقد فزت.
places-settled = حُسمت المراكز.
spoken-place = المركز { $place }: { $player }.
are-seated = في اللعبة: { $players }.
open-seats =
    { $seats ->
        [zero] لا مقاعد شاغرة
        [one] مقعد شاغر واحد
        [two] مقعدان شاغران
        [few] { $seats } مقاعد شاغرة
        [many] { $seats } مقعدًا شاغرًا
       *[other] { $seats } مقعد شاغر
    }. اضغط { $key } للانتقال إلى المقاعد.
you-are-asked = هناك سؤال لك. اضغط { $key } للإجابة.
sound-on = الصوت يعمل.
sound-off = الصوت مكتوم.
repeat = تكرار
where-are-my-marbles = أين كراتي
who-is-ahead = من في الصدارة
marbles-are-on =
    بدءًا من المقدمة، { $owner-is ->
        [you] كراتك
       *[other] كرات { $owner }
    } على { $holes }. منها { $count } في الهدف، ورأسه { $tip }.
game-is-over = انتهت اللعبة.
race-is-level = السباق متعادل.
is-ahead = { $player } في الصدارة.
are-ahead = { $players } في الصدارة.
steps-to-go =
    { $players }: بقيت { $steps ->
        [zero] { $steps } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    }، والكرات في الهدف: { $count }.

## A room's lobby

room = الغرفة
this-room = هذه الغرفة
watching = أنت في وضع المشاهدة
waiting-for-players =
    بانتظار { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
take-a-seat = اختر مقعدًا
lobby-standard-rules = القواعد الأساسية
lobby-house-rules = قواعد إضافية
lobby-house-rules-named = قواعد إضافية: { $rules }
starts = البداية { FORM($player, "for") }
from-set-position = من وضعية محددة
moves-played =
    لُعبت { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
connected = متصل
not-connected = غير متصل
connected-with-watchers =
    متصل · { $watchers ->
        [zero] لا مشاهدين
        [one] مشاهد واحد
        [two] مشاهدان
        [few] { $watchers } مشاهدين
        [many] { $watchers } مشاهدًا
       *[other] { $watchers } مشاهد
    }
reconnecting = إعادة الاتصال…
your-name = اسمك
name = الاسم
join = انضمام
which-seat = أي مقعد هو مقعدك؟ اختر «الجلوس هنا» بجانبه.
sit-here = الجلوس هنا
watch = مشاهدة
seats-taken = كل المقاعد مشغولة. إن كان أحدها لك، فانقله إلى هنا من «الغرفة» على جهازك الآخر، أو اطلب من أحد اللاعبين إخلاءه.
seats-taken-and-deserted = كل المقاعد مشغولة، ولا يوجد لاعب متصل ليُخلي أحدها. إن كانت هذه لعبتك، فيمكنك متابعتها من نسخة.
room-unsaved = لا يستطيع هذا المتصفح حفظ الغرفة. قد يضيع مقعدك عند إعادة التحميل.
seats = المقاعد
games-won-by-chair = فوز: { $wins }
change = تغيير
change-seat-of = تغيير مقعد { $colour }
lend-until-back = ترك اللعب للحاسوب حتى عودة اللاعب
give-up-seat = التخلي عن هذا المقعد
free-seat-for-device = إخلاء المقعد لجهاز آخر
open-seat-to-friend = إتاحة المقعد لصديق
someone-here = شخص على هذا الجهاز
free-seat-question = إخلاء هذا المقعد؟
free-seat-consequence = لن تبقى { FORM($player, "for") } إلا المشاهدة، ويمكن لكل من معه الرابط أخذ المقعد.
keep-it = إبقاء
free-the-seat = إخلاء المقعد
allow-hints = السماح بالتلميحات للجميع
link-to-room = رابط هذه الغرفة
copy-link = نسخ الرابط
share-link = مشاركة
qr-code = رمز QR للرابط
invitation-title = هيا نلعب الداما الصينية معًا
address-is-private = هذا العنوان يعمل على هذا الحاسوب فقط.
anyone-can-come-in = يمكن لكل من معه الرابط أو الرمز الدخول.

## A room's questions

resign = استسلام
resign-question = استسلام؟
yes-resign = نعم، أستسلم
gives-up-game =
    { $player-is ->
        [you] هذا يعني التخلي عن لعبتك.
       *[other] هذا يعني التخلي عن لعبة { $player }.
    }
gives-up-place =
    { $player-is ->
        [you] هذا يعني التخلي عن مركزك.
       *[other] هذا يعني التخلي عن مركز { $player }.
    }
game-will-end = ستنتهي اللعبة.
others-play-on = يواصل الآخرون اللعب، ويحرّك الحاسوب تلك الكرات.
rematch = لعبة أخرى
games-won = مرات الفوز: { $scores }
score-of = { $player }{"\u00A0"}{ $wins }
asks-takeback =
    { $players-is ->
        [you] طلبت التراجع عن { $moves }.
       *[other] هناك طلب { FORM($players, "from") } للتراجع عن { $moves }.
    }
asks-rematch =
    { $players-is ->
        [you] طلبت لعبة أخرى.
       *[other] هناك طلب { FORM($players, "from") } لبدء لعبة أخرى.
    }
asks-to-play-on =
    { $players-is ->
        [you] طلبت مواصلة التنافس على المراكز.
       *[other] هناك طلب { FORM($players, "from") } لمواصلة التنافس على المراكز.
    }
askers-move = النقلة { $play }
players-move =
    { $player-is ->
        [you] نقلتك { $play }
       *[other] نقلة { $player } ({ $play })
    }
later-moves =
    { $moves ->
        [zero] { $moves } نقلة لاحقة
        [one] نقلة لاحقة واحدة
        [two] نقلتين لاحقتين
        [few] { $moves } نقلات لاحقة
        [many] { $moves } نقلة لاحقة
       *[other] { $moves } نقلة لاحقة
    }
waiting-for = بانتظار رد { FORM($players, "from") }.
accept = قبول
decline = رفض
withdraw = سحب الطلب
wait = انتظار
away-can-lend = { $player } خارج الغرفة. يمكن أن يلعب الحاسوب في المقعد إلى حين العودة.
lend-the-seat = إعارة المقعد
away-must-agree = { $player } خارج الغرفة، ولا تراجع عن نقلة إلا بموافقة من لعبها.
play-on-without-it = المتابعة بلا تراجع

## A room's news

declined = جاء الرفض { FORM($players, "from") }.
took-back = تم التراجع عن نقلة بطلب { FORM($players, "from") }.
freed-your-seat = أُخلي مقعدك بقرار { FORM($players, "from") }.
resigned-and-replaced = استسلام { FORM($players, "from") }. يحرّك الحاسوب تلك الكرات.
computer-stood-in =
    لعب الحاسوب { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } في { $player-is ->
        [you] مقعدك
       *[other] مقعد { $player }
    }.
hints-allowed = سمح المضيف بالتلميحات.
hints-stopped = أوقف المضيف التلميحات.
move-dropped = لم تُلعب نقلتك: تغيّرت اللعبة قبلها.
seat-just-taken = شُغل هذا المقعد للتو.
last-seat-just-taken = شُغل آخر مقعد للتو. يمكنك المشاهدة.
only-watching = أنت في وضع المشاهدة.
room-deserted = لا لاعب متصل، فلا شيء يتحرك. افتح «الغرفة» لمتابعة اللعب هنا.
may-move-early = يمكنك اللعب قبل وصول الباقين.
connecting = جارٍ الاتصال…
move-will-be-sent = تجري إعادة الاتصال. ستُرسل النقلة بعدها.
no-connection = لا اتصال. تجري إعادة الاتصال…
proxy-blocks-socket = هناك وكيل (بروكسي) يمنع فتح اتصال WebSocket بالخادم.
relay-retrying = لا يستطيع الخادم الحفظ الآن. تجري محاولة أخرى…

## A room that cannot be played

online-unavailable = اللعب عبر الإنترنت غير متاح
page-outdated = يجب تحديث هذه الصفحة
room-is-full = هذه الغرفة ممتلئة
room-not-opened = تعذّر فتح الغرفة
opening-room = جارٍ فتح الغرفة
no-such-room = هذه الغرفة غير موجودة
room-gone = لم تعد هذه الغرفة على الخادم
room-partly-lost = فقد الخادم جزءًا من هذه الغرفة
cannot-read-room = لا تستطيع الصفحة قراءة هذه الغرفة: { $cause }
no-relay-answers = لا يستجيب أي خادم. ربما ليس لهذا الموقع خادم للغرف، أو انقطع اتصالك. الألعاب على هذا الجهاز لا تحتاج إلى خادم.
proxy-drops-upgrade = الخادم يستجيب، لكن وكيلًا (بروكسي) في الطريق يُسقط الترقية إلى WebSocket. إن كان الموقع لك، فاجعله يمرر الترويستين Upgrade وConnection. وإلا فجرّب شبكة أخرى.
relay-address-unreadable = تعذّرت قراءة الملف relay.json في هذا الموقع. يجب أن يكون مثل {"\u2066"}{"{"}"relay": "https://example.org"{"}"}{"\u2069"}.
relay-address-insecure = لن يتصل المتصفح بخادم هذا الموقع: الصفحة الآمنة تحتاج إلى خادم يستخدم https.
only-a-moment = يُفترض ألا يستغرق هذا إلا لحظة.
check-the-link = تحقق من الرابط. تُحذف الغرف التي لم يلعب فيها أحد منذ مدة طويلة.
copy-remains =
    انتهت صلاحيتها أو ضاعت، لكن على هذا الجهاز نسخة فيها { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
copies-differ =
    في لعبة الخادم { $relays ->
        [zero] { $relays } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $relays } نقلات
        [many] { $relays } نقلة
       *[other] { $relays } نقلة
    }، وفي النسخة التي على هذا الجهاز { $own ->
        [zero] { $own } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $own } نقلات
        [many] { $own } نقلة
       *[other] { $own } نقلة
    }.
how-to-reopen = للحصول على غرفة جديدة، يفتحها أحدكم ويرسل رابطها إلى الآخرين.
reload = إعادة التحميل
new-room-from-copy = غرفة جديدة من نسختي
use-relays-game = اعتماد لعبة الخادم
play-here = اللعب على هذا الجهاز

## What the relay says

refused-stale = حدث شيء آخر في الغرفة قبل ذلك.
refused-no-room = هذه الغرفة غير موجودة.
refused-already-open = الغرفة موجودة من قبل.
refused-no-such-seat = هذا المقعد غير موجود: في الغرفة من مقعدين إلى ستة.
refused-seat-taken = هذا المقعد مشغول.
refused-not-seated = لا يفعل ذلك إلا لاعب له مقعد.
refused-not-allowed = لا يحق لك تغيير ذلك.
refused-too-long = هناك اسم أو نقلة أو لعبة أطول مما تسمح به الغرفة.
refused-log-full = بلغت هذه الغرفة حدها من النقلات.
refused-too-many-rooms = لا يتسع الخادم لغرف أخرى الآن.
refused-storage = لا يستطيع الخادم حفظ أي شيء الآن.
refused = رفض الخادم الطلب.
closed-restarting = تجري إعادة تشغيل الخادم.
closed-silent = لم يصل إلى الخادم شيء لمدة طويلة.
closed-storage = لا يستطيع الخادم قراءة قاعدة بياناته الآن.
closed-crowded = بلغ الخادم حده من الزوار.
closed-too-many-messages = تلقى الخادم رسائل كثيرة جدًا من هذه الصفحة.
closed-malformed = تلقى الخادم رسالة لا يستطيع قراءتها.
closed-too-long = تلقى الخادم رسالة طويلة جدًا.
closed-no-hello = يجب أن تكون أول رسالة إلى الخادم رسالة تحية.
closed-client-outdated = هذه الصفحة أقدم من الخادم أو الغرفة، ويجب تحديثها.
closed-relay-outdated = الخادم أقدم من هذه الصفحة، ويجب تحديثه.
closed-origin = لا يقبل الخادم لاعبين من هذا الموقع.
closed-replaced = هذه الغرفة مفتوحة لديك في علامات تبويب كثيرة جدًا.

## Joining a room

join-a-game = الانضمام إلى لعبة
code-or-link = رمز أو رابط
how-to-join = اكتب الرمز الذي يراه صديقك، أو الصق رابطه أو رسالته كاملة.
looking-for-room = جارٍ البحث عن الغرفة…
no-code-or-link = لا يوجد هنا رمز ولا رابط. يتكون الرمز من ستة أحرف لاتينية وأرقام، وليس فيه أبدًا 0 أو 1 أو I أو L أو O.
two-codes = قد يكون الرمز { $first } أو { $second }. اكتب الرمز وحده.
invitation-too-long = هذا أكبر من { $kilobytes } كيلوبايت. الصق الرمز أو الرابط فقط.
no-such-code = لا توجد غرفة بالرمز { $code }. ربما كُتب خطأً أو انتهت صلاحيته: ينتهي الرمز حين تُشغل كل المقاعد، أو بعد يوم بلا استخدام. رابط الغرفة ما زال يعمل.
too-many-codes = جُرّبت رموز خاطئة كثيرة جدًا مؤخرًا. استخدم رابط الغرفة، أو حاول مرة أخرى بعد ساعة.
room-code = الرمز
invitation-with-code = هيا نلعب الداما الصينية معًا. الرمز هو { $code }.

## Pace and clocks

pace = الوتيرة
pace-live = مباشرة
pace-slow = على مهل
clock = المؤقّت
no-clock = بلا مؤقّت
seconds-a-move =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } للنقلة
days-a-move =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } للنقلة
clock-seconds = { $seconds } ث
clock-minutes = { $minutes } د
clock-hours = { $hours } س
clock-days = { $days } ي
time-left-for =
    { $player-is ->
        [you] وقتك
       *[other] وقت { $player }
    }
clock-waits = المؤقّت لا يعمل الآن.
clock-paused = تم إيقاف المؤقّت.
pause-clock = طلب إيقاف المؤقّت
resume-clock = استئناف المؤقّت
asks-to-pause =
    { $players-is ->
        [you] طلبت إيقاف المؤقّت.
       *[other] هناك طلب { FORM($players, "from") } لإيقاف المؤقّت.
    }
clock-resumed = استُؤنف المؤقّت بقرار { FORM($players, "from") }.
seconds-run-out =
    بقي لنقلتك أقل من { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
hours-run-out =
    بقي لنقلتك أقل من { $hours ->
        [zero] { $hours } ساعة
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }.
time-is-up = انتهى الوقت
timed-out =
    انتهى الوقت، فلعب الحاسوب بدلًا { $player-is ->
        [you] منك
       *[other] { FORM($player, "from") }
    }.
lent-by-clock = انتهى وقتك ثلاث مرات، فصار الحاسوب يلعب. المس اللوحة للعودة.
made-by-computer = نقلة لعبها الحاسوب
moved-when =
    لُعبت { $player-is ->
        [you] نقلتك
       *[other] نقلة { $player }
    } { $when }.
just-now = للتو
minutes-ago =
    قبل { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
hours-ago =
    قبل { $hours ->
        [zero] { $hours } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }
days-ago =
    قبل { $days ->
        [zero] { $days } يوم
        [one] يوم
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
keep-page-open = أبقِ هذه الصفحة مفتوحة قليلًا.
page-can-be-closed = يمكنك إغلاق هذه الصفحة.
link-pace = «{ $text }» ليس مؤقّتًا ولا وتيرة. المؤقّت 15 أو 30 أو 60 للثواني، أو 1d أو 3d أو 7d للأيام. والوتيرة live أو slow.
link-clock-against-pace = المؤقّت في الرابط لا يناسب الوتيرة: الثواني للعب المباشر، والأيام للعب على مهل.

## Notices and reactions

games-wait-for-you =
    { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } بانتظارك
game-has-ended = انتهت اللعبة
notify-me = تلقي الإشعارات
notify-effect = عندما ينضم صديق إلى غرفة، أو يحين دوري، أو يُطلب مني شيء.
notify-while-open = فقط ما دامت هذه الصفحة مفتوحة، ولو في الخلفية.
notify-when-closed = حتى عندما تكون هذه الصفحة مغلقة.
notify-blocked = هذا المتصفح يمنع الإشعارات. اسمح بها لهذا الموقع من إعدادات المتصفح.
notify-unavailable = لا يوفر هذا المتصفح إشعارات هنا. فهي تحتاج إلى HTTPS، وإلى تثبيت اللعبة إن كان الجهاز iPhone أو iPad.
react = إرسال تفاعل
show-reactions = إظهار التفاعلات
show-reactions-effect = ما يقوله الآخرون في الغرفة، مثل «نقلة جيدة!».
reactions-used-up = يمكنك قول المزيد بعد النقلة التالية.
says = { $player }: { $words }
react-good-luck = حظًا موفقًا!
react-good-move = نقلة جيدة!
react-oops = أوه!
react-thanks = شكرًا!
react-good-game = لعبة ممتعة!

## Moving to another device

move-my-seat = نقل مقعدي إلى جهاز آخر
link-to-seat = رابط خاص لمقعدي
seat-link-advice = امسح الرابط ضوئيًا أو افتحه على جهازك الآخر، أو الصقه هناك في «الانضمام إلى لعبة». يحتفظ هذا الجهاز بالمقعد أيضًا.
seat-link-warning = يمكن لكل من معه هذا الرابط اللعب باسمك في هذه الغرفة.
seat-link-holds-no-seat = أُخلي مقعد هذا الرابط، أو كُتب الرابط خطأً.
seat-link-unused = لهذا الجهاز مقعد هنا من قبل، وسيحتفظ به.
link-seat-key = رابط المقعد ناقص أو كُتب خطأً.
take-it-along = الانتقال إلى جهاز آخر
take-it-along-advice = ملف واحد يضم إعداداتك وألعابك وتصنيفك وألغازك ومقاعدك. عند استيراده يُضاف ما فيه إلى الموجود هنا.
backup-warning = في الملف مفاتيح مقاعدك في الغرف: يمكن لكل من معه الملف اللعب باسمك.
export-all = تصدير الكل
import-all = استيراد الكل
backup-merged = تم الاستيراد. الألعاب الجديدة أو المحدَّثة: { $games }. الغرف: { $rooms }.
backup-held-nothing-new = كل ما في هذا الملف موجود على الجهاز من قبل.
backup-other-seats = الغرف التي احتفظ فيها هذا الجهاز بمقعد آخر له: { $rooms }.
backup-too-long = هذا الملف أكبر من { $megabytes } ميغابايت، ولا يبلغ أي ملف مصدَّر هذا الحجم.
backup-foreign = لم يُنشأ هذا الملف بزر «تصدير الكل».
backup-damaged = هذا الملف تالف أو ناقص.
backup-newer = هذا الملف من إصدار أحدث من اللعبة. حدّث اللعبة أولًا.
backup-does-not-fit = لا تكفي مساحة التخزين لهذا الملف. احذف بعض الألعاب أولًا.
nothing-was-changed = لم يتغير شيء.

## My games

my-games = ألعابي
no-games-yet = لا ألعاب بعد. كل نقلة من نقلاتك تُحفظ هنا.
games-are-local = تُحفظ الألعاب في هذا المتصفح وحده. لحفظها في مكان آخر، اختر «تصدير الكل».
unfinished = لم تكتمل
rooms = الغرف
finished = انتهت
show-more = عرض المزيد (الأقدم: { $older })
open = فتح
row-label = { $action }: { $players }. { $facts }
review-of = مراجعة: { $players }
download-record-of = تنزيل السجل: { $players }
download-record = تنزيل السجل
share-game = مشاركة سجل اللعبة
discard-of = حذف: { $what }
with-hints = مع تلميحات
with-undo = مع تراجع
with-hints-and-undo = مع تلميحات وتراجع
discard = حذف
last-seen = آخر حالة: { $state }
discard-question = تأكيد الحذف؟
discard-which = { $players }، آخر لعب: { $date }.
discard-for-good = لا يمكن استرجاع ما يُحذف.
discard-result = لا يمكن استرجاعها، ولن تُحسب بعد الآن في نتائجك.
discard-room = تبقى الغرفة مفتوحة، ويظل رابطها يوصلك إلى مقعدك.
cannot-be-read = تعذّرت قراءته
leftover-game = لعبة
leftover-room = غرفة
leftover-settings = الإعدادات
leftover-identity = مفتاح للغرف
leftover-progress = الألغاز المحلولة
leftover-damaged = بيانات تالفة، حُفظت كما وُجدت
leftover-newer = من إصدار أحدث: يلزم التحديث للفتح
my-record = نتائجي
against = ضد
won = فوز
lost = خسارة
won-with-help = ({ $count } بمساعدة)
how-record-counts = الألعاب التي لعبها شخص واحد هنا من بدايتها. إذا تعددت الحواسيب، يُحسب أقواها. وتوضع علامة على الفوز الذي فيه تلميح أو تراجع.
import-game = استيراد لعبة
record-or-link = سجل أو رابط
paste-record-or-link = الصق سجلًا أو رابطًا
choose-file = اختيار ملف
import = استيراد

## Faults in a link

link-does-not-work = هذا الرابط لا يعمل
other-games-untouched = ألعابك الأخرى لم تتأثر.
open-what-arrived = فتح النقلات التي وصلت
link-unknown-page = لا توجد صفحة باسم «{ $name }».
link-version = الرابط بالإصدار { $version } من صيغة الروابط، وهذه الصفحة تقرأ الإصدار { $known }.
link-repeated = ورد فيه «{ $field }» أكثر من مرة.
link-no-seats = الرابط لا يذكر من يلعب: أضف المقاعد، مثل seats=human,hard.
link-control = «{ $text }» ليس نوع مقعد: اختر human أو easy أو medium أو hard أو مستوى من 1 إلى 10، أو friend في الغرف.
link-friend-without-room = مقعد الصديق يحتاج إلى غرفة: اجعل بداية الرابط {"\u2066"}#/room/new{"\u2069"}.
link-nobody-in-room = تحتاج الغرفة إلى مقعد لشخص: اجعل أحد المقاعد human أو friend.
link-room-id = «{ $text }» ليس غرفة: معرّف الغرفة 32 رقمًا وحرفًا، فربما وصل الرابط ناقصًا.
link-room-version = فُتحت هذه الغرفة بإصدار أحدث من اللعبة.
link-no-randomness = هذا المتصفح لا يوفر أعدادًا عشوائية، والغرفة تحتاج إليها.
link-colour = «{ $text }» ليس لونًا: اختر red أو blue أو yellow أو green أو purple أو white.
link-colours = يجب أن يكون لكل مقعد لون خاص به، وعدد المقاعد { $seats }.
link-long-name =
    الاسم «{ $name }» أطول من { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
yes-or-no = قيمة «{ $field }» هي yes أو no، وليست «{ $text }».
mixed-side = إذا كان لكل لاعب عدة ألوان، فيجب أن تكون مقاعد الفريق كلها للاعب نفسه.
no-blockade = لا يجوز إنهاء اللعبة مبكرًا إلا عند وجود جدار أو خانة محاصَرة، وهذه النقلات لا تؤدي إلى أي منهما.
link-position = تعذّرت قراءة الوضعية: { $cause }
link-seats-differ =
    فيه { $seats ->
        [zero] { $seats } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }، لكن في وضعيته { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }.
link-cut-before-moves = انقطع الرابط في الطريق، ولم تصل أي نقلة: اطلبه مرة أخرى.
link-cut =
    انقطع الرابط في الطريق بعد { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }: اطلبه مرة أخرى، أو افتح ما وصل.
no-such-chapter = لا يوجد في الدرس جزء باسم «{ $name }».
no-such-tip = لا توجد نصيحة باسم «{ $name }».
no-such-puzzle = لا يوجد لغز باسم «{ $name }».
the-lesson = الدرس
all-tips = كل النصائح
all-puzzles = كل الألغاز

## Faults in a record

import-link = هذا الرابط لا يعمل: { $cause }
import-same-colour = للمقعد { $seat } لون مقعد قبله.
import-file = لم يستطع المتصفح قراءة هذا الملف.
record-too-long = هذا أطول من أن يكون سجل لعبة، فالحد الأقصى { $mebibytes } ميبيبايت.
record-no-game = لا توجد لعبة هنا: السجل فيه نقلات مثل o1-m5.
record-line = السطر { $line }: { $cause }
record-encoding = فيه حرف لا يمكن قراءته: احفظ السجل بترميز UTF-8.
record-version = هذا السجل بالإصدار { $version } من الصيغة، ولا يُقرأ هنا إلا الإصداران 1 و2.
record-unknown-field = «{ $field }» ليس من حقول السجل: الحقول هي Seat وMarbles وSides وRules وPosition وFor places وEnded early وResult.
record-second-game = يبدو أن لعبة ثانية تبدأ هنا، والسجل يتسع للعبة واحدة.
record-run-together = تداخلت الأسطر: يجب أن يكون العنوان وكل مقعد والنقلات في أسطر منفصلة.
record-seat-order = يجب أن يأتي هنا المقعد { $seat }.
record-seats-differ =
    في الوضعية { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }، لكن عدد المقاعد المذكورة { $seats }.
record-numbering = جاء الدور { $found } مكان الدور { $due }: هل هناك سطر ناقص أو مكرر؟

## Faults in notation

cannot-be-read-here = لا يمكن قراءة هذا.
five-players = لا يمكن توزيع خمسة لاعبين على النجمة بعدل: اختر 2 أو 3 أو 4 أو 6.
players-out-of-range = عدد اللاعبين 2 أو 3 أو 4 أو 6، وليس { $count }.
players-not-a-number = يُكتب عدد اللاعبين هكذا: 2 أو 3 أو 4 أو 6.
unknown-house-rule = القاعدة الإضافية «{ $text }» غير معروفة: اختر long-jumps أو no-resting أو stay-in-target أو sealed-holes أو leave-home.
no-such-marble-count = عدد الكرات لكل لاعب 6 أو 10 أو 15، وليس «{ $text }».
no-such-side-count = عدد الفرق 2 أو 3، وليس «{ $text }».
homes-overlap = اللعب بـ15 كرة لاثنين أو ثلاثة فقط: إذا كان عدد اللاعبين { $count }، تداخلت مثلثات البداية المتجاورة.
uneven-sides = عدد المقاعد ({ $seats }) لا يناسب عدد الفرق ({ $sides }): 4 مقاعد تكوّن فريقين، و6 مقاعد تكوّن فريقين أو ثلاثة.
marbles-differ = عدد الكرات المطلوب لكل لاعب { $asked }، لكنه في الوضعية { $found }.
position-row-count =
    تتكون الوضعية من 17 صفًا تفصل بينها «/»، وفي هذه { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
position-row-length =
    يحتاج الصف { $row } إلى { $expected ->
        [zero] { $expected } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $expected } أحرف
        [many] { $expected } حرفًا
       *[other] { $expected } حرف
    }، وفيه { $found }.
position-symbol = في الخانة { $hole } الرمز «{ $found }»: اكتب «.» للخانة الفارغة، أو رقم مقعد من 1 إلى 6.
position-marble-count =
    يحتاج المقعد { $seat } إلى { $expected ->
        [zero] { $expected } كرة
        [one] كرة واحدة
        [two] كرتين
        [few] { $expected } كرات
        [many] { $expected } كرة
       *[other] { $expected } كرة
    }، وله { $found }.
position-missing-turns = يجب أن تأتي بعد الصفوف مسافة ثم عدد الأدوار التي لُعبت.
position-turns = يجب أن يكون عدد الأدوار التي لُعبت من 0 إلى { $limit }، وليس «{ $found }».
numbered-move = النقلة { $number }، { $text }: { $cause }
move-malformed = تُكتب النقلة خانتين بينهما شرطة، مثل o1-m5، أو تُكتب «pass».
move-too-long =
    لا يجوز أن تذكر النقلة أكثر من { $most ->
        [zero] { $most } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $most } خانات
        [many] { $most } خانة
       *[other] { $most } خانة
    }.
hole-malformed = «{ $text }» ليس خانة: اكتب حرف الصف ثم رقمًا، مثل e5.
no-such-row = لا يوجد صف { $row }: الصفوف من a إلى q.
# The row's letter is not joined to a number here: as two pieces, they could be shown in the wrong order.
outside-row =
    { $length ->
        [1] لا توجد خانة { $text }: في الصف { $row } خانة واحدة، رقمها 1.
       *[other] لا توجد خانة { $text }: أرقام خانات الصف { $row } من 1 إلى { $length }.
    }

## Illegal moves that were written

needless-pass = لا يمرر الدور إلا من ليست لديه نقلة.
no-marble-on = لا توجد كرة على { $hole }.
marble-of-other-seat = الكرة التي على { $hole } للمقعد { $owner }، والدور للمقعد { $mover }.
ends-at-start = لا يجوز أن تنتهي النقلة حيث بدأت.
occupied = هناك كرة على { $hole } بالفعل.
step-and-jump = الدور إما خطوة وإما قفزات، ولا يجمع بينهما.
several-steps = في الدور خطوة واحدة فقط.
nothing-to-jump = لا توجد كرة على { $hole } للقفز فوقها.
two-in-a-row = القفزة تكون فوق كرة واحدة، لا فوق اثنتين متتاليتين.
not-a-jump = الانتقال من { $from } إلى { $to } ليس قفزة واحدة.
unreachable = لا طريق من { $from } إلى { $to } بخطوة ولا بسلسلة قفزات.
uneven-jump = مع القاعدة الإضافية «القفز البعيد»، تمر القفزة فوق كرة واحدة، وتكون المسافة بعد الكرة مثل المسافة قبلها.
rests-in-other-point = القاعدة الإضافية «ممنوع التوقف» تمنع إنهاء النقلة على { $hole }، في مثلث ليس لصاحب النقلة.
leaves-target = القاعدة الإضافية «البقاء في الهدف» تُبقي الكرة التي على { $hole } في هدفها.
seat-has-finished = المقعد { $seat } أنهى السباق، وليس له إلا تمرير الدور.

## How to play

how-to-play = طريقة اللعب
the-aim = فكرة اللعبة
aim-heading = سباق عبر النجمة
aim-target = لديك عشر كرات في أحد مثلثات النجمة. هدفك هو المثلث المقابل تمامًا، وهو مظلل بلونك وعليه رمز كراتك. يفوز أول من يملأ هدفه.
aim-players = يلعبها اثنان أو ثلاثة أو أربعة أو ستة، بالتناوب في اتجاه عقارب الساعة. ولا يلعبها خمسة، إذ لا يمكن توزيعهم على النجمة بعدل.
aim-tapping = في دورك، اضغط على إحدى كراتك لتظهر كل الخانات التي يمكن أن تصل إليها، ثم اضغط على الخانة المطلوبة. ويمكنك أيضًا سحب الكرة إليها.
aim-picture = ثلاثة لاعبين في البداية. هدف كل منهم هو المثلث المظلل المقابل لكراته.
where-each-starts = أين يبدأ كل لاعب
points-for-two = مثلثان متقابلان. مثلث البداية لكل لاعب هو هدف الآخر.
points-for-three = بين كل لاعبَين مثلث فارغ. الأهداف فارغة.
points-for-four = زوجان من المثلثات المتقابلة.
points-for-six = كل المثلثات.
start-picture =
    اللوحة في بداية لعبة فيها { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
step-heading = الخطوة
step-rule = حرّك كرة واحدة إلى خانة فارغة مجاورة لها، في أي من الاتجاهات الستة.
step-picture = كرة حمراء، وعلى الخانات الست المحيطة بها علامات.
jump-heading = أو القفزة
jump-rule = اقفز فوق كرة واحدة مجاورة لكرتك، إلى الخانة الفارغة التي خلفها مباشرة على الخط نفسه. الكرات لا تُؤكل في هذه اللعبة.
jump-picture = كرة حمراء قفزت في خط مستقيم فوق كرة زرقاء، وبقيت الزرقاء في مكانها.
chain-heading = ثم مواصلة القفز
chain-rule = يمكنك مواصلة القفز ما دام ممكنًا، وتغيير الاتجاه كما يحلو لك. ولك التوقف بعد أي قفزة.
chain-picture = كرة حمراء قفزت ثلاث قفزات في دور واحد، وغيّرت اتجاهها بعد كل قفزة.
common-questions = أسئلة شائعة
own-marbles-question = هل يمكنني القفز فوق كراتي؟
own-marbles-answer = نعم، فاللون لا يهم. وترتيب كراتك على شكل سلّم هو أسرع طريقة للعبور.
own-marbles-picture = كرة حمراء قفزت فوق كرة حمراء أخرى، ثم فوق كرة زرقاء.
mixing-question = هل يمكنني أن أخطو ثم أقفز؟
mixing-answer = لا. الدور إما خطوة واحدة وإما قفزات، ولا يجمع بينهما أبدًا. يمكن للأحمر أن يقترب بخطوة الآن، ويقفز في دوره التالي.
mixing-picture = كرة حمراء على بعد خانتين من كرة زرقاء. على الخانات المجاورة لها علامات، والخانة التي خلف الزرقاء مشطوبة.
left-behind-question = ماذا لو ترك أحد كرة في هدفي؟
left-behind-answer = تُحسب لصالحك. فالفوز لك متى امتلأ هدفك وكانت فيه كرة واحدة على الأقل من كراتك، حتى لو ملأته نقلة لاعب آخر.
left-behind-picture = في هدف الأحمر تسع كرات حمراء وكرة زرقاء واحدة. الهدف ممتلئ، ففاز الأحمر.
long-jumps-picture = كرة حمراء قفزت فوق كرة زرقاء تبعد عنها خانتين، وهبطت خلفها بخانتين.
no-resting-picture = كرة حمراء بجانب هدف الأزرق. على الخانات المجاورة لها علامات، لكن خانة داخل ذلك المثلث مشطوبة.
stay-in-target-picture = كرة حمراء في هدفها. على الخانات المجاورة لها داخله علامات، وخانة خارجه مشطوبة.
sealed-holes-picture = أربع كرات زرقاء تحاصر رأس هدف الأحمر، وعليه قفل. باقي الهدف ممتلئ، ففاز الأحمر.
leave-home-picture = كرتان حمراوان ما زالتا في مثلث البداية. حول كل منهما حلقة، إذ يجب تحريك إحداهما.
read-on = جرّب كل نقلة في { MARK("الدرس") }، ثم اقرأ { MARK("نصائح الفوز") }.
house-rules-are-off = كلها غير مفعّلة في البداية. يمكنك تفعيل ما شئت منها قبل اللعبة، من «قواعد إضافية».
small-print = تفاصيل دقيقة
detail-any-direction = يجوز لك التحرك إلى الخلف، والتوقف في أي مثلث من مثلثات النجمة، والخروج من هدفك بعد دخوله.
detail-no-circle = لا يجوز أن تنتهي سلسلة القفزات في الخانة التي بدأت منها.
detail-passing = إذا لم تستطع أي من كراتك التحرك، يُمرَّر دورك. ولا يجوز تمرير الدور في غير ذلك.
detail-limit = بعد 300 دور لكل لاعب، يفوز من له أكبر عدد من كراته في هدفه. والتعادل فوز مشترك.
detail-sealed = قد تحاصر كراتٌ متروكة في هدفك خانة فارغة، فلا يمتلئ أبدًا. عندها تستمر اللعبة، حتى حد الأدوار إن لزم. أما القاعدة الإضافية «الخانات المحاصَرة» فتنهيها فورًا.
detail-wall = من لا يفتح أبدًا الصفوف الأمامية من مثلث بدايته يمنع غيره من الدخول، ويتصدر عند حد الأدوار. القاعدة الإضافية «مغادرة البداية» تمنع ذلك.
detail-sides = يفوز الفريق متى امتلأ كل هدف من أهدافه، ولم تكن فيه كرة لشريك. واللون الذي دخلت كراته كلها هدفه يُمرَّر دوره.
detail-places = مع ثلاثة لاعبين أو أكثر، يمكن للباقين مواصلة التنافس على المراكز بعد أول فوز. وتبقى كرات من أنهوا السباق على اللوحة.
detail-notation = في قائمة النقلات، اسم الخانة هو صفها، من a إلى q، ثم ترتيبها فيه. ومن يلعب أولًا يبدأ في الصفوف من n إلى q.

## Exercises

number-of = { $number } من { $total }
next = التالي
restart = من جديد
solution = الحل
your-move = دورك.
moves-left =
    { $moves ->
        [zero] لم تبقَ نقلات
        [one] بقيت نقلة واحدة
        [two] بقيت نقلتان
        [few] بقيت { $moves } نقلات
        [many] بقيت { $moves } نقلة
       *[other] بقيت { $moves } نقلة
    }.
moves-so-far =
    { $moves ->
        [zero] لا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } حتى الآن.
watch-the-answer = لنشاهد…
move-of-line = { $number } من { $total } · { $told }
ringed-marble = الكرة التي في الحلقة على { $hole }.
hop-on-or-confirm = واصل القفز، أو أكّد.
confirm-or-go-back = أكّد، أو ارجع.
keep-jumping = بداية جيدة، لكن واصل القفز.
not-that-one = ليست هذه.
that-gains =
    هذه النقلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
that-gains-nothing = هذه النقلة لا تحقق أي تقدم.
no-move-gains-more = لا نقلة تتقدم أكثر منها.
longer-move-exists =
    هناك نقلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
example-gains-more =
    النقلة { $play } تزيد عليها { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
opens-chain =
    هذا يفتح سلسلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
brings-up-last =
    هذا يقدّم كرتك الأخيرة { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
blues-move-falls =
    تقصر أطول نقلة للأزرق من { $before ->
        [zero] { $before } صف
        [one] صف واحد
        [two] صفين
        [few] { $before } صفوف
        [many] { $before } صفًا
       *[other] { $before } صف
    } إلى { $after }.
finishes-soonest =
    يمكنك الآن الإنهاء بعد { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، وهذا أقل ما يمكن.
reached-tip = وصلت إلى رأس الهدف.
that-is-no-move = هذه ليست نقلة.
off-middle = هناك نهاية أقرب إلى الوسط.
not-sideways = هذه النقلة ليست جانبية.
short-chain =
    بعدها، أطول نقلة لك { $rows ->
        [zero] لا تحقق أي تقدم
        [one] تتقدم صفًا واحدًا
        [two] تتقدم صفين
        [few] تتقدم { $rows } صفوف
        [many] تتقدم { $rows } صفًا
       *[other] تتقدم { $rows } صف
    }.
not-last-marble = هذه ليست كرتك الأخيرة.
right-marble-no-gain = الكرة صحيحة، لكن النقلة لا تحقق أي تقدم.
blue-can-gain =
    بعدها، يستطيع الأزرق أن يتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
finishes-later =
    بعدها لا يمكنك الإنهاء في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }. أما بعد النقلة الأفضل فيمكنك ذلك.
misses-tip = هذه النقلة لا تبلغ رأس الهدف.
solved-with-rows =
    تم الحل! أقصى تقدم هو { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
solved-in =
    تم الحل في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }!
out-of-moves =
    بقي عليك ملء { $holes ->
        [zero] { $holes } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $holes } خانات
        [many] { $holes } خانة
       *[other] { $holes } خانة
    }، { $moves ->
        [zero] ولم تبقَ نقلات
        [one] ولديك نقلة واحدة
        [two] ولديك نقلتان
        [few] ولديك { $moves } نقلات
        [many] ولديك { $moves } نقلة
       *[other] ولديك { $moves } نقلة
    }. تراجع، أو ابدأ من جديد.
out-of-turns = كان ذلك آخر دور. ابدأ من جديد.
across-in =
    عبرت في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }!
across-in-fewest =
    عبرت في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }. لا أحد يستطيع أفضل من ذلك!

## Puzzles

longest-advance = أطول تقدم
longest-advance-task = ابحث عن النقلة التي تتقدم أكبر عدد من الصفوف نحو الهدف الأحمر. لا تضيء خانات الوصول إلا بعد محاولة خاطئة.
finish-in =
    الإنهاء في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
finish-task = املأ الهدف الأحمر بهذا العدد من النقلات. تبقى الكرات الأخرى في أماكنها.
set-up-ladder = بناء سلّم
ladder-task =
    تقدّم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } في نقلتين: ابنِ سلّمًا أولًا، ثم اقفز عليه. تبقى الكرات الأخرى في أماكنها.
now-climb = هذا هو السلّم. والآن اقفز عليه!
two-moves-gain-only =
    بهذه الطريقة، لا تتقدم النقلتان أكثر من { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
solved-in-two =
    تم الحل: تقدمت { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } في نقلتين!
stop-ladder = قطع السلّم
block-task =
    يستعد الأزرق لسلسلة طويلة. ابحث عن النقلة التي لا تدعه يتقدم أكثر من { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
ladder-stopped = انقطع السلّم!
streak =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $days } أيام متتالية
        [many] { $days } يومًا متتاليًا
       *[other] { $days } يوم متتالٍ
    }
grade-easy = سهل
grade-medium = متوسط
grade-hard = صعب
puzzle-number = رقم { $number }
puzzle-tile = { $number }: { $about }
puzzle-of-the-day = لغز اليوم
next-puzzle = اللغز التالي
puzzle-picture = لوحة اللغز { $number }
all-solved = لقد حللتها كلها.
solved = محلول
solved-count = تم حل { $solved } من { $total }
progress-damaged = ألغازك المحفوظة تالفة، ولا يمكن قراءتها. وهي باقية في «ألعابي» كما وُجدت.
progress-newer = حُفظت ألغازك بإصدار أحدث. حدّث اللعبة لرؤيتها وحفظ المزيد.
crossing = العبور الفردي
crossing-task = انقل الكرات العشر كلها إلى الجهة المقابلة، بأقل عدد ممكن من النقلات.
crossing-best =
    أفضل نتيجة لك { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
crossing-fewest =
    أقل ما يمكن هو { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
crossing-proof = أثبت جورج بيل عام 2009 أنه لا يوجد عبور أقصر.
back-to-crossing = رجوع إلى عبوري
restart-crossing-question = بدء العبور من جديد؟
restart-crossing-consequence = لن يمكن استرجاع نقلاتك السابقة.
keep-going = متابعة
start-again = البدء من جديد

## The review

review = مراجعة
step-through = تصفح اللعبة نقلة نقلة
first-move = النقلة الأولى
previous-move = النقلة السابقة
next-move = النقلة التالية
last-move = النقلة الأخيرة
try-another = تجربة غيرها
play-on-from-here = متابعة اللعب من هنا
forecast-caveat = التوقعات لا تراعي هذه القواعد الإضافية: { $rules }.
analysing = تحليل النقلات: { $done } من { $total }
analysis-done = اكتمل التحليل.
analysis-stopped = توقف التحليل.
analysis-failed = فشل التحليل: { $cause }
cancel = إلغاء
the-start = البداية.
in-turn = الدور { $number } · { $told }
# A number written with a decimal place takes the singular, so costs and margins need no selector.
find-better = ابحث عن نقلة أفضل من { $played }.
try-not-weighed = لا تُقيَّم { $play }، لأن هذا الدور لم يُلعب بعد.
weighing = جارٍ تقييم { $play }…
try-is-best = لا نقلة أفضل من { $play }.
try-is-nearly-best = النقلة { $play } قريبة من الأفضل.
try-costs = النقلة { $play } تكلّف { $cost } نقلة.
try-is-better = أفضل!
was-games-move = هذه هي النقلة التي لُعبت.
games-move-cost = النقلة التي لُعبت كلّفت { $cost } نقلة.
costliest-moves = أكثر النقلات كلفة
whose-moves = نقلات مَن
mistake-cost = الدور { $number }: { $played } كلّفت { $cost } نقلة
mistake-better = الأفضل: { $better }
try-again-from = محاولة أخرى من الدور { $number }
no-move-made = لم تُلعب أي نقلة.
no-costly-move = لم تبلغ كلفة أي نقلة ربع نقلة.
none-so-far = لا شيء حتى الآن.
the-race = السباق
graph-scale =
    الأعلى: تقدّم بفارق { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
led-so-far = الصدارة { FORM($players, "for") } منذ الدور { $number }، والفارق حتى الآن { $margin } نقلة.
led-to-the-end = كانت الصدارة { FORM($players, "for") } منذ الدور { $number }، والفارق في النهاية { $margin } نقلة.
accuracy = الدقة
percent = { $percent }%
slip = هفوة
mistake = خطأ
blunder = خطأ فادح
# These may follow a sentence about the better move, so هذه النقلة would point at the wrong one.
fault-missed-win = ضاعت نقلة الفوز.
fault-retreated = النقلة الملعوبة رجعت إلى الخلف.
fault-missed-chain =
    ضاعت سلسلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-built-ladder =
    النقلة الملعوبة بنت { $rival-is ->
        [you] لك
       *[other] { FORM($rival, "for") }
    } سلّمًا من { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-left-ladder =
    بقي { $rival-is ->
        [you] سلّمك
       *[other] سلّم { $rival }
    } مفتوحًا، وهو من { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-broke-ladder =
    النقلة الملعوبة أفسدت سلسلة جاهزة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-missed-set-up =
    ضاعت نقلة تمهّد لسلسلة تتقدم { $rows ->
        [zero] { $rows } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-left-straggler = تُركت كرة متأخرة في الخلف.
fault-wrong-order = جرى ملء الهدف بترتيب خاطئ.
fault-gained-less =
    كان يمكن التقدم أكثر بمقدار { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }.
fault-strayed = ابتعدت الكرة عن الوسط، حيث تكثر القفزات.
fault-deep = لا تظهر الخسارة إلا بعد بضع نقلات.
watch-better-line = المسار الأفضل
better-line = المسار الأفضل.
mistake-number = الخطأ { $number } من { $total }.
well-done = أحسنت!
next-mistake = الخطأ التالي
show-answer = عرض الحل

## The ladder

ladder = الدوري
snail = حلزون
turtle = سلحفاة
duck = بطة
frog = ضفدع
rabbit = أرنب
cat = قط
fox = ثعلب
owl = بومة
lion = أسد
dragon = تنين
rung-computer = المستوى { $number }
numbered-rung = { $number }. { $name }
from-the-ladder = أو من الدوري
opponents = الخصوم
no-rating-yet = لا تصنيف بعد
your-rating = التصنيف { $rating }
provisional-rating = التصنيف { $rating }؟
rating-rose = ارتفع بمقدار { $points }
rating-fell = انخفض بمقدار { $points }
games-to-place =
    بقيت { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } لتحديد مستواك
finding-your-level =
    يتحدد مستواك بعد { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }.
even-opponent = فرص الفوز متساوية تقريبًا.
gentlest-opponent = أسهل الخصوم. ستساعدك النصائح على الفوز.
you-start = البداية لك.
opponent-starts = البداية لخصمك.
next-opponent = خصمك التالي
play-against = اللعب ضد { $name }
rated-game-waits = لعبتك المصنَّفة بانتظارك. أكملها أو استسلم قبل بدء غيرها.
won-and-lost = فوز: { $won }، خسارة: { $lost }
rating-graph = تصنيفك
rating-summary =
    في آخر { $games ->
        [zero] { $games } لعبة
        [one] لعبة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } لك: من { $first } إلى { $last }، وأعلى تصنيف { $best }.
own-scale = التصنيفات على مقياس خاص بهذه اللعبة، مبني على مباريات بين هؤلاء الخصوم. ولا تُقارن بتصنيفات الشطرنج أو المواقع الأخرى.
ladder-rules = ألعاب الدوري لاثنين، مع القاعدة الإضافية «مغادرة البداية». التلميح أو التراجع يجعل اللعبة غير مصنَّفة، والاستسلام خسارة. يُحفظ تصنيفك على هذا الجهاز.
rated = مصنَّفة
not-rated = غير مصنَّفة، بسبب استخدام المساعدة
unrated-question = جعل هذه اللعبة غير مصنَّفة؟
unrated-consequence = مع التلميح أو التراجع، لن تُحسب هذه اللعبة في تصنيفك.
keep-it-rated = إبقاؤها مصنَّفة
make-it-unrated = جعلها غير مصنَّفة
give-up = استسلام
give-up-question = الاستسلام في هذه اللعبة؟
give-up-consequence = تُحسب خسارة في تصنيفك.
discard-rated = هذا استسلام في لعبة مصنَّفة، ويُحسب خسارة.
leftover-ladder = تصنيفك
ladder-damaged = تصنيفك المحفوظ تالف، ولا يمكن قراءته. وهو باقٍ في «ألعابي» كما وُجد.
ladder-newer = حُفظ تصنيفك بإصدار أحدث. حدّث اللعبة لرؤيته وحفظ المزيد.

## The analysis board

analysis-board = التحليل
analyse = تحليل
best-moves = أفضل النقلات
best-moves-are = أفضل النقلات: { $moves }.
leads-by = الصدارة { FORM($players, "for") } بفارق { $margin } نقلة.
# The isolate keeps the sign on the left of the number.
lead-figure = {"\u2066"}+{ $margin }{"\u2069"}
search-depth = عمق البحث
lines = المسارات
main-line = المسار الرئيسي
branch = الدور { $number }: { $play }
play-from-here = اللعب من هنا
edit-position = تعديل
done = تم
marble-to-place = إضافة كرة
to-move = الدور
all-at-home = الكل في البداية
clear-board = مسح
side-count =
    { $count ->
        [zero] { $count } فريق
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
how-to-edit = اضغط على كرة لنقلها، أو على خانة فارغة لإضافة كرة.
put-it-or-remove-it = اضغط على خانة فارغة لوضع الكرة فيها، أو على { $hole } مرة أخرى لإزالتها.
wrong-marble-count = عدد الكرات المطلوب { FORM($player, "for") } هو { $expected }، والموجود { $found }.
already-over = أحد الأهداف ممتلئ، فهذه اللعبة منتهية بالفعل.
marbles-stand-on = { $player }: { $holes }.

## The lesson

learn-to-play = تعلّم اللعب
the-move-is = النقلة هي { $play }.
play-against-easy = اللعب ضد حاسوب سهل
chapter-step-heading = الخطوة
chapter-step-ask = لونك هو الأحمر، وسباقك نحو الأعلى. يمكن للكرة أن تخطو إلى خانة مجاورة. اضغط على الكرة التي في الحلقة، ثم على الخانة التي في الحلقة.
chapter-step-help = اضغط على الكرة داخل الحلقة، ثم على الخانة داخل الحلقة.
chapter-step-praise = هذه خطوة!
chapter-jump-heading = القفزة
chapter-jump-ask = يمكن للكرة أن تقفز فوق كرة مجاورة، إلى الخانة الفارغة خلفها. اقفز فوق الكرة الزرقاء.
chapter-jump-help = اتبع الخط، فوق الكرة الزرقاء مباشرة.
chapter-jump-praise = قفزة! إنها ضعف مسافة الخطوة، والكرة الزرقاء تبقى في مكانها.
chapter-chain-heading = مواصلة القفز
chapter-chain-ask = بعد القفزة يمكنك القفز مرة أخرى، فوق أي لون. اضغط على الكرة التي في الحلقة، ثم على الحلقة البعيدة، وشاهدها تنطلق.
chapter-chain-help = اتبع الخط كله، حتى الحلقة التي في آخره.
chapter-chain-praise = ثلاث قفزات في دور واحد! السلاسل الطويلة طريق الفوز.
chapter-step-or-jump-heading = إما خطوة وإما قفزات
chapter-step-or-jump-ask = هذه الكرة الزرقاء بعيدة، فلا يمكن القفز فوقها. ولا يجوز الجمع بين الخطوة والقفز في دور واحد، فاقترب منها بخطوة فقط.
chapter-step-or-jump-help = تقدّم خطوة إلى الحلقة، بجانب الكرة الزرقاء تمامًا.
chapter-step-or-jump-praise = نعم. بعد الخطوة ينتهي دورك.
chapter-jump-after-step-heading = والآن القفزة
chapter-jump-after-step-ask = جاء دورك من جديد، والكرة الزرقاء ما زالت هناك. الآن يمكنك القفز فوقها.
chapter-jump-after-step-help = اتبع الخط، فوق الكرة الزرقاء.
chapter-jump-after-step-praise = أحسنت. دور للخطوة، ودور للقفزة.
chapter-win-heading = الفوز
chapter-win-ask = المثلث الأحمر في الأعلى هو هدفك. يفوز أول من يملأ هدفه. أدخل كرتك الأخيرة!
chapter-win-help = اقفز فوق الكرة الزرقاء، إلى آخر خانة فارغة.
chapter-win-praise = لقد فزت! هذا كل ما في الأمر. ما رأيك في لعبة حقيقية؟

## Strategy tips

strategy-tips = نصائح الفوز
watch-tip = مشاهدة
try-it = تجربة
next-tip = نصيحة أخرى
tip-opening-heading = ابدأ من الأطراف
tip-opening-advice = حرّك كرة من طرف صفك الأمامي خطوة نحو الداخل. عندها تستطيع الكرة التي خلفها بصفين أن تقفز مرتين، وكل كرة تخرج تصبح درجة سلّم للتي تليها.
tip-opening-ask = لقد خطوت تلك الخطوة. ابحث عن القفزة المزدوجة التي تبدأ خلفها بصفين.
tip-opening-help = ابدأ من الخلف بصفين، واقفز إلى الخانة التي أخلتها خطوتك.
tip-opening-praise = أربعة صفوف في نقلة واحدة، وصارت الكرة درجة للتي خلفها.
tip-ladders-heading = ابنِ السلالم واستخدمها
tip-ladders-advice = السلّم خط من الكرات، بعد كل منها فراغ. والنقلة التي لا تحقق تقدمًا تستحق اللعب إن أكملت سلّمًا.
tip-ladders-ask = ابحث عن نقلة جانبية تفتح سلسلة تتقدم ثمانية صفوف أو أكثر.
tip-ladders-help = ضع لكرتك الخلفية شيئًا تقفز فوقه.
tip-ladders-praise = هكذا تستطيع كرتك الخلفية أن تتقدم ثمانية صفوف.
tip-middle-heading = الزم الوسط
tip-middle-advice = في الوسط أكثر الكرات التي يمكن القفز فوقها، وأقصر طريق إلى الهدف. أما الكرة التي على الجانب فعليها أن تعود خطوة خطوة.
tip-middle-ask = لأطول سلاسلك نهايتان. اختر أفضلهما.
tip-middle-help = كلتا النهايتين تتقدم ستة صفوف. اختر التي في الوسط.
tip-middle-praise = الصفوف الستة نفسها، والكرة في مواجهة الهدف.
tip-stragglers-heading = لا تترك كرة متأخرة
tip-stragglers-advice = كرتك الأخيرة هي التي تحدد متى ينتهي سباقك. فإذا ابتعدت الأخريات لم تجد ما تقفز فوقه، ومشت صفًا واحدًا في كل دور.
tip-stragglers-ask = قدّم الكرة الأهم.
tip-stragglers-help = المقدمة يمكنها الانتظار. اقفز من الخلف ما دام ذلك ممكنًا.
tip-stragglers-praise = نقلة أقصر، لكن تلك القفزة كانت ستضيع قريبًا.
tip-blocking-heading = اقطع سلّم الخصم
tip-blocking-advice = السلالم تعمل في الاتجاهين، ولكلا اللاعبَين. وكرة في أحد الفراغات توقف السلسلة كلها.
tip-blocking-ask = يستعد الأزرق لقفز ثمانية صفوف. أنهِ سلسلتك حيث تعترض كرتك طريقه.
tip-blocking-help = أنهِ نقلتك في خانة تحتاج إليها سلسلة الأزرق.
tip-blocking-praise = ستة صفوف لك، وضاعت على الأزرق سلسلته الطويلة.
tip-finishing-heading = املأ الهدف من آخره
tip-finishing-advice = الكرات التي تقف في مقدمة الهدف تسد المدخل. ادفعها إلى العمق، لتدخل البقية قفزًا فوقها.
tip-finishing-ask = أنهِ السباق بأسرع ما يمكن: أفسح مكانًا أولًا.
tip-finishing-help = اقفز بكرة موجودة في الهدف إلى رأسه تمامًا.
tip-finishing-praise = هذا يُخلي خانة لسلسلة قفزات، ويوفر نقلة كاملة.
tip-crowds-heading = إذا كثر اللاعبون فاقفز الآن
tip-crowds-advice = في اللوحة المزدحمة سلاسل أطول بكثير، لكن الآخرين يلعبون نقلات كثيرة قبل أن يعود دورك، فلا تدوم السلالم. قلّل البناء ودقّق النظر، حتى في القفزات التي تبدأ إلى الخلف.
tip-crowds-ask = ابحث عن سلسلة تصل إلى رأس هدفك.
tip-crowds-help = أطول سلسلة إلى هناك تبدأ بقفزة إلى الخلف.
tip-crowds-praise = اثنا عشر صفًا في نقلة واحدة. سلسلة كهذه قلّما تبقى إلى الدور التالي.

## Outside the game: assets/plain.html, notices.html and manifest.json

description = الداما الصينية لاثنين أو ثلاثة أو أربعة أو ستة، مع الأصدقاء أو ضد الحاسوب.
slogan = اللعب مع الأصدقاء أو ضد الحاسوب. مجانًا، وبلا تسجيل.
short-title = داما صينية
preview-picture = لوحة خشبية على شكل نجمة، عليها كرات بستة ألوان
empty-board = لوحة فارغة
loading = جارٍ تجهيز اللوحة…
needs-javascript = تحتاج اللعبة إلى JavaScript، وهو معطّل في هذا المتصفح. اسمح به لهذا الموقع لبدء اللعب.
too-old = لا يستطيع هذا المتصفح تشغيل اللعبة: إما أنه قديم جدًا، وإما أن WebAssembly معطّل فيه، كما في «نمط المنع». تحتاج اللعبة على الأقل إلى Chrome أو Edge بالإصدار 111، أو Firefox 121، أو Safari 16.4.
not-loaded = تعذّر تنزيل اللعبة. تحقق من اتصالك. ألعابك المحفوظة لم تتأثر.
brief-rules = القواعد
brief-start = يلعبها اثنان أو ثلاثة أو أربعة أو ستة. لكل لاعب عشر كرات في أحد مثلثات النجمة، وهدفه المثلث المقابل تمامًا.
brief-turn = في دورك، حرّك كرة واحدة: إما خطوة إلى خانة فارغة مجاورة، وإما سلسلة قفزات. ولا يجوز الجمع بينهما.
brief-jump = تكون القفزة فوق كرة واحدة من أي لون، إلى الخانة الفارغة التي خلفها مباشرة على الخط نفسه. ويجوز أن تغيّر السلسلة اتجاهها، وأن تتوقف بعد أي قفزة. الكرات لا تُؤكل في هذه اللعبة.
brief-win = الفوز لك متى امتلأ هدفك وكانت فيه كرة واحدة على الأقل من كراتك.
brief-limit = إذا لم تكن لديك نقلة، يُمرَّر دورك. وبعد 300 دور لكل لاعب، يفوز من له أكثر الكرات في هدفه.
crashed = حدث خطأ ما
crash-advice = توقفت اللعبة، ولا ذنب لك في ذلك. النقلات السابقة محفوظة.
first-screen = الشاشة الرئيسية
announcements = التنبيهات
update-ready = إصدار جديد جاهز.
update-later = لاحقًا
update-now = تحديث

## The page of rules that search engines find: assets/rules.html

rules-title = قواعد الداما الصينية: طريقة اللعب
rules-description = قواعد لعبة الداما الصينية بكلمات بسيطة: ترتيب اللوحة، والخطوات، والقفزات، والفوز، والقواعد الإضافية. ثم العب مجانًا، مع الأصدقاء أو ضد الحاسوب.
play-now = اللعب الآن
