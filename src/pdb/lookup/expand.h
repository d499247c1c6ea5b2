/* The inner loop of every search on pattern databases. */
#ifndef JG_PDB_LOOKUP_EXPAND_H
#define JG_PDB_LOOKUP_EXPAND_H

#include "os/processor.h"
#include "pdb/lookup/node.h"

/* Defines the expanders `name` and `name_tuned`, for processors without and with AVX2. They call
 * the file's `expand`, with the constant that follows the name as its second argument. */
#define DEFINE_EXPANDERS(name, ...)                                                                \
    DEFINE_EXPANDER(name, __VA_ARGS__) TARGET_AVX2 DEFINE_EXPANDER(name##_tuned, __VA_ARGS__)
#define DEFINE_EXPANDER(name, ...)                                                                 \
    static expansion name(const pdb_heuristic *heuristic, node *const *parents, int count,         \
                          int bound, bool remove_moves, void *children, expand_scratch *scratch) { \
        return expand(heuristic, __VA_ARGS__, parents, count, bound, remove_moves, children,       \
                      scratch);                                                                    \
    }
#define BEST_EXPANDER(name) (jg_use_avx2() ? name##_tuned : (name))

/* Expands a single node, leaving it as it is. */
static inline expansion expand_one(const pdb_heuristic *heuristic, node *parent, int bound,
                                   void *children) {
    expand_scratch scratch;
    return heuristic->expand(heuristic, &parent, 1, bound, false, children, &scratch);
}

/* Sets the heuristic's expander and node size, for its shape and this processor. */
void jg_choose_expander(pdb_heuristic *heuristic);

#endif
