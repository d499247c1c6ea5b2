/* jiugong._core, the Python package's binding to the library. It only carries values across;
 * ../jiugong/_core.pyi describes each function. It keeps to the stable ABI, so that one wheel
 * serves later versions of Python too. */
#ifndef PYTHON_NATIVE_CORE_H
#define PYTHON_NATIVE_CORE_H

#define PY_SSIZE_T_CLEAN
#ifndef Py_GIL_DISABLED /* a free-threaded Python has no stable ABI */
#define Py_LIMITED_API 0x03090000
#endif
#include <Python.h>

#include <jiugong.h>

/* ---- values.c ---- */

/* Raises the exception that suits the error, and returns NULL. */
PyObject *raise_error_with_id(const jg_error *error, const char *id);
#define raise_error(error) raise_error_with_id(error, NULL)

/* Bytes that can be gathered without the GIL. Starts out zeroed. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool out_of_memory;
} output;

/* A jg_write_fn. */
void append(void *to, const char *bytes, size_t size);
void append_tiles(output *to, const jg_board *board);

/* A custom board, as a Packed has it. */
void append_line(output *to, const jg_board *board);

/* Frees the output, and returns its contents; or raises `error`, if that has a code. It returns
 * NULL, too, if an exception is set already. */
PyObject *finish_output(output *done, const jg_error *error);

/* A Packed tuple: ordinary boards of one shape, end to end, or one custom board. */
typedef struct {
    int rows, cols, blank;
    const uint16_t *tiles;
    const char *line; /* instead of the tiles: a custom board, in JG_LAYOUT_LINE */
    size_t count;
} packed;

/* A converter for PyArg_ParseTuple. */
int to_packed(PyObject *tuple, void *into);

/* For jg_board_free, or NULL. If there is only one board, every index gives it. */
jg_board *unpack(const packed *boards, size_t index, jg_error *error);

/* A Packed tuple, or None for NULL. */
PyObject *packed_or_none(const jg_board *board);

/* ---- call.c ---- */

/* One call of a solver from Python. */
typedef struct {
    jg_solver *solver;
    PyObject *on_note, *heuristic, *batch_heuristic,
        *on_expansion;       /* borrowed; all but the first may be None */
    PyThreadState *released; /* NULL while this thread has the GIL */
    double unpolled_seconds;
    bool has_raised; /* an exception is set, so no more Python code may run */
    jg_error error;
    output out;
} solver_call;

PyObject *new_solver(PyObject *module, PyObject *arguments);

/* Converters for PyArg_ParseTuple: from a NativeSolver, and from a Call tuple. */
int to_solver(PyObject *capsule, void *into);
int to_call(PyObject *tuple, void *into);

/* begin_call may release the GIL, so until take_gil or end_call, use Python only through
 * keep_going. end_call returns what finish_output does. */
void begin_call(solver_call *call);
void take_gil(solver_call *call);
PyObject *end_call(solver_call *call);

/* Counts some seconds of work, and now and then runs Python's signal handlers. False after an error
 * or an exception, such as Ctrl-C's. */
bool keep_going(solver_call *call, double seconds);

/* ---- The module's functions, in boards.c, moves.c and solving.c ---- */

extern PyMethodDef board_functions[], move_functions[], solving_functions[];

#endif
