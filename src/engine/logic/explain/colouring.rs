//! The whole colouring, then a frame for each link, then the verdict. Those frames name every candidate with its
//! colour, so the step can be followed without telling the colours apart.

use super::{Picture, Stages, look_at_digit, names};
use crate::logic::Technique;
use crate::logic::proof::{ColourLink, ColourVerdict, Colouring, Truth};
use crate::marks::{Mark, Node, Role};
use crate::words::{Argument, Message};
use crate::{Assumption, Candidate, CellSet, Effects, Frame, HouseSet, Position, Step};

/// The roles and names of the colours. A cluster's two differ in the lowest bit of their index.
const COLOURS: [(Role, &str); 4] = [
    (Role::Cause, "colour-cause"),
    (Role::Partner, "colour-partner"),
    (Role::Extra, "colour-extra"),
    (Role::Area, "colour-area"),
];

pub fn explain(position: &Position, step: &Step, proof: &Colouring) -> Stages {
    let mut painter = Painter { position, picture: Picture::new(position), coloured: Vec::new() };
    let mut spreading = Vec::new();
    for (index, cluster) in proof.clusters.iter().enumerate() {
        spreading.push(painter.start(cluster.root, 2 * index));
        spreading.extend(cluster.links.iter().map(|&link| painter.follow(link)));
    }
    let (summary, clashes, verdict) = painter.verdict(&step.effects, &proof.verdict);

    let root = proof.clusters[0].root;
    let start = Picture::new(position).tint(CellSet::only(root.cell), Role::Area);
    let (look, technique, premise) = if step.technique == Technique::Medusa {
        let start = start.notes(position.empty_cells());
        let look = start.clone().saying([Message::new("hint-medusa-look")]);
        (look, start.saying([Message::new("hint-medusa")]), "hint-medusa-premise")
    } else {
        let layout = position.layout();
        let has_other_houses = Assumption::Jigsaw.suits(layout) || !layout.rules().extra_houses.is_empty();
        let (ask, premise) = match proof.clusters.len() {
            1 if has_other_houses => ("hint-colours", "hint-colours-premise-houses"),
            1 => ("hint-colours", "hint-colours-premise"),
            _ => ("hint-multi-colours", "hint-multi-colours-premise"),
        };
        let roots = proof.clusters.iter().map(|cluster| cluster.root.cell).collect();
        let start = Picture::new(position).tint(roots, Role::Area).notes(position.places(root.digit));
        (
            look_at_digit(position, root.digit),
            start.saying([Message::new(ask).with("digit", root.digit)]),
            premise,
        )
    };
    let whole = painter.with_clashes(&clashes).effects(&step.effects);
    let whole = whole.saying([Message::new(premise).with("digit", root.digit), summary]);
    Stages { look, technique, why: [whole].into_iter().chain(spreading).chain(verdict).collect() }
}

struct Painter<'a> {
    position: &'a Position<'a>,
    picture: Picture<'a>,
    coloured: Vec<(Candidate, usize)>,
}

impl<'a> Painter<'a> {
    fn start(&mut self, root: Candidate, colour: usize) -> Frame {
        self.paint(root, colour);
        let id = if colour == 0 { "hint-colours-start" } else { "hint-colours-start-again" };
        let sentence = Message::new(id).with("first", self.name(root)).with("colour", colour_name(colour));
        self.picture.clone().outline(CellSet::only(root.cell), COLOURS[colour].0).saying([sentence])
    }

    fn follow(&mut self, ColourLink { from, to, truth }: ColourLink) -> Frame {
        let (layout, colour) = (self.position.layout(), self.colour(from) ^ 1);
        self.paint(to, colour);
        let earlier = self.picture.clone().outline(CellSet::only(to.cell), COLOURS[colour].0);
        self.picture = self.picture.clone().with([link([from, to], true, false)]);
        let (picture, sentence) = match truth {
            Truth::Cell(_) => (earlier, Message::new("hint-colours-cell").with("other", to.digit)),
            Truth::House(house, _) => (
                earlier.notes_in(HouseSet::only(house)),
                Message::new("hint-colours-house").with("house", names::house(layout, house)),
            ),
        };
        let sentence = sentence
            .with("digit", from.digit)
            .with("from", names::short_cell(layout, from.cell))
            .with("to", names::short_cell(layout, to.cell))
            .with("colour", colour_name(colour ^ 1))
            .with("opposite", colour_name(colour));
        picture.with([link([from, to], true, true)]).saying([sentence])
    }

    /// The verdict in short, the clashes that the whole picture shows, and the verdict's own frames.
    fn verdict(
        &self,
        effects: &Effects,
        verdict: &ColourVerdict,
    ) -> (Message, Vec<[Candidate; 2]>, Vec<Frame>) {
        let count = effects.remove.len();
        let mut frames = Vec::new();
        let (summary, clashes, false_colour) = match *verdict {
            ColourVerdict::Trap => {
                let clashes = self.traps(effects, [0, 1], &mut frames);
                (Message::new("hint-colours-trap").with("count", count), clashes, None)
            }
            ColourVerdict::Bridges(ref pairs) => {
                let mut summary = Message::new("hint-colours-bridges");
                for &pair in pairs {
                    let opposites = pair.map(|end| self.colour(end) ^ 1);
                    let say = |id| {
                        let message = self.about(id, pair).with("count", count);
                        message.with("either", Argument::any(opposites.map(colour_name)))
                    };
                    frames.push(self.with_clashes(&[pair]).saying([say("hint-colours-bridge-why")]));
                    self.traps(effects, opposites, &mut frames);
                    if pairs.len() == 1 {
                        summary = say("hint-colours-bridge");
                    }
                }
                (summary, pairs.clone(), None)
            }
            ColourVerdict::Wrap(pair) => {
                frames.push(self.with_clashes(&[pair]).saying([self.about("hint-colours-wrap-why", pair)]));
                (self.about("hint-colours-wrap", pair), vec![pair], Some(self.colour(pair[0])))
            }
            ColourVerdict::Blocked(pairs) => {
                let frame =
                    |pair| self.with_clashes(&[pair]).saying([self.about("hint-colours-blocked-why", pair)]);
                frames.extend(pairs.map(frame));
                (self.about("hint-colours-blocked", pairs[0]), pairs.to_vec(), Some(self.colour(pairs[0][0])))
            }
            ColourVerdict::Emptied { truth, culprit } => {
                let (layout, colour) = (self.position.layout(), self.colour(culprit));
                let clashes: Vec<_> =
                    truth.candidates(self.position).filter_map(|victim| self.clash(colour, victim)).collect();
                let summary = match truth {
                    Truth::Cell(cell) => {
                        Message::new("hint-colours-empty-cell").with("cell", names::short_cell(layout, cell))
                    }
                    Truth::House(house, digit) => {
                        let message = Message::new("hint-colours-empty-house").with("digit", digit);
                        message.with("house", names::house(layout, house))
                    }
                };
                let summary = summary.with("colour", colour_name(colour));
                let frame =
                    |&pair| self.with_clashes(&[pair]).saying([self.about("hint-colours-rules-out", pair)]);
                frames.extend(clashes.iter().map(frame));
                frames.push(self.with_clashes(&clashes).saying([summary.clone()]));
                (summary, clashes, Some(colour))
            }
        };
        frames.extend(false_colour.map(|colour| {
            let sentence = Message::new("hint-colours-false").with("colour", colour_name(colour));
            self.picture.clone().effects(effects).saying([sentence])
        }));
        (summary, clashes, frames)
    }

    /// Adds a frame for each removal that clashes with both `colours`, and gives the clashes if there is just one.
    fn traps(&self, effects: &Effects, colours: [usize; 2], frames: &mut Vec<Frame>) -> Vec<[Candidate; 2]> {
        let mut shown = Vec::new();
        for &gone in &effects.remove {
            let [Some(one), Some(other)] = colours.map(|colour| self.clash(colour, gone)) else { continue };
            let sentence =
                self.about("hint-colours-trap-why", [one[0], other[0]]).with("removed", self.name(gone));
            frames.push(self.with_clashes(&[one, other]).disc(gone, Role::Remove).saying([sentence]));
            if effects.remove.len() == 1 {
                shown = vec![one, other];
            }
        }
        shown
    }

    /// A candidate of `colour` that rules out `victim`, and the victim.
    fn clash(&self, colour: usize, victim: Candidate) -> Option<[Candidate; 2]> {
        let peers = self.position.layout().peers(victim.cell);
        let mut members = self.coloured.iter().filter(|member| member.1 == colour).map(|member| member.0);
        let foe = members.find(|member| {
            if member.digit == victim.digit {
                peers.contains(member.cell)
            } else {
                member.cell == victim.cell
            }
        })?;
        Some([foe, victim])
    }

    fn with_clashes(&self, clashes: &[[Candidate; 2]]) -> Picture<'a> {
        let cells = clashes.iter().flatten().map(|end| end.cell).collect();
        self.picture.clone().notes(cells).with(clashes.iter().map(|&pair| link(pair, false, false)))
    }

    /// A sentence about two candidates and their colours.
    fn about(&self, id: &'static str, [first, second]: [Candidate; 2]) -> Message {
        let message = Message::new(id).with("first", self.name(first)).with("second", self.name(second));
        message
            .with("colour", colour_name(self.colour(first)))
            .with("other", colour_name(self.colour(second)))
    }

    fn paint(&mut self, candidate: Candidate, colour: usize) {
        self.coloured.push((candidate, colour));
        self.picture = self.picture.clone().disc(candidate, COLOURS[colour].0);
    }

    fn colour(&self, candidate: Candidate) -> usize {
        self.coloured.iter().find(|member| member.0 == candidate).map_or(0, |member| member.1)
    }

    fn name(&self, Candidate { cell, digit }: Candidate) -> Message {
        let cell = names::short_cell(self.position.layout(), cell);
        Message::new("colour-candidate").with("digit", digit).with("cell", cell)
    }
}

fn colour_name(colour: usize) -> Message {
    Message::new(COLOURS[colour].1)
}

fn link(ends: [Candidate; 2], strong: bool, arrow: bool) -> Mark {
    let [from, to] = ends.map(|end| Node { cells: CellSet::only(end.cell), digit: end.digit });
    Mark::Link { from, to, strong, arrow }
}
