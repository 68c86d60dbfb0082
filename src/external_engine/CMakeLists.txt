# A library of its own, so that only those who start other engines need libuv.
include(${PROJECT_SOURCE_DIR}/cmake/LibUV.cmake)
find_path(CARCASSONNE_LIBUV_HEADERS uv.h)
if(NOT TARGET carcassonne::libuv OR NOT CARCASSONNE_LIBUV_HEADERS)
  message(FATAL_ERROR "The programs and carcassonne::external_engine need libuv (Debian: libuv1-dev)")
endif()

carcassonne_find_sources(sources .)
add_library(carcassonne_external_engine STATIC ${sources})
add_library(carcassonne::external_engine ALIAS carcassonne_external_engine)
set_target_properties(carcassonne_external_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(carcassonne_external_engine SYSTEM PRIVATE ${CARCASSONNE_LIBUV_HEADERS})
target_link_libraries(carcassonne_external_engine PUBLIC carcassonne
  PRIVATE carcassonne::libuv $<BUILD_INTERFACE:carcassonne_internal>)
carcassonne_warnings(carcassonne_external_engine)
carcassonne_unity(carcassonne_external_engine BATCH)
