use super::{Picture, Stages, look_at_digit, names};
use crate::logic::proof::{Claim, Template};
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, Digit, DigitSet, Frame, Position, Step};

pub fn explain(position: &Position, step: &Step, Template { claims, subject }: &Template) -> Stages {
    let digit = subject.digit;
    let say = |id| Message::new(id).with("digit", digit);
    let verdict = match step.effects.remove.len() {
        0 => say("hint-template-set").with("placed", step.effects.place.len()),
        removed => say("hint-template-delete").with("removed", removed),
    };
    let (picture, premises) = setting(position, digit, claims);
    let whole = picture.effects(&step.effects).saying(premises.into_iter().chain([verdict]));
    let mut why = vec![whole.clone()];
    if !claims.is_empty() {
        why.extend((0..claims.len()).map(|index| claim(position, claims[index], &claims[..index])));
        why.push(whole);
    }
    Stages {
        look: look_at_digit(position, digit),
        technique: shaded(position, digit).saying([say("hint-template")]),
        why,
    }
}

fn claim(position: &Position, Claim { layer, cells }: Claim, earlier: &[Claim]) -> Frame {
    let (picture, premises) = setting(position, layer.digit, earlier);
    let named = Argument::all(names::short_cells(position.layout(), cells));
    let verdict = Message::new("hint-template-claim").with("digit", layer.digit).with("cells", named);
    picture
        .discs(cells, DigitSet::only(layer.digit), Role::Cause)
        .saying(premises.into_iter().chain([verdict]))
}

/// The places for `digit`, with those that `claims` take from it.
fn setting<'a>(position: &'a Position, digit: Digit, claims: &[Claim]) -> (Picture<'a>, Vec<Message>) {
    let taken: CellSet = Claim::against(claims, digit) & position.places(digit);
    let mut picture = shaded(position, digit);
    let mut sentences = vec![Message::new("hint-template-ways").with("digit", digit)];
    if !taken.is_empty() {
        for claim in claims {
            picture = picture.discs(claim.cells & taken, DigitSet::only(claim.layer.digit), Role::Partner);
        }
        picture = picture.outline(taken, Role::Partner);
        sentences.push(Message::new("hint-template-taken").with("taken", taken.len()));
    }
    (picture, sentences)
}

fn shaded<'a>(position: &'a Position, digit: Digit) -> Picture<'a> {
    Picture::new(position).tint(position.places(digit), Role::Area).notes(position.places(digit))
}
