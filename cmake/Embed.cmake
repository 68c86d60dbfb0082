# carcassonne_embed(<target> <file> <name>)
#
# Makes the header <carcassonne/embedded/NAME.hpp>, in which carcassonne::embedded::NAME is a
# std::string_view of the file's bytes. The header follows the file when it changes.
function(carcassonne_embed target file name)
  carcassonne_file_literal("${file}" literal)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/generated")
  file(CONFIGURE OUTPUT "${folder}/carcassonne/embedded/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>

namespace carcassonne::embedded {
inline constexpr std::string_view @name@@literal@;  // NOLINT
}
]])
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()

# carcassonne_embed_texts(<target> <folder> <name> [<language>...])
#
# Makes the header <carcassonne/embedded/texts/NAME.hpp>, in which carcassonne::embedded::texts::NAME
# is an array with a TextFile for each LANGUAGE.json in the folder, or for the given languages only.
function(carcassonne_embed_texts target folder name)
  get_filename_component(folder "${folder}" ABSOLUTE)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.json")
  set(items "")
  set(count 0)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM language)
    if(NOT ARGN OR language IN_LIST ARGN)
      carcassonne_file_literal("${file}" literal)
      string(APPEND items "    TextFile{\"${language}\", ${literal}},\n")
      math(EXPR count "${count} + 1")
    endif()
  endforeach()
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
  file(CONFIGURE OUTPUT "${generated}/carcassonne/embedded/texts/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <carcassonne/module/catalog.hpp>

namespace carcassonne::embedded::texts {
// NOLINTBEGIN
inline constexpr std::array<TextFile, @count@> @name@{
@items@};
// NOLINTEND
}
]])
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${generated}>")
endfunction()

# The C++ that initialises a std::string_view with the file's bytes.
function(carcassonne_file_literal file result)
  get_filename_component(file "${file}" ABSOLUTE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" bytes HEX)
  string(LENGTH "${bytes}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${result} "{\"${bytes}\", ${size}}" PARENT_SCOPE)
endfunction()
