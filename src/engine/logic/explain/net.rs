//! A net as a summary, and then a frame for each supposition, inference and conclusion.

use super::{Picture, Stages, look_at_digit, look_at_house, names};
use crate::logic::proof::{Fact, Inference, Net, NetRule, Refutation, Split, Supposition, Truth};
use crate::logic::{Step, Technique};
use crate::marks::{Mark, Node, Role};
use crate::words::{Argument, Message};
use crate::{Candidate, CellSet, Frame, HouseSet, Position};

/// A net with more arrows than this is summed up by its suppositions and ends alone.
const MOST_ARROWS: usize = 20;
/// With more ends than this to list, a summary has no room to say what the cases are.
const MOST_ENDS: usize = 6;
/// How many earlier links stay drawn behind the current inference.
const TRAIL: usize = 3;

pub fn explain(position: &Position, step: &Step, net: &Net) -> Stages {
    let mut teller = Teller { position, step, open: Vec::new(), told: Vec::new(), frames: Vec::new() };
    let (look, technique) = teller.opening(net);
    teller.frames.push(teller.summary(net, true));
    match net {
        Net::Refutation(refutation) => teller.refute(refutation),
        Net::Cases { cases, .. } => {
            for (index, case) in cases.iter().enumerate() {
                let opening = teller.about_fact("hint-net-case", case.assumed);
                teller.suppose(case, opening.with("number", index + 1).with("count", cases.len()));
                teller.open.clear();
                teller.told.clear();
            }
        }
    }
    teller.frames.push(teller.summary(net, false));
    Stages { look, technique, why: teller.frames }
}

struct Teller<'a> {
    position: &'a Position<'a>,
    step: &'a Step,
    /// The suppositions in force, outermost first, and the inferences drawn under them.
    open: Vec<Fact>,
    told: Vec<&'a Inference>,
    frames: Vec<Frame>,
}

impl<'a> Teller<'a> {
    fn opening(&self, net: &Net) -> (Frame, Frame) {
        let (position, assumed) = (self.position, net.suppositions()[0].assumed);
        let cell = Truth::Cell(assumed.candidate.cell);
        let (area, sentence) = match (net, self.step.technique) {
            (&Net::Cases { split: Split::Truth(truth), .. }, _) => {
                (truth, self.about_truth("hint-net-try", truth))
            }
            (Net::Cases { .. }, _) => (cell, self.about("hint-net-try-both", assumed.candidate)),
            (_, Technique::CaseAnalysis) => (cell, self.about_fact("hint-net-try-cases", assumed)),
            (_, Technique::Nishio) => (cell, self.about_fact("hint-net-try-digit", assumed)),
            _ => (cell, self.about_fact("hint-net-try", assumed)),
        };
        let look = match area {
            _ if self.step.technique == Technique::Nishio => look_at_digit(position, assumed.candidate.digit),
            Truth::House(house, _) => look_at_house(position, house),
            Truth::Cell(_) => {
                self.shade(Picture::new(position), area).saying([Message::new("hint-net-look")])
            }
        };
        let assumed = net.suppositions().iter().map(|case| case.assumed).collect();
        let picture = diagram(Picture::new(position), assumed, &[], |_| false);
        (look, self.shade(picture, area).saying([sentence]))
    }

