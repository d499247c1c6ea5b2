/* Random boards read back the same from every form, encoding and chunking. */
#include <jiugong.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef enum {
    WRITTEN_LINE,
    WRITTEN_GRID,
    WRITTEN_LIST,
    COMPACT_LINE,
    COMPACT_MARKED,
    COMPACT_GRID,
    SEMICOLON_ROWS,
    NESTED_LISTS,
    SIDE_THEN_GRID,
    SIDES_THEN_GRID,
    SPACED_GRID,
    CSV_GRID,
    TSV_GRID,
    TABLE_COLUMN,
    INDEXED,
    FORMS
} form;

typedef enum {
    ASCII,
    UTF8_WITH_MARK,
    UTF8_FULL_WIDTH,
    GBK_FULL_WIDTH,
    UTF16_LE,
    UTF16_BE_FULL_WIDTH,
    ENCODINGS
} encoding;

typedef struct {
    size_t size;
    char bytes[2 << 20];
} text;

static text plain, encoded;
static uint64_t seed = 1;

static int random_below(int limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % (uint64_t)limit);
}

static jg_board *random_board(int rows, int cols) {
    static uint16_t tiles[JG_MAX_SIDE * JG_MAX_SIDE];
    for (int cell = 0; cell < rows * cols; cell++) {
        int other = random_below(cell + 1);
        tiles[cell] = tiles[other];
        tiles[other] = (uint16_t)cell;
    }
    return jg_board_new(rows, cols, tiles, NULL);
}

