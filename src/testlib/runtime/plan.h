// How a validator that runs backwards chooses. whywa searches for a plan that the validator
// accepts (see backwards/plan.rs, which has the same names); this side only carries one out.
#pragma once

#include <unordered_set>

#include "pattern.h"

namespace whywa {

#define WHYWA_SPREADS                                                                     \
    Even, AnyScale, Top, Bottom, Ends, NearEarlier, NearPower, Rising, Falling, Counting, \
        Distinct, NewRow, Parent, Tree, ShuffledTree, Path, Star, Symmetric, OnceEach, Word
#define WHYWA_RULES Free, EvenOnly, OddOnly, Same, Unlike, AtLeast, Above, AtMost, Below
enum class Spread { WHYWA_SPREADS };
enum class Rule { WHYWA_RULES };

struct SiteStyle {
    Spread spread = Spread::Even;
    u64 detail = 0;
    u64 reach = 3;
    Rule rule = Rule::Free;
    Site other = 0;
    bool count = false;
    int alphabet = -1;
};

// The values that one site has drawn in the loop that it is in.
struct Run {
    u64 length = 0;
    u64 key = 0;
    // How far it has gone through the shuffled values.
    u64 cursor = 0;
    std::unordered_set<u64> seen;
};

struct SiteState {
    SiteStyle style;
    Rng rng;
    Run run;
    // When it was first and last drawn, counted in choices from 1.
    u64 first = 0, last = 0;
    u64 line = 0;
    i64 value = 0;
    // The letters that its style's alphabet leaves. Its run counts in places of this list.
    std::vector<i64> letters;
};

// What the spreads may know of the input so far.
struct Context {
    std::vector<i64> earlier;
    // A hash of the numbers on this line.
    u64 row = 0;
    // The largest of the counts, as a guess at how long a run will be; and the latest.
    u64 longest = 0, latest_count = 0;
    // The second end of an edge, which the next number will be.
    std::optional<i64> pending;
};

i64 draw_spread(SiteState& site, Range allowed, Context& context);
// Notes a value in the site's run, whether it was drawn or given.
void add_to_run(SiteState& site, i64 value, const Context& context);

// The value to write next, in whichever mode the validator runs backwards.
i64 choose(Site site, Range range, const std::string* alphabet = nullptr);
std::string choose_text(Site call, const Pattern& form, bool line);
void begin_line();

// Notes a value that was read.
void record(Site site, Range range, i64 value);
// Notes a check, and says whether the validator may go on.
bool survives(bool condition);
// Adds a last record for a planned run: the site of the check that failed, how many choices were
// read, how many checks held, and the site of the last choice.
void record_progress();

}  // namespace whywa
