/* Control groups, as mock-ups of /proc/self and /sys/fs/cgroup. */
#include "../support.h"

#include "os/files.h"
#include "os/linux/cgroup.h"

#include <stdio.h>
#include <string.h>

static const char *top;

/* An @ in the text stands for the mock-up's own folder. */
static void put(const char *name, const char *text) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", top, name);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    assert_true(jg_make_folder(path));
    *slash = '/';
    FILE *to = fopen(path, "w");
    for (; *text; text++)
        fputs(*text == '@' ? top : (char[]){*text, '\0'}, to);
    fclose(to);
}

static void assert_limits(uint64_t memory, uint64_t cores) {
    assert_int_equal(jg_cgroup_memory(top), memory);
    assert_int_equal(jg_cgroup_cores(top), cores);
}

TEST(version_2_gives_the_tightest_limit_on_the_way_up) {
    top = new_folder();
    assert_limits(0, 0);
    put("cgroup", "0::/system.slice/job_7/step_0/task_0\n");
    put("mountinfo", "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
                     "30 22 0:26 / @/fs rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n");
    put("fs/system.slice/job_7/step_0/task_0/memory.max", "max\n");
    put("fs/system.slice/job_7/step_0/task_0/cpu.max", "max 100000\n");
    put("fs/system.slice/job_8/memory.max", "1000\n");
    assert_limits(0, 0);
    put("fs/system.slice/memory.max", "9000000\n");
    put("fs/system.slice/job_7/memory.max", "4000000\n");
    put("fs/system.slice/job_7/cpu.max", "250000 100000\n");
    assert_limits(4000000, 3);
    put("fs/system.slice/job_7/step_0/memory.high", "3000000\n");
    put("fs/cpu.max", "50000 100000\n");
    assert_limits(3000000, 1);
    remove_folder(top);
}

TEST(version_1_has_a_group_for_each_controller) {
    top = new_folder();
    put("cgroup",
        "5:cpuset:/other\n4:memory:/slurm/uid_9/job_7\n2:cpu,cpuacct:/a unit\n0::/other\n");
    put("mountinfo", "31 30 0:27 / @/unified rw - cgroup2 cgroup2 rw\n"
                     "32 30 0:28 / @/cpuset rw - cgroup cgroup rw,cpuset\n"
                     "33 30 0:29 / @/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
                     "34 30 0:30 / @/memory rw - cgroup cgroup rw,memory\n");
    put("memory/memory.limit_in_bytes", "9223372036854771712\n");
    put("memory/slurm/uid_9/job_7/memory.limit_in_bytes", "5000000\n");
    put("cpu/cpu.cfs_quota_us", "-1\n");
    put("cpu/cpu.cfs_period_us", "100000\n");
    assert_limits(5000000, 0);
    put("cpu/a unit/cpu.cfs_quota_us", "200000\n");
    put("cpu/a unit/cpu.cfs_period_us", "100000\n");
    assert_limits(5000000, 2);
    remove_folder(top);
}

TEST(a_container_may_see_only_its_own_part) {
    top = new_folder();
    put("cgroup", "0::/docker/abc/job\n");
    put("mountinfo", "30 22 0:26 /docker/abc @/fs rw - cgroup2 cgroup rw\n");
    put("fs/memory.max", "8000000\n");
    put("fs/job/memory.max", "6000000\n");
    assert_limits(6000000, 0);
    put("cgroup", "0::/\n");
    assert_limits(8000000, 0);
    remove_folder(top);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_gives_the_tightest_limit_on_the_way_up),
        cmocka_unit_test(version_1_has_a_group_for_each_controller),
        cmocka_unit_test(a_container_may_see_only_its_own_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
