//! Saves that are damaged, newer, full or out of reach, and a clock that goes back.

use lcd_snake::replay::checksum;
use lcd_snake::save::{Change, Keeper, Trouble};

use crate::saves::entry;
use crate::sitting::{Memory, Sitting};

/// Three ranked runs and an unfinished one.
fn played() -> Memory {
    let mut sitting = Sitting::with("seed=7");
    sitting.eat(3).crash().enter().eat(2).crash().enter().eat(1).crash().enter().eat(4);
    sitting.store
}

/// Opens a store in which one file has been replaced, and tells how many scores were read.
fn check_damage(good: &Memory, name: &str, damaged: &[u8]) -> usize {
    let store = Memory::default();
    store.0.borrow_mut().files = good.0.borrow().files.clone();
    store.put(name, damaged).unwrap();
    let (saved, whole) = (store.saved(), good.saved());
    if (&saved.rankings, &saved.unfinished, saved.settings, saved.trouble)
        != (&whole.rankings, &whole.unfinished, whole.settings, None)
    {
        assert_eq!(saved.trouble, Some(Trouble::Damaged));
        let files = &store.0.borrow().files.clone();
        assert!(
            files
                .iter()
                .any(|(other, bytes)| other.starts_with(&format!("{name}-damaged")) && bytes == damaged)
        );
        assert!(saved.rankings.entries().iter().all(|entry| whole.rankings.entries().contains(entry)));
        assert_eq!((store.saved().trouble, store.saved().rankings), (None, saved.rankings.clone()));
    }
    saved.rankings.entries().len()
}

#[test]
fn a_save_cut_at_any_length_is_set_aside_and_its_whole_lines_kept() {
    let good = played();
    for name in ["scores", "run"] {
        let bytes = good.get(name);
        for length in 0..bytes.len() {
            let whole_lines = bytes[..length].iter().filter(|byte| **byte == b'\n').count();
            assert!(check_damage(&good, name, &bytes[..length]) >= whole_lines.saturating_sub(2));
        }
    }
}

#[test]
fn a_flipped_bit_costs_only_the_lines_that_it_touches() {
    let good = played();
    for name in ["scores", "run"] {
        for (place, bit) in (0..good.get(name).len()).flat_map(|place| (0..8).map(move |bit| (place, bit))) {
            let mut bytes = good.get(name);
            let joins_lines = bytes[place] == b'\n';
            bytes[place] ^= 1 << bit;
            assert!(check_damage(&good, name, &bytes) >= if joins_lines { 1 } else { 2 });
        }
    }
}

#[test]
fn a_save_that_an_editor_has_been_through_still_opens() {
    let store = played();
    let before = store.saved();
    let text = String::from_utf8(store.get("scores")).unwrap();
    store.put("scores", format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")).as_bytes()).unwrap();
    assert_eq!((store.saved().trouble, store.saved().rankings), (None, before.rankings));
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_plays_on() {
    let store = Memory::default();
    let mut leaving = Sitting::in_store(&store, "");
    store.put("scores", b"\xff\xfe junk").unwrap();
    // A window that is closing could tell nobody, so it leaves the damage for the next.
    leaving.focus(false);
    let mut sitting = Sitting::in_store(&store, "seed=7");
    assert!(sitting.status().contains("The save was damaged."));
    assert!(!sitting.wait(2_000).eat(1).crash().status().contains("damaged"));
    assert_eq!(sitting.stored_scores(), [10]);
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let newer = format!("lcd-snake 2 anything {:08x}\nwho knows", checksum(b"lcd-snake 2 anything"));
    let store = Memory::default();
    ["scores", "run"].iter().for_each(|name| store.put(name, newer.as_bytes()).unwrap());
    let before = store.0.borrow().files.clone();
    let mut sitting = Sitting::in_store(&store, "seed=7");
    assert!(sitting.status().contains("newer version"));
    sitting.eat(1).crash().escape().choose("Settings").choose("Sound");
    assert_eq!(store.0.borrow().files, before);
}

#[test]
fn with_storage_blocked_or_full_the_game_says_so_once_and_the_best_lasts_the_sitting() {
    for (blocked, room) in [(true, None), (false, Some(0))] {
        let store = Memory::default();
        (store.0.borrow_mut().blocked, store.0.borrow_mut().room) = (blocked, room);
        let mut sitting = Sitting::in_store(&store, "seed=7");
        assert!(!sitting.eat(2).status().contains("Cannot save"), "a notice waits for the snake to stop");
        assert!(sitting.crash().status().contains("Cannot save"));
        assert!(!sitting.enter().eat(1).crash().status().contains("Cannot save"));
        assert!(sitting.escape().choose("Ranking").status().contains("20. Length 5"));

        (store.0.borrow_mut().blocked, store.0.borrow_mut().room) = (false, None);
        assert_eq!(sitting.focus(false).stored_scores(), [20, 10]);
    }
}

#[test]
fn a_nearly_full_store_gives_up_replays_to_keep_a_score() {
    let store = Memory::default();
    store.0.borrow_mut().room = Some(3_000);
    let (mut keeper, _) = Keeper::open(store.clone());
    for id in 1..=6 {
        assert_eq!(keeper.apply(Change::Rank(entry(id, 100 - id as u32, 0, 1_000))).trouble, None);
    }
    let rankings = store.saved().rankings;
    assert_eq!(rankings.entries().len(), 6);
    assert!(rankings.entries()[0].code.is_some());
}

#[test]
fn a_score_that_found_no_room_is_ranked_by_the_next_sitting() {
    let mut sitting = Sitting::with("seed=7");
    sitting.eat(2);
    sitting.store.0.borrow_mut().room = Some(sitting.store.get("run").len() + 20);
    sitting.crash().store.0.borrow_mut().room = None;
    assert!(sitting.relaunch("").status().starts_with("Ready"));
    assert_eq!(sitting.stored_scores(), [20]);
}

#[test]
fn a_clock_set_back_disturbs_no_step_and_loses_no_score() {
    for mode in ["classic", "daily"] {
        let mut sitting = Sitting::with(&format!("mode={mode} seed=7"));
        let steps = sitting.eat(3).run().steps();
        sitting.unix_seconds = 0;
        assert_eq!(sitting.wait(100).run().steps(), steps);
        sitting.crash().enter().eat(2).crash();
        assert_eq!(sitting.stored_scores().len(), 2);
    }
}
