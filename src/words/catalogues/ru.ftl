### Russian. Address: polite «вы»; no verb or adjective shows the gender of the player or of the friend (друг, the generic noun).
### chain = цепочка; equal = одинаковые; join = соединить; merge = объединить; tile = плитка; stone = фишка; board = поле; cell = клетка
### move = ход; score = счёт; points = очки; best, high score = рекорд; a game that is played = партия; practice = тренировка
### hint = подсказка; tip = совет; Undo = Отменить; Redo = Вернуть; Reset = Сброс; Restart = Заново; take back = откатить
### par = эталон; streak = серия; star = звезда; crown = корона; late = не в срок; level = уровень; solver = компьютер
### review = разбор; replay = повтор; deal = расклад; route = путь; look, Customise = оформление; theme = тема
### save = сохранение; a saved record = запись; link = ссылка; a link's field = параметр
### Daily = Игра дня; Climb = Подъём; Puzzles = Задачи; Fifteen = Пятнашки; a puzzle in general = головоломка
### The gain_* messages are in the accusative.

language_name = Русский

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } и { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } или { $second }
quoted = «{ $text }»
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } мин
wait_hours = { $hours } ч { $minutes } мин
today = Сегодня
yesterday = Вчера

## Buttons that many screens have

back = Назад
cancel = Отмена
home = Главная
menu = Меню
undo = Отменить
redo = Вернуть
hint = Подсказка
watch = Смотреть
new_game = Новая игра
continue_game = Продолжить
history = История
statistics = Статистика
settings = Настройки
about = Об игре
share_board = Поделиться полем

## How controls are read out

board = Поле
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Новое
slider_less = Уменьшить: { $name }
slider_more = Увеличить: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – головоломки с числами
home_tagline = Во что сыграем?
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Пройдено уровней: { $count } из { $most }.
how_to_play = Как играть
choice_game = Игра
    .previous = Предыдущая игра
    .next = Следующая игра
demo_again = Показывает ход ещё раз
help_marks = Пометка «(подсказки)» у рекорда значит, что вы брали подсказку, а «(ссылка)» — что поле или расклад взяты из ссылки.

## Playing any game

figure_score = Счёт
figure_best = Рекорд
figure_time = Время
figure_moves = Ходы
figure_moves_left = Запас ходов
marked_hints = { $text } (подсказки)
marked_link = { $text } (ссылка)
marked_link_and_hints = { $text } (ссылка, подсказки)
marked_practice = { $text } (тренировка)
practice_caption = Повторная попытка в рекорды не идёт.
move_count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
solved = Решено!
solver_pending = Ищем решение…
moves_in_time =
    { $count ->
        [one] { $count } ход за { $time }
        [few] { $count } хода за { $time }
       *[many] { $count } ходов за { $time }
    }
result_of_a_link = У партий по ссылкам отдельный зачёт.
result_no_best = Своего рекорда у вас пока нет.
result_short_of_best =
    { $count ->
        [one] До рекорда не хватило { $count } очка.
        [few] До рекорда не хватило { $count } очков.
       *[many] До рекорда не хватило { $count } очков.
    }
move_as_hinted = Ход по подсказке
undone = Отменено.
redone = Возвращено.
new_game_started = Новая игра.
undo_brings_game_back = Кнопка «Отменить» восстановит прошлую партию.
history_has_last_game = Прошлая партия — в «Истории» (кнопка с часами).

## History and replays

history_empty = Сделайте первый ход — и здесь появятся ваши партии. Их можно будет доиграть или посмотреть.
history_on_the_board = На поле
history_unfinished = Незаконченные
history_finished = Законченные
history_tile_and_score = { $tile } · счёт { $score }
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
history_from_a_link = по ссылке
history_practice = тренировка
history_best = ваш рекорд
history_changed = Эту партию уже продолжили в другом окне.
history_has_unsaved_game = Сохранённая партия снова на поле. Та, что вы сыграли за это время, — в «Истории».
history_recalled = Вы вернулись к прежней партии.
replay = Повтор
figure_replay_move = Ход
replay_progress = { $shown } из { $count }
replay_position = Позиция
replay_step_back = Шаг назад
replay_step = Шаг вперёд
replay_pause = Пауза
replay_play = Пуск
replay_speed = Скорость
replay_speed_factor = { $factor }×

## The review of a finished game

review = Разбор
review_my_game = Разобрать партию
review_without_moves = Ходы этой партии не сохранились, поэтому разбора нет.
review_pending = Изучаем ваши ходы…
review_graph = Ходы
review_show = Показать
review_next = Дальше
review_done = Готово
review_previous = Предыдущая ошибка
review_following = Следующая ошибка
review_place =
    { $count ->
        [1] Ваша главная ошибка
        [one] Главные ошибки: { $place } из { $count }
        [few] Главные ошибки: { $place } из { $count }
       *[many] Главные ошибки: { $place } из { $count }
    }
review_mistakes =
    { $count ->
        [1] К главной ошибке
        [one] К { $count } главной ошибке
        [few] К { $count } главным ошибкам
       *[many] К { $count } главным ошибкам
    }
review_end = Конец партии
review_choose = Выберите любой ход на графике.
review_good = Ход { $number } был хорошим
review_no_mistake = Партия без серьёзных ошибок
review_cost =
    { $count ->
        [one] Ход { $number } стоил около { $count } очка
        [few] Ход { $number } стоил около { $count } очков
       *[many] Ход { $number } стоил около { $count } очков
    }
review_joined =
    { $count ->
        [2] Вы соединили две плитки по { $tile }.
        [3] Вы соединили три плитки по { $tile }.
        [4] Вы соединили четыре плитки по { $tile }.
        [one] Вы соединили { $count } плитку по { $tile }.
        [few] Вы соединили { $count } плитки по { $tile }.
       *[many] Вы соединили { $count } плиток по { $tile }.
    }
review_find_chain = Найдите цепочку получше.
review_same_chain = Так вы и сыграли. Попробуйте иначе.
review_missed = Можно лучше. Попробуйте ещё.
review_found = Верно!
review_as_good = Эта цепочка тоже хороша.
review_own_chain = Это ваша цепочка. Заметно лучше сыграть было нельзя.
review_own_score = Вы: { $score }
review_par_score = Эталон: { $score }
review_rival_score = Друг: { $score }
reason_earns =
    { $count ->
        [one] Она даёт { $tile }, а это ещё { $count } ход.
        [few] Она даёт { $tile }, а это ещё { $count } хода.
       *[many] Она даёт { $tile }, а это ещё { $count } ходов.
    }
reason_twin = Новая плитка { $tile } встаёт рядом с такой же.
reason_larger = Она даёт { $tile }, а ваша — только { $other }.
reason_prepares = После неё следующим ходом можно собрать { $tile }.
reason_saves =
    { $count ->
        [1] Она тоже даёт { $tile }, но сберегает одну плитку { $joined }.
        [one] Она тоже даёт { $tile }, но сберегает { $count } плитку по { $joined }.
        [few] Она тоже даёт { $tile }, но сберегает { $count } плитки по { $joined }.
       *[many] Она тоже даёт { $tile }, но сберегает { $count } плиток по { $joined }.
    }
reason_double = Плитка { $tile } встаёт рядом с { $double } — задел на будущее.
reason_waits = Сначала уходят плитки { $joined }, а { $tile } можно собрать следом.
reason_room =
    { $count ->
        [one] Она освобождает место для { $count } новой плитки.
        [few] Она освобождает место для { $count } новых плиток.
       *[many] Она освобождает место для { $count } новых плиток.
    }
reason_placed = Она даёт { $tile }, и плитки падают удачнее.
accuracy = Точность { $percent }%
accuracy_pending = Считаем точность
accuracy_spoken = Точность { $percent }%. Точных ходов: { $good }. Неточных: { $loose }. Ошибок: { $costly }.
rating_good = точно
rating_loose = неточно
rating_costly = ошибка

