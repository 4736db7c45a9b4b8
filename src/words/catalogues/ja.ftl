### chain = チェーン (to join = つなぐ); merge = 合体; tile = タイル; stone = コマ; gap = 空きマス; board = 盤面; deal = 配置
### move = 手 (a count of them = 手数); score = スコア; points = 点; best = ベスト; high score = ハイスコア; record = 記録
### hint = ヒント; tip = コツ; Undo = 戻す; Redo = 進める; Back = 戻る; Reset = リセット; Restart = 最初から; take back = 取り消す (beside Cancel, 元に戻す)
### par = お手本; streak = 連続記録; star = 星; crown = 王冠; level = ステージ; solve = クリア; solver = コンピューター
### review = ふり返り; Watch = 再生; replay = リプレイ; as played = 本番; route = ルート; practice = 練習; late = 後日プレイ; friend = 友だち
### theme = テーマ; look = デザイン; save = セーブデータ; link = リンク; device = 端末
### History = 履歴; Statistics = 成績; Settings = 設定; Export = 書き出し; Import = 読み込み; Merge (of saves) = まとめる
### Daily = デイリー; Climb = 山のぼり; Puzzles = パズル; Fifteen = 15パズル
### Address: friendly です/ます, with ～しよう for prompts in play; あなた only beside a friend or the par, and for a win.
### Punctuation is full-width but for the brackets of a record's mark, and no space stands between sentences or around digits.
### A centred caption has a line for each sentence or clause. Each distinct kanji adds to the page's size.

language_name = 日本語

## Joining what is already whole

join_sentences = { $first }{ $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }、{ $second }
join_last = { $others }、{ $last }
join_groups = { $first }／{ $second }
join_alternatives = { $first }または{ $second }
quoted = 「{ $text }」
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes }分
wait_hours = { $hours }時間{ $minutes }分
today = 今日
yesterday = 昨日

## Buttons that many screens have

back = 戻る
cancel = キャンセル
home = ホーム
menu = メニュー
undo = 戻す
redo = 進める
hint = ヒント
watch = 再生
new_game = はじめから
continue_game = 続ける
history = 履歴
statistics = 成績
settings = 設定
about = 概要
share_board = 盤面をシェア

## How controls are read out

