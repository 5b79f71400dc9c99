// rustc -O shortest.rs && reprdiff check ieee.shortest --type f64 --filter ./shortest
use std::io::{stdin, stdout, BufWriter, Write};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    for line in stdin().lines() {
        let bits = u64::from_str_radix(&line.unwrap(), 16).unwrap();
        writeln!(out, "{:e}", f64::from_bits(bits)).unwrap();
    }
}
