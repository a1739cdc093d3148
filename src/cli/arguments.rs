use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nonet_engine::text::Format;
use nonet_engine::{Technique, Variant};

use crate::generate::Request;
use crate::input::Input;
use crate::language::Language;

/// Solve, count, rate, explain, generate and convert Sudoku puzzles.
#[derive(Parser)]
#[command(name = "nonet", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to work on [default: RAYON_NUM_THREADS, or else one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(clap::Subcommand)]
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
    /// Print each puzzle with its rating, effort in seconds, level and hardest technique, separated by tabs.
    Rate {
        #[command(flatten)]
        input: Input,
        /// Print only the puzzle and its rating.
        #[arg(long)]
        quick: bool,
    },
    /// Solve each puzzle in words, as the hints would.
    Explain {
        #[command(flatten)]
        input: Input,
        #[arg(long, value_name = "TAG", default_value = "en", value_parser = Language::parse)]
        #[arg(help = format!("The language to explain in: {}", Language::known()))]
        lang: Language,
    },
    /// Print the steps that are open in each position, as JSON Lines.
    Steps {
        #[command(flatten)]
        input: Input,
        /// Search only for this technique. May be repeated [default: a HoDoKu line's own, or else all]
        #[arg(long, value_name = "ID", ignore_case = true, value_parser = technique_parser())]
        technique: Vec<Technique>,
    },
    /// Print new puzzles, one a line.
    Generate(Request),
    /// Print each puzzle in another format.
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format. `candidates`, `hodoku` and `link` keep progress. Only `link` keeps diagonals, regions and cages.
        #[arg(long, value_name = "FORMAT", default_value = "line", ignore_case = true)]
        #[arg(value_parser = format_parser())]
        to: Format,
    },
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::id))
        .try_map(|id| Format::from_id(&id.to_ascii_lowercase()).ok_or("no such format"))
}

pub fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::id))
        .try_map(|id| Variant::from_id(&id).ok_or("no such variant"))
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.id()))
        .try_map(|id| Technique::from_id(&id.to_ascii_lowercase()).ok_or("no such technique"))
}
