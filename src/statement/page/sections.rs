//! Sorts blocks under their headings.

use std::collections::HashSet;

use super::copy::Style;
use super::headings::{self, Part};
use super::samples::{self, Context, Sides};
use super::{Block, Kind, MAX_LINES, Page, header, notation};

pub(super) struct Sections {
    /// What comes before the statement: menus, the title, the limits.
    pub head: Vec<String>,
    /// What else the site has put there.
    pub rest: Vec<String>,
    pub page: Page,
}

struct Section<'a> {
    part: Part,
    number: Option<u32>,
    heading: &'a str,
    body: &'a [Block],
}

impl Sections {
    pub(super) fn new(blocks: &[Block]) -> Self {
        let all = split(blocks);
        let style = Style::of(blocks);
        let is_proper = |section: &Section| {
            use Part::{Constraints, Input, Output, SampleInput, SampleTable};
            matches!(section.part, Input | Constraints | Output | SampleInput | SampleTable)
        };
        let proper = all.iter().position(is_proper).unwrap_or(all.len());
        // Menus name "Problem" too, so the story is the last of that name.
        let story = all[..proper].iter().rposition(|section| section.part == Part::Story);
        let (mut head, mut page) = (Vec::new(), Page::default());
        let mut opening = Vec::new();
        for section in &all[..story.unwrap_or(proper)] {
            opening.push(notation::tidy(section.heading));
            opening.extend(lines(
                section.body,
                if story.is_some() { Style::default() } else { style },
            ));
        }
        opening.retain(|line| !line.is_empty());
        let first = story.unwrap_or(proper);
        if story.is_none() {
            page.story = opening.split_off(header::length(&opening));
        }
        head.append(&mut opening);
        let mut sections = Self { head, rest: Vec::new(), page };
        sections.fill(one_language(&all[first..]), style);
        let page = &mut sections.page;
        if story.is_none() && all.iter().all(|section| section.part != Part::Input) {
            page.input = std::mem::take(&mut page.story);
        }
        // Some archives have the whole statement under "Description", and then its parts again.
        let again: HashSet<&String> = page.input.iter().chain(&page.output).collect();
        page.story.retain(|line| !again.contains(line));
        sections
    }

    fn fill(&mut self, sections: &[Section], style: Style) {
        let page = &mut self.page;
        let mut sides = Sides::default();
        let mut is_footer = false;
        for Section { part, number, heading, body } in sections {
            let mut body = *body;
            // A footer has its "Help" and its "Notes" too.
            is_footer |= *part == Part::Around && !page.input.is_empty() && !sides.is_empty();
            let target = match part {
                Part::Notes | Part::Examples | Part::Constraints if is_footer => &mut self.rest,
                Part::Story if page.input.is_empty() => &mut page.story,
                Part::Story | Part::Around => {
                    self.rest.push(notation::tidy(heading));
                    &mut self.rest
                }
                Part::Input => &mut page.input,
                Part::Constraints => &mut page.constraints,
                Part::Output => &mut page.output,
                Part::Interaction => {
                    page.interaction.get_or_insert_with(|| notation::tidy(heading));
                    &mut page.notes
                }
                Part::Notes | Part::Examples => &mut page.notes,
                Part::SampleInput | Part::SampleOutput | Part::SampleTable => {
                    body = sides.take(*part, *number, body, Context { asked: &page.output, style });
                    &mut page.notes
                }
            };
            let mut lines = lines(body, style);
            let subtasks = lines.iter().position(|line| headings::heads_subtasks(line));
            let is_bounds = matches!(part, Part::Input | Part::Constraints);
            let subtasks = subtasks.filter(|_| is_bounds).map(|at| lines.split_off(at));
            target.extend(lines);
            page.notes.extend(subtasks.into_iter().flatten());
        }
        page.samples = sides.paired();
    }
}

/// The first section has no heading, and counts as the site's.
fn split(blocks: &[Block]) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    let mut open = Section { part: Part::Around, number: None, heading: "", body: blocks };
    let (mut from, mut level) = (0, 0);
    let (mut has_input, mut has_output, mut has_examples) = (false, false, false);
    for (at, block) in blocks.iter().enumerate() {
        let found = headings::find(&block.text).filter(|_| block.kind != Kind::Listing);
        let (part, number) = match (found, block.kind) {
            (Some(_), _)
                if blocks.get(at + 1).is_some_and(|next| header::is_stream(&next.text)) =>
            {
                continue;
            }
            (Some((Part::Input, _)), _) if has_examples || (has_input && has_output) => {
                (Part::SampleInput, None)
            }
            (Some((Part::Output, _)), _) if open.part == Part::SampleInput => {
                (Part::SampleOutput, None)
            }
            (Some(found), _) => found,
            (None, Kind::Heading(own))
                if own <= level && has_input && open.part != Part::Around =>
            {
                (Part::Notes, None)
            }
            _ => continue,
        };
        // Among numbered samples, it begins a sentence that a formula has broken.
        let is_mention = open.number.is_some() && number.is_none() && block.text.ends_with(' ');
        if block.kind == Kind::Copied
            && ((is_mention && part != Part::Around)
                || samples::is_data(open.part, part, &block.text))
        {
            continue;
        }
        match part {
            // The same again may follow in another language.
            Part::Story => (has_input, has_output, has_examples) = (false, false, false),
            Part::Input => has_input = true,
            Part::Output => has_output = true,
            // A story may have an example of its own.
            Part::Examples => has_examples = has_input || is_before_input(&blocks[at + 1..]),
            _ => {}
        }
        if let Kind::Heading(own) = block.kind {
            level = own;
        }
        sections.push(Section { body: &blocks[from..at], ..open });
        open = Section { part, number, heading: &block.text, body: blocks };
        from = at + 1;
    }
    sections.push(Section { body: &blocks[from..], ..open });
    sections
}

fn is_before_input(blocks: &[Block]) -> bool {
    let next = blocks.iter().take(3).find(|block| !block.text.trim().is_empty());
    next.and_then(|next| headings::find(&next.text)).is_some_and(|(part, _)| part == Part::Input)
}

/// Of a statement that is there twice, the English one, or else the first.
fn one_language<'a>(sections: &'a [Section<'a>]) -> &'a [Section<'a>] {
    let next = |part: Part, from: usize| {
        sections.iter().skip(from).position(|section| section.part == part).map(|at| from + at)
    };
    let again = next(Part::Input, 0).and_then(|input| next(Part::Story, input));
    match again.and_then(|again| Some((again, next(Part::Input, again)?))) {
        Some((again, input)) if sections[input].heading.is_ascii() => {
            &sections[again..next(Part::Story, input).unwrap_or(sections.len())]
        }
        Some((again, _)) => &sections[..again],
        None => sections,
    }
}

fn lines(blocks: &[Block], style: Style) -> Vec<String> {
    let mut lines = Vec::new();
    for run in blocks.chunk_by(|one, next| one.kind == next.kind) {
        let texts = run.iter().map(|block| block.text.as_str());
        match run[0].kind {
            Kind::Copied => {
                let mended = style.mend(&texts.collect::<Vec<_>>());
                lines.extend(mended.iter().map(|line| notation::tidy(line)));
            }
            Kind::Listing => {
                lines.extend(texts.flat_map(str::lines).take(MAX_LINES).map(notation::tidy))
            }
            _ => lines.extend(texts.map(|text| notation::tidy(&text.replace('\n', " ")))),
        }
    }
    lines.retain(|line| !line.is_empty() && !headings::BUTTONS.contains(&line.as_str()));
    lines
}
