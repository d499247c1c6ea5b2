#include "pdb/file_format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "table files are little-endian, and are used as they are read"
#endif

enum {
    VERSION = 1,
    CHUNK = 256 << 10, /* hashed while it is still in the processor's cache */
    DEEPEST_PRUNING = 40
};

typedef struct {
    char magic[8];
    uint32_t version;
    uint8_t kind, rows, cols, home;
    uint32_t parameter, unused;
    uint64_t size, checksum;
    uint8_t padding[24];
} header;

_Static_assert(sizeof(header) == TABLE_HEADER_SIZE, "the header has no hidden padding");

struct transfer {
    XXH3_state_t hash;
    header head;
    size_t done;
    file handle;
};

void jg_table_name(table_id id, char name[TABLE_NAME_SIZE]) {
    if (id.kind == PATTERN_TABLE)
        snprintf(name, TABLE_NAME_SIZE, "v%d-%dx%d-blank%d-%07x.jgt", VERSION, id.shape.rows,
                 id.shape.cols, id.shape.home, (unsigned)id.parameter);
    else
        snprintf(name, TABLE_NAME_SIZE, "v%d-%dx%d-moves%u.jgt", VERSION, id.shape.rows,
                 id.shape.cols, (unsigned)id.parameter);
}

static bool could_be_built(table_id id) {
    puzzle shape = id.shape;
    int cells = puzzle_cells(shape);
    if (shape.cols < JG_MIN_SIDE || shape.cols > shape.rows || cells > TABLE_CELLS)
        return false;
    if (id.kind == AUTOMATON_TABLE)
        return id.parameter >= 2 && id.parameter <= DEEPEST_PRUNING;
    return shape.home < cells && id.parameter && id.parameter < cell_bit(cells) &&
           !(id.parameter & cell_bit(shape.home)) && count_cells(id.parameter) <= PATTERN_TILES;
}

/* The number after the next `label`, or 0. */
static uint32_t number_after(const char **text, const char *label, int base) {
    char *end = strstr(*text, label);
    if (!end)
        return 0;
    uint32_t number = (uint32_t)strtoul(end + strlen(label), &end, base);
    *text = end;
    return number;
}

bool jg_parse_table_name(const char *name, table_id *id) {
    const char *rest = name;
    id->kind = strstr(name, "-blank") ? PATTERN_TABLE : AUTOMATON_TABLE;
    id->shape.rows = (uint8_t)number_after(&rest, "-", 10);
    id->shape.cols = (uint8_t)number_after(&rest, "x", 10);
    id->shape.home = (uint8_t)number_after(&rest, "-blank", 10);
    id->parameter = id->kind == PATTERN_TABLE ? number_after(&rest, "-", 16)
                                              : number_after(&rest, "-moves", 10);
    char expected[TABLE_NAME_SIZE];
    jg_table_name(*id, expected);
    return strcmp(name, expected) == 0 && could_be_built(*id);
}

static header header_for(table_id id, uint64_t size, uint64_t checksum) {
    return (header){.magic = {'J', 'I', 'U', 'G', 'O', 'N', 'G', 'T'},
                    .version = VERSION,
                    .kind = (uint8_t)id.kind,
                    .rows = (uint8_t)id.shape.rows,
                    .cols = (uint8_t)id.shape.cols,
                    .home = (uint8_t)id.shape.home,
                    .parameter = id.parameter,
                    .size = size,
                    .checksum = checksum};
}

static outcome open_transfer(transfer **opened) {
    *opened = jg_aligned_new(sizeof(transfer));
    if (!*opened)
        return NO_MEMORY;
    XXH3_64bits_reset(&(*opened)->hash);
    return DONE;
}

void jg_close_transfer(transfer **closed) {
    if (*closed)
        jg_file_close(&(*closed)->handle);
    jg_aligned_free(*closed);
    *closed = NULL;
}

static size_t next_chunk(const transfer *self, const pages *contents) {
    return contents->size - self->done < CHUNK ? contents->size - self->done : CHUNK;
}

static const char *check_header(transfer *self, table_id id) {
    if (!jg_file_read(&self->handle, &self->head, sizeof self->head, 0))
        return "is truncated";
    header expected = header_for(id, self->head.size, self->head.checksum);
    if (memcmp(&self->head, &expected, sizeof expected) != 0)
        return "has a damaged header, or another table's";
    if (!self->head.size || self->handle.size - sizeof self->head != self->head.size)
        return "is truncated or has the wrong length";
    return NULL;
}

outcome jg_read_table(transfer **reading, const char *path, table_id id, int mapped_among,
                      pages *contents, const char **fault, time_slice *slice) {
    if (!*reading) {
        TRY(open_transfer(reading));
        if (!jg_file_open(&(*reading)->handle, path) || (*fault = check_header(*reading, id)))
            return DONE;
        TRY(mapped_among ? jg_pages_map(contents, slice->memory, &(*reading)->handle,
                                        sizeof(header), mapped_among)
                         : jg_pages_new(contents, slice->memory, (*reading)->head.size));
    }
    transfer *self = *reading;
    for (size_t size; (size = next_chunk(self, contents));) {
        char *chunk = (char *)contents->data + self->done;
        if (!mapped_among && !jg_file_read(&self->handle, chunk, size, sizeof(header) + self->done))
            break;
        XXH3_64bits_update(&self->hash, chunk, size);
        self->done += size;
        slice->fraction = (double)self->done / (double)contents->size;
        if (slice_over(slice))
            return MORE;
    }
    if (XXH3_64bits_digest(&self->hash) != self->head.checksum) {
        *fault = "fails its checksum";
        jg_pages_free(contents, slice->memory);
    }
    return DONE;
}

outcome jg_write_table(transfer **writing, const char *path, table_id id, const pages *contents,
                       const char **fault, time_slice *slice) {
    bool written = true;
    if (!*writing) {
        TRY(open_transfer(writing));
        written = jg_file_create(&(*writing)->handle, path);
    }
    transfer *self = *writing;
    for (size_t size; written && (size = next_chunk(self, contents));) {
        const char *chunk = (const char *)contents->data + self->done;
        XXH3_64bits_update(&self->hash, chunk, size);
        written = jg_file_write(&self->handle, chunk, size, sizeof(header) + self->done);
        self->done += size;
        if (written && slice_over(slice))
            return MORE;
    }
    /* Not durable: after a power cut the checksum tells, and the table is built again. */
    header head = header_for(id, contents->size, XXH3_64bits_digest(&self->hash));
    if (!written || !jg_file_write(&self->handle, &head, sizeof head, 0) ||
        !jg_file_publish(&self->handle, path, REPLACE))
        *fault = strerror(errno);
    return DONE;
}
