saltlift_tests(unit LIBS saltlift_rollout)
