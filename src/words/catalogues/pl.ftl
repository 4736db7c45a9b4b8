### Polish. The player is "ty", in lower case; no verb or adjective shows the gender of the player or of the friend (rywal, the generic noun).
### chain = łańcuch; equal = jednakowe, takie same; merge = łączyć (of saves: scalać); tile = kafelek; stone = klocek; board = plansza; move = ruch
### score = wynik; points = punkty, pkt; best, high score = rekord; hint = podpowiedź; tip = porada; solver = komputer
### undo = Cofnij; back = Wstecz; take back = Wycofaj; reset = Resetuj; restart = Od nowa; watch = Obejrzyj; replay = powtórka
### par = norma (its game: gra wzorcowa); streak = seria; star = gwiazdka; crown = korona; late = po terminie; practice = trening
### level = poziom; review = analiza; deal = rozdanie; route = trasa; seed = ziarno
### look = wygląd; theme = motyw; save = zapis; link = link
### Daily = Gra dnia; Climb = Wspinaczka; Puzzles = Zagadki; Fifteen = Piętnastka

language_name = Polski

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } i { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } lub { $second }
quoted = „{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } godz. { $minutes } min
today = Dzisiaj
yesterday = Wczoraj

## Buttons that many screens have

back = Wstecz
cancel = Anuluj
home = Start
menu = Menu
undo = Cofnij
redo = Ponów
hint = Podpowiedź
watch = Obejrzyj
new_game = Nowa gra
continue_game = Graj dalej
history = Historia
statistics = Statystyki
settings = Ustawienia
about = O grze
share_board = Udostępnij planszę

## How controls are read out

board = Plansza
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Nowy
slider_less = Mniej: { $name }
slider_more = Więcej: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – łamigłówki liczbowe
home_tagline = Wybierz łamigłówkę
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Rozwiązane poziomy: { $count } z { $most }.
how_to_play = Jak grać
choice_game = Gra
    .previous = Poprzednia gra
    .next = Następna gra
demo_again = Pokazuje ruch jeszcze raz
help_marks = Rekord ma dopisek (podpowiedzi), jeśli padł z ich pomocą, a (link), jeśli plansza lub rozdanie pochodzi z linku.

## Playing any game

figure_score = Wynik
figure_best = Rekord
figure_time = Czas
figure_moves = Ruchy
figure_moves_left = Zapas ruchów
marked_hints = { $text } (podpowiedzi)
marked_link = { $text } (link)
marked_link_and_hints = { $text } (link, podpowiedzi)
marked_practice = { $text } (trening)
practice_caption = Druga próba nie liczy się do rekordów.
move_count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
solved = Udało się!
solver_pending = Komputer liczy…
moves_in_time =
    { $count ->
        [one] { $count } ruch w { $time }
        [few] { $count } ruchy w { $time }
       *[many] { $count } ruchów w { $time }
    }
result_of_a_link = Gry z linków mają osobny ranking.
result_no_best = Nie masz jeszcze własnego rekordu do pobicia.
result_short_of_best = Do rekordu zabrakło { $count } pkt.
move_as_hinted = Ruch z podpowiedzi
undone = Cofnięto.
redone = Ponowiono.
new_game_started = Nowa gra.
undo_brings_game_back = „Cofnij” przywraca poprzednią grę.
history_has_last_game = Poprzednia gra jest w Historii, pod przyciskiem z zegarem.

## History and replays

history_empty = Po pierwszym ruchu każda gra trafia tutaj. Możesz ją dokończyć albo obejrzeć.
history_on_the_board = Na planszy
history_unfinished = Nieukończone
history_finished = Ukończone
history_tile_and_score = { $tile } · { $score } pkt
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
history_from_a_link = z linku
history_practice = trening
history_best = twój rekord
history_changed = Ta gra potoczyła się dalej w innym oknie.
history_has_unsaved_game = Zapisana gra wróciła. Tę rozegraną w międzyczasie znajdziesz w Historii.
history_recalled = Wracasz do wcześniejszej gry.
replay = Powtórka
figure_replay_move = Ruch
replay_progress = { $shown } z { $count }
replay_position = Pozycja
replay_step_back = Krok w tył
replay_step = Krok dalej
replay_pause = Pauza
replay_play = Odtwórz
replay_speed = Tempo
replay_speed_factor = { $factor }×

## The review of a finished game

review = Analiza
review_my_game = Przeanalizuj grę
review_without_moves = Ruchy z tej gry się nie zachowały, więc nie ma analizy.
review_pending = Trwa analiza ruchów…
review_graph = Ruchy
review_show = Pokaż
review_next = Dalej
review_done = Gotowe
review_previous = Poprzedni błąd
review_following = Następny błąd
review_place =
    { $count ->
        [1] Twój największy błąd
        [one] Twój największy błąd
        [few] { $place } z { $count } największych błędów
       *[many] { $place } z { $count } największych błędów
    }
review_mistakes =
    { $count ->
        [1] Zobacz największy błąd
        [one] Zobacz największy błąd
        [few] Zobacz { $count } największe błędy
       *[many] Zobacz { $count } największych błędów
    }
review_end = Koniec gry
review_choose = Wybierz dowolny ruch na wykresie.
review_good = Ruch { $number } był dobry
review_no_mistake = Gra bez poważnych błędów
review_cost = Ruch { $number } kosztował ok. { $count } pkt
review_joined =
    { $count ->
        [2] Twój łańcuch to dwa kafelki { $tile }.
        [3] Twój łańcuch to trzy kafelki { $tile }.
        [4] Twój łańcuch to cztery kafelki { $tile }.
        [one] Twój łańcuch to { $count } kafelek { $tile }.
        [few] Twój łańcuch to { $count } kafelki { $tile }.
       *[many] Twój łańcuch to { $count } kafelków { $tile }.
    }
review_find_chain = Znajdź lepszy.
review_same_chain = To łańcuch z twojej gry. Poszukaj innego.
review_missed = Da się lepiej. Spróbuj jeszcze raz.
review_found = Tak!
review_as_good = To też dobry łańcuch.
review_own_chain = To twój łańcuch. Żaden inny nie był wyraźnie lepszy.
review_own_score = Ty { $score }
review_par_score = Norma { $score }
review_rival_score = Rywal { $score }
reason_earns =
    { $count ->
        [one] Tworzy { $tile }, a to daje { $count } ruch.
        [few] Tworzy { $tile }, a to daje { $count } ruchy.
       *[many] Tworzy { $tile }, a to daje { $count } ruchów.
    }
reason_twin = Nowy kafelek { $tile } ląduje obok takiego samego.
reason_larger = Tworzy { $tile }, a twój tylko { $other }.
reason_prepares = Po nim w następnym ruchu można utworzyć { $tile }.
reason_saves =
    { $count ->
        [1] Też tworzy { $tile }, a oszczędza jeden kafelek { $joined }.
        [one] Też tworzy { $tile }, a oszczędza jeden kafelek { $joined }.
        [few] Też tworzy { $tile }, a oszczędza { $count } kafelki { $joined }.
       *[many] Też tworzy { $tile }, a oszczędza { $count } kafelków { $joined }.
    }
reason_double = Jego kafelek { $tile } ląduje obok { $double } i przyda się później.
reason_waits = Najpierw idą kafelki { $joined }, a { $tile } nadal można utworzyć ruch później.
reason_room =
    { $count ->
        [one] Robi miejsce na { $count } nowy kafelek.
        [few] Robi miejsce na { $count } nowe kafelki.
       *[many] Robi miejsce na { $count } nowych kafelków.
    }
reason_placed = Tworzy { $tile }, a kafelki spadają w lepsze miejsca.
accuracy = Precyzja { $percent }%
accuracy_pending = Obliczanie precyzji
accuracy_spoken = Precyzja { $percent }%. Dobre ruchy: { $good }. Słabsze: { $loose }. Złe: { $costly }.
rating_good = dobre
rating_loose = słabsze
rating_costly = złe

## Statistics

