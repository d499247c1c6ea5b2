#include "output/record.h"

#include "output/print.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool begin_field(record *out, const char *name, bool present) {
    if (out->style == JSON)
        printf("%c\"%s\":%s", out->fields ? ',' : '{', name, present ? "" : "null");
    else
        printf("%s%s", out->fields ? "," : "", out->style == CSV_HEADER ? name : "");
    out->fields++;
    return present && out->style != CSV_HEADER;
}

/* The length of the well-formed UTF-8 character at `text`, or 0. */
static int character_length(const unsigned char *text) {
    if (*text < 0x80)
        return 1;
    int length = *text < 0xC2 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : *text < 0xF5 ? 4 : 0;
    int low = *text == 0xE0 ? 0xA0 : *text == 0xF0 ? 0x90 : 0x80;
    int high = *text == 0xED ? 0x9F : *text == 0xF4 ? 0x8F : 0xBF;
    for (int i = 1; i < length; i++, low = 0x80, high = 0xBF)
        if (text[i] < low || text[i] > high)
            return 0;
    return length;
}

static void print_json_string(const char *text) {
    putchar('"');
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = character_length(at);
        if (!length)
            fputs("\\ufffd", stdout);
        else if (*at < ' ')
            printf("\\u%04x", *at);
        else
            printf("%s%.*s", *at == '"' || *at == '\\' ? "\\" : "", length, (const char *)at);
        at += length ? length : 1;
    }
    putchar('"');
}

static void print_csv_string(const char *text) {
    bool quoted = strpbrk(text, ",;\"\r\n\t") != NULL;
    if (quoted)
        putchar('"');
    /* A lone dash, the name of standard input, is no formula. */
    if (*text && strchr("=+-@\t\r", *text) && strcmp(text, "-") != 0)
        putchar('\'');
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    if (quoted)
        putchar('"');
}

void text_field(record *out, const char *name, const char *text) {
    if (begin_field(out, name, text != NULL))
        (out->style == JSON ? print_json_string : print_csv_string)(text);
}

void number_field(record *out, const char *name, int64_t number) {
    if (begin_field(out, name, number >= 0))
        printf("%" PRId64, number);
}

void flag_field(record *out, const char *name, int flag) {
    if (begin_field(out, name, flag >= 0))
        fputs(flag ? "true" : "false", stdout);
}

void seconds_field(record *out, const char *name, double seconds) {
    if (begin_field(out, name, seconds >= 0))
        printf("%.6f", seconds);
}

void board_field(record *out, const char *name, const jg_board *board) {
    if (begin_field(out, name, board != NULL))
        print_board(board, out->style == JSON ? JG_LAYOUT_LIST : JG_LAYOUT_LINE);
}

void moves_field(record *out, const char *name, const jg_board *start, const char *moves,
                 jg_notation notation) {
    if (!begin_field(out, name, moves != NULL))
        return;
    const char *quote = out->style == JSON ? "\"" : "";
    fputs(quote, stdout);
    out->status = worse(out->status, print_moves(start, moves, notation));
    fputs(quote, stdout);
}

void problem_fields(record *out, const problem *asked) {
    text_field(out, "source", asked->source);
    number_field(out, "line", asked->line);
    number_field(out, "id", asked->id);
    number_field(out, "rows", asked->start ? jg_board_rows(asked->start) : -1);
    number_field(out, "cols", asked->start ? jg_board_cols(asked->start) : -1);
    board_field(out, "start", asked->start);
    board_field(out, "goal", asked->goal);
}

exit_status end_record(record *out) {
    puts(out->style == JSON ? "}" : "");
    return out->status;
}
