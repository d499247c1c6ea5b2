/* A checkpoint file: a log of records, to which a save appends only what is new. It is locked while
 * it is open, and its memory does not grow with it.
 *
 * The file is rewritten, with only the records that count, when half of it is obsolete, when it
 * would need a third pass (see log_reader.h), or when it is of format 1. A run that adds nothing
 * leaves it as it is. */
#ifndef JG_CHECKPOINT_LOG_H
#define JG_CHECKPOINT_LOG_H

#include "checkpoint/log_reader.h"

typedef struct checkpoint_log checkpoint_log;

/* Opens the file, or creates it. */
jg_code jg_log_open(checkpoint_log **opened, const char *path, uint64_t fingerprint,
                    jg_error *error);

/* The records that the file had when it was opened. Nothing that is added affects them. */
log_reader *jg_log_earlier_records(checkpoint_log *self);

/* Begins a record, which makes one of `replaced_size` bytes obsolete; returns its own size. Its
 * parts must follow, through jg_log_write. Failures are reported by the next commit. */
uint64_t jg_log_append(checkpoint_log *self, const record_head *head, uint64_t replaced_size);

/* A jg_write_fn whose `user` is the log. */
void jg_log_write(void *log, const char *bytes, size_t size);

/* Drops what has been appended since the last commit. `cause` is an errno. */
void jg_log_abandon(checkpoint_log *self, int cause);

/* Makes what has been appended durable. If that fails it is lost, but the log can go on. */
jg_code jg_log_commit(checkpoint_log *self, jg_error *error);

/* Commits, and frees the log. It also fails if the last commit did, or if an earlier one lost a
 * finished board. */
jg_code jg_log_close(checkpoint_log *self, jg_error *error);

#endif
