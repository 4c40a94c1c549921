#include <cstdio>
#include <utility>

struct Ticket {
    int p, id;
} heap[200005];
int size;

bool before(int a, int b) {
    if (heap[a].p != heap[b].p) return heap[a].p > heap[b].p;
    return heap[a].id < heap[b].id;
}

void push(Ticket t) {
    heap[++size] = t;
    for (int i = size; i > 1 && before(i, i / 2); i /= 2) std::swap(heap[i], heap[i / 2]);
}

int pop() {
    if (size == 0) return 0;
    int id = heap[1].id;
    heap[1] = heap[size--];
    int i = 1;
    while (i * 2 <= size) {
        int c = i * 2;
        if (c + 1 < size && before(c + 1, c)) c++;
        if (before(i, c)) break;
        std::swap(heap[i], heap[c]);
        i = c;
    }
    return id;
}

int main() {
    int q, number = 0;
    scanf("%d", &q);
    while (q--) {
        int type, p;
        scanf("%d", &type);
        if (type == 1) {
            scanf("%d", &p);
            push({p, ++number});
        } else {
            printf("%d\n", pop());
        }
    }
}
