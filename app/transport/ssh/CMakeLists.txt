find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)
saltlift_layer(ssh PUBLIC saltlift_async saltlift_transport PRIVATE ssh OpenSSL::Crypto saltlift_keychain Threads::Threads)
