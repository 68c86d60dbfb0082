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

set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
# The module never exits, so its static objects need no destructors.
add_compile_options(-fwasm-exceptions -fno-c++-static-destructors)
add_subdirectory(${PROJECT_SOURCE_DIR}/src library)

# All of the library but what no request reaches.
get_target_property(sources carcassonne SOURCES)
list(FILTER sources EXCLUDE REGEX "/(learning|loading|conformance|graph|posix|testing)/[^/]*$")
list(FILTER sources EXCLUDE REGEX "/(backups|binding|files|graphviz|program|result_csv|save_file)[.]cpp$")

# Compiles the sources of one layer that match `pattern` as one, with their own optimisation.
function(compile_together name level pattern)
  set(includes ${sources})
  list(FILTER includes INCLUDE REGEX ${pattern})
  if(NOT includes)
    message(FATAL_ERROR "No source matches ${pattern}")
  endif()
  list(TRANSFORM includes REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${includes})
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${joined} CONTENT "@includes@" @ONLY)
  set_property(SOURCE ${joined} TARGET_DIRECTORY carcassonne PROPERTY COMPILE_OPTIONS ${level})
  list(FILTER sources EXCLUDE REGEX ${pattern})
  set(sources ${joined} ${sources} PARENT_SCOPE)
endfunction()

# Most code is compiled for size alone. The loops that play games are compiled for speed, and the
# rules and the modules that they call lie in between.
compile_together(fast_bots -O3 "/src/bots/eval/(board_analysis|frontier|input_encoder|model)[.]cpp$")
compile_together(warm_bots -Os "/src/bots/")
compile_together(fast_games -O3 "/src/simulation/game_table[.]cpp$")
compile_together(warm_rules -Os
  "/src/core/(bag|board_.*|contacts|deck|flow|legality|mutator|offers|scoring|storage|turn|valuation)[.]cpp$")
set(modules ${sources})
list(FILTER modules INCLUDE REGEX "/modules_[0-9]+[.]cpp$")
set_property(SOURCE ${modules} TARGET_DIRECTORY carcassonne APPEND PROPERTY COMPILE_OPTIONS -Os)
set_target_properties(carcassonne PROPERTIES SOURCES "${sources}" POSITION_INDEPENDENT_CODE OFF)

set(package ${PROJECT_BINARY_DIR}/package)
# The faster parts go first, because the linker keeps the first copy of an inline function.
set(fast "/fast_[^/]*$")
set(warm "/(warm|modules)_[^/]*$")
add_executable(carcassonne_wasm
  "$<FILTER:$<TARGET_OBJECTS:carcassonne>,INCLUDE,${fast}>"
  "$<FILTER:$<TARGET_OBJECTS:carcassonne>,INCLUDE,${warm}>"
  "$<FILTER:$<TARGET_OBJECTS:carcassonne>,EXCLUDE,${fast}|${warm}>")
target_link_libraries(carcassonne_wasm PRIVATE carcassonne::c)
set_target_properties(carcassonne_wasm PROPERTIES
  OUTPUT_NAME carcassonne RUNTIME_OUTPUT_DIRECTORY ${package} LINKER_LANGUAGE CXX)
# The loader is handed the binary, so the one for browsers serves in Node and in workers too.
target_link_options(carcassonne_wasm PRIVATE -Os -fwasm-exceptions --no-entry
  -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sWASM_BIGINT -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_carcassonne_create,_carcassonne_request,_carcassonne_set_game_limit,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)
# A template's instances compress far better if they stay functions and lie side by side. The linker
# keeps their names for the sorting, which then drops them.
target_link_options(carcassonne_wasm PRIVATE --profiling-funcs
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET carcassonne_wasm POST_BUILD WORKING_DIRECTORY ${package}
  COMMAND ${binaryen}/bin/wasm-opt --reorder-functions-by-name carcassonne.wasm -o carcassonne.wasm
    --enable-bulk-memory --enable-exception-handling --enable-multivalue --enable-reference-types
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/write_base64.mjs VERBATIM)

file(GLOB core_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/texts/*.json)
file(GLOB module_texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/expansions/*/texts/*.json)
file(MAKE_DIRECTORY ${package})
add_custom_target(carcassonne_texts WORKING_DIRECTORY ${package}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/write_texts.mjs
          ${core_texts} ${module_texts} VERBATIM)
add_dependencies(carcassonne_wasm carcassonne_texts)

configure_file(package.json.in ${package}/package.json @ONLY)
# The package lacks the rest of the manual, so its README keeps only the text of links to that.
set(manual_page ${PROJECT_SOURCE_DIR}/docs/webassembly.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual_page})
file(READ ${manual_page} readme)
string(REGEX REPLACE "!\\[[^]]*\\]\\([^):]*\\)\n*" "" readme "${readme}")
string(REGEX REPLACE "\\[([^]]*)\\]\\([^#):][^):]*\\)" "\\1" readme "${readme}")
file(WRITE ${package}/README.md "${readme}")
foreach(file IN ITEMS index.js node.js embedded.js index.d.ts protocol.d.ts)
  configure_file(${file} ${package}/${file} COPYONLY)
endforeach()
