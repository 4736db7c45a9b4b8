### Turkish. The player is "sen". No suffix, nor “de” or “mi”, follows an argument, since vowel harmony depends on its value.
### chain = zincir; merge = birleştirmek; tile = taş; stone (Fifteen) = parça; board = tahta; cell = kare; move = hamle
### score, points = puan; best, high score = rekor; top scores = En İyiler; hint = ipucu; tip = tüyo; solver = çözücü
### undo = Geri al; redo = Yinele; reset = Sıfırla; restart = Baştan; history = Geçmiş; practice = antrenman
### par = hedef (also the next goal, outside the Daily); streak = seri; star = yıldız; crown = taç; level = bölüm; review = analiz; accuracy = isabet
### deal = dizilim; route = rota; look = görünüm; theme = tema; save = kayıt; link = bağlantı; seed = tohum
### export = Dışa aktar (its file = yedek); import = İçe aktar
### Daily = Günlük; Climb = Tırmanış; Puzzles = Bulmacalar; Fifteen = 15 Bulmacası
### A whole sentence after a colon starts with a capital.

language_name = Türkçe

## Joining what is already whole

join_sentences = { $first } { $second }
join_lines =
    { $first }
    { $second }
join_items = { $first }, { $second }
join_last = { $others } ve { $last }
join_groups = { $first }; { $second }
join_alternatives = { $first } veya { $second }
quoted = “{ $text }”
size = { $side }x{ $side }
no_value = –

## Times. Dates and the names of months and weekdays are in ../cldr

wait_minutes = { $minutes } dk
wait_hours = { $hours } sa { $minutes } dk
today = Bugün
yesterday = Dün

## Buttons that many screens have

back = Geri
cancel = Vazgeç
home = Ana ekran
menu = Menü
undo = Geri al
redo = Yinele
hint = İpucu
watch = İzle
new_game = Yeni oyun
continue_game = Devam et
history = Geçmiş
statistics = İstatistikler
settings = Ayarlar
about = Hakkında
share_board = Tahtayı paylaş

## How controls are read out

board = Tahta
choice_spoken = { $name }: { $value }
figure_spoken = { $name } { $value }
statistic_spoken = { $name }, { $value }
table_cell_spoken = { $head }: { $value }
table_row_new = Yeni
slider_less = Azalt: { $name }
slider_more = Artır: { $name }
switch_with_state = { $name } { $state }

## Home

app_name = Connect-it!
app_title = Connect-it! – sayı bulmacaları
home_tagline = Bir bulmaca seç
home_banner_spoken = { $status }. { $streak }.
home_weekday_spoken = { $weekday }: { $standing }.
home_levels_spoken = { $status }. { $most } bölümden { $count } tanesi çözüldü.
how_to_play = Nasıl oynanır
choice_game = Oyun
    .previous = Önceki oyun
    .next = Sonraki oyun
demo_again = Hamleyi yeniden gösterir
help_marks = İpucu aldıysan rekorun yanında (ipucu), tahta ya da dizilim bir bağlantıdan geldiyse (bağlantı) yazar.

## Playing any game

figure_score = Puan
figure_best = Rekor
figure_time = Süre
figure_moves = Hamle
figure_moves_left = Kalan hamle
marked_hints = { $text } (ipucu)
marked_link = { $text } (bağlantı)
marked_link_and_hints = { $text } (bağlantı, ipucu)
marked_practice = { $text } (antrenman)
practice_caption = İkinci deneme rekor sayılmaz.
move_count = { $count } hamle
solved = Çözdün!
solver_pending = Çözücü düşünüyor…
moves_in_time = { $count } hamle, süre { $time }
result_of_a_link = Bağlantıdan açılan oyunlar seninkilerden ayrı sıralanır.
result_no_best = Henüz kıracak bir rekorun yok.
result_short_of_best = Rekorunun { $count } puan gerisinde kaldın.
move_as_hinted = İpucunu oyna
undone = Geri alındı.
redone = Yinelendi.
new_game_started = Yeni oyun.
undo_brings_game_back = “Geri al” son oyununu geri getirir.
history_has_last_game = Son oyunun, saat simgesiyle açılan Geçmiş’te.

## History and replays

history_empty = İlk hamleni yapınca oyunların burada saklanır. İster devam et, ister izle.
history_on_the_board = Tahtada
history_unfinished = Yarım kalanlar
history_finished = Bitenler
history_tile_and_score = { $tile } · { $score } puan
history_spoken = { $standing }. { $detail }
history_moves = { $count } hamle
history_from_a_link = bağlantıdan
history_practice = antrenman
history_best = rekorun
history_changed = Bu oyuna başka bir pencerede devam edilmiş.
history_has_unsaved_game = Kayıtlı oyunun geri geldi. Bu arada oynadığın oyun Geçmiş’te.
history_recalled = Önceki oyuna döndün.
replay = Tekrar
figure_replay_move = Hamle
replay_progress = { $shown }/{ $count }
replay_position = Konum
replay_step_back = Bir geri
replay_step = Bir ileri
replay_pause = Duraklat
replay_play = Oynat
replay_speed = Hız
replay_speed_factor = { $factor }×

## The review of a finished game

review = Analiz
review_my_game = Oyunumu analiz et
review_without_moves = Bu oyunun hamleleri saklanmadığı için analizi yok.
review_pending = Hamlelerin inceleniyor…
review_graph = Hamleler
review_show = Göster
review_next = Sonraki
review_done = Bitti
review_previous = Önceki hata
review_following = Sonraki hata
review_place =
    { $count ->
        [1] En büyük hatan
        [one] En büyük hatan
       *[other] En büyük hataların: { $place }/{ $count }
    }
review_mistakes =
    { $count ->
        [1] En büyük hatana git
        [one] En büyük hatana git
       *[other] En büyük { $count } hatana git
    }
review_end = Oyunun sonu
review_choose = Grafikten bir hamle seç.
review_good = { $number }. hamle iyiydi
review_no_mistake = Bu oyunda ciddi bir hata yok
review_cost = { $number }. hamle: yaklaşık { $count } puan kayıp
review_joined = { $count } tane { $tile } birleştirdin.
review_find_chain = Daha iyi zinciri bul.
review_same_chain = Bu zaten oynadığın zincir. Başka birini dene.
review_missed = Daha iyisi var. Tekrar dene.
review_found = İşte bu!
review_as_good = Bu da iyi bir zincir.
review_own_chain = Bu senin zincirin. Açıkça daha iyisi yoktu.
review_own_score = Sen { $score }
review_par_score = Hedef { $score }
review_rival_score = Arkadaşın { $score }
reason_earns = Bu zincir { $tile } yapar ve { $count } hamle kazandırır.
reason_twin = Başka bir { $tile } taşının yanına düşer.
reason_larger = Bu zincir { $tile } yapar, seninki { $other } yaptı.
reason_prepares = Ardından gelen hamlede { $tile } yapabilirsin.
reason_saves =
    { $count ->
        [1] Bu da { $tile } yapar, üstelik bir { $joined } sana kalır.
        [one] Bu da { $tile } yapar, üstelik bir { $joined } sana kalır.
       *[other] Bu da { $tile } yapar, üstelik { $count } tane { $joined } sana kalır.
    }
reason_double = Yaptığı { $tile } taşı { $double } taşının yanına düşer ve sonrası için hazır bekler.
reason_waits = Önce { $joined } taşları gider, ardından yine { $tile } yapabilirsin.
reason_room = { $count } yeni taşa yer açar.
reason_placed = Bu zincir { $tile } yapar, taşlar da daha iyi yerlere düşer.
accuracy = İsabet %{ $percent }
accuracy_pending = İsabet oranın hesaplanıyor
accuracy_spoken = İsabet %{ $percent }. İyi hamle: { $good }. Zayıf: { $loose }. Kötü: { $costly }.
rating_good = iyi
rating_loose = zayıf
rating_costly = kötü

