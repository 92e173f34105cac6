saltlift_tests(unit LIBS saltlift_keychain saltlift_report saltlift_store saltlift_sample_runs Qt6::Gui Qt6::Network)
