use super::exercise;
use crate::Technique::{self, *};
use crate::logic::proof::{CageReasoning, Caged, Overhang};
use crate::logic::testing::killer_samples;
use crate::words::locales::english;
use crate::{Cage, Candidate, Cell, Digit, Grid, Layout, Position, Proof, Rules, explain};

#[test]
fn cage_steps_are_sound_and_their_proofs_exact() {
    for technique in [CageLastCell, CageCombinations, CageFit, CageDigit, CageClaim] {
        exercise(technique, killer_samples(), 60, |position, proof| {
            let Proof::Caged(sound) = proof else { panic!("{proof:?}") };
            let (cage, first) = (sound.cage, sound.cells.first().unwrap());
            let lacking = position.layout().digits() - sound.combinations[0];
            let mut damaged = vec![
                Caged { total: sound.total + 1, ..sound.clone() },
                Caged { cage: Cage { sum: cage.sum + 1, ..cage }, total: sound.total + 1, ..sound.clone() },
                Caged { cells: sound.cells.without(first), ..sound.clone() },
                Caged { combinations: sound.combinations[1..].to_vec(), ..sound.clone() },
                Caged { combinations: [&sound.combinations[..], &[lacking]].concat(), ..sound.clone() },
            ];
            for digit in lacking {
                let houses = position.layout().houses_of(first).iter();
                let claims = houses.map(|house| CageReasoning::Claims(house, digit));
                let others = claims.chain([CageReasoning::Holds(digit)]);
                damaged.extend(others.map(|reasoning| Caged { reasoning, ..sound.clone() }));
            }
            damaged.into_iter().map(Proof::Caged).collect()
        });
    }
}

#[test]
fn innies_and_outies_are_sound_and_their_proofs_exact() {
    for technique in [Innie, Outie, WideInnieOutie, InnieOutieSum, LargeInnieOutieSum] {
        exercise(technique, killer_samples(), 100, |position, proof| {
            let Proof::Overhang(sound) = proof else { panic!("{proof:?}") };
            let mut damaged = vec![
                Overhang { total: sound.total + 1, ..sound.clone() },
                Overhang { combinations: sound.combinations[1..].to_vec(), ..sound.clone() },
            ];
            let fewer_houses = sound.houses.iter().map(|house| sound.houses.without(house));
            let full = |house| !position.layout().cells_of(house).intersects(position.empty_cells());
            let fewer_houses = fewer_houses.filter(|&fewer| !(sound.houses - fewer).iter().all(full));
            damaged.extend(fewer_houses.map(|houses| Overhang { houses, ..sound.clone() }));
            for cell in sound.caged & position.empty_cells() {
                damaged.push(Overhang { caged: sound.caged.without(cell), ..sound.clone() });
                damaged.push(Overhang { cells: sound.cells ^ [cell].into_iter().collect(), ..sound.clone() });
            }
            damaged.into_iter().map(Proof::Overhang).collect()
        });
    }
}

/// A classic grid with these cages, each a sum and its cells.
fn caged(cages: &[(u8, &[usize])]) -> Layout {
    let cage = |&(sum, cells): &(u8, &[usize])| Cage {
        sum,
        cells: cells.iter().copied().map(Cell::from_index).collect(),
    };
    Layout::new(Rules { cages: cages.iter().map(cage).collect(), ..Rules::classic() }).unwrap()
}

fn reason(position: &Position, technique: Technique) -> String {
    let frame = explain(position, &technique.first_step(position).unwrap()).why.remove(0);
    Vec::from_iter(frame.sentences.iter().map(|sentence| english().catalogue.text(sentence))).join(" ")
}

#[test]
fn a_hint_shows_its_arithmetic() {
    let layout = caged(&[(8, &[0, 1, 2]), (30, &[3, 4, 5, 6, 7]), (11, &[8, 17])]);
    let mut position = Position::new(&layout, &Grid::empty(9));
    let totals = "The digits of row 1 add up to 45. The shaded cages make";
    assert_eq!(
        reason(&position, Innie),
        format!("{totals} 38. So the cell left over is 45 − 38 = 7: row 1, column 9.")
    );
    assert_eq!(
        reason(&position, Outie),
        format!("{totals} 49. So the cell that sticks out is 49 − 45 = 4: row 2, column 9.")
    );
    assert_eq!(
        reason(&position, CageCombinations),
        "The outlined cage adds up to 8. With no digit twice in the cage, that can only be 1+2+5 or 1+3+4. \
         That rules out 6, 7, 8 and 9 there."
    );
    position.place(Candidate::new(layout.cell_at(0, 8), Digit::new(7).unwrap()));
    assert_eq!(
        reason(&position, CageLastCell),
        "The outlined cage adds up to 11. Take away what is circled, and its last cell is 11 − 7 = 4: row 2, column 9."
    );
}

#[test]
fn outies_that_do_not_see_each_other_may_repeat_a_digit() {
    let layout = caged(&[(16, &[0, 1, 2, 3, 9]), (31, &[4, 5, 6, 7, 8, 17])]);
    assert_eq!(InnieOutieSum.first_step(&Position::new(&layout, &Grid::empty(9))), None);

    let layout = caged(&[(16, &[9, 10, 11, 12, 0]), (31, &[13, 14, 15, 16, 17, 26])]);
    assert!(reason(&Position::new(&layout, &Grid::empty(9)), InnieOutieSum).contains("only 1+1."));
}
