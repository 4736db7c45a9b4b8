### Indonesian. The player is "kamu", with the suffix "-mu".
### chain = rantai; join = sambung; merge = gabung; tile = ubin; cell, gap = petak, petak kosong; stone = keping; board = papan
### move = langkah; game = permainan; deal = susunan; solver = komputer; practice = latihan
### score = skor; points = poin; best, high score = rekor; par = target; goal = sasaran; streak = runtunan, hari beruntun
### star = bintang; crown = mahkota; level = level; route = rute; hint = petunjuk; tip = tips
### Undo = Urungkan; Redo = Ulangi; Reset = Reset; Restart = Dari awal; take back = batalkan (a reset), cabut (an import)
### review = analisis; Replay = Tayang ulang; Watch = Tonton; History = Riwayat; Settings = Pengaturan
### look = tampilan; theme = tema; save = simpanan, but "your saves" = datamu; link = tautan; file = file
### Daily = Harian; Climb = Mendaki; Puzzles, a puzzle = Teka-teki; Fifteen = Puzzle 15

language_name = Bahasa Indonesia

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } dan { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } atau { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } menit
wait_hours = { $hours } jam { $minutes } menit
today = Hari ini
yesterday = Kemarin

## Buttons that many screens have

back = Kembali
cancel = Batal
home = Beranda
menu = Menu
undo = Urungkan
redo = Ulangi
hint = Petunjuk
watch = Tonton
new_game = Main baru
continue_game = Lanjutkan
history = Riwayat
statistics = Statistik
settings = Pengaturan
about = Tentang
share_board = Bagikan papan

## How controls are read out

board = Papan
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Baru
slider_less = Kurangi: { $name }
slider_more = Tambah: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – teka-teki angka
home_tagline = Pilih permainan
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. Level selesai: { $count } dari { $most }.
how_to_play = Cara main
choice_game = Permainan
    .previous = Permainan sebelumnya
    .next = Permainan berikutnya
demo_again = Menampilkan lagi langkah ini
help_marks = Rekor ditandai (petunjuk) jika kamu memakai petunjuk, dan (tautan) jika papan atau susunannya berasal dari tautan.

## Playing any game

figure_score = Skor
figure_best = Rekor
figure_time = Waktu
figure_moves = Langkah
figure_moves_left = Sisa langkah
marked_hints = { $text } (petunjuk)
marked_link = { $text } (tautan)
marked_link_and_hints = { $text } (tautan, petunjuk)
marked_practice = { $text } (latihan)
practice_caption = Percobaan kedua tidak dihitung sebagai rekor.
move_count = { $count } langkah
solved = Berhasil!
solver_pending = Komputer sedang berpikir…
moves_in_time = { $count } langkah dalam { $time }
result_of_a_link = Hasil dari tautan diperingkat terpisah.
result_no_best = Kamu belum punya rekor sendiri untuk dipecahkan.
result_short_of_best = Kurang { $count } poin dari rekormu.
move_as_hinted = Ikuti petunjuk
undone = Diurungkan.
redone = Diulangi.
new_game_started = Permainan baru.
undo_brings_game_back = Urungkan akan mengembalikan permainan terakhirmu.
history_has_last_game = Permainan terakhirmu ada di Riwayat, lewat tombol jam.

## History and replays

history_empty = Begitu kamu melangkah, permainanmu disimpan di sini untuk dilanjutkan atau ditonton.
history_on_the_board = Di papan
history_unfinished = Belum selesai
history_finished = Selesai
history_tile_and_score = { $tile } · skor { $score }
history_spoken = { $standing }. { $detail }
history_moves = { $count } langkah
history_from_a_link = dari tautan
history_practice = latihan
history_best = rekormu
history_changed = Permainan itu sudah dilanjutkan di jendela lain.
history_has_unsaved_game = Permainan tersimpanmu sudah kembali. Yang tadi kamu mainkan ada di Riwayat.
history_recalled = Kembali ke permainan sebelumnya.
replay = Tayang ulang
figure_replay_move = Langkah
replay_progress = { $shown } dari { $count }
replay_position = Posisi
replay_step_back = Mundur
replay_step = Maju
replay_pause = Jeda
replay_play = Putar
replay_speed = Tempo
replay_speed_factor = { $factor }×

## The review of a finished game

review = Analisis
review_my_game = Analisis permainanku
review_without_moves = Langkah permainan itu tidak tersimpan, jadi tidak bisa dianalisis.
review_pending = Memeriksa langkahmu…
review_graph = Langkah
review_show = Tunjukkan
review_next = Lanjut
review_done = Selesai
review_previous = Kesalahan sebelumnya
review_following = Kesalahan berikutnya
review_place =
    { $count ->
        [1] Kesalahan terbesarmu
       *[other] { $place } dari { $count } kesalahan terbesarmu
    }
review_mistakes =
    { $count ->
        [1] Ke kesalahan terbesarmu
       *[other] Ke { $count } kesalahan terbesarmu
    }
review_end = Akhir permainan
review_choose = Pilih langkah mana saja di grafik.
review_good = Langkah ke-{ $number } sudah bagus
review_no_mistake = Tidak ada kesalahan berarti
review_cost = Langkah { $number }: rugi sekitar { $count } poin
review_joined =
    { $count ->
        [2] Kamu menyambung dua ubin{ "\u00A0" }{ $tile }.
        [3] Kamu menyambung tiga ubin{ "\u00A0" }{ $tile }.
        [4] Kamu menyambung empat ubin{ "\u00A0" }{ $tile }.
       *[other] Kamu menyambung { $count } ubin{ "\u00A0" }{ $tile }.
    }
review_find_chain = Cari rantai yang lebih baik.
review_same_chain = Itu rantaimu yang tadi. Coba yang lain.
review_missed = Ada yang lebih baik. Coba lagi.
review_found = Tepat!
review_as_good = Rantai itu juga bagus.
review_own_chain = Ini rantaimu. Tidak ada yang jelas lebih baik.
review_own_score = Kamu { $score }
review_par_score = Target { $score }
review_rival_score = Teman { $score }
reason_earns = Hasilnya { $tile }, yang berhadiah { $count } langkah.
reason_twin = Hasilnya mendarat di sebelah ubin { $tile } lain.
reason_larger = Hasilnya { $tile }, sedangkan rantaimu hanya { $other }.
reason_prepares = Setelah itu, langkah berikutnya bisa membuat { $tile }.
reason_saves =
    { $count ->
        [1] Hasilnya juga { $tile }, dan hemat satu ubin { $joined }.
       *[other] Hasilnya juga { $tile }, dan hemat { $count } ubin { $joined }.
    }
reason_double = Hasilnya, { $tile }, mendarat di sebelah { $double }, siap untuk nanti.
reason_waits = Ubin { $joined } digabung dulu, dan { $tile } masih bisa dibuat setelahnya.
reason_room = Rantai ini membuka ruang untuk { $count } ubin baru.
reason_placed = Hasilnya { $tile }, dan ubin lain jatuh ke tempat yang lebih pas.
accuracy = Akurasi { $percent }%
accuracy_pending = Menghitung akurasimu
accuracy_spoken = Akurasi { $percent }%. Langkah bagus: { $good }. Kurang: { $loose }. Buruk: { $costly }.
rating_good = bagus
rating_loose = kurang
rating_costly = buruk

