// Choices: where in the program each is made, how they are recorded, and how they are replayed.
#pragma once

#include <optional>
#include <unordered_map>
#include <utility>

#include "testlib.h"

namespace whywa {

using i64 = long long;
using u64 = unsigned long long;

// What the variable WHYWA_DRAW asks for.
enum class Mode {
    unset,
    own,      // A generator draws as it was written to.
    replay,   // A generator or a validator follows the choices of choices.in.
    record,   // A validator runs forwards, and records the choices that would make its input.
    planned,  // A validator runs backwards by plan.in, after the choices of choices.in.
};
Mode mode();

// A place in the program. Its lowest three bits are its SiteKind.
using Site = unsigned;
enum class SiteKind { number, length, letter, branch, more };
inline SiteKind kind_of(Site site) { return SiteKind(site & 7); }

// The chain of calls that led here from the frame that `mark_outermost_frame` was given.
Site call_site();
void mark_outermost_frame(void* frame);
// One of the several choices that a single call makes.
Site part_of(Site call, int part, SiteKind kind);

// As it stands in choices.in and choices.out.
struct Choice {
    i64 site, least, most, value;
};
inline std::vector<Choice> recorded;
void save_choices();

std::string read_all(std::FILE* file);
// Empty if there is no such file.
std::string read_file(const char* path);

// The choices of choices.in.
class Script {
public:
    Script();
    // The next value of this site. Those of other sites before it are passed over.
    std::optional<i64> take(Site site);
    size_t size() const { return choices.size(); }
    bool finished() const { return next == choices.size(); }

private:
    std::vector<Choice> choices;
    std::unordered_map<Site, size_t> last_of_site;
    size_t next = 0;
};
Script& script();

// The finaliser of SplitMix64.
inline u64 mix(u64 bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

struct Range {
    i64 least, most;

    u64 width() const { return u64(most) - u64(least); }
    i64 clamp(i64 value) const { return std::clamp(value, least, most); }
    i64 simplest() const { return clamp(0); }
    // The part that lies within `reach` of the simplest value.
    Range within(u64 reach) const {
        const u64 middle = simplest();
        return {i64(middle - std::min(reach, middle - least)),
                i64(middle + std::min(reach, most - middle))};
    }
};

class Rng {
public:
    explicit Rng(u64 seed = 0) : state(mix(seed)) {}
    u64 bits() { return mix(state += 0x9e3779b97f4a7c15); }
    bool one_in(u64 many) { return bits() % many == 0; }
    i64 in(Range range) {
        const u64 size = range.width() + 1;
        return range.least + (size ? bits() % size : bits());
    }

private:
    u64 state;
};

}  // namespace whywa
