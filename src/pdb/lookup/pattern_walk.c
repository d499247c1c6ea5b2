#include "pdb/lookup/pattern_walk.h"

#include <string.h>

enum {
    LONGEST_WALK = 255,
    MOST_CHOICES = PATTERN_TILES * DIRECTIONS,
    OTHER_TILE = PATTERN_TILES /* the blank, or a tile of another pattern */
};

/* What all the walks use. */
typedef struct {
    geometry board;
    int home;
    uint8_t rows[TABLE_CELLS], cols[TABLE_CELLS];   /* by cell */
    const class_word *class_words;                  /* NULL unless the tables are order-major */
    int32_t passing[PATTERN_TILES][OTHER_TILE + 1]; /* rank_change_on_passing, or 0 */
} terrain;

typedef struct {
    uint64_t entry;
    uint32_t order;
    uint8_t from, to;
} choice;

/* The moves that a walk tries, in this order. Most moves that take a tile toward its home go
 * downhill, and horizontal ones are the cheapest to look up. */
enum {
    HOMEWARD_ALONG_ROWS,
    HOMEWARD_ALONG_COLUMNS,
    OTHER_MOVES
};

/* The pattern's tiles are numbered from 0 by their homes. */
typedef struct {
    const class_index *index;
    const uint8_t *bits;
    int blank, steps, trying, choice_count;
    /* By the blank's move: the tiles that it would take toward home. */
    cell_set homeward[DIRECTIONS];
    unsigned distance; /* modulo 4 */
    cell_set taken, homes;
    uint32_t order, class_bits;
    uint8_t tiles[TABLE_CELLS], tile_homes[PATTERN_TILES];
    choice choices[MOST_CHOICES];
} walk;

static unsigned bit_at(const walk *self, uint64_t entry) {
    return self->bits[entry / 8] >> entry % 8 & 1;
}

static uint64_t entry_of(const walk *self, const terrain *land, cell_set taken, int blank,
                         uint32_t order) {
    if (land->class_words)
        return (uint64_t)order * order_bits(self->index) +
               word_class(land->class_words[taken], blank);
    return (uint64_t)class_of(self->index, taken, blank) * self->class_bits + order;
}

static void note_homeward(walk *self, const terrain *land, int cell) {
    int home = self->tile_homes[self->tiles[cell]];
    self->homeward[UP] |= (cell_set)(land->rows[cell] < land->rows[home]) << cell;
    self->homeward[DOWN] |= (cell_set)(land->rows[cell] > land->rows[home]) << cell;
    self->homeward[LEFT] |= (cell_set)(land->cols[cell] < land->cols[home]) << cell;
    self->homeward[RIGHT] |= (cell_set)(land->cols[cell] > land->cols[home]) << cell;
}

static void begin_walk(walk *self, const terrain *land, const pdb_set *set, const uint8_t *tiles,
                       pattern_place *place) {
    puzzle shape = set->plan.shape;
    memset(self, 0, offsetof(walk, choices));
    self->homes = set->plan.patterns[place->pattern];
    self->index = set_classes(set, place->pattern);
    self->bits = set->tables[place->pattern].data;
    self->class_bits = jg_class_bits(count_cells(self->homes));
    uint8_t order[PATTERN_TILES];
    int count = 0;
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        int home = place->is_transposed
                       ? transposed(shape.cols, tiles[transposed(shape.cols, cell)])
                       : tiles[cell];
        self->tiles[cell] = OTHER_TILE;
        if (home == shape.home) {
            self->blank = cell;
        } else if (self->homes & cell_bit(home)) {
            self->taken |= cell_bit(cell);
            order[count++] = self->tiles[cell] = (uint8_t)cells_before(self->homes, home);
            self->tile_homes[self->tiles[cell]] = (uint8_t)home;
            note_homeward(self, land, cell);
        }
    }
    place->taken = self->taken;
    place->order = self->order = order_rank(order, count);
}

/* Adds the moves that bring those of `tiles` that can into the blank's region, and prefetches their
 * entries. */
SPECIALISED void add_choices(walk *self, const terrain *land, cell_set region, int move,
                             cell_set tiles) {
    const geometry *board = &land->board;
    for (tiles &= shift_cells(board, region, move); tiles; tiles &= tiles - 1) {
        int from = first_cell(tiles), to = from - move_offset(board->cols, move), change = 0;
        for (int i = 1; move < LEFT && i < board->cols; i++)
            change += land->passing[self->tiles[from]][self->tiles[(move == UP ? from : to) + i]];
        uint32_t order = self->order + (uint32_t)(move == UP ? change : -change);
        uint64_t entry =
            entry_of(self, land, self->taken ^ cell_bit(from) ^ cell_bit(to), from, order);
        PREFETCH(self->bits + entry / 8);
        self->choices[self->choice_count++] = (choice){entry, order, (uint8_t)from, (uint8_t)to};
    }
}

/* Lists the next kind of moves that there are. None at the goal. */
static void list_choices(walk *self, const terrain *land) {
    cell_set region = region_of(&land->board, self->taken, self->blank);
    self->choice_count = 0;
    if (self->taken == self->homes && !self->order && region & cell_bit(land->home))
        return;
    for (; !self->choice_count && self->trying <= OTHER_MOVES; self->trying++) {
        cell_set others = self->trying == OTHER_MOVES ? self->taken : 0;
        if (self->trying != HOMEWARD_ALONG_COLUMNS) {
            add_choices(self, land, region, LEFT, self->homeward[LEFT] ^ others);
            add_choices(self, land, region, RIGHT, self->homeward[RIGHT] ^ others);
        }
        if (self->trying != HOMEWARD_ALONG_ROWS) {
            add_choices(self, land, region, UP, self->homeward[UP] ^ others);
            add_choices(self, land, region, DOWN, self->homeward[DOWN] ^ others);
        }
    }
}

static void step_to(walk *self, const terrain *land, choice next) {
    self->tiles[next.to] = self->tiles[next.from];
    self->tiles[next.from] = OTHER_TILE;
    self->taken ^= cell_bit(next.from) | cell_bit(next.to);
    self->blank = next.from;
    self->order = next.order;
    for (int move = 0; move < DIRECTIONS; move++)
        self->homeward[move] &= self->taken;
    note_homeward(self, land, next.to);
    self->trying = HOMEWARD_ALONG_ROWS;
    self->distance--;
    self->steps++;
}

/* Takes a step, if one of the choices leads downhill. */
static void try_choices(walk *self, const terrain *land) {
    unsigned wanted = (self->distance - 1) >> 1 & 1;
    uint64_t downhill = 0;
    for (int i = 0; i < self->choice_count; i++)
        downhill |= (uint64_t)(bit_at(self, self->choices[i].entry) == wanted) << i;
    if (downhill)
        step_to(self, land, self->choices[lowest_bit64(downhill)]);
}

static void describe_terrain(terrain *land, const pdb_set *set) {
    puzzle shape = set->plan.shape;
    *land = (terrain){
        .board = geometry_of(shape), .home = shape.home, .class_words = set->class_words.data};
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        land->rows[cell] = (uint8_t)(cell / shape.cols);
        land->cols[cell] = (uint8_t)(cell % shape.cols);
    }
    for (int tile = 0; tile < PATTERN_TILES; tile++)
        for (int other = 0; other < PATTERN_TILES; other++)
            land->passing[tile][other] = (int32_t)rank_change_on_passing(tile, other);
}

outcome jg_place_patterns(const pdb_set *set, const uint8_t *tiles, pattern_place *places,
                          int count) {
    assert(count <= MOST_WALKS);
    terrain land;
    describe_terrain(&land, set);
    walk walks[MOST_WALKS];
    for (int i = 0; i < count; i++) {
        begin_walk(&walks[i], &land, set, tiles, &places[i]);
        list_choices(&walks[i], &land);
    }
    for (walk *self = walks; self < walks + count; self++)
        self->distance =
            2 * bit_at(self, entry_of(self, &land, self->taken, self->blank, self->order)) +
            odd_moves_apart(&land.board, self->taken, self->homes);
    for (bool walking = true; walking;) {
        walking = false;
        for (walk *self = walks; self < walks + count; self++) {
            if (!self->choice_count)
                continue;
            try_choices(self, &land);
            list_choices(self, &land);
            if (self->steps > LONGEST_WALK || (self->trying && !self->choice_count))
                return BROKEN;
            walking = true;
        }
    }
    for (int i = 0; i < count; i++)
        places[i].distance = walks[i].steps;
    return DONE;
}