## Statistics

statistics_of_game = { $game } — статистика
statistic_games = Партии
statistic_moves = Ходы
statistic_play_time = Время в игре
statistic_hints = Подсказки
statistic_best_score = Лучший счёт
statistic_from_links = По ссылкам
statistics_reset = Сбросить статистику
statistics_reset_question = Сбросить статистику?
statistics_reset_explained = Все рекорды, серии и итоги режима «{ $game }» обнулятся. Партии останутся в «Истории», а сброс можно будет откатить на этой странице.
statistics_reset_yes = Сбросить
statistics_reset_done = Статистика сброшена.
statistics_restore = Откатить сброс
statistics_restored = Прежняя статистика восстановлена.
chart_tiles = Собранные плитки
chart_tiles_none = Пока нет
chart_tiles_spoken = Все до { $tile } включительно
chart_tiles_advice = Соберите { $tile }, чтобы открыть первую плитку. Партии по ссылкам не в счёт.
chart_ends_advice = Закончите партию — и увидите, до какой плитки дошли. Партии по ссылкам не в счёт.
chart_recent_advice = Закончите партию — и её результат появится здесь. Партии по ссылкам не в счёт.
axis_games = Партии
axis_recent_games = Партии, от старых к новым
largest_tile = Старшая плитка
chart_ends = Итоги партий
chart_ends_spoken =
    { $count ->
        [one] { $tile }: { $count } партия
        [few] { $tile }: { $count } партии
       *[many] { $tile }: { $count } партий
    }
chart_recent = Последние партии
chart_recent_spoken = От старых к новым: { $results }
chart_result_spoken = счёт { $score }, плитка { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Проведите по одинаковым числам.
    Отпустите — они объединятся.
chain_lesson_keys = Проведите по одинаковым числам. Клавиши: Enter, стрелки и снова Enter.
tip_three = Три плитки дают не больше, чем две: для { $tile } хватило бы и пары.
tip_four = Четыре плитки дают { $tile } — вдвое больше, чем две или три.
tip_other_end = При обратном порядке плитка { $tile } встала бы рядом с такой же.
chain_advice = Заканчивайте цепочку рядом с числом, которое она даст.
chain_keys = Стрелки и Q E Z C двигают курсор. Enter начинает и объединяет цепочку, Esc снимает её.
chain_none = Одинаковых чисел рядом нет. Нажмите «Сброс».
chain_cursor = { $tile }, ряд { $row }, столбец { $column }.
chain_cursor_empty = Пусто, ряд { $row }, столбец { $column }.
chain_started = Цепочка начата.
chain_held =
    { $count ->
        [one] Цепочка из { $count } плитки даст { $tile }. Чтобы объединить, снова нажмите на последнюю клетку.
        [few] Цепочка из { $count } плиток даст { $tile }. Чтобы объединить, снова нажмите на последнюю клетку.
       *[many] Цепочка из { $count } плиток даст { $tile }. Чтобы объединить, снова нажмите на последнюю клетку.
    }
chain_lands =
    { $digits ->
       *[other] Плитка встанет рядом с { $tile }.
    }
chain_merged = Собрана плитка { $tile }. Счёт: { $score }.
chain_merged_and_left =
    { $count ->
        [one] Собрана плитка { $tile }. Осталась { $count } плитка.
        [few] Собрана плитка { $tile }. Осталось { $count } плитки.
       *[many] Собрана плитка { $tile }. Осталось { $count } плиток.
    }
chain_hint = Подсказка: соедините плитки — { $cells }.
chain_hint_cell = ряд { $row } столбец { $column }
preview_goal = Цель
preview_length = В цепочке: { $count }
preview_more = Ещё { $count } — и будет { $tile }
preview_lands =
    { $digits ->
       *[other] Встанет рядом с { $tile }
    }
demo_three_eights = 8, 8 и 8 дают 16
demo_four_fours = 4, 4, 4 и 4 дают 16
demo_two_sixteens = 16 и 16 дают 32
new_board_dealt = Новое поле.

## Against a friend, in the Daily and in Climb

rival_arrived = Счёт друга на этом поле: { $score }.
rival_missing = В ссылке нет партии друга: ссылка обрезана или повреждена.
rival_to_beat = Побейте счёт { $score }
rival_at_this_move = Счёт друга на этом ходу: { $score }.
rival_beaten =
    { $count ->
        [one] Победа с отрывом в { $count } очко!
        [few] Победа с отрывом в { $count } очка!
       *[many] Победа с отрывом в { $count } очков!
    }
rival_tied = Ничья.
rival_ahead =
    { $count ->
        [one] У друга на { $count } очко больше.
        [few] У друга на { $count } очка больше.
       *[many] У друга на { $count } очков больше.
    }
rival_scores = Ваш счёт — { $score }, у друга — { $theirs }.
rival_watch = Партия друга
rival_send_back = Ответить
rival_replay = Партия друга
race_you = Вы
race_friend = Друг

## The endless game

endless = Connect-it!
endless_help_chain = Проведите по соседним одинаковым числам, можно и по диагонали. Отпустите — они объединятся на месте последнего.
endless_help_sum = Чем длиннее цепочка, тем больше число: две или три четвёрки дают 8, четыре — 16, а восемь — 32.
endless_help_back = Захватили лишнее? Проведите назад, чтобы укоротить цепочку.
endless_help_score = Каждая собранная плитка приносит очки, а игра никогда не кончается.
endless_help_buttons = «Отменить» возвращает на ход назад, «Подсказка» показывает хорошую цепочку. «Сброс» даёт новое поле, и его тоже можно отменить.
endless_help_keys = Клавиши: стрелки двигают курсор, а Q, E, Z и C — по диагонали. Enter начинает и объединяет цепочку, Esc снимает её. U — отменить, H — подсказка.
endless_card_new = Соединяйте числа
endless_card_score = Счёт { $score }
endless_reset = Сброс
endless_longest_chain = Рекордная цепочка

## Climb

climb = Подъём
climb_short = Короткий
climb_long = Длинный
climb_to_short = Короткий путь
climb_to_long = Длинный путь
climb_turned = { $route } путь. Партия на другом пути сохранена.
climb_help_goal = У вас 25 ходов, и отменять их нельзя. До какой плитки вы доберётесь, пока они не кончатся?
climb_help_earning = Начиная с 256 каждая новая старшая плитка приносит ходы: 15 за 256, 14 за 512 и так далее. Больше 25 накопить нельзя.
climb_help_clearing = Начиная с 512 такая плитка ещё и убирает с поля наименьшее число, а новые числа становятся вдвое больше.
climb_help_routes = Это короткий путь. На длинном 50 ходов на старте, запас не ограничен, а награды убывают вдвое медленнее. У каждого пути своя партия и своя восьмёрка лучших результатов.
climb_help_advice = Ставьте каждую собранную плитку рядом с такой же — и подниметесь высоко. «Подсказка» покажет хорошую цепочку.
demo_moves_left =
    { $count ->
        [one] Остался { $count } ход
        [few] Осталось { $count } хода
       *[many] Осталось { $count } ходов
    }
demo_cleared = Двойки исчезают
climb_card_new =
    { $count ->
        [one] { $count } ход на старте
        [few] { $count } хода на старте
       *[many] { $count } ходов на старте
    }
climb_card_under_way =
    { $count ->
        [one] Остался { $count } ход
        [few] Осталось { $count } хода
       *[many] Осталось { $count } ходов
    }
climb_card_best = Рекорд { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } ход
        [few] +{ $count } хода
       *[many] +{ $count } ходов
    }
climb_track_spoken =
    { $count ->
        [one] Следующая плитка — { $tile }, она принесёт { $count } ход
        [few] Следующая плитка — { $tile }, она принесёт { $count } хода
       *[many] Следующая плитка — { $tile }, она принесёт { $count } ходов
    }
