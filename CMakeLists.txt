cmake_minimum_required(VERSION 3.19)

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
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${JIUGONG_WERROR}>:-Werror>)
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-conversion>) # in C, enum constants are ints
# Otherwise a search's speed varies by 5% with the size of whatever is linked before it.
add_compile_options(-falign-functions=64)
# A fused multiply-add rounds differently, and so could change a search's choices on some machines.
add_compile_options(-ffp-contract=off)
if(JIUGONG_TESTS)
  add_compile_options(-UNDEBUG)
endif()
if(JIUGONG_SANITIZE)
  add_compile_options(-fsanitize=${JIUGONG_SANITIZE} -fno-sanitize-recover=all -g -O2)
  add_link_options(-fsanitize=${JIUGONG_SANITIZE})
endif()

include(GNUInstallDirs)
include(CheckCSourceRuns)
include(cmake/platform.cmake)

find_path(XXHASH_FOLDER xxhash.h NO_CMAKE_FIND_ROOT_PATH HINTS /usr/include)
if(NOT XXHASH_FOLDER)
  message(FATAL_ERROR "xxhash.h is missing. Its package is libxxhash-dev in Debian and Ubuntu, "
                      "xxhash-devel in Fedora, and xxhash in Homebrew, conda-forge and MSYS2.")
endif()
# Copied, since a cross compiler must not see the other headers in that folder.
configure_file(${XXHASH_FOLDER}/xxhash.h xxhash/xxhash.h COPYONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/xxhash)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
keep_own_platform(library_sources)
# Packing its pointers into vectors costs more than the stores that it saves.
set_source_files_properties(src/pdb/lookup/expand.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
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
  target_link_libraries(${library} PRIVATE ${system_libraries})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(WIN32)
  # A DLL exports the functions that a .def file lists.
  file(READ packaging/symbols.txt symbols)
  file(CONFIGURE OUTPUT jiugong.def CONTENT "EXPORTS\n${symbols}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/symbols.txt)
  target_sources(shared PRIVATE ${PROJECT_BINARY_DIR}/jiugong.def)
  set_target_properties(shared PROPERTIES PREFIX "")
endif()

# The Python package needs only the library, and its source archive holds nothing else.
if(JIUGONG_PYTHON_HEADERS)
  add_subdirectory(python)
  return()
endif()

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.c$")
keep_own_platform(command_sources)
set(catalogue ${PROJECT_BINARY_DIR}/catalogues/po/zh.h)
add_custom_command(OUTPUT ${catalogue} DEPENDS po/zh.po cmake/catalogue.cmake
  COMMAND ${CMAKE_COMMAND} -DFROM=po/zh.po -DTO=${catalogue} -P cmake/catalogue.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_library(commands OBJECT ${command_sources} ${catalogue})
target_include_directories(commands PUBLIC cli PRIVATE ${PROJECT_BINARY_DIR}/catalogues)
target_link_libraries(commands PUBLIC static)
add_executable(jiugong cli/main.c)
target_link_libraries(jiugong PRIVATE commands)

if(JIUGONG_MPI)
  find_package(MPI REQUIRED COMPONENTS C)
  add_executable(jiugong-mpi mpi/main.c)
  target_link_libraries(jiugong-mpi PRIVATE commands MPI::MPI_C)
endif()

# Loading libc dynamically takes longer than solving any 3x3 board.
if(JIUGONG_STATIC AND NOT JIUGONG_SANITIZE AND NOT CMAKE_CROSSCOMPILING
   AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_LIBRARIES m)
  check_c_source_runs("int main(void) { return 0; }" HAVE_STATIC_PIE)
  if(HAVE_STATIC_PIE)
    target_link_options(jiugong PRIVATE -static-pie)
  endif()
endif()

file(GLOB fit_sources CONFIGURE_DEPENDS tools/fit/*.c)
add_executable(fit EXCLUDE_FROM_ALL ${fit_sources})
target_include_directories(fit PRIVATE src)
target_link_libraries(fit PRIVATE static m)

add_executable(reference EXCLUDE_FROM_ALL tools/reference.c)
target_link_libraries(reference PRIVATE commands)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(bench)
endif()
if(JIUGONG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(packaging/install.cmake)
