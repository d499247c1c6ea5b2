/* The module itself, and the library's tables of names. */
#include "core.h"

static PyObject *option_at(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int option;
    if (!PyArg_ParseTuple(arguments, "i", &option))
        return NULL;
    const jg_option_info *info = jg_option_at(option);
    return info ? Py_BuildValue("sI", info->name, info->calls) : Py_BuildValue("");
}

static PyObject *choice_at(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int choices, value;
    if (!PyArg_ParseTuple(arguments, "ii", &choices, &value))
        return NULL;
    const jg_choice *choice = jg_choice_at((jg_enum)choices, value);
    return Py_BuildValue("z", choice ? choice->name : NULL);
}

static PyMethodDef functions[] = {{"option_at", option_at, METH_VARARGS, NULL},
                                  {"choice_at", choice_at, METH_VARARGS, NULL},
                                  {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "jiugong._core", .m_size = -1,
                                 .m_methods = functions};

/* NOLINTNEXTLINE(bugprone-reserved-identifier): Python chooses this name */
PyMODINIT_FUNC PyInit__core(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddFunctions(module, board_functions) ||
                   PyModule_AddFunctions(module, move_functions) ||
                   PyModule_AddFunctions(module, solving_functions) ||
                   PyModule_AddStringConstant(module, "VERSION", jg_version())))
        Py_CLEAR(module);
    return module;
}
