#ifndef JG_MULTI_PERIMETER_SEARCH_H
#define JG_MULTI_PERIMETER_SEARCH_H

#include "search/job.h"

extern const method jg_method_perimeter_search;

void jg_free_perimeter(resources *shared);

#endif
