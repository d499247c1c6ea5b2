option(JIUGONG_FORBID_SKIPS "Count a skipped test as a failure" OFF)
find_library(CMOCKA NAMES cmocka cmocka-static REQUIRED)
find_path(CMOCKA_FOLDER cmocka.h REQUIRED)

# Each test case is a CTest test of its own, so that a skipped one is reported as skipped.
set(skipped "\\[  SKIPPED \\]" "ok 1 [^\n]* # skip")
set(none_ran " 0 test\\(s\\) run" "^1\\.\\.0")

# A label comes from a comment "labels: ..." on the line above a test, or from "file labels: ...".
# docs/building.md says what they mean.
function(label_case name text first_line)
  string(REGEX MATCH "file labels: ([a-z_ ]*[a-z])" _ "${text}")
  set(labels "${CMAKE_MATCH_1}")
  string(REGEX MATCH "labels: ([a-z_ ]*[a-z])( \\*/)?\n${first_line}" _ "${text}")
  string(REPLACE " " ";" labels "${labels} ${CMAKE_MATCH_1}")
  set_property(TEST ${name} APPEND PROPERTY LABELS ${labels})
endfunction()

function(add_case name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_property(TEST ${name} PROPERTY FAIL_REGULAR_EXPRESSION ${none_ran})
  if(JIUGONG_FORBID_SKIPS)
    set_property(TEST ${name} APPEND PROPERTY FAIL_REGULAR_EXPRESSION ${skipped})
  else()
    set_property(TEST ${name} PROPERTY SKIP_REGULAR_EXPRESSION ${skipped})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "BUILD_DIR=${PROJECT_BINARY_DIR};SANITIZED=${JIUGONG_SANITIZE};SOURCE_DIR=${PROJECT_SOURCE_DIR};JIUGONG_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache")
endfunction()

add_library(support OBJECT unit/support.c unit/oracle.c unit/transcript.c)
target_link_libraries(support PUBLIC static ${CMOCKA} m pthread)
target_include_directories(support SYSTEM PUBLIC ${CMOCKA_FOLDER})
target_include_directories(support PUBLIC ${PROJECT_SOURCE_DIR}/src)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS unit/test_*.c)
keep_own_platform(unit_tests)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  target_compile_options(${name} PRIVATE -O1) # these take longer to compile than to run
  file(READ ${source} text)
  string(REGEX MATCHALL "cmocka_unit_test\\([ \n]*[A-Za-z0-9_]+" cases "${text}")
  list(TRANSFORM cases REPLACE ".*[( ]" "")
  foreach(case ${cases})
    add_case(${name}.${case} ${name})
    set_property(TEST ${name}.${case} APPEND PROPERTY ENVIRONMENT JIUGONG_TEST_CASE=${case})
    label_case(${name}.${case} "${text}" "TEST\\([ \n]*${case}\\)")
  endforeach()
endforeach()

target_link_options(test_failures PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=jg_map,--wrap=jg_unmap)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${unit_tests})

# The command's tests need a shell that can run it.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_program(BATS bats REQUIRED)
set_target_properties(fit reference PROPERTIES EXCLUDE_FROM_ALL OFF)

add_executable(game ${PROJECT_SOURCE_DIR}/examples/game.c)
target_link_libraries(game PRIVATE static)

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(source ${command_tests})
  get_filename_component(name ${source} NAME_WE)
  file(STRINGS ${source} cases REGEX "^@test ")
  file(READ ${source} text)
  foreach(case IN LISTS cases)
    string(REGEX REPLACE "^@test \"(.*)\" {$" "\\1" title "${case}")
    string(REGEX REPLACE "[^A-Za-z0-9]" "." filter "${title}")
    string(REGEX REPLACE "[^A-Za-z0-9]+" "_" title "${title}")
    add_case(cli_${name}.${title} ${BATS} --tap --filter "^${filter}$" ${source})
    label_case(cli_${name}.${title} "${text}" "@test \"${filter}\"")
    if(name STREQUAL published) # in turn, so that the large tables are built only once
      set_property(TEST cli_${name}.${title} PROPERTY RESOURCE_LOCK large_tables)
    endif()
  endforeach()
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${command_tests})
