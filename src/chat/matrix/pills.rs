//! Mentions that clients send as links, and show as pills.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri};

/// The text of `html` with each pill replaced by its id, or `None` if it has no pill.
///
/// A message's plain body will not do: it has only display names, which anyone may share.
pub(super) fn as_ids(html: &str) -> Option<String> {
    let mut parts = html.split('<');
    let mut text = unescape(parts.next()?);
    let (mut has_pill, mut is_in_pill) = (false, false);
    for part in parts {
        let (tag, words) = part.split_once('>')?;
        if let Some(id) = pill(tag) {
            text.push_str(&format!(" {id} "));
            (has_pill, is_in_pill) = (true, true);
        }
        is_in_pill &= tag != "/a";
        if tag.starts_with("br") || tag == "/p" {
            text.push(' ');
        }
        if !is_in_pill {
            text.push_str(&unescape(words));
        }
    }
    has_pill.then_some(text)
}

fn pill(tag: &str) -> Option<String> {
    let (_, link) = tag.strip_prefix("a ")?.split_once("href=")?;
    let link = link.split(['"', '\'']).nth(1)?;
    let id = MatrixToUri::parse(link).map(|link| link.id().clone());
    match id.or_else(|_| MatrixUri::parse(link).map(|link| link.id().clone())) {
        Ok(MatrixId::User(user)) => Some(user.to_string()),
        Ok(MatrixId::Room(room)) => Some(room.to_string()),
        Ok(MatrixId::RoomAlias(alias)) => Some(alias.to_string()),
        _ => None,
    }
}

fn unescape(html: &str) -> String {
    let entities = [
        ("&nbsp;", " "),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ];
    let replace = |text: String, (entity, sign)| text.replace(entity, sign);
    entities.into_iter().fold(html.to_owned(), replace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pill_becomes_its_id_whatever_it_shows() {
        let links = [
            "https://matrix.to/#/@bob:a.org",
            "https://matrix.to/#/%40bob%3Aa.org",
            "matrix:u/bob:a.org",
        ];
        for link in links {
            let html = format!("!play seega <a href=\"{link}\">Bob <b>3d</b></a>&nbsp;red");
            assert_eq!(as_ids(&html).unwrap(), "!play seega  @bob:a.org  red");
        }
        assert_eq!(as_ids("<a href=\"https://a.org\">@bob</a>"), None);
    }
}
