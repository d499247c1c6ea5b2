/* The exact search in the multi-tile metric, for any shape. */
#ifndef JG_MULTI_PERIMETER_SEARCH_H
#define JG_MULTI_PERIMETER_SEARCH_H

#include "search/method.h"

extern const method jg_method_perimeter_search;

#endif