## Statistics

statistics_of_game = İstatistikler: { $game }
statistic_games = Oynanan oyun
statistic_moves = Hamle
statistic_play_time = Oyun süresi
statistic_hints = İpucu
statistic_best_score = Rekor puan
statistic_from_links = Bağlantılardan
statistics_reset = İstatistikleri sıfırla
statistics_reset_question = İstatistikler sıfırlansın mı?
statistics_reset_explained = { $game } için tüm rekorlar, seriler ve toplamlar sıfırlanır. Oyunların Geçmiş’te kalır; sıfırlamayı bu sayfadan geri alabilirsin.
statistics_reset_yes = Sıfırla
statistics_reset_done = İstatistikler sıfırlandı.
statistics_restore = Sıfırlamayı geri al
statistics_restored = Önceki istatistikler geri geldi.
chart_tiles = Ulaşılan taşlar
chart_tiles_none = Henüz yok
chart_tiles_spoken = { $tile } taşına kadar hepsi
chart_tiles_advice = İlk taşı doldurmak için { $tile } yap. Bağlantıdan açılan oyunlar sayılmaz.
chart_ends_advice = Bir oyun bitir, hangi taşta bittiğini gör. Bağlantıdan açılan oyunlar sayılmaz.
chart_recent_advice = Bir oyun bitir, sonucunu burada gör. Bağlantıdan açılan oyunlar sayılmaz.
axis_games = Oyunlar
axis_recent_games = Oyunlar, eskiden yeniye
largest_tile = En büyük taş
chart_ends = Oyunların bittiği taşlar
chart_ends_spoken = { $tile }: { $count } oyun
chart_recent = Son puanlar
chart_recent_spoken = Eskiden yeniye: { $results }
chart_result_spoken = { $tile } taşıyla { $score } puan

## Connect-it!, in all its modes

chain_lesson =
    Aynı sayıları sürükleyerek bağla.
    Bırakınca birleşirler.
chain_lesson_keys = Aynı sayıları sürükleyerek bağla. Klavyeyle: Enter, oklar, sonra yine Enter.
tip_three = Üçüncü taş sonucu büyütmez: İki taşla da { $tile } yapabilirdin.
tip_four = Dördüncü taş sonucu katlar: İki ya da üç taşla { $tile } değil, yarısı olurdu.
tip_other_end = Öbür uçtan başlasaydın zincir başka bir { $tile } taşının yanına düşecekti.
chain_advice = Zinciri, yapacağı sayının yanında bitir.
chain_keys = Oklar ve Q E Z C ile ilerle. Enter zinciri başlatır ve birleştirir, Esc iptal eder.
chain_none = Birbirine değen aynı sayı yok. “Sıfırla”ya bas.
chain_cursor = { $tile }, satır { $row } sütun { $column }.
chain_cursor_empty = Boş, satır { $row } sütun { $column }.
chain_started = Zincir başladı.
chain_held = { $count } taşlık zincir { $tile } yapar. Birleştirmek için son kareyi yeniden etkinleştir.
chain_lands =
    { $digits ->
       *[other] Bir { $tile } taşının yanına düşer.
    }
chain_merged = { $tile } yaptın. Puan { $score }.
chain_merged_and_left = { $tile } yaptın. { $count } taş kaldı.
chain_hint = İpucu: { $cells } karelerini bağla.
chain_hint_cell = satır { $row } sütun { $column }
preview_goal = Sıradaki hedef
preview_length = { $count } taşlık zincir
preview_more = { $tile } için { $count } taş daha
preview_lands =
    { $digits ->
       *[other] { $tile } yanına düşer
    }
demo_three_eights = Üç 8’den 16 olur
demo_four_fours = Dört 4’ten 16 olur
demo_two_sixteens = İki 16’dan 32 olur
new_board_dealt = Yeni tahta.

## Against a friend, in the Daily and in Climb

rival_arrived = Arkadaşın bu tahtada { $score } puan aldı.
rival_missing = Bağlantı eksik ya da bozuk; arkadaşının oyunu içinde yok.
rival_to_beat = Geçilecek puan: { $score }
rival_at_this_move = Arkadaşın bu hamlede { $score } puandaydı.
rival_beaten = { $count } puan farkla kazandın!
rival_tied = Berabere.
rival_ahead = Arkadaşın { $count } puan farkla kazandı.
rival_scores = Sen { $score }, arkadaşın { $theirs } puan aldı.
rival_watch = Arkadaşını izle
rival_send_back = Sonucu gönder
rival_replay = Arkadaşın
race_you = Sen
race_friend = Arkadaşın

## The endless game

endless = Connect-it!
endless_help_chain = Kenardan ya da köşeden birbirine değen aynı sayıları sürükleyerek bağla. Bırakınca sonuncuda birleşirler.
endless_help_sum = Zincir uzadıkça sayı büyür: İki ya da üç tane 4’ten 8, dört taneden 16, sekiz taneden 32 olur.
endless_help_back = Fazla mı ilerledin? Geri sürükleyerek zinciri kısalt.
endless_help_score = Yaptığın her taşın değeri puanına eklenir. Oyun hiç bitmez.
endless_help_buttons = “Geri al” son hamleyi geri alır, “İpucu” iyi bir zincir gösterir. “Sıfırla” yeni bir tahta dizer; bunu da geri alabilirsin.
endless_help_keys = Tuşlar: Oklarla düz, Q, E, Z ve C ile çapraz git. Enter zinciri başlatır ve birleştirir, Esc iptal eder. U geri alır, H ipucu verir.
endless_card_new = Aynı sayıları bağla
endless_card_score = { $score } puan
endless_reset = Sıfırla
endless_longest_chain = En uzun zincir

## Climb

climb = Tırmanış
climb_short = Kısa
climb_long = Uzun
climb_to_short = Kısa rota
climb_to_long = Uzun rota
climb_turned = Rota: { $route }. Diğer rotadaki oyunun saklanıyor.
climb_help_goal = 25 hamlen var, geri almak yok. Hamlelerin bitmeden ne kadar büyük bir taş yapabilirsin?
climb_help_earning = 256’dan itibaren her yeni en büyük taş hamle kazandırır: 256 için 15 hamle, 512 için 14… En fazla 25 hamle biriktirebilirsin.
climb_help_clearing = 512’den itibaren tahtadaki en küçük sayı da silinir ve yeni taşlar iki kat büyük gelir.
climb_help_routes = Bunlar kısa rotanın kuralları. Uzun rota 50 hamleyle başlar, sınırı yoktur ve ödülleri yarı hızda azalır. Her rotanın oyunu ve en iyi sekiz sonucu ayrı tutulur.
climb_help_advice = Her zinciri eş bir taşın yanında bitirirsen çok yol alırsın. “İpucu” iyi bir zincir gösterir.
demo_moves_left = { $count } hamle kaldı
demo_cleared = 2’ler silinir
climb_card_new = { $count } hamleyle başla
climb_card_under_way = { $count } hamle kaldı
climb_card_best = Rekor { $tile }
climb_reward = +{ $count } hamle
climb_track_spoken = Sıradaki taş { $tile }, ödülü { $count } hamle
climb_lesson_first = Hamlelerin bitmeden 256 yap, 15’e kadar ek hamle kazan. Geri almak yok.
climb_lesson_256 = Her yeni en büyük taş hamle kazandırır. 512 ayrıca tüm 2’leri siler.
climb_lesson_256_short = Her yeni en büyük taş hamle kazandırır (en fazla { $count } birikir). 512 tüm 2’leri de siler.
climb_lesson_512 = 2’ler gitti, yeni taşlar artık 4 ile 64 arasında. 1K yapınca 4’ler silinir.
climb_next_clears = { $tile } yapınca tüm { $cleared } taşları silinir.
climb_next_earns = { $tile } yapınca { $count } hamle kazanırsın.
climb_few_left = Son { $count } hamle!
climb_make_to_earn = { $tile } yap, { $count } hamle daha kazan.
climb_earned = { $count } hamle kazandın.
climb_holds_no_more = En fazla { $count } hamle biriktirebilirsin.
climb_cleared = { $tile } taşından küçüklerin hepsi silindi.
climb_left_spoken = { $count } hamle kaldı.
climb_best_title = En iyi tırmanışın!
climb_over_title = Hamlelerin bitti
climb_reached = { $tile } taşına ulaştın
climb_first_best = Artık kıracak bir rekorun var.
climb_beats_best = Eski rekorunu kırdın: { $tile } taşı, puan { $score }.
climb_best_is = Rekorun: { $tile } taşı, puan { $score }.
climb_result = { $count } hamlede { $score } puan
climb_place = En iyi sekiz sonucun arasında { $place }. sırada.
climb_place_among_links = Bağlantıdan açtığın tırmanışlar arasında { $place }. sırada.
climb_standing = { $route } · { $tile } · { $count } hamle kaldı
climb_standing_scored = { $route } · { $tile } · { $score } puan
climb_challenge = Arkadaşına meydan oku
climb_challenge_message = Connect-it! Tırmanış sonucum: { $result }.
climb_challenge_call = Aynı dizilimde beni geç bakalım:
climb_challenge_result = { $tile } taşı ve { $score } puan
climb_column_place = Sıra
climb_column_link = Bağlantı
climb_column_tile = Taş
climb_column_score = Puan
climb_column_moves = Hamle

