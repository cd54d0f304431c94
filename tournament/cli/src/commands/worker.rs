use anyhow::Result;
use clap::Args;
use tournoi_base::message;
use tournoi_runner::{Machine, Priority};

use crate::failure::usage;
use crate::nats::NatsOptions;
use crate::options::MachineOptions;
use crate::output::note;

/// Somebody may be using this computer.
const NICENESS: i32 = 10;

#[derive(Args)]
pub struct Worker {
    /// What the organiser sees [default: this computer's name]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    nats: NatsOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Worker {
    pub fn run(self) -> Result<bool> {
        let address = self.nats.address().ok_or_else(|| usage(message!("worker-needs-nats")))?;
        let machine = Machine { priority: Priority::new(NICENESS), ..self.machine.machine() };
        let has_drained = tournoi_worker::nats::work(&address, self.name, machine, note)?;
        note(if has_drained {
            message!("worker-has-stopped")
        } else {
            message!("worker-has-quit")
        });
        Ok(has_drained)
    }
}
