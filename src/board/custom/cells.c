#include "board/custom/cells.h"

#include "base/error.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static const char *words_of(const jg_board *board) {
    return (const char *)(board->tiles + board_cells(board));
}

/* JG_CELL_WORD for any word. */
static int sign_or_number(const char *text) {
    if (text[0] && !text[1] && strchr("._=?", *text))
        return *text == '=' ? JG_CELL_WALL : *text == '?' ? JG_CELL_FREE : 0;
    int number = 0;
    for (; *text >= '0' && *text <= '9' && number < JG_CELL_WORD; text++)
        number = number * 10 + (*text - '0');
    return *text || number >= JG_CELL_WORD ? JG_CELL_WORD : number;
}

bool jg_is_cell_text(const char *text) {
    size_t size = strlen(text);
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t code;
        length = jg_utf8_decode((const uint8_t *)text + at, size - at, &code);
        if (!length || is_control(code))
            return false;
    }
    return size && size < CELL_TEXT_SIZE && !strpbrk(text, " ,;/|\\\"'()[]{}");
}

const char *jg_cell_text(const jg_board *board, int tile, char room[CELL_TEXT_SIZE]) {
    if (is_word(board, tile)) {
        const char *word = words_of(board);
        for (int before = tile - JG_CELL_WORD; before; before--)
            word += strlen(word) + 1;
        return word;
    }
    if (board->is_custom && tile >= JG_CELL_WALL)
        return tile == JG_CELL_WALL ? "=" : "?";
    snprintf(room, CELL_TEXT_SIZE, "%d", name_on(board, tile));
    return room;
}

int jg_cell_value(const jg_board *board, const char *text) {
    int value = sign_or_number(text);
    if (value != JG_CELL_WORD)
        return *text >= '0' && *text <= '9'
                   ? tile_named(value, board->blank_number, board_cells(board))
                   : value;
    const char *word = words_of(board), *end = word + board->words_size;
    for (; word < end; word += strlen(word) + 1, value++)
        if (strcmp(word, text) == 0)
            return value;
    return strcmp(text, "-1") == 0 ? 0 : NO_SUCH_TILE; /* as a blank may be written */
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Puts the distinct words in order, and returns their number. */
static size_t list_words(const char *const *cells, int count, const char **words) {
    size_t found = 0, kept = 0;
    for (int cell = 0; cell < count; cell++)
        if (sign_or_number(cells[cell]) == JG_CELL_WORD)
            words[found++] = cells[cell];
    qsort(words, found, sizeof *words, compare_texts);
    for (size_t i = 0; i < found; i++)
        if (!kept || strcmp(words[kept - 1], words[i]) != 0)
            words[kept++] = words[i];
    return kept;
}

jg_board *jg_spell_board(buffer *store, int rows, int cols, const char *const *cells) {
    int count = rows * cols;
    const char **words = malloc((size_t)count * sizeof *words);
    size_t word_count = words ? list_words(cells, count, words) : 0;
    jg_board *board =
        words ? buffer_room(store, board_bytes(count) + word_count * CELL_TEXT_SIZE) : NULL;
    if (board) {
        *board = (jg_board){.rows = rows, .cols = cols};
        for (size_t i = 0; i < word_count; i++) {
            size_t size = strlen(words[i]) + 1;
            memcpy((char *)(board->tiles + count) + board->words_size, words[i], size);
            board->words_size += (int)size;
        }
        for (int cell = 0; cell < count; cell++) {
            const char **word =
                bsearch(&cells[cell], words, word_count, sizeof *words, compare_texts);
            board->tiles[cell] =
                (uint16_t)(sign_or_number(cells[cell]) + (word ? word - words : 0));
        }
        board->is_custom = jg_check_tiles(board->tiles, count, NULL) != JG_OK;
    }
    free(words);
    return board;
}

static jg_code check_cells(int rows, int cols, const char *const *cells, jg_error *error) {
    if (jg_check_shape(rows, cols, error))
        return JG_ERROR_INPUT;
    if (rows * cols > JG_MAX_CUSTOM_CELLS)
        return jg_fail(error, JG_ERROR_INPUT, "a custom board has at most %d cells, not %dx%d",
                       JG_MAX_CUSTOM_CELLS, rows, cols);
    for (int cell = 0; cell < rows * cols; cell++) {
        if (!cells || !cells[cell])
            return jg_fail_null(error, "a text for each cell");
        if (!jg_is_cell_text(cells[cell]))
            return jg_fail(error, JG_ERROR_INPUT,
                           "row %d, column %d: a tile's name is 1 to %d bytes of UTF-8, without "
                           "spaces, quotes, brackets or any of , ; / | \\",
                           cell / cols + 1, cell % cols + 1, CELL_TEXT_SIZE - 1);
    }
    return JG_OK;
}

jg_board *jg_board_from_cells(int rows, int cols, const char *const *cells, jg_error *error) {
    if (check_cells(rows, cols, cells, error))
        return NULL;
    buffer store = {0}; /* which jg_board_free can free */
    jg_board *board = jg_spell_board(&store, rows, cols, cells);
    if (!board)
        jg_fail_memory(error);
    return board;
}

bool jg_board_is_custom(const jg_board *board) {
    return board && board->is_custom;
}
