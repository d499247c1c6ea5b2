#include "input/source.h"

#include "input/second_look.h"
#include "platform/input_file.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SKIP_ADVICE N_("; if the first lines are no part of a board, give --skip-lines")
#define ROLES_ADVICE                                                                               \
    N_("; or give --pairs if the start comes first, or --goal last if neither is a goal")

exit_status check_blank(const options *chosen) {
    const char *text = chosen->values[OPT_BLANK].text;
    if (!text)
        return EXIT_DONE;
    jg_error error;
    jg_reader *reader = jg_reader_new();
    jg_code code = reader ? jg_reader_set(reader, "blank", text, &error) : JG_ERROR_MEMORY;
    jg_reader_free(reader);
    if (code == JG_ERROR_INPUT)
        return complain(EXIT_BAD_INPUT, "--blank '%s': %s", text, error.message);
    return code ? complain_of_memory() : EXIT_DONE;
}

/* Passes an option on to the reader, if it was given. */
static bool tell(jg_reader *reader, const options *chosen, option_id id) {
    return !given(chosen, id) ||
           !jg_reader_set(reader, option_name(id), chosen->values[id].text, NULL);
}

/* NULL if there is no memory. Arguments are read singly, and have no lines to skip. */
static jg_reader *new_reader(read_rules rules, bool is_file) {
    const options *chosen = rules.chosen;
    jg_reader *reader = jg_reader_new();
    if (reader && chosen->rows)
        jg_reader_set_size(reader, chosen->rows, chosen->cols, NULL);
    jg_reader_set_custom(reader, given(chosen, OPT_CUSTOM));
    if (is_file && !rules.is_goal) {
        jg_reader_set_pairs(reader, given(chosen, OPT_PAIRS));
        jg_reader_skip_lines(reader, choice(chosen, OPT_SKIP_LINES));
    }
    if (tell(reader, chosen, OPT_BLANK) && tell(reader, chosen, SOLVER_OPTION(ONLY)) &&
        tell(reader, chosen, SOLVER_OPTION(LABEL)) &&
        (chosen->command != CHECK || !jg_reader_set(reader, "moves", "", NULL)) &&
        (rules.is_goal || tell(reader, chosen, OPT_GOAL)))
        return reader;
    jg_reader_free(reader);
    return NULL;
}

source *open_source(const char *name, read_rules rules, exit_status *status) {
    int file = open_input(name);
    int open_errno = errno;
    if (file < 0 && !means_no_such_file(open_errno)) {
        *status = complain(open_errno == EISDIR ? EXIT_BAD_INPUT : EXIT_SYSTEM,
                           "cannot open %s: %s", name, describe_errno(open_errno));
        return NULL;
    }
    source *from = malloc(sizeof *from);
    jg_reader *reader = new_reader(rules, file >= 0);
    if (!from || !reader) {
        free(from);
        jg_reader_free(reader);
        close_input(file);
        *status = complain_of_memory();
        return NULL;
    }
    memset(from, 0, offsetof(source, message));
    from->name = name;
    from->rules = rules;
    from->reader = reader;
    from->file = file;
    from->open_errno = open_errno;
    return from;
}

exit_status close_source(source *from) {
    exit_status status = from->status;
    close_input(from->file);
    jg_reader_free(from->reader);
    free(from);
    return status;
}

const char *describe_place(const char *name, bool is_argument, int64_t line) {
    static char text[256];
    if (is_argument)
        snprintf(text, sizeof text, "'%.*s%s'", (int)whole_characters(name, 60), name,
                 strlen(name) > 60 ? "..." : "");
    else
        snprintf(text, sizeof text, "%.*s:%" PRId64, (int)whole_characters(name, 230), name, line);
    return text;
}

exit_status complain_of_reading(const char *name) {
    if (interrupted() || ferror(stdout))
        return interrupted() ? EXIT_INTERRUPTED : output_status();
    return complain(errno == EISDIR ? EXIT_BAD_INPUT : EXIT_SYSTEM, "cannot read %s: %s", name,
                    describe_errno(errno));
}

