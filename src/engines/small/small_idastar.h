/* IDA* specialised for boards that fit one machine word. */
#ifndef JG_SMALL_SMALL_IDASTAR_H
#define JG_SMALL_SMALL_IDASTAR_H

#include "search/method.h"

enum {
    SMALL_CELLS = 10
};

extern const method jg_method_small_idastar;

#endif
