#include "text/messages.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const jg_choice templates[MESSAGE_COUNT] = {
#define ENTRY(constant, identifier, template) [constant] = {identifier, template},
#include "text/message_list.h"
};

const jg_choice *jg_message_at(int index) {
    return index >= 0 && index + 1 < MESSAGE_COUNT ? &templates[index + 1] : NULL;
}

static int put_argument(char *to, size_t room, const jg_argument *argument) {
    bool is_tile = strcmp(argument->name, "tile") == 0;
    bool is_times = strcmp(argument->name, "times") == 0;
    if (argument->text)
        return snprintf(to, room, "%s", argument->text);
    if (argument->number == THE_BLANK && (is_tile || strcmp(argument->name, "missing") == 0))
        return snprintf(to, room, "the blank");
    if (is_times && argument->number == 2)
        return snprintf(to, room, "twice");
    return snprintf(to, room, "%s%" PRId64 "%s", is_tile ? "tile " : "", argument->number,
                    is_times ? " times" : "");
}

void jg_word_message(const message *said, wording *store, jg_item *item) {
    char *to = store->english;
    int count = 0, numbers = 0;
    for (const char *at = templates[said->id].summary; *at; at++) {
        if (*at != '{') {
            *to++ = *at;
            continue;
        }
        span name = {at + 1, strchr(at, '}')};
        at = name.end;
        if (jg_span_is(name, "s")) {
            *to = 's';
            to += said->numbers[numbers - 1] != 1;
            continue;
        }
        snprintf(store->names[count], sizeof *store->names, "%.*s", (int)span_size(name),
                 name.start);
        jg_argument *argument = &store->arguments[count];
        *argument = (jg_argument){store->names[count++], 0, NULL};
        if (jg_span_is(name, "text"))
            argument->text = said->text;
        else
            argument->number = said->numbers[numbers++];
        to += put_argument(to, QUOTE_SIZE, argument);
    }
    *to = '\0';
    item->message = store->english;
    item->message_id = templates[said->id].name;
    item->arguments = store->arguments;
    item->argument_count = count;
}
