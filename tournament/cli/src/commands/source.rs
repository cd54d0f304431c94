use anyhow::Result;
use clap::Args;
use tournoi_base::message;
use tournoi_views::api::source::SourceView;

use crate::failure::usage;
use crate::output::{Format, note, print, print_json, safe, warn};
use crate::remote::{GroupOptions, versions_of};

#[derive(Args)]
pub struct Source {
    /// The version to read [default: the one that plays, or else the latest]
    #[arg(long, value_name = "N")]
    version: Option<u32>,
    /// Show only what has changed from this other version
    #[arg(long, value_name = "N")]
    against: Option<u32>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    group: GroupOptions,
}

impl Source {
    pub fn run(self) -> Result<()> {
        let (client, group) = self.group.connect()?;
        let versions = versions_of(&client, group.id)?;
        let version = self.version.or(group.playing).unwrap_or(versions.len().max(1) as u32);
        let one = versions.iter().find(|one| one.version == version);
        let one = one.ok_or_else(|| usage(message!("no-such-version", version = version)))?;
        let against = self.against.map(|other| format!("?against={other}")).unwrap_or_default();
        let source: SourceView = client.get(&format!("/submissions/{}/source{against}", one.id))?;
        if self.format == Format::Json {
            return print_json(&source);
        }
        for file in &source.files {
            print(format!("== v{version} {} ==", safe::line(&file.path)))?;
            for line in &file.lines {
                let gap = if line.follows_gap { "   ...\n" } else { "" };
                print(format!("{gap}{:>4} {} {}", line.number, line.sign(), line.text).trim_end())?;
            }
        }
        if source.is_cut {
            warn(message!("source-is-cut"));
        } else if source.files.is_empty() {
            note(if self.against.is_some() {
                message!("no-difference")
            } else {
                message!("no-source")
            });
        }
        Ok(())
    }
}
