/* The functions that use a solver. */
#include "core.h"

#include <stdlib.h>
#include <string.h>

/* What to count for a board that takes next to no time, so that a long list is polled too. */
static const double LEAST_SECONDS = 2e-6;

static PyObject *set_option(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *name, *text;
    jg_solver *solver;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "O&sz#", to_solver, &solver, &name, &text, &(Py_ssize_t){0}))
        return NULL;
    return jg_solver_set_named(solver, name, text, &error) ? raise_error(&error)
                                                           : Py_BuildValue("");
}

static PyObject *check_option(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *name, *asked;
    jg_solver *solver;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "O&ss", to_solver, &solver, &name, &asked))
        return NULL;
    return jg_solver_check_named(solver, name, asked, &error) ? raise_error(&error)
                                                              : Py_BuildValue("");
}

static PyObject *set_known(PyObject *Py_UNUSED(module), PyObject *arguments) {
    jg_solver *solver;
    jg_moves moves;
    Py_ssize_t size;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "O&z#i", to_solver, &solver, &moves.text, &size,
                          &moves.notation))
        return NULL;
    moves.size = (size_t)size;
    return jg_solver_set_known(solver, moves.text ? &moves : NULL, &error) ? raise_error(&error)
                                                                           : Py_BuildValue("");
}

/* ---- Lists of boards ---- */

_Static_assert(sizeof(jg_notation) == sizeof(int), "PyArg_ParseTuple stores an enum as an int");

/* In the order of _solver.Format. */
typedef enum {
    AS_DISTANCE,
    AS_JSON,
    AS_TRACE,
    AS_DOT,
    AS_NEXT
} answer_format;

typedef struct {
    solver_call call;
    packed given_starts, given_goals;
    jg_board **starts, **goals;
    answer_format format;
    jg_record record;
} board_list;

/* A converter for PyArg_ParseTuple, from a BoardList tuple. */
static int to_list(PyObject *tuple, void *into) {
    board_list *list = into;
    *list = (board_list){.record = {sizeof(jg_record), .line = -1, .id = -1}};
    if (!PyArg_ParseTuple(tuple, "O&O&O&", to_call, &list->call, to_packed, &list->given_starts,
                          to_packed, &list->given_goals))
        return false;
    jg_solver_fill_record(list->call.solver, &list->record);
    if (list->given_goals.count == 1 || list->given_goals.count == list->given_starts.count)
        return true;
    PyErr_SetString(PyExc_ValueError, "the goals do not match the starts");
    return false;
}

/* Begins the call, and makes the boards. Even if that fails, end_list must follow. */
static bool begin_list(board_list *list) {
    begin_call(&list->call);
    size_t count = list->given_starts.count;
    jg_error *error = &list->call.error;
    list->starts = calloc(2 * count, sizeof(jg_board *));
    list->call.out.out_of_memory = !list->starts;
    if (!list->starts)
        return false;
    list->goals = list->starts + count;
    for (size_t i = 0; i < count && !error->code; i++) {
        list->starts[i] = unpack(&list->given_starts, i, error);
        list->goals[i] = i && list->given_goals.count == 1 ? list->goals[0]
                                                           : unpack(&list->given_goals, i, error);
    }
    return !error->code;
}

static PyObject *end_list(board_list *list) {
    for (size_t i = 0; list->starts && i < list->given_starts.count; i++) {
        jg_board_free(list->starts[i]);
        if (i < list->given_goals.count)
            jg_board_free(list->goals[i]);
    }
    free(list->starts);
    return end_call(&list->call);
}

/* ---- Solving ---- */

static void write_distance(output *out, const jg_result *result) {
    const int32_t unproven = -2;
    bool is_proven = result->status == JG_STATUS_OPTIMAL || result->status == JG_STATUS_UNSOLVABLE;
    append(out, (const char *)&(int32_t){is_proven ? result->length : unproven}, sizeof(int32_t));
}

static void write_next(output *out, const jg_result *result) {
    const char unsettled = 2;
    bool is_proven = result->status == JG_STATUS_UNSOLVABLE ||
                     (result->status == JG_STATUS_OPTIMAL && !result->stopped_by);
    char flags[4];
    for (int i = 0; i < 4; i++)
        flags[i] = (char)(is_proven ? result->next && strchr(result->next, "udlr"[i]) : unsettled);
    append(out, flags, sizeof flags);
}

