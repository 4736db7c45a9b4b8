### Simplified Chinese. The player is 你, and is left out where the sentence allows.
### chain = 连线; merge = 合成 (of saves: 合并); tile = 数字块; stone = 滑块; board = 棋盘; move = 步; a game played = 局, 游戏
### score = 得分; points = 分; best = 最佳; high score = 最高分; record = 纪录; result = 成绩; par = 标准分
### hint = 提示; tip = 小技巧; undo = 撤销; redo = 恢复; take back = 撤回; reset = 重置; restart = 重来
### streak = 连续天数; late = 补玩; star = 星; crown = 皇冠; level = 关, 关卡; solve = 解开; solver = 电脑
### review = 复盘; mistake = 失误; replay, watch = 回放; deal = 开局; route = 路线 (短程, 长程)
### look = 外观; theme = 主题; save = 存档; link = 链接; History = 历史; friend = 好友
### Daily = 每日挑战; Climb = 攀登; Puzzles = 解谜; a puzzle = 谜题; Fifteen = 数字华容道
### A space stands between Han characters and digits or Latin words. A name that may be in either script stands in
### quotation marks or beside punctuation. A date takes no spaces. Lists take ，since they also join unlike details.
### A centred caption has a line for each sentence or clause.

language_name = 简体中文

## Joining what is already whole

join_sentences = { $first }{ $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }，{ $second }
join_last = { $others }，{ $last }
join_groups = { $first }；{ $second }
join_alternatives = { $first } 或 { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } 分钟
wait_hours = { $hours } 小时 { $minutes } 分钟
today = 今天
yesterday = 昨天

## Buttons that many screens have

back = 返回
cancel = 取消
home = 首页
menu = 菜单
undo = 撤销
redo = 恢复
hint = 提示
watch = 回放
new_game = 新游戏
continue_game = 继续
history = 历史
statistics = 统计
settings = 设置
about = 关于
share_board = 分享棋盘

## How controls are read out

