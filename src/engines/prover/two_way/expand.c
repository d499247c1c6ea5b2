/* A child takes up to four look-ups: two views ahead, and then two behind. After each of the first
 * two, its b is at least what it would be if the estimate behind had risen, which is often enough
 * to drop it.
 */
#include "engines/prover/two_way/expand.h"

#include "pdb/lookup/expand.h"
#include "pdb/lookup/probe.h"

typedef struct {
    const two_way_heuristic *heuristic;
    node_format format;
    two_way_pass pass;
    int most_b;
    probe **doubtful; /* scratch space */
} batch;

SPECIALISED uint64_t child_hash(const two_way_heuristic *self, const probe *at) {
    const node *parent = at->parent;
    size_t from = at->step->from;
    return tail_of(parent)->hash + self->tile_keys[parent->tiles[from]] *
                                       (self->cell_keys[parent->blank] - self->cell_keys[from]);
}

/* The least that the child's b can be, for a probe of a view ahead. */
SPECIALISED int least_b(const probe *at) {
    return 2 * at->parent->depth + 1 + at->estimate - estimate_behind(at->parent);
}

/* The child's b, for the first of its two probes behind. */
SPECIALISED int exact_b(const probe *at) {
    const probe *second = at->first, *first = second->first;
    int ahead = first->estimate > second->estimate ? first->estimate : second->estimate;
    int behind = at[0].estimate > at[1].estimate ? at[0].estimate : at[1].estimate;
    return 2 * at->parent->depth + 2 + ahead - behind;
}

/* Drops from the list the children that are beyond the cut and unmarked. Returns its new end. */
SPECIALISED probe **apply_cut(batch work, int (*b_of)(const probe *), probe **list, probe **end) {
    probe **kept = list, **doubtful = work.doubtful;
    for (; list < end; list++) {
        probe *at = *list;
        bool is_within = b_of(at) <= work.most_b;
        *kept = at;
        kept += is_within;
        if (work.pass == FINDING_PASS) {
            *doubtful = at;
            doubtful += !is_within;
        }
    }
    mark_set marks = work.heuristic->marks;
    for (probe **each = work.doubtful; each < doubtful; each++)
        PREFETCH(mark_word(marks, (*each)->hash = child_hash(work.heuristic, *each)));
    for (probe **each = work.doubtful; each < doubtful; each++) {
        *kept = *each;
        kept += is_marked(marks, (*each)->hash);
    }
    return kept;
}

/* Replaces each probe in the list with the first of two probes behind, which have been read. */
SPECIALISED void look_behind(batch work, probe **list, probe **end, probe *probes) {
    const two_way_heuristic *self = work.heuristic;
    probe *at = probes;
    for (; list < end; list++, at += VIEWS) {
        const probe *ahead = *list;
        const step_view *steps =
            self->behind.steps + (ahead->step - self->ahead.steps) - ahead->step->view;
        for (int view = 0; view < VIEWS; view++)
            start_probe(&self->behind, work.format, true, ahead->parent, steps + view, at + view);
        at->first = ahead;
        *list = at;
    }
    fetch_entries(probes, at);
    for (; probes < at; probes += VIEWS)
        for (int view = 0; view < VIEWS; view++)
            probes[view].estimate =
                read_entry(probes + view) + tail_of(probes->parent)->behind[view];
}

SPECIALISED void make_two_way_child(batch work, const probe *behind, node *restrict child) {
    const pdb_heuristic *ahead = &work.heuristic->ahead;
    uint64_t hash = child_hash(work.heuristic, behind);
    make_child(ahead->automaton, (uint8_t)ahead->shape.home, work.format, behind->first, child);
    for (int view = 0; view < VIEWS; view++) {
        slots_of(child, work.format)[behind[view].tile->slot] = behind[view].after;
        tail_of(child)->behind[view] = (uint16_t)behind[view].estimate;
    }
    tail_of(child)->hash = hash;
    if (work.pass == MARKING_PASS)
        PREFETCH(mark_word(work.heuristic->marks, hash));
}

/* NOLINTBEGIN(clang-analyzer-core.*): it loses count of what read_entries has kept. */
/* Lists the second probes of the children that the views ahead leave, and returns the list's end.
 */
SPECIALISED probe **look_ahead(batch work, node *const *parents, int count, int bound,
                               probe *probes, probe **kept, int *generated) {
    const pdb_heuristic *ahead = &work.heuristic->ahead;
    node_format format = work.format;
    probe *firsts[GROUPS + 1] = {probes}, *seconds[GROUPS + 1] = {probes + count * DIRECTIONS};
    move_list lists[GROUPS];
    list_moves(ahead, format, parents, count, lists);
    firsts[1] = probe_first_view(ahead, format, true, parents, &lists[VERTICAL], firsts[0]);
    firsts[2] = probe_first_view(ahead, format, false, parents, &lists[HORIZONTAL], firsts[1]);
    *generated = (int)(firsts[GROUPS] - firsts[0]);
    for (int group = 0; group < GROUPS; group++) {
        probe **end = read_entries(format, firsts[group], firsts[group + 1], bound, kept);
        end = apply_cut(work, least_b, kept, end);
        seconds[group + 1] =
            group == (ahead->mirrored ? HORIZONTAL : VERTICAL)
                ? probe_second_view(ahead, format, true, kept, end, seconds[group])
                : probe_second_view(ahead, format, false, kept, end, seconds[group]);
    }
    return apply_cut(work, least_b, kept,
                     read_entries(format, seconds[0], seconds[GROUPS], bound, kept));
}

SPECIALISED expansion expand(const pdb_heuristic *ahead, two_way_pass pass, node *const *parents,
                             int count, int bound, bool remove_moves, void *children,
                             expand_scratch *scratch) {
    assert(count <= MOST_PARENTS);
    const two_way_heuristic *self = (const two_way_heuristic *)ahead;
    size_t edges = (size_t)count * DIRECTIONS;
    probe *probes = (probe *)scratch, **kept = (probe **)(probes + 2 * VIEWS * edges);
    batch work = {.heuristic = self,
                  .format = {MOST_PASSED, VIEWS, WIDE_SLOTS_AT,
                             (LARGEST_NODE - WIDE_SLOTS_AT) / sizeof(slot),
                             set_classes(ahead->set, 0)->low_bits},
                  .pass = pass,
                  .most_b = remove_moves ? INT32_MAX : self->most_b,
                  .doubtful = kept + edges};
    expansion made = {0};
    probe **end = look_ahead(work, parents, count, bound, probes, kept, &made.generated);
    look_behind(work, kept, end, probes + VIEWS * edges);
    made.children = (int)(apply_cut(work, exact_b, kept, end) - kept);
    char *first = children;
    for (int i = 0; i < made.children; i++) {
        node *child = (node *)(first + i * LARGEST_NODE);
        make_two_way_child(work, kept[i], child);
        made.goal = kept[i]->first->estimate ? made.goal : child;
    }
    for (int i = 0; pass == MARKING_PASS && self->marks.count && i < made.children; i++)
        mark(self->marks, tail_of((node *)(first + i * LARGEST_NODE))->hash);
    for (int i = 0; remove_moves && i < made.children; i++)
        kept[i]->parent->moves ^= 1U << kept[i]->first->step->move;
    return made;
}
/* NOLINTEND(clang-analyzer-core.*) */

DEFINE_EXPANDERS(marking, MARKING_PASS)
DEFINE_EXPANDERS(finding, FINDING_PASS)

expander jg_two_way_expander(two_way_pass pass) {
    return pass == MARKING_PASS ? BEST_EXPANDER(marking) : BEST_EXPANDER(finding);
}