    /// The whole step: in `full` for the first frame, and as the bare conclusion for the last.
    fn summary(&self, net: &Net, full: bool) -> Frame {
        let (effects, suppositions) = (&self.step.effects, net.suppositions());
        let first = suppositions[0].assumed;
        let mut picture = Picture::new(self.position);
        let mut links: Vec<_> =
            suppositions.iter().flat_map(|each| &each.inferences).flat_map(links).collect();
        let size: usize = suppositions.iter().map(Supposition::size).sum();
        if !full || links.len() > MOST_ARROWS || size > MOST_ARROWS + suppositions.len() {
            links.clear();
        }
        let (mut facts, mut sentences) = (Vec::new(), Vec::new());
        match net {
            Net::Refutation(_) if !full => {
                picture = picture.outline(only(first), Role::Extra);
                sentences.push(self.about_fact("hint-net-end", first.opposite()));
            }
            Net::Refutation(refutation) => {
                if self.step.technique == Technique::CaseAnalysis {
                    sentences.push(Message::new("hint-net-last-resort"));
                }
                picture = self.shade(picture, refutation.emptied).outline(only(first), Role::Extra);
                facts.extend(&refutation.premises);
                sentences.push(self.about_fact("hint-net-suppose", first));
                sentences
                    .push(self.about_truth("hint-net-empties", refutation.emptied).with("count", size - 1));
                sentences.push(self.about_fact("hint-net-so", first.opposite()));
                if self.step.technique == Technique::NestedNet {
                    let inner = refutation
                        .supposition
                        .inferences
                        .iter()
                        .filter(|each| matches!(each.rule, NetRule::Refuted(_)));
                    sentences.push(Message::new("hint-net-nested").with("count", inner.count()));
                }
            }
            Net::Cases { split, cases } => {
                let (area, options) = match *split {
                    Split::Truth(truth) => (truth, self.about_truth("hint-net-options", truth)),
                    Split::Candidate(candidate) => {
                        (Truth::Cell(candidate.cell), self.about("hint-net-options-both", candidate))
                    }
                };
                picture = self.shade(picture, area);
                facts.extend(cases.iter().map(Supposition::last_fact));
                facts.extend(cases.iter().map(|case| case.assumed).filter(|_| full));
                let mut ends: Vec<_> = cases.iter().map(|case| case.last_fact().candidate).collect();
                ends.sort_unstable();
                ends.dedup();
                if full && ends.len() <= MOST_ENDS {
                    sentences.push(options.with("count", cases.len()));
                }
                if let Some(&placed) = effects.place.first() {
                    sentences.push(self.about("hint-net-all-place", placed));
                } else if cases.iter().all(|case| case.last_fact().holds) {
                    picture = picture.outline(ends.iter().map(|end| end.cell).collect(), Role::Cause);
                    let ends = Argument::any(ends.iter().map(|&end| self.about("hint-net-candidate", end)));
                    sentences.push(
                        Message::new("hint-net-all-clash")
                            .with("ends", ends)
                            .with("count", effects.remove.len()),
                    );
                } else {
                    sentences.push(self.about("hint-net-all-remove", effects.remove[0]));
                }
            }
        }
        let is_effect = |candidate| effects.place.contains(&candidate) || effects.remove.contains(&candidate);
        diagram(picture, facts, &links, is_effect).effects(effects).saying(sentences)
    }

    fn suppose(&mut self, supposition: &'a Supposition, opening: Message) {
        self.open.push(supposition.assumed);
        self.frames.push(self.scene(Vec::new(), Vec::new()).saying([opening]));
        for inference in &supposition.inferences {
            self.infer(inference);
            self.told.push(inference);
        }
    }

    fn refute(&mut self, Refutation { supposition, emptied, premises }: &'a Refutation) {
        let outer = self.told.len();
        let id = if self.open.is_empty() { "hint-net-suppose" } else { "hint-net-suppose-too" };
        self.suppose(supposition, self.about_fact(id, supposition.assumed));
        let picture = self.shade(self.scene(premises.clone(), self.trail(premises)), *emptied);
        self.frames.push(picture.saying([self.about_truth("hint-net-emptied", *emptied)]));
        self.open.pop();
        self.told.truncate(outer);
    }

    fn infer(&mut self, inference: &'a Inference) {
        let Inference { fact, rule, premises } = inference;
        let layout = self.position.layout();
        let say = |id| self.about(id, fact.candidate);
        let (sentence, truths) = match rule {
            NetRule::Clash => {
                let cause = premises[0].candidate;
                let id =
                    if cause.cell == fact.candidate.cell { "hint-net-clash-cell" } else { "hint-net-clash" };
                (
                    say(id).with("cause", names::short_cell(layout, cause.cell)).with("other", cause.digit),
                    &[][..],
                )
            }
            NetRule::Last(truth) => {
                let sentence = match *truth {
                    Truth::Cell(_) => say("hint-net-last-digit"),
                    Truth::House(house, _) => {
                        say("hint-net-last-place").with("house", names::house(layout, house))
                    }
                };
                (sentence, std::slice::from_ref(truth))
            }
            NetRule::Confined { truth, cover } => {
                let truths = std::slice::from_ref(truth);
                (self.about_pattern(fact.candidate, truths, &[*cover]), truths)
            }
            NetRule::Pair { truths, covers } => {
                (self.about_pattern(fact.candidate, truths, covers), &truths[..])
            }
            NetRule::Sum(cage) => (say("hint-net-sum").with("sum", usize::from(cage.sum)), &[][..]),
            NetRule::Refuted(inner) => {
                self.refute(inner);
                let picture = self.scene(vec![*fact], Vec::new());
                return self.frames.push(picture.saying([self.about_fact("hint-net-back", *fact)]));
            }
        };
        let mut picture = self.scene(vec![*fact], links(inference).chain(self.trail(premises)).collect());
        picture = truths.iter().fold(picture, |picture, &truth| self.shade(picture, truth));
        if matches!(rule, NetRule::Confined { .. } | NetRule::Pair { .. }) {
            let pattern = truths.iter().flat_map(|truth| truth.candidates(self.position));
            let left = pattern.filter(|&candidate| !premises.contains(&Fact::is_not(candidate)));
            picture = left.fold(picture, |picture, candidate| picture.disc(candidate, Role::Extra));
            picture = premises.iter().copied().fold(picture, draw);
        }
        if let NetRule::Sum(cage) = rule {
            picture =
                premises.iter().copied().fold(picture.tint(cage.cells, Role::Area).notes(cage.cells), draw);
        }
        self.frames.push(picture.saying([sentence]));
    }

    /// The last few links that led to the latest of `premises`.
    fn trail(&self, premises: &[Fact]) -> Vec<Link> {
        let link_to = |fact: &Fact| links(self.told.iter().rfind(|told| told.fact == *fact)?).last();
        std::iter::successors(premises.last().and_then(link_to), |link| link_to(&link.0))
            .take(TRAIL)
            .collect()
    }

    /// Some facts and links, with the suppositions that they stand under.
    fn scene(&self, mut facts: Vec<Fact>, links: Vec<Link>) -> Picture<'a> {
        facts.extend(&self.open);
        let supposed = |picture: Picture<'a>, &fact| picture.outline(only(fact), Role::Extra);
        diagram(self.open.iter().fold(Picture::new(self.position), supposed), facts, &links, |_| false)
    }

    fn shade(&self, picture: Picture<'a>, truth: Truth) -> Picture<'a> {
        let cells = match truth {
            Truth::Cell(cell) => CellSet::only(cell),
            Truth::House(house, _) => self.position.layout().cells_of(house),
        };
        picture.tint(cells, Role::Area).notes(cells)
    }

    fn about(&self, id: &str, Candidate { cell, digit }: Candidate) -> Message {
        Message::new(id.to_owned())
            .with("cell", names::short_cell(self.position.layout(), cell))
            .with("digit", digit)
    }

    /// The message `stem-is` or `stem-is-not`.
    fn about_fact(&self, stem: &str, fact: Fact) -> Message {
        self.about(&[stem, if fact.holds { "-is" } else { "-is-not" }].concat(), fact.candidate)
    }

    /// The message `stem-cell` or `stem-house`.
    fn about_truth(&self, stem: &str, truth: Truth) -> Message {
        let layout = self.position.layout();
        match truth {
            Truth::Cell(cell) => {
                Message::new([stem, "-cell"].concat()).with("cell", names::short_cell(layout, cell))
            }
            Truth::House(house, digit) => Message::new([stem, "-house"].concat())
                .with("house", names::house(layout, house))
                .with("digit", digit),
        }
    }

    fn about_pattern(&self, removed: Candidate, truths: &[Truth], covers: &[Truth]) -> Message {
        let layout = self.position.layout();
        let places = |truths: &[Truth]| {
            let (mut cells, mut houses) = (CellSet::EMPTY, HouseSet::EMPTY);
            for &truth in truths {
                match truth {
                    Truth::Cell(cell) => cells.insert(cell),
                    Truth::House(house, _) => houses.insert(house),
                }
            }
            if cells.is_empty() {
                names::houses(layout, houses)
            } else {
                Argument::all(names::short_cells(layout, cells))
            }
        };
        let say = |id| self.about(id, removed).with("base", places(truths)).with("cover", places(covers));
        match (truths, covers) {
            ([_], _) => say("hint-net-confined"),
            ([Truth::Cell(_), _], &[Truth::House(_, a), Truth::House(_, b)]) => {
                say("hint-net-naked-pair").with("digits", Argument::all([a, b]))
            }
            (&[Truth::House(_, a), Truth::House(_, b)], [Truth::Cell(_), _]) => {
                say("hint-net-hidden-pair").with("digits", Argument::all([a, b]))
            }
            _ => say("hint-net-x-wing"),
        }
    }
}

/// From a premise to what it helps to show.
type Link = (Fact, Fact);

/// A pattern, a sum or an inner refutation acts as a whole, and no one premise is linked to its result.
fn links(inference: &Inference) -> impl Iterator<Item = Link> {
    let is_linked = matches!(inference.rule, NetRule::Clash | NetRule::Last(_));
    inference.premises.iter().filter(move |_| is_linked).map(|&premise| (premise, inference.fact))
}

/// An arrow for each link, and one disc for each candidate among the facts and links that is not `spared`.
fn diagram<'a>(
    mut picture: Picture<'a>,
    facts: Vec<Fact>,
    links: &[Link],
    spared: impl Fn(Candidate) -> bool,
) -> Picture<'a> {
    let mut drawn = Vec::new();
    for fact in facts.into_iter().chain(links.iter().flat_map(|&(from, to)| [from, to])) {
        if !spared(fact.candidate) && !drawn.contains(&fact.candidate) {
            drawn.push(fact.candidate);
            picture = draw(picture, fact);
        }
    }
    let node = |fact: Fact| Node { cells: only(fact), digit: fact.candidate.digit };
    let arrow =
        |&(from, to): &Link| Mark::Link { from: node(from), to: node(to), strong: to.holds, arrow: true };
    picture.with(links.iter().map(arrow))
}

fn draw(picture: Picture, fact: Fact) -> Picture {
    picture.disc(fact.candidate, if fact.holds { Role::Cause } else { Role::Partner })
}

fn only(fact: Fact) -> CellSet {
    CellSet::only(fact.candidate.cell)
}
