//! Cages, innies and outies. Each sum is written out, so that the reader can check it.

use super::{Picture, Stages, look_at_house, names};
use crate::logic::proof::{CageReasoning, Caged, Overhang};
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, Digit, DigitSet, HouseKind, Position, Step};

pub fn explain_cage(position: &Position, step: &Step, proof: &Caged) -> Stages {
    /// The digits that a list of combinations has room for.
    const ROOM: usize = 16;
    let &Caged { cage, cells, total, reasoning, .. } = proof;
    let (layout, filled) = (position.layout(), cage.cells - cells);
    let combinations = Vec::from_iter(proof.combinations.iter().map(|&digits| Vec::from_iter(digits)));
    let working = format!("{}{} = {total}", cage.sum, terms(position, filled, CellSet::EMPTY));
    let say = |id| {
        let message = Message::new(id).with("sum", usize::from(cage.sum)).with("working", working.clone());
        message.with("circled", filled.len()).with("combinations", listed(&combinations, ROOM))
    };
    let area = Picture::new(position).tint(cage.cells, Role::Area).outline(cage.cells, Role::Area);
    let look = area.clone().saying([Message::new("hint-look-cage")]);
    let (needs, fitting) = (say("hint-cage-needs"), say("hint-sum-fitting"));

    let (area, prompt, sentences) = match reasoning {
        CageReasoning::Plain => match step.effects.place.first() {
            Some(answer) => {
                let why = say("hint-cage-last-cell-why").with("cell", names::cell(layout, answer.cell));
                (area, say("hint-cage-last-cell"), vec![why.with("digit", answer.digit)])
            }
            None => {
                let removed: DigitSet = step.effects.remove.iter().map(|gone| gone.digit).collect();
                let why = say("hint-cage-combinations-why").with("removed", removed);
                let sentences = vec![needs, say("hint-cage-combinations-are"), why];
                (area.notes(cells), say("hint-cage-combinations"), sentences)
            }
        },
        CageReasoning::Fit => {
            (area.notes(cells), say("hint-cage-fit"), vec![needs, fitting, say("hint-sum-unused")])
        }
        CageReasoning::Holds(digit) => {
            let why = say("hint-cage-digit-why").with("digit", digit);
            (area.notes(cells), say("hint-cage-digit"), vec![needs, fitting, why])
        }
        CageReasoning::Claims(house, digit) => {
            let say = |id| say(id).with("digit", digit).with("house", names::house(layout, house));
            let area =
                area.outline(layout.cells_of(house), Role::Partner).notes(cells | layout.cells_of(house));
            let sentences =
                vec![say("hint-cage-claim-places"), say("hint-cage-claim-fitting"), say("hint-sum-unused")];
            (area, say("hint-cage-claim"), sentences)
        }
    };
    let why = match reasoning {
        CageReasoning::Holds(digit) => area.clone().discs(cells, DigitSet::only(digit), Role::Cause),
        CageReasoning::Claims(house, digit) => {
            area.clone().discs(kept(step, layout.cells_of(house), digit), DigitSet::only(digit), Role::Cause)
        }
        _ => area.clone(),
    };
    Stages {
        look,
        technique: area.saying([prompt]),
        why: vec![why.rings(filled, Role::Cause).effects(&step.effects).saying(sentences)],
    }
}

/// Those of `cells` from which the step does not remove `digit`.
fn kept(step: &Step, cells: CellSet, digit: Digit) -> CellSet {
    cells - step.effects.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
}

pub fn explain_overhang(position: &Position, step: &Step, proof: &Overhang) -> Stages {
    /// The digits that a list of combinations has room for.
    const ROOM: usize = 9;
    let &Overhang { houses, caged, cells, total, .. } = proof;
    let (layout, area) = (position.layout(), position.layout().cells_in(houses));
    let cages = Vec::from_iter(layout.cages().iter().filter(|cage| cage.cells.is_subset(caged)));
    let cage_sums: usize = cages.iter().map(|cage| usize::from(cage.sum)).sum();
    let each = layout.size() * (layout.size() + 1) / 2;
    let whole = houses.len() * each;
    let (short, beyond, circled) = (area - caged, caged - area, (area ^ caged) - cells);
    let (working, [prompt, lone, several]) = if cells.is_subset(area) {
        let working = format!("{whole} − {cage_sums}{} = {total}", terms(position, short, beyond));
        (working, ["hint-innie", "hint-innie-why", "hint-innies-why"])
    } else {
        let working = format!("{cage_sums} − {whole}{} = {total}", terms(position, beyond, short));
        (working, ["hint-outie", "hint-outie-why", "hint-outies-why"])
    };
    let say = |id| {
        let message = Message::new(id).with("whole", whole).with("cages", cages.len()).with("sum", cage_sums);
        message.with("working", working.clone()).with("circled", circled.len())
    };

    // Where the names of several houses leave no room for the rest, they get a frame of their own.
    let are_lines = !houses.intersects(layout.houses_of_kind(HouseKind::Region));
    let is_named = houses.len() == 1 || (are_lines && cells.len() == 1);
    let product = if houses.len() > 1 { format!("{} × {each} = ", houses.len()) } else { String::new() };
    let named = Message::new("hint-overhang-houses")
        .with("houses", names::houses(layout, houses))
        .with("whole", format!("{product}{whole}"));
    let mut sentences =
        vec![if is_named { named.clone() } else { say("hint-overhang-area") }, say("hint-overhang-cages")];
    let picture = Picture::new(position).tint(caged, Role::Partner).outline(area, Role::Area);
    let picture = match step.effects.place.first() {
        Some(answer) => {
            let name = if houses.len() == 1 { names::cell } else { names::short_cell };
            sentences.push(say(lone).with("cell", name(layout, answer.cell)));
            picture
        }
        None => {
            let fitting = say("hint-sum-fitting").with("combinations", listed(&proof.combinations, ROOM));
            sentences.extend([say(several), fitting, say("hint-sum-unused")]);
            picture.notes(cells)
        }
    };
    let shown = picture.clone().rings(circled, Role::Cause).effects(&step.effects);
    let mut why = vec![shown.clone().saying(sentences.clone())];
    if !is_named {
        why.push(Picture::new(position).outline_houses(houses, Role::Area).saying([named]));
        why.push(shown.saying(sentences.split_off(1)));
    }
    let look = match houses.single() {
        Some(house) => look_at_house(position, house),
        None => Picture::new(position).tint(area, Role::Area).saying([Message::new("hint-look-area")]),
    };
    Stages { look, technique: picture.saying([say(prompt)]), why }
}

/// " − 4 − 2 + 7", for the digits in `less` and in `more`. Many digits are given as their totals.
fn terms(position: &Position, less: CellSet, more: CellSet) -> String {
    const MOST: usize = 3;
    let is_long = ((less | more) - position.empty_cells()).len() > MOST;
    let side = |sign, cells: CellSet| {
        let mut numbers =
            Vec::from_iter(cells.iter().filter_map(|cell| Some(usize::from(position.grid()[cell]?.get()))));
        if is_long && !numbers.is_empty() {
            numbers = vec![numbers.iter().sum()];
        }
        numbers.iter().map(|number| format!(" {sign} {number}")).collect::<String>()
    };
    side('−', less) + &side('+', more)
}

/// "1+9 or 2+8", or an empty list if that would take more than `room` digits.
fn listed(combinations: &[Vec<Digit>], room: usize) -> Argument {
    let written =
        |digits: &Vec<Digit>| Vec::from_iter(digits.iter().map(|digit| digit.get().to_string())).join("+");
    let mut all = Vec::from_iter(combinations.iter().map(written));
    all.sort_unstable();
    Argument::any(if combinations.concat().len() <= room { all } else { Vec::new() })
}
