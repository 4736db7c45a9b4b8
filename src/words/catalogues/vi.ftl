### Vietnamese. The player is "bạn"; the friend of a challenge is "đối thủ", since "bạn" also means friend.
### chain = chuỗi; join = nối; merge = gộp; tile = ô; empty cell, gap = chỗ trống; stone = quân; board = bàn
### move = lượt; game = ván (one played), trò chơi (a kind); deal = bàn; position = thế; solver = máy giải
### score, points = điểm; best, high score = kỷ lục; par = điểm chuẩn; streak = ngày liên tiếp
### star = sao; crown = vương miện; level = màn; route = đường; hint = gợi ý; tip = mẹo; practice = luyện tập
### Undo = Hoàn tác; Redo = Làm lại; Reset = Bàn mới (the board), Đặt lại (statistics, a look); Restart = Từ đầu; take back = khôi phục, gỡ (an import)
### review = phân tích; Replay = Phát lại; Watch = Xem; History = Lịch sử; Export = Xuất; Import = Nhập
### look = giao diện; theme = chủ đề; save = bản lưu; link = link; file = tệp
### Daily = Hằng ngày; Climb = Leo núi; Puzzles = Giải đố; a puzzle = câu đố; Fifteen = Xếp số
### More puzzles = Chơi thêm; Auto move = Tự động đi

language_name = Tiếng Việt

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } và { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } hoặc { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } phút
wait_hours = { $hours } giờ { $minutes } phút
today = Hôm nay
yesterday = Hôm qua

## Buttons that many screens have

back = Quay lại
cancel = Hủy
home = Trang chủ
menu = Menu
undo = Hoàn tác
redo = Làm lại
hint = Gợi ý
watch = Xem
new_game = Ván mới
continue_game = Tiếp tục
history = Lịch sử
statistics = Thống kê
settings = Cài đặt
about = Giới thiệu
share_board = Chia sẻ bàn

## How controls are read out

board = Bàn chơi
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Mới
slider_less = Giảm: { $name }
slider_more = Tăng: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – trò chơi đố số
home_tagline = Chọn trò chơi
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Đã giải { $count } trên { $most } màn.
how_to_play = Cách chơi
choice_game = Trò chơi
    .previous = Trò chơi trước
    .next = Trò chơi tiếp theo
demo_again = Xem lại lượt đi này
help_marks = Kỷ lục có ghi (gợi ý) nếu bạn đã dùng gợi ý, và (link) nếu bàn chơi được mở từ link.

## Playing any game

figure_score = Điểm
figure_best = Kỷ lục
figure_time = Thời gian
figure_moves = Lượt
figure_moves_left = Lượt còn lại
marked_hints = { $text } (gợi ý)
marked_link = { $text } (link)
marked_link_and_hints = { $text } (link, gợi ý)
marked_practice = { $text } (luyện tập)
practice_caption = Ván chơi lại không tính kỷ lục.
move_count = { $count } lượt
solved = Giải xong!
solver_pending = Đang hỏi máy giải…
moves_in_time = { $count } lượt trong { $time }
result_of_a_link = Các ván từ link được xếp hạng riêng.
result_no_best = Bạn chưa có kỷ lục riêng nào để phá.
result_short_of_best = Kém kỷ lục của bạn { $count } điểm.
move_as_hinted = Đi theo gợi ý
undone = Đã hoàn tác.
redone = Đã làm lại.
new_game_started = Ván mới.
undo_brings_game_back = Bấm Hoàn tác để lấy lại ván vừa rồi.
history_has_last_game = Ván vừa rồi nằm trong Lịch sử, ở nút hình đồng hồ.

## History and replays

history_empty = Chỉ cần đi một lượt, ván của bạn sẽ được giữ ở đây để chơi tiếp hoặc xem lại.
history_on_the_board = Đang trên bàn
history_unfinished = Chưa xong
history_finished = Đã xong
history_tile_and_score = { $tile } · { $score } điểm
history_spoken = { $standing }. { $detail }
history_moves = { $count } lượt
history_from_a_link = từ link
history_practice = luyện tập
history_best = kỷ lục
history_changed = Ván đó đã được chơi tiếp ở cửa sổ khác.
history_has_unsaved_game = Ván đã lưu của bạn đã trở lại. Ván bạn chơi trong lúc đó nằm trong Lịch sử.
history_recalled = Đã trở lại ván trước.
replay = Phát lại
figure_replay_move = Lượt
replay_progress = { $shown }/{ $count }
replay_position = Vị trí
replay_step_back = Lùi
replay_step = Tiến
replay_pause = Dừng
replay_play = Phát
replay_speed = Tốc độ
replay_speed_factor = { $factor }×

## The review of a finished game

review = Phân tích
review_my_game = Phân tích ván này
review_without_moves = Các lượt của ván đó không được lưu nên không thể phân tích.
review_pending = Đang xem các lượt của bạn…
review_graph = Các lượt
review_show = Xem đáp án
review_next = Tiếp
review_done = Xong
review_previous = Sai lầm trước
review_following = Sai lầm tiếp theo
review_place =
    { $count ->
        [1] Sai lầm lớn nhất của bạn
       *[other] Sai lầm lớn nhất: { $place }/{ $count }
    }
review_mistakes =
    { $count ->
        [1] Đến sai lầm lớn nhất
       *[other] Đến { $count } sai lầm lớn nhất
    }
review_end = Cuối ván
review_choose = Chọn một lượt bất kỳ trên biểu đồ.
review_good = Lượt { $number } bạn đi tốt
review_no_mistake = Không có sai lầm đáng kể
review_cost = Lượt { $number } thiệt khoảng { $count } điểm
review_joined =
    { $count ->
        [2] Bạn đã nối hai ô { $tile }.
        [3] Bạn đã nối ba ô { $tile }.
        [4] Bạn đã nối bốn ô { $tile }.
       *[other] Bạn đã nối { $count } ô { $tile }.
    }
review_find_chain = Hãy tìm chuỗi tốt hơn.
review_same_chain = Đó là chuỗi bạn đã nối. Thử chuỗi khác nhé.
review_missed = Vẫn còn cách tốt hơn. Thử lại nhé.
review_found = Đúng rồi!
review_as_good = Chuỗi đó cũng tốt.
review_own_chain = Đây là chuỗi của bạn. Không có chuỗi nào tốt hơn hẳn.
review_own_score = Bạn { $score }
review_par_score = Điểm chuẩn { $score }
review_rival_score = Đối thủ { $score }
reason_earns = Chuỗi này tạo ô { $tile }, được thưởng { $count } lượt.
reason_twin = Ô tạo ra sẽ rơi cạnh một ô { $tile } khác.
reason_larger = Chuỗi này tạo ô { $tile }, còn chuỗi của bạn chỉ tạo ô { $other }.
reason_prepares = Nhờ chuỗi này, lượt sau có thể tạo ô { $tile }.
reason_saves =
    { $count ->
        [1] Chuỗi này cũng tạo ô { $tile } mà còn để dành được một ô { $joined }.
       *[other] Chuỗi này cũng tạo ô { $tile } mà còn để dành được { $count } ô { $joined }.
    }
reason_double = Ô { $tile } tạo ra sẽ rơi cạnh ô { $double }, sẵn để dùng sau.
reason_waits = Gộp các ô { $joined } trước, lượt sau vẫn tạo được ô { $tile }.
reason_room = Chuỗi này dọn chỗ cho { $count } ô mới.
reason_placed = Chuỗi này tạo ô { $tile }, và các ô rơi vào vị trí đẹp hơn.
accuracy = Chính xác { $percent }%
accuracy_pending = Đang tính độ chính xác
accuracy_spoken = Độ chính xác { $percent }%. Lượt tốt: { $good }. Tạm: { $loose }. Kém: { $costly }.
rating_good = tốt
rating_loose = tạm
rating_costly = kém

