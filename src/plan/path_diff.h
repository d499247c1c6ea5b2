/* Compares paths by the boards that they pass. A path here is a string of steps in a buffer, whose
 * `size` leaves out the NUL. With several blanks, the first move has a space before it too, so that
 * parts can be joined as they are. */
#ifndef JG_PLAN_PATH_DIFF_H
#define JG_PLAN_PATH_DIFF_H

#include "search/work.h"

/* A place in a path, between two moves of the metric. */
typedef struct {
    uint32_t moves, steps;
} path_point;

/* The part of a path from `from` to `to` is longer than the other's `steps` steps at `offset`. */
typedef struct {
    path_point from, to;
    uint32_t offset, steps;
    int saves;
} detour;

outcome jg_path_append(buffer *path, const char *moves, size_t steps, budget *memory);

/* Appends to `into` the path, but for any part that comes back to a board. */
outcome jg_erase_loops(const jg_board *start, const buffer *path, buffer *into, job *task);

/* Lists the parts of `path` that `shorter` does in fewer moves, each between two boards that they
 * share. Everywhere else, it makes `shorter` the same as `path`. They must end on the same board.
 */
outcome jg_find_detours(const jg_board *start, const buffer *path, buffer *shorter, buffer *detours,
                        job *task);

#endif
