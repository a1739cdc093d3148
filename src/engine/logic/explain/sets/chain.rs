use super::{Picture, Stages, about, look_at_cells, loses, outlined, removed_digits, with_roles};
use crate::logic::Step;
use crate::logic::proof::SetChain;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, DigitSet, Frame, Position};

pub fn explain(position: &Position, step: &Step, chain: &SetChain) -> Stages {
    let sets = outlined(position, chain.sets.iter().copied());
    let linked = chain.links.iter().enumerate().fold(sets.clone(), |picture, (index, &link)| {
        let [from, to] =
            [index, (index + 1) % chain.sets.len()].map(|at| chain.sets[at] & position.places(link));
        picture.link(link, from, to, false)
    });
    let why = match chain.is_doubly_linked() {
        true => doubly_linked(position, step, chain, linked),
        false => open(position, step, chain, linked),
    };
    Stages {
        look: look_at_cells(position, chain.sets.iter().copied().collect()),
        technique: sets.saying([Message::new("hint-sets")]),
        why,
    }
}

fn open(
    position: &Position,
    step: &Step,
    SetChain { sets, links }: &SetChain,
    linked: Picture,
) -> Vec<Frame> {
    let (first, last, removed) = (sets[0], sets[sets.len() - 1], removed_digits(step));
    let say = |id| {
        let message = Message::new(id).with("sets", sets.len()).with("link", links[0]);
        message.with("digits", removed).with("removed", step.effects.remove.len())
    };
    let whole = with_roles(sets.iter().copied()).enumerate().fold(linked, |picture, (index, (set, role))| {
        let own_links = links[index.saturating_sub(1)..].iter().take(index.min(1) + 1).copied().collect();
        let is_end = index == 0 || index == links.len();
        picture.discs(set, if is_end { removed | own_links } else { own_links }, role)
    });
    let conclusion = [say("hint-sets-in-an-end"), say("hint-sets-sees-both")];
    let overview = [say("hint-sets-almost-locked"), say("hint-sets-linked"), say("hint-sets-ends-clash")];
    let mut frames = vec![whole.tint(first | last, Role::Area).effects(&step.effects).saying(overview)];

    let outlines = outlined(position, sets.iter().copied());
    let start = outlines.clone().tint(first, Role::Area);
    let without_link = about(position, "hint-sets-start", first).with("link", links[0]).with("kept", removed);
    let start_lacking = start.discs(first, DigitSet::only(links[0]), Role::Partner);
    frames.push(start_lacking.discs(first, removed, Role::Cause).saying([without_link]));
    for (index, &link) in links.iter().enumerate() {
        let kept = links.get(index + 1).map_or(removed, |&next| DigitSet::only(next));
        let opening = (index == 0).then(|| say("hint-sets-suppose"));
        frames.push(loses(position, outlines.clone(), sets[index], (link, sets[index + 1]), kept, opening));
    }
    let ends = outlines.tint(first | last, Role::Area).discs(first | last, removed, Role::Cause);
    frames.push(ends.effects(&step.effects).saying(conclusion));
    frames
}

fn doubly_linked(position: &Position, step: &Step, chain: &SetChain, linked: Picture) -> Vec<Frame> {
    let links: DigitSet = chain.links.iter().copied().collect();
    let say = |id| Message::new(id).with("first", chain.links[0]).with("second", chain.links[1]);
    let marked = |digits| {
        with_roles(chain.sets.iter().copied())
            .fold(linked.clone(), |picture, (set, role)| picture.discs(set, digits, role))
    };
    let whole = marked(links | removed_digits(step)).effects(&step.effects);
    let introduce = |&set: &CellSet| {
        let sentence = about(position, "hint-sets-needs-a-link", set).with("links", Argument::any(links));
        linked.clone().tint(set, Role::Area).discs(set, links, Role::Cause).saying([sentence])
    };

    let overview = [say("hint-sets-almost-locked"), say("hint-sets-doubly-linked")];
    let mut frames = vec![whole.clone().saying(overview)];
    frames.extend(chain.sets.iter().map(introduce));
    frames.push(marked(links).saying([say("hint-sets-one-link-each")]));
    frames.push(whole.saying([say("hint-sets-all-locked")]));
    frames
}
