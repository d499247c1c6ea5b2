/* Solves boards of up to SMALL_CELLS cells. One board is cheapest by IDA*, which needs no set-up.
 * When the searches on a puzzle have cost as much as a table of all its distances would, that table
 * is built, and later boards are looked up. */
#ifndef JG_SMALL_DISTANCE_TABLE_H
#define JG_SMALL_DISTANCE_TABLE_H

#include "engines/small/small_idastar.h"

extern const method jg_method_distance_table;

#endif
