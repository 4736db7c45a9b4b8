### Brazilian Portuguese. The player is "você".
### chain = corrente; join = ligar; merge = juntar (of an import: mesclar); tile = peça; new largest tile = peça recorde; stone = pedra; board = tabuleiro
### move = jogada; a game played = partida; score, points = pontos, pontuação; best, high score = recorde
### hint = dica; tip = macete; undo = desfazer; take back = reverter; par = meta; goal = objetivo
### streak = sequência; star = estrela; crown = coroa; level = fase; review = análise, analisar; solver = o computador
### a deal = tabuleiro; to deal = sortear; route = rota; look = visual; theme = tema; save = salvar, dados salvos; link = link
### Daily = Desafio diário; Climb = Escalada; Puzzles = Enigmas; Fifteen = Jogo do 15

language_name = Português (Brasil)

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } e { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } ou { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } h { $minutes } min
today = Hoje
yesterday = Ontem

## Buttons that many screens have

back = Voltar
cancel = Cancelar
home = Início
menu = Menu
undo = Desfazer
redo = Refazer
hint = Dica
watch = Assistir
new_game = Novo jogo
continue_game = Continuar
history = Histórico
statistics = Estatísticas
settings = Ajustes
about = Sobre
share_board = Enviar tabuleiro

## How controls are read out

board = Tabuleiro
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Novo
slider_less = Menos: { $name }
slider_more = Mais: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – jogos de números
home_tagline = Escolha um jogo
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Fases resolvidas: { $count } de { $most }.
how_to_play = Como jogar
choice_game = Jogo
    .previous = Jogo anterior
    .next = Próximo jogo
demo_again = Mostra a jogada de novo
help_marks = Um recorde leva a marca (dicas) se você usou alguma dica, e (link) se o tabuleiro veio de um link.

## Playing any game

figure_score = Pontos
figure_best = Recorde
figure_time = Tempo
figure_moves = Jogadas
figure_moves_left = Jogadas
marked_hints = { $text } (dicas)
marked_link = { $text } (link)
marked_link_and_hints = { $text } (link, dicas)
marked_practice = { $text } (treino)
practice_caption = A segunda tentativa não vale recorde.
move_count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
solved = Resolvido!
solver_pending = Consultando o computador…
moves_in_time =
    { $count ->
        [one] { $count } jogada em { $time }
       *[other] { $count } jogadas em { $time }
    }
result_of_a_link = Partidas abertas por link têm um ranking à parte.
result_no_best = Você ainda não tem um recorde próprio para bater.
result_short_of_best =
    { $count ->
        [one] Faltou { $count } ponto para o seu recorde.
       *[other] Faltaram { $count } pontos para o seu recorde.
    }
move_as_hinted = Seguir a dica
undone = Desfeito.
redone = Refeito.
new_game_started = Novo jogo.
undo_brings_game_back = Desfazer traz sua última partida de volta.
history_has_last_game = Sua última partida está no Histórico, no botão do relógio.

## History and replays

history_empty = Depois da primeira jogada, suas partidas ficam aqui, para você continuar ou assistir.
history_on_the_board = No tabuleiro
history_unfinished = Em andamento
history_finished = Concluídas
history_tile_and_score = { $tile } · { $score } pontos
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
history_from_a_link = de um link
history_practice = treino
history_best = seu recorde
history_changed = Essa partida continuou em outra janela.
history_has_unsaved_game = Sua partida salva voltou. A que você jogou nesse meio-tempo está no Histórico.
history_recalled = De volta à partida anterior.
replay = Replay
figure_replay_move = Jogada
replay_progress = { $shown } de { $count }
replay_position = Posição
replay_step_back = Anterior
replay_step = Próxima
replay_pause = Pausar
replay_play = Assistir
replay_speed = Ritmo
replay_speed_factor = { $factor }×

## The review of a finished game

review = Análise
review_my_game = Analisar minha partida
review_without_moves = As jogadas dessa partida não foram salvas, então ela não tem análise.
review_pending = Analisando suas jogadas…
review_graph = Jogadas
review_show = Mostrar
review_next = Próximo
review_done = Pronto
review_previous = Erro anterior
review_following = Próximo erro
review_place =
    { $count ->
        [1] Seu maior erro
        [one] { $place } dos seus { $count } maiores erros
       *[other] { $place } dos seus { $count } maiores erros
    }
review_mistakes =
    { $count ->
        [1] Ver seu maior erro
        [one] Ver seus { $count } maiores erros
       *[other] Ver seus { $count } maiores erros
    }
review_end = Fim da partida
review_choose = Escolha qualquer jogada no gráfico.
review_good = A jogada { $number } foi boa
review_no_mistake = Nenhum erro grave nesta partida
review_cost =
    { $count ->
        [one] A jogada { $number } custou cerca de { $count } ponto
       *[other] A jogada { $number } custou uns { $count } pontos
    }
review_joined =
    { $count ->
        [2] Você ligou duas peças de { $tile }.
        [3] Você ligou três peças de { $tile }.
        [4] Você ligou quatro peças de { $tile }.
        [one] Você ligou { $count } peça de { $tile }.
       *[other] Você ligou { $count } peças de { $tile }.
    }
review_find_chain = Ache uma corrente melhor.
review_same_chain = Essa é a corrente que você fez. Tente outra.
review_missed = Tem uma melhor. Tente de novo.
review_found = Isso!
review_as_good = Essa corrente também é boa.
review_own_chain = Esta é a sua corrente. Nenhuma outra era claramente melhor.
review_own_score = Você { $score }
review_par_score = Meta { $score }
review_rival_score = Amigo { $score }
reason_earns =
    { $count ->
        [one] Assim você forma um { $tile }, que rende { $count } jogada.
       *[other] Assim você forma um { $tile }, que rende { $count } jogadas.
    }
reason_twin = Assim a peça cai ao lado de outro { $tile }.
reason_larger = Assim você forma um { $tile } em vez de um { $other }.
reason_prepares = Assim dá para formar um { $tile } na jogada seguinte.
reason_saves =
    { $count ->
        [1] Assim você também forma um { $tile } e poupa uma peça de { $joined }.
        [one] Assim você também forma um { $tile } e poupa { $count } peça de { $joined }.
       *[other] Assim você também forma um { $tile } e poupa { $count } peças de { $joined }.
    }
reason_double = Assim o { $tile } cai ao lado do { $double }, pronto para depois.
reason_waits = As peças de { $joined } vão primeiro, e ainda dá para formar o { $tile } em seguida.
reason_room =
    { $count ->
        [one] Assim você abre espaço para { $count } peça nova.
       *[other] Assim você abre espaço para { $count } peças novas.
    }
reason_placed = Assim você forma um { $tile }, e as peças caem em lugares melhores.
accuracy = Precisão { $percent }%
accuracy_pending = Calculando sua precisão
accuracy_spoken = Precisão: { $percent }%. Jogadas boas: { $good }. Fracas: { $loose }. Ruins: { $costly }.
rating_good = boa
rating_loose = fraca
rating_costly = ruim

## Statistics

