// `rnd` and patterns. Every random value is one choice, which whywa can record and replay.
#pragma once

#include "testlib_text.h"

class random_t;

namespace whywa {

struct Pattern;

// With a `bias` of k > 0 it is the largest of k + 1 even draws, and with -k the smallest.
long long draw(long long least, long long most, int bias);
// At least 0, and less than 1.
double draw_fraction(int bias);

// The type that arithmetic on these gives. Only numbers have one.
template <class A, class B = A>
using Number = decltype(std::declval<A>() * std::declval<B>());

}  // namespace whywa

// A small regular expression. Repeats take all that they can and never give back, a group can only
// come last, and a space counts only after a backslash.
class pattern {
public:
    pattern(const std::string& source);
    bool matches(const std::string& text) const;
    std::string next(random_t&) const;
    std::string src() const;

private:
    friend struct InStream;
    const whywa::Pattern* parsed;
};

class random_t {
public:
    // The seed is whywa's to set, so that a run can be repeated.
    void setSeed(long long) {}
    void setSeed(int, char*[]) {}

    // Both ends are included, except the upper end of real numbers.
    template <class A, class B, class T = whywa::Number<A, B>>
    T wnext(A from, B to, int bias) {
        if constexpr (std::is_floating_point_v<T>) {
            return from + (to - from) * whywa::draw_fraction(bias);
        } else {
            // A choice is signed, so the largest unsigned ranges are moved down to fit.
            const bool moved = std::is_unsigned_v<T> && static_cast<long long>(T(to)) < 0;
            const unsigned long long shift = moved ? 1ULL << 63 : 0;
            return static_cast<T>(whywa::draw(T(from) - shift, T(to) - shift, bias) + shift);
        }
    }

    template <class A, class T = whywa::Number<A>>
    T wnext(A below, int bias) {
        return wnext(T(0), T(below) - std::is_integral_v<T>, bias);
    }

    double wnext(int bias) { return whywa::draw_fraction(bias); }

    template <class A, class B, class T = whywa::Number<A, B>>
    T next(A from, B to) {
        return wnext(from, to, 0);
    }

    template <class A, class T = whywa::Number<A>>
    T next(A below) {
        return wnext(below, 0);
    }

    double next() { return whywa::draw_fraction(0); }

    std::string next(const std::string& source) { return pattern(source).next(*this); }

    template <class... Values>
    std::string next(const char* layout, Values... values) {
        return next(whywa::formatted(layout, values...));
    }

    template <class Iterator>
    typename std::iterator_traits<Iterator>::value_type wany(Iterator first, Iterator last,
                                                             int bias) {
        return *std::next(first, whywa::draw(0, std::distance(first, last) - 1, bias));
    }

    template <class Collection>
    typename Collection::value_type wany(const Collection& items, int bias) {
        return wany(items.begin(), items.end(), bias);
    }

    template <class Iterator>
    auto any(Iterator first, Iterator last) {
        return wany(first, last, 0);
    }

    template <class Collection>
    auto any(const Collection& items) {
        return wany(items, 0);
    }

    // Choices of 0 leave the order as it is.
    template <class Iterator>
    void shuffle(Iterator first, Iterator last) {
        for (; last - first > 1; ++first) {
            std::iter_swap(first, first + whywa::draw(0, last - first - 1, 0));
        }
    }

    template <class Size, class T = Size>
    std::vector<T> perm(Size size, T first = 0) {
        std::vector<T> items(size);
        for (T& item : items) item = first++;
        shuffle(items.begin(), items.end());
        return items;
    }

    template <class T>
    std::vector<T> distinct(int size, T from, T to) {
        const std::vector<long long> items = draw_distinct(size, from, to);
        return {items.begin(), items.end()};
    }

    template <class T>
    std::vector<T> distinct(int size, T below) {
        return distinct(size, T(0), T(below - 1));
    }

    // So many numbers, none below `least`, that add up to `sum`.
    template <class T>
    std::vector<T> partition(int size, T sum, T least = 1) {
        const std::vector<long long> items = draw_partition(size, sum, least);
        return {items.begin(), items.end()};
    }

private:
    static std::vector<long long> draw_distinct(int size, long long from, long long to);
    static std::vector<long long> draw_partition(int size, long long sum, long long least);
};

inline random_t rnd;

template <class Iterator>
void shuffle(Iterator first, Iterator last) {
    rnd.shuffle(first, last);
}