board = 盤面
choice_spoken = { $name }：{ $value }
figure_spoken = { $name }：{ $value }
statistic_spoken = { $name }、{ $value }
table_cell_spoken = { $head }：{ $value }
table_row_new = 新しい記録
slider_less = { $name }を下げる
slider_more = { $name }を上げる
switch_with_state = { $name }：{ $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – 数字パズル
home_tagline = どれであそぶ？
home_banner_spoken = { $status }。{ $streak }。
home_weekday_spoken = { $weekday }：{ $standing }。
home_levels_spoken = { $status }。{ $most }ステージ中{ $count }ステージをクリア。
how_to_play = あそび方
choice_game = ゲーム
    .previous = 前のゲーム
    .next = 次のゲーム
demo_again = 動きをもう一度表示します
help_marks = ヒントを使った記録には(ヒント)、リンクの盤面や配置で出した記録には(リンク)と表示されます。

## Playing any game

figure_score = スコア
figure_best = ベスト
figure_time = タイム
figure_moves = 手数
figure_moves_left = 残り手数
marked_hints = { $text }(ヒント)
marked_link = { $text }(リンク)
marked_link_and_hints = { $text }(リンク・ヒント)
marked_practice = { $text }(練習)
practice_caption = 2回目からは記録に残りません。
move_count = { $count }手
solved = クリア！
solver_pending = コンピューターが計算中…
moves_in_time = { $count }手・タイム{ $time }
result_of_a_link = リンクのゲームは別に集計されます。
result_no_best = 自分のベストはまだありません。
result_short_of_best = ベストまであと{ $count }点。
move_as_hinted = ヒントどおりに動かす
undone = 戻しました。
redone = 進めました。
new_game_started = 新しいゲームです。
undo_brings_game_back = 「戻す」で前のゲームに戻れます。
history_has_last_game = 前のゲームは、時計ボタンの「履歴」にあります。

## History and replays

history_empty =
    1手でも動かしたゲームはここに残り、
    続きをあそんだり見返したりできます。
history_on_the_board = プレイ中
history_unfinished = 中断
history_finished = 終了
history_tile_and_score = { $tile }・{ $score }点
history_spoken = { $standing }。{ $detail }
history_moves = { $count }手
history_from_a_link = リンクから
history_practice = 練習
history_best = ベスト
history_changed = このゲームは別のウィンドウで先に進んでいます。
history_has_unsaved_game = 保存されていたゲームに戻りました。その間にあそんだゲームは「履歴」にあります。
history_recalled = 前のゲームに戻りました。
replay = リプレイ
figure_replay_move = 手数
replay_progress = { $shown }/{ $count }
replay_position = 再生位置
replay_step_back = 前の手
replay_step = 次の手
replay_pause = 一時停止
replay_play = 再生
replay_speed = 速さ
replay_speed_factor = { $factor }倍

## The review of a finished game

review = ふり返り
review_my_game = ふり返る
review_without_moves = このゲームは手順が残っていないため、ふり返りができません。
review_pending = 手順をチェック中…
review_graph = 手順
review_show = 正解を見る
review_next = 次へ
review_done = 終わる
review_previous = 前のミス
review_following = 次のミス
review_place =
    { $count ->
        [1] いちばん大きなミス
       *[other] 大きなミス（{ $place }/{ $count }）
    }
review_mistakes =
    { $count ->
        [1] いちばん大きなミスへ
       *[other] { $count }つの大きなミスへ
    }
review_end = ゲーム終了
review_choose = グラフから見たい手を選ぼう。
review_good = { $number }手目はいい手でした
review_no_mistake = 目立ったミスはありません
review_cost = { $number }手目で約{ $count }点のロス
review_joined = { $tile }を{ $count }個つなぎました。
review_find_chain = もっといい手を探そう。
review_same_chain = 本番と同じチェーンです。ほかを試そう。
review_missed = もっといい手があります。もう一度！
review_found = 正解！
review_as_good = それもいいチェーンです。
review_own_chain = これが本番のチェーンです。はっきり上回る手はありません。
review_own_score = あなた{ $score }
review_par_score = お手本{ $score }
review_rival_score = 友だち{ $score }
reason_earns = { $tile }ができて、{ $count }手もらえます。
reason_twin = これなら別の{ $tile }のとなりに着地します。
reason_larger = 本番では{ $other }でしたが、これなら{ $tile }ができます。
reason_prepares = 次の手で{ $tile }を作れるようになります。
reason_saves = 同じ{ $tile }を作りながら、{ $joined }を{ $count }個残せます。
reason_double = できた{ $tile }が{ $double }のとなりに着地し、あとで生きてきます。
reason_waits = 先に{ $joined }をつないでも、次の手で{ $tile }を作れます。
reason_room = 新しいタイル{ $count }個分の空きができます。
reason_placed = { $tile }ができて、タイルがいい位置に落ちます。
accuracy = 正確さ{ $percent }%
accuracy_pending = 正確さを計算中
accuracy_spoken = 正確さ{ $percent }%。いい手：{ $good }回。おしい手：{ $loose }回。ミス：{ $costly }回。
rating_good = いい手
rating_loose = おしい
rating_costly = ミス

## Statistics

statistics_of_game = { $game }の成績
statistic_games = プレイ回数
statistic_moves = 手数
statistic_play_time = プレイ時間
statistic_hints = ヒント
statistic_best_score = ベストスコア
statistic_from_links = リンクから
statistics_reset = 成績をリセット
statistics_reset_question = 成績をリセットしますか？
statistics_reset_explained = { $game }のベスト、連続記録、通算成績がすべてリセットされます。ゲームは「履歴」に残り、リセットはこのページで取り消せます。
statistics_reset_yes = リセット
statistics_reset_done = 成績をリセットしました。
statistics_restore = リセットを取り消す
statistics_restored = 前の成績を元に戻しました。
chart_tiles = 作ったタイル
chart_tiles_none = まだありません
chart_tiles_spoken = { $tile }まですべて
chart_tiles_advice =
    { $tile }を作ると、最初のタイルに色がつきます。
    リンクのゲームは数えません。
chart_ends_advice =
    ゲームを終えると、最大タイルが表示されます。
    リンクのゲームは数えません。
chart_recent_advice =
    ゲームを終えると、結果が表示されます。
    リンクのゲームは数えません。
axis_games = ゲーム数
axis_recent_games = ゲーム（古い順）
largest_tile = 最大タイル
chart_ends = 終了時の最大タイル
chart_ends_spoken = { $tile }：{ $count }回
chart_recent = 最近のスコア
chart_recent_spoken = 古い順に：{ $results }
chart_result_spoken = { $score }点（最大タイル{ $tile }）

## Connect-it!, in all its modes

chain_lesson =
    同じ数字をなぞってつなごう。
    離すと合体します。
chain_lesson_keys = 同じ数字をなぞってつなごう。キーならEnter、矢印キー、Enterの順です。
tip_three =
    3個つないでも2個と同じ。
    今の{ $tile }は2個でも作れました。
tip_four =
    4個つなぐと2倍！
    今の{ $tile }は、2～3個のときの2倍です。
tip_other_end = 逆からなぞれば、別の{ $tile }のとなりに着地できました。
chain_advice = 合体後と同じ数字のとなりで止めよう。
chain_keys = 矢印キーとQ・E・Z・Cで移動。Enterでチェーン開始と合体、Escでキャンセル。
chain_none = つなげる数字がありません。「リセット」を押してください。
chain_cursor = { $tile }、{ $row }行{ $column }列。
chain_cursor_empty = 空きマス、{ $row }行{ $column }列。
chain_started = チェーン開始。
chain_held = { $count }個のチェーンで{ $tile }ができます。最後のマスをもう一度選ぶと合体します。
chain_lands =
    { $digits ->
       *[other] { $tile }のとなりに着地します。
    }
chain_merged = { $tile }ができました。スコア{ $score }。
chain_merged_and_left = { $tile }ができました。タイルは残り{ $count }個。
chain_hint = ヒント：{ $cells }をつなごう。
chain_hint_cell = { $row }行{ $column }列
preview_goal = 次の目標
preview_length = { $count }個のチェーン
preview_more = あと{ $count }個で{ $tile }
preview_lands =
    { $digits ->
       *[other] { $tile }のとなりに着地
    }
demo_three_eights = 8が3個で16
demo_four_fours = 4が4個で16
demo_two_sixteens = 16が2個で32
new_board_dealt = 新しい盤面です。

## Against a friend, in the Daily and in Climb

rival_arrived = 友だちはこの盤面で{ $score }点を出しました。
rival_missing = リンクが途中で切れているか壊れているため、友だちのゲームが見つかりません。
rival_to_beat = { $score }点を超えよう
rival_at_this_move = この時点で友だちは{ $score }点でした。
rival_beaten = { $count }点差であなたの勝ち！
rival_tied = 引き分けです。
rival_ahead = { $count }点差で友だちの勝ち。
rival_scores = あなたは{ $score }点、友だちは{ $theirs }点。
rival_watch = 友だちのプレイ
rival_send_back = 送り返す
rival_replay = 友だち
race_you = あなた
race_friend = 友だち

## The endless game

endless = Connect-it!
endless_help_chain = タテ・ヨコ・ナナメにとなり合う同じ数字をなぞります。離すと、最後のタイルに合体します。
endless_help_sum = 長くつなぐほど大きな数字に。「4」なら、2～3個で8、4個で16、8個で32になります。
endless_help_back = つなぎすぎたら、逆になぞるとチェーンを短くできます。
endless_help_score = 作ったタイルの数字がスコアに入ります。ゲームに終わりはありません。
endless_help_buttons = 「戻す」で1手戻り、「ヒント」でおすすめのチェーンがわかります。「リセット」で新しい盤面になり、これも「戻す」で取り消せます。
endless_help_keys = キー：矢印キーで移動、Q・E・Z・Cでナナメに移動。Enterでチェーン開始と合体、Escでキャンセル。Uで戻す、Hでヒント。
endless_card_new = 同じ数字をつなごう
endless_card_score = スコア{ $score }
endless_reset = リセット
endless_longest_chain = 最長チェーン

## Climb

climb = 山のぼり
climb_short = ショート
climb_long = ロング
climb_to_short = ショートへ
climb_to_long = ロングへ
climb_turned = { $route }ルートです。もう一方のゲームも残っています。
climb_help_goal = 手数は25手で、「戻す」は使えません。使い切るまでに、どこまで大きなタイルを作れるかな？
climb_help_earning = 256からは、最大タイルを更新するたびに手数がもらえます。256で15手、512で14手と続きます。ためられるのは25手までです。
climb_help_clearing = 512からは、さらに盤面のいちばん小さい数字が消え、新しいタイルの数字が2倍になります。
climb_help_routes = ここまでがショートルート。ロングルートは50手からスタートし、上限はなく、もらえる手数が減るペースも半分です。ゲームとトップ8はルートごとに残ります。
climb_help_advice = できたタイルが同じ数字のとなりに来るようにつなぐのがコツ。「ヒント」でおすすめのチェーンがわかります。
demo_moves_left = 残り{ $count }手
demo_cleared = 2が消える
climb_card_new = { $count }手でスタート
climb_card_under_way = 残り{ $count }手
climb_card_best = ベスト{ $tile }
climb_reward = +{ $count }手
climb_track_spoken = 次のタイルは{ $tile }、{ $count }手もらえます
climb_lesson_first = 手数がなくなる前に256を作ると、最大15手もらえます。「戻す」は使えません。
climb_lesson_256 =
    最大タイルの更新で手数が増えます。
    512を作ると2もすべて消えます。
climb_lesson_256_short =
    最大タイル更新で手数アップ（上限{ $count }）。
    512を作ると2もすべて消えます。
climb_lesson_512 =
    2が消え、新しく出るタイルは4～64に。
    1Kを作ると4が消えます。
climb_next_clears = { $tile }を作ると{ $cleared }がすべて消えます。
climb_next_earns = { $tile }を作ると{ $count }手もらえます。
climb_few_left = あと{ $count }手だけ！
climb_make_to_earn = { $tile }を作って{ $count }手増やそう。
climb_earned = { $count }手増えました。
climb_holds_no_more = ためられるのは{ $count }手までです。
climb_cleared = { $tile }より小さいタイルがすべて消えました。
climb_left_spoken = 残り{ $count }手。
climb_best_title = ベスト更新！
climb_over_title = 手数がなくなりました
climb_reached = { $tile }までのぼりました
climb_first_best = 次はこの記録を超えよう。
climb_beats_best = これまでのベスト（{ $tile }・{ $score }点）を超えました。
climb_best_is = ベストは{ $tile }・{ $score }点です。
climb_result = { $count }手で{ $score }点
climb_place = トップ8の{ $place }位です。
climb_place_among_links = リンクの山のぼりの中で{ $place }位です。
climb_standing = { $route }・{ $tile }・残り{ $count }手
climb_standing_scored = { $route }・{ $tile }・{ $score }点
climb_challenge = 友だちと勝負
climb_challenge_message = Connect-it!の山のぼりで{ $result }を出したよ。
climb_challenge_call = 同じ配置で勝負しよう：
climb_challenge_result = { $tile }・{ $score }点
climb_column_place = 順位
climb_column_link = リンク
climb_column_tile = タイル
climb_column_score = スコア
climb_column_moves = 手数

## The Daily

daily = デイリー
daily_help_goal = 1日1回、みんなが同じ盤面であそぶConnect-it!です。手数は30手で、「戻す」も「ヒント」も使えません。
daily_help_par = 「お手本」は、その盤面をヒントどおりに進めたときのスコアです。その50%、70%、90%で星が1つずつもらえ、お手本を超えると王冠がもらえます。
daily_help_streak = 毎日最後まであそぶと、連続記録がのびます。カレンダーから過去の日もあそべますが、連続記録には入りません。
daily_waiting = 今日のデイリーが待っています
daily_card_new = 今日の盤面であそぶ
daily_card_under_way = 続きから・残り{ $count }手
daily_card_yesterday = 昨日の続き・残り{ $count }手
daily_card_scored = 今日は{ $score }点
daily_card_finished = 今日はプレイ済み
daily_date_late = { $date }・後日
daily_caption =
    30手でできるだけスコアをのばそう。
    「戻す」と「ヒント」は使えません。
daily_not_today = 今日ではなく、{ $date }の盤面です。途中でやめても保存されます。
daily_of_yesterday =
    昨日（{ $date }）の盤面です。
    終えると、その日の記録になります。
daily_back_to_today = 今日に戻る
daily_play_today = 今日の盤面へ
daily_finish_yesterday = 昨日の続き
daily_to_star = 次の星まで
daily_to_crown = 王冠まで
daily_above_par = お手本超え
daily_par_pending = お手本を計算中
daily_track_to_star = お手本は{ $par }点。{ $medal }、次の星は{ $score }点
daily_track_to_crown = お手本は{ $par }点。{ $medal }、王冠は{ $score }点
daily_track_crowned = お手本は{ $par }点。王冠
daily_done = デイリー終了。スコア{ $score }。お手本は{ $par }点。{ $medal }。{ $standing }。
daily_streak =
    { $count ->
        [0] 連続記録なし
       *[other] { $count }日連続
    }
daily_played_late = 後日プレイ
daily_does_not_count = この日は別のゲームを記録済み
daily_second_try = この日はプレイ済みなので、今回は練習です。
daily_standing = { $date }・残り{ $count }手
daily_standing_scored = { $date }・{ $score }点
daily_result_title = デイリー終了
daily_short_of_first = 1つ目の星まであと{ $count }点。
daily_short_of_second = 2つ目の星まであと{ $count }点。
daily_short_of_third = 3つ目の星まであと{ $count }点。
daily_short_of_crown = 王冠まであと{ $count }点。
daily_beats_par = お手本を{ $count }点超えて、王冠ゲット！
daily_verdict_outdone = このゲームでは、星も連続記録も変わりません。
daily_scored = スコアは{ $score }点
daily_share_of_par = お手本の{ $percent }%・{ $standing }
daily_par = お手本{ $par }点
daily_par_and_wait = お手本{ $par }点・次の盤面まで{ $wait }
daily_share = 結果をシェア
daily_share_message =
    Connect-it! デイリー（{ $date }）
    { $stars }{ $score }点・{ $standing }
daily_link_too_early = これは{ $date }のデイリーで、こちらではまだ始まっていません。リンクは{ $from }から開けます。
daily_only_the_rival = 友だちは{ $score }点でした。あなたのスコアはこの端末にありません。
daily_watch_game = リプレイ
daily_watch_par = お手本を見る
daily_par_replay = お手本
daily_statistic_streak = 連続記録
daily_statistic_longest_streak = 最長連続記録
daily_statistic_days = プレイ日数
daily_chart = 最近の結果
daily_axis_percent = お手本とのスコア比（%）
daily_axis_days = 日付（古い順）
daily_chart_advice = デイリーを終えると、ここにスコアが表示されます。
daily_chart_spoken = { $date }、{ $percent }%
medal_stars =
    { $count ->
        [0] 星なし
       *[other] 星{ $count }つ
    }
medal_crown = 王冠

## The Daily's calendar

calendar = カレンダー
calendar_previous = 前の月
calendar_next = 次の月
calendar_help = 過去の日を選んであそべます。後日プレイの日は枠で囲まれ、連続記録には入りません。
calendar_finished = { $date }はプレイ済みです。
calendar_finished_with = { $date }は{ $score }点でした。
day_to_come = これから
day_unplayed = 未プレイ
day_begun = プレイ中
day_finished = プレイ済み
day_late = { $result }、後日プレイ

## Puzzles

puzzles = パズル
puzzle = パズル
puzzle_task = タイルを1個にしよう
puzzle_help_goal = ルールはConnect-it!と同じですが、新しいタイルは出てきません。タイルを1個にしたらクリアです。
puzzle_help_falling = タイルはまっすぐ下に落ちます。列が横に動くことはありません。
puzzle_help_stars = ステージクリアで星1つ、ヒントなしなら星2つ、ヒントなしの最短手数なら星3つです。
puzzle_help_buttons = 「戻す」や「最初から」を使っても星は減りません。「ヒント」は最短クリアへの次の1手を教えてくれます。行きづまっていたら、まだクリアできるところへ戻れます。
puzzle_help_levels = ステージをクリアすると、その先の3つが開きます。「もっとあそぶ」では新しいパズルをいくらでもあそべます。
demo_eight_falls = 8が落ちる
puzzle_card_next = ステージ{ $number }・{ $chapter }
puzzle_card_done = 全ステージクリア
puzzle_levels = ステージ一覧
level = ステージ{ $number }
level_play = ステージ{ $number }へ
level_next = 次のステージ
level_solved = ステージ{ $number }クリア
level_locked = 手前の3つのどれかをクリアすると開きます。
level_unsolved = 未クリア。
level_stars = 星{ $count }つ。
level_is_next = 次にあそぶステージです。
count_of_all = { $count }/{ $most }
stars_of_all = 星{ $most }個中{ $count }個
chapter_pairs = ペア
chapter_pairs_idea = 同じタイル2個で、次の数字になります。
chapter_fours = 4個つなぎ
chapter_fours_idea = 4個つなぐと、3個のときの2倍になります。
chapter_landing = 着地
chapter_landing_idea = 合体後と同じ数字のとなりで止めよう。
chapter_falling = 落下
chapter_falling_idea = ほしいところへタイルを落とそう。
chapter_waste = あまり
chapter_waste_idea = 3個目をつないでも数字は同じ。あまったタイルを消せます。
chapter_order = 手順
chapter_order_idea = 大きなペアは、小さなタイルが追いつくまで待とう。
chapter_digging = 掘り出し
chapter_digging_idea = 大きなタイルをどけて、小さなタイルを出会わせよう。
chapter_splitting = 切り分け
chapter_splitting_idea = 全部つながず、途中で止めてもOK。
chapter_detours = 回り道
chapter_detours_idea = 同じ数字のとなりが、ワナになることも。
chapter_mastery = マスター
chapter_mastery_idea = 手順、掘り出し、切り分けのすべてを1つの盤面で。
puzzles_more = もっとあそぶ
puzzles_more_help =
    毎回、必ずクリアできる新しい盤面が出ます。
    星は記録されません。
grade_easy = かんたん
grade_medium = ふつう
grade_hard = むずかしい
grade_tiles = タイル{ $least }～{ $most }個
puzzle_from_a_link = リンクから
puzzle_begun = { $title }。{ $kind }。タイルを1個にしよう。
figure_tiles_left = 残りタイル
puzzle_note_three_stars = { $count }手で星3つ
puzzle_note_fewest = 最短{ $count }手
puzzle_note_hinted = ヒントありで星1つ
puzzle_note_unsolvable = この盤面はクリア不可
puzzle_note_too_large = 大きすぎてヒントなし
puzzle_note_unknown = 最短手数は不明
puzzle_caption =
    新しいタイルは出ません。
    「戻す」と「最初から」は何度でもOK。
puzzle_restart = 最初から
puzzle_restarted = 最初に戻りました。
puzzle_stuck =
    もうつなげません。
    「戻す」か「最初から」でやり直そう。
puzzle_lost =
    ここからはクリアできません。
    「戻す」か「最初から」でやり直そう。
puzzle_lost_go_back =
    ここからはクリアできません。
    まだクリアできる{ $count }手前に戻りますか？
puzzle_go_back = そこへ戻る
puzzle_went_back = クリアできるところまで戻りました。
puzzle_never_winnable = この盤面は、最初からやり直してもクリアできません。
puzzle_no_hint =
    盤面が大きすぎて、ヒントを出せません。
    このままプレイはできます。
puzzle_solved_spoken = { $count }手でクリア。
puzzle_result_shortest = これが最短手数です。
puzzle_result_longer = { $count }手でクリアすると星3つです。
puzzle_result_fewest = 最短{ $count }手でクリアできます。
puzzle_result_hinted = ヒントなしでクリアすると星が増えます。
puzzle_result_beyond_solver = コンピューターにも解けなかった盤面です。
puzzle_result_keeps = このステージは星{ $count }つのままです。
puzzle_result_chapter = { $chapter }：星{ $most }個中{ $count }個
puzzle_another = 別のパズル
puzzle_play_again = もう一度
puzzle_standing = { $puzzle }・残り{ $count }個
puzzle_standing_solved = { $puzzle }・クリア
puzzle_statistic_levels = クリア数
puzzle_statistic_stars = 星
puzzle_reset_help = 成績をリセットしても、星は残ります。

## 2048

twenty48 = 2048
twenty48_help_slide = 画面のどこかをスワイプすると、すべてのタイルがその方向に動きます。1手ごとに新しいタイルが出ます。
twenty48_help_merge = 同じ数字のタイルがぶつかると、合体して合計の数字になります。
twenty48_help_goal = 2048（スモールでは512）を作れば勝ち。そこで終わっても、続けてもOKです。動かせなくなったらゲームオーバー。
twenty48_help_automatic = 手を止めると、「オート」がかわりに動かします。スイッチは盤面のそばにあります。
twenty48_help_buttons = 「戻す」で直前の1手や「はじめから」を取り消せます。「ヒント」でおすすめの手がわかります。
twenty48_help_keys = キー：矢印キーかWASDでスライド。Uで1手戻す、Hでヒント、Qでメニュー。
twenty48_card_new = スライドして合体
twenty48_card_score = { $size }・{ $score }点
twenty48_standing_won = { $size }・{ $score }点で勝ち
twenty48_history_best = ハイスコア
twenty48_logo_prompt = タップかEnterでスタート
choice_mode = モード
    .previous = 前のモード
    .next = 次のモード
twenty48_mode_small = スモール
twenty48_mode_classic = クラシック
twenty48_mode_big = ビッグ
twenty48_mode = { $name }{ $size }
twenty48_resume = 続きから
twenty48_resume_score = スコア{ $score }
twenty48_top_scores = ランキング
twenty48_quit = やめる
figure_high_score = ハイスコア
twenty48_caption_touch =
    { $size }では{ $tile }を作れば勝ち。
    画面をスワイプしてタイルを動かそう。
twenty48_caption_keys =
    { $size }は{ $tile }で勝ち。矢印キーかWASDで移動。
    Uで戻す、Hでヒント、Qでメニュー。
twenty48_slide =
    { $direction ->
        [up] 上に動かす
        [down] 下に動かす
        [left] 左に動かす
       *[right] 右に動かす
    }
twenty48_review_curve = あと{ $count }手続く確率
twenty48_review_none =
    { $count ->
        [1] 最後の手に目立ったミスはありません
       *[other] 最後の{ $count }手に目立ったミスはありません
    }
twenty48_review_wrong = { $number }手目が分かれ道でした
twenty48_review_loose = { $number }手目はおしい手でした
twenty48_review_as_good = { $number }手目はいい手でした
twenty48_review_moved =
    { $direction ->
        [up] 上に動かしました。
        [down] 下に動かしました。
        [left] 左に動かしました。
       *[right] 右に動かしました。
    }
twenty48_review_find = もっといい手を探そう。
twenty48_review_same = 本番と同じ手です。ほかを試そう。
twenty48_review_lasts =
    { $direction ->
        [up] 上なら、テストプレイの{ $percent }%であと{ $count }手続きます。
        [down] 下なら、テストプレイの{ $percent }%であと{ $count }手続きます。
        [left] 左なら、テストプレイの{ $percent }%であと{ $count }手続きます。
       *[right] 右なら、テストプレイの{ $percent }%であと{ $count }手続きます。
    }
twenty48_review_own = 本番の手では{ $percent }%です。
twenty48_slid =
    { $direction ->
        [up] 上に動かしました。スコア{ $score }。
        [down] 下に動かしました。スコア{ $score }。
        [left] 左に動かしました。スコア{ $score }。
       *[right] 右に動かしました。スコア{ $score }。
    }
twenty48_slid_automatically =
    { $direction ->
        [up] オートで上に動かしました。スコア{ $score }。
        [down] オートで下に動かしました。スコア{ $score }。
        [left] オートで左に動かしました。スコア{ $score }。
       *[right] オートで右に動かしました。スコア{ $score }。
    }
twenty48_merged = { $row }行{ $column }列で合体して{ $tile }。
twenty48_appeared = { $row }行{ $column }列に新しい{ $tile }。
twenty48_blocked =
    { $direction ->
        [up] 上に動かせるタイルはありません。
        [down] 下に動かせるタイルはありません。
        [left] 左に動かせるタイルはありません。
       *[right] 右に動かせるタイルはありません。
    }
twenty48_hint =
    { $direction ->
        [up] ヒント：上に動かそう。
        [down] ヒント：下に動かそう。
        [left] ヒント：左に動かそう。
       *[right] ヒント：右に動かそう。
    }
twenty48_hint_keep_going = ヒント：このまま続けよう。
twenty48_hint_finish = ヒント：ここで終わろう。
twenty48_automatic = オート
twenty48_automatic_help =
    手を止めると、空きマスがいちばん増える
    方向へ自動で動かします。
twenty48_automatic_question = 手が止まっていたので、「オート」が動かしました。オートを続けますか？
twenty48_automatic_question_short = オートで動かしました。続けますか？
twenty48_automatic_yes = 続ける
twenty48_automatic_no = オフにする
twenty48_auto = オート
twenty48_auto_in = あと{ $seconds }秒
twenty48_auto_waits = 操作待ち
choice_wait = 待ち時間
    .previous = 待ち時間を短く
    .next = 待ち時間を長く
twenty48_wait_seconds = { $seconds }秒
twenty48_wait_less = 10秒短く
twenty48_wait_more = 10秒長く
twenty48_lost = ゲームオーバー
twenty48_won = あなたの勝ち！
twenty48_over_after_win = ゲーム終了。あなたの勝ち！
twenty48_result = { $score }点・タイム{ $time }
twenty48_made = { $tile }ができました。
twenty48_largest = 最大タイルは{ $tile }です。
twenty48_no_high_score = 自分のハイスコアはまだありません。
twenty48_short_of_high_score = ハイスコアまであと{ $count }点。
twenty48_high_score_is = ハイスコアは{ $score }点のままです。
twenty48_keep_going = 続ける
twenty48_finish = 終わる
twenty48_new_high_score = ハイスコア更新！
twenty48_new_top_score = { $place }位にランクイン
twenty48_new_linked_score = { $place }位にランクイン(リンク)
twenty48_scores_title = ランキング：{ $mode }
twenty48_scores_empty = まだスコアがありません。ゲームを終えると、ここに表示されます。
twenty48_scores_help = 行を選ぶと名前を変えられます。
twenty48_column_name = 名前
twenty48_column_score = スコア
twenty48_column_time = タイム
twenty48_column_result = 結果
twenty48_win = 勝ち
twenty48_loss = 負け
twenty48_enter_name = 名前を入れる
twenty48_name_title = プレイヤー名
twenty48_name_for = { $score }点の記録につける名前
twenty48_name_field = 名前
twenty48_name_save = 保存
twenty48_statistic_wins = 勝ち数
twenty48_chart_tiles = 作ったタイル（{ $size }）
twenty48_chart_ends = 終了時の最大タイル（{ $size }）
twenty48_chart_recent = 最近のスコア（{ $size }）

## Fifteen

fifteen = 15パズル
fifteen_help_goal = 空きマスが右下に来るように、コマを上の行から順に並べます。同じ行のコマは同じ色で、正しい位置のコマには印がつきます。
fifteen_help_swipe = 画面のどこかをスワイプすると、空きマスのとなりのコマがその方向に動きます。
fifteen_help_tap = 空きマスと同じ行や列のコマをタップすると、間のコマもまとめて動きます。
fifteen_help_buttons = コマ1個の移動が1手で、どの配置も必ずクリアできます。「戻す」で1手や「はじめから」を取り消せます。「ヒント」でクリアへの次の1手がわかります。
fifteen_help_keys = キー：矢印キーかWASDで移動。Uで戻す、Hでヒント。
fifteen_card_new = 順に並べよう
fifteen_card_under_way = { $size }・{ $count }手
fifteen_card_solved = { $size }・{ $count }手でクリア
fifteen_standing = { $size }・{ $count }個が正しい位置
fifteen_standing_solved = { $size }・{ $time }でクリア
fifteen_splash =
    14と15が逆だとクリアできません。
    このゲームの配置は必ずクリアできます。
fifteen_skip = スキップ
fifteen_start = { $size }であそぶ
fifteen_stones = コマ{ $count }個
fifteen_bests = ベスト記録
fifteen_best_time = ベストタイム{ $time }
fifteen_unsolved = 記録なし
fifteen_exit = やめる
fifteen_about = 15パズルとは
fifteen_about_goal = 空きマスが右下に来るように、コマをスライドして順に並べます。できるだけ少ない手数をめざそう。
fifteen_about_history = このパズルは1880年に大ブームになりました。14と15だけを入れかえた配置には賞金もかけられましたが、じつは配置の半分はどうやっても解けず、これもその1つでした。このゲームには、解ける配置だけが出てきます。
choice_splash = タイトル画面
    .previous = タイトル画面の前の設定
    .next = タイトル画面の次の設定
fifteen_splash_long = 長め（5秒）
fifteen_splash_short = 短め（2秒）
fifteen_splash_off = オフ
choice_start_with = 最初に開く
    .previous = 最初に開く：前の設定
    .next = 最初に開く：次の設定
fifteen_start_help = 途中のゲームがあるときは、その続きから始まります。
fifteen_caption_touch = コマを順に並べよう。空きマスと同じ行や列のコマをタップするか、スワイプします。
fifteen_caption_keys = コマを順に並べよう。空きマスと同じ行や列のコマをタップ。スワイプや矢印キーでもOK。
fifteen_moved_stone =
    { $direction ->
        [up] { $number }手目：{ $stone }を上へ。
        [down] { $number }手目：{ $stone }を下へ。
        [left] { $number }手目：{ $stone }を左へ。
       *[right] { $number }手目：{ $stone }を右へ。
    }
fifteen_moved_stones =
    { $direction ->
        [up] { $number }手目：コマ{ $count }個を上へ。
        [down] { $number }手目：コマ{ $count }個を下へ。
        [left] { $number }手目：コマ{ $count }個を左へ。
       *[right] { $number }手目：コマ{ $count }個を右へ。
    }
fifteen_blocked = その方向に動かせるコマはありません。
fifteen_hint =
    { $direction ->
        [up] ヒント：{ $stone }を上に動かそう。
        [down] ヒント：{ $stone }を下に動かそう。
        [left] ヒント：{ $stone }を左に動かそう。
       *[right] ヒント：{ $stone }を右に動かそう。
    }
fifteen_solved_spoken = クリア！{ $result }。
fifteen_is_best = このサイズのベストです。
fifteen_more_than_best = ベストより{ $count }手多くかかりました。
fifteen_best_stays = ベストは{ $moves }のままです。
fifteen_optimum =
    { $count ->
        [1] この配置は1手でクリアできます。
       *[other] この配置は最短{ $count }手でクリアできます。
    }
fifteen_solver_needs = コンピューターは{ $count }手でした。
fifteen_another_game = 次のゲーム
fifteen_same_deal = 同じ配置で
fifteen_practice_started = 同じ配置でもう一度、練習です。
fifteen_practice_size = { $size }・練習
fifteen_statistic_best_moves = 最短手数
fifteen_statistic_best_time = ベストタイム
fifteen_statistic_with_hints = ヒントあり
fifteen_statistic_solved = クリア数
fifteen_chart = 最近のクリア（{ $size }）

## Settings

settings_of_game = { $game }の設定
language = 言語
language_system = システム
theme = テーマ
theme_system = システム
theme_own = マイテーマ
theme_warm = ウォーム
theme_dark = ダーク
theme_contrast = 高コントラスト
theme_colour_blind = 色覚サポート
theme_lagoon = ラグーン
choice_animation = アニメーション
    .previous = アニメーションの前の設定
    .next = アニメーションの次の設定
animation_system = システム
animation_normal = ふつう
animation_fast = 速い
animation_minimal = 最小限
sound = サウンド
sound_switched =
    { $state ->
        [on] サウンドをオンにしました。
       *[off] サウンドをオフにしました。Mでオンに戻せます。
    }
volume = 音量
vibration = バイブレーション
show_clocks = 時計を表示
show_tips = コツを表示
show_landing = チェーンの着地点を表示
text_size_set = 文字サイズ{ $percent }%。

## Customise

customise = カスタマイズ
choice_start_from = ベース
    .previous = 前のベース
    .next = 次のベース
customise_colours = 色
customise_sizes = サイズ
customise_times = 時間
customise_copy = JSONをコピー
customise_json = JSON表示
customise_paste = ペースト
customise_reset = 初期設定に戻す
customise_hex = 16進数
customise_play_sample = サンプル再生
customise_note = 変更は「マイテーマ」に保存されます。
customise_note_sizes = 「画面の文字」は全テーマに適用されます。
customise_note_times = 「アニメーション」の設定によって短くなります。
customise_colours_replaced = 「戻す」で元の色に戻せます。
customise_was_reset = リセットしました。「戻す」で元のデザインに戻せます。
customise_copied = コピーしました。
customise_applied = 適用しました。
customise_paste_elsewhere = このデザインを使うには、「設定」の「カスタマイズ」でペーストしてください。
customise_no_colour = { $text }は色として使えません。#ffaa00のように書いてください。
colour_tile = タイル{ $tile }
colour_numbers = 数字
colour_rim = フチ
colour_stones = コマ
colour_board = 盤面
colour_background = 背景
colour_text = 文字
colour_accent = アクセント
colour_hue = 色合い
colour_saturation = あざやかさ
colour_lightness = 明るさ
size_circles = 円の大きさ
size_line = 線の太さ
size_rim = フチの太さ
size_numbers = タイルの数字
size_text = 画面の文字
time_line = 線
time_collapse = 合体
time_fall = 落下
time_growth = ふくらみ
time_slide = スライド
unit_percent = { $value }%
unit_milliseconds = { $value }ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] 見分けにくい色：{ $pair }。
       *[other] 見分けにくい色：{ $pair }、ほか{ $count }件。
    }
