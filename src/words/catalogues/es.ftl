### Spanish, neutral between Spain and Latin America. The player is "tú".
### chain = cadena; join = unir; merge = fusionar (of an import: combinar); tile = ficha; new largest tile = ficha récord; stone = pieza; board = tablero
### move = jugada; a game played = partida; score, points = puntos, puntuación; best, high score = récord
### hint = pista; tip = consejo; undo = deshacer; take back = revertir; par = meta; goal = objetivo
### streak = racha; star = estrella; crown = corona; level = nivel; review = análisis, analizar; solver = la máquina
### deal = reparto (in Fifteen: tablero); route = ruta; look = aspecto; theme = tema; save = guardar, datos guardados; link = enlace
### Daily = Reto diario; Climb = Escalada; Puzzles = Puzles; Fifteen = Juego del 15

language_name = Español

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } y { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } o { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } h { $minutes } min
today = Hoy
yesterday = Ayer

## Buttons that many screens have

back = Atrás
cancel = Cancelar
home = Inicio
menu = Menú
undo = Deshacer
redo = Rehacer
hint = Pista
watch = Ver
new_game = Nueva partida
continue_game = Continuar
history = Historial
statistics = Estadísticas
settings = Ajustes
about = Acerca de
share_board = Compartir tablero

## How controls are read out

board = Tablero
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Nuevo
slider_less = Menos: { $name }
slider_more = Más: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – juegos de números
home_tagline = Elige un juego
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Niveles resueltos: { $count } de { $most }.
how_to_play = Cómo jugar
choice_game = Juego
    .previous = Juego anterior
    .next = Juego siguiente
demo_again = Muestra la jugada otra vez
help_marks = Un récord lleva la marca (pistas) si usaste alguna pista, y (enlace) si su tablero o su reparto vino de un enlace.

## Playing any game

figure_score = Puntos
figure_best = Récord
figure_time = Tiempo
figure_moves = Jugadas
figure_moves_left = Jugadas
marked_hints = { $text } (pistas)
marked_link = { $text } (enlace)
marked_link_and_hints = { $text } (enlace, pistas)
marked_practice = { $text } (práctica)
practice_caption = Un segundo intento no cuenta para el récord.
move_count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
solved = ¡Resuelto!
solver_pending = Consultando a la máquina…
moves_in_time =
    { $count ->
        [one] { $count } jugada en { $time }
       *[other] { $count } jugadas en { $time }
    }
result_of_a_link = Las partidas abiertas desde un enlace se clasifican aparte.
result_no_best = Aún no tienes un récord propio que batir.
result_short_of_best =
    { $count ->
        [one] A { $count } punto de tu récord.
       *[other] A { $count } puntos de tu récord.
    }
move_as_hinted = Seguir la pista
undone = Deshecho.
redone = Rehecho.
new_game_started = Nueva partida.
undo_brings_game_back = Con Deshacer recuperas tu última partida.
history_has_last_game = Tu última partida está en el Historial (el botón del reloj).

## History and replays

history_empty = En cuanto hagas una jugada, tus partidas se guardarán aquí para que las continúes o las veas.
history_on_the_board = En el tablero
history_unfinished = Sin terminar
history_finished = Terminadas
history_tile_and_score = { $tile } · { $score } puntos
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
history_from_a_link = de un enlace
history_practice = práctica
history_best = tu récord
history_changed = Esa partida se siguió jugando en otra ventana.
history_has_unsaved_game = Tu partida guardada está de vuelta. La que jugaste mientras tanto está en el Historial.
history_recalled = De vuelta en la partida anterior.
replay = Repetición
figure_replay_move = Jugada
replay_progress = { $shown } de { $count }
replay_position = Posición
replay_step_back = Anterior
replay_step = Siguiente
replay_pause = Pausa
replay_play = Ver
replay_speed = Velocidad
replay_speed_factor = { $factor }×

## The review of a finished game

review = Análisis
review_my_game = Analizar mi partida
review_without_moves = Las jugadas de esa partida no se guardaron, así que no tiene análisis.
review_pending = Analizando tus jugadas…
review_graph = Jugadas
review_show = Muéstrame
review_next = Siguiente
review_done = Listo
review_previous = Error anterior
review_following = Error siguiente
review_place =
    { $count ->
        [1] Tu mayor error
        [one] { $place } de tus { $count } mayores errores
       *[other] { $place } de tus { $count } mayores errores
    }
review_mistakes =
    { $count ->
        [1] Ir a tu mayor error
        [one] Ir a tus { $count } mayores errores
       *[other] Ir a tus { $count } mayores errores
    }
review_end = Fin de la partida
review_choose = Elige cualquier jugada en el gráfico.
review_good = La jugada { $number } fue buena
review_no_mistake = Sin errores graves en esta partida
review_cost =
    { $count ->
        [one] La jugada { $number } costó cerca de { $count } punto
       *[other] La jugada { $number } costó unos { $count } puntos
    }
review_joined =
    { $count ->
        [2] Uniste dos fichas de { $tile }.
        [3] Uniste tres fichas de { $tile }.
        [4] Uniste cuatro fichas de { $tile }.
        [one] Uniste { $count } ficha de { $tile }.
       *[other] Uniste { $count } fichas de { $tile }.
    }
review_find_chain = Encuentra una cadena mejor.
review_same_chain = Esa es la cadena que jugaste. Prueba otra.
review_missed = Hay una mejor. Inténtalo otra vez.
review_found = ¡Eso es!
review_as_good = Esa cadena también es buena.
review_own_chain = Esta es tu cadena. Ninguna otra era claramente mejor.
review_own_score = Tú { $score }
review_par_score = Meta { $score }
review_rival_score = Amigo { $score }
reason_earns =
    { $count ->
        [one] Así formas un { $tile }, que da { $count } jugada.
       *[other] Así formas un { $tile }, que da { $count } jugadas.
    }
reason_twin = Así cae junto a otro { $tile }.
reason_larger = Así formas un { $tile } en vez de un { $other }.
reason_prepares = Así puedes formar un { $tile } en la siguiente jugada.
reason_saves =
    { $count ->
        [1] Así también formas un { $tile } y ahorras una ficha de { $joined }.
        [one] Así también formas un { $tile } y ahorras { $count } ficha de { $joined }.
       *[other] Así también formas un { $tile } y ahorras { $count } fichas de { $joined }.
    }
reason_double = Así el { $tile } cae junto al { $double }, listo para más adelante.
reason_waits = Primero van las fichas de { $joined }, y aún puedes formar el { $tile } después.
reason_room =
    { $count ->
        [one] Así dejas espacio para { $count } ficha nueva.
       *[other] Así dejas espacio para { $count } fichas nuevas.
    }
reason_placed = Así formas un { $tile } y las fichas caen en mejor lugar.
accuracy = Precisión { $percent } %
accuracy_pending = Calculando tu precisión
accuracy_spoken = Precisión: { $percent } %. Jugadas buenas: { $good }. Flojas: { $loose }. Malas: { $costly }.
rating_good = buena
rating_loose = floja
rating_costly = mala

## Statistics

statistics_of_game = Estadísticas: { $game }
statistic_games = Partidas
statistic_moves = Jugadas
statistic_play_time = Tiempo de juego
statistic_hints = Pistas
statistic_best_score = Récord
statistic_from_links = De enlaces
statistics_reset = Borrar estadísticas
statistics_reset_question = ¿Borrar las estadísticas?
statistics_reset_explained = Todos los récords, rachas y totales de { $game } empiezan de cero. El Historial conserva tus partidas, y en esta página puedes revertir el borrado.
statistics_reset_yes = Borrar
statistics_reset_done = Estadísticas borradas.
statistics_restore = Revertir el borrado
statistics_restored = Recuperaste las estadísticas anteriores.
chart_tiles = Fichas alcanzadas
chart_tiles_none = Aún ninguna
chart_tiles_spoken = Todas hasta { $tile }
chart_tiles_advice = Forma un { $tile } para llenar la primera ficha. Las partidas de enlaces no cuentan.
chart_ends_advice = Termina una partida para ver a qué ficha llegas. Las partidas de enlaces no cuentan.
chart_recent_advice = Termina una partida y verás aquí su resultado. Las partidas de enlaces no cuentan.
axis_games = Partidas
axis_recent_games = Partidas, desde la más antigua
largest_tile = Ficha más alta
chart_ends = Hasta dónde llegaste
chart_ends_spoken =
    { $count ->
        [one] { $tile }: { $count } partida
       *[other] { $tile }: { $count } partidas
    }
chart_recent = Últimas puntuaciones
chart_recent_spoken = De la más antigua a la más reciente: { $results }
chart_result_spoken = { $score } con { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Arrastra sobre números iguales.
    Suelta para fusionarlos.
chain_lesson_keys = Arrastra sobre números iguales. Con el teclado: Enter, las flechas y otra vez Enter.
tip_three = Tres no dan más que dos: una pareja también habría formado ese { $tile }.
tip_four = Cuatro dan el doble: con dos o tres fichas saldría la mitad de ese { $tile }.
tip_other_end = Desde el otro extremo, esa cadena habría caído junto a otro { $tile }.
chain_advice = Termina la cadena junto al número que va a formar.
chain_keys = Muévete con las flechas y Q E Z C. Enter inicia la cadena y la fusiona. Esc la cancela.
chain_none = Aquí no se tocan números iguales. Usa Reiniciar.
chain_cursor = { $tile }, fila { $row }, columna { $column }.
chain_cursor_empty = Vacía, fila { $row }, columna { $column }.
chain_started = Cadena iniciada.
chain_held = La cadena de { $count } forma un { $tile }. Activa otra vez su última casilla para fusionarla.
chain_lands =
    { $digits ->
       *[other] Cae junto a un { $tile }.
    }
chain_merged = Formaste un { $tile }. Puntos: { $score }.
chain_merged_and_left =
    { $count ->
        [one] Formaste un { $tile }. Queda { $count } ficha.
       *[other] Formaste un { $tile }. Quedan { $count } fichas.
    }
chain_hint = Pista: une { $cells }.
chain_hint_cell = fila { $row } columna { $column }
preview_goal = Objetivo
preview_length = Cadena de { $count }
preview_more = { $count } más para { $tile }
preview_lands =
    { $digits ->
       *[other] Cae junto a un { $tile }
    }
demo_three_eights = Tres 8 dan 16
demo_four_fours = Cuatro 4 dan 16
demo_two_sixteens = Dos 16 dan 32
new_board_dealt = Nuevo tablero.

## Against a friend, in the Daily and in Climb

rival_arrived = Tu amigo hizo { $score } puntos en este tablero.
rival_missing = Falta la partida de tu amigo: el enlace está incompleto o dañado.
rival_to_beat = Puntos a superar: { $score }
rival_at_this_move = En esta jugada, tu amigo llevaba { $score }.
rival_beaten =
    { $count ->
        [one] ¡Ganas por { $count } punto!
       *[other] ¡Ganas por { $count } puntos!
    }
rival_tied = Es un empate.
rival_ahead =
    { $count ->
        [one] Tu amigo gana por { $count } punto.
       *[other] Tu amigo gana por { $count } puntos.
    }
rival_scores = Hiciste { $score } puntos y tu amigo, { $theirs }.
rival_watch = Ver su partida
rival_send_back = Responder
rival_replay = Tu amigo
race_you = Tú
race_friend = Amigo

## The endless game

endless = Connect-it!
endless_help_chain = Arrastra sobre números iguales que se toquen por un lado o una esquina. Al soltar, se fusionan en el último.
endless_help_sum = Las cadenas largas dan más: dos o tres fichas de 4 dan 8, cuatro dan 16 y ocho dan 32.
endless_help_back = ¿Te pasaste? Arrastra hacia atrás para acortar la cadena.
endless_help_score = Cada ficha que formas suma puntos, y la partida nunca termina.
endless_help_buttons = Deshacer revierte una jugada y Pista muestra una buena cadena. Reiniciar reparte un tablero nuevo, y eso también se puede deshacer.
endless_help_keys = Teclas: muévete con las flechas, y en diagonal con Q, E, Z y C. Enter inicia la cadena y la fusiona; Esc la cancela. U deshace y H da una pista.
endless_card_new = Une números iguales
endless_card_score = { $score } puntos
endless_reset = Reiniciar
endless_longest_chain = Cadena más larga

## Climb

climb = Escalada
climb_short = Corta
climb_long = Larga
climb_to_short = Ruta corta
climb_to_long = Ruta larga
climb_turned = Ruta: { $route }. La otra ruta conserva su partida.
climb_help_goal = Tienes 25 jugadas y no puedes deshacer. ¿A qué ficha llegarás antes de que se acaben?
climb_help_earning = Desde el 256, cada ficha récord de la partida te da jugadas: 15 por el 256, 14 por el 512, etc. Nunca acumulas más de 25.
climb_help_clearing = Desde el 512, además, desaparece del tablero el número más bajo y las fichas nuevas valen el doble.
climb_help_routes = Esa es la ruta corta. La larga empieza con 50 jugadas, no tiene límite y sus premios bajan el doble de lento. Cada una guarda su partida y sus ocho mejores resultados.
climb_help_advice = Termina cada cadena junto a una ficha igual y llegarás lejos. Pista muestra una buena cadena.
demo_moves_left =
    { $count ->
        [one] Queda { $count } jugada
       *[other] Quedan { $count } jugadas
    }
demo_cleared = Adiós al 2
climb_card_new =
    { $count ->
        [one] { $count } jugada inicial
       *[other] { $count } jugadas iniciales
    }
climb_card_under_way =
    { $count ->
        [one] Queda { $count } jugada
       *[other] Quedan { $count } jugadas
    }
climb_card_best = Récord: { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } jugada
       *[other] +{ $count } jugadas
    }
climb_track_spoken =
    { $count ->
        [one] Próxima ficha: { $tile }, da { $count } jugada
       *[other] Próxima ficha: { $tile }, da { $count } jugadas
    }
climb_lesson_first = Forma un 256 antes de quedarte sin jugadas y gana hasta 15 más. No puedes deshacer.
climb_lesson_256 = Cada ficha récord da jugadas. El 512 también elimina las fichas de 2.
climb_lesson_256_short = Cada ficha récord da jugadas, hasta tener { $count }. El 512 también elimina las de 2.
climb_lesson_512 = Ya no hay fichas de 2, y las nuevas van de 4 a 64. El 1K elimina las de 4.
climb_next_clears = El { $tile } elimina las fichas de { $cleared }.
climb_next_earns =
    { $count ->
        [one] El { $tile } da { $count } jugada.
       *[other] El { $tile } da { $count } jugadas.
    }
climb_few_left =
    { $count ->
        [one] ¡Solo queda { $count } jugada!
       *[other] ¡Solo quedan { $count } jugadas!
    }
climb_make_to_earn = Forma un { $tile } y gana { $count } más.
climb_earned =
    { $count ->
        [one] Ganaste { $count } jugada.
       *[other] Ganaste { $count } jugadas.
    }
climb_holds_no_more =
    { $count ->
        [one] Nunca acumulas más de { $count } jugada.
       *[other] Nunca acumulas más de { $count } jugadas.
    }
climb_cleared = Se eliminaron las fichas menores que { $tile }.
climb_left_spoken =
    { $count ->
        [one] Queda { $count } jugada.
       *[other] Quedan { $count } jugadas.
    }
climb_best_title = ¡Tu mejor escalada!
climb_over_title = Sin jugadas
climb_reached = Llegaste al { $tile }
climb_first_best = Ya tienes un récord que batir.
climb_beats_best = Superas tu récord anterior: { $tile } con { $score }.
climb_best_is = Tu récord es { $tile } con { $score }.
climb_result =
    { $count ->
        [one] { $score } puntos en { $count } jugada
       *[other] { $score } puntos en { $count } jugadas
    }
climb_place = Es la número { $place } de tus ocho mejores.
climb_place_among_links = Es la número { $place } de tus escaladas de enlaces.
climb_standing = { $route } · { $tile } · { $count } por jugar
climb_standing_scored = { $route } · { $tile } · { $score } puntos
climb_challenge = Retar a un amigo
climb_challenge_message = Logré { $result } en la Escalada de Connect-it!
climb_challenge_call = Supéralo con el mismo reparto:
climb_challenge_result = un { $tile } y { $score } puntos
climb_column_place = Puesto
climb_column_link = Enlaces
climb_column_tile = Ficha
climb_column_score = Puntos
climb_column_moves = Jugadas

## The Daily

daily = Reto diario
daily_help_goal = Una partida de Connect-it! al día, con el mismo tablero para todos. Tienes 30 jugadas, sin deshacer y sin pistas.
daily_help_par = La meta es la puntuación que se logra siguiendo las pistas en ese tablero. Ganas una estrella al 50 %, otra al 70 % y otra al 90 % de la meta, y una corona si la superas.
daily_help_streak = Termina el reto varios días seguidos para hacer una racha. En el calendario están los días pasados, pero jugarlos con retraso no suma a tu racha.
daily_waiting = Tu Reto diario te espera
daily_card_new = Juega el tablero de hoy
daily_card_under_way =
    { $count ->
        [one] Continuar · queda { $count } jugada
       *[other] Continuar · quedan { $count } jugadas
    }
daily_card_yesterday = Termina el de ayer · { $count } por jugar
daily_card_scored = { $score } puntos hoy
daily_card_finished = Terminado por hoy
daily_date_late = { $date } · con retraso
daily_caption =
    Suma todo lo que puedas en 30 jugadas.
    Sin deshacer y sin pistas.
daily_not_today = Este es el tablero del { $date }, no el de hoy. Si sales, queda guardado.
daily_of_yesterday = Este es el tablero de ayer, { $date }. Termínalo y contará para ese día.
daily_back_to_today = Volver a hoy
daily_play_today = Jugar el de hoy
daily_finish_yesterday = Terminar el de ayer
daily_to_star = Para la estrella
daily_to_crown = Para la corona
daily_above_par = Sobre la meta
daily_par_pending = Calculando la meta
daily_track_to_star = Meta: { $par }. { $medal }, la próxima a los { $score }
daily_track_to_crown = Meta: { $par }. { $medal }, la corona a los { $score }
daily_track_crowned = Meta: { $par }. Corona
daily_done = Reto diario terminado. Puntos: { $score }. Meta: { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
daily_played_late = Jugado con retraso
daily_does_not_count = Para este día cuenta otra partida
daily_second_try = Ya terminaste este día, así que esta partida es de práctica.
daily_standing = { $date } · { $count } por jugar
daily_standing_scored = { $date } · { $score } puntos
daily_result_title = Reto terminado
daily_short_of_first =
    { $count ->
        [one] A { $count } punto de la primera estrella.
       *[other] A { $count } puntos de la primera estrella.
    }
daily_short_of_second =
    { $count ->
        [one] A { $count } punto de la segunda estrella.
       *[other] A { $count } puntos de la segunda estrella.
    }
daily_short_of_third =
    { $count ->
        [one] A { $count } punto de la tercera estrella.
       *[other] A { $count } puntos de la tercera estrella.
    }
daily_short_of_crown =
    { $count ->
        [one] A { $count } punto de la corona.
       *[other] A { $count } puntos de la corona.
    }
daily_beats_par =
    { $count ->
        [one] { $count } punto sobre la meta. ¡La corona es tuya!
       *[other] { $count } puntos sobre la meta. ¡La corona es tuya!
    }
daily_verdict_outdone = Esta partida no cambia tus estrellas ni tu racha.
daily_scored = Hiciste { $score } puntos
daily_share_of_par = { $percent } % de la meta · { $standing }
daily_par = Meta { $par }
daily_par_and_wait = Meta { $par } · Nuevo tablero en { $wait }
daily_share = Compartir
daily_share_message =
    Reto diario de Connect-it!, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Ese es el Reto diario del { $date }, que aquí aún no llega. El enlace se abrirá a partir del { $from }.
daily_only_the_rival = Tu amigo hizo { $score } puntos. Tu puntuación no está en este dispositivo.
daily_watch_game = Ver mi partida
daily_watch_par = Ver partida meta
daily_par_replay = Partida meta
daily_statistic_streak = Racha
daily_statistic_longest_streak = Racha más larga
daily_statistic_days = Días terminados
daily_chart = Últimos días
daily_axis_percent = Puntos en % de la meta
daily_axis_days = Días, desde el más antiguo
daily_chart_advice = Termina un Reto diario y verás aquí su puntuación.
daily_chart_spoken = { $date }, { $percent } %
medal_stars =
    { $count ->
        [0] Sin estrellas
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
medal_crown = Corona

## The Daily's calendar

calendar = Calendario
calendar_previous = Mes anterior
calendar_next = Mes siguiente
calendar_help = Elige un día pasado para jugarlo. Los días jugados con retraso llevan un contorno y no suman a tu racha.
calendar_finished = Terminaste el reto del { $date }.
calendar_finished_with = Terminaste el reto del { $date } con { $score } puntos.
day_to_come = Por llegar
day_unplayed = Sin jugar
day_begun = Empezado
day_finished = Terminado
day_late = { $result }, con retraso

## Puzzles

puzzles = Puzles
puzzle = Puzle
puzzle_task = Deja una sola ficha
puzzle_help_goal = Las reglas son las de Connect-it!, pero no salen fichas nuevas. Deja una sola ficha.
puzzle_help_falling = Las fichas caen en línea recta y las columnas no se mueven.
puzzle_help_stars = Ganas una estrella por resolver un nivel, dos si es sin pistas y tres si además usas el mínimo de jugadas.
puzzle_help_buttons = Deshacer y Reiniciar no cuestan estrellas. Pista muestra la siguiente jugada de la solución más corta, o te lleva de vuelta a donde aún había solución.
puzzle_help_levels = Al resolver un nivel se abren los tres siguientes. En Más puzles siempre hay uno nuevo.
demo_eight_falls = El 8 cae
puzzle_card_next = Siguiente: { $number }, { $chapter }
puzzle_card_done = Todo resuelto
puzzle_levels = Niveles
level = Nivel { $number }
level_play = Jugar nivel { $number }
level_next = Siguiente nivel
level_solved = Nivel { $number } resuelto
level_locked = Bloqueado hasta que resuelvas uno de los tres anteriores.
level_unsolved = Sin resolver.
level_stars =
    { $count ->
        [one] { $count } estrella.
       *[other] { $count } estrellas.
    }
level_is_next = Es el siguiente por jugar.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } de { $most } estrellas
chapter_pairs = Parejas
chapter_pairs_idea = Dos fichas iguales forman el número siguiente.
chapter_fours = Cuartetos
chapter_fours_idea = Cuatro fichas dan el doble que tres.
chapter_landing = Destino
chapter_landing_idea = Termina la cadena junto al número que va a formar.
chapter_falling = Caída
chapter_falling_idea = Deja que las fichas caigan donde hacen falta.
chapter_waste = Sobras
chapter_waste_idea = La tercera ficha no suma a la cadena: así te libras de la que sobra.
chapter_order = Orden
chapter_order_idea = Deja esperar a una pareja alta hasta que las fichas bajas la alcancen.
chapter_digging = Excavar
chapter_digging_idea = Quita fichas altas para juntar las bajas.
chapter_splitting = Dividir
chapter_splitting_idea = Una cadena no tiene por qué llevárselo todo.
chapter_detours = Desvíos
chapter_detours_idea = Caer junto a una ficha igual puede ser una trampa.
chapter_mastery = Maestría
chapter_mastery_idea = Ordenar, excavar y dividir, todo en un tablero.
puzzles_more = Más puzles
puzzles_more_help = Cada uno es un tablero nuevo con solución. Sus estrellas no se guardan.
grade_easy = Fácil
grade_medium = Medio
grade_hard = Difícil
grade_tiles = { $least } a { $most } fichas
puzzle_from_a_link = De un enlace
puzzle_begun = { $title }. { $kind }. Deja una sola ficha.
figure_tiles_left = Fichas
puzzle_note_three_stars =
    { $count ->
        [one] { $count } jugada para tres estrellas
       *[other] { $count } jugadas para tres estrellas
    }
puzzle_note_fewest =
    { $count ->
        [one] Se resuelve en { $count } jugada
       *[other] Se resuelve en { $count } jugadas
    }
puzzle_note_hinted = Con pista, una estrella
puzzle_note_unsolvable = Aquí no hay solución
puzzle_note_too_large = Muy grande: sin pistas
puzzle_note_unknown = Mínimo desconocido
puzzle_caption = No salen fichas nuevas. Deshacer y Reiniciar son gratis.
puzzle_restart = Reiniciar
puzzle_restarted = De vuelta al principio.
puzzle_stuck = No quedan jugadas. Usa Deshacer o Reiniciar.
puzzle_lost = Esta posición no tiene solución. Usa Deshacer o Reiniciar.
puzzle_lost_go_back =
    { $count ->
        [one] Esta posición no tiene solución. ¿Volver { $count } jugada atrás, hasta donde la había?
       *[other] Esta posición no tiene solución. ¿Volver { $count } jugadas atrás, hasta donde la había?
    }
puzzle_go_back = Volver
puzzle_went_back = De vuelta en la última posición con solución.
puzzle_never_winnable = Este tablero no tiene solución, ni siquiera desde el principio.
puzzle_no_hint = Este tablero es demasiado grande para calcular pistas, pero puedes jugarlo.
puzzle_solved_spoken =
    { $count ->
        [one] Resuelto en { $count } jugada.
       *[other] Resuelto en { $count } jugadas.
    }
puzzle_result_shortest = No se puede hacer en menos.
puzzle_result_longer =
    { $count ->
        [one] Hazlo en { $count } jugada y gana la tercera estrella.
       *[other] Hazlo en { $count } jugadas y gana la tercera estrella.
    }
puzzle_result_fewest =
    { $count ->
        [one] Se puede hacer en { $count } jugada.
       *[other] Se puede hacer en { $count } jugadas.
    }
puzzle_result_hinted = Resuélvelo sin pistas para ganar más estrellas.
puzzle_result_beyond_solver = Ni la máquina pudo con este.
puzzle_result_keeps =
    { $count ->
        [one] El nivel conserva { $count } estrella.
       *[other] El nivel conserva sus { $count } estrellas.
    }
puzzle_result_chapter = { $chapter }: { $count } de { $most } estrellas
puzzle_another = Otro puzle
puzzle_play_again = Jugar otra vez
puzzle_standing =
    { $count ->
        [one] { $puzzle } · queda { $count } ficha
       *[other] { $puzzle } · quedan { $count } fichas
    }
puzzle_standing_solved = { $puzzle } · resuelto
puzzle_statistic_levels = Niveles resueltos
puzzle_statistic_stars = Estrellas
puzzle_reset_help = Al borrar las estadísticas conservas tus estrellas.

## 2048

twenty48 = 2048
twenty48_help_slide = Desliza en cualquier parte para mover todas las fichas en esa dirección. Tras cada jugada aparece una ficha nueva.
twenty48_help_merge = Cuando dos fichas iguales chocan, se suman.
twenty48_help_goal = Forma un 2048 para ganar (512 en el tablero pequeño) y luego termina o sigue jugando. Si no quedan jugadas, se acaba la partida.
twenty48_help_automatic = Si te detienes, la Autojugada mueve por ti. Su interruptor está junto al tablero.
twenty48_help_buttons = Deshacer revierte una jugada o una Nueva partida, y Pista muestra una buena jugada.
twenty48_help_keys = Teclas: desliza con las flechas o WASD. U deshace una jugada, H da una pista y Q abre el menú.
twenty48_card_new = Desliza y fusiona
twenty48_card_score = { $size } · { $score } puntos
twenty48_standing_won = { $size } · ganada con { $score }
twenty48_history_best = tu récord
twenty48_logo_prompt = Toca o presiona Enter
choice_mode = Modo
    .previous = Modo anterior
    .next = Modo siguiente
twenty48_mode_small = Pequeño
twenty48_mode_classic = Clásico
twenty48_mode_big = Grande
twenty48_mode = { $name } { $size }
twenty48_resume = Reanudar
twenty48_resume_score = { $score } puntos
twenty48_top_scores = Clasificación
twenty48_quit = Salir
figure_high_score = Récord
twenty48_caption_touch =
    Forma un { $tile } para ganar en { $size }.
    Desliza donde sea para mover las fichas.
twenty48_caption_keys =
    Forma un { $tile } para ganar en { $size }. Usa las flechas o WASD.
    U:{ "\u00A0" }deshacer, H:{ "\u00A0" }pista, Q:{ "\u00A0" }menú.
twenty48_slide =
    { $direction ->
        [up] Mover hacia arriba
        [down] Mover hacia abajo
        [left] Mover a la izquierda
       *[right] Mover a la derecha
    }
twenty48_review_curve =
    { $count ->
        [one] Probabilidad de durar { $count } jugada más
       *[other] Probabilidad de durar { $count } jugadas más
    }
twenty48_review_none =
    { $count ->
        [1] Sin errores claros en la última jugada
        [one] Sin errores claros en las últimas { $count } jugadas
       *[other] Sin errores claros en las últimas { $count } jugadas
    }
twenty48_review_wrong = Todo se torció en la jugada { $number }
twenty48_review_loose = La jugada { $number } no fue la mejor
twenty48_review_as_good = No había nada mejor en la jugada { $number }
twenty48_review_moved =
    { $direction ->
        [up] Moviste hacia arriba.
        [down] Moviste hacia abajo.
        [left] Moviste a la izquierda.
       *[right] Moviste a la derecha.
    }
twenty48_review_find = Encuentra una jugada mejor.
twenty48_review_same = Esa es la jugada que hiciste. Prueba otra.
twenty48_review_lasts =
    { $direction ->
        [up] Hacia arriba duras { $count } jugadas más en el { $percent } % de las simulaciones.
        [down] Hacia abajo duras { $count } jugadas más en el { $percent } % de las simulaciones.
        [left] A la izquierda duras { $count } jugadas más en el { $percent } % de las simulaciones.
       *[right] A la derecha duras { $count } jugadas más en el { $percent } % de las simulaciones.
    }
twenty48_review_own = Con tu jugada, en el { $percent } %.
twenty48_slid =
    { $direction ->
        [up] Moviste hacia arriba. Puntos: { $score }.
        [down] Moviste hacia abajo. Puntos: { $score }.
        [left] Moviste a la izquierda. Puntos: { $score }.
       *[right] Moviste a la derecha. Puntos: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Jugada automática hacia arriba. Puntos: { $score }.
        [down] Jugada automática hacia abajo. Puntos: { $score }.
        [left] Jugada automática a la izquierda. Puntos: { $score }.
       *[right] Jugada automática a la derecha. Puntos: { $score }.
    }
twenty48_merged = Se formó un { $tile } en la fila { $row }, columna { $column }.
twenty48_appeared = Nuevo { $tile } en la fila { $row }, columna { $column }.
twenty48_blocked =
    { $direction ->
        [up] Bloqueado: ninguna ficha puede moverse hacia arriba.
        [down] Bloqueado: ninguna ficha puede moverse hacia abajo.
        [left] Bloqueado: ninguna ficha puede moverse a la izquierda.
       *[right] Bloqueado: ninguna ficha puede moverse a la derecha.
    }
twenty48_hint =
    { $direction ->
        [up] Pista: mueve hacia arriba.
        [down] Pista: mueve hacia abajo.
        [left] Pista: mueve a la izquierda.
       *[right] Pista: mueve a la derecha.
    }
twenty48_hint_keep_going = Pista: sigue jugando.
twenty48_hint_finish = Pista: termina.
twenty48_automatic = Jugada automática
twenty48_automatic_help = Si te detienes durante una partida, se hace por ti la jugada que libera más casillas.
twenty48_automatic_question = Te detuviste y la Autojugada movió por ti. ¿Quieres que siga?
twenty48_automatic_question_short = La Autojugada movió por ti. ¿Quieres que siga?
twenty48_automatic_yes = Que siga
twenty48_automatic_no = Desactivar
twenty48_auto = Autojugada
twenty48_auto_in = en { $seconds }
twenty48_auto_waits = te espera
choice_wait = Espera
    .previous = Espera anterior
    .next = Espera siguiente
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = 10 s menos
twenty48_wait_more = 10 s más
twenty48_lost = Sin jugadas. Perdiste
twenty48_won = ¡Ganaste!
twenty48_over_after_win = Sin jugadas. Ganaste
twenty48_result = { $score } puntos en { $time }
twenty48_made = Formaste un { $tile }.
twenty48_largest = La ficha más alta es { $tile }.
twenty48_no_high_score = Aún no tienes un récord propio.
twenty48_short_of_high_score =
    { $count ->
        [one] A { $count } punto de tu récord.
       *[other] A { $count } puntos de tu récord.
    }
twenty48_high_score_is = Tu récord sigue siendo { $score }.
twenty48_keep_going = Seguir jugando
twenty48_finish = Terminar
twenty48_new_high_score = ¡Nuevo récord!
twenty48_new_top_score = Puesto { $place } en la clasificación
twenty48_new_linked_score = Puesto { $place } en la clasificación (enlace)
twenty48_scores_title = Clasificación: { $mode }
twenty48_scores_empty = Aún no hay puntuaciones. Termina una partida y aparecerá aquí.
twenty48_scores_help = Elige una fila para cambiar su nombre.
twenty48_column_name = Nombre
twenty48_column_score = Puntos
twenty48_column_time = Tiempo
twenty48_column_result = Resultado
twenty48_win = Victoria
twenty48_loss = Derrota
twenty48_enter_name = Poner nombre
twenty48_name_title = Tu nombre
twenty48_name_for = Para tu partida de { $score } puntos
twenty48_name_field = Nombre
twenty48_name_save = Guardar
twenty48_statistic_wins = Victorias
twenty48_chart_tiles = Fichas alcanzadas en { $size }
twenty48_chart_ends = Hasta dónde llegaste en { $size }
twenty48_chart_recent = Últimas puntuaciones en { $size }

## Fifteen

fifteen = Juego del 15
fifteen_help_goal = Ordena las piezas fila por fila, con el hueco abajo a la derecha. Las piezas de una fila comparten color, y las que están en su lugar llevan un punto.
fifteen_help_swipe = Desliza en cualquier parte para mover en esa dirección la pieza que está junto al hueco.
fifteen_help_tap = Toca una pieza de la fila o la columna del hueco para deslizarla junto con las que hay en medio.
fifteen_help_buttons = Cada pieza movida cuenta como una jugada, y todos los tableros tienen solución. Deshacer revierte una jugada o una Nueva partida, y Pista muestra la siguiente jugada de una solución.
fifteen_help_keys = Teclas: mueve con las flechas o WASD. U deshace y H da una pista.
fifteen_card_new = Desliza y ordena
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } jugada
       *[other] { $size } · { $count } jugadas
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · resuelto en { $count } jugada
       *[other] { $size } · resuelto en { $count } jugadas
    }
fifteen_standing = { $size } · { $count } en su lugar
fifteen_standing_solved = { $size } · resuelto en { $time }
fifteen_splash =
    Con el 14 y el 15 invertidos no hay solución.
    Tu tablero siempre la tiene.
fifteen_skip = Omitir
fifteen_start = Jugar { $size }
fifteen_stones =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
fifteen_bests = Tus récords
fifteen_best_time = Mejor tiempo: { $time }
fifteen_unsolved = Aún sin récord
fifteen_exit = Salir
fifteen_about = Acerca del juego
fifteen_about_goal = Desliza las piezas hasta ordenarlas, con el hueco abajo a la derecha. Cuantas menos jugadas, mejor.
fifteen_about_history = Este juego causó furor en 1880. Se ofrecieron premios por resolverlo con solo el 14 y el 15 intercambiados, pero la mitad de los tableros no tiene solución, y ese es uno de ellos. Aquí solo salen los de la otra mitad.
choice_splash = Intro
    .previous = Intro anterior
    .next = Intro siguiente
fifteen_splash_long = Larga (5 s)
fifteen_splash_short = Corta (2 s)
fifteen_splash_off = Ninguna
choice_start_with = Empezar con
    .previous = Empezar con: opción anterior
    .next = Empezar con: opción siguiente
fifteen_start_help = Si tienes una partida a medias, se reanuda esa.
fifteen_caption_touch = Ordena las piezas. Toca una alineada con el hueco o desliza.
fifteen_caption_keys = Ordena las piezas. Toca una alineada con el hueco, desliza o usa las flechas.
fifteen_moved_stone =
    { $direction ->
        [up] Jugada { $number }: el { $stone } hacia arriba.
        [down] Jugada { $number }: el { $stone } hacia abajo.
        [left] Jugada { $number }: el { $stone } a la izquierda.
       *[right] Jugada { $number }: el { $stone } a la derecha.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Jugada { $number }: { $count } piezas hacia arriba.
        [down] Jugada { $number }: { $count } piezas hacia abajo.
        [left] Jugada { $number }: { $count } piezas a la izquierda.
       *[right] Jugada { $number }: { $count } piezas a la derecha.
    }
fifteen_blocked = Bloqueado: ninguna pieza puede moverse hacia ahí.
fifteen_hint =
    { $direction ->
        [up] Pista: mueve el { $stone } hacia arriba.
        [down] Pista: mueve el { $stone } hacia abajo.
        [left] Pista: mueve el { $stone } a la izquierda.
       *[right] Pista: mueve el { $stone } a la derecha.
    }
fifteen_solved_spoken = ¡Resuelto! { $result }.
fifteen_is_best = Es tu récord en este tamaño.
fifteen_more_than_best =
    { $count ->
        [one] { $count } jugada más que tu récord.
       *[other] { $count } jugadas más que tu récord.
    }
fifteen_best_stays = Tu récord sigue siendo de { $moves }.
fifteen_optimum =
    { $count ->
        [1] Este tablero se resuelve en { $count } jugada.
        [one] Este tablero se resuelve en { $count } jugada, ni una menos.
       *[other] Este tablero se resuelve en { $count } jugadas, ni una menos.
    }
fifteen_solver_needs =
    { $count ->
        [one] La máquina necesita { $count } jugada.
       *[other] La máquina necesita { $count } jugadas.
    }
fifteen_another_game = Otra partida
fifteen_same_deal = Mismo tablero
fifteen_practice_started = El mismo tablero otra vez, como práctica.
fifteen_practice_size = { $size } · práctica
fifteen_statistic_best_moves = Mínimo de jugadas
fifteen_statistic_best_time = Mejor tiempo
fifteen_statistic_with_hints = Con pistas
fifteen_statistic_solved = Resueltas
fifteen_chart = Últimos resultados en { $size }

## Settings

settings_of_game = Ajustes: { $game }
language = Idioma
language_system = Sistema
theme = Tema
theme_system = Sistema
theme_own = Mi tema
theme_warm = Cálido
theme_dark = Oscuro
theme_contrast = Alto contraste
theme_colour_blind = Para daltonismo
theme_lagoon = Laguna
choice_animation = Animación
    .previous = Animación anterior
    .next = Animación siguiente
animation_system = Sistema
animation_normal = Normal
animation_fast = Rápida
animation_minimal = Mínima
sound = Sonido
sound_switched =
    { $state ->
        [on] Sonido activado.
       *[off] Sonido desactivado. Actívalo de nuevo con M.
    }
volume = Volumen
vibration = Vibración
show_clocks = Mostrar relojes
show_tips = Consejos
show_landing = Mostrar dónde cae la cadena
text_size_set = Tamaño del texto: { $percent } %.

## Customise

customise = Personalizar
choice_start_from = Tema base
    .previous = Tema base anterior
    .next = Tema base siguiente
customise_colours = Colores
customise_sizes = Tamaños
customise_times = Tiempos
customise_copy = Copiar como JSON
customise_json = Como JSON
customise_paste = Pegar
customise_reset = Restablecer
customise_hex = Hex
customise_play_sample = Ver ejemplo
customise_note = Tus cambios se guardan en “Mi tema”.
customise_note_sizes = El tamaño del texto de la interfaz se aplica a todos los temas.
customise_note_times = El ajuste Animación acorta estos tiempos.
customise_colours_replaced = Con Deshacer recuperas tus colores.
customise_was_reset = Restablecido. Con Deshacer recuperas el aspecto anterior.
customise_copied = Copiado.
customise_applied = Aplicado.
customise_paste_elsewhere = Para aplicar este aspecto, pégalo en Ajustes, Personalizar.
customise_no_colour = { $text } no es un color. Escribe uno como #ffaa00.
colour_tile = Ficha { $tile }
colour_numbers = Números
colour_rim = Borde
colour_stones = Piezas
colour_board = Tablero
colour_background = Fondo
colour_text = Texto
colour_accent = Realce
colour_hue = Tono
colour_saturation = Saturación
colour_lightness = Luminosidad
size_circles = Círculos
size_line = Grosor de la línea
size_rim = Grosor del borde
size_numbers = Números de ficha
size_text = Texto de la interfaz
time_line = Línea
time_collapse = Fusión
time_fall = Caída
time_growth = Crecimiento
time_slide = Movimiento
unit_percent = { $value } %
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Contraste bajo: { $pair }.
        [one] Contraste bajo: { $pair } y { $count } caso más.
       *[other] Contraste bajo: { $pair } y { $count } casos más.
    }
pair_text_background = el texto sobre el fondo
pair_text_board = el texto sobre el tablero
pair_accent_background = el realce sobre el fondo
pair_numbers_stones = los números sobre las piezas
pair_stones_board = las piezas sobre el tablero
pair_numbers_tile = los números sobre la ficha { $tile }
pair_rim_tile = el borde sobre la ficha { $tile }
pair_tile_board = la ficha { $tile } sobre el tablero

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = No se aplicó el aspecto: { $cause }.
look_too_large = ocupa más de 64 kB
look_not_text = no es texto UTF-8
look_no_braces = no contiene ajustes entre llaves, como los que da Copiar como JSON
look_cut_short = está incompleto
look_not_json = la línea { $line } no es JSON válido
look_not_object = no es un objeto JSON
look_unknown_key = no se reconoce la clave { $key }
look_needs_colour = “{ $key }” debe ser un color como "#ffaa00", no { $found }
look_needs_number = “{ $key }” debe ser un número entero de { $least } a { $most }, no { $found }
look_needs_theme = “{ $key }” debe ser uno de estos temas ({ $themes }), no { $found }
look_found_text = el texto { $text }
look_found_list = una lista
look_found_object = un objeto

