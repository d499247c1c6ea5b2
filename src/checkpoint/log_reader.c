#include "checkpoint/log_reader.h"

#include <assert.h>
#include <errno.h>

/* Returns up to `*size` bytes from an offset, and says how many; or NULL if they cannot be read. */
static const uint8_t *look_at(file_window *window, uint64_t offset, size_t *size) {
    uint64_t left = window->file_end - offset;
    size_t most = left < WINDOW_BYTES ? (size_t)left : WINDOW_BYTES;
    *size = *size < most ? *size : most;
    if (offset < window->begins || offset + *size > window->begins + window->filled) {
        window->begins = offset;
        window->filled = jg_file_read(window->from, window->bytes, most, offset) ? most : 0;
        if (window->filled < most)
            return NULL;
    }
    return window->bytes + (offset - window->begins);
}

bool jg_window_copy(file_window *window, uint64_t begins, uint64_t ends, jg_write_fn write,
                    void *user) {
    assert(ends <= window->file_end);
    for (size_t size; begins < ends; begins += size) {
        size = ends - begins < WINDOW_BYTES ? (size_t)(ends - begins) : WINDOW_BYTES;
        const uint8_t *bytes = look_at(window, begins, &size);
        if (!bytes)
            return false;
        write(user, (const char *)bytes, size);
    }
    return true;
}

static void advance(log_reader *self, log_pass *pass) {
    stored_record *next = &pass->next;
    uint64_t last_board = next->head.board;
    next->head.board += pass->has_next; /* for format 1, which has one record for each board */
    next->begins = next->ends;
    pass->has_next = false;
    if (next->begins == pass->window.file_end)
        return;
    size_t size = LONGEST_HEAD;
    const uint8_t *bytes = look_at(&pass->window, next->begins, &size);
    size = bytes ? jg_decode_head(&next->head, self->format, bytes, size) : 0;
    next->parts_begin = next->begins + size;
    next->ends = next->parts_begin + parts_size(&next->head);
    pass->has_next = size && next->ends <= pass->window.file_end &&
                     next->head.board >= last_board && next->head.board < UINT64_MAX;
    if (!pass->has_next)
        self->failure = bytes ? EBADMSG : errno;
}

void jg_log_reader_open(log_reader *self, const file *from, uint32_t format,
                        const uint64_t bounds[PASSES + 1]) {
    self->format = format;
    self->failure = 0;
    for (int number = 0; number < PASSES; number++) {
        log_pass *pass = &self->passes[number];
        pass->window.from = from;
        pass->window.begins = pass->window.filled = 0;
        pass->window.file_end = bounds[number + 1];
        pass->next = (stored_record){.ends = bounds[number], .window = &pass->window};
        pass->has_next = false;
        advance(self, pass);
    }
}

uint64_t jg_log_next_board(const log_reader *self) {
    uint64_t board = UINT64_MAX;
    for (const log_pass *pass = self->passes; pass < self->passes + PASSES; pass++)
        if (pass->has_next && pass->next.head.board < board)
            board = pass->next.head.board;
    return board;
}

stored_record jg_log_take(log_reader *self) {
    uint64_t board = jg_log_next_board(self);
    stored_record last = {0};
    for (log_pass *pass = self->passes; pass < self->passes + PASSES; pass++) {
        while (pass->has_next && pass->next.head.board == board) {
            last = pass->next;
            advance(self, pass);
        }
    }
    assert(last.window);
    return last;
}
