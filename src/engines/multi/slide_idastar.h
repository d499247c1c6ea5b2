/* IDA* in the multi-tile metric, on labelled tables, for boards of up to 16 cells.
 * pdb/labelled/slide_heuristic.h explains what it searches. */
#ifndef JG_MULTI_SLIDE_IDASTAR_H
#define JG_MULTI_SLIDE_IDASTAR_H

#include "pdb/labelled/slide_heuristic.h"
#include "search/answer.h"

typedef struct slide_idastar slide_idastar;

/* Works on the job as a method's step does. `*self` starts as NULL. `tables` may be stronger from
 * one call to the next, which makes a fresh start on the iteration in hand worth while. */
outcome jg_slide_idastar_step(slide_idastar **self, const slide_heuristic *tables, job *task);

/* About the most memory that a search needs, beyond its tables. */
size_t jg_slide_idastar_bytes_wanted(const job *task);

/* Frees it, and sets `*self` to NULL. */
void jg_slide_idastar_end(slide_idastar **self, job *task);

#endif
