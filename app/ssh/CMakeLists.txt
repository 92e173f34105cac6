find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)
saltlift_layer(ssh PUBLIC saltlift_models PRIVATE ssh OpenSSL::Crypto saltlift_keychain Threads::Threads)

# In a unity batch GCC takes a coroutine's frame for a type in a header, and warns about its local members.
target_compile_options(saltlift_ssh PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
