### All that a player reads or hears, in Fluent's format. docs/words.md says how the code uses it, and how to translate it.
###
### A $count or $score is a number, which is written with its digits grouped. A $tile is a label such as 256 or 4K,
### a $size is one such as 4x4, and a $time one such as 3:07.

# In the list of languages.
language_name = English

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
# The items of a list.
join_items = { $first }, { $second }
join_last = { $others } and { $last }
# The items of a list that have commas of their own.
join_groups = { $first }; { $second }
# Numbers of which one is needed.
join_alternatives = { $first } or { $second }
# Someone's own text, within a message.
quoted = "{ $text }"
size = { $side }x{ $side }
# Stands for a record that has not been set.
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } min
wait_hours = { $hours } h { $minutes } min
today = Today
yesterday = Yesterday

## Buttons that many screens have

back = Back
cancel = Cancel
home = Home
menu = Menu
undo = Undo
redo = Redo
hint = Hint
watch = Watch
new_game = New Game
continue_game = Continue
history = History
statistics = Statistics
settings = Settings
about = About
share_board = Share board

## How controls are read out

board = Board
# The name of a value with arrows beside it, and that value.
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = New
slider_less = Less: { $name }
slider_more = More: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
# The page's title. The name is English, so a translation adds what it is.
app_title = Connect-it!
home_tagline = Pick a puzzle
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Levels solved: { $count } of { $most }.
how_to_play = How to play
choice_game = Game
    .previous = Previous game
    .next = Next game
demo_again = Shows the move again
help_marks = A record is marked (hints) if you took a hint, and (link) if its board or deal came from a link.

## Playing any game

figure_score = Score
figure_best = Best
figure_time = Time
figure_moves = Moves
figure_moves_left = Moves left
# A record or its name, with what helped it along.
marked_hints = { $text } (hints)
marked_link = { $text } (link)
marked_link_and_hints = { $text } (link, hints)
marked_practice = { $text } (practice)
practice_caption = A second try sets no record.
move_count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
solved = Solved!
solver_pending = Asking the solver…
moves_in_time =
    { $count ->
        [one] { $count } move in { $time }
       *[other] { $count } moves in { $time }
    }
result_of_a_link = Games from links are ranked apart from your own.
result_no_best = You have no best of your own to beat yet.
result_short_of_best =
    { $count ->
        [one] { $count } point short of your best.
       *[other] { $count } points short of your best.
    }
move_as_hinted = Move as hinted
undone = Undone.
redone = Redone.
new_game_started = New game.
undo_brings_game_back = Undo brings your last game back.
history_has_last_game = Your last game is in History, under the clock button.

## History and replays

history_empty = Once you have made a move, your games are kept here: to go on with, or to watch.
history_on_the_board = On the board
history_unfinished = Unfinished
history_finished = Finished
history_tile_and_score = { $tile } · score { $score }
# $detail is a list: the day, and the four that follow.
history_spoken = { $standing }. { $detail }
history_moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
history_from_a_link = from a link
history_practice = practice
history_best = your best
history_changed = That game has been played on in another window.
history_has_unsaved_game = Your saved game is back. History has the one that you played meanwhile.
history_recalled = Back in the earlier game.
replay = Replay
figure_replay_move = Move
replay_progress = { $shown } of { $count }
replay_position = Position
replay_step_back = Step back
replay_step = Step
replay_pause = Pause
replay_play = Play
replay_speed = Speed
replay_speed_factor = { $factor }×

## The review of a finished game

review = Review
review_my_game = Review my game
review_without_moves = The moves of that game were not kept, so it has no review.
review_pending = Looking at your moves…
review_graph = Moves
review_show = Show me
review_next = Next
review_done = Done
review_previous = Previous mistake
review_following = Next mistake
review_place =
    { $count ->
        [one] Your biggest mistake
       *[other] { $place } of your { $count } biggest mistakes
    }
review_mistakes =
    { $count ->
        [one] To your biggest mistake
       *[other] To your { $count } biggest mistakes
    }
review_end = The end of the game
review_choose = Choose any move on the graph.
review_good = Move { $number } was a good one
review_no_mistake = No real mistake in this game
review_cost =
    { $count ->
        [one] Move { $number } cost about { $count } point
       *[other] Move { $number } cost about { $count } points
    }
review_joined =
    { $count ->
        [2] You joined two { $tile }s.
        [3] You joined three { $tile }s.
        [4] You joined four { $tile }s.
       *[other] You joined { $count } of the { $tile }s.
    }
review_find_chain = Find the better chain.
review_same_chain = That is the chain you played. Try another.
review_missed = There is a better one. Try again.
review_found = Yes!
review_as_good = That is a good chain too.
review_own_chain = This is your chain. No other was clearly better.
# The names of a graph's curves.
review_own_score = You { $score }
review_par_score = Par { $score }
review_rival_score = Friend { $score }
# Why a chain is better than the player's. $tile is the one that it makes, or lets the next move make.
reason_earns =
    { $count ->
        [one] It makes { $tile }, which earns { $count } move.
       *[other] It makes { $tile }, which earns { $count } moves.
    }
reason_twin = It lands beside another { $tile }.
reason_larger = It makes { $tile }, where yours made { $other }.
reason_prepares = After it, the next move can make { $tile }.
reason_saves =
    { $count ->
        [one] It makes { $tile } too, and spares one of the { $joined }s.
       *[other] It makes { $tile } too, and spares { $count } of the { $joined }s.
    }
reason_double = Its { $tile } lands beside the { $double }, ready for later.
reason_waits = The { $joined }s go first, and { $tile } can still be made next.
reason_room =
    { $count ->
        [one] It makes room for { $count } new tile.
       *[other] It makes room for { $count } new tiles.
    }
reason_placed = It makes { $tile }, and the tiles fall into better places.
accuracy = Accuracy { $percent }%
accuracy_pending = Working out your accuracy
accuracy_spoken = Accuracy { $percent }%. Good moves: { $good }. Loose: { $loose }. Costly: { $costly }.
# Beside the marks that stand for them.
rating_good = good
rating_loose = loose
rating_costly = costly

