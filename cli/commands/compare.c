/* jiugong compare */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/problems.h"
#include "input/values.h"
#include "output/comparison.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define DEFAULT_LIST                                                                               \
    "bfs,bibfs,dfs,greedy:manhattan,astar:hamming,astar:manhattan,astar:linear-conflict,"          \
    "idastar:manhattan"

enum {
    MOST_SEARCHES = 64,
    DEFAULT_SECONDS = 5
};

typedef struct {
    int algorithm, heuristic;
    double weight;
} search_choice;

typedef struct {
    jg_solver *solver;
    int count;
    search_choice searches[MOST_SEARCHES];
    tally tallies[MOST_SEARCHES];
    uint64_t boards, unsolvable;
} comparison;

/* ---- The list ---- */

/* Sets `*value` to the place of `word` among the option's values. */
static exit_status read_name(option_id id, const char *word, int *value) {
    option_spec spec = describe_option(id, SOLVE);
    *value = find_choice(spec.value, word);
    return *value >= 0 ? EXIT_DONE
                       : complain(EXIT_BAD_INPUT, "--algorithms: the %s '%s' is not one of %s",
                                  spec.name, word, spec.value);
}

/* Ends `text` at its first colon, and returns what follows; NULL if there is none. */
static char *cut_at_colon(char *text) {
    char *colon = text ? strchr(text, ':') : NULL;
    if (colon)
        *colon++ = '\0';
    return colon;
}

/* `item` is ALGORITHM[:HEURISTIC[:WEIGHT]], and is cut into those parts. */
static exit_status read_search(char *item, search_choice *search) {
    char *algorithm = item, *heuristic = cut_at_colon(algorithm), *weight = cut_at_colon(heuristic);
    if (read_name(SOLVER_OPTION(ALGORITHM), algorithm, &search->algorithm))
        return EXIT_BAD_INPUT;
    if (heuristic && !jg_algorithm_uses((jg_algorithm)search->algorithm, JG_OPTION_HEURISTIC))
        return complain(EXIT_BAD_INPUT, "--algorithms: %s takes no heuristic", algorithm);
    if (heuristic && read_name(SOLVER_OPTION(HEURISTIC), heuristic, &search->heuristic))
        return EXIT_BAD_INPUT;
    if (weight && !jg_algorithm_uses((jg_algorithm)search->algorithm, JG_OPTION_WEIGHT))
        return complain(EXIT_BAD_INPUT, "--algorithms: %s takes no weight", algorithm);
    const jg_option_info *range = jg_option_at(JG_OPTION_WEIGHT);
    if (weight && !(read_real(weight, &search->weight) && search->weight >= range->least &&
                    search->weight <= range->most))
        return complain(EXIT_BAD_INPUT, "--algorithms: a weight is from %.0f to %.0f, not '%s'",
                        range->least, range->most, weight);
    return EXIT_DONE;
}

/* In full, so that a row says which heuristic and weight it had. */
static void name_search(const search_choice *search, tally *row) {
    jg_algorithm algorithm = (jg_algorithm)search->algorithm;
    bool has_weight = search->weight > 1 && jg_algorithm_uses(algorithm, JG_OPTION_WEIGHT);
    char weight[24];
    snprintf(weight, sizeof weight, ":%g", search->weight);
    bool informed = jg_algorithm_uses(algorithm, JG_OPTION_HEURISTIC);
    snprintf(row->name, sizeof row->name, "%s%s%s%s", name_of(JG_ENUM_ALGORITHM, algorithm),
             informed ? ":" : "",
             informed ? name_of(JG_ENUM_HEURISTIC, (unsigned)search->heuristic) : "",
             has_weight ? weight : "");
}

static double value_or_default(const options *chosen, jg_option option) {
    option_id id = (option_id)(FIRST_SOLVER_OPTION + option);
    return given(chosen, id) ? chosen->values[id].number : jg_option_at((int)option)->initial;
}

