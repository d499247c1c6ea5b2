#include "pdb/file_format.h"

#include "base/translation.h"
#include "pdb/labelled/labellings.h"

#include <errno.h>
#include <inttypes.h>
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
    PIECE = 2 << 20,   /* read by one of several threads: a huge page */
    PIECES_PER_THREAD = 4,
    DEEPEST_PRUNING = 40
};

typedef struct {
    char magic[8];
    uint32_t version;
    uint8_t kind, rows, cols, home;
    uint32_t parameter[2]; /* the low half first */
    uint64_t size, checksum;
    uint8_t padding[24];
} header;

_Static_assert(sizeof(header) == TABLE_HEADER_SIZE, "the header has no hidden padding");

struct transfer {
    XXH3_state_t hash;
    header head;
    size_t done;   /* hashed */
    size_t loaded; /* by threads, which run ahead of the hash */
    file handle;
};

/* After the shape, a name has its kind's word, and then an automaton's depth, or else the blank's
 * home and the parameter in this many hex digits. */
static const struct {
    const char *word;
    int digits;
} kinds[] = {[PATTERN_TABLE] = {"-blank", 7},          [AUTOMATON_TABLE] = {"-moves", 0},
             [MULTI_LABELLED_TABLE] = {"-column", 15}, [MULTI_AUTOMATON_TABLE] = {"-slides", 0},
             [ORDER_MAJOR_TABLE] = {"-orders", 4},     [CUSTOM_TABLE] = {"-custom", 16}};

void jg_table_name(table_id id, char name[TABLE_NAME_SIZE]) {
    int length = snprintf(name, TABLE_NAME_SIZE, "v%d-%dx%d%s", VERSION, id.shape.rows,
                          id.shape.cols, kinds[id.kind].word);
    size_t room = TABLE_NAME_SIZE - (size_t)length;
    if (is_automaton(id))
        snprintf(name + length, room, "%" PRIu64 ".jgt", id.parameter);
    else
        snprintf(name + length, room, "%d-%0*" PRIx64 ".jgt", id.shape.home, kinds[id.kind].digits,
                 id.parameter);
}

static bool could_be_built(table_id id) {
    puzzle shape = id.shape;
    int cells = puzzle_cells(shape);
    if (id.kind == CUSTOM_TABLE)
        return !shape.home;
    if (id.kind == MULTI_LABELLED_TABLE)
        return jg_is_labelling((labelling){shape, id.parameter});
    if (shape.cols < JG_MIN_SIDE || shape.cols > shape.rows ||
        cells > (id.kind == MULTI_AUTOMATON_TABLE ? LABELLED_CELLS : TABLE_CELLS))
        return false;
    if (id.kind == ORDER_MAJOR_TABLE && (shape.rows != 4 || shape.cols != 4))
        return false;
    if (is_automaton(id))
        return id.parameter >= 2 && id.parameter <= DEEPEST_PRUNING;
    return shape.home < cells && id.parameter && id.parameter < cell_bit(cells) &&
           !(id.parameter & cell_bit(shape.home)) && pattern_tiles(id) <= PATTERN_TILES;
}

/* The number after the next `label`, or 0. */
static uint64_t number_after(const char **text, const char *label, int base) {
    char *end = strstr(*text, label);
    if (!end)
        return 0;
    uint64_t number = strtoull(end + strlen(label), &end, base);
    *text = end;
    return number;
}

bool jg_parse_table_name(const char *name, table_id *id) {
    const char *rest = name;
    id->kind = PATTERN_TABLE;
    while (id->kind < CUSTOM_TABLE && !strstr(name, kinds[id->kind].word))
        id->kind++;
    id->shape.rows = (uint8_t)number_after(&rest, "-", 10);
    id->shape.cols = (uint8_t)number_after(&rest, "x", 10);
    uint64_t first = number_after(&rest, kinds[id->kind].word, 10);
    id->shape.home = is_automaton(*id) ? 0 : (uint8_t)first;
    id->parameter = is_automaton(*id) ? first : number_after(&rest, "-", 16);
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
                    .parameter = {(uint32_t)id.parameter, (uint32_t)(id.parameter >> 32)},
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
        return N_("is truncated");
    header expected = header_for(id, self->head.size, self->head.checksum);
    if (memcmp(&self->head, &expected, sizeof expected) != 0)
        return N_("has a damaged header, or another table's");
    if (!self->head.size || self->handle.size - sizeof self->head != self->head.size)
        return N_("is truncated or has the wrong length");
    return NULL;
}

/* Threads copy the next pieces of a file, while one of them first hashes those copied before. */
typedef struct {
    transfer *file;
    char *data;
    size_t end;
    atomic_size_t next;
    atomic_bool failed;
} shared_read;

static void read_pieces(void *shared, int thread) {
    shared_read *round = shared;
    transfer *self = round->file;
    if (thread == 0)
        XXH3_64bits_update(&self->hash, round->data + self->done, self->loaded - self->done);
    for (size_t at; (at = atomic_fetch_add(&round->next, PIECE)) < round->end;)
        if (!jg_file_read(&self->handle, round->data + at,
                          round->end - at < PIECE ? round->end - at : PIECE, sizeof(header) + at))
            round->failed = true;
}

/* After a failed read, it leaves the rest to read_in_turn. */
static outcome read_on_threads(transfer *self, pages *contents, time_slice *slice) {
    if (contents->size < PIECES_PER_THREAD * PIECE)
        return DONE;
    TRY(slice_start_threads(slice));
    while (slice->threads > 1 && self->done < contents->size) {
        size_t end = self->loaded + (size_t)slice->threads * PIECES_PER_THREAD * PIECE;
        shared_read round = {self, contents->data, end < contents->size ? end : contents->size,
                             self->loaded, false};
        slice_run_threads(slice, read_pieces, &round);
        self->done = self->loaded;
        if (round.failed)
            break;
        self->loaded = round.end;
        slice->fraction = (double)self->done / (double)contents->size;
        if (slice_over(slice))
            return MORE;
    }
    return DONE;
}

/* A failed read ends it early, and so fails the checksum. */
static outcome read_in_turn(transfer *self, pages *contents, bool is_mapped, time_slice *slice) {
    for (size_t size; (size = next_chunk(self, contents));) {
        char *chunk = (char *)contents->data + self->done;
        if (!is_mapped && !jg_file_read(&self->handle, chunk, size, sizeof(header) + self->done))
            break;
        XXH3_64bits_update(&self->hash, chunk, size);
        self->loaded = self->done += size;
        slice->fraction = (double)self->done / (double)contents->size;
        if (slice_over(slice))
            return MORE;
    }
    return DONE;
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
    if (!mapped_among)
        TRY(read_on_threads(self, contents, slice));
    TRY(read_in_turn(self, contents, mapped_among, slice));
    if (XXH3_64bits_digest(&self->hash) != self->head.checksum) {
        *fault = N_("fails its checksum");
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
