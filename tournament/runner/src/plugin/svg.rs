//! Writes a plugin's picture again with plain shapes and text alone, since pages embed it.

use std::fmt::Write;

use askama::filters::{Html, escape};
use tournoi_base::{Message, message};
use xmlparser::{ElementEnd, Token, Tokenizer};

const MAX_BYTES: usize = 128 << 10;
/// In a page, none of these can hold HTML, load anything or change an attribute.
const ELEMENTS: [&str; 11] = [
    "svg", "g", "rect", "circle", "ellipse", "line", "polyline", "polygon", "path", "text", "tspan",
];
const ATTRIBUTES: &str = "viewBox preserveAspectRatio width height x y dx dy cx cy r rx ry x1 y1 x2 y2 \
    points d transform fill fill-opacity fill-rule opacity stroke stroke-width stroke-opacity \
    stroke-dasharray stroke-linecap stroke-linejoin paint-order font-family font-size font-style \
    font-weight text-anchor dominant-baseline data-move data-from data-to data-square";
/// Any other class might be one of the page's own.
const CLASSES: [&str; 9] =
    ["ground", "cell", "first", "second", "third", "fourth", "fifth", "sixth", "latest"];
/// These say nothing to a page, and no author need hear of them.
const IDLE: [&str; 4] = ["xmlns", "version", "id", "class"];

pub(super) struct Cleaned {
    pub(super) svg: String,
    pub(super) left_out: Vec<String>,
}

/// The error is what the referee did wrong.
pub(super) fn clean(picture: &str) -> Result<Cleaned, Message> {
    if picture.len() > MAX_BYTES {
        return Err(message!("svg-too-large", limit = MAX_BYTES));
    }
    let mut svg = String::new();
    let mut left_out = Vec::new();
    // The open elements, each with whether it is kept.
    let mut open: Vec<(&str, bool)> = Vec::new();
    for token in Tokenizer::from(picture.trim()) {
        let is_kept = open.last().is_none_or(|element| element.1);
        match token.map_err(|error| message!("svg-malformed", why = error.to_string()))? {
            Token::ElementStart { prefix, local, .. } => {
                let name = local.as_str();
                let is_plain = prefix.is_empty() && ELEMENTS.contains(&name);
                if open.is_empty() && (name, is_plain) != ("svg", true) {
                    return Err(message!("svg-wrong-start"));
                } else if open.is_empty() {
                    svg += r#"<svg xmlns="http://www.w3.org/2000/svg""#;
                } else if is_kept && is_plain {
                    svg.extend(["<", name]);
                } else if is_kept {
                    left_out.push(format!("<{name:.40}>"));
                }
                open.push((name, is_kept && is_plain));
            }
            Token::Attribute { prefix, local, value, .. } if is_kept => {
                if prefix.is_empty() && is_plain_attribute(&local, &value) {
                    let _ = write!(svg, " {local}=\"{}\"", escaped(&value));
                } else if !IDLE.contains(&&*local) && &*prefix != "xmlns" {
                    left_out.push(format!("{:.40}={:.40}", local.as_str(), value.as_str()));
                }
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } if is_kept => svg += ">",
            Token::ElementEnd { end: ElementEnd::Empty, .. } => {
                svg += open.pop().filter(|element| element.1).map_or("", |_| "/>")
            }
            Token::ElementEnd { end: ElementEnd::Close(_, closed), .. } => match open.pop() {
                Some((name, true)) if name == &*closed => svg.extend(["</", name, ">"]),
                Some((name, false)) if name == &*closed => {}
                _ => {
                    return Err(message!(
                        "svg-closes-unopened",
                        element = format!("{:.40}", closed.as_str())
                    ));
                }
            },
            // Entities stay as they are: in a page too, each is only ever text.
            Token::Text { text } if is_kept => {
                svg += &text.split('&').map(escaped).collect::<Vec<_>>().join("&")
            }
            Token::Cdata { text, .. } if is_kept => svg += &escaped(&text),
            _ => {}
        }
    }
    if svg.is_empty() || !open.is_empty() {
        return Err(message!("svg-wrong-end"));
    }
    left_out.sort();
    left_out.dedup();
    Ok(Cleaned { svg, left_out })
}

fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

fn is_plain_attribute(name: &str, value: &str) -> bool {
    if name == "class" {
        return value.split(' ').all(|class| CLASSES.contains(&class));
    }
    // A paint may name an address, and an escape or an entity could spell one.
    let is_literal =
        !value.contains(['&', '\\', '<', '>', ':', '/']) && !value.to_lowercase().contains("url");
    is_literal && ATTRIBUTES.split(' ').any(|known| known == name)
}

#[cfg(test)]
mod tests {
    use tournoi_core::registry;

    use super::*;

    fn inside(shapes: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>"#)
    }

    #[test]
    fn the_built_in_pictures_lose_nothing() {
        for game in registry::GAMES {
            let cleaned = clean(&game.start(0).unwrap().svg_for(Some(1), None).unwrap()).unwrap();
            assert_eq!(cleaned.left_out, [""; 0]);
            assert!(cleaned.svg.contains("data-move"));
        }
    }

    #[test]
    fn only_shapes_and_text_are_kept() {
        for (shapes, kept) in [
            ("<script>alert(1)</script><g/>", "<g/>"),
            ("<SCRIPT>x</SCRIPT><s:script xmlns:s='y'>x</s:script>", ""),
            ("<rect onclick='x' style='y' x='1' class='notice'/>", r#"<rect x="1"/>"#),
            ("<a href='javascript:x'><text>a</text></a><use href='#a'/><image/>", ""),
            ("<foreignObject><img onerror='x'/></foreignObject><style>*{}</style>", ""),
            ("<g><set attributeName='onclick' to='x'/></g>", "<g></g>"),
            ("<g fill='URL(x)' stroke='&#117;rl(x)' d='\\75rl(x)'/>", "<g/>"),
            (r#"<g x='" onclick="x'/>"#, r#"<g x="&#34; onclick=&#34;x"/>"#),
            (
                "<text><![CDATA[<b>]]>&lt;<!--><i>--><?a ><i>?></text>",
                "<text>&#60;b&#62;&lt;</text>",
            ),
        ] {
            assert_eq!(clean(&inside(shapes)).unwrap().svg, inside(kept), "{shapes}");
        }
    }

    #[test]
    fn what_is_no_picture_is_refused() {
        let (deep, large) = (inside(&"<g>".repeat(40_000)), inside(&" ".repeat(MAX_BYTES)));
        for text in
            ["", "<b/>", "<svg>", "<svg></g>", "<svg/><script/>", "<svg x=1/>", &deep, &large]
        {
            assert!(clean(text).is_err(), "{text:.40}");
        }
    }
}
