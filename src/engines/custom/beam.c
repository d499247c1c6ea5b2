#include "engines/custom/beam.h"

#include "base/random.h"

#include <string.h>

enum {
    NO_PARENT = 0,
    SEEN_PER_WIDTH = 32,
    MOST_SEEN_BITS = 24,
    LOOK_AHEAD = 8,                /* for prefetching */
    MOST_SCORES = 1 << 12,         /* in a layer; higher ones are sorted together */
    WORK_PER_PAUSE_CHECK = 1 << 14 /* in places, since a node is as large as the board */
};

/* What is kept up to date as tokens move. */
typedef struct {
    uint64_t hash;
    int32_t score;
    int32_t steps_left; /* the distances of the tiles that must all go home: a lower bound */
    int32_t unmet;      /* how many places lack what they want */
} standing;

typedef struct {
    standing totals;
    slide move;
    uint32_t parent; /* in its layer */
} child;

typedef struct {
    standing totals;
    slide move;
    uint32_t trail;
    position at[];
} node;

typedef struct {
    uint32_t before;
    slide move;
} trail_link;

static size_t node_bytes(const custom_beam *self) {
    return sizeof(node) + (position_bytes(self->scores->game) + 7) / 8 * 8;
}

static node *node_at(const custom_beam *self, int depth, uint32_t number) {
    return (node *)((char *)self->layers[depth % 2].data + number * node_bytes(self));
}

/* Adds one token's part, or with a `sign` of -1 takes it away. */
SPECIALISED void count_token(const custom_beam *self, standing *totals, const position *at,
                             int token, int place, int sign) {
    const custom_puzzle *game = self->scores->game;
    int class_id = game->class_of[token];
    uint64_t state = (uint64_t)class_id << 16 | (uint64_t)place;
    totals->hash ^= random_word(&state);
    totals->score += sign * token_score(self->scores, at, token, place);
    totals->unmet -= sign * (game->place[place].wanted == class_id);
    if (class_id != BLANKS && game->tiles_of[class_id].home_count == game->tiles_of[class_id].count)
        totals->steps_left += sign * distance_home(game, class_id, place);
}

outcome jg_custom_beam_begin(custom_beam *self, const scoring *scores, uint32_t width,
                             budget *memory) {
    const custom_puzzle *game = scores->game;
    int seen_bits = highest_bit((uint64_t)width * SEEN_PER_WIDTH) + 1;
    seen_bits = seen_bits < MOST_SEEN_BITS ? seen_bits : MOST_SEEN_BITS;
    self->scores = scores;
    self->width = width;
    self->seen_shift = 64 - seen_bits;
    self->depth = self->stalled = 0;
    self->best_score = INT32_MAX;
    self->expanded = self->child_count = self->examined = self->kept = 0;
    self->count = 1;
    self->path.size = 0;
    self->trail.size = sizeof(trail_link); /* the root's is NO_PARENT */
    jg_budget_free(&self->seen, memory);
    TRY(jg_budget_allocate(&self->seen, memory, (size_t)1 << seen_bits, sizeof(uint32_t)));
    TRY(budget_reserve(&self->tally, memory, (MOST_SCORES + 1) * sizeof(uint32_t)));
    TRY(budget_reserve(&self->layers[0], memory, node_bytes(self)));
    node *root = node_at(self, 0, 0);
    *root = (node){.trail = NO_PARENT};
    memcpy(root->at, game->start, position_bytes(game));
    for (int token = 0; token < game->tokens; token++)
        count_token(self, &root->totals, root->at, token, root->at[token], 1);
    for (int class_id = 0; class_id < game->classes; class_id++)
        root->totals.unmet += game->tiles_of[class_id].home_count;
    return DONE;
}

static outcome trace_back(custom_beam *self, uint32_t trail, slide last, budget *memory) {
    size_t count = (size_t)self->depth + 1;
    TRY(budget_reserve(&self->path, memory, count * sizeof(slide)));
    self->path.size = count * sizeof(slide);
    slide *path = self->path.data;
    path[--count] = last;
    for (const trail_link *links = self->trail.data; trail != NO_PARENT;
         trail = links[trail].before)
        path[--count] = links[trail].move;
    return DONE;
}

static outcome expand(custom_beam *self, uint32_t number, budget *memory) {
    const custom_puzzle *game = self->scores->game;
    node *parent = node_at(self, self->depth, number);
    size_t most =
        game->is_multi ? (size_t)(game->rows + game->cols) : DIRECTIONS * (size_t)game->blanks;
    TRY(budget_reserve(&self->children, memory, (self->child_count + most) * sizeof(child)));
    standing totals = parent->totals;
    for (move_cursor moves = {.previous = parent->move}; next_move(game, parent->at, &moves);) {
        totals = moves.move.steps == 1 ? parent->totals : totals;
        count_token(self, &totals, parent->at, moves.blank, moves.token_to, -1);
        count_token(self, &totals, parent->at, moves.blank, moves.token_from, 1);
        if (moves.token != FILLER) {
            count_token(self, &totals, parent->at, moves.token, moves.token_from, -1);
            count_token(self, &totals, parent->at, moves.token, moves.token_to, 1);
        }
        self->generated++;
        if (!totals.unmet)
            return trace_back(self, parent->trail, moves.move, memory);
        if (self->depth + 1 + (game->is_multi ? 1 : totals.steps_left) < self->length_to_beat)
            ((child *)self->children.data)[self->child_count++] =
                (child){totals, moves.move, number};
    }
    return DONE;
}

