//! The JSON API's handlers. What they take and give is in `tournoi_views::api`.

pub mod bosses;
pub mod causes;
pub mod challenges;
pub mod contests;
pub mod disputes;
mod document;
pub mod downloads;
pub mod events;
pub mod games;
pub mod gradebook;
pub mod groups;
pub mod hand_ins;
pub mod health;
pub mod imports;
pub mod invitations;
pub mod late;
pub mod league;
pub mod marks;
pub mod members;
pub mod paging;
pub mod plugins;
pub mod practices;
pub mod python;
pub mod readiness;
pub mod reveal;
pub mod source;
pub mod staff;
pub mod submissions;
pub mod tables;
pub mod terms;
pub mod tournaments;
pub mod workers;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tournoi_views::api::{ErrorBody, PREFIX};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

#[derive(OpenApi)]
#[openapi(
    info(title = "tournoi", version = "1", description = "Contests of game-playing bots."),
    components(schemas(ErrorBody))
)]
struct Document;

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
        .routes(routes!(members::read_roster))
        .routes(routes!(members::rename))
        .routes(routes!(members::add_member))
        .routes(routes!(members::change_member, members::remove_member))
        .routes(routes!(imports::import))
        .routes(routes!(late::decide))
        .routes(routes!(source::show))
        .routes(routes!(source::similar))
        .routes(routes!(staff::list, staff::add))
        .routes(routes!(staff::revoke))
        .routes(routes!(staff::log))
        .routes(routes!(submissions::list, submissions::create))
        .routes(routes!(submissions::show))
        .routes(routes!(submissions::profile))
        .routes(routes!(submissions::choose))
        .routes(routes!(submissions::choose_function))
        .routes(routes!(practices::list, practices::create))
        .routes(routes!(practices::show))
        .routes(routes!(league::show))
        .routes(routes!(league::group))
        .routes(routes!(bosses::list, bosses::add))
        .routes(routes!(bosses::remove))
        .routes(routes!(challenges::list, challenges::create))
        .routes(routes!(challenges::show))
        .routes(routes!(reveal::show, reveal::change))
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
        .routes(routes!(gradebook::workbook))
        .routes(routes!(gradebook::moodle))
        .routes(routes!(gradebook::marks))
        .routes(routes!(marks::formula, marks::keep_formula))
        .routes(routes!(marks::give_mark))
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
    let (router, document) =
        OpenApiRouter::with_openapi(Document::openapi()).nest(PREFIX, routes).split_for_parts();
    let written = Bytes::from(document::write(document));
    let serve = async move || ([(CONTENT_TYPE, "application/json")], written);
    router.route(&format!("{PREFIX}/openapi.json"), get(serve))
}
