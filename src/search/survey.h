/* Which of a tier's partitions suit a board? Their trees differ in size by several times, and a
 * board's estimates do not tell which is the smallest. So each pairing's tree is sampled, and the
 * best third of the pairings go on to a round with a larger sample, until one is left. */
#ifndef JG_SEARCH_SURVEY_H
#define JG_SEARCH_SURVEY_H

#include "search/guide.h"
#include "search/job.h"

typedef struct {
    pairing views;
    double nodes;
} candidate;

/* Starts out zeroed. */
typedef struct {
    int bound; /* of the trees that are compared */
    int width; /* of this round's samples; 0 until the bound is settled */
    int count, sampled;
    candidate candidates[TIER_PARTITIONS * TIER_PARTITIONS];
    block room;
} survey;

/* Leaves `chosen` prepared for the pairing that is likely to prove the job's board soonest. */
outcome jg_survey_step(survey *self, const table_set *set, guide *chosen, job *task);

/* Leaves it zeroed. */
void jg_survey_end(survey *self, budget *memory);

#endif
