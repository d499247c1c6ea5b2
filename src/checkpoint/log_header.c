#include "checkpoint/log_header.h"

#include "base/translation.h"

#include <string.h>

#define MAGIC                                                                                      \
    { 'J', 'I', 'U', 'G', 'O', 'N', 'G', 'C' }

_Static_assert(sizeof(log_header) == 72, "the header is stored as it is");

typedef struct {
    char magic[8];
    uint32_t format, unused;
    uint64_t fingerprint, records, checksum;
} format_1_header;

static uint64_t checksum_of(const log_header *header) {
    return XXH3_64bits(header, offsetof(log_header, header_checksum));
}

log_header jg_new_header(uint64_t fingerprint) {
    return (log_header){MAGIC,
                        CURRENT_FORMAT,
                        .in_use = 1,
                        .fingerprint = fingerprint,
                        .size = sizeof(log_header),
                        .records_checksum = XXH3_64bits("", 0)};
}

bool jg_write_header(log_header *header, file *to) {
    header->header_checksum = checksum_of(header);
    return jg_file_write(to, header, sizeof *header, 0);
}

void jg_read_records(const log_header *header, const file *from, log_reader *reader) {
    uint64_t bounds[] = {header->format == 1 ? sizeof(format_1_header) : sizeof(log_header),
                         header->second_pass ? header->second_pass : header->size, header->size};
    jg_log_reader_open(reader, from, header->format, bounds);
}

static void add_to_hash(void *hash, const char *bytes, size_t size) {
    XXH3_64bits_update(hash, bytes, size);
}

/* Each record's hash seeds the next. */
static bool is_sound_format_1(const format_1_header *header, log_reader *reader) {
    uint64_t sum = XXH3_64bits(header, offsetof(format_1_header, checksum)), records = 0;
    XXH3_state_t hash;
    XXH3_INITSTATE(&hash);
    for (; jg_log_next_board(reader) != UINT64_MAX; records++) {
        stored_record record = jg_log_take(reader);
        XXH3_64bits_reset_withSeed(&hash, sum);
        if (!jg_window_copy(record.window, record.begins, record.ends, add_to_hash, &hash))
            return false;
        sum = XXH3_64bits_digest(&hash);
    }
    return !reader->failure && records == header->records && sum == header->checksum;
}

static bool is_sound_log(const log_header *header, const file *from, log_reader *reader,
                         XXH3_state_t *hash) {
    bool has_right_size = header->in_use ? from->size >= header->size : from->size == header->size;
    uint64_t first_pass_ends = header->second_pass ? header->second_pass : header->size;
    if (header->header_checksum != checksum_of(header) || !has_right_size ||
        first_pass_ends < sizeof *header || first_pass_ends > header->size)
        return false;
    XXH3_64bits_reset(hash);
    jg_read_records(header, from, reader);
    return jg_window_copy(&reader->passes[PASSES - 1].window, sizeof *header, header->size,
                          add_to_hash, hash) &&
           XXH3_64bits_digest(hash) == header->records_checksum;
}

const char *jg_check_log(log_header *header, const file *from, log_reader *reader,
                         XXH3_state_t *hash) {
    format_1_header old;
    if (!jg_file_read(from, &old, sizeof old, 0) ||
        memcmp(old.magic, (char[])MAGIC, sizeof old.magic) != 0)
        return _("is damaged, or is not a checkpoint");
    if (old.format == 1) {
        *header = (log_header){.format = 1, .fingerprint = old.fingerprint, .size = from->size};
        jg_read_records(header, from, reader);
        return is_sound_format_1(&old, reader) ? NULL : _("is damaged");
    }
    if (old.format != 2 && old.format != CURRENT_FORMAT)
        return _("is damaged, or is from a newer version");
    return jg_file_read(from, header, sizeof *header, 0) && is_sound_log(header, from, reader, hash)
               ? NULL
               : _("is damaged");
}
