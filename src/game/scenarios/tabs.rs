use std::collections::BTreeMap;

use super::*;

/// Two tabs on one game, and the store between them.
struct Browser {
    tabs: [Play; 2],
    runs: BTreeMap<Stamp, Vec<u8>>,
}

impl Browser {
    fn new() -> Self {
        let tab = |author| Play::new(new_game(Level::Easy, 1), Settings::default(), author, 0);
        Self { tabs: [1, 2].map(tab), runs: BTreeMap::new() }
    }

    fn sync(&mut self) {
        self.runs.extend(self.tabs.iter_mut().flat_map(Play::take_unsaved).map(|run| (run.key, run.record)));
        let records: Vec<_> = self.runs.values().cloned().collect();
        for tab in &mut self.tabs {
            tab.merge(read_entries(tab.game(), &records).unwrap(), 0);
        }
    }
}

#[test]
fn notes_written_at_once_in_one_cell_both_stay() {
    let mut browser = Browser::new();
    let cell = browser.tabs[0].empty_cells()[0];
    browser.tabs[0].at(cell, Intent::Note(digit(1)));
    browser.tabs[1].at(cell, Intent::Note(digit(2)));
    browser.sync();
    assert_eq!(browser.tabs.each_ref().map(|tab| tab.notes(cell)), [DigitSet::lowest(2); 2]);
    assert_eq!(speech::spoken(&browser.tabs[0]), "Another tab changed the board.");
}

#[test]
fn a_redo_survives_a_move_made_at_once_in_the_other_tab() {
    for (redoer, mover) in [(0, 1), (1, 0)] {
        let mut browser = Browser::new();
        let cells = browser.tabs[0].empty_cells();
        browser.tabs[0].at(cells[0], Command::RevealCell);
        browser.tabs[0].act(Intent::Undo);
        browser.sync();
        browser.tabs[redoer].act(Intent::Redo);
        browser.tabs[mover].at(cells[1], Command::RevealCell);
        browser.sync();
        assert_eq!(browser.tabs[redoer].empty_cells(), cells[2..]);
    }
}

#[test]
fn a_move_on_top_of_a_shown_solution_is_no_win() {
    let mut browser = Browser::new();
    let [first, second] = &mut browser.tabs;
    first.act(Command::ShowSolution);
    second.at(second.empty_cells()[0], Intent::Note(digit(1)));
    browser.sync();
    let first = &mut browser.tabs[0];
    assert_eq!(first.game().status(), Status::Shown);
    first.act(Command::Restart);
    first.solve(0);
    assert_eq!(first.game().status(), Status::Won);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn two_tabs_that_swap_entries_agree_and_lose_none(
        turns in prop::collection::vec((0..2usize, any_actions(12), prop::bool::weighted(0.4)), 0..30),
    ) {
        let mut browser = Browser::new();
        let mut made = 0;
        for (tab, actions, syncs) in turns {
            let tab = &mut browser.tabs[tab];
            let known = tab.game().log().len();
            actions.into_iter().for_each(|action| tab.act(action));
            made += tab.game().log().len() - known;
            if syncs {
                browser.sync();
            }
        }
        browser.sync();
        prop_assert_eq!(browser.tabs[0].game(), browser.tabs[1].game());
        prop_assert_eq!(browser.tabs[0].game().log().len(), made);
    }
}
