// Calls a solution that is a function. The compiler tells the types, so an edit may change them.
//
// It comes before the source, and includes little: a solution may well have an array named `map`.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

#ifdef WHYWA_DEFINES_LISTNODE
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifdef WHYWA_DEFINES_TREENODE
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0, TreeNode* one = nullptr, TreeNode* other = nullptr)
        : val(value), left(one), right(other) {}
};
#endif

namespace whywa {

template <class T>
using Number = typename std::enable_if<std::is_arithmetic<T>::value>::type;

// whywa has checked the input, so it is JSON of the right types.
struct Reader {
    std::string text;
    size_t at = 0;

    Reader() {
        char piece[4096];
        while (size_t size = std::fread(piece, 1, sizeof piece, stdin)) text.append(piece, size);
    }

    char peek() {
        while (text[at] == ',' || (text[at] > 0 && text[at] <= ' ')) at++;
        return text[at];
    }

    bool takes(const std::string& word) {
        const bool is_next = peek() == word[0];
        at += is_next ? word.size() : 0;
        return is_next;
    }

    void read(bool& value) { value = takes("true") || !takes("false"); }

    void read(char& value) { value = next<std::string>()[0]; }

    void read(std::string& value) {
        for (takes("\""); text[at] != '"'; at++) {
            if (text[at] != '\\') value += text[at];
            else if (text[++at] != 'u') value += unescaped(text[at]);
            else read_code_point(value);
        }
        at++;
    }

    template <class T, class = Number<T>>
    void read(T& value) {
        char* end;
        const char* start = (peek(), &text[at]);
        if (std::is_floating_point<T>::value) value = static_cast<T>(std::strtold(start, &end));
        else value = static_cast<T>(std::strtoull(start, &end, 10));
        at += end - start;
    }

    template <class T>
    void read(std::vector<T>& items) {
        for (takes("["); !takes("]");) items.push_back(next<T>());
        // Spare room would hide from the sanitizer a read past the end.
        items.shrink_to_fit();
    }

    template <class Node>
    auto read(Node*& head) -> decltype(void(head->next)) {
        Node** end = &head;
        for (takes("["); !takes("]"); end = &(*end)->next) *end = new Node(next<int>());
    }

    template <class Node>
    auto read(Node*& root) -> decltype(void(root->left)) {
        std::vector<Node**> places{&root};
        takes("[");
        for (size_t nth = 0; !takes("]"); nth++) {
            if (takes("null")) continue;
            Node* node = new Node(next<int>());
            if (nth < places.size()) *places[nth] = node;
            places.insert(places.end(), {&node->left, &node->right});
        }
    }

    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    static char unescaped(char letter) {
        const size_t place = std::string("bfnrt").find(letter);
        return place == std::string::npos ? letter : "\b\f\n\r\t"[place];
    }

    void read_code_point(std::string& value) {
        const long code = std::strtol(text.substr(at + 1, 4).c_str(), nullptr, 16);
        const int more = (code >= 0x80) + (code >= 0x800);
        value += char("\0\xc0\xe0"[more] | code >> 6 * more);
        for (int nth = more - 1; nth >= 0; nth--) value += char(0x80 | (code >> 6 * nth & 0x3f));
        at += 4;
    }
};

struct Writer {
    std::string text;

    void write(bool value) { text += value ? "true" : "false"; }

    void write(char value) { write(std::string(1, value)); }

    void write(const std::string& value) {
        text += '"';
        for (const char letter : value) {
            if (letter == '"' || letter == '\\') text += '\\';
            if (letter >= 0 && letter < ' ') format("\\u%04x", int(letter));
            else text += letter;
        }
        text += '"';
    }

    template <class T, class = Number<T>>
    void write(T value) {
        if (std::is_floating_point<T>::value) format("%.15g", double(value));
        else if (std::is_signed<T>::value) text += std::to_string(static_cast<long long>(value));
        else text += std::to_string(static_cast<unsigned long long>(value));
    }

    template <class T>
    void write(const std::vector<T>& items) {
        text += '[';
        for (size_t nth = 0; nth < items.size(); nth++) {
            text += nth ? "," : "";
            write(static_cast<const T&>(items[nth]));
        }
        text += ']';
    }

    template <class Node>
    void write(Node* first) {
        std::vector<Node*> nodes{first};
        for (size_t nth = 0; nth < nodes.size(); nth++) {
            if (nodes[nth]) add_children(nodes[nth], nodes);
            if (nth < 1000000) continue;
            std::fputs("the nodes of the result form a cycle\n", stderr);
            std::exit(1);
        }
        while (!nodes.empty() && !nodes.back()) nodes.pop_back();
        text += '[';
        for (size_t nth = 0; nth < nodes.size(); nth++) {
            text += (nth ? "," : "") + (nodes[nth] ? std::to_string(nodes[nth]->val) : "null");
        }
        text += ']';
    }

    template <class Node>
    auto add_children(Node* node, std::vector<Node*>& nodes) -> decltype(void(node->next)) {
        nodes.push_back(node->next);
    }

    template <class Node>
    auto add_children(Node* node, std::vector<Node*>& nodes) -> decltype(void(node->left)) {
        nodes.insert(nodes.end(), {node->left, node->right});
    }

    template <class T>
    void format(const char* layout, T value) {
        char piece[40];
        text.append(piece, std::snprintf(piece, sizeof piece, layout, value));
    }
};

// It has a constructor, because only braces have their arguments worked out from left to right.
template <class Result>
struct Call : Writer {
    template <class Function, class... Values>
    Call(Function function, int, Values... values) {
        write(function(values...));
    }
};

template <>
struct Call<void> : Writer {
    template <class Function, class... Values>
    Call(Function function, int changed, Values... values) {
        function(values...);
        const bool shown[] = {false, (changed-- == 0 && (write(values), true))...};
        (void)shown;
    }
};

template <class Result, class... Parameters, class Function>
void run(Function function, int changed) {
    Reader input;
    Call<Result> call{function, changed, input.next<typename std::decay<Parameters>::type>()...};
    std::printf("\x1d%s\n", call.text.empty() ? "null" : call.text.c_str());
    std::fflush(stdout);
}

template <class Class, class Method>
struct OnANewObject {
    Method method;

    template <class... Values>
    auto operator()(Values&... values) -> decltype((std::declval<Class&>().*method)(values...)) {
        return ((new Class())->*method)(values...);
    }
};

template <class Result, class... Parameters>
void call(Result (*function)(Parameters...), int changed) {
    run<Result, Parameters...>(function, changed);
}

template <class Result, class Class, class... Parameters>
void call(Result (Class::*method)(Parameters...), int changed) {
    run<Result, Parameters...>(OnANewObject<Class, decltype(method)>{method}, changed);
}

template <class Result, class Class, class... Parameters>
void call(Result (Class::*method)(Parameters...) const, int changed) {
    run<Result, Parameters...>(OnANewObject<Class, decltype(method)>{method}, changed);
}

}  // namespace whywa