static void put_bytes(void *user, const char *bytes, size_t size) {
    text *out = user;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static void put(const char *string) {
    put_bytes(&plain, string, strlen(string));
}

static void put_cells(const jg_board *board, const char *blank, const char *between_cells,
                      const char *between_rows) {
    int cols = jg_board_cols(board);
    for (int cell = 0; cell < jg_board_rows(board) * cols; cell++) {
        char number[8];
        unsigned tile = jg_board_tiles(board)[cell];
        snprintf(number, sizeof number, *between_cells ? "%u" : "%X", tile);
        put(!cell ? "" : cell % cols ? between_cells : between_rows);
        put(tile ? number : blank);
    }
}

static void put_board(const jg_board *board, form style) {
    static const char *const blanks[] = {"0", ".", "X", "_", "*", "-"};
    const char *blank = blanks[random_below(6)];
    char heading[32];
    snprintf(heading, sizeof heading, style == SIDE_THEN_GRID ? "%d\n" : "%d %d\n",
             jg_board_rows(board), jg_board_cols(board));
    if (style <= WRITTEN_LIST) {
        jg_board_write(board, (jg_layout)style, put_bytes, &plain);
    } else if (style <= COMPACT_GRID) {
        put_cells(board, blank, "",
                  style == COMPACT_LINE   ? ""
                  : style == COMPACT_GRID ? "\n"
                                          : "/");
    } else if (style == SEMICOLON_ROWS) {
        put_cells(board, blank, " ", "; ");
    } else if (style == NESTED_LISTS) {
        put("[[");
        put_cells(board, "0", ", ", "], [");
        put("]]");
    } else if (style <= SPACED_GRID) {
        put(style == SPACED_GRID ? "" : heading);
        put_cells(board, blank, " ", style == SPACED_GRID ? "\n\n" : "\n");
    } else if (style <= TSV_GRID) {
        put_cells(board, "", style == CSV_GRID ? "," : "\t", "\n");
    } else {
        put(style == INDEXED ? "70000 " : "easy,17,");
        put_cells(board, blank, " ", style == INDEXED ? " " : "/");
        put(style == INDEXED ? "" : ",22");
    }
}

static void put_byte(unsigned byte) {
    encoded.bytes[encoded.size++] = (char)byte;
}

static void put_character(unsigned code, encoding charset) {
    bool full_width = charset != UTF8_WITH_MARK && charset != UTF16_LE && charset != ASCII;
    if (full_width && code >= ' ' && code < 0x7F) {
        if (charset == GBK_FULL_WIDTH) {
            put_byte(code == ' ' ? 0xA1 : 0xA3);
            put_byte(code == ' ' ? 0xA1 : code + 0x80);
            return;
        }
        code = code == ' ' ? 0x3000 : code + 0xFEE0;
    }
    if (charset >= UTF16_LE) {
        put_byte(charset == UTF16_LE ? code & 0xFF : code >> 8);
        put_byte(charset == UTF16_LE ? code >> 8 : code & 0xFF);
    } else if (code >= 0x80) {
        put_byte(0xE0 | code >> 12);
        put_byte(0x80 | (code >> 6 & 0x3F));
        put_byte(0x80 | (code & 0x3F));
    } else {
        put_byte(code);
    }
}

static void encode(void) {
    encoding charset = (encoding)random_below(ENCODINGS);
    int line_end = random_below(3);
    encoded.size = 0;
    if (charset == UTF8_WITH_MARK || charset >= UTF16_LE)
        put_character(0xFEFF, charset);
    for (size_t i = 0; i < plain.size; i++) {
        if (plain.bytes[i] == '\n' && line_end)
            put_character('\r', charset);
        if (plain.bytes[i] != '\n' || line_end < 2)
            put_character((unsigned char)plain.bytes[i], charset);
    }
}

static void check_round_trip(int rows, int cols, form style) {
    bool compact = style >= COMPACT_LINE && style <= COMPACT_GRID;
    if ((compact && rows * cols > 16) || (style == SIDE_THEN_GRID && rows != cols))
        return;
    bool flat = style == WRITTEN_LIST || style == COMPACT_LINE || style == INDEXED;
    jg_reader *reader = jg_reader_new();
    /* Told that boards are 3x2, the reader cannot wait to learn whether "3 2" was a row. */
    bool size_misleads = style == SIDES_THEN_GRID && cols == 2;
    /* A top row that is a 2x2 board ends at the empty line after it. */
    bool needs_size = (flat && rows != cols) || (style == SPACED_GRID && (cols == 4 || cols == 5));
    if (needs_size || (!size_misleads && !random_below(4)))
        jg_reader_set_size(reader, rows, cols, NULL);

    jg_board *boards[3];
    int count = rows * cols > 1000 ? 1 : 1 + random_below(3), found = 0;
    plain.size = 0;
    /* A count that is as large as the grid is wide would be its size. */
    if (count > 1 && count != cols && cols > 2 && random_below(2))
        put(count == 2 ? "2\n" : "3\n");
    for (int i = 0; i < count; i++) {
        boards[i] = random_board(rows, cols);
        put_board(boards[i], style);
        put(style == SPACED_GRID ? "\n\n\n" : random_below(2) ? "\n" : "\n\n");
    }
    encode();

    size_t fed = 0;
    bool same = true;
    int longest_chunk = 1 << random_below(14);
    for (const jg_item *item; same && (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            size_t chunk = 1 + (size_t)random_below(longest_chunk);
            chunk = chunk < encoded.size - fed ? chunk : encoded.size - fed;
            jg_reader_feed(reader, encoded.bytes + fed, chunk);
            fed += chunk;
        } else if (item->kind != JG_ITEM_NOTE) {
            same = item->kind == JG_ITEM_BOARD && found < count &&
                   jg_board_equal(item->board, boards[found++]);
        }
    }
    jg_reader_free(reader);
    for (int i = 0; i < count; i++)
        jg_board_free(boards[i]);
    if (!same || found != count)
        fail_msg("%dx%d in form %d:\n%.*s", rows, cols, style,
                 plain.size < 400 ? (int)plain.size : 400, plain.bytes);
}

static void small_boards(void **state) {
    (void)state;
    for (int round = 0; round < 1000; round++) {
        int limit = round % 4 ? 3 : 11;
        int rows = 2 + random_below(limit), cols = round % 3 ? 2 + random_below(limit) : rows;
        for (int style = 0; style < FORMS; style++)
            check_round_trip(rows, cols, (form)style);
    }
}

static void the_largest_boards(void **state) {
    (void)state;
    for (int style = 0; style < FORMS; style++) {
        check_round_trip(JG_MAX_SIDE, JG_MAX_SIDE, (form)style);
        check_round_trip(JG_MIN_SIDE, JG_MAX_SIDE, (form)style);
        check_round_trip(JG_MAX_SIDE, JG_MIN_SIDE, (form)style);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards),
        cmocka_unit_test(the_largest_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
