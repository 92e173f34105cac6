saltlift_layer(keychain PUBLIC saltlift_models Qt6Keychain::Qt6Keychain)
