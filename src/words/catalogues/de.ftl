### German. The player is addressed as "du". Quotation marks are „ “, and a no-break space stands before %.
### chain = Kette; join = verbinden; merge = verschmelzen; tile = Kachel; stone = Stein; board = Brett; cell = Feld; move = Zug
### game = Spiel; score, points = Punkte; best, high score = Rekord; top scores = Bestenliste; practice = Training
### hint = Tipp; tip = Hinweis; Undo = Rückgängig; Redo = Vorwärts; Reset (a board) = Neu; Restart = Neustart; take back = zurücknehmen
### par = Vorgabe; streak = Serie; star = Stern; crown = Krone; level = Level (neuter)
### review = Analyse; Watch = Ansehen; History = Verlauf; deal = Verteilung; route = Route; seed = Seed; solver = Computer
### look, theme = Design; save = Spielstand; link = Link; Settings = Einstellungen; Auto move = Automatik
### Daily = Tagesrätsel; Climb = Aufstieg; Puzzles = Rätsel; Fifteen = 15-Puzzle
### Keys that go by their place are named as on QWERTZ: Q E Z C = Q E Y C

language_name = Deutsch

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } und { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } oder { $second }
quoted = „{ $text }“
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } h { $minutes } min
today = Heute
yesterday = Gestern

## Buttons that many screens have

back = Zurück
cancel = Abbrechen
home = Startseite
menu = Menü
undo = Rückgängig
redo = Vorwärts
hint = Tipp
watch = Ansehen
new_game = Neues Spiel
continue_game = Fortsetzen
history = Verlauf
statistics = Statistik
settings = Einstellungen
about = Info
share_board = Brett teilen

## How controls are read out

board = Brett
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Neu
slider_less = Weniger: { $name }
slider_more = Mehr: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – Zahlenrätsel
home_tagline = Wähle ein Spiel
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Gelöste Level: { $count } von { $most }.
how_to_play = Anleitung
choice_game = Spiel
    .previous = Vorheriges Spiel
    .next = Nächstes Spiel
demo_again = Zeigt den Zug noch einmal
help_marks = Ein Rekord trägt den Zusatz (Tipps), wenn du einen Tipp genutzt hast, und (Link), wenn Brett oder Verteilung aus einem Link stammt.

## Playing any game

figure_score = Punkte
figure_best = Rekord
figure_time = Zeit
figure_moves = Züge
figure_moves_left = Züge übrig
marked_hints = { $text } (Tipps)
marked_link = { $text } (Link)
marked_link_and_hints = { $text } (Link, Tipps)
marked_practice = { $text } (Training)
practice_caption = Ein zweiter Versuch zählt nicht als Rekord.
move_count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
solved = Gelöst!
solver_pending = Der Computer rechnet…
moves_in_time =
    { $count ->
        [one] { $count } Zug in { $time }
       *[other] { $count } Züge in { $time }
    }
result_of_a_link = Spiele aus Links werden getrennt gewertet.
result_no_best = Du hast noch keinen eigenen Rekord.
result_short_of_best =
    { $count ->
        [one] { $count } Punkt unter deinem Rekord.
       *[other] { $count } Punkte unter deinem Rekord.
    }
move_as_hinted = Dem Tipp folgen
undone = Rückgängig gemacht.
redone = Wiederhergestellt.
new_game_started = Neues Spiel.
undo_brings_game_back = „Rückgängig“ holt dein letztes Spiel zurück.
history_has_last_game = Dein letztes Spiel findest du im Verlauf (Uhr-Symbol).

## History and replays

history_empty = Ab dem ersten Zug findest du hier deine Spiele, zum Fortsetzen oder Ansehen.
history_on_the_board = Auf dem Brett
history_unfinished = Angefangen
history_finished = Beendet
history_tile_and_score =
    { $score ->
        [one] { $tile } · { $score } Punkt
       *[other] { $tile } · { $score } Punkte
    }
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
history_from_a_link = per Link
history_practice = Training
history_best = dein Rekord
history_changed = Dieses Spiel wurde in einem anderen Fenster fortgesetzt.
history_has_unsaved_game = Dein gespeichertes Spiel ist wieder da. Das inzwischen gespielte findest du im Verlauf.
history_recalled = Zurück im früheren Spiel.
replay = Wiedergabe
figure_replay_move = Zug
replay_progress = { $shown } von { $count }
replay_position = Stellung
replay_step_back = Zug zurück
replay_step = Zug vor
replay_pause = Pause
replay_play = Abspielen
replay_speed = Tempo
replay_speed_factor = { $factor }×

## The review of a finished game

review = Analyse
review_my_game = Spiel analysieren
review_without_moves = Die Züge dieses Spiels wurden nicht gespeichert, daher gibt es keine Analyse.
review_pending = Deine Züge werden geprüft…
review_graph = Züge
review_show = Zeig es mir
review_next = Weiter
review_done = Fertig
review_previous = Vorheriger Fehler
review_following = Nächster Fehler
review_place =
    { $count ->
        [1] Dein größter Fehler
        [one] Dein größter Fehler
       *[other] Nr. { $place } deiner { $count } größten Fehler
    }
review_mistakes =
    { $count ->
        [1] Zu deinem größten Fehler
        [one] Zu deinem größten Fehler
       *[other] Zu deinen { $count } größten Fehlern
    }
review_end = Das Ende des Spiels
review_choose = Wähle einen Zug im Diagramm.
review_good = Zug { $number } war gut
review_no_mistake = Kein echter Fehler in diesem Spiel
review_cost =
    { $count ->
        [one] Zug { $number } kostete etwa { $count } Punkt
       *[other] Zug { $number } kostete etwa { $count } Punkte
    }
review_joined =
    { $count ->
        [2] Du hast zweimal die { $tile } verbunden.
        [3] Du hast dreimal die { $tile } verbunden.
        [4] Du hast viermal die { $tile } verbunden.
        [one] Du hast einmal die { $tile } verbunden.
       *[other] Du hast { $count }-mal die { $tile } verbunden.
    }
review_find_chain = Finde die bessere Kette.
review_same_chain = Diese Kette hast du gespielt. Probier eine andere.
review_missed = Das geht besser. Versuch es noch mal.
review_found = Genau!
review_as_good = Auch das ist eine gute Kette.
review_own_chain = Das ist deine Kette. Keine andere war klar besser.
review_own_score = Du { $score }
review_par_score = Vorgabe { $score }
review_rival_score = Freund { $score }
reason_earns =
    { $count ->
        [one] Diese Kette ergibt { $tile }, und das bringt { $count } Zug.
       *[other] Diese Kette ergibt { $tile }, und das bringt { $count } Züge.
    }
reason_twin = Diese Kette landet neben einer anderen { $tile }.
reason_larger = Diese Kette ergibt { $tile }, deine nur { $other }.
reason_prepares = Danach ist im nächsten Zug eine { $tile } möglich.
reason_saves =
    { $count ->
        [1] Diese Kette ergibt auch { $tile } und spart eine { $joined }.
        [one] Diese Kette ergibt auch { $tile } und spart eine { $joined }.
       *[other] Diese Kette ergibt auch { $tile } und spart { $count }-mal die { $joined }.
    }
reason_double = Die neue { $tile } landet neben der { $double }, bereit für später.
reason_waits = Erst ist die { $joined } dran, die { $tile } geht danach immer noch.
reason_room =
    { $count ->
        [one] Diese Kette schafft Platz für { $count } neue Kachel.
       *[other] Diese Kette schafft Platz für { $count } neue Kacheln.
    }
reason_placed = Diese Kette ergibt { $tile }, und die Kacheln fallen günstiger.
accuracy = Präzision { $percent } %
accuracy_pending = Präzision wird berechnet
accuracy_spoken = Präzision: { $percent } %. Gute Züge: { $good }. Ungenaue: { $loose }. Teure: { $costly }.
rating_good = gut
rating_loose = ungenau
rating_costly = teuer

## Statistics

statistics_of_game = Statistik: { $game }
statistic_games = Spiele
statistic_moves = Züge
statistic_play_time = Spielzeit
statistic_hints = Tipps
statistic_best_score = Punkterekord
statistic_from_links = Per Link
statistics_reset = Statistik zurücksetzen
statistics_reset_question = Statistik zurücksetzen?
statistics_reset_explained = Alle Rekorde, Serien und Summen in „{ $game }“ beginnen von vorn. Deine Spiele bleiben im Verlauf, und auf dieser Seite kannst du die Statistik wiederherstellen.
statistics_reset_yes = Zurücksetzen
statistics_reset_done = Die Statistik ist zurückgesetzt.
statistics_restore = Statistik wiederherstellen
statistics_restored = Die frühere Statistik ist wieder da.
chart_tiles = Erreichte Kacheln
chart_tiles_none = Noch keine
chart_tiles_spoken = Alle bis { $tile }
chart_tiles_advice = Bilde eine { $tile }, um die erste Kachel zu füllen. Spiele aus Links zählen nicht.
chart_ends_advice = Beende ein Spiel, um zu sehen, bei welcher Kachel Schluss war. Spiele aus Links zählen nicht.
chart_recent_advice = Beende ein Spiel, dann steht hier das Ergebnis. Spiele aus Links zählen nicht.
axis_games = Spiele
axis_recent_games = Spiele, älteste zuerst
largest_tile = Größte Kachel
chart_ends = Wo Spiele endeten
chart_ends_spoken =
    { $count ->
        [one] { $tile }: { $count } Spiel
       *[other] { $tile }: { $count } Spiele
    }
chart_recent = Letzte Ergebnisse
chart_recent_spoken = Vom ältesten zum neuesten: { $results }
chart_result_spoken = { $score } mit { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Zieh über gleiche Zahlen.
    Lass los, und sie verschmelzen.
chain_lesson_keys = Zieh über gleiche Zahlen. Per Tastatur: Enter, dann die Pfeiltasten, dann Enter.
tip_three = Drei bringen nicht mehr als zwei: Für diese { $tile } hätte ein Paar gereicht.
tip_four = Vier bringen das Doppelte: Mit zwei oder drei wäre diese { $tile } nur halb so groß.
tip_other_end = Andersherum gezogen wäre diese Kette neben einer anderen { $tile } gelandet.
chain_advice = Beende eine Kette neben der Zahl, die sie ergibt.
chain_keys = Pfeiltasten und Q E Y C steuern. Enter beginnt und verschmilzt eine Kette. Esc verwirft sie.
chain_none = Hier berühren sich keine gleichen Zahlen. Drück auf „Neu“.
chain_cursor = { $tile }, Zeile { $row } Spalte { $column }.
chain_cursor_empty = Leer, Zeile { $row } Spalte { $column }.
chain_started = Kette begonnen.
chain_held = { $count }er-Kette ergibt { $tile }. Aktiviere ihr letztes Feld erneut, um sie zu verschmelzen.
chain_lands =
    { $digits ->
       *[other] Sie landet neben einer { $tile }.
    }
chain_merged = { $tile } gebildet. Punkte: { $score }.
chain_merged_and_left =
    { $count ->
        [one] { $tile } gebildet. Noch { $count } Kachel.
       *[other] { $tile } gebildet. Noch { $count } Kacheln.
    }
chain_hint = Tipp: Verbinde { $cells }.
chain_hint_cell = Zeile { $row } Spalte { $column }
preview_goal = Nächstes Ziel
preview_length = { $count }er-Kette
preview_more = Noch { $count } bis { $tile }
preview_lands =
    { $digits ->
       *[other] Landet neben { $tile }
    }
demo_three_eights = Drei 8er geben 16
demo_four_fours = Vier 4er geben 16
demo_two_sixteens = Zwei 16er geben 32
new_board_dealt = Neues Brett.

## Against a friend, in the Daily and in Climb

rival_arrived =
    { $score ->
        [one] Dein Freund hat auf diesem Brett { $score } Punkt geholt.
       *[other] Dein Freund hat auf diesem Brett { $score } Punkte geholt.
    }
rival_missing = Das Spiel deines Freundes fehlt: Der Link ist unvollständig oder beschädigt.
rival_to_beat = Zu schlagen: { $score }
rival_at_this_move = Bei diesem Zug stand dein Freund bei { $score }.
rival_beaten =
    { $count ->
        [one] Sieg mit { $count } Punkt Vorsprung!
       *[other] Sieg mit { $count } Punkten Vorsprung!
    }
rival_tied = Unentschieden.
rival_ahead =
    { $count ->
        [one] Dein Freund gewinnt mit { $count } Punkt Vorsprung.
       *[other] Dein Freund gewinnt mit { $count } Punkten Vorsprung.
    }
rival_scores =
    { $score ->
        [one] Du hast { $score } Punkt, dein Freund { $theirs }.
       *[other] Du hast { $score } Punkte, dein Freund { $theirs }.
    }
rival_watch = Freund zusehen
rival_send_back = Antworten
rival_replay = Dein Freund
race_you = Du
race_friend = Freund

## The endless game

endless = Connect-it!
endless_help_chain = Zieh über gleiche Zahlen, die sich an einer Seite oder Ecke berühren. Lass los, und sie verschmelzen in der letzten.
endless_help_sum = Längere Ketten bringen mehr: Zwei oder drei 4er ergeben 8, vier ergeben 16 und acht sogar 32.
endless_help_back = Zu weit gezogen? Zieh zurück, um die Kette zu kürzen.
endless_help_score = Jede Kachel, die du bildest, bringt Punkte, und das Spiel endet nie.
endless_help_buttons = „Rückgängig“ nimmt einen Zug zurück, „Tipp“ zeigt eine gute Kette. Mit „Neu“ bekommst du ein neues Brett; auch das kannst du rückgängig machen.
endless_help_keys = Tastatur: Die Pfeiltasten steuern, Q, E, Y und C diagonal (auf QWERTY Z statt Y). Enter beginnt und verschmilzt eine Kette, Esc verwirft sie. U macht rückgängig, H gibt einen Tipp.
endless_card_new = Zahlen verbinden
endless_card_score =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
endless_reset = Neu
endless_longest_chain = Längste Kette

## Climb

climb = Aufstieg
climb_short = Kurz
climb_long = Lang
climb_to_short = Kurze Route
climb_to_long = Lange Route
climb_turned = Route: { $route }. Das Spiel der anderen Route bleibt erhalten.
climb_help_goal = Du hast 25 Züge und kein „Rückgängig“. Bis zu welcher Kachel schaffst du es damit?
climb_help_earning = Ab 256 bringt jede neue größte Kachel weitere Züge: 15 für 256, 14 für 512 und so weiter. Mehr als 25 hast du nie auf Vorrat.
climb_help_clearing = Ab 512 räumt sie außerdem die kleinste Zahl vom Brett, und neue Kacheln sind doppelt so viel wert.
climb_help_routes = Das ist die kurze Route. Die lange beginnt mit 50 Zügen, hat kein Limit, und ihre Belohnungen sinken nur halb so schnell. Jede hat ihr eigenes Spiel und ihre eigenen Top 8.
climb_help_advice = Beende jede Kette neben einer gleichen Kachel, dann kommst du weit. „Tipp“ zeigt eine gute Kette.
demo_moves_left =
    { $count ->
        [one] Noch { $count } Zug
       *[other] Noch { $count } Züge
    }
demo_cleared = Weg mit den 2ern
climb_card_new =
    { $count ->
        [one] Start mit { $count } Zug
       *[other] Start mit { $count } Zügen
    }
climb_card_under_way =
    { $count ->
        [one] Noch { $count } Zug
       *[other] Noch { $count } Züge
    }
climb_card_best = Rekord { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } Zug
       *[other] +{ $count } Züge
    }
climb_track_spoken =
    { $count ->
        [one] Nächste Kachel: { $tile }, bringt { $count } Zug
       *[other] Nächste Kachel: { $tile }, bringt { $count } Züge
    }
climb_lesson_first = Bilde eine 256, bevor dir die Züge ausgehen, und hol bis zu 15 dazu. „Rückgängig“ gibt es nicht.
climb_lesson_256 = Jede neue größte Kachel bringt Züge. Eine 512 räumt auch alle 2er ab.
climb_lesson_256_short = Neue größte Kacheln bringen Züge (Vorrat bis { $count }). Eine 512 räumt auch alle 2er ab.
climb_lesson_512 = Die 2er sind weg, neue Kacheln reichen jetzt von 4 bis 64. Eine 1K räumt die 4er ab.
climb_next_clears = { $tile } räumt jede { $cleared } ab.
climb_next_earns =
    { $count ->
        [one] { $tile } bringt { $count } Zug.
       *[other] { $tile } bringt { $count } Züge.
    }
climb_few_left =
    { $count ->
        [one] Nur noch { $count } Zug!
       *[other] Nur noch { $count } Züge!
    }
climb_make_to_earn =
    { $count ->
        [one] Eine { $tile } bringt dir { $count } Zug dazu.
       *[other] Eine { $tile } bringt dir { $count } Züge dazu.
    }
climb_earned =
    { $count ->
        [one] { $count } Zug erhalten.
       *[other] { $count } Züge erhalten.
    }
climb_holds_no_more =
    { $count ->
        [one] Mehr als { $count } Zug hast du nie auf Vorrat.
       *[other] Mehr als { $count } Züge hast du nie auf Vorrat.
    }
climb_cleared = Alles unter { $tile } abgeräumt.
climb_left_spoken =
    { $count ->
        [one] Noch { $count } Zug.
       *[other] Noch { $count } Züge.
    }
climb_best_title = Dein bester Aufstieg!
climb_over_title = Keine Züge mehr
climb_reached = Du hast { $tile } erreicht
climb_first_best = Diesen Aufstieg gilt es jetzt zu schlagen.
climb_beats_best = Das schlägt deinen alten Rekord: Kachel { $tile }, Punkte { $score }.
climb_best_is = Dein Rekord: Kachel { $tile }, Punkte { $score }.
climb_result =
    { $count ->
        [one] { $score } Punkte in { $count } Zug
       *[other] { $score } Punkte in { $count } Zügen
    }
climb_place = Platz { $place } in deinen Top 8.
climb_place_among_links = Platz { $place } unter deinen Aufstiegen aus Links.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · noch { $count } Zug
       *[other] { $route } · { $tile } · noch { $count } Züge
    }
climb_standing_scored =
    { $score ->
        [one] { $route } · { $tile } · { $score } Punkt
       *[other] { $route } · { $tile } · { $score } Punkte
    }
climb_challenge = Herausfordern
climb_challenge_message = Ich habe bei Connect-it! im Aufstieg { $result } erreicht.
climb_challenge_call = Schaffst du mit derselben Verteilung mehr?
climb_challenge_result =
    { $score ->
        [one] { $tile } und { $score } Punkt
       *[other] { $tile } und { $score } Punkte
    }
climb_column_place = Platz
climb_column_link = Link
climb_column_tile = Kachel
climb_column_score = Punkte
climb_column_moves = Züge

## The Daily

daily = Tagesrätsel
daily_help_goal = Jeden Tag eine Runde Connect-it!, für alle auf demselben Brett. Du hast 30 Züge, ohne „Rückgängig“ und ohne Tipps.
daily_help_par = Die Vorgabe ist die Punktzahl, die man auf diesem Brett mit den Tipps erreicht. Bei 50 %, 70 % und 90 % davon gibt es je einen Stern, über der Vorgabe eine Krone.
daily_help_streak = Schaffst du das Tagesrätsel Tag für Tag, wächst deine Serie. Im Kalender findest du auch vergangene Tage; nachgeholte zählen nicht zur Serie.
daily_waiting = Das Tagesrätsel wartet
daily_card_new = Heutiges Brett spielen
daily_card_under_way =
    { $count ->
        [one] Fortsetzen · noch { $count } Zug
       *[other] Fortsetzen · noch { $count } Züge
    }
daily_card_yesterday =
    { $count ->
        [one] Gestriges fortsetzen · noch { $count } Zug
       *[other] Gestriges fortsetzen · noch { $count } Züge
    }
daily_card_scored =
    { $score ->
        [one] Heute { $score } Punkt
       *[other] Heute { $score } Punkte
    }
daily_card_finished = Für heute geschafft
daily_date_late = { $date } · nachgeholt
daily_caption =
    Hol in 30 Zügen möglichst viele Punkte.
    Kein „Rückgängig“, keine Tipps.
daily_not_today = Das ist das Brett vom { $date }, nicht das von heute. Es bleibt erhalten, wenn du es verlässt.
daily_of_yesterday = Brett von gestern ({ $date }): Spiel es zu Ende, dann zählt es für diesen Tag.
daily_back_to_today = Zurück zu heute
daily_play_today = Heutiges spielen
daily_finish_yesterday = Gestriges fortsetzen
daily_to_star = Bis zum Stern
daily_to_crown = Bis zur Krone
daily_above_par = Über der Vorgabe
daily_par_pending = Vorgabe wird berechnet
daily_track_to_star = Vorgabe { $par }. { $medal }, der nächste bei { $score }
daily_track_to_crown = Vorgabe { $par }. { $medal }, die Krone bei { $score }
daily_track_crowned = Vorgabe { $par }. Krone
daily_done = Tagesrätsel geschafft. Punkte: { $score }. Vorgabe: { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Noch keine Serie
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily_played_late = Nachgeholt
daily_does_not_count = Für diesen Tag zählt ein anderes Spiel
daily_second_try = Diesen Tag hast du schon beendet, das Spiel gilt also als Training.
daily_standing =
    { $count ->
        [one] { $date } · noch { $count } Zug
       *[other] { $date } · noch { $count } Züge
    }
daily_standing_scored =
    { $score ->
        [one] { $date } · { $score } Punkt
       *[other] { $date } · { $score } Punkte
    }
daily_result_title = Tagesrätsel geschafft
daily_short_of_first =
    { $count ->
        [one] { $count } Punkt fehlt zum ersten Stern.
       *[other] { $count } Punkte fehlen zum ersten Stern.
    }
daily_short_of_second =
    { $count ->
        [one] { $count } Punkt fehlt zum zweiten Stern.
       *[other] { $count } Punkte fehlen zum zweiten Stern.
    }
daily_short_of_third =
    { $count ->
        [one] { $count } Punkt fehlt zum dritten Stern.
       *[other] { $count } Punkte fehlen zum dritten Stern.
    }
daily_short_of_crown =
    { $count ->
        [one] { $count } Punkt fehlt zur Krone.
       *[other] { $count } Punkte fehlen zur Krone.
    }
daily_beats_par =
    { $count ->
        [one] { $count } Punkt über der Vorgabe. Die Krone gehört dir!
       *[other] { $count } Punkte über der Vorgabe. Die Krone gehört dir!
    }
daily_verdict_outdone = Dieses Spiel ändert weder deine Sterne noch deine Serie.
daily_scored =
    { $score ->
        [one] Du hast { $score } Punkt
       *[other] Du hast { $score } Punkte
    }
daily_share_of_par = { $percent } % der Vorgabe · { $standing }
daily_par = Vorgabe { $par }
daily_par_and_wait = Vorgabe { $par } · Neues Brett in { $wait }
daily_share = Ergebnis teilen
daily_share_message =
    Connect-it! Tagesrätsel, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Das ist das Tagesrätsel vom { $date }, und so weit ist es hier noch nicht. Der Link lässt sich ab dem { $from } öffnen.
daily_only_the_rival =
    { $score ->
        [one] Dein Freund hat { $score } Punkt geholt. Dein Ergebnis ist nicht auf diesem Gerät.
       *[other] Dein Freund hat { $score } Punkte geholt. Dein Ergebnis ist nicht auf diesem Gerät.
    }
daily_watch_game = Mein Spiel ansehen
daily_watch_par = Vorgabe ansehen
daily_par_replay = Die Vorgabe
daily_statistic_streak = Serie
daily_statistic_longest_streak = Längste Serie
daily_statistic_days = Beendete Tage
daily_chart = Letzte Tage
daily_axis_percent = Punkte in % der Vorgabe
daily_axis_days = Tage, älteste zuerst
daily_chart_advice = Beende ein Tagesrätsel, dann stehen hier deine Punkte.
daily_chart_spoken = { $date }, { $percent } %
medal_stars =
    { $count ->
        [0] Kein Stern
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
medal_crown = Krone

## The Daily's calendar

calendar = Kalender
calendar_previous = Vorheriger Monat
calendar_next = Nächster Monat
calendar_help = Wähle einen vergangenen Tag, um ihn nachzuholen. Nachgeholte Tage sind umrandet und zählen nicht zu deiner Serie.
calendar_finished = Du hast das Brett vom { $date } beendet.
calendar_finished_with =
    { $score ->
        [one] Du hast das Brett vom { $date } mit { $score } Punkt beendet.
       *[other] Du hast das Brett vom { $date } mit { $score } Punkten beendet.
    }
day_to_come = Kommt noch
day_unplayed = Nicht gespielt
day_begun = Angefangen
day_finished = Beendet
day_late = { $result }, nachgeholt

## Puzzles

puzzles = Rätsel
puzzle = Rätsel
puzzle_task = Lass eine Kachel übrig
puzzle_help_goal = Es gelten die Regeln von Connect-it!, aber es kommen keine Kacheln nach. Lass nur eine übrig.
puzzle_help_falling = Kacheln fallen senkrecht nach unten, und die Spalten bleiben, wo sie sind.
puzzle_help_stars = Für ein gelöstes Level gibt es einen Stern, ohne Tipp zwei, und ohne Tipp mit den wenigsten Zügen drei.
puzzle_help_buttons = „Rückgängig“ und „Neustart“ kosten keinen Stern. „Tipp“ zeigt den nächsten Zug einer kürzesten Lösung oder führt dorthin zurück, wo es noch eine gab.
puzzle_help_levels = Jedes gelöste Level schaltet die nächsten drei frei. Unter „Mehr Rätsel“ gibt es endlos Nachschub.
demo_eight_falls = Die 8 fällt
puzzle_card_next = Weiter: { $number }, { $chapter }
puzzle_card_done = Alle Level gelöst
puzzle_levels = Alle Level
level = Level { $number }
level_play = Nr. { $number } spielen
level_next = Nächstes Level
level_solved = Level { $number } gelöst
level_locked = Gesperrt, bis du eines der drei Level davor löst.
level_unsolved = Nicht gelöst.
level_stars =
    { $count ->
        [one] { $count } Stern.
       *[other] { $count } Sterne.
    }
level_is_next = Es ist als Nächstes dran.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } von { $most } Sternen
chapter_pairs = Paare
chapter_pairs_idea = Zwei gleiche Kacheln ergeben die nächste Zahl.
chapter_fours = Vierer
chapter_fours_idea = Vier bringen doppelt so viel wie drei.
chapter_landing = Landung
chapter_landing_idea = Beende eine Kette neben der Zahl, die sie ergibt.
chapter_falling = Freier Fall
chapter_falling_idea = Lass Kacheln dorthin fallen, wo du sie brauchst.
chapter_waste = Ballast
chapter_waste_idea = Eine dritte Kachel bringt der Kette nichts: So wirst du eine überzählige los.
chapter_order = Abfolge
chapter_order_idea = Lass ein großes Paar warten, bis die kleinen Kacheln aufgeholt haben.
chapter_digging = Graben
chapter_digging_idea = Räum große Kacheln weg, damit kleine zusammenfinden.
chapter_splitting = Aufteilen
chapter_splitting_idea = Eine Kette muss nicht alles mitnehmen, was geht.
chapter_detours = Umwege
chapter_detours_idea = Neben einer gleichen Kachel zu landen, kann eine Falle sein.
chapter_mastery = Meister
chapter_mastery_idea = Abfolge, Graben und Aufteilen, alles auf einem Brett.
puzzles_more = Mehr Rätsel
puzzles_more_help = Jedes ist ein neues, lösbares Brett. Die Sterne dafür werden nicht gespeichert.
grade_easy = Leicht
grade_medium = Mittel
grade_hard = Schwer
grade_tiles = { $least } bis { $most } Kacheln
puzzle_from_a_link = Per Link
puzzle_begun = { $title }. { $kind }. Lass eine Kachel übrig.
figure_tiles_left = Kacheln übrig
puzzle_note_three_stars =
    { $count ->
        [one] { $count } Zug für drei Sterne
       *[other] { $count } Züge für drei Sterne
    }
puzzle_note_fewest =
    { $count ->
        [one] Lösbar in { $count } Zug
       *[other] Lösbar in { $count } Zügen
    }
puzzle_note_hinted = Mit Tipp nur ein Stern
puzzle_note_unsolvable = Hier gibt es keine Lösung
puzzle_note_too_large = Zu groß: kein Tipp
puzzle_note_unknown = Kürzeste Lösung unbekannt
puzzle_caption = Es kommen keine Kacheln nach. „Rückgängig“ und „Neustart“ kosten nichts.
puzzle_restart = Neustart
puzzle_restarted = Zurück am Anfang.
puzzle_stuck = Kein Zug mehr möglich. Wähle „Rückgängig“ oder „Neustart“.
puzzle_lost = Diese Stellung ist unlösbar. Wähle „Rückgängig“ oder „Neustart“.
puzzle_lost_go_back =
    { $count ->
        [one] Diese Stellung ist unlösbar. Sprung zur letzten lösbaren, { $count } Zug zurück?
       *[other] Diese Stellung ist unlösbar. Sprung zur letzten lösbaren, { $count } Züge zurück?
    }
puzzle_go_back = Sprung
puzzle_went_back = Zurück bei der letzten lösbaren Stellung.
puzzle_never_winnable = Dieses Brett ist von Anfang an unlösbar.
puzzle_no_hint = Kein Tipp: Das Brett ist dem Computer zu groß. Spielen kannst du es trotzdem.
puzzle_solved_spoken =
    { $count ->
        [one] In { $count } Zug gelöst.
       *[other] In { $count } Zügen gelöst.
    }
puzzle_result_shortest = Kürzer geht es nicht.
puzzle_result_longer =
    { $count ->
        [one] Schaff es in { $count } Zug und hol dir den dritten Stern.
       *[other] Schaff es in { $count } Zügen und hol dir den dritten Stern.
    }
puzzle_result_fewest =
    { $count ->
        [one] Es geht in { $count } Zug.
       *[other] Es geht in { $count } Zügen.
    }
puzzle_result_hinted = Ohne Tipp gibt es mehr Sterne.
puzzle_result_beyond_solver = Das hat nicht mal der Computer geschafft.
puzzle_result_keeps =
    { $count ->
        [one] Das Level behält seinen Stern.
       *[other] Das Level behält seine { $count } Sterne.
    }
puzzle_result_chapter = { $chapter }: { $count } von { $most } Sternen
puzzle_another = Neues Rätsel
puzzle_play_again = Noch einmal
puzzle_standing =
    { $count ->
        [one] { $puzzle } · noch { $count } Kachel
       *[other] { $puzzle } · noch { $count } Kacheln
    }
puzzle_standing_solved = { $puzzle } · gelöst
puzzle_statistic_levels = Gelöste Level
puzzle_statistic_stars = Sterne
puzzle_reset_help = Deine Sterne bleiben, wenn du die Statistik zurücksetzt.

## 2048

twenty48 = 2048
twenty48_help_slide = Wisch an beliebiger Stelle, und alle Kacheln gleiten in diese Richtung. Nach jedem Zug erscheint eine neue.
twenty48_help_merge = Treffen zwei gleiche Kacheln aufeinander, verschmelzen sie zu ihrer Summe.
twenty48_help_goal = Mit 2048 gewinnst du (auf dem kleinen Brett mit 512) und kannst dann aufhören oder weiterspielen. Geht kein Zug mehr, ist das Spiel aus.
twenty48_help_automatic = Machst du eine Pause, zieht die Automatik für dich. Ihr Schalter ist direkt am Brett.
twenty48_help_buttons = „Rückgängig“ nimmt einen Zug oder „Neues Spiel“ zurück, „Tipp“ zeigt einen guten Zug.
twenty48_help_keys = Tastatur: Schieb mit den Pfeiltasten oder WASD. U macht einen Zug rückgängig, H gibt einen Tipp, Q öffnet das Menü.
twenty48_card_new = Schieben, addieren
twenty48_card_score =
    { $score ->
        [one] { $size } · { $score } Punkt
       *[other] { $size } · { $score } Punkte
    }
twenty48_standing_won = { $size } · Sieg mit { $score }
twenty48_history_best = dein Rekord
twenty48_logo_prompt = Tippen oder Enter drücken
choice_mode = Modus
    .previous = Vorheriger Modus
    .next = Nächster Modus
twenty48_mode_small = Klein
twenty48_mode_classic = Klassisch
twenty48_mode_big = Groß
twenty48_mode = { $name } { $size }
twenty48_resume = Fortsetzen
twenty48_resume_score =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
twenty48_top_scores = Bestenliste
twenty48_quit = Verlassen
figure_high_score = Rekord
twenty48_caption_touch =
    Auf { $size } gewinnst du mit { $tile }.
    Wisch, um die Kacheln zu schieben.
twenty48_caption_keys =
    Auf { $size } gewinnst du mit { $tile }. Schieb mit Pfeilen oder WASD.
    U:{ "\u00A0" }Rückgängig, H:{ "\u00A0" }Tipp, Q:{ "\u00A0" }Menü.
twenty48_slide =
    { $direction ->
        [up] Nach oben schieben
        [down] Nach unten schieben
        [left] Nach links schieben
       *[right] Nach rechts schieben
    }
twenty48_review_curve =
    { $count ->
        [one] Chance auf { $count } weiteren Zug
       *[other] Chance auf { $count } weitere Züge
    }
twenty48_review_none =
    { $count ->
        [1] Kein klarer Fehler im letzten Zug
        [one] Kein klarer Fehler im letzten Zug
       *[other] Kein klarer Fehler in den letzten { $count } Zügen
    }
twenty48_review_wrong = Bei Zug { $number } ging es schief
twenty48_review_loose = Zug { $number } war nicht der beste
twenty48_review_as_good = Zug { $number } war so gut wie jeder andere
twenty48_review_moved =
    { $direction ->
        [up] Du hast nach oben geschoben.
        [down] Du hast nach unten geschoben.
        [left] Du hast nach links geschoben.
       *[right] Du hast nach rechts geschoben.
    }
twenty48_review_find = Finde den besseren Zug.
twenty48_review_same = Diesen Zug hast du gespielt. Probier einen anderen.
twenty48_review_lasts =
    { $direction ->
        [up] Nach oben hältst du in { $percent } % der Testspiele noch { $count } Züge durch.
        [down] Nach unten hältst du in { $percent } % der Testspiele noch { $count } Züge durch.
        [left] Nach links hältst du in { $percent } % der Testspiele noch { $count } Züge durch.
       *[right] Nach rechts hältst du in { $percent } % der Testspiele noch { $count } Züge durch.
    }
twenty48_review_own = Mit deinem Zug sind es { $percent } %.
twenty48_slid =
    { $direction ->
        [up] Nach oben geschoben. Punkte: { $score }.
        [down] Nach unten geschoben. Punkte: { $score }.
        [left] Nach links geschoben. Punkte: { $score }.
       *[right] Nach rechts geschoben. Punkte: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Automatischer Zug nach oben. Punkte: { $score }.
        [down] Automatischer Zug nach unten. Punkte: { $score }.
        [left] Automatischer Zug nach links. Punkte: { $score }.
       *[right] Automatischer Zug nach rechts. Punkte: { $score }.
    }
twenty48_merged = Zu { $tile } verschmolzen in Zeile { $row }, Spalte { $column }.
twenty48_appeared = Neue { $tile } in Zeile { $row }, Spalte { $column }.
twenty48_blocked =
    { $direction ->
        [up] Blockiert: Keine Kachel kann nach oben.
        [down] Blockiert: Keine Kachel kann nach unten.
        [left] Blockiert: Keine Kachel kann nach links.
       *[right] Blockiert: Keine Kachel kann nach rechts.
    }
twenty48_hint =
    { $direction ->
        [up] Tipp: Schieb nach oben.
        [down] Tipp: Schieb nach unten.
        [left] Tipp: Schieb nach links.
       *[right] Tipp: Schieb nach rechts.
    }
twenty48_hint_keep_going = Tipp: Spiel weiter.
twenty48_hint_finish = Tipp: Beende das Spiel.
twenty48_automatic = Automatischer Zug
twenty48_automatic_help = Machst du im Spiel eine Pause, wird der Zug für dich gespielt, der die meisten Felder frei macht.
twenty48_automatic_question = In deiner Pause hat die Automatik für dich gezogen. Soll sie weitermachen?
twenty48_automatic_question_short = Die Automatik hat für dich gezogen. Weiter so?
twenty48_automatic_yes = Weiter so
twenty48_automatic_no = Ausschalten
twenty48_auto = Automatik
twenty48_auto_in = in { $seconds }
twenty48_auto_waits = wartet auf dich
choice_wait = Wartezeit
    .previous = Vorherige Wartezeit
    .next = Nächste Wartezeit
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = 10 s weniger
twenty48_wait_more = 10 s mehr
twenty48_lost = Keine Züge mehr. Verloren
twenty48_won = Gewonnen!
twenty48_over_after_win = Keine Züge mehr. Gewonnen
twenty48_result =
    { $score ->
        [one] { $score } Punkt in { $time }
       *[other] { $score } Punkte in { $time }
    }
twenty48_made = Du hast die { $tile } geschafft.
twenty48_largest = Die größte Kachel ist die { $tile }.
twenty48_no_high_score = Du hast noch keinen eigenen Rekord.
twenty48_short_of_high_score =
    { $count ->
        [one] { $count } Punkt unter deinem Rekord.
       *[other] { $count } Punkte unter deinem Rekord.
    }
twenty48_high_score_is = Dein Rekord bleibt bei { $score }.
twenty48_keep_going = Weiterspielen
twenty48_finish = Beenden
twenty48_new_high_score = Neuer Rekord!
twenty48_new_top_score = Platz { $place } der Bestenliste
twenty48_new_linked_score = Platz { $place } der Bestenliste (Link)
twenty48_scores_title = Bestenliste: { $mode }
twenty48_scores_empty = Noch keine Einträge. Beende ein Spiel, dann steht es hier.
twenty48_scores_help = Wähle eine Zeile, um den Namen zu ändern.
twenty48_column_name = Name
twenty48_column_score = Punkte
twenty48_column_time = Zeit
twenty48_column_result = Ergebnis
twenty48_win = Sieg
twenty48_loss = Verloren
twenty48_enter_name = Namen eingeben
twenty48_name_title = Dein Name
twenty48_name_for =
    { $score ->
        [one] Für { $score } Punkt
       *[other] Für { $score } Punkte
    }
twenty48_name_field = Name
twenty48_name_save = Speichern
twenty48_statistic_wins = Siege
twenty48_chart_tiles = Erreichte Kacheln auf { $size }
twenty48_chart_ends = Wo Spiele auf { $size } endeten
twenty48_chart_recent = Letzte Ergebnisse auf { $size }

## Fifteen

fifteen = 15-Puzzle
fifteen_help_goal = Ordne die Steine Zeile für Zeile, mit der Lücke unten rechts. Die Steine einer Zeile haben dieselbe Farbe, und ein Punkt zeigt, dass ein Stein richtig liegt.
fifteen_help_swipe = Wisch an beliebiger Stelle, um den Stein neben der Lücke in diese Richtung zu schieben.
fifteen_help_tap = Tippe auf einen Stein in der Zeile oder Spalte der Lücke, um alle Steine dazwischen zu schieben.
fifteen_help_buttons = Jeder bewegte Stein zählt als Zug, und jede Verteilung ist lösbar. „Rückgängig“ nimmt einen Zug oder „Neues Spiel“ zurück, „Tipp“ zeigt den nächsten Zug einer Lösung.
fifteen_help_keys = Tastatur: Schieb mit den Pfeiltasten oder WASD. U macht rückgängig, H gibt einen Tipp.
fifteen_card_new = Schieben und ordnen
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } Zug
       *[other] { $size } · { $count } Züge
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · in { $count } Zug gelöst
       *[other] { $size } · in { $count } Zügen gelöst
    }
fifteen_standing = { $size } · { $count } richtig
fifteen_standing_solved = { $size } · in { $time } gelöst
fifteen_splash =
    Sind 14 und 15 vertauscht, ist es unlösbar.
    Deines geht immer auf.
fifteen_skip = Weiter
fifteen_start = { $size } starten
fifteen_stones =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
fifteen_bests = Deine Rekorde
fifteen_best_time = Bestzeit { $time }
fifteen_unsolved = Noch kein Rekord
fifteen_exit = Verlassen
fifteen_about = Über das 15-Puzzle
fifteen_about_goal = Schieb die Steine in die richtige Reihenfolge, mit der Lücke unten rechts. Je weniger Züge, desto besser.
fifteen_about_history = 1880 brach ein wahres Fieber um das Puzzle aus. Preise winkten für die Lösung der Stellung, in der nur 14 und 15 vertauscht sind. Doch sie ist unlösbar, wie die Hälfte aller Stellungen. Hier bekommst du nur welche aus der anderen Hälfte.
choice_splash = Intro
    .previous = Vorheriges Intro
    .next = Nächstes Intro
fifteen_splash_long = Lang (5 s)
fifteen_splash_short = Kurz (2 s)
fifteen_splash_off = Aus
choice_start_with = Starten mit
    .previous = Starten mit: vorherige Option
    .next = Starten mit: nächste Option
fifteen_start_help = Hast du ein Spiel angefangen, geht es stattdessen dort weiter.
fifteen_caption_touch = Ordne die Steine: Tippe in die Zeile oder Spalte der Lücke oder wisch.
fifteen_caption_keys = Ordne die Steine: Tippe in die Zeile oder Spalte der Lücke, wisch oder nimm die Pfeiltasten.
fifteen_moved_stone =
    { $direction ->
        [up] Zug { $number }: { $stone } nach oben.
        [down] Zug { $number }: { $stone } nach unten.
        [left] Zug { $number }: { $stone } nach links.
       *[right] Zug { $number }: { $stone } nach rechts.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Zug { $number }: { $count } Steine nach oben.
        [down] Zug { $number }: { $count } Steine nach unten.
        [left] Zug { $number }: { $count } Steine nach links.
       *[right] Zug { $number }: { $count } Steine nach rechts.
    }
fifteen_blocked = Blockiert: Dorthin kann kein Stein.
fifteen_hint =
    { $direction ->
        [up] Tipp: Schieb die { $stone } nach oben.
        [down] Tipp: Schieb die { $stone } nach unten.
        [left] Tipp: Schieb die { $stone } nach links.
       *[right] Tipp: Schieb die { $stone } nach rechts.
    }
fifteen_solved_spoken = Gelöst! { $result }.
fifteen_is_best = Das ist dein Rekord in dieser Größe.
fifteen_more_than_best =
    { $count ->
        [one] { $count } Zug mehr als bei deinem Rekord.
       *[other] { $count } Züge mehr als bei deinem Rekord.
    }
fifteen_best_stays = Dein Rekord bleibt: { $moves }.
fifteen_optimum =
    { $count ->
        [1] Lösbar in einem Zug.
        [one] Lösbar in einem Zug.
       *[other] Lösbar in { $count } Zügen, kürzer geht es nicht.
    }
fifteen_solver_needs =
    { $count ->
        [one] Der Computer braucht { $count } Zug.
       *[other] Der Computer braucht { $count } Züge.
    }
fifteen_another_game = Noch ein Spiel
fifteen_same_deal = Gleiches Brett
fifteen_practice_started = Noch einmal dieselbe Verteilung, als Training.
fifteen_practice_size = { $size } · Training
fifteen_statistic_best_moves = Wenigste Züge
fifteen_statistic_best_time = Bestzeit
fifteen_statistic_with_hints = Mit Tipps
fifteen_statistic_solved = Gelöst
fifteen_chart = Zuletzt gelöst auf { $size }

## Settings

settings_of_game = Einstellungen: { $game }
language = Sprache
language_system = System
theme = Design
theme_system = System
theme_own = Mein Design
theme_warm = Warm
theme_dark = Dunkel
theme_contrast = Hoher Kontrast
theme_colour_blind = Für Farbenblinde
theme_lagoon = Lagune
choice_animation = Animation
    .previous = Vorherige Animation
    .next = Nächste Animation
animation_system = System
animation_normal = Normal
animation_fast = Schnell
animation_minimal = Minimal
sound = Ton
sound_switched =
    { $state ->
        [on] Ton an.
       *[off] Ton aus. M schaltet ihn wieder ein.
    }
volume = Lautstärke
vibration = Vibration
show_clocks = Uhren zeigen
show_tips = Hinweise
show_landing = Zeigen, wo Ketten landen
text_size_set = Textgröße { $percent } %.

## Customise

customise = Anpassen
choice_start_from = Vorlage
    .previous = Vorherige Vorlage
    .next = Nächste Vorlage
customise_colours = Farben
customise_sizes = Größen
customise_times = Zeiten
customise_copy = Als JSON kopieren
customise_json = Als JSON
customise_paste = Einfügen
customise_reset = Zurücksetzen
customise_hex = Hex
customise_play_sample = Vorschau starten
customise_note = Aus deinen Änderungen wird „Mein Design“.
customise_note_sizes = Die Textgröße der Oberfläche gilt für alle Designs.
customise_note_times = Die Einstellung „Animation“ verkürzt diese Zeiten.
customise_colours_replaced = „Rückgängig“ holt deine Farben zurück.
customise_was_reset = Zurückgesetzt. „Rückgängig“ holt dein Design zurück.
customise_copied = Kopiert.
customise_applied = Übernommen.
customise_paste_elsewhere = Um dieses Design zu übernehmen, füge es in den Einstellungen unter „Anpassen“ ein.
customise_no_colour = { $text } ist keine Farbe. Schreib zum Beispiel #ffaa00.
colour_tile = Kachel { $tile }
colour_numbers = Zahlen
colour_rim = Rand
colour_stones = Steine
colour_board = Brett
colour_background = Hintergrund
colour_text = Text
colour_accent = Akzent
colour_hue = Farbton
colour_saturation = Sättigung
colour_lightness = Helligkeit
size_circles = Kreise
size_line = Linienstärke
size_rim = Randstärke
size_numbers = Kachelzahlen
size_text = Text der Oberfläche
time_line = Linie
time_collapse = Verschmelzen
time_fall = Fallen
time_growth = Wachsen
time_slide = Gleiten
unit_percent = { $value } %
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Wenig Kontrast: { $pair }.
        [one] Wenig Kontrast: { $pair } (und { $count } weiterer Fall).
       *[other] Wenig Kontrast: { $pair } (und { $count } weitere Fälle).
    }
pair_text_background = Text auf dem Hintergrund
pair_text_board = Text auf dem Brett
pair_accent_background = Akzent auf dem Hintergrund
pair_numbers_stones = Zahlen auf den Steinen
pair_stones_board = Steine auf dem Brett
pair_numbers_tile = Zahlen auf Kachel { $tile }
pair_rim_tile = Rand auf Kachel { $tile }
pair_tile_board = Kachel { $tile } auf dem Brett

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Das Design wurde nicht übernommen: { $cause }.
look_too_large = Es ist größer als 64 kB
look_not_text = Es ist kein UTF-8-Text
look_no_braces = Es enthält keine Einstellungen in geschweiften Klammern, wie „Als JSON kopieren“ sie liefert
look_cut_short = Es ist unvollständig
look_not_json = Zeile { $line } ist kein gültiges JSON
look_not_object = Es ist kein JSON-Objekt
look_unknown_key = Der Schlüssel { $key } ist unbekannt
look_needs_colour = „{ $key }“ muss eine Farbe wie "#ffaa00" sein, nicht { $found }
look_needs_number = „{ $key }“ muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $found }
look_needs_theme = „{ $key }“ muss einer der Werte { $themes } sein, nicht { $found }
look_found_text = der Text { $text }
look_found_list = eine Liste
look_found_object = ein Objekt

## About

about_version = Connect-it! { $version }
about_privacy = Drei Zahlenrätsel, ganz ohne Konto und Internet. Deine Spiele bleiben auf diesem Gerät.
about_origins = 2048 wurde von Gabriele Cirulli erdacht. Das 15-Puzzle stammt aus den 1870er-Jahren.
about_licence = Freie Software unter der Lizenz MIT oder Apache 2.0. Die Schriften sind Nunito, © The Nunito Project Authors, und Noto Sans, © Adobe, unter der SIL Open Font License.
about_translations = Die Übersetzungen stammen von einem KI-Modell und wurden nicht muttersprachlich geprüft.
licences = Lizenzen
choice_licence = Lizenz
    .previous = Vorherige Lizenz
    .next = Nächste Lizenz
licence_numbered = { $name } ({ $number } von { $count })

## Links

link_copied = Link zu diesem Brett kopiert.
link_copied_bare = Link zu diesem Brett kopiert. Zum Öffnen starte das Spiel und füge ihn dort ein.
result_copied = Kopiert. Füge es in eine Nachricht ein.
link_question = Diesen Link öffnen?
link_replaces = Er ersetzt dein Spiel in „{ $game }“.
link_replaces_size = Er öffnet ein { $size }-Brett anstelle deines { $replaced }-Spiels in „{ $game }“.
link_way_back = Du findest es im Verlauf wieder (Uhr-Symbol).
link_replace = Ersetzen
link_too_long = Der Link ist ungültig: Er ist länger als { $limit } Zeichen.
link_no_game = Der Link ist ungültig: Er nennt kein Spiel.
link_unknown_game = Der Link ist ungültig: Das Spiel { $game } ist unbekannt. Es gibt nur { $games }.
link_unknown_field = Der Link ist ungültig: { $field } ist keine der Angaben { $others } und { $last }.
link_repeated_field = Der Link ist ungültig: Die Angabe { $field } kommt doppelt vor.
link_bad_seed = Der Link ist ungültig: Der Seed { $seed } ist keine ganze Zahl von 0 bis { $most }.
link_unknown_level = Der Link ist ungültig: Das Level { $level } ist unbekannt. Die Level reichen von 1 bis { $most }.
link_unknown_route = Der Link ist ungültig: Die Route { $route } ist weder „short“ noch „long“.
link_unknown_language = Die Sprache { $language } ist unbekannt. Es gibt nur { $languages }.
link_bad_day = Der Link ist ungültig: Der Tag { $day } ist kein Datum der Form 2027-01-10.
link_level_and_more = Der Link ist ungültig: Zu einem Level gehört weder ein Brett noch ein Seed.
link_too_large_to_solve = Für das Brett gibt es keinen Tipp: Es hat mehr Stellungen, als der Computer prüft.
link_no_position = Der Link ist ungültig: Er enthält weder ein Brett noch einen Seed.
link_no_hints = Hier gibt es nichts zu lösen: „{ $game }“ hat keine Tipps.
link_takes_seed = Der Link ist ungültig: „{ $game }“ erlaubt einen Seed, aber kein Brett.
link_takes_nothing = Der Link ist ungültig: „{ $game }“ erlaubt weder ein Brett noch einen Seed.
link_field_not_taken = Der Link ist ungültig: „{ $game }“ erlaubt die Angabe { $field } nicht.
link_bad_board = Der Link ist ungültig: { $cause }.
link_bad_progress = Der Link ist ungültig: Der Fortschritt darin ist unvollständig oder beschädigt. Kopiere ihn auf dem anderen Gerät noch einmal.
link_newer_progress = Der Link wurde nicht geöffnet: Er braucht eine neuere Version der App. Aktualisiere die App und öffne ihn dann erneut.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] Das Brett hat { $count } Zeile, also braucht sie { $count } Wert
       *[other] Das Brett hat { $count } Zeilen, also braucht jede { $count } Werte
    }
board_not_a_number = Der Wert { $value } auf dem Brett ist keine einfache ganze Zahl
board_value_too_large = Der Wert { $value } auf dem Brett ist zu groß
board_wrong_count = Das Brett braucht { $needed } Werte, nicht { $count }
board_not_a_tile = { $value } ist keine Zweierpotenz ab 2
board_tile_too_large = { $value } ist größer als die größte Kachel, 512E
board_empty_cell = Ein Brett von Connect-it! hat keine leeren Felder
board_floating_tile = Die Kachel in Zeile { $row }, Spalte { $column } schwebt über einem leeren Feld
board_no_tiles = Das Brett hat keine Kacheln
board_missing_number = Das Brett braucht jede Zahl von 0 bis { $most } genau einmal, und die { $missing } fehlt
board_unsolvable = Das Brett ist unlösbar, denn keine Zugfolge ordnet seine Steine

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } (Verlauf)
not_saved_badge = Ungespeichert
not_saved = Nicht gespeichert: { $cause }.
not_saved_play_on = Nicht gespeichert: { $cause }. Du kannst weiterspielen.
saving_resumed = Das Speichern klappt wieder.
save_newer = { $record }: Der Spielstand stammt aus einer neueren Version der App. Er bleibt unverändert; aktualisiere die App, um ihn zu nutzen.
save_set_aside = { $record }: Der Spielstand war beschädigt und wurde als { $name } beiseitegelegt.
save_left_damaged = { $record }: Der Spielstand ist beschädigt und bleibt, wie er ist.
save_copy_in_use = Die letzte intakte Kopie wird verwendet.
save_no_copy = Es gab keine intakte Kopie.
store_newer = Der Spielstand stammt aus einer neueren Version
store_browser_full = Der Speicher des Browsers ist voll
store_browser_blocks = Der Browser blockiert das Speichern
store_disk_full = Der Datenträger ist voll
store_folder_unusable = Der Ordner für Spielstände ist nicht nutzbar ({ $cause })

## Export and import

export = Exportieren
export_help = „Exportieren“ packt alle Spiele und Ergebnisse in eine Datei, zum Aufbewahren oder für ein anderes Gerät.
export_two_stores = Safari und die App auf dem Home-Bildschirm speichern ihre Spiele getrennt.
export_nothing = Es gibt nichts zu exportieren.
export_lacks = Im Export fehlen diese Spielstände: { $records }.
export_only_this_visit = Das Speichern ist blockiert, daher enthält der Export nur, was du seit dem Öffnen der App gespielt hast.
export_part_of = ein Teil von { $record }
export_newer = { $records } (aus einer neueren Version der App)
export_damaged = { $records } (beschädigt)
export_unreadable = { $records } (nicht lesbar)
import = Importieren
import_question = Diese Datei importieren?
import_merge = Ergänzen
import_replace = Ersetzen
merge_adds = „Ergänzen“ fügt { $gains } hinzu.
merge_also_brings = Außerdem bekommst du { $gains }.
merge_brings = Mit „Ergänzen“ bekommst du { $gains }.
merge_changes_nothing = „Ergänzen“ ändert nichts: Du hast das alles schon.
merge_drops =
    { $count ->
        [one] Im Verlauf ist nicht für alle Platz, daher fällt eines deiner Spiele weg.
       *[other] Im Verlauf ist nicht für alle Platz, daher fallen { $count } deiner Spiele weg.
    }
import_replace_instead = „Ersetzen“ verwirft, was du hier gespeichert hast: { $records }.
import_loses = Du würdest { $losses } verlieren.
gain_days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
gain_stars =
    { $count ->
        [one] { $count } Rätselstern
       *[other] { $count } Rätselsterne
    }
gain_games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
gain_better_days =
    { $count ->
        [one] ein besseres Ergebnis für { $count } Tag
       *[other] bessere Ergebnisse für { $count } Tage
    }
gain_further_games =
    { $count ->
        [one] spätere Züge aus { $count } Spiel
       *[other] spätere Züge aus { $count } Spielen
    }
gain_bests = einige Rekorde
gain_totals = einige Züge in der Statistik
gain_settings = die Einstellungen aus der Datei
import_replaces_nothing = Nichts wird ersetzt.
import_replaces = Ersetzt wird: { $records }.
import_adds = Hinzu kommt: { $records }.
import_skips = Was hier unbekannt ist, wird übersprungen: { $names }.
import_more_names =
    { $count ->
        [one] { $names } und { $count } weiterer Eintrag
       *[other] { $names } und { $count } weitere Einträge
    }
import_done = Importiert.
import_too_large = Die Datei wurde nicht importiert: Sie ist größer als 5 MB, und so groß ist kein Export. Wähle eine mit „Exportieren“ erstellte Datei namens connect-it-DATE.json.
import_too_bulky = Die Datei wurde nicht importiert: Sie ist kein Export von Connect-it! oder hat dafür viel zu viele Teile. Wähle eine mit „Exportieren“ erstellte Datei namens connect-it-DATE.json.
import_not_text = Die Datei wurde nicht importiert: Sie ist kein UTF-8-Text. Wähle einen unveränderten Export oder speichere sie in deinem Editor als UTF-8.
import_cut_short = Die Datei wurde nicht importiert: Sie ist leer oder unvollständig. Exportiere sie erneut oder wähle einen früheren Export.
import_garbled = Die Datei wurde nicht importiert: Sie ist kein Export oder in Zeile { $line } beschädigt. Wähle eine mit „Exportieren“ erstellte Datei namens connect-it-DATE.json.
import_foreign = Die Datei wurde nicht importiert: Sie ist kein Export von Connect-it! Wähle eine mit „Exportieren“ erstellte Datei namens connect-it-DATE.json.
import_empty = Die Datei wurde nicht importiert: Sie enthält keine Spielstände. Exportiere sie erneut oder wähle einen früheren Export.
import_only_unknown = Die Datei wurde nicht importiert: Sie enthält nur Spielstände, die hier unbekannt sind ({ $names }). Aktualisiere die App und importiere dann erneut.
import_newer = Die Datei wurde nicht importiert: Sie stammt aus einer neueren Version der App. Aktualisiere die App und importiere dann erneut.
import_damaged = Die Datei wurde nicht importiert, denn sie ist beschädigt: { $cause }. Exportiere sie erneut oder wähle einen früheren Export.
import_record_newer = Die Datei wurde nicht importiert: Ihr Spielstand „{ $record }“ stammt aus einer neueren Version der App. Aktualisiere die App und importiere dann erneut.
import_record_damaged = Die Datei wurde nicht importiert, denn ihr Spielstand „{ $record }“ ist beschädigt: { $cause }. Exportiere sie erneut oder wähle einen früheren Export.
import_newer_here = Die Datei wurde nicht importiert: Sie würde hier den Spielstand „{ $record }“ ersetzen, der aus einer neueren Version der App stammt. Aktualisiere die App und importiere dann erneut.
import_not_stored = Die Datei wurde nicht importiert: { $cause }. Deine Spielstände sind unverändert. Schaff Platz oder erlaube das Speichern und importiere dann erneut.
take_back_import = Letzten Import zurücknehmen
take_back_question = Import zurücknehmen?
take_back_explained = Deine Spielstände sind dann wieder wie vor dem Import. Was du seitdem gespielt hast, bleibt.
take_back = Zurücknehmen
take_back_done = Der Import ist zurückgenommen.
take_back_gone = Es gibt keinen Import zum Zurücknehmen.
take_back_unusable = Der Import wurde nicht zurückgenommen: Die Sicherung dafür ist beschädigt oder stammt aus einer neueren Version der App.
take_back_not_stored = Der Import wurde nicht zurückgenommen: { $cause }. Deine Spielstände sind unverändert.

## Continue on another device

handover = Auf anderem Gerät fortsetzen
handover_title = Anderes Gerät
handover_nothing = Noch gibt es nichts mitzunehmen. Beende ein Tagesrätsel, löse ein Level oder stell einen Rekord auf, dann bringt ein Link das von hier auf ein anderes Gerät.
handover_scan = Scanne diesen Code mit dem anderen Gerät oder schick den Link dorthin.
handover_send = Schick den Link an das andere Gerät und öffne ihn dort.
handover_paste = Schick den Link an das andere Gerät. Starte dort das Spiel und füge ihn ein.
handover_copy = Link kopieren
handover_copied = Link zu deinem Fortschritt kopiert.
handover_code_spoken = QR-Code des Links
handover_carries = Der Link überträgt deine Tagesrätsel, deine Serie, deine Rätselsterne und deine Rekorde, ganz ohne Server. Für den Rest gibt es „Exportieren“: Spiele, Bestenlisten, Summen und Einstellungen.
handover_carries_latest =
    { $count ->
        [1] Der Link überträgt deine ganze Serie, deine Rekorde, die Punkte deines letzten Tages und deine Rätselsterne, ganz ohne Server. Für den Rest gibt es „Exportieren“: frühere Tage, Spiele, Bestenlisten, Summen und Einstellungen.
        [one] Der Link überträgt deine ganze Serie, deine Rekorde, die Punkte deines letzten Tages und deine Rätselsterne, ganz ohne Server. Für den Rest gibt es „Exportieren“: frühere Tage, Spiele, Bestenlisten, Summen und Einstellungen.
       *[other] Der Link überträgt deine ganze Serie, deine Rekorde, die Punkte deiner letzten { $count } Tage und deine Rätselsterne, ganz ohne Server. Für den Rest gibt es „Exportieren“: frühere Tage, Spiele, Bestenlisten, Summen und Einstellungen.
    }
handover_question = Fortschritt hinzufügen?
handover_loses_nothing = Alles, was du hier hast, bleibt erhalten.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = Eine gültige Version fehlt
damage_part_missing = Ein Teil fehlt
damage_wrong_kind = Ein Wert hat den falschen Typ
damage_number = Eine Punktzahl oder ein Seed ist keine ganze Zahl im gültigen Bereich
damage_undos = Es gibt zu viele Züge zum Rückgängigmachen
damage_board_size = Ein Brett hat die falsche Größe
damage_position = Eine Stellung kann so nicht entstehen
damage_game_number = Die Nummer eines Spiels ist ungültig
damage_play_time = Eine Spielzeit ist ungültig
damage_results = Es gibt zu viele Ergebnisse
damage_largest_tile = Die größte Kachel ist ungültig
damage_longest_chain = Die längste Kette ist ungültig
damage_stars = Die Zahl der Sterne ist ungültig
damage_streak = Eine Serie ist ungültig
damage_days = Die Tage stehen in falscher Reihenfolge
damage_twenty48_settings = Der Modus oder die Wartezeit des automatischen Zugs ist ungültig
damage_name = Ein Name ist zu lang oder enthält Steuerzeichen
damage_fifteen_settings = Eine Größe ist ungültig

## What a shell reports. A $cause is in the system's words

shell_exported_as = Exportiert als { $name }.
shell_exported_to = Exportiert nach { $path }
shell_not_exported = Nicht exportiert: { $cause }.
shell_no_home_folder = Nicht exportiert: Es gibt keinen Benutzerordner.
shell_not_copied = Nicht kopiert: { $cause }
shell_nothing_to_paste = Die Zwischenablage enthält keinen Text.
shell_no_file_chosen = Keine Datei gewählt. Es geht auch mit dem Befehl connect-it import FILE.
shell_file_unreadable = Die Datei ist nicht lesbar ({ $cause }). Wähle eine andere oder eine Kopie davon.
shell_saves_in_safari = Diese App startet ohne deine Spiele aus Safari. Um sie zu holen, wähle in den Einstellungen dort „Exportieren“ und hier „Importieren“.
shell_tap_for_sound = Tippe hier, um den Ton zu hören.
cause_denied = Zugriff verweigert
cause_read_only = schreibgeschützt
cause_not_found = nicht gefunden

## What the page says by itself

page_invitation = Zieh über gleiche Zahlen und lass sie verschmelzen. Läuft sofort im Browser, ganz ohne Konto.
page_description = Drei Zahlenrätsel: Connect-it!, 2048 und das 15-Puzzle.
page_needs_script = Connect-it! braucht JavaScript, das hier nicht läuft. Schalte es ein oder öffne diese Seite in einem Browser statt in einer Vorschau. iPhone und iPad führen in gespeicherten Dateien keine Skripte aus: Öffne das Spiel dort über eine Webadresse.
page_too_old = Connect-it! läuft in diesem Browser nicht. Bitte aktualisiere ihn oder nutze Chrome 96, Firefox 113, Safari 16.4 oder neuer. Falls WebAssembly ausgeschaltet ist, etwa im Blockierungsmodus oder in einem strengen Sicherheitsmodus, erlaube es für diese Seite.
page_crashed = Connect-it! wurde wegen eines internen Fehlers beendet. Deine Spiele wurden beim letzten Zug gespeichert. Lade die Seite neu, um weiterzuspielen.
page_copy_prompt = Zum Kopieren:
page_paste_prompt = Hier einfügen:
