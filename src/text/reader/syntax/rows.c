#include "text/reader/syntax/rows.h"

#include "text/decoder.h"

/* Room for `size` more bytes in one of the store's buffers, or NULL. A store that is full keeps no
 * row without cells, so it can be used like any other. */
static void *extend(row_store *store, buffer *part, size_t size, size_t most) {
    if (!store->is_full && part->size + size <= most &&
        buffer_reserve(part, part->size + size, store->out_of_memory))
        return (char *)part->data + (part->size += size) - size;
    store->count -= store->count && !width_at(all_rows(store), store->count - 1);
    store->is_full = true;
    if (store->count)
        row_at(all_rows(store), 0)->flaw =
            MESSAGE(FAULT_TOO_MANY_TILES, row_at(all_rows(store), 0)->line, 0);
    return NULL;
}

void jg_begin_row(row_store *store, const text_row *like) {
    text_row *added = extend(store, &store->rows, sizeof *added, MOST_ROWS * sizeof *added);
    if (!added)
        return;
    *added = *like;
    added->first = (int)(store->cells.size / sizeof(text_cell));
    added->width = 0;
    store->count++;
}

void jg_add_cell(row_store *store, span text, text_cell like) {
    like.text = (uint32_t)store->texts.size;
    like.size = (uint32_t)span_size(text);
    char *copy = extend(store, &store->texts, like.size + 1, (size_t)4 * MAX_LINE_BYTES);
    text_cell *added = extend(store, &store->cells, sizeof like, MOST_ROW_CELLS * sizeof like);
    if (!added || !copy)
        return;
    memcpy(copy, text.start, like.size);
    copy[like.size] = '\0';
    *added = like;
    row_at(all_rows(store), store->count - 1)->width++;
}

void jg_add_word(row_store *store, span text, text_cell like, const spelling *style) {
    jg_add_cell(store, text, like);
    if (store->is_full)
        return;
    text_cell *added = (text_cell *)((char *)store->cells.data + store->cells.size) - 1;
    char *copy = (char *)store->texts.data + added->text;
    if (like.is_quoted && has_any_of(text, "\\\"")) {
        added->size = (uint32_t)(jg_unescape(copy, text) - copy);
        copy[added->size] = '\0';
    }
    added->value = jg_word_value(jg_trim(text_of(all_rows(store), added)), style);
}

void jg_add_rows(row_store *store, row_range added) {
    for (int i = 0; i < added.count; i++) {
        const text_cell *cells = cells_of(added, i);
        jg_begin_row(store, row_at(added, i));
        for (int col = 0; col < width_at(added, i); col++)
            jg_add_cell(store, text_of(added, cells + col), cells[col]);
    }
}

int jg_cells_in_row(row_range rows, int index) {
    int count = width_at(rows, index);
    span text = count == 1 ? row_text(rows, index) : span_of(" ");
    while (++text.start < text.end)
        count += !is_continuation(*text.start);
    return count;
}

bool jg_has_words(row_range rows, int index) {
    for (span text = row_text(rows, index); span_size(text); text.start++)
        if (is_one_of(*text.start, LOWER_CASE) || is_chinese(*text.start))
            return true;
    return false;
}

bool jg_is_compact(row_range rows) {
    int count = rows.count < 3 ? rows.count : 3, one_word = 0, longest = 0, widest_other = 0;
    for (int i = 0; i < count; i++) {
        const text_cell *cells = cells_of(rows, i);
        int width = width_at(rows, i), extent = cells[width - 1].right - cells->left;
        one_word += width == 1;
        int *most = width == 1 ? &longest : &widest_other;
        *most = extent > *most ? extent : *most;
    }
    /* A compact row whose blank is a space has two words. */
    return 2 * one_word > count || (one_word && longest > 2 && widest_other <= longest);
}

/* Accents, keycaps and skin tones belong to the character before them. */
static const char *character_end(span text) {
    jg_take_character(&text);
    for (span rest = text; span_size(rest) && !is_ascii(*rest.start); text = rest) {
        uint32_t code = jg_take_character(&rest);
        if (!(code >= 0x300 && code <= 0x36F) && !(code >= 0x20D0 && code <= 0x20FF) &&
            !(code >= 0x1F3FB && code <= 0x1F3FF))
            break;
    }
    return text.start;
}

static void add_characters(row_store *store, span word, text_cell cell, const spelling *style) {
    /* A sentence's full stop, or a data frame's .0, after a 3x3 that has its blank already. */
    if (!style->is_custom && span_size(word) > 9 && memchr(word.start, '0', 9) &&
        jg_span_is((span){word.start + 9, word.end}, ". .0"))
        word.end = word.start + 9;
    /* None and 3.0e+00 are one cell each, even alone in a row. */
    bool is_one_cell = cell.value == BLANK_SIGN ? cell.size > 1 && !has_any_of(word, DIGITS "_")
                                                : cell.value < HUGE_NUMBER && has_any_of(word, "+");
    if (is_one_cell || !span_size(word))
        jg_add_cell(store, word, cell);
    for (; !is_one_cell && span_size(word) && !store->is_full; cell.left++) {
        span character = {word.start, character_end(word)};
        word.start = character.end;
        cell.right = cell.left + 1;
        cell.value = jg_character_value(character, style);
        jg_add_cell(store, character, cell);
    }
}

row_range jg_split_characters(row_store *store, row_range rows, const spelling *style) {
    emptied(store);
    for (int i = 0; i < rows.count; i++) {
        const text_cell *words = cells_of(rows, i);
        jg_begin_row(store, row_at(rows, i));
        for (int col = 0; col < width_at(rows, i); col++)
            add_characters(store, text_of(rows, words + col), words[col], style);
    }
    return all_rows(store);
}
