/* Brings a file's generated parts up to date with the tables of commands, options and algorithms,
 * and prints it: reference < FILE. `make docs` runs it on each such file.
 *
 * A part is what lies between a line that has "BEGIN GENERATED name" and one that has
 * "END GENERATED". */
#include "commands/dispatch.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* ---- The man page ---- */

static void print_roff(const char *text) {
    for (; *text; text++)
        printf(*text == '-' ? "\\%c" : "%c", *text);
}

static void print_commands_of(const option_spec *spec) {
    if (spec->commands == EVERY_COMMAND) {
        fputs("all", stdout);
        return;
    }
    for (int i = 0, listed = 0; command_at(i); i++)
        if (spec->commands & command_at(i)->id)
            printf("%s%s", listed++ ? ", " : "", command_at(i)->name);
}

/* Adds what the option means to those commands that take it in their own way. */
static void print_variations(option_id id, const option_spec *general) {
    for (int i = 0; command_at(i); i++) {
        option_spec own = describe_option(id, command_at(i)->id);
        if (own.help != general->help) {
            printf(". With %s: ", command_at(i)->name);
            print_roff(own.help);
        }
    }
}

static void man_commands(void) {
    for (int i = 0; command_at(i); i++) {
        printf(".TP\n\\fB%s\\fP ", command_at(i)->name);
        print_roff(command_at(i)->arguments);
        printf("\n%s\n", command_at(i)->summary);
    }
}

static void man_options(void) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        option_spec spec = describe_option(id, EVERY_COMMAND);
        if (!spec.name)
            continue;
        fputs(".TP\n\\fB\\-\\-", stdout);
        print_roff(spec.name);
        fputs(*spec.value ? "\\fP " : "\\fP", stdout);
        print_roff(spec.value);
        printf("\n%c", toupper((unsigned char)*spec.help));
        print_roff(spec.help + 1);
        print_variations(id, &spec);
        fputs(".\nCommands: ", stdout);
        print_commands_of(&spec);
        puts(".");
        const jg_choice *named;
        for (int value = 0; spec.has_names && (named = jg_choice_at(spec.names, value)); value++) {
            fputs(".br\n\\fB", stdout);
            print_roff(named->name);
            fputs("\\fP: ", stdout);
            print_roff(named->summary);
            puts(".");
        }
    }
}

/* ---- The manual ---- */

static void print_markdown(const char *text) {
    for (; *text; text++)
        printf(strchr("|*", *text) ? "\\%c" : "%c", *text);
}

static void manual_options(void) {
    puts("| Option | Meaning |\n|---|---|");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        option_spec spec = describe_option(id, EVERY_COMMAND);
        if (!spec.name)
            continue;
        printf("| `--%s%s", spec.name, *spec.value ? " " : "");
        print_markdown(spec.value);
        fputs("` | ", stdout);
        print_markdown(spec.help);
        puts(" |");
    }
}

static void print_choices(const char *heading, jg_enum names) {
    printf("| %s |\n|---|---|\n", heading);
    const jg_choice *named;
    for (int value = 0; (named = jg_choice_at(names, value)); value++) {
        printf("| `%s` | ", named->name);
        print_markdown(named->summary);
        puts(" |");
    }
}

static void manual_goals(void) {
    print_choices("`--goal` | The tiles, in reading order", JG_ENUM_GOAL);
}

static void algorithms(void) {
    print_choices("`--algorithm` | Method", JG_ENUM_ALGORITHM);
    putchar('\n');
    print_choices("`--heuristic` | Estimate", JG_ENUM_HEURISTIC);
}

/* ---- The JavaScript package ---- */

static const struct {
    const char *list, *type;
} script_names[] = {
    [JG_ENUM_ALGORITHM] = {"ALGORITHMS", "Algorithm"},
    [JG_ENUM_HEURISTIC] = {"HEURISTICS", "Heuristic"},
    [JG_ENUM_METRIC] = {"METRICS", "Metric"},
    [JG_ENUM_NOTATION] = {"NOTATIONS", "Notation"},
    [JG_ENUM_GOAL] = {"GOALS", "GoalName"},
    [JG_ENUM_STATUS] = {"STATUSES", "Status"},
    [JG_ENUM_GOAL_TEST] = {"GOAL_TESTS", "GoalTest"},
    [JG_ENUM_LABEL] = {"LABELS", "Label"},
    [JG_ENUM_TABLES] = {"TABLE_SETS", "TableSet"},
};

