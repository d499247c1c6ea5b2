/* A checkpoint's header, and checking a file against it. docs/proofs.md gives the format. */
#ifndef JG_CHECKPOINT_LOG_HEADER_H
#define JG_CHECKPOINT_LOG_HEADER_H

#include "checkpoint/log_reader.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    CURRENT_FORMAT = 3
};

/* Rewriting it is what commits a save. It lies within one sector, so that is atomic. */
typedef struct {
    char magic[8];
    uint32_t format;
    uint32_t in_use;      /* 1 if a run was writing, so that part of a save may lie beyond `size` */
    uint64_t fingerprint; /* of the boards and options */
    uint64_t size;        /* of the header and the committed records */
    uint64_t second_pass; /* where that begins, or 0 */
    uint64_t last_board;  /* that of the last record */
    uint64_t obsolete;    /* the bytes of records that later ones replace */
    uint64_t records_checksum, header_checksum;
} log_header;

/* For a file in use that has no records yet. */
log_header jg_new_header(uint64_t fingerprint);

/* Sets its `header_checksum`, and writes it. */
bool jg_write_header(log_header *header, file *to);

/* Opens `reader` on the records that the header covers. */
void jg_read_records(const log_header *header, const file *from, log_reader *reader);

/* Reads the header of any format, as far as it has these fields, and checks the whole file.
 * Returns what is wrong with it, or NULL. `reader` is scratch space. For the current format, `hash`
 * is left as the state of the records' checksum. */
const char *jg_check_log(log_header *header, const file *from, log_reader *reader,
                         XXH3_state_t *hash);

#endif