## Statistics

statistics_of_game = Statistik { $game }
statistic_games = Permainan
statistic_moves = Langkah
statistic_play_time = Waktu main
statistic_hints = Petunjuk
statistic_best_score = Skor terbaik
statistic_from_links = Dari tautan
statistics_reset = Reset statistik
statistics_reset_question = Reset statistik?
statistics_reset_explained = Semua rekor, runtunan, dan total { $game } dimulai dari nol. Permainanmu tetap ada di Riwayat, dan reset bisa dibatalkan di halaman ini.
statistics_reset_yes = Reset
statistics_reset_done = Statistik sudah direset.
statistics_restore = Batalkan reset
statistics_restored = Statistik sebelumnya sudah kembali.
chart_tiles = Ubin yang dicapai
chart_tiles_none = Belum ada
chart_tiles_spoken = Semua sampai { $tile }
chart_tiles_advice = Buat { $tile } untuk mengisi ubin pertama. Permainan dari tautan tidak dihitung.
chart_ends_advice = Selesaikan permainan untuk melihat ubin akhirnya. Permainan dari tautan tidak dihitung.
chart_recent_advice = Selesaikan permainan, dan hasilnya muncul di sini. Permainan dari tautan tidak dihitung.
axis_games = Permainan
axis_recent_games = Permainan, dari yang terlama
largest_tile = Ubin terbesar
chart_ends = Ubin di akhir permainan
chart_ends_spoken = { $tile }: { $count } permainan
chart_recent = Skor terbaru
chart_recent_spoken = Dari terlama ke terbaru: { $results }
chart_result_spoken = { $score } dengan ubin { $tile }

## Connect-it!, in all its modes

chain_lesson =
    Tarik garis lewat angka yang sama.
    Lepas untuk menggabungkannya.
chain_lesson_keys = Tarik garis lewat angka yang sama. Di keyboard: Enter, tombol panah, lalu Enter.
tip_three = Tiga ubin hasilnya sama dengan dua: sepasang pun cukup untuk membuat { $tile }.
tip_four = Empat ubin, hasil ganda: { $tile } itu dua kali lipat hasil dua atau tiga ubin.
tip_other_end = Andai ditarik dari ujung satunya, hasilnya mendarat di sebelah { $tile } lain.
chain_advice = Akhiri rantai di sebelah angka yang sama dengan hasilnya.
chain_keys = Panah dan Q E Z C untuk bergerak. Enter memulai dan menggabungkan rantai. Esc membatalkannya.
chain_none = Tidak ada angka sama yang bersebelahan. Tekan Reset.
chain_cursor = { $tile }, baris { $row } kolom { $column }.
chain_cursor_empty = Kosong, baris { $row } kolom { $column }.
chain_started = Rantai dimulai.
chain_held = Rantai { $count } ubin menghasilkan { $tile }. Aktifkan lagi petak terakhirnya untuk menggabungkan.
chain_lands =
    { $digits ->
       *[other] Akan mendarat di sebelah { $tile }.
    }
chain_merged = Jadi { $tile }. Skor { $score }.
chain_merged_and_left = Jadi { $tile }. Sisa { $count } ubin.
chain_hint = Petunjuk: sambung { $cells }.
chain_hint_cell = baris { $row } kolom { $column }
preview_goal = Sasaran
preview_length = Rantai { $count } ubin
preview_more = { $count } lagi jadi { $tile }
preview_lands =
    { $digits ->
       *[other] Mendarat di sebelah { $tile }
    }
demo_three_eights = Tiga ubin 8 jadi 16
demo_four_fours = Empat ubin 4 jadi 16
demo_two_sixteens = Dua ubin 16 jadi 32
new_board_dealt = Papan baru.

## Against a friend, in the Daily and in Climb

rival_arrived = Temanmu meraih skor { $score } di papan ini.
rival_missing = Permainan temanmu tidak ada karena tautan ini terpotong atau rusak.
rival_to_beat = Kalahkan skor { $score }
rival_at_this_move = Di langkah ini, skor temanmu { $score }.
rival_beaten = Kamu menang, unggul { $count } poin!
rival_tied = Hasilnya seri.
rival_ahead = Temanmu menang, unggul { $count } poin.
rival_scores = Skormu { $score }, skor temanmu { $theirs }.
rival_watch = Tonton teman
rival_send_back = Kirim balik
rival_replay = Temanmu
race_you = Kamu
race_friend = Teman

## The endless game

endless = Connect-it!
endless_help_chain = Tarik garis lewat angka sama yang bersebelahan, termasuk diagonal. Lepas, dan semuanya bergabung ke ubin terakhir.
endless_help_sum = Makin panjang rantai, makin besar hasilnya: dua atau tiga ubin 4 jadi 8, empat jadi 16, dan delapan jadi 32.
endless_help_back = Kebablasan? Tarik mundur untuk memendekkan rantai.
endless_help_score = Setiap ubin yang kamu buat menambah skor, dan permainan tidak pernah berakhir.
endless_help_buttons = Urungkan membatalkan satu langkah, dan Petunjuk menampilkan rantai yang bagus. Reset memberi papan baru; ini juga bisa diurungkan.
endless_help_keys = Keyboard: panah untuk bergerak, dan Q, E, Z, C untuk arah diagonal. Enter memulai dan menggabungkan rantai, Esc membatalkannya. U untuk Urungkan, H untuk Petunjuk.
endless_card_new = Sambung angka sama
endless_card_score = Skor { $score }
endless_reset = Reset
endless_longest_chain = Rantai terpanjang

## Climb

