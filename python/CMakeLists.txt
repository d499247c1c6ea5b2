# The extension module. setup.py configures this, and gives it the Python to build for.
file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_library(python_core MODULE ${sources})
target_include_directories(python_core SYSTEM PRIVATE ${JIUGONG_PYTHON_HEADERS})
target_link_libraries(python_core PRIVATE static ${JIUGONG_PYTHON_LIBRARY})
set_target_properties(python_core PROPERTIES PREFIX "" OUTPUT_NAME _core SUFFIX .module)
if(APPLE)
  target_link_options(python_core PRIVATE LINKER:-undefined,dynamic_lookup)
elseif(NOT WIN32)
  # Another libjiugong in the process must not take the place of this one.
  target_link_options(python_core PRIVATE LINKER:--exclude-libs,ALL)
endif()
