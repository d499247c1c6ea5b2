#include "engines/prover/planning/search_plan.h"

#include "engines/prover/fringe.h"
#include "pdb/lookup/heuristic.h"

#include <math.h>

/* About half of the nodes are marked, so that is 12 bits each, and 3% of other boards look marked.
 */
static const double MARK_BYTES_PER_NODE = 0.75;

/* The rest is for the threads' stacks, and for the search for short solutions. */
static const double MARKS_SHARE_OF_ROOM = 0.85;

outcome jg_plan_heuristic(const search_plan *plan, two_way_pass pass, const search_problem *problem,
                          two_way_heuristic *into) {
    int backward = (plan->direction == FROM_GOAL) == (pass == FINDING_PASS);
    chosen_tables ahead = plan->tables[backward];
    if (!plan->is_two_way) {
        jg_pdb_heuristic_init(&into->ahead, ahead.set, ahead.choice);
        return DONE;
    }
    into->most_b = pass == FINDING_PASS ? plan->cut : 2 * plan->bound - plan->cut - 1;
    return jg_two_way_heuristic_init(into, ahead, plan->tables[!backward], pass, problem);
}

double jg_plan_mark_bytes(const search_plan *plan, double room) {
    double bytes = fmin(MARK_BYTES_PER_NODE * plan->nodes[MARKING_PASS], room);
    return fmin(bytes + sizeof(uint32_t), (double)UINT32_MAX * sizeof(uint32_t));
}

double jg_room_for_marks(job *task) {
    double room =
        (double)jg_budget_room(task->memory) - (double)jg_fringe_bytes_wanted(task, LARGEST_NODE);
    return fmin(fmax(MARKS_SHARE_OF_ROOM * room, 0), (double)UINT32_MAX * sizeof(uint32_t));
}
