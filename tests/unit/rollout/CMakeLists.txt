saltlift_tests(unit LIBS saltlift_host saltlift_rollout)