statistics_of_game = { $game } – statystyki
statistic_games = Rozegrane gry
statistic_moves = Ruchy
statistic_play_time = Czas gry
statistic_hints = Podpowiedzi
statistic_best_score = Rekord
statistic_from_links = Z linków
statistics_reset = Resetuj statystyki
statistics_reset_question = Zresetować statystyki?
statistics_reset_explained = Wszystkie rekordy, serie i liczniki trybu { $game } zostaną wyzerowane. Twoje gry zostaną w Historii, a reset możesz wycofać na tej stronie.
statistics_reset_yes = Resetuj
statistics_reset_done = Statystyki zresetowane.
statistics_restore = Wycofaj reset
statistics_restored = Przywrócono wcześniejsze statystyki.
chart_tiles = Zdobyte kafelki
chart_tiles_none = Jeszcze brak
chart_tiles_spoken = Wszystkie do { $tile }
chart_tiles_advice = Utwórz { $tile }, aby wypełnić pierwszy kafelek. Gry z linków się nie liczą.
chart_ends_advice = Ukończ grę, a zobaczysz, na jakim kafelku się skończyła. Gry z linków się nie liczą.
chart_recent_advice = Ukończ grę, a jej wynik pojawi się tutaj. Gry z linków się nie liczą.
axis_games = Gry
axis_recent_games = Gry, od najstarszej
largest_tile = Największy kafelek
chart_ends = Na czym kończyły się gry
chart_ends_spoken =
    { $count ->
        [one] { $tile }: { $count } gra
        [few] { $tile }: { $count } gry
       *[many] { $tile }: { $count } gier
    }
chart_recent = Ostatnie wyniki
chart_recent_spoken = Od najstarszego do najnowszego: { $results }
chart_result_spoken = { $score } z kafelkiem { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Przeciągnij po jednakowych liczbach.
    Puść, aby je połączyć.
chain_lesson_keys = Przeciągnij po jednakowych liczbach. Klawisze: Enter, strzałki i znów Enter.
tip_three = Trzy kafelki dają tyle samo co dwa: na { $tile } wystarczyłaby para.
tip_four = Cztery kafelki dają { $tile }, czyli dwa razy więcej niż dwa lub trzy.
tip_other_end = Od drugiego końca ten łańcuch wylądowałby obok innego kafelka { $tile }.
chain_advice = Kończ łańcuch obok liczby, którą utworzy.
chain_keys = Kursor: strzałki i Q E Z C. Enter zaczyna i łączy łańcuch, Esc go porzuca.
chain_none = Jednakowe liczby nigdzie się nie stykają. Naciśnij „Resetuj”.
chain_cursor = { $tile }, wiersz { $row }, kolumna { $column }.
chain_cursor_empty = Puste pole, wiersz { $row }, kolumna { $column }.
chain_started = Łańcuch rozpoczęty.
chain_held = Łańcuch o długości { $count } daje { $tile }. Aby połączyć, aktywuj ponownie jego ostatnie pole.
chain_lands =
    { $digits ->
       *[other] Wyląduje obok { $tile }.
    }
chain_merged = Utworzono { $tile }. Wynik: { $score }.
chain_merged_and_left =
    { $count ->
        [one] Utworzono { $tile }. Został { $count } kafelek.
        [few] Utworzono { $tile }. Zostały { $count } kafelki.
       *[many] Utworzono { $tile }. Zostało { $count } kafelków.
    }
chain_hint = Podpowiedź: połącz pola { $cells }.
chain_hint_cell = wiersz { $row } kolumna { $column }
preview_goal = Następny cel
preview_length = { $count } w łańcuchu
preview_more = Jeszcze { $count } do { $tile }
preview_lands =
    { $digits ->
       *[other] Wyląduje obok { $tile }
    }
demo_three_eights = 8, 8 i 8 dają 16
demo_four_fours = 4, 4, 4 i 4 dają 16
demo_two_sixteens = 16 i 16 dają 32
new_board_dealt = Nowa plansza.

## Against a friend, in the Daily and in Climb

rival_arrived = Wynik rywala na tej planszy: { $score }.
rival_missing = Link jest ucięty lub uszkodzony i brakuje w nim gry rywala.
rival_to_beat = Wynik do pobicia: { $score }
rival_at_this_move = Wynik rywala po tym ruchu: { $score }.
rival_beaten = Wygrywasz z przewagą { $count } pkt!
rival_tied = Remis.
rival_ahead = Rywal wygrywa z przewagą { $count } pkt.
rival_scores = Masz { $score } pkt, a rywal { $theirs }.
rival_watch = Gra rywala
rival_send_back = Odeślij wynik
rival_replay = Gra rywala
race_you = Ty
race_friend = Rywal

## The endless game

endless = Connect-it!
endless_help_chain = Przeciągnij po jednakowych liczbach, które stykają się bokiem lub rogiem. Puść, a połączą się w miejscu ostatniej.
endless_help_sum = Dłuższy łańcuch daje więcej: dwie lub trzy czwórki to 8, cztery to 16, a osiem to 32.
endless_help_back = Za daleko? Przeciągnij z powrotem, aby skrócić łańcuch.
endless_help_score = Każdy utworzony kafelek zwiększa twój wynik, a gra nigdy się nie kończy.
endless_help_buttons = „Cofnij” cofa ruch, a „Podpowiedź” pokazuje dobry łańcuch. „Resetuj” rozdaje nową planszę – to też można cofnąć.
endless_help_keys = Klawisze: strzałki przesuwają kursor, a Q, E, Z i C robią to po skosie. Enter zaczyna i łączy łańcuch, Esc go porzuca. U cofa, H podpowiada.
endless_card_new = Łącz te same liczby
endless_card_score = Wynik: { $score }
endless_reset = Resetuj
endless_longest_chain = Najdłuższy łańcuch

## Climb

climb = Wspinaczka
climb_short = Krótka
climb_long = Długa
climb_to_short = Krótka trasa
climb_to_long = Długa trasa
climb_turned = Trasa: { $route }. Gra na drugiej trasie poczeka.
climb_help_goal = Masz 25 ruchów i nie możesz ich cofać. Jak duży kafelek utworzysz, zanim się skończą?
climb_help_earning = Każdy nowy największy kafelek, od 256 wzwyż, daje dodatkowe ruchy: 15 za 256, 14 za 512 i tak dalej. W zapasie możesz mieć najwyżej 25.
climb_help_clearing = Od 512 wzwyż taki kafelek usuwa też z planszy najmniejszą liczbę, a nowe kafelki są dwa razy większe.
climb_help_routes = To krótka trasa. Na długiej zaczynasz z 50 ruchami, nie ma limitu, a nagrody maleją dwa razy wolniej. Każda ma osobną grę i własną listę ośmiu najlepszych wyników.
climb_help_advice = Kończ każdy łańcuch obok takiego samego kafelka, a zajdziesz daleko. „Podpowiedź” pokazuje dobry łańcuch.
demo_moves_left =
    { $count ->
        [one] Został { $count } ruch
        [few] Zostały { $count } ruchy
       *[many] Zostało { $count } ruchów
    }
demo_cleared = Dwójki znikają
climb_card_new =
    { $count ->
        [one] { $count } ruch na start
        [few] { $count } ruchy na start
       *[many] { $count } ruchów na start
    }
climb_card_under_way =
    { $count ->
        [one] Został { $count } ruch
        [few] Zostały { $count } ruchy
       *[many] Zostało { $count } ruchów
    }
climb_card_best = Rekord: { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } ruch
        [few] +{ $count } ruchy
       *[many] +{ $count } ruchów
    }
climb_track_spoken =
    { $count ->
        [one] Następny kafelek: { $tile }, daje { $count } ruch
        [few] Następny kafelek: { $tile }, daje { $count } ruchy
       *[many] Następny kafelek: { $tile }, daje { $count } ruchów
    }
climb_lesson_first = Utwórz 256, zanim skończą się ruchy, a dostaniesz do 15 kolejnych. Nie ma cofania.
climb_lesson_256 = Każdy nowy największy kafelek daje ruchy. 512 usuwa też wszystkie dwójki.
climb_lesson_256_short = Nowe największe kafelki dają ruchy, do { $count } w zapasie. 512 usuwa też wszystkie dwójki.
climb_lesson_512 = Dwójek już nie ma, a nowe kafelki mają od 4 do 64. Kafelek 1K usuwa czwórki.
climb_next_clears = { $tile } usuwa wszystkie kafelki { $cleared }.
climb_next_earns =
    { $count ->
        [one] { $tile } daje { $count } ruch.
        [few] { $tile } daje { $count } ruchy.
       *[many] { $tile } daje { $count } ruchów.
    }
