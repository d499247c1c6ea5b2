/* A process is in one group of each hierarchy: version 2 has one hierarchy for every controller,
 * and version 1 has several. The file `cgroup` names the groups, and `mountinfo` says where their
 * folders are. */
#include "os/linux/cgroup.h"

#include "os/linux/system_file.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_SIZE = 1024
};

/* The limit that one group's folder sets, or 0. */
typedef uint64_t (*limit_reader)(const char *folder);

static FILE *open_list(const char *process, const char *name) {
    char path[TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s", process, name);
    return fopen(path, "re");
}

/* Whether a list such as "cpu,cpuacct" has this word. */
static bool lists(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *at = list; (at = strstr(at, word)); at += length)
        if ((at == list || at[-1] == ',') && (at[length] == ',' || !at[length]))
            return true;
    return false;
}

/* Finds the process's group for a controller, and says which version it is of; 0 if it has none.
 * A line is ID:CONTROLLERS:PATH, with no controllers for version 2. */
static int find_group(const char *process, const char *controller, char group[TEXT_SIZE]) {
    FILE *groups = open_list(process, "cgroup");
    if (!groups)
        return 0;
    int version = 0;
    char line[TEXT_SIZE], controllers[128];
    while (version != 1 && fgets(line, sizeof line, groups)) {
        if (sscanf(line, "0::%1023[^\n]", group) == 1)
            version = 2;
        else if (sscanf(line, "%*[0-9]:%127[^:]", controllers) == 1 &&
                 lists(controllers, controller))
            version = sscanf(line, "%*[^:]:%*[^:]:%1023[^\n]", group) == 1;
    }
    fclose(groups);
    return version;
}

/* A mount shows the groups from `root` down, which in a container need not be all of them. */
static uint64_t tightest_in_mount(const char *mount_point, const char *root, const char *group,
                                  limit_reader limit_of) {
    size_t hidden = strcmp(root, "/") != 0 && strstr(group, root) == group ? strlen(root) : 0;
    char folder[2 * TEXT_SIZE];
    snprintf(folder, sizeof folder, "%s%s/", mount_point, group[1] ? group + hidden : "");
    uint64_t limit = 0;
    for (char *slash; (slash = strrchr(folder + strlen(mount_point), '/'));) {
        *slash = '\0';
        limit = tighter(limit, limit_of(folder));
    }
    return limit;
}

static uint64_t tightest(const char *process, const char *controller, limit_reader limit_of) {
    char group[TEXT_SIZE], line[TEXT_SIZE], root[TEXT_SIZE], mount_point[TEXT_SIZE];
    int version = find_group(process, controller, group);
    FILE *mounts = version ? open_list(process, "mountinfo") : NULL;
    if (!mounts)
        return 0;
    uint64_t limit = 0;
    /* ID PARENT DEVICE ROOT MOUNT-POINT ... - TYPE SOURCE OPTIONS */
    while (fgets(line, sizeof line, mounts)) {
        char options[256];
        const char *type = strstr(line, version == 2 ? " - cgroup2 " : " - cgroup ");
        if (type && sscanf(type, " - %*s %*s %255s", options) == 1 &&
            (version == 2 || lists(options, controller)) &&
            sscanf(line, "%*s %*s %*s %1023s %1023s", root, mount_point) == 2)
            limit = tighter(limit, tightest_in_mount(mount_point, root, group, limit_of));
    }
    fclose(mounts);
    return limit;
}

/* Above memory.high a process is not killed, but it is slowed to a crawl. */
static uint64_t memory_limit_of(const char *folder) {
    return tighter(tighter(jg_read_number(folder, "memory.max", ""),
                           jg_read_number(folder, "memory.high", "")),
                   jg_read_number(folder, "memory.limit_in_bytes", ""));
}

static uint64_t core_limit_of(const char *folder) {
    uint64_t period = jg_read_number(folder, "cpu.max", " ");
    uint64_t quota = jg_read_number(folder, period ? "cpu.max" : "cpu.cfs_quota_us", "");
    if (quota && !period)
        period = jg_read_number(folder, "cpu.cfs_period_us", "");
    return period ? (quota + period - 1) / period : 0;
}

uint64_t jg_cgroup_memory(const char *process) {
    return tightest(process, "memory", memory_limit_of);
}

uint64_t jg_cgroup_cores(const char *process) {
    return tightest(process, "cpu", core_limit_of);
}
