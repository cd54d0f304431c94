//! The JSON API. Each module has its handlers beside their types.

pub mod causes;
pub mod contests;
pub mod disputes;
pub mod downloads;
pub mod events;
pub mod games;
pub mod gradebook;
pub mod groups;
pub mod hand_ins;
pub mod health;
pub mod invitations;
pub mod paging;
pub mod plugins;
pub mod practices;
pub mod python;
pub mod readiness;
pub mod submissions;
pub mod tables;
pub mod terms;
pub mod tournaments;
pub mod workers;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde::{Deserialize, Serialize};
use tournoi_base::Locale;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::refusal::Refusal;

pub const PREFIX: &str = "/api/v1";

#[derive(OpenApi)]
#[openapi(
    info(title = "tournoi", version = "1", description = "Contests of game-playing bots."),
    components(schemas(ErrorBody))
)]
struct Document;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ErrorBody {
    /// In the language of `Accept-Language`.
    pub error: String,
    /// A name that stays the same between releases.
    pub code: String,
}

impl ErrorBody {
    pub(crate) fn new(refusal: &Refusal, locale: Locale) -> Self {
        Self { error: refusal.message.text(locale), code: refusal.code().to_owned() }
    }
}

pub(crate) fn router() -> Router {
    let routes = OpenApiRouter::new()
        .routes(routes!(groups::me))
        .routes(routes!(contests::list, contests::create))
        .routes(routes!(contests::show, contests::erase))
        .routes(routes!(contests::copy))
        .routes(routes!(terms::show, terms::replace))
        .routes(routes!(terms::set_deadline))
        .routes(routes!(python::upgrade))
        .routes(routes!(plugins::upload))
        .routes(routes!(events::watch))
        .routes(routes!(readiness::show))
        .routes(routes!(groups::list, groups::add))
        .routes(routes!(groups::renew_tokens))
        .routes(routes!(groups::show, groups::remove))
        .routes(routes!(groups::renew_token, groups::revoke_token))
        .routes(routes!(groups::extend))
        .routes(routes!(submissions::list, submissions::create))
        .routes(routes!(submissions::show))
        .routes(routes!(submissions::profile))
        .routes(routes!(submissions::choose))
        .routes(routes!(submissions::choose_function))
        .routes(routes!(practices::list, practices::create))
        .routes(routes!(practices::show))
        .routes(routes!(tournaments::list, tournaments::start))
        .routes(routes!(tournaments::cancel))
        .routes(routes!(tournaments::resume))
        .routes(routes!(workers::list))
        .routes(routes!(tournaments::show))
        .routes(routes!(tournaments::matches))
        .routes(routes!(disputes::plan, disputes::replay_group))
        .routes(routes!(tournaments::choose_graded))
        .routes(routes!(causes::list))
        .routes(routes!(health::show))
        .routes(routes!(invitations::recent))
        .routes(routes!(invitations::csv))
        .routes(routes!(gradebook::prepare))
        .routes(routes!(gradebook::csv))
        .routes(routes!(gradebook::report))
        .routes(routes!(games::list))
        .routes(routes!(games::forfeits))
        .routes(routes!(games::show))
        .routes(routes!(tables::list, tables::open))
        .routes(routes!(tables::show, tables::close))
        .routes(routes!(tables::play))
        .routes(routes!(tables::undo))
        .routes(routes!(tables::hint))
        .routes(routes!(tables::again))
        .routes(routes!(downloads::starter))
        .routes(routes!(hand_ins::hand_ins))
        .routes(routes!(downloads::hand_in))
        .routes(routes!(downloads::standings))
        .routes(routes!(downloads::game_test))
        .routes(routes!(downloads::check_test))
        .routes(routes!(downloads::practice_test));
    let (router, mut document) =
        OpenApiRouter::with_openapi(Document::openapi()).nest(PREFIX, routes).split_for_parts();
    add_shared_parts(&mut document);
    let written = Bytes::from(document.to_json().expect("a document that can be written"));
    let serve = async move || ([(CONTENT_TYPE, "application/json")], written);
    router.route(&format!("{PREFIX}/openapi.json"), get(serve))
}

/// Any operation takes a token, and may be refused.
fn add_shared_parts(document: &mut utoipa::openapi::OpenApi) {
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