## Statistics

statistics_of_game = { $game } statistics
statistic_games = Games played
statistic_moves = Moves
statistic_play_time = Play time
statistic_hints = Hints
statistic_best_score = Best score
statistic_from_links = From links
statistics_reset = Reset statistics
statistics_reset_question = Reset the statistics?
statistics_reset_explained = All bests, streaks and totals of { $game } start afresh. History keeps your games, and this page lets you take the reset back.
statistics_reset_yes = Reset
statistics_reset_done = The statistics are reset.
statistics_restore = Take back the reset
statistics_restored = The earlier statistics are back.
chart_tiles = Tiles reached
chart_tiles_none = None yet
chart_tiles_spoken = All up to { $tile }
chart_tiles_advice = Make a { $tile } to fill in the first tile. Games from links do not count.
chart_ends_advice = Finish a game to see which tile it ended on. Games from links do not count.
chart_recent_advice = Finish a game, and its result shows here. Games from links do not count.
axis_games = Games
axis_recent_games = Games, oldest first
largest_tile = Largest tile
chart_ends = Where games ended
chart_ends_spoken =
    { $count ->
        [one] { $tile }: { $count } game
       *[other] { $tile }: { $count } games
    }
chart_recent = Recent scores
chart_recent_spoken = From oldest to latest: { $results }
chart_result_spoken = { $score } with { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Drag through equal numbers.
    Let go to merge them.
chain_lesson_keys = Drag through equal numbers. With keys: Enter, then the arrows, then Enter.
# $tile is the one that the chain has made.
tip_three = Three make no more than two: a pair would have made that { $tile } too.
tip_four = Four make double: that { $tile } is twice what two or three would make.
tip_other_end = From its other end, that chain would have landed beside another { $tile }.
chain_advice = End a chain beside the number it makes.
chain_keys = Arrows and Q E Z C move. Enter starts a chain and merges it. Esc drops it.
chain_none = No equal numbers touch here. Press Reset.
chain_cursor = { $tile }, row { $row } column { $column }.
chain_cursor_empty = Empty, row { $row } column { $column }.
chain_started = Chain started.
chain_held = Chain of { $count } makes { $tile }. Activate its last cell again to merge.
# $digits is the number that $tile begins with: 8 for 8K. A language that has no use for it gives one variant.
chain_lands =
    { $digits ->
        [8] It lands beside an { $tile }.
       *[other] It lands beside a { $tile }.
    }
chain_merged = Made { $tile }. Score { $score }.
chain_merged_and_left =
    { $count ->
        [one] Made { $tile }. { $count } tile left.
       *[other] Made { $tile }. { $count } tiles left.
    }
chain_hint = Hint: join { $cells }.
chain_hint_cell = row { $row } column { $column }
preview_goal = Next goal
preview_length = { $count } in a chain
preview_more = { $count } more makes { $tile }
preview_lands =
    { $digits ->
        [8] Lands beside an { $tile }
       *[other] Lands beside a { $tile }
    }
demo_three_eights = Three 8s make 16
demo_four_fours = Four 4s make 16
demo_two_sixteens = Two 16s make 32
new_board_dealt = New board.

## Against a friend, in the Daily and in Climb

rival_arrived = Your friend scored { $score } on this board.
rival_missing = Your friend's game is missing from this link, which is cut short or damaged.
rival_to_beat = Score to beat: { $score }
rival_at_this_move = At this move your friend had { $score }.
rival_beaten =
    { $count ->
        [one] You win by { $count } point!
       *[other] You win by { $count } points!
    }
rival_tied = It is a tie.
rival_ahead =
    { $count ->
        [one] Your friend wins by { $count } point.
       *[other] Your friend wins by { $count } points.
    }
rival_scores = You scored { $score }, and your friend { $theirs }.
rival_watch = Watch theirs
rival_send_back = Send back
rival_replay = Your friend
# Beside two bars.
race_you = You
race_friend = Friend

## The endless game

endless = Connect-it!
endless_help_chain = Drag through equal numbers that touch by a side or a corner. Let go, and they merge into the last one.
endless_help_sum = Longer chains make more: two or three 4s make 8, four make 16, and eight make 32.
endless_help_back = Gone too far? Drag back to shorten the chain.
endless_help_score = Every tile you make adds to your score, and the game never ends.
endless_help_buttons = Undo takes a move back, and Hint shows a good chain. Reset deals a new board; Undo takes that back too.
endless_help_keys = Keys: the arrows move, and Q, E, Z and C move diagonally. Enter starts a chain and merges it, Esc drops it. U undoes, H hints.
endless_card_new = Join equal numbers
endless_card_score = Score { $score }
endless_reset = Reset
endless_longest_chain = Longest chain

## Climb

climb = Climb
climb_short = Short
climb_long = Long
climb_to_short = Short route
climb_to_long = Long route
# $route is climb_short or climb_long, here and below.
climb_turned = Route: { $route }. The other route keeps its game.
climb_help_goal = You have 25 moves and no Undo. How large a tile can you make before they run out?
climb_help_earning = Each new largest tile from 256 up earns more moves: 15 for 256, 14 for 512, and so on. You never hold more than 25.
climb_help_clearing = From 512 up it also clears the smallest number from the board, and new tiles come twice as large.
climb_help_routes = That is the short route. The long one starts with 50 moves and has no limit, and its rewards fall half as fast. Each keeps its own game and its own best eight.
climb_help_advice = End each chain beside an equal tile, and you will go far. Hint shows a good chain.
demo_moves_left =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
demo_cleared = The 2s go
climb_card_new = { $count } moves to start
climb_card_under_way =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
climb_card_best = Best { $tile }
climb_reward =
    { $count ->
        [one] +{ $count } move
       *[other] +{ $count } moves
    }
climb_track_spoken =
    { $count ->
        [one] Next tile { $tile }, earns { $count } move
       *[other] Next tile { $tile }, earns { $count } moves
    }
climb_lesson_first = Make a 256 before your moves run out, and earn up to 15 more. There is no Undo.
climb_lesson_256 = Each new largest tile earns moves. A 512 also clears all the 2s.
climb_lesson_256_short = New largest tiles earn moves, up to { $count } in hand. A 512 also clears all the 2s.
climb_lesson_512 = The 2s are gone, and new tiles now run from 4 to 64. A 1K clears the 4s.
climb_next_clears = { $tile } clears every { $cleared }.
climb_next_earns =
    { $count ->
        [one] { $tile } earns { $count } move.
       *[other] { $tile } earns { $count } moves.
    }
climb_few_left =
    { $count ->
        [one] Only { $count } move left!
       *[other] Only { $count } moves left!
    }
climb_make_to_earn = Make { $tile } to earn { $count } more.
climb_earned =
    { $count ->
        [one] Earned { $count } move.
       *[other] Earned { $count } moves.
    }
climb_holds_no_more = You never hold more than { $count } moves.
climb_cleared = Cleared all below { $tile }.
climb_left_spoken =
    { $count ->
        [one] { $count } move left.
       *[other] { $count } moves left.
    }
climb_best_title = Your best climb!
climb_over_title = Out of moves
climb_reached = You reached { $tile }
climb_first_best = Now you have a climb to beat.
# In these two and in twenty48_high_score_is, $score may be marked, and so chooses no plural form.
climb_beats_best = That beats your earlier best, { $tile } with { $score }.
climb_best_is = Your best is { $tile } with { $score }.
climb_result =
    { $count ->
        [one] Score { $score } in { $count } move
       *[other] Score { $score } in { $count } moves
    }
climb_place = It is number { $place } among your best eight.
climb_place_among_links = It is number { $place } among your climbs from links.
climb_standing =
    { $count ->
        [one] { $route } · { $tile } · { $count } move left
       *[other] { $route } · { $tile } · { $count } moves left
    }
climb_standing_scored = { $route } · { $tile } · score { $score }
climb_challenge = Challenge a friend
# $result is climb_challenge_result, which may be marked.
climb_challenge_message = I reached { $result } in Connect-it! Climb.
climb_challenge_call = Beat that on the same deal:
climb_challenge_result = { $tile } and { $score } points
climb_column_place = Place
climb_column_link = Links
climb_column_tile = Tile
climb_column_score = Score
climb_column_moves = Moves

## The Daily

daily = Daily
daily_help_goal = One game of Connect-it! a day, on the same board for everyone. You have 30 moves, with no Undo and no hints.
daily_help_par = The par is what the hints score on that board. You get a star each at 50%, 70% and 90% of it, and a crown above it.
daily_help_streak = Finish on days in a row to build a streak. The calendar has past days too; playing one late does not add to your streak.
daily_waiting = Today's Daily is waiting
daily_card_new = Play today's board
daily_card_under_way =
    { $count ->
        [one] Continue · { $count } move left
       *[other] Continue · { $count } moves left
    }
daily_card_yesterday =
    { $count ->
        [one] Finish yesterday's · { $count } move left
       *[other] Finish yesterday's · { $count } moves left
    }
daily_card_scored = Scored { $score } today
daily_card_finished = Finished for today
daily_date_late = { $date } · late
daily_caption =
    Score all you can in 30 moves.
    No Undo, no hints.
daily_not_today = This is the board of { $date }, not today's. It is kept if you leave it.
daily_of_yesterday = This is yesterday's board, { $date }. Finish it, and it counts for that day.
daily_back_to_today = Back to today
daily_play_today = Play today's
daily_finish_yesterday = Finish yesterday's
# Each names a number of points.
daily_to_star = To the next star
daily_to_crown = To the crown
daily_above_par = Above par
daily_par_pending = Working out the par
daily_track_to_star = Par { $par }. { $medal }, the next at { $score }
daily_track_to_crown = Par { $par }. { $medal }, the crown at { $score }
daily_track_crowned = Par { $par }. Crown
# $standing is daily_streak, daily_played_late, daily_does_not_count or day_finished.
daily_done = Daily done. Score { $score }. Par { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] No streak yet
        [one] { $count }-day streak
       *[other] { $count }-day streak
    }
