/* The constants that were tuned. They decide how long a search takes and which solution it finds,
 * but never whether a proof holds. Changing one changes the node counts that the tests pin.
 *
 * A time here is counted work (search/work.h): seconds on one core of the reference machine, an
 * AMD Zen 5. Only the ratios matter. To measure a node's cost, divide a one-thread run's `seconds`
 * by its `nodes`. Sizes of batches and buffers stay beside the loops that they shape. */
#ifndef JG_BASE_TUNING_H
#define JG_BASE_TUNING_H

/* ---- What a generated node costs ---- */

static const double PROVER_NODE = 30e-9;
/* A two-way node needs both estimates and a mark. By pass, in one-way nodes. */
static const double TWO_WAY_NODE_RATIOS[2] = {2.1, 1.93};
static const double IDASTAR_NODE = 20e-9;
static const double SMALL_IDASTAR_NODE = 10e-9;
static const double SLIDE_IDASTAR_NODE = 20e-9;
static const double PERIMETER_NODE = 80e-9;
static const double BEAM_NODE = 32e-9;
static const double CUSTOM_ASTAR_NODE = 150e-9, CUSTOM_ASTAR_TOKEN = 6e-9; /* whichever is more */
static const double CUSTOM_MEETING_NODE = 90e-9;
static const double CUSTOM_BEAM_NODE = 45e-9;
static const double DEEPENING_TABLE_NODE = 60e-9;
/* A stored board has no room for its place in the tables, which is worked out anew. */
static const double GRAPH_TABLE_NODE = 2e-6;
/* Any other search that stores boards: a part for the node, and a part for each of its cells. */
static const double STORED_NODE = 100e-9, STORED_CELL = 4e-9;
/* A guess, since the caller's function may do anything. */
static const double CALLBACK_NODE = 10e-6;
/* Beginning a search, which counts where the searches are many and short. */
static const double SEARCH_SET_UP = 4e-6;
/* Writing one completion of a custom goal, and estimating its distance. */
static const double COMPLETION_ESTIMATE = 0.3e-6;

/* ---- What tables cost (search/ledger.h) ---- */

static const double PATTERN_BYTE_BUILT = 28e-9, LABELLED_BYTE_BUILT = 45e-9, BYTE_LOADED = 0.5e-9;
static const double BYTE_CONVERTED = 3e-9; /* loaded, reordered and saved */
/* On a virtual machine, for a set so large that its memory is new to the machine. */
static const double BYTE_FIRST_TOUCHED = 2.8e-9;
static const double CELL_SET_INDEXED = 450e-9;
static const double MOVE_SEQUENCE_PRUNED = 60e-9;
static const double DISTANCE_TABLE_ENTRY = 20e-9;
static const double CUSTOM_TABLE_SET_UP = 30e-6, CUSTOM_STATE_LOADED = 0.45e-9;
static const double CUSTOM_STATE_BUILT = 22.5e-9, CUSTOM_STATE_BUILT_PER_TILE = 6e-9;

/* A search without tables usually has far longer to go than it has run, so the first set comes
 * after this share of its price. */
static const double FIRST_TABLES_DISCOUNT = 1.0 / 3;

/* A set beyond the default one saves only about this share of a proof, so it comes that much later.
 */
static const double LARGE_SET_SAVING = 0.25;

/* A smaller build would be slowed by starting threads. */
static const double LEAST_THREADED_BUILD = 0.01;

/* A multi-tile board that is unproven after this long will use up its limit without tables. */
static const double HARD_MULTI_BOARD = 0.03;

/* Once a board of up to 16 cells has taken this long, the rest of its search is forecast, at no
 * more than this multiple of the work so far. */
static const double HARD_SMALL_BOARD = 0.1, MOST_FORESEEN = 40;

/* ---- Turns (search/work.h) ---- */

/* A turn is short, since cached tables can pay for themselves in a millisecond. It is at most this
 * share of a limit, so that every search of a plan gets one. */
static const double TURN = 0.0005, TURN_SHARE_OF_LIMIT = 1.0 / 32;

/* ---- An ordinary board's plan (plan/anytime.c) ---- */

/* How long a proof with no limit runs before there is a first solution. Most 4x4 boards end here.
 */
static const double FIRST_SOLUTION_DELAY = 0.002;

/* The improver's share while a proof is expected. A shortest solution in hand saves the proof its
 * last and longest iteration. One is usually found in the first second, hence the extra share. It
 * is larger under a limit, where that solution may be all that the user gets. */
static const double SHARE_BESIDE_PROOF = 0.01, EARLY_SECONDS = 10;
static const double EARLY_SHARE = 0.005, EARLY_SHARE_UNDER_LIMIT = 0.08;

/* The improver gets its share of a long iteration in advance, since a shorter solution would make
 * that iteration needless; but for at most this many times the work done so far. */
static const double FARTHEST_AHEAD = 7;

/* The part of its share that the improver goes without, so that easy boards never start it. */
static const double SMALL_PROOF_HEAD_START = 0.002;

/* The share and the head start when a proof is likely, but a limit may still cut it off. The head
 * start shrinks with a limit of under a second. */
static const double SHARE_BESIDE_LIKELY_PROOF = 0.12, LIKELY_HEAD_START = 0.004;

/* The exact search's share when no proof is expected, and how much longer each of its iterations
 * is assumed to take than the last. */
static const double EXACT_SHARE = 0.03, ITERATION_GROWTH = 5;

/* ---- Rounds of beam search (plan/improver.c) ---- */

static const double FIRST_ROUND = 0.002, ROUND_GROWTH = 16, OPEN_ENDED_GROWTH = 3;
static const double ROUND_GRACE = 0.005;
/* Of a round: the part for shortcuts, and the part by which the beams aim to end early. */
static const double SHORTCUT_SHARE = 0.02, MARGIN_SHARE = 0.03;
/* Building, copying and replaying one move of a solution, generously. */
static const double SOLUTION_MOVE = 14e-9;

/* ---- Shortcuts (plan/shortcuts.c), and grades (plan/waste.c, api/grading.c) ---- */

enum {
    LEAST_PASSES = 2,
    MOST_PASSES = 4,
    WIDTH_PER_MOVE_SAVED =
        32,              /* a shortcut may be this much wider for each move more that it saves */
    SEGMENT_OVERLAP = 3, /* how many segments of a pass each move is in */
    SHORT_PATH = 4000,   /* in steps */
    SHORT_PATH_WIDENING = 4,
    NARROWING_WIDTH = 64,
    WIDEST_NARROWED = 100 /* in moves */
};
/* Each pass's moves per segment, which the multi-tile metric halves, and its beam's width. */
static const struct {
    int moves;
    unsigned width;
} SHORTCUT_PASSES[MOST_PASSES] = {{12, 4}, {24, 8}, {48, 16}, {72, 24}};
/* A later pass's segments may be only this much of the path, or they would say little of where. */
static const double MOST_SEGMENT_SHARE = 0.4;
/* The waste's share of a check's limit, or with none its seconds; and narrowing's share of that. */
static const double WASTE_SHARE = 0.75, UNLIMITED_WASTE_SECONDS = 2, NARROWING_SHARE = 0.15;
/* With no limit, the nodes after which the distances left are given up. */
static const double LEFT_NODES = 2e8, LEFT_NODES_PER_PROOF_NODE = 4;

/* ---- One attempt at a short solution (engines/suboptimal/) ---- */

/* Sweeps are for boards of more cells than this, whose tiles are on average farther from home than
 * this. If they go on for longer, they leave swapped pairs everywhere, which a beam can't undo. */
static const double SWEEP_CELLS = 255, SWEEP_DISTANCE = 3;
/* Where there is hardly time for a beam, they go on to this. */
static const double HURRIED_SWEEP_DISTANCE = 1.8;

/* In the single-tile metric, a beam can sort its surroundings so well that every way out looks
 * worse. On boards of more cells than this, sweeps first bring the tiles this near. */
