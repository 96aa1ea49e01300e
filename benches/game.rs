//! The game's own work, with no window: frames, replaying and saving. It leaves two saves in the
//! target folder for the benchmarks of the window and the page.

#[allow(dead_code)]
#[path = "../tests/game/boards.rs"]
mod boards;
#[allow(dead_code)]
#[path = "../tests/game/sitting.rs"]
mod sitting;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use lcd_snake::autopilot::Autopilot;
use lcd_snake::input::Key;
use lcd_snake::replay::Recording;
use lcd_snake::rules::{Board, Choice, Day, Maze, Mode, Named, Pace, Size};
use lcd_snake::save::{Change, Entry, Keeper, Table};
use lcd_snake::shell::native::Saver;
use sitting::{Memory, Sitting, phone};

fn main() {
    screens();
    long_snake();
    replaying();
    full_rankings();
}

fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| (Instant::now(), work()).0.elapsed()).collect();
    times.sort();
    times[runs / 2]
}

/// Microseconds to update the app, draw it and word its status.
fn frame(sitting: &mut Sitting) -> u128 {
    median(101, || _ = black_box((sitting.frame(Vec::new()).app.picture(), sitting.status()))).as_micros()
}

fn screens() {
    println!("\nA frame's own work on a 390×844 phone at pixel ratio 3, in µs (smallest board / 64×64)\n");
    println!("| mode | ready | playing | paused | menu | ranking | help | result | replay |");
    for (mode, name) in Mode::ALL {
        let smallest = if matches!(mode, Mode::Maze | Mode::Campaign) { "12x12" } else { "6x6" };
        let [small, large] = [smallest, "64x64"].map(|board| {
            let sitting =
                &mut Sitting::on(phone(390, 844, 3.0), &format!("mode={name} maze=5 board={board} seed=5"));
            [
                frame(sitting),
                frame(sitting.enter().step()),
                frame(sitting.key(Key::Space)),
                frame(sitting.escape()),
                frame(sitting.choose("Ranking")),
                frame(sitting.escape().choose("Help")),
                frame(
                    if sitting.run().rules().wraps {
                        sitting.escape().escape().eat(2)
                    } else {
                        sitting.escape().escape()
                    }
                    .crash(),
                ),
                frame(sitting.escape().choose("Watch").step()),
            ]
        });
        let cells: Vec<String> =
            small.iter().zip(large).map(|(small, large)| format!("{small} / {large}")).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn piloted(side: u8, until_length: usize) -> Recording {
    let mut recording = Recording::new(boards::setup(Mode::Classic, side, side, 5));
    let mut pilot = Autopilot::new(recording.run().setup().size()).expect("the side is even");
    while recording.run().length() < until_length {
        recording.step([Some(pilot.heading(recording.run().round())), None]);
    }
    recording
}

fn leave(name: &str, store: &Memory) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).join("lcd-snake");
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).expect("the target folder is writable");
    for (name, bytes) in &store.0.borrow().files {
        std::fs::write(folder.join(name).with_extension("txt"), bytes)
            .expect("the target folder is writable");
    }
    folder
}

fn long_snake() {
    let (store, recording) = (Memory::default(), piloted(64, 4000));
    Keeper::open(store.clone()).0.apply(Change::Keep(Entry::new(1, &recording, Day(0))));
    leave("long", &store);
    let resuming = median(5, || _ = Sitting::in_store(&store, ""));
    let mut sitting = Sitting::in_store(&store, "");
    let (window, phone) = (frame(&mut sitting), frame(sitting.resize(phone(390, 844, 3.0))));
    println!(
        "\nA snake of 4,000 on 64×64: a frame takes {window} µs in the window and {phone} µs on the phone."
    );
    let steps = recording.run().steps();
    println!(
        "Resuming its {steps} steps takes {resuming:.1?}, {:.0} million a second.",
        millions(steps, resuming)
    );
}

fn millions(steps: u32, time: Duration) -> f64 {
    f64::from(steps) / time.as_secs_f64() / 1e6
}

fn replaying() {
    println!(
        "\n| `snake verify` | steps | characters | whole command | million steps a second, of the reading and playing alone |"
    );
    let straight = |mode, width, height| {
        let mut recording = Recording::new(boards::setup(mode, width, height, 5));
        while recording.run().outcome().is_none() {
            recording.next_round();
            recording.step([None; 2]);
        }
        recording
    };
    let run = |args: &[&str]| {
        median(9, || {
            assert!(Command::new(env!("CARGO_BIN_EXE_snake")).args(args).output().unwrap().status.success())
        })
    };

    for (name, recording) in [
        ("20×20, filled", piloted(20, 400)),
        ("30×30, filled", piloted(30, 900)),
        ("64×64, filled", piloted(64, 4096)),
        ("6×6 wrap, to the limit", straight(Mode::Wrap, 6, 6)),
        ("64×64 wrap, to the limit", straight(Mode::Wrap, 64, 64)),
        ("6×6 duel, drawn to the limit", straight(Mode::Duel, 6, 6)),
        ("6×64 duel, drawn to the limit", straight(Mode::Duel, 6, 64)),
        ("64×64 duel, drawn to the limit", straight(Mode::Duel, 64, 64)),
        ("64×64 campaign", boards::chased(boards::setup(Mode::Campaign, 64, 64, 5), 30_000)),
    ] {
        let (file, code) = (format!("{}/code.txt", env!("CARGO_TARGET_TMPDIR")), recording.replay().code());
        std::fs::write(&file, &code).expect("the target folder is writable");
        let (steps, time) = (recording.run().steps(), run(&["verify", &file]));
        println!(
            "| {name} | {steps} | {} | {time:.1?} | {:.0} |",
            code.len(),
            millions(steps, median(21, || _ = black_box(Recording::open(&code))))
        );
    }
}

fn full_rankings() {
    let recording = boards::chased(boards::setup(Mode::Survival, 30, 30, 5), 3000);
    let mut tables: Vec<Table> = (0..365).map(|day| Table::Daily(Day(20_000 + day))).collect();
    for (mode, _) in Mode::ALL.iter().filter(|(mode, _)| *mode != Mode::Daily) {
        for ((board, _), (pace, _)) in
            Board::NAMED.iter().flat_map(|board| Pace::ALL.iter().map(move |pace| (board, pace)))
        {
            let choice = |maze: &(Maze, _)| {
                Choice { mode: *mode, maze: maze.0, board: *board, pace: *pace }.essential()
            };
            tables.extend(Maze::ALL.iter().map(choice).map(Table::Of));
        }
    }
    tables.dedup();
    let (store, sample) = (Memory::default(), Entry::new(0, &piloted(Size::SMALL.width(), 110), Day(20_000)));
    let mut keeper = Keeper::open(store.clone()).0;
    for (id, table) in (1..).zip(tables.iter().flat_map(|table| std::iter::repeat_n(*table, table.places())))
    {
        keeper.apply(Change::Rank(Entry { id, table, score: 10 + id as u32 % 10, ..sample.clone() }));
    }
    keeper.apply(Change::Keep(Entry::new(0, &recording, Day(20_000))));

    let folder = leave("full", &store);
    let opening = median(9, || _ = Saver::open(Some(folder.clone())));
    let (mut saver, saved) = Saver::open(Some(folder));
    let saving = median(9, || {
        saver.save(Change::Rank(sample.clone()));
        saver.finish();
    });
    let (runs, bytes) = (saved.rankings.entries().len(), store.get("scores").len());
    println!(
        "\nEvery ranking full ({runs} runs, {} kB): opening takes {opening:.1?}, and saving {saving:.1?} on its own thread.",
        bytes / 1000
    );
    leave("full", &store);
}
