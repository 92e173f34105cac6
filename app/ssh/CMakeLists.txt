find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)
saltlift_layer(ssh PUBLIC saltlift_models PRIVATE ssh OpenSSL::Crypto Qt6Keychain::Qt6Keychain Threads::Threads)
