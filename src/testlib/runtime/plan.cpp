#include "plan.h"

namespace whywa {
namespace {

// A planned run keeps no more choices than this, since a large input is seldom taken apart.
constexpr size_t MOST_KEPT = 20000;
// A replay may go this far beyond its script, which ends one that waits for some other value.
constexpr u64 MOST_UNSCRIPTED = 100000;
// A run that forgives failed checks may be going round in circles after so many.
constexpr u64 MOST_FORGIVEN = 5000;

// The exit status for an input that outgrows its plan.
constexpr TResult TOO_LONG = TResult(5);

u64 choices_read, checks_passed, checks_failed;
Site last_read, failed_check;

#define WHYWA_QUOTE(...) #__VA_ARGS__
#define WHYWA_NAMES(list) tokenize(WHYWA_QUOTE(list), ", ")

template <class Enum>
Enum named(const std::vector<std::string>& names, const std::string& name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) quit(_fail, "the plan holds the unknown name " + name);
    return Enum(found - names.begin());
}

Range obeying(Rule rule, std::optional<i64> other, Range range) {
    const auto from = [&](i64 least) { return Range{range.clamp(least), range.most}; };
    const auto up_to = [&](i64 most) { return Range{range.least, range.clamp(most)}; };
    if (!other) return range;
    switch (rule) {
        case Rule::Same: return {range.clamp(*other), range.clamp(*other)};
        case Rule::AtLeast: return from(*other);
        case Rule::Above: return from(*other + (*other < LLONG_MAX));
        case Rule::AtMost: return up_to(*other);
        case Rule::Below: return up_to(*other - (*other > LLONG_MIN));
        default: return range;
    }
}

// These rules forbid single values, so they move one to its neighbour.
i64 stepped_aside(Rule rule, std::optional<i64> other, Range range, i64 value) {
    const bool forbidden = (rule == Rule::EvenOnly && value % 2 != 0) ||
                           (rule == Rule::OddOnly && value % 2 == 0) ||
                           (rule == Rule::Unlike && value == other);
    if (!forbidden || range.width() == 0) return value;
    return value < range.most ? value + 1 : value - 1;
}

class DrawPlan {
public:
    bool forgiving = false;

    DrawPlan() {
        const auto spreads = WHYWA_NAMES(WHYWA_SPREADS), rules = WHYWA_NAMES(WHYWA_RULES);
        std::istringstream file(read_file("plan.in"));
        size_t styles = 0;
        file >> seed >> most_choices >> length >> forgiving >> styles;
        while (styles-- > 0) {
            Site site = 0;
            SiteStyle style;
            std::string spread, rule;
            file >> site >> spread >> style.detail >> style.reach >> rule >> style.other >>
                style.count >> style.alphabet;
            style.spread = named<Spread>(spreads, spread);
            style.rule = named<Rule>(rules, rule);
            sites[site].style = style;
            if (style.count && kind_of(site) == SiteKind::number) counts.push_back(&sites[site]);
        }
        size_t alphabet_count = 0;
        file >> alphabet_count;
        for (std::string text; std::getline(file, text);) {
            if (text.empty()) continue;
            (alphabets.size() < alphabet_count ? alphabets : words).push_back(text);
        }
    }

    i64 choose(Site id, Range range, const std::string* alphabet) {
        if (++clock > most_choices) quit(TOO_LONG, "the input grows too long");
        SiteState& site = enter(id);
        const std::optional<i64> given = script().take(id);
        if (alphabet && site.last == 0) site.letters = letters_left(site.style, *alphabet, range);
        if (site.letters.empty()) return settle(id, site, range, given);

        const auto& letters = site.letters;
        std::optional<i64> place;
        if (given) place = std::find(letters.begin(), letters.end(), *given) - letters.begin();
        const i64 letter = letters[settle(id, site, {0, i64(letters.size()) - 1}, place)];
        return range.clamp(given.value_or(letter));
    }

    // One of the validator's own words, if the style asks for one or the input should end.
    const std::string* word(Site call, const Pattern& form) {
        const int part = form.repeats.empty() ? form.part : form.repeats[0].part;
        SiteState& site = enter(part_of(call, part, SiteKind::letter));
        if (!script().finished() || (site.style.spread != Spread::Word && !ending)) return nullptr;
        std::vector<const std::string*> fitting;
        for (const std::string& word : words) {
            if (form.matches(word)) fitting.push_back(&word);
        }
        if (fitting.empty() || ++clock > most_choices) return nullptr;
        return fitting[site.rng.bits() % fitting.size()];
    }

    void begin_line() {
        line++;
        line_start = clock;
        context.row = 0;
    }

private:
    std::vector<std::string> alphabets, words;
    u64 seed = 0, most_choices = 0, length = 0;
    u64 clock = 0, line = 0, line_start = 0;
    bool ending = false;
    std::unordered_map<Site, SiteState> sites;
    std::vector<const SiteState*> counts;
    const SiteState* opening = nullptr;
    std::optional<i64> previous;
    Context context;

    SiteState& enter(Site id) {
        SiteState& site = sites[id];
        const bool fresh = site.first == 0;
        if (fresh) {
            site.first = std::max<u64>(clock, 1);
            // Each site has its own stream, so a new style for one leaves the others as they were.
            site.rng = Rng(seed ^ mix(id));
            if (!opening) opening = &site;
        }
        if (fresh || starts_again(site)) site.run = Run{0, site.rng.bits(), 0, {}};
        if (length > 0 && clock > length && !ending) {
            // Cases end best where the next would begin.
            const bool has_cases = opening->last > opening->first;
            ending = has_cases ? &site == opening : clock <= line_start + 1 || clock > 2 * length;
        }
        return site;
    }

    // A run ends when a count that came before it is read again, as in the next test case.
    bool starts_again(const SiteState& site) const {
        if (site.run.length == 0) return false;
        const Spread spread = site.style.spread;
        const bool by_line = site.style.detail == 1 && (spread == Spread::Rising ||
                             spread == Spread::Falling || spread == Spread::Distinct);
        if (by_line && site.line != line) return true;
        return std::any_of(counts.begin(), counts.end(), [&](const SiteState* count) {
            return count->first < site.first && count->last > site.last;
        });
    }

    std::vector<i64> letters_left(const SiteStyle& style, const std::string& all,
                                  Range range) const {
        std::vector<i64> letters;
        if (size_t(style.alphabet) >= alphabets.size()) return letters;
        for (i64 at = 0; at <= range.most; at++) {
            if (alphabets[style.alphabet].find(all[at]) != all.npos) letters.push_back(at);
        }
        return letters;
    }

    i64 settle(Site id, SiteState& site, Range range, std::optional<i64> given) {
        const i64 value = range.clamp(given ? *given : draw(id, site, range));
        add_to_run(site, value, context);
        site.value = value;
        site.last = clock;
        site.line = line;
        if (kind_of(id) == SiteKind::number) remember(site);
        return value;
    }

    i64 draw(Site id, SiteState& site, Range range) {
        // An input without a count ends with 0, with -1, or with the file.
        if (ending) return range.least == -1 ? -1 : 0;
        if (context.pending && kind_of(id) == SiteKind::number) {
            return *std::exchange(context.pending, std::nullopt);
        }
        const SiteStyle& style = site.style;
        std::optional<i64> other = previous;
        if (style.other != 0) {
            const SiteState& named = sites[style.other];
            other = named.last > 0 ? std::optional(named.value) : std::nullopt;
        }
        range = obeying(style.rule, other, range);
        return stepped_aside(style.rule, other, range, draw_spread(site, range, context));
    }

    void remember(const SiteState& site) {
        previous = site.value;
        context.row = mix(context.row + site.value + 1);
        if (context.earlier.size() < 64) context.earlier.push_back(site.value);
        if (!site.style.count) return;
        context.latest_count = std::max(site.value, 0LL);
        context.longest = 0;
        for (const SiteState* count : counts) {
            context.longest = std::max<u64>(context.longest, std::max(count->value, 0LL));
        }
    }
};

// It is never destroyed, which would only take time.
DrawPlan& plan() {
    static DrawPlan& loaded = *new DrawPlan;
    return loaded;
}

}  // namespace

i64 choose(Site site, Range range, const std::string* alphabet) {
    if (range.least > range.most) quit(_fail, "no value fits the bounds");
    if (mode() == Mode::planned) return plan().choose(site, range, alphabet);
    static u64 unscripted;
    const std::optional<i64> given = script().take(site);
    if (!given && ++unscripted > MOST_UNSCRIPTED) quit(TOO_LONG, "the input grows too long");
    return range.clamp(given.value_or(0));
}

std::string choose_text(Site call, const Pattern& form, bool line) {
    const std::string* word = mode() == Mode::planned ? plan().word(call, form) : nullptr;
    return word ? *word : form.make(call, line, choose);
}

void begin_line() {
    if (mode() == Mode::planned) plan().begin_line();
}

void record(Site site, Range range, i64 value) {
    last_read = site;
    if (++choices_read > MOST_KEPT && mode() == Mode::planned) return;
    recorded.push_back({site, range.least, range.most, range.clamp(value)});
}

bool survives(bool condition) {
    if (condition) return ++checks_passed;
    failed_check = call_site();
    return mode() == Mode::planned && plan().forgiving && ++checks_failed < MOST_FORGIVEN;
}

void record_progress() {
    recorded.push_back({failed_check, i64(choices_read), i64(checks_passed), last_read});
}

}  // namespace whywa