board = 棋盘
choice_spoken = { $name }：{ $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }，{ $value }
table_cell_spoken = { $head }：{ $value }
table_row_new = 新
slider_less = 减小：{ $name }
slider_more = 增大：{ $name }
switch_with_state = { $name }：{ $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – 数字益智游戏
home_tagline = 选个游戏吧
home_banner_spoken = { $status }。{ $streak }。
home_weekday_spoken = { $weekday }：{ $standing }。
home_levels_spoken = { $status }。已通过 { $count } 关，共 { $most } 关。
how_to_play = 玩法
choice_game = 游戏
    .previous = 上一个游戏
    .next = 下一个游戏
demo_again = 再演示一次
help_marks = 用过提示的纪录会标上“（提示）”，棋盘或开局来自链接的会标上“（链接）”。

## Playing any game

figure_score = 得分
figure_best = 最佳
figure_time = 用时
figure_moves = 步数
figure_moves_left = 剩余步数
marked_hints = { $text }（提示）
marked_link = { $text }（链接）
marked_link_and_hints = { $text }（链接、提示）
marked_practice = { $text }（练习）
practice_caption = 重玩不计入纪录。
move_count = { $count } 步
solved = 解开了！
solver_pending = 电脑正在求解…
moves_in_time = { $count } 步，用时 { $time }
result_of_a_link = 来自链接的游戏会分开排名。
result_no_best = 你还没有自己的最佳纪录。
result_short_of_best = 离最佳纪录还差 { $count } 分。
move_as_hinted = 按提示移动
undone = 已撤销。
redone = 已恢复。
new_game_started = 新游戏已开始。
undo_brings_game_back = 点“撤销”可找回上一局。
history_has_last_game = 上一局在“历史”中，点时钟按钮可查看。

## History and replays

history_empty =
    只要走出一步，游戏就会保存在这里，
    可以继续玩，也可以看回放。
history_on_the_board = 当前游戏
history_unfinished = 未完成
history_finished = 已完成
history_tile_and_score = { $tile } · { $score } 分
history_spoken = { $standing }。{ $detail }
history_moves = { $count } 步
history_from_a_link = 来自链接
history_practice = 练习
history_best = 个人最佳
history_changed = 这一局已在另一个窗口中继续玩过了。
history_has_unsaved_game = 已找回保存的游戏。这期间玩的那一局在“历史”中。
history_recalled = 已回到之前那一局。
replay = 回放
figure_replay_move = 步数
replay_progress = { $shown }/{ $count }
replay_position = 进度
replay_step_back = 上一步
replay_step = 下一步
replay_pause = 暂停
replay_play = 播放
replay_speed = 速度
replay_speed_factor = { $factor }×

## The review of a finished game

review = 复盘
review_my_game = 复盘本局
review_without_moves = 这一局的走法没有保存，无法复盘。
review_pending = 正在分析你的走法…
review_graph = 步数
review_show = 看答案
review_next = 下一个
review_done = 完成
review_previous = 上一个失误
review_following = 下一个失误
review_place =
    { $count ->
        [1] 最大的失误
       *[other] 主要失误（{ $place }/{ $count }）
    }
review_mistakes =
    { $count ->
        [1] 查看最大的失误
       *[other] 查看 { $count } 个主要失误
    }
review_end = 本局结束
review_choose = 可在图上任选一步。
review_good = 第 { $number } 步走得不错
review_no_mistake = 本局没有明显失误
review_cost = 第 { $number } 步损失了约 { $count } 分
review_joined = 你连了 { $count } 个 { $tile }。
review_find_chain = 找找更好的连线吧。
review_same_chain = 你当时就是这样连的，换一条试试。
review_missed = 还有更好的，再试试。
review_found = 没错！
review_as_good = 这样连也不错。
review_own_chain = 这是你的连线，没有明显更好的了。
review_own_score = 你 { $score }
review_par_score = 标准分 { $score }
review_rival_score = 好友 { $score }
reason_earns = 这样能合成 { $tile }，奖励 { $count } 步。
reason_twin = 这样会落在另一个 { $tile } 旁边。
reason_larger = 这样能合成 { $tile }，而你合成的是 { $other }。
reason_prepares = 这样下一步就能合成 { $tile }。
reason_saves = 同样合成 { $tile }，还能留下 { $count } 个 { $joined }。
reason_double = 合成的 { $tile } 会落在 { $double } 旁边，之后用得上。
reason_waits = 先连 { $joined }，下一步还是能合成 { $tile }。
reason_room = 这样能给 { $count } 个新数字块空出位置。
reason_placed = 这样能合成 { $tile }，数字块落下的位置也更好。
accuracy = 准确率 { $percent }%
accuracy_pending = 正在计算准确率
accuracy_spoken = 准确率 { $percent }%。好棋 { $good } 步，一般 { $loose } 步，失误 { $costly } 步。
rating_good = 好棋
rating_loose = 一般
rating_costly = 失误

## Statistics

statistics_of_game = { $game } · 统计
statistic_games = 已玩局数
statistic_moves = 总步数
statistic_play_time = 游戏时长
statistic_hints = 提示次数
statistic_best_score = 最高分
statistic_from_links = 来自链接
statistics_reset = 重置统计
statistics_reset_question = 要重置统计吗？
statistics_reset_explained = “{ $game }”的最佳纪录、连续天数和各项总计都将重新算起。“历史”中的游戏会保留，之后也可以在本页撤回重置。
statistics_reset_yes = 重置
statistics_reset_done = 统计已重置。
statistics_restore = 撤回重置
statistics_restored = 已恢复之前的统计。
chart_tiles = 已合成的数字块
chart_tiles_none = 暂无
chart_tiles_spoken = { $tile } 及以下全部
chart_tiles_advice =
    合成 { $tile } 就能点亮第一个数字块。
    来自链接的游戏不计入。
chart_ends_advice =
    完成一局，就能看到结束时的最大数字块。
    来自链接的游戏不计入。
chart_recent_advice =
    完成一局，成绩就会显示在这里。
    来自链接的游戏不计入。
axis_games = 局数
axis_recent_games = 各局（从旧到新）
largest_tile = 最大数字块
chart_ends = 结束时的最大数字块
chart_ends_spoken = { $tile }：{ $count } 局
chart_recent = 最近得分
chart_recent_spoken = 从最早到最近：{ $results }
chart_result_spoken = { $score } 分，合成 { $tile }

## Connect-it!, in all its modes

chain_lesson =
    滑动连起相同的数字，
    松手就能合成。
chain_lesson_keys = 滑动连起相同的数字。用键盘时，依次按 Enter、方向键、Enter。
tip_three = 连三个和连两个一样：只用两个也能合成这个 { $tile }。
tip_four = 连四个就加倍：这个 { $tile } 是连两个或三个时的两倍。
tip_other_end = 这条线要是反过来连，就会落在另一个 { $tile } 旁边。
chain_advice = 让合成的数字落在相同数字旁边。
chain_keys = 方向键和 Q E Z C 移动，Enter 开始连线或合成，Esc 取消。
chain_none = 没有相邻的相同数字了，请点“重置”。
chain_cursor = { $tile }，第 { $row } 行第 { $column } 列。
chain_cursor_empty = 空格，第 { $row } 行第 { $column } 列。
chain_started = 开始连线。
chain_held = 已连 { $count } 个，可合成 { $tile }。再点一次最后一格就能合成。
chain_lands =
    { $digits ->
       *[other] 会落在 { $tile } 旁边。
    }
chain_merged = 合成了 { $tile }。得分 { $score }。
chain_merged_and_left = 合成了 { $tile }。还剩 { $count } 个数字块。
chain_hint = 提示：连起{ $cells }。
chain_hint_cell = 第 { $row } 行第 { $column } 列
preview_goal = 下个目标
preview_length = 已连 { $count } 个
preview_more = 再连 { $count } 个得 { $tile }
preview_lands =
    { $digits ->
       *[other] 落在 { $tile } 旁边
    }
demo_three_eights = 三个 8 合成 16
demo_four_fours = 四个 4 合成 16
demo_two_sixteens = 两个 16 合成 32
new_board_dealt = 已换新棋盘。

## Against a friend, in the Daily and in Climb

rival_arrived = 好友在这个棋盘上得了 { $score } 分。
rival_missing = 链接不完整或已损坏，里面没有好友的那一局。
rival_to_beat = 目标：超过 { $score } 分
rival_at_this_move = 好友走到这一步时是 { $score } 分。
rival_beaten = 你赢了，领先 { $count } 分！
rival_tied = 打成平手。
rival_ahead = 好友赢了，领先 { $count } 分。
rival_scores = 你得了 { $score } 分，好友得了 { $theirs } 分。
rival_watch = 看好友回放
rival_send_back = 发回给好友
rival_replay = 好友的走法
race_you = 你
race_friend = 好友

## The endless game

endless = Connect-it!
endless_help_chain = 滑动连起相邻的相同数字，斜着连也行。松手后，它们会在最后一格合成。
endless_help_sum = 连得越长，数字越大：两个或三个 4 合成 8，四个合成 16，八个合成 32。
endless_help_back = 连多了？往回滑就能缩短连线。
endless_help_score = 合成的数字都会加到得分里，游戏可以一直玩下去。
endless_help_buttons = “撤销”可退回一步，“提示”会给出一条不错的连线。“重置”会换个新棋盘，这也可以撤销。
endless_help_keys = 键盘：方向键移动，Q、E、Z、C 斜向移动。Enter 开始连线或合成，Esc 取消。U 撤销，H 提示。
endless_card_new = 连起相同数字
endless_card_score = 得分 { $score }
endless_reset = 重置
endless_longest_chain = 最长连线

## Climb

climb = 攀登
climb_short = 短程
climb_long = 长程
climb_to_short = 短程路线
climb_to_long = 长程路线
climb_turned = 已换到{ $route }路线。另一条路线的进度会保留。
climb_help_goal = 你有 25 步，不能撤销。步数用完之前，你能合成多大的数字块？
climb_help_earning = 从 256 起，每合成一个新的最大数字都会奖励步数：256 奖励 15{ "\u00A0" }步，512 奖励 14{ "\u00A0" }步，以此类推。剩余步数最多为 25{ "\u00A0" }步。
climb_help_clearing = 从 512 起，还会清除棋盘上最小的数字，新出现的数字也会加倍。
climb_help_routes = 以上是短程路线。长程路线开局有 50 步，没有上限，奖励减少的速度也只有一半。两条路线分别保存进度和前八名成绩。
climb_help_advice = 让每次合成都落在相同数字旁边，就能登得更高。“提示”会给出一条不错的连线。
demo_moves_left = 还剩 { $count } 步
demo_cleared = 清除所有的 2
climb_card_new = 开局 { $count } 步
climb_card_under_way = 还剩 { $count } 步
climb_card_best = 最佳 { $tile }
climb_reward = +{ $count } 步
climb_track_spoken = 下个目标 { $tile }，奖励 { $count } 步
climb_lesson_first = 在步数用完前合成 256，最多可再得 15 步。不能撤销。
climb_lesson_256 =
    合成新的最大数字可得步数。
    合成 512 还会清除所有的 2。
climb_lesson_256_short =
    合成新的最大数字可得步数，上限 { $count } 步。
    合成 512 还会清除所有的 2。
climb_lesson_512 =
    2 已全部清除，新数字变为 4 到 64。
    合成 1K 会清除所有的 4。
climb_next_clears = 合成 { $tile } 会清除所有的 { $cleared }。
climb_next_earns = 合成 { $tile } 奖励 { $count } 步。
climb_few_left = 只剩 { $count } 步了！
climb_make_to_earn = 合成 { $tile } 可再得 { $count } 步。
climb_earned = 奖励 { $count } 步。
climb_holds_no_more = 剩余步数最多为 { $count } 步。
climb_cleared = 已清除所有小于 { $tile } 的数字块。
climb_left_spoken = 还剩 { $count } 步。
climb_best_title = 攀登新纪录！
climb_over_title = 步数用完了
climb_reached = 你合成了 { $tile }
climb_first_best = 有了第一个纪录，下次试试超越它。
climb_beats_best = 超过了之前的最佳纪录：{ $tile }，得分 { $score }。
climb_best_is = 你的最佳纪录是 { $tile }，得分 { $score }。
climb_result = { $count } 步，得分 { $score }
climb_place = 在你的前八名成绩中排第 { $place }。
climb_place_among_links = 在来自链接的攀登中排第 { $place }。
climb_standing = { $route } · { $tile } · 还剩 { $count } 步
climb_standing_scored = { $route } · { $tile } · { $score } 分
climb_challenge = 挑战好友
climb_challenge_message = 我在 Connect-it! 的“攀登”中合成了 { $result }。
climb_challenge_call = 同样的开局，看你能不能超过我：
climb_challenge_result = { $tile }，得了 { $score } 分
climb_column_place = 名次
climb_column_link = 链接
climb_column_tile = 数字块
climb_column_score = 得分
climb_column_moves = 步数

## The Daily

daily = 每日挑战
daily_help_goal = 每天一局 Connect-it!，所有人的棋盘都一样。你有 30 步，不能撤销，也没有提示。
daily_help_par = 标准分是在同一棋盘上全按提示走能得到的分数。达到它的 50%、70% 和 90% 各得一颗星，超过它就能赢得皇冠。
daily_help_streak = 每天完成挑战，连续天数就会增加。在“日历”中可以补玩以前的挑战，但补玩不计入连续天数。
daily_waiting = 今天的每日挑战等你来玩
daily_card_new = 开始今日挑战
daily_card_under_way = 继续 · 还剩 { $count } 步
daily_card_yesterday = 继续昨日挑战 · 还剩 { $count } 步
daily_card_scored = 今日得分 { $score }
daily_card_finished = 今日已完成
daily_date_late = { $date } · 补玩
daily_caption =
    在 30 步内争取高分。
    不能撤销，没有提示。
daily_not_today = 这是{ $date }的棋盘，不是今天的。离开后进度会保留。
daily_of_yesterday = 这是昨天（{ $date }）的棋盘，完成后成绩计入那一天。
daily_back_to_today = 回到今天
daily_play_today = 玩今日挑战
daily_finish_yesterday = 继续昨日挑战
daily_to_star = 距下一颗星
daily_to_crown = 距皇冠
daily_above_par = 超出标准分
daily_par_pending = 正在计算标准分
daily_track_to_star = 标准分 { $par }。{ $medal }，下一颗需要 { $score } 分
daily_track_to_crown = 标准分 { $par }。{ $medal }，皇冠需要 { $score } 分
daily_track_crowned = 标准分 { $par }。已赢得皇冠
daily_done = 每日挑战完成。得分 { $score }。标准分 { $par }。{ $medal }。{ $standing }。
daily_streak =
    { $count ->
        [0] 暂无连续天数
       *[other] 连续 { $count } 天
    }
daily_played_late = 补玩
daily_does_not_count = 这一天的成绩以另一局为准
daily_second_try = 这一天的挑战已经完成，本局只算练习。
daily_standing = { $date } · 还剩 { $count } 步
daily_standing_scored = { $date } · { $score } 分
daily_result_title = 每日挑战完成
daily_short_of_first = 离第一颗星还差 { $count } 分。
daily_short_of_second = 离第二颗星还差 { $count } 分。
daily_short_of_third = 离第三颗星还差 { $count } 分。
daily_short_of_crown = 离皇冠还差 { $count } 分。
daily_beats_par = 比标准分高 { $count } 分，皇冠是你的了！
daily_verdict_outdone = 本局不会改变你的星数和连续天数。
daily_scored = 你得了 { $score } 分
daily_share_of_par = 标准分的 { $percent }% · { $standing }
daily_par = 标准分 { $par }
daily_par_and_wait = 标准分 { $par } · { $wait }后更新
daily_share = 分享成绩
daily_share_message =
    Connect-it! 每日挑战，{ $date }
    { $stars } { $score } 分 · { $standing }
daily_link_too_early = 这是{ $date }的每日挑战，你这里还没到那一天。链接从{ $from }起可以打开。
daily_only_the_rival = 好友得了 { $score } 分。这台设备上没有你的得分。
daily_watch_game = 看我的回放
daily_watch_par = 看标准分回放
daily_par_replay = 标准分的走法
daily_statistic_streak = 连续天数
daily_statistic_longest_streak = 最长连续天数
daily_statistic_days = 完成天数
daily_chart = 最近几天
daily_axis_percent = 得分与标准分之比（%）
daily_axis_days = 日期（从旧到新）
daily_chart_advice = 完成一次每日挑战，得分就会显示在这里。
daily_chart_spoken = { $date }，{ $percent }%
medal_stars =
    { $count ->
        [0] 未得星
       *[other] { $count } 颗星
    }
medal_crown = 皇冠

## The Daily's calendar

calendar = 日历
calendar_previous = 上个月
calendar_next = 下个月
calendar_help =
    选择过去的日期就能补玩。
    补玩的日期会加上边框，不计入连续天数。
calendar_finished = 你已完成{ $date }的挑战。
calendar_finished_with = 你已完成{ $date }的挑战，得分 { $score }。
day_to_come = 未开放
day_unplayed = 未玩过
day_begun = 进行中
day_finished = 已完成
day_late = { $result }，补玩

## Puzzles

puzzles = 解谜
puzzle = 谜题
puzzle_task = 合成到只剩一块
puzzle_help_goal = 玩法和 Connect-it! 一样，但不会出现新的数字块。合成到只剩一块就过关。
puzzle_help_falling = 数字块只会向下掉落，各列不会左右移动。
puzzle_help_stars = 过关得一颗星；不用提示得两颗；不用提示，并以最少步数过关，得三颗。
puzzle_help_buttons = “撤销”和“重来”不会扣星。“提示”会给出最短解法的下一步，或带你回到还有解的局面。
puzzle_help_levels = 每过一关，就会解锁后面三关。“更多谜题”里还有玩不完的新题。
demo_eight_falls = 8 落了下来
puzzle_card_next = 第 { $number } 关：{ $chapter }
puzzle_card_done = 已全部通关
puzzle_levels = 关卡
level = 第 { $number } 关
level_play = 玩第 { $number } 关
level_next = 下一关
level_solved = 第 { $number } 关已通过
level_locked = 通过它前面三关中的任一关后解锁。
level_unsolved = 未通过。
level_stars = { $count } 颗星。
level_is_next = 接下来玩这一关。
count_of_all = { $count }/{ $most }
stars_of_all = 已得 { $count } 颗星，共 { $most } 颗
chapter_pairs = 成对
chapter_pairs_idea = 两个相同的数字合成更大的数字。
chapter_fours = 四连
chapter_fours_idea = 连四个，结果是连三个的两倍。
chapter_landing = 落点
chapter_landing_idea = 让合成的数字落在相同数字旁边。
chapter_falling = 下落
chapter_falling_idea = 让数字块落到需要的位置。
chapter_waste = 取舍
chapter_waste_idea = 连上第三块不会变大，正好用来消掉多余的。
chapter_order = 顺序
chapter_order_idea = 大的一对先留着，等小的赶上来。
chapter_digging = 开路
chapter_digging_idea = 清掉大数字，让小数字相遇。
chapter_splitting = 分组
chapter_splitting_idea = 能连的不一定都要连上。
chapter_detours = 绕路
chapter_detours_idea = 落在相同数字旁边，也可能是陷阱。
chapter_mastery = 高手
chapter_mastery_idea = 顺序、开路、分组，一盘全用上。
puzzles_more = 更多谜题
puzzles_more_help = 每次都是新棋盘，而且一定有解。星数不会保存。
grade_easy = 简单
grade_medium = 中等
grade_hard = 困难
grade_tiles = { $least } 到 { $most } 块
puzzle_from_a_link = 来自链接
puzzle_begun = { $title }。{ $kind }。合成到只剩一块。
figure_tiles_left = 剩余块数
puzzle_note_three_stars = { $count } 步过关得三星
puzzle_note_fewest = 最少 { $count } 步可解
puzzle_note_hinted = 用过提示，只得一星
puzzle_note_unsolvable = 此局无解
puzzle_note_too_large = 棋盘太大，无法提示
puzzle_note_unknown = 最少步数未知
puzzle_caption = 不会出现新数字块。“撤销”和“重来”不会扣星。
puzzle_restart = 重来
puzzle_restarted = 已回到开局。
puzzle_stuck = 无路可走了，请“撤销”或“重来”。
puzzle_lost = 这个局面已经无解，请“撤销”或“重来”。
puzzle_lost_go_back =
    这个局面已经无解。
    要退回 { $count } 步，回到还有解的局面吗？
puzzle_go_back = 退回
puzzle_went_back = 已退回到最近一个有解的局面。
puzzle_never_winnable = 这个棋盘从一开始就无解。
puzzle_no_hint =
    棋盘太大，电脑算不过来，无法提示。
    不过你还是可以玩。
puzzle_solved_spoken = 用 { $count } 步解开了。
puzzle_result_shortest = 这已经是最少步数了。
puzzle_result_longer = 用 { $count } 步解开，就能得到第三颗星。
puzzle_result_fewest = 最少 { $count } 步就能解开。
puzzle_result_hinted = 不用提示过关，能得到更多星。
puzzle_result_beyond_solver = 这可是连电脑都没做到的。
puzzle_result_keeps = 本关已得的 { $count } 颗星会保留。
puzzle_result_chapter = { $chapter }：{ $count }/{ $most } 颗星
puzzle_another = 再来一题
puzzle_play_again = 再玩一次
puzzle_standing = { $puzzle } · 还剩 { $count } 块
puzzle_standing_solved = { $puzzle } · 已解开
puzzle_statistic_levels = 已过关卡
puzzle_statistic_stars = 星数
puzzle_reset_help = 重置统计不会清除星数。

## 2048

twenty48 = 2048
twenty48_help_slide = 在任意位置滑动，所有数字块都会滑向那一边。每走一步，就会出现一个新数字块。
twenty48_help_merge = 两个相同的数字块相遇，就会相加合成一个。
twenty48_help_goal = 合成 2048 就赢了（小棋盘是 512），之后可以结束，也可以继续玩。无路可走时，游戏结束。
twenty48_help_automatic = 你停下来时，“自动移动”会替你走。开关就在棋盘旁边。
twenty48_help_buttons = “撤销”可退回一步，也能找回被“新游戏”换掉的那一局。“提示”会给出一步好棋。
twenty48_help_keys = 键盘：方向键或 WASD 滑动。U 撤销一步，H 提示，Q 打开菜单。
twenty48_card_new = 滑动合成数字
twenty48_card_score = { $size } · { $score } 分
twenty48_standing_won = { $size } · 胜利，{ $score } 分
twenty48_history_best = 个人最高分
twenty48_logo_prompt = 点一下或按 Enter
choice_mode = 模式
    .previous = 上一个模式
    .next = 下一个模式
twenty48_mode_small = 小棋盘
twenty48_mode_classic = 经典
twenty48_mode_big = 大棋盘
twenty48_mode = { $name } { $size }
twenty48_resume = 继续游戏
twenty48_resume_score = 得分 { $score }
twenty48_top_scores = 排行榜
twenty48_quit = 退出
figure_high_score = 最高分
twenty48_caption_touch =
    在 { $size } 棋盘上合成 { $tile } 就赢了。
    在任意位置滑动，移动数字块。
twenty48_caption_keys =
    { $size }：合成 { $tile } 就赢。方向键或 WASD 滑动。
    U{ "\u00A0" }撤销，H{ "\u00A0" }提示，Q{ "\u00A0" }打开菜单。
twenty48_slide =
    { $direction ->
        [up] 向上移动
        [down] 向下移动
        [left] 向左移动
       *[right] 向右移动
    }
twenty48_review_curve = 能再走 { $count } 步的几率
twenty48_review_none =
    { $count ->
        [1] 最后一步没有明显失误
       *[other] 最后 { $count } 步没有明显失误
    }
twenty48_review_wrong = 问题出在第 { $number } 步
twenty48_review_loose = 第 { $number } 步不是最佳走法
twenty48_review_as_good = 第 { $number } 步不比别的走法差
twenty48_review_moved =
    { $direction ->
        [up] 你选了向上。
        [down] 你选了向下。
        [left] 你选了向左。
       *[right] 你选了向右。
    }
twenty48_review_find = 找找更好的走法吧。
twenty48_review_same = 你当时就是这样走的，换个方向试试。
twenty48_review_lasts =
    { $direction ->
        [up] 模拟中，向上有 { $percent }% 的几率能再走 { $count } 步。
        [down] 模拟中，向下有 { $percent }% 的几率能再走 { $count } 步。
        [left] 模拟中，向左有 { $percent }% 的几率能再走 { $count } 步。
       *[right] 模拟中，向右有 { $percent }% 的几率能再走 { $count } 步。
    }
twenty48_review_own = 你的走法是 { $percent }%。
twenty48_slid =
    { $direction ->
        [up] 已向上移动。得分 { $score }。
        [down] 已向下移动。得分 { $score }。
        [left] 已向左移动。得分 { $score }。
       *[right] 已向右移动。得分 { $score }。
    }
twenty48_slid_automatically =
    { $direction ->
        [up] 已自动向上移动。得分 { $score }。
        [down] 已自动向下移动。得分 { $score }。
        [left] 已自动向左移动。得分 { $score }。
       *[right] 已自动向右移动。得分 { $score }。
    }
twenty48_merged = 第 { $row } 行第 { $column } 列合成了 { $tile }。
twenty48_appeared = 第 { $row } 行第 { $column } 列出现了新的 { $tile }。
twenty48_blocked =
    { $direction ->
        [up] 走不动：没有数字块能向上移动。
        [down] 走不动：没有数字块能向下移动。
        [left] 走不动：没有数字块能向左移动。
       *[right] 走不动：没有数字块能向右移动。
    }
twenty48_hint =
    { $direction ->
        [up] 提示：向上移动。
        [down] 提示：向下移动。
        [left] 提示：向左移动。
       *[right] 提示：向右移动。
    }
twenty48_hint_keep_going = 提示：继续玩。
twenty48_hint_finish = 提示：结束。
twenty48_automatic = 自动移动
twenty48_automatic_help =
    游戏中你停下来时，会自动替你走一步，
    选能空出最多格子的方向。
twenty48_automatic_question =
    你停了一会儿，“自动移动”替你走了一步。
    要让它继续吗？
twenty48_automatic_question_short = 已自动替你走了一步。要继续吗？
twenty48_automatic_yes = 继续
twenty48_automatic_no = 关闭
twenty48_auto = 自动移动
twenty48_auto_in = { $seconds } 秒后
twenty48_auto_waits = 等你先走
choice_wait = 等待时间
    .previous = 减少等待时间
    .next = 增加等待时间
twenty48_wait_seconds = { $seconds } 秒
twenty48_wait_less = 减 10 秒
twenty48_wait_more = 加 10 秒
twenty48_lost = 无路可走，你输了
twenty48_won = 你赢了！
twenty48_over_after_win = 无路可走，但你已经赢了
twenty48_result = 得分 { $score }，用时 { $time }
twenty48_made = 你合成了 { $tile }。
twenty48_largest = 最大的数字块是 { $tile }。
twenty48_no_high_score = 你还没有自己的最高分。
twenty48_short_of_high_score = 离最高分还差 { $count } 分。
twenty48_high_score_is = 你的最高分还是 { $score }。
twenty48_keep_going = 继续玩
twenty48_finish = 结束
twenty48_new_high_score = 刷新最高分！
twenty48_new_top_score = 上榜了：第 { $place } 名
twenty48_new_linked_score = 上榜了：第 { $place } 名（链接）
twenty48_scores_title = 排行榜：{ $mode }
twenty48_scores_empty = 还没有成绩。完成一局，就会显示在这里。
twenty48_scores_help = 选中一行可更改名字。
twenty48_column_name = 名字
twenty48_column_score = 得分
twenty48_column_time = 用时
twenty48_column_result = 结果
twenty48_win = 胜利
twenty48_loss = 失败
twenty48_enter_name = 输入名字
twenty48_name_title = 你的名字
twenty48_name_for = 为 { $score } 分的成绩留名
twenty48_name_field = 名字
twenty48_name_save = 保存
twenty48_statistic_wins = 胜利次数
twenty48_chart_tiles = { $size } 已合成的数字块
twenty48_chart_ends = { $size } 结束时的最大数字块
twenty48_chart_recent = { $size } 最近得分

## Fifteen

fifteen = 数字华容道
fifteen_help_goal = 把滑块一行一行按顺序排好，空格留在右下角。同一行的滑块颜色相同，已到位的会带一个圆点。
fifteen_help_swipe = 在任意位置滑动，空格旁边的滑块就会往那个方向移动。
fifteen_help_tap = 点一下与空格同行或同列的滑块，它和中间的滑块会一起滑过去。
fifteen_help_buttons = 每移动一个滑块算一步，每个开局都有解。“撤销”可退回一步，也能找回被“新游戏”换掉的那一局。“提示”会给出解法的下一步。
fifteen_help_keys = 键盘：方向键或 WASD 移动。U 撤销，H 提示。
fifteen_card_new = 滑动排好顺序
fifteen_card_under_way = { $size } · { $count } 步
fifteen_card_solved = { $size } · { $count } 步解开
fifteen_standing = { $size } · { $count } 块已到位
fifteen_standing_solved = { $size } · 已解开，用时 { $time }
fifteen_splash =
    把 14 和 15 对换就无解了。
    放心，你的每一局都有解。
fifteen_skip = 跳过
fifteen_start = 开始 { $size }
fifteen_stones = { $count } 个滑块
fifteen_bests = 个人最佳
fifteen_best_time = 最短用时 { $time }
fifteen_unsolved = 暂无纪录
fifteen_exit = 退出
fifteen_about = 关于数字华容道
fifteen_about_goal = 移动滑块，按顺序排好，空格留在右下角。步数越少越好。
fifteen_about_history = 这个游戏在 1880 年风行一时。当时有人悬赏求解只对换了 14 和 15 的棋盘。但所有排列中有一半是无解的，它正是其中之一。本游戏只从有解的那一半里出题。
choice_splash = 开场动画
    .previous = 上一种开场动画
    .next = 下一种开场动画
fifteen_splash_long = 长（5 秒）
fifteen_splash_short = 短（2 秒）
fifteen_splash_off = 关闭
choice_start_with = 打开时进入
    .previous = 打开时进入：上一项
    .next = 打开时进入：下一项
fifteen_start_help = 如果有未完成的游戏，会直接继续那一局。
fifteen_caption_touch =
    按顺序排好滑块。
    点击与空格同行或同列的滑块，或直接滑动。
fifteen_caption_keys =
    按顺序排好滑块。可以滑动、按方向键，
    或点击与空格同行或同列的滑块。
fifteen_moved_stone =
    { $direction ->
        [up] 第 { $number } 步：{ $stone } 向上。
        [down] 第 { $number } 步：{ $stone } 向下。
        [left] 第 { $number } 步：{ $stone } 向左。
       *[right] 第 { $number } 步：{ $stone } 向右。
    }
fifteen_moved_stones =
    { $direction ->
        [up] 第 { $number } 步：{ $count } 个滑块向上。
        [down] 第 { $number } 步：{ $count } 个滑块向下。
        [left] 第 { $number } 步：{ $count } 个滑块向左。
       *[right] 第 { $number } 步：{ $count } 个滑块向右。
    }
fifteen_blocked = 走不动：没有滑块能往那边移动。
fifteen_hint =
    { $direction ->
        [up] 提示：把 { $stone } 向上移动。
        [down] 提示：把 { $stone } 向下移动。
        [left] 提示：把 { $stone } 向左移动。
       *[right] 提示：把 { $stone } 向右移动。
    }
fifteen_solved_spoken = 解开了！{ $result }。
fifteen_is_best = 这是你在这种棋盘上的最佳纪录。
fifteen_more_than_best = 比最佳纪录多 { $count } 步。
fifteen_best_stays = 你的最佳纪录还是 { $moves }。
fifteen_optimum =
    { $count ->
        [1] 这个开局只需 { $count } 步就能解开。
       *[other] 这个开局最少需要 { $count } 步。
    }
fifteen_solver_needs = 电脑需要 { $count } 步。
fifteen_another_game = 再来一局
fifteen_same_deal = 重玩本局
fifteen_practice_started = 重玩同一开局，只算练习。
fifteen_practice_size = { $size } · 练习
fifteen_statistic_best_moves = 最少步数
fifteen_statistic_best_time = 最短用时
fifteen_statistic_with_hints = 用过提示
fifteen_statistic_solved = 解开局数
fifteen_chart = { $size } 最近成绩

## Settings

settings_of_game = { $game } · 设置
language = 语言
language_system = 跟随系统
theme = 主题
theme_system = 跟随系统
theme_own = 我的主题
theme_warm = 暖色
theme_dark = 深色
theme_contrast = 高对比度
theme_colour_blind = 色盲友好
theme_lagoon = 海蓝
choice_animation = 动画
    .previous = 上一种动画
    .next = 下一种动画
animation_system = 跟随系统
animation_normal = 正常
animation_fast = 快速
animation_minimal = 最少
sound = 声音
sound_switched =
    { $state ->
        [on] 声音已打开。
       *[off] 声音已关闭。按 M 可重新打开。
    }
volume = 音量
vibration = 振动
show_clocks = 显示时间
show_tips = 小技巧
show_landing = 显示连线落点
text_size_set = 文字大小 { $percent }%。

## Customise

customise = 自定义
choice_start_from = 基于主题
    .previous = 基于上一个主题
    .next = 基于下一个主题
customise_colours = 颜色
customise_sizes = 大小
customise_times = 时长
customise_copy = 复制为 JSON
customise_json = JSON 格式
customise_paste = 粘贴
customise_reset = 恢复默认
customise_hex = 色值
customise_play_sample = 播放演示
customise_note = 你的更改会保存为“我的主题”。
customise_note_sizes = 界面文字大小会应用到所有主题。
customise_note_times = “动画”设置可以缩短这些时长。
customise_colours_replaced = 点“撤销”可找回你的颜色。
customise_was_reset = 已恢复默认。点“撤销”可找回你的外观。
customise_copied = 已复制。
customise_applied = 已应用。
customise_paste_elsewhere = 要应用这个外观，请到“设置”的“自定义”中粘贴。
customise_no_colour = { $text }不是色值。请按 #ffaa00 的格式输入。
colour_tile = 数字块 { $tile }
colour_numbers = 数字
colour_rim = 边框
colour_stones = 滑块
colour_board = 棋盘
colour_background = 背景
colour_text = 文字
colour_accent = 强调色
colour_hue = 色相
colour_saturation = 饱和度
colour_lightness = 亮度
size_circles = 圆形
size_line = 连线宽度
size_rim = 边框宽度
size_numbers = 块上的数字
size_text = 界面文字
time_line = 连线
time_collapse = 合成
time_fall = 下落
time_growth = 变大
time_slide = 滑动
unit_percent = { $value }%
unit_milliseconds = { $value } 毫秒
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] 对比度不足：{ $pair }。
       *[other] 对比度不足：{ $pair }，另有 { $count } 项。
    }
