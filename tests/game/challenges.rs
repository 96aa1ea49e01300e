//! Watching, racing, sharing, and the demo.

use lcd_snake::app::{Effect, Input};
use lcd_snake::input::Key;
use lcd_snake::rules::Heading::{Left, Right};
use lcd_snake::rules::Outcome;

use crate::sitting::{SITE, Sitting};

/// A friend's link to a run of three foods.
fn link() -> String {
    Sitting::with("seed=7").eat(3).crash().share()
}

#[test]
fn a_replay_plays_the_run_again_and_leaves_to_where_it_came_from() {
    let mut sitting = Sitting::with("");
    let played = sitting.eat(3).crash().run().clone();
    assert_eq!(sitting.escape().choose("Watch").status(), "Replay, x1.");
    assert_eq!(sitting.wait(60_000).run(), &played);
    assert!(sitting.status().starts_with("Replay, ended."));
    assert_eq!(sitting.app.next_wake(), None);
    assert_eq!(sitting.enter().run().steps(), 0);
    assert_eq!(sitting.escape().status(), "Menu: Watch.");
}

#[test]
fn a_replay_pauses_and_goes_faster_and_slower() {
    let mut sitting = Sitting::with("");
    sitting.frame(vec![Input::Watch(link())]);
    assert_eq!(sitting.wait(1_000).key(Key::Space).wait(9_000).run().steps(), 5);
    assert_eq!(sitting.steer(Right).key(Key::Space).wait(1_000).run().steps(), 15);
    assert_eq!(sitting.key(Key::Space).steer(Left).steer(Left).key(Key::Space).wait(800).run().steps(), 17);
    assert!(sitting.focus(false).status().starts_with("Replay, paused."));
}

#[test]
fn a_ranked_run_is_watched_in_a_later_sitting() {
    let mut sitting = Sitting::with("");
    let played = sitting.eat(2).crash().run().clone();
    let mut later = sitting.relaunch("");
    assert_eq!(later.escape().choose("Ranking").enter().choose("Watch").wait(60_000).run(), &played);
}

#[test]
fn a_link_shows_the_friends_score_and_offers_watch_and_race() {
    assert!(link().starts_with(&format!("{SITE}#r=Sk")));
    let mut sitting = Sitting::with("");
    sitting.escape().choose("Paste a code");
    assert_eq!(sitting.effects, [Effect::Paste]);
    sitting.frame(vec![Input::Challenge(link())]);
    assert_eq!(
        sitting.status(),
        "Menu: Challenge. Score 30, level 1. Classic, normal board, normal pace. Watch."
    );
    assert_eq!(sitting.choose("Race").run().setup().seed(), 7);
}

#[test]
fn a_damaged_link_says_so_and_changes_nothing() {
    let mut sitting = Sitting::with("");
    let before = sitting.eat(1).run().clone();
    sitting.frame(vec![Input::Challenge(link()[..50].into())]);
    assert!(sitting.status().contains("This code is damaged"));
    assert_eq!(sitting.run(), &before);
}

#[test]
fn a_ghost_touches_nothing_and_the_lead_is_shown() {
    let mut sitting = Sitting::with("");
    sitting.frame(vec![Input::Challenge(link())]).choose("Race");
    assert_eq!(sitting.eat(4).run(), Sitting::with("seed=7").eat(4).run());
    assert_eq!(sitting.status(), "Playing. Score 40, level 1. Ahead: 10.");
    assert_eq!(
        sitting.crash().enter().crash().status(),
        "Game over: hit the right wall. Score 0, level 1. Behind: 10."
    );
}

#[test]
fn a_friends_run_is_never_ranked_and_the_unfinished_run_outlives_a_race() {
    let mut sitting = Sitting::with("seed=1");
    let unfinished = sitting.eat(2).run().clone();
    sitting.frame(vec![Input::Challenge(link())]).choose("Watch").wait(60_000).escape();
    assert_eq!(sitting.stored_scores(), []);
    sitting.choose("Race").eat(1).crash();
    assert_eq!((sitting.stored_scores(), sitting.relaunch("").run()), (vec![10], &unfinished));
    assert_eq!(sitting.escape().choose("Continue").run(), &unfinished);
}

#[test]
fn a_daily_result_is_one_line_and_racing_it_on_a_later_day_is_not_ranked() {
    let mut friend = Sitting::with("mode=daily");
    let line = friend.eat(2).crash().share();
    assert!(
        line.starts_with(&format!("LCD Snake daily 2027-01-02: {} points {SITE}#r=", friend.run().score()))
    );
    for (days_later, ranked) in [(0, 1), (1, 0)] {
        let mut sitting = Sitting::with("");
        sitting.unix_seconds += days_later * 86_400;
        sitting.frame(vec![Input::Challenge(line.clone())]).choose("Race").eat(2).crash();
        assert_eq!(sitting.stored_scores().len(), ranked);
    }
}

#[test]
fn the_demo_fills_the_board_goes_on_to_the_next_seed_and_is_not_ranked() {
    let mut sitting = Sitting::with("mode=wrap board=6x6 seed=1");
    sitting.escape().choose("Demo");
    while sitting.run().outcome().is_none() {
        sitting.step();
    }
    assert_eq!(sitting.run().outcome(), Some(Outcome::Won));
    assert_eq!(sitting.wait(2_000).run().setup().seed(), 2);
    assert_eq!(sitting.stored_scores(), []);
}

#[test]
fn the_demo_refuses_a_board_with_an_odd_side() {
    assert!(
        Sitting::with("board=7x8").escape().choose("Demo").status().contains("both even, and 7x8 is not")
    );
}

#[test]
fn another_days_daily_game_does_not_pass_for_todays() {
    let mut sitting = Sitting::with("mode=daily");
    let line = sitting.eat(2).crash().share();
    let unfinished = sitting.enter().eat(1).run().clone();
    sitting.unix_seconds += 86_400;
    let mut next_day = sitting.relaunch("");
    assert!(next_day.status().starts_with("Ready. Today:"));
    assert_eq!(next_day.escape().choose("Continue").run(), &unfinished);
    assert_eq!(
        next_day.frame(vec![Input::Challenge(line)]).choose("Race").status(),
        "Ready. Another day's game: not ranked. Ahead: 0."
    );
}

#[test]
fn a_race_shows_its_own_ranking_whatever_the_menu_has_chosen() {
    let link = Sitting::with("board=24x20 seed=7").eat(1).crash().share();
    let mut sitting = Sitting::with("");
    sitting.frame(vec![Input::Challenge(link)]).choose("Race").eat(2).crash();
    assert!(sitting.escape().choose("Ranking").status().contains("24x20 board, normal pace. 1st, 20."));
}
