/* Hides a number from 1 to N, and answers at most 7 guesses. */
#include <stdio.h>

int main(int count, char **arguments) {
    int n, hidden, guess;
    FILE *input = count > 1 ? fopen(arguments[1], "r") : NULL;
    if (!input || fscanf(input, "%d %d", &n, &hidden) != 2) return 3;
    printf("%d\n", n);
    fflush(stdout);
    for (int turn = 0; turn < 7 && scanf("%d", &guess) == 1; turn++) {
        puts(hidden < guess ? "less" : hidden > guess ? "more" : "yes");
        fflush(stdout);
        if (guess == hidden) return 0;
    }
    fputs("the number was not found\n", stderr);
    return 1;
}
