/* A checkpoint belongs to one fingerprint: that of the options, with each problem added in turn. It
 * is stored, so it must never change. */
#ifndef JG_CHECKPOINT_FINGERPRINT_H
#define JG_CHECKPOINT_FINGERPRINT_H

#include "search/settings.h"

uint64_t jg_fingerprint_options(const settings *options);

/* Either board may be NULL. */
uint64_t jg_fingerprint_problem(uint64_t so_far, const jg_board *start, const jg_board *goal);

/* A fingerprint does not cover custom puzzles, so they are refused. Either board may be NULL. */
jg_code jg_check_resumable(const jg_board *start, const jg_board *goal, const settings *options,
                           jg_error *error);

#endif
