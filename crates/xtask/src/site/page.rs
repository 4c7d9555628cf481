//! Tells the page what is known only once trunk has built it.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

/// The picture that a chat app shows with a link.
pub const PREVIEW: &str = "preview.jpg";

/// Names the picture by its whole address, as some chat apps take no other.
pub fn set_site_url(site: &Path, url: &str) -> Result<()> {
    let path = site.join("index.html");
    Ok(fs::write(&path, with_site_url(&fs::read_to_string(&path)?, url)?)?)
}

fn with_site_url(html: &str, url: &str) -> Result<String> {
    ensure!(
        (url.starts_with("https://") || url.starts_with("http://")) && !url.contains(['"', '#', '?', ' ']),
        "the site's address must be like https://example.org/checkers/, and {url:?} is not"
    );
    Ok(html.replace(&format!("\"{PREVIEW}\""), &format!("\"{}/{PREVIEW}\"", url.trim_end_matches('/'))))
}

/// Gives a new value to an attribute that `Index.html` has on its root element.
pub fn set_attribute(site: &Path, name: &str, value: &str) -> Result<()> {
    let (path, opening) = (site.join("index.html"), format!(" {name}=\""));
    let html = fs::read_to_string(&path)?;
    let (before, rest) = html.split_once(&opening).with_context(|| format!("Index.html has no {name}"))?;
    let (_, after) = rest.split_once('"').with_context(|| format!("{name} has no end in Index.html"))?;
    Ok(fs::write(path, format!("{before}{opening}{value}\"{after}"))?)
}

#[cfg(test)]
mod tests {
    use super::with_site_url;

    const PAGE: &str = include_str!("../../../../Index.html");

    #[test]
    fn the_preview_gets_a_whole_address_or_the_build_says_why_not() {
        for url in ["https://example.org/checkers", "https://example.org/checkers/"] {
            assert!(
                with_site_url(PAGE, url).unwrap().contains(r#"content="https://example.org/checkers/preview.jpg""#)
            );
        }
        for url in ["example.org", "https://example.org/#/", "https://example.org/\">"] {
            assert!(with_site_url(PAGE, url).unwrap_err().to_string().contains("must be like"));
        }
    }
}
