// Reading numbers.
#include <charconv>

#include "plan.h"

namespace whywa {
namespace {

// Unless a validator says how many decimals there are, few are written.
constexpr int FREE_FORM = -1, FREE_DECIMALS = 3;

[[noreturn]] void refuse(InStream& blamed, const char* expected, const std::string& token) {
    blamed.quit(_pe, format("expected %s, found \"%s\"", expected, compress(token).c_str()));
}

template <class T>
void check_range(InStream& blamed, T value, T least, T most, const std::string& variable) {
    if (value >= least && value <= most) return;
    blamed.quit(_wa, (variable.empty() ? "" : variable + " = ") + toString(value) +
                         " is not between " + toString(least) + " and " + toString(most));
}

// An integer has one spelling: no plus sign, no leading zero, and no "-0".
template <class T>
T parse_integer(InStream& blamed, const std::string& token) {
    T value = 0;
    const char* const last = token.data() + token.size();
    const auto [end, error] = std::from_chars(token.data(), last, value);
    const bool padded = token[token[0] == '-'] == '0' && token.size() > 1;
    if (error != std::errc() || end != last || padded) refuse(blamed, "an integer", token);
    return value;
}

std::string spell(i64 value) {
    char digits[24];
    return {digits, std::to_chars(digits, digits + sizeof digits, value).ptr};
}

// A real number is two choices: how many decimals it has, and its digits without the point.
// Those are at most 15, which a double holds exactly.
struct Real {
    double least, most;

    Range decimals(int fewest, int allowed) const {
        const double largest = std::clamp(std::max(-least, most), 1.0, 1e9);
        const int room = 14 - int(std::log10(largest));
        return {fewest, std::max(fewest, std::min(allowed, room))};
    }

    static double scale(i64 decimals) { return std::pow(10, std::min(decimals, 14LL)); }

    static double scaled(double value, i64 decimals) {
        return std::clamp(value * scale(decimals), -1e15, 1e15);
    }

    Range digits(i64 decimals) const {
        return {i64(std::ceil(scaled(least, decimals) - 1e-6)),
                i64(std::floor(scaled(most, decimals) + 1e-6))};
    }
};

int decimals_of(const std::string& token) {
    const size_t point = token.find('.');
    return point == token.npos ? 0 : token.size() - point - 1;
}

}  // namespace
}  // namespace whywa

long long stringToLongLong(InStream& blamed, const std::string& token) {
    return whywa::parse_integer<long long>(blamed, token);
}

unsigned long long stringToUnsignedLongLong(InStream& blamed, const std::string& token) {
    return whywa::parse_integer<unsigned long long>(blamed, token);
}

double stringToDouble(InStream& blamed, const std::string& token) {
    char* end = nullptr;
    const double value = std::strtod(token.c_str(), &end);
    const bool plain = !token.empty() && token.find_first_not_of("0123456789.eE+-") == token.npos;
    if (!plain || *end != '\0') whywa::refuse(blamed, "a number", token);
    return value;
}

double stringToStrictDouble(InStream& blamed, const std::string& token, int fewest_decimals,
                            int most_decimals) {
    static const pattern plain("-?(0|0.[0-9]+|[1-9][0-9]*|[1-9][0-9]*.[0-9]+)");
    const double value = stringToDouble(blamed, token);
    const int decimals = whywa::decimals_of(token);
    if (!plain.matches(token) || decimals < fewest_decimals || decimals > most_decimals ||
        (token[0] == '-' && value == 0) || std::isinf(value)) {
        const std::string expected =
            format("a number with %d to %d decimals", fewest_decimals, most_decimals);
        whywa::refuse(blamed, expected.c_str(), token);
    }
    return value;
}

long long InStream::integer(unsigned site, long long least, long long most, Name variable) {
    if (!strict) skipBlanks();
    if (writes()) write(whywa::spell(whywa::choose(site, {least, most})));
    const long long value = stringToLongLong(*this, take_token("an integer"));
    whywa::check_range(*this, value, least, most, variable);
    if (recording) whywa::record(site, {least, most}, value);
    return value;
}

