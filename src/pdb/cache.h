/* Gets one table: from the cache folder if a sound copy is there, and else by building it and
 * saving a copy. Trouble with the cache never fails a search; it only causes a note. */
#ifndef JG_PDB_CACHE_H
#define JG_PDB_CACHE_H

#include "pdb/builder.h"
#include "pdb/custom/builder.h"
#include "pdb/file_format.h"
#include "pdb/labelled/labellings.h"
#include "pdb/move_pruning.h"
#include "pdb/order_major.h"

typedef struct {
    bool disabled;
    int sharers;        /* how many processes on this machine use the same files; 0 means 1 */
    const char *folder; /* NULL for the default */
    unsigned revision;  /* changes with the fields above, and when files are removed */
    bool told_of_saving, told_of_failure;
} table_cache;

typedef struct {
    int mapped_among;  /* as for jg_read_table */
    bool adds_no_file; /* a table that has to be built is saved only in place of a damaged one */
    const abstraction *recipe; /* for a custom table */
} fetch_terms;

/* Starts out zeroed, and is zeroed again by jg_fetch_end. */
typedef struct {
    enum {
        FROM_CACHE,
        /* An order-major table is made from a cached class-major one, and replaces it. */
        FROM_CLASS_MAJOR,
        REORDERING,
        BUILDING,
        TO_CACHE
    } stage;
    fetch_terms terms; /* set by the caller */
    transfer *file;
    depth_sweep *sweep; /* the builder of a pattern database or a labelled table */
    reordering reordered;
    automaton_builder *automaton;
    abstraction_builder custom;
} fetch;

/* The most that the tiers which are built unasked come to, for one puzzle. */
static inline int unasked_mebibytes(jg_metric metric) {
    return metric == JG_METRIC_MULTI ? 288 : 256;
}

/* The same for all custom puzzles together, since there is no end to those. */
enum {
    CUSTOM_MEBIBYTES = 512
};

/* Each is false if there is no cache. */
bool jg_cache_folder(const table_cache *cache, char folder[PATH_SIZE]);
bool jg_cache_path(const table_cache *cache, table_id id, char path[PATH_SIZE]);

bool jg_cache_has(const table_cache *cache, table_id id);

/* Whether it has the same entries in another layout. */
bool jg_cache_can_convert(const table_cache *cache, table_id id);

/* Fills the empty `contents`, in as many calls as it takes. `index` is for a pattern table. */
outcome jg_fetch_table(fetch *progress, table_cache *cache, table_id id, const class_index *index,
                       pages *contents, time_slice *slice);

/* How much of the budget it holds. */
size_t jg_fetch_bytes(const fetch *progress);

void jg_fetch_end(fetch *progress, budget *memory);

#endif
