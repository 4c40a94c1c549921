// Reading characters, blanks, tokens and lines.
#include "plan.h"

using whywa::SiteKind;

InStream::InStream(const InStream& like, std::string content)
    : strict(like.strict), mode(like.mode), name(like.name), text(std::move(content)) {}

void InStream::init(std::FILE* file, TMode role) {
    const char* const names[] = {"input", "output", "answer"};
    mode = role;
    name = names[role];
    text = whywa::read_all(file);
    position = role == _output && text.compare(0, 3, "\xef\xbb\xbf") == 0 ? 3 : 0;
}

void InStream::init(const std::string& path, TMode role) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file) ::quit(_fail, "cannot open " + path);
    init(file, role);
    std::fclose(file);
}

// A solution that talks has not yet written what follows, so nothing is read before it is needed.
bool InStream::at_end(size_t ahead) {
    for (int letter; live && position + ahead >= text.size() && (letter = std::getc(live)) != EOF;) {
        text += char(letter);
    }
    return position + ahead >= text.size();
}

// Text that belies an earlier look ahead would be read differently forwards, so it is refused.
void InStream::write(const std::string& more) {
    if (more.empty()) return;
    if (next == Next::nothing || (next == Next::blank && !isBlanks(more[0])) ||
        (next == Next::no_line_end && more[0] == '\n')) {
        quit(_pe, "the text cannot go on like this");
    }
    next = Next::anything;
    if (more.size() == 1) text += more[0];
    else text += more;
    if (more.back() == '\n') whywa::begin_line();
}

// A validator looks at a character to learn whether the line goes on.
char InStream::curChar() {
    if (recording) {
        const whywa::Site site = whywa::part_of(whywa::call_site(), 0, SiteKind::branch);
        const bool given = backwards && !writes();
        const bool goes_on = backwards && whywa::choose(site, {0, 1});
        if (backwards && !given && next != Next::nothing) write(goes_on ? " " : "\n");
        whywa::record(site, {0, 1}, text[position] != '\n');
    }
    return !at_end() ? text[position] : char(EOFC);
}

char InStream::readChar() {
    if (recording) {
        static const pattern any("[^]");
        const whywa::Site site = whywa::call_site();
        const std::string chosen = backwards ? whywa::choose_text(site, *any.parsed, true) : "";
        if (writes()) write(chosen);
        if (position < text.size()) any.parsed->take_apart(site, true, text.substr(position, 1));
    }
    return !at_end() ? text[position++] : char(EOFC);
}

char InStream::readChar(char expected) {
    if (writes()) write(std::string(1, expected));
    if (at_end() || text[position] != expected) {
        quit(_pe, expected == ' ' ? "expected a space" : format("expected '%c'", expected));
    }
    return text[position++];
}

void InStream::unreadChar(char c) {
    if (c != char(EOFC) && position > 0) text[--position] = c;
}

void InStream::skipBlanks() {
    if (writes() && next == Next::blank) write("\n");
    while (!at_end() && isBlanks(text[position])) position++;
}

bool InStream::eof() {
    // Only the first look at one place is a choice.
    if (recording && std::exchange(last_look_for_end, position) != position) {
        const whywa::Site site = whywa::part_of(whywa::call_site(), 0, SiteKind::more);
        const bool more = backwards && whywa::choose(site, {0, 1});
        if (writes() && !more) next = Next::nothing;
        if (writes() && next == Next::anything) next = Next::something;
        whywa::record(site, {0, 1}, writes() ? more : position < text.size());
    }
    return writes() ? next == Next::nothing : at_end();
}

bool InStream::seekEof() {
    skipBlanks();
    return eof();
}

void InStream::readEof() {
    const bool promised_more = writes() && last_look_for_end == position && next != Next::nothing;
    if (!at_end() || promised_more) quit(_pe, "expected the end of the file");
    next = Next::nothing;
    read_to_end = true;
}

bool InStream::take_line_end() {
    if (at_end()) return !strict;
    const bool carriage_return = !strict && text[position] == '\r';
    if (at_end(carriage_return) || text[position + carriage_return] != '\n') return false;
    position += 1 + carriage_return;
    return true;
}

bool InStream::eoln() {
    if (!recording) return take_line_end();
    const whywa::Site site = whywa::part_of(whywa::call_site(), 0, SiteKind::branch);
    const bool goes_on = backwards && whywa::choose(site, {0, 1});
    if (writes() && !goes_on) write("\n");
    if (writes() && next != Next::blank) next = Next::no_line_end;
    const bool ended = !writes() && take_line_end();
    whywa::record(site, {0, 1}, !ended);
    return ended;
}

bool InStream::seekEoln() {
    while (!at_end() && (text[position] == ' ' || text[position] == '\t')) position++;
    if (eoln()) return true;
    if (writes() && next == Next::blank) readSpace();
    return false;
}

void InStream::readEoln() {
    if (writes()) write("\n");
    if (!take_line_end()) quit(_pe, "expected the end of the line");
}

std::string InStream::take_token(const char* expected) {
    const size_t start = position;
    while (!at_end() && !isBlanks(text[position])) position++;
    if (position == start) {
        const char* found = position == text.size() ? "the end of the file" : "a blank";
        quit(_pe, format("expected %s, found %s", expected, found));
    }
    if (writes()) next = Next::blank;
    return text.substr(start, position - start);
}

std::string InStream::take_line() {
    const size_t start = position;
    while (!at_end() && text[position] != '\n') position++;
    if (position > start && position < text.size() && text[position - 1] == '\r') position--;
    std::string line = text.substr(start, position - start);
    readEoln();
    return line;
}

void InStream::check_form(unsigned site, const pattern& form, const std::string& found, bool line,
                          Name variable) {
    if (!form.matches(found)) {
        quit(_wa, variable + " \"" + compress(found) + "\" does not match " + form.src());
    }
    if (recording) form.parsed->take_apart(site, line, found);
}

std::string InStream::readToken(const pattern& form, Name variable) {
    const whywa::Site site = recording ? whywa::call_site() : 0;
    if (!strict) skipBlanks();
    if (writes()) write(whywa::choose_text(site, *form.parsed, false));
    std::string token = take_token("a token");
    check_form(site, form, token, false, variable);
    return token;
}

std::string InStream::readLine(const pattern& form, Name variable) {
    const whywa::Site site = recording ? whywa::call_site() : 0;
    if (writes()) write(whywa::choose_text(site, *form.parsed, true));
    std::string line = take_line();
    check_form(site, form, line, true, variable);
    return line;
}

std::string InStream::readToken() {
    static const pattern any("[^]+");
    return readToken(any);
}

std::string InStream::readLine() {
    static const pattern any("[^]*");
    return readLine(any);
}
