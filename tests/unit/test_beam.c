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

/* A board's whole score, straight from its definition, and its distance. */
static int64_t score_of(const grid *area, const grid_cell *cells, int *distance) {
    int64_t score = 0;
    for (int row = -1; row <= area->sides[0]; row++) {
        for (int col = -1; col <= area->sides[1]; col++) {
            int middle = grid_index(area, row, col);
            for (int channel = 0; channel < CHANNELS; channel++) {
                int sum = area->weights->bias[channel];
                for (int at = 0; at < WINDOW_CELLS; at++) {
                    int code = cells[grid_index(area, row + at / 3 - 1, col + at % 3 - 1)].code;
                    sum += area->net->embeddings[at][code][channel];
                }
                score += sum > 0 ? sum * area->weights->output[area->rings[middle]][channel] : 0;
            }
            grid_cell tile = cells[middle];
            int down = tile.home[0] - row, across = tile.home[1] - col;
            if (tile.code < WAYS) {
                assert_int_equal(tile.code, grid_code(area, down, across));
                score += tile_score(area->weights, tile.home_ring, tile.code, down, across);
                *distance += abs(down) + abs(across);
            }
        }
    }
    return score;
}

/* `ranked_by` is the grid as it was when the layer was ranked. Ranks are only relative. */
static void assert_layer_is_sound(const beam *search, const grid *ranked_by) {
    int64_t offset = INT64_MAX;
    for (const beam_node *node = search->layer; node < search->layer + search->count; node++) {
        int distance = 0;
        int64_t score = score_of(ranked_by, beam_cells(search, node->slot), &distance) +
                        ranked_by->blank_scores[0][node->blank[0]] +
                        ranked_by->blank_scores[1][node->blank[1]];
        assert_int_equal(node->distance, distance);
        offset = offset == INT64_MAX && distance ? score - node->rank : offset;
        assert_true(node->rank == (distance ? score - offset : GOAL_RANK));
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
        grid before = search.area;
        while (jg_beam_advance(&search, &memory) == MORE)
            continue;
        assert_in_range(search.count, 0, width);
        if (search.depth % 7 == 1)
            assert_layer_is_sound(&search, &before);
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
