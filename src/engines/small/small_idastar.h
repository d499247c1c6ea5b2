/* IDA* specialised for boards that fit one machine word. With plain/idastar.c in its place, the
 * whole command takes a third longer on the hardest 3x3 board. */
#ifndef JG_SMALL_SMALL_IDASTAR_H
#define JG_SMALL_SMALL_IDASTAR_H

#include "search/method.h"

enum {
    SMALL_CELLS = 10
};

extern const method jg_method_small_idastar;

#endif