pair_text_background = 文字与背景
pair_text_board = 文字与棋盘
pair_accent_background = 强调色与背景
pair_numbers_stones = 数字与滑块
pair_stones_board = 滑块与棋盘
pair_numbers_tile = 数字与数字块 { $tile }
pair_rim_tile = 边框与数字块 { $tile }
pair_tile_board = 数字块 { $tile } 与棋盘

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = 无法应用外观：{ $cause }。
look_too_large = 大小超过 64 kB
look_not_text = 不是 UTF-8 文本
look_no_braces = 没有找到大括号中的设置，格式应与“复制为 JSON”的相同
look_cut_short = 内容不完整
look_not_json = 第 { $line } 行不是有效的 JSON
look_not_object = 不是 JSON 对象
look_unknown_key = 有未知的键{ $key }
look_needs_colour = “{ $key }”应为“#ffaa00”这样的色值，当前为：{ $found }
look_needs_number = “{ $key }”应为 { $least } 到 { $most } 的整数，当前为：{ $found }
look_needs_theme = “{ $key }”应为 { $themes } 之一，当前为：{ $found }
look_found_text = 文本{ $text }
look_found_list = 数组
look_found_object = 对象

## About

about_version = Connect-it! { $version }
about_privacy = 三款数字益智游戏。无需账号，无需网络，游戏记录只保存在这台设备上。
about_origins = 2048 由 Gabriele Cirulli 设计。数字华容道出现于 19 世纪 70 年代。
about_licence = 本应用是自由软件，使用 MIT 或 Apache 2.0 许可证。字体为 Nunito（©{ "\u00A0" }The Nunito Project Authors）和 Noto Sans（©{ "\u00A0" }Adobe），使用 SIL Open Font License。
about_translations = 译文由 AI 模型生成，未经母语者校对。
licences = 许可证
choice_licence = 许可证
    .previous = 上一个许可证
    .next = 下一个许可证