pair_text_background = 文字と背景
pair_text_board = 文字と盤面
pair_accent_background = アクセントと背景
pair_numbers_stones = 数字とコマ
pair_stones_board = コマと盤面
pair_numbers_tile = 数字とタイル{ $tile }
pair_rim_tile = フチとタイル{ $tile }
pair_tile_board = タイル{ $tile }と盤面

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = デザインを適用できませんでした：{ $cause }。
look_too_large = 64kBを超えています
look_not_text = UTF-8のテキストではありません
look_no_braces = 「JSONをコピー」で作られるような、中かっこで囲まれた設定がありません
look_cut_short = 途中で切れています
look_not_json = { $line }行目が正しいJSONではありません
look_not_object = JSONオブジェクトではありません
look_unknown_key = { $key }は不明なキーです
look_needs_colour = 「{ $key }」には、{ $found }ではなく「#ffaa00」のような色が必要です
look_needs_number = 「{ $key }」には、{ $found }ではなく{ $least }から{ $most }までの整数が必要です
look_needs_theme = 「{ $key }」には、{ $found }ではなく{ $themes }のどれかが必要です
look_found_text = テキスト{ $text }
look_found_list = リスト
look_found_object = オブジェクト

## About

about_version = Connect-it! { $version }
about_privacy = 3つの数字パズルであそべます。アカウントもネットワークも不要で、ゲームはこの端末だけに保存されます。
about_origins = 2048の作者はGabriele Cirulliです。15パズルは1870年代に生まれました。
about_licence = MITまたはApache 2.0ライセンスのフリーソフトウェアです。フォントはNunito（©{ "\u00A0" }The Nunito Project Authors）とNoto Sans（©{ "\u00A0" }Adobe）で、SIL Open Font Licenseのもとで使用しています。
about_translations = 翻訳はAIモデルによるもので、ネイティブスピーカーのチェックは入っていません。
licences = ライセンス
choice_licence = ライセンス
    .previous = 前のライセンス
    .next = 次のライセンス
