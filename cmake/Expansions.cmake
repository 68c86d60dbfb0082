# Builds the folders of expansions/ into a target, so that a new one needs no line of CMake.

# Embeds each expansions/FOLDER/FILE.json as <carcassonne/embedded/FOLDER_FILE.hpp>.
function(carcassonne_embed_expansions target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/expansions/*/*.json)
  foreach(file IN LISTS files)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
    cmake_path(REMOVE_EXTENSION name)
    string(MAKE_C_IDENTIFIER ${name} name)
    carcassonne_embed(${target} ${file} ${name})
  endforeach()
endfunction()

# Defines bundled::two_words() for the class expansions::TwoWords in expansions/two-words/two_words.hpp.
# expansions/bundled.cpp sees only those functions, so an edit to a module compiles one generated source
# again. In a unity build, several modules share a source.
function(carcassonne_add_modules target)
  set(modules_per_source 1)
  if(CARCASSONNE_UNITY_BUILD)
    set(modules_per_source 6)
  endif()
  set(count 0)
  set(declarations "")
  set(text_includes "")
  set(text_definitions "")
  file(GLOB sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/expansions/*/*.hpp ${PROJECT_SOURCE_DIR}/expansions/*/about.json)
  foreach(source IN LISTS sources)
    string(REGEX MATCH "([^/]+)/[^/]+$" path ${source})
    set(folder ${CMAKE_MATCH_1})
    string(MAKE_C_IDENTIFIER ${folder} name)
    carcassonne_camel_case(${name} class)
    if(path STREQUAL "${folder}/${name}.hpp")
      set(definition "#include \"${source}\"\n")
    elseif(path STREQUAL "${folder}/about.json")
      carcassonne_class_without_rules(${source} ${folder} ${class} definition)
    else()
      continue()
    endif()
    math(EXPR group "${count} / ${modules_per_source}")
    math(EXPR count "${count} + 1")
    string(APPEND declarations "Expansion ${name}();\nstd::span<const TextFile> ${name}_texts();\n")
    carcassonne_embed_texts(${target} ${PROJECT_SOURCE_DIR}/expansions/${folder}/texts ${name}
      ${built_in_languages})
    string(APPEND text_includes "#include <carcassonne/embedded/texts/${name}.hpp>\n")
    string(APPEND text_definitions
      "std::span<const TextFile> ${name}_texts() { return embedded::texts::${name}; }\n")
    string(APPEND definitions_${group} "${definition}"
      "carcassonne::Expansion carcassonne::bundled::${name}() {\n"
      "  Expansion entry = expansion<expansions::${class}>();\n"
      "  entry.texts = ${name}_texts();\n  entry.bundled = true;\n  return entry;\n}\n")
  endforeach()

  set(generated ${CMAKE_CURRENT_BINARY_DIR}/expansions)
  foreach(number RANGE ${group})
    set(definitions "${definitions_${number}}")
    file(CONFIGURE OUTPUT ${generated}/modules_${number}.cpp @ONLY
      CONTENT "#include \"bundled_modules.hpp\"\n@definitions@")
    target_sources(${target} PRIVATE ${generated}/modules_${number}.cpp)
    set_source_files_properties(${generated}/modules_${number}.cpp PROPERTIES
      # For the headers of rules that several expansions share.
      INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/expansions
      # GCC would use up its budget for inlining, and then call even the smallest accessor of a view.
      COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400>)
  endforeach()
  file(CONFIGURE OUTPUT ${generated}/bundled_modules.hpp @ONLY CONTENT [[
#pragma once
#include <carcassonne/module/catalog.hpp>

namespace carcassonne::bundled {
@declarations@Catalog with_extra_modules(const Catalog& catalog);
}
]])
  # The texts have a source of their own, so that an edit to one compiles no module again.
  file(CONFIGURE OUTPUT ${generated}/texts.cpp @ONLY CONTENT [[
#include "bundled_modules.hpp"
@text_includes@
namespace carcassonne::bundled {
@text_definitions@}
]])
  target_sources(${target} PRIVATE ${generated}/texts.cpp)
  set(list ${PROJECT_SOURCE_DIR}/expansions/bundled.cpp)
  target_sources(${target} PRIVATE ${list})
  set_source_files_properties(${list} PROPERTIES
    INCLUDE_DIRECTORIES ${generated} SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# An expansion that only adds tiles has no header. Its about.json gives its title, summary and group.
function(carcassonne_class_without_rules about folder class result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${about})
  file(READ ${about} json)
  set(member "  static constexpr std::string_view")
  set(includes "")
  set(members "${member} name = \"${folder}\";\n")
  foreach(key IN ITEMS title summary group)
    string(JSON value GET "${json}" ${key})
    string(APPEND members "${member} ${key} = R\"text(${value})text\";\n")
  endforeach()
  foreach(kind IN ITEMS tiles art jcloisterzone)
    if(EXISTS ${PROJECT_SOURCE_DIR}/expansions/${folder}/${kind}.json)
      string(MAKE_C_IDENTIFIER ${folder}_${kind} embedded)
      string(APPEND includes "#include <carcassonne/embedded/${embedded}.hpp>\n")
      string(APPEND members "${member} ${kind} = embedded::${embedded};\n")
    endif()
  endforeach()
  set(${result}
    "${includes}namespace carcassonne::expansions {\nstruct ${class} final : Module {\n${members}};\n}\n"
    PARENT_SCOPE)
endfunction()

function(carcassonne_camel_case name result)
  set(joined "")
  string(REPLACE "_" ";" words ${name})
  foreach(word IN LISTS words)
    string(REGEX MATCH "^(.)(.*)" word ${word})
    string(TOUPPER ${CMAKE_MATCH_1} initial)
    string(APPEND joined ${initial}${CMAKE_MATCH_2})
  endforeach()
  set(${result} ${joined} PARENT_SCOPE)
endfunction()

# The conformance cases go into a source that holds nothing else. It is written during the build, so
# an edit to a case does not run the configuration again.
function(carcassonne_embed_cases target)
  file(GLOB base_cases CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/cases/*.json)
  file(GLOB other_cases CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/expansions/*/cases/*.json)
  set(cases ${base_cases} ${other_cases})
  list(JOIN cases "\n" lines)
  set(list ${CMAKE_CURRENT_BINARY_DIR}/conformance/bundled_cases.txt)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/conformance/bundled_cases.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteCases.cmake)
  file(CONFIGURE OUTPUT ${list} CONTENT "@lines@" @ONLY)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DLIST=${list} -DOUTPUT=${source} -P ${script}
    DEPENDS ${cases} ${list} ${script} COMMENT "Embedding the conformance cases" VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
