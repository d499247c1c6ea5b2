#include "engines/custom/position_set.h"

outcome jg_position_set_open(position_set *self, const custom_puzzle *game, job *task) {
    self->game = game;
    self->place_bits = highest_bit((uint64_t)(game->places - 1) | 1) + 1;
    self->per_word = 64 / self->place_bits;
    TRY(jg_budget_allocate(&self->scratch, task->memory, 2, position_bytes(game)));
    self->at = memcpy(self->scratch.data, game->start, position_bytes(game));
    return jg_board_set_open(&self->stored, (game->tokens - 1) / self->per_word + 1, task);
}

void jg_position_set_free(position_set *self, budget *memory) {
    jg_board_set_free(&self->stored, memory);
    jg_budget_free(&self->scratch, memory);
    jg_budget_free(&self->path, memory);
    *self = (position_set){0};
}

/* By insertion, since a move leaves them almost in order. */
static const position *sorted_places(const position_set *self) {
    const custom_puzzle *game = self->game;
    if (game->classes == game->tokens)
        return self->at;
    position *sorted = self->at + game->tokens + game->places;
    for (int token = 0; token < game->tokens; token++) {
        int first = game->tiles_of[game->class_of[token]].first, slot = token;
        for (; slot > first && sorted[slot - 1] > self->at[token]; slot--)
            sorted[slot] = sorted[slot - 1];
        sorted[slot] = self->at[token];
    }
    return sorted;
}

outcome jg_position_set_add(position_set *self, uint32_t *number, job *task) {
    TRY(jg_board_set_reserve(&self->stored, 1, task));
    stored_board *candidate = board_set_candidate(&self->stored);
    const position *places = sorted_places(self);
    *candidate = (stored_board){0};
    for (int word = 0, token = 0; token < self->game->tokens; word++) {
        uint64_t key = 0;
        for (int i = 0; i < self->per_word && token < self->game->tokens; i++)
            key |= (uint64_t)places[token++] << i * self->place_bits;
        candidate->key[word] = key;
    }
    if ((*number = jg_board_set_find(&self->stored, candidate)))
        return DONE;
    *number = self->stored.count + 1;
    return jg_board_set_keep(&self->stored, task);
}

move_cursor jg_position_set_take(position_set *self, uint32_t number) {
    const uint64_t *word = stored_position(self, number)->key;
    for (int token = 0; token < self->game->tokens;) {
        uint64_t key = *word++;
        for (int i = 0; i < self->per_word && token < self->game->tokens;
             i++, key >>= self->place_bits)
            self->at[token++] = (position)(key & ((1U << self->place_bits) - 1));
    }
    jg_complete_position(self->game, self->at);
    return (move_cursor){.previous = move_to(self, number)};
}

outcome jg_append_path(position_set *self, uint32_t last, budget *memory) {
    size_t count =
        path_length(self) + jg_board_set_depth(&self->stored, stored_position(self, last));
    TRY(budget_reserve(&self->path, memory, (count + 1) * sizeof(slide)));
    self->path.size = count * sizeof(slide);
    for (uint32_t at = last; stored_position(self, at)->parent;
         at = stored_position(self, at)->parent)
        ((slide *)self->path.data)[--count] = move_to(self, at);
    return DONE;
}
