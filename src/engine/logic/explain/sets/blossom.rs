use super::{Stages, arrow, look_at_cells, loses, names, outlined, removed_digits, with_roles};
use crate::logic::Step;
use crate::logic::proof::Blossom;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, DigitSet, Position};

pub fn explain(position: &Position, step: &Step, &Blossom { stem, ref petals }: &Blossom) -> Stages {
    let (centre, removed) = (CellSet::only(stem), removed_digits(step));
    let sets = || petals.iter().map(|petal| petal.1);
    let say = |id| {
        Message::new(id)
            .with("stem", names::short_cell(position.layout(), stem))
            .with("options", Argument::any(position.candidates(stem)))
            .with("digits", removed)
            .with("removed", step.effects.remove.len())
    };
    let outlines = outlined(position, sets()).notes(centre);
    let flower = outlines.clone().tint(centre, Role::Area);
    let whole =
        petals.iter().zip(with_roles(sets())).fold(flower.clone(), |picture, (&(digit, set), (_, role))| {
            picture
                .with([arrow(position, (centre, digit), (set, digit), false)])
                .discs(centre, DigitSet::only(digit), role)
                .discs(set, removed.with(digit), role)
        });
    let overview = [say("hint-sets-almost-locked"), say("hint-blossom-why")];
    let mut why = vec![whole.effects(&step.effects).saying(overview)];
    why.extend(petals.iter().map(|&petal| {
        let opening = say("hint-blossom-suppose").with("digit", petal.0);
        loses(position, outlines.clone(), centre, petal, removed, Some(opening))
    }));
    let held = flower.clone().discs(sets().collect(), removed, Role::Cause);
    why.push(
        held.effects(&step.effects).saying([say("hint-blossom-some-set"), say("hint-blossom-sees-all")]),
    );
    Stages { look: look_at_cells(position, centre), technique: flower.saying([say("hint-blossom")]), why }
}
