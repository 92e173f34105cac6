saltlift_layer(host PUBLIC saltlift_async saltlift_transport PRIVATE yaml-cpp)

set(scripts_folder ${PROJECT_SOURCE_DIR}/resources/host)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${scripts_folder}/*.sh ${scripts_folder}/*.py)
qt_add_resources(saltlift_host host_scripts PREFIX /host BASE ${scripts_folder} FILES ${scripts})
