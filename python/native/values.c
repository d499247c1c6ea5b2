/* Errors, bytes and boards, between C and Python. */
#include "core.h"

#include <stdlib.h>
#include <string.h>

PyObject *raise_error(const jg_error *error) {
    PyObject *errors = PyImport_ImportModule("jiugong._errors");
    if (errors) /* the call never returns a value */
        PyObject_CallMethod(errors, "raise_for", "iy", (int)error->code, error->message);
    Py_XDECREF(errors);
    return NULL;
}

void append(void *to, const char *bytes, size_t size) {
    output *self = to;
    if (size > self->capacity - self->size) {
        size_t capacity = 2 * self->capacity + size;
        char *grown = realloc(self->bytes, capacity);
        self->out_of_memory |= !grown;
        if (!grown)
            return;
        self->bytes = grown;
        self->capacity = capacity;
    }
    if (size)
        memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
}

void append_tiles(output *to, const jg_board *board) {
    size_t cells = (size_t)jg_board_rows(board) * (size_t)jg_board_cols(board);
    append(to, (const char *)jg_board_tiles(board), cells * sizeof(uint16_t));
}

PyObject *finish_output(output *done, const jg_error *error) {
    PyObject *bytes = PyErr_Occurred()       ? NULL
                      : error && error->code ? raise_error(error)
                      : done->out_of_memory
                          ? PyErr_NoMemory()
                          : PyBytes_FromStringAndSize(done->bytes, (Py_ssize_t)done->size);
    free(done->bytes);
    *done = (output){0};
    return bytes;
}

int to_packed(PyObject *tuple, void *into) {
    packed *boards = into;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(tuple, "iiiy#", &boards->rows, &boards->cols, &boards->blank,
                          &boards->tiles, &size))
        return false;
    size_t board_size = (size_t)boards->rows * (size_t)boards->cols * sizeof(uint16_t);
    boards->count = board_size ? (size_t)size / board_size : 0;
    if (!boards->count)
        PyErr_SetString(PyExc_ValueError, "no boards were passed");
    return boards->count > 0;
}

jg_board *unpack(const packed *boards, size_t index, jg_error *error) {
    size_t cells = (size_t)boards->rows * (size_t)boards->cols;
    jg_board *board = jg_board_new(boards->rows, boards->cols,
                                   boards->tiles + (boards->count > 1 ? index : 0) * cells, error);
    jg_board_set_blank(board, (uint16_t)boards->blank);
    return board;
}
