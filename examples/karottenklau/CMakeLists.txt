add_library(karottenklau_game STATIC
  board.cpp rules.cpp solver.cpp simulation.cpp storage.cpp
  picture.cpp words.cpp play.cpp reports.cpp)
target_include_directories(karottenklau_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(karottenklau_game PUBLIC carcassonne::carcassonne carcassonne_internal)
carcassonne_warnings(karottenklau_game)
carcassonne_unity(karottenklau_game BATCH)

add_executable(karottenklau main.cpp)
target_link_libraries(karottenklau PRIVATE karottenklau_game CLI11::CLI11)
target_compile_definitions(karottenklau PRIVATE KAROTTENKLAU_VERSION="${PROJECT_VERSION}")
carcassonne_warnings(karottenklau)
carcassonne_use_utf8(karottenklau)
carcassonne_optimise_lightly(main.cpp)
install(TARGETS karottenklau RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

if(BUILD_TESTING)
  carcassonne_test(karottenklau
    tests/rules_test.cpp tests/solver_test.cpp tests/storage_test.cpp tests/play_test.cpp)
  target_link_libraries(karottenklau_test PRIVATE karottenklau_game)
  if(UNIX)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME karottenklau_program COMMAND Python3::Interpreter
      ${CMAKE_CURRENT_SOURCE_DIR}/tests/program_test.py $<TARGET_FILE:karottenklau>)
    set_tests_properties(karottenklau_program PROPERTIES TIMEOUT 120)
  endif()
endif()
