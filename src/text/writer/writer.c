#include "text/writer/writer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void jg_writer_flush(writer *out) {
    if (out->used)
        out->write(out->user, out->text, out->used);
    out->used = 0;
}

void jg_put_piece(void *out, const char *text, size_t size) {
    writer *self = out;
    if (size > sizeof self->text - self->used) {
        jg_writer_flush(self);
        self->write(self->user, text, size);
        return;
    }
    memcpy(self->text + self->used, text, size);
    self->used += size;
}

void jg_put_formatted(writer *out, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(strlen(text) + 1 < sizeof text);
    put_text(out, text);
}

void jg_put_real(writer *out, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    static const char digits[] = "0123456789e+-";
    size_t whole = strspn(text, digits);
    jg_put_piece(out, text, whole);
    if (text[whole]) {
        put(out, '.');
        put_text(out, text + whole + strcspn(text + whole, digits));
    }
}

void jg_count_bytes(void *total, const char *text, size_t size) {
    (void)text;
    *(uint64_t *)total += size;
}
