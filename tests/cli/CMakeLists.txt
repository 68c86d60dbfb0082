carcassonne_test(balance balance_test.cpp)
carcassonne_test(simulation learning_test.cpp simulation_test.cpp)

if(CARCASSONNE_BUILD_PROGRAMS)
  carcassonne_test(board_text board_text_test.cpp)
  target_link_libraries(board_text_test PRIVATE carcassonne::cli)

  foreach(command IN ITEMS analyse expansions language limits play replay simulate usage)
    carcassonne_python_test(${command}_command ${command}_test.py)
  endforeach()
  set_property(TEST limits_command APPEND PROPERTY ENVIRONMENT "CXX_FLAGS=${CMAKE_CXX_FLAGS}")
endif()
