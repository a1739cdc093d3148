//! A chain as arrows: first whole, then an inference at a time.

use super::{Picture, Stages, look_at_digit, names};
use crate::logic::proof::{Bond, Chain, ChainEnding, ChainLink};
use crate::marks::{Mark, Node, Role};
use crate::words::{Argument, Message};
use crate::{Candidate, CellSet, DigitSet, Frame, HouseSet, Position, Step, Technique};

pub fn explain(position: &Position, step: &Step, chain: &Chain) -> Stages {
    let (start, end) = (chain.links[0].from, chain.links[chain.links.len() - 1].to);
    let story = Story { position, step, chain, start, end };
    let inferences = story.inferences();
    let all =
        inferences.iter().fold(Picture::new(position), |picture, inference| story.draw(picture, inference));
    let whole = story.mark_ends(all).effects(&step.effects);

    let mut why = vec![whole.clone().saying(story.summary())];
    let mut so_far = Picture::new(position);
    for (index, inference) in inferences.iter().enumerate() {
        so_far = story.draw(so_far, inference);
        let opening = (index == 0).then(|| story.supposition());
        why.push(
            story.focus(so_far.clone(), inference).saying(opening.into_iter().chain([story.tell(inference)])),
        );
    }
    if chain.ending == ChainEnding::Ring {
        why.push(so_far.saying([story.say("hint-chain-ring-end")]));
    }
    why.push(whole.saying(story.conclusion()));
    Stages { look: story.look(), technique: story.technique(), why }
}

enum Inference {
    /// One node is false, so the other is true.
    Strong(ChainLink),
    /// One node is true, so the other is false.
    Weak { from: Node, to: Node },
}

struct Story<'a> {
    position: &'a Position<'a>,
    step: &'a Step,
    chain: &'a Chain,
    start: Node,
    end: Node,
}

impl<'a> Story<'a> {
    fn inferences(&self) -> Vec<Inference> {
        let (mut previous, last) = match self.chain.ending {
            ChainEnding::Refutes(candidate) => (Some(node(candidate)), Some(node(candidate))),
            ChainEnding::Ring => (None, Some(self.start)),
            ChainEnding::Open | ChainEnding::Proves(_) => (None, None),
        };
        let mut inferences = Vec::new();
        for &link in &self.chain.links {
            inferences.extend(previous.replace(link.to).map(|from| Inference::Weak { from, to: link.from }));
            inferences.push(Inference::Strong(link));
        }
        inferences.extend(last.map(|to| Inference::Weak { from: self.end, to }));
        inferences
    }

    fn look(&self) -> Frame {
        if self.chain.is_on_one_digit() {
            return look_at_digit(self.position, self.start.digit);
        }
        let cells = self.cells();
        Picture::new(self.position)
            .tint(cells, Role::Area)
            .notes(cells)
            .saying([Message::new("hint-chain-look")])
    }

    fn technique(&self) -> Frame {
        let (id, from) = match (self.step.technique, self.chain.ending) {
            (Technique::WWing, _) => ("hint-w-wing", self.start.cells | self.end.cells),
            (Technique::RemotePair, _) => ("hint-remote-pair", self.start.cells),
            (_, ChainEnding::Refutes(candidate)) => ("hint-chain-try", CellSet::only(candidate.cell)),
            _ => ("hint-chain-try-without", self.start.cells),
        };
        let picture = Picture::new(self.position).tint(self.cells(), Role::Area).outline(from, Role::Cause);
        let sentence = self.say(id).with("count", from.len());
        picture.notes(self.position.empty_cells()).saying([sentence])
    }

    fn summary(&self) -> Vec<Message> {
        let ids: &[_] = match (self.step.technique, self.chain.ending) {
            (Technique::WWing, _) => return vec![self.w_wing(), self.say("hint-one-of-outlined")],
            (Technique::RemotePair, _) => &["hint-remote-pair-turns", "hint-remote-pair-why"],
            (_, ChainEnding::Open) => &["hint-chain-open", "hint-chain-clash"],
            (_, ChainEnding::Ring) => &["hint-chain-ring", "hint-chain-either-way"],
            (_, ChainEnding::Refutes(_)) => &["hint-chain-refutes"],
            (_, ChainEnding::Proves(_)) => &["hint-chain-proves"],
        };
        ids.iter().map(|id| self.say(id)).collect()
    }

    fn w_wing(&self) -> Message {
        let bridge = self.chain.links[1];
        self.in_house(self.say("hint-w-wing-bridge"), bridge.bond).with("other", bridge.from.digit)
    }

    fn supposition(&self) -> Message {
        let refutes = matches!(self.chain.ending, ChainEnding::Refutes(_));
        self.say(if refutes { "hint-chain-suppose" } else { "hint-chain-suppose-not" })
    }

    fn conclusion(&self) -> Vec<Message> {
        let unlike = self.start.digit != self.end.digit && self.start.cells != self.end.cells;
        let ids: &[_] = match (self.step.technique, self.chain.ending) {
            (Technique::RemotePair, _) => &["hint-remote-pair-swapped", "hint-remote-pair-why"],
            (_, ChainEnding::Open) if unlike => {
                &["hint-chain-open-end", "hint-chain-unlike", "hint-chain-either-way"]
            }
            (_, ChainEnding::Open) => &["hint-chain-open-end", "hint-chain-either-way"],
            (_, ChainEnding::Ring) if self.chain.has_set() => {
                &["hint-chain-ring-links", "hint-chain-ring-sets", "hint-chain-either-way"]
            }
            (_, ChainEnding::Ring) => &["hint-chain-ring-links", "hint-chain-either-way"],
            (_, ChainEnding::Refutes(_)) => &["hint-chain-refutes-end"],
            (_, ChainEnding::Proves(_)) => &["hint-chain-proves-end"],
        };
        ids.iter().map(|id| self.say(id)).collect()
    }

    /// A sentence about the whole chain. `digit` and `first` are what the reasoning starts from.
    fn say(&self, id: &'static str) -> Message {
        let first = match self.chain.ending {
            ChainEnding::Refutes(candidate) => node(candidate),
            _ => self.start,
        };
        Message::new(id)
            .with("digit", first.digit)
            .with("first", self.place(first))
            .with("last_digit", self.end.digit)
            .with("last", self.place(self.end))
            .with("pair", self.digits(first.cells))
            .with("removed", self.step.effects.remove.len())
    }

    fn tell(&self, inference: &Inference) -> Message {
        let layout = self.position.layout();
        let say = |id, from: Node, to: Node| {
            Message::new(id).with("known", from.digit).with("digit", to.digit).with("cells", self.place(to))
        };
        match *inference {
            Inference::Strong(ChainLink { from, to, bond }) => match bond {
                Bond::Cell => say("hint-chain-strong-cell", from, to),
                Bond::House(_) => self.in_house(say("hint-chain-strong-house", from, to), bond),
                Bond::Set(cells) => say("hint-chain-strong-set", from, to)
                    .with("size", cells.len())
                    .with("rest", self.digits(cells).without(from.digit)),
            },
            Inference::Weak { from, to } if from.digit != to.digit => say("hint-chain-weak-cell", from, to),
            Inference::Weak { from, to } => match layout.shared_houses(from.cells | to.cells).first() {
                Some(house) => {
                    say("hint-chain-weak-house", from, to).with("house", names::house(layout, house))
                }
                None => say("hint-chain-weak-seen", from, to),
            }
            .with("source", self.place(from)),
        }
    }

    fn in_house(&self, message: Message, bond: Bond) -> Message {
        match bond {
            Bond::House(house) => message.with("house", names::house(self.position.layout(), house)),
            _ => message,
        }
    }

    fn draw(&self, picture: Picture<'a>, inference: &Inference) -> Picture<'a> {
        let (picture, from, to, strong) = match *inference {
            Inference::Strong(ChainLink { from, to, bond: Bond::Set(cells) }) => {
                (picture.tint(cells, Role::Extra).notes(cells), from, to, true)
            }
            Inference::Strong(ChainLink { from, to, .. }) => (picture, from, to, true),
            Inference::Weak { from, to } => (picture, from, to, false),
        };
        let (false_node, true_node) = if strong { (from, to) } else { (to, from) };
        picture
            .with([Mark::Link { from, to, strong, arrow: true }])
            .discs(false_node.cells, DigitSet::only(false_node.digit), Role::Partner)
            .discs(true_node.cells, DigitSet::only(true_node.digit), Role::Cause)
    }

    /// Shows where the latest inference happens.
    fn focus(&self, picture: Picture<'a>, inference: &Inference) -> Picture<'a> {
        let layout = self.position.layout();
        match *inference {
            Inference::Strong(ChainLink { to, bond: Bond::House(house), .. }) => picture
                .tint_house(house, Role::Area)
                .notes_in(HouseSet::only(house))
                .outline(to.cells, Role::Cause),
            Inference::Strong(link) => picture.outline(link.to.cells, Role::Cause),
            Inference::Weak { from, to } => {
                let picture = match layout.shared_houses(from.cells | to.cells).first() {
                    Some(house) if from.digit == to.digit => picture.tint_house(house, Role::Area),
                    _ => picture,
                };
                picture.outline(to.cells, Role::Partner)
            }
        }
    }

    fn mark_ends(&self, picture: Picture<'a>) -> Picture<'a> {
        let ends = self.start.cells | self.end.cells;
        match (self.step.technique, self.chain.ending, self.chain.links[1].bond) {
            (Technique::WWing, _, Bond::House(house)) => picture
                .tint_house(house, Role::Area)
                .notes_in(HouseSet::only(house))
                .outline(ends, Role::Cause),
            (Technique::RemotePair, ..) => {
                let turn = |first| {
                    self.chain.links.iter().skip(first).step_by(2).map(|link| link.from.cells).collect()
                };
                picture.tint(turn(0), Role::Area).outline(turn(1), Role::Cause)
            }
            (_, ChainEnding::Open, _) => {
                picture.outline(self.start.cells, Role::Partner).outline(self.end.cells, Role::Cause)
            }
            _ => picture,
        }
    }

    /// Every cell that the chain passes through.
    fn cells(&self) -> CellSet {
        let of_link = |link: &ChainLink| match link.bond {
            Bond::Set(cells) => cells,
            _ => link.from.cells | link.to.cells,
        };
        self.chain.links.iter().map(of_link).collect()
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.position.candidates(cell)).collect()
    }

    /// "r4c7 or r4c8".
    fn place(&self, node: Node) -> Argument {
        Argument::any(names::short_cells(self.position.layout(), node.cells))
    }
}

fn node(candidate: Candidate) -> Node {
    Node { cells: CellSet::only(candidate.cell), digit: candidate.digit }
}
