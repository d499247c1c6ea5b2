/* Lanqiao's 卡片换位: on a 2x3 board with A, B, three * and a space, exchange A and B. It is the
 * one judge that `is_custom`. */
#ifndef JG_API_JUDGE_CARDS_H
#define JG_API_JUDGE_CARDS_H

#include "text/decoder.h"

#include <jiugong.h>

/* Makes the next case's boards, for the caller to free. They stay NULL at the end. */
jg_code jg_cards_read(decoder *lines, jg_board *boards[2], jg_error *error);

/* Writes an input. A `grade` from 0 to 1 goes from the easiest to the hardest; below 0, the seed
 * alone decides. */
jg_code jg_cards_generate(jg_solver *solver, uint64_t seed, double grade, jg_write_fn write,
                          void *user, jg_error *error);

#endif
