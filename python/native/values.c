/* Errors, bytes and boards, between C and Python. */
#include "core.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PyObject *raise_error_with_id(const jg_error *error, const char *id) {
    PyObject *errors = PyImport_ImportModule("jiugong._errors");
    if (errors) /* the call never returns a value */
        PyObject_CallMethod(errors, "raise_for", "iyz", (int)error->code, error->message, id);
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
    if (size && self->bytes)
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
    const char *data;
    if (!PyArg_ParseTuple(tuple, "iiis#", &boards->rows, &boards->cols, &boards->blank, &data,
                          &size))
        return false;
    bool is_custom = PyUnicode_Check(PyTuple_GetItem(tuple, 3));
    boards->line = is_custom ? data : NULL;
    boards->tiles = is_custom ? NULL : (const void *)data;
    size_t board_size = (size_t)boards->rows * (size_t)boards->cols * sizeof(uint16_t);
    boards->count = is_custom ? 1 : board_size ? (size_t)size / board_size : 0;
    if (!boards->count)
        PyErr_SetString(PyExc_ValueError, "no boards were passed");
    return boards->count > 0;
}

/* Not jg_board_parse, since the reader refuses what could have two readings. */
static jg_board *unpack_custom(const packed *given, jg_error *error) {
    size_t count = (size_t)given->rows * (size_t)given->cols, size = strlen(given->line) + 1;
    const char **cells = calloc(1, count * sizeof *cells + size);
    if (!cells) {
        *error = (jg_error){JG_ERROR_MEMORY, "out of memory"};
        return NULL;
    }
    char *text = memcpy(cells + count, given->line, size), *end = text + size;
    for (size_t i = 0; i < count && text < end; i++) {
        cells[i] = text;
        text += strcspn(text, " /");
        *text++ = '\0';
    }
    jg_board *board = jg_board_from_cells(given->rows, given->cols, cells, error);
    free(cells);
    return board;
}

jg_board *unpack(const packed *boards, size_t index, jg_error *error) {
    size_t cells = (size_t)boards->rows * (size_t)boards->cols;
    jg_board *board =
        boards->line ? unpack_custom(boards, error)
                     : jg_board_new(boards->rows, boards->cols,
                                    boards->tiles + (boards->count > 1 ? index : 0) * cells, error);
    if (boards->blank < 0)
        jg_board_number_from_zero(board);
    else
        jg_board_set_blank(board, (uint16_t)boards->blank);
    return board;
}

/* With 0 for the blank. A board that shows another number has only numbers and free cells. */
static void write_plainly(const jg_board *board, output *line) {
    int cols = jg_board_cols(board);
    for (int i = 0; i < jg_board_rows(board) * cols; i++) {
        char number[8];
        int tile = jg_board_tiles(board)[i], size = snprintf(number, sizeof number, "%d", tile);
        append(line, i % cols ? " " : "/", i > 0);
        append(line, tile == JG_CELL_FREE ? "?" : number, tile == JG_CELL_FREE ? 1 : (size_t)size);
    }
}

void append_line(output *to, const jg_board *board) {
    if (jg_board_blank(board))
        write_plainly(board, to);
    else
        jg_board_write(board, JG_LAYOUT_LINE, append, to);
}

static PyObject *line_of(const jg_board *board) {
    output line = {0};
    append_line(&line, board);
    PyObject *bytes = finish_output(&line, NULL);
    PyObject *text = bytes ? PyUnicode_FromEncodedObject(bytes, "utf-8", NULL) : NULL;
    Py_XDECREF(bytes);
    return text;
}

PyObject *packed_or_none(const jg_board *board) {
    if (!board)
        Py_RETURN_NONE;
    int rows = jg_board_rows(board), cols = jg_board_cols(board), blank = jg_board_blank(board);
    if (jg_board_is_custom(board))
        return Py_BuildValue("iiiN", rows, cols, blank, line_of(board));
    return Py_BuildValue("iiiy#", rows, cols, blank, jg_board_tiles(board),
                         rows * cols * (Py_ssize_t)sizeof(uint16_t));
}
