# Each folder is a layer, which may include only itself and the layers before it.
set(below Qt6::Core)
foreach(folder base host targeting options rehearsal job fleet findings repair proof plan run change json views)
    saltlift_layer(models_${folder} FOLDER ${folder} PUBLIC ${below})
    set(below saltlift_models_${folder})
endforeach()
add_library(saltlift_models ALIAS ${below})
