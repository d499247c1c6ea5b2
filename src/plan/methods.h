/* The methods that a plan can run. Each is explained at the top of the file that defines it. An
 * engine that offers more than its method, such as the prover, has a header of its own instead. */
#ifndef JG_PLAN_METHODS_H
#define JG_PLAN_METHODS_H

#include "search/method.h"

/* The searches that a user can name, in engines/textbook/. Each is in the file of its name. */
extern const method jg_method_graph_search, jg_method_bidirectional, jg_method_deepening,
    jg_method_batch_search, jg_method_bfs_array, jg_method_bfs_tree, jg_method_bibfs_array;

/* The other engines. */
extern const method jg_method_idastar;        /* plain/idastar.c */
extern const method jg_method_distance_table; /* small/distance_table.c */
extern const method jg_method_slide_idastar;  /* multi/slide_idastar.c */
extern const method jg_method_constructive;   /* suboptimal/constructive.c */
extern const method jg_method_custom_meeting; /* custom/meeting.c */
extern const method jg_method_custom_beams;   /* custom/widening.c */

/* The plans, which combine those. Each is in the file of its name, here or in custom/. */
extern const method jg_method_anytime, jg_method_tiered_proof, jg_method_improver,
    jg_method_all_solutions, jg_method_custom_plan, jg_method_completion, jg_method_first_moves;

#endif
