//! The OpenAPI document.

use serde_json::{Map, Value};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};

pub(super) fn write(mut document: OpenApi) -> String {
    add_shared_parts(&mut document);
    let mut json = serde_json::to_value(document).expect("a document that can be written");
    merge_flattened(&mut json);
    json.to_string()
}

/// Any operation takes a token, and may be refused.
fn add_shared_parts(document: &mut OpenApi) {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    document.security =
        Some(vec![SecurityRequirement::new("token", [""; 0]), SecurityRequirement::default()]);
    let body = Content::new(Some(Ref::from_schema_name("ErrorBody")));
    let refusal =
        ResponseBuilder::new().description("A refusal").content("application/json", body).build();
    for item in document.paths.paths.values_mut() {
        for operation in
            [&mut item.get, &mut item.post, &mut item.put, &mut item.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
            // Handlers' names repeat between modules.
            let module = operation.tags.iter().flatten().next().cloned().unwrap_or_default();
            operation.operation_id =
                operation.operation_id.take().map(|name| format!("{module}_{name}"));
        }
    }
}

/// A struct with flattened fields comes as `allOf` several objects. In JSON it is one, so it is
/// written as one. Otherwise a part that allows no other property would forbid those of the rest.
fn merge_flattened(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(merge_flattened),
        Value::Object(object) => {
            object.values_mut().for_each(merge_flattened);
            let Some(Value::Array(parts)) = object.remove("allOf") else { return };
            let (inline, mut others): (Vec<_>, Vec<_>) =
                parts.into_iter().partition(|part| part["type"] == "object");
            let mut merged = Map::new();
            inline.into_iter().for_each(|part| absorb(&mut merged, part));
            if others.is_empty() {
                object.append(&mut merged);
            } else {
                others.extend((!merged.is_empty()).then(|| merged.into()));
                object.insert("allOf".to_owned(), others.into());
            }
        }
        _ => {}
    }
}

fn absorb(whole: &mut Map<String, Value>, part: Value) {
    let Value::Object(mut part) = part else { return };
    // It is about the Rust type, and not about the whole.
    part.remove("description");
    for (key, value) in part {
        match (whole.get_mut(&key), value) {
            (Some(Value::Object(all)), Value::Object(more)) => all.extend(more),
            (Some(Value::Array(all)), Value::Array(more)) => all.extend(more),
            (_, value) => drop(whole.insert(key, value)),
        }
    }
}