climb_few_left =
    { $count ->
        [one] Został tylko { $count } ruch!
        [few] Zostały tylko { $count } ruchy!
       *[many] Zostało tylko { $count } ruchów!
    }
climb_make_to_earn = Utwórz { $tile }, a dostaniesz jeszcze { $count }.
climb_earned =
    { $count ->
        [one] Zyskujesz { $count } ruch.
        [few] Zyskujesz { $count } ruchy.
       *[many] Zyskujesz { $count } ruchów.
    }
climb_holds_no_more =
    { $count ->
        [one] Limit zapasu to { $count } ruch.
        [few] Limit zapasu to { $count } ruchy.
       *[many] Limit zapasu to { $count } ruchów.
    }
climb_cleared = Usunięto wszystko poniżej { $tile }.
climb_left_spoken =
    { $count ->
        [one] Został { $count } ruch.
        [few] Zostały { $count } ruchy.
       *[many] Zostało { $count } ruchów.
    }
climb_best_title = Nowy rekord!
climb_over_title = Koniec ruchów
climb_reached = Zdobyty kafelek: { $tile }
climb_first_best = Teraz masz rekord do pobicia.
climb_beats_best = Pobijasz poprzedni rekord: { $tile } z wynikiem { $score }.
climb_best_is = Twój rekord to { $tile } z wynikiem { $score }.
climb_result =
    { $count ->
        [one] { $score } pkt w { $count } ruchu
        [few] { $score } pkt w { $count } ruchach
       *[many] { $score } pkt w { $count } ruchach
    }
climb_place = To { $place }. miejsce w twojej najlepszej ósemce.
climb_place_among_links = To { $place }. miejsce wśród gier z linków.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · jeszcze { $count } ruch
        [few] { $route } · { $tile } · jeszcze { $count } ruchy
       *[many] { $route } · { $tile } · jeszcze { $count } ruchów
    }
climb_standing_scored = { $route } · { $tile } · { $score } pkt
climb_challenge = Rzuć wyzwanie
climb_challenge_message = Mój wynik we Wspinaczce w Connect-it! to { $result }.
climb_challenge_call = Pobij go w tym samym rozdaniu:
climb_challenge_result = { $tile } i { $score } pkt
climb_column_place = Miejsce
climb_column_link = Linki
climb_column_tile = Kafelek
climb_column_score = Wynik
climb_column_moves = Ruchy

## The Daily

daily = Gra dnia
daily_help_goal = Jedna gra w Connect-it! dziennie, na tej samej planszy dla wszystkich. Masz 30 ruchów, bez cofania i podpowiedzi.
daily_help_par = Norma to wynik, jaki na tej planszy daje gra według podpowiedzi. Za 50%, 70% i 90% normy dostajesz po gwiazdce, a za jej przekroczenie – koronę.
daily_help_streak = Kończ Grę dnia codziennie, aby budować serię. W Kalendarzu są też minione dni, ale gra po terminie nie wydłuża serii.
daily_waiting = Gra dnia czeka na ciebie
daily_card_new = Zagraj dzisiaj
daily_card_under_way =
    { $count ->
        [one] Graj dalej · jeszcze { $count } ruch
        [few] Graj dalej · jeszcze { $count } ruchy
       *[many] Graj dalej · jeszcze { $count } ruchów
    }
daily_card_yesterday =
    { $count ->
        [one] Dokończ wczorajszą · jeszcze { $count } ruch
        [few] Dokończ wczorajszą · jeszcze { $count } ruchy
       *[many] Dokończ wczorajszą · jeszcze { $count } ruchów
    }
daily_card_scored = Dzisiejszy wynik: { $score }
daily_card_finished = Na dziś ukończona
daily_date_late = { $date } · po terminie
daily_caption =
    Zbierz jak najwięcej punktów w 30 ruchach.
    Bez cofania i podpowiedzi.
daily_not_today = To plansza z { $date }, nie dzisiejsza. Jeśli wyjdziesz, gra się zachowa.
daily_of_yesterday = To wczorajsza plansza, z { $date }. Dokończ grę, a zaliczysz tamten dzień.
daily_back_to_today = Wróć do dzisiejszej
daily_play_today = Dzisiejsza gra
daily_finish_yesterday = Dokończ wczorajszą
daily_to_star = Do gwiazdki
daily_to_crown = Do korony
daily_above_par = Ponad normę
daily_par_pending = Obliczanie normy
daily_track_to_star = Norma: { $par }. { $medal }, następna od { $score }
daily_track_to_crown = Norma: { $par }. { $medal }, korona od { $score }
daily_track_crowned = Norma: { $par }. Korona
daily_done = Gra dnia ukończona. Wynik: { $score }. Norma: { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Jeszcze bez serii
        [one] Seria: { $count } dzień
        [few] Seria: { $count } dni
       *[many] Seria: { $count } dni
    }
daily_played_late = Po terminie
daily_does_not_count = Za ten dzień liczy się inna gra
daily_second_try = Ten dzień masz już ukończony, więc ta gra to trening.
daily_standing =
    { $count ->
        [one] { $date } · jeszcze { $count } ruch
        [few] { $date } · jeszcze { $count } ruchy
       *[many] { $date } · jeszcze { $count } ruchów
    }
daily_standing_scored = { $date } · { $score } pkt
daily_result_title = Gra dnia ukończona
daily_short_of_first = Do pierwszej gwiazdki zabrakło { $count } pkt.
daily_short_of_second = Do drugiej gwiazdki zabrakło { $count } pkt.
daily_short_of_third = Do trzeciej gwiazdki zabrakło { $count } pkt.
daily_short_of_crown = Do korony zabrakło { $count } pkt.
daily_beats_par = { $count } pkt ponad normę. Korona jest twoja!
daily_verdict_outdone = Ta gra nie zmienia twoich gwiazdek ani serii.
daily_scored = Twój wynik: { $score }
daily_share_of_par = { $percent }% normy · { $standing }
daily_par = Norma: { $par }
daily_par_and_wait = Norma: { $par } · Nowa plansza za { $wait }
daily_share = Udostępnij wynik
daily_share_message =
    Connect-it! Gra dnia, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = To Gra dnia z { $date }, a u ciebie ten dzień jeszcze nie nadszedł. Link zadziała od { $from }.
daily_only_the_rival = Wynik rywala: { $score }. Twojego wyniku nie ma na tym urządzeniu.
daily_watch_game = Twoja gra
daily_watch_par = Gra wzorcowa
daily_par_replay = Norma
daily_statistic_streak = Seria
daily_statistic_longest_streak = Najdłuższa seria
daily_statistic_days = Ukończone dni
daily_chart = Ostatnie dni
daily_axis_percent = Wynik w % normy
daily_axis_days = Dni, od najstarszego
daily_chart_advice = Ukończ Grę dnia, a jej wynik pojawi się tutaj.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] Brak gwiazdek
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
       *[many] { $count } gwiazdek
    }
medal_crown = Korona

## The Daily's calendar

calendar = Kalendarz
calendar_previous = Poprzedni miesiąc
calendar_next = Następny miesiąc
calendar_help = Wybierz miniony dzień, aby go rozegrać. Dzień rozegrany po terminie ma obwódkę i nie wydłuża serii.
calendar_finished = Gra z { $date } jest ukończona.
calendar_finished_with = Gra z { $date } ukończona z wynikiem { $score }.
day_to_come = Przed tobą
day_unplayed = Nie rozegrano
day_begun = Rozpoczęto
day_finished = Ukończono
day_late = { $result }, po terminie

## Puzzles

puzzles = Zagadki
puzzle = Zagadka
puzzle_task = Zostaw jeden kafelek
puzzle_help_goal = Zasady są jak w Connect-it!, ale nie przybywa nowych kafelków. Zostaw tylko jeden.
puzzle_help_falling = Kafelki spadają prosto w dół, a kolumny zostają na miejscu.
puzzle_help_stars = Jedną gwiazdkę dostajesz za rozwiązanie poziomu, dwie za rozwiązanie bez podpowiedzi, a trzy, jeśli do tego wykonasz możliwie najmniej ruchów.
puzzle_help_buttons = „Cofnij” i „Od nowa” nie kosztują gwiazdek. „Podpowiedź” pokazuje następny ruch najkrótszego rozwiązania albo prowadzi z powrotem tam, gdzie było ono jeszcze możliwe.
puzzle_help_levels = Rozwiązany poziom otwiera trzy kolejne. „Więcej zagadek” rozdaje nowe bez końca.
demo_eight_falls = Ósemka spada
puzzle_card_next = Dalej: { $number } · { $chapter }
puzzle_card_done = Wszystko rozwiązane
puzzle_levels = Poziomy
level = Poziom { $number }
level_play = Graj: poziom { $number }
level_next = Następny poziom
level_solved = Poziom { $number } rozwiązany
level_locked = Zablokowany, dopóki nie rozwiążesz jednego z trzech poprzednich.
level_unsolved = Nierozwiązany.
level_stars =
    { $count ->
        [one] { $count } gwiazdka.
        [few] { $count } gwiazdki.
       *[many] { $count } gwiazdek.
    }
