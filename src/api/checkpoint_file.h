/* A checkpoint file, held in memory: one record for each board that has been begun. docs/proofs.md
 * gives the format. */
#ifndef JG_API_CHECKPOINT_FILE_H
#define JG_API_CHECKPOINT_FILE_H

#include "search/job.h"

/* Starts out zeroed but for `path` and `fingerprint`. Its memory is outside any limit. */
typedef struct {
    const char *path;
    uint64_t fingerprint;
    buffer records; /* a buffer each */
    size_t count;
} checkpoint_file;

typedef struct {
    jg_result result;
    const void *work; /* what is left of its proof, for jg_proof_restore */
    size_t work_size;
} checkpoint_entry;

uint64_t jg_fingerprint(uint64_t so_far, const void *data, size_t size);

/* A file that is not there is read as an empty one. */
jg_code jg_checkpoint_load(checkpoint_file *self, jg_error *error);
jg_code jg_checkpoint_save(const checkpoint_file *self, jg_error *error);
void jg_checkpoint_free(checkpoint_file *self);

/* It points into the checkpoint, until that record is next replaced. */
checkpoint_entry jg_checkpoint_entry(const checkpoint_file *self, size_t index);

/* Replaces a record, or adds the next. `unfinished`, unless NULL, supplies the work that is left of
 * its proof. */
outcome jg_checkpoint_record(checkpoint_file *self, size_t index, const jg_result *result,
                             const job *unfinished);

#endif
