/* The beam search's parts: its incremental scores, its shared boards and its history. */
/* file labels: vectors arm */
#include "support.h"

#include "engines/suboptimal/beam/beam.h"

#include <string.h>

static const network *const NETWORKS[] = {&jg_single_tile_network, &jg_multi_tile_network};

/* Otherwise a sum could overflow, and the tuned and portable loops would do so differently. */
TEST(the_weights_are_within_their_limits) {
    for (size_t i = 0; i < COUNT(NETWORKS); i++) {
        const int8_t *embeddings = (const int8_t *)NETWORKS[i]->embeddings;
        for (size_t at = 0; at < sizeof NETWORKS[i]->embeddings; at++)
            assert_true(abs(embeddings[at]) <= MOST_EMBEDDING);
        for (int set = 0; set < SHAPE_CLASSES * PHASES; set++) {
            const phase_weights *weights = &NETWORKS[i]->phases[set / PHASES][set % PHASES];
            for (int at = 0; at < RINGS * CHANNELS; at++) {
                assert_true(abs(weights->bias[at % CHANNELS]) <= MOST_BIAS);
                assert_true(abs(weights->output[at / CHANNELS][at % CHANNELS]) <= MOST_OUTPUT);
                assert_in_range(weights->square[at / CHANNELS], 1, MOST_SQUARE);
            }
        }
    }
}

/* Works out each board's distance and score from its cells. */
static void assert_layer_is_sound(const beam *search) {
    const grid *area = &search->area;
    uint32_t offset = 0;
    for (uint32_t i = 0; i < search->count; i++) {
        const beam_node *node = &search->layer[i];
        const grid_cell *cells = beam_cells(search, node->slot);
        int distance = 0;
        for (int cell = 0; cell < area->sides[0] * area->sides[1]; cell++) {
            int row = cell / area->sides[1], col = cell % area->sides[1];
            grid_cell tile = cells[grid_index(area, row, col)];
            if (row != node->blank[0] || col != node->blank[1])
                distance += abs(tile.home[0] - row) + abs(tile.home[1] - col);
        }
        assert_int_equal(node->distance, distance);
        uint32_t difference =
            search->loops->score(area, cells, node->blank) - (uint32_t)node->settled;
        offset = i ? offset : difference;
        assert_true(difference == offset || search->stage == BEAM_RESCORING);
    }
}

/* The history is pruned far more often than it would be, and the bookmark is often an old one. */
static void follow_a_beam(const jg_board *start, const jg_board *goal, beam_style style,
                          uint32_t width) {
    budget memory = {0};
    partial_solution board = {0};
    beam search = {0};
    assert_int_equal(jg_partial_begin(&board, start, goal, &memory), DONE);
    int distance = jg_partial_distance(&board), depth = 0;
    assert_int_equal(jg_beam_begin(&search, &board, style, width, &memory), DONE);
    while (distance && search.count && search.depth < 150) {
        while (jg_beam_advance(&search, &memory) == MORE)
            continue;
        assert_in_range(search.count, 0, width);
        assert_layer_is_sound(&search);
        if (search.count && search.depth % 23 < 3) {
            uint32_t any = (uint32_t)search.depth % search.count;
            search.paths.bookmark = search.paths.layer + any;
            distance = search.layer[any].distance;
            depth = search.depth;
        }
        if (search.count && search.depth % 5 == 0)
            assert_int_equal(jg_history_prune(&search.paths, &search.area, &board, &memory), DONE);
    }
    assert_int_equal(jg_history_return(&search.paths, &search.area, &board, &memory), DONE);
    assert_int_equal(jg_partial_distance(&board), distance);
    jg_metric metric = style.net->is_multi ? JG_METRIC_MULTI : JG_METRIC_SINGLE;
    assert_int_equal(count_moves(board.moves.data, board.length, metric), depth);
    jg_beam_free(&search, &memory);
    jg_partial_free(&board, &memory);
    assert_int_equal(memory.used, 0);
}

TEST(a_layer_s_boards_have_their_scores_and_their_paths_lead_to_them) {
    static const int shapes[][2] = {{2, 3}, {2, 9}, {5, 5}, {7, 4}, {3, 20}, {13, 14}, {256, 2}};
    uint64_t seed = 1;
    for (uint32_t trial = 0; trial < 4 * COUNT(shapes); trial++) {
        jg_board *goal = any_board(&seed, shapes[trial / 4][0], shapes[trial / 4][1]);
        jg_board *start = trial & 2 ? solvable_board(&seed, goal) : walk_from(&seed, goal, 2000);
        follow_a_beam(start, goal, (beam_style){NETWORKS[trial & 1], random_below(&seed, 4)},
                      1 + random_below(&seed, 40));
        jg_board_free(start);
        jg_board_free(goal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weights_are_within_their_limits),
        cmocka_unit_test(a_layer_s_boards_have_their_scores_and_their_paths_lead_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
