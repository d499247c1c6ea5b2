/* Any bytes give valid boards and printable messages, and the same ones however they are fed. */
#include <jiugong.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition)
        abort();
}

static uint64_t mix(uint64_t digest, int64_t value) {
    return (digest ^ (uint64_t)value) * 0x100000001B3U;
}

static uint64_t mix_board(uint64_t digest, const jg_board *board) {
    int rows = jg_board_rows(board), cols = jg_board_cols(board);
    jg_board *checked = jg_board_new(rows, cols, jg_board_tiles(board), NULL);
    require(jg_board_is_custom(board) ? !checked && rows * cols <= JG_MAX_CUSTOM_CELLS
                                      : checked != NULL);
    jg_board_free(checked);
    for (int cell = 0; cell < rows * cols; cell++)
        digest = mix(digest, jg_board_tiles(board)[cell]);
    return mix(digest, cols);
}

static uint64_t mix_message(uint64_t digest, const char *message) {
    require(message && *message);
    int owed = 0; /* continuation bytes */
    for (const uint8_t *at = (const uint8_t *)message; *at; at++) {
        require(*at >= ' ' && *at != 0x7F && *at <= 0xF4);
        require(((*at & 0xC0) == 0x80) == (owed > 0));
        owed = owed ? owed - 1 : (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
        digest = mix(digest, *at);
    }
    require(!owed);
    return digest;
}

/* Each chunk is its own allocation, so that keeping one past its loan is caught. */
static uint64_t digest_items(const uint8_t *data, size_t size, size_t chunk, bool pairs, int rows,
                             int cols, bool custom) {
    jg_reader *reader = jg_reader_new();
    require(reader != NULL);
    jg_reader_set_pairs(reader, pairs);
    jg_reader_set_custom(reader, custom);
    if (rows)
        jg_reader_set_size(reader, rows, cols, NULL);
    uint64_t digest = 0;
    uint8_t *loan = NULL;
    size_t answers = 0;
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            size_t piece = size < chunk ? size : chunk;
            free(loan);
            loan = piece ? malloc(piece) : NULL;
            if (loan)
                memcpy(loan, data, piece);
            jg_reader_feed(reader, loan, piece);
            data += piece;
            size -= piece;
            continue;
        }
        require(item->line >= 1);
        answers += item->kind != JG_ITEM_NOTE;
        digest = mix(mix(mix(digest, item->kind), item->line), item->id);
        if (item->kind != JG_ITEM_BOARD) {
            digest = mix_message(digest, item->message);
            continue;
        }
        require(!pairs || item->goal);
        require(!rows ||
                (jg_board_rows(item->board) == rows && jg_board_cols(item->board) == cols));
        for (int i = jg_board_rows(item->board) * jg_board_cols(item->board); i--;)
            require(!jg_board_is_custom(item->board) ||
                    jg_board_tiles(item->board)[i] != JG_CELL_FREE);
        digest = mix_board(digest, item->board);
        if (item->goal)
            digest = mix_board(digest, item->goal);
    }
    require(answers > 0);
    free(loan);
    jg_reader_free(reader);
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The options come from the length, so that seeds are ordinary board files. */
    bool pairs = size % 2;
    int rows = 2 + (int)(size / 2 % 3), cols = 2 + (int)(size / 6 % 3);
    for (int custom = 0; custom < 2; custom++) {
        require(digest_items(data, size, SIZE_MAX, false, 0, 0, custom) ==
                digest_items(data, size, 1, false, 0, 0, custom));
        require(digest_items(data, size, SIZE_MAX, pairs, rows, cols, custom) ==
                digest_items(data, size, 2 + size % 7, pairs, rows, cols, custom));
        digest_items(data, size, SIZE_MAX, true, 0, 0, custom);
    }
    return 0;
}
