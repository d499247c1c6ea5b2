/* Runs a solver without the GIL, and calls back into Python from it. */
#include "core.h"

#include <math.h>
#include <string.h>

static const char CAPSULE_NAME[] = "jiugong.solver";

/* Taking the GIL from a busy thread costs 5 ms, so signals are looked for only this often. */
static const double POLL_SECONDS = 0.05;
static const double SLICE_SECONDS = 0.01; /* between the library's reports of progress */

int to_solver(PyObject *capsule, void *into) {
    return (*(jg_solver **)into = PyCapsule_GetPointer(capsule, CAPSULE_NAME)) != NULL;
}

static void free_solver(PyObject *capsule) {
    jg_solver_free(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

PyObject *new_solver(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    jg_solver *solver = jg_solver_new();
    PyObject *capsule =
        solver ? PyCapsule_New(solver, CAPSULE_NAME, free_solver) : PyErr_NoMemory();
    if (!capsule)
        jg_solver_free(solver);
    return capsule;
}

int to_call(PyObject *tuple, void *into) {
    solver_call *call = into;
    *call = (solver_call){0};
    return PyArg_ParseTuple(tuple, "O&OOOO", to_solver, &call->solver, &call->on_note,
                            &call->heuristic, &call->batch_heuristic, &call->on_expansion);
}

/* Runs the signal handlers, and then passes on a note unless it is NULL. */
static void visit_python(solver_call *call, const char *note) {
    if (call->released)
        PyEval_RestoreThread(call->released);
    call->has_raised = PyErr_CheckSignals() != 0;
    if (note && !call->has_raised) {
        PyObject *returned = PyObject_CallFunction(call->on_note, "y", note);
        call->has_raised = !returned;
        Py_XDECREF(returned);
    }
    if (call->released)
        call->released = PyEval_SaveThread();
}

bool keep_going(solver_call *call, double seconds) {
    if (!call->has_raised && (call->unpolled_seconds += seconds) >= POLL_SECONDS) {
        call->unpolled_seconds = 0;
        visit_python(call, NULL);
    }
    return !call->has_raised && !call->error.code && !call->out.out_of_memory;
}

static void on_progress(void *user, const jg_progress *progress) {
    solver_call *call = user;
    if (progress->event == JG_EVENT_NOTE && !call->has_raised)
        visit_python(call, progress->message);
    if (!keep_going(call, SLICE_SECONDS))
        jg_solver_cancel(call->solver);
}

static double on_estimate(void *user, const jg_board *board, const jg_board *goal) {
    solver_call *call = user;
    if (call->has_raised)
        return NAN;
    Py_ssize_t size = jg_board_rows(board) * jg_board_cols(board) * (Py_ssize_t)sizeof(uint16_t);
    PyObject *value = PyObject_CallFunction(call->heuristic, "y#y#", jg_board_tiles(board), size,
                                            jg_board_tiles(goal), size);
    double estimate = value ? PyFloat_AsDouble(value) : NAN;
    Py_XDECREF(value);
    call->has_raised = PyErr_Occurred() != NULL;
    return call->has_raised ? NAN : estimate; /* which ends the search */
}

static void on_batch(void *user, const uint16_t *tiles, size_t count, const jg_board *goal,
                     double *estimates) {
    solver_call *call = user;
    Py_ssize_t size = jg_board_rows(goal) * jg_board_cols(goal) * (Py_ssize_t)sizeof(uint16_t);
    PyObject *values = call->has_raised ? NULL
                                        : PyObject_CallFunction(call->batch_heuristic, "y#y#",
                                                                tiles, size * (Py_ssize_t)count,
                                                                jg_board_tiles(goal), size);
    call->has_raised = !values || PyBytes_Size(values) != (Py_ssize_t)(count * sizeof *estimates);
    if (call->has_raised)
        *estimates = NAN; /* which ends the search */
    else
        memcpy(estimates, PyBytes_AsString(values), count * sizeof *estimates);
    Py_XDECREF(values);
}

static bool on_expansion(void *user, const jg_expansion *expansion) {
    solver_call *call = user;
    if (call->has_raised)
        return false;
    output line = {0};
    jg_expansion_write(expansion, append, &line);
    PyObject *json = finish_output(&line, NULL);
    PyObject *returned = json ? PyObject_CallFunctionObjArgs(call->on_expansion, json, NULL) : NULL;
    bool wants_more = returned && returned != Py_False;
    call->has_raised = !returned;
    Py_XDECREF(json);
    Py_XDECREF(returned);
    if (call->has_raised)
        jg_solver_cancel(call->solver);
    return wants_more;
}

/* A search that calls Python for every board keeps the GIL, and Python shares it out as usual. */
void begin_call(solver_call *call) {
    bool estimates = call->heuristic != Py_None, watches = call->on_expansion != Py_None;
    jg_solver_on_progress(call->solver, on_progress, call);
    jg_solver_set_heuristic(call->solver, estimates ? on_estimate : NULL, call);
    jg_solver_on_expansion(call->solver, watches ? on_expansion : NULL, call);
    if (call->batch_heuristic != Py_None)
        jg_solver_set_batch_heuristic(call->solver, on_batch, call);
    else if (!estimates && !watches)
        call->released = PyEval_SaveThread();
}

void take_gil(solver_call *call) {
    if (call->released)
        PyEval_RestoreThread(call->released);
    call->released = NULL;
}

PyObject *end_call(solver_call *call) {
    take_gil(call);
    return finish_output(&call->out, &call->error);
}
