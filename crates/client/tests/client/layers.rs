//! The crate's modules depend on each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};

use syn::{
    UseTree,
    visit::{self, Visit},
};

use crate::support::sources::sources;

const LAYERS: [&str; 8] = ["game", "formats", "room", "play", "learn", "app", "view", "i18n"];

/// From the crate's root, like `["view", "room", "lobby"]`.
type Path = Vec<String>;

/// The paths that a file imports or spells out, as they are written.
#[derive(Default)]
struct Mentions(Vec<Path>);

impl Mentions {
    fn add(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&with(&path.ident), &path.tree),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push(with(ident));
            }
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add(prefix, tree);
                }
            }
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// For each module, the paths within the crate that it names.
fn imports() -> BTreeMap<Path, Vec<Path>> {
    let mut imports = BTreeMap::new();
    for (file, code) in sources("crates/client/src") {
        let mut module: Path = file.with_extension("").iter().map(|part| part.to_string_lossy().into()).collect();
        module.retain(|part| part != "mod" && part != "lib");
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(&code).unwrap());
        let absolute = |path: &Path| {
            let ups = path.iter().take_while(|&part| part == "super").count();
            match &*path[0] {
                "crate" => Some(path[1..].to_vec()),
                "self" => Some([&module, &path[1..]].concat()),
                "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
                _ => None,
            }
        };
        // `pub(super)` names a module too, and imports nothing.
        let paths = mentions.0.iter().filter(|path| path.len() > 1).filter_map(absolute).collect();
        imports.insert(module, paths);
    }
    imports
}

#[test]
fn each_folder_imports_only_the_layers_before_it() {
    let rank = |path: &Path| LAYERS.iter().position(|layer| *layer == path[0]).expect("it is a layer");
    for (module, paths) in imports() {
        for path in paths {
            assert!(rank(&path) <= rank(&module), "{module:?} imports {path:?}");
        }
    }
}

/// Within each folder, a folder counts as one module.
#[test]
fn no_module_imports_itself_by_way_of_others() {
    let imports = imports();
    let mut edges = BTreeSet::new();
    for (module, paths) in &imports {
        for path in paths {
            let shared = module.iter().zip(path).take_while(|(own, other)| own == other).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared)) {
                assert!(imports.contains_key(to), "{module:?} imports {path:?} through its own folder's exports");
                edges.insert((from, to));
            }
        }
    }
    assert!(edges.len() > imports.len(), "the imports were not found");
    // An edge with nothing before it or nothing after it is in no cycle.
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().copied().unzip();
        let count = edges.len();
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if edges.len() == count {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}
