/* A trace as a search tree in Graphviz's language. Each iteration of a deepening search is a tree
 * of its own, and the tree of a search from the goal grows upward. A successor that the search
 * dropped as already known is left out. */
#include "base/error.h"
#include "board/trace.h"
#include "text/writer/caption.h"
#include "text/writer/record.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define INK "#27221c"
#define FAINT "#858585"
#define MARK "#d9560b"
#define MARK_FILL "#ffe3c7"

/* The root that `step` expanded, if `move` is 0; else that step's successor. Step 0 is a board that
 * stands outside every tree. */
typedef struct {
    int64_t step;
    char move;
} node_name;

/* How far the solution has been followed through one tree, from that tree's end of it. */
typedef struct {
    node_name tip;
    int64_t step; /* that expanded the tip, or 0 */
    size_t moves;
} marker;

typedef struct {
    writer out;
    const jg_record *record;
    const jg_trace *trace;
    const char *solution; /* or NULL */
    size_t length;
    bool is_whole;     /* the trace has every expansion */
    marker marked[2];  /* by `backward` */
    jg_board *scratch; /* of the start's shape */
} drawing;

typedef struct {
    node_name name;
    const jg_board *board;
    int64_t step; /* that expanded it, or 0 */
    int g;
    double h, f, bound;
    bool is_marked;
} node_facts;

static void put_name(writer *out, node_name name) {
    jg_put_formatted(out, "n%" PRId64 "%.*s", name.step, name.move != 0, &name.move);
}

static void put_grid(writer *out, const jg_board *board, const char *fill) {
    int side = board_cells(board) <= 100 ? 22 : 44;
    for (int cell = 0; cell < board_cells(board); cell++) {
        int tile = board->tiles[cell];
        put_text(out, cell % board->cols ? "" : "<tr>");
        jg_put_formatted(out, "<td width=\"%d\" height=\"%d\" bgcolor=\"%s\">", side, side,
                         tile ? fill : "#c9c9c9");
        if (tile)
            put_number(out, (uint64_t)name_on(board, tile));
        put_text(out, (cell + 1) % board->cols ? "</td>" : "</td></tr>");
    }
}

static void put_labelled(writer *out, const char *label, double figure) {
    if (figure < 0)
        return;
    put_text(out, label);
    jg_put_figure(out, figure);
}

static void put_node(drawing *self, const node_facts *node) {
    writer *out = &self->out;
    const char *ink = node->step || node->is_marked ? INK : FAINT;
    const jg_board *goal = self->record->goal;
    put_text(out, "  ");
    put_name(out, node->name);
    jg_put_formatted(out, " [fontcolor=\"%s\", label=<<table border=\"0\" cellspacing=\"0\">", ink);
    put_text(out, "<tr><td><b>");
    put_labelled(out, "bound ", node->bound);
    put_labelled(out, node->bound >= 0 ? "<br/>#" : "#",
                 node->step ? (double)node->step : NO_FIGURE);
    put_text(out, goal && jg_board_equal(node->board, goal) ? " goal" : node->step ? "" : " ");
    jg_put_formatted(out,
                     "</b></td></tr><tr><td><table border=\"0\" cellborder=\"1\" cellspacing=\"0\" "
                     "color=\"%s\">",
                     node->is_marked ? MARK : ink);
    put_grid(out, node->board, node->is_marked ? MARK_FILL : "white");
    put_text(out, "</table></td></tr><tr><td><font point-size=\"11\">");
    put_labelled(out, "g=", node->g);
    put_labelled(out, " h=", node->h);
    bool is_long = node->h != floor(node->h) || node->f != floor(node->f); /* wider than a grid */
    put_labelled(out, is_long ? "<br/>f=" : " f=", node->h < 0 ? NO_FIGURE : node->f);
    put_text(out, "</font></td></tr></table>>]\n");
}

static void begin_edge(writer *out, node_name from, node_name to, bool is_marked) {
    put_text(out, "  ");
    put_name(out, from);
    put_text(out, " -> ");
    put_name(out, to);
    put_text(out,
             is_marked ? " [color=\"" MARK "\", fontcolor=\"" MARK "\", penwidth=2.5, " : " [");
}

/* `board` is the one before the move. */
static jg_code put_move_label(drawing *self, const jg_board *board, char move, jg_error *error) {
    put_text(&self->out, "label=\" ");
    jg_code code = jg_moves_write(board, (char[]){move, '\0'}, self->record->notation, jg_put_piece,
                                  &self->out, error);
    put_text(&self->out, "\"]\n");
    return code;
}

static const jg_board *board_after(const drawing *self, const jg_board *board, const char *moves,
                                   size_t count) {
    memcpy(self->scratch, board, board_bytes(board_cells(board)));
    jg_board_apply(self->scratch, moves, count);
    return self->scratch;
}

static char reversed(char move) {
    return move_letter(opposite(letter_move(move)));
}

/* Whether the solution goes on from that expansion by that move. */
static bool is_on_solution(const drawing *self, const jg_expansion *from, char move) {
    const marker *mark = &self->marked[from->backward];
    if (!self->solution || mark->step != from->step || mark->moves == self->length)
        return false;
    return move == (from->backward ? reversed(self->solution[self->length - 1 - mark->moves])
                                   : self->solution[mark->moves]);
}

static jg_code put_successor(drawing *self, const trace_row *row, const jg_successor *successor,
                             bool is_marked, jg_error *error) {
    const jg_expansion *at = &row->shown;
    char move = successor->move;
    node_name parent = at->parent ? (node_name){at->parent, at->move} : (node_name){at->step, 0};
    node_facts child = {.name = {at->step, move},
                        .board = board_after(self, trace_board(row), &move, 1),
                        .step = row->child_steps[letter_move(move) & 3],
                        .g = at->g + 1,
                        .h = successor->h,
                        .f = successor->f,
                        .bound = NO_FIGURE,
                        .is_marked = is_marked};
    put_node(self, &child);
    marker *mark = &self->marked[at->backward];
    if (is_marked)
        *mark = (marker){child.name, child.step, mark->moves + 1};
    begin_edge(&self->out, at->backward ? child.name : parent, at->backward ? parent : child.name,
               is_marked);
    put_text(&self->out, successor->fate == JG_FATE_CUT_OFF ? "style=dotted, " : "");
    return at->backward ? put_move_label(self, child.board, reversed(move), error)
                        : put_move_label(self, trace_board(row), move, error);
}

static jg_code put_expansion(drawing *self, const trace_row *row, jg_error *error) {
    const jg_expansion *at = &row->shown;
    if (!at->parent)
        put_node(self, &(node_facts){.name = {at->step, 0},
                                     .board = trace_board(row),
                                     .step = at->step,
                                     .h = at->h,
                                     .f = at->f,
                                     .bound = at->bound,
                                     .is_marked = self->marked[at->backward].step == at->step});
    jg_code code = JG_OK;
    for (int i = 0; i < at->successor_count && !code; i++) {
        const jg_successor *next = &at->successors[i];
        bool is_marked = is_on_solution(self, at, next->move);
        if (next->fate == JG_FATE_OPENED || next->fate == JG_FATE_CUT_OFF)
            code = put_successor(self, row, next, is_marked, error);
        if (is_marked && self->is_whole && at->bound >= 0)
            break; /* iterative deepening found the goal before it generated the rest */
    }
    return code;
}

/* Joins the marked parts by an edge for the moves that no tree shows. */
static jg_code put_rest_of_solution(drawing *self, jg_error *error) {
    const marker *forward = &self->marked[0];
    marker *backward = &self->marked[1];
    const jg_board *start = self->record->start;
    size_t left = self->length - forward->moves - backward->moves;
    if (!left)
        return JG_OK;
    if (!backward->tip.step) {
        backward->tip = (node_name){0, 'g'};
        const jg_board *goal = board_after(self, start, self->solution, self->length);
        put_node(self, &(node_facts){.name = backward->tip,
                                     .board = goal,
                                     .g = (int)self->length,
                                     .h = NO_FIGURE,
                                     .f = NO_FIGURE,
                                     .bound = NO_FIGURE,
                                     .is_marked = true});
    }
    begin_edge(&self->out, forward->tip, backward->tip, true);
    if (left == 1)
        return put_move_label(self, board_after(self, start, self->solution, forward->moves),
                              self->solution[forward->moves], error);
    jg_put_formatted(&self->out, "style=dashed, label=\" %zu more moves\"]\n", left);
    return JG_OK;
}

static jg_code put_graph(drawing *self, const jg_result *result, jg_error *error) {
    writer *out = &self->out;
    put_text(out, "digraph search {\n"
                  "  graph [ordering=out, nodesep=0.15, ranksep=0.2, fontname=\"sans-serif\", "
                  "fontsize=12, label=\"\\n");
    jg_put_trace_caption(out, result);
    put_text(out, "\\n#: order of expansion.  Grey: not yet expanded.  Orange: the solution.");
    if (traced_steps(result) && result->estimate >= 0 &&
        trace_row_at(self->trace, 1)->shown.bound >= 0)
        put_text(out, "\\nDotted arrow: cut off by the bound.");
    put_text(out, "\"]\n"
                  "  node [shape=plain, fontname=\"sans-serif\", fontsize=13]\n"
                  "  edge [color=\"" FAINT "\", arrowsize=0.6, fontname=\"sans-serif\"]\n");
    /* The solution is marked in the last tree from each end. */
    for (int64_t step = 1; self->solution && step <= traced_steps(result); step++) {
        const jg_expansion *at = &trace_row_at(self->trace, step)->shown;
        if (!at->parent)
            self->marked[at->backward] = (marker){{step, 0}, step, 0};
    }
    if (!traced_steps(result))
        put_node(self, &(node_facts){.board = self->record->start,
                                     .h = result->estimate,
                                     .f = NO_FIGURE,
                                     .bound = NO_FIGURE,
                                     .is_marked = self->solution != NULL});
    jg_code code = JG_OK;
    for (int64_t step = 1; step <= traced_steps(result) && !code; step++)
        code = put_expansion(self, trace_row_at(self->trace, step), error);
    code = code || !self->solution ? code : put_rest_of_solution(self, error);
    put_text(out, "}\n");
    jg_writer_flush(out);
    return code;
}

jg_code jg_dot_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                     void *user, jg_error *error) {
    if (jg_check_drawable(record, result, write, error))
        return JG_ERROR_INPUT;
    if (result->trace &&
        !jg_board_equal(trace_board(trace_row_at(result->trace, 1)), record->start))
        return jg_fail(error, JG_ERROR_INPUT, "the result is for another start than the record's");
    drawing self = {.record = record,
                    .trace = result->trace,
                    .is_whole = traced_steps(result) == result->expanded,
                    .solution = result->moves,
                    .length = result->moves ? strlen(result->moves) : 0,
                    .scratch = jg_board_copy(record->start, error)};
    if (!self.scratch)
        return JG_ERROR_MEMORY;
    writer_open(&self.out, write, user);
    jg_code code = put_graph(&self, result, error);
    jg_board_free(self.scratch);
    return code;
}
