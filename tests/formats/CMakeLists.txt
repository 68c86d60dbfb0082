carcassonne_test(formats jcz_assertions_test.cpp jcz_draws_test.cpp jcz_messages_test.cpp
  jcz_setup_test.cpp saving_test.cpp version_1_test.cpp)

if(CARCASSONNE_BUILD_PROGRAMS)
  carcassonne_python_test(loading loading_test.py)
  carcassonne_python_test(schema schema_test.py)
  carcassonne_python_test(typed_files typed_files_test.py)
endif()

# .ci/games runs this on games that are no part of the project.
add_executable(jcz_oracle EXCLUDE_FROM_ALL jcz_oracle.cpp)
target_link_libraries(jcz_oracle PRIVATE carcassonne::carcassonne carcassonne_internal)
carcassonne_warnings(jcz_oracle)
