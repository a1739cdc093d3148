use clap::Parser;

use crate::generate::Request;
use crate::input::Input;

/// Solve, count and generate Sudoku puzzles.
#[derive(Parser)]
#[command(name = "nonet", version)]
pub enum Command {
    /// Print each puzzle's solution, or `none`. Of several, print the first in reading order.
    Solve {
        #[command(flatten)]
        input: Input,
    },
    /// Say how many solutions each puzzle has: `none`, `unique` or `several`.
    Count {
        #[command(flatten)]
        input: Input,
        /// Print the number of solutions.
        #[arg(long)]
        exact: bool,
        /// Stop counting at this number.
        #[arg(long, value_name = "N", requires = "exact", default_value_t = 1_000_000)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..))]
        limit: u64,
    },
    /// Print new puzzles, one a line.
    Generate(Request),
}
