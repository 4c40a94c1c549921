//! A build is reused only when nothing that went into it has changed.

use serde_json::Value;

use crate::support::*;

/// Notes each time that it is given the solution.
const COMPILER: &str =
    "#!/bin/sh\ncase \"$*\" in *-O2*-MD*) echo \"$*\" >> \"$BUILDS\"; esac\nexec $REAL \"$@\"\n";

fn workspace_with(name: &str, source: &str) -> Workspace {
    let workspace =
        Workspace::new().with(name, source).with("compiler", COMPILER).with("builds", "");
    workspace.run("chmod +x compiler").passes();
    workspace
}

fn command(name: &str) -> String {
    let real = if name.ends_with(".c") { "cc" } else { "g++" };
    format!(
        "XDG_CACHE_HOME=$PWD/cache BUILDS=$PWD/builds REAL={real} \
         whywa check rabbit {name} --toolchain ./compiler --cases 1 --no-hint --no-sandbox --json"
    )
}

/// What the solution prints for the first input, and how often it has been built so far.
fn output_and_builds(workspace: &Workspace, name: &str) -> (String, usize) {
    let line: Value = serde_json::from_str(&workspace.run(&command(name)).exits(1)).unwrap();
    (line["failure"]["actual"].as_str().unwrap().into(), workspace.read("builds").lines().count())
}

#[test]
fn a_build_is_reused_until_anything_in_it_changes() {
    let workspace =
        workspace_with("near.h", "#define NEAR 10").with("far/far.h", "#define FAR 100");
    let source = format!(
        "#include <stdio.h>\n#include \"near.h\"\n#include <{}>\n\
         int main() {{ printf(\"%d\", 1 + NEAR + FAR); }}",
        workspace.path("far/far.h").display()
    );
    let workspace = workspace.with("a.c", &source);
    assert_eq!(output_and_builds(&workspace, "a.c"), ("111".into(), 1));
    assert_eq!(output_and_builds(&workspace, "a.c"), ("111".into(), 1));
    for (builds, (edit, output)) in (2..).zip([
        ("sed -i.old 's/1 +/2 +/' a.c", "112"),
        ("echo '#define NEAR 20' > near.h", "122"),
        ("echo '#define FAR 200' > far/far.h", "222"),
        ("echo >> compiler", "222"),
        ("for entry in cache/whywa/*; do printf damage | dd of=$entry bs=1 seek=999 conv=notrunc; done", "222"),
    ]) {
        workspace.run(edit).passes();
        assert_eq!(output_and_builds(&workspace, "a.c"), (output.into(), builds), "{edit}");
    }
}

#[test]
fn runs_at_once_and_a_cache_that_cannot_be_made_do_no_harm() {
    let workspace = workspace_with("a.c", "#include <stdio.h>\nint main() { puts(\"seven\"); }");
    let check = command("a.c");
    let lines = workspace
        .run(&format!("{check} & {check}; wait; rm -r cache; touch cache; {check}"))
        .exits(1);
    assert_eq!(lines.lines().filter(|line| line.contains(r#""actual":"seven""#)).count(), 3);
}

#[test]
#[ignore = "needs g++"]
fn the_header_is_precompiled_in_the_second_run_that_wants_it() {
    let source =
        |number| format!("#include <bits/stdc++.h>\nint main() {{ std::cout << {number}; }}");
    let mut workspace = workspace_with("a.cpp", "");
    // The second run also builds the header.
    for (number, builds, precompiled) in [(101, 1, false), (102, 3, true), (103, 4, true)] {
        workspace = workspace.with("a.cpp", source(number));
        assert_eq!(output_and_builds(&workspace, "a.cpp"), (number.to_string(), builds));
        assert_eq!(
            workspace.read("builds").lines().last().unwrap().contains("precompiled"),
            precompiled
        );
    }
    workspace
        .run("printf damage | dd of=$(echo cache/whywa/*.gch) bs=1 seek=9999 conv=notrunc")
        .passes();
    let workspace = workspace.with("a.cpp", source(104));
    assert_eq!(output_and_builds(&workspace, "a.cpp"), ("104".into(), 5));
    assert!(!workspace.read("builds").lines().last().unwrap().contains("precompiled"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_wrapper_that_needs_the_environment_is_told_how_to_get_it() {
    let workspace = workspace_with("a.c", "int main() {}");
    workspace.run(&command("a.c").replace("--no-sandbox --json", "")).refuses("add --no-sandbox");
}

#[test]
fn the_cache_can_be_cleared() {
    let workspace = workspace_with("a.c", "int main() {}");
    let clear = "XDG_CACHE_HOME=$PWD/cache whywa cache clear";
    workspace.run(clear).passes();
    assert_eq!(output_and_builds(&workspace, "a.c").1, 1);
    workspace.run(clear).passes();
    assert_eq!(workspace.names("cache/whywa"), [""; 0]);
    assert_eq!(output_and_builds(&workspace, "a.c").1, 2);
}