static bool feed(source *from) {
    if (from->file < 0) {
        jg_reader_feed(from->reader, from->name, from->fed ? 0 : strlen(from->name));
        from->fed = true;
        return true;
    }
    if (from->rules.before_waiting && !input_is_ready(from->file))
        from->rules.before_waiting(from->rules.user);
    /* The top of the file stays for a second look, in however many pieces it comes. */
    if (from->kept == sizeof from->buffer) {
        from->kept = 0;
        from->is_past_top = true;
    }
    char *room = from->buffer + from->kept;
    ssize_t size = read_input_bytes(from->file, room, sizeof from->buffer - from->kept);
    if (size >= 0)
        jg_reader_feed(from->reader, room, (size_t)size);
    else
        from->status = complain_of_reading(from->name);
    from->kept += size > 0 && !from->is_past_top ? (size_t)size : 0;
    return size >= 0;
}

/* Whether the command could take --custom, and was not given it. */
static bool may_advise_custom(const options *chosen) {
    return describe_option(OPT_CUSTOM, chosen->command).commands & chosen->command &&
           !given(chosen, OPT_CUSTOM);
}

static const char *advice_on_custom(const source *from, const jg_item *item) {
    enum {
        MOST_ANSWERS = 64 /* each look begins at the top again */
    };
    const char *text = from->file < 0 ? from->name : from->buffer, *advice = "";
    size_t size = from->file < 0 ? strlen(text) : from->kept;
    bool repeats = strncmp(item->message_id, "repeated-", strlen("repeated-")) == 0;
    if (item->kind != JG_ITEM_INVALID || from->answers >= MOST_ANSWERS ||
        !(repeats || memchr(text, '=', size)) || !may_advise_custom(from->rules.chosen))
        return advice;
    jg_reader *reader = new_reader(from->rules, from->file >= 0);
    const jg_item *again = read_as_custom(reader, text, size, from->answers);
    if (again && has_wall(again->board ? again->board : again->goal))
        advice = N_("; if = is a wall, give --custom");
    else if (again && repeats && again->board && again->goal)
        advice = have_same_repeats(again->board, again->goal) ? REPEATS_ADVICE : "";
    else if (again && repeats)
        *from->rules.repeating = jg_board_copy(again->board ? again->board : again->goal, NULL);
    jg_reader_free(reader);
    return advice;
}

/* The option that would help, which the library does not know of. */
static const char *advice_for(const source *from, const jg_item *item) {
    enum {
        TOP_LINES = 3
    };
    static const struct {
        const char *message_id, *advice;
        bool only_at_top; /* of a file */
    } advice[] = {
        {"unknown-shape", N_(": give --size"), false},
        {"goal-after-board", N_(": give --pairs to read them as a pair"), false},
        {"second-board", ROLES_ADVICE, false},
        {"goal-not-shared", N_("; or give the starts alone, and it as --goal"), false},
        {"maybe-goal", ROLES_ADVICE, false},
        {"unclear-side", N_(", or give --size"), false},
        {"unclear-blank", N_(": give --blank"), false},
        {"no-start", N_(": give its file as --goal, or name a start beside it"), false},
        {"free-in-start",
         N_(": give it as --goal, or with --pairs after its start and an empty line"), false},
        {"run-together", N_("; or give --size"), false},
        {"rows-or-cells", N_("; or give --size"), false},
        {"unclear-line", SKIP_ADVICE, true},
        {"maybe-header", N_("; --skip-lines 1 leaves it out"), false},
        {"flat-shape", N_("; if you meant width x height, swap the two in --size"), false},
        {"wrong-count", SKIP_ADVICE, true},
        {"not-a-board", SKIP_ADVICE, true},
        {"uneven-rows", SKIP_ADVICE, true},
    };
    const char *on_custom = advice_on_custom(from, item);
    if (*on_custom)
        return on_custom;
    bool at_top = from->file >= 0 && !from->rules.is_goal && !from->gave_board &&
                  item->line <= choice(from->rules.chosen, OPT_SKIP_LINES) + TOP_LINES;
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++)
        if (strcmp(item->message_id, advice[i].message_id) == 0 &&
            (at_top || !advice[i].only_at_top))
            return advice[i].advice;
    return "";
}

void advise(error_text *into, const char *english, const char *translation, const char *advice) {
    snprintf(into->english, sizeof into->english, "%.800s%s", english, advice);
    snprintf(into->translation, sizeof into->translation, "%.800s%s",
             translation ? translation : _(english), _(advice));
}

static const jg_item *reword(source *from, const jg_item *item) {
    static const char neither[] = N_("not a file (%s), and not a board (%.900s)");
    error_text *said = &from->message;
    advise(said, item->message, item->translation, advice_for(from, item));
    from->reworded = *item;
    from->reworded.message = said->english;
    from->reworded.translation = said->translation;
    /* An argument that holds no board may be a mistyped file name just as well. */
    if (from->file < 0 && !from->gave_board && item->code == JG_ERROR_INPUT && !item->goal) {
        const error_text cause = *said;
        snprintf(said->english, sizeof said->english, neither, strerror(from->open_errno),
                 cause.english);
        snprintf(said->translation, sizeof said->translation, _(neither),
                 describe_errno(from->open_errno), cause.translation);
        from->reworded.kind = JG_ITEM_INVALID;
    }
    return &from->reworded;
}

const jg_item *next_item(source *from) {
    if (*from->rules.repeating) {
        jg_board_free(*from->rules.repeating);
        *from->rules.repeating = NULL;
    }
    for (;;) {
        const jg_item *item = jg_reader_next(from->reader);
        item = item->message ? reword(from, item) : item;
        from->answers += item->kind == JG_ITEM_BOARD || item->kind == JG_ITEM_INVALID;
        bool is_argument = from->file < 0;
        switch (item->kind) {
        case JG_ITEM_BOARD:
            from->gave_board = true;
            return item;
        case JG_ITEM_HUNGRY:
            if (feed(from))
                continue;
            return NULL;
        case JG_ITEM_END:
            return NULL;
        case JG_ITEM_NOTE:
            if (!is_argument || strcmp(item->message_id, "title") != 0)
                complain(EXIT_DONE, "%s: note: %s",
                         describe_place(from->name, is_argument, item->line), item->translation);
            continue;
        default:
            if (item->kind == JG_ITEM_INVALID)
                return item;
            from->status =
                complain(item->code == JG_ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_SYSTEM, "%s: %s",
                         describe_place(from->name, is_argument, item->line), item->translation);
        }
    }
}

exit_status read_goal(const options *chosen, jg_board **board, jg_board **repeating) {
    const char *name = chosen->values[OPT_GOAL].text;
    exit_status status = EXIT_DONE;
    source *from = open_source(name, (read_rules){chosen, true, .repeating = repeating}, &status);
    *board = NULL;
    if (!from)
        return status;
    for (const jg_item *item; !status && (item = next_item(from));) {
        const char *place = describe_place(name, from->file < 0, item->line);
        /* A lone board that is named as a goal is invalid only as a problem. */
        if (item->kind == JG_ITEM_INVALID && !item->goal)
            status = complain(EXIT_BAD_INPUT, "--goal %s: %s", place, item->translation);
        else if (*board || (item->board && item->goal))
            status = complain(EXIT_BAD_INPUT, "--goal %s: more than one board", place);
        else if ((item->only && !given(chosen, SOLVER_OPTION(ONLY))) ||
                 (item->label && !given(chosen, SOLVER_OPTION(LABEL))))
            status = complain(EXIT_BAD_INPUT,
                              "--goal %s: only a board is taken from here, so give its "
                              "'only' or 'label' as an option, or remove it",
                              place);
        else if (!(*board = jg_board_copy(item->board ? item->board : item->goal, NULL)))
            status = complain_of_memory();
    }
    status = worse(status, close_source(from));
    return !status && !*board ? EXIT_SYSTEM : status;
}
