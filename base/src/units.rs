//! Amounts as people read them.

use std::fmt;
use std::time::Duration;

/// Shows a duration: `50 ms`, `1.5 s`, `2 min`.
pub struct Time(pub Duration);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [(f64, &str); 6] =
            [(3600e9, "h"), (60e9, "min"), (1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1.0, "ns")];
        let nanos = self.0.as_nanos() as f64;
        // 121 s is clearer than 2.02 min.
        let suits = |size: f64| nanos >= size && (size < 60e9 || nanos % size == 0.0);
        let (size, unit) = UNITS.into_iter().find(|unit| suits(unit.0)).unwrap_or((1.0, "s"));
        write_amount(f, nanos / size, unit)
    }
}

/// Shows a number of bytes: `64 KiB`, `1.06 MiB`.
pub struct Size(pub u64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [(u64, &str); 3] = [(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
        let (size, unit) = UNITS.into_iter().find(|unit| self.0 >= unit.0).unwrap_or((1, "bytes"));
        write_amount(f, self.0 as f64 / size as f64, unit)
    }
}

fn write_amount(f: &mut fmt::Formatter<'_>, amount: f64, unit: &str) -> fmt::Result {
    let scale = if amount < 10.0 { 100.0 } else { 10.0 };
    write!(f, "{} {unit}", (amount * scale).round() / scale)
}