static exit_status read_list(const options *chosen, comparison *self) {
    const char *list =
        given(chosen, OPT_ALGORITHMS) ? chosen->values[OPT_ALGORITHMS].text : DEFAULT_LIST;
    for (; *(list += strspn(list, ", ")); list += strcspn(list, ", "), self->count++) {
        if (self->count == MOST_SEARCHES)
            return complain(EXIT_BAD_INPUT, "--algorithms takes up to %d", MOST_SEARCHES);
        char item[128];
        snprintf(item, sizeof item, "%.*s", (int)strcspn(list, ", "), list);
        search_choice *search = &self->searches[self->count];
        search->heuristic = (int)value_or_default(chosen, JG_OPTION_HEURISTIC);
        search->weight = value_or_default(chosen, JG_OPTION_WEIGHT);
        if (read_search(item, search))
            return EXIT_BAD_INPUT;
        name_search(search, &self->tallies[self->count]);
    }
    return self->count ? EXIT_DONE : complain(EXIT_BAD_INPUT, "--algorithms names none");
}

/* ---- The searches ---- */

static const jg_result *run_search(const comparison *self, int index, const problem *asked,
                                   jg_error *error) {
    const search_choice *search = &self->searches[index];
    char line[128];
    snprintf(line, sizeof line, "board %" PRIu64 ": %s", self->boards, self->tallies[index].name);
    draw_progress(line);
    jg_solver_set(self->solver, JG_OPTION_ALGORITHM, search->algorithm, NULL);
    jg_solver_set(self->solver, JG_OPTION_HEURISTIC, search->heuristic, NULL);
    jg_solver_set(self->solver, JG_OPTION_WEIGHT, search->weight, NULL);
    return jg_solve(self->solver, asked->start, asked->goal, error);
}

/* A board counts for every search or for none, so that the rows can be compared. */
static exit_status take(void *user, const problem *asked) {
    comparison *self = user;
    self->boards++;
    if (asked->error)
        return complain_of_problem(asked);
    if (!jg_solvable(asked->start, asked->goal)) {
        self->unsolvable++;
        return EXIT_NO;
    }
    jg_result results[MOST_SEARCHES];
    for (int i = 0; i < self->count; i++) {
        jg_error error;
        const jg_result *result = run_search(self, i, asked, &error);
        if (!result || interrupted())
            return result ? EXIT_INTERRUPTED : complain_of(&error);
        results[i] = *result;
    }
    for (int i = 0; i < self->count; i++)
        add_to_tally(&self->tallies[i], &results[i]);
    return EXIT_DONE;
}

static exit_status explain_gaps(const comparison *self) {
    exit_status status = EXIT_DONE;
    if (self->unsolvable)
        complain(EXIT_NO, "note: left out %" PRIu64 " board%s that cannot reach the goal",
                 self->unsolvable, plural(self->unsolvable));
    for (const tally *row = self->tallies; row < self->tallies + self->count; row++)
        if (row->solved < row->boards)
            status =
                complain(EXIT_LIMIT,
                         "%s reached the time or memory limit on %" PRIu64
                         " board%s, which its means leave out",
                         row->name, row->boards - row->solved, plural(row->boards - row->solved));
    return status;
}

static exit_status run(options *chosen) {
    comparison self = {0};
    if (!given(chosen, SOLVER_OPTION(TIME_LIMIT)))
        chosen->values[SOLVER_OPTION(TIME_LIMIT)] = (option_value){"", DEFAULT_SECONDS};
    exit_status status = read_list(chosen, &self);
    status = status ? status : open_solver(chosen, &self.solver);
    status = status ? status : for_each_problem(chosen, (problem_sink){take, NULL, &self});
    close_solver(self.solver);
    clear_progress();
    if (self.tallies[0].boards)
        print_comparison(self.tallies, self.count, (format)choice(chosen, OPT_FORMAT));
    return worse(status, explain_gaps(&self));
}

const command compare_command = {
    COMPARE,
    "compare",
    "[INPUT...]",
    "Run several searches on every board, and print each one's mean work.",
    "The default searches are\n  " DEFAULT_LIST "\n"
    "The frontier is at its peak, and branching is the effective branching factor.\n",
    "  jiugong compare 724506831 --goal first\n"
    "  jiugong scramble --size 3 --count 100 | jiugong compare --format csv\n"
    "  jiugong compare 647850321 --algorithms iddfs,astar:manhattan,astar:manhattan:2\n",
    run,
    NULL,
};
