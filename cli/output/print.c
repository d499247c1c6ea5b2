#include "output/print.h"

#include "platform/interrupt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void write_out(void *user, const char *text, size_t size) {
    enum {
        PIECE = 4096 /* a pipe takes a page at a time */
    };
    (void)user;
    for (size_t piece; size; text += piece, size -= piece) {
        piece = size < PIECE ? size : PIECE;
        fwrite(text, 1, piece, stdout);
        note_output_progress();
    }
}

void print_name(const char *name) {
    jg_text_write(name, NULL, write_out, NULL);
}

int width_of(const char *text) {
    return jg_text_width(text, strlen(text));
}

void print_cell(const char *name, int width) {
    int padding = abs(width) > width_of(name) ? abs(width) - width_of(name) : 0;
    printf("%*s", width > 0 ? padding : 0, "");
    print_name(name);
    printf("%*s", width < 0 ? padding : 0, "");
}

void append_text(void *user, const char *text, size_t size) {
    small_text *into = user;
    if (into->size + size < sizeof into->text)
        memcpy(into->text + into->size, text, size);
    into->size += size;
}

void print_board(const jg_board *board, jg_layout layout) {
    jg_board_write(board, layout, write_out, NULL);
}

typedef struct {
    const char *word;
    const uint16_t *tile;
    bool is_written; /* for the cell in hand */
} respelling;

/* Passes on a board's line with a word for its blank, which a board can only hold as a number. */
static void write_respelt(void *user, const char *text, size_t size) {
    respelling *self = user;
    for (const char *at = text; at < text + size; at++) {
        bool ends_cell = *at == ' ' || *at == '/';
        if (ends_cell || *self->tile)
            write_out(NULL, at, 1);
        else if (!self->is_written)
            print_name(self->word);
        self->is_written = !ends_cell;
        self->tile += ends_cell;
    }
}

void print_board_line(const jg_board *board, const char *blank) {
    bool is_word = blank && !jg_board_set_blank_text(NULL, blank);
    jg_board_write(board, JG_LAYOUT_LINE, is_word ? write_respelt : write_out,
                   &(respelling){blank, jg_board_tiles(board), false});
    putchar('\n');
}

exit_status print_moves(const jg_board *start, const char *moves, jg_notation notation) {
    jg_error error;
    return jg_moves_write(start, moves, notation, write_out, NULL, &error) ? complain_of(&error)
                                                                           : EXIT_DONE;
}

bool suits_notation(const jg_board *start, jg_notation notation, jg_error *error) {
    return !jg_board_is_custom(start) ||
           !jg_moves_write(start, "", notation, write_out, NULL, error);
}

void print_number_line(int number) {
    char line[16], *end = line + sizeof line, *first = end;
    int rest = abs(number);
    *--first = '\n';
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    fwrite(first, 1, (size_t)(end - first), stdout);
}

const char *describe_seconds(double seconds, char text[32]) {
    if (seconds < 999.5e-6)
        snprintf(text, 32, "%.*f µs", seconds < 0.95e-6, seconds * 1e6);
    else if (seconds < 0.9995)
        snprintf(text, 32, "%.3g ms", seconds * 1e3);
    else
        snprintf(text, 32, seconds < 100 ? "%.3g s" : "%.0f s", seconds);
    return text;
}