licence_numbered = { $name }（{ $number }/{ $count }）

## Links

link_copied = この盤面のリンクをコピーしました。
link_copied_bare = この盤面のリンクをコピーしました。ゲームを開いてペーストすると使えます。
result_copied = コピーしました。メッセージにペーストしてください。
link_question = このリンクを開きますか？
link_replaces = プレイ中の{ $game }が置きかわります。
link_replaces_size = プレイ中の{ $game }（{ $replaced }）のかわりに、{ $size }の盤面を開きます。
link_way_back = 今のゲームには、時計ボタンの「履歴」から戻れます。
link_replace = 置きかえる
link_too_long = リンクが正しくありません：{ $limit }文字を超えています。
link_no_game = リンクが正しくありません：ゲームが指定されていません。
link_unknown_game = リンクが正しくありません：ゲーム{ $game }は、{ $games }のどれでもありません。
link_unknown_field = リンクが正しくありません：{ $field }は、{ $others }、{ $last }のどれでもありません。
link_repeated_field = リンクが正しくありません：{ $field }が2回指定されています。
link_bad_seed = リンクが正しくありません：シード{ $seed }は、0から{ $most }までの整数ではありません。
link_unknown_level = リンクが正しくありません：ステージ{ $level }はありません。ステージは1から{ $most }までです。
link_unknown_route = リンクが正しくありません：ルート{ $route }は、shortでもlongでもありません。
link_unknown_language = リンクで指定された言語{ $language }は使えません。使えるのは{ $languages }です。
link_bad_day = リンクが正しくありません：{ $day }は、2027-01-10のような日付ではありません。
link_level_and_more = リンクが正しくありません：ステージには盤面もシードも指定できません。
link_too_large_to_solve = この盤面はパターンが多すぎて計算できないため、ヒントがありません。
link_no_position = リンクが正しくありません：盤面もシードも指定されていません。
link_no_hints = { $game }にはヒントがないため、解き方は出せません。
link_takes_seed = リンクが正しくありません：{ $game }にはシードを指定できますが、盤面は指定できません。
link_takes_nothing = リンクが正しくありません：{ $game }には盤面もシードも指定できません。
link_field_not_taken = リンクが正しくありません：{ $game }には{ $field }を指定できません。
link_bad_board = リンクが正しくありません：{ $cause }。
link_bad_progress = リンクが正しくありません：記録が途中で切れているか、壊れています。元の端末でコピーし直してください。
link_newer_progress = このリンクを開くには、新しいバージョンのアプリが必要です。アプリを更新してから、もう一度開いてください。

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = 盤面が{ $count }行なので、どの行にも{ $count }個の値が必要です
board_not_a_number = 盤面の値{ $value }は、数字だけで書いた整数ではありません
board_value_too_large = 盤面の値{ $value }は大きすぎます
board_wrong_count = 盤面には{ $needed }個の値が必要ですが、{ $count }個になっています
board_not_a_tile = { $value }は、2の累乗（2、4、8…）ではありません
board_tile_too_large = { $value }は最大タイルの512Eを超えています
board_empty_cell = Connect-it!の盤面に空きマスは作れません
board_floating_tile = { $row }行{ $column }列のタイルが空きマスの上に浮いています
board_no_tiles = 盤面にタイルがありません
board_missing_number = 盤面には0から{ $most }までが1つずつ必要ですが、{ $missing }がありません
board_unsolvable = どう動かしてもコマが順に並ばない、クリアできない盤面です

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game }（{ $size }）
record_shelf = { $record }の履歴
not_saved_badge = 未保存
not_saved = 保存できませんでした：{ $cause }。
not_saved_play_on = 保存できませんでした：{ $cause }。ゲームはこのまま続けられます。
saving_resumed = また保存できるようになりました。
save_newer = { $record }：新しいバージョンのアプリのセーブデータです。そのまま残してあるので、使うにはアプリを更新してください。
save_set_aside = { $record }：セーブデータが壊れていたため、{ $name }という名前で別に残しました。
save_left_damaged = { $record }：セーブデータが壊れています。そのまま残してあります。
save_copy_in_use = 使える最新のバックアップに切りかえました。
save_no_copy = 使えるバックアップはありませんでした。
store_newer = セーブデータが新しいバージョンのものです
store_browser_full = ブラウザのストレージがいっぱいです
store_browser_blocks = ブラウザがストレージをブロックしています
store_disk_full = ディスクがいっぱいです
store_folder_unusable = 保存先のフォルダが使えません（{ $cause }）

