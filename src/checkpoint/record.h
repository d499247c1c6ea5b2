/* A checkpoint's records, each of which says how one board stood. docs/proofs.md gives the bytes.
 */
#ifndef JG_CHECKPOINT_RECORD_H
#define JG_CHECKPOINT_RECORD_H

#include <jiugong.h>

/* A record is a head, followed by these. Each may be empty. The two strings include their NUL. */
typedef enum {
    PART_MOVES,
    PART_SOLUTIONS,
    PART_UNITS, /* what is left of its proof */
    PARTS
} record_part;

typedef struct {
    uint64_t board;   /* its place in the list */
    jg_result result; /* without its moves and its count of solutions */
    /* If a limit stopped it, the limits of that run. The default memory limit counts as infinite.
     */
    double time_limit, memory_limit, node_limit;
    uint64_t sizes[PARTS];
} record_head;

enum {
    LONGEST_HEAD = 176
};

static inline uint64_t parts_size(const record_head *head) {
    return head->sizes[PART_MOVES] + head->sizes[PART_SOLUTIONS] + head->sizes[PART_UNITS];
}

/* A time as it will be read back, so that a result is printed alike before and after a resume. */
double jg_storable_seconds(double seconds);

/* Writes the current format, and returns the size. */
size_t jg_encode_head(const record_head *head, uint8_t bytes[LONGEST_HEAD]);

/* Returns how many of the bytes it took, or 0 if they are not a head. Format 1 does not store
 * `board`, which is then left alone. */
size_t jg_decode_head(record_head *head, uint32_t format, const uint8_t *bytes, size_t size);

#endif
