#ifndef JG_SEARCH_PLANNER_H
#define JG_SEARCH_PLANNER_H

#include "search/job.h"

/* Settles what the job's options leave open, and picks its method. */
const method *jg_plan(job *task);

#endif
