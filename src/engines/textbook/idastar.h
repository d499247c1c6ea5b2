/* Plain IDA*, which other plans use as a part. */
#ifndef JG_TEXTBOOK_IDASTAR_H
#define JG_TEXTBOOK_IDASTAR_H

#include "search/method.h"

extern const method jg_method_idastar;

#endif
