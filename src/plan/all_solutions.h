/* Answers questions about all the shortest solutions: the first in an order, each in turn, their
 * number, and their first moves.
 *
 * The exact search prunes all but one of them, so it is asked only for distances. Once the length
 * is proven, a depth-first walk takes just those moves that lead one nearer to the goal.
 *
 * The walk goes a step of the blank at a time. In the multi-tile metric, going straight on is free
 * and needs no check; only a board where the blank turns has to be at the right distance. */
#ifndef JG_PLAN_ALL_SOLUTIONS_H
#define JG_PLAN_ALL_SOLUTIONS_H

#include "search/method.h"

extern const method jg_method_all_solutions;

#endif
