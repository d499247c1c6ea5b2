/* The passes that an expander is made of. Nearly every table look-up misses the cache, so a batch
 * of nodes goes through in passes: one computes addresses and prefetches them, and the next reads
 * them. No pass branches on the data. node.h explains the arithmetic. */
#ifndef JG_PDB_LOOKUP_PROBE_H
#define JG_PDB_LOOKUP_PROBE_H

#include "pdb/lookup/node.h"

#include <string.h>

enum {
    MOST_EDGES = MOST_PARENTS * DIRECTIONS
};

/* Moves are split into two groups, by their axis in the first view. One group gives the processor
 * work while the other's entries arrive. A horizontal move passes no tiles, so its loop is also
 * cheaper. */
enum {
    VERTICAL,
    HORIZONTAL,
    GROUPS
};

/* The loop is compiled once for each format, with these as constants. */
typedef struct {
    int passed, views, slots_at, slots, low_bits;
} node_format;

/* One look-up: one move of one parent, in one view. */
typedef struct probe {
    node *parent;
    const step_view *step;
    const tile_view *tile;
    slot after; /* the child's; until the entry is read, it assumes that the distance fell */
    union {
        const class_entry *classes;
        const uint8_t *byte;
    };
    uint32_t bit;
    int32_t estimate;          /* the child's */
    const struct probe *first; /* for the second view: the first's probe */
    uint64_t hash;             /* in a two-way search: the child's */
} probe;

_Static_assert(sizeof(probe) <= PROBE_BYTES, "expand_scratch has room for it");

/* A code is a parent's index times 256, plus the index of a step_view. */
typedef struct {
    uint16_t codes[MOST_EDGES / GROUPS];
    size_t count;
} move_list;

SPECIALISED slot *slots_of(const node *at, node_format format) {
    return (slot *)((char *)at + format.slots_at);
}

SPECIALISED size_t size_of(node_format format) {
    return (size_t)format.slots_at + (size_t)format.slots * sizeof(slot);
}

SPECIALISED void list_moves(const pdb_heuristic *heuristic, node_format format,
                            node *const *parents, int count, move_list lists[GROUPS]) {
    /* For each axis and each subset of its two moves: their offsets among a cell's step_views,
     * packed in 16 bits each. Both codes are always written, and the count says how many of them
     * stay. */
    static const uint32_t members[2][4] = {
        {0, UP * VIEWS, DOWN * VIEWS, UP * VIEWS + (DOWN * VIEWS << 16)},
        {0, LEFT * VIEWS, RIGHT * VIEWS, LEFT * VIEWS + (RIGHT * VIEWS << 16)}};
    size_t counts[GROUPS] = {0, 0}, mirrored = heuristic->mirrored;
    const fsm_state *automaton = heuristic->automaton;
    for (size_t i = 0; i < (size_t)count; i++) {
        const node *parent = parents[i];
        size_t moves = parent->moves;
        PREFETCH(automaton + (moves >> 4) * DIRECTIONS);
        size_t view = format.views > 1 && parent->estimates[1] > parent->estimates[0];
        uint32_t first = (uint32_t)(i * 256 + (size_t)parent->blank * DIRECTIONS * VIEWS + view);
        for (size_t group = 0; group < GROUPS; group++) {
            size_t axis = group ^ (view & mirrored), along = moves >> 2 * axis & 3;
            uint32_t two = members[axis][along] + first * 0x10001;
            memcpy(lists[group].codes + counts[group], &two, sizeof two);
            counts[group] += (along + 1) / 2;
        }
    }
    for (int group = 0; group < GROUPS; group++)
        lists[group].count = counts[group];
}

/* Updates the slot, and prefetches its class_entry. */
SPECIALISED void start_probe(const pdb_heuristic *heuristic, node_format format, bool vertical,
                             node *parent, const step_view *step, probe *at) {
    const tile_view *tile =
        (const tile_view *)((const char *)heuristic + step->tile_views) + parent->tiles[step->from];
    int64_t change = 0;
    for (int i = 0; vertical && i < format.passed; i++)
        change += tile->passing[parent->tiles[step->passed[i]]];
    slot moved = slots_of(parent, format)[tile->slot] ^ step->toggled;
    const class_entry *classes = class_entry_of(&tile->classes, format.low_bits, (cell_set)moved);
    PREFETCH(classes);
    at->parent = parent;
    at->step = step;
    at->tile = tile;
    at->after = moved + ((slot)change << SLOT_ORDER) - ((slot)1 << SLOT_DISTANCE);
    at->classes = classes;
}

/* Prefetches the table entries. It is a loop of its own, since the shorter a loop is, the more
 * misses the processor has under way at once. */
SPECIALISED probe *fetch_entries(probe *at, probe *end) {
    for (; at < end; at++) {
        uint64_t entry = entry_class(at->classes, at->step->blank_after) * at->tile->class_bits +
                         (uint16_t)(at->after >> SLOT_ORDER);
        const uint8_t *byte = at->tile->bits + entry / 8;
        PREFETCH(byte);
        at->byte = byte;
        at->bit = entry % 8;
    }
    return end;
}

/* Each of these returns the end of what it wrote. */
SPECIALISED probe *probe_first_view(const pdb_heuristic *heuristic, node_format format,
                                    bool vertical, node *const *parents, const move_list *list,
                                    probe *probes) {
    probe *at = probes;
    for (const uint16_t *code = list->codes, *end = code + list->count; code < end; code++)
        start_probe(heuristic, format, vertical, parents[*code / 256],
                    heuristic->steps + *code % 256, at++);
    return fetch_entries(probes, at);
}

SPECIALISED probe *probe_second_view(const pdb_heuristic *heuristic, node_format format,
                                     bool vertical, probe **kept, probe **end, probe *probes) {
    probe *at = probes;
    for (; kept < end; kept++, at++) {
        const probe *first = *kept;
        const char *step = (const char *)first->step + first->step->to_other_view;
        start_probe(heuristic, format, vertical, first->parent, (const step_view *)step, at);
        at->first = first;
    }
    return fetch_entries(probes, at);
}

/* Completes the probe's slot, and returns the change in its distance, 1 or -1. */
SPECIALISED int read_entry(probe *at) {
    /* Had the distance fallen, the entry would equal bit 1 of `after`'s distance. */
    uint64_t rose = ((uint32_t)*at->byte >> at->bit ^ at->after >> (SLOT_DISTANCE + 1)) & 1;
    at->after += rose << (SLOT_DISTANCE + 1);
    return 2 * (int)rose - 1;
}

/* Lists the probes whose children are within the bound, as far as their view can tell. */
SPECIALISED probe **read_entries(node_format format, probe *at, probe *end, int bound,
                                 probe **kept) {
    size_t alive = 0;
    for (; at < end; at++) {
        int estimate =
            read_entry(at) + at->parent->estimates[format.views > 1 ? at->step->view : 0];
        kept[alive] = at;
        alive += (uint32_t)(at->parent->depth + estimate - bound) >> 31;
        at->estimate = estimate;
    }
    return kept + alive;
}

/* Left to itself, gcc copies 16 bytes at a time. */
SPECIALISED void copy_node(node_format format, char *to, const char *from) {
    size_t done = 0;
    for (; done + sizeof(vector32) <= size_of(format); done += sizeof(vector32))
        *(vector32 *)(to + done) = *(const vector32 *)(from + done);
    memcpy(to + done, from + done, size_of(format) - done);
}

SPECIALISED void make_child(const fsm_state *automaton, uint8_t home, node_format format,
                            const probe *last, node *restrict child) {
    const node *parent = last->parent;
    const step_view *step = last->step;
    size_t from = step->from, to = parent->blank, view = format.views > 1 ? step->view : 0;
    uint8_t tile = parent->tiles[from];
    fsm_state moves = fsm_next(automaton, parent->moves, step->move);
    uint16_t depth = (uint16_t)(parent->depth + 1);
    copy_node(format, (char *)child, (const char *)parent);
    child->moves = moves;
    child->depth = depth;
    child->blank = (uint8_t)from;
    child->tiles[to] = tile;
    child->tiles[from] = home;
    slots_of(child, format)[last->tile->slot] = last->after;
    child->estimates[view] = (uint16_t)last->estimate;
    if (format.views > 1) {
        slots_of(child, format)[last->first->tile->slot] = last->first->after;
        child->estimates[view ^ 1] = (uint16_t)last->first->estimate;
    }
}

#endif