## Export and import

export = 書き出し
export_help = 「書き出し」は、すべてのゲームとスコアを1つのファイルにします。バックアップや別の端末への移動に使えます。
export_two_stores = Safariとホーム画面のアプリでは、ゲームが別々に保存されます。
export_nothing = 書き出すデータがありません。
export_lacks = 次のセーブデータは書き出せませんでした：{ $records }。
export_only_this_visit = ストレージがブロックされているため、書き出せるのは今回アプリを開いてからあそんだ分だけです。
export_part_of = { $record }の一部
export_newer = { $records }（新しいバージョンのアプリのもの）
export_damaged = { $records }（壊れています）
export_unreadable = { $records }（読み取れません）
import = 読み込み
import_question = このファイルを読み込みますか？
import_merge = まとめる
import_replace = 置きかえる
merge_adds = 「まとめる」では、{ $gains }が追加されます。
merge_also_brings = さらに、{ $gains }も取り込まれます。
merge_brings = 「まとめる」では、{ $gains }が取り込まれます。
merge_changes_nothing = すべてこの端末にあるため、「まとめる」では何も変わりません。
merge_drops = 「履歴」に入りきらないため、今あるゲームのうち{ $count }件が消えます。
import_replace_instead = 「置きかえる」では、{ $records }の今のセーブデータが消えます。
import_loses = { $losses }がなくなります。
gain_days = デイリー{ $count }日分
gain_stars = パズルの星{ $count }個
gain_games = ゲーム{ $count }件
gain_better_days = { $count }日分のよりよい結果
gain_further_games = ゲーム{ $count }件の続き
gain_bests = 一部のベスト記録
gain_totals = 成績の手数の一部
gain_settings = ファイルの設定
import_replaces_nothing = 置きかわるものはありません。
import_replaces = { $records }が置きかわります。
import_adds = { $records }が追加されます。
import_skips = 不明なためスキップするもの：{ $names }。
import_more_names = { $names }、ほか{ $count }件
import_done = 読み込みました。
import_too_large = 読み込めませんでした：5MBを超えているため、書き出したファイルではありません。「書き出し」で作ったconnect-it-DATE.jsonという名前のファイルを選んでください。
import_too_bulky = 読み込めませんでした：Connect-it!で書き出したファイルではないか、中のデータが多すぎます。「書き出し」で作ったconnect-it-DATE.jsonという名前のファイルを選んでください。
import_not_text = 読み込めませんでした：UTF-8のテキストではありません。書き出したままのファイルを選ぶか、エディターでUTF-8として保存してください。
import_cut_short = 読み込めませんでした：ファイルが空か、途中で切れています。もう一度書き出すか、前に書き出したファイルを選んでください。
import_garbled = 読み込めませんでした：書き出したファイルではないか、{ $line }行目が壊れています。「書き出し」で作ったconnect-it-DATE.jsonという名前のファイルを選んでください。
import_foreign = 読み込めませんでした：Connect-it!で書き出したファイルではありません。「書き出し」で作ったconnect-it-DATE.jsonという名前のファイルを選んでください。
import_empty = 読み込めませんでした：ファイルにデータがありません。もう一度書き出すか、前に書き出したファイルを選んでください。
import_only_unknown = 読み込めませんでした：不明なデータ（{ $names }）しか入っていません。アプリを更新してから、もう一度読み込んでください。
import_newer = 読み込めませんでした：新しいバージョンのアプリのファイルです。アプリを更新してから、もう一度読み込んでください。
import_damaged = ファイルが壊れているため、読み込めませんでした：{ $cause }。もう一度書き出すか、前に書き出したファイルを選んでください。
import_record_newer = 読み込めませんでした：{ $record }のデータが新しいバージョンのアプリのものです。アプリを更新してから、もう一度読み込んでください。
import_record_damaged = { $record }のデータが壊れているため、ファイルを読み込めませんでした：{ $cause }。もう一度書き出すか、前に書き出したファイルを選んでください。
import_newer_here = 読み込めませんでした：新しいバージョンのアプリで保存された{ $record }のセーブデータが置きかわってしまいます。アプリを更新してから、もう一度読み込んでください。
import_not_stored = 読み込めませんでした：{ $cause }。セーブデータは元のままです。空きを作るか保存できる設定にして、もう一度読み込んでください。
take_back_import = 前回の読み込みを取り消す
take_back_question = 読み込む前に戻しますか？
take_back_explained = セーブデータが読み込みの前に戻ります。そのあとにあそんだ分は残ります。
take_back = 元に戻す
take_back_done = 読み込みを取り消しました。
take_back_gone = 取り消せる読み込みはありません。
take_back_unusable = 読み込みを取り消せませんでした：取り消し用のデータが壊れているか、新しいバージョンのアプリのものです。
take_back_not_stored = 読み込みを取り消せませんでした：{ $cause }。セーブデータは変わっていません。

