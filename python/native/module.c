/* The module itself, and the library's tables of names. */
#include "core.h"

static PyObject *option_at(PyObject *module, PyObject *arguments) {
    (void)module;
    int option;
    if (!PyArg_ParseTuple(arguments, "i", &option))
        return NULL;
    const jg_option_info *info = jg_option_at(option);
    if (!info)
        Py_RETURN_NONE;
    return Py_BuildValue("sIiid", info->name, info->calls, (int)info->kind, (int)info->choices,
                         info->initial);
}

static PyObject *choice_at(PyObject *module, PyObject *arguments) {
    (void)module;
    int choices, value;
    if (!PyArg_ParseTuple(arguments, "ii", &choices, &value))
        return NULL;
    const jg_choice *choice = jg_choice_at((jg_enum)choices, value);
    return Py_BuildValue("z", choice ? choice->name : NULL);
}

static PyObject *algorithm_uses(PyObject *module, PyObject *arguments) {
    (void)module;
    int algorithm, option;
    if (!PyArg_ParseTuple(arguments, "ii", &algorithm, &option))
        return NULL;
    return PyBool_FromLong(jg_algorithm_uses((jg_algorithm)algorithm, (jg_option)option));
}

static PyObject *branching_factor(PyObject *module, PyObject *arguments) {
    (void)module;
    double nodes;
    int length;
    if (!PyArg_ParseTuple(arguments, "di", &nodes, &length))
        return NULL;
    return PyFloat_FromDouble(jg_branching_factor(nodes, length));
}

static PyMethodDef functions[] = {{"option_at", option_at, METH_VARARGS, NULL},
                                  {"choice_at", choice_at, METH_VARARGS, NULL},
                                  {"algorithm_uses", algorithm_uses, METH_VARARGS, NULL},
                                  {"branching_factor", branching_factor, METH_VARARGS, NULL},
                                  {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "jiugong._core", .m_size = -1,
                                 .m_methods = functions};

/* NOLINTNEXTLINE(bugprone-reserved-identifier): Python chooses this name */
PyMODINIT_FUNC PyInit__core(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddFunctions(module, board_functions) ||
                   PyModule_AddFunctions(module, solving_functions) ||
                   PyModule_AddStringConstant(module, "VERSION", jg_version())))
        Py_CLEAR(module);
    return module;
}
