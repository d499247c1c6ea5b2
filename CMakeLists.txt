cmake_minimum_required(VERSION 3.16)

file(STRINGS include/jiugong.h version_line REGEX "define JG_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(jiugong VERSION ${version} LANGUAGES C
        DESCRIPTION "Sliding-tile puzzle solver: any rectangle, any goal")

option(JIUGONG_TESTS "Build the tests, which need cmocka and bats, and turn assertions on" OFF)
option(JIUGONG_MPI "Build jiugong-mpi, which needs Open MPI" OFF)
option(JIUGONG_WERROR "Make warnings errors" OFF)
option(JIUGONG_STATIC "Link the command statically where possible; it starts faster" ON)
set(JIUGONG_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -fno-semantic-interposition
                    $<$<BOOL:${JIUGONG_WERROR}>:-Werror>)
# Otherwise a search's speed varies by 5% with the size of whatever is linked before it.
add_compile_options(-falign-functions=64)
if(JIUGONG_TESTS)
  add_compile_options(-UNDEBUG)
endif()
if(JIUGONG_SANITIZE)
  add_compile_options(-fsanitize=${JIUGONG_SANITIZE} -fno-sanitize-recover=all -g -O2)
  add_link_options(-fsanitize=${JIUGONG_SANITIZE})
endif()

include(GNUInstallDirs)
include(CheckCSourceRuns)
find_package(Threads REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/os/wasm/")
# Packing its pointers into vectors costs more than the stores that it saves.
set_source_files_properties(src/pdb/expand.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
add_library(objects OBJECT ${library_sources})
target_include_directories(objects PRIVATE include src)
# The library must run on a thread with a small stack. Sanitizers enlarge every frame.
if(NOT JIUGONG_SANITIZE)
  target_compile_options(objects PRIVATE -Wframe-larger-than=24576)
endif()

add_library(static STATIC $<TARGET_OBJECTS:objects>)
add_library(shared SHARED $<TARGET_OBJECTS:objects>)
set_target_properties(shared PROPERTIES EXPORT_NAME jiugong VERSION ${PROJECT_VERSION}
                                        SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library static shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME jiugong)
  target_link_libraries(${library} PRIVATE Threads::Threads m)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

file(GLOB command_sources CONFIGURE_DEPENDS cli/*/*.c)
add_library(commands OBJECT ${command_sources})
target_include_directories(commands PUBLIC cli)
target_link_libraries(commands PUBLIC static)
add_executable(jiugong cli/main.c)
target_link_libraries(jiugong PRIVATE commands)

if(JIUGONG_MPI)
  find_package(MPI REQUIRED COMPONENTS C)
  add_executable(jiugong-mpi mpi/main.c)
  target_link_libraries(jiugong-mpi PRIVATE commands MPI::MPI_C)
endif()

# Loading libc dynamically takes longer than solving any 3x3 board.
if(JIUGONG_STATIC AND NOT JIUGONG_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_LIBRARIES m)
  check_c_source_runs("int main(void) { return 0; }" HAVE_STATIC_PIE)
  if(HAVE_STATIC_PIE)
    target_link_options(jiugong PRIVATE -static-pie)
  endif()
endif()

add_executable(fit EXCLUDE_FROM_ALL tools/fit.c)
target_include_directories(fit PRIVATE src)
target_link_libraries(fit PRIVATE static m)

add_executable(reference EXCLUDE_FROM_ALL tools/reference.c)
target_link_libraries(reference PRIVATE commands)

add_subdirectory(bench)
if(JIUGONG_TESTS)
  enable_testing()
  set_target_properties(fit reference PROPERTIES EXCLUDE_FROM_ALL OFF)
  add_subdirectory(tests)
endif()
include(packaging/install.cmake)
