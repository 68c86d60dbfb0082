carcassonne_test(queries explanations_test.cpp previews_test.cpp progress_test.cpp queries_test.cpp
  handler_test.cpp hosting_test.cpp)

add_executable(c_api_test c_api_test.c)
target_link_libraries(c_api_test PRIVATE carcassonne::c)
set_target_properties(c_api_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
carcassonne_warnings(c_api_test)
add_test(NAME c_api COMMAND c_api_test)

if(NOT CARCASSONNE_BUILD_PROGRAMS)
  return()
endif()

add_executable(seeded_game seeded_game.cpp)
target_link_libraries(seeded_game PRIVATE carcassonne::carcassonne)
carcassonne_warnings(seeded_game)

set(environment C_LIBRARY=$<TARGET_FILE:carcassonne_c> C_GAME=$<TARGET_FILE:c_game>
  CPP_GAME=$<TARGET_FILE:seeded_game> NM=${CMAKE_NM})
set(scripts serve texts requests showing interfaces)
# Python cannot load a library that was built with a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  list(APPEND scripts ctypes)
endif()
foreach(script IN LISTS scripts)
  carcassonne_python_test(protocol_${script} ${script}_test.py)
  set_property(TEST protocol_${script} APPEND PROPERTY ENVIRONMENT ${environment})
endforeach()