climb_lesson_first = Соберите 256, пока есть ходы, и получите ещё до 15. Отменять ходы нельзя.
climb_lesson_256 = Каждая новая старшая плитка приносит ходы. А 512 ещё и уберёт все двойки.
climb_lesson_256_short = Новая старшая плитка даёт ходы (запас до { $count }), а 512 ещё и уберёт двойки.
climb_lesson_512 = Двоек больше нет, новые плитки — от 4 до 64. А 1K уберёт четвёрки.
climb_next_clears = { $tile } уберёт все плитки { $cleared }.
climb_next_earns =
    { $count ->
        [one] { $tile } принесёт { $count } ход.
        [few] { $tile } принесёт { $count } хода.
       *[many] { $tile } принесёт { $count } ходов.
    }
climb_few_left =
    { $count ->
        [one] Остался всего { $count } ход!
        [few] Осталось всего { $count } хода!
       *[many] Осталось всего { $count } ходов!
    }
climb_make_to_earn = Соберите { $tile } и получите ещё { $count }.
climb_earned =
    { $count ->
        [one] Награда: { $count } ход.
        [few] Награда: { $count } хода.
       *[many] Награда: { $count } ходов.
    }
climb_holds_no_more =
    { $count ->
        [one] Больше { $count } хода накопить нельзя.
        [few] Больше { $count } ходов накопить нельзя.
       *[many] Больше { $count } ходов накопить нельзя.
    }
climb_cleared = Убраны все плитки меньше { $tile }.
climb_left_spoken =
    { $count ->
        [one] Остался { $count } ход.
        [few] Осталось { $count } хода.
       *[many] Осталось { $count } ходов.
    }
climb_best_title = Ваш лучший подъём!
climb_over_title = Ходы кончились
climb_reached = Вы дошли до { $tile }
climb_first_best = Рекорд есть — теперь побейте его!
climb_beats_best = Побит прежний рекорд: плитка { $tile }, счёт { $score }.
climb_best_is = Ваш рекорд: плитка { $tile }, счёт { $score }.
climb_result =
    { $count ->
        [one] Счёт { $score } за { $count } ход
        [few] Счёт { $score } за { $count } хода
       *[many] Счёт { $score } за { $count } ходов
    }
climb_place = Это { $place }-е место в вашей восьмёрке лучших.
climb_place_among_links = Это { $place }-е место среди подъёмов по ссылкам.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · ещё { $count } ход
        [few] { $route } · { $tile } · ещё { $count } хода
       *[many] { $route } · { $tile } · ещё { $count } ходов
    }
climb_standing_scored = { $route } · { $tile } · счёт { $score }
climb_challenge = Бросить вызов
climb_challenge_message = Мой «Подъём» в Connect-it!: { $result }.
climb_challenge_call = Кто выше? Расклад тот же:
climb_challenge_result = плитка { $tile }, счёт { $score }
climb_column_place = Место
climb_column_link = Ссылки
climb_column_tile = Плитка
climb_column_score = Счёт
climb_column_moves = Ходы

## The Daily

daily = Игра дня
daily_help_goal = Одна партия в Connect-it! в день, поле у всех одинаковое. У вас 30 ходов, без отмены и подсказок.
daily_help_par = Эталон — это счёт, который набирают на этом поле, играя по подсказкам. За 50%, 70% и 90% эталона даётся по звезде, а за счёт выше него — корона.
daily_help_streak = Проходите игру день за днём, чтобы росла серия. В календаре есть и прошлые дни, но сыгранное не в срок серию не продлевает.
daily_waiting = Вас ждёт «Игра дня»
daily_card_new = Сыграть сегодня
daily_card_under_way =
    { $count ->
        [one] Продолжить · ещё { $count } ход
        [few] Продолжить · ещё { $count } хода
       *[many] Продолжить · ещё { $count } ходов
    }
daily_card_yesterday =
    { $count ->
        [one] Доиграть вчерашнюю · ещё { $count } ход
        [few] Доиграть вчерашнюю · ещё { $count } хода
       *[many] Доиграть вчерашнюю · ещё { $count } ходов
    }
daily_card_scored = Счёт за сегодня: { $score }
daily_card_finished = На сегодня всё
daily_date_late = { $date } · не в срок
daily_caption =
    Наберите максимум за 30 ходов.
    Без отмены и подсказок.
daily_not_today = Это поле за { $date }, а не за сегодня. Если выйти, партия сохранится.
daily_of_yesterday = Это вчерашнее поле, за { $date }. Доиграйте — и тот день будет засчитан.
daily_back_to_today = К сегодняшней
daily_play_today = Сегодняшняя игра
daily_finish_yesterday = Доиграть вчерашнюю
daily_to_star = До звезды
daily_to_crown = До короны
daily_above_par = Сверх эталона
daily_par_pending = Считаем эталон
daily_track_to_star = Эталон: { $par }. { $medal }, следующая звезда — при счёте { $score }
daily_track_to_crown = Эталон: { $par }. { $medal }, корона — при счёте { $score }
daily_track_crowned = Эталон: { $par }. Корона
daily_done = Игра дня пройдена. Счёт: { $score }. Эталон: { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Серии пока нет
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[many] Серия: { $count } дней
    }
daily_played_late = Сыграно не в срок
daily_does_not_count = За этот день засчитана другая партия
daily_second_try = Этот день уже пройден, так что это тренировка.
daily_standing =
    { $count ->
        [one] { $date } · ещё { $count } ход
        [few] { $date } · ещё { $count } хода
       *[many] { $date } · ещё { $count } ходов
    }
daily_standing_scored = { $date } · счёт { $score }
daily_result_title = Игра дня пройдена
daily_short_of_first =
    { $count ->
        [one] До первой звезды не хватило { $count } очка.
        [few] До первой звезды не хватило { $count } очков.
       *[many] До первой звезды не хватило { $count } очков.
    }
daily_short_of_second =
    { $count ->
        [one] До второй звезды не хватило { $count } очка.
        [few] До второй звезды не хватило { $count } очков.
       *[many] До второй звезды не хватило { $count } очков.
    }
daily_short_of_third =
    { $count ->
        [one] До третьей звезды не хватило { $count } очка.
        [few] До третьей звезды не хватило { $count } очков.
       *[many] До третьей звезды не хватило { $count } очков.
    }
daily_short_of_crown =
    { $count ->
        [one] До короны не хватило { $count } очка.
        [few] До короны не хватило { $count } очков.
       *[many] До короны не хватило { $count } очков.
    }
daily_beats_par =
    { $count ->
        [one] На { $count } очко выше эталона. Корона ваша!
        [few] На { $count } очка выше эталона. Корона ваша!
       *[many] На { $count } очков выше эталона. Корона ваша!
    }
daily_verdict_outdone = Эта партия не влияет ни на звёзды, ни на серию.
daily_scored = Ваш счёт: { $score }
daily_share_of_par = { $percent }% эталона · { $standing }
daily_par = Эталон { $par }
daily_par_and_wait = Эталон { $par } · Новое поле через { $wait }
daily_share = Поделиться
daily_share_message =
    Connect-it! Игра дня, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Это «Игра дня» за { $date }, а у вас этот день ещё не настал. Ссылка заработает { $from }.
daily_only_the_rival = Счёт друга: { $score }. Вашего результата на этом устройстве нет.
daily_watch_game = Моя партия
daily_watch_par = Партия-эталон
daily_par_replay = Эталон
daily_statistic_streak = Серия
daily_statistic_longest_streak = Лучшая серия
daily_statistic_days = Пройдено дней
daily_chart = Последние дни
daily_axis_percent = Счёт в % от эталона
daily_axis_days = Дни по порядку
daily_chart_advice = Пройдите «Игру дня» — и её счёт появится здесь.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] Без звёзд
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }
medal_crown = Корона

## The Daily's calendar

calendar = Календарь
calendar_previous = Предыдущий месяц
calendar_next = Следующий месяц
calendar_help = Выберите прошедший день, чтобы сыграть. Дни, сыгранные не в срок, отмечены контуром и серию не продлевают.
calendar_finished = Игра за { $date } пройдена.
calendar_finished_with = Игра за { $date } пройдена со счётом { $score }.
day_to_come = Ещё впереди
day_unplayed = Не сыграно
day_begun = Начато
day_finished = Пройдено
day_late = { $result }, не в срок

## Puzzles

puzzles = Задачи
puzzle = Задача
puzzle_task = Оставьте одну плитку
puzzle_help_goal = Правила те же, что в Connect-it!, но новые плитки не появляются. Оставьте на поле одну.
puzzle_help_falling = Плитки падают строго вниз, а столбцы не сдвигаются.
puzzle_help_stars = Одна звезда даётся за решение, две — за решение без подсказок, три — без подсказок и за минимум ходов.
puzzle_help_buttons = «Отменить» и «Заново» звёзд не отнимают. «Подсказка» показывает следующий ход кратчайшего решения или возвращает туда, где решение ещё было.
puzzle_help_levels = Пройденный уровень открывает три следующих. Кнопка «Ещё задачи» даёт новые без конца.
demo_eight_falls = Восьмёрка падает
puzzle_card_next = Далее: { $number } · { $chapter }
puzzle_card_done = Все уровни пройдены
puzzle_levels = Уровни
level = Уровень { $number }
level_play = К уровню { $number }
level_next = Следующий уровень
level_solved = Уровень { $number } пройден
level_locked = Закрыт, пока не пройден один из трёх предыдущих.
level_unsolved = Не пройден.
level_stars =
    { $count ->
        [one] { $count } звезда.
        [few] { $count } звезды.
       *[many] { $count } звёзд.
    }
level_is_next = Он следующий на очереди.
count_of_all = { $count }/{ $most }
stars_of_all = Звёзды: { $count } из { $most }
chapter_pairs = Пары
chapter_pairs_idea = Пара плиток даёт следующее число.
chapter_fours = По четыре
chapter_fours_idea = Четыре плитки дают вдвое больше, чем три.
chapter_landing = Посадка
chapter_landing_idea = Ведите цепочку к числу, которое она даст.
chapter_falling = Падение
chapter_falling_idea = Пусть плитки падают туда, где они нужны.
chapter_waste = Излишки
chapter_waste_idea = Третья плитка ничего не добавляет — так можно убрать лишнюю.
chapter_order = Порядок
chapter_order_idea = Пусть большая пара подождёт, пока подрастут малые плитки.
chapter_digging = Раскопки
chapter_digging_idea = Уберите большие плитки, чтобы малые встретились.
chapter_splitting = Деление
chapter_splitting_idea = Необязательно брать в цепочку всё, что можно.
chapter_detours = В обход
chapter_detours_idea = Место рядом с такой же плиткой бывает ловушкой.
chapter_mastery = Мастерство
chapter_mastery_idea = Порядок, раскопки и деление на одном поле.
puzzles_more = Ещё задачи
puzzles_more_help = Каждый раз новое поле, и решение всегда есть. Звёзды здесь не сохраняются.
grade_easy = Лёгкая
grade_medium = Средняя
grade_hard = Сложная
grade_tiles = Плиток: { $least }–{ $most }
puzzle_from_a_link = По ссылке
puzzle_begun = { $title }. { $kind }. Оставьте одну плитку.
figure_tiles_left = Плиток на поле
puzzle_note_three_stars =
    { $count ->
        [one] Три звезды — за { $count } ход
        [few] Три звезды — за { $count } хода
       *[many] Три звезды — за { $count } ходов
    }
puzzle_note_fewest =
    { $count ->
        [one] Можно решить за { $count } ход
        [few] Можно решить за { $count } хода
       *[many] Можно решить за { $count } ходов
    }
puzzle_note_hinted = С подсказкой — одна звезда
puzzle_note_unsolvable = Здесь решения нет
puzzle_note_too_large = Большое поле: без подсказок
puzzle_note_unknown = Минимум ходов неизвестен
puzzle_caption = Новых плиток не будет. «Отменить» и «Заново» — без штрафа.
puzzle_restart = Заново
puzzle_restarted = Снова начальная позиция.
puzzle_stuck = Ходов нет. Нажмите «Отменить» или «Заново».
puzzle_lost = Решения уже нет. Нажмите «Отменить» или «Заново».
puzzle_lost_go_back =
    { $count ->
        [one] Решения уже нет. Откатить { $count } ход — туда, где оно ещё было?
        [few] Решения уже нет. Откатить { $count } хода — туда, где оно ещё было?
       *[many] Решения уже нет. Откатить { $count } ходов — туда, где оно ещё было?
    }
puzzle_go_back = Откатить
puzzle_went_back = Это последняя позиция, где есть решение.
puzzle_never_winnable = У этого поля нет решения даже с самого начала.
puzzle_no_hint = Поле слишком большое для подсказок, но играть на нём можно.
puzzle_solved_spoken =
    { $count ->
        [one] Решено за { $count } ход.
        [few] Решено за { $count } хода.
       *[many] Решено за { $count } ходов.
    }
puzzle_result_shortest = Это кратчайшее решение.
puzzle_result_longer =
    { $count ->
        [one] Для третьей звезды уложитесь в { $count } ход.
        [few] Для третьей звезды уложитесь в { $count } хода.
       *[many] Для третьей звезды уложитесь в { $count } ходов.
    }
puzzle_result_fewest =
    { $count ->
        [one] Можно решить за { $count } ход.
        [few] Можно решить за { $count } хода.
       *[many] Можно решить за { $count } ходов.
    }
puzzle_result_hinted = Решите без подсказок — звёзд будет больше.
puzzle_result_beyond_solver = Такое не под силу даже компьютеру.
puzzle_result_keeps =
    { $count ->
        [one] За уровень по-прежнему { $count } звезда.
        [few] За уровень по-прежнему { $count } звезды.
       *[many] За уровень по-прежнему { $count } звёзд.
    }
puzzle_result_chapter =
    { $count ->
        [one] { $chapter }: { $count } звезда из { $most }
        [few] { $chapter }: { $count } звезды из { $most }
       *[many] { $chapter }: { $count } звёзд из { $most }
    }
puzzle_another = Другая задача
puzzle_play_again = Ещё раз
puzzle_standing =
    { $count ->
        [one] { $puzzle } · ещё { $count } плитка
        [few] { $puzzle } · ещё { $count } плитки
       *[many] { $puzzle } · ещё { $count } плиток
    }
puzzle_standing_solved = { $puzzle } · решено
puzzle_statistic_levels = Пройдено уровней
puzzle_statistic_stars = Звёзды
puzzle_reset_help = При сбросе статистики звёзды сохраняются.

## 2048

twenty48 = 2048
twenty48_help_slide = Проведите по экрану в любом месте — все плитки сдвинутся в ту же сторону. После каждого хода появляется новая.
twenty48_help_merge = Две одинаковые плитки при встрече складываются в одну.
twenty48_help_goal = Для победы соберите 2048 (на поле 3x3 — 512), а потом завершите партию или играйте дальше. Если ходов нет, игра окончена.
twenty48_help_automatic = Если вы задумаетесь, за вас сыграет автоход. Его переключатель — рядом с полем.
twenty48_help_buttons = «Отменить» возвращает на один ход назад, а после «Новой игры» — к прошлой партии. «Подсказка» показывает хороший ход.
twenty48_help_keys = Клавиши: стрелки или WASD сдвигают плитки. U — отменить один ход, H — подсказка, Q — меню.
twenty48_card_new = Двигайте плитки
twenty48_card_score = { $size } · счёт { $score }
twenty48_standing_won = { $size } · победа, счёт { $score }
twenty48_history_best = ваш рекорд
twenty48_logo_prompt = Коснитесь или нажмите Enter
choice_mode = Режим
    .previous = Предыдущий режим
    .next = Следующий режим
