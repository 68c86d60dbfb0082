include(${PROJECT_SOURCE_DIR}/cmake/Expansions.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/ExtraModules.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Layers.cmake)

# The layers, from the bottom up. carcassonne::carcassonne is the sum of these.
set(layers "")
carcassonne_layer(support)
carcassonne_layer(core USES support)
carcassonne_layer(graph USES core)
carcassonne_layer(texts USES core)
carcassonne_layer(queries USES texts)
carcassonne_layer(record USES texts)
carcassonne_layer(loading USES core)
carcassonne_layer(expansions USES graph queries)
carcassonne_layer(bots USES queries)
carcassonne_layer(jcz USES queries record)
carcassonne_layer(pictures USES graph queries)
carcassonne_layer(testing USES pictures record)
carcassonne_layer(conformance USES jcz pictures)
carcassonne_layer(simulation USES bots record)
carcassonne_layer(learning USES bots)
carcassonne_layer(protocol USES jcz pictures simulation)
set(library_layers ${layers})

# Each of these is a target of its own, with a CMakeLists.txt in its folder.
carcassonne_layer(c_api USES expansions loading protocol)
carcassonne_layer(external_engine USES conformance protocol)
carcassonne_layer(cli USES expansions external_engine loading testing)

set(sources "")
foreach(layer IN LISTS library_layers)
  carcassonne_find_sources(layer_sources ${layer})
  list(APPEND sources ${layer_sources})
  set_source_files_properties(${layer_sources} PROPERTIES UNITY_GROUP ${layer})
endforeach()

add_library(carcassonne STATIC ${sources})
add_library(carcassonne::carcassonne ALIAS carcassonne)
set_target_properties(carcassonne PROPERTIES POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(carcassonne PUBLIC cxx_std_20)
target_include_directories(carcassonne PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carcassonne PUBLIC Boost::headers Threads::Threads ${CMAKE_DL_LIBS})
carcassonne_warnings(carcassonne)
target_compile_definitions(carcassonne PRIVATE CARCASSONNE_VERSION="${PROJECT_VERSION}")
carcassonne_unity(carcassonne GROUP)

# Fused multiply-adds would make the bots' choices depend on the processor.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(carcassonne PRIVATE -ffp-contract=off)
endif()

# Empty means all. The npm package has the other languages as files, which a page loads on demand.
set(built_in_languages "")
if(EMSCRIPTEN)
  set(built_in_languages en)
endif()
carcassonne_embed_texts(carcassonne ${PROJECT_SOURCE_DIR}/data/texts base ${built_in_languages})
carcassonne_add_modules(carcassonne)
carcassonne_embed_expansions(carcassonne)
carcassonne_embed_cases(carcassonne)
carcassonne_bundle_extra_modules(carcassonne)
foreach(kind IN ITEMS art jcloisterzone tiles)
  carcassonne_embed(carcassonne ${PROJECT_SOURCE_DIR}/data/base-${kind}.json base_${kind})
endforeach()
carcassonne_embed(carcassonne ${PROJECT_SOURCE_DIR}/data/jcloisterzone-tiles.json jcloisterzone_tiles)
carcassonne_embed(carcassonne ${PROJECT_SOURCE_DIR}/data/tile-pins.json tile_pins)

# A loadable module shares C++ objects with the engine, so it must come from the same headers.
set(hashes "")
foreach(pattern IN ITEMS detail/* model/* module/* play/board.hpp play/state.hpp support/*)
  file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/include/carcassonne/${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  foreach(header IN LISTS headers)
    file(SHA1 ${header} hash)
    string(APPEND hashes ${hash})
  endforeach()
endforeach()
string(SHA1 hash "${hashes}")
string(SUBSTRING ${hash} 0 10 hash)
file(CONFIGURE OUTPUT generated/carcassonne/embedded/engine_stamp.hpp
  CONTENT "#pragma once\n#define CARCASSONNE_ENGINE_STAMP \"${PROJECT_VERSION} (${hash})\"\n")

# The private headers under src/, for our own targets.
add_library(carcassonne_internal INTERFACE)
target_include_directories(carcassonne_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(carcassonne_internal INTERFACE fmt::fmt-header-only nlohmann_json::nlohmann_json)
if(WIN32)
  target_compile_definitions(carcassonne_internal INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
# A user's nlohmann/json may be built without implicit conversions, so our own builds go without.
if(PROJECT_IS_TOP_LEVEL)
  target_compile_definitions(carcassonne_internal INTERFACE JSON_USE_IMPLICIT_CONVERSIONS=0)
endif()
target_link_libraries(carcassonne PRIVATE $<BUILD_INTERFACE:carcassonne_internal>)

# A project that only uses the engine is spared these checks.
if(PROJECT_IS_TOP_LEVEL)
  carcassonne_check_includes(carcassonne)
  if(BUILD_TESTING AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CARCASSONNE_BUILD_FUZZERS)
    carcassonne_check_calls(carcassonne ${library_layers})
  endif()
endif()

add_subdirectory(c_api)
