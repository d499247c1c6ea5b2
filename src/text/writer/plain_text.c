/* Text from outside, such as a file's name, made safe to show. */
#include "base/utf8.h"

#include <jiugong.h>
#include <string.h>

void jg_text_write(const char *text, const char *kept, jg_write_fn write, void *user) {
    if (!text || !write)
        return;
    const char *unwritten = text, *end = text + strlen(text);
    for (size_t length; text < end; text += length) {
        uint32_t code;
        length = jg_utf8_decode((const uint8_t *)text, (size_t)(end - text), &code);
        if (!length) { /* in another encoding, which a terminal may take byte by byte */
            code = (uint8_t)*text;
            length = 1;
        }
        if (is_control(code) && !(kept && code < ' ' && strchr(kept, (int)code))) {
            write(user, unwritten, (size_t)(text - unwritten));
            write(user, "?", 1);
            unwritten = text + length;
        }
    }
    write(user, unwritten, (size_t)(end - unwritten));
}

int jg_text_width(const char *text, size_t size) {
    int width = 0;
    for (size_t at = 0; text && at < size; width++) {
        uint32_t code;
        size_t length = jg_utf8_decode((const uint8_t *)text + at, size - at, &code);
        width += length && code >= 0x2E80;
        at += length ? length : 1;
    }
    return width;
}
