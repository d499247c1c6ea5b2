#include "text/writer/fields.h"

#include "base/utf8.h"
#include "board/custom/cells.h"
#include "text/writer/boards.h"

#include <math.h>
#include <string.h>

void jg_fields_begin(field_writer *self, jg_style style, jg_write_fn write, void *user) {
    writer_open(&self->out, write, user);
    self->style = style;
    self->count = 0;
}

void jg_fields_end(field_writer *self) {
    put_text(&self->out, self->style == JG_STYLE_JSON ? "}\n" : "\n");
    jg_writer_flush(&self->out);
}

/* Names are short, so room is made just once. */
bool jg_field(field_writer *self, const char *name, bool present) {
    writer *out = &self->out;
    bool is_json = self->style == JG_STYLE_JSON;
    size_t size = self->style == JG_STYLE_CSV ? 0 : strlen(name);
    if (out->used + size + sizeof ",\"\":null" > sizeof out->text)
        jg_writer_flush(out);
    char *at = out->text + out->used;
    *at = self->count ? ',' : '{';
    at += self->count++ || is_json;
    *at = '"';
    at = (char *)memcpy(at + is_json, name, size + 1) + size;
    memcpy(at, "\":null", sizeof "\":null");
    out->used = (size_t)(at - out->text) + (!is_json ? 0 : present ? 2 : 6);
    return present && self->style != JG_STYLE_CSV_HEADER;
}

/* A file's name need not be UTF-8, but JSON must be. */
static void put_json_string(writer *out, const char *text) {
    put(out, '"');
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
        put(out, *text++);
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code;
        size_t length = jg_utf8_decode((const uint8_t *)text, (size_t)(end - text), &code);
        if (!length || is_control(code)) {
            jg_put_formatted(out, "\\u%04x", length ? (unsigned)code : 0xFFFDU);
        } else {
            put_text(out, code == '"' || code == '\\' ? "\\" : "");
            jg_put_piece(out, text, length);
        }
        text += length ? length : 1;
    }
    put(out, '"');
}

static void put_doubling_quotes(void *out, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '"')
            put(out, '"');
        put(out, text[i]);
    }
}

/* An apostrophe before such a text stops a spreadsheet from running it. */
static bool looks_like_formula(const char *text) {
    return *text && strchr("=+-@\t\r", *text);
}

/* CSV has no escapes. Quoting covers tabs and line ends, and other control characters are lost. */
static void put_csv_string(writer *out, const char *text) {
    const char *quote = strpbrk(text, ",;\"\r\n\t") ? "\"" : "";
    put_text(out, quote);
    if (looks_like_formula(text) && strcmp(text, "-") != 0) /* the name of standard input is none */
        put(out, '\'');
    jg_text_write(text, "\t\r\n", put_doubling_quotes, out);
    put_text(out, quote);
}

void jg_text_field(field_writer *self, const char *name, const char *text) {
    if (jg_field(self, name, text != NULL))
        (self->style == JG_STYLE_JSON ? put_json_string : put_csv_string)(&self->out, text);
}

void jg_number_field(field_writer *self, const char *name, int64_t number) {
    if (jg_field(self, name, number >= 0))
        put_number(&self->out, (uint64_t)number);
}

void jg_flag_field(field_writer *self, const char *name, int flag) {
    if (jg_field(self, name, flag >= 0))
        put_text(&self->out, flag ? "true" : "false");
}

void jg_real_field(field_writer *self, const char *name, double number) {
    if (jg_field(self, name, number >= 0))
        jg_put_real(&self->out, "%.15g", round(number * 1e6) / 1e6);
}

void jg_fixed_field(field_writer *self, const char *name, double number) {
    if (jg_field(self, name, number >= 0))
        jg_put_real(&self->out, "%.6f", number);
}

void jg_board_field(field_writer *self, const char *name, const jg_board *board, int blank) {
    if (!jg_field(self, name, board != NULL))
        return;
    char room[CELL_TEXT_SIZE];
    bool json = self->style == JG_STYLE_JSON;
    int first = board->tiles[0];
    if (!json && (first ? board->is_custom && looks_like_formula(jg_cell_text(board, first, room))
                        : blank < 0))
        put(&self->out, '\'');
    jg_put_cells(&self->out, board, blank, json);
}
