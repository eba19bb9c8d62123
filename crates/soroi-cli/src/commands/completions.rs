use std::io::{self, Write};

use clap_complete::Shell;

use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  soroi completions bash > ~/.local/share/bash-completion/completions/soroi
  soroi completions zsh > ~/.zfunc/_soroi
  soroi completions fish > ~/.config/fish/completions/soroi.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write them for
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "soroi", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
