//! Saving to real files. `examples/faults.rs` has the slower cases.

use std::fs;
use std::path::{Path, PathBuf};

use lcd_snake::rules::Day;
use lcd_snake::save::{Change, Entry, Table, Trouble};
use lcd_snake::shell::native::Saver;

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Each day has a ranking of its own, so none of these pushes another out.
fn finished_run(day: u32) -> Change {
    let date = Day(day);
    Change::Rank(Entry {
        id: day.into(),
        table: Table::Daily(date),
        score: 10,
        length: 4,
        steps: 9,
        date,
        code: None,
    })
}

#[test]
fn two_windows_saving_at_the_same_instants_lose_nothing() {
    let folder = empty_folder("two windows").join("not yet made");
    let mut savers = [(); 2].map(|()| Saver::open(Some(folder.clone())).0);
    (0..60).for_each(|day| savers[day as usize % 2].save(finished_run(day)));
    drop(savers);
    let (_, saved) = Saver::open(Some(folder));
    assert_eq!((saved.rankings.entries().len(), saved.trouble), (60, None));
}

#[test]
fn a_damaged_file_is_set_aside_byte_for_byte() {
    let folder = empty_folder("damaged");
    fs::write(folder.join("scores.txt"), b"\xff\x00junk").unwrap();
    assert_eq!(Saver::open(Some(folder.clone())).1.trouble, Some(Trouble::Damaged));
    let mut files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let aside = files.find(|path| path.to_string_lossy().contains("scores-damaged-")).unwrap();
    assert_eq!(fs::read(aside).unwrap(), b"\xff\x00junk");
}

#[test]
fn with_no_folder_to_be_had_a_save_reports_trouble_and_keeps_the_score() {
    let file = empty_folder("in the way").join("file");
    fs::write(&file, "").unwrap();
    for folder in [None, Some(file.join("folder"))] {
        let (mut saver, _) = Saver::open(folder);
        saver.save(finished_run(1));
        let report = saver.finish().remove(0);
        assert_eq!((report.trouble, report.ranked.len()), (Some(Trouble::CannotSave), 1));
    }
}
