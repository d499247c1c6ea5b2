find_library(CMOCKA cmocka REQUIRED)
find_program(BATS bats REQUIRED)

add_library(support OBJECT unit/support.c unit/oracle.c)
target_link_libraries(support PUBLIC static ${CMOCKA} m Threads::Threads)
target_include_directories(support PUBLIC ${PROJECT_SOURCE_DIR}/src)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_options(test_failures PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free,--wrap=mmap,--wrap=munmap)

add_executable(game ${PROJECT_SOURCE_DIR}/examples/game.c)
target_link_libraries(game PRIVATE static)
add_executable(lanqiao ${PROJECT_SOURCE_DIR}/examples/lanqiao.c)
set_target_properties(lanqiao PROPERTIES C_STANDARD 99)

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(source ${command_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${BATS} ${source})
endforeach()

get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600 ENVIRONMENT
  "BUILD_DIR=${PROJECT_BINARY_DIR};SANITIZED=${JIUGONG_SANITIZE};SOURCE_DIR=${PROJECT_SOURCE_DIR};JIUGONG_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache")
