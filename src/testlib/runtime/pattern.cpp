#include "pattern.h"

#include "plan.h"

namespace whywa {
namespace {

// The length that `*` and `+` are taken to allow when a text is made.
constexpr i64 LONGEST_MADE = 1000000;

class Parser {
public:
    explicit Parser(const std::string& text) : source(text) {
        for (size_t at = 0; at < source.size(); at++) {
            const bool escaped = source[at] == '\\' && at + 1 < source.size();
            if (escaped) symbols.push_back(ESCAPED | (unsigned char)source[++at]);
            else if (source[at] != ' ') symbols.push_back((unsigned char)source[at]);
        }
    }

    Pattern whole() {
        Pattern parsed = alternatives();
        require(peek() == END);
        parsed.source = source;
        return parsed;
    }

private:
    static constexpr int ESCAPED = 256, END = -1;
    const std::string& source;
    std::vector<int> symbols;
    size_t next = 0;
    int parts = 0;

    int peek(size_t ahead = 0) const {
        return next + ahead < symbols.size() ? symbols[next + ahead] : END;
    }

    bool skip(char symbol) { return peek() == symbol && ++next; }

    void require(bool well_formed) const {
        if (!well_formed) quit(_fail, "the pattern " + source + " is malformed");
    }

    unsigned char character() {
        require(peek() != END);
        return symbols[next++] % ESCAPED;
    }

    Pattern alternatives() {
        std::vector<Pattern> all{sequence()};
        while (skip('|')) all.push_back(sequence());
        return all.size() == 1 ? all[0] : Pattern{"", parts++, {}, all};
    }

    Pattern sequence() {
        Pattern parsed{"", parts++, {}, {}};
        while (peek() != END && peek() != '|' && peek() != ')') {
            if (skip('(')) {
                parsed.alternatives.push_back(alternatives());
                require(skip(')'));
                break;
            }
            parsed.repeats.push_back(repeat());
        }
        return parsed;
    }

    Repeat repeat() {
        Repeat parsed{parts++, {}, ""};
        if (skip('[')) parsed.members = set();
        else parsed.members.set(character());
        parsed.alphabet = alphabet_of(parsed.members);
        if (skip('?')) parsed.fewest = 0;
        else if (skip('*')) parsed.fewest = 0, parsed.most = INT_MAX;
        else if (skip('+')) parsed.most = INT_MAX;
        else if (skip('{')) {
            parsed.most = parsed.fewest = number();
            if (skip(',') && peek() != '}') parsed.most = number();
            require(skip('}') && parsed.fewest <= parsed.most);
        }
        return parsed;
    }

    std::bitset<256> set() {
        std::bitset<256> members;
        const bool negated = skip('^');
        while (!skip(']')) {
            const int first = character();
            const int last = peek(1) != ']' && skip('-') ? character() : first;
            require(first <= last);
            for (int member = first; member <= last; member++) members.set(member);
        }
        return negated ? ~members : members;
    }

    i64 number() {
        const size_t start = next;
        i64 value = 0;
        while (peek() >= '0' && peek() <= '9' && value < INT_MAX) {
            value = value * 10 + (character() - '0');
        }
        require(next > start);
        return value;
    }

    // Of a set that holds nearly everything, the small letters come first, as the likeliest to be
    // what the problem means.
    static std::string alphabet_of(const std::bitset<256>& members) {
        std::string alphabet;
        const auto add = [&](int first, int last) {
            for (int member = first; member <= last; member++) {
                if (members[member] && alphabet.find(member) == alphabet.npos) alphabet += member;
            }
        };
        if (members.count() > 90) add('a', 'z'), add('A', 'Z'), add('0', '9');
        add('!', '~');
        add(' ', ' ');
        if (alphabet.empty()) add(0, 255);
        return alphabet;
    }
};

size_t length_taken(const Repeat& repeat, const std::string& text, size_t from) {
    const size_t end = std::min<u64>(text.size(), from + repeat.most);
    size_t at = from;
    while (at < end && repeat.members[(unsigned char)text[at]]) at++;
    return at - from;
}

Range lengths(const Repeat& repeat) {
    return {repeat.fewest, repeat.most == INT_MAX ? LONGEST_MADE : repeat.most};
}

}  // namespace

Range Repeat::letters(bool line) const {
    const bool without_space = !line && alphabet.size() > 1 && alphabet.back() == ' ';
    return {0, i64(alphabet.size()) - 1 - without_space};
}

bool Pattern::matches(const std::string& text, size_t from) const {
    for (const Repeat& repeat : repeats) {
        const size_t length = length_taken(repeat, text, from);
        if (i64(length) < repeat.fewest) return false;
        from += length;
    }
    for (const Pattern& alternative : alternatives) {
        if (alternative.matches(text, from)) return true;
    }
    return alternatives.empty() && from == text.size();
}

void Pattern::take_apart(Site call, bool line, const std::string& text, size_t from) const {
    for (const Repeat& repeat : repeats) {
        const size_t end = from + length_taken(repeat, text, from);
        if (repeat.fewest < repeat.most) {
            record(part_of(call, repeat.part, SiteKind::length), lengths(repeat), end - from);
        }
        const Site site = part_of(call, repeat.part, SiteKind::letter);
        const Range letters = repeat.letters(line);
        for (; from < end; from++) record(site, letters, repeat.alphabet.find(text[from]));
    }
    if (alternatives.empty()) return;
    size_t taken = 0;
    while (!alternatives[taken].matches(text, from)) taken++;
    record(part_of(call, part, SiteKind::branch), {0, i64(alternatives.size()) - 1}, taken);
    alternatives[taken].take_apart(call, line, text, from);
}

std::string Pattern::make(Site call, bool line, Choose choose) const {
    std::string text;
    for (const Repeat& repeat : repeats) {
        if (repeat.alphabet.empty()) continue;
        i64 length = repeat.fewest;
        if (repeat.fewest < repeat.most) {
            length = choose(part_of(call, repeat.part, SiteKind::length), lengths(repeat), nullptr);
        }
        const Site site = part_of(call, repeat.part, SiteKind::letter);
        const Range letters = repeat.letters(line);
        while (length-- > 0) text += repeat.alphabet[choose(site, letters, &repeat.alphabet)];
    }
    if (alternatives.empty()) return text;
    const Range branches{0, i64(alternatives.size()) - 1};
    const i64 taken = choose(part_of(call, part, SiteKind::branch), branches, nullptr);
    return text + alternatives[taken].make(call, line, choose);
}

}  // namespace whywa

// A validator names its pattern again at every read, so each is parsed once and kept.
pattern::pattern(const std::string& source) {
    static auto& known = *new std::unordered_map<std::string, whywa::Pattern>;
    auto found = known.find(source);
    if (found == known.end()) found = known.emplace(source, whywa::Parser(source).whole()).first;
    parsed = &found->second;
}

bool pattern::matches(const std::string& text) const { return parsed->matches(text); }

std::string pattern::src() const { return parsed->source; }
