/* Buffered output, so that the caller's jg_write_fn gets few large pieces. */
#ifndef JG_TEXT_WRITER_WRITER_H
#define JG_TEXT_WRITER_WRITER_H

#include "base/compiler.h"

#include <jiugong.h>

typedef struct {
    jg_write_fn write;
    void *user;
    size_t used;
    char text[4096];
} writer;

static inline void writer_open(writer *out, jg_write_fn write, void *user) {
    out->write = write;
    out->user = user;
    out->used = 0;
}

void jg_writer_flush(writer *out);

static inline void put(writer *out, char character) {
    if (out->used == sizeof out->text)
        jg_writer_flush(out);
    out->text[out->used++] = character;
}

static inline void put_text(writer *out, const char *text) {
    while (*text)
        put(out, *text++);
}

static inline void put_number(writer *out, uint64_t number) {
    if (number < 100 && out->used + 2 <= sizeof out->text) { /* no branch on a tile's length */
        out->text[out->used] = (char)('0' + number / 10);
        out->used += number >= 10;
        out->text[out->used++] = (char)('0' + number % 10);
        return;
    }
    char digits[20];
    int count = 0;
    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count)
        put(out, digits[--count]);
}

static inline void put_signed(writer *out, int number) {
    put_text(out, number < 0 ? "-" : "");
    put_number(out, (uint64_t)(number < 0 ? -number : number));
}

/* A jg_write_fn whose `user` is a writer. */
void jg_put_piece(void *out, const char *text, size_t size);

/* A jg_write_fn that only adds the size to a uint64_t. */
void jg_count_bytes(void *total, const char *text, size_t size);

/* For up to 1,000 characters, and no floating-point numbers. */
void jg_put_formatted(writer *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a format that is one floating-point conversion. The decimal mark is a point in any locale. */
void jg_put_real(writer *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