## Continue on another device

handover = 別の端末に引き継ぐ
handover_title = 引き継ぎ
handover_nothing = 引き継ぐ記録がまだありません。デイリーを終えるか、ステージをクリアするか、ベストを出すと、ここのリンクで別の端末に引き継げます。
handover_scan = 別の端末でこのコードを読み取るか、その端末にリンクを送ってください。
handover_send = 別の端末にリンクを送り、そちらで開いてください。
handover_paste = 別の端末にリンクを送り、そちらでゲームを開いてペーストしてください。
handover_copy = リンクをコピー
handover_copied = 引き継ぎ用のリンクをコピーしました。
handover_code_spoken = リンクのQRコード
handover_carries = デイリーの結果、連続記録、パズルの星、ベストを、サーバーを通さずに引き継ぎます。そのほか（ゲーム、ランキング、通算成績、設定）は「書き出し」で移せます。
handover_carries_latest =
    { $count ->
        [1] 連続記録のすべて、ベスト、最後にあそんだ日のスコア、パズルの星を、サーバーを通さずに引き継ぎます。そのほか（それより前の日、ゲーム、ランキング、通算成績、設定）は「書き出し」で移せます。
       *[other] 連続記録のすべて、ベスト、最近{ $count }日分のスコア、パズルの星を、サーバーを通さずに引き継ぎます。そのほか（それより前の日、ゲーム、ランキング、通算成績、設定）は「書き出し」で移せます。
    }