/* WebAssembly has one thread and no files. */
static bool is_for_scripts(jg_option option) {
    return jg_option_at((int)option)->calls && option != JG_OPTION_THREADS &&
           option != JG_OPTION_CACHE && option != JG_OPTION_NO_CACHE;
}

static bool is_only_for_solve(const jg_option_info *info) {
    return !(info->calls & ~(unsigned)(JG_CALL_SOLVE | JG_CALL_COMPARE));
}

static void print_camel_case(const char *name) {
    for (; *name; name++)
        putchar(*name == '-' ? toupper((unsigned char)*++name) : *name);
}

static void script_interface(const char *name, bool only_for_solve) {
    printf("\nexport interface %s {\n", name);
    const jg_option_info *info;
    for (jg_option option = 0; (info = jg_option_at((int)option)); option++) {
        if (!is_for_scripts(option) || is_only_for_solve(info) != only_for_solve)
            continue;
        printf("  /** %s */\n  ", info->help);
        print_camel_case(info->name);
        printf("?: %s;\n", info->kind == JG_VALUE_CHOICE  ? script_names[info->choices].type
                           : info->kind == JG_VALUE_FLAG  ? "boolean"
                           : info->kind == JG_VALUE_TEXT  ? "string"
                           : info->kind == JG_VALUE_BYTES ? "number | string"
                                                          : "number");
    }
    puts("}");
}

static void script_option(jg_option option) {
    const jg_option_info *info = jg_option_at((int)option);
    fputs("  ", stdout);
    print_camel_case(info->name);
    printf(": { onlyForSolve: %s, algorithms: [", is_only_for_solve(info) ? "true" : "false");
    int listed = 0;
    for (jg_algorithm each = 0; jg_choice_at(JG_ENUM_ALGORITHM, (int)each); each++)
        if (jg_algorithm_uses(each, option))
            printf("%s\"%s\"", listed++ ? ", " : "", name_of(JG_ENUM_ALGORITHM, each));
    puts("] },");
}

static void script(void) {
    for (jg_enum names = 0; names < sizeof script_names / sizeof *script_names; names++) {
        printf("export const %s = [", script_names[names].list);
        for (unsigned value = 0; jg_choice_at(names, (int)value); value++)
            printf("%s\"%s\"", value ? ", " : "", name_of(names, value));
        printf("] as const;\nexport type %s = (typeof %s)[number];\n", script_names[names].type,
               script_names[names].list);
    }
    script_interface("SolverOptions", false);
    script_interface("SolveOnlyOptions", true);
    puts(
        "\nexport const OPTIONS: Record<keyof (SolverOptions & SolveOnlyOptions), OptionInfo> = {");
    for (jg_option option = 0; jg_option_at((int)option); option++)
        if (is_for_scripts(option))
            script_option(option);
    puts("};\n");
    fputs("export const MESSAGE_IDS = [", stdout);
    for (int i = 0; jg_message_at(i); i++)
        printf("%s\"%s\",", i % 6 ? " " : "\n  ", jg_message_at(i)->name);
    puts("\n] as const;\nexport type MessageId = (typeof MESSAGE_IDS)[number];\n");
#define PRINT_CONSTANT(name) printf("export const " #name " = %d;\n", JG_##name)
    PRINT_CONSTANT(AGAIN);
    PRINT_CONSTANT(ERROR_INPUT);
    PRINT_CONSTANT(ERROR_STOPPED);
}

/* ---- Finding the parts ---- */

static bool print_part(const char *name) {
    static const struct {
        const char *name;
        void (*print)(void);
    } parts[] = {{"man-commands", man_commands},     {"man-options", man_options},
                 {"manual-options", manual_options}, {"manual-goals", manual_goals},
                 {"algorithms", algorithms},         {"script", script}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strncmp(name, parts[i].name, strlen(parts[i].name)) == 0) {
            parts[i].print();
            return true;
        }
    }
    fprintf(stderr, "reference: there is no part named %s", name);
    return false;
}

int main(void) {
    static const char begin[] = "BEGIN GENERATED ";
    char line[4096];
    bool in_part = false;
    while (fgets(line, sizeof line, stdin)) {
        in_part = in_part && !strstr(line, "END GENERATED");
        if (in_part)
            continue;
        fputs(line, stdout);
        const char *marker = strstr(line, begin);
        in_part = marker != NULL;
        if (marker && !print_part(marker + strlen(begin)))
            return 1;
    }
    if (in_part)
        fputs("reference: a part has no END GENERATED\n", stderr);
    return in_part;
}