twenty48_mode_small = Мини
twenty48_mode_classic = Классика
twenty48_mode_big = Макси
twenty48_mode = { $name } { $size }
twenty48_resume = Продолжить
twenty48_resume_score = Счёт { $score }
twenty48_top_scores = Лучшие партии
twenty48_quit = Выйти
figure_high_score = Рекорд
twenty48_caption_touch =
    Для победы на { $size } соберите { $tile }.
    Смахивайте, чтобы двигать плитки.
twenty48_caption_keys =
    Для победы на { $size } соберите { $tile }. Ходы — стрелки или WASD.
    U —{ "\u00A0" }отменить, H —{ "\u00A0" }подсказка, Q —{ "\u00A0" }меню.
twenty48_slide =
    { $direction ->
        [up] Сдвинуть вверх
        [down] Сдвинуть вниз
        [left] Сдвинуть влево
       *[right] Сдвинуть вправо
    }
twenty48_review_curve =
    { $count ->
        [one] Шанс продержаться ещё { $count } ход
        [few] Шанс продержаться ещё { $count } хода
       *[many] Шанс продержаться ещё { $count } ходов
    }
twenty48_review_none =
    { $count ->
        [1] В последнем ходе явной ошибки нет
        [one] За последний { $count } ход явных ошибок нет
        [few] За последние { $count } хода явных ошибок нет
       *[many] За последние { $count } ходов явных ошибок нет
    }
twenty48_review_wrong = После хода { $number } всё пошло не так
twenty48_review_loose = Ход { $number } был не лучшим
twenty48_review_as_good = Ход { $number } был не хуже других
twenty48_review_moved =
    { $direction ->
        [up] Вы сделали ход вверх.
        [down] Вы сделали ход вниз.
        [left] Вы сделали ход влево.
       *[right] Вы сделали ход вправо.
    }
twenty48_review_find = Найдите ход получше.
twenty48_review_same = Так вы и сыграли. Попробуйте иначе.
twenty48_review_lasts =
    { $direction ->
        [up]
            { $count ->
                [one] Ход вверх позволяет продержаться ещё { $count } ход в { $percent }% пробных партий.
                [few] Ход вверх позволяет продержаться ещё { $count } хода в { $percent }% пробных партий.
               *[many] Ход вверх позволяет продержаться ещё { $count } ходов в { $percent }% пробных партий.
            }
        [down]
            { $count ->
                [one] Ход вниз позволяет продержаться ещё { $count } ход в { $percent }% пробных партий.
                [few] Ход вниз позволяет продержаться ещё { $count } хода в { $percent }% пробных партий.
               *[many] Ход вниз позволяет продержаться ещё { $count } ходов в { $percent }% пробных партий.
            }
        [left]
            { $count ->
                [one] Ход влево позволяет продержаться ещё { $count } ход в { $percent }% пробных партий.
                [few] Ход влево позволяет продержаться ещё { $count } хода в { $percent }% пробных партий.
               *[many] Ход влево позволяет продержаться ещё { $count } ходов в { $percent }% пробных партий.
            }
       *[right]
            { $count ->
                [one] Ход вправо позволяет продержаться ещё { $count } ход в { $percent }% пробных партий.
                [few] Ход вправо позволяет продержаться ещё { $count } хода в { $percent }% пробных партий.
               *[many] Ход вправо позволяет продержаться ещё { $count } ходов в { $percent }% пробных партий.
            }
    }
twenty48_review_own = Ваш — в { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Ход вверх. Счёт: { $score }.
        [down] Ход вниз. Счёт: { $score }.
        [left] Ход влево. Счёт: { $score }.
       *[right] Ход вправо. Счёт: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Автоход вверх. Счёт: { $score }.
        [down] Автоход вниз. Счёт: { $score }.
        [left] Автоход влево. Счёт: { $score }.
       *[right] Автоход вправо. Счёт: { $score }.
    }
twenty48_merged = Собрана плитка { $tile }: ряд { $row }, столбец { $column }.
twenty48_appeared = Новая плитка { $tile }: ряд { $row }, столбец { $column }.
twenty48_blocked =
    { $direction ->
        [up] Хода нет: плитки не сдвинуть вверх.
        [down] Хода нет: плитки не сдвинуть вниз.
        [left] Хода нет: плитки не сдвинуть влево.
       *[right] Хода нет: плитки не сдвинуть вправо.
    }
twenty48_hint =
    { $direction ->
        [up] Подсказка: ход вверх.
        [down] Подсказка: ход вниз.
        [left] Подсказка: ход влево.
       *[right] Подсказка: ход вправо.
    }
twenty48_hint_keep_going = Подсказка: играйте дальше.
twenty48_hint_finish = Подсказка: завершите партию.
twenty48_automatic = Автоход
twenty48_automatic_help = Если вы задумаетесь, игра сама сделает ход, который освободит больше всего клеток.
twenty48_automatic_question = Вы задумались, и за вас сыграл автоход. Оставить его включённым?
twenty48_automatic_question_short = За вас сыграл автоход. Оставить включённым?
twenty48_automatic_yes = Оставить
twenty48_automatic_no = Выключить
twenty48_auto = Автоход
twenty48_auto_in = через { $seconds }
twenty48_auto_waits = ждёт вас
choice_wait = Задержка
    .previous = Предыдущая задержка
    .next = Следующая задержка
twenty48_wait_seconds = { $seconds } с
twenty48_wait_less = Минус 10 с
twenty48_wait_more = Плюс 10 с
twenty48_lost = Ходов нет. Вы проиграли
twenty48_won = Победа!
twenty48_over_after_win = Ходов нет. Вы победили
twenty48_result = Счёт { $score } за { $time }
twenty48_made = Вы собрали { $tile }.
twenty48_largest = Старшая плитка — { $tile }.
twenty48_no_high_score = Своего рекорда у вас пока нет.
twenty48_short_of_high_score =
    { $count ->
        [one] До рекорда не хватило { $count } очка.
        [few] До рекорда не хватило { $count } очков.
       *[many] До рекорда не хватило { $count } очков.
    }
twenty48_high_score_is = Ваш рекорд прежний: { $score }.
twenty48_keep_going = Играть дальше
twenty48_finish = Завершить
twenty48_new_high_score = Новый рекорд!
twenty48_new_top_score = { $place }-е место среди лучших партий
twenty48_new_linked_score = { $place }-е место среди лучших партий (ссылка)
twenty48_scores_title = Лучшие: { $mode }
twenty48_scores_empty = Пока пусто. Закончите партию — и она появится здесь.
twenty48_scores_help = Выберите строку, чтобы изменить имя.
twenty48_column_name = Имя
twenty48_column_score = Счёт
twenty48_column_time = Время
twenty48_column_result = Итог
twenty48_win = Победа
twenty48_loss = Неудача
twenty48_enter_name = Ввести имя
twenty48_name_title = Ваше имя
twenty48_name_for = Для партии со счётом { $score }
twenty48_name_field = Имя
twenty48_name_save = Сохранить
twenty48_statistic_wins = Победы
twenty48_chart_tiles = Собранные плитки на { $size }
twenty48_chart_ends = Итоги партий на { $size }
twenty48_chart_recent = Последние партии на { $size }

## Fifteen

fifteen = Пятнашки
fifteen_help_goal = Расставьте фишки по порядку, ряд за рядом, оставив пустую клетку справа внизу. У каждого ряда свой цвет, а фишка на своём месте отмечена точкой.
fifteen_help_swipe = Проведите по экрану в любом месте — фишка рядом с пустой клеткой сдвинется в ту же сторону.
fifteen_help_tap = Нажмите на фишку в одном ряду или столбце с пустой клеткой — сдвинутся и все фишки между ними.
fifteen_help_buttons = Каждая сдвинутая фишка — это ход, и любой расклад можно решить. «Отменить» возвращает на ход назад, а после «Новой игры» — к прошлой партии. «Подсказка» показывает следующий ход решения.
fifteen_help_keys = Клавиши: стрелки или WASD двигают фишки. U — отменить, H — подсказка.
fifteen_card_new = Наведите порядок
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } ход
        [few] { $size } · { $count } хода
       *[many] { $size } · { $count } ходов
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · решено за { $count } ход
        [few] { $size } · решено за { $count } хода
       *[many] { $size } · решено за { $count } ходов
    }