/* A second line has the moves in the blank's letters, from which the picture is drawn. */
static void write_json(board_list *list, const jg_result *result) {
    output *out = &list->call.out;
    list->record.with_solutions = result->solutions != NULL;
    jg_result_write(&list->record, result, append, out, &list->call.error);
    if (result->moves)
        append(out, result->moves, strlen(result->moves));
    append(out, "\n", 1);
}

static bool take_answer(void *user, size_t index, const jg_result *result) {
    board_list *list = user;
    solver_call *call = &list->call;
    list->record.start = list->starts[index];
    list->record.goal = list->goals[index];
    if (list->format == AS_DISTANCE)
        write_distance(&call->out, result);
    else if (list->format == AS_NEXT)
        write_next(&call->out, result);
    else if (list->format == AS_JSON)
        write_json(list, result);
    else
        (list->format == AS_DOT ? jg_dot_write : jg_trace_write)(&list->record, result, append,
                                                                 &call->out, &call->error);
    return keep_going(call, LEAST_SECONDS + result->seconds);
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    board_list list;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "O&ii", to_list, &list, &list.format, &list.record.notation))
        return NULL;
    if (begin_list(&list) &&
        jg_solve_many(list.call.solver, list.given_starts.count,
                      (const jg_board *const *)list.starts, (const jg_board *const *)list.goals,
                      take_answer, &list, &error) &&
        keep_going(&list.call, 0)) /* or else the list was stopped here, for a cause of its own */
        list.call.error = error;
    return end_list(&list);
}

static PyObject *estimate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    board_list list;
    if (!PyArg_ParseTuple(arguments, "O&", to_list, &list))
        return NULL;
    /* One board at a time, since making them all first would take longer than their estimates. */
    solver_call *call = &list.call;
    jg_board *goal = NULL;
    begin_call(call);
    for (size_t i = 0; i < list.given_starts.count && keep_going(call, LEAST_SECONDS); i++) {
        if (i < list.given_goals.count) {
            jg_board_free(goal);
            goal = unpack(&list.given_goals, i, &call->error);
        }
        jg_board *start = unpack(&list.given_starts, i, &call->error);
        double value = 0;
        if (start && goal)
            jg_solver_estimate(call->solver, start, goal, &value, &call->error);
        append(&call->out, (const char *)&value, sizeof value);
        jg_board_free(start);
    }
    jg_board_free(goal);
    return end_call(call);
}

typedef struct {
    board_list boards;
    jg_moves *moves;
} checked_list;

static bool take_grade(void *user, size_t index, const jg_grade *grade, const char *fault) {
    board_list *list = &((checked_list *)user)->boards;
    bool has_moves = ((checked_list *)user)->moves[index].text;
    jg_record record = list->record;
    record.start = list->starts[index];
    record.goal = list->goals[index];
    record.error = has_moves ? fault : "there are no moves";
    record.error_id = has_moves ? NULL : "no-moves";
    jg_grade_write(&record, grade, append, &list->call.out, &list->call.error);
    return keep_going(&list->call, LEAST_SECONDS + (grade && grade->searched ? 1e-3 : 0));
}

/* None becomes a size with no text, which the library refuses. */
static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments) {
    checked_list all;
    board_list *list = &all.boards;
    PyObject *texts;
    jg_notation notation;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "O&iO", to_list, list, &notation, &texts))
        return NULL;
    size_t count = list->given_starts.count;
    list->record.notation = notation;
    if (!(all.moves = calloc(count, sizeof *all.moves)))
        return PyErr_NoMemory();
    for (size_t i = 0; i < count && !PyErr_Occurred(); i++) {
        PyObject *text = PyList_GetItem(texts, (Py_ssize_t)i);
        all.moves[i] = !text || text == Py_None ? (jg_moves){NULL, 1, notation}
                                                : (jg_moves){PyBytes_AsString(text),
                                                             (size_t)PyBytes_Size(text), notation};
    }
    if (!PyErr_Occurred() && begin_list(list) &&
        jg_check_many(list->call.solver, count, (const jg_board *const *)list->starts,
                      (const jg_board *const *)list->goals, all.moves, take_grade, &all, &error) &&
        keep_going(&list->call, 0))
        list->call.error = error;
    free(all.moves);
    return end_list(list);
}

static PyObject *compare(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *given;
    const char *names;
    solver_call call;
    if (!PyArg_ParseTuple(arguments, "O&zO", to_call, &call, &names, &given))
        return NULL;
    begin_call(&call); /* a search may take the caller's heuristic from the solver */
    take_gil(&call);
    jg_comparison *searches = jg_comparison_new(call.solver, names, &call.error);
    for (Py_ssize_t i = 0; i < PyList_Size(given) && keep_going(&call, LEAST_SECONDS); i++) {
        packed pair[2];
        if (!PyArg_ParseTuple(PyList_GetItem(given, i), "O&O&", to_packed, pair, to_packed,
                              pair + 1))
            break;
        jg_board *start = unpack(pair, 0, &call.error), *goal = unpack(pair + 1, 0, &call.error);
        begin_call(&call);
        while (keep_going(&call, LEAST_SECONDS) &&
               jg_comparison_step(searches, start, goal, 1, &call.error) == JG_AGAIN)
            continue;
        take_gil(&call);
        jg_board_free(start);
        jg_board_free(goal);
    }
    jg_comparison_write(searches, JG_STYLE_JSON, append, &call.out);
    jg_comparison_free(searches);
    return end_call(&call);
}

/* ---- For one goal, which is both halves of the list ---- */

static PyObject *scramble(PyObject *Py_UNUSED(module), PyObject *arguments) {
    board_list list;
    solver_call *call = &list.call;
    Py_ssize_t count;
    unsigned long long first_seed;
    int solvable, least, most, walk;
    if (!PyArg_ParseTuple(arguments, "O&nKpiii", to_list, &list, &count, &first_seed, &solvable,
                          &least, &most, &walk))
        return NULL;
    uint64_t seed = first_seed;
    const jg_board *goal = begin_list(&list) ? list.goals[0] : NULL;
    jg_deck *deck = goal && least >= 0
                        ? jg_deck_new(call->solver, goal, least, most, seed, &call->error)
                        : NULL;
    /* Rough guesses, which only set how often signals are looked for. */
    double seconds_each = deck || jg_board_is_custom(goal)
                              ? 1e-3
                              : 1e-8 * (walk + jg_board_rows(goal) * jg_board_cols(goal));
    for (; count && keep_going(call, seconds_each); count--) {
        jg_board *board =
            deck        ? jg_deck_deal(deck, &call->error)
            : walk >= 0 ? jg_scramble_walk(goal, walk, list.record.metric, &seed, &call->error)
                        : jg_scramble(goal, solvable, &seed, &call->error);
        (jg_board_is_custom(board) ? append_line : append_tiles)(&call->out, board);
        append(&call->out, "\n", jg_board_is_custom(board));
        jg_board_free(board);
    }
    jg_deck_free(deck);
    return end_list(&list);
}

static PyObject *build_tables(PyObject *Py_UNUSED(module), PyObject *arguments) {
    board_list list;
    if (!PyArg_ParseTuple(arguments, "O&", to_list, &list))
        return NULL;
    if (begin_list(&list))
        jg_tables_build(list.call.solver, list.goals[0], &list.call.error);
    return end_list(&list);
}

PyMethodDef solving_functions[] = {{"new_solver", new_solver, METH_NOARGS, NULL},
                                   {"set_option", set_option, METH_VARARGS, NULL},
                                   {"check_option", check_option, METH_VARARGS, NULL},
                                   {"set_known", set_known, METH_VARARGS, NULL},
                                   {"compare", compare, METH_VARARGS, NULL},
                                   {"solve", solve, METH_VARARGS, NULL},
                                   {"estimate", estimate, METH_VARARGS, NULL},
                                   {"check", check, METH_VARARGS, NULL},
                                   {"scramble", scramble, METH_VARARGS, NULL},
                                   {"build_tables", build_tables, METH_VARARGS, NULL},
                                   {0}};
