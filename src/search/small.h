#ifndef JG_SEARCH_SMALL_H
#define JG_SEARCH_SMALL_H

#include "search/job.h"

enum {
    SMALL_CELLS = 10
};

extern const method jg_method_small, jg_method_small_search;

void jg_free_distance_tables(resources *shared);

#endif
