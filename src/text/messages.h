/* Everything that the reader can say about its input, as an identifier with arguments. */
#ifndef JG_TEXT_MESSAGES_H
#define JG_TEXT_MESSAGES_H

#include "text/charset.h"

#include <jiugong.h>

typedef enum {
    NO_MESSAGE,
#define ENTRY(constant, identifier, template) constant,
#include "text/message_list.h"
    MESSAGE_COUNT
} message_id;

enum {
    MOST_ARGUMENTS = 4,
    THE_BLANK = -1 /* as the argument {tile} or {missing} */
};

typedef struct {
    message_id id;
    int64_t line;
    int64_t numbers[MOST_ARGUMENTS]; /* in the order that the template uses them */
    char text[QUOTE_SIZE];
} message;

#define MESSAGE(id, line, ...) ((message){id, line, {__VA_ARGS__}, ""})
#define NO_FAULT MESSAGE(NO_MESSAGE, 0, 0)

static inline message quoting(message_id id, int64_t line, span text) {
    message made = MESSAGE(id, line, 0);
    jg_quote(text, made.text);
    return made;
}

/* Where an item's message and arguments are kept. */
typedef struct {
    char english[320], translation[400], names[MOST_ARGUMENTS][16];
    jg_argument arguments[MOST_ARGUMENTS];
} wording;

/* Fills in the item's message, its identifier and its arguments, which point into the other two. */
void jg_word_message(const message *said, wording *store, jg_item *item);

#endif