static const double TRAP_CELLS = 1300, TRAP_DISTANCE = 22;
/* The quickest sweeps' seconds, per unit of Manhattan distance and fourth root of the cells. */
static const double QUICKEST_SWEEPS = 14e-9;
/* Sweeps also go on until there is time for a narrow beam. */
static const double NARROW_BEAM = 32, NARROWEST_BEAM = 2;
/* The single-tile endgame: where it begins, about how long it is, and the width that suffices. */
static const double ENDGAME_DISTANCE = 26, ENDGAME_LAYERS = 32, ENDGAME_WIDTH = 3000;
enum {
    /* A beam has stalled after this many layers without a nearer board. */
    PATIENCE = 100,
    PATIENCE_PER_LINE = 4,
    /* What takes as long as one of its nodes. */
    SWEPT_CELLS_PER_NODE = 20,
    STEPS_PER_NODE = 4
};

/* The blank's leash (beam/grid.c), with which the network was trained. */
enum {
    LEASH_PHASE = 6,  /* it holds in this phase and the lower ones */
    LEASH_LENGTH = 4, /* in cells */
    LEASH_PULL = 1000 /* the score for each cell beyond that */
};
/* The noise in the scores that sets further threads' beams apart. */
static const unsigned MOST_NOISE = 128;

/* ---- Planning a hard proof (engines/prover/) ---- */

/* What one tournament may cost, on one thread, as a share of the iteration's forecast. */
static const double TOURNAMENT_SHARE = 0.004;
/* A tournament is skipped unless the iteration costs this many times as much. */
static const double LEAST_TOURNAMENT_RETURN = 6;
/* The shares of the forecast that stronger tables are expected to save. */
static const double GOAL_TABLES_SAVING = 0.2, START_TABLES_SAVING = 0.1,
                    UNUSED_START_TABLES_SAVING = 0.03;
/* Smaller searches are not planned, and smaller iterations are not searched two-way. */
static const double LEAST_PLANNED_NODES = 1e5, LEAST_TWO_WAY_NODES = 2e7;
/* A two-way plan that costs this many times as much as the best so far is not refined. */
static const double HOPELESS_PLAN_RATIO = 1.5;
/* Once this much of an iteration is done, don't change direction: that would discard the finished
 * units. */
static const double KEEP_DIRECTION_AFTER = 0.25;
/* Until this much is done, beginning the iteration again is faster than carrying its units over. */
static const double CARRY_UNITS_AFTER = 0.02;
/* After this many nodes, the solution in hand is nearly always shortest. */
static const double LONG_SEARCH_NODES = 1e8;

/* ---- A custom puzzle's plan (plan/custom/) ---- */

/* With more completions than this, of either parity, A* is faster than searching for each. */
static const double MOST_COMPLETIONS = 5e4, MOST_MULTI_COMPLETIONS = 24;
/* With more classes of tiles, a multi-tile search from both ends is faster than A*. */
static const int MOST_MULTI_CLASSES = 4;
/* The exact search's head start and its share afterward, without and with a proof expected. */
static const double CUSTOM_HEAD_START = 0.004, CUSTOM_EXACT_SHARE = 0.14;
static const double CUSTOM_PROOF_HEAD_START = 0.05, CUSTOM_PROOF_SHARE = 0.9;
static const double CUSTOM_OPEN_ENDED_SHARE = 0.5; /* with no proof expected, and no limit */
/* With no limit, how long the beams go on once the exact search has run out of memory. */
static const double LAST_RESORT_SECONDS = 1;
/* The ordinary improver's share of the limit, or of a second if there is none. */
static const double COMPLETION_SHARE = 0.5;

/* ---- A custom puzzle's beams (engines/custom/widening.c) ---- */

static const double FIRST_WIDTH = 128, WIDTH_GROWTH = 4;
/* Once a beam this wide has failed, other styles are likelier to succeed than more width is. So
 * until there is a solution, each beam has another style, and they grow slowly. */
static const double TRAPPED_WIDTH = 300, TRAPPED_GROWTH = 1.5;
/* The last beam is planned for this share of what is left, since wide beams are slower per node. */
static const double LAST_BEAM_SHARE = 0.75;

#endif
