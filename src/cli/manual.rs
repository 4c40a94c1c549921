//! Completions and the manual page, both made from the definition of the arguments.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments;

pub(super) fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::command(), "whywa", &mut script);
    out.write_all(&script)
}

/// One page, with a section for each command.
pub(super) fn page(out: &mut dyn Write) -> io::Result<()> {
    let mut root = arguments::command().disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    section(&root, out)
}

fn section(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut roff = Vec::new();
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    writeln!(out, ".SH \"{name}\"\n{}", String::from_utf8_lossy(&roff).replace(".SH ", ".SS "))?;
    if let Some(examples) = command.get_after_help() {
        let examples =
            examples.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
        writeln!(out, ".PP\n.nf\n{examples}\n.fi")?;
    }
    command.get_subcommands().try_for_each(|command| section(command, out))
}