fifteen_standing = { $size } · { $count } на месте
fifteen_standing_solved = { $size } · решено за { $time }
fifteen_splash =
    Если 14 и 15 переставлены, решения нет.
    У вашего расклада оно есть всегда.
fifteen_skip = Пропустить
fifteen_start = Начать { $size }
fifteen_stones =
    { $count ->
        [one] { $count } фишка
        [few] { $count } фишки
       *[many] { $count } фишек
    }
fifteen_bests = Ваши рекорды
fifteen_best_time = Лучшее время { $time }
fifteen_unsolved = Рекорда пока нет
fifteen_exit = Выйти
fifteen_about = О «Пятнашках»
fifteen_about_goal = Расставьте фишки по порядку, оставив пустую клетку справа внизу. Чем меньше ходов, тем лучше.
fifteen_about_history = В 1880 году головоломка стала повальным увлечением. За решение расклада, где переставлены только 14 и 15, обещали призы, но он нерешаем — как и половина всех раскладов. В этой игре выпадают только решаемые.
choice_splash = Заставка
    .previous = Предыдущая заставка
    .next = Следующая заставка
fifteen_splash_long = Долгая (5 с)
fifteen_splash_short = Короткая (2 с)
fifteen_splash_off = Нет
choice_start_with = При запуске
    .previous = При запуске: предыдущий вариант
    .next = При запуске: следующий вариант
fifteen_start_help = Если есть начатая партия, откроется она.
fifteen_caption_touch = Расставьте фишки по порядку. Двигайте их к пустой клетке касанием или смахиванием.
fifteen_caption_keys = Расставьте фишки по порядку. Двигайте их к пустой клетке касанием, смахиванием или стрелками.
fifteen_moved_stone =
    { $direction ->
        [up] Ход { $number }: фишка { $stone } вверх.
        [down] Ход { $number }: фишка { $stone } вниз.
        [left] Ход { $number }: фишка { $stone } влево.
       *[right] Ход { $number }: фишка { $stone } вправо.
    }
fifteen_moved_stones =
    { $direction ->
        [up]
            { $count ->
                [one] Ход { $number }: { $count } фишка вверх.
                [few] Ход { $number }: { $count } фишки вверх.
               *[many] Ход { $number }: { $count } фишек вверх.
            }
        [down]
            { $count ->
                [one] Ход { $number }: { $count } фишка вниз.
                [few] Ход { $number }: { $count } фишки вниз.
               *[many] Ход { $number }: { $count } фишек вниз.
            }
        [left]
            { $count ->
                [one] Ход { $number }: { $count } фишка влево.
                [few] Ход { $number }: { $count } фишки влево.
               *[many] Ход { $number }: { $count } фишек влево.
            }
       *[right]
            { $count ->
                [one] Ход { $number }: { $count } фишка вправо.
                [few] Ход { $number }: { $count } фишки вправо.
               *[many] Ход { $number }: { $count } фишек вправо.
            }
    }
fifteen_blocked = Хода нет: туда не сдвинуть ни одну фишку.
fifteen_hint =
    { $direction ->
        [up] Подсказка: сдвиньте фишку { $stone } вверх.
        [down] Подсказка: сдвиньте фишку { $stone } вниз.
        [left] Подсказка: сдвиньте фишку { $stone } влево.
       *[right] Подсказка: сдвиньте фишку { $stone } вправо.
    }
fifteen_solved_spoken = Решено! { $result }.
fifteen_is_best = Это ваш рекорд на поле такого размера.
fifteen_more_than_best =
    { $count ->
        [one] На { $count } ход больше вашего рекорда.
        [few] На { $count } хода больше вашего рекорда.
       *[many] На { $count } ходов больше вашего рекорда.
    }
fifteen_best_stays = Ваш рекорд прежний: { $moves }.
fifteen_optimum =
    { $count ->
        [1] Этот расклад решается за один ход.
        [one] Этот расклад решается минимум за { $count } ход.
        [few] Этот расклад решается минимум за { $count } хода.
       *[many] Этот расклад решается минимум за { $count } ходов.
    }
fifteen_solver_needs =
    { $count ->
        [one] Компьютер решает за { $count } ход.
        [few] Компьютер решает за { $count } хода.
       *[many] Компьютер решает за { $count } ходов.
    }
fifteen_another_game = Ещё партия
fifteen_same_deal = Тот же расклад
fifteen_practice_started = Снова тот же расклад — для тренировки.
fifteen_practice_size = { $size } · тренировка
fifteen_statistic_best_moves = Минимум ходов
fifteen_statistic_best_time = Лучшее время
fifteen_statistic_with_hints = С подсказками
fifteen_statistic_solved = Решено
fifteen_chart = Последние решения на { $size }

## Settings

settings_of_game = { $game }: настройки
language = Язык
language_system = Как в системе
theme = Тема
theme_system = Системная
theme_own = Своя
theme_warm = Тёплая
theme_dark = Тёмная
theme_contrast = Контрастная
theme_colour_blind = Для дальтоников
theme_lagoon = Лагуна
choice_animation = Анимация
    .previous = Предыдущая анимация
    .next = Следующая анимация
animation_system = Системная
animation_normal = Обычная
animation_fast = Быстрая
animation_minimal = Минимум
sound = Звук
sound_switched =
    { $state ->
        [on] Звук включён.
       *[off] Звук выключен. Клавиша M включит его снова.
    }
volume = Громкость
vibration = Вибрация
show_clocks = Показывать время
show_tips = Советы
show_landing = Где встанет плитка
text_size_set = Размер текста: { $percent }%.

## Customise

customise = Оформление
choice_start_from = Основа
    .previous = Предыдущая основа
    .next = Следующая основа
customise_colours = Цвета
customise_sizes = Размеры
customise_times = Время
customise_copy = Копировать JSON
customise_json = В виде JSON
customise_paste = Вставить
customise_reset = Сбросить всё
customise_hex = Код
customise_play_sample = Показать пример
customise_note = Изменения сохраняются в теме «Своя».
customise_note_sizes = Размер текста интерфейса общий для всех тем.
customise_note_times = Настройка «Анимация» сокращает это время.
customise_colours_replaced = Кнопка «Отменить» восстановит ваши цвета.
customise_was_reset = Сброшено. Кнопка «Отменить» восстановит ваше оформление.
customise_copied = Скопировано.
customise_applied = Применено.
customise_paste_elsewhere = Чтобы применить это оформление, откройте «Настройки», затем «Оформление» и вставьте его там.
customise_no_colour = { $text } — не цвет. Нужен код вида #ffaa00.
colour_tile = Плитка { $tile }
colour_numbers = Числа
colour_rim = Ободок
colour_stones = Фишки
colour_board = Поле
colour_background = Фон
colour_text = Текст
colour_accent = Акцент
colour_hue = Тон
colour_saturation = Насыщенность
colour_lightness = Светлота
size_circles = Круги
size_line = Толщина линии
size_rim = Толщина ободка
size_numbers = Числа на плитках
size_text = Текст интерфейса
time_line = Линия
time_collapse = Объединение
time_fall = Падение
time_growth = Рост
time_slide = Сдвиг
unit_percent = { $value }%
unit_milliseconds = { $value } мс
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Низкий контраст: { $pair }.
        [one] Низкий контраст: { $pair } и ещё { $count } сочетание.
        [few] Низкий контраст: { $pair } и ещё { $count } сочетания.
       *[many] Низкий контраст: { $pair } и ещё { $count } сочетаний.
    }
