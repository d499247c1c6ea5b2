#include "checkpoint/record.h"

#include "base/figure.h"
#include "text/writer/names.h"

#include <math.h>
#include <string.h>

/* The varints of a head in formats 2 and 3, in their order. */
enum {
    BOARD,
    STATE, /* the status, plus the fields below */
    LENGTH,
    LOWER_BOUND,
    NODES,
    PEAK_STORED,
    NANOSECONDS,
    FIRST_SIZE,
    /* These follow only with HAS_COUNTS. Each is the figure plus 1; the estimate is its bits. */
    EXPANDED = FIRST_SIZE + PARTS,
    PEAK_FRONTIER,
    MAX_DEPTH,
    ESTIMATE,
    NUMBERS
};

enum {
    STOP_UNIT = 4, /* times a jg_stop below JG_STOP_NODES */
    HAS_COUNTS = 16,
    STOPPED_BY_NODES = 32, /* this and the next are 0 in format 2 */
    SET_UNIT = 64          /* times a jg_table_set, or 0 for none */
};

static int number_count(uint64_t state) {
    return state & HAS_COUNTS ? NUMBERS : EXPANDED;
}

typedef struct {
    uint32_t status, stopped_by;
    int32_t length, lower_bound;
    uint64_t nodes, peak_stored;
    double seconds;
    uint64_t sizes[PARTS];
} format_1_head;

static uint64_t nanoseconds(double seconds) {
    return seconds > 0 && seconds < 1e9 ? (uint64_t)(int64_t)(seconds * 1e9 + 0.5) : 0;
}

double jg_storable_seconds(double seconds) {
    return (double)nanoseconds(seconds) * 1e-9;
}

static uint64_t state_of(const jg_result *result) {
    uint64_t state = result->status;
    state += result->stopped_by == JG_STOP_NODES ? STOPPED_BY_NODES
                                                 : STOP_UNIT * (unsigned)result->stopped_by;
    state += result->expanded >= 0 || result->estimate >= 0 ? HAS_COUNTS : 0;
    return result->tables
               ? state + SET_UNIT * (uint64_t)jg_value_named(JG_ENUM_TABLES, result->tables)
               : state;
}

size_t jg_encode_head(const record_head *head, uint8_t bytes[LONGEST_HEAD]) {
    const jg_result *result = &head->result;
    uint64_t numbers[NUMBERS] = {[BOARD] = head->board,
                                 [STATE] = state_of(result),
                                 [LENGTH] = (uint32_t)result->length + 1U,
                                 [LOWER_BOUND] = (uint32_t)result->lower_bound + 1U,
                                 [NODES] = result->nodes,
                                 [PEAK_STORED] = result->peak_stored,
                                 [NANOSECONDS] = nanoseconds(result->seconds),
                                 [EXPANDED] = (uint64_t)result->expanded + 1,
                                 [PEAK_FRONTIER] = (uint64_t)result->peak_frontier + 1,
                                 [MAX_DEPTH] = (uint64_t)result->max_depth + 1};
    memcpy(&numbers[ESTIMATE], &result->estimate, sizeof result->estimate);
    memcpy(numbers + FIRST_SIZE, head->sizes, sizeof head->sizes);
    size_t size = 0;
    for (int i = 0; i < number_count(numbers[STATE]); i++) {
        uint64_t rest = numbers[i];
        for (; rest >= 0x80; rest >>= 7)
            bytes[size++] = (uint8_t)(rest | 0x80);
        bytes[size++] = (uint8_t)rest;
    }
    if (!result->stopped_by)
        return size;
    double limits[] = {head->time_limit, head->memory_limit, head->node_limit};
    memcpy(bytes + size, limits, sizeof limits);
    return size + sizeof limits;
}

