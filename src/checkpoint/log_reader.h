/* Reads a checkpoint's records in the order of their boards, in constant memory.
 *
 * Records are only ever appended, and of a board's records the last counts. They form at most two
 * passes, each in the order of the boards: a resumed run that goes back to an earlier board begins
 * the second. So reading is a merge of two sorted sequences. */
#ifndef JG_CHECKPOINT_LOG_READER_H
#define JG_CHECKPOINT_LOG_READER_H

#include "checkpoint/record.h"
#include "os/files.h"

enum {
    WINDOW_BYTES = 64 << 10,
    PASSES = 2
};

/* The part of a file that was last read. */
typedef struct {
    const file *from;
    uint64_t begins;
    uint64_t file_end; /* nothing from here on is read */
    size_t filled;
    uint8_t bytes[WINDOW_BYTES];
} file_window;

typedef struct {
    record_head head;
    uint64_t begins, parts_begin, ends; /* offsets in the file */
    file_window *window;
} stored_record;

typedef struct {
    file_window window;
    stored_record next;
    bool has_next;
} log_pass;

typedef struct {
    uint32_t format;
    log_pass passes[PASSES];
    int failure; /* an errno, once reading has failed; the records then seem to end */
} log_reader;

/* Pass n lies between `bounds[n]` and `bounds[n + 1]`. */
void jg_log_reader_open(log_reader *self, const file *from, uint32_t format,
                        const uint64_t bounds[PASSES + 1]);

/* The board that the next record is for; UINT64_MAX at the end. */
uint64_t jg_log_next_board(const log_reader *self);

/* Takes the record that counts for that board. */
stored_record jg_log_take(log_reader *self);

/* Passes the bytes between two offsets of a window's file to `write`. False if they cannot be read.
 */
bool jg_window_copy(file_window *window, uint64_t begins, uint64_t ends, jg_write_fn write,
                    void *user);

#endif
