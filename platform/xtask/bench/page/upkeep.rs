//! What the page costs while it is left alone, and over a long time.

use super::{Page, Version};
use crate::{median, recordings};
use connect_it_kit::screens::EASY_FIFTEEN;
use connect_it_kit::{SHOWCASE, root};
use std::process::Command;

pub fn size() {
    let path = root().join("target/page/index.html");
    let gzipped = Command::new("gzip").arg("-c").arg(&path).output().expect("gzip runs").stdout.len();
    let bytes = path.metadata().unwrap().len();
    println!("| `index.html` | {} kB; gzipped {} kB |", bytes.div_ceil(1000), gzipped.div_ceil(1000));
}

/// Most of it is the rehearsal.
pub fn after_the_start(page: &Page) {
    page.throttle(4);
    let load = |_| {
        page.open(Version::Ours, "");
        page.rest();
        ["probe.timerWork.reduce((sum, time) => sum + time)", "Math.max(...probe.timerWork)"].map(|it| page.number(it))
    };
    let loads = Vec::from_iter((0..5).map(load));
    let [all, longest] = [0, 1].map(|index| median(loads.iter().map(|load| load[index]).collect()));
    println!("| idle work after the first frame, 4x | {all:.0} ms, in slices of up to {longest:.0} ms |");
    page.throttle(1);
}

pub fn idle(page: &Page) {
    let watch = "const before = { ...probe }; return pause(10000).then(() => ['frames', 'timers', 'pixels'].map(name => probe[name] - before[name]))";
    for (name, link) in [("Connect-it!", SHOWCASE), ("a running clock", EASY_FIFTEEN)] {
        page.open(Version::Ours, link);
        let is_chain = link == SHOWCASE;
        page.browser.drag(if is_chain { &[1, 6] } else { &[7] });
        page.rest();
        page.rest();
        let counts = page.browser.run(watch);
        println!(
            "| idle for 10 s, {name} | {} frame callbacks, {} timers, {} pixels; then the audio is {} |",
            counts[0],
            counts[1],
            counts[2],
            page.browser.text("probe.audio.state")
        );
    }
    page.play(Version::Ours, &recordings::first_move(), |_| []);
    println!("| frames from a touch to changed pixels | {} |", page.number("probe.lags[0]"));
}

pub fn memory(page: &Page) {
    let play = "const cells = () => [...document.querySelectorAll('[role=gridcell]')];
        const key = key => dispatchEvent(new KeyboardEvent('keydown', { key }));
        const merge = () => {
          const all = cells(), near = (a, b) => a < b && Math.abs(a % 5 - b % 5) < 2 && Math.floor(b / 5) - Math.floor(a / 5) < 2;
          const [a, b] = all.flatMap((x, a) => all.flatMap((y, b) => near(a, b) && x.textContent == y.textContent ? [[x, y]] : []))[0];
          a.click(); b.click(); b.click();
        };
        return (async () => {
          for (const game of ['connect-it', '2048', 'fifteen']) {
            location.hash = 'game=' + game;
            await pause(400);
            key('h');
            await pause(400);
            for (let frame = 0; frame < 200; frame++) {
              if (game == 'connect-it') merge();
              else if (document.querySelector('[role=dialog]')) [...document.querySelectorAll('[role=button]')].find(e => /New Game|Keep|Another/.test(e.textContent)).click();
              else [...'wasdwasd'].forEach(() => key('wasd'[Math.floor(Math.random() * 4)]));
              await new Promise(requestAnimationFrame);
            }
          }
          const totals = Object.keys(localStorage).filter(key => !key.endsWith('copy')).map(key => JSON.parse(localStorage[key]).data.totals);
          return totals.flatMap(each => Object.values(each?.devices ?? {})).reduce((sum, tally) => sum + tally.moves, 0);
        })()";
    let megabytes = || page.number("probe.memory.buffer.byteLength") / 1e6;
    page.open(Version::Ours, SHOWCASE);
    let mut marks = vec![format!("{:.1} MB at the start", megabytes())];
    let mut moves = 0;
    while moves < 10_000 {
        moves = page.browser.run(play).as_u64().unwrap();
        marks.push(format!("{:.1} after {moves} moves", megabytes()));
    }
    for resize in 1..=200 {
        let (short, long) = (360 + resize * 7 % 53, 740 + resize * 13 % 150);
        let (width, height) = if resize % 3 == 0 { (long, short) } else { (short, long) };
        page.browser.emulate(width, height, 3.0);
        page.browser.until(&format!("innerWidth == {width}"));
        page.browser.next_frame();
        marks.extend((resize % 100 == 0).then(|| format!("{:.1} after {resize} resizes", megabytes())));
    }
    println!("| WebAssembly memory | {} |", marks.join(", "));
}
