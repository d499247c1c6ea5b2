#include "engines/prover/unit_format.h"

#include "pdb/lookup/expand.h"

#include <string.h>

unit_header jg_unit_header(const search_problem *problem, bool backward, int bound) {
    frame view = jg_frame_of(backward ? problem->start : problem->goal);
    unit_header header = {.rows = (uint8_t)view.puzzle.rows,
                          .cols = (uint8_t)view.puzzle.cols,
                          .home = (uint8_t)view.puzzle.home,
                          .backward = backward,
                          .bound = (uint16_t)bound};
    memcpy(header.letters, view.letters, DIRECTIONS);
    return header;
}

bool jg_units_suit(const unit_header *header, const search_problem *problem) {
    frame view = jg_frame_of(header->backward ? problem->start : problem->goal);
    return same_puzzle(view.puzzle, (puzzle){header->rows, header->cols, header->home}) &&
           header->backward <= 1 && memcmp(view.letters, header->letters, DIRECTIONS) == 0;
}

size_t jg_encode_unit(char unit[LONGEST_UNIT], const fringe *tree, uint32_t number, unsigned moves,
                      uint8_t *path) {
    size_t length = fringe_node(tree, number)->depth;
    uint8_t *bytes = (uint8_t *)unit;
    memset(bytes, 0, UNIT_HEAD + (length + 3) / 4);
    bytes[0] = (uint8_t)length;
    bytes[1] = (uint8_t)(length >> 8);
    bytes[2] = moves & FSM_MOVES;
    bytes[3] = (uint8_t)highest_bit(tree->subtree_sizes[number] | 1);
    jg_fringe_path(tree, number, path);
    for (size_t i = 0; i < length; i++)
        bytes[UNIT_HEAD + i / 4] |= (uint8_t)(path[i] << i % 4 * 2);
    return UNIT_HEAD + (length + 3) / 4;
}

/* The state `at`, with those of `moves` open that the automaton allows there. */
static fsm_state with_moves(const fringe *tree, fsm_state at, unsigned moves) {
    at &= ~(fsm_state)FSM_MOVES;
    for (unsigned move = 0; move < DIRECTIONS; move++)
        at |= (fsm_state)(fsm_next(tree->heuristic->automaton, at, move) != 0) << move & moves;
    return at;
}

static uint32_t add_child(fringe *tree, uint32_t number, unsigned move) {
    node_room room;
    node *parent = memcpy(&room, fringe_node(tree, number), tree->heuristic->node_size);
    node *child = fringe_node(tree, tree->count);
    parent->moves = with_moves(tree, parent->moves, 1U << move);
    if (!expand_one(tree->heuristic, parent, INT16_MAX, child).children)
        return NO_NODE;
    tree->parents[tree->count] = number;
    tree->priorities[tree->count] = (uint16_t)node_priority(child);
    return child->origin = tree->count++;
}

outcome jg_decode_unit(buffer *child_numbers, fringe *tree, const uint8_t **at, const uint8_t *end,
                       uint32_t *number, budget *memory) {
    if (!child_numbers->data)
        TRY(jg_budget_allocate(child_numbers, memory, tree->capacity,
                               DIRECTIONS * sizeof(uint32_t)));
    const uint8_t *bytes = *at;
    size_t length = end - bytes < UNIT_HEAD ? LONGEST_PATH : bytes[0] | (size_t)bytes[1] << 8;
    if (length >= LONGEST_PATH || (size_t)(end - bytes) < UNIT_HEAD + (length + 3) / 4)
        return BROKEN;
    *at += UNIT_HEAD + (length + 3) / 4;
    uint32_t(*children)[DIRECTIONS] = child_numbers->data;
    *number = 0;
    for (size_t i = 0; i < length && *number != NO_NODE; i++) {
        unsigned move = bytes[UNIT_HEAD + i / 4] >> i % 4 * 2 & 3;
        uint32_t *child = &children[*number][move];
        if (!*child && tree->count == tree->capacity)
            return BROKEN;
        *number = *child = *child ? *child : add_child(tree, *number, move);
    }
    if (*number != NO_NODE) {
        node *unit = fringe_node(tree, *number);
        unit->moves = with_moves(tree, unit->moves, bytes[2]);
        tree->subtree_sizes[*number] = UINT64_C(1) << bytes[3] % 48;
    }
    return DONE;
}