daily_played_late = Played late
daily_does_not_count = Another game counts for this day
daily_second_try = You have finished this day already, so this game is practice.
daily_standing =
    { $count ->
        [one] { $date } · { $count } move left
       *[other] { $date } · { $count } moves left
    }
daily_standing_scored = { $date } · score { $score }
daily_result_title = Daily done
daily_short_of_first =
    { $count ->
        [one] { $count } point short of the first star.
       *[other] { $count } points short of the first star.
    }
daily_short_of_second =
    { $count ->
        [one] { $count } point short of the second star.
       *[other] { $count } points short of the second star.
    }
daily_short_of_third =
    { $count ->
        [one] { $count } point short of the third star.
       *[other] { $count } points short of the third star.
    }
daily_short_of_crown =
    { $count ->
        [one] { $count } point short of the crown.
       *[other] { $count } points short of the crown.
    }
daily_beats_par =
    { $count ->
        [one] { $count } point above the par. The crown is yours!
       *[other] { $count } points above the par. The crown is yours!
    }
daily_verdict_outdone = This game changes neither your stars nor your streak.
daily_scored = You scored { $score }
daily_share_of_par = { $percent }% of par · { $standing }
daily_par = Par { $par }
daily_par_and_wait = Par { $par } · Next board in { $wait }
daily_share = Share result
# $stars is a row of emoji.
daily_share_message =
    Connect-it! Daily, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = That is the Daily of { $date }, which is still to come here. The link will open from { $from } on.
daily_only_the_rival = Your friend scored { $score }. Your own score is not on this device.
daily_watch_game = Watch my game
daily_watch_par = Watch the par
daily_par_replay = The par
daily_statistic_streak = Streak
daily_statistic_longest_streak = Longest streak
daily_statistic_days = Days finished
daily_chart = Recent days
daily_axis_percent = Score in % of par
daily_axis_days = Days, oldest first
daily_chart_advice = Finish a Daily, and its score shows here.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] No stars
        [one] { $count } star
       *[other] { $count } stars
    }
medal_crown = Crown

