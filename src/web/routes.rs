//! The HTTP of it: paths, headers and limits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::header::{self, ACCEPT_LANGUAGE, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::action::{self, Action};
use super::app::App;
use super::guard::{self, Admission, Guard};
use super::news::{self, Question};
use super::{companion, shell};
use crate::Lang;

/// Room for the largest statement, both as HTML and as text.
const LARGEST_REQUEST: usize = 10 << 20;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
    img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// An animation has its scripts within it, so it is kept apart from the page's origin.
const POLICY_OF_AN_ANIMATION: &str = "sandbox allow-scripts; frame-ancestors 'none'";

/// Files are looked at, and not watched, as a network drive or WSL's view of Windows tells of no change.
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Parameters {
    lang: Option<String>,
    #[serde(default)]
    problem: String,
    #[serde(default)]
    test: String,
}

pub(super) fn for_the_page(app: Arc<App>, guard: Arc<Guard>) -> Router {
    let home = format!("/{}/", guard.secret);
    let back_home = Redirect::to(&home);
    Router::new()
        .route(home.trim_end_matches('/'), get(async || back_home))
        .route(&home, get(page))
        .route(&format!("{home}assets/{{name}}"), get(asset))
        .route(&format!("{home}animation"), get(animation))
        .route(&format!("{home}action"), post(act))
        .route(&format!("{home}news"), post(wait_for_news))
        .with_state(app)
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(from_fn_with_state(guard, admit))
}

pub(super) fn for_the_companion(app: Arc<App>) -> Router {
    let receive = async |State(app): State<Arc<App>>, headers: HeaderMap, message: Bytes| {
        if !guard::is_from_no_web_page(&headers) {
            return StatusCode::FORBIDDEN.into_response();
        }
        match blocking(move || companion::receive(&app, &message)).await {
            Ok(()) => StatusCode::OK.into_response(),
            Err(why) => {
                (StatusCode::BAD_REQUEST, why.get(Lang::English).to_owned()).into_response()
            }
        }
    };
    Router::new()
        .route("/", post(receive))
        .with_state(app)
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
}

async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.admit(request.uri().path(), request.headers()) {
        Admission::Admitted => next.run(request).await,
        Admission::Redirected => Redirect::to(&format!("/{}/", guard.secret)).into_response(),
        Admission::Refused => StatusCode::FORBIDDEN.into_response(),
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn page(
    State(app): State<Arc<App>>,
    Query(asked): Query<Parameters>,
    headers: HeaderMap,
) -> Html<String> {
    let browser =
        headers.get(ACCEPT_LANGUAGE).and_then(|it| Lang::with_code(it.to_str().ok()?.get(..2)?));
    // English is what a browser says unless it has been told otherwise.
    let usual = app.lang.or(browser.filter(|&lang| lang != Lang::English)).unwrap_or(app.locale);
    Html(shell::page(&app, asked.lang.as_deref().and_then(Lang::with_code).unwrap_or(usual)))
}

async fn asset(Path(name): Path<String>) -> Response {
    match shell::asset(&name) {
        Some((kind, text)) => ([(CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn animation(State(app): State<Arc<App>>, Query(asked): Query<Parameters>) -> Response {
    let lang = asked.lang();
    match blocking(move || action::animation(&app, &asked.problem, &asked.test, lang)).await {
        Ok(page) => {
            ([(CONTENT_SECURITY_POLICY, POLICY_OF_AN_ANIMATION)], Html(page)).into_response()
        }
        Err(why) => (StatusCode::NOT_FOUND, why.get(lang).to_owned()).into_response(),
    }
}

async fn act(
    State(app): State<Arc<App>>,
    Query(asked): Query<Parameters>,
    Json(action): Json<Action>,
) -> Json<Value> {
    let lang = asked.lang();
    let outcome = blocking(move || action.perform(&app, &asked.problem, lang)).await;
    Json(outcome.unwrap_or_else(|why| json!({ "error": why.get(lang) })))
}

async fn wait_for_news(
    State(app): State<Arc<App>>,
    Query(asked): Query<Parameters>,
    Json(question): Json<Question>,
) -> Json<Value> {
    let (end, waits) = (Instant::now() + LONGEST_WAIT, question.waits);
    let look = Arc::new(move || news::gather(&app, &asked.problem, &question, asked.lang()));
    loop {
        let look = look.clone();
        let news = blocking(move || look()).await;
        if !(news.is_empty() && waits && Instant::now() < end) {
            return Json(news.into());
        }
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}

/// Away from the one thread that serves every connection.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|failure| std::panic::resume_unwind(failure.into_panic()))
}

impl Parameters {
    fn lang(&self) -> Lang {
        self.lang.as_deref().and_then(Lang::with_code).unwrap_or(Lang::English)
    }
}
