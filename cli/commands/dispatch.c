#include "commands/dispatch.h"

#include "platform/interrupt.h"
#include "platform/process.h"
#include "platform/terminal.h"

#include <stdio.h>
#include <string.h>

static const command *const commands[] = {
    &solve_command,    &check_command,  &hint_command,  &apply_command,  &compare_command,
    &scramble_command, &census_command, &judge_command, &tables_command, NULL};

const command *command_at(int index) {
    return (size_t)index < sizeof commands / sizeof(const command *) ? commands[index] : NULL;
}

static void print_option_help(command_id asked) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        option_spec spec = describe_option(id, asked);
        if (!(spec.commands & asked))
            continue;
        printf("  --%s%s%s\n        %s\n", spec.name, *spec.value ? " " : "", spec.value,
               _(spec.help));
        const jg_choice *named;
        for (int value = 0; spec.has_names && (named = jg_choice_at(spec.names, value)); value++)
            printf("          %s: %s\n", named->name, _(named->summary));
    }
}

static void print_overview(void) {
    puts(_("jiugong solves sliding-tile puzzles of any shape, to any goal.\n\n"
           "Usage: jiugong COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:"));
    for (const command *const *each = commands; *each; each++)
        printf("  %-9s %s\n", (*each)->name, _((*each)->summary));
    puts(_("\nWith no arguments it reads a start and a goal, and prints the fewest moves or -1.\n"
           "'jiugong COMMAND --help' lists a command's options; --version prints the version.\n\n"
           "Examples:\n"
           "  printf '13524678.\\n46758123.\\n' | jiugong\n"
           "  jiugong solve '1 2 3/4 0 6/7 5 8'\n\n"
           "Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 stopped by a limit,\n"
           "4 the system failed, 130 interrupted."));
}

static exit_status run_command(const command *chosen_command, int count, char **arguments) {
    options chosen;
    if (parse_options(&chosen, chosen_command->id, chosen_command->name, count, arguments))
        return usage_status(&chosen);
    format style = (format)choice(&chosen, OPT_FORMAT);
    if (chosen.command & (SOLVE | CHECK | HINT) && (style == FORMAT_JSON || style == FORMAT_CSV))
        keep_errors_english();
    if (!given(&chosen, OPT_HELP))
        return chosen_command->run(&chosen);
    printf(_("%s\n\nUsage: jiugong %s [OPTION...] %s\n\n%s"), _(chosen_command->summary),
           chosen_command->name, chosen_command->arguments, _(chosen_command->details));
    if (chosen_command->more_details)
        chosen_command->more_details();
    puts(_("\nOptions:"));
    print_option_help(chosen_command->id);
    printf(_("\nExamples:\n%s"), chosen_command->examples);
    return EXIT_DONE;
}

static exit_status dispatch(int count, char **arguments) {
    if (count < 2)
        return run_command(&judge_command, 1, (char *[]){"lanqiao"});
    const char *first = arguments[1];
    bool wants_help = find_choice("help|--help|-h", first) >= 0;
    const char *name = wants_help && count > 2 ? arguments[2] : first;
    for (const command *const *each = commands; *each; each++)
        if (strcmp(name, (*each)->name) == 0)
            return wants_help ? run_command(*each, 1, (char *[]){"--help"})
                              : run_command(*each, count - 2, arguments + 2);
    if (wants_help && count == 2)
        print_overview();
    else if (strcmp(first, "--version") == 0)
        printf("jiugong %s\n", jg_version());
    else if (strncmp(name, "--", 2) == 0)
        return complain(EXIT_BAD_INPUT, "a command must come before '%s'; see 'jiugong --help'",
                        name);
    else
        return complain(EXIT_BAD_INPUT,
                        "unknown command '%s'; to solve a board or a file, put 'solve' before it, "
                        "or see 'jiugong --help'",
                        name);
    return EXIT_DONE;
}

exit_status run_command_line(int count, char **arguments) {
    begin_process(&count, &arguments);
    exit_status status = dispatch(count, arguments);
    clear_progress();
    fflush(stdout);
    status = worse(status, output_status());
    end_process();
    return interrupted() ? EXIT_INTERRUPTED : status;
}
