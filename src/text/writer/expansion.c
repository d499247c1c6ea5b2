/* One expansion of a textbook search, as JSON. */
#include "text/writer/fields.h"

static void move_field(field_writer *fields, char move) {
    jg_text_field(fields, "move", move ? (char[]){move, '\0'} : NULL);
}

static void put_successor(field_writer *fields, const jg_successor *successor) {
    static const char *const fates[] = {[JG_FATE_OPENED] = "opened",
                                        [JG_FATE_KNOWN] = "known",
                                        [JG_FATE_CUT_OFF] = "cut-off",
                                        [JG_FATE_GOAL] = "goal"};
    fields->count = 0; /* which opens an object */
    move_field(fields, successor->move);
    jg_text_field(fields, "fate", fates[successor->fate]);
    jg_real_field(fields, "h", successor->h);
    jg_real_field(fields, "f", successor->f);
    put(&fields->out, '}');
}

void jg_expansion_write(const jg_expansion *expansion, jg_write_fn write, void *user) {
    if (!expansion || !write)
        return;
    field_writer fields;
    jg_fields_begin(&fields, JG_STYLE_JSON, write, user);
    jg_number_field(&fields, "step", expansion->step);
    jg_number_field(&fields, "parent", expansion->parent);
    move_field(&fields, expansion->move);
    jg_flag_field(&fields, "backward", expansion->backward);
    jg_board_field(&fields, "board", expansion->board, jg_board_blank(expansion->board));
    jg_number_field(&fields, "g", expansion->g);
    jg_real_field(&fields, "h", expansion->h);
    jg_real_field(&fields, "f", expansion->f);
    jg_real_field(&fields, "bound", expansion->bound);
    jg_number_field(&fields, "open", expansion->open);
    jg_number_field(&fields, "closed", expansion->closed);
    jg_field(&fields, "successors", true);
    put(&fields.out, '[');
    for (int i = 0; i < expansion->successor_count; i++) {
        put_text(&fields.out, i ? "," : "");
        put_successor(&fields, &expansion->successors[i]);
    }
    put(&fields.out, ']');
    jg_fields_end(&fields);
}
