#include "pdb/cache.h"

#include "base/translation.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool jg_cache_folder(const table_cache *cache, char folder[PATH_SIZE]) {
    if (cache->folder)
        snprintf(folder, PATH_SIZE, "%s", cache->folder);
    else
        jg_default_cache(folder);
    return !cache->disabled && folder[0] && strlen(folder) + 1 + TABLE_NAME_SIZE < PATH_SIZE;
}

bool jg_cache_path(const table_cache *cache, table_id id, char path[PATH_SIZE]) {
    if (!jg_cache_folder(cache, path))
        return false;
    size_t length = strlen(path);
    path[length] = jg_path_separator;
    jg_table_name(id, path + length + 1);
    return true;
}

bool jg_cache_has(const table_cache *cache, table_id id) {
    char path[PATH_SIZE];
    return jg_cache_path(cache, id, path) && jg_file_size(path) > 0;
}

static table_id class_major(table_id id) {
    return (table_id){PATTERN_TABLE, id.shape, id.parameter};
}

bool jg_cache_can_convert(const table_cache *cache, table_id id) {
    return id.kind == ORDER_MAJOR_TABLE && jg_cache_has(cache, class_major(id));
}

/* 0 for an automaton, whose size is not known in advance. */
static uint64_t expected_bytes(const fetch *progress, table_id id, const class_index *index) {
    if (is_automaton(id))
        return 0;
    if (id.kind == CUSTOM_TABLE)
        return sizeof(abstraction) + (uint64_t)jg_abstract_states(progress->terms.recipe);
    if (id.kind == ORDER_MAJOR_TABLE)
        return jg_order_major_bytes(index, pattern_tiles(id));
    return id.kind == PATTERN_TABLE ? jg_pattern_bytes(index, pattern_tiles(id))
                                    : jg_labelled_bytes((labelling){id.shape, id.parameter});
}

static outcome build_order_major(fetch *progress, table_id id, const class_index *index,
                                 pages *contents, time_slice *slice) {
    if (!contents->data && progress->stage == BUILDING) {
        TRY(jg_build_pattern(&progress->sweep, id.shape, (cell_set)id.parameter, index,
                             &progress->reordered.original, slice));
        jg_depth_sweep_free(progress->sweep, slice->memory);
        progress->sweep = NULL;
    }
    return jg_reorder_table(&progress->reordered, index, pattern_tiles(id), contents, slice);
}

static outcome build(fetch *progress, table_id id, const class_index *index, pages *contents,
                     time_slice *slice) {
    if (is_automaton(id))
        return jg_build_automaton(&progress->automaton, id.shape, metric_of(id), (int)id.parameter,
                                  contents, slice);
    if (id.kind == PATTERN_TABLE)
        return jg_build_pattern(&progress->sweep, id.shape, (cell_set)id.parameter, index, contents,
                                slice);
    if (id.kind == CUSTOM_TABLE)
        return jg_build_abstraction(&progress->custom, progress->terms.recipe, contents, slice);
    if (id.kind == ORDER_MAJOR_TABLE)
        return build_order_major(progress, id, index, contents, slice);
    labelled_goal goal = jg_labelled_goal((labelling){id.shape, id.parameter});
    return jg_build_labelled(&progress->sweep, &goal, contents, slice);
}

static outcome load(fetch *progress, const table_cache *cache, table_id id,
                    const class_index *index, pages *contents, time_slice *slice) {
    char path[PATH_SIZE];
    const char *fault = NULL;
    if (!jg_cache_path(cache, id, path))
        return DONE;
    TRY(jg_read_table(&progress->file, path, id, progress->terms.mapped_among, contents, &fault,
                      slice));
    jg_close_transfer(&progress->file);
    if (contents->data && !is_automaton(id) &&
        contents->size != expected_bytes(progress, id, index))
        fault = N_("has the wrong length");
    else if (contents->data && id.kind == CUSTOM_TABLE &&
             memcmp(contents->data, progress->terms.recipe, sizeof(abstraction)) != 0)
        fault = N_("is for another puzzle");
    if (fault) {
        jg_pages_free(contents, slice->memory);
        snprintf(slice->note, sizeof slice->note, jg_translate_note("%.400s %s; rebuilding it"),
                 path, jg_translate_note(fault));
    }
    return DONE;
}

typedef struct {
    const table_cache *cache;
    int64_t bytes;
} custom_tally;

static bool tally_custom_table(void *user, const char *name) {
    custom_tally *tally = user;
    char path[PATH_SIZE];
    table_id id;
    if (jg_parse_table_name(name, &id) && id.kind == CUSTOM_TABLE &&
        jg_cache_path(tally->cache, id, path))
        tally->bytes += jg_file_size(path);
    return true;
}

static bool has_room_for_custom(const table_cache *cache, const pages *contents) {
    char folder[PATH_SIZE];
    custom_tally tally = {cache, (int64_t)contents->size};
    if (jg_cache_folder(cache, folder))
        jg_list_folder(folder, tally_custom_table, &tally);
    return tally.bytes <= (int64_t)CUSTOM_MEBIBYTES << 20;
}

static outcome save(fetch *progress, table_cache *cache, table_id id, const pages *contents,
                    time_slice *slice) {
    char folder[PATH_SIZE], path[PATH_SIZE];
    const char *fault = NULL;
    if (!jg_cache_folder(cache, folder) || !jg_cache_path(cache, id, path))
        return DONE;
    if (progress->file || jg_make_folder(folder))
        TRY(jg_write_table(&progress->file, path, id, contents, &fault, slice));
    else
        fault = strerror(errno);
    if (fault && !cache->told_of_failure)
        snprintf(slice->note, sizeof slice->note,
                 jg_translate_note(
                     "cannot save tables in %.300s (%s), so they will be built again next time"),
                 folder, jg_translate_note(fault));
    else if (!fault && !cache->told_of_saving)
        snprintf(
            slice->note, sizeof slice->note,
            jg_translate_note("saving tables in %.300s (unasked, at most %d MiB for %s)"), folder,
            id.kind == CUSTOM_TABLE ? CUSTOM_MEBIBYTES : unasked_mebibytes(metric_of(id)),
            id.kind == CUSTOM_TABLE ? jg_translate_note("all custom puzzles")
                                    : jg_translate_note("a shape and a place of the goal's blank"));
    if (!fault && jg_cache_can_convert(cache, id) && jg_cache_path(cache, class_major(id), path))
        jg_file_remove(path);
    *(fault ? &cache->told_of_failure : &cache->told_of_saving) = true;
    return DONE;
}

outcome jg_fetch_table(fetch *progress, table_cache *cache, table_id id, const class_index *index,
                       pages *contents, time_slice *slice) {
    if (progress->stage == FROM_CACHE) {
        TRY(load(progress, cache, id, index, contents, slice));
        if (contents->data)
            return DONE;
        progress->stage = id.kind == ORDER_MAJOR_TABLE ? FROM_CLASS_MAJOR : BUILDING;
    }
    if (progress->stage == FROM_CLASS_MAJOR) {
        pages *original = &progress->reordered.original;
        TRY(load(progress, cache, class_major(id), index, original, slice));
        progress->stage = original->data ? REORDERING : BUILDING;
    }
    if (slice->note[0])
        return MORE; /* a slice can carry only one note, and saving may add another */
    if (progress->stage != TO_CACHE) {
        TRY(build(progress, id, index, contents, slice));
        bool may_add = id.kind == CUSTOM_TABLE ? has_room_for_custom(cache, contents)
                                               : !progress->terms.adds_no_file;
        if (!may_add && !jg_cache_has(cache, id))
            return DONE;
        jg_fetch_end(progress, slice->memory);
        progress->stage = TO_CACHE;
    }
    slice->fraction = 1;
    return save(progress, cache, id, contents, slice);
}

size_t jg_fetch_bytes(const fetch *progress) {
    return jg_depth_sweep_bytes(progress->sweep) + jg_automaton_builder_bytes(progress->automaton) +
           progress->reordered.original.charged + progress->reordered.original_class.capacity +
           progress->custom.index.capacity + progress->custom.stack.capacity;
}

void jg_fetch_end(fetch *progress, budget *memory) {
    jg_close_transfer(&progress->file);
    jg_depth_sweep_free(progress->sweep, memory);
    jg_automaton_builder_free(progress->automaton, memory);
    jg_pages_free(&progress->reordered.original, memory);
    FREE_BUFFERS(memory, &progress->reordered.original_class, &progress->custom.index,
                 &progress->custom.stack);
    *progress = (fetch){0};
}