licence_numbered = { $name }（{ $number }/{ $count }）

## Links

link_copied = 已复制棋盘链接。
link_copied_bare = 已复制棋盘链接。进入游戏后粘贴，就能打开。
result_copied = 已复制，粘贴发给好友吧。
link_question = 要打开这个链接吗？
link_replaces = “{ $game }”的当前游戏会被替换。
link_replaces_size = 这会打开一个 { $size } 棋盘，替换你在“{ $game }”中的 { $replaced } 游戏。
link_way_back = 之后点时钟按钮，可在“历史”中找回。
link_replace = 替换
link_too_long = 链接无效：长度超过 { $limit } 个字符。
link_no_game = 链接无效：没有指定游戏。
link_unknown_game = 链接无效：游戏{ $game }不是 { $games } 之一。
link_unknown_field = 链接无效：{ $field }不是 { $others } 或 { $last } 之一。
link_repeated_field = 链接无效：{ $field } 出现了两次。
link_bad_seed = 链接无效：种子{ $seed }不是 0 到 { $most } 的整数。
link_unknown_level = 链接无效：没有关卡{ $level }，只有第 1 到 { $most } 关。
link_unknown_route = 链接无效：路线{ $route }不是 short 或 long。
link_unknown_language = 链接指定的语言{ $language }不是 { $languages } 之一。
link_bad_day = 链接无效：{ $day }不是 2027-01-10 这种格式的日期。
link_level_and_more = 链接无效：关卡不能再指定棋盘或种子。
link_too_large_to_solve = 这个棋盘无法提示：局面太多，电脑算不过来。
link_no_position = 链接无效：没有指定棋盘或种子。
link_no_hints = 无法求解：“{ $game }”没有提示。
link_takes_seed = 链接无效：“{ $game }”可以指定种子，但不能指定棋盘。
link_takes_nothing = 链接无效：“{ $game }”不能指定棋盘或种子。
link_field_not_taken = 链接无效：“{ $game }”不能指定 { $field }。
link_bad_board = 链接无效：{ $cause }。
link_bad_progress = 链接无效：其中的进度不完整或已损坏。请在另一台设备上重新复制。
link_newer_progress = 无法打开链接：需要更高版本的应用。请更新应用后再打开。

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = 棋盘有 { $count } 行，所以每行需要 { $count } 个值
board_not_a_number = 棋盘中的值{ $value }不是只由数字组成的整数
board_value_too_large = 棋盘中有一个值太大：{ $value }
board_wrong_count = 棋盘需要 { $needed } 个值，而不是 { $count } 个
board_not_a_tile = { $value } 不是 2 的正整数次方
board_tile_too_large = { $value } 超过了最大的数字块 512E
board_empty_cell = Connect-it! 的棋盘不能有空格
board_floating_tile = 第 { $row } 行第 { $column } 列的数字块下面是空的
board_no_tiles = 棋盘上没有数字块
board_missing_number = 棋盘上 0 到 { $most } 应各出现一次，但缺少 { $missing }
board_unsolvable = 棋盘无解，怎样滑动都排不好顺序

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } · 历史
not_saved_badge = 未保存
not_saved = 未保存：{ $cause }。
not_saved_play_on = 未保存：{ $cause }。你可以继续玩。
saving_resumed = 保存已恢复正常。
save_newer = { $record }：存档来自更高版本的应用，未做改动。更新应用后才能使用。
save_set_aside = { $record }：存档已损坏，已另存为 { $name }。
save_left_damaged = { $record }：存档已损坏，未做改动。
save_copy_in_use = 已改用最近一个完好的备份。
save_no_copy = 没有完好的备份。
store_newer = 存档来自更高版本
store_browser_full = 浏览器存储空间已满
store_browser_blocks = 浏览器不允许存储
store_disk_full = 磁盘已满
store_folder_unusable = 存档文件夹无法使用（{ $cause }）

## Export and import

export = 导出
export_help = “导出”会把所有游戏和成绩存成一个文件，可用来备份，或移到其他设备。
export_two_stores = Safari 和主屏幕上的应用各有各的存档。
export_nothing = 没有可导出的内容。
export_lacks = 导出的文件缺少这些存档：{ $records }。
export_only_this_visit = 存储不可用，所以只能导出本次打开应用后玩过的内容。
export_part_of = “{ $record }”的一部分
export_newer = { $records }（来自更高版本的应用）
export_damaged = { $records }（已损坏）
export_unreadable = { $records }（无法读取）
import = 导入
import_question = 要导入这个文件吗？
import_merge = 合并
import_replace = 替换
merge_adds = “合并”会新增 { $gains }。
merge_also_brings = 同时更新：{ $gains }。
merge_brings = “合并”会更新：{ $gains }。
merge_changes_nothing = “合并”不会有任何改变：这些内容你都已经有了。
merge_drops = “历史”放不下全部内容，你有 { $count } 局游戏会被移除。
import_replace_instead = “替换”会清除现有存档（{ $records }）。
import_loses = 你将失去：{ $losses }。
gain_days = { $count } 天的成绩
gain_stars = { $count } 颗解谜星星
gain_games = { $count } 局游戏
gain_better_days = { $count } 天的更好成绩
gain_further_games = { $count } 局游戏的后续进度
gain_bests = 一些最佳纪录
gain_totals = 统计中的一些步数
gain_settings = 文件中的设置
import_replaces_nothing = 不会替换任何内容。
import_replaces = 将替换现有存档（{ $records }）。
import_adds = 将新增存档（{ $records }）。
import_skips = 将跳过未知内容：{ $names }。
import_more_names = { $names }及另外 { $count } 项
import_done = 已导入。
import_too_large = 无法导入：文件超过 5 MB，导出的文件不会这么大。请选择“导出”生成的文件，名为 connect-it-DATE.json。
import_too_bulky = 无法导入：这不是 Connect-it! 导出的文件，或其中的项目过多。请选择“导出”生成的文件，名为 connect-it-DATE.json。
import_not_text = 无法导入：文件不是 UTF-8 文本。请选择未经改动的导出文件，或用编辑器把它存为 UTF-8。
import_cut_short = 无法导入：文件为空或不完整。请重新导出，或选择更早导出的文件。
import_garbled = 无法导入：这不是导出的文件，或第 { $line } 行已损坏。请选择“导出”生成的文件，名为 connect-it-DATE.json。
import_foreign = 无法导入：这不是 Connect-it! 导出的文件。请选择“导出”生成的文件，名为 connect-it-DATE.json。
import_empty = 无法导入：文件中没有记录。请重新导出，或选择更早导出的文件。
import_only_unknown = 无法导入：文件中只有未知的记录：{ $names }。请更新应用后再导入。
import_newer = 无法导入：文件来自更高版本的应用。请更新应用后再导入。
import_damaged = 无法导入，文件已损坏：{ $cause }。请重新导出，或选择更早导出的文件。
import_record_newer = 无法导入：文件中的“{ $record }”记录来自更高版本的应用。请更新应用后再导入。
import_record_damaged = 无法导入，文件中的“{ $record }”记录已损坏：{ $cause }。请重新导出，或选择更早导出的文件。
import_newer_here = 无法导入：这会替换现有的“{ $record }”存档，而它来自更高版本的应用。请更新应用后再导入。
import_not_stored = 无法导入：{ $cause }。你的存档没有改变。请清出空间或允许保存后再导入。
take_back_import = 撤回上次导入
take_back_question = 要撤回导入吗？
take_back_explained = 存档会恢复到导入前的样子，导入后玩过的内容会保留。
take_back = 撤回
take_back_done = 已撤回导入。
take_back_gone = 没有可撤回的导入。
take_back_unusable = 无法撤回导入：导入前的备份已损坏，或来自更高版本的应用。
take_back_not_stored = 无法撤回导入：{ $cause }。你的存档没有改变。

## Continue on another device

handover = 在其他设备上继续
handover_title = 其他设备
handover_nothing = 还没有可带走的进度。完成一次每日挑战、通过一关或留下一项纪录后，就能用这里的链接把进度带到其他设备。
handover_scan = 用另一台设备扫码，或把链接发过去。
handover_send = 把链接发到另一台设备，在那里打开。
handover_paste = 把链接发到另一台设备，在那里进入游戏后粘贴。
handover_copy = 复制链接
handover_copied = 已复制进度链接。
handover_code_spoken = 链接的二维码
handover_carries = 链接带有你的每日挑战成绩、连续天数、解谜星数和最佳纪录，不经过任何服务器。其余内容请用“导出”：各局游戏、排行榜、总计和设置。
handover_carries_latest =
    { $count ->
        [1] 链接带有你完整的连续天数、最佳纪录、最近一天的得分和解谜星数，不经过任何服务器。其余内容请用“导出”：更早的成绩、各局游戏、排行榜、总计和设置。
       *[other] 链接带有你完整的连续天数、最佳纪录、最近 { $count } 天的得分和解谜星数，不经过任何服务器。其余内容请用“导出”：更早的成绩、各局游戏、排行榜、总计和设置。
    }
handover_question = 要加入这份进度吗？
handover_loses_nothing = 这里现有的内容都会保留。

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = 没有有效的版本号
damage_part_missing = 缺少部分内容
damage_wrong_kind = 有一个值的类型不对
damage_number = 得分或种子不是有效范围内的整数
damage_undos = 可撤销的步数过多
damage_board_size = 棋盘大小不对
damage_position = 有不可能出现的局面
damage_game_number = 游戏编号超出范围
damage_play_time = 游戏时长超出范围
damage_results = 成绩条数过多
damage_largest_tile = 最大数字块超出范围
damage_longest_chain = 最长连线超出范围
damage_stars = 星数超出范围
damage_streak = 连续天数超出范围
damage_days = 日期顺序不对
damage_twenty48_settings = 模式或自动移动的等待时间超出范围
damage_name = 名字太长或带有控制字符
damage_fifteen_settings = 棋盘大小超出范围

