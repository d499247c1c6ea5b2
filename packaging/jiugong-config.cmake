# Defines jiugong::jiugong (shared) and jiugong::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/jiugong-targets.cmake")
