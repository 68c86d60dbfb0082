foreach(name IN ITEMS first_game front_end library_tour)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE carcassonne::carcassonne)
  carcassonne_warnings(${name})
  if(BUILD_TESTING)
    add_test(NAME ${name} COMMAND ${name})
  endif()
endforeach()
if(BUILD_TESTING)
  set_tests_properties(first_game PROPERTIES
    PASS_REGULAR_EXPRESSION "honey.*Final scores: [1-9][0-9]* to [1-9][0-9]*")
  set_tests_properties(front_end PROPERTIES PASS_REGULAR_EXPRESSION
    "\\[cell\\] Place.*Refused: a tile lies.*open ends.*would end with.*The game is over")
endif()

add_executable(c_game c_game.c)
target_link_libraries(c_game PRIVATE carcassonne::c)
carcassonne_warnings(c_game)

add_subdirectory(karottenklau)
