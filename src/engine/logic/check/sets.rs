use super::{CheckError, Checked, pattern, require};
use crate::logic::proof::{AlignedPair, Blossom, SetChain, Sets, SueDeCoq};
use crate::logic::{Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, Position};

pub fn check(position: &Position, step: &Step, proof: &Sets) -> Checked {
    let name = match proof {
        Sets::Chain(proof) => {
            chain(position, step, proof)?;
            match proof.sets.len() {
                2 => Technique::AlsXz,
                3 => Technique::AlsXyWing,
                _ => Technique::AlsChain,
            }
        }
        Sets::Wing { chain: proof, widest } => {
            chain(position, step, proof)?;
            wing_name(position, proof, *widest)?
        }
        Sets::Blossom(proof) => {
            blossom(position, step, proof)?;
            Technique::DeathBlossom
        }
        &Sets::SueDeCoq(proof) => {
            pattern(position, step, || sue_de_coq(position, step, proof))?;
            Technique::SueDeCoq
        }
        &Sets::AlignedPair(proof) => {
            pattern(position, step, || aligned_pair(position, step, proof))?;
            Technique::AlignedPairExclusion
        }
    };
    require(step.technique == name, CheckError::Name)
}

fn chain(position: &Position, step: &Step, proof: &SetChain) -> Checked {
    let SetChain { sets, links } = proof;
    let (&[first, .., last], Some(&first_link), Some(&last_link)) = (&sets[..], links.first(), links.last())
    else {
        return Err(CheckError::Shape);
    };
    require(links.len() + 1 == sets.len() || proof.is_doubly_linked(), CheckError::Shape)?;
    sets.iter().try_for_each(|&set| almost_locked(position, set))?;
    for (index, &link) in links.iter().enumerate() {
        let (from, to) = (sets[index], sets[(index + 1) % sets.len()]);
        let places = from & position.places(link);
        let excludes = places.iter().all(|cell| sees_all(position, Candidate::new(cell, link), to));
        require(!places.is_empty() && excludes, CheckError::Shape)?;
    }
    // A set passes the chain on with a digit other than the one that it lost.
    require(links.windows(2).all(|pair| pair[0] != pair[1]), CheckError::Shape)?;
    each_removal(step, |gone| {
        let is_link = gone.digit == first_link || gone.digit == last_link;
        let [sees_first, sees_last] = [first, last].map(|set| sees_all(position, gone, set));
        match (proof.is_doubly_linked(), is_link) {
            (false, true) => false,
            (true, false) => sees_first || sees_last,
            _ => sees_first && sees_last,
        }
    })
}

fn wing_name(position: &Position, chain: &SetChain, widest: u8) -> Result<Technique, CheckError> {
    let [tip, body] = chain.sets[..] else { return Err(CheckError::Name) };
    // A step still holds in an earlier position, where a cell may be wider.
    let is_met = body.iter().any(|cell| position.candidates(cell).len() >= widest.into());
    require(is_met, CheckError::Shape)?;
    match (tip.len(), body.len()) {
        (1, 3) => Ok(Technique::WxyzWing),
        (1, 4) => Ok(Technique::VwxyzWing),
        (1, 5) => Ok(Technique::UvwxyzWing),
        _ => Err(CheckError::Name),
    }
}

fn blossom(position: &Position, step: &Step, &Blossom { stem, ref petals }: &Blossom) -> Checked {
    let options = position.candidates(stem);
    require(options.len() >= 2 && petals.iter().map(|petal| petal.0).eq(options), CheckError::Shape)?;
    for &(digit, set) in petals {
        almost_locked(position, set)?;
        require(sees_all(position, Candidate::new(stem, digit), set), CheckError::Shape)?;
    }
    each_removal(step, |gone| {
        petals.iter().all(|&(lost, set)| lost != gone.digit && sees_all(position, gone, set))
    })
}

fn sue_de_coq(position: &Position, step: &Step, SueDeCoq { houses, core, arms }: SueDeCoq) -> Checked {
    let house_cells = houses.map(|house| position.layout().cells_of(house));
    let is_placed = |side: usize| !arms[side].is_empty() && (core | arms[side]).is_subset(house_cells[side]);
    let count = core.len() + arms[0].len() + arms[1].len();
    let is_apart = (core | arms[0] | arms[1]).len() == count && houses[0] != houses[1];
    require(is_placed(0) && is_placed(1) && is_apart && core.len() >= 2, CheckError::Shape)?;

    let (shared, own) = (digits_of(position, core), arms.map(|arm| digits_of(position, arm)));
    let free = shared - own[0] - own[1];
    let fills_exactly = free.len() + own[0].len() + own[1].len() == count;
    require(fills_exactly && !shared.intersects(own[0] & own[1]), CheckError::Shape)?;
    each_removal(step, |gone| {
        (0..2).any(|side| {
            (house_cells[side] - core - arms[side]).contains(gone.cell)
                && (own[side] | free).contains(gone.digit)
        })
    })
}

fn aligned_pair(position: &Position, step: &Step, AlignedPair { pair, excluders }: AlignedPair) -> Checked {
    let (layout, both) = (position.layout(), pair.into_iter().collect::<CellSet>());
    let are_twos = excluders.iter().all(|cell| position.candidates(cell).len() == 2);
    let are_near = !excluders.is_empty() && excluders.is_subset(layout.shared_peers(both));
    require(both.len() == 2 && are_twos && are_near, CheckError::Shape)?;
    each_removal(step, |gone| {
        let Some(other) = both.without(gone.cell).single() else { return false };
        let is_excluded = |option: Digit| match option == gone.digit {
            true => layout.peers(gone.cell).contains(other),
            false => excluders.intersects(position.places(option) & position.places(gone.digit)),
        };
        position.candidates(other).iter().all(is_excluded)
    })
}

/// The cells can lack at most one of their digits.
fn almost_locked(position: &Position, cells: CellSet) -> Checked {
    require(cells.is_subset(position.empty_cells()), CheckError::FalseTruth)?;
    let in_one_house = !position.layout().shared_houses(cells).is_empty();
    require(in_one_house && digits_of(position, cells).len() == cells.len() + 1, CheckError::Shape)
}

fn digits_of(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().map(|cell| position.candidates(cell)).collect()
}

/// The set has places for the candidate's digit, and the candidate sees them all.
fn sees_all(position: &Position, Candidate { cell, digit }: Candidate, set: CellSet) -> bool {
    let places = set & position.places(digit);
    !places.is_empty() && places.is_subset(position.layout().peers(cell))
}

fn each_removal(step: &Step, follows: impl Fn(Candidate) -> bool) -> Checked {
    let all_follow = step.effects.remove.iter().copied().all(follows);
    require(all_follow && step.effects.place.is_empty(), CheckError::DoesNotFollow)
}
