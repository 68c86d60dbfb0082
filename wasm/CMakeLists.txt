# The npm package, in package/ of an Emscripten build. docs/webassembly.md tells how to use it.

# The request handler needs no threads. The libraries' headers are the host's, in a folder of their
# own, since the host's other headers must stay out of sight.
find_path(NLOHMANN_JSON_HEADERS nlohmann/json.hpp PATHS /usr/include /usr/local/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${NLOHMANN_JSON_HEADERS}/nlohmann DESTINATION include)
find_path(FMT_HEADERS fmt/format.h PATHS /usr/include /usr/local/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${FMT_HEADERS}/fmt DESTINATION include)
find_path(BOOST_HEADERS boost/graph/adjacency_list.hpp PATHS /usr/include /usr/local/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${BOOST_HEADERS}/boost ${CMAKE_CURRENT_BINARY_DIR}/include/boost SYMBOLIC COPY_ON_ERROR)
foreach(library IN ITEMS
    Boost::headers Threads::Threads fmt::fmt-header-only nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
target_include_directories(nlohmann_json::nlohmann_json INTERFACE
  ${CMAKE_CURRENT_BINARY_DIR}/include)

# The library formats neither floating point nor for a locale, and {fmt} would bring in both.
# Boost 1.74 does not know that this C++ library has dropped std::unary_function.
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY FMT_USE_INT128=0
  FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_FLOAT128=0
  "FMT_STATIC_THOUSANDS_SEPARATOR=','")

set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_options(-fwasm-exceptions)
add_subdirectory(${PROJECT_SOURCE_DIR}/src library)

# All of the library but what no request reaches.
get_target_property(sources carcassonne SOURCES)
list(FILTER sources EXCLUDE REGEX "/(loading|conformance|graph|testing)/[^/]*$")
list(FILTER sources EXCLUDE REGEX "/(backups|disk|files|graphviz|program|result_csv|save_file)[.]cpp$")
set_target_properties(carcassonne PROPERTIES SOURCES "${sources}" POSITION_INDEPENDENT_CODE OFF)

# The loops that play games are compiled for speed, and the rest for size.
set(fast_part "/(bots/([a-z]+/)?|game_table[.]cpp)[^/]*$")
list(FILTER sources INCLUDE REGEX ${fast_part})
set_property(SOURCE ${sources} TARGET_DIRECTORY carcassonne APPEND PROPERTY COMPILE_OPTIONS -O3)

set(package ${PROJECT_BINARY_DIR}/package)
# The fast part goes first, because the linker keeps the first copy of an inline function.
add_executable(carcassonne_wasm
  "$<FILTER:$<TARGET_OBJECTS:carcassonne>,INCLUDE,${fast_part}>"
  "$<FILTER:$<TARGET_OBJECTS:carcassonne>,EXCLUDE,${fast_part}>")
target_link_libraries(carcassonne_wasm PRIVATE carcassonne::c)
set_target_properties(carcassonne_wasm PROPERTIES
  OUTPUT_NAME carcassonne RUNTIME_OUTPUT_DIRECTORY ${package} LINKER_LANGUAGE CXX)
# The loader is handed the binary, so the one for browsers serves in Node and in workers too.
target_link_options(carcassonne_wasm PRIVATE -O3 -fwasm-exceptions --no-entry
  -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sWASM_BIGINT -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_carcassonne_create,_carcassonne_request,_carcassonne_set_game_limit,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)
add_custom_command(TARGET carcassonne_wasm POST_BUILD WORKING_DIRECTORY ${package}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/write_base64.mjs VERBATIM)

file(GLOB core_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/texts/*.json)
file(GLOB module_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/expansions/*/texts/*.json)
file(MAKE_DIRECTORY ${package})
add_custom_target(carcassonne_texts WORKING_DIRECTORY ${package}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/write_texts.mjs
          ${core_texts} ${module_texts} VERBATIM)
add_dependencies(carcassonne_wasm carcassonne_texts)

configure_file(package.json.in ${package}/package.json @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/docs/webassembly.md ${package}/README.md COPYONLY)
foreach(file IN ITEMS index.js node.js embedded.js index.d.ts protocol.d.ts)
  configure_file(${file} ${package}/${file} COPYONLY)
endforeach()
