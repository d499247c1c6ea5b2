#include "text/reader/names.h"

#include <string.h>

typedef struct {
    const char *word;
    role is;
    key_kind key;
    bool is_common; /* it has other uses, as in "final int" or "puzzle to solve" */
} known_word;

/* Words without a role say nothing against one that comes before them. */
static const known_word vocabulary[] = {
    {"start", START, KEY_START, false},
    {"starting", START, KEY_START, false},
    {"initial", START, KEY_START, false},
    {"init", START, KEY_START, false},
    {"source", START, KEY_WEAK_START, true},
    {"from", START, KEY_WEAK_START, true},
    {"src", START, KEY_WEAK_START, true},
    {"dst", GOAL, KEY_ABOUT_GOAL, true},
    {"dest", GOAL, KEY_ABOUT_GOAL, true},
    {"goal", GOAL, KEY_GOAL, false},
    {"target", GOAL, KEY_ABOUT_GOAL, false},
    {"final", GOAL, KEY_ABOUT_GOAL, true},
    {"end", GOAL, KEY_ABOUT_GOAL, true},
    {"to", GOAL, KEY_ABOUT_GOAL, true},
    {.word = "board", .key = KEY_BOARD},
    {.word = "tile", .key = KEY_BOARD},
    {.word = "state", .key = KEY_STATE},
    {.word = "puzzle", .key = KEY_PUZZLE},
    {.word = "grid", .key = KEY_PUZZLE},
    {.word = "position"},
    {.word = "config"},
    {.word = "configuration"},
    {.word = "layout"},
    {.word = "matrix"},
    {.word = "array"},
    {.word = "node"},
    {.word = "the"},
    {.word = "and"},
    {.word = "is"},
    {.word = "shown"},
    {.word = "below"},
};

/* In UTF-8, and as jg_fold_line leaves GBK. */
static const struct {
    const char *utf8, *gbk;
    role is;
} chinese[] = {
    {"初始", GBK_CHU GBK_SHI, START},
    {"起始", GBK_QI GBK_SHI, START},
    {"初态", GBK_CHU GBK_TAI, START},
    {"目标", GBK_MU GBK_BIAO, GOAL},
    {"终态", GBK_ZHONG GBK_TAI, GOAL},
    {"开始", NULL, START},
    {"最终", NULL, GOAL},
    {"终止", NULL, GOAL},
    {"结束", NULL, GOAL},
    {"目標", NULL, GOAL},
};

static bool starts_with(span text, const char *prefix) {
    size_t size = strlen(prefix);
    return span_size(text) >= size && jg_span_is((span){text.start, text.start + size}, prefix);
}

static const known_word *find_word(span word) {
    span singular = {word.start, word.end - (span_size(word) > 3 && (word.end[-1] | 0x20) == 's')};
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++)
        if (jg_span_is(singular, vocabulary[i].word))
            return &vocabulary[i];
    return NULL;
}

/* The next word of a name, in which camelCase and goalstate are two words each. NULL if unknown. */
static const known_word *next_word(span *name) {
    const char *start = name->start, *end = start + 1;
    while (end < name->end && is_letter(*end) && (*end >= 'a' || end[-1] < 'a'))
        end++;
    name->start = end;
    const known_word *found = find_word((span){start, end});
    for (const char *cut = start + 2; !found && cut < end && cut < start + 10; cut++)
        if (find_word((span){cut, end}) && (found = find_word((span){start, cut})))
            name->start = cut;
    return found;
}

typedef struct {
    roles says;
    key_kind key;
    bool all_known;
} meaning;

static void add_role(meaning *so_far, role is, key_kind key) {
    if (!so_far->says.first) {
        so_far->says.first = is;
        so_far->key = key;
    } else if (so_far->says.first != is) {
        so_far->says.second = is;
    }
}

static meaning meaning_of(span name, bool in_prose) {
    enum {
        LONGEST_CHINESE_NAME = 24
    };
    meaning found = {.all_known = true};
    bool may_be_chinese = !in_prose || span_size(name) <= LONGEST_CHINESE_NAME;
    const known_word *common = NULL; /* the last such word, while it may still be the name */
    bool is_settled = false, same_identifier = false, ends_phrase = false; /* as in "the end" */
    int words = 0;
    while (name.start < name.end) {
        if (!is_letter(*name.start)) {
            for (size_t i = 0; may_be_chinese && i < sizeof chinese / sizeof *chinese; i++)
                if (starts_with(name, chinese[i].utf8) ||
                    (chinese[i].gbk && starts_with(name, chinese[i].gbk)))
                    add_role(&found, chinese[i].is, chinese[i].is == GOAL ? KEY_GOAL : KEY_START);
            /* What follows "final[" or "end:" is a size or a type. */
            is_settled |= common && !in_prose && (*name.start == '[' || *name.start == ':');
            same_identifier &= *name.start++ == '_';
            continue;
        }
        bool after_space = words++ && name.start[-1] == ' ';
        const known_word *word = next_word(&name);
        found.all_known &= word != NULL;
        ends_phrase = after_space && word && word->is_common;
        if (!word && in_prose)
            found.says = (roles){UNNAMED, UNNAMED};
        if (!word && !is_settled && (in_prose || !same_identifier))
            common = NULL;
        if (word && word->is_common) {
            common = word;
            same_identifier = strcmp(word->word, "to") != 0;
        } else if (word && word->is) {
            add_role(&found, word->is, word->key);
        } else if (word && !found.says.first && found.key < word->key) {
            found.key = word->key;
        }
    }
    if (common && !found.says.first && !(in_prose && ends_phrase))
        add_role(&found, common->is, common->key);
    return found;
}

roles jg_roles_of(span name, bool in_prose) {
    /* These are "from" and "to" only just before a board. */
    span word = jg_trim(name);
    role is = jg_span_is(word, "从") ? START : jg_span_is(word, "到") ? GOAL : UNNAMED;
    return is && !in_prose ? (roles){is, UNNAMED} : meaning_of(name, in_prose).says;
}

role jg_role_mentioned(span text) {
    roles says = meaning_of(text, false).says;
    return says.second ? UNNAMED : says.first;
}

roles jg_roles_of_heading(span text, bool is_comment) {
    enum {
        MOST_WORDS_BEFORE = 2 /* as in "Please enter the goal" */
    };
    text = jg_trim(text);
    if (!span_size(text) || text.end[-1] == '!')
        return (roles){UNNAMED, UNNAMED};
    if (!is_comment && (text.end[-1] == '=' || text.end[-1] == '\\'))
        return jg_roles_of(text, false);
    /* An aside says nothing: "Goal (0 is the blank):" */
    const char *aside =
        span_size(text) > 4 ? memchr(text.start + 4, '(', span_size(text) - 4) : NULL;
    text.end = aside ? aside : text.end;
    int unknown = 0, common = 0;
    for (span rest = text; rest.start < rest.end;) {
        if (!is_letter(*rest.start)) {
            rest.start++;
            continue;
        }
        const known_word *word = next_word(&rest);
        unknown += !word;
        common += word && word->is_common;
    }
    bool is_name = is_comment ? !unknown && !common : unknown <= (common ? 0 : MOST_WORDS_BEFORE);
    return is_name ? jg_roles_of(text, true) : (roles){UNNAMED, UNNAMED};
}

/* Whether `rest` begins with a board, and goes on with another name. One as short as in
 * "start: 1203 goal: 1023" is known for a board only by the name before it. */
static bool has_board_of(span name, span rest) {
    lexer tokens = tokens_of(rest);
    token next = jg_next_token(&tokens);
    while (next.kind != TOKEN_END && next.kind != TOKEN_OPEN &&
           !(next.kind == TOKEN_WORD && jg_is_prose_word(next.text)))
        next = jg_next_token(&tokens);
    span value = jg_trim((span){rest.start, next.text.start});
    return next.kind == TOKEN_WORD && span_size(value) >= sizeof "1203" - 1 &&
           jg_holds_tiles(value) &&
           (jg_roles_of(name, false).first || jg_key_of(name) >= KEY_WEAK_START);
}

/* Where the last : or = outside brackets ends, of those before any tiles. */
static const char *end_of_assignment(span text) {
    enum {
        MOST_TOKENS = 64
    };
    if (!memchr(text.start, '=', span_size(text)) && !memchr(text.start, ':', span_size(text)))
        return NULL;
    const char *end = NULL;
    lexer tokens = tokens_of(text);
    bool has_letters = false;
    for (int count = 0, depth = 0, words = 0; count < MOST_TOKENS; count++) {
        token next = jg_next_token(&tokens);
        depth += (next.kind == TOKEN_OPEN) - (next.kind == TOKEN_CLOSE);
        words += next.kind == TOKEN_WORD;
        has_letters |= next.kind == TOKEN_WORD && !is_digit(*next.text.start);
        if (next.kind == TOKEN_END)
            break;
        if (next.kind != TOKEN_ASSIGN || depth)
            continue;
        if (end && has_board_of((span){text.start, end}, (span){end, next.text.start}))
            break;
        /* x and b are names here, though elsewhere they are blanks. */
        span name = {text.start, next.text.start};
        bool is_short = words == 1 && !jg_is_board_word(jg_trim(name));
        if (has_letters && (is_short || !jg_holds_tiles(name)))
            end = next.text.end;
    }
    return end;
}

label jg_take_label(span *text) {
    const char *end = end_of_assignment(*text);
    label name = {.assigned = end != NULL};
    bool in_prose = false;
    if (!end) {
        lexer tokens = tokens_of(*text);
        token next;
        for (end = text->start;
             (next = jg_next_token(&tokens)).kind == TOKEN_WORD && jg_is_prose_word(next.text);)
            end = next.text.end;
        if (end == text->start)
            return (label){.text = {end, end}};
        in_prose = next.kind != TOKEN_WORD || !jg_holds_tiles((span){end, text->end});
    }
    name.text = (span){text->start, end};
    name.says = jg_roles_of(name.text, in_prose);
    name.found = name.assigned || name.says.first;
    if (name.found)
        text->start = end;
    return name;
}

key_kind jg_key_of(span name) {
    static const struct {
        const char *name;
        key_kind key;
    } facts[] = {{"rows", KEY_ROWS},    {"n_rows", KEY_ROWS}, {"nrows", KEY_ROWS},
                 {"n_cols", KEY_COLS},  {"ncols", KEY_COLS},  {"shape", KEY_SHAPE},
                 {"size", KEY_SHAPE},   {"height", KEY_ROWS}, {"cols", KEY_COLS},
                 {"columns", KEY_COLS}, {"width", KEY_COLS},  {"id", KEY_ID}};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        if (jg_span_is(name, facts[i].name))
            return facts[i].key;
    meaning found = meaning_of(name, true);
    if (found.says.first == GOAL)
        return jg_span_is(name, "goal") ? KEY_GOAL : KEY_ABOUT_GOAL;
    return found.all_known ? found.key : found.says.first ? KEY_WEAK_START : KEY_OTHER;
}

bool jg_is_goal_value(key_kind key, span value) {
    value = jg_trim(value);
    if (!span_size(value) || jg_word_value(value) == BLANK_SIGN)
        return false;
    return key == KEY_GOAL || (span_size(value) >= 4 && jg_holds_tiles(value));
}
