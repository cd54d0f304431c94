use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use crate::output::print;

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut definition: clap::Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "tournoi", &mut script);
        print(String::from_utf8(script)?)
    }
}
