#ifndef JG_SEARCH_MULTI_H
#define JG_SEARCH_MULTI_H

#include "search/job.h"

extern const method jg_method_multi;

void jg_free_ball(resources *shared);

#endif