## What a shell reports. A $cause is in the system's words

shell_exported_as = 已导出为 { $name }。
shell_exported_to = 已导出到 { $path }
shell_not_exported = 无法导出：{ $cause }。
shell_no_home_folder = 无法导出：找不到主文件夹。
shell_not_copied = 无法复制：{ $cause }
shell_nothing_to_paste = 剪贴板中没有文本。
shell_no_file_chosen = 没有选择文件。也可以使用命令 connect-it import FILE。
shell_file_unreadable = 无法读取文件（{ $cause }）。请选择其他文件，或复制一份再试。
shell_saves_in_safari = 本应用中没有你在 Safari 里玩过的游戏。要带过来，请先在那边的“设置”中“导出”，再到这里“导入”。
shell_tap_for_sound = 点击这里打开声音。
cause_denied = 不允许使用
cause_read_only = 只读
cause_not_found = 找不到

## What the page says by itself

page_invitation = 滑动连起相同的数字，合成更大的数字。打开浏览器就能玩，无需账号。
page_description = 三款数字益智游戏：Connect-it!、2048 和数字华容道。
page_needs_script = Connect-it! 需要 JavaScript，但它在这里没有运行。请打开 JavaScript，或用浏览器打开本页，不要用预览。iPhone 和 iPad 不会运行已保存文件中的脚本，请改用网址打开游戏。
page_too_old = 这个浏览器无法运行 Connect-it!，请更新浏览器，或使用 Chrome 96、Firefox 113、Safari 16.4 及以上版本。如果 WebAssembly 已被关闭（比如在锁定模式或严格安全模式下），请允许本页使用它。
page_crashed = Connect-it! 出现内部错误，已停止运行。游戏已保存到最后一步，刷新页面就能继续。
page_copy_prompt = 请复制以下内容：
page_paste_prompt = 请粘贴到这里：
