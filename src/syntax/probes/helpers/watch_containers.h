/* Follows watch.h in C++. A value is shown by what it can do, so no container needs its header. */
#ifndef whywa_print
#include "watch.h"
#endif
#include <iterator>
#include <string>
#include <tuple>
#include <type_traits>

/* Of the overloads that fit a value, the one with the highest rank is taken. */
template <int rank> struct WhywaRank : WhywaRank<rank - 1> {};
template <> struct WhywaRank<0> {};
template <bool is_so> using WhywaIf = typename std::enable_if<is_so>::type;

template <class Value> void whywa_put(const Value &value, int room);

template <class Item> constexpr auto whywa_is_nested(const Item *item) -> decltype(std::begin(*item), true) {
    return !std::is_same<Item, std::string>::value;
}
constexpr bool whywa_is_nested(const void *) { return false; }

template <class Items> void whywa_items(const char *kind, const Items &items, size_t count, int room) {
    auto item = std::begin(items);
    typedef typename std::remove_reference<decltype(*item)>::type Item;
    bool is_nested = whywa_is_nested(static_cast<const Item *>(nullptr));
    size_t shown = whywa_shown(count, is_nested, room);
    whywa_print("[\"%s\"", kind);
    for (size_t at = 0; at < shown; at++, ++item) {
        putchar(',');
        whywa_put(*item, is_nested ? room / (int)shown - 1 : WHYWA_ROWS);
    }
    whywa_print(shown < count ? ",\"\\u2026\"]" : "]");
}

/* A queue, a stack and a heap keep their container to themselves and their heirs. */
template <class Adaptor> struct WhywaOpened : Adaptor {
    static const typename Adaptor::container_type &items(const Adaptor &adaptor) { return adaptor.*&WhywaOpened::c; }
};

template <size_t at, class Tuple> WhywaIf<at == std::tuple_size<Tuple>::value> whywa_parts(const Tuple &, int) {}
template <size_t at, class Tuple> WhywaIf<(at < std::tuple_size<Tuple>::value)> whywa_parts(const Tuple &tuple, int room) {
    putchar(',');
    whywa_put(std::get<at>(tuple), room);
    whywa_parts<at + 1>(tuple, room);
}

template <class Value> void whywa_field(const char *name, const Value &value, int room) {
    whywa_print(",[\"tuple\",[\"text\",\"%s\"],", name);
    whywa_put(value, room);
    putchar(']');
}

inline void whywa_as(const std::string &text, int, WhywaRank<9>) { whywa_text(text.c_str(), text.size()); }

template <size_t count> void whywa_as(const char (&text)[count], int room, WhywaRank<9>) {
    if (text[0] >= ' ') whywa_text(text, count);
    else whywa_items("array", text, count, room);
}

template <class Item, size_t count> void whywa_as(const Item (&items)[count], int room, WhywaRank<8>) {
    whywa_items("array", items, count, room);
}

template <class Value> WhywaIf<std::is_arithmetic<Value>::value> whywa_as(const Value &value, int, WhywaRank<8>) {
    typedef typename std::remove_cv<Value>::type Plain;
    if (std::is_same<Plain, bool>::value) whywa_print(value ? "\"true\"" : "\"false\"");
    else if (std::is_same<Plain, char>::value) whywa_letter((char)value);
    else if (std::is_floating_point<Plain>::value) whywa_print("\"%.*Lg\"", sizeof value == 4 ? 7 : 15, (long double)value);
    else if (sizeof value > sizeof(long long) && (Plain)(long long)value != value) whywa_print("\"%.18Lg\"", (long double)value);
    else if (std::is_unsigned<Plain>::value) whywa_print("\"%llu\"", (unsigned long long)value);
    else whywa_print("\"%lld\"", (long long)value);
}

template <class Value> auto whywa_as(const Value &value, int room, WhywaRank<7>) -> decltype(value.whywa_fields(room)) {
    whywa_print("[\"record\"");
    value.whywa_fields(room < WHYWA_ROWS ? room : WHYWA_ROWS);
    putchar(']');
}

template <class Map, class = typename Map::mapped_type> void whywa_as(const Map &map, int room, WhywaRank<7>) {
    whywa_items("map", map, map.size(), room);
}

template <class Set, class = typename Set::key_type> void whywa_as(const Set &set, int room, WhywaRank<6>) {
    whywa_items("set", set, set.size(), room);
}

template <class Heap, class = typename Heap::value_compare, class = typename Heap::container_type>
void whywa_as(Heap heap, int room, WhywaRank<5>) {
    whywa_print("[\"heap\"");
    for (int shown = 0; !heap.empty() && shown < room && shown < WHYWA_ROWS; shown++, heap.pop()) {
        putchar(',');
        whywa_put(heap.top(), WHYWA_ROWS);
    }
    whywa_print(heap.empty() ? "]" : ",\"\\u2026\"]");
}

template <class Stack, class = typename Stack::container_type>
auto whywa_as(const Stack &stack, int room, WhywaRank<4>) -> decltype(stack.top(), void()) {
    whywa_items("stack", WhywaOpened<Stack>::items(stack), stack.size(), room);
}

template <class Queue, class = typename Queue::container_type> void whywa_as(const Queue &queue, int room, WhywaRank<3>) {
    whywa_items("queue", WhywaOpened<Queue>::items(queue), queue.size(), room);
}

template <class List>
auto whywa_as(const List &list, int room, WhywaRank<2>) -> decltype(list.begin(), list.size(), void()) {
    whywa_items("list", list, list.size(), room);
}

template <class Bits> auto whywa_as(const Bits &bits, int, WhywaRank<2>) -> decltype(bits.to_ulong(), void()) {
    whywa_put(bits.size() <= WHYWA_ITEMS ? bits.to_string() : "?", 0);
}

template <class Tuple, size_t = std::tuple_size<Tuple>::value> void whywa_as(const Tuple &tuple, int room, WhywaRank<1>) {
    whywa_print("[\"tuple\"");
    whywa_parts<0>(tuple, room);
    putchar(']');
}

template <class Value> void whywa_as(const Value &, int, WhywaRank<0>) { whywa_print("\"?\""); }

template <class Value> void whywa_put(const Value &value, int room) { whywa_as(value, room < 0 ? 0 : room, WhywaRank<9>()); }

template <class Value> void whywa_show(char tense, const char *name, const Value &value) {
    whywa_open();
    whywa_print("%c%s ", tense, name);
    whywa_put(value, WHYWA_ITEMS);
    whywa_close();
}

#define whywa_was(name, value) whywa_show('<', name, value)
#define whywa_now(name, value) whywa_show('=', name, value)
