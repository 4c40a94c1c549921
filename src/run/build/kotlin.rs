//! Kotlin, on the JVM.

use std::path::Path;

use super::java::{NO_STATISTICS, is_for_the_jvm, on_the_jvm};
use super::toolchain::{Toolchain, not_found};
use super::{Product, Step};
use crate::run::os;

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    // The same one that `kotlinc` runs on.
    let at_home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/java"));
    let java = (at_home.into_iter().chain(["java".into()]))
        .find_map(|java| os::find_program(&java))
        .ok_or_else(|| not_found("java".as_ref()))?;

    toolchain.access.allow_installation(&java);
    let jar = toolchain.workspace.built("main.jar");
    let flags = toolchain.flags.words.iter().filter(|flag| !is_for_the_jvm(flag));
    let compiler = toolchain.command("-nowarn -include-runtime -d").arg(&jar).args(flags);
    let options = format!("-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 {NO_STATISTICS}");
    toolchain.run_with(compiler.arg(&toolchain.workspace.copy), &[("JAVA_OPTS", &options)])?;
    Ok(on_the_jvm(toolchain, &java, vec!["-jar".into(), jar.into()]))
}
