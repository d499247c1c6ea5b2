/* The exact search in the multi-tile metric, for any shape. */
#ifndef JG_MULTI_PERIMETER_SEARCH_H
#define JG_MULTI_PERIMETER_SEARCH_H

#include "search/method.h"

extern const method jg_method_perimeter_search;

/* Frees the boards that it keeps from one search to the next. None may be under way. */
void jg_drop_perimeter(job *task);

#endif
