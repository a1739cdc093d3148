//! Colouring: `cluster` spreads the colours, and each technique here reads a verdict from one cluster or two.

mod cluster;

use std::ops::ControlFlow::Continue;

use self::cluster::{Candidates, Cluster, Links};
use super::{Flow, Sink, Want};
use crate::logic::Proof;
use crate::logic::Technique::{self, *};
use crate::logic::proof::{ColourVerdict, Colouring, Truth};
use crate::{Candidate, CellSet, Effects, Position};

/// A verdict, and the candidates that it removes.
type Finding = Option<(ColourVerdict, Candidates)>;
type Rule = fn(&Position, &[Cluster]) -> Finding;

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let technique = sink.technique();
    let links = Links::new(position, technique == Medusa);
    let mut uncoloured = links.starts;
    let mut earlier: Vec<Cluster> = Vec::new();
    for root in links.starts.iter() {
        if !uncoloured.contains(root) {
            continue;
        }
        let cluster = links.cluster(root, Candidates::default());
        uncoloured = uncoloured - cluster.members();
        if !matches!(technique, MultiColours1 | MultiColours2) {
            offer(&links, &[cluster], sink)?;
            continue;
        }
        earlier.retain(|other| other.root.digit == root.digit);
        for &other in &earlier {
            offer(&links, &[other, cluster], sink)?;
            if technique == MultiColours2 {
                offer(&links, &[cluster, other], sink)?;
            }
        }
        earlier.push(cluster);
    }
    Continue(())
}

fn rules(technique: Technique) -> &'static [Rule] {
    match technique {
        ColourTrap => &[trap],
        ColourWrap => &[wrap],
        MultiColours1 => &[bridges],
        MultiColours2 => &[blocked],
        _ => &[wrap, emptied, trap],
    }
}

fn offer(links: &Links, clusters: &[Cluster], sink: &mut Sink) -> Flow {
    let position = links.position;
    for &rule in rules(sink.technique()) {
        let Some(mut finding) = rule(position, clusters) else { continue };
        // A colour that is false also traps its own candidates, but is better taught as false.
        let is_outdone = match *clusters {
            [_] => finding.0 == ColourVerdict::Trap && wrap(position, clusters).is_some(),
            [first, second] => {
                sink.technique() == MultiColours1
                    && blocked(position, clusters).or_else(|| blocked(position, &[second, first])).is_some()
            }
            _ => false,
        };
        if is_outdone && sink.want() != Want::All {
            continue;
        }
        let mut clusters = clusters.to_vec();
        if sink.want() != Want::Any {
            prune(links, &mut clusters, rule, &mut finding);
        }
        let (verdict, removed) = finding;
        let clusters = clusters.iter().map(|cluster| links.proof(cluster)).collect();
        let effects = Effects { place: Vec::new(), remove: removed.iter().collect() };
        sink.offer(Proof::Colouring(Colouring { clusters, verdict }), effects)?;
    }
    Continue(())
}

/// Leaves out each candidate that the effects do not need.
fn prune(links: &Links, clusters: &mut [Cluster], rule: Rule, finding: &mut (ColourVerdict, Candidates)) {
    for index in 0..clusters.len() {
        let (original, mut is_shrinking) = (clusters[index].members(), true);
        while std::mem::take(&mut is_shrinking) {
            for spare in clusters[index].members().iter() {
                let whole = clusters[index];
                let mut rest = whole.members();
                rest.remove(spare);
                let Some(root) = rest.iter().next().filter(|_| whole.members().contains(spare)) else {
                    continue;
                };
                clusters[index] = links.cluster(root, original - rest);
                let kept = clusters[index].members();
                let keeps_name =
                    kept.iter().count() > 1 && (kept.digits().len() > 1) == (original.digits().len() > 1);
                match rule(links.position, clusters) {
                    Some(smaller) if keeps_name && smaller.1 == finding.1 => {
                        (*finding, is_shrinking) = (smaller, true)
                    }
                    _ => clusters[index] = whole,
                }
            }
        }
    }
}

fn trap(_: &Position, clusters: &[Cluster]) -> Finding {
    let trapped = clusters[0].foes[0] & clusters[0].foes[1];
    (!trapped.is_empty()).then_some((ColourVerdict::Trap, trapped))
}

fn wrap(position: &Position, clusters: &[Cluster]) -> Finding {
    let cluster = &clusters[0];
    (0..2).find_map(|colour| {
        let pair = clash(position, (cluster, colour), (cluster, colour))?;
        Some((ColourVerdict::Wrap(pair), cluster.colours[colour]))
    })
}

fn emptied(position: &Position, clusters: &[Cluster]) -> Finding {
    let (layout, cluster) = (position.layout(), &clusters[0]);
    (0..2).find_map(|colour| {
        let foes = &cluster.foes[colour];
        let left = |digit| position.places(digit) - foes.cells(digit);
        let emptied_house = |digit| {
            let is_emptied = |&house: &_| {
                let cells = layout.cells_of(house);
                cells.intersects(foes.cells(digit)) && !cells.intersects(left(digit))
            };
            layout.houses().iter().find(is_emptied).map(|house| Truth::House(house, digit))
        };
        let hit = foes.digits().iter().map(|digit| foes.cells(digit)).collect::<CellSet>();
        let emptied_cell = (hit - layout.digits().iter().map(left).collect()).first();
        let truth = emptied_cell.map(Truth::Cell).or_else(|| foes.digits().iter().find_map(emptied_house))?;
        let culprit = cluster.colours[colour].iter().next()?;
        Some((ColourVerdict::Emptied { truth, culprit }, cluster.colours[colour]))
    })
}

fn bridges(position: &Position, clusters: &[Cluster]) -> Finding {
    let (first, second) = (&clusters[0], &clusters[1]);
    let (mut bridges, mut removed) = (Vec::new(), Candidates::default());
    for (one, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let trapped = first.foes[1 - one] & second.foes[1 - other];
        if !(trapped - removed).is_empty()
            && let Some(pair) = clash(position, (first, one), (second, other))
        {
            bridges.push(pair);
            removed = removed | trapped;
        }
    }
    (!bridges.is_empty()).then_some((ColourVerdict::Bridges(bridges), removed))
}

fn blocked(position: &Position, clusters: &[Cluster]) -> Finding {
    (0..2).find_map(|colour| {
        let with = |other| clash(position, (&clusters[0], colour), (&clusters[1], other));
        Some((ColourVerdict::Blocked([with(0)?, with(1)?]), clusters[0].colours[colour]))
    })
}

/// A candidate of one colour and a candidate of another, or of the same, that cannot both be true.
fn clash(
    position: &Position,
    (first, one): (&Cluster, usize),
    (second, other): (&Cluster, usize),
) -> Option<[Candidate; 2]> {
    let near = (first.colours[one] & second.foes[other]).iter().next()?;
    let peers = position.layout().peers(near.cell);
    let clashes = |far: &Candidate| {
        if far.digit == near.digit { peers.contains(far.cell) } else { far.cell == near.cell }
    };
    Some([near, second.colours[other].iter().find(clashes)?])
}
