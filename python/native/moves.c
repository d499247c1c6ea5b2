/* The functions that make or list moves. */
#include "core.h"

#include <stdlib.h>

static PyObject *play(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed given;
    jg_moves moves;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(arguments, "O&y#i", to_packed, &given, &moves.text, &size,
                          &moves.notation))
        return NULL;
    moves.size = (size_t)size;
    jg_error error;
    jg_board *board = unpack(&given, 0, &error);
    PyObject *reached = board && !jg_board_play(board, &moves, NULL, &error) ? packed_or_none(board)
                                                                             : raise_error(&error);
    jg_board_free(board);
    return reached;
}

static PyObject *legal_moves(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed given;
    jg_record record = {.size = sizeof record, .style = JG_STYLE_JSON};
    if (!PyArg_ParseTuple(arguments, "O&ii", to_packed, &given, &record.notation, &record.metric))
        return NULL;
    output list = {0};
    jg_error error = {0};
    jg_board *board = unpack(&given, 0, &error);
    if ((record.start = board))
        jg_legal_moves_write(&record, append, &list, &error);
    jg_board_free(board);
    return finish_output(&list, &error);
}

static PyObject *move_each(PyObject *Py_UNUSED(module), PyObject *arguments) {
    packed boards;
    const uint8_t *directions;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(arguments, "O&y#", to_packed, &boards, &directions, &count))
        return NULL;
    if (!boards.tiles || (size_t)count != boards.count)
        return PyErr_Format(PyExc_ValueError, "the moves do not match the boards");
    Py_ssize_t size = (Py_ssize_t)sizeof(uint16_t) * boards.rows * boards.cols;
    PyObject *copy = PyBytes_FromStringAndSize((const char *)boards.tiles, count * size);
    size_t moved = copy ? jg_tiles_move(boards.rows, boards.cols, (void *)PyBytes_AsString(copy),
                                        boards.count, directions)
                        : 0;
    PyObject *tiles = copy ? PySequence_GetSlice(copy, 0, (Py_ssize_t)moved * size) : NULL;
    Py_XDECREF(copy);
    return tiles;
}

static PyObject *legal_flags(PyObject *Py_UNUSED(module), PyObject *argument) {
    packed boards;
    if (!to_packed(argument, &boards))
        return NULL;
    output flags = {calloc(boards.count, 4), .size = 4 * boards.count};
    flags.out_of_memory = !flags.bytes;
    jg_tiles_legal_moves(boards.rows, boards.cols, boards.tiles, boards.count, (bool *)flags.bytes);
    return finish_output(&flags, NULL);
}

PyMethodDef move_functions[] = {{"play", play, METH_VARARGS, NULL},
                                {"legal_moves", legal_moves, METH_VARARGS, NULL},
                                {"move_each", move_each, METH_VARARGS, NULL},
                                {"legal_flags", legal_flags, METH_O, NULL},
                                {0}};
