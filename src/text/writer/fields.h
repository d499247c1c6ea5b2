/* A line of named fields, in JSON or CSV. Writing the same fields in the header style gives their
 * names, so a record's fields need to be listed only once. */
#ifndef JG_TEXT_WRITER_FIELDS_H
#define JG_TEXT_WRITER_FIELDS_H

#include "text/writer/writer.h"

typedef struct {
    writer out;
    jg_style style;
    int count;
} field_writer;

void jg_fields_begin(field_writer *self, jg_style style, jg_write_fn write, void *user);
void jg_fields_end(field_writer *self);

/* Starts a field, as null unless `present`. True if the caller is now to write the value. */
bool jg_field(field_writer *self, const char *name, bool present);

/* Each writes null for a NULL pointer or a negative number. */
void jg_text_field(field_writer *self, const char *name, const char *text);
void jg_number_field(field_writer *self, const char *name, int64_t number);
void jg_flag_field(field_writer *self, const char *name, int flag);
void jg_real_field(field_writer *self, const char *name, double number);  /* up to six decimals */
void jg_fixed_field(field_writer *self, const char *name, double number); /* always six */
void jg_board_field(field_writer *self, const char *name, const jg_board *board, int blank);

#endif
