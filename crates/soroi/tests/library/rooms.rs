//! The library's imports run one way: between its rooms, and among the files and folders of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may import only from those before it. `docs/architecture.md` draws them.
const ROOMS: [&str; 12] =
    ["base", "model", "judge", "enumerate", "count", "deal", "build", "points", "draw", "payback", "equity", "game"];

type Module = Vec<String>;

/// Each file's module and its text, without its tests.
fn sources(folder: &Path, module: &[String]) -> Vec<(Module, String)> {
    let read = |path: &Path| {
        let module = [module, &[path.file_stem().unwrap().to_str().unwrap().to_owned()]].concat();
        match module[module.len() - 1].as_str() {
            "mod" | "lib" | "tests" => Vec::new(),
            _ if path.is_dir() => sources(path, &module),
            _ => vec![(module, std::fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().to_owned())],
        }
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The paths in a file's code that start at `crate` or `super`, from the root and up to any braces.
fn paths(module: &[String], text: &str) -> Vec<Module> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:$".contains(c)));
    let resolved = words.filter(|word| word.starts_with("crate::") || word.starts_with("super::")).map(|word| {
        word.split("::").fold(module.to_vec(), |mut path, step| {
            match step {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                step => path.push(step.to_owned()),
            }
            path
        })
    });
    resolved.collect()
}

/// What is wrong with the imports of some files.
fn faults(files: &[(Module, String)]) -> Vec<String> {
    let (mut faults, mut imports) = (Vec::new(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (module, text) in files {
        for path in paths(module, text) {
            // The two neighbours in the deepest folder that holds both.
            let depth = module.iter().zip(&path).take_while(|(ours, theirs)| ours == theirs).count();
            let (Some(ours), Some(theirs)) = (module.get(..=depth), path.get(..=depth)) else { continue };
            let room = |module: &[String]| ROOMS.iter().position(|&room| room == module[0]);
            if !files.iter().any(|(other, _)| other.starts_with(theirs)) {
                faults.push(format!("{} imports {} and not from where it lives", module.join("/"), path.join("::")));
            } else if room(ours).is_none() || room(ours) < room(theirs) {
                faults.push(format!("{} imports from {}, which is not before it", module.join("/"), theirs[0]));
            }
            imports.entry(ours.to_vec()).or_default().insert(theirs.to_vec());
        }
    }
    // Whatever is left once all that stands on nothing has been taken away is in a circle, or stands on one.
    while let Some((free, _)) = imports.iter().find(|(_, needs)| needs.iter().all(|need| !imports.contains_key(need))) {
        imports.remove(&free.clone());
    }
    faults.extend(imports.keys().map(|module| format!("{} leads into a circle", module.join("/"))));
    faults
}

#[test]
fn imports_run_one_way() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    assert!(files.len() > 100);
    assert_eq!(faults(&files), [""; 0]);
}

#[test]
fn an_import_that_runs_the_wrong_way_is_found() {
    let file = |path: &str, text: &str| (path.split('/').map(str::to_owned).collect(), text.to_owned());
    let with = |text| faults(&[file("model/a", text), file("model/b", "use super::a::A;"), file("judge/c", "")]);
    assert_eq!(with("// use crate::judge::C;"), [""; 0]);
    assert_eq!(with("use crate::judge::C;"), ["model/a imports from judge, which is not before it"]);
    assert_eq!(with("use super::b::{B, C};"), ["model/a leads into a circle", "model/b leads into a circle"]);
    assert_eq!(with("fn f(_: crate::Rules) {}"), ["model/a imports Rules and not from where it lives"]);
}
