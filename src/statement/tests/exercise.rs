//! What must hold for any page at all. The property tests and the fuzzer both run this.

use crate::format::{Family, Format};
use crate::statement::{Page, Reading};

/// With single spaces, as a reading needs them.
pub(crate) fn samples(page: &Page) -> Vec<String> {
    let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    page.samples.iter().map(|sample| sample.input.trim().lines().map(line).collect()).collect()
}

/// Gives the format, if there is one.
pub(crate) fn exercise(text: &str) -> Option<String> {
    let page = Page::read(text);
    let samples = samples(&page);
    let reading = Reading::new(&page, &Vec::from_iter(samples.iter().map(String::as_str)), &[])?;
    for text in [reading.format()].iter().chain(&reading.cautious) {
        let format = Format::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        // With no sample, even the smallest input may be huge.
        if let Some(input) =
            (!samples.is_empty()).then(|| format.make(Family::Small, 0, 0)).flatten()
        {
            assert_eq!(format.check(&input.text), Ok(()), "{text}{:?}", input.text);
        }
        for sample in &samples {
            let dense =
                String::from_iter(sample.split_inclusive('\n').filter(|line| *line != "\n"));
            let forms = [sample.clone(), sample.clone() + "\n", dense.clone() + "\n", dense];
            assert!(forms.iter().any(|form| format.check(form).is_ok()), "{text}{sample:?}");
        }
    }
    Some(reading.format())
}
