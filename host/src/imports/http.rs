//! `wasi:http`, which every component from jco imports. A bot can prepare a request, since a
//! JavaScript engine does not expect that to fail, but sending one is always denied.

use tournoi_base::message;
use wasmtime::component::types::{ComponentFunc, Type};
use wasmtime::component::{Linker, Resource, ResourceType, Val};
use wasmtime_wasi::p2::DynOutputStream;
use wasmtime_wasi::p2::pipe::SinkOutputStream;

use super::{Caller, wasi};
use crate::Cause;
use crate::state::State;

/// Stands for every kind of resource. It holds nothing, so the host allocates nothing for it.
struct Blank;

const RESOURCES: &str = "fields incoming-request outgoing-request request-options \
    response-outparam incoming-response incoming-body future-trailers outgoing-response \
    outgoing-body future-incoming-response";

/// Each resource's methods.
const METHODS: [(&str, &str); 10] = [
    ("fields", "get has set delete append entries clone"),
    ("incoming-request", "method path-with-query scheme authority headers consume"),
    (
        "outgoing-request",
        "body method set-method path-with-query set-path-with-query scheme set-scheme authority \
        set-authority headers",
    ),
    (
        "request-options",
        "connect-timeout set-connect-timeout first-byte-timeout set-first-byte-timeout \
        between-bytes-timeout set-between-bytes-timeout",
    ),
    ("incoming-response", "status headers consume"),
    ("incoming-body", "stream"),
    ("future-trailers", "subscribe get"),
    ("outgoing-response", "status-code set-status-code headers body"),
    ("outgoing-body", "write"),
    ("future-incoming-response", "subscribe get"),
];

const OTHER_FUNCTIONS: &str = "[constructor]fields [constructor]outgoing-request \
    [constructor]request-options [constructor]outgoing-response [static]fields.from-list \
    [static]response-outparam.set [static]incoming-body.finish [static]outgoing-body.finish \
    http-error-code";

pub(super) fn add(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    let mut types = linker.instance(&wasi("http/types"))?;
    for name in RESOURCES.split(' ') {
        types.resource(name, ResourceType::host::<Blank>(), |_, _| Ok(()))?;
    }
    let methods = METHODS.iter().flat_map(|(resource, methods)| {
        methods.split(' ').map(move |method| format!("[method]{resource}.{method}"))
    });
    for name in methods.chain(OTHER_FUNCTIONS.split(' ').map(str::to_owned)) {
        types.func_new(&name, |caller, function, arguments, results| {
            answer(caller, &function, arguments, results, blank)
        })?;
    }
    let mut handler = linker.instance(&wasi("http/outgoing-handler"))?;
    handler.func_new("handle", |caller, function, arguments, results| {
        answer(caller, &function, arguments, results, |_, _| {
            let denied = Val::Variant("HTTP-request-denied".to_owned(), None);
            Some(Val::Result(Err(Some(Box::new(denied)))))
        })
    })
}

fn answer(
    mut caller: Caller<'_>,
    function: &ComponentFunc,
    arguments: &[Val],
    results: &mut [Val],
    value_of: fn(&mut Caller<'_>, &Type) -> Option<Val>,
) -> wasmtime::Result<()> {
    let bytes = discard(&mut caller, arguments)?;
    caller.data_mut().charge_call(bytes);
    for (result, kind) in results.iter_mut().zip(function.results()) {
        *result = value_of(&mut caller, &kind).ok_or_else(no_network)?;
    }
    Ok(())
}

/// Releases the handles among the values, and gives how many bytes the host held for them all.
/// The linker does not check these functions' types, so those that wasi:http never takes are refused.
fn discard(caller: &mut Caller<'_>, values: &[Val]) -> wasmtime::Result<usize> {
    let mut bytes = size_of_val(values);
    for value in values {
        bytes += match value {
            Val::String(text) => text.len(),
            Val::List(items) | Val::Tuple(items) => discard(caller, items)?,
            Val::Option(Some(inner)) | Val::Variant(_, Some(inner)) => {
                discard(caller, std::slice::from_ref(inner))?
            }
            Val::Resource(handle) => handle.try_into_resource::<Blank>(&mut *caller).map(|_| 0)?,
            Val::Option(None) | Val::Variant(_, None) | Val::U8(_) | Val::U16(_) | Val::U64(_) => 0,
            _ => return Err(no_network()),
        };
    }
    Ok(bytes)
}

/// The emptiest success of this type, or else its failure.
fn blank(caller: &mut Caller<'_>, kind: &Type) -> Option<Val> {
    Some(match kind {
        Type::Bool => Val::Bool(false),
        Type::List(_) => Val::List(Vec::new()),
        Type::Option(_) => Val::Option(None),
        Type::Own(resource) if *resource == ResourceType::host::<Blank>() => {
            Val::Resource(Resource::<Blank>::new_own(0).try_into_resource_any(caller).ok()?)
        }
        // What is written to a request's body goes nowhere.
        Type::Own(resource) if *resource == ResourceType::host::<DynOutputStream>() => {
            let sink: DynOutputStream = Box::new(SinkOutputStream);
            let handle = caller.data_mut().table.push(sink).ok()?;
            Val::Resource(handle.try_into_resource_any(caller).ok()?)
        }
        Type::Result(result) => Val::Result(match result.ok() {
            None => Ok(None),
            Some(kind) => blank(caller, &kind).map(|value| Some(Box::new(value))).ok_or(None),
        }),
        _ => return None,
    })
}

fn no_network() -> wasmtime::Error {
    Cause::Trap(message!("no-network")).into()
}
