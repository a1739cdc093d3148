use super::{Picture, Stages, look_at_digit, names};
use crate::logic::proof::{LinkPair, TwoLinks};
use crate::logic::{Assumption, Step, Technique};
use crate::marks::Role;
use crate::words::Message;
use crate::{DigitSet, Effects, Frame, HouseSet, Position};

pub fn explain(position: &Position, step: &Step, &proof: &TwoLinks) -> Stages {
    let TwoLinks { pair, dual } = proof;
    let id = if is_grouped(pair) { "hint-two-links-grouped" } else { "hint-two-links" };
    let say = |id| Message::new(id).with("jigsaw", usize::from(Assumption::Jigsaw.suits(position.layout())));
    let technique = shaded(position, proof.pairs()).saying([say(id).with("digit", pair.digit)]);
    let both = dual.map(|dual| {
        let id = if step.technique == Technique::DualTwoStringKite {
            "hint-dual-kite"
        } else {
            "hint-dual-rectangle"
        };
        let digits = DigitSet::only(pair.digit).with(dual.digit);
        let picture = proof.pairs().fold(shaded(position, proof.pairs()), draw).effects(&step.effects);
        picture.saying([say(id), Message::new("hint-dual-why").with("digits", digits)])
    });
    let each = proof.pairs().map(|pair| reason(position, step, pair));
    Stages {
        look: look_at_digit(position, pair.digit),
        technique,
        why: both.into_iter().chain(each).collect(),
    }
}

fn reason(position: &Position, step: &Step, pair: LinkPair) -> Frame {
    let layout = position.layout();
    let remove: Vec<_> =
        step.effects.remove.iter().copied().filter(|&gone| pair.rules_out(layout, gone)).collect();
    let [first, second] = pair.links.map(|link| names::house(layout, link.house));
    let places = if is_grouped(pair) { "hint-two-links-grouped-places" } else { "hint-two-links-places" };
    let sentences = [places, "hint-two-links-why", "hint-one-of-outlined"].map(|id| {
        let message = Message::new(id).with("digit", pair.digit).with("removed", remove.len());
        message.with("first", first.clone()).with("second", second.clone())
    });
    draw(shaded(position, [pair]), pair).effects(&Effects { place: Vec::new(), remove }).saying(sentences)
}

fn is_grouped(pair: LinkPair) -> bool {
    (pair.near() | pair.far()).len() > 4
}

fn shaded<'a>(position: &'a Position, pairs: impl IntoIterator<Item = LinkPair>) -> Picture<'a> {
    let houses: HouseSet = pairs.into_iter().flat_map(|pair| pair.links).map(|link| link.house).collect();
    Picture::new(position).tint_houses(houses, Role::Area).notes_in(houses)
}

fn draw(picture: Picture, pair: LinkPair) -> Picture {
    let LinkPair { digit, links: [first, second] } = pair;
    picture
        .link(digit, first.far, first.near, true)
        .link(digit, first.near, second.near, false)
        .link(digit, second.near, second.far, true)
        .discs(pair.near(), DigitSet::only(digit), Role::Partner)
        .discs(pair.far(), DigitSet::only(digit), Role::Cause)
        .outline(pair.far(), Role::Cause)
}
