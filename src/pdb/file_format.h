/* Table files: their names, their header, and reading and writing them in slices.
 * docs/tables.md specifies the format. */
#ifndef JG_PDB_FILE_FORMAT_H
#define JG_PDB_FILE_FORMAT_H

#include "os/files.h"
#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cell_set.h"

typedef enum {
    PATTERN_TABLE = 1,
    AUTOMATON_TABLE = 2,
    MULTI_LABELLED_TABLE = 3,
    MULTI_AUTOMATON_TABLE = 4,
    ORDER_MAJOR_TABLE = 5, /* a pattern database, in the layout of order_major.h */
    CUSTOM_TABLE = 6       /* see custom/abstraction.h */
} table_kind;

typedef struct {
    table_kind kind;
    puzzle shape; /* an automaton serves every home of the blank, and has 0 there */
    /* A pattern's homes, a labelling's labels, an automaton's depth in moves, or an abstraction's
     * hash. */
    uint64_t parameter;
} table_id;

static inline bool is_automaton(table_id id) {
    return id.kind == AUTOMATON_TABLE || id.kind == MULTI_AUTOMATON_TABLE;
}

static inline bool is_pattern_table(table_id id) {
    return id.kind == PATTERN_TABLE || id.kind == ORDER_MAJOR_TABLE;
}

static inline jg_metric metric_of(table_id id) {
    return id.kind == MULTI_LABELLED_TABLE || id.kind == MULTI_AUTOMATON_TABLE ? JG_METRIC_MULTI
                                                                               : JG_METRIC_SINGLE;
}

static inline int pattern_tiles(table_id id) {
    return count_cells((cell_set)id.parameter);
}

static inline bool same_table(table_id a, table_id b) {
    return a.kind == b.kind && same_puzzle(a.shape, b.shape) && a.parameter == b.parameter;
}

enum {
    TABLE_NAME_SIZE = 48,
    TABLE_HEADER_SIZE = 64
};

void jg_table_name(table_id id, char name[TABLE_NAME_SIZE]);

/* False unless `name` is that of a table that could be built. */
bool jg_parse_table_name(const char *name, table_id *id);

/* One file on its way in or out. It starts as NULL, and must be closed. */
typedef struct transfer transfer;

/* DONE leaves `contents` empty if the file is absent or bad; for a bad one it sets `*fault`.
 * `mapped_among` is 0 to read a copy, and else the number of processes that map the file. */
outcome jg_read_table(transfer **reading, const char *path, table_id id, int mapped_among,
                      pages *contents, const char **fault, time_slice *slice);

/* DONE sets `*fault` if the file could not be written. */
outcome jg_write_table(transfer **writing, const char *path, table_id id, const pages *contents,
                       const char **fault, time_slice *slice);

void jg_close_transfer(transfer **closed);

#endif
