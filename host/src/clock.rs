//! A bot's own clock: the fuel that it has spent, or its processor time when fuel is off.

use std::time::Duration;

use crate::engine::FUEL_SLICE;
use crate::guard::thread_cpu_time;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

pub(crate) struct Clock {
    /// `None` when fuel is off.
    fuel_per_second: Option<u64>,
    /// The time spent in earlier calls.
    earlier: Duration,
    limit: Duration,
    budget: u64,
    /// Fuel spent in the host, not yet taken from the store.
    owed: u64,
    /// More of the same, which can wait.
    postponed: u64,
    /// With fuel off: the thread's processor time when this call began, and its sleeps since.
    began: Duration,
    slept: Duration,
}

impl Clock {
    pub(crate) fn new(fuel_per_second: Option<u64>) -> Self {
        let zero = Duration::ZERO;
        Self {
            fuel_per_second,
            earlier: zero,
            limit: zero,
            budget: 0,
            owed: 0,
            postponed: 0,
            began: zero,
            slept: zero,
        }
    }

    pub(crate) fn counts_fuel(&self) -> bool {
        self.fuel_per_second.is_some()
    }

    pub(crate) fn limit(&self) -> Duration {
        self.limit
    }

    /// Begins a call that may take `limit`, the one before having taken `previous`.
    /// Gives the call's fuel.
    pub(crate) fn begin(&mut self, limit: Duration, previous: Duration) -> Option<u64> {
        self.earlier = self.earlier.saturating_add(previous);
        if limit != self.limit {
            self.limit = limit;
            self.budget = self.fuel_for(limit);
        }
        (self.owed, self.postponed) = (0, 0);
        if !self.counts_fuel() {
            self.began = thread_cpu_time();
            self.slept = Duration::ZERO;
        }
        self.counts_fuel().then_some(self.budget)
    }

    pub(crate) fn fuel_spent(&self, fuel_left: u64) -> u64 {
        let left = fuel_left.saturating_sub(self.owed).saturating_sub(self.postponed);
        self.budget.saturating_sub(left)
    }

    /// The time spent in this call.
    pub(crate) fn elapsed(&self, fuel_left: u64) -> Duration {
        match self.fuel_per_second {
            Some(rate) => {
                let nanos =
                    u128::from(self.fuel_spent(fuel_left)) * NANOS_PER_SECOND / u128::from(rate);
                Duration::from_nanos(nanos as u64)
            }
            None => (thread_cpu_time() - self.began).saturating_add(self.slept),
        }
    }

    /// The time since the instance started, its opponent's turns left out.
    pub(crate) fn now(&self, fuel_left: u64) -> Duration {
        self.earlier.saturating_add(self.elapsed(fuel_left))
    }

    pub(crate) fn charge(&mut self, fuel: u64) {
        if self.counts_fuel() {
            self.owed = self.owed.saturating_add(fuel);
        }
    }

    pub(crate) fn sleep(&mut self, length: Duration) {
        self.charge(self.fuel_for(length));
        self.slept = self.slept.saturating_add(length);
    }

    pub(crate) fn take_owed(&mut self) -> u64 {
        std::mem::take(&mut self.owed)
    }

    /// Lets small debts add up. Gives their sum once it is to be taken from the store.
    pub(crate) fn postpone(&mut self, fuel: u64) -> Option<u64> {
        self.postponed = self.postponed.saturating_add(fuel);
        (self.postponed >= FUEL_SLICE).then(|| std::mem::take(&mut self.postponed))
    }

    fn fuel_for(&self, length: Duration) -> u64 {
        let rate = u128::from(self.fuel_per_second.unwrap_or(0));
        let fuel = length.as_nanos().saturating_mul(rate).div_ceil(NANOS_PER_SECOND);
        fuel.min(i64::MAX as u128) as u64
    }
}