static uint32_t score_above(const child *each, int least) {
    return (uint32_t)(each->totals.score - least < MOST_SCORES ? each->totals.score - least
                                                               : MOST_SCORES - 1);
}

/* A counting sort by score. */
static outcome sort_children(custom_beam *self, budget *memory) {
    TRY(budget_reserve(&self->order, memory, (self->child_count + LOOK_AHEAD) * sizeof(uint32_t)));
    const child *children = self->children.data;
    uint32_t *order = self->order.data, *tally = self->tally.data;
    int least = INT32_MAX, most = INT32_MIN;
    for (uint32_t i = 0; i < self->child_count; i++) {
        least = children[i].totals.score < least ? children[i].totals.score : least;
        most = children[i].totals.score > most ? children[i].totals.score : most;
    }
    size_t scores = most - least < MOST_SCORES ? (size_t)(most - least) + 1 : MOST_SCORES;
    memset(tally, 0, (scores + 1) * sizeof *tally);
    for (uint32_t i = 0; i < self->child_count; i++)
        tally[score_above(&children[i], least) + 1]++;
    for (size_t score = 1; score < scores; score++)
        tally[score] += tally[score - 1];
    for (uint32_t i = 0; i < self->child_count; i++)
        order[tally[score_above(&children[i], least)]++] = i;
    memset(order + self->child_count, 0, LOOK_AHEAD * sizeof *order);
    self->stalled = least < self->best_score ? 0 : self->stalled + 1;
    self->best_score = least < self->best_score ? least : self->best_score;

    size_t room = self->child_count < self->width ? self->child_count : self->width;
    if (self->trail.size / sizeof(trail_link) + room > UINT32_MAX ||
        room > SIZE_MAX / node_bytes(self))
        return OVER_BUDGET;
    TRY(budget_reserve(&self->trail, memory, self->trail.size + room * sizeof(trail_link)));
    return budget_reserve(&self->layers[(self->depth + 1) % 2], memory, room * node_bytes(self));
}

/* Keeps the next best child, unless its position has been kept before. */
static void examine(custom_beam *self) {
    const custom_puzzle *game = self->scores->game;
    const uint32_t *order = (const uint32_t *)self->order.data + self->examined++;
    const child *children = self->children.data, *next = &children[*order];
    uint32_t *seen = self->seen.data;
    PREFETCH(&seen[children[order[LOOK_AHEAD]].totals.hash >> self->seen_shift]);
    PREFETCH(node_at(self, self->depth, children[order[LOOK_AHEAD]].parent));
    uint32_t *fingerprint = &seen[next->totals.hash >> self->seen_shift];
    if (*fingerprint == (uint32_t)next->totals.hash)
        return;
    *fingerprint = (uint32_t)next->totals.hash;
    const node *parent = node_at(self, self->depth, next->parent);
    node *kept = node_at(self, self->depth + 1, self->kept++);
    *kept = (node){next->totals, next->move, (uint32_t)(self->trail.size / sizeof(trail_link))};
    ((trail_link *)self->trail.data)[kept->trail] = (trail_link){parent->trail, next->move};
    self->trail.size += sizeof(trail_link);
    memcpy(kept->at, parent->at, position_bytes(game));
    make_slide(game, kept->at, next->move);
}

/* A beam that has been unable to improve for this many layers is trapped. */
static int patience(const custom_puzzle *game) {
    return 4 * (game->rows + game->cols);
}

outcome jg_custom_beam_step(custom_beam *self, thread_quota turn, budget *memory) {
    const custom_puzzle *game = self->scores->game;
    uint64_t first = self->generated, stride = WORK_PER_PAUSE_CHECK / (uint64_t)game->places + 1;
    for (uint64_t steps = 0, left = stride; !self->path.size; steps++) {
        if (!left--) { /* examining generates no nodes, so its steps count toward the turn too */
            uint64_t nodes = self->generated - first;
            if (quota_is_used(turn, nodes > steps ? nodes : steps))
                return MORE;
            left = stride;
        }
        if (self->expanded < self->count) {
            TRY(expand(self, self->expanded++, memory));
            if (self->expanded == self->count && self->child_count)
                TRY(sort_children(self, memory));
        } else if (self->examined < self->child_count && self->kept < self->width) {
            examine(self);
        } else if (!self->kept || self->stalled > patience(game)) {
            break;
        } else {
            self->depth++;
            self->count = self->kept;
            self->expanded = self->child_count = self->examined = self->kept = 0;
        }
    }
    return DONE;
}

void jg_custom_beam_free(custom_beam *self, budget *memory) {
    FREE_BUFFERS(memory, &self->path, &self->layers[0], &self->layers[1], &self->children,
                 &self->order, &self->tally, &self->seen, &self->trail);
}