## Statistics

statistics_of_game = Thống kê { $game }
statistic_games = Số ván đã chơi
statistic_moves = Số lượt
statistic_play_time = Thời gian chơi
statistic_hints = Gợi ý
statistic_best_score = Điểm kỷ lục
statistic_from_links = Từ link
statistics_reset = Đặt lại thống kê
statistics_reset_question = Đặt lại thống kê?
statistics_reset_explained = Mọi kỷ lục, số ngày liên tiếp và số liệu tổng của { $game } sẽ tính lại từ đầu. Các ván vẫn còn trong Lịch sử, và bạn có thể khôi phục thống kê ở trang này.
statistics_reset_yes = Đặt lại
statistics_reset_done = Đã đặt lại thống kê.
statistics_restore = Khôi phục thống kê
statistics_restored = Đã khôi phục thống kê cũ.
chart_tiles = Các ô đã đạt
chart_tiles_none = Chưa có
chart_tiles_spoken = Tất cả các ô đến { $tile }
chart_tiles_advice = Tạo ô { $tile } để tô màu ô đầu tiên. Ván từ link không được tính.
chart_ends_advice = Chơi xong một ván để xem bạn dừng ở ô nào. Ván từ link không được tính.
chart_recent_advice = Chơi xong một ván, kết quả sẽ hiện ở đây. Ván từ link không được tính.
axis_games = Số ván
axis_recent_games = Các ván, từ cũ đến mới
largest_tile = Ô lớn nhất
chart_ends = Ô đạt được khi hết ván
chart_ends_spoken = { $tile }: { $count } ván
chart_recent = Điểm gần đây
chart_recent_spoken = Từ cũ đến mới: { $results }
chart_result_spoken = { $score } điểm với ô { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Kéo qua các số giống nhau.
    Thả tay để gộp.
chain_lesson_keys = Kéo qua các số giống nhau. Với bàn phím: Enter, các phím mũi tên, rồi Enter.
tip_three = Nối ba cũng như nối hai: chỉ một cặp là đủ tạo ô { $tile } đó.
tip_four = Nối bốn được gấp đôi: ô { $tile } đó lớn gấp đôi so với khi nối hai hay ba ô.
tip_other_end = Nếu kéo từ đầu kia, chuỗi đó đã rơi cạnh một ô { $tile } khác.
chain_advice = Hãy kết thúc chuỗi cạnh số mà nó sẽ tạo ra.
chain_keys = Di chuyển bằng mũi tên và Q E Z C. Enter để bắt đầu và gộp chuỗi. Esc để hủy.
chain_none = Không có hai số giống nhau nằm kề. Hãy bấm Bàn mới.
chain_cursor = { $tile }, hàng { $row } cột { $column }.
chain_cursor_empty = Trống, hàng { $row } cột { $column }.
chain_started = Đã bắt đầu chuỗi.
chain_held = Chuỗi { $count } ô tạo ra { $tile }. Kích hoạt lại ô cuối để gộp.
chain_lands =
    { $digits ->
       *[other] Sẽ rơi cạnh ô { $tile }.
    }
chain_merged = Đã tạo ô { $tile }. Điểm: { $score }.
chain_merged_and_left = Đã tạo ô { $tile }. Còn { $count } ô.
chain_hint = Gợi ý: nối { $cells }.
chain_hint_cell = hàng { $row } cột { $column }
preview_goal = Mục tiêu
preview_length = Chuỗi { $count } ô
preview_more = Thêm { $count } ô để có { $tile }
preview_lands =
    { $digits ->
       *[other] Rơi cạnh ô { $tile }
    }
demo_three_eights = Ba ô 8 thành 16
demo_four_fours = Bốn ô 4 thành 16
demo_two_sixteens = Hai ô 16 thành 32
new_board_dealt = Đã chia bàn mới.

## Against a friend, in the Daily and in Climb

rival_arrived = Đối thủ đã đạt { $score } điểm ở bàn này.
rival_missing = Link này không đầy đủ hoặc bị hỏng nên thiếu ván của đối thủ.
rival_to_beat = Điểm cần vượt: { $score }
rival_at_this_move = Ở lượt này, đối thủ có { $score } điểm.
rival_beaten = Bạn thắng cách biệt { $count } điểm!
rival_tied = Hai bên hòa nhau.
rival_ahead = Đối thủ thắng cách biệt { $count } điểm.
rival_scores = Bạn được { $score } điểm, đối thủ được { $theirs }.
rival_watch = Xem ván đối thủ
rival_send_back = Gửi đáp trả
rival_replay = Đối thủ
race_you = Bạn
race_friend = Đối thủ

## The endless game

endless = Connect-it!
endless_help_chain = Kéo qua các số giống nhau nằm kề theo hàng, cột hoặc đường chéo. Thả tay, chúng sẽ gộp vào ô cuối.
endless_help_sum = Chuỗi càng dài, số càng lớn: hai hoặc ba ô 4 thành 8, bốn ô thành 16, tám ô thành 32.
endless_help_back = Lỡ kéo quá tay? Kéo ngược lại để rút ngắn chuỗi.
endless_help_score = Mỗi ô bạn tạo ra đều được cộng vào điểm, và ván chơi không bao giờ kết thúc.
endless_help_buttons = Hoàn tác lùi lại một lượt, còn Gợi ý chỉ ra một chuỗi tốt. Bàn mới sẽ chia lại các ô; lỡ bấm thì vẫn Hoàn tác được.
endless_help_keys = Bàn phím: mũi tên để di chuyển, Q, E, Z và C để đi chéo. Enter để bắt đầu và gộp chuỗi, Esc để hủy. U để hoàn tác, H để xem gợi ý.
endless_card_new = Nối số giống nhau
endless_card_score = { $score } điểm
endless_reset = Bàn mới
endless_longest_chain = Chuỗi dài nhất

## Climb

climb = Leo núi
climb_short = Ngắn
climb_long = Dài
climb_to_short = Đường ngắn
climb_to_long = Đường dài
climb_turned = Đường leo: { $route }. Ván ở đường kia vẫn được giữ.
climb_help_goal = Bạn có 25 lượt và không được Hoàn tác. Bạn sẽ tạo được ô lớn đến đâu trước khi hết lượt?
climb_help_earning = Từ 256 trở lên, mỗi lần đạt ô lớn hơn, bạn được thêm lượt: 15 cho ô 256, 14 cho ô 512, cứ thế giảm dần. Bạn giữ được tối đa 25 lượt.
climb_help_clearing = Từ 512 trở lên, ô đó còn xóa số nhỏ nhất khỏi bàn, và các ô mới sẽ lớn gấp đôi.
climb_help_routes = Trên đây là đường ngắn. Đường dài bắt đầu với 50 lượt, tích bao nhiêu lượt cũng được, và mức thưởng giảm chậm gấp đôi. Mỗi đường có ván riêng và top 8 riêng.
climb_help_advice = Kết thúc mỗi chuỗi cạnh một ô cùng số, bạn sẽ tiến xa. Gợi ý chỉ ra một chuỗi tốt.
demo_moves_left = Còn { $count } lượt
demo_cleared = Xóa các ô 2
climb_card_new = Khởi đầu { $count } lượt
climb_card_under_way = Còn { $count } lượt
climb_card_best = Kỷ lục { $tile }
climb_reward = +{ $count } lượt
climb_track_spoken = Ô tiếp theo là { $tile }, thưởng { $count } lượt
climb_lesson_first = Tạo ô 256 trước khi hết lượt để nhận thêm tối đa 15 lượt. Không có Hoàn tác.
climb_lesson_256 = Cứ đạt ô lớn hơn là được thêm lượt. Ô 512 còn xóa hết các ô 2.
climb_lesson_256_short = Đạt ô lớn hơn để thêm lượt (giữ tối đa { $count }). Ô 512 còn xóa hết các ô 2.
climb_lesson_512 = Đã xóa hết ô 2, ô mới sẽ từ 4 đến 64. Ô{ "\u00A0" }1K sẽ xóa các ô 4.
climb_next_clears = Ô { $tile } xóa mọi ô { $cleared }.
climb_next_earns = Ô { $tile } thưởng { $count } lượt.
climb_few_left = Chỉ còn { $count } lượt!
climb_make_to_earn = Tạo ô { $tile } để có thêm { $count } lượt.
climb_earned = Được thưởng { $count } lượt.
climb_holds_no_more = Bạn giữ được tối đa { $count } lượt.
climb_cleared = Đã xóa mọi ô nhỏ hơn { $tile }.
climb_left_spoken = Còn { $count } lượt.
climb_best_title = Kỷ lục leo núi mới!
climb_over_title = Hết lượt
climb_reached = Bạn đã đạt ô { $tile }
climb_first_best = Giờ bạn đã có một kỷ lục để phá.
climb_beats_best = Bạn đã phá kỷ lục cũ: ô { $tile } với { $score } điểm.
climb_best_is = Kỷ lục của bạn là ô { $tile } với { $score } điểm.
climb_result = { $score } điểm sau { $count } lượt
climb_place = Ván này xếp hạng { $place } trong top 8 của bạn.
climb_place_among_links = Hạng { $place } trong các ván leo núi từ link.
climb_standing = { $route } · { $tile } · còn { $count } lượt
climb_standing_scored = { $route } · { $tile } · { $score }{ "\u00A0" }điểm
climb_challenge = Thách đấu bạn bè
climb_challenge_message = Mình đã đạt { $result } ở chế độ Leo núi của Connect-it!
climb_challenge_call = Cùng bàn này, đố bạn vượt được mình:
climb_challenge_result = ô { $tile } và { $score } điểm
climb_column_place = Hạng
climb_column_link = Link
climb_column_tile = Ô
climb_column_score = Điểm
climb_column_moves = Lượt

## The Daily

daily = Hằng ngày
daily_help_goal = Mỗi ngày một ván Connect-it!, mọi người cùng chơi một bàn. Bạn có 30 lượt, không có Hoàn tác hay gợi ý.
daily_help_par = Điểm chuẩn là số điểm đạt được khi đi theo gợi ý trên bàn đó. Mỗi mốc 50%, 70% và 90% điểm chuẩn cho bạn một sao, vượt điểm chuẩn thì được vương miện.
daily_help_streak = Chơi xong một ván mỗi ngày để tăng số ngày liên tiếp. Bạn có thể vào Lịch để chơi bù những ngày đã qua, nhưng chơi bù không làm tăng số này.
daily_waiting = Ván hôm nay đang chờ bạn
daily_card_new = Chơi bàn hôm nay
daily_card_under_way = Tiếp tục · còn { $count } lượt
daily_card_yesterday = Chơi nốt hôm qua · còn { $count } lượt
daily_card_scored = Hôm nay đạt { $score } điểm
daily_card_finished = Hôm nay đã xong
daily_date_late = { $date } · chơi bù
daily_caption =
    Ghi thật nhiều điểm trong 30 lượt.
    Không Hoàn tác, không gợi ý.
daily_not_today = Đây là bàn ngày { $date }, không phải hôm nay. Bạn rời đi thì ván vẫn được giữ.
daily_of_yesterday = Đây là bàn hôm qua, { $date }. Chơi nốt để được tính cho ngày đó.
daily_back_to_today = Về hôm nay
daily_play_today = Bàn hôm nay
daily_finish_yesterday = Bàn hôm qua
daily_to_star = Đến sao kế tiếp
daily_to_crown = Đến vương miện
daily_above_par = Vượt chuẩn
daily_par_pending = Đang tính điểm chuẩn
daily_track_to_star = Điểm chuẩn { $par }. { $medal }, sao kế tiếp ở { $score } điểm
daily_track_to_crown = Điểm chuẩn { $par }. { $medal }, vương miện ở { $score } điểm
daily_track_crowned = Điểm chuẩn { $par }. Vương miện
daily_done = Xong ván Hằng ngày. Được { $score } điểm. Điểm chuẩn { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] 0 ngày liên tiếp
       *[other] { $count } ngày liên tiếp
    }
