/* The constructive method as an engine. Its solution is long, but quick and certain. */
#ifndef JG_SUBOPTIMAL_CONSTRUCTIVE_H
#define JG_SUBOPTIMAL_CONSTRUCTIVE_H

#include "search/method.h"

extern const method jg_method_constructive;

#endif