level_is_next = To następny poziom do rozegrania.
count_of_all = { $count }/{ $most }
stars_of_all = Gwiazdki: { $count } z { $most }
chapter_pairs = Pary
chapter_pairs_idea = Para kafelków daje następną liczbę.
chapter_fours = Po cztery
chapter_fours_idea = Cztery kafelki dają dwa razy więcej niż trzy.
chapter_landing = Lądowanie
chapter_landing_idea = Kończ łańcuch obok liczby, którą utworzy.
chapter_falling = Spadanie
chapter_falling_idea = Pozwól kafelkom spaść tam, gdzie są potrzebne.
chapter_waste = Nadmiar
chapter_waste_idea = Trzeci kafelek nic nie dodaje, więc tak pozbędziesz się zbędnego.
chapter_order = Kolejność
chapter_order_idea = Niech duża para poczeka, aż małe kafelki ją dogonią.
chapter_digging = Kopanie
chapter_digging_idea = Usuń duże kafelki, aby małe mogły się spotkać.
chapter_splitting = Dzielenie
chapter_splitting_idea = Łańcuch nie musi brać wszystkiego, co może.
chapter_detours = Objazdy
chapter_detours_idea = Lądowanie obok takiego samego kafelka bywa pułapką.
chapter_mastery = Mistrzostwo
chapter_mastery_idea = Kolejność, kopanie i dzielenie na jednej planszy.
puzzles_more = Więcej zagadek
puzzles_more_help = Każda to nowa plansza, którą da się rozwiązać. Jej gwiazdki się nie zapisują.
grade_easy = Łatwa
grade_medium = Średnia
grade_hard = Trudna
grade_tiles =
    { $most ->
        [one] { $least }–{ $most } kafelek
        [few] { $least }–{ $most } kafelki
       *[many] { $least }–{ $most } kafelków
    }
puzzle_from_a_link = Z linku
puzzle_begun = { $title }. { $kind }. Zostaw jeden kafelek.
figure_tiles_left = Kafelki
puzzle_note_three_stars =
    { $count ->
        [one] Trzy gwiazdki za { $count } ruch
        [few] Trzy gwiazdki za { $count } ruchy
       *[many] Trzy gwiazdki za { $count } ruchów
    }
puzzle_note_fewest =
    { $count ->
        [one] Da się w { $count } ruchu
        [few] Da się w { $count } ruchach
       *[many] Da się w { $count } ruchach
    }
puzzle_note_hinted = Po podpowiedzi: jedna gwiazdka
puzzle_note_unsolvable = Tu nie ma rozwiązania
puzzle_note_too_large = Za duża na podpowiedź
puzzle_note_unknown = Minimum ruchów nieznane
puzzle_caption = Kafelków nie przybywa. „Cofnij” i „Od nowa” nic nie kosztują.
puzzle_restart = Od nowa
puzzle_restarted = Zaczynasz od nowa.
puzzle_stuck = Brak ruchów. Wybierz „Cofnij” lub „Od nowa”.
puzzle_lost = Stąd nie da się wygrać. Wybierz „Cofnij” lub „Od nowa”.
puzzle_lost_go_back =
    { $count ->
        [one] Stąd nie da się wygrać. Wrócić o { $count } ruch, tam gdzie jeszcze się dało?
        [few] Stąd nie da się wygrać. Wrócić o { $count } ruchy, tam gdzie jeszcze się dało?
       *[many] Stąd nie da się wygrać. Wrócić o { $count } ruchów, tam gdzie jeszcze się dało?
    }
puzzle_go_back = Wróć
puzzle_went_back = To ostatnia pozycja, z której da się wygrać.
puzzle_never_winnable = Na tej planszy nie da się wygrać, nawet od początku.
puzzle_no_hint = Tu nie ma podpowiedzi: plansza jest za duża dla komputera. Nadal możesz grać.
puzzle_solved_spoken =
    { $count ->
        [one] Rozwiązano w { $count } ruchu.
        [few] Rozwiązano w { $count } ruchach.
       *[many] Rozwiązano w { $count } ruchach.
    }
puzzle_result_shortest = Krócej się nie da.
puzzle_result_longer =
    { $count ->
        [one] Rozwiąż w { $count } ruchu, aby zdobyć trzecią gwiazdkę.
        [few] Rozwiąż w { $count } ruchach, aby zdobyć trzecią gwiazdkę.
       *[many] Rozwiąż w { $count } ruchach, aby zdobyć trzecią gwiazdkę.
    }
puzzle_result_fewest =
    { $count ->
        [one] Da się to zrobić w { $count } ruchu.
        [few] Da się to zrobić w { $count } ruchach.
       *[many] Da się to zrobić w { $count } ruchach.
    }
puzzle_result_hinted = Rozwiąż bez podpowiedzi, aby zdobyć więcej gwiazdek.
puzzle_result_beyond_solver = Nawet komputer nie dał temu rady.
puzzle_result_keeps =
    { $count ->
        [one] Poziom zachowuje { $count } gwiazdkę.
        [few] Poziom zachowuje { $count } gwiazdki.
       *[many] Poziom zachowuje { $count } gwiazdek.
    }
puzzle_result_chapter = { $chapter }: { $count } z { $most } gwiazdek
puzzle_another = Kolejna zagadka
puzzle_play_again = Jeszcze raz
puzzle_standing =
    { $count ->
        [one] { $puzzle } · jeszcze { $count } kafelek
        [few] { $puzzle } · jeszcze { $count } kafelki
       *[many] { $puzzle } · jeszcze { $count } kafelków
    }
puzzle_standing_solved = { $puzzle } · rozwiązano
puzzle_statistic_levels = Rozwiązane poziomy
puzzle_statistic_stars = Gwiazdki
puzzle_reset_help = Reset statystyk nie usuwa gwiazdek.

## 2048

twenty48 = 2048
twenty48_help_slide = Przesuń palcem w dowolnym miejscu, a wszystkie kafelki pojadą w tę stronę. Po każdym ruchu pojawia się nowy.
twenty48_help_merge = Dwa jednakowe kafelki po zderzeniu łączą się w jeden, a ich liczby się sumują.
twenty48_help_goal = Utwórz 2048, aby wygrać (na małej planszy 512), a potem zakończ albo graj dalej. Gdy nie ma już ruchu, gra się kończy.
twenty48_help_automatic = Gdy zrobisz przerwę, Autoruch zagra za ciebie. Przełącznik jest przy planszy.
twenty48_help_buttons = „Cofnij” cofa jeden ruch albo przywraca grę sprzed naciśnięcia „Nowa gra”. „Podpowiedź” pokazuje dobry ruch.
twenty48_help_keys = Klawisze: strzałki lub WASD przesuwają kafelki. U cofa jeden ruch, H podpowiada, Q otwiera menu.
twenty48_card_new = Przesuwaj i łącz
twenty48_card_score = { $size } · { $score } pkt
twenty48_standing_won = { $size } · wygrana, { $score } pkt
twenty48_history_best = twój rekord
twenty48_logo_prompt = Naciśnij Enter lub dotknij
choice_mode = Tryb
    .previous = Poprzedni tryb
    .next = Następny tryb
twenty48_mode_small = Mały
twenty48_mode_classic = Klasyczny
twenty48_mode_big = Duży
twenty48_mode = { $name } { $size }
twenty48_resume = Wznów
twenty48_resume_score = Wynik: { $score }
twenty48_top_scores = Ranking
twenty48_quit = Wyjdź
figure_high_score = Rekord
twenty48_caption_touch =
    Utwórz { $tile }, aby wygrać na { $size }.
    Przesuwaj palcem w dowolnym miejscu.
