add_library(ssh_fixtures OBJECT client.cpp relay.cpp sanitizers.cpp test_server.cpp)
target_link_libraries(ssh_fixtures PUBLIC saltlift_ssh Qt6::Network Qt6::Test)
saltlift_use_precompiled(ssh_fixtures OFF)

saltlift_tests(ssh LIBS ssh_fixtures)
