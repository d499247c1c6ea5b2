#ifndef JG_SMALL_DISTANCE_TABLE_H
#define JG_SMALL_DISTANCE_TABLE_H

#include "search/job.h"

enum {
    SMALL_CELLS = 10
};

extern const method jg_method_distance_table, jg_method_small_idastar;

void jg_free_distance_tables(resources *shared);

#endif
