/* Moves an unfinished proof from one solver to another. */
#ifndef TESTS_HAND_OVER_H
#define TESTS_HAND_OVER_H

#include "../support.h"

#include "api/solver.h"
#include "engines/prover/link_state.h"
#include "engines/prover/proof_link.h"

#include <string.h>

static inline void append_units(void *units, const char *bytes, size_t size) {
    assert_int_equal(jg_buffer_append(units, bytes, size), DONE);
}

/* As restoring a checkpoint does. */
static inline void hand_over(jg_solver *from, jg_solver *to, buffer *units) {
    units->size = 0;
    assert_int_equal(jg_proof_save(&from->task, append_units, units), DONE);
    assert_int_equal(jg_solver_begin(to, from->task.problem.start, from->task.problem.goal, NULL),
                     JG_OK);
    job_raise_bound(&to->task, from->task.answer.lower_bound);
    buffer copy = {.size = units->size};
    if (units->size) {
        assert_int_equal(jg_budget_allocate(&copy, to->task.memory, units->size, 1), DONE);
        memcpy(copy.data, units->data, units->size);
    }
    jg_proof_restore(&to->task, &copy);
    assert_null(copy.data);
}

#endif
