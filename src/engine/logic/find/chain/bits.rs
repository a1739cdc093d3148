//! Sets of a graph's nodes, as rows of bits. A row is as wide as the graph needs: two words for most.

use std::ops::{Index, IndexMut};

pub type Row = [u64];

pub struct Rows {
    width: usize,
    words: Vec<u64>,
}

impl Rows {
    pub fn new(rows: usize, nodes: usize) -> Self {
        let width = nodes.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }
}

impl Index<usize> for Rows {
    type Output = Row;

    #[inline]
    fn index(&self, row: usize) -> &Row {
        &self.words[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for Rows {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut Row {
        &mut self.words[row * self.width..][..self.width]
    }
}

pub fn empty(nodes: usize) -> Vec<u64> {
    vec![0; nodes.div_ceil(64)]
}

#[inline]
pub fn insert(row: &mut Row, node: usize) {
    row[node / 64] |= 1 << (node % 64);
}

#[inline]
pub fn contains(row: &Row, node: usize) -> bool {
    row[node / 64] >> (node % 64) & 1 != 0
}

#[inline]
pub fn intersects(one: &Row, other: &Row) -> bool {
    one.iter().zip(other).any(|(one, other)| one & other != 0)
}

#[inline]
pub fn combine(row: &mut Row, other: &Row, operation: impl Fn(u64, u64) -> u64) {
    row.iter_mut().zip(other).for_each(|(word, &other)| *word = operation(*word, other));
}

#[inline]
pub fn members(row: &Row) -> impl Iterator<Item = usize> {
    let (mut next, mut word) = (0, 0u64);
    std::iter::from_fn(move || {
        while word == 0 {
            word = *row.get(next)?;
            next += 1;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some((next - 1) * 64 + bit)
    })
}