daily_played_late = Chơi bù
daily_does_not_count = Ngày này đã tính một ván khác
daily_second_try = Bạn đã chơi xong ngày này rồi, nên đây là ván luyện tập.
daily_standing = { $date } · còn { $count } lượt
daily_standing_scored = { $date } · { $score } điểm
daily_result_title = Hoàn thành ván Hằng ngày
daily_short_of_first = Thiếu { $count } điểm để có sao đầu tiên.
daily_short_of_second = Thiếu { $count } điểm để có sao thứ hai.
daily_short_of_third = Thiếu { $count } điểm để có sao thứ ba.
daily_short_of_crown = Thiếu { $count } điểm để có vương miện.
daily_beats_par = Vượt chuẩn { $count } điểm. Vương miện là của bạn!
daily_verdict_outdone = Ván này không làm thay đổi số sao hay số ngày liên tiếp của bạn.
daily_scored = Bạn đạt { $score } điểm
daily_share_of_par = { $percent }% điểm chuẩn · { $standing }
daily_par = Điểm chuẩn { $par }
daily_par_and_wait = Điểm chuẩn { $par } · Bàn mới sau { $wait }
daily_share = Chia sẻ kết quả
daily_share_message =
    Connect-it! Hằng ngày, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Đó là ván Hằng ngày của { $date }, nhưng ở đây chưa đến ngày đó. Link sẽ mở được từ { $from }.
daily_only_the_rival = Đối thủ đạt { $score } điểm. Điểm của bạn không có trên thiết bị này.
daily_watch_game = Xem ván của tôi
daily_watch_par = Xem ván chuẩn
daily_par_replay = Ván chuẩn
daily_statistic_streak = Ngày liên tiếp
daily_statistic_longest_streak = Liên tiếp tối đa
daily_statistic_days = Số ngày đã xong
daily_chart = Những ngày gần đây
daily_axis_percent = % so với điểm chuẩn
daily_axis_days = Các ngày, từ cũ đến mới
daily_chart_advice = Chơi xong một ván Hằng ngày, điểm sẽ hiện ở đây.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] Chưa có sao
       *[other] { $count } sao
    }
medal_crown = Vương miện

## The Daily's calendar

calendar = Lịch
calendar_previous = Tháng trước
calendar_next = Tháng sau
calendar_help = Chọn một ngày đã qua để chơi bù. Ngày chơi bù có viền và không được tính vào số ngày liên tiếp.
calendar_finished = Bạn đã chơi xong ngày { $date }.
calendar_finished_with = Bạn đã chơi xong ngày { $date } với { $score } điểm.
day_to_come = Chưa đến
day_unplayed = Chưa chơi
day_begun = Đang dở
day_finished = Đã xong
day_late = { $result }, chơi bù

## Puzzles

puzzles = Giải đố
puzzle = Câu đố
puzzle_task = Gộp còn một ô
puzzle_help_goal = Luật như Connect-it!, nhưng không có ô mới. Hãy gộp đến khi chỉ còn một ô.
puzzle_help_falling = Các ô rơi thẳng xuống, còn các cột đứng yên.
puzzle_help_stars = Giải xong một màn được một sao, không dùng gợi ý được hai sao, vừa không dùng gợi ý vừa đi ít lượt nhất được ba sao.
puzzle_help_buttons = Bấm Hoàn tác hay Từ đầu không làm mất sao. Gợi ý chỉ ra lượt tiếp theo của lời giải ngắn nhất, hoặc đưa bạn lùi về chỗ còn giải được.
puzzle_help_levels = Giải xong một màn sẽ mở ba màn kế tiếp. Mục Chơi thêm luôn có câu đố mới, không bao giờ hết.
demo_eight_falls = Ô 8 rơi xuống
puzzle_card_next = Tiếp: màn { $number }, { $chapter }
puzzle_card_done = Đã giải hết các màn
puzzle_levels = Các màn
level = Màn { $number }
level_play = Chơi màn { $number }
level_next = Màn tiếp
level_solved = Đã giải màn { $number }
level_locked = Giải một trong ba màn liền trước để mở khóa.
level_unsolved = Chưa giải.
level_stars = { $count } sao.
level_is_next = Đây là màn tiếp theo.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } trên { $most } sao
chapter_pairs = Cặp đôi
chapter_pairs_idea = Hai ô giống nhau tạo ra số kế tiếp.
chapter_fours = Bộ bốn
chapter_fours_idea = Nối bốn ô được gấp đôi so với nối ba.
chapter_landing = Điểm rơi
chapter_landing_idea = Hãy kết thúc chuỗi cạnh số mà nó sẽ tạo ra.
chapter_falling = Thả rơi
chapter_falling_idea = Để các ô rơi xuống đúng chỗ cần.
chapter_waste = Ô thừa
chapter_waste_idea = Nối ba cũng như nối hai, nên hãy dùng cách đó để bỏ ô thừa.
chapter_order = Thứ tự
chapter_order_idea = Để cặp lớn chờ đến khi các ô nhỏ bắt kịp.
chapter_digging = Đào sâu
chapter_digging_idea = Dọn các ô lớn để các ô nhỏ gặp nhau.
chapter_splitting = Chia tách
chapter_splitting_idea = Không nhất thiết phải nối hết mọi ô nối được.
chapter_detours = Đi vòng
chapter_detours_idea = Rơi cạnh ô cùng số có khi lại là bẫy.
chapter_mastery = Cao thủ
chapter_mastery_idea = Thứ tự, đào sâu và chia tách, tất cả trên một bàn.
puzzles_more = Chơi thêm
puzzles_more_help = Mỗi câu đố là một bàn mới, luôn giải được. Số sao ở đây không được lưu.
grade_easy = Dễ
grade_medium = Vừa
grade_hard = Khó
grade_tiles = { $least } đến { $most } ô
puzzle_from_a_link = Từ link
puzzle_begun = { $title }. { $kind }. Gộp còn một ô.
figure_tiles_left = Ô còn lại
puzzle_note_three_stars = Giải trong { $count } lượt để có ba sao
puzzle_note_fewest = Có thể giải trong { $count } lượt
puzzle_note_hinted = Một sao, vì đã dùng gợi ý
puzzle_note_unsolvable = Bàn này không giải được
puzzle_note_too_large = Quá lớn: không có gợi ý
puzzle_note_unknown = Chưa rõ số lượt ít nhất
puzzle_caption = Không có ô mới. Cứ thoải mái bấm Hoàn tác và Từ đầu.
puzzle_restart = Từ đầu
puzzle_restarted = Đã trở về lúc đầu.
puzzle_stuck = Hết cách đi. Hãy bấm Hoàn tác hoặc Từ đầu.
puzzle_lost = Thế này không thắng được. Hãy bấm Hoàn tác hoặc Từ đầu.
puzzle_lost_go_back = Thế này không thắng được. Lùi { $count } lượt về thế gần nhất còn thắng được nhé?
puzzle_go_back = Lùi về
puzzle_went_back = Đã về thế gần nhất còn thắng được.
puzzle_never_winnable = Bàn này không thể thắng, kể cả khi chơi từ đầu.
puzzle_no_hint = Bàn này quá lớn với máy giải nên không có gợi ý. Bạn vẫn có thể chơi.
puzzle_solved_spoken = Giải xong trong { $count } lượt.
puzzle_result_shortest = Không có cách giải nào ngắn hơn.
puzzle_result_longer = Giải trong { $count } lượt để có sao thứ ba.
puzzle_result_fewest = Có thể giải trong { $count } lượt.
puzzle_result_hinted = Giải mà không dùng gợi ý để có thêm sao.
puzzle_result_beyond_solver = Bàn này đến máy giải cũng bó tay.
puzzle_result_keeps = Màn này vẫn giữ { $count } sao.
puzzle_result_chapter = { $chapter }: { $count }/{ $most } sao
puzzle_another = Câu đố khác
puzzle_play_again = Chơi lại
puzzle_standing = { $puzzle } · còn { $count } ô
puzzle_standing_solved = { $puzzle } · đã giải
puzzle_statistic_levels = Số màn đã giải
puzzle_statistic_stars = Số sao
puzzle_reset_help = Đặt lại thống kê không làm mất số sao đã có.

## 2048

twenty48 = 2048
twenty48_help_slide = Vuốt ở bất kỳ đâu để trượt mọi ô theo hướng đó. Sau mỗi lượt, một ô mới sẽ xuất hiện.
twenty48_help_merge = Hai ô cùng số gặp nhau sẽ gộp thành tổng của chúng.
twenty48_help_goal = Tạo ô 2048 để thắng (512 ở bàn nhỏ), rồi kết thúc hoặc chơi tiếp. Hết cách đi là hết ván.
twenty48_help_automatic = Khi bật Tự động đi, máy sẽ đi thay lúc bạn ngừng tay. Công tắc nằm cạnh bàn chơi.
twenty48_help_buttons = Hoàn tác lùi lại một lượt hoặc một lần bấm Ván mới, còn Gợi ý chỉ ra một hướng đi tốt.
twenty48_help_keys = Bàn phím: mũi tên hoặc WASD để trượt. U để hoàn tác một lượt, H để xem gợi ý, Q để mở menu.
twenty48_card_new = Trượt và gộp
twenty48_card_score = { $size } · { $score } điểm
twenty48_standing_won = { $size } · thắng, { $score } điểm
twenty48_history_best = kỷ lục
twenty48_logo_prompt = Nhấn Enter hoặc chạm
choice_mode = Chế độ
    .previous = Chế độ trước
    .next = Chế độ tiếp theo
twenty48_mode_small = Nhỏ
twenty48_mode_classic = Cổ điển
twenty48_mode_big = Lớn
twenty48_mode = { $name } { $size }
twenty48_resume = Tiếp tục
twenty48_resume_score = { $score } điểm
twenty48_top_scores = Bảng xếp hạng
twenty48_quit = Thoát
figure_high_score = Kỷ lục
twenty48_caption_touch =
    Tạo ô { $tile } để thắng ở bàn { $size }.
    Vuốt ở bất kỳ đâu để trượt các ô.
twenty48_caption_keys =
    Tạo ô { $tile } để thắng bàn { $size }. Trượt bằng mũi tên hoặc WASD.
    U:{ "\u00A0" }hoàn tác, H:{ "\u00A0" }gợi ý, Q:{ "\u00A0" }mở menu.
twenty48_slide =
    { $direction ->
        [up] Trượt lên
        [down] Trượt xuống
        [left] Trượt sang trái
       *[right] Trượt sang phải
    }
twenty48_review_curve = Cơ hội trụ thêm { $count } lượt
twenty48_review_none =
    { $count ->
        [1] Lượt cuối không có sai lầm rõ rệt
       *[other] { $count } lượt cuối không có sai lầm rõ rệt
    }