## About

about_version = Connect-it! { $version }
about_privacy = Tres juegos de números. No necesitan cuenta ni conexión, y tus partidas se quedan en este dispositivo.
about_origins = 2048 fue creado por Gabriele Cirulli. El Juego del 15 data de la década de 1870.
about_licence = Software libre con licencia MIT o Apache 2.0. Las tipografías son Nunito, © The Nunito Project Authors, y Noto Sans, © Adobe, con licencia SIL Open Font License.
about_translations = Las traducciones las escribió un modelo de IA y ningún hablante nativo las ha revisado.
licences = Licencias
choice_licence = Licencia
    .previous = Licencia anterior
    .next = Licencia siguiente
licence_numbered = { $name } ({ $number } de { $count })

## Links

link_copied = Enlace a este tablero copiado.
link_copied_bare = Enlace a este tablero copiado. Para abrirlo, inicia el juego y pégalo ahí.
result_copied = Copiado. Pégalo en un mensaje.
link_question = ¿Abrir este enlace?
link_replaces = Reemplazará tu partida de { $game }.
link_replaces_size = Abrirá un tablero de { $size } en lugar de tu partida de { $game } en { $replaced }.
link_way_back = Puedes volver a ella desde el Historial (el botón del reloj).
link_replace = Reemplazar
link_too_long = El enlace no es válido: tiene más de { $limit } caracteres.
link_no_game = El enlace no es válido: no indica ningún juego.
link_unknown_game = El enlace no es válido: el juego { $game } no es ninguno de estos: { $games }.
link_unknown_field = El enlace no es válido: { $field } no está entre los campos { $others } y { $last }.
link_repeated_field = El enlace no es válido: repite el campo { $field }.
link_bad_seed = El enlace no es válido: la semilla { $seed } no es un número entero de 0 a { $most }.
link_unknown_level = El enlace no es válido: no existe el nivel { $level }. Los niveles van del 1 al { $most }.
link_unknown_route = El enlace no es válido: la ruta { $route } no es short ni long.
link_unknown_language = El idioma { $language } no es ninguno de estos: { $languages }.
link_bad_day = El enlace no es válido: el día { $day } no es una fecha con el formato 2027-01-10.
link_level_and_more = El enlace no es válido: un nivel no admite tablero ni semilla.
link_too_large_to_solve = El tablero no tiene pistas: tiene más posiciones de las que examina la máquina.
link_no_position = El enlace no es válido: no incluye tablero ni semilla.
link_no_hints = No hay nada que resolver: { $game } no tiene pistas.
link_takes_seed = El enlace no es válido: { $game } admite una semilla, pero no un tablero.
link_takes_nothing = El enlace no es válido: { $game } no admite tablero ni semilla.
link_field_not_taken = El enlace no es válido: { $game } no admite el campo { $field }.
link_bad_board = El enlace no es válido: { $cause }.
link_bad_progress = El enlace no es válido: su progreso está incompleto o dañado. Cópialo de nuevo en el otro dispositivo.
link_newer_progress = No se abrió el enlace: necesita una versión más reciente de la app. Actualízala y vuelve a abrirlo.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] el tablero tiene { $count } fila, así que necesita { $count } valor
       *[other] el tablero tiene { $count } filas, así que cada una necesita { $count } valores
    }
board_not_a_number = el valor { $value } del tablero no es un número entero simple
board_value_too_large = el valor { $value } del tablero es demasiado grande
board_wrong_count = el tablero necesita { $needed } valores, no { $count }
board_not_a_tile = { $value } no es una potencia de dos a partir de 2
board_tile_too_large = { $value } supera la ficha más alta, 512E
board_empty_cell = un tablero de Connect-it! no tiene casillas vacías
board_floating_tile = la ficha de la fila { $row }, columna { $column }, flota sobre una casilla vacía
board_no_tiles = el tablero no tiene fichas
board_missing_number = el tablero necesita una vez cada número del 0 al { $most }, y falta el { $missing }
board_unsolvable = el tablero no tiene solución, pues sus piezas no se pueden ordenar

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } (historial)
not_saved_badge = Sin guardar
not_saved = No se guardó: { $cause }.
not_saved_play_on = No se guardó: { $cause }. Puedes seguir jugando.
saving_resumed = Ya se puede guardar otra vez.
save_newer = { $record }: los datos guardados son de una versión más reciente de la app. Quedan intactos; actualízala para usarlos.
save_set_aside = { $record }: los datos guardados estaban dañados y se apartaron como { $name }.
save_left_damaged = { $record }: los datos guardados estaban dañados y se dejan como están.
save_copy_in_use = Se usa la última copia en buen estado.
save_no_copy = No había ninguna copia en buen estado.
store_newer = los datos guardados son de una versión más reciente
store_browser_full = el almacenamiento del navegador está lleno
store_browser_blocks = el navegador bloquea el almacenamiento
store_disk_full = el disco está lleno
store_folder_unusable = no se puede usar la carpeta de guardado ({ $cause })

## Export and import

export = Exportar
export_help = Exportar reúne todas las partidas y puntuaciones en un archivo, para conservarlo o llevarlo a otro dispositivo.
export_two_stores = Safari y la app de la pantalla de inicio guardan sus partidas por separado.
export_nothing = No hay nada que exportar.
export_lacks = En la exportación faltan estos datos guardados: { $records }.
export_only_this_visit = El almacenamiento está bloqueado, así que la exportación solo contiene lo que jugaste desde que abriste la app.
export_part_of = parte de { $record }
export_newer = { $records } (de una versión más reciente de la app)
export_damaged = { $records } (datos dañados)
export_unreadable = { $records } (datos ilegibles)
import = Importar
import_question = ¿Importar este archivo?
import_merge = Combinar
import_replace = Reemplazar
merge_adds = Al combinar, sumas { $gains }.
merge_also_brings = También recibes { $gains }.
merge_brings = Al combinar, recibes { $gains }.
merge_changes_nothing = Combinar no cambia nada: ya tienes todo esto.
merge_drops =
    { $count ->
        [one] No cabe todo en el Historial, así que se pierde { $count } de tus partidas.
       *[other] No cabe todo en el Historial, así que se pierden { $count } de tus partidas.
    }
import_replace_instead = Al reemplazar, se descarta lo que tienes guardado en { $records }.
import_loses = Perderías { $losses }.
gain_days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
gain_stars =
    { $count ->
        [one] { $count } estrella de Puzles
       *[other] { $count } estrellas de Puzles
    }
gain_games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
gain_better_days =
    { $count ->
        [one] un mejor resultado en { $count } día
       *[other] mejores resultados en { $count } días
    }
gain_further_games =
    { $count ->
        [one] jugadas posteriores de { $count } partida
       *[other] jugadas posteriores de { $count } partidas
    }
gain_bests = algunos récords
gain_totals = algunas jugadas de las estadísticas
gain_settings = los ajustes del archivo
import_replaces_nothing = No reemplaza nada.
import_replaces = Reemplaza: { $records }.
import_adds = Agrega: { $records }.
import_skips = Omite lo que aquí no se reconoce: { $names }.
import_more_names = { $names } y { $count } más
import_done = Importado.
import_too_large = No se importó el archivo: ocupa más de 5 MB, y ninguna exportación ocupa tanto. Elige un archivo creado con Exportar, llamado connect-it-DATE.json.
import_too_bulky = No se importó el archivo: no es una exportación de Connect-it! o tiene muchas más partes que cualquiera de ellas. Elige un archivo creado con Exportar, llamado connect-it-DATE.json.
import_not_text = No se importó el archivo: no es texto UTF-8. Elige una exportación sin modificar, o guárdalo como UTF-8 en tu editor.
import_cut_short = No se importó el archivo: está vacío o incompleto. Expórtalo de nuevo o elige una exportación anterior.
import_garbled = No se importó el archivo: no es una exportación o está dañado en la línea { $line }. Elige un archivo creado con Exportar, llamado connect-it-DATE.json.
import_foreign = No se importó el archivo: no es una exportación de Connect-it! Elige un archivo creado con Exportar, llamado connect-it-DATE.json.
import_empty = No se importó el archivo: no contiene registros. Expórtalo de nuevo o elige una exportación anterior.
import_only_unknown = No se importó el archivo: solo contiene registros que aquí no se reconocen: { $names }. Actualiza la app y vuelve a importarlo.
import_newer = No se importó el archivo: es de una versión más reciente de la app. Actualízala y vuelve a importarlo.
import_damaged = No se importó el archivo porque está dañado: { $cause }. Expórtalo de nuevo o elige una exportación anterior.
import_record_newer = No se importó el archivo: su registro de { $record } es de una versión más reciente de la app. Actualízala y vuelve a importarlo.
import_record_damaged = No se importó el archivo porque su registro de { $record } está dañado: { $cause }. Expórtalo de nuevo o elige una exportación anterior.
import_newer_here = No se importó el archivo: reemplazaría los datos de { $record } guardados aquí, que son de una versión más reciente de la app. Actualízala y vuelve a importarlo.
import_not_stored = No se importó el archivo: { $cause }. Tus datos guardados siguen igual. Libera espacio o permite el guardado y vuelve a importarlo.
take_back_import = Revertir la última importación
take_back_question = ¿Revertir la importación?
take_back_explained = Tus datos guardados vuelven a como estaban antes. Lo que jugaste después se conserva.
take_back = Revertir
take_back_done = Importación revertida.
take_back_gone = No hay ninguna importación que revertir.
take_back_unusable = No se revirtió la importación: la copia guardada para ello está dañada o es de una versión más reciente de la app.
take_back_not_stored = No se revirtió la importación: { $cause }. Tus datos guardados siguen igual.

## Continue on another device

handover = Continuar en otro dispositivo
handover_title = Otro dispositivo
handover_nothing = Aún no hay nada que llevar. Termina un Reto diario, resuelve un nivel o logra un récord, y aquí tendrás un enlace para llevarlo a otro dispositivo.
handover_scan = Escanea este código con el otro dispositivo o envíale el enlace.
handover_send = Envía el enlace al otro dispositivo y ábrelo allí.
handover_paste = Envía el enlace al otro dispositivo. Inicia allí el juego y pégalo.
handover_copy = Copiar enlace
handover_copied = Enlace a tu progreso copiado.
handover_code_spoken = Código QR del enlace
handover_carries = El enlace lleva tus días del Reto diario, tu racha, tus estrellas de Puzles y tus récords, sin pasar por ningún servidor. El resto va con Exportar: partidas, clasificaciones, totales y ajustes.
handover_carries_latest =
    { $count ->
        [1] El enlace lleva toda tu racha, tus récords, la puntuación de tu último día y tus estrellas de Puzles, sin pasar por ningún servidor. El resto va con Exportar: días anteriores, partidas, clasificaciones, totales y ajustes.
        [one] El enlace lleva toda tu racha, tus récords, las puntuaciones de tus últimos { $count } días y tus estrellas de Puzles, sin pasar por ningún servidor. El resto va con Exportar: días anteriores, partidas, clasificaciones, totales y ajustes.
       *[other] El enlace lleva toda tu racha, tus récords, las puntuaciones de tus últimos { $count } días y tus estrellas de Puzles, sin pasar por ningún servidor. El resto va con Exportar: días anteriores, partidas, clasificaciones, totales y ajustes.
    }
handover_question = ¿Agregar este progreso?
handover_loses_nothing = Todo lo que tienes aquí se conserva.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = no tiene una versión válida
damage_part_missing = le falta una parte
damage_wrong_kind = uno de sus valores es de un tipo incorrecto
damage_number = una puntuación o una semilla no es un número entero dentro del rango
damage_undos = tiene demasiadas jugadas que deshacer
damage_board_size = un tablero tiene un tamaño incorrecto
damage_position = una posición es imposible
damage_game_number = el número de una partida está fuera de rango
damage_play_time = un tiempo de juego está fuera de rango
damage_results = hay demasiados resultados
damage_largest_tile = la ficha más alta está fuera de rango
damage_longest_chain = la cadena más larga está fuera de rango
damage_stars = las estrellas están fuera de rango
damage_streak = una racha está fuera de rango
damage_days = los días están desordenados
damage_twenty48_settings = el modo o el tiempo de la jugada automática está fuera de rango
damage_name = un nombre es demasiado largo o tiene caracteres de control
damage_fifteen_settings = un tamaño está fuera de rango

## What a shell reports. A $cause is in the system's words

shell_exported_as = Exportado como { $name }.
shell_exported_to = Exportado a { $path }
shell_not_exported = No se exportó: { $cause }.
shell_no_home_folder = No se exportó: no hay carpeta personal.
shell_not_copied = No se copió: { $cause }
shell_nothing_to_paste = No hay texto en el portapapeles.
shell_no_file_chosen = No se eligió ningún archivo. También puedes usar el comando connect-it import FILE.
shell_file_unreadable = No se puede leer el archivo ({ $cause }). Elige otro, o una copia de este.
shell_saves_in_safari = Esta app empieza sin las partidas que jugaste en Safari. Para traerlas, usa Exportar allí e Importar aquí, en Ajustes.
shell_tap_for_sound = Toca aquí para oír el sonido.
cause_denied = permiso denegado
cause_read_only = solo lectura
cause_not_found = no se encuentra

## What the page says by itself

page_invitation = Arrastra sobre números iguales para fusionarlos. Juega al instante en tu navegador, sin cuenta.
page_description = Tres juegos de números: Connect-it!, 2048 y el Juego del 15.
page_needs_script = Connect-it! necesita JavaScript, que aquí no se está ejecutando. Actívalo, o abre esta página en un navegador y no en una vista previa. Un iPhone o un iPad no ejecuta scripts de un archivo guardado: en ellos, abre el juego desde una dirección web.
page_too_old = Connect-it! no funciona en este navegador. Actualízalo, o usa Chrome 96, Firefox 113, Safari 16.4 o una versión posterior. Si WebAssembly está desactivado, como en un modo de aislamiento o de seguridad estricta, permítelo en esta página.
page_crashed = Connect-it! se detuvo por un error interno. Tus partidas se guardaron en la última jugada. Recarga la página para continuar.
page_copy_prompt = Copia esto:
page_paste_prompt = Pega aquí:
