### French. The player is addressed as "vous". The apostrophe is ’, and a no-break space stands before : ; ! ? % and inside « ».
### chain = chaîne; join = relier; merge = fusionner; tile = tuile; stone = pion; board = grille; cell = case; move = coup
### game = partie (one played), jeu (one of the app's); score = score; points = points; best, high score = record; top scores = classement
### hint = indice; tip = astuce; Undo = Annuler; Cancel = Fermer; Redo = Rétablir; Reset (a board) = Relancer; Restart = Rejouer; take back = revenir sur
### par = cible; goal = objectif; streak = série; star = étoile; crown = couronne; level = niveau; practice = entraînement
### review = analyse; Watch = Revoir; History = Historique; deal = donne; route = voie; new largest tile (Climb) = palier; seed = graine; solver = solveur
### look = style; theme = thème; save = sauvegarde; link = lien; Settings = Réglages; Auto move = Coup auto
### Daily = Défi du jour (défi for short); Climb = Ascension; Puzzles = Énigmes; Fifteen = Taquin
### Keys that go by their place are named as on AZERTY: WASD = ZQSD; Q E Z C = A E W C; Q (the menu of 2048) = A

language_name = Français

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } et { $last }
join_groups = { $first } ; { $second }
join_alternatives = { $first } ou { $second }
quoted = « { $text } »
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } h { $minutes } min
today = Aujourd’hui
yesterday = Hier

## Buttons that many screens have

back = Retour
cancel = Fermer
home = Accueil
menu = Menu
undo = Annuler
redo = Rétablir
hint = Indice
watch = Revoir
new_game = Nouvelle partie
continue_game = Continuer
history = Historique
statistics = Statistiques
settings = Réglages
about = À propos
share_board = Partager la grille

## How controls are read out

board = Grille
choice_spoken = { $name } : { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head } : { $value }
table_row_new = Nouveau
slider_less = Diminuer : { $name }
slider_more = Augmenter : { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – casse-têtes de nombres
home_tagline = Choisissez un jeu
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday } : { $standing }.
home_levels_spoken = { $status }. Niveaux résolus : { $count } sur { $most }.
how_to_play = Règles du jeu
choice_game = Jeu
    .previous = Jeu précédent
    .next = Jeu suivant
demo_again = Montre le coup à nouveau
help_marks = Un record porte la mention (indices) si vous avez pris un indice, et (lien) si sa grille ou sa donne vient d’un lien.

## Playing any game

figure_score = Score
figure_best = Record
figure_time = Temps
figure_moves = Coups
figure_moves_left = Coups restants
marked_hints = { $text } (indices)
marked_link = { $text } (lien)
marked_link_and_hints = { $text } (lien, indices)
marked_practice = { $text } (entraînement)
practice_caption = Pas de record sur un second essai.
move_count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
solved = Résolu !
solver_pending = Le solveur réfléchit…
moves_in_time =
    { $count ->
        [one] { $count } coup en { $time }
       *[other] { $count } coups en { $time }
    }
result_of_a_link = Les parties issues d’un lien sont classées à part.
result_no_best = Vous n’avez pas encore de record à battre.
result_short_of_best =
    { $count ->
        [one] À { $count } point de votre record.
       *[other] À { $count } points de votre record.
    }
move_as_hinted = Suivre l’indice
undone = Annulé.
redone = Rétabli.
new_game_started = Nouvelle partie.
undo_brings_game_back = « Annuler » ramène votre dernière partie.
history_has_last_game = Votre dernière partie est dans l’Historique (bouton horloge).

## History and replays

history_empty = Dès le premier coup, vos parties sont gardées ici, pour les continuer ou les revoir.
history_on_the_board = En cours
history_unfinished = Inachevées
history_finished = Terminées
history_tile_and_score = { $tile } · score { $score }
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
history_from_a_link = via un lien
history_practice = entraînement
history_best = votre record
history_changed = Cette partie a été poursuivie dans une autre fenêtre.
history_has_unsaved_game = Votre partie sauvegardée est de retour. Celle jouée entre-temps est dans l’Historique.
history_recalled = Retour à l’ancienne partie.
replay = Rediffusion
figure_replay_move = Coup
replay_progress = { $shown } sur { $count }
replay_position = Position
replay_step_back = Reculer
replay_step = Avancer
replay_pause = Pause
replay_play = Lecture
replay_speed = Vitesse
replay_speed_factor = ×{ $factor }

## The review of a finished game

review = Analyse
review_my_game = Analyser ma partie
review_without_moves = Les coups de cette partie n’ont pas été gardés : impossible de l’analyser.
review_pending = Analyse de vos coups…
review_graph = Coups
review_show = Montrez-moi
review_next = Suivant
review_done = Terminer
review_previous = Erreur précédente
review_following = Erreur suivante
review_place =
    { $count ->
        [1] Votre plus grosse erreur
        [one] Grosse erreur : { $place } sur { $count }
       *[other] Grosses erreurs : { $place } sur { $count }
    }
review_mistakes =
    { $count ->
        [1] Voir votre plus grosse erreur
        [one] Voir { $count } grosse erreur
       *[other] Voir vos { $count } plus grosses erreurs
    }
review_end = Fin de la partie
review_choose = Choisissez un coup sur la courbe.
review_good = Le coup { $number } était bon
review_no_mistake = Aucune vraie erreur dans cette partie
review_cost =
    { $count ->
        [one] Le coup { $number } a coûté environ { $count } point
       *[other] Le coup { $number } a coûté environ { $count } points
    }
review_joined =
    { $count ->
        [2] Vous avez relié deux { $tile }.
        [3] Vous avez relié trois { $tile }.
        [4] Vous avez relié quatre { $tile }.
        [one] Vous avez relié { $count } tuile de { $tile }.
       *[other] Vous avez relié { $count } tuiles de { $tile }.
    }
review_find_chain = Trouvez une meilleure chaîne.
review_same_chain = C’est la chaîne que vous avez jouée. Essayez-en une autre.
review_missed = Il y a mieux. Réessayez.
review_found = Bravo !
review_as_good = Cette chaîne est bonne aussi.
review_own_chain = Voici votre chaîne. Aucune autre n’était nettement meilleure.
review_own_score = Vous { $score }
review_par_score = Cible { $score }
review_rival_score = Ami { $score }
reason_earns =
    { $count ->
        [one] Cette chaîne donne { $tile }, ce qui rapporte { $count } coup.
       *[other] Cette chaîne donne { $tile }, ce qui rapporte { $count } coups.
    }
reason_twin = Cette chaîne atterrit à côté d’un autre { $tile }.
reason_larger = Cette chaîne donne { $tile }, contre { $other } pour la vôtre.
reason_prepares = Cette chaîne permet de former { $tile } au coup suivant.
reason_saves =
    { $count ->
        [1] Cette chaîne donne aussi { $tile }, et économise un { $joined }.
        [one] Cette chaîne donne aussi { $tile }, et économise { $count } tuile de { $joined }.
       *[other] Cette chaîne donne aussi { $tile }, et économise { $count } tuiles de { $joined }.
    }
reason_double = Ce { $tile } atterrit à côté du { $double }, prêt pour la suite.
reason_waits = Les { $joined } partent d’abord, et { $tile } reste possible ensuite.
reason_room =
    { $count ->
        [one] Cette chaîne fait de la place pour { $count } nouvelle tuile.
       *[other] Cette chaîne fait de la place pour { $count } nouvelles tuiles.
    }
reason_placed = Cette chaîne donne { $tile }, et les tuiles retombent mieux.
accuracy = Précision { $percent } %
accuracy_pending = Calcul de votre précision
accuracy_spoken = Précision : { $percent } %. Bons coups : { $good }. Imprécis : { $loose }. Coûteux : { $costly }.
rating_good = bon
rating_loose = imprécis
rating_costly = coûteux

## Statistics

statistics_of_game = Statistiques : { $game }
statistic_games = Parties jouées
statistic_moves = Coups
statistic_play_time = Temps de jeu
statistic_hints = Indices
statistic_best_score = Meilleur score
statistic_from_links = Via des liens
statistics_reset = Remettre à zéro
statistics_reset_question = Remettre à zéro ?
statistics_reset_explained = Tous les records, séries et totaux du jeu « { $game } » repartent de zéro. L’Historique garde vos parties, et cette page permet de rétablir les statistiques.
statistics_reset_yes = Confirmer
statistics_reset_done = Statistiques remises à zéro.
statistics_restore = Rétablir les statistiques
statistics_restored = Vos anciennes statistiques sont de retour.
chart_tiles = Tuiles atteintes
chart_tiles_none = Aucune encore
chart_tiles_spoken = Toutes jusqu’à { $tile }
chart_tiles_advice = Formez un { $tile } pour colorer la première tuile. Les parties issues d’un lien ne comptent pas.
chart_ends_advice = Terminez une partie pour voir sur quelle tuile elle s’achève. Les parties issues d’un lien ne comptent pas.
chart_recent_advice = Terminez une partie pour voir son résultat ici. Les parties issues d’un lien ne comptent pas.
axis_games = Parties
axis_recent_games = Parties, dans l’ordre
largest_tile = Plus grande tuile
chart_ends = Fins de partie
chart_ends_spoken =
    { $count ->
        [one] { $tile } : { $count } partie
       *[other] { $tile } : { $count } parties
    }
chart_recent = Derniers scores
chart_recent_spoken = Du plus ancien au plus récent : { $results }
chart_result_spoken = { $score } avec { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Glissez sur des nombres égaux.
    Relâchez pour les fusionner.
chain_lesson_keys = Glissez sur des nombres égaux. Au clavier : Entrée, les flèches, puis Entrée.
tip_three = Trois tuiles ne donnent pas plus que deux : une paire suffisait pour ce { $tile }.
tip_four = Quatre tuiles donnent le double : avec deux ou trois, ce { $tile } vaudrait moitié moins.
tip_other_end = Dans l’autre sens, cette chaîne aurait atterri à côté d’un autre { $tile }.
chain_advice = Finissez une chaîne à côté du nombre qu’elle donne.
chain_keys = Flèches et A E W C : se déplacer. Entrée : commencer une chaîne, puis fusionner. Échap : l’abandonner.
chain_none = Aucun nombre ne touche son égal. Appuyez sur « Relancer ».
chain_cursor = { $tile }, ligne { $row } colonne { $column }.
chain_cursor_empty = Vide, ligne { $row } colonne { $column }.
chain_started = Chaîne commencée.
chain_held = La chaîne de { $count } donne { $tile }. Réactivez sa dernière case pour fusionner.
chain_lands =
    { $digits ->
       *[other] Elle atterrit à côté d’un { $tile }.
    }
chain_merged = { $tile } formé. Score : { $score }.
chain_merged_and_left =
    { $count ->
        [one] { $tile } formé. Il reste { $count } tuile.
       *[other] { $tile } formé. Il reste { $count } tuiles.
    }
chain_hint = Indice : reliez { $cells }.
chain_hint_cell = ligne { $row } colonne { $column }
preview_goal = Objectif
preview_length = Chaîne de { $count }
preview_more = Encore { $count } pour { $tile }
preview_lands =
    { $digits ->
       *[other] Atterrit près d’un { $tile }
    }
demo_three_eights = Trois 8 font 16
demo_four_fours = Quatre 4 font 16
demo_two_sixteens = Deux 16 font 32
new_board_dealt = Nouvelle grille.

## Against a friend, in the Daily and in Climb

rival_arrived = Votre ami a fait { $score } sur cette grille.
rival_missing = La partie de votre ami manque : ce lien est tronqué ou endommagé.
rival_to_beat = Score à battre : { $score }
rival_at_this_move = À ce coup, votre ami en était à { $score }.
rival_beaten =
    { $count ->
        [one] Vous gagnez de { $count } point !
       *[other] Vous gagnez de { $count } points !
    }
rival_tied = Égalité.
rival_ahead =
    { $count ->
        [one] Votre ami gagne de { $count } point.
       *[other] Votre ami gagne de { $count } points.
    }
rival_scores = Vous avez fait { $score }, et votre ami { $theirs }.
rival_watch = Voir sa partie
rival_send_back = Répondre
rival_replay = Votre ami
race_you = Vous
race_friend = Ami

## The endless game

endless = Connect-it!
endless_help_chain = Glissez sur des nombres égaux qui se touchent par un côté ou un coin. Relâchez : ils fusionnent dans le dernier.
endless_help_sum = Plus la chaîne est longue, plus elle rapporte : deux ou trois 4 donnent 8, quatre donnent 16 et huit donnent 32.
endless_help_back = Trop loin ? Revenez sur vos pas pour raccourcir la chaîne.
endless_help_score = Chaque tuile formée s’ajoute à votre score, et la partie ne finit jamais.
endless_help_buttons = « Annuler » revient d’un coup en arrière et « Indice » montre une bonne chaîne. « Relancer » distribue une nouvelle grille, ce qui s’annule aussi.
endless_help_keys = Clavier : les flèches pour se déplacer, A, E, W et C pour les diagonales (Q, E, Z et C en QWERTY). Entrée commence une chaîne puis la fusionne, Échap l’abandonne. U annule, H donne un indice.
endless_card_new = Reliez les nombres
endless_card_score = Score { $score }
endless_reset = Relancer
endless_longest_chain = Plus longue chaîne

## Climb

climb = Ascension
climb_short = Courte
climb_long = Longue
climb_to_short = Voie courte
climb_to_long = Voie longue
climb_turned = Voie : { $route }. L’autre voie garde sa partie.
climb_help_goal = Vous avez 25 coups, sans pouvoir annuler. Jusqu’à quelle tuile monterez-vous ?
climb_help_earning = Dès 256, chaque palier (une tuile plus grande que les précédentes) rapporte des coups : 15 pour 256, 14 pour 512, et ainsi de suite. Vous n’en avez jamais plus de 25 en réserve.
climb_help_clearing = Dès 512, chaque palier élimine aussi le plus petit nombre de la grille, et les nouvelles tuiles valent le double.
climb_help_routes = Voilà pour la voie courte. La longue commence à 50 coups, sans plafond, et ses gains baissent deux fois moins vite. Chacune garde sa partie et ses huit meilleurs résultats.
climb_help_advice = Finissez chaque chaîne à côté d’une tuile égale, et vous irez loin. « Indice » montre une bonne chaîne.
demo_moves_left =
    { $count ->
        [one] Encore { $count } coup
       *[other] Encore { $count } coups
    }
demo_cleared = Les 2 s’en vont
climb_card_new =
    { $count ->
        [one] { $count } coup au départ
       *[other] { $count } coups au départ
    }
climb_card_under_way =
    { $count ->
        [one] Encore { $count } coup
       *[other] Encore { $count } coups
    }
climb_card_best = Record { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } coup
       *[other] +{ $count } coups
    }
climb_track_spoken =
    { $count ->
        [one] Prochaine tuile : { $tile }, rapporte { $count } coup
       *[other] Prochaine tuile : { $tile }, rapporte { $count } coups
    }
climb_lesson_first = Formez un 256 à temps pour gagner jusqu’à 15 coups de plus. Impossible d’annuler.
climb_lesson_256 = Chaque palier atteint rapporte des coups. Un 512 élimine aussi les 2.
climb_lesson_256_short = Chaque palier rapporte des coups, jusqu’à { $count } en réserve. Un 512 élimine aussi les 2.
climb_lesson_512 = Fini les 2 : les nouvelles tuiles vont de 4 à 64. Un 1K élimine les 4.
climb_next_clears = { $tile } élimine tous les { $cleared }.
climb_next_earns =
    { $count ->
        [one] { $tile } rapporte { $count } coup.
       *[other] { $tile } rapporte { $count } coups.
    }
climb_few_left =
    { $count ->
        [one] Plus que { $count } coup !
       *[other] Plus que { $count } coups !
    }
climb_make_to_earn = Formez un { $tile } pour en gagner { $count }.
climb_earned =
    { $count ->
        [one] { $count } coup gagné.
       *[other] { $count } coups gagnés.
    }
climb_holds_no_more =
    { $count ->
        [one] Jamais plus de { $count } coup en réserve.
       *[other] Jamais plus de { $count } coups en réserve.
    }
climb_cleared = Tuiles inférieures à { $tile } éliminées.
climb_left_spoken =
    { $count ->
        [one] Il reste { $count } coup.
       *[other] Il reste { $count } coups.
    }
climb_best_title = Votre meilleure ascension !
climb_over_title = Coups épuisés
climb_reached = Vous avez atteint { $tile }
climb_first_best = Vous voilà avec un record à battre.
climb_beats_best = Vous battez votre ancien record : { $tile }, score { $score }.
climb_best_is = Votre record : { $tile }, score { $score }.
climb_result =
    { $count ->
        [one] Score de { $score } en { $count } coup
       *[other] Score de { $score } en { $count } coups
    }
climb_place = Numéro { $place } de vos huit meilleures ascensions.
climb_place_among_links = Numéro { $place } de vos ascensions issues d’un lien.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · encore { $count } coup
       *[other] { $route } · { $tile } · encore { $count } coups
    }
climb_standing_scored = { $route } · { $tile } · score { $score }
climb_challenge = Défier un ami
climb_challenge_message = J’ai atteint { $result } en mode Ascension de Connect-it!
climb_challenge_call = Qui fait mieux sur la même donne ?
climb_challenge_result =
    { $score ->
        [one] { $tile } et { $score } point
       *[other] { $tile } et { $score } points
    }
climb_column_place = Rang
climb_column_link = Liens
climb_column_tile = Tuile
climb_column_score = Score
climb_column_moves = Coups

## The Daily

daily = Défi du jour
daily_help_goal = Une partie de Connect-it! par jour, sur la même grille pour tout le monde. Vous avez 30 coups, sans annulation ni indice.
daily_help_par = La cible est le score obtenu en suivant les indices sur cette grille. Vous gagnez une étoile à 50 %, 70 % et 90 % de la cible, et une couronne en la dépassant.
daily_help_streak = Terminez le défi jour après jour pour allonger votre série. Le calendrier propose aussi les jours passés, mais un défi joué en retard ne compte pas dans la série.
daily_waiting = Le Défi du jour vous attend
daily_card_new = Jouer la grille du jour
daily_card_under_way =
    { $count ->
        [one] Continuer · encore { $count } coup
       *[other] Continuer · encore { $count } coups
    }
daily_card_yesterday =
    { $count ->
        [one] Finir celui d’hier · encore { $count } coup
       *[other] Finir celui d’hier · encore { $count } coups
    }
daily_card_scored = Score du jour : { $score }
daily_card_finished = Terminé pour aujourd’hui
daily_date_late = { $date } · en retard
daily_caption =
    Faites le meilleur score en 30 coups.
    Ni annulation ni indice.
daily_not_today = C’est la grille du { $date }, pas celle du jour. Elle est gardée si vous la quittez.
daily_of_yesterday = C’est la grille d’hier, { $date }. Terminez-la : elle comptera pour ce jour-là.
daily_back_to_today = Retour à aujourd’hui
daily_play_today = Grille du jour
daily_finish_yesterday = Finir le défi d’hier
daily_to_star = Avant l’étoile
daily_to_crown = Avant la couronne
daily_above_par = Cible dépassée
daily_par_pending = Calcul de la cible
daily_track_to_star = Cible : { $par }. { $medal }, la prochaine à { $score }
daily_track_to_crown = Cible : { $par }. { $medal }, la couronne à { $score }
daily_track_crowned = Cible : { $par }. Couronne
daily_done = Défi terminé. Score : { $score }. Cible : { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Pas encore de série
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
daily_played_late = Joué en retard
daily_does_not_count = Une autre partie compte pour ce jour
daily_second_try = Vous avez déjà terminé ce défi : cette partie est un entraînement.
daily_standing =
    { $count ->
        [one] { $date } · encore { $count } coup
       *[other] { $date } · encore { $count } coups
    }
daily_standing_scored = { $date } · score { $score }
daily_result_title = Défi terminé
daily_short_of_first =
    { $count ->
        [one] À { $count } point de la première étoile.
       *[other] À { $count } points de la première étoile.
    }
daily_short_of_second =
    { $count ->
        [one] À { $count } point de la deuxième étoile.
       *[other] À { $count } points de la deuxième étoile.
    }
daily_short_of_third =
    { $count ->
        [one] À { $count } point de la troisième étoile.
       *[other] À { $count } points de la troisième étoile.
    }
daily_short_of_crown =
    { $count ->
        [one] À { $count } point de la couronne.
       *[other] À { $count } points de la couronne.
    }
daily_beats_par =
    { $count ->
        [one] Cible dépassée de { $count } point. À vous la couronne !
       *[other] Cible dépassée de { $count } points. À vous la couronne !
    }
daily_verdict_outdone = Cette partie ne change ni vos étoiles ni votre série.
daily_scored = Votre score : { $score }
daily_share_of_par = { $percent } % de la cible · { $standing }
daily_par = Cible { $par }
daily_par_and_wait = Cible { $par } · Prochain défi dans { $wait }
daily_share = Partager
daily_share_message =
    Connect-it! Défi du jour, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = C’est le défi du { $date }, encore à venir ici. Le lien s’ouvrira à partir du { $from }.
daily_only_the_rival = Votre ami a fait { $score }. Votre score n’est pas sur cet appareil.
daily_watch_game = Revoir ma partie
daily_watch_par = Voir la partie cible
daily_par_replay = Partie cible
daily_statistic_streak = Série
daily_statistic_longest_streak = Plus longue série
daily_statistic_days = Défis terminés
daily_chart = Derniers jours
daily_axis_percent = Score en % de la cible
daily_axis_days = Jours, dans l’ordre
daily_chart_advice = Terminez un Défi du jour pour voir son score ici.
daily_chart_spoken = { $date }, { $percent } %
medal_stars =
    { $count ->
        [0] Aucune étoile
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
medal_crown = Couronne

## The Daily's calendar

calendar = Calendrier
calendar_previous = Mois précédent
calendar_next = Mois suivant
calendar_help = Choisissez un jour passé pour le jouer. Un jour joué en retard est entouré et ne compte pas dans votre série.
calendar_finished = Vous avez terminé le défi du { $date }.
calendar_finished_with = Vous avez terminé le défi du { $date } avec un score de { $score }.
day_to_come = À venir
day_unplayed = Non joué
day_begun = Commencé
day_finished = Terminé
day_late = { $result }, en retard

## Puzzles

puzzles = Énigmes
puzzle = Énigme
puzzle_task = Laissez une seule tuile
puzzle_help_goal = Mêmes règles que Connect-it!, mais sans nouvelles tuiles. N’en laissez qu’une.
puzzle_help_falling = Les tuiles tombent tout droit, et les colonnes restent en place.
puzzle_help_stars = Un niveau résolu vaut une étoile, deux sans indice, et trois sans indice en un minimum de coups.
puzzle_help_buttons = « Annuler » et « Rejouer » ne coûtent aucune étoile. « Indice » montre le prochain coup d’une solution optimale, ou vous ramène là où il en restait une.
puzzle_help_levels = Résoudre un niveau débloque les trois suivants. « Autres énigmes » en propose de nouvelles à l’infini.
demo_eight_falls = Le 8 tombe
puzzle_card_next = À suivre : { $number }, { $chapter }
puzzle_card_done = Tous les niveaux résolus
puzzle_levels = Niveaux
level = Niveau { $number }
level_play = Jouer le { $number }
level_next = Niveau suivant
level_solved = Niveau { $number } résolu
level_locked = Verrouillé : résolvez l’un des trois niveaux précédents.
level_unsolved = Non résolu.
level_stars =
    { $count ->
        [one] { $count } étoile.
       *[other] { $count } étoiles.
    }
level_is_next = C’est le prochain à jouer.
count_of_all = { $count }/{ $most }
stars_of_all =
    { $count ->
        [one] { $count } étoile sur { $most }
       *[other] { $count } étoiles sur { $most }
    }
chapter_pairs = Paires
chapter_pairs_idea = Deux tuiles égales donnent le nombre suivant.
chapter_fours = Carrés
chapter_fours_idea = Quatre tuiles donnent deux fois plus que trois.
chapter_landing = Arrivée
chapter_landing_idea = Finissez une chaîne à côté du nombre qu’elle donne.
chapter_falling = Chute
chapter_falling_idea = Faites tomber les tuiles là où il les faut.
chapter_waste = Surplus
chapter_waste_idea = Une troisième tuile n’ajoute rien à une chaîne : de quoi écouler celle en trop.
chapter_order = Ordre
chapter_order_idea = Faites attendre une grande paire, le temps que les petites tuiles la rattrapent.
chapter_digging = Fouille
chapter_digging_idea = Dégagez les grandes tuiles pour réunir les petites.
chapter_splitting = Découpe
chapter_splitting_idea = Une chaîne n’est pas obligée de tout prendre.
chapter_detours = Détours
chapter_detours_idea = Atterrir à côté d’une tuile égale peut être un piège.
chapter_mastery = Maîtrise
chapter_mastery_idea = Ordre, fouille et découpe sur une même grille.
puzzles_more = Autres énigmes
puzzles_more_help = À chaque fois une grille inédite, qui a toujours une solution. Ses étoiles ne sont pas gardées.
grade_easy = Facile
grade_medium = Moyen
grade_hard = Difficile
grade_tiles = { $least } à { $most } tuiles
puzzle_from_a_link = Via un lien
puzzle_begun = { $title }. { $kind }. Laissez une seule tuile.
figure_tiles_left = Tuiles en jeu
puzzle_note_three_stars =
    { $count ->
        [one] { $count } coup pour trois étoiles
       *[other] { $count } coups pour trois étoiles
    }
puzzle_note_fewest =
    { $count ->
        [one] Faisable en { $count } coup
       *[other] Faisable en { $count } coups
    }
puzzle_note_hinted = Avec indice : une seule étoile
puzzle_note_unsolvable = Pas de solution ici
puzzle_note_too_large = Trop grande : pas d’indice
puzzle_note_unknown = Minimum de coups inconnu
puzzle_caption = Pas de nouvelles tuiles. « Annuler » et « Rejouer » ne coûtent rien.
puzzle_restart = Rejouer
puzzle_restarted = Retour au début.
puzzle_stuck = Aucun coup possible. Choisissez « Annuler » ou « Rejouer ».
puzzle_lost = Cette position est perdue. Choisissez « Annuler » ou « Rejouer ».
puzzle_lost_go_back =
    { $count ->
        [one] Cette position est perdue. Revenir { $count } coup en arrière, à la dernière gagnable ?
       *[other] Cette position est perdue. Revenir { $count } coups en arrière, à la dernière gagnable ?
    }
puzzle_go_back = Revenir
puzzle_went_back = Retour à la dernière position gagnable.
puzzle_never_winnable = Cette grille n’a pas de solution, même depuis le début.
puzzle_no_hint = Grille trop grande pour le solveur : pas d’indice, mais vous pouvez la jouer.
puzzle_solved_spoken =
    { $count ->
        [one] Résolu en { $count } coup.
       *[other] Résolu en { $count } coups.
    }
puzzle_result_shortest = Impossible de faire plus court.
puzzle_result_longer =
    { $count ->
        [one] Réussissez en { $count } coup pour la troisième étoile.
       *[other] Réussissez en { $count } coups pour la troisième étoile.
    }
puzzle_result_fewest =
    { $count ->
        [one] C’est faisable en { $count } coup.
       *[other] C’est faisable en { $count } coups.
    }
puzzle_result_hinted = Réussissez sans indice pour gagner plus d’étoiles.
puzzle_result_beyond_solver = Même le solveur n’y arrivait pas.
puzzle_result_keeps =
    { $count ->
        [1] Le niveau garde son étoile.
        [one] Le niveau garde { $count } étoile.
       *[other] Le niveau garde ses { $count } étoiles.
    }
puzzle_result_chapter =
    { $count ->
        [one] { $chapter } : { $count } étoile sur { $most }
       *[other] { $chapter } : { $count } étoiles sur { $most }
    }
puzzle_another = Autre énigme
puzzle_play_again = Recommencer
puzzle_standing =
    { $count ->
        [one] { $puzzle } · encore { $count } tuile
       *[other] { $puzzle } · encore { $count } tuiles
    }
puzzle_standing_solved = { $puzzle } · résolu
puzzle_statistic_levels = Niveaux résolus
puzzle_statistic_stars = Étoiles
puzzle_reset_help = La remise à zéro ne touche pas à vos étoiles.

## 2048

twenty48 = 2048
twenty48_help_slide = Balayez l’écran pour faire glisser toutes les tuiles dans ce sens. Une nouvelle tuile apparaît après chaque coup.
twenty48_help_merge = Deux tuiles égales qui se rencontrent s’additionnent.
twenty48_help_goal = Formez 2048 pour gagner (512 sur la petite grille), puis terminez ou continuez. Quand aucun coup n’est possible, la partie est finie.
twenty48_help_automatic = Si vous faites une pause, le Coup auto joue pour vous. Son interrupteur est près de la grille.
twenty48_help_buttons = « Annuler » revient sur un coup ou sur « Nouvelle partie », et « Indice » montre un bon coup.
twenty48_help_keys = Clavier : les flèches ou ZQSD (WASD en QWERTY) pour faire glisser. U annule un coup, H donne un indice, A ouvre le menu (Q en QWERTY).
twenty48_card_new = Glissez, fusionnez
twenty48_card_score = { $size } · score { $score }
twenty48_standing_won = { $size } · gagnée avec { $score }
twenty48_history_best = votre record
twenty48_logo_prompt = Touchez l’écran ou tapez Entrée
choice_mode = Mode
    .previous = Mode précédent
    .next = Mode suivant
twenty48_mode_small = Petit
twenty48_mode_classic = Classique
twenty48_mode_big = Grand
twenty48_mode = { $name } { $size }
twenty48_resume = Reprendre
twenty48_resume_score = Score { $score }
twenty48_top_scores = Classement
twenty48_quit = Quitter
figure_high_score = Record
twenty48_caption_touch =
    Formez { $tile } pour gagner en { $size }.
    Balayez pour faire glisser les tuiles.
twenty48_caption_keys =
    Objectif : { $tile } en { $size }. Flèches ou ZQSD.
    U{ "\u00A0" }:{ "\u00A0" }annuler, H{ "\u00A0" }:{ "\u00A0" }indice, A{ "\u00A0" }:{ "\u00A0" }menu.
twenty48_slide =
    { $direction ->
        [up] Glisser vers le haut
        [down] Glisser vers le bas
        [left] Glisser vers la gauche
       *[right] Glisser vers la droite
    }
twenty48_review_curve =
    { $count ->
        [one] Chances de tenir encore { $count } coup
       *[other] Chances de tenir encore { $count } coups
    }
twenty48_review_none =
    { $count ->
        [1] Pas d’erreur nette au dernier coup
        [one] Pas d’erreur nette sur { $count } coup
       *[other] Pas d’erreur nette sur les { $count } derniers coups
    }
twenty48_review_wrong = Tout a basculé au coup { $number }
twenty48_review_loose = Le coup { $number } n’était pas le meilleur
twenty48_review_as_good = Le coup { $number } en valait bien un autre
twenty48_review_moved =
    { $direction ->
        [up] Vous avez joué vers le haut.
        [down] Vous avez joué vers le bas.
        [left] Vous avez joué vers la gauche.
       *[right] Vous avez joué vers la droite.
    }
twenty48_review_find = Trouvez un meilleur coup.
twenty48_review_same = C’est le coup que vous avez joué. Essayez-en un autre.
twenty48_review_lasts =
    { $direction ->
        [up] Vers le haut, on tient encore { $count } coups dans { $percent } % des simulations.
        [down] Vers le bas, on tient encore { $count } coups dans { $percent } % des simulations.
        [left] À gauche, on tient encore { $count } coups dans { $percent } % des simulations.
       *[right] À droite, on tient encore { $count } coups dans { $percent } % des simulations.
    }
twenty48_review_own = Contre { $percent } % avec votre coup.
twenty48_slid =
    { $direction ->
        [up] Coup vers le haut. Score : { $score }.
        [down] Coup vers le bas. Score : { $score }.
        [left] Coup vers la gauche. Score : { $score }.
       *[right] Coup vers la droite. Score : { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Coup automatique vers le haut. Score : { $score }.
        [down] Coup automatique vers le bas. Score : { $score }.
        [left] Coup automatique vers la gauche. Score : { $score }.
       *[right] Coup automatique vers la droite. Score : { $score }.
    }
twenty48_merged = Fusion en { $tile }, ligne { $row }, colonne { $column }.
twenty48_appeared = Nouveau { $tile }, ligne { $row }, colonne { $column }.
twenty48_blocked =
    { $direction ->
        [up] Bloqué : aucune tuile ne peut monter.
        [down] Bloqué : aucune tuile ne peut descendre.
        [left] Bloqué : aucune tuile ne peut aller à gauche.
       *[right] Bloqué : aucune tuile ne peut aller à droite.
    }
twenty48_hint =
    { $direction ->
        [up] Indice : jouez vers le haut.
        [down] Indice : jouez vers le bas.
        [left] Indice : jouez vers la gauche.
       *[right] Indice : jouez vers la droite.
    }
twenty48_hint_keep_going = Indice : continuez.
twenty48_hint_finish = Indice : terminez.
twenty48_automatic = Coup automatique
twenty48_automatic_help = Si vous faites une pause en cours de partie, le coup qui libère le plus de cases est joué pour vous.
twenty48_automatic_question = Pendant votre pause, le Coup auto a joué pour vous. Doit-il continuer ?
twenty48_automatic_question_short = Le Coup auto a joué. Doit-il continuer ?
twenty48_automatic_yes = Continuer
twenty48_automatic_no = Désactiver
twenty48_auto = Coup auto
twenty48_auto_in = dans { $seconds }
twenty48_auto_waits = vous attend
choice_wait = Délai
    .previous = Délai précédent
    .next = Délai suivant
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = 10 s de moins
twenty48_wait_more = 10 s de plus
twenty48_lost = Grille bloquée. Partie perdue
twenty48_won = Gagné !
twenty48_over_after_win = Grille bloquée. Partie gagnée
twenty48_result = Score de { $score } en { $time }
twenty48_made = Vous avez formé { $tile }.
twenty48_largest = Plus grande tuile : { $tile }.
twenty48_no_high_score = Vous n’avez pas encore de record personnel.
twenty48_short_of_high_score =
    { $count ->
        [one] À { $count } point de votre record.
       *[other] À { $count } points de votre record.
    }
twenty48_high_score_is = Votre record reste à { $score }.
twenty48_keep_going = Continuer
twenty48_finish = Terminer
twenty48_new_high_score = Nouveau record !
twenty48_new_top_score = Numéro { $place } du classement
twenty48_new_linked_score = Numéro { $place } du classement (lien)
twenty48_scores_title = Classement : { $mode }
twenty48_scores_empty = Pas encore de score. Terminez une partie pour la voir ici.
twenty48_scores_help = Choisissez une ligne pour changer son nom.
twenty48_column_name = Nom
twenty48_column_score = Score
twenty48_column_time = Temps
twenty48_column_result = Résultat
twenty48_win = Gagné
twenty48_loss = Perdu
twenty48_enter_name = Saisir un nom
twenty48_name_title = Votre nom
twenty48_name_for = Pour le score de { $score }
twenty48_name_field = Nom
twenty48_name_save = Valider
twenty48_statistic_wins = Victoires
twenty48_chart_tiles = Tuiles atteintes en { $size }
twenty48_chart_ends = Fins de partie en { $size }
twenty48_chart_recent = Derniers scores en { $size }

## Fifteen

fifteen = Taquin
fifteen_help_goal = Rangez les pions dans l’ordre, ligne par ligne, avec la case vide en bas à droite. Les pions d’une ligne ont la même couleur, et un point marque ceux qui sont à leur place.
fifteen_help_swipe = Balayez l’écran pour pousser dans ce sens le pion voisin de la case vide.
fifteen_help_tap = Touchez un pion sur la ligne ou la colonne de la case vide pour faire glisser tous les pions entre les deux.
fifteen_help_buttons = Chaque pion déplacé compte pour un coup, et chaque donne a une solution. « Annuler » revient sur un coup ou sur « Nouvelle partie », et « Indice » montre le prochain coup d’une solution.
fifteen_help_keys = Clavier : les flèches ou ZQSD (WASD en QWERTY) pour déplacer les pions. U annule, H donne un indice.
fifteen_card_new = Rangez les pions
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } coup
       *[other] { $size } · { $count } coups
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · résolu en { $count } coup
       *[other] { $size } · résolu en { $count } coups
    }
fifteen_standing = { $size } · { $count } en place
fifteen_standing_solved = { $size } · résolu en { $time }
fifteen_splash =
    Avec 14 et 15 inversés, il est insoluble.
    Le vôtre a toujours une solution.
fifteen_skip = Passer
fifteen_start = Lancer { $size }
fifteen_stones =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
fifteen_bests = Vos records
fifteen_best_time = Meilleur temps { $time }
fifteen_unsolved = Pas de record
fifteen_exit = Quitter
fifteen_about = À propos du Taquin
fifteen_about_goal = Faites glisser les pions pour les ranger dans l’ordre, avec la case vide en bas à droite. Moins vous jouez de coups, mieux c’est.
fifteen_about_history = Le taquin a fait fureur en 1880. Des prix étaient promis à qui le résoudrait avec seulement le 14 et le 15 inversés, mais cette grille est insoluble, comme la moitié des grilles possibles. Ce jeu ne pioche que dans l’autre moitié.
choice_splash = Intro
    .previous = Intro précédente
    .next = Intro suivante
fifteen_splash_long = Longue (5 s)
fifteen_splash_short = Courte (2 s)
fifteen_splash_off = Aucune
choice_start_with = Au lancement
    .previous = Au lancement : choix précédent
    .next = Au lancement : choix suivant
fifteen_start_help = Si une partie est en cours, c’est elle qui reprend.
fifteen_caption_touch = Rangez les pions. Touchez un pion aligné avec la case vide, ou balayez l’écran.
fifteen_caption_keys = Rangez les pions. Touchez un pion aligné avec la case vide, balayez ou utilisez les flèches.
fifteen_moved_stone =
    { $direction ->
        [up] Coup { $number } : le { $stone } vers le haut.
        [down] Coup { $number } : le { $stone } vers le bas.
        [left] Coup { $number } : le { $stone } vers la gauche.
       *[right] Coup { $number } : le { $stone } vers la droite.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Coup { $number } : { $count } pions vers le haut.
        [down] Coup { $number } : { $count } pions vers le bas.
        [left] Coup { $number } : { $count } pions vers la gauche.
       *[right] Coup { $number } : { $count } pions vers la droite.
    }
fifteen_blocked = Bloqué : aucun pion ne peut aller par là.
fifteen_hint =
    { $direction ->
        [up] Indice : poussez le { $stone } vers le haut.
        [down] Indice : poussez le { $stone } vers le bas.
        [left] Indice : poussez le { $stone } vers la gauche.
       *[right] Indice : poussez le { $stone } vers la droite.
    }
fifteen_solved_spoken = Résolu ! { $result }.
fifteen_is_best = C’est votre record pour cette taille.
fifteen_more_than_best =
    { $count ->
        [one] { $count } coup de plus que votre record.
       *[other] { $count } coups de plus que votre record.
    }
fifteen_best_stays = Votre record reste à { $moves }.
fifteen_optimum =
    { $count ->
        [1] Cette donne se résout en un seul coup.
        [one] Cette donne se résout en { $count } coup, pas moins.
       *[other] Cette donne se résout en { $count } coups, pas moins.
    }
fifteen_solver_needs =
    { $count ->
        [one] Il faut { $count } coup au solveur.
       *[other] Il faut { $count } coups au solveur.
    }
fifteen_another_game = Autre partie
fifteen_same_deal = Même donne
fifteen_practice_started = La même donne, pour s’entraîner.
fifteen_practice_size = { $size } · entraînement
fifteen_statistic_best_moves = Minimum de coups
fifteen_statistic_best_time = Meilleur temps
fifteen_statistic_with_hints = Avec indices
fifteen_statistic_solved = Réussites
fifteen_chart = Dernières réussites en { $size }

## Settings

settings_of_game = Réglages : { $game }
language = Langue
language_system = Système
theme = Thème
theme_system = Système
theme_own = Mon thème
theme_warm = Chaleureux
theme_dark = Sombre
theme_contrast = Contraste élevé
theme_colour_blind = Pour daltoniens
theme_lagoon = Lagon
choice_animation = Animation
    .previous = Animation précédente
    .next = Animation suivante
animation_system = Système
animation_normal = Normale
animation_fast = Rapide
animation_minimal = Minimale
sound = Son
sound_switched =
    { $state ->
        [on] Son activé.
       *[off] Son coupé. M le réactive.
    }
volume = Volume
vibration = Vibrations
show_clocks = Horloge et chronos
show_tips = Astuces
show_landing = Montrer l’arrivée des chaînes
text_size_set = Taille du texte : { $percent } %.

## Customise

customise = Personnaliser
choice_start_from = Partir de
    .previous = Thème de départ précédent
    .next = Thème de départ suivant
customise_colours = Couleurs
customise_sizes = Tailles
customise_times = Durées
customise_copy = Copier en JSON
customise_json = En JSON
customise_paste = Coller
customise_reset = Réinitialiser
customise_hex = Hex
customise_play_sample = Voir l’aperçu
customise_note = Vos modifications forment « Mon thème ».
customise_note_sizes = La taille du texte de l’interface vaut pour tous les thèmes.
customise_note_times = Le réglage « Animation » raccourcit ces durées.
customise_colours_replaced = « Annuler » ramène vos couleurs.
customise_was_reset = Réinitialisé. « Annuler » ramène votre style.
customise_copied = Copié.
customise_applied = Appliqué.
customise_paste_elsewhere = Pour appliquer ce style, collez-le dans Réglages, Personnaliser.
customise_no_colour = { $text } n’est pas une couleur. Écrivez par exemple #ffaa00.
colour_tile = Tuile { $tile }
colour_numbers = Chiffres
colour_rim = Contour
colour_stones = Pions
colour_board = Grille
colour_background = Fond
colour_text = Texte
colour_accent = Accent
colour_hue = Teinte
colour_saturation = Saturation
colour_lightness = Luminosité
size_circles = Cercles
size_line = Épaisseur du trait
size_rim = Épaisseur du contour
size_numbers = Chiffres des tuiles
size_text = Texte de l’interface
time_line = Trait
time_collapse = Fusion
time_fall = Chute
time_growth = Apparition
time_slide = Glissement
unit_percent = { $value } %
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Contraste faible : { $pair }.
        [one] Contraste faible : { $pair }, et { $count } autre cas.
       *[other] Contraste faible : { $pair }, et { $count } autres cas.
    }
pair_text_background = le texte sur le fond
pair_text_board = le texte sur la grille
pair_accent_background = l’accent sur le fond
pair_numbers_stones = les chiffres sur les pions
pair_stones_board = les pions sur la grille
pair_numbers_tile = les chiffres sur la tuile { $tile }
pair_rim_tile = le contour de la tuile { $tile }
pair_tile_board = la tuile { $tile } sur la grille

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Le style n’a pas été appliqué : { $cause }.
look_too_large = il dépasse 64 ko
look_not_text = ce n’est pas du texte UTF-8
look_no_braces = il ne contient pas de réglages entre accolades, comme ceux de « Copier en JSON »
look_cut_short = il est tronqué
look_not_json = la ligne { $line } n’est pas du JSON valide
look_not_object = ce n’est pas un objet JSON
look_unknown_key = la clé { $key } est inconnue
look_needs_colour = « { $key } » doit être une couleur comme "#ffaa00", et non { $found }
look_needs_number = « { $key } » doit être un nombre entier de { $least } à { $most }, et non { $found }
look_needs_theme = « { $key } » doit être une valeur parmi { $themes }, et non { $found }
look_found_text = le texte { $text }
look_found_list = une liste
look_found_object = un objet

## About

about_version = Connect-it! { $version }
about_privacy = Trois casse-têtes de nombres. Sans compte ni connexion : vos parties restent sur cet appareil.
about_origins = 2048 a été imaginé par Gabriele Cirulli. Le taquin date des années 1870.
about_licence = Logiciel libre sous licence MIT ou Apache 2.0. Les polices sont Nunito, © The Nunito Project Authors, et Noto Sans, © Adobe, sous SIL Open Font License.
about_translations = Les traductions ont été rédigées par un modèle d’IA, et aucun locuteur natif ne les a vérifiées.
licences = Licences
choice_licence = Licence
    .previous = Licence précédente
    .next = Licence suivante
licence_numbered = { $name } ({ $number } sur { $count })

## Links

link_copied = Lien vers cette grille copié.
link_copied_bare = Lien vers cette grille copié. Pour l’ouvrir, lancez le jeu et collez-le.
result_copied = Copié. Collez-le dans un message.
link_question = Ouvrir ce lien ?
link_replaces = Il remplace votre partie actuelle ({ $game }).
link_replaces_size = Il ouvre une grille { $size } à la place de votre partie de { $game } en { $replaced }.
link_way_back = Vous la retrouverez dans l’Historique (bouton horloge).
link_replace = Remplacer
link_too_long = Lien non valide : il dépasse { $limit } caractères.
link_no_game = Lien non valide : il n’indique aucun jeu.
link_unknown_game = Lien non valide : le jeu { $game } ne figure pas parmi { $games }.
link_unknown_field = Lien non valide : { $field } ne figure pas parmi { $others } et { $last }.
link_repeated_field = Lien non valide : le champ { $field } y figure deux fois.
link_bad_seed = Lien non valide : la graine { $seed } n’est pas un nombre entier de 0 à { $most }.
link_unknown_level = Lien non valide : le niveau { $level } est inconnu. Les niveaux vont de 1 à { $most }.
link_unknown_route = Lien non valide : la voie { $route } n’est ni « short » ni « long ».
link_unknown_language = La langue { $language } ne figure pas parmi { $languages }.
link_bad_day = Lien non valide : le jour { $day } n’est pas une date de la forme 2027-01-10.
link_level_and_more = Lien non valide : un niveau n’accepte ni grille ni graine.
link_too_large_to_solve = Pas d’indice pour cette grille : elle a plus de positions que le solveur n’en examine.
link_no_position = Lien non valide : il ne contient ni grille ni graine.
link_no_hints = Rien à résoudre : le jeu « { $game } » n’a pas d’indices.
link_takes_seed = Lien non valide : le jeu « { $game } » accepte une graine, mais pas de grille.
link_takes_nothing = Lien non valide : le jeu « { $game } » n’accepte ni grille ni graine.
link_field_not_taken = Lien non valide : le jeu « { $game } » n’accepte pas le champ { $field }.
link_bad_board = Lien non valide : { $cause }.
link_bad_progress = Lien non valide : sa progression est tronquée ou endommagée. Copiez-le à nouveau sur l’autre appareil.
link_newer_progress = Lien non ouvert : il demande une version plus récente de l’appli. Mettez-la à jour, puis rouvrez le lien.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows =
    { $count ->
        [one] la grille a { $count } ligne, qui doit contenir { $count } valeur
       *[other] la grille a { $count } lignes, qui doivent chacune contenir { $count } valeurs
    }
board_not_a_number = la valeur { $value } de la grille n’est pas un simple nombre entier
board_value_too_large = la valeur { $value } de la grille est trop grande
board_wrong_count = la grille doit avoir { $needed } valeurs, et non { $count }
board_not_a_tile = { $value } n’est pas une puissance de deux supérieure ou égale à 2
board_tile_too_large = { $value } dépasse la plus grande tuile, 512E
board_empty_cell = une grille de Connect-it! n’a pas de case vide
board_floating_tile = la tuile ligne { $row }, colonne { $column } flotte au-dessus d’une case vide
board_no_tiles = la grille n’a aucune tuile
board_missing_number = la grille doit contenir une fois chaque nombre de 0 à { $most }, et il manque { $missing }
board_unsolvable = la grille est insoluble, car aucune suite de coups ne remet ses pions dans l’ordre

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } (historique)
not_saved_badge = Non sauvegardé
not_saved = Non sauvegardé : { $cause }.
not_saved_play_on = Non sauvegardé : { $cause }. Vous pouvez continuer à jouer.
saving_resumed = La sauvegarde fonctionne à nouveau.
save_newer = { $record } : la sauvegarde vient d’une version plus récente de l’appli. Elle reste intacte ; faites la mise à jour pour l’utiliser.
save_set_aside = { $record } : la sauvegarde, endommagée, a été mise de côté sous le nom { $name }.
save_left_damaged = { $record } : la sauvegarde, endommagée, est laissée telle quelle.
save_copy_in_use = La dernière copie intacte est utilisée.
save_no_copy = Il n’y avait aucune copie intacte.
store_newer = la sauvegarde vient d’une version plus récente
store_browser_full = le stockage du navigateur est plein
store_browser_blocks = le navigateur bloque le stockage
store_disk_full = le disque est plein
store_folder_unusable = le dossier de sauvegarde est inutilisable ({ $cause })

## Export and import

export = Exporter
export_help = « Exporter » réunit parties et scores dans un fichier, à garder ou à transférer sur un autre appareil.
export_two_stores = Safari et l’appli de l’écran d’accueil gardent chacun leurs propres parties.
export_nothing = Il n’y a rien à exporter.
export_lacks = Ces sauvegardes manquent dans l’export : { $records }.
export_only_this_visit = Le stockage est bloqué : l’export ne contient que ce que vous avez joué depuis l’ouverture de l’appli.
export_part_of = { $record } (en partie)
export_newer = { $records } (version plus récente de l’appli)
export_damaged = { $records } (données endommagées)
export_unreadable = { $records } (données illisibles)
import = Importer
import_question = Importer ce fichier ?
import_merge = Fusionner
import_replace = Remplacer
merge_adds = La fusion ajoute { $gains }.
merge_also_brings = Elle apporte aussi { $gains }.
merge_brings = La fusion apporte { $gains }.
merge_changes_nothing = La fusion ne change rien : vous avez déjà tout cela.
merge_drops =
    { $count ->
        [one] Faute de place dans l’Historique, { $count } de vos parties sera supprimée.
       *[other] Faute de place dans l’Historique, { $count } de vos parties seront supprimées.
    }
import_replace_instead = « Remplacer » efface ces sauvegardes : { $records }.
import_loses = Vous perdriez { $losses }.
gain_days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
gain_stars =
    { $count ->
        [one] { $count } étoile d’énigmes
       *[other] { $count } étoiles d’énigmes
    }
gain_games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
gain_better_days =
    { $count ->
        [one] un meilleur résultat pour { $count } jour
       *[other] de meilleurs résultats pour { $count } jours
    }
gain_further_games =
    { $count ->
        [one] la suite de { $count } partie
       *[other] la suite de { $count } parties
    }
gain_bests = des records
gain_totals = des coups dans les statistiques
gain_settings = les réglages du fichier
import_replaces_nothing = Il ne remplace rien.
import_replaces = Il remplace : { $records }.
import_adds = Il ajoute : { $records }.
import_skips = Ce qui est inconnu ici est ignoré : { $names }.
import_more_names =
    { $count ->
        [one] { $names }, et { $count } autre
       *[other] { $names }, et { $count } autres
    }
import_done = Import terminé.
import_too_large = Fichier non importé : il dépasse 5 Mo, ce qui n’arrive à aucun export. Choisissez un fichier créé par « Exporter », nommé connect-it-DATE.json.
import_too_bulky = Fichier non importé : ce n’est pas un export de Connect-it!, ou il contient beaucoup trop d’éléments. Choisissez un fichier créé par « Exporter », nommé connect-it-DATE.json.
import_not_text = Fichier non importé : ce n’est pas du texte UTF-8. Choisissez un export non modifié, ou enregistrez-le en UTF-8 dans votre éditeur.
import_cut_short = Fichier non importé : il est vide ou tronqué. Refaites l’export, ou choisissez-en un plus ancien.
import_garbled = Fichier non importé : ce n’est pas un export, ou il est endommagé à la ligne { $line }. Choisissez un fichier créé par « Exporter », nommé connect-it-DATE.json.
import_foreign = Fichier non importé : ce n’est pas un export de Connect-it! Choisissez un fichier créé par « Exporter », nommé connect-it-DATE.json.
import_empty = Fichier non importé : il ne contient aucune sauvegarde. Refaites l’export, ou choisissez-en un plus ancien.
import_only_unknown = Fichier non importé : il ne contient que des sauvegardes inconnues ici ({ $names }). Mettez l’appli à jour, puis réessayez.
import_newer = Fichier non importé : il vient d’une version plus récente de l’appli. Mettez-la à jour, puis réessayez.
import_damaged = Fichier non importé, car il est endommagé : { $cause }. Refaites l’export, ou choisissez-en un plus ancien.
import_record_newer = Fichier non importé : sa sauvegarde « { $record } » vient d’une version plus récente de l’appli. Mettez l’appli à jour, puis réessayez.
import_record_damaged = Fichier non importé, car sa sauvegarde « { $record } » est endommagée : { $cause }. Refaites l’export, ou choisissez-en un plus ancien.
import_newer_here = Fichier non importé : il remplacerait ici la sauvegarde « { $record } », qui vient d’une version plus récente de l’appli. Mettez l’appli à jour, puis réessayez.
import_not_stored = Fichier non importé : { $cause }. Vos sauvegardes n’ont pas changé. Libérez de l’espace ou autorisez le stockage, puis réessayez.
take_back_import = Revenir sur le dernier import
take_back_question = Revenir sur l’import ?
take_back_explained = Vos sauvegardes retrouvent leur état d’avant l’import. Ce que vous avez joué depuis est conservé.
take_back = Confirmer
take_back_done = L’import a été annulé.
take_back_gone = Il n’y a aucun import sur lequel revenir.
take_back_unusable = Impossible de revenir sur l’import : la copie gardée à cet effet est endommagée, ou vient d’une version plus récente de l’appli.
take_back_not_stored = Impossible de revenir sur l’import : { $cause }. Vos sauvegardes n’ont pas changé.

## Continue on another device

handover = Continuer sur un autre appareil
handover_title = Autre appareil
handover_nothing = Rien à transférer pour l’instant. Terminez un Défi du jour, résolvez un niveau ou établissez un record : un lien apparaîtra ici pour l’emporter sur un autre appareil.
handover_scan = Scannez ce code avec l’autre appareil, ou envoyez-lui le lien.
handover_send = Envoyez le lien à l’autre appareil pour l’y ouvrir.
handover_paste = Envoyez le lien à l’autre appareil. Lancez-y le jeu, puis collez le lien.
handover_copy = Copier le lien
handover_copied = Lien vers votre progression copié.
handover_code_spoken = Code QR du lien
handover_carries = Le lien transfère vos Défis du jour, votre série, vos étoiles d’énigmes et vos records, sans passer par aucun serveur. « Exporter » se charge du reste : parties, classements, totaux et réglages.
handover_carries_latest =
    { $count ->
        [1] Le lien transfère toute votre série, vos records, le score de votre dernier jour et vos étoiles d’énigmes, sans passer par aucun serveur. « Exporter » se charge du reste : jours précédents, parties, classements, totaux et réglages.
        [one] Le lien transfère toute votre série, vos records, le score de { $count } jour et vos étoiles d’énigmes, sans passer par aucun serveur. « Exporter » se charge du reste : jours précédents, parties, classements, totaux et réglages.
       *[other] Le lien transfère toute votre série, vos records, les scores de vos { $count } derniers jours et vos étoiles d’énigmes, sans passer par aucun serveur. « Exporter » se charge du reste : jours précédents, parties, classements, totaux et réglages.
    }
handover_question = Ajouter cette progression ?
handover_loses_nothing = Tout ce que vous avez ici est conservé.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = il n’y a pas de version valide
damage_part_missing = il manque un élément
damage_wrong_kind = une valeur n’est pas du bon type
damage_number = un score ou une graine n’est pas un nombre entier dans les limites
damage_undos = il y a trop de coups à annuler
damage_board_size = une grille n’a pas la bonne taille
damage_position = une position est impossible
damage_game_number = un numéro de partie est hors limites
damage_play_time = un temps de jeu est hors limites
damage_results = il y a trop de résultats
damage_largest_tile = la plus grande tuile est hors limites
damage_longest_chain = la plus longue chaîne est hors limites
damage_stars = le nombre d’étoiles est hors limites
damage_streak = une série est hors limites
damage_days = les jours sont dans le désordre
damage_twenty48_settings = le mode ou le délai du coup automatique est hors limites
damage_name = un nom est trop long ou contient des caractères de contrôle
damage_fifteen_settings = une taille est hors limites

## What a shell reports. A $cause is in the system's words

shell_exported_as = Exporté sous le nom { $name }.
shell_exported_to = Exporté vers { $path }
shell_not_exported = Export impossible : { $cause }.
shell_no_home_folder = Export impossible : il n’y a pas de dossier personnel.
shell_not_copied = Copie impossible : { $cause }
shell_nothing_to_paste = Le presse-papiers ne contient pas de texte.
shell_no_file_chosen = Aucun fichier choisi. La commande connect-it import FILE fonctionne aussi.
shell_file_unreadable = Impossible de lire le fichier ({ $cause }). Choisissez-en un autre, ou une copie.
shell_saves_in_safari = Cette appli démarre sans vos parties jouées dans Safari. Pour les récupérer, ouvrez les Réglages : « Exporter » dans Safari, puis « Importer » ici.
shell_tap_for_sound = Touchez ici pour entendre le son.
cause_denied = accès refusé
cause_read_only = lecture seule
cause_not_found = introuvable

## What the page says by itself

page_invitation = Reliez des nombres égaux pour les fusionner. Jouez tout de suite dans votre navigateur, sans compte.
page_description = Trois casse-têtes de nombres : Connect-it!, 2048 et Taquin.
page_needs_script = Connect-it! a besoin de JavaScript, qui ne fonctionne pas ici. Activez-le, ou ouvrez cette page dans un navigateur plutôt que dans un aperçu. Un iPhone ou un iPad n’exécute aucun script dans un fichier enregistré : ouvrez-y le jeu depuis une adresse web.
page_too_old = Ce navigateur ne peut pas faire tourner Connect-it! Mettez-le à jour, ou utilisez Chrome 96, Firefox 113, Safari 16.4 ou une version ultérieure. Si WebAssembly est désactivé, comme en mode isolement ou de sécurité renforcée, autorisez-le pour cette page.
page_crashed = Connect-it! s’est arrêté à la suite d’une erreur interne. Vos parties ont été sauvegardées au dernier coup. Rechargez la page pour continuer.
page_copy_prompt = Copiez ceci :
page_paste_prompt = Collez ici :
