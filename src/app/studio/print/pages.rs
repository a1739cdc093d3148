//! A booklet as pages. `style/studio/print.css` sizes them, for the preview and for paper alike.

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{CellSet, Grid, Layout, Variant};

use super::booklet::{Booklet, Entry};
use super::paper::Paper;
use crate::app::App;
use crate::screen::board::drawing;
use crate::screen::parts::{group, span};
use crate::screen::rule_marks::rule_marks;
use crate::screen::strokes::{UNIT, centre, grid_lines};
use crate::screen::words::kind_name;
use crate::studio::qr::Qr;

pub const PUZZLES_A_PAGE: [usize; 4] = [1, 2, 4, 6];
const SOLUTIONS_A_PAGE: usize = 12;

#[derive(Clone, Copy)]
pub struct Format {
    pub paper: Paper,
    pub per_page: usize,
    pub has_solutions: bool,
    pub has_codes: bool,
}

impl Format {
    pub fn page_count(self, puzzles: usize) -> usize {
        let solutions = if self.has_solutions { puzzles } else { 0 };
        puzzles.div_ceil(self.per_page) + solutions.div_ceil(SOLUTIONS_A_PAGE)
    }
}

pub fn pages(app: App, booklet: &Booklet, format: Format) -> Vec<AnyView> {
    let (numbered, total): (Vec<_>, _) = ((1..).zip(&booklet.entries).collect(), booklet.wanted);
    let caption = |id, number: usize, entry: &Entry| {
        let name = span("number", app.text(Message::new(id).with("number", number)));
        let level =
            entry.level.map(|level| span("", app.text(kind_name(Variant::of(entry.layout.rules()), level))));
        group("legend", [name].into_iter().chain(level).collect())
    };
    let puzzle = |&(number, entry): &(usize, &Entry)| {
        let id = if total == 1 { "level-unknown" } else { "print-puzzle-number" };
        let mut parts = vec![caption(id, number, entry), grid(entry, entry.puzzle.givens())];
        parts.extend(entry.code.as_ref().filter(|_| format.has_codes).map(Qr::view));
        group("entry", parts)
    };
    let solution = |&(number, entry): &(usize, &Entry)| {
        let id = if total == 1 { "print-solution" } else { "print-solution-number" };
        group("entry", vec![caption(id, number, entry), grid(entry, entry.puzzle.solution())])
    };
    let mut contents: Vec<(usize, Vec<_>)> = Vec::new();
    let puzzles = numbered.chunks(format.per_page);
    contents.extend(puzzles.map(|page| (format.per_page, page.iter().map(puzzle).collect())));
    if contents.is_empty() {
        contents.push((format.per_page, Vec::new()));
    }
    let solutions = numbered.chunks(SOLUTIONS_A_PAGE).filter(|_| format.has_solutions);
    contents.extend(solutions.map(|page| (SOLUTIONS_A_PAGE, page.iter().map(solution).collect())));

    let page = |(number, (room, entries)): (usize, (usize, Vec<AnyView>))| {
        let footer =
            Message::new("print-footer").with("page", number).with("pages", format.page_count(total.max(1)));
        let class = format!("leaf {} holds-{room}", format.paper.class());
        let parts = vec![group("entries", entries), span("folio", app.text(footer))];
        view! { <div class=class>{parts}</div> }.into_any()
    };
    (1..).zip(contents).map(page).collect()
}

fn grid(Entry { layout, puzzle, .. }: &Entry, shown: &Grid) -> AnyView {
    let (givens, bounds) = (puzzle.givens().filled(), format!("0 0 {0} {0}", layout.size() as i32 * UNIT));
    let texts =
        vec![digits("givens", layout, shown, givens), digits("", layout, shown, layout.cells() - givens)];
    let marks = view! { <svg viewBox=bounds><rect width="100%" height="100%" />{texts}</svg> };
    group("printed", vec![drawing("", layout, grid_lines(layout)), rule_marks(layout), marks.into_any()])
}

/// One element places every digit, which keeps the largest booklet to a few thousand elements.
fn digits(class: &'static str, layout: &Layout, grid: &Grid, cells: CellSet) -> AnyView {
    let (mut xs, mut ys, mut text) = (Vec::new(), Vec::new(), String::new());
    for entry in grid.entries().filter(|entry| cells.contains(entry.cell)) {
        let (x, y) = centre(layout, entry.cell);
        xs.push(x.to_string());
        ys.push(y.to_string());
        text.push(entry.digit.to_char());
    }
    view! { <text class=class x=xs.join(" ") y=ys.join(" ")>{text}</text> }.into_any()
}
