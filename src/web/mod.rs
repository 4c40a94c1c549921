//! `whywa open`: a page on the loopback address, for the problems in one folder of the student's.
//!
//! The page asks for an `action`, or waits for `news`. Each problem has a `desk`, which starts a
//! `check` and a `reading` whenever its files have changed.

mod action;
mod app;
mod check;
mod companion;
mod desk;
mod editable;
mod guard;
mod home;
mod job;
mod library;
mod news;
mod panels;
mod paste;
mod preferences;
mod reading;
mod routes;
mod shell;
mod words;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::serve::ListenerExt;

use self::app::App;
use self::guard::Guard;
use self::home::Home;
use crate::Lang;
use crate::error::words::cause;
use crate::text::Text;

pub(crate) struct Opening<'a> {
    pub folder: &'a Path,
    pub collection: Option<PathBuf>,
    /// 0 for any.
    pub port: u16,
    pub companion_port: Option<u16>,
    /// If the user has named one.
    pub lang: Option<Lang>,
    pub locale: Lang,
}

pub(crate) struct Server {
    app: Arc<App>,
    guard: Arc<Guard>,
    page: TcpListener,
    companion: Option<TcpListener>,
}

impl Server {
    /// The student's folder becomes the current one, so that messages name its files briefly.
    pub(crate) fn bind(opening: Opening) -> Result<Self, Text> {
        let listen = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port))
                .map_err(|error| words::port_is_taken(port, cause(&error)))
        };
        let page = listen(opening.port)?;
        let companion = match opening.companion_port {
            Some(port) => Some(listen(port)?),
            None => companion::PORTS.into_iter().find_map(|port| listen(port).ok()),
        };
        let guard = Guard::new(port_of(&page)).map_err(words::cannot_serve)?;
        let home = Home::enter(opening.folder, opening.collection)?;
        let app = App::new(home, opening.lang, opening.locale, companion.is_some());
        Ok(Self { app: app.into(), guard: guard.into(), page, companion })
    }

    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// An address that leads there once. A browser's command line shows it to every other user.
    pub(crate) fn ticket(&self) -> String {
        self.guard.issue_ticket()
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.app.home.path
    }

    pub(crate) fn companion_port(&self) -> Option<u16> {
        self.companion.as_ref().map(port_of)
    }

    /// Until a signal ends the process.
    pub(crate) fn run(self) -> Result<(), Text> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let serving = async {
            if let Some(listener) = self.companion {
                tokio::spawn(serve(listener, routes::for_the_companion(self.app.clone())));
            }
            serve(self.page, routes::for_the_page(self.app, self.guard)).await
        };
        runtime.and_then(|runtime| runtime.block_on(serving)).map_err(words::cannot_serve)
    }
}

fn port_of(listener: &TcpListener) -> u16 {
    listener.local_addr().map_or(0, |address| address.port())
}

async fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), routes).await
}
