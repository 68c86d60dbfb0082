# Defines the target carcassonne::libuv, if libuv is there. Debian 12 has no CMake package for it.
# An installed copy of the engine needs no header of libuv, so the run-time library alone will do.
find_library(CARCASSONNE_LIBUV_LIBRARY NAMES uv libuv libuv.so.1)
if(CARCASSONNE_LIBUV_LIBRARY AND NOT TARGET carcassonne::libuv)
  add_library(carcassonne::libuv UNKNOWN IMPORTED GLOBAL)
  set_target_properties(carcassonne::libuv PROPERTIES IMPORTED_LOCATION "${CARCASSONNE_LIBUV_LIBRARY}")
endif()
