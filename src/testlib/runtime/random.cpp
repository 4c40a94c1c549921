#include "random.h"

#include "pattern.h"

namespace whywa {
namespace {

// parts/generator.rs gives the rule for draws that a script misses.
constexpr u64 MOST_SIMPLEST = 100;
// Beyond this, the choices would be too many to shrink.
constexpr size_t MOST_RECORDED = 2000000;

Rng generator_rng;

i64 biased(Range range, int bias) {
    if (bias == 0) return generator_rng.in(range);
    // The largest of k even fractions is distributed as the k-th root of one.
    const double fraction = (generator_rng.bits() >> 11) * 0x1p-53;
    const double largest = std::pow(fraction, 1 / (std::abs(double(bias)) + 1));
    const double scaled = std::min(largest * (range.width() + 1.0), 0x1.fffffffffffffp63);
    const u64 offset = std::min<u64>(scaled, range.width());
    return bias > 0 ? range.least + offset : range.most - offset;
}

i64 replayed(Site site, Range range, int bias) {
    if (const std::optional<i64> given = script().take(site)) return range.clamp(*given);
    static u64 misses;
    if (++misses > 10 * script().size() + 1000) std::_Exit(_fail);
    return misses <= MOST_SIMPLEST ? range.simplest() : biased(range, bias);
}

i64 draw_at(Site site, Range range, int bias) {
    if (range.least > range.most) quit(_fail, "rnd was asked for a value from an empty range");
    const i64 value = mode() == Mode::replay ? replayed(site, range, bias) : biased(range, bias);
    // A validator's choices are its reads.
    if (mode() != Mode::unset && !inf.recording && recorded.size() < MOST_RECORDED) {
        recorded.push_back({site, range.least, range.most, value});
    }
    return value;
}

}  // namespace

void seed_generator(const std::string& seed) {
    u64 hash = 0;
    for (const char c : seed) hash = mix(hash + c);
    generator_rng = Rng(hash);
}

long long draw(long long least, long long most, int bias) {
    return draw_at(call_site(), {least, most}, bias);
}

double draw_fraction(int bias) { return draw(0, (1LL << 40) - 1, bias) * 0x1p-40; }

}  // namespace whywa

std::string pattern::next(random_t&) const {
    const auto choose = [](whywa::Site site, whywa::Range range, const std::string*) {
        return whywa::draw_at(site, range, 0);
    };
    return parsed->make(whywa::call_site(), true, choose);
}

// The first steps of a shuffle of the whole range, of which only the moved places are stored.
std::vector<long long> random_t::draw_distinct(int size, long long from, long long to) {
    std::unordered_map<long long, long long> moved;
    const auto at = [&](long long place) { return moved.count(place) ? moved[place] : place; };
    std::vector<long long> items;
    for (long long first = from; first - from < size; first++) {
        const long long place = whywa::draw(first, to, 0);
        items.push_back(at(place));
        moved[place] = at(first);
    }
    return items;
}

// The gaps between bars that are set among the units to be shared out.
std::vector<long long> random_t::draw_partition(int size, long long sum, long long least) {
    const long long spare = sum - least * size;
    if (size == 0 && sum == 0) return {};
    if (size <= 0 || spare < 0) quit(_fail, "rnd was asked for a partition that does not exist");
    std::vector<long long> bars = draw_distinct(size - 1, 1, spare + size - 1), parts;
    std::sort(bars.begin(), bars.end());
    bars.push_back(spare + size);
    long long before = 0;
    for (const long long bar : bars) parts.push_back(least + bar - std::exchange(before, bar) - 1);
    return parts;
}
