// How a validator, a generator, a checker or an interactor starts and ends.
#include <csignal>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "plan.h"
#include "random.h"

InStream inf, ouf, ans;
std::fstream tout;

namespace whywa {
namespace {

enum class Role { generator, validator, checker, interactor };
Role role = Role::generator;
std::vector<const char*> arguments;
std::optional<int> test_case;
bool has_quit;

void hand_over() {
    if (role == Role::validator && mode() == Mode::planned) record_progress();
    if (mode() != Mode::unset) save_choices();
}

// A validator that ends by a failed `assert` or a crash has still shown how far it got.
void on_crash(int) {
    hand_over();
    std::_Exit(_fail);
}

void on_exit() {
    hand_over();
    if (inf.backwards && inf.read_to_end) std::fwrite(inf.text.data(), 1, inf.text.size(), stdout);
    if (has_quit || role == Role::generator || (role == Role::validator && inf.read_to_end)) return;
    std::fputs(role == Role::validator ? "the validator ended without readEof\n"
                                       : "it ended without a verdict\n",
               stderr);
    std::_Exit(_fail);
}

// `frame` is that of the function which the program called to register.
void start(Role taken, int argc, char* argv[], void* frame) {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#endif
    role = taken;
    arguments.assign(argv, argv + argc);
    mark_outermost_frame(*static_cast<void**>(frame));
    std::atexit(on_exit);
}

}  // namespace

const char* argument(int position) {
    return size_t(position) < arguments.size() ? arguments[position] : nullptr;
}

const char* argument(const std::string& name) {
    for (size_t at = 1; at < arguments.size(); at++) {
        const char* key = arguments[at] + std::strspn(arguments[at], "-");
        if (key == arguments[at] || name != std::string(key, std::strcspn(key, "="))) continue;
        if (key[name.size()] == '=') return key + name.size() + 1;
        return at + 1 < arguments.size() ? arguments[at + 1] : "true";
    }
    return nullptr;
}

}  // namespace whywa

void registerValidation(int argc, char* argv[]) {
    using namespace whywa;
    start(Role::validator, argc, argv, __builtin_frame_address(0));
    inf.init(stdin, _input);
    inf.strict = true;
    inf.backwards = mode() == Mode::planned || mode() == Mode::replay;
    inf.recording = inf.backwards || mode() == Mode::record;
    if (mode() == Mode::planned) {
        for (const int crash : {SIGABRT, SIGSEGV, SIGFPE}) std::signal(crash, on_crash);
    }
}

void registerGen(int argc, char* argv[], int) {
    whywa::start(whywa::Role::generator, argc, argv, __builtin_frame_address(0));
    whywa::seed_generator(argc > 1 ? argv[argc - 1] : "");
}

void registerTestlibCmd(int argc, char* argv[]) {
    whywa::start(whywa::Role::checker, argc, argv, __builtin_frame_address(0));
    if (argc < 4) quit(_fail, "a checker needs an input, an output and an answer");
    inf.init(argv[1], _input);
    ouf.init(argv[2], _output);
    ans.init(argv[3], _answer);
}

void registerInteraction(int argc, char* argv[]) {
    whywa::start(whywa::Role::interactor, argc, argv, __builtin_frame_address(0));
    if (argc < 2) quit(_fail, "an interactor needs an input");
    inf.init(argv[1], _input);
    if (argc > 2) tout.open(argv[2], std::ios::out);
    if (argc > 3) ans.init(argv[3], _answer);
    ouf.mode = _output;
    ouf.live = stdin;
}

void setTestCase(int number) { whywa::test_case = number; }
void unsetTestCase() { whywa::test_case.reset(); }
void InStream::setTestCase(int number) { whywa::test_case = number; }

void quit(TResult result, const std::string& message) {
    using namespace whywa;
    if (result == _ok && role == Role::checker && !ouf.seekEof()) {
        unsetTestCase();
        quit(_pe, "the output goes on after the answer");
    }
    const std::string place = test_case && result != _ok ? format("case %d: ", *test_case) : "";
    std::fprintf(stderr, "%s%s\n", place.c_str(), trim(message).c_str());
    has_quit = true;
    std::exit(result == _dirt || result == _unexpected_eof ? _pe : result);
}

void InStream::quit(TResult result, const std::string& message) {
    if (mode == _output) ::quit(result, message);
    const int line = 1 + std::count(text.begin(), text.begin() + position - (position > 0), '\n');
    const std::string file = whywa::role == whywa::Role::checker ? name + ", " : "";
    ::quit(_fail, file + format("line %d: ", line) + trim(message));
}

void quitf(TResult result, const char* layout, ...) {
    FMT_TO_RESULT(layout, layout, message);
    quit(result, message);
}

void InStream::quitf(TResult result, const char* layout, ...) {
    FMT_TO_RESULT(layout, layout, message);
    quit(result, message);
}

void quitif(bool condition, TResult result, const char* layout, ...) {
    if (whywa::survives(!condition)) return;
    FMT_TO_RESULT(layout, layout, message);
    quit(result, message);
}

void InStream::quitif(bool condition, TResult result, const char* layout, ...) {
    if (whywa::survives(!condition)) return;
    FMT_TO_RESULT(layout, layout, message);
    quit(result, message);
}

void ensuref(bool condition, const char* layout, ...) {
    if (whywa::survives(condition)) return;
    FMT_TO_RESULT(layout, layout, message);
    quit(_fail, message);
}

void InStream::ensuref(bool condition, const char* layout, ...) {
    if (whywa::survives(condition)) return;
    FMT_TO_RESULT(layout, layout, message);
    quit(_wa, message);
}