climb = Mendaki
climb_short = Pendek
climb_long = Panjang
climb_to_short = Rute pendek
climb_to_long = Rute panjang
climb_turned = Rute: { $route }. Permainan di rute satunya tetap tersimpan.
climb_help_goal = Kamu punya 25 langkah, tanpa Urungkan. Seberapa besar ubin yang bisa kamu buat sebelum langkahmu habis?
climb_help_earning = Mulai dari 256, tiap ubin terbesar baru berhadiah langkah: 15 untuk 256, 14 untuk 512, dan seterusnya. Sisa langkahmu maksimal 25.
climb_help_clearing = Mulai dari 512, ubin itu juga menghapus angka terkecil dari papan, dan nilai ubin baru jadi dua kali lipat.
climb_help_routes = Itu rute pendek. Rute panjang dimulai dengan 50 langkah, tanpa batas, dan hadiahnya berkurang dua kali lebih lambat. Tiap rute punya permainan dan delapan besarnya sendiri.
climb_help_advice = Akhiri tiap rantai di sebelah ubin yang sama, dan kamu akan melaju jauh. Petunjuk menampilkan rantai yang bagus.
demo_moves_left = Sisa { $count } langkah
demo_cleared = Ubin 2 hilang
climb_card_new = Bekal { $count } langkah
climb_card_under_way = Sisa { $count } langkah
climb_card_best = Rekor { $tile }
climb_reward = +{ $count } langkah
climb_track_spoken = Ubin berikutnya { $tile }, berhadiah { $count } langkah
climb_lesson_first = Buat 256 sebelum langkahmu habis, dan raih hingga 15 langkah lagi. Tanpa Urungkan.
climb_lesson_256 = Tiap ubin terbesar baru berhadiah langkah. Ubin 512 juga menghapus ubin 2.
climb_lesson_256_short = Ubin terbesar baru menambah langkah (batas { $count }). Ubin 512 menghapus ubin 2.
climb_lesson_512 = Ubin 2 hilang, ubin baru kini 4–64. Ubin{ "\u00A0" }1K akan menghapus ubin 4.
climb_next_clears = Ubin { $tile } menghapus semua ubin { $cleared }.
climb_next_earns = Ubin { $tile } berhadiah { $count } langkah.
climb_few_left = Tinggal { $count } langkah!
climb_make_to_earn = Buat { $tile } untuk tambahan { $count } langkah.
climb_earned = Dapat { $count } langkah.
climb_holds_no_more = Sisa langkahmu paling banyak { $count }.
climb_cleared = Semua ubin yang kurang dari { $tile } dihapus.
climb_left_spoken = Sisa { $count } langkah.
climb_best_title = Pendakian terbaikmu!
climb_over_title = Langkah habis
climb_reached = Kamu mencapai { $tile }
climb_first_best = Kini kamu punya rekor untuk dipecahkan.
climb_beats_best = Rekor lamamu, { $tile } dengan skor { $score }, terpecahkan.
climb_best_is = Rekormu { $tile } dengan skor { $score }.
climb_result = Skor { $score } dalam { $count } langkah
climb_place = Peringkat { $place } di delapan besarmu.
climb_place_among_links = Peringkat { $place } di antara hasil dari tautan.
climb_standing = { $route } · { $tile } · sisa{ "\u00A0" }{ $count }{ "\u00A0" }langkah
climb_standing_scored = { $route } · { $tile } · skor{ "\u00A0" }{ $score }
climb_challenge = Tantang teman
climb_challenge_message = Aku mencapai { $result } di mode Mendaki Connect-it!
climb_challenge_call = Coba kalahkan dengan susunan yang sama:
climb_challenge_result = { $tile } dan { $score } poin
climb_column_place = No.
climb_column_link = Tautan
climb_column_tile = Ubin
climb_column_score = Skor
climb_column_moves = Langkah

## The Daily

daily = Harian
daily_help_goal = Satu permainan Connect-it! setiap hari, dengan papan yang sama untuk semua orang. Kamu punya 30 langkah, tanpa Urungkan dan tanpa petunjuk.
daily_help_par = Target adalah skor yang dicapai dengan mengikuti petunjuk di papan itu. Raih 50%, 70%, dan 90% target untuk tiap bintang, dan lampaui target untuk mahkota.
daily_help_streak = Selesaikan setiap hari untuk membangun runtunan. Hari yang sudah lewat ada di kalender, tetapi main susulan tidak menambah runtunanmu.
daily_waiting = Papan hari ini menunggumu
daily_card_new = Mainkan papan hari ini
daily_card_under_way = Lanjutkan · sisa { $count } langkah
daily_card_yesterday = Lanjut yang kemarin · sisa { $count } langkah
daily_card_scored = Skor hari ini { $score }
daily_card_finished = Hari ini sudah selesai
daily_date_late = { $date } · susulan
daily_caption =
    Raih skor setinggi mungkin dalam 30 langkah.
    Tanpa Urungkan, tanpa petunjuk.
daily_not_today = Ini papan { $date }, bukan hari ini. Papan tetap tersimpan jika kamu tinggalkan.
daily_of_yesterday = Ini papan kemarin, { $date }. Selesaikan agar dihitung untuk hari itu.
daily_back_to_today = Ke hari ini
daily_play_today = Main hari ini
daily_finish_yesterday = Lanjut yang kemarin
daily_to_star = Ke bintang berikut
daily_to_crown = Ke mahkota
daily_above_par = Di atas target
daily_par_pending = Menghitung target
daily_track_to_star = Target { $par }. { $medal }, berikutnya di skor { $score }
daily_track_to_crown = Target { $par }. { $medal }, mahkota di skor { $score }
daily_track_crowned = Target { $par }. Mahkota
daily_done = Harian selesai. Skor { $score }. Target { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Belum ada runtunan
       *[other] { $count } hari beruntun
    }
daily_played_late = Main susulan
daily_does_not_count = Yang dihitung hasil permainan lain
daily_second_try = Papan ini sudah pernah kamu selesaikan, jadi kali ini hanya latihan.
daily_standing = { $date } · sisa { $count } langkah
daily_standing_scored = { $date } · skor { $score }
daily_result_title = Harian selesai
daily_short_of_first = Kurang { $count } poin untuk bintang pertama.
daily_short_of_second = Kurang { $count } poin untuk bintang kedua.
daily_short_of_third = Kurang { $count } poin untuk bintang ketiga.
daily_short_of_crown = Kurang { $count } poin untuk mahkota.
daily_beats_par = { $count } poin di atas target. Mahkota jadi milikmu!
daily_verdict_outdone = Permainan ini tidak mengubah bintang maupun runtunanmu.
daily_scored = Skormu { $score }
daily_share_of_par = { $percent }% dari target · { $standing }
daily_par = Target { $par }
daily_par_and_wait = Target { $par } · Papan baru { $wait } lagi
daily_share = Bagikan hasil
daily_share_message =
    Connect-it! Harian, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Itu Harian untuk { $date }, yang di sini belum tiba. Tautan bisa dibuka mulai { $from }.
daily_only_the_rival = Skor temanmu { $score }. Skormu sendiri tidak ada di perangkat ini.
daily_watch_game = Tonton langkahku
daily_watch_par = Tonton target
daily_par_replay = Target
daily_statistic_streak = Runtunan
daily_statistic_longest_streak = Rekor runtunan
daily_statistic_days = Hari selesai
daily_chart = Hasil terbaru
daily_axis_percent = Skor (% dari target)
daily_axis_days = Hari, dari yang terlama
daily_chart_advice = Selesaikan satu Harian, dan skornya muncul di sini.
daily_chart_spoken = { $date }, { $percent }%
medal_stars =
    { $count ->
        [0] Tanpa bintang
       *[other] { $count } bintang
    }
medal_crown = Mahkota

## The Daily's calendar

calendar = Kalender
calendar_previous = Bulan sebelumnya
calendar_next = Bulan berikutnya
calendar_help = Pilih hari yang sudah lewat untuk main susulan. Hari susulan diberi garis tepi dan tidak menambah runtunanmu.
calendar_finished = Kamu sudah menyelesaikan papan { $date }.
calendar_finished_with = Kamu menyelesaikan papan { $date } dengan skor { $score }.
day_to_come = Belum tiba
day_unplayed = Belum dimainkan
day_begun = Belum selesai
day_finished = Selesai
day_late = { $result }, susulan

## Puzzles

