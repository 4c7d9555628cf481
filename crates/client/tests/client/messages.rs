//! Nobody should have to translate a sentence that is never shown.

use std::collections::BTreeSet;

use sternhalma_client::view::Message;
use strum::VariantNames;

use crate::support::sources::sources;

#[test]
fn every_message_is_used() {
    let mut used = BTreeSet::new();
    for (path, code) in [sources("crates/client/src"), sources("src")].concat() {
        let prefix = if path.ends_with("view/message.rs") { "Self::" } else { "Message::" };
        for (at, _) in code.match_indices(prefix) {
            // Not `RelayMessage::`, say.
            if !code[..at].ends_with(char::is_alphanumeric) {
                used.extend(
                    code[at + prefix.len()..].split(|c: char| !c.is_alphanumeric()).next().map(str::to_lowercase),
                );
            }
        }
    }
    let unused: Vec<_> = Message::VARIANTS.iter().filter(|id| !used.contains(&id.replace('-', ""))).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
