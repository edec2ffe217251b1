/* Calls a solution that is only a function with the JSON arguments on standard input, and writes its result to a
   file as JSON. What the solution prints is its own debugging, and is dropped. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#if MAZELENS_IMPORTS
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <time.h>
#endif

#define main mazelens_self_test
#include "MAZELENS_FILE"
#undef main

static FILE *mazelens_result;

/* A number, or a list. A string is the list of its characters. */
typedef struct MazelensValue {
    int number, count;
    struct MazelensValue *items;
} MazelensValue;

static int mazelens_rows, *mazelens_widths;

/* The first character of the next value, past any comma and any name. */
static int mazelens_peek(void) {
    int next = getchar();
    while (isspace(next) || next == ',') next = getchar();
    if (!isalpha(next)) return ungetc(next, stdin);
    while (next != '=' && next != EOF) next = getchar();
    return mazelens_peek();
}

static void mazelens_push(MazelensValue *list, MazelensValue item) {
    /* The room doubles whenever the count is a power of two. */
    if ((list->count & (list->count - 1)) == 0) list->items = realloc(list->items, (2 * list->count + 1) * sizeof item);
    list->items[list->count++] = item;
}

static MazelensValue mazelens_read(void) {
    MazelensValue value = {0, 0, NULL};
    int first = mazelens_peek(), next;
    if (first == '[') {
        getchar();
        while ((next = mazelens_peek()) != ']' && next != EOF) mazelens_push(&value, mazelens_read());
        getchar();
    } else if (first == '"') {
        getchar();
        while ((next = getchar()) != '"' && next != EOF) mazelens_push(&value, (MazelensValue){next, 0, NULL});
    } else if (scanf("%d", &value.number) != 1) {
        fputs("the function has a parameter for which the input has no value\n", stderr);
        exit(EXIT_FAILURE);
    }
    return value;
}

static int mazelens_number(MazelensValue value) { return value.count > 0 ? value.items[0].number : value.number; }

static int *mazelens_numbers(MazelensValue list) {
    int *numbers = malloc(list.count * sizeof *numbers);
    for (int index = 0; index < list.count; index++) numbers[index] = mazelens_number(list.items[index]);
    return numbers;
}

static int *mazelens_lengths(MazelensValue rows) {
    int *lengths = malloc(rows.count * sizeof *lengths);
    for (int row = 0; row < rows.count; row++) lengths[row] = rows.items[row].count;
    return lengths;
}

static int **mazelens_table(MazelensValue rows) {
    int **table = malloc(rows.count * sizeof *table);
    for (int row = 0; row < rows.count; row++) table[row] = mazelens_numbers(rows.items[row]);
    return table;
}

static char **mazelens_strings(MazelensValue rows) {
    char **strings = malloc(rows.count * sizeof *strings);
    for (int row = 0; row < rows.count; row++) {
        MazelensValue symbols = rows.items[row];
        strings[row] = calloc(symbols.count + 1, 1);
        for (int col = 0; col < symbols.count; col++) strings[row][col] = mazelens_number(symbols.items[col]);
    }
    return strings;
}

static void mazelens_print_number(long long number) { fprintf(mazelens_result, "%lld\n", number); }

static void mazelens_print_truth(bool truth) { fputs(truth ? "true\n" : "false\n", mazelens_result); }

static void mazelens_print_table(int **table) {
    fputc('[', mazelens_result);
    for (int row = 0; row < mazelens_rows; row++) {
        fprintf(mazelens_result, row > 0 ? ",[" : "[");
        for (int col = 0; col < mazelens_widths[row]; col++)
            fprintf(mazelens_result, col > 0 ? ",%d" : "%d", table[row][col]);
        fputc(']', mazelens_result);
    }
    fputs("]\n", mazelens_result);
}

int main(void) {
    mazelens_result = fopen("MAZELENS_RESULT", "w");
    freopen("MAZELENS_NOWHERE", "w", stdout);
    MAZELENS_CALL;
    return fclose(mazelens_result);
}
