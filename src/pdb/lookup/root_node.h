/* The first node of a search, whose distances no parent can supply. */
#ifndef JG_PDB_LOOKUP_ROOT_NODE_H
#define JG_PDB_LOOKUP_ROOT_NODE_H

#include "pdb/lookup/node.h"

/* The node for a board in its frame, as jg_frame_tiles gives it. BROKEN if the tables are wrong. */
outcome jg_root_node(const pdb_heuristic *heuristic, const uint16_t *homes, node *root);

/* The same for a start and a goal, in the heuristic's direction. It also gives the frame. */
outcome jg_root_of_boards(const pdb_heuristic *heuristic, const jg_board *start,
                          const jg_board *goal, frame *view, node *root);

#endif