statistics_of_game = Estatísticas: { $game }
statistic_games = Partidas
statistic_moves = Jogadas
statistic_play_time = Tempo de jogo
statistic_hints = Dicas
statistic_best_score = Recorde
statistic_from_links = De links
statistics_reset = Zerar estatísticas
statistics_reset_question = Zerar as estatísticas?
statistics_reset_explained = Todos os recordes, sequências e totais de { $game } recomeçam do zero. O Histórico mantém suas partidas, e você pode restaurar as estatísticas nesta página.
statistics_reset_yes = Zerar
statistics_reset_done = Estatísticas zeradas.
statistics_restore = Restaurar estatísticas
statistics_restored = As estatísticas anteriores voltaram.
chart_tiles = Peças alcançadas
chart_tiles_none = Nenhuma ainda
chart_tiles_spoken = Todas até { $tile }
chart_tiles_advice = Forme um { $tile } para preencher a primeira peça. Partidas de links não contam.
chart_ends_advice = Termine uma partida para ver em que peça ela parou. Partidas de links não contam.
chart_recent_advice = Termine uma partida para ver o resultado aqui. Partidas de links não contam.
axis_games = Partidas
axis_recent_games = Partidas, desde a mais antiga
largest_tile = Maior peça
chart_ends = Até onde você chegou
chart_ends_spoken =
    { $count ->
        [0] { $tile }: nenhuma partida
        [one] { $tile }: { $count } partida
       *[other] { $tile }: { $count } partidas
    }
chart_recent = Últimas pontuações
chart_recent_spoken = Da mais antiga à mais recente: { $results }
chart_result_spoken = { $score } com { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Arraste sobre números iguais.
    Solte para juntá-los.
chain_lesson_keys = Arraste sobre números iguais. No teclado: Enter, as setas e Enter de novo.
tip_three = Três peças não rendem mais que duas: um par também formaria esse { $tile }.
tip_four = Quatro peças rendem o dobro: duas ou três dariam só metade desse { $tile }.
tip_other_end = Pela outra ponta, essa corrente teria caído ao lado de outro { $tile }.
chain_advice = Termine a corrente ao lado do número que ela forma.
chain_keys = Setas e Q E Z C movem. Enter começa a corrente e junta as peças. Esc cancela.
chain_none = Não há números iguais vizinhos. Use Reiniciar.
chain_cursor = { $tile }, linha { $row }, coluna { $column }.
chain_cursor_empty = Vazia, linha { $row }, coluna { $column }.
chain_started = Corrente iniciada.
chain_held = A corrente de { $count } forma um { $tile }. Ative a última casa de novo para juntar.
chain_lands =
    { $digits ->
       *[other] Cai ao lado de um { $tile }.
    }
chain_merged = Formou um { $tile }. Pontos: { $score }.
chain_merged_and_left =
    { $count ->
        [one] Formou um { $tile }. Resta { $count } peça.
       *[other] Formou um { $tile }. Restam { $count } peças.
    }
chain_hint = Dica: ligue { $cells }.
chain_hint_cell = linha { $row } coluna { $column }
preview_goal = Objetivo
preview_length = Corrente de { $count }
preview_more = Mais { $count } para { $tile }
preview_lands =
    { $digits ->
       *[other] Cai ao lado de um { $tile }
    }
demo_three_eights = Três 8 dão 16
demo_four_fours = Quatro 4 dão 16
demo_two_sixteens = Dois 16 dão 32
new_board_dealt = Novo tabuleiro.

## Against a friend, in the Daily and in Climb

rival_arrived = Seu amigo fez { $score } pontos neste tabuleiro.
rival_missing = Falta a partida do seu amigo: o link está incompleto ou corrompido.
rival_to_beat = Pontos a superar: { $score }
rival_at_this_move = Nesta jogada, seu amigo tinha { $score }.
rival_beaten =
    { $count ->
        [one] Você venceu por { $count } ponto!
       *[other] Você venceu por { $count } pontos!
    }
rival_tied = Deu empate.
rival_ahead =
    { $count ->
        [one] Seu amigo venceu por { $count } ponto.
       *[other] Seu amigo venceu por { $count } pontos.
    }
rival_scores = Você fez { $score } pontos, e seu amigo, { $theirs }.
rival_watch = Ver jogo do amigo
rival_send_back = Responder
rival_replay = Seu amigo
race_you = Você
race_friend = Amigo

## The endless game

endless = Connect-it!
endless_help_chain = Arraste sobre números iguais que se tocam pelo lado ou pelo canto. Ao soltar, eles se juntam no último.
endless_help_sum = Correntes longas rendem mais: duas ou três peças de 4 dão 8, quatro dão 16 e oito dão 32.
endless_help_back = Passou do ponto? Arraste de volta para encurtar a corrente.
endless_help_score = Cada peça que você forma soma pontos, e o jogo nunca acaba.
endless_help_buttons = Desfazer volta uma jogada, e Dica mostra uma boa corrente. Reiniciar sorteia um novo tabuleiro, e isso também dá para desfazer.
endless_help_keys = Teclas: as setas movem, e Q, E, Z e C movem na diagonal. Enter começa a corrente e junta as peças; Esc cancela. U desfaz e H dá uma dica.
endless_card_new = Ligue números iguais
endless_card_score = { $score } pontos
endless_reset = Reiniciar
endless_longest_chain = Maior corrente

## Climb

climb = Escalada
climb_short = Curta
climb_long = Longa
climb_to_short = Rota curta
climb_to_long = Rota longa
climb_turned = Rota: { $route }. A partida da outra rota fica salva.
climb_help_goal = Você tem 25 jogadas e não pode desfazer. Até que peça você chega antes que elas acabem?
climb_help_earning = A partir do 256, cada peça recorde da partida rende jogadas: 15 pelo 256, 14 pelo 512 etc. Você nunca acumula mais de 25.
climb_help_clearing = A partir do 512, o menor número também some do tabuleiro, e as peças novas passam a valer o dobro.
climb_help_routes = Essa é a rota curta. A longa começa com 50 jogadas, não tem limite, e os prêmios diminuem duas vezes mais devagar. Cada uma guarda sua partida e seus oito melhores resultados.
climb_help_advice = Termine cada corrente ao lado de uma peça igual e você vai longe. Dica mostra uma boa corrente.
demo_moves_left =
    { $count ->
        [one] Resta { $count } jogada
       *[other] Restam { $count } jogadas
    }
demo_cleared = Adeus ao 2
climb_card_new =
    { $count ->
        [one] { $count } jogada inicial
       *[other] { $count } jogadas iniciais
    }
climb_card_under_way =
    { $count ->
        [one] Resta { $count } jogada
       *[other] Restam { $count } jogadas
    }
climb_card_best = Recorde: { $tile }
climb_reward =
    { $count ->
        [0] +{ $count } jogadas
        [one] +{ $count } jogada
       *[other] +{ $count } jogadas
    }
climb_track_spoken =
    { $count ->
        [0] Próxima peça: { $tile }, não rende jogadas
        [one] Próxima peça: { $tile }, rende { $count } jogada
       *[other] Próxima peça: { $tile }, rende { $count } jogadas
    }
climb_lesson_first = Forme um 256 antes que as jogadas acabem e ganhe até 15 a mais. Não dá para desfazer.
climb_lesson_256 = Cada peça recorde rende jogadas. O 512 também elimina as peças de 2.
climb_lesson_256_short = Cada peça recorde rende jogadas, até você ter { $count }. O 512 também elimina as de 2.
climb_lesson_512 = As peças de 2 sumiram, e as novas vão de 4 a 64. O 1K elimina as de 4.
climb_next_clears = O { $tile } elimina as peças de { $cleared }.
climb_next_earns =
    { $count ->
        [one] O { $tile } rende { $count } jogada.
       *[other] O { $tile } rende { $count } jogadas.
    }
climb_few_left =
    { $count ->
        [one] Só resta { $count } jogada!
       *[other] Só restam { $count } jogadas!
    }
climb_make_to_earn = Forme um { $tile } e ganhe mais { $count }.
climb_earned =
    { $count ->
        [one] Você ganhou { $count } jogada.
       *[other] Você ganhou { $count } jogadas.
    }
climb_holds_no_more =
    { $count ->
        [one] Você nunca acumula mais de { $count } jogada.
       *[other] Você nunca acumula mais de { $count } jogadas.
    }
climb_cleared = As peças abaixo de { $tile } foram eliminadas.
climb_left_spoken =
    { $count ->
        [0] Não restam jogadas.
        [one] Resta { $count } jogada.
       *[other] Restam { $count } jogadas.
    }
climb_best_title = Sua melhor escalada!
climb_over_title = Fim das jogadas
climb_reached = Você chegou ao { $tile }
climb_first_best = Agora você tem um recorde para bater.
climb_beats_best = Você bateu seu recorde anterior: { $tile } com { $score }.
climb_best_is = Seu recorde é { $tile } com { $score }.
climb_result =
    { $count ->
        [one] { $score } pontos em { $count } jogada
       *[other] { $score } pontos em { $count } jogadas
    }
climb_place = Ficou em { $place }º lugar entre as suas oito melhores.
climb_place_among_links = Ficou em { $place }º nas suas escaladas de links.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · resta { $count } jogada
       *[other] { $route } · { $tile } · restam { $count } jogadas
    }
