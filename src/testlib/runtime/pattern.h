// Patterns: matching a text, taking it apart into choices, and making one from choices.
#pragma once

#include <bitset>

#include "choices.h"

namespace whywa {

// One set of characters, repeated.
struct Repeat {
    // Tells its choices from those of the pattern's other parts.
    int part;
    std::bitset<256> members;
    // The members that are fit to be written, with the space last. A letter's choice is its index.
    std::string alphabet;
    i64 fewest = 1, most = 1;

    // A token cannot hold the space.
    Range letters(bool line) const;
};

// Repeats one after another, and then one of the alternatives if there are any.
struct Pattern {
    std::string source;
    int part;
    std::vector<Repeat> repeats;
    std::vector<Pattern> alternatives;

    bool matches(const std::string& text, size_t from = 0) const;
    // Records the choices that would make a text which matches.
    void take_apart(Site call, bool line, const std::string& text, size_t from = 0) const;

    // `choose` is given a site, its range, and the alphabet if it is a letter's.
    using Choose = i64 (*)(Site, Range, const std::string* alphabet);
    std::string make(Site call, bool line, Choose choose) const;
};

}  // namespace whywa
