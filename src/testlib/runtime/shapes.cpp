// The spreads that a site's values can take. backwards/plan.rs says what each is.
#include "plan.h"

namespace whywa {
namespace {

int bit_length(u64 value) { return value ? 64 - __builtin_clzll(value) : 0; }

// The item at `index` of the numbers from 0 to `last`, shuffled by `key`. Each step maps numbers of
// so many bits to each other one to one, and is repeated until the result is in range.
u64 shuffled(u64 index, u64 last, u64 key) {
    if (last == 0) return 0;
    const int bits = bit_length(last);
    const u64 mask = ~0ULL >> (64 - bits);
    do {
        for (u64 round = 1; round <= 3; round++) {
            index = (index * 0x9e3779b97f4a7c15 + mix(key + round)) & mask;
            index ^= index >> (bits + 1) / 2;
        }
    } while (index > last);
    return index;
}

i64 any_scale(Rng& rng, Range range) {
    const int bits = rng.in({0, bit_length(range.width())});
    return rng.in(range.within(bits == 64 ? ~0ULL : (1ULL << bits) - 1));
}

i64 near(Rng& rng, Range range, i64 value) {
    const i64 middle = range.clamp(value);
    return rng.in({middle - (middle > range.least), middle + (middle < range.most)});
}

i64 near_power(Rng& rng, Range range) {
    const i64 target = any_scale(rng, range);
    const i64 root = std::sqrt(std::min(std::abs(double(target)), 9e18));
    const i64 bases[] = {2, 10, 3, std::max(root, 2LL)};
    const i64 base = bases[rng.bits() % std::size(bases)];
    i64 power = 1;
    while (power <= std::abs(target / base)) power *= base;
    return near(rng, range, target < 0 ? -power : power);
}

// Steps are short enough to leave room for the rest of the run, and above 0 where there is room.
i64 sorted(SiteState& site, Range range, bool rising, u64 expected) {
    const bool first = site.run.length == 0;
    const i64 from = first ? (rising ? range.least : range.most) : range.clamp(site.value);
    const u64 room = rising ? u64(range.most) - from : u64(from) - range.least;
    const u64 left = expected > site.run.length ? expected - site.run.length : 4;
    const u64 stride = std::min<u64>(room / left, LLONG_MAX);
    const u64 step = stride > 0 ? site.rng.in({!first, i64(stride)})
                                : !first && site.rng.bits() % left < room;
    return rising ? from + step : from - step;
}

// The next of the shuffled numbers up to `last` that is `fresh`. When all are used, the run
// forgets them.
template <class Fresh>
u64 next_unused(Run& run, u64 last, Fresh fresh) {
    for (int pass = 0; pass < 2; pass++) {
        while (run.cursor <= last) {
            const u64 candidate = shuffled(run.cursor++, last, run.key);
            if (fresh(candidate)) return candidate;
        }
        run = Run{run.length, mix(run.key), 0, {}};
    }
    return 0;
}

i64 distinct(Run& run, Range range) {
    const auto fresh = [&](u64 offset) { return !run.seen.count(range.least + offset); };
    return range.least + next_unused(run, range.width(), fresh);
}

i64 new_row(SiteState& site, Range range, u64 row) {
    i64 value = site.rng.in(range);
    for (int tries = 0; tries < 1000 && site.run.seen.count(row + value); tries++) {
        value = value < range.most ? value + 1 : range.least;
    }
    return value;
}

// The first edges join each vertex to an earlier one, which makes a tree. Further edges are new
// pairs. So the graph is simple and connected for any number of edges that allows it.
i64 edge(SiteState& site, Range range, Context& context) {
    const u64 size = std::min<u64>(range.width(), INT_MAX) + 1;
    const Spread spread = site.style.spread;
    Run& run = site.run;
    u64 to = run.seen.size() + 1;
    u64 from = spread == Spread::Path ? to - 1 : spread == Spread::Star ? 0 : site.rng.bits() % to;
    if (to >= size) {
        const u64 pair = next_unused(run, size * size - 1, [&](u64 both) {
            return both / size < both % size && !run.seen.count(both);
        });
        from = pair / size, to = pair % size;
    }
    run.seen.insert(from * size + to);
    if (spread == Spread::ShuffledTree) {
        from = shuffled(from, size - 1, run.key), to = shuffled(to, size - 1, run.key);
    }
    context.pending = range.least + to;
    return range.least + from;
}

i64 symmetric(const SiteState& site, Range range, u64 side) {
    side = std::max<u64>(side, 1);
    const u64 row = site.run.length / side, column = site.run.length % side;
    if (row == column) return range.simplest();
    if (range.least == 0 && range.most > 1) range.least = 1;
    return Rng(site.run.key + std::min(row, column) * side + std::max(row, column)).in(range);
}

// The bits of `detail` mark the values that fill the run. Each of the others comes once, early.
i64 once_each(SiteState& site, Range range) {
    std::vector<i64> fillers, missing;
    for (u64 offset = 0; offset <= std::min<u64>(range.width(), 15); offset++) {
        const i64 value = range.least + offset;
        if (site.style.detail >> offset & 1) fillers.push_back(value);
        else if (!site.run.seen.count(value)) missing.push_back(value);
    }
    const bool takes_missing = !missing.empty() && (fillers.empty() || site.rng.one_in(2));
    const std::vector<i64>& pool = takes_missing ? missing : fillers;
    return pool.empty() ? range.least : pool[site.rng.bits() % pool.size()];
}

}  // namespace

i64 draw_spread(SiteState& site, Range allowed, Context& context) {
    const SiteStyle& style = site.style;
    const Range range = allowed.within(style.reach);
    const Range roomy = allowed.within(std::max(style.reach, context.longest));
    const u64 index = std::min(site.run.length, allowed.width());
    Rng& rng = site.rng;
    switch (style.spread) {
        case Spread::Even:
        case Spread::Word: break;
        case Spread::AnyScale: return any_scale(rng, range);
        case Spread::Top: return range.most;
        case Spread::Bottom: return range.least;
        case Spread::Ends: return near(rng, range, rng.one_in(2) ? range.least : range.most);
        case Spread::NearEarlier:
            if (context.earlier.empty() || rng.one_in(4)) break;
            return near(rng, range, context.earlier[rng.bits() % context.earlier.size()]);
        case Spread::NearPower: return near_power(rng, range);
        case Spread::Rising: return sorted(site, roomy, true, context.longest);
        case Spread::Falling: return sorted(site, roomy, false, context.longest);
        case Spread::Counting: return allowed.least + index;
        case Spread::Distinct: return distinct(site.run, roomy);
        case Spread::NewRow: return new_row(site, roomy, context.row);
        case Spread::Parent:
            // The first vertex may have a mark for no parent, and later ones then may not.
            return index == 0 ? allowed.least : rng.in({allowed.clamp(1), allowed.clamp(index)});
        case Spread::Tree:
        case Spread::ShuffledTree:
        case Spread::Path:
        case Spread::Star: return edge(site, allowed, context);
        case Spread::Symmetric: return symmetric(site, range, context.latest_count);
        case Spread::OnceEach: return once_each(site, allowed);
    }
    return rng.in(range);
}

void add_to_run(SiteState& site, i64 value, const Context& context) {
    const Spread spread = site.style.spread;
    site.run.length++;
    if (spread == Spread::Distinct || spread == Spread::OnceEach) site.run.seen.insert(value);
    if (spread == Spread::NewRow) site.run.seen.insert(context.row + value);
}

}  // namespace whywa
