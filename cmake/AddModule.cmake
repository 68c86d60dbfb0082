# carcassonne_add_module(<name> CLASS <class> [HEADER <file>] [SOURCES <file>...] [GAMES <count>])
#
# Builds the module in the current folder as the loadable file NAME.so, or NAME.dll on Windows,
# and registers its tests.
# For the name two-words, the header is two_words.hpp by default, and each FILE.json in the folder
# becomes <carcassonne/embedded/two_words_FILE.hpp>. Its catalogs are texts/LANGUAGE.json. The tests
# are the records in cases/, if there is such a folder, and random games with the bundled expansions.
function(carcassonne_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CLASS;HEADER;GAMES" "SOURCES")
  if(NOT arg_CLASS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: carcassonne_add_module(NAME CLASS my::Class [HEADER FILE] "
                        "[SOURCES FILE...] [GAMES COUNT])")
  endif()
  string(MAKE_C_IDENTIFIER ${name} identifier)
  if(NOT arg_HEADER)
    set(arg_HEADER ${identifier}.hpp)
  endif()
  get_filename_component(header "${arg_HEADER}" ABSOLUTE)
  carcassonne_plain_methods("${header}" methods)
  set(entry_header "${CMAKE_CURRENT_BINARY_DIR}/${identifier}_entry.hpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module_entry.hpp.in" "${entry_header}" @ONLY)

  set(target ${identifier}_module)
  if(CARCASSONNE_BUNDLING)
    # The engine's own build is taking the module in, as for the browser.
    set(target carcassonne)
    set_property(GLOBAL APPEND_STRING PROPERTY carcassonne_extra_includes "#include \"${entry_header}\"\n")
    set_property(GLOBAL APPEND_STRING PROPERTY carcassonne_extra_calls ".with(loadable::${identifier}())")
    target_sources(${target} PRIVATE ${arg_SOURCES})
  else()
    set(entry "${CMAKE_CURRENT_BINARY_DIR}/${identifier}_entry.cpp")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module_entry.cpp.in" "${entry}" @ONLY)
    add_library(${target} MODULE "${entry}" ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE carcassonne::carcassonne)
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # A module that is built with no build type should not slow every game down.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)
    carcassonne_add_module_tests(${name} ${target} "${arg_GAMES}")
  endif()

  file(GLOB files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.json")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    string(MAKE_C_IDENTIFIER "${identifier}_${stem}" embedded)
    carcassonne_embed(${target} "${file}" ${embedded})
  endforeach()
  carcassonne_embed_texts(${target} texts ${identifier})
endfunction()

function(carcassonne_add_module_tests name target games)
  if(NOT TARGET carcassonne::program)
    return()
  endif()
  if(NOT games)
    set(games 40)
  endif()
  set(load --module $<TARGET_FILE:${target}>)
  add_test(NAME ${name}.random_games
    COMMAND carcassonne::program check ${load} --expansions ${name} --games ${games} --depth sampled)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cases")
    add_test(NAME ${name}.cases
      COMMAND carcassonne::program conform ${load} "${CMAKE_CURRENT_SOURCE_DIR}/cases")
  endif()
endfunction()

# The names of the header's methods that are not marked `override`, in quotes and comma-separated.
function(carcassonne_plain_methods header result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(READ "${header}" code)
  string(REGEX MATCHALL "(void|bool|Objection) +[A-Za-z_]+\\([^(){};]*\\)( const)? *{" found "${code}")
  list(TRANSFORM found REPLACE "^[A-Za-z]+ +([A-Za-z_]+).*" "\"\\1\"")
  list(JOIN found ", " found)
  set(${result} "${found}" PARENT_SCOPE)
endfunction()
