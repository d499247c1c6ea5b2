#include "engines/custom/puzzle.h"

#include <string.h>

/* Sets the sizes. The filler is the one class above those that the goal has. */
static void count_parts(custom_puzzle *self, search_problem problem) {
    for (int cell = 0; cell < board_cells(problem.goal); cell++) {
        int wanted = problem.goal->tiles[cell];
        self->places += wanted != JG_CELL_WALL;
        self->classes =
            wanted < JG_CELL_WALL && wanted >= self->classes ? wanted + 1 : self->classes;
    }
    self->classes += !self->classes;
    for (int cell = 0; cell < board_cells(problem.start); cell++)
        self->tokens += problem.start->tiles[cell] < self->classes;
}

static void link_places(custom_puzzle *self, const jg_board *goal, uint16_t *place_of) {
    for (int cell = 0, place = 0; cell < board_cells(goal); cell++)
        place_of[cell] = goal->tiles[cell] == JG_CELL_WALL ? NOWHERE : (uint16_t)place++;
    for (int cell = 0; cell < board_cells(goal); cell++) {
        if (place_of[cell] == NOWHERE)
            continue;
        place_facts *here = &self->place[place_of[cell]];
        here->wanted = goal->tiles[cell] == JG_CELL_FREE ? ANY_CLASS : goal->tiles[cell];
        here->row = (uint8_t)(cell / self->cols);
        here->col = (uint8_t)(cell % self->cols);
        for (int move = 0; move < DIRECTIONS; move++) {
            int next = neighbour(self->rows, self->cols, cell, move);
            here->next[move] = next < 0 ? NOWHERE : place_of[next];
        }
    }
}

static void place_tokens(custom_puzzle *self, const jg_board *start) {
    for (int cell = 0; cell < board_cells(start); cell++)
        if (start->tiles[cell] < self->classes)
            self->tiles_of[start->tiles[cell]].count++;
    for (int class_id = 0, token = 0; class_id < self->classes; class_id++) {
        self->tiles_of[class_id].first = (uint16_t)token;
        for (int end = token + self->tiles_of[class_id].count; token < end; token++)
            self->class_of[token] = (uint16_t)class_id;
    }
    int homes = 0;
    for (int place = 0; place < self->places; place++) {
        if (self->place[place].wanted != ANY_CLASS) {
            tile_class *wanted = &self->tiles_of[self->place[place].wanted];
            self->homes[wanted->first + wanted->home_count++] = (uint16_t)place;
            homes++;
        }
    }
    self->blanks = self->tiles_of[BLANKS].count;
    self->has_one_goal = homes == self->tokens;
    jg_position_of(self, start, self->start);
}

/* A place from which no home can be reached gets 0. */
static void measure_distances(custom_puzzle *self, int class_id, uint16_t *queue) {
    uint16_t *distance = self->distance + class_id * self->places;
    int queued = self->tiles_of[class_id].home_count;
    memcpy(queue, self->homes + self->tiles_of[class_id].first, (size_t)queued * sizeof *queue);
    for (int i = 0; i < queued; i++) {
        for (int move = 0; move < DIRECTIONS; move++) {
            int next = self->place[queue[i]].next[move];
            if (next != NOWHERE && !distance[next] && self->place[next].wanted != class_id) {
                distance[next] = (uint16_t)(distance[queue[i]] + 1);
                queue[queued++] = (uint16_t)next;
            }
        }
    }
}

outcome jg_puzzle_open(custom_puzzle *self, search_problem problem, job *task) {
    *self = (custom_puzzle){
        .rows = problem.start->rows, .cols = problem.start->cols, .is_multi = job_is_multi(task)};
    count_parts(self, problem);
    size_t places = (size_t)self->places, classes = (size_t)self->classes;
    size_t numbers =
        3 * (size_t)self->tokens + places + classes * places + (size_t)board_cells(problem.start);
    TRY(jg_budget_allocate(&self->storage, task->memory, 1,
                           places * sizeof(place_facts) + classes * sizeof(tile_class) +
                               numbers * sizeof(uint16_t)));
    self->place = self->storage.data;
    self->tiles_of = (tile_class *)(self->place + places);
    self->class_of = (uint16_t *)(self->tiles_of + classes);
    self->homes = self->class_of + self->tokens;
    self->start = self->homes + self->tokens;
    self->distance = self->start + self->tokens + places;
    uint16_t *scratch = self->distance + classes * places;
    link_places(self, problem.goal, scratch);
    place_tokens(self, problem.start);
    for (int class_id = 0; class_id < self->classes; class_id++)
        measure_distances(self, class_id, scratch);
    return DONE;
}

void jg_complete_position(const custom_puzzle *self, position *at) {
    if (self->tokens < self->places)
        memset(at + self->tokens, FILLER & 0xFF, (size_t)self->places * sizeof *at);
    for (int token = 0; token < self->tokens; token++)
        at[self->tokens + at[token]] = (position)token;
}

void jg_position_of(const custom_puzzle *self, const jg_board *board, position *at) {
    /* Until the end, the places' half counts each class's tokens. */
    position *placed = memset(at + self->tokens, 0, (size_t)self->classes * sizeof *at);
    for (int cell = 0, place = 0; cell < board_cells(board); cell++) {
        int tile = board->tiles[cell];
        if (tile < self->classes)
            at[self->tiles_of[tile].first + placed[tile]++] = (position)place;
        place += tile != JG_CELL_WALL;
    }
    jg_complete_position(self, at);
}

bool jg_is_goal_position(const custom_puzzle *self, const position *at) {
    for (int place = 0; place < self->places; place++) {
        int wanted = self->place[place].wanted, token = at[self->tokens + place];
        if (wanted != ANY_CLASS && (token == FILLER || self->class_of[token] != wanted))
            return false;
    }
    return true;
}

static slide reversed(const custom_puzzle *self, slide move) {
    for (int step = 0; step < move.steps; step++)
        move.from = self->place[move.from].next[move.direction];
    move.direction = (uint8_t)opposite(move.direction);
    return move;
}

void jg_reverse_path(const custom_puzzle *self, slide *path, size_t count) {
    for (size_t i = 0; 2 * i < count; i++) {
        slide first = reversed(self, path[i]);
        path[i] = reversed(self, path[count - 1 - i]);
        path[count - 1 - i] = first;
    }
}

outcome jg_offer_path(const custom_puzzle *self, const slide *path, size_t count, job *task) {
    size_t room = 1, steps = 0;
    for (size_t i = 0; i < count; i++)
        room += self->blanks > 1 ? PLACED_MOVE_SIZE : path[i].steps;
    char *text = jg_job_scratch(task, room);
    if (!text)
        return NO_MEMORY;
    for (const slide *move = path; move < path + count; move++) {
        const place_facts *from = &self->place[move->from];
        if (self->blanks > 1) {
            steps += jg_put_placed_move(text + steps, !steps, self->cols,
                                        from->row * self->cols + from->col, move->direction);
        } else {
            memset(text + steps, move_letter(move->direction), move->steps);
            steps += move->steps;
        }
    }
    return jg_job_offer(task, text, steps);
}