static size_t decode_varints(record_head *head, uint32_t format, const uint8_t *bytes,
                             size_t size) {
    uint64_t numbers[NUMBERS] = {0};
    size_t used = 0;
    for (int i = 0; i < number_count(numbers[STATE]); i++) {
        int shift = 0;
        do {
            if (used == size || shift > 63)
                return 0;
            numbers[i] |= (uint64_t)(bytes[used] & 0x7F) << shift;
            shift += 7;
        } while (bytes[used++] & 0x80);
    }
    uint64_t state = numbers[STATE], set = state / SET_UNIT;
    jg_stop stopped_by =
        state & STOPPED_BY_NODES ? JG_STOP_NODES : (jg_stop)(state / STOP_UNIT % 4);
    double limits[] = {0, 0, INFINITY}; /* format 2 has only the first two */
    size_t limits_size = stopped_by ? (format == 2 ? 2 : 3) * sizeof *limits : 0;
    if (size - used < limits_size || set > JG_SET_STRONGEST ||
        (numbers[LENGTH] | numbers[LOWER_BOUND] | numbers[MAX_DEPTH]) > INT32_MAX)
        return 0;
    memcpy(limits, bytes + used, limits_size);
    *head = (record_head){
        .board = numbers[BOARD],
        .result = {.status = (jg_status)(numbers[STATE] % 4),
                   .stopped_by = stopped_by,
                   .length = (int)numbers[LENGTH] - 1,
                   .lower_bound = (int)numbers[LOWER_BOUND] - 1,
                   .nodes = numbers[NODES],
                   .peak_stored = numbers[PEAK_STORED],
                   .seconds = (double)numbers[NANOSECONDS] * 1e-9,
                   .expanded = (int64_t)(numbers[EXPANDED] - 1),
                   .peak_frontier = (int64_t)(numbers[PEAK_FRONTIER] - 1),
                   .max_depth = (int)numbers[MAX_DEPTH] - 1,
                   .estimate = NO_FIGURE,
                   .tables = set ? jg_named_value(JG_ENUM_TABLES, (int)set)->name : NULL},
        .time_limit = limits[0],
        .memory_limit = limits[1],
        .node_limit = limits[2]};
    if (numbers[STATE] & HAS_COUNTS)
        memcpy(&head->result.estimate, &numbers[ESTIMATE], sizeof head->result.estimate);
    memcpy(head->sizes, numbers + FIRST_SIZE, sizeof head->sizes);
    return used + limits_size;
}

static size_t decode_format_1(record_head *head, const uint8_t *bytes, size_t size) {
    format_1_head old;
    if (size < sizeof old)
        return 0;
    memcpy(&old, bytes, sizeof old);
    if (old.status > JG_STATUS_UNKNOWN || old.stopped_by > JG_STOP_CANCELLED)
        return 0;
    head->result = (jg_result){.status = (jg_status)old.status,
                               .stopped_by = (jg_stop)old.stopped_by,
                               .length = old.length,
                               .lower_bound = old.lower_bound,
                               .nodes = old.nodes,
                               .peak_stored = old.peak_stored,
                               .seconds = old.seconds,
                               .expanded = NO_FIGURE,
                               .peak_frontier = NO_FIGURE,
                               .max_depth = NO_FIGURE,
                               .estimate = NO_FIGURE};
    /* It has no limits. A search can end somewhat before its time limit, hence the 2. */
    head->time_limit = 2 * old.seconds;
    head->node_limit = INFINITY;
    head->memory_limit = old.stopped_by == JG_STOP_MEMORY ? 0 : INFINITY;
    memcpy(head->sizes, old.sizes, sizeof head->sizes);
    return sizeof old;
}

size_t jg_decode_head(record_head *head, uint32_t format, const uint8_t *bytes, size_t size) {
    size_t used = format == 1 ? decode_format_1(head, bytes, size)
                              : decode_varints(head, format, bytes, size);
    /* This keeps the sum of the sizes from overflowing. */
    uint64_t all = head->sizes[PART_MOVES] | head->sizes[PART_SOLUTIONS] | head->sizes[PART_UNITS];
    return all >> 48 ? 0 : used;
}
