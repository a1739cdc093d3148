//! The fields of a link that hold its rules. They are decimal, which a QR code packs tightest.

use std::str::Chars;

use crate::{Cage, Cell, CellSet, Layout, Rules};

/// The letters of the falling and the rising diagonal.
const DIAGONALS: [char; 2] = ['f', 'r'];
/// The largest prime of four figures.
const MODULUS: usize = 9973;

/// Each field ends in `&`. The usual boxes need none.
pub fn write(rules: &Rules) -> String {
    let (size, mut text) = (usize::from(rules.size), String::new());
    let push_cells =
        |text: &mut String, cells: CellSet| cells.iter().for_each(|cell| push(text, cell.index(), 2));
    if rules.regions != Rules::usual(size).regions {
        text.push_str("r=");
        for cell in CellSet::lowest(size * size) {
            let region = rules.regions.iter().position(|region| region.contains(cell));
            push(&mut text, region.map_or(0, |index| index + 1), 1);
        }
        text.push('&');
    }
    if !rules.extra_houses.is_empty() {
        text.push_str("h=");
        for &house in &rules.extra_houses {
            match Rules::diagonals(size).iter().position(|&diagonal| diagonal == house) {
                Some(index) => text.push(DIAGONALS[index]),
                None => push_cells(&mut text, house),
            }
        }
        text.push('&');
    }
    if !rules.cages.is_empty() {
        text.push_str("k=");
        for cage in &rules.cages {
            push(&mut text, cage.sum.into(), 2);
            push(&mut text, cage.cells.len(), 1);
            push_cells(&mut text, cage.cells);
        }
        text.push('&');
    }
    text
}

/// Figures that change with any one character of the rules' fields. Empty if there are no such fields.
pub fn check(rules: &Rules) -> String {
    let (fields, mut text) = (write(rules), String::new());
    if !fields.is_empty() {
        let add = |sum, byte| (sum * 131 + usize::from(byte)) % MODULUS;
        push(&mut text, fields.bytes().fold(rules.size.into(), add), 4);
    }
    text
}

/// Takes the fields `r`, `h` and `k`, each empty if it is missing. None unless the rules make a layout.
pub fn read(size: usize, [regions, houses, cages]: [&str; 3]) -> Option<Rules> {
    let mut rules = Rules::usual(size);
    if !regions.is_empty() {
        rules.regions.fill(CellSet::EMPTY);
        for (index, figure) in regions.chars().enumerate() {
            let region = (figure.to_digit(10)? as usize).checked_sub(1)?;
            rules.regions.get_mut(region)?.insert(Cell::new(index)?);
        }
    }
    let mut figures = houses.chars();
    while let Some(next) = figures.clone().next() {
        let house = match DIAGONALS.iter().position(|letter| letter.eq_ignore_ascii_case(&next)) {
            Some(index) => figures.next().map(|_| Rules::diagonals(size)[index]),
            None => take_cells(&mut figures, size),
        };
        rules.extra_houses.push(house?);
    }
    let mut figures = cages.chars();
    while !figures.as_str().is_empty() {
        let (sum, count) = (take(&mut figures, 2)? as u8, take(&mut figures, 1)?);
        rules.cages.push(Cage { sum, cells: take_cells(&mut figures, count)? });
    }
    Layout::new(rules.clone()).is_ok().then_some(rules)
}

fn push(text: &mut String, number: usize, width: u32) {
    let figure = |place| char::from(b'0' + (number / 10usize.pow(place) % 10) as u8);
    (0..width).rev().for_each(|place| text.push(figure(place)));
}

fn take(figures: &mut Chars, width: u32) -> Option<usize> {
    (0..width).try_fold(0, |number, _| Some(number * 10 + figures.next()?.to_digit(10)? as usize))
}

fn take_cells(figures: &mut Chars, count: usize) -> Option<CellSet> {
    (0..count).try_fold(CellSet::EMPTY, |cells, _| Some(cells.with(Cell::new(take(figures, 2)?)?)))
}
