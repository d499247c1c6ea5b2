/* The functions on boards that need no solver. */
#include "core.h"

#include <math.h>

/* ---- Reading ---- */

static bool add_item(PyObject *items, const jg_item *item) {
    if (item->code == JG_ERROR_MEMORY)
        return PyErr_NoMemory();
    PyObject *tuple =
        Py_BuildValue("iLLNNzzziyz", (int)item->kind, (long long)item->line, (long long)item->id,
                      packed_or_none(item->board), packed_or_none(item->goal), item->message,
                      item->message_id, item->only, (int)item->label, item->moves, item->notation);
    bool is_added = tuple && PyList_Append(items, tuple) == 0;
    Py_XDECREF(tuple);
    return is_added && PyErr_CheckSignals() == 0;
}

static PyObject *read_items(jg_reader *reader, const char *text, size_t size) {
    PyObject *items = PyList_New(0);
    for (const jg_item *item; items && (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            jg_reader_feed(reader, text, size);
            size = 0;
        } else if (!add_item(items, item)) {
            Py_CLEAR(items);
        }
    }
    return items;
}

/* A cell is a number, a str or None. */
static bool add_cell(jg_reader *reader, int row, PyObject *cell) {
    const char *text = NULL;
    if (PyUnicode_Check(cell) && !PyArg_Parse(cell, "s", &text))
        return false;
    double number = text || cell == Py_None ? NAN : PyFloat_AsDouble(cell);
    jg_reader_add_cell(reader, row, number, text);
    return number != -1 || !PyErr_Occurred();
}

static PyObject *read_rows(jg_reader *reader, PyObject *rows) {
    for (Py_ssize_t row = 0; row < PyList_Size(rows); row++) {
        PyObject *cells = PyList_GetItem(rows, row);
        for (Py_ssize_t col = 0, width = PyList_Size(cells); col < width; col++)
            if (!add_cell(reader, (int)row, PyList_GetItem(cells, col)))
                return NULL;
    }
    return PyErr_Occurred() ? NULL : read_items(reader, NULL, 0);
}

static bool set_rules(jg_reader *reader, PyObject *rules) {
    static const char *const names[] = {"blank", "only", "label", "goal", "moves"};
    const char *values[5];
    int rows, cols, pairs, custom, has_goal, is_goal, wants_moves;
    long long skipped;
    if (!PyArg_ParseTuple(rules, "iizLppzzppp", &rows, &cols, &values[0], &skipped, &pairs, &custom,
                          &values[1], &values[2], &has_goal, &is_goal, &wants_moves))
        return false;
    values[3] = has_goal ? "given" : NULL;
    values[4] = wants_moves ? "wanted" : NULL;
    jg_reader_skip_lines(reader, skipped);
    jg_reader_set_pairs(reader, pairs);
    jg_reader_set_custom(reader, custom);
    jg_error error;
    jg_code code = rows ? jg_reader_set_size(reader, rows, cols, &error) : JG_OK;
    for (int i = 0; i < 5 && !code; i++)
        code = values[i] ? jg_reader_set(reader, names[i], values[i], &error) : JG_OK;
    return !code || raise_error(&error);
}

static PyObject *read_boards(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *source, *rules, *items = NULL;
    if (!PyArg_ParseTuple(arguments, "OO", &source, &rules))
        return NULL;
    jg_reader *reader = jg_reader_new();
    if (!reader)
        return PyErr_NoMemory();
    if (set_rules(reader, rules))
        items = PyBytes_Check(source)
                    ? read_items(reader, PyBytes_AsString(source), (size_t)PyBytes_Size(source))
                    : read_rows(reader, source);
    jg_reader_free(reader);
    return items;
}

static PyObject *are_boards(PyObject *Py_UNUSED(module), PyObject *argument) {
    packed boards;
    if (!to_packed(argument, &boards))
        return NULL;
    jg_error error = {0};
    for (size_t i = 0; i < boards.count && !error.code; i++)
        jg_board_free(unpack(&boards, i, &error));
    return PyBool_FromLong(!error.code);
}

/* ---- Making boards ---- */

static PyObject *named_goal(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int rows, cols, name;
    const char *blank;
    jg_error error;
    if (!PyArg_ParseTuple(arguments, "iiiz", &rows, &cols, &name, &blank))
        return NULL;
    jg_board *goal = jg_board_goal(rows, cols, (jg_goal)name, &error);
    jg_board_set_blank_text(goal, blank);
    PyObject *tuple = goal ? packed_or_none(goal) : raise_error(&error);
    jg_board_free(goal);
    return tuple;
}

static PyObject *settle_goal(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *given[3];
    jg_board *boards[3] = {0}, *goal = NULL;
    const char *name, *id = NULL;
    jg_error error = {0};
    bool is_parsed = PyArg_ParseTuple(arguments, "OOOz", given, given + 1, given + 2, &name);
    for (int i = 0; is_parsed && i < 3; i++) {
        packed each;
        if (given[i] != Py_None && (is_parsed = to_packed(given[i], &each)))
            boards[i] = unpack(&each, 0, &error);
    }
    if (is_parsed && !error.code)
        jg_settle_goal(&goal, boards[0], boards[1], boards[2], name, &id, &error);
    PyObject *tuple = !is_parsed   ? NULL
                      : error.code ? raise_error_with_id(&error, id)
                                   : packed_or_none(goal);
    for (int i = 0; i < 3; i++)
        jg_board_free(boards[i]);
    jg_board_free(goal);
    return tuple;
}

static PyObject *from_solution(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed given;
    const char *moves;
    Py_ssize_t size;
    int notation;
    jg_error error = {0};
    if (!PyArg_ParseTuple(arguments, "O&y#i", to_packed, &given, &moves, &size, &notation))
        return NULL;
    jg_board *goal = unpack(&given, 0, &error);
    jg_board *start =
        goal ? jg_board_from_solution(goal, moves, (size_t)size, (jg_notation)notation, &error)
             : NULL;
    jg_board_free(goal);
    output tiles = {0};
    append_tiles(&tiles, start);
    jg_board_free(start);
    return finish_output(&tiles, &error);
}

/* ---- Questions about boards ---- */

static PyObject *solvable(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed starts, goals;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_packed, &starts, to_packed, &goals))
        return NULL;
    output flags = {0};
    jg_error error = {0};
    for (size_t i = 0; i < starts.count && (goals.count == 1 || i < goals.count); i++) {
        jg_board *start = unpack(&starts, i, &error), *goal = unpack(&goals, i, &error);
        append(&flags, &(char){jg_solvable(start, goal)}, 1);
        jg_board_free(start);
        jg_board_free(goal);
    }
    return finish_output(&flags, &error);
}

/* The library is linked into this module, so it is safe to make a jg_result here. */
static PyObject *draw(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed given;
    int status, metric;
    jg_result result = {0};
    if (!PyArg_ParseTuple(arguments, "O&iiizi", to_packed, &given, &status, &result.length,
                          &result.lower_bound, &result.moves, &metric))
        return NULL;
    result.status = (jg_status)status;
    output svg = {0};
    jg_error error = {0};
    jg_board *start = unpack(&given, 0, &error);
    jg_record record = {.size = sizeof record, .metric = (jg_metric)metric, .start = start};
    if (start)
        jg_svg_write(&record, &result, append, &svg, &error);
    jg_board_free(start);
    return finish_output(&svg, &error);
}

PyMethodDef board_functions[] = {{"read", read_boards, METH_VARARGS, NULL},
                                 {"are_boards", are_boards, METH_O, NULL},
                                 {"named_goal", named_goal, METH_VARARGS, NULL},
                                 {"settle_goal", settle_goal, METH_VARARGS, NULL},
                                 {"from_solution", from_solution, METH_VARARGS, NULL},
                                 {"solvable", solvable, METH_VARARGS, NULL},
                                 {"draw", draw, METH_VARARGS, NULL},
                                 {0}};