pair_text_background = текст на фоне
pair_text_board = текст на поле
pair_accent_background = акцент на фоне
pair_numbers_stones = числа на фишках
pair_stones_board = фишки на поле
pair_numbers_tile = числа на плитке { $tile }
pair_rim_tile = ободок плитки { $tile }
pair_tile_board = плитка { $tile } на поле

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Оформление не применено: { $cause }.
look_too_large = размер больше 64 КБ
look_not_text = это не текст в UTF-8
look_no_braces = нет настроек в фигурных скобках, какие даёт кнопка «Копировать JSON»
look_cut_short = текст обрезан
look_not_json = ошибка JSON в строке { $line }
look_not_object = это не объект JSON
look_unknown_key = неизвестный ключ { $key }
look_needs_colour = для «{ $key }» нужен цвет вида «#ffaa00», а не { $found }
look_needs_number = для «{ $key }» нужно целое число от { $least } до { $most }, а не { $found }
look_needs_theme = для «{ $key }» нужна одна из тем ({ $themes }), а не { $found }
look_found_text = текст { $text }
look_found_list = список
look_found_object = объект

## About

about_version = Connect-it! { $version }
about_privacy = Три головоломки с числами. Им не нужны ни аккаунт, ни интернет, а ваши партии остаются на этом устройстве.
about_origins = Игру 2048 придумал Габриэле Чирулли. «Пятнашки» появились в 1870-х годах.
about_licence = Свободная программа под лицензией MIT или Apache 2.0. Шрифты: Nunito, © The Nunito Project Authors, и Noto Sans, © Adobe, под лицензией SIL Open Font License.
about_translations = Переводы выполнены ИИ-моделью, носители языков их не проверяли.
licences = Лицензии
choice_licence = Лицензия
    .previous = Предыдущая лицензия
    .next = Следующая лицензия
licence_numbered = { $name } ({ $number } из { $count })

## Links

link_copied = Ссылка на это поле скопирована.
link_copied_bare = Ссылка на это поле скопирована. Чтобы открыть её, запустите игру и вставьте ссылку там.
result_copied = Скопировано. Вставьте в сообщение.
link_question = Открыть эту ссылку?
link_replaces = Она заменит вашу партию в режиме «{ $game }».
link_replaces_size = Она откроет поле { $size } вместо вашей партии { $replaced } в режиме «{ $game }».
link_way_back = Вернуться к партии можно в «Истории» (кнопка с часами).
link_replace = Заменить
link_too_long = Неверная ссылка: символов в ней больше, чем { $limit }.
link_no_game = Неверная ссылка: не указана игра.
link_unknown_game = Неверная ссылка: игры { $game } нет. Варианты: { $games }.
link_unknown_field = Неверная ссылка: параметра { $field } нет. Есть { $others } и { $last }.
link_repeated_field = Неверная ссылка: параметр { $field } указан дважды.
link_bad_seed = Неверная ссылка: номер расклада { $seed } не является целым числом от 0 до { $most }.
link_unknown_level = Неверная ссылка: уровня { $level } нет. Есть уровни от 1 до { $most }.
link_unknown_route = Неверная ссылка: путь должен быть short или long, а не { $route }.
link_unknown_language = В ссылке указан язык { $language }, но его нет среди доступных: { $languages }.
link_bad_day = Неверная ссылка: день { $day } не является датой вида 2027-01-10.
link_level_and_more = Неверная ссылка: для уровня нельзя задать ни поле, ни номер расклада.
link_too_large_to_solve = Для этого поля нет подсказок: позиций больше, чем перебирает компьютер.
link_no_position = Неверная ссылка: нет ни поля, ни номера расклада.
link_no_hints = Решать нечего: в режиме «{ $game }» нет подсказок.
link_takes_seed = Неверная ссылка: для режима «{ $game }» можно задать номер расклада, но не поле.
link_takes_nothing = Неверная ссылка: для режима «{ $game }» нельзя задать ни поле, ни номер расклада.
link_field_not_taken = Неверная ссылка: у режима «{ $game }» нет параметра { $field }.
link_bad_board = Неверная ссылка: { $cause }.
link_bad_progress = Неверная ссылка: прогресс в ней обрезан или повреждён. Скопируйте её на другом устройстве ещё раз.
link_newer_progress = Ссылка не открыта: нужна более новая версия приложения. Обновите его и откройте ссылку снова.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] на поле { $count } ряд, поэтому в каждом должно быть { $count } значение
        [few] на поле { $count } ряда, поэтому в каждом должно быть { $count } значения
       *[many] на поле { $count } рядов, поэтому в каждом должно быть { $count } значений
    }
board_not_a_number = значение { $value } на поле не является обычным целым числом
board_value_too_large = значение { $value } на поле слишком велико
board_wrong_count = значений на поле должно быть { $needed }, а не { $count }
board_not_a_tile = { $value } — не степень двойки (2, 4, 8…)
board_tile_too_large = { $value } больше самой большой плитки, 512E
board_empty_cell = на поле Connect-it! не бывает пустых клеток
board_floating_tile = плитка в ряду { $row }, столбце { $column } висит над пустой клеткой
board_no_tiles = на поле нет плиток
board_missing_number = каждое число от 0 до { $most } должно быть на поле ровно один раз, а числа { $missing } нет
board_unsolvable = у поля нет решения, эти фишки невозможно расставить по порядку

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } (история)
not_saved_badge = Не сохранено
not_saved = Не сохранено: { $cause }.
not_saved_play_on = Не сохранено: { $cause }. Можно играть дальше.
saving_resumed = Сохранение снова работает.
save_newer = { $record }: сохранение сделано в более новой версии приложения. Оно не тронуто; чтобы открыть его, обновите приложение.
save_set_aside = { $record }: сохранение повреждено и отложено под именем { $name }.
save_left_damaged = { $record }: сохранение повреждено и оставлено как есть.
save_copy_in_use = Используется последняя исправная копия.
save_no_copy = Исправной копии не нашлось.
store_newer = сохранение сделано в более новой версии
store_browser_full = хранилище браузера заполнено
store_browser_blocks = браузер блокирует хранилище
store_disk_full = на диске нет места
store_folder_unusable = папка сохранений недоступна ({ $cause })

## Export and import

export = Экспорт
export_help = «Экспорт» собирает все партии и результаты в один файл — про запас или для переноса на другое устройство.
export_two_stores = Safari и приложение на экране «Домой» хранят партии отдельно.
export_nothing = Экспортировать нечего.
export_lacks = В экспорт не вошли сохранения: { $records }.
export_only_this_visit = Хранилище заблокировано, поэтому в экспорт вошло только сыгранное с момента запуска приложения.
export_part_of = { $record } (частично)
export_newer = { $records } (из более новой версии приложения)
export_damaged = { $records } (повреждено)
export_unreadable = { $records } (не читается)
import = Импорт
import_question = Импортировать этот файл?
import_merge = Объединить
import_replace = Заменить
merge_adds = Объединение добавит { $gains }.
merge_also_brings = Ещё оно перенесёт { $gains }.
merge_brings = Объединение перенесёт { $gains }.
merge_changes_nothing = Объединение ничего не изменит: всё это у вас уже есть.
merge_drops =
    { $count ->
        [one] В «Истории» не хватит места на всё, поэтому вы потеряете { $count } партию.
        [few] В «Истории» не хватит места на всё, поэтому вы потеряете { $count } партии.
       *[many] В «Истории» не хватит места на всё, поэтому вы потеряете { $count } партий.
    }
import_replace_instead = Замена сотрёт ваши сохранения: { $records }.
import_loses = Вы потеряете { $losses }.
gain_days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
gain_stars =
    { $count ->
        [one] { $count } звезду за задачи
        [few] { $count } звезды за задачи
       *[many] { $count } звёзд за задачи
    }
gain_games =
    { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }
gain_better_days =
    { $count ->
        [one] лучший результат за { $count } день
        [few] лучшие результаты за { $count } дня
       *[many] лучшие результаты за { $count } дней
    }