## The Daily

daily = Günlük
daily_help_goal = Her gün, herkes için aynı tahtada tek bir Connect-it! oyunu. 30 hamlen var; geri almak da ipucu da yok.
daily_help_par = Hedef, o tahtada hep ipuçlarıyla oynayınca alınan puandır. Hedefin %50, %70 ve %90’ında birer yıldız, hedefi geçince de taç kazanırsın.
daily_help_streak = Her gün oyunu bitirerek seri yap. Takvimde geçmiş günler de var, ama geç oynanan gün seriye eklenmez.
daily_waiting = Günlük oyun seni bekliyor
daily_card_new = Bugünün tahtasını oyna
daily_card_under_way = Devam et · { $count } hamle kaldı
daily_card_yesterday = Dünküyü bitir · { $count } hamle kaldı
daily_card_scored = Bugün { $score } puan aldın
daily_card_finished = Bugünkü oyun bitti
daily_date_late = { $date } · gecikmeli
daily_caption =
    30 hamlede en çok puanı topla.
    Geri almak yok, ipucu yok.
daily_not_today = Bu, bugünün değil { $date } gününün tahtası. Çıksan da saklanır.
daily_of_yesterday = Bu, dünün tahtası ({ $date }). Bitirirsen o gün için sayılır.
daily_back_to_today = Bugüne dön
daily_play_today = Bugünküyü oyna
daily_finish_yesterday = Dünküyü bitir
daily_to_star = Yıldıza kalan
daily_to_crown = Taca kalan
daily_above_par = Hedefin üstünde
daily_par_pending = Hedef hesaplanıyor
daily_track_to_star = Hedef { $par }. { $medal }, sıradaki yıldız { $score } puanda
daily_track_to_crown = Hedef { $par }. { $medal }, taç { $score } puanda
daily_track_crowned = Hedef { $par }. Taç
daily_done = Günlük oyun bitti. Puan { $score }. Hedef { $par }. { $medal }. { $standing }.
daily_streak =
    { $count ->
        [0] Henüz seri yok
        [one] { $count } günlük seri
       *[other] { $count } günlük seri
    }
daily_played_late = Geç oynandı
daily_does_not_count = Bu gün için başka bir oyun sayılıyor
daily_second_try = Bu günü zaten bitirdin, bu oyun antrenman sayılır.
daily_standing = { $date } · { $count } hamle kaldı
daily_standing_scored = { $date } · { $score } puan
daily_result_title = Günlük oyun bitti
daily_short_of_first = İlk yıldıza { $count } puan kalmıştı.
daily_short_of_second = İkinci yıldıza { $count } puan kalmıştı.
daily_short_of_third = Üçüncü yıldıza { $count } puan kalmıştı.
daily_short_of_crown = Taca { $count } puan kalmıştı.
daily_beats_par = Hedefi { $count } puan geçtin. Taç senin!
daily_verdict_outdone = Bu oyun yıldızlarını da serini de değiştirmez.
daily_scored = { $score } puan aldın
daily_share_of_par = Hedefe oranla %{ $percent } · { $standing }
daily_par = Hedef { $par }
daily_par_and_wait = Hedef { $par } · Yeni tahtaya { $wait } var
daily_share = Sonucu paylaş
daily_share_message =
    Connect-it! Günlük, { $date }
    { $stars } { $score } · { $standing }
daily_link_too_early = Bu Günlük oyunun tarihi { $date }; burada o gün henüz gelmedi. Bağlantı { $from } tarihinden itibaren açılır.
daily_only_the_rival = Arkadaşın { $score } puan aldı. Senin puanın bu cihazda yok.
daily_watch_game = Oyunumu izle
daily_watch_par = Hedef oyunu izle
daily_par_replay = Hedef oyun
daily_statistic_streak = Seri
daily_statistic_longest_streak = En uzun seri
daily_statistic_days = Bitirilen gün
daily_chart = Son günler
daily_axis_percent = Hedefe oranla puan (%)
daily_axis_days = Günler, eskiden yeniye
daily_chart_advice = Bir Günlük oyun bitir, puanını burada gör.
daily_chart_spoken = { $date }, %{ $percent }
medal_stars =
    { $count ->
        [0] Yıldız yok
        [one] { $count } yıldız
       *[other] { $count } yıldız
    }
medal_crown = Taç

## The Daily's calendar

calendar = Takvim
calendar_previous = Önceki ay
calendar_next = Sonraki ay
calendar_help = Oynamak için geçmiş bir gün seç. Geç oynanan gün çerçeveyle gösterilir ve seriye eklenmez.
calendar_finished = { $date } gününü bitirdin.
calendar_finished_with = { $date } gününü { $score } puanla bitirdin.
day_to_come = Henüz gelmedi
day_unplayed = Oynanmadı
day_begun = Başlandı
day_finished = Bitti
day_late = { $result }, geç oynandı

## Puzzles

puzzles = Bulmacalar
puzzle = Bulmaca
puzzle_task = Tek taş bırak
puzzle_help_goal = Kurallar Connect-it! ile aynı, ama yeni taş gelmez. Tek taş bırak.
puzzle_help_falling = Taşlar dümdüz aşağı düşer, sütunlar yerinde kalır.
puzzle_help_stars = Bölümü çözersen bir, ipucu almadan çözersen iki, ipucu almadan en az hamleyle çözersen üç yıldız kazanırsın.
puzzle_help_buttons = “Geri al” ve “Baştan” yıldız kaybettirmez. “İpucu” en kısa çözümün sıradaki hamlesini gösterir ya da seni çözümün hâlâ mümkün olduğu yere döndürür.
puzzle_help_levels = Çözdüğün her bölüm sonraki üç bölümü açar. “Ek bulmacalar” ile dilediğin kadar yeni bulmaca oynayabilirsin.
demo_eight_falls = 8 düşer
puzzle_card_next = Sıradaki: { $number }, { $chapter }
puzzle_card_done = Tüm bölümler çözüldü
puzzle_levels = Bölümler
level = Bölüm { $number }
level_play = { $number }. bölümü oyna
level_next = Sonraki bölüm
level_solved = Bölüm { $number } çözüldü
level_locked = Önceki üç bölümden birini çözene kadar kilitli.
level_unsolved = Çözülmedi.
level_stars = { $count } yıldız.
level_is_next = Sıradaki bölüm bu.
count_of_all = { $count }/{ $most }
stars_of_all = { $most } üzerinden { $count } yıldız
chapter_pairs = Çiftler
chapter_pairs_idea = İki eş taş bir sonraki sayıyı yapar.
chapter_fours = Dörtlüler
chapter_fours_idea = Dört taş, üç taşın iki katını verir.
chapter_landing = İniş
chapter_landing_idea = Zinciri, yapacağı sayının yanında bitir.
chapter_falling = Düşüş
chapter_falling_idea = Taşları gerektikleri yere düşür.
chapter_waste = Fazlalık
chapter_waste_idea = Üçüncü taş zincire bir şey katmaz; fazlalıktan böyle kurtul.
chapter_order = Sıra
chapter_order_idea = Küçük taşlar yetişene kadar büyük çifti beklet.
chapter_digging = Kazı
chapter_digging_idea = Küçük taşları buluşturmak için büyükleri aradan çıkar.
chapter_splitting = Ayırma
chapter_splitting_idea = Zincir, alabileceği her taşı almak zorunda değil.
chapter_detours = Dolambaç
chapter_detours_idea = Eş bir taşın yanına düşmek tuzak olabilir.
chapter_mastery = Ustalık
chapter_mastery_idea = Sıra, kazı ve ayırma; hepsi tek tahtada.
puzzles_more = Ek bulmacalar
puzzles_more_help = Her seferinde çözülebilen yeni bir tahta gelir. Buradaki yıldızlar saklanmaz.
grade_easy = Kolay
grade_medium = Orta
grade_hard = Zor
grade_tiles = { $least }–{ $most } taş
puzzle_from_a_link = Bağlantıdan
puzzle_begun = { $title }. { $kind }. Tek taş bırak.
figure_tiles_left = Kalan taş
puzzle_note_three_stars = Üç yıldız için { $count } hamle
puzzle_note_fewest = { $count } hamlede çözülebilir
puzzle_note_hinted = İpucuyla tek yıldız
puzzle_note_unsolvable = Bu tahta çözülemez
puzzle_note_too_large = Çok büyük: İpucu yok
puzzle_note_unknown = En kısa çözüm bilinmiyor
puzzle_caption = Yeni taş gelmez. “Geri al” ve “Baştan” serbest.
puzzle_restart = Baştan
puzzle_restarted = Başa döndün.
puzzle_stuck = Hamle kalmadı. Geri al ya da baştan başla.
puzzle_lost = Buradan çözüm yok. Geri al ya da baştan başla.
puzzle_lost_go_back = Buradan çözüm yok. { $count } hamle geriye, çözülebilen son konuma dönelim mi?
puzzle_go_back = Dönelim
puzzle_went_back = Çözülebilen son konuma döndün.
puzzle_never_winnable = Bu tahta en baştan bile çözülemez.
puzzle_no_hint = Bu tahta çözücü için çok büyük, o yüzden ipucu yok. Yine de oynayabilirsin.
puzzle_solved_spoken = { $count } hamlede çözdün.
puzzle_result_shortest = Bundan kısa çözüm yok.
puzzle_result_longer = Üçüncü yıldız için { $count } hamlede çöz.
puzzle_result_fewest = { $count } hamlede çözülebilir.
puzzle_result_hinted = Daha çok yıldız için ipucu almadan çöz.
puzzle_result_beyond_solver = Bunu çözücü bile başaramamıştı.
puzzle_result_keeps = Bu bölümdeki { $count } yıldızın korunuyor.
puzzle_result_chapter = { $chapter }: { $count }/{ $most } yıldız
puzzle_another = Yeni bulmaca
puzzle_play_again = Tekrar oyna
puzzle_standing = { $puzzle } · { $count } taş kaldı
puzzle_standing_solved = { $puzzle } · çözüldü
puzzle_statistic_levels = Çözülen bölüm
puzzle_statistic_stars = Yıldız
puzzle_reset_help = İstatistikleri sıfırlasan da yıldızların kalır.

## 2048

twenty48 = 2048
twenty48_help_slide = Ekranın herhangi bir yerinde kaydır, tüm taşlar o yöne gitsin. Her hamleden sonra yeni bir taş çıkar.
twenty48_help_merge = Çarpışan iki eş taş birleşip toplamlarına dönüşür.
twenty48_help_goal = Kazanmak için 2048 yap (küçük tahtada 512), sonra ister bitir ister devam et. Hamle kalmayınca oyun biter.
twenty48_help_automatic = Duraksarsan “Oto hamle” senin yerine oynar. Düğmesi tahtanın yanında.
twenty48_help_buttons = “Geri al” tek bir hamleyi ya da “Yeni oyun”u geri alır, “İpucu” iyi bir hamle gösterir.
twenty48_help_keys = Tuşlar: Oklar ya da WASD kaydırır. U tek hamleyi geri alır, H ipucu verir, Q menüyü açar.
twenty48_card_new = Kaydır, birleştir
twenty48_card_score = { $size } · { $score } puan
twenty48_standing_won = { $size } · { $score } puanla kazandın
twenty48_history_best = rekorun
twenty48_logo_prompt = Enter’a bas ya da dokun
choice_mode = Mod
    .previous = Önceki mod
    .next = Sonraki mod
twenty48_mode_small = Küçük
twenty48_mode_classic = Klasik
twenty48_mode_big = Büyük
twenty48_mode = { $name } { $size }
twenty48_resume = Devam et
twenty48_resume_score = { $score } puan
twenty48_top_scores = En İyiler
twenty48_quit = Çık
figure_high_score = Rekor
twenty48_caption_touch =
    { $size } tahtada kazanmak için { $tile } yap.
    Taşları istediğin yerden kaydır.
twenty48_caption_keys =
    { $size } tahtada { $tile } yap, kazan. Oklar ya da WASD kaydırır.
    U:{ "\u00A0" }geri al, H:{ "\u00A0" }ipucu, Q:{ "\u00A0" }menü.
twenty48_slide =
    { $direction ->
        [up] Yukarı kaydır
        [down] Aşağı kaydır
        [left] Sola kaydır
       *[right] Sağa kaydır
    }
twenty48_review_curve = { $count } hamle daha dayanma şansı
twenty48_review_none =
    { $count ->
        [1] Son hamlede belirgin bir hata yok
        [one] Son hamlede belirgin bir hata yok
       *[other] Son { $count } hamlede belirgin bir hata yok
    }
twenty48_review_wrong = İşler { $number }. hamlede ters gitti
twenty48_review_loose = { $number }. hamle en iyisi değildi
twenty48_review_as_good = { $number }. hamlenin daha iyisi yoktu
twenty48_review_moved =
    { $direction ->
        [up] Yukarı kaydırdın.
        [down] Aşağı kaydırdın.
        [left] Sola kaydırdın.
       *[right] Sağa kaydırdın.
    }
twenty48_review_find = Daha iyi hamleyi bul.
twenty48_review_same = Bu zaten yaptığın hamle. Başka birini dene.
twenty48_review_lasts =
    { $direction ->
        [up] Yukarı kaydırınca { $count } hamle daha dayanma şansı, denemelere göre %{ $percent }.
        [down] Aşağı kaydırınca { $count } hamle daha dayanma şansı, denemelere göre %{ $percent }.
        [left] Sola kaydırınca { $count } hamle daha dayanma şansı, denemelere göre %{ $percent }.
       *[right] Sağa kaydırınca { $count } hamle daha dayanma şansı, denemelere göre %{ $percent }.
    }
twenty48_review_own = Senin hamlenle %{ $percent }.
twenty48_slid =
    { $direction ->
        [up] Yukarı kaydırıldı. Puan { $score }.
        [down] Aşağı kaydırıldı. Puan { $score }.
        [left] Sola kaydırıldı. Puan { $score }.
       *[right] Sağa kaydırıldı. Puan { $score }.
    }
twenty48_slid_automatically =
    { $direction ->
        [up] Otomatik hamle: yukarı. Puan { $score }.
        [down] Otomatik hamle: aşağı. Puan { $score }.
        [left] Otomatik hamle: sola. Puan { $score }.
       *[right] Otomatik hamle: sağa. Puan { $score }.
    }
twenty48_merged = Taşlar birleşip { $tile } oldu: satır { $row }, sütun { $column }.
twenty48_appeared = Yeni { $tile }: satır { $row }, sütun { $column }.
twenty48_blocked =
    { $direction ->
        [up] Yol kapalı: Hiçbir taş yukarı gidemez.
        [down] Yol kapalı: Hiçbir taş aşağı gidemez.
        [left] Yol kapalı: Hiçbir taş sola gidemez.
       *[right] Yol kapalı: Hiçbir taş sağa gidemez.
    }
twenty48_hint =
    { $direction ->
        [up] İpucu: Yukarı kaydır.
        [down] İpucu: Aşağı kaydır.
        [left] İpucu: Sola kaydır.
       *[right] İpucu: Sağa kaydır.
    }
twenty48_hint_keep_going = İpucu: Devam et.
twenty48_hint_finish = İpucu: Bitir.
twenty48_automatic = Otomatik hamle
twenty48_automatic_help = Oyunda duraksadığında en çok kareyi boşaltan hamle senin yerine oynanır.
twenty48_automatic_question = Duraksayınca “Oto hamle” senin yerine oynadı. Devam etsin mi?
twenty48_automatic_question_short = “Oto hamle” oynadı. Devam etsin mi?
twenty48_automatic_yes = Devam etsin
twenty48_automatic_no = Hayır, kapat
twenty48_auto = Oto hamle
twenty48_auto_in = { $seconds } sn sonra
twenty48_auto_waits = seni bekliyor
choice_wait = Bekleme
    .previous = Önceki bekleme süresi
    .next = Sonraki bekleme süresi
twenty48_wait_seconds = { $seconds } sn
twenty48_wait_less = 10 sn azalt
twenty48_wait_more = 10 sn artır
twenty48_lost = Hamle kalmadı. Kaybettin
twenty48_won = Kazandın!
twenty48_over_after_win = Hamle kalmadı. Kazandın
twenty48_result = { $score } puan, süre { $time }
twenty48_made = { $tile } yaptın.
twenty48_largest = En büyük taş { $tile }.
twenty48_no_high_score = Henüz kendi rekorun yok.
twenty48_short_of_high_score = Rekorunun { $count } puan gerisinde kaldın.
twenty48_high_score_is = Rekorun hâlâ { $score }.
twenty48_keep_going = Devam et
twenty48_finish = Bitir
twenty48_new_high_score = Yeni rekor!
twenty48_new_top_score = En İyiler’de { $place }. sıradasın
twenty48_new_linked_score = En İyiler’de { $place }. sıradasın (bağlantı)
twenty48_scores_title = En İyiler: { $mode }
twenty48_scores_empty = Henüz puan yok. Önce bir oyun bitir.
twenty48_scores_help = Adı değiştirmek için bir satır seç.
twenty48_column_name = Ad
twenty48_column_score = Puan
twenty48_column_time = Süre
twenty48_column_result = Sonuç
twenty48_win = Zafer
twenty48_loss = Yenilgi
twenty48_enter_name = Adını yaz
twenty48_name_title = Adın
twenty48_name_for = { $score } puanlık sonuç için
twenty48_name_field = Ad
twenty48_name_save = Kaydet
twenty48_statistic_wins = Zafer
twenty48_chart_tiles = Ulaşılan taşlar ({ $size })
twenty48_chart_ends = Oyunların bittiği taşlar ({ $size })
twenty48_chart_recent = Son puanlar ({ $size })

## Fifteen

fifteen = 15 Bulmacası
fifteen_help_goal = Parçaları satır satır sıraya diz; boşluk sağ altta kalsın. Aynı satırın parçaları aynı renktedir, yerini bulan parçada bir nokta belirir.
fifteen_help_swipe = Ekranın herhangi bir yerinde kaydır, boşluğun yanındaki parça o yöne gitsin.
fifteen_help_tap = Boşlukla aynı satır ya da sütundaki bir parçaya dokunursan aradaki tüm parçalar kayar.
fifteen_help_buttons = Kayan her parça bir hamle sayılır ve her dizilim çözülebilir. “Geri al” bir hamleyi ya da “Yeni oyun”u geri alır, “İpucu” çözümün sıradaki hamlesini gösterir.
fifteen_help_keys = Tuşlar: Oklar ya da WASD kaydırır. U geri alır, H ipucu verir.
fifteen_card_new = Kaydır, sıraya diz
fifteen_card_under_way = { $size } · { $count } hamle
fifteen_card_solved = { $size } · { $count } hamlede çözüldü
fifteen_standing = { $size } · { $count } parça yerinde
fifteen_standing_solved = { $size } · { $time } içinde çözüldü
fifteen_splash =
    14 ile 15 yer değiştirirse çözülemez.
    Seninki hep çözülür.
fifteen_skip = Atla
fifteen_start = { $size } oyna
fifteen_stones = { $count } parça
fifteen_bests = Rekorların
fifteen_best_time = Rekor süre { $time }
fifteen_unsolved = Henüz rekor yok
fifteen_exit = Çık
fifteen_about = Oyun hakkında
fifteen_about_goal = Parçaları kaydırarak sıraya diz; boşluk sağ altta kalsın. Ne kadar az hamle, o kadar iyi.
fifteen_about_history = Bu bulmaca 1880’de ortalığı kasıp kavurdu. Yalnızca 14 ile 15’in yer değiştirdiği tahtayı çözene ödüller vadedildi. Oysa tüm dizilimlerin yarısı çözülemez ve bu da onlardan biridir. Bu oyunda sana hep öbür yarıdakiler gelir.
choice_splash = Açılış ekranı
    .previous = Önceki açılış seçeneği
    .next = Sonraki açılış seçeneği
fifteen_splash_long = Uzun (5 sn)
fifteen_splash_short = Kısa (2 sn)
fifteen_splash_off = Kapalı
choice_start_with = Başlangıç
    .previous = Önceki başlangıç seçeneği
    .next = Sonraki başlangıç seçeneği
fifteen_start_help = Oyunun yarım kaldıysa kaldığın yerden devam edersin.
fifteen_caption_touch = Parçaları sıraya diz. Kaydır ya da boşlukla aynı hizadaki bir parçaya dokun.
fifteen_caption_keys = Parçaları sıraya diz. Kaydır, okları kullan ya da boşluk hizasındaki parçaya dokun.
fifteen_moved_stone =
    { $direction ->
        [up] Hamle { $number }: { $stone } yukarı.
        [down] Hamle { $number }: { $stone } aşağı.
        [left] Hamle { $number }: { $stone } sola.
       *[right] Hamle { $number }: { $stone } sağa.
    }
fifteen_moved_stones =
    { $direction ->
        [up] Hamle { $number }: { $count } parça yukarı.
        [down] Hamle { $number }: { $count } parça aşağı.
        [left] Hamle { $number }: { $count } parça sola.
       *[right] Hamle { $number }: { $count } parça sağa.
    }
fifteen_blocked = Yol kapalı: Hiçbir parça o yöne gidemez.
fifteen_hint =
    { $direction ->
        [up] İpucu: { $stone } numarayı yukarı kaydır.
        [down] İpucu: { $stone } numarayı aşağı kaydır.
        [left] İpucu: { $stone } numarayı sola kaydır.
       *[right] İpucu: { $stone } numarayı sağa kaydır.
    }
fifteen_solved_spoken = Çözdün! { $result }.
fifteen_is_best = Bu boyuttaki rekorun bu.
fifteen_more_than_best = Rekorundan { $count } hamle fazla.
fifteen_best_stays = Rekorun hâlâ { $moves }.
fifteen_optimum =
    { $count ->
        [1] Bu dizilim tek hamlede çözülebilir.
        [one] Bu dizilim tek hamlede çözülebilir.
       *[other] Bu dizilimin en kısa çözümü { $count } hamle.
    }
fifteen_solver_needs = Çözücü { $count } hamlede çözüyor.
fifteen_another_game = Bir oyun daha
fifteen_same_deal = Aynı dizilim
fifteen_practice_started = Antrenman için yine aynı dizilim.
fifteen_practice_size = { $size } · antrenman
fifteen_statistic_best_moves = En az hamle
fifteen_statistic_best_time = Rekor süre
fifteen_statistic_with_hints = İpucuyla
fifteen_statistic_solved = Çözülen
fifteen_chart = Son çözümler ({ $size })

## Settings

settings_of_game = { $game } ayarları
language = Dil
language_system = Sistem
theme = Tema
theme_system = Sistem
theme_own = Benim temam
theme_warm = Sıcak
theme_dark = Koyu
theme_contrast = Yüksek kontrast
theme_colour_blind = Renk körü dostu
theme_lagoon = Lagün
choice_animation = Animasyon
    .previous = Önceki animasyon
    .next = Sonraki animasyon
animation_system = Sistem
animation_normal = Normal
animation_fast = Hızlı
animation_minimal = En az
sound = Ses
sound_switched =
    { $state ->
        [on] Ses açık.
       *[off] Ses kapalı. M tuşuyla yeniden açabilirsin.
    }
volume = Ses düzeyi
vibration = Titreşim
show_clocks = Saatleri göster
show_tips = Tüyolar
show_landing = Zincirin düşeceği yeri göster
text_size_set = Metin boyutu %{ $percent }.

## Customise

customise = Özelleştir
choice_start_from = Temel tema
    .previous = Önceki temel tema
    .next = Sonraki temel tema
customise_colours = Renkler
customise_sizes = Boyutlar
customise_times = Süreler
customise_copy = JSON kopyala
customise_json = JSON olarak
customise_paste = Yapıştır
customise_reset = Varsayılana dön
customise_hex = Hex
customise_play_sample = Örneği oynat
customise_note = Değişiklikler “Benim temam” olarak saklanır.
customise_note_sizes = Arayüz metninin boyutu tüm temalarda geçerlidir.
customise_note_times = Animasyon ayarı bu süreleri kısaltır.
customise_colours_replaced = “Geri al” renklerini geri getirir.
customise_was_reset = Sıfırlandı. “Geri al” görünümünü geri getirir.
customise_copied = Kopyalandı.
customise_applied = Uygulandı.
customise_paste_elsewhere = Bu görünümü uygulamak için Ayarlar’daki Özelleştir sayfasına yapıştır.
customise_no_colour = { $text } bir renk değil. #ffaa00 gibi yaz.
colour_tile = { $tile } taşı
colour_numbers = Sayılar
colour_rim = Kenarlık
colour_stones = Parçalar
colour_board = Tahta
colour_background = Arka plan
colour_text = Metin
colour_accent = Vurgu
colour_hue = Ton
colour_saturation = Doygunluk
colour_lightness = Açıklık
size_circles = Daireler
size_line = Çizgi kalınlığı
size_rim = Kenarlık kalınlığı
size_numbers = Taştaki sayılar
size_text = Arayüz metni
time_line = Çizgi
time_collapse = Birleşme
time_fall = Düşme
time_growth = Büyüme
time_slide = Kayma
unit_percent = %{ $value }
unit_milliseconds = { $value } ms
unit_degrees = { $value }°
low_contrast =
    { $count ->
        [0] Düşük kontrast: { $pair }.
        [one] Düşük kontrast: { $pair } ve { $count } yer daha.
       *[other] Düşük kontrast: { $pair } ve { $count } yer daha.
    }
pair_text_background = arka plandaki metin
pair_text_board = tahtadaki metin
pair_accent_background = arka plandaki vurgu
pair_numbers_stones = parçalardaki sayılar
pair_stones_board = tahtadaki parçalar
pair_numbers_tile = { $tile } taşındaki sayılar
pair_rim_tile = { $tile } taşının kenarlığı
pair_tile_board = tahtadaki { $tile } taşı

## A look that cannot be read. Each cause follows the colon of look_refused or import_record_damaged

look_refused = Görünüm uygulanmadı: { $cause }.
look_too_large = Boyutu 64 kB sınırını aşıyor
look_not_text = UTF-8 metni değil
look_no_braces = İçinde, “JSON kopyala”nın verdiği gibi süslü parantezli ayarlar yok
look_cut_short = Yarıda kesilmiş
look_not_json = { $line }. satır geçerli JSON değil
look_not_object = Bir JSON nesnesi değil
look_unknown_key = { $key } anahtarı tanınmıyor
look_needs_colour = “{ $key }” değeri { $found } değil, “#ffaa00” gibi bir renk olmalı
look_needs_number = “{ $key }” değeri { $found } değil, { $least } ile { $most } arasında bir tam sayı olmalı
look_needs_theme = “{ $key }” değeri { $found } değil, şunlardan biri olmalı: { $themes }
look_found_text = { $text } metni
look_found_list = bir liste
look_found_object = bir nesne

## About

about_version = Connect-it! { $version }
about_privacy = Üç farklı sayı bulmacası. Hesap da internet de gerekmez, oyunların bu cihazda kalır.
about_origins = 2048’i Gabriele Cirulli tasarladı. 15 Bulmacası’nın geçmişi ise 1870’lere uzanır.
about_licence = MIT veya Apache 2.0 lisanslı özgür yazılım. Nunito (© The Nunito Project Authors) ve Noto Sans (© Adobe) yazı tipleri SIL Open Font License kapsamındadır.
about_translations = Çevirileri bir yapay zekâ modeli yazdı; o dilleri ana dili olarak konuşan hiç kimse kontrol etmedi.
licences = Lisanslar
choice_licence = Lisans
    .previous = Önceki lisans
    .next = Sonraki lisans
licence_numbered = { $name } ({ $number }/{ $count })

## Links

link_copied = Bu tahtanın bağlantısı kopyalandı.
link_copied_bare = Bu tahtanın bağlantısı kopyalandı. Açmak için oyunu başlatıp oraya yapıştır.
result_copied = Kopyalandı. Bir mesaja yapıştır.
link_question = Bu bağlantı açılsın mı?
link_replaces = Şu anki { $game } oyununun yerini alır.
link_replaces_size = { $replaced } boyutundaki { $game } oyununun yerine { $size } bir tahta açar.
link_way_back = Oyununa, saat simgesiyle açılan Geçmiş’ten dönebilirsin.
link_replace = Değiştir
link_too_long = Bağlantı geçersiz: { $limit } karakterden uzun.
link_no_game = Bağlantı geçersiz: Oyun belirtilmemiş.
link_unknown_game = Bağlantı geçersiz: { $game } oyunu şunlardan biri değil: { $games }.
link_unknown_field = Bağlantı geçersiz: { $field } alanı { $others } ve { $last } alanlarından biri değil.
link_repeated_field = Bağlantı geçersiz: { $field } alanı iki kez verilmiş.
link_bad_seed = Bağlantı geçersiz: { $seed } tohumu 0 ile { $most } arasında bir tam sayı değil.
link_unknown_level = Bağlantı geçersiz: { $level } diye bir bölüm yok. Bölümler 1 ile { $most } arasındadır.
link_unknown_route = Bağlantı geçersiz: Rota { $route } değil, short ya da long olmalı.
link_unknown_language = Bağlantının istediği { $language } dili şunlardan biri değil: { $languages }.
link_bad_day = Bağlantı geçersiz: { $day } günü 2027-01-10 biçiminde yazılmış bir tarih değil.
link_level_and_more = Bağlantı geçersiz: Bölümle birlikte tahta ya da tohum verilemez.
link_too_large_to_solve = Bu tahtada ipucu yok: Çözücünün bakabileceğinden fazla konumu var.
link_no_position = Bağlantı geçersiz: İçinde ne tahta ne de tohum var.
link_no_hints = Çözülecek bir şey yok: { $game } için ipucu verilmez.
link_takes_seed = Bağlantı geçersiz: { $game } için tohum verilebilir, tahta verilemez.
link_takes_nothing = Bağlantı geçersiz: { $game } için tahta ya da tohum verilemez.
link_field_not_taken = Bağlantı geçersiz: { $game } için { $field } alanı verilemez.
link_bad_board = Bağlantı geçersiz: { $cause }.
link_bad_progress = Bağlantı geçersiz: İçindeki ilerleme eksik ya da bozuk. Diğer cihazdan yeniden kopyala.
link_newer_progress = Bağlantı açılmadı: Uygulamanın daha yeni bir sürümü gerekiyor. Uygulamayı güncelleyip bağlantıyı yeniden aç.

## A board that cannot be. Each cause follows the colon of link_bad_board or import_record_damaged

board_uneven_rows = Tahtada { $count } satır olduğu için her satırda { $count } değer olmalı
board_not_a_number = Tahtadaki { $value } değeri düz bir tam sayı değil
board_value_too_large = Tahtadaki { $value } değeri çok büyük
board_wrong_count = Tahtada { $count } değil, { $needed } değer olmalı
board_not_a_tile = { $value } değeri 2’nin pozitif bir kuvveti değil
board_tile_too_large = { $value } değeri, en büyük taş olan 512E’yi aşıyor
board_empty_cell = Connect-it! tahtasında boş kare olamaz
board_floating_tile = { $row }. satır, { $column }. sütundaki taş boş bir karenin üstünde havada duruyor
board_no_tiles = Tahtada hiç taş yok
board_missing_number = Tahtada 0 ile { $most } arasındaki her sayı bir kez bulunmalı, ama { $missing } eksik
board_unsolvable = Parçalar nasıl kaydırılırsa kaydırılsın bu tahta çözülemez

## Saves. A $record is a game's name, with its size if it has several, or the name of some settings

record_of_size = { $game } { $size }
record_shelf = { $record } geçmişi
not_saved_badge = Kaydedilmedi
not_saved = Kaydedilmedi: { $cause }.
not_saved_play_on = Kaydedilmedi: { $cause }. Oynamaya devam edebilirsin.
saving_resumed = Kaydetme yeniden çalışıyor.
save_newer = { $record }: Kayıt, uygulamanın daha yeni bir sürümüne ait. Olduğu gibi bırakıldı; kullanmak için uygulamayı güncelle.
save_set_aside = { $record }: Kayıt bozuk olduğu için { $name } adıyla bir kenara ayrıldı.
save_left_damaged = { $record }: Kayıt bozuk ve olduğu gibi bırakıldı.
save_copy_in_use = Son sağlam kopya kullanılıyor.
save_no_copy = Sağlam kopya bulunamadı.
store_newer = Kayıt daha yeni bir sürüme ait
store_browser_full = Tarayıcının depolama alanı dolu
store_browser_blocks = Tarayıcı depolamayı engelliyor
store_disk_full = Disk dolu
store_folder_unusable = Kayıt klasörü kullanılamıyor ({ $cause })

## Export and import

export = Dışa aktar
export_help = “Dışa aktar” tüm oyunları ve puanları tek bir yedek dosyasına koyar. İster sakla, ister başka cihaza taşı.
export_two_stores = Safari ile Ana Ekran’daki uygulama, oyunlarını ayrı ayrı saklar.
export_nothing = Dışa aktarılacak bir şey yok.
export_lacks = Yedekte şu kayıtlar eksik: { $records }.
export_only_this_visit = Depolama engellendiği için yedekte yalnızca uygulamayı açtığından beri oynadıkların var.
export_part_of = { $record } (bir kısmı)
export_newer = { $records } (uygulamanın daha yeni bir sürümüne ait)
export_damaged = { $records } (bozuk)
export_unreadable = { $records } (okunamıyor)
import = İçe aktar
import_question = Dosya içe aktarılsın mı?
import_merge = Birleştir
import_replace = Değiştir
merge_adds = “Birleştir” ile { $gains } eklenir.
merge_also_brings = Ayrıca { $gains } gelir.
merge_brings = “Birleştir” ile { $gains } gelir.
merge_changes_nothing = “Birleştir” hiçbir şeyi değiştirmez: Bunların hepsi sende zaten var.
merge_drops = Geçmiş’te hepsine yer olmadığı için { $count } oyunun silinir.
import_replace_instead = “Değiştir” ile şu kayıtların silinir: { $records }.
import_loses = Kaybedeceklerin: { $losses }.
gain_days = { $count } gün
gain_stars = { $count } bulmaca yıldızı
gain_games = { $count } oyun
gain_better_days = { $count } gün için daha iyi sonuç
gain_further_games = { $count } oyunun sonraki hamleleri
gain_bests = bazı rekorlar
gain_totals = istatistiklerdeki bazı hamleler
gain_settings = dosyadaki ayarlar
import_replaces_nothing = Hiçbir kaydın yerini almaz.
import_replaces = Şunların yerini alır: { $records }.
import_adds = Şunları ekler: { $records }.
import_skips = Burada tanınmayanları atlar: { $names }.
import_more_names = { $names } ve { $count } tane daha
import_done = İçe aktarıldı.
import_too_large = Dosya içe aktarılmadı: 5 MB’tan büyük; hiçbir yedek bu kadar büyük olmaz. “Dışa aktar” ile oluşturulmuş, connect-it-DATE.json adlı bir dosya seç.
import_too_bulky = Dosya içe aktarılmadı: Connect-it! yedeği değil ya da bir yedekte olabilecekten çok daha fazla öge içeriyor. “Dışa aktar” ile oluşturulmuş, connect-it-DATE.json adlı bir dosya seç.
import_not_text = Dosya içe aktarılmadı: UTF-8 metni değil. Değiştirilmemiş bir yedek seç ya da dosyayı düzenleyicinde UTF-8 olarak kaydet.
import_cut_short = Dosya içe aktarılmadı: Boş ya da yarıda kesilmiş. Yeniden dışa aktar ya da daha eski bir yedek seç.
import_garbled = Dosya içe aktarılmadı: Yedek değil ya da { $line }. satırı bozuk. “Dışa aktar” ile oluşturulmuş, connect-it-DATE.json adlı bir dosya seç.
import_foreign = Dosya içe aktarılmadı: Connect-it! yedeği değil. “Dışa aktar” ile oluşturulmuş, connect-it-DATE.json adlı bir dosya seç.
import_empty = Dosya içe aktarılmadı: İçinde hiç kayıt yok. Yeniden dışa aktar ya da daha eski bir yedek seç.
import_only_unknown = Dosya içe aktarılmadı: İçinde yalnızca burada tanınmayan kayıtlar var: { $names }. Uygulamayı güncelleyip yeniden içe aktar.
import_newer = Dosya içe aktarılmadı: Uygulamanın daha yeni bir sürümüne ait. Uygulamayı güncelleyip yeniden içe aktar.
import_damaged = Dosya bozuk olduğu için içe aktarılmadı: { $cause }. Yeniden dışa aktar ya da daha eski bir yedek seç.
import_record_newer = Dosya içe aktarılmadı: İçindeki { $record } kaydı uygulamanın daha yeni bir sürümüne ait. Uygulamayı güncelleyip yeniden içe aktar.
import_record_damaged = Dosya, içindeki { $record } kaydı bozuk olduğu için içe aktarılmadı: { $cause }. Yeniden dışa aktar ya da daha eski bir yedek seç.
import_newer_here = Dosya içe aktarılmadı: Buradaki, uygulamanın daha yeni bir sürümüne ait { $record } kaydının yerini alacaktı. Uygulamayı güncelleyip yeniden içe aktar.
import_not_stored = Dosya içe aktarılmadı: { $cause }. Kayıtların olduğu gibi duruyor. Yer aç ya da kaydetmeye izin ver, sonra yeniden içe aktar.
take_back_import = Son içe aktarmayı geri al
take_back_question = İçe aktarma geri alınsın mı?
take_back_explained = Kayıtların içe aktarmadan önceki hâline döner. O zamandan beri oynadıkların kalır.
take_back = Geri al
take_back_done = İçe aktarma geri alındı.
take_back_gone = Geri alınacak bir içe aktarma yok.
take_back_unusable = İçe aktarma geri alınmadı: Bunun için saklanan veriler bozuk ya da uygulamanın daha yeni bir sürümüne ait.
take_back_not_stored = İçe aktarma geri alınmadı: { $cause }. Kayıtların olduğu gibi duruyor.

## Continue on another device

handover = Başka cihazda devam et
handover_title = Başka cihaz
handover_nothing = Henüz taşınacak bir şey yok. Bir Günlük oyun bitir, bölüm çöz ya da rekor kır; buradaki bağlantı onu başka cihaza taşısın.
handover_scan = Bu kodu diğer cihazla tara ya da bağlantıyı o cihaza gönder.
handover_send = Bağlantıyı diğer cihaza gönder ve orada aç.
handover_paste = Bağlantıyı diğer cihaza gönder. Orada oyunu başlatıp bağlantıyı yapıştır.
handover_copy = Bağlantıyı kopyala
handover_copied = İlerlemenin bağlantısı kopyalandı.
handover_code_spoken = Bağlantının QR kodu
handover_carries = Bu bağlantı Günlük sonuçlarını, serini, bulmaca yıldızlarını ve rekorlarını hiçbir sunucudan geçmeden taşır. Gerisi için “Dışa aktar”ı kullan: oyunlar, sıralamalar, toplamlar ve ayarlar.
handover_carries_latest =
    { $count ->
        [1] Bu bağlantı tüm serini, rekorlarını, son gününün puanını ve bulmaca yıldızlarını hiçbir sunucudan geçmeden taşır. Gerisi için “Dışa aktar”ı kullan: önceki günler, oyunlar, sıralamalar, toplamlar ve ayarlar.
        [one] Bu bağlantı tüm serini, rekorlarını, son gününün puanını ve bulmaca yıldızlarını hiçbir sunucudan geçmeden taşır. Gerisi için “Dışa aktar”ı kullan: önceki günler, oyunlar, sıralamalar, toplamlar ve ayarlar.
       *[other] Bu bağlantı tüm serini, rekorlarını, son { $count } gününün puanlarını ve bulmaca yıldızlarını hiçbir sunucudan geçmeden taşır. Gerisi için “Dışa aktar”ı kullan: önceki günler, oyunlar, sıralamalar, toplamlar ve ayarlar.
    }
handover_question = Bu ilerleme eklensin mi?
handover_loses_nothing = Buradaki hiçbir şey kaybolmaz.

## Damage to a record. Each cause follows the colon of import_damaged or import_record_damaged

damage_version = Geçerli bir sürüm bilgisi yok
damage_part_missing = Bir kısmı eksik
damage_wrong_kind = İçindeki bir değerin türü yanlış
damage_number = Bir puan ya da tohum, geçerli aralıkta bir tam sayı değil
damage_undos = Geri alınacak hamle sayısı çok fazla
damage_board_size = Bir tahtanın boyutu yanlış
damage_position = Oluşması imkânsız bir konum var
damage_game_number = Bir oyunun numarası geçerli aralığın dışında
damage_play_time = Bir oyun süresi geçerli aralığın dışında
damage_results = Çok fazla sonuç var
damage_largest_tile = En büyük taş geçerli aralığın dışında
damage_longest_chain = En uzun zincir geçerli aralığın dışında
damage_stars = Yıldız sayısı geçerli aralığın dışında
damage_streak = Bir seri geçerli aralığın dışında
damage_days = Günlerin sırası bozuk
damage_twenty48_settings = Mod ya da otomatik hamle süresi geçerli aralığın dışında
damage_name = Bir ad çok uzun ya da kontrol karakteri içeriyor
damage_fifteen_settings = Bir boyut geçerli aralığın dışında

## What a shell reports. A $cause is in the system's words

shell_exported_as = { $name } adıyla dışa aktarıldı.
shell_exported_to = Dışa aktarıldı: { $path }
shell_not_exported = Dışa aktarılmadı: { $cause }.
shell_no_home_folder = Dışa aktarılmadı: Kullanıcı klasörü yok.
shell_not_copied = Kopyalanmadı: { $cause }
shell_nothing_to_paste = Panoda metin yok.
shell_no_file_chosen = Dosya seçilmedi. Şu komutu da kullanabilirsin: connect-it import FILE
shell_file_unreadable = Dosya okunamıyor ({ $cause }). Başka bir dosya ya da bunun bir kopyasını seç.
shell_saves_in_safari = Safari’de oynadığın oyunlar bu uygulamada yok. Getirmek için Ayarlar’dan orada “Dışa aktar”ı, burada “İçe aktar”ı kullan.
shell_tap_for_sound = Sesi duymak için buraya dokun.
cause_denied = izin verilmedi
cause_read_only = salt okunur
cause_not_found = bulunamadı

## What the page says by itself

page_invitation = Aynı sayıları sürükleyerek birleştir. Hesap açmadan, hemen tarayıcında oyna.
page_description = Üç farklı sayı bulmacası: Connect-it!, 2048 ve 15 Bulmacası.
page_needs_script = Connect-it! için JavaScript gerekiyor, ama burada çalışmıyor. JavaScript’i etkinleştir ya da bu sayfayı ön izleme yerine tarayıcıda aç. iPhone ve iPad, kaydedilmiş dosyalarda betik çalıştırmaz; bu cihazlarda oyunu bir web adresinden aç.
page_too_old = Connect-it! bu tarayıcıda çalışmıyor. Lütfen tarayıcını güncelle ya da Chrome 96, Firefox 113, Safari 16.4 veya üstünü kullan. WebAssembly kapalıysa (örneğin kilit modunda ya da sıkı güvenlik modunda) bu sayfa için izin ver.
page_crashed = Connect-it! kendi hatası yüzünden durdu. Oyunların son hamlede kaydedildi. Devam etmek için sayfayı yenile.
page_copy_prompt = Bunu kopyala:
page_paste_prompt = Buraya yapıştır:
