# What differs between systems: which folders of platform code are built, and with which flags.

if(WIN32)
  set(own_platforms windows)
  # gcc aligns its stack to only 16 bytes here, and yet spills AVX registers with aligned moves.
  add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  # MinGW's own isinf() sets off the first, and its assert(), which may return, the second.
  add_compile_options(-Wno-float-conversion -Wno-array-bounds)
  add_compile_definitions(WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)
  # So that no DLL of the compiler's is needed. The symbols would double the size.
  add_link_options(-static $<$<CONFIG:Release>:-s>)
elseif(APPLE)
  set(own_platforms posix macos)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(own_platforms posix linux)
  add_compile_options(-fno-semantic-interposition)
else()
  message(FATAL_ERROR "There is no platform code for ${CMAKE_SYSTEM_NAME}; see docs/platforms.md")
endif()

if(NOT WIN32)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads m)
endif()

# Removes the files in other platforms' folders from the list named `sources`.
function(keep_own_platform sources)
  set(others posix linux macos windows wasm)
  list(REMOVE_ITEM others ${own_platforms})
  list(JOIN others | others)
  list(FILTER ${sources} EXCLUDE REGEX "/(${others})/[^/]*$")
  set(${sources} ${${sources}} PARENT_SCOPE)
endfunction()
