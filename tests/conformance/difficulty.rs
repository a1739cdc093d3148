//! Ratings against Sukaku Explainer's, and effort against players' times.

use std::path::Path;

use nonet_engine::effort::{Pace, Trail, Visibility};
use nonet_engine::{Layout, rate};
use rayon::prelude::*;

use crate::corpus;
use crate::statistics::{line_through, rank_correlation};
use crate::table::Table;

const FOLDS: usize = 10;

pub fn rating(directory: &Path, table: &mut Table) -> Result<(), String> {
    if !table.includes("rating") {
        return Ok(());
    }
    let layout = Layout::classic();
    let (puzzles, theirs): (Vec<_>, Vec<_>) =
        corpus::table(&directory.join("rated.tsv"))?.into_iter().unzip();
    let ours: Vec<_> =
        puzzles.par_iter().map(|puzzle| f64::from(rate(&layout, puzzle).tenths) / 10.0).collect();
    let share_equal = |highest: f64| {
        let pairs: Vec<_> = ours.iter().zip(&theirs).filter(|&(_, &theirs)| theirs <= highest).collect();
        pairs.iter().filter(|(ours, theirs)| ours == theirs).count() as f64 / pairs.len() as f64
    };
    table.figure("rating: share equal, up to 3.8", share_equal(3.8), 0.95);
    table.figure("rating: rank correlation", rank_correlation(&ours, &theirs), 0.95);
    println!("  equal over all ratings: {:.3}", share_equal(f64::MAX));
    Ok(())
}

/// Each tenth of the puzzles is predicted by a model that was fitted, every constant of it, to the rest.
pub fn effort(directory: &Path, table: &mut Table) -> Result<(), String> {
    if !table.includes("effort") {
        return Ok(());
    }
    let layout = Layout::classic();
    let rows = corpus::table(&directory.join("human-times.tsv"))?;
    let trails: Vec<_> =
        rows.par_iter().map(|(puzzle, _)| Trail::of(&layout, puzzle.givens(), Trail::ORDERS)).collect();
    let times: Vec<_> = rows.iter().map(|(_, seconds)| seconds.ln()).collect();
    let log_search =
        |visibility| trails.iter().map(|trail| f64::from(trail.search(visibility)).ln()).collect();
    let models: Vec<(Visibility, Vec<f64>)> = visibilities().map(|each| (each, log_search(each))).collect();
    let fit = |is_known: &dyn Fn(usize) -> bool| {
        let known = |values: &[f64]| {
            (0..values.len()).filter(|&row| is_known(row)).map(|row| values[row]).collect::<Vec<_>>()
        };
        let scored = models.iter().map(|model| (rank_correlation(&known(&model.1), &known(&times)), model));
        let (_, (visibility, search)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are models");
        (visibility, search, line_through(&known(search), &known(&times)))
    };

    let folds: Vec<_> = (0..FOLDS).map(|fold| fit(&|row| row % FOLDS != fold)).collect();
    let predict = |row: usize| {
        let (_, search, (intercept, slope)) = folds[row % FOLDS];
        intercept + slope * search[row]
    };
    let predicted: Vec<_> = (0..times.len()).map(predict).collect();
    table.figure("effort: cross-validated rank correlation", rank_correlation(&predicted, &times), 0.70);

    let shipped: Vec<f64> = log_search(Visibility::FITTED);
    table.figure("effort: the same, as shipped", rank_correlation(&shipped, &times), 0.70);
    let (visibility, _, (intercept, slope)) = fit(&|_| true);
    println!(
        "  best fit: {visibility:?}, {:.2?}",
        Pace { scale: intercept.exp() as f32, power: slope as f32 }
    );
    Ok(())
}

fn visibilities() -> impl Iterator<Item = Visibility> {
    [0.05, 0.1, 0.2, 0.4].into_iter().flat_map(|line| {
        let with = move |naked| [0.025, 0.05, 0.1, 0.2, 0.4].map(|floor| Visibility { line, naked, floor });
        [0.0, 0.025, 0.05, 0.1].into_iter().flat_map(with)
    })
}
