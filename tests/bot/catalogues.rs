//! Each translation, held against the English catalogue.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;
use werera::bot::commands::{COMMANDS, family_description};
use werera::games::Phrase;
use werera::view::{Language, catalogue};

/// What a translation has to keep of a message: its variables, and what it gives to be typed.
type Shape = BTreeSet<String>;

fn note_pattern(pattern: &Pattern<&str>, shape: &mut Shape) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            note_expression(expression, shape);
        }
    }
}

fn note_expression(expression: &Expression<&str>, shape: &mut Shape) {
    match expression {
        Expression::Inline(inline) => note_inline(inline, shape),
        Expression::Select { selector, variants } => {
            note_inline(selector, shape);
            variants
                .iter()
                .for_each(|variant| note_pattern(&variant.value, shape));
        }
    }
}

fn note_inline(inline: &InlineExpression<&str>, shape: &mut Shape) {
    match inline {
        InlineExpression::VariableReference { id } => shape.extend([format!("${}", id.name)]),
        InlineExpression::MessageReference { id, .. } => shape.extend([id.name.to_owned()]),
        InlineExpression::Placeable { expression } => note_expression(expression, shape),
        InlineExpression::FunctionReference { id, arguments } => {
            for argument in &arguments.positional {
                match argument {
                    InlineExpression::StringLiteral { value } if id.name == "COMMAND" => {
                        shape.extend([format!("/{value}")])
                    }
                    _ => note_inline(argument, shape),
                }
            }
        }
        _ => {}
    }
}

fn shapes<'a>(files: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, Shape> {
    let mut shapes = BTreeMap::new();
    for entry in files.flat_map(|file| parser::parse(file).unwrap().body) {
        if let Entry::Message(message) = entry {
            let mut shape = Shape::new();
            note_pattern(&message.value.unwrap(), &mut shape);
            assert!(
                shapes.insert(message.id.name, shape).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    shapes
        .keys()
        .map(|&name| (name, resolved(name, &shapes)))
        .collect()
}

/// A message's shape, with those of the messages that it quotes in place of their names.
fn resolved(name: &str, shapes: &BTreeMap<&str, Shape>) -> Shape {
    let parts = shapes[name]
        .iter()
        .flat_map(|part| match part.starts_with(['$', '/']) {
            true => Shape::from([part.clone()]),
            false => resolved(part, shapes),
        });
    parts.collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_commands() {
    let english = shapes(catalogue::english());
    assert_eq!(
        english["list-and"],
        ["$left", "$right"].map(String::from).into()
    );
    for (code, files) in catalogue::TRANSLATIONS {
        let own = shapes(files.iter().copied());
        let names: BTreeSet<_> = own.keys().chain(english.keys()).collect();
        let unlike: Vec<_> = names
            .into_iter()
            .filter(|&name| own.get(name) != english.get(name))
            .collect();
        assert!(unlike.is_empty(), "{code}: {unlike:?}");
    }
}

#[test]
fn every_description_and_choice_fits_discord_uncut() {
    let mut phrases = Vec::new();
    for command in COMMANDS {
        phrases.push(command.description());
        phrases.extend(command.path().0.map(family_description));
        for option in command.parameters {
            phrases.push(option.description());
            phrases.extend(option.accepts.choices().into_iter().map(|(label, _)| label));
        }
    }
    for language in Language::all() {
        let worded = phrases
            .iter()
            .map(|phrase| werera::view::unmarked(&language.plain(phrase)));
        let long: Vec<_> = worded
            .filter(|words| words.encode_utf16().count() > 100)
            .collect();
        assert!(long.is_empty(), "{long:#?}");
    }
}

#[test]
fn a_message_that_a_translation_lacks_is_said_in_english() {
    let french = Language::new("fr", ["list-and = { $left } et { $right }".to_owned()]);
    let both = Phrase::verbatim(vec![Phrase::new("clock-none"), Phrase::new("wait-over")]);
    assert_eq!(french.plain(&both), "no clock et now");
}