## The Daily's calendar

calendar = Calendar
calendar_previous = Previous month
calendar_next = Next month
calendar_help = Choose a past day to play it. A day played late gets an outline, and does not add to your streak.
calendar_finished = You finished { $date }.
calendar_finished_with = You finished { $date } with { $score }.
day_to_come = To come
day_unplayed = Not played
day_begun = Begun
day_finished = Finished
# $result is a medal, or day_finished.
day_late = { $result }, late

## Puzzles

puzzles = Puzzles
puzzle = Puzzle
puzzle_task = Leave one tile
puzzle_help_goal = The rules are those of Connect-it!, but no new tiles come. Leave one tile.
puzzle_help_falling = Tiles fall straight down, and columns stay where they are.
puzzle_help_stars = You get one star for solving a level, two without a hint, and three in the fewest moves without a hint.
puzzle_help_buttons = Undo and Restart cost no star. Hint shows the next move of a shortest solution, or leads back to where one could still be found.
puzzle_help_levels = Solving a level opens the three after it. More puzzles deals new ones without end.
demo_eight_falls = The 8 falls
puzzle_card_next = Next: { $number }, { $chapter }
puzzle_card_done = All levels solved
puzzle_levels = Levels
level = Level { $number }
level_play = Play { $number }
level_next = Next level
level_solved = Level { $number } solved
# These four describe a level's button.
level_locked = Locked until you solve one of the three before it.
level_unsolved = Not solved.
level_stars =
    { $count ->
        [one] { $count } star.
       *[other] { $count } stars.
    }
level_is_next = It is the next to play.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } of { $most } stars
chapter_pairs = Pairs
chapter_pairs_idea = Two equal tiles make the next number.
chapter_fours = Fours
chapter_fours_idea = Four make twice as much as three.
chapter_landing = Landing
chapter_landing_idea = End a chain beside the number it makes.
chapter_falling = Falling
chapter_falling_idea = Let tiles drop to where they are needed.
chapter_waste = Waste
chapter_waste_idea = A third tile adds nothing to a chain, so a spare one can go.
chapter_order = Order
chapter_order_idea = Let a large pair wait until the small tiles have caught up.
chapter_digging = Digging
chapter_digging_idea = Clear large tiles away to bring small ones together.
chapter_splitting = Splitting
chapter_splitting_idea = A chain need not take all that it could.
chapter_detours = Detours
chapter_detours_idea = Landing beside an equal tile can be a trap.
chapter_mastery = Mastery
chapter_mastery_idea = Order, digging and splitting, all on one board.
puzzles_more = More puzzles
puzzles_more_help = Each is a new board that can be solved. Its stars are not kept.
grade_easy = Easy
grade_medium = Medium
grade_hard = Hard
grade_tiles = { $least } to { $most } tiles
puzzle_from_a_link = From a link
# $title is level or puzzle, and $kind a chapter, a grade or puzzle_from_a_link.
puzzle_begun = { $title }. { $kind }. Leave one tile.
figure_tiles_left = Tiles left
puzzle_note_three_stars =
    { $count ->
        [one] { $count } move for three stars
       *[other] { $count } moves for three stars
    }
puzzle_note_fewest =
    { $count ->
        [one] It can be done in { $count } move
       *[other] It can be done in { $count } moves
    }
puzzle_note_hinted = One star, after a hint
puzzle_note_unsolvable = It cannot be done here
puzzle_note_too_large = Too large: no hint
puzzle_note_unknown = Fewest moves unknown
puzzle_caption = No new tiles come. Undo and Restart are free.
puzzle_restart = Restart
puzzle_restarted = Back at the start.
puzzle_stuck = No move left. Undo, or Restart.
puzzle_lost = This position cannot be won. Undo, or Restart.
puzzle_lost_go_back =
    { $count ->
        [one] This position cannot be won. Go back { $count } move, to the last one that can?
       *[other] This position cannot be won. Go back { $count } moves, to the last one that can?
    }
puzzle_go_back = Go back
puzzle_went_back = Back at the last position that can be won.
puzzle_never_winnable = This board cannot be won, even from its start.
puzzle_no_hint = This board has no hint: it is too large for the solver. You can still play it.
puzzle_solved_spoken =
    { $count ->
        [one] Solved in { $count } move.
       *[other] Solved in { $count } moves.
    }
puzzle_result_shortest = It cannot be done in fewer.
puzzle_result_longer =
    { $count ->
        [one] Do it in { $count } move for the third star.
       *[other] Do it in { $count } moves for the third star.
    }
puzzle_result_fewest =
    { $count ->
        [one] It can be done in { $count } move.
       *[other] It can be done in { $count } moves.
    }
puzzle_result_hinted = Solve it without a hint for more stars.
puzzle_result_beyond_solver = That was more than the solver could do.
puzzle_result_keeps =
    { $count ->
        [one] The level keeps its { $count } star.
       *[other] The level keeps its { $count } stars.
    }
puzzle_result_chapter = { $chapter }: { $count } of { $most } stars
puzzle_another = Another puzzle
puzzle_play_again = Play again
# $puzzle is level, a grade or puzzle_from_a_link.
puzzle_standing =
    { $count ->
        [one] { $puzzle } · { $count } tile left
       *[other] { $puzzle } · { $count } tiles left
    }
puzzle_standing_solved = { $puzzle } · solved
puzzle_statistic_levels = Levels solved
puzzle_statistic_stars = Stars
puzzle_reset_help = Resetting the statistics leaves your stars.

## 2048

twenty48 = 2048
twenty48_help_slide = Swipe anywhere to slide all tiles that way. After each move a new tile appears.
twenty48_help_merge = Two equal tiles that meet become their sum.
twenty48_help_goal = Make 2048 to win (512 on the small board), then finish or keep going. With no move left, the game is over.
twenty48_help_automatic = If you pause, Auto move plays for you. Its switch is by the board.
twenty48_help_buttons = Undo takes back one move or a New Game, and Hint shows a good move.
twenty48_help_keys = Keys: the arrows or WASD slide. U undoes one move, H hints, Q opens the menu.
twenty48_card_new = Slide and merge
twenty48_card_score = { $size } · score { $score }
twenty48_standing_won = { $size } · won with { $score }
twenty48_history_best = your high score
twenty48_logo_prompt = Press Enter or tap
choice_mode = Mode
    .previous = Previous mode
    .next = Next mode
twenty48_mode_small = Small
twenty48_mode_classic = Classic
twenty48_mode_big = Big
# $name is one of those three.
twenty48_mode = { $name } { $size }
twenty48_resume = Resume
twenty48_resume_score = Score { $score }
twenty48_top_scores = Top Scores
twenty48_quit = Quit
figure_high_score = High score
twenty48_caption_touch =
    Make { $tile } to win on { $size }.
    Swipe anywhere to slide the tiles.
# A key stays on one line with what it does.
twenty48_caption_keys =
    Make { $tile } to win on { $size }. Arrows or WASD slide.
    U{ "\u00A0" }undoes, H{ "\u00A0" }hints, Q{ "\u00A0" }opens the menu.
twenty48_slide =
    { $direction ->
        [up] Move up
        [down] Move down
        [left] Move left
       *[right] Move right
    }
twenty48_review_curve = Chance to last { $count } more moves
twenty48_review_none =
    { $count ->
        [one] No clear mistake in the last move
       *[other] No clear mistake in the last { $count } moves
    }
twenty48_review_wrong = Move { $number } is where it went wrong
twenty48_review_loose = Move { $number } was not the best
twenty48_review_as_good = Move { $number } was as good as any
twenty48_review_moved =
    { $direction ->
        [up] You moved up.
        [down] You moved down.
        [left] You moved left.
       *[right] You moved right.
    }
twenty48_review_find = Find the better move.
twenty48_review_same = That is the move you made. Try another.
twenty48_review_lasts =
    { $direction ->
        [up] Up lasts { $count } more moves in { $percent }% of trial games.
        [down] Down lasts { $count } more moves in { $percent }% of trial games.
        [left] Left lasts { $count } more moves in { $percent }% of trial games.
       *[right] Right lasts { $count } more moves in { $percent }% of trial games.
    }