climb_standing_scored = { $route } · { $tile } · { $score } pontos
climb_challenge = Desafiar amigo
climb_challenge_message = Fiz { $result } na Escalada do Connect-it!
climb_challenge_call = Tente me superar no mesmo tabuleiro:
climb_challenge_result = um { $tile } e { $score } pontos
climb_column_place = Lugar
climb_column_link = Links
climb_column_tile = Peça
climb_column_score = Pontos
climb_column_moves = Jogadas

## The Daily

daily = Desafio diário
daily_help_goal = Uma partida de Connect-it! por dia, com o mesmo tabuleiro para todo mundo. Você tem 30 jogadas, sem desfazer e sem dicas.
daily_help_par = A meta é a pontuação de quem segue as dicas nesse tabuleiro. Você ganha uma estrela com 50%, outra com 70% e outra com 90% da meta, e uma coroa se passar dela.
daily_help_streak = Conclua o desafio em dias seguidos para criar uma sequência. O calendário também tem os dias passados, mas jogar com atraso não aumenta a sequência.
daily_waiting = Seu Desafio diário espera por você
daily_card_new = Jogue o tabuleiro de hoje
daily_card_under_way =
    { $count ->
        [one] Continuar · resta { $count } jogada
       *[other] Continuar · restam { $count } jogadas
    }
daily_card_yesterday =
    { $count ->
        [one] Concluir o de ontem · resta { $count } jogada
       *[other] Concluir o de ontem · restam { $count } jogadas
    }
daily_card_scored = { $score } pontos hoje
daily_card_finished = Concluído por hoje
daily_date_late = { $date } · com atraso
daily_caption =
    Faça o máximo de pontos em 30 jogadas.
    Sem desfazer e sem dicas.
daily_not_today = Este é o tabuleiro de { $date }, não o de hoje. Se você sair, ele fica salvo.
daily_of_yesterday = Este é o tabuleiro de ontem, { $date }. Conclua e ele conta para esse dia.
daily_back_to_today = Voltar para hoje
daily_play_today = Jogar o de hoje
daily_finish_yesterday = Concluir o de ontem
daily_to_star = Até a estrela
daily_to_crown = Até a coroa
daily_above_par = Acima da meta
daily_par_pending = Calculando a meta
daily_track_to_star = Meta: { $par }. { $medal }, a próxima com { $score } pontos
daily_track_to_crown = Meta: { $par }. { $medal }, a coroa com { $score } pontos
daily_track_crowned = Meta: { $par }. Coroa
daily_done = Desafio diário concluído. Pontos: { $score }. Meta: { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Sem sequência
        [one] Sequência: { $count } dia
       *[other] Sequência: { $count } dias
    }
daily_played_late = Jogado com atraso
daily_does_not_count = Outra partida vale para este dia
daily_second_try = Você já concluiu este dia, então esta partida é treino.
daily_standing =
    { $count ->
        [one] { $date } · resta { $count } jogada
       *[other] { $date } · restam { $count } jogadas
    }
daily_standing_scored = { $date } · { $score } pontos
daily_result_title = Desafio concluído
daily_short_of_first =
    { $count ->
        [one] Faltou { $count } ponto para a primeira estrela.
       *[other] Faltaram { $count } pontos para a primeira estrela.
    }
daily_short_of_second =
    { $count ->
        [one] Faltou { $count } ponto para a segunda estrela.
       *[other] Faltaram { $count } pontos para a segunda estrela.
    }
daily_short_of_third =
    { $count ->
        [one] Faltou { $count } ponto para a terceira estrela.
       *[other] Faltaram { $count } pontos para a terceira estrela.
    }
daily_short_of_crown =
    { $count ->
        [one] Faltou { $count } ponto para a coroa.
       *[other] Faltaram { $count } pontos para a coroa.
    }
daily_beats_par =
    { $count ->
        [one] { $count } ponto acima da meta. A coroa é sua!
       *[other] { $count } pontos acima da meta. A coroa é sua!
    }
daily_verdict_outdone = Esta partida não muda suas estrelas nem sua sequência.
daily_scored = Você fez { $score } pontos
daily_share_of_par = { $percent }% da meta · { $standing }
daily_par = Meta { $par }
daily_par_and_wait = Meta { $par } · Novo tabuleiro em { $wait }
daily_share = Compartilhar
daily_share_message =
    Desafio diário do Connect-it!, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Esse é o Desafio diário de { $date }, que ainda não chegou por aqui. O link abre a partir de { $from }.
daily_only_the_rival = Seu amigo fez { $score } pontos. A sua pontuação não está neste aparelho.
daily_watch_game = Ver minha partida
daily_watch_par = Ver jogo da meta
daily_par_replay = Jogo da meta
daily_statistic_streak = Sequência
daily_statistic_longest_streak = Maior sequência
daily_statistic_days = Dias concluídos
daily_chart = Últimos dias
daily_axis_percent = Pontos em % da meta
daily_axis_days = Dias, desde o mais antigo
daily_chart_advice = Conclua um Desafio diário para ver a pontuação aqui.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] Sem estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
medal_crown = Coroa

## The Daily's calendar

