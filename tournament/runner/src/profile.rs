//! Where a Python bot's time went, over all the trials of a check.

use std::collections::HashMap;
use std::time::Duration;

use tournoi_core::check::FunctionShare;
use tournoi_host::FunctionTime;

const MAX_FUNCTIONS: usize = 30;

/// Those with the most time in their own lines come first.
pub(crate) fn shares(times: impl Iterator<Item = FunctionTime>) -> Vec<FunctionShare> {
    let mut sums: HashMap<_, [Duration; 2]> = HashMap::new();
    for FunctionTime { function, file, line, is_the_bots, own, total } in times {
        let (file, line) = match is_the_bots {
            true => (file, Some(line)),
            false => (file.rsplit('/').next().unwrap_or_default().to_owned(), None),
        };
        let sum = sums.entry((function, file, line)).or_default();
        *sum = [sum[0] + own, sum[1] + total];
    }
    let whole: Duration = sums.values().map(|[own, _]| own).sum();
    let mut ranked: Vec<_> = sums.into_iter().collect();
    ranked.sort_by(|one, other| (other.1, &one.0).cmp(&(one.1, &other.0)));
    let share = |((function, file, line), [own, total]): (_, [Duration; 2])| FunctionShare {
        function,
        file,
        line,
        own_ns: own.as_nanos() as u64,
        own_share: own.div_duration_f64(whole),
        total_ns: total.as_nanos() as u64,
        total_share: total.div_duration_f64(whole),
    };
    ranked.into_iter().take(MAX_FUNCTIONS).map(share).collect()
}
