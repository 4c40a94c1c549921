//! A build is reused only when nothing that went into it has changed.

use serde_json::Value;

use crate::support::*;

/// Notes each time that it is given the solution.
const COMPILER: &str =
    "#!/bin/sh\ncase \"$*\" in *-O2*-MD*) echo \"$*\" >> \"$BUILDS\"; esac\nexec $REAL \"$@\"\n";

fn desk_with(name: &str, source: &str) -> Desk {
    let desk = Desk::new().with(name, source).with("compiler", COMPILER).with("builds", "");
    desk.run("chmod +x compiler").passes();
    desk
}

fn command(name: &str) -> String {
    let real = if name.ends_with(".c") { "cc" } else { "g++" };
    format!(
        "XDG_CACHE_HOME=$PWD/cache BUILDS=$PWD/builds REAL={real} \
         whywa check rabbit {name} --toolchain ./compiler --cases 1 --no-hint --json"
    )
}

/// What the solution prints for the first input, and how often it has been built so far.
fn output_and_builds(desk: &Desk, name: &str) -> (String, usize) {
    let line: Value = serde_json::from_str(&desk.run(&command(name)).exits(1)).unwrap();
    (line["failure"]["actual"].as_str().unwrap().into(), desk.read("builds").lines().count())
}

#[test]
fn a_build_is_reused_until_anything_in_it_changes() {
    let desk = desk_with("near.h", "#define NEAR 10").with("far/far.h", "#define FAR 100");
    let source = format!(
        "#include <stdio.h>\n#include \"near.h\"\n#include <{}>\n\
         int main() {{ printf(\"%d\", 1 + NEAR + FAR); }}",
        desk.path("far/far.h").display()
    );
    let desk = desk.with("a.c", &source);
    assert_eq!(output_and_builds(&desk, "a.c"), ("111".into(), 1));
    assert_eq!(output_and_builds(&desk, "a.c"), ("111".into(), 1));
    for (builds, (edit, output)) in (2..).zip([
        ("sed -i.old 's/1 +/2 +/' a.c", "112"),
        ("echo '#define NEAR 20' > near.h", "122"),
        ("echo '#define FAR 200' > far/far.h", "222"),
        ("echo >> compiler", "222"),
        ("for entry in cache/whywa/*; do printf damage | dd of=$entry bs=1 seek=999 conv=notrunc; done", "222"),
    ]) {
        desk.run(edit).passes();
        assert_eq!(output_and_builds(&desk, "a.c"), (output.into(), builds), "{edit}");
    }
}

#[test]
fn runs_at_once_and_a_cache_that_cannot_be_made_do_no_harm() {
    let desk = desk_with("a.c", "#include <stdio.h>\nint main() { puts(\"seven\"); }");
    let check = command("a.c");
    let lines =
        desk.run(&format!("{check} & {check}; wait; rm -r cache; touch cache; {check}")).exits(1);
    assert_eq!(lines.lines().filter(|line| line.contains(r#""actual":"seven""#)).count(), 3);
}

#[test]
#[ignore = "needs g++"]
fn the_header_is_precompiled_in_the_second_run_that_wants_it() {
    let source =
        |number| format!("#include <bits/stdc++.h>\nint main() {{ std::cout << {number}; }}");
    let mut desk = desk_with("a.cpp", "");
    // The second run also builds the header.
    for (number, builds, precompiled) in [(101, 1, false), (102, 3, true), (103, 4, true)] {
        desk = desk.with("a.cpp", source(number));
        assert_eq!(output_and_builds(&desk, "a.cpp"), (number.to_string(), builds));
        assert_eq!(
            desk.read("builds").lines().last().unwrap().contains("precompiled"),
            precompiled
        );
    }
    desk.run("printf damage | dd of=$(echo cache/whywa/*.gch) bs=1 seek=9999 conv=notrunc")
        .passes();
    let desk = desk.with("a.cpp", source(104));
    assert_eq!(output_and_builds(&desk, "a.cpp"), ("104".into(), 5));
    assert!(!desk.read("builds").lines().last().unwrap().contains("precompiled"));
}

#[test]
fn the_cache_can_be_cleared() {
    let desk = desk_with("a.c", "int main() {}");
    let clear = "XDG_CACHE_HOME=$PWD/cache whywa cache clear";
    desk.run(clear).passes();
    assert_eq!(output_and_builds(&desk, "a.c").1, 1);
    desk.run(clear).passes();
    assert_eq!(desk.names("cache/whywa"), [""; 0]);
    assert_eq!(output_and_builds(&desk, "a.c").1, 2);
}