calendar = Calendário
calendar_previous = Mês anterior
calendar_next = Próximo mês
calendar_help = Escolha um dia passado para jogar. Dias jogados com atraso ganham um contorno e não aumentam sua sequência.
calendar_finished = Você concluiu o desafio de { $date }.
calendar_finished_with = Você concluiu o desafio de { $date } com { $score } pontos.
day_to_come = Em breve
day_unplayed = Não jogado
day_begun = Iniciado
day_finished = Concluído
day_late = { $result }, com atraso

## Puzzles

puzzles = Enigmas
puzzle = Enigma
puzzle_task = Deixe só uma peça
puzzle_help_goal = As regras são as do Connect-it!, mas não vêm peças novas. Deixe só uma peça.
puzzle_help_falling = As peças caem em linha reta, e as colunas não saem do lugar.
puzzle_help_stars = Você ganha uma estrela por resolver a fase, duas se for sem dicas e três se também usar o mínimo de jogadas.
puzzle_help_buttons = Desfazer e Reiniciar não custam estrelas. Dica mostra a próxima jogada da solução mais curta ou leva você de volta até onde ainda havia solução.
puzzle_help_levels = Resolver uma fase libera as três seguintes. Em Mais enigmas sempre há um novo.
demo_eight_falls = O 8 cai
puzzle_card_next = Próxima: { $number }, { $chapter }
puzzle_card_done = Tudo resolvido
puzzle_levels = Fases
level = Fase { $number }
level_play = Jogar fase { $number }
level_next = Próxima fase
level_solved = Fase { $number } resolvida
level_locked = Bloqueada até você resolver uma das três anteriores.
level_unsolved = Não resolvida.
level_stars =
    { $count ->
        [one] { $count } estrela.
       *[other] { $count } estrelas.
    }
level_is_next = É a próxima a jogar.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } de { $most } estrelas
chapter_pairs = Pares
chapter_pairs_idea = Duas peças iguais formam o número seguinte.
chapter_fours = Quadras
chapter_fours_idea = Quatro peças rendem o dobro do que três rendem.
chapter_landing = Pouso
chapter_landing_idea = Termine a corrente ao lado do número que ela forma.
chapter_falling = Queda
chapter_falling_idea = Deixe as peças caírem onde fazem falta.
chapter_waste = Sobras
chapter_waste_idea = A terceira peça não soma nada à corrente: assim você se livra da que sobra.
chapter_order = Ordem
chapter_order_idea = Deixe um par grande esperar até as peças pequenas o alcançarem.
chapter_digging = Escavação
chapter_digging_idea = Tire as peças grandes do caminho para aproximar as pequenas.
chapter_splitting = Divisão
chapter_splitting_idea = Uma corrente não precisa levar tudo o que pode.
chapter_detours = Desvios
chapter_detours_idea = Cair ao lado de uma peça igual pode ser uma cilada.
chapter_mastery = Maestria
chapter_mastery_idea = Ordem, escavação e divisão, tudo em um só tabuleiro.
puzzles_more = Mais enigmas
puzzles_more_help = Cada um é um tabuleiro novo, sempre com solução. As estrelas não ficam salvas.
grade_easy = Fácil
grade_medium = Médio
grade_hard = Difícil
grade_tiles = { $least } a { $most } peças
puzzle_from_a_link = De um link
puzzle_begun = { $title }. { $kind }. Deixe só uma peça.
figure_tiles_left = Peças
puzzle_note_three_stars =
    { $count ->
        [one] { $count } jogada para três estrelas
       *[other] { $count } jogadas para três estrelas
    }
puzzle_note_fewest =
    { $count ->
        [one] Dá para fazer em { $count } jogada
       *[other] Dá para fazer em { $count } jogadas
    }
puzzle_note_hinted = Com dica, uma estrela
puzzle_note_unsolvable = Aqui não há solução
puzzle_note_too_large = Grande demais: sem dica
puzzle_note_unknown = Mínimo desconhecido
puzzle_caption = Não vêm peças novas. Desfazer e Reiniciar são grátis.
puzzle_restart = Reiniciar
puzzle_restarted = De volta ao começo.
puzzle_stuck = Não há mais jogadas. Use Desfazer ou Reiniciar.
puzzle_lost = Esta posição não tem solução. Use Desfazer ou Reiniciar.
puzzle_lost_go_back =
    { $count ->
        [one] Esta posição não tem solução. Recuar { $count } jogada, até onde ainda tinha?
       *[other] Esta posição não tem solução. Recuar { $count } jogadas, até onde ainda tinha?
    }
puzzle_go_back = Recuar
puzzle_went_back = De volta à última posição com solução.
puzzle_never_winnable = Este tabuleiro não tem solução, nem desde o começo.
puzzle_no_hint = Este tabuleiro é grande demais para ter dicas, mas você pode jogar mesmo assim.
puzzle_solved_spoken =
    { $count ->
        [one] Resolvido em { $count } jogada.
       *[other] Resolvido em { $count } jogadas.
    }
puzzle_result_shortest = Não dá para fazer em menos.
puzzle_result_longer =
    { $count ->
        [one] Faça em { $count } jogada e ganhe a terceira estrela.
       *[other] Faça em { $count } jogadas e ganhe a terceira estrela.
    }
puzzle_result_fewest =
    { $count ->
        [one] Dá para fazer em { $count } jogada.
       *[other] Dá para fazer em { $count } jogadas.
    }
puzzle_result_hinted = Resolva sem dicas para ganhar mais estrelas.
puzzle_result_beyond_solver = Nem o computador deu conta deste.
puzzle_result_keeps =
    { $count ->
        [one] A fase continua com { $count } estrela.
       *[other] A fase continua com { $count } estrelas.
    }
puzzle_result_chapter = { $chapter }: { $count } de { $most } estrelas
puzzle_another = Outro enigma
puzzle_play_again = Jogar de novo
puzzle_standing =
    { $count ->
        [one] { $puzzle } · resta { $count } peça
       *[other] { $puzzle } · restam { $count } peças
    }
puzzle_standing_solved = { $puzzle } · você resolveu
puzzle_statistic_levels = Fases resolvidas
puzzle_statistic_stars = Estrelas
puzzle_reset_help = Zerar as estatísticas não apaga suas estrelas.

## 2048

twenty48 = 2048
twenty48_help_slide = Deslize em qualquer lugar para mover todas as peças naquela direção. A cada jogada surge uma peça nova.
twenty48_help_merge = Quando duas peças iguais se encontram, elas se somam.
twenty48_help_goal = Forme um 2048 para vencer (512 no tabuleiro pequeno) e depois encerre ou continue jogando. Sem jogadas, a partida acaba.
twenty48_help_automatic = Se você parar, o Automático joga por você. O botão dele fica junto ao tabuleiro.
twenty48_help_buttons = Desfazer volta uma jogada ou um Novo jogo, e Dica mostra uma boa jogada.
twenty48_help_keys = Teclas: as setas ou WASD deslizam. U desfaz uma jogada, H dá uma dica e Q abre o menu.
twenty48_card_new = Deslize e junte
twenty48_card_score = { $size } · { $score } pontos
twenty48_standing_won = { $size } · vitória com { $score }
twenty48_history_best = seu recorde
twenty48_logo_prompt = Toque ou aperte Enter
choice_mode = Modo
    .previous = Modo anterior
    .next = Próximo modo
twenty48_mode_small = Pequeno
twenty48_mode_classic = Clássico
twenty48_mode_big = Grande
twenty48_mode = { $name } { $size }
twenty48_resume = Retomar
twenty48_resume_score = { $score } pontos
twenty48_top_scores = Ranking
twenty48_quit = Sair
figure_high_score = Recorde
twenty48_caption_touch =
    Forme um { $tile } para vencer no { $size }.
    Deslize na tela para mover as peças.
twenty48_caption_keys =
    Forme um { $tile } para vencer no { $size }. Use as setas ou WASD.
    U:{ "\u00A0" }desfazer, H:{ "\u00A0" }dica, Q:{ "\u00A0" }menu.
twenty48_slide =
    { $direction ->
        [up] Mover para cima
        [down] Mover para baixo
        [left] Mover para a esquerda
       *[right] Mover para a direita
    }
twenty48_review_curve =
    { $count ->
        [one] Chance de durar mais { $count } jogada
       *[other] Chance de durar mais { $count } jogadas
    }
twenty48_review_none =
    { $count ->
        [1] Nenhum erro claro na última jogada
        [one] Nenhum erro claro nas últimas { $count } jogadas
       *[other] Nenhum erro claro nas últimas { $count } jogadas
    }
twenty48_review_wrong = O jogo desandou na jogada { $number }
twenty48_review_loose = A jogada { $number } não foi a melhor
twenty48_review_as_good = Não havia nada melhor na jogada { $number }
twenty48_review_moved =
    { $direction ->
        [up] Você moveu para cima.
        [down] Você moveu para baixo.
        [left] Você moveu para a esquerda.
       *[right] Você moveu para a direita.
    }
twenty48_review_find = Ache uma jogada melhor.
twenty48_review_same = Essa é a jogada que você fez. Tente outra.
twenty48_review_lasts =
    { $direction ->
        [up] Para cima, o jogo dura mais { $count } jogadas em { $percent }% das simulações.
        [down] Para baixo, o jogo dura mais { $count } jogadas em { $percent }% das simulações.
        [left] Para a esquerda, o jogo dura mais { $count } jogadas em { $percent }% das simulações.
       *[right] Para a direita, o jogo dura mais { $count } jogadas em { $percent }% das simulações.
    }
twenty48_review_own = Com a sua jogada, em { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Moveu para cima. Pontos: { $score }.
        [down] Moveu para baixo. Pontos: { $score }.
        [left] Moveu para a esquerda. Pontos: { $score }.
       *[right] Moveu para a direita. Pontos: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Jogada automática para cima. Pontos: { $score }.
        [down] Jogada automática para baixo. Pontos: { $score }.
        [left] Jogada automática para a esquerda. Pontos: { $score }.
       *[right] Jogada automática para a direita. Pontos: { $score }.
    }
twenty48_merged = Formou um { $tile } na linha { $row }, coluna { $column }.
twenty48_appeared = Novo { $tile } na linha { $row }, coluna { $column }.
twenty48_blocked =
    { $direction ->
        [up] Bloqueado: nenhuma peça pode ir para cima.
        [down] Bloqueado: nenhuma peça pode ir para baixo.
        [left] Bloqueado: nenhuma peça pode ir para a esquerda.
       *[right] Bloqueado: nenhuma peça pode ir para a direita.
    }
twenty48_hint =
    { $direction ->
        [up] Dica: mova para cima.
        [down] Dica: mova para baixo.
        [left] Dica: mova para a esquerda.
       *[right] Dica: mova para a direita.
    }
twenty48_hint_keep_going = Dica: continue jogando.
twenty48_hint_finish = Dica: encerre.
twenty48_automatic = Jogada automática
twenty48_automatic_help = Quando você para no meio da partida, o jogo faz por você a jogada que libera mais casas.
twenty48_automatic_question = Você parou, e o Automático jogou por você. Manter ativado?
twenty48_automatic_question_short = O Automático jogou por você. Manter ativado?
twenty48_automatic_yes = Manter
twenty48_automatic_no = Desativar
twenty48_auto = Automático
twenty48_auto_in = em { $seconds }
twenty48_auto_waits = à sua espera
choice_wait = Espera
    .previous = Espera anterior
    .next = Próxima espera
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = Menos 10 s
twenty48_wait_more = Mais 10 s
twenty48_lost = Sem jogadas. Você perdeu
twenty48_won = Você venceu!
twenty48_over_after_win = Sem jogadas. Você venceu
twenty48_result = { $score } pontos em { $time }
twenty48_made = Você formou um { $tile }.
twenty48_largest = A maior peça é { $tile }.
twenty48_no_high_score = Você ainda não tem um recorde próprio.
twenty48_short_of_high_score =
    { $count ->
        [one] Faltou { $count } ponto para o seu recorde.
       *[other] Faltaram { $count } pontos para o seu recorde.
    }
twenty48_high_score_is = Seu recorde continua sendo { $score }.
twenty48_keep_going = Continuar
twenty48_finish = Encerrar
twenty48_new_high_score = Novo recorde!
twenty48_new_top_score = { $place }º lugar no ranking
twenty48_new_linked_score = { $place }º lugar no ranking (link)
twenty48_scores_title = Ranking: { $mode }
twenty48_scores_empty = Ainda não há pontuações. Termine uma partida e ela aparece aqui.
twenty48_scores_help = Escolha uma linha para mudar o nome.
twenty48_column_name = Nome
twenty48_column_score = Pontos
twenty48_column_time = Tempo
twenty48_column_result = Resultado
twenty48_win = Vitória
twenty48_loss = Derrota
twenty48_enter_name = Digitar nome
twenty48_name_title = Seu nome
twenty48_name_for = Para a partida de { $score } pontos
twenty48_name_field = Nome
twenty48_name_save = Salvar
twenty48_statistic_wins = Vitórias
twenty48_chart_tiles = Peças alcançadas no { $size }
twenty48_chart_ends = Até onde você chegou no { $size }
twenty48_chart_recent = Últimas pontuações no { $size }

## Fifteen

fifteen = Jogo do 15
fifteen_help_goal = Ponha as pedras em ordem, linha por linha, com o espaço vazio embaixo, à direita. As pedras de uma linha têm a mesma cor, e as que estão no lugar certo têm um ponto.
fifteen_help_swipe = Deslize em qualquer lugar para mover naquela direção a pedra vizinha ao espaço vazio.
fifteen_help_tap = Toque em uma pedra na linha ou na coluna do espaço vazio para deslizar todas as pedras até ele.
fifteen_help_buttons = Cada pedra movida conta como uma jogada, e todo tabuleiro tem solução. Desfazer volta uma jogada ou um Novo jogo, e Dica mostra a próxima jogada de uma solução.
fifteen_help_keys = Teclas: as setas ou WASD movem. U desfaz e H dá uma dica.
fifteen_card_new = Deslize e ordene
fifteen_card_under_way =
    { $count ->
        [0] { $size } · { $count } jogadas
        [one] { $size } · { $count } jogada
       *[other] { $size } · { $count } jogadas
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · resolvido em { $count } jogada
       *[other] { $size } · resolvido em { $count } jogadas
    }
fifteen_standing = { $size } · { $count } no lugar
fifteen_standing_solved = { $size } · resolvido em { $time }
fifteen_splash =
    Com o 14 e o 15 trocados, não há solução.
    Seu tabuleiro sempre tem.
fifteen_skip = Pular
fifteen_start = Jogar { $size }
fifteen_stones =
    { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    }
fifteen_bests = Seus recordes
fifteen_best_time = Melhor tempo: { $time }
fifteen_unsolved = Sem recorde
fifteen_exit = Sair
fifteen_about = Sobre o Jogo do 15
fifteen_about_goal = Deslize as pedras até ficarem em ordem, com o espaço vazio embaixo, à direita. Quanto menos jogadas, melhor.
fifteen_about_history = O jogo virou febre em 1880. Havia prêmios para quem o resolvesse com apenas o 14 e o 15 trocados, mas metade dos tabuleiros não tem solução, e esse é um deles. Aqui só são sorteados os da outra metade.
choice_splash = Abertura
    .previous = Abertura anterior
    .next = Próxima abertura
fifteen_splash_long = Longa (5 s)
fifteen_splash_short = Curta (2 s)
fifteen_splash_off = Nenhuma
choice_start_with = Começar com
    .previous = Começar com: opção anterior
    .next = Começar com: próxima opção
fifteen_start_help = Se houver uma partida em andamento, ela é retomada.
fifteen_caption_touch = Ordene as pedras. Toque em uma alinhada com o espaço vazio ou deslize.
fifteen_caption_keys = Ordene as pedras. Toque em uma alinhada com o espaço vazio, deslize ou use as setas.
fifteen_moved_stone =
    { $direction ->
        [up] Jogada { $number }: { $stone } para cima.
        [down] Jogada { $number }: { $stone } para baixo.
        [left] Jogada { $number }: { $stone } para a esquerda.
       *[right] Jogada { $number }: { $stone } para a direita.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Jogada { $number }: { $count } pedras para cima.
        [down] Jogada { $number }: { $count } pedras para baixo.
        [left] Jogada { $number }: { $count } pedras para a esquerda.
       *[right] Jogada { $number }: { $count } pedras para a direita.
    }
fifteen_blocked = Bloqueado: nenhuma pedra pode ir para lá.
fifteen_hint =
    { $direction ->
        [up] Dica: mova o { $stone } para cima.
        [down] Dica: mova o { $stone } para baixo.
        [left] Dica: mova o { $stone } para a esquerda.
       *[right] Dica: mova o { $stone } para a direita.
    }
fifteen_solved_spoken = Resolvido! { $result }.
fifteen_is_best = É o seu recorde neste tamanho.
fifteen_more_than_best =
    { $count ->
        [one] { $count } jogada a mais que o seu recorde.
       *[other] { $count } jogadas a mais que o seu recorde.
    }
fifteen_best_stays = Seu recorde continua sendo de { $moves }.
fifteen_optimum =
    { $count ->
        [1] Este tabuleiro se resolve em { $count } jogada.
        [one] O mínimo para este tabuleiro é { $count } jogada.
       *[other] O mínimo para este tabuleiro é de { $count } jogadas.
    }
fifteen_solver_needs =
    { $count ->
        [one] O computador precisa de { $count } jogada.
       *[other] O computador precisa de { $count } jogadas.
    }
fifteen_another_game = Outra partida
fifteen_same_deal = Mesmo tabuleiro
fifteen_practice_started = O mesmo tabuleiro de novo, como treino.
fifteen_practice_size = { $size } · treino
fifteen_statistic_best_moves = Mínimo de jogadas
fifteen_statistic_best_time = Melhor tempo
fifteen_statistic_with_hints = Com dicas
fifteen_statistic_solved = Resolvidas
fifteen_chart = Últimos resultados no { $size }

## Settings

settings_of_game = Ajustes: { $game }
language = Idioma
language_system = Sistema
theme = Tema
theme_system = Sistema
theme_own = Meu tema
theme_warm = Quente
theme_dark = Escuro
theme_contrast = Alto contraste
theme_colour_blind = Para daltonismo
theme_lagoon = Lagoa
choice_animation = Animação
    .previous = Animação anterior
    .next = Próxima animação
animation_system = Sistema
animation_normal = Normal
animation_fast = Rápida
animation_minimal = Mínima
sound = Som
sound_switched =
    { $state ->
        [on] Som ativado.
       *[off] Som desativado. Aperte M para reativar.
    }
volume = Volume
vibration = Vibração
show_clocks = Mostrar relógios
show_tips = Macetes
show_landing = Mostrar onde a corrente cai
text_size_set = Tamanho do texto: { $percent }%.

## Customise

customise = Personalizar
choice_start_from = Tema base
    .previous = Tema base anterior
    .next = Próximo tema base
customise_colours = Cores
customise_sizes = Tamanhos
customise_times = Tempos
customise_copy = Copiar como JSON
customise_json = Como JSON
customise_paste = Colar
customise_reset = Restaurar padrão
customise_hex = Hex
customise_play_sample = Ver exemplo
customise_note = Suas mudanças ficam em “Meu tema”.
customise_note_sizes = O tamanho do texto da interface vale para todos os temas.
customise_note_times = O ajuste Animação encurta estes tempos.
customise_colours_replaced = Desfazer traz suas cores de volta.
customise_was_reset = Padrão restaurado. Desfazer traz seu visual de volta.
customise_copied = Copiado.
customise_applied = Aplicado.
customise_paste_elsewhere = Para aplicar este visual, cole-o em Ajustes, Personalizar.
customise_no_colour = { $text } não é uma cor. Escreva uma como #ffaa00.
colour_tile = Peça { $tile }
colour_numbers = Números
colour_rim = Borda
colour_stones = Pedras
colour_board = Tabuleiro
colour_background = Fundo
colour_text = Texto
colour_accent = Destaque
colour_hue = Matiz
colour_saturation = Saturação
colour_lightness = Luminosidade
size_circles = Círculos
size_line = Espessura da linha
size_rim = Espessura da borda
size_numbers = Números das peças
size_text = Texto da interface
time_line = Linha
time_collapse = Junção
time_fall = Queda
time_growth = Crescimento
time_slide = Movimento
unit_percent = { $value }%
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Contraste baixo: { $pair }.
        [one] Contraste baixo: { $pair } e mais { $count } caso.
       *[other] Contraste baixo: { $pair } e mais { $count } casos.
    }
pair_text_background = texto sobre o fundo
pair_text_board = texto sobre o tabuleiro
pair_accent_background = destaque sobre o fundo
pair_numbers_stones = números sobre as pedras
pair_stones_board = pedras sobre o tabuleiro
pair_numbers_tile = números sobre a peça { $tile }
pair_rim_tile = borda sobre a peça { $tile }
pair_tile_board = peça { $tile } sobre o tabuleiro

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = O visual não foi aplicado: { $cause }.
look_too_large = tem mais de 64 kB
look_not_text = não é texto UTF-8
look_no_braces = não contém ajustes entre chaves, como os gerados por Copiar como JSON
look_cut_short = está incompleto
look_not_json = a linha { $line } não é JSON válido
look_not_object = não é um objeto JSON
look_unknown_key = a chave { $key } é desconhecida
look_needs_colour = “{ $key }” deve ser uma cor como "#ffaa00", e não { $found }
look_needs_number = “{ $key }” deve ser um número inteiro de { $least } a { $most }, e não { $found }
look_needs_theme = “{ $key }” deve ser um destes temas ({ $themes }), e não { $found }
look_found_text = o texto { $text }
look_found_list = uma lista
look_found_object = um objeto

## About

about_version = Connect-it! { $version }
about_privacy = Três jogos de números. Não precisam de conta nem de internet, e suas partidas ficam neste aparelho.
about_origins = O 2048 foi criado por Gabriele Cirulli. O Jogo do 15 é da década de 1870.
about_licence = Software livre sob a licença MIT ou Apache 2.0. As fontes são Nunito, © The Nunito Project Authors, e Noto Sans, © Adobe, sob a SIL Open Font License.
about_translations = As traduções foram escritas por um modelo de IA e não foram revisadas por nenhum falante nativo.
licences = Licenças
choice_licence = Licença
    .previous = Licença anterior
    .next = Próxima licença
licence_numbered = { $name } ({ $number } de { $count })

## Links

link_copied = Link deste tabuleiro copiado.
link_copied_bare = Link deste tabuleiro copiado. Para abrir, inicie o jogo e cole o link nele.
result_copied = Copiado. Cole em uma mensagem.
link_question = Abrir este link?
link_replaces = Ele substitui sua partida de { $game }.
link_replaces_size = Ele abre um tabuleiro { $size } no lugar da sua partida de { $game } no { $replaced }.
link_way_back = Você pode voltar a ela pelo Histórico, no botão do relógio.
link_replace = Substituir
link_too_long = Link inválido: tem mais de { $limit } caracteres.
link_no_game = Link inválido: não indica nenhum jogo.
link_unknown_game = Link inválido: o jogo { $game } não é nenhum destes: { $games }.
link_unknown_field = Link inválido: { $field } não está entre os campos { $others } e { $last }.
link_repeated_field = Link inválido: o campo { $field } aparece duas vezes.
link_bad_seed = Link inválido: a semente { $seed } não é um número inteiro de 0 a { $most }.
link_unknown_level = Link inválido: a fase { $level } não existe. As fases vão de 1 a { $most }.
link_unknown_route = Link inválido: a rota { $route } não é short nem long.
link_unknown_language = O idioma { $language } não é nenhum destes: { $languages }.
link_bad_day = Link inválido: o dia { $day } não é uma data no formato 2027-01-10.
link_level_and_more = Link inválido: uma fase não aceita tabuleiro nem semente.
link_too_large_to_solve = O tabuleiro não tem dicas: tem mais posições do que o computador examina.
link_no_position = Link inválido: não traz tabuleiro nem semente.
link_no_hints = Não há nada para resolver: { $game } não tem dicas.
link_takes_seed = Link inválido: { $game } aceita uma semente, mas não um tabuleiro.
link_takes_nothing = Link inválido: { $game } não aceita tabuleiro nem semente.
link_field_not_taken = Link inválido: { $game } não aceita o campo { $field }.
link_bad_board = Link inválido: { $cause }.
link_bad_progress = Link inválido: o progresso está incompleto ou corrompido. Copie o link de novo no outro aparelho.
link_newer_progress = O link não foi aberto: ele precisa de uma versão mais nova do app. Atualize o app e abra o link de novo.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] o tabuleiro tem { $count } linha, então ela precisa de { $count } valor
       *[other] o tabuleiro tem { $count } linhas, então cada uma precisa de { $count } valores
    }
board_not_a_number = o valor { $value } do tabuleiro não é um número inteiro simples
board_value_too_large = o valor { $value } do tabuleiro é grande demais
board_wrong_count = o tabuleiro precisa de { $needed } valores, e não { $count }
board_not_a_tile = { $value } não é uma potência de dois a partir de 2
board_tile_too_large = { $value } passa da maior peça, 512E
board_empty_cell = um tabuleiro de Connect-it! não tem casas vazias
board_floating_tile = a peça da linha { $row }, coluna { $column }, está flutuando sobre uma casa vazia
board_no_tiles = o tabuleiro não tem peças
board_missing_number = o tabuleiro precisa ter uma vez cada número de 0 a { $most }, e falta o { $missing }
board_unsolvable = o tabuleiro não tem solução, pois não há como deslizar as pedras até ficarem em ordem

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } (histórico)
not_saved_badge = Não salvo
not_saved = Não foi salvo: { $cause }.
not_saved_play_on = Não foi salvo: { $cause }. Você pode continuar jogando.
saving_resumed = O jogo voltou a salvar.
save_newer = { $record }: os dados salvos são de uma versão mais nova do app. Eles ficam intactos; atualize para usá-los.
save_set_aside = { $record }: os dados salvos estavam corrompidos e foram guardados à parte como { $name }.
save_left_damaged = { $record }: os dados salvos estavam corrompidos e ficaram como estão.
save_copy_in_use = A última cópia válida está em uso.
save_no_copy = Não havia cópia válida.
store_newer = os dados salvos são de uma versão mais nova
store_browser_full = o armazenamento do navegador está cheio
store_browser_blocks = o navegador bloqueia o armazenamento
store_disk_full = o disco está cheio
store_folder_unusable = não é possível usar a pasta de dados salvos ({ $cause })

## Export and import

export = Exportar
export_help = Exportar reúne todas as partidas e pontuações em um arquivo, para guardar ou levar a outro aparelho.
export_two_stores = O Safari e o app da Tela de Início guardam suas partidas separadamente.
export_nothing = Não há nada para exportar.
export_lacks = Faltam estes dados salvos na exportação: { $records }.
export_only_this_visit = O armazenamento está bloqueado, então a exportação só tem o que você jogou desde que abriu o app.
export_part_of = parte de { $record }
export_newer = { $records } (de uma versão mais nova do app)
export_damaged = { $records } (dados corrompidos)
export_unreadable = { $records } (dados ilegíveis)
import = Importar
import_question = Importar este arquivo?
import_merge = Mesclar
import_replace = Substituir
merge_adds = Mesclar adiciona { $gains }.
merge_also_brings = Também traz { $gains }.
merge_brings = Mesclar traz { $gains }.
merge_changes_nothing = Mesclar não muda nada: você já tem tudo isso.
merge_drops =
    { $count ->
        [one] Não cabe tudo no Histórico, então { $count } das suas partidas sai dele.
       *[other] Não cabe tudo no Histórico, então { $count } das suas partidas saem dele.
    }
import_replace_instead = Substituir descarta o que você salvou em { $records }.
import_loses = Você perderia { $losses }.
gain_days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
gain_stars =
    { $count ->
        [one] { $count } estrela de Enigmas
       *[other] { $count } estrelas de Enigmas
    }
gain_games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
gain_better_days =
    { $count ->
        [one] um resultado melhor em { $count } dia
       *[other] resultados melhores em { $count } dias
    }
gain_further_games =
    { $count ->
        [one] jogadas mais recentes de { $count } partida
       *[other] jogadas mais recentes de { $count } partidas
    }
gain_bests = alguns recordes
gain_totals = algumas jogadas nas estatísticas
gain_settings = os ajustes do arquivo
import_replaces_nothing = Não substitui nada.
import_replaces = Substitui: { $records }.
import_adds = Adiciona: { $records }.
import_skips = Ignora o que é desconhecido aqui: { $names }.
import_more_names = { $names } e mais { $count }
import_done = Importado.
import_too_large = O arquivo não foi importado: tem mais de 5 MB, e nenhuma exportação chega a tanto. Escolha um arquivo criado com Exportar, chamado connect-it-DATE.json.
import_too_bulky = O arquivo não foi importado: não é uma exportação do Connect-it! ou tem muito mais partes do que qualquer uma teria. Escolha um arquivo criado com Exportar, chamado connect-it-DATE.json.
import_not_text = O arquivo não foi importado: não é texto UTF-8. Escolha uma exportação sem alterações ou salve o arquivo como UTF-8 no seu editor.
import_cut_short = O arquivo não foi importado: está vazio ou incompleto. Exporte de novo ou escolha uma exportação anterior.
import_garbled = O arquivo não foi importado: não é uma exportação ou está corrompido na linha { $line }. Escolha um arquivo criado com Exportar, chamado connect-it-DATE.json.
import_foreign = O arquivo não foi importado: não é uma exportação do Connect-it! Escolha um arquivo criado com Exportar, chamado connect-it-DATE.json.
import_empty = O arquivo não foi importado: não contém registros. Exporte de novo ou escolha uma exportação anterior.
import_only_unknown = O arquivo não foi importado: só contém registros desconhecidos aqui: { $names }. Atualize o app e importe de novo.
import_newer = O arquivo não foi importado: é de uma versão mais nova do app. Atualize o app e importe de novo.
import_damaged = O arquivo não foi importado porque está corrompido: { $cause }. Exporte de novo ou escolha uma exportação anterior.
import_record_newer = O arquivo não foi importado: o registro de { $record } é de uma versão mais nova do app. Atualize o app e importe de novo.
import_record_damaged = O arquivo não foi importado porque o registro de { $record } está corrompido: { $cause }. Exporte de novo ou escolha uma exportação anterior.
import_newer_here = O arquivo não foi importado: ele substituiria os dados de { $record } salvos aqui, que são de uma versão mais nova do app. Atualize o app e importe de novo.
import_not_stored = O arquivo não foi importado: { $cause }. Seus dados salvos continuam como estavam. Libere espaço ou permita o armazenamento e importe de novo.
take_back_import = Reverter a última importação
take_back_question = Reverter a importação?
take_back_explained = Seus dados salvos voltam a ser como eram antes dela. O que você jogou depois é mantido.
take_back = Reverter
take_back_done = Importação revertida.
take_back_gone = Não há importação para reverter.
take_back_unusable = A importação não foi revertida: a cópia guardada para isso está corrompida ou é de uma versão mais nova do app.
take_back_not_stored = A importação não foi revertida: { $cause }. Seus dados salvos continuam como estavam.

## Continue on another device

handover = Continuar em outro aparelho
handover_title = Outro aparelho
handover_nothing = Ainda não há nada para levar. Conclua um Desafio diário, resolva uma fase ou faça um recorde, e aqui aparece um link que leva isso a outro aparelho.
handover_scan = Leia este código com o outro aparelho ou envie o link para ele.
handover_send = Envie o link para o outro aparelho e abra por lá.
handover_paste = Envie o link para o outro aparelho. Inicie o jogo por lá e cole o link.
handover_copy = Copiar link
handover_copied = Link do seu progresso copiado.
handover_code_spoken = Código QR do link
handover_carries = O link leva seus dias do Desafio diário, sua sequência, suas estrelas de Enigmas e seus recordes, sem passar por nenhum servidor. O resto vai com Exportar: partidas, rankings, totais e ajustes.
handover_carries_latest =
    { $count ->
        [1] O link leva toda a sua sequência, seus recordes, a pontuação do seu último dia e suas estrelas de Enigmas, sem passar por nenhum servidor. O resto vai com Exportar: dias anteriores, partidas, rankings, totais e ajustes.
        [one] O link leva toda a sua sequência, seus recordes, as pontuações dos seus últimos { $count } dias e suas estrelas de Enigmas, sem passar por nenhum servidor. O resto vai com Exportar: dias anteriores, partidas, rankings, totais e ajustes.
       *[other] O link leva toda a sua sequência, seus recordes, as pontuações dos seus últimos { $count } dias e suas estrelas de Enigmas, sem passar por nenhum servidor. O resto vai com Exportar: dias anteriores, partidas, rankings, totais e ajustes.
    }
handover_question = Adicionar este progresso?
handover_loses_nothing = Tudo o que você tem aqui é mantido.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = não tem uma versão válida
damage_part_missing = falta uma parte
damage_wrong_kind = um dos valores é do tipo errado
damage_number = uma pontuação ou semente não é um número inteiro dentro do limite
damage_undos = há jogadas demais para desfazer
damage_board_size = um tabuleiro tem o tamanho errado
damage_position = uma posição é impossível
damage_game_number = o número de uma partida está fora do limite
damage_play_time = um tempo de jogo está fora do limite
damage_results = há resultados demais
damage_largest_tile = a maior peça está fora do limite
damage_longest_chain = a maior corrente está fora do limite
damage_stars = as estrelas estão fora do limite
damage_streak = uma sequência está fora do limite
damage_days = os dias estão fora de ordem
damage_twenty48_settings = o modo ou o tempo da jogada automática está fora do limite
damage_name = um nome é longo demais ou tem caracteres de controle
damage_fifteen_settings = um tamanho está fora do limite

## What a shell reports. A $cause is in the system's words

shell_exported_as = Exportado como { $name }.
shell_exported_to = Exportado para { $path }
shell_not_exported = Não foi exportado: { $cause }.
shell_no_home_folder = Não foi exportado: não há pasta pessoal.
shell_not_copied = Não foi copiado: { $cause }
shell_nothing_to_paste = Não há texto na área de transferência.
shell_no_file_chosen = Nenhum arquivo foi escolhido. O comando connect-it import FILE também funciona.
shell_file_unreadable = Não é possível ler o arquivo ({ $cause }). Escolha outro ou uma cópia dele.
shell_saves_in_safari = Este app começa sem as partidas que você jogou no Safari. Para trazê-las, use Exportar lá e Importar aqui, em Ajustes.
shell_tap_for_sound = Toque aqui para ouvir o som.
cause_denied = permissão negada
cause_read_only = somente leitura
cause_not_found = não encontrado

## What the page says by itself

page_invitation = Arraste sobre números iguais para juntá-los. Jogue na hora, no navegador, sem criar conta.
page_description = Três jogos de números: Connect-it!, 2048 e Jogo do 15.
page_needs_script = O Connect-it! precisa de JavaScript, que não está rodando aqui. Ative-o ou abra esta página em um navegador, e não em uma pré-visualização. O iPhone e o iPad não rodam scripts de arquivos salvos: neles, abra o jogo por um endereço da web.
page_too_old = O Connect-it! não roda neste navegador. Atualize-o ou use Chrome 96, Firefox 113, Safari 16.4 ou mais recente. Se o WebAssembly estiver desativado, como em um modo de isolamento ou de segurança rígida, permita-o nesta página.
page_crashed = O Connect-it! parou por causa de um erro interno. Suas partidas foram salvas na última jogada. Recarregue a página para continuar.
page_copy_prompt = Copie isto:
page_paste_prompt = Cole aqui:
