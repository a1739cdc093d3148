use super::{Picture, Stages, look_at_digit, names};
use crate::HouseKind::{Column, Row};
use crate::logic::Step;
use crate::logic::proof::{Anatomy, Fish};
use crate::marks::{Mark, Node, Role};
use crate::words::{Argument, Message};
use crate::{CellSet, DigitSet, Frame, Position};

pub fn explain(position: &Position, step: &Step, &fish: &Fish) -> Stages {
    let removed: CellSet = step.effects.remove.iter().map(|gone| gone.cell).collect();
    let lessons: Vec<_> = fish.halves().map(|half| Lesson::new(position, half, removed)).collect();
    let first = &lessons[0];
    let why = match &lessons[..] {
        [first, second] => {
            let picture = first.whole().outline_houses(second.fish.cover - fish.cover, Role::Partner);
            let picture = second.mark(picture, second.parts.fins, Role::Extra).effects(&step.effects);
            [vec![picture.saying([first.say("hint-fish-siamese")])], first.frames(), second.frames()].concat()
        }
        _ => first.frames(),
    };
    let technique = if first.is_of_lines() { "hint-fish" } else { "hint-fish-mixed" };
    Stages {
        look: look_at_digit(position, fish.digit),
        technique: first.shaded().saying([first.say(technique)]),
        why,
    }
}

/// One fish, with those of its targets that the step removes.
struct Lesson<'a> {
    position: &'a Position<'a>,
    fish: Fish,
    parts: Anatomy,
}

impl<'a> Lesson<'a> {
    fn new(position: &'a Position<'a>, fish: Fish, removed: CellSet) -> Self {
        let parts = fish.anatomy(position);
        Self { position, fish, parts: Anatomy { targets: parts.targets & removed, ..parts } }
    }

    fn frames(&self) -> Vec<Frame> {
        let Anatomy { body, fins, endo_fins, targets } = self.parts;
        let finned = !fins.is_empty();
        let summary = match (self.is_of_lines(), finned) {
            (true, false) => return vec![self.tell(self.whole(), &["hint-fish-places", "hint-fish-why"])],
            (true, true) => ["hint-fish-finned-places", "hint-fish-finned-why"],
            (false, false) => ["hint-fish-mixed-places", "hint-fish-mixed-why"],
            (false, true) => ["hint-fish-mixed-finned-places", "hint-fish-finned-why"],
        };
        let mut covering = vec![if finned { "hint-fish-cover-but-fins" } else { "hint-fish-cover" }];
        covering.extend((!endo_fins.is_empty()).then_some("hint-fish-endo-fin"));
        let mut counting = vec![if finned { "hint-fish-no-fin" } else { "hint-fish-count" }];
        counting.extend(targets.intersects(body).then_some("hint-fish-cannibal"));
        counting.push("hint-fish-ruled-out");
        let mut frames = vec![
            self.tell(self.whole(), &summary),
            self.tell(self.mark(self.shaded(), body | fins, Role::Cause), &["hint-fish-base"]),
            self.tell(self.mark(self.covered(), fins, Role::Extra), &covering),
            self.tell(self.whole(), &counting),
        ];
        if finned {
            frames.push(self.tell(self.fins_against_targets(), &["hint-fish-fin", "hint-fish-either-way"]));
        }
        frames
    }

    fn is_of_lines(&self) -> bool {
        let Fish { base, cover, .. } = self.fish;
        let [rows, columns] = [Row, Column].map(|kind| self.position.layout().houses_of_kind(kind));
        (base.is_subset(rows) && cover.is_subset(columns))
            || (base.is_subset(columns) && cover.is_subset(rows))
    }

    fn shaded(&self) -> Picture<'a> {
        Picture::new(self.position).tint_houses(self.fish.base, Role::Area).notes_in(self.fish.base)
    }

    fn covered(&self) -> Picture<'a> {
        self.mark(self.shaded().outline_houses(self.fish.cover, Role::Partner), self.parts.body, Role::Cause)
    }

    fn whole(&self) -> Picture<'a> {
        self.with_fins_and_targets(self.covered())
    }

    fn fins_against_targets(&self) -> Picture<'a> {
        let node = |cell| Node { cells: CellSet::only(cell), digit: self.fish.digit };
        let clashes = self.parts.fins.iter().flat_map(|fin| {
            let clash =
                move |target| Mark::Link { from: node(fin), to: node(target), strong: false, arrow: true };
            self.parts.targets.iter().map(clash)
        });
        self.with_fins_and_targets(self.shaded().with(clashes))
    }

    fn with_fins_and_targets(&self, picture: Picture<'a>) -> Picture<'a> {
        self.mark(self.mark(picture, self.parts.fins, Role::Extra), self.parts.targets, Role::Remove)
    }

    fn mark(&self, picture: Picture<'a>, cells: CellSet, role: Role) -> Picture<'a> {
        picture.discs(cells, DigitSet::only(self.fish.digit), role)
    }

    fn tell(&self, picture: Picture, ids: &[&'static str]) -> Frame {
        picture.saying(ids.iter().map(|id| self.say(id)))
    }

    fn say(&self, id: &'static str) -> Message {
        let (layout, Fish { digit, base, cover, .. }) = (self.position.layout(), self.fish);
        let message = Message::new(id)
            .with("digit", digit)
            .with("size", base.len())
            .with("base", names::houses(layout, base))
            .with("cover", names::houses(layout, cover))
            .with("removed", self.parts.targets.len());
        if self.parts.fins.is_empty() {
            return message;
        }
        message.with("fins", Argument::all(names::short_cells(layout, self.parts.fins)))
    }
}
