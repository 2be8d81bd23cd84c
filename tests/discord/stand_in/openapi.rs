//! Checks requests against Discord's own description of its API, if `DISCORD_OPENAPI` names it.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

/// The requests with bodies that a bot like ours makes. They are compiled before any clock runs.
const USUAL: [&str; 9] = [
    "create_dm",
    "create_interaction_response",
    "create_message",
    "create_thread",
    "bulk_set_application_commands",
    "execute_webhook",
    "update_message",
    "update_original_webhook_message",
    "update_webhook_message",
];

struct Operation {
    method: String,
    path: Vec<String>,
    body: Option<Validator>,
}

static OPERATIONS: LazyLock<Option<Vec<Operation>>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty())?;
    let file = std::fs::read(path).expect("DISCORD_OPENAPI names no file");
    let mut description: Value = serde_json::from_slice(&file).unwrap();
    // Discord takes these two in both forms, though its description gives only one.
    let schemas = &mut description["components"]["schemas"];
    let either = json!({ "type": ["integer", "string", "null"] });
    schemas["MessageAttachmentRequest"]["properties"]["id"] = either.clone();
    schemas["ApplicationCommandUpdateRequest"]["properties"]["default_member_permissions"] = either;

    let mut operations = Vec::new();
    for (path, methods) in description["paths"].as_object()? {
        for (method, operation) in methods.as_object()? {
            let usual = USUAL.iter().any(|&name| operation["operationId"] == name);
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            operations.push(Operation {
                method: method.to_uppercase(),
                path: path.split('/').skip(1).map(str::to_owned).collect(),
                body: usual.then(|| compile(schema, &description)),
            });
        }
    }
    // `messages/@original` must be tried before `messages/{message_id}`.
    operations.sort_by_key(|each| {
        each.path
            .iter()
            .filter(|part| part.starts_with('{'))
            .count()
    });
    Some(operations)
});

pub fn load() {
    LazyLock::force(&OPERATIONS);
}

pub fn check(method: &str, path: &[&str], body: &Value) -> Result<(), String> {
    let Some(operations) = OPERATIONS.as_ref() else {
        return Ok(());
    };
    let fits = |(pattern, part): (&String, &&str)| pattern.starts_with('{') || pattern == part;
    let operation = operations.iter().find(|each| {
        each.method == method
            && each.path.len() == path.len()
            && each.path.iter().zip(path).all(fits)
    });
    match &operation.ok_or("OpenAPI has no such operation")?.body {
        Some(schema) if schema.is_valid(body) => Ok(()),
        Some(schema) => schema
            .validate(body)
            .map_err(|error| format!("OpenAPI: {error}")),
        None if body.is_null() => Ok(()),
        None => Err("no schema was compiled for this body".to_owned()),
    }
}

fn compile(schema: &Value, description: &Value) -> Validator {
    jsonschema::draft202012::new(&inline(schema, description)).unwrap()
}

/// A schema with what it refers to written in, which spares compiling the whole description.
fn inline(schema: &Value, description: &Value) -> Value {
    match schema {
        Value::Array(items) => items.iter().map(|item| inline(item, description)).collect(),
        Value::Object(fields) => match fields.get("$ref").and_then(Value::as_str) {
            Some(reference) => inline(description.pointer(&reference[1..]).unwrap(), description),
            None => {
                let fields = fields.iter();
                fields
                    .map(|(name, field)| (name.clone(), inline(field, description)))
                    .collect()
            }
        },
        other => other.clone(),
    }
}
