//! `whywa open`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::halt::Halt;
use super::problem::Collection;
use crate::text::catalogue;
use crate::web::{Opening, Server};

#[derive(Args)]
pub(super) struct Open {
    /// Where your problems are kept, each in a folder of its own
    #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// The page's port [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The port for Competitive Companion [default: a free one of those that it sends to]
    #[arg(long, value_name = "N")]
    companion_port: Option<u16>,
    /// Only print the page's address
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    collection: Collection,
}

impl Open {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let server = Server::bind(Opening {
            folder: &self.folder,
            collection: self.collection.root(),
            port: self.port.unwrap_or(0),
            companion_port: self.companion_port,
            lang: console.chosen_lang,
            locale: console.lang,
        })?;
        console.print_line(server.address())?;
        console.remark(&serving(server.folder().display()));
        console.remark(&server.companion_port().map_or_else(no_companion, companion));
        if !self.no_browser && open::that_detached(server.ticket()).is_err() {
            console.remark(&no_browser());
        }
        Ok(server.run()?)
    }
}

catalogue! {
    serving(folder) =>
        "The page is at that address, which is for you alone. Its files go into {folder}. Ctrl-C ends it.",
        "위 주소에서 페이지가 열립니다. 주소는 남에게 알려 주지 마세요. 파일은 {folder} 폴더에 저장되고, Ctrl-C로 끝냅니다.";
    companion(port) =>
        "Competitive Companion can send problems to port {port}.",
        "Competitive Companion의 문제는 {port}번 포트로 받습니다.";
    no_companion() =>
        "Every port that Competitive Companion sends to is taken. Add one in its options, and give that as --companion-port.",
        "Competitive Companion이 쓰는 포트가 모두 사용 중입니다. 확장 설정에서 포트를 추가하고 --companion-port로 지정하세요.";
    no_browser() =>
        "No browser could be started. Paste the address into yours.",
        "브라우저를 열지 못했습니다. 위 주소를 브라우저에 붙여 넣으세요.";
}
