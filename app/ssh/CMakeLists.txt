saltlift_layer(ssh PUBLIC saltlift_models PRIVATE ssh Qt6Keychain::Qt6Keychain)