long long InStream::readLong(long long least, long long most, Name variable) {
    return integer(recording ? whywa::call_site() : 0, least, most, variable);
}

int InStream::readInt(int least, int most, Name variable) {
    return integer(recording ? whywa::call_site() : 0, least, most, variable);
}

// A choice is signed, so the upper half of the range is read but never made.
unsigned long long InStream::readUnsignedLong(unsigned long long least, unsigned long long most,
                                              Name variable) {
    const auto capped = [](whywa::u64 end) { return whywa::i64(std::min(end, ~0ULL >> 1)); };
    const whywa::Range range{capped(least), capped(most)};
    const whywa::Site site = recording ? whywa::call_site() : 0;
    if (!strict) skipBlanks();
    if (writes()) write(whywa::spell(whywa::choose(site, range)));
    const unsigned long long value = stringToUnsignedLongLong(*this, take_token("an integer"));
    whywa::check_range(*this, value, least, most, variable);
    if (recording) whywa::record(site, range, capped(value));
    return value;
}

double InStream::real(double least, double most, int fewest_decimals, int most_decimals,
                      Name variable) {
    using namespace whywa;
    const bool free_form = fewest_decimals == FREE_FORM;
    const Real real{least, most};
    const Range allowed = real.decimals(std::max(fewest_decimals, 0), most_decimals);
    const Site site = recording ? call_site() : 0;
    const Site decimals_site = part_of(site, 0, SiteKind::branch);
    if (!strict) skipBlanks();
    if (writes()) {
        const int decimals = choose(decimals_site, allowed);
        const i64 digits = choose(site, real.digits(decimals));
        write(format("%.*f", decimals, digits / Real::scale(decimals)));
    }
    const std::string token = take_token("a number");
    const double value = free_form
                             ? stringToDouble(*this, token)
                             : stringToStrictDouble(*this, token, fewest_decimals, most_decimals);
    check_range(*this, value, least, most, variable);
    if (recording) {
        const i64 decimals = allowed.clamp(decimals_of(token));
        const i64 digits = std::llround(Real::scaled(value, decimals));
        const Range range = real.digits(decimals);
        record(decimals_site, allowed, decimals);
        record(site, {std::min(range.least, digits), std::max(range.most, digits)}, digits);
    }
    return value;
}

double InStream::readDouble(double least, double most, Name variable) {
    return real(least, most, whywa::FREE_FORM, whywa::FREE_DECIMALS, variable);
}

double InStream::readStrictDouble(double least, double most, int fewest_decimals, int most_decimals,
                                  Name variable) {
    return real(least, most, std::max(fewest_decimals, 0), most_decimals, variable);
}

int InStream::checked_size(int size) {
    if (size < 0 || size > 100000000) quit(_fail, format("cannot read %d values", size));
    return size;
}

template <class T>
std::vector<T> InStream::integers(int size, T least, T most, Name variable) {
    const whywa::Site site = recording ? whywa::call_site() : 0;
    std::vector<T> items;
    for (int left = checked_size(size); left > 0; left--) {
        items.push_back(integer(site, least, most, variable));
        if (strict && left > 1) readSpace();
    }
    return items;
}

std::vector<int> InStream::readInts(int size, int least, int most, Name variable, int) {
    return integers(size, least, most, variable);
}

std::vector<long long> InStream::readLongs(int size, long long least, long long most, Name variable,
                                           int) {
    return integers(size, least, most, variable);
}

double doubleDelta(double expected, double found) {
    const double error = std::abs(found - expected);
    return std::abs(expected) > 1 ? error / std::abs(expected) : error;
}

bool doubleCompare(double expected, double found, double tolerance) {
    // From this size on, a number stands for infinity.
    const auto infinite = [](double value) { return std::abs(value) > 1e300; };
    if (std::isnan(expected) || std::isnan(found)) return std::isnan(expected) && std::isnan(found);
    if (infinite(expected) || infinite(found)) {
        return infinite(expected) && infinite(found) && (expected > 0) == (found > 0);
    }
    return doubleDelta(expected, found) <= tolerance + 1e-15;
}
