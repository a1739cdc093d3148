use super::*;
use crate::testing::random_rules;
use crate::{Cage, Cell, Rng, Rules};

fn random_snapshot(rng: &mut Rng) -> Snapshot {
    let rules = random_rules(rng);
    let size = usize::from(rules.size);
    let mut snapshot = Snapshot::new(rules, Grid::empty(size));
    for cell in CellSet::lowest(size * size) {
        let candidate = Candidate::new(cell, Digit::from_index(rng.below(size)));
        match rng.below(4) {
            0 => snapshot.givens[cell] = Some(candidate.digit),
            1 => snapshot.progress.place.push(candidate),
            _ => {
                for digit in DigitSet::lowest(size) {
                    match rng.below(4) {
                        0 => snapshot.notes.push(Candidate::new(cell, digit)),
                        1 => snapshot.progress.remove.push(Candidate::new(cell, digit)),
                        _ => {}
                    }
                }
            }
        }
    }
    snapshot
}

#[test]
fn a_link_reads_back_as_it_was_written_in_either_case() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let snapshot = random_snapshot(&mut rng);
        let link = write(&snapshot);
        assert_eq!(read(&link.to_uppercase()), Some(Ok(snapshot.clone())));
        assert_eq!(read(&link), Some(Ok(snapshot)));
    }
}

#[test]
fn a_damaged_link_is_refused_or_keeps_its_rules() {
    let mut rng = Rng::new(2);
    for _ in 0..30 {
        let snapshot = random_snapshot(&mut rng);
        let link = write(&snapshot);
        for place in 0..link.len() {
            let (head, tail) = (&link[..place], &link[place + 1..]);
            for cut in [head, tail, &[head, tail].concat()] {
                let Some(Ok(read)) = read(cut) else { continue };
                assert_eq!((&read.rules, read.givens), (&snapshot.rules, snapshot.givens), "{cut}");
            }
            let mistyped = format!("{head}{}{tail}", rng.below(10));
            let read = read(&mistyped).and_then(Result::ok);
            assert!(read.is_none_or(|read| read.rules == snapshot.rules), "{mistyped}");
        }
    }
}

#[test]
fn only_rules_beyond_the_usual_boxes_add_fields() {
    for size in [4, 6, 9] {
        assert_eq!(write(&Grid::empty(size).into()), format!("p={}&v=1", "0".repeat(size * size)));
    }
    let rules = Rules { extra_houses: Rules::diagonals(4).into(), cages: vec![pair(7)], ..Rules::usual(4) };
    assert!(write(&Snapshot::new(rules, Grid::empty(4))).starts_with("h=fr&k=0720001&p=0000000000000000&c="));
}

#[test]
fn rules_that_make_no_layout_are_refused_though_their_check_is_right() {
    let rules = Rules { cages: vec![pair(8)], ..Rules::usual(4) };
    assert_eq!(read(&write(&Snapshot::new(rules, Grid::empty(4)))), Some(Err(LinkError::Rules)));
}

fn pair(sum: u8) -> Cage {
    Cage { sum, cells: [0, 1].map(Cell::from_index).into_iter().collect() }
}

#[test]
fn any_usual_blank_reads_the_same() {
    let clean = read(&format!("p=12{}", ".".repeat(79))).unwrap().unwrap();
    for blank in ["0", "_", "-", "*", "x", ". "] {
        assert_eq!(read(&format!("from=mail&p=12{}", blank.repeat(79))), Some(Ok(clean.clone())));
    }
}

#[test]
fn a_bad_link_says_which_fault_it_has() {
    let (fault, empty) = (|fragment: &str| read(fragment).unwrap().unwrap_err().message().id, ".".repeat(80));
    assert_eq!(read("about"), None);
    assert_eq!(read(&format!("/walk/h=fr&p=1{empty}&c=1234&v=1")), None);
    assert_eq!(fault("k=07200"), "link-rules");
    assert_eq!(fault("p=123"), "link-length");
    assert_eq!(fault(&format!("p=<{empty}")), "link-symbol");
    assert_eq!(fault(&format!("p=1{empty}&d=2{empty}")), "link-progress");
    assert_eq!(fault(&format!("p=1{empty}&n=00")), "link-progress");
    assert_eq!(fault("p=anything&v=2"), "link-newer");
}
