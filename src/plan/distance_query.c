#include "plan/distance_query.h"

#include "plan/proof_method.h"

outcome jg_query_distance(subsearch *query, job *task, const jg_board *board, int upper_bound,
                          int *distance) {
    if (!subsearch_is_running(query))
        TRY(jg_subsearch_begin(query, task, (search_problem){board, task->problem.goal},
                               upper_bound));
    TRY(jg_subsearch_step(query, jg_proof_method(&query->task), task));
    assert(job_is_settled(&query->task));
    *distance = job_length_to_beat(&query->task);
    return DONE;
}