handover_question = この記録を追加しますか？
handover_loses_nothing = この端末のデータはすべて残ります。

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = 正しいバージョン情報がありません
damage_part_missing = データの一部がありません
damage_wrong_kind = 値のタイプが違います
damage_number = スコアかシードが範囲内の整数ではありません
damage_undos = 戻せる手数が多すぎます
damage_board_size = 盤面のサイズが違います
damage_position = ありえない盤面があります
damage_game_number = ゲームの番号が範囲外です
damage_play_time = プレイ時間が範囲外です
damage_results = 結果の数が多すぎます
damage_largest_tile = 最大タイルが範囲外です
damage_longest_chain = 最長チェーンが範囲外です
damage_stars = 星の数が範囲外です
damage_streak = 連続記録が範囲外です
damage_days = 日付の並び順が正しくありません
damage_twenty48_settings = モードかオートの待ち時間が範囲外です
damage_name = 名前が長すぎるか、使えない文字が入っています
damage_fifteen_settings = サイズが範囲外です

## What a shell reports. A $cause is in the system's words

shell_exported_as = { $name }として書き出しました。
shell_exported_to = 書き出し先：{ $path }
shell_not_exported = 書き出せませんでした：{ $cause }。
shell_no_home_folder = 書き出せませんでした：ホームフォルダがありません。
shell_not_copied = コピーできませんでした：{ $cause }
shell_nothing_to_paste = クリップボードにテキストがありません。
shell_no_file_chosen = ファイルが選ばれていません。コマンド「connect-it import FILE」でも読み込めます。
shell_file_unreadable = ファイルを読み取れません（{ $cause }）。別のファイルか、このファイルのコピーを選んでください。
shell_saves_in_safari = Safariであそんだゲームは、このアプリには入っていません。移すには、Safariの「設定」で「書き出し」をしてから、こちらの「設定」で「読み込み」をしてください。
shell_tap_for_sound = ここをタップするとサウンドが出ます。
cause_denied = アクセスできません
cause_read_only = 読み取りのみ
cause_not_found = 見つかりません

## What the page says by itself

page_invitation = 同じ数字をなぞって合体させよう。アカウント不要、ブラウザですぐにあそべます。
page_description = 3つの数字パズル：Connect-it!、2048、15パズル。
page_needs_script = Connect-it!にはJavaScriptが必要ですが、ここでは動いていません。JavaScriptをオンにするか、プレビューではなくブラウザでこのページを開いてください。iPhoneやiPadでは保存したファイルのスクリプトが動かないため、ウェブ上のアドレスから開いてください。
page_too_old = このブラウザではConnect-it!が動きません。ブラウザを更新するか、Chrome 96、Firefox 113、Safari 16.4、またはそれより新しいバージョンをお使いください。ロックダウンモードやセキュリティ設定でWebAssemblyがオフになっているときは、このページでオンにしてください。
page_crashed = アプリのエラーでConnect-it!が停止しました。ゲームは最後の1手まで保存されています。続けるには、ページを再読み込みしてください。
page_copy_prompt = これをコピーしてください：
page_paste_prompt = ここにペーストしてください：