twenty48_caption_keys =
    Utwórz { $tile }, aby wygrać na { $size }. Ruch: strzałki lub WASD.
    U{ "\u00A0" }cofa, H{ "\u00A0" }podpowiada, Q{ "\u00A0" }otwiera menu.
twenty48_slide =
    { $direction ->
        [up] Przesuń w górę
        [down] Przesuń w dół
        [left] Przesuń w lewo
       *[right] Przesuń w prawo
    }
twenty48_review_curve =
    { $count ->
        [one] Szansa przetrwania jeszcze { $count } ruchu
        [few] Szansa przetrwania jeszcze { $count } ruchów
       *[many] Szansa przetrwania jeszcze { $count } ruchów
    }
twenty48_review_none =
    { $count ->
        [1] Bez wyraźnego błędu w ostatnim ruchu
        [one] Bez wyraźnego błędu w ostatnim ruchu
        [few] Bez wyraźnego błędu w ostatnich { $count } ruchach
       *[many] Bez wyraźnego błędu w ostatnich { $count } ruchach
    }
twenty48_review_wrong = Kłopoty zaczęły się od ruchu { $number }
twenty48_review_loose = Ruch { $number } nie był najlepszy
twenty48_review_as_good = Ruch { $number } nie był gorszy od innych
twenty48_review_moved =
    { $direction ->
        [up] Twój ruch: w górę.
        [down] Twój ruch: w dół.
        [left] Twój ruch: w lewo.
       *[right] Twój ruch: w prawo.
    }
twenty48_review_find = Znajdź lepszy.
twenty48_review_same = To ruch z twojej gry. Spróbuj innego.
twenty48_review_lasts =
    { $direction ->
        [up] Po ruchu w górę { $percent }% próbnych gier trwa jeszcze { $count ->
                [one] { $count } ruch
                [few] { $count } ruchy
               *[many] { $count } ruchów
            }.
        [down] Po ruchu w dół { $percent }% próbnych gier trwa jeszcze { $count ->
                [one] { $count } ruch
                [few] { $count } ruchy
               *[many] { $count } ruchów
            }.
        [left] Po ruchu w lewo { $percent }% próbnych gier trwa jeszcze { $count ->
                [one] { $count } ruch
                [few] { $count } ruchy
               *[many] { $count } ruchów
            }.
       *[right] Po ruchu w prawo { $percent }% próbnych gier trwa jeszcze { $count ->
                [one] { $count } ruch
                [few] { $count } ruchy
               *[many] { $count } ruchów
            }.
    }
twenty48_review_own = Po twoim – { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Ruch w górę. Wynik: { $score }.
        [down] Ruch w dół. Wynik: { $score }.
        [left] Ruch w lewo. Wynik: { $score }.
       *[right] Ruch w prawo. Wynik: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Automatyczny ruch w górę. Wynik: { $score }.
        [down] Automatyczny ruch w dół. Wynik: { $score }.
        [left] Automatyczny ruch w lewo. Wynik: { $score }.
       *[right] Automatyczny ruch w prawo. Wynik: { $score }.
    }
twenty48_merged = Połączono w { $tile }: wiersz { $row }, kolumna { $column }.
twenty48_appeared = Nowy kafelek { $tile }: wiersz { $row }, kolumna { $column }.
twenty48_blocked =
    { $direction ->
        [up] Blokada: żaden kafelek nie przesunie się w górę.
        [down] Blokada: żaden kafelek nie przesunie się w dół.
        [left] Blokada: żaden kafelek nie przesunie się w lewo.
       *[right] Blokada: żaden kafelek nie przesunie się w prawo.
    }
twenty48_hint =
    { $direction ->
        [up] Podpowiedź: przesuń w górę.
        [down] Podpowiedź: przesuń w dół.
        [left] Podpowiedź: przesuń w lewo.
       *[right] Podpowiedź: przesuń w prawo.
    }
twenty48_hint_keep_going = Podpowiedź: graj dalej.
twenty48_hint_finish = Podpowiedź: zakończ.
twenty48_automatic = Autoruch
twenty48_automatic_help = Gdy zrobisz przerwę, gra sama wykona ruch, który zwalnia najwięcej pól.
twenty48_automatic_question = W czasie przerwy Autoruch zagrał za ciebie. Ma grać dalej?
twenty48_automatic_question_short = Autoruch zagrał za ciebie. Ma grać dalej?
twenty48_automatic_yes = Niech gra
twenty48_automatic_no = Wyłącz
twenty48_auto = Autoruch
twenty48_auto_in = za { $seconds }
twenty48_auto_waits = czeka na ciebie
choice_wait = Opóźnienie
    .previous = Krótsze opóźnienie
    .next = Dłuższe opóźnienie
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = 10 s mniej
twenty48_wait_more = 10 s więcej
twenty48_lost = Brak ruchów. Przegrana
twenty48_won = Wygrywasz!
twenty48_over_after_win = Brak ruchów. Gra wygrana
twenty48_result = { $score } pkt w czasie { $time }
twenty48_made = Masz kafelek { $tile }.
twenty48_largest = Największy kafelek to { $tile }.
twenty48_no_high_score = Nie masz jeszcze własnego rekordu.
twenty48_short_of_high_score = Do rekordu zabrakło { $count } pkt.
twenty48_high_score_is = Twój rekord to nadal { $score }.
twenty48_keep_going = Graj dalej
twenty48_finish = Zakończ
twenty48_new_high_score = Nowy rekord!
twenty48_new_top_score = { $place }. miejsce w rankingu
twenty48_new_linked_score = { $place }. miejsce w rankingu (link)
twenty48_scores_title = Ranking: { $mode }
twenty48_scores_empty = Nie ma jeszcze wyników. Ukończ grę, a pojawi się tutaj.
twenty48_scores_help = Wybierz wiersz, aby zmienić imię.
twenty48_column_name = Imię
twenty48_column_score = Wynik
twenty48_column_time = Czas
twenty48_column_result = Rezultat
twenty48_win = Wygrana
twenty48_loss = Przegrana
twenty48_enter_name = Wpisz imię
twenty48_name_title = Twoje imię
twenty48_name_for = Dla wyniku { $score }
twenty48_name_field = Imię
twenty48_name_save = Zapisz
twenty48_statistic_wins = Wygrane
twenty48_chart_tiles = Zdobyte kafelki na { $size }
twenty48_chart_ends = Na czym kończyły się gry { $size }
twenty48_chart_recent = Ostatnie wyniki na { $size }

## Fifteen

fifteen = Piętnastka
fifteen_help_goal = Ułóż klocki po kolei, wiersz po wierszu, z luką w prawym dolnym rogu. Klocki z jednego wiersza mają ten sam kolor, a klocek na swoim miejscu ma kropkę.
fifteen_help_swipe = Przesuń palcem w dowolnym miejscu, a klocek obok luki pojedzie w tę stronę.
fifteen_help_tap = Dotknij klocka w wierszu lub kolumnie z luką, aby przesunąć wszystkie klocki po drodze.
fifteen_help_buttons = Każdy przesunięty klocek to jeden ruch, a każde rozdanie da się ułożyć. „Cofnij” cofa ruch albo przywraca grę sprzed naciśnięcia „Nowa gra”. „Podpowiedź” pokazuje następny ruch rozwiązania.
fifteen_help_keys = Klawisze: strzałki lub WASD przesuwają klocki. U cofa, H podpowiada.
fifteen_card_new = Ułóż po kolei
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } ruch
        [few] { $size } · { $count } ruchy
       *[many] { $size } · { $count } ruchów
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · ułożona w { $count } ruchu
        [few] { $size } · ułożona w { $count } ruchach
       *[many] { $size } · ułożona w { $count } ruchach
    }
fifteen_standing = { $size } · { $count } na miejscu
fifteen_standing_solved = { $size } · ułożona w { $time }
fifteen_splash =
    Po zamianie 14 i 15 nie da się jej ułożyć.
    Twoją da się zawsze.
fifteen_skip = Pomiń
fifteen_start = Graj { $size }
fifteen_stones =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    }
fifteen_bests = Twoje rekordy
fifteen_best_time = Rekord czasu: { $time }
fifteen_unsolved = Brak rekordu
fifteen_exit = Wyjdź
fifteen_about = O Piętnastce
fifteen_about_goal = Ułóż klocki po kolei, z luką w prawym dolnym rogu. Im mniej ruchów, tym lepiej.
fifteen_about_history = W 1880 roku świat oszalał na punkcie tej łamigłówki. Oferowano nagrody za jej ułożenie po zamianie samych klocków 14 i 15, ale taki układ, jak połowa wszystkich, nie ma rozwiązania. Tutaj trafisz tylko na te, które da się ułożyć.
choice_splash = Intro
    .previous = Poprzednie intro
    .next = Następne intro
