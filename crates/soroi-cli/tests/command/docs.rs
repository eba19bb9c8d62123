//! Every `console` block in the READMEs and in docs/ shows what the command really prints.
//!
//! `SOROI_UPDATE_DOCS=1 cargo test docs` rewrites the blocks. Each page runs in a folder of its own, where
//! `$ cat FILE` makes a file from the lines below it and `> FILE` saves an answer. A line `...` stands for any
//! lines, and commands other than these are left alone.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{soroi, text};

const CALLS: [&str; 3] = ["soroi ", "cargo run --release -- ", "cargo run -- "];

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = [root.join("docs"), root].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// What a command prints, or none if it is not one to check.
fn output(command: &str, shown: &str, folder: &Path) -> Option<String> {
    if let Some(file) = command.strip_prefix("cat ").map(|name| folder.join(name)) {
        if !file.exists() {
            fs::write(&file, shown).unwrap();
        }
        return fs::read_to_string(file).ok();
    }
    let arguments =
        CALLS.iter().find_map(|call| command.strip_prefix(call)).filter(|rest| !rest.starts_with("play"))?;
    let (arguments, file) =
        arguments.split_once(" > ").map_or((arguments, None), |(before, file)| (before, Some(file)));
    let mut run = soroi(arguments).current_dir(folder).output().unwrap();
    if let Some(file) = file {
        fs::write(folder.join(file), std::mem::take(&mut run.stdout)).unwrap();
    }
    // Notes come before an answer, and an error after it.
    let streams = if run.status.success() { [run.stderr, run.stdout] } else { [run.stdout, run.stderr] };
    Some(text(&streams.concat()))
}

fn agrees(shown: &str, real: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...\n").filter(|(start, _)| start.is_empty() || start.ends_with('\n'))
    else {
        return shown.trim_end() == real.trim_end();
    };
    let ends = |real: &str| (0..=real.len()).filter_map(|skip| real.get(skip..)).any(|end| agrees(rest, end));
    real.strip_prefix(start).is_some_and(ends)
}

/// The page with the real output in each of its blocks.
fn refreshed(page: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (mut fresh, mut is_in_block) = (String::new(), false);
    let mut lines = page.lines().peekable();
    while let Some(line) = lines.next() {
        fresh.extend([line, "\n"]);
        if line.starts_with("```") {
            is_in_block = line == "```console";
        } else if let Some(command) = line.strip_prefix("$ ").filter(|_| is_in_block) {
            let below = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ ") && *line != "```"));
            let shown: String = below.flat_map(|line| [line, "\n"]).collect();
            fresh += &output(command, &shown, folder.path()).filter(|real| !agrees(&shown, real)).unwrap_or(shown);
        }
    }
    fresh
}

#[test]
fn examples_show_real_output() {
    let mut stale = Vec::new();
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let fresh = refreshed(&page);
        let difference = (1..).zip(page.lines().zip(fresh.lines())).find(|(_, (shown, real))| shown != real);
        match difference {
            Some(_) if std::env::var_os("SOROI_UPDATE_DOCS").is_some() => fs::write(&path, &fresh).unwrap(),
            Some((line, (shown, real))) => {
                stale.push(format!("{}:{line}\n shown: {shown}\n  real: {real}", path.display()))
            }
            None => {}
        }
    }
    assert!(stale.is_empty(), "{}\nSOROI_UPDATE_DOCS=1 rewrites the examples", stale.join("\n"));
}

#[test]
fn a_stale_example_is_rewritten_and_a_shortened_one_is_kept() {
    let block = |output: &str| format!("```console\n$ soroi eval As Ad Kc\n{output}```\n");
    assert_eq!(refreshed(&block("Flush\n...\n")), block("One pair\nCards: As Ad\nKickers: Kc\n"));
    assert_eq!(refreshed(&block("One pair\n...\n")), block("One pair\n...\n"));
}