twenty48_review_own = Yours does in { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Moved up. Score { $score }.
        [down] Moved down. Score { $score }.
        [left] Moved left. Score { $score }.
       *[right] Moved right. Score { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Automatic move up. Score { $score }.
        [down] Automatic move down. Score { $score }.
        [left] Automatic move left. Score { $score }.
       *[right] Automatic move right. Score { $score }.
    }
twenty48_merged = Merged into { $tile } at row { $row }, column { $column }.
twenty48_appeared = New { $tile } at row { $row }, column { $column }.
twenty48_blocked =
    { $direction ->
        [up] Blocked: no tile can move up.
        [down] Blocked: no tile can move down.
        [left] Blocked: no tile can move left.
       *[right] Blocked: no tile can move right.
    }
twenty48_hint =
    { $direction ->
        [up] Hint: move up.
        [down] Hint: move down.
        [left] Hint: move left.
       *[right] Hint: move right.
    }
twenty48_hint_keep_going = Hint: keep going.
twenty48_hint_finish = Hint: finish.
twenty48_automatic = Automatic move
twenty48_automatic_help = When you pause during a game, the move that frees the most cells is played for you.
twenty48_automatic_question = You paused, so Auto move played for you. Shall it go on?
twenty48_automatic_question_short = Auto move played for you. Shall it go on?
twenty48_automatic_yes = Go on
twenty48_automatic_no = Turn off
# The switch by the board, and the two states that follow its name.
twenty48_auto = Auto move
twenty48_auto_in = in { $seconds }
twenty48_auto_waits = waits for you
choice_wait = Wait
    .previous = Previous wait
    .next = Next wait
twenty48_wait_seconds = { $seconds } s
twenty48_wait_less = 10 s less
twenty48_wait_more = 10 s more
twenty48_lost = No moves left. You lose
twenty48_won = You win!
twenty48_over_after_win = No moves left. You won
twenty48_result = Score { $score } in { $time }
twenty48_made = You made { $tile }.
twenty48_largest = The largest tile is { $tile }.
twenty48_no_high_score = You have no high score of your own yet.
twenty48_short_of_high_score =
    { $count ->
        [one] { $count } point short of your high score.
       *[other] { $count } points short of your high score.
    }
twenty48_high_score_is = Your high score stays { $score }.
twenty48_keep_going = Keep going
twenty48_finish = Finish
twenty48_new_high_score = New high score!
twenty48_new_top_score = New top score: place { $place }
twenty48_new_linked_score = New top score: place { $place } (link)
twenty48_scores_title = Top Scores: { $mode }
twenty48_scores_empty = No scores yet. Finish a game, and it shows here.
twenty48_scores_help = Choose a row to change its name.
twenty48_column_name = Name
twenty48_column_score = Score
twenty48_column_time = Time
twenty48_column_result = Result
twenty48_win = Win
twenty48_loss = Loss
twenty48_enter_name = Enter name
twenty48_name_title = Your name
twenty48_name_for = For the score of { $score }
twenty48_name_field = Name
twenty48_name_save = Save
twenty48_statistic_wins = Wins
twenty48_chart_tiles = Tiles reached on { $size }
twenty48_chart_ends = Where games ended on { $size }
twenty48_chart_recent = Recent scores on { $size }

## Fifteen

fifteen = Fifteen
fifteen_help_goal = Put the stones in order, row by row, with the gap at the bottom right. The stones of a row share a colour, and one in its place has a dot.
fifteen_help_swipe = Swipe anywhere to move the stone next to the gap that way.
fifteen_help_tap = Tap a stone in the gap's row or column to slide all stones between.
fifteen_help_buttons = Each stone moved counts as a move, and every deal can be solved. Undo takes back a move or a New Game, and Hint shows the next move of a solution.
fifteen_help_keys = Keys: the arrows or WASD move. U undoes, H hints.
fifteen_card_new = Slide into order
fifteen_card_under_way =
    { $count ->
        [one] { $size } · { $count } move
       *[other] { $size } · { $count } moves
    }
fifteen_card_solved =
    { $count ->
        [one] { $size } · solved in { $count } move
       *[other] { $size } · solved in { $count } moves
    }
fifteen_standing = { $size } · { $count } in place
fifteen_standing_solved = { $size } · solved in { $time }
fifteen_splash =
    With 14 and 15 swapped it cannot be solved.
    Yours always can.
fifteen_skip = Skip
fifteen_start = Start { $size }
fifteen_stones =
    { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
fifteen_bests = Your bests
fifteen_best_time = Best time { $time }
fifteen_unsolved = No best yet
fifteen_exit = Exit
fifteen_about = About Fifteen
fifteen_about_goal = Slide the stones into order, with the gap at the bottom right. The fewer moves, the better.
fifteen_about_history = The puzzle became a craze in 1880. Prizes were offered for solving it with only 14 and 15 swapped, but that is one of the half of all boards that cannot be solved. This game deals only from the other half.
choice_splash = Splash
    .previous = Previous splash
    .next = Next splash
fifteen_splash_long = Long (5 s)
fifteen_splash_short = Short (2 s)
fifteen_splash_off = Off
choice_start_with = Start with
    .previous = Previous start with
    .next = Next start with
fifteen_start_help = A game that you are in the middle of is resumed instead.
fifteen_caption_touch = Put the stones in order. Tap one in line with the gap, or swipe.
fifteen_caption_keys = Put the stones in order. Tap one in line with the gap, swipe, or use the arrows.
# $number counts the game's moves, and $stone is the number on a stone.
fifteen_moved_stone =
    { $direction ->
        [up] Move { $number }: { $stone } up.
        [down] Move { $number }: { $stone } down.
        [left] Move { $number }: { $stone } left.
       *[right] Move { $number }: { $stone } right.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Move { $number }: { $count } stones up.
        [down] Move { $number }: { $count } stones down.
        [left] Move { $number }: { $count } stones left.
       *[right] Move { $number }: { $count } stones right.
    }
fifteen_blocked = Blocked: no stone can move there.
fifteen_hint =
    { $direction ->
        [up] Hint: move { $stone } up.
        [down] Hint: move { $stone } down.
        [left] Hint: move { $stone } left.
       *[right] Hint: move { $stone } right.
    }
fifteen_solved_spoken = Solved! { $result }.
fifteen_is_best = That is your best on this size.
fifteen_more_than_best =
    { $count ->
        [one] { $count } move more than your best.
       *[other] { $count } moves more than your best.
    }
# $moves is move_count, which may be marked.
fifteen_best_stays = Your best stays { $moves }.
fifteen_optimum =
    { $count ->
        [one] This deal can be solved in { $count } move.
       *[other] This deal can be solved in { $count } moves, and no fewer.
    }
fifteen_solver_needs =
    { $count ->
        [one] The solver needs { $count } move.
       *[other] The solver needs { $count } moves.
    }
fifteen_another_game = Another game
fifteen_same_deal = Same deal
fifteen_practice_started = The same deal again, as practice.
fifteen_practice_size = { $size } · practice
fifteen_statistic_best_moves = Fewest moves
fifteen_statistic_best_time = Best time
fifteen_statistic_with_hints = With hints
fifteen_statistic_solved = Solved
fifteen_chart = Recent solves on { $size }

## Settings

settings_of_game = { $game } settings
language = Language
# In the list of languages: the one that the device is set to.
language_system = System
theme = Theme
theme_system = System
theme_own = My own
theme_warm = Warm
theme_dark = Dark
theme_contrast = High contrast
theme_colour_blind = Colour-blind safe
theme_lagoon = Lagoon
choice_animation = Animation
    .previous = Previous animation
    .next = Next animation
animation_system = System
animation_normal = Normal
animation_fast = Fast
animation_minimal = Minimal
sound = Sound
sound_switched =
    { $state ->
        [on] Sound on.
       *[off] Sound off. M turns it on again.
    }
volume = Volume
vibration = Vibration
show_clocks = Show clocks
show_tips = Tips
show_landing = Show where chains land
text_size_set = Text size { $percent }%.

## Customise

customise = Customise
choice_start_from = Start from
    .previous = Previous start from
    .next = Next start from
customise_colours = Colours
customise_sizes = Sizes
customise_times = Times
customise_copy = Copy as JSON
customise_json = As JSON
customise_paste = Paste
customise_reset = Reset to defaults
customise_hex = Hex
customise_play_sample = Play sample
customise_note = Your changes make the theme "My own".
customise_note_sizes = The size of interface text applies to every theme.
customise_note_times = The Animation setting shortens these.
customise_colours_replaced = Undo brings your colours back.
customise_was_reset = Reset. Undo brings your look back.
customise_copied = Copied.
customise_applied = Applied.
customise_paste_elsewhere = To apply this look, paste it in Settings, Customise.
customise_no_colour = { $text } is not a colour. Write one like #ffaa00.
colour_tile = Tile { $tile }
colour_numbers = Numbers
colour_rim = Rim
colour_stones = Stones
colour_board = Board
colour_background = Background
colour_text = Text
colour_accent = Accent
colour_hue = Hue
colour_saturation = Saturation
colour_lightness = Lightness
size_circles = Circles
size_line = Line thickness
size_rim = Rim thickness
size_numbers = Tile numbers
size_text = Interface text
time_line = Line
time_collapse = Collapse
time_fall = Fall
time_growth = Growth
time_slide = Slide
unit_percent = { $value }%
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
# $pair is one of those below, and $count is of the other pairs that are too close.
low_contrast =
    { $count ->
        [0] Low contrast: { $pair }.
        [one] Low contrast: { $pair }, and { $count } more.
       *[other] Low contrast: { $pair }, and { $count } more.
    }
pair_text_background = text on the background
pair_text_board = text on the board
pair_accent_background = the accent on the background
pair_numbers_stones = numbers on the stones
pair_stones_board = stones on the board
pair_numbers_tile = numbers on Tile { $tile }
pair_rim_tile = the rim on Tile { $tile }
pair_tile_board = Tile { $tile } on the board

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = The look was not applied: { $cause }.
look_too_large = it is larger than 64 kB
look_not_text = it is not UTF-8 text
look_no_braces = it holds no settings in braces, as Copy as JSON gives them
look_cut_short = it is cut short
look_not_json = line { $line } is not valid JSON
look_not_object = it is not a JSON object
look_unknown_key = the key { $key } is unknown
look_needs_colour = "{ $key }" must be a colour like "#ffaa00", not { $found }
look_needs_number = "{ $key }" must be a whole number from { $least } to { $most }, not { $found }
look_needs_theme = "{ $key }" must be one of { $themes }, not { $found }
look_found_text = the text { $text }
look_found_list = a list
look_found_object = an object

## About

about_version = Connect-it! { $version }
about_privacy = Three number puzzles. They need no account and no network, and your games stay on this device.
about_origins = 2048 was devised by Gabriele Cirulli. The fifteen puzzle dates from the 1870s.
about_licence = Free software under the MIT or Apache 2.0 licence. The typefaces are Nunito, © The Nunito Project Authors, and Noto Sans, © Adobe, under the SIL Open Font License.
about_translations = The translations were written by an AI model, and no native speaker has checked them.
licences = Licences
choice_licence = Licence
    .previous = Previous licence
    .next = Next licence
licence_numbered = { $name } ({ $number } of { $count })

## Links

link_copied = Link to this board copied.
link_copied_bare = Link to this board copied. To open it, start the game and paste it there.
result_copied = Copied. Paste it into a message.
link_question = Open this link?
link_replaces = It replaces your { $game } game.
link_replaces_size = It opens a { $size } board in place of your game of { $game } on { $replaced }.
link_way_back = You can go back to it in History, under the clock button.
link_replace = Replace
link_too_long = The link is invalid: it is longer than { $limit } characters.
link_no_game = The link is invalid: it names no game.
link_unknown_game = The link is invalid: the game { $game } is not one of { $games }.
link_unknown_field = The link is invalid: { $field } is not one of { $others } and { $last }.
link_repeated_field = The link is invalid: it gives the { $field } twice.
link_bad_seed = The link is invalid: the seed { $seed } is not a whole number from 0 to { $most }.
link_unknown_level = The link is invalid: the level { $level } is unknown. The levels go from 1 to { $most }.
link_unknown_route = The link is invalid: the route { $route } is neither short nor long.
link_unknown_language = The language { $language } is not one of { $languages }.
link_bad_day = The link is invalid: the day { $day } is not a date written like 2027-01-10.
link_level_and_more = The link is invalid: a level takes neither a board nor a seed.
link_too_large_to_solve = The board has no hint: it has more positions than the solver looks at.
link_no_position = The link is invalid: it gives neither a board nor a seed.
link_no_hints = There is nothing to solve: the { $game } has no hints.
link_takes_seed = The link is invalid: { $game } takes a seed, but no board.
link_takes_nothing = The link is invalid: { $game } takes neither a board nor a seed.
link_field_not_taken = The link is invalid: { $game } takes no { $field }.
link_bad_board = The link is invalid: { $cause }.
link_bad_progress = The link is invalid: its progress is cut short or damaged. Copy it again on the other device.
link_newer_progress = The link was not opened: it needs a newer version of the app. Update the app, then open it again.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = the board has { $count } rows, so each needs { $count } values
board_not_a_number = the board's value { $value } is not a plain whole number
board_value_too_large = the board's value { $value } is too large
board_wrong_count = the board needs { $needed } values, not { $count }
board_not_a_tile = { $value } is not a power of two from 2 up
board_tile_too_large = { $value } is larger than the largest tile, 512E
board_empty_cell = a Connect-it! board has no empty cells
board_floating_tile = the tile in row { $row }, column { $column } is floating above an empty cell
board_no_tiles = the board has no tiles
board_missing_number = the board needs each of 0 to { $most } once, and { $missing } is missing
board_unsolvable = the board is unsolvable, since no slides put its stones in order

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } history
not_saved_badge = Not saved
not_saved = Not saved: { $cause }.
not_saved_play_on = Not saved: { $cause }. You can play on.
saving_resumed = Saving works again.
save_newer = { $record }: the save is from a newer version of the app. It is left untouched; update to use it.
save_set_aside = { $record }: the save was damaged and was set aside as { $name }.
save_left_damaged = { $record }: the save was damaged and is left as it is.
save_copy_in_use = The last good copy is in use.
save_no_copy = There was no good copy.
# Causes, for not_saved, not_saved_play_on and import_not_stored.
store_newer = the save is from a newer version
store_browser_full = the browser's storage is full
store_browser_blocks = the browser blocks storage
store_disk_full = the disk is full
store_folder_unusable = the save folder cannot be used ({ $cause })

## Export and import

export = Export
export_help = Export puts all games and scores into one file, to keep or to move to another device.
export_two_stores = Safari and the app on the Home Screen each keep their own games.
export_nothing = There is nothing to export.
export_lacks = The export lacks these saves: { $records }.
export_only_this_visit = Storage is blocked, so the export holds only what you have played since the app was opened.
export_part_of = a part of { $record }
export_newer = { $records } (from a newer version of the app)
export_damaged = { $records } (damaged)
export_unreadable = { $records } (unreadable)
import = Import
import_question = Import this file?
import_merge = Merge
import_replace = Replace
# $gains and $losses are lists of those that follow.
merge_adds = Merge adds { $gains }.
merge_also_brings = It also brings { $gains }.
merge_brings = Merge brings { $gains }.
merge_changes_nothing = Merge changes nothing: you have all of this already.
merge_drops =
    { $count ->
        [one] History has no room for all, so { $count } of your games goes.
       *[other] History has no room for all, so { $count } of your games go.
    }
import_replace_instead = Replace gives up what you have saved in { $records }.
import_loses = You would lose { $losses }.
gain_days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
gain_stars =
    { $count ->
        [one] { $count } puzzle star
       *[other] { $count } puzzle stars
    }
gain_games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
gain_better_days =
    { $count ->
        [one] a better result for { $count } day
       *[other] better results for { $count } days
    }
gain_further_games =
    { $count ->
        [one] later moves of { $count } game
       *[other] later moves of { $count } games
    }
gain_bests = some bests
gain_totals = some moves in the statistics
gain_settings = the file's settings
import_replaces_nothing = It replaces nothing.
import_replaces = It replaces: { $records }.
import_adds = It adds: { $records }.
import_skips = It skips what is unknown here: { $names }.
import_more_names = { $names }, and { $count } more
import_done = Imported.
import_too_large = The file was not imported: it is larger than 5 MB, which no export is. Choose a file that Export made, named connect-it-DATE.json.
import_too_bulky = The file was not imported: it is not a Connect-it! export, or has far more parts than any has. Choose a file that Export made, named connect-it-DATE.json.
import_not_text = The file was not imported: it is not UTF-8 text. Choose an export as it was made, or save it as UTF-8 in your editor.
import_cut_short = The file was not imported: it is empty or cut short. Export it again, or choose an earlier export.
import_garbled = The file was not imported: it is no export, or is damaged in line { $line }. Choose a file that Export made, named connect-it-DATE.json.
import_foreign = The file was not imported: it is not a Connect-it! export. Choose a file that Export made, named connect-it-DATE.json.
import_empty = The file was not imported: it holds no records. Export it again, or choose an earlier export.
import_only_unknown = The file was not imported: it holds only records that are unknown here: { $names }. Update the app, then import again.
import_newer = The file was not imported: it is from a newer version of the app. Update the app, then import again.
import_damaged = The file was not imported: it is damaged: { $cause }. Export it again, or choose an earlier export.
import_record_newer = The file was not imported: its { $record } record is from a newer version of the app. Update the app, then import again.
import_record_damaged = The file was not imported: its { $record } record is damaged: { $cause }. Export it again, or choose an earlier export.
import_newer_here = The file was not imported: it would replace the { $record } save here, which is from a newer version of the app. Update the app, then import again.
import_not_stored = The file was not imported: { $cause }. Your saves are as they were. Make room or allow saving, then import again.
take_back_import = Take back the last import
take_back_question = Take back the import?
take_back_explained = Your saves return to how they were before it. What you have played since stays.
take_back = Take back
take_back_done = The import is taken back.
take_back_gone = There is no import to take back.
take_back_unusable = The import was not taken back: what was kept for that is damaged, or from a newer version of the app.
take_back_not_stored = The import was not taken back: { $cause }. Your saves are as they were.

## Continue on another device

handover = Continue on another device
handover_title = Another device
handover_nothing = There is nothing to carry yet. Finish a Daily, solve a level or set a best, and a link here takes it to another device.
handover_scan = Scan this code with the other device, or send it the link.
handover_send = Send the link to the other device, and open it there.
handover_paste = Send the link to the other device. Start the game there, and paste it.
handover_copy = Copy link
handover_copied = Link to your progress copied.
handover_code_spoken = QR code of the link
handover_carries = It carries your days of the Daily, your streak, your puzzle stars and your bests, and goes through no server. Export has the rest: games, top lists, totals and settings.
handover_carries_latest =
    { $count ->
        [one] It carries your whole streak, your bests and the score of your latest day, with your puzzle stars, and goes through no server. Export has the rest: earlier days, games, top lists, totals and settings.
       *[other] It carries your whole streak, your bests and the scores of your latest { $count } days, with your puzzle stars, and goes through no server. Export has the rest: earlier days, games, top lists, totals and settings.
    }
handover_question = Add this progress?
handover_loses_nothing = All that you have here stays.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = it has no valid version
damage_part_missing = a part of it is missing
damage_wrong_kind = a value in it is of the wrong kind
damage_number = a score or seed is not a whole number in range
damage_undos = it has too many turns to undo
damage_board_size = a board is of the wrong size
damage_position = a position cannot come about
damage_game_number = a game's number is out of range
damage_play_time = a play time is out of range
damage_results = there are too many results
damage_largest_tile = the largest tile is out of range
damage_longest_chain = the longest chain is out of range
damage_stars = the stars are out of range
damage_streak = a streak is out of range
damage_days = the days are out of order
damage_twenty48_settings = the mode or the automatic move's time is out of range
damage_name = a name is too long or has control characters
damage_fifteen_settings = a size is out of range

## What a shell reports. A $cause is in the system's or a library's words

shell_exported_as = Exported as { $name }.
shell_exported_to = Exported to { $path }
shell_not_exported = Not exported: { $cause }.
shell_no_home_folder = Not exported: there is no home folder.
shell_not_copied = Not copied: { $cause }
shell_nothing_to_paste = The clipboard holds no text.
shell_no_file_chosen = No file was chosen. The command connect-it import FILE works too.
shell_file_unreadable = The file cannot be read ({ $cause }). Choose another, or a copy of it.
shell_saves_in_safari = This app starts without the games you played in Safari. To bring them, Export there and Import here, in Settings.
# Safari plays nothing for a player who has only swiped so far.
shell_tap_for_sound = Tap here to hear the sound.
# The commonest of those causes. Code knows them by their English, which is Rust's.
cause_denied = permission denied
cause_read_only = read-only filesystem or storage medium
cause_not_found = entity not found

## What the page says by itself

# What chat programs show under a link.
page_invitation = Drag through equal numbers to merge them. It plays at once in your browser, with no account.
page_description = Three number puzzles: Connect-it!, 2048 and Fifteen.
page_needs_script = Connect-it! needs JavaScript, which is not running here. Turn it on, or open this page in a browser rather than in a preview. An iPhone or iPad runs no script in a saved file: there, open the game from a web address.
page_too_old = This browser cannot run Connect-it!. Please update it, or use Chrome 96, Firefox 113, Safari 16.4 or later. If WebAssembly is switched off, as in a lockdown or strict security mode, allow it for this page.
page_crashed = Connect-it! has stopped because of an error of its own. Your games were saved at the last move. Reload the page to go on.
page_copy_prompt = Copy this:
page_paste_prompt = Paste here:
