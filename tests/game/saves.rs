//! What is kept, and when.

use lcd_snake::rules::{Choice, Day, Maze, Mode, Pace};
use lcd_snake::save::{Entry, Palette, REPLAY_BUDGET, Rankings, Table};

use crate::boards::safe_ways;
use crate::sitting::{Memory, Sitting};

pub fn entry(id: u64, score: u32, day: u32, code_length: usize) -> Entry {
    let (table, code) = (Table::Of(Choice::default()), Some("x".repeat(code_length).into()));
    Entry { id, table, score, length: 3, steps: 1, date: Day(day), code }
}

#[test]
fn a_run_comes_back_paused_as_it_was_at_the_last_food_or_pause() {
    let mut sitting = Sitting::with("");
    let at_food = sitting.eat(6).run().clone();
    assert_eq!(sitting.relaunch("").run(), &at_food);
    let way = safe_ways(sitting.run().round(), 0)[0];
    sitting.steer(way).step().focus(false);
    let relaunched = sitting.relaunch("");
    assert_eq!(
        (relaunched.run(), relaunched.status().as_str()),
        (sitting.run(), "Paused. Score 60, level 2.")
    );
}

#[test]
fn the_unfinished_run_is_kept_until_the_first_move_of_another_and_then_ranked() {
    let mut sitting = Sitting::with("seed=7");
    let unfinished = sitting.eat(2).run().clone();
    sitting.escape().choose("New game");
    assert_eq!((sitting.stored_scores(), sitting.relaunch("").run()), (vec![], &unfinished));
    assert_eq!(sitting.escape().choose("Continue").run(), &unfinished);

    sitting.escape().choose("New game").enter().step();
    assert_eq!((sitting.stored_scores(), sitting.relaunch("").run().steps()), (vec![20], 1));
    assert!(sitting.escape().choose("Ranking").status().contains("20. Length 5"));
}

#[test]
fn the_unfinished_run_continues_only_if_it_has_the_set_up_asked_for() {
    let mut sitting = Sitting::with("mode=wrap board=20x20 pace=slow seed=7");
    sitting.eat(1);
    for same in ["", "mode=WRAP", "mode=wrap board=normal pace=slow seed=7", "mute=1"] {
        assert!(sitting.relaunch(same).status().starts_with("Paused"), "{same}");
    }
    for other in ["mode=classic", "seed=8", "board=fit", "maze=2"] {
        let mut other = sitting.relaunch(other);
        assert!(other.status().starts_with("Ready"));
        assert_eq!(other.escape().choose("Continue").run(), sitting.run());
    }
}

#[test]
fn the_game_opens_with_the_last_set_up_that_was_played_and_the_last_settings() {
    let mut sitting = Sitting::with("maze=4 pace=fast");
    sitting.key(lcd_snake::input::Key::Letter('m'));
    assert_eq!(sitting.relaunch("").run().setup().choice(), Choice::default());
    sitting.eat(2).crash().escape().choose("Settings").choose("Palette");
    let choice = Choice { mode: Mode::Maze, maze: Maze::nth(3), pace: Pace::Fast, ..Choice::default() };
    assert_eq!(sitting.relaunch("").run().setup().choice(), choice);
    assert_eq!(sitting.stored().settings.palette, Palette::Backlit);
}

#[test]
fn each_set_up_has_its_own_ranking_and_fit_counts_as_one_board() {
    let store = Memory::default();
    let setups = ["mode=classic", "mode=wrap", "maze=1", "maze=2", "pace=fast", "board=small", "board=fit"];
    setups.iter().for_each(|options| _ = Sitting::in_store(&store, options).eat(2).crash());
    Sitting::in_store(&store, "board=fit").resize(crate::sitting::phone(390, 844, 2.0)).eat(2).crash();
    let mut tables: Vec<Table> = store.saved().rankings.entries().iter().map(|entry| entry.table).collect();
    assert_eq!(tables.len(), 8);
    tables.dedup();
    assert_eq!(tables.len(), 7);
}

#[test]
fn a_ranking_keeps_ten_and_of_equal_scores_the_earlier_stays_ahead() {
    let mut rankings = Rankings::default();
    rankings.merge((1..=12).map(|id| entry(id, [50, 30, 70][id as usize % 3], 0, 1)).collect());
    assert_eq!(
        rankings.entries().iter().map(|entry| entry.id).collect::<Vec<_>>(),
        [2, 5, 8, 11, 3, 6, 9, 12, 1, 4]
    );
}

#[test]
fn two_windows_that_finish_runs_in_turn_keep_every_score() {
    let mut first = Sitting::with("seed=7");
    let mut second = first.relaunch("seed=7");
    first.eat(1).crash();
    second.eat(2).crash();
    first.enter().eat(3).crash();
    assert_eq!(first.stored_scores(), [30, 20, 10]);
    assert!(second.focus(true).escape().choose("Ranking").status().contains("30. Length 6"));
}

#[test]
fn a_run_that_two_windows_finish_is_ranked_once_with_its_better_ending() {
    let mut first = Sitting::with("seed=7");
    first.eat(1).focus(false);
    first.relaunch("").eat(2).crash();
    first.crash();
    assert_eq!(first.stored_scores(), [30]);
}

#[test]
fn one_windows_unfinished_run_is_ranked_when_anothers_takes_its_place() {
    let mut first = Sitting::with("seed=7");
    let mut second = first.relaunch("seed=7");
    first.eat(2).focus(false);
    second.eat(1).focus(false);
    assert_eq!((first.stored_scores(), first.stored().unfinished.unwrap().score), (vec![20], 10));
    first.eat(1).crash();
    assert_eq!(first.stored_scores(), [30, 10]);
}

#[test]
fn a_windows_scores_do_not_undo_anothers_settings() {
    let mut first = Sitting::with("seed=7");
    first.relaunch("").escape().choose("Settings").choose("Palette");
    assert_eq!(first.eat(1).crash().stored().settings.palette, Palette::Backlit);
}

#[test]
fn when_room_runs_short_old_replays_go_never_scores_and_the_bests_last() {
    let mut rankings = Rankings::default();
    let third = REPLAY_BUDGET / 3;
    rankings.merge(vec![
        entry(1, 90, 1, third),
        entry(2, 80, 2, third),
        entry(3, 70, 4, third),
        entry(4, 60, 3, third),
    ]);
    let kept =
        |rankings: &Rankings| rankings.entries().iter().map(|entry| entry.code.is_some()).collect::<Vec<_>>();
    assert_eq!(kept(&rankings), [true, false, true, true]);
    rankings.trim(third);
    assert_eq!(kept(&rankings), [true, false, false, false]);
}

/// Every later version has to pass this, with these files unchanged.
#[test]
fn a_save_of_format_1_opens_whole() {
    let store = Memory::default();
    store.put("scores", include_bytes!("../fixtures/save-1/scores.txt")).unwrap();
    store.put("run", include_bytes!("../fixtures/save-1/run.txt")).unwrap();
    let saved = store.saved();
    assert_eq!(saved.trouble, None);
    assert_eq!((saved.settings.palette, saved.settings.sound), (Palette::Backlit, false));
    let scores: Vec<u32> = saved.rankings.entries().iter().map(|entry| entry.score).collect();
    assert_eq!(scores, [70, 20, 112, 20, 30]);
    for entry in saved.rankings.entries() {
        let recording = lcd_snake::replay::Recording::open(entry.code.as_ref().unwrap()).unwrap();
        assert_eq!(&Entry::new(entry.id, &recording, entry.date), entry);
    }
    assert_eq!(Sitting::in_store(&store, "").status(), "Paused. Score 40, level 1.");
}
