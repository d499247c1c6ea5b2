/* Solves boards of up to SMALL_CELLS cells. One board is cheapest by IDA*, which needs no set-up.
 * Once the searches on a puzzle have paid for a table of all its distances (search/ledger.h), later
 * boards are looked up. */
#ifndef JG_SMALL_DISTANCE_TABLE_H
#define JG_SMALL_DISTANCE_TABLE_H

#include "engines/small/small_idastar.h"

extern const method jg_method_distance_table;

#endif
