/* IDA* with a whole-number classic heuristic, for any shape. It is the exact search where there are
 * no tables. It generates the same nodes as textbook/deepening.c, and so also stands in for that.
 */
#ifndef JG_PLAIN_IDASTAR_H
#define JG_PLAIN_IDASTAR_H

#include "search/method.h"

extern const method jg_method_idastar;

#endif
