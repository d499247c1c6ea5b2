#include "api/checkpoint_file.h"

#include "base/error.h"
#include "engines/prover/proof_link.h"

#include <errno.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    VERSION = 1
};

typedef struct {
    char magic[8];
    uint32_t version, unused;
    uint64_t fingerprint, count, checksum;
} file_header;

/* Then the moves and the number of solutions, each with its NUL if present, and the units. */
typedef struct {
    uint32_t status, stopped_by;
    int32_t length, lower_bound;
    uint64_t nodes, peak_stored;
    double seconds;
    uint64_t moves_size, solutions_size, work_size;
} record_header;

static const char MAGIC[8] = {'J', 'I', 'U', 'G', 'O', 'N', 'G', 'C'};

uint64_t jg_fingerprint(uint64_t so_far, const void *data, size_t size) {
    return XXH3_64bits_withSeed(data, size, so_far);
}

static buffer *record_at(const checkpoint_file *self, size_t index) {
    return (buffer *)self->records.data + index;
}

static uint64_t checksum_of(const checkpoint_file *self, file_header header) {
    uint64_t sum = jg_fingerprint(0, &header, offsetof(file_header, checksum));
    for (size_t i = 0; i < self->count; i++)
        sum = jg_fingerprint(sum, record_at(self, i)->data, record_at(self, i)->size);
    return sum;
}

static outcome put(checkpoint_file *self, size_t index, buffer *record) {
    if (index == self->count) {
        TRY(jg_buffer_append(&self->records, &(buffer){0}, sizeof *record));
        self->count++;
    }
    buffer old = *record_at(self, index);
    *record_at(self, index) = *record;
    *record = old;
    return DONE;
}

static outcome write_record(buffer *to, const jg_result *result, const job *unfinished) {
    record_header head = {result->status,
                          result->stopped_by,
                          result->length,
                          result->lower_bound,
                          result->nodes,
                          result->peak_stored,
                          result->seconds,
                          result->moves ? strlen(result->moves) + 1 : 0,
                          result->solutions ? strlen(result->solutions) + 1 : 0,
                          0};
    TRY(jg_buffer_append(to, &head, sizeof head));
    TRY(jg_buffer_append(to, result->moves, (size_t)head.moves_size));
    TRY(jg_buffer_append(to, result->solutions, (size_t)head.solutions_size));
    size_t before = to->size;
    if (unfinished)
        TRY(jg_proof_save(unfinished, to));
    ((record_header *)to->data)->work_size = to->size - before;
    return DONE;
}

outcome jg_checkpoint_record(checkpoint_file *self, size_t index, const jg_result *result,
                             const job *unfinished) {
    buffer record = {0};
    outcome recorded = write_record(&record, result, unfinished);
    recorded = recorded ? recorded : put(self, index, &record);
    buffer_free(&record);
    return recorded;
}

checkpoint_entry jg_checkpoint_entry(const checkpoint_file *self, size_t index) {
    const record_header *head = record_at(self, index)->data;
    const char *moves = (const char *)(head + 1), *solutions = moves + head->moves_size;
    return (checkpoint_entry){{.status = (jg_status)head->status,
                               .stopped_by = (jg_stop)head->stopped_by,
                               .length = head->length,
                               .lower_bound = head->lower_bound,
                               .moves = head->moves_size ? moves : NULL,
                               .nodes = head->nodes,
                               .peak_stored = head->peak_stored,
                               .seconds = head->seconds,
                               .solutions = head->solutions_size ? solutions : NULL},
                              solutions + head->solutions_size,
                              (size_t)head->work_size};
}

/* BROKEN if the file ends too soon. */
static outcome read_record(checkpoint_file *self, file *from, uint64_t *left) {
    record_header head;
    if (*left < sizeof head || !jg_file_read(from, &head, sizeof head))
        return BROKEN;
    *left -= sizeof head;
    uint64_t size = head.moves_size + head.solutions_size + head.work_size;
    if ((head.moves_size | head.solutions_size | head.work_size) >> 48 || size > *left ||
        head.status > JG_STATUS_UNKNOWN)
        return BROKEN;
    *left -= size;
    buffer record = {.size = sizeof head + (size_t)size};
    outcome got = jg_buffer_resize(&record, record.size);
    if (got == DONE) {
        memcpy(record.data, &head, sizeof head);
        got = jg_file_read(from, (char *)record.data + sizeof head, (size_t)size)
                  ? put(self, self->count, &record)
                  : BROKEN;
    }
    buffer_free(&record);
    return got;
}

static jg_code read_file(checkpoint_file *self, file *from, jg_error *error) {
    file_header header = {0};
    const char *fault = NULL;
    outcome got = jg_file_read(from, &header, sizeof header) ? DONE : BROKEN;
    uint64_t left = from->size - sizeof header;
    if (got || memcmp(header.magic, MAGIC, sizeof MAGIC) != 0)
        fault = "is damaged, or is not a checkpoint";
    else if (header.version != VERSION)
        fault = "is damaged, or is from a newer version";
    while (!fault && got == DONE && self->count < header.count)
        got = read_record(self, from, &left);
    if (!fault && got != DONE && got != BROKEN)
        return jg_fail_memory(error);
    if (!fault && (got || left || checksum_of(self, header) != header.checksum))
        fault = "is damaged";
    if (!fault && header.fingerprint != self->fingerprint)
        fault = "was made for other boards, goals or options";
    return fault ? jg_fail(error, JG_ERROR_INPUT, "the checkpoint %s %s; it was left as it is",
                           self->path, fault)
                 : JG_OK;
}

jg_code jg_checkpoint_load(checkpoint_file *self, jg_error *error) {
    file from = {0};
    if (!jg_file_open(&from, self->path))
        return errno == ENOENT ? JG_OK
                               : jg_fail(error, JG_ERROR_FILE, "cannot read the checkpoint %s: %s",
                                         self->path, strerror(errno));
    jg_code code = read_file(self, &from, error);
    jg_file_close(&from);
    return code;
}

jg_code jg_checkpoint_save(const checkpoint_file *self, jg_error *error) {
    file_header header = {
        .version = VERSION, .fingerprint = self->fingerprint, .count = self->count};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    header.checksum = checksum_of(self, header);
    file to = {0};
    bool written = jg_file_create(&to, self->path) && jg_file_write(&to, &header, sizeof header, 0);
    uint64_t offset = sizeof header;
    for (size_t i = 0; written && i < self->count; offset += record_at(self, i++)->size)
        written = jg_file_write(&to, record_at(self, i)->data, record_at(self, i)->size, offset);
    written = written && jg_file_publish(&to, self->path, true);
    jg_file_close(&to);
    return written ? JG_OK
                   : jg_fail(error, JG_ERROR_FILE, "cannot write the checkpoint %s: %s", self->path,
                             strerror(errno));
}

void jg_checkpoint_free(checkpoint_file *self) {
    for (size_t i = 0; i < self->count; i++)
        buffer_free(record_at(self, i));
    buffer_free(&self->records);
}
