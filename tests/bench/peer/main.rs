//! The native side of `run.mjs`: `peer PART [FILE...]`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let part = arguments.next().ok_or("usage: peer solve|generate|awkward [FILE...]")?;
    let paths: Vec<String> = arguments.collect();
    let texts = paths.iter().map(std::fs::read_to_string).collect::<Result<_, _>>()?;
    println!("{}", nonet_peer::report(&part, paths, texts)?);
    Ok(())
}
