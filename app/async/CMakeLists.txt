saltlift_layer(async PUBLIC Qt6::Core)

# In a unity batch GCC takes a coroutine's frame for a type in a header, and warns about its local members.
target_compile_options(saltlift_async PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
