#include "pdb/custom/abstraction.h"

#include "pdb/index.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

double jg_abstract_states(const abstraction *self) {
    double states = 1;
    for (int group = 0, left = self->places; group < self->groups; left -= self->counts[group++])
        states *= jg_choices(left, self->counts[group]);
    return states;
}

bool jg_is_abstraction(const void *contents, size_t size) {
    const abstraction *self = contents;
    if (size < sizeof *self || size > UINT32_MAX / 2 || self->places > TABLE_PLACES ||
        !self->groups || self->groups > MOST_GROUPS)
        return false;
    int left = self->places;
    for (int group = 0; group < self->groups; group++)
        left -= self->counts[group];
    for (int place = 0; place < self->places; place++)
        for (int move = 0; move < DIRECTIONS; move++)
            if (self->next[place][move] != OFF_TABLE &&
                (self->next[place][move] >= self->places ||
                 (self->next[place][move] > place) != (move & 1) ||
                 self->next[place][move] == place))
                return false;
    return left >= 0 && jg_abstract_states(self) == (double)(size - sizeof *self);
}

uint64_t jg_abstraction_hash(const abstraction *self) {
    return XXH3_64bits(self, sizeof *self);
}

void jg_abstract_index(abstract_index *into, const abstraction *of) {
    into->of = *of;
    for (int group = 0, left = of->places; group < of->groups; left -= of->counts[group++])
        into->ranks[group] = (uint32_t)jg_choices(left, of->counts[group]);
    for (int k = 0; k <= of->places; k++)
        for (int n = 0; n < of->places; n++)
            into->choose[k][n] = !k   ? 1
                                 : !n ? 0
                                      : into->choose[k][n - 1] + into->choose[k - 1][n - 1];
}