twenty48_review_wrong = Sai lầm nằm ở lượt { $number }
twenty48_review_loose = Lượt { $number } chưa phải tốt nhất
twenty48_review_as_good = Lượt { $number } không kém cách đi nào
twenty48_review_moved =
    { $direction ->
        [up] Bạn đã trượt lên.
        [down] Bạn đã trượt xuống.
        [left] Bạn đã trượt sang trái.
       *[right] Bạn đã trượt sang phải.
    }
twenty48_review_find = Hãy tìm hướng tốt hơn.
twenty48_review_same = Đó là hướng bạn đã đi. Thử hướng khác nhé.
twenty48_review_lasts =
    { $direction ->
        [up] Trượt lên trụ thêm được { $count } lượt ở { $percent }% số ván thử.
        [down] Trượt xuống trụ thêm được { $count } lượt ở { $percent }% số ván thử.
        [left] Sang trái trụ thêm được { $count } lượt ở { $percent }% số ván thử.
       *[right] Sang phải trụ thêm được { $count } lượt ở { $percent }% số ván thử.
    }
twenty48_review_own = Hướng của bạn đạt { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Đã trượt lên. Điểm: { $score }.
        [down] Đã trượt xuống. Điểm: { $score }.
        [left] Đã trượt sang trái. Điểm: { $score }.
       *[right] Đã trượt sang phải. Điểm: { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Tự động trượt lên. Điểm: { $score }.
        [down] Tự động trượt xuống. Điểm: { $score }.
        [left] Tự động trượt sang trái. Điểm: { $score }.
       *[right] Tự động trượt sang phải. Điểm: { $score }.
    }
twenty48_merged = Gộp thành { $tile } ở hàng { $row }, cột { $column }.
twenty48_appeared = Ô { $tile } mới ở hàng { $row }, cột { $column }.
twenty48_blocked =
    { $direction ->
        [up] Bị chặn: không ô nào trượt lên được.
        [down] Bị chặn: không ô nào trượt xuống được.
        [left] Bị chặn: không ô nào sang trái được.
       *[right] Bị chặn: không ô nào sang phải được.
    }
twenty48_hint =
    { $direction ->
        [up] Gợi ý: trượt lên.
        [down] Gợi ý: trượt xuống.
        [left] Gợi ý: trượt sang trái.
       *[right] Gợi ý: trượt sang phải.
    }
twenty48_hint_keep_going = Gợi ý: chơi tiếp.
twenty48_hint_finish = Gợi ý: kết thúc.
twenty48_automatic = Tự động đi
twenty48_automatic_help = Khi bạn ngừng tay giữa ván, máy sẽ đi thay bạn theo hướng tạo nhiều chỗ trống nhất.
twenty48_automatic_question = Bạn ngừng tay nên máy đã đi thay. Vẫn bật Tự động đi nhé?
twenty48_automatic_question_short = Máy vừa đi thay. Vẫn bật Tự động đi nhé?
twenty48_automatic_yes = Vẫn bật
twenty48_automatic_no = Tắt
twenty48_auto = Tự động đi
twenty48_auto_in = sau { $seconds } giây
twenty48_auto_waits = đang chờ bạn
choice_wait = Chờ
    .previous = Thời gian chờ trước
    .next = Thời gian chờ tiếp theo
twenty48_wait_seconds = { $seconds } giây
twenty48_wait_less = Bớt 10 giây
twenty48_wait_more = Thêm 10 giây
twenty48_lost = Hết cách đi. Bạn thua rồi
twenty48_won = Bạn thắng rồi!
twenty48_over_after_win = Hết cách đi. Bạn đã thắng
twenty48_result = { $score } điểm trong { $time }
twenty48_made = Bạn đã tạo được ô { $tile }.
twenty48_largest = Ô lớn nhất là { $tile }.
twenty48_no_high_score = Bạn chưa có kỷ lục riêng nào.
twenty48_short_of_high_score = Kém kỷ lục của bạn { $count } điểm.
twenty48_high_score_is = Kỷ lục của bạn vẫn là { $score }.
twenty48_keep_going = Chơi tiếp
twenty48_finish = Kết thúc
twenty48_new_high_score = Kỷ lục mới!
twenty48_new_top_score = Lọt top: hạng { $place }
twenty48_new_linked_score = Lọt top: hạng { $place } (link)
twenty48_scores_title = Xếp hạng: { $mode }
twenty48_scores_empty = Chưa có điểm nào. Chơi xong một ván, điểm sẽ hiện ở đây.
twenty48_scores_help = Chọn một hàng để đổi tên.
twenty48_column_name = Tên
twenty48_column_score = Điểm
twenty48_column_time = Thời gian
twenty48_column_result = Kết quả
twenty48_win = Thắng
twenty48_loss = Thua
twenty48_enter_name = Điền tên
twenty48_name_title = Tên của bạn
twenty48_name_for = Cho thành tích { $score } điểm
twenty48_name_field = Tên
twenty48_name_save = Lưu
twenty48_statistic_wins = Ván thắng
twenty48_chart_tiles = Các ô đã đạt ở bàn { $size }
twenty48_chart_ends = Ô đạt được khi hết ván { $size }
twenty48_chart_recent = Điểm gần đây ở bàn { $size }

## Fifteen

fifteen = Xếp số
fifteen_help_goal = Xếp các quân theo thứ tự, từng hàng một, chừa chỗ trống ở góc dưới bên phải. Các quân cùng hàng có cùng màu, quân đã đúng chỗ có một dấu chấm.
fifteen_help_swipe = Vuốt ở bất kỳ đâu để trượt quân cạnh chỗ trống theo hướng đó.
fifteen_help_tap = Chạm một quân cùng hàng hoặc cột với chỗ trống để trượt cả dãy quân ở giữa.
fifteen_help_buttons = Mỗi quân di chuyển tính là một lượt, và bàn nào cũng giải được. Hoàn tác lùi lại một lượt hoặc một lần bấm Ván mới, còn Gợi ý chỉ ra lượt tiếp theo của một lời giải.
fifteen_help_keys = Bàn phím: mũi tên hoặc WASD để trượt. U để hoàn tác, H để xem gợi ý.
fifteen_card_new = Trượt về đúng chỗ
fifteen_card_under_way = { $size } · { $count } lượt
fifteen_card_solved = { $size } · xong sau { $count } lượt
fifteen_standing = { $size } · { $count } quân đúng chỗ
fifteen_standing_solved = { $size } · xong trong { $time }
fifteen_splash =
    Đổi chỗ 14 và 15 thì không thể giải.
    Bàn của bạn thì luôn giải được.
fifteen_skip = Bỏ qua
fifteen_start = Chơi { $size }
fifteen_stones = { $count } quân
fifteen_bests = Kỷ lục của bạn
fifteen_best_time = Nhanh nhất { $time }
fifteen_unsolved = Chưa có kỷ lục
fifteen_exit = Thoát
fifteen_about = Về trò Xếp số
fifteen_about_goal = Trượt các quân về đúng thứ tự, chừa chỗ trống ở góc dưới bên phải. Càng ít lượt càng tốt.
fifteen_about_history = Trò chơi này gây sốt vào năm 1880. Người ta từng treo thưởng cho ai giải được bàn chỉ đổi chỗ 14 và 15, nhưng một nửa số cách xếp là không thể giải, và bàn đó nằm trong số ấy. Các bàn ở đây đều thuộc nửa còn lại.
choice_splash = Màn hình chào
    .previous = Kiểu màn hình chào trước
    .next = Kiểu màn hình chào tiếp theo
fifteen_splash_long = Dài (5 giây)
fifteen_splash_short = Ngắn (2 giây)
fifteen_splash_off = Tắt
choice_start_with = Bắt đầu với
    .previous = Cách bắt đầu trước
    .next = Cách bắt đầu tiếp theo
fifteen_start_help = Nếu đang có ván dở, bạn sẽ chơi tiếp ván đó.
fifteen_caption_touch = Xếp các quân theo thứ tự. Chạm quân thẳng hàng với chỗ trống, hoặc vuốt.
fifteen_caption_keys = Xếp các quân theo thứ tự. Chạm quân thẳng hàng với chỗ trống, vuốt hoặc dùng mũi tên.
fifteen_moved_stone =
    { $direction ->
        [up] Lượt { $number }: quân { $stone } lên.
        [down] Lượt { $number }: quân { $stone } xuống.
        [left] Lượt { $number }: quân { $stone } sang trái.
       *[right] Lượt { $number }: quân { $stone } sang phải.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Lượt { $number }: { $count } quân lên.
        [down] Lượt { $number }: { $count } quân xuống.
        [left] Lượt { $number }: { $count } quân sang trái.
       *[right] Lượt { $number }: { $count } quân sang phải.
    }
fifteen_blocked = Bị chặn: không quân nào trượt được theo hướng đó.
fifteen_hint =
    { $direction ->
        [up] Gợi ý: trượt quân { $stone } lên.
        [down] Gợi ý: trượt quân { $stone } xuống.
        [left] Gợi ý: trượt quân { $stone } sang trái.
       *[right] Gợi ý: trượt quân { $stone } sang phải.
    }
fifteen_solved_spoken = Giải xong! { $result }.
fifteen_is_best = Đó là kỷ lục của bạn ở cỡ bàn này.
fifteen_more_than_best = Nhiều hơn kỷ lục của bạn { $count } lượt.
fifteen_best_stays = Kỷ lục của bạn vẫn là { $moves }.
fifteen_optimum =
    { $count ->
        [1] Bàn này giải được trong { $count } lượt.
       *[other] Bàn này giải được trong { $count } lượt, không thể ít hơn.
    }
fifteen_solver_needs = Máy giải cần { $count } lượt.
fifteen_another_game = Ván khác
fifteen_same_deal = Chơi lại
fifteen_practice_started = Chơi lại bàn này để luyện tập.
fifteen_practice_size = { $size } · luyện tập
fifteen_statistic_best_moves = Ít lượt nhất
fifteen_statistic_best_time = Nhanh nhất
fifteen_statistic_with_hints = Có gợi ý
fifteen_statistic_solved = Đã giải
fifteen_chart = Ván { $size } đã giải gần đây

## Settings

settings_of_game = Cài đặt { $game }
language = Ngôn ngữ
language_system = Hệ thống
theme = Chủ đề
theme_system = Hệ thống
theme_own = Của tôi
theme_warm = Ấm áp
theme_dark = Tối
theme_contrast = Tương phản cao
theme_colour_blind = Hỗ trợ mù màu
theme_lagoon = Biển xanh
choice_animation = Hiệu ứng
    .previous = Hiệu ứng trước
    .next = Hiệu ứng tiếp theo
animation_system = Hệ thống
animation_normal = Thường
animation_fast = Nhanh
animation_minimal = Tối thiểu
sound = Âm thanh
sound_switched =
    { $state ->
        [on] Đã bật âm thanh.
       *[off] Đã tắt âm thanh. Nhấn M để bật lại.
    }
volume = Âm lượng
vibration = Rung
show_clocks = Hiện đồng hồ
show_tips = Mẹo
show_landing = Hiện điểm rơi của chuỗi
text_size_set = Cỡ chữ { $percent }%.

## Customise

customise = Tùy chỉnh
choice_start_from = Dựa trên
    .previous = Chủ đề gốc trước
    .next = Chủ đề gốc tiếp theo
customise_colours = Màu sắc
customise_sizes = Kích cỡ
customise_times = Thời gian
customise_copy = Sao chép JSON
customise_json = Dạng JSON
customise_paste = Dán
customise_reset = Đặt lại mặc định
customise_hex = Mã hex
customise_play_sample = Xem thử
customise_note = Các thay đổi của bạn tạo nên chủ đề “Của tôi”.
customise_note_sizes = Cỡ chữ giao diện áp dụng cho mọi chủ đề.
customise_note_times = Cài đặt Hiệu ứng sẽ rút ngắn các thời gian này.
customise_colours_replaced = Bấm Hoàn tác để lấy lại màu của bạn.
customise_was_reset = Đã đặt lại. Bấm Hoàn tác để lấy lại giao diện của bạn.
customise_copied = Đã sao chép.
customise_applied = Đã áp dụng.
customise_paste_elsewhere = Để dùng giao diện này, hãy dán vào Cài đặt, mục Tùy chỉnh.
customise_no_colour = { $text } không phải mã màu. Hãy viết theo dạng #ffaa00.
colour_tile = Ô { $tile }
colour_numbers = Chữ số
colour_rim = Viền
colour_stones = Quân
colour_board = Bàn
colour_background = Nền
colour_text = Chữ
colour_accent = Màu nhấn
colour_hue = Sắc độ
colour_saturation = Độ bão hòa
colour_lightness = Độ sáng
size_circles = Hình tròn
size_line = Độ dày nét nối
size_rim = Độ dày viền
size_numbers = Số trên ô
size_text = Chữ giao diện
time_line = Nét nối
time_collapse = Thu lại
time_fall = Rơi
time_growth = Phóng to
time_slide = Trượt
unit_percent = { $value }%
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Tương phản thấp: { $pair }.
       *[other] Tương phản thấp: { $pair } và { $count } chỗ khác.
    }
pair_text_background = chữ trên nền
pair_text_board = chữ trên bàn
pair_accent_background = màu nhấn trên nền
pair_numbers_stones = chữ số trên quân
pair_stones_board = quân trên bàn
pair_numbers_tile = chữ số trên ô { $tile }
pair_rim_tile = viền của ô { $tile }
pair_tile_board = ô { $tile } trên bàn

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Không áp dụng được giao diện: { $cause }.
look_too_large = dữ liệu lớn hơn 64 kB
look_not_text = dữ liệu không phải văn bản UTF-8
look_no_braces = không có cài đặt trong ngoặc nhọn như nút Sao chép JSON tạo ra
look_cut_short = dữ liệu bị thiếu phần cuối
look_not_json = dòng { $line } không phải JSON hợp lệ
look_not_object = dữ liệu không phải đối tượng JSON
look_unknown_key = không nhận ra khóa { $key }
look_needs_colour = “{ $key }” phải là mã màu như "#ffaa00", không phải { $found }
look_needs_number = “{ $key }” phải là số nguyên từ { $least } đến { $most }, không phải { $found }
look_needs_theme = “{ $key }” phải là một trong { $themes }, không phải { $found }
look_found_text = văn bản { $text }
look_found_list = một danh sách
look_found_object = một đối tượng

## About

about_version = Connect-it! { $version }
about_privacy = Ba trò chơi đố số. Không cần tài khoản, không cần mạng, và các ván của bạn chỉ nằm trên thiết bị này.
about_origins = 2048 do Gabriele Cirulli sáng tạo. Trò xếp 15 số có từ thập niên 1870.
about_licence = Phần mềm tự do theo giấy phép MIT hoặc Apache 2.0. Phông chữ là Nunito, ©{ "\u00A0" }The Nunito Project Authors, và Noto Sans, ©{ "\u00A0" }Adobe, theo giấy phép SIL Open Font License.
about_translations = Các bản dịch do một mô hình AI viết và chưa được người bản ngữ kiểm tra.
licences = Giấy phép
choice_licence = Giấy phép
    .previous = Giấy phép trước
    .next = Giấy phép tiếp theo
licence_numbered = { $name } ({ $number }/{ $count })

## Links

link_copied = Đã sao chép link của bàn này.
link_copied_bare = Đã sao chép link của bàn này. Để mở, hãy vào trò chơi rồi dán link.
result_copied = Đã sao chép. Hãy dán vào tin nhắn.
link_question = Mở link này?
link_replaces = Link sẽ thay thế ván { $game } của bạn.
link_replaces_size = Link sẽ mở bàn { $size } thay cho ván { $game } { $replaced } của bạn.
link_way_back = Bạn có thể trở lại ván đó trong Lịch sử, ở nút hình đồng hồ.
link_replace = Thay thế
link_too_long = Link không hợp lệ: dài hơn { $limit } ký tự.
link_no_game = Link không hợp lệ: không ghi trò chơi nào.
link_unknown_game = Link không hợp lệ: trò chơi { $game } không nằm trong số { $games }.
link_unknown_field = Link không hợp lệ: { $field } không nằm trong số { $others } và { $last }.
link_repeated_field = Link không hợp lệ: { $field } được ghi hai lần.
link_bad_seed = Link không hợp lệ: seed { $seed } không phải số nguyên từ 0 đến { $most }.
link_unknown_level = Link không hợp lệ: không có màn { $level }. Chỉ có các màn từ 1 đến { $most }.
link_unknown_route = Link không hợp lệ: đường { $route } không phải short hay long.
link_unknown_language = Ngôn ngữ { $language } không nằm trong số { $languages }.
link_bad_day = Link không hợp lệ: ngày { $day } không được viết theo dạng 2027-01-10.
link_level_and_more = Link không hợp lệ: màn không đi kèm bàn hay seed.
link_too_large_to_solve = Bàn này không có gợi ý: số thế vượt quá khả năng của máy giải.
link_no_position = Link không hợp lệ: không có bàn cũng không có seed.
link_no_hints = Không có gì để giải: { $game } không có gợi ý.
link_takes_seed = Link không hợp lệ: { $game } chỉ nhận seed, không nhận bàn.
link_takes_nothing = Link không hợp lệ: { $game } không nhận bàn hay seed.
link_field_not_taken = Link không hợp lệ: { $game } không nhận { $field }.
link_bad_board = Link không hợp lệ: { $cause }.
link_bad_progress = Link không hợp lệ: dữ liệu tiến trình bị thiếu hoặc hỏng. Hãy sao chép lại trên thiết bị kia.
link_newer_progress = Không mở được link: cần phiên bản ứng dụng mới hơn. Hãy cập nhật ứng dụng rồi mở lại.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = bàn có { $count } hàng nên mỗi hàng cần { $count } giá trị
board_not_a_number = giá trị { $value } của bàn không phải số nguyên thông thường
board_value_too_large = giá trị { $value } của bàn quá lớn
board_wrong_count = bàn cần { $needed } giá trị, không phải { $count }
board_not_a_tile = { $value } không phải lũy thừa của 2 (từ 2 trở lên)
board_tile_too_large = { $value } lớn hơn ô lớn nhất là 512E
board_empty_cell = bàn Connect-it! không được có chỗ trống
board_floating_tile = ô ở hàng { $row }, cột { $column } lơ lửng trên một chỗ trống
board_no_tiles = bàn không có ô nào
board_missing_number = bàn cần mỗi số từ 0 đến { $most } đúng một lần, nhưng thiếu số { $missing }
board_unsolvable = bàn không giải được vì trượt cách nào các quân cũng không về đúng thứ tự

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = Lịch sử { $record }
not_saved_badge = Chưa lưu
not_saved = Chưa lưu được: { $cause }.
not_saved_play_on = Chưa lưu được: { $cause }. Bạn vẫn có thể chơi tiếp.
saving_resumed = Đã lưu được trở lại.
save_newer = { $record }: bản lưu thuộc phiên bản ứng dụng mới hơn nên được giữ nguyên. Hãy cập nhật để dùng.
save_set_aside = { $record }: bản lưu bị hỏng và đã được cất riêng với tên { $name }.
save_left_damaged = { $record }: bản lưu bị hỏng và được để nguyên.
save_copy_in_use = Đang dùng bản sao nguyên vẹn gần nhất.
save_no_copy = Không có bản sao nào nguyên vẹn.
store_newer = bản lưu thuộc phiên bản mới hơn
store_browser_full = bộ nhớ của trình duyệt đã đầy
store_browser_blocks = trình duyệt chặn lưu trữ
store_disk_full = ổ đĩa đã đầy
store_folder_unusable = không dùng được thư mục lưu ({ $cause })

## Export and import

export = Xuất
export_help = Nút Xuất gom mọi ván và điểm vào một tệp, để cất giữ hoặc chuyển sang thiết bị khác.
export_two_stores = Safari và ứng dụng trên Màn hình chính lưu các ván riêng biệt.
export_nothing = Không có gì để xuất.
export_lacks = Tệp xuất thiếu các bản lưu sau: { $records }.
export_only_this_visit = Việc lưu trữ bị chặn nên tệp xuất chỉ có những gì bạn chơi từ lúc mở ứng dụng.
export_part_of = một phần của { $record }
export_newer = { $records } (thuộc phiên bản ứng dụng mới hơn)
export_damaged = { $records } (bị hỏng)
export_unreadable = { $records } (không đọc được)
import = Nhập
import_question = Nhập tệp này?
import_merge = Hợp nhất
import_replace = Thay thế
merge_adds = Hợp nhất sẽ thêm { $gains }.
merge_also_brings = Kèm theo đó là { $gains }.
merge_brings = Hợp nhất sẽ mang đến { $gains }.
merge_changes_nothing = Hợp nhất không thay đổi gì: bạn đã có tất cả rồi.
merge_drops = Lịch sử không đủ chỗ nên { $count } ván của bạn sẽ bị xóa.
import_replace_instead = Thay thế sẽ bỏ những gì bạn đã lưu trong { $records }.
import_loses = Bạn sẽ mất { $losses }.
gain_days = kết quả của { $count } ngày
gain_stars = { $count } sao Giải đố
gain_games = { $count } ván
gain_better_days = kết quả tốt hơn của { $count } ngày
gain_further_games = các lượt đi thêm của { $count } ván
gain_bests = một số kỷ lục
gain_totals = một số lượt trong thống kê
gain_settings = các cài đặt trong tệp
import_replaces_nothing = Không có gì bị thay thế.
import_replaces = Sẽ thay thế: { $records }.
import_adds = Sẽ thêm: { $records }.
import_skips = Sẽ bỏ qua các mục không nhận ra: { $names }.
import_more_names = { $names } và { $count } mục khác
import_done = Đã nhập.
import_too_large = Không nhập được: tệp lớn hơn 5 MB, mà không tệp xuất nào lớn như vậy. Hãy chọn tệp do nút Xuất tạo ra, có tên connect-it-DATE.json.
import_too_bulky = Không nhập được: đây không phải tệp xuất của Connect-it!, hoặc tệp có quá nhiều phần. Hãy chọn tệp do nút Xuất tạo ra, có tên connect-it-DATE.json.
import_not_text = Không nhập được: tệp không phải văn bản UTF-8. Hãy chọn tệp xuất nguyên gốc, hoặc lưu lại ở dạng UTF-8 trong trình soạn thảo.
import_cut_short = Không nhập được: tệp trống hoặc thiếu phần cuối. Hãy xuất lại, hoặc chọn tệp xuất cũ hơn.
import_garbled = Không nhập được: đây không phải tệp xuất, hoặc tệp bị hỏng ở dòng { $line }. Hãy chọn tệp do nút Xuất tạo ra, có tên connect-it-DATE.json.
import_foreign = Không nhập được: đây không phải tệp xuất của Connect-it! Hãy chọn tệp do nút Xuất tạo ra, có tên connect-it-DATE.json.
import_empty = Không nhập được: tệp không có bản lưu nào. Hãy xuất lại, hoặc chọn tệp xuất cũ hơn.
import_only_unknown = Không nhập được: tệp chỉ có các bản lưu mà ứng dụng không nhận ra: { $names }. Hãy cập nhật ứng dụng rồi nhập lại.
import_newer = Không nhập được: tệp thuộc phiên bản ứng dụng mới hơn. Hãy cập nhật ứng dụng rồi nhập lại.
import_damaged = Không nhập được vì tệp bị hỏng: { $cause }. Hãy xuất lại, hoặc chọn tệp xuất cũ hơn.
import_record_newer = Không nhập được: bản lưu { $record } trong tệp thuộc phiên bản ứng dụng mới hơn. Hãy cập nhật ứng dụng rồi nhập lại.
import_record_damaged = Không nhập được vì bản lưu { $record } trong tệp bị hỏng: { $cause }. Hãy xuất lại, hoặc chọn tệp xuất cũ hơn.
import_newer_here = Không nhập được: tệp sẽ thay thế bản lưu { $record } ở đây, vốn thuộc phiên bản ứng dụng mới hơn. Hãy cập nhật ứng dụng rồi nhập lại.
import_not_stored = Không nhập được tệp: { $cause }. Các bản lưu của bạn vẫn như cũ. Hãy giải phóng dung lượng hoặc cho phép lưu, rồi nhập lại.
take_back_import = Gỡ lần nhập gần nhất
take_back_question = Gỡ dữ liệu đã nhập?
take_back_explained = Các bản lưu sẽ trở về như trước khi nhập. Những gì bạn chơi sau đó vẫn được giữ.
take_back = Gỡ
take_back_done = Đã gỡ lần nhập đó.
take_back_gone = Không có lần nhập nào để gỡ.
take_back_unusable = Không gỡ được lần nhập: bản dự phòng bị hỏng hoặc thuộc phiên bản ứng dụng mới hơn.
take_back_not_stored = Không gỡ được lần nhập: { $cause }. Các bản lưu của bạn vẫn như cũ.

## Continue on another device

handover = Tiếp tục trên thiết bị khác
handover_title = Thiết bị khác
handover_nothing = Chưa có gì để chuyển. Hãy chơi xong một ván Hằng ngày, giải một màn hoặc lập kỷ lục, rồi link ở đây sẽ chuyển thành tích đó sang thiết bị khác.
handover_scan = Quét mã này bằng thiết bị kia, hoặc gửi link sang đó.
handover_send = Gửi link sang thiết bị kia rồi mở ở đó.
handover_paste = Gửi link sang thiết bị kia. Mở trò chơi ở đó rồi dán link.
handover_copy = Sao chép link
handover_copied = Đã sao chép link tiến trình của bạn.
handover_code_spoken = Mã QR của link
handover_carries = Link chứa kết quả Hằng ngày, số ngày liên tiếp, sao Giải đố và kỷ lục của bạn, và không đi qua máy chủ nào. Dùng Xuất cho phần còn lại: các ván, bảng xếp hạng, số liệu tổng và cài đặt.
handover_carries_latest =
    { $count ->
        [1] Link chứa toàn bộ số ngày liên tiếp, kỷ lục, điểm của ngày gần nhất và sao Giải đố của bạn, và không đi qua máy chủ nào. Dùng Xuất cho phần còn lại: những ngày trước đó, các ván, bảng xếp hạng, số liệu tổng và cài đặt.
       *[other] Link chứa toàn bộ số ngày liên tiếp, kỷ lục, điểm của { $count } ngày gần nhất và sao Giải đố của bạn, và không đi qua máy chủ nào. Dùng Xuất cho phần còn lại: những ngày trước đó, các ván, bảng xếp hạng, số liệu tổng và cài đặt.
    }
handover_question = Thêm tiến trình này?
handover_loses_nothing = Mọi thứ bạn có ở đây vẫn được giữ.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = không có số phiên bản hợp lệ
damage_part_missing = thiếu một phần dữ liệu
damage_wrong_kind = có giá trị sai kiểu
damage_number = điểm hoặc seed không phải số nguyên trong phạm vi cho phép
damage_undos = có quá nhiều lượt để hoàn tác
damage_board_size = có bàn sai kích cỡ
damage_position = có thế không thể xảy ra
damage_game_number = số thứ tự của một ván nằm ngoài phạm vi
damage_play_time = thời gian chơi nằm ngoài phạm vi
damage_results = có quá nhiều kết quả
damage_largest_tile = ô lớn nhất nằm ngoài phạm vi
damage_longest_chain = chuỗi dài nhất nằm ngoài phạm vi
damage_stars = số sao nằm ngoài phạm vi
damage_streak = số ngày liên tiếp nằm ngoài phạm vi
damage_days = các ngày sai thứ tự
damage_twenty48_settings = chế độ chơi hoặc thời gian chờ của Tự động đi nằm ngoài phạm vi
damage_name = có tên quá dài hoặc chứa ký tự điều khiển
damage_fifteen_settings = cỡ bàn nằm ngoài phạm vi

## What a shell reports. A $cause is in the system's words

shell_exported_as = Đã xuất thành { $name }.
shell_exported_to = Đã xuất vào { $path }
shell_not_exported = Không xuất được: { $cause }.
shell_no_home_folder = Không xuất được: không có thư mục người dùng.
shell_not_copied = Không sao chép được: { $cause }
shell_nothing_to_paste = Bộ nhớ tạm không có văn bản.
shell_no_file_chosen = Chưa chọn tệp nào. Bạn cũng có thể dùng lệnh connect-it import FILE.
shell_file_unreadable = Không đọc được tệp ({ $cause }). Hãy chọn tệp khác hoặc một bản sao của tệp này.
shell_saves_in_safari = Ứng dụng này chưa có các ván bạn đã chơi trong Safari. Để chuyển sang, hãy mở Cài đặt của trò chơi, bấm Xuất trong Safari rồi bấm Nhập ở đây.
shell_tap_for_sound = Chạm vào đây để nghe âm thanh.
cause_denied = không có quyền truy cập
cause_read_only = chỉ đọc
cause_not_found = không tìm thấy

## What the page says by itself

page_invitation = Kéo qua các số giống nhau để gộp chúng. Chơi ngay trên trình duyệt, không cần tài khoản.
page_description = Ba trò chơi đố số: Connect-it!, 2048 và Xếp số.
page_needs_script = Connect-it! cần JavaScript, nhưng JavaScript không chạy ở đây. Hãy bật lên, hoặc mở trang này bằng trình duyệt thay vì chế độ xem trước. iPhone và iPad không chạy mã trong tệp đã lưu: trên các máy đó, hãy mở trò chơi từ một địa chỉ web.
page_too_old = Trình duyệt này không chạy được Connect-it! Hãy cập nhật, hoặc dùng Chrome 96, Firefox 113, Safari 16.4 trở lên. Nếu WebAssembly bị tắt, như trong chế độ phong tỏa hoặc bảo mật nghiêm ngặt, hãy cho phép với trang này.
page_crashed = Connect-it! đã dừng do lỗi của ứng dụng. Các ván của bạn đã được lưu đến lượt cuối. Hãy tải lại trang để chơi tiếp.
page_copy_prompt = Hãy sao chép:
page_paste_prompt = Dán vào đây:
