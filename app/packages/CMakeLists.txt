saltlift_layer(packages PUBLIC saltlift_models PRIVATE LibArchive::LibArchive ZLIB::ZLIB)