puzzles = Teka-teki
puzzle = Teka-teki
puzzle_task = Sisakan satu ubin
puzzle_help_goal = Aturannya sama dengan Connect-it!, tetapi tanpa ubin baru. Sisakan satu ubin.
puzzle_help_falling = Ubin jatuh lurus ke bawah, dan kolom tetap di tempatnya.
puzzle_help_stars = Kamu dapat satu bintang jika menyelesaikan level, dua jika tanpa petunjuk, dan tiga jika tanpa petunjuk dengan langkah paling sedikit.
puzzle_help_buttons = Tombol Urungkan dan Dari awal tidak mengurangi bintang. Petunjuk menampilkan langkah berikutnya dari solusi terpendek, atau membawamu mundur ke posisi yang masih punya solusi.
puzzle_help_levels = Menyelesaikan satu level membuka tiga level sesudahnya. Teka-teki lainnya memberi papan baru tanpa habis.
demo_eight_falls = Ubin 8 jatuh
puzzle_card_next = Lanjut: level { $number }, { $chapter }
puzzle_card_done = Semua level selesai
puzzle_levels = Pilih level
level = Level { $number }
level_play = Main level { $number }
level_next = Level berikutnya
level_solved = Level { $number } selesai
level_locked = Terkunci sampai kamu menyelesaikan salah satu dari tiga level sebelumnya.
level_unsolved = Belum selesai.
level_stars = { $count } bintang.
level_is_next = Ini level berikutnya.
count_of_all = { $count }/{ $most }
stars_of_all = { $count } dari { $most } bintang
chapter_pairs = Pasangan
chapter_pairs_idea = Dua ubin sama menjadi angka berikutnya.
chapter_fours = Berempat
chapter_fours_idea = Hasil empat ubin dua kali lipat hasil tiga ubin.
chapter_landing = Mendarat
chapter_landing_idea = Akhiri rantai di sebelah angka yang sama dengan hasilnya.
chapter_falling = Jatuh
chapter_falling_idea = Biarkan ubin jatuh ke tempat yang tepat.
chapter_waste = Buang
chapter_waste_idea = Ubin ketiga tidak menambah hasil rantai, jadi ubin berlebih bisa dibuang.
chapter_order = Urutan
chapter_order_idea = Biarkan pasangan besar menunggu sampai ubin kecil menyusul.
chapter_digging = Menggali
chapter_digging_idea = Singkirkan ubin besar agar ubin kecil bertemu.
chapter_splitting = Memisah
chapter_splitting_idea = Tidak semua ubin yang sama harus disambung.
chapter_detours = Jalan lain
chapter_detours_idea = Mendarat di sebelah ubin yang sama bisa jadi jebakan.
chapter_mastery = Mahir
chapter_mastery_idea = Urutan, menggali, dan memisah, semua di satu papan.
puzzles_more = Teka-teki lainnya
puzzles_more_help = Tiap teka-teki adalah papan baru yang pasti bisa diselesaikan. Bintangnya tidak disimpan.
grade_easy = Mudah
grade_medium = Sedang
grade_hard = Sulit
grade_tiles = { $least }–{ $most } ubin
puzzle_from_a_link = Dari tautan
puzzle_begun = { $title }. { $kind }. Sisakan satu ubin.
figure_tiles_left = Sisa ubin
puzzle_note_three_stars = { $count } langkah untuk tiga bintang
puzzle_note_fewest = Bisa selesai dalam { $count } langkah
puzzle_note_hinted = Pakai petunjuk: satu bintang
puzzle_note_unsolvable = Ini tidak bisa diselesaikan
puzzle_note_too_large = Terlalu besar: tanpa petunjuk
puzzle_note_unknown = Langkah minimum tak diketahui
puzzle_caption = Tidak ada ubin baru. Tombol Urungkan dan Dari awal bebas dipakai.
puzzle_restart = Dari awal
puzzle_restarted = Kembali ke awal.
puzzle_stuck = Langkah buntu. Tekan Urungkan atau Dari awal.
puzzle_lost = Posisi ini tidak bisa dimenangkan. Tekan Urungkan atau Dari awal.
puzzle_lost_go_back = Posisi ini mustahil menang. Mundur { $count }{ "\u00A0" }langkah ke posisi yang masih bisa?
puzzle_go_back = Mundur
puzzle_went_back = Kembali ke posisi terakhir yang bisa dimenangkan.
puzzle_never_winnable = Papan ini tidak bisa dimenangkan, bahkan dari awal.
puzzle_no_hint = Papan ini terlalu besar untuk diberi petunjuk, tetapi tetap bisa dimainkan.
puzzle_solved_spoken = Selesai dalam { $count } langkah.
puzzle_result_shortest = Tidak ada cara yang lebih singkat.
puzzle_result_longer = Selesaikan dalam { $count } langkah untuk bintang ketiga.
puzzle_result_fewest = Bisa selesai dalam { $count } langkah.
puzzle_result_hinted = Selesaikan tanpa petunjuk untuk menambah bintang.
puzzle_result_beyond_solver = Komputer pun tidak sanggup menyelesaikannya.
puzzle_result_keeps = Level ini tetap { $count } bintang.
puzzle_result_chapter = { $chapter }: { $count } dari { $most } bintang
puzzle_another = Teka-teki baru
puzzle_play_again = Main lagi
puzzle_standing = { $puzzle } · sisa{ "\u00A0" }{ $count }{ "\u00A0" }ubin
puzzle_standing_solved = { $puzzle } · selesai
puzzle_statistic_levels = Level selesai
puzzle_statistic_stars = Bintang
puzzle_reset_help = Reset statistik tidak menghapus bintangmu.

## 2048

twenty48 = 2048
twenty48_help_slide = Usap di mana saja untuk menggeser semua ubin ke arah itu. Setelah tiap langkah, muncul satu ubin baru.
twenty48_help_merge = Dua ubin sama yang bertemu akan bergabung menjadi jumlahnya.
twenty48_help_goal = Buat 2048 untuk menang (512 di papan kecil), lalu akhiri atau terus main. Jika langkah buntu, permainan berakhir.
twenty48_help_automatic = Jika kamu diam sejenak, Langkah otomatis bermain untukmu. Sakelarnya ada di dekat papan.
twenty48_help_buttons = Urungkan membatalkan satu langkah atau Main baru, dan Petunjuk menampilkan langkah yang bagus.
twenty48_help_keys = Keyboard: panah atau WASD untuk menggeser. U mengurungkan satu langkah, H memberi petunjuk, Q membuka menu.
twenty48_card_new = Geser dan gabung
twenty48_card_score = { $size } · skor { $score }
twenty48_standing_won = { $size } · menang, skor { $score }
twenty48_history_best = rekormu
twenty48_logo_prompt = Tekan Enter atau ketuk
choice_mode = Mode
    .previous = Mode sebelumnya
    .next = Mode berikutnya
twenty48_mode_small = Kecil
twenty48_mode_classic = Klasik
twenty48_mode_big = Besar
twenty48_mode = { $name } { $size }
twenty48_resume = Lanjutkan
twenty48_resume_score = Skor { $score }
twenty48_top_scores = Skor teratas
twenty48_quit = Keluar
figure_high_score = Rekor
twenty48_caption_touch =
    Buat { $tile } untuk menang di { $size }.
    Usap di mana saja untuk menggeser ubin.
twenty48_caption_keys =
    Buat { $tile } untuk menang di { $size }. Geser dengan panah atau WASD.
    U:{ "\u00A0" }urungkan, H:{ "\u00A0" }petunjuk, Q:{ "\u00A0" }menu.
twenty48_slide =
    { $direction ->
        [up] Geser ke atas
        [down] Geser ke bawah
        [left] Geser ke kiri
       *[right] Geser ke kanan
    }
twenty48_review_curve = Peluang bertahan { $count } langkah lagi
twenty48_review_none =
    { $count ->
        [1] Tak ada kesalahan jelas di langkah terakhir
       *[other] Tak ada kesalahan jelas di { $count } langkah terakhir
    }
twenty48_review_wrong = Salahnya ada di langkah ke-{ $number }
twenty48_review_loose = Langkah ke-{ $number } bukan yang terbaik
twenty48_review_as_good = Langkah ke-{ $number } tak kalah bagus
twenty48_review_moved =
    { $direction ->
        [up] Kamu menggeser ke atas.
        [down] Kamu menggeser ke bawah.
        [left] Kamu menggeser ke kiri.
       *[right] Kamu menggeser ke kanan.
    }
twenty48_review_find = Cari langkah yang lebih baik.
twenty48_review_same = Itu langkahmu yang tadi. Coba yang lain.
twenty48_review_lasts =
    { $direction ->
        [up] Ke atas bertahan { $count } langkah lagi di { $percent }% uji coba.
        [down] Ke bawah bertahan { $count } langkah lagi di { $percent }% uji coba.
        [left] Ke kiri bertahan { $count } langkah lagi di { $percent }% uji coba.
       *[right] Ke kanan bertahan { $count } langkah lagi di { $percent }% uji coba.
    }
twenty48_review_own = Dengan langkahmu, { $percent }%.
twenty48_slid =
    { $direction ->
        [up] Digeser ke atas. Skor { $score }.
        [down] Digeser ke bawah. Skor { $score }.
        [left] Digeser ke kiri. Skor { $score }.
       *[right] Digeser ke kanan. Skor { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Langkah otomatis ke atas. Skor { $score }.
        [down] Langkah otomatis ke bawah. Skor { $score }.
        [left] Langkah otomatis ke kiri. Skor { $score }.
       *[right] Langkah otomatis ke kanan. Skor { $score }.
    }
twenty48_merged = Bergabung jadi { $tile } di baris { $row }, kolom { $column }.
twenty48_appeared = Ubin { $tile } baru di baris { $row }, kolom { $column }.
twenty48_blocked =
    { $direction ->
        [up] Terhalang: tidak ada ubin yang bisa ke atas.
        [down] Terhalang: tidak ada ubin yang bisa ke bawah.
        [left] Terhalang: tidak ada ubin yang bisa ke kiri.
       *[right] Terhalang: tidak ada ubin yang bisa ke kanan.
    }
twenty48_hint =
    { $direction ->
        [up] Petunjuk: geser ke atas.
        [down] Petunjuk: geser ke bawah.
        [left] Petunjuk: geser ke kiri.
       *[right] Petunjuk: geser ke kanan.
    }
twenty48_hint_keep_going = Petunjuk: terus main.
twenty48_hint_finish = Petunjuk: akhiri.
twenty48_automatic = Langkah otomatis
twenty48_automatic_help = Saat kamu diam sejenak, langkah yang mengosongkan petak terbanyak dimainkan untukmu.
twenty48_automatic_question = Kamu diam sejenak, jadi Langkah otomatis bermain untukmu. Teruskan?
twenty48_automatic_question_short = Langkah otomatis bermain untukmu. Teruskan?
twenty48_automatic_yes = Teruskan
twenty48_automatic_no = Matikan
twenty48_auto = Langkah otomatis
twenty48_auto_in = dalam { $seconds } dtk
twenty48_auto_waits = menunggumu
choice_wait = Tunggu
    .previous = Waktu tunggu sebelumnya
    .next = Waktu tunggu berikutnya
twenty48_wait_seconds = { $seconds } detik
twenty48_wait_less = Kurangi 10 detik
twenty48_wait_more = Tambah 10 detik
twenty48_lost = Langkah buntu. Kamu kalah
twenty48_won = Kamu menang!
twenty48_over_after_win = Langkah buntu. Kamu menang
twenty48_result = Skor { $score } dalam { $time }
twenty48_made = Kamu berhasil membuat { $tile }.
twenty48_largest = Ubin terbesarnya { $tile }.
twenty48_no_high_score = Kamu belum punya rekor sendiri.
twenty48_short_of_high_score = Kurang { $count } poin dari rekormu.
twenty48_high_score_is = Rekormu tetap { $score }.
twenty48_keep_going = Terus main
twenty48_finish = Akhiri
twenty48_new_high_score = Rekor baru!
twenty48_new_top_score = Masuk skor teratas: peringkat { $place }
twenty48_new_linked_score = Masuk skor teratas: peringkat { $place } (tautan)
twenty48_scores_title = Skor teratas: { $mode }
twenty48_scores_empty = Belum ada skor. Selesaikan permainan, dan skornya muncul di sini.
twenty48_scores_help = Pilih baris untuk mengubah namanya.
twenty48_column_name = Nama
twenty48_column_score = Skor
twenty48_column_time = Waktu
twenty48_column_result = Hasil
twenty48_win = Menang
twenty48_loss = Kalah
twenty48_enter_name = Isi nama
twenty48_name_title = Namamu
twenty48_name_for = Untuk skor { $score }
twenty48_name_field = Nama
twenty48_name_save = Simpan
twenty48_statistic_wins = Menang
twenty48_chart_tiles = Ubin yang dicapai di { $size }
twenty48_chart_ends = Ubin di akhir permainan { $size }
twenty48_chart_recent = Skor terbaru di { $size }

## Fifteen

fifteen = Puzzle 15
fifteen_help_goal = Urutkan keping baris demi baris, dengan petak kosong di kanan bawah. Keping sebaris berwarna sama, dan keping yang sudah di tempatnya diberi titik.
fifteen_help_swipe = Usap di mana saja untuk menggeser keping di sebelah petak kosong ke arah itu.
fifteen_help_tap = Ketuk keping yang sebaris atau sekolom dengan petak kosong untuk menggeser semua keping di antaranya.
fifteen_help_buttons = Tiap keping yang bergeser dihitung satu langkah, dan semua susunan bisa diselesaikan. Urungkan membatalkan satu langkah atau Main baru, dan Petunjuk menampilkan langkah berikutnya menuju solusi.
fifteen_help_keys = Keyboard: panah atau WASD untuk menggeser. U untuk Urungkan, H untuk Petunjuk.
fifteen_card_new = Geser sampai urut
fifteen_card_under_way = { $size } · { $count } langkah
fifteen_card_solved = { $size } · selesai, { $count } langkah
fifteen_standing = { $size } · { $count } keping pas
fifteen_standing_solved = { $size } · selesai dalam { $time }
fifteen_splash =
    Jika 14 dan 15 ditukar, mustahil selesai.
    Papanmu selalu bisa diselesaikan.
fifteen_skip = Lewati
fifteen_start = Mulai { $size }
fifteen_stones = { $count } keping
fifteen_bests = Rekormu
fifteen_best_time = Tercepat { $time }
fifteen_unsolved = Belum ada rekor
fifteen_exit = Keluar
fifteen_about = Tentang Puzzle 15
fifteen_about_goal = Geser keping sampai urut, dengan petak kosong di kanan bawah. Makin sedikit langkah, makin bagus.
fifteen_about_history = Permainan ini sangat digandrungi pada 1880. Hadiah ditawarkan bagi yang bisa menyelesaikannya dengan hanya 14 dan 15 tertukar, padahal separuh dari semua susunan mustahil diselesaikan, termasuk yang satu itu. Di sini, susunan hanya diambil dari separuh lainnya.
choice_splash = Pembuka
    .previous = Pembuka sebelumnya
    .next = Pembuka berikutnya
fifteen_splash_long = Lama (5 dtk)
fifteen_splash_short = Singkat (2 dtk)
fifteen_splash_off = Mati
choice_start_with = Mulai dengan
    .previous = Pilihan awal sebelumnya
    .next = Pilihan awal berikutnya
fifteen_start_help = Jika ada permainan yang belum selesai, itulah yang dilanjutkan.
fifteen_caption_touch = Urutkan keping. Ketuk yang segaris dengan petak kosong, atau usap.
fifteen_caption_keys = Urutkan keping. Ketuk yang segaris dengan petak kosong, usap, atau pakai tombol panah.
fifteen_moved_stone =
    { $direction ->
        [up] Langkah ke-{ $number }: keping { $stone } ke atas.
        [down] Langkah ke-{ $number }: keping { $stone } ke bawah.
        [left] Langkah ke-{ $number }: keping { $stone } ke kiri.
       *[right] Langkah ke-{ $number }: keping { $stone } ke kanan.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Langkah ke-{ $number }: { $count } keping ke atas.
        [down] Langkah ke-{ $number }: { $count } keping ke bawah.
        [left] Langkah ke-{ $number }: { $count } keping ke kiri.
       *[right] Langkah ke-{ $number }: { $count } keping ke kanan.
    }
fifteen_blocked = Terhalang: tidak ada keping yang bisa ke sana.
fifteen_hint =
    { $direction ->
        [up] Petunjuk: geser { $stone } ke atas.
        [down] Petunjuk: geser { $stone } ke bawah.
        [left] Petunjuk: geser { $stone } ke kiri.
       *[right] Petunjuk: geser { $stone } ke kanan.
    }
fifteen_solved_spoken = Berhasil! { $result }.
fifteen_is_best = Itu rekormu di ukuran ini.
fifteen_more_than_best = { $count } langkah lebih banyak dari rekormu.
fifteen_best_stays = Rekormu tetap { $moves }.
fifteen_optimum =
    { $count ->
        [1] Susunan ini bisa selesai dalam { $count } langkah.
       *[other] Susunan ini butuh minimal { $count } langkah.
    }
fifteen_solver_needs = Komputer butuh { $count } langkah.
fifteen_another_game = Susunan baru
fifteen_same_deal = Susunan sama
fifteen_practice_started = Susunan yang sama lagi, sebagai latihan.
fifteen_practice_size = { $size } · latihan
fifteen_statistic_best_moves = Rekor langkah
fifteen_statistic_best_time = Waktu tercepat
fifteen_statistic_with_hints = Pakai petunjuk
fifteen_statistic_solved = Selesai
fifteen_chart = Hasil terbaru di { $size }

## Settings

settings_of_game = Pengaturan { $game }
language = Bahasa
language_system = Sistem
theme = Tema
theme_system = Sistem
theme_own = Buatanku
theme_warm = Hangat
theme_dark = Gelap
theme_contrast = Kontras tinggi
theme_colour_blind = Ramah buta warna
theme_lagoon = Laguna
choice_animation = Animasi
    .previous = Animasi sebelumnya
    .next = Animasi berikutnya
animation_system = Sistem
animation_normal = Normal
animation_fast = Cepat
animation_minimal = Minimal
sound = Suara
sound_switched =
    { $state ->
        [on] Suara menyala.
       *[off] Suara mati. Tekan M untuk menyalakannya lagi.
    }
volume = Volume
vibration = Getaran
show_clocks = Tampilkan waktu
show_tips = Tips
show_landing = Tandai tempat mendarat
text_size_set = Ukuran teks { $percent }%.

## Customise

customise = Sesuaikan
choice_start_from = Tema dasar
    .previous = Tema dasar sebelumnya
    .next = Tema dasar berikutnya
customise_colours = Warna
customise_sizes = Ukuran
customise_times = Durasi
customise_copy = Salin JSON
customise_json = Sebagai JSON
customise_paste = Tempel
customise_reset = Reset ke bawaan
customise_hex = Hex
customise_play_sample = Putar contoh
customise_note = Perubahanmu menjadi tema “Buatanku”.
customise_note_sizes = Ukuran teks antarmuka berlaku untuk semua tema.
customise_note_times = Pengaturan Animasi mempersingkat durasi ini.
customise_colours_replaced = Urungkan akan mengembalikan warnamu.
customise_was_reset = Sudah direset. Urungkan akan mengembalikan tampilanmu.
customise_copied = Disalin.
customise_applied = Diterapkan.
customise_paste_elsewhere = Untuk menerapkan tampilan ini, tempel di Pengaturan, bagian Sesuaikan.
customise_no_colour = { $text } bukan warna. Tulis seperti #ffaa00.
colour_tile = Ubin { $tile }
colour_numbers = Angka
colour_rim = Bingkai
colour_stones = Keping
colour_board = Papan
colour_background = Latar
colour_text = Teks
colour_accent = Aksen
colour_hue = Rona
colour_saturation = Saturasi
colour_lightness = Kecerahan
size_circles = Lingkaran
size_line = Tebal garis
size_rim = Tebal bingkai
size_numbers = Angka ubin
size_text = Teks antarmuka
time_line = Garis
time_collapse = Menyatu
time_fall = Jatuh
time_growth = Membesar
time_slide = Geser
unit_percent = { $value }%
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Kontras rendah: { $pair }.
       *[other] Kontras rendah: { $pair }, dan { $count } lainnya.
    }
