#include "base/translation.h"

#include <jiugong.h>

static jg_translate_fn error_translator, note_translator;

void jg_set_translators(jg_translate_fn for_errors, jg_translate_fn for_notes) {
    error_translator = for_errors;
    note_translator = for_notes;
}

const char *jg_translate_error(const char *english) {
    return error_translator ? error_translator(english) : english;
}

const char *jg_translate_note(const char *english) {
    return note_translator ? note_translator(english) : english;
}