gain_further_games =
    { $count ->
        [one] новые ходы в { $count } партии
        [few] новые ходы в { $count } партиях
       *[many] новые ходы в { $count } партиях
    }
gain_bests = некоторые рекорды
gain_totals = часть ходов в статистике
gain_settings = настройки из файла
import_replaces_nothing = Ничего не будет заменено.
import_replaces = Будет заменено: { $records }.
import_adds = Будет добавлено: { $records }.
import_skips = Неизвестные записи будут пропущены: { $names }.
import_more_names = { $names } и ещё { $count }
import_done = Импорт завершён.
import_too_large = Файл не импортирован: он больше 5 МБ, а экспорт таким не бывает. Выберите файл с именем connect-it-DATE.json, созданный кнопкой «Экспорт».
import_too_bulky = Файл не импортирован: это не экспорт Connect-it! или в нём слишком много частей. Выберите файл с именем connect-it-DATE.json, созданный кнопкой «Экспорт».
import_not_text = Файл не импортирован: это не текст в UTF-8. Выберите исходный файл экспорта или сохраните этот в редакторе в кодировке UTF-8.
import_cut_short = Файл не импортирован: он пуст или обрезан. Повторите экспорт или выберите более ранний файл.
import_garbled = Файл не импортирован: это не экспорт или он повреждён в строке { $line }. Выберите файл с именем connect-it-DATE.json, созданный кнопкой «Экспорт».
import_foreign = Файл не импортирован: это не экспорт Connect-it! Выберите файл с именем connect-it-DATE.json, созданный кнопкой «Экспорт».
import_empty = Файл не импортирован: в нём нет записей. Повторите экспорт или выберите более ранний файл.
import_only_unknown = Файл не импортирован: в нём только неизвестные записи: { $names }. Обновите приложение и повторите импорт.
import_newer = Файл не импортирован: он создан в более новой версии приложения. Обновите приложение и повторите импорт.
import_damaged = Файл повреждён и не импортирован: { $cause }. Повторите экспорт или выберите более ранний файл.
import_record_newer = Файл не импортирован: запись «{ $record }» сделана в более новой версии приложения. Обновите приложение и повторите импорт.
import_record_damaged = Файл не импортирован. Запись «{ $record }» повреждена: { $cause }. Повторите экспорт или выберите более ранний файл.
import_newer_here = Файл не импортирован: он заменил бы сохранение «{ $record }», сделанное в более новой версии приложения. Обновите приложение и повторите импорт.
import_not_stored = Файл не импортирован: { $cause }. Ваши сохранения не изменились. Освободите место или разрешите сохранение и повторите импорт.
take_back_import = Откатить последний импорт
take_back_question = Откатить импорт?
take_back_explained = Сохранения станут такими, как до импорта. Всё, что вы сыграли после него, останется.
take_back = Откатить
take_back_done = Откат импорта выполнен.
take_back_gone = Нет импорта, который можно откатить.
take_back_unusable = Не удалось откатить импорт: резервная копия повреждена или сделана в более новой версии приложения.
take_back_not_stored = Не удалось откатить импорт: { $cause }. Ваши сохранения не изменились.

## Continue on another device

handover = Продолжить на другом устройстве
handover_title = Другое устройство
handover_nothing = Переносить пока нечего. Пройдите «Игру дня» или уровень либо поставьте рекорд — и здесь появится ссылка для другого устройства.
handover_scan = Отсканируйте код другим устройством или отправьте на него ссылку.
handover_send = Отправьте ссылку на другое устройство и откройте её там.
handover_paste = Отправьте ссылку на другое устройство, запустите там игру и вставьте ссылку.
handover_copy = Копировать ссылку
handover_copied = Ссылка на ваш прогресс скопирована.
handover_code_spoken = QR-код ссылки
handover_carries = Ссылка переносит результаты «Игры дня», серию, звёзды за задачи и рекорды — напрямую, без сервера. Остальное перенесёт «Экспорт»: партии, списки лучших, итоги и настройки.
handover_carries_latest =
    { $count ->
        [1] Ссылка переносит всю серию, рекорды, звёзды за задачи и результат за последний день — напрямую, без сервера. Остальное перенесёт «Экспорт»: более ранние дни, партии, списки лучших, итоги и настройки.
        [one] Ссылка переносит всю серию, рекорды, звёзды за задачи и результаты за последний { $count } день — напрямую, без сервера. Остальное перенесёт «Экспорт»: более ранние дни, партии, списки лучших, итоги и настройки.
        [few] Ссылка переносит всю серию, рекорды, звёзды за задачи и результаты за последние { $count } дня — напрямую, без сервера. Остальное перенесёт «Экспорт»: более ранние дни, партии, списки лучших, итоги и настройки.
       *[many] Ссылка переносит всю серию, рекорды, звёзды за задачи и результаты за последние { $count } дней — напрямую, без сервера. Остальное перенесёт «Экспорт»: более ранние дни, партии, списки лучших, итоги и настройки.
    }
handover_question = Добавить этот прогресс?
handover_loses_nothing = Всё, что у вас здесь есть, останется.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = нет верного номера версии
damage_part_missing = не хватает части данных
damage_wrong_kind = одно из значений неверного типа
damage_number = счёт или номер расклада не является целым числом в допустимых пределах
damage_undos = слишком много ходов для отмены
damage_board_size = неверный размер поля
damage_position = невозможная позиция
damage_game_number = недопустимый номер партии
damage_play_time = недопустимое время игры
damage_results = слишком много результатов
damage_largest_tile = недопустимая старшая плитка
damage_longest_chain = недопустимая длина рекордной цепочки
damage_stars = недопустимое число звёзд
damage_streak = недопустимая длина серии
damage_days = дни идут не по порядку
damage_twenty48_settings = недопустимый режим или задержка автохода
damage_name = имя слишком длинное или содержит управляющие символы
damage_fifteen_settings = недопустимый размер

## What a shell reports. A $cause is in the system's words

shell_exported_as = Экспортировано в файл { $name }.
shell_exported_to = Экспортировано в { $path }
shell_not_exported = Не экспортировано: { $cause }.
shell_no_home_folder = Не экспортировано: нет домашней папки.
shell_not_copied = Не скопировано: { $cause }
shell_nothing_to_paste = В буфере обмена нет текста.
shell_no_file_chosen = Файл не выбран. Можно также выполнить команду connect-it import FILE.
shell_file_unreadable = Не удаётся прочитать файл ({ $cause }). Выберите другой файл или копию этого.
shell_saves_in_safari = В этом приложении нет партий, сыгранных в Safari. Чтобы перенести их, откройте «Настройки» и нажмите там «Экспорт», а здесь — «Импорт».
shell_tap_for_sound = Нажмите сюда, чтобы услышать звук.
cause_denied = нет доступа
cause_read_only = только для чтения
cause_not_found = не найдено

## What the page says by itself

page_invitation = Проводите по одинаковым числам, чтобы объединять их. Играйте прямо в браузере, без регистрации.
page_description = Три головоломки с числами: Connect-it!, 2048 и «Пятнашки».
page_needs_script = Для Connect-it! нужен JavaScript, а здесь он не работает. Включите его или откройте страницу в браузере, а не в режиме предпросмотра. На iPhone и iPad скрипты в сохранённых файлах не запускаются: там откройте игру по веб-адресу.
page_too_old = В этом браузере Connect-it! не запустится. Обновите его или используйте Chrome 96, Firefox 113, Safari 16.4 или новее. Если WebAssembly отключён, например в режиме блокировки или усиленной защиты, разрешите его для этой страницы.
page_crashed = Игра Connect-it! остановилась из-за внутренней ошибки. Ваши партии сохранены на последнем ходу. Чтобы продолжить, перезагрузите страницу.
page_copy_prompt = Скопируйте это:
page_paste_prompt = Вставьте сюда:
