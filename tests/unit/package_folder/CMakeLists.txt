saltlift_tests(unit LIBS saltlift_packages)