fifteen_splash_long = Długie (5 s)
fifteen_splash_short = Krótkie (2 s)
fifteen_splash_off = Brak
choice_start_with = Na start
    .previous = Poprzednia opcja na start
    .next = Następna opcja na start
fifteen_start_help = Jeśli masz rozpoczętą grę, wrócisz prosto do niej.
fifteen_caption_touch = Ułóż klocki po kolei. Dotknij klocka w linii z luką lub przesuń palcem.
fifteen_caption_keys = Ułóż klocki po kolei. Dotknij klocka w linii z luką, przesuń palcem lub użyj strzałek.
fifteen_moved_stone =
    { $direction ->
        [up] Ruch { $number }: { $stone } w górę.
        [down] Ruch { $number }: { $stone } w dół.
        [left] Ruch { $number }: { $stone } w lewo.
       *[right] Ruch { $number }: { $stone } w prawo.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Ruch { $number }: { $count ->
                [one] { $count } klocek
                [few] { $count } klocki
               *[many] { $count } klocków
            } w górę.
        [down] Ruch { $number }: { $count ->
                [one] { $count } klocek
                [few] { $count } klocki
               *[many] { $count } klocków
            } w dół.
        [left] Ruch { $number }: { $count ->
                [one] { $count } klocek
                [few] { $count } klocki
               *[many] { $count } klocków
            } w lewo.
       *[right] Ruch { $number }: { $count ->
                [one] { $count } klocek
                [few] { $count } klocki
               *[many] { $count } klocków
            } w prawo.
    }
fifteen_blocked = Blokada: żaden klocek się tam nie przesunie.
fifteen_hint =
    { $direction ->
        [up] Podpowiedź: przesuń { $stone } w górę.
        [down] Podpowiedź: przesuń { $stone } w dół.
        [left] Podpowiedź: przesuń { $stone } w lewo.
       *[right] Podpowiedź: przesuń { $stone } w prawo.
    }
fifteen_solved_spoken = Udało się! { $result }.
fifteen_is_best = To twój rekord w tym rozmiarze.
fifteen_more_than_best =
    { $count ->
        [one] O { $count } ruch więcej niż twój rekord.
        [few] O { $count } ruchy więcej niż twój rekord.
       *[many] O { $count } ruchów więcej niż twój rekord.
    }
fifteen_best_stays = Twój rekord to nadal { $moves }.
fifteen_optimum =
    { $count ->
        [1] To rozdanie da się ułożyć w { $count } ruchu.
        [one] To rozdanie da się ułożyć w { $count } ruchu.
        [few] To rozdanie da się ułożyć w { $count } ruchach, nie mniej.
       *[many] To rozdanie da się ułożyć w { $count } ruchach, nie mniej.
    }
fifteen_solver_needs =
    { $count ->
        [one] Komputer potrzebuje { $count } ruchu.
        [few] Komputer potrzebuje { $count } ruchów.
       *[many] Komputer potrzebuje { $count } ruchów.
    }
fifteen_another_game = Kolejna gra
fifteen_same_deal = Jeszcze raz
fifteen_practice_started = To samo rozdanie jeszcze raz, jako trening.
fifteen_practice_size = { $size } · trening
fifteen_statistic_best_moves = Najmniej ruchów
fifteen_statistic_best_time = Rekord czasu
fifteen_statistic_with_hints = Z podpowiedziami
fifteen_statistic_solved = Ułożone
fifteen_chart = Ostatnio ułożone na { $size }

## Settings

settings_of_game = { $game } – ustawienia
language = Język
language_system = Systemowy
theme = Motyw
theme_system = Systemowy
theme_own = Własny
theme_warm = Ciepły
theme_dark = Ciemny
theme_contrast = Wysoki kontrast
theme_colour_blind = Dla daltonistów
theme_lagoon = Laguna
choice_animation = Animacje
    .previous = Poprzedni tryb animacji
    .next = Następny tryb animacji
animation_system = Systemowe
animation_normal = Zwykłe
animation_fast = Szybkie
animation_minimal = Minimalne
sound = Dźwięk
sound_switched =
    { $state ->
        [on] Dźwięk włączony.
       *[off] Dźwięk wyłączony. Włączysz go klawiszem M.
    }
volume = Głośność
vibration = Wibracje
show_clocks = Pokazuj czas
show_tips = Porady
show_landing = Pokazuj miejsce lądowania
text_size_set = Rozmiar tekstu: { $percent }%.

## Customise

customise = Dostosuj
choice_start_from = Motyw bazowy
    .previous = Poprzedni motyw bazowy
    .next = Następny motyw bazowy
customise_colours = Kolory
customise_sizes = Rozmiary
customise_times = Czasy
customise_copy = Kopiuj jako JSON
customise_json = Jako JSON
customise_paste = Wklej
customise_reset = Przywróć domyślne
customise_hex = Hex
customise_play_sample = Odtwórz próbkę
customise_note = Twoje zmiany tworzą motyw „Własny”.
customise_note_sizes = Tekst interfejsu zmienia się w każdym motywie.
customise_note_times = Ustawienie „Animacje” skraca te czasy.
customise_colours_replaced = „Cofnij” przywraca twoje kolory.
customise_was_reset = Zresetowano. „Cofnij” przywraca twój wygląd gry.
customise_copied = Skopiowano.
customise_applied = Zastosowano.
customise_paste_elsewhere = Aby użyć tego wyglądu, wklej go w Ustawieniach, na stronie „Dostosuj”.
customise_no_colour = { $text } to nie kolor. Wpisz np. #ffaa00.
colour_tile = Kafelek { $tile }
colour_numbers = Liczby
colour_rim = Obwódka
colour_stones = Klocki
colour_board = Plansza
colour_background = Tło
colour_text = Tekst
colour_accent = Akcent
colour_hue = Odcień
colour_saturation = Nasycenie
colour_lightness = Jasność
size_circles = Kółka
size_line = Grubość linii
size_rim = Grubość obwódki
size_numbers = Liczby na kafelkach
size_text = Tekst interfejsu
time_line = Linia
time_collapse = Łączenie
time_fall = Spadanie
time_growth = Wzrost
time_slide = Przesuwanie
unit_percent = { $value }%
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Niski kontrast: { $pair }.
        [one] Niski kontrast: { $pair } i jeszcze { $count } para.
        [few] Niski kontrast: { $pair } i jeszcze { $count } pary.
       *[many] Niski kontrast: { $pair } i jeszcze { $count } par.
    }
pair_text_background = tekst na tle
pair_text_board = tekst na planszy
pair_accent_background = akcent na tle
pair_numbers_stones = liczby na klockach
pair_stones_board = klocki na planszy
pair_numbers_tile = liczby na kafelku { $tile }
pair_rim_tile = obwódka kafelka { $tile }
pair_tile_board = kafelek { $tile } na planszy

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Nie zastosowano wyglądu: { $cause }.
look_too_large = ma ponad 64 kB
look_not_text = to nie jest tekst UTF-8
look_no_braces = nie zawiera ustawień w nawiasach klamrowych, jakie daje „Kopiuj jako JSON”
look_cut_short = jest ucięty
look_not_json = wiersz { $line } to nie jest poprawny JSON
look_not_object = to nie jest obiekt JSON
look_unknown_key = klucz { $key } jest nieznany
look_needs_colour = „{ $key }” wymaga koloru, np. „#ffaa00”, a podano { $found }
look_needs_number = „{ $key }” wymaga liczby całkowitej od { $least } do { $most }, a podano { $found }
look_needs_theme = „{ $key }” wymaga jednej z wartości { $themes }, a podano { $found }
look_found_text = tekst { $text }
look_found_list = listę
look_found_object = obiekt

## About

about_version = Connect-it! { $version }
about_privacy = Trzy łamigłówki liczbowe. Nie wymagają konta ani sieci, a twoje gry zostają na tym urządzeniu.
about_origins = Grę 2048 wymyślił Gabriele Cirulli. Piętnastka pochodzi z lat 70. XIX wieku.
about_licence = Wolne oprogramowanie na licencji MIT lub Apache 2.0. Kroje pisma to Nunito, © The Nunito Project Authors, oraz Noto Sans, © Adobe, na licencji SIL Open Font License.
about_translations = Tłumaczenia napisał model AI i nie sprawdził ich nikt, dla kogo dany język jest ojczysty.
licences = Licencje
choice_licence = Licencja
    .previous = Poprzednia licencja
    .next = Następna licencja
licence_numbered = { $name } ({ $number } z { $count })

## Links

link_copied = Skopiowano link do tej planszy.
link_copied_bare = Skopiowano link do tej planszy. Aby go otworzyć, uruchom grę i wklej go w niej.
result_copied = Skopiowano. Wklej to do wiadomości.
link_question = Otworzyć ten link?
link_replaces = Zastąpi twoją grę w trybie { $game }.
link_replaces_size = Otworzy planszę { $size } w miejsce twojej gry w trybie { $game } { $replaced }.
link_way_back = Wrócisz do niej w Historii, pod przyciskiem z zegarem.
link_replace = Zastąp
link_too_long = Link jest nieprawidłowy: przekracza limit znaków ({ $limit }).
link_no_game = Link jest nieprawidłowy: nie wskazuje żadnej gry.
link_unknown_game = Link jest nieprawidłowy: nie ma gry { $game }. Do wyboru są: { $games }.
link_unknown_field = Link jest nieprawidłowy: nie ma pola { $field }. Dozwolone są: { $others } i { $last }.
link_repeated_field = Link jest nieprawidłowy: pole { $field } występuje dwa razy.
link_bad_seed = Link jest nieprawidłowy: ziarno { $seed } nie jest liczbą całkowitą od 0 do { $most }.
link_unknown_level = Link jest nieprawidłowy: nie ma poziomu { $level }. Poziomy mają numery od 1 do { $most }.
link_unknown_route = Link jest nieprawidłowy: trasa { $route } to ani short, ani long.
link_unknown_language = Link wskazuje język { $language }, a dostępne są tylko: { $languages }.
link_bad_day = Link jest nieprawidłowy: dzień { $day } nie jest datą w formacie takim jak 2027-01-10.
link_level_and_more = Link jest nieprawidłowy: do poziomu nie podaje się planszy ani ziarna.
link_too_large_to_solve = Ta plansza nie ma podpowiedzi: pozycji jest więcej, niż sprawdza komputer.
link_no_position = Link jest nieprawidłowy: nie zawiera ani planszy, ani ziarna.
link_no_hints = Nie ma czego rozwiązywać: tryb { $game } nie ma podpowiedzi.
link_takes_seed = Link jest nieprawidłowy: tryb { $game } przyjmuje ziarno, ale nie planszę.
link_takes_nothing = Link jest nieprawidłowy: tryb { $game } nie przyjmuje ani planszy, ani ziarna.
link_field_not_taken = Link jest nieprawidłowy: tryb { $game } nie przyjmuje pola { $field }.
link_bad_board = Link jest nieprawidłowy: { $cause }.
link_bad_progress = Link jest nieprawidłowy: zapisane w nim postępy są ucięte lub uszkodzone. Skopiuj go ponownie na drugim urządzeniu.
link_newer_progress = Nie otwarto linku: wymaga nowszej wersji aplikacji. Zaktualizuj ją i otwórz go ponownie.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] plansza ma { $count } wiersz, więc musi on mieć { $count } wartość
        [few] plansza ma { $count } wiersze, więc każdy musi mieć { $count } wartości
       *[many] plansza ma { $count } wierszy, więc każdy musi mieć { $count } wartości
    }
board_not_a_number = wartość { $value } na planszy nie jest zwykłą liczbą całkowitą
board_value_too_large = wartość { $value } na planszy jest za duża
board_wrong_count = plansza wymaga { $needed } wartości, a nie { $count }
board_not_a_tile = { $value } nie jest potęgą dwójki od 2 wzwyż
board_tile_too_large = { $value } to więcej niż największy kafelek, 512E
board_empty_cell = plansza Connect-it! nie może mieć pustych pól
board_floating_tile = kafelek w wierszu { $row }, kolumnie { $column } wisi nad pustym polem
board_no_tiles = na planszy nie ma kafelków
board_missing_number = każda liczba od 0 do { $most } musi wystąpić na planszy raz, a brakuje { $missing }
board_unsolvable = klocków na tej planszy nie da się ułożyć po kolei

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } – historia
not_saved_badge = Nie zapisano
not_saved = Nie zapisano: { $cause }.
not_saved_play_on = Nie zapisano: { $cause }. Możesz grać dalej.
saving_resumed = Zapisywanie znów działa.
save_newer = { $record }: zapis pochodzi z nowszej wersji aplikacji. Pozostaje nietknięty; zaktualizuj aplikację, aby go użyć.
save_set_aside = { $record }: zapis był uszkodzony i został odłożony jako { $name }.
save_left_damaged = { $record }: zapis jest uszkodzony i pozostaje bez zmian.
save_copy_in_use = Wczytano ostatnią dobrą kopię.
save_no_copy = Nie było dobrej kopii.
store_newer = zapis pochodzi z nowszej wersji
store_browser_full = pamięć przeglądarki jest pełna
store_browser_blocks = przeglądarka blokuje zapisywanie
store_disk_full = dysk jest pełny
store_folder_unusable = nie można użyć folderu zapisów ({ $cause })

## Export and import

export = Eksportuj
export_help = „Eksportuj” zapisuje wszystkie gry i wyniki w jednym pliku, który możesz zachować lub przenieść na inne urządzenie.
export_two_stores = Safari i aplikacja na ekranie początkowym przechowują gry osobno.
export_nothing = Nie ma czego eksportować.
export_lacks = W eksporcie brakuje tych zapisów: { $records }.
export_only_this_visit = Zapisywanie jest zablokowane, więc eksport zawiera tylko to, co rozegrano od otwarcia aplikacji.
export_part_of = część zapisu „{ $record }”
export_newer = { $records } (z nowszej wersji aplikacji)
export_damaged = { $records } (uszkodzone)
export_unreadable = { $records } (nieczytelne)
import = Importuj
import_question = Zaimportować ten plik?
import_merge = Scal
import_replace = Zastąp
merge_adds = „Scal” doda { $gains }.
merge_also_brings = Przeniesie też { $gains }.
merge_brings = „Scal” przeniesie { $gains }.
merge_changes_nothing = „Scal” niczego nie zmieni: masz już to wszystko.
merge_drops =
    { $count ->
        [one] Historia nie pomieści wszystkiego, więc zniknie { $count } z twoich gier.
        [few] Historia nie pomieści wszystkiego, więc znikną { $count } z twoich gier.
       *[many] Historia nie pomieści wszystkiego, więc zniknie { $count } z twoich gier.
    }
import_replace_instead = „Zastąp” nadpisze twoje zapisy: { $records }.
import_loses = Stracisz { $losses }.
gain_days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
gain_stars =
    { $count ->
        [one] { $count } gwiazdkę z Zagadek
        [few] { $count } gwiazdki z Zagadek
       *[many] { $count } gwiazdek z Zagadek
    }
gain_games =
    { $count ->
        [one] { $count } grę
        [few] { $count } gry
       *[many] { $count } gier
    }
gain_better_days =
    { $count ->
        [one] lepszy wynik z { $count } dnia
        [few] lepsze wyniki z { $count } dni
       *[many] lepsze wyniki z { $count } dni
    }
gain_further_games =
    { $count ->
        [one] dalsze ruchy w { $count } grze
        [few] dalsze ruchy w { $count } grach
       *[many] dalsze ruchy w { $count } grach
    }
gain_bests = niektóre rekordy
gain_totals = część ruchów w statystykach
gain_settings = ustawienia z pliku
import_replaces_nothing = Niczego nie zastąpi.
import_replaces = Zastąpi: { $records }.
import_adds = Doda: { $records }.
import_skips = Pominie to, czego ta wersja nie zna: { $names }.
import_more_names = { $names } i jeszcze { $count }
import_done = Zaimportowano.
import_too_large = Nie zaimportowano pliku: ma ponad 5 MB, a żaden eksport nie jest tak duży. Wybierz plik utworzony przyciskiem „Eksportuj”, o nazwie connect-it-DATE.json.
import_too_bulky = Nie zaimportowano pliku: to nie jest eksport z Connect-it! albo ma o wiele za dużo części. Wybierz plik utworzony przyciskiem „Eksportuj”, o nazwie connect-it-DATE.json.
import_not_text = Nie zaimportowano pliku: to nie jest tekst UTF-8. Wybierz niezmieniony eksport albo zapisz go w edytorze jako UTF-8.
import_cut_short = Nie zaimportowano pliku: jest pusty lub ucięty. Wyeksportuj go ponownie albo wybierz wcześniejszy eksport.
import_garbled = Nie zaimportowano pliku: to nie jest eksport albo ma uszkodzony wiersz { $line }. Wybierz plik utworzony przyciskiem „Eksportuj”, o nazwie connect-it-DATE.json.
import_foreign = Nie zaimportowano pliku: to nie jest eksport z Connect-it! Wybierz plik utworzony przyciskiem „Eksportuj”, o nazwie connect-it-DATE.json.
import_empty = Nie zaimportowano pliku: nie zawiera żadnych zapisów. Wyeksportuj go ponownie albo wybierz wcześniejszy eksport.
import_only_unknown = Nie zaimportowano pliku: zawiera tylko zapisy, których ta wersja nie zna: { $names }. Zaktualizuj aplikację i ponów import.
import_newer = Nie zaimportowano pliku: pochodzi z nowszej wersji aplikacji. Zaktualizuj aplikację i ponów import.
import_damaged = Nie zaimportowano pliku, bo jest uszkodzony: { $cause }. Wyeksportuj go ponownie albo wybierz wcześniejszy eksport.
import_record_newer = Nie zaimportowano pliku: zapis „{ $record }” pochodzi z nowszej wersji aplikacji. Zaktualizuj aplikację i ponów import.
import_record_damaged = Nie zaimportowano pliku, bo zapis „{ $record }” jest w nim uszkodzony: { $cause }. Wyeksportuj go ponownie albo wybierz wcześniejszy eksport.
import_newer_here = Nie zaimportowano pliku: zastąpiłby tutejszy zapis „{ $record }”, który pochodzi z nowszej wersji aplikacji. Zaktualizuj aplikację i ponów import.
import_not_stored = Nie zaimportowano pliku: { $cause }. Twoje zapisy są bez zmian. Zwolnij miejsce lub zezwól na zapisywanie i ponów import.
take_back_import = Wycofaj ostatni import
take_back_question = Wycofać import?
take_back_explained = Twoje zapisy wrócą do stanu sprzed importu. To, co rozegrano później, zostanie.
take_back = Wycofaj
take_back_done = Import wycofany.
take_back_gone = Nie ma importu do wycofania.
take_back_unusable = Nie wycofano importu: zachowane w tym celu dane są uszkodzone lub pochodzą z nowszej wersji aplikacji.
take_back_not_stored = Nie wycofano importu: { $cause }. Twoje zapisy są bez zmian.

## Continue on another device

handover = Graj dalej na innym urządzeniu
handover_title = Inne urządzenie
handover_nothing = Na razie nie ma czego przenosić. Ukończ Grę dnia, rozwiąż poziom lub ustanów rekord, a pojawi się tu link, który przeniesie postępy na inne urządzenie.
handover_scan = Zeskanuj ten kod drugim urządzeniem albo wyślij na nie link.
handover_send = Wyślij link na drugie urządzenie i tam go otwórz.
handover_paste = Wyślij link na drugie urządzenie. Uruchom tam grę i wklej go.
handover_copy = Kopiuj link
handover_copied = Skopiowano link do twoich postępów.
handover_code_spoken = Kod QR z linkiem
handover_carries = Link przenosi twoje Gry dnia, serię, gwiazdki z Zagadek i rekordy, bez udziału żadnego serwera. Resztę zapisze „Eksportuj”: gry, rankingi, liczniki i ustawienia.
handover_carries_latest =
    { $count ->
        [1] Link przenosi całą twoją serię, rekordy, gwiazdki z Zagadek i wynik z ostatniego dnia, bez udziału żadnego serwera. Resztę zapisze „Eksportuj”: wcześniejsze dni, gry, rankingi, liczniki i ustawienia.
        [one] Link przenosi całą twoją serię, rekordy, gwiazdki z Zagadek i wynik z ostatniego dnia, bez udziału żadnego serwera. Resztę zapisze „Eksportuj”: wcześniejsze dni, gry, rankingi, liczniki i ustawienia.
        [few] Link przenosi całą twoją serię, rekordy, gwiazdki z Zagadek i wyniki z ostatnich { $count } dni, bez udziału żadnego serwera. Resztę zapisze „Eksportuj”: wcześniejsze dni, gry, rankingi, liczniki i ustawienia.
       *[many] Link przenosi całą twoją serię, rekordy, gwiazdki z Zagadek i wyniki z ostatnich { $count } dni, bez udziału żadnego serwera. Resztę zapisze „Eksportuj”: wcześniejsze dni, gry, rankingi, liczniki i ustawienia.
    }
handover_question = Dodać te postępy?
handover_loses_nothing = Wszystko, co tu masz, zostanie.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = nie ma prawidłowej wersji
damage_part_missing = brakuje jego części
damage_wrong_kind = zawiera wartość niewłaściwego typu
damage_number = wynik lub ziarno nie jest liczbą całkowitą z dozwolonego zakresu
damage_undos = ma za dużo ruchów do cofnięcia
damage_board_size = plansza ma niewłaściwy rozmiar
damage_position = zawiera niemożliwą pozycję
damage_game_number = numer gry jest poza zakresem
damage_play_time = czas gry jest poza zakresem
damage_results = wyników jest za dużo
damage_largest_tile = największy kafelek jest poza zakresem
damage_longest_chain = najdłuższy łańcuch jest poza zakresem
damage_stars = liczba gwiazdek jest poza zakresem
damage_streak = seria jest poza zakresem
damage_days = dni są w złej kolejności
damage_twenty48_settings = tryb lub opóźnienie automatycznego ruchu jest poza zakresem
damage_name = imię jest za długie lub zawiera znaki sterujące
damage_fifteen_settings = rozmiar jest poza zakresem

## What a shell reports. A $cause is in the system's words

shell_exported_as = Wyeksportowano jako { $name }.
shell_exported_to = Wyeksportowano do { $path }
shell_not_exported = Nie wyeksportowano: { $cause }.
shell_no_home_folder = Nie wyeksportowano: brak folderu domowego.
shell_not_copied = Nie skopiowano: { $cause }
shell_nothing_to_paste = W schowku nie ma tekstu.
shell_no_file_chosen = Nie wybrano pliku. Możesz też użyć polecenia connect-it import FILE.
shell_file_unreadable = Nie można odczytać pliku ({ $cause }). Wybierz inny albo jego kopię.
shell_saves_in_safari = W tej aplikacji nie ma twoich gier z Safari. Aby je przenieść, wybierz w Ustawieniach „Eksportuj” w Safari, a potem „Importuj” tutaj.
shell_tap_for_sound = Stuknij tutaj, aby usłyszeć dźwięk.
cause_denied = brak uprawnień
cause_read_only = tylko do odczytu
cause_not_found = nie znaleziono

## What the page says by itself

page_invitation = Przeciągaj po jednakowych liczbach, aby je łączyć. Graj od razu w przeglądarce, bez konta.
page_description = Trzy łamigłówki liczbowe: Connect-it!, 2048 i Piętnastka.
page_needs_script = Connect-it! wymaga JavaScriptu, który tutaj nie działa. Włącz go albo otwórz tę stronę w przeglądarce zamiast w podglądzie. iPhone i iPad nie uruchamiają skryptów z zapisanych plików – na nich otwórz grę z adresu internetowego.
page_too_old = W tej przeglądarce Connect-it! nie zadziała. Zaktualizuj ją albo użyj Chrome 96, Firefox 113, Safari 16.4 lub nowszej wersji. Jeśli obsługa WebAssembly jest wyłączona, np. w trybie blokady lub zaostrzonych zabezpieczeń, włącz ją dla tej strony.
page_crashed = Gra Connect-it! zatrzymała się z powodu własnego błędu. Twoje gry zapisano po ostatnim ruchu. Odśwież stronę, aby grać dalej.
page_copy_prompt = Skopiuj to:
page_paste_prompt = Wklej tutaj:
