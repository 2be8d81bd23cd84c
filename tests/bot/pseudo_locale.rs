//! The English catalogue with an accent on every letter, so that any plain word came from code.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use werera::view::Language;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "ạḅçḍẹḟğḥịĵḳḷṃṇọṗɋṛṣṭụṿẉẋỵẓẠḄÇḌẸḞĞḤỊĴḲḶṂṆỌṖɊṚṢṬỤṾẈẊỴẒ";

fn swap(text: &str, from: &str, to: &str) -> String {
    let letter = |c: char| from.chars().zip(to.chars()).find(|pair| pair.0 == c);
    text.chars()
        .map(|c| letter(c).map_or(c, |pair| pair.1))
        .collect()
}

/// Takes the accents off again.
pub fn restore(text: &str) -> String {
    swap(text, ACCENTED, PLAIN)
}

fn accent_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = swap(value, PLAIN, ACCENTED),
            PatternElement::Placeable { expression } => accent_expression(expression),
        }
    }
}

fn accent_expression(expression: &mut Expression<String>) {
    match expression {
        Expression::Select { variants, .. } => {
            variants
                .iter_mut()
                .for_each(|variant| accent_pattern(&mut variant.value));
        }
        // The other functions' literals are commands and moves, which no language changes.
        Expression::Inline(InlineExpression::FunctionReference { id, arguments })
            if id.name == "STRONG" =>
        {
            for argument in &mut arguments.positional {
                if let InlineExpression::StringLiteral { value } = argument {
                    *value = swap(value, PLAIN, ACCENTED);
                }
            }
        }
        Expression::Inline(_) => {}
    }
}

pub fn language() -> Language {
    let accent = |source: &str| {
        let mut resource = parser::parse(source.to_owned()).unwrap();
        for entry in &mut resource.body {
            match entry {
                Entry::Message(message) => message.value.iter_mut().for_each(accent_pattern),
                Entry::Term(term) => accent_pattern(&mut term.value),
                _ => {}
            }
        }
        serializer::serialize(&resource)
    };
    Language::new("en-XA", werera::view::catalogue::english().map(accent))
}