pair_text_background = teks pada latar
pair_text_board = teks pada papan
pair_accent_background = aksen pada latar
pair_numbers_stones = angka pada keping
pair_stones_board = keping pada papan
pair_numbers_tile = angka pada Ubin { $tile }
pair_rim_tile = bingkai pada Ubin { $tile }
pair_tile_board = Ubin { $tile } pada papan

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Tampilan tidak diterapkan: { $cause }.
look_too_large = ukurannya lebih dari 64 kB
look_not_text = isinya bukan teks UTF-8
look_no_braces = tidak ada pengaturan dalam kurung kurawal, seperti hasil Salin JSON
look_cut_short = isinya terpotong
look_not_json = baris { $line } bukan JSON yang valid
look_not_object = isinya bukan objek JSON
look_unknown_key = kunci { $key } tidak dikenal
look_needs_colour = “{ $key }” harus berupa warna seperti "#ffaa00", bukan { $found }
look_needs_number = “{ $key }” harus berupa bilangan bulat dari { $least } sampai { $most }, bukan { $found }
look_needs_theme = “{ $key }” harus salah satu dari { $themes }, bukan { $found }
look_found_text = teks { $text }
look_found_list = daftar
look_found_object = objek

## About

about_version = Connect-it! { $version }
about_privacy = Tiga teka-teki angka. Tanpa akun, tanpa internet, dan permainanmu tetap di perangkat ini.
about_origins = 2048 diciptakan oleh Gabriele Cirulli. Puzzle{ "\u00A0" }15 berasal dari tahun 1870-an.
about_licence = Perangkat lunak bebas dengan lisensi MIT atau Apache 2.0. Font yang dipakai adalah Nunito, ©{ "\u00A0" }The Nunito Project Authors, dan Noto Sans, ©{ "\u00A0" }Adobe, dengan lisensi SIL Open Font License.
about_translations = Terjemahan ditulis oleh model AI dan belum diperiksa penutur asli.
licences = Lisensi
choice_licence = Lisensi
    .previous = Lisensi sebelumnya
    .next = Lisensi berikutnya
licence_numbered = { $name } ({ $number } dari { $count })

## Links

link_copied = Tautan papan ini disalin.
link_copied_bare = Tautan papan ini disalin. Untuk membukanya, jalankan aplikasi lalu tempel di sana.
result_copied = Disalin. Tempel di pesanmu.
link_question = Buka tautan ini?
link_replaces = Permainan { $game } milikmu akan diganti.
link_replaces_size = Papan { $size } akan menggantikan permainan { $game } { $replaced } milikmu.
link_way_back = Kamu bisa membukanya lagi di Riwayat, lewat tombol jam.
link_replace = Ganti
link_too_long = Tautan tidak valid: panjangnya lebih dari { $limit } karakter.
link_no_game = Tautan tidak valid: tidak ada nama permainan.
link_unknown_game = Tautan tidak valid: permainan { $game } bukan salah satu dari { $games }.
link_unknown_field = Tautan tidak valid: { $field } bukan salah satu dari { $others }, dan { $last }.
link_repeated_field = Tautan tidak valid: { $field } disebut dua kali.
link_bad_seed = Tautan tidak valid: seed { $seed } bukan bilangan bulat dari 0 sampai { $most }.
link_unknown_level = Tautan tidak valid: level { $level } tidak dikenal. Hanya ada level 1 sampai { $most }.
link_unknown_route = Tautan tidak valid: rute { $route } bukan short maupun long.
link_unknown_language = Bahasa { $language } bukan salah satu dari { $languages }.
link_bad_day = Tautan tidak valid: hari { $day } bukan tanggal dengan format seperti 2027-01-10.
link_level_and_more = Tautan tidak valid: level tidak bisa disertai papan maupun seed.
link_too_large_to_solve = Papan ini tidak punya petunjuk: posisinya terlalu banyak untuk diperiksa komputer.
link_no_position = Tautan tidak valid: tidak ada papan maupun seed.
link_no_hints = Tidak ada yang bisa dicari solusinya: { $game } tidak punya petunjuk.
link_takes_seed = Tautan tidak valid: { $game } menerima seed, tetapi tidak menerima papan.
link_takes_nothing = Tautan tidak valid: { $game } tidak menerima papan maupun seed.
link_field_not_taken = Tautan tidak valid: { $game } tidak menerima { $field }.
link_bad_board = Tautan tidak valid: { $cause }.
link_bad_progress = Tautan tidak valid: progresnya terpotong atau rusak. Salin lagi di perangkat satunya.
link_newer_progress = Tautan tidak dibuka: perlu versi aplikasi yang lebih baru. Perbarui aplikasi, lalu buka lagi.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = papan punya { $count } baris, jadi tiap baris perlu { $count } nilai
board_not_a_number = nilai { $value } di papan bukan bilangan bulat biasa
board_value_too_large = nilai { $value } di papan terlalu besar
board_wrong_count = papan perlu { $needed } nilai, bukan { $count }
board_not_a_tile = { $value } bukan hasil perpangkatan 2, mulai dari 2
board_tile_too_large = { $value } melebihi ubin terbesar, 512E
board_empty_cell = papan Connect-it! tidak boleh punya petak kosong
board_floating_tile = ubin di baris { $row }, kolom { $column } melayang di atas petak kosong
board_no_tiles = papan tidak berisi ubin
board_missing_number = papan perlu angka 0 sampai { $most } masing-masing sekali, tetapi { $missing } tidak ada
board_unsolvable = kepingnya mustahil diurutkan, jadi papan tidak bisa diselesaikan

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = Riwayat { $record }
not_saved_badge = Tak tersimpan
not_saved = Tidak tersimpan: { $cause }.
not_saved_play_on = Tidak tersimpan: { $cause }. Kamu tetap bisa bermain.
saving_resumed = Penyimpanan berfungsi lagi.
save_newer = { $record }: simpanan berasal dari versi aplikasi yang lebih baru dan tidak diubah. Perbarui aplikasi untuk memakainya.
save_set_aside = { $record }: simpanan rusak dan dipisahkan sebagai { $name }.
save_left_damaged = { $record }: simpanan rusak dan dibiarkan apa adanya.
save_copy_in_use = Salinan utuh terakhir kini dipakai.
save_no_copy = Tidak ada salinan yang utuh.
store_newer = simpanan berasal dari versi yang lebih baru
store_browser_full = penyimpanan browser penuh
store_browser_blocks = browser memblokir penyimpanan
store_disk_full = disk penuh
store_folder_unusable = folder simpanan tidak bisa dipakai ({ $cause })

## Export and import

export = Ekspor
export_help = Ekspor menaruh semua permainan dan skor dalam satu file, untuk disimpan atau dipindah ke perangkat lain.
export_two_stores = Safari dan aplikasi di Layar Utama menyimpan permainannya masing-masing.
export_nothing = Tidak ada yang bisa diekspor.
export_lacks = Simpanan ini tidak ikut diekspor: { $records }.
export_only_this_visit = Penyimpanan diblokir, jadi hasil ekspor hanya berisi permainanmu sejak aplikasi dibuka.
export_part_of = sebagian dari { $record }
export_newer = { $records } (dari versi aplikasi yang lebih baru)
export_damaged = { $records } (rusak)
export_unreadable = { $records } (tidak terbaca)
import = Impor
import_question = Impor file ini?
import_merge = Gabung
import_replace = Ganti
merge_adds = Gabung akan menambahkan { $gains }.
merge_also_brings = Kamu juga mendapat { $gains }.
merge_brings = Gabung akan membawa { $gains }.
merge_changes_nothing = Gabung tidak mengubah apa pun: semua ini sudah kamu punya.
merge_drops = Riwayat tidak muat semuanya, jadi { $count } permainanmu akan dihapus.
import_replace_instead = Ganti akan menghapus datamu di { $records }.
import_loses = Kamu akan kehilangan { $losses }.
gain_days = hasil { $count } hari
gain_stars = { $count } bintang teka-teki
gain_games = { $count } permainan
gain_better_days = hasil lebih baik untuk { $count } hari
gain_further_games = langkah lanjutan dari { $count } permainan
gain_bests = beberapa rekor
gain_totals = beberapa langkah di statistik
gain_settings = pengaturan dari file
import_replaces_nothing = Tidak ada yang diganti.
import_replaces = Yang diganti: { $records }.
import_adds = Yang ditambahkan: { $records }.
import_skips = Yang dilewati karena tidak dikenal: { $names }.
import_more_names = { $names }, dan { $count } lainnya
import_done = Berhasil diimpor.
import_too_large = File tidak diimpor: ukurannya lebih dari 5 MB, padahal hasil ekspor tidak pernah sebesar itu. Pilih file hasil Ekspor, yang bernama connect-it-DATE.json.
import_too_bulky = File tidak diimpor: ini bukan hasil ekspor Connect-it!, atau bagiannya jauh terlalu banyak. Pilih file hasil Ekspor, yang bernama connect-it-DATE.json.
import_not_text = File tidak diimpor: isinya bukan teks UTF-8. Pilih hasil ekspor yang masih asli, atau simpan sebagai UTF-8 di editormu.
import_cut_short = File tidak diimpor: isinya kosong atau terpotong. Ekspor lagi, atau pilih hasil ekspor sebelumnya.
import_garbled = File tidak diimpor: ini bukan hasil ekspor, atau rusak di baris { $line }. Pilih file hasil Ekspor, yang bernama connect-it-DATE.json.
import_foreign = File tidak diimpor: ini bukan hasil ekspor Connect-it! Pilih file hasil Ekspor, yang bernama connect-it-DATE.json.
import_empty = File tidak diimpor: tidak ada data di dalamnya. Ekspor lagi, atau pilih hasil ekspor sebelumnya.
import_only_unknown = File tidak diimpor karena hanya berisi data yang tidak dikenal di sini: { $names }. Perbarui aplikasi, lalu impor lagi.
import_newer = File tidak diimpor: asalnya dari versi aplikasi yang lebih baru. Perbarui aplikasi, lalu impor lagi.
import_damaged = File tidak diimpor karena rusak: { $cause }. Ekspor lagi, atau pilih hasil ekspor sebelumnya.
import_record_newer = File tidak diimpor: data { $record } di dalamnya berasal dari versi aplikasi yang lebih baru. Perbarui aplikasi, lalu impor lagi.
import_record_damaged = File tidak diimpor karena data { $record } di dalamnya rusak: { $cause }. Ekspor lagi, atau pilih hasil ekspor sebelumnya.
import_newer_here = File tidak diimpor: isinya akan mengganti simpanan { $record } di sini, yang berasal dari versi aplikasi yang lebih baru. Perbarui aplikasi, lalu impor lagi.
import_not_stored = File tidak diimpor: { $cause }. Datamu tidak berubah. Kosongkan ruang atau izinkan penyimpanan, lalu impor lagi.
take_back_import = Cabut impor terakhir
take_back_question = Cabut impor?
take_back_explained = Datamu kembali seperti sebelum impor. Yang kamu mainkan sejak itu tetap ada.
take_back = Cabut impor
take_back_done = Impor sudah dicabut.
take_back_gone = Tidak ada impor yang bisa dicabut.
take_back_unusable = Impor gagal dicabut: cadangannya rusak, atau berasal dari versi aplikasi yang lebih baru.
take_back_not_stored = Impor gagal dicabut: { $cause }. Datamu tidak berubah.

## Continue on another device

handover = Lanjutkan di perangkat lain
handover_title = Perangkat lain
handover_nothing = Belum ada yang bisa dibawa. Selesaikan satu Harian atau level, atau cetak rekor, lalu tautan di sini akan membawanya ke perangkat lain.
handover_scan = Pindai kode ini dengan perangkat satunya, atau kirim tautannya ke sana.
handover_send = Kirim tautan ke perangkat satunya, lalu buka di sana.
handover_paste = Kirim tautan ke perangkat satunya. Jalankan aplikasi di sana, lalu tempel tautannya.
handover_copy = Salin tautan
handover_copied = Tautan progresmu disalin.
handover_code_spoken = Kode QR tautan
handover_carries = Tautan ini membawa hasil Harian, runtunan, bintang teka-teki, dan rekormu, tanpa melalui server. Sisanya lewat Ekspor: permainan, daftar peringkat, total, dan pengaturan.
handover_carries_latest =
    { $count ->
        [1] Tautan ini membawa seluruh runtunan, rekor, skor hari terakhir, dan bintang teka-tekimu, tanpa melalui server. Sisanya lewat Ekspor: hari-hari sebelumnya, permainan, daftar peringkat, total, dan pengaturan.
       *[other] Tautan ini membawa seluruh runtunan, rekor, skor { $count } hari terakhir, dan bintang teka-tekimu, tanpa melalui server. Sisanya lewat Ekspor: hari-hari sebelumnya, permainan, daftar peringkat, total, dan pengaturan.
    }
handover_question = Tambahkan progres ini?
handover_loses_nothing = Semua milikmu di sini tetap ada.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = tidak ada versi yang valid
damage_part_missing = ada bagian yang hilang
damage_wrong_kind = ada nilai yang jenisnya salah
damage_number = ada skor atau seed yang bukan bilangan bulat dalam rentangnya
damage_undos = terlalu banyak langkah untuk diurungkan
damage_board_size = ada papan yang ukurannya salah
damage_position = ada posisi yang mustahil terjadi
damage_game_number = ada nomor permainan di luar rentang
damage_play_time = ada waktu main di luar rentang
damage_results = hasilnya terlalu banyak
damage_largest_tile = ubin terbesar di luar rentang
damage_longest_chain = rantai terpanjang di luar rentang
damage_stars = jumlah bintang di luar rentang
damage_streak = ada runtunan di luar rentang
damage_days = urutan harinya salah
damage_twenty48_settings = mode atau waktu langkah otomatis di luar rentang
damage_name = ada nama yang terlalu panjang atau berisi karakter kontrol
damage_fifteen_settings = ada ukuran di luar rentang

## What a shell reports. A $cause is in the system's words

shell_exported_as = Diekspor sebagai { $name }.
shell_exported_to = Diekspor ke { $path }
shell_not_exported = Gagal mengekspor: { $cause }.
shell_no_home_folder = Gagal mengekspor: folder pengguna tidak ada.
shell_not_copied = Gagal menyalin: { $cause }
shell_nothing_to_paste = Papan klip tidak berisi teks.
shell_no_file_chosen = Tidak ada file yang dipilih. Perintah connect-it import FILE juga bisa dipakai.
shell_file_unreadable = File tidak bisa dibaca ({ $cause }). Pilih file lain, atau salinannya.
shell_saves_in_safari = Aplikasi ini dimulai tanpa permainanmu di Safari. Untuk membawanya, buka Pengaturan, lalu Ekspor di sana dan Impor di sini.
shell_tap_for_sound = Ketuk di sini untuk mendengar suara.
cause_denied = izin ditolak
cause_read_only = hanya-baca
cause_not_found = tidak ditemukan

## What the page says by itself

page_invitation = Tarik garis lewat angka yang sama untuk menggabungkannya. Langsung main di browser, tanpa akun.
page_description = Tiga teka-teki angka: Connect-it!, 2048, dan Puzzle 15.
page_needs_script = Connect-it! memerlukan JavaScript, yang tidak berjalan di sini. Aktifkan JavaScript, atau buka halaman ini di browser, bukan di pratinjau. iPhone dan iPad tidak menjalankan skrip dalam file tersimpan: di perangkat itu, buka permainan dari alamat web.
page_too_old = Browser ini tidak bisa menjalankan Connect-it! Perbarui browser, atau pakai Chrome 96, Firefox 113, Safari 16.4, atau yang lebih baru. Jika WebAssembly dimatikan, misalnya dalam mode isolasi atau keamanan ketat, izinkan untuk halaman ini.
page_crashed = Connect-it! berhenti karena kesalahan internal. Permainanmu tersimpan sampai langkah terakhir. Muat ulang halaman untuk melanjutkan.
page_copy_prompt = Salin ini:
page_paste_prompt = Tempel di sini:
